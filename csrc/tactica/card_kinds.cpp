// Reads a card set's troops, tactics cards and combinations.
#include "tactica/section.hpp"

namespace tacta::tactica {
namespace {

using Names = Reader::Names;

const Names kGroups = {"troops", "tactics", "combinations"};
const Names kPhases = {"mustering", "movement", "combat"};
const Names kUnitKeys = {"off", "def", "range", "mov", "aura", "rescued_to_field", "crown"};

struct EffectSpec {
  std::string_view name;
  int phase;  // -1 for any.
  Names keys;
};
// In the order of Effect, from kRide.
const EffectSpec kEffects[] = {
    {"ride", 1, {"returns", "on", "mov"}},
    {"disengage", 1, {"returns", "on"}},
    {"boost", -1, {"returns", "on", "off", "off_per_training", "adjacent_only", "def"}},
    {"guard", 2, {"returns", "on", "def_per_defender", "leader", "escort", "def_per_training"}},
    {"rout", 2, {"returns", "on"}},
    {"spy", -1, {"returns"}},
    {"deploy", 0, {}},
};

Names joined(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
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
    return Section(card)["order"].integer_or(kLast, 0, kLast - 1);
  };
  std::ranges::stable_sort(cards, {}, order);
  return cards;
}

class KindReader {
 public:
  KindReader(CardSet& set, bool advanced) : set_(set), advanced_(advanced) {}

  // Cards refer to each other, so every kind is declared before any effect is read.
  void declare(const Reader& card, Type type) {
    const Names keys[] = {
        joined({"copies"}, kUnitKeys),
        joined({"copies", "cancels", "unit"}, kPhases),
        {"cost", "effect", "range", "mov", "turns", "sacrifices", "reach", "unit"}};
    Section section(card, joined({"order", "name", "text"}, keys[static_cast<int>(type)]));
    Kind kind;
    kind.type = type;
    kind.key = card_key(card);
    kind.name = card.key();
    if (set_.find_kind(kind.key) >= 0) card.fail("another card has this key");
    if (set_.kinds.size() == kMaxKinds) card.fail("expected at most 32 kinds of card");
    section.keep("order", set_.kinds.size() + 1);
    section.maybe("name", kind.name, 60);
    section.keep("name", kind.name);
    section.maybe("text", kind.text, 400);
    const int copies = type == Type::kCombination ? 1 : read_copies(section, kind);
    if (type == Type::kTroop) {
      read_unit(section, copies, kind);
    } else if (!card["unit"].absent()) {
      Section unit(card["unit"], kUnitKeys);
      read_unit(unit, copies, kind);
      section.attach("unit", std::move(unit));
    }
    set_.kinds.push_back(std::move(kind));
    sections_.push_back(std::move(section));
  }

  Section finish(int index) {
    Kind& kind = set_.kinds[index];
    if (kind.type == Type::kTactic) read_tactic(sections_[index], kind);
    if (kind.type == Type::kCombination) read_combination(sections_[index], kind);
    return std::move(sections_[index]);
  }

