"""RLCard's Uno at random, on the bare game: no environment and no encoding of observations."""

import json
import random
import sys
import time

from rlcard.games.uno.game import UnoGame

games, game, rng = int(sys.argv[1]), UnoGame(num_players=4), random.Random(0)
game.np_random.seed(0)
decisions, started = 0, time.perf_counter()
for _ in range(games):
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        decisions += 1
print(json.dumps({"games": games, "decisions": decisions, "seconds": time.perf_counter() - started}))
