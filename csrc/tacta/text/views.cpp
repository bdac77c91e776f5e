// Cards, moves and whole views as trees, in the shapes of src/tacta/types/tacta.py.
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

using Corners = std::array<Point, 4>;

void put_point(Writer& out, Point point) { out.point(kItem, to_units(point.x), to_units(point.y)); }

Corners put_polygon(Writer& out, Writer::Key key, const Polygon& polygon, const Pose& pose) {
  Corners corners{};
  out.list(key, [&] {
    for (size_t index = 0; index < polygon.size(); ++index) {
      put_point(out, corners[index] = pose.centre + turned(polygon[index], pose.turn));
    }
  });
  return corners;
}

// `parts` out of `whole` of the way from one point to another.
Point between(Point from, Point to, int parts, int whole) {
  return from + Point{(to.x - from.x) * parts / whole, (to.y - from.y) * parts / whole};
}

// Dots lie evenly on a line: through a triangle's centroid, along a square's diagonal from the
// frame's corner, or along the middle of a bar.
void put_dots(Writer& out, const Corners& corners, Family family, int dots) {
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
  out.list("dots", [&] {
    for (int dot = 1; dot <= dots; ++dot)
      put_point(out, between(line.first, line.second, dot, dots + 1));
  });
}

// The members that every card has. `finish(shape)` may add to each shape's.
template <class Finish>
void put_card(Writer& out, const Rules& rules, Card card, const Pose& pose, Finish finish) {
  const CardSet& cards = rules.cards;
  const Design& design = rules.design(card);
  out.put("name", design.name);
  if (card == kStartingCard) {
    out.put("colour", nullptr).put("suit", nullptr);
  } else {
    out.put("colour", rules.colour_name(colour_of(card))).put("suit", kSuits[design.suit]);
  }
  out.put("value", design.value);
  put_polygon(out, "frame", cards.frame, pose);
  put_polygon(out, "border", cards.border, pose);
  out.list("shapes", [&] {
    for (int shape = 0; shape < design.shape_count; ++shape) {
      out.table(kItem, [&] {
        const int place = design.place[shape];
        out.put("name", kPlaces[place].name);
        const Corners corners = put_polygon(out, "polygon", cards.outlines[place], pose);
        put_dots(out, corners, kPlaces[place].family, design.dots[shape]);
        finish(shape);
      });
    }
  });
}

void put_face(Writer& out, Writer::Key key, const Rules& rules, Card card) {
  out.table(key, [&] { put_card(out, rules, card, {}, [](int) {}); });
}

void put_outer_card(Writer& out, const Scene& scene, Seat seat, int end) {
  if (scene.progress.deck_size(seat) == 0) {
    out.put(kEnds[end], nullptr);
  } else {
    put_face(out, kEnds[end], scene.rules, scene.progress.outer(seat, end));
  }
}

void put_pose(Writer& out, const Pose& pose) {
  out.table("pose", [&] {
    out.put("x", to_units(pose.centre.x)).put("y", to_units(pose.centre.y));
    out.put("rotation", rotation_of(pose.turn)).put("flipped", is_flipped(pose.turn));
  });
}

void put_laid_card(Writer& out, const Scene& scene, int number) {
  const Laid& laid = scene.cards[number];
  out.table(kItem, [&] {
    put_card(out, scene.rules, laid.card, laid.pose(), [&](int shape) {
      const char* const open = scene.is_exposed(number, shape) ? "exposed" : "safe";
      out.put("state", laid.covered >> shape & 1 ? "covered" : open);
    });
    put_pose(out.put("number", number), laid.pose());
    out.put("target_card", laid.target == kUnconnected ? Value() : Value(laid.target));
  });
}

void put_laid_cards(Writer& out, const Scene& scene) {
  out.list("cards", [&] {
    for (int number = 0; number < std::ssize(scene.cards); ++number)
      put_laid_card(out, scene, number);
  });
}

