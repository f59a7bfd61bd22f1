"""Whatever is done to a card file, it gives cards or findings. Under the tests a traceback would fail them."""

import csv
import io
import json
import re
from collections import Counter

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.load.reading import read, workbook
from tests.support import ROOT, faces, kitgen

YAML = """# 시안
- &guard
  id: guard
  name: {ko: 파수꾼, en: Guard}
  count: 2
  text: "**문**을 지킨다: {cost}냥"
  cost: 3
- <<: *guard
  id: dog
  tags: [a, b]
  text: |
    {card:guard}을 따른다
"""
TABLE = '카드 목록,,\n이름,수량,효과,name.en\n파수꾼,2,"문을, 지킨다\n한 번",Guard\n사냥개,3장,짖는다,Dog\n합계,5,,\n'
SAMPLES = {
    "a.yaml": YAML.encode(),
    "a.csv": TABLE.encode(),
    "b.csv": TABLE.encode("cp949"),
    "a.txt": TABLE.replace(",", "\t").encode("utf-16"),
    "a.xlsx": workbook(["name", "count"], ["Guard", 2]),
}
MARKS = [
    *"\n\t :#-,;\"'[]{}&*!|>%?\\.0",
    "  ",
    "- ",
    ": ",
    "\u3000",
    "：",
    "“",
    "🐉",
    "<<",
    "---\n",
    "back",
    "-1",
    "\0",
]
PIECES = st.sampled_from([mark.encode() for mark in MARKS]) | st.binary(max_size=2)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), PIECES), min_size=1, max_size=4)
WORDS = st.text("가힣 aZ09#:,;-\"'[]{}*&!%.", min_size=1, max_size=12).map(lambda text: f"말 {text} 끝")
CARDS = st.lists(st.tuples(WORDS, st.integers(0, 9), WORDS), min_size=1, max_size=5)


def examples(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


def mutated(data, edits):
    for share, cut, piece in edits:
        at = int(share * len(data))
        data = data[:at] + piece + data[at + cut :]
    return data


@examples(600)
@given(st.sampled_from(sorted(SAMPLES)), EDITS)
def test_a_mutated_file_gives_cards_or_findings(tmp_path, name, edits):
    got = read(tmp_path, name, mutated(SAMPLES[name], edits))
    assert got.cards or got.findings
    assert all(found["file"] == name and found["line"] >= 1 for found in got.findings)


def is_refused(folder, game):
    """With errors that each have words and a line, and the exit status to match."""
    ran = kitgen(folder, "check", game, "--json", "--no-sim", status=None)
    errors = [one for one in json.loads(ran.out)["findings"] if one["level"] == "error"]
    assert ran.status == bool(errors)
    assert all(one["message"] and one["line"] >= 1 for one in errors)
    return bool(errors)


@examples(60)
@given(st.sampled_from(["a.yaml", "a.csv"]), EDITS)
def test_a_mutated_file_is_printed_whole_or_refused(tmp_path, name, edits):
    got = read(tmp_path, name, mutated(SAMPLES[name], edits))
    if not is_refused(tmp_path, name):
        kitgen(tmp_path, "build", name)
        printed = Counter(face.id for face in faces(tmp_path / "output/a"))
        assert printed == +Counter({card["id"]: card["count"] for card in got.cards})


@examples(25)
@given(st.sampled_from(sorted((ROOT / "data/flinch").glob("*.yaml"))), EDITS)
def test_a_mutated_game_is_refused_or_keeps_its_cards_or_warns(workspace, original, edits):
    changed = workspace / "data/flinch" / original.name
    changed.write_bytes(mutated(original.read_bytes(), edits))
    try:
        if not is_refused(workspace, "flinch"):
            got = json.loads(kitgen(workspace, "cards", "flinch", "--json").out)
            played = sum(card["count"] for card in got["cards"] if card["deck"] != "reference")
            assert played == 135 + 9 or got["findings"]
    finally:
        changed.write_bytes(original.read_bytes())


@examples(100)
@given(CARDS, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16", "cp949"]))
def test_cards_saved_by_a_program_come_back_as_they_were(tmp_path, cards, delimiter, encoding):
    header, table = ("name", "count", "text"), io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([header, *cards])
    listed = yaml.safe_dump([dict(zip(header, card, strict=True)) for card in cards], allow_unicode=True)
    assert read(tmp_path, "a.csv", table.getvalue().encode(encoding)).rows == cards
    assert read(tmp_path, "a.yaml", listed.encode(encoding)).rows == cards
    assert read(tmp_path, "a.xlsx", workbook(header, *cards)).rows == cards


@examples(300)
@given(WORDS.map(lambda text: text.replace("  ", " ")) | st.text('가 a#:,-"[]{}*&!', min_size=1, max_size=8))
def test_a_sentence_typed_without_quotes_is_read_whole_or_told(tmp_path, text):
    text = text.strip()
    got = read(tmp_path, "a.yaml", f"- name: A\n  text: {text}\n")
    quoted_or_commented = not text or re.search(r'^\[ *(]|")|^".*" *(#|$)|(^| )#( |#|$)|  #', text)
    assert got.findings or quoted_or_commented or got.rows == [("A", 1, text)]


KEYS = st.sampled_from(
    ["name", "count", "text", "cards", "deck", "id", "back", "image", "ko", "_deck", "Lamp", "등불", "2", ""]
)
TREES = st.recursive(
    st.sampled_from(["", "3", "Lamp", "Lights the whole room.", "a.png", "null"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=14,
)


@examples(400)
@given(TREES)
def test_any_structure_gives_cards_or_says_why_not(tmp_path, tree):
    got = read(tmp_path, "a.json", json.dumps(tree, indent=1))
    assert got.cards or got.findings or tree == []
