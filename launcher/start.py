"""What kitgen.cmd runs once it has found a Python: set kitgen up if need be, then preview, build or pass a command on.

It runs before any library is installed, the catalogue's too, so it has its few words here, in both languages.
"""

import os
import signal
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

HOME = Path(__file__).absolute().parent.parent
VENV = HOME / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "kitgen-libraries.txt"

SETTING_UP = """kitgen에 필요한 라이브러리를 내려받습니다. 처음 한 번만, 몇 분쯤 걸립니다.
Downloading the libraries that kitgen needs. This takes a few minutes, the first time only."""
NOT_SET_UP = """설치를 마치지 못했습니다. 인터넷에 연결되어 있는지, 이 폴더에 파일을 저장할 수 있는지 확인해 주세요.
Setting up failed. See that you are online and that this folder can be written to, and try again."""
CLOSE = "\nEnter 키를 누르면 창이 닫힙니다. / Press Enter to close this window."


def set_up() -> bool:
    """kitgen itself runs from this folder, so a newer copy needs nothing installed unless its libraries differ."""
    libraries = tomllib.loads((HOME / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    wanted = "\n".join(libraries)
    # kitgen.cmd prefers the environment's own Python, so any other means that there is none or that it is broken.
    works = Path(sys.prefix).resolve() == VENV.resolve()
    with suppress(OSError):
        if works and INSTALLED.read_text("utf-8") == wanted:
            return True
    print(SETTING_UP, file=sys.stderr, flush=True)
    try:
        if not works:
            subprocess.run([sys.executable, "-I", "-m", "venv", "--clear", VENV], check=True)
        subprocess.run([PYTHON, "-I", "-m", "pip", "install", "-q", *libraries], check=True, stdout=sys.stderr)
        INSTALLED.write_text(wanted, "utf-8")
    except (OSError, subprocess.CalledProcessError):
        print(NOT_SET_UP, file=sys.stderr)
        return False
    return True


def build_of(dropped: Path) -> tuple[Path, list[str]]:
    """Where to run, and what, so that output/ lands beside what was dropped, or in its workspace."""
    if dropped.is_file() and dropped.with_name("game.yaml").is_file():  # a deck is printed with its game
        dropped = dropped.parent
    if any(dropped.glob("data/*/game.yaml")):
        return dropped, ["build", "--open"]
    in_workspace = dropped.parent.name == "data" and dropped.is_dir()
    return dropped.parent.parent if in_workspace else dropped.parent, ["build", "--open", str(dropped)]


def kitgen(folder: Path, args: list[str]) -> int:
    environment = os.environ | {"PYTHONPATH": str(HOME)}
    with subprocess.Popen([PYTHON, "-P", "-m", "kitgen", *args], cwd=folder, env=environment) as running:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches kitgen too, which says how it ends
        return running.wait()


def main(args: list[str]) -> int:
    dropped = [Path(arg) for arg in args] if args and Path(args[0]).is_absolute() else []
    runs = [build_of(path) for path in dropped] or [(Path.cwd(), args) if args else (HOME, ["preview"])]
    status = max(kitgen(*run) for run in runs) if set_up() else 1
    if dropped or (not args and status not in (0, 130)):  # Explorer's window would close on what was said
        with suppress(EOFError):
            input(CLOSE)
    return status


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))
