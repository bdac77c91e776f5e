// The input is a list of JSON-RPC messages, which one match is sent in turn.
#include "core/errors.hpp"
#include "core/values/json.hpp"
#include "fuzz/targets.hpp"

namespace tacta::test {
namespace {

using MatchHandle = std::unique_ptr<tacta_match, decltype(&tacta_match_free)>;

MatchHandle empty_match() {
  tacta_match* match = nullptr;
  CHECK(tacta_match_new(1, &match) == TACTA_OK);
  return {match, tacta_match_free};
}

// Null if there is no reply.
Value send(const MatchHandle& match, std::string_view message) {
  char* reply = nullptr;
  accepted(tacta_match_request(match.get(), std::string(message).c_str(), &reply));
  return reply ? json(take_text(reply)) : Value();
}

Value message(std::string_view method, Value params = Object()) {
  return object({{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", std::move(params)}});
}

// Null if it is refused.
Value result_of(const MatchHandle& match, const Value& request) {
  const Value reply = send(match, write_json(request));
  return reply.find("result") ? reply.at("result") : Value();
}

// A bot takes as long as it is told to, and a review takes seconds.
bool takes_long(const MatchHandle& match, const Value& request) {
  const Value* const method = request.find("method");
  if (!method) return request.get_if<List>() != nullptr;  // A batch could hide one.
  if (*method != "advance" && *method != "think") return *method == "review";
  const Value summary = result_of(match, message("summary"));
  if (summary.is_null()) return false;
  for (const Value& bot : summary.at("match").at("bots").list()) {
    if (bot.is_null()) continue;
    if (bot.at("kind") != "random" || bot.find("turn_seconds")) return true;
    if (reader(bot.at("seconds")).number(0, 1e9) > 0) return true;
  }
  return false;
}

}  // namespace

bool run_requests(std::string_view input) {
  const MatchHandle match = empty_match();
  Value requests;
  if (throws<FormatError>([&] { requests = json(input); }) || !requests.get_if<List>())
    return send(match, input), false;
  bool any_answered = false;
  for (const Value& request : requests.list()) {
    if (takes_long(match, request)) continue;
    const Value before = result_of(match, message("code"));
    const Value reply = send(match, write_json(request));
    any_answered |= reply.find("result") != nullptr;
    if (reply.find("error")) CHECK(result_of(match, message("code")) == before);
  }
  if (const Value code = result_of(match, message("code")); !code.is_null()) {
    const MatchHandle again = empty_match();
    CHECK(result_of(again, message("open", object({{"record", code}}))) ==
          result_of(match, message("state")));
  }
  return any_answered;
}

std::vector<std::string> request_seeds() {
  std::vector<std::string> seeds;
  for (const Setup& setup : setups()) {
    const MatchHandle match = empty_match();
    List sent;
    const auto ask = [&](std::string_view method, Value params = Object()) {
      return result_of(match, sent.emplace_back(message(method, std::move(params))));
    };
    const auto seated = [](std::string_view params) { return json(params).set("seat", 0); };
    List bots(setup.start(1).position().players(), object({{"kind", "random"}}));
    bots[0] = Value();
    ask("new", object({{"game", setup.game},
                       {"options", json(setup.options)},
                       {"bots", std::move(bots)},
                       {"takebacks", true}}));
    const Value ply = ask("advance").at("ply");
    const Value move = ask("state", seated(R"({"advice": true})")).at("moves").list().back();
    ask("snap", seated(R"({"end": "top", "pose": {"x": 100, "y": 0}})"));
    ask("unit", seated(R"({"unit": 0})"));
    ask("forecast");
    ask("play", object({{"seat", 0}, {"ply", ply}, {"move", move.at("notation")}}));
    ask("play_thought", ask("think"));
    ask("events", seated(R"({"since": 0, "index": 1, "plies": 2})"));
    ask("take_back", object({{"seat", 0}, {"to", ply}}));
    if (seeds.empty()) ask("hint", seated("{}"));
    ask("name", seated(R"({"name": "Ann"})"));
    ask("hand_over", seated(R"({"bot": {"level": 1, "turn_seconds": 0}})"));
    ask("has_begun", seated("{}"));
    ask("touch");
    const Value record = object({{"record", ask("code")}});
    ask("resign", seated(R"({"error": "it ended"})"));
    ask("record", seated("{}"));
    ask("inspect", record);
    ask("open", Value(record).set("match", ask("summary", json(R"({"since": 0})")).at("match")));
    seeds.push_back(write_json(sent));
  }
  return seeds;
}

}  // namespace tacta::test
