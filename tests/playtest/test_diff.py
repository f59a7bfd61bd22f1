import random

import pytest

from tests.support import editing, entry, kitgen, write


def diff(folder, game="market"):
    return kitgen(folder, "diff", game, "first")


def test_every_kind_of_change_is_told_with_names_ids_and_values(market, tmp_path):
    with editing(market / "game.yaml") as game:
        game.update(version="0.11", players={"min": 2, "max": 5})
        game["rules"]["goal"] = 9
        game["decks"]["sign"]["size"] = "poker"
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"] = 5
        goods[2]["text"] = "020"
        del goods[1]
        goods.append({"id": "tea", "name": {"ko": "차", "en": "Tea"}, "count": 2})
    said = diff(tmp_path)
    assert said.err == ""
    for line in (
        "Version 0.10 → 0.11",
        "goal: 7 → 9",
        "players: 2–4 → 2–5",
        "Rice (rice): 3 → 5 copies",
        "text: 010 → 020",
        "Salt (salt): removed, 1 copy",
        "Tea (tea): added, 2 copies",
        "size: 44 × 68 → 63 × 88",
        "en: testers take out 7 cards and put in 10.",
    ):
        assert line in said.out


def test_it_speaks_korean(market, tmp_path, korean):
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"] = 5
    assert "쌀 (rice): 3장 → 5장" in diff(tmp_path).out


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_order_comments_and_the_version_are_no_change(workspace, game):
    kitgen(workspace, "release", game, "first", "--no-sim")
    for file in sorted((workspace / "data" / game).glob("*.yaml")):
        if file.name == "rules.yaml":
            file.write_text("# a remark\n" + file.read_text("utf-8"), "utf-8")
            continue
        with editing(file) as data:
            if isinstance(data, list):
                random.Random(1).shuffle(data)
            else:
                data.update(version="9", rules=dict(reversed(data["rules"].items())))
    assert "nothing has changed" in diff(workspace, game).out


def test_cards_that_share_a_name_can_change_places(market, tmp_path):
    with editing(market / "goods.yaml") as goods:
        goods.reverse()
    assert "nothing has changed" in diff(tmp_path).out


def test_a_card_whose_id_follows_its_name_is_renamed_rather_than_replaced(market, tmp_path):
    with editing(market / "goods.yaml") as goods:
        goods[1]["name"] = {"ko": "후추", "en": "Pepper"}
    said = diff(tmp_path).out
    assert "name (en): Salt → Pepper" in said and "added" not in said and "removed" not in said


def test_a_text_that_changed_in_one_language_is_a_warning_at_its_line(market, tmp_path):
    file = market / "goods.yaml"
    file.write_text(file.read_text("utf-8").replace("바꿉니다", "버립니다"), "utf-8")
    for said in (diff(tmp_path), kitgen(tmp_path, "build", "market", "--since", "first")):
        (warning,) = said.err.splitlines()
        assert warning.startswith("data/market/goods.yaml:2: warning [one-language-changed] salt.text changed in ko")
    file.write_text(file.read_text("utf-8").replace("Trade it for", "Discard it with"), "utf-8")
    assert diff(tmp_path).err == ""


def test_a_late_translation_is_no_warning(market, tmp_path):
    with editing(market / "goods.yaml") as goods:
        goods[2]["text"] = {"ko": "열", "en": "010"}
    said = diff(tmp_path)
    assert "text (ko): 010 → 열" in said.out and said.err == ""


def test_cards_that_change_through_another_are_named(market, tmp_path):
    with editing(market / "goods.yaml") as goods:
        goods[0]["name"] = {"ko": "보리", "en": "Barley"}
    edited, indirect = diff(tmp_path).out.split("Not edited")
    assert "Rice → Barley" in edited and "Salt (salt)\n" in indirect and "salt-2" not in indirect


def test_words_and_rulebook_sections_are_compared_too(market, tmp_path):
    book = "# {{ game.title }}\n## Goal\nWin.\n## The {{ decks.goods.name }}\nDraw one. {# why #}\n"
    words = "motto: {ko: 싸다, en: Cheap}"
    write(market / "templates", {"rules.en.md": book, "rules.ko.md": book, "words.yaml": words})
    kitgen(tmp_path, "release", "market", "first", "--force")
    write(market / "templates", {"rules.en.md": book.replace("why", "because").replace("Draw ", "Draw\n")})
    assert "nothing has changed" in diff(tmp_path).out
    write(market / "templates", {"rules.en.md": book.replace("one", "two"), "words.yaml": words.replace("eap", "ic")})
    said = diff(tmp_path)
    assert "rules.en.md: The Goods\n" in said.out and "motto (en): Cheap → Chic" in said.out
    assert said.err.count("changed in en but not in ko") == 2


def test_a_release_that_todays_engine_refuses_is_still_compared(workspace):
    kitgen(workspace, "release", "joseon", "first", "--no-sim")
    file = workspace / "data/joseon/releases/first.json"
    file.write_text(file.read_text("utf-8").replace('"effect": "take-open"', '"effect": "seize"'), "utf-8")
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "monk")["count"] = 1
    said = diff(workspace, "joseon").out
    assert "abilities.1.effect: seize → take-open" in said and "→ 1 copy" in said and "Archer" not in said
