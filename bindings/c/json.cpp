// An assert would end the host's process.
#define JSON_ASSERT(condition) static_cast<void>(0)
#define JSON_NO_IO
#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/values/json.hpp"

namespace tacta::capi {
namespace {

using Json = nlohmann::ordered_json;

constexpr size_t kMaxValues = 2'000'000;
// On an error the parser copies all since the last quotation mark, swollen up to eight times, again
// and again: a save of blank lines would take gigabytes.
constexpr size_t kMaxBytesBetweenQuotes = 1024 * 1024;

// Takes the parser's events, and so can refuse a tree before it has been built.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, const std::string& source) : text_(text), source_(source) {}

  Value take() { return std::move(root_); }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(int64_t integer) { return add(integer); }
  bool number_unsigned(uint64_t integer) {
    const bool fits = integer <= static_cast<uint64_t>(std::numeric_limits<int64_t>::max());
    return add(fits ? Value(integer) : Value(static_cast<double>(integer)));
  }
  bool number_float(double number, const std::string&) { return add(number); }
  bool string(std::string& text) { return add(std::move(text)); }
  bool binary(Json::binary_t&) { return false; }  // Text has none.

  bool start_array(size_t) { return open(); }
  bool end_array() { return close(std::move(open_.back().items)); }
  bool start_object(size_t) { return open(); }
  bool key(std::string& key) {
    count();
    open_.back().members.push_back({std::move(key), {}});
    return true;
  }
  bool end_object() {
    std::vector<std::string_view> keys;
    for (const Member& member : open_.back().members) keys.push_back(member.key);
    std::ranges::sort(keys);
    if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end()) {
      fail("not valid JSON: the key " + in_quotes(*twice) + " is given twice");
    }
    return close(std::move(open_.back().members));
  }

  bool parse_error(size_t bytes_read, const std::string&, const std::exception& error) {
    if (!is_utf8(text_)) fail("not valid UTF-8; save the file as UTF-8 text");
    std::string_view words = error.what();
    for (const std::string_view end : {"] ", ": "}) {  // Of the error's id, and of its place.
      if (const size_t at = words.find(end); at != words.npos) words.remove_prefix(at + end.size());
    }
    fail("not valid JSON: " + syntax_problem(text_, bytes_read - 1, words));
  }

 private:
  struct Container {
    List items;
    Object members;
  };

  [[noreturn]] void fail(const std::string& problem) const {
    throw FormatError(source_ + ": " + problem);
  }

  void count() {
    if (++values_ > kMaxValues) {
      fail("more than the limit of " + std::to_string(kMaxValues) + " values");
    }
  }

  bool add(Value value) {
    count();
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (open_.back().members.empty()) {
      open_.back().items.push_back(std::move(value));
    } else {
      open_.back().members.back().value = std::move(value);
    }
    return true;
  }

  bool open() {
    if (open_.size() == kMaxNesting) {
      fail("nested more than " + std::to_string(kMaxNesting) + " deep");
    }
    open_.emplace_back();
    return true;
  }

  bool close(Value container) {
    open_.pop_back();
    return add(std::move(container));
  }

  const std::string_view text_;
  const std::string& source_;
  std::vector<Container> open_;
  Value root_;
  size_t values_ = 0;
};

}  // namespace

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return true;
  const std::string quoted = write_json(Value(text));
  return Json::accept(quoted.data(), quoted.data() + quoted.size());
}

Value parse_json(std::string_view text, const std::string& source) {
  for (size_t start = 0; start < text.size();) {
    const size_t quote = std::min(text.find('"', start), text.size());
    if (quote - start > kMaxBytesBetweenQuotes) {
      throw FormatError(source + ": more than the limit of 1 MiB between two quotation marks");
    }
    start = quote + 1;
  }
  TreeBuilder builder(text, source);
  Json::sax_parse(text.data(), text.data() + text.size(), &builder);
  return builder.take();
}

}  // namespace tacta::capi
