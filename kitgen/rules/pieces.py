"""A game's cards and numbers as rules like to read them: `card.points`, `rules.hand_size`."""

from collections.abc import Mapping
from typing import Any, NoReturn, Self

from kitgen.expr.values import flag_in, narrow, number_in
from kitgen.model import Card, Game, Place, Text
from kitgen.model.text import ANY_LANGUAGE


class NotInDataError(AttributeError):
    """The rules ask for a field, a number or a deck that the data lacks."""

    def __init__(self, typed: str, known: list[str], place: Place) -> None:
        super().__init__(typed)
        self.typed, self.known, self.place = typed, known, place


def plain(value: object) -> Any:
    """Typed words as what they look like: a number, true or false, or a string. A translated text stays a `Text`."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if not isinstance(value, Text) or set(value.by_language) != {ANY_LANGUAGE}:
        return value
    typed = str(value)
    if (flag := flag_in(typed)) is not None:
        return flag if narrow(typed).lower() in ("true", "false") else _YesOrNo(typed)
    if (number := number_in(typed)) is None:
        return typed
    if not narrow(typed).strip("+-.0123456789"):
        return float(number) if "." in narrow(typed) else int(number)
    spelt = _SpeltInt(number) if number.denominator == 1 else _SpeltFloat(number)
    spelt.typed = typed
    return spelt


class _YesOrNo(str):
    """`no` or `아니오`: false, and still that word."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __bool__(self) -> bool:
        return bool(flag_in(self))

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class _Spelt:
    """`3장` or `1,000`: that number, and still the string for rules that read it as one."""

    typed = ""

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __str__(self) -> str:
        return self.typed

    def __getitem__(self, part: int | slice) -> str:
        return self.typed[part]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.typed, name)


class _SpeltInt(_Spelt, int):
    pass


class _SpeltFloat(_Spelt, float):
    pass


class Values:
    """Fields as attributes. Every game that is played shares them, so they can't be changed."""

    _place: Place

    def __init__(self, fields: Mapping[str, Any], place: Place) -> None:
        vars(self).update({name: plain(value) for name, value in fields.items() if name != "get"}, _place=place)

    def get(self, name: str, default: Any = None) -> Any:
        return vars(self).get(name, default)

    def __getattr__(self, name: str) -> Any:
        raise NotInDataError(name, [known for known in vars(self) if not known.startswith("_")], self.get("_place"))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"'{name}' is read-only; keep what changes in play on self")

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Piece(Values):
    """One design of card, with `id`, `deck`, `name` and its fields. All its copies are this same object."""

    _number: int
    _key: str

    def __init__(self, card: Card, number: int) -> None:
        super().__init__(card.fields, card.place())
        vars(self).update(id=card.id, deck=card.deck, name=card.name, _key=card.key, _number=number)

    def __hash__(self) -> int:
        return self._number  # not its address, or a set of cards would come out in another order in each run

    def __lt__(self, other: "Piece") -> bool:
        return self._number < other._number

    def __repr__(self) -> str:
        return self._key


class Components:
    """What all games dealt from one `Game` share."""

    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, Values(game.rules, game.place("rules"))
        self.pieces = {card.key: Piece(card, number) for number, card in enumerate(game.cards())}
        self.cards = [self.pieces[card.key] for card in game.cards() for _ in range(card.count)]


_latest: Components | None = None


def components_of(game: Game) -> Components:
    global _latest
    latest = _latest
    if latest is None or latest.game is not game:
        latest = _latest = Components(game)
    return latest
