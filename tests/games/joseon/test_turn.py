"""Set-up, the three actions, drawing, passing and winning."""

from random import Random

import pytest

from kitgen import engine
from kitgen.rulefile.staging import StagingError
from tests.games.joseon.table import Table, ability, bundled, card, edited


@pytest.mark.parametrize("players", [2, 3, 4])
def test_set_up(players):
    table = Table(players)
    table.state = bundled().rules.setup(bundled().game, engine.Table(players))(Random(1))
    assert [(len(table.hand(seat)), table.fame(seat)) for seat in range(players)] == [(4, 0)] * players
    assert [len(table.cards(zone)) for zone in ("deck", "quests", "treasure_deck")] == [90 - 4 * players, 3, 10]


def test_one_action_then_a_draw_and_the_next_seat():
    table = Table(3)
    table.give(0, "archer", "archer", "monk")
    table.open("archer", "archer")
    assert table.opened(0) == ["archer", "archer"]
    assert (len(table.hand(0)), table.state.to_move, table.state.turns) == (4, 1, 1)


@pytest.mark.parametrize(
    ("first", "may_follow"),
    [
        ("archer", ["archer", "wanderer"]),
        ("wanderer", ["wanderer"]),
        ("thief", ["spy"]),
        ("judge", ["general"]),
    ],
)
def test_what_may_be_opened_together(first, may_follow):
    table = Table()
    table.give(0, "archer", "archer", "monk", "wanderer", "wanderer", "thief", "spy", "judge", "general")
    table.pick(first, effect="", to="open")
    assert table.offered() == may_follow


@pytest.mark.parametrize(("honest", "asked"), [((), True), ((0,), False)])
def test_being_asked_for_more_cards_tells_nothing(honest, asked):
    table = Table(honest=honest)
    table.give(0, "archer", "monk")
    table.pick("archer", effect="", to="open")
    assert (table.state.to_move == 0) == asked


@pytest.mark.parametrize(("fame", "after"), [(3, 2), (0, 0)])
def test_dark_cards_cost_one_fame_however_many_and_never_below_zero(fame, after):
    table = Table()
    table.set_fame(fame)
    table.give(0, "thief", "spy", "assassin", "monk")
    table.open("thief", "spy", "assassin")
    assert table.fame(0) == after
    table.pass_()
    table.open("monk")
    assert table.fame(0) == after


def test_dark_cards_cost_once_in_a_turn_and_again_in_the_next():
    table = Table()
    table.set_fame(5)
    table.give(0, "thief", "spy", "assassin")
    table.award(0, "ginseng")
    table.use("ginseng")
    table.open("thief")
    table.open("spy")
    assert table.fame(0) == 4
    table.pass_()
    table.open("assassin")
    assert table.fame(0) == 3


def test_a_quest_takes_open_cards_pays_and_is_replaced():
    table = Table()
    table.post("bandits", "contract", "scriptures")
    table.lay(0, "archer", "archer", "archer", "swordsman", "swordsman")
    table.do_quest("bandits")
    assert (table.fame(0), table.opened(0)) == (4, ["archer"])
    assert table.discards() == ["archer", "archer", "swordsman", "swordsman"]
    assert len(table.quests()) == 3 and "bandits" not in table.quests()


def test_hand_cards_do_no_quests_and_open_cards_no_abilities():
    table = Table()
    table.post("scriptures")
    table.give(0, "monk")
    table.lay(0, "scholar")
    table.give(1, "archer")
    assert (table.doable(), table.effects()) == ([], [])


def test_a_treasure_just_won_waits_for_the_next_action():
    table = Table()
    table.post("contract")
    table.lay(0, "assassin")
    table.put("treasure_deck", "golden-calf")
    table.do_quest("contract")
    assert (table.treasures(0), table.state.to_move) == (["golden-calf"], 1)


def test_with_no_treasure_left_none_is_won():
    table = Table()
    table.post("contract")
    table.lay(0, "assassin")
    table.empty("treasure_deck")
    table.do_quest("contract")
    assert (table.treasures(0), table.opened(0)) == ([], [])


@pytest.mark.parametrize(("fame", "limit"), [(0, 4), (2, 4), (3, 5), (7, 5), (8, 6), (11, 6), (12, 7), (13, 7)])
def test_hand_limits(fame, limit):
    table = Table()
    table.set_fame(fame, fame)
    table.pass_()
    assert len(table.hand(0)) == limit


def test_a_hand_over_the_limit_is_kept():
    table = Table()
    table.give(0, "monk", *["archer"] * 6)
    table.open("monk")
    assert table.hand(0) == ["archer"] * 6


def test_an_empty_deck_is_rebuilt_and_with_no_discards_nothing_is_drawn():
    table = Table()
    table.post("scriptures")
    table.lay(0, "monk", "scholar")
    table.empty("deck")
    table.do_quest("scriptures")
    assert (table.hand(0), table.discards()) == (["monk", "scholar"], [])


def test_no_pass_while_an_action_is_possible():
    table = Table()
    table.give(0, "monk")
    with pytest.raises(StagingError):
        table.pass_()


def test_rounds_of_passes_replace_the_quests_and_end_with_no_winner():
    table = Table()
    table.post("bandits", "contract", "scriptures")
    table.empty("deck")
    seen = []
    while table.state.to_move != engine.OVER:
        seen += table.quests()
        table.pass_()
        assert table.quests() == seen[-3:]
        table.pass_()
    assert len(set(seen)) == len(seen) == 30
    assert table.state.winners() == ()
    assert table.state.why_stuck().key == "rulefile.stalemate"


def test_an_action_breaks_a_round_of_passes():
    table = Table()
    table.post("bandits", "contract", "scriptures")
    before = table.quests()
    table.give(1, "monk")
    table.empty("deck")
    table.pass_()
    table.open("monk")
    table.pass_()
    assert table.quests() == before


def test_reaching_the_fame_wins_at_once_even_with_an_action_left():
    table = Table()
    table.set_fame(13)
    table.crown(0)
    table.award(0, "ginseng")
    table.give(0, "lowborn", "lowborn", "lowborn")
    table.use("ginseng")
    table.use("lowborn")
    assert (table.state.to_move, table.state.winners(), table.hand(0)) == (engine.OVER, (0,), [])


def test_a_changed_number_is_played(tmp_path):
    table = Table(game=edited(tmp_path, talents=ability("spy", cards=3)).game)
    table.give(0, "spy")
    table.give(1, "archer", "archer", "archer", "archer")
    table.use("spy")
    table.allow()
    assert table.opened(1) == ["archer"] * 3


def test_a_new_job_reuses_an_effect_and_the_wanderer_learns_it(tmp_path):
    shaman = {"id": "shaman", "name": "Shaman", "needs_fame": 2, "abilities": [{"effect": "take-fame", "fame": 2}]}
    table = Table(game=edited(tmp_path, talents=lambda deck: deck.append(shaman)).game)
    table.give(0, "shaman", "wanderer")
    table.set_fame(1, 5)
    assert "take-fame" not in table.effects()
    table.set_fame(2, 5)
    assert table.effects().count("take-fame") == 2
    table.use("shaman")
    assert (table.fame(0), table.fame(1)) == (4, 3)


def test_the_wanderer_does_not_copy_a_job_that_is_left_out(tmp_path):
    table = Table(game=edited(tmp_path, talents=card("storyteller", count=0)).game)
    table.set_fame(0, 5)
    table.give(0, "wanderer")
    assert table.effects() == []
