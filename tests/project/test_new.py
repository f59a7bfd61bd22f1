import unicodedata

import pytest
import yaml

from kitgen.model.text import HANGUL
from kitgen.project.starter import STARTERS
from tests.support import editing, faces, findings, kitgen, pdf_text, squeeze, write


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pdfs(folder):
    return sorted(path.name for path in folder.glob("*.pdf"))


def test_a_new_game_is_built_and_played_at_once_in_both_languages(tmp_path):
    assert "kitgen build" in kitgen(tmp_path, "new", unicodedata.normalize("NFD", "호랑이 굴")).out
    built = kitgen(tmp_path, "build")
    assert built.err == "" and "Bots finished" in built.out
    out = tmp_path / "output/호랑이 굴"
    assert len(pdfs(out)) == 6
    assert faces(out, "ko")[0].says("온기") and faces(out, "en")[0].says("loses 2 warmth")
    assert "Deal3cards" in squeeze(pdf_text(out / "호랑이 굴-en-rules.pdf"))


def test_the_python_starters_rules_need_only_switching_on(tmp_path):
    kitgen(tmp_path, "new", "mine", "--from", "python")
    game = tmp_path / "data/mine/game.yaml"
    game.write_text(game.read_text("utf-8").replace("# engine:", "engine:"), "utf-8")
    assert "180 of 180" in kitgen(tmp_path, "check", "mine", "--allow-code", "--strict").out


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize("starter", ["simple", "python"])
def test_a_new_game_may_keep_one_language(tmp_path, starter, lang):
    kitgen(tmp_path, "new", "no", "--lang", lang, "--from", starter)
    texts = [content.decode() for path, content in files_in(tmp_path).items() if path.suffix != ".svg"]
    assert {bool(HANGUL.search(text)) for text in texts} == {lang == "ko"}
    assert kitgen(tmp_path, "build").err == ""
    assert pdfs(tmp_path / "output/no") == [f"no-{lang}-{part}.pdf" for part in ("cards", "kit", "rules")]


@pytest.mark.parametrize(("original", "engine", "lang"), [("joseon", "rules.yaml", "ko"), ("flinch", "flinch", "en")])
def test_a_variant_keeps_the_engine_under_its_own_title(tmp_path, original, engine, lang):
    kitgen(tmp_path, "new", "quick", "--from", original, "--lang", lang)
    text = (tmp_path / "data/quick/game.yaml").read_text("utf-8")
    assert yaml.safe_load(text)["engine"] == engine and "[원작 source]" in text
    assert kitgen(tmp_path, "build", "--no-sim").err == ""
    assert pdfs(tmp_path / "output/quick") == [f"quick-{lang}-{part}.pdf" for part in ("cards", "kit", "rules")]
    assert "quick" in pdf_text(tmp_path / f"output/quick/quick-{lang}-rules.pdf")[:40]
    kitgen(tmp_path, "simulate", "quick", "--games", 2, "--jobs", 1, "--json")


@pytest.mark.parametrize(
    "game", ["title:\n  ko: 옛\n  en: Old\n# kept\nage: 9\n", "# kept\nage: 9\n", "{age: 9} # kept"]
)
def test_a_variant_of_ones_own_game_gets_a_title_however_that_was_typed(tmp_path, game):
    write(tmp_path, {"data/old/game.yaml": game, "data/old/cards.yaml": "- name: A\n", "data/old/.secret": ""})
    kitgen(tmp_path, "new", "next", "--from", "old")
    text = (tmp_path / "data/next/game.yaml").read_text("utf-8")
    assert yaml.safe_load(text) == {"title": "next", "version": "0.1", "age": 9} and "# kept" in text
    assert not (tmp_path / "data/next/.secret").exists()


@pytest.mark.parametrize(
    "name", ["../up", "a/b", "a\\b", "", ".", ".hid", "x ", "CON", "com1", "shared", "Flinch", "a:b", "x" * 41, "Taken"]
)
def test_an_unsafe_or_taken_name_is_refused_and_nothing_is_written(tmp_path, name):
    here = write(tmp_path / "here", {"templates/taken/words.yaml": "mine: yes"})
    before = files_in(tmp_path)
    assert kitgen(here, "new", name, status=2).err
    assert files_in(tmp_path) == before


def test_a_game_of_ones_own_comes_before_a_starter_of_its_name(tmp_path):
    write(tmp_path, {"data/hearts/game.yaml": "age: 9\n", "data/hearts/cards.yaml": "- name: Mine\n"})
    kitgen(tmp_path, "new", "next", "--from", "hearts")
    assert (tmp_path / "data/next/cards.yaml").read_text("utf-8") == "- name: Mine\n"


def test_the_help_and_a_slip_name_every_starter(tmp_path):
    refusal = kitgen(tmp_path, "new", "mine", "--from", "deckbuilder", status=2).err
    assert "Did you mean 'deck-builder'" in refusal
    for said in (refusal, kitgen(tmp_path, "new", "--help").out):
        assert [name for name in STARTERS if name not in squeeze(said)] == []


def test_a_failed_start_leaves_nothing_behind(tmp_path):
    write(tmp_path, {"templates": "a file where the folder should be"})
    assert "cannot-write" in kitgen(tmp_path, "new", "mine", "--from", "python", status=1).err
    assert [path.name for path in tmp_path.iterdir()] == ["templates"]


def in_german(value):
    if isinstance(value, dict):
        return {**value, "de": f"{value['en']} ä"} if "en" in value else {k: in_german(v) for k, v in value.items()}
    return [in_german(item) for item in value] if isinstance(value, list) else value


def test_a_third_language_needs_only_its_text(tmp_path):
    kitgen(tmp_path, "new", "mine", "--from", "python")
    with editing(tmp_path / "data/mine/game.yaml") as game:
        game["languages"].append("de")
    assert {found["code"] for found in findings(tmp_path, "mine")} == {"missing-translation", "missing-rulebook"}
    for name in ("data/mine/game.yaml", "data/mine/cards.yaml", "templates/mine/words.yaml"):
        path = tmp_path / name
        path.write_text(yaml.safe_dump(in_german(yaml.safe_load(path.read_text("utf-8")))))
    with editing(tmp_path / "templates/mine/words.yaml") as words:
        words["sheet"] = {"actual-size": {"de": "In Originalgröße drucken."}}
    write(tmp_path, {"templates/mine/rules.de.md": "# Spielregeln\n\nJeder erhält {{ rules.hand_size }} Karten.\n"})
    assert kitgen(tmp_path, "build", "--lang", "de").err == ""
    assert faces(tmp_path / "output/mine")[0].says("Rabbit ä")
    kit = squeeze(pdf_text(tmp_path / "output/mine/mine-de-kit.pdf"))
    assert all(squeeze(said) in kit for said in ("You need", "Jeder erhält 4 Karten", "In Originalgröße"))
