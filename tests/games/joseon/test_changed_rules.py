"""A designer edits rules.yaml: cards, reference card and rulebooks follow, or a finding says where they can't."""

import re
import shutil
from difflib import SequenceMatcher

import pytest

from kitgen.games.joseon.marks import MARKS
from tests.games.joseon.marking import bundled_marks
from tests.games.joseon.table import bundled, card, edited, rules
from tests.support import ROOT, faces, findings, kitgen, page_texts, pdf_text, squeeze


def test_the_bundled_rules_are_all_told_by_hand():
    assert {name: its for name, its in bundled_marks().items() if its not in MARKS.get(name, "")} == {}
    assert not bundled().shown.about["told"]["amended"]


def test_rules_that_a_program_has_written_again_are_the_same(tmp_path):
    project = edited(tmp_path, rules=lambda file: None)
    assert project.findings == () and not project.shown.about["told"]["amended"]


def loop(file):
    return next(step for step in file["turn"] if "until actions = 0" in step)["until actions = 0"]


def actions(file):
    return loop(file)[1]["first"][0][0]["either"]


def printed(folder, lang="en"):
    """The rulebook, its summary, and each face by its id."""
    kitgen(folder, "build", "joseon", "--no-sim", "--lang", lang)
    out = folder / "output" / "joseon"
    book = squeeze(pdf_text(out / f"joseon-{lang}-rules.pdf"))
    return (
        book,
        book[book.rindex("Summary" if lang == "en" else "한눈에보는규칙") :],
        {one.id: one for one in faces(out)},
    )


def test_a_new_action_a_changed_step_a_new_group_and_a_waiting_treasure_are_told(tmp_path):
    def change(file):
        actions(file).append({"name": {"ko": "휴식", "en": "Rest"}, "do": "draw 17"})
        file["turn"][file["turn"].index("fill my hand to hand_limit")] = "fill my hand to hand_limit + 13"
        file["fields"]["talents"]["group"]["one_of"].append("guild")
        file["names"]["guild"] = {"ko": "상단", "en": "Guild"}

    gong = {"when": "turn starts", "while": "treasures", "do": "gain 1 fame"}
    project = edited(
        tmp_path, rules=change, talents=card("scholar", group="guild"), treasures=card("sutra", abilities=[gong])
    )
    assert project.findings == ()
    book, summary, cards = printed(tmp_path)
    for text in (book, summary, squeeze(cards["turn-summary"].text)):
        assert "Rest" in text and "17" in text and "13" in text and "Drawuptoyourhandlimit" not in text
    assert "Action4:Rest" in book and "Guild:anymixofjobs" in book and "ownmoment(HangulSutra)" in book
    assert cards["scholar"].says("Guild") and cards["sutra"].says("While you hold it")


def test_a_rule_that_has_changed_is_no_longer_told_the_old_way(tmp_path):
    def change(file):
        file["effects"]["dark-cost"] = {"name": {"ko": "대가", "en": "The price"}, "do": "discard 19"}
        file["effects"]["settle"]["do"][1] = "gain 1 fame if count of my open = 23"
        del actions(file)[2]

    edited(tmp_path, rules=change)
    book, _, cards = printed(tmp_path)
    assert "19" in book and "23" in book
    for old in ("lose1fame", "Theclanwiththemostfame", "useanability", "soleleader"):
        assert old not in book[: book.index("Thecards")] + squeeze(cards["turn-summary"].text + cards["crown"].text)
    assert not cards["thief"].says("costs 1 fame")


def test_a_turn_of_another_shape_is_told_wholly_from_the_data(tmp_path):
    edited(tmp_path, rules=lambda file: file["turn"].__setitem__(0, "set actions to 7"))
    book, summary, cards = printed(tmp_path, "ko")
    assert "행동하나를합니다" not in book and "7" in summary and not cards["turn-summary"].says("행동 하나")


def renamed(old, new):
    def edit(folder):
        for path in (folder / "data" / "joseon").glob("*.yaml"):
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    return edit


def effect(name, **keys):
    return lambda file: file["effects"][name].update(keys)


BEHIND = {
    "sentence-behind": effect("draw", do="draw {cards} to my open"),
    "boards-behind": lambda file: file["terms"]["hand_limit"].update({"is": "(hand_limits of fame) + 1"}),
    "name-behind": lambda file: file["counters"]["fame"].update(name={"ko": "명예", "en": "honour"}),
    "family-needs": lambda file: file["fields"].pop("boards"),
}


@pytest.mark.parametrize("code", BEHIND)
def test_words_that_cannot_follow_are_a_finding(tmp_path, code):
    assert [found.code for found in edited(tmp_path, rules=BEHIND[code]).findings] == [code]


