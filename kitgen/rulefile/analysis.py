"""What follows from the rules as a whole: where cards can get to, what wins, and what is worth having."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import has_errors
from kitgen.rulefile.components import Counter, Zone
from kitgen.rulefile.discarding import place_discards, unplaced
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.ending import Out, Win
from kitgen.rulefile.steps.gain import Gain, Lasts, Set
from kitgen.rulefile.steps.step import Step, Steps, all_in
from kitgen.rulefile.terms.cards import Pile, Piles
from kitgen.rulefile.terms.numbers import Held
from kitgen.rulefile.terms.searches import Folded
from kitgen.rulefile.terms.term import Term, Var
from kitgen.rulefile.terms.tests import Compare, Filled, Joined, Not, Quantified

_A_RESOURCE = 0.3


def analyse(program: Program) -> None:
    program.events = {ability.event for ability in program.abilities if ability.event and ability.steps}
    _reach(program, [step for step in program.steps if not unplaced(step)])
    for found in () if has_errors(program.findings) else place_discards(program, program.reach):
        program.findings += [found] * (found not in program.findings)
    _reach(program, program.steps)
    for part in (part for score in program.scores[:1] for part in score.value.parts()):
        if isinstance(part, Pile | Piles | Held):
            program.scored.add(part.counter if isinstance(part, Held) else part.zone)
    _counters(program)
    if not has_errors(program.findings):
        _flags(program)


def shuffled_together(program: Program) -> dict[str, str]:
    """Decks that start in one hidden zone, or can meet in a face-down pile, need one back. Each gets the first's id."""
    order, first = list(program.game.decks), dict[str, str]()
    for zone in program.zones.values():
        held = program.reach[zone] if zone.seen_by == "nobody" else zone.starts_with if zone.seen_by == "owner" else ()
        decks = {design.card.deck for design in held if design.card}
        if len(decks) > 1 and zone is not program.box:
            decks |= {deck for deck, lead in first.items() if any(first.get(one) == lead for one in decks)}
            first |= dict.fromkeys(decks, min(decks, key=order.index))
    return first


def zones_of(term: Term) -> Iterator[Pile | Piles]:
    """The piles that a term's cards come from, through any names that they were given."""
    if isinstance(term, Pile | Piles):
        yield term
    elif isinstance(term, Var):
        for origin in term.origins:
            yield from zones_of(origin)
    else:
        for key in ("sources", "items", "cards", "things", "values", "card"):
            inner = getattr(term, key, None)
            for one in inner if isinstance(inner, list) else [inner]:
                yield from zones_of(one) if isinstance(one, Term) else ()


def _reach(program: Program, steps: Steps) -> None:
    reach = program.reach = {zone: {one for one in zone.starts_with if one.copies} for zone in program.zones.values()}
    flows = [flow for step in steps for flow in step.flows()]
    flows += [(Pile(zone.refill, None), zone) for zone in reach if zone.refill]
    size = -1
    while size != (size := sum(map(len, reach.values()))):
        for cards, zone in flows:
            reach[zone] = reach[zone] | {design for design in cards.designs(reach) if design.copies}
        for zone, designs in reach.items() if program.turns_over else ():
            reach[zone] = designs | {design.back for design in designs if design.back}


def _thresholds(test: Term | None, *, shared: bool) -> Iterator[tuple[Counter, str, float]]:
    """Comparisons of a player's counter, or with `shared` of the table's, that are enough for the test to hold."""
    if isinstance(test, Quantified) and not test.every:
        yield from _thresholds(test.test, shared=shared)
    elif isinstance(test, Joined) and not test.every:
        yield from (found for one in test.tests for found in _thresholds(one, shared=shared))
    elif isinstance(test, Compare) and (bound := test.right.known({})) is not None:
        left = test.left
        held = left.values.value if isinstance(left, Folded) and (left.how == "max") == (">" in test.sign) else left
        if isinstance(held, Held) and held.counter.per in ("player", shared and "game") and held.type == "number":
            yield held.counter, test.sign, bound


def guarded(program: Program, kind: type[Step]) -> Iterator[tuple[Step, Term]]:
    """Each step of that kind that is taken as soon as a condition holds, with the condition."""
    blocks = [(step.test, step.steps) for step in program.steps if isinstance(step, Block)]
    for test, steps in (*blocks, *((ability.test, ability.steps) for ability in program.abilities)):
        if test and len(first := list(all_in(steps[:1]))) < 3:
            yield from ((step, test) for step in first if isinstance(step, kind))


def _counters(program: Program) -> None:
    worths = program.worths
    for step in program.steps:
        if isinstance(step, Gain) and step.sign < 0 and (step.cost or step.held.counter.per == "player"):
            worths[step.held.counter] = _A_RESOURCE * (step.held.counter not in program.scored)
    wins = [step for step in program.steps if isinstance(step, Win) and not step.nobody]
    program.as_one = bool(wins) and all(step.everyone for step in wins) and not (program.end and program.scores)
    program.as_one |= program.game.players[-1] == 1
    losses = [test for step, test in guarded(program, Win) if step not in wins and program.as_one]
    goals = [test for step, test in guarded(program, Win) if step in wins]
    for counter, sign, bound in (found for test in goals for found in _thresholds(test, shared=program.as_one)):
        if sign in (">=", ">") and bound > 0:
            program.ceilings |= {counter: bound + (sign == ">")} if counter.per == "player" else {}
            worths[counter] = float(counter not in program.scored)
    losses += [test for _, test in guarded(program, Out)]
    for counter, sign, _ in (found for test in losses for found in _thresholds(test, shared=program.as_one)):
        worths[counter] = (-1.0 if sign in (">=", ">") else 1.0) * (counter not in program.scored)
    worths |= {thing: hint.value.known({}) or 0 for thing, hint in program.hints.items() if isinstance(thing, Counter)}


def sheds(program: Program) -> set[Zone]:
    """Zones that a player wins by emptying."""
    empty = (
        test.test.things for _, test in guarded(program, Win) if isinstance(test, Not) and isinstance(test.test, Filled)
    )
    return {pile.zone for pile in empty if isinstance(pile, Pile) and pile.zone.per_player}


def _flags(program: Program) -> None:
    """How each counter is told."""
    gains = [step for step in program.steps if isinstance(step, Gain)]
    for counter, start in program.starts.items():
        own = [step for step in gains if step.held.counter is counter]
        counter.spent = any(step.sign < 0 for step in own)
        values = [step.value for step in program.steps if isinstance(step, Set) and step.held.counter is counter]
        lasting = [step for step in program.steps if isinstance(step, Lasts) and step.key is counter]
        values += [step.amount for step in lasting]
        cleared = all(isinstance(one.amount, Held) and one.amount.counter is counter and one.sign < 0 for one in own)
        switched = bool(values) and cleared and not any(step.sign for step in lasting)
        switched &= not any(step.cost or step.other for step in own)
        plain = counter.type == "number" and counter.per != "card" and counter not in program.scored
        counter.flag = plain and switched and start.known({}) == 0 and all(one.known({}) in (0, 1) for one in values)
