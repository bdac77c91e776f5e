// A move in words that find it on the picture. No two legal moves share them.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

// In eighths of a turn anticlockwise, as a Turn counts.
constexpr std::string_view kSides[] = {"right", "top right",   "top",    "top left",
                                       "left",  "bottom left", "bottom", "bottom right"};
constexpr int kSideOfModel[kFamilies] = {1, 2, 0, 1, 2, 0, 0};
constexpr std::string_view kFormNames[] = {"triangle", "square", "short bar", "long bar"};

int side_after(int side, Turn turn) {
  return ((is_flipped(turn) ? 4 - side : side) + rotation_of(turn)) & 7;
}

// "top left triangle" on a card that lies at `turn`, or "triangle" if it has no other.
void add_shape(std::string& words, const Design& design, int place, Turn turn) {
  const Place& shape = kPlaces[place];
  const Form form = form_of(shape.family);
  const auto is_alike = [form](int other) { return form_of(kPlaces[other].family) == form; };
  if (std::count_if(&design.place[0], &design.place[0] + design.shape_count, is_alike) > 1)
    (words += kSides[side_after(kSideOfModel[shape.family], compose(turn, shape.turn))]) += ' ';
  words += kFormNames[static_cast<int>(form)];
}

void add_laid_card(std::string& words, const Scene& scene, const Laid& laid) {
  if (laid.card == kStartingCard) {
    words += "the starting card";
  } else {
    ((words += scene.rules.colour_name(colour_of(laid.card))) += ' ') +=
        scene.rules.design(laid.card).name;
  }
}

// Free spots can lie side by side, so their coordinates tell them apart.
void add_spot(std::string& words, const Scene& scene, const Laid& spot) {
  const auto way_from = [&](const Laid& card) {
    const Point way = spot.centre - card.centre;
    return std::pair(to_units(way.x), to_units(way.y));
  };
  const Laid& nearest = *std::ranges::min_element(scene.cards, {}, [&](const Laid& card) {
    const auto [x, y] = way_from(card);
    return x * x + y * y;
  });
  const auto [x, y] = way_from(nearest);
  const int side = static_cast<int>(std::lround(std::atan2(y, x) * 4 / std::numbers::pi)) & 7;
  add_laid_card((words += kSides[side]) += " of ", scene, nearest);
  words += ", at " + std::to_string(floor_units(spot.centre.x)) + "," +
           std::to_string(floor_units(spot.centre.y));
  if (const int rotation = rotation_of(spot.turn))
    words += ", turned " + std::to_string(45 * rotation) + "°";
}

}  // namespace

// A frontend asks for every move's, so it is built in one piece of memory.
std::string label_of(const Scene& scene, const Play& play) {
  const Card card = scene.outer(play.end);
  const Design& design = scene.rules.design(card);
  std::string words;
  words.reserve(96);
  words += play.laid ? "Lay " : "Discard ";
  if (colour_of(card) != scene.own_colour())
    (words += scene.rules.colour_name(colour_of(card))) += ' ';
  words += design.name;
  if (!play.laid) return words;
  const Laid& laid = *play.laid;
  if (laid.target == kUnconnected) {
    add_spot(words += " on a free spot to the ", scene, laid);
  } else {
    const Laid& beneath = scene.cards[laid.target];
    const int covered = scene.rules.cards.joints.place_of(laid.port);
    add_shape(words += "'s ", design, design.place[laid.shape], 0);
    add_shape(words += " on the ", scene.design_of(laid.target), covered, beneath.turn);
    add_laid_card(words += " of ", scene, beneath);
  }
  if (is_flipped(laid.turn)) words += ", flipped";
  return words;
}

}  // namespace tacta::cardgame
