"""A `Game` and its templates in; pages of plain shapes out, and those as PDF.

`type` sets text, `face` lays cards out, `sheet` places them on paper, `book` sets documents, `pdf` paints.
Whatever can't be printed is found while laying out, so `check` finds it without writing a PDF.
"""
