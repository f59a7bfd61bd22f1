"""`move`, and the verbs that only spare typing its usual places: draw, discard, take, deal, fill, pay."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import Zone
from kitgen.rulefile.reading.coercion import coerced
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.runtime.machine import SHIFT
from kitgen.rulefile.steps import gain, look, pay
from kitgen.rulefile.steps.alike import first_and_later
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.selection import PICKING, Selection, leave_rest, names_a_card, selection_in, usual_pile
from kitgen.rulefile.steps.selection_words import spoken
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, can_do, declined, worth_of
from kitgen.rulefile.terms.cards import Discards, End, Pile, Piles, Several, places, preposition
from kitgen.rulefile.terms.numbers import Sum
from kitgen.rulefile.terms.players import Players
from kitgen.rulefile.terms.searches import Count
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.usual_names import usual_name
from kitgen.rulefile.voice import Line, Voice, spaced
from kitgen.rulefile.writer import TRUE, ZERO, Writer, all_of, summed

_USUAL = {  # the roles of the zones that each verb goes from and to
    "draw": ("deck", "hand"), "deal": ("deck", "hand"), "fill": ("deck", "hand"), "discard": ("hand", "discards"),
    "pay": ("hand", "discards"), "take": ("", "hand"), "give": ("hand", ""),
}  # fmt: skip
_A_GOOD_CARD = 0.5  # of one that a search will turn up


class Move(Step):
    def __init__(self, scope: Scope, cards: Selection, to: Pile | None, verb: str, alias: str = "") -> None:
        super().__init__(scope)
        self.cards, self.to, self.verb, self.bottom = cards, to, verb, False
        self.asks = cards.asks and not any(cards.sight(source) == "search" for source in cards.sources)
        self.it, self.them = scope.moved(cards, alias, single=cards.single)
        self.it.lies_in = self.them.lies_in = to.zone if to else None
        # A card that stays among those on offer must not be taken twice.
        self.stays = (
            cards.asks
            and not cards.single
            and (to is None or not all(isinstance(one, Pile | Piles) for one in cards.sources))
        )
        self.them.used = self.stays or bool(cards.alike)
        self.later: Selection | None = None  # what may be picked after the first, where that differs
        if cards.alike:
            self.cards, self.later = first_and_later(cards, self.them)
        leave_rest(scope, cards, self.them)

    @property
    def _one(self) -> bool:
        return self.cards.count is not None and self.cards.count.known({}) == 1

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        return iter([(self.cards, self.to.zone)] if self.to else ())

    def _to(self, g: Writer) -> str:
        assert self.to is not None
        return self.to.index(g)

    def _count(self, g: Writer) -> str:
        count = self.cards.count
        if count is None:
            return str(g.m.real)
        return str(int(known)) if (known := count.known(g.facts)) is not None else f"int({g.code(count)})"

    def emit(self, g: Writer, rest: Steps) -> None:
        cards = self.cards
        if not cards.asks:
            return self._at_once(g)
        cards.reveal(g)
        self._forget(g)
        rest = rest if self.it.used else ()

        def options(after: str) -> None:
            self._offer(g, rest, after, None)
            if cards.up_to and not cards.least:
                declined(g, "decline", after)

        def asked() -> None:
            self.ask(g, options, private=cards.secret, otherwise=self._stuck(g), forced=self._forced(g, self._count(g)))

        return g.branch(TRUE if self._one else f"{self._count(g)} > 0", asked)

    def _stuck(self, g: Writer) -> str:
        return ""

    def _forced(self, g: Writer, left: str) -> str:
        """Into a pile that is drawn from, the order is a choice too."""
        ordered = self.to is None or self.to.zone.seen_by == "nobody"
        return "" if self._one or self.cards.up_to or ordered else f"{left} >= {self.cards.size(g)}"

    def _forget(self, g: Writer) -> None:
        for var, nothing in ((self.it, "0"), (self.them, "()")):
            if var.used:
                g.assign(var, nothing)

    def _at_once(self, g: Writer) -> None:
        cards, to, count = self.cards, self._to(g), self._count(g)
        source = cards.sources[0]
        plain = len(cards.sources) == 1 and cards.passes(g, "v") == TRUE and isinstance(source, Pile)
        if cards.count is None:
            moved = (
                f"s.move_pile({source.index(g)}, {to})"
                if plain and isinstance(source, Pile)
                else f"s.move_all({g.code(cards)}, {to})"
            )
            for pile in (part.cards for part in source.parts() if isinstance(part, End)):
                if isinstance(pile, Pile) and pile.zone.refill:
                    g.line(f"s.stock({pile.index(g)})")
        elif cards.how == "random" or cards.sight(source) == "blind":
            moved = f"s.at_random({g.code(cards)}, {to}, {count})"
        elif plain and isinstance(source, Pile):
            moved = f"s.draw({source.index(g)}, {to}, {count})"
        else:
            moved = f"s.move_all({g.code(cards)}[::-1][:max(0, {count})], {to})"
        g.line(f"moved = {moved}")
        self._arrived(g)
        if self.it.used:
            g.assign(self.it, "moved[-1] if moved else 0")
        if self.them.used:
            g.assign(self.them, "tuple(moved)")

    def _arrived(self, g: Writer, *, picked: bool = False) -> None:
        if self.bottom:
            g.line("s.tuck(moved)")
        if kind := self._figure(picked):
            g.line(f"if s.watched: s.note_all({kind.upper()}, {self.seat(g)}, moved)")

    def _figure(self, picked: bool) -> str:
        """What the lab counts it as. A card that is only put where it will be played from isn't used yet."""
        program, own = self.program, (source for source in self.cards.sources if isinstance(source, Pile))
        if self.cost or (self.verb == "discard" and picked and all(pile.owner is self.doer for pile in own)):
            return "paid" if self.cost and not self.cards.named else ""
        mine = all(isinstance(source, Pile) and source.owner in (None, self.doer) for source in self.cards.sources)
        return "used" if picked and mine and self.to and self.to.zone not in program.played_from else ""

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        count = self.cards.count
        if not self.asks or self.cards.up_to or (count and (count.known(g.facts) or 0) < 1):
            return super().offer(g, rest, after, label)
        test = can_do(g, [self, *rest]) if self.cost else TRUE if self._one else self.can(g, ())
        with g.indented(f"if {test}:"):
            return self._offer(g, rest, after, label)

    def _offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        """The first card; any others are then asked for one by one."""
        if self._one:
            return self._picks(g, rest, after, label, first=True)
        more, left = g.name("b"), g.slot()
        self._picks(g, rest, more, label, first=True, start=f"{left} = {self._count(g)}")
        opening, self.cards = self.cards, self.later or self.cards
        with g.function(name=more):
            g.line(f"{left} -= 1")
            g.line(f"if {left} <= 0: return {after}")
            g.line("s.fuel -= 1")
            g.line(f"if s.fuel < 0: s.fail({g.place(self.place)}, ENDLESS)")
            for source in self.cards.sources:
                if isinstance(source, Pile) and source.zone.refill and self.cards.sight(source) == "search":
                    with g.indented(f"if not z[{source.index(g)}]:"):
                        self.cards.reveal(g)

            def options(_: str) -> None:
                self._picks(g, (), more, None, first=False)
                if self.cards.up_to:
                    least = self.cards.least
                    with g.indented(f"if {f'len({g.var(self.them)}) >= {least}' if least > 1 else TRUE}:"):
                        declined(g, "done", after)

            self.ask(g, options, private=self.cards.secret, otherwise=after, forced=self._forced(g, left))
        self.cards = opening
        return None

    def _picks(self, g: Writer, rest: Steps, after: str, label: Label | None, *, first: bool, start: str = "") -> None:
        cards, label = self.cards, label or self.spoken(self._button)

        def taken(moved: str) -> str:
            with g.function() as name:
                g.line(start or "pass")
                g.line(f"moved = {moved}")
                self._arrived(g, picked=True)
                if self.it.used:
                    g.assign(self.it, "moved[-1] if moved else 0")
                if self.them.used:
                    g.assign(self.them, "tuple(moved)" if first else f"{g.var(self.them)} + tuple(moved)")
                g.line(f"return {after}")
            return name

        to = self._to(g)
        if any(cards.sight(source) in ("open", "search") for source in cards.sources):
            number = g.offer(label, "card", taken(f"(s.move(s.pick, {to}),)"), lambda: self._picked(g, "p", rest), to)
            self._each_card(g, first, lambda card: f"m[{cards.key(g, card)} + {number}] = {card}")
        for source in cards.unseen():
            name = g.name("v")
            fitting = f"[{name} for {name} in z[s.pick] if {cards.passes(g, name)}]"
            moved = (
                f"s.draw(s.pick, {to}, 1)"
                if cards.sight(source) == "top" and not cards.test
                else f"s.at_random({fitting}, {to}, 1)"
            )
            number = g.offer(
                label, "pile", taken(moved), lambda: summed(f"j.blind(1, p, {to})", self._unknown(g, rest)), to
            )
            with g.indented(f"for {name} in {cards.piles(g, source)}:"):
                g.line(f"if z[{name}] or s.can_stock({name}): m[({name} << {SHIFT}) + {number}] = {name}")

    def _each_card(self, g: Writer, first: bool, line: Callable[[str], str], *, tested: bool = True) -> None:
        def fresh(card: str) -> None:
            with g.indented(f"if {TRUE if first or not self.stays else f'{card} not in {g.var(self.them)}'}:"):
                g.line(line(card))

        self.cards.each_in_sight(g, fresh, tested=tested)

    def _picked(self, g: Writer, card: str, rest: Steps) -> str:
        before, g.moved = g.moved, (card, self._to(g))
        with g.binding(self.it, card), g.binding(self.them, f"({card},)"):
            worth = summed(f"j.moving({card}, {self._to(g)})", worth_of(g, rest))
        g.moved = before
        return worth

    def _unknown(self, g: Writer, rest: Steps) -> str:
        with g.binding(self.it, "0", g.program.cards.designs[0]), g.binding(self.them, "()"):
            return worth_of(g, rest)

    def can(self, g: Writer, rest: Steps) -> str:
        cards = self.cards
        if self.cost and cards.up_to:
            return cards.filled(g) if cards.least else TRUE
        if cards.count is None or self._one or not self.cost:
            return TRUE if self.cost and cards.count is None and not cards.named else cards.filled(g)
        return TRUE if self._count(g) == ZERO else f"({cards.size(g)} >= {self._count(g)})"

    def worth(self, g: Writer, rest: Steps) -> str:
        cards, to, count = self.cards, self._to(g), self._count(g)
        source = cards.sources[0]
        if cards.named and isinstance(source, Several) and not isinstance(source.items[0], End):
            return self._picked(g, g.code(source.items[0]), rest)
        unseen = [one for one in cards.sources if cards.sight(one) != "open" or cards.how == "random"]
        piles = [cards.piles(g, one) for one in unseen if isinstance(one, Pile | Piles)]
        blind = [f"max([j.blind({count}, v, {to}) for v in {one}], default=0)" for one in piles]
        if len(piles) == 1 and isinstance(unseen[0], Pile):
            blind = [f"j.blind({count}, {unseen[0].index(g)}, {to})"]
        if len(unseen) == len(cards.sources):
            if cards.sight(source) == "top" and self._one and self.it.used and isinstance(source, Pile):
                return self._picked(g, f"({g.code(source)} or NO_CARD)[-1]", rest)  # judged in a made-up deal
            searched = f"{_A_GOOD_CARD} * {count}" if cards.sight(source) == "search" and cards.count else ZERO
            return summed(*blind[:1], searched, self._unknown(g, rest))
        if self._one and not cards.up_to and self.it.used:
            name = g.name("v")
            return f"max([{self._picked(g, name, rest)} for {name} in {cards.in_sight(g)}], default=0)"
        after = g.moved[0] if g.moved[1] == to else "0"
        best = f"j.gathering({cards.in_sight(g)}, {to}, {count}, {after}, {not cards.up_to})"
        seen = [one for one in cards.sources if one not in unseen]
        if (
            self._one
            and not cards.up_to
            and cards.passes(g, "v") == TRUE
            and len(seen) == 1
            and isinstance(seen[0], Pile)
        ):
            g.code(seen[0])  # which notes whether the judge may look at it
            best = f"j.best({seen[0].index(g)}, {to})"
        return summed(f"max({', '.join([best, *blind])})" if blind else best, self._unknown(g, rest))

    def _verb(self, v: Voice) -> tuple[str, str, str]:
        """The Korean stem, the English verb, and the place in the voice's language."""
        assert self.to is not None
        zone, owner, cards = self.to.zone, self.to.owner, self.cards
        piles = [source for source in cards.sources if isinstance(source, Pile)]
        drawn = cards.count is not None and all(cards.sight(source) == "top" for source in cards.sources)
        stays = all(pile.owner is owner for pile in piles) and not any(isinstance(one, Piles) for one in cards.sources)
        spent = zone.role == "discards" or any(other.refill is zone for other in self.program.zones.values())
        thrown = self.verb in ("discard", "pay", "use")
        if (
            spent
            and self._own_discards
            and not self.bottom
            and ((thrown and stays) if zone.per_player else (thrown or not drawn))
        ):
            return "버리", "discard", ""
        if zone is self.program.box:
            return "빼", "put", v("상자에 넣어 게임에서", "into the box, out of the game")
        if zone.role == "hand" and owner is not None:
            if drawn and owner is self.doer:
                return "뽑", "draw", ""
            hands = all(isinstance(one, Pile | Piles) and one.zone is zone for one in cards.sources)
            if hands and owner is self.doer and not v.korean:
                return "", "take", ""
            if owner is not self.doer and piles and all(pile.owner is self.doer for pile in piles):
                to = v.of(owner)
                return "주", "give", v(f"{to}에게", f"to {to}")
        to, hidden = v.of(self.to), zone.seen_by != "all" and zone.role != "hand"
        if self.bottom or (zone.seen_by == "nobody" and (cards.count is not None or not piles)):
            end = ("아래", "at the bottom") if self.bottom else ("위", "on top")
            return "놓", "put", v(f"{to} 맨 {end[0]}에", f"{end[1]} of {to}")
        among = preposition(zone) == "among"
        into = "to" if among else "onto" if spent or preposition(zone) == "on" else "into"
        if drawn and zone.seen_by == "all" and not zone.per_player:
            korean = ("펼치", f"{to}에") if not among else ("놓", f"{to}에 앞면으로")
            return korean[0], "add" if among else "put", v(korean[1], f"face up {into} {to}")
        if owner is self.doer is not None and (not stays or zone.role == "hand") and not hidden:
            if among and v.subject and not v.korean:  # a second verb would have to agree with the subject
                return "", "add", f"to {to}"
            return "가져오", "take", v(f"{to}로", f"and add {self._pronoun} to {to}" if among else f"into {to}")
        down = v(" 뒷면으로", "face down ") * (hidden and zone.seen_by == "owner")
        return "놓", "add" if among else "put", v(f"{to}에{down}", f"{down}{into} {to}")

    @property
    def _own_discards(self) -> bool:
        """Else a reader who is told to discard would take another pile."""
        assert self.to is not None
        usual, designs = self.program.zone_for("discards"), self.cards.designs(self.program.reach)
        if usual not in (None, self.to.zone) and self.verb in ("move", "put"):
            return False
        return {self.program.spent_on(one) or usual or self.to.zone for one in designs} <= {self.to.zone}

    @property
    def _pronoun(self) -> str:
        named = self.cards.named and self.cards.sources[0].spelt.type == "card"
        return "it" if self._one or named else "them"

    def _button(self, v: Voice) -> str:
        stem, verb, to = self._verb(v)
        to = to.removeprefix(f"and add {self._pronoun} ")
        return v.finished(v.sentence(v.clause((to, stem), (verb, to))[0].clauses, label=True))

    def say(self, v: Voice) -> list[Line]:
        if self.cards.count is not None and self.cards.count.known({}) == 0:
            return []
        drawn = self._verb(v.to(v.you))[1] == "draw"
        cards = spoken(v, self.cards, usual=drawn)
        stem, verb, to = self._verb(v)
        if drawn and not _only_deck(self):
            source = places(v, self.cards.sources, either=True)
            cards = cards._replace(words=v(f"{source}에서 {cards.words}", f"{cards.words} from {source}"))
        note = spaced(cards.note, v.finished(self.naming(v, self.it) or self.naming(v, self.them)))
        priced = self.cost and not self.cards.named
        words = f"{cards.words} {to}"
        if verb == "discard" and not self.cost and (limit := _down_to(self.cards)):
            pile, left = v.of(self.cards.sources[0]), v.cards(limit) if limit.known({}) is not None else v.of(limit)
            more = v(f"{pile}가 {left}보다 많으면 {left}이 되도록 골라", f"from {pile} down to {left}")
            return v.clause((more, stem), (verb, more))
        return v.clause((f"{words} {'비용으로' * priced}", stem), (verb, words), cost=self.cost, note=note)


