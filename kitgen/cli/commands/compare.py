"""kitgen compare"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kitgen.cli import console, lab
from kitgen.cli.arguments import AllowCode, AsJson
from kitgen.cli.console import words
from kitgen.model import Message, UsageError

if TYPE_CHECKING:
    from kitgen.lab.comparison import Difference
    from kitgen.lab.study import Study

HELP = words("compare.help")
MOST_CARD_ROWS = 15


def command(
    first: Annotated[str, typer.Argument(metavar="A", help=words("compare.first"), show_default=False)],
    second: Annotated[
        str | None, typer.Argument(metavar="[B]", help=words("compare.second"), show_default=False)
    ] = None,
    edits: lab.Edits = None,
    release: Annotated[str | None, typer.Option(metavar="NAME", help=words("compare.release"))] = None,
    players: lab.Players = None,
    games: lab.Games = 1000,
    bots: lab.Bots = None,
    seed: lab.Seed = 0,
    other_seed: Annotated[int | None, typer.Option(metavar="N", help=words("compare.other-seed"))] = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: AsJson = False,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.lab.bench import Job
    from kitgen.lab.comparison import Paired, Pairing, differences, left_out
    from kitgen.lab.study import Study

    if not (second or edits or release) and other_seed is None:
        raise UsageError(Message.of("compare.nothing", game=first))
    one = lab.playable_project(first, allow_code, release)
    other = lab.playable_project(second or first, allow_code) if second or release else one
    other = lab.with_edits(other, edits)
    shared = [size for size in one.game.players if size in other.game.players]
    if not shared:
        raise UsageError(Message.of("compare.no-shared-table"))
    if not players and "," not in (bots or ""):
        players = min(shared, key=lambda size: abs(size - lab.USUAL_PLAYERS))
    before = lab.seated(one, players, bots, seed)
    after = lab.seated(other, players, ",".join(before.bots), seed if other_seed is None else other_seed)
    job, run = Job(Pairing(before, after), Paired(), games), lab.Run(jobs, scheduler)
    with run.stoppable(), run.bench() as bench, console.Progress(words("lab.playing")) as progress:
        bench.run([job], progress)
    paired = job.total
    if not paired.games:
        run.end()
    if paired.games < games:
        console.note(words("lab.so-far", done=paired.games, total=games))
    studies = Study(before, paired.before), Study(after, paired.after)
    found = differences(paired, *studies)
    names = f"{first}@{release}" if release else first, " ".join((second or first, *(edits or ())))
    unplayed = left_out(*studies)
    if as_json:
        about = {"a": names[0], "b": names[1], "games": paired.games, "unplayed": [deck.id for deck in unplayed]}
        console.result_json(about | _as_json(found))
    else:
        console.result(f"A: {names[0]}\nB: {names[1]}")
        _show(found, *studies)
        for deck in unplayed:
            console.result(words("compare.unplayed", deck=deck.name))
    run.end()


def _as_json(found: Sequence[Difference]) -> dict[str, Any]:
    measures = [
        {"measure": one.key[0], "subject": one.key[1], "changed": one.real}
        | {
            "a": lab.estimate_json(one.before),
            "b": lab.estimate_json(one.after),
            "change": lab.estimate_json(one.change),
        }
        for one in found
    ]
    return {"changed": any(one.real for one in found), "measures": measures}


def _show(found: Sequence[Difference], before: Study, after: Study) -> None:
    table = {"games": before.tally.games, "players": before.players, "bots": before.match.lineup}
    same_seed = before.match.seed == after.match.seed
    console.result(words("compare.played" if same_seed else "compare.played-apart", **table))
    if before.tally.totals == after.tally.totals:
        console.result("\n" + words("compare.identical"))
        return
    overall, cards = [one for one in found if not one.of_card], [one for one in found if one.of_card]
    changed_cards = sorted((one for one in cards if one.real), key=lambda one: -one.strength)
    _section("compare.changed", [one for one in overall if one.real], after)
    _section("compare.changed-cards", changed_cards[:MOST_CARD_ROWS], after)
    if len(changed_cards) > MOST_CARD_ROWS:
        console.result("  " + words("compare.more-cards", count=len(changed_cards) - MOST_CARD_ROWS))
    _section("compare.noise", [one for one in overall if not one.real], after)
    if len(cards) > len(changed_cards):
        console.result("  " + words("compare.quiet-cards", count=len(cards) - len(changed_cards)))
    console.result()
    for side, own, others in (("A", before, after), ("B", after, before)):
        played = {card.key for deck in others.decks for card in deck.cards}
        if alone := [card.name for deck in own.decks for card in deck.cards if card.key not in played]:
            console.result(words("compare.only-in", side=side, cards=alone))
    real = sum(one.real for one in found)
    console.result(words("compare.verdict", count=real, total=len(found)) if real else words("compare.only-noise"))
    console.result(words("compare.method"))
    console.result(words("lab.not-playtests"))


def _section(heading: str, found: Sequence[Difference], study: Study) -> None:
    from kitgen.lab.measures import is_rate, written

    if not found:
        return
    rows: list[Sequence[object]] = [("", "A", "B", words("compare.change"))]
    for one in found:
        measure = one.key[0]
        scale, places = (100, 1) if is_rate(measure) else (1, 2)
        if one.real and not round(scale * one.change.value, places):  # real, but too small for the usual digits
            places += 2
        value, low, high = (f"{scale * end:+.{places}f}" for end in one.change)
        change = Message(
            "compare.points" if is_rate(measure) else "compare.amount", {"value": value, "low": low, "high": high}
        )
        rows.append((study.label(one.key), str(written(measure, one.before)), str(written(measure, one.after)), change))
    console.result("\n" + words(heading))
    console.table(rows)
