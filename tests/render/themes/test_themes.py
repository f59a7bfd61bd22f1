"""Themes print every field, at any size, and are chosen as the manual says."""

import io
import re
from dataclasses import replace
from random import Random

import pypdfium2
import pytest
import yaml
from PIL import Image

from kitgen.files.workspace import find_source
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import open_project
from kitgen.render.shapes import Art, Group
from kitgen.render.themes.types import badges
from tests.support import ROOT, editing, entry, faces, findings, kitgen, places, squeeze, write

THEMES = ["classic", "full-art", "numbers", "words", "joseon"]
RED = (220, 30, 30)
FIELDS = {
    "name": ["등불", "No", "북쪽 산맥의 수도원", "41"],
    "text": ["없음", "방을 밝힌다", "긴 설명이 이어진다. " * 6, "첫째 줄\n둘째 줄\n셋째 줄"],
    "비용": ["0", "X", "나무 2, 돌 1"],
    "Value": ["57", "-8", "1,000"],
    "points": ["93", "판마다 다름"],
    "종류": ["마법", "off", "Very long type that no label could hold"],
    "suit": ["빨강", "♣"],
    "flavor": ["바람이 분다"],
    "공격력": ["64"],
    "hp": ["75"],
    "speed": ["+86"],
    "rarity": ["rare"],
}


def png(size=(700, 700)):
    Image.new("RGB", size, RED).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def laid_out(folder, cards, game="", theme="", style="color"):
    write(folder, {"game.yaml": f"title: G\n{game}", "cards.yaml": yaml.safe_dump(cards, allow_unicode=True)})
    project = open_project(replace(find_source(".", folder), theme=theme))
    made = faces_of(project, "ko", style)
    return [made.of(card) for card in project.game.cards()], made


def icons(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from icons(shape.shapes)
        elif isinstance(shape, Art):
            yield shape.picture.name.rpartition("/")[2].removesuffix(".svg")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("deck", ["{}", "{size: mini-euro}", "{shape: landscape}", "{size: 90, shape: round}"])
def test_no_field_is_lost(tmp_path, theme, deck):
    rng = Random(theme + deck)
    cards = [
        {"id": f"c{n}"} | {name: rng.choice(values) for name, values in FIELDS.items() if rng.random() < 0.4}
        for n in range(40)
    ]
    pictured = [card | {"picture": "p.png"} if n % 4 == 0 else card for n, card in enumerate(cards)]
    write(tmp_path, {"p.png": png((1400, 1400))})
    shown, made = laid_out(tmp_path, pictured, f"decks: {{cards: {deck}}}", theme)
    made.back_of(made.edition.game.decks["cards"])
    assert made.edition.findings == []
    for card, face in zip(pictured, shown, strict=True):
        said = squeeze("".join(face.text))
        assert [name for name in FIELDS if name in card and squeeze(card[name]) not in said] == [], (card, face.text)
        assert ("p.png" in icons(face.shapes)) == ("picture" in card)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["poker", "mini-us", "25x25", "70x120"])
def test_a_theme_holds_all_the_text_that_plain_does(tmp_path, theme, size):
    cards = [
        {"name": "긴 글", "cost": 2, "text": "설명이 이어진다. " * n} for n in (1, 2, 8, 12, 14, 30, 36, 40, 44, 60, 70)
    ]

    def overflowing(name):
        found = laid_out(tmp_path, cards, f"decks: {{cards: {{size: {size}}}}}", name)[1].edition.findings
        return {one.place.line for one in found}

    assert overflowing(theme) <= overflowing("plain")


def test_a_number_under_no_name_means_one_thing_in_a_deck(tmp_path):
    (_, valued), _ = laid_out(tmp_path, [{"name": "가", "cost": 2}, {"name": "나", "value": 3}], theme="classic")
    assert "값 3" in valued.text


@pytest.mark.parametrize("suit", ["hearts", "♥", "하트"])
def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path, suit):
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    shown, _ = laid_out(tmp_path, [{"rank": rank, "suit": suit} for rank in ranks], theme="numbers")
    assert [list(icons(face.shapes)).count("mark-heart") - 2 for face in shown[:10]] == list(range(1, 11))
    assert all(
        f"theme-{court}" in icons(face.shapes)
        for court, face in zip(("jack", "queen", "king"), shown[10:], strict=True)
    )
    assert [face.text for face in shown] == [(str(rank), "♥") for rank in ranks]


