"""Answers for one side of TACTICA wars, in whichever build of tacta runs it.

Each line has a war's seed, the seconds for a move, and the actions since the last line.
"""

import sys

import tacta

CARDS = tacta.CardSet.builtin("tactica", version=2)

if __name__ == "__main__":
    game = None
    for line in sys.stdin:
        seed, seconds, *actions = line.split()
        if game is None or game.seed != int(seed):
            game = tacta.Tactica(seed=int(seed), card_set=CARDS)
        for action in actions:
            game.play(int(action))
        move = tacta.bots.Search(seconds=float(seconds), seed=int(seed)).choose(game)
        print(move.action, flush=True)
