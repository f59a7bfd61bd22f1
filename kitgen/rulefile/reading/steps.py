"""Nodes as steps. A step is a line, a line with steps under it, or a mapping with the parts of a line as its keys."""

from __future__ import annotations

import re
from collections.abc import Callable

from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear
from kitgen.model import Node, Text
from kitgen.model.spelling import hint
from kitgen.rulefile.keys import spelt
from kitgen.rulefile.limits import MOST_DEPTH, MOST_STEPS
from kitgen.rulefile.program import Passage
from kitgen.rulefile.reading.cells import step_nodes
from kitgen.rulefile.reading.chains import typed_value
from kitgen.rulefile.reading.lines import Line, head_of, is_verb, line_of
from kitgen.rulefile.reading.phrases import term_in, term_of
from kitgen.rulefile.reading.scope import Misread, Scope, at
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.each import Acting, for_each
from kitgen.rulefile.steps.step import Parts, Step
from kitgen.rulefile.terms.term import Term, Var
from kitgen.schema.kinds import Prose, Reading

_BESIDE = ("name", "text", "if", "else", "do", "effect")
_PARTS = ("from", "to", "where", "as", "by")
_MAY = re.compile(r"(?:(?P<who>(?:(?!\bif\b).)+?) )?may (?P<step>.+)|원하면 (?P<ko>.+)", re.IGNORECASE)


def read_steps(node: Node | None, scope: Scope) -> list[Step]:
    """A step that is refused is left out, and the others are read all the same."""
    steps = into = list[Step]()
    last_if: Block | None = None
    for item in step_nodes(node):
        if len(scope.program.steps) > MOST_STEPS:
            with scope.glossary.reading(node.place if node else scope.place):
                raise Unclear("rulecheck.too-many-steps", most=MOST_STEPS)
            break
        scope.place, refused = item.place, True
        with scope.glossary.reading(item.place):
            step, verb = _step(item, scope)
            if verb in ("else", "else if"):
                if last_if is None or not isinstance(step, Block):
                    raise Misread if scope.broken else Unclear("rulecheck.else-alone")
                last_if.otherwise = [step] if step.test else step.steps
            else:
                into.append(step)
            last_if = step if isinstance(step, Block) and step.test and not step.otherwise else None
            while isinstance(step, Acting) and step.steps:
                step = step.steps[0]
            if isinstance(step, Choose):
                into = step.steps = []
            refused = False
        scope.broken |= refused
        if refused:
            scope.glossary.aliases |= set(re.findall(r"(?:\bas |->|→) *(\w+)", repr(item.value).lower()))
    return steps


def prose(node: Node | None, scope: Scope) -> Text | None:
    reading = Reading(("ko", "en", *scope.program.game.languages))
    text = Prose().read(node, "name", reading) if node else None
    scope.program.findings += reading.findings
    return text


def _step(node: Node, scope: Scope) -> tuple[Step, str]:
    if isinstance(node.value, list):
        return Block(scope, read_steps(node, scope.inner())), ""
    if isinstance(node.value, str):
        return _typed(node.value, scope, {}), ""
    beside = {key: item for typed, item in node.value.items() if (key := spelt(typed, _BESIDE))}
    parts = {key: item for typed, item in node.value.items() if (key := spelt(typed, _PARTS))}
    others = {typed: item for typed, item in node.value.items() if not spelt(typed, (*_BESIDE, *_PARTS))}
    if not others and set(beside) == {"else"}:
        return Block(scope, read_steps(beside["else"], scope.inner())), "else"
    inner = scope.inner() if "if" in beside else scope
    test = term_in(beside["if"], scope, "truth") if "if" in beside else None
    if "effect" in beside:
        step, verb = _effect(str(beside["effect"].value), others, inner), ""
    elif others:
        step, verb = _keyed(others, parts, beside.get("do"), inner)
    else:
        if "do" not in beside:
            raise Unclear("rulecheck.no-steps")
        step, verb = Block(scope, read_steps(beside["do"], inner.inner()), test), ""
        test = None
    if test:
        step = Block(scope, [step], test)
    if "else" in beside:
        if not isinstance(step, Block) or step.test is None:
            raise Unclear("rulecheck.else-alone")
        step.otherwise = read_steps(beside["else"], scope.inner())
    step.name = prose(beside.get("name"), scope) or step.name
    step.text = prose(beside.get("text"), scope) or step.text
    return step, verb


def _keyed(others: dict[str, Node], parts: dict[str, Node], do: Node | None, scope: Scope) -> tuple[Step, str]:
    (key, value), *more = others.items()
    if more:
        typed, item = more[0]
        with at(item.place):
            raise Unclear("rulecheck.second-key", typed=typed, hint=hint(typed, (*_BESIDE, *_PARTS)))
    text = value.value if isinstance(value.value, str) else None
    whole = key if text is None else f"{key} {text}" if key.isascii() else f"{text} {key}"
    head = head_of(whole, scope, under=True) if do else head_of(key, scope, under=True)
    if head is None and text is None and plain(key) not in scope.glossary.effects:
        if plain(key) != "target" and any(map(is_verb, key.split()[:1] + key.split()[-1:])):
            raise Unclear("rulecheck.steps-under", typed=key)
        who = term_of(scope.tokens(key), scope)  # `target:` and its steps
        return _acted(who, scope, lambda inner: read_steps(value, inner)), ""
    if head is None:
        if text is None:
            return _effect(key, value.value if isinstance(value.value, dict) else {}, scope), ""
        return _typed(whole, scope, parts), ""
    if not step_nodes(do or value):
        raise Unclear("rulecheck.no-steps")
    return _read(_with(head, parts, scope), scope, do or value), head.verb