def test_types_differ_in_colour_and_mark_whatever_their_order():
    names = [f"부족{n}" for n in range(9)] + ["빨강", "blue", "fire"]
    given = badges(names, {})
    assert len({one.colour for one in given.values()}) == len({one.mark for one in given.values()}) == len(names)
    assert badges(names[::-1], {}) == given
    assert (given["빨강"].colour, given["blue"].colour, given["fire"].mark) == ("#b8352b", "#2563a8", "flame")


def test_game_yaml_names_slots_and_types(tmp_path):
    game = (
        "theme: classic\nslots: {cost: gold, type: clan}\ntypes: {Elves: {color: '#123456', mark: leaf, name: 엘프}}\n"
    )
    (face,), _ = laid_out(tmp_path, [{"name": "Scout", "gold": 4, "clan": "elves"}], game)
    assert face.text == ("4 Scout", "엘프") and "mark-leaf" in icons(face.shapes) and "#123456" in repr(face.shapes)


@pytest.mark.parametrize(("typed", "colour"), [("빨강", "#b8352b"), ("파란색", "#2563a8"), ("Gray", "#606b78")])
def test_a_types_colour_has_a_name_in_either_language(tmp_path, typed, colour):
    game = f"theme: classic\ntypes: {{Elves: {{color: {typed}}}}}\n"
    (face,), _ = laid_out(tmp_path, [{"name": "Scout", "type": "elves"}], game)
    assert colour in repr(face.shapes)


@pytest.mark.parametrize(
    ("line", "code", "mend"),
    [
        ("theme: clasic", "unknown-theme", "'classic'"),
        ("decks: {cards: {theme: word}}", "unknown-theme", "'words'"),
        ("slots: {cost: glod}", "unknown-slot-field", "'gold'"),
        ("types: {Elfes: {color: red}}", "unknown-type", "'Elves'"),
        ("types: {Elves: {mark: laef}}", "unknown-icon", "'leaf'"),
        ("types: {Elves: {color: reddish}}", "bad-value", "purple"),
    ],
)
def test_a_slip_in_game_yaml_has_its_line_and_mend(tmp_path, line, code, mend):
    write(tmp_path, {"game.yaml": f"title: G\n{line}\n", "cards.yaml": "- {name: A, gold: 1, type: Elves}\n"})
    (found,) = findings(tmp_path, ".")
    assert (found["code"], found["line"]) == (code, 2) and mend in found["message"]


def test_what_an_engine_reads_prints_as_numbers_and_never_as_steps(tmp_path):
    card = {"name": "Mill", "cost": 3, "coins": 2, "do": ["draw 9"], "when": "played", "target": "7", "text": "Draw."}
    _, made = laid_out(tmp_path, [card], theme="classic")
    game = made.edition.game
    deck = game.decks["cards"] = replace(game.decks["cards"], declared=frozenset(card) - {"name", "text"})
    assert type(made)(made.edition).of(deck.cards[0]).text == ("3 Mill", "Draw.", "동전 2")


@pytest.mark.parametrize(
    ("table", "theme"),
    [
        ("name,text\n등불,방을 밝힌다\n", "words"),
        ("이름,비용,효과\n등불,2,방을 밝힌다\n", "classic"),
        ("rank,suit\nA,spades\n7,hearts\n", "numbers"),
        ("name,picture\n등불,p.png\n", "full-art"),
        ("name,text,picture\n등불,방을 밝힌다,p.png\n", "classic"),
    ],
)
def test_a_lone_file_gets_the_theme_that_suits_it(tmp_path, table, theme):
    assert (
        f"theme '{theme}'" in kitgen(write(tmp_path, {"a.csv": table, "p.png": png((900, 1200))}), "build", "a.csv").err
    )


@pytest.mark.parametrize("theme", ["plain", "joseon", None])
def test_a_lone_file_keeps_the_look_of_its_release(tmp_path, theme):
    table = "name,text\n등불,방을 밝힌다\n밧줄,한 층 오른다\n"
    kitgen(write(tmp_path, {"a.csv": table}), "release", "a.csv", "first", *["--theme", theme] * bool(theme))
    write(tmp_path, {"a.csv": "name,text,picture\n등불,방을 밝힌다,\n밧줄,한 층 오른다,p.png\n", "p.png": png()})
    ran = kitgen(tmp_path, "build", "a.csv", "--since", "first", "--out", "patch")
    assert f"'{theme or 'words'}'" in ran.err and [face.id for face in faces(tmp_path / "patch/a")] == ["밧줄"]


