// Cards, moves and whole views as trees, in the shapes of src/tacta/types/tacta.py.
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

Value point_view(Point point) { return list(to_units(point.x), to_units(point.y)); }

std::vector<Point> placed(const Polygon& polygon, const Pose& pose) {
  std::vector<Point> points;
  points.reserve(polygon.size());
  for (const Vertex& vertex : polygon) points.push_back(pose.centre + turned(vertex, pose.turn));
  return points;
}

Value polygon_view(const std::vector<Point>& points) {
  List corners;
  corners.reserve(points.size());
  for (Point point : points) corners.push_back(point_view(point));
  return corners;
}

// `parts` out of `whole` of the way from one point to another.
Point between(Point from, Point to, int parts, int whole) {
  return from + Point{(to.x - from.x) * parts / whole, (to.y - from.y) * parts / whole};
}

// Dots lie evenly on a line: through a triangle's centroid, along a square's diagonal from the
// frame's corner, or along the middle of a bar.
Value dots_view(const std::vector<Point>& corners, Family family, int dots) {
  const auto middle = [&](int one, int other) {
    return between(corners[one], corners[other], 1, 2);
  };
  std::pair line{corners[0], corners[2]};
  if (form_of(family) == Form::kTriangle) {
    line = {between(corners[0], corners[1], 2, 3), between(corners[0], corners[2], 2, 3)};
  } else if (family == kEndBar) {
    line = {middle(0, 3), middle(1, 2)};
  } else if (family != kSquare) {
    line = {middle(0, 1), middle(2, 3)};
  }
  List centres;
  for (int dot = 1; dot <= dots; ++dot) {
    centres.push_back(point_view(between(line.first, line.second, dot, dots + 1)));
  }
  return centres;
}

// `finish(shape, view)` may add to each shape's view.
template <class Finish>
Value card_view(const Rules& rules, Card card, const Pose& pose, Finish finish) {
  const Sizes& sizes = rules.cards.sizes;
  const Design& design = rules.design(card);
  List shapes;
  for (int shape = 0; shape < design.shape_count; ++shape) {
    const Place& place = kPlaces[design.place[shape]];
    const std::vector<Point> corners = placed(outline(sizes, design.place[shape]), pose);
    shapes.push_back(object({{"name", place.name},
                             {"polygon", polygon_view(corners)},
                             {"dots", dots_view(corners, place.family, design.dots[shape])}}));
    finish(shape, shapes.back());
  }
  const bool starting = card == kStartingCard;
  return object({{"name", design.name},
                 {"colour", starting ? Value() : Value(kColours[colour_of(card)])},
                 {"suit", starting ? Value() : Value(kSuits[design.suit])},
                 {"value", design.value},
                 {"frame", polygon_view(placed(frame_outline(sizes, 0), pose))},
                 {"border", polygon_view(placed(frame_outline(sizes, sizes.border), pose))},
                 {"shapes", std::move(shapes)}});
}

Value seat_view(const Scene& scene, Seat viewer, Seat seat) {
  const Progress& progress = scene.progress;
  int exposed = 0;
  for (int number = 1; number < std::ssize(scene.cards); ++number) {
    if (colour_of(scene.cards[number].card) != seat) continue;
    exposed += dots_behind(scene.rules, scene.design_of(number), scene.open[number]);
  }
  const bool chosen = progress.kept[seat] != kNotChosen;
  return object({{"seat", seat},
                 {"colour", kColours[seat]},
                 {"score", progress.visible[seat]},
                 {"exposed", exposed},
                 {"safe", progress.visible[seat] - exposed},
                 {"unplayed", progress.unplayed[seat]},
                 {"cards_left", progress.deck_size(seat)},
                 {"top", outer_card_view(scene, seat, kTop)},
                 {"bottom", outer_card_view(scene, seat, kBottom)},
                 {"has_chosen", chosen},
                 {"kept", chosen && sees_choice(progress, viewer, seat)
                              ? Value(kSuits[scene.rules.options.suits[progress.kept[seat]]])
                              : Value()}});
}

Value target_view(const Laid& laid) {
  return laid.target == kUnconnected ? Value() : Value(laid.target);
}

}  // namespace

