"""What is wrong with rules that are well formed: what can never happen, and what is printed and not played."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from kitgen.expr.values import spellings
from kitgen.model import Finding, Message, Place, Words, error, has_errors, warning
from kitgen.model.spelling import hint
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.analysis import zones_of
from kitgen.rulefile.components import CardField, Counter, Design, Zone
from kitgen.rulefile.keys import items, mapping
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.peeking import peeking
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.ending import Ending, Win
from kitgen.rulefile.steps.gain import Gain, Set
from kitgen.rulefile.steps.move import Deal, Fill, Move
from kitgen.rulefile.steps.piles import Pass
from kitgen.rulefile.steps.play import Play
from kitgen.rulefile.steps.selection import Selection
from kitgen.rulefile.steps.step import Step, Steps, all_in
from kitgen.rulefile.steps.turns import Turns
from kitgen.rulefile.terms.cards import Pile, Rest
from kitgen.rulefile.terms.numbers import Held, Named
from kitgen.rulefile.terms.term import Term, Var
from kitgen.rulefile.typed_numbers import contradictions

_RULE_TEXTS = ("effect", "ability", "action", "power", "rule", "rules", "효과", "규칙")
_SENTENCE = re.compile(r"\S+ \S+ \S+ \S|\S+ \S.*[.다]$")


def review(program: Program) -> Iterator[Finding]:
    for check in (
        _shape,
        _dealing,
        _shares,
        _unplayed_decks,
        _cards,
        _fields,
        _dead_steps,
        _kept,
        _unheard,
        _unused,
        _counters,
        peeking,
    ):
        found: list[Finding] = []
        for one in check(program):  # a line of an effect is met wherever that is used
            found += [one] * (one not in found)
        yield from found


def _wrong(place: Place, key: str, /, **values: object) -> Finding:
    return error("bad-rule", place, reason=Message(f"rulecheck.{key}", values))


def _never(place: Place, key: str, /, **values: object) -> Finding:
    return warning("never-happens", place, reason=Message(f"rulecheck.{key}", values))


def _shape(program: Program) -> Iterator[Finding]:
    sections, steps = program.sections, program.steps
    here = program.box.place._replace(line=1)
    if not {"turn", "round"} & sections.keys():
        yield _wrong(here, "no-play")
    elif {"turn", "round"} <= sections.keys() and not any(isinstance(step, Turns) for step in steps):
        yield _wrong(sections["round"].place, "no-turns")
    counted = program.end or any(isinstance(step, Ending) and step.what == "game" for step in steps)
    if not (counted or program.knocks_out or any(isinstance(step, Win) for step in steps)):
        yield _wrong(here, "no-end")
    elif counted and not program.scores and not program.knocks_out:
        yield _wrong(sections["end"].place if program.end else here, "no-score")
    elif program.scores and program.knocks_out and not (counted or "score" in program.read or program.brings_back):
        yield _never(sections["score"].place, "score-unused")
    if "ties" in sections and "score" not in sections:
        yield _wrong(sections["ties"].place, "no-score")


def _dealing(program: Program) -> Iterator[Finding]:
    """The plain steps at the start of the set-up, at each table."""
    setup = program.passages.get("setup")
    for players in program.game.players if setup else ():
        taken: dict[Zone, float] = {}
        for step in setup.steps if setup else ():
            source = step.cards.sources[0] if isinstance(step, Deal | Move) else None
            if not isinstance(step, Deal | Move) or not isinstance(source, Pile) or source.zone.per_player:
                continue
            zone, amount = source.zone, step.limit if isinstance(step, Fill) else step.cards.count
            rule = (
                next((part for part in amount.parts() if isinstance(part, Named) and part.rule), None)
                if amount
                else None
            )
            count = amount and (amount.value if isinstance(amount, Named) else amount).known({"players": players})
            fed = any(to is zone for other in all_in(setup.steps if setup else ()) for _, to in other.flows())
            taken[zone] = taken.get(zone, 0) + (count or 0) * (players if isinstance(step, Deal) else 1)
            if taken[zone] > (held := sum(design.copies for design in zone.starts_with)) and not fed:
                place = (
                    program.game.place("rules", rule.id)
                    if rule and program.game.source.find("rules").has(rule.id)
                    else step.place
                )
                decks = [
                    program.game.decks[deck].name
                    for deck in dict.fromkeys(one.card.deck for one in zone.starts_with if one.card)
                ]
                yield error(
                    "cannot-deal",
                    place,
                    forceable=True,
                    players=players,
                    needed=taken[zone],
                    held=held,
                    deck=decks or zone.name,
                ).halting()
                return


def _shares(program: Program) -> Iterator[Finding]:
    most = program.game.players[-1]
    for zone in (zone for zone in program.zones.values() if zone.per_player):
        for design in sorted(zone.starts_with, key=lambda one: one.number):
            if design.copies % most:
                yield _wrong(
                    design.source.find("count").place,
                    "uneven-share",
                    card=design.name,
                    count=design.copies,
                    players=most,
                )


def _unplayed_decks(program: Program) -> Iterator[Finding]:
    played = {one.card.deck for zone in program.zones.values() for one in zone.starts_with if one.card}
    for deck in program.game.decks.values():
        if deck.id in played and deck.optional:
            yield warning("played-not-printed", deck.place("optional"), deck=deck.name)
        elif deck.id not in played and deck.total and deck.id not in program.for_show and deck.id != "reference":
            yield warning("unplayed-deck", deck.place(), deck=deck.name, id=deck.id)
        backs = [card for card in deck.printed if card.fields.get("back")]
        if backs and not deck.two_sided:
            yield warning("field-not-shown", backs[0].place("back"), field="back", layout=deck.id)
    for node in items(program.sections.get("for_show")):
        if (named := str(node.value).partition(".")[0]) not in program.game.decks and "family" not in program.sections:
            yield _wrong(node.place, "no-such-deck", typed=named, hint=hint(named, program.game.decks))


def _cards(program: Program) -> Iterator[Finding]:
    shown, somewhere = program.for_show, set().union(*program.reach.values())
    played = {one.card.deck for zone in program.zones.values() for one in zone.starts_with if one.card}
    for design in program.cards.designs:
        if design.card is None or not design.copies or design.card.deck not in played:
            continue
        abilities, deck = program.printed_on.get(design, []), design.card.deck
        wordy = (
            design.fields.get("text")
            and not abilities
            and design not in program.mentioned
            and f"{deck}.text" not in shown
        )
        if (wordy and not design.source.has("abilities")) or any(one.in_words for one in abilities):
            yield warning("not-simulated", design.source.place, card=design.name)
        elif design not in somewhere:
            yield _never(design.source.place, "never-in-play" if not design.path else "never-turned", card=design.name)
        else:
            yield from (
                _never(one.place, *why[:1], card=design.name, **why[1])
                for one in abilities
                if (why := _idle(program, one))
            )
        yield from contradictions(program, design)


def _fields(program: Program) -> Iterator[Finding]:
    shown = program.for_show
    played = {one.card.deck for zone in program.zones.values() for one in zone.starts_with if one.card}
    for name, field in program.cards.fields.items():
        holders = [
            one
            for one in field.values
            if one.card and one.copies and one.card.deck in played and one.source.has(name.partition(".")[0])
        ]
        read = field in program.read or program.cards.fields.get(name.partition(".")[0]) in program.read
        holders = [one for one in holders if one.card and f"{one.card.deck}.{name}" not in shown and field.values[one]]
        read |= any(one.id.startswith(f"{name}.") for one in program.read if isinstance(one, CardField))
        holders = [one for one in holders if _reads_as_a_rule(program, field, one)]
        part = "." in name and not any(
            one.id.startswith(name.partition(".")[0] + ".") for one in program.read if isinstance(one, CardField)
        )
        if holders and not read and not part and not name.startswith("_") and not _is_label(field.values, holders):
            yield warning(
                "unplayed-field",
                holders[0].source.find(*name.split(".")).place,
                field=name,
                deck=holders[0].key.partition("/")[0],
            )


def _reads_as_a_rule(program: Program, field: CardField, design: Design) -> bool:
    """A number, a list of needs or a sentence does. A word or two, such as a type, may only describe the card."""
    if field.type != "word":
        return field.type != "truth"
    if field.id == "name" or design in program.printed_on or design in program.mentioned:
        return False
    typed = spellings(program.cards.typed[field.id][design])
    return field.id.lower() in _RULE_TEXTS or any(_SENTENCE.search(one) for one in typed)


def _is_label(values: dict[Design, object], holders: list[Design]) -> bool:
    """The number that a card is named for."""
    return all(str(values[design]) in spellings(design.name) for design in holders)


def _idle(program: Program, ability: Ability) -> tuple[str, dict[str, Words]] | None:
    """Why the ability can never be used, if so."""
    design, facts = ability.design, dict[object, object](program.ceilings.items())
    assert design is not None
    if ability.test and ability.test.known(facts) is False:
        return "never-holds", {}
    if ability.score and "scores" not in program.read:
        return "never-scored", {}
    zone = ability.event[1] if ability.of_itself and isinstance(ability.event, tuple) else ability.zone
    if zone and ability.steps and design not in program.reach[zone]:
        return "never-there", {"zone": zone.name}
    if ability.set_off_by(None):
        plays = [step.cards for step in program.steps if isinstance(step, Play)]
        there = [cards for cards in plays if design in cards.designs(program.reach)]
        if not any(
            cards.test is None or cards.test.known({**facts, cards.var: design}) is not False for cards in there
        ):
            return ("never-holds" if there else "never-played"), {}
    if ability.event in ("targeted", "played") and ability.steps:
        causes: list[Design | None] = [
            one.design for one in program.abilities if one.design and one.design.copies and one.is_aimed
        ]
        if ability.event == "played":
            causes = [
                one for step in program.steps if isinstance(step, Play) for one in step.cards.designs(program.reach)
            ]
        causes += [None] * any(
            isinstance(step, Choose) and step.aimed and not (step.ability and step.ability.design)
            for step in program.steps
        )
        if not any(ability.test is None or ability.test.known({ability.it: cause}) is not False for cause in causes):
            return "never-answers", {}
    if ability.wild and not any(one.copies and one is not design for one in ability.stands_for):
        return "never-stands", {}
    return None


def _by_rules(test: Term) -> bool:
    """It holds or not as game.yaml or a card's own fields say, which is how a rule is switched off."""
    return any(isinstance(part, Named) or hasattr(part, "field") for part in test.parts())


