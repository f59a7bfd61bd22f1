import unicodedata

import pytest

from tests.support import faces, findings, kitgen, places, write


def printed(folder, cards):
    kitgen(write(folder, {"deck.yaml": cards}), "build", "deck.yaml", "--theme", "plain")
    return faces(folder / "output" / "deck")


@pytest.mark.parametrize(
    "text", ["명성 −1", "<b>1 < 2 & {{ 7*7 }}", "義賊 ① → ★ ×2 똠", "a ** b :nothing: {unknown} (x\\y)"]
)
def test_text_prints_as_typed(tmp_path, text):
    (face,) = printed(tmp_path, f"- name: 덫\n  text: '{text}'\n")
    assert face.says(text)


def test_separate_jamo_are_joined(tmp_path):
    (face,) = printed(tmp_path, unicodedata.normalize("NFD", "- name: 활잡이\n"))
    assert face.says("활잡이")


def test_korean_breaks_between_words(tmp_path):
    words = ["상대방의", "비밀무사를", "강제로", "공개시키고", "임금의신하가", "아니라면", "데려온다"] * 3
    (face,) = printed(tmp_path, f"- id: a\n  text: {' '.join(words)}\n")
    assert face.text.count("\n") > 3
    assert [word for word in face.text.split() if word in words] == words


@pytest.mark.parametrize("length", range(14, 22))
def test_no_line_starts_with_closing_punctuation(tmp_path, length):
    (face,) = printed(tmp_path, f"- id: a\n  text: {('가' * length + '」.') * 3} {'나' * length} !\n")
    assert face.text.count("가") == 3 * length
    assert not [line for line in face.text.splitlines() if line[:1] in tuple("」.!")]


def test_bold_may_end_inside_a_word(tmp_path):
    plain, bold = printed(tmp_path, "- {id: a, text: 「궁사」를 뽑는다}\n- {id: a2, text: '**「궁사」**를 뽑는다'}\n")
    assert bold.says("「궁사」를 뽑는다")
    dark = [sum(face.image().crop((8, 8, 240, 150)).convert("L").histogram()[:128]) for face in (plain, bold)]
    assert dark[1] > 1.1 * dark[0]


def test_fields_and_other_cards_are_filled_in_with_their_particles(tmp_path):
    cards = "- {id: spy, name: 자객}\n- {name: 덫, 값: 3, text: '{card:spy}가 {값}를 낸다'}\n"
    assert printed(tmp_path, cards)[1].says("자객이 3을 낸다")


def test_a_field_that_only_another_card_has_stays_as_typed(tmp_path):
    assert printed(tmp_path, "- {name: a, cost: 3}\n- {name: b, text: 'pay {cost}'}\n")[1].says("pay {cost}")


@pytest.mark.parametrize(("word", "floor"), [("설명이", 8), ("longer", 6.5)])
def test_text_shrinks_to_its_floor_and_is_then_an_error(tmp_path, word, floor):
    sizes = []
    for words in range(10, 400, 15):
        write(tmp_path, {"deck.yaml": f"- id: z\n  name: Z\n  text: {' '.join([word] * words)}\n"})
        if kitgen(tmp_path, "build", "deck.yaml", "--theme", "plain", status=None).status:
            break
        (face,) = faces(tmp_path / "output" / "deck")
        assert face.text.count(word) == words
        assert all(3 < letter.x < 60 and 3 < letter.y < 85 for letter in face.letters())
        sizes.append(face.letter(word[0]).size)
    assert sizes == sorted(sizes, reverse=True) and sizes[0] == 10 and floor <= sizes[-1] < floor + 1
    assert places(findings(tmp_path, "deck.yaml", "--theme", "plain")) == [("text-overflow", "deck.yaml", 3)]


@pytest.mark.parametrize(
    ("text", "code"), [("앞 𓀀 뒤", "no-glyph"), ("'{card:nobody}'", "unknown-card"), ("'{text}'", "endless-text")]
)
def test_what_cannot_be_printed_is_an_error_on_its_line(tmp_path, text, code):
    write(tmp_path, {"deck.yaml": f"- name: 덫\n- name: 용\n  text: {text}\n"})
    assert places(findings(tmp_path, "deck.yaml")) == [(code, "deck.yaml", 3)]
    kitgen(tmp_path, "build", "deck.yaml", "--theme", "plain", "--force", status=1)
    assert not (tmp_path / "output").exists()


def test_too_many_fields_print_name_and_text_and_say_what_was_left_off(tmp_path):
    fields = "".join(f"  field{n:02}: value {n}\n" for n in range(50))
    (face,) = printed(tmp_path, f"- name: Wide\n  text: All of this prints.\n{fields}")
    (found,) = findings(tmp_path, "deck.yaml", "--theme", "plain")
    assert face.says("Wide") and face.says("All of this prints.") and found["code"] == "fields-left-off"
    assert all(face.says(f"field{n:02}") != (f"field{n:02}" in found["message"]) for n in range(50))
