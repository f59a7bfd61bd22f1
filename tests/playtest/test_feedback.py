import csv
import io
import re

import pypdf
import pypdfium2 as pdfium
import pytest

from kitgen.files.csv import as_text
from kitgen.playtest.feedback.figures import Played, side_by_side
from kitgen.playtest.feedback.summary import minutes_in
from tests.playtest.filled_forms import filled, saved, typed_in
from tests.support import PT_PER_MM, editing, kitgen, page_image, page_texts, write

ASKED = "tester date players minutes scores winner looked_up broken most_fun least_fun cards other"


@pytest.fixture
def kit(market, tmp_path):
    kitgen(tmp_path, "build", "market", "--lang", "ko")
    return tmp_path / "output/market/market-ko-kit.pdf"


def rows(folder):
    content = (folder / "output/market/market-feedback.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_ends_with_one_page_of_fields_that_have_frames_on_paper(market, tmp_path, lang, paper):
    kitgen(tmp_path, "build", "market", "--lang", lang, "--paper", paper)
    kit = tmp_path / f"output/market/market-{lang}-kit.pdf"
    reader = pypdf.PdfReader(kit)
    fields = [annotation.get_object() for annotation in reader.pages[-1]["/Annots"]]
    assert [field["/T"] for field in fields if field["/F"] == 4] == ASKED.split()
    assert {name: value for name, value in reader.get_form_text_fields().items() if value} == {
        "kitgen": "1",
        "game": "market",
        "version": "0.10",
        "lang": lang,
    }
    assert "0.10" in page_texts(kit)[-1] and reader.root_object["/AcroForm"]["/NeedAppearances"].value
    picture, height = page_image(kit, len(reader.pages), 10).convert("L"), reader.pages[-1].mediabox.height
    for left, bottom, right, top in (field["/Rect"] for field in fields if field["/F"] == 4):
        box = [side / PT_PER_MM * 10 for side in (left, height - top, right, height - bottom)]
        assert picture.crop(box).getextrema()[0] > 250
        assert picture.crop((box[0] - 10, box[1], box[0], box[3])).getextrema()[0] < 200


def test_korean_typed_in_a_viewer_comes_back(kit, tmp_path):
    write(tmp_path, {"민지.pdf": typed_in(kit, tester="민지", broken="똠얌꿍이\n너무 세요", scores="=1+1")})
    assert "똠얌꿍이\n      너무 세요 (민지)" in kitgen(tmp_path, "feedback", "market", "민지.pdf").out
    (row,) = rows(tmp_path)
    assert (row["file"], row["lang"], row["broken"], row["scores"]) == (
        "민지.pdf",
        "ko",
        "똠얌꿍이\n너무 세요",
        "'=1+1",
    )


def test_the_summary_is_by_version(kit, market, tmp_path):
    replies = {
        "a.pdf": filled(kit, players="3명", minutes="1시간", winner="1", cards="쌀이 너무 많아요, salt-2도"),
        "b.pdf": filled(kit, players="3", minutes="40", winner="민지", cards="RICE, rice! The price is fine"),
        "c.pdf": filled(kit, players="4", minutes="20 min", winner="2nd", most_fun="Haggling"),
    }
    with editing(market / "game.yaml") as game:
        game["version"] = "0.9"
    kitgen(tmp_path, "build", "market", "--lang", "ko")
    write(tmp_path / "in", replies | {"d.pdf": filled(kit, least_fun="Waiting")})
    _, older, newer = kitgen(tmp_path, "feedback", "market", "in").out.split("Version ")
    assert older.startswith("0.9: 1 form") and "Waiting (in/d.pdf)" in older
    for line in (
        "0.10: 3 forms",
        "Players: 3 (2 forms), 4 (1 form)",
        "median 40, from 20 to 60",
        "seat 1 (1 form), seat 2 (1 form)",
        "민지 (in/b.pdf)",
        "Cards named: Rice (rice) ×2, Salt (salt-2) ×1\n",
        "Haggling",
    ):
        assert line in newer


def test_every_file_that_is_not_counted_is_named_with_its_reason(kit, tmp_path):
    good = filled(kit, players="3")
    flat = pdfium.PdfDocument(good)
    flat.init_forms()
    pdfium.raw.FPDFPage_Flatten(flat[len(flat) - 1], 0)
    flat.save(flattened := io.BytesIO())
    locked = pypdf.PdfWriter(clone_from=io.BytesIO(good))
    locked.encrypt("secret", algorithm="RC4-128")
    kitgen(write(tmp_path, {"other.yaml": "- name: A"}), "build", "other.yaml")
    files = {
        "blank.pdf": (kit.read_bytes(), "blank"),
        "copy.pdf": (good, "duplicate of in/a.pdf"),
        "cut.pdf": (good[:2000], "damaged"),
        "empty.pdf": (b"", "not a PDF"),
        "flat.pdf": (flattened.getvalue(), "flattened"),
        "locked.pdf": (saved(locked), "encrypted"),
        "sub/photo.jpg": (b"\xff\xd8\xff", "not a PDF"),
        "theirs.pdf": (filled(tmp_path / "output/other/other-en-kit.pdf", players="2"), "another game, other"),
    }
    write(
        tmp_path / "in", {"a.pdf": good, "resaved.pdf": good + b"\n"} | {name: file[0] for name, file in files.items()}
    )
    said = dict(line.split(": ", 1) for line in kitgen(tmp_path, "feedback", "market", "in").err.splitlines())
    assert "same answers as in/a.pdf" in said.pop("in/resaved.pdf")
    assert [name for name, (_, reason) in files.items() if reason not in said.pop(f"in/{name}")] == [] and not said
    assert [row["file"] for row in rows(tmp_path)] == ["in/a.pdf", "in/resaved.pdf"]
    kitgen(tmp_path, "feedback", "market", "in/blank.pdf", status=1)
    assert len(rows(tmp_path)) == 2


def test_wildcards_are_expanded_and_brackets_are_not(kit, tmp_path):
    write(tmp_path / "답장 [1]", {f"{n} [a].pdf": filled(kit, players=str(n)) for n in (2, 10)})
    kitgen(tmp_path, "feedback", "market", "답장 [1]/*.pdf", tmp_path / "답장 [1]" / "2 [a].pdf")
    assert [row["players"] for row in rows(tmp_path)] == ["2", "10"]
    assert "nowhere/*.pdf" in kitgen(tmp_path, "feedback", "market", "nowhere/*.pdf", status=2).err


def test_form_pages_that_were_cut_out_and_joined_are_each_counted(kit, tmp_path):
    joined = pypdf.PdfWriter()
    for reader in [pypdf.PdfReader(io.BytesIO(filled(kit, players=players))) for players in "23"]:
        joined.add_page(reader.pages[-1])
    kitgen(write(tmp_path, {"all.pdf": saved(joined)}), "feedback", "market", "all.pdf")
    assert [(row["file"], row["players"]) for row in rows(tmp_path)] == [("all.pdf #1", "2"), ("all.pdf #2", "3")]


def test_a_designer_can_ask_other_questions(market, tmp_path):
    write(market, {"templates/feedback.en.md": '{{ answer("again", "Would you play again?", 2) }}'})
    kitgen(tmp_path, "build", "market", "--lang", "en")
    write(
        tmp_path,
        {"a.pdf": filled(tmp_path / "output/market/market-en-kit.pdf", again="Yes"), "data/market/game.yaml": "["},
    )
    assert "Would you play again?\n    - Yes" in kitgen(tmp_path, "feedback", "market", "a.pdf").out
    assert rows(tmp_path)[0]["again"] == "Yes"


def test_two_questions_cannot_share_a_name(market, tmp_path):
    write(market, {"templates/feedback.en.md": '{{ answer("a", "One") }}\n{{ answer("a", "Two") }}'})
    assert "feedback.en.md:2: error" in kitgen(tmp_path, "check", "market", status=1).err


@pytest.mark.parametrize(
    "cell", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", " \n=1", "＝1+1", "14-9", "3:2", "007", "1.10"]
)
def test_what_a_spreadsheet_would_run_or_reinterpret_stays_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "45", "1.0", "2026-03-01", "14, 9, 3", "a=b", "재밌어요"])
def test_other_cells_are_left_alone(cell):
    assert as_text(cell) == cell


