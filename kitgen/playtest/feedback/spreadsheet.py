"""Answers as a CSV file that Excel opens in any language, and in which no answer is run or reinterpreted."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from kitgen.playtest.feedback.replies import Response

_FORMULA = re.compile(r"\s*[=+@-]")
# Scores that Excel would take for a date or a time, an id's leading zeros, version 1.10, a number that it would round.
_MISREAD = re.compile(r"\d{1,2}([-/:]\d{1,3}){1,2}|0\d+|\d+\.\d+0|\d{12,}|\d+(,\d{3})+|\d+e[+-]?\d+", re.IGNORECASE)


def as_csv(responses: Sequence[Response]) -> bytes:
    questions = list(dict.fromkeys(name for response in responses for name in response.form.answers))
    file = io.StringIO()
    # All quoted, so that no cell splits where the list separator is a semicolon.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(map(as_text, ("file", "game", "version", "lang", *questions)))
    for name, form in responses:
        answers = (form.answers.get(question, "") for question in questions)
        writer.writerow(map(as_text, (name, form.game, form.version, form.lang, *answers)))
    return file.getvalue().encode("utf-8-sig", "replace")  # without the mark, Korean Excel reads CP949


def as_text(cell: str) -> str:
    # Excel in East Asia takes ＝ and its like for a formula's start too.
    folded = unicodedata.normalize("NFKC", cell)
    return f"'{cell}" if _FORMULA.match(folded) or _MISREAD.fullmatch(folded) else cell
