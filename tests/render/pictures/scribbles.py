"""Random drawings of flat colours, strokes and clips: all that may be sent to svglib."""

from random import Random

from tests.render.pictures.drawings import svg

_CHOICES = {
    "fill": ("none", "red", "#08f", "currentColor", "inherit"),
    "stroke": ("none", "#000", "#f0f"),
    "stroke-width": (0, 2, 5, "3px", "5%"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "stroke-dasharray": ("none", "9 5", "7", "0 8"),
    "stroke-dashoffset": (3, -4),
    "fill-rule": ("evenodd", "nonzero"),
    "fill-opacity": (0.5, 1),
    "stroke-opacity": (0.5, 1),
    "visibility": ("hidden", "visible"),
    "paint-order": ("stroke", "normal"),
    "color": ("orange", "#333"),
    "transform": ("rotate(25 30 30)", "translate(9,-4)", "matrix(.8 .2 -.1 .9 5 2)", "scale(-1 1) translate(-60)"),
    "clip-path": ("url(#c)",),
}


def scribble(seed):
    rng = Random(seed)

    def at(count=1):
        return " ".join(str(rng.randint(4, 56)) for _ in range(count))

    def settings(share=0.18, names=_CHOICES):
        return "".join(f' {name}="{rng.choice(_CHOICES[name])}"' for name in names if rng.random() < share)

    def shape(more):
        outlines = (
            f'rect x="9" y="{at()}" width="{at()}" height="25" rx="{rng.choice((0, 4, 40))}"',
            f'circle cx="{at()}" cy="{at()}" r="17"',
            f'ellipse cx="{at()}" cy="30" rx="25" ry="12"',
            f'line x1="{at()}" y1="5" x2="{at()}" y2="55"',
            f'polygon points="{at(10)}"',
            f'polyline points="{at(8)}"',
            f'path d="M{at(2)}L{at(4)}Q{at(4)}zM{at(2)}C{at(6)}"',
            f'path d="M{at(2)}A20 14 30 1 {rng.randint(0, 1)} {at(2)}h9v9z"',
        )
        return f"<{rng.choice(outlines)}{more}/>"

    def part(depth):
        kind = rng.random()
        if kind < 0.25 and depth < 2:
            return f"<g{settings()}>{part(depth + 1)}{part(depth + 1)}</g>"
        return (
            f'<use href="#s" x="5"{settings()}/>' if kind > 0.85 else shape(settings() + ' opacity=".6"' * (kind > 0.8))
        )

    clip = "".join(
        shape(settings(0.3, ["transform"]) + rng.choice(("", ' clip-rule="evenodd"')))
        for _ in range(rng.choice((1, 1, 1, 2)))
    )
    used = shape(' id="s"' + settings())
    frame = f'<clipPath id="c"{settings(0.2, ["transform"])}>{clip}</clipPath>'
    return svg(f"<defs>{frame}{used}</defs>{part(0)}{part(0)}{part(0)}")
