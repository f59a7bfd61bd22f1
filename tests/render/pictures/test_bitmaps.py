import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps

from kitgen.render.pictures import bitmap
from tests.render.pictures.games import BLUE, GREEN, RED, game, grain, halves, printed, saved, stored
from tests.support import findings, kitgen, places

HEIC = (Path(__file__).parent / "phone.heic").read_bytes()  # `halves`, on its side, with RED_IS_GREEN
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_IS_GREEN = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
FORMATS = {"png": "PNG", "jpg": "JPEG", "webp": "WEBP", "avif": "AVIF", "tif": "TIFF"}


def near(colour):
    return pytest.approx(colour, abs=8)


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def test_every_kind_is_upright_and_in_its_profiles_colours(tmp_path):
    options = {"exif": turned(6).tobytes(), "icc_profile": RED_IS_GREEN}
    pictures = {f"p.{ending}": saved(halves(), kind, **options) for ending, kind in FORMATS.items()}
    shown = printed(game(tmp_path, pictures | {"p.HEIC": HEIC, "heic-by-mistake.jpg": HEIC}))
    assert [(face.colour_at(31, 10), face.colour_at(31, 78)) for face in shown] == [(near(GREEN), near(BLUE))] * 7


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_window_is_of_the_upright_picture(orientation):
    photo = grain(1, (64, 48))
    photo.info["exif"] = turned(orientation).tobytes()
    upright, data = ImageOps.exif_transpose(photo), saved(photo, "PNG", exif=turned(orientation))
    assert bitmap.measure(data) == upright.size
    part = upright.crop((0, upright.height // 2, upright.width // 4, upright.height))
    assert bitmap.decode(data, part.size, (0, 0.5, 0.25, 1)).tobytes() == part.tobytes()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(Image.new("RGB", (9, 9), RED), "GIF"), RED),
        (saved(Image.new("RGB", (9, 9), RED), "BMP"), RED),
        (saved(Image.new("RGB", (9, 9), RED), "PNG", icc_profile=b"damaged"), RED),
        (saved(Image.new("RGB", (9, 9), RED), "JPEG", exif=b"Exif\0\0damaged"), RED),
        (saved(Image.new("RGBA", (9, 9), (*RED, 99)), "PNG", icc_profile=RED_IS_GREEN), (*GREEN, 99)),
        (saved(Image.new("LA", (9, 9), (70, 99)), "PNG"), (70, 70, 70, 99)),
        (saved(Image.new("I;16", (9, 9), 0x8000), "PNG"), 128),
        (saved(Image.new("1", (9, 9), 1), "PNG"), 255),
        (saved(Image.new("CMYK", (9, 9), (255, 0, 0, 0)), "JPEG"), (0, 255, 255)),
    ],
    ids=range(9),
)
def test_every_depth_keeps_its_colour(data, colour):
    assert bitmap.decode(data).getpixel((4, 4)) == near(colour)


def test_cmyk_follows_its_profile():
    """Of a press on which any ink but black gives one green."""
    green = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")
    light, *opponents = green.apply(Image.new("RGB", (1, 1), (21, 138, 72))).tobytes()
    lab, ramp = bytes((light, *(level ^ 128 for level in opponents))), bytes(range(256))
    unit = struct.pack(">9i", *(65536 * (cell % 4 == 0) for cell in range(9)))
    table = b"mft1\0\0\0\0\4\3\2\0" + unit + ramp * 4 + (lab + b"\0\x80\x80") * 8 + ramp * 3
    head = struct.pack(">I4xI4s4s4s12x4s", 144 + len(table), 0x02000000, b"prtr", b"CMYK", b"Lab ", b"acsp")
    profile = head.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
    data = saved(Image.new("CMYK", (9, 9), (220, 50, 250, 0)), "JPEG", icc_profile=profile)
    assert bitmap.decode(data).getpixel((4, 4)) == near((21, 138, 72))


def test_a_broken_picture_is_an_error_on_the_line_of_each_card_that_shows_it(tmp_path):
    photo, png = saved(grain(1), "JPEG"), saved(grain(1), "PNG", compress_level=1)
    pictures = {
        "cut.jpg": photo[:9000],
        "cut.png": png[:9000],
        "holed.png": png[:100] + bytes(9000) + png[9100:],
        "cut.heic": HEIC[:-60],
        "cut.webp": saved(grain(1), "WEBP")[:9000],
        "words.png": b"no picture",
        "empty.jpg": b"",
        "cut.svg": "<svg>\n<g>",
    }
    for name, content in pictures.items():
        folder = game(tmp_path / name, {"good.jpg": photo, name: content})
        (found,) = findings(folder, "g")
        assert places([found]) == [("bad-picture", "deck.yaml", 4)] and f"g/{name}" in found["message"]
    (folder / "g/deck.yaml").write_text("- {id: a, picture: cut.svg}\n- {id: b, picture: cut.svg}\n")
    assert [(one["line"], "cut.svg:2" in one["message"]) for one in findings(folder, "g")] == [(1, True), (2, True)]
    kitgen(folder, "build", "g", status=1)


def test_a_pdf_holds_once_what_is_seen_of_a_picture_at_300_dpi(tmp_path):
    """It is drawn twice, for the card and for its bleed of 6 mm."""
    photo = saved(halves((4000, 1000)), "JPEG", comment="taken at home")
    (face,) = printed(game(tmp_path, {"p.jpg": photo}, "{picture: '{picture}', fit: fill}"))
    assert (face.colour_at(30, 40), face.colour_at(33, 40)) == (near(RED), near(BLUE))
    assert stored(tmp_path) == [(800, 1000, "/DCTDecode")]
    assert b"taken at home" not in face.file.read_bytes()


def test_a_drawing_loses_nothing_and_a_photo_is_small_whatever_its_file(tmp_path):
    printed(game(tmp_path, {"flat.png": saved(halves((1500, 1500)), "PNG"), "photo.png": saved(grain(1), "PNG")}))
    assert stored(tmp_path) == [(744, 744, "/FlateDecode"), (744, 992, "/DCTDecode")]


def test_a_cut_out_photo_has_no_dark_edge(tmp_path):
    cut_out = Image.new("RGBA", (750, 1000))
    cut_out.paste(grain(1, (403, 1000)).point(lambda level: 215 + level // 8))
    (face,) = printed(game(tmp_path, {"p.png": saved(cut_out, "PNG")}))
    assert face.image().crop((40, 40, 200, 300)).convert("L").getextrema()[0] > 210


def test_a_korean_file_name_needs_no_translation(tmp_path):
    game(tmp_path, {"의원.png": saved(halves(), "PNG")})
    (tmp_path / "g/game.yaml").write_text("languages: [ko, en]\n")
    assert findings(tmp_path, "g") == []
