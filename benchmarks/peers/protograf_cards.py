"""protograf, a Python card generator."""

import json
import sys
from pathlib import Path

import protograf

cards, _, pdf = sys.argv[1:]  # it finds fonts through fontconfig, which the runner points at kitgen's
del sys.argv[1:]  # protograf reads the command line itself
rows = [[card["name"], card["text"]] for card in json.loads(Path(cards).read_text("utf-8"))]
protograf.Create(filename=Path(pdf).name, paper="A4", margin=0.6)
protograf.Data(data_list=[["name", "text"], *rows])
protograf.Deck(width=6.3, height=8.8)
box = {"x": 0.4, "width": 5.5, "wrap": True, "align": "left", "font_name": "Pretendard"}
protograf.Card(
    "all",
    protograf.text(text=protograf.T("{{ name }}"), y=0.4, height=1.2, font_size=14, **box),
    protograf.text(text=protograf.T("{{ text }}"), y=1.6, height=6, font_size=10, **box),
)
protograf.Save(directory=str(Path(pdf).parent))
