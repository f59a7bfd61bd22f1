"""The few things in a study that are worth acting on, gravest first.

Each must be large enough to matter at the table, and must hold across a 99.9% interval: a study tries some hundred
such questions, and at 95% several would come up by chance.
"""

from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from kitgen.engine.match import MOST_ROUNDS
from kitgen.lab.estimates import Estimate
from kitgen.lab.groups import groups_of
from kitgen.lab.measures import lever_place, side_named, written
from kitgen.lab.study import DeckStudy, Study
from kitgen.model import Card, Message, Place

STRICT = 0.001
FEWEST_GAMES = 30
MOST_ADVICE, MOST_OF_A_KIND = 6, 3
UNFINISHED = 0.01
SEAT_GAP = 0.03
DEAD_QUEST = 0.10  # of its showings
SLOW_QUEST = 2.5  # times the wait of its deck's middle card
DEAD_CARD = 0.25  # of the copies drawn, and twice as much as its deck's middle card
UNUSED_CARD = 0.05  # uses for each copy drawn
RARE_ABILITY = 0.02  # uses in a game
TRAP = 0.8  # of a fair share
SHARED_WINS = 0.25
FOREGONE = 0.05  # of games won, or lost, by players who win as one
NO_CHOICE = 0.33
JAMMED = 0.10
UNCHOSEN_SIDE = 0.10
# Of the way from a fair share to winning every game.
SETTLED, LUCK = 0.6, 0.1


class Advice(NamedTuple):
    code: str
    place: Place
    what: Message
    mend: Message


def advise(study: Study) -> list[Advice]:
    if study.tally.games < FEWEST_GAMES:
        return []
    adviser = _Adviser(study)
    kinds = (
        adviser.ending, adviser.seats, adviser.traps, adviser.dead_cards, adviser.course, adviser.sides,
        adviser.slow_cards, adviser.rare_abilities,
    )  # fmt: skip
    return [advice for kind in kinds for advice in islice(kind(), MOST_OF_A_KIND)][:MOST_ADVICE]


