import json

import pytest

from tests.load.reading import read
from tests.support import kitgen, write


@pytest.mark.parametrize(
    ("encoding", "header", "name", "text"),
    [
        ("gbk", "name,text", "火球术", "对一个敌人造成三点伤害，然后抽一张牌"),
        ("gbk", "名称,效果", "火球", "伤害"),
        ("cp932", "name,text", "ひのたま", "カードを一枚引いて、相手にダメージを与える"),
        ("cp1250", "name,text", "Złodziej", "Weź kartę i połóż ją na stół"),
        ("cp1251", "name,text", "Вор", "Возьмите карту и положите её на стол"),
        ("cp1252", "name,text", "Épée", "Défaussez une carte"),
    ],
)
def test_a_guess_is_a_warning_until_the_encoding_is_named(tmp_path, encoding, header, name, text):
    got = read(tmp_path, "a.csv", f"{header}\n{name},{text}\n".encode(encoding))
    assert (got.rows, got.told[0][:2]) == ([(name, 1, text)], ("warning", "unsure-encoding"))
    named = json.loads(kitgen(tmp_path, "cards", "a.csv", "--json", "--encoding", encoding).out)
    assert named["cards"] == got.cards and "unsure-encoding" not in [found["code"] for found in named["findings"]]


@pytest.mark.parametrize(("encoding", "text"), [("cp949", "카드를 한 장 뽑는다"), ("cp1252", "It’s yours — keep it")])
def test_what_can_be_told_for_sure_is_only_a_note(tmp_path, encoding, text):
    got = read(tmp_path, "a.csv", f"name,text\nA,{text}\n".encode(encoding))
    assert (got.rows, got.told) == ([("A", 1, text)], []) and "read as" in got.notes


def test_a_deck_names_its_encoding(tmp_path):
    write(tmp_path, {"game.yaml": "decks:\n  a: {encoding: windows-1250}\n", "a.csv": "name\nMeč\n".encode("cp1250")})
    got = json.loads(kitgen(tmp_path, "cards", ".", "--json").out)
    assert ([card["name"] for card in got["cards"]], got["findings"]) == (["Meč"], [])
    assert "no encoding 'rot13'" in kitgen(tmp_path, "cards", ".", "--encoding", "rot13", status=2).err
