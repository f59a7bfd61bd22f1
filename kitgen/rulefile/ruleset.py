"""A file of rules as a `Ruleset`. It holds only the file's nodes, so that it can be sent to any worker."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, NoReturn

from kitgen.engine import Deal, Ruleset, Table
from kitgen.engine.seating import shuffler
from kitgen.expr.values import Unclear, whole_number
from kitgen.files.workspace import RULEFILE
from kitgen.games.extras import Extras
from kitgen.model import Finding, Game, GameError, Message, Node, Words, error, has_errors
from kitgen.rulefile.analysis import analyse
from kitgen.rulefile.compiler import compiled
from kitgen.rulefile.declarations import Declarations
from kitgen.rulefile.editor import STEPS
from kitgen.rulefile.keys import entries, without_nulls
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.annotation import annotated, untranslated
from kitgen.rulefile.prose.outline import ProgramOutline
from kitgen.rulefile.reading.rules import SECTIONS, read_program
from kitgen.rulefile.review import review
from kitgen.rulefile.runtime.greedy import greedy
from kitgen.rulefile.runtime.machine import Fault, Machine
from kitgen.rulefile.runtime.state import deal
from kitgen.rulefile.staging import Stage

FORMAT: Final = 1
_MOST_KEPT, _MOST_MOVES_TOLD = 8, 40

_kept: dict[str, tuple[Program, dict[int, Machine]]] = {}


@dataclass(frozen=True)
class RuleFile:
    root: Node
    extras: Extras | None = None

    def declared(self, findings: list[Finding]) -> tuple[dict[str, Node], Declarations]:
        sections = entries(without_nulls(self.root), SECTIONS, findings)
        return sections, Declarations(sections, findings, self.extras.missing_card if self.extras else "unknown-card")

    def _read(self, game: Game) -> tuple[Program, dict[int, Machine]]:
        """Each batch of games brings its own copy of the game, which must not be compiled again."""
        game = game.as_typed or game
        if last := next((kept for kept in _kept.values() if kept[0].game is game), None):
            return last
        places = [(card.source, card.fields) for card in game.cards()]
        key = hashlib.sha256(repr((self.root, game, game.source, places)).encode(errors="replace")).hexdigest()
        if key not in _kept:
            findings: list[Finding] = []
            program = read_program(game, *self.declared(findings), self.root.place)
            program.findings[:0] = findings
            analyse(program)
            if len(_kept) >= _MOST_KEPT:
                del _kept[next(iter(_kept))]
            _kept[key] = program, {}
        _kept[key][0].game = game
        return _kept[key]

    def program(self, game: Game) -> Program:
        return self._read(game)[0]

    def machine(self, game: Game, players: int) -> Machine:
        program, machines = self._read(game)
        if players not in machines:
            try:
                machines[players] = compiled(program, players)
            except (Unclear, RecursionError, SyntaxError, MemoryError):  # Python's own bounds on nesting
                raise GameError(error("bad-rule", self.root.place, reason=Message.of("rulecheck.too-large"))) from None
        return machines[players]

    def setup(self, game: Game, table: Table) -> Deal:
        return partial(deal, self.machine(game, table.players), sum(1 << seat for seat in table.honest))

    def together(self, game: Game) -> bool:
        return self.program(game).as_one

    def _refused(self, program: Program) -> list[Finding]:
        if self.extras is None or has_errors(program.findings):
            return program.findings
        return [*program.findings, *self.extras.lacks(program.game, ProgramOutline(program))]

    def findings(self, game: Game) -> Iterator[Finding]:
        program = self.program(game)
        yield from (refused := self._refused(program))
        if has_errors(refused) or not game.players:
            return
        outline = ProgramOutline(program)
        own = list(self.extras.checks(annotated(program), outline)) if self.extras else []
        yield from own
        yield from untranslated(program)
        # A family's own finding has the better mend.
        told = {repr(card) for found in own for card in (found.values.get("card"), *found.values.get("cards", ()))}  # type: ignore[misc]
        for found in review(program):
            reason = found.values.get("reason")
            card = reason.values.get("card", "") if isinstance(reason, Message) else ""
            if repr(card) not in told and all(found.place != other.place for other in own):
                yield found

    def annotate(self, game: Game) -> Game:
        program = self.program(game)
        # A card that asks for what isn't there is told of on its own line, and hides no fault of the faces.
        reasons = ((found, found.values.get("reason")) for found in self._refused(program))
        if has_errors([found for found, reason in reasons if getattr(reason, "key", "") != "rulecheck.unpayable"]):
            raise GameError()
        shown = annotated(program)
        return self.extras.annotate(shown, ProgramOutline(program)) if self.extras else shown

    def stage(self, game: Game, players: int = 2, honest: int = 0) -> Stage:
        return Stage(self.program(game), self.machine(game, players), honest)

    def example(self, name: str, game: Game) -> Mapping[str, Any] | None:
        assert self.extras is not None
        with suppress(Fault):  # the bots' games report it
            return self.extras.examples[name](game, partial(self.stage, game))
        return None


def on_fault(fault: Exception, seed: int, number: int, moves: Sequence[int]) -> NoReturn:
    if not isinstance(fault, Fault):
        raise fault
    told: list[Words] = []
    with suppress(Fault, KeyError):
        state = deal(fault.machine, fault.honest, shuffler(seed, number))
        for at, move in enumerate(moves):
            told += [state.describe(move)] if at >= len(moves) - _MOST_MOVES_TOLD else []
            state.apply(move)
    earlier = [Message.of("own.earlier", count=len(moves) - len(told))] * (len(moves) > len(told))
    where = {"players": fault.machine.players, "seed": Message.of("own.seed", seed=seed, number=number)}
    story = (
        Message.of("own.after-moves", moves=[*earlier, *told], **where)
        if moves
        else Message.of("own.at-start", **where)
    )
    raise GameError(error("rules-fault", fault.place, forceable=True, what=fault.what, story=story).halting()) from None


def family_of(root: Node) -> str:
    """The bundled game whose templates and extras these rules ask for, if any."""
    node = entries(root, SECTIONS, []).get("family")
    return node.value.strip() if node and isinstance(node.value, str) else ""


def ruleset_of(root: Node, extras: Extras | None = None) -> Ruleset:
    """Raises `GameError` for the rules of a later kitgen."""
    file, findings = RuleFile(root, extras), list[Finding]()
    sections, declared = file.declared(findings)
    version = sections.get("format")
    if version and (whole_number(str(version.value)) or 0) > FORMAT:
        raise GameError(error("newer-format", version.place, format=str(version.value), known=FORMAT))
    return Ruleset(
        setup=file.setup,
        schema=declared.schema(family_of(root) or RULEFILE, STEPS),
        bots={"greedy": greedy},
        checks=(file.findings,),
        annotate=file.annotate,
        examples={name: partial(file.example, name) for name in (extras.examples if extras else ())},
        on_fault=on_fault,
        fouls=False,
        together=file.together,
        digest=hashlib.sha256(repr(root).encode(errors="replace")).hexdigest(),
    )
