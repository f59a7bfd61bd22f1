"""Pages in; a PDF's bytes out, the same for the same pages."""

from kitgen.render.pdf.document import write_pdf

__all__ = ["write_pdf"]
