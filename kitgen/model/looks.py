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
HUE_NAMES = {
    "red": "red 빨강 빨간색 빨강색 적색 레드",
    "blue": "blue 파랑 파란색 파랑색 청색 블루",
    "green": "green 초록 초록색 녹색 그린",
    "yellow": "yellow 노랑 노란색 노랑색 황색 옐로",
    "purple": "purple violet 보라 보라색",
    "orange": "orange 주황 주황색",
    "teal": "teal cyan 청록 청록색",
    "pink": "pink 분홍 분홍색 핑크",
    "brown": "brown 갈색",
    "grey": "grey gray 회색",
    "lime": "lime 연두 연두색",
    "black": "black 검정 검은색 검정색 흑색 블랙",
    "white": "white 하양 흰색 하얀색 백색 화이트",
}
HUE_OF = {name: hue for hue, names in HUE_NAMES.items() for name in names.split()}
