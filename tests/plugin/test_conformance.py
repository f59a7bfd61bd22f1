import pytest

from kitgen.checks.conformance import Audit
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from tests.plugin.games import BARE, READY, checked, line_with, make

DRAW = "self.deck.deal(self.won[seat])"
MOVES = '[*self.hands[self.to_move], "draw"]'
DEEP = "return copy.deepcopy(self)"


def method(*lines):
    return "\n" + "".join(f"    {line}\n" for line in lines)


def resampling(*lines):
    return method("def resample(self, seat, rng):", *(f"    {line}" for line in lines), "    return twin")


HONEST = "twin = super().resample(seat, rng)"
PLANTED = {
    "dropped card": (READY, DRAW, "self.deck.pop()", "lost-cards", "def apply", "vanished"),
    "doubled card": (READY, DRAW, "self.won[seat].append(self.deck[-1])", "lost-cards", "def apply", "two places"),
    "burnt at setup": (READY, "self.won = ", "self.deck.pop(); self.won = ", "lost-cards", "def setup", "vanished"),
    "legal peeks": (
        READY,
        MOVES,
        f"{MOVES} if self.deck[-1].points > 4 else ['draw']",
        "peeking",
        "def legal",
        "legal()",
    ),
    "scores peek": (READY, "for won in self.won]", "for won in self.hands]", "peeking", "def scores", "scores()"),
    "describe peeks": (
        *(READY, "", method("def describe(self, move):", "    return self.deck[-1].name")),
        *("peeking", "def describe", "describe()"),
    ),
    "bot peeks": (
        *(READY, "", method("def greedy(self, rng):", "    return self.legal()[-(self.deck[-1].points > 4)]")),
        *("peeking", "def greedy", "'greedy'"),
    ),
    "resample copies": (READY, "", resampling("twin = self.copy()"), "peeking", "def resample", "leaves hidden"),
    "resample keeps hands": (
        *(READY, "", resampling("twin = self.copy()", "rng.shuffle(twin.deck)")),
        *("peeking", "def resample", "'hand'"),
    ),
    "resample keeps the top": (
        *(READY, "", resampling("top = self.deck.pop()", HONEST, "self.deck.append(top)", "twin.deck.append(top)")),
        *("peeking", "def resample", "'deck'"),
    ),
    "resample deals my hand": (
        *(READY, "", resampling("twin = super().resample((seat + 1) % self.players, rng)")),
        *("peeking", "def resample", "can see"),
    ),
    "resample keeps chance": (BARE, "twin.rng = random.Random(rng.random())", "", "peeking", "def resample", "roll"),
    "shared list": (BARE, DEEP, "return copy.copy(self)", "shallow-copy", "def copy", "copy()"),
    "shared generator": (
        *(BARE, DEEP, "return copy.deepcopy(self, {id(self.rng): self.rng})"),
        *("shallow-copy", "def copy", "copy()"),
    ),
    "forgetful copy": (
        *(BARE, DEEP, "return copy.deepcopy(self, {id(self.at): [0] * len(self.at)})"),
        *("shallow-copy", "def copy", "play on"),
    ),
    "shallow resample": (BARE, "twin = copy.deepcopy", "twin = copy.copy", "shallow-copy", "def resample", "resample"),
    "global chance": (READY, DRAW, f"random.shuffle(self.deck); {DRAW}", "unseeded-chance", "random.shuffle", "seed"),
    "fresh generator": (
        BARE,
        "random.Random(rng.random()),",
        "random.Random(),",
        "unseeded-chance",
        "Random()",
        "seed",
    ),
    "bot's own chance": (
        *(READY, "", method("def greedy(self, rng):", "    return random.Random().choice(self.legal())")),
        *("unseeded-chance", "Random()", "seed"),
    ),
}


@pytest.mark.parametrize(("rules", "old", "new", "code", "at", "said"), PLANTED.values(), ids=PLANTED)
def test_check_finds_a_planted_fault_and_nothing_else(tmp_path, rules, old, new, code, at, said):
    text = make(tmp_path, rules, old, new)
    (found,) = checked(tmp_path)
    assert (found["code"], found["file"], found["line"]) == (code, "data/duel/rules.py", line_with(text, at))
    assert said in found["message"] and "seed 0, game " in found["message"]


@pytest.mark.parametrize("rules", [READY, BARE], ids=["ready parts", "protocol alone"])
def test_sound_rules_pass(tmp_path, rules):
    make(tmp_path, rules)
    assert checked(tmp_path) == []


@pytest.mark.parametrize("name", ["flinch", "joseon"])
def test_the_bundled_games_pass(tmp_path, name, monkeypatch):
    monkeypatch.setattr("kitgen.checks.conformance.GAMES", 2)
    project = open_project(find_source(name, tmp_path))
    assert Audit(project.game, project.rules).findings() == []
