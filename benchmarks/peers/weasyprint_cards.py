"""Jinja with WeasyPrint."""

import json
import sys
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML

PAGE = """<style>
@font-face { font-family: P; src: url({{ fonts }}/Pretendard-Regular.ttf) }
@font-face { font-family: P; font-weight: bold; src: url({{ fonts }}/Pretendard-Bold.ttf) }
@page { size: A4; margin: 16mm 10mm }
body { margin: 0; font: 10pt/1.4 P }
section { break-after: page; font-size: 0; line-height: 0 }
div { display: inline-block; vertical-align: top; box-sizing: border-box; width: 63mm; height: 88mm;
      padding: 4mm; border: 0.1mm solid; font: 10pt/1.4 P }
b { display: block; font-size: 14pt }
</style>
{% for sheet in cards | batch(9) %}<section>
{% for card in sheet %}<div><b>{{ card.name }}</b>{{ card.text }}</div>{% endfor %}
</section>{% endfor %}"""

cards, fonts, pdf = sys.argv[1:]
html = Template(PAGE).render(cards=json.loads(Path(cards).read_text("utf-8")), fonts=Path(fonts).as_uri())
HTML(string=html).write_pdf(pdf)
