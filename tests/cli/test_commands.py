import json
import re

import pytest

from kitgen import __version__
from kitgen.cli.app import command_names
from tests.support import ROOT, faces, kitgen, write

DECK = {"deck.yaml": "- {name: Guard, count: 10, cost: 2}\n- {name: Cook, count: 0}\n- {name: Maid}\n"}


def test_version(tmp_path):
    assert kitgen(tmp_path, "--version").out == f"kitgen {__version__}\n"


@pytest.mark.parametrize("name", command_names())
def test_every_command_and_option_is_in_the_docs(tmp_path, name):
    pages = [page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md")]
    docs = "".join(page for page in pages if f"## {name}\n" in page or f"kitgen {name}" in page)
    options = re.findall(r"^  (--[a-z-]+)", kitgen(tmp_path, name, "--help").out, re.MULTILINE)
    assert docs and [option for option in options if option not in docs and option != "--allow-code"] == []


def test_build_ends_with_what_to_print_and_send(tmp_path):
    said = kitgen(write(tmp_path, DECK), "build", "deck.yaml").out.splitlines()
    assert "Not played" in said[1]
    assert (
        said[2].split()[:2] == ["Print:", "output/deck/deck-en-cards.pdf"] and "11 cards on 2 sheets of A4" in said[2]
    )
    assert said[3].split()[:2] == ["Send:", "output/deck/deck-en-kit.pdf"]


def test_messages_follow_the_language(tmp_path, korean):
    assert "카드 11장, A4 2장" in kitgen(write(tmp_path, DECK), "build", "deck.yaml").out


def test_only_takes_cards_and_leaves_the_kit_whole(tmp_path):
    kitgen(write(tmp_path, DECK), "build", "deck.yaml")
    kit = (tmp_path / "output/deck/deck-en-kit.pdf").read_bytes()
    kitgen(tmp_path, "build", "deck.yaml", "--only", "maid")
    assert [face.id for face in faces(tmp_path / "output/deck")] == ["maid"]
    assert (tmp_path / "output/deck/deck-en-kit.pdf").read_bytes() == kit


def test_cards_lists_what_was_understood(tmp_path):
    cards = json.loads(kitgen(write(tmp_path, DECK), "cards", "deck.yaml", "--json").out)["cards"]
    assert [(card["id"], card["count"], card["line"]) for card in cards] == [
        ("guard", 10, 1),
        ("cook", 0, 2),
        ("maid", 1, 3),
    ]
    assert cards[0]["fields"] == {"cost": "2"}


def test_a_warning_fails_only_a_strict_check(tmp_path):
    write(tmp_path, {"deck.yaml": "- name: {ko: 포졸, en: Guard}\n- name: {ko: 군관}\n"})
    assert re.search(r"(?m)^deck.yaml:2: warning \[missing-translation]", kitgen(tmp_path, "check", "deck.yaml").err)
    kitgen(tmp_path, "check", "deck.yaml", "--strict", status=1)


@pytest.mark.parametrize(
    ("args", "mend"),
    [
        (["build", "josoen"], "Did you mean 'joseon'"),
        (["build", "joseon", "--only", "archre"], "Did you mean 'archer'"),
        (["build", "joseon", "--lang", "fr"], "ko, en"),
        (["build", "joseon", "--back-offset", "3"], "1.5,-2"),
        (["build", "--paper", "a3"], "letter"),
        (["simulate", "joseon", "--players", "9"], "2 to 4"),
        (["simulate", "joseon", "--bots", "gready"], "Did you mean 'greedy'"),
    ],
)
def test_wrong_usage_is_status_2_with_a_mend(tmp_path, args, mend):
    assert mend in kitgen(tmp_path, *args, status=2).err


def test_init_overwrites_nothing(workspace):
    mine, lost = workspace / "data/joseon/talents.yaml", workspace / "data/flinch/jokers.yaml"
    mine.write_text("mine")
    lost.unlink()
    kitgen(workspace, "init")
    assert mine.read_text() == "mine" and lost.exists()


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_the_seed_alone_decides_a_simulation(tmp_path, game):
    def result(seed, jobs):
        played = json.loads(
            kitgen(tmp_path, "simulate", game, "--games", 120, "--seed", seed, "--jobs", jobs, "--json").out
        )
        assert sum(played["wins"]) == played["finished"] >= 118
        return played["wins"], played["turns"], played["decisions"]

    assert result(5, 1) == result(5, 2) != result(6, 1)
