import json
import unicodedata

import pytest

from kitgen.files.workspace import BUNDLED, find_source
from kitgen.pipeline.releases import released_project
from kitgen.project.project import open_project
from tests.support import editing, faces, kitgen, write


def test_a_release_of_format_1_still_opens_and_its_faces_are_still_todays(market, tmp_path):
    assert "nothing has changed" in kitgen(tmp_path, "diff", "market", "first").out
    (market / "goods.yaml").unlink()
    game = released_project(find_source("market", tmp_path), "first").game
    assert [(card.id, card.count) for card in game.cards()] == [
        ("rice", 3),
        ("salt", 1),
        ("salt-2", 2),
        ("silk", 0),
        ("sign", 1),
    ]
    assert (game.version, str(game.card("salt-2").fields["text"])) == ("0.10", "010")


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_a_bundled_game_comes_back_whole_and_is_never_recorded_into_the_package(tmp_path, game):
    kitgen(tmp_path, "release", game, "1차", "--no-sim")
    assert (tmp_path / "data" / game / "releases" / "1차.json").is_file()
    assert not (BUNDLED / "data" / game / "releases" / "1차.json").exists()
    kitgen(tmp_path, "init")
    source = find_source(game, tmp_path)
    then, now = released_project(source, unicodedata.normalize("NFD", "1차")), open_project(source)
    assert (list(then.game.cards()), then.game.rules) == (list(now.game.cards()), now.game.rules)
    assert list(then.game.decks) == list(now.game.decks) and then.findings == ()


def test_one_edit_changes_one_line(market, tmp_path):
    kitgen(tmp_path, "release", "market", "a")
    with editing(market / "goods.yaml") as goods:
        goods[1]["text"] = "2"
    assert "same version" in kitgen(tmp_path, "release", "market", "b").err
    before, after = ((market / "releases" / name).read_text("utf-8").split("\n") for name in ("a.json", "b.json"))
    assert sum(old != new for old, new in zip(before, after, strict=True)) == 1


@pytest.mark.parametrize("name", ["first", "FIRST"])
def test_a_release_is_replaced_only_when_asked(market, tmp_path, name):
    file = market / "releases" / "first.json"
    before = file.read_bytes()
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"] = 4
    assert "--force" in kitgen(tmp_path, "release", "market", name, status=2).err
    assert file.read_bytes() == before
    kitgen(tmp_path, "release", "market", name, "--force")
    assert file.read_bytes() != before and list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("name", ["../x", "a/b", "a\\b", "..", "", "x.", "a:b", "NUL", "con.1", "x\n", "x" * 51])
def test_a_name_that_is_no_plain_file_name_is_refused(market, tmp_path, name):
    before = set(tmp_path.rglob("*"))
    for command in (["release", "market", name], ["diff", "market", name], ["build", "market", "--since", name]):
        assert "can't name a release" in kitgen(tmp_path, *command, status=2).err
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("fault", [{"count": "many"}, {"text": "word " * 900}, {"text": "𓀀"}])
def test_a_game_with_errors_is_not_released_even_by_force(market, tmp_path, fault):
    with editing(market / "goods.yaml") as goods:
        goods[0].update(fault)
    assert "not released" in kitgen(tmp_path, "release", "market", "second", "--force", status=1).err
    assert not (market / "releases" / "second.json").exists()


def test_an_unknown_release_gets_a_hint(market, tmp_path):
    assert "Did you mean 'first'" in kitgen(tmp_path, "diff", "market", "frist", status=2).err
    assert "kitgen release flinch v1" in kitgen(tmp_path, "build", "flinch", "--since", "v1", status=2).err


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: text[:400], "damaged-release"),
        (lambda text: text.replace('"cards"', '<<<<<<< HEAD\n"cards"'), "damaged-release"),
        (lambda text: text.replace('"copies": 3', '"copies": "3"'), "damaged-release"),
        (lambda text: text.replace('"deck": "sign"', '"deck": "gone"'), "damaged-release"),
        (lambda text: "[" * 100_000, "damaged-release"),
        (lambda text: json.dumps({"format": 3}), "newer-release"),
    ],
)
def test_a_damaged_release_is_a_finding(market, tmp_path, damage, code):
    file = market / "releases" / "first.json"
    file.write_text(damage(file.read_text("utf-8")), "utf-8")
    for command in (["diff", "market", "first"], ["build", "market", "--since", "first"]):
        said = kitgen(tmp_path, *command, status=1).err
        assert said.startswith("data/market/releases/first.json:") and code in said


def test_a_release_survives_windows_line_ends(market, tmp_path):
    file = market / "releases" / "first.json"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert "nothing has changed" in kitgen(tmp_path, "diff", "market", "first").out


def test_a_release_is_not_taken_for_a_deck(tmp_path):
    write(tmp_path, {"g/game.yaml": "title: G", "g/cards.yaml": "- name: A"})
    before = kitgen(tmp_path, "cards", "g").out
    kitgen(tmp_path, "release", "g", "cards")
    assert kitgen(tmp_path, "cards", "g").out == before


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("my cards.yaml", "- name: Ox\n- name: Elk\n", "- name: Elk\n- name: Yak\n- name: Ox\n"),
        ("my cards.csv", "name,cost\nOx,1\nElk,2\n", "name,cost\nElk,2\nYak,3\nOx,1\n"),
    ],
)
def test_a_single_card_file_is_released_and_patched_in_either_language(tmp_path, file, before, after):
    write(tmp_path, {file: before})
    assert f'"{file}"' in kitgen(tmp_path, "release", file, "v1").out
    assert (tmp_path / "releases" / "my cards" / "v1.json").is_file()
    write(tmp_path, {file: after})
    assert "Yak (yak): added" in kitgen(tmp_path, "diff", file, "v1").out
    for lang in ("ko", "en"):
        kitgen(tmp_path, "build", file, "--since", "v1", "--lang", lang)
        assert [face.id for face in faces(tmp_path / "output" / "my cards" / "since-v1", lang)] == ["yak"]
