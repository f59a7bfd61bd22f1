import json
import subprocess
import sys

import pytest

from kitgen.plugin import sentry
from tests.plugin.games import BARE, READY, checked, line_with, make
from tests.support import kitgen, pdf_text

TURN = "        self.next_turn()\n"
MOVES = '[*self.hands[self.to_move], "draw"]'


def late(statement):
    return f"        if self.turns == 2:\n            {statement}\n{TURN}"


IN_PLAY = {
    "exception": (TURN, late("1 / 0"), "1 / 0", "ZeroDivisionError"),
    "exit": (TURN, late("sys.exit(0)"), "sys.exit", "end the program"),
    "loop": (TURN, late("while True: pass"), "while True", "round and round"),
    "recursion": (TURN, late("self.scores = lambda: self.scores()"), "lambda", "RecursionError"),
    "comprehension": (TURN, late("any(x for x in iter(int, 1))"), "iter(int", "round and round"),
    "input": (TURN, late("input('Your move?')"), "input(", "keyboard"),
    "misspelt field": (TURN, late("self.deck[0].pionts"), "pionts", "'points'"),
    "changed card": (TURN, late("self.deck[0].points = 1"), "points = 1", "read-only"),
    "empty deck": (TURN, late("self.deck.deal(self.box, 99)"), "99", "deals 99 from 'deck'"),
    "absent card": (TURN, late("self.box.give(self.deck, self.deck[0])"), "box.give", "holds no such card"),
    "no move": (MOVES, f"[] if self.turns == 2 else {MOVES}", "def legal", "no move"),
    "no list": (MOVES, f"None if self.turns == 2 else {MOVES}", "def legal", "legal gives None"),
    "no such seat": ("self.end()", "self.to_move = 7", "def apply", "to_move is 7"),
    "wrong scores": ("for won in self.won]", "for won in self.won][self.turns // 2 :]", "def scores", "each seat"),
    "illegal bot": (
        "",
        "\n    def greedy(self, rng):\n        return 'draw' if self.turns < 2 else 5\n",
        "greedy",
        "chose 5",
    ),
}


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(sentry, "MOST_STEPS", 20_000)


def checked_afresh(folder):
    """A worker that is forked from a long run of pytest can die at the limit of recursion."""
    command = [sys.executable, "-m", "kitgen", "check", "duel", "--allow-code", "--json"]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True).stdout)["findings"]


@pytest.mark.parametrize(("old", "new", "at", "said"), IN_PLAY.values(), ids=IN_PLAY)
def test_a_fault_in_play_is_told_once_with_its_line_seed_and_moves(tmp_path, old, new, at, said):
    text = make(tmp_path, READY, old, new)
    (found,) = (checked_afresh if said == "RecursionError" else checked)(tmp_path)
    assert (found["level"], found["code"], found["file"]) == ("error", "rules-fault", "data/duel/rules.py")
    assert found["line"] == line_with(text, at)
    assert said in found["message"] and "seed 0, game " in found["message"]
    assert "moves: cards/c" in found["message"] or "moves: draw" in found["message"]


AT_LOADING = {
    "syntax": (READY, "def legal(self):", "def legal(self)", "def legal", "valid Python"),
    "import": (READY, "import sys", "import no_such_thing", "no_such", "ModuleNotFoundError"),
    "exit": (READY, "import sys", "import sys; sys.exit(3)", "sys.exit", "end the program"),
    "swallowed loop": (READY, "", "while 1:\n    try:\n        while 2: pass\n    except: pass\n", "while 1", "round"),
    "no class": ("x = 1\n", "", "", "x = 1", "one class"),
    "wrong RULES": ("RULES = 3\n", "", "", "RULES", "Ruleset"),
    "no copy": (BARE, "def copy", "def kopy", "__init__", "lacks these methods: copy"),
    "misspelt rule": (READY, "hand_size", "hand_sise", "hand_sise", "'hand_size'"),
    "misspelt deck": (READY, '"cards"', '"card"', '"card"', "'cards'"),
    "no winners": (READY, "def scores", "def points", "import random", "who won"),
    "copy is self": (BARE, "return copy.deepcopy(self)", "return self", "def copy", "a new state"),
}


@pytest.mark.parametrize(("rules", "old", "new", "at", "said"), AT_LOADING.values(), ids=AT_LOADING)
def test_a_file_that_cannot_be_played_is_told_with_its_line(tmp_path, rules, old, new, at, said):
    text = make(tmp_path, rules, old, new)
    (found,) = checked(tmp_path)
    assert (found["code"], found["line"]) == ("rules-fault", line_with(text, at))
    assert said in found["message"]


def test_the_seed_and_moves_are_those_of_the_run_in_korean_too(tmp_path, korean):
    make(tmp_path, BARE, "        self.turns += 1", "        self.turns += 1\n        assert self.turns < 3")
    ran = kitgen(tmp_path, "simulate", "duel", "--allow-code", "--seed", 41, "--players", 2, "--jobs", 1, status=1)
    assert "rules.py:16: 오류" in ran.err and "시드 41, 1번째 판, 2인" in ran.err
    assert len(ran.err.split("둔 수: ")[1].split(")")[0].split(", ")) == 3


def test_force_prints_in_spite_of_a_fault(tmp_path):
    make(tmp_path, READY, "def legal(self):", "def legal(self)")
    kitgen(tmp_path, "build", "duel", "--allow-code", status=1)
    kitgen(tmp_path, "build", "duel", "--allow-code", "--force")
    assert "Card 9" in pdf_text(tmp_path / "output/duel/duel-en-cards.pdf")


def test_a_print_spoils_no_json_and_is_pointed_out(tmp_path):
    text = make(tmp_path, READY, TURN, late("print('here'); sys.stdout.write('there')"))
    (found,) = checked(tmp_path)
    assert (found["level"], found["code"], found["line"]) == ("warning", "rules-print", line_with(text, "print("))
    ran = kitgen(tmp_path, "simulate", "duel", "--allow-code", "--json", "--games", 2000, "--jobs", 1)
    assert json.loads(ran.out)["finished"] == 2000
    assert len(ran.err) < 5000


RULESET = """
from kitgen.rules import *

def dear(game):
    for card in game.cards():
        if card.fields["points"] > 8:
            yield warning("own-check", card.place("points"), text="too dear")

def doubled(game):
    cards = game.decks["cards"].cards
    return game.with_cards("cards", tuple(card.showing(text=f"twice {2 * card.fields['points']}") for card in cards))

SCHEMA = Schema(decks={"cards": {"points": Whole()}})
RULES = Ruleset(lambda game, table: lambda rng: Duel(game, table.players, rng), SCHEMA, {}, [dear], doubled)
"""


def test_a_whole_ruleset_types_checks_and_annotates_the_data(tmp_path):
    make(tmp_path, READY + RULESET)
    ran = kitgen(tmp_path, "build", "duel", "--allow-code")
    assert "cards.yaml:9: warning [own-check]" in ran.err and "too dear" in ran.err
    assert "twice 18" in pdf_text(tmp_path / "output/duel/duel-en-cards.pdf")


@pytest.mark.parametrize(
    ("old", "new", "at"),
    [
        ('"own-check"', '"no-such-code"', "def dear"),
        ("    return game.with", "    game.with", "def doubled"),
        ("text=f", "kind=Duel, text=f", "def doubled"),
    ],
)
def test_a_fault_in_a_check_or_an_annotation_is_a_finding(tmp_path, old, new, at):
    text = make(tmp_path, READY + RULESET, old, new)
    assert [found["line"] for found in checked(tmp_path) if found["code"] == "rules-fault"] == [line_with(text, at)]
