// Changes to an input that keep its structure, so that most results get past the parser.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/values/value.hpp"

namespace tacta::test {

class Mutator {
 public:
  // It grafts in parts of the seeds.
  explicit Mutator(const std::vector<std::string>& seeds);

  // Changes JSON as a tree, and other text by its words.
  std::string mutated(const std::string& input, Rng& rng) const;

 private:
  void learn(const Value& value, const std::string& key);
  Value changed(const Value& value, const std::string& key, Rng& rng) const;
  List changed_list(List items, const std::string& key, Rng& rng) const;
  Object changed_table(Object members, const std::string& key, Rng& rng) const;
  std::string changed_words(std::string text, Rng& rng) const;
  Value donor(const std::string& key, Rng& rng) const;

  std::map<std::string, List> donors_;  // By the key that led to them; "key[]" for a list's items.
  std::vector<std::string> words_;
};

}  // namespace tacta::test
