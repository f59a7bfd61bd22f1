"""What every term offers, and the terms that are only a name for something."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from kitgen.model import Text
from kitgen.rulefile.components import Design, Number, Type, Word, Zone
from kitgen.rulefile.voice import Ending, Voice, predicate
from kitgen.rulefile.writer import Writer

# What is known before play: the design of a card's name, and the most that a counter can hold.
Facts: TypeAlias = Mapping[Any, Any]
Reach: TypeAlias = Mapping[Zone, set[Design]]


class Term:
    type: Type

    def code(self, g: Writer) -> str:
        """Cards and players are integers, and several of them a sequence that must not be changed."""
        raise NotImplementedError

    def say(self, v: Voice) -> str:
        raise NotImplementedError

    def known(self, facts: Facts) -> Any:
        """The value, where it doesn't depend on the position. Else None."""
        return None

    def parts(self) -> Iterator[Term]:
        """This term and all inside it."""
        yield self
        yield from terms_in(tuple(vars(self).values()))

    def contenders(self, g: Writer, sign: str) -> list[str] | None:
        """Of a highest or lowest number: those that it is picked from, if any of them would pass this comparison."""
        return None

    # Of a card

    def design(self, facts: Facts) -> Design | None:
        return None

    def face(self, g: Writer) -> str:
        """The card whose fields count, which for a wild one is the card that it stands for."""
        return g.code(self)

    # Of cards or players

    def designs(self, reach: Reach) -> set[Design]:
        """Those that it could ever be, or hold."""
        return set().union(*(inner.designs(reach) for inner in vars(self).values() if isinstance(inner, Term)))

    def size(self, g: Writer) -> str:
        return f"len({g.code(self)})"

    def filled(self, g: Writer) -> str:
        return f"({self.size(g)} > 0)"

    def members(self, g: Writer) -> list[str] | None:
        return None

    def one(self, v: Voice) -> str:
        """Any one of them."""
        return v(f"{v.of(self)} 중 하나", f"one of {v.of(self)}")

    # Of a condition

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        name = v.of(self)
        return v(f"{name}이 {predicate('없' if denied else '있', ending)}", f"{name} is {'off' if denied else 'on'}")


def terms_in(value: object) -> Iterator[Term]:
    if isinstance(value, Term):
        yield from value.parts()
    elif isinstance(value, tuple | list):
        for item in value:
            yield from terms_in(item)


@dataclass(eq=False)
class Literal(Term):
    value: Number
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        return self.value

    def say(self, v: Voice) -> str:
        return v("예", "yes") if self.value else v("아니요", "no")


@dataclass(eq=False)
class Spelt(Term):
    word: Word
    type: Type = "word"

    def known(self, facts: Facts) -> Any:
        return self.word.number

    def say(self, v: Voice) -> str:
        return v.name(self.word.name)


@dataclass(eq=False)
class Var(Term):
    """Something that was chosen, moved or counted through."""

    type: Type
    called: Text
    used: bool = False

    def __post_init__(self) -> None:
        self.lies_in: Zone | None = None  # where the step that named a card left it
        self.chosen = False
        self.origins: list[Term] = []  # where a card may have come from; none: anywhere

    @property
    def hidden(self) -> bool:
        return self.lies_in is not None and self.lies_in.seen_by != "all"

    def parts(self) -> Iterator[Term]:
        yield self

    def code(self, g: Writer) -> str:
        return g.var(self)

    def face(self, g: Writer) -> str:
        return g.likes.get(self) or g.var(self)

    def design(self, facts: Facts) -> Design | None:
        design: Design | None = facts.get(self)
        return design

    def designs(self, reach: Reach) -> set[Design]:
        if not self.origins:
            return set().union(*reach.values())
        return set().union(*(origin.designs(reach) for origin in self.origins))

    def say(self, v: Voice) -> str:
        if self in v.strangers:
            return v.strangers.pop(self)
        if self is v.you:
            return v("나", "you")
        if self is v.they or (self is v.candidate and self.type == "player"):
            return v("자기", "them")
        return v("그 카드", "it") if self is v.candidate else self.called.get(v.lang)


@dataclass(eq=False)
class This(Var):
    """The card whose ability this is. Its fields are those of the card that the ability is printed on."""

    printed_on: Design | None = None

    def design(self, facts: Facts) -> Design | None:
        return self.printed_on

    def designs(self, reach: Reach) -> set[Design]:
        return {self.printed_on} if self.printed_on else set()


def both(ko: str, en: str) -> Text:
    return Text({"ko": ko, "en": en})
