"""Pictures, backs, counts and markup under the names that designers and other tools give them."""

import json

import pytest
from PIL import ImageStat

from tests.load.reading import BLUE, RED, picture, read, shows, with_pasted
from tests.support import faces, findings, kitgen, places, write


def printed(folder, game, *flags, side="front"):
    kitgen(folder, "build", game, "--style", "color", "--out", "out", *flags)
    return faces(next((folder / "out").iterdir()), side=side)


@pytest.mark.parametrize(
    ("header", "typed", "saved"),
    [
        ("사진", "등불.png", "등불.png"),
        ("Image", "Art\\Lamp.PNG", "art/lamp.png"),
        ("icon", "lamp", "images/tools/lamp.png"),
        ("무엇이든", "new\\lamp.jpg", "new/lamp.png"),
        ("picture", "C:\\Users\\me\\그림\\lamp.png", "그림/lamp.png.png"),
        ("art", "/assets/lamp.png", "assets/lamp.png"),
        ("pathToSprite", "Sprites/lamp", "Sprites/lamp.png"),
    ],
)
def test_a_picture_is_found_however_it_was_named(tmp_path, header, typed, saved):
    write(tmp_path, {"a.csv": f"name,{header}\n등불,{typed}\n", saved: picture()})
    (face,) = printed(tmp_path, "a.csv")
    assert shows(face, RED) and not face.says("lamp") and not face.says(".png") and findings(tmp_path, "a.csv") == []


def test_a_picture_that_is_not_there_is_a_warning_on_its_card(tmp_path):
    write(
        tmp_path,
        {
            "a.yaml": "- {name: A, 그림: a}\n- {name: B, 그림: 없다}\n- {name: C, 그림: 'https://x.test/c.png'}\n",
            "a.png": picture(),
        },
    )
    found = findings(tmp_path, "a.yaml")
    assert [(one["level"], one["code"], one["line"]) for one in found] == [
        ("warning", "missing-picture", n) for n in (2, 3)
    ]


def test_a_guess_leads_out_of_the_workspace_no_more_than_a_name_does(tmp_path):
    write(tmp_path, {"secret.png": picture(), "w/a.csv": "name,image\nA,../secret.png\n"})
    assert places(findings(tmp_path / "w", "a.csv")) == [("outside-workspace", "a.csv", 2)]
    assert not shows(printed(tmp_path / "w", "a.csv")[0], RED)


def test_words_under_a_pictures_header_stay_words(tmp_path):
    got = read(tmp_path, "a.csv", "name,image,icon\nA,a dragon asleep on its gold,fire\n")
    assert got.cards[0]["fields"] == {"image": "a dragon asleep on its gold", "icon": "fire"}


def test_of_two_columns_of_files_the_one_that_varies_is_the_picture(tmp_path):
    table = "name,frame,file\nA,f.png,a.png\nB,f.png,b.png\n"
    write(tmp_path, {"a.csv": table, "f.png": picture(BLUE), "a.png": picture(), "b.png": picture()})
    assert all(shows(face, RED) and not face.says("f.png") for face in printed(tmp_path, "a.csv"))


ROWS = [["이름", "그림"], ["등불"], ["밧줄"]]


@pytest.mark.parametrize(
    "book",
    [
        lambda: with_pasted(ROWS, {"B2": picture(), "D3": picture(BLUE)}),
        lambda: with_pasted(ROWS, {"B1": picture(), "B2": picture(BLUE)}, y_offset=17),
        lambda: with_pasted(ROWS, {"B2": picture(), "B3": picture(BLUE)}, y_scale=1),
        lambda: with_pasted(ROWS, {}, {"B2": picture(), "B3": picture(BLUE)}),
        lambda: with_pasted([["그림"]], {"A2": picture(), "A3": picture(BLUE)}),
    ],
    ids=["over", "poking-up", "tall", "in-cells", "nothing-else"],
)
def test_pictures_in_a_workbook_go_on_their_rows_cards(tmp_path, book):
    first, second = printed(write(tmp_path, {"a.xlsx": book()}), "a.xlsx")
    assert shows(first, RED) and shows(second, BLUE)


def test_a_pasted_picture_that_is_no_cards_is_told(tmp_path):
    got = read(tmp_path, "a.xlsx", with_pasted(ROWS, {"B2": picture(), "C2": picture(BLUE), "F9": picture()}))
    assert got.told == [("warning", "pasted-picture", 2), ("warning", "pasted-picture", 9)] and len(got.cards) == 2


