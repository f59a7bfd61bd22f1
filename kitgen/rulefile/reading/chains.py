"""A name, and a chain of them: `suit of top of discards`, `target's hand`, `내 손패의 점수 합`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kitgen.expr.syntax import Tree
from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear, flag_in, number_in
from kitgen.model.spelling import hint
from kitgen.rulefile.cardset import as_number
from kitgen.rulefile.components import CardField, Counter, Number, Type, Zone
from kitgen.rulefile.keys import spelt
from kitgen.rulefile.limits import MOST_DEPTH
from kitgen.rulefile.reading.coercion import MANY, coerced, is_word, searching, word_named
from kitgen.rulefile.reading.scope import NOUNS, PRONOUNS, Misread, Scope
from kitgen.rulefile.terms.cards import End, Lone, Pile, Piles, Rest
from kitgen.rulefile.terms.numbers import Bound, Computed, FieldOf, Held, Named, RoundNumber, Row, TableSize
from kitgen.rulefile.terms.players import Neighbour, Owner, Players, Rival, Seat
from kitgen.rulefile.terms.searches import Best, Count, CountsTotal, Folded, One, Sets, Values, Where
from kitgen.rulefile.terms.term import Literal, Spelt, Term, Var, both
from kitgen.rulefile.terms.tests import Filled, Matches, Quantified, Wild

_FILTERS = ("where", "highest", "lowest")
_FOLDS = ("sum", "max", "min")
_SETS = ("different", "pairs", "triples", "fours", "sets", "alike", "run")


def _links(tree: Tree) -> list[Tree]:
    """From the owner to the part. A filter is a link too, with only its test."""
    if tree.op == "of":
        return [*_links(tree.args[1]), *_links(tree.args[0])]
    return [*_links(tree.args[0]), Tree(tree.op, tree.args[1:])] if tree.op in _FILTERS else [tree]


def _noun(link: Tree, scope: Scope) -> str:
    """Unless the game has a name of its own so spelt."""
    names, spelling = scope.glossary, plain(link.typed)
    own = (scope.values, names.zones, names.counters, names.terms, names.rules, names.fields)
    return "" if link.op != "name" or any(spelling in known for known in own) else NOUNS.get(spelling, "")


def _tidied(links: list[Tree], scope: Scope) -> list[Tree]:
    for at in range(len(links) - 1):  # `total points of …` is the total of the points
        if (
            _noun(links[at], scope) in (*_FOLDS, *_SETS)
            and links[at + 1].op == "name"
            and _noun(links[at + 1], scope) in ("", "scores")
        ):
            links[at : at + 2] = links[at + 1], links[at]
        if _noun(links[at], scope) == "cards" and NOUNS.get(plain(links[at + 1].typed)) == "count":
            links[at + 1] = links[at + 1]._replace(typed="count")  # though the cards have a field called `number`
    return links


def chain(tree: Tree, scope: Scope, want: Type | None) -> Term:
    links = _tidied(_links(tree), scope)
    lead = _noun(links[0], scope) if len(links) > 1 else ""
    if (
        links[0].op == "list"
        and len(links[0].args) > 1
        and len(links) == 2
        and (how := _noun(links[1], scope)) in ("max", "min")
    ):
        return Bound(how, [scope.glossary.bind(arg, scope, "number") for arg in links[0].args])
    if (
        lead == "every"
        and want == "truth"
        and links[-1].op == "where"
        and scope.quantifiers is not None
        and len(links) == 3
    ):
        some = _narrowed(_start(links[1], scope, None), links[2], scope)  # `every player where …` holds of all
        assert isinstance(some, Where)
        return Quantified(True, some.things, some.var, some.test)
    if lead in ("any", "every"):
        of_zones = links[0].typed == "모든" and plain(links[1].typed) in scope.glossary.zones
        together = plain(links[0].typed) == "all" or of_zones
        if together and any(_noun(link, scope) in ("count", *_FOLDS, *_SETS) for link in links):
            scope = scope.inner(quantifiers=None)  # `count of all hands` is of them together
        terms, links = _quantified(lead == "every", links[1:], scope)
    else:
        links = links[lead == "only" :]
        terms, links = [_start(links[0], scope, want if len(links) == 1 else None)], links[1:]
        if _is_about_rival(terms[0], links, scope):
            terms = [Rival(scope.me)]  # type: ignore[arg-type]
    applied: list[Tree] = []
    for at, link in enumerate(links):
        if link.op in _FILTERS:  # it narrows the last cards or players that were named, whatever is asked of them
            last = max(
                (number for number, term in enumerate(terms) if term.type in MANY.values()), default=len(terms) - 1
            )
            terms[last:] = [_narrowed(terms[last], link, scope)]
            if lead == "only" and not any(later.op in _FILTERS for later in links[at + 1 :]):
                terms[-1], lead = One(terms[-1], alone=True), ""
            for again in applied[last:]:
                terms.append(_part(terms[-1], again, scope))
        elif _noun(link, scope) != "card" or not any(_noun(one, scope) == "count" for one in links[at + 1 : at + 2]):
            terms.append(_part(terms[-1], link, scope))
            applied.append(link)
    if lead == "only":
        return One(coerced(terms[-1], "players" if terms[-1].type == "players" else "cards", scope), alone=True)
    return terms[-1]


def _is_about_rival(owner: Term, links: list[Tree], scope: Scope) -> bool:
    """With two players, `opponent's life` is one number."""
    of_many = any(link.op in _FILTERS for link in links[:1]) or any(_noun(link, scope) in _FOLDS for link in links)
    return isinstance(owner, Players) and owner.lone and bool(links) and not of_many and not _noun(links[0], scope)


def _quantified(every: bool, links: list[Tree], scope: Scope) -> tuple[list[Term], list[Tree]]:
    """`any hand` is any player's. Outside a condition, it is all of them."""
    things: Term = Players(scope.me)
    if _noun(links[0], scope) in ("players", "opponents", "cards", "card") or links[0].op == "list":
        things, links = _start(links[0], scope, None), links[1:]
    narrowed = bool(links) and links[0].op in _FILTERS
    while links and links[0].op in _FILTERS:
        things, links = _narrowed(things, links[0], scope), links[1:]
    if scope.quantifiers is None or (narrowed and not links):
        return [things], links
    var = _member(things)
    scope.searches += 1
    scope.quantifiers.append((every, things, var))
    return [var], links


