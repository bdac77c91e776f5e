// Reads its input as a program of calls to the C interface, good and bad.
#include <climits>

#include "c/boundary.hpp"
#include "fuzz/targets.hpp"

namespace tacta::test {
namespace {

class Caller {
 public:
  explicit Caller(std::string_view program) : program_(program) {
    games_[0] = new tacta_game{sample_games()[byte() % sample_games().size()]};
  }
  ~Caller() {
    for (tacta_game* game : games_) tacta_game_free(game);
    tacta_cards_free(cards_);
    tacta_bot_free(bot_);
  }

  void run() {
    for (int calls = 0; calls < 50 && !program_.empty(); ++calls) {
      tacta_game* const game = games_[byte() % 8 == 7];
      const uint64_t before = game ? game->game.position().key() : 0;
      const int group = byte() % 4;
      const tacta_status status = group == 0   ? make(game)
                                  : group == 1 ? play(game)
                                  : group == 2 ? tell(game)
                                               : count(game);
      if (!accepted(status) && game) CHECK(game->game.position().key() == before);
    }
  }

 private:
  uint8_t byte() {
    if (program_.empty()) return 0;
    const char next = program_.front();
    program_.remove_prefix(1);
    return static_cast<uint8_t>(next);
  }

  int32_t integer() {
    const int small = byte();
    if (small == 255) return byte() % 2 ? INT_MAX : INT_MIN;
    return small < 200 ? small % 8 - 2 : (small - 200) * 256 + byte();
  }

  // One of the choices, NULL, or bytes of the program.
  const char* text(std::vector<std::string> choices) {
    const size_t pick = byte() % (choices.size() + 2);
    if (pick == choices.size()) return nullptr;
    if (pick > choices.size()) {
      const size_t size = std::min<size_t>(byte() % 64, program_.size() / 2);
      choices.resize(pick + 1, std::string(program_.substr(0, size)));
    }
    return texts_.emplace_back(std::make_unique<std::string>(choices[pick]))->c_str();
  }

  std::string arguments() {
    const std::string a = std::to_string(integer());
    const std::string b = std::to_string(integer());
    const std::string unit = std::to_string(byte() % 6 * 100 + integer() % 100);
    const std::string all[] = {
        R"({"seat":)" + a + "}", R"({"unit":)" + unit + "}",
        R"({"unit":)" + unit + R"(,"target":)" + b + "}",
        R"({"unit":)" + unit + R"(,"target":[)" + a + "," + b + "]}",
        R"({"end":"top","pose":{"x":)" + a + R"(,"y":)" + b + R"(,"rotation":)" + unit + "}}"};
    return all[byte() % std::size(all)];
  }

  tacta_status make(const tacta_game* game) {
    tacta_game* made = nullptr;
    const Setup& setup = setups()[byte() % setups().size()];
    const char* const name = text({setup.game, setup.game, setup.game});
    const int32_t number = integer();
    const char* const given = text({setup.options, setup.options, last_json_});
    const tacta_status status = [&] {
      switch (byte() % 8) {
        case 0:
          return tacta_game_new(name, given, cards_, number, &made);
        case 1:
          return tacta_game_load(last_json_.data(), last_json_.size(), &made);
        case 2:
          return tacta_game_from_position(last_json_.data(), last_json_.size(), cards_, 0, &made);
        case 3:
          return tacta_game_copy(game, &made);
        case 4:
          return tacta_game_rematch(game, number, &made);
        case 5:
          return tacta_game_resample(game, number, 0, &made);
        case 6:
          tacta_cards_free(cards_);
          return tacta_cards_builtin(name, &cards_);
        default:
          tacta_cards_free(cards_);
          return tacta_cards_load(last_json_.data(), last_json_.size(), &cards_);
      }
    }();
    CHECK(status == TACTA_OK || !made);
    if (made) tacta_game_free(std::exchange(games_[byte() % 4 == 0], made));
    return status;
  }