def _down_to(cards: Selection) -> Term | None:
    """The 7 of `discard (count of hand - 7)`."""
    count, source = cards.count, cards.sources[0]
    if not isinstance(count, Sum) or count.sign != "-" or not isinstance(count.one_side, Count):
        return None
    counted, plain = count.one_side.things, cards.asks and not (cards.test or cards.up_to or cards.sources[1:])
    same = isinstance(counted, Pile) and isinstance(source, Pile) and vars(counted) == vars(source)
    return count.other if same and plain and cards.sight(source) == "open" else None


def _only_deck(move: Move) -> bool:
    """It is plainly the deck, or there is no other pile that it could be drawn from."""
    source, *others = move.cards.sources
    decks = [zone for zone in move.program.zones.values() if zone.seen_by == "nobody"]
    if others or not isinstance(source, Pile) or source.owner not in (None, move.doer):
        return False
    return decks == [source.zone] or (source.zone.role == "deck" and source.zone.name == usual_name(source.zone.id))


class Fill(Move):
    limit: Term

    def can(self, g: Writer, rest: Steps) -> str:
        return all_of(f"({self._count(g)} > 0)", self.cards.filled(g))

    def say(self, v: Voice) -> list[Line]:
        assert self.to is not None
        source = "" if _only_deck(self) else places(v, self.cards.sources, either=True)
        to, fixed = v.of(self.to), self.limit.known({}) is not None or self.limit.by_seats()
        limit = v.cards(self.limit) if fixed else v.of(self.limit)
        drawn = f"{source}에서 뽑아" if source else "카드를 뽑아"
        if self.to.zone.role == "hand" and self.to.owner is self.doer and fixed:
            english = "draw", f"{source and f'from {source}'} until {to} holds {limit}"
        else:
            english = "fill", f"{to} up to {limit} from {source or v.of(self.cards.sources[0])}"
        return v.clause((f"{drawn} {to}를 {limit}까지", "채우"), english)


