#include "tactica/cards/uses.hpp"

#include "core/text.hpp"

namespace tacta::tactica {
namespace {

// The slots that one name or a list of names stands for.
Units read_on(const CardSet& set, TaggedTable& tagged) {
  Reader::Names names = {"any", "melee", "ranged"};
  std::vector<Units> slots = {~Units{0}, set.melee, ~set.melee};
  for (const Kind& kind : set.kinds) {
    if (!kind.slots && kind.type != Type::kTroop) continue;
    names.push_back(kind.key);
    slots.push_back(kind.slots);
  }
  if (!tagged["on"].value().get_if<List>()) return slots[tagged.choice("on", names)];
  Units on = 0;
  for (int index : tagged.choices("on", 1, kMaxKinds, names)) on |= slots[index];
  return on;
}

// Only a boost can be for either side.
void read_side(TaggedTable& tagged, Use& use) {
  if (use.effect != Effect::kBoost) {
    tagged.choice("side", {is_hostile(use.aim) ? "enemy" : "own"});
  } else {
    use.aim = tagged.choice("side", {"own", "enemy"}) ? Aim::kEnemyUnit : Aim::kOwnUnit;
  }
}

void read_settings(const CardSet& set, TaggedTable& tagged, Use& use) {
  tagged.maybe("returns", use.returns);
  if (!tagged["side"].absent()) read_side(tagged, use);
  if (!tagged["on"].absent()) use.on = read_on(set, tagged);
  const bool rides = use.effect == Effect::kRide;
  tagged.maybe("mov", use.mov, rides ? 1 : 1 - hex::kWindowRadius, hex::kWindowRadius - !rides);
  tagged.maybe("range", use.range, -20, 20);
  tagged.maybe("turns", use.turns, 1, 200);
  tagged.maybe("levels", use.levels, 1, kMaxLevels);
  tagged.maybe("off", use.off, -5, 5);
  tagged.maybe("off_per_training", use.off_per_training, 0, 5);
  tagged.maybe("adjacent_only", use.adjacent_only);
  tagged.maybe("def", use.def, -5, 5);
  tagged.maybe("def_per_defender", use.def_per_defender, 0, 5);
  tagged.maybe("def_per_training", use.def_per_training, 0, 5);
  const auto troop = [&](std::string_view key, Units& slots) {
    if (!tagged[key].absent())
      slots = set.kinds[tagged.choice(key, keys_of(set, Type::kTroop))].slots;
  };
  troop("leader", use.leaders);
  troop("escort", use.escorts);
  use.by_training_alone =
      set.edition.trained_guard_replaces_basic && use.def_per_training && use.escorts;
  use.targets = use.on & (use.aim == Aim::kEnemyTroop ? set.troops
                          : use.by_training_alone     ? use.leaders | use.escorts
                                                      : ~Units{0});
}

}  // namespace

std::vector<Effect> effects_in(int phases) {
  std::vector<Effect> effects;
  for (uint8_t index = 1; !spec_of(Effect{index}).name.empty(); ++index) {
    if (spec_of(Effect{index}).phases & phases) effects.push_back(Effect{index});
  }
  return effects;
}

Reader::Names effect_names(const std::vector<Effect>& effects) {
  Reader::Names names;
  for (Effect effect : effects) names.push_back(spec_of(effect).name);
  return names;
}

Reader::Names keys_of(const CardSet& set, Type type) {
  Reader::Names keys;
  for (const Kind& kind : set.kinds) {
    if (kind.type == type) keys.push_back(kind.key);
  }
  return keys;
}

Use read_effect(const CardSet& set, Effect effect, TaggedTable& tagged) {
  Use use{.effect = effect, .aim = spec_of(effect).aim, .on = ~Units{0}};
  if (effect == Effect::kRide) use.mov = 2;
  read_settings(set, tagged, use);
  return use;
}

Use read_use(const CardSet& set, TaggedTable& tagged, int phase, bool advanced) {
  const std::vector<Effect> allowed = effects_in(1 << phase);
  const Reader::Names common = {"effect", "advanced"};
  // Without this, a misspelt "effect" would be reported as missing.
  if (tagged["effect"].absent()) {
    Reader::Names any_keys = common;
    for (Effect effect : allowed) any_keys = joined(any_keys, split_words(spec_of(effect).keys));
    tagged.table().only(any_keys);
  }
  const Effect effect = allowed[tagged.choice("effect", effect_names(allowed))];
  const Reader::Names keys = split_words(spec_of(effect).keys);
  tagged.table().only(joined(common, keys));
  const Use basic = read_effect(set, effect, tagged);
  Use changed = basic;
  TaggedTable changes(tagged.table()["advanced"], keys);
  read_settings(set, changes, changed);
  tagged.attach("advanced", std::move(changes));
  return advanced ? changed : basic;
}

}  // namespace tacta::tactica
