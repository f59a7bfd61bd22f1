"""A kit's pages as PDFs, with its pictures developed and the kit small enough to mail."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from kitgen.model import Message, warning
from kitgen.render.edition import Edition
from kitgen.render.kit import Kit
from kitgen.render.shapes import Page

if TYPE_CHECKING:
    from kitgen.render.pictures.darkroom import Darkroom

# Called in the worker that does the work, so it must survive pickling.
Meter = Callable[[], AbstractContextManager[Callable[[int, int], None]]]
MAIL_MB = 18  # mail takes 25 MB, and an attachment grows by a third on its way


class PdfJob:
    def __init__(self, kit: Kit, edition: Edition, meter: Meter | None) -> None:
        self.kit, self.edition, self.meter = kit, edition, meter
        self.darkroom: Darkroom | None = None
        self.kit_dpi: float | None = None
        if edition.pictures.need_pixels:
            from kitgen.render.pictures import darkroom

            self.darkroom = darkroom.Darkroom()

    def develop(self, pages: Sequence[Page], darkroom: Darkroom | None = None) -> None:
        """Some faults of a picture show only now, so a mere check does this too."""
        if darkroom := darkroom or self.darkroom:
            with self.meter() if self.meter else nullcontext() as progress:
                self.edition.report(*darkroom.develop(pages, progress))

    def files(self, kit_mb: float | None) -> dict[str, bytes]:
        """By part: cards, rules, kit."""
        from kitgen.render.pdf import Press

        press, edition = Press(self.edition.lang), self.edition

        def written(part: str, pages: Sequence[Page], darkroom: Darkroom | None) -> bytes:
            self.develop(pages, darkroom)
            return press.write(pages, f"{edition.title} · {edition.words(f'sheet.{part}')}", darkroom)

        # The kit goes first, so that its bytes don't depend on which cards the sheets hold.
        kit = written("kit", self.kit.whole, self.darkroom)
        if kit_mb and self.darkroom and len(kit) > kit_mb * 1e6:
            smaller = self._smaller(kit_mb * 1e6 - (len(kit) - self.darkroom.weight))
            kit, self.kit_dpi = written("kit", self.kit.whole, smaller), smaller.grade.dpi
        self._weigh(len(kit) / 1e6, kit_mb)
        parts = {"rules": self.kit.rules, "cards": self.kit.cards}
        files = {part: written(part, pages, self.darkroom) for part, pages in parts.items() if pages}
        return {**dict(reversed(files.items())), "kit": kit}

    def _smaller(self, room: float) -> Darkroom:
        """The finest grade whose pictures fit into `room` bytes, or else the coarsest."""
        from kitgen.render.pictures.darkroom import LESSER, Darkroom

        for grade in LESSER:
            darkroom = Darkroom(grade)
            self.develop(self.kit.whole, darkroom)
            if darkroom.weight <= room:
                break
        return darkroom

    def _weigh(self, megabytes: float, asked: float | None) -> None:
        if megabytes > (most := asked or MAIL_MB):
            why = Message.of("pictures.asked-for" if asked else "pictures.mail-takes")
            mend = Message.of("pictures.shrink" if self.darkroom and not asked else "pictures.smallest", most=most)
            values = {"lang": self.edition.lang, "megabytes": round(megabytes, 1), "most": most, "why": why}
            self.edition.report(warning("kit-too-large", self.edition.game.source.place, mend=mend, **values))
