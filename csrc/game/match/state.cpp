// What a seat is shown.
#include "game/match/match.hpp"

namespace tacta {

int Match::read_ply(const Reader& ply) const {
  if (ply.absent()) return game_.ply();
  const int64_t wanted = ply.long_integer(INT64_MIN, INT64_MAX);
  if (wanted < 0 || wanted > game_.ply())
    throw MatchError("no_such_ply", "this game has the plies 0 to " + std::to_string(game_.ply()));
  return static_cast<int>(wanted);
}

// An option that is not listed here, such as `decks`, is told to nobody.
Value Match::public_options() const {
  static const Reader::Names kPublic = {"players",  "first",          "variant",     "suits",
                                        "table",    "battles",        "forfeit",     "thinning",
                                        "advanced", "victory_points", "points_only", "colours"};
  Object options = *game_.position().options().get_if<Object>();
  std::erase_if(options, [](const Member& option) { return !find_name(kPublic, option.key); });
  return options;
}

Value Match::state(Seat seat, const Reader& ply, bool with_advice) const {
  const Game game = game_at(ply);
  const Position& position = game.position();
  const bool is_latest = game.ply() == game_.ply();
  const bool can_move = is_latest && seat != kNobody && seat == to_move() && !bot_to_move();
  Value view = game.view(seat);
  if (is_latest && to_move() == kNobody) view.set("to_move", {}).set("outcome", outcome());
  List bots, players;
  for (Seat each = 0; each < position.players(); ++each) {
    const std::string& name = players_[each].name;
    const std::optional<BotSeat> bot = bot_at(each);
    bots.push_back(bot ? bot->describe() : Value());
    players.push_back(object({{"name", name.empty() ? Value() : name},
                              {"invited", false},
                              {"resigned", (resigned() >> each & 1) != 0}}));
  }
  const Value* const decks = position.options().find("decks");
  Value state = object({{"id", ""},
                        {"game", position.name()},
                        {"seat", view.at("seat")},
                        {"ply", game.ply()},
                        {"latest_ply", game_.ply()},
                        {"to_move", view.at("to_move")},
                        {"setup", object({{"game", position.name()},
                                          {"options", public_options()},
                                          {"bots", std::move(bots)},
                                          {"invite", invite_},
                                          {"seed_given", seed_given_},
                                          {"decks_given", decks && !decks->is_null()},
                                          {"card_set_given", card_set_given_}})},
                        {"players", std::move(players)},
                        {"revision", revision_},
                        {"moved_at", 0.0},
                        {"take_back_from", take_back_from(seat)},
                        {"moves", can_move ? game.legal_moves() : List()}});
  if (with_advice && game.has_orders())
    state.set("advice", game.ask("advice", object({{"seat", can_move ? seat : Value()}})));
  return std::move(state.set("view", std::move(view)));
}

}  // namespace tacta
