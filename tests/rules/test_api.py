import re
from collections import Counter
from random import Random

import pytest

import kitgen.rules
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from kitgen.rules import Tabletop
from tests.plugin.games import CARDS, checked, make
from tests.support import ROOT, places, write

PUBLIC = """
    Gestured Gesture Prompted Remembering Gauged Gauge Chronicled Happening
Tabletop Zone Piece OVER State Pile Event Ruleset Table Deal Game Card Text Message Words Finding error warning
    Schema Field Kind Whole Flag Word Prose Choice CardId ListOf MapOf Record Tagged
"""


def test_the_public_names_are_these_and_each_is_documented():
    assert sorted(kitgen.rules.__all__) == sorted(PUBLIC.split())
    manual = (ROOT / "docs/own-rules.md").read_text("utf-8")
    assert [name for name in kitgen.rules.__all__ if f"`{name}" not in manual] == []
    assert [name for name in vars(Tabletop) if not name.startswith("_") and f"{name}(" not in manual] == []


class Table(Tabletop):
    def setup(self):
        self.deck = self.zone("deck", "cards", "jokers", seen_by="nobody")
        self.events = self.zone("events", "events", seen_by="nobody")
        self.hands = self.zones("hand", seen_by="owner")
        self.sets, self.bids = (self.zones(name, seen_by="owner", own_set=True) for name in ("set", "bid"))
        self.deck.deal(self.hands, 2)
        for seat in self.seats:
            for card in self.cards("bids")[seat:]:
                self.box.give(self.sets[seat], card)
            self.sets[seat].deal(self.bids[seat])
        self.notes = {"same": self.hands[0], "seen": [{1}]}


@pytest.fixture
def table(tmp_path):
    numbered = "".join(f"- {{id: n{n}, count: 2}}\n" for n in range(4))
    files = {
        "game.yaml": "languages: [ko, en]\nrules: {goal: 7}",
        "cards.yaml": numbered
        + "- {id: odd, name: {ko: 궁사, en: Archer}, cost: -2, rate: 1.5, wild: true, suit: red}",
        "jokers.yaml": "- {id: joker}",
        "events.yaml": numbered,
        "bids.yaml": numbered,
        "templates/words.yaml": "moves: {bid: {ko: 입찰, en: Bid}}\ntake: {ko: '{card}을 뽑기', en: 'Take a {card}'}",
    }
    return Table(open_project(find_source(".", write(tmp_path, files))).game, 2, Random(1))


def test_fields_and_rules_are_what_they_look_like(table):
    odd = table.cards("cards")[-1]
    assert (odd.cost, odd.rate, odd.wild, odd.suit, odd.get("none", 0)) == (-2, 1.5, True, "red", 0)
    assert table.rules.goal == 7


def test_moves_get_words_in_each_language(table):
    odd = table.cards("cards")[-1]
    assert table.describe(("bid", odd, 3)).by_language == {"ko": "입찰 궁사 3", "en": "Bid Archer 3"}
    assert table.say("take", card=odd).by_language == {"ko": "궁사를 뽑기", "en": "Take an Archer"}


def test_a_copy_shares_nothing_that_changes_and_keeps_two_names_for_one_zone(table):
    twin = table.copy()
    assert twin.notes["same"] is twin.hands[0] is not table.hands[0] and twin.piles() == table.piles()
    twin.notes["seen"][0].add(2)
    assert table.notes["seen"] == [{1}] and twin.rng.random() == table.rng.random()


def test_resampling_mixes_just_the_cards_that_look_alike_from_behind(table):
    twins = [table.resample(0, Random(seed)) for seed in range(60)]
    for twin in twins:
        assert (twin.hands[0], twin.sets[0], twin.bids[0]) == (table.hands[0], table.sets[0], table.bids[0])
        assert Counter(twin.deck + twin.hands[1]) == Counter(table.deck + table.hands[1])
        assert sorted(twin.sets[1] + twin.bids[1]) == sorted(table.sets[1] + table.bids[1])
        assert sorted(twin.events) == sorted(table.events)
    assert {card for twin in twins for card in twin.hands[1]} == {*table.deck, *table.hands[1]}
    assert len({twin.bids[1][0] for twin in twins}) == 3
    assert twins[5].resample(0, Random(0)).piles() == twins[0].piles()


def test_the_manuals_game_and_schema_are_sound(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/own-rules.md").read_text("utf-8"), re.S)
    make(tmp_path, "from kitgen.rules import *\n" + "\n".join(blocks))
    assert checked(tmp_path) == []
    write(tmp_path, {"data/duel/cards.yaml": CARDS + "- {name: Odd, points: three}\n"})
    assert [found[1:] for found in places(checked(tmp_path))] == [("cards.yaml", 10)]
