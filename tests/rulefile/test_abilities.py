"""What a card does: when played, on an event, as a reaction, while it lies somewhere, as a wild card, at the end."""

import pytest

from tests.rulefile.tables import CARDS, WAIT, ZONES, Scene, Trial, in_turn, on_card, options


@pytest.mark.parametrize(
    ("fields", "answers", "expected"),
    [
        ("cost: 4, do: gain cost coins", "", dict(coins=[7, 3, 3])),
        ("target: opponent, do: target loses 2 life", "3", dict(life=[5, 5, 3])),
        ("target: player, do: target gains 1 life", "1", dict(life=[6, 5, 5])),
        ("target: opponent where table is empty, do: target loses 1 life", "3", dict(life=[5, 5, 4])),
        ("target: 1 from market, do: take it", "coin", dict(hand0="token")),
        ("target: 1 from market, do: target gains 1 damage", "coin", dict(damage=[1])),
        ("do: move this card to my table", "", dict(table0="knight spell", discards="")),
        ("do: [pay 2 coins, gain 1 life]", "", dict(coins=[1, 3, 3], life=[6, 5, 5])),
        ("abilities: [{cost: lose 2 life, do: gain 1 pot}]", "", dict(life=[3, 5, 5], pot=1)),
    ],
)
def test_a_played_card(fields, answers, expected):
    Scene(on_card(fields), hand0="spell").answer("go,spell").answer(answers).shows(**expected)


def test_of_several_abilities_the_player_picks_one():
    trial = on_card("abilities: [{name: Mend, do: gain 1 life}, {name: Sell, do: gain 1 coin}]")
    Scene(trial, hand0="spell").answer("go,sell").shows(coins=[4, 3, 3], life=[5, 5, 5])


@pytest.mark.parametrize(
    "fields",
    [
        "if: coins > 3, do: win",
        "if: coins > 3",
        "do: [pay 4 coins, win]",
        "do: [pay 2, win]",
        "target: opponent, do: [pay 4 coins, target is out]",
        "do: [buy, win]",
        "if: coins > 3, do: rich",
        "abilities: [{cost: discard 1 knight, do: win}]",
    ],
)
def test_a_card_whose_condition_or_cost_fails_is_not_offered(fields):
    effects = "effects: {buy: [pay 4 coins, gain 1 life], rich: {if: coins > 0, do: win}}"
    offered = options(Scene(on_card(fields, effects), hand0="spell monk").answer("go").state)
    assert [one for one in offered if "Monk" in one] and not [one for one in offered if "Spell" in one]


def waiting(fields, steps="pass", more=""):
    return in_turn(steps, more, f"- {{name: Spell, count: 3, {fields}}}\n")


@pytest.mark.parametrize(
    ("when", "steps", "turns", "coins"),
    [
        ("turn starts", "pass", 0, 3),
        ("turn starts", "pass", 1, 4),
        ("turn ends", "pass", 2, 4),
        ("turn ends", "end turn", 2, 4),
        ("turn ends, by: opponent", "pass", 3, 5),
        ("turn ends, by: anyone", "pass", 3, 6),
        ("round starts", "pass", 1, 4),
        ("round ends", "pass", 4, 4),
        ("played", "play 1 from stash", 2, 4),
        ("played, by: me", "play 1 from stash", 1, 3),
        ("played, if: it is knight", "play 1 from stash", 3, 4),
        ("a card enters table", "move 1 from stash to my table", 3, 4),
        ("a card enters table, by: anyone", "move 1 from stash to my table", 3, 6),
        ("a card leaves stash, by: anyone", "draw 3 from stash", 1, 6),
        ("gains life", "each player gains 1 life", 1, 4),
        ("loses life", "next player loses 2 life", 1, 4),
        ("loses life", "next player loses 0 life", 1, 3),
    ],
)
def test_an_event_sets_off_the_second_players_card(when, steps, turns, coins):
    scene = Scene(waiting(f"while: table, do: gain 1 coin, when: {when}", steps), table1="spell")
    scene.answer("go," * turns).shows(coins=[3, coins, 3])


