"""What a designer can get wrong in Flinch's data, found without playing."""

from collections.abc import Iterator
from itertools import groupby

from kitgen.games.flinch import data
from kitgen.rules import Finding, Game, error, warning


def gaps_in_the_run(game: Game) -> Iterator[Finding]:
    cards, top = data.numbered(game), data.top_number(game)
    if not top:
        yield error("no-numbers", game.decks[data.NUMBERS].place(), forceable=True)
    missing = [number for number in range(1, top) if number not in cards]
    for number, card in cards.items():
        if number < top and not card.count:
            code = "gap-no-ones" if number == 1 else "gap-no-copies"
            yield error(code, card.place("count"), forceable=True, number=number)
    for _, stretch in groupby(enumerate(missing), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in stretch)
        above = (rest[-1] if rest else first) + 1
        numbers = f"{first}–{rest[-1]}" if rest else str(first)
        place = cards[above].place("id")
        yield error("gap-no-card", place, forceable=True, numbers=numbers, number=first, above=above)


def too_few_to_deal(game: Game) -> Iterator[Finding]:
    """Only the smallest table that fails, since one mend serves them all."""
    in_a_set = len(data.one_set(game))
    for players in game.players:
        needed, held = data.cards_dealt(game, players), in_a_set * data.sets_for(game, players)
        if needed > held > 0:
            rule = "hand_size" if game.rules["hand_size"] > game.rules["stock_size"] else "stock_size"
            values = {"players": players, "needed": needed, "held": held, "deck": game.decks[data.NUMBERS].name}
            yield error("cannot-deal", game.place("rules", rule), forceable=True, **values).halting()
            return


def cards_not_simulated(game: Game) -> Iterator[Finding]:
    for card in game.decks[data.NUMBERS].printed:
        if data.number_of(card) is None:
            yield warning("not-simulated", card.place("id"), card=card.name)


def words_not_simulated(game: Game) -> Iterator[Finding]:
    """Text prints, but the engine plays the card as a plain number or joker."""
    for card in (*data.numbered(game).values(), *data.wild_cards(game)):
        if card.count and card.fields.get("text"):
            yield warning("text-not-played", card.place("text"), card=card.name)


def second_numbers(game: Game) -> Iterator[Finding]:
    """A card given another number than its id would not be the card that its designer meant."""
    for number, card in data.numbered(game).items():
        for field in ("number", "name"):
            given = card.fields.get(field)
            typed = {said for said in getattr(given, "by_language", {}).values() if said.isdecimal()} - {card.id}
            if typed:
                yield error("second-number", card.place(field), field=field, typed=min(typed), number=number)


def no_jokers_to_be_wild(game: Game) -> Iterator[Finding]:
    if game.rules["jokers_wild"] and not data.wild_cards(game):
        yield warning("no-jokers", game.place("rules", "jokers_wild"))


def played_decks_are_printed(game: Game) -> Iterator[Finding]:
    for deck in (game.decks[data.NUMBERS], *(game.decks[card.deck] for card in data.wild_cards(game)[:1])):
        if deck.optional:
            yield warning("played-not-printed", deck.place("optional"), deck=deck.name)


def jokers_told_from_behind(game: Game) -> Iterator[Finding]:
    numbers, jokers = game.decks[data.NUMBERS], game.decks.get(data.JOKERS)
    if jokers is None or not jokers.total:
        return
    backs = {deck.back or "back" for deck in (numbers, jokers)}  # unnamed, it is the layout 'back'
    for field, differs in (("size", numbers.size != jokers.size), ("back", len(backs) > 1)):
        if differs:
            deck = jokers if jokers.place(field) != jokers.place() else numbers
            yield warning("marked-jokers", deck.place(field), field=field)


CHECKS = (
    gaps_in_the_run,
    too_few_to_deal,
    cards_not_simulated,
    words_not_simulated,
    second_numbers,
    no_jokers_to_be_wild,
    played_decks_are_printed,
    jokers_told_from_behind,
)
