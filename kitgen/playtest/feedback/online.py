"""The answers in the CSV file of an online form: a column for each question, and a row for each tester."""

import re
import unicodedata
from collections.abc import Mapping

from kitgen.load.files import as_text
from kitgen.load.spreadsheet.delimited import read_delimited
from kitgen.model import GameError
from kitgen.playtest.feedback.forms import Form, UnreadableError
from kitgen.schema.kinds import Reading
from kitgen.words.catalogue import entries

SUFFIXES = (".csv", ".tsv")
_OWN_COLUMNS = ["file", "game", "version", "lang"]
_USUAL = {
    "tester": ("name", "your name", "nickname", "이름", "성함", "닉네임"),
    "date": ("timestamp", "submitted at", "completion time", "타임스탬프", "응답일시", "날짜"),
    "version": ("버전",),
    "lang": ("language", "언어"),
    "game": ("게임",),
}
_NUMBERING = re.compile(r"^\s*q?\d+\s*[.):]|\(\*\)")


def _folded(words: str) -> str:
    return re.sub(r"[\W_]", "", _NUMBERING.sub("", unicodedata.normalize("NFKC", words).casefold()))


def question_names(worded: Mapping[str, str]) -> dict[str, str]:
    """Each way to head a question's column. `worded` has the name of each question of the kit, by its words."""
    labels = {
        label: key.removeprefix("ask-").replace("-", "_")
        for key, entry in entries("feedback").items()
        if key.startswith("ask-")
        for label in entry.values()
    }
    known = {words: name for name, usual in _USUAL.items() for words in usual} | labels | dict(worded)
    return {_folded(words): name for words, name in (*known.items(), *((name, name) for name in known.values()))}


def read_online_form(content: bytes, file: str, game: str, names: Mapping[str, str]) -> dict[int, Form]:
    """By row. A column that is none of the kit's questions is a question of its own, so that no answer is lost."""
    try:
        header, *rows = read_delimited(as_text(content, file, Reading()), file, Reading()).rows
    except (GameError, ValueError):
        raise UnreadableError("no-table") from None
    if list(header.cells.values())[:4] == _OWN_COLUMNS:
        raise UnreadableError("own-table")
    columns: dict[int, str] = {}
    for at in sorted({at for row in (header, *rows) for at in row.cells}):
        heading = " ".join(header.cells.get(at, f"#{at + 1}").split())
        name = names.get(_folded(heading), heading)
        columns[at] = name if name not in (*columns.values(), "file") else f"{heading} #{at + 1}"
    if not rows or set(columns.values()).isdisjoint(names.values()):
        raise UnreadableError("no-answers" if not rows else "no-questions")
    questions = {name: header.cells.get(at, name) for at, name in columns.items() if name not in _OWN_COLUMNS}
    forms = {}
    for row in rows:
        answers = {name: row.cells.get(at, "") for at, name in columns.items()}
        # Testers type a game's title, not its id, so a column of that name is only another answer.
        version, lang, title = (answers.pop(name, "") for name in ("version", "lang", "game"))
        extra = {"title": title} if title and title != game else {}
        forms[row.number] = Form(game, version, lang, answers | extra, questions | {name: name for name in extra})
    return forms
