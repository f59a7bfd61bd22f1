"""The answers in a PDF that a tester sent back."""

import io
import logging
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from kitgen.render.form import FORMAT, GAME, LANG, MARK, MARKS, VERSION

_MOST_PARENTS = 20
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


class Form(NamedTuple):
    game: str
    version: str
    lang: str
    answers: dict[str, str]  # every question's, in the form's order
    questions: dict[str, str]


class UnreadableError(Exception):
    """`reason` is a message of the area `feedback`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _Field(NamedTuple):
    name: str
    question: str
    value: str
    default: str


def read_forms(content: bytes) -> list[Form]:
    """One form, or several where testers' PDFs were joined into one."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would remark on every flaw that it gets past
    if b"%PDF-" not in content[:1024]:
        raise UnreadableError("not-pdf")
    try:
        pages = list(_pages(pypdf.PdfReader(io.BytesIO(content))))
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise UnreadableError("locked") from None
    except Exception:  # a damaged file fails anywhere in the parser, with any exception
        raise UnreadableError("damaged") from None
    forms: list[dict[str, _Field]] = []
    for fields in pages:
        if MARK in fields:
            forms.append({})
        if forms:
            forms[-1] |= {name: field for name, field in fields.items() if name not in forms[-1]}
    if not forms:
        raise UnreadableError("other-form" if any(pages) else "flattened")
    return [_form(fields) for fields in forms]


def _pages(reader: Any) -> Iterator[dict[str, _Field]]:
    """Fields are looked for on the pages: a viewer that saves only the form's page may drop the list of them."""
    for page in reader.pages:
        annotations = (item.get_object() for item in _entry(page, "/Annots") or ())
        widgets = [item for item in annotations if isinstance(item, dict) and item.get("/Subtype") == "/Widget"]
        fields = (_Field(*(_inherited(widget, key) for key in ("/T", "/TU", "/V", "/DV"))) for widget in widgets)
        yield {field.name: field for field in fields if field.name}


def _entry(dictionary: Any, key: str) -> Any:
    return dictionary[key] if key in dictionary else None  # noqa: SIM401 (pypdf follows references for [] only)


def _inherited(field: Any, key: str) -> str:
    for _ in range(_MOST_PARENTS):
        if not isinstance(field, dict):
            break
        if key in field:
            return _text(field[key])
        field = _entry(field, "/Parent")
    return ""


def _text(value: Any) -> str:
    if hasattr(value, "get_data"):  # a long answer may be saved as a stream
        value = value.get_data()
    raw = value if isinstance(value, bytes) else getattr(value, "original_bytes", b"")
    if raw.startswith(b"\xef\xbb\xbf"):  # PDF 2.0 allows UTF-8
        value = raw.decode("utf-8-sig", "replace")
    elif isinstance(value, bytes):
        value = raw.decode("utf-16" if raw.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8", "replace")
    words = str(value) if isinstance(value, str | int | float) else ""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", re.sub("\r\n?|[\u2028\u2029]", "\n", words))).strip()


def _form(fields: dict[str, _Field]) -> Form:
    def carried(name: str) -> str:
        field = fields.get(name)
        return field.default or field.value if field else ""

    if re.fullmatch(r"[0-9]{1,9}", carried(MARK)) and int(carried(MARK)) > FORMAT:
        raise UnreadableError("newer")
    asked = [field for name, field in fields.items() if name not in MARKS]
    answers, questions = {field.name: field.value for field in asked}, {field.name: field.question for field in asked}
    return Form(carried(GAME), carried(VERSION), carried(LANG), answers, questions)
