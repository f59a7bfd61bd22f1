"""The games saved by `kitgen table`, and their players' answers as forms."""

from collections.abc import Iterator
from datetime import date

from kitgen.files.workspace import Source, shown
from kitgen.playtest import tables
from kitgen.playtest.feedback.forms import Form
from kitgen.playtest.feedback.replies import Gathered, Response
from kitgen.table.record import Record

RECORDED = ("tester", "date", "players", "minutes", "scores", "winner")  # questions that the table answers itself


def gather_games(source: Source, gathered: Gathered) -> list[Record]:
    """Those in which someone made a move. Their answers, and the files that can't be read, go into `gathered`."""
    records = []
    for number in tables.numbers_of(source):
        file = shown(tables.path_of(source, number))
        try:
            record = tables.read_record(source, number)
        except tables.UnreadableRecordError as fault:
            gathered.skipped.append((file, fault.message))
            continue
        gathered.responses.extend(_responses(record, file))
        records += [record] * bool(record.decisions)
    return records


def _responses(record: Record, file: str) -> Iterator[Response]:
    for seat, chair in enumerate(record.chairs, 1):
        if record.ending and any(chair.answers.values()):
            facts = (
                chair.name,
                date.fromtimestamp(record.touched).isoformat(),
                str(len(record.chairs)),
                str(round(record.seconds / 60)),
                ", ".join(f"{score:g}" for score in record.ending.scores),
                ", ".join(str(winner + 1) for winner in record.ending.winners),
            )
            answers = dict(zip(RECORDED, facts, strict=True)) | chair.answers
            form = Form(record.game, record.version, chair.lang, answers, dict.fromkeys(answers, "") | record.questions)
            yield Response(f"{file} #{seat}", form, at_table=True)
