"""The Cython search against Random. Build it first: see setup.py."""

from flat_search import FlatSearch

import tacta

GAMES = 10

wins = 0
for seed in range(GAMES):
    game = tacta.Tacta(seed=seed)
    bots = [FlatSearch(guesses=10, seed=seed), tacta.bots.Random(seed=seed)]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    wins += game.outcome.winners == (0,)
print(f"The search won {wins} of {GAMES} games.")
