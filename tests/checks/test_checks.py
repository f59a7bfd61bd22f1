import re

import pytest

from kitgen.checks.claims import broken_claims
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from kitgen.words import say
from tests.support import ROOT, findings, kitgen, write

HEROES = """\
- {name: {ko: 궁사, en: Archer}, count: 8, clan: red, cost: 2}
- {name: {ko: 간자, en: Spy}, count: 8, clan: blue, cost: 2점}
- {name: {ko: 승려, en: Monk}, count: 4, clan: green, cost: 1}
- {name: {ko: 장군, en: General}, count: 4, clan: Green, cost: +3}
- {name: {ko: 유령, en: Ghost}, count: 0, clan: red, cost: X}
"""
QUESTS = """\
- name: Hunt
  needs: {archer: 2, spy: 1}
  reward: {fame: 3}
- name: Pray
  needs: [승려, General]
  reward: {gold: 1}
- name: Sneak
  needs: spy, monk
"""
HEAD = "players: {min: 2, max: 4}\nrules: {hand: 4, by_size: {2: 12, 3: 9, 4: 6}, motto: go}\nchecks:\n"


def game(folder, checks, heroes=HEROES, quests=QUESTS, head=HEAD):
    files = {"game.yaml": head + checks, "heroes.yaml": heroes, "quests.yaml": quests}
    return write(folder / "data" / "g", files)


def broken(folder, *checks, **files):
    game(folder, "".join(f"- {{{check}}}\n" for check in checks), **files)
    found = list(broken_claims(open_project(find_source("g", folder)).game))
    assert all(say(one.message, "ko") != say(one.message, "en") for one in found)
    return [(one.code, re.split(r"[/\\]", one.place.file)[-1], one.place.line, say(one.message, "en")) for one in found]


@pytest.mark.parametrize(
    ("holds", "fails", "code", "says"),
    [
        ("count: 24", "count: 25", "check-count", "has 24 cards, and should have exactly 25"),
        ("count: 24+", "count: {min: 25}", "check-count", "at least 25"),
        ("count: 20~24", "count: {max: 23}", "check-count", "at most 23"),
        ("count: 5 * hand + 4", "count: 1-23", "check-count", "1 to 23"),
        ("where: {clan: [red, blue]}, count: 16", "where: {clan: green}, count: 4", "check-count", "has 8"),
        ("where: {id: ghost}, count: 0", "where: {name: 유령}, count: 1+", "check-count", "has 0"),
        ("sum: {cost: 48}", "sum: {cost: 8}", "check-sum", "adds up to 48"),
        (
            "deal: {each: hand, plus: 8}",
            "deal: {each: hand, plus: 13}",
            "check-deal",
            "3, 4 players, who need up to 29",
        ),
        ("deal: {each: by_size, players: 2}", "deal: {each: by_size}", "check-deal", "for 3 players"),
        (
            "chance: {of: {archer: 2+}, draw: hand, is: 40%-41%}",
            "chance: {of: {clan=red: 2+}, draw: 4, is: 41%+}",
            "check-chance",
            "is 40.71%, and should be at least 41%",
        ),
    ],
)
def test_a_statement_about_a_deck(tmp_path, holds, fails, code, says):
    [found] = broken(tmp_path, f"deck: heroes, {holds}", f"deck: heroes, {fails}")
    assert found[:3] == (code, "game.yaml", 5) and says in found[3]


def test_the_odd_group_is_reported_at_its_first_card(tmp_path):
    check = "deck: heroes, by: clan, count: same, sum: {cost: same}, why: Be fair."
    assert broken(tmp_path, check) == []
    [found] = broken(tmp_path, check, heroes=HEROES.replace("2점", "3"))
    assert found[:3] == ("check-sum", "heroes.yaml", 2) and "clan: blue" in found[3] and "Be fair." in found[3]


def test_a_range_names_the_card(tmp_path):
    found = broken(tmp_path, "deck: heroes, each: {cost: 2-hand}", "deck: heroes, each: {cost: 2..hand}")
    assert [one[:3] for one in found] == [("bad-check", "game.yaml", 4), ("check-range", "heroes.yaml", 3)]


def test_a_part_of_a_field_and_a_card_without_it(tmp_path):
    found = broken(tmp_path, "deck: quests, each: {reward.fame: 1-2}, sum: {reward: 4}")
    assert [one[::2] for one in found] == [("check-range", 3), ("check-no-value", 6), ("check-no-value", 7)]


