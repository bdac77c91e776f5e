// Each request, from its parameters to its answer.
#include <algorithm>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "core/values/questions.hpp"
#include "game/match/dispatcher.hpp"
#include "game/match/outside.hpp"

namespace tacta {
namespace {

void require_game(const Game& game, std::string_view name) {
  if (game.position().name() == name) return;
  throw MatchError("wrong_game", "this is for " + std::string(name) + ", not " +
                                     std::string(game.position().name()));
}

Value event_log(const Match& match, Seat seat, const Reader& params, Interrupt& interrupt) {
  const int since = params["since"].absent() ? 0 : match.read_ply(params["since"]);
  const int index = params["index"].integer_or(0, 0, INT32_MAX);
  const int plies = params["plies"].integer_or(INT32_MAX, 1, INT32_MAX);
  const Game until = match.game().at(std::min<int64_t>(int64_t{since} + plies, match.game().ply()));
  List events = until.events(seat, since, interrupt);
  std::erase_if(events, [&](const Value& event) {
    return event.at("ply").integer() == since && event.at("index").integer() < index;
  });
  return object({{"ply", until.ply()}, {"events", std::move(events)}});
}

Value unit_outlook(const Game& war, const Reader& id) {
  const Value unit = id.long_integer(INT64_MIN, INT64_MAX), view = war.view(kNobody);
  const auto is_it = [&](const Value& each) { return each.at("id") == unit; };
  if (std::ranges::none_of(view.at("units").list(), is_it))
    throw MatchError("no_such_unit", "no unit on the field has this id");
  const Value targets = war.ask("targets", object({{"unit", unit}}));
  List forecasts;
  for (const Value& target : targets.list()) {
    const Value& aim = target.at(target.at("unit").is_null() ? "hex" : "unit");
    forecasts.push_back(war.ask("forecast", object({{"unit", unit}, {"target", aim}})));
  }
  return object({{"ply", war.ply()},
                 {"reach", war.ask("reach", object({{"unit", unit}}))},
                 {"targets", targets},
                 {"forecasts", std::move(forecasts)}});
}

Value snap(const Game& game, const Reader& params) {
  const Value drop = object({{"end", params["end"].value()}, {"pose", params["pose"].value()}});
  const Value found = game.ask("nearest_placement", drop);
  return object({{"ply", game.ply()},
                 {"move", found.is_null() ? found : game.describe(game.find_move(found.text()))}});
}

Value progress_of(const Match& match) {
  const Seat mover = match.to_move();
  return object({{"ply", match.game().ply()}, {"to_move", mover == kNobody ? Value() : mover}});
}

// What a host stores after a change: all but the game's start.
Value summary_of(const Match& match, const Reader& since) {
  List moves;
  if (!since.absent()) {
    const int first = match.read_ply(since);
    for (Game then = match.game(); then.ply() > first;) {
      const Move last = then.last_move();
      then.undo();
      moves.emplace_back(then.position().notation(last));
    }
    std::ranges::reverse(moves);
  }
  return progress_of(match).extend(object({{"bot_is_next", match.bot_to_move().has_value()},
                                           {"moves", std::move(moves)},
                                           {"redraws", match.game().redraws()},
                                           {"match", match.seats()}}));
}

Value contents_of(const Match& match) {
  const Value seats = match.seats();
  // Whoever resumes it gets back a seat that they had handed to a bot.
  List bots = seats.at("bots").list();
  for (const Value& person : seats.at("people").list()) bots[person.integer()] = Value();
  return object({{"game", match.game().position().name()},
                 {"options", match.public_options()},
                 {"ply", match.game().ply()},
                 {"names", seats.at("names")},
                 {"bots", std::move(bots)},
                 {"outcome", seats.at("outcome")}});
}

}  // namespace

Match& Dispatcher::match() {
  if (!match_) throw MatchError("no_such_game", "there is no match yet: send \"new\" first");
  return *match_;
}

Value Dispatcher::answer(std::string_view method, const Value& given, Interrupt& interrupt) {
  const Value none;
  const Reader params(given, Reader::Source::kArguments), unset = params.reading(none);
  const Reader ply = params["ply"];
  const auto last_seat = [&] { return match().game().position().players() - 1; };
  // Each checks the request's keys, and gives its seat.
  const auto viewer = [&](Reader::Names keys) {
    keys.push_back("seat");
    return params.only(keys)["seat"].integer_or(kNobody, 0, last_seat());
  };
  const auto player = [&](Reader::Names keys) {
    return viewer(std::move(keys)), params["seat"].integer(0, last_seat());
  };
  const auto amend = [&](Reader::Names keys, const std::function<void(Seat)>& change) {
    const Seat seat = player(std::move(keys));
    match().require_live();
    change(seat);
    return object({{"revision", match().revision()}});
  };
  // Without the key "seat", it is the host that asks.
  const auto recorded = [&]() -> const Match& {
    const Seat seat = viewer({});
    const bool is_host = given.is_null() || given.get_if<Object>()->empty();
    if (!is_host && match().holds_secrets_from(seat)) match().require_end("the record");
    return match();
  };
  const auto started = [&](Match fresh) {
    Value state = fresh.state(kNobody, unset, false);
    match_ = std::move(fresh);
    seed_ = mix(seed_ + kGoldenGamma);
    return state;
  };

  if (method == "new") return started(Match::create(params, *host_, seed_, interrupt));
  if (method == "open") {
    params.only({"record", "match"});
    return started(Match::open(params["record"], params["match"], *host_, interrupt));
  }
  if (method == "inspect")
    return contents_of(Match::open(params.only({"record"})["record"], unset, *host_, interrupt));
  if (method == "choose")
    return answer_to(params, *host_, seed_ = mix(seed_ + kGoldenGamma), interrupt);
  if (method == "state") {
    const Seat seat = viewer({"ply", "advice", "id", "moved_at", "invited"});
    Value state = match().state(seat, ply, params["advice"].boolean_or(false));
    // These three are the host's own, and are only passed on.
    for (const char* key : {"id", "moved_at"}) {
      if (!params[key].absent()) state.set(key, params[key].value());
    }
    if (const Reader invited = params["invited"]; !invited.absent()) {
      List players = state.at("players").list();
      for (const Reader& each : invited.items(0, kMaxSeats))
        players[each.integer(0, last_seat())].set("invited", true);
      state.set("players", std::move(players));
    }
    return state;
  }
  if (method == "play") {
    match().require_turn(player({"ply", "action", "move", "order"}), ply);
    match().play(params);
    return progress_of(match());
  }
  if (method == "advance") {
    viewer({});
    match().advance(interrupt);
    return match().state(kNobody, unset, false);
  }
  if (method == "think") return params.only({}), match().think(interrupt);
  if (method == "play_thought") {
    viewer({"ply", "taken_back", "seed", "move", "action", "seconds"});
    match().play_thought(params);
    return progress_of(match());
  }
  if (method == "events")
    return event_log(match(), viewer({"since", "index", "plies"}), params, interrupt);
  if (method == "hint") {
    match().require_turn(player({}), unset);
    return match().hint(std::min(kSearchSeconds, host_->max_think_seconds), interrupt);
  }
  if (method == "take_back") {
    const Seat seat = player({"ply", "to"});
    match().require_ply(ply);
    match().take_back(seat, params["to"].long_integer(0, INT64_MAX));
    return object({{"revision", match().revision()}});
  }
  if (method == "resign") {
    return amend({"error"}, [&](Seat seat) {
      match().note_error(seat, params["error"]);
      match().resign(seat);
    });
  }
  if (method == "name")
    return amend({"name"}, [&](Seat seat) { match().set_name(seat, params["name"]); });
  if (method == "hand_over") {
    return amend({"bot"}, [&](Seat seat) {
      match().hand_over(seat, BotSeat::read(params["bot"], host_.get()));
    });
  }
  if (method == "touch") return params.only({}), object({{"revision", match().touch()}});
  if (method == "record") return recorded().record(interrupt);
  if (method == "code") return recorded().code(*host_, interrupt);
  if (method == "review") {
    viewer({});
    match().require_end("the review");
    return match().review(interrupt);
  }
  if (method == "snap") {
    const Seat seat = player({"end", "pose"});
    require_game(match().game(), "tacta");
    match().require_turn(seat, unset);
    return snap(match().game(), params);
  }
  if (method == "unit" || method == "forecast") {
    viewer(method == "unit" ? Reader::Names{"ply", "unit"} : Reader::Names{"ply"});
    require_game(match().game(), "tactica");
    const Game war = match().game_at(ply);
    return method == "unit" ? unit_outlook(war, params["unit"]) : war.ask("forecast");
  }
  if (method == "has_begun") return match().has_begun(player({}));
  if (method == "summary") return summary_of(match(), params.only({"since"})["since"]);
  throw MatchError("not_found", in_quotes(method) + " is no request of a match");
}

}  // namespace tacta
