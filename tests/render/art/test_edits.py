"""The bundled layouts follow a designer's edits."""

import re
from collections import Counter

import pytest

from tests.render.art.looking import designs, from_afar, ink, one_of_each, printed, seen, unlikeness
from tests.support import editing, entry, faces, findings, places

CORNER = (3.6, 3.6, 10.8, 11)
NEEDS = {"archer": 1, "monk": 2, "wanderer": 1, "martial-artist": 3, "potter": 1}
LONG = {"ko": "임금의 호위 궁사대장", "en": "Mounted Bowman of the Royal Guard"}


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    folder = one_of_each(tmp_path_factory.mktemp("edits"))
    data = folder / "data" / "joseon"
    with editing(data / "game.yaml") as game:
        game["rules"].update(win_fame=45, crown_fame=23, dark_cost=2)
        game["rules"]["hand_limits"][-1]["cards"] = 9
    with editing(data / "talents.yaml") as talents:
        entry(talents, "archer")["name"] = LONG
        entry(talents, "spy")["emblem"] = "ginseng"
        entry(talents, "assassin")["text"] = {
            "ko": "상대 한 명을 골라 카드를 버리게 합니다. " * 6,
            "en": "Pick a card. " * 18,
        }
        talents.append({"id": "potter", "name": {"ko": "도공", "en": "Potter"}, "group": "common", "text": "Wait."})
    with editing(data / "treasures.yaml") as treasures:
        treasures.append({"id": "jade", "name": {"ko": "옥", "en": "Jade"}, "text": "Shine."})
    with editing(data / "quests.yaml") as quests:
        entry(quests, "bandits").update(needs=NEEDS, reward={"fame": 12, "treasure": 2})
    return printed(folder, "joseon")


def corner(face):
    return from_afar(seen(face, *CORNER))


def test_a_new_card_gets_a_plain_emblem_that_no_bundled_card_has(changed):
    cards = designs(changed)
    for new in (("talents", "potter"), ("treasures", "jade")):
        others = [face for key, face in cards.items() if key[0] == new[0] and key != new]
        assert ink(seen(cards[new], *CORNER)) > 0.05
        assert min(unlikeness(corner(cards[new]), corner(other)) for other in others) > 0.25


def test_emblem_chooses_another_icon(changed):
    cards = designs(changed)
    emblems = {face.id: corner(face) for face in cards.values() if face.deck == "treasures"}
    assert min(emblems, key=lambda name: unlikeness(emblems[name], corner(cards["talents", "spy"]))) == "ginseng"


def test_a_mistyped_emblem_is_an_error_in_the_cards_file(workspace):
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "wanderer")["emblem"] = "ginsneg"
    ((code, file, line),) = places(findings(workspace, "joseon", "--no-sim"))
    typed = (workspace / "data/joseon" / file).read_text("utf-8").splitlines()[line - 1]
    assert (code, typed.strip()) == ("unknown-icon", "emblem: ginsneg")


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_long_names_and_five_needs_fit(changed, lang):
    cards = designs(changed, lang)
    assert cards["talents", "archer"].says(LONG[lang]) and cards["talents", "thief"].says(LONG[lang])
    assert re.findall(r"×(\d)", cards["quests", "bandits"].text) == ["1", "2", "1", "3", "1"]


def test_reference_board_and_chips_follow_the_rules(changed):
    cards = designs(changed, "en")
    for face in (cards["reference", "turn-summary"], cards["large-boards", "large-board"]):
        assert all(map(face.says, ("First to 45 fame", "23+ fame", "−2 fame", "12–45"))) and not face.says("14 fame")
    assert set(range(46)) <= set(map(int, re.findall(r"\d+", cards["large-boards", "large-board"].text)))
    chips = Counter(face.id for face in faces(changed) if face.deck == "chips")
    assert chips == {"small-chip": 4 * 5, "large-chip": 4 * 9}


def test_a_typed_count_of_chips_is_kept(workspace):
    with editing(workspace / "data/joseon/chips.yaml") as chips:
        chips[0]["count"] = 7
    assert Counter(face.id for face in faces(printed(workspace, "joseon", "--lang", "ko", "--only", "chips"))) == {
        "small-chip": 7,
        "large-chip": 12,
    }


def test_flinchs_reference_card_follows_the_rules(workspace):
    with editing(workspace / "data/flinch/game.yaml") as game:
        game["rules"].update(hand_size=6, reserve_slots=4, penalty_cards=2, jokers_wild=True)
    with editing(workspace / "data/flinch/numbers.yaml") as numbers:
        numbers.append({"id": 16, "count": 9})
    face = designs(printed(workspace, "flinch", "--only", "reference"), "en")["reference", "turn-summary"]
    assert all(map(face.says, ("1 → 16", "Draw 6", "4 slots", "give 2 stock cards", "joker")))


def test_the_hidden_decks_fit_mini_cards(workspace):
    with editing(workspace / "data/joseon/game.yaml") as game:
        for deck in ("talents", "quests", "treasures"):
            game["decks"][deck]["size"] = "mini-euro"
    cards = designs(printed(workspace, "joseon", "--only", "bandits,judge"))
    assert all(map(cards["quests", "bandits"].says, ("궁사 ×2", "검객 ×2", "명성 +4")))
    assert cards["talents", "judge"].says("12")


@pytest.mark.parametrize("size", ["photocard", "70x120"])
def test_the_cards_fit_other_sizes(workspace, size):
    for name in ("joseon", "flinch"):
        with editing(workspace / "data" / name / "game.yaml") as game:
            for deck in game["decks"].values():
                deck.setdefault("size", size)
        assert findings(workspace, name, "--no-sim") == []
