// JSON-RPC 2.0 round the requests.
#include "game/match/dispatcher.hpp"

namespace tacta {
namespace {

// The first four are the standard's.
constexpr int kParseError = -32700, kInvalidRequest = -32600, kNoSuchMethod = -32601,
              kInvalidParams = -32602, kRefused = -32000;

Value failure(Value id, int number, Value refusal) {
  Value error = object({{"code", number}, {"message", refusal.at("message")}});
  error.set("data", std::move(refusal));
  return object({{"jsonrpc", "2.0"}, {"id", std::move(id)}, {"error", std::move(error)}});
}

Value refusal(std::string_view code, std::string_view message) {
  return object({{"code", code}, {"message", message}});
}

}  // namespace

Value Dispatcher::unreadable(std::string_view cause) {
  return failure({}, kParseError, refusal("bad_json", cause));
}

// The server's ErrorReply for the exception being handled.
Value Dispatcher::refusal_for(std::string_view method) const {
  try {
    throw;
  } catch (const MatchError& error) {
    Value reply = refusal(error.code(), error.what());
    if (error.code() == "stale_ply") reply.set("ply", match_->game().ply());
    return reply;
  } catch (const IllegalMoveError& error) {
    return refusal("illegal_move", error.what()).set("rule", error.code());
  } catch (const Error& error) {
    if (method == "new" || method == "hand_over") return refusal("bad_option", error.what());
    const bool reads = method == "open" || method == "inspect";
    return refusal(reads ? "bad_format" : "bad_request", error.what());
  }
}

Value Dispatcher::reply_to_one(const Value& message, Interrupt& interrupt) {
  const Value none, *const id = message.find("id"), *const method = message.find("method");
  const Value *const version = message.find("jsonrpc"), *const params = message.find("params");
  const bool has_good_id =
      !id || !(id->get_if<List>() || id->get_if<Object>() || id->get_if<bool>());
  if (!version || *version != "2.0" || !method || !method->get_if<std::string>() || !has_good_id) {
    const char* const shape = R"(expected {"jsonrpc": "2.0", "id": 1, "method": "..."})";
    return failure(id && has_good_id ? *id : none, kInvalidRequest, refusal("bad_request", shape));
  }
  try {
    Value result = answer(method->text(), params ? *params : none, interrupt);
    return id ? object({{"jsonrpc", "2.0"}, {"id", *id}, {"result", std::move(result)}}) : none;
  } catch (const Error&) {
    Value reply = refusal_for(method->text());
    const std::string& code = reply.at("code").text();
    const int number = code == "not_found"        ? kNoSuchMethod
                       : code.starts_with("bad_") ? kInvalidParams
                                                  : kRefused;
    return id ? failure(*id, number, std::move(reply)) : none;
  }
}

Value Dispatcher::reply(const Value& message, Interrupt& interrupt) {
  const List* const batch = message.get_if<List>();
  if (!batch || batch->empty()) return reply_to_one(message, interrupt);
  List replies;
  for (const Value& each : *batch) {
    if (Value one = reply_to_one(each, interrupt); !one.is_null())
      replies.push_back(std::move(one));
  }
  return replies.empty() ? Value() : std::move(replies);
}

}  // namespace tacta