def _with(line: Line, parts: dict[str, Node], scope: Scope) -> Line:
    return line._replace(marked=line.marked | {marker: scope.tokens(str(node.value)) for marker, node in parts.items()})


def _typed(typed: str, scope: Scope, parts: dict[str, Node]) -> Step:
    effects, spelling = scope.glossary.effects, plain(typed)
    if spelling in effects and effects[spelling] not in scope.glossary.open_terms[-1:]:
        return _effect(typed, {}, scope)
    guarded, _, condition = typed.partition(" if ")
    if plain(guarded) in effects:
        return Block(scope, [_effect(guarded, {}, scope.inner())], term_of(scope.tokens(condition), scope, "truth"))
    if not is_verb(spelling.split(" ")[0]) or spelling.startswith("target may "):
        for name, effect in effects.items():
            if spelling.startswith(f"{name} ") and (values := scope.glossary.declared.values[effect]):
                return _effect(name, {next(iter(values)): Node(typed.strip()[len(name) :], scope.place)}, scope)
        if may := _MAY.fullmatch(typed.strip()):
            head, body = head_of("may", scope, under=True), Node(may["step"] or may["ko"], scope.place)
            assert head is not None
            return _read(head._replace(subject=scope.tokens(may["who"] or "")), scope, body)
    return _read(_with(line_of(typed, scope), parts, scope), scope, None)


def _read(line: Line, scope: Scope, body: Node | None) -> Step:
    marked = dict(line.marked)
    if "if" in marked:
        test = term_of(marked.pop("if"), scope, "truth")
        return Block(scope, [_read(line._replace(marked=marked), scope.inner(), body)], test)
    subject = term_of(line.subject, scope) if line.subject else None

    def read(inner: Scope, subject: Term | None = None) -> Step:
        return line.word.read(Parts(line.verb, inner, list(line.main), marked, body, subject, read_steps))

    if subject is None or subject is scope.actor or line.word.takes_subject or (scope.ability and scope.ability.lasts):
        return read(scope, subject)
    return _acted(subject, scope, lambda inner: [read(inner)])


def _acted(who: Term, scope: Scope, read: Callable[[Scope], list[Step]]) -> Step:
    if isinstance(who, Var) and who.type == "player":
        inner = scope.acted_by(who)
        step = Acting(inner, read(inner))
        scope.names |= inner.names
        return step
    each, inner = for_each(scope, who)
    each.steps = read(inner)
    return each


def _effect(typed: str, given: dict[str, Node], scope: Scope) -> Step:
    """Its steps, written out here."""
    glossary = scope.glossary
    name = glossary.effects.get(plain(typed))
    if name is None:
        raise Unclear("rulecheck.unknown-name", typed=typed, hint=hint(typed, glossary.declared.effects))
    if name in glossary.open_terms or len(glossary.open_terms) > MOST_DEPTH:
        raise Unclear("rulecheck.circle", name=name)
    effect, fields = glossary.declared.effects[name], glossary.declared.values[name]
    if effect.keys() - {"name", "text", "with", "do", "target", "if"}:
        raise Unclear("rulecheck.only-on-cards", name=name)
    if unknown := [key for key in given if key not in fields]:
        raise Unclear("rulecheck.unknown-name", typed=unknown[0], hint=hint(unknown[0], fields))
    if missing := [key for key, field in fields.items() if field.required and key not in given]:
        raise Unclear("rulecheck.value-missing", name=name, value=missing[0])
    values = {
        plain(key): term_in(given[key], scope) if key in given else typed_value(field.default, scope)
        for key, field in fields.items()
    }
    scope.program.read.add(name)
    inner, place = scope.inner(values=values), scope.place
    glossary.open_terms.append(name)
    try:
        test = term_in(effect["if"], inner, "truth") if "if" in effect else None
        block = Block(scope, read_steps(aimed(effect), inner), test)
    finally:
        glossary.open_terms.pop()
    block.place, block.name, block.text = place, prose(effect.get("name"), scope), prose(effect.get("text"), scope)
    if block.name and scope.ability is None and not fields and isinstance(scope.me, Var | None):
        body = Block(scope, block.steps, test)
        body.text, block.text, block.heading = block.text, None, True
        scope.program.effects.setdefault(
            name, (block.name, Passage([body], scope.me if scope.actor is scope.me else None, place))
        )
    return block


def aimed(ability: dict[str, Node]) -> Node | None:
    """Its `do`, after its `target` as a step."""
    do = ability.get("do")
    if "target" not in ability:
        return do
    target = ability["target"]
    typed = target.value if isinstance(target.value, str) else ""
    return Node(
        [Node(f"target {typed}" if typed.isascii() else f"{typed} 노리기", target.place), *step_nodes(do)], target.place
    )
