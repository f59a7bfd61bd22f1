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
"""


def dealt(folder, rules, *edit):
    make(folder, rules, *edit)
    project = open_project(replace(find_source("duel", folder), allow_code=True))
    return project.rules.setup(project.game, Table(2))(Random(0))


def followed(state):
    return {name for name, protocol in PROTOCOLS.items() if isinstance(state, protocol)}


def test_every_protocol_is_passed_on_in_copies_too(tmp_path):
    state = dealt(tmp_path, READY + FURTHER).copy()
    assert followed(state) == set(PROTOCOLS)
    assert state.waiver() == state.legal()[-1] and state.announce(state.waiver()) == "heard draw"
    assert state.glance() == [state.piles()[0], (1, "tired")]
    assert state.levers() == {"length": "hand_size"}


def test_no_protocol_is_made_up(tmp_path):
    assert followed(dealt(tmp_path, BARE)) == {"describe"}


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