def test_minutes_are_read_as_people_write_them():
    typed = {
        "45": 45,
        "약 45분": 45,
        "30~40분": 35,
        "1시간 반": 90,
        "1시간 20분": 80,
        "1h20": 80,
        "1:20": 80,
        "1.5 hours": 90,
    }
    assert {words: minutes_in(words) for words in typed} == typed
    assert [minutes_in(words) for words in ("", "long", "2 games of 30")] == [None] * 3


ONLINE = (
    '타임스탬프,이름,인원,버전,"3. 가장 재미있었던 점",Which rules did you have to look up?,또 하고 싶나요?\r\n'
    '2026/03/01 오후 8:01,민지,3명,0.10,"흥정,\r\n그리고 배신",소금 값,네\r\n'
    "2026/03/01 오후 8:02,,,,,,\r\n"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949"])
def test_an_online_forms_csv_joins_the_pdf_forms(kit, tmp_path, encoding):
    write(tmp_path, {"replies/응답.csv": ONLINE.encode(encoding), "replies/a.pdf": filled(kit, most_fun="Haggling")})
    said = kitgen(tmp_path, "feedback", "market", "replies").out
    assert "Version 0.10: 2 forms" in said and "또 하고 싶나요?\n    - 네 (민지)" in said
    row = next(row for row in rows(tmp_path) if row["file"] == "replies/응답.csv:2")
    assert (row["most_fun"], row["looked_up"], row["players"]) == ("흥정,\n그리고 배신", "소금 값", "3명")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("file,game,version,lang,tester\na.pdf,market,1,ko,민지\n", "this command wrote"),
        ("cost,power\n1,2\n", "none of the kit's questions"),
        ("이름,인원\n", "no answers"),
        ("", "can't be read as a table"),
    ],
)
def test_a_csv_that_holds_no_answers_is_named_and_left_out(market, tmp_path, content, reason):
    write(tmp_path, {"x.csv": content})
    assert reason in kitgen(tmp_path, "feedback", "market", "x.csv", status=1).err


def test_forms_stand_beside_the_bots_and_flinchs_asks_for_no_points(tmp_path):
    write(tmp_path, {"x.csv": "version,players,minutes,winner\n1.0,2,20,1\n1.0,2,40,2\n0.9,2,5,1\n"})
    old, new = (
        kitgen(tmp_path, "feedback", "flinch", "x.csv").out.split("Version 0.9, 2 players")[1].split("Version 1.0")
    )
    assert "Bots" not in old and re.search(r"People, by their forms +2 +- +30 +1/2 \(50%\)", new)
    assert re.search(r"Bots alone, simulated +200 ", new)
    kitgen(tmp_path, "build", "flinch", "--lang", "en", "--no-sim")
    form = page_texts(tmp_path / "output/flinch/flinch-en-kit.pdf")[-1]
    assert "Cards left in each stock" in form and "scores" not in form


def test_games_that_are_won_together_count_whole():
    games = [Played("1", 2, "people", 5, 10, winners) for winners in ([0, 1], [0, 1], [], [])]
    ((_, (_, together)),), ((_, (_, rivals)),) = side_by_side(games, True), side_by_side(games, False)
    assert together[4:] == ["2/4 (50%)"] and rivals[4:] == ["1/4 (25%)", "-"]
