"""Markdown with Jinja in; pages out. Rulebooks and every other document are set here.

Text goes through the cards' own setter, which platypus could not use: it falls back from font to font by
character, keeps Korean words whole, draws inline icons, and reports a missing character.
"""

from kitgen.render.book.documents import set_document

__all__ = ["set_document"]
