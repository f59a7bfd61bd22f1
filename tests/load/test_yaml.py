import re
import unicodedata

import pytest

from tests.load.reading import read

DECK = "- name: 파수꾼\n  count: 2\n  text: 문을 지킨다\n"
ROWS = [("파수꾼", 2, "문을 지킨다")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, line_end):
    got = read(tmp_path, "deck.yaml", DECK.replace("\n", line_end).encode(encoding))
    assert (got.rows, got.told) == (ROWS, [])
    assert bool(got.notes) == (encoding in ("utf-16-le", "utf-16-be", "cp949")), "a guess is told, and only a guess"


def test_notepad_may_add_txt_and_macos_may_split_syllables(tmp_path):
    assert read(tmp_path, "deck.yaml.txt", unicodedata.normalize("NFD", DECK)).rows == ROWS


@pytest.mark.parametrize(
    "typed", ["no", "Yes", "off", "007", "0x1F", "3.50", "1e3", "1_000", "12:30", "2026-01-05", ".inf"]
)
def test_text_stays_as_typed(tmp_path, typed):
    got = read(tmp_path, "deck.yaml", f"- name: {typed}\n  text: {typed}\n  cost: {typed}\n")
    assert (got.rows, got.cards[0]["fields"], got.told) == ([(typed, 1, typed)], {"cost": typed}, [])


def test_anchors_and_merges(tmp_path):
    got = read(
        tmp_path,
        "deck.yaml",
        "- &guard {name: Guard, count: 2, text: &hold Hold the gate.}\n"
        "- &big {name: Giant, count: 1, cost: 9}\n"
        "- {<<: [*big, *guard], name: Captain}\n"
        "- {name: Dog, text: *hold}\n",
    )
    assert got.rows[2:] == [("Captain", 1, "Hold the gate."), ("Dog", 1, "Hold the gate.")] and got.told == []


@pytest.mark.parametrize(
    "deck",
    [
        "# 2차 시안\n- name: 파수꾼  # 임시 이름\n  count: 2 # 셋으로?\n  # 메모\n  text: 문을 지킨다  # 고칠 것\n",
        "---\ncards:\n  - {이름: 파수꾼, 수량: 2장, 효과: 문을 지킨다}\n...\n",
        "- Title: '파수꾼'\n\t\n  QTY: ２\n  Description: >-\n    문을\n    지킨다\n",
        f"```yaml\n{DECK}```\n",
        '[{"name": "파수꾼", "count": 2.0, "text": "문을 지킨다"}]',
    ],
)
def test_ordinary_habits_are_no_finding(tmp_path, deck):
    got = read(tmp_path, "deck.yaml", deck)
    assert (got.rows, got.told) == (ROWS, [])


SLIPS = [
    ("  text: 줄 #2를 비운다", "swallowed-text", "줄 #2를 비운다"),
    ("  text: #1 먼저 낸다", "swallowed-text", "#1 먼저 낸다"),
    ("  text: 반응: 공격을 막는다", "needs-quotes", "반응: 공격을 막는다"),
    ("  text: [즉시] 한 장 뽑는다", "needs-quotes", "[즉시] 한 장 뽑는다"),
    ("  text: **굵게** 쓴다", "needs-quotes", "**굵게** 쓴다"),
    ("  text: {cost}냥을 낸다", "needs-quotes", "{cost}냥을 낸다"),
    ('  text: "멈춰!" 하고 외친다', "needs-quotes", '"멈춰!" 하고 외친다'),
    ("  text: @표를 한다", "needs-quotes", "@표를 한다"),
    ("  text: - 하나 버린다", "needs-quotes", "- 하나 버린다"),
    ("  text: “반응: 막는다”", "curly-quotes", "반응: 막는다"),
    ('  text: "막는다', "unclosed", "막는다"),
    ("\ttext: 막는다", "tab-indent", "막는다"),
    ("\u3000text: 막는다", "odd-space", "막는다"),
    ("\u00a0\u00a0text: 막는다", "odd-space", "막는다"),
    ("  text:\u00a0막는다", "odd-space", "막는다"),
    ("  text：막는다", "wide-punctuation", "막는다"),
    ("  text:막는다", "missing-space", "막는다"),
    ("  text 막는다", "missing-colon", "막는다"),
    (" text: 막는다", "bad-indent", "막는다"),
    ("    text: 막는다", "bad-indent", "막는다"),
]


