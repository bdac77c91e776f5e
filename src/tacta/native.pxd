# Both games from Cython, without the GIL: `cimport tacta.native as tn`, and compile with
# `include_dirs=[tacta.get_include()]`. Every call checks its arguments, and raises what the Python
# API would, changing nothing. Several threads may read one State while none changes it.

from libc.stdint cimport int16_t, int32_t, int64_t, uint64_t


cdef extern from "tacta_native.h":
    # A position with its rules and its future chance, but no history.
    ctypedef struct State "tacta_native_state"

    # The position of a tacta.Game now. Pass it to `release` when done.
    State* from_game "tacta_native_from_game"(object game) except NULL


cdef extern from "tacta_native.h" nogil:
    enum:
        MAX_SEATS "TACTA_NATIVE_MAX_SEATS"
        NOBODY "TACTA_NATIVE_NOBODY"  # To move in a finished game; as a seat, a spectator.
        UNIFORM "TACTA_NATIVE_UNIFORM"
        ENGAGED "TACTA_NATIVE_ENGAGED"

    State* copy "tacta_native_copy"(const State* state) except NULL
    # Allocates nothing if both come from one game.
    int copy_from "tacta_native_copy_into"(State* target, const State* source) except -1
    int copy_into "tacta_native_copy_into"(State* target, const State* source) except -1  # The same.
    void release "tacta_native_release"(State* state) noexcept  # Takes NULL too.

    int players "tacta_native_players"(const State* state) except -1
    int team "tacta_native_team"(const State* state, int seat) except -1
    int num_actions "tacta_native_num_actions"(const State* state) except -1
    int to_move "tacta_native_to_move"(const State* state) except -2
    bint is_over "tacta_native_is_over"(const State* state) except -1

    # From -1 to 1, and 0 until the game is over.
    double result "tacta_native_result"(const State* state, int seat) except -2
    # TACTA: the seat's visible dots. TACTICA: the hostages that it holds.
    int score "tacta_native_score"(const State* state, int seat) except -1
    # Search's guess at the result. It and `priors` read hidden cards, so `resample` first.
    double value "tacta_native_value"(const State* state, int seat) except -2

    # A call with a `room` fills an array of so many items, or rows, and returns how many it wrote.
    # With NULL and a room of 0, it only counts.
    # The actions ascend. Room for `num_actions` is always enough, and is the fastest.
    int legal_actions "tacta_native_legal_actions"(
        const State* state, int32_t* actions, int room) except -1
    # One for each seat; zeros until the game is over.
    int returns "tacta_native_returns"(const State* state, double* returns, int room) except -1
    # `Game.observation`, flattened.
    int observe "tacta_native_observe"(
        const State* state, int seat, int16_t* cells, int room) except -1
    int observation_size "tacta_native_observation_size"(const State* state) except -1
    # Search's chance for each legal action.
    int priors "tacta_native_priors"(const State* state, float* priors, int room) except -1
    # A row of `num_features` for each legal action.
    int action_features "tacta_native_action_features"(
        const State* state, float* rows, int room) except -1
    int num_features "tacta_native_num_features"(const State* state) except -1
    # A row of `piece_columns` for each card on the table or unit on the field. Room for
    # `max_pieces` is always enough, and is the fastest.
    int pieces "tacta_native_pieces"(const State* state, int32_t* rows, int room) except -1
    int piece_columns "tacta_native_piece_columns"(const State* state) except -1
    int max_pieces "tacta_native_max_pieces"(const State* state) except -1

    bint is_legal "tacta_native_is_legal"(const State* state, int64_t action) except -1
    int play "tacta_native_play"(State* state, int64_t action) except -1
    # Draws anew all that `seat` cannot know, as `Game.resample` does, but in place.
    int resample "tacta_native_resample"(State* state, int seat, uint64_t seed) except -1

    # `rng` is a generator of your own: set it to any seed, and these calls advance it.
    int random_action "tacta_native_random_action"(
        const State* state, int policy, uint64_t* rng) except -1
    # Plays what `random_action` would draw, which needs no check, and returns it.
    int play_random "tacta_native_play_random"(State* state, int policy, uint64_t* rng) except -1
    int greedy_action "tacta_native_greedy_action"(const State* state, uint64_t* rng) except -1
    int random_below "tacta_native_random_below"(int bound, uint64_t* rng) except -1

    uint64_t key "tacta_native_key"(const State* state) except? 0
    uint64_t information_key "tacta_native_information_key"(const State* state, int seat) except? 0
