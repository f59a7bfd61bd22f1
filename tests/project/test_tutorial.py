"""The tutorials' steps are marked in their text: `<!-- verb paths -->` for files, and `$ kitgen` for commands."""

import io
import json
import re
import shlex
import shutil

import pytest

from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from kitgen.rulefile.ruleset import RuleFile
from tests.support import ROOT, faces, kitgen, pdf_text, squeeze

EXAMPLE = ROOT / "examples/low-tide"
STEP = re.compile(r"<!-- (\w+) ([^\n]+) -->\n(?:```\w+\n(.*?)^```)?|^\$ kitgen ([^\n]+)", re.S | re.M)


def steps_of(name):
    return STEP.findall((ROOT / "docs" / name).read_text("utf-8"))


def edit(folder, verb, paths, body):
    first = folder / paths[0]
    if verb == "delete":
        for path in (folder / path for path in paths):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    elif verb == "copy":
        shutil.copytree(ROOT / paths[0], folder / paths[1])
    else:
        before = {"write": lambda: "", "append": lambda: first.read_text("utf-8") + "\n"}[verb]()
        first.write_text(before + body, "utf-8")


def outcome(folder, game):
    played = json.loads(kitgen(folder, "simulate", game, "--games", 60, "--jobs", 1, "--json").out)
    return played["wins"], played["scores"]


@pytest.fixture(params=["tutorial.md", "tutorial.ko.md"])
def tutorial(request):
    if ".ko." in request.param:
        request.getfixturevalue("korean")
    return request.param


def test_the_steps_run_without_a_finding_and_make_the_examples_game(tmp_path, tutorial, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 40))
    for verb, paths, body, command in steps_of(tutorial):
        if command:
            assert not re.search(r": (warning|error|주의|오류) \[", kitgen(tmp_path, *shlex.split(command)).err)
        else:
            edit(tmp_path, verb, paths.split(), body)
    assert not list(tmp_path.rglob("*.py"))
    assert outcome(tmp_path, "low-tide") == outcome(tmp_path, EXAMPLE)
    (rulebook,) = tmp_path.glob("output/low-tide/*-rules.pdf")
    assert ("바구니" if ".ko." in tutorial else "basket") in squeeze(pdf_text(rulebook))


def test_the_text_names_each_file_that_a_step_touches(tutorial):
    text = (ROOT / "docs" / tutorial).read_text("utf-8")
    paths = {path for verb, paths, _, _ in steps_of(tutorial) if verb != "copy" for path in paths.split()}
    assert len(paths) > 5 and [path for path in paths if f"`{path}`" not in text] == []


def test_the_example_stands_alone(tmp_path):
    assert kitgen(tmp_path, "build", EXAMPLE).err == ""
    cards = [card for card in faces(tmp_path / "output/low-tide", "ko") if card.deck in ("catches", "steps", "tides")]
    assert len(cards) == 63 and cards[0].says("바지락")


@pytest.fixture
def table():
    game = open_project(find_source("examples/low-tide", ROOT)).game
    return RuleFile(game.rulefile).stage(game, 3, 0)


def walk(table, flat, distances, tide):
    table.put("deck", *flat)
    table.put("sea", f"tide-{tide}")
    table.begin_round()
    for distance in distances:
        table.play(f"step-{distance}")


def test_the_farthest_dry_walker_picks_first_and_takes_the_leavings(table):
    walk(table, ["boot", "clam", "long-arm"], [2, 6, 5], tide=5)
    table.play("long-arm")
    table.play("clam")
    assert list(table.state.scores()) == [1, 0, 6 - 2]


def test_of_equal_steps_the_lower_score_picks_first(table):
    table.put("basket", "cockle")
    table.put("basket", "boot", seat=2)
    walk(table, ["clam", "mud-crab", "webfoot"], [3, 3, 3], tide=3)
    table.play("clam")
    table.play("mud-crab")
    assert (table.cards("basket", 2), table.cards("basket", 1)) == (["boot", "clam"], ["mud-crab"])


def test_when_everyone_runs_the_catches_stay(table):
    walk(table, ["clam", "mud-crab", "webfoot"], [5, 6, 7], tide=4)
    assert (len(table.cards("flat")), list(table.state.scores())) == (6, [0, 0, 0])


def test_a_card_goes_into_one_stew(table):
    table.put("basket", "clam", "clam", "mud-crab", "webfoot")
    table.put("basket", "long-arm", "blue-crab", "boot", seat=1)
    assert list(table.state.scores()) == [7 + 3, 8, 0]
