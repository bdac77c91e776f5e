// One table of a card set. It reads values that may be tagged with an origin, as in
// `off.house = 2`, and writes them out again in canonical spelling.
#pragma once

#include <string>
#include <vector>

#include "tactica/cards/card_set.hpp"

namespace tacta::tactica {

class TaggedTable {
 public:
  explicit TaggedTable(Reader table) : table_(std::move(table)) {}
  TaggedTable(Reader table, const Reader::Names& keys) : TaggedTable(std::move(table)) {
    table_.only(keys);
  }

  const Reader& table() const { return table_; }
  // The value without its origin.
  Reader operator[](std::string_view key) const;

  int integer(std::string_view key, int lowest, int highest);
  std::vector<int> integers(std::string_view key, int at_least, int at_most, int lowest,
                            int highest);
  int choice(std::string_view key, const Reader::Names& names);
  std::vector<int> choices(std::string_view key, int at_least, int at_most,
                           const Reader::Names& names);
  // These leave `value` as it is if the key is absent.
  void maybe(std::string_view key, int& value, int lowest, int highest);
  void maybe(std::string_view key, bool& value);
  void maybe(std::string_view key, std::string& value, size_t max_bytes);

  // Adds a finished inner table, unless it was absent.
  void attach(std::string_view key, TaggedTable&& inner);
  void keep(std::string_view key, Value value);
  Value take() { return std::move(canonical_); }

 private:
  Reader table_;
  Value canonical_ = Object();
};

// With each name once.
Reader::Names joined(Reader::Names first, const Reader::Names& second);
// `keys` if they suit the table. If not, only those that it has, whose own messages say why not.
Reader::Names offered(const Reader& table, const Reader::Names& keys, bool suit);

// The two larger parts of a card set. The maps come last, as they must hold all the cards.
void read_cards(TaggedTable& root, bool advanced, CardSet& set);
void read_maps(TaggedTable& root, CardSet& set);

}  // namespace tacta::tactica