@pytest.mark.parametrize(
    "typed", ["name,text,뒷면\n수도,포르투갈은?,리스본\n", "- {name: 수도, text: 포르투갈은?, back: 리스본}\n"]
)
def test_a_back_shows_nothing_of_the_front(tmp_path, typed):
    write(tmp_path, {"a.txt": typed.replace(",", "\t") if typed[0] == "n" else typed})
    (front,), (back,) = (printed(tmp_path, "a.txt", side=side) for side in ("front", "back"))
    assert (front.says("리스본"), back.text.strip()) == (False, "리스본")


def test_a_back_may_be_a_picture(tmp_path):
    write(tmp_path, {"a.csv": "name,back\nA,b.png\n", "b.png": picture(BLUE)})
    assert shows(printed(tmp_path, "a.csv", side="back")[0], BLUE)
    (tmp_path / "b.png").unlink()
    assert printed(tmp_path, "a.csv", side="back") == [] and not printed(tmp_path, "a.csv")[0].says("b.png")


@pytest.mark.parametrize(
    ("field", "count", "told"),
    [("repeat", 3, ["guessed-count"]), ("number", 1, ["possible-count"]), ("枚数", 3, []), ("수량", 3, [])],
)
def test_a_count_is_the_same_in_every_format(tmp_path, field, count, told):
    for name, typed in {"a.csv": f"name,{field}\nA,3\n", "a.yaml": f"- name: A\n  {field}: 3\n"}.items():
        got = read(tmp_path, name, typed)
        assert (got.rows, [code for _, code, _ in got.told]) == ([("A", count, "")], told)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("하나\\n둘<br/>셋 <BR>넷", "하나\n둘\n셋\n넷"),
        ("<b>밤에만 </b>쓴다", "**밤에만** 쓴다"),
        ("<strong>a</strong> [b]b[/b] {.b}c{/b} \\textbf{d} __e__", "**a** **b** **c** **d** **e**"),
        ("If you <i>Strike</i>, <em>go</em>", "If you *Strike*, *go*"),
        ("un<i>seen</i>", "unseen"),
        ("<b>a<br>b</b>", "**a**\n**b**"),
        ('<p><span weight="bold">a</span></p><p><color=red>b</color> &amp; c</p>', "**a**\nb & c"),
        ("\\qRun\\c now\\q", '"Run, now"'),
        ("<공격> 1 < 2 <b> R&D ____ [i] C:\\x", "<공격> 1 < 2 <b> R&D ____ [i] C:\\x"),
    ],
)
def test_other_tools_markup(tmp_path, typed, meant):
    got = read(tmp_path, "a.json", json.dumps([{"name": "A", "text": typed}]))
    assert got.rows == [("A", 1, meant)] and ("markup" in got.notes) == (typed != meant)


def test_a_programs_null_is_nothing(tmp_path):
    got = read(tmp_path, "a.yaml", "- {name: null, text: null, cost: ~}\n")
    assert (got.rows, got.cards[0]["fields"]) == ([("null", 1, "")], {"cost": ""})


def test_what_steers_another_program_is_named_and_left_off(tmp_path):
    write(tmp_path, {"a.csv": "Name,Front Template,font_size,tint,color\nComet,Main,11,#aa3311,teal\n"})
    (face,) = printed(tmp_path, "a.csv", "--theme", "plain")
    assert face.says("teal") and not any(map(face.says, ("Main", "11", "#aa")))
    assert "Front Template, font_size, tint" in kitgen(tmp_path, "cards", "a.csv").err


STORED = {"a.yaml": "- {name: 등불, repeat: 3, 그림: a.png, back: 끝, text: <b>밤</b>}\n", "a.png": picture()}


def test_a_game_prints_as_typed_and_is_told(tmp_path):
    write(tmp_path, {"game.yaml": "title: 굴\n", **STORED})
    (face,) = printed(tmp_path, ".")
    assert all(map(face.says, ("<b>밤</b>", "a.png", "끝"))) and not shows(face, RED)
    assert sorted(found["code"] for found in findings(tmp_path, ".")) == ["possible-count", "possible-field"]


@pytest.mark.parametrize("asking", ["guess: true\n", "decks:\n  a: {guess: true}\n"])
def test_a_game_may_ask(tmp_path, asking):
    fronts = printed(write(tmp_path, {"game.yaml": asking, **STORED}), ".")
    assert len(fronts) == 3 and shows(fronts[0], RED) and not any(map(fronts[0].says, ("<b>", "a.png", "끝")))


