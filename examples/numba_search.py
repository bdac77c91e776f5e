"""A search in Numba, for both games. It needs the extra `numba`, and no C++ compiler.

Run `python examples/numba_search.py` to see it play Greedy at each game.
"""

import random

import numba
import numpy as np
from numpy.typing import NDArray

import tacta
from tacta.numba import State

WIDTH = 6  # The moves that it tries in each guess.
DEPTH = 4  # The plies that it follows each one for.


@numba.njit(nogil=True)
def best_action(start: State, seeds: NDArray[np.uint64]) -> int:
    """Follows the likeliest moves in several guesses at the hidden cards."""
    seat, room = start.to_move(), start.num_actions()
    legal, chances = np.empty(room, np.int32), np.empty(room, np.float32)
    replies = np.empty(room, np.int32)
    guess, state = start.copy(), start.copy()
    count = start.legal_actions(legal)

    # `start` holds every secret. A fair search judges only resampled states.
    guess.resample(seat, seeds[0])
    guess.priors(chances)
    tried = np.empty(min(WIDTH, count), np.int32)
    for place in range(len(tried)):
        likeliest = chances[:count].argmax()
        tried[place], chances[likeliest] = legal[likeliest], -1

    totals = np.zeros(len(tried))
    for seed in seeds:
        guess.resample(seat, seed)
        for place, action in enumerate(tried):
            state.copy_from(guess)
            state.play(action)
            for _ in range(DEPTH):
                if not state.is_over():
                    state.legal_actions(replies)
                    state.play(replies[chances[: state.priors(chances)].argmax()])
            totals[place] += state.value(seat)
    return tried[totals.argmax()]


class NumbaSearch:
    def __init__(self, guesses: int = 8, seed: int | None = None) -> None:
        self.guesses = guesses
        self.rng = random.Random(seed)

    def choose(self, game: tacta.Game) -> tacta.Move:
        seeds = np.array([self.rng.getrandbits(64) for _ in range(self.guesses)], np.uint64)
        move: tacta.Move = game.move(best_action(State(game), seeds))
        return move


def main(games: int = 20) -> None:
    bots = {"numba": NumbaSearch(), "greedy": tacta.bots.Greedy()}
    for game in (tacta.Tacta(), tacta.Tactica()):
        print(tacta.arena.play(game, bots, games=games, seed=1))


if __name__ == "__main__":
    main()
