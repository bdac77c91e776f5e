// The one way in to a match: requests by name, which docs/matches.md lists.
#pragma once

#include "game/match/match.hpp"

namespace tacta {

// The requests that can change a match, and those that search and change nothing.
inline const Reader::Names kChangingRequests = {"new",          "open",      "play",   "advance",
                                                "play_thought", "take_back", "resign", "name",
                                                "hand_over",    "touch"};
inline const Reader::Names kSearchingRequests = {"think", "hint", "review"};

// It holds at most one match. Copies are cheap and independent.
class Dispatcher {
 public:
  // `seed` gives the luck of games whose options have none.
  Dispatcher(Host host, uint64_t seed)
      : host_(std::make_shared<const Host>(std::move(host))), seed_(seed) {}

  // A request that throws changes nothing, but for the moves that "advance" has made.
  Value answer(std::string_view method, const Value& params, Interrupt& interrupt);
  // The reply to a message of JSON-RPC 2.0, or null where none is due. It throws only what the
  // interrupt does, and for want of memory.
  Value reply(const Value& message, Interrupt& interrupt);
  // The reply to a message that is no JSON.
  static Value unreadable(std::string_view cause);

  // Throws MatchError if there is none.
  Match& match();

 private:
  Value reply_to_one(const Value& message, Interrupt& interrupt);
  Value refusal_for(std::string_view method) const;

  std::shared_ptr<const Host> host_;
  uint64_t seed_;
  std::optional<Match> match_;
};

}  // namespace tacta
