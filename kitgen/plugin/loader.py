"""Run a designer's file, and offer its rules as a `Ruleset` that can be sent to any worker."""

import io
import pickle
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, NoReturn, TypeVar

from kitgen.engine import Deal, Ruleset, Table
from kitgen.model import Finding, Game, GameError, Message, Place
from kitgen.plugin import answers
from kitgen.plugin.code import TICK, Code
from kitgen.plugin.faults import Refusal, RulesFault, Trail, on_fault
from kitgen.plugin.guarded import Guarded, guard
from kitgen.plugin.sentry import Sentry
from kitgen.schema.kinds import Kind
from kitgen.schema.records import Record, Schema

T = TypeVar("T")
_MODULE = "kitgen_own_rules_"


class Running(NamedTuple):
    rules: Ruleset  # as the file gives them, unwatched
    sentry: Sentry


@lru_cache(maxsize=16)
def running(code: Code) -> Running:
    """Once in each process for each text. It is not imported: no bytecode is written, and no neighbour is found."""
    sentry, module = Sentry(code), ModuleType(_MODULE + code.digest[:16])
    vars(module).update({TICK: sentry.tick, "input": sentry.no_input})
    sys.modules[module.__name__] = module  # dataclasses look their module up

    def run() -> Ruleset:
        exec(code.compiled(), vars(module))
        return _ruleset_in(module)

    return Running(sentry.call(None, run), sentry)


def own_ruleset(code: Code) -> Ruleset:
    """Runs the file. Raises `RulesFault`, as every part of the result does."""
    rules = running(code).rules
    return Ruleset(
        partial(_setup, code),
        rules.schema,
        {name: partial(_choose, code, name) for name in rules.bots},
        [partial(_check, code, index) for index in range(len(rules.checks))],
        partial(_annotate, code),
        {name: partial(_example, code, name) for name in rules.examples},
        on_fault,
        code.digest,
        untrusted=True,
        points=rules.points,
    )


def idle_ruleset(why: Finding) -> Ruleset:
    """Stands in for rules that may not or cannot run: the game has an engine, and whoever starts it is told why not."""
    return Ruleset(partial(_refuse, why))


def _refuse(why: Finding, game: Game, table: Table) -> NoReturn:
    raise GameError(why)


def _ruleset_in(module: ModuleType) -> Ruleset:
    rules = vars(module).get("RULES")
    if rules is None:
        kind = _state_class(module)
        bots = {"greedy": kind.greedy} if hasattr(kind, "greedy") else {}
        rules = Ruleset(partial(_dealer, kind), vars(module).get("SCHEMA", Schema()), bots)
    if not isinstance(rules, Ruleset) or not all(isinstance(part, Mapping) for part in (rules.bots, rules.examples)):
        raise answers.wrong("RULES", rules, "ruleset")
    schema = rules.schema
    if not isinstance(schema, Schema):
        raise answers.wrong("SCHEMA", schema, "schema")
    for fields in (schema.rules, *schema.decks.values()):
        for field in Record(fields).fields.values():
            if not isinstance(field.kind, Kind):
                raise answers.wrong("SCHEMA", field.kind, "schema")
    _portable("SCHEMA", schema)
    return rules


def _state_class(module: ModuleType) -> Any:
    own = [kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == module.__name__]
    states = {kind for kind in own if any(hasattr(kind, name) for name in ("legal", "resample"))}
    finest = [kind for kind in states if not any(other is not kind and issubclass(other, kind) for other in states)]
    if len(finest) != 1:
        raise Refusal(Message.of("own.no-class", count=len(finest)))
    return finest[0]


def _dealer(kind: Any, game: Game, table: Table) -> Deal:
    return partial(kind, game, table.players)


def _portable(name: str, value: T) -> T:
    """What travels to workers must not hold the file's own classes or functions, which can't be imported there."""

    class Refusing(pickle.Pickler):
        def reducer_override(self, part: object) -> Any:
            if str(getattr(part, "__module__", "")).startswith(_MODULE):
                raise answers.wrong(name, part, "plain")
            return NotImplemented

    Refusing(io.BytesIO()).dump(value)
    return value


def _setup(code: Code, game: Game, table: Table) -> Deal:
    rules, sentry = running(code)
    deal = sentry.call(None, rules.setup, game, table)
    return partial(_deal, deal, sentry, answers.Bounds(table.players, frozenset(card.key for card in game.cards())))


def _deal(deal: Deal, sentry: Sentry, bounds: answers.Bounds, rng: Random) -> Guarded:
    return guard(sentry.call(Trail(bounds.players), deal, rng), sentry, bounds, deal)


def _choose(code: Code, name: str, state: Guarded, rng: Random) -> int:
    return state.choice_of(name, running(code).rules.bots[name], rng)


def _check(code: Code, index: int, game: Game) -> list[Finding]:
    rules, sentry = running(code)

    def read(answer: Any) -> Iterator[Finding]:
        for found in answer or ():
            if not isinstance(found, Finding) or not isinstance(found.place, Place):
                raise answers.wrong("checks", found, "findings")
            answers.words("checks", found.message)
            yield _portable("checks", found)

    return sentry.ask(None, rules.checks[index], lambda answer: list(read(answer)), game)


def _annotate(code: Code, game: Game) -> Game:
    rules, sentry = running(code)

    def read(answer: object) -> Game:
        if not isinstance(answer, Game):
            raise answers.wrong("annotate", answer, "game")
        return answer if answer is game else _portable("annotate", answer)

    with _unforceable():
        return sentry.ask(None, rules.annotate, read, game)


def _example(code: Code, name: str, game: Game) -> Mapping[str, Any] | None:
    rules, sentry = running(code)

    def read(answer: object) -> Mapping[str, Any] | None:
        if answer is not None and not isinstance(answer, dict):
            raise answers.wrong(name, answer, "example")
        return _portable(name, answer)

    with _unforceable():
        return sentry.ask(None, rules.examples[name], read, game)


@contextmanager
def _unforceable() -> Iterator[None]:
    """A fault in what gets printed would print it wrong, so --force is no way round it."""
    try:
        yield
    except RulesFault as fault:
        raise RulesFault(*(replace(found, forceable=False) for found in fault.findings)) from None
