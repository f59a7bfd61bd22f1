"""Each common and dark job, and the blocks."""

import pytest

from tests.games.joseon.table import Table


def test_martial_artist_takes_a_chosen_open_card_and_a_dark_one_costs_nothing():
    table = Table()
    table.set_fame(3)
    table.give(0, "martial-artist")
    table.lay(1, "monk", "thief")
    table.use("martial-artist")
    table.pick("thief")
    assert (table.opened(0), table.opened(1), table.fame(0)) == (["thief"], ["monk"], 3)
    assert table.discards() == ["martial-artist"]


def test_scholar_takes_a_hand_card_blind():
    taken = set()
    for chance in range(20):
        table = Table()
        table.state.chance = chance << 40
        table.give(0, "scholar", *["archer"] * 3)
        table.give(1, "monk", "thief")
        table.use("scholar")
        assert sorted(table.hand(0) + table.hand(1)) == ["archer"] * 3 + ["monk", "thief"]
        taken.add(table.hand(0)[-1])
    assert taken == {"monk", "thief"}


def test_storyteller_costs_an_opponent_one_fame():
    table = Table()
    table.set_fame(2, 2)
    table.give(0, "storyteller")
    table.use("storyteller")
    assert (table.fame(0), table.fame(1)) == (2, 1)


@pytest.mark.parametrize(
    ("hand", "spent"),
    [
        (["lowborn"] * 4 + ["wanderer"], ["lowborn"] * 3),
        (["lowborn", "lowborn", "wanderer"], ["lowborn", "lowborn", "wanderer"]),
        (["wanderer"] * 3, ["wanderer"] * 3),
    ],
)
def test_three_lowborn_buy_one_fame(hand, spent):
    table = Table()
    table.give(0, *hand)
    assert set(table.effects()) == {"spend-for-fame"}
    table.use(hand[0])
    for job in spent[1:]:
        if table.state.player == 0:
            table.pick(job)
    assert (table.fame(0), table.discards()) == (1, spent)


def test_open_lowborn_do_not_count():
    table = Table()
    table.give(0, "lowborn", "lowborn")
    table.lay(0, "lowborn", "wanderer")
    assert table.effects() == []


def test_thief_takes_a_chosen_treasure():
    table = Table()
    table.give(0, "thief")
    table.award(1, "golden-calf", "ginseng")
    table.use("thief")
    table.pick("ginseng")
    assert (table.treasures(0), table.treasures(1)) == (["ginseng"], ["golden-calf"])


@pytest.mark.parametrize(("from_hand", "lost"), [(True, "monk"), (False, "archer")])
def test_assassin_hits_the_hand_or_an_open_card_as_the_attacker_chooses(from_hand, lost):
    table = Table()
    table.give(0, "assassin")
    table.give(1, "monk")
    table.lay(1, "archer")
    table.use("assassin")
    table.allow()
    assert table.state.to_move == 0
    table.pick(1 if from_hand else "archer")
    assert table.discards() == sorted(["assassin", lost])


@pytest.mark.parametrize(
    ("hand", "opened", "fame"),
    [
        (["archer"] * 3, ["archer"] * 2, 3),
        (["archer"], ["archer"], 3),
        (["assassin", "thief"], ["assassin", "thief"], 2),
    ],
)
def test_spy_opens_two_cards_or_what_there_is_and_dark_ones_cost_their_clan(hand, opened, fame):
    table = Table()
    table.set_fame(3, 3)
    table.give(0, "spy")
    table.give(1, *hand)
    table.use("spy")
    table.allow()
    assert (table.opened(1), table.fame(1), table.fame(0), table.discards()) == (opened, fame, 3, ["spy"])


def test_an_ability_needs_a_target_that_it_can_affect():
    table = Table()
    table.give(0, "martial-artist", "scholar", "storyteller", "thief", "assassin", "spy", "swordsman")
    assert table.effects() == []


def test_only_clans_that_can_be_affected_are_offered():
    table = Table(4)
    table.set_fame(5, 1, 0, 2)
    table.give(0, "storyteller")
    table.use("storyteller")
    assert table.targets() == [1, 3]


BLOCKS = {"assassin": "swordsman", "thief": "archer", "spy": "monk", "storyteller": "storyteller"}


def attacked(attacker, *hand, **options):
    table = Table(**options)
    table.set_fame(1, 2)
    table.give(0, attacker)
    table.give(1, *hand)
    table.lay(1, "swordsman", "archer", "monk", "storyteller")
    table.award(1, "golden-calf")
    return table


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize("attacker", BLOCKS)
def test_a_block_spends_both_cards_and_the_action_and_nothing_else(attacker, wild):
    table = attacked(attacker, *BLOCKS.values(), "wanderer")
    table.give(0, "wanderer", "storyteller")
    table.use(attacker)
    assert table.state.to_move == 1
    assert table.offered() == sorted([BLOCKS[attacker], "wanderer"])
    blocker = "wanderer" if wild else BLOCKS[attacker]
    table.block(blocker)
    assert table.discards() == sorted([attacker, blocker])
    assert (len(table.hand(1)), len(table.opened(1)), table.fame(1), table.treasures(1)) == (4, 4, 2, ["golden-calf"])
    assert (table.state.player, table.blocking()) == (1, False)


def test_the_defender_draws_only_in_their_own_turn():
    table = attacked("assassin", "swordsman")
    table.use("assassin")
    table.block("swordsman")
    assert table.hand(1) == []


@pytest.mark.parametrize(("honest", "to_move"), [((), 1), ((1,), 0)])
def test_a_defender_with_no_block_is_asked_all_the_same_unless_a_plain_bot(honest, to_move):
    table = attacked("assassin", "lowborn", honest=honest)
    table.use("assassin")
    assert (table.state.to_move, table.blocking()) == (to_move, to_move == 1)
    assert not table.blocking() or len(table.state.legal()) == 1


@pytest.mark.parametrize("attacker", ["scholar", "martial-artist"])
def test_abilities_that_nothing_blocks(attacker):
    table = attacked(attacker, "wanderer", "wanderer")
    table.use(attacker)
    assert not table.blocking()


def test_wanderer_has_every_common_and_dark_ability_and_is_blocked_like_them():
    table = attacked("wanderer", "monk", "swordsman")
    assert table.effects() == ["discard-any", "lose-fame", "reveal-hand", "take-hand", "take-open", "take-treasure"]
    table.use("wanderer", "reveal-hand")
    assert table.offered() == ["monk"]


def test_wanderer_opens_free_and_stands_in_for_a_dark_job():
    table = Table()
    table.set_fame(2)
    table.post("contract")
    table.give(0, "wanderer")
    table.open("wanderer")
    table.pass_()
    table.do_quest("contract")
    assert (table.fame(0), table.discards()) == (2, ["wanderer"])


def test_wanderer_is_spent_last():
    table = Table()
    table.post("scriptures")
    table.lay(0, "wanderer", "wanderer", "monk")
    table.do_quest("scriptures")
    assert table.opened(0) == ["wanderer"]
