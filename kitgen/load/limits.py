"""How much a file may hold. Each limit is far above real use, and is checked before the work that it bounds."""

from kitgen.model import GameError, Message, Place, error

MOST_TEXT_MEGABYTES = 10
MOST_WORKBOOK_MEGABYTES = 50
MOST_UNZIPPED_MEGABYTES = 50  # without its pictures
MOST_PASTED_MEGABYTES = 200  # its pictures, unzipped
MOST_VALUES = 500_000  # of one file: cells, or YAML values with every alias written out
MOST_EXPANDED_LETTERS = 20_000_000
MOST_LETTERS = 50_000  # of one value
MOST_DEPTH = 64
MOST_COLUMNS = 1000
MOST_COPIES = 10_000  # of one card
MOST_CARDS = 50_000  # of one game, copies included
MOST_ROWS = 51_000  # of one file: the most cards, and some notes


def past_limit(what: str, most: int, place: Place) -> GameError:
    return GameError(error("past-limit", place, limit=Message.of(f"limit.{what}", most=f"{most:,}")))
