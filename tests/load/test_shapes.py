"""Cards, in whichever shape a YAML or JSON file keeps them."""

import json

import pytest
import yaml

from tests.load.reading import read
from tests.support import faces, findings, kitgen, places, write

LAMP, ROPE = {"count": 3, "text": "방을 밝힌다"}, {"count": 2, "text": "한 층 오른다"}
LISTED = [{"name": "등불", **LAMP}, {"name": "밧줄", **ROPE}]
BY_NAME = {"등불": LAMP, "밧줄": ROPE}
BOTH = [("등불", 3, "방을 밝힌다"), ("밧줄", 2, "한 층 오른다")]
ABOUT = {"title": "굴", "version": "0.3", "players": {"min": 2, "max": 4}, "colors": ["red", "blue"]}

ONE_DECK = {
    "by name": BY_NAME,
    "by id": {"lamp": LISTED[0], "rope": LISTED[1]},
    "by number": {1: LISTED[0], 2: LISTED[1]},
    "name over its fields": [{"등불": LAMP}, {"밧줄": ROPE}],
    "name beside its fields": [{"등불": "", **LAMP}, {"밧줄": "", **ROPE}],
    "text beside its count": [{"등불": "방을 밝힌다", "count": 3}, {"밧줄": "한 층 오른다", "count": 2}],
    "a dash for each field": {
        "등불": [{"count": 3}, {"text": "방을 밝힌다"}],
        "밧줄": [{"qty": 2}, {"효과": "한 층 오른다"}],
    },
    "each under the word card": [{"card": card} for card in LISTED],
    "a list beside other keys": {**ABOUT, "cards": LISTED},
    "a map beside other keys": {**ABOUT, "cards": BY_NAME},
    "any list beside other keys": {"name": "굴", "tools": LISTED},
    "by name beside other keys": {"version": "2", "defaults": {"count": 1}, "meta": {"name": "굴"}, **BY_NAME},
    "beside a glossary": {"keywords": [{"name": "빛", "text": "어둠을 물리친다"}], "cards": LISTED},
    "beside a list of decks": {"decks": [{"id": "a", "name": "시안", "purpose": "시험"}], "cards": LISTED},
    "deep in wrappers": {"game": {"name": "굴", "deck": {"name": "도구", "cards": LISTED}}},
    "one group": [{"deck": "도구", "cards": LISTED}],
    "a list for each column": {"title": ["등불", "밧줄"], "qty": [3, 2], "text": ["방을 밝힌다", "한 층 오른다"]},
    "a header and rows": [["name", "count", "text"], *map(list, BOTH)],
}
SAVED = {
    "a.yaml": lambda data: yaml.safe_dump(data, allow_unicode=True, sort_keys=False),
    "b.yml": lambda data: (
        yaml.safe_dump(data, allow_unicode=True, sort_keys=False, indent=4, explicit_start=True)
        .replace("\n", "\r\n")
        .encode("cp949")
    ),
    "a.json": lambda data: json.dumps(data, indent="\t"),
    "a.json.txt": lambda data: json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-16"),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("shape", ONE_DECK)
def test_one_deck(tmp_path, shape, name):
    got = read(tmp_path, name, SAVED[name](ONE_DECK[shape]))
    assert (got.rows, got.told) == (BOTH, [])
    assert len({card["deck"] for card in got.cards}) == 1 and not any(card["fields"] for card in got.cards)
    assert name in got.notes or shape in ("each under the word card", "one group", "a header and rows")


def dealt(got):
    decks = {}
    for card in got.cards:
        decks.setdefault(card["deck"], []).append(card["name"])
    return decks


FLOOD = {"name": "홍수", "count": 4}
TWO_DECKS = {
    "lists": {"도구": LISTED, "사건": [FLOOD]},
    "maps": {"도구": BY_NAME, "사건": {"홍수": {"count": 4}}},
    "labelled": [{"deck": "도구", "color": "red", "cards": LISTED}, {"deck": "사건", "cards": [FLOOD]}],
    "named": {"decks": [{"name": "도구", "description": "쓴다", "cards": LISTED}, {"name": "사건", "cards": [FLOOD]}]},
    "any key": [{"category": "도구", "things": LISTED}, {"category": "사건", "things": [FLOOD]}],
    "keyed": {"도구": {"back": "blue", "cards": BY_NAME}, "사건": {"back": "red", "cards": [FLOOD]}},
    "dashed, some empty": [{"도구": [{"등불": LAMP}, {"밧줄": ROPE}]}, {"옷": ""}, {"사건": [{"홍수": {"count": 4}}]}],
    "under cards": {**ABOUT, "cards": {"도구": LISTED, "사건": [FLOOD]}},
    "words": {"title": "굴", "도구": ["등불", "밧줄"], "사건": ["홍수"]},
    "pairs": {"도구": {"등불": "방을 밝힌다", "밧줄": "한 층 오른다"}, "사건": {"홍수": "모두 쓸려 간다"}},
}


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
@pytest.mark.parametrize("shape", TWO_DECKS)
def test_groups_become_decks(tmp_path, shape, name):
    got = read(tmp_path, name, SAVED[name](TWO_DECKS[shape]))
    assert (dealt(got), got.told) == ({"도구": ["등불", "밧줄"], "사건": ["홍수"]}, [])
    assert "도구 (2), 사건 (1)" in got.notes


@pytest.mark.parametrize(
    ("typed", "decks"),
    [
        (
            "name: 등불\ncount: 3\nabilities:\n  - {name: 빛, text: 밝힌다}\n  - {name: 열, text: 데운다}\n",
            {"a": ["등불"]},
        ),
        ("---\nname: 등불\n---\nname: 밧줄\n", {"a": ["등불", "밧줄"]}),
        ("title: 굴\n---\n- name: 등불\n- name: 밧줄\n", {"a": ["등불", "밧줄"]}),
        ("deck: 도구\ncards: [등불]\n---\ndeck: 사건\ncards: [홍수]\n", {"도구": ["등불"], "사건": ["홍수"]}),
        (
            "- Pick one: sea or hills?\n- Who taught you?\n- Why?\n",
            {"a": ["Pick one: sea or hills?", "Who taught you?", "Why?"]},
        ),
        (
            "Attack: Deal two.\nHeal: Gain one life.\nOrder: Move any unit of yours.\n",
            {"a": ["Attack", "Heal", "Order"]},
        ),
        ("Attack: {count: 3}\nDefense: {count: 2}\nInfo: {count: 1}\n", {"a": ["Attack", "Defense", "Info"]}),
        ("- Attack:\n    count: 3\n- Power:\n  count: 2\n- Rest\n", {"a": ["Attack", "Power", "Rest"]}),
        ("등불: {count: 3}\n밧줄: 한 층 오른다\n홍수:\n", {"a": ["등불", "밧줄", "홍수"]}),
        ("base: &base {cost: 1}\nlamp: {<<: *base}\nrope: {<<: *base, cost: 2}\n", {"a": ["lamp", "rope"]}),
        ("등불: {밝기: 2, 무게: 1}\n밧줄: {길이: 3, 무게: 2}\n", {"a": ["등불", "밧줄"]}),
        (
            "red:\n  Raft: {fuel: 1, effects: {dmg: 1}}\n  Tug: {fuel: 2, effects: {heal: 1}}\n"
            "blue:\n  Ark: {fuel: 0}\n",
            {"red": ["Raft", "Tug"], "blue": ["Ark"]},
        ),
        (
            "suit_order: [Fire, Ice]\nranks: {2: two, J: Jack}\nsuits:\n"
            "  Fire: {2: The barn is burning, J: Sparks fly up high}\n  Ice: {2: The pond is frozen}\n",
            {"fire": ["2", "J"], "ice": ["2"]},
        ),
        (
            "gear:\n  - hand:\n    - Glove: {rarity: common}\n  - neck:\n"
            "  - feet:\n    - toe:\n      - Ring: {rarity: rare}\n"
            "combat:\n  - attack:\n    - Kick: {rarity: common}\n",
            {"gear-hand": ["Glove"], "gear-feet-toe": ["Ring"], "combat-attack": ["Kick"]},
        ),
        (
            "black: [Why is the sky so dark?]\nwhite: [Bees, Soup]\n",
            {"black": ["Why is the sky so dark?"], "white": ["Bees", "Soup"]},
        ),
        ("cards: [{name: A, count: 2}]\ntokens: [{name: B, count: 9}]\n", {"a": ["A"], "tokens": ["B"]}),
        ("box: [{name: A}]\ntoken: [{name: B}]\n", {"box-2": ["A"], "token-2": ["B"]}),
        ("- name: Chest\n  cost: 2\n  items: [{name: Gold, count: 2}]\n", {"a": ["Chest"]}),
        ("- name: Knight\n  powers: [{name: Charge, text: Go.}]\n", {"a": ["Knight"]}),
        ("base: [{name: A}]\nrare: [{name: B, cost: 2, power: 1}]\n", {"base": ["A"], "rare": ["B"]}),
        ("attack: [Slash, Stab]\ndefense: [Block]\n", {"attack": ["Slash", "Stab"], "defense": ["Block"]}),
        ("cards: [{name: A, text: a}]\nheroes: [{name: B, hp: 3}]\n", {"a": ["A"], "heroes": ["B"]}),
        ("name: Cave\nLamp: Lights the room up.\nRope: Climbs one floor.\n", {"a": ["Lamp", "Rope"]}),
        ("- ____: good to the end.\n- Why?\n- Who?\n", {"a": ["____: good to the end.", "Why?", "Who?"]}),
        ("- {id: a1, name_fr: Lampe}\n", {"a": ["Lampe"]}),
        ("- :title: Axe\n  :cost: 2\n", {"a": ["Axe"]}),
    ],
)
def test_a_card_is_told_from_a_group(tmp_path, typed, decks):
    got = read(tmp_path, "a.yaml", typed)
    assert (dealt(got), got.told) == (decks, [])
    assert not any(field.startswith(":") for card in got.cards for field in card["fields"])


@pytest.mark.parametrize(
    ("typed", "taken", "line", "settled", "then"),
    [
        ("등불: 3\n", [("등불", 3)], 1, "등불: {value: 3}\n", [("등불", 1)]),
        ("- name: 상자\n  cards: [등불]\n", [("등불", 1)], 1, "- name: 상자\n  includes: [등불]\n", [("상자", 1)]),
        (
            "cards: [{name: 등불}]\nloot: [금, 은]\n",
            [("등불", 1)],
            2,
            "cards: [{name: 등불}]\nloot cards: [금, 은]\n",
            [("등불", 1), ("금", 1), ("은", 1)],
        ),
        (
            "a: {weak: {text: x}, strong: {text: y}}\nb: {weak: {text: x}, strong: {text: y}}\n",
            [("a", 1), ("b", 1)],
            1,
            "a: {cards: {weak: {text: x}, strong: {text: y}}}\n",
            [("weak", 1), ("strong", 1)],
        ),
        ("- [뜨겁다, 차갑다]\n", [("뜨겁다", 1)], 1, "- cards: [뜨겁다, 차갑다]\n", [("뜨겁다", 1), ("차갑다", 1)]),
        (
            "".join(f"w{n}: [a, b]\n" for n in range(5)),
            [(f"w{n}", 1) for n in range(5)],
            1,
            "".join(f"w{n}:\n  cards: [a, b]\n" for n in range(5)),
            [("a", 1), ("b", 1)] * 5,
        ),
    ],
)
def test_a_doubt_is_told_and_its_mend_settles_it(tmp_path, typed, taken, line, settled, then):
    got, again = read(tmp_path, "a.yaml", typed), read(tmp_path, "a.yaml", settled)
    assert ([row[:2] for row in got.rows], got.told) == (taken, [("warning", "unsure-shape", line)])
    assert ([row[:2] for row in again.rows], again.told) == (then, [])


@pytest.mark.parametrize("typed", ["", "# 메모\n", "metadata:\n  version: 1\nconfig:\n  styles:\ncards:\n"])
def test_no_cards_is_only_for_a_file_that_has_none(tmp_path, typed):
    assert read(tmp_path, "a.yaml", typed).told == [("error", "no-cards", 1)]


def test_decks_of_one_file_share_a_sheet_and_say_their_group(tmp_path):
    kitgen(write(tmp_path, {"a.yaml": SAVED["a.yaml"](TWO_DECKS["lists"])}), "build", "a.yaml")
    printed = faces(tmp_path / "output/a")
    assert {face.page for face in printed} == {1}
    assert [face.says("사건") for face in printed] == [False] * 5 + [True] * 4


def test_in_a_game_groups_are_one_deck_or_several_as_game_yaml_says(tmp_path):
    def decks(settings):
        write(tmp_path, {"g/game.yaml": settings, "g/all.yaml": SAVED["a.yaml"](TWO_DECKS["lists"])})
        return [card["deck"] for card in json.loads(kitgen(tmp_path, "cards", "g", "--json").out)["cards"]]

    assert decks("title: 굴\n") == ["도구", "도구", "사건"]
    assert decks("decks:\n  all:\n") == ["all"] * 3
    assert decks("decks:\n  events: {file: all.yaml, sheet: 사건}\n") == ["events"]


@pytest.mark.parametrize("fields", ["name: 시작 덱\n  cards", "type: 시작 덱\n  options"])
def test_a_game_keeps_a_card_that_could_be_a_group(tmp_path, fields):
    write(tmp_path, {"g/game.yaml": "title: 굴\n", "g/a.yaml": f"- {fields}: [{{name: 동전, count: 7}}]\n"})
    assert places(findings(tmp_path, "g")) == [("unsure-shape", "a.yaml", 1)]
    assert [card["count"] for card in json.loads(kitgen(tmp_path, "cards", "g", "--json").out)["cards"]] == [1]


def test_a_release_of_grouped_cards_is_patched_card_by_card(tmp_path):
    typed = SAVED["a.yaml"](TWO_DECKS["maps"])
    kitgen(write(tmp_path, {"a.yaml": typed}), "release", "a.yaml", "first")
    kitgen(
        write(tmp_path, {"a.yaml": typed.replace("한 층", "두 층")}),
        "build",
        "a.yaml",
        "--since",
        "first",
        "--out",
        "p",
    )
    assert [(face.deck, face.id) for face in faces(tmp_path / "p/a")] == [("도구", "밧줄")] * 2


def test_json_as_programs_and_people_write_it(tmp_path):
    typed = (
        '// 시안\n[{"name": "용 \\ud83d\\udc09", "cost": null, "url": "http://a/b", /* 임시 */\n'
        '  "text": ["첫 줄", "null, 둘째 줄"],},\n]'
    )
    got = read(tmp_path, "a.json", typed)
    assert (got.rows, got.told) == ([("용 🐉", 1, "첫 줄\nnull, 둘째 줄")], [])
    assert got.cards[0]["fields"] == {"cost": "", "url": "http://a/b"} and got.cards[0]["line"] == 2
