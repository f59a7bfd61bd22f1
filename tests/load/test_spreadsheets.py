import csv
import datetime
import io
import re
import zipfile

import pytest

from tests.load.reading import read, workbook
from tests.support import faces, findings, kitgen, places, write

TABLE = [["이름", "수량", "효과"], ["파수꾼", "2", '"멈춰", 하고; 외친다\n한 번만'], ["똠얌 장수", "3", "판다"]]
ROWS = [(name, int(count), text) for name, count, text in TABLE[1:]]
PLAIN = "name,count,text\nGuard,2,Hold\nDog,3,Bark\n"
PLAIN_ROWS = [("Guard", 2, "Hold"), ("Dog", 3, "Bark")]


def delimited(rows, delimiter=","):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(rows)
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t"), ("a.txt", "\t")])
def test_any_encoding_and_delimiter(tmp_path, encoding, name, delimiter):
    got = read(tmp_path, name, delimited(TABLE, delimiter).encode(encoding))
    assert (got.rows, got.told) == (ROWS, [])
    assert ("CP949" in got.notes, "semicolon" in got.notes) == (encoding == "cp949", delimiter == ";")


@pytest.mark.parametrize(
    "header",
    ["Title,QTY,Description", "이름,장수,설명", " NAME , Copies ,TEXT", "Card Name,num,Card Text", "name,Qty.,text"],
)
def test_headers_in_either_language_and_any_case(tmp_path, header):
    got = read(tmp_path, "a.csv", PLAIN.replace("name,count,text", header))
    assert (got.rows, got.told) == (PLAIN_ROWS, [])


@pytest.mark.parametrize("header", ["name.ko,name.en", "이름,영문 이름", "Name (KO),name_en"])
def test_a_column_for_each_language(tmp_path, header):
    assert read(tmp_path, "a.csv", f"{header}\n파수꾼,Guard\n").rows == [({"ko": "파수꾼", "en": "Guard"}, 1, "")]


@pytest.mark.parametrize("typed", ["2", "2.0", "２", "2장", " 2 ", "x2", "2개", "2E+00", '="2"'])
def test_counts_as_people_type_them(tmp_path, typed):
    assert read(tmp_path, "a.csv", f"name,count\nGuard,{typed}\n").rows == [("Guard", 2, "")]


@pytest.mark.parametrize(
    "table",
    [
        "My deck, third draft\n\n" + PLAIN,
        "sep=,\n" + PLAIN,
        ",,,,\n,name,,count,text\n,Guard,,2,Hold\n,,,,\n,Dog,,3,Bark\n",
        PLAIN + "Total,5,\n",
        PLAIN + ",5,\n",
        PLAIN + "\n※ 다음 판에 고칠 것\n",
        PLAIN.replace("Dog", "\nname,count,text\nDog"),
        PLAIN.replace("Dog", "# animals\nDog"),
        PLAIN.replace("text\n", "text\nstring(64),int32,string\n"),
        f"```csv\n{PLAIN}```\n",
    ],
)
def test_what_stands_round_the_table_is_no_card(tmp_path, table):
    got = read(tmp_path, "a.csv", table)
    assert (got.rows, got.told) == (PLAIN_ROWS, [])


@pytest.mark.parametrize("note", ["\nFewer dogs next time", ",,Fewer dogs next time", "메모: 개를 줄일 것"])
def test_a_note_under_the_table_is_left_out_and_told(tmp_path, note):
    got = read(tmp_path, "a.csv", PLAIN + note)
    assert (got.rows, [told[:2] for told in got.told]) == (PLAIN_ROWS, [("warning", "not-a-card")])


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ("name,copies,수량\nA,1,2\n", ("error", "two-counts", 1)),
        ("name,count,Count\nA,1,2\n", ("error", "two-counts", 1)),
        ("name,amount\nA,3\n", ("warning", "guessed-count", 1)),
        ("name,number\nA,3\nB,7\n", ("warning", "possible-count", 1)),
        ("name,conut\nA,3\n", ("warning", "misspelt-count", 1)),
        ("Guard,2,Hold\nDog,3,Bark\n", ("warning", "no-header", 1)),
        (PLAIN + "Cat,1,Draw one, then sleep\n", ("error", "extra-cells", 4)),
        (PLAIN + 'Cat,1,"Sleep\n', ("error", "unclosed-cell", 4)),
        (PLAIN + "Cat,1,#NAME?\n", ("error", "cell-error", 4)),
        (PLAIN + "Cat,1,01월 02일\n", ("warning", "cell-date", 4)),
        (PLAIN + "Cat,two,Sleep\n", ("error", "bad-value", 4)),
        (PLAIN + "\ntitle,cost,qty\nAxe,1,1\n", ("error", "second-header", 5)),
        ('name,count,text\nA,1,"one\ntwo"\nB,-1,x\n', ("error", "bad-value", 3)),  # the row, as Excel shows it
        ("name,count\n", ("error", "empty-table", 1)),
    ],
)
def test_what_is_unsure_is_told_on_its_row(tmp_path, table, told):
    assert read(tmp_path, "a.csv", table).told == [told]


