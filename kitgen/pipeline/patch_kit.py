"""A patch kit in one language: what a tester who holds a release must take out, put in and know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitgen.load.game import Typed
from kitgen.model import Game, GameError, Message, Node, Text, has_errors
from kitgen.pipeline.print_job import Options, Patch, Printed, examples_of, faces_of, print_edition
from kitgen.pipeline.releases import Comparison, as_sent, compared, in_order_of
from kitgen.pipeline.selection import select
from kitgen.playtest.releases.diff import RULE_NAMES, Rewording
from kitgen.playtest.releases.release import Release
from kitgen.playtest.releases.swap import Pile, swap, total
from kitgen.playtest.releases.value_diff import Edit
from kitgen.project.project import Project, open_project
from kitgen.render.kit import Front, Selection
from kitgen.render.type.markup import plain
from kitgen.words import say
from kitgen.words.prose import Scope

_MOST_PASSAGES = 15  # more, and the whole rulebook is easier to read


def print_patch(project: Project, sent: Release, lang: str, options: Options, *, paint: bool) -> Printed:
    if has_errors(project.findings, force=True):
        return print_edition(project, lang, options, paint=False)
    project = in_order_of(sent, project)
    try:
        today = as_sent(project, [lang])
    except GameError as fault:
        checked = print_edition(project, lang, options, paint=False)
        return replace(checked, findings=[*checked.findings, *fault.findings])
    found = compared(project, sent, today, lang)
    printed = print_edition(
        project, lang, options, paint=paint, patch=_patch(project, sent, today, found, lang, options)
    )
    return replace(printed, findings=[*printed.findings, *found.warnings])


def _patch(project: Project, sent: Release, today: Release, found: Comparison, lang: str, options: Options) -> Patch:
    game, backs = project.shown, options.printing.sides != "fronts"
    changed, _, reworded = found
    assert game is not None
    take_out, put_in = swap(sent, today, lang, options.extras, backs=backs)
    everything = chosen = _selection(game, put_in)
    if options.only:
        named = {card.key for card, _ in select(game, options.only)}
        piles = swap(sent, today, lang, game.decks, backs=backs).put_in
        chosen = _selection(game, [pile for pile in piles if pile.card.key in named])
    rules = [_rule(edit, Scope.of(game, lang)) for edit in changed.rules if edit.lang in ("", lang)]
    passages = _new_passages(project, sent, lang) if rules or changed.words else []
    said = [one for one in reworded or () if not one.of_card]  # a card is printed anew
    passages = [one for one in passages if not any(plain(one["text"]) == plain(other.new) for other in said)]
    passages += [_passage(one, lang) for one in said]
    with_rules = lang in changed.rulebooks or lang not in sent.rulebooks or len(passages) > _MOST_PASSAGES
    with_rules = (with_rules or reworded is None) and bool(today.rulebooks[lang])
    facts = {
        "since": options.since,
        "version": sent.version,
        "take_out": [_row(pile, sent, lang) for pile in take_out],
        "put_in": [_row(pile, today, lang) for pile in put_in],
        "taken": total(take_out),
        "put": total(put_in),
        "rules": rules,
        "passages": [] if with_rules else passages,
        "sections": changed.rulebooks.get(lang, []),
    }
    listed = [
        {"deck": pile.card.deck, "id": pile.card.id, "lang": lang, "line": pile.face.line, "count": pile.moved}
        for pile in take_out
    ]
    front = Front("patch", {"patch": facts}, with_rules)
    return Patch(front, everything, chosen, listed, bool(rules or passages or with_rules))


def _selection(game: Game, piles: Sequence[Pile]) -> Selection:
    return [(card, pile.moved) for pile in piles if (card := game.card(pile.card.key))]


def _row(pile: Pile, release: Release, lang: str) -> dict[str, Any]:
    deck = release.decks[pile.card.deck].names.get(lang, pile.card.deck)
    return {"deck": deck, "name": pile.face.name, "line": pile.face.line, "count": pile.moved, "kept": pile.kept}


def _rule(edit: Edit, scope: Scope) -> dict[str, str]:
    """Under the names that words.yaml gives the rule and its parts, where it gives any."""
    rule, *parts = (scope.say(scope.game.words.get(RULE_NAMES + step) or step) for step in edit.path.split("."))
    name = f"{rule} ({', '.join(parts)})" if parts else rule
    old, new = (
        scope.say(said) if (said := scope.game.words.get(f"truth.{one}")) else one for one in (edit.old, edit.new)
    )
    return {"name": name, "old": old, "new": new}


def _passage(one: Rewording, lang: str) -> dict[str, str]:
    kind = "reworded" if one.old and one.new else "new-step" if one.new else "gone-step"
    text = say(Message.of(f"diff.{kind}", old=one.old, new=one.new), lang)
    behind = say(Message.of("diff.behind", behind=one.behind), lang) if one.behind else ""
    return {"heading": one.part, "text": f"{text} {behind}".strip()}


def _new_passages(project: Project, sent: Release, lang: str) -> list[dict[str, str]]:
    """What the rulebook says now, and would not say of today's cards with the released rules and words."""
    from kitgen.render.book.passages import passages

    try:
        former = _with_old_rules(project, sent)
        if former is None:
            return []
        old, new = (passages("rules", faces_of(one, lang), {"examples": examples_of(one)}) for one in (former, project))
    except GameError:  # if today's rulebook is at fault, printing it will say so
        return []
    known = {text for _, text in old}
    fresh: dict[str, str] = {}
    for heading, text in new:
        if text not in known:
            fresh.setdefault(text, heading)
    return [{"heading": heading, "text": text} for text, heading in fresh.items()]


def _with_old_rules(project: Project, sent: Release) -> Project | None:
    typed, released = Typed.of(project.game), sent.typed().root.value
    assert isinstance(typed.root.value, dict) and isinstance(released, dict)
    entries = {key: node for key, node in typed.root.value.items() if key not in ("rules", "players", "checks")}
    entries |= {key: released[key] for key in ("rules", "players") if key in released}
    former = open_project(project.source, typed._replace(root=Node(entries, typed.root.place)))
    if has_errors(former.findings, force=True):
        return None
    game = replace(former.game, words={**former.game.words, **{key: Text(text) for key, text in sent.words.items()}})
    return replace(former, game=game, shown=former.rules.annotate(game) if former.rules else game)
