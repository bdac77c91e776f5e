// Valid inputs for the fuzzer to start from, made by playing.
#include <set>

#include "c/boundary.hpp"
#include "c/documents.hpp"
#include "core/values/json.hpp"
#include "fuzz/targets.hpp"
#include "game/documents/positions.hpp"

namespace tacta::test {
namespace {

// What tells one sort of move from another.
std::string sort_of(const Value& move) {
  std::string sort = *move.find("kind")->get_if<std::string>();
  for (const char* key : {"unit", "hex", "target", "target_card", "side"}) {
    if (const Value* field = move.find(key); field && !field->is_null()) sort += key;
  }
  return sort;
}

std::vector<Game> play_samples() {
  std::vector<Game> samples;
  for (const Setup& setup : setups()) {
    std::set<std::string> seen;
    Game game = setup.start(1);
    Rng rng(1);
    for (; !game.position().is_over(); advance(game, 1, rng)) {
      const Action last = game.position().listed_actions().back();
      const bool fresh = seen.insert(sort_of(game.describe({last}))).second;
      if (fresh || rng.below(setup.game == "tacta" ? 30 : 500) == 0) samples.push_back(game);
    }
  }
  return samples;
}

}  // namespace

const std::vector<Game>& sample_games() {
  static const std::vector<Game> samples = play_samples();
  return samples;
}

std::vector<std::string> save_seeds() {
  std::vector<std::string> seeds;
  Rng rng(2);
  for (const Game& game : sample_games()) {
    if (game.ply() > 60) continue;  // Longer ones only take longer to load.
    Game guess = game.resample(static_cast<Seat>(rng.below(3)) - 1, rng.next());
    advance(guess, rng.below(3), rng);
    seeds.push_back(write_json(guess.save()));
    if (rng.below(3) == 0) seeds.push_back(write_json(game.save()));
  }
  return seeds;
}

std::vector<std::string> position_seeds() {
  std::vector<std::string> seeds = {
      R"({"sides": [
      {"units": [{"card": "crown", "hex": "f2"}, {"card": "foot", "hex": "f6"}], "hand": ["foot"]},
      {"units": [{"card": "crown", "hex": "f11"}, {"card": "foot", "hex": "f7"}], "walls": 2}]})",
      R"({"phase": "movement", "decision": "follow", "actions_left": 2,
      "pending": {"leader": 0, "followers": [1, 2], "riders": [0, 1, 2], "displaced": 1}, "sides": [
      {"units": [{"card": "foot", "hex": "e6"}, {"card": "foot", "hex": "d6", "rescued": true},
        {"card": "foot", "hex": "c6"}], "effects": [{"card": "horse", "unit": 0}]},
      {"units": [{"card": "foot", "hex": "f9"}], "routed": ["foot", "archer", "archer"]}]})",
      R"({"version": 1, "phase": "combat", "sides": [{"units": [{"card": "foot", "hex": "f6"}]}, {}]})",
      R"({"phase": "combat", "sides": [
      {"units": [{"card": "foot", "hex": "f6", "acted": true, "attacked": 100},
        {"card": "foot", "hex": "f11", "acted": true, "attacked": "f12"}], "hand": ["press"]},
      {"units": [{"card": "foot", "hex": "f7", "damage": 3}]}]})",
      R"({"game": "tacta", "decks": [["S1", "T2"], ["T5"]], "laid": [
      {"card": "blue:S6", "shape": "square-tr", "target_card": 0, "target_shape": "square-bl"},
      {"card": "green:C1", "pose": [600, 0, 2, false]}]})"};
  for (const Game& game : sample_games()) {
    seeds.push_back(write_json(written_position(game.position(), capi::all_builtin_cards())));
    seeds.push_back(write_json(written_position(game.position(), capi::all_builtin_cards(), 0)));
  }
  return seeds;
}

std::vector<std::string> card_seeds() {
  std::vector<std::string> seeds = {
      read_file(source_path("assets/cards/tactica-v1.toml")),
      R"({"game": "tacta", "base": "builtin", "cards": {"C1": false, "C2": {"suit": "square"}}})",
      R"({"game": "tactica", "version": 1, "base": "builtin", "rules": {"hand": {"house": 4}},
        "tactics": {"press": {"combat": {"effect": "rout"}}}, "maps": {"6": false}})"};
  for (const std::string name : {"tacta", "tactica"}) {
    seeds.push_back(read_file(source_path("assets/cards/" + name + ".toml")));
    seeds.push_back(write_json(capi::builtin_cards(name.c_str())));
  }
  return seeds;
}

std::vector<std::string> notation_seeds() {
  std::vector<std::string> seeds;
  for (size_t index = 0; index < sample_games().size(); ++index) {
    const Game& game = sample_games()[index];
    const Value move = game.describe({game.position().listed_actions().back()});
    const Reader fields = reader(move);
    const std::string start = std::to_string(index) + " ";
    seeds.push_back(start + fields["notation"].text(1000));
    if (const Reader pose = fields["pose"]; !pose.absent()) {
      seeds.push_back(start + fields["card"].text(100) + " " + fields["end"].text(100) + " at " +
                      write_json(pose["x"].value()) + "," + write_json(pose["y"].value()) + " r" +
                      write_json(pose["rotation"].value()) +
                      (pose["flipped"].boolean() ? " flipped" : ""));
    }
  }
  return seeds;
}

std::vector<std::string> call_seeds() {
  std::vector<std::string> seeds(40);
  Rng rng(3);
  for (std::string& seed : seeds) {
    while (seed.size() < 60) seed += static_cast<char>(rng.next());
  }
  return seeds;
}

}  // namespace tacta::test
