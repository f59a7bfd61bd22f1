"""Each check finds its fault on the right line, and leaves harmless edits alone."""

from pathlib import Path

import pytest

from kitgen.words import say
from tests.games.joseon.table import ability, bundled, card, edited, every, rules


def limits(*rows):
    return rules(hand_limits=[dict(zip(("cards", "from", "to"), row, strict=False)) for row in rows])


def back_text(text):
    return lambda deck: deck[0]["back"].update(text=text)


def found(tmp_path, edits):
    return [finding for finding in edited(tmp_path, **edits).findings if finding.code != "deck-total"]


# The edit; then the only code that it raises, its level, and what stands on its line.
FAULTS = [
    ({"quests": card("bandits", needs={"archre": 2, "swordsman": 2})}, "unknown-job", "error", "archre"),
    ({"talents": ability("monk", job="spi")}, "unknown-job", "error", "spi"),
    ({"talents": ability("spy", effect="reveal-hnd")}, "unknown-effect", "error", "reveal-hnd"),
    ({"treasures": ability("buncheong-ware", effect="wild")}, "unknown-effect", "error", "wild"),
    (
        {"quests": card("bandits", needs={"swordsman": 1, "archer": 40})},
        "quest-needs-too-many",
        "warning",
        "archer: 40",
    ),
    ({"quests": every(text="", needs={"judge": 2})}, "no-quest-possible", "forceable", "needs"),
    ({"quests": every(text="", needs={"thief": 9})}, "no-quest-possible", "forceable", "needs"),
    ({"game": limits((4, 0, 2), (9, 4))}, "hand-limit-gap", "error", "cards: 9"),
    ({"game": limits((9, 1))}, "hand-limit-gap", "error", "cards: 9"),
    ({"game": limits((4, 0, 2), (9, 3, 12))}, "hand-limit-gap", "error", "cards: 9"),
    ({"game": limits((4, 0, 3), (9, 3))}, "hand-limit-overlap", "error", "cards: 9"),
    ({"game": limits((4, 0), (9, 3))}, "hand-limit-overlap", "error", "cards: 9"),
    ({"game": limits((4, 0, 2), (9, 7, 3))}, "hand-limit-backwards", "error", "cards: 9"),
    ({"game": limits((4, 0, "two"), (9, 3))}, "bad-value", "error", "two"),
    ({"game": rules(start_hand=23)}, "cannot-deal", "forceable", "start_hand"),
    ({"game": rules(open_quests=31)}, "too-few-quests", "forceable", "open_quests"),
    ({"boards": card("board", count=3)}, "too-few-boards", "forceable", "count: 3"),
    ({"game": rules(start_fame=14)}, "won-at-start", "forceable", "start_fame"),
    ({"game": rules(win_fame=12)}, "never-acts", "warning", "needs_fame: 12"),
    ({"game": rules(crown_fame=14)}, "crown-out-of-reach", "warning", "crown_fame"),
    ({"crown": card("crown", count=0)}, "no-king", "warning", "id: crown"),
    ({"talents": ability("monk", job="judge")}, "nothing-to-block", "warning", "job: judge"),
    ({"talents": ability("monk", job="lowborn")}, "nothing-to-block", "warning", "job: lowborn"),
    (
        {"talents": ability("spy", text={"ko": "손패 3장을 오픈", "en": "Open 2"})},
        "number-contradicts",
        "warning",
        "3장",
    ),
    ({"talents": card("spy", text="Reveal three cards.")}, "number-contradicts", "warning", "three"),
    ({"talents": card("lowborn", text="Discard 1 card for 3 fame.")}, "number-contradicts", "warning", "3 fame"),
    ({"treasures": card("golden-calf", text="Draw 4.")}, "number-contradicts", "warning", "Draw 4"),
    (
        {"treasures": card("ginseng", text={"ko": "행동을 두 번 더", "en": "Again"})},
        "number-contradicts",
        "warning",
        "두 번",
    ),
    ({"crown": back_text("Take 2 cards.")}, "number-contradicts", "warning", "Take 2"),
    ({"quests": card("bandits", text="Send 3 {cards:archer}.")}, "number-contradicts", "warning", "Send 3"),
    ({"treasures": card("sutra", abilities=[], text="Ride")}, "not-simulated", "warning", "id: sutra"),
    ({"talents": card("scholar", abilities=[{"text": "Argue"}])}, "not-simulated", "warning", "id: scholar"),
    ({"talents": card("judge", abilities=[{"effect": "wild"}])}, "not-simulated", "warning", "id: judge"),
    ({"quests": card("bandits", needs={"monk": 2, "archer": 2})}, "story-names-other-job", "warning", "새재"),
    ({"quests": card("bandits", text="Two monks, please.")}, "story-names-other-job", "warning", "Two monks"),
    ({"treasures": every(count=0)}, "no-treasure", "warning", "reward"),
    ({"talents": card("monk", name={"ko": "궁사", "en": "Monk"})}, "same-job-name", "warning", "name"),
    ({"reference": card("turn-summary", count=3)}, "too-few-references", "warning", "count: 3"),
    (
        {"game": lambda game: game["decks"]["treasures"].update(optional=True)},
        "played-not-printed",
        "warning",
        "optional",
    ),
    ({"talents": ability("scholar", effect="hand-limit")}, "unknown-effect", "error", "hand-limit"),
    ({"quests": card("bandits", needs="")}, "not-simulated", "warning", "id: bandits"),
]


