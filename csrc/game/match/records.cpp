// Starting a match, and writing it down. A record is a save with the key "match".
#include <algorithm>

#include "core/text.hpp"
#include "game/documents/card_sets.hpp"
#include "game/match/match.hpp"

namespace tacta {
namespace {

std::string name_tag(Seat seat) { return "seat " + std::to_string(seat); }

// Its history must start at ply 0, which a resampled game's does not.
Game with_whole_history(Game game) {
  if (!game.was_resampled()) return game;
  const Position& now = game.position();
  const Value written = now.write();
  const auto read = [](const Value& part) { return Reader(part, Reader::Source::kDocument); };
  Game fresh(read(now.options()), read(now.card_set()), read(written), game.seed());
  fresh.set_tags(read(game.tags()));
  return fresh;
}

// `seats` gets the record's key "match".
Game recorded_game(const Reader& record, Value& seats, const Host& host, Interrupt& interrupt) {
  const std::string* const text = record.value().get_if<std::string>();
  if (text && text->find('{') == text->npos)
    return Game::from_code(*text, host.builtins, interrupt, &seats);
  if (!text) record.members(1, 100);
  const Value parsed = text ? host.parse_json(*text) : Value();
  const Value& save = text ? parsed : record.value();
  Game game = Game::load(save, interrupt);
  seats = Reader(save, Reader::Source::kDocument)["match"].value();
  return game;
}

Game dealt_game(const Reader& request, const Host& host, uint64_t seed) {
  const Reader options = request["options"], cards = options["card_set"];
  const Value newest;
  const Value* card_set =
      &builtin_card_set(host.builtins, request["game"], request.reading(newest));
  Value own, rest = Object();
  if (!cards.absent()) {
    cards["game"].choice({game_named(request["game"])});
    // Its reader recovers from a document's mistakes, but not from an argument's.
    const Reader document(cards.value(), Reader::Source::kDocument, "options.card_set");
    card_set = &(own = read_card_set(document, host.builtins));
  }
  if (const Reader given = options["seed"]; given.value().get_if<std::string>()) {
    seed = read_seed(given);
  } else if (!given.absent()) {
    seed = given.long_integer(0, INT64_MAX);
  }
  for (const Reader& option : options.members(0, 100)) {
    if (!find_name({"seed", "card_set"}, option.key())) rest.set(option.key(), option.value());
  }
  return Game(options.reading(rest), Reader(*card_set, Reader::Source::kDocument, "card set"),
              seed);
}

}  // namespace

Match Match::create(const Reader& request, const Host& host, uint64_t seed, Interrupt& interrupt) {
  request.only({"game", "options", "resume", "bots", "names", "takebacks", "invite"});
  const Reader resume = request["resume"], options = request["options"];
  const Value none;
  Match match = resume.absent() ? Match(dealt_game(request, host, seed))
                                : open(resume, request.reading(none), host, interrupt);
  const Position& now = match.game_.position();
  if (resume.absent()) {
    for (Player& player : match.players_) player.is_person = true;
    match.card_set_given_ = !options["card_set"].absent();
  } else {
    if (!options.members(0, 100).empty()) resume.fail("a save has its own options");
    if (!request["game"].absent() && game_named(request["game"]) != now.name())
      resume.fail("it is a game of " + std::string(now.name()));
    for (Player& player : match.players_) {
      // Only the host that brought a custom bot could move it.
      if (player.is_person ||
          (player.bot->is_custom() && !std::ranges::count(host.named_bots, player.bot->kind)))
        player = {player.name, {}, true};
      if (!player.bot) continue;
      player.bot->seconds = std::min(player.bot->seconds, host.max_think_seconds);
      if (auto& turn = player.bot->turn_seconds) *turn = std::min(*turn, host.max_think_seconds);
    }
  }
  // Nobody takes a seat in a match that is over.
  const Reader bots = match.to_move() == kNobody ? request.reading(none) : request["bots"];
  match.read_players(bots, request["names"], &host);
  match.takebacks_ = request["takebacks"].boolean_or(match.takebacks_);
  match.invite_ = request["invite"].boolean_or(false);
  match.seed_given_ = !resume.absent() || !options["seed"].absent();
  match.revision_ = 0;
  return match;
}

Match Match::open(const Reader& record, const Reader& seats, const Host& host,
                  Interrupt& interrupt) {
  Value own_seats;
  Match match(with_whole_history(recorded_game(record, own_seats, host, interrupt)));
  const Position& now = match.game_.position();
  const Value tags = match.game_.tags(), none;
  const Reader unset(none, Reader::Source::kDocument);
  match.seed_given_ = true;
  match.card_set_given_ =
      now.card_set() != builtin_card_set(host.builtins, unset.reading(now.name()), unset);
  // A save that is no record may have these tags too.
  for (Seat seat = 0; seat < now.players(); ++seat) {
    const Value* const name = tags.find(name_tag(seat));
    match.players_[seat] = {name ? shortened_name(name->text()) : "", {}, true};
  }
  const Value* const resigned = tags.find("resigned");
  for (std::string_view word : split_words(resigned ? resigned->text() : std::string_view())) {
    const int64_t seat = parse_integer(word).value_or(kNobody);
    if (seat >= 0 && seat < now.players()) match.resign(static_cast<Seat>(seat));
  }
  match.revision_ = 0;
  const Reader kept =
      seats.absent() ? Reader(own_seats, Reader::Source::kDocument, "match") : seats;
  if (!kept.absent()) match.read_seats(kept);
  return match;
}

void Match::read_players(const Reader& bots, const Reader& names, const Host* host) {
  const auto by_seat = [&](const Reader& given) {
    if (given.absent()) return std::vector<Reader>();
    const size_t seats = players_.size();
    if (const List* const all = given.value().get_if<List>(); all && all->size() != seats)
      given.fail("expected an entry for each of " + std::to_string(seats) + " seats");
    return given.items(seats, seats);
  };
  for (Seat seat = 0; const Reader& bot : by_seat(bots)) {
    Player& player = players_[seat++];
    player.bot = BotSeat::read(bot, host);
    player.is_person = !player.bot;
  }
  for (Seat seat = 0; const Reader& name : by_seat(names)) players_[seat++].name = read_name(name);
}

void Match::read_seats(const Reader& seats) {
  seats.only({"bots", "names", "people", "resigned", "takebacks", "taken_back", "revision",
              "invite", "seed_given", "card_set_given", "outcome"});
  const auto listed = [&](const Reader& given) {
    std::vector<Seat> found;
    for (const Reader& seat : given.absent() ? std::vector<Reader>() : given.items(0, kMaxSeats))
      found.push_back(seat.integer(0, static_cast<int>(players_.size()) - 1));
    return found;
  };
  read_players(seats["bots"], seats["names"], nullptr);
  for (Seat seat : listed(seats["people"])) players_[seat].is_person = true;
  resigned_.clear();
  for (Seat seat : listed(seats["resigned"])) resign(seat);
  takebacks_ = seats["takebacks"].boolean_or(false);
  taken_back_ = seats["taken_back"].integer_or(0, 0, INT32_MAX / 2);
  revision_ = seats["revision"].integer_or(0, 0, INT32_MAX / 2);
  invite_ = seats["invite"].boolean_or(false);
  seed_given_ = seats["seed_given"].boolean_or(false);
  card_set_given_ = seats["card_set_given"].boolean_or(card_set_given_);
}

Value Match::seats() const {
  List bots, names, people;
  for (const auto& [name, bot, is_person] : players_) {
    if (is_person) people.emplace_back(bots.size());
    bots.push_back(bot ? bot->describe() : Value());
    names.push_back(name.empty() ? Value() : name);
  }
  return object({{"bots", std::move(bots)},
                 {"names", std::move(names)},
                 {"people", std::move(people)},
                 {"resigned", List(resigned_.begin(), resigned_.end())},
                 {"takebacks", takebacks_},
                 {"taken_back", taken_back_},
                 {"revision", revision_},
                 {"invite", invite_},
                 {"seed_given", seed_given_},
                 {"card_set_given", card_set_given_},
                 {"outcome", outcome()}});
}

// What a reader of the game alone should know too.
Game Match::tagged_game() const {
  Object tags = *game_.tags().get_if<Object>();
  const auto set = [&](const std::string& name, std::string_view text) {
    std::erase_if(tags, [&](const Member& tag) { return tag.key == name; });
    if (!text.empty() && tags.size() < kMaxTags) tags.push_back({name, text});
  };
  for (Seat seat = 0; const Player& player : players_) set(name_tag(seat++), player.name);
  std::string resigned;
  for (Seat seat : resigned_) resigned += std::to_string(seat) + " ";
  set("resigned", trimmed(resigned));
  if (taken_back_) set("taken back", std::to_string(taken_back_));
  Game tagged = game_;
  tagged.set_tags(Reader(std::move(tags), Reader::Source::kDocument, "tags"));
  return tagged;
}

Value Match::record(Interrupt& interrupt) const {
  return std::move(tagged_game().save(interrupt).set("match", seats()));
}

std::string Match::code(const Host& host, Interrupt& interrupt) const {
  // A code is for pasting, so it leaves out what is unset, or follows from the rest.
  Object kept = *seats().get_if<Object>();
  std::erase_if(kept, [](const Member& member) {
    return member.key == "names" || member.key == "outcome" || member.value == Value(false) ||
           member.value == Value(0) || member.value == Value(List());
  });
  return tagged_game().code(host.builtins, interrupt, std::move(kept));
}

}  // namespace tacta
