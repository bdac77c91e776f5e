// Reads a card set's troops, tactics cards and combinations. uses.cpp reads their effects.
#include <span>
#include <utility>

#include "core/text.hpp"
#include "tactica/cards/uses.hpp"

namespace tacta::tactica {
namespace {

using Names = Reader::Names;

constexpr int kMaxSacrifices = 8;

const Names kGroups = {"troops", "tactics", "combinations"};
const Names kPhases = {"mustering", "movement", "combat"};
const Names kUnitKeys = {"off", "def", "range", "mov", "aura", "rescued_to_field"};
const Names kWeatherKeys = {"range", "mov", "turns"};
const Names kCardKeys = {"order", "name", "text"};

// Whether a table names this effect. Any mistake in it is left to be found in its turn.
bool names_effect(const Reader& table, std::string_view effect) {
  try {
    return same_name(TaggedTable(table)["effect"].text(100), effect);
  } catch (const Mistake&) {
    return false;
  }
}

// A combination's cards are spent, so none returns.
Names combination_keys(Effect effect) {
  Names keys = split_words(effect == Effect::kDeploy ? "unit" : spec_of(effect).keys);
  std::erase(keys, "returns");
  return keys;
}

// A summons has `unit` or `units`, so neither is suggested beside the other.
Names summon_keys(const Reader& card) {
  const bool has_neither = card["unit"].absent() && card["units"].absent();
  return joined({"sacrifices", "reach"}, offered(card, {"unit", "units"}, has_neither));
}

Names keys_for(const Reader& card, Type type) {
  if (type == Type::kTroop)
    return joined(joined({"copies"}, kUnitKeys), offered(card, {"crown"}, false));
  if (type == Type::kTactic) {
    return joined(joined({"copies", "cancels"}, kPhases),
                  offered(card, {"unit"}, names_effect(card["mustering"], "deploy")));
  }
  Names keys = {"cost", "effect"};
  const auto add = [&](std::string_view effect, const Names& its) {
    keys = joined(keys, offered(card, its, names_effect(card, effect)));
  };
  add("weather", kWeatherKeys);
  add("summon", summon_keys(card));
  for (Effect effect : effects_in(kInAnyPhase)) add(spec_of(effect).name, combination_keys(effect));
  return keys;
}

std::string card_key(const Reader& card) {
  std::string key = card.key();
  for (char& letter : key) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == ' ' || letter == '-') letter = '_';
  }
  if (key.empty() || key.size() > 24 ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    card.fail("expected a key of 1 to 24 ASCII letters, digits and underscores");
  }
  return key;
}

// Actions and chance depend on the order of the cards, and JSON tools reorder keys freely. So the
// canonical form numbers them; cards without a number follow, as written.
std::vector<Reader> in_order(std::vector<Reader> cards) {
  constexpr int kLast = 1000;
  const auto order = [](const Reader& card) {
    return TaggedTable(card)["order"].integer_or(kLast, 0, kLast - 1);
  };
  std::ranges::stable_sort(cards, {}, order);
  return cards;
}

class KindReader {
 public:
  KindReader(CardSet& set, bool advanced) : set_(set), advanced_(advanced) {}

  // Cards refer to each other, so every kind is declared before any effect is read.
  void declare(const Reader& card, Type type) {
    TaggedTable tagged(card, joined(kCardKeys, keys_for(card, type)));
    const size_t first = set_.kinds.size();
    Kind kind = named_kind(tagged, type);
    const std::string key = kind.key;
    if (card["units"].absent()) {
      declare_unit(tagged, kind);
      add(card, std::move(kind));
    } else {
      declare_creatures(tagged, kind);
    }
    entries_.push_back({key, std::move(tagged), first, set_.kinds.size() - first});
  }

  void finish(Type type, TaggedTable& group) {
    for (auto& [key, tagged, first, size] : entries_) {
      Kind& kind = set_.kinds[first];
      if (kind.type != type) continue;
      if (type == Type::kTactic) read_tactic(tagged, kind);
      if (type == Type::kCombination) read_combination(tagged, {&kind, size});
      group.attach(key, std::move(tagged));
    }
  }

 private:
  // A card's table and its kinds: one, or one for each creature that it offers.
  struct Entry {
    std::string key;
    TaggedTable tagged;
    size_t first, size;
  };