void put_seat(Writer& out, const Scene& scene, Seat viewer, Seat seat) {
  const Progress& progress = scene.progress;
  const int colour = scene.team(seat);
  int exposed = 0;
  for (int number = 1; number < std::ssize(scene.cards); ++number) {
    if (colour_of(scene.cards[number].card) != colour) continue;
    exposed += dots_behind(scene.rules, scene.design_of(number), scene.open[number]);
  }
  const bool chosen = progress.kept[seat] != kNotChosen;
  out.table(kItem, [&] {
    out.put("seat", seat)
        .put("name", player_name(scene, seat))
        .put("colour", scene.rules.colour_name(colour))
        .put("score", progress.visible[colour]);
    out.put("exposed", exposed).put("safe", progress.visible[colour] - exposed);
    out.put("unplayed", progress.unplayed[colour]).put("cards_left", progress.deck_size(seat));
    for (int end : {kTop, kBottom}) put_outer_card(out, scene, seat, end);
    out.put("has_chosen", chosen);
    out.put("kept", chosen && sees_choice(progress, viewer, seat)
                        ? Value(kSuits[scene.rules.options.suits[progress.kept[seat]]])
                        : Value());
  });
}

}  // namespace

Value pose_view(const Pose& pose) {
  return value_from([&](Writer& out) { put_pose(out, pose); });
}

Value scores_of(const Scene& scene) {
  List scores;
  for (Seat seat = 0; seat < scene.players(); ++seat)
    scores.emplace_back(scene.progress.visible[scene.team(seat)]);
  return scores;
}

Value face_view(const Rules& rules, Card card) {
  return value_from([&](Writer& out) { put_face(out, kItem, rules, card); });
}

Value outer_card_view(const Scene& scene, Seat seat, int end) {
  return value_from([&](Writer& out) { put_outer_card(out, scene, seat, end); });
}

Value laid_card_view(const Scene& scene, int number) {
  return value_from([&](Writer& out) { put_laid_card(out, scene, number); });
}

Value laid_cards_view(const Scene& scene) {
  return value_from([&](Writer& out) { put_laid_cards(out, scene); });
}

Value table_size_view(const Options& options) {
  if (!options.table) return {};
  return object({{"width", (*options.table)[0]}, {"height", (*options.table)[1]}});
}

Value describe_move(const Scene& scene, Move move) {
  const Rules& rules = scene.rules;
  Value kind = "keep", label, card, colour, end, shape, target_card, target_shape, pose;
  std::string_view suit;
  if (scene.progress.choosing) {
    suit = kSuits[rules.options.suits[move.action - rules.actions.first_keep]];
    label = "Keep the " + std::string(suit) + "s";
  } else {
    const Play play = scene.decode(move);
    const Design& design = rules.design(scene.outer(play.end));
    kind = play.laid ? "place" : "discard";
    label = label_of(scene, play);
    card = design.name;
    colour = scene.rules.colour_name(colour_of(scene.outer(play.end)));
    end = kEnds[play.end];
    suit = kSuits[design.suit];
    if (play.laid) pose = pose_view(play.laid->pose());
    if (play.laid && play.laid->target != kUnconnected) {
      shape = kPlaces[design.place[play.laid->shape]].name;
      target_card = play.laid->target;
      target_shape = kPlaces[rules.cards.joints.place_of(play.laid->port)].name;
    }
  }
  return object({{"kind", std::move(kind)},
                 {"label", std::move(label)},
                 {"card", std::move(card)},
                 {"colour", std::move(colour)},
                 {"end", std::move(end)},
                 {"shape", std::move(shape)},
                 {"target_card", std::move(target_card)},
                 {"target_shape", std::move(target_shape)},
                 {"pose", std::move(pose)},
                 {"suit", suit}});
}

void write_view(const Scene& scene, Seat seat, Writer& out) {
  const Options& options = scene.rules.options;
  const Progress& progress = scene.progress;
  const char* const placing = scene.connects ? "connect" : "stuck";
  const char* const live = progress.choosing ? "choose" : placing;
  out.put("variant", kVariants[static_cast<int>(options.variant)]).list("suits", [&] {
    for (int suit : options.suits) out.put(kItem, kSuits[suit]);
  });
  out.put("round", progress.round + 1).put("rounds", scene.rules.rounds());
  out.put("phase", progress.to_move == kNobody ? "over" : live);
  out.put("table", table_size_view(options)).list("seats", [&] {
    for (Seat shown = 0; shown < options.players; ++shown) put_seat(out, scene, seat, shown);
  });
  put_laid_cards(out, scene);
}

}  // namespace tacta::cardgame
