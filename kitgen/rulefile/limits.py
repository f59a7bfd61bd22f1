"""How much a file of rules may hold and do. Each limit is far above real use; docs/rules.md lists them."""

from typing import Final

MOST_ZONES: Final = 40
MOST_COUNTERS: Final = 100
MOST_CARDS: Final = 2000  # in play
MOST_STEPS: Final = 5000  # with every effect written out where it is used
MOST_TERMS: Final = 50_000  # likewise
MOST_DEPTH: Final = 12  # of effects and terms that use each other
MOST_NESTING: Final = 24  # of steps within steps; those after a `choose` are within it
MOST_SEARCHES: Final = 3  # tests of many cards or players, one inside another
MOST_TRIED: Final = 200**3  # combinations of cards, by such tests
MOST_DECISIONS: Final = 4095  # places where a player is asked; a move keeps this number in its low bits
MOST_LOOPS: Final = 10_000  # rounds of all loops, in one turn
FULL_FUEL: Final = MOST_LOOPS + 200  # so that few turns need to start by filling up
MOST_LOOPS_A_GAME: Final = 500_000
MOST_CALLS: Final = 60  # abilities that set each other off
MOST_CODE: Final = 4_000_000  # letters that the rules compile to
LARGEST: Final = 10**9
MOST_ADDED: Final = 40  # amounts in one list
