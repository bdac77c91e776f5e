#include "fuzz/targets.hpp"

#include <algorithm>

#include "c/boundary.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "exercise.hpp"
#include "game/bots/search.hpp"
#include "game/simulate.hpp"

namespace tacta::test {
namespace {

Rng generator_for(std::string_view input) {
  Hasher hasher;
  for (char byte : input) hasher.add(static_cast<uint8_t>(byte));
  return Rng(hasher.value());
}

// Mostly briefly, since the number of inputs tried matters more.
void play_on(Game& game, Rng& rng) {
  examine(game, rng);
  Interrupt never;
  const uint32_t extra = rng.below(16);
  if (extra == 0) {
    double returns[kMaxSeats];
    playouts(game.position(), {1, rng.next(), 1, Policy::kEngaged}, returns, never);
  } else if (extra == 1 && !game.position().is_over()) {
    CHECK(game.position().is_legal(best_action(game.position(), {.iterations = 8}, never)));
  }
  const int start = game.ply();
  exercise(game, extra == 2 ? 400 : 30, 150, rng.below(4) ? Policy::kEngaged : Policy::kUniform,
           rng);
  const List told = game.events(0, extra == 3 ? 0 : start);
  CHECK(game.ply() == start || !told.empty());
}

bool play_on_if(tacta_status status, tacta_game* const& game, Rng rng) {
  if (accepted(status)) play_on(owned(game)->game, rng);
  return status == TACTA_OK;
}

bool run_save(std::string_view input) {
  tacta_game* game = nullptr;
  return play_on_if(tacta_game_load(input.data(), input.size(), &game), game, generator_for(input));
}

// Building the rules takes far longer than refusing a position, so first try it on rules kept.
bool surely_refused(std::string_view input) {
  try {
    const Value written = json(input);
    const Value* options = written.find("options");
    for (const Game& game : sample_games()) {
      const Position& sample = game.position();
      if (!options || sample.name() != "tactica" || sample.options() != *options) continue;
      return throws<FormatError>([&] { sample.clone()->read(reader(written), 1); });
    }
  } catch (const FormatError&) {
  }
  return false;
}

bool run_position(std::string_view input) {
  if (surely_refused(input)) return false;
  tacta_game* game = nullptr;
  return play_on_if(tacta_game_from_position(input.data(), input.size(), nullptr, 1, &game), game,
                    generator_for(input));
}

void check_list_of_mistakes(std::string_view input, bool valid) {
  Value written;
  if (throws<FormatError>([&] { written = json(input); })) return;
  const bool none = card_set_mistakes(written, "card set", capi::all_builtin_cards()).empty();
  // The JSON parser alone lets a few files through that the C interface refuses.
  CHECK(none || !valid);
}

bool run_cards(std::string_view input) {
  tacta_cards* cards = nullptr;
  const bool valid = accepted(tacta_cards_load(input.data(), input.size(), &cards));
  if (input.size() % 4 == 0) check_list_of_mistakes(input, valid);
  if (!valid) return false;
  CHECK(check_card_set(reader(cards->checked)) == cards->checked);
  Rng rng = generator_for(input);
  const Setup* setup;
  do {
    setup = &setups()[rng.below(static_cast<uint32_t>(setups().size()))];
  } while (Value(setup->game) != *cards->checked.find("game"));
  tacta_game* game = nullptr;
  const tacta_status status =
      tacta_game_new(setup->game.c_str(), setup->options.c_str(), cards, rng.next(), &game);
  tacta_cards_free(cards);
  play_on_if(status, game, rng);
  return true;
}

bool run_notation(std::string_view input) {
  const size_t space = std::min(input.find(' '), input.size());
  const auto index = static_cast<uint64_t>(parse_integer(input.substr(0, space)).value_or(0));
  tacta_game handle{sample_games()[index % sample_games().size()]};
  Game& game = handle.game;
  const uint64_t before = game.position().key();
  const int ply = game.ply();
  if (!accepted(tacta_game_play_notation(&handle, std::string(input.substr(space)).c_str()))) {
    CHECK(*tacta_error_code() != '\0' && game.position().key() == before);
    return false;
  }
  Rng rng = generator_for(input);
  Game later = game;
  exercise(later, 3, 30, Policy::kEngaged, rng);
  CHECK(game.ply() > ply);
  while (game.ply() > ply) game.undo();  // An order is several moves.
  CHECK(game.position().key() == before);
  return true;
}

}  // namespace

bool accepted(tacta_status status) {
  if (status == TACTA_OK) return true;
  CHECK(status == TACTA_ILLEGAL_MOVE || status == TACTA_BAD_FORMAT || status == TACTA_BAD_ARGUMENT);
  const std::string_view message = tacta_error_message();
  CHECK(!message.empty() && is_utf8(message));
  return false;
}

const std::vector<FuzzTarget>& fuzz_targets() {
  static const std::vector<FuzzTarget> all = {
      {"saves", run_save, save_seeds},  {"positions", run_position, position_seeds},
      {"cards", run_cards, card_seeds}, {"notation", run_notation, notation_seeds},
      {"calls", run_calls, call_seeds}, {"requests", run_requests, request_seeds},
  };
  return all;
}

const FuzzTarget& fuzz_target(std::string_view name) {
  const auto found = std::ranges::find(fuzz_targets(), name, &FuzzTarget::name);
  CHECK(found != fuzz_targets().end());
  return *found;
}

}  // namespace tacta::test