@pytest.mark.parametrize(
    ("win", "end", "needed"),
    [
        ("win if my fame >= 20", None, 20),
        ("win if my fame > win_fame", None, 15),
        ({"if highest fame of players >= win_fame + 3": ["player with highest fame wins"]}, None, 17),
        ("win if count of my open = 9", "highest fame of players >= 18", 18),
        ("win if lowest fame of players >= win_fame + 2", None, 16),
        ("win if my fame >= win_fame", None, None),
        ("win if total fame of players >= win_fame + 20", None, None),
        ("win if my fame + count of my open >= 20", None, None),
    ],
)
def test_a_fame_beyond_the_printed_track_is_a_finding(tmp_path, win, end, needed):
    def change(file):
        file["effects"]["settle"]["do"][0] = win
        file.update({"end": end, "score": "fame"} if end else {})

    edited(tmp_path, rules=change)
    found = findings(tmp_path, "joseon", "--no-sim")
    unread = "win_fame" not in str(win)
    assert sorted(one["code"] for one in found) == ["track-behind"] * bool(needed) + ["unplayed-rule"] * unread
    assert not needed or any(f"goes by {needed} fame" in one["message"] for one in found)


def test_a_changed_way_of_opening_under_the_old_sentence_is_a_finding(tmp_path):
    def change(file):
        actions(file)[0]["do"][-1]["where"] = "name = name of first"

    (found,) = edited(tmp_path, rules=change).findings
    lines = (tmp_path / "data" / "joseon" / "rules.yaml").read_text("utf-8").splitlines()
    assert found.code == "sentence-behind" and "같은 분류" in "".join(lines[found.place.line - 1 :][:2])


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("treasure_deck", "vault", []),
        ("_paid", "_sinned", []),
        ("take-hand", "lure", []),
        ("crown_fame", "throne_fame", ["family-needs"]),
        ("needs_fame", "rank", ["family-needs"]),
    ],
)
def test_a_renamed_part_gives_no_false_finding(tmp_path, old, new, codes):
    edited(tmp_path)
    renamed(old, new)(tmp_path)
    assert [found["code"] for found in findings(tmp_path, "joseon", "--no-sim")] == codes


def test_a_check_of_the_usual_rules_is_dropped_with_them(tmp_path):
    def sooner(file):
        file["terms"]["able"] = "my fame + 5 >= needs_fame"

    assert edited(tmp_path, rules=sooner, game=rules(win_fame=12)).findings == ()


def test_the_next_version_has_the_bundled_rules_and_only_adds_to_them():
    bundled, later = (
        (ROOT / folder / "rules.yaml").read_text("utf-8").splitlines()
        for folder in ("data/joseon", "examples/joseon-next")
    )
    changes = [one for one in SequenceMatcher(None, bundled, later).get_opcodes() if one[0] != "equal"]
    assert all(how == "insert" and "★" in "".join(later[start:end]) for how, _, _, start, end in changes)


def test_the_next_version_reaches_cards_reference_rulebooks_and_bots(tmp_path):
    shutil.copytree(ROOT / "examples" / "joseon-next", tmp_path / "next")
    assert findings(tmp_path, "next") == []
    kitgen(tmp_path, "build", "next", "--no-sim", "--out", "out")
    out = tmp_path / "out" / "next"
    for lang, new, turn, example in (
        ("ko", ("의원", "상인", "부적", "풍년", "2~5명"), ("행동 2번", "사건"), "행동이 남았으므로"),
        (
            "en",
            ("Physician", "Merchant", "Talisman", "Good Harvest", "2–5"),
            ("2 actions", "event"),
            "your next action you",
        ),
    ):
        pages = page_texts(out / f"next-{lang}-rules.pdf")
        book, summary = squeeze("".join(pages)), squeeze("".join(pages[-2:]))
        references = [face for face in faces(out, lang) if face.deck == "reference"]
        assert len(references) == 5 and all(references[0].says(words) for words in turn)
        assert all(squeeze(words) in book for words in (*new, example))
        assert all(squeeze(words) in summary for words in (*turn, *new[:2]))


def test_the_manuals_examples_are_the_next_versions_or_work_as_they_stand(tmp_path):
    page = (ROOT / "docs" / "joseon-next.md").read_text("utf-8")
    *six, action, step, treasure = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    example = "".join(path.read_text("utf-8") for path in (ROOT / "examples" / "joseon-next").iterdir())
    assert [line for lines in six for line in lines.splitlines() if line not in example] == []
    edited(tmp_path, game=lambda game: game["decks"]["treasures"].update(total=11))
    data, first_line = tmp_path / "data" / "joseon", step.splitlines(keepends=True)[0]
    text = (data / "rules.yaml").read_text("utf-8").replace(first_line, step)
    (data / "rules.yaml").write_text(
        text.replace("            - lose 1 actions", f"{action}            - lose 1 actions"), "utf-8"
    )
    with (data / "treasures.yaml").open("a", encoding="utf-8") as treasures:
        treasures.write(treasure)
    assert findings(tmp_path, "joseon") == []
    book, _, cards = printed(tmp_path)
    assert "Action4:Dismiss" in book and cards["turn-summary"].says("Dismiss") and "inkstone" in cards
