"""rules.yaml plays the first release's data as that release's hand-written engine did.

playthroughs.jsonl holds bot games with 2 to 4 players, on that data and three edits of it. When they were stored, both
engines had the same legal actions and the same position after every action.
"""

import json
import zipfile
from pathlib import Path

import pytest

from kitgen.engine.state import OVER
from kitgen.files.workspace import find_source
from kitgen.project.edits import edited
from kitgen.project.project import open_project
from kitgen.rulefile.ruleset import RuleFile
from kitgen.rulefile.runtime.position import Position
from tests.games.joseon import replaying

HERE = Path(__file__).parent
GAMES = [json.loads(line) for line in (HERE / "playthroughs.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-release")
    with zipfile.ZipFile(HERE / "first-release.zip") as archive:
        archive.extractall(folder)
    return open_project(find_source("joseon", folder))


@pytest.mark.parametrize("stored", GAMES, ids=range(len(GAMES)))
def test_the_same_choices_come_to_the_same_end(stored, first_release, monkeypatch):
    monkeypatch.setattr(Position, "shuffle", replaying.shuffle)
    monkeypatch.setattr(Position, "sample", replaying.sample)
    game = edited(first_release, stored["set"]).game
    stage = RuleFile(game.rulefile).stage(game, stored["players"])
    replaying.lay_out(stage, stored["start"])
    stage.begin_round()
    state = stage.state
    for move in stored["moves"]:
        state.apply({replaying.spoken(stage, one): one for one in state.legal()}[move])
    assert (state.to_move, state.turns, list(state.winners())) == (OVER, stored["turns"], stored["winners"])
    assert [stage.count("fame", seat) for seat in range(stored["players"])] == stored["fame"]
    assert replaying.position(stage) == stored["end"]
