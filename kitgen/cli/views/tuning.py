"""What `tune` found, on the terminal and as JSON."""

from math import inf
from typing import Any

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.cli.lab import estimate_json
from kitgen.lab.goals import Attainment
from kitgen.lab.measures import is_rate, written
from kitgen.lab.tuning import Candidate, Tuning
from kitgen.model import Message
from kitgen.project.edits import Setting, edited, new_findings, setting_named
from kitgen.project.project import Project


def _chosen(tuning: Tuning) -> Candidate:
    """The search's best, unless the game as it is did as well on the fresh deals."""
    assert tuning.best is not None
    return min(tuning.confirmed, key=tuning.miss, default=tuning.best)


def _edits(project: Project, tuning: Tuning) -> list[tuple[Setting, str]]:
    pairs = zip(tuning.dials, _chosen(tuning).values, strict=True)
    return [(setting_named(project, dial.name), value) for dial, value in pairs if value != dial.now]


def _verdict(tuning: Tuning) -> str:
    if not tuning.confirmed:
        return "unconfirmed"
    verdicts = {reading.verdict for _, reading in _chosen(tuning).readings(tuning.goals)}
    return next(verdict for verdict in ("missed", "unlikely", "likely", "met") if verdict in verdicts)


def _bounds(reading: Attainment) -> str:
    low, high = (
        f"{100 * end:.3g}%" if is_rate(reading.key[0]) else f"{end:.4g}" for end in (reading.low, reading.high)
    )
    return f"≤ {high}" if reading.low == -inf else f"≥ {low}" if reading.high == inf else f"{low}–{high}"


def _figure(reading: Attainment) -> str:
    return str(written(reading.key[0], reading.found)) if reading.found else "-"


def show_tuning(project: Project, tuning: Tuning, refusal: Message | None) -> None:
    chosen, edits = _chosen(tuning), _edits(project, tuning)
    played = sum(job.total.games for one in tuning.tried.values() for job in one.jobs)
    console.result(words("tune.searched", title=project.game.title, tried=len(tuning.tried), games=played))
    if refusal:
        console.result(words("tune.refused", count=len(tuning.refused), why=refusal))
    console.result(words("tune.confirmed" if tuning.confirmed else "tune.unconfirmed-games", games=chosen.games))
    now = tuning.confirmed[0] if tuning.confirmed and edits else None
    header = [
        "",
        words("tune.goal"),
        *([words("tune.now")] if now else []),
        words("tune.edited" if edits else "tune.now"),
        "",
    ]
    tables: dict[int, list[list[object]]] = {}
    for (study, reading), (_, old) in zip(
        chosen.readings(tuning.goals), (now or chosen).readings(tuning.goals), strict=True
    ):
        # The least done card may be another one after the edit.
        figures = [*([_figure(old) if old.key == reading.key else "-"] if now else []), _figure(reading)]
        row = [study.label(reading.key), _bounds(reading), *figures, Message(f"tune.is-{reading.verdict}")]
        tables.setdefault(study.players, []).append(row)
    for players, rows in tables.items():
        console.result("\n" + words("tune.table", players=players))
        console.table([header, *rows])
    console.result("\n" + words(f"tune.{_verdict(tuning)}"))
    console.result(words("tune.make-edit" if edits else "tune.no-edit"))
    for setting, value in edits:
        change = {"name": setting.name, "old": setting.typed, "new": value}
        console.result(f"{setting.place}: {words('tune.change' if setting.typed else 'tune.add', **change)}")
    console.show_findings(new_findings(project, edited(project, {setting.name: value for setting, value in edits})))
    console.result(words("lab.not-playtests"))


def tuning_json(project: Project, tuning: Tuning) -> dict[str, Any]:
    chosen = _chosen(tuning)
    edits = [
        {
            "name": setting.name,
            "file": setting.place.file,
            "line": setting.place.line,
            "from": setting.typed,
            "to": value,
        }
        for setting, value in _edits(project, tuning)
    ]
    goals = [
        {"players": study.players, "measure": reading.key[0], "subject": reading.key[1], "verdict": reading.verdict}
        | {"found": estimate_json(reading.found)}
        for study, reading in chosen.readings(tuning.goals)
    ]
    return {
        "verdict": _verdict(tuning),
        "edits": edits,
        "goals": goals,
        "games": chosen.games,
        "tried": len(tuning.tried),
    }
