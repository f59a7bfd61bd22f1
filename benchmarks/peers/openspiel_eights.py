"""OpenSpiel's Crazy Eights at random: a C++ engine, driven from Python. Dealing is not counted as deciding."""

import json
import random
import sys
import time

import pyspiel

games, game, rng = int(sys.argv[1]), pyspiel.load_game("crazy_eights"), random.Random(0)
decisions, started = 0, time.perf_counter()
for _ in range(games):
    state = game.new_initial_state()
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
print(json.dumps({"games": games, "decisions": decisions, "seconds": time.perf_counter() - started}))
