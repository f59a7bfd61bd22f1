"""Flinch: be the first to play out your stock, onto piles that run up from 1."""

from kitgen.games.flinch.bot import greedy
from kitgen.games.flinch.checks import CHECKS
from kitgen.games.flinch.data import SCHEMA
from kitgen.games.flinch.examples import EXAMPLES
from kitgen.games.flinch.opening import setup
from kitgen.games.flinch.printed import annotate
from kitgen.rules import Ruleset

RULES = Ruleset(setup, SCHEMA, {"greedy": greedy}, CHECKS, annotate, EXAMPLES, points=False)
