#include "tactica/cards/idle.hpp"

#include <algorithm>

#include "tactica/cards/card_set.hpp"

namespace tacta::tactica {
namespace {

bool changes_anything(const Use& use) {
  if (use.effect == Effect::kBoost)
    return use.off || use.off_per_training || use.def || use.mov || use.range;
  if (use.effect != Effect::kGuard) return use.exists();
  return use.def_per_defender || (use.escorts && (use.def_per_training || use.leaders));
}

bool is_idle(const CardSet& set, size_t index) {
  const Kind& kind = set.kinds[index];
  if (kind.type == Type::kCombination) {
    return !kind.slots && !kind.combination.range && !kind.combination.mov &&
           !changes_anything(kind.uses[0]);
  }
  const auto needs_it = [&](const Kind& other) {
    return ((other.cancelled_by | other.combination.cost) & kind.copies) != 0;
  };
  return kind.type == Type::kTactic && kind.copies &&
         std::ranges::none_of(kind.uses, changes_anything) &&
         std::ranges::none_of(set.kinds, needs_it);
}

}  // namespace

std::vector<Mistake> idle_cards(const Reader& document) {
  const CardSet basic = read_card_set(document, false), advanced = read_card_set(document, true);
  std::vector<Mistake> mistakes;
  for (size_t index = 0; index < basic.kinds.size(); ++index) {
    if (!is_idle(basic, index) || !is_idle(advanced, index)) continue;
    const Kind& kind = basic.kinds[index];
    const bool is_tactic = kind.type == Type::kTactic;
    try {
      document[is_tactic ? "tactics" : "combinations"][kind.key].fail(
          is_tactic ? "this card does nothing, whatever its text says: give it cards that it "
                      "cancels, or a mustering, movement or combat table with an effect that "
                      "changes something"
          : kind.combination.is_weather()
              ? "this weather does nothing: give it a range or a mov below 0"
              : "this combination does nothing: give its effect a number that changes something");
    } catch (const Mistake& mistake) {
      mistakes.push_back(mistake);
    }
  }
  return mistakes;
}

}  // namespace tacta::tactica