 private:
  int read_copies(Section& section, Kind& kind) {
    const int copies = section.integer("copies", 0, kMaxCards);
    const int start = count(set_.deck);
    if (start + copies > kMaxCards) {
      section["copies"].fail("expected at most 64 troop and tactics cards in all");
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

  void read_unit(Section& section, int copies, Kind& kind) {
    Stats& stats = kind.stats;
    stats.off = section.integer("off", 0, 20);
    stats.def = section.integer("def", 0, 20);
    section.maybe("range", stats.range, 1, 20);
    section.maybe("mov", stats.mov, 1, hex::kWindowRadius);
    section.maybe("aura", stats.aura, 0, 5);
    section.maybe("rescued_to_field", stats.rescued_to_field);
    section.maybe("crown", stats.crown);
    if (stats.crown && (kind.type != Type::kTactic || copies > 1 || set_.crown)) {
      section["crown"].fail("expected one Crown at most: a tactics card with one copy");
    }
    if (set_.slots + copies > kMaxSlots) {
      section.table().fail("expected at most 32 cards that can be units");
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

  std::vector<int> tactics_named(Section& section, std::string_view key, int at_least,
                                 int at_most) const {
    std::vector<int> kinds = section.choices(key, at_least, at_most, keys_of(Type::kTactic));
    for (int& kind : kinds) kind += static_cast<int>(keys_of(Type::kTroop).size());
    return kinds;
  }

  void read_settings(Section& section, Use& use) const {
    section.maybe("returns", use.returns);
    if (!section["on"].absent()) {
      const Units targets[] = {~Units{0}, set_.melee, ~set_.melee};
      use.on = targets[section.choice("on", {"any", "melee", "ranged"})];
    }
    section.maybe("mov", use.mov, 1, hex::kWindowRadius);
    section.maybe("off", use.off, 0, 5);
    section.maybe("off_per_training", use.off_per_training, 0, 5);
    section.maybe("adjacent_only", use.adjacent_only);
    section.maybe("def", use.def, 0, 5);
    section.maybe("def_per_defender", use.def_per_defender, 0, 5);
    section.maybe("def_per_training", use.def_per_training, 0, 5);
    const auto troop = [&](std::string_view key, Units& slots) {
      if (!section[key].absent())
        slots = set_.kinds[section.choice(key, keys_of(Type::kTroop))].slots;
    };
    troop("leader", use.leaders);
    troop("escort", use.escorts);
  }

  Use read_use(Section& section, int phase) const {
    Names names, any_keys = {"effect", "advanced"};
    std::vector<int> allowed;
    for (int index = 0; index < std::ssize(kEffects); ++index) {
      if (kEffects[index].phase != phase && kEffects[index].phase != -1) continue;
      names.push_back(kEffects[index].name);
      allowed.push_back(index);
    }
    // Without this, a misspelt "effect" would be reported as missing.
    if (section["effect"].absent()) {
      for (int index : allowed) {
        for (std::string_view key : kEffects[index].keys) {
          if (!find_name(any_keys, key)) any_keys.push_back(key);
        }
      }
      section.table().only(any_keys);
    }
    const int index = allowed[section.choice("effect", names)];
    section.table().only(joined({"effect", "advanced"}, kEffects[index].keys));
    Use basic;
    basic.effect = static_cast<Effect>(index + 1);
    basic.on = ~Units{0};
    read_settings(section, basic);
    Use changed = basic;
    Section changes(section.table()["advanced"], kEffects[index].keys);
    read_settings(changes, changed);
    section.attach("advanced", std::move(changes));
    return advanced_ ? changed : basic;
  }

  void read_tactic(Section& section, Kind& kind) {
    for (int cancelled : tactics_named(section, "cancels", 0, kMaxKinds)) {
      set_.kinds[cancelled].cancelled_by |= kind.copies;
    }
    for (int phase = 0; phase < kCardPhases; ++phase) {
      Section use(section.table()[kPhases[phase]]);
      if (use.table().absent()) continue;
      kind.uses[phase] = read_use(use, phase);
      section.attach(kPhases[phase], std::move(use));
    }
    require_unit(section, kind.uses[0].effect == Effect::kDeploy, "deploy");
  }

  void read_combination(Section& section, Kind& kind) {
    Combination& combination = kind.combination;
    for (int part : tactics_named(section, "cost", 1, kMaxHand)) {
      const Cards more = set_.with(combination.cost, part);
      if (more == combination.cost) {
        section["cost"].fail("the deck has too few copies of " + set_.kinds[part].key);
      }
      combination.cost = more;
    }
    const bool summon = section.choice("effect", {"weather", "summon"}) == 1;
    require_unit(section, summon, "summon");
    const Names common = {"order", "name", "text", "cost", "effect"};
    if (summon) {
      section.table().only(joined(common, {"sacrifices", "reach", "unit"}));
      combination.sacrifices = section.integer("sacrifices", 1, 8);
      combination.reach = section.integer("reach", 1, 20);
    } else {
      section.table().only(joined(common, {"range", "mov", "turns"}));
      section.maybe("range", combination.range, -20, 0);
      section.maybe("mov", combination.mov, -2, 0);
      combination.turns = section.integer("turns", 1, 200);
    }
  }

  static void require_unit(const Section& section, bool needed, const std::string& effect) {
    const Reader unit = section.table()["unit"];
    if (needed && unit.absent()) unit.fail("expected a table with the unit to " + effect);
    if (!needed && !unit.absent()) unit.fail("expected a unit only with the effect " + effect);
  }

  CardSet& set_;
  bool advanced_;
  std::vector<Section> sections_;
};

}  // namespace

void read_cards(Section& root, bool advanced, CardSet& set) {
  KindReader reader(set, advanced);
  for (int group = 0; group < 3; ++group) {
    for (const Reader& card :
         in_order(root.table()[kGroups[group]].members(group == 0, kMaxKinds))) {
      reader.declare(card, static_cast<Type>(group));
    }
  }
  if (!set.troops) root.table()["troops"].fail("expected at least one troop card");
  for (int group = 0; group < 3; ++group) {
    Section cards(root.table()[kGroups[group]]);
    for (int kind = 0; kind < std::ssize(set.kinds); ++kind) {
      if (set.kinds[kind].type != static_cast<Type>(group)) continue;
      cards.attach(set.kinds[kind].key, reader.finish(kind));
    }
    root.attach(kGroups[group], std::move(cards));
  }
}

}  // namespace tacta::tactica
