"""Help, a wrong command line, and streams that fail."""

import os
import re
import subprocess
import sys

import pytest

from kitgen.cli import parsing
from kitgen.cli.console import cells_wide
from tests.support import kitgen, write

# A command's help is worded when it is imported, so Korean help needs a process of its own.
EVERY_HELP = """
import contextlib, sys
from kitgen.cli import app
for name in [[], *([name] for name in app.command_names())]:
    sys.argv = ["kitgen", *name, "--help"]
    with contextlib.suppress(SystemExit):
        app.run()
"""


def python(*args, **options):
    return subprocess.run([sys.executable, *args], stderr=subprocess.PIPE, encoding="utf-8", **options)


def test_korean_help_has_no_english_label_and_fits_the_console():
    korean = os.environ | {"KITGEN_LANG": "ko", "COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}
    said = python("-c", EVERY_HELP, stdout=subprocess.PIPE, env=korean, check=True).stdout
    assert said.count("사용법: kitgen") > 17
    assert re.findall(r"Usage|Options|Arguments|Commands|Show|default|required|GAME|NAME|DIR|DECK", said) == []
    assert [line for line in said.splitlines() if cells_wide(line) > 80] == []


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("biuld", "'biuld' 명령은 없습니다. 혹시 'build'"),
        ("--verison", "'--verison' 옵션은 없습니다. 혹시 '--version'"),
        ("build --blede 1", "혹시 '--bleed'"),
        ("build --bleed nan", "--bleed 뒤에는 숫자를 적어 주세요(0~6)"),
        ("build --gap 99", "--gap 뒤에는 숫자를 적어 주세요(0~30)"),
        ("build --paper a3", "a4, letter"),
        ("build --box=1", "--box 옵션은 값 없이"),
        ("build --only", "--only 뒤에 알맞은 값"),
        ("simulate flinch --players two", "정수를 적어 주세요(1 이상)"),
        ("cards", "게임 자리가 비어"),
        ("export flinch", "--to 자리가 비어"),
        ("cards 내 게임", "큰따옴표"),
    ],
)
def test_a_wrong_command_line_is_explained_in_korean(tmp_path, korean, typed, complaint):
    said = kitgen(tmp_path, *typed.split(), status=2).err
    assert complaint in said and "사용법: kitgen" in said and not re.search("Error|Usage|Try", said)


def test_no_command_gives_the_help(tmp_path):
    assert "Commands:" in kitgen(tmp_path, status=2).err


def test_on_windows_a_star_is_expanded_and_a_bracket_is_not(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, dict.fromkeys(["cards1.csv", "cards[1].csv", "a[2].pdf", "b2.pdf"], "")))
    monkeypatch.setattr(parsing.sys, "platform", "win32")
    args = list(parsing.expanded(["cards[1].csv", "*[2].pdf", "*.pdf", "no*"]))
    assert args == ["cards[1].csv", "a[2].pdf", "a[2].pdf", "b2.pdf", "no*"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("args", [["--help"], ["cards", "flinch"], ["cards", "joseon", "--json"]])
def test_a_full_standard_output_is_no_fault_of_kitgens(args):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        ran = python("-m", "kitgen", *args, stdout=full)
    assert ran.returncode == 1 and ran.stderr.startswith("The disk is full") and ran.stderr.count("\n") == 1


def test_ctrl_c_while_the_libraries_load_shows_no_traceback():
    interrupting = (
        "import sys\n"
        "def hook(event, args):\n"
        "    if event == 'import' and args[0] == 'typer': raise KeyboardInterrupt\n"
        "sys.addaudithook(hook)\n"
        "from kitgen.cli import main\n"
        "main()"
    )
    ran = python("-c", interrupting, "build")
    assert (ran.returncode, ran.stderr) == (130, "")


def test_open_shows_the_sheets_in_the_language_of_the_messages(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("kitgen.cli.viewer.open_in_viewer", opened.append)
    write(tmp_path, {"good.yaml": "- name: {ko: 포졸, en: Guard}\n", "bad.yaml": "- name: [\n"})
    kitgen(tmp_path, "build", "good.yaml", "bad.yaml", "--open", status=1)
    assert opened == [tmp_path / "output/good/good-en-cards.pdf"]