class Deal(Step):
    def __init__(self, scope: Scope, cards: Selection, to: Piles) -> None:
        super().__init__(scope)
        self.cards, self.to = cards, to
        if cards.test or cards.up_to or len(cards.sources) > 1 or not isinstance(cards.sources[0], Pile):
            raise Unclear("rulecheck.deal-plainly")
        self.source: Pile = cards.sources[0]

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        yield self.cards, self.to.zone

    def emit(self, g: Writer, rest: Steps) -> None:
        count = f"max(0, int({g.code(self.cards.count)}))" if self.cards.count else "-1"
        g.line(f"s.deal({self.source.index(g)}, {self.cards.piles(g, self.to)}, {count})")

    def say(self, v: Voice) -> list[Line]:
        source, count, zone = v.of(self.source), self.cards.count, self.to.zone
        each = v.marked(self.to.owners.some(v, "each"))
        each = v(f"{each}에게", f"to {each}")
        name = v.name(zone.name)
        note = (
            "" if zone.role == "hand" else v(f"받은 카드는 자기 {name}에 둡니다.", f"they go to that player's {name}.")
        )
        if count is None:
            korean, english = (
                f"{source}의 카드를 {each} 1장씩 돌아가며 모두",
                f"out all of {source}, a card at a time, {each}",
            )
        elif count.known({}) is not None or count.by_seats():
            korean, english = f"{source}에서 {each} {v.cards(count)}씩", f"{v.cards(count)} from {source} {each}"
        else:
            said = v.of(count)
            korean, english = f"{source}에서 {each} {said}만큼씩", f"as many cards as {said} from {source} {each}"
        return v.clause((korean, "나눠 주"), ("deal", english), note=note)


