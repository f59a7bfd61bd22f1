"""The words and figures that layouts and rulebooks get."""

import pytest

from kitgen.expr.paths import fields_of
from kitgen.games.joseon import RULES, schema
from kitgen.words.prose import Scope
from tests.games.joseon.table import ability, bundled, card, edited, rules


def sentences(project, card_id, lang):
    fields = fields_of(project.shown.card(card_id))
    scope = Scope.of(project.shown, lang).within(fields)
    return [scope.within(power).say(power["sentence"]) for power in fields["powers"]]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_every_effect_has_a_sentence_that_shows_its_fields(lang):
    for effects in schema.EFFECTS.values():
        for effect, fields in effects.items():
            sentence = bundled().game.words[f"effects.{effect}"].by_language[lang]
            assert all(f"{{{name}}}" in sentence for name in fields), effect


def test_a_number_reaches_the_sentence(tmp_path):
    project = edited(tmp_path, talents=ability("spy", cards=1))
    assert sentences(project, "spy", "en") == ["Pick 1 card from one opponent's hand and lay it open in that clan."]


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
    usual = {name: example(bundled().shown) for name, example in RULES.examples.items()}
    assert (usual["quest"]["fame_after"], usual["quest"]["hand"], usual["block"]["hand_after"]) == (4, 5, 3)
    assert (usual["dark"]["fame_after"], usual["crown"]["fame_after"]) == (2, 9)
    shown = edited(tmp_path, quests=card("bandits", reward={"fame": 2}), game=rules(dark_cost=0, crown_fame=13)).shown
    told = {name: example(shown) for name, example in RULES.examples.items()}
    assert (told["quest"]["fame_after"], told["quest"]["hand"], told["dark"], told["crown"]) == (2, 4, None, None)
