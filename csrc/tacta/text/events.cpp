// What each move did, in the shapes of src/tacta/types/tacta.py. Only a Sabotage choice is secret.
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

std::string team_name(const Scene& scene, int colour) {
  std::string name(scene.rules.colour_name(colour));
  name[0] += 'A' - 'a';
  return name;
}

std::string counted(int count, const std::string& thing) {
  return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

template <class Scores>
std::string score_words(const Scene& scene, const Scores& scores) {
  std::string words;
  for (int team = 0; team < scene.rules.options.teams; ++team) {
    words += (team ? ", " : "") + team_name(scene, team) + " " + std::to_string(scores[team]);
  }
  return words + ".";
}

// In Sabotage, half of a deck scores for another player.
std::string card_words(const Scene& before, Card card) {
  const std::string& name = before.rules.design(card).name;
  return colour_of(card) == before.own_colour() ? name
                                                : team_name(before, colour_of(card)) + "'s " + name;
}

std::string_view kept_suit(const Scene& scene, Seat seat) {
  return kSuits[scene.rules.options.suits[scene.progress.kept[seat]]];
}

Value move_event(const char* type, const Scene& before, Move move, const std::string& text) {
  return object({{"type", type},
                 {"text", player_name(before, before.progress.to_move) + " " + text + "."},
                 {"seat", before.progress.to_move},
                 {"action", move.action == kUnlisted ? Value() : Value(move.action)},
                 {"notation", write_notation(before, move)}});
}

Value shape_reference(const Scene& scene, int number, int shape) {
  const Design& design = scene.design_of(number);
  const Card card = scene.cards[number].card;
  return object(
      {{"card", number},
       {"shape", kPlaces[design.place[shape]].name},
       {"colour",
        card == kStartingCard ? Value() : Value(scene.rules.colour_name(colour_of(card)))},
       {"dots", design.dots[shape]}});
}

// The dotted shapes of earlier cards that the new card made safe.
Value secured_shapes(const Scene& before, const Scene& played) {
  List secured;
  for (int number = 1; number < std::ssize(before.cards); ++number) {
    const Design& design = before.design_of(number);
    for (int shape = 0; shape < design.shape_count; ++shape) {
      if (design.dots[shape] > 0 && before.is_exposed(number, shape) &&
          !played.is_exposed(number, shape) && !(played.cards[number].covered >> shape & 1)) {
        secured.push_back(shape_reference(played, number, shape));
      }
    }
  }
  return secured;
}

Value place_event(const Scene& before, const Scene& played, Move move) {
  const Laid& laid = played.cards.back();
  std::string text = "lays " + card_words(before, laid.card);
  Value covered;
  if (laid.target == kUnconnected) {
    text += " on a free spot";
  } else {
    const Design& target = played.design_of(laid.target);
    const int shape = target.shape_at_port[laid.port];
    covered = shape_reference(played, laid.target, shape);
    text += laid.target == 0
                ? " on the starting card"
                : " on " + team_name(played, colour_of(played.cards[laid.target].card)) + "'s " +
                      target.name;
    if (target.dots[shape] > 0) text += ", covering " + counted(target.dots[shape], "dot");
  }
  Value event = move_event("place", before, move, text);
  event.set("card", laid_card_view(played, static_cast<int>(before.cards.size())));
  event.set("covered", std::move(covered)).set("secured", secured_shapes(before, played));
  event.set("scores", scores_of(played));
  return event;
}

void tell_deal(const Scene& scene, List& events) {
  const Progress& progress = scene.progress;
  List decks;
  for (Seat seat = 0; seat < scene.players(); ++seat) {
    decks.push_back(object({{"cards_left", progress.deck_size(seat)},
                            {"top", outer_card_view(scene, seat, kTop)},
                            {"bottom", outer_card_view(scene, seat, kBottom)}}));
  }
  const std::string round =
      scene.rules.rounds() > 1 ? "Round " + std::to_string(progress.round + 1) + ". " : "";
  events.push_back(object({{"type", "deal"},
                           {"text", round + player_name(scene, progress.to_move) + " goes first."},
                           {"round", progress.round + 1},
                           {"first", progress.to_move},
                           {"decks", std::move(decks)}}));
}

}  // namespace

