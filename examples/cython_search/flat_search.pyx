# cython: boundscheck=False, wraparound=False
"""Flat Monte Carlo search for either game: try each move in many guesses at the hidden cards."""

from libc.stdint cimport int32_t, uint64_t

cimport tacta.native as tn

import numpy as np


cdef double play_out(tn.State* state, int seat, uint64_t* rng) except? -2 nogil:
    """Plays to the end at random, and gives that seat's return."""
    while not tn.is_over(state):
        tn.play_random(state, tn.ENGAGED, rng)
    return tn.result(state, seat)


cdef class FlatSearch:
    """A bot. It holds the GIL only between choices, so bots in several threads run at once."""

    cdef int guesses
    cdef uint64_t rng

    def __init__(self, int guesses=50, uint64_t seed=0):
        self.guesses = guesses
        self.rng = seed

    def choose(self, game):
        cdef int32_t[::1] actions = np.empty(game.num_actions, np.int32)
        cdef double[::1] totals = np.zeros(game.num_actions)
        cdef int seat, count, index
        cdef tn.State* guess = tn.from_game(game)
        cdef tn.State* trial = NULL
        try:
            with nogil:
                trial = tn.copy(guess)
                seat = tn.to_move(guess)
                count = tn.legal_actions(guess, &actions[0], actions.shape[0])
                for _ in range(self.guesses if count > 1 else 0):
                    # Without this, the search would see the hidden cards and the dice to come.
                    tn.resample(guess, seat, tn.random_below(1 << 30, &self.rng))
                    for index in range(count):
                        tn.copy_from(trial, guess)
                        tn.play(trial, actions[index])
                        totals[index] += play_out(trial, seat, &self.rng)
        finally:
            tn.release(guess)
            tn.release(trial)
        return game.move(actions[np.argmax(totals[:count])])
