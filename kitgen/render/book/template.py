"""Run a document's Jinja in the sandbox. What it prints stays text: it can never become Markdown."""

import html
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError, UndefinedError
from markupsafe import Markup

from kitgen.model import GameError, Place, error
from kitgen.model.sentinels import PROTECT
from kitgen.render.book.blocks import Block
from kitgen.render.book.budget import Overspent, budgeted, size_of, spend
from kitgen.render.book.directives import Directives
from kitgen.render.book.extent import check_extent
from kitgen.render.book.sandbox import OtherFileError, Sandbox
from kitgen.render.book.views import unsealed, view
from kitgen.render.face.faces import Faces
from kitgen.words import say
from kitgen.words.agreement import inserted
from kitgen.words.prose import Scope

MOST_LETTERS = 500_000  # in a template, and in what it makes
LARGEST_NUMBER = 10_000  # given to a call, mostly as millimetres
_DRAWING_COST = 20  # times that of merely reading the arguments
_LONGEST_REASON = 300
_UNKNOWN_NAME = re.compile(r"'([^']{1,60})'(?: is undefined)?$")
_FRAME_FILE = "<template>"


def run_template(source: str, file: Place, faces: Faces, extra: Mapping[str, object]) -> tuple[str, list[Block]]:
    """The Markdown, and the blocks that its marks stand for."""
    if len(source) > MOST_LETTERS:
        place = file._replace(line=source.count("\n", 0, MOST_LETTERS) + 1)
        raise GameError(error("document-too-long", place, count=f"{len(source):,}", most=f"{MOST_LETTERS:,}"))
    scope = faces.edition.scope
    directives = Directives(faces, lambda: _running_line(file))
    names = {name: view(value, scope) for frame in (*scope.frames[:2], extra) for name, value in frame.items()}
    calls = {name: _guarded(call, scope) for name, call in directives.offered().items()}
    try:
        pieces, length = [], 0
        with budgeted():
            for piece in _compiled(source).generate({**calls, **names}):
                pieces.append(piece)
                length += len(piece)
                if length > MOST_LETTERS:
                    raise Overspent
        markdown = "".join(pieces)
        check_extent(markdown, directives.blocks)
    except GameError:
        raise
    except OtherFileError as fault:
        raise GameError(error("template-include", file._replace(line=fault.lineno))) from None
    except TemplateSyntaxError as fault:
        raise GameError(error("bad-template", file._replace(line=fault.lineno), reason=fault.message)) from None
    except (OverflowError, RecursionError, MemoryError) as fault:
        raise GameError(error("endless-template", _failing_line(fault, file), most=f"{MOST_LETTERS:,}")) from None
    except Exception as fault:  # a template can raise whatever Python can
        if isinstance(fault, UndefinedError) and (unknown := _UNKNOWN_NAME.search(str(fault))):
            raise GameError(error("unknown-in-template", _failing_line(fault, file), typed=unknown[1])) from None
        reason = str(fault).replace("'kitgen.render.book.views.TemplateView object'", "it")[:_LONGEST_REASON]
        raise GameError(error("bad-template", _failing_line(fault, file), reason=reason)) from None
    return markdown, directives.blocks


@lru_cache(maxsize=16)  # every game has the same cover and form
def _compiled(source: str) -> Template:
    return Sandbox(_as_text).metered(source)


def _guarded(call: Callable[..., object], scope: Scope) -> Callable[..., object]:
    draws = call.__name__ != "plural"

    def guarded(*arguments: object, **named: object) -> object:
        given = [*arguments, *named.values()]
        if draws and not all(abs(number) <= LARGEST_NUMBER for number in given if isinstance(number, int | float)):
            raise Overspent
        spend(_DRAWING_COST * size_of(given))
        return view(call(*unsealed(arguments), **{name: unsealed(value) for name, value in named.items()}), scope)

    return guarded


def _as_text(value: Any) -> Markup:
    if isinstance(value, Markup):
        return Markup(html.unescape(value))
    text = "" if value is None else say(value, "")
    return Markup(inserted(text.translate(PROTECT)) if text else "")


def _running_line(file: Place) -> Place:
    for frame, line in traceback.walk_stack(sys._getframe()):
        if template := frame.f_globals.get("__jinja_template__"):
            return file._replace(line=template.get_corresponding_lineno(line))
    return file


def _failing_line(fault: BaseException, file: Place) -> Place:
    lines = [line for frame, line in traceback.walk_tb(fault.__traceback__) if frame.f_code.co_filename == _FRAME_FILE]
    return file._replace(line=lines[-1] if lines else 1)
