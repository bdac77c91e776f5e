#include "game/documents/card_sets.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/position.hpp"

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
    } else if (is_table(*old) && is_table(change.value()) &&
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

  // False if nothing is left to try.
  bool mend(Path path) {
    for (; !path.empty(); path.pop_back()) {
      Value* table = &card_set_;
      for (const std::string& key : std::span(path).first(path.size() - 1))
        table = member_of(*table, key);
      const Value* const model = has_touched(path) ? nullptr : model_at(model_, path);
      if (!model && !member_of(*table, path.back())) continue;
      erase_member(*table, path.back());
      if (model) table->set(path.back(), *model);
      touched_.push_back(path);
      return true;
    }
    return false;
  }

 private:
  static bool starts_with(const Path& path, const Path& start) {
    return path.size() >= start.size() &&
           std::equal(start.begin(), start.end(), path.begin(), same_name);
  }

  Value& card_set_;
  const Value& model_;
  std::vector<Path> touched_;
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
  std::vector<std::string> messages;
  for (Mender mender(card_set, *model); messages.size() < kMostMistakes;) {
    try {
      check_card_set(reader);
      break;
    } catch (const Mistake& mistake) {
      Path path;
      if (find_path(card_set, mistake.table, path)) path.push_back(mistake.key);
      if (!path.empty() && is_origin(path.back())) path.pop_back();
      // What follows from our own mending is not the user's mistake.
      if (!mender.has_touched(path) && std::ranges::count(messages, mistake.what()) == 0)
        messages.emplace_back(mistake.what());
      if (!mender.mend(path)) break;
    }
  }
  return messages;
}

}  // namespace tacta
