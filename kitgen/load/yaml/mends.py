"""A mistyped line of YAML, and the line that was meant."""

import re
from typing import NamedTuple

from kitgen.model import Finding, Message, Place

_LONGEST_SHOWN, _LONGEST_PARSED = 110, 600
_VISIBLE = str.maketrans({"\t": "→", "\u3000": "□", "\u00a0": "·"})
_ODD = "\u3000\u00a0\u2002\u2003\u2007\u2009\u202f\u200b"
_SPACES = str.maketrans(dict.fromkeys(_ODD, " ") | {"\t": "  ", "\u3000": "  ", "\u200b": ""})
_LOOSE_LINE = re.compile(
    rf"(?P<indent>[\s{_ODD}]*)(?:(?P<dash>[-－–—−ㅡ•·])(?!-|\d)(?P<after_dash>[\s{_ODD}]*))?"
    rf"(?:(?P<key>\w[\w. -]{{0,30}}?)\s*(?P<colon>[:：﹕;])(?!//)(?P<after_colon>[\s{_ODD}]*))?(?P<value>.*)"
)
_LINE = re.compile(r"( *(?:- +)*(?:[^\s:#\"'\[\]{},*&!][^:#]{0,60}: +)?)(.*)")
_FLOW_MAPPING = re.compile(r"\{\s*[\w.<-]+:\s.*\}")
_FLOW_TOKEN = re.compile(r"""(?<=: )(?:"[^"]*"|'[^']*')|[\[\]{}]|,(?=\s*[\w.<-]+:\s)""")
_WHOLE_VALUE = re.compile(r"""(?:"[^"]*"|'[^']*'|\[[^\[\]]*\]|\*[\w-]+)""")
_WIDE_IN_FLOW = str.maketrans({"，": ", ", "：": ": ", "｛": "{", "｝": "}", "［": "[", "］": "]"})
_SYMBOLS = "[]{}*&!|>%@`,?-#\"'"
CURLY = re.compile(r"[“”]([^“”]*)[“”]|[‘’]([^‘’]*)[‘’]|＂([^＂]*)＂")


class Mend(NamedTuple):
    code: str
    line: str
    why: Message | None = None

    def finding(self, place: Place, typed: str, *, sure: bool = True) -> Finding:
        lines = Message.of("mend.lines", typed=clipped(typed.translate(_VISIBLE)), mended=clipped(self.line))
        values = {"lines": lines} | ({"why": self.why} if self.why else {})
        return Finding("error" if sure else "warning", self.code, place, values)


def clipped(line: str) -> str:
    line = line.rstrip()
    return line if len(line) <= _LONGEST_SHOWN else f"{line[: _LONGEST_SHOWN - 30]}…{line[-29:]}"


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def retyped(line: str) -> Mend | None:
    """With plain spaces, dash and colon where YAML needs them. The text after the colon stays as it is."""
    parts = _LOOSE_LINE.fullmatch(line)
    assert parts is not None
    indent, dash, after_dash, key, colon, after_colon, value = (part or "" for part in parts.groups())
    gaps = indent + after_dash + after_colon
    flow = value.translate(_WIDE_IN_FLOW).replace("  ", " ") if value.startswith(("{", "｛")) else value
    if value.startswith("{"):
        flow = re.sub(rf"([{{,]\s*\w+):[{_ODD}]?(?=\S)", r"\1: ", flow)
    if "\t" in indent + after_dash:
        code = "tab-indent"
    elif any(space in _ODD for space in gaps):
        code = "odd-space"
    elif dash not in ("", "-") or colon not in ("", ":") or (flow != value and value != value.translate(_WIDE_IN_FLOW)):
        code = "wide-punctuation"
    elif (dash and not after_dash and (key or value)) or (colon and not after_colon and value) or flow != value:
        code = "missing-space"
    else:
        return None
    return Mend(code, (indent.translate(_SPACES) + "- " * bool(dash) + f"{key}: " * bool(key) + flow).rstrip())


def quoted(line: str) -> Mend | None:
    """With quotes round the text that YAML would take for something else."""
    parts = _LINE.fullmatch(line.rstrip())
    assert parts is not None
    head, value = parts.groups()
    comment = ""
    if (at := value.find("  # ")) > 0:
        value, comment = value[:at].rstrip(), value[at:]
    if not value:
        return None
    if len(value) < _LONGEST_PARSED and _FLOW_MAPPING.fullmatch(value) and not value.startswith("{card"):
        reasons: list[str] = []
        mended = _quoted_flow(value, reasons)
        return _for_reason(reasons[0], head + mended + comment) if reasons else None
    if curly := CURLY.fullmatch(value):
        return Mend("curly-quotes", head + in_quotes(curly[curly.lastindex or 1]) + comment)
    if value[0] == '"' and value[-1] in '"”' and "\\" in value:
        return Mend("needs-quotes", head + in_quotes(value[1:-1]) + comment, Message.of("mend.backslash"))
    if value[0] == '"' and value.count('"') == 1:
        return Mend("unclosed", head + value.removesuffix("”") + '"' + comment, Message.of("mend.quote"))
    return _for_reason(value, head + in_quotes(value) + comment)


def closed(line: str) -> Mend | None:
    """With the bracket that it lacks."""
    for opening, closing in ("{}", "[]"):
        if line.count(opening) == line.count(closing) + 1:
            return Mend("unclosed", line.rstrip() + closing, Message.of("mend.bracket"))
    return None


def _for_reason(value: str, line: str) -> Mend:
    if re.fullmatch(r"#[0-9a-fA-F]{3,8}", value):
        return Mend("swallowed-colour", line)
    if value[0] == "#" or (" #" in value and value[0] not in _SYMBOLS and ": " not in value):
        return Mend("swallowed-text", line)
    if value[0] in _SYMBOLS:
        return Mend("needs-quotes", line, Message.of("mend.symbol", symbol=value[0]))
    colon = ": " in value or value.endswith(":")
    return Mend("needs-quotes", line, Message.of("mend.colon" if colon else "mend.comma"))


def _quoted_flow(mapping: str, reasons: list[str]) -> str:
    inner, depth, cuts = mapping[1:-1], 0, [-1]
    for token in _FLOW_TOKEN.finditer(inner):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "," and depth == 0:
            cuts.append(token.start())
    entries = []
    for start, end in zip(cuts, [*cuts[1:], len(inner)], strict=True):
        key, _, value = (part.strip() for part in inner[start + 1 : end].partition(":"))
        if _FLOW_MAPPING.fullmatch(value):
            value = _quoted_flow(value, reasons)
        elif not _WHOLE_VALUE.fullmatch(value) and re.search(r"[,\[\]{}]|: | #|^[*&!|>%@`#\"']", value):
            reasons.append(value)
            curly = CURLY.fullmatch(value)
            value = in_quotes(curly[curly.lastindex or 1] if curly else value)
        entries.append(f"{key}: {value}")
    return "{" + ", ".join(entries) + "}"
