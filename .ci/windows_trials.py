"""kitgen on Korean Windows, as Wine gives it. `.ci/windows` sets the stage and runs these, in order, from Linux."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

CHECKOUT, STAGE = Path(__file__).parent.parent, Path(os.environ["KITGEN_WINE"])
KITGEN, PYTHON = r".venv\Scripts\kitgen.exe", r".venv\Scripts\python.exe"
# Root would write where it may not, so Wine and its server run without that power.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] * (os.geteuid() == 0)
# The whole suite would take Wine an hour. These touch files, names and the console.
OWN_TESTS = "tests/cli/test_usage.py tests/load/test_nothing_lost.py"


def windows(path):
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "HOME", "WINEPREFIX")} | {
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "LOCPATH": str(STAGE / "locale"),
    "LANG": "ko_KR.UTF-8",
    "WINEPATH": ";".join(windows(STAGE / "python" / folder) for folder in ("", "Library/bin")),
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": windows(STAGE / "wheels"),
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}


@contextmanager
def started(folder, line, **environment):
    """A line as typed in cmd. Gives the process, and what it has said so far."""
    script = STAGE / f"trials/line-{time.monotonic_ns()}.bat"
    # Wine hands LANG on, where Windows has none: kitgen must learn the language from the system.
    script.write_bytes(f"@echo off\r\nset LANG=\r\n{line}\r\nexit /b %errorlevel%\r\n".encode("cp949"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}  # Wine fails on files
    command, heard = [*AS_A_USER, "wine", "cmd", "/c", windows(script)], bytearray()

    def said():
        heard.extend(process.stdout.read() or b"")
        return heard.decode("cp949", "replace")

    with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT | environment, **pipes) as process:
        process.stdin.close()
        os.set_blocking(process.stdout.fileno(), False)  # Wine's own services keep the pipe open
        try:
            yield process, said
        finally:
            if process.poll() is None:
                subprocess.run(["wineserver", "-k"], env=ENVIRONMENT)  # ends what runs in this prefix, and no more


def run(folder, line, status=0, seconds=900, **environment):
    with started(folder, line, **environment) as (process, said):

        def ended():
            said()  # or a full pipe would hold it up
            return process.poll() is not None

        awaited(ended, seconds)
        assert process.poll() == status and "Traceback" not in said(), said()
        return said()


def awaited(look, seconds=900):
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end
        time.sleep(0.3)
    return found


def address_of(process, said):
    awaited(lambda: re.search(r"http://.*\n", said()) or process.poll() is not None)
    address = re.search(r"http://127.0.0.1:\d+", said())
    assert address, said()
    return address[0]


def fetched(address, **headers):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(address, headers=headers), timeout=120) as answer:
        return json.load(answer)


def linux_kitgen(folder, *args):
    command = [sys.executable, "-P", "-m", "kitgen", *args]
    return subprocess.check_output(command, cwd=folder, env=os.environ | {"KITGEN_LANG": "en"})


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def readme_command(word):
    lines = (CHECKOUT / "README.md").read_text("utf-8").splitlines()
    return next(line for line in lines if line.startswith("cmd /c") and word in line)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A fresh copy of the project on a Korean desktop."""
    folder = tmp_path_factory.mktemp("user") / "바탕 화면" / "카드 게임 (새 버전)"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, encoding="utf-8").split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    (STAGE / "python/py.cmd").write_bytes(b"@python %*\r\n")  # python.org's installer brings a `py`; conda's has none
    run(folder, "winecfg -v win10")
    return folder


@pytest.fixture(scope="module")
def opened(home):
    """What Windows was asked to open. A batch file that notes it down stands in for the viewer and the browser."""
    log, viewer = STAGE / "trials/opened.txt", STAGE / "viewer.bat"
    log.touch()
    viewer.write_bytes(f"@echo %1>>{windows(log)}\r\n".encode())
    action = json.dumps(f'cmd /c {windows(viewer)} "%1"')
    entries = {rf"{kind}\shell\open\command": action for kind in ("noted", "http")}
    entries |= dict.fromkeys((".pdf", ".html"), '"noted"')
    keys = [f"[HKEY_CLASSES_ROOT\\{key}]\n@={value}" for key, value in entries.items()]
    keys.append(r"[-HKEY_CLASSES_ROOT\http\shell\open\ddeexec]")
    (STAGE / "viewer.reg").write_text("\n\n".join(["REGEDIT4", *keys, ""]))
    run(home, f"regedit /s {windows(STAGE / 'viewer.reg')}")
    return lambda: log.read_bytes().decode("cp949")


def test_without_python_the_launcher_says_how_to_get_it(home, opened):
    said = run(home, "call kitgen.cmd", status=1, WINEPATH="")
    assert "python.org/downloads" in said and not (home / ".venv").exists()
    awaited(lambda: "no-python.html" in opened(), 60)


def test_started_from_inside_a_zip_the_launcher_says_to_unzip(home, tmp_path):
    shutil.copy(home / "kitgen.cmd", tmp_path)
    assert "Unzip" in run(tmp_path, "call kitgen.cmd", status=1)


