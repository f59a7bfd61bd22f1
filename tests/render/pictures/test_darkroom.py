import os

import pytest
from PIL import Image

from kitgen.cli import console
from kitgen.pipeline import pdf_job
from kitgen.render.pictures import bitmap, darkroom
from tests.render.pictures.games import BLUE, RED, game, grain, printed, saved, stored
from tests.support import kitgen

PHOTOS = {f"{seed}.jpg": saved(grain(seed), "JPEG") for seed in range(9)}


@pytest.fixture
def decoded(tmp_path, monkeypatch):
    """Builds as a new process would, and says how many pictures that decoded."""
    calls, decode = [], bitmap.decode
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(bitmap, "decode", lambda *args: calls.append(1) or decode(*args))

    def build(*flags):
        calls.clear()
        monkeypatch.setattr(darkroom, "_HELD", darkroom._Held())
        kitgen(tmp_path, "build", "g", *flags)
        return len(calls)

    return build


def kit(folder):
    return (folder / "output/g/g-en-kit.pdf").read_bytes()


def test_a_picture_is_decoded_once_and_the_cache_changes_no_byte(tmp_path, decoded, monkeypatch):
    game(tmp_path, PHOTOS)
    assert decoded() == 9
    cold = kit(tmp_path)
    assert decoded() == 0 and kit(tmp_path) == cold
    one, other, *_ = (tmp_path / "cache").iterdir()
    one.write_bytes(other.read_bytes())
    other.write_bytes(other.read_bytes()[:-1])
    assert decoded() == 2 and kit(tmp_path) == cold
    monkeypatch.setenv("KITGEN_CACHE", "off")
    assert decoded() == 9 and kit(tmp_path) == cold


def test_a_new_picture_of_the_same_name_length_and_date_is_seen(tmp_path):
    red, blue = (saved(Image.new("RGB", (500, 500), colour), "BMP") for colour in (RED, BLUE))
    assert printed(game(tmp_path, {"p.bmp": red}))[0].colour_at(31, 44) == RED
    before = (path := tmp_path / "g/p.bmp").stat()
    path.write_bytes(blue)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert printed(tmp_path)[0].colour_at(31, 44) == BLUE


def test_a_picture_that_changes_amid_a_build_is_not_taken_for_the_old_one(tmp_path, monkeypatch):
    game(tmp_path, {"p.jpg": saved(grain("before"), "JPEG")})
    measure = bitmap.measure
    monkeypatch.setattr(bitmap, "measure", lambda data: game(tmp_path, {"p.jpg": PHOTOS["1.jpg"]}) and measure(data))
    assert "it changed while" in kitgen(tmp_path, "build", "g", status=1).err


def test_the_cache_keeps_to_its_bound_and_to_its_own_files(tmp_path, decoded, monkeypatch):
    monkeypatch.setattr(darkroom, "MOST_CACHED_BYTES", 700_000)
    (tmp_path / "cache").mkdir()
    (mine := tmp_path / "cache/picture-of-mine.jpg").write_bytes(bytes(10**6))
    game(tmp_path, PHOTOS)
    decoded()
    assert 300_000 < sum(path.stat().st_size for path in (tmp_path / "cache").iterdir() if path != mine) <= 700_000
    assert mine.exists() and 0 < decoded() < 9


def test_progress_is_shown(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(console.Progress, "__call__", lambda self, *counts: shown.append((self.label, *counts)))
    printed(game(tmp_path, PHOTOS))
    assert shown[:9] == [("Preparing pictures", done, 9) for done in range(1, 10)]


def test_a_kit_too_large_to_mail_is_told_how_to_shrink(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf_job, "MAIL_MB", 1)
    said = kitgen(game(tmp_path, PHOTOS), "build", "g").err
    assert "warning [kit-too-large]" in said and "--kit-mb 1 " in said and len(kit(tmp_path)) > 1e6
    ran = kitgen(tmp_path, "build", "g", "--kit-mb", 1)
    assert "kit-too-large" not in ran.err and 0.5e6 < len(kit(tmp_path)) <= 1e6
    (width,) = {width for width, _, _ in stored(tmp_path, "kit")}
    assert f"at {round(width / 63 * 25.4)} dpi" in ran.out
    assert {width for width, _, _ in stored(tmp_path, "cards")} == {744}


def test_a_kit_that_cannot_get_small_enough_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(darkroom, "LESSER", (darkroom.Grade(290, 85),))
    assert "can get no smaller" in kitgen(game(tmp_path, PHOTOS), "build", "g", "--kit-mb", 1).err
