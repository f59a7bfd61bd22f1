"""The crown, both its sides, and the officials."""

import pytest

from tests.games.joseon.table import Table, card, edited

OFFICIALS = {"executioner": 7, "general": 8, "corrupt-official": 9, "minister": 10, "inspector": 11, "judge": 12}


def gaining_one(*fames):
    table = Table(len(fames))
    table.set_fame(*fames)
    table.give(0, "lowborn", "lowborn", "lowborn")
    return table


@pytest.mark.parametrize(("fames", "holder"), [((6, 0), None), ((7, 0), 0), ((7, 8), None), ((8, 8, 3), 0)])
def test_the_crown_needs_its_fame_and_the_sole_lead(fames, holder):
    table = gaining_one(*fames)
    table.use("lowborn")
    assert table.holder() == holder
    assert len(table.sides()) == (2 if holder == 0 else 0)


@pytest.mark.parametrize(("fame", "holder"), [(8, 1), (9, 0)])
def test_a_tie_keeps_the_crown_and_overtaking_takes_it(fame, holder):
    table = gaining_one(fame, 9)
    table.crown(1)
    table.use("lowborn")
    assert table.holder() == holder


def test_the_crown_changes_hands_in_anothers_turn():
    table = Table(3)
    table.set_fame(0, 9, 9)
    table.crown(1)
    table.give(0, "storyteller")
    table.use("storyteller")
    table.pick(1)
    assert (table.holder(), table.state.to_move) == (2, 2)
    table.pick("king")
    assert (table.state.to_move, len(table.hand(0))) == (1, 4)


def test_the_holder_keeps_the_crown_below_its_fame():
    table = Table()
    table.set_fame(0, 8)
    table.crown(1)
    table.give(0, "storyteller")
    table.lay(1, "executioner")
    table.use("storyteller")
    assert (table.fame(1), table.effects()) == (7, ["discard-hand"])


def test_the_traitor_buys_three_cards_split_at_will_at_no_cost_and_only_once():
    table = gaining_one(7, 0, 0)
    table.give(1, "thief", "thief", "thief")
    table.give(2, "spy", "spy")
    table.use("lowborn")
    table.pick("traitor")
    for seat in (1, 2, 1):
        table.pick(seat)
    assert (table.opened(0), table.fame(0), table.state.player) == (["spy", "thief", "thief"], 8, 1)
    table.open("thief")
    assert len(table.opened(0)) == 3


def test_the_traitor_takes_what_there_is():
    table = gaining_one(7, 0, 0)
    table.give(1, "monk")
    table.give(2, "archer")
    table.use("lowborn")
    table.pick("traitor")
    assert (table.opened(0), table.state.player) == (["archer", "monk"], 1)


def court(official, players=2, fame=None, crown=(0, "king"), **numbers):
    table = Table(players, **numbers)
    table.set_fame(OFFICIALS[official] if fame is None else fame, 3)
    table.crown(*crown)
    table.give(0, official)
    return table


def with_targets(table):
    table.post("scriptures")
    table.lay(0, "archer", "archer")
    table.give(1, "wanderer", "wanderer")
    table.lay(1, "monk")
    return table


@pytest.mark.parametrize("official", OFFICIALS)
def test_an_official_needs_the_king_and_its_fame(official):
    assert len(with_targets(court(official)).effects()) == 1
    assert with_targets(court(official, fame=OFFICIALS[official] - 1)).effects() == []
    for crown in ((0, "traitor"), (1, "king")):
        assert with_targets(court(official, crown=crown)).effects() == []


def test_an_official_is_laid_open_acts_again_and_cannot_be_blocked():
    table = with_targets(court("executioner"))
    table.use("executioner")
    assert (table.hand(1), table.discards(), table.state.player) == (["wanderer"], ["wanderer"], 1)
    table.turn_of(0)
    table.use("executioner")
    assert table.hand(1) == [] and "executioner" in table.opened(0)


def test_spent_officials_are_discarded_from_the_hand_or_from_the_open_cards():
    table = court("general", spend_officials=True)
    table.lay(0, "executioner")
    table.give(1, "monk")
    table.use("general")
    table.turn_of(0)
    table.use("executioner")
    assert (table.opened(0), table.discards()) == ([], ["executioner", "general", "monk"])


def test_general_draws_past_the_limit():
    table = court("general")
    table.give(0, *["archer"] * 6)
    table.use("general")
    assert len(table.hand(0)) == 9


@pytest.mark.parametrize("spend", [False, True])
def test_corrupt_official_does_a_quest_with_any_heads_but_his_own(spend):
    table = court("corrupt-official", spend_officials=spend)
    table.post("scriptures", "bandits", "military-exam")
    table.lay(0, "archer", "lowborn", "thief")
    table.use("corrupt-official")
    assert len(table.doable()) == 2
    table.do_quest("military-exam")
    assert table.offered() == ["archer", "lowborn", "thief"]
    table.pick("thief")
    table.pick("archer")
    assert (table.fame(0), table.opened(0)) == (11, ["lowborn"] if spend else ["corrupt-official", "lowborn"])


def test_an_open_corrupt_official_is_no_head():
    table = Table()
    table.set_fame(9)
    table.crown(0)
    table.post("scriptures")
    table.lay(0, "corrupt-official", "archer")
    assert table.effects() == []


def test_minister_searches_pays_for_dark_cards_and_shuffles():
    table = court("minister")
    table.give(0, *["archer"] * 6)
    table.use("minister")
    assert len(table.offered()) == 16
    table.pick("thief")
    table.pick("spy")
    assert (table.opened(0), table.fame(0)) == (["minister", "spy", "thief"], 9)
    assert table.cards("deck")[:10] != ["martial-artist"] * 10


def test_inspector_takes_one_fame():
    table = court("inspector")
    table.use("inspector")
    assert (table.fame(0), table.fame(1)) == (12, 2)


@pytest.mark.parametrize(
    ("named", "left"), [("archer", ["monk", "wanderer"]), ("wanderer", ["archer", "archer", "monk"])]
)
def test_judge_purges_one_job_from_every_other_clan(named, left):
    table = court("judge", players=3)
    for seat in range(3):
        table.lay(seat, "archer", "archer", "monk", "wanderer")
    table.use("judge")
    table.pick(named)
    assert (table.opened(1), table.opened(2), len(table.opened(0))) == (left, left, 5)


def test_judge_goes_by_the_present_job():
    table = court("judge")
    table.lay(1, "monk")
    table.award(1, "horn-bow")
    table.turn_of(1)
    table.use("horn-bow")
    table.lay(1, "monk")
    table.turn_of(0)
    table.use("judge")
    table.pick("archer")
    assert (table.opened(1), table.discards(), table.spent_treasures()) == (["monk"], ["monk"], ["horn-bow"])


def test_a_wanderer_never_stands_for_an_official(tmp_path):
    table = Table(game=edited(tmp_path, quests=card("bandits", needs={"judge": 1})).game)
    table.set_fame(13, 3)
    table.crown(0)
    table.post("bandits")
    table.lay(0, "wanderer")
    table.give(0, "wanderer")
    assert (table.doable(), table.effects()) == ([], ["lose-fame"])
    table.lay(0, "judge")
    assert len(table.doable()) == 1
