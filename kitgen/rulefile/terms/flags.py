"""What is only on or off, in words. English needs to guess what kind of word the designer named it with."""

from __future__ import annotations

from kitgen.model import Text
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.terms.traits import Trait
from kitgen.rulefile.voice import Ending, Line, Voice, predicate, spaced
from kitgen.words import english


def _state(v: Voice, called: Text) -> str:
    name = called.get("ko").removesuffix(" 상태")
    return v.marked(f"{v.quoted(name) if ' ' in name else name} 상태")


def _is_noun(name: str) -> bool:
    return not english.is_adjective(name) and not english.is_phrase(name)


def flag_trait(v: Voice, called: Text, on: bool) -> Trait:
    name = called.get(v.lang)
    if english.is_adjective(name):
        return Trait("are", name, not on)
    return Trait("have", name if _is_noun(name) else f"the mark {v.quoted(name)}", not on)


def flag_state(v: Voice, owner: Term | None, called: Text, on: bool, ending: Ending) -> str:
    korean = f"{_state(v, called)}{predicate('이', ending) if on else '가 ' + predicate('아니', ending)}"
    if owner is None:
        return v(korean, f"{v.quoted(called.get(v.lang))} is {'on' if on else 'off'}")
    trait = flag_trait(v, called, on)
    return v.doing(
        owner,
        korean,
        trait.verb,
        spaced("" if on else "not" if trait.verb == "are" else "no", trait.words.removeprefix("the " * (not on))),
    )


def flag_set(v: Voice, owner: Term | None, called: Text, on: bool, until: str = "") -> list[Line]:
    state, name = _state(v, called), called.get(v.lang)
    korean = (f"{until} {state}가", "되") if on else (f"{state}에서", "벗어나")
    if owner is None:
        quoted = v.quoted(name)
        return v.acting(None, "").clause(korean, ("turn", f"{quoted} {f'on {until}' if on else 'off'}"))
    trait = flag_trait(v, called, on)
    said = (
        ("are", f"{'no longer ' * (not on)}{name}") if trait.verb == "are" else ("gain" if on else "lose", trait.words)
    )
    return v.done_by(owner).clause(korean, (said[0], f"{said[1]} {until * on}"))


def flag_holds(v: Voice, owner: Term | None, called: Text, on: bool) -> list[Line]:
    """For as long as a lasting effect does."""
    korean, trait = f"{_state(v, called)}{'입니다' if on else '가 아닙니다'}.", flag_trait(v, called, on)
    if owner is None:
        return [Line(v(korean, f"{flag_state(v, None, called, on, 'if')}."))]
    who = v("나는", "you") if owner is v.you else owner.subject(v)
    return [Line(f"{who} {v(korean, trait.said('several' if owner is v.you else 'one') + '.')}")]
