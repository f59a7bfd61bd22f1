"""What the lab measures, and how each figure is named and written."""

from typing import NamedTuple, TypeAlias

from kitgen.lab.estimates import USUAL, Estimate, Sums, mean, rate, signed_mean
from kitgen.model import Card, Game, Message, Place, Words

Key: TypeAlias = tuple[str, str]  # the measure, and the seat, card or side that it is about, if any
Seen: TypeAlias = dict[Key, tuple[int, int]]  # what one game gave each measure: a part and a whole

OF_TAKING = ("taken", "taken-round", "takings", "first-taker-wins", "last-taker-wins")
# Of the game as a whole, in the order shown.
OVERALL = (
    "finished", "won", "rounds", "ties", "lead-changes", "half-leader-wins", "comebacks", "no-choice", "options",
    "reshuffles", "jammed", *OF_TAKING,
)  # fmt: skip
OF_SIDES = ("side-chosen", "side-wins")
OF_HELD_CARDS = ("drawn", "used", "activated", "paid", "dead", "user-wins")
OF_SHOWN_CARDS = ("shown", "hangs", "done", "user-wins")
OF_USE = ("used", "activated", "paid")
_AVERAGES = frozenset(
    ("rounds", "lead-changes", "options", "reshuffles", "taken-round", "takings", "drawn", "shown",
     "hangs", "ability", "score", *OF_USE)
)  # fmt: skip
SCORE_PARTS = 1000  # of a point, as sums are whole numbers


def is_rate(measure: str) -> bool:
    return measure not in _AVERAGES


def estimate(measure: str, sums: Sums, risk: float = USUAL) -> Estimate:
    if measure == "score":
        return signed_mean(sums, risk)
    return rate(sums, risk) if is_rate(measure) else mean(sums, risk)


class Figure(NamedTuple):
    """An estimate in writing."""

    value: str
    interval: str

    def __str__(self) -> str:
        return f"{self.value} ({self.interval})"


def written(measure: str, found: Estimate) -> Figure:
    if is_rate(measure):
        places = 2 if 0 < found.value < 0.001 else 1
        value, low, high = (f"{100 * end:.{places}f}" for end in found)
        return Figure(f"{value}%", f"{low}–{high}")
    value, low, high = (f"{end:.{1 if abs(found.value) >= 10 else 2}f}".replace("inf", "∞") for end in found)
    return Figure(value, f"{low} – {high}" if found.low < 0 else f"{low}–{high}")


class CardSide(NamedTuple):
    name: Words
    of: Words  # what is taken
    place: Place


def sides_of(game: Game) -> dict[str, CardSide]:
    """What a `chose` event may name."""
    return {
        str(face["side"]): CardSide(face.get("name") or card.name, game.decks[card.deck].name, card.place(*path))
        for card in game.cards()
        for path, face in (((), card.fields), (("back",), card.fields.get("back")))
        if isinstance(face, dict) and "side" in face
    }


def side_named(game: Game, subject: str) -> CardSide:
    return sides_of(game).get(subject) or CardSide(subject, Message.of("measure.a-side"), game.place("rules"))


def label(game: Game, key: Key, taken: Words = "") -> Message:
    """`taken` names what the seats take sides with."""
    measure, subject = key
    if measure in ("seat", "score"):
        return Message.of(f"measure.{measure}", seat=int(subject) + 1)
    if measure in OF_SIDES:
        return Message(f"measure.{measure}", {"side": side_named(game, subject).name})
    words, card = Message(f"measure.{measure}"), game.card(subject)
    about = card.name if card else taken if measure in OF_TAKING else subject
    return Message.of("measure.of", subject=about, measure=words) if about else words


def lever_place(game: Game, lever: str | None, card: Card | None = None) -> Place:
    """The line of a rule or of a card's field; failing that, of the rules or the card as a whole."""
    path = [lever] if lever else []
    if game.rulefile and not card and not game.rules:
        return game.rulefile.place
    return card.place(*path) if card else game.place("rules", *path)
