"""One game in one language, laid out and turned into PDFs. This is one worker's task."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.load.templates import Templates
from kitgen.model import Finding, GameError, has_errors
from kitgen.pipeline.pdf_job import Meter, PdfJob
from kitgen.pipeline.selection import select
from kitgen.project.project import Project
from kitgen.render.edition import Edition, Style
from kitgen.render.face.faces import Faces
from kitgen.render.kit import Front, Selection, make_kit, review_faces
from kitgen.render.sheet.imposition import Printing, Sheet


@dataclass(frozen=True)
class Options:
    printing: Printing = field(default_factory=Printing)
    style: Style = "ink"
    only: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    box: bool = False
    since: str | None = None  # the release that a patch starts from
    kit_mb: float | None = None  # what the kit must fit into
    meter: Meter | None = field(default=None, compare=False)  # shows how far the pictures are


class Patch(NamedTuple):
    """What is printed in place of the whole game."""

    front: Front
    everything: Selection
    chosen: Selection
    taken_out: list[dict[str, Any]]  # as in the manifest
    changes_rules: bool

    @property
    def is_empty(self) -> bool:
        return not (self.everything or self.chosen or self.taken_out or self.changes_rules)


@dataclass(frozen=True)
class Printed:
    lang: str
    findings: list[Finding]
    files: dict[str, bytes] = field(default_factory=dict)  # by part: cards, rules, kit
    faces: list[dict[str, Any]] = field(default_factory=list)  # as in the manifest
    cards: int = 0
    sheets: int = 0
    per_sheet: int = 0
    rule_pages: int = 0
    taken_out: list[dict[str, Any]] = field(default_factory=list)  # by a patch
    kit_dpi: float | None = None  # of the kit's pictures, where they were made coarser


def faces_of(project: Project, lang: str, style: Style = "ink") -> Faces:
    """The faces of a project that has no errors in its data. Their findings gather in `.edition.findings`."""
    assert project.shown is not None
    templates = Templates(project.source, project.game.engine)
    edition = Edition(project.shown, templates, lang, style)
    templates.findings = edition.findings
    return Faces(edition)


def print_edition(project: Project, lang: str, options: Options, *, paint: bool, patch: Patch | None = None) -> Printed:
    faces = faces_of(project, lang, options.style)
    findings = faces.edition.findings
    try:
        review_faces(faces)
        if has_errors(project.findings, force=True):  # a rulebook would only stumble over the same holes
            return Printed(lang, findings)
        game = faces.edition.game
        everything: Selection = select(game, (), options.extras)
        chosen: Selection = select(game, options.only, options.extras)
        boxed, front = everything if options.box else (), Front()
        if patch:
            front, everything, chosen = patch.front, patch.everything, patch.chosen
        kit = make_kit(faces, options.printing, everything, chosen, examples_of(project), boxed=boxed, front=front)
        job = PdfJob(kit, faces.edition, options.meter)
        job.develop(kit.whole)
        if not paint or has_errors(findings) or (patch and patch.is_empty and not boxed):
            return Printed(lang, findings)
        files = job.files(options.kit_mb)
    except GameError as fault:
        return Printed(lang, [*findings, *fault.findings])
    cards, per_sheet = sum(count for _, count in chosen), kit.sheets[0].grid.cells if kit.sheets else 0
    taken_out = patch.taken_out if patch else []
    counts = cards, kit.papers, per_sheet, len(kit.rules)
    return Printed(lang, findings, files, listed(kit.sheets), *counts, taken_out, job.kit_dpi)


def examples_of(project: Project) -> dict[str, Any]:
    assert project.shown is not None
    return {name: play(project.shown) for name, play in project.rules.examples.items()} if project.rules else {}


def listed(sheets: Sequence[Sheet]) -> list[dict[str, Any]]:
    spots = [(spot, page) for page, sheet in enumerate(sheets, 1) for spot in sheet.spots]
    spots.sort(key=lambda found: (found[0].copy.number, found[0].side == "back"))
    return [
        {"deck": copy.deck.id, "id": copy.card.id, "side": side, "page": page, "box_mm": [round(mm, 3) for mm in box]}
        for (copy, side, box, _), page in spots
    ]
