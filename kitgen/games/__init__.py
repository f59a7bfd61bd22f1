"""What the bundled games have in Python. Each package here is an `engine:` of game.yaml.

It offers `RULES`; or, where its rules are data, the `EXTRAS` that its templates need beyond them.
"""

from importlib import import_module
from pathlib import Path
from typing import Any

from kitgen.games.extras import Extras
from kitgen.rules import Ruleset


def engine_names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))


def _offered(name: str, what: str) -> Any:
    return getattr(import_module(f"{__name__}.{name}"), what, None) if name in engine_names() else None


def ruleset_named(name: str) -> Ruleset | None:
    rules: Ruleset | None = _offered(name, "RULES")
    return rules


def extras_of(name: str) -> Extras | None:
    extras: Extras | None = _offered(name, "EXTRAS")
    return extras
