"""Where every card lies, and the smallest changes to that. No rule of the turn is here."""

from collections.abc import Callable
from random import Random
from typing import Final, Literal, NamedTuple

from kitgen.games.joseon.codes import ACTING, NOBODY
from kitgen.games.joseon.tables import Tables, Use
from kitgen.rules import Event

_CHANCE_BITS: Final = (1 << 64) - 1


class Changed(NamedTuple):
    """An open card under the treasures that changed its job."""

    job: int
    printed: int
    markers: tuple[int, ...]


class Clan:
    __slots__ = ("changed", "fame", "hand", "held_fame", "held_limit", "mask", "open", "treasures", "wilds")

    def __init__(self, hand: list[int], open_cards: list[int], fame: int) -> None:
        self.hand = hand
        self.open = open_cards  # how many of each present job
        self.mask = 0  # the same, in Tables.bits
        self.wilds = 0  # how many of them are wild
        self.changed: tuple[Changed, ...] = ()
        self.treasures: tuple[int, ...] = ()
        self.fame = fame
        self.held_fame = 0  # the part of `fame` that treasures give, which can't be lost
        self.held_limit = 0

    def copy(self) -> "Clan":
        twin = Clan(self.hand[:], self.open[:], self.fame)
        twin.mask, twin.wilds, twin.changed = self.mask, self.wilds, self.changed
        twin.treasures, twin.held_fame, twin.held_limit = self.treasures, self.held_fame, self.held_limit
        return twin

    def lose_fame(self, fame: int) -> int:
        """Returns how much there was to lose."""
        lost = min(fame, self.fame - self.held_fame)
        self.fame -= lost
        return lost


def shuffle(cards: list[int], random: Callable[[], float]) -> None:
    cards.sort(key=lambda _: random())  # a third of the time of Random.shuffle


class Position:
    """Decks are drawn from the end."""

    __slots__ = (
        "acted", "actions", "actor", "chance", "clans", "deck", "discards", "holder", "left", "log", "options",
        "paid", "passes", "quest_deck", "quest_discards", "quests", "replaced", "side", "step", "subject", "tables",
        "to_move", "treasure_deck", "treasure_discards", "turns", "use", "winner",
    )  # fmt: skip

    def __init__(self, tables: Tables, clans: list[Clan]) -> None:
        self.tables = tables
        self.clans = clans
        self.deck: list[int] = []
        self.discards: list[int] = []
        self.quests: list[int] = []
        self.quest_deck: list[int] = []
        self.quest_discards: list[int] = []
        self.treasure_deck: list[int] = []
        self.treasure_discards: list[int] = []
        self.holder = NOBODY  # of the crown
        self.side = NOBODY
        self.winner = NOBODY
        self.chance = 0  # the whole generator: copying a `Random` would cost more than the rest of a copy
        self.log: list[Event] | None = None

        self.turns = 0
        self.actor = 0  # whose turn it is
        self.actions = 1  # left in this turn
        self.acted = False
        self.paid = 0  # a bit for each seat that has paid for dark cards in this turn
        self.passes = 0  # turns in a row without an action
        self.replaced = 0  # quests replaced since the last action

        self.to_move = 0
        self.step = ACTING
        self.use: Use | None = None  # the ability being resolved
        self.subject = NOBODY  # the first job of an opening, the seat attacked, or the quest bribed
        self.left = 0  # cards still to pick
        self.options: list[int] | None = None  # the legal moves, where they are known already

    def note(self, kind: Literal["drawn", "used", "shown", "removed", "chose"], seat: int | None, subject: str) -> None:
        if self.log is not None:
            self.log.append(Event(kind, self.turns, seat, subject))

    def roll(self, sides: int) -> int:
        self.chance = chance = (self.chance * 6364136223846793005 + 1442695040888963407) & _CHANCE_BITS
        return (chance >> 32) * sides >> 32

    def shuffle(self, cards: list[int]) -> None:
        shuffle(cards, Random(self.roll(1 << 32)).random)

    def stock(self, deck: list[int], discards: list[int]) -> bool:
        """Rebuilds `deck` if it is empty. Returns whether it has a card to give."""
        if not deck and discards:
            deck += discards
            discards.clear()
            self.shuffle(deck)
            if self.log is not None:
                self.log.append(Event("reshuffle", self.turns))
        return bool(deck)

    def draw(self, seat: int, cards: int) -> None:
        hand, deck = self.clans[seat].hand, self.deck
        while cards > 0 and (deck or self.stock(deck, self.discards)):
            hand.append(deck.pop())
            cards -= 1
            if self.log is not None:
                self.note("drawn", seat, self.tables.talents[hand[-1]].key)

    def pick_blind(self, clan: Clan) -> int:
        return clan.hand.pop(self.roll(len(clan.hand)))

    def lay(self, clan: Clan, job: int) -> None:
        """Adds an open card at no cost."""
        had, bits = clan.open[job], self.tables.bits[job]
        clan.open[job] = had + 1
        if had < len(bits):
            clan.mask |= bits[had]
        if self.tables.wild[job]:
            clan.wilds += 1

    def lay_at_cost(self, seat: int, job: int) -> None:
        self.lay(self.clans[seat], job)
        if self.tables.dark[job]:
            self.pay_for_dark(seat)

    def pay_for_dark(self, seat: int) -> None:
        if not self.paid >> seat & 1:
            self.paid |= 1 << seat
            self.clans[seat].lose_fame(self.tables.dark_cost)

    def lift(self, clan: Clan, job: int) -> Changed | None:
        """Takes away an open card of a present job. They all do the same, so a changed one goes first."""
        left, bits = clan.open[job] - 1, self.tables.bits[job]
        clan.open[job] = left
        if left < len(bits):
            clan.mask ^= bits[left]
        if self.tables.wild[job]:
            clan.wilds -= 1
        if clan.changed:
            for index, changed in enumerate(clan.changed):
                if changed.job == job:
                    clan.changed = clan.changed[:index] + clan.changed[index + 1 :]
                    return changed
        return None

    def discard_open(self, clan: Clan, job: int) -> int:
        """Returns the job that is printed on the card."""
        changed = self.lift(clan, job)
        if changed is not None:
            job = changed.printed
            self.treasure_discards += changed.markers
        self.discards.append(job)
        return job

    def give_treasure(self, clan: Clan, treasure: int) -> None:
        clan.treasures += (treasure,)
        self._count_treasure(clan, treasure, 1)

    def remove_treasure(self, clan: Clan, treasure: int) -> None:
        index = clan.treasures.index(treasure)
        clan.treasures = clan.treasures[:index] + clan.treasures[index + 1 :]
        self._count_treasure(clan, treasure, -1)

    def _count_treasure(self, clan: Clan, treasure: int, sign: int) -> None:
        fame = sign * self.tables.held_fame[treasure]
        clan.fame += fame
        clan.held_fame += fame
        clan.held_limit += sign * self.tables.held_limit[treasure]

    def turn_up_quests(self) -> None:
        while len(self.quests) < self.tables.open_quests and self.stock(self.quest_deck, self.quest_discards):
            self.quests.append(self.quest_deck.pop())
            if self.log is not None:
                self.note("shown", None, self.tables.quest_cards[self.quests[-1]].key)

    def discard_quest(self, quest: int) -> None:
        self.quests.remove(quest)
        self.quest_discards.append(quest)
        if self.log is not None:
            self.note("removed", None, self.tables.quest_cards[quest].key)
