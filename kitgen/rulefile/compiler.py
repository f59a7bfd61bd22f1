"""A program as a `Machine`: its steps are written out as Python once, and run as straight code over lists."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from kitgen.engine.match import MOST_ROUNDS
from kitgen.expr.amounts import ARITHMETIC
from kitgen.model import Message
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.components import Counter
from kitgen.rulefile.program import Amount, Program
from kitgen.rulefile.runtime import events, questions
from kitgen.rulefile.runtime.machine import (
    HEADER,
    IT,
    LIKE,
    ME,
    THIS,
    WHO,
    Hearing,
    Listener,
    Machine,
    Offer,
    Power,
    Routine,
    Site,
)
from kitgen.rulefile.runtime.needs import Needs
from kitgen.rulefile.runtime.state import ROUND, TURN
from kitgen.rulefile.steps.ending import Ending, Win
from kitgen.rulefile.steps.play import usable
from kitgen.rulefile.steps.step import emit, worth_of
from kitgen.rulefile.steps.turns import take_turns
from kitgen.rulefile.tabling import bare_machine, kept_totals, special_moves
from kitgen.rulefile.taste import levers, write_taste
from kitgen.rulefile.terms.numbers import Held
from kitgen.rulefile.terms.term import Var, both
from kitgen.rulefile.writer import TRUE, Layout, Writer, all_of

_OF_EVENT = "it=0, like=0, who=0"
# All that compiled rules can name, besides their own tables and blocks.
_NAMES: Final[dict[str, Any]] = {
    "__builtins__": {
        f.__name__: f for f in (len, sum, min, max, any, all, map, int, bool, set, list, tuple, sorted, range, divmod)
    },
    **{
        name: value for name, value in vars(questions).items() if getattr(value, "__module__", "") == questions.__name__
    },
    **{f.__name__: f for f in (events.hear, events.hear_pending, events.cancel)},
    **{kind.upper(): kind for kind in ("used", "paid", "jam", "card", "player", "word", "number")},
    "DIVIDED": ARITHMETIC["/"],
    "NOTHING": lambda *_: 0,
    "NO_CARD": (0,),
    "ENDLESS": "rulefile.endless-loop",
    "NO_MOVE": "rulefile.no-move",
}


class _Compiler:
    def __init__(self, program: Program, players: int) -> None:
        self.program, self.m = program, bare_machine(program, players)
        self.m.routines, self.m.offers = list(events.ROUTINES), list(events.OFFERS)
        self.m.places = [program.game.place("engine")] * (ROUND + 2) + [ability.place for ability in program.abilities]
        self.g = Writer(program, self.m)
        self.g.exits = {"turn": "turn_ends", "round": "round_ends"}
        self.routines: list[tuple[str, Layout]] = []

    def _routine(self, write: Callable[[], None], slots: dict[Var, int], of: str = "") -> None:
        g = self.g
        g.layout = Layout(slots=slots, cards=[THIS, IT, LIKE])
        g.exits[None] = f"{of}_ends" if of else g.name("b")
        g.start(name := f"{of}_starts" if of else g.name("b"))
        write()
        self.routines.append((name, g.layout))

    def _steps(self, name: str) -> None:
        passage = self.program.passages.get(name)
        emit(self.g, passage.steps if passage else ())

    def _reset(self, when: str, seat: str = "") -> None:
        g, seats = self.g, self.m.players
        for counter in (one for one in self.m.counters if when in (one.resets, "")):
            first, value = self.m.first_count[counter], g.code(self.program.starts[counter])
            if counter.per == "card":
                g.line(f"if s.marks: s.wipe({first}, {seat or -1})")
            elif seat and counter.per == "player":
                g.line(f"c[{first} + {seat}] = {value}")
            else:
                owners = range(seats if counter.per == "player" else 1)
                g.line("".join(f"c[{first + owner}] = " for owner in owners) + value)

    def _main(self) -> None:
        g = self.g
        with g.function("s", "reset"):
            self._reset("")
        g.line("reset(s)")
        self._steps("setup")
        g.go_on_at(g.exits[None])
        g.line(f"return s.call({ROUND}, {g.exits[None]}, {self.m.players})")

    def _end(self) -> None:
        if self.program.end:
            self.g.line(f"if {self.g.code(self.program.end)}: return s.finish(s.best())")

    def _round(self) -> None:
        g, passages = self.g, self.program.passages
        g.refuel(f"s.round >= {MOST_ROUNDS * self.m.players}")
        g.line("s.round += 1")
        self._reset("round")
        g.hear("round starts", "s.next")
        if "round" in passages:
            self._steps("round")
        else:
            take_turns(g, None)
        g.go_on_at("round_ends")
        g.settle()
        g.hear("round ends", "s.next")
        if "turn" not in passages:
            g.line(f"s.turns += {self.m.players}")
        if "round" in passages:
            self._end()
        g.line(" = ".join([*(f"f[{slot}]" for slot in range(HEADER, g.layout.size)), "0"]))
        g.line("return round_starts")

    def _turn(self) -> None:
        g, me = self.g, f"f[{ME}]"
        self._reset("turn")
        self._reset("my_turn", me)
        g.hear("turn starts", me)
        self._steps("turn")
        g.go_on_at("turn_ends")
        g.settle()
        if "turn ends" in self.program.events:
            g.branch(f"not s.out >> {me} & 1", lambda: g.hear("turn ends", me))
        g.line("s.turns += 1")
        if "round" not in self.program.passages:
            self._end()
        g.back()

    def _ability(self, ability: Ability) -> tuple[str, str]:
        """Gives the names of what tells whether it can be used, and of its worth."""
        g = self.g

        def write() -> None:
            g.likes = {ability.it: f"f[{LIKE}]"}
            emit(g, () if ability.lasts else ability.steps)
            g.likes = {}
            g.go_on_at(g.exits[None])
            g.back()

        self._routine(write, {ability.me: ME, ability.this: THIS, ability.it: IT, ability.who: WHO})
        g.layout = Layout()
        with ability.bound(g, "me"):
            zone, allowed = ability.zone, ability.allowed(g) if ability.event or ability.wild else TRUE
            there = f"(s.at[this] == {g.pile(zone, 'me')})" if zone and not ability.of_itself else TRUE
            with g.function(f"s, me, this, {_OF_EVENT}", ability.allowed_name):
                g.line(f"return {all_of(there, allowed)}")
            with g.looking_ahead():
                worth = g.expression(
                    f"j, s, me, this, {_OF_EVENT}", worth_of(g, () if ability.lasts else ability.steps)
                )
        return ability.allowed_name, worth

    def _borrowed(self, ability: Ability, wild: Ability) -> str:
        """Whether a wild card may react in another's place."""
        g = self.g
        with wild.bound(g, "me"):
            return g.expression(
                f"s, me, this, {_OF_EVENT}",
                all_of(wild.allowed(g), f"{ability.allowed_name}(s, me, this, it, like, who)"),
            )

    def _amount(self, amount: Amount) -> str:
        g = self.g
        with g.binding(amount.me, "me"):
            return g.expression("s, me", g.code(amount.value))

    def _reader(self, counter: Counter) -> str:
        me = Var("player", both("", ""))
        with self.g.binding(me, "me"):
            return self.g.expression("s, me", self.g.code(Held(counter, me if counter.per == "player" else None)))

    def compile(self) -> Machine:
        g, m, program = self.g, self.m, self.program
        turn = program.passages.get("turn")
        self._routine(self._main, {})
        self._routine(self._round, {}, "round")
        self._routine(self._turn, {turn.me: ME} if turn and turn.me else {}, "turn")
        powers = [self._ability(ability) for ability in program.abilities]
        listening = {
            event: {
                design: [(one, wild and self._borrowed(one, wild)) for one, wild in usable(program, design, event)]
                for design in dict.fromkeys(m.design_of)
            }
            for event in program.events
        }
        scores = [self._amount(score) for score in program.scores]
        readers = {counter: self._reader(counter) for counter in m.counters if counter.per != "card"}
        taste = write_taste(g)
        m.special, m.kept = special_moves(program, m), kept_totals(m)
        names = {**_NAMES, **g.names}
        source = g.source(name for name, _ in self.routines)
        exec(compile(source, "<rules>", "exec"), names)  # see `writer`: no text of a designer's is in it
        names |= {table: tuple(map(names.get, functions)) for table, functions in g.late.items()}
        m.routines += [
            Routine(names[name], [0] * (layout.size - HEADER), layout.cards) for name, layout in self.routines
        ]
        names["TURN_FRAME"] = (0,) * (HEADER - THIS) + tuple(m.routines[TURN].padding)
        m.offers += [
            Offer(one.label, one.picks, names[one.then], names[one.worth], names.get(one.target or ""))
            for one in g.offers
        ]
        m.then, m.worths = [offer.then for offer in m.offers], [offer.worth for offer in m.offers]
        for site in g.sites:
            names[site.name] = Site(
                names[site.options], names[site.otherwise], site.private, site.prompt, chooser=site.chooser
            )
        m.powers = [Power(0, None, None, _NAMES["NOTHING"], _NAMES["NOTHING"])]
        for ability, (can, worth) in zip(program.abilities, powers, strict=True):
            design = ability.design if ability.set_off_by(ability.event) else None
            m.powers.append(Power(ROUND + 1 + ability.number, ability.name, design, names[can], names[worth]))
        m.hearings = {event: self._hearing(event, by_design, names) for event, by_design in listening.items()}
        m.scores, m.read = [names[name] for name in scores], {counter: names[name] for counter, name in readers.items()}
        m.secret_score = any(getattr(thing, "seen_by", "all") != "all" for thing in program.scored)
        for needs in (table for table in g.names.values() if isinstance(table, Needs)):
            doubtful = (
                wild
                for wild in program.wilds.values()
                if wild.test and not wild.test.known({}) and wild.design in m.design_of
            )
            needs.conditions = [(names[wild.allowed_name], m.design_of.index(wild.design)) for wild in doubtful]
        m.levers, m.stuck = levers(program), self._stuck()
        m.reset, m.taste = names["reset"], taste(names)
        return m

    def _hearing(
        self, event: object, by_design: Mapping[Any, Sequence[tuple[Ability, Any]]], names: dict[str, Any]
    ) -> Hearing:
        def kind(ability: Ability) -> tuple[Any, str, bool]:
            return None if ability.of_itself else ability.zone, ability.by, ability.optional

        waiting = [ability for ability in self.program.abilities if ability.set_off_by(event)]
        listeners = []
        for its in dict.fromkeys(kind(ability) for ability in waiting if ability.design):
            powers = {
                design: [(one.number, names[can or one.allowed_name]) for one, can in found if kind(one) == its]
                for design, found in by_design.items()
            }
            listeners.append(Listener(*its, [powers[design] for design in self.m.design_of]))
        return Hearing([ability.number for ability in waiting if ability.design is None], listeners)

    def _stuck(self) -> Message:
        program = self.program
        ends = [
            step.place
            for step in program.steps
            if isinstance(step, Win) or (isinstance(step, Ending) and step.what == "game")
        ]
        places = [*([program.sections["end"].place] if program.end else []), *ends] or [program.game.place("engine")]
        return Message.of("rulefile.never-ends", rounds=MOST_ROUNDS, ends=list(dict.fromkeys(map(str, places)))[:3])


def compiled(program: Program, players: int) -> Machine:
    return _Compiler(program, players).compile()
