"""Each starter is a whole game. The classics' figures are those of OpenSpiel 2.0.2 under uniformly random play."""

import json
import re
from random import Random
from statistics import mean, pstdev

import pytest

from kitgen.checks.conformance import Audit
from kitgen.engine import OVER, Table
from kitgen.files.workspace import find_source
from kitgen.model.text import HANGUL
from kitgen.project.project import open_project
from kitgen.project.starter import STARTERS, start_game
from kitgen.rulefile.ruleset import RuleFile
from tests.support import kitgen

AS_DATA = [name for name in STARTERS if name != "python"]


@pytest.fixture
def opened(tmp_path):
    def project(starter, lang=None):
        name, _ = start_game(tmp_path, f"my-{lang}", lang, starter)
        return open_project(find_source(name, tmp_path))

    return project


@pytest.fixture
def staged(opened):
    def stage(starter, players):
        game = opened(starter).game
        return RuleFile(game.rulefile).stage(game, players, 0)

    return stage


def games(project, players, count):
    """The scores, the winners, and the number of options at each real decision."""
    deal, rng = project.rules.setup(project.game, Table(players)), Random(1)
    for _ in range(count):
        state, options = deal(rng), []
        while state.to_move != OVER:
            moves = state.legal()
            options += [len(moves)] * (len(moves) > 1)
            state.apply(rng.choice(moves))
        yield list(getattr(state, "scores", list)()), list(state.winners()), options


@pytest.mark.parametrize("starter", AS_DATA)
def test_it_builds_with_no_findings_and_keeps_the_engines_promises(tmp_path, opened, starter):
    project = opened(starter)
    assert len((project.source.folder / "rules.yaml").read_text("utf-8").splitlines()) < 100
    assert kitgen(tmp_path, "build").err == ""
    assert Audit(project.game, project.rules).findings() == []


@pytest.mark.parametrize("starter", AS_DATA)
def test_its_korean_words_are_the_same_game(opened, starter):
    korean, english = opened(starter, "ko"), opened(starter, "en")
    assert korean.findings == english.findings == ()
    assert re.search("(?m)^구역:", (korean.source.folder / "rules.yaml").read_text("utf-8"))
    assert not any(HANGUL.search(path.read_text("utf-8")) for path in english.source.folder.glob("*.*"))
    assert list(games(korean, 4, 20)) == list(games(english, 4, 20))


@pytest.mark.parametrize("starter", AS_DATA)
def test_greedy_beats_random_in_either_language(tmp_path, opened, starter):
    players = opened(starter, "ko").game.players[0]
    opened(starter, "en")
    flags = "--json", "--jobs", 1, "--games", 100, "--players", players, "--bots", "random," * (players - 1) + "greedy"
    korean, english = (json.loads(kitgen(tmp_path, "simulate", name, *flags).out) for name in ("my-ko", "my-en"))
    assert korean["wins"] == english["wins"]
    assert english["wins"][-1] > 1.8 * mean(english["wins"][:-1])


@pytest.mark.parametrize(
    ("starter", "players", "score", "spread", "decisions"),
    [("goofspiel", 2, 42, 10.25, 24), ("crazy-eights", 4, -24.8, 18.6, 63.69), ("hearts", 4, 19.34, 6.95, 39.34)],
)
def test_a_classic_gives_the_known_figures(opened, starter, players, score, spread, decisions):
    played = list(games(opened(starter), players, 1500))
    scores, asked = [one for game in played for one in game[0]], [len(game[2]) for game in played]
    assert mean(scores) == pytest.approx(score, abs=4 * spread / len(scores) ** 0.5)
    assert pstdev(scores) == pytest.approx(spread, rel=0.05)
    assert mean(asked) == pytest.approx(decisions, abs=4 * pstdev(asked) / len(asked) ** 0.5)


def play(stage, *picks):
    for pick in picks:
        stage.play(pick)


def playable(stage):
    return [card for card in stage.cards("hand", stage.state.to_move) if stage.moves(card)]


def holding(stage, *hands):
    for seat, hand in enumerate(hands):
        stage.put("hand", *hand.split(), seat=seat)
    return stage


