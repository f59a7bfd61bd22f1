import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, faces, kitgen, write


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def edited(tmp_path):
    """A good build, and then an edit that is not built yet."""
    kitgen(write(tmp_path, {"deck.yaml": "- name: Old\n", "output/deck/notes.pdf": "mine"}), "build", "deck.yaml")
    return write(tmp_path, {"deck.yaml": "- name: New\n"})


def failing(monkeypatch, owner, name, fault, *, on_call):
    real, calls = getattr(owner, name), []

    def stand_in(*arguments):
        calls.append(arguments)
        if len(calls) == on_call:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(owner, name, stand_in)


@pytest.mark.parametrize("on_call", [1, 2, 3])
@pytest.mark.parametrize(
    ("owner", "name", "fault", "said", "status"),
    [
        (Path, "replace", PermissionError(errno.EACCES, "in use"), "output-locked", 1),
        (os, "fsync", OSError(errno.ENOSPC, "full"), "disk-full", 1),
        (os, "fsync", OSError(errno.EROFS, "read-only"), "cannot-write", 1),
        (Path, "replace", KeyboardInterrupt(), "Stopped", 130),
    ],
)
def test_a_fault_at_any_file_leaves_all_as_it_was(edited, monkeypatch, owner, name, fault, said, status, on_call):
    before = contents(edited)
    failing(monkeypatch, owner, name, fault, on_call=on_call)
    monkeypatch.setattr("kitgen.files.output._PAUSES", ())  # or Windows would try again, and succeed
    assert said in kitgen(edited, "build", "deck.yaml", status=status).err
    assert contents(edited) == before


def test_a_kill_while_writing_leaves_the_last_output_and_the_next_build_clears_up(edited):
    before = contents(edited)
    killed = "import os, kitgen.cli; os.fsync = lambda _: os._exit(9); kitgen.cli.main()"
    ran = subprocess.run(
        [sys.executable, "-c", killed, "build", "deck.yaml"], cwd=edited, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    after = contents(edited)
    assert ran.returncode == 9 and {name: after[name] for name in before} == before != after
    kitgen(edited, "build", "deck.yaml")
    assert contents(edited).keys() == before.keys() and faces(edited / "output/deck")[0].says("New")


def test_a_broken_edit_keeps_the_last_output(edited):
    before = contents(write(edited, {"deck.yaml": "- name: [New\n"}))
    kitgen(edited, "build", "deck.yaml", status=1)
    assert contents(edited) == before


def test_a_build_touches_only_its_own_files(edited):
    kitgen(edited, "build", "deck.yaml", "--lang", "ko")
    after = contents(edited)
    assert (after["deck.yaml"], after["output/deck/notes.pdf"]) == (b"- name: New\n", b"mine")


def test_another_programs_manifest_is_not_written_over(tmp_path):
    before = contents(write(tmp_path, {"deck.yaml": "- name: A\n", "out/deck/manifest.json": '{"name": "site"}'}))
    assert "not-our-file" in kitgen(tmp_path, "build", "deck.yaml", "--out", "out", status=1).err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["../../up", "/up", "..\\\\..\\\\up", "C:up", "..", "CON"])
def test_no_id_or_title_leads_out_of_the_output_folder(tmp_path, name):
    files = {"a/b/g/game.yaml": f'title: "{name}"\ndecks:\n  "{name}": {{file: d.yaml}}\n'}
    before = contents(write(tmp_path, files | {"a/b/g/d.yaml": f'- {{id: "{name}", name: "{name}"}}\n'}))
    for command in (["build"], ["export", "--to", "png", "--dpi", 72], ["export", "--to", "tts"], ["schema"]):
        kitgen(tmp_path / "a/b", command[0], "g", *command[1:], status=None)
    assert [path for path in contents(tmp_path) if path not in before and not path.startswith("a/b/output/g/")] == []


@pytest.mark.parametrize("language", ["ko", "en"])
def test_messages_survive_a_cp949_console_and_an_awkward_path(tmp_path, language):
    name = "내 게임 [2차]/카드 (최종).yaml"
    write(tmp_path, {name: "- name: 용 — 𓀀\n"})
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "cp949", "KITGEN_LANG": language}
    ran = subprocess.run(
        [sys.executable, "-m", "kitgen", "build", name], cwd=tmp_path, env=environment, capture_output=True
    )
    said = ran.stderr.decode("cp949")
    assert ran.returncode == 1 and f"{name}:1:" in said and "U+13000" in said and "Traceback" not in said


def test_init_on_a_full_disk_leaves_nothing_that_a_retry_would_keep(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        failing(patch, Path, "replace", OSError(errno.ENOSPC, "full"), on_call=3)
        assert "disk-full" in kitgen(tmp_path, "init", status=1).err
    assert list(tmp_path.iterdir()) == []
