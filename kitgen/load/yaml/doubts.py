"""YAML that parses, but does not mean what it seems to."""

import re
from collections.abc import Sequence

from kitgen.load.yaml.mends import CURLY, Mend, in_quotes, quoted, retyped
from kitgen.model import Finding, Message, Place
from kitgen.schema.vocabulary import language_of, role_of

_COMMENT = re.compile(r"(\s*)#(.*)")
_COLOUR = re.compile(r"(?:[0-9a-fA-F]{3,4}){1,2}(?=\s+#|\s*$)")
_NOT_PROSE = re.compile(r"[-+]?[\d.,]+\s*\S?|true|false")
_BROKEN_OFF = re.compile(r"\b(?:the|a|an|to|by|of|per|each|equal)$", re.IGNORECASE)
_GOES_ON = re.compile(r" (?:of |만큼|표시|기호|[을를은는이가] )")
_SPOKEN = re.compile("flavou?r|quote|lore|story|대사|인용|이야기", re.IGNORECASE)
_ENTRY = re.compile(r"\s*([-－]\s*)?(\w+)\s*[:：]\s*(.*)")


class Doubts:
    """Lines and columns count from 0, as the parser's do."""

    def __init__(self, lines: Sequence[str], file: str, findings: list[Finding]) -> None:
        self.lines, self.file, self.findings = lines, file, findings
        self._told: set[int] = set()

    def tell(self, line: int, mend: Mend, *, sure: bool = True) -> None:
        if line not in self._told:
            self.findings.append(mend.finding(Place(self.file, line + 1), self.lines[line], sure=sure))
        if sure:
            self._told.add(line)

    def needs_quotes(self, line: int, why: Message, *, sure: bool = True) -> None:
        mend = quoted(self.lines[line]) or retyped(self.lines[line])
        self.tell(line, mend or Mend("needs-quotes", self.lines[line], why), sure=sure)

    def comment_after(self, key: str, value: str, line: int, start: int, end: int) -> str:
        """The value, with the rest of the line where that is surely no comment."""
        typed = self.lines[line]
        comment = _COMMENT.match(typed, end)
        if comment is None or comment[2].startswith("#") or not comment[2].strip():
            return value
        gap, words = comment.groups()
        head = typed[:start] if value else typed[:end].rstrip() + " "
        role = role_of(key)[0]
        if not value and (colour := _COLOUR.match(words)):
            self.tell(line, Mend("swallowed-colour", f'{head}"#{colour[0]}"{words[colour.end() :]}'))
            return f"#{colour[0]}"
        if value and role not in ("name", "text") and (role == "count" or _NOT_PROSE.fullmatch(value)):
            return value
        if words[0].isspace():
            sure, doubtful = False, len(gap) == 1 and bool(_BROKEN_OFF.search(value) or _GOES_ON.match(words))
        else:
            numbered = words[0].isdigit() or bool(_COLOUR.match(words))
            sure, doubtful = numbered and (len(gap) == 1 or not value), numbered or len(gap) == 1 or not value
        if doubtful:
            self.tell(line, Mend("swallowed-text", head + in_quotes(typed[start:].strip())), sure=sure)
        return f"{value}{gap}#{words}".strip() if sure else value

    def comment_below(self, line: int, indent: int) -> None:
        """A text's next line that starts with #3."""
        below = self.lines[line + 1] if line + 1 < len(self.lines) else ""
        if re.match(rf" {{{indent + 1},{indent + 8}}}#\d", below):
            joined = quoted(f"{self.lines[line].rstrip()} {below.strip()}")
            self.tell(line + 1, Mend("swallowed-text", joined.line if joined else below), sure=False)

    def curly_quotes(self, key: str, value: str, line: int) -> None:
        """Round something that is spoken, they are meant."""
        if (curly := CURLY.fullmatch(value)) and value[-2] not in "!?…" and not _SPOKEN.search(key):
            mended = self.lines[line].replace(value, in_quotes(curly[curly.lastindex or 1]))
            self.tell(line, Mend("curly-quotes", mended), sure=False)

    def entry_as_text(self, line: int) -> None:
        """A line such as `ko：포졸`, which YAML takes for one word."""
        entry = _ENTRY.fullmatch(self.lines[line])
        if entry and (role_of(entry[2])[0] or language_of(entry[2])) and (mend := retyped(self.lines[line])):
            self.tell(line, mend, sure=entry[2].isascii() or role_of(entry[2])[0] != "text")

    def swallowed_lines(self, first: int, last: int, style: str, indent: int) -> None:
        """Fields and cards that became part of the text above them."""
        for line in range(first + 1, min(last + 1, len(self.lines))):
            entry = _ENTRY.fullmatch(self.lines[line])
            role = role_of(entry[2])[0] if entry else ""
            if entry is None or (style in ("|", ">") and line == last and entry.start(2) <= indent):
                continue
            if not style:
                self.entry_as_text(line)
            elif style in "\"'" and entry.start(2) <= indent:
                self.tell(first, Mend("unclosed", self.lines[first].rstrip() + style, Message.of("mend.quote")))
            elif (role == "count" and entry[3].strip().isdecimal()) or (entry[1] and role in ("name", "id")):
                outdented = " " * max(0, indent - 2 * bool(entry[1])) + self.lines[line].lstrip()
                self.tell(line, Mend("bad-indent", outdented), sure=False)
