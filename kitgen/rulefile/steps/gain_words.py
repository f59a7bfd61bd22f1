"""Changes of a counter in words. What is owned is gained and lost; what is only counted goes up and down."""

from __future__ import annotations

from kitgen.model import Text
from kitgen.rulefile.components import Counter
from kitgen.rulefile.terms.flags import flag_holds, flag_set
from kitgen.rulefile.terms.numbers import Held, bracketed, is_difference
from kitgen.rulefile.terms.players import Seat
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice, for_each
from kitgen.words import english

_PIECES = ("동전", "금화", "은화", "토큰", "칩", "보석", "마커", "구슬")
_UNTIL = {
    "turn": ("이번 차례 동안", "for the rest of this turn"),
    "my_turn": ("{} 다음 차례까지", "until {} next turn"),
    "round": ("이번 라운드 동안", "for the rest of this round"),
}


def _is_tally(v: Voice, counter: Counter) -> bool:
    name = counter.name.get(v.lang)
    if counter.id.startswith("_") or (counter.per == "game" and not counter.spent):
        return True
    return name.endswith(("횟수", " 수")) or name.startswith("남은 ") if v.korean else english.is_phrase(name)


def so_much(v: Voice, name: str, number: str, *, pieces: bool = False) -> str:
    """`1 coin`, `동전 1개`, `3점`."""
    if not v.korean:
        return f"{number} {english.singular(name) if number == '1' else name}"
    unit = "점" if name.endswith(("점", "점수")) else "개" if pieces or name.endswith(_PIECES) else ""
    return v.marked(f"{'' if name == '점수' else f'{name} '}{number}{unit}")


def _worked_out(v: Voice, amount: Term, *, gains: bool) -> str:
    """With what happens if it comes to less than 0."""
    below = v(", 음수면 그만큼 잃음", "; if below 0, lose that much") if gains else v(", 최소 0", ", minimum 0")
    return bracketed(v, amount, below * is_difference(amount))


def _amount(v: Voice, counter: Counter, amount: Term, owner: Term | None = None, *, gains: bool = False) -> str:
    """Korean: as a verb's object."""
    name = counter.name.get(v.lang)
    if isinstance(amount, Held) and amount.counter is counter and amount.owner is owner:
        whose = ("their " if v.subject else "your ") * (counter.per == "player")
        return v(f"{v.marked(name)}을 모두", f"all {whose}{name}")
    if amount.known({}) is not None:
        return so_much(v, name, v.of(amount), pieces=counter.pieces) + v("을", "")
    if each := amount.per(v):
        said = so_much(v, name, f"{each[0]:g}", pieces=counter.pieces)
        return v(f"{each[1]}마다 {said}을", f"{said} {for_each(each[1])}")
    said = _worked_out(v, amount, gains=gains)
    return v(f"{said}만큼 {v.marked(name)}을", f"{name} equal to {said}")


def gained(v: Voice, held: Held, amount: Term, sign: int, *, cost: bool) -> list[Line]:
    counter, owner = held.counter, held.owner
    if counter.flag:
        return flag_set(v, owner, counter.name, False)
    if counter.per == "card" and owner:
        card = v.of(owner)
        said = _amount(v, counter, amount, owner, gains=sign > 0)
        if sign > 0:
            return v.clause((f"{card}에 {said}", "올리"), ("put", f"{said} on {card}"))
        return v.clause((f"{card}에서 {said}", "없애"), ("remove", f"{said} from {card}"), cost=cost)
    if _is_tally(v, counter) and not cost:
        what, said = v.of(held), _worked_out(v, amount, gains=sign > 0)
        korean = f"{what}을 {said}{'만큼' * (amount.known({}) is None)}"
        if sign > 0:
            return v.clause((korean, "늘리"), ("add", f"{said} to {what}"))
        return v.clause((korean, "줄이"), ("subtract", f"{said} from {what}"))
    v = v.done_by(owner) if owner else v
    said = _amount(v, counter, amount, owner, gains=sign > 0)
    stem, verb = ("얻", "gain") if sign > 0 else ("치르", "pay") if cost else ("잃", "lose")
    things = (said.removesuffix("을"),) if amount.known({}) is not None else ()
    said = v.listing(things) if things else said
    return [Line(clauses=[v.clause((said, stem), (verb, said), cost=cost)[0].clauses[0]._replace(things=things)])]


