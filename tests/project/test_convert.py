"""A deck goes to another format and back as the same cards."""

import json

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.load.reading import picture, read, with_pasted, workbook
from tests.support import data_game, faces, kitgen, write


def cards(folder, game, *flags):
    got = json.loads(kitgen(folder, "cards", game, "--json", *flags).out)
    assert got["findings"] == []
    return [{**card, "file": None, "line": None} for card in got["cards"]]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("game", "deck"), [("joseon", "quests"), ("joseon", "talents"), ("joseon", "crown"), ("flinch", "numbers")]
)
def test_a_bundled_deck_goes_round_in_korean(workspace, korean, game, deck):
    folder = workspace / "data" / game
    before, old = cards(workspace, game), (folder / f"{deck}.yaml").read_bytes()
    for ending in ("xlsx", "csv", "yaml"):
        said = kitgen(workspace, "convert", game, deck, "--to", ending).out
        assert cards(workspace, game) == before and ("주석" in said) == (ending == "xlsx")
    assert (folder / f"{deck}.yaml.bak").read_bytes() == old


def test_the_workbook_is_ready_to_edit_and_nothing_is_reprinted(workspace, korean):
    kitgen(workspace, "release", "joseon", "first")
    kitgen(workspace, "convert", "joseon", "quests", "--to", "xlsx")
    sheet = openpyxl.load_workbook(workspace / "data/joseon/quests.xlsx").active
    assert [cell.value for cell in sheet[1]][:5] == ["id", "이름.한국어", "이름.영어", "필요", "보상.명성"]
    assert (sheet.freeze_panes, sheet["E2"].value, sheet["B2"].number_format) == ("B2", 4, "@")
    assert sheet.column_dimensions["G"].width > 3 * sheet.column_dimensions["E"].width
    kitgen(workspace, "build", "joseon", "--since", "first", "--lang", "ko", "--no-sim", "--out", "patch")
    assert list(workspace.glob("patch/**/*.pdf")) == []


def test_needs_spread_over_columns_are_not_reprinted(workspace):
    kitgen(workspace, "release", "joseon", "first")
    path = workspace / "data/joseon/quests.yaml"
    quests = yaml.safe_load(path.read_text("utf-8"))
    jobs = sorted({job for quest in quests for job in quest["needs"]})
    header = ["id", "name.ko", "name.en", "text.ko", "text.en", "reward.fame", "reward.treasure"]
    quests[0]["reward"]["fame"] += 1
    rows = [
        [q["id"], *q["name"].values(), *q["text"].values(), q["reward"].get("fame"), q["reward"].get("treasure")]
        + [q["needs"].get(job, 0) for job in jobs]
        for q in quests
    ]
    path.unlink()
    path.with_suffix(".xlsx").write_bytes(workbook(header + [f"needs.{job}" for job in jobs], *rows))
    kitgen(workspace, "build", "joseon", "--since", "first", "--lang", "ko", "--no-sim", "--out", "patch")
    assert [face.id for face in faces(workspace / "patch/joseon")] == [quests[0]["id"]]


@pytest.mark.parametrize("ending", ["xlsx", "csv"])
def test_text_stays_text(tmp_path, ending):
    typed = [
        "=1+1",
        "+2 공격",
        "-1",
        "@all",
        "007",
        "1/2",
        "2:1",
        "1.10",
        "TRUE",
        "_x0041_",
        "http://a.b",
        "한 줄\n두 줄",
    ]
    write(tmp_path, {"a.json": json.dumps([{"name": f"카드 {n}", "text": text} for n, text in enumerate(typed)])})
    kitgen(tmp_path, "convert", "a.json", "--to", ending)
    assert [card["text"] for card in cards(tmp_path, f"a.{ending}")] == typed
    if ending == "xlsx":
        assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "a.xlsx").active["C"]} == {"s"}
    else:
        assert '"\'=1+1"' in (tmp_path / "a.csv").read_text("utf-8-sig")


WORDS = st.text("가a 1#:,-\"'[]{}*&!|\n=~", min_size=1, max_size=6).map(str.strip).filter(bool)
KEYS = st.sampled_from(["draw", "if", "1", "a.b", "ko x", "then: do"])
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=6
)
CARD = st.fixed_dictionaries(
    {"name": WORDS.map("카드 {}".format) | st.fixed_dictionaries({"ko": WORDS, "en": WORDS})},
    optional={"do": VALUES, "cost": VALUES, "text": WORDS, "count": st.sampled_from(["0", "2"])},
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(CARD, min_size=1, max_size=3), st.sampled_from(["xlsx", "csv"]))
def test_any_nested_value_is_carried_unchanged(tmp_path_factory, deck, ending):
    folder = write(
        tmp_path_factory.mktemp("g"),
        {"game.yaml": "languages: [ko]\ndecks: {a: {file: in.json}}\n", "in.json": json.dumps(deck)},
    )
    before = cards(folder, ".")
    for to in (ending, "yaml"):
        kitgen(folder, "convert", ".", "a", "--to", to)
        assert cards(folder, ".") == before


