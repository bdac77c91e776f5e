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
std::string shape_words(const Design& design, int place, Turn turn) {
  const Place& shape = kPlaces[place];
  const Form form = form_of(shape.family);
  const std::string name(kFormNames[static_cast<int>(form)]);
  const auto is_alike = [form](int other) { return form_of(kPlaces[other].family) == form; };
  if (std::count_if(&design.place[0], &design.place[0] + design.shape_count, is_alike) == 1)
    return name;
  const int side = side_after(kSideOfModel[shape.family], compose(turn, shape.turn));
  return std::string(kSides[side]) + " " + name;
}

std::string laid_card_words(const Scene& scene, const Laid& laid) {
  if (laid.card == kStartingCard) return "the starting card";
  return std::string(kColours[colour_of(laid.card)]) + " " + scene.rules.design(laid.card).name;
}

// Free spots can lie side by side, so their coordinates tell them apart.
std::string spot_words(const Scene& scene, const Laid& spot) {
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
  std::string words = "a free spot to the " + std::string(kSides[side]) + " of " +
                      laid_card_words(scene, nearest) + ", at " +
                      std::to_string(floor_units(spot.centre.x)) + "," +
                      std::to_string(floor_units(spot.centre.y));
  if (const int rotation = rotation_of(spot.turn))
    words += ", turned " + std::to_string(45 * rotation) + "°";
  return words;
}

}  // namespace

std::string label_of(const Scene& scene, const Play& play) {
  const Card card = scene.outer(play.end);
  const Design& design = scene.rules.design(card);
  const Seat owner = colour_of(card);
  const std::string name =
      (owner == scene.progress.to_move ? "" : std::string(kColours[owner]) + " ") + design.name;
  if (!play.laid) return "Discard " + name;
  const Laid& laid = *play.laid;
  const std::string flipped = is_flipped(laid.turn) ? ", flipped" : "";
  if (laid.target == kUnconnected)
    return "Lay " + name + " on " + spot_words(scene, laid) + flipped;
  const Laid& beneath = scene.cards[laid.target];
  const int covered = scene.rules.cards.joints.place_of(laid.port);
  return "Lay " + name + "'s " + shape_words(design, design.place[laid.shape], 0) + " on the " +
         shape_words(scene.design_of(laid.target), covered, beneath.turn) + " of " +
         laid_card_words(scene, beneath) + flipped;
}

}  // namespace tacta::cardgame
