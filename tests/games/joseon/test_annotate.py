"""The words and figures that layouts and rulebooks get."""

import re

import pytest

from kitgen.expr.paths import fields_of
from kitgen.words.prose import Scope
from tests.games.joseon.table import EFFECTS, ability, bundled, card, edited, rules


def sentences(project, card_id, lang):
    fields = fields_of(project.shown.card(card_id))
    scope = Scope.of(project.shown, lang).within(fields)
    return [scope.within(power).say(power["sentence"]) for power in fields["powers"]]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_every_effect_has_a_sentence_that_shows_its_fields(tmp_path, lang):
    def add(deck_id):
        values = {"cards": 7, "fame": 8, "actions": 9, "job": "spy"}
        return lambda deck: deck.extend(
            {"id": effect, "abilities": [{"effect": effect, **{name: values[name] for name in names}}]}
            for effect, names in EFFECTS[deck_id].items()
        )

    project = edited(tmp_path, **{deck: add(deck) for deck in EFFECTS})
    shown = {"cards": "7", "fame": "8", "actions": "9", "job": {"ko": "간자", "en": "Spy"}[lang]}
    for deck, effects in EFFECTS.items():
        for effect, names in effects.items():
            (sentence,) = sentences(project, f"{deck}/{effect}", lang)
            assert sentence and "{" not in sentence and all(shown[name] in sentence for name in names), effect


def test_a_number_reaches_the_sentence(tmp_path):
    project = edited(tmp_path, talents=ability("spy", cards=1))
    assert " 1 hand card " in sentences(project, "spy", "en")[0]


def test_a_renamed_job_takes_its_particle_and_article_along(tmp_path):
    project = edited(tmp_path, talents=card("archer", name={"ko": "활꾼", "en": "Bowman"}))
    assert sentences(bundled(), "horn-bow", "en") == ["One of your open cards becomes an Archer."]
    assert sentences(project, "horn-bow", "en") == ["One of your open cards becomes a Bowman."]
    assert sentences(project, "horn-bow", "ko") == ["내 오픈 카드 한 장을 활꾼으로 바꿉니다."]
    assert "활꾼과 검객을" in Scope.of(project.shown, "ko").say(project.shown.card("bandits").fields["text"])


@pytest.mark.parametrize("edit", [card, ability])
def test_own_text_replaces_the_sentence(tmp_path, edit):
    assert sentences(edited(tmp_path, talents=edit("spy", text="Peek at {cards}.")), "spy", "en") == ["Peek at 2."]


def test_a_card_of_only_words_says_them(tmp_path):
    assert sentences(edited(tmp_path, treasures=card("sutra", abilities=[], text="Ride")), "sutra", "en") == ["Ride"]


def test_the_fronts_own_text_stays_off_the_crowns_back(tmp_path):
    crown = edited(tmp_path, crown=card("crown", text="Rule.")).shown.card("crown")
    assert [power["effect"] for power in crown.fields["back"]["powers"]] == ["buy-hands"]
    assert "Rule" not in str(crown.fields["back"]["powers"][0]["sentence"])


def test_what_blocks_a_card_and_which_treasures_are_spent():
    shown = bundled().shown
    blocks = {one.id: [by.id for by in one.fields["blocked_by"]] for one in shown.decks["talents"].cards}
    assert {job: by for job, by in blocks.items() if by} == {
        "assassin": ["swordsman"], "thief": ["archer"], "spy": ["monk"], "storyteller": ["storyteller"],
    }  # fmt: skip
    kept = {one.id for one in shown.decks["treasures"].cards if not one.fields["spent"]}
    assert kept == {"buddha-statue", "royal-seal", "buncheong-ware"}


def test_the_board_follows_the_rules(tmp_path):
    board = edited(tmp_path, game=rules(win_fame=17)).shown.card("board").fields
    assert [cell["limit"] for cell in board["track"]] == [4, 4, 4, 5, 5, 5, 5, 5, 6]
    assert [cell["fame"] for cell in board["back"]["track"]] == list(range(9, 18))
    assert [(band["span"], band["limit"]) for band in board["back"]["bands"]] == [("9–11", 6), ("12–16", 7)]


def test_examples_follow_the_data_or_drop_out(tmp_path):
    usual = {name: example(bundled().shown) for name, example in bundled().rules.examples.items()}
    reward = {name: usual[name]["quest"].fields["reward"]["fame"] for name in ("quest", "crown")}
    assert (usual["quest"]["fame_after"], usual["quest"]["hand"], usual["block"]["hand_after"]) == (
        reward["quest"],
        5,
        3,
    )
    assert (usual["dark"]["fame_after"], usual["crown"]["fame_after"]) == (2, 7 + reward["crown"])
    shown = edited(tmp_path, quests=card("bandits", reward={"fame": 2}), game=rules(dark_cost=0, crown_fame=13)).shown
    told = {name: example(shown) for name, example in bundled().rules.examples.items()}
    assert (told["quest"]["fame_after"], told["quest"]["hand"], told["dark"], told["crown"]) == (2, 4, None, None)


SAYS = {
    **dict.fromkeys(["scholar", "assassin", "spy", "executioner"], ("보지 않고|무작위", "unseen|at random")),
    **dict.fromkeys(["swordsman", "archer", "monk"], ("손에서 버려", "Discard this from your hand")),
    **dict.fromkeys(["general", "golden-calf"], ("한도와 상관없이", "past your hand limit")),
    "wanderer": ("오픈하면 의뢰에만", "when open for a quest"),
}


@pytest.mark.parametrize("card_id", SAYS)
def test_a_card_says_what_is_easy_to_get_wrong(card_id):
    for lang, words in zip(("ko", "en"), SAYS[card_id], strict=True):
        assert re.search(words, sentences(bundled(), card_id, lang)[0])


def test_notes_say_what_becomes_of_an_official_and_whom_he_obeys(tmp_path):
    def note(project):
        fields = fields_of(project.shown.card("judge"))
        return Scope.of(project.shown, "en").within(fields).say(fields["note"])

    def swap(deck):
        deck[0]["abilities"], deck[0]["back"]["abilities"] = deck[0]["back"]["abilities"], deck[0]["abilities"]

    assert note(bundled()) == "King only · stays open, and acts again"
    project = edited(tmp_path, crown=swap, game=rules(spend_officials=True))
    assert note(project) == "Traitor only · from hand or open, once"
