"""Which part of its picture a card keeps."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

FIELDS = ("crop", "자르기")
_ACROSS = {"left": 0.0, "왼쪽": 0.0, "right": 1.0, "오른쪽": 1.0}
_DOWN = {"top": 0.0, "위": 0.0, "위쪽": 0.0, "bottom": 1.0, "아래": 1.0, "아래쪽": 1.0}
_MIDDLE = ("center", "centre", "middle", "가운데", "중앙")
_WHOLE = ("whole", "none", "전체", "없음")
_SHARE = re.compile(r"(\d\d?(?:\.\d+)?|100)%")
_ZOOM = re.compile(r"[x×]([1-9](?:\.\d+)?)|([1-9](?:\.\d+)?)[x×배]")


class Crop(NamedTuple):
    """The point of the picture that comes as near the middle of its box as it can, in shares of its sides."""

    across: float = 0.5
    down: float = 0.5
    zoom: float = 1  # 0: nothing is cut off


def read_crop(typed: str) -> Crop | None:
    """`top left`, `30% 20%`, `위 2배` or `whole`."""
    crop, shares = Crop(), []
    words = typed.lower().replace(",", " ").replace("-", " ").split()
    for word in words:
        if word in _ACROSS or word in _DOWN:
            crop = crop._replace(across=_ACROSS.get(word, crop.across), down=_DOWN.get(word, crop.down))
        elif share := _SHARE.fullmatch(word):
            shares.append(float(share[1]) / 100)
        elif zoom := _ZOOM.fullmatch(word):
            crop = crop._replace(zoom=float(zoom[1] or zoom[2]))
        elif word in _WHOLE:
            crop = crop._replace(zoom=0)
        elif word not in _MIDDLE:
            return None
    if not words or len(shares) > 2:
        return None
    return crop._replace(across=shares[0], down=shares[-1]) if shares else crop


def crop_in(fields: Mapping[str, Any]) -> tuple[str, Crop] | None:
    """The field that crops a card's picture. A farming game's `crop: wheat` is a field like any other."""
    for name in FIELDS:
        if name in fields and (crop := read_crop(str(fields[name]))):
            return name, crop
    return None
