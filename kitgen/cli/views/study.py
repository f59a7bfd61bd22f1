"""A study on the terminal, and as JSON."""

from collections.abc import Sequence
from typing import Any

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.cli.lab import estimate_json
from kitgen.lab.advice import FEWEST_GAMES, advise
from kitgen.lab.estimates import quantile
from kitgen.lab.measures import Key, written
from kitgen.lab.study import Study
from kitgen.model import Message
from kitgen.words import say


def _figure(study: Study, key: Key) -> str:
    found = study.tally.estimate(*key)
    return str(written(key[0], found)) if found else "-"


def _section(heading: object, rows: Sequence[Sequence[object]]) -> None:
    if rows:
        console.result()
        console.result(heading)
        console.table(rows)


def show_study(study: Study) -> None:
    """The advice comes last, where a terminal leaves it in sight."""
    match, tally = study.match, study.tally
    table = {"players": study.players, "bots": match.lineup, "seed": match.seed}
    console.result(words("simulate.played", title=match.game.title, games=tally.games, **table))
    console.result(words("simulate.intervals"))
    for deck in study.decks:
        header = ["", *(Message(f"measure.{measure}") for measure in deck.measures)]
        rows = [[card.name, *(_figure(study, (name, card.key)) for name in deck.measures)] for card in deck.cards]
        _section(deck.deck.name, [header, *rows])
    if any("user-wins" in deck.measures for deck in study.decks):
        console.result(words("simulate.correlation"))
    keys = study.overall_keys() + study.side_keys() + ([] if study.seat_keys() else study.score_keys())
    overall = [(study.label(key), _figure(study, key)) for key in keys]
    _section(words("simulate.course"), overall)
    console.result("  " + words("simulate.spread", turns=quantile(tally.lengths, 0.5), **study.spread))
    scores = [[words("simulate.score", mean=f"{one['mean']:.1f}", sd=f"{one['sd']:.1f}")] for one in study.scores]
    seats = [
        (study.label(key), match.bots[seat], _figure(study, key), *(scores[seat] if scores else ()))
        for seat, key in enumerate(study.seat_keys())
    ]
    _section(words("simulate.seats", fair=f"{study.fair:.1%}"), seats)
    if study.skill and (wins := study.skill.wins()):
        strong, weak, _ = study.skill
        share = str(written("skill", wins))
        console.result(
            "  " + words("simulate.skill-wins", strong=strong, weak=weak, share=share, games=study.skill.games)
        )
    console.result()
    advice = advise(study)
    console.result(
        words(
            "simulate.advice" if advice else "simulate.too-few" if tally.games < FEWEST_GAMES else "simulate.no-advice"
        )
    )
    for one in advice:
        console.result(f"{one.place}: {say(one.what, console.language())}")
        console.result(f"    {say(one.mend, console.language())}")
    console.result(words("lab.not-playtests"))


def plain_json(study: Study, seconds: float) -> dict[str, Any]:
    tally = study.tally
    scores = [{name: round(value, 4) for name, value in one.items()} for one in study.scores]
    seats = () if study.match.together else range(study.players)
    where_known = {"won": estimate_json(tally.estimate("won")), "scores": scores}
    return {
        "games": tally.games,
        "finished": tally.finished,
        "wins": [tally.wins[seat] for seat in range(study.players)],
        "turns": {"median": quantile(tally.lengths, 0.5), "p95": quantile(tally.lengths, 0.95)},
        "decisions": tally.decisions,
        "seconds": round(seconds, 3),
        "ties": tally.sums("ties").part,
        "rounds": estimate_json(tally.estimate("rounds")),
        "seats": [estimate_json(tally.estimate("seat", str(seat))) for seat in seats],
    } | {name: value for name, value in where_known.items() if value}


def full_json(study: Study) -> dict[str, Any]:
    def by_subject(keys: Sequence[Key]) -> dict[str, dict[str, Any]]:
        grouped: dict[str, dict[str, Any]] = {}
        for measure, subject in keys:
            grouped.setdefault(subject, {})[measure] = estimate_json(study.tally.estimate(measure, subject))
        return grouped

    skill, lang = study.skill, console.language()
    return {
        "measures": by_subject(study.overall_keys()).get("", {}),
        "sides": by_subject(study.side_keys()),
        "cards": by_subject(study.card_keys()),
        "skill": skill
        and {"strong": skill.strong, "weak": skill.weak, "games": skill.games, "wins": estimate_json(skill.wins())},
        "advice": [
            {"code": code, "file": place.file, "line": place.line, "message": f"{say(what, lang)} {say(mend, lang)}"}
            for code, place, what, mend in advise(study)
        ],
    }
