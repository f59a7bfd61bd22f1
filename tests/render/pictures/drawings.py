"""SVGs in the manner of each editor, and of each feature. All are 60 units square."""

import base64
import io

from PIL import Image

XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"'
STOPS = '<stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f"/>'
GROUND = '<rect width="60" height="60" fill="#fc0"/>'
PAIR = '<rect x="5" y="5" width="35" height="35" fill="red"/><rect x="20" y="20" width="35" height="35" fill="blue"/>'
STAR = 'd="M30 3 46 55 3 22h54L14 55z"'
ZIGZAG = 'd="M8 52 16 20 24 52 34 30 52 50" fill="none" stroke="#004" stroke-width="5"'


def svg(inside, root='viewBox="0 0 60 60"', before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" {XLINK} {root}>{inside}</svg>'


def embedded(format_, **options):
    image, saved = Image.new("RGB", (800, 800), "red"), io.BytesIO()
    image.paste("blue", (400, 0, 800, 400))
    image.save(saved, format_, **options)
    return f"data:image/{format_.lower()};base64,{base64.b64encode(saved.getvalue()).decode()}"


def gradient(kind, settings, shape='<rect x="5" y="15" width="50" height="25" fill="url(#g)"/>'):
    return svg(f'{shape}<defs><{kind}Gradient id="g" {settings}>{STOPS}</{kind}Gradient></defs>')


def clipped(clip, settings="", inside=PAIR):
    return svg(f'<clipPath id="c" {settings}>{clip}</clipPath><g clip-path="url(#c)">{inside}</g>')


TURNED = Image.Exif()
TURNED[0x0112] = 6

AS_PATHS = {
    "shapes": svg(
        '<rect x="3" y="3" width="25" height="20" rx="6" fill="teal"/><circle cx="45" cy="15" r="10"/>'
        '<ellipse cx="15" cy="42" rx="12" ry="7" fill="rgb(200,0,0)"/><polygon points="35,55 45,30 55,55" fill="#0a0"/>'
        '<polyline points="3,57 20,52 30,57" fill="none" stroke="blue"/><line x2="60" y2="60" stroke="#888"/>'
    ),
    "curves": svg('<path d="M5 30a20 12 30 1 1 40 5q10 20-10 20t-15-5c-5 5-10 0-12-5s-3-5-3-15z" fill="#a0c"/>'),
    "even-odd": svg(f'<path {STAR} fill-rule="evenodd"/>'),
    "non-zero": svg(f"<path {STAR}/>"),
    "dashes": svg(f'<path {ZIGZAG} stroke-dasharray="9 7" stroke-linecap="round" stroke-linejoin="round"/>'),
    "mitres": svg(f"<path {ZIGZAG}/>"),
    "long-mitres": svg(f'<path {ZIGZAG} stroke-miterlimit="10"/>'),
    "skewed": svg(f'<g transform="translate(20 -5) rotate(20) skewX(-15) scale(.8 .9)">{PAIR}</g>'),
    "see-through": svg(f'{PAIR}<circle cx="30" cy="30" r="20" fill="#0f0" fill-opacity=".5"/>'),
    "faint-shape": svg(f'{PAIR}<circle cx="30" cy="30" r="20" fill="#0f0" opacity=".5"/>'),
    "stroke-first": svg(
        '<circle cx="30" cy="30" r="20" fill="red" stroke="#000" stroke-width="12" paint-order="stroke"/>'
    ),
    "use": svg(
        '<defs><circle id="a" r="9"/></defs><use xlink:href="#a" x="15" y="15" fill="red"/>'
        '<use href="#a" x="40" y="40"/>'
    ),
    "own-colour": svg('<circle cx="30" cy="30" r="20" fill="currentColor"/>', 'viewBox="0 0 60 60" color="green"'),
    "variables": svg(
        '<style>svg{--a:red}g>rect{fill:var(--a)!important}</style><circle r="30" fill="var(--b,#0a0)"/>'
        + f"<g>{PAIR}</g>"
    ),
    "millimetres": svg('<rect width="113" height="227" fill="red"/>', 'width="60mm" height="60mm"'),
    "shifted-box": svg(PAIR, 'viewBox="-10 10 50 50" width="100%" height="100%"'),
    "clip": clipped('<circle cx="30" cy="30" r="20"/>'),
    "clip-box": clipped('<circle cx=".5" cy=".5" r=".4"/>', 'clipPathUnits="objectBoundingBox"'),
    "figma-frame": clipped('<rect width="30" height="40" fill="white" transform="translate(15 10)"/>'),
    "figma-p3": svg(
        '<rect width="60" height="60" fill="#FFCC00" '
        'style="fill:#FFCC00;fill:color(display-p3 1 0.8 0);fill-opacity:1;"/>'
        '<circle cx="30" cy="30" r="15" style="fill:color(display-p3 0.3 0.5 0.7)"/>',
        'width="60" height="60" viewBox="0 0 60 60" fill="none"',
    ),
    "unused-filter": svg(f'<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>{PAIR}'),
    "inkscape": svg(
        '<color-profile name="FOGRA39" xlink:href="FOGRA39.icc"/>'
        '<s:namedview pagecolor="#fff"><s:guide position="1,2"/></s:namedview><metadata><s:work/></metadata>'
        f'<defs><linearGradient id="a">{STOPS}</linearGradient><marker id="m"><path d="M0 0h9v9z"/></marker>'
        '<linearGradient id="b" xlink:href="#a" x1="5" x2="55" gradientUnits="userSpaceOnUse"/></defs>'
        f'<g s:label="Layer 1"><path {STAR} style="color:#000;opacity:1;fill:#0af;'
        "marker:none;mix-blend-mode:normal;"
        'stroke:#000;stroke-width:0.8;stroke-linejoin:round;stroke-dasharray:none;-inkscape-stroke:none"/></g>'
        '<g s:label="Notes" style="display:none"><text y="20">to do</text></g>',
        'width="60mm" height="60mm" viewBox="0 0 60 60" xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"',
    ),
    "illustrator": svg(
        '<style type="text/css">.st0{clip-path:url(#c);fill:#E30613;}.st1{display:none;}</style><switch>'
        '<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>'
        '<g i:extraneous="self"><defs><circle id="o" cx="30" cy="30" r="22"/></defs>'
        '<clipPath id="c"><use xlink:href="#o" style="overflow:visible;"/></clipPath>'
        '<rect class="st0" width="60" height="40"/><text class="st1">draft</text></g></switch>'
        '<i:pgf id="pgf">eJzs</i:pgf>',
        'xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 60 60" style="enable-background:new 0 0 60 60;" '
        'xml:space="preserve"',
        '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>',
    ),
}

AS_PIXELS = {
    "tiny-box": svg(f'<g opacity=".9" transform="scale(.04)">{PAIR}</g>', 'viewBox="0 0 2.4 2.4"'),
    "clip-even-odd": clipped(f'<path {STAR} clip-rule="evenodd"/>'),
    "clip-of-two": clipped('<circle cx="20" cy="20" r="15"/><path d="M20 20v30h30V20z"/>'),
    "new-colours": svg(
        '<rect width="30" height="60" fill="oklch(.7 .1 150)"/>'
        '<circle cx="40" cy="30" r="18" fill="rgb(0 0 255 / 50%)"/>'
    ),
    "linear": gradient("linear", 'x1="10" y1="10" x2="50" y2="40" gradientUnits="userSpaceOnUse"'),
    "linear-box": gradient("linear", ""),
    "linear-slanted-box": gradient("linear", 'y2="1"'),
    "linear-repeated": gradient("linear", 'x2=".25" spreadMethod="reflect"'),
    "radial-box": gradient("radial", ""),
    "radial-focus": gradient("radial", 'cx="30" cy="30" r="20" fx="18" fy="25" gradientUnits="userSpaceOnUse"'),
    "figma-radial": gradient(
        "radial",
        'cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse" '
        'gradientTransform="translate(30 28) rotate(60) scale(25 12)"',
    ),
    "gradient-moved": gradient(
        "linear",
        'x2="30" gradientUnits="userSpaceOnUse"',
        f'<path {STAR} transform="rotate(40 30 30)" fill-rule="evenodd" fill="url(#g)" stroke="#000"/>',
    ),
    "gradient-inherited": gradient("linear", "", f'<g fill="url(#g)"><path {STAR}/></g>'),
    "gradient-faint": gradient("linear", "", f'<path {STAR} fill="url(#g)" fill-opacity=".4"/>'),
    "two-mitres": svg(f'<path {ZIGZAG}/><path {ZIGZAG} transform="translate(12)" stroke-miterlimit="10"/>'),
    "fade": svg(
        f'{GROUND}<linearGradient id="g" x2="0" y2="1"><stop stop-opacity="0"/><stop offset="1"/></linearGradient>'
        f'<rect width="60" height="60" fill="url(#g)"/>'
    ),
    "gradient-stroke": gradient(
        "linear", "", '<circle cx="30" cy="30" r="20" fill="none" stroke="url(#g)" stroke-width="9"/>'
    ),
    "arrowhead": svg(
        '<marker id="m" orient="auto" refY="2" overflow="visible"><path d="M0 0l4 2-4 2z"/></marker>'
        '<path d="M5 50 35 25" style="stroke:#000;stroke-width:5;marker-end:url(#m)"/>'
    ),
    "blend": svg(f'{GROUND}<circle cx="30" cy="30" r="20" fill="#0cf" style="mix-blend-mode:multiply"/>'),
    "faint-group": svg(f'<g opacity=".5">{PAIR}</g>'),
    "faint-outline": svg('<circle cx="30" cy="30" r="18" fill="red" stroke="blue" stroke-width="14" opacity=".5"/>'),
    "figma-shadow": svg(
        '<g filter="url(#f)"><rect x="10" y="8" width="35" height="35" fill="#fc0"/></g><defs>'
        '<filter id="f" x="0" y="0" width="60" height="60" filterUnits="userSpaceOnUse" '
        'color-interpolation-filters="sRGB">'
        '<feFlood flood-opacity="0" result="ground"/>'
        '<feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0"/>'
        '<feOffset dx="4" dy="6"/><feGaussianBlur stdDeviation="2"/><feBlend in2="ground" result="shadow"/>'
        '<feBlend in="SourceGraphic" in2="shadow"/></filter></defs>'
    ),
    "figma-mask": svg(
        f'<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="60" height="60">'
        f'<circle cx="30" cy="30" r="20"/></mask><g mask="url(#m)">{PAIR}</g>'
    ),
    "figma-photo": svg(
        '<circle cx="30" cy="30" r="25" fill="url(#p)"/><defs>'
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use xlink:href="#i" transform="scale(0.00125)"/></pattern>'
        f'<image id="i" width="800" height="800" xlink:href="{embedded("PNG")}"/></defs>'
    ),
    "turned-photo": svg(f'<image width="60" height="60" href="{embedded("JPEG", exif=TURNED)}"/>'),
    "webp": svg(f'<image width="60" height="60" href="{embedded("WEBP")}"/>'),
    "symbol": svg(f'<symbol id="s" viewBox="0 0 60 60">{PAIR}</symbol><use href="#s" x="20" width="30" height="50"/>'),
}