def test_a_column_of_generals_is_no_count(tmp_path):
    got = read(tmp_path, "a.csv", "이름,장수,수량\n적벽,주유,2\n관도,조조,3\n")
    assert [(card["count"], card["fields"]) for card in got.cards] == [(2, {"장수": "주유"}), (3, {"장수": "조조"})]


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("Qty,Monster,Level\n 3, Ogre ,2\n1,Imp,1\n", {"Ogre": 3, "Imp": 1}),
        ("Spell;Mana;Num\nBolt;1;4\nWall;3;2\n", {"Bolt": 4, "Wall": 2}),
        ("Duplication,Heading,Image\n,Sloop,art\\sloop.png\n5,Brig,art\\brig.png\n", {"Sloop": 1, "Brig": 5}),
        ("Stack,Heading,allowed_layout\n2,Sloop,Ships\n3,Brig,Ships\n", {"Sloop": 2, "Brig": 3}),
        ('"Name","Count","Front Template","Back Template"\n"Comet","3","Front","Back"\n', {"Comet": 3}),
        ("suit,rank,qty\n♠,A,2\n♥,K,1\n", {"♠": 2, "♥": 1}),
    ],
    ids=["squib", "nandeck", "cardmaker", "cardmaker-any-first-column", "cider", "no-name"],
)
def test_files_laid_out_for_other_tools_print_the_right_number_of_each(tmp_path, table, printed):
    kitgen(write(tmp_path, {"a.csv": table}), "build", "a.csv")
    cards = faces(tmp_path / "output/a")
    assert len(cards) == sum(printed.values())
    assert {word: sum(card.says(word) for card in cards) for word in printed} == printed


def test_a_wide_table_prints_name_and_text_whole_and_names_what_is_left_off(tmp_path):
    fields = [f"field{n}" for n in range(60)]
    text = "문을 지키고 지나가는 이를 살핀다. " * 5
    table = delimited([[*fields, "name", "text"], [*(f"value{n}." for n in range(60)), "파수꾼", text]])
    ran = kitgen(write(tmp_path, {"a.csv": table}), "build", "a.csv")
    (card,) = faces(tmp_path / "output/a")
    assert card.says("파수꾼") and card.says(text) and "fields-left-off" in ran.err
    left_off = {field for n, field in enumerate(fields) if not card.says(f"value{n}.")}
    assert set(re.findall(r"field\d+", ran.err)) == left_off != set()


def test_a_workbook_prints_what_excel_shows(tmp_path):
    def formats(book):
        book.active["C3"].number_format, book.active["D3"].number_format = "0%", "000"

    rows = (["카드 목록"], ["이름", "수량", "chance", "code", "cost"], ["파수꾼", 2.0, 0.25, 7, 0.1 + 0.2])
    got = read(tmp_path, "a.xlsx", workbook(*rows, change=formats))
    assert (got.rows, got.told) == ([("파수꾼", 2, "")], [])
    assert got.cards[0]["fields"] == {"chance": "25%", "code": "007", "cost": "0.3"}


