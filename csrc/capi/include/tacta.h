/* tacta's C interface, for C99, C++ and any foreign function interface.
 *
 * Errors   A call returns TACTA_OK, or a status that tacta_error_message() explains. A failed call
 *          changes nothing, except that a handle or text that it would have made is set to NULL.
 * Handles  Free each once, with its own function, which takes NULL too. None depends on another.
 * Text     Is UTF-8 and ends with a zero byte. Free each `char*` result with tacta_text_free().
 *          A file's content goes as bytes and a size, and may also be UTF-16 or UTF-32.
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
typedef struct tacta_bot tacta_bot;
typedef struct tacta_thinking tacta_thinking;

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

/* The release, such as "0.1.0". Do not free it. */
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
TACTA_API tacta_status tacta_cards_json(const tacta_cards* cards, char** json);
TACTA_API void tacta_cards_free(tacta_cards* cards);

/* Starting a game. `options` is a JSON object such as {"players": 3}, or NULL for the defaults.
 * `cards` is NULL for the built-in set. */
TACTA_API tacta_status tacta_game_new(const char* name, const char* options,
                                      const tacta_cards* cards, uint64_t seed, tacta_game** game);
/* A game of TACTICA from a position in JSON. */
TACTA_API tacta_status tacta_game_from_position(const void* data, size_t size,
                                                const tacta_cards* cards, uint64_t seed,
                                                tacta_game** game);
/* A save from tacta_game_save() or from Python. */
TACTA_API tacta_status tacta_game_load(const void* data, size_t size, tacta_game** game);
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

/* Playing. */
TACTA_API tacta_status tacta_game_play(tacta_game* game, int32_t action);
TACTA_API tacta_status tacta_game_play_notation(tacta_game* game, const char* notation);
TACTA_API tacta_status tacta_game_undo(tacta_game* game);

/* JSON that holds only what `seat` may know. */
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
 * "max_plies", "observation_shape" and "observation_version". Only TACTICA has positions. */
TACTA_API tacta_status tacta_game_setup(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_history(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_position(const tacta_game* game, char** json);
TACTA_API tacta_status tacta_game_save(const tacta_game* game, char** json);

/* Bots. `options` is a JSON object or NULL, with these keys for each `name`:
 *   "random"  policy: "uniform" or "engaged"
 *   "greedy"  none
 *   "search"  seconds, iterations, threads, memory_mb, goal: "war" or "battles";
 *             or, for an opponent of people, level: 1 to 10 */
TACTA_API tacta_status tacta_bot_new(const char* name, const char* options, uint64_t seed,
                                     tacta_bot** bot);
/* Picks an action for the seat to move, from what that seat knows, and does not play it. */
TACTA_API tacta_status tacta_bot_choose(tacta_bot* bot, const tacta_game* game, int32_t* action);
/* These two and tacta_bot_start() take a "search". Each of `count` actions, which may be NULL and
 * 0, is tried as often as the best move. */
TACTA_API tacta_status tacta_bot_analyse(const tacta_bot* bot, const tacta_game* game,
                                         const int32_t* actions, int32_t count, char** json);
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

#ifdef __cplusplus
}
#endif

#endif