  Kind named_kind(TaggedTable& tagged, Type type) const {
    Kind kind;
    kind.type = type;
    kind.key = card_key(tagged.table());
    kind.name = tagged.table().key();
    tagged.keep("order", set_.kinds.size() + 1);
    tagged.maybe("name", kind.name, 60);
    tagged.keep("name", kind.name);
    tagged.maybe("text", kind.text, 400);
    return kind;
  }

  void add(const Reader& card, Kind kind) {
    if (set_.find_kind(kind.key) >= 0) card.fail("another card has this key");
    if (set_.kinds.size() == kMaxKinds) card.fail("expected at most 32 kinds of card");
    set_.kinds.push_back(std::move(kind));
  }

  void declare_unit(TaggedTable& tagged, Kind& kind) {
    const int copies = kind.type == Type::kCombination ? 1 : read_copies(tagged, kind);
    const Reader given = tagged.table()["unit"];
    if (kind.type == Type::kTroop) return read_unit(tagged, copies, kind);
    if (given.absent()) return;
    const bool may_be_crown = kind.type == Type::kTactic && copies <= 1 && !set_.crown;
    TaggedTable unit(given, joined(kUnitKeys, offered(given, {"crown"}, may_be_crown)));
    read_unit(unit, copies, kind);
    tagged.attach("unit", std::move(unit));
  }

  void declare_creatures(TaggedTable& tagged, const Kind& summons) {
    TaggedTable units(tagged.table()["units"]);
    if (!names_effect(tagged.table(), "summon"))
      units.table().fail("expected units only with the effect summon");
    if (!tagged.table()["unit"].absent()) units.table().fail("expected unit or units, not both");
    for (const Reader& creature : in_order(units.table().members(1, 2))) {
      TaggedTable unit(creature, joined(joined(kCardKeys, kUnitKeys), {"sacrifices"}));
      Kind kind = named_kind(unit, Type::kCombination);
      if (kind.text.empty()) kind.text = summons.text;
      read_unit(unit, 1, kind);
      unit.maybe("sacrifices", kind.combination.sacrifices, 1, kMaxSacrifices);
      units.attach(kind.key, std::move(unit));
      add(creature, std::move(kind));
    }
    tagged.attach("units", std::move(units));
  }

  int read_copies(TaggedTable& tagged, Kind& kind) {
    const int copies = tagged.integer("copies", 0, kMaxCards);
    const int start = count(set_.deck);
    if (start + copies > kMaxCards) {
      tagged["copies"].fail("expected at most 64 troop and tactics cards in all");
    }
    for (int card = start; card < start + copies; ++card) {
      kind.copies |= Cards{1} << card;
      set_.kind_of_card[card] = static_cast<uint8_t>(set_.kinds.size());
    }
    set_.deck |= kind.copies;
    set_.backs[kind.back()] |= kind.copies;
    set_.firsts |= kind.copies & (0 - kind.copies);
    ++set_.deck_kinds;
    return copies;
  }

  void read_unit(TaggedTable& tagged, int copies, Kind& kind) {
    Stats& stats = kind.stats;
    stats.off = tagged.integer("off", 0, 20);
    stats.def = tagged.integer("def", 0, 20);
    tagged.maybe("range", stats.range, 1, 20);
    tagged.maybe("mov", stats.mov, 1, hex::kWindowRadius);
    tagged.maybe("aura", stats.aura, 0, 5);
    tagged.maybe("rescued_to_field", stats.rescued_to_field);
    tagged.maybe("crown", stats.crown);
    if (stats.crown && (kind.type != Type::kTactic || copies > 1 || set_.crown)) {
      tagged["crown"].fail("expected one Crown at most: a tactics card with one copy");
    }
    if (set_.slots + copies > kMaxSlots) {
      tagged.table().fail("expected at most 32 cards that can be units");
    }
    for (int copy = 0; copy < copies; ++copy, ++set_.slots) {
      kind.slots |= bit(set_.slots);
      set_.kind_of_slot[set_.slots] = static_cast<uint8_t>(set_.kinds.size());
      set_.stats[set_.slots] = stats;
    }
    if (kind.type == Type::kTroop) set_.troops |= kind.slots;
    if (stats.range == 1) set_.melee |= kind.slots;
    if (stats.aura) set_.auras |= kind.slots;
    if (stats.crown) set_.crown |= kind.slots;
  }