def _deck_left_out(program: Program) -> bool:
    """A family's game is played without a deck by giving its cards a count of 0."""
    return "family" in program.sections and not all(deck.total for deck in program.game.decks.values())


def _dead_steps(program: Program) -> Iterator[Finding]:
    lists: list[Steps] = [
        *(one.steps for one in program.passages.values()),
        *(one.steps for one in program.abilities if one.design is None or one.design.copies),
    ]
    steps: list[Step] = [step for steps in lists for step in all_in(steps)]
    for some in (*lists, *(inner for step in steps for inner in step.inner())):
        if dead := next((after for step, after in pairwise(some) if step.ends and not after.silent), None):
            yield _never(dead.place, "after-the-end")
    changed = {counter for _, counter in _changes(steps)}
    for step in steps:
        cards = step.things if isinstance(step, Choose) else getattr(step, "cards", None)
        if isinstance(step, Block) and step.test and step.test.known({}) is False and not _by_rules(step.test):
            yield _never(step.place, "never-true")
        elif isinstance(cards, Selection) and not cards.designs(program.reach) and (piles := list(zones_of(cards))):
            if any(program.reach[pile.zone] for pile in piles) and not (
                cards.test and _by_rules(cards.test) and "family" in program.sections
            ):
                yield _never(step.place, "no-such-cards", zone=piles[0].zone.name)
            elif not any(program.reach[pile.zone] for pile in piles) and not _deck_left_out(program):
                yield _never(step.place, "always-empty", zone=piles[0].zone.name)
    read = {
        part.counter
        for part in (*(term for step in steps for term in step.terms()), *(program.end.parts() if program.end else ()))
        if isinstance(part, Held)
    }
    for counter in (
        one for one in program.counters.values() if one in read and one not in changed and one not in program.lasting
    ):
        yield _never(counter.place, "never-changes", name=counter.name)