Value pose_view(const Pose& pose) {
  return object({{"x", to_units(pose.centre.x)},
                 {"y", to_units(pose.centre.y)},
                 {"rotation", rotation_of(pose.turn)},
                 {"flipped", is_flipped(pose.turn)}});
}

Value scores_of(const Scene& scene) { return list_of(scene.progress.visible, scene.players()); }

Value face_view(const Rules& rules, Card card) {
  return card_view(rules, card, {}, [](int, Value&) {});
}

Value outer_card_view(const Scene& scene, Seat seat, int end) {
  if (scene.progress.deck_size(seat) == 0) return {};
  return face_view(scene.rules, scene.progress.outer(seat, end));
}

Value laid_card_view(const Scene& scene, int number) {
  const Laid& laid = scene.cards[number];
  Value view = card_view(scene.rules, laid.card, laid.pose(), [&](int shape, Value& shape_view) {
    const char* const open = scene.is_exposed(number, shape) ? "exposed" : "safe";
    shape_view.set("state", laid.covered >> shape & 1 ? "covered" : open);
  });
  view.set("number", number).set("pose", pose_view(laid.pose()));
  view.set("target_card", target_view(laid));
  return view;
}

Value laid_cards_view(const Scene& scene) {
  List cards;
  for (int number = 0; number < std::ssize(scene.cards); ++number) {
    cards.push_back(laid_card_view(scene, number));
  }
  return cards;
}

Value table_size_view(const Options& options) {
  if (!options.table) return {};
  return object({{"width", (*options.table)[0]}, {"height", (*options.table)[1]}});
}

Value describe_move(const Scene& scene, Move move) {
  const Rules& rules = scene.rules;
  Value fields = object({{"kind", "keep"},
                         {"label", {}},
                         {"card", {}},
                         {"colour", {}},
                         {"end", {}},
                         {"shape", {}},
                         {"target_card", {}},
                         {"target_shape", {}},
                         {"pose", {}},
                         {"suit", {}}});
  if (scene.progress.choosing) {
    const std::string suit(kSuits[rules.options.suits[move.action - rules.actions.first_keep]]);
    fields.set("suit", suit).set("label", "Keep the " + suit + "s");
    return fields;
  }
  const auto [end, laid] = scene.decode(move);
  const Design& design = rules.design(scene.outer(end));
  fields.set("card", design.name).set("colour", kColours[colour_of(scene.outer(end))]);
  fields.set("end", kEnds[end]).set("suit", kSuits[design.suit]);
  if (!laid) {
    fields.set("kind", "discard").set("label", "Discard " + design.name);
    return fields;
  }
  fields.set("kind", "place").set("pose", pose_view(laid->pose()));
  if (laid->target == kUnconnected) {
    fields.set("label", "Lay " + design.name + " on a free spot");
    return fields;
  }
  const Card beneath = scene.cards[laid->target].card;
  const std::string target = beneath == kStartingCard ? "the starting card"
                                                      : std::string(kColours[colour_of(beneath)]) +
                                                            " " + rules.design(beneath).name;
  fields.set("label", "Lay " + design.name + " on " + target);
  fields.set("shape", kPlaces[design.place[laid->shape]].name).set("target_card", laid->target);
  fields.set("target_shape", kPlaces[rules.cards.joints.place_of(laid->port)].name);
  return fields;
}

Value view_for(const Scene& scene, Seat seat) {
  const Options& options = scene.rules.options;
  const Progress& progress = scene.progress;
  List seats;
  for (Seat shown = 0; shown < options.players; ++shown) {
    seats.push_back(seat_view(scene, seat, shown));
  }
  List suits;
  for (int suit : options.suits) suits.emplace_back(kSuits[suit]);
  const char* const placing = scene.connects ? "connect" : "stuck";
  const char* const live = progress.choosing ? "choose" : placing;
  return object({{"variant", kVariants[static_cast<int>(options.variant)]},
                 {"suits", std::move(suits)},
                 {"round", progress.round + 1},
                 {"rounds", scene.rules.rounds()},
                 {"phase", progress.to_move == kNobody ? "over" : live},
                 {"table", table_size_view(options)},
                 {"seats", std::move(seats)},
                 {"cards", laid_cards_view(scene)}});
}

}  // namespace tacta::cardgame
