"""Print-and-play card sheets, rulebooks and bot games, all from one set of data."""

__version__ = "0.1.0"
