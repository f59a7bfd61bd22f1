"""Nodes as steps. A step is a line, a line with steps under it, or a mapping with the parts of a line as its keys."""

from __future__ import annotations

import re
from collections.abc import Callable

from kitgen.expr.tokens import MOST_LETTERS, Token, plain
from kitgen.expr.values import Unclear
from kitgen.model import Node, Text
from kitgen.model.spelling import hint
from kitgen.rulefile.keys import items, spelt
from kitgen.rulefile.limits import MOST_DEPTH, MOST_NESTING, MOST_STEPS
from kitgen.rulefile.program import Passage
from kitgen.rulefile.reading.cells import step_nodes
from kitgen.rulefile.reading.chains import effect_value
from kitgen.rulefile.reading.lines import Line, head_of, is_verb, line_of
from kitgen.rulefile.reading.phrases import term_in, term_of
from kitgen.rulefile.reading.scope import Misread, Scope, at
from kitgen.rulefile.reading.sentences import unfolded
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.each import Acting, for_each
from kitgen.rulefile.steps.gain import Gain, Set
from kitgen.rulefile.steps.repeat import Stop
from kitgen.rulefile.steps.step import Parts, Step, all_in
from kitgen.rulefile.terms.numbers import Named
from kitgen.rulefile.terms.term import Term, Var, both
from kitgen.schema.kinds import Prose, Reading

_BESIDE = ("name", "text", "if", "else", "do", "effect")
_PARTS = ("from", "to", "where", "as", "by")
_EVERY = ("each", "every", "only", "모든", "각", "단독")
_MAY = re.compile(r"(?:(?P<who>(?:(?!\bif\b).)+?) )?may (?P<step>.+)", re.IGNORECASE)


def read_steps(node: Node | None, scope: Scope) -> list[Step]:
    """A step that is refused is left out, and the others are read all the same."""
    steps = into = list[Step]()
    last_if: Block | None = None
    depth, scope.depth = scope.depth, scope.depth + 1
    lines = [one for line in step_nodes(node) for one in (step_nodes(line) if isinstance(line.value, str) else [line])]
    for item in unfolded(lines, scope):
        if len(scope.program.steps) > MOST_STEPS or scope.depth > MOST_NESTING:
            with scope.glossary.reading(item.place):
                deep = Unclear("rulecheck.too-deep", most=MOST_NESTING)
                scope.glossary.give_up(
                    deep if scope.depth > MOST_NESTING else Unclear("rulecheck.too-many-steps", most=MOST_STEPS)
                )
            break
        scope.place, refused = item.place, True
        with scope.glossary.reading(item.place):
            step, verb = _step(item, scope)
            scope.program.typed[step] = item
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
                scope.depth += 1
            refused = False
        scope.broken |= refused
        if refused:
            scope.glossary.aliases |= set(re.findall(r"(?:\bas |->|→) *(\w+)", repr(item.value).lower()))
    scope.depth = depth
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
    if not others and not parts and set(beside) == {"else"}:
        return Block(scope, read_steps(beside["else"], scope.inner())), "else"
    inner = scope.inner() if "if" in beside else scope
    test = term_in(beside["if"], scope, "truth") if "if" in beside else None
    if "effect" in beside:
        _unwanted(node, beside.get("do"))
        values = {typed: item for typed, item in node.value.items() if not spelt(typed, _BESIDE)}
        step, verb = _effect(str(beside["effect"].value), values, inner), ""
    elif others:
        step, verb = _keyed(node, others, parts, beside.get("do"), inner)
    else:
        _unwanted(node, *parts.values())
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
    step.caption_choice()
    return step, verb


def _unwanted(step: Node, *items: Node | None) -> None:
    """Refuses those of the step's entries that are there."""
    assert isinstance(step.value, dict)
    for key, item in step.value.items():
        if any(item is one for one in items):
            with at(item.place):
                raise Unclear("rulecheck.idle-part", part=f"{key}:")


def _keyed(
    step: Node, others: dict[str, Node], parts: dict[str, Node], do: Node | None, scope: Scope
) -> tuple[Step, str]:
    (key, value), *more = others.items()
    if more:
        typed, item = more[0]
        with at(item.place):
            raise Unclear("rulecheck.second-key", typed=typed, hint=hint(typed, (*_BESIDE, *_PARTS)))
    text = value.value if isinstance(value.value, str) else None
    whole = key if text is None else f"{key} {text}" if key.isascii() else f"{text} {key}"
    _short(whole if do else key)
    head = head_of(whole, scope, under=True) if do else head_of(key, scope, under=True)
    if head is None:
        _unwanted(step, do, *(parts.values() if text is None else ()))
    elif text is None:
        _unwanted(step, do)
    if head is None and text is None and plain(key) not in scope.glossary.effects:
        if plain(key) != "target" and any(map(is_verb, key.split()[:1] + key.split()[-1:])):
            raise Unclear("rulecheck.steps-under", typed=key)
        who = term_of(scope.tokens(key), scope)  # `target:` and its steps
        return _acted(who, scope, lambda inner: read_steps(value, inner)), ""
    if head is None:
        if isinstance(value.value, list):
            raise Unclear("rulecheck.steps-under", typed=key)
        if isinstance(value.value, dict):
            return _effect(key, value.value, scope), ""
        return _typed(whole, scope, parts), ""
    if not step_nodes(do or value):
        raise Unclear("rulecheck.no-steps")
    return _read(_with(head, parts, scope), scope, do or value), head.verb


