"""Cards and rulebooks, read back from the PDFs, follow the data."""

import pytest

from tests.games.joseon.table import ability, card, edited, entry, every, every_effect, rules
from tests.support import faces, findings, kitgen, page_texts, pdf_text, squeeze


def built(folder, **edits):
    edited(folder, **edits)
    kitgen(folder, "build", "joseon", "--no-sim", "--force")
    return folder / "output" / "joseon"


def rulebook(out, lang):
    return squeeze(pdf_text(out / f"joseon-{lang}-rules.pdf"))


def test_the_bundled_rulebooks_hold_every_example_and_end_in_a_one_page_summary(tmp_path):
    out = built(tmp_path)
    for lang, example, summary in (("ko", "예시:", "한눈에 보는 규칙"), ("en", "Example.", "Summary")):
        assert rulebook(out, lang).count(example) == 4
        assert summary in page_texts(out / f"joseon-{lang}-rules.pdf")[-1]
        assert not any(
            set(text) & set("{}") for text in (rulebook(out, lang), pdf_text(out / f"joseon-{lang}-cards.pdf"))
        )


def test_edits_reach_cards_and_rulebooks(tmp_path):
    def talents(deck):
        entry(deck, "archer")["name"] = {"ko": "활꾼", "en": "Bowman"}
        ability("spy", cards=5)(deck)

    out = built(tmp_path, talents=talents, game=rules(win_fame=37, spend_officials=True))
    korean, english = rulebook(out, "ko"), rulebook(out, "en")
    assert "궁사" not in korean + pdf_text(out / "joseon-ko-cards.pdf") and "활꾼은미리" in korean
    assert "Archer" not in english and "2Bowmen" in english
    assert "reach37fame" in english and "Itisdiscardedwhenused" in english and "5handcards" in english
    assert all(face.says("5장을") for face in faces(out, "ko") if face.id == "spy")
    assert all(face.says("37") for face in faces(out, "ko", "back") if face.deck == "boards")


def test_rules_about_absent_cards_are_left_out(tmp_path):
    def talents(deck):
        for one in deck:
            one["count"] *= one["group"] == "common" and one["id"] not in ("wanderer", "storyteller")

    english = rulebook(built(tmp_path, talents=talents, crown=every(count=0), treasures=every(count=0)), "en")
    assert not [word for word in ("Wanderer", "King", "Blocking", "Official", "Darktalents", "Calf") if word in english]


EXTREMES = {
    "longest-track": {"game": rules(win_fame=100, open_quests=30, start_hand=20)},
    "shortest-track": {"game": rules(win_fame=1, open_quests=1, start_hand=0, dark_cost=0, crown_fame=0)},
    "a-limit-for-each-fame": {"game": rules(hand_limits=[{"from": n, "to": n, "cards": n + 1} for n in range(14)])},
    "every-effect": {"talents": every_effect("talents", group="dark"), "treasures": every_effect("treasures")},
    "no-talents": {"talents": every(count=0)},
    "nothing-else": {deck: every(count=0) for deck in ("quests", "treasures", "crown", "boards")},
    "one-sided-crown": {"crown": card("crown", back="")},
    "only-words": {"talents": every(abilities=[], text="Wait."), "quests": card("bandits", needs="", reward="")},
}


@pytest.mark.parametrize("name", EXTREMES)
def test_templates_cope_with_extreme_data(tmp_path, name):
    known = {finding.code for finding in edited(tmp_path, **EXTREMES[name]).findings}
    assert [one for one in findings(tmp_path, "joseon", "--no-sim") if one["code"] not in known] == []
