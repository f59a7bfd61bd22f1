"""The theme that a game is printed in, where the command line or kitgen chooses it and not game.yaml."""

from contextlib import suppress
from dataclasses import replace

from kitgen.files.workspace import Source, shown
from kitgen.load.templates import Templates
from kitgen.model import Game, GameError, Message, Node, UsageError
from kitgen.model.looks import PLAIN
from kitgen.model.spelling import hint
from kitgen.playtest.releases.release import parsed
from kitgen.playtest.releases.shelf import releases_of
from kitgen.render.themes.catalogue import PLAIN_BACK, PLAIN_FRONT, own_layout, theme_names
from kitgen.render.themes.choice import fitting_theme


def themed(game: Game, source: Source, *, stored: bool) -> tuple[Game, tuple[Message, ...]]:
    """With what there is to say of it. A `stored` game comes from a release, which knows its own look."""
    templates = Templates(source, game.engine)
    if source.theme:
        names = theme_names(templates)
        if source.theme not in names:
            raise UsageError(Message.of("theme.unknown", typed=source.theme, hint=hint(source.theme, names)))
        kept = [deck.id for deck in game.decks.values() if own_layout(deck, templates)]
        notes = (Message.of("theme.own-layouts", decks=kept, theme=source.theme),) if kept else ()
        return with_theme(game, source.theme), notes
    if stored or not source.is_single_file or not any(game.cards()) or _has_layouts(game, templates):
        return game, ()
    if releases := list(releases_of(source).values()):
        newest = max(releases, key=lambda path: path.stat().st_mtime)
        theme = PLAIN
        with suppress(GameError, OSError):  # whatever reads the release says what is wrong with it
            theme = str(parsed(newest.read_bytes(), shown(newest)).settings.get("theme", PLAIN))
        return with_theme(game, theme), (Message.of("theme.released", theme=theme, name=newest.stem),)
    theme = fitting_theme(game)
    others = [name for name in theme_names(templates) if name != theme]
    return with_theme(game, theme), (Message.of("theme.chosen", theme=theme, others=others),)


def with_theme(game: Game, theme: str) -> Game:
    """As though game.yaml said so, which is how a release remembers it."""
    decks = {name: replace(deck, theme=theme) if deck.theme else deck for name, deck in game.decks.items()}
    if theme == game.about.get("theme", PLAIN) or not isinstance(game.source.value, dict):
        return replace(game, decks=decks)
    root = Node({**game.source.value, "theme": Node(theme, game.source.place)}, game.source.place)
    return replace(game, decks=decks, source=root, about={**game.about, "theme": theme})


def _has_layouts(game: Game, templates: Templates) -> bool:
    """Of its own, or in place of the plain ones."""
    named = any(own_layout(deck, templates) for deck in game.decks.values())
    return named or any(templates.layout_count(name) > 1 for name in (PLAIN_FRONT, PLAIN_BACK))
