// Reads a card set's troops, tactics cards and combinations.
#include "core/text.hpp"
#include "tactica/cards/tagged_table.hpp"

namespace tacta::tactica {
namespace {

using Names = Reader::Names;

const Names kGroups = {"troops", "tactics", "combinations"};
const Names kPhases = {"mustering", "movement", "combat"};
const Names kUnitKeys = {"off", "def", "range", "mov", "aura", "rescued_to_field"};
const Names kWeatherKeys = {"range", "mov", "turns"};
const Names kSummonKeys = {"sacrifices", "reach", "unit"};

// Whether a table names this effect. Any mistake in it is left to be found in its turn.
bool names_effect(const Reader& table, std::string_view effect) {
  try {
    return same_name(TaggedTable(table)["effect"].text(100), effect);
  } catch (const Mistake&) {
    return false;
  }
}

Names keys_for(const Reader& card, Type type) {
  if (type == Type::kTroop)
    return joined(joined({"copies"}, kUnitKeys), offered(card, {"crown"}, false));
  if (type == Type::kTactic) {
    return joined(joined({"copies", "cancels"}, kPhases),
                  offered(card, {"unit"}, names_effect(card["mustering"], "deploy")));
  }
  return joined(
      joined({"cost", "effect"}, offered(card, kWeatherKeys, !names_effect(card, "summon"))),
      offered(card, kSummonKeys, !names_effect(card, "weather")));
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
    TaggedTable tagged(card, joined({"order", "name", "text"}, keys_for(card, type)));
    Kind kind;
    kind.type = type;
    kind.key = card_key(card);
    kind.name = card.key();
    if (set_.find_kind(kind.key) >= 0) card.fail("another card has this key");
    if (set_.kinds.size() == kMaxKinds) card.fail("expected at most 32 kinds of card");
    tagged.keep("order", set_.kinds.size() + 1);
    tagged.maybe("name", kind.name, 60);
    tagged.keep("name", kind.name);
    tagged.maybe("text", kind.text, 400);
    const int copies = type == Type::kCombination ? 1 : read_copies(tagged, kind);
    if (type == Type::kTroop) {
      read_unit(tagged, copies, kind);
    } else if (!card["unit"].absent()) {
      const bool may_be_crown = type == Type::kTactic && copies <= 1 && !set_.crown;
      TaggedTable unit(card["unit"],
                       joined(kUnitKeys, offered(card["unit"], {"crown"}, may_be_crown)));
      read_unit(unit, copies, kind);
      tagged.attach("unit", std::move(unit));
    }
    set_.kinds.push_back(std::move(kind));
    tables_.push_back(std::move(tagged));
  }

  TaggedTable finish(int index) {
    Kind& kind = set_.kinds[index];
    if (kind.type == Type::kTactic) read_tactic(tables_[index], kind);
    if (kind.type == Type::kCombination) read_combination(tables_[index], kind);
    return std::move(tables_[index]);
  }

 private:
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

  Names keys_of(Type type) const {
    Names keys;
    for (const Kind& kind : set_.kinds) {
      if (kind.type == type) keys.push_back(kind.key);
    }
    return keys;
  }

  std::vector<int> tactics_named(TaggedTable& tagged, std::string_view key, int at_least,
                                 int at_most) const {
    std::vector<int> kinds = tagged.choices(key, at_least, at_most, keys_of(Type::kTactic));
    for (int& kind : kinds) kind += static_cast<int>(keys_of(Type::kTroop).size());
    return kinds;
  }

  void read_settings(TaggedTable& tagged, Use& use) const {
    tagged.maybe("returns", use.returns);
    if (!tagged["on"].absent()) {
      const Units targets[] = {~Units{0}, set_.melee, ~set_.melee};
      use.on = targets[tagged.choice("on", {"any", "melee", "ranged"})];
    }
    tagged.maybe("mov", use.mov, 1, hex::kWindowRadius);
    tagged.maybe("off", use.off, 0, 5);
    tagged.maybe("off_per_training", use.off_per_training, 0, 5);
    tagged.maybe("adjacent_only", use.adjacent_only);
    tagged.maybe("def", use.def, 0, 5);
    tagged.maybe("def_per_defender", use.def_per_defender, 0, 5);
    tagged.maybe("def_per_training", use.def_per_training, 0, 5);
    const auto troop = [&](std::string_view key, Units& slots) {
      if (!tagged[key].absent())
        slots = set_.kinds[tagged.choice(key, keys_of(Type::kTroop))].slots;
    };
    troop("leader", use.leaders);
    troop("escort", use.escorts);
    use.by_training_alone =
        set_.edition.trained_guard_replaces_basic && use.def_per_training && use.escorts;
    use.targets = use.on & (use.aim == Aim::kEnemyTroop ? set_.troops
                            : use.by_training_alone     ? use.leaders | use.escorts
                                                        : ~Units{0});
  }

