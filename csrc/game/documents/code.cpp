// A save as one short line, which docs/saves.md describes. Every released version must stay
// readable. It leaves out what the built-in card set and the default options say, and names each
// move by its place among the legal ones.
#include <algorithm>
#include <bit>
#include <charconv>

#include "core/text.hpp"
#include "core/values/packing.hpp"
#include "game/documents/card_sets.hpp"
#include "game/game.hpp"

namespace tacta {
namespace {

constexpr uint64_t kCodeVersion = 1;
constexpr size_t kMaxCodeCharacters = 1'000'000;
constexpr int kMaxCodeMoves = 1'000'000;
constexpr size_t kChecksumCharacters = 6;
constexpr int kMaxStartsTried = 8;
constexpr const char* kKeptWhole[] = {"position", "past", "tags", "redraws"};

[[noreturn]] void refuse_code(const std::string& problem) { throw FormatError("code: " + problem); }

// CRC-32, as in zip files.
class Checksum {
 public:
  void add(char byte) {
    sum_ ^= static_cast<uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) sum_ = sum_ >> 1 ^ (sum_ & 1 ? 0xedb88320 : 0);
  }

  std::string written() const {
    Packer packer;
    packer.bits(~sum_, 32);
    return packer.finished();
  }

 private:
  uint32_t sum_ = UINT32_MAX;
};

int bits_for_choice(size_t among) { return static_cast<int>(std::bit_width(among - 1)); }

// The move's place among the legal ones and their count. For a card at a pose of the player's own:
// whether it is the bottom one, and the pose.
Value locate(const Position& position, Move move) {
  if (move.action != kUnlisted) {
    const std::span<const Action> legal = position.listed_actions();
    return list(std::ranges::lower_bound(legal, move.action) - legal.begin(), legal.size());
  }
  const Value fields = position.describe(move);
  const Reader pose(*fields.find("pose"), Reader::Source::kDocument);
  return list(*fields.find("end") == Value("bottom"), pose["x"].integer(INT32_MIN, INT32_MAX),
              pose["y"].integer(INT32_MIN, INT32_MAX), pose["rotation"].value(),
              pose["flipped"].value());
}

std::string notation_of_pose(const Position& position, const Reader& located) {
  const std::vector<Reader> parts = located.items(5, 5);
  const Value drop = object({{"end", parts[0].boolean() ? "bottom" : "top"},
                             {"pose", object({{"x", parts[1].value()},
                                              {"y", parts[2].value()},
                                              {"rotation", parts[3].value()},
                                              {"flipped", parts[4].value()}})}});
  return *position.query("placement", located.reading(drop)).get_if<std::string>();
}

Value changed_options(const Position& position, const Reader& builtin) {
  const Value none;
  const auto usual = Position::start(builtin.reading(none), builtin, 0);
  Object changed = *position.options().get_if<Object>();
  std::erase_if(changed, [&](const Member& option) {
    const Value* const by_default = usual->options().find(option.key);
    return by_default && option.value == *by_default;
  });
  return changed;
}

// The characters of a pasted text that a code can have. Chats, mail and links put others round a
// code and into it, so only its checksum tells where it ends.
class Pasted {
 public:
  explicit Pasted(std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
      char byte = text[at];
      if (uint8_t escaped = 0; byte == '%' && at + 2 < text.size()) {
        const char* const digits = text.data() + at + 1;
        if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
          byte = static_cast<char>(escaped);
          at += 2;
        }
      }
      const bool belongs = kPackedCharacters.find(byte) != text.npos;
      if (!belongs || byte == '_' || byte == '-') ends_word_.back() = true;
      if (!belongs) continue;
      letters_ += byte;
      ends_word_.push_back(false);
    }
    ends_word_.back() = true;
  }

  std::string_view letters() const { return letters_; }

  // The next place with a game's name, a dash and a digit. It undoes a phone's capital letter.
  std::optional<size_t> start_from(size_t at) {
    for (; at < letters_.size(); ++at) {
      for (const std::string_view name : {"tacta-", "tactica-"}) {
        const size_t digit = at + name.size();
        if (digit >= letters_.size() || letters_[digit] < '0' || letters_[digit] > '9') continue;
        if (!same_name(letters().substr(at, name.size()), name)) continue;
        letters_[at] = 't';
        return at;
      }
    }
    return std::nullopt;
  }

  // The longest text from `start` that its checksum follows, or none.
  std::string_view sealed_from(size_t start) const {
    const std::string_view rest = letters().substr(start, kMaxCodeCharacters);
    Checksum sum;
    size_t longest = 0;
    for (size_t size = 1; size + kChecksumCharacters <= rest.size(); ++size) {
      sum.add(rest[size - 1]);
      if (ends_word_[start + size + kChecksumCharacters] &&
          rest.substr(size).starts_with(sum.written())) {
        longest = size;
      }
    }
    return rest.substr(0, longest);
  }

 private:
  std::string letters_;
  std::vector<bool> ends_word_ = {false};  // For each count of letters.
};

std::string likely_damage(std::string_view given, std::string_view letters) {
  const auto has = [&](std::string_view part) { return given.find(part) != given.npos; };
  const auto lacks = [&](char first, char last) {
    const std::string_view bits = letters.substr(std::min<size_t>(letters.size(), 10));
    return bits.size() > 20 &&
           std::ranges::none_of(bits, [=](char each) { return first <= each && each <= last; });
  };
  if (lacks('a', 'z') || lacks('A', 'Z')) return "its letter case was changed";
  if (has("...") || has("\xe2\x80\xa6")) return "it seems shortened with '...', so copy all of it";
  if (has("\xe2\x80\x93") || has("\xe2\x80\x94")) return "it seems that '--' became a long dash";
  return "it was cut short or mistyped, or a chat took its '_' for italics";
}

