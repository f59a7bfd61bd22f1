"""The tutorials' steps are marked in their text: `<!-- verb paths -->` for files, and `$ kitgen` for commands."""

import io
import re
import shlex
import shutil

import pytest

from tests.support import ROOT, faces, kitgen, page_texts, squeeze

EXAMPLE = ROOT / "examples/low-tide"
STEP = re.compile(r"<!-- (\w+) ([^\n]+) -->\n(?:```\w+\n(.*?)^```)?|^\$ kitgen ([^\n]+)", re.S | re.M)


def steps_of(name):
    return STEP.findall((ROOT / "docs" / name).read_text("utf-8"))


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.*")}


def edit(folder, verb, paths, body):
    first = folder / paths[0]
    if verb == "delete":
        for path in paths:
            (folder / path).unlink()
    elif verb == "copy":
        shutil.copytree(ROOT / paths[0], folder / paths[1], dirs_exist_ok=True)
    else:
        before = {"write": lambda: "", "append": lambda: first.read_text("utf-8") + "\n"}[verb]()
        first.write_text(before + body, "utf-8")


@pytest.fixture(params=["tutorial.md", "tutorial.ko.md"])
def tutorial(request):
    if ".ko." in request.param:
        request.getfixturevalue("korean")
    return request.param


def test_the_steps_run_without_a_finding_and_end_at_the_example(tmp_path, tutorial, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 40))
    for verb, paths, body, command in steps_of(tutorial):
        if command:
            assert not re.search(
                r": (warning|error|주의|오류) \[",
                kitgen(tmp_path, *shlex.split(command.replace("new ", "new --from python "))).err,
            )
        else:
            edit(tmp_path, verb, paths.split(), body)
    made = files_in(tmp_path / "data/low-tide")
    made |= {f"templates/{name}": text for name, text in files_in(tmp_path / "templates/low-tide").items()}
    assert made == {name: text for name, text in files_in(EXAMPLE).items() if not name.startswith("output/")}
    assert (tmp_path / "output/low-tide/low-tide-ko-kit.pdf").is_file()


def test_the_text_names_each_file_that_a_step_touches(tutorial):
    text = (ROOT / "docs" / tutorial).read_text("utf-8")
    paths = {path for verb, paths, _, _ in steps_of(tutorial) if verb != "copy" for path in paths.split()}
    assert len(paths) > 10 and [path for path in paths if f"`{path}`" not in text] == []


def test_the_example_is_a_short_game_that_stands_alone(tmp_path):
    assert len((EXAMPLE / "rules.py").read_text("utf-8").splitlines()) < 150
    assert kitgen(tmp_path, "build", EXAMPLE, "--allow-code").err == ""
    out = tmp_path / "output/low-tide"
    cards = faces(out, "ko")
    assert len(cards) == 63 and cards[0].says("해물탕 +3점") and cards[-1].says("7걸음까지는 무사합니다")
    for lang, said in (("ko", "6라운드를 마치면"), ("en", "ends after 6 rounds")):
        (page,) = page_texts(out / f"low-tide-{lang}-rules.pdf")
        assert squeeze(said) in squeeze(page)
