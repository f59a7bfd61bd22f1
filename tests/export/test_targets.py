import re
from pathlib import Path

import pytest

from kitgen.export.target import target_named
from kitgen.export.targets import NAMES
from kitgen.words.catalogue import entries

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("file", ["export.md", "export.ko.md"])
def test_the_manual_has_a_row_and_a_section_for_each_target_and_no_other(file):
    page = (DOCS / file).read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\| (\d+) \|$", page)
    assert {name: int(dpi) for name, dpi in rows} == {name: target_named(name).dpi for name in NAMES}
    assert set(NAMES) <= set(re.findall(r"[a-z]+", " ".join(re.findall(r"(?m)^## .*", page))))


def test_each_target_has_its_words():
    for kind in ("to-", "next-"):
        assert {key.removeprefix(kind) for key in entries("export") if key.startswith(kind)} == set(NAMES)
