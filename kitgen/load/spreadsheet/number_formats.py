"""A workbook's number as its cell shows it: 0.25 may be 25%, 2 may be +2, and 45659 may be a date."""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Literal, TypeAlias

Doubt: TypeAlias = Literal["", "cell-date", "cell-format"]

_CURRENCY = "[currency]"  # whichever the computer that shows the workbook has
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
    **dict.fromkeys((37, 38, 41), "#,##0"),
    **dict.fromkeys((39, 40, 43), "#,##0.00"),
    **dict.fromkeys((5, 6, 42), f"{_CURRENCY}#,##0"),
    **dict.fromkeys((7, 8, 44), f"{_CURRENCY}#,##0.00"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "yyyy-mm-dd"),
    48: "0.0E+0",
}
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|General|G/표준|[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+|.', re.I)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_HAN_DIGITS = dict(zip("123456789", "一二三四五六七八九", strict=True))
_ROOMY = Context(prec=400)
_SECONDS_A_DAY = 86_400


def general(number: float) -> str:
    return f"{number + 0.0:.15g}"


def shown_as(number: float, code: str, *, from_1904: bool = False) -> tuple[str, Doubt]:
    bare = general(number)
    if not code:
        return bare, ""
    tokens, shows_sign = _section_for(number, code)
    if any(re.fullmatch(r"[ymdhs]|\[[hms]+\]", token, re.IGNORECASE) for token in tokens):
        return _date(number, from_1904) or bare, "cell-date"
    digits = [token for token in tokens if _is_digits(token)]
    if not digits:
        if "@" in tokens:
            return text_as(bare, code), ""
        words = "".join(map(_literal, tokens)).strip()
        return (words, "") if words.strip("-–—") else (bare, "cell-format" if number else "")
    if number == 0 and not digits[0].strip("?"):  # only room for digits, beside a dash
        return bare, ""
    if len(digits) > 1:
        return bare, "cell-format"
    pattern = digits[0].rstrip(",")
    thousands = len(digits[0]) - len(pattern)
    size = Decimal(bare).copy_abs().scaleb(2 * min(1, tokens.count("%")) - 3 * thousands)
    figure, doubted = _digits(size, pattern), _CURRENCY in tokens
    if numerals := [token.upper() for token in tokens if token.upper().startswith(("[DBNUM", "[NATNUM"))]:
        known = numerals == ["[DBNUM1]"] and figure in _HAN_DIGITS  # larger ones differ from country to country
        figure, doubted = _HAN_DIGITS[figure] if known else figure, not known
    if not shows_sign and not any(_literal(token).strip() for token in tokens if token not in (digits[0], "%")):
        shows_sign = True  # shown by its colour alone
    said = "".join(figure if token == digits[0] else _literal(token) for token in tokens)
    return "-" * (shows_sign and number < 0) + said.strip(), "cell-format" if doubted else ""


def text_as(text: str, code: str) -> str:
    """A format has a section for text too, in which @ stands for it."""
    if "@" not in code or not text:
        return text
    tokens = _sections(code)[-1]
    return "".join(text if token == "@" else _literal(token) for token in tokens).strip() if "@" in tokens else text


def _section_for(number: float, code: str) -> tuple[list[str], bool]:
    """Also whether it leaves a minus sign to be added."""
    sections = [tokens for tokens in _sections(code)[:3] if "@" not in tokens] or _sections(code)[:1]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if not any(conditions):
        index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
        return sections[index], index == 0
    for tokens, condition in zip(sections, conditions, strict=True):
        if condition is None or _SIGNS[condition[1]](number, float(condition[2])):
            return tokens, "-" not in map(_literal, tokens)
    return ["General"], True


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
