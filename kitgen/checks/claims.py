"""The designer's `checks:`, held against the cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mode
from typing import Any, NamedTuple

from kitgen.checks.odds import condition, draw_chances, percent
from kitgen.expr.amounts import amount, range_of, whole
from kitgen.expr.picking import Names, cards_of, having, require_field, values_at
from kitgen.expr.ranges import Range, Span
from kitgen.expr.values import Unclear, figure, folded, number_in
from kitgen.model import Card, Finding, Game, GameError, Message, Place, Words, error, warning
from kitgen.model.spelling import hint
from kitgen.schema.claims import SAME


class Group(NamedTuple):
    said: Words
    cards: Sequence[Card]  # those with a count of 0 too

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(frozen=True)
class Claim:
    game: Game
    index: int
    stated: Mapping[str, Any]

    def place(self, *path: str) -> Place:
        return self.game.place("checks", self.index, *path)

    @contextmanager
    def reading(self, *path: str) -> Iterator[None]:
        """What is unclear in the block is a fault of the check, on this line."""
        try:
            yield
        except Unclear as unclear:
            raise GameError(error("bad-check", self.place(*path), forceable=True, reason=unclear.message)) from None

    def range(self, span: Span, *path: str) -> Range:
        with self.reading(*path):
            return range_of(span, self.game.rules)

    def graded(self, found: Finding) -> Finding:
        why = Message.of("claims.why", why=self.stated["why"]) if "why" in self.stated else ""
        level = self.stated.get("level", found.level)
        forceable = found.forceable or found.level == "warning"
        return replace(found, level=level, forceable=forceable, values={**found.values, "why": why})


def broken_claims(game: Game) -> Iterator[Finding]:
    listed = game.source.find("decks").value
    unread = set(listed) - set(game.decks) if isinstance(listed, dict) else set()  # reported by the loader
    told: set[tuple[str, Place, str]] = set()
    for index, stated in enumerate(game.about.get("checks", ())):
        named = (deck for decks in stated.get("names", {}).values() for deck in decks)
        if stated and unread.isdisjoint((*stated["deck"], *named)):
            for found in _findings(Claim(game, index, stated)):
                if (key := (found.code, found.place, repr(found.values))) not in told:
                    told.add(key)
                    yield found


def _findings(claim: Claim) -> Iterator[Finding]:
    try:
        chosen = _chosen(claim)
        groups = _groups(claim, chosen)
        for statement, check in _STATEMENTS.items():
            if statement in claim.stated:
                yield from map(claim.graded, check(claim, chosen, groups))
    except GameError as fault:
        yield from fault.findings


def _chosen(claim: Claim) -> Group:
    with claim.reading("deck"):
        every = cards = cards_of(claim.game, claim.stated["deck"])
    said: Words = " + ".join(claim.stated["deck"])
    where = claim.stated.get("where", {})
    for field, wanted in where.items():
        with claim.reading("where", field):
            keys = having(every, field, wanted)
        cards = [card for card in cards if card.key in keys]
        said = Message.of("claims.narrowed", cards=said, field=field, value=list(wanted))
    if "count" not in claim.stated and not any(card.count for card in cards):
        with claim.reading("where" if where else "deck"):
            raise Unclear("claims.no-match", cards=said)
    return Group(said, cards)


def _groups(claim: Claim, chosen: Group) -> list[Group]:
    if (field := claim.stated.get("by")) is None:
        return [chosen]
    with claim.reading("by"):
        require_field(chosen.cards, field)
    groups: dict[str, tuple[Words, dict[str, Card]]] = {}
    known: dict[str, str] = {}  # a group's name in any language
    for card in chosen.cards:
        for value in values_at(card, field):
            spellings = [folded(words) for words in value.spellings]
            key = next((known[words] for words in spellings if words in known), spellings[0])
            known |= dict.fromkeys(spellings, key)
            said = Message.of("claims.narrowed", cards=chosen.said, field=field, value=value.value)
            groups.setdefault(key, (said, {}))[1][card.key] = card
    return [Group(said, list(cards.values())) for said, cards in groups.values()]


def _wanted(claim: Claim, span: Span, totals: Sequence[Fraction], *path: str) -> Range:
    """`same` is the commonest total, so that the odd group is the one reported."""
    if span != (SAME, SAME):
        return claim.range(span, *path)
    if len(totals) < 2:
        with claim.reading(*path):
            raise Unclear("claims.same-alone")
    return Range(mode(totals), mode(totals))


def _blamed(claim: Claim, group: Group, *path: str) -> Place:
    """A group is often wrong for a slip in one card's field, so it is reported where it starts."""
    return group.cards[0].place(claim.stated["by"].partition(".")[0]) if "by" in claim.stated else claim.place(*path)


def _count(claim: Claim, _: Group, groups: Sequence[Group]) -> Iterator[Finding]:
    wanted = _wanted(claim, claim.stated["count"], [Fraction(group.total) for group in groups], "count")
    for group in groups:
        if not wanted.holds(group.total):
            values = {"cards": group.said, "count": group.total, "wanted": wanted.said()}
            yield warning("check-count", _blamed(claim, group, "count"), check=str(claim.place("count")), **values)