@pytest.mark.parametrize(("game", "folder"), [(".", "templates"), ("a.csv", "templates/a")])
def test_a_layout_finds_each_field_under_the_name_that_was_typed(tmp_path, game, folder):
    layout = 'elements:\n  - {picture: "{image}"}\n  - {text: "{name} {template}", top: 2}\n'
    write(
        tmp_path,
        {"a.csv": "name,image,template\n등불,의원.png,밤\n", "의원.png": picture(), f"{folder}/layouts/a.yaml": layout},
    )
    write(tmp_path, {"game.yaml": "title: 굴\n"} if game == "." else {})
    (face,) = printed(tmp_path, game)
    assert shows(face, RED) and face.says("등불 밤") and findings(tmp_path, game) == []


def test_a_pictures_name_needs_no_translation(tmp_path):
    write(tmp_path, {"a.yaml": "- {name: {ko: 의원, en: Doctor}, picture: 의원}\n", "의원.png": picture()})
    assert findings(tmp_path, "a.yaml") == []


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.csv", "name,main text\nLamp,Lights a room\n", "Lights a room"),
        ("a.csv", "name,effect,effectText\nLamp,light(1),Lights a room\n", "Lights a room"),
        ("a.csv", "이름,효과 설명\n등불,방을 밝힌다\n", "방을 밝힌다"),
        ("a.csv", "name,body\nLamp,Lights a whole room\n", "Lights a whole room"),
        ("a.csv", "name,body,mind\nOgre,5,1\n", ""),
        ("a.yaml", "- {name: Lamp, line2: a room, line1: Lights, line3: ''}\n", "Lights\na room"),
        (
            "a.json",
            '[{"title": "Lamp", "contents": ["subtitle | Tool", "rule", "property | Range | 3", "text | Lit"]}]',
            "*Tool*\n**Range** 3\nLit",
        ),
        ("a.csv", "name,text\nLamp,fill | empty\n", "fill | empty"),
    ],
)  # fmt: skip
def test_a_text_is_found_under_other_tools_names(tmp_path, name, content, text):
    assert read(tmp_path, name, content).rows[0][2] == text


def test_a_game_engines_paths_are_pictures_or_stay_off_the_card(tmp_path):
    table = "name,frontImagePath,backImagePath,background,origin\nLamp,Art/Lamp,Art/Back,ui/gold_frame,north-east\n"
    write(tmp_path, {"a.csv": table, "Art/Lamp.png": picture()})
    (face,) = printed(tmp_path, "a.csv")
    assert shows(face, RED) and face.says("north-east") and not face.says("Art/") and not face.says("gold")
    assert findings(tmp_path, "a.csv") == []


def test_a_word_that_many_cards_share_is_not_their_name(tmp_path):
    got = read(tmp_path, "a.csv", "text,mood\nA big porch,calm\nA pond,calm\nA bell,loud\nA drum,loud\n")
    assert [card["fields"] for card in got.cards] == [{"mood": mood} for mood in ("calm", "calm", "loud", "loud")]


def test_stars_in_a_field_print_as_typed(tmp_path):
    write(tmp_path, {"a.csv": 'name,takes,gives,note\nMill,"A-***,B-***",x**y,d*** it\n'})
    (face,) = printed(tmp_path, "a.csv")
    assert all(map(face.says, ("takes A-***,B-***", "gives x**y", "note d*** it"))) and not face.says("**note")


def test_a_picture_that_is_not_there_gives_way_to_the_drawn_one(tmp_path):
    write(tmp_path, {"a.csv": "id,name,cost,image\na,Lamp,1,gone.png\nb,Lamp,1,\n"})
    missing, without = (face.image(1) for face in printed(tmp_path, "a.csv"))
    middle = (8, 20, 55, 60)
    assert ImageStat.Stat(missing.crop(middle)).stddev == pytest.approx(
        ImageStat.Stat(without.crop(middle)).stddev, abs=2
    )


def test_lists_that_repeat_an_item_are_groups(tmp_path):
    months = "".join(f"{month}: [bird, leaf, leaf]\n" for month in ("jan", "feb", "mar", "apr", "may"))
    got = read(tmp_path, "a.yaml", months)
    assert (len(got.rows), got.told) == (15, [])


def test_a_truth_is_no_name_and_a_files_ending_no_part_of_one(tmp_path):
    got = read(tmp_path, "a.json", '[{"month": 1, "bright": true}, {"month": 2, "bright": false}]')
    assert [card["fields"]["bright"] for card in got.cards] == ["true", "false"]
    assert read(tmp_path, "b.yaml", "- name: art/Old Mill.png\n").rows == [("Old Mill", 1, "")]