  tacta_status new_bot() {
    // Only these budgets, since a long search is no fault.
    const char* const kBots[][2] = {{"random", nullptr}, {"random", R"({"policy":"engaged"})"},
                                    {"greedy", "{}"},    {"search", R"({"iterations":3})"},
                                    {"search", "[]"},    {nullptr, nullptr}};
    const auto [name, options] = kBots[byte() % std::size(kBots)];
    tacta_bot_free(bot_);
    return tacta_bot_new(name, options, byte(), &bot_);
  }

  tacta_status play(tacta_game* game) {
    int32_t action = 0;
    switch (byte() % 6) {
      case 0:
        return tacta_game_play(game, integer());
      case 1:
        return tacta_game_play_notation(game, text({"pass", "forfeit", "thin"}));
      case 2:
        return tacta_game_undo(game);
      case 3:
        return new_bot();
      default:
        if (const tacta_status status = tacta_bot_choose(bot_, game, &action)) return status;
        for (int plies = byte() % 8; plies >= 0; --plies) {
          CHECK(tacta_game_play(game, action) == TACTA_OK);
          if (plies > 0 && !accepted(tacta_bot_choose(bot_, game, &action))) break;
        }
        return TACTA_OK;
    }
  }

  tacta_status tell(const tacta_game* game) {
    char* told = nullptr;
    char** const out = byte() == 255 ? nullptr : &told;
    const int32_t number = integer();
    const tacta_status status = [&] {
      switch (byte() % 16) {
        case 0:
          return tacta_game_view(game, number, out);
        case 1:
          return tacta_game_events(game, number, integer(), out);
        case 2:
          return tacta_game_legal_moves(game, out);
        case 3:
          return tacta_game_move(game, number, out);
        case 4:
          return tacta_game_move_notation(game, text({"pass"}), out);
        case 5:
          return tacta_game_setup(game, out);
        case 6:
          return tacta_game_history(game, out);
        case 7:
          return number % 8 == 7 ? tacta_game_position(game, out)
                                 : tacta_game_position_for(game, number, out);
        case 8:
          return tacta_game_save(game, out);
        case 9:
          return tacta_cards_json(cards_, out);
        default:
          const char* question = text({"scores", "outer_cards", "placement", "nearest_placement",
                                       "stage", "reach", "targets", "forecast"});
          return tacta_game_query(game, question, text({arguments(), arguments()}), out);
      }
    }();
    CHECK((status == TACTA_OK) == (told != nullptr));
    if (told) {
      last_json_ = take_text(told);
      CHECK(is_utf8(last_json_));
    }
    return status;
  }

  // The array has exactly the room that the call is told of.
  template <class T, class Fill>
  tacta_status fill(Fill call) {
    int32_t needed = 0;
    if (const tacta_status status = call(nullptr, 0, &needed)) return status;
    const int32_t room = needed + byte() % 4 - 2;
    std::vector<T> array(std::max(room, 1));
    const tacta_status status = call(array.data(), room, &needed);
    CHECK((status == TACTA_OK) == (room >= needed));
    return status;
  }

  tacta_status count(const tacta_game* game) {
    const int32_t seat = integer();
    int32_t number = 0;
    uint64_t key = 0;
    switch (byte() % 9) {
      case 0:
        return tacta_game_players(game, &number);
      case 1:
        return tacta_game_num_actions(game, &number);
      case 2:
        return tacta_game_ply(game, &number);
      case 3:
        return tacta_game_to_move(game, &number);
      case 4:
        return tacta_game_key(game, &key);
      case 5:
        return tacta_game_information_key(game, seat, &key);
      case 6:
        return fill<int32_t>([=](auto... rest) { return tacta_game_legal_actions(game, rest...); });
      case 7:
        return fill<double>([=](auto... rest) { return tacta_game_returns(game, rest...); });
      default:
        return fill<int16_t>(
            [=](auto... rest) { return tacta_game_observation(game, seat, rest...); });
    }
  }

  std::string_view program_;
  tacta_game* games_[2] = {};
  tacta_cards* cards_ = nullptr;
  tacta_bot* bot_ = nullptr;
  std::string last_json_;
  std::vector<std::unique_ptr<std::string>> texts_;
};

}  // namespace

bool run_calls(std::string_view input) {
  Caller(input).run();
  return true;
}

}  // namespace tacta::test
