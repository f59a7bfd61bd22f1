"""A seat remembers what it has seen and no more, and nothing that it is shown or asked tells of the rest."""

from random import Random

import pytest

from kitgen.rulefile.runtime.greedy import greedy
from kitgen.words import say
from tests.rulefile.tables import CARDS, WAIT, ZONES, Scene, Trial, in_turn, options

SHIELD = "- {name: Shield, count: 3, when: targeted, while: hand, do: [pay this card, cancel]}\n"


def known(scene, seat, zone, owner=0):
    pile = scene.state.m.laid.index(scene.stage.pile(zone, owner))
    return " ".join(key.partition("/")[2] if key else "?" for key in scene.state.known(seat)[pile])


@pytest.mark.parametrize(
    ("steps", "answers", "zone", "owner", "by_seat"),
    [
        ("pass", "", "hand", 1, ["?", "knight", "?"]),
        ("look at next player's hand", "", "hand", 1, ["knight", "knight", "?"]),
        ("show 1", "monk", "hand", 0, ["archer monk", "? monk", "? monk"]),
        ("show 1 to next player", "monk", "hand", 0, ["archer monk", "? monk", "? ?"]),
        ("look at top 2 of stash", "", "stash", 0, ["? monk knight", "? ? ?", "? ? ?"]),
        ("[look at stash, shuffle stash]", "", "stash", 0, ["? ? ?"] * 3),
        ("take top of market", "", "hand", 0, ["archer monk token", "? ? token", "? ? token"]),
        ("give 1 to next player", "monk", "hand", 1, ["? monk", "knight monk", "? ?"]),
        ("[show my hand, move 1 from hand to stash]", "monk", "hand", 0, ["archer", "?", "?"]),
        ("[show my hand, discard 1]", "monk", "hand", 0, ["archer"] * 3),
        ("swap my hand with next player's hand", "", "hand", 1, ["archer monk", "archer monk", "? ?"]),
        ("pass hands left", "", "hand", 1, ["archer monk", "archer monk", "? ?"]),
    ],
)
def test_who_knows_what(steps, answers, zone, owner, by_seat):
    scene = Scene(in_turn(steps)).answer("go").answer(answers)
    assert [known(scene, seat, zone, owner) for seat in range(3)] == by_seat
    for seat in range(3):
        assert scene.state.resample(seat, Random(seat)).known(seat) == scene.state.known(seat)


def heard(state, seat):
    return [say(one.secret if seat in one.knowers else one.words or "", "en") for one in state.chronicle]


def test_counting_down_actions_is_left_out_of_the_log():
    steps = "[set pot to 2, {until pot = 0: [gain 1 coin, lose 1 pot]}]"
    scene = Scene(in_turn(steps))
    scene.state.chronicle = []
    told = " ".join(heard(scene.answer("go").state, 0)).lower()
    assert told.count("coins") == 2 and "pot" not in told


def seen(scene, seat):
    """All that a table shows that seat."""
    state = scene.state
    mine = (options(state), greedy(state, Random(1)), say(state.prompt(), "en")) if state.to_move == seat else None
    gauges = [say([name, value], "en") for name, _, value in state.gauges()]
    return state.to_move, state.known(seat), list(state.scores()), gauges, heard(state, seat), mine


@pytest.mark.parametrize(
    ("steps", "answers"),
    [
        ("[choose opponent, target discards 1 knight]", ""),
        ("[choose opponent, target pays 1 knight, gain 1 coin]", ""),
        ("{either: [each opponent discards 1 knight, next player may discard 1 knight, pass]}", ""),
        ("{either: [take 1 from opponents' hands, draw 1 from bottom of stash, draw 1 from top of stash]}", ""),
        ("{either: [take 1 chosen from stash, play top of stash, use top of stash]}", ""),
        ("{either: [swap my hand with next player's hand, take top of stash, gain 1 coin]}", ""),
        ("[target opponent, target loses 1 life]", "2"),
        ("[next player may discard 1 knight]", ""),
        ("{next player: [draw 1 from stash, may play it where suit = red]}", ""),
        ("[next player moves 1 from hand to stash, may draw 1]", "*"),
        ("{together: move 1 from hand to table}", "monk,*"),
    ],
)
def test_two_deals_that_a_seat_cannot_tell_apart_look_the_same_to_it(steps, answers):
    rules = ZONES.replace("score: coins", "score: coins + total cost of my hand") + f"turn: [{WAIT}, {steps}]"
    trial, sights = Trial(rules, CARDS + SHIELD), []
    for hand, stash in (("knight", "archer monk knight"), ("shield", "monk archer monk")):
        scene = Scene(trial, hand1=hand, hand2="archer" if hand == "knight" else "monk", stash=stash)
        scene.state.chronicle = []
        for word in ["go", *filter(None, answers.split(","))]:
            scene.answer(word) if word != "*" else scene.state.apply(scene.state.legal()[0])
        sights.append(seen(scene, 0))
    assert sights[0] == sights[1]


@pytest.mark.parametrize(
    ("steps", "answers"),
    [
        ("[target opponent, target loses 1 life]", "go,2"),
        ("[take 2 chosen from stash, shuffle stash]", "go,monk"),
        ("{together: move 1 from hand to table}", "go,monk"),
    ],
    ids=["reaction", "search", "together"],
)
def test_a_position_in_mid_step_is_copied_and_dealt_anew(steps, answers):
    scene = Scene(in_turn(steps, cards=SHIELD), hand1="shield knight").answer(answers)
    state, seat, rng = scene.state, scene.state.to_move, Random(0)
    before = [list(pile) for pile in state.z], list(state.c), options(state)
    twins = [state.copy(), *(state.resample(seat, rng) for _ in range(10))]
    assert all((options(twin), twin.known(seat)) == (options(state), state.known(seat)) for twin in twins)
    assert len({tuple(twin.z[scene.stage.pile("hand", 2)]) for twin in twins}) > 3
    for twin in twins:
        while twin.turns < 3:
            twin.apply(rng.choice(twin.legal()))
    assert (state.z, state.c, options(state)) == before


def test_a_sealed_choice_is_imagined_anew_by_the_others():
    state = Scene(in_turn("{together: [choose number from 0 to 9, set debt to choice]}")).answer("go,7").state
    assert state.resample(0, Random(0)).sealed == state.sealed
    assert len({state.resample(1, Random(seed)).sealed[0] for seed in range(20)}) > 3
