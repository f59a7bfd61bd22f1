"""A workbook's number as its cell shows it: 0.25 may be 25%, 2 may be +2, and 45659 may be a date."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Literal, TypeAlias

Doubt: TypeAlias = Literal["", "cell-date", "cell-format"]

# The formats that a workbook names by number alone.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "yyyy-mm-dd"),
    48: "0.0E+0",
}
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|General|G/표준|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|.', re.IGNORECASE)
_ROOMY = Context(prec=400)
_SECONDS_A_DAY = 86_400


def shown_as(number: float, code: str, *, from_1904: bool = False) -> tuple[str, Doubt]:
    general = f"{number + 0.0:.15g}"
    if not code:
        return general, ""
    sections = _sections(code)
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    if any(re.fullmatch(r"[ymdhs]|\[[hms]+\]", token, re.IGNORECASE) for token in tokens):
        return _date(number, from_1904) or general, "cell-date"
    digits = [token for token in tokens if _is_digits(token)]
    if not digits:  # a dash or nothing for 0 must not turn a count of 0 into the default of 1
        return general, "" if number == 0 or "@" in tokens else "cell-format"
    if len(digits) > 1 or digits[0].endswith(",") or re.search(r"\[[<>=]", code):
        return general, "cell-format"
    size = Decimal(general).copy_abs().scaleb(2 * min(1, tokens.count("%")))
    sign = "-" if number < 0 and index == 0 else ""
    if index == 1 and not any(_literal(token).strip() for token in tokens if token not in (digits[0], "%")):
        sign = "-"  # shown by its colour alone
    said = "".join(_digits(size, token) if token == digits[0] else _literal(token) for token in tokens)
    return sign + said.strip(), ""


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _is_digits(token: str) -> bool:
    return token.lower() in ("general", "g/표준") or token.lstrip(".")[:1] in ("#", "0", "?")


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].split("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _digits(size: Decimal, pattern: str) -> str:
    if pattern[0] in "Gg":
        return f"{size.normalize():f}"
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-min(len(after), 30)), ROUND_HALF_UP, _ROOMY)
    whole, _, fraction = format(rounded, ",f" if "," in before else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{fraction}" if fraction else "")


def _date(days: float, from_1904: bool) -> str:
    if not 0 <= days < 2_900_000:
        return ""
    minutes, seconds = divmod(round(days * _SECONDS_A_DAY), 60)
    if days < 60:  # no date that anyone means: 2:1 was typed, or 30:00
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    moment = (datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)) + timedelta(minutes=minutes)
    return f"{moment:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