@pytest.mark.parametrize(("bids", "scores"), [((3, 9, 5), [0, 7, 0]), ((9, 9, 5), [0, 0, 0]), ((2, 2, 5), [0, 0, 7])])
def test_goofspiel_gives_the_prize_to_the_sole_highest_bid_and_carries_nothing_over(staged, bids, scores):
    stage = staged("goofspiel", 3)
    stage.put("deck", "prize-1", "prize-7")
    stage.begin_round()
    play(stage, *(f"bid-{bid}" for bid in bids))
    assert list(stage.state.scores()) == scores and stage.cards("stand") == ["prize-1"]
    assert f"bid-{bids[0]}" not in stage.cards("hand")


def test_in_goofspiel_all_can_tell_which_bids_are_left(staged):
    stage = staged("goofspiel", 2)
    stage.begin_round()
    before = stage.state.known(1)
    stage.play("bid-3")
    assert stage.state.known(1) == before and [len(pile) for pile in before if None in pile] == [12]


def test_hearts_follows_suit_and_the_highest_of_it_leads_next(staged):
    hands = "clubs-2 clubs-9 spades-2", "clubs-K diamonds-3 hearts-2", "clubs-A diamonds-4 hearts-3"
    stage = holding(staged("hearts", 4), *hands, "spades-A spades-Q hearts-A")
    stage.begin_round()
    for only in ("clubs-2", "clubs-K", "clubs-A", "spades-A"):
        assert playable(stage) == [only]
        stage.play(only)
    assert stage.state.to_move == 2 and playable(stage) == ["diamonds-4"]
    play(stage, "diamonds-4", "spades-Q", "clubs-9", "diamonds-3")
    assert list(stage.state.scores()) == [26, 26, 13, 26]


@pytest.mark.parametrize(("won", "leads"), [("clubs-3", 1), ("spades-Q", 2), ("hearts-9", 2)])
def test_hearts_may_be_led_once_a_penalty_has_fallen(staged, won, leads):
    stage = holding(staged("hearts", 4), "clubs-9 hearts-2")
    stage.put("won", won, seat=2)
    stage.begin_round()
    assert len(playable(stage)) == leads


@pytest.mark.parametrize(("last", "scores"), [(0, [26, 0, 0, 0]), (1, [4, 22, 26, 26])])
def test_hearts_lets_one_shoot_the_moon(staged, last, scores):
    hands = ["hearts-A", "hearts-2", "hearts-3", "hearts-4"]
    hands[0], hands[last] = hands[last], hands[0]
    stage = holding(staged("hearts", 4), *hands)
    stage.put("won", "spades-Q", *(f"hearts-{rank}" for rank in (5, 6, 7, 8, 9, 10, "J", "Q", "K")))
    stage.begin_round()
    play(stage, *hands)
    assert stage.state.to_move == OVER and list(stage.state.scores()) == scores


def test_an_eight_names_the_suit_and_what_is_left_counts_against_you(staged):
    stage = holding(staged("crazy-eights", 2), "clubs-8 hearts-8 spades-A spades-4", "diamonds-5")
    stage.put("discards", "hearts-9")
    stage.begin()
    stage.play("clubs-8")
    assert len(stage.state.legal()) == 4
    play(stage, "diamonds", "diamonds-5")
    assert stage.state.to_move == OVER and list(stage.state.scores()) == [-64, 0]


def test_crazy_eights_allows_three_draws_and_then_a_pass(staged):
    stage = holding(staged("crazy-eights", 2), "spades-4", "diamonds-5")
    stage.put("discards", "hearts-9")
    stage.begin()
    for _ in range(4):
        assert stage.state.to_move == 0 and len(stage.moves()) == 1
        stage.play()
    assert (stage.state.to_move, len(stage.cards("hand"))) == (1, 4)


def test_a_goblin_is_unmasked_unless_it_is_under_its_hat(staged):
    stage = holding(staged("deduction", 3), "broom", "club", "jar")
    stage.set("cover", 0, 0, 1)
    stage.begin()
    stage.play("broom")
    assert stage.moves(1) and not stage.moves(2)
    play(stage, 1, "club")
    assert stage.count("gold") == 2 and stage.cards("discards") == ["broom", "club"]


def test_a_sky_scores_as_its_cards_say(staged):
    stage = staged("draft", 2)
    stage.put("sky", "twin", "twin", "moon", "nebula")
    stage.put("sky", "twin", "meteor", "meteor", "aurora", seat=1)
    assert list(stage.state.scores()) == [5 + 5 + 6 + 2, 0 + 2 + 2 + 3]
