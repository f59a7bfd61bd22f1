"""What follows from the rules, added to the cards for layouts and rulebooks. Typed fields stay as they are."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from kitgen.games.extras import Outline
from kitgen.games.joseon.amendments import amended, reference_rows
from kitgen.games.joseon.cards import (
    COMMON,
    DARK,
    OFFICIAL,
    Ability,
    abilities_of,
    blockers_of,
    counts_itself,
    crown_sides,
    hand_limit,
    is_wild,
    king_of,
)
from kitgen.games.joseon.parts import Parts
from kitgen.rules import Card, Game, Text

_NOTHING = Text.plain("")
CHIPS = "chips"
_DRAWN = {"talents": ("group", "needs_fame"), "quests": ("needs", "reward"), "treasures": (), "crown": ("side",)}
_CHIP_WORTHS = frozenset(map(str, range(1, 101)))


def annotate(game: Game, rules: Outline) -> Game:
    parts = Parts(rules)
    names = parts.entries("names")
    groups = {card.fields.get("group", COMMON) for card in game.decks["talents"].cards}
    words = {f"groups.{group}": _called(names.get(group, group)) for group in sorted(groups)}
    words |= {f"counters.{key}": name for key in parts.entries("counters") if (name := rules.name("counters", key))}
    game = amended(replace(game, words=words | dict(game.words)), parts)
    for deck in _DRAWN:
        game = game.with_cards(deck, tuple(_with_values(card, rules) for card in game.decks[deck].cards))
    shown = game
    for deck, derive in _DERIVED.items():
        if deck in game.decks:
            cards = game.decks[deck].cards
            shown = shown.with_cards(deck, tuple(_one_each(card, game).showing(**derive(card, game)) for card in cards))
    return shown.with_cards(CHIPS, _enough_chips(game)) if CHIPS in game.decks else shown


def _with_values(card: Card, rules: Outline) -> Card:
    """`new_values`: in one line, the fields that the rules read and that the card has no place of its own for."""

    def line(*, back: bool) -> dict[str, Text]:
        values = rules.values(card.key, back=back)
        new = [text for name, text in values.items() if name.partition(".")[0] not in ("name", *_DRAWN[card.deck])]
        return {"new_values": Text({lang: " · ".join(text.get(lang) for text in new) for lang in ("ko", "en")})}

    back = card.fields.get("back")
    return card.showing(**line(back=False), **({"back": back | line(back=True)} if isinstance(back, dict) else {}))


def _called(typed: Any) -> Text:
    return Text({lang: str(words) for lang, words in typed.items()}) if isinstance(typed, dict) else Text.plain(typed)


def _usual(game: Game, *parts: str) -> bool:
    return set(parts) <= set(game.about["told"]["usual"])


def _one_each(card: Card, game: Game) -> Card:
    return replace(card, count=game.players[-1]) if counts_itself(card, game) else card


def _emblem(card: Card) -> dict[str, Any]:
    """What the layout `emblem` draws. `emblem` is always there, or a card would lend its own to the jobs on it."""
    plain = "treasure" if card.deck == "treasures" else "talent"
    return {"emblem": card.fields.get("emblem", ""), "usual_emblem": card.id, "plain_emblem": plain}


def _job(talent: Card) -> dict[str, Any]:
    """A job as another card shows it."""
    return {"job": talent, **_emblem(talent)}


def _by_id(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Reordering a file must change no face."""
    return tuple(sorted(cards, key=lambda card: card.id))


def _blockers(talent: Card, game: Game) -> tuple[Card, ...]:
    return _by_id(blockers_of(talent, game))


def _note(group: str, game: Game) -> str:
    """Its key in words.yaml. A rule that is no longer as the note tells it has none."""
    if group == DARK and game.rules["dark_cost"] and _usual(game, "actions.open", "effects.dark-cost"):
        return "dark"
    if group == OFFICIAL and king_of(game) and _usual(game, "actions.official", "effects.use-officials"):
        return "official-spent" if game.rules.get("spend_officials") else "official"
    return ""


