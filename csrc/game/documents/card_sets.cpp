#include "game/documents/card_sets.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/documents/suggestions.hpp"
#include "game/position.hpp"
#include "tactica/cards/idle.hpp"

namespace tacta {
namespace {

constexpr size_t kMostKeys = 64;  // Of any table of a card set.
constexpr size_t kMostMistakes = 200;

using Path = std::vector<std::string>;

// `Tree` is Value or const Value. Null if there is no such member.
template <class Tree>
Tree* member_of(Tree& table, std::string_view key) {
  auto* members = table.template get_if<Object>();
  if (!members) return nullptr;
  const auto found = std::ranges::find_if(
      *members, [&](const Member& member) { return same_name(member.key, key); });
  return found == members->end() ? nullptr : &found->value;
}

void erase_member(Value& table, std::string_view key) {
  std::erase_if(*table.get_if<Object>(),
                [&](const Member& member) { return same_name(member.key, key); });
}

// `{house = 2}` is one value with its origin.
bool is_table(const Value& value) {
  const Object* members = value.get_if<Object>();
  return members &&
         std::ranges::none_of(*members, [](const Member& member) { return is_origin(member.key); });
}

const Value& untagged(const Value& value) {
  const Object* members = value.get_if<Object>();
  return members && !is_table(value) ? members->front().value : value;
}

// The keys of one effect mean nothing to another.
bool changes_effect(const Value& base, const Value& changes) {
  const Value *before = member_of(base, "effect"), *after = member_of(changes, "effect");
  const std::string* name = before && after ? untagged(*after).get_if<std::string>() : nullptr;
  return name && !same_name(*name, *untagged(*before).get_if<std::string>());
}

void apply_changes(Value& base, const Reader& changes) {
  for (const Reader& change : changes.members(0, kMostKeys)) {
    Value* const old = member_of(base, change.key());
    if (!old) {
      base.set(change.key(), change.value());
    } else if (change.value() == Value(false) && !untagged(*old).get_if<bool>()) {
      erase_member(base, change.key());
    } else if (is_table(*old) && change.value().get_if<Object>() &&
               !changes_effect(*old, change.value())) {
      apply_changes(*old, change);
    } else {
      *old = change.value();
    }
  }
}

Value with_base(const Reader& card_set, const BuiltinCards& builtins) {
  if (card_set["base"].absent()) return card_set.value();
  card_set["base"].choice({"builtin"});
  Value whole = builtin_card_set(builtins, card_set["game"], card_set);
  erase_member(whole, "name");
  apply_changes(whole, card_set);
  erase_member(whole, "base");
  return whole;
}

// Adds the keys that lead from `tree` to `table`, and returns whether it is there.
bool find_path(const Value& tree, const Value* table, Path& path) {
  if (&tree == table) return true;
  for (const Member& member :
       tree.get_if<Object>() ? std::span(*tree.get_if<Object>()) : std::span<const Member>()) {
    path.emplace_back(trimmed(member.key));
    if (find_path(member.value, table, path)) return true;
    path.pop_back();
  }
  return false;
}

// The keys of the member that a mistake is in, without an origin.
Path path_of(const Mistake& mistake, const Value& card_set) {
  Path path;
  if (find_path(card_set, mistake.table, path)) path.push_back(mistake.key);
  if (!path.empty() && is_origin(path.back())) path.pop_back();
  return path;
}

bool starts_with(const Path& path, std::span<const std::string> start) {
  return path.size() >= start.size() &&
         std::equal(start.begin(), start.end(), path.begin(), same_name);
}

// Null if there is no such member.
Value* member_at(Value& tree, std::span<const std::string> path) {
  Value* found = &tree;
  for (const std::string& key : path) found = found ? member_of(*found, key) : nullptr;
  return found;
}

// What the built-in set has there. For a card or map that it lacks, what another has.
const Value* model_at(const Value& model, std::span<const std::string> path) {
  if (path.empty()) return &model;
  if (const Value* own = member_of(model, path[0])) return model_at(*own, path.subspan(1));
  if (path.size() == 1 || !is_table(model)) return nullptr;
  for (const Member& other : *model.get_if<Object>()) {
    if (const Value* found = model_at(other.value, path.subspan(1))) return found;
  }
  return nullptr;
}

// Gets past a mistake with a built-in value, or else without the member, or else without its table.
class Mender {
 public:
  Mender(Value& card_set, const Value& model) : card_set_(card_set), model_(model) {}

  bool has_touched(const Path& path) const {
    return std::ranges::any_of(touched_,
                               [&](const Path& start) { return starts_with(path, start); });
  }

  bool has_touched_within(const Path& start) const {
    return std::ranges::any_of(touched_,
                               [&](const Path& path) { return starts_with(path, start); });
  }

  // False if nothing is left to try. `meant` is null, or a better value than the built-in one.
  bool mend(Path path, const Value* meant) {
    for (; !path.empty(); path.pop_back(), meant = nullptr) {
      Value* const table = member_at(card_set_, std::span(path).first(path.size() - 1));
      const Value* const model = has_touched(path) ? nullptr
                                 : meant           ? meant
                                                   : model_at(model_, path);
      if (!model && !member_of(*table, path.back())) continue;
      erase_member(*table, path.back());
      if (model) table->set(path.back(), *model);
      touched_.push_back(path);
      // A table that this leaves empty would be the same mistake again.
      if (!table->get_if<Object>()->empty()) return true;
    }
    return false;
  }

