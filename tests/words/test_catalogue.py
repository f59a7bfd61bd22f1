import re
from collections import Counter

import pytest
import yaml

from kitgen.model.text import HANGUL
from kitgen.words import catalogue
from tests.support import ROOT

AREAS = ["", *(path.stem for path in sorted(catalogue.FOLDER.glob("*.yaml")))]
SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "kitgen").rglob("*.py"))


@pytest.mark.parametrize("area", AREAS)
def test_every_entry_is_in_both_languages_with_the_same_values(area):
    for key, entry in catalogue.entries(area).items():
        assert set(entry) == set(catalogue.LANGUAGES) and all(entry.values()), key
        korean, english = (
            {slot[1] for slot in catalogue.PLACEHOLDER.findall(entry[lang])} for lang in catalogue.LANGUAGES
        )
        assert korean == english, key


def test_every_finding_is_really_in_korean():
    assert [code for code, entry in catalogue.entries("").items() if not HANGUL.search(entry["ko"])] == []


def test_no_code_is_defined_twice():
    files = (catalogue.FOLDER / "findings").glob("*.yaml")
    codes = Counter(key.value for file in files for key, _ in yaml.compose(file.read_text("utf-8")).value)
    assert [code for code, times in codes.items() if times > 1] == []


def test_every_key_that_the_source_names_is_in_the_catalogue():
    codes = set(re.findall(r'\b(?:error|warning)\(\s*"([a-z-]+)"', SOURCE))
    keys = set(re.findall(r'(?:Message\.of|(?<![.\w])words)\(\s*"([a-z_-]+)\.([a-z0-9-]+)"', SOURCE))
    assert len(codes) > 30 and len(keys) > 30
    assert codes - set(catalogue.entries("")) == set()
    assert [(area, name) for area, name in keys if name not in catalogue.entries(area)] == []


@pytest.mark.parametrize("page", ["findings.md", "findings.ko.md"])
def test_the_manual_lists_every_code_and_no_other(page):
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs" / page).read_text("utf-8"), re.MULTILINE)
    assert sorted(re.findall(r"`(.*?)`", " ".join(rows))) == sorted(catalogue.entries(""))