def test_a_formula_gives_its_saved_value_and_one_without_is_an_error(tmp_path):
    unsaved, saved = workbook(["name", "count"], ["Guard", "=1+2"]), io.BytesIO()
    assert ("error", "unsaved-formula", 2) in read(tmp_path, "a.xlsx", unsaved).told
    with zipfile.ZipFile(io.BytesIO(unsaved)) as old, zipfile.ZipFile(saved, "w") as new:
        for part in old.namelist():
            new.writestr(part, re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>3</v>", old.read(part)))
    assert read(tmp_path, "a.xlsx", saved.getvalue()).rows == [("Guard", 3, "")]


def test_a_date_that_excel_made_of_a_fraction_is_told(tmp_path):
    got = read(tmp_path, "a.xlsx", workbook(["name", "power"], ["Guard", datetime.date(2026, 1, 2)]))
    assert got.told == [("warning", "cell-date", 2)]


def test_the_first_sheet_or_the_one_that_game_yaml_names(tmp_path):
    def second(book):
        sheet = book.create_sheet("보물")
        sheet.append(["name", "count"])
        sheet.append(["Ring", 4])

    book = workbook(["name", "count"], ["Guard", 1], change=second)
    got = read(tmp_path, "a.xlsx", book)
    assert got.rows == [("Guard", 1, "")] and "보물" in got.notes
    write(tmp_path, {"g/all.xlsx": book, "g/game.yaml": "decks:\n  loot: {file: all.xlsx, sheet: 보물}\n"})
    kitgen(tmp_path, "build", "g")
    assert [card.says("Ring") for card in faces(tmp_path / "output/g")] == [True] * 4
    write(tmp_path, {"g/game.yaml": "decks:\n  loot: {file: all.xlsx, sheet: 보믈}\n"})
    assert places(findings(tmp_path, "g")) == [("unknown-sheet", "game.yaml", 2)]


def test_a_deck_of_a_bundled_game_may_be_a_spreadsheet(workspace):
    (workspace / "data/flinch/numbers.yaml").unlink()
    table = "id,수량\n" + "".join(f"{number},9장\n" for number in range(1, 16))
    write(workspace, {"data/flinch/numbers.csv": table.encode("cp949")})
    assert findings(workspace, "flinch") == []


@pytest.mark.parametrize(
    ("rows", "names", "told"),
    [
        ("One,1\nTwo,1\nSum,2\nProduct,2\n", ["One", "Two", "Sum", "Product"], [("warning", "maybe-total", 4)]),
        ("칼,1\n총,4\n활,2\n", ["칼", "총", "활"], []),
        ("칼,1\n활,2\n소계,3\n말,2\n합계,5\n", ["칼", "활", "말"], []),
        ("A,1\nB,2\nTotal,3\nC,2\nD,2\nTotal,4\n", ["A", "B", "C", "D"], []),
    ],
)
def test_a_card_may_be_called_as_a_total_is(tmp_path, rows, names, told):
    got = read(tmp_path, "a.csv", "name,count\n" + rows)
    assert ([name for name, _, _ in got.rows], got.told) == (names, told)


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            "Guard;2;Hold the gate for a turn\nDog;X;Bark at a thief\n",
            [("Guard", 1, "Hold the gate for a turn"), ("Dog", 1, "Bark at a thief")],
        ),
        (
            "Attack,Deal two damage to a foe.\nRest,Draw one more card.\n",
            [("Attack", 1, "Deal two damage to a foe."), ("Rest", 1, "Draw one more card.")],
        ),
        ("등불,도구\n밧줄,도구\n", [("등불", 1, ""), ("밧줄", 1, "")]),
        ("The Well\nThe Mill\n", [("The Well", 1, ""), ("The Mill", 1, "")]),
    ],
)
def test_a_lone_file_without_a_header_loses_no_card(tmp_path, table, rows):
    got = read(tmp_path, "x.csv", table)
    assert (got.rows, got.told) == (rows, [("warning", "no-header", 1)])


def test_a_column_without_a_name_prints_under_its_letter(tmp_path):
    assert read(tmp_path, "x.csv", "step,1,40\nturn,2,10\n").cards[0]["fields"] == {"B": "1", "C": "40"}


@pytest.mark.parametrize(("name", "heading"), [("x.csv", "Word"), ("x.csv", "제시어"), ("animals-2.csv", "Animals")])
def test_a_single_column_may_have_a_heading_of_its_own(tmp_path, name, heading):
    got = read(tmp_path, name, f"{heading}\nOtter\nHeron\n")
    assert ([row[0] for row in got.rows], got.told) == (["Otter", "Heron"], [("warning", "unsure-header", 1)])


SECTIONS = "name,text,qty\nTools,,\nLamp,Lights,2\nRope,Binds,1\n{gap}Beasts,,\nDog,Barks,3\n"


@pytest.mark.parametrize("gap", ["", ",,\n"])
def test_headings_between_the_rows_make_groups(tmp_path, gap):
    got = read(tmp_path, "a.csv", SECTIONS.format(gap=gap))
    cards = [(card["name"], card["count"], card["fields"]["group"]) for card in got.cards]
    assert (cards, got.told) == ([("Lamp", 2, "Tools"), ("Rope", 1, "Tools"), ("Dog", 3, "Beasts")], [])
    assert "Tools, Beasts" in got.notes
    kitgen(tmp_path, "convert", "a.csv", "--to", "yaml")
    assert read(tmp_path, "a.yaml", (tmp_path / "a.yaml").read_text("utf-8")).rows == got.rows


def test_cards_with_a_name_alone_are_no_headings(tmp_path):
    got = read(tmp_path, "a.csv", "name,text,cost\nCoin,,\nLamp,Lights,2\nGem,,\nDog,Barks,3\nCat,Naps,1\n")
    assert len(got.rows) == 5


def test_a_game_takes_neither_guess_unasked(tmp_path):
    files = {"game.yaml": "title: G", "a.csv": SECTIONS.format(gap=""), "b.csv": "Guard,2,Hold\nDog,3,Bark\n"}
    write(tmp_path, {f"data/g/{name}": content for name, content in files.items()})
    told = {(found["level"], found["code"]) for found in findings(tmp_path, "g")}
    assert told == {("warning", "lone-cell"), ("error", "no-header")}
