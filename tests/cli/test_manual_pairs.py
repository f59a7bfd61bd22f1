"""The Korean manual shows the same examples and options as the English one. Only the words may differ."""

import re

import pytest

from tests.support import ROOT

KOREAN = sorted([ROOT / "README.ko.md", *ROOT.glob("docs/*.ko.md")])
FOR_PROGRAMMERS = {"architecture.md", "bot-figures.md", "speed.md"}
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
OPTION = r"(?<![\w-])--[a-z][a-z-]*"


def skeleton(kind, example):
    """What translating leaves alone: a command with its options, the names in a program, the number of YAML's lines."""
    code = re.sub(r"(?m)(^| )#( .*)?$", "", example)
    if kind in ("sh", "bat") or example.startswith("kitgen "):
        return re.findall(rf"kitgen [a-z]+|{OPTION}", code)
    if kind in ("python", "json"):
        return re.findall(r"[A-Za-z_]+|\d+", re.sub(r'""".*?"""|"[^"\n]*"(?!:)', "", code, flags=re.DOTALL))
    if kind == "yaml":
        return re.findall(r"(?m)^( *(?:- )?)(?:\{|[^\s:][^\n:]*:(?: |$))", code)
    return []


def outline(page):
    text = page.read_text("utf-8")
    prose = FENCED.sub("", text)
    return {
        "options": sorted(set(re.findall(OPTION, re.sub(r"\]\([^)]*\)", "", text)))),
        "commands": sorted(
            set(re.findall(r"(?m)(?:^|`)kitgen ([a-z]+)(?![가-힣])", "\n".join(re.findall("`[^`]*`", text))))
        ),
        "examples": sorted((kind, skeleton(kind, example)) for kind, example in FENCED.findall(text)),
        "headings": re.findall(r"(?m)^#+(?= )", prose),
        "rows of each table": [table.count("\n") for table in re.findall(r"(?m)(?:^\|.*\n)+", prose)],
    }


def english_of(page):
    return page.with_name(page.name.replace(".ko.md", ".md"))


def test_every_page_that_a_designer_needs_is_in_korean():
    english = set(ROOT.glob("docs/*.md")) - set(KOREAN) - set(map(english_of, KOREAN))
    assert sorted({page.name for page in english} - FOR_PROGRAMMERS) == []


@pytest.mark.parametrize("page", KOREAN, ids=lambda page: page.name)
def test_a_korean_page_has_the_examples_and_options_of_the_english_one(page):
    assert outline(page) == outline(english_of(page))


@pytest.mark.parametrize(
    ("old", "new"),
    [("--seed 1", "--games 1"), ("simulate", "compare"), ("  hand: 4\n", ""), ("| a |\n", ""), ("## Two", "Two")],
)
def test_a_page_that_has_drifted_is_noticed(tmp_path, old, new):
    text = (
        "# One\n\n```sh\nkitgen simulate g --seed 1\n```\n\n## Two\n\n```yaml\nrules:\n  hand: 4\n```\n\n| a |\n| b |\n"
    )
    (tmp_path / "a.md").write_text(text)
    (tmp_path / "b.md").write_text(text.replace(old, new))
    assert outline(tmp_path / "a.md") != outline(tmp_path / "b.md")