def destination(parts: Parts, usual: str) -> tuple[Term, bool]:
    """The pile or piles, and whether cards go under it. A player stands for their hand."""
    scope = parts.scope
    if parts.verb == "deal":
        scope = scope.inner(subject=Players(scope.me))
    to = term_of(parts.marked["to"], scope) if "to" in parts.marked else None
    zone = scope.program.zone_for(usual or "hand")
    if (to is None and parts.verb == "deal") or (to and to.type in ("player", "players")):
        if zone is None or not zone.per_player:
            raise Unclear("rulecheck.no-to")
        to = Pile(zone, to or Players(scope.me))
    if to is None:
        pile = usual_pile(usual, scope, "to")
        to = Discards(pile.zone, pile.owner) if usual == "discards" else pile
    if isinstance(to, End) and to.count:
        raise Unclear("rulecheck.no-pile")
    bottom = isinstance(to, End) and not to.top
    to = to.cards if isinstance(to, End) else to
    if isinstance(to, Pile) and to.owner and to.owner.type == "players":
        to = Piles(to.zone, to.owner)
    if not isinstance(to, Pile | Piles):
        raise Unclear("rulecheck.no-pile")
    return to, bottom


def _not_a_card(parts: Parts) -> None:
    """`pay 1 Shot` was read as the counter `shots`, but is spelt just as a card is."""
    glossary, cards = parts.scope.glossary, parts.scope.program.cards
    for token in (token for token in parts.main if token.kind == "name" and token.typed[0].isupper()):
        counter, words = glossary.counters.get(token.value), (token.value, glossary.plurals.get(token.value, ""))
        if counter and not counter.id[0].isupper() and any(one and one.names_card for one in map(cards.find, words)):
            raise Unclear("rulecheck.card-or-counter", typed=token.typed, counter=counter.id)


