"""What every step offers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeAlias

from kitgen.expr.tokens import Token
from kitgen.expr.values import Unclear
from kitgen.model import Message, Node, Text, Words
from kitgen.rulefile.components import Type, Zone
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.terms.term import Term, Var, terms_in
from kitgen.rulefile.voice import Line, Voice, simple, spaced
from kitgen.rulefile.writer import TRUE, ZERO, Writer, all_of
from kitgen.words import say
from kitgen.words.prose import Scope as Placeholders

Label: TypeAlias = Callable[[], Words]
Steps: TypeAlias = Sequence["Step"]
_SETTING = ("me", "doer", "this")  # terms that a step stands among, and doesn't read


class Step:
    asks = False  # it begins with a decision, whose options an `either` can take over
    silent = False  # it changes nothing, and has no sentence
    ends = False  # nothing after it happens

    def __init__(self, scope: Scope) -> None:
        self.place, self.cost, self.ability = scope.place, scope.strict, scope.ability
        self.program, self.values = scope.program, scope.values
        self.me, self.doer, self.this = scope.me, scope.actor, scope.this  # no doer: the rules themselves
        self.name: Text | None = None  # as an option
        self.text: Text | None = None  # the designer's own sentence
        self.caption: Label | None = None  # the same, of the steps among which it alone asks
        self.needs_player = scope.in_own_turn  # it is dropped, with the rest of the turn, once that player is out
        scope.program.steps.append(self)

    @property
    def actor(self) -> Term:
        if self.doer is None:
            raise Unclear("rulecheck.who")
        return self.doer

    def seat(self, g: Writer) -> str:
        return g.code(self.doer) if self.doer else str(g.m.players)

    def emit(self, g: Writer, rest: Steps) -> None:
        """`rest` follows it, and is written by the caller; a bot's choice here looks ahead into it."""

    def can(self, g: Writer, rest: Steps) -> str:
        """Whether it would do something; for a cost, all that it says. It reads no card that the actor can't see."""
        return TRUE

    def affordable(self, g: Writer) -> str:
        """Whether what it starts by paying can be paid."""
        return self.can(g, ()) if self.cost else TRUE

    def worth(self, g: Writer, rest: Steps) -> str:
        """Of it and the rest, to the seat that `j`, a `Judge`, judges for."""
        return worth_of(g, rest)

    def say(self, v: Voice) -> list[Line]:
        return []

    def own_words(self, v: Voice, text: Text) -> str:
        """The designer's, with their placeholders filled."""
        words = text.get(v.lang)
        if "{" not in words:
            return words
        names = dict(self.ability.placeholders if self.ability else {})
        names |= {name: v.to(v.you).of(value) for name, value in self.values.items()}
        return Placeholders.of(self.program.game, v.lang).within(names).say(text)

    def naming(self, v: Voice, var: Var) -> str:
        """The sentence that gives it the designer's name, unless `names:` has one that explains itself."""
        if not var.alias or not var.used or var.alias in self.program.cards.names:
            return ""
        called = v.name(var.called)
        return v(
            f"이를 {called}이라고 합니다.", f"call {'them' if var.type in ('cards', 'player') else 'it'} {called}."
        )

    def inner(self) -> Sequence[Steps]:
        return ()

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        """Which cards it may bring into which zone."""
        return iter(())

    def terms(self) -> Iterator[Term]:
        return terms_in([value for name, value in vars(self).items() if name not in _SETTING])

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        """As the first step of an option: puts its moves into `m`. Once it is done, play goes on at `after`."""
        with g.function() as taken:
            emit(g, [self], rest, paid=True)
            g.line(f"return {after}")
        number = g.offer(label or self.label([self, *rest]), "nothing", taken, lambda: self.worth(g, rest))
        with g.indented(f"if {can_do(g, [self, *rest])}:"):
            g.line(f"m[{number}] = 0")

    def ask(
        self, g: Writer, options: Callable[[str], None], *, private: bool, otherwise: str = "", forced: str = ""
    ) -> None:
        """`options` is given the block that follows."""
        after, seat, before = g.name("b"), self.seat(g), g.decider
        g.decider = self.actor
        prompt = self.caption or self.prompt()
        site = g.site(lambda: options(after), otherwise or after, prompt, private=private, seat=seat)
        g.decider = before
        g.asked.setdefault(self, site)
        g.ask(site, seat, forced)
        g.start(after)

    def spoken(self, words: Callable[[Voice], str]) -> Label:
        """To the actor, in both languages, and only once somebody asks."""
        return lambda: Text({lang: words(Voice(lang, self.doer)) for lang in ("ko", "en")})

    def caption_choice(self) -> None:
        """Where its own sentence covers just one choice, a player is asked in those words."""
        asking = [step for step in all_in([self]) if step.asks]
        if (text := self.text) and len(asking) == 1 and not asking[0].caption:
            asking[0].caption = self.spoken(lambda v: self.own_words(v, text))

    def prompt(self) -> Label:
        return self.spoken(lambda v: v.paragraph(said(v, [self])))

    def label(self, steps: Steps) -> Label:
        def words(v: Voice) -> str:
            lines = said(v, steps)
            if clauses := simple(lines, 2) or (lines[0].clauses if lines else []):
                return v.finished(v.sentence(clauses, label=True))
            return v.paragraph(lines) or v("넘기기", "Pass")

        return self.spoken(words)


