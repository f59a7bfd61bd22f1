"""Faults that show in the data, before any game is played."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from kitgen.games.extras import Outline
from kitgen.games.joseon.cards import OFFICIAL, abilities_of, counts_itself, crown_sides
from kitgen.games.joseon.parts import Parts
from kitgen.games.joseon.stories import stories_agree
from kitgen.games.joseon.supply import can_be_met, shortfalls
from kitgen.games.joseon.wording import words_keep_up
from kitgen.rules import Card, Finding, Game, error, warning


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
        if (needed := talent.fields.get("needs_fame", 0)) >= win:
            yield warning("never-acts", talent.place("needs_fame"), card=talent.name, needed=needed, win=win)


def officials_have_a_king(game: Game) -> Iterator[Finding]:
    crown, win, needed = game.decks["crown"], game.rules["win_fame"], game.rules["crown_fame"]
    if crown.printed and needed >= win:
        yield warning("crown-out-of-reach", game.place("rules", "crown_fame"), needed=needed, win=win)
    officials = [talent.name for talent in game.decks["talents"].printed if talent.fields.get("group") == OFFICIAL]
    sides = crown_sides(crown.printed[0]) if crown.printed else ()
    effects = {ability["effect"] for side in sides for ability in abilities_of(side)}
    others = any(one["lasts"] and not one["effect"] for card in game.cards() for one in abilities_of(card.fields))
    if officials and "use-officials" not in effects and not others:
        yield warning("no-king", crown.cards[0].place() if crown.cards else crown.place(), cards=officials)


def _refused(card: Card) -> Iterator[Any]:
    """Its abilities that were left out for a mistake of their own."""
    typed = card.source.find("abilities").value if card.source.has("abilities") else ()
    yield from typed if isinstance(typed, list) and len(typed) > len(abilities_of(card.fields)) else ()


def blocks_have_something_to_block(game: Game) -> Iterator[Finding]:
    jobs = {talent.id: talent for talent in game.decks["talents"].cards}
    for talent in game.decks["talents"].printed:
        for index, ability in enumerate(talent.fields.get("abilities", ())):
            job = jobs.get(ability.get("job", ""))
            if job is None or any("effect" in one.value for one in _refused(job)):
                continue
            if not (job.count and job.key in ability["cancels"]) and ability["reacts"]:
                yield warning(
                    "nothing-to-block", talent.place("abilities", index, "job"), card=talent.name, job=job.name
                )


def quests_are_played(game: Game) -> Iterator[Finding]:
    for quest in game.decks["quests"].printed:
        if not all(quest.source.has(field) and quest.source.find(field).value for field in ("needs", "reward")):
            yield warning("not-simulated", quest.place(), card=quest.name)


def words_are_played(game: Game) -> Iterator[Finding]:
    for deck in ("talents", "treasures"):
        for card in game.decks[deck].printed:
            if card.fields.get("text") and card.source.has("abilities") and not card.source.find("abilities").value:
                yield warning("not-simulated", card.place(), card=card.name)


def enough_references(game: Game) -> Iterator[Finding]:
    deck, players = game.decks.get("reference"), game.players[-1]
    if deck and 0 < deck.total < players and not counts_itself(deck.printed[0], game):
        yield warning("too-few-references", deck.printed[0].place("count"), players=players, held=deck.total)


def treasure_can_be_won(game: Game) -> Iterator[Finding]:
    paying = [quest for quest in game.decks["quests"].printed if quest.fields.get("reward", {}).get("treasure")]
    if paying and not game.decks["treasures"].total:
        yield warning("no-treasure", paying[0].place("reward"), quest=paying[0].name, count=len(paying))


def jobs_differ_in_name(game: Game) -> Iterator[Finding]:
    first: dict[tuple[str, str], Card] = {}
    for talent in game.decks["talents"].printed:
        earlier = [first.setdefault((lang, talent.name.get(lang)), talent) for lang in game.languages]
        if other := next((one for one in earlier if one is not talent), None):
            yield warning("same-job-name", talent.place("name"), job=talent.name, id=talent.id, other=other.id)


def effects_suit_their_decks(game: Game, parts: Parts) -> Iterator[Finding]:
    for deck, unfit in _UNFIT.items():
        for card in game.decks[deck].cards:
            for path, side in zip(((), ("back",)), crown_sides(card), strict=False):
                for index, ability in enumerate(abilities_of(side)):
                    if (effect := ability["effect"]) in unfit and f"effects.{effect}" in parts.usual:
                        place = card.place(*path, "abilities", index, "effect")
                        yield error("unknown-effect", place, typed=effect, hint="", card=card.name)
    for talent in game.decks["talents"].printed:
        effects = {ability["effect"] for ability in abilities_of(talent.fields)}
        idle = any(f"effects.{effect}" in parts.usual for effect in effects & {"block", "wild"})
        if idle and talent.fields.get("group") == OFFICIAL:
            yield warning("not-simulated", talent.place(), card=talent.name)


# Effects that work only where no card of that deck ever lies
_UNFIT = {
    "talents": {"hand-limit", "hold-fame", "use-officials"},
    "treasures": {"block", "wild", "spend-for-fame", "use-officials"},
    "crown": {"block", "wild", "spend-for-fame", "hand-limit", "hold-fame"},
}
# Each holds only while these parts of the rules are as usual.
_CHECKS: Mapping[Callable[[Game], Iterator[Finding]], tuple[str, ...]] = {
    quests_can_be_met: ("actions.quest", "effects.wild"),
    hand_limits_cover_all_fame: (),
    enough_quests: ("setup", "zones.quest_deck"),
    enough_boards: (),
    enough_references: (),
    nobody_starts_as_winner: ("settle.win", "counters.fame"),
    abilities_come_before_the_win: ("settle.win", "terms.able"),
    officials_have_a_king: ("settle.win", "settle.crown", "actions.official", "actions.ability"),
    blocks_have_something_to_block: ("effects.block",),
    treasure_can_be_won: ("effects.reward", "zones.treasure_deck"),
    jobs_differ_in_name: (),
    stories_agree: (),
    words_are_played: (),
    quests_are_played: ("actions.quest", "effects.reward"),
}


def checks(game: Game, rules: Outline) -> Iterator[Finding]:
    parts = Parts(rules)
    for check, needed in _CHECKS.items():
        yield from check(game) if parts.usual.issuperset(needed) else ()
    yield from effects_suit_their_decks(game, parts)
    yield from words_keep_up(game, parts)
