"""Faults that show in the data, before any game is played."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.games.joseon.cards import OFFICIAL, abilities_of, crown_sides
from kitgen.games.joseon.stories import stories_agree
from kitgen.games.joseon.supply import can_be_met, shortfalls
from kitgen.rules import Finding, Game, error, warning


def quests_can_be_met(game: Game) -> Iterator[Finding]:
    deck = game.decks["quests"]
    if deck.printed and not any(can_be_met(quest, game) for quest in deck.printed):
        first = deck.printed[0]
        yield error("no-quest-possible", first.place("needs"), forceable=True, quest=first.name)
        return
    for quest in deck.printed:
        for job, needed in shortfalls(quest, game):
            place = quest.place("needs", job.id)
            yield warning("quest-needs-too-many", place, quest=quest.name, job=job.name, needed=needed, held=job.count)


def hand_limits_cover_all_fame(game: Game) -> Iterator[Finding]:
    rows, win = game.rules["hand_limits"], game.rules["win_fame"]
    listed = game.source.find("rules", "hand_limits")
    if len(rows) != len(listed.value) or any(_has_refused_value(row, game, index) for index, row in enumerate(rows)):
        return
    place, covered = listed.place, -1
    for index, row in sorted(enumerate(rows), key=lambda entry: entry[1]["from"]):
        place, low, high = game.place("rules", "hand_limits", index), row["from"], row.get("to", 10_000)
        if high < low:
            yield error("hand-limit-backwards", place, low=low, high=high)
            return
        if low <= covered:
            yield error("hand-limit-overlap", place, fame=low)
        elif covered + 1 < min(low, win):
            yield error("hand-limit-gap", place, fame=_span(covered + 1, low - 1))
        covered = max(covered, high)
    if covered + 1 < win:
        yield error("hand-limit-gap", place, fame=_span(covered + 1, win - 1))


def _has_refused_value(row: Mapping[str, Any], game: Game, index: int) -> bool:
    typed = game.source.find("rules", "hand_limits", index).value
    return isinstance(typed, dict) and any(node.value != "" and key not in row for key, node in typed.items())


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def enough_quests(game: Game) -> Iterator[Finding]:
    held, needed = game.decks["quests"].total, game.rules["open_quests"]
    if needed > held:
        yield error("too-few-quests", game.place("rules", "open_quests"), forceable=True, needed=needed, held=held)


def enough_boards(game: Game) -> Iterator[Finding]:
    deck, players = game.decks["boards"], game.players[-1]
    if deck.total < players:
        place = deck.cards[0].place("count") if deck.cards else deck.place()
        yield error("too-few-boards", place, forceable=True, players=players, held=deck.total)


def nobody_starts_as_winner(game: Game) -> Iterator[Finding]:
    start, win = game.rules["start_fame"], game.rules["win_fame"]
    if start >= win:
        yield error("won-at-start", game.place("rules", "start_fame"), forceable=True, start=start, win=win)


def abilities_come_before_the_win(game: Game) -> Iterator[Finding]:
    win = game.rules["win_fame"]
    for talent in game.decks["talents"].printed:
        if (needed := talent.fields["needs_fame"]) >= win:
            yield warning("never-acts", talent.place("needs_fame"), card=talent.name, needed=needed, win=win)


def officials_have_a_king(game: Game) -> Iterator[Finding]:
    crown, win, needed = game.decks["crown"], game.rules["win_fame"], game.rules["crown_fame"]
    if crown.printed and needed >= win:
        yield warning("crown-out-of-reach", game.place("rules", "crown_fame"), needed=needed, win=win)
    officials = [talent.name for talent in game.decks["talents"].printed if talent.fields["group"] == OFFICIAL]
    sides = crown_sides(crown.printed[0]) if crown.printed else ()
    effects = {ability["effect"] for side in sides for ability in abilities_of(side)}
    if officials and "use-officials" not in effects:
        yield warning("no-king", crown.cards[0].place() if crown.cards else crown.place(), cards=officials)


def blocks_have_something_to_block(game: Game) -> Iterator[Finding]:
    jobs = {talent.id: talent for talent in game.decks["talents"].cards}
    for talent in game.decks["talents"].printed:
        for index, ability in enumerate(talent.fields.get("abilities", ())):
            job = jobs.get(ability.get("job", ""))
            if job is not None and not (job.count and job.key in ability["cancels"]) and ability["reacts"]:
                yield warning(
                    "nothing-to-block", talent.place("abilities", index, "job"), card=talent.name, job=job.name
                )


def quests_are_played(game: Game) -> Iterator[Finding]:
    for quest in game.decks["quests"].printed:
        if not all(quest.source.has(field) and quest.source.find(field).value for field in ("needs", "reward")):
            yield warning("not-simulated", quest.place(), card=quest.name)


CHECKS = (
    quests_can_be_met,
    hand_limits_cover_all_fame,
    enough_quests,
    enough_boards,
    nobody_starts_as_winner,
    abilities_come_before_the_win,
    officials_have_a_king,
    blocks_have_something_to_block,
    stories_agree,
    quests_are_played,
)
