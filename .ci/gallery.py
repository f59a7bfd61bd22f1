"""Draws the pictures of docs/themes.md and of the README, but for the table's: python .ci/gallery.py"""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from kitgen.files.workspace import find_source
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import open_project
from kitgen.project.starter import origin, start_game
from kitgen.render.raster import Shot, pictures_of
from kitgen.render.shapes import Face

DOCS = Path(__file__).parent.parent / "docs" / "themes"
DPI, GAP, GROUND = 90, 10, "#dedad0"
SHOWN_CARDS = (
    ("joseon", "archer", "ko", "color"),
    ("joseon", "bandits", "ko", "color"),
    ("joseon", "golden-calf", "ko", "color"),
    ("joseon", "thief", "en", "color"),
    ("joseon", "inspector", "ko", "ink"),
    ("flinch", "9", "en", "color"),
)
SHOWN_PAGES = (
    ("joseon/joseon-ko-rules.pdf", 2),
    ("joseon/joseon-en-rules.pdf", 3),
    ("joseon/joseon-ko-cards.pdf", 10),
    ("flinch/flinch-en-rules.pdf", 1),
)
GAME = "title: 용의 계곡\nlanguages: [ko]\ndecks: {cards: {name: Dragon Vale}}\n"
ADVENTURE = """
- {name: 새벽의 봉우리, cost: 4, type: 장소, picture: dawn.png, points: 3, text: 카드 2장을 뽑습니다.}
- {name: Fireball, cost: 3, type: Fire, text: Deal 4 damage to one opponent., flavor: Stand well back.}
- {name: 파수꾼, cost: 2, type: 방어, 공격력: 2, 체력: 5, text: 내가 받는 피해가 1 줄어듭니다.}
- {name: Hoard, cost: 6, type: Treasure, text: "Gain 3 :mark-coin:."}
"""
CARDS = {
    "numbers": "[{rank: K, suit: hearts}, {rank: 7, suit: spades}, {rank: 9, suit: 파랑}, {rank: 12, suit: Forest}]",
    "words": """
- {text: 가장 멀리 떠나 본 여행은 어디였나요?}
- {name: Lighthouse, type: Place}
- {name: 홍수, type: 물, text: 모든 플레이어가 손패를 1장씩 버립니다., flavor: 비는 사흘째 그치지 않았다.}
- {name: Market Day, cost: 2, type: Action, text: Each player may trade one card with a neighbour.}
""",
}


def dawn() -> Image.Image:
    size = (1000, 1250)
    sky = Image.linear_gradient("L").resize(size)
    picture = Image.composite(Image.new("RGB", size, "#ffd9a0"), Image.new("RGB", size, "#d9566b"), sky)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((520, 230, 760, 470), "#fff3d0")
    ridges = (("#9a4a72", 440, (90, 0, 120, -110, 70, 10)), ("#5d3568", 620, (-70, 60, -20, 90, -40, 50)))
    for colour, level, peaks in (*ridges, ("#2c2349", 860, (40, -60, 50, 0, 80, -50))):
        draw.polygon([(0, 1250), *((200 * n, level + peak) for n, peak in enumerate(peaks)), (1000, 1250)], colour)
    return picture


def row(folder: Path, theme: str) -> Image.Image:
    (folder / "cards.yaml").write_text(CARDS.get(theme, ADVENTURE), "utf-8")
    project = open_project(replace(find_source(".", folder), theme=theme))
    colour, ink = faces_of(project, "ko", "color"), faces_of(project, "ko", "ink")
    deck = project.game.decks["cards"]
    return side_by_side([*map(colour.of, deck.cards), ink.of(deck.cards[2]), colour.back_of(deck)])


def starter(folder: Path, lang: str) -> Image.Image:
    name, _ = start_game(folder, f"snow-{lang}", lang, origin(None, folder))
    project = open_project(find_source(name, folder))
    return side_by_side(list(map(faces_of(project, lang, "color").of, project.shown.decks["cards"].cards)))


def kit(folder: Path) -> Image.Image:
    """Cards of both bundled games, over pages of their kits."""
    faces = []
    for game, card, lang, style in SHOWN_CARDS:
        project = open_project(find_source(game, folder))
        faces.append(faces_of(project, lang, style).of(project.shown.card(card)))
    cards = side_by_side(faces)
    subprocess.run([sys.executable, "-m", "kitgen", "build", "--style", "color", "--no-sim"], cwd=folder, check=True)
    width = (cards.width - GAP) // len(SHOWN_PAGES) - GAP
    pages = [pypdfium2.PdfDocument(folder / "output" / file)[number - 1] for file, number in SHOWN_PAGES]
    size = width, round(width * pages[0].get_height() / pages[0].get_width())
    whole = Image.new("RGB", (cards.width, cards.height + size[1] + GAP), GROUND)
    whole.paste(cards)
    for at, page in enumerate(pages):
        picture = page.render(scale=2).to_pil().resize(size, Image.Resampling.LANCZOS)
        whole.paste(picture, (GAP + at * (width + GAP), cards.height))
    return whole


def side_by_side(faces: list[Face]) -> Image.Image:
    cards = list(pictures_of([Shot.at_the_cut(face, DPI) for face in faces]))
    width, height = cards[0].size
    corners = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 44, 255)
    whole = Image.new("RGB", (len(cards) * (width + GAP) + GAP, height + 2 * GAP), GROUND)
    for number, card in enumerate(cards):
        whole.paste(card, (GAP + number * (width + GAP), GAP), corners.resize(card.size))
    return whole


if __name__ == "__main__":
    DOCS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as made:
        Path(made, "game.yaml").write_text(GAME, "utf-8")
        dawn().save(Path(made, "dawn.png"))
        for name in ("classic", "full-art", "numbers", "words", "joseon", "plain"):
            row(Path(made).resolve(), name).save(DOCS / f"{name}.webp", quality=88)
    with tempfile.TemporaryDirectory() as made:
        for lang in ("en", "ko"):
            starter(Path(made).resolve(), lang).save(DOCS.parent / f"snowballs-{lang}.webp", quality=88)
    with tempfile.TemporaryDirectory() as made:
        kit(Path(made).resolve()).save(DOCS.parent / "kit.png", optimize=True)
