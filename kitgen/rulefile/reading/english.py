"""An English sentence may hold a condition and several steps: `if my hand is empty, draw 2 and discard 1`."""

from __future__ import annotations

from typing import Final

from kitgen.model import Node
from kitgen.rulefile.reading.lines import VERBS
from kitgen.rulefile.reading.masking import Masked, pattern

_VERB: Final = f"(?:{'|'.join(verb for verb in VERBS if not verb.startswith(('target', 'out')))}|ends?)>>"
_WHO: Final = (
    r"(?:(?:i|you|they|it|target|everyone|(?:each|every|all|that|the)(?: other| next)? (?:player|opponent)s?) )"
)
_STEP: Final = f"(?={_WHO}?(?:may )?{_VERB}|{_WHO}(?:is|are|am) out$)"
_PRICE: Final = rf"^({_WHO}?)(?:pay|discard)(s?) ((?:(?! to ).)+) to (?={_VERB})(.+)"


def several_steps(said: Masked, node: Node) -> list[Node] | None:
    """None where it is one step."""
    text = said.text

    def lines(*typed: str) -> list[Node]:
        return [Node(said.shown(one), node.place) for one in typed]

    def under(head: str, *typed: str) -> list[Node]:
        return [Node({said.shown(head): Node(lines(*typed), node.place)}, node.place)]

    if found := pattern(
        f"^((?:(?:else|otherwise),? )?if .+?)(?:,? then |, ){_STEP}(.+)|^(else|otherwise),? {_STEP}(.+)"
    ).match(text):
        return under(found[1] or found[3], found[2] or found[4])
    if pattern(f"^{_WHO}?may ").match(text):  # it covers all that follows, which is unfolded under it
        return None
    if (steps := _clauses(text, ",? (?:and )?then "))[1:]:
        return lines(*steps)
    text, _, test = text.partition(" if ")
    if (steps := _clauses(text, ",? or "))[1:]:
        who = found[1] if (found := pattern(f"^({_WHO}){_VERB}").match(text)) else ""
        if test:
            return under(f"if {test}", text)
        either = under("either", *(step.removeprefix(who) for step in steps))
        return [Node({who.strip(): Node(either, node.place)}, node.place)] if who else either
    steps = _clauses(text, "(?:,? and|,) ")
    if price := pattern(_PRICE).match(text):
        who, ending, what, bought = price.groups()
        what = what.replace(" and discard", " and pay")
        steps = [f"{who}pay{ending} {what}", bought]
        return (
            under(f"if {test}", text)
            if test
            else under(who.strip(), *(f"pay {what}", bought))
            if who
            else lines(*steps)
        )
    return None if not steps[1:] else under(f"if {test}", text) if test else lines(*steps)


def _clauses(text: str, joint: str) -> list[str]:
    """One that names nobody is done by whoever did the one before, if their verbs end alike."""
    clauses, who, ending = [], "", False
    for clause in pattern(joint + _STEP).split(text):
        if found := pattern(f"^(.*?)<<({_VERB})").match(clause):
            third = found[2].lower().endswith("s") and not found[2].lower().endswith("ss")
            if found[1] or not (third or third == ending):
                who, ending = found[1], third
            elif who or not third:
                clause = who + clause
            else:  # its subject stands before a verb that is one of the game's names too
                return [text]
        clauses.append(clause)
    return clauses
