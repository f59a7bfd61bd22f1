"""An ability as its card says it: where the card must lie, what sets it off, and what it then does."""

from __future__ import annotations

from kitgen.rulefile.ability import Ability
from kitgen.rulefile.components import Counter, Zone
from kitgen.rulefile.steps.either import allowed
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.step import said
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.filters import described, narrowed, stated
from kitgen.rulefile.terms.numbers import Cases, Sum, bracketed
from kitgen.rulefile.terms.term import Literal, Term
from kitgen.rulefile.terms.tests import Is
from kitgen.rulefile.voice import Line, Stranger, Voice, for_each, simple, spaced
from kitgen.words import english

# By `by`: as a subject, as an object, and as an owner.
_WHO = {
    "me": (("내가", "you"), ("나를", "you"), ("내", "your")),
    "opponent": (("상대가", "an opponent"), ("상대를", "an opponent"), ("상대의", "an opponent's")),
    "anyone": (("누군가", "any player"), ("누군가를", "any player"), ("누군가의", "any player's")),
}


def _is_cause(ability: Ability, test: Term) -> bool:
    return ability.event in ("targeted", "played") and isinstance(test, Is) and test.card is ability.it


def _tests(ability: Ability) -> tuple[Term | None, list[Term]]:
    """Which card sets it off, and whatever else must hold, unless that card settles it."""
    tests = ability.test.split(True) if ability.test else []
    cause = next((test for test in tests if _is_cause(ability, test)), None)
    designs = cause.word.designs if isinstance(cause, Is) else set()
    facts = {ability.it: next(iter(designs))} if len(designs) == 1 else {}
    return cause, [test for test in tests if test is not cause and not test.known(facts)]


def _when(v: Voice, ability: Ability, cause: Term | None) -> str:
    shared = ability.design is None or (ability.zone is not None and not ability.zone.per_player)
    by = "me" if shared else ability.by
    who, whom, whose = (v(*words) for words in _WHO[by])
    s = "s" * (by != "me")
    if ability.event in ("targeted", "played"):
        card = narrowed(v, ability.it, cause)
        name = v(card.said(v), f"{'the' if card.unique else english.article(card.noun)} {card.said(v)}")
        if ability.event == "targeted":
            return v(f"{name}이 {whom} 노릴 때", f"when {name} targets {whom}")
        return v(f"{who} {name}을 낼 때", f"when {who} play{s} {name}")
    if not isinstance(ability.event, tuple):
        part, _, moment = str(ability.event).partition(" ")
        turn = v("각 플레이어의 차례", "every turn") if by == "anyone" else v(f"{whose} 차례", f"{whose} turn")
        what = turn if part == "turn" else v("라운드", "each round")
        return v(f"{what}가 {'시작될' if moment == 'starts' else '끝날'} 때", f"at the {moment[:-1]} of {what}")
    kind, thing = ability.event
    name = v.name(thing.name)
    # What is nobody's happens to whoever's turn it is.
    turn = "" if shared or ability.of_itself or by == "anyone" else v(f"{whose} 차례에", f"on {whose} turn")
    if isinstance(thing, Zone):
        which = v("이 카드", "this card") if ability.of_itself else v("카드", "a card")
        zone, turn = (f"{whose} {name}", "") if thing.per_player else (v(name, f"the {name}"), turn)
        korean = f"{turn} {which}가 {zone}{'에 들어올' if kind == 'enters' else '에서 나갈'} 때"
        return spaced(v(korean, f"when {which} {kind} {zone} {turn}"))
    assert isinstance(thing, Counter)
    grows, way = ("늘어날", "up") if kind == "gains" else ("줄어들", "down")
    if thing.per == "card":
        which = v("카드", "a card") if shared else v(f"{whose} 카드", f"one of {whose} cards")
        return v(f"{which}의 {name}이 {grows} 때마다", f"whenever {which} {kind} {name}")
    if thing.per == "game":
        changes = f"whenever the {'number of ' * english.is_plural(name)}{name} goes {way} {turn}"
        return spaced(v(f"{turn} {name}이 {grows} 때마다", changes))
    return v(f"{who} {name}을 {'얻을' if kind == 'gains' else '잃을'} 때마다", f"whenever {who} {kind[:-1]}{s} {name}")


