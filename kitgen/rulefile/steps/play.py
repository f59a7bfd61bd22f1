"""`play`: a card is moved, and does what it says. `use`: the same, but only if that would have an effect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import Design
from kitgen.rulefile.program import Program
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.look import Look
from kitgen.rulefile.steps.move import Move, destination
from kitgen.rulefile.steps.selection import PICKING, Selection, selection_in
from kitgen.rulefile.steps.selection_words import spoken
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import End, Pile, Several
from kitgen.rulefile.terms.term import Literal, Var
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import FALSE, TRUE, Writer, all_of, summed

if TYPE_CHECKING:
    from kitgen.rulefile.ability import Ability

_AN_EFFECT = 0.5  # of a card that is yet to be chosen


def usable(program: Program, design: Design, event: object = None) -> Iterator[tuple[Ability, Ability | None]]:
    """A card's own abilities, and those that it borrows by being wild, each with the ability that lets it."""
    own = program.printed_on.get(design, ())
    yield from ((ability, None) for ability in own if ability.set_off_by(event))
    if wild := program.wilds.get(design):
        for other in sorted(wild.stands_for - {design}, key=lambda other: other.number):
            borrowed = program.printed_on.get(other, ()) if other.copies else ()
            yield from (
                (ability, wild)
                for ability in borrowed
                if ability.set_off_by(event) and (event is None or ability.optional)
            )


