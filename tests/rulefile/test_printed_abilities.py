"""In any game whose rules are data, an ability that is played reaches its card, or a warning says that it doesn't."""

import pytest

from tests.support import faces, findings, kitgen, pdf_text, squeeze

GAME = """\
title: Toll
languages: [en]
engine: rules.yaml
players: {min: 2, max: 2}
decks:
  cards: {%s}
"""
RULES = """\
zones:
  deck: {cards: cards, refill: discards}
  discards:
  hand:
counters:
  coins:
setup:
  - deal 2
turn:
  - play 1 from my hand to discards
  - draw 1
  - win if my coins >= 90
"""
BRIDGE = "- {name: Bridge, count: 9, abilities: [{do: gain 37 coins%s}]%s}\n"
LAYOUT = "format: 1\nelements:\n  - {text: '%s', left: 5, right: 5, top: 5, bottom: 5}\n"


def write(folder, cards, *, deck="", rules="", shows=""):
    files = {"game": GAME % ("layout: own" if shows else deck), "rules": RULES + rules, "cards": cards}
    files = {f"data/toll/{name}": text for name, text in files.items()}
    for name, text in (files | ({"templates/toll/layouts/own": LAYOUT % shows} if shows else {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.yaml").write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("shows", "own_words", "codes"),
    [("{name}", "", ["ability-not-shown"]), ("{name} {text}", "", []), ("{name} +37", ", text: '+37'", [])],
)
def test_a_layout_must_print_what_is_played(tmp_path, shows, own_words, codes):
    write(tmp_path, BRIDGE % (own_words, ""), shows=shows)
    assert [found["code"] for found in findings(tmp_path, "toll", "--no-sim")] == codes


def test_a_story_does_not_take_the_place_of_an_ability_and_a_back_is_in_the_rulebook(tmp_path):
    story = ", text: It creaks., back: {name: Ford, abilities: [{do: gain 41 coins}]}"
    write(tmp_path, BRIDGE % ("", story), deck="two_sided: yes", rules="for_show: [cards.text]\n")
    kitgen(tmp_path, "build", "toll", "--no-sim")
    out = tmp_path / "output" / "toll"
    assert any(face.says("Gain 37 coins") and face.says("It creaks") for face in faces(out))
    assert "Ford:Gain41coins" in squeeze(pdf_text(out / "toll-en-rules.pdf"))