def _kept(program: Program) -> Iterator[Finding]:
    """`draw 2 and keep 1` keeps both, unless a later step says where the rest go."""
    moves = [step for step in program.steps if isinstance(step, Move) and step.to]
    taken = {step.them: step.to for step in moves if step.to and step.to.zone.role == "hand"}
    again = [
        step
        for step in moves
        if isinstance(source := step.cards.sources[0], Var) and source in taken and vars(taken[source]) == vars(step.to)
    ]
    rests = [part.cards for part in _all_terms(program) if isinstance(part, Rest)] if again else []
    yield from (_never(step.place, "all-kept") for step in again if step.cards.sources[0] not in rests)


def _changes(steps: Steps) -> Iterator[tuple[str, Counter]]:
    """The events of counters that the steps may cause. An amount that varies may be below 0."""
    for step in steps:
        if isinstance(step, Gain):
            either_way = (known := step.amount.known({})) is None or known < 0
            kinds = ("gains", "loses") if either_way else ("gains" if step.sign > 0 else "loses",)
            yield from ((kind, step.held.counter) for kind in kinds)
            yield from [("gains", step.other.counter)] if step.other else ()
        elif isinstance(step, Set):
            yield from (("gains", step.held.counter), ("loses", step.held.counter))


def _unheard(program: Program) -> Iterator[Finding]:
    flows = [flow for step in program.steps for flow in step.flows()]
    flows += [(Pile(zone.refill, None), zone) for zone in program.zones.values() if zone.refill]
    passed = {step.zone for step in program.steps if isinstance(step, Pass)}
    loose = any(not list(zones_of(cards)) for cards, _ in flows)  # such as `this card`, which may be anywhere
    sources = {pile.zone for cards, _ in flows for pile in zones_of(cards)}
    lain = (part.lies_in for cards, _ in flows for part in cards.parts() if isinstance(part, Var))
    events: set[object] = {*_changes(program.steps), "round starts", "round ends"}
    events |= {("enters", zone) for zone in passed | {to for _, to in flows}}
    events |= {("leaves", zone) for zone in (program.zones.values() if loose else (*passed, *sources, *lain))}
    events |= {"turn starts", "turn ends"} if "turn" in program.passages else set()
    events |= {"played" for step in program.steps if isinstance(step, Play)}
    events |= {"targeted" for step in program.steps if isinstance(step, Choose) and step.aimed}
    for one in program.abilities:
        told = one.design and (not one.design.copies or _idle(program, one))
        if one.event and one.event not in events and not told:
            yield _never(one.place, "never-set-off")