  std::vector<int> tactics_named(TaggedTable& tagged, std::string_view key, int at_least,
                                 int at_most) const {
    std::vector<int> kinds = tagged.choices(key, at_least, at_most, keys_of(set_, Type::kTactic));
    for (int& kind : kinds) kind += static_cast<int>(keys_of(set_, Type::kTroop).size());
    return kinds;
  }

  void read_tactic(TaggedTable& tagged, Kind& kind) {
    for (int cancelled : tactics_named(tagged, "cancels", 0, kMaxKinds)) {
      set_.kinds[cancelled].cancelled_by |= kind.copies;
    }
    for (int phase = 0; phase < kCardPhases; ++phase) {
      TaggedTable use(tagged.table()[kPhases[phase]]);
      if (use.table().absent()) continue;
      kind.uses[phase] = read_use(set_, use, phase, advanced_);
      tagged.attach(kPhases[phase], std::move(use));
    }
    require_unit(tagged, kind.uses[kMusteringCard].aim == Aim::kWallHex, "deploy");
  }

  void read_combination(TaggedTable& tagged, std::span<Kind> kinds) {
    Combination shared;
    for (int part : tactics_named(tagged, "cost", 1, kMaxHand)) {
      const Cards more = set_.with(shared.cost, part);
      if (more == shared.cost) {
        tagged["cost"].fail("the deck has too few copies of " + set_.kinds[part].key);
      }
      shared.cost = more;
    }
    const std::vector<Effect> effects = effects_in(kInAnyPhase);
    const Names names = joined({"weather", "summon"}, effect_names(effects));
    const int chosen = tagged.choice("effect", names);
    const bool needs_unit = names[chosen] == "summon" || names[chosen] == "deploy";
    if (tagged.table()["units"].absent())
      require_unit(tagged, needs_unit,
                   needs_unit ? std::string(names[chosen]) : "summon or deploy");
    const Names common = joined(kCardKeys, {"cost", "effect"});
    if (names[chosen] == "weather") {
      tagged.table().only(joined(common, kWeatherKeys));
      tagged.maybe("range", shared.range, -20, 0);
      tagged.maybe("mov", shared.mov, -2, 0);
      shared.turns = tagged.integer("turns", 1, 200);
    } else if (names[chosen] == "summon") {
      tagged.table().only(joined(common, summon_keys(tagged.table())));
      shared.sacrifices = tagged.integer("sacrifices", 1, kMaxSacrifices);
      shared.reach = tagged.integer("reach", 1, 20);
    } else {
      tagged.table().only(joined(common, combination_keys(effects[chosen - 2])));
      kinds[0].uses[0] = read_effect(set_, effects[chosen - 2], tagged);
    }
    for (const Kind& kind : kinds) shared.creatures |= kind.slots;
    for (Kind& kind : kinds) {
      const int own = std::exchange(kind.combination, shared).sacrifices;
      if (own) kind.combination.sacrifices = own;
    }
  }

  static void require_unit(const TaggedTable& tagged, bool needed, const std::string& effect) {
    const Reader unit = tagged.table()["unit"];
    if (needed && unit.absent()) unit.fail("expected a table with the unit to " + effect);
    if (!needed && !unit.absent()) unit.fail("expected a unit only with the effect " + effect);
  }

  CardSet& set_;
  bool advanced_;
  std::vector<Entry> entries_;
};

}  // namespace

void read_cards(TaggedTable& root, bool advanced, CardSet& set) {
  KindReader reader(set, advanced);
  for (int group = 0; group < 3; ++group) {
    for (const Reader& card :
         in_order(root.table()[kGroups[group]].members(group == 0, kMaxKinds))) {
      reader.declare(card, static_cast<Type>(group));
    }
  }
  if (!set.troops) root.table()["troops"].fail("expected at least one troop card");
  for (int group = 0; group < 3; ++group) {
    TaggedTable cards(root.table()[kGroups[group]]);
    reader.finish(static_cast<Type>(group), cards);
    root.attach(kGroups[group], std::move(cards));
  }
}

}  // namespace tacta::tactica
