"""Each treasure, and the rulings on them."""

import pytest

from kitgen.engine import OVER
from tests.games.joseon.table import Table

JOBS = {
    "sword": "swordsman",
    "taekkyeon-manual": "martial-artist",
    "horn-bow": "archer",
    "sutra": "monk",
    "classics": "scholar",
}


def holding(*treasures):
    table = Table()
    table.award(0, *treasures)
    return table


def test_the_calf_draws_past_the_limit_and_costs_no_action():
    table = holding("golden-calf")
    table.give(0, *["archer"] * 4)
    table.use("golden-calf")
    assert (len(table.hand(0)), table.state.to_move, table.spent_treasures()) == (7, 0, ["golden-calf"])


def test_the_buddha_raises_the_hand_limit():
    table = holding("buddha-statue")
    table.pass_()
    assert len(table.hand(0)) == 5


def test_the_ware_does_nothing():
    table = holding("buncheong-ware")
    assert table.effects() == []


def test_the_seal_counts_for_the_hand_limit_and_the_crown():
    table = holding("royal-seal")
    table.set_fame(7)
    table.pass_()
    table.pick("king")
    assert (table.fame(0), len(table.hand(0))) == (8, 6)


def test_the_seal_moves_with_its_point_and_can_win():
    table = Table()
    table.award(1, "royal-seal")
    table.set_fame(13, 2)
    table.give(0, "thief")
    table.use("thief")
    assert (table.fame(1), table.state.to_move, table.state.winners()) == (2, OVER, (0,))


def test_the_seals_point_cannot_be_lost():
    table = holding("royal-seal")
    table.give(0, "thief")
    table.set_fame(0, 11)
    table.crown(1)
    table.give(1, "storyteller", "inspector")
    table.open("thief")
    assert (table.fame(0), table.effects()) == (1, [])


def test_ginseng_gives_two_actions_with_one_draw_and_a_won_treasure_works_between_them():
    table = holding("ginseng")
    table.post("contract")
    table.lay(0, "assassin")
    table.put("treasure_deck", "golden-calf")
    table.use("ginseng")
    table.do_quest("contract")
    assert (table.state.to_move, table.hand(0), table.effects()) == (0, [], ["draw"])
    table.use("golden-calf")
    table.open(table.hand(0)[0])
    assert (table.state.to_move, table.state.turns) == (1, 1)


@pytest.mark.parametrize("treasure", JOBS)
def test_a_change_of_job_is_made_on_an_own_open_card(treasure):
    table = holding(treasure)
    table.give(0, "lowborn")
    table.lay(1, "lowborn")
    table.lay(0, JOBS[treasure])
    assert table.effects() == []
    table.lay(0, "lowborn", "thief")
    table.use(treasure)
    table.pick("lowborn")
    assert table.opened(0) == sorted([JOBS[treasure], JOBS[treasure], "thief"])
    assert (table.treasures(0), table.spent_treasures(), table.state.to_move) == ([], [], 0)


def test_a_changed_card_loses_its_old_job_and_ability():
    table = holding("sutra")
    table.set_fame(8)
    table.crown(0)
    table.lay(0, "general")
    table.use("sutra")
    assert (table.opened(0), table.effects()) == (["monk"], [])


def test_a_changed_wanderer_is_wild_no_more():
    table = holding("sutra")
    table.post("contract")
    table.lay(0, "wanderer")
    table.use("sutra")
    assert table.doable() == []


def test_markers_cannot_be_stolen_follow_their_card_and_are_discarded_with_it():
    table = holding("sword", "sutra")
    table.post("scriptures")
    table.lay(0, "lowborn")
    table.use("sword")
    table.use("sutra")
    table.turn_of(1)
    table.give(1, "thief", "martial-artist")
    assert table.effects() == ["take-open"]
    table.use("martial-artist")
    table.turn_of(1)
    table.lay(1, "scholar")
    table.do_quest("scriptures")
    assert (table.discards(), table.spent_treasures()) == (["lowborn", "martial-artist", "scholar"], ["sutra", "sword"])


def test_spent_treasures_become_the_deck_again():
    table = holding("golden-calf")
    table.empty("treasure_deck")
    table.post("contract")
    table.lay(0, "assassin")
    table.use("golden-calf")
    table.do_quest("contract")
    assert table.treasures(0) == ["golden-calf"]
