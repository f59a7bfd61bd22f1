import json

import jsonschema
import pytest
import yaml

from tests.support import editing, entry, findings, kitgen


def schemas(workspace, game):
    """Each schema with the files that the editor is told to check by it."""
    settings = json.loads(kitgen(workspace, "schema", game).out)["yaml.schemas"]
    for name, patterns in settings.items():
        schema = json.loads((workspace / name).read_text("utf-8"))
        jsonschema.Draft7Validator.check_schema(schema)
        for pattern in patterns:
            for path in workspace.glob(pattern):
                yield jsonschema.Draft7Validator(schema), path


def refused(workspace, game):
    pairs = list(schemas(workspace, game))
    assert len(pairs) > 10
    return [path.name for schema, path in pairs if not schema.is_valid(yaml.safe_load(path.read_text("utf-8")))]


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_the_bundled_files_are_valid(workspace, game):
    assert refused(workspace, game) == []


def test_what_check_refuses_the_editor_marks(workspace):
    with editing(workspace / "data/joseon/game.yaml") as game:
        game["rules"]["win_fame"] = "many"
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "archer")["abilities"][0]["effect"] = "blok"
    assert refused(workspace, "joseon") == ["game.yaml", "talents.yaml"]
    assert {found["code"] for found in findings(workspace, "joseon")} >= {"bad-value", "unknown-effect"}
