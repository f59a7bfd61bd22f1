import json
import random
import re
from collections import Counter

import pytest
import yaml

from tests.support import editing, entry, faces, kitgen, page_texts, pdf_text, squeeze, write

ID_LINE = re.compile(r"\S+ · [A-Z]{3}")


def patch(folder, *flags, game="market"):
    kitgen(folder, "build", game, "--since", "first", "--no-sim", *flags)
    return folder / "output" / game / "since-first"


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text("utf-8"))


def printed(folder, lang="en"):
    sheets = [sheet for sheet in manifest(folder)["sheets"] if sheet["lang"] == lang]
    return Counter(face.id for face in faces(folder, lang)) if sheets else {}


def random_card(chance):
    card = {"name": chance.choice(["Ox", "Elk", "Yak", "Bee"]), "count": chance.randint(0, 3)}
    card["text"] = chance.choice(["Draw.", "Pass.", "Score {goal}.", "Beats {card:boss}."])
    return card | ({"id": f"c{chance.randrange(10**6)}"} if chance.random() < 0.4 else {})


def edit_at_random(chance, game, cards):
    card = chance.choice(cards[1:])
    edits = [
        lambda: card.update(count=chance.randint(0, 4)),
        lambda: card.update(text=random_card(chance)["text"]),
        lambda: card.update(name=random_card(chance)["name"]),
        lambda: card.update(id=f"c{chance.randrange(10**6)}"),
        lambda: cards.remove(card),
        lambda: cards.append(random_card(chance)),
        lambda: cards[0].update(name="Queen"),
        lambda: game["rules"].update(goal=chance.randint(5, 9)),
    ]
    chance.choice(edits)()


def on_the_table(folder):
    """Each printed card as its words and its id line."""
    found = [(face.text, ID_LINE.search(face.text)[0]) for face in faces(folder)] if printed(folder) else []
    return [(squeeze(text.replace(line, "")), line) for text, line in found]


def revisions(cards):
    """Without the ids, since one that is made from a name moves with the order of the file."""
    return Counter((words, line[-3:]) for words, line in cards)


@pytest.mark.parametrize("seed", range(12))
def test_the_old_deck_less_what_the_list_takes_out_plus_the_patch_is_the_new_deck(tmp_path, seed):
    chance = random.Random(seed)
    game = {"languages": ["en"], "rules": {"goal": 7}}
    cards = [{"id": "boss", "name": "King"}, *(random_card(chance) for _ in range(10))]

    def whole_deck():
        shuffled = chance.sample(cards, len(cards))
        write(tmp_path, {"g/game.yaml": yaml.safe_dump(game), "g/cards.yaml": yaml.safe_dump(shuffled)})
        kitgen(tmp_path, "build", "g")
        return on_the_table(tmp_path / "output" / "g")

    held = whole_deck()
    kitgen(tmp_path, "release", "g", "first")
    for _ in range(chance.randint(3, 7)):
        edit_at_random(chance, game, cards)
    wanted = whole_deck()
    folder = patch(tmp_path, game="g")
    listing = pdf_text(folder / "g-en-kit.pdf").split("Put in ")[0]
    out = []
    for line, count, kept in re.findall(rf"({ID_LINE.pattern}) (\d+) (\d+)", listing):
        alike = [card for card in held if card[1] == line]
        assert len(alike) == int(count) + int(kept)
        out += alike[: int(count)]

    put = on_the_table(folder)
    assert revisions(held) - revisions(out) + revisions(put) == revisions(wanted)
    assert len(out) == sum(card["count"] for card in manifest(folder)["take_out"])
    # Nothing is printed in vain: a card gives way to its like only if its typed id has changed.
    made = [[card for card in cards if not card[1].startswith("c")] for cards in (out, put)]
    assert not (revisions(made[0]) & revisions(put)) and not (revisions(out) & revisions(made[1]))


def test_more_copies_print_the_extra_ones_and_fewer_are_listed_by_their_old_id_line(market, tmp_path):
    kitgen(tmp_path, "build", "market")
    old = next(face for face in faces(tmp_path / "output/market", "ko") if face.id == "salt-2")
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"], goods[2]["count"], goods[3]["count"] = 5, 1, 1
    folder = patch(tmp_path)
    assert printed(folder, "ko") == {"rice": 2, "silk": 1}
    listing, sheet, form = page_texts(folder / "market-ko-kit.pdf")
    assert f"소금 {ID_LINE.search(old.text)[0]} 1 1" in listing and "뺄 카드 1장" in listing
    assert [sheet] == page_texts(folder / "market-ko-cards.pdf") and "설문지" in form


