import shutil
from dataclasses import replace

import pytest

from kitgen.checks import playability
from kitgen.engine.match import Match
from kitgen.files.workspace import find_source
from kitgen.pipeline import trial_cache
from kitgen.project.project import open_project
from kitgen.render.pdf import art
from tests.support import ROOT, editing, entry, findings, kitgen, write


@pytest.fixture
def played(monkeypatch, tmp_path):
    """Checks a game, and says whether bots played. One core keeps the games in this process."""
    tables = []
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("kitgen.pipeline.builder.cores", lambda: 1)
    monkeypatch.setattr(playability, "FIRST_GAMES", 5)
    monkeypatch.setattr(playability, "Match", lambda *match: tables.append(match) or Match(*match))

    def check(game, *flags):
        tables.clear()
        findings(tmp_path, game, *flags)
        return bool(tables)

    return check


def _without_prose(game):
    for deck in game.decks.values():
        bare = (
            {key: value for key, value in card.fields.items() if key not in trial_cache.PROSE} for card in deck.cards
        )
        game = game.with_cards(
            deck.id, tuple(replace(card, fields=its) for card, its in zip(deck.cards, bare, strict=True))
        )
    return replace(game, about={}, version="")


@pytest.mark.parametrize(("name", "keyed"), [("flinch", trial_cache.without_words), ("joseon", _without_prose)])
def test_the_engines_read_nothing_that_the_key_leaves_out(name, keyed):
    project = open_project(find_source(name, ROOT))
    for bot in ("greedy", "random"):
        whole, bare = (
            [outcome[:3] for outcome in Match(game, project.rules, (bot,) * 3).play(range(10))]
            for game in (project.game, keyed(project.game))
        )
        assert whole == bare


def test_wording_replays_nothing_and_every_number_does(workspace, played):
    data = workspace / "data/joseon"
    assert played("joseon") and not played("joseon")
    with editing(data / "talents.yaml") as talents, editing(data / "game.yaml") as game:
        entry(talents, "archer")["flavor"], game["version"] = {"ko": "쏜다", "en": "Loose!"}, "2"
    assert not played("joseon")
    for file, change in [
        ("game", lambda game: game["rules"].update(win_fame=13)),
        ("game", lambda game: game["players"].update(max=3)),
        ("talents", lambda talents: entry(talents, "archer").update(count=10)),
        ("talents", lambda talents: entry(talents, "archer")["abilities"][0].update(job="spy")),
        ("quests", lambda quests: quests[0]["reward"].update(fame=3)),
        ("quests", lambda quests: quests.reverse()),
    ]:
        with editing(data / f"{file}.yaml") as content:
            change(content)
        assert played("joseon")


def test_a_remembered_result_is_judged_by_todays_intentions(workspace, played):
    assert played("joseon")
    with editing(workspace / "data/joseon/game.yaml") as game:
        game["rounds"] = {"min": 2, "max": 5}
    assert not played("joseon")
    assert [found["code"] for found in findings(workspace, "joseon")] == ["long-games"]


def test_other_code_replays(workspace, played, monkeypatch):
    copy = shutil.copytree(ROOT / "kitgen/games", workspace / "package/games")
    monkeypatch.setattr(trial_cache, "_PACKAGE", copy.parent)
    assert played("flinch") and not played("flinch")
    (copy / "flinch/turn.py").write_text("# mended", "utf-8")
    assert played("flinch")


@pytest.mark.parametrize("damage", [lambda text: text[:20], lambda text: text.replace(" 5,", " 6,"), lambda _: "[]"])
def test_a_damaged_entry_is_not_believed(workspace, played, damage):
    assert played("flinch")
    (file,) = (workspace / "cache").iterdir()
    file.write_text(damage(file.read_text("utf-8")), "utf-8")
    assert played("flinch")


def test_a_game_that_gets_stuck_is_played_each_time(workspace, played):
    with editing(workspace / "data/flinch/numbers.yaml") as numbers:
        entry(numbers, "7")["count"] = 0
    played("flinch")
    assert not (workspace / "cache").exists()


def test_rules_of_ones_own_are_played_each_time(played):
    assert played(ROOT / "examples/low-tide-python", "--allow-code") and played(
        ROOT / "examples/low-tide-python", "--allow-code"
    )


@pytest.mark.parametrize("place", ["off", "data/flinch/game.yaml/under-a-file"])
def test_it_builds_the_same_with_no_cache(workspace, played, monkeypatch, place):
    kitgen(workspace, "build", "flinch", "--lang", "en")
    warm = kitgen(workspace, "build", "flinch", "--lang", "en").out
    monkeypatch.setenv("KITGEN_CACHE", place)
    assert kitgen(workspace, "build", "flinch", "--lang", "en").out == warm and played("flinch")


def test_icons_from_the_cache_print_the_same_and_a_changed_one_is_seen(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))

    def built(width):
        icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="{width}" height="9"/></svg>'
        write(tmp_path, {"a.csv": "name,picture\nLamp,lamp.svg\n", "lamp.svg": icon})
        art._stencil.cache_clear()
        art._stencils.cache_clear()
        kitgen(tmp_path, "build", "a.csv")
        return next(tmp_path.glob("output/a/*-cards.pdf")).read_bytes()

    first, other = built(4), built(8)
    assert list((tmp_path / "cache").glob("stencil-*")) and built(4) == first != other
