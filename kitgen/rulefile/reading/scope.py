"""What names mean at one place in the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Final, NoReturn

from kitgen.expr.clauses import in_order
from kitgen.expr.syntax import Tree
from kitgen.expr.tokens import Token, Vocabulary, by_spelling, plain
from kitgen.expr.values import Unclear, spellings
from kitgen.model import Finding, Message, Node, Place, Text, error
from kitgen.model.spelling import hint
from kitgen.rulefile.components import CardField, Counter, Type, Word, Zone
from kitgen.rulefile.declarations import Declarations
from kitgen.rulefile.limits import MOST_TERMS
from kitgen.rulefile.program import Program
from kitgen.rulefile.reading import english_idioms, korean_idioms
from kitgen.rulefile.reading.masking import KINDS, Masked, masked, pattern
from kitgen.rulefile.terms.term import Term, This, Var, both
from kitgen.rulefile.usual_names import usual_spellings
from kitgen.schema.kinds import Choice
from kitgen.words import english

if TYPE_CHECKING:
    from kitgen.rulefile.ability import Ability

# The language's own nouns. A game's own name comes first.
NOUNS: Final = by_spelling(
    {
        "me": "me|i|my|mine|myself|you|your|나|내|나 자신",
        "their": "their|they|자기|자신",
        "it": "it|its|that card|그것|그 카드",
        "them": "them|those cards|그 카드들",
        "the rest": "the rest|the others|나머지|나머지 카드",
        "this": "this card|this|이 카드",
        "copies": "copies|copy|같은 카드",
        "target": "target|that opponent|대상|그 상대",
        "choice": "choice|선택|고른 것|고른 수|나온 수",
        "who": "that player|attacker|그 플레이어|그 사람|공격자",
        "players": "players|player|everyone|anyone|플레이어|플레이어들|사람|모두|각자|누군가",
        "opponents": "opponents|opponent|others|other players|other player|상대|상대들|상대방|다른 플레이어|다른 사람"
        "|다른 플레이어들|나머지 플레이어|나머지 사람",
        "next": "next player|left|다음 플레이어|다음 사람|왼쪽|왼쪽 플레이어|왼쪽 사람",
        "previous": "previous player|right|앞 플레이어|앞 사람|이전 플레이어|오른쪽|오른쪽 플레이어|오른쪽 사람",
        "current": "current player|차례인 플레이어|현재 플레이어",
        "first": "first player|시작 플레이어",
        "nobody": "nobody|none|nothing|아무도",
        "round": "round|rounds|라운드",
        "seats": "seats|table size|인원수|인원",
        "card": "card|카드",
        "cards": "cards|카드들",
        "count": "count|number|size|장수|장 수|수|개수",
        "sum": "total|sum|합|합계|총합",
        "max": "highest|최댓값|최대값",
        "min": "lowest|최솟값|최소값",
        "top": "top|top card|맨 위|위|맨 위 카드",
        "bottom": "bottom|bottom card|맨 아래|맨 밑|아래|밑|맨 아래 카드",
        "owner": "owner|주인",
        "different": "different|가짓수",
        "pairs": "pairs|쌍",
        "triples": "triples|세 장 묶음",
        "fours": "fours|네 장 묶음",
        "sets": "sets|세트",
        "alike": "most alike|최다 장수",
        "run": "longest run|최장 연속",
        "wild": "wild|만능",
        "scores": "scores|득점",
        "any": "any|some|어느|아무",
        "every": "every|each|all|모든|전부|각",
        "one": "하나",
        "only": "only|sole|단독",
    }
)
# Within a step's line.
MARKERS: Final = by_spelling(
    {
        "from": "from",
        "to": "to|into|onto",
        "by": "by",
        "as": "as",
        "if": "if",
        "random": "at random|무작위로|임의로|랜덤으로",
        "chosen": "chosen|골라|골라서|찾아|찾아서",
        "up to": "up to|최대",
        "any number": "any number|any number of|원하는 만큼",
    }
)
PRONOUNS: Final = ("it", "them", "target", "choice", "who", "the rest")  # keys of `Scope.names`
_CALLED = {
    "card": both("그 카드", "that card"),
    "cards": both("그 카드들", "those cards"),
    "player": both("그 플레이어", "that player"),
    "word": both("고른 것", "your choice"),
    "number": both("그 수", "that number"),
}


class Misread(Exception):
    """A mistake, with its line. With no finding, it only follows from one that is told already."""

    def __init__(self, finding: Finding | None = None) -> None:
        self.finding = finding


@contextmanager
def at(place: Place) -> Iterator[None]:
    try:
        yield
    except Unclear as unclear:
        raise Misread(error("bad-rule", place, reason=unclear.message)) from None


class Glossary:
    """Every name of one game, by each of its spellings."""

    def __init__(
        self,
        program: Program,
        declared: Declarations,
        terms: dict[str, Node],
        bind: Callable[[Tree, Scope, Type | None], Term],
        term_in: Callable[[Node, Scope], Term],
    ) -> None:
        """A name can hold a whole expression, in brackets or as a term. `bind` and `term_in` read those."""
        self.bind, self.term_in = bind, term_in
        self.program, self.declared, self.term_nodes = program, declared, terms
        cards = program.cards
        self.zones: dict[str, Zone] = _spelt((zone.id, zone.name, zone) for zone in program.zones.values())
        for word in cards.words:  # beside a zone called `bombs`, a Bomb is the card
            for name in map(plain, spellings(word.name) if word.names_card else ()):
                if name in self.zones and name not in map(
                    plain, (self.zones[name].id, *spellings(self.zones[name].name))
                ):
                    del self.zones[name]
        self.counters: dict[str, Counter] = _spelt((one.id, one.name, one) for one in program.counters.values())
        self.fields: dict[str, CardField] = _spelt(
            (one.id, one.name, one) for one in reversed(cards.fields.values()) if "." in one.id
        )
        self.fields = {name: one for name, one in self.fields.items() if "." in name}
        self.fields |= _spelt((one.id, one.name, one) for one in cards.fields.values() if "." not in one.id)
        self.terms: dict[str, str] = _spelt((name, cards.names.get(name), name) for name in terms)
        self.rules: dict[str, str] = _spelt((name, cards.names.get(name), name) for name in program.game.rules)
        self.effects = {plain(name): name for name in declared.effects}
        self.spent, self.cards_in_play = False, 1
        self.size = 0  # of all the terms so far
        self.open_terms: list[str] = []  # terms and effects that are being read, one inside another
        self.aliases: set[str] = set()
        own = [*self.zones, *self.counters, *self.fields, *self.terms, *self.rules, *cards.spellings()]
        if score := program.sections.get("score"):  # `players with highest score`
            self.term_nodes = {"score": score, **terms}
            self.terms |= {spelling: "score" for spelling in ("score", "점수") if spelling not in own}
            own.append("점수")
        self.vocabulary = Vocabulary([*own, *NOUNS, *map(english.plural, cards.spellings())], MARKERS)
        self.plurals = {english.plural(spelling): spelling for spelling in cards.spellings() if spelling.isascii()}
        words = [word for word in (*cards.spellings(), *self.plurals) if word not in NOUNS]
        kinds = zip(
            KINDS, ([*self.zones], [*self.counters], [*self.terms, *self.rules], [*self.fields], words), strict=True
        )
        self.kinds = {name: kind for kind, names in reversed([*kinds]) for name in names}

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """A mistake inside is noted, and reading goes on after it."""
        try:
            with at(place):
                yield
        except Misread as mistake:
            found = mistake.finding  # one in an effect or a term is met wherever that is used
            self.program.findings += [found] if found and found not in self.program.findings else []

    def grow(self, size: int) -> None:
        self.size += size
        if self.size > MOST_TERMS:
            self.give_up(Unclear("rulecheck.too-large"))

    def give_up(self, why: Unclear) -> NoReturn:
        """A limit of the whole file is told once."""
        told, self.spent = self.spent, True
        raise Misread if told else why

    def allowed(self, field: CardField, typed: str) -> Word | None:
        """A value that `fields:` allows, though no card has it at present."""
        kinds = (own[field.id].kind for own in self.declared.fields.values() if field.id in own)
        allows = any(typed in (kind.options if isinstance(kind, Choice) else self.declared.words) for kind in kinds)
        return self.program.cards.word(typed) if allows else None

    def unknown(self, typed: str, more: Iterable[str] = ()) -> Unclear:
        program = self.program
        own = [*program.zones, *program.counters, *self.term_nodes, *program.game.rules, *more]
        spelt = [*self.zones, *self.counters, *self.fields, *program.cards.spellings(), *NOUNS]
        stems = (typed, typed[:-1], typed[:-2]) if not typed.isascii() else (typed,)
        near = (hint(stem, [*own, *spelt]) for stem in stems if len(stem) > (not typed.isascii()))
        mend = next((one for one in near if one.key == "hint.did-you-mean"), Message.of("rulecheck.declare-it"))
        return Unclear("rulecheck.unknown-name", typed=typed, hint=mend)


def _spelt(things: Iterable[tuple[str, Text | None, Any]]) -> dict[str, Any]:
    """An id comes before another's name, and that before a plural or a usual spelling."""
    things = list(things)
    ranked = [
        [(spelling, thing) for id, _, thing in things for spelling in (id, id.replace("_", " "), id.replace("-", " "))],
        [(spelling, thing) for _, name, thing in things for spelling in spellings(name) if spelling],
        [(spelling, thing) for id, _, thing in things for spelling in usual_spellings(id)],
    ]
    found: dict[str, Any] = {}
    for spelling, thing in (pair for rank in ranked for pair in rank):
        found.setdefault(plain(spelling), thing)
    for spelling, thing in list(found.items()):
        if spelling.isascii():
            found.setdefault(spelling[:-1] if spelling.endswith("s") else english.plural(spelling), thing)
    return found


