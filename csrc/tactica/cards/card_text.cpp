// Describes a card from its values, so that the words stay true when an owner changes them.
#include "core/text.hpp"
#include "tactica/cards/card_set.hpp"

namespace tacta::tactica {
namespace {

using std::to_string;

std::string plus(int amount, const char* what) {
  return (amount < 0 ? "" : "+") + to_string(amount) + " " + what;
}

std::string one(const std::string& noun) {
  return (noun.find_first_of("AEIOUaeio") == 0 ? "an " : "a ") + noun;
}

std::string listed(const std::vector<std::string>& parts) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) {
    text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
  }
  return text.empty() ? "nothing" : text;
}

std::string unit_text(const Stats& stats) {
  std::string text = std::string(stats.range == 1 ? "Melee" : "Ranged") + ": OFF " +
                     to_string(stats.off) + ", DEF " + to_string(stats.def) + ", RNG " +
                     to_string(stats.range) + ", MOV " + to_string(stats.mov) + ".";
  if (stats.aura) text += " Your adjacent units get " + plus(stats.aura, "OFF") + ".";
  if (stats.rescued_to_field) text += " If rescued, it returns to the field.";
  if (stats.crown)
    text += " If it is captured and not rescued in the next turn, you lose the battle.";
  return text;
}

std::string boost_text(const Use& use) {
  std::vector<std::string> parts;
  if (use.off) parts.push_back(plus(use.off, "OFF"));
  if (use.off_per_training) parts.push_back(plus(use.off_per_training, "OFF per training level"));
  if (use.adjacent_only && !parts.empty()) parts.back() += " against an adjacent unit";
  if (use.def) parts.push_back(plus(use.def, "DEF"));
  if (use.mov) parts.push_back(plus(use.mov, use.mov > 0 ? "MOV (up to 3)" : "MOV (down to 1)"));
  if (use.range) parts.push_back(plus(use.range, use.range > 0 ? "RNG" : "RNG (down to 1)"));
  return listed(parts) + (use.turns > 1 ? " for " + to_string(use.turns) + " turns" : "");
}

// "melee unit", or "Foot or Champion"
std::string target_text(const CardSet& set, Units on) {
  if (on == ~Units{0}) return "unit";
  if (on == set.melee || on == ~set.melee) return on == set.melee ? "melee unit" : "ranged unit";
  std::vector<std::string_view> names;
  for (const Kind& kind : set.kinds) {
    if (kind.slots & on) names.push_back(kind.name);
  }
  return names.empty() ? "troop that the deck lacks" : alternatives(names);
}

std::string guard_text(const CardSet& set, const Use& use, const std::string& unit) {
  const auto name = [&](Units slots) { return set.kinds[set.kind_of_slot[lowest(slots)]].name; };
  const std::string defended =
      " gets " + plus(use.def_per_defender, "DEF for each of your adjacent melee units.");
  const auto trained = [&] {
    return plus(use.def_per_training, "DEF") + " for each training level of an adjacent " +
           name(use.escorts) + ".";
  };
  std::string text = one(unit) + defended;
  if (use.by_training_alone) {
    text = one(name(use.escorts)) + " gets " + trained();
    if (use.leaders & ~use.escorts) text += " Or a " + name(use.leaders) + defended;
  } else if (use.escorts && use.def_per_training) {
    text += " A " + name(use.escorts) + " also gets " + trained();
  }
  if (use.escorts && use.leaders) {
    text += " A " + name(use.leaders) + " then swaps places with an adjacent " + name(use.escorts) +
            " or, if captured, takes a trained one along.";
  }
  return text;
}

std::string use_text(const CardSet& set, const Kind& kind, const Use& use) {
  const std::string unit = target_text(set, use.on);
  switch (use.effect) {
    case Effect::kRide:
      return (kind.type == Type::kTactic ? "as your first action, " : "") + one(unit) +
             " moves with " + to_string(use.mov) +
             " MOV, and its neighbours may follow. Each may move again.";
    case Effect::kDisengage:
      return "a locked " + unit + " may move.";
    case Effect::kBoost:
      return one(is_hostile(use.aim) ? "enemy " + unit : unit) + " gets " + boost_text(use) + ".";
    case Effect::kGuard:
      return guard_text(set, use, unit);
    case Effect::kRout:
      return "an enemy " + unit + " from a troop card is routed if its damage equals its DEF.";
    case Effect::kSpy:
      return "see an enemy's hand.";
    case Effect::kDeploy:
      return "put it next to one of your walls. " + unit_text(kind.stats);
    case Effect::kPromote:
      return one(unit) + " gains " + to_string(use.levels) +
             (use.levels == 1 ? " level" : " levels") + " of training, wherever it stands.";
    case Effect::kSubvert:
      return "an enemy " + unit +
             " from a troop card becomes your hostage. If your pile has the same troop, that takes "
             "its place.";
    case Effect::kNothing:
      break;
  }
  return {};
}

std::string tactic_text(const CardSet& set, const Kind& kind) {
  const char* phases[] = {"Mustering: ", "Movement: ", "Combat: "};
  std::string text;
  for (int phase = 0; phase < kCardPhases; ++phase) {
    const Use& use = kind.uses[phase];
    if (!use.exists()) continue;
    text += phases[phase] + use_text(set, kind, use);
    text += use.returns ? " It returns to your hand. " : " ";
  }
  std::vector<std::string_view> cancelled;
  for (const Kind& other : set.kinds) {
    if (other.cancelled_by & kind.copies) cancelled.push_back(other.name);
  }
  if (!cancelled.empty()) text += "Counters " + alternatives(cancelled) + ".";
  return std::string(trimmed(text));
}

std::string combination_text(const CardSet& set, const Kind& kind) {
  const Combination& combination = kind.combination;
  std::vector<std::string> cost, changes;
  for (int card : each(combination.cost)) cost.push_back(set.kinds[set.kind_of_card[card]].name);
  const std::string start = "Barracks: spend " + listed(cost);
  if (kind.uses[0].exists()) return start + ", and " + use_text(set, kind, kind.uses[0]);
  if (combination.is_summon()) {
    const Units other = combination.creatures & ~kind.slots;
    const std::string instead = other ? " It cannot come while your " +
                                            set.kinds[set.kind_of_slot[lowest(other)]].name +
                                            " is on the field or a hostage."
                                      : "";
    return start + " to build a spire. Sacrifice " + to_string(combination.sacrifices) +
           " of your troops within " + to_string(combination.reach) + " of it to summon. " +
           unit_text(kind.stats) + instead;
  }
  if (combination.range) changes.push_back(to_string(combination.range) + " RNG");
  if (combination.mov) changes.push_back(to_string(combination.mov) + " MOV");
  return start + ". Until " + to_string(combination.turns) +
         (combination.turns == 1 ? " turn has" : " turns have") + " ended, every unit gets " +
         listed(changes) + ", down to 1.";
}

}  // namespace

std::string card_text(const CardSet& set, const Kind& kind) {
  if (kind.type == Type::kTroop) return unit_text(kind.stats);
  return kind.type == Type::kTactic ? tactic_text(set, kind) : combination_text(set, kind);
}

}  // namespace tacta::tactica
