"""Other tools' markup, as kitgen's own."""

import html
import re
from functools import partial

_BOLD, _ITALIC = "**", "*"
_TAG = (
    r"<(?P<tag>{0})(?:[ =][^<>]*)?>(?P<words>.*?)</(?P=tag)>"
    r"|\[(?P<code>{0})(?:=[^\[\]]*)?\](?P<inner>.*?)\[/(?P=code)\]"
)
_PAIRS = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), mark)
    for pattern, mark in (
        (r"<span [^<>]*weight\W+(?:ultra)?bold[^<>]*>(?P<words>.*?)</span>", _BOLD),
        (r"<span [^<>]*style\W+italic[^<>]*>(?P<words>.*?)</span>", _ITALIC),
        (_TAG.format("u|span|font|colou?r|size|small|big|center|div|p|ul|ol|li|nobr"), ""),
        (_TAG.format("i|em|italic"), _ITALIC),
        (r"\{\.?i\}(?P<words>.*?)\{/i\}|\\(?:textit|emph)\{(?P<inner>[^{}]*)\}", _ITALIC),
        (_TAG.format("b|strong|bold"), _BOLD),
        (r"\{\.?b\}(?P<words>.*?)\{/b\}|\\textbf\{(?P<inner>[^{}]*)\}", _BOLD),
        (r"(?<![\w_])__(?P<words>[^\s_](?:[^_\n]*[^\s_])?)__(?!_)", _BOLD),
    )
]
_LINE_BREAK = re.compile(r" *(?:(?:\\r)?\\n|(?i:</?br ?/?>|\[br\])|\\13\\) *\n?")
_NEW_BLOCK = re.compile(r"(?<=</p>)\s*(?=\S)|(?<=</div>)\s*(?=\S)|(?<=</li>)\s*(?=<li)", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_PATH = re.compile(r"(?:[A-Za-z]:\\|\.\.?\\).*|.*\\[^\\]*\.[A-Za-z]{3,4}")
# rpg-cards gives each line a command, and its words after bars.
_SAYING = {"subtitle": _ITALIC, "section": _BOLD, "property": _BOLD, "description": _BOLD, "text": "", "center": ""}
_SAYING |= {"justify": "", "bullet": ""}
_DRAWING = ("rule", "ruler", "fill")
_COMMAND = re.compile(rf"^(?:{'|'.join(_SAYING)}) \| ", re.MULTILINE)
MAY_HOLD_MARKUP = re.compile(r"[<\[\\&|]|\{/|__")
_MOST_LETTERS, _MOST_NESTED = 5000, 3  # far more than a card holds; an unclosed tag costs a pass over the rest


def translated(text: str, seen: dict[str, None]) -> str:
    """A tag without its partner stays as typed. `seen` gains an example of each piece of markup."""
    if len(text) > _MOST_LETTERS or _PATH.fullmatch(text):
        return text

    def noted(match: re.Match[str], meant: str) -> str:
        if meant != match[0]:
            start = re.match(r"<\w+|\[\w+|\{\.?\w|\\\w+\\?|__|.*", match[0].strip(), re.DOTALL)
            typed = start[0] if start else ""
            seen[typed + {"<": ">", "[": "]", "{": "}"}.get(typed[:1], "")] = None
        return meant

    if command := _COMMAND.search(text):
        seen[command[0].strip()] = None
        text = "\n".join(filter(None, map(_commanded, text.split("\n"))))
    text = _LINE_BREAK.sub(lambda match: noted(match, "\n"), _NEW_BLOCK.sub("\n", text))
    if text.count("\\q") % 2 == 0:  # CardMaker's quotation marks and commas
        text = re.sub(r"\\q", lambda match: noted(match, '"'), text)
    text = re.sub(r"\\c(?= )", lambda match: noted(match, ","), text)

    def paired(mark: str, match: re.Match[str]) -> str:
        return noted(match, _marked(match, mark))

    for pair, mark in _PAIRS:
        for _ in range(_MOST_NESTED):
            text, times = pair.subn(partial(paired, mark), text)
            if not times:
                break
    return _ENTITY.sub(lambda match: noted(match, html.unescape(match[0])), text)


def _commanded(line: str) -> str:
    command, *words = (part.strip() for part in line.split("|"))
    if command in _DRAWING or (command in _SAYING and not any(words)):
        return ""
    if command not in _SAYING:
        return line
    first, *rest = filter(None, words)
    mark = _SAYING[command]
    return " ".join([*["•"] * (command == "bullet"), f"{mark}{first}{mark}", *rest])


def _marked(match: re.Match[str], mark: str) -> str:
    """Marks hug their words, line by line. Italics that start or end inside a word have no spelling, and go."""
    words = match["words"] if match["words"] is not None else match["inner"]
    before, after = match.string[: match.start()], match.string[match.end() :]
    if mark == _ITALIC:
        joined_before = not words[:1].isspace() and not re.search(r"(?:^|[\s(\[“‘\"'「『>\]}])$", before[-1:])
        joined_after = not words[-1:].isspace() and re.match(r"[A-Za-z0-9*]", after)
        if joined_before or joined_after or "*" in words or not re.search(r"[^\W\d_]", words):
            return words
    return re.sub(r"\S(?:.*\S)?", lambda line: f"{mark}{line[0]}{mark}", words)