@pytest.mark.parametrize(
    ("file", "old", "new", "english", "korean"),
    [
        ("game.yaml", "goal: 7", "goal: 8", {"rice": 3}, {"rice": 3}),
        ("goods.yaml", "en: Rice", "en: Barley", {"rice": 3, "salt": 1}, {}),
        ("goods.yaml", "id: silk, name: {ko: 비단", "id: silk, name: {ko: 명주", {}, {}),
        ("sign.yaml", "ko: 파장", "ko: 휴장", {}, {"sign": 1}),
        ("sign.yaml", "id: sign", "id: board", {"board": 1}, {"board": 1}),
        ("game.yaml", "mini-euro", "mini-us", {"sign": 1}, {"sign": 1}),
        ("game.yaml", '"0.10"', '"2"', {}, {}),
        ("game.yaml", "en: Goods", "en: Wares", {}, {}),
        ("templates/layouts/plain.yaml", "size: 14", "size: 15", {}, {}),
    ],
)
def test_only_the_faces_that_differ_are_printed(market, tmp_path, file, old, new, english, korean):
    text = (market / file).read_text("utf-8")
    assert old in text
    write(market, {file: text.replace(old, new)})
    folder = patch(tmp_path, "--style", "color")
    assert (printed(folder, "en"), printed(folder, "ko")) == (english, korean)


def test_a_new_shared_back_reprints_the_deck_only_where_backs_are_printed(market, tmp_path):
    with editing(market / "game.yaml") as game:
        game["decks"]["goods"]["name"]["en"] = "Wares"
    folder = patch(tmp_path, "--sides", "duplex")
    assert printed(folder) == {"rice": 3, "salt": 1, "salt-2": 2} and printed(folder, "ko") == {}
    assert squeeze(page_texts(folder / "market-en-kit.pdf")[1]) == ""  # the sheets start on a new leaf
    assert "shared back" in kitgen(tmp_path, "diff", "market", "first").out


def test_a_field_counts_if_it_shows_even_as_a_colour(market, tmp_path):
    with editing(market / "templates/layouts/plain.yaml") as layout:
        layout["elements"].append({"shape": "rect", "width": 5, "height": 5, "fill": "{tint}"})
    for file in ("goods.yaml", "sign.yaml"):
        with editing(market / file) as cards:
            for card in cards:
                card["tint"] = "#ff0000"
    kitgen(tmp_path, "release", "market", "first", "--force")
    with editing(market / "goods.yaml") as goods:
        goods[0]["tint"], goods[1]["_note"] = "#0000ff", "too weak?"
    assert printed(patch(tmp_path)) == {"rice": 3}