 private:
  Value& card_set_;
  const Value& model_;
  std::vector<Path> touched_;
};

// It throws the first mistake that keeps the card set from being read.
std::vector<Mistake> idle_cards_of(const Reader& card_set) {
  if (game_named(card_set["game"]) == "tactica") return tactica::idle_cards(card_set);
  check_card_set(card_set);
  return {};
}

// A mistake, as it stood before it was mended.
class Finding {
 public:
  Finding(const Mistake& mistake, Path path, Value& card_set)
      : message_(mistake.what()), path_(std::move(path)) {
    const auto* bad = dynamic_cast<const BadValue*>(&mistake);
    if (!bad || path_.empty()) return;
    offer_ = bad->offer;
    const Value* const member = member_at(card_set, path_);
    const bool has_value = member && *member != Value(Object());
    const List* const items = has_value ? untagged(*member).get_if<List>() : nullptr;
    for (size_t index = 0; items && index < items->size(); ++index) {
      if (&(*items)[index] != bad->given) continue;
      items_ = *items;
      index_ = index;
    }
  }

  const std::string& message() const { return message_; }

  // For a misspelt effect, one that the rest of its card suits; any other would make mistakes of
  // its keys. If there is none, what fits the mended card says nothing about the user's.
  const Value* meant_effect(Value card_set) {
    Value* const table = table_in(card_set);
    if (!table || path_.size() < 3 || !same_name(path_.back(), "effect")) return nullptr;
    const Value* meant = nullptr;
    // The last wins, since the first may be a boost, which does nothing without numbers.
    for (const Value& effect : offer_->choices) {
      put(effect, *table);
      try {
        check_card_set(Reader(card_set, Reader::Source::kDocument));
      } catch (const Mistake& next) {
        if (starts_with(path_of(next, card_set), std::span(path_).first(2))) continue;
      }
      meant = &effect;
    }
    if (!meant) offer_.reset();
    return meant;
  }

  // The message, offering only what `mended` takes with no more idle cards than its `idle`.
  std::string advice(Value mended, size_t idle) {
    Value* const table = table_in(mended);
    if (!table) return message_;
    return narrowed(message_, *offer_, [&](const Value& value) {
      put(value, *table);
      try {
        return idle_cards_of(Reader(mended, Reader::Source::kDocument)).size() <= idle;
      } catch (const Mistake&) {
        return false;
      }
    });
  }

 private:
  // The table in which to try other values. Null if there is none, or nothing to try.
  Value* table_in(Value& card_set) const {
    if (!offer_) return nullptr;
    Value* const table = member_at(card_set, std::span(path_).first(path_.size() - 1));
    return table && table->get_if<Object>() ? table : nullptr;
  }

  void put(const Value& value, Value& table) {
    if (!items_.empty()) items_[index_] = value;
    erase_member(table, path_.back());
    table.set(path_.back(), items_.empty() ? value : Value(items_));
  }

  std::string message_;
  Path path_;
  std::optional<BadValue::Offer> offer_;
  List items_;  // The list whose item at `index_` is the mistake, if it is in one.
  size_t index_ = 0;
};

}  // namespace

const Value& builtin_card_set(const BuiltinCards& builtins, const Reader& game,
                              const Reader& document) {
  BuiltinCards versions;
  const std::string_view name = game_named(game);
  for (const Value* cards : builtins) {
    if (*cards->find("game") == Value(name)) versions.push_back(cards);
  }
  const int newest = static_cast<int>(versions.size());
  return *versions.at(
      (document["version"].absent() ? newest : check_format_version(document, newest)) - 1);
}

Value read_card_set(const Reader& card_set, const BuiltinCards& builtins) {
  const Value whole = with_base(card_set, builtins);
  return check_card_set(card_set.reading(whole));
}

std::vector<std::string> card_set_mistakes(Value card_set, const std::string& name,
                                           const BuiltinCards& builtins) {
  const Reader reader(card_set, Reader::Source::kDocument, name);
  const Value* model = nullptr;
  try {
    model = &builtin_card_set(builtins, reader["game"], reader);
    card_set = with_base(reader, builtins);
  } catch (const Mistake& mistake) {
    return {mistake.what()};  // The rest cannot be judged without knowing its format.
  }
  Mender mender(card_set, *model);
  std::vector<Finding> findings;
  std::optional<std::vector<Mistake>> idle;  // Known once the card set can be read.
  while (!idle && findings.size() < kMostMistakes) {
    try {
      idle = idle_cards_of(reader);
    } catch (const Mistake& mistake) {
      const Path path = path_of(mistake, card_set);
      const Value* meant = nullptr;
      // What follows from our own mending is not the user's mistake.
      if (!mender.has_touched(path) &&
          std::ranges::count(findings, mistake.what(), &Finding::message) == 0)
        meant = findings.emplace_back(mistake, path, card_set).meant_effect(card_set);
      if (!mender.mend(path, meant)) break;
    }
  }
  std::vector<std::string> messages;
  for (Finding& finding : findings) {
    messages.push_back(idle ? finding.advice(card_set, idle->size()) : finding.message());
  }
  for (const Mistake& mistake : idle.value_or(std::vector<Mistake>())) {
    if (!mender.has_touched_within(path_of(mistake, card_set)))
      messages.emplace_back(mistake.what());
  }
  return messages;
}

}  // namespace tacta
