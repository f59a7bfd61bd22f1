"""A mistake is told once, on its line, with its mend; and so is whatever is printed and not played."""

import json

import pytest

from tests.rulefile.tables import CARDS, GAME, ZONES, Trial, in_turn, on_card
from tests.support import findings, write

STEP = ZONES.count("\n") + 4  # the line of the steps that `in_turn` is given
CARD = CARDS.count("\n") + 1


def only(trial, level, place, words):
    told = trial.told(level)
    assert len(told) == 1 and told[0].startswith(f"{place}: ") and words in told[0], told
    assert trial.told(level, "ko") != told


WRONG_STEPS = {
    "drw 1": "Did you mean 'draw'", "gain 1 coinz": "Did you mean 'coin", "discard 1 from my hnad": "'hand'",
    "discard 1 where suit = rde": "'red'", "gain my hand": "counters:", "set leader to 3": "needs one player",
    "gain suit of top of market coins": "which is no number", "discard it": "nothing to refer to",
    "gain cost of market coins": "Say which", "my market gains 1 coin": "no player's own", "cancel": "when: targeted",
    "turns": "belongs in 'round:'", "repeat 3": "End this line with ':'", "{else: win}": "straight after",
    # What would be read and not played
    "skip 2": "no use for '2'", "next player skips": "takes no name", "reverse twice": "no use for 'twice'",
    "stop 2": "no use", "go last": "no use", "win 2 coins": "no use", "pass to left": "no use for 'to left'",
    "look at deck to next player": "no use for 'to next player'", "fill my hand to 3 where cost > 1": "no use",
    "gain 1 coin -> prize": "no use for 'as prize'", "pay 1 coin at random": "no use for 'at random'",
    "lose 1 life from next player": "no use", "gain 1 coin to next player": "no use", "set pot to 1 by 2": "no use",
    "give 1 coin": "one player to one player", "deal 1 at random": "no use", "give 1 to opponents": "each player:",
    "roll 6 from 2": "no use", "choose number from 1 to 5 where cost > 1": "no use", "choose 2 from 1 to 5": "no use",
    "choose number from -2 to 2": "from 0", "choose number from 1 to 999": "200", "choose all from market": "one card",
    "discard up to 2 at random": "no use", "flip market": "one card", "change market into monk": "one card",
    "show coins from my hand": "is fixed", "play 2 from top 3 of deck": "First look",
    "pass my hand left": "pass hands",
    "each player passes hand left": "pass hands", "discard my hand from market": "leave out 'from'",
    "top of market loses 1 life": "owner of it", "look at top of deck; next player gains 1 damage": "counted on cards",
    "win if coins > 1 or 2": "alone is no condition", "win if my hand has no archer or monk": "alone is no condition",
    "{gain: 1 coin, where: cost > 1}": "no use", "{draw: 1, do: win}": "no use for 'do:'",
    "{do: draw 1, from: stash}": "no use for 'from:'", "{each: player, where: coins > 1, do: win}": "no use",
    "{draw: 1 from deck, from: stash}": "from", "{draw: 1, discard: 1}": "begin it with '- '",
    "{draw 1: [win]}": "takes no steps", "{together: [gain 1 coin]}": "must be a player's choice",
    "opponent discards 1": "Which opponent", "look at opponent's hand": "Which opponent",
    "take 1 from each opponent": "under 'each opponent:'", "{each hand: win}": "'each player:'",
    # What YAML splits
    "[win if coins is 1, 2]": "no verb", "{if: coins is 1, 2, do: win}": "2",
}  # fmt: skip


@pytest.mark.parametrize(("steps", "words"), WRONG_STEPS.items())
def test_a_wrong_step(steps, words):
    only(in_turn(steps if steps[0] in "{[" else json.dumps(steps)), "error", f"rules.yaml:{STEP}", words)


