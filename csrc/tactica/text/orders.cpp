// Whole actions. An order is one move, or a move that picks a unit or a card together with the one
// that says where it goes. Nobody else is asked between the two, and chance has no part. A whole
// thinning is one too, but there are too many of those to list.
#include "core/errors.hpp"
#include "core/text.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

std::vector<Action> listed(const WarView& war) {
  std::vector<Action> actions(war.rules.num_actions());
  actions.resize(legal_actions(war, actions.data()));
  return actions;
}

Value move_value(const WarView& war, Action action) {
  Value move = object({{"action", action}, {"notation", notation(war, action)}});
  return std::move(move.extend(describe(war, action)));
}

// Plays the move if it picks a unit or a card, and returns whether a second must then follow.
bool opens(War& war, Action action) {
  const Verb verb = name_move(war, action).verb;
  if (verb != Verb::kSelect && verb != Verb::kMuster && verb != Verb::kPlay &&
      verb != Verb::kCombine)
    return false;
  apply(war, action);
  const Decision next = war.now.decision;
  return next == Decision::kDestination || next == Decision::kAttack || next == Decision::kPlace ||
         next == Decision::kTarget;
}

const std::string& text_in(const Value& move, std::string_view key) {
  return *move.find(key)->get_if<std::string>();
}

// An order is told by its last move, but for these three.
Value order_of(List moves, Value kind, Value notation, Value label) {
  Value order = object(
      {{"kind", std::move(kind)}, {"notation", std::move(notation)}, {"label", std::move(label)}});
  for (const char* key : {"card", "unit", "hex", "target"}) order.set(key, *moves.back().find(key));
  return std::move(order.set("moves", std::move(moves)));
}

Value single_order(const Value& move) {
  return order_of({move}, *move.find("kind"), *move.find("notation"), *move.find("label"));
}

// `war` is between the two moves.
Value double_order(const Value& first, const WarView& war, Action action) {
  const Value second = move_value(war, action);
  const Named move = name_move(war, action);
  const std::string &words = text_in(second, "notation"), &label = text_in(second, "label");
  if (move.unit.exists()) {
    const std::string unit = unit_name(war, move.unit) + ": ";
    return order_of({first, second}, *second.find("kind"), words, unit + label);
  }
  // "place foot f3" and "target seat 2" give "f3" and "seat 2".
  const size_t before = move.verb == Verb::kPlace ? words.rfind(' ') : words.find(' ');
  const std::string where = move.verb == Verb::kPlace ? " at " + war.rules.board.name(move.cell)
                                                      : " on" + label.substr(label.find(' '));
  return order_of({first, second}, *first.find("kind"),
                  text_in(first, "notation") + words.substr(before),
                  text_in(first, "label") + where);
}

// The notation of an order's first move, and what follows it.
struct Halves {
  std::string first;
  std::string rest;
};

Halves split_order(const WarView& war, std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  const std::optional<int> found =
      words.size() < 2 ? std::nullopt : find_name(as_names(kVerbNames), words[0]);
  if (!found) return {std::string(text), {}};
  const auto verb = static_cast<Verb>(*found);
  if (follows_select(war.now.decision, verb)) {
    check_wording(war, text);
    return {"select " + std::string(words[1].substr(0, words[1].find('-'))), std::string(text)};
  }
  if (words.size() == 2 || (verb != Verb::kMuster && verb != Verb::kPlay && verb != Verb::kCombine))
    return {std::string(text), {}};
  return {std::string(words[0]) + " " + std::string(words[1]),
          std::string(text.substr(words[2].data() - text.data()))};
}

// "thin foot foot spy": the wish to thin, and then the count of every kind.
Value thinning_order(War& war, const std::vector<std::string_view>& words) {
  const Rules& rules = war.rules;
  std::vector<int> counts(rules.deck_kinds);
  for (std::string_view word : std::span(words).subspan(1)) {
    const int kind = rules.find_kind(word);
    if (kind < 0 || kind >= rules.deck_kinds)
      throw IllegalMoveError("bad_notation", in_quotes(word) + " is no troop or tactics card");
    ++counts[kind];
  }
  List moves;
  const auto play = [&](const std::string& text) {
    const Action action = parse(war, text);
    moves.push_back(move_value(war, action));
    apply(war, action);
  };
  play("thin");
  std::string notation = "thin";
  Cards lost = 0;
  for (int kind = 0; kind < rules.deck_kinds; ++kind) {
    play("lose " + std::to_string(counts[kind]) + " " + rules.kinds[kind].key);
    for (int copy = 0; copy < counts[kind]; ++copy) {
      notation += " " + rules.kinds[kind].key;
      lost = rules.with(lost, kind);
    }
  }
  Value order = order_of(std::move(moves), "thin", notation, "Lose " + card_names(rules, lost));
  return std::move(order.set("card", Value()));
}

}  // namespace

List legal_orders(Scratch& scratch) {
  War& war = scratch.war;
  List orders;
  for (Action action : listed(war)) {
    const Value first = move_value(war, action);
    if (opens(war, action)) {
      for (Action second : listed(war)) orders.push_back(double_order(first, war, second));
    } else {
      orders.push_back(single_order(first));
    }
    scratch.reset();
  }
  return orders;
}

Value parse_order(Scratch& scratch, std::string_view text) {
  War& war = scratch.war;
  if (war.now.phase == Phase::kOver) throw IllegalMoveError("game_over", "the game is over");
  if (const auto words = split_words(text); words.size() > 1 && same_name(words[0], "thin"))
    return thinning_order(war, words);
  auto [opening, rest] = split_order(war, with_verb(war, text));
  const Action action = parse(war, opening);
  const Value first = move_value(war, action);
  if (!opens(war, action)) {
    if (rest.empty()) return single_order(first);
    throw IllegalMoveError("bad_notation", in_quotes(opening) + " takes no hex or target now");
  }
  if (rest.empty()) {
    const Value example = double_order(first, war, listed(war).back());
    throw IllegalMoveError("incomplete_order", in_quotes(text) +
                                                   " is half an order; a whole one is " +
                                                   in_quotes(text_in(example, "notation")));
  }
  if (war.now.decision == Decision::kTarget) rest = "target " + rest;
  if (war.now.decision == Decision::kPlace) rest = "place " + text_in(first, "card") + " " + rest;
  return double_order(first, war, parse(war, rest));
}

}  // namespace tacta::tactica
