"""A game in progress, as the engine's protocols want it."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Self

from kitgen.games.joseon import narration
from kitgen.games.joseon.codes import NOBODY, PICKING
from kitgen.games.joseon.options import legal_moves
from kitgen.games.joseon.play import apply_move
from kitgen.games.joseon.position import Clan, Position, shuffle
from kitgen.games.joseon.tables import Tables
from kitgen.rules import OVER, Deal, Game, Pile, Table, Words


class Joseon(Position):
    __slots__ = ()

    def legal(self) -> Sequence[int]:
        return legal_moves(self)

    def apply(self, move: int) -> None:
        apply_move(self, move)

    def winners(self) -> Sequence[int]:
        return () if self.winner == NOBODY else (self.winner,)

    def copy(self) -> Self:
        twin = type(self)(self.tables, [clan.copy() for clan in self.clans])
        twin.deck, twin.discards = self.deck[:], self.discards[:]
        twin.quests, twin.quest_deck, twin.quest_discards = self.quests[:], self.quest_deck[:], self.quest_discards[:]
        twin.treasure_deck, twin.treasure_discards = self.treasure_deck[:], self.treasure_discards[:]
        twin.holder, twin.side, twin.winner, twin.chance = self.holder, self.side, self.winner, self.chance
        twin.turns, twin.actor, twin.actions, twin.acted = self.turns, self.actor, self.actions, self.acted
        twin.paid, twin.passes, twin.replaced = self.paid, self.passes, self.replaced
        twin.to_move, twin.step, twin.use = self.to_move, self.step, self.use
        twin.subject, twin.left = self.subject, self.left
        twin.options = [] if self.to_move == OVER else None
        return twin

    def resample(self, seat: int, rng: Random) -> Self:
        twin = self.copy()
        hands = [twin.clans[other].hand for other in self.tables.rivals[seat]]
        sees_deck = (
            seat == self.to_move and self.step == PICKING and self.use is not None and self.use.effect == "search"
        )
        unseen = [] if sees_deck else twin.deck
        for hand in hands:
            unseen += hand
        for cards in (unseen, twin.quest_deck, twin.treasure_deck):
            cards.sort()  # so that the true order leaves no trace
            shuffle(cards, rng.random)
        for hand in hands:
            hand[:] = [unseen.pop() for _ in hand]
        twin.chance = rng.getrandbits(64)
        return twin

    def scores(self) -> Sequence[float]:
        return [clan.fame for clan in self.clans]

    def piles(self) -> Sequence[Pile]:
        return narration.piles(self)

    def describe(self, move: int) -> Words:
        return narration.describe(self, move)

    def announce(self, move: int) -> Words:
        return narration.announce(self, move)

    def glance(self) -> Sequence[Pile | tuple[int | None, Words]]:
        return narration.glance(self)

    def why_stuck(self) -> Words:
        return narration.why_stuck(self)

    def levers(self) -> Mapping[str, str]:
        return {
            "length": "win_fame",
            "seats": "start_hand",
            "luck": "open_quests",
            "lead": "hand_limits",
            "choice": "hand_limits",
            "jam": "open_quests",
            "chose": "crown_fame",
            "shown": "needs",
            "drawn": "count",
        }


def bare_table(tables: Tables) -> Joseon:
    """Every card still in its deck, in the order of the data."""
    state = Joseon(tables, [Clan([], [0] * len(tables.talents), tables.start_fame) for _ in range(tables.players)])
    state.deck, state.quest_deck = tables.talent_deck[:], tables.quest_deck[:]
    state.treasure_deck = tables.treasure_deck[:]
    return state


def deal(tables: Tables, rng: Random) -> Joseon:
    """Seat 0 is whoever the lot chose to go first."""
    state = bare_table(tables)
    for cards in (state.deck, state.quest_deck, state.treasure_deck):
        shuffle(cards, rng.random)
    state.chance = rng.getrandbits(64)
    for seat in range(tables.players):
        state.draw(seat, tables.start_hand)
    state.turn_up_quests()
    return state


def setup(game: Game, table: Table) -> Deal:
    return partial(deal, Tables(game, table))
