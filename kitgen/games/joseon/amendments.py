"""The turn and whatever else has changed in the rules, made ready for the rulebooks and the reference card."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from kitgen.games.joseon.cards import DARK, OFFICIAL, abilities_of, crown_sides, king_of
from kitgen.games.joseon.endings import all_ends, other_ends
from kitgen.games.joseon.parts import SECTIONS, Parts, Told
from kitgen.rules import Game, Text

_NOTHING = Text.plain("")
_BULLET = re.compile(r"^\s*(?:-|\d+\.) ", re.MULTILINE)
_SHOWN = ("treasures", "action", "draw", "")


def _in_a_line(listed: Text) -> Text:
    return Text({lang: " ".join(_BULLET.sub("", rows).split()) for lang, rows in listed.by_language.items()})


def _bookkeeping(step: Told, parts: Parts) -> bool:
    """The count of passes is nothing to a player while it is as usual."""
    jams = "effects.new-quests" in parts.usual
    return step.kind in ("count", "settle") or (step.kind == "idle" or (step.kind == "jam" and jams))


def _entry(game: Game, step: Told, passage: str, passages: dict[str, Text]) -> dict[str, Any]:
    kind = step.kind if passage.startswith("action") or step.kind in _SHOWN else ""
    if not kind:
        passages[passage] = step.part.told
    name = step.part.name or _NOTHING
    line = _NOTHING if kind else _in_a_line(step.part.told)
    each = step.each_action and not kind and game.rules.get("actions_per_turn", 1) != 1
    return {"kind": kind, "name": name, "line": line, "passage": passage, "each_action": each}


def _procedures(parts: Parts, passages: Sequence[Text]) -> Iterator[str]:
    """Those that have changed, and those that a sentence from the data calls by name."""
    said = [text.get("en") for text in passages]
    names = {key: name for key in parts.entries("effects") if (name := parts.rules.name("effects", key))}
    while wanted := [
        key
        for key, name in names.items()
        if f"effects.{key}" not in parts.usual or any(name.get("en") in words for words in said)
    ]:
        yield from wanted
        said += [parts.rules.told("effects", wanted).get("en")]
        names = {key: name for key, name in names.items() if key not in wanted}


def _still_true(game: Game, parts: Parts) -> Iterator[str]:
    """What the templates say that never happens, as far as no new rule makes it happen."""
    rules, chosen = parts.rules, list(parts.new_steps(actions=True))
    emptied = {source for step in parts.new_steps(actions=False) for source, _ in step.moves}
    moves = {move for step in chosen for move in step.moves}
    piles = {"quest_deck", "quests", "quest_discards"}
    holding = {zone for zone in parts.entries("zones") if "quests" in rules.decks_in(zone)}
    shed = any(source in piles and to not in piles for source, to in moves)
    talents = (one for card in game.decks["talents"].printed for one in abilities_of(card.fields))
    truths = {
        "hand-stays": "hand" not in emptied,
        "open-stays": "open" not in emptied and ("open", "hand") not in moves,
        "crown-stays": not any(source in ("throne", "court") for source, _ in moves),
        "side-stays": not any(step.flips for step in chosen),
        "quests-stay": not shed and holding <= piles and all({*rules.decks_in(one)} <= {"quests"} for one in piles),
        "open-is-idle": not any(one["lasts"] or (one["waits"] and one["effect"] != "block") for one in talents),
        "only-jobs-block": not any(
            one["cancels"]
            for card in game.cards()
            for side in (crown_sides(card) if card.deck != "talents" and card.count else ())
            for one in abilities_of(side)
        ),
        "hand-limit": rules.reads("hand_limit"),
    }
    return (name for name, holds in truths.items() if holds)


def amended(game: Game, parts: Parts) -> Game:
    """With `game.told` for templates, and a passage for each part that they don't know."""
    passages: dict[str, Text] = {}
    shown = [step for step in parts.steps if not _bookkeeping(step, parts)]
    steps = [_entry(game, one, f"step-{at}", passages) for at, one in enumerate(shown, 1)]
    actions = [_entry(game, one, f"action-{at}", passages) for at, one in enumerate(parts.actions, 1)]
    actions = [one for one in actions if one["kind"] != "official-spent" and (one["kind"] or one["line"])]
    steps = [one for one in steps if one["kind"] or one["line"]]
    whole = ["round", "always", *["turn"] * (not steps), *["setup"] * ("setup" not in parts.usual)]
    procedures = list(_procedures(parts, [*passages.values(), *(game.words[f"passages.{name}"] for name in whole)]))
    for section in SECTIONS:
        keys = procedures if section == "effects" else parts.changed(section)
        passages[f"other-{section}"] = parts.rules.told(section, keys) if keys else _NOTHING
    others = [game.words["passages.always"], *(passages[f"other-{section}"] for section in SECTIONS)]
    passages["other-ends"] = other_ends(game, parts)
    ends = "settle.win" in parts.usual and not passages["other-ends"]
    if not ends:
        passages["end"] = passages["goal"] = all_ends(game, parts, passages["other-ends"])
    laid_out = [*parts.changed("zones"), *parts.changed("counters")]
    told = {
        "usual": tuple(sorted(parts.usual)),
        "still_true": tuple(_still_true(game, parts)),
        "steps": tuple(steps),
        "actions": tuple(actions),
        "actions_per_turn": game.rules.get("actions_per_turn", 1),
        "usual_setup": "setup" in parts.usual and all(key[0] == "_" for key in laid_out),
        "usual_end": ends,
        "others": any(others),
    }
    changed = any(passages.values()) or any(others) or not (steps and ends) or told["actions_per_turn"] != 1
    changed = changed or bool(parts.rules.typed("round")) or not parts.whole
    words = {**game.words, **{f"passages.{name}": text for name, text in passages.items()}}
    return replace(game, words=words, about={**game.about, "told": told | {"amended": changed}})


