// The questions that only TACTA answers. Those about moves answer with notation.
#include <cmath>
#include <limits>

#include "core/values/questions.hpp"
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

// The end of the mover's deck that a card comes from, and where it is dropped.
std::pair<int, LoosePose> read_drop(const Scene& scene, const Reader& arguments) {
  arguments.only({"end", "pose"});
  const int end = arguments["end"].choice({kEnds.begin(), kEnds.end()});
  const LoosePose pose = read_pose(arguments["pose"]);
  require_placing(scene);
  return {std::min(end, scene.progress.ends() - 1), pose};
}

// The sum of the squared distances that the frame's corners would move.
double travel(const Rules& rules, const LoosePose& from, const Laid& to) {
  double least = std::numeric_limits<double>::infinity();
  const Polygon frame = frame_outline(rules.cards.sizes, 0);
  for (Turn symmetry : rules.design(to.card).symmetries) {
    double sum = 0;
    for (const Vertex& corner : frame) {
      const Point there =
          to.centre + turned(corner, to.turn ^ symmetry) - turned(corner, from.turn);
      const double x = to_units(there.x) - from.x;
      const double y = to_units(there.y) - from.y;
      sum += x * x + y * y;
    }
    least = std::min(least, sum);
  }
  return least;
}

// The free pose with this turn whose centre is nearest, up to a card's height away.
std::optional<Move> nearest_free(const Scene& scene, int end, const LoosePose& pose) {
  if (std::max(std::abs(pose.x), std::abs(pose.y)) > kFreeRange) return std::nullopt;
  const int radius = scene.rules.cards.sizes.height;
  const int step = (radius + 159) / 160;  // Bounds the work for large cards.
  const int steps = radius / step;
  std::optional<LoosePose> best;
  int least = steps * steps + 1;
  for (int ring = 0; ring * ring < least; ++ring) {
    for (int down = -ring; down <= ring; ++down) {
      for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
        const int64_t x = std::llround(pose.x) + across * step;
        const int64_t y = std::llround(pose.y) + down * step;
        const Pose spot{{x * kUnit, y * kUnit}, pose.turn};
        if (across * across + down * down < least &&
            std::max(std::abs(x), std::abs(y)) <= kFreeRange && scene.rules.on_table(spot) &&
            first_touched(scene.rules, scene.cards, spot) < 0) {
          least = across * across + down * down;
          best = {static_cast<double>(x), static_cast<double>(y), pose.turn};
        }
      }
    }
  }
  if (!best) return std::nullopt;
  return placement_by_pose(scene, end, *best);
}

}  // namespace

LoosePose read_pose(const Reader& pose) {
  pose.only({"x", "y", "rotation", "flipped"});
  return pose_of(pose["x"], pose["y"], pose["rotation"], pose["flipped"]);
}

LoosePose pose_of(const Reader& x, const Reader& y, const Reader& rotation, const Reader& flipped) {
  constexpr double kRange = 1e9;
  const int eighths = rotation.integer_or(0, -1'000'000, 1'000'000) & 7;
  return {x.number(-kRange, kRange), y.number(-kRange, kRange),
          static_cast<Turn>(eighths + (flipped.boolean_or(false) ? kFlip : 0))};
}

std::optional<Move> nearest_placement(const Scene& scene, std::span<const Action> legal, int end,
                                      const LoosePose& pose) {
  std::vector<Move> moves;
  for (Action action : legal) moves.push_back({action});
  if (const auto free = scene.connects ? std::nullopt : nearest_free(scene, end, pose)) {
    moves.push_back(*free);
  }
  std::optional<Move> best;
  double least = std::numeric_limits<double>::infinity();
  for (Move move : moves) {
    const Play play = scene.decode(move);
    if (play.end != end || !play.laid) continue;
    if (const double distance = travel(scene.rules, pose, *play.laid); distance < least) {
      least = distance;
      best = move;
    }
  }
  return best;
}

Value answer(const Scene& scene, std::span<const Action> legal, std::string_view question,
             const Reader& arguments) {
  const auto outer_cards = [&] {
    const Seat seat = arguments.only({"seat"})["seat"].integer(0, scene.players() - 1);
    return list(outer_card_view(scene, seat, kTop), outer_card_view(scene, seat, kBottom));
  };
  const auto placement = [&] {
    const auto [end, pose] = read_drop(scene, arguments);
    return write_notation(scene, placement_by_pose(scene, end, pose));
  };
  const auto nearest = [&] {
    const auto [end, pose] = read_drop(scene, arguments);
    const std::optional<Move> move = nearest_placement(scene, legal, end, pose);
    return move ? Value(write_notation(scene, *move)) : Value();
  };
  return answer_question(question, "question",
                         {{"scores", [&] { return arguments.only({}), scores_of(scene); }},
                          {"standings", [&] { return arguments.only({}), scores_of(scene); }},
                          {"outer_cards", outer_cards},
                          {"placement", placement},
                          {"nearest_placement", nearest}});
}

}  // namespace tacta::cardgame
