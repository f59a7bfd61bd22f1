"""The bundled rules. Each package here is an `engine:` of game.yaml, and offers a `RULES`."""

from importlib import import_module
from pathlib import Path

from kitgen.rules import Ruleset


def engine_names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))


def ruleset_named(name: str) -> Ruleset | None:
    if name not in engine_names():
        return None
    rules: Ruleset = import_module(f"{__name__}.{name}").RULES
    return rules
