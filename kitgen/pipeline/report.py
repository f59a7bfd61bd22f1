"""A study as a PDF."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from kitgen.files.output import replace_files
from kitgen.lab.advice import FEWEST_GAMES, advise
from kitgen.lab.estimates import Estimate
from kitgen.lab.measures import OF_TAKING, Key, is_rate, label, written
from kitgen.lab.observer import TENTHS
from kitgen.lab.study import DeckStudy, Study
from kitgen.model import GameError, Message, has_errors
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import Project
from kitgen.render.book import set_document
from kitgen.render.book.documents import SIDE_MARGIN
from kitgen.render.charts import Charts, Tile
from kitgen.render.shapes import Drawing
from kitgen.render.sheet.grid import PAPERS
from kitgen.words import say

_PAPER = PAPERS["a4"]
_WIDTH = _PAPER.width - 2 * SIDE_MARGIN
_HALF, _CHART_HEIGHT = (_WIDTH - 8) / 2, 50.0
_HEADLINES = ("rounds", "won", "finished", "half-leader-wins", "lead-changes", "no-choice", "options")  # the first four
_MOST_BESIDE = 5  # measures beside a gauge; with more, the cards' names need its room
_MOST_CARDS = 600  # a document takes only so many drawings


def write_report(
    project: Project, study: Study, edits: Sequence[str], lang: str, folder: Path, *, partial: bool
) -> Path:
    """The report of a run that was cut short has a name of its own, and leaves a whole one in place."""
    from kitgen.render.pdf import write_pdf

    faces = faces_of(project, lang, "color")
    edition = faces.edition
    report = _Report(study, Charts(edition.setter), lang).names() | {"edits": list(edits), "partial": partial}
    pages = set_document("report", faces, _PAPER, {"report": report})
    if not pages or has_errors(edition.findings):
        raise GameError(*edition.findings)
    title = f"{edition.title} · {say(Message.of('simulate.report-title'), lang)}"
    name = f"{project.game.id}-{lang}-report{'-partial' if partial else ''}.pdf"
    replace_files(folder, {name: write_pdf(pages, title, lang)})
    return folder / name


class _Report:
    """What report.<lang>.md is given. A part that the game can't give is None or empty."""

    def __init__(self, study: Study, charts: Charts, lang: str) -> None:
        self.study, self.tally, self.charts, self.lang = study, study.tally, charts, lang

    def names(self) -> dict[str, Any]:
        study, match = self.study, self.study.match
        overall = study.overall_keys()
        of_sides = [key for key in overall if key[0] in OF_TAKING] + study.side_keys()
        return {
            "games": self.tally.games,
            "players": study.players,
            "bots": ", ".join(match.lineup),
            "seed": match.seed,
            "fair": f"{study.fair:.1%}",
            "together": match.together,
            "too_few": self.tally.games < FEWEST_GAMES,
            "advice": [{"place": str(one.place), "what": one.what, "mend": one.mend} for one in advise(study)],
            "tiles": self._tiles(),
            "length": self._length(),
            "seats": self._seats(),
            "skill": self._skill(),
            "race": self._race(),
            "course": [self._row(key) for key in overall if key not in of_sides],
            "taken": study.taken,
            "sides": [self._row(key) for key in of_sides],
            "decks": [self._deck(deck) for deck in study.decks],
        }

    def _say(self, key: str) -> str:
        return say(Message(key), self.lang)

    def _cell(self, key: Key) -> dict[str, str]:
        found = self.tally.estimate(*key)
        return written(key[0], found)._asdict() if found else {"value": "–", "interval": ""}

    def _gauge(self, measure: str, found: Estimate | None, most: float, width: float) -> Drawing | None:
        mark = self.study.fair if measure.endswith("wins") else None
        return self.charts.gauge(found, most, mark, width) if found else None

    def _row(self, key: Key) -> dict[str, Any]:
        gauge = self._gauge(key[0], self.tally.estimate(*key), 1, 44) if is_rate(key[0]) else None
        name = label(self.study.match.game, key) if key[0] in OF_TAKING else self.study.label(key)
        return {"label": name, "gauge": gauge, **self._cell(key)}

    def _tiles(self) -> Drawing:
        keys = [(measure, "") for measure in _HEADLINES]
        tiles = [
            Tile(*written(key[0], found), say(self.study.label(key), self.lang))
            for key in keys
            if (found := self.tally.estimate(*key))
        ]
        return self.charts.tiles(tiles[:4], _WIDTH)

    def _length(self) -> dict[str, Any]:
        rounds: Counter[int] = Counter()
        for turns, games in self.tally.lengths.items():
            rounds[ceil(turns / self.study.players)] += games
        intended = self.study.match.game.about.get("rounds", {})
        band = (intended["min"], intended["max"]) if intended.keys() >= {"min", "max"} else None
        return {
            "chart": self.charts.histogram(rounds, band, self._say("simulate.axis-rounds"), _HALF, _CHART_HEIGHT),
            "intended": band,
            **self.study.spread,
        }

    def _shares(self, points: Sequence[tuple[str, Estimate | None]], axis: str, width: float) -> Drawing | None:
        known = [(name, found) for name, found in points if found]
        if not known:
            return None
        return self.charts.shares(known, self.study.fair, self._say(axis), width, _CHART_HEIGHT, joined=width > _HALF)

    def _seats(self) -> dict[str, Any]:
        keys = self.study.seat_keys()
        points = [(str(int(key[1]) + 1), self.tally.estimate(*key)) for key in keys]
        return {"chart": self._shares(points, "simulate.axis-seat", _HALF), "rows": [self._row(key) for key in keys]}

    def _race(self) -> Drawing | None:
        points = [(f"{10 * tenth}%", self.tally.estimate("leader-wins", str(tenth))) for tenth in TENTHS]
        return self._shares(points, "simulate.axis-played", _WIDTH)

    def _skill(self) -> dict[str, Any] | None:
        skill = self.study.skill
        if not skill or not (wins := skill.wins()):
            return None
        return {"strong": skill.strong, "weak": skill.weak, "games": skill.games, **written("skill", wins)._asdict()}

    def _deck(self, deck: DeckStudy) -> dict[str, Any]:
        """The gauge draws the measure that most often shows a card in trouble."""
        drawn = next(name for name in ("hangs", "dead", "used", "drawn", "paid", "shown") if name in deck.measures)
        found = {card.key: self.tally.estimate(drawn, card.key) for card in deck.cards}
        most = 1.0 if is_rate(drawn) else 1.15 * max([1e-9, *(one.value for one in found.values() if one)])
        ranked = sorted(deck.cards, key=lambda card: -(found[card.key] or (0,))[0])
        room = _MOST_CARDS // len(self.study.decks)
        measures = sorted(deck.measures, key=lambda name: name == drawn)
        return {
            "name": deck.deck.name,
            "file": deck.deck.file,
            "shown": deck.shown,
            "measures": measures,
            "columns": [Message(f"measure.{name}") for name in measures],
            "rows": [
                {
                    "name": card.name,
                    "line": card.place().line,
                    "cells": [self.charts.reading(*self._cell((name, card.key)).values()) for name in measures],
                    "gauge": self._gauge(drawn, found[card.key], most, 14) if len(measures) <= _MOST_BESIDE else None,
                }
                for card in ranked[:room]
            ],
            "left_out": len(ranked[room:]),
        }
