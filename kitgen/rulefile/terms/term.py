"""What every term offers, and the terms that are only a name for something."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias
from typing import Literal as Exactly

from kitgen.model import Text
from kitgen.rulefile.components import CardField, Design, Number, Type, Word, Zone
from kitgen.rulefile.terms.traits import Trait
from kitgen.rulefile.voice import Ending, Voice, predicate
from kitgen.rulefile.writer import Writer
from kitgen.words import english

# What is known before play: the design of a card's name, and the most that a counter can hold.
Facts: TypeAlias = Mapping[Any, Any]
Which: TypeAlias = Exactly["one", "each", "any", "every"]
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
        return terms_in(self)

    def held(self) -> list[object]:
        """Where `parts` looks."""
        return list(vars(self).values())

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

    # In words: of cards or players

    def noun(self, v: Voice, several: bool = False) -> str:
        """One of them with no article, or several: `opponent`, `cards in your hand`."""
        if self.type in ("player", "players"):
            return v(f"{v.of(self)} 중 플레이어", f"player{'s' * several} among {v.of(self)}")
        if not v.korean:
            return f"card{'s' * several} {self.inside(v)}"
        place = v.of(self)
        return f"{place}{'에 있는' if '의 ' in place else '의'} 카드"

    def inside(self, v: Voice) -> str:
        """Where these cards are."""
        return f"{v.of(self)}에" if v.korean else f"among {v.of(self)}"

    def some(self, v: Voice, which: Which) -> str:
        noun = v.marked(self.noun(v))
        if not v.korean:
            return f"{english.article(noun) if which == 'one' else which} {noun}"
        if which in ("one", "any"):
            return f"{noun} {'한 명' if self.type == 'players' else '1장'}"
        return f"모든 {noun}" if len(noun.split()) < 3 else f"{noun} 모두"

    def subject(self, v: Voice) -> str:
        """As whoever does a step; in Korean with its particle."""
        if self.type == "players":
            return f"{v.marked(self.noun(v))}은" if v.korean else self.some(v, "each")
        return v.of(self) + v("이", "")

    # In words: of an amount

    @property
    def spelt(self) -> Term:
        """What is said in its place, if it is only a name that is never printed."""
        return self

    @property
    def holder(self) -> Term | None:
        """The player or card that it measures."""
        return None

    def label(self, v: Voice) -> str:
        """What it is called for each of several holders, with no article: `coins`, `total cost of their hand`."""
        return v.of(self)

    def per(self, v: Voice) -> tuple[Number, str] | None:
        """For an amount that is so much for each of some things: how much, and one of them."""
        return None

    @property
    def is_owned(self) -> bool:
        """In Korean one has more of it, as of 루비, where a cost is higher."""
        return False

    def so_many(self, v: Voice, size: Number) -> str:
        """Of an amount that counts things: that many of them."""
        return ""

    def by_seats(self) -> list[tuple[str, Number]]:
        """For an amount that goes by the number of players: the table sizes, and the amount at each."""
        return []

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        """Where it has a way of its own to be compared with a number."""
        return ""

    def trait_at(self, v: Voice, sign: str, number: Number) -> Trait | None:
        """The same, as something that its holder is or has."""
        return None

    # In words: of a condition

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        name = v.of(self)
        return v(f"{name}이 {predicate('없' if denied else '있', ending)}", f"{name} is {'off' if denied else 'on'}")

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        """What it asks of the voice's candidate, in English."""
        return None

    def kind(self, card: Term) -> Word | None:
        """The word that can stand for it in a noun, as in `an Archer` and `a hearts card`."""
        return None

    def split(self, every: bool) -> list[Term]:
        """The conditions that must all hold, or of which any will do."""
        return [self]


def terms_in(value: object) -> Iterator[Term]:
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), Term):
            yield value
            waiting += value.held()[::-1]
        elif isinstance(value, (tuple, list)):
            waiting += value[::-1]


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
        self.seen_by: Term | None = None  # who has just looked at these cards, or shown them
        self.origins: list[Term] = []  # where a card may have come from; none: anywhere
        self.effect: object = None  # the one whose step named it
        self.stopgap = False  # it is only the last of several cards
        self.alias = ""  # the designer's name for it
        self.field: CardField | None = None  # the one that it is a value of

    @property
    def hidden(self) -> bool:
        return self.lies_in is not None and self.lies_in.seen_by != "all"

    def held(self) -> list[object]:
        return []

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
        if self is v.you:
            return v("나", "you")
        if self is v.they or self is v.candidate or v.just_named(self):
            return v("자기", "them") if self.type == "player" else v("그 카드", "it")
        if self.type in ("player", "card"):
            v.recent.add(self)
        if self in v.strangers:
            return v.strangers.pop(self).words
        return self.called.get(v.lang)

    def subject(self, v: Voice) -> str:
        if self in v.strangers:
            return v.strangers.pop(self).subject
        return "they" if v.just_named(self) else v.of(self) + v("은", "")

    def noun(self, v: Voice, several: bool = False) -> str:
        return v(f"{v.of(self)} 중 카드", f"card{'s' * several} among {v.of(self)}")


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