@pytest.mark.parametrize("typed", ["two", "1/2", "{ko: 2, en: 3}", "1e", "true"])
def test_what_is_no_number_is_not_zero(tmp_path, typed):
    found = broken(tmp_path, "deck: heroes, sum: {cost: 0+}, each: {cost: 0+}", heroes=HEROES.replace("2점", typed))
    assert [one[:3] for one in found] == [("check-no-number", "heroes.yaml", 2)]


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line", "says"),
    [
        ("archer:", "archr:", "check-name", 2, "Did you mean 'Archer'?"),
        ("승려", "승녀", "check-name", 5, "Did you mean '승려'?"),
        ("spy, monk", "spy, mnk", "check-name", 8, "'mnk'"),
        ("General", "ghost", "check-left-out", 5, "no copy"),
    ],
)
def test_a_field_names_a_card(tmp_path, right, wrong, code, line, says):
    check = "deck: quests, names: {needs: heroes}"
    assert broken(tmp_path, check) == []
    [found] = broken(tmp_path, check, quests=QUESTS.replace(right, wrong))
    assert found[:3] == (code, "quests.yaml", line) and says in found[3]


@pytest.mark.parametrize(
    ("check", "says"),
    [
        ("deck: heros, count: 1+", "Did you mean 'heroes'?"),
        ("deck: heroes, sum: {cots: 0+}", "Did you mean 'cost'?"),
        ("deck: heroes, by: clam, count: 0+", "Did you mean 'clan'?"),
        ("deck: heroes, where: {clan: [red, bleu]}, count: 0+", "Did you mean 'blue'?"),
        ("deck: heroes, where: {clan: red, id: spy}, each: {cost: 1+}", "No printed card"),
        ("deck: heroes, where: {cost: 1-2}, count: 0+", "'X' at"),
        ("deck: quests, sum: {reward.fam: 0+}", "Did you mean 'reward.fame'?"),
        ("deck: quests, names: {needs: heros}", "no deck"),
        ("deck: heroes, count: hands", "Did you mean 'hand'?"),
        ("deck: heroes, count: motto", "not a number"),
        ("deck: heroes, count: 30-1", "backwards"),
        ("deck: heroes, count: same", "compares groups"),
        ("deck: heroes, deal: {each: 1, players: 6}", "no table size"),
        ("deck: heroes, deal: {each: -1}", "whole number"),
        ("deck: heroes, chance: {of: {archer: 1+}, draw: 25, is: 0%+}", "at most 24"),
        ("deck: heroes, chance: {of: {archer: 1+}, draw: 2, is: 0-30}", "between 0% and 100%"),
        ("deck: heroes, chance: {of: {arher: 0}, draw: 2, is: 0%+}", "Did you mean"),
    ],
)
def test_a_check_that_checks_nothing_is_an_error(tmp_path, check, says):
    [found] = broken(tmp_path, check)
    assert found[:3] == ("bad-check", "game.yaml", 4) and says in found[3]


@pytest.mark.parametrize(
    "check", ["24 cards", "{deck: heroes}", "{count: 2}", "{deck: heroes, sum: {}}", "{deck: heroes, count: {}}"]
)
def test_a_malformed_check_is_an_error_and_the_next_keeps_its_line(tmp_path, check):
    game(tmp_path, f"- {check}\n- {{deck: heroes, count: 1}}\n")
    found = [(one["level"], one["line"]) for one in findings(tmp_path, "g") if one["file"].endswith("game.yaml")]
    assert found == [("error", 4), ("warning", 5)]


def test_level_error_stops_a_build_unless_forced(tmp_path):
    game(tmp_path, "- {deck: heroes, count: 1, level: error}\n")
    assert "check-count" in kitgen(tmp_path, "build", "g", "--lang", "en", status=1).err
    kitgen(tmp_path, "build", "g", "--lang", "en", "--force")


def test_a_field_that_a_check_reads_need_not_be_printed(tmp_path):
    write(tmp_path, {"templates/g/layouts/heroes.yaml": 'elements:\n- {text: "{name}", left: 5, top: 5}\n'})
    game(tmp_path, "- {deck: heroes, by: clan, count: 8}\n")
    unshown = [one["message"] for one in findings(tmp_path, "g") if one["code"] == "field-not-shown"]
    assert len(unshown) == 1 and "cost" in unshown[0]


def test_the_example_in_the_docs_holds(tmp_path):
    example = (ROOT / "docs" / "checks.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]
    game(tmp_path, example, head="")
    assert [one for one in findings(tmp_path, "g") if one["code"] != "missing-translation"] == []
