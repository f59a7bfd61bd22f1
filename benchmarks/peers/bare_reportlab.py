"""The least that prints the cards: no checks, no fallback fonts, no fitting, one file."""

import json
import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

cards, fonts, pdf = sys.argv[1:]
rl_config.useA85 = 0
for weight in ("Regular", "Bold"):
    registerFont(TTFont(weight, f"{fonts}/Pretendard-{weight}.ttf"))
canvas = Canvas(pdf, A4, invariant=1)
for index, card in enumerate(json.loads(Path(cards).read_text("utf-8"))):
    left, top = (10.5 + index % 3 * 63) * mm, (280.5 - index % 9 // 3 * 88) * mm
    canvas.rect(left, top - 88 * mm, 63 * mm, 88 * mm)
    canvas.setFont("Bold", 14)
    canvas.drawString(left + 4 * mm, top - 9 * mm, card["name"])
    canvas.setFont("Regular", 10)
    for row, line in enumerate(simpleSplit(card["text"], "Regular", 10, 55 * mm)):
        canvas.drawString(left + 4 * mm, top - 18 * mm - 14 * row, line)
    if index % 9 == 8:
        canvas.showPage()
canvas.save()
