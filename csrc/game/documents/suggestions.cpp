#include "game/documents/suggestions.hpp"

#include "core/text.hpp"

namespace tacta {
namespace {

using Fit = std::function<bool(const Value&)>;

// The wider ranges of a card set have no holes, so only their ends are looked for.
constexpr int64_t kWidestTriedWhole = 100;

std::vector<std::string> fitting_choices(const List& choices, const Fit& fit) {
  std::vector<std::string> words;
  for (const Value& choice : choices) {
    if (!fit(choice)) continue;
    const std::string* name = choice.get_if<std::string>();
    words.push_back(name ? *name : choice == Value(true) ? "true" : "false");
  }
  return words;
}

std::vector<std::string> fitting_numbers(int64_t lowest, int64_t highest, const Fit& fit) {
  const bool is_wide = highest - lowest > kWidestTriedWhole;
  while (lowest <= highest && !fit(lowest)) ++lowest;
  while (lowest < highest && !fit(highest)) --highest;
  if (lowest > highest) return {};
  std::vector<std::string> words;
  for (int64_t number = lowest; !is_wide && number <= highest; ++number) {
    if (fit(number)) words.push_back(std::to_string(number));
  }
  if (!is_wide && (lowest == highest || std::ssize(words) <= highest - lowest)) return words;
  return {"a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest)};
}

}  // namespace

std::string narrowed(std::string message, const BadValue::Offer& offer, const Fit& fit) {
  const std::vector<std::string> fitting = offer.choices.empty()
                                               ? fitting_numbers(offer.lowest, offer.highest, fit)
                                               : fitting_choices(offer.choices, fit);
  const std::string words = alternatives({fitting.begin(), fitting.end()});
  if (fitting.empty() || words == offer.words) return message;
  const std::string before = "expected " + offer.words;
  return message.replace(message.find(before), before.size(), "expected " + words) +
         "; anything else needs other changes too";
}

}  // namespace tacta