def test_a_double_click_sets_kitgen_up_and_serves_the_preview(home, opened):
    with started(home.parent, f'call "{windows(home)}\\kitgen.cmd"') as (process, said):
        address = address_of(process, said)
        assert "처음 한 번만" in said() and awaited(lambda: address in opened(), 60)

        def state():
            return str(fetched(f"{address}/state?game=flinch&lang=ko"))

        awaited(lambda: "요약 카드" in state())
        game = home / "data/flinch/game.yaml"
        before = game.read_bytes()
        game.write_bytes(before.replace("요약 카드".encode(), "똠방 카드".encode()))
        try:
            awaited(lambda: "똠방 카드" in state(), 120)
        finally:
            game.write_bytes(before)


def test_a_dropped_card_file_and_game_folder_are_built_and_opened(home, opened):
    folder = home.parent / "내 게임 [2차]"
    folder.mkdir()
    (folder / "카드 [1].csv").write_bytes("이름,장수\n똠얌꿍,3\n".encode("cp949"))
    (folder / "카드 1.csv").write_text("name\nWrong\n")
    dropped = (folder / "카드 [1].csv", home / "data/flinch")
    said = run(folder, f'call "{windows(home)}\\kitgen.cmd" ' + " ".join(f'"{windows(path)}"' for path in dropped))
    assert "카드 3장" in said and "처음 한 번만" not in said and "창이 닫힙니다" in said
    for sheets in (folder / "output/카드 [1]/카드 [1]-ko-cards.pdf", home / "output/flinch/flinch-ko-cards.pdf"):
        assert sheets.is_file() and awaited(lambda: windows(sheets) in opened(), 60)  # noqa: B023


def test_the_readmes_build_gives_the_same_bytes_as_on_linux(home, tmp_path):
    assert "인쇄할 파일" in run(home, readme_command("kitgen build"))
    linux_kitgen(tmp_path, "build", "--no-sim")
    ours, theirs = contents(tmp_path / "output"), contents(home / "output")
    assert len(ours) >= 14 and [path for path in ours if ours[path] != theirs.get(path)] == []


def test_bots_on_two_workers_play_the_same_games_as_on_linux(home):
    args = ["simulate", "joseon", "--games", "60", "--seed", "4", "--json", "--jobs"]
    theirs, ours = run(home, " ".join([KITGEN, *args, "2", "2>nul"])), linux_kitgen(home, *args, "1")
    assert json.loads(theirs) | {"seconds": 0} == json.loads(ours) | {"seconds": 0}


def test_the_table_deals_a_game(home):
    with started(home, f"{KITGEN} table flinch --port 0 --no-browser --bots me,greedy") as (process, said):
        address = address_of(process, said)
        seat = {"Authorization": f"Bearer {fetched(f'{address}/door')['secret']}"}
        awaited(lambda: "스톡 파일" in str(fetched(f"{address}/view?lang=ko", **seat)), 120)


def test_a_designers_round_from_a_new_game_to_a_patch_kit(home):
    """With what needs a compiled library: fallback fonts, a photo, an SVG, a workbook."""
    folder, kitgen = home.parent / "새 작업", f'call "{windows(home)}\\kitgen.cmd"'
    game = folder / "data/호랑이"
    game.mkdir(parents=True)
    Image.radial_gradient("L").resize((1600, 1200)).save(game / "사진.jpg")
    shape = '<rect width="9" height="9"/>'  # one drawn as pixels needs a system library that Wine 8 lacks
    (game / "안개.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>')
    (game / "game.yaml").write_text("title: 호랑이\n", "utf-8")
    cards = "- {name: 똠 ♦ 🐉, picture: 사진.jpg, count: 2}\n- {name: 絵, picture: 안개.svg}\n"
    (game / "동물.yaml").write_text(cards, "utf-8")
    for line in ("release 호랑이 1차", "convert 호랑이 동물 --to xlsx", "export 호랑이 --to tts"):
        run(folder, f"{kitgen} {line}")
    assert (game / "동물.xlsx").is_file() and list(folder.glob("output/호랑이/**/*.png"))
    assert "뽑거나 보낼 것이 없습니다" in run(folder, f"{kitgen} build 호랑이 --since 1차")
    assert b"nothing has changed" in linux_kitgen(folder, "build", "호랑이", "--since", "1차")


def test_a_pdf_that_a_viewer_holds_stops_the_build_and_nothing_is_lost(home):
    (home / "카드.csv").write_text("name\nOld\n")
    run(home, f"{KITGEN} build 카드.csv --lang ko")
    (home / "카드.csv").write_text("name\nNew\n")
    (home / "hold.py").write_text(
        "import subprocess, sys\nwith open(sys.argv[1], 'rb'):\n    sys.exit(subprocess.run(sys.argv[2:]).returncode)\n"
    )
    before = contents(home / "output/카드")
    said = run(home, f"{PYTHON} hold.py output/카드/카드-ko-kit.pdf {KITGEN} build 카드.csv --lang ko", status=1)
    assert "카드-ko-kit.pdf" in said and "[output-locked]" in said and contents(home / "output/카드") == before


def test_a_folder_that_denies_writing_is_named_at_once(home):
    (home / "잠긴 폴더/카드").mkdir(0o555, parents=True)
    said = run(home, f'{KITGEN} build 카드.csv --out "잠긴 폴더"', status=1, seconds=120)
    assert "잠긴 폴더/카드" in said and "[cannot-write]" in said


def test_the_readmes_test_command_passes(home):
    assert " passed" in run(home, readme_command("pytest"), PYTEST_ADDOPTS=OWN_TESTS)
