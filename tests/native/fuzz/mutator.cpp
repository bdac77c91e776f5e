#include "fuzz/mutator.hpp"

#include <algorithm>
#include <climits>

#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/values/json.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

constexpr int64_t kEdges[] = {-1,  0,   1,   2,   3,   4,    5,     6,     7,         8,
                              9,   15,  16,  20,  31,  32,   63,    64,    99,        100,
                              127, 128, 255, 256, 999, 1000, 32767, 65536, 1'000'000, INT_MAX};
constexpr const char* kOddWords[] = {
    "nan",         "inf", "1e308", "-0", "0.5", "-", ",", ":", "\u00e9", "99999999999999999999",
    "-2147483648", "z99", "a0",    ""};

template <class Items>
size_t any_index(const Items& items, Rng& rng) {
  return rng.below(static_cast<uint32_t>(std::size(items)));
}

template <class Items>
auto any_of(const Items& items, Rng& rng) {
  return items[any_index(items, rng)];
}

std::optional<Value> tree_of(const std::string& text) {
  try {
    if (text.starts_with('{')) return json(text);
  } catch (const FormatError&) {
  }
  return std::nullopt;
}

Value odd_value(Rng& rng) {
  return any_of(List{Value(), true, false, 0, 0.5, 1e300, INT64_MIN, "", List(), Object()}, rng);
}

int64_t changed_integer(int64_t integer, Rng& rng) {
  if (rng.below(2) || integer < INT_MIN || integer > INT_MAX) return any_of(kEdges, rng);
  return rng.below(4) ? integer + rng.below(5) - 2 : integer * 2;
}

}  // namespace

Mutator::Mutator(const std::vector<std::string>& seeds) {
  for (const std::string& seed : seeds) {
    learn(tree_of(seed).value_or(seed), "");
  }
  std::ranges::sort(words_);
  words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
}

void Mutator::learn(const Value& value, const std::string& key) {
  List& known = donors_[key];
  if (known.size() < 200 && std::ranges::find(known, value) == known.end()) known.push_back(value);
  if (auto* text = value.get_if<std::string>()) {
    for (std::string_view word : split_words(*text)) words_.emplace_back(word);
  } else if (auto* items = value.get_if<List>()) {
    for (const Value& item : *items) learn(item, key + "[]");
  } else if (auto* members = value.get_if<Object>()) {
    for (const Member& member : *members) learn(member.value, member.key);
  }
}

Value Mutator::donor(const std::string& key, Rng& rng) const {
  auto found = donors_.find(key);
  if (found == donors_.end()) found = std::next(donors_.begin(), any_index(donors_, rng));
  return any_of(found->second, rng);
}

std::string Mutator::changed_words(std::string text, Rng& rng) const {
  constexpr const char* kBreaks = " \n,:-/";
  const size_t before = text.find_last_of(kBreaks, rng.below(text.size() + 1));
  const size_t start = before == text.npos ? 0 : before + 1;
  const size_t size = std::min(text.find_first_of(kBreaks, start), text.size()) - start;
  const std::optional<int64_t> number = parse_integer(text.substr(start, size));
  if (number && rng.below(4)) {
    return text.replace(start, size, std::to_string(changed_integer(*number, rng)));
  }
  const std::string word = rng.below(5) ? any_of(words_, rng) : any_of(kOddWords, rng);
  return rng.below(4) ? text.replace(start, size, word) : text.insert(start + size, " " + word);
}

List Mutator::changed_list(List items, const std::string& key, Rng& rng) const {
  const uint32_t change = items.empty() ? 0 : rng.below(14);
  const size_t index = any_index(items, rng);
  if (change <= 1) {
    items.insert(items.begin() + index, donor(key, rng));
  } else if (change == 2) {
    items.erase(items.begin() + index);
  } else if (change == 3) {
    items.resize(index);
  } else if (change == 4) {
    items.insert(items.end(), rng.below(4) ? 1 : rng.below(70), Value(items[index]));
  } else if (change == 5) {
    std::swap(items[index], items[any_index(items, rng)]);
  } else {
    items[index] = changed(items[index], key, rng);
  }
  return items;
}

Object Mutator::changed_table(Object members, const std::string& key, Rng& rng) const {
  const uint32_t change = members.empty() ? 0 : rng.below(16);
  size_t index = any_index(members, rng);
  if (change <= 1) {
    const Value other = donor(key, rng);
    const Object* offered = other.get_if<Object>();
    if (!offered || offered->empty()) return members;
    const Member graft = any_of(*offered, rng);
    std::erase_if(members, [&](const Member& member) { return member.key == graft.key; });
    members.push_back(graft);
  } else if (change == 2) {
    members.erase(members.begin() + index);
  } else if (change == 3) {
    const Member twin = members[index];
    for (int copies = rng.below(8) ? 1 : rng.below(40); copies > 0; --copies) {
      members.push_back({twin.key + std::to_string(members.size()), twin.value});
    }
  } else {
    // Trees hold more than scalars do, so they get several chances.
    const auto is_tree = [](const Value& value) {
      return value.get_if<List>() || value.get_if<Object>();
    };
    for (int tries = 0; tries < 2 && !is_tree(members[index].value); ++tries) {
      index = any_index(members, rng);
    }
    members[index].value = changed(members[index].value, members[index].key, rng);
  }
  return members;
}

Value Mutator::changed(const Value& value, const std::string& key, Rng& rng) const {
  if (rng.below(50) == 0) return odd_value(rng);
  if (rng.below(20) == 0) return donor(key, rng);
  if (auto* items = value.get_if<List>()) return changed_list(*items, key + "[]", rng);
  if (auto* members = value.get_if<Object>()) return changed_table(*members, key, rng);
  if (auto* flag = value.get_if<bool>()) return !*flag;
  if (rng.below(3) == 0) return donor(key, rng);
  if (auto* integer = value.get_if<int64_t>()) return changed_integer(*integer, rng);
  if (auto* text = value.get_if<std::string>()) return changed_words(*text, rng);
  return rng.below(2) ? donor(key, rng) : Value(any_of(kEdges, rng));
}

std::string Mutator::mutated(const std::string& input, Rng& rng) const {
  const std::optional<Value> tree = tree_of(input);
  return tree ? write_json(changed(*tree, "", rng)) : changed_words(input, rng);
}

}  // namespace tacta::test
