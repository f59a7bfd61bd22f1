"""How each pile is best laid out, learnt by watching bots play other deals. No game has to say."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from kitgen.engine import OVER, Laid, Pile, Ruleset
from kitgen.engine.bots import default_bot
from kitgen.engine.seating import require_bot, table_of
from kitgen.model import Game, Words
from kitgen.words import say

_GAMES, _MOST_MOVES = 3, 250
_LONGEST_ROW = 12  # designs; copies lie on one another
_HEAP = 8  # cards; a pile that loses this many at once is shuffled back, not played from
_SIBLINGS = 3  # this many piles of a kind are a tableau, and each shows its top

Shape = Literal["hand", "row", "stack", "aside"]
PileKind = tuple[bool, str]


class Look(NamedTuple):
    shape: Shape
    deck: str  # whose back its hidden cards show: never that of the cards that are really there


@dataclass
class _Habits:
    hidden: bool = False
    private: bool = False
    dealt: int = 0  # cards at the deal
    most: int = 0
    designs: int = 0
    shrinks: bool = False
    swept: bool = False  # a heap has left it at once
    siblings: int = 0
    contents: set[tuple[str, ...]] = field(default_factory=set)
    decks: Counter[str] = field(default_factory=Counter)


def kind_of(name: Words, owner: int | None) -> PileKind:
    """'Reserve 1' and 'Reserve 2' are of one kind, and so are all the seats' hands."""
    return owner is not None, re.sub(r"\d+", "", say(name, "en"))


class Survey:
    def __init__(self, game: Game, rules: Ruleset, players: int) -> None:
        self._usual_deck = max(game.decks.values(), key=lambda deck: deck.total).id if game.decks else ""
        self._habits: dict[PileKind, _Habits] = {}
        with suppress(Exception):  # a fault of the rules is told if the real game meets it
            for before, piles in _positions(game, rules, players):
                self._note(before, piles)

    def _note(self, before: Sequence[Pile], piles: Sequence[Pile]) -> None:
        """`before` is empty at the deal."""
        kinds = [kind_of(pile.name, pile.owner) for pile in piles]
        siblings = Counter(zip(kinds, (pile.owner for pile in piles), strict=True))
        for at, (kind, pile) in enumerate(zip(kinds, piles, strict=True)):
            habits = self._habits.setdefault(kind, _Habits(pile.seen_by == "nobody", pile.seen_by == "owner"))
            habits.most = max(habits.most, len(pile.cards))
            habits.designs = max(habits.designs, len(set(pile.cards)))
            if len(before) == len(piles) and before[at][:2] == pile[:2]:
                lost = (
                    (Counter(before[at].cards) - Counter(pile.cards)).total() if before[at].cards != pile.cards else 0
                )
                habits.shrinks |= lost > 0
                habits.swept |= lost >= _HEAP and len(pile.cards) <= 1
            habits.siblings = max(habits.siblings, siblings[kind, pile.owner])
            habits.decks.update(card.partition("/")[0] for card in pile.cards[:3])
            if not before:
                habits.dealt = max(habits.dealt, len(pile.cards))
            if len(habits.contents) < 2:
                habits.contents.add(tuple(pile.cards))

    def look(self, name: Words, owner: int | None) -> Look:
        habits = self._habits.get(kind_of(name, owner))
        if habits is None:
            return Look("row", self._usual_deck)
        return Look(_shape(habits, owner), max(habits.decks, key=habits.decks.__getitem__, default=self._usual_deck))


def _shape(habits: _Habits, owner: int | None) -> Shape:
    if habits.private and owner is not None:
        return "hand"
    if owner is None and len(habits.contents) == 1 and habits.most != 1:
        return "aside"  # nothing ever happens to it
    discards = owner is None and habits.dealt <= 1 and (not habits.shrinks or habits.most > _LONGEST_ROW)
    crowded = habits.designs > _LONGEST_ROW or habits.siblings >= _SIBLINGS
    return "stack" if habits.hidden or habits.swept or discards or crowded else "row"


def _positions(game: Game, rules: Ruleset, players: int) -> Iterator[tuple[Sequence[Pile], Sequence[Pile]]]:
    """The piles before and after each move."""
    name = default_bot(rules)
    deal, bot = rules.setup(game, table_of([name] * players)), require_bot(rules, name)
    for number in range(_GAMES):
        rng = Random(f"survey {number}")
        state = deal(rng)
        if not isinstance(state, Laid):
            return
        yield (), (piles := state.piles())
        for _ in range(_MOST_MOVES):
            if state.to_move == OVER:
                break
            state.apply(bot(state, rng))
            before, piles = piles, state.piles()
            yield before, piles