def _with(line: Line, parts: dict[str, Node], scope: Scope) -> Line:
    if twice := next((marker for marker in parts if marker in line.marked), None):
        raise Unclear("expr.stray", typed=twice)
    return line._replace(marked=line.marked | {marker: scope.tokens(str(node.value)) for marker, node in parts.items()})


def _typed(typed: str, scope: Scope, parts: dict[str, Node]) -> Step:
    _short(typed)
    guarded, _, condition = typed.partition(" if ")
    if call := _call(guarded if condition else typed, parts, scope):
        if not condition:
            return _effect(*call, scope)
        return Block(scope, [_effect(*call, scope.inner())], term_of(scope.tokens(condition), scope, "truth"))
    spelling = plain(typed)
    if (not is_verb(spelling.split(" ")[0]) or spelling.startswith("target may ")) and (
        may := _MAY.fullmatch(typed.strip())
    ):
        head, body = head_of("may", scope, under=True), Node(may["step"], scope.place)
        assert head is not None
        return _read(_with(head, parts, scope)._replace(subject=scope.tokens(may["who"] or "")), scope, body)
    if condition and (whole := head_of(guarded, scope, under=False)):  # `end turn if …`
        return _read(_with(whole, {**parts, "if": Node(condition, scope.place)}, scope), scope, None)
    return _read(_with(line_of(typed, scope), parts, scope), scope, None)


def _short(typed: str) -> None:
    """Before any pattern is tried on it."""
    if len(typed) > MOST_LETTERS:
        raise Unclear("expr.too-long", most=MOST_LETTERS)


def _call(typed: str, parts: dict[str, Node], scope: Scope) -> tuple[str, dict[str, Node]] | None:
    """The effect that the line names, and its values. Within the effect `draw`, that word is still the verb."""
    glossary, spelling = scope.glossary, plain(typed)
    if spelling in glossary.effects and not (is_verb(spelling) and glossary.effects[spelling] in glossary.open_terms):
        return typed, parts
    for name, effect in () if is_verb(spelling.split(" ")[0]) else glossary.effects.items():
        if spelling.startswith(f"{name} ") and (values := glossary.declared.values[effect]):
            return name, {next(iter(values)): Node(typed.strip()[len(name) :], scope.place), **parts}
    return None


def _read(line: Line, scope: Scope, body: Node | None) -> Step:
    marked, word = dict(line.marked), line.word
    condition = marked.pop("if", None)
    if line.verb == "out" and line.main and not line.subject:  # `target is out`
        line = line._replace(subject=line.main, main=[])
    _not_just_one(line.subject, scope)
    if line.verb in ("look", "show", "reveal", "discard", "move", "put", "take", "swap"):
        _not_just_one(line.main, scope)
    subject = term_of(line.subject, scope) if line.subject else None
    lasts = bool(scope.ability and scope.ability.lasts)

    def read(inner: Scope, subject: Term | None = None) -> Step:
        parts = Parts(line.verb, inner, list(line.main), dict(marked), body, subject, read_steps)
        parts.only(*word.markers, *["from"] * (line.verb == "turns"))
        return word.read(parts)

    def by_subject(scope: Scope) -> Step:
        if subject is None or subject is scope.actor or word.takes_subject or lasts:
            return read(scope, subject)
        step = _acted(subject, scope, lambda inner: [read(inner)], _that_player(subject, scope))
        _fits_subject(line.verb, subject, step.inner()[0][0])
        return step

    if condition is None:
        return by_subject(scope)
    ends = line.verb in ("win", "out")
    if subject is not None and subject is not scope.actor and not lasts and _is_about(subject, condition, scope, ends):

        def guarded(inner: Scope) -> list[Step]:
            step = read(inner.inner())
            _fits_subject(line.verb, subject, step)
            return [Block(inner, [step], term_of(condition, inner, "truth"))]

        return _acted(subject, scope, guarded, _that_player(subject, scope))
    test = term_of(condition, scope, "truth")
    return Block(scope, [by_subject(scope.inner())], test)