def _talent(card: Card, game: Game) -> dict[str, Any]:
    group, blockers = card.fields.get("group", COMMON), _blockers(card, game)
    return {
        **_emblem(card),
        "group": group,
        "look": group if group in (DARK, OFFICIAL) else COMMON,
        "needs_fame": card.fields.get("needs_fame", 0),
        "powers": _powers(card, card.fields, game),
        "group_name": game.words[f"groups.{group}"],
        "note": game.words[f"notes.{note}"] if (note := _note(group, game)) else _NOTHING,
        "king": king_of(game),
        "wild": is_wild(card),
        "blocks": any(ability["cancels"] for ability in abilities_of(card.fields)),
        "stoppable": any(card.key in one["cancels"] for other in game.cards() for one in abilities_of(other.fields)),
        "blocked_by": blockers,
        "blockers": tuple(map(_job, blockers)),
    }


def _usage(abilities: Sequence[Ability], game: Game) -> str:
    if any(one["played"] for one in abilities):
        marks = any(one["effect"] == "change-job" for one in abilities) and _usual(game, "effects.change-job")
        return "marker" if marks else "spent" * _usual(game, "steps.treasures")
    if any(one["spends"] for one in abilities):
        return "spent"
    return "kept" * any(one["lasts"] or one["waits"] for one in abilities)


def _treasure(card: Card, game: Game) -> dict[str, Any]:
    abilities = abilities_of(card.fields)
    usage = _usage(abilities, game)
    jobs = (game.card(f"talents/{one.get('job')}") for one in abilities if one["played"])
    return {
        **_emblem(card),
        "powers": _powers(card, card.fields, game),
        "makes": tuple(_job(job) for job in jobs if job),
        "spent": usage in ("marker", "spent"),
        "note": game.words[f"notes.{usage}"] if usage else _NOTHING,
    }


def _crown(card: Card, game: Game) -> dict[str, Any]:
    sides = tuple({"side": "", **side, "powers": _powers(card, side, game)} for side in crown_sides(card))
    back = {"text": _NOTHING, **sides[-1], "mood": DARK}
    note = game.words["labels.crown"] if _usual(game, "settle.crown") else _NOTHING
    return {"powers": sides[0]["powers"], "mood": OFFICIAL, "back": back, "sides": sides, "note": note}


def _powers(card: Card, side: Mapping[str, Any], game: Game) -> tuple[dict[str, Any], ...]:
    """What the card says, one entry for each ability. The card's own `text` stands for them all, but for a story."""
    powers = [_power(card, ability, game) for ability in abilities_of(side)]
    values = [_power(card, {"sentence": side["new_values"]}, game)] * bool(side["new_values"])
    if not side.get("text") or card.deck == "quests":
        return (*values, *powers)
    if powers and not powers[0]["in_text"]:
        return (*values, *powers, _power(card, {"sentence": side["text"]}, game))
    merged = _power(card, {}, game)
    for power in reversed(powers):
        merged |= {key: value for key, value in power.items() if value}
    names = [power["name"] for power in powers if power["name"]]
    joined = Text({lang: " · ".join(name.get(lang) for name in names) for lang in game.languages})
    return (*values, merged | {"name": joined, "sentence": side["text"]})


def _power(card: Card, ability: Ability, game: Game) -> dict[str, Any]:
    effect, job = ability.get("effect", ""), game.card(f"talents/{ability.get('job')}")
    return {
        **ability,
        "name": ability.get("name", _NOTHING),
        "effect": effect,
        "cancels": ability.get("cancels", ()),
        "waits": ability.get("waits", False),
        "sentence": ability.get("sentence", _NOTHING),
        "owner": card,
        "job": job or _NOTHING,
        "stops": (_job(job),) if job and effect == "block" else (),
    }


def _reward_label(kind: str, game: Game) -> Text:
    name = game.words.get(f"counters.{kind}") or game.words.get(f"fields.reward.{kind}") or Text.plain(kind)
    plain = Text({lang: f"{words} +{{amount}}" for lang, words in name.by_language.items()})
    return game.words.get(f"rewards.{kind}", plain)