def _read(parts: Parts) -> Step:
    scope, (source, usual) = parts.scope, _USUAL.get(parts.verb, ("", ""))
    if parts.verb == "pay":
        scope = parts.scope = scope.inner(strict=True, names=scope.names)
    if parts.verb in ("pay", "take", "give", "move", "put") and (step := pay.read(parts) or gain.read(parts)):
        _not_a_card(parts)
        return step
    counted = parts.verb == "discard" and not parts.marked and len(parts.main) == 2 and parts.main[0].kind == "number"
    if counted and not names_a_card(parts.main[1], scope) and (step := gain.read(replace(parts, verb="lose"))):
        return step
    if parts.verb == "deal" and len(parts.main) > 1 and parts.main[-1].value in scope.glossary.counters:
        raise Unclear("rulecheck.deal-counter", typed=" ".join(token.typed for token in parts.main))
    if parts.verb == "fill":
        parts.only("from", "to", "up to")
        pile, limit = term_of(parts.main, scope, "cards"), parts.term("to", "number") or parts.term("up to", "number")
        if not isinstance(pile, Pile) or limit is None:
            raise Unclear("rulecheck.no-pile")
        deck = parts.term("from", "cards") or usual_pile("deck", scope, "from")
        fill = Fill(
            scope, Selection([deck], Sum("-", coerced(limit, "number", scope), Count(pile)), scope.actor), pile, "fill"
        )
        fill.limit = limit
        return fill
    top = parts.term("from", None)
    if isinstance(top, End) and top.count and [token.value for token in parts.main[:1]] not in (["1"], ["all"], []):
        # Which cards are on top changes with each that is taken, so they are looked at first.
        looking = look.WORD.read(replace(parts, verb="look", main=parts.marked["from"], marked={}))
        return Block(scope, [looking, _read(replace(parts, marked=parts.marked | {"from": scope.tokens("them")}))])
    cards = selection_in(parts, source)
    to, bottom = destination(parts, usual)
    if isinstance(to, Piles):
        parts.only("from", "to")
        if bottom or (parts.verb != "deal" and cards.sight(cards.sources[0]) != "top"):
            raise Unclear("rulecheck.deal-plainly")
        return Deal(scope, cards, to)
    assert isinstance(to, Pile)
    if to.zone.role == "hand" and all(isinstance(one, Pile) and vars(one) == vars(to) for one in cards.sources):
        raise Unclear("rulecheck.own-hand")
    move = Move(scope, cards, to, parts.verb, parts.alias)
    move.bottom = bottom
    return move


WORD = Word(
    _read,
    verbs={
        "move": "옮기|놓|펼치|넣|내려놓|올려놓|두|보내|되돌리|돌려놓",
        "put": "",
        "draw": "뽑|드로우하",
        "discard": "버리",
        "take": "가져오|빼앗|가져가|뺏|훔치|빼앗아오|뺏어오|가지",
        "give": "주|건네|건네주|넘겨주",
        "deal": "나누|나눠주|나누어주|돌리",
        "fill": "채우|보충하",
        "pay": "치르|지불하|소모하",
    },
    markers=PICKING,
    examples=("move 1 from my hand to discards", "draw 2", "discard 1", "deal 5", "fill my hand to 5", "pay 2 coins"),
)
