// Text as editors really save it.
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

#include "capi/documents.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta::capi {
namespace {

// Unlike RapidJSON's own buffer, it throws when memory runs out.
struct Output {
  using Ch = char;
  std::string& text;
  void Put(char byte) { text += byte; }
};

// In the order of rapidjson::UTFType.
constexpr size_t kUnitBytes[] = {1, 2, 2, 4, 4};

void unify_line_ends(std::string& text) {
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') ++i;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string decode(const void* data, size_t size, size_t limit, const std::string& source) {
  if (size > limit) {
    throw FormatError(source + ": larger than the limit of " + std::to_string(limit / 1024) +
                      " KiB");
  }
  if (!data && size > 0) throw OptionError("data: it is NULL");
  const std::string_view bytes(static_cast<const char*>(data), size);
  rapidjson::MemoryStream stream(bytes.data(), size);
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(stream);
  std::string text;
  Output output{text};
  using ToUtf8 = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  bool valid = true;
  while (valid && input.Peek() != 0) valid = ToUtf8::Transcode(input, output);

  const auto fail = [&](const std::string& problem) {
    const auto line = 1 + std::ranges::count(text, '\n');
    throw FormatError(source + ": line " + std::to_string(line) + " " + problem);
  };
  // The stream reads one unit ahead, and gives zeros past the end.
  const size_t unit = kUnitBytes[input.GetType()];
  if (!valid || size % unit != 0) {
    fail("is not valid UTF-" + std::to_string(8 * unit) + "; save the file as UTF-8 text");
  }
  if (stream.Tell() < size || bytes.ends_with(std::string(unit, '\0'))) fail("has a zero byte");
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  size_t start = 0;
  while (std::string_view(text).substr(start).starts_with(kMark)) start += kMark.size();
  text.erase(0, start);
  if (trimmed(text).empty()) throw FormatError(source + ": it is empty");
  unify_line_ends(text);
  return text;
}

}  // namespace tacta::capi