def _member(things: Term) -> Var:
    var = (
        Var("card", both("그 카드", "that card"))
        if things.type == "cards"
        else Var("player", both("그 플레이어", "that player"))
    )
    var.origins = [things]
    return var


def _narrowed(things: Term, link: Tree, scope: Scope) -> Term:
    things = coerced(things, "players" if things.type in ("player", "players") else "cards", scope)
    var = _member(things)
    inner = searching(scope, var)
    if link.op == "where":
        return Where(things, var, scope.glossary.bind(link.args[0], inner, "truth"))
    value = scope.glossary.bind(link.args[0], inner, "number")
    card = value.card if isinstance(value, FieldOf) else None
    pile = card.cards if isinstance(card, Lone | End) else None
    if link.op == "lowest" and isinstance(pile, Pile) and pile.owner is var:  # else no card would be the lowest, as 0
        one = _member(things)
        things = Where(things, one, Filled(Pile(pile.zone, one)))
    return Best(Values(things, var, value), high=link.op == "highest")


def _start(link: Tree, scope: Scope, want: Type | None) -> Term:  # noqa: C901  # the order in which names are tried
    glossary, spelling = scope.glossary, plain(link.typed)
    if link.args:
        return scope.glossary.bind(link, scope.inner(quantifiers=None), want)
    if link.op == "number":
        return Literal(as_number(number_in(link.typed) or 0))  # type: ignore[arg-type]
    if link.op == "text" and spelling[:1] == "{":
        if spelling[1:-1] not in scope.values:
            raise Unclear("rulecheck.unknown-name", typed=link.typed, hint=hint(spelling[1:-1], scope.values))
        return _given(spelling[1:-1], scope)
    if link.op == "name":
        if spelling in scope.names and spelling not in PRONOUNS:
            return _used(scope.names[spelling])
        field = glossary.fields.get(spelling)
        if field and scope.candidate and spelling not in scope.values and not _shadowed(field, spelling, scope):
            return _field(field, scope.candidate, scope)
        if (spelling in glossary.zones and want != "truth") or (
            spelling in glossary.zones and not word_named(link.typed, scope)
        ):
            return _pile(glossary.zones[spelling], scope.subject)
        if spelling in glossary.counters:
            counter = glossary.counters[spelling]
            return _held(counter, _card(scope) if counter.per == "card" else scope.subject)
        if spelling in scope.values:
            return _given(spelling, scope)
        if spelling in glossary.terms:
            return term_named(glossary.terms[spelling], scope)
        if spelling in glossary.rules:
            return _rule(glossary.rules[spelling], scope, None)
        if field:
            return _field(field, _card(scope, field), scope)
        if noun := NOUNS.get(spelling):
            if term := _built_in(noun, link.typed, scope):
                return term
        elif (flag := flag_in(spelling)) is not None:
            return Literal(flag, "truth")
    if word := word_named(link.typed, scope):
        return Spelt(word)
    if spelling in NOUNS:
        raise Unclear("rulecheck.of-what", typed=link.typed)
    if scope.broken and spelling in glossary.aliases:
        raise Misread
    raise glossary.unknown(link.typed, [*scope.values, *(name for name in scope.names if name not in PRONOUNS)])


