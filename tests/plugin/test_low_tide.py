"""The example's Python does what its rulebook says."""

import runpy
from random import Random

import pytest

from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from tests.support import ROOT, faces, kitgen, page_texts, squeeze


@pytest.fixture
def table():
    game = open_project(find_source("examples/low-tide-python", ROOT)).game
    return runpy.run_path(str(ROOT / "examples/low-tide-python/rules.py"))["LowTide"](game, 3, Random(0))


def catches(table, *ids):
    return [next(card for card in table.cards("catches") if card.id == wanted) for wanted in ids]


def walk(table, flat, distances, tide):
    table.flat[:] = catches(table, *flat)
    table.tides.append(next(card for card in table.cards("tides") if card.safe == tide))
    for distance in distances:
        table.apply(next(step for step in table.legal() if step.distance == distance))


def test_the_farthest_dry_walker_picks_first_and_takes_the_leavings(table):
    walk(table, ["boot", "clam", "long-arm"], [2, 6, 5], tide=5)
    for wanted in catches(table, "long-arm", "clam"):
        table.apply(wanted)
    assert table.scores() == [1, 0, 6 - 2]


def test_of_equal_steps_the_lower_score_picks_first(table):
    table.baskets[0] += catches(table, "clam")
    table.baskets[2] += catches(table, "boot")
    walk(table, ["clam"] * 3, [3, 3, 3], tide=3)
    assert table.pickers == [2, 1, 0]


def test_when_everyone_runs_the_catches_stay(table):
    walk(table, ["clam"] * 3, [5, 6, 7], tide=4)
    assert (len(table.flat), table.scores(), table.to_move) == (6, [0, 0, 0], 0)


def test_a_card_goes_into_one_stew_and_a_tie_is_shared(table):
    table.baskets[0] += catches(table, "clam", "clam", "mud-crab", "webfoot")
    table.baskets[1] += catches(table, "long-arm", "blue-crab")
    table.end()
    assert (table.scores(), table.winners()) == ([10, 10, 0], [0, 1])


def test_the_example_builds_with_its_own_layouts_and_rulebooks(tmp_path):
    assert kitgen(tmp_path, "build", ROOT / "examples/low-tide-python", "--allow-code").err == ""
    out = tmp_path / "output/low-tide-python"
    cards = faces(out, "ko")
    assert len(cards) == 63 and cards[0].says("해물탕 +3점") and cards[-1].says("7걸음까지는 무사합니다")
    for lang, said in (("ko", "6라운드를 마치면"), ("en", "ends after 6 rounds")):
        (page,) = page_texts(out / f"low-tide-python-{lang}-rules.pdf")
        assert squeeze(said) in squeeze(page)
