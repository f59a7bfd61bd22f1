"""What each step, term and kind of ability says on a card, to the letter."""

import json
import re
from pathlib import Path

import pytest

from kitgen.project.engines import program_of
from kitgen.rulefile.prose.sentences import card_text
from tests.rulefile.tables import Trial

RULES = """\
format: 1
zones:
  deck: {cards: cards, refill: discards}
  hand:
  discards:
  table: {per: player}
  market:
  relics: {name: {ko: 유물, en: relics}, per: player}
  vault: {name: {ko: 금고, en: vault}, per: player, seen_by: owner}
counters:
  coins:
  life: 10
  points:
  bid: {name: {ko: 입찰액, en: bid}}
  safe: {name: {ko: 보호, en: safe}, resets: my turn}
  night: {name: {ko: 밤, en: night}, per: game}
  passes: {name: {ko: 연속 패스, en: passes in a row}, per: game}
  trump: {name: {ko: 으뜸패, en: trump}, per: game, holds: suit}
  leader: {name: {ko: 선두, en: leader}, per: game, holds: player}
  damage: {per: card}
terms:
  limit: {name: {ko: 손패 한도, en: hand limit}, is: 5}
names:
  needs: {ko: 조건, en: needs}
  reward: {ko: 보상, en: reward}
turn:
  - play 1
  - set safe to 1
  - set night to 1
  - set bid to 3
  - fill my hand to limit
end: deck is empty
score: total scores of my table
"""
CARDS = """\
- {id: archer, name: {ko: 궁사, en: Archer}, count: 4, suit: hearts, rank: 8, cost: 2,
   needs: {monk: 2}, reward: {coins: 1}}
- {id: monk, name: {ko: 승려, en: Monk}, count: 4, suit: spades, rank: 3, cost: 4}
- {id: c2, suit: clubs, rank: 2, cost: 1, back: {cost: 3}}
"""
GAME = "rules: {hand_size: {2: 7, 3: 5}, bonus: [1, 3, 6]}\n"
TABLE = Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8")
ROWS = re.findall(r"- card: (.+)\n  ko: (.+)\n  en: (.+)\n", TABLE)


@pytest.fixture(scope="module")
def program():
    cards = "".join(f"- {{name: Card {at}, abilities: [{row[0]}]}}\n" for at, row in enumerate(ROWS))
    trial = Trial(RULES, CARDS + cards, game=GAME)
    assert not trial.told("error")
    return program_of(trial.project.game)


def test_every_row_of_the_table_is_read():
    assert len(ROWS) == TABLE.count("- card:") > 100


@pytest.mark.parametrize("at", range(len(ROWS)), ids=[row[0] for row in ROWS])
def test_a_card_says_what_it_does(program, at):
    design = next(one for one in program.cards.designs if str(one.name) == f"Card {at}")
    said = [card_text(program, design, lang) for lang in ("ko", "en")]
    assert said == [json.loads(words) if words[0] == '"' else words for words in ROWS[at][1:]]
