import csv
import json
import re
from collections import Counter
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from kitgen.export.cards import file_stems
from kitgen.export.targets.tts import local_address
from tests.support import faces, kitgen, write

BLUE, RED = (0, 0, 255), (255, 0, 0)
# A blue ground, and a red square of 20 mm that lies 5 mm from the top left corner.
MARKED = """elements:
  - {shape: rect, fill: "#0000ff"}
  - {shape: rect, fill: "#ff0000", left: 5, top: 5, width: 20, height: 20}
  - {text: "{name}", top: 26, height: 6, left: 5, right: 5}
"""
DECK = "- {id: guard, name: Guard, count: 3, text: Blocks a thief.}\n- {id: cook, name: Cook}\n"


def export(folder, target, decks, *flags, cards=DECK, status=0):
    """`decks` are entries of game.yaml, each with the same cards."""
    files = {f"inn/{name}.yaml": cards for name in decks}
    listed = ", ".join(f"{name}: {{{settings}}}" for name, settings in decks.items())
    files |= {"inn/game.yaml": f"languages: [en]\ndecks: {{{listed}}}\n", "inn/templates/layouts/marked.yaml": MARKED}
    ran = kitgen(write(folder, files), "export", "inn", "--to", target, *flags, status=status)
    return folder / f"output/inn/{target}-en", ran


def quantities(folder):
    return list(csv.DictReader((folder / "quantities.csv").read_text("utf-8-sig").splitlines()))


def box_of(picture, colour):
    apart = ImageChops.difference(picture.convert("RGB"), Image.new("RGB", picture.size, colour))
    return apart.convert("L").point(lambda level: 255 * (level < 4)).getbbox()


def things(folder):
    return json.loads((folder / "inn-en.json").read_text("utf-8"))["ObjectStates"]