@pytest.mark.parametrize(("edits", "code", "level", "line"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_is_found_on_its_line(tmp_path, edits, code, level, line):
    (finding,) = found(tmp_path, edits)
    assert (finding.code, "forceable" if finding.forceable else finding.level) == (code, level)
    assert line in Path(finding.place.file).read_text("utf-8").splitlines()[finding.place.line - 1]
    assert say(finding.message, "ko") != say(finding.message, "en")


HARMLESS = [
    {"talents": card("archer", count=12)},
    {"crown": card("crown", side="ruler")},
    {"quests": card("bandits", text="A thief is about. Send {cards:archer}.")},
    {"game": rules(open_quests=30, start_hand=22)},
    {"game": limits((7, 12), (4, 0, 11))},
    {"game": limits((4, 0, 13))},
    {
        "talents": ability(
            "spy", text={"ko": "상대 1명의 손패 두 장을 한 장씩 오픈", "en": "1 opponent opens {cards} cards"}
        )
    },
    {"talents": card("inspector", text="With 11 fame, take 1 fame from one opponent.")},
    {"quests": card("bandits", text="After 3 raids, 2 {cards:archer} are wanted.")},
]


@pytest.mark.parametrize("edits", HARMLESS)
def test_a_harmless_edit_has_no_finding(tmp_path, edits):
    assert found(tmp_path, edits) == []


def test_wild_cards_keep_short_quests_from_being_an_error(tmp_path):
    assert {finding.level for finding in found(tmp_path, {"quests": every(needs={"thief": 8})})} == {"warning"}


def test_the_bundled_game_has_no_findings():
    assert bundled().findings == ()


def test_every_job_but_wild_ones_and_officials_is_wanted():
    wanted = {job for quest in bundled().game.decks["quests"].cards for job in quest.fields["needs"]}
    talents = bundled().shown.decks["talents"].cards
    assert wanted == {one.id for one in talents if one.fields["group"] != "official" and not one.fields["wild"]}


def test_a_game_with_no_dark_cards_officials_or_crown_has_no_error(tmp_path):
    def commons(deck):
        deck[:] = [{**one, "abilities": []} for one in deck if one["group"] == "common"]

    edits = {"talents": commons, "crown": list.clear, "treasures": list.clear}
    quests = every(needs={"monk": 1}, reward={"fame": 2}, text="")
    assert found(tmp_path, {**edits, "quests": quests}) == []