def _quest(card: Card, game: Game) -> dict[str, Any]:
    needs, reward = card.fields.get("needs", {}), card.fields.get("reward", {})
    jobs = {job: game.card(f"talents/{job}") for job in needs}
    return {
        "wants": tuple({**_job(job), "amount": needs[name]} for name, job in jobs.items() if job),
        "powers": _powers(card, card.fields, game),
        "heads": sum(needs.values()),
        "rewards": tuple(
            {"kind": kind, "amount": reward[kind], "label": _reward_label(kind, game)}
            for kind in dict.fromkeys(("fame", "treasure", *reward))
            if reward.get(kind)
        ),
    }


def _board(card: Card, game: Game) -> dict[str, Any]:
    win = game.rules["win_fame"]
    lower, upper = range(win // 2 + 1), range(win // 2 + 1, win + 1)
    own_back = card.fields.get("back")
    back = {**(own_back if isinstance(own_back, dict) else {}), **_track(game, upper, lower)}
    return {**_track(game, lower, upper), "back": back, "all_bands": _bands(game, range(win))}


def _large_board(card: Card, game: Game) -> dict[str, Any]:
    whole = range(game.rules["win_fame"] + 1)
    return {**_reference(card, game), **_track(game, whole, whole)}


def _reference(card: Card, game: Game) -> dict[str, Any]:
    talents = _by_id(game.decks["talents"].printed)
    return {
        **reference_rows(game),
        "all_bands": _bands(game, range(game.rules["win_fame"])),
        "dark_costs": bool(game.rules["dark_cost"]) and any(one.fields.get("group") == DARK for one in talents),
        "defences": tuple({**_job(by), "attacker": one} for one in talents for by in _blockers(one, game)),
    }


def _enough_chips(game: Game) -> tuple[Card, ...]:
    """A chip with no `count` comes in as many as let a full table count up to the win, changing small for large."""
    chips = game.decks[CHIPS].cards
    worths = {chip.id: int(typed) for chip in chips if (typed := str(chip.fields.get("fame"))) in _CHIP_WORTHS}

    def counted(chip: Card) -> Card:
        if chip.id not in worths or chip.source.has("count"):
            return chip
        worth = worths[chip.id]
        reach = min([game.rules["win_fame"], *(other for other in worths.values() if other > worth)])
        return replace(chip, count=game.players[-1] * math.ceil(reach / worth))

    return tuple(map(counted, chips))


def _track(game: Game, fames: range, other_side: range) -> dict[str, Any]:
    win = game.rules["win_fame"]
    crown = game.rules["crown_fame"] if game.decks["crown"].printed and _usual(game, "settle.crown") else None
    limits = [hand_limit(game, fame) for fame in range(win + 1)]
    limited = "hand-limit" in game.about["told"]["still_true"]
    stretches = list(dict.fromkeys(limits))
    return {
        "track": tuple(
            {
                "fame": fame,
                "limit": limits[fame],
                "shaded": stretches.index(limits[fame]) % 2 == 1,
                "limited": limited,
                "wins": fame == win and _usual(game, "settle.win"),
                "crowns": fame == crown,
            }
            for fame in fames
        ),
        "bands": _bands(game, [fame for fame in fames if fame < win and limited]),
        "cells": max(len(fames), len(other_side)),  # the same on both sides, so that they look alike
        "other_side": _span(other_side),
    }


def _bands(game: Game, fames: Sequence[int]) -> tuple[dict[str, Any], ...]:
    """Stretches of fame with one hand limit. `reach` goes on to the fame that wins, as the source's last one does."""
    win = game.rules["win_fame"]
    runs = [(limit, list(run)) for limit, run in groupby(fames, lambda fame: hand_limit(game, fame))]
    return tuple(
        {"limit": limit, "span": _span(run), "reach": _span(run + [win] * (run[-1] == win - 1))} for limit, run in runs
    )


def _span(fames: Sequence[int]) -> str:
    return str(fames[0]) if len(fames) == 1 else f"{fames[0]}–{fames[-1]}"


_DERIVED: Mapping[str, Callable[[Card, Game], dict[str, Any]]] = {
    "talents": _talent,
    "quests": _quest,
    "treasures": _treasure,
    "crown": _crown,
    "boards": _board,
    "large-boards": _large_board,
    "reference": _reference,
}
