"""What `greedy` goes by, and what advice tells a designer to edit. Both come from the rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kitgen.rulefile.analysis import guarded, sheds
from kitgen.rulefile.components import Zone
from kitgen.rulefile.keys import mapping
from kitgen.rulefile.program import Program
from kitgen.rulefile.runtime.greedy import Goal, Outlook, Taste
from kitgen.rulefile.runtime.state import bare_table
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.ending import Win
from kitgen.rulefile.steps.pay import PayCards
from kitgen.rulefile.steps.selection import Selection
from kitgen.rulefile.steps.step import worth_of
from kitgen.rulefile.terms.cards import Pile, Piles
from kitgen.rulefile.terms.numbers import Computed, Held, Named, RoundNumber
from kitgen.rulefile.terms.players import Owner, Players, Seat
from kitgen.rulefile.writer import Layout, Writer, summed

_OF_POSITION = (Pile, Piles, Held, Named, Computed, RoundNumber, Owner, Players, Seat)
_A_CARD, _ITS_PRICE, _A_LASTING_POINT = 0.15, 0.2, 0.6


def _card(g: Writer, zone: Zone) -> str:
    """With no hint, a card of one's own is worth a little, and more if it is dear."""
    program, added = g.program, dict[Any, float]()
    for key, changes in program.lasting.changes.items():
        for ability, sign, amount, whose in changes:
            each = 1.0 if key in program.scored or key in program.ceilings else _A_LASTING_POINT
            if ability.zone is zone and zone.per_player:
                added[ability.design] = added.get(ability.design, 0) + each * sign * (amount.known(g.facts) or 1) * (
                    -1 if whose == "opponent" else 1
                )
    if hint := program.hints.get(zone):
        with g.binding(hint.me, "me"), g.binding(hint.this, "this"), g.looking_ahead():
            g.decider = hint.me
            base = g.code(hint.value)
    elif zone in sheds(program):
        base = f"-{2 * _A_CARD}"
    elif (price := program.cards.fields.get("cost") or program.cards.fields.get("비용")) and price.type == "number":
        base = f"{g.by_card('priced', lambda design: _A_CARD + _ITS_PRICE * price.values.get(design, 0))}[this]"
    else:
        base = str(_A_CARD * (zone not in program.scored))
    return g.expression(
        "s, me, this",
        summed(base, f"{g.by_card(('lasts', zone), lambda one: added.get(one, 0))}[this]" if added else "0"),
    )


def _goals(g: Writer) -> dict[Zone, tuple[str, int, str]]:
    """A card is chosen from the middle, and its needs are paid: what follows is its prize."""
    goals = {}
    for step in g.program.steps:
        if isinstance(step, Choose) and isinstance(step.things, Selection) and step.steps and step.ability is None:
            source, pay = step.things.sources[0], step.steps[0]
            shown = isinstance(source, Pile) and not source.zone.per_player and source.zone.seen_by == "all"
            if isinstance(pay, PayCards) and isinstance(source, Pile) and shown:
                with g.binding(step.actor, "me"), g.binding(step.var, "this"), g.looking_ahead():  # type: ignore[arg-type]
                    prize = g.expression("j, s, me, this", worth_of(g, step.steps[1:]))
                goals[pay.source.zone] = pay.table(g), g.m.first_pile[source.zone], prize
    return goals


def write_taste(g: Writer) -> Callable[[dict[str, Any]], Taste]:
    """Gives what makes the taste, once the code that is written here has run."""
    program, m, g.layout = g.program, g.m, Layout()
    cards = {zone: _card(g, zone) for zone in m.zones if zone.per_player or zone in program.hints}
    goals = _goals(g)

    def taste(names: dict[str, Any]) -> Taste:
        worths = {counter: program.worths.get(counter, 0.0) for counter in m.counters}
        valued = {zone: names[name] for zone, name in cards.items()}
        bare, every, race = bare_table(m, 0), range(len(m.design_of)), (slice(0), 0.0)
        for counter, wins in program.ceilings.items():
            race = slice(m.first_count[counter], m.first_count[counter] + m.players), wins
        scored, peeks = frozenset(program.scored), g.peeks or m.secret_score
        m.taste = found = Taste(valued, worths, scored, program.ceilings, peeks, race, [0] * len(every))
        nothing = [0.0] * len(every)
        for zone in m.zones:
            hint = program.hints.get(zone)
            moves = zone.per_player and zone in program.scored
            if not moves and not (hint and any(isinstance(part, _OF_POSITION) for part in hint.value.parts())):
                found.fixed[zone] = [valued[zone](bare, 0, card) for card in every] if zone in valued else nothing
        judge, usual = Outlook(bare, 0), dict.fromkeys(m.zones, 0.0)
        for zone in valued:
            possible = [card for card in every[1 : m.real + 1] if m.design_of[card] in program.reach[zone]]
            values = [judge.value(card, m.first_pile[zone], held=False) for card in possible]
            usual[zone] = sum(values) / max(1, len(values))
        found.usual = [usual[zone] for zone in m.zone_of]
        for zone, (needs, pile, prize) in goals.items():
            heads = [sum(number for _, number, _ in lacking.wanted) for lacking in names[needs].lacking]
            # Gathering the cards takes turns that could go elsewhere, so a small prize is no aim at all.
            toil = [usual[zone] * (2 + number) for number in heads]
            prizes = [max(0, names[prize](judge, bare, 0, card) - toil[card]) if heads[card] else 0 for card in every]
            found.goals[zone] = Goal(names[needs], pile, prizes)
        return found

    return taste


def levers(program: Program) -> dict[str, str]:
    """With none given, a game's length hangs on the first rule that its end names."""
    ends = [*(test for _, test in guarded(program, Win)), *([program.end] if program.end else [])]
    rules = [part.id for end in ends for part in end.parts() if isinstance(part, Named) and part.rule]
    given = {key: str(node.value) for key, node in mapping(program.sections.get("levers"), []).items()}
    return {"drawn": "count", **({"length": rules[0]} if rules else {}), **given}
