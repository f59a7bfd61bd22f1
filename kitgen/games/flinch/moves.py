"""A move is one integer: its kind, a number, and a reserve slot."""

from typing import Final

# Plays to the centre. The number is the one that the pile waits for, which a joker then stands for.
FROM_STOCK: Final = 0
FROM_HAND: Final = 1
JOKER_FROM_HAND: Final = 2
FROM_RESERVE: Final = 3
# Ending a turn.
LAY: Final = 4  # a hand card on the reserve
END: Final = 5  # with no card laid
STOP: Final = 6  # play no more, though a card could be played; LAY or END follows
# Answers of the other seats.
PASS: Final = 7
CALL_ORDER: Final = 8
CALL_HIDDEN: Final = 9

KIND_MASK: Final = 15
NUMBER_SHIFT: Final = 4
NUMBER_MASK: Final = 1023
SLOT_SHIFT: Final = 14


def move_of(kind: int, number: int = 0, slot: int = 0) -> int:
    return kind | number << NUMBER_SHIFT | slot << SLOT_SHIFT


def parts_of(move: int) -> tuple[int, int, int]:
    return move & KIND_MASK, move >> NUMBER_SHIFT & NUMBER_MASK, move >> SLOT_SHIFT


def numbers_in(mask: int) -> list[int]:
    """A set of cards is a mask: bit n for the number n, and bit 0 for a joker."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return numbers
