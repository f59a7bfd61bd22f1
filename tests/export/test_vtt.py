"""The room, read as VirtualTabletop.io reads it."""

import io
import json
import struct
from collections import Counter
from itertools import combinations
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.export.test_export import export
from tests.support import kitgen


def room(folder):
    """Its widgets, its `_meta`, and its pictures by the address that the site gives them."""
    with ZipFile(next(folder.glob("*.vtt"))) as zipped:
        widgets = json.loads(zipped.read("0.json"))
        files = [file for file in zipped.infolist() if file.filename.startswith("assets/")]
        signed = {file: struct.unpack("i", struct.pack("I", file.CRC))[0] for file in files}
        assets = {f"/assets/{signed[file]}_{file.file_size}": zipped.read(file) for file in files}
    meta = widgets.pop("_meta")
    assert all(name == widget["id"] for name, widget in widgets.items()) and len(assets[meta["info"]["image"]]) < 50_000
    return widgets, meta, assets


def of_type(widgets, kind):
    return [widget for widget in widgets.values() if widget["type"] == kind]


def shown(widgets, assets, card, face):
    deck = widgets[card["deck"]]
    (image,) = deck["faceTemplates"][face]["objects"]
    return Image.open(io.BytesIO(assets[deck["cardTypes"][card["cardType"]][image["dynamicProperties"]["value"]]]))


def test_every_copy_has_its_front_and_back_and_lies_the_right_way_up(tmp_path):
    cards = "- {id: a, name: Guard, count: 3, back: {name: Asleep}}\n- {id: b, name: Cook, back: {name: Drunk}}\n"
    decks = {"hidden": "", "open": "two_sided: true"}
    singles = {
        path.stem: Image.open(path)
        for path in export(tmp_path, "png", decks, "--dpi", 100, cards=cards)[0].glob("*.png")
    }
    folder, ran = export(tmp_path, "vtt", decks, "--dpi", 100, cards=cards)
    widgets, _, assets = room(folder)

    def named(picture, deck):
        own = (name for name in singles if name.startswith(deck))
        return min(own, key=lambda name: sum(ImageStat.Stat(ImageChops.difference(picture, singles[name])).sum))

    found = Counter()
    for card in of_type(widgets, "card"):
        deck = widgets[widgets[card["deck"]]["parent"] + "-name"]["text"].lower()
        up, down = (
            named(shown(widgets, assets, card, face), deck) for face in (card["activeFace"], 1 - card["activeFace"])
        )
        found[up, down] += 1
    assert found == {
        ("hidden-back", "hidden-a-front"): 3,
        ("hidden-back", "hidden-b-front"): 1,
        ("open-a-front", "open-a-back"): 3,
        ("open-b-front", "open-b-back"): 1,
    }
    assert "8 cards in 7 pictures, with inn-en.vtt" in ran.out


def test_a_bundled_game_has_its_seats_a_private_hand_and_buttons_that_name_real_widgets(tmp_path):
    kitgen(tmp_path, "export", "flinch", "--to", "vtt", "--lang", "ko", "--dpi", 30)
    widgets, meta, _ = room(tmp_path / "output/flinch/vtt-ko")
    seats = of_type(widgets, "seat")
    assert meta["info"]["players"] == "2-8" and [seat["index"] for seat in seats] == list(range(1, 9))
    assert all(widgets[seat["hand"]]["childrenPerOwner"] for seat in seats)
    assert all(widget[link] in widgets for widget in widgets.values() for link in ("parent", "deck") if link in widget)
    homes = {deck["parent"] for deck in of_type(widgets, "deck")}
    steps = [step for button in of_type(widgets, "button") for step in button["clickRoutine"]]
    assert {step.get("holder") or step["from"] for step in steps} == homes
    assert {tuple(step["to"]) for step in steps if step["func"] == "MOVE"} == {tuple(seat["id"] for seat in seats)}
    assert {button["text"] for button in of_type(widgets, "button")} == {"섞기", "한 장씩", "모으기"}


@pytest.mark.parametrize("sizes", [["poker"], ["180x120", "30, shape: round", "mini-us"] * 9])
def test_all_lies_in_the_room_and_nothing_overlaps(tmp_path, sizes):
    folder, _ = export(
        tmp_path,
        "vtt",
        {f"d{n}": f"size: {size}" for n, size in enumerate(sizes)},
        "--dpi",
        30,
        cards="- {name: A}\n- {name: B}\n",
    )
    loose = [widget for widget in room(folder)[0].values() if "parent" not in widget]
    boxes = [(one["x"], one["y"], one["x"] + one["width"], one["y"] + one["height"]) for one in loose]
    assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in boxes)
    assert not [
        (a, b)
        for a, b in combinations(boxes, 2)
        if all(max(a[n], b[n]) + 0.2 < min(a[n + 2], b[n + 2]) for n in (0, 1))
    ]


def test_a_lone_round_piece_is_no_pile_and_is_clear_outside_its_edge(tmp_path):
    widgets, _, assets = room(export(tmp_path, "vtt", {"chip": "size: 30, shape: round"}, cards="- {name: A}\n")[0])
    (card,) = of_type(widgets, "card")
    assert widgets[card["parent"]]["type"] == "holder" and shown(widgets, assets, card, 1).getpixel((0, 0))[3] == 0
