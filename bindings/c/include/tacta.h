/* tacta's C interface, for C99, C++ and any foreign function interface.
 *
 * Errors   A call returns TACTA_OK, or a status that tacta_error_message() explains. A failed call
 *          changes nothing, except that a handle or text that it would have made is set to NULL.
 * Handles  Free each once, with its own function, which takes NULL too. None depends on another.
 * Text     Is UTF-8 and ends with a zero byte. Free each `char*` result with tacta_text_free().
 *          A file's content goes as bytes and a size, and may have a byte order mark.
 * JSON     Has the same keys as the dictionaries of the Python API.
 * Threads  Any number may use a handle as `const` while none changes it.
 */
#ifndef TACTA_H
#define TACTA_H

#include <stddef.h>
#include <stdint.h>

#if defined(TACTA_STATIC)
#define TACTA_API
#elif defined(_WIN32) && defined(TACTA_EXPORTS)
#define TACTA_API __declspec(dllexport)
#elif defined(_WIN32)
#define TACTA_API __declspec(dllimport)
#else
#define TACTA_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tacta_cards tacta_cards;
typedef struct tacta_game tacta_game;
typedef struct tacta_state tacta_state;
typedef struct tacta_bot tacta_bot;
typedef struct tacta_thinking tacta_thinking;
typedef struct tacta_batch tacta_batch;
typedef struct tacta_match tacta_match;
typedef struct tacta_table tacta_table;
typedef struct tacta_grid tacta_grid;
typedef struct tacta_field tacta_field;

typedef int32_t tacta_status;
enum {
  TACTA_OK = 0,
  TACTA_ILLEGAL_MOVE = 1, /* tacta_error_code() names the rule. */
  TACTA_BAD_FORMAT = 2,   /* A save, card set, position or other JSON cannot be read. */
  TACTA_BAD_ARGUMENT = 3, /* An option or argument is NULL, out of range or of the wrong type. */
  TACTA_OUT_OF_MEMORY = 4,
  TACTA_FAILED = 5 /* Anything else, such as a thread that the system would not start. */
};

enum {
  TACTA_MAX_SEATS = 6,
  TACTA_NOBODY = -1 /* To move in a finished game; as a seat, a spectator. */
};

/* How a random action is drawn. The second makes TACTICA fight. */
enum { TACTA_UNIFORM = 0, TACTA_ENGAGED = 1 };

/* The release, such as "0.3.0". Do not free it. */
TACTA_API const char* tacta_version(void);

/* About the last call that failed on this thread, until the next one fails. Do not free them.
 * The code is that of IllegalMoveError, such as "game_over", and "" after other errors. */
TACTA_API const char* tacta_error_message(void);
TACTA_API const char* tacta_error_code(void);

TACTA_API void tacta_text_free(char* text);

/* A seed from the operating system. */
TACTA_API tacta_status tacta_random_seed(uint64_t* seed);

/* Card sets. `name` is "tacta" or "tactica". A file is TOML, or JSON if it starts with "{". */
TACTA_API tacta_status tacta_cards_builtin(const char* name, tacta_cards** cards);
TACTA_API tacta_status tacta_cards_load(const void* data, size_t size, tacta_cards** cards);
/* A list of the message of every mistake in a file, as `tacta cards --check` prints them. */
TACTA_API tacta_status tacta_cards_mistakes(const void* data, size_t size, char** json);
TACTA_API tacta_status tacta_cards_json(const tacta_cards* cards, char** json);
TACTA_API void tacta_cards_free(tacta_cards* cards);

/* Starting a game. `options` is a JSON object such as {"players": 3}, or NULL for the defaults.
 * `cards` is NULL for the built-in set. */
TACTA_API tacta_status tacta_game_new(const char* name, const char* options,
                                      const tacta_cards* cards, uint64_t seed, tacta_game** game);
/* From a position in JSON. It is of the game that `cards` or its key "game" names, or else of
 * TACTICA. */
TACTA_API tacta_status tacta_game_from_position(const void* data, size_t size,
                                                const tacta_cards* cards, uint64_t seed,
                                                tacta_game** game);
