"""Lasting effects: while a card lies in a zone, a number is read as higher, lower or something else."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kitgen.rulefile.components import Counter, Design, Zone
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.writer import TRUE, Writer, all_of, chosen, listing, summed

if TYPE_CHECKING:
    from kitgen.rulefile.ability import Ability

_SHORT = 40  # letters of code that may be written twice, to save a call where the zone is empty


class Change(NamedTuple):
    ability: Ability
    sign: int  # 0: it is set
    amount: Term
    whose: str  # me, opponent or anyone; a card in the middle is everyone's


class Lasting:
    def __init__(self) -> None:
        self.changes: dict[str | Counter, list[Change]] = {}
        self._plain = False  # an effect reads the numbers as they are, or two could depend on each other

    def __contains__(self, key: object) -> bool:
        return key in self.changes

    def of(self, g: Writer, key: str | Counter, seat: Term | None, base: str) -> str:
        if self._plain or key not in self.changes:
            return base
        code, whose = base, g.code(seat) if seat else "s.player"
        by_zone: dict[Zone, list[Change]] = {}
        for change in self.changes[key]:
            assert change.ability.zone is not None
            by_zone.setdefault(change.ability.zone, []).append(change)
        rises = True
        for zone, changes in by_zone.items():
            own = all(change.whose == "me" for change in changes)
            if (fixed := _fixed(g, changes)) is not None and (own or not zone.per_player):
                code = summed(code, _total(g, key, zone, [fixed.get(one, 0) for one in g.m.design_of], whose))
                rises &= min(fixed.values()) >= 0
            else:
                table = g.functions(("lasting", key, zone), lambda: self._functions(g, changes))  # noqa: B023
                piles = [g.pile(zone, str(owner)) for owner in range(g.m.players if zone.per_player else 1)]
                piles = [g.pile(zone, whose)] if own else piles
                changed = f"changed(s, {listing(piles)}, {table}, {whose}, {code})"
                plain = len(piles) == 1 and len(code) < _SHORT
                code, rises = chosen(f"z[{piles[0]}]" if plain else TRUE, changed, code), False
        if isinstance(key, Counter) and key.type == "number" and key.most < LARGEST:
            code = f"min({key.most}, {code})"
        return f"max({key.least}, {code})" if isinstance(key, Counter) and key.type == "number" and not rises else code

    def _functions(self, g: Writer, changes: list[Change]) -> list[str]:
        self._plain, written = True, dict[Design | None, str]()
        for ability, sign, amount, whose in changes:
            assert ability.zone is not None
            me = "s.m.owner_of[s.at[this]]" if ability.zone.per_player else "seat"
            with ability.bound(g, me):
                touched = {"me": f"seat == {me}", "opponent": f"seat != {me}", "anyone": TRUE}[whose]
                before = f"{written[ability.design]}(s, seat, this, n)" if ability.design in written else "n"
                after = f"{before} + {sign} * {g.code(amount)}" if sign else g.code(amount)
                holds = all_of(touched, g.code(ability.test) if ability.test else TRUE)
                written[ability.design] = g.expression("s, seat, this, n", chosen(holds, after, before))
        self._plain = False
        return [written.get(design, "None") for design in g.m.design_of]


def _total(g: Writer, key: object, zone: Zone, added: list[float], seat: str) -> str:
    """Of a zone that lies face up it is kept beside the counters, since it is read far more often than it changes."""
    m, pile = g.m, g.pile(zone, seat)
    if zone.seen_by != "all":
        return f"sum(map({g.constant(added, ('lasting', key, zone))}.__getitem__, z[{pile}]))"
    if key not in m.totals.setdefault(zone, {}):
        m.totals[zone][key] = m.slots, added
        m.slots += m.players + 1
    return f"c[{m.totals[zone][key][0]} + {seat if zone.per_player else m.players}]"


def _fixed(g: Writer, changes: list[Change]) -> dict[Design | None, float] | None:
    """What each card adds, if that is all there is to it."""
    added: dict[Design | None, float] = {}
    for ability, sign, amount, _ in changes:
        known = amount.known(g.facts)
        if not sign or known is None or (ability.test and not ability.test.known(g.facts)):
            return None
        added[ability.design] = added.get(ability.design, 0) + sign * known
    return added
