"""Bytes as text, in whichever encoding Notepad or Excel chose."""

import codecs
import re
import unicodedata

from kitgen.model import GameError, Message, Place, error, warning
from kitgen.model.text import HANGUL
from kitgen.schema.kinds import Reading

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_SAMPLE = 20_000  # letters enough to tell encodings apart
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,10}[^\x00-\x7f]\w{0,10}")
_IN_LATIN_WORD = re.compile(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]")
_LATIN_SYMBOLS = frozenset(map(chr, range(0xA0, 0xC0))) | {"×", "÷"}
_MULTIBYTE_RUN = re.compile(rb"[\x80-\xff]{3}|[\xc2\xc3][\x80-\xbf]")


def decode(data: bytes, file: str, reading: Reading) -> str:
    """Composed, with \\n for every line end. An encoding that was a guess goes into the notes."""
    encoding, guessed = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        line = _tidy(data[: fault.start].decode(encoding, "replace")).count("\n") + 1
        raise GameError(error("bad-encoding", Place(file, line))) from None
    text = _tidy(text)
    if "\0" in text:
        raise GameError(error("not-text", Place(file, text.count("\n", 0, text.index("\0")) + 1)))
    if guessed:
        word = _FOREIGN_WORD.search(text)
        values = {"encoding": encoding, "sample": word[0] if word else text.strip()[:10].split("\n")[0]}
        if word and encoding == "CP949" and _everyday_share(text) < 0.5:
            place = Place(file, text.count("\n", 0, word.start()) + 1)
            reading.findings.append(warning("unsure-encoding", place, **values))
        else:
            reading.notes.append(Message.of("guess.encoding", file=file, **values))
    return text


def _tidy(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.replace("\n\ufeff", "\n"))


def _encoding_of(data: bytes) -> tuple[str, bool]:
    """Also whether it is a guess. For a damaged file, the encoding that reads furthest."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, False
    start = data[:_SAMPLE].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 20:
        return ("UTF-16-BE" if even > odd else "UTF-16-LE"), True
    if data.isascii():
        return "UTF-8", False
    (unicode, unicode_end), (korean, korean_end) = _attempt(data, "UTF-8"), _attempt(data, "CP949")
    if unicode:
        if not korean or HANGUL.search(unicode) or not all(map(_is_everyday_syllable, _foreign(korean))):
            return "UTF-8", False
        # The bytes of 책 are also those of å, and a lone å is the less likely.
        western = _IN_LATIN_WORD.search(unicode) or _LATIN_SYMBOLS.issuperset(_foreign(unicode))
        return ("UTF-8" if western else "CP949"), True
    if _is_damaged_unicode(data):
        return "UTF-8", False
    western_bytes = not _MULTIBYTE_RUN.search(data) and _attempt(data, "Windows-1252")[0]
    if korean:
        # A curly apostrophe and the letter after it make a rare syllable.
        misread = western_bytes and _everyday_share(korean) < 0.5 and _IN_LATIN_WORD.search(korean)
        return ("Windows-1252" if misread else "CP949"), True
    return ("Windows-1252" if western_bytes else "CP949" if korean_end > unicode_end else "UTF-8"), True


def _attempt(data: bytes, encoding: str) -> tuple[str, int]:
    try:
        return data.decode(encoding), len(data)
    except UnicodeDecodeError as fault:
        return "", fault.start


def _is_damaged_unicode(data: bytes) -> bool:
    text = data[: _SAMPLE * 10].decode("UTF-8", "replace")
    return len(HANGUL.findall(text)) > 2 * text.count("\ufffd") + 1


def _foreign(text: str) -> list[str]:
    first = _FOREIGN.search(text)
    return _FOREIGN.findall(text, first.start(), first.start() + _SAMPLE) if first else []


def _is_everyday_syllable(letter: str) -> bool:
    """One of the 2,350 of KS X 1001."""
    code = letter.encode("CP949", "replace")
    return len(code) == 2 and 0xB0 <= code[0] <= 0xC8 and code[1] > 0xA0


def _everyday_share(text: str) -> float:
    letters = [letter for letter in _foreign(text) if letter.isalpha()]
    return sum(map(_is_everyday_syllable, letters)) / len(letters) if letters else 1
