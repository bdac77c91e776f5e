#include "tactica/cards/tagged_table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace tacta::tactica {

Reader::Names joined(Reader::Names first, const Reader::Names& second) {
  for (std::string_view name : second) {
    if (!std::ranges::count(first, name)) first.push_back(name);
  }
  return first;
}

Reader::Names offered(const Reader& table, const Reader::Names& keys, bool suit) {
  const Object* const members = table.value().get_if<Object>();
  Reader::Names found;
  for (std::string_view key : keys) {
    const auto is_it = [&](const Member& member) { return same_name(member.key, key); };
    if (suit || (members && std::ranges::any_of(*members, is_it))) found.push_back(key);
  }
  return found;
}

Reader TaggedTable::operator[](std::string_view key) const {
  const Reader found = table_[key];
  if (!found.value().get_if<Object>()) return found;
  return found.only(kOrigins).members(1, 1)[0];
}

void TaggedTable::keep(std::string_view key, Value value) {
  if (table_[key].value().get_if<Object>()) {
    const std::string_view origin = kOrigins[*find_name(kOrigins, (*this)[key].key())];
    value = object({{std::string(origin), std::move(value)}});
  }
  canonical_.set(key, std::move(value));
}

void TaggedTable::attach(std::string_view key, TaggedTable&& inner) {
  if (!inner.table_.absent()) canonical_.set(key, inner.take());
}

int TaggedTable::integer(std::string_view key, int lowest, int highest) {
  const int value = (*this)[key].integer(lowest, highest);
  keep(key, value);
  return value;
}

std::vector<int> TaggedTable::integers(std::string_view key, int at_least, int at_most, int lowest,
                                       int highest) {
  std::vector<int> values;
  for (const Reader& item : (*this)[key].items(at_least, at_most)) {
    values.push_back(item.integer(lowest, highest));
  }
  keep(key, List(values.begin(), values.end()));
  return values;
}

int TaggedTable::choice(std::string_view key, const Reader::Names& names) {
  const int index = (*this)[key].choice(names);
  keep(key, names[index]);
  return index;
}

std::vector<int> TaggedTable::choices(std::string_view key, int at_least, int at_most,
                                      const Reader::Names& names) {
  std::vector<int> indices;
  List spelt;
  for (const Reader& item : (*this)[key].items(at_least, at_most)) {
    indices.push_back(item.choice(names));
    spelt.emplace_back(names[indices.back()]);
  }
  if (!table_[key].absent()) keep(key, std::move(spelt));
  return indices;
}

void TaggedTable::maybe(std::string_view key, int& value, int lowest, int highest) {
  if (!table_[key].absent()) value = integer(key, lowest, highest);
}

void TaggedTable::maybe(std::string_view key, bool& value) {
  if (!table_[key].absent()) keep(key, value = (*this)[key].boolean());
}

void TaggedTable::maybe(std::string_view key, std::string& value, size_t max_bytes) {
  if (!table_[key].absent()) keep(key, value = (*this)[key].text(max_bytes));
}

}  // namespace tacta::tactica
