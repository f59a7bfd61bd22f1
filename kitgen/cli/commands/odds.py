"""kitgen odds"""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

import typer

from kitgen.checks.odds import MOST_DRAWN, condition, draw_chances, percent
from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, AsJson, GameName, listed, sound_project
from kitgen.cli.console import words
from kitgen.expr.amounts import range_of, whole
from kitgen.expr.picking import Names, cards_of, picked
from kitgen.expr.ranges import Range, Span
from kitgen.expr.values import Unclear
from kitgen.model import Game, UsageError

HELP = words("odds.help")
USUAL_DRAWS = 10
_HOW_MANY = re.compile(r"(.+)(?::|(?=[<>]=))(.+)")


def command(
    game: GameName,
    wants: Annotated[list[str], typer.Argument(metavar="CARDS[:N]...", help=words("odds.wants"), show_default=False)],
    draw: Annotated[str | None, typer.Option(metavar="N", help=words("odds.draw"), show_default=False)] = None,
    deck: Annotated[str | None, typer.Option(metavar="DECK,...", help=words("odds.deck"), show_default=False)] = None,
    as_json: AsJson = False,
    allow_code: AllowCode = False,
) -> None:
    loaded = sound_project(game, allow_code).game
    try:
        wanted = [_wanted(loaded, typed) for typed in wants]
        decks = list(dict.fromkeys(listed(deck))) or _deck_with(loaded, [which for which, _ in wanted])
        cards = cards_of(loaded, decks)
        total = sum(card.count for card in cards)
        conditions = [condition(cards, which, held) for which, held in wanted]
        draws = _draws(loaded, draw, total)
        chances = draw_chances(cards, conditions, draws[-1])
    except Unclear as unclear:
        raise UsageError(unclear.message) from None
    copies = [sum(card.count for card in cards if card.key in keys) for keys, _, _ in conditions]
    if as_json:
        asked = [
            {"cards": sorted(keys), "copies": held, "min": least, "max": most}
            for (keys, least, most), held in zip(conditions, copies, strict=True)
        ]
        rows = [{"draw": n, "chance": float(chances[n]), "exact": str(chances[n])} for n in draws]
        console.result_json({"decks": decks, "cards": total, "conditions": asked, "odds": rows})
        return
    console.result(words("odds.from", decks=[loaded.decks[name].name for name in decks], count=total))
    for (which, held), count in zip(wanted, copies, strict=True):
        console.result(words("odds.condition", cards=which, wanted=held.said(), copies=count))
    console.result()
    table = [(n, percent(chances[n]), _one_in(chances[n])) for n in draws]
    console.table([(words("odds.drawn"), words("odds.chance"), ""), *table])


def _wanted(game: Game, typed: str) -> tuple[str, Range]:
    """Cards with no number: at least one. A card's own name may hold a colon."""
    match = None if Names(list(game.cards())).called(typed) else _HOW_MANY.fullmatch(typed)
    which, how_many = (match[1].strip(), match[2]) if match else (typed, "1+")
    return which, range_of(Span.typed(how_many), game.rules)


def _deck_with(game: Game, wanted: Sequence[str]) -> list[str]:
    cards = list(game.cards())
    found = [picked(cards, which) for which in wanted]
    decks = [deck.id for deck in game.decks.values() if any(card.key in keys for card in deck.cards for keys in found)]
    if len(decks) > 1:
        raise Unclear("odds.which-deck", decks=decks)
    return decks


def _draws(game: Game, typed: str | None, total: int) -> range:
    least, most = range_of(Span.typed(typed), game.rules) if typed else (None, Fraction(min(USUAL_DRAWS, total)))
    first = 1 if least is None else whole(least)
    last = min(total, MOST_DRAWN) if most is None else whole(most)
    return range(first, max(first, last) + 1)


def _one_in(chance: Fraction) -> str:
    return words("odds.one-in", times=f"{round(1 / chance):,}") if 0 < chance <= Fraction(1, 3) else ""
