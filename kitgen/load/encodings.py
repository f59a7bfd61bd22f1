"""Bytes as text, in whichever encoding Notepad or Excel chose."""

import codecs
import re
import unicodedata

from kitgen.model import GameError, Message, Place, error, warning
from kitgen.model.text import HANGUL
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import guessed_role_of, role_of

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_OF_FILES = re.compile(r"utf-(?:8|16|32)|cp\d|gb|big5|euc|shift_jis|iso8859|mac-|koi8|johab|tis|ascii")
_EASTERN = {"gb18030": "GB18030", "cp932": "CP932", "big5": "Big5", "cp1251": "Windows-1251"}
_SAMPLE = 20_000  # letters enough to tell encodings apart
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,10}[^\x00-\x7f]\w{0,10}")
_IN_LATIN_WORD = re.compile(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]")
_LATIN_SYMBOLS = frozenset(map(chr, range(0xA0, 0xC0))) | {"×", "÷"}
_SAME_EVERYWHERE = frozenset("‘’“”–—…•€\xa0©®°×«»")  # in all of Windows' Latin encodings
_POLISH_OR_CZECH = re.compile("[A-Za-z][³¹¿£¥¯¾][A-Za-z]|[Ššž].*[øìùò]|[øìùò].*[Ššž]", re.DOTALL)
_MULTIBYTE_RUN = re.compile(rb"[\x80-\xff]{3}|[\xc2\xc3][\x80-\xbf]")
# Most of any Korean text is made of these, and little of another language that is misread as Korean.
_COMMON_SYLLABLES = frozenset(
    "가각간갈감갑값강같개객거건걸검것게겨격견결경계고곡곤골공과관광괴교구국군굴궁권귀규그극근글금급기긴길김까깨꺼께꽃꾼끝"
    "나낙난날남내낸냥너넣네녀년노논놀농높놓누눈는늘능니닌님다단달담답당대더던덱도독돈돌동되된될두둘뒤드득든들등디따때또뜻"
    "라락란람랑래략량러럭런레려력련렬령례로록론료룡루류르른를름리린림립마막만많말망맞매머먹먼메며면명모목몬못무문물미민밀및"
    "바박반받발밤방배백뱀버번벌범법벽변별병보복본봉부북분불브비빛빠뽑사산살삼상새색생서석선설섬성세셔소속손송쇄수숙순술숨숲"
    "쉬스슬습승시식신실심십쓰쓴씩아악안않알암앞애액야약양어억언얻얼엄업없었에여역연열염엽영예오옥온올와완왕외요용우운울움웅원"
    "월위유육으은을음응의이익인일읽잃임입있자작잔잠잡장재쟁저적전절점접정제조족존졸종좋좌주죽준줄중즉증지직진질집짝쪽차착찬참"
    "창찾채책처척천철첫청체초촌총최추축출충취치칙친칠침카칸칼커코큐크큰클키타탄탈탐탑태택터턴테토통투트특티파판패퍼편평폐포폭표"
    "풀품풍프플피필하학한할함합항해했행향허험헌현혈협형호혹혼홍화확환활황회획효후훈휴흑흔흥희힘"
)


def encoding_named(typed: str) -> str | None:
    try:
        return typed.upper() if _OF_FILES.match(codecs.lookup(typed).name) else None
    except (LookupError, ValueError):
        return None


def decode(data: bytes, file: str, reading: Reading, named: str = "") -> str:
    """Composed, with \\n for every line end. An encoding that was worked out is a note, and a mere guess a warning."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "")
    encoding, guessed = (marked or named, False) if marked or named else _encoding_of(data)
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
        if word and not (encoding.startswith("UTF") or _is_korean(text) or _SAME_EVERYWHERE.issuperset(_foreign(text))):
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
    if _is_damaged_unicode(data) or len(HANGUL.findall(data[:unicode_end].decode())) > 2:
        return "UTF-8", False
    if _is_korean(korean or data[:korean_end].decode("CP949")):
        return "CP949", True
    # A curly apostrophe and the letter after it make a rare syllable.
    may_be_latin = not korean or (_everyday_share(korean) < 0.5 and _IN_LATIN_WORD.search(korean))
    if may_be_latin and (latin := _latin(data)):
        return latin, True
    if not (korean and _everyday_share(korean) > 0.9) and (eastern := _eastern(data)):
        return eastern, True
    return ("CP949" if korean_end > unicode_end else "UTF-8"), True


def _latin(data: bytes) -> str:
    """Accented letters stand among plain ones."""
    sample = data[: _SAMPLE * 10]
    words = b"".join(word for word in re.findall(rb"[@-~\x80-\xff]+", sample) if not word.isascii())
    if _MULTIBYTE_RUN.search(sample) and sum(byte > 0x7F for byte in words) * 2 >= len(words):
        return ""
    western, central = _attempt(data, "Windows-1252")[0], _attempt(data, "Windows-1250")[0]
    if _named_by_a_field(data):
        return ""
    if central and (not western or _POLISH_OR_CZECH.search(western[:2000])):
        return "Windows-1250"
    return "Windows-1252" if western else ""


def _eastern(data: bytes) -> str:
    if named := _named_by_a_field(data):
        return named
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[*_EASTERN, "cp949"], preemptive_behaviour=False).best()
    return _EASTERN.get(best.encoding, "") if best else ""


def _named_by_a_field(data: bytes) -> str:
    """The encoding in which the file has a word that is a field's name."""
    for encoding in _EASTERN.values():
        words = re.findall(r"[^\W\x00-\u02ff]{2,}", _attempt(data, encoding)[0][:2000])
        if any(guessed_role_of(word)[0] for word in words):
            return encoding
    return ""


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


def _is_korean(text: str) -> bool:
    letters = [letter for letter in _foreign(text) if letter.isalpha()]
    if len(letters) > 1 and sum(letter in _COMMON_SYLLABLES for letter in letters) > 0.6 * len(letters):
        return True
    return any(role_of(word)[0] for word in re.findall("[가-힣]{2,}", text[:2000]))


def _is_everyday_syllable(letter: str) -> bool:
    """One of the 2,350 of KS X 1001."""
    code = letter.encode("CP949", "replace")
    return len(code) == 2 and 0xB0 <= code[0] <= 0xC8 and code[1] > 0xA0


def _everyday_share(text: str) -> float:
    letters = [letter for letter in _foreign(text) if letter.isalpha()]
    return sum(map(_is_everyday_syllable, letters)) / len(letters) if letters else 1