def _worth(v: Voice, score: Term) -> str:
    score = score.spelt
    if isinstance(score, Cases):
        cases = [(test.state(v, "if"), _worth(v, amount)) for test, amount in score.cases]
        rest = [v("그 밖에는 ", "otherwise ") + _worth(v, score.otherwise)] * (score.otherwise.known({}) != 0)
        each_case = [v(f"{when} {worth}", f"{worth} if {when}") for when, worth in cases]
        return v(", ", "; ").join([v(", 그렇지 않고 ", "; failing that, ").join(each_case), *rest])
    if isinstance(score, Sum):
        amount, test = sorted((score.one_side, score.other), key=lambda side: side.type == "truth")
        if score.sign == "*" and test.type == "truth":
            return _worth(v, Cases([(test, amount)], Literal(0)))
        if score.sign in "+-" and (base := score.one_side.known({})) is not None and score.other.per(v):
            more = _worth(v, Sum("*", Literal(1 if score.sign == "+" else -1), score.other))
            return f"{_worth(v, score.one_side)}{v('에 ', ', and ')}{more}{v('을 더한 점수', '')}" if base else more
    if each := score.per(v):
        points = f"{each[0]:g}".replace("-", "−")
        return v(f"{each[1]}마다 {points}점", f"{points} point{'s' * (abs(each[0]) != 1)} {for_each(each[1])}")
    points = bracketed(v, score)
    if score.known({}) is None:
        return v(f"{points}만큼의 점수", f"points equal to {points}")
    return v(f"{points}점", f"{points} point{'s' * (points.lstrip('−') != '1')}")


def _stands_for(v: Voice, ability: Ability, tests: list[Term]) -> Line:
    assert ability.wild is not None
    cards, when = described(v, *ability.wild), stated(v, tests, True, "if") if tests else ""
    korean = "어떤 카드든" if ability.wild[1] is None else f"{cards}라면 무엇이든"
    return Line(v(spaced(when, korean, "대신합니다."), f"stands for any {cards}{when and f', if {when}'}."))


def told(ability: Ability, v: Voice) -> str:
    v, (cause, tests) = v.to(ability.me), _tests(ability)
    lead = [_when(v, ability, cause)] if ability.event else []
    if ability.zone and not ability.of_itself:
        pile = Pile(ability.zone, ability.me if ability.zone.per_player else None)
        moved = any(
            isinstance(step, Move) and step.cards.named and ability.this in step.terms() for step in ability.steps[:1]
        )
        if ability.optional and moved:
            v.strangers[ability.this] = Stranger(v(f"{v.of(pile)}의 이 카드", f"this card from {v.of(pile)}"))
        else:
            lead.insert(0, v(f"이 카드가 {pile.inside(v)} 있는 동안", f"while this is {pile.inside(v)}"))
    if tests and (ability.event or ability.lasts):
        lead.append(v("", "if ") + stated(v, tests, True, "if"))
    lines = v.joined(said(v, ability.steps))
    if ability.optional and ability.event and lines:
        if clauses := simple(lines, 2):
            lines = [Line(clauses=allowed(v, clauses))]
        else:
            lead.append(v("원하면", "if you wish"))
    if lines and lead:
        lines[0] = v.led(", ".join(lead) + v("", ","), lines[0])
    elif lines and tests:
        when = stated(v, tests, True, "that")
        lines.insert(0, Line(v(f"{when} 경우에만 쓸 수 있습니다.", f"play this only if {when}.")))
    if ability.wild:
        lines.append(_stands_for(v, ability, tests))
    if ability.score:
        worth = _worth(v, ability.score)
        lines.append(Line(v(f"{worth}입니다.", f"worth {worth}.")))
    return v.paragraph(lines) or ("" if ability.lasts else v("아무 효과도 없습니다.", "It does nothing."))
