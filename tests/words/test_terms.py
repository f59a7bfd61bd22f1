"""One Korean term for each thing, in messages, in what is printed around the cards, and in the manual."""

import re

import pytest

from kitgen.words import catalogue
from tests.support import ROOT

RETIRED = {
    "배포판": "릴리스",
    "선택 구성물": "추가 구성물",
    "룰북": "규칙서",
    "폰트": "글꼴",
    "버림 ?더미|버린 ?더미|버리는 더미": "버린 카드 더미",
    "(?<![가-힣])턴(?:[은이을에의]|마다)?(?![가-힣])": "차례",
    "참가자": "플레이어",
    "업데이트 키트": "패치 키트",
    "윈도우": "Windows",
    "빌드": "만들다",
    "(?<!macOS )미리보기": "미리 보기",
    "덱 맨 ?(?:위|밑|아래)": "더미 맨 위: a deck is a set of cards in the data, and a pile lies on the table",
}
FILES = [*catalogue.FOLDER.rglob("*.yaml"), *ROOT.glob("templates/shared/*.*"), *ROOT.glob("docs/*.ko.md")]


@pytest.mark.parametrize("retired", RETIRED, ids=range(len(RETIRED)))
def test_a_retired_term_is_not_used(retired):
    used = [
        f"{path.name}:{number}"
        for path in [*FILES, ROOT / "README.ko.md"]
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if re.search(retired, re.sub("`[^`]*`", "", line))  # what a designer may type is not our wording
    ]
    assert used == [], f"write {RETIRED[retired]}"
