"""Each call of tacta.native, for the tests. Those that change or fill run without the GIL."""

from libc.stdint cimport int16_t, int32_t, int64_t, uint64_t

cimport tacta.native as tn


cdef class State:
    """Without a game it holds NULL."""

    cdef tn.State* held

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
            tn.copy_from(self.held, source.held)

    def copy_into(self, State target):
        tn.copy_into(target.held, self.held)

    def players(self):
        return tn.players(self.held)

    def team(self, int seat):
        return tn.team(self.held, seat)

    def num_actions(self):
        return tn.num_actions(self.held)

    def num_features(self):
        return tn.num_features(self.held)

    def observation_size(self):
        return tn.observation_size(self.held)

    def piece_columns(self):
        return tn.piece_columns(self.held)

    def max_pieces(self):
        return tn.max_pieces(self.held)

    def is_over(self):
        return tn.is_over(self.held)

    def to_move(self):
        return tn.to_move(self.held)

    def is_legal(self, int64_t action):
        return tn.is_legal(self.held, action)

    def result(self, int seat):
        return tn.result(self.held, seat)

    def score(self, int seat):
        return tn.score(self.held, seat)

    def value(self, int seat):
        return tn.value(self.held, seat)

    def key(self):
        return tn.key(self.held)

    def information_key(self, int seat):
        return tn.information_key(self.held, seat)

    def legal_actions(self, int32_t[::1] out):
        with nogil:
            count = tn.legal_actions(self.held, &out[0], out.shape[0])
        return count

    def priors(self, float[::1] out):
        with nogil:
            count = tn.priors(self.held, &out[0], out.shape[0])
        return count

    def action_features(self, float[:, ::1] out):
        with nogil:
            count = tn.action_features(self.held, &out[0, 0], out.shape[0])
        return count

    def pieces(self, int32_t[:, ::1] out):
        with nogil:
            count = tn.pieces(self.held, &out[0, 0], out.shape[0])
        return count

    def observe(self, int seat, int16_t[::1] out):
        with nogil:
            count = tn.observe(self.held, seat, &out[0], out.shape[0])
        return count

    def returns(self, double[::1] out):
        with nogil:
            count = tn.returns(self.held, &out[0], out.shape[0])
        return count

    def play(self, int64_t action):
        with nogil:
            tn.play(self.held, action)

    def resample(self, int seat, uint64_t seed):
        with nogil:
            tn.resample(self.held, seat, seed)

    def random_action(self, int policy, uint64_t[::1] rng):
        return tn.random_action(self.held, policy, &rng[0])

    def play_random(self, int policy, uint64_t[::1] rng):
        return tn.play_random(self.held, policy, &rng[0])

    def greedy_action(self, uint64_t[::1] rng):
        return tn.greedy_action(self.held, &rng[0])

    def without_generator(self):
        tn.random_action(self.held, tn.UNIFORM, NULL)

    def without_array(self, int room):
        return tn.legal_actions(self.held, NULL, room)


def random_below(int bound, uint64_t[::1] rng):
    return tn.random_below(bound, &rng[0])
