"""kitgen schema"""

import json
from pathlib import Path

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameNames, Out, output_folder, sources_named
from kitgen.cli.console import words
from kitgen.files.workspace import shown

HELP = words("schema.help")


def command(games: GameNames = None, out: Out = None, allow_code: AllowCode = False) -> None:
    from kitgen.files.output import replace_files
    from kitgen.project.editor_schemas import schemas_of
    from kitgen.project.project import open_project

    settings = {}
    for source in sources_named(games, allow_code):
        folder, schemas = output_folder(source, out) / "schema", schemas_of(open_project(source))
        replace_files(folder, {one.name: _as_json(one.schema).encode() + b"\n" for one in schemas})
        console.note(words("schema.written", game=source.id, count=len(schemas), folder=shown(folder)))
        for one in schemas:
            path = shown(folder / one.name)
            settings[path if Path(path).is_absolute() else f"./{path}"] = one.files
    console.note(words("schema.settings"))
    console.result(_as_json({"yaml.schemas": settings}))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)
