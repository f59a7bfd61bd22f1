"""What a card does: when it is played, when something happens, while it lies somewhere, or by being wild."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, Final, TypeVar

from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear
from kitgen.model import Node, Place, Text
from kitgen.model.spelling import hint
from kitgen.rulefile.components import Counter, Design, Zone
from kitgen.rulefile.keys import one_of
from kitgen.rulefile.reading.coercion import searching
from kitgen.rulefile.reading.phrases import term_in
from kitgen.rulefile.reading.scope import NOUNS, Glossary, Scope
from kitgen.rulefile.reading.steps import aimed, read_steps
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.gain import Lasts
from kitgen.rulefile.steps.step import Step, all_in, can_do
from kitgen.rulefile.terms.term import Term, This, Var, both
from kitgen.rulefile.terms.tests import Is, Wild
from kitgen.rulefile.writer import TRUE, Writer, all_of

_STARTS, _ENDS = "[이가을를]? 시작(?:[될할] 때| 때| 시)?", "[이가을를]? (?:끝|종료(?: 시)?|(?:끝날|끝낼|마칠) 때)"
_WHOSE, _EACH = "(?:my |your )?", "(?:the |a |each |every )?"
# Who a `when` may say that it happens to, in place of a `by`.
_SUBJECT = re.compile(
    r"(?:(?P<me>i|you|내가)|(?P<opponent>an opponent|상대가)|(?P<anyone>anyone|a player|누군가가?)) (?!am |are )"
)
EVENTS: Final = {
    "turn starts": rf"{_WHOSE}turn (?:starts|begins)|start of {_WHOSE}turn|(?:내 )?차례{_STARTS}",
    "turn ends": rf"{_WHOSE}turn ends|end of {_WHOSE}turn|(?:내 )?차례{_ENDS}",
    "round starts": rf"{_EACH}round (?:starts|begins)|start of {_EACH}round|(?:매 )?라운드{_STARTS}",
    "round ends": rf"{_EACH}round ends|end of {_EACH}round|(?:매 )?라운드{_ENDS}",
    "targeted": r"(?:i am |you are )?(?:targeted|attacked)|(?:내가 )?(?:공격(?:을 | )?받을 때|대상이 될 때|지목될 때)",
    "played": r"(?:a card is )?played|plays? a card|카드를 낼 때",
    "enters": r"(?:(?P<any>a card)|this card)? ?enters (?P<what>.+)"
    r"|(?:(?P<any_ko>카드가)|이 카드가)? ?(?P<ko>.+?)에 (?:들어올|놓일) 때",
    "leaves": r"(?:(?P<any>a card)|this card)? ?leaves (?P<what>.+)"
    r"|(?:(?P<any_ko>카드가)|이 카드가)? ?(?P<ko>.+?)(?:에서 나갈|[을를] 떠날) 때",
    "gains": r"(?:gain|take)s? (?P<what>.+)|(?P<ko>.+?)(?:[을를] (?:얻|받|입)을|[이가] 늘어날) 때",
    "loses": r"loses? (?P<what>.+)|(?P<ko>.+?)(?:[을를] 잃을|[이가] 줄어들) 때",
}
_EXAMPLES = {
    True: ("turn starts", "turn ends", "round starts", "round ends", "targeted", "played",
           "enters ZONE", "a card leaves ZONE", "gains COUNTER"),
    False: ("차례 시작", "차례 끝", "라운드 시작", "라운드 끝", "공격받을 때", "카드를 낼 때",
            "구역에 들어올 때", "카드가 구역에서 나갈 때", "수치를 얻을 때"),
}  # fmt: skip
Thing = TypeVar("Thing", Zone, Counter)
_MINE = re.compile(r"^(?:in |on )?(?:my |the |your |내 )?")


class Ability:
    def __init__(self, number: int, design: Design | None, place: Place, name: Text | None = None) -> None:
        """With no design it is a rule of the game, or an effect that is only being checked."""
        self.number, self.design, self.place, self.name = number, design, place, name
        self.effect = ""
        self.text: Text | None = None  # in place of the sentence that its steps would give
        self.typed: Mapping[str, Any] = {}  # its fields on the card
        self.values: dict[str, object] = {}  # of its effect
        self.in_words = False  # there is nothing to it but a name or a text
        self.score: Term | None = None
        self.me, self.who = (Var("player", both("그 플레이어", "that player")) for _ in range(2))
        self.this = This("card", both("이 카드", "this card"), printed_on=design)
        self.it = Var("card", both("그 카드", "that card"))
        self.event: object = None
        self.zone: Zone | None = None
        self.by, self.lasts, self.of_itself = "me", False, False
        self.test: Term | None = None
        self.steps: list[Step] = []
        self.wild: tuple[Var, Term | None] | None = None
        self.stands_for: frozenset[Design] = frozenset()

    @property
    def optional(self) -> bool:
        """Its owner is asked, where it costs something or its card is a secret."""
        paid = any(step.cost for step in self.steps[:1])
        return self.design is not None and (paid or (self.zone is not None and self.zone.seen_by == "owner"))

    @property
    def is_aimed(self) -> bool:
        return any(isinstance(step, Choose) and step.aimed for step in all_in(self.steps))

    @property
    def allowed_name(self) -> str:
        return f"allowed{self.number}"

    def set_off_by(self, event: object) -> bool:
        """With None: by playing its card."""
        return self.event == event and bool(self.steps) and not self.lasts

    @contextmanager
    def bound(self, g: Writer, me: str, this: str = "this") -> Iterator[None]:
        """For code outside its own routine. An event's card and player are `it`, `like` and `who` there."""
        with ExitStack() as stack:
            for var, code in ((self.me, me), (self.this, this), (self.it, "it"), (self.who, "who")):
                stack.enter_context(g.binding(var, code))
            before, g.likes, g.decider = (g.likes, g.decider), {**g.likes, self.it: "like"}, self.me
            yield
            g.likes, g.decider = before

    def allowed(self, g: Writer) -> str:
        return all_of(g.code(self.test) if self.test else TRUE, can_do(g, self.steps, only_costs=True))

    def possible(self, g: Writer) -> str:
        return all_of(g.code(self.test) if self.test else TRUE, can_do(g, self.steps))

    def read(self, given: dict[str, Node], scope: Scope) -> None:
        glossary = scope.glossary
        scope.me = scope.actor = scope.subject = self.me
        scope.ability, scope.this = self, self.this if scope.this else None
        whose = ""
        if "while" in given:
            with glossary.reading(given["while"].place):
                if not isinstance(zone := given["while"].value, str) or re.search(" or | 또는 |,", zone):
                    raise Unclear("rulecheck.while-one")
                self.zone = _named(zone, glossary.zones)
        if "when" in given:
            with glossary.reading(given["when"].place):
                scope.broken = True
                whose = self._read_event(given["when"], glossary)
                scope.broken = False
                if self.zone is None and not self.of_itself and scope.this:
                    raise Unclear("rulecheck.when-where")
            scope.names |= {"it": self.it, "who": self.who} if self._is_about_a_card else {"who": self.who}
        self.lasts = "while" in given and "when" not in given
        with glossary.reading(given.get("by", Node("", self.place)).place):
            usual = {"played": "opponent", "round starts": "anyone", "round ends": "anyone"}.get(str(self.event), "me")
            self.by = one_of(given["by"], ("me", "opponent", "anyone")) if "by" in given else whose or usual
            if whose and self.by != whose:
                raise Unclear("rulecheck.by-twice")
            if whose not in ("", "anyone", usual) and (
                self.design is None or not self.zone or not self.zone.per_player
            ):
                raise Unclear("rulecheck.whose-event")
        if self.event not in (None, "targeted", "played") and self.by == "me":
            scope.names["who"] = self.who = self.me  # one person, who is then called by one name
        if "if" in given:
            with glossary.reading(given["if"].place):
                self.test = term_in(given["if"], scope, "truth")
        if "counts_as" in given:
            with glossary.reading(given["counts_as"].place):
                self._read_wild(given["counts_as"], scope)
        self.steps = read_steps(given.get("cost"), scope.inner(strict=True, names=dict(scope.names))) + read_steps(
            aimed(given), scope
        )
        for step in all_in(self.steps) if self.lasts else ():
            if not isinstance(step, Lasts) and not step.silent and (type(step) is not Block or step.test):
                with glossary.reading(step.place):
                    raise Unclear("rulecheck.cannot-last")

        for key, why in self._idle_keys(given):
            with glossary.reading(given[key].place):
                raise Unclear(f"rulecheck.{why}", key=key)
        if self.test and given.keys().isdisjoint(("do", "cost", "target", "when", "while", "counts_as", "scores")):
            self.steps = [Step(scope)]  # it does nothing, but can be played only then
            self.steps[0].silent = True

    @property
    def _is_about_a_card(self) -> bool:
        if isinstance(self.event, tuple):
            return isinstance(self.event[1], Zone) or self.event[1].per == "card"
        return self.event in (None, "targeted", "played")

    def _idle_keys(self, given: dict[str, Node]) -> Iterator[tuple[str, str]]:
        """Those that this kind of ability would not play, each with its message."""
        if "counts_as" in given:
            if self.test and any(isinstance(part, Wild) for part in self.test.parts()):
                yield "if", "wild-by-fields"
            yield from (
                (key, "own-entry") for key in ("do", "cost", "target", "when", "while", "scores") if key in given
            )
        elif self.lasts:
            yield from ((key, "cannot-last") for key in ("cost", "target") if key in given)
        acts = not given.keys().isdisjoint(("do", "cost", "target", "counts_as"))
        if not acts and ("when" in given or (self.lasts and "scores" not in given)):
            yield "when" if "when" in given else "while", "nothing-to-do"
        if "by" in given and "when" not in given:
            yield "by", "by-what"
        elif "by" in given and self.by != "anyone" and self.zone and not self.zone.per_player:
            yield "by", "by-whom"
        elif self.of_itself and isinstance(self.event, tuple):
            yield from [("by", "by-whom")] * (self.by != "me")
            yield from [("while", "while-and-itself")] * (self.zone not in (None, self.event[1]))

    def _read_event(self, node: Node, glossary: Glossary) -> str:
        """Gives whose event it must be, if it says."""
        typed = re.sub("^(?:at )?the (?=start|end)", "", plain(str(node.value)).removesuffix("마다"))
        subject = _SUBJECT.match(typed)
        typed = typed[subject.end() :] if subject else typed
        if re.fullmatch("(?:the )?game ends|end of (?:the )?game|게임[이 ] ?(?:끝|종료).*", typed):
            raise Unclear("rulecheck.at-game-end")
        for event, pattern in EVENTS.items():
            if found := re.fullmatch(pattern, typed):
                groups = found.groupdict()
                what = groups.get("what") or groups.get("ko")
                if event in ("enters", "leaves"):
                    self.event = event, _named(what or "", glossary.zones)
                    self.of_itself = not (groups["any"] or groups["any_ko"]) and self.design is not None
                else:
                    self.event = (event, _named(what, glossary.counters)) if what else event
                return subject.lastgroup or "" if subject else ""
        raise Unclear("rulecheck.unknown-event", typed=typed, hint=hint(typed, _EXAMPLES[typed.isascii()]))

    def _read_wild(self, node: Node, scope: Scope) -> None:
        var = Var("card", both("그 카드", "that card"))
        anything = NOUNS.get(plain(str(node.value)).removesuffix(" card").removesuffix(" 카드")) in ("any", "every")
        test = None if anything else term_in(node, searching(scope, var), "truth")
        self.wild = var, test
        deck = self.design.card.deck if self.design and self.design.card else None
        known = {one: test.known({var: one}) if test else True for one in scope.program.cards.designs if one.card}
        if None in known.values():
            raise Unclear("rulecheck.wild-by-fields")
        self.stands_for = frozenset(
            one
            for one, holds in known.items()
            if holds and one.card and (one.card.deck == deck or isinstance(test, Is))
        )

    @property
    def placeholders(self) -> dict[str, object]:
        """What its designer's own words may name."""
        design = self.design
        return {**(design.fields if design else {}), **self.values, "owner": design.card if design else ""}


def _named(typed: str, known: dict[str, Thing]) -> Thing:
    name = _MINE.sub("", plain(typed))
    found = known.get(plain(typed)) or known.get(name)
    if found is None:
        raise Unclear("rulecheck.unknown-name", typed=name, hint=hint(name, {one.id: None for one in known.values()}))
    return found