def test_a_stored_game_and_a_lone_file_with_a_layout_stay_plain(tmp_path):
    cards = "- {name: A, cost: 2}\n"
    files = {"g/game.yaml": "title: G\n", "g/cards.yaml": cards, "a.yaml": cards}
    write(tmp_path, files | {"templates/a/layouts/card.yaml": "extends: card\n"})
    kitgen(tmp_path, "build", "g", "a.yaml")
    assert [faces(tmp_path / "output" / game)[0].says("cost 2") for game in "ga"] == [True, True]


def test_the_flag_leaves_a_decks_own_layout_and_refuses_an_unknown_name(tmp_path):
    ran = kitgen(tmp_path, "export", "joseon", "--to", "png", "--only", "archer", "--lang", "ko", "--theme", "words")
    assert "keep their own layouts" in ran.err and "talents" in ran.err
    assert "'full-art'" in kitgen(tmp_path, "build", "joseon", "--theme", "fullart", status=2).err


@pytest.mark.parametrize("style", ["ink", "color"])
def test_full_art_prints_its_words_once_over_the_picture(tmp_path, style):
    write(tmp_path, {"a.csv": "name,cost,text,picture\n붉은 용,7,불을 뿜는다,p.png\n", "p.png": png((900, 1200))})
    kitgen(tmp_path, "build", "a.csv", "--theme", "full-art", "--style", style)
    (face,) = faces(tmp_path / "output/a")
    assert [squeeze(face.text).count(words) for words in ("붉은용", "7", "불을뿜는다")] == [1, 1, 1]
    assert face.colour_at(31, 44) == pytest.approx(RED, abs=3)


def test_an_overflow_never_points_into_the_package(tmp_path):
    (found,) = findings(write(tmp_path, {"a.yaml": f"- name: A\n  text: {'길다 ' * 900}\n"}), "a.yaml")
    assert found["code"] == "text-overflow" and "layouts" not in found["message"] and "game.yaml" in found["message"]


@pytest.mark.parametrize(("game", "ornament"), [("joseon", "theme-moon"), ("flinch", "rosette")])
def test_a_new_deck_in_a_bundled_game_takes_its_look(workspace, game, ornament):
    with editing(workspace / "data" / game / "game.yaml") as about:
        about["decks"]["extra"] = {}
    write(workspace, {f"data/{game}/extra.yaml": "- {name: Drought, text: Discard a card.}\n"})
    made = faces_of(open_project(find_source(game, workspace)), "en")
    deck = made.edition.game.decks["extra"]
    assert ornament in icons(made.of(deck.cards[0]).shapes) and made.layout_of(deck, "back")[0] == "back"


def test_new_jobs_have_emblems_of_their_own_and_pictures_show_on_quests(workspace):
    tall = Image.new("RGB", (700, 1000), "white")
    tall.paste(RED, (0, 0, 700, 100))
    tall.save(workspace / "data/joseon/tall.png")
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        talents += [{"id": key, "name": name, "group": "common"} for key, name in (("a", "의원"), ("b", "의녀"))]
        entry(talents, "monk")["picture"] = "tall.png"
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["picture"] = "tall.png"
    kitgen(workspace, "build", "joseon", "--lang", "ko", "--no-sim", "--only", "a,b,monk,bandits")
    printed = {face.id: face for face in faces(workspace / "output/joseon")}
    corners = [printed[key].image().crop((16, 16, 56, 56)).convert("1", dither=None).histogram() for key in "ab"]
    assert corners[0] != corners[1] and printed["a"].text.count("의원") == 3
    assert printed["monk"].colour_at(40, 20) == pytest.approx(RED, abs=3)
    assert printed["bandits"].colour_at(31.5, 20.8) == pytest.approx(RED, abs=3)


@pytest.mark.parametrize("page", ["themes.md", "themes.ko.md"])
def test_the_manuals_samples_print(tmp_path, page):
    *games, layout = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    cards = "- {name: A, gold: 1, clan: Elves}\n- {name: B, clan: Dragons}\n"
    for game in games:
        files = {"game.yaml": game + "languages: [en]\n", "cards.yaml": cards, "events.yaml": cards}
        write(tmp_path, files | {"templates/layouts/theme-classic.yaml": layout})
        assert places(findings(tmp_path, ".")) == []


