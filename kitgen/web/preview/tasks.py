"""What the background does after a save: set the pages, and then run all of `check`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kitgen.files.workspace import Source
from kitgen.model import Finding, Message, has_errors
from kitgen.pipeline.builder import Build, run
from kitgen.pipeline.print_job import Options, examples_of, faces_of
from kitgen.pipeline.selection import select
from kitgen.project.project import open_project
from kitgen.render.kit import make_kit, review_faces
from kitgen.render.pdf import Press
from kitgen.web.gallery import Document
from kitgen.web.preview.cards import View, findings_of

Summary = Callable[[Build], Message]


class Report(NamedTuple):
    findings: list[Finding]
    documents: Mapping[str, Document] | None = None  # by part; None where errors prevent printing
    played: Message | None = None


def print_view(source: Source, view: View) -> Report:
    """The sheets and the rulebook of a plain `build`. The kit, which repeats them, is left unpainted."""
    try:
        project = open_project(replace(source, theme=view.theme or source.theme))
        if has_errors(project.findings, force=True):
            return Report(list(project.findings))
        faces = faces_of(project, view.lang, view.style)
        edition, everything = faces.edition, select(faces.edition.game)
        review_faces(faces)
        kit = make_kit(faces, Options().printing, everything, everything, examples_of(project))
        if has_errors(edition.findings):
            return Report(edition.findings)
        press, parts = Press(view.lang), {"cards": kit.cards, "rules": kit.rules}
        pdfs = {part: press.write(pages, edition.title) for part, pages in parts.items() if pages}
    except Exception as fault:
        return Report(findings_of(fault, source))
    return Report(
        edition.findings, {part: Document.of(pdf, f"{source.id}-{view.lang}-{part}.pdf") for part, pdf in pdfs.items()}
    )


def check_game(source: Source, play: bool, summary: Summary) -> Report:
    try:
        (result,) = run([source], Options(), play=play, paint=False)
    except Exception as fault:
        return Report(findings_of(fault, source))
    return Report(result.findings, played=summary(result) if result.project else None)