def _not_just_one(tokens: list[Token], scope: Scope) -> None:
    """`an opponent discards 1` reads as one of them, and would be played as each."""
    words = ["", *(token.value for token in tokens), ""]
    lasts = bool(scope.ability and scope.ability.lasts)
    single = ("player", "anyone", *("opponent", *["상대"] * (not lasts)) * (not scope.is_duel))
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if before in ("where", "with", "(", "among"):
            return
        if word in single and before not in _EVERY and after not in ("where", "with", "(", "among"):
            raise Unclear("rulecheck.which-player", typed=word)


def _that_player(subject: Term, scope: Scope) -> dict[str, Term]:
    """In `current player draws 1 if that player is out`, that player is still the one named before."""
    who = scope.names.get("who")
    of_event = scope.ability is not None and who is scope.ability.who
    return {"who": who} if who and (subject.type == "player" or of_event) else {}


def _is_about(subject: Term, condition: list[Token], scope: Scope, ends: bool) -> bool:
    """In `each opponent discards 1 if count of hand > 3`, the hand is theirs.

    A card may change an entry of `rules:` for one seat, but to name one doesn't make `everyone wins` a race.
    """
    one = Var("card" if subject.type in ("card", "cards") else "player", both("", ""))
    inner = scope.inner(candidate=one) if one.type == "card" else scope.acted_by(one)
    inner.names |= {} if isinstance(subject, Var) else {"it" if one.type == "card" else "who": one}
    inner.names |= _that_player(subject, scope)
    parts = list(term_of(condition, inner, "truth").parts())
    common = sum(ends and isinstance(part, Named) and part.seat is one and not part.own for part in parts)
    return sum(part is one for part in parts) > common


def _fits_subject(verb: str, subject: Term, step: Step) -> None:
    """Else the step would be done by or to another than the one that is named."""
    on_card = isinstance(step, Gain | Set) and step.held.counter.per == "card"
    if subject.type in ("card", "cards", "word") and not on_card and verb != "flip":
        raise Unclear("rulecheck.card-acts")
    if on_card and subject.type in ("player", "players") and verb in ("gain", "lose", "take"):
        raise Unclear("rulecheck.on-a-card", name=step.held.counter.id)  # type: ignore[attr-defined]
    if verb == "skip":
        raise Unclear("rulecheck.skip-whom")


def _acted(who: Term, scope: Scope, read: Callable[[Scope], list[Step]], kept: dict[str, Term] | None = None) -> Step:
    if isinstance(who, Var) and who.type == "player":
        inner = scope.acted_by(who)
        step = Acting(inner, read(inner))
        scope.names |= inner.names
        return step
    each, inner = for_each(scope, who)
    inner.names |= kept or {}
    each.steps = read(inner)
    return each


def _effect(typed: str, given: dict[str, Node], scope: Scope) -> Step:
    """Its steps, written out here."""
    glossary = scope.glossary
    name = glossary.effects.get(plain(typed))
    if name is None:
        raise Unclear("rulecheck.unknown-name", typed=typed, hint=hint(typed, glossary.declared.effects))
    if name in glossary.open_terms or len(glossary.open_terms) >= MOST_DEPTH:
        raise Unclear("rulecheck.circle", name=name)
    effect, fields = glossary.declared.effects[name], glossary.declared.values[name]
    if effect.keys() - {"name", "text", "with", "do", "target", "if"}:
        raise Unclear("rulecheck.only-on-cards", name=name)
    if unknown := [key for key in given if key not in fields]:
        raise Unclear("rulecheck.unknown-name", typed=unknown[0], hint=hint(unknown[0], fields))
    if missing := [key for key, field in fields.items() if field.required and key not in given]:
        raise Unclear("rulecheck.value-missing", name=name, value=missing[0])
    values = {
        plain(key): term_in(given[key], scope) if key in given else effect_value(field.default, scope)
        for key, field in fields.items()
    }
    scope.program.read.add(name)
    inner, place = scope.inner(values=values, loop=None, effect=object()), scope.place
    glossary.open_terms.append(name)
    try:
        test = term_in(effect["if"], inner, "truth") if "if" in effect else None
        block = Block(scope, read_steps(aimed(effect), inner), test)
    finally:
        glossary.open_terms.pop()
    if any(isinstance(step, Stop) and step.exit is inner.effect for step in all_in(block.steps)):
        block.exit = inner.effect
    block.place, block.name, block.text = place, prose(effect.get("name"), scope), prose(effect.get("text"), scope)
    block.values = values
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
    typed = " or ".join(str(one.value) for one in items(target))
    return Node(
        [Node(f"target {typed}" if typed.isascii() else f"{typed} 노리기", target.place), *step_nodes(do)], target.place
    )
