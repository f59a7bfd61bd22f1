from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from kitgen.render.type.direction import from_the_left, levels_of
from kitgen.render.type.pen import Pen
from tests.render.type.setting import MARGIN, WIDTH, Set, edition_in
from tests.support import PT_PER_MM, squeeze


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    return edition_in(tmp_path_factory.mktemp("game"))


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "משוך שני קלפים (או יותר) שָׁלוֹם",
        "اسحب بطاقتين لا سلام مُحَمَّد",
        "किताब से क्षत्रिय धर्म",
        "น้ำ ปี่ ญี่ปุ่น กตัญญู",
        "絵札を捨てる 𠮟",
        "♠ ♥ ♦ ♣ ✔ ❤ ⚔ ⚡ 🛡 🎲 ♞ ♈ 👍🏽 🇰🇷 🧙\u200d♂",
    ],
)
def test_every_script_can_be_searched(edition, text, bold):
    assert normalize("NFC", squeeze(Set(edition, text, bold=bold).text)) == normalize("NFC", squeeze(text))
    assert edition.findings == []


@pytest.mark.parametrize(
    ("typed", "seen"),
    [("אב גד", "דגבא"), ("אב 12 34 ג", "ג3412בא"), ("ab אב גד cd", "abדגבאcd"), ("א**ב** ab cd ג", "גabcdבא")],
)
def test_each_letter_lies_where_its_direction_puts_it(edition, typed, seen):
    assert Set(edition, typed).from_the_left() == seen


@given(st.text("אבab12 ()[].,-%٣م", min_size=1, max_size=14).filter(lambda text: text == text.strip()))
def test_the_order_is_that_of_an_independent_implementation(text):
    from bidi import get_display

    assert "".join(text[at] for at in from_the_left(levels_of(text)[1])) == get_display(text)


def test_a_right_to_left_paragraph_starts_at_the_top_right(edition):
    boxes = Set(edition, "א " + "בבבבב " * 20 + "ג").boxes()
    first, last = (next(box for box in boxes if box[0] == letter) for letter in "אג")
    assert first[3] == pytest.approx((MARGIN + WIDTH) * PT_PER_MM, abs=2) and first[2] > last[4]
    assert Set(edition, "א", align="left").boxes()[0][1] == pytest.approx(MARGIN * PT_PER_MM, abs=2)


@pytest.mark.parametrize("word", ["ببب", "ب**ب**ب"])
def test_arabic_joins(edition, word):
    ink = Set(edition, word).ink()
    assert all(ink.crop(ink.getbbox()).getprojection()[0])


def test_a_hindi_vowel_sign_goes_before_its_consonant(edition):
    def starts(text):
        ink = Set(edition, text).ink()
        return ink.crop(ink.getbbox()).crop((0, 0, 40, 150))

    assert ImageChops.difference(starts("कि"), starts("पि")).histogram()[255] < 300


def test_thai_marks_stack(edition):
    tops = [Set(edition, text).ink().getbbox()[1] for text in ("ที", "ที่")]
    assert tops[1] < tops[0] - 25


def test_kanji_have_the_weight_of_the_kana(edition):
    kanji, kana = (Set(edition, letter).ink().getbbox() for letter in "一ー")
    assert kanji[3] - kanji[1] == pytest.approx(kana[3] - kana[1], abs=4)


@pytest.mark.parametrize("joined", ["🧙\u200d♂\ufe0f", "👍🏽", "1\ufe0f\u20e3", "🔥\u20e0"])
def test_a_joined_emoji_is_one_sign(edition, joined):
    assert Set(edition, joined).ink_width() < 1400


@settings(max_examples=60)
@given(
    st.text(st.sampled_from("ab가 *\\:\n(.אلاّकि्ที่絵🧙♂\u200d\u200f\ufe0f\u20e0\u202e\u0301\x07𓀀"), max_size=30),
    st.booleans(),
)
def test_any_text_is_set(tmp_path_factory, text, justify):
    own = edition_in(tmp_path_factory.getbasetemp() / "any")
    printed = Set(own, text, size=90, align="justify" if justify else "start").text
    assert all(printed.count(letter) == text.count(letter) for letter in "가絵א")
    assert bool(own.findings) == any(letter in text for letter in "\x07𓀀")


@pytest.mark.parametrize(("encoding", "rows"), [("euc_kr", range(0xA1, 0xFE)), ("euc_jp", range(0xA1, 0xF5))])
def test_the_bundled_fonts_cover_the_korean_and_japanese_standards(tmp_path, encoding, rows):
    own = edition_in(tmp_path)
    letters = (bytes([row, cell]).decode(encoding, "ignore") for row in rows for cell in range(0xA1, 0xFF))
    assert len(own.setter.measure(" ".join(letters), Pen()).paragraphs[0]) > 6000
    assert [letter for found in own.findings for letter in found.values["places"]] == []
