"""A tester who follows the kit's cover in order ends up with whole cards."""

import re

import pytest

from tests.support import kitgen, page_image, page_texts, squeeze, write

TWO = "- {name: One, count: 5}\n- {name: Two, count: 5}\n"
GAME = {
    "g/game.yaml": "title: G\nlanguages: [en, ko]\nsupplies: Two dice\n"
    "decks: {heroes: {}, loot: {}, aid: {}, king: {two_sided: true}}\n",
    "g/heroes.yaml": TWO,
    "g/loot.yaml": TWO,
    "g/aid.yaml": "- {name: Aid}\n",
    "g/king.yaml": "- {name: King}\n",
}


def kit(folder, lang, *flags, files=GAME):
    kitgen(write(folder, files), "build", "g", "--lang", lang, *flags)
    return [squeeze(page) for page in page_texts(folder / f"output/g/g-{lang}-kit.pdf")]


@pytest.mark.parametrize(
    ("lang", "aside", "stack", "fold", "needed"),
    [
        ("en", r"setasidesheet(\d+/\d+)", "asastack", "Foldonthedashes", ["glue", "sleeves(22for63×88", "Twodice"]),
        (
            "ko",
            r"자르기전에(\d+/\d+)용지",
            "겹쳐서한꺼번에",
            "점선은접는선",
            ["딱풀", "슬리브(63×88mm용22장", "Twodice"],
        ),
    ],
)
def test_the_folded_sheet_is_set_aside_first_by_its_printed_number(tmp_path, lang, aside, stack, fold, needed):
    cover, *pages = kit(tmp_path, lang)
    named, (folded,) = re.search(aside, cover), [page for page in pages if fold in page]
    assert named[1] == "3/3" and named[1] in folded and named.start() < cover.index(stack)
    assert [thing for thing in needed if thing not in cover] == []


def test_decks_that_differ_by_their_backs_alone_get_a_sheet_of_backs(tmp_path):
    pages = kit(tmp_path, "en")
    named = re.findall(r"page(\d+)\((\w+)\)", pages[0])
    assert [deck for _, deck in named] == ["heroes", "loot"] and "2and2times" in pages[0]
    assert all(pages[int(page) - 1].count(deck) == 9 + 1 for page, deck in named)  # and once in the label


@pytest.mark.parametrize(("flags", "loot"), [(["--sides", "fold"], "{}"), ([], "{size: mini-us}")])
def test_no_sheet_of_backs_where_the_decks_can_be_told_apart(tmp_path, flags, loot):
    files = GAME | {"g/game.yaml": GAME["g/game.yaml"].replace("loot: {}", f"loot: {loot}")}
    assert not any("backs" in page for page in kit(tmp_path, "en", *flags, files=files))


def test_a_cover_of_many_decks_runs_on_and_still_names_the_right_page(tmp_path):
    files = {"g/game.yaml": "title: G\n"} | {f"g/deck{number:02}.yaml": "- name: A\n" for number in range(45)}
    pages = kit(tmp_path, "en", files=files)
    first = int(re.search(r"Printpages(\d+)", "".join(pages))[1])
    assert first > 2 and "1/5" in pages[first - 1] and "deck44" in "".join(pages[: first - 1])


def test_a_designers_own_cover_keeps_its_names(tmp_path):
    own = (
        "{{ kit.papers }}|{{ kit.cards.first }}-{{ kit.cards.last }}|{{ kit.folded | join }}|{{ kit.form.first }}|"
        "{% for part in kit.decks %}{{ part.deck }}:{{ part.first }}-{{ part.last }}x{{ part.count }};{% endfor %}"
    )
    pages = kit(tmp_path, "en", files=GAME | {"g/templates/cover.en.md": own})
    assert pages[0].startswith(f"3|2-4|4|{len(pages)}|heroes:2-3x10;loot:3-4x10;king:4-4x1;aid:4-4x1;")


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_calibration_cross_keeps_clear_of_its_instructions(tmp_path, lang):
    kitgen(tmp_path, "calibrate", "--paper", "letter", "--lang", lang)
    page = page_image(tmp_path / "output/calibrate-letter.pdf", 1).convert("L")
    middle, top = page.width // 2, page.height // 2
    while page.crop((middle - 2, top, middle + 2, top + 1)).getextrema()[0] < 200:
        top -= 1
    assert page.crop((0, top - 8, page.width, top)).getextrema()[0] > 200
    assert page.crop((0, top, middle - 4, page.height // 2 - 4)).getextrema()[0] > 200


def test_decks_that_the_rules_shuffle_together_have_one_back(tmp_path):
    kitgen(tmp_path, "new", "g", "--from", "deck-builder", "--lang", "en")
    kitgen(tmp_path, "export", "g", "--to", "png", "--dpi", 40, "--style", "color")
    hive, finds, other = (
        (tmp_path / f"output/g/png-en/{deck}-back.png").read_bytes() for deck in ("hive", "finds", "reference")
    )
    assert hive == finds != other
    kitgen(tmp_path, "build", "g", "--no-sim")
    cover = squeeze(page_texts(tmp_path / "output/g/g-en-kit.pdf")[0])
    assert "keepthedecksapart" not in cover and "Pencilandpaper" in cover


def test_flinchs_cover_says_when_one_set_is_not_enough(tmp_path):
    kitgen(tmp_path, "build", "flinch", "--lang", "en", "--no-sim")
    assert "Formorethan4players" in squeeze(page_texts(tmp_path / "output/flinch/flinch-en-kit.pdf")[0])
