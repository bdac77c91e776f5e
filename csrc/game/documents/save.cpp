// The save format, which docs/saves.md describes. Every released version must stay readable.
#include <charconv>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "game/limits.hpp"

namespace tacta {
namespace {

constexpr int kVersion = 3;
constexpr int kMaxItems = 1'000'000;
constexpr size_t kMaxEventKeys = 64;

List read_events(const Reader& field, int last_ply, Interrupt& interrupt) {
  List events;
  int ply = 0;
  for (const Reader& event : field.items(0, kMaxItems)) {
    interrupt.poll();
    ply = event["ply"].integer(ply, last_ply);
    const std::string type = event["type"].text(100);
    // Telling an event takes time that grows with the square of its keys.
    if (event.value().get_if<Object>()->size() > kMaxEventKeys) {
      event.fail("expected at most " + std::to_string(kMaxEventKeys) + " keys");
    }
    events.push_back(event.value());
    events.back().set("ply", ply).set("type", type);
  }
  return events;
}

std::shared_ptr<const Chapter> read_resampled(const Reader& past, const Position& position,
                                              uint64_t seed, Interrupt& interrupt) {
  past.only({"ply", "seat", "seat_events", "public_events"});
  const int ply = past["ply"].integer(0, position.max_plies());
  auto chapter = std::make_shared<Chapter>(Chapter::Kind::kResampled, position, ply, seed);
  chapter->known_to = past["seat"].integer_or(kNobody, 0, position.players() - 1);
  chapter->told =
      std::make_shared<ToldEvents>(ToldEvents{read_events(past["seat_events"], ply, interrupt),
                                              read_events(past["public_events"], ply, interrupt)});
  return chapter;
}

}  // namespace

uint64_t read_seed(const Reader& field) {
  const std::string digits = field.text(20);
  const char* const end = digits.data() + digits.size();
  uint64_t seed = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, seed);
  if (error != std::errc() || stop != end) field.fail("expected the digits of a 64-bit number");
  return seed;
}

void Game::set_tags(const Reader& tags) {
  const Object* const given = tags.value().get_if<Object>();
  // Not by `members` alone, since names that differ only in case are different tags.
  if (!given || given->size() > kMaxTags) tags.members(0, kMaxTags);
  for (const auto& [name, value] : given ? std::span(*given) : std::span<const Member>()) {
    const std::string* const text = value.get_if<std::string>();
    if (!text) tags[name].text(0);
    if (name.size() > kMaxTagNameBytes || text->size() > kMaxTagBytes) {
      tags.fail(in_quotes(name) + " is too long: a tag's name has at most " +
                std::to_string(kMaxTagNameBytes) + " bytes, and its text " +
                std::to_string(kMaxTagBytes));
    }
  }
  tags_ = given && !given->empty() ? std::make_shared<const Value>(*given) : nullptr;
}

List Game::redraws() const {
  List made;
  for (const Chapter* chapter : undoable_chapters()) {
    if (chapter->kind != Chapter::Kind::kRedrawn) continue;
    made.push_back(object({{"ply", chapter->ply},
                           {"seat", chapter->known_to},
                           {"seed", std::to_string(chapter->redraw_seed)}}));
  }
  return made;
}

void Game::redraw_due(std::span<const Reader>& redraws) {
  for (; !redraws.empty(); redraws = redraws.subspan(1)) {
    const Reader& next = redraws.front().only({"ply", "seat", "seed"});
    if (next["ply"].integer(ply(), kMaxItems) > ply()) return;
    if (now_->is_over()) next.fail("the game is over by then");
    redraw(next["seat"].integer(0, now_->players() - 1), read_seed(next["seed"]));
  }
}

std::vector<Reader> Game::redraws_in(const Reader& save) {
  return save["redraws"].absent() ? std::vector<Reader>() : save["redraws"].items(0, kMaxRedraws);
}

Value Game::save(Interrupt& interrupt) const {
  // Its options, since drawing anew forgets the order of given decks.
  const std::shared_ptr<const Chapter> origin = this->origin();
  Value save = object({{"format", kSaveFormat},
                       {"version", kVersion},
                       {"game", now_->name()},
                       {"options", origin->position->options()},
                       {"seed", std::to_string(seed())}});
  if (tags_) save.set("tags", *tags_);
  if (origin->kind != Chapter::Kind::kDealt) save.set("position", origin->position->write());
  if (origin->kind == Chapter::Kind::kResampled) {
    const Game then(origin->position->clone(), origin);
    Value past =
        object({{"ply", origin->ply}, {"public_events", then.events(kNobody, 0, interrupt)}});
    if (origin->known_to != kNobody) {
      past.set("seat", origin->known_to)
          .set("seat_events", then.events(origin->known_to, 0, interrupt));
    }
    save.set("past", std::move(past));
  }
  save.set("moves", map_history([](const Position& position,
                                   Move move) { return Value(position.notation(move)); },
                                interrupt));
  if (List made = redraws(); !made.empty()) save.set("redraws", std::move(made));
  save.set("card_set", now_->card_set());
  return save;
}

Game Game::load(const Value& save, Interrupt& interrupt) {
  return load(Reader(save, Reader::Source::kDocument, "save"), interrupt);
}

Game Game::load(const Reader& save, Interrupt& interrupt) {
  save["format"].choice({kSaveFormat});
  check_format_version(save, kVersion);
  save.only({"format", "version", "game", "options", "seed", "tags", "position", "past", "moves",
             "redraws", "card_set", "match"});
  const uint64_t seed = read_seed(save["seed"]);
  const Reader position = save["position"];
  for (const Reader& required : {save["options"], save["moves"]}) {
    if (required.absent()) required.fail("this key is missing");
  }
  Game game = position.absent() ? Game(save["options"], save["card_set"], seed)
                                : Game(save["options"], save["card_set"], position, seed);
  save["game"].choice({game.now_->name()});
  game.set_tags(save["tags"]);
  if (const Reader past = save["past"]; !past.absent()) {
    if (position.absent()) past.fail("it needs a position to lead up to");
    game.last_ = read_resampled(past, *game.now_, seed, interrupt);
  }
  const std::vector<Reader> redraws = redraws_in(save);
  std::span<const Reader> due = redraws;
  for (const Reader& move : save["moves"].items(0, kMaxItems)) {
    interrupt.poll();
    game.redraw_due(due);
    try {
      game.play(game.find_move(move.text(1000)));
    } catch (const IllegalMoveError& error) {
      move.fail(error.what());
    }
  }
  game.redraw_due(due);
  if (!due.empty()) due.front().fail("it comes after the last move");
  return game;
}

}  // namespace tacta