@pytest.mark.parametrize("theme", ["plain", "words"])
def test_an_answer_prints_on_the_back_though_it_be_no_or_0(tmp_path, theme):
    write(tmp_path, {"a.csv": "name,text,back\nA,Is it?,No\nB,How many?,0\nC,Where?,Lisbon\nD,Why?,\n"})
    kitgen(tmp_path, "build", "a.csv", "--theme", theme, "--sides", "duplex")
    assert [face.text.strip() for face in faces(tmp_path / "output/a", side="back")] == ["No", "0", "Lisbon", ""]


def test_a_column_that_steers_another_program_fills_no_slot(tmp_path):
    table = "name,picture,type,color\nLamp,p.png,frames/fire.png,#123456\n"
    kitgen(write(tmp_path, {"a.csv": table, "p.png": png()}), "build", "a.csv", "--style", "color")
    (face,) = faces(tmp_path / "output/a")
    assert not face.says("fire") and not face.says("#") and face.colour_at(55, 6) == (0x12, 0x34, 0x56)


def test_a_themes_id_lines_stay_as_they_were_released(tmp_path):
    """Other letters here mean that everyone who released a game in that theme is told to reprint it."""
    cards = [
        {"id": "a", "name": "파수꾼", "cost": 2, "type": "부족", "attack": 3, "text": "막는다", "flavor": "바람"},
        {"id": "b", "name": "Lamp"},
        {"id": "c", "rank": "K", "suit": "hearts"},
    ]
    letters = {
        theme: " ".join(face.stamp[-3:] for face in laid_out(tmp_path, cards, theme=theme)[0]) for theme in THEMES
    }
    assert letters == {
        "classic": "WVT PKV GBH",
        "full-art": "SLG ZRS TZK",
        "numbers": "TJX FRV KQR",
        "words": "XZZ KVJ TTT",
        "joseon": "SMN LVF RHK",
    }


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        ("stamina attack Defence hp", "지구력 공격 방어 HP"),
        ("attack 운", "공격 운"),
        ("attack swagger", "attack swagger"),
        ("move movement", "move movement"),
    ],
)
def test_a_deck_translates_all_of_its_labels_or_none(tmp_path, names, labels):
    shown, _ = laid_out(tmp_path, [{"name": "등불", name: 7} for name in names.split()], theme="classic")
    assert [line.removesuffix(" 7") for face in shown for line in face.text if line.endswith(" 7")] == labels.split()


@pytest.mark.parametrize("theme", ["classic", "numbers", "joseon"])
def test_centred_text_leaves_no_word_alone_on_its_last_line(tmp_path, theme):
    write(tmp_path, {"c.yaml": "- {name: 도깨비, text: '등장: 상대 생물 하나에게 피해를 2 줍니다.'}"})
    kitgen(tmp_path, "build", "c.yaml", "--theme", theme)
    printed = pypdfium2.PdfDocument(tmp_path / "output/c/c-ko-cards.pdf")[0].get_textpage().get_text_range()
    assert "피해를 2 줍니다." in printed.splitlines()


@pytest.mark.parametrize("theme", THEMES)
def test_a_back_names_its_deck_unless_that_is_just_cards(tmp_path, theme):
    write(tmp_path, {"events.yaml": "- {name: 비}"})
    _, made = laid_out(tmp_path, [{"name": "등불"}], "decks: {cards: {}, events: {}}", theme)
    assert [made.back_of(deck).text for deck in made.edition.game.decks.values()] == [("G",), ("G", "events")]


def test_a_field_that_the_rules_read_is_called_as_in_the_rulebook(tmp_path):
    rules = "zones: {deck: {cards: cards}, hand: }\ncounters: {life: {starts: 9}}\nsetup: [deal 1]\nturn: [play 1]"
    write(tmp_path, {"rules.yaml": rules})
    cards = [{"name": "등불", "speed": 7, "do": "gain speed of this card life"}]
    (face, *_), _ = laid_out(tmp_path, cards, "players: 2", "classic")
    assert "speed 7" in face.text


def test_no_theme_is_chosen_for_a_file_that_cannot_be_read(tmp_path):
    write(tmp_path, {"c.csv": 'name,cost\n"Lamp,1\n'})
    ran = kitgen(tmp_path, "build", "c.csv", status=1)
    assert "unclosed-cell" in ran.err and "--theme" not in ran.err
