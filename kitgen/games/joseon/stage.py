"""A position set up card by card, and played by the rules from there: for worked examples and tests."""

from collections.abc import Iterable

from kitgen.games.joseon import codes
from kitgen.games.joseon.codes import KIND, SHIFT
from kitgen.games.joseon.state import bare_table
from kitgen.games.joseon.tables import Tables
from kitgen.rules import Card, Game, Table


class StagingError(Exception):
    """The data lacks a card for this position, or the rules don't allow this move."""


class Stage:
    """Starts with empty hands and no open quest. Seat 0 is to act, and every seat is asked whatever it may be."""

    def __init__(self, game: Game, players: int = 2, honest: Iterable[int] = ()) -> None:
        self.tables = Tables(game, Table(players, frozenset(honest)))
        self.state = bare_table(self.tables)

    def give(self, seat: int, *jobs: str) -> None:
        self.state.clans[seat].hand += [_taken(self.state.deck, self.tables.talents, job) for job in jobs]

    def lay(self, seat: int, *jobs: str) -> None:
        for job in jobs:
            self.state.lay(self.state.clans[seat], _taken(self.state.deck, self.tables.talents, job))

    def award(self, seat: int, *treasures: str) -> None:
        for name in treasures:
            self.state.give_treasure(
                self.state.clans[seat], _taken(self.state.treasure_deck, self.tables.treasures, name)
            )

    def post(self, *quests: str) -> None:
        self.state.quests += [_taken(self.state.quest_deck, self.tables.quest_cards, quest) for quest in quests]

    def fame(self, seat: int) -> int:
        return self.state.clans[seat].fame

    def set_fame(self, *fames: int) -> None:
        """By seat, not counting what treasures give."""
        for clan, fame in zip(self.state.clans, fames, strict=False):
            clan.fame = fame + clan.held_fame

    def play(self, kind: int, subject: int = 0) -> None:
        move = subject << SHIFT | kind
        if move not in self.state.legal():
            raise StagingError(kind, subject)
        self.state.apply(move)

    def open(self, *jobs: str) -> None:
        """One whole opening."""
        for number, job in enumerate(jobs):
            if number and self.state.step != codes.OPENING:
                raise StagingError(job)
            self.play(codes.OPEN, self.tables.job_of[job])
        if self.state.step == codes.OPENING:
            self.play(codes.DONE)

    def do_quest(self, quest: str) -> None:
        self.play(codes.QUEST, _index(self.tables.quest_cards, quest))

    def use(self, card: str, effect: str = "") -> None:
        """The first legal ability that `card` sets off, or the first with `effect`."""
        for move in self.state.legal():
            if move & KIND == codes.USE:
                use = self.tables.uses[move >> SHIFT]
                deck = self.tables.treasures if use.source == codes.FROM_TREASURES else self.tables.talents
                if deck[use.card].id == card and effect in ("", use.effect):
                    self.state.apply(move)
                    return
        raise StagingError(card, effect)


def _index(cards: tuple[Card, ...], card_id: str) -> int:
    return [card.id for card in cards].index(card_id)


def _taken(deck: list[int], cards: tuple[Card, ...], card_id: str) -> int:
    index = _index(cards, card_id)
    if index not in deck:
        raise StagingError(card_id)
    deck.remove(index)
    return index
