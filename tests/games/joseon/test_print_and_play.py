"""What is played is printed, and what is printed is played, whatever the designer changes. Read from the PDFs."""

import pytest

from tests.games.joseon.table import card, edited
from tests.games.joseon.test_changed_rules import actions, printed
from tests.support import ROOT, findings, squeeze

DRAW = "fill my hand to hand_limit"
HEADS = {
    "en": ("Goal", "Components", "Endofthegame", "Tipsforyour", "Summary", "Usetreasures"),
    "ko": ("게임의목표", "구성물", "게임종료", "첫게임도움말", "한눈에보는규칙", "보물을쓰고싶으면"),
}


def named(ko, en, **keys):
    return {"name": {"ko": ko, "en": en}, **keys}


def quests_are_kept(file):
    file["zones"]["done"] = named("처리한 의뢰", "finished quests", per="player")
    steps = file["effects"]["reward"]["do"]
    steps[steps.index("move quest to quest_discards")] = "move quest to my done"


def after_drawing(*steps):
    def change(file):
        at = file["turn"].index(DRAW) + 1
        file["turn"][at:at] = steps

    return change


def with_ability(card_id, **ability):
    return card(card_id, abilities=[ability])


def ends_of(folder, lang):
    """The goal, the end, the summary above the turn, and the reference card above the turn."""
    book, summary, cards = printed(folder, lang)
    goal, components, end, tips, _, turn = HEADS[lang]
    reference = squeeze(cards["turn-summary"].text)
    return (
        book[book.index(goal) :].partition(components)[0],
        book[: book.rindex(tips)].rpartition(end)[2],
        summary.partition(turn)[0],
        reference.partition("원하면보물" if lang == "ko" else "Useanytreasures")[0],
    )


LASTING = {"while": "done", "do": "raise hand_limit by 37"}


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_a_quests_ability_is_on_its_face_and_in_the_rulebook(tmp_path, lang):
    long = [LASTING, {"when": "turn starts", "while": "done", "do": ["draw 41", "discard 2", "gain 1 fame"]}]

    def change(deck):
        with_ability("contract", **LASTING)(deck)
        card("bandits", abilities=long)(deck)

    edited(tmp_path, rules=quests_are_kept, quests=change)
    assert findings(tmp_path, "joseon", "--no-sim") == []
    book, _, cards = printed(tmp_path, lang)
    listed = book[book.rindex("카드일람" if lang == "ko" else "Thecards") :]
    assert cards["contract"].says("37") and cards["bandits"].says("41") and "37" in listed and "41" in listed
    assert "30장에이르면" not in book and "If30quests" not in book
    assert ("남은장수에이르면" if lang == "ko" else "asmanyquestsasareleft") in book


def test_a_layout_of_ones_own_that_leaves_an_ability_out_is_a_warning(tmp_path):
    edited(tmp_path, rules=quests_are_kept, quests=with_ability("contract", **LASTING))
    layouts = tmp_path / "templates" / "joseon" / "layouts"
    layouts.mkdir(parents=True)
    for deck, old in (("quests", "show-if: powers\n"), ("crown", "remove: [kind]")):
        text = (ROOT / "templates" / "joseon" / "layouts" / f"{deck}.yaml").read_text("utf-8")
        new = "show-if: powers > 9\n" if deck == "quests" else "remove: [kind, powers]"
        assert old in text
        (layouts / f"{deck}.yaml").write_text(text.replace(old, new), "utf-8")
    found = findings(tmp_path, "joseon", "--no-sim")
    assert [one["code"] for one in found] == ["ability-not-shown"] * 3


def test_a_field_that_the_rules_read_is_on_the_card_and_in_the_rulebook(tmp_path):
    def change(file):
        file["fields"]["talents"]["price"] = named("몸값", "price", default=0)
        file["fields"]["quests"]["toll"] = named("통행세", "toll", default=0)
        actions(file)[0]["do"].insert(1, "gain price of first fame")
        file["effects"]["reward"]["do"].insert(0, "lose toll of quest fame")

    edited(tmp_path, rules=change, talents=card("scholar", price=2), quests=card("contract", toll=3))
    for lang, price, toll in (("en", "Price:2", "Toll:3"), ("ko", "몸값:2", "통행세:3")):
        book, summary, cards = printed(tmp_path, lang)
        assert cards["scholar"].says(price) and cards["contract"].says(toll) and not cards["archer"].says(price[:-2])
        assert price in summary and toll in book


