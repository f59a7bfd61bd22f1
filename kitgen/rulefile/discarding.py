"""Where a card goes that is discarded with no place named: to the pile that its own deck is rebuilt from."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import Finding, warning
from kitgen.rulefile.components import Zone
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.step import Step
from kitgen.rulefile.terms.cards import Discards
from kitgen.rulefile.terms.term import Reach


def unplaced(step: Step) -> Discards | None:
    to = getattr(step, "to", None)
    return to if isinstance(to, Discards) else None


def place_discards(program: Program, reach: Reach) -> Iterator[Finding]:
    """`reach` is where cards get to by all other ways."""
    for step in program.steps:
        if not (to := unplaced(step)):
            continue
        designs = {design for cards, _ in step.flows() for design in cards.designs(reach) if design.copies}
        own = {program.spent_on(design) or to.zone for design in designs}
        if len(own) == 1 and _alike(zone := own.pop(), to.zone):
            to.zone = zone
        held = reach.get(program.zone_for("hand"), set())  # type: ignore[arg-type]
        for deck in (zone for zone in program.zones.values() if zone.refill is to.zone):
            strangers = (one for one in designs - reach[deck] if one not in held or program.spent_on(one))
            if card := min(strangers, key=lambda one: one.number, default=None):
                yield warning("mixed-discards", step.place, card=card.name, pile=to.zone.name, deck=deck.name)


def _alike(one: Zone, other: Zone) -> bool:
    return (one.per_player, one.seen_by) == (other.per_player, other.seen_by)