WRONG_ABILITIES = {
    "when: turn starts, do: win": "while:", "when: dawn, while: hand, do: discard it": "turn starts",
    "when: turn starts, while: hand": "nothing to do", "while: table": "nothing to do", "by: me, do: win": "when:",
    "when: turn starts, while: table, do: discard it": "nothing to refer to", "while: table, do: draw 1": "lasts",
    "while: table, counts_as: any, if: coins > 1": "own entry", "when: played, while: market, by: me, do: win": "'by'",
    "when: enters table, while: hand, do: win": "a card enters",
    "while: table, do: raise next player's life by 1": "opponents",
    "abilities: [{while: table, cost: pay 1 coin, do: gain 1 life}]": "lasts",
    "while: tabel, do: gain 1 life": "'table'",
    "abilities: [{scores: 1}, {scores: 2}]": "only one 'scores'", "scores: total scores of my table": "uses itself",
    "scores: [1, {if coins: 2}]": "comes last", "counts_as: any, if: this card is wild": "only the cards' fields",
    "counts_as: coins > 1": "only the cards' fields", "target: oponent, do: target loses 1 life": "'opponent'",
}  # fmt: skip


@pytest.mark.parametrize(("fields", "words"), WRONG_ABILITIES.items())
def test_a_wrong_ability(fields, words):
    only(on_card(fields), "error", f"cards.yaml:{CARD}", words)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("effects: {spare: drw 1}", "'draw'"),
        ("effects: {spare: {when: dawn, while: hand, do: win}}", "turn starts"),
        ("effects: {loop: [draw 1, loop]}", "uses itself"),
        ("terms: {spare: coinz + 1}", "'coin"),
        ("terms: {loop: loop + 1}", "uses itself"),
        ("terms: {coins: 1}", "already names"),
        ("ties: [{else: 1, if coins > 1: 2}]", "comes last"),
        ("always: [{when: gains coins}]", "needs a 'when:' and a 'do:'"),
        ("bots: {coinz: 1}", "'coins'"),
        ("for_show: [crads]", "'cards'"),
        ("zone: {}", "'zones'"),
        ("effects: [draw 1]", "name: value"),
        ("format: abc", "abc"),
        ("reference: maybe", "maybe"),
        ("levers: {lenght: x}", "'length'"),
    ],
)
def test_a_wrong_section(more, words):
    only(in_turn("draw 1", more), "error", f"rules.yaml:{STEP - 3}", words)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("cards: cards", "cards: crads", "'cards'"),
        ("cards: cards", "cards: cards and not monk", "where"),
        ("refill: discards", "refill: discrads", "'discards'"),
        ("seen_by: nobody", "seen_by: noone", "nobody"),
        ("starts: 5", "starts: 9", "must start between"),
        ("{per: card}", "{per: card, holds: player}", "can't hold a player"),
    ],
)
def test_a_wrong_declaration(old, new, words):
    line = ZONES[: ZONES.index(old)].count("\n") + 1
    only(Trial(ZONES.replace(old, new) + "turn: draw 1", CARDS), "error", f"rules.yaml:{line}", words)


def test_all_mistakes_come_in_one_run_and_none_follows_from_another():
    rules = ZONES + "effects: {heal: gain 1 lief}\nturn:\n- chose 1 from market as prize\n- discard it\n- take prize\n"
    cards = CARDS + "- {name: A, do: heal}\n- {name: B, do: heal}\n- {name: C, count: many, do: drw 1}\n"
    places = sorted(one.split(": ")[0] for one in Trial(rules + "- heal\n- gain 1 coinz", cards).told("error"))
    first = STEP - 3
    lines = [f"rules.yaml:{line}" for line in (first, first + 2, first + 6)]
    assert places == [f"cards.yaml:{CARD + 2}"] * 2 + lines


@pytest.mark.parametrize("rules", ["", "# nothing yet", "- draw 1", "draw 1", "turn: [", "turn: {a: {b: [[]]}}"])
def test_a_file_that_holds_no_rules_is_one_error_or_two(rules):
    told = Trial(rules).told("error")
    assert 1 <= len(told) <= 2 and all(one.startswith("rules.yaml:") for one in told), told


