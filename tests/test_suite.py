"""Every test runs: pytest passes in silence over a folder called `build` or `dist`, and over a file without tests."""

import subprocess
import sys

from tests.support import ROOT, write


def files_without_tests(root):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    listed = subprocess.run(command, cwd=root, capture_output=True, check=True).stdout.decode(errors="replace")
    collected = {line.partition("::")[0] for line in listed.splitlines()}
    return {path.relative_to(root).as_posix() for path in root.glob("tests/**/test_*.py")} - collected


def test_every_test_file_yields_a_test():
    assert files_without_tests(ROOT) == set()


def test_a_skipped_folder_and_an_empty_file_are_noticed(tmp_path):
    test = "def test_it(): pass"
    write(tmp_path, {"tests/test_run.py": test, "tests/build/test_skipped.py": test, "tests/test_empty.py": ""})
    assert files_without_tests(tmp_path) == {"tests/build/test_skipped.py", "tests/test_empty.py"}