def _given(name: str, scope: Scope) -> Term:
    """A value of the effect. It is written out at each use, so it counts each time."""
    scope.glossary.grow(sum(1 for _ in scope.values[name].parts()))
    return scope.values[name]


def _shadowed(field: CardField, spelling: str, scope: Scope) -> bool:
    """A field of cards that are not in play, such as the `fame` of a fame chip, gives way to a counter or zone."""
    if spelling not in scope.glossary.counters and spelling not in scope.glossary.zones:
        return False
    return all(zone.starts_with.isdisjoint(field.values) for zone in scope.program.zones.values())


def _used(term: Term) -> Term:
    for part in term.parts() if isinstance(term, Var | Rest) else ():
        if isinstance(part, Var):
            part.used = True
    return term


def _card(scope: Scope, field: CardField | None = None) -> Term:
    """Whose field or counter is meant, where no card is named."""
    mine = scope.this and (field is None or scope.this.printed_on is None or scope.this.printed_on in field.values)
    card = scope.candidate or (scope.this if mine else None) or scope.names.get("it") or scope.this
    if card is None:
        raise Misread if scope.broken else Unclear("rulecheck.which-card")
    return _used(card)


def _built_in(noun: str, typed: str, scope: Scope) -> Term | None:  # one row for each noun
    if noun in PRONOUNS:
        # In a test of several cards, `it` is each of them, and `that card` still the one from the step above.
        outer = noun == "it" and plain(typed) in ("that card", "그 카드") and scope.names.get("outer it")
        found = outer or scope.names.get(noun) or (scope.names.get("target") if noun in ("who", "them") else None)
        if found is None:
            why = "rest-of-what" if noun == "the rest" else "nothing-yet"
            raise Misread if scope.broken else Unclear(f"rulecheck.{why}", typed=typed)
        return _used(found)
    if noun in ("this", "copies"):
        if scope.this is None:
            raise Unclear("rulecheck.no-this", typed=typed)
        design = scope.this.printed_on
        named = scope.program.cards.fields["name"].values
        return scope.this if noun == "this" else Spelt(named.get(design, scope.program.cards.words[0]))  # type: ignore[arg-type]
    if noun == "their" and typed.isascii() and scope.subject is scope.me and "target" in scope.names:
        return _used(scope.names["target"])
    if noun in ("me", "their", "opponents", "next", "previous"):
        seat = scope.me if noun in ("me", "opponents") else scope.subject
        if seat is None:
            raise Unclear("rulecheck.who")
        if noun in ("next", "previous"):
            return Neighbour(seat, 1 if noun == "next" else -1)
        return Players(seat, rivals=True, lone=scope.is_duel) if noun == "opponents" else seat
    if noun in ("current", "first", "nobody"):
        return Seat(noun)
    if noun in ("wild", "scores"):
        return _part(_card(scope), Tree("name", (), typed), scope)
    return {"players": Players(scope.me), "round": RoundNumber(), "seats": TableSize()}.get(noun)


def _pile(zone: Zone, owner: Term | None) -> Term:
    if zone.per_player and owner is None:
        raise Unclear("rulecheck.whose", name=zone.id)
    return Pile(zone, owner if zone.per_player else None)


