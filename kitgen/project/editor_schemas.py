"""JSON Schemas of a game's files, from the kinds that read them."""

from typing import Any, NamedTuple

from kitgen.files.names import safe_name
from kitgen.files.workspace import shown
from kitgen.load.formats import card_record, game_record
from kitgen.project.project import Project
from kitgen.render.face.language import ELEMENT, LAYOUT
from kitgen.schema.records import ListOf, Schema

_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}  # the one that every editor reads


class EditorSchema(NamedTuple):
    name: str
    schema: dict[str, Any]
    files: list[str]  # patterns of those that it describes


def schemas_of(project: Project) -> list[EditorSchema]:
    source, read = project.source, project.rules.schema if project.rules else Schema()
    schemas = []
    if not source.is_single_file:
        game = game_record(read).json_schema()
        game["properties"]["decks"]["additionalProperties"]["type"] = ["object", "null"]
        schemas.append(EditorSchema("game.schema.json", _DIALECT | game, [shown(source.path)]))
    for deck in project.game.decks.values():
        cards = ListOf(card_record(read.fields_of(deck.id))).json_schema()
        files = [deck.file] if deck.file.lower().endswith((".yaml", ".yml")) else []
        schemas.append(EditorSchema(f"deck-{safe_name(deck.id)}.schema.json", _DIALECT | cards, files))
    if (rulefile := project.game.rulefile) is not None:
        from kitgen.rulefile.editor import rules_schema

        schemas.append(EditorSchema("rules.schema.json", _DIALECT | rules_schema(), [rulefile.place.file]))
    layout = LAYOUT.json_schema() | {"$defs": {"element": _element()}}
    folders = [source.workspace / "templates" / source.id, *[source.folder / "templates"] * (not source.is_single_file)]
    layouts = [shown(folder / "layouts" / "*.yaml") for folder in folders]
    return [*schemas, EditorSchema("layout.schema.json", _DIALECT | layout, layouts)]


def _element() -> dict[str, Any]:
    """An element has the key of its kind, unless it names one of an extended layout and only changes that."""
    kinds = {kind: record.json_schema() for kind, record in ELEMENT.records.items()}
    fields = {name: field for schema in kinds.values() for name, field in schema["properties"].items()}
    return {
        "type": "object",
        "properties": fields,
        "additionalProperties": False,
        "anyOf": [{"required": [key]} for key in (*kinds, "name")],
        "dependencies": {kind: {"propertyNames": {"enum": list(kinds[kind]["properties"])}} for kind in kinds},
    }