  Use read_use(TaggedTable& tagged, int phase) const {
    Names names, any_keys = {"effect", "advanced"};
    std::vector<Effect> allowed;
    for (uint8_t index = 1; !spec_of(Effect{index}).name.empty(); ++index) {
      const EffectSpec spec = spec_of(Effect{index});
      if (!has(spec.phases, phase)) continue;
      names.push_back(spec.name);
      allowed.push_back(Effect{index});
      for (std::string_view key : split_words(spec.keys)) {
        if (!find_name(any_keys, key)) any_keys.push_back(key);
      }
    }
    // Without this, a misspelt "effect" would be reported as missing.
    if (tagged["effect"].absent()) tagged.table().only(any_keys);
    Use basic;
    basic.effect = allowed[tagged.choice("effect", names)];
    basic.aim = spec_of(basic.effect).aim;
    basic.on = ~Units{0};
    const Names keys = split_words(spec_of(basic.effect).keys);
    tagged.table().only(joined({"effect", "advanced"}, keys));
    read_settings(tagged, basic);
    Use changed = basic;
    TaggedTable changes(tagged.table()["advanced"], keys);
    read_settings(changes, changed);
    tagged.attach("advanced", std::move(changes));
    return advanced_ ? changed : basic;
  }

  void read_tactic(TaggedTable& tagged, Kind& kind) {
    for (int cancelled : tactics_named(tagged, "cancels", 0, kMaxKinds)) {
      set_.kinds[cancelled].cancelled_by |= kind.copies;
    }
    for (int phase = 0; phase < kCardPhases; ++phase) {
      TaggedTable use(tagged.table()[kPhases[phase]]);
      if (use.table().absent()) continue;
      kind.uses[phase] = read_use(use, phase);
      tagged.attach(kPhases[phase], std::move(use));
    }
    require_unit(tagged, kind.uses[kMusteringCard].aim == Aim::kWallHex, "deploy");
  }

  void read_combination(TaggedTable& tagged, Kind& kind) {
    Combination& combination = kind.combination;
    for (int part : tactics_named(tagged, "cost", 1, kMaxHand)) {
      const Cards more = set_.with(combination.cost, part);
      if (more == combination.cost) {
        tagged["cost"].fail("the deck has too few copies of " + set_.kinds[part].key);
      }
      combination.cost = more;
    }
    const bool summon = tagged.choice("effect", {"weather", "summon"}) == 1;
    require_unit(tagged, summon, "summon");
    const Names common = {"order", "name", "text", "cost", "effect"};
    if (summon) {
      tagged.table().only(joined(common, kSummonKeys));
      combination.sacrifices = tagged.integer("sacrifices", 1, 8);
      combination.reach = tagged.integer("reach", 1, 20);
    } else {
      tagged.table().only(joined(common, kWeatherKeys));
      tagged.maybe("range", combination.range, -20, 0);
      tagged.maybe("mov", combination.mov, -2, 0);
      combination.turns = tagged.integer("turns", 1, 200);
    }
  }

  static void require_unit(const TaggedTable& tagged, bool needed, const std::string& effect) {
    const Reader unit = tagged.table()["unit"];
    if (needed && unit.absent()) unit.fail("expected a table with the unit to " + effect);
    if (!needed && !unit.absent()) unit.fail("expected a unit only with the effect " + effect);
  }

  CardSet& set_;
  bool advanced_;
  std::vector<TaggedTable> tables_;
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
    for (int kind = 0; kind < std::ssize(set.kinds); ++kind) {
      if (set.kinds[kind].type != static_cast<Type>(group)) continue;
      cards.attach(set.kinds[kind].key, reader.finish(kind));
    }
    root.attach(kGroups[group], std::move(cards));
  }
}

}  // namespace tacta::tactica