@pytest.mark.parametrize(
    ("steps", "more", "words"),
    [
        ("[gain 1 pot, win, draw 1]", "", "never done"),
        ("[gain 1 pot, win if 1 > 2]", "", "can never hold"),
        ("[gain 1 pot, discard 1 from box]", "", "No card ever lies"),
        ("[gain 1 pot, discard 1 where cost > 9]", "", "No card that fits"),
        ("win if pot > 1", "", "no step ever changes"),
        ("draw 1", "always: [{when: gains life, do: win}]", "No step causes"),
        ("draw 1", "always: [{when: a card enters box, do: win}]", "No step causes"),
        ("draw 1", "always: [{when: played, do: win}]", "No step causes"),
        ("draw 1", "effects: {spare: draw 2}", "No card or step uses"),
        ("choose opponent where hand has monk", "", "unseen cards"),
        ("choose suit from next player's hand", "", "unseen cards"),
        ("take 1 from next player's hand with highest cost", "", "unseen cards"),
        ("{either: [{if top of deck is red: draw 1}, pass]}", "", "unseen cards"),
    ],
)
def test_a_warning_about_the_rules(steps, more, words):
    trial = Trial(f"{ZONES}{more}\nturn: {steps}", "- {name: Monk, count: 30, suit: red, cost: 1}")
    told = [one for one in trial.told("warning") if one.startswith("rules.yaml")]
    assert len(told) == 1 and words in told[0], trial.told()


BARE = ZONES.replace("holds: suit", "holds: word")  # for cards that have no suit


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("text: Draw two cards.", "doesn't know what it does"),
        ("abilities: [{text: Draw two cards.}]", "doesn't know what it does"),
        ("effect: Draw two", "'effect' is printed"),
        ("note: {ko: 두 장 뽑습니다, en: Draw}", "'note' is printed"),
        ("cost: pay 2 coins to play", "'cost' is printed"),
        ("power: 3", "'power' is printed"),
        ("needs: {plain: 2}", "'needs' is printed"),
        ("do: draw 2", "never done"),
        ("scores: 2", "Nothing counts"),
        ("when: targeted, while: hand, do: cancel", "nothing to react to"),
        ("when: gains life, while: hand, do: draw 1", "No step causes"),
        ("while: box, do: gain 1 coin", "never gets into"),
    ],
)
def test_a_warning_about_a_card(card, words):
    trial = Trial(BARE + "turn: discard 1", f"- {{name: Plain, count: 30}}\n- {{name: Odd, {card}}}")
    only(trial, "warning", "cards.yaml:2", words)


def test_a_deck_that_is_printed_and_not_played_is_a_warning_unless_it_is_for_show():
    def told(more):
        files = {"events.yaml": "- {name: Flood, text: All discard.}"}
        return Trial(f"{BARE}turn: discard 1\n{more}", "- {name: A, count: 30}", game="  events:\n", files=files).told()

    assert (len(told("")), told("for_show: [events]")) == (1, [])


def test_descriptions_and_looked_at_cards_give_no_warning():
    cards = "- {name: Plain, count: 30, type: Old relic, flavor: It was here before the town was., rare: yes}"
    steps = "[choose opponent where count of hand > 0, look at target's hand, choose name from target's hand]"
    assert Trial(f"{BARE}turn: {steps}", cards).told() == []


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("[discard 1, play 1]", "Discard: Plain"),
        ("[discard 1, {repeat: gain 1 pot}]", "Discard: Plain"),
        ("{repeat: {either: [gain 1 pot, lose 1 pot]}}", "pot"),
    ],
)
def test_a_game_that_cannot_go_on_is_told_with_its_seed_and_moves(tmp_path, turn, words):
    cards = "- {name: Plain, count: 29}\n- {name: Other, count: 29}"
    files = {"game.yaml": GAME.format(players=(2, 2)), "rules.yaml": f"{BARE}turn: {turn}", "cards.yaml": cards}
    write(tmp_path / "stuck", files)
    [fault] = [one for one in findings(tmp_path, "stuck") if one["level"] == "error"]
    assert (fault["code"], fault["line"]) == ("rules-fault", STEP - 3)
    assert "seed" in fault["message"] and (words in fault["message"] or "Discard: Other" in fault["message"])
