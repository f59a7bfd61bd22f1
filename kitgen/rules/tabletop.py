"""A state that leaves only the rules themselves to its designer."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self, get_args

from kitgen.engine.state import OVER, Pile, SeenBy
from kitgen.model import Game, Message, Text, Words
from kitgen.rules.pieces import NotInDataError, Piece, components_of
from kitgen.rules.quick_copy import copied
from kitgen.rules.zones import Zone, redeal
from kitgen.words.prose import Scope


class Tabletop:
    """Write `setup`, `legal`, `apply`, and `scores` or `winners`. Keep all that changes in attributes of `self`."""

    def __init__(self, game: Game, players: int, rng: Random) -> None:
        self._components = components_of(game)
        self.game, self.rules = game, self._components.rules
        self.players, self.seats = players, range(players)
        self.rng = Random(rng.getrandbits(64))
        self.to_move = self.turns = 0
        self._zones: list[Zone] = []
        self._backs: dict[str, str] = {}
        self.box = Zone("box", None, "all")
        self.box += self._components.cards
        self.setup()

    def setup(self) -> None:
        """Lay out the table. Every card starts in `self.box`."""

    def zone(self, name: str, *decks: str, seen_by: SeenBy = "all") -> Zone:
        """A place in the middle of the table. It starts with all the cards of `decks`, shuffled together."""
        zone = self._add(Zone(name, None, seen_by))
        for deck in decks:
            self._need_deck(deck)
            self._backs[deck] = decks[0]
            zone += [card for card in self.box if card.deck == deck]
            self.box[:] = [card for card in self.box if card.deck != deck]
        self.rng.shuffle(zone)
        return zone

    def zones(self, name: str, *, seen_by: SeenBy = "all", own_set: bool = False) -> list[Zone]:
        """An empty place for each seat. With `own_set`, all know which cards a seat has in such zones together."""
        return [self._add(Zone(name, seat, seen_by, own_set)) for seat in self.seats]

    def cards(self, deck: str) -> list[Piece]:
        """One of each design that the deck holds, in the order of its file."""
        self._need_deck(deck)
        return [self._components.pieces[card.key] for card in self.game.decks[deck].printed]

    def next_turn(self, seat: int | None = None) -> None:
        """Ends a turn. The next seat round the table moves, or `seat`."""
        self.turns += 1
        self.to_move = (self.to_move + 1) % self.players if seat is None else seat

    def end(self) -> None:
        self.turns += 1
        self.to_move = OVER

    def winners(self) -> Sequence[int]:
        """Those with the most of `scores()`, once the game is over."""
        if self.to_move != OVER:
            return []
        scores = self.scores()  # type: ignore[attr-defined]
        return [seat for seat in self.seats if scores[seat] == max(scores)]

    def say(self, key: str, /, **values: object) -> Text:
        """An entry of the templates' words.yaml, with each `{name}` filled from `values`."""
        if key not in self.game.words:
            raise NotInDataError(key, list(self.game.words), self.game.place())
        named = {name: self.game.card(repr(value)) if type(value) is Piece else value for name, value in values.items()}
        return self._in_each_language(self.game.words[key], named)

    def describe(self, move: Any) -> Words:
        """A card is its name, a word its entry under `moves:` in words.yaml, and a tuple its parts in a row."""
        parts = [self._named(part) for part in (move if isinstance(move, tuple) else (move,))]
        sentence = Text.plain(" ".join(f"{{_{index}}}" for index in range(len(parts))))
        return self._in_each_language(sentence, {f"_{index}": part for index, part in enumerate(parts)})

    def piles(self) -> Sequence[Pile]:
        piles = [
            Pile(self.game.words.get(f"zones.{zone.name}", zone.name), zone.owner, [*map(repr, zone)], zone.seen_by)
            for zone in self._zones
        ]
        return [*piles, Pile(Message.of("own.box"), None, [*map(repr, self.box)], "all")]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        memo = {id(self): twin, id(self.game): self.game, id(self._components): self._components}
        vars(twin).update({name: copied(value, memo) for name, value in vars(self).items()})
        return twin

    def resample(self, seat: int, rng: Random) -> Self:
        """Deals the hidden zones anew. A game that keeps secrets outside zones adds to this."""
        twin = self.copy()
        redeal(twin._zones, seat, self._backs, rng)
        twin.rng.seed(rng.getrandbits(64))
        return twin

    def _add(self, zone: Zone) -> Zone:
        if zone.seen_by not in get_args(SeenBy):
            raise ValueError(f"seen_by={zone.seen_by!r} is not one of {get_args(SeenBy)}")
        self._zones.append(zone)
        return zone

    def _need_deck(self, deck: str) -> None:
        if deck not in self.game.decks:
            raise NotInDataError(deck, list(self.game.decks), self.game.place("decks"))

    def _named(self, part: object) -> object:
        if isinstance(part, Piece):
            return self.game.card(repr(part))
        return self.game.words.get(f"moves.{part}", part) if isinstance(part, str) else part

    def _in_each_language(self, text: Text, values: dict[str, object]) -> Text:
        return Text({lang: Scope.of(self.game, lang).within(values).say(text) for lang in self.game.languages})
