"""The small integers that the engine runs on."""

from typing import Final

NOBODY: Final = -1

# A move is `subject << SHIFT | kind`.
SHIFT: Final = 4
KIND: Final = 15
OPEN: Final = 0  # a job in the hand
USE: Final = 1  # an index into Tables.uses
QUEST: Final = 2
DONE: Final = 3  # open no more
TARGET: Final = 4  # a seat
PICK: Final = 5  # a job: among open cards, or in the deck
PICK_HAND: Final = 6  # a card of the target's hand, blind
PICK_TREASURE: Final = 7
BLOCK: Final = 8  # a job in the hand
ALLOW: Final = 9
SIDE: Final = 10  # of the crown
PASS: Final = 11

# The decision that a position waits for.
ACTING: Final = 0
OPENING: Final = 1
AIMING: Final = 2
BLOCKING: Final = 3
PICKING: Final = 4
PAYING: Final = 5  # the heads of a bribed quest
CROWNING: Final = 6
BUYING: Final = 7

# Where the card of a `Use` comes from.
FROM_HAND: Final = 0
FROM_OPEN: Final = 1
FROM_TREASURES: Final = 2

# What there is to act on. An effect needs any one of its bits.
HANDS: Final = 1
OPENS: Final = 2
FAME: Final = 4
TREASURES: Final = 8
DECK: Final = 16
ALWAYS: Final = 32
ALL_CHANCES: Final = 64
