#include "core/values/reader.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/values/bad_value.hpp"

namespace tacta {
namespace {

const Value kAbsent;
const Object kEmptyTable;

std::string number_text(double number) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.12g", number);
  return digits;
}

std::string shown(const Value& value) {
  if (auto* flag = value.get_if<bool>()) return *flag ? "true" : "false";
  if (auto* integer = value.get_if<int64_t>()) return std::to_string(*integer);
  if (auto* number = value.get_if<double>()) return number_text(*number);
  if (auto* text = value.get_if<std::string>()) return in_quotes(*text);
  if (auto* items = value.get_if<List>()) return "a list of " + std::to_string(items->size());
  if (auto* table = value.get_if<Object>()) return "a table of " + std::to_string(table->size());
  return "nothing";
}

std::string count_range(size_t at_least, size_t at_most) {
  const std::string most = std::to_string(at_most);
  return at_least == at_most ? most : std::to_string(at_least) + " to " + most;
}

std::optional<double> as_number(const Value& value) {
  if (auto* integer = value.get_if<int64_t>()) return static_cast<double>(*integer);
  if (auto* number = value.get_if<double>()) return *number;
  return std::nullopt;
}

// Throws what `refuse(offer.words)` does, with the offer if it is a document's mistake.
template <class Refuse>
[[noreturn]] void refuse_with(const BadValue::Offer& offer, const Value* given, Refuse refuse) {
  try {
    refuse(offer.words);
  } catch (const Mistake& mistake) {
    throw BadValue(mistake, given, offer);
  }
  std::abort();
}

}  // namespace

std::optional<int> find_name(const Reader::Names& names, std::string_view text) {
  for (size_t i = 0; i < names.size(); ++i) {
    if (same_name(names[i], text)) return static_cast<int>(i);
  }
  return std::nullopt;
}

int check_format_version(const Reader& document, int newest) {
  const Reader field = document["version"];
  const std::optional<double> version = as_number(field.value());
  if (version && *version >= newest + 1) {
    field.fail("format " + number_text(*version) +
               " comes from a newer release of tacta; this one reads up to " +
               std::to_string(newest));
  }
  return field.integer(1, newest);
}

Reader::Reader(const Value& value, Source source, std::string path)
    : value_(&value), source_(source), path_(std::move(path)) {}

Reader Reader::child(const Value& value, std::string_view key) const {
  key = trimmed(key);
  const std::string quoted = in_quotes(key);
  const std::string step = quoted.substr(1, quoted.size() - 2);
  Reader result(value, source_, path_.empty() ? step : path_ + "." + step);
  // Within a table that is missing, the mistake is that table.
  result.table_ = absent() ? table_ : value_;
  result.key_ = absent() ? std::string_view(key_) : key;
  return result;
}

const Object& Reader::table() const {
  if (absent()) return kEmptyTable;
  const Object* members = value_->get_if<Object>();
  if (!members) mismatch("a table", false);
  return *members;
}

Reader Reader::operator[](std::string_view key) const {
  const Value* found = nullptr;
  for (const Member& member : table()) {
    if (!same_name(member.key, key)) continue;
    if (found) fail_for(key, "the key " + in_quotes(key) + " is given twice");
    found = &member.value;
  }
  return child(found ? *found : kAbsent, key);
}

const Reader& Reader::only(const Names& keys) const {
  for (const Member& member : table()) {
    if (find_name(keys, member.key)) continue;
    fail_for(member.key, "unknown key " + in_quotes(member.key) + "; expected " +
                             (keys.empty() ? "none" : alternatives(keys)));
  }
  return *this;
}

std::vector<Reader> Reader::members(size_t at_least, size_t at_most) const {
  const Object& all = table();
  if (all.size() < at_least || all.size() > at_most) {
    mismatch("a table of " + count_range(at_least, at_most) + " entries", true);
  }
  std::vector<Reader> result;
  for (const Member& member : all) {
    for (const Reader& earlier : result) {
      if (same_name(earlier.key_, member.key)) {
        fail_for(member.key, "the key " + in_quotes(member.key) + " is given twice");
      }
    }
    result.push_back(child(member.value, member.key));
  }
  return result;
}

std::vector<Reader> Reader::items(size_t at_least, size_t at_most) const {
  if (absent() && at_least == 0) return {};
  const List* all = value_->get_if<List>();
  if (!all || all->size() < at_least || all->size() > at_most) {
    mismatch("a list of " + count_range(at_least, at_most) + " items", all != nullptr);
  }
  std::vector<Reader> result;
  result.reserve(all->size());
  for (const Value& item : *all) {
    result.emplace_back(item, source_, path_ + "[" + std::to_string(result.size()) + "]");
    result.back().table_ = table_;
    result.back().key_ = key_;
  }
  return result;
}

bool Reader::boolean() const {
  const bool* flag = value_->get_if<bool>();
  if (flag) return *flag;
  refuse_with({"true or false", {true, false}}, value_,
              [&](auto& words) { mismatch(words, false); });
}

int Reader::integer(int lowest, int highest) const {
  return static_cast<int>(long_integer(lowest, highest));
}

int64_t Reader::long_integer(int64_t lowest, int64_t highest) const {
  const std::optional<double> number = as_number(*value_);
  const bool whole = number && *number == std::floor(*number);
  if (whole && std::abs(*number) < 0x1p63) {
    const int64_t* exact = value_->get_if<int64_t>();
    const int64_t found = exact ? *exact : static_cast<int64_t>(*number);
    if (found >= lowest && found <= highest) return found;
  }
  const std::string range = std::to_string(lowest) + " to " + std::to_string(highest);
  refuse_with({"a whole number from " + range, {}, lowest, highest}, value_,
              [&](auto& words) { mismatch(words, whole); });
}

double Reader::number(double lowest, double highest) const {
  const std::optional<double> found = as_number(*value_);
  if (!found || !(*found >= lowest && *found <= highest)) {
    mismatch("a number from " + number_text(lowest) + " to " + number_text(highest),
             found.has_value());
  }
  return *found;
}

std::string Reader::text(size_t max_bytes) const {
  const std::string* found = value_->get_if<std::string>();
  if (!found) mismatch("text", false);
  const std::string_view clean = trimmed(*found);
  if (clean.size() > max_bytes) {
    mismatch("text of at most " + std::to_string(max_bytes) + " bytes", true);
  }
  if (std::ranges::any_of(clean, [](unsigned char byte) { return byte < ' '; })) {
    mismatch("text without control characters", true);
  }
  return std::string(clean);
}

int Reader::choice(const Names& names) const {
  const std::string* found = value_->get_if<std::string>();
  const std::optional<int> index = found ? find_name(names, *found) : std::nullopt;
  if (index) return *index;
  refuse_with({names.empty() ? "nothing" : alternatives(names), List(names.begin(), names.end())},
              value_, [&](auto& words) { mismatch(words, found != nullptr); });
}

std::string Reader::located(const std::string& problem) const {
  return path_.empty() ? problem : path_ + ": " + problem;
}

void Reader::fail(const std::string& problem) const {
  if (source_ == Source::kDocument) throw Mistake(located(problem), table_, key_);
  throw OptionError(located(problem));
}

void Reader::fail_for(std::string_view key, const std::string& problem) const {
  if (source_ == Source::kDocument) throw Mistake(located(problem), value_, std::string(key));
  fail(problem);
}

void Reader::mismatch(const std::string& expected, bool right_type) const {
  const std::string problem = "expected " + expected + ", got " + shown(*value_);
  if (!right_type && source_ == Source::kArguments) throw WrongTypeError(located(problem));
  fail(problem);
}

}  // namespace tacta
