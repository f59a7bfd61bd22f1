from dataclasses import replace
from random import Random

import pytest

from kitgen.engine import Table
from kitgen.engine.state import PROTOCOLS
from kitgen.files.workspace import find_source
from kitgen.model import GameError
from kitgen.project.project import open_project
from kitgen.words import say
from tests.plugin.games import BARE, READY, line_with, make

FURTHER = """
    log = None

    def announce(self, move):
        return f"heard {move}"

    def glance(self):
        return [self.piles()[0], (1, "tired")]

    def waiver(self):
        return "draw"

    def why_stuck(self):
        return "mud"

    def levers(self):
        return {"length": "hand_size"}

    chronicle = None

    def gesture(self, move):
        return Gesture("take", self.deck[0], source=0)

    def prompt(self):
        return "well?"

    def known(self, seat):
        return [[None] * len(pile.cards) for pile in self.piles()]

    def gauges(self):
        return [Gauge("luck", 0, 7)]

    def next_turn(self):
        if self.chronicle is not None:
            self.chronicle.append(Happening(self.to_move, {"en": "moves"}))
        super().next_turn()
"""
DECLARED = ["Gestured", "Prompted", "Remembering", "Gauged", "Chronicled"]
EVERYTHING = (
    (READY + FURTHER).replace("import Tabletop", "import *").replace("(Tabletop", f"(Tabletop, {', '.join(DECLARED)}")
)


def dealt(folder, rules, *edit):
    make(folder, rules, *edit)
    project = open_project(replace(find_source("duel", folder), allow_code=True))
    return project.rules.setup(project.game, Table(2))(Random(0))


def followed(state):
    return {name for name, protocol in PROTOCOLS.items() if isinstance(state, protocol)}


def test_every_protocol_is_passed_on_in_copies_too(tmp_path):
    state = dealt(tmp_path, EVERYTHING).copy()
    assert followed(state) == set(PROTOCOLS)
    assert state.waiver() == state.legal()[-1] and state.announce(state.waiver()) == "heard draw"
    assert state.glance() == [state.piles()[0], (1, "tired")]
    assert state.levers() == {"length": "hand_size"}
    assert (state.prompt(), state.gauges(), state.known(0)[1]) == ("well?", [("luck", 0, 7)], [None] * 3)
    assert state.gesture(state.waiver()).card == state.piles()[0].cards[0]
    state.chronicle = []
    state.apply(state.waiver())
    assert [(one.seat, say(one.words, "en")) for one in state.chronicle] == [(0, "moves")]
    assert state.copy().chronicle is None


def test_a_designers_own_methods_are_not_taken_for_protocols_that_the_class_does_not_name(tmp_path):
    state = dealt(tmp_path, READY + FURTHER)
    assert set(PROTOCOLS) - followed(state) == {"prompt", "known", "gauges", "chronicle"}
    assert state.gesture(state.legal()[0]).card == state.piles()[1].cards[0]


def test_no_protocol_is_made_up(tmp_path):
    assert followed(dealt(tmp_path, BARE)) == {"describe", "gesture"}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("glance", '(1, "tired")', '(7, "tired")'),
        ("waiver", 'return "draw"', "return []"),
        ("levers", '"hand_size"}', "3}"),
    ],
)
def test_a_wrong_answer_is_told_at_its_method(tmp_path, name, old, new):
    with pytest.raises(GameError) as raised:
        getattr(dealt(tmp_path, READY + FURTHER, old, new), name)()
    (found,) = raised.value.findings
    assert found.place.line == line_with(READY + FURTHER, f"def {name}")
    assert f"{name} gives" in say(found.message, "en")
