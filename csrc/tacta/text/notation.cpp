// Moves as text:
//   blue:S4 top edge-t on 3 corner-br flipped
//   blue:S4 bottom at 120,-40 r2 flipped
//   blue:S4 top discard
//   keep circle
// The colour and the end may be left out.
#include <locale>
#include <sstream>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

using Words = std::span<const std::string_view>;

[[noreturn]] void refuse_text(std::string_view text) {
  throw IllegalMoveError("bad_notation",
                         in_quotes(text) +
                             " is not a move; expected one like 'S4 top edge-t on 3 corner-br', "
                             "'S4 top at 120,-40 r2 flipped', 'S4 top discard' or 'keep circle'");
}

std::optional<int> find_place(std::string_view word) {
  for (int place = 0; place < kPlaceCount; ++place) {
    if (same_name(kPlaces[place].name, word)) return place;
  }
  return std::nullopt;
}

// "120,-40 r2", with any spaces around the comma.
std::optional<LoosePose> parse_pose(Words words, bool flipped) {
  const std::string_view turn = words.back();
  if (turn.size() != 2 || !same_name(turn.substr(0, 1), "r") || turn[1] < '0' || turn[1] > '7') {
    return std::nullopt;
  }
  std::string centre;
  for (std::string_view word : words.first(words.size() - 1)) (centre += word) += ' ';
  std::istringstream stream(centre);
  stream.imbue(std::locale::classic());
  LoosePose pose{0, 0, static_cast<Turn>(turn[1] - '0' + (flipped ? kFlip : 0))};
  char mark = 0;
  if (!(stream >> pose.x >> mark >> pose.y) || mark != ',' || stream >> mark) return std::nullopt;
  return pose;
}

Move parse_keep(const Scene& scene, std::string_view suit_name) {
  const Rules& rules = scene.rules;
  checked_action(scene, rules.actions.first_keep);
  for (int choice = 0; choice < 2; ++choice) {
    const std::string name(kSuits[rules.options.suits[choice]]);
    if (find_name({name, name + "s"}, suit_name)) return {rules.actions.first_keep + choice};
  }
  throw IllegalMoveError("no_such_suit", in_quotes(suit_name) + " is not a suit in play");
}

// A name without a colour is the mover's own card if that is outermost, and else any colour's.
int end_holding(const Scene& scene, std::string_view name, std::optional<int> named_end) {
  require_placing(scene);
  for (bool own_colour : {true, false}) {
    for (int end : {kTop, kBottom}) {
      const int colour = own_colour ? scene.own_colour() : colour_of(scene.outer(end));
      if (find_card(scene.rules.cards, scene.rules.options.colours, name, colour) ==
              scene.outer(end) &&
          named_end.value_or(end) == end) {
        return std::min(end, scene.progress.ends() - 1);
      }
    }
  }
  throw IllegalMoveError("not_outermost",
                         "only an outermost card of the mover's deck can be played: " +
                             scene.rules.full_name(scene.outer(kTop)) + " from the top or " +
                             scene.rules.full_name(scene.outer(kBottom)) + " from the bottom");
}

}  // namespace

std::string write_notation(const Scene& scene, Move move) {
  const Rules& rules = scene.rules;
  if (scene.progress.choosing) {
    return "keep " +
           std::string(kSuits[rules.options.suits[move.action - rules.actions.first_keep]]);
  }
  const auto [end, laid] = scene.decode(move);
  std::string text = rules.full_name(scene.outer(end)) + " " + std::string(kEnds[end]) + " ";
  if (!laid) return text + "discard";
  if (laid->target == kUnconnected) {
    text += "at " + std::to_string(floor_units(laid->centre.x)) + "," +
            std::to_string(floor_units(laid->centre.y)) + " r" +
            std::to_string(rotation_of(laid->turn));
  } else {
    text += kPlaces[rules.design(laid->card).place[laid->shape]].name;
    text += " on " + std::to_string(laid->target) + " ";
    text += kPlaces[rules.cards.joints.place_of(laid->port)].name;
  }
  return is_flipped(laid->turn) ? text + " flipped" : text;
}

Move parse_notation(const Scene& scene, std::string_view text) {
  const std::vector<std::string_view> all = split_words(text);
  if (all.size() < 2) refuse_text(text);
  if (all.size() == 2 && same_name(all[0], "keep")) return parse_keep(scene, all[1]);

  const std::optional<int> named_end = find_name({kEnds.begin(), kEnds.end()}, all[1]);
  Words words = Words(all).subspan(named_end ? 2 : 1);
  if (!find_card(scene.rules.cards, scene.rules.options.colours, all[0], 0) || words.empty())
    refuse_text(text);
  if (words.size() == 1 && same_name(words[0], "discard")) {
    const int end = end_holding(scene, all[0], named_end);
    return checked_action(scene, scene.rules.actions.first_discard + end);
  }

  const bool flipped = same_name(words.back(), "flipped");
  if (flipped) words = words.first(words.size() - 1);
  if (words.size() >= 3 && same_name(words[0], "at")) {
    const std::optional<LoosePose> pose = parse_pose(words.subspan(1), flipped);
    if (!pose) refuse_text(text);
    return placement_by_pose(scene, end_holding(scene, all[0], named_end), *pose);
  }
  if (words.size() != 4 || !same_name(words[1], "on")) refuse_text(text);
  const std::optional<int> place = find_place(words[0]);
  const std::optional<int64_t> target = parse_integer(words[2]);
  const std::optional<int> target_place = find_place(words[3]);
  if (!place || !target || !target_place || *target < 0 || *target > 1'000'000) refuse_text(text);
  return connection_by_name(scene, end_holding(scene, all[0], named_end), *place,
                            static_cast<int>(*target), *target_place, flipped);
}

}  // namespace tacta::cardgame
