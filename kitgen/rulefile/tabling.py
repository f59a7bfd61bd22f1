"""The piles and cards of a program at one table size, numbered."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.rulefile.analysis import shuffled_together, zones_of
from kitgen.rulefile.components import Counter, Design, Number, Zone
from kitgen.rulefile.program import Program
from kitgen.rulefile.runtime.machine import Machine
from kitgen.rulefile.steps.gain import Set
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.piles import Pass, Swap
from kitgen.rulefile.steps.repeat import Repeat
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.numbers import Held
from kitgen.rulefile.terms.tests import Compare

_MOST_CHANGED = 24  # cards that count as one design at the same time


def bare_machine(program: Program, players: int) -> Machine:
    zones, first_pile = list(program.zones.values()), dict[Zone, int]()
    piles: list[tuple[Zone, int]] = []
    for zone in zones:
        first_pile[zone] = len(piles)
        piles += [(zone, seat) for seat in (range(players + 1) if zone.per_player else (players,))]
    everyone = (2 << players) - 1
    sees = [
        -1 if zone.per_player and seat == players else {"all": everyone, "owner": 1 << seat, "nobody": 0}[zone.seen_by]
        for zone, seat in piles
    ]
    refill = [first_pile[zone.refill] + seat * zone.refill.per_player if zone.refill else -1 for zone, seat in piles]
    design_of, start = _cards(program, players, first_pile, len(piles) + 1)
    real, spares = len(design_of) - 1, dict[Design, range]()
    backs = {design.back: design.copies for design in design_of if design.back and program.turns_over}
    for design, copies in (
        backs | dict.fromkeys(sorted(program.becomes, key=lambda one: one.number), min(real, _MOST_CHANGED))
    ).items():
        spares[design] = range(len(design_of), len(design_of) + copies)
        design_of += [design] * copies
    counters = list(program.counters.values())
    homes = {card: pile for pile, cards in enumerate(start) for card in cards}
    m = Machine(
        players,
        zones,
        counters,
        program.cards.words,
        design_of,
        real,
        first_pile,
        {counter: number * (players + 1) for number, counter in enumerate(counters)},
        zone_of=[*(zone for zone, _ in piles), program.box],  # the last pile is nowhere
        owner_of=[*(seat for _, seat in piles), players],
        sees=[*sees, -1],
        refill=[*refill, -1],
        laid=[pile for pile, seats in enumerate(sees) if seats >= 0],
        start=start,
        start_of=[homes.get(card, len(piles)) for card in range(len(design_of))],
        spares=spares,
        displays=_displays(program),
        pacing=_pacing(program),
        hears_moves=program.hears_changes,
        last_one_wins=not program.brings_back,
        as_one=program.as_one or players == 1,
    )
    m.slots = len(counters) * (players + 1)
    _pools(program, m)
    return m


def _cards(
    program: Program, players: int, first_pile: dict[Zone, int], piles: int
) -> tuple[list[Design], list[list[int]]]:
    """A zone of each player's starts with an equal share of each card, as if the table were full."""
    design_of, start = [program.cards.designs[0]], [list[int]() for _ in range(piles)]
    home = {design: zone for zone in program.zones.values() for design in zone.starts_with}
    decks = {design.card.deck for design in home if design.card}
    for design in program.cards.designs:
        if design.card and not design.path and design.card.deck in decks:
            zone = home.get(design, program.box)
            share = design.copies // max(players, program.game.players[-1]) if zone.per_player else 0
            for copy in range(design.copies):
                dealt = copy < share * players
                start[
                    first_pile[zone] + copy // share if dealt else first_pile[program.box if zone.per_player else zone]
                ].append(len(design_of))
                design_of.append(design)
    return design_of, start


def _pacing(program: Program) -> frozenset[Counter]:
    """Those that the rules set, and then run down to 0 in a loop."""
    tests = (step.until for step in program.steps if isinstance(step, Repeat) and step.until and not step.ability)
    zeros = (term for test in tests for term in test.parts() if isinstance(term, Compare) and term.right.known({}) == 0)
    read = {term.left.counter for term in zeros if isinstance(term.left, Held)}
    return frozenset(read & {step.held.counter for step in program.steps if isinstance(step, Set)})


def kept_totals(m: Machine) -> list[list[tuple[int, Sequence[Number]]]]:
    return [
        [(first + owner, added) for first, added in m.totals.get(zone, {}).values()]
        for zone, owner in zip(m.zone_of, m.owner_of, strict=True)
    ]


def special_moves(program: Program, m: Machine) -> list[bytes]:
    marks = any(counter.per == "card" for counter in m.counters)
    heard = [
        {event[1] for event in program.events if isinstance(event, tuple) and event[0] == kind}
        for kind in ("leaves", "enters")
    ]
    heard = [zones | m.totals.keys() for zones in heard]
    piles = list(zip(m.zone_of, m.sees, strict=True))
    return [
        bytes(
            min(sees, its) < 0
            or bool(sees & ~its)
            or (marks and zone is not other)
            or zone in heard[0]
            or other in heard[1]
            for other, its in piles
        )
        for zone, sees in piles
    ]


def _displays(program: Program) -> frozenset[Zone]:
    """Shared zones whose cards lie face up, come from no player, and are taken away again."""
    flows = [(pile.zone, zone) for step in program.steps for cards, zone in step.flows() for pile in zones_of(cards)]
    return frozenset(
        zone
        for zone in program.zones.values()
        if not zone.per_player and zone.seen_by == "all" and zone is not program.box
        and any(to is zone and source.seen_by == "nobody" for source, to in flows)
        and not any(to is zone and source.per_player for source, to in flows)
        and any(source is zone for source, _ in flows)
    )  # fmt: skip


def _pools(program: Program, m: Machine) -> None:
    """Hidden zones between which cards move unseen are one pool; each player has their own if none leaves so."""
    group = {zone: {zone} for zone in program.zones.values()}
    mixed = {zone for zone in group if not zone.per_player}
    for step in program.steps:
        mixed |= {step.zone} if isinstance(step, Pass) else set()
        for cards, to in step.flows():
            for pile in zones_of(cards):
                if "all" not in (pile.zone.seen_by, to.seen_by):
                    joined = group[pile.zone] | group[to]
                    group |= dict.fromkeys(joined, joined)
                    own = isinstance(step, Move) and isinstance(pile, Pile) and step.to and pile.owner is step.to.owner
                    mixed |= set() if own and not isinstance(step, Swap) else {to}
    order = list(group)
    m.pool_of = [
        (min(map(order.index, group[zone])), -1 if group[zone] & mixed else seat)
        for zone, seat in zip(m.zone_of, m.owner_of, strict=True)
    ]
    backs = shuffled_together(program)
    m.back_of = [backs.get(design.card.deck, design.card.deck) if design.card else "" for design in m.design_of]
    m.backs_in = {
        zone: sorted({m.back_of[card] for card, design in enumerate(m.design_of) if design in program.reach[zone]})
        or [""]
        for zone in order
    }
