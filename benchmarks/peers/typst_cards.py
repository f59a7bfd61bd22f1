"""Typst, through its Python binding."""

import sys
from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(font: "Pretendard", size: 10pt, lang: "ko")
#grid(columns: (63mm,) * 3, rows: 88mm, stroke: 0.2pt, inset: 4mm,
  ..json(sys.inputs.cards).map(card => [#text(14pt, weight: "bold", card.name) #parbreak() #card.text]))
"""

cards, fonts, pdf = sys.argv[1:]
source = Path(cards).with_suffix(".typ")
source.write_text(SOURCE, "utf-8")
typst.compile(str(source), pdf, font_paths=[fonts], ignore_system_fonts=True, sys_inputs={"cards": Path(cards).name})
