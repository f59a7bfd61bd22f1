import io
import re

import pytest

from tests.support import editing, entry, kitgen


@pytest.fixture
def play(tmp_path, monkeypatch):
    def run(game, keys, *args, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{key}\n" for key in keys)))
        ran = kitgen(tmp_path, "play", game, "--seed", 1, *args, status=status)
        return ran.err if status else ran.out

    return run


def hands(said):
    return re.findall(r"^  > .*", said, re.MULTILINE)


@pytest.mark.parametrize("game", ["joseon", "flinch"])
@pytest.mark.parametrize(("lang", "won"), [("en", "Won after"), ("ko", "승자: ")])
def test_a_whole_game(play, game, lang, won):
    said = play(game, ["1"] * 3000, "--lang", lang)
    assert won in said and "{" not in said
    assert bool(re.search("[가-힣]", said)) == (lang == "ko")


def test_the_end_of_input_or_q_ends_it(play):
    assert "--seed 1" in play("joseon", []).splitlines()[-1]
    assert len(hands(play("joseon", ["ㅂ", "1", "1"]))) == 1


def test_after_an_undo_the_same_moves_give_the_same_game(play):
    straight, undone = play("joseon", ["1"] * 6), play("joseon", ["u", "2", "1", "u", "u", *["1"] * 6])
    assert "no move to take back" in undone
    assert straight.split("? help) >", 1)[1] == undone.rsplit("Taken back.", 1)[1].split("? help) >", 1)[1]


def test_a_hint_is_one_of_the_moves_and_changes_nothing(play):
    said = play("joseon", ["h", "1", "1"])
    [choice] = re.findall(r"would choose (\d+\) .*)", said)
    assert said.count(choice) >= 2 and hands(said) == hands(play("joseon", ["1", "1"]))


def test_a_card_reads_as_it_was_edited(play, workspace):
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["text"] = {"ko": "호랑이를 잡는다.", "en": "Catch the tiger."}
    assert "Catch the tiger." in play("joseon", ["c rout the"])
    assert "호랑이를 잡는다." in play("joseon", ["산적 토벌"], "--lang", "ko")


def test_card_text_that_ends_like_an_id_line_is_shown_and_the_id_line_is_not(play, workspace):
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["text"] = {"ko": "힘 · ATK", "en": "**Power** · ATK"}
    said = play("joseon", ["c rout the"])
    assert "Power · ATK" in said and "bandits ·" not in said


def test_what_is_no_move_is_answered_and_asked_again(play):
    said = play("joseon", ["", "0", "99", "²²", "archr", "x y", "?"])
    assert said.count("Type a number from 1") == 4 and "Did you mean" in said and "take back" in said
    assert len(hands(said)) == 1


def test_questions_out_of_turn_can_be_switched_off(play):
    assert play("flinch", ["1"] * 12, "--bots", "search:1").count("Step in?") > 3
    assert play("flinch", ["s", *["1"] * 12], "--bots", "search:1").count("Step in?") == 0


def test_flinch_tells_of_the_dealers_question_and_has_no_points_and_no_question_about_an_honest_bot(play):
    said = play("flinch", ["1"] * 40)
    assert "Who has a 1?" in said and "Step in?" not in said and "score" not in said and "→" not in said


def test_a_call_is_told_to_be_right_or_wrong(play):
    said = play("flinch", ["1", "3"] * 20, "--bots", "search:1")
    assert re.search(r"The call is (right|wrong): seat \d puts 1 stock card under the stock of seat \d", said)


@pytest.mark.parametrize(("game", "pile"), [("flinch", "Reserve 1"), ("joseon", "open cards")])
def test_a_replay_shows_the_open_cards(tmp_path, game, pile):
    told = kitgen(tmp_path, "simulate", game, "--replay", 0).out
    assert re.search(rf"Seat \d, {pile}.*: \w", told.partition("Round 1")[2])


def test_no_screen_of_a_hot_seat_game_holds_two_hands(play):
    screens = play("joseon", ["1"] * 60, "--people", 2).split("\n" * 50)
    assert len(screens) > 10
    for screen in screens:
        [seat] = re.findall(r"Pass the keyboard to seat (\d)", screen)
        assert set(re.findall(r"Seat (\d) \(you\)", screen)) <= {seat}
        assert hands(screen.split("Enter when ready")[0]) == []


@pytest.mark.parametrize(
    ("args", "seats"),
    [
        ([], ["you", "greedy", "greedy"]),
        (["--players", 2, "--bots", "random"], ["you", "random"]),
        (["--bots", "random,me,search:2"], ["random", "you", "search:2"]),
        (["--bots", "random,greedy,random"], ["you", "random", "greedy", "random"]),
    ],
)
def test_who_sits_where(play, args, seats):
    found = dict(re.findall(r"^Seat (\d) \((.*)\), score", play("joseon", [], *args), re.MULTILINE))
    assert [found[seat] for seat in sorted(found)] == seats


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["--players", 9], "2 to 4 players, not 9"),
        (["--people", 10**12], "2 to 4 players"),
        (["--players", 2, "--people", 3], "don't add up"),
        (["--players", 3, "--bots", "me,greedy"], "don't add up"),
        (["--bots", "gredy"], "Did you mean 'greedy'?"),
        (["--lang", "fr"], "no language 'fr'"),
    ],
)
def test_wrong_usage(play, args, says):
    assert says in play("joseon", [], *args, status=2)


def test_a_game_without_rules_is_told_so(play, tmp_path):
    (tmp_path / "deck.yaml").write_text("- name: Guard\n")
    assert "no rules" in play("deck.yaml", [], status=2)
