"""Distinct Korean cards, the same for every tool: a name and about three lines of text."""

import json
from pathlib import Path
from random import Random

_KINDS = ["검객", "궁사", "승려", "선비", "도둑", "자객", "포졸", "보부상", "의원", "뱃사공", "광대", "역관"]
_PLACES = ["한양", "개성", "평양", "동래", "전주", "강릉", "제주", "함흥", "안동", "공주", "의주"]
_WHEN = ["자기 차례를 시작할 때", "상대가 카드를 낼 때", "의뢰를 마친 뒤에", "손패가 비어 있다면", "명성이 가장 낮다면"]
_WHAT = [
    "덱에서 카드 {}장을 뽑아 손에 넣습니다.",
    "상대 한 명의 명성을 {}만큼 낮춥니다.",
    "버린 카드 더미에서 {}장을 골라 가져옵니다.",
    "엽전 {}냥을 내고 보물 하나를 얻습니다.",
    "오픈한 카드 {}장을 옆 사람과 맞바꿉니다.",
]


def write_deck(folder: Path, count: int) -> None:
    """As cards-COUNT.yaml for kitgen, and as cards-COUNT.json, which is quicker to read, for the peers."""
    rng = Random(count)
    cards = []
    for number in range(1, count + 1):
        first, second = (what.format(rng.randint(1, 9)) for what in rng.sample(_WHAT, 2))
        name = f"{rng.choice(_PLACES)}의 {rng.choice(_KINDS)} {number}"
        cards.append({"name": name, "text": f"{rng.choice(_WHEN)} {first} 그런 다음 {second}"})
    (folder / f"cards-{count}.json").write_text(json.dumps(cards, ensure_ascii=False), "utf-8")
    rows = (f"- name: {card['name']}\n  text: {card['text']}\n" for card in cards)
    (folder / f"cards-{count}.yaml").write_text("".join(rows), "utf-8")