class Play(Move):
    def __init__(self, scope: Scope, cards: Selection, to: Pile | None, verb: str, alias: str = "") -> None:
        super().__init__(scope, cards, to, verb, alias)
        self.must = scope.ability is None and not cards.named and not cards.up_to
        self.cost = False
        self.reacts = False  # it is the card whose reaction this is, so cancelling it ends the reaction

    def _stuck(self, g: Writer) -> str:
        return g.expression("s, f", f"s.fail({g.place(self.place)}, NO_MOVE)") if self.must else ""

    def _forced(self, g: Writer, left: str) -> str:
        return ""

    def _options(self, g: Writer, design: Design) -> list[tuple[int, str]]:
        """Each ability that the card `v` can be played for, or 0 for none, with when."""
        actor, options = self.seat(g), []
        if (passes := self.cards.passes(g, "v", design)) == FALSE:
            return []
        for ability, wild in usable(g.program, design):
            assert ability.design is not None
            tests = [passes]
            if wild:
                with wild.bound(g, actor, "v"):
                    tests += [
                        wild.allowed(g),
                        self.cards.passes(g, str(g.m.design_of.index(ability.design)), ability.design),
                    ]
            with ability.bound(g, actor, "v"):
                tests.append(ability.possible(g) if self.verb == "use" else ability.allowed(g))
            options.append((ability.number, all_of(*dict.fromkeys(tests))))
        own = any(wild is None for _, wild in usable(g.program, design))
        return [option for option in options + [(0, passes)] * (self.verb == "play" and not own) if option[1] != FALSE]

    def _picks(self, g: Writer, rest: Steps, after: str, label: Label | None, *, first: bool, start: str = "") -> None:
        cards, total, seat = self.cards, len(g.m.design_of), self.seat(g)
        designs = cards.designs(g.program.reach)
        active = any(True for design in designs for _ in usable(g.program, design))
        to = self._to(g) if self.to else ""
        with g.function() as taken:
            g.line(start or "pass")
            g.line(f"power, card = s.pick // {total}, s.pick % {total}" if active else "card = s.pick")
            g.line(f"if s.watched: s.played({seat}, card, {'power' if active else 0})")
            g.line(f"card = s.move(card, {to}) or card" if to else "pass")
            g.line("s.tuck((card,))" if self.bottom else "pass")
            if self.it.used or active or "played" in g.program.events:
                g.assign(self.it, "card")
            if self.them.used:
                g.assign(self.them, "(card,)" if first else f"{g.var(self.them)} + (card,)")
            self._do(g, after, active)

        def worth() -> str:
            card = f"(p % {total})"
            with g.binding(self.it, card), g.binding(self.them, "()"):
                effect = f"s.m.powers[p // {total}].worth(j, s, {seat}, {card})" if active else "0"
                return summed(f"j.moving({card}, {to})" if to else "0", effect, worth_of(g, rest))

        number = g.offer(label or self.spoken(self._button), "card", taken, worth, to or "-1")
        if not active:
            if self.verb == "play":
                self._each_card(g, first, lambda card: f"m[{cards.key(g, card)} + {number}] = {card}")
            return

        def menus() -> list[str]:
            written = {design: self._menu(g, design, number) for design in sorted(designs, key=lambda one: one.number)}
            return [written.get(design, "None") for design in g.m.design_of]

        table = g.functions((self, number), menus)
        self._each_card(g, first, lambda card: f"if {table}[{card}]: {table}[{card}](s, f, {card}, m)", tested=False)

    def _menu(self, g: Writer, design: Design, number: int) -> str:
        if not (options := self._options(g, design)):
            return "None"
        with g.function("s, f, v, m") as name:
            g.line(f"key = {self.cards.key(g, 'v')}")
            for power, test in options:
                with g.indented(f"if {test}:"):
                    g.line(f"m[key + {power * self.cards.stride(g) + number}] = v + {power * len(g.m.design_of)}")
        return name

    def _do(self, g: Writer, after: str, active: bool) -> None:
        seat, card = self.seat(g), g.var(self.it)
        waits = "played" in g.program.events or g.program.hears_changes
        power = g.slot() if waits else "power"
        if waits:
            g.line(f"{power} = power" if active else "pass")
            g.settle()
        if g.hear("played", seat, card):
            g.line(f"if s.cancelled: return {'s.back()' if self.reacts else after}")
        g.line(
            f"return s.use({power}, {after}, {seat}, {card}) if {power} else {after}" if active else f"return {after}"
        )

    def can(self, g: Writer, rest: Steps) -> str:
        cards = self.cards
        if cards.named or self._one or cards.count is None or cards.up_to:
            return TRUE if cards.named else cards.filled(g)
        return f"({cards.size(g)} >= max(1, {self._count(g)}))"  # half a pair is no play

    def worth(self, g: Writer, rest: Steps) -> str:
        source = self.cards.sources[0]
        if self.to and self.cards.named and isinstance(source, Several) and isinstance(source.items[0], Var):
            return summed(str(_AN_EFFECT), self._picked(g, g.code(source.items[0]), rest))
        return summed(str(_AN_EFFECT), self._unknown(g, rest))

    def _button(self, v: Voice) -> str:
        verb, count = v("쓰기", "Use") if self.verb == "use" else v("내기", "Play"), self.cards.count
        if self.to and self._one_place_of_several:
            return v.finished(v(f"{v.of(self.to)}에 {verb}", f"{verb} to {v.of(self.to)}"))
        if self._one or count is None or self.cards.up_to or count.known({}) is None:
            return verb
        return v.finished(
            v(f"{v.cards(count)} {verb}", f"{verb} {v.cards(count)}")
        )  # or a pair's first looks like a single

    @property
    def _one_place_of_several(self) -> bool:
        plays = (step for step in self.program.steps if isinstance(step, Play) and step.ability is self.ability)
        return self.verb == "play" and len({step.to.zone for step in plays if step.to and step.verb == "play"}) > 1

    def goes_like(self, other: Play | None) -> bool:
        """From the same pile to the same pile."""
        ways = [(*play.cards.sources, play.to) for play in (self, other) if play and play.verb == "play"]
        piles = [[(one.zone, one.owner) if isinstance(one, Pile) else one for one in way] for way in ways]
        return len(piles) == 2 and piles[0] == piles[1] and not (self.bottom or self.cards.named or not self.to)

    def instead(self, v: Voice) -> list[Line]:
        """Where such a play has just been told, and its piles go without saying."""
        if self._one and self.cards.test is None:
            return v.clause(("아무 카드나", "내"), ("play", "any card"))
        return self.say(replace(v, brief=True))

    def say(self, v: Voice) -> list[Line]:
        active = any(True for design in self.cards.designs(self.program.reach) for _ in usable(self.program, design))
        if self.to is None and self.cards.named:
            card = v.of(self.cards.sources[0])
            return v.clause((f"{card}의 효과를", "쓰"), ("use", f"the effect of {card}"))
        cards, note = spoken(v, self.cards)
        if self.to is None:
            return v.clause((f"{cards} 그 효과를", "쓰"), ("use", f"the effect of {cards}"), note=note)
        if self.verb == "use" and self._verb(v.to(v.you))[1] == "discard":
            return v.clause((f"{cards} 버리고 그 효과를", "쓰"), ("discard", f"{cards} to use its effect"), note=note)
        to = v.of(self.to)
        down = self.to.zone.seen_by != "all"
        to = v(
            f"{to}{' 맨 아래' * self.bottom}에{' 뒷면으로' * down}",
            f"{'face down ' * down}{'under' if self.bottom else 'to'} {to}",
        )
        if v.brief and not self._one_place_of_several:
            return v.clause((cards, "내"), ("play", cards))
        if active:
            effect = "its effect" if self._pronoun == "it" else "their effects"
            return v.clause((f"{cards} {to} 내고 그 효과를", "쓰"), ("play", f"{cards} {to}, for {effect}"), note=note)
        return v.clause((f"{cards} {to}", "내"), ("play", f"{cards} {to}"), note=note)


