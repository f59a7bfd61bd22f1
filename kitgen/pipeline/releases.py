"""Record a game as it is sent, load it again, and compare it with today's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen.files.workspace import Source
from kitgen.load.game import Typed
from kitgen.load.templates import Templates
from kitgen.model import Finding, Game, GameError, Node, Place, has_errors
from kitgen.pipeline.print_job import faces_of
from kitgen.playtest.releases.diff import Changes, Rewording, changes, lopsided
from kitgen.playtest.releases.release import Release
from kitgen.playtest.releases.shelf import read_release
from kitgen.playtest.releases.snapshot import record
from kitgen.project.project import Project, open_project
from kitgen.render.edition import Style
from kitgen.render.face.faces import Faces


def released_project(source: Source, name: str) -> Project:
    """The released data and rules.yaml, under today's engine and templates. Raises `UsageError` for an unknown name."""
    return open_project(source, read_release(source, name).typed())


def in_order_of(sent: Release, project: Project) -> Project:
    """A card whose entries have only changed places, as columns make them, is the card that was sent."""
    typed, game = {card.key: card.typed for card in sent.cards}, project.game
    for deck in game.decks.values():
        cards = tuple(replace(card, fields=_ordered(card.fields, typed.get(card.key))) for card in deck.cards)
        if repr(cards) != repr(deck.cards):
            game = game.with_cards(deck.id, cards)
    if game is project.game or project.shown is None:
        return project
    return replace(project, game=game, shown=project.rules.annotate(game) if project.rules else game)


def _ordered(value: Any, like: object) -> Any:
    if type(value) is not dict or not isinstance(like, dict):
        return value
    shared = iter(key for key in like if key in value)
    return {key: _ordered(value[key], like.get(key)) for key in (next(shared) if key in like else key for key in value)}


def as_sent(project: Project, languages: Sequence[str] = ()) -> Release:
    """Today's game as a release. Raises `GameError` if a face can't be printed."""
    game = project.game
    made: list[Faces] = []

    def faces_in(lang: str, style: Style) -> Faces:
        faces = faces_of(project, lang, style)
        if style == "ink" and lang in (languages or game.languages):
            made.append(faces)
        return faces

    # A game that names no language can be printed under the labels of either.
    unnamed = () if game.source.has("languages") else ("ko", "en")
    release = record(game, languages or list(dict.fromkeys((*game.languages, *unnamed))), faces_in)
    findings = [found for faces in made for found in faces.edition.findings]
    if has_errors(findings):
        raise GameError(*findings)
    return release


class Comparison(NamedTuple):
    changes: Changes
    warnings: list[Finding]
    reworded: list[Rewording] | None  # through rules.yaml; None where that changed and can't be put into words


def compared(project: Project, sent: Release, today: Release, lang: str) -> Comparison:
    old, new = _comparable(project, sent)
    changed = changes(old, new, sent, today)
    reworded: list[Rewording] | None = []
    if changed.rulefile:
        from kitgen.pipeline.rewordings import rewordings

        reworded = rewordings(old, new, lang)
    templates = Templates(project.source, project.game.engine)

    def rulebook_at(its: str) -> Place | None:
        found = templates.document(f"rules.{its}.md") if its in today.rulebooks else None
        return found[1] if found else None

    return Comparison(changed, list(lopsided(changed, project.game, rulebook_at)), reworded)


def _comparable(project: Project, sent: Release) -> tuple[Game, Game]:
    """The released game and today's. Where today's engine refuses the old data, both are read as plain cards."""
    try:
        old = open_project(project.source, sent.typed())
        if not has_errors(old.findings, force=True):
            return old.game, project.game
    except GameError:
        pass
    before, after = (_without_engine(typed) for typed in (sent.typed(), Typed.of(project.game)))
    return open_project(project.source, before).game, open_project(project.source, after).game


def _without_engine(typed: Typed) -> Typed:
    entries = typed.root.value if isinstance(typed.root.value, dict) else {}
    kept = {key: node for key, node in entries.items() if key not in ("engine", "checks")}
    return typed._replace(root=Node(kept, typed.root.place))
