"""Every example of the Korean manual of rules reads, and gives the sentences and the code of its English twin."""

import re

import pytest
import yaml

from kitgen.files.workspace import Source
from kitgen.model import has_errors
from kitgen.project.engines import program_of
from kitgen.project.project import open_project
from kitgen.rulefile.compiler import compiled
from kitgen.rulefile.keys import KOREAN, spelt
from kitgen.rulefile.prose.explanation import explanation
from kitgen.rulefile.writer import Writer
from kitgen.words import say
from tests.support import ROOT, data_game, findings

PAGE = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("rules.ko.md", "phrases.ko.md"))
RULES = yaml.safe_load("""
zones:
  deck: {cards: cards}
  hand: {}
  discards: {}
  market: {}
  table: {per: player}
  trick: {per: player, name: {ko: 트릭, en: trick}}
  supply: {seen_by: nobody, name: {ko: 공급처, en: supply}}
  event: {name: {ko: 사건, en: event}}
counters:
  coins: 0
  life: 0
  points: 0
  actions: 0
  damage: {per: card}
  safe: {name: {ko: 보호, en: safe}}
  bid: {name: {ko: 입찰액, en: bid}}
  pot: {per: game, name: {ko: 판돈, en: pot}}
  trump: {per: game, holds: suit, name: {ko: 으뜸패, en: trump}}
  leader: {per: game, holds: player, name: {ko: 선, en: leader}}
terms: {hand_limit: {name: {ko: 손패 한도, en: hand limit}, is: 5}}
names: {needs: {ko: 필요, en: needs}, reward: {ko: 보상, en: reward}}
setup: [deal 2, move 2 from deck to market]
turn: [play 1, fill my hand to hand_limit]
score: points
""")
CARDS = yaml.safe_load("""
- {name: {ko: 궁사, en: archer}, count: 9, suit: hearts, rank: 1, cost: 2, health: 1, needs: {archer: 2}}
- {name: {ko: 승려, en: monk}, count: 9, suit: spades, rank: 2, cost: 1, reward: {coins: 2}, back: {name: Saint}}
- {name: Trial, suit: clubs, rank: 3, target: opponent, do: target loses 1 life}
""")
_NAMED = "choose opponent; choose suit; choose 1 from market; "  # so that target, choice and it stand for something


def examples(kind):
    """Each Korean example in the first column of such tables, with the English in the last."""
    for table in re.findall(rf"<!-- {kind} -->\n((?:\|.*\n)+)", PAGE):
        for row in table.splitlines()[2:]:
            first, *_, last = (re.findall("`(.+?)`", cell) for cell in row.strip("|").split("|"))
            yield from zip(first, last if kind in ("keys", "chosen") else last * len(first), strict=True)


def blocks(kind):
    found = re.findall(rf"<!-- {kind}\n(.*?)-->\n```yaml\n(.*?)```", PAGE, re.DOTALL)
    return [pytest.param(*map(yaml.safe_load, (ko, en)), id=" ".join(en.split())[:40]) for en, ko in found]


@pytest.fixture
def meaning(tmp_path, monkeypatch):
    written, source = [], Writer.source
    monkeypatch.setattr(Writer, "source", lambda *given: written.append(source(*given)) or written[-1])

    def read(rules=None, card=None):
        given = {spelt(key, list(RULES)) or key: value for key, value in (rules or {}).items()}
        given |= {"terms": RULES["terms"] | given["terms"]} if "terms" in given else {}
        cards = [*CARDS, {"name": "Tried", **(card or {})}]
        folder = data_game(
            tmp_path, *(yaml.safe_dump(one, allow_unicode=True, sort_keys=False) for one in (RULES | given, cards))
        )
        program = program_of(open_project(Source("mine", folder / "game.yaml", tmp_path)).game)
        assert not has_errors(program.findings), [say(found.message, "en") for found in program.findings]
        compiled(program, 2)
        return list(explanation(program, "en")), written.pop()

    return read


def test_no_example_is_passed_over():
    assert [len(list(examples(kind))) > 2 for kind in ("steps", "round", "amounts", "events", "keys")] == [True] * 5
    assert len(blocks("recipe")) + len(blocks("card")) + 2 == PAGE.count("```yaml")


def test_the_reference_and_the_english_phrasebook_show_the_examples_that_are_tried():
    tried = {pair for kind in ("steps", "round", "amounts", "events") for pair in examples(kind)}
    assert set() < set(examples("chosen")) < tried
    english = (ROOT / "docs" / "phrases.md").read_text("utf-8")
    rows = [re.findall("`(.+?)`", row) for row in english.splitlines() if row.startswith("| `")]
    assert {(ko, en) for en, *korean in rows for ko in korean} == tried
    assert all(
        f"<!-- recipe\n{one}-->" in PAGE or f"<!-- card\n{one}-->" in PAGE
        for one in re.findall(r"(?s)```yaml\n(.*?)```", english)
    )


def test_the_keys_are_the_languages():
    assert [(ko, en) for ko, en in examples("keys") if KOREAN[en] != ko] == []


@pytest.mark.parametrize(("ko", "en"), list(examples("steps")))
def test_a_step(meaning, ko, en):
    reacting = {"when": "targeted", "while": "table"} if en == "cancel" else {}
    one, other = (meaning(card=reacting | {"do": _NAMED + line}) for line in (ko, en))
    assert one == other


@pytest.mark.parametrize(("ko", "en"), list(examples("round")))
def test_a_step_of_a_round(meaning, ko, en):
    assert meaning({"round": ko}) == meaning({"round": en})


@pytest.mark.parametrize(("ko", "en"), list(examples("amounts")))
def test_an_amount_or_a_condition(meaning, ko, en):
    one, other = (meaning(card={"do": [*_NAMED.split("; ")[:3], {"if": line, "do": "draw 1"}]}) for line in (ko, en))
    assert one == other


@pytest.mark.parametrize(("ko", "en"), list(examples("events")))
def test_an_event(meaning, ko, en):
    one, other = (meaning(card={"when": line, "while": "table", "do": "draw 1"}) for line in (ko, en))
    assert one == other


@pytest.mark.parametrize(("ko", "en"), blocks("recipe"))
def test_a_recipe(meaning, ko, en):
    assert meaning(ko) == meaning(en)


@pytest.mark.parametrize(("ko", "en"), blocks("card"))
def test_a_cards_recipe(meaning, ko, en):
    assert meaning(card=ko) == meaning(card=en)


@pytest.mark.parametrize(
    "line",
    [
        "대상이 내가 1장 뽑기",
        "덱에서 시장에서 1장 가져오기",
        "시장에서 덱을 섞기",
        "뽑고",
        "인 카드 1장 내기",
        "2장보다 뽑기",
        "그 카드가 하트이면 버리기",
        "1장을 버리면 1장 뽑기",
    ],
)
def test_what_makes_no_sense_is_refused(meaning, line):
    with pytest.raises(AssertionError):
        meaning(card={"do": _NAMED + line})


def test_the_first_game_plays(tmp_path):
    rules, cards = re.findall(r"<!-- game: \w+ -->\n```yaml\n(.*?)```", PAGE, re.DOTALL)
    folder = data_game(tmp_path, rules, cards, "rules: {시작_생명력: 5}")
    (folder / "game.yaml").write_text((folder / "game.yaml").read_text("utf-8").replace("[en]", "[ko]"), "utf-8")
    assert findings(tmp_path, "mine") == [], findings(tmp_path, "mine")


def test_an_amount_in_brackets_is_an_amount(meaning):
    assert meaning(card={"do": "discard (coins - 1)"}) == meaning(card={"do": "discard coins - 1"})
