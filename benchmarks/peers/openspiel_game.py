"""One of OpenSpiel's games at random: a C++ engine, driven from Python. Dealing is not counted as deciding."""

import json
import random
import sys
import time

import pyspiel

game = pyspiel.load_game(sys.argv[1], {"pass_cards": False} if sys.argv[1] == "hearts" else {})
games, rng = int(sys.argv[2]), random.Random(0)
decisions, started = 0, time.perf_counter()
for _ in range(games):
    state = game.new_initial_state()
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
print(json.dumps({"games": games, "decisions": decisions, "seconds": time.perf_counter() - started}))
