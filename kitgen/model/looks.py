"""The names that game.yaml may use to steer a theme."""

PLAIN = "plain"  # the theme that is none: the layouts `card`, `back` and `token`
REVERSE = "reverse"  # the layout of a back that shows nothing of the front
SLOTS = ("name", "text", "flavor", "picture", "cost", "value", "points", "type", "suit")
# The first eight are the easiest to tell apart.
HUES = {
    "red": "#b8352b",
    "blue": "#2563a8",
    "green": "#2f7d46",
    "yellow": "#e8b21e",
    "purple": "#6d4499",
    "orange": "#dd7424",
    "teal": "#17787d",
    "pink": "#b83f78",
    "brown": "#7a5232",
    "grey": "#606b78",
    "lime": "#8fae2f",
    "black": "#26262e",
    "white": "#e9e6dd",
}