@pytest.mark.parametrize(("line", "code", "meant"), SLIPS)
def test_a_slip_is_explained_on_its_line_and_the_mended_line_reads_as_meant(tmp_path, line, code, meant):
    deck = "- name: 파수꾼\n  count: 2\n{}\n- name: 사냥개\n"
    got = read(tmp_path, "deck.yaml", deck.format(line))
    assert [told[1:] for told in got.told] == [(code, 3)]
    (mended,) = re.findall(r"mended: (.*)", got.findings[0]["message"])
    again = read(tmp_path, "deck.yaml", deck.format(mended))
    assert (again.rows, again.told) == ([("파수꾼", 2, meant), ("사냥개", 1, "")], [])


@pytest.mark.parametrize(
    ("deck", "told"),
    [
        ("- name: A\n  colour: #b33a2b\n", ("warning", "swallowed-colour", 2)),
        ("- name: A\n  count: 2\n  name: B\n", ("error", "lost-dash", 3)),
        ("- name: A\n  count: 2\nname: B\n", ("error", "lost-dash", 3)),
        ("name: A\nname: B\n", ("error", "duplicate-key", 2)),
        ("// 초안\n- name: A\n", ("warning", "slash-comment", 1)),
        ("- name: A\n  // 임시: 둘?\n  count: 2\n", ("warning", "slash-comment", 2)),
        ("- name: A\n  accent: {ink: black, color: #cc0000}\n  count: 2\n", ("error", "swallowed-colour", 2)),
        ("- name: A\n- B\n", ("warning", "bare-card", 2)),
        ("- name: A\n- name B\n", ("error", "bare-card", 2)),
        ("- name: A\n－ name: B\n", ("error", "wide-punctuation", 2)),
        ("- name: A\n-name: B\n", ("error", "missing-space", 2)),
        ("- name: A\n  text: x\n  text: y\n", ("error", "duplicate-key", 3)),
        ("- name: A\n- count: 2\n", ("warning", "nameless-card", 2)),
        ("- name: A\n  cuont: 2\n", ("warning", "misspelt-count", 2)),
        ("- name: A\n  수랑: 2\n", ("warning", "misspelt-count", 2)),
        ("- name: A\n  txet: x\n", ("warning", "misspelt-field", 2)),
        ("- name: A\n  count:\n", ("warning", "empty-count", 2)),
        ("- name: A\n  count: 2\n  qty: 3\n", ("error", "two-counts", 3)),
        ("- name: A\n  count: many\n", ("error", "bad-value", 2)),
        ("- name: “Guard”\n", ("warning", "curly-quotes", 1)),
        ("- &base {name: A}\n- <<: *bsae\n", ("error", "unknown-alias", 2)),
        ("- name: A\n  text: a\x07b\n", ("error", "control-character", 2)),
        ("- {name: A, text: Draw one, then discard}\n", ("error", "needs-quotes", 1)),
        ("- name: A\n  text: |\n    Draw.\n    count: 3\n", ("warning", "bad-indent", 4)),
        (b"- name: \xea\xb6\x81\xec\x82\xac\xea\xb6\x81\xec\x82\xac\n  text: \xff\xfe\n", ("error", "bad-encoding", 2)),
        ("", ("error", "no-cards", 1)),
    ],
)
def test_what_is_unsure_is_told_on_its_line(tmp_path, deck, told):
    assert read(tmp_path, "deck.yaml", deck).told == [told]


def test_several_slips_are_told_in_one_run(tmp_path):
    got = read(tmp_path, "deck.yaml", "- name: A\n\tcount: 2\n- name: B\n  text: a: b\n- name: C\n  text: [x] y\n")
    assert [line for _, _, line in got.told] == [2, 4, 6]


def test_a_line_of_a_block_is_no_comment_even_when_the_file_needs_tidying(tmp_path):
    got = read(
        tmp_path, "a.yaml", "- name: A\n  text: |\n    Draw.\n    #1 discards.\n    // x\n- name: B\n\t\n- name: C\n"
    )
    assert (got.rows[0], got.told) == (("A", 1, "Draw.\n#1 discards.\n// x"), [])


def test_a_bare_colour_between_braces_is_mended_on_its_line(tmp_path):
    got = read(tmp_path, "a.yaml", "tint:\n  accent: {ink: black, color: #cc0000}\n  band: {ink: none, color: red}\n")
    assert [found["line"] for found in got.findings] == [2]
    assert 'mended:   accent: {ink: black, color: "#cc0000"}' in got.findings[0]["message"]
