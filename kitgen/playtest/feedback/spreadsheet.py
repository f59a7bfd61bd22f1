"""Answers as a spreadsheet: a row for each form."""

from collections.abc import Sequence

from kitgen.files.csv import as_csv, as_text
from kitgen.playtest.feedback.replies import Response


def answers_csv(responses: Sequence[Response]) -> bytes:
    questions = list(dict.fromkeys(name for response in responses for name in response.form.answers))
    rows = [("file", "game", "version", "lang", *questions)]
    for name, form, _ in responses:
        answers = (form.answers.get(question, "") for question in questions)
        rows.append((name, form.game, form.version, form.lang, *answers))
    return as_csv(map(as_text, row) for row in rows)
