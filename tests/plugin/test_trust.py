"""A folder from a stranger runs nothing unless the user says so; one's own rules reach every command and worker."""

import io
import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import pytest

from kitgen.checks.playability import try_table
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from tests.plugin.games import BARE, GAME, READY, make
from tests.support import findings, kitgen, pdf_text, places, write

MARK = "open({!r}, 'w').close()\n"


def opened(folder):
    return open_project(replace(find_source("duel", folder), allow_code=True))


def test_without_the_flag_the_game_prints_and_nothing_runs(tmp_path):
    make(tmp_path, MARK.format(str(tmp_path / "ran")) + READY)
    ran = kitgen(tmp_path, "build", "duel")
    assert "game.yaml:3: warning [code-not-allowed]" in ran.err and "Not played" in ran.out
    assert "Card 9" in pdf_text(tmp_path / "output/duel/duel-en-cards.pdf")
    assert not (tmp_path / "ran").exists()
    kitgen(tmp_path, "check", "duel", "--allow-code", "--strict")
    assert (tmp_path / "ran").exists() and not list(tmp_path.rglob("*.pyc"))


@pytest.mark.parametrize(
    "command",
    [["simulate"], ["play"], ["compare", "--set", "rules.hand_size=4"], ["tune", "--vary", "rules.hand_size=3,4"]],
    ids=str,
)
def test_a_command_that_needs_the_rules_asks_for_the_flag(tmp_path, command):
    make(tmp_path, MARK.format(str(tmp_path / "ran")) + READY)
    ran = kitgen(tmp_path, command[0], "duel", *command[1:], status=None)
    assert ran.status and "--allow-code" in ran.err and "no engine" not in ran.err
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("engine", "code"),
    [
        ("../outside.py", "rules-elsewhere"),
        ("..\\outside.py", "rules-elsewhere"),
        ("{outside}", "rules-elsewhere"),
        ("link.py", "rules-elsewhere"),
        ("rule.py", "missing-rules"),
    ],
)
def test_the_file_must_lie_beside_the_data(tmp_path, engine, code):
    make(tmp_path, READY)
    outside = tmp_path / "data/outside.py"
    outside.write_text(MARK.format(str(tmp_path / "ran")) + READY)
    if engine == "link.py":
        try:
            (tmp_path / "data/duel/link.py").symlink_to(outside)
        except OSError:
            pytest.skip("this user may not make links")
    write(tmp_path, {"data/duel/game.yaml": GAME.replace("rules.py", engine.format(outside=outside))})
    assert places(findings(tmp_path, "duel", "--allow-code")) == [(code, "game.yaml", 3)]
    assert not (tmp_path / "ran").exists()


SPAWNING = "import multiprocessing as m, kitgen.cli as c; m.set_start_method('spawn'); c.main()"


@pytest.mark.parametrize("start", [["-m", "kitgen"], ["-P", "-c", SPAWNING]], ids=["python -m", "spawned workers"])
def test_no_neighbour_is_imported_by_accident(tmp_path, start):
    make(tmp_path, READY)
    folder, mark = tmp_path / "data/duel", MARK.format(str(tmp_path / "ran"))
    write(folder, {f"{name}.py": mark for name in ("yaml", "typer", "json", "multiprocessing", "pickle", "random")})
    env = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    command = [sys.executable, *start, "simulate", ".", "--allow-code", "--games", "200", "--jobs", "2", "--json"]
    ran = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    assert not (tmp_path / "ran").exists()
    assert json.loads(ran.stdout)["finished"] == 200, ran.stderr


def test_rules_travel_to_a_fresh_process_without_their_file(tmp_path):
    make(tmp_path, READY)
    project = opened(tmp_path)
    (tmp_path / "data/duel/rules.py").unlink()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        there = pool.submit(try_table, project.game, project.rules, 3).result()
    assert there == try_table(project.game, project.rules, 3) and there.games and not there.unfinished


def test_an_edited_file_is_run_anew_and_has_another_digest(tmp_path):
    make(tmp_path, READY)
    before = opened(tmp_path)
    make(tmp_path, READY, "3 * self.players", "2 * self.players")
    after = opened(tmp_path)
    assert before.rules.digest != after.rules.digest
    assert [try_table(one.game, one.rules, 2).median_rounds for one in (before, after)] == [3, 2]


@pytest.mark.parametrize("rules", [READY, BARE], ids=["ready parts", "protocol alone"])
def test_the_protocol_is_enough_for_every_command(tmp_path, rules, monkeypatch):
    make(tmp_path, rules)
    few = ["--allow-code", "--games", 20, "--jobs", 1]
    ran = kitgen(tmp_path, "simulate", "duel", "--bots", "search:10,random", "--json", *few)
    assert json.loads(ran.out)["finished"] == 20
    assert "hand_size" in kitgen(tmp_path, "compare", "duel", "--set", "rules.hand_size=4", *few).out
    assert "tried 2 settings" in kitgen(tmp_path, "tune", "duel", "--vary", "rules.hand_size=3,4", *few).out
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 30))
    assert "Won after" in kitgen(tmp_path, "play", "duel", "--allow-code", "--bots", "random").out
