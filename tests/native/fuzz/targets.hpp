// What is fuzzed. Each target hands its input to the C interface, and plays on if it is accepted.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support.hpp"

namespace tacta::test {

struct FuzzTarget {
  std::string name;
  bool (*run)(std::string_view input);  // Whether it was accepted. A fault aborts.
  std::vector<std::string> (*seeds)();
};

const std::vector<FuzzTarget>& fuzz_targets();
const FuzzTarget& fuzz_target(std::string_view name);

// Whether a call succeeded. If not, it must have been refused on purpose, with a message.
bool accepted(tacta_status status);

bool run_calls(std::string_view input);
bool run_requests(std::string_view input);

std::vector<std::string> save_seeds();
std::vector<std::string> position_seeds();
std::vector<std::string> card_seeds();
// A number, which picks one of `sample_games`, then a space and notation.
std::vector<std::string> notation_seeds();
std::vector<std::string> call_seeds();
std::vector<std::string> request_seeds();

// Games of every set-up, with each kind of move on offer in at least one.
const std::vector<Game>& sample_games();

}  // namespace tacta::test