@dataclass
class Scope:
    glossary: Glossary
    place: Place
    me: Term | None = None  # whose turn or card it is
    actor: Term | None = None  # who does the step
    subject: Term | None = None  # whose zone or counter is meant, where no owner is named
    this: This | None = None
    candidate: Term | None = None  # the card whose field is meant, where no card is named
    names: dict[str, Term] = field(default_factory=dict)  # it, target, and those made with `as`
    values: dict[str, Term] = field(default_factory=dict)  # of the effect that is being read
    passage: str = ""  # setup, round or turn; empty in an ability
    ability: Ability | None = None
    loop: object = None
    strict: bool = False  # in a cost
    broken: bool = False  # a step above was refused, so what it would have named is missing
    effect: object = None  # the one that is being written out, which `stop` leaves
    fallen: bool = False  # a step above, in this list, put the player out
    depth: int = 0  # of lists of steps
    searches: int = 0
    breadth: int = 1  # how many combinations of cards those may try
    quantifiers: list[tuple[bool, Term, Var]] | None = None

    @property
    def program(self) -> Program:
        return self.glossary.program

    def inner(self, **changes: Any) -> Scope:
        return replace(self, **{"names": dict(self.names), **changes})

    @property
    def in_own_turn(self) -> bool:
        return self.passage == "turn" and self.actor is self.me and "who" not in self.names and not self.fallen

    @property
    def is_duel(self) -> bool:
        return self.program.game.players == range(2, 3)

    def acted_by(self, actor: Term) -> Scope:
        return self.inner(actor=actor, subject=actor, me=self.me or actor)

    def masked(self, typed: str, more: Iterable[str] = ()) -> Masked:
        return masked(typed, self.glossary.kinds, {*(self.names.keys() - set(PRONOUNS)), *self.values, *more})

    def tokens(self, typed: str) -> list[Token]:
        said = self.masked(typed)
        for name in pattern(korean_idioms.IN_PIECES).findall(said.text) if "개" in typed and said.whole else ():
            if counter := self.glossary.counters.get(plain(said.shown(name))):
                counter.pieces = True
        typed = said.respelt((korean_idioms if said.korean else english_idioms).PHRASES).shown()
        return in_order(self.glossary.vocabulary.split(typed, self.names.keys() | self.values.keys()))

    def player(self) -> Term:
        """Who acts."""
        if self.actor is None:
            raise Unclear("rulecheck.who")
        return self.actor

    def moved(self, cards: Term, alias: str, *, single: bool) -> tuple[Var, Var]:
        """`it` and `them`. After several, `it` is still a card that was named just before, as a reader takes it."""
        before = self.names.get("it")
        it, them = (
            self.new("card", "it", alias * single, [cards]),
            self.new("cards", "them", alias * (not single), [cards]),
        )
        it.stopgap = not single
        if not single and isinstance(before, Var) and before.effect is self.effect and not before.stopgap:
            self.names["it"] = before
        return it, them

    def new(self, type: Type, name: str, alias: str = "", origins: Iterable[Term] = ()) -> Var:
        """Later steps call it `name`, which is a noun of the language, or by the designer's `alias`."""
        called = self.program.cards.called(alias) if alias else None
        if called:
            called = Text({"ko": called.get("ko"), "en": f"the {called.get('en')}"})
        var = Var(type, called or _CALLED[type])
        var.origins, var.alias = list(origins), alias
        var.effect = self.effect
        self.names |= {name: var} | ({plain(alias): var} if alias else {})
        return var