def test_a_card_hears_of_its_own_coming_and_going():
    fields = "abilities: [{when: enters table, do: gain 1 coin}, {when: leaves table, do: gain 1 life}]"
    trial = waiting(fields, "[give 1 to next player's table, discard it]")
    Scene(trial, hand0="spell").answer("go,spell").shows(coins=[3, 4, 3], life=[5, 6, 5])


def test_it_and_that_player_are_the_events():
    trial = waiting("while: table, when: played, do: that player loses cost of it life", "play 1 from stash")
    Scene(trial, table1="spell").answer("go").shows(life=[2, 5, 5])


def test_an_option_sets_off_its_events_before_the_next_step():
    always = "always: [{when: a card enters hand, do: gain 1 pot}]"
    trial = in_turn("[{either: [[take 1 from market, gain pot coins], win]}, gain pot life]", always)
    Scene(trial).answer("go,knight").shows(coins=[4, 3, 3], life=[6, 5, 5])


def test_events_of_one_step_are_heard_one_after_another():
    always = "always: [{when: a card enters box, do: [gain 1 pot, set pot to pot * 2]}]"
    Scene(in_turn("move 2 from stash to box", always)).answer("go").shows(pot=6)


def test_a_hundred_cards_moved_at_once_are_no_endless_chain():
    always = "always: [{when: a card enters box, do: gain 1 pot}]"
    trial = in_turn("move 100 from deck to box", always, "- {name: Filler, count: 100}")
    Scene(trial).answer("go").shows(pot=100)


def test_events_that_wait_outlast_the_end_of_the_turn():
    always = "always: [{when: a card enters box, do: [gain 1 pot, end turn]}]"
    Scene(in_turn("[move 3 from stash to box, win]", always)).answer("go").shows(pot=3, won=[], turn=1)


def test_a_trigger_within_a_trigger():
    always = "always: [{when: gains coins, do: [gain 1 life, gain life pot]}, {when: gains life, do: gain 1 life}]"
    Scene(in_turn("gain 1 coin", always)).answer("go").shows(life=[8, 5, 5], pot=8)


BLOCKS = """
- {name: Jab, count: 3, target: opponent, do: target loses 2 life}
- {name: Shield, count: 3, when: targeted, while: hand, do: [pay this card, cancel]}
- {name: Veto, count: 3, when: played, while: hand, do: [pay this card, cancel]}
- {name: Thorn, when: targeted, while: hand, do: [pay this card, cancel, target opponent, target loses 1 life]}
- {name: Joker, count: 3, counts_as: any}
"""


@pytest.mark.parametrize(
    ("hands", "answers", "expected"),
    [
        (dict(hand1="shield"), "2,shield", dict(life=[5, 5, 5], discards="jab shield")),
        (dict(hand1="shield"), "2,no", dict(life=[5, 3, 5], hand1="shield")),
        (dict(hand1="shield", hand2=""), "3", dict(life=[5, 5, 3])),
        (dict(hand1="veto"), "veto", dict(life=[5, 5, 5], discards="jab veto", turn=1)),
        (dict(hand1="joker"), "no,no,2,shield", dict(life=[5, 5, 5], discards="jab joker")),
        (dict(hand1="thorn"), "2,thorn,1,no", dict(life=[4, 5, 5])),
        (dict(hand1="thorn"), "2,thorn,1,shield", dict(life=[5, 5, 5], discards="jab thorn shield", turn=1)),
    ],
)
def test_a_reaction(hands, answers, expected):
    cards = "\n".join(line for line in BLOCKS.splitlines() if "Veto" not in line or hands["hand1"] in ("veto", "joker"))
    scene = Scene(in_turn("may play 1", cards=cards), hand0="jab shield", **hands).answer("go,jab")
    for word in answers.split(","):
        scene.state.apply(scene.state.waiver()) if word == "no" else scene.answer(word)
    scene.shows(**expected)