def _held(counter: Counter, owner: Term | None) -> Term:
    if counter.per != "game" and owner is None:
        raise Unclear("rulecheck.whose", name=counter.id)
    return Held(counter, None if counter.per == "game" else owner)


def _field(field: CardField, card: Term, scope: Scope) -> Term:
    scope.program.read.add(field)
    return FieldOf(field, _used(card))


def term_named(name: str, scope: Scope) -> Term:
    """It is read anew wherever it is used, for the player and the card that are meant there."""
    glossary, program = scope.glossary, scope.program
    if name in glossary.open_terms or len(glossary.open_terms) >= MOST_DEPTH:
        raise Unclear("rulecheck.circle", name=name)
    glossary.grow(10)  # reading one costs far more than a word does
    program.read.add(name)
    node, seat = glossary.term_nodes[name], scope.subject
    glossary.open_terms.append(name)
    try:
        value = scope.glossary.term_in(node, scope.inner(me=seat, actor=seat, values={}, quantifiers=None))
    finally:
        glossary.open_terms.pop()
    card = scope.candidate or scope.names.get("it")
    parts = list(value.parts())
    if value.type not in ("number", "truth"):
        return value
    called = None if any(part is card or part is scope.this for part in parts) else program.cards.names.get(name)
    return Named(name, called, value, seat, program.lasting, own=any(part is seat for part in parts))


def _rule(name: str, scope: Scope, key: Term | None) -> Term:
    program = scope.program
    program.read.add(name)
    typed = program.game.rules[name]
    if isinstance(typed, dict | tuple):
        rows = _rows(name, typed)
        if key is None and isinstance(typed, tuple):
            raise Unclear("rulecheck.table-of-what", name=name)
        value: Term = Row(rows, key and coerced(key, "number", scope))
    elif key is not None:
        raise Unclear("rulecheck.no-table", name=name)
    else:
        value = typed_value(typed, scope)
    if value.type == "word":
        return value
    return Named(name, program.cards.called(name), value, scope.subject, program.lasting, own=False, rule=True)


def effect_value(typed: object, scope: Scope) -> Term:
    """A value that an effect has by default, or is given on a card. It may be a zone in the middle."""
    zone = scope.glossary.zones.get(plain(str(typed)))
    if zone and not zone.per_player and not scope.program.cards.find(str(typed)):
        return Pile(zone, None)
    return typed_value(typed, scope)


def typed_value(typed: object, scope: Scope) -> Term:
    """An entry of `rules:`."""
    if (flag := flag_in(typed)) is not None:
        return Literal(flag, "truth")
    if (number := number_in(typed)) is not None:
        return Literal(as_number(number))
    return Spelt(scope.program.cards.word(typed))


def _rows(name: str, typed: Mapping[Any, Any] | tuple[Any, ...]) -> list[tuple[Number, Number]]:
    """`{2: 7, 3: 6}`; `[1, 3, 6]`, which counts from 1; or rows that each have a `from`."""
    pairs: list[tuple[object, object]] = list(typed.items()) if isinstance(typed, Mapping) else []
    for number, row in enumerate(() if isinstance(typed, Mapping) else typed, 1):
        if isinstance(row, dict):
            ends = {spelt(key, ("from", "to")) or "value": value for key, value in row.items()}
            pairs.append((ends.get("from"), ends.get("value")))
        else:
            pairs += [(0, 0), (1, row)] if number == 1 else [(number, row)]
    numbers = [(number_in(key), number_in(value)) for key, value in pairs]
    rows = [(as_number(key), as_number(value)) for key, value in numbers if key is not None and value is not None]
    if len(rows) != len(pairs) or not rows:
        raise Unclear("rulecheck.bad-table", name=name)
    return sorted(rows)