def _numbers(claim: Claim, chosen: Group, statement: str, field: str) -> tuple[dict[str, Fraction], list[Finding]]:
    """Each printed card's number, a list or a mapping added up; and the values that are no numbers."""
    with claim.reading(statement, field):
        require_field([card for card in chosen.cards if card.count] or chosen.cards, field)
    numbers, faults = {}, []
    for card in chosen.cards:
        parts = [(number_in(part.value), part) for part in values_at(card, field, keys=False)] if card.count else []
        wrong = [part for number, part in parts if number is None]
        faults += [warning("check-no-number", at, card=card.name, field=field, typed=typed) for typed, at in wrong]
        if parts and not wrong:
            numbers[card.key] = sum((number for number, _ in parts if number), Fraction())
    return numbers, faults


def _sum(claim: Claim, chosen: Group, groups: Sequence[Group]) -> Iterator[Finding]:
    for field, span in claim.stated["sum"].items():
        numbers, faults = _numbers(claim, chosen, "sum", field)
        totals = [Fraction(sum(numbers.get(card.key, 0) * card.count for card in cards)) for _, cards in groups]
        wanted = _wanted(claim, span, totals, "sum", field)
        yield from faults
        for group, total in zip(groups, totals, strict=True):
            if not faults and not wanted.holds(total):
                values = {"cards": group.said, "field": field, "sum": figure(total), "wanted": wanted.said()}
                check = str(claim.place("sum", field))
                yield warning("check-sum", _blamed(claim, group, "sum", field), check=check, **values)


def _each(claim: Claim, chosen: Group, _: Sequence[Group]) -> Iterator[Finding]:
    for field, span in claim.stated["each"].items():
        wanted = claim.range(span, "each", field)
        numbers, faults = _numbers(claim, chosen, "each", field)
        yield from faults
        for card in chosen.cards:
            place = card.place(*([field] if field in card.fields else field.split(".")))
            values = {"card": card.name, "field": field, "check": str(claim.place("each", field))}
            if card.count and not values_at(card, field, keys=False):
                yield warning("check-no-value", place, **values)
            elif card.key in numbers and not wanted.holds(numbers[card.key]):
                yield warning("check-range", place, number=figure(numbers[card.key]), wanted=wanted.said(), **values)


def _names(claim: Claim, chosen: Group, _: Sequence[Group]) -> Iterator[Finding]:
    for field, decks in claim.stated["names"].items():
        with claim.reading("names", field):
            require_field(chosen.cards, field)
            names = Names(cards_of(claim.game, decks))
        for card in chosen.cards:
            about = {"card": card.name, "field": field, "deck": " + ".join(decks)}
            for value in values_at(card, field) if card.count else ():
                # A spreadsheet's cell lists several with commas.
                parts = ([words] if names.called(words) else words.split(",") for words in value.spellings)
                for typed in (name.strip() for part in parts for name in part):
                    if not (named := names.called(typed)):
                        yield error("check-name", value.place, typed=typed, hint=hint(typed, names.known), **about)
                    elif not any(other.count for other in named):
                        yield error("check-left-out", value.place, forceable=True, typed=typed, **about)


def _deal(claim: Claim, _: Group, groups: Sequence[Group]) -> Iterator[Finding]:
    deal, game = claim.stated["deal"], claim.game
    meant = claim.range(deal.get("players", Span("", "")), "deal", "players")
    with claim.reading("deal"):
        if not (sizes := [players for players in game.players if meant.holds(players)]):
            raise Unclear("claims.no-table")
        needs = {
            players: players * whole(amount(deal["each"], game.rules, players))
            + whole(amount(deal["plus"], game.rules, players))
            for players in sizes
        }
    for group in groups:
        if short := [players for players in sizes if needs[players] > group.total]:
            needed = max(needs[players] for players in short)
            values = {"cards": group.said, "count": group.total, "players": short, "needed": needed}
            yield error("check-deal", claim.place("deal"), forceable=True, lacking=needed - group.total, **values)


def _chance(claim: Claim, chosen: Group, groups: Sequence[Group]) -> Iterator[Finding]:
    chance = claim.stated["chance"]
    wanted = claim.range(chance["is"], "chance", "is")
    with claim.reading("chance", "is"):
        if any(end is not None and not 0 <= end <= 1 for end in wanted):
            raise Unclear("claims.no-chance")
    conditions, said = [], []
    for typed, span in chance["of"].items():
        held = claim.range(span, "chance", "of", typed)
        with claim.reading("chance", "of", typed):
            conditions.append(condition(chosen.cards, typed, held))
        said.append(Message.of("claims.holding", cards=typed, wanted=held.said()))
    for group in groups:
        with claim.reading("chance", "draw"):
            draw = whole(amount(chance["draw"], claim.game.rules))
            found = draw_chances(group.cards, conditions, draw)[draw]
        if not wanted.holds(found):
            values = {"cards": group.said, "draw": draw, "holding": said, "wanted": wanted.said("%")}
            yield warning("check-chance", claim.place("chance"), chance=percent(found), **values)


_STATEMENTS: dict[str, Callable[[Claim, Group, Sequence[Group]], Iterator[Finding]]] = {
    "count": _count,
    "sum": _sum,
    "each": _each,
    "names": _names,
    "deal": _deal,
    "chance": _chance,
}