std::string player_name(const Scene& scene, Seat seat) {
  const int teams = scene.rules.options.teams;
  const std::string team = team_name(scene, scene.team(seat));
  return teams == scene.players() ? team : team + (seat < teams ? " 1" : " 2");
}

void tell_start(const Scene& scene, List& events) {
  const Options& options = scene.rules.options;
  events.push_back(object({{"type", "setup"},
                           {"text", "TACTA for " + counted(options.players, "player") + "."},
                           {"players", options.players},
                           {"variant", kVariants[static_cast<int>(options.variant)]}}));
  if (!scene.progress.choosing && scene.progress.to_move != kNobody) tell_deal(scene, events);
}

void tell_choice(const Scene& before, const Scene& after, Move move, Seat seat, List& events) {
  const Seat chooser = before.progress.to_move;
  if (sees_choice(before.progress, seat, chooser)) {
    const std::string suit(kept_suit(after, chooser));
    events.push_back(move_event("keep", before, move, "keeps the " + suit + "s"));
    events.back().set("suit", suit);
  } else {
    events.push_back(object({{"type", "keep"},
                             {"text", player_name(before, chooser) + " has chosen."},
                             {"seat", chooser}}));
  }
  if (after.progress.choosing) return;
  List kept;
  std::string text = "Suits are passed on.";
  for (Seat keeper = 0; keeper < after.players(); ++keeper) {
    kept.emplace_back(kept_suit(after, keeper));
    text += " " + player_name(after, keeper) + " kept the " +
            std::string(kept_suit(after, keeper)) + "s.";
  }
  events.push_back(object({{"type", "exchange"}, {"text", text}, {"kept", std::move(kept)}}));
  tell_deal(after, events);
}

void tell_card(const Scene& before, const Scene& played, Move move, List& events) {
  const auto [end, laid] = before.decode(move);
  const Seat mover = before.progress.to_move;
  if (laid) {
    events.push_back(place_event(before, played, move));
  } else {
    const std::string name = card_words(before, before.outer(end));
    events.push_back(move_event("discard", before, move, "finds no room and discards " + name));
    events.back().set("card", outer_card_view(before, mover, end));
  }
  events.back().set("end", kEnds[end]).set("revealed", outer_card_view(played, mover, end));
}

void tell_round_end(const Scene& played, List& events) {
  std::vector<int> dots(played.players());
  for (int number = 1; number < std::ssize(played.cards); ++number) {
    const Laid& laid = played.cards[number];
    const Design& design = played.design_of(number);
    for (int shape = 0; shape < design.shape_count; ++shape) {
      if (!(laid.covered >> shape & 1)) dots[colour_of(laid.card)] += design.dots[shape];
    }
  }
  const int round = played.progress.round + 1;
  std::string text = "Round " + std::to_string(round) + " ends: " + score_words(played, dots);
  if (round > 1) text += " In all: " + score_words(played, played.progress.visible);
  events.push_back(object({{"type", "round_end"},
                           {"text", text},
                           {"round", round},
                           {"scores", scores_of(played)},
                           {"round_scores", List(dots.begin(), dots.end())},
                           {"cards", laid_cards_view(played)}}));
}

void tell_turn_end(const Scene& before, const Scene& after, List& events) {
  if (after.progress.round != before.progress.round) tell_deal(after, events);
  if (after.progress.to_move != kNobody) return;
  List winners;
  std::string names;
  int teams = 0;
  for (uint64_t seats = leaders(after.rules, after.progress); seats;) {
    const Seat seat = pop_lowest(seats);
    if (after.team(seat) == seat) names += (teams++ ? " and " : "") + team_name(after, seat);
    winners.emplace_back(seat);
  }
  names += teams == 1 ? " wins: " : " share the win: ";
  events.push_back(object({{"type", "game_end"},
                           {"text", names + score_words(after, after.progress.visible)},
                           {"winners", std::move(winners)},
                           {"scores", scores_of(after)}}));
}

}  // namespace tacta::cardgame