def _unused(program: Program) -> Iterator[Finding]:
    game = program.game
    for name in game.rules:
        if name not in program.read and game.source.find("rules").has(name):
            known = [str(key) for key in program.sections["rules"].value] if "rules" in program.sections else []
            mend = hint(name, known) if hint(name, known).key == "hint.did-you-mean" and name not in known else ""
            yield warning("unplayed-rule", game.place("rules", name), name=name, hint=mend)
    effects = mapping(program.sections.get("effects"), [])
    for name, node in effects.items() if "family" not in program.sections else ():  # a family offers more than it uses
        if name not in program.read:
            yield _never(node.place, "never-used", name=name)
    consulted = {part.id for part in _all_terms(program) if isinstance(part, Named)} | {
        part.counter for part in _all_terms(program) if isinstance(part, Held)
    }
    for key, changes in program.lasting.changes.items():
        if key not in consulted:
            yield _never(changes[0].ability.place, "never-read", name=key if isinstance(key, str) else key.name)


def _counters(program: Program) -> Iterator[Finding]:
    for counter, place in program.bare:
        if not counter.flag and not has_errors(program.findings):
            yield _wrong(place, "bare-counter", name=counter.name)
    spent = {step.held.counter for step in program.steps if isinstance(step, Gain) and step.sign < 0}
    paid = {step.held.counter for step in program.steps if isinstance(step, Gain) and step.cost}
    for key, changes in program.lasting.changes.items():
        rises = next((change for change in changes if change.sign > 0), None)
        kept = isinstance(key, Counter) and key.least > -LARGEST and (key in paid or key in spent - program.scored)
        if rises and kept and isinstance(key, Counter):
            yield _never(rises.ability.place, "never-spent", name=key.name)


def _all_terms(program: Program) -> Iterator[Term]:
    yield from (term for step in program.steps for term in step.terms())
    tests = [
        program.end,
        *(one.test for one in program.abilities),
        *(one.value for one in program.scores),
        *program.starts.values(),
    ]
    yield from (part for test in tests if test for part in test.parts())
