import pytest

from kitgen.words import english
from kitgen.words.agreement import agree, inserted


@pytest.mark.parametrize(
    ("word", "typed", "right"),
    [
        ("칼", "으로", "로"), ("칼", "가", "이"), ("칼", "를", "을"), ("검객", "로", "으로"), ("궁사", "으로", "로"),
        ("1", "를", "을"), ("2", "을", "를"), ("3", "로", "으로"), ("7", "으로", "로"), ("10", "가", "이"),
        ("분청사기", "」을", "」를"), ("검객", "**와", "**과"), ("궁사", "이나 검객", "나 검객"),
        ("검객", "라면", "이라면"),
        ("검객", "로는", "으로는"), ("궁사", "과의", "와의"), ("검객", "였다", "이었다"), ("궁사(弓士)", "을", "를"),
        ("Spy", "을", "를"), ("Assassin", "를", "을"),
        ("57.8% (56.4–59.1)", "이", "가"), ("23.1 (22.8–23.4)", "가", "이"), ("1.3%p", "을", "를"),
    ],
)  # fmt: skip
def test_a_particle_follows_the_sound_before_it(word, typed, right):
    assert agree(inserted(word) + typed, "ko") == word + right


@pytest.mark.parametrize(
    ("word", "rest"), [("3", "가지"), ("궁사", "이다"), ("2", "이상"), ("3", "라운드"), ("義", "를")]
)
def test_what_is_no_particle_or_cannot_be_heard_stays(word, rest):
    assert agree(inserted(word) + rest, "ko") == word + rest


def test_a_particle_passes_over_a_bracket_that_holds_the_value():
    assert agree(f"**{inserted('57.8%')}**({inserted('56.4–59.1')})이", "ko") == "**57.8%**(56.4–59.1)가"
    assert agree(f"조건({inserted('needs')})을", "ko") == "조건(needs)을"


def test_text_that_was_typed_out_is_never_corrected():
    assert agree(f"검객를 {inserted('검객')}를", "ko") == "검객를 검객을"


def test_the_article_follows_the_name():
    sentence = f"A {inserted('Archer')} blocks an **{inserted('Thief')}**."
    assert agree(sentence, "en") == "An Archer blocks a **Thief**."


@pytest.mark.parametrize(
    ("one", "many"),
    [("Spy", "Spies"), ("Thief", "Thieves"), ("Swordsman", "Swordsmen"), ("Shaman", "Shamans"), ("Witch", "Witches"),
     ("Lowborn", "Lowborn"), ("Minister of War", "Ministers of War"), ("Monkey", "Monkeys")],
)  # fmt: skip
def test_plurals(one, many):
    assert english.plural(one) == many
