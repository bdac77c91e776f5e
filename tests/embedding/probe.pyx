"""Each call of tacta.native, made without the GIL, for test_cython.py."""

from libc.stdint cimport int16_t, int32_t, int64_t, uint64_t

cimport tacta.native as tn


cdef class State:
    """Without a game it holds NULL."""

    cdef tn.State* held
    cdef public uint64_t rng

    def __init__(self, *game):
        if game:
            self.held = tn.from_game(game[0])

    def __dealloc__(self):
        tn.release(self.held)

    def copy(self):
        cdef State twin = State()
        with nogil:
            twin.held = tn.copy(self.held)
        return twin

    def copy_from(self, State source):
        with nogil:
            tn.copy_into(self.held, source.held)

    def facts(self):
        return tn.players(self.held), tn.num_actions(self.held), tn.is_over(self.held)

    def to_move(self):
        seat = tn.to_move(self.held)
        return None if seat == tn.NOBODY else seat

    def team(self, int seat):
        return tn.team(self.held, seat)

    def legal_actions(self, int room=8192):
        cdef int32_t actions[8192]
        with nogil:
            count = tn.legal_actions(self.held, actions, room)
        return [action for action in actions[:count]]

    def returns(self, int room=tn.MAX_SEATS):
        cdef double returns[tn.MAX_SEATS]
        with nogil:
            count = tn.returns(self.held, returns, room)
        return tuple([share for share in returns[:count]])

    def observe(self, int seat, int room=32768):
        cdef int16_t cells[32768]
        with nogil:
            tn.observe(self.held, seat, cells, room)
        return [cell for cell in cells[: tn.observation_size(self.held)]]

    def is_legal(self, int64_t action):
        return tn.is_legal(self.held, action)

    def play(self, int64_t action):
        with nogil:
            tn.play(self.held, action)

    def resample(self, int seat, uint64_t seed):
        with nogil:
            tn.resample(self.held, seat, seed)

    def random_action(self, int policy=tn.ENGAGED):
        with nogil:
            action = tn.random_action(self.held, policy, &self.rng)
        return action

    def greedy_action(self):
        return tn.greedy_action(self.held, &self.rng)

    def play_random(self):
        return tn.play_random(self.held, tn.ENGAGED, &self.rng)

    def random_below(self, int bound):
        return tn.random_below(bound, &self.rng)

    def key(self):
        with nogil:
            key = tn.key(self.held)
        return key

    def information_key(self, int seat):
        return tn.information_key(self.held, seat)

    def without_generator(self):
        tn.random_action(self.held, tn.UNIFORM, NULL)

    def without_array(self):
        tn.legal_actions(self.held, NULL, 8192)
