"""What follows from the rules, added to the cards for layouts and rulebooks. Typed fields stay as they are."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from kitgen.games.joseon import schema
from kitgen.games.joseon.schema import DARK, OFFICIAL, Ability
from kitgen.model import Card, Game, Text

_NOTHING = Text.plain("")
_MOST_ROOMY_CELLS = 20  # on one side of a board; smaller cells hold only their number


def annotate(game: Game) -> Game:
    shown = game
    for deck, derive in _DERIVED.items():
        shown = shown.with_cards(deck, tuple(card.showing(**derive(card, game)) for card in game.decks[deck].cards))
    return shown


def _talent(card: Card, game: Game) -> dict[str, Any]:
    group = card.fields["group"]
    king = _king(game)
    noted = (group == DARK and game.rules["dark_cost"]) or (group == OFFICIAL and king)
    return {
        "powers": _powers(card, card.fields, game),
        "group_name": game.words[f"groups.{group}"],
        "note": game.words[f"notes.{group}"] if noted else _NOTHING,
        "king": king,
        "wild": schema.has_effect(card, "wild"),
        "blocked_by": schema.blockers_of(card, game),
    }


def _king(game: Game) -> Text:
    """The name of the side that officials obey."""
    sides = (side for crown in game.decks["crown"].printed[:1] for side in schema.crown_sides(crown))
    ruling = (side for side in sides if any(one["effect"] == "use-officials" for one in schema.abilities_of(side)))
    return next((side["name"] for side in ruling), _NOTHING)


def _treasure(card: Card, game: Game) -> dict[str, Any]:
    effects = {ability["effect"] for ability in schema.abilities_of(card.fields)} - {"nothing"}
    spent = bool(effects - schema.PASSIVE.keys())
    usage = "marker" if "change-job" in effects else "spent" if spent else "kept" if effects else ""
    return {
        "powers": _powers(card, card.fields, game),
        "spent": spent,
        "note": game.words[f"notes.{usage}"] if usage else _NOTHING,
    }


def _crown(card: Card, game: Game) -> dict[str, Any]:
    sides = tuple({"side": "", **side, "powers": _powers(card, side, game)} for side in schema.crown_sides(card))
    return {"powers": sides[0]["powers"], "back": {"text": _NOTHING, **sides[-1]}, "sides": sides}


def _powers(card: Card, side: Mapping[str, Any], game: Game) -> tuple[dict[str, Any], ...]:
    """What the card says, one entry for each ability. The card's own `text` stands for them all."""
    powers = [_power(card, ability, game) for ability in side.get("abilities", ())]
    if not side.get("text"):
        return tuple(powers)
    merged = _power(card, {}, game)
    for power in reversed(powers):
        merged |= {key: value for key, value in power.items() if value}
    names = [power["name"] for power in powers if power["name"]]
    joined = Text({lang: " · ".join(name.get(lang) for name in names) for lang in game.languages})
    return (merged | {"name": joined, "sentence": side["text"]},)


def _power(card: Card, ability: Ability, game: Game) -> dict[str, Any]:
    effect = ability.get("effect", "")
    return {
        **ability,
        "name": ability.get("name", _NOTHING),
        "effect": effect,
        "sentence": ability.get("text") or (game.words[f"effects.{effect}"] if effect else _NOTHING),
        "owner": card,
        "job": game.card(f"talents/{ability.get('job')}") or _NOTHING,
    }


def _quest(card: Card, game: Game) -> dict[str, Any]:
    needs, reward = card.fields.get("needs", {}), card.fields.get("reward", {})
    jobs = {job: game.card(f"talents/{job}") for job in needs}
    return {
        "wants": tuple({"job": job, "amount": needs[name]} for name, job in jobs.items() if job),
        "heads": sum(needs.values()),
        "rewards": tuple(
            {"kind": kind, "amount": reward[kind], "label": game.words[f"rewards.{kind}"]}
            for kind in ("fame", "treasure")
            if reward.get(kind)
        ),
    }


def _board(card: Card, game: Game) -> dict[str, Any]:
    win = game.rules["win_fame"]
    lower, upper = range(win // 2 + 1), range(win // 2 + 1, win + 1)
    own_back = card.fields.get("back")
    back = {**(own_back if isinstance(own_back, dict) else {}), **_track(game, upper, lower)}
    return {**_track(game, lower, upper), "back": back, "all_bands": _bands(game, range(win))}


def _track(game: Game, fames: range, other_side: range) -> dict[str, Any]:
    win, crown = game.rules["win_fame"], game.rules["crown_fame"] if game.decks["crown"].printed else None
    return {
        "track": tuple(
            {"fame": fame, "limit": schema.hand_limit(game, fame), "wins": fame == win, "crowns": fame == crown}
            for fame in fames
        ),
        "bands": _bands(game, [fame for fame in fames if fame < win]),
        "roomy": win // 2 < _MOST_ROOMY_CELLS,
        "other_side": _span(other_side),
    }


def _bands(game: Game, fames: Sequence[int]) -> tuple[dict[str, Any], ...]:
    """Stretches of fame with one hand limit."""
    runs = groupby(fames, lambda fame: schema.hand_limit(game, fame))
    return tuple({"limit": limit, "span": _span(list(run))} for limit, run in runs)


def _span(fames: Sequence[int]) -> str:
    return str(fames[0]) if len(fames) == 1 else f"{fames[0]}–{fames[-1]}"


_DERIVED: Mapping[str, Callable[[Card, Game], dict[str, Any]]] = {
    "talents": _talent,
    "quests": _quest,
    "treasures": _treasure,
    "crown": _crown,
    "boards": _board,
}
