from tests.rulefile.tables import Trial, answer, options

ZONES = "zones: {deck: {cards: cards}, hand: , discards: }\nend: deck is empty\nscore: count of hand\n"


def test_a_turn_is_staged_for_any_seat():
    stage = Trial(ZONES + "turn: [draw 1, play 1]").stage(3)
    stage.put("hand", "plain", seat=2)
    stage.begin(2)
    assert (stage.state.to_move, stage.cards("hand", 2)) == (2, ["plain", "plain"])
    answer(stage.state, "plain")
    assert (stage.state.to_move, stage.cards("discards")) == (0, ["plain"])


def test_a_game_with_only_a_round_is_staged():
    stage = Trial(ZONES + "round: [deal 1, {together: play 1}]").stage()
    stage.begin_round(1)
    assert (stage.state.to_move, len(options(stage.state)), stage.state.round) == (1, 1, 1)
