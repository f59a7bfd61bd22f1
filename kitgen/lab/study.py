"""A tally, sorted into what a designer asks about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from kitgen.engine.match import Match
from kitgen.lab.bench import Job
from kitgen.lab.estimates import USUAL, Estimate, Sums, quantile, rate
from kitgen.lab.measures import OF_HELD_CARDS, OF_SHOWN_CARDS, OF_SIDES, OF_USE, OVERALL, Key, label, side_named
from kitgen.lab.simulation import Playing, Tally
from kitgen.model import Card, Deck, Message, Words

_ABOUT_TAKING = ("taken", "takings")
MOST_SKILL_GAMES = 400
MOST_SEARCH_GAMES = 100
LIGHT_SEARCH = "search:30"


class Skill(NamedTuple):
    """One `strong` bot among `weak` ones, in each seat in turn."""

    strong: str
    weak: str
    jobs: list[Job[Tally]]  # by the strong bot's seat

    @classmethod
    def planned(cls, match: Match, games: int, strong: str | None = None) -> "Skill":
        """With no bot named, the game's own bot meets `random`; where it has none, a light search does."""
        own = "greedy" if "greedy" in match.rules.bots else "random"
        strong = strong or (LIGHT_SEARCH if own == "random" else own)
        weak, players = "random" if strong == own else own, len(match.bots)
        most = MOST_SEARCH_GAMES if strong.startswith("search") else MOST_SKILL_GAMES
        each = max(1, min(games // 2, most) // players)
        tables = [tuple(strong if at == seat else weak for at in range(players)) for seat in range(players)]
        jobs = [Job(Playing(replace(match, bots=bots)), Tally(), each, 1 + at * each) for at, bots in enumerate(tables)]
        return cls(strong, weak, jobs)

    @property
    def games(self) -> int:
        return sum(job.total.games for job in self.jobs)

    def wins(self, risk: float = USUAL) -> Estimate | None:
        """None until every seat has had its games, since a seat may have an advantage of its own."""
        if any(job.total.games < job.wanted for job in self.jobs):
            return None
        by_seat = [job.total.sums("seat", str(seat)) for seat, job in enumerate(self.jobs)]
        sums = Sums(*map(sum, zip(*by_seat, strict=True)))
        return rate(sums, risk) if sums.whole else None


class DeckStudy(NamedTuple):
    deck: Deck
    shown: bool  # its cards wait in the middle, as quests do; otherwise seats draw them
    measures: tuple[str, ...]
    cards: list[Card]


@dataclass(frozen=True)
class Study:
    match: Match
    tally: Tally
    skill: Skill | None = None

    @property
    def players(self) -> int:
        return len(self.match.bots)

    @property
    def fair(self) -> float:
        return 1 / self.players

    @property
    def spread(self) -> dict[str, float]:
        """In rounds: the middle game, and the bounds of nine games in ten."""
        shares = {"least": 0.05, "median": 0.5, "most": 0.95}
        return {name: round(quantile(self.tally.lengths, share) / self.players, 1) for name, share in shares.items()}

    @property
    def scores(self) -> list[dict[str, float]]:
        """Each seat's final score and its standard deviation; none where the game has no score."""
        return [
            {"mean": sums.value, "sd": sqrt(sums.variance() * sums.games)}
            for seat in range(self.players)
            if (sums := self.tally.sums("score", str(seat))).games
        ]

    def label(self, key: Key) -> Message:
        if key[0] == "finished" and self.match.together:
            return Message.of("measure.decided")
        return label(self.match.game, key, self.taken)

    @cached_property
    def taken(self) -> Words:
        """The name of what seats take sides with."""
        sides = self.tally.subjects("side-chosen")
        return side_named(self.match.game, sides[0]).of if sides else Message.of("measure.a-side")

    def seat_keys(self) -> list[Key]:
        return self._measured([("seat", str(seat)) for seat in range(self.players)])

    def score_keys(self) -> list[Key]:
        return self._measured([("score", str(seat)) for seat in range(self.players)])

    def overall_keys(self) -> list[Key]:
        """What never happened, and may be no part of this game, is left out."""
        unknown = {"ties"} if not self.tally.sums("ties").part else set()
        if not self.tally.sums("taken").part:
            unknown.update(_ABOUT_TAKING)
        return self._measured([(measure, "") for measure in OVERALL if measure not in unknown])

    def side_keys(self) -> list[Key]:
        return self._measured([(measure, side) for measure in OF_SIDES for side in self.tally.subjects("side-chosen")])

    def card_keys(self) -> list[Key]:
        keys = [(measure, card.key) for deck in self.decks for card in deck.cards for measure in deck.measures]
        if self.tally.abilities is not None:  # of a card in the middle too, and even where they are all 0
            keys += [(measure, card.key) for deck in self.decks for card in deck.cards for measure in OF_USE]
        return self._measured(list(dict.fromkeys(keys)))

    def _measured(self, keys: list[Key]) -> list[Key]:
        return [key for key in keys if key in self.tally.totals]

    @cached_property
    def decks(self) -> list[DeckStudy]:
        return [study for deck in self.match.game.decks.values() for study in self._deck_studies(deck)]

    def _deck_studies(self, deck: Deck) -> Iterator[DeckStudy]:
        def happened(measure: str, card: Card) -> int:
            return self.tally.sums(measure, card.key).part

        def ever(measure: str) -> bool:
            return any(happened(measure, card) for card in deck.printed)

        unknown = {name for name in ("drawn", "done", *OF_USE) if not ever(name)}
        if not ever("used"):
            unknown.add("user-wins")
        if not ever("in-hand"):
            unknown.add("dead")
        # A card that is only ever dealt, where others are drawn, is one that the log calls by another design's key.
        logged = [card for card in deck.printed if happened("drawn", card) > happened("dealt", card)]
        if logged or ((ever("used") or ever("paid")) and (ever("drawn") or not ever("moved"))):
            cards = [
                card
                for card in deck.printed
                if not logged or card in logged or not happened("dealt", card) or happened("used", card)
            ]
            yield DeckStudy(deck, False, tuple(name for name in OF_HELD_CARDS if name not in unknown), cards)
        if ever("moved"):
            measures = tuple(name for name in OF_SHOWN_CARDS if name not in unknown)
            yield DeckStudy(deck, True, measures, list(deck.printed))