def _read(parts: Parts) -> Step:
    scope = parts.scope
    cards = selection_in(parts, "hand")
    source = cards.sources[0]
    whole = not (isinstance(source, Several) and cards.single)
    first = source.items[0] if isinstance(source, Several) else source
    first = first.cards if isinstance(first, End) else first
    zone = first.zone if isinstance(first, Pile) else first.lies_in if isinstance(first, Var) else None
    reacting = scope.ability if first is scope.this and scope.ability and scope.ability.event else None
    zone = reacting.zone if reacting else zone
    own = zone is not None and zone.seen_by == "owner" and getattr(first, "owner", scope.actor) is scope.actor
    stays = cards.named and not (zone and zone.role in ("hand", "deck"))  # as one that was turned up on the table
    usual = "to" in parts.marked or (parts.verb == "play" and not stays)
    to, bottom = destination(parts, "discards") if usual else (None, False)
    if to is not None and not isinstance(to, Pile):
        raise Unclear("rulecheck.no-pile")
    steps: list[Step] = []
    unseen = cards.how == "random" or any(cards.unseen())
    on_top = cards.named and isinstance(source.items[0] if isinstance(source, Several) else source, End)
    if to and (on_top or (unseen and not cards.asks)):  # nobody chooses it, so it is turned up first
        steps.append(move := Move(scope, cards, to, "move"))
        move.bottom, whole = bottom, not cards.single
        moved = move.them if whole else move.it
        moved.used = True
        zone, own = to.zone, to.owner is scope.actor and to.zone.seen_by == "owner"
        cards, to = Selection([moved if whole else Several([moved])], None, scope.actor, named=True), None
    elif unseen or (on_top and whole):
        raise Unclear("rulecheck.play-blind")
    if cards.named and zone and scope.actor and zone.seen_by != "all" and not own:  # nobody plays blind
        steps.append(Look(scope.inner(), replace(cards), Several([scope.actor], "players"), ""))
    if cards.named and not whole:
        cards.count = Literal(1)
    elif cards.count is None and not cards.up_to:
        cards.every = True
    if scope.actor is None:
        raise Unclear("rulecheck.who")
    play = Play(scope, cards, to, parts.verb, parts.alias)
    play.bottom = bottom and to is not None
    play.must &= not cards.every
    play.reacts = reacting is not None
    scope.program.played_from |= {part.zone for one in cards.sources for part in one.parts() if isinstance(part, Pile)}
    return Block(scope, [*steps, play]) if steps else play


WORD = Word(
    _read,
    verbs={"play": "내", "use": "쓰|사용하"},
    markers=PICKING,
    examples=("play 1 from my hand to discards", "use 1 from my table"),
)
