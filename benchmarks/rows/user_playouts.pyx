"""Random playouts as a user of tacta.native would write them."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint64_t

cimport tacta.native as tn


def playouts(game, int count, uint64_t rng, *, bint listing, bint engaged):
    """Their plies. Each move is picked from the list of actions, or else drawn by the engine."""
    cdef int room = game.num_actions, policy = tn.ENGAGED if engaged else tn.UNIFORM
    cdef int legal
    cdef long plies = 0
    cdef double returns[tn.MAX_SEATS]
    cdef tn.State* start = tn.from_game(game)
    cdef tn.State* state = tn.copy(start)
    cdef int32_t* actions = <int32_t*>PyMem_Malloc(room * sizeof(int32_t))
    try:
        with nogil:
            for _ in range(count):
                tn.copy_into(state, start)
                if listing:
                    while not tn.is_over(state):
                        legal = tn.legal_actions(state, actions, room)
                        tn.play(state, actions[tn.random_below(legal, &rng)])
                        plies += 1
                else:
                    while not tn.is_over(state):
                        tn.play(state, tn.random_action(state, policy, &rng))
                        plies += 1
                tn.returns(state, returns, tn.MAX_SEATS)
    finally:
        PyMem_Free(actions)
        tn.release(state)
        tn.release(start)
    return plies
