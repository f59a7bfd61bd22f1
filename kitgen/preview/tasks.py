"""What the background does after a save. It is the pipeline of `build` and `check`, so it finds what they find."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kitgen.build.pipeline import Result, run
from kitgen.build.printing import Options
from kitgen.export.raster import MM_PER_INCH, as_png, page_picture, page_sizes, pixels_of
from kitgen.load.workspace import Source
from kitgen.model import Finding, Message, Size, has_errors
from kitgen.preview.cards import View, findings_of
from kitgen.preview.gallery import digest_of

_PAGE_PIXELS = 1700  # along the longer side

Summary = Callable[[Result], Message]


class Document(NamedTuple):
    pdf: bytes
    digest: str
    pages: list[Size]

    def png(self, index: int) -> bytes:
        dpi = _PAGE_PIXELS * MM_PER_INCH / max(self.pages[index])
        return as_png(page_picture(self.pdf, index, pixels_of(self.pages[index], dpi)), dpi, hurried=True)


class Report(NamedTuple):
    findings: list[Finding]
    documents: Mapping[str, Document] | None = None  # by part; None where errors prevent printing
    played: Message | None = None


def print_view(source: Source, view: View) -> Report:
    try:
        (result,) = run([source], Options(style=view.style), lang=view.lang, play=False)
    except Exception as fault:
        return Report(findings_of(fault, source))
    if has_errors(result.findings, force=True):
        return Report(result.findings)
    files = {part: pdf for printed in result.printed for part, pdf in printed.files.items()}
    return Report(
        result.findings, {part: Document(pdf, digest_of(pdf), page_sizes(pdf)) for part, pdf in files.items()}
    )


def check_game(source: Source, play: bool, summary: Summary) -> Report:
    try:
        (result,) = run([source], Options(), play=play, paint=False)
    except Exception as fault:
        return Report(findings_of(fault, source))
    return Report(result.findings, played=summary(result) if result.project else None)