@pytest.mark.parametrize(
    ("fields", "laid", "life"),
    [
        ("while: table, do: raise life by 1", dict(table1="spell spell"), [5, 7, 5]),
        ("while: table, do: raise life by 9", dict(table1="spell"), [5, 8, 5]),
        ("while: table, do: lower life by 9", dict(table1="spell"), [5, 0, 5]),
        ("while: table, do: set life to 1", dict(table1="spell"), [5, 1, 5]),
        ("while: table, do: opponents lose 1 life", dict(table1="spell"), [4, 5, 4]),
        ("while: table, do: gain count of my hand life", dict(table2="spell"), [5, 5, 7]),
        ("while: table, if: my hand is empty, do: gain 1 life", dict(table1="spell"), [5, 5, 5]),
        ("while: table, do: raise life by 1", dict(hand1="spell"), [5, 5, 5]),
        ("while: market, do: raise life by 1", dict(market="spell"), [6, 6, 6]),
    ],
)
def test_a_lasting_effect(fields, laid, life):
    Scene(waiting(fields), **laid).shows(life=life)


def test_a_lasting_effect_changes_terms_and_rules_until_its_card_leaves():
    steps = "[gain limit + size pot, discard my table, gain limit + size coins]"
    spell = "- {name: Spell, while: table, do: [raise limit by 1, set size to 10]}"
    trial = in_turn(steps, "terms: {limit: 2}", spell, game="rules: {size: 1}")
    Scene(trial, table0="spell").answer("go").shows(pot=13, coins=[6, 3, 3])


@pytest.mark.parametrize(
    ("wild", "steps", "answers", "expected"),
    [
        ("any", "[pay needs of bottom of market, gain 1 pot]", "", dict(pot=1, hand0="")),
        ("suit = blue", "[pay needs of bottom of market, gain 1 pot]", "", dict(pot=0, hand0="spell monk")),
        ("suit = red", "pay 1 knight", "spell", dict(hand0="monk")),
        ("any, if: coins > 3", "[pay 1 knight, gain 1 pot]", "", dict(pot=0)),
        ("any", "set pot to pairs of suit of my hand", "", dict(pot=1)),
        ("any", "discard my hand where wild", "", dict(discards="spell")),
        ("any, do: gain 1 pot", "play 1", "spell", dict(pot=1)),
    ],
)
def test_a_wild_card(wild, steps, answers, expected):
    Scene(waiting(f"counts_as: {wild}", steps), hand0="spell monk").answer("go").answer(answers).shows(**expected)


@pytest.mark.parametrize(
    ("fields", "scores"),
    [
        ("scores: 2", [2, 4, 0]),
        ("scores: count of my hand", [2, 2, 0]),
        ("scores: 2, if: count of my hand > 1", [2, 0, 0]),
        ("scores: 2, while: hand", [0, 0, 0]),
    ],
)
def test_what_a_card_scores(fields, scores):
    rules = ZONES.replace("score: coins", "score: total scores of my table") + "turn: end game"
    trial = Trial(rules, f"{CARDS}- {{name: Spell, count: 3, {fields}}}")
    assert list(Scene(trial, table0="spell", table1="spell spell").state.scores()) == scores


def test_ties_are_broken_in_order():
    Scene(in_turn("end game", "ties: [life, 0 - count of hand]")).answer("go").shows(won=[1])


@pytest.mark.parametrize(("resets", "after"), [("turn", [0, 0, 0]), ("my turn", [1, 0, 1]), ("round", [0, 0, 0])])
def test_a_counter_goes_back_to_its_start(resets, after):
    rules = ZONES.replace("debt: {least: none}", f"debt: {{resets: {resets}}}") + f"turn: [{WAIT}, players gain 1 debt]"
    Scene(Trial(rules, CARDS)).answer("go").shows(debt=after)
