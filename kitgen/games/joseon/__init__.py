"""조선의주인 (Master of Joseon). The engine knows effects and groups, never a card's id."""

from kitgen.games.joseon.annotate import annotate
from kitgen.games.joseon.checks import CHECKS
from kitgen.games.joseon.examples import EXAMPLES
from kitgen.games.joseon.greedy import greedy
from kitgen.games.joseon.schema import SCHEMA
from kitgen.games.joseon.state import setup
from kitgen.rules import Ruleset

RULES = Ruleset(setup, SCHEMA, {"greedy": greedy}, CHECKS, annotate, EXAMPLES)
