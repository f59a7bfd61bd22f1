"""A whole file of rules, with the game's cards, as a `Program`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear
from kitgen.model import Finding, Game, Message, Node, Place, Text, error, has_errors, warning
from kitgen.model.spelling import hint
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.cardset import CardSet
from kitgen.rulefile.components import Counter, Design, Zone
from kitgen.rulefile.declarations import SCRIPTED, Declarations, Script
from kitgen.rulefile.keys import entries, items, mapping, one_of, spelt
from kitgen.rulefile.lasting import Lasting
from kitgen.rulefile.limits import LARGEST, MOST_CARDS, MOST_COUNTERS, MOST_ZONES
from kitgen.rulefile.program import Amount, Passage, Program
from kitgen.rulefile.reading.chains import effect_value, term_named
from kitgen.rulefile.reading.masking import pattern
from kitgen.rulefile.reading.phrases import bind, term_in, term_of
from kitgen.rulefile.reading.scope import MARKERS, NOUNS, Glossary, Misread, Scope, at
from kitgen.rulefile.reading.steps import read_steps
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.numbers import Cases, Computed, Named
from kitgen.rulefile.terms.players import Seat
from kitgen.rulefile.terms.term import Literal, Spelt, Term, This, Var, both
from kitgen.rulefile.terms.tests import Inside, Joined
from kitgen.rulefile.usual_names import role_of, usual_name
from kitgen.schema.kinds import CardId, Flag, Prose, Reading, Whole

SECTIONS: Final = (
    "format", "family", "zones", "counters", "terms", "names", "setup", "round", "turn", "always", "end", "score",
    "ties", "effects", "bots", "rules", "fields", "for_show", "reference", "levers",
)  # fmt: skip
ZONE_KEYS: Final = ("name", "text", "per", "seen_by", "cards", "refill")
COUNTER_KEYS: Final = ("name", "text", "per", "holds", "starts", "least", "most", "resets")
_LEVERS = ("length", "seats", "luck", "lead", "choice", "jam", "chose", "drawn", "shown")
_WHO_WINS = (
    r"(?:the )?(?:players? with (?:the )?|(?=most (?!alike)|fewest|least|\S+ (?:<counter>|<term>)(?: wins)?$))"
    "(?:most|highest|(?P<low>fewest|least|lowest)) (?:cards in )?(?P<what>.+?)(?: wins)?",
    "(?P<what>.+?)[이가] (?:가장 |더 )?(?:많은|높은|큰|(?P<low>적은|낮은|작은)) "
    "(?:사람|플레이어|쪽)(?:[이가] (?:승리|이깁|이긴).*)?",
)
_LAST_ROUND = r"(?:after )?(\d+|<term>) rounds|after round (\d+|<term>)|(\d+) ?라운드가 끝(?:나면|날 때|남)"
_GRAMMAR = ("me", "their", "it", "them", "count", "sum", "max", "min", "top", "bottom", "any", "every", "target")
_TERM_KEYS = ("name", "is")


def _has_cases(term: Node) -> bool:
    return isinstance(term.value, dict) or any(isinstance(row.value, dict) for row in items(term))


def _serves_as_name(typed: str, game: Game) -> bool:
    return not typed.startswith("_") and tuple(game.languages) == (("en",) if typed.isascii() else ("ko",))


class _Reader:
    def __init__(self, game: Game, sections: dict[str, Node], declared: Declarations, place: Place) -> None:
        self.findings: list[Finding] = []
        self.sections, self.declared, self.place = sections, declared, place
        self.reading = Reading(("ko", "en", *game.languages))
        self.reading.findings = self.findings
        names = {typed: kind["name"] for typed, kind in game.about.get("types", {}).items() if kind.get("name")}
        names |= {key: text for key, node in self._section("names").items() if (text := self._prose(node))}
        self.terms: dict[str, Node] = {}
        for name, node in self._section("terms").items():
            named = isinstance(node.value, dict) and any(spelt(key, _TERM_KEYS) for key in node.value)
            given = entries(node, _TERM_KEYS, self.findings) if named else {"is": node}
            self.terms[name] = given.get("is", Node("", node.place))
            names |= {name: text} if (text := self._prose(given.get("name"))) else {}
            if name not in names and _has_cases(self.terms[name]) and _serves_as_name(name, game):
                names[name] = usual_name(name)  # spelt out at each use, it would swamp every sentence
        self.program = Program(game, sections, CardSet(game, declared.names | names, declared.types()), self.findings)
        for word in declared.words:
            self.program.cards.word(word)

    def _section(self, name: str) -> dict[str, Node]:
        return mapping(self.sections.get(name), self.findings)

    def _prose(self, node: Node | None) -> Text | None:
        return Prose().read(node, "name", self.reading) if node else None

    def _choice(self, given: Mapping[str, Node], key: str, known: tuple[str, ...], usual: str) -> Any:
        try:
            return one_of(given[key], known) if key in given else usual
        except Unclear as unclear:
            self.findings.append(error("bad-rule", given[key].place, reason=unclear.message))
            return usual

    def _limited(self, name: str, most: int) -> dict[str, Node]:
        found = self._section(name)
        if len(found) > most:
            with at(self.sections[name].place):
                raise Unclear("rulecheck.too-many", what=name, most=most)
        return found

    def read(self) -> Program:
        program = self.program
        try:
            zones, counters = self._zones(), self._counters()
        except Misread as mistake:
            self.findings += [mistake.finding] if mistake.finding else []
            return program
        self.glossary = Glossary(program, self.declared, self.terms, bind, term_in)
        for zone, given in zones.items():
            self._fill(zone, given)
        decks = {one.card.deck for zone in zones for one in zone.starts_with if one.card}
        total = sum(program.game.decks[deck].total for deck in decks)
        self.glossary.cards_in_play = min(total, MOST_CARDS)
        if total > MOST_CARDS:
            with self.glossary.reading(self.sections["zones"].place):
                raise Unclear("rulecheck.too-many", what="cards", most=MOST_CARDS)
        for counter, given in counters.items():
            self._start(counter, given)
        for design in program.cards.designs[1:]:
            self._abilities(design)
        for node in items(self.sections.get("always")):
            self._rule(node)
        self._passages()
        self._amounts()
        self._unused()
        self._unused_effects()
        self._names_taken()
        self._settings()
        return program

    def _scope(self, place: Place, **given: Any) -> Scope:
        return Scope(self.glossary, place, **given)

    def _zones(self) -> dict[Zone, dict[str, Node]]:
        program, zones = self.program, {}
        for name, node in self._limited("zones", MOST_ZONES).items():
            given = entries(node, ZONE_KEYS, self.findings)
            role, called = role_of(name), self._prose(given.get("name")) or program.cards.called(name)
            per = self._choice(given, "per", ("player", "game"), "player" if role == "hand" else "game")
            usual = {"deck": "nobody", "hand": "owner" if per == "player" else "all"}.get(role, "all")
            if (seen := given.get("seen_by")) and NOUNS.get(plain(str(seen.value))) == "opponents":
                self.findings.append(error("bad-rule", seen.place, reason=Message.of("rulecheck.seen-by-others")))
                del given["seen_by"]
            seen_by = self._choice(given, "seen_by", ("all", "owner", "nobody")[:: 1 if per == "player" else 2], usual)
            zone = Zone(
                name, called, node.place, per == "player", seen_by, role=role, text=self._prose(given.get("text"))
            )
            program.zones[name], zones[zone] = zone, given
        box = next((name for name in program.zones if plain(name) in ("box", "상자")), "box")
        program.zones[box] = program.zones.pop(box) if box in program.zones else Zone(box, usual_name(box), self.place)
        return zones

    def _fill(self, zone: Zone, given: dict[str, Node]) -> None:
        glossary, program = self.glossary, self.program
        if node := given.get("refill"):
            with glossary.reading(node.place):
                zone.refill = glossary.zones.get(plain(str(node.value)))
                if zone.refill is None:
                    raise Unclear(
                        "rulecheck.unknown-name", typed=str(node.value), hint=hint(str(node.value), program.zones)
                    )
                if zone.refill is zone or (zone.refill.per_player and not zone.per_player):
                    zone.refill = None
                    raise Unclear("rulecheck.bad-refill")
        for node in items(given.get("cards")):
            with glossary.reading(node.place):
                designs = self._cards_in(node)
                if twice := next(
                    (one for other in program.zones.values() for one in designs & other.starts_with), None
                ):
                    raise Unclear("rulecheck.starts-twice", card=twice.name)
                zone.starts_with |= designs

    def _cards_in(self, node: Node) -> set[Design]:
        """Decks or cards by name, perhaps with `where`."""
        cards, scope = self.program.cards, self._scope(node.place)
        tokens = scope.tokens(str(node.value))
        cut = next(
            (at for at, token in enumerate(tokens) if token.kind == "sign" and token.value in ("where", "(")),
            len(tokens),
        )
        designs: set[Design] = set()
        for token in (token for token in tokens[:cut] if token.kind != "sign" or token.value not in (",", "and")):
            if token.kind == "sign":
                raise Unclear("rulecheck.list-or-where", typed=token.typed)
            decks = self.program.game.decks
            word = cards.find(token.typed if token.kind == "name" else token.value)
            if token.typed in decks:
                designs |= {design for design in cards.designs if design.card and design.card.deck == token.typed}
            elif word is None:
                raise Unclear("rulecheck.no-such-deck", typed=token.typed, hint=hint(token.typed, decks))
            else:
                designs |= word.designs
        if tokens[cut:]:
            scope.candidate = card = scope.new("card", "it")
            test = term_of(tokens[cut + (tokens[cut].value == "where") :], scope, "truth")
            known = {design: test.known({card: design}) for design in designs}
            if None in known.values():
                raise Unclear("rulecheck.wild-by-fields")
            designs = {design for design, holds in known.items() if holds}
        return {design for design in designs if not design.path}

    def _counters(self) -> dict[Counter, dict[str, Node]]:
        counters = {}
        for name, node in self._limited("counters", MOST_COUNTERS).items():
            given = (
                entries(node, COUNTER_KEYS, self.findings)
                if not isinstance(node.value, str) or not node.value
                else {"starts": node}
            )
            called = self._prose(given.get("name")) or self.program.cards.called(name)
            counter = Counter(
                name, called, node.place, self._choice(given, "per", ("player", "game", "card"), "player")
            )
            counter.resets = self._choice(given, "resets", ("turn", "my_turn", "round"), "")
            counter.text = self._prose(given.get("text"))
            holds = str(given["holds"].value) if "holds" in given else "number"
            field = self.program.cards.fields.get(holds)
            counter.type = (
                field.type
                if field and field.type in ("word", "number")
                else self._choice(given, "holds", ("number", "word", "player"), "number")
            )
            self.program.counters[name], counters[counter] = counter, given
        return counters

    def _start(self, counter: Counter, given: dict[str, Node]) -> None:
        for key in ("least", "most"):
            if node := given.get(key):
                with self.glossary.reading(node.place):
                    endless = plain(str(node.value)) in ("none", "없음")
                    known = (
                        LARGEST * (1 if key == "most" else -1)
                        if endless
                        else term_in(node, self._scope(node.place), "number").known({})
                    )
                    if known is None:
                        raise Unclear("rulecheck.fixed-number")
                    setattr(counter, key, int(known))
        self.program.starts[counter] = (
            Seat("nobody") if counter.type == "player" else Literal(min(counter.most, max(0, counter.least)))
        )
        if node := given.get("starts"):
            with self.glossary.reading(node.place):
                if counter.per == "card":
                    raise Unclear("rulecheck.card-starts")
                self.program.starts[counter] = term_in(node, self._scope(node.place), counter.type)
        with self.glossary.reading(counter.place):
            if counter.per == "card" and counter.type == "player":
                raise Unclear("rulecheck.card-holds")
            starts = (self.program.starts[counter].known({"players": seats}) for seats in self.program.game.players)
            if counter.type == "number" and any(
                one is not None and not counter.least <= one <= counter.most for one in starts
            ):
                raise Unclear("rulecheck.out-of-bounds", name=counter.id)

    def _abilities(self, design: Design) -> None:
        assert design.card is not None
        fields, program = design.fields, self.program
        own = {key: fields[key] for key in SCRIPTED if key in fields}
        listed = [
            (one, design.source.find("abilities", at).place) for at, one in enumerate(fields.get("abilities", ()))
        ]
        wild = {"counts_as": own.pop("counts_as")} if "counts_as" in own and "if" not in own else {}
        for typed, place in [*((one, next(iter(one.values())).node.place) for one in (own, wild) if one), *listed]:
            name = typed.get("effect", "")
            given = {
                **self.declared.effects.get(name, {}),
                **{key: one.node for key, one in typed.items() if isinstance(one, Script)},
            }
            do = given.get("do")
            if not name and do and (name := self._whole_effect(str(do.value), given)):  # `do: wild`
                given = {**{key: node for key, node in given.items() if key != "do"}, **self.declared.effects[name]}
                typed = {
                    key: one.default for key, one in self.declared.values[name].items() if one.default is not None
                } | typed
            ability = Ability(
                len(program.abilities) + 1, design, place, typed.get("name") or self._prose(given.get("name"))
            )
            ability.effect, ability.typed = name, typed
            ability.text = (
                typed.get("text") or program.game.words.get(f"effects.{name}") or self._prose(given.get("text"))
            )
            ability.in_words = not name and not given
            scope = self._scope(place, this=ability.this)
            for key, spec in self.declared.values.get(name, {}).items():
                card = (
                    program.game.card(f"{spec.kind.deck}/{typed.get(key)}") if isinstance(spec.kind, CardId) else None
                )
                ability.values[key] = card or typed.get(key, 0)
                scope.values[plain(key)] = (
                    Spelt(program.cards.own_word(card)) if card else effect_value(typed.get(key, 0), scope)
                )
            program.read.add(name)
            ability.read(given, scope)
            for key, had in (("scores", program.card_scores), ("counts_as", program.wilds)):
                with self.glossary.reading(given[key].place if key in given else place):
                    if key in given and design in had:
                        raise Unclear("rulecheck.once-a-card", key=key)
            if node := given.get("scores"):
                with self.glossary.reading(node.place):
                    program.card_scores[design] = self._card_score(ability, node, scope)
            program.abilities.append(ability)
            program.printed_on.setdefault(design, []).append(ability)
            if ability.wild:
                program.wilds[design] = ability

    def _whole_effect(self, typed: str, given: Mapping[str, Node]) -> str:
        """Unless it must be taken as a step, since it lacks a value or would overrule one of the card's own keys."""
        name = self.glossary.effects.get(plain(typed), "")
        clash = (self.declared.effects.get(name, {}).keys() & given.keys()) - {"do"}
        return "" if clash or any(one.required for one in self.declared.values.get(name, {}).values()) else name

    def _card_score(self, ability: Ability, node: Node, scope: Scope) -> Amount:
        """Where the ability has no steps, its `if` and `while` are about the score."""
        self.glossary.open_terms.append("scores")
        try:
            value = ability.score = term_in(node, scope.inner(names={}), "number")
        finally:
            self.glossary.open_terms.pop()
        tests = [ability.test] if ability.test else []
        if zone := ability.zone:
            tests.append(Inside(ability.this, Pile(zone, ability.me if zone.per_player else None)))
        if tests and not ability.steps:
            if any(isinstance(part, Computed) for test in tests for part in test.parts()):
                raise Unclear("rulecheck.circle", name="scores")
            value = Cases([(Joined(True, tests), value)], Literal(0))
        return Amount(value, ability.me, ability.this, node.place)

    def _rule(self, node: Node) -> None:
        given = entries(node, ("name", "text", "when", "if", "do"), self.findings)
        ability = Ability(len(self.program.abilities) + 1, None, node.place, self._prose(given.get("name")))
        ability.text = self._prose(given.get("text"))
        with self.glossary.reading(node.place):
            if "when" not in given or "do" not in given:
                raise Unclear("rulecheck.always-when")
            ability.read(given, self._scope(node.place))
            self.program.abilities.append(ability)

    def _passages(self) -> None:
        program, sections = self.program, self.sections
        for name in ("setup", "round", "turn"):
            if node := sections.get(name):
                me = Var("player", both("차례인 플레이어", "the current player")) if name == "turn" else None
                scope = self._scope(node.place, me=me, actor=me, subject=me, passage=name)
                program.passages[name] = Passage(read_steps(node, scope), me, node.place)
        if node := sections.get("end"):
            with self.glossary.reading(node.place):
                current = None if "round" in sections else Seat("current")
                tests = [self._end(one, self._scope(one.place, me=current, subject=current)) for one in items(node)]
                program.end = tests[0] if len(tests) == 1 else Joined(False, tests)

    def _end(self, node: Node, scope: Scope) -> Term:
        said = scope.masked(str(node.value))
        if found := pattern(_LAST_ROUND).fullmatch(said.text):
            if "round" not in self.sections:  # it would be looked at after the round's first turn
                raise Unclear("rulecheck.rounds-need-round")
            node = Node(said.shown(f"round >= {found[found.lastindex or 0]}"), node.place)
        return term_in(node, scope, "truth")

    def _amount(self, node: Node, *, of_card: bool = False) -> Amount:
        me, card = Var("player", both("그 플레이어", "that player")), This("card", both("그 카드", "that card"))
        scope = self._scope(node.place, me=me, actor=me, subject=me)
        if of_card:
            scope.candidate = scope.names["it"] = card
        return Amount(term_in(node, scope, "number"), me, card, node.place)

    def _measure(self, node: Node) -> Node:
        """`fewest coins`, and `the player with the fewest coins`, name who wins and not an amount."""
        if not isinstance(node.value, str):
            return node
        said = self._scope(node.place).masked(node.value)
        found = pattern(_WHO_WINS[said.korean]).fullmatch(said.text)
        if found is None:
            return node
        measure = said.shown(pattern("^(<word>) (?:in|on) ").sub(r"\1 of ", found["what"]))
        return Node(f"0 - ({measure})" if found["low"] else measure, node.place)

    def _amounts(self) -> None:
        program, glossary = self.program, self.glossary
        score = self.sections.get("score")
        for node in [score, *items(self.sections.get("ties"))] if score else []:
            with glossary.reading(node.place):
                program.scores.append(self._amount(self._measure(node)))
        played = set(program.read)
        for name, node in self._section("bots").items():
            with glossary.reading(node.place):
                thing = glossary.zones.get(plain(name)) or glossary.counters.get(plain(name))
                if thing is None:
                    raise Unclear(
                        "rulecheck.unknown-name", typed=name, hint=hint(name, [*program.zones, *program.counters])
                    )
                program.hints[thing] = amount = self._amount(node, of_card=isinstance(thing, Zone))
                if isinstance(thing, Counter) and amount.value.known({}) is None:
                    raise Unclear("rulecheck.fixed-number")
        program.read = played  # what only bots read is still not played

    def _unused(self) -> None:
        """Terms are read once more on their own: for the glossary, and so that none hides a mistake."""
        program, played = self.program, set(self.program.read)
        for name, node in self.terms.items():
            me, card = Var("player", both("그 플레이어", "that player")), This("card", both("그 카드", "that card"))
            if name in program.cards.names or name not in played:
                with self.glossary.reading(node.place):
                    scope = self._scope(
                        node.place, me=me, actor=me, subject=me, candidate=card, names={"it": card}, broken=True
                    )
                    if isinstance(term := term_named(name, scope), Named) and term.name and name in played:
                        program.terms[name] = term.name, Amount(term.value, me, card, node.place)
        program.read = played

    def _unused_effects(self) -> None:
        """They are read too, into a program that is thrown away, so that none hides a mistake."""
        program, cards = self.program, self.program.cards
        self.glossary.program = replace(
            program,
            steps=[],
            read=set(),
            mentioned=set(),
            lasting=Lasting(),
            bare=[],
            effects={},
            played_from=set(),
            becomes=set(),
        )
        for name, effect in self.declared.effects.items():
            if name not in program.read and effect:
                ability = Ability(0, None, next(iter(effect.values())).place)
                scope = self._scope(ability.place, this=ability.this, broken=True)  # whoever uses it may name things
                for key, spec in self.declared.values[name].items():
                    word = not isinstance(spec.kind, Whole | Flag) and spec.default is None
                    scope.values[plain(key)] = Spelt(cards.words[0]) if word else effect_value(spec.default or 0, scope)
                ability.read(effect, scope)
        self.glossary.program = program

    def _settings(self) -> None:
        for key, kind in (("format", Whole(1, 9999)), ("reference", Flag())):
            if key in self.sections:
                kind.read(self.sections[key], key, self.reading)
        entries(self.sections.get("levers"), _LEVERS, self.findings)

    def _names_taken(self) -> None:
        program = self.program
        places = {name: counter.place for name, counter in program.counters.items() if name in program.zones}
        places |= {name: node.place for name, node in self.terms.items() if name in (*program.zones, *program.counters)}
        for name, place in places.items():
            with self.glossary.reading(place):
                raise Unclear("rulecheck.name-taken", name=name)
        own: dict[str, Zone | Counter | Node] = {**program.zones, **program.counters, **self.terms}
        for name in own if has_errors(self.findings) else ():
            if plain(name) in MARKERS or NOUNS.get(plain(name)) in _GRAMMAR:  # harmless until a line needs that word
                self.findings.append(warning("word-as-name", own[name].place, name=name))


def read_program(game: Game, sections: dict[str, Node], declared: Declarations, place: Place) -> Program:
    return _Reader(game, sections, declared, place).read()