MANY = "count of my open >= 37"
WAYS = {
    "turn": {"rules": after_drawing("내 오픈 카드가 37장 이상이면 승리합니다")},
    "out": {"rules": after_drawing(f"out if {MANY}")},
    "action": {
        "rules": lambda file: actions(file).append(named("은퇴", "Retire", do=["pay 37 from my open", "end game"]))
    },
    "procedure": {"rules": lambda file: file["effects"]["reward"]["do"].append(f"win if {MANY}")},
    "round": {"rules": lambda file: file.update(round=["turns", "end game if round = 37"])},
    "always": {"rules": lambda file: file.update(always=[{"when": "turn ends", "if": MANY, "do": "win"}])},
    "end": {"rules": lambda file: file.update(end="round >= 37")},
    "card": {"treasures": with_ability("sutra", do=["pay 37 from my open", "win"])},
    "number": {"treasures": with_ability("sutra", **{"while": "treasures", "do": "raise win_fame by 37"})},
}


@pytest.mark.parametrize("way", WAYS)
def test_another_way_to_end_reaches_the_goal_the_end_the_summary_and_the_reference_card(tmp_path, way):
    edited(tmp_path, **WAYS[way])
    for lang in ("ko", "en") if way == "turn" else ("en",):
        *book, header = ends_of(tmp_path, lang)
        assert all("37" in text and "14" in text for text in book) and "14" in header
        assert "37" in header and not any("Doaquest" in text for text in book)


def test_a_full_reference_card_says_that_there_are_other_ways_to_end(tmp_path):
    edited(tmp_path, rules=after_drawing(*(f"win if count of my open = {number}" for number in range(37, 41))))
    *book, header = ends_of(tmp_path, "en")
    assert all("37" in text and "40" in text for text in book) and "otherwaystoend" in header


def test_an_example_whose_sum_a_new_step_spoils_is_left_out(tmp_path):
    edited(tmp_path, rules=after_drawing("gain 1 fame"))
    book = printed(tmp_path)[0]
    assert "Youpayonlyonce" not in book and "youdiscardall" not in book and "Anopponentaims" in book


def test_what_a_new_rule_makes_possible_is_no_longer_denied(tmp_path):
    def change(file):
        after_drawing("discard count of my hand - hand_limit from my hand")(file)
        actions(file).append(named("회수", "Recall", do="move 1 from my open to my hand"))
        actions(file).append(named("변심", "Turncoat", do=["choose 1 from my throne", "flip it"]))

    def guard(deck):
        deck[0]["abilities"].append(named("호위", "Guard", when="targeted", do="cancel") | {"while": "throne"})

    denials = {
        "en": ("keepthemall", "can'ttakethemback", "can'tchangeitsside", "notinthistablecan'tbeblocked"),
        "ko": ("많아도버리지않습니다", "되가져올수없습니다", "면을바꿀수는없습니다", "표에없는능력은막지못합니다"),
    }
    edited(tmp_path / "old")
    edited(tmp_path / "new", rules=change, crown=guard)
    for lang, sentences in denials.items():
        old, new = (printed(tmp_path / folder, lang)[0] for folder in ("old", "new"))
        assert [(one in old, one in new) for one in sentences] == [(True, False)] * 4


def test_boards_show_no_win_and_no_hand_limit_that_are_not_played(tmp_path):
    def change(file):
        file["turn"][file["turn"].index(DRAW)] = "draw 2"
        file["effects"]["settle"]["do"][0] = "win if my fame >= win_fame + 3"

    edited(tmp_path, rules=change)
    book, _, cards = printed(tmp_path)
    boards = [face for face in cards.values() if face.deck in ("boards", "reference")]
    assert "Handlimit" not in book and "setsyourhandlimit" not in book and "17" in ends_of(tmp_path, "en")[0]
    assert len(boards) > 1 and not any(face.says("Hand 4") or face.says("hand limit") for face in boards)
    assert "Win14" not in book and "14Win" not in book  # the components show the board's back
