"""Random playouts as a user of tacta.native would write them."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint64_t

cimport tacta.native as tn


def playouts(game, int count, uint64_t rng, str form):
    """Their plies. `form` says which calls make each move."""
    cdef int room = game.num_actions
    cdef bint listing = form == "listing", drawing = form == "drawing"
    cdef int legal
    cdef long plies = 0
    cdef double returns[tn.MAX_SEATS]
    cdef tn.State* start = tn.from_game(game)
    cdef tn.State* state = tn.copy(start)
    cdef int32_t* actions = <int32_t*>PyMem_Malloc(room * sizeof(int32_t))
    try:
        with nogil:
            for _ in range(count):
                tn.copy_from(state, start)
                if listing:
                    while not tn.is_over(state):
                        legal = tn.legal_actions(state, actions, room)
                        tn.play(state, actions[tn.random_below(legal, &rng)])
                        plies += 1
                elif drawing:
                    while not tn.is_over(state):
                        tn.play(state, tn.random_action(state, tn.ENGAGED, &rng))
                        plies += 1
                else:
                    while not tn.is_over(state):
                        tn.play_random(state, tn.ENGAGED, &rng)
                        plies += 1
                tn.returns(state, returns, tn.MAX_SEATS)
    finally:
        PyMem_Free(actions)
        tn.release(state)
        tn.release(start)
    return plies
