"""The rulebook, the reference card and `explain`, as they are made from the rules."""

import pytest

from tests.rulefile.tables import Trial
from tests.support import findings, kitgen, pdf_text, squeeze, write

GAME = """\
title: Trumps
languages: [ko, en]
engine: rules.yaml
players: {min: 2, max: 2}
decks:
  cards: {name: {ko: 카드, en: cards}}
"""
CARDS = "id,suit,rank,power,count,do\n" + "".join(
    f"{suit}-{rank},{suit},{rank},{power},2,{'draw 1' * (rank == 'A')}\n"
    for suit in ("hearts", "clubs")
    for rank, power in (("2", 2), ("3", 3), ("K", 13), ("A", 14))
)
RULES = """\
zones:
  deck: {cards: cards}
  hand:
  table: {per: player}
setup: deal 3
turn:
  - first: [play 1 to my table where suit = hearts, play 1 to my table]
  - draw 1
end: deck is empty
score: total power of my table
"""
BOOK = {
    "ko": [
        "게임이 끝났을 때 점수가 가장 높은 사람이 승리합니다.",
        "손패: 각자 따로 가지며, 자기만 볼 수 있습니다.",
        "힘: 숫자 카드는 그 숫자, K = 13, A = 14",
        "카드 더미에서 모든 플레이어에게 3장씩 나눠 줍니다.",
        "내 손패에서 하트 카드 1장을 골라 내 앞자리에 내고 그 효과를 씁니다. 그럴 수 없으면",
        "내 점수: 내 앞자리에 있는 카드의 힘 합계입니다.",
        "클로버 A",
    ],
    "en": [
        "The player with the highest score at the end of the game wins.",
        "Hand: Each player has their own, which only they may see.",
        "Power: a numbered card's own number, K = 13, A = 14",
        "Deal 3 cards from the deck to each player.",
        "Play 1 hearts card from your hand to your play area, for its effect. If you can't,",
        "Your score: The total power of the cards in your play area.",
        "A of clubs",
    ],
}


def game(folder, rules=RULES, **more):
    files = {"game.yaml": GAME, "rules.yaml": rules, "cards.csv": CARDS}
    return write(folder, {f"data/trumps/{name}": text for name, text in files.items()} | more)


def untranslated(folder):
    return [one["message"] for one in findings(folder, "trumps", "--no-sim") if one["code"] == "missing-translation"]


def test_the_rulebook_teaches_the_game_in_order(tmp_path):
    kitgen(game(tmp_path), "build", "trumps", "--no-sim")
    for lang, sentences in BOOK.items():
        text = squeeze(pdf_text(tmp_path / f"output/trumps/trumps-{lang}-rules.pdf"))
        for sentence in sentences:
            _, found, text = text.partition(squeeze(sentence))
            assert found, sentence
    assert squeeze("The game ends if, at the end of a turn, the deck is empty.") in squeeze(
        pdf_text(tmp_path / "output/trumps/trumps-en-cards.pdf")
    )


@pytest.mark.parametrize(
    "steps",
    [
        "  - draw 1 if count of my hand < 3 and count of my table > 1\n" * 40,
        f"  - {{text: {{ko: {'뷁' * 900}, en: {'W' * 900}}}, do: draw 1}}\n",
        f"  - {{text: {{ko: {'가나다라마바사아자차 ' * 3}, en: {'WWWWWWWWWWWWW ' * 3}}}, do: draw 1}}\n" * 30,
    ],
    ids=["many", "one word", "wide words"],
)
def test_the_reference_card_never_overflows(tmp_path, steps):
    game(tmp_path, RULES.replace("  - draw 1\n", steps))
    assert [one["message"] for one in findings(tmp_path, "trumps", "--no-sim") if one["level"] == "error"] == []


def test_a_name_in_the_wrong_language_is_a_warning_where_it_is_printed(tmp_path):
    rules = RULES.replace("zones:\n", "zones:\n  상품:\n").replace("power of", "strength of")
    game(tmp_path, rules, **{"data/trumps/cards.csv": CARDS.replace("power", "strength")})
    assert sorted(untranslated(tmp_path)) == [
        "'strength' has no 'ko' text, so it prints as it is. Under 'names', give 'strength' both 'ko' and 'en'.",
        "'상품' has no 'en' text, so it prints as it is. Give it a 'name' with both 'ko' and 'en'.",
    ]
    write(tmp_path, {f"templates/trumps/rules.{lang}.md": '{{ passage("turn") }}' for lang in BOOK})
    assert untranslated(tmp_path) == []


def test_explain_gives_a_steps_own_words_beside_the_made_ones():
    rules = RULES.replace("- draw 1", "- {text: 'Take {size} more.', do: draw size}").replace("total power", "count")
    rules = rules.replace(" where suit = hearts", "")
    told = Trial(rules, game="rules: {size: 2}\n").explained()
    assert "2. Draw 2 cards. (Printed instead: Take 2 more.)" in told
