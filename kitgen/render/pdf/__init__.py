"""Pages in; a PDF's bytes out, the same for the same pages."""

from kitgen.render.pdf.document import Press, write_pdf

__all__ = ["Press", "write_pdf"]