/* A save from tacta_game_save() or from Python, or a code. */
TACTA_API tacta_status tacta_game_load(const void* data, size_t size, tacta_game** game);
TACTA_API tacta_status tacta_game_from_code(const char* code, tacta_game** game);
/* The game as it was at an earlier ply. */
TACTA_API tacta_status tacta_game_at(const tacta_game* game, int32_t ply, tacta_game** earlier);
TACTA_API tacta_status tacta_game_copy(const tacta_game* game, tacta_game** copy);
/* A fresh game with the same options and cards. */
TACTA_API tacta_status tacta_game_rematch(const tacta_game* game, uint64_t seed,
                                          tacta_game** fresh);
/* A game with all that `seat` cannot know drawn anew. */
TACTA_API tacta_status tacta_game_resample(const tacta_game* game, int32_t seat, uint64_t seed,
                                           tacta_game** guess);
TACTA_API void tacta_game_free(tacta_game* game);

/* Numbers. The keys are hashes of the position, and of what a seat knows of it. */
TACTA_API tacta_status tacta_game_players(const tacta_game* game, int32_t* players);
TACTA_API tacta_status tacta_game_num_actions(const tacta_game* game, int32_t* count);
TACTA_API tacta_status tacta_game_ply(const tacta_game* game, int32_t* ply);
TACTA_API tacta_status tacta_game_to_move(const tacta_game* game, int32_t* seat);
TACTA_API tacta_status tacta_game_key(const tacta_game* game, uint64_t* key);
TACTA_API tacta_status tacta_game_information_key(const tacta_game* game, int32_t seat,
                                                  uint64_t* key);

/* Arrays. Each call fills an array of `room` items and sets `count` to how many it wrote.
 * With a NULL array and a room of 0, it only sets `count` to the room needed. */
TACTA_API tacta_status tacta_game_legal_actions(const tacta_game* game, int32_t* actions,
                                                int32_t room, int32_t* count);
/* One for each seat; zeros until the game is over. */
TACTA_API tacta_status tacta_game_returns(const tacta_game* game, double* returns, int32_t room,
                                          int32_t* count);
TACTA_API tacta_status tacta_game_observation(const tacta_game* game, int32_t seat, int16_t* cells,
                                              int32_t room, int32_t* count);
/* A row for each legal action, of the set-up's "num_features". `room` and `count` are in rows. */
TACTA_API tacta_status tacta_game_action_features(const tacta_game* game, float* rows, int32_t room,
                                                  int32_t* count);

/* Playing. */
TACTA_API tacta_status tacta_game_play(tacta_game* game, int32_t action);
/* A move, or a whole order of TACTICA. */
TACTA_API tacta_status tacta_game_play_notation(tacta_game* game, const char* notation);
TACTA_API tacta_status tacta_game_undo(tacta_game* game);

/* TACTICA's whole actions, such as "move f3-f5": all of them as JSON, the one named, and playing
 * all of its moves or none. */