def _action(game: Game, action: dict[str, Any]) -> dict[str, Any]:
    talents, told = game.decks["talents"].printed, game.about["told"]
    costs = game.rules["dark_cost"] and "effects.dark-cost" in told["usual"]
    key = action["kind"]
    if key == "open" and costs and any(one.fields.get("group") == DARK for one in talents):
        key = "open-at-a-cost"
    elif key == "official" and game.rules.get("spend_officials"):
        key = "official-spent"
    return _row(game, action, key)


def _row(game: Game, entry: dict[str, Any], key: str) -> dict[str, Any]:
    """`brief` is for a card on which `text` doesn't fit."""
    if key:
        return {**entry, "text": game.words[f"reference.{key}"], "brief": game.words[f"reference.{key}"]}
    named = "named" if entry["name"] else "each-action" if entry.get("each_action") else "unnamed"
    brief = "named-elsewhere" if entry["name"] else "elsewhere"
    return {**entry, "text": game.words[f"reference.{named}"], "brief": game.words[f"reference.{brief}"]}


def reference_rows(game: Game) -> dict[str, Any]:
    """The turn as the reference card lists it, and the rules that lie outside it. `game` is `amended`."""
    told, king = game.about["told"], king_of(game)
    officials = bool(king) and any(one.fields.get("group") == OFFICIAL for one in game.decks["talents"].printed)
    options = tuple(_action(game, one) for one in told["actions"] if officials or one["kind"] != "official")
    steps = told["steps"] or [{"kind": "", "name": _NOTHING, "line": _in_a_line(game.words["passages.turn"])}]
    rows = []
    for number, step in enumerate(steps, 1):
        several = step["kind"] == "action" and told["actions_per_turn"] != 1
        row = _row(game, step, "actions" if several else step["kind"])
        rows.append({**row, "number": number, "options": options if step["kind"] == "action" else ()})
    beside = [
        _row(game, {"name": game.words[f"reference.{name}"], "line": _in_a_line(text)}, "")
        for name in ("round", "always")
        if (text := game.words[f"passages.{name}"])
    ]
    by_fame, others = "settle.win" in told["usual"], game.words["passages.other-ends"]
    first, listed = game.words["reference.goal"] if by_fame else _NOTHING, _in_a_line(others).by_language.items()
    goal = game.words[f"reference.{'goal' if told['usual_end'] else 'goal-and-more' if by_fame else 'other-goal'}"]
    return {
        "turn": tuple(rows),
        "beside": tuple(beside),
        "king": king,
        "goal": goal,
        "all_ends": Text({lang: f"{first.get(lang)}\n{rest}" for lang, rest in listed}) if others else goal,
        "usual_crown": bool(game.decks["crown"].total) and "settle.crown" in told["usual"],
        "usual_limits": "terms.hand_limit" in told["usual"] and "hand-limit" in told["still_true"],
    }
