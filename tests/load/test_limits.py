import io
import zipfile

import pytest

from kitgen.load import limits
from kitgen.render.pictures import bitmap, reader
from tests.load.reading import read, workbook
from tests.support import ROOT


def padded_workbook():
    saved = io.BytesIO(workbook(["name"], ["Guard"]))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", bytes(limits.MOST_UNZIPPED_MEGABYTES << 20))
    return saved.getvalue()


def laughs():
    return "- name: A\n  a0: &a0 x\n" + "".join(f"  a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]\n" for n in range(1, 12))


PAST = {
    "10 MB": ("a.yaml", lambda: "- name: A\n" + "#" * (10 << 20)),
    "Unpacked": ("a.xlsx", padded_workbook),
    "64 deep": ("a.yaml", lambda: "- tags: " + "[" * 70 + "]" * 70),
    "every *name": ("a.yaml", laughs),
    "50,000 characters": ("a.csv", lambda: "name,text\nA," + "x" * 50_001),
    "longer than 50,000": ("a.csv", lambda: 'name,text\nA,"' + "x" * 140_000 + '"\n'),
    "more than 50,000 cards": ("a.csv", lambda: "name\n" + "A\n" * 51_000),
    "1,000 columns": ("a.csv", lambda: ",".join(f"c{n}" for n in range(1001)) + "\n" + "1," * 1001),
    "500,000 values": ("a.csv", lambda: "a,b,c,d,e,f,g,h,i,j\n" * 50_001),
    "51,000 rows": ("a.csv", lambda: "name\n" + "A\n" * 400_000),
    "rows or cards": ("a.yaml", lambda: "- name: A\n" * 400_000),
    "50,000 cards": ("a.csv", lambda: "name,count\n" + "A,10000\n" * 6),
}


@pytest.mark.parametrize("said", PAST)
def test_past_a_limit_the_file_is_refused_and_the_limit_named(tmp_path, said):
    name, content = PAST[said]
    (found,) = read(tmp_path, name, content()).findings
    assert (found["level"], found["code"]) == ("error", "past-limit") and said in found["message"]


def test_too_many_copies(tmp_path):
    assert read(tmp_path, "a.yaml", "- name: A\n  count: 10001\n").told == [("error", "bad-value", 2)]


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_ten_thousand_cards_are_within_them(tmp_path, suffix):
    head, row = {"yaml": ("", "- name: 카드 {0}\n  text: 효과 {0}\n"), "csv": ("name,text\n", "카드 {0},효과 {0}\n")}[
        suffix
    ]
    got = read(tmp_path, f"a.{suffix}", head + "".join(map(row.format, range(10_000))))
    assert (len(got.cards), got.rows[-1], got.told) == (10_000, ("카드 9999", 1, "효과 9999"), [])


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs/files.md").read_text("utf-8")
    stated = [f"{value:,}" for name, value in vars(limits).items() if name.startswith("MOST_")]
    stated += [f"{bitmap.MOST_PIXELS:,}", f"{reader.MOST_SVG_BYTES >> 20} MB"]
    assert [figure for figure in stated if figure not in manual] == []