TACTA_API tacta_status tacta_game_legal_orders(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_order(const tacta_game* game, const char* notation, char** json);
TACTA_API tacta_status tacta_game_play_order(tacta_game* game, const char* notation);

/* A JSON object of strings, such as players' names, that copies, saves and codes keep. */
TACTA_API tacta_status tacta_game_tags(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_set_tags(tacta_game* game, const char* json);

/* JSON that holds only what `seat` may know. Its position has "?" for each secret, which
 * tacta_game_from_position() draws by its seed. */
TACTA_API tacta_status tacta_game_position_for(const tacta_game* game, int32_t seat, char** json);
TACTA_API tacta_status tacta_game_view(const tacta_game* game, int32_t seat, char** json);
TACTA_API tacta_status tacta_game_events(const tacta_game* game, int32_t seat, int32_t since,
                                         char** json);

/* JSON for the seat to move: all its moves, or the one named. An illegal one fails as in play. */
TACTA_API tacta_status tacta_game_legal_moves(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_move(const tacta_game* game, int32_t action, char** json);
TACTA_API tacta_status tacta_game_move_notation(const tacta_game* game, const char* notation,
                                                char** json);
/* A question that one game answers, such as "scores". `arguments` is a JSON object or NULL. */
TACTA_API tacta_status tacta_game_query(const tacta_game* game, const char* question,
                                        const char* arguments, char** json);

/* JSON for the host alone, since it can hold secrets. The set-up has "game", "options", "teams",
 * "max_plies", "observation_shape", "observation_version" and "num_features". */
TACTA_API tacta_status tacta_game_setup(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_history(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_position(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_save(const tacta_game* game, char** json);
/* Not JSON: the save as one short line that is safe in a URL. */
TACTA_API tacta_status tacta_game_code(const tacta_game* game, char** code);

/* A state for a search of your own: the position of a game, with its rules and every secret, but no
 * history. Copying from a state of the same game allocates nothing. */
TACTA_API tacta_status tacta_state_new(const tacta_game* game, tacta_state** state);
TACTA_API tacta_status tacta_state_copy(const tacta_state* state, tacta_state** copy);
TACTA_API tacta_status tacta_state_copy_from(tacta_state* state, const tacta_state* other);
TACTA_API tacta_status tacta_state_play(tacta_state* state, int32_t action);
/* Draws anew, in place, all that `seat` cannot know. */
TACTA_API tacta_status tacta_state_resample(tacta_state* state, int32_t seat, uint64_t seed);
TACTA_API void tacta_state_free(tacta_state* state);

/* What the rules fix. */
TACTA_API tacta_status tacta_state_players(const tacta_state* state, int32_t* players);
TACTA_API tacta_status tacta_state_team(const tacta_state* state, int32_t seat, int32_t* team);
TACTA_API tacta_status tacta_state_num_actions(const tacta_state* state, int32_t* count);
TACTA_API tacta_status tacta_state_num_features(const tacta_state* state, int32_t* count);
TACTA_API tacta_status tacta_state_observation_size(const tacta_state* state, int32_t* count);
TACTA_API tacta_status tacta_state_piece_columns(const tacta_state* state, int32_t* count);
TACTA_API tacta_status tacta_state_max_pieces(const tacta_state* state, int32_t* count);

/* The position now. A result is from -1 to 1, and 0 until the game is over. A score is TACTA's
 * visible dots, or the hostages held in TACTICA. */
TACTA_API tacta_status tacta_state_is_over(const tacta_state* state, int32_t* over);
TACTA_API tacta_status tacta_state_to_move(const tacta_state* state, int32_t* seat);
TACTA_API tacta_status tacta_state_is_legal(const tacta_state* state, int32_t action,
                                            int32_t* legal);
TACTA_API tacta_status tacta_state_result(const tacta_state* state, int32_t seat, double* result);
TACTA_API tacta_status tacta_state_score(const tacta_state* state, int32_t seat, int32_t* score);
TACTA_API tacta_status tacta_state_key(const tacta_state* state, uint64_t* key);
TACTA_API tacta_status tacta_state_information_key(const tacta_state* state, int32_t seat,
                                                   uint64_t* key);

/* These are filled as a game's arrays are. For features and pieces, `room` and `count` are in rows
 * of num_features and piece_columns. Room for num_actions, or max_pieces, is always enough. */
TACTA_API tacta_status tacta_state_legal_actions(const tacta_state* state, int32_t* actions,
                                                 int32_t room, int32_t* count);
TACTA_API tacta_status tacta_state_action_features(const tacta_state* state, float* rows,
                                                   int32_t room, int32_t* count);
TACTA_API tacta_status tacta_state_pieces(const tacta_state* state, int32_t* rows, int32_t room,
                                          int32_t* count);
TACTA_API tacta_status tacta_state_observe(const tacta_state* state, int32_t seat, int16_t* cells,
                                           int32_t room, int32_t* count);

/* Search's guess at the result, and its chance for each legal action. Both read hidden cards. */
TACTA_API tacta_status tacta_state_value(const tacta_state* state, int32_t seat, double* value);
TACTA_API tacta_status tacta_state_priors(const tacta_state* state, float* priors, int32_t room,
                                          int32_t* count);

/* `rng` is a generator of your own: set it to any seed, and these calls advance it. */
TACTA_API tacta_status tacta_state_random_action(const tacta_state* state, int32_t policy,
                                                 uint64_t* rng, int32_t* action);
TACTA_API tacta_status tacta_state_play_random(tacta_state* state, int32_t policy, uint64_t* rng,
                                               int32_t* action);
TACTA_API tacta_status tacta_state_greedy_action(const tacta_state* state, uint64_t* rng,
                                                 int32_t* action);
TACTA_API tacta_status tacta_random_below(int32_t bound, uint64_t* rng, int32_t* number);

/* Bots. `options` is a JSON object or NULL, with these keys for each `name`:
 *   "random"  policy: "uniform" or "engaged"
 *   "greedy"  none
 *   "search"  seconds, iterations, threads, memory_mb, goal: "war" or "battles";
 *             or, for an opponent of people, level: 1 to 10 */
TACTA_API tacta_status tacta_bot_new(const char* name, const char* options, uint64_t seed,
                                     tacta_bot** bot);
/* Picks an action for the seat to move, from what that seat knows, and does not play it. */
TACTA_API tacta_status tacta_bot_choose(tacta_bot* bot, const tacta_game* game, int32_t* action);
/* These three and tacta_bot_start() take a "search". Each of `count` actions, which may be NULL and
 * 0, is tried as often as the best move. */
TACTA_API tacta_status tacta_bot_analyse(const tacta_bot* bot, const tacta_game* game,
                                         const int32_t* actions, int32_t count, char** json);
/* The same for a JSON list of moves or orders in notation, such as ["move f3-f5"]. */
TACTA_API tacta_status tacta_bot_analyse_notation(const tacta_bot* bot, const tacta_game* game,
                                                  const char* moves, char** json);
/* A verdict on each real choice of the history. It tells secret moves, so it is for the host. */
TACTA_API tacta_status tacta_bot_review(const tacta_bot* bot, const tacta_game* game, char** json);
TACTA_API void tacta_bot_free(tacta_bot* bot);

/* Analyses a copy of the game on a thread of its own. Any thread may make any of the calls on
 * `thinking` at any time, but for the one that frees it. */
TACTA_API tacta_status tacta_bot_start(const tacta_bot* bot, const tacta_game* game,
                                       tacta_thinking** thinking);
/* What it has found so far. */
TACTA_API tacta_status tacta_thinking_analysis(const tacta_thinking* thinking, char** json);
TACTA_API tacta_status tacta_thinking_is_done(const tacta_thinking* thinking, int32_t* done);
/* Makes the analysis so far the result. */
TACTA_API tacta_status tacta_thinking_stop(tacta_thinking* thinking);
/* Waits until it is done. */
TACTA_API tacta_status tacta_thinking_result(const tacta_thinking* thinking, char** json);
/* Stops it, and waits for its thread. */
TACTA_API void tacta_thinking_free(tacta_thinking* thinking);

/* A search of many live games with the same options, which asks your network about their positions
 * in batches. `options` is a JSON object with "iterations", and any of "threads", "explore",
 * "batch_size" and "memory_mb". Ask and tell in turn, until there are no `leaves`. A call out of
 * turn is TACTA_FAILED. */
TACTA_API tacta_status tacta_batch_new(const tacta_game* const* games, int32_t count,
                                       const char* options, uint64_t seed, tacta_batch** batch);
TACTA_API tacta_status tacta_batch_ask(tacta_batch* batch, int32_t* leaves);
/* Between an ask and its tell, these are filled as a game's arrays are. Each leaf has its mover,
 * and a row of what that seat sees. For rows, `room` and `count` are in rows. */
TACTA_API tacta_status tacta_batch_to_move(const tacta_batch* batch, int32_t* seats, int32_t room,
                                           int32_t* count);
TACTA_API tacta_status tacta_batch_observations(const tacta_batch* batch, int16_t* cells,
                                                int32_t room, int32_t* count);
/* The legal moves of all leaves, end to end: each one's action, row of features and leaf. Leaf i
 * has the moves from offsets[i] up to offsets[i + 1]. */
TACTA_API tacta_status tacta_batch_actions(const tacta_batch* batch, int32_t* actions, int32_t room,
                                           int32_t* count);
TACTA_API tacta_status tacta_batch_features(const tacta_batch* batch, float* features, int32_t room,
                                            int32_t* count);
TACTA_API tacta_status tacta_batch_rows(const tacta_batch* batch, int32_t* rows, int32_t room,
                                        int32_t* count);
TACTA_API tacta_status tacta_batch_offsets(const tacta_batch* batch, int32_t* offsets, int32_t room,
                                           int32_t* count);
/* A prior for each move, which is a weight and not a logit. A value from -1 to 1 for each leaf's
 * mover, or for each leaf and seat, clockwise from the mover. NULL and 0 leave a part to Search. */
TACTA_API tacta_status tacta_batch_tell(tacta_batch* batch, const float* priors,
                                        int32_t prior_count, const float* values,
                                        int32_t value_count);
/* At the end, each game's action to play and its mover's expected return. */
TACTA_API tacta_status tacta_batch_result_actions(const tacta_batch* batch, int32_t* actions,
                                                  int32_t room, int32_t* count);
TACTA_API tacta_status tacta_batch_result_values(const tacta_batch* batch, float* values,
                                                 int32_t room, int32_t* count);
/* For each game, `width` items: its legal actions, padded with -1, and the policy to train on. */
TACTA_API tacta_status tacta_batch_result_width(const tacta_batch* batch, int32_t* width);
TACTA_API tacta_status tacta_batch_result_legal(const tacta_batch* batch, int32_t* actions,
                                                int32_t room, int32_t* count);
TACTA_API tacta_status tacta_batch_result_weights(const tacta_batch* batch, float* weights,
                                                  int32_t room, int32_t* count);
TACTA_API void tacta_batch_free(tacta_batch* batch);

/* A game with seats, bots, resigning and taking back. It is empty until it is sent "new". `seed`
 * gives the luck of games whose options have none. */
TACTA_API tacta_status tacta_match_new(uint64_t seed, tacta_match** match);
/* One message of JSON-RPC 2.0, as `tacta engine` takes them. A refusal is a reply too, and leaves
 * the status TACTA_OK. `reply` is NULL where none is due. */
TACTA_API tacta_status tacta_match_request(tacta_match* match, const char* request, char** reply);
TACTA_API void tacta_match_free(tacta_match* match);

/* TACTA's edge matching with no turns or decks. `cards` is NULL for the built-in set, and both
 * sides are 0 for a table with no edge. A `card` is a name such as "blue:S4", and a `pose` a JSON
 * object with x, y, rotation and flipped. Each card is laid once, at a pose or by a joint: an
 * object with shape, target_card, target_shape and flipped. */
TACTA_API tacta_status tacta_table_new(const tacta_cards* cards, int32_t width, int32_t height,
                                       tacta_table** table);
TACTA_API tacta_status tacta_table_copy(const tacta_table* table, tacta_table** copy);
TACTA_API tacta_status tacta_table_placements(const tacta_table* table, const char* card,
                                              char** json);
/* The JSON is null if the card has no placement. */
TACTA_API tacta_status tacta_table_nearest_placement(const tacta_table* table, const char* card,
                                                     const char* pose, char** json);
TACTA_API tacta_status tacta_table_lay(tacta_table* table, const char* card, const char* pose);
TACTA_API tacta_status tacta_table_undo(tacta_table* table);
/* The view has the "scores" by colour, and the "cards" to draw. A face is a card not yet laid. */
TACTA_API tacta_status tacta_table_view(const tacta_table* table, char** json);
TACTA_API tacta_status tacta_table_face(const tacta_table* table, const char* card, char** json);
TACTA_API tacta_status tacta_table_history(const tacta_table* table, char** json);
TACTA_API void tacta_table_free(tacta_table* table);

/* Hex maps. A hex is two numbers, a row and a column, and a list of hexes is such pairs one after
 * another. Its count and room are in hexes, and a result is filled as the arrays above are. A list
 * with a count of 0 may be NULL. `layout` is "odd-r", "even-r", "odd-q", "even-q" or "axial". */
TACTA_API tacta_status tacta_hex_distance(const char* layout, const int32_t* one,
                                          const int32_t* other, int64_t* steps);
/* A radius of 1 gives the neighbours. */
TACTA_API tacta_status tacta_hex_ring(const char* layout, const int32_t* centre, int32_t radius,
                                      int32_t* hexes, int32_t room, int32_t* count);
TACTA_API tacta_status tacta_hex_line(const char* layout, const int32_t* start, const int32_t* goal,
                                      int32_t* hexes, int32_t room, int32_t* count);
TACTA_API tacta_status tacta_hex_convert(const char* source, const char* target, const int32_t* hex,
                                         int32_t* converted);
/* A point is x and y. `size` is from a hex's centre to a corner. */
TACTA_API tacta_status tacta_hex_to_pixel(const char* layout, const int32_t* hex, double size,
                                          double* point);
TACTA_API tacta_status tacta_hex_from_pixel(const char* layout, const double* point, double size,
                                            int32_t* hex);
/* "f3" is (2, 5). */
TACTA_API tacta_status tacta_hex_to_name(const int32_t* hex, char** name);
TACTA_API tacta_status tacta_hex_from_name(const char* name, int32_t* hex);

/* `cost` and `level`, which may be NULL, have rows * columns values, row by row. A cost of 0 is
 * blocked, and a step between levels costs at least `climb`. An edge is five numbers: two hexes,
 * and the cost of that one step, or 0 to bar it. */
TACTA_API tacta_status tacta_grid_new(const char* layout, int32_t rows, int32_t columns,
                                      const int32_t* cost, const int32_t* level, int32_t climb,
                                      const int32_t* edges, int32_t edge_count, tacta_grid** grid);
/* To any hex at most `within` steps from the goal. A `blocked` hex cannot be entered, nor a `stop`
 * hex left, but for the start. Where there is no way, the cost is -1 and the count 0. */
TACTA_API tacta_status tacta_grid_path(const tacta_grid* grid, const int32_t* start,
                                       const int32_t* goal, int32_t within, const int32_t* blocked,
                                       int32_t blocked_count, const int32_t* stop,
                                       int32_t stop_count, int64_t* cost, int32_t* hexes,
                                       int32_t room, int32_t* count);
/* From the nearest source, or with `reverse` to it. A `budget` of -1 is none. */
TACTA_API tacta_status tacta_grid_field(const tacta_grid* grid, const int32_t* sources,
                                        int32_t source_count, int32_t reverse, int64_t budget,
                                        const int32_t* blocked, int32_t blocked_count,
                                        const int32_t* stop, int32_t stop_count,
                                        tacta_field** field);
TACTA_API tacta_status tacta_grid_visible(const tacta_grid* grid, const int32_t* origin,
                                          int32_t radius, const int32_t* opaque,
                                          int32_t opaque_count, int32_t* hexes, int32_t room,
                                          int32_t* count);
TACTA_API void tacta_grid_free(tacta_grid* grid);

/* Each hex's cost, row by row and -1 where there is no way; the hexes that have one; and a route.
 */
TACTA_API tacta_status tacta_field_costs(const tacta_field* field, int32_t* costs, int32_t room,
                                         int32_t* count);
TACTA_API tacta_status tacta_field_hexes(const tacta_field* field, int32_t* hexes, int32_t room,
                                         int32_t* count);
TACTA_API tacta_status tacta_field_path(const tacta_field* field, const int32_t* hex, int64_t* cost,
                                        int32_t* hexes, int32_t room, int32_t* count);
TACTA_API void tacta_field_free(tacta_field* field);

#ifdef __cplusplus
}
#endif

#endif