def cell(folder, card, url="FaceURL"):
    """What Tabletop Simulator would cut from the sheet for this card."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    picture = Image.open(folder / re.split(r"[/\\]", sheet[url])[-1])
    assert picture.mode == "RGB" and max(picture.size) <= 4096
    assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7 and sheet["BackIsHidden"]
    if url == "BackURL" and not sheet["UniqueBack"]:
        return picture
    width, height = picture.width // sheet["NumWidth"], picture.height // sheet["NumHeight"]
    row, column = divmod(slot, sheet["NumWidth"])
    return picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_a_picture_is_the_face_that_the_pdf_prints(tmp_path):
    folder, _ = export(tmp_path, "png", {"deck": "size: 60x90"}, "--dpi", 254)
    kitgen(tmp_path, "build", "inn")
    printed = {face.id: face.image(10).crop((20, 20, 580, 880)) for face in faces(tmp_path / "output/inn")}
    for row in quantities(folder):
        picture = Image.open(folder / row["front"])
        assert picture.size == (600, 900) and round(picture.info["dpi"][0]) == 254
        inside = picture.crop((20, 20, 580, 880))
        apart = {card: ImageStat.Stat(ImageChops.difference(inside, one)).mean[0] for card, one in printed.items()}
        assert apart.pop(row["id"]) < min(apart.values()) / 2
    assert [(row["quantity"], row["back"]) for row in quantities(folder)] == [(n, "deck-back.png") for n in "31"]


def test_a_round_piece_is_clear_outside_its_edge(tmp_path):
    folder, _ = export(tmp_path, "png", {"chips": "size: 40, shape: round, layout: marked"})
    picture = Image.open(folder / "chips-cook-front.png")
    assert picture.getpixel((0, 0))[3] == 0 and picture.getpixel((400, 236)) == (*BLUE, 255)


@pytest.mark.parametrize(
    ("shop", "size", "mm", "pixels"),
    [
        ("tgc", "poker", (63, 88), (825, 1125)),
        ("tgc", "poker-us", (63.5, 88.9), (825, 1125)),
        ("mpc", "poker", (63, 88), (816, 1110)),
        ("mpc", "poker-us", (63.5, 88.9), (822, 1122)),
    ],
)
def test_a_shop_gets_its_pixels_with_real_bleed_and_the_face_at_true_size(tmp_path, shop, size, mm, pixels):
    folder, _ = export(tmp_path, shop, {"deck": f"size: {size}, layout: marked"})
    assert {Image.open(path).size for path in folder.glob("*.png")} == {pixels}
    picture = Image.open(folder / "deck-guard-front.png")
    assert {picture.getpixel((x, y)) for x in (0, pixels[0] - 1) for y in (0, pixels[1] - 1)} == {BLUE}
    left, top = (whole / 2 + (5 - side / 2) * 300 / 25.4 for whole, side in zip(pixels, mm, strict=True))
    assert box_of(picture, RED) == pytest.approx((left, top, left + 236.2, top + 236.2), abs=1.5)


def test_the_sides_of_a_landscape_card_share_their_top_edge_at_a_shop(tmp_path):
    folder, _ = export(tmp_path, "tgc", {"deck": "shape: landscape, layout: marked, two_sided: true"})
    front, back = (box_of(Image.open(folder / f"deck-cook-{side}.png"), RED) for side in ("front", "back"))
    assert front[0] == pytest.approx(825 - back[2], abs=2) and front[0] > back[0]


def test_a_size_that_the_shop_lacks_is_left_out_aloud(tmp_path):
    decks = {"deck": "", "small": "size: mini-us", "chips": "size: 63, shape: round"}
    folder, ran = export(tmp_path, "mpc", decks)
    assert {row["deck"] for row in quantities(folder)} == {"deck"}
    assert ran.err.count("warning [shop-size]") == 2 and "41 × 63 mm" in ran.err
    folder, ran = export(tmp_path, "tgc", decks, "--only", "small", status=1)
    assert "game.yaml:2: error [shop-size]" in ran.err and not folder.exists()


def test_names_stay_text(tmp_path):
    cards = "- {id: '=a', name: '=1+1'}\n- {id: b, name: '[b]Axe, \"big\" [2]'}\n- {id: c, name: '**{card:b}**'}\n"
    folder, _ = export(tmp_path, "tgc", {"deck": ""}, cards=cards)
    axe = '[b]Axe, "big" [2]'
    assert [(row["id"], row["name"]) for row in quantities(folder)] == [("'=a", "'=1+1"), ("b", axe), ("c", axe)]
    folder, _ = export(tmp_path, "tts", {"deck": ""}, cards=cards)
    assert things(folder)[0]["ContainedObjects"][1]["Nickname"] == axe.replace("[b", "[\u200bb")


NAMES = st.text() | st.text("aAıIß-./\\ ", max_size=3) | st.sampled_from(["CON", "nul.", "가" * 300, "𠀀" * 300])


@given(st.lists(st.tuples(NAMES) | st.tuples(NAMES, NAMES), unique=True))
def test_file_names_are_safe_and_distinct_whatever_the_ids(keys):
    names = [f"{stem}-front.png" for stem in file_stems(keys).values()]
    assert len({name.upper() for name in names}) == len({name.lower() for name in names}) == len(keys)
    assert all(re.fullmatch(r"\w[\w~-]*\.png", name) and len(name.encode()) < 256 for name in names)


def test_each_card_on_the_table_has_its_own_picture_name_and_count(tmp_path):
    cards = "".join(f"- {{id: c{n}, name: N{n}, count: {1 + n % 2}, back: {{name: B{n}}}}}\n" for n in range(72))
    decks = {"hidden": "", "open": "two_sided: true"}
    singles, _ = export(tmp_path, "png", decks, "--dpi", 40, cards=cards)
    folder, _ = export(tmp_path, "tts", decks, "--dpi", 40, cards=cards)
    hidden, two_sided = things(folder)
    assert len(hidden["CustomDeck"]) == 2 and not hidden["CustomDeck"].keys() & two_sided["CustomDeck"].keys()
    for name, deck in zip(decks, (hidden, two_sided), strict=True):
        held = deck["ContainedObjects"]
        assert [card["CardID"] for card in held] == deck["DeckIDs"]
        assert Counter(card["Nickname"] for card in held) == {f"N{n}": 1 + n % 2 for n in range(72)}
        for card in held:
            stem = f"{name}-c{card['Nickname'][1:]}"
            back = singles / f"{stem if deck is two_sided else name}-back.png"
            assert cell(folder, card).tobytes() == Image.open(singles / f"{stem}-front.png").tobytes()
            assert cell(folder, card, "BackURL").tobytes() == Image.open(back).tobytes()


def test_single_round_and_landscape_pieces_on_the_table(tmp_path):
    decks = {"board": "size: 180x120", "chip": "size: 30, shape: round"}
    flags = ("--dpi", 600, "--base-url", "https://example.com/inn/")
    folder, _ = export(tmp_path, "tts", decks, *flags, cards="- {name: One}\n")
    board, chip = things(folder)
    assert board["Name"] == chip["Name"] == "Card" and "DeckIDs" not in board
    assert cell(folder, board).width / cell(folder, board).height == pytest.approx(1.5, abs=0.01)
    assert board["Transform"]["scaleZ"] == pytest.approx(4 * chip["Transform"]["scaleZ"], abs=0.01)
    (sheet,) = chip["CustomDeck"].values()
    assert sheet["Type"] == 4 and sheet["FaceURL"].startswith("https://example.com/inn/chip-")


def test_a_changed_sheet_gets_a_new_address(tmp_path):
    def addresses(cards):
        (sheet,) = things(export(tmp_path, "tts", {"deck": ""}, "--dpi", 50, cards=cards)[0])[0]["CustomDeck"].values()
        return sheet["FaceURL"], sheet["BackURL"]

    before, after = addresses(DECK), addresses(DECK.replace("thief", "spy"))
    assert before[0] != after[0] and before[1] == after[1] and after[0].startswith("file:///")


def test_a_local_address_is_the_path_as_it_is_and_a_hosted_one_is_encoded(tmp_path):
    assert local_address(PureWindowsPath("C:/내 게임/덱.png")) == "file:///C:\\내 게임\\덱.png"
    for flags, start in (((), "file:///"), (("--base-url", "https://example.com"), "https://example.com/%EB%8D%B1-")):
        folder, _ = export(tmp_path / "내 게임", "tts", {"덱": ""}, "--dpi", 30, *flags)
        (sheet,) = things(folder)[0]["CustomDeck"].values()
        assert sheet["FaceURL"].startswith(start)
        assert flags or Path("/", sheet["FaceURL"].removeprefix(start)).is_file()


def test_old_pictures_go_but_nothing_that_kitgen_did_not_write(tmp_path):
    folder, _ = export(tmp_path, "png", {"deck": ""}, "--dpi", 30)
    write(folder, {"mine.png": "mine", "deck-cook-front.png": "painted over"})
    _, ran = export(tmp_path, "png", {"deck": ""}, "--dpi", 30, cards="- {name: Maid}\n")
    left = {path.stem for path in folder.glob("*.png")}
    assert left == {"mine", "deck-cook-front", "deck-maid-front", "deck-back"}
    assert re.search("Removed 1 file .*: deck-guard-front.png\n.*alone.*: deck-cook-front.png, mine.png", ran.out)


def test_only_and_with_choose_the_cards(tmp_path):
    def chosen(*flags):
        folder, _ = export(tmp_path, "png", {"deck": "", "extra": "optional: true"}, "--dpi", 30, *flags)
        return [f"{row['deck']}/{row['id']}" for row in quantities(folder)]

    assert chosen() == ["deck/guard", "deck/cook"]
    assert chosen("--with", "extra") == ["deck/guard", "deck/cook", "extra/guard", "extra/cook"]
    assert chosen("--only", "extra/cook") == ["extra/cook"]


def test_a_game_with_a_print_error_is_not_exported(tmp_path):
    folder, ran = export(tmp_path, "png", {"deck": ""}, cards=DECK.replace("Blocks", "Blocks " * 400), status=1)
    assert "[text-overflow]" in ran.err and not folder.exists()


@pytest.mark.parametrize(
    ("target", "flags", "mend"),
    [
        ("mpc", ["--dpi", "600"], "Leave --dpi out"),
        ("png", ["--base-url", "https://example.com"], "--to tts"),
        ("tts", ["--base-url", "example.com"], "https://"),
        ("png", ["--only", "gaurd"], "Did you mean 'guard'"),
        ("png", ["--lang", "fr"], "It has: en"),
    ],
)
def test_wrong_usage_gets_a_mend(tmp_path, target, flags, mend):
    assert mend in export(tmp_path, target, {"deck": ""}, *flags, status=2)[1].err
