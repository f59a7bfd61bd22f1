"""A game with some values changed in memory. It is loaded again, so the schema and every check apply."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kitgen.expr.paths import Trail, fields_of, first_step, follow
from kitgen.expr.picking import Names
from kitgen.load.game import Typed
from kitgen.model import Card, Finding, Game, GameError, Message, Node, Place, UsageError
from kitgen.model.spelling import MOST_LISTED, hint
from kitgen.project.project import Project, open_project

_OF_GAME = ("rules", "players", "rounds")
_STEPS = ("do", "cost", "동작", "비용")


class Setting(NamedTuple):
    """Where a value is typed, or would be."""

    name: str  # rules.win_fame, talents.archer.count
    card: Card | None  # None: in game.yaml
    path: Trail
    place: Place
    typed: str | None  # None: the files leave it out


def split_edit(typed: str) -> tuple[str, str]:
    name, equals, value = unicodedata.normalize("NFC", typed).partition("=")
    if not equals or not name.strip():
        raise UsageError(Message.of("lab.bad-edit", typed=typed))
    return name.strip(), value.strip()


def setting_named(project: Project, name: str) -> Setting:
    game = project.game
    first, _, rest = name.partition(".")
    card = None
    if first in _OF_GAME:
        node, steps = game.source, name.split(".")
        if first == "rules" and rest:
            _require(name, steps[1], [*game.rules, *(project.rules.schema.rules if project.rules else ())])
    elif first in game.decks:
        card, path = _card_named(game, name)
        node, steps = card.source, path.split(".")
        if not path:
            raise UsageError(Message.of("lab.not-one-value", name=name, example=f"{first}.{card.id}.count"))
        # A card may have fields of the designer's own, so the schema would take a slip for one of those.
        known = ["count", *sorted(game.decks[first].declared), *(key for one in game.cards() for key in one.fields)]
        known += fields_of(card.source) or ()  # as they are typed, in Korean perhaps
        _require(name, steps[0], known)
    else:
        whole = (
            [f"rules.{first}"]
            if first in game.rules
            else [f"{one.deck}.{name}" for one in game.cards() if one.id == first]
        )
        mend = Message.of("hint.did-you-mean", meant=whole[0]) if whole else hint(first, ["rules", *game.decks])
        raise UsageError(Message.of("lab.no-setting", name=name, typed=first, hint=mend))
    return Setting(name, card, *_followed(name, node, steps))


def _require(name: str, typed: str, known: Iterable[str]) -> None:
    if typed not in (names := dict.fromkeys(known)):
        # A number near the one typed is no likelier to be meant than any other.
        listed = typed.isdecimal() and 0 < len(names) <= MOST_LISTED
        mend = Message.of("hint.one-of", names=list(names)) if listed else hint(typed, names)
        raise UsageError(Message.of("lab.no-setting", name=name, typed=typed, hint=mend))


def _card_named(game: Game, name: str) -> tuple[Card, str]:
    """By its id or name, and the path that follows."""
    deck, _, rest = name.partition(".")
    cards = game.decks[deck].cards
    names = Names(cards)
    typed, path = first_step(rest, names.known)
    if len(called := [card for card in cards if card.id == typed] or names.called(typed)) != 1:
        _require(name, typed, (card.id for card in called or cards))
    return called[0], path


def _followed(name: str, start: Node, steps: Sequence[str]) -> tuple[Trail, Place, str | None]:
    node, trail, _, rest = follow(start, ".".join(steps))
    if rest and node.value and not isinstance(node.value, dict):
        _require(name, rest.partition(".")[0], fields_of(node) or ())
    if rest:
        return (*trail, *rest.split(".")), node.place, None
    if isinstance(node.value, list) and trail and trail[-1] in _STEPS:  # one line can give them all
        return trail, node.place, "; ".join(one.value if isinstance(one.value, str) else "…" for one in node.value)
    if not isinstance(node.value, str):
        inner = next(iter(fields_of(node) or ()), "…")
        raise UsageError(Message.of("lab.not-one-value", name=name, example=f"{name}.{inner}"))
    return trail, node.place, node.value or None


def _with(node: Node, path: Sequence[str | int], value: str) -> Node:
    if not path:
        return Node(value, node.place)
    step, rest = path[0], path[1:]
    if isinstance(node.value, list):
        return Node(
            [_with(item, rest, value) if at == step else item for at, item in enumerate(node.value)], node.place
        )
    entries = dict(node.value) if isinstance(node.value, dict) else {}
    if value or rest:
        entries[str(step)] = _with(entries.get(str(step), Node("", node.place)), rest, value)
    else:
        entries.pop(str(step), None)
    return Node(entries, node.place)


def edited(project: Project, values: Mapping[str, str]) -> Project:
    """An empty value takes the entry out. Raises `UsageError` where bots could not start the changed game."""
    if not values:
        return project
    typed = Typed.of(project.game)
    root, rows = typed.root, {deck: list(cards) for deck, cards in typed.rows.items()}
    for name, value in values.items():
        setting = setting_named(project, name)
        if card := setting.card:
            at = project.game.decks[card.deck].cards.index(card)
            rows[card.deck][at] = _with(rows[card.deck][at], setting.path, value)
        else:
            root = _with(root, setting.path, value)
    faults: Sequence[Finding]
    try:
        changed = open_project(project.source, typed._replace(root=root, rows=rows))
    except GameError as fault:
        faults = fault.findings
    else:
        if changed.playable:
            return changed
        faults = changed.findings
    worst = min(faults, key=lambda found: (found.level != "error", found.forceable))
    edits = [f"{name}={value}" for name, value in values.items()]
    raise UsageError(Message.of("lab.refused-edit", edits=edits, place=str(worst.place), why=worst.message))


def new_findings(before: Project, after: Project) -> list[Finding]:
    known = {(found.code, found.place) for found in before.findings}
    return [found for found in after.findings if (found.code, found.place) not in known]
