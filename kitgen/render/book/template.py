"""Run a document's Jinja in the sandbox. What it prints stays text: it can never become Markdown."""

import html
import sys
import traceback
from collections.abc import Mapping
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from kitgen.model import GameError, Place, error
from kitgen.render.book.blocks import Block
from kitgen.render.book.directives import Directives
from kitgen.render.book.views import view
from kitgen.render.face.faces import Faces
from kitgen.render.type.setter import MissingGlyphError
from kitgen.words import say
from kitgen.words.agreement import inserted

MOST_LETTERS = 500_000
_FRAME_FILE = "<template>"
_SPECIAL, _STAND_INS = "|\n&\\", "\ufdd5\ufdd6\ufdd7\ufdd8"
_PROTECT = str.maketrans(_SPECIAL, _STAND_INS, "\r\ufdd3\ufdd4")
UNPROTECT = str.maketrans(_STAND_INS, _SPECIAL)


def run_template(source: str, file: Place, faces: Faces, extra: Mapping[str, object]) -> tuple[str, list[Block]]:
    """The Markdown, and the blocks that its marks stand for."""
    scope = faces.edition.scope
    directives = Directives(faces, lambda: _running_line(file))
    names = {name: view(value, scope) for frame in (*scope.frames[:2], extra) for name, value in frame.items()}
    # Autoescape is on only so that a macro's Markdown, which comes as Markup, can be told from a value.
    environment = ImmutableSandboxedEnvironment(
        autoescape=True, undefined=StrictUndefined, finalize=_as_text, trim_blocks=True, lstrip_blocks=True
    )
    try:
        pieces, length = [], 0
        for piece in environment.from_string(source).generate({**directives.offered(), **names}):
            pieces.append(piece)
            length += len(piece)
            if length > MOST_LETTERS:
                raise OverflowError
    except (GameError, MissingGlyphError):
        raise
    except TemplateSyntaxError as fault:
        raise GameError(error("bad-template", file._replace(line=fault.lineno), reason=fault.message)) from None
    except (OverflowError, RecursionError, MemoryError) as fault:
        raise GameError(error("endless-template", _failing_line(fault, file))) from None
    except Exception as fault:  # a template can raise whatever Python can
        reason = str(fault).replace("'kitgen.render.book.views.View object'", "it")
        raise GameError(error("bad-template", _failing_line(fault, file), reason=reason)) from None
    return "".join(pieces), directives.blocks


def _as_text(value: Any) -> Markup:
    if isinstance(value, Markup):
        return Markup(html.unescape(value))
    text = "" if value is None else say(value, "")
    return Markup(inserted(text.translate(_PROTECT)) if text else "")


def _running_line(file: Place) -> Place:
    for frame, line in traceback.walk_stack(sys._getframe()):
        if template := frame.f_globals.get("__jinja_template__"):
            return file._replace(line=template.get_corresponding_lineno(line))
    return file


def _failing_line(fault: BaseException, file: Place) -> Place:
    lines = [line for frame, line in traceback.walk_tb(fault.__traceback__) if frame.f_code.co_filename == _FRAME_FILE]
    return file._replace(line=lines[-1] if lines else 1)
