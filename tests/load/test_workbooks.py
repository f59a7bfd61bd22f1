"""Cells as each spreadsheet saves and shows them."""

import io
import re
import zipfile

import pytest
import xlwt

from tests.load.reading import RED, picture, read, repacked, shows, workbook
from tests.support import faces, kitgen, write


def formatted(value, code, header="text"):
    def change(book):
        book.active["B2"].number_format = code

    return workbook(["name", header], ["A", value], change=change)


@pytest.mark.parametrize(
    ("value", "code", "shown", "doubted"),
    [
        (0, '0;-0;"무료"', "무료", False),
        (0, '_-* #,##0_-;-* #,##0_-;_-* "-"??_-;_-@_-', "0", False),
        (-2, "+0;−0", "−2", False),
        (1500, '0.0,"k"', "1.5k", False),
        (1500, '[>=1000]0.0,"k";0', "1.5k", False),
        (15, '[>=1000]0.0,"k";0', "15", False),
        ("공격", '"["@"]"', "[공격]", False),
        ("공격", '0;-0;0;@"!"', "공격!", False),
        (3, "[DBNum1][$-412]General", "三", False),
        (30, "[DBNum1][$-412]General", "30", True),
        (1200, '"₩"#,##0', "₩1,200", False),
        (1200, '"$"#,##0_);("$"#,##0)', "1,200", True),  # saved as number 5 alone, whose currency is the reader's
    ],
)
def test_number_formats(tmp_path, value, code, shown, doubted):
    got = read(tmp_path, "a.xlsx", formatted(value, code))
    assert (got.rows, got.told) == ([("A", 1, shown)], [("warning", "cell-format", 2)] * doubted)


def test_a_count_that_is_shown_as_a_word_is_still_its_number(tmp_path):
    assert read(tmp_path, "a.xlsx", formatted(0, '0;-0;"없음"', "count")).rows == [("A", 0, "")]


def two_formats():
    def change(book):
        book.active["B2"].number_format, book.active["C2"].number_format = "0%", "00"

    return workbook(["name", "text", "cost"], ["A", 0.25, 3], change=change)


def alternate(name, content):
    def both(match):
        ways = b"<mc:Choice>%s</mc:Choice><mc:Fallback>%s</mc:Fallback>" % (match[2], match[2])
        return match[1] + b'<mc:AlternateContent xmlns:mc="mc">%s</mc:AlternateContent>' % ways

    return name, re.sub(rb"(<cellXfs[^>]*>)(<xf [^>]*/>)", both, content)


@pytest.mark.parametrize(
    "change",
    [
        alternate,
        lambda name, content: (name, content.replace(b'<c r="A2"', b'<c s="" r="A2"')),
        lambda name, content: (name.replace("xl/", "book/"), content.replace(b"xl/", b"book/")),
    ],
    ids=["hancell", "empty-style", "outside-xl"],
)
def test_workbooks_as_other_programs_save_them(tmp_path, change):
    saved = repacked(two_formats(), change)
    got = read(tmp_path, "a.xlsx", saved)
    assert saved != repacked(two_formats(), lambda *part: part)
    assert (got.rows, got.cards[0]["fields"], got.told) == ([("A", 1, "25%")], {"cost": "03"}, [])


def test_an_inline_text_is_read_once_and_its_escapes_are_joined(tmp_path):
    cell = b'<c r="B2" t="inlineStr"><v>x</v><is><t>_xD83D__xDE00_ _x005F_x0041_</t></is></c>'
    saved = repacked(formatted(1, "General"), lambda name, content: (name, re.sub(rb'<c r="B2".*?</c>', cell, content)))
    assert read(tmp_path, "a.xlsx", saved).rows == [("A", 1, "😀 _x0041_")]


def ods(*rows):
    saved = io.BytesIO()
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    padding = '<table:table-row table:number-rows-repeated="1048000">'
    padding += '<table:table-cell table:number-columns-repeated="16384"/>'
    with zipfile.ZipFile(saved, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("Pictures/1.png", picture())
        book.writestr(
            "content.xml", f'<d><table:table table:name="카드">{body}{padding}</table:table-row></table:table></d>'
        )
    return saved.getvalue()


def cell(shown, attributes="", inside=""):
    return f"<table:table-cell {attributes}>{inside}<text:p>{shown}</text:p></table:table-cell>"


def test_an_ods_gives_what_it_shows(tmp_path):
    note = "<office:annotation><text:p>메모</text:p></office:annotation>"
    frame = '<draw:frame svg:height="4mm"><draw:image xlink:href="Pictures/1.png"><text:p/></draw:image></draw:frame>'
    header = "".join(map(cell, ("이름", "수량", "cost", "효과", "chance")))
    words = cell("a <text:span>b</text:span><text:s/>c</text:p><text:p>d", inside=note)
    row = (
        cell("등불", inside=frame)
        + cell(2, 'table:number-columns-repeated="2"')
        + words
        + cell("25%", 'office:value="0.25"')
    )
    got = read(tmp_path, "a.ods", ods(header, row, cell("밧줄") + cell(1) + cell("#DIV/0!")))
    assert (got.rows[0], got.told) == (("등불", 2, "a b c\nd"), [("error", "cell-error", 3)])
    assert got.cards[0]["fields"].items() > {"cost": "2", "chance": "25%"}.items()
    kitgen(write(tmp_path, {"a.ods": ods(header, row)}), "build", "a.ods", "--style", "color")
    assert shows(faces(tmp_path / "output/a")[0], RED)


def test_an_ods_that_repeats_a_cell_without_end_is_refused(tmp_path):
    got = read(tmp_path, "a.ods", ods(cell("name"), cell("A", 'table:number-columns-repeated="999999999"')))
    assert got.told == [("error", "past-limit", 2)]


def xls():
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("카드")
    for number, row in enumerate([["이름", "수량", "효과"], ["등불", 3.0], ["밧줄", 2]]):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.write(1, 2, 0.25, xlwt.easyxf(num_format_str="0%"))
    sheet.row(2).set_cell_error(2, "#DIV/0!")
    book.save(saved)
    return saved.getvalue()


def test_an_xls_gives_what_it_shows(tmp_path):
    got = read(tmp_path, "a.xls", xls())
    assert (got.rows[0], got.told) == (("등불", 3, "25%"), [("error", "cell-error", 3)])
    assert read(tmp_path, "a.xls", xls()[:1500]).told == [("error", "not-text", 1)]


def test_a_game_whose_only_card_file_is_an_ods(tmp_path):
    kitgen(write(tmp_path, {"g/game.yaml": "title: 굴\n", "g/a.ods": ods(cell("name"), cell("등불"))}), "build", "g")
    assert [face.says("등불") for face in faces(tmp_path / "output/g")] == [True]
