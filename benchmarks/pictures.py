"""Decks with a picture of its own on each card. Alone: python -m benchmarks.pictures [SHARE]"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image, ImageChops

from benchmarks.jobs import KITGEN, PEERS, environment
from benchmarks.measuring import Job, run_by_turns

PHOTOS, SMALL_PICTURES = 135, 1500
_PHONE, _SMALL = (4000, 3000), (800, 600)


def picture_jobs(folder: Path, share: float = 1) -> list[Job]:
    """Writes the decks, about 1.3 GB of them, with `share` of their cards."""
    scene, rng = _scene(), Random(0)
    photos, small = round(PHOTOS * share), round(SMALL_PICTURES * share)
    for path in _deck(folder / "photos", [f"{number}.jpg" for number in range(photos)]):
        ImageChops.offset(scene, rng.randrange(4000), rng.randrange(3000)).save(path, quality=90)
    scene = scene.reduce(2)
    for path in _deck(folder / "small", [f"{number}.{'png' if number % 2 else 'jpg'}" for number in range(small)]):
        left, top = rng.randrange(1200), rng.randrange(900)
        scene.crop((left, top, left + _SMALL[0], top + _SMALL[1])).save(path, quality=90, compress_level=1)
    return [
        Job(f"Pillow, {photos} photos", [sys.executable, PEERS / "pillow_photos.py", folder / "photos"], 3),
        Job(f"kitgen, {photos} photos", [*KITGEN, "build", "photos/photos.csv"], 3),
        Job(f"kitgen, {photos} photos again", [*KITGEN, "build", "photos/photos.csv"], 3, cached=True),
        Job(f"kitgen, {small:,} pictures", [*KITGEN, "build", "small/small.csv"], 1),
    ]


def picture_targets(jobs: list[Job]) -> list[tuple[str, float, str]]:
    pillow, first, again, small = jobs
    return [
        ("Photos ÷ Pillow alone on one core", first.fastest / pillow.fastest, "≤ 1.5"),
        ("Photos again ÷ Pillow alone on one core", again.fastest / pillow.fastest, "≤ 0.3"),
        ("Photos, peak MB", first.megabytes, "< 400"),
        ("Pictures of 800 × 600, peak MB", small.megabytes, "< 800"),
    ]


def _scene() -> Image.Image:
    """Noise at several scales, which compresses about as a phone's photo does."""
    rng, scene = Random(0), Image.new("RGB", _PHONE, "gray")
    for cell, strength in ((200, 1), (25, 0.35), (6, 0.15), (1, 0.06)):
        size = _PHONE[0] // cell, _PHONE[1] // cell
        noise = Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1]))
        scene = Image.blend(scene, noise.resize(_PHONE), strength)
    return scene


def _deck(folder: Path, names: list[str]) -> Iterator[Path]:
    folder.mkdir()
    rows = "".join(f"카드 {number},덱에서 한 장을 뽑습니다.,{name}\n" for number, name in enumerate(names))
    (folder / f"{folder.name}.csv").write_text(f"name,text,picture\n{rows}", "utf-8")
    return (folder / name for name in names)


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        measured = picture_jobs(Path(scratch), *map(float, sys.argv[1:]))
        run_by_turns(measured, 3, Path(scratch), environment(Path(scratch)))
    for job in measured:
        print(f"{job.name}: {job.fastest:.2f} s, {job.megabytes:.0f} MB")
    for name, value, target in picture_targets(measured):
        print(f"{name}: {value:.2f} (target {target})")
