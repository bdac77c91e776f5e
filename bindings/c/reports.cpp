// What a game tells: numbers, arrays and JSON.
#include <algorithm>

#include "c/boundary.hpp"
#include "core/errors.hpp"
#include "game/caller_arrays.hpp"
#include "game/checks.hpp"
#include "game/documents/positions.hpp"
#include "game/search_state.hpp"

using namespace tacta;
using namespace tacta::capi;

static_assert(TACTA_MAX_SEATS == kMaxSeats && TACTA_NOBODY == kNobody);

namespace {

const Position& position_of(const tacta_game* game) { return game_of(game).position(); }

template <class T, class List>
tacta_status produce_array(T* array, int32_t room, int32_t* count, List list) {
  return produce(count, [&] {
    const auto items = list();
    const auto needed = static_cast<int32_t>(items.size());
    if (array || room != 0) {
      check_room(array, room, needed);
      std::ranges::copy(items, array);
    }
    return needed;
  });
}

}  // namespace

tacta_status tacta_game_players(const tacta_game* game, int32_t* players) {
  return produce(players, [=] { return position_of(game).players(); });
}

tacta_status tacta_game_num_actions(const tacta_game* game, int32_t* count) {
  return produce(count, [=] { return position_of(game).num_actions(); });
}

tacta_status tacta_game_ply(const tacta_game* game, int32_t* ply) {
  return produce(ply, [=] { return game_of(game).ply(); });
}

tacta_status tacta_game_to_move(const tacta_game* game, int32_t* seat) {
  return produce(seat, [=] { return position_of(game).to_move(); });
}

tacta_status tacta_game_key(const tacta_game* game, uint64_t* key) {
  return produce(key, [=] { return position_of(game).key(); });
}

tacta_status tacta_game_information_key(const tacta_game* game, int32_t seat, uint64_t* key) {
  return produce(key, [=] {
    check_viewer(position_of(game), seat);
    return position_of(game).information_key(seat);
  });
}

tacta_status tacta_game_legal_actions(const tacta_game* game, int32_t* actions, int32_t room,
                                      int32_t* count) {
  return produce_array(actions, room, count, [=] { return position_of(game).listed_actions(); });
}

tacta_status tacta_game_returns(const tacta_game* game, double* returns, int32_t room,
                                int32_t* count) {
  return produce_array(returns, room, count, [=] {
    std::vector<double> shares(position_of(game).players());
    write_returns(position_of(game), shares.data());
    return shares;
  });
}

tacta_status tacta_game_observation(const tacta_game* game, int32_t seat, int16_t* cells,
                                    int32_t room, int32_t* count) {
  return produce_array(cells, room, count, [=] {
    std::vector<int16_t> seen(observation_size(position_of(game)));
    write_wide_observation(position_of(game), seat, seen.data());
    return seen;
  });
}

tacta_status tacta_game_action_features(const tacta_game* game, float* rows, int32_t room,
                                        int32_t* count) {
  return produce(count, [=] { return SearchState(position_of(game)).action_features(rows, room); });
}

tacta_status tacta_game_view(const tacta_game* game, int32_t seat, char** json) {
  return produce_json(json, [=] { return game_of(game).view(seat); });
}

tacta_status tacta_game_events(const tacta_game* game, int32_t seat, int32_t since, char** json) {
  return produce_json(json, [=] {
    if (since < 0) throw OptionError("since: expected 0 or more, got " + std::to_string(since));
    return game_of(game).events(seat, since);
  });
}

tacta_status tacta_game_legal_moves(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return game_of(game).legal_moves(); });
}

tacta_status tacta_game_move(const tacta_game* game, int32_t action, char** json) {
  return produce_json(
      json, [=] { return game_of(game).describe(game_of(game).find_move(int64_t{action})); });
}

tacta_status tacta_game_move_notation(const tacta_game* game, const char* notation, char** json) {
  return produce_json(json, [=] {
    return game_of(game).describe(game_of(game).find_move(text_argument(notation, "notation")));
  });
}

tacta_status tacta_game_legal_orders(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return game_of(game).legal_orders(); });
}

tacta_status tacta_game_order(const tacta_game* game, const char* notation, char** json) {
  return produce_json(
      json, [=] { return game_of(game).find_order(text_argument(notation, "notation")); });
}

tacta_status tacta_game_tags(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return game_of(game).tags(); });
}

tacta_status tacta_game_query(const tacta_game* game, const char* question, const char* arguments,
                              char** json) {
  return produce_json(json, [=] {
    const Value given = json_argument(arguments, "arguments");
    return position_of(game).query(text_argument(question, "question"),
                                   Reader(given, Reader::Source::kArguments, "arguments"));
  });
}

tacta_status tacta_game_setup(const tacta_game* game, char** json) {
  return produce_json(json, [=] {
    const Position& position = position_of(game);
    const std::vector<int> shape = position.observation_shape();
    return object({{"game", position.name()},
                   {"options", position.options()},
                   {"teams", teams_of(game_of(game).position())},
                   {"max_plies", position.max_plies()},
                   {"observation_shape", List(shape.begin(), shape.end())},
                   {"observation_version", position.observation_version()},
                   {"num_features", position.action_feature_count()}});
  });
}

tacta_status tacta_game_history(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return game_of(game).history(); });
}

tacta_status tacta_game_position(const tacta_game* game, char** json) {
  return produce_json(json,
                      [=] { return written_position(position_of(game), all_builtin_cards()); });
}

tacta_status tacta_game_position_for(const tacta_game* game, int32_t seat, char** json) {
  return produce_json(
      json, [=] { return written_position(position_of(game), all_builtin_cards(), seat); });
}

tacta_status tacta_game_save(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return game_of(game).save(); });
}

tacta_status tacta_game_code(const tacta_game* game, char** code) {
  return produce(code, [=] { return own_text(game_of(game).code(all_builtin_cards())); });
}
