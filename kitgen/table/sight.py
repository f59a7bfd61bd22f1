"""What one seat may see of a position, and be told of another's move."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kitgen.engine.state import Announced, Gauge, Gauged, Glanced, Laid, Narrated, Pile, Scored, State, hidden, known_to
from kitgen.model import Game, Words
from kitgen.words import say

_IMAGINED_DEALS = 6


class Seen(NamedTuple):
    name: Words
    owner: int | None
    size: int
    cards: tuple[str | None, ...] | None  # None for each that the seat doesn't know, or for all
    private: bool


class Sight(NamedTuple):
    piles: tuple[Seen, ...]
    gauges: tuple[Gauge, ...]  # one with no value is a remark
    scores: tuple[float, ...]

    def of(self, owner: int | None) -> tuple[list[Seen], list[Gauge]]:
        return [one for one in self.piles if one.owner == owner], [one for one in self.gauges if one.owner == owner]

    def held_by(self, seat: int) -> Counter[str]:
        return Counter(card for pile in self.piles if pile.owner == seat for card in pile.cards or () if card)


def laid_out(state: State, seat: int | None) -> Sight:
    """Every pile, in the state's order. For the seat None, what an onlooker sees."""
    piles = tuple(map(_seen, state.piles(), known_to(state, seat))) if isinstance(state, Laid) else ()
    gauges = state.gauges() if isinstance(state, Gauged) else _remarks(_glance(state))
    return Sight(piles, tuple(gauges), _scores(state))


def sight_of(state: State, seat: int | None) -> Sight:
    """Only what matters, where the game says what does."""
    if not isinstance(state, Glanced):
        whole = laid_out(state, seat)
        return whole._replace(piles=tuple(pile for pile in whole.piles if pile.size))
    glance = state.glance()
    laid = list(zip(state.piles(), known_to(state, seat), strict=True)) if isinstance(state, Laid) else []

    def known(pile: Pile) -> Sequence[str | None]:
        plainly = () if hidden(pile.seen_by, pile.owner, seat) else pile.cards
        return next((cards for same, cards in laid if same == pile), plainly)

    piles = (_seen(pile, known(pile)) for pile in glance if isinstance(pile, Pile) and pile.cards)
    return Sight(tuple(piles), tuple(_remarks(glance)), _scores(state))


def _seen(pile: Pile, known: Sequence[str | None]) -> Seen:
    return Seen(pile.name, pile.owner, len(pile.cards), tuple(known) if any(known) else None, pile.seen_by == "owner")


def _glance(state: State) -> Sequence[Pile | tuple[int | None, Words]]:
    return state.glance() if isinstance(state, Glanced) else ()


def _remarks(glance: Sequence[Pile | tuple[int | None, Words]]) -> list[Gauge]:
    return [Gauge(item[1], item[0], "") for item in glance if not isinstance(item, Pile)]


def _scores(state: State) -> tuple[float, ...]:
    return tuple(state.scores()) if isinstance(state, Scored) else ()


def overheard(game: Game, before: State, move: int, seat: int) -> Words | None:
    """Another's move as `seat` may hear it, or None.

    `describe` speaks to the mover, so it may name a sealed bid. Unless the game announces its moves,
    the words are passed on only where the table shows as much.
    """
    if isinstance(before, Announced):
        return before.announce(move)
    if not isinstance(before, Narrated):
        return None
    words, after = before.describe(move), _after(before, move)
    secret = _moved_unseen(game, before, after, words) or _has_lookalike(before, after, words, seat)
    return None if secret else words


def _after(state: State, move: int) -> State:
    twin = state.copy()
    twin.apply(move)
    return twin


def _moved_unseen(game: Game, before: State, after: State, words: Words) -> bool:
    """Whether the mover laid a card face down, or took unseen one that the words name."""
    if not (isinstance(before, Laid) and isinstance(after, Laid)):
        return False

    def cards(state: Laid) -> tuple[Counter[tuple[str, str]], Counter[str]]:
        piles = state.piles()
        own = (pile for pile in piles if pile.owner == before.to_move and pile.seen_by != "all")
        return (
            Counter((say(pile.name, "en"), card) for pile in own for card in pile.cards),
            Counter(card for pile in piles if pile.seen_by == "all" for card in pile.cards),
        )

    (had, was_open), (has, is_open) = cards(before), cards(after)
    laid = Counter(card for _, card in (had - has).elements()) - (is_open - was_open)
    taken = Counter(card for _, card in (has - had).elements()) - (was_open - is_open)
    named = (card for key in taken if (card := game.card(key)))
    return bool(laid) or any(card.name.get(lang) in say(words, lang) for card in named for lang in game.languages)


def _has_lookalike(before: State, after: State, words: Words, seat: int) -> bool:
    """Whether a move with other words, in this deal or one that `seat` can't tell from it, would look the same."""

    def look(state: State) -> object:
        return sight_of(state, seat), state.to_move, sorted(state.legal()) if state.to_move == seat else ()

    seen, rng = look(after), Random(0)
    for deal in (before, *(before.resample(seat, rng) for _ in range(_IMAGINED_DEALS))):
        assert isinstance(deal, Narrated)
        if any(deal.describe(move) != words and look(_after(deal, move)) == seen for move in list(deal.legal())):
            return True
    return False
