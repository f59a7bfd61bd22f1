import contextlib
import threading
from pathlib import Path

import pytest

from kitgen.cli.arguments import sources_named
from kitgen.cli.watch_loop import watch
from kitgen.files.workspace import Source
from kitgen.model import GameError, Message, Place, UsageError, error
from kitgen.project.watcher import Watcher
from tests.support import data_game, kitgen, write
from tests.web.serving import DECK, PATIENCE

GAME = {
    "data/inn/game.yaml": "decks: {deck: {}, notes: {}, more: {file: ../../lists/more.yaml}}\n",
    "data/inn/deck.yaml": DECK,
    "data/inn/notes.txt": "name\tcount\nMaid\t1\n",
    "lists/more.yaml": DECK,
    "data/other/game.yaml": "",
}


@pytest.fixture
def sources(tmp_path):
    with contextlib.chdir(write(tmp_path, GAME)):
        yield sources_named(["inn"], False)


def giving_up_after(seconds):
    stop = threading.Event()
    timer = threading.Timer(seconds, stop.set)
    timer.daemon = True
    timer.start()
    return stop


def changed(watcher, seconds=PATIENCE):
    return {Path(path).name for path in watcher.wait(giving_up_after(seconds))}


@pytest.mark.parametrize(
    "file",
    [
        "data/inn/deck.yaml",
        "data/inn/notes.txt",
        "data/inn/new.xlsx",
        "data/inn/rules.py",
        "lists/more.yaml",
        "templates/inn/rules.ko.md",
        "templates/shared/layouts/card.yaml",
        "fonts/Mine.ttf",
        "art/그림 [1].PNG",
    ],
)
def test_a_save_is_noticed(tmp_path, sources, file):
    watcher = Watcher(sources)
    write(tmp_path, {file: DECK.replace("3", "4")})
    assert changed(watcher) == {Path(file).name}


def test_saving_by_rename_and_deleting_are_noticed(tmp_path, sources):
    watcher, deck = Watcher(sources), tmp_path / "data/inn/deck.yaml"
    deck.rename(deck.with_name("deck.yaml~"))
    deck.write_text(DECK)
    assert changed(watcher) == {"deck.yaml"}
    deck.unlink()
    assert changed(watcher) == {"deck.yaml"}
    deck.write_text(DECK)
    assert changed(watcher) == {"deck.yaml"}


def test_output_lock_files_and_other_games_are_no_change(tmp_path, sources):
    watcher = Watcher(sources)
    for out in ("output", "data", "data/inn/out"):
        kitgen(tmp_path, "build", "inn", "--out", out)
        kitgen(tmp_path, "export", "inn", "--to", "png", "--dpi", 30, "--out", out)
    write(
        tmp_path,
        dict.fromkeys(
            ("data/inn/~$deck.xlsx", "data/inn/.deck.yaml.swp", "data/inn/log.txt", "data/other/game.yaml"), "x"
        ),
    )
    assert changed(watcher, 0.7) == set()


def test_the_watch_builds_at_once_and_outlives_failed_builds(tmp_path, sources, capsys):
    faults = [GameError(error("no-cards", Place("deck.yaml"))), UsageError(Message.of("export.dpi-fixed")), None]
    stop = giving_up_after(PATIENCE)

    def rebuild():
        if fault := faults.pop(0):
            write(tmp_path, {"data/inn/deck.yaml": DECK * (len(faults) + 1)})  # saved while it was building
            raise fault
        stop.set()
        return True

    watch(sources, rebuild, stop)
    said = capsys.readouterr().err
    assert not faults and "[no-cards]" in said and "--dpi" in said and said.count("Changed: data/inn/deck.yaml") == 2


@pytest.mark.parametrize(
    "file", ["data/mine/rules.yaml", "templates/joseon/words.yaml", "templates/rulefile/rules.en.md"]
)
def test_a_file_of_rules_is_watched_with_the_templates_that_it_may_take(tmp_path, file):
    watcher = Watcher([Source("mine", data_game(tmp_path, "turn: pass", DECK) / "game.yaml", tmp_path)])
    write(tmp_path, {file: "# saved"})
    assert changed(watcher) == {Path(file).name}