def emit(g: Writer, steps: Steps, rest: Steps = (), *, paid: bool = False) -> None:
    """A cost that can't be paid in full is not paid, and the steps after it are skipped. `paid`: the first can be."""
    for at, step in enumerate(steps):
        if step.cost and (at or not paid):
            before, g.decider = g.decider, None
            test, g.decider = step.affordable(g), before
            return g.branch(test, partial(emit, g, steps[at:], rest, paid=True))
        if step.needs_player and g.program.knocks_out:
            g.line(f"if s.out >> s.player & 1: return {g.exits['turn']}")
        step.emit(g, [*steps[at + 1 : at + 20], *rest])
        if not step.silent and not step.ends:
            g.settle()
    return None


def can_do(g: Writer, steps: Steps, *, only_costs: bool = False) -> str:
    """Every cost at the start can be paid, and the first step after those would do something."""
    tests = []
    for at, step in enumerate(steps):
        if not step.silent:
            test = partial(step.affordable, g) if only_costs else partial(step.can, g, steps[at + 1 :])
            tests.append(test() if step.doer is g.decider and not step.inner() else _unless_hidden(g, test))
            if not step.cost:
                break
    return all_of(*tests)


def _unless_hidden(g: Writer, test: Callable[[], str]) -> str:
    """A player's options must not tell what another holds, so what hangs on that counts as possible."""
    if g.decider is None:
        return test()
    before, g.judging, g.peeks = (g.judging, g.peeks), True, False
    code = test()
    hidden, (g.judging, g.peeks) = g.peeks, before
    return TRUE if hidden else code


def worth_of(g: Writer, steps: Steps) -> str:
    return steps[0].worth(g, steps[1:20]) if steps else ZERO


def said(v: Voice, steps: Steps) -> list[Line]:
    lines: list[Line] = []
    for step in steps:
        own = v.done_by(v.you) if v.you and step.doer is v.you else v
        if not step.text:
            told = step.say(own)
            both = lines and told and v.merged(lines[-1], told[0])
            lines = [*lines[:-1], both, *told[1:]] if both else lines + told
        elif v.candid:
            first, *rest = v.joined(step.say(own)) or [Line()]
            aside = say(Message.of("explain.own", text=step.own_words(own, step.text)), v.lang)
            made = Line(spaced(v.unfinished(first), aside), first.under, options=first.options)
            lines += [Line(aside, [first, *rest])] if rest else [made]
        else:
            lines.append(Line(step.own_words(own, step.text)))
    return lines


def all_in(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        for inner in step.inner():
            yield from all_in(inner)


def declined(g: Writer, key: str, after: str) -> None:
    """The move that says no. It is there only beside others, or for a person who must seem to have a choice."""
    g.line(f"m[{g.offer(lambda: Message(f'rulefile.{key}'), 'no', after, lambda: ZERO)}] = 0")


@dataclass
class Parts:
    """A step as it was typed, taken apart."""

    verb: str  # the English one, whichever was typed
    scope: Scope
    main: list[Token] = field(default_factory=list)
    marked: dict[str, list[Token]] = field(default_factory=dict)  # from, to, where, …
    body: Node | None = None
    subject: Term | None = None  # for a word that deals with its subject itself
    read: Callable[[Node | None, Scope], list[Step]] = lambda node, scope: []

    def term(self, marker: str, want: Type | None) -> Term | None:
        return term_of(self.marked[marker], self.scope, want) if marker in self.marked else None

    def one_card(self, tokens: list[Token]) -> Term:
        card = term_of(tokens, self.scope)
        if card.type != "card":
            raise Unclear("rulecheck.one-card")
        return card

    def only(self, *markers: str) -> None:
        """Refuses any other marked part, which would be read and not played."""
        if idle := next((marker for marker in self.marked if marker not in markers), None):
            typed = " ".join(token.typed for token in self.marked[idle])
            raise Unclear(
                "rulecheck.idle-part", part=Message.of(f"rulecheck.part-{idle.replace(' ', '-')}", typed=typed)
            )

    def bare(self, *fillers: str) -> None:
        """Refuses any word after the verb but these."""
        if any(token.value not in ("the", "'s", *fillers) for token in self.main):
            raise Unclear("rulecheck.idle-part", part=" ".join(token.typed for token in self.main))

    @property
    def alias(self) -> str:
        alias = " ".join(token.typed for token in self.marked.get("as", ()))
        first, *more = alias.lower().split(" ")
        if first in ("many", "much", "often", "long"):
            raise Unclear("rulecheck.as-many", typed=f"as {alias}")
        card = self.scope.program.cards.find(alias) if alias and alias.isascii() else None
        if (more and first in ("a", "an", "if", "though")) or (card and card.names_card):
            raise Unclear("rulecheck.as-only-names", typed=f"as {alias}")
        self.scope.glossary.aliases.add(alias.lower())
        return alias


class Word(NamedTuple):
    read: Callable[[Parts], Step]
    # Each English verb, with the stems of the Korean ones that mean it.
    verbs: Mapping[str, str] = {}
    # For a word with steps under it: what its whole line may be. The group `main` is its value.
    heads: Mapping[str, str] = {}
    lines: Mapping[str, str] = {}  # the same, for one with no steps under it
    markers: tuple[str, ...] = ()
    takes_subject: bool = False
    examples: tuple[str, ...] = ()  # for editors, and for the mend of a step that can't be read