// The one code in a text, without its checksum.
std::string checked_text(std::string_view given) {
  if (given.size() > 2 * kMaxCodeCharacters) refuse_code("it is too long");
  if (trimmed(given).empty()) refuse_code("it is empty");
  // A save's tags may hold the code of another game.
  if (given.find('{') != given.npos && given.find('"') != given.npos) {
    refuse_code("expected a code, got JSON: open it as a save");
  }
  Pasted pasted(given);
  const std::optional<size_t> first = pasted.start_from(0);
  if (!first) refuse_code("expected a start such as 'tacta-1-', got " + in_quotes(trimmed(given)));
  std::string found;
  std::optional<size_t> start = first;
  for (int tried = 0; start && tried < kMaxStartsTried; ++tried) {
    const std::string_view code = pasted.sealed_from(*start);
    if (!code.empty()) {
      if (!found.empty() && found != code) refuse_code("the text has two codes; give only one");
      found = code;
    }
    start = pasted.start_from(*start + code.size() + 1);
  }
  if (found.empty()) {
    refuse_code("its checksum is wrong: " + likely_damage(given, pasted.letters().substr(*first)));
  }
  return found;
}

}  // namespace

std::string Game::code(const BuiltinCards& builtins, Interrupt& interrupt, Value match) const {
  const Value whole = save(interrupt);
  const Reader cards(now_->card_set(), Reader::Source::kDocument);
  const Value& builtin = builtin_card_set(builtins, cards["game"], cards);
  Value rest = Object();
  if (builtin != cards.value()) rest.set("card_set", cards.value());
  for (const char* key : kKeptWhole) {
    if (const Value* part = whole.find(key)) rest.set(key, *part);
  }
  if (!match.is_null()) rest.set("match", std::move(match));
  const List moves = map_history(locate, interrupt);
  const auto is_pose = [](const Value& move) { return move.get_if<List>()->size() > 2; };
  const bool has_poses = std::ranges::any_of(moves, is_pose);

  Packer packer;
  packer.number(kCodeVersion);
  packer.number(seed());
  packer.tree(changed_options(*origin()->position, cards.reading(builtin)));
  packer.tree(rest);
  packer.number(moves.size());
  packer.bits(has_poses, 1);
  for (const Value& move : moves) {
    if (has_poses) packer.bits(is_pose(move), 1);
    const auto part = [&](int index) { return *(*move.get_if<List>())[index].get_if<int64_t>(); };
    is_pose(move) ? packer.tree(move) : packer.bits(part(0), bits_for_choice(part(1)));
  }
  std::string text = std::string(now_->name()) + "-" +
                     std::to_string(cards["version"].integer(1, INT32_MAX)) + "-" +
                     packer.finished();
  Checksum sum;
  for (const char byte : text) sum.add(byte);
  text += sum.written();
  if (text.size() > kMaxCodeCharacters || moves.size() > kMaxCodeMoves) {
    refuse_code("this game needs over 1,000,000 characters or moves; save it instead");
  }
  return text;
}

Game Game::from_code(std::string_view given, const BuiltinCards& builtins, Interrupt& interrupt,
                     Value* match) {
  const std::string text = checked_text(given);
  const size_t first_dash = text.find('-'), second_dash = text.find('-', first_dash + 1);
  if (second_dash == text.npos) refuse_code("it ends too soon");
  const Value start = object(
      {{"game", text.substr(0, first_dash)},
       {"version",
        parse_integer(text.substr(first_dash + 1, second_dash - first_dash - 1)).value_or(0)}});
  const Reader names(start, Reader::Source::kDocument, "code: card set");
  const Value& builtin = builtin_card_set(builtins, names["game"], names);

  Unpacker packed(std::string_view(text).substr(second_dash + 1));
  const Value version = object({{"version", packed.number()}});
  const Reader code(version, Reader::Source::kDocument, "code");
  check_format_version(code, kCodeVersion);
  Value save = object({{"format", kSaveFormat},
                       {"version", 3},
                       {"game", *start.find("game")},
                       {"seed", std::to_string(packed.number())},
                       {"options", packed.tree()},
                       {"moves", List()},
                       {"card_set", builtin}});
  const Value rest = packed.tree();
  for (const Reader& part : code.reading(rest).members(0, 6)) save.set(part.key(), part.value());
  Game game = load(code.reading(save.set("redraws", {})), interrupt);
  if (match) *match = code.reading(rest)["match"].value();
  const std::vector<Reader> redraws = redraws_in(code.reading(rest));
  std::span<const Reader> due = redraws;

  const uint64_t count = packed.number();
  if (count > kMaxCodeMoves) refuse_code("it has over 1,000,000 moves");
  const bool has_poses = packed.bits(1);
  for (uint64_t move = 0; move < count; ++move) {
    interrupt.poll();
    game.redraw_due(due);
    if (has_poses && packed.bits(1)) {
      try {
        game.play(notation_of_pose(*game.now_, code.reading(packed.tree())));
      } catch (const Error& error) {
        refuse_code("move " + std::to_string(move) + ": " + error.what());
      }
      continue;
    }
    const std::span<const Action> legal = game.now_->listed_actions();
    const uint64_t place = legal.empty() ? 0 : packed.bits(bits_for_choice(legal.size()));
    if (place >= legal.size()) refuse_code("move " + std::to_string(move) + " is not legal");
    game.play(int64_t{legal[place]});
  }
  game.redraw_due(due);
  if (!due.empty() || !packed.is_at_end()) refuse_code("it goes on after its last move");
  return game;
}

}  // namespace tacta