def test_a_redrawn_picture_counts(tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="{}" height="9"/></svg>'
    write(tmp_path, {"g.yaml": "- {name: Ox, picture: ox.svg}\n- {name: Elk}", "ox.svg": art.format(9)})
    kitgen(tmp_path, "release", "g.yaml", "first")
    write(tmp_path, {"ox.svg": art.format(4)})
    kitgen(tmp_path, "build", "g.yaml", "--since", "first")
    assert printed(tmp_path / "output/g/since-first") == {"ox": 1}


def test_no_change_is_said_plainly_and_leaves_no_earlier_patch_to_print(market, tmp_path):
    before = (market / "goods.yaml").read_bytes()
    write(market, {"goods.yaml": before.replace(b"count: 3", b"count: 4")})
    folder = patch(tmp_path)
    assert len(list(folder.glob("*.pdf"))) == 4
    write(market, {"goods.yaml": before})
    assert kitgen(tmp_path, "build", "--since", "first").out.count("nothing has changed") == 2
    assert [file.name for file in folder.iterdir()] == ["manifest.json"] and manifest(folder)["sheets"] == []


@pytest.mark.parametrize("flags", [(), ("--out", "output")])
def test_the_full_kit_stays_in_place(market, tmp_path, flags):
    kitgen(tmp_path, "build", "market")
    full = {file: file.read_bytes() for file in (tmp_path / "output/market").iterdir()}
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"] = 4
    assert printed(patch(tmp_path, *flags)) == {"rice": 1}
    assert {file: file.read_bytes() for file in full} == full


def test_out_takes_a_patch_again_and_again(market, tmp_path):
    for count in (4, 5):
        with editing(market / "goods.yaml") as goods:
            goods[0]["count"] = count
        patch(tmp_path, "--out", "patch")
        assert printed(tmp_path / "patch/market") == {"rice": count - 3}


def test_optional_decks_count_when_asked_for_and_only_narrows_the_sheets(market, tmp_path):
    with editing(market / "game.yaml") as game:
        game["decks"]["coins"] = {"optional": True}
    write(market, {"coins.yaml": "- {id: coin, name: '1', count: 2}"})
    with editing(market / "goods.yaml") as goods:
        goods[0]["count"] = 4
    assert printed(patch(tmp_path)) == {"rice": 1}
    assert printed(patch(tmp_path, "--with", "coins")) == {"rice": 1, "coin": 2}
    folder = patch(tmp_path, "--only", "coins")
    assert printed(folder) == {"coin": 2} and "Rice" in pdf_text(folder / "market-en-kit.pdf")


def test_a_language_that_the_release_lacks_is_printed_whole(market, tmp_path):
    before = (market / "game.yaml").read_bytes()
    write(market, {"game.yaml": before.replace(b"[ko, en]", b"[ko]")})
    kitgen(tmp_path, "release", "market", "first", "--force")
    write(market, {"game.yaml": before})
    folder = patch(tmp_path)
    assert sum(printed(folder).values()) == 7 and printed(folder, "ko") == {}


def test_an_error_prints_no_patch(market, tmp_path):
    with editing(market / "goods.yaml") as goods:
        goods[0]["text"] = "𓀀"
    assert "no-glyph" in kitgen(tmp_path, "build", "market", "--since", "first", status=1).err
    assert not (tmp_path / "output").exists()


def test_a_changed_number_is_told_in_the_rulebooks_words_and_new_prose_brings_the_rulebook(market, tmp_path):
    book = "## Start\nTake {{ rules.coins }} coins.\n\nShuffle.\n"
    write(market / "templates", {"rules.en.md": book, "words.yaml": "rule-names: {coins: Starting money}"})
    with editing(market / "game.yaml") as game:
        game["rules"]["coins"] = 3
    kitgen(tmp_path, "release", "market", "first", "--force")
    with editing(market / "game.yaml") as game:
        game["rules"]["coins"] = 4
    folder = patch(tmp_path, "--lang", "en")
    listing, _ = page_texts(folder / "market-en-kit.pdf")
    assert "Starting money 3 4" in listing and "[Start] Take 4 coins." in listing and "Shuffle" not in listing
    assert "no card to print" in listing and not (folder / "market-en-cards.pdf").exists()
    write(market / "templates", {"rules.en.md": book.replace("Shuffle", "Cut")})
    listing, rules, _ = page_texts(patch(tmp_path, "--lang", "en") / "market-en-kit.pdf")
    assert "have changed: Start" in " ".join(listing.split()) and "Cut." in rules


def test_a_renamed_job_reprints_the_quests_that_name_it(workspace):
    kitgen(workspace, "release", "joseon", "first", "--no-sim")
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "archer")["name"]["ko"] = "활꾼"
    quests = yaml.safe_load((workspace / "data/joseon/quests.yaml").read_text("utf-8"))
    shown = faces(patch(workspace, "--lang", "ko", game="joseon"))
    assert {face.id for face in shown if face.deck == "quests"} == {q["id"] for q in quests if "archer" in str(q)}
    assert all(face.says("활꾼") for face in shown)


def test_a_count_that_the_engine_works_out_is_patched_too(workspace):
    def chips(folder):
        return Counter(face.id for face in faces(folder) if face.deck == "chips")

    flags = ("--lang", "en", "--with", "chips")
    kitgen(workspace, "release", "joseon", "first", "--no-sim")
    recorded = json.loads((workspace / "data/joseon/releases/first.json").read_text("utf-8"))["cards"]
    before = Counter({card["id"]: card["copies"] for card in recorded if card["deck"] == "chips"})
    with editing(workspace / "data/joseon/game.yaml") as game:
        game["rules"]["win_fame"] = 24
    kitgen(workspace, "build", "joseon", "--no-sim", *flags)
    extra = chips(patch(workspace, *flags, game="joseon"))
    assert extra and before + extra == chips(workspace / "output/joseon")


def test_a_korean_patch_names_the_rules_in_korean(workspace):
    kitgen(workspace, "release", "flinch", "first")
    with editing(workspace / "data/flinch/game.yaml") as game:
        game["players"]["max"], game["rules"]["jokers_wild"] = 6, True
    kitgen(workspace, "build", "flinch", "--since", "first", "--lang", "ko", "--no-sim", "--out", "patch")
    said = squeeze(pdf_text(next(workspace.glob("patch/**/*-ko-kit.pdf"))))
    kitgen(workspace, "release", "joseon", "first")
    with editing(workspace / "data/joseon/game.yaml") as game:
        game["rules"]["hand_limits"][3]["cards"] = 8
    kitgen(workspace, "build", "joseon", "--since", "first", "--lang", "ko", "--no-sim", "--out", "other")
    assert "손패한도(4,장수)78" in squeeze(pdf_text(next(workspace.glob("other/**/*-ko-kit.pdf"))))
    assert "인원2–82–6" in said and "조커사용아니요예" in said and "players" not in said