def test_groups_and_what_was_guessed_survive(tmp_path):
    typed = "version: 2\n도구:\n  등불: {repeat: 2, image: a.png, text: <b>밤</b>}\n사건:\n  홍수: {back: 끝}\n"
    before = read(write(tmp_path, {"a.png": picture()}), "a.yaml", typed)
    assert "what is not a card" in kitgen(tmp_path, "convert", "a.yaml", "도구", "--to", "xlsx").out
    after = read(tmp_path, "a.xlsx", (tmp_path / "a.xlsx").read_bytes())
    assert after.rows == before.rows == [("등불", 2, "**밤**"), ("홍수", 1, "")]
    assert [card["deck"] for card in after.cards] == ["도구", "사건"] and after.cards[0]["fields"]["picture"] == "a.png"


def test_a_field_of_a_game_does_not_become_its_count(tmp_path):
    write(tmp_path, {"game.yaml": "title: 굴\n", "a.yaml": "- {name: 등불, repeat: 3}\n"})
    kitgen(tmp_path, "convert", ".", "a", "--to", "csv")
    assert [(card["count"], card["fields"]) for card in cards(tmp_path, ".")] == [(1, {"repeat": "3"})]


def test_pasted_pictures_become_files(tmp_path):
    write(tmp_path, {"a.xlsx": with_pasted([["이름", "그림"], ["등불"]], {"B2": picture()})})
    kitgen(tmp_path, "convert", "a.xlsx", "--to", "yaml")
    assert (tmp_path / cards(tmp_path, "a.yaml")[0]["fields"]["picture"]).read_bytes() == picture()


def test_one_sheet_of_a_shared_workbook(tmp_path):
    def second(book):
        book.create_sheet("보물").append(["name"])
        book["보물"].append(["반지"])

    about = "# 메모\r\ndecks:\r\n  foes: {file: all.xlsx}\r\n  loot: {file: 'all.xlsx', sheet: 보물}  # 둘째\r\n"
    write(tmp_path, {"game.yaml": about, "all.xlsx": workbook(["name"], ["도적"], change=second)})
    before = cards(tmp_path, ".")
    kitgen(tmp_path, "convert", ".", "loot", "--to", "yaml")
    assert cards(tmp_path, ".") == before
    assert files(tmp_path).keys() == {"game.yaml", "game.yaml.bak", "all.xlsx", "loot.yaml"}
    assert files(tmp_path)["game.yaml"] == about.replace("'all.xlsx'", "loot.yaml").encode()


@pytest.mark.parametrize(
    ("given", "status", "said"),
    [
        ({"a.yaml": "- name: A\n  count: many\n"}, 1, "bad-value"),
        ({"a.yaml": "- {name: A, text: '#N/A'}\n"}, 1, "cannot-convert"),
        ({"a.yaml": "- name: A\n", "a.xlsx": "mine"}, 2, "won't write over"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, given, status, said):
    before = files(write(tmp_path, given))
    assert said in kitgen(tmp_path, "convert", "a.yaml", "--to", "xlsx", status=status).err
    assert files(tmp_path) == before


def test_a_failed_write_puts_the_old_file_back(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "full")

    before = files(write(tmp_path, {"a.yaml": "- name: A\n"}))
    monkeypatch.setattr("pathlib.Path.replace", full)
    assert "disk-full" in kitgen(tmp_path, "convert", "a.yaml", "--to", "csv", status=1).err
    assert files(tmp_path) == before


def test_kitgens_own_copy_is_never_converted(tmp_path):
    assert "kitgen init" in kitgen(tmp_path, "convert", "flinch", "numbers", "--to", "csv", status=2).err


def test_steps_go_to_a_cell_a_line_each_and_back(tmp_path):
    rules = "zones: {deck: {cards: cards}, hand: , discards: }\ncounters: {life: 3}\nsetup: [deal 2]\nturn: [play 1]\n"
    steps = "[draw 1, {if life > 2: [lose 1 life, discard 1]}, gain 2 life]"
    folder = data_game(tmp_path, rules + "end: round = 2\nscore: life", f"- {{name: Rest, count: 9, do: {steps}}}")
    kitgen(tmp_path, "release", "mine", "first", "--no-sim")
    before = kitgen(tmp_path, "explain", "mine").out
    for ending in ("xlsx", "csv", "yaml"):
        kitgen(tmp_path, "convert", "mine", "cards", "--to", ending)
        assert kitgen(tmp_path, "explain", "mine").out == before
    assert "nothing has changed" in kitgen(tmp_path, "diff", "mine", "first").out
    assert "draw 1\nif life > 2:\n  lose 1 life\n  discard 1\ngain 2 life" in (folder / "cards.csv.bak").read_text(
        "utf-8"
    )