def _with_pot(v: Voice, giver: Held, taker: Held, amount: Term, *, cost: bool) -> list[Line]:
    own, pot = (giver, taker) if giver.owner else (taker, giver)
    name = v.whose(None, pot.label(v))
    if amount is pot:
        coins = own.label(v)
        return v.clause((f"{name}의 {coins}을 모두", "가져오"), ("take", f"all {coins} from {name}"))
    said = _amount(v, own.counter, amount, own.owner)
    if pot is giver:
        return v.clause((f"{name}에서 {said}", "가져오"), ("take", f"{said} from {name}"))
    return v.clause(
        (f"{name}에 {said}", "치르" if cost else "놓"), ("pay" if cost else "put", f"{said} into {name}"), cost=cost
    )


def handed(v: Voice, giver: Held, taker: Held, amount: Term, doer: Term | None, *, cost: bool) -> list[Line]:
    if giver.owner is None or taker.owner is None:
        return _with_pot(v, giver, taker, amount, cost=cost)
    if taker.owner is doer:
        source, said = v.of(giver.owner), _amount(v.acting(None, "they"), giver.counter, amount, giver.owner)
        return v.clause((f"{source}에게서 {said}", "빼앗"), ("take", f"{said} from {source}"))
    v = v.done_by(giver.owner)
    to, said = v.of(taker.owner), _amount(v, giver.counter, amount, giver.owner)
    stem, verb = ("치르", "pay") if cost else ("주", "give")
    return v.clause((f"{to}에게 {said}", stem), (verb, f"{said} to {to}"), cost=cost)


def set_to(v: Voice, held: Held, value: Term) -> list[Line]:
    counter, known = held.counter, value.known({})
    if counter.flag:
        whose = v("내", "your") if held.owner is v.you else v("자기", "their")
        until = v(*_UNTIL.get(counter.resets, ("", ""))).format(whose)
        return flag_set(v, held.owner, counter.name, bool(known), until)
    if held.type != "number" and (known == 0 or (isinstance(value, Seat) and value.which == "nobody")):
        what = v.of(held)
        return v.clause((f"{what}을", "없애"), ("clear", what))
    if held.type == "player":
        v = v.acting(None, "내가") if value is v.you and v.korean else v.done_by(value)
        what = v.of(held)
        return v.clause((f"{what}이", "되"), ("become", what))
    if held.type == "word":
        said, what = v.of(value), v.of(held)
        return v.happening(said, (f"{what}이", "되"), ("become", what))
    what, said = v.of(held), v.of(value)
    stem, verb = ("되돌리", "reset") if known == 0 else ("맞추", "set")
    return v.clause((f"{what}을 {said}로", stem), (verb, f"{what} to {said}"))


def lasting(v: Voice, owner: Term | None, called: Text, amount: Term, sign: int, *, flag: bool) -> list[Line]:
    """The owner may be several players."""
    name, known = v.name(called), amount.known({})
    if flag and known is not None:
        return flag_holds(v, owner, called, bool(known))
    each = owner.some(v, "each") if owner and owner.type == "players" else ""
    what, said = v(f"{each}의 {name}", f"{each}'s {name}") if each else v.whose(owner, name), bracketed(v, amount)
    if v.korean:
        by = f"{said}{'만큼' * (known is None)}"
        return [Line(f"{what}이 {(f'{said}이 됩니다', f'{by} 늘어납니다', f'{by} 줄어듭니다')[sign]}.")]
    if owner and english.is_plural(name) and known is not None:
        return v.done_by(owner).clause(("", ""), ("have", so_much(v, f"{('', 'extra ', 'fewer ')[sign]}{name}", said)))
    way = ("", "higher", "lower")[sign]
    how = said if not sign else f"{way} by {said}" if known is None else f"{said} {way}"
    return [Line(f"{what} {'are' if english.is_plural(name) else 'is'} {how}.")]
