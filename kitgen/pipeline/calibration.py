"""The calibration leaf as a PDF. It belongs to no game, so it is set as a game with no cards."""

from dataclasses import replace
from pathlib import Path

from kitgen.files.workspace import GAME_FILE, SHARED, Source
from kitgen.load.templates import Templates
from kitgen.load.words import read_words
from kitgen.model import Game, GameError, Node, Place, Text, has_errors
from kitgen.render.calibration import calibration_pages
from kitgen.render.edition import Edition
from kitgen.render.face.faces import Faces
from kitgen.render.pdf import write_pdf
from kitgen.render.sheet.grid import PAPERS


def calibration_pdf(here: Path, paper: str, lang: str) -> bytes:
    templates = Templates(Source(SHARED, here / GAME_FILE, here), "")
    game = Game(SHARED, Text.plain(""), (lang,), {}, Node({}, Place(GAME_FILE)))
    words = read_words(templates.source, "", (lang,), [])
    edition = Edition(replace(game, title=words["calibrate.title"], words=words), templates, lang)
    pages = calibration_pages(Faces(edition), PAPERS[paper])
    if has_errors(edition.findings):
        raise GameError(*edition.findings)
    return write_pdf(pages, edition.title, lang)
