// What the package needs beyond the C interface. JavaScript has no threads that share memory
// without special HTTP headers, so its searches go on a slice at a time.
#include "c/bots.hpp"
#include "c/boundary.hpp"
#include "game/bots/reports.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_search {
  const Game game;
  const search::Slices next;
  search::Analysis latest{};
};

extern "C" {

// The package keeps a bot as plain data, and makes it anew for each choice.
tacta_status tacta_js_bot_skip(tacta_bot* bot, uint64_t choices) {
  return guarded([=] { bot->choices = choices; });
}

// `studied` is a JSON list of moves or orders in notation. It searches the first slice.
tacta_status tacta_js_search_new(const tacta_bot* bot, const tacta_game* game, const char* studied,
                                 tacta_search** search) {
  return produce(search, [=] {
    const search::Plan plan = plan_studying(bot, game_of(game), studied);
    const search::Slices next = analyse_in_slices(game_of(game).position(), plan);
    return new tacta_search{game_of(game), next, *next()};
  });
}

tacta_status tacta_js_search_advance(tacta_search* search, int32_t* advanced) {
  return produce(advanced, [=] {
    std::optional<search::Analysis> found = search->next();
    if (found) search->latest = std::move(*found);
    return found.has_value();
  });
}

tacta_status tacta_js_search_analysis(const tacta_search* search, char** json) {
  return produce_json(json, [=] { return analysis_report(search->game, search->latest); });
}

tacta_status tacta_js_search_verdict(const tacta_search* search, char** json) {
  return produce_json(json, [=] { return verdict_report(search->game, search->latest); });
}

tacta_status tacta_js_choices_made(const tacta_game* game, char** json) {
  return produce_json(json, [=] { return Value(choices_made(game_of(game), uninterrupted)); });
}

void tacta_js_search_free(tacta_search* search) { delete search; }

}  // extern "C"