def _part(owner: Term, link: Tree, scope: Scope) -> Term:  # one row for each kind of owner
    glossary, spelling, noun = scope.glossary, plain(link.typed), NOUNS.get(plain(link.typed), "")
    if isinstance(owner, End) and owner.count is None and (link.op != "name" or spelling in glossary.rules):
        return End(owner.cards, owner.top, scope.glossary.bind(link, scope, "number"))  # top 3
    if spelling in glossary.rules and (
        owner.type == "number" or (owner.type == "cards" and spelling not in glossary.fields)
    ):
        return _rule(glossary.rules[spelling], scope, owner)
    if owner.type == "player" and (found := _of_player(owner, spelling, scope)):
        return found
    if owner.type == "card" and (found := _of_card(owner, spelling, scope)):
        return found
    if isinstance(owner, Values) and noun in (*_FOLDS, *_SETS):
        if noun in (*_FOLDS, "run"):
            owner.value = coerced(owner.value, "number", scope)
        return Folded(noun, owner) if noun in _FOLDS else Sets(noun, owner)
    if isinstance(owner, FieldOf) and owner.type == "counts" and noun == "sum":
        return CountsTotal(owner)
    if owner.type in MANY.values() and (found := _of_many(owner, link, scope)):
        return found
    if owner.type == "word" and noun in ("card", "cards"):
        return owner
    known = [*glossary.zones, *glossary.counters, *glossary.fields, *glossary.terms, *glossary.rules, *NOUNS]
    if link.op == "name" and spelling not in known and not word_named(link.typed, scope):
        raise glossary.unknown(link.typed)
    raise Unclear(
        "rulecheck.no-such-part", typed=link.typed or "(…)", owner=Unclear(f"rulecheck.a-{owner.type}").message
    )


def _of_player(owner: Term, spelling: str, scope: Scope) -> Term | None:
    glossary, noun = scope.glossary, NOUNS.get(spelling)
    if (zone := glossary.zones.get(spelling)) and zone.per_player:
        return Pile(zone, owner)
    if (counter := glossary.counters.get(spelling)) and counter.per == "player":
        return Held(counter, owner)
    if spelling in glossary.terms:
        return term_named(glossary.terms[spelling], scope.inner(subject=owner))
    if spelling in glossary.rules:
        return _rule(glossary.rules[spelling], scope.inner(subject=owner), None)
    if zone or counter:
        raise Unclear("rulecheck.shared", name=spelling)
    if noun in ("next", "previous"):
        return Neighbour(owner, 1 if noun == "next" else -1)
    return Players(owner, rivals=True) if noun == "opponents" else None


def _of_card(card: Term, spelling: str, scope: Scope) -> Term | None:
    glossary, noun = scope.glossary, NOUNS.get(spelling)
    if spelling in glossary.fields:
        return _field(glossary.fields[spelling], card, scope)
    if (counter := glossary.counters.get(spelling)) and counter.per == "card":
        return Held(counter, card)
    if spelling in glossary.terms:
        return term_named(glossary.terms[spelling], scope.inner(candidate=card, names={**scope.names, "it": card}))
    if noun == "scores":
        if "scores" in glossary.open_terms:
            raise Unclear("rulecheck.circle", name="scores")
        scope.program.read.add("scores")
        return Computed(scope.program.card_scores, card)
    return {"owner": Owner(card), "wild": Wild(card), "card": card}.get(noun or "")


def _of_many(things: Term, link: Tree, scope: Scope) -> Term | None:
    glossary, spelling, noun = scope.glossary, plain(link.typed), NOUNS.get(plain(link.typed), "")
    cards = things.type == "cards"
    if not cards and (zone := glossary.zones.get(spelling)) and zone.per_player:
        return Piles(zone, things)
    if noun == "count" and (not cards or spelling not in glossary.fields):
        return Count(things)
    if cards and noun in ("top", "bottom", "card", "cards") and spelling not in glossary.fields:
        return things if noun == "cards" else Lone(things, top=True) if noun == "card" else End(things, noun == "top")
    var = _member(things)
    inner = searching(scope, var)
    if cards and noun == "wild":
        return Where(things, var, Wild(var))
    if value := (_of_card if cards else _of_player)(var, spelling, inner):
        return Values(things, var, value)
    if cards and spelling not in scope.names and (word := word_named(link.typed, scope)):
        return Where(things, var, is_word(var, word, scope))
    if cards and (spelling in scope.names or noun in ("choice", "copies") or spelling[:1] == "{"):
        kind = scope.glossary.bind(link, scope, "word")
        return Where(things, var, is_word(var, kind.word, scope) if isinstance(kind, Spelt) else Matches(var, kind))
    return None