class _Adviser:
    def __init__(self, study: Study) -> None:
        self.study, self.tally, self.game = study, study.tally, study.match.game
        self.fair = f"{study.fair:.1%}"

    def above(self, bound: float, measure: str, subject: str = "") -> bool:
        found = self.tally.estimate(measure, subject, STRICT)
        return found is not None and found.low > bound

    def below(self, bound: float, measure: str, subject: str = "") -> bool:
        found = self.tally.estimate(measure, subject, STRICT)
        return found is not None and found.high < bound

    def figure(self, measure: str, subject: str = "") -> str:
        found = self.tally.estimate(measure, subject)
        return str(written(measure, found)) if found else ""

    def value(self, measure: str, subject: str = "") -> float:
        found = self.tally.estimate(measure, subject)
        return found.value if found else 0.0

    def past_fair(self, part: float) -> float:
        return self.study.fair + part * (1 - self.study.fair)

    def advice(self, code: str, topic: str, of: Card | None = None, /, **values: object) -> Advice:
        lever = self.tally.levers.get(topic)
        whole = "advice.this-card" if of else "advice.the-rules" if self.game.rules else "advice.the-steps"
        values |= {"fair": self.fair, "lever": lever or Message(whole)}
        values |= {"card": of.name} if of else {}
        what, mend = Message(f"advice.{code}", values), Message(f"advice.{code}-mend", values)
        return Advice(code, lever_place(self.game, lever, of), what, mend)

    def ending(self) -> Iterator[Advice]:
        if self.below(1 - UNFINISHED, "finished") and (first := self.tally.unfinished):
            why = first.why or Message.of("playability.no-winner", rounds=MOST_ROUNDS)
            yield self.advice("unfinished", "length", share=self.figure("finished"), number=first.number, why=why)
        intended = self.game.about.get("rounds", {})
        if "max" in intended and self.above(intended["max"], "rounds"):
            yield self.advice("long", "length", rounds=self.figure("rounds"), intended=intended["max"])
        if "min" in intended and self.below(intended["min"], "rounds"):
            yield self.advice("short", "length", rounds=self.figure("rounds"), intended=intended["min"])
        if self.below(FOREGONE, "won") or self.above(1 - FOREGONE, "won"):
            yield self.advice("too-hard" if self.value("won") < 0.5 else "too-easy", "", share=self.figure("won"))
        together = self.tally.wins.total() == self.tally.finished * self.study.players  # as a designer's Python may
        if self.above(SHARED_WINS, "ties") and not together:
            yield self.advice("shared-wins", "length", share=self.figure("ties"))

    def seats(self) -> Iterator[Advice]:
        if len(set(self.study.match.bots)) > 1:  # then it is the bots that differ
            return
        fair = self.study.fair
        gaps = [
            (abs(self.value(*key) - fair), key)
            for key in self.study.seat_keys()
            if self.above(fair, *key) or self.below(fair, *key)
        ]
        if gaps and max(gaps)[0] > SEAT_GAP:
            key = max(gaps)[1]
            yield self.advice("seat", "seats", seat=int(key[1]) + 1, share=self.figure(*key))

    def _ranked(self, measure: str) -> Iterator[tuple[Card, DeckStudy, float]]:
        """Each card with the value of its deck's middle card, the highest of a deck first."""
        for deck in self.study.decks:
            cards = [card for card in deck.cards if (measure, card.key) in self.tally.totals]
            if measure in deck.measures and cards:
                middle = median(self.value(measure, card.key) for card in cards)
                for card in sorted(cards, key=lambda card: -self.value(measure, card.key)):
                    yield card, deck, middle

    def traps(self) -> Iterator[Advice]:
        """The costliest group first; one that is mostly the same cards would only say it again."""
        if len(set(self.study.match.bots)) > 1:
            return
        told: set[str] = set()
        groups = groups_of(self.game)
        fair = self.study.fair
        found = [
            name
            for name in groups
            if self.below(fair, "group-wins", name) and self.value("group-wins", name) < TRAP * fair
        ]
        for name in sorted(found, key=self._loss):
            words, field, cards = groups[name]
            if 2 * len(told.intersection(card.key for card in cards)) < len(cards):
                told.update(card.key for card in cards)
                names = [card.name for card in cards[:3]] + ["…"] * (len(cards) > 3)
                advice = self.advice("trap", "", group=words, cards=names, share=self.figure("group-wins", name))
                yield advice._replace(place=cards[0].place(*field))

    def _loss(self, group: str) -> float:
        """The wins that its users fell short by, as a negative number."""
        sums = self.tally.sums("group-wins", group)
        return sums.part - self.study.fair * sums.whole

    def rare_abilities(self) -> Iterator[Advice]:
        """Of cards that are otherwise in use: `dead_cards` speaks of the rest."""
        abilities = self.tally.abilities or {}
        told = {advice.place for advice in self.dead_cards()}
        for subject in sorted(abilities, key=lambda subject: self.value("ability", subject)):
            key, name = abilities[subject]
            if (card := self.game.card(key)) and self.below(RARE_ABILITY, "ability", subject):
                kind = "named" if not isinstance(name, int) else "numbered" if name else "only"
                advice = self.advice(
                    "rare-ability",
                    "drawn",
                    card,
                    ability=Message.of(f"advice.{kind}-ability", card=card.name, name=name),
                    times=self.tally.sums("ability", subject).part,
                    games=self.tally.games,
                )
                if advice.place not in told:
                    yield advice._replace(place=card.place())

    def dead_cards(self) -> Iterator[Advice]:
        for card, _, _ in reversed(list(self._ranked("done"))):
            if self.below(DEAD_QUEST, "done", card.key):
                yield self.advice("dead-quest", "shown", card, share=self.figure("done", card.key))
        for card, deck, middle in self._ranked("dead"):
            drawn = self.value("drawn", card.key)
            spare = UNUSED_CARD * drawn - self.value("paid", card.key)  # a card that pays for others is of use
            if "used" in deck.measures and self.below(spare, "used", card.key):
                figures = {measure: self.figure(measure, card.key) for measure in ("drawn", "used")}
                yield self.advice("unused-card", "drawn", card, **figures)
            elif self.above(max(DEAD_CARD, 2 * middle), "dead", card.key):
                yield self.advice("dead-card", "drawn", card, share=self.figure("dead", card.key))

    def slow_cards(self) -> Iterator[Advice]:
        for card, _, middle in self._ranked("hangs"):
            if self.above(max(1, SLOW_QUEST * middle), "hangs", card.key) and not self.below(
                DEAD_QUEST, "done", card.key
            ):
                rounds = self.figure("hangs", card.key)
                yield self.advice("slow-quest", "shown", card, rounds=rounds, usual=f"{middle:.1f}")

    def course(self) -> Iterator[Advice]:
        skill = self.study.skill
        strict: Estimate | None = skill.wins(STRICT) if skill else None
        if skill and strict and strict.high < self.past_fair(LUCK):
            share = str(written("skill", skill.wins() or strict))
            yield self.advice("luck", "luck", strong=skill.strong, weak=skill.weak, share=share)
        if len(set(self.study.match.bots)) == 1 and self.above(self.past_fair(SETTLED), "half-leader-wins"):
            yield self.advice("runaway", "lead", share=self.figure("half-leader-wins"))
        if self.above(NO_CHOICE, "no-choice"):
            yield self.advice("no-choice", "choice", share=self.figure("no-choice"))
        if self.above(JAMMED, "jammed"):
            yield self.advice("jams", "jam", share=self.figure("jammed"))

    def sides(self) -> Iterator[Advice]:
        if len(set(self.study.match.bots)) == 1 and self.above(self.past_fair(SETTLED), "first-taker-wins"):
            yield self.advice("settled", "chose", taken=self.study.taken, share=self.figure("first-taker-wins"))
        sides = self.tally.subjects("side-chosen")
        for subject in sides:
            if self.below(UNCHOSEN_SIDE * 2 / len(sides), "side-chosen", subject):
                side, share = side_named(self.game, subject), self.figure("side-chosen", subject)
                yield self.advice("unchosen", "", side=side.name, share=share)._replace(place=side.place)
