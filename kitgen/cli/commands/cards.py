"""kitgen cards"""

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, AsJson, Encoding, GameName, source_named
from kitgen.cli.console import words
from kitgen.model import Card, GameError, Text, has_errors
from kitgen.model.text import ANY_LANGUAGE

HELP = words("cards.help")


def command(game: GameName, as_json: AsJson = False, encoding: Encoding = None, allow_code: AllowCode = False) -> None:
    from kitgen.project.project import open_project

    try:
        project = open_project(source_named(game, allow_code, encoding=encoding))
        findings, notes, decks = project.findings, project.notes, list(project.game.decks.values())
    except GameError as fault:
        findings, notes, decks = fault.findings, (), []
    for note in notes:
        console.note(note)
    if as_json:
        cards = [_as_json(card) for deck in decks for card in deck.cards]
        console.result_json({"cards": cards, "findings": [console.finding_json(found) for found in findings]})
    else:
        console.show_findings(findings)
        for deck in decks:
            console.result(words("cards.deck", deck=deck.id, name=deck.name, count=deck.total, kinds=len(deck.cards)))
            console.table([(f"{card.count}x", card.id, _brief(card.name), _details(card)) for card in deck.cards])
    if has_errors(findings, force=True):
        raise typer.Exit(1)


def _as_json(card: Card) -> dict[str, object]:
    fields = {name: _plain(value) for name, value in card.fields.items() if name != "name"}
    file, line = card.place()
    about = {"deck": card.deck, "id": card.id, "name": _plain(card.name), "count": card.count}
    return about | {"text": fields.pop("text", ""), "fields": fields, "file": file, "line": line}


def _plain(value: object) -> object:
    if isinstance(value, Text):
        return value.by_language.get(ANY_LANGUAGE, value.by_language)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _details(card: Card) -> str:
    return "; ".join(
        f"{name}: {_brief(value)}" for name, value in card.fields.items() if name != "name" and value != ()
    )


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_brief(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple):
        return ", ".join(map(_brief, value))
    return " ".join((value.get(console.language()) if isinstance(value, Text) else str(value)).split())
