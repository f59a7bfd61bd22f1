"""The checks of the data, and what is worked out from it for print."""

import shutil

import pytest

from kitgen.files.workspace import find_source
from kitgen.games.flinch import RULES
from kitgen.project.project import open_project
from kitgen.words import say
from tests.games.flinch.staging import ROOT, flinch

SEVEN, LAST = "- {id: 7, count: 9}", "- {id: 15, count: 9}"


@pytest.fixture
def edited(tmp_path):
    """The findings after some edits, each with the line that it points at. Deck totals are not the matter here."""
    folder = shutil.copytree(ROOT / "data" / "flinch", tmp_path / "data" / "flinch")

    def edit(*edits):
        for name, old, new in edits:
            text = (folder / name).read_text("utf-8")
            assert old in text
            (folder / name).write_text(text.replace(old, new), "utf-8")
        found = [each for each in open_project(find_source("flinch", tmp_path)).findings if each.code != "deck-total"]
        return [(each, line_at(each.place)) for each in found]

    def line_at(place):
        name = place.file.replace("\\", "/").rpartition("/")[2]
        return (folder / name).read_text("utf-8").splitlines()[place.line - 1]

    return edit


def test_the_bundled_data_has_no_findings():
    assert open_project(find_source("flinch", ROOT)).findings == ()


@pytest.mark.parametrize(
    ("edit", "code", "forceable", "line"),
    [
        (("numbers.yaml", "id: 1, count: 9", "id: 1, count: 0"), "gap-no-ones", True, "id: 1,"),
        (("numbers.yaml", SEVEN, "- {id: 7, count: 0}"), "gap-no-copies", True, "id: 7,"),
        (("numbers.yaml", SEVEN, ""), "gap-no-card", True, "id: 8,"),
        (("numbers.yaml", LAST, "- {id: 150, count: 9}"), "gap-no-card", True, "id: 150,"),
        (("numbers.yaml", "count: 9", "count: 0"), "no-numbers", True, "numbers:"),
        (("game.yaml", "stock_size: 10", "stock_size: 40"), "cannot-deal", True, "stock_size"),
        (("game.yaml", "hand_size: 5", "hand_size: 40"), "cannot-deal", True, "hand_size"),
        (("numbers.yaml", SEVEN, "- {id: 7, number: 8, count: 9}"), "second-number", False, "id: 7,"),
        (("game.yaml", "stock_size: 10", "stock_size: many"), "bad-value", False, "stock_size"),
    ],
)
def test_an_error_points_at_its_line(edited, edit, code, forceable, line):
    ((found, at),) = edited(edit)
    assert (found.level, found.code, found.forceable) == ("error", code, forceable)
    assert line in at
    assert say(found.message, "ko") != say(found.message, "en")


@pytest.mark.parametrize(
    ("edits", "code", "line"),
    [
        ([("numbers.yaml", LAST, f"{LAST}\n- {{id: skip}}")], "not-simulated", "skip"),
        ([("numbers.yaml", SEVEN, "- {id: 7, count: 9, text: Draw two}")], "text-not-played", "Draw two"),
        ([("game.yaml", "wild: false", "wild: true"), ("jokers.yaml", "count: 9", "count: 0")], "no-jokers", "wild"),
        (
            [
                ("game.yaml", "wild: false", "wild: true"),
                ("game.yaml", "  jokers:\n", "  jokers:\n    optional: true\n"),
            ],
            "played-not-printed",
            "optional",
        ),
        ([("game.yaml", "  jokers:\n", "  jokers:\n    size: bridge\n")], "marked-jokers", "bridge"),
        ([("game.yaml", "9    # [원작 source]\n    back: back", "9\n    back: stars")], "marked-jokers", "stars"),
    ],
)
def test_a_warning_points_at_its_line(edited, edits, code, line):
    ((found, at),) = edited(*edits)
    assert (found.level, found.code) == ("warning", code)
    assert line in at
    assert say(found.message, "ko") != say(found.message, "en")


@pytest.mark.parametrize("cards", [f"{LAST}\n- {{id: 16, count: 9}}", "- {id: 15, count: 0}"])
def test_a_longer_or_shorter_run_is_no_gap(edited, cards):
    assert edited(("numbers.yaml", LAST, cards)) == []


def test_the_deal_is_checked_with_the_sets_that_each_table_uses(edited):
    ((found, _),) = edited(("game.yaml", "stock_size: 10", "stock_size: 29"))
    assert [found.values[name] for name in ("players", "needed", "held")] == [4, 136, 135]


def flagged(game, field):
    return [card.id for card in RULES.annotate(game).decks["numbers"].cards if card.fields[field]]


def test_numerals_that_read_as_another_upside_down_are_marked():
    assert flagged(flinch(), "underlined") == ["6", "9"]
    assert flagged(flinch({16: 1, 69: 1, 91: 1}), "underlined") == ["6", "9", "16", "91"]


def test_the_ends_of_the_run_follow_the_deck():
    assert (flagged(flinch(), "first"), flagged(flinch({15: 0}), "last")) == (["1"], ["14"])


def test_the_examples_come_out_of_the_engine():
    turn, call = RULES.examples["turn"](flinch()), RULES.examples["call"](flinch(stock_size=6, penalty_cards=2))
    assert (turn["piles_after"], turn["reserve_after"][:2], len(turn["hand"])) == ((1, 6), (9, 7), 5)
    assert (call["accused_after"], call["caller_after"]) == (8, 4)


@pytest.mark.parametrize("changes", [{"counts": {5: 0}}, {"reserve_slots": 1}, {"hand_size": 2}, {"stock_size": 1}])
def test_an_example_that_the_data_rules_out_is_dropped(changes):
    assert RULES.examples["turn"](flinch(**changes)) is None
