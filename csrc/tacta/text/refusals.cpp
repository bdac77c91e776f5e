// From a move as a user names it to the legal move, or to the rule that it breaks.
#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "tacta/text/text.hpp"

namespace tacta::cardgame {
namespace {

// How far from exact a pose that a user gives may be, in units.
constexpr double kTolerance = 0.01;

[[noreturn]] void refuse(const char* code, const std::string& rule) {
  throw IllegalMoveError(code, rule);
}

std::string card_words(int number) {
  return number == 0 ? "the starting card" : "card " + std::to_string(number);
}

std::string shape_words(int number, int place) {
  return std::string(kPlaces[place].name) + " of " + card_words(number);
}

[[noreturn]] void refuse_off_table() {
  refuse("off_table", "the whole card, border included, must lie on the table");
}

[[noreturn]] void refuse_second_card(int number) {
  refuse("touches_other_card",
         "a card may connect to only one card, and this would also meet " + card_words(number));
}

[[noreturn]] void refuse_outline(int number) {
  refuse("breaks_outline",
         "the two cards may overlap only in the matched shape, or the outline of " +
             card_words(number) + " is broken");
}

[[noreturn]] void refuse_unconnected(const Scene& scene) {
  refuse("must_connect",
         scene.progress.ends() == 1
             ? "while the card can cover a matching shape, it must"
             : "while an outermost card can cover a matching shape, one of them must");
}

bool is_near(Point one, Point other) {
  const auto [x, y] = one - other;
  return to_units(std::max(std::abs(x), std::abs(y))) <= kTolerance;
}

[[noreturn]] void refuse_closed(const Scene& scene, int target, int port) {
  const Laid& beneath = scene.cards[target];
  const int shape = scene.design_of(target).shape_at_port[port];
  if ((beneath.covered >> shape & 1) || !(unused_ports(scene.rules, beneath) >> port & 1)) {
    refuse("shape_taken", shape_words(target, scene.rules.cards.joints.place_of(port)) +
                              " already joins two cards");
  }
  const Pose pose = footprint(scene.rules, beneath.pose(), port);
  for (int other = 0; other < std::ssize(scene.cards); ++other) {
    const Exact depth = scene.rules.footprint_on_cards.depth(pose, scene.cards[other].pose());
    if (other != target && depth > 0) refuse_second_card(other);
  }
  refuse_off_table();
}

// The connection at a port that leaves the card looking as it would with `turn`, if it has a shape
// there.
std::optional<Move> connection_at(const Scene& scene, int end, int target, int port, Turn turn) {
  const Design& design = scene.rules.design(scene.outer(end));
  const Family family = scene.rules.cards.joints.at(0, port).family;
  for (const Fit& fit : std::span(design.fits[family], design.fit_count[family])) {
    const Laid laid =
        connected(scene.rules, scene.cards.data(), target, port, scene.outer(end), fit);
    if (!design.looks_alike(laid.pose(), {laid.centre, turn})) continue;
    if (!(scene.open[target] >> port & 1)) refuse_closed(scene, target, port);
    return Move{action_of(scene.rules, scene.cards.data(), laid, end)};
  }
  return std::nullopt;
}

bool coincide(const Sizes& sizes, int place, const Pose& pose, int other_place, const Pose& other) {
  const Polygon theirs = outline(sizes, other_place);
  return std::ranges::all_of(outline(sizes, place), [&](const Vertex& own) {
    return std::ranges::any_of(theirs, [&](const Vertex& vertex) {
      return is_near(pose.centre + turned(own, pose.turn),
                     other.centre + turned(vertex, other.turn));
    });
  });
}

// For a pose that overlaps one card and is no connection.
[[noreturn]] void refuse_overlap(const Scene& scene, const Design& own, const Pose& pose,
                                 int number) {
  const Design& target = scene.design_of(number);
  const Pose beneath = scene.cards[number].pose();
  for (int place : std::span(own.place, own.shape_count)) {
    for (int theirs : std::span(target.place, target.shape_count)) {
      if (form_of(kPlaces[place].family) == form_of(kPlaces[theirs].family) &&
          coincide(scene.rules.cards.sizes, place, pose, theirs, beneath)) {
        refuse_outline(number);
      }
    }
  }
  for (uint64_t ports = target.ports; ports;) {
    const int port = pop_lowest(ports);
    const Pose fitting = footprint(scene.rules, beneath, port);
    if (is_near(fitting.centre, pose.centre) &&
        orientation_of(fitting.turn) == orientation_of(pose.turn)) {
      refuse("shape_mismatch", "the card has no matching shape where it covers " +
                                   shape_words(number, scene.rules.cards.joints.place_of(port)));
    }
  }
  refuse("misaligned", "one of the card's shapes must cover a matching shape of " +
                           card_words(number) + " exactly");
}

std::vector<Action> stuck_actions(const Scene& scene) {
  std::vector<Action> actions(2 * kSpots);
  actions.resize(
      actions_when_stuck(scene.rules, scene.progress, scene.cards, scene.places, actions.data()));
  return actions;
}

Move free_placement(const Scene& scene, int end, const Pose& given) {
  if (scene.connects) refuse_unconnected(scene);
  const int x = nearest_units(given.centre.x);
  const int y = nearest_units(given.centre.y);
  const Pose pose{{x * kUnit, y * kUnit}, given.turn};
  if (!is_near(pose.centre, given.centre)) {
    refuse("not_whole", "a free placement has whole numbers for x and y");
  }
  if (!scene.rules.on_table(pose)) refuse_off_table();
  if (const int touched = first_touched(scene.rules, scene.cards, pose); touched >= 0) {
    refuse("touches_other_card",
           "a free placement may touch no card, border included, and this touches " +
               card_words(touched));
  }
  for (Action action : stuck_actions(scene)) {
    const Play play = scene.decode({action});
    if (play.end == end && play.laid &&
        scene.rules.design(play.laid->card).looks_alike(play.laid->pose(), pose)) {
      return {action};
    }
  }
  if (std::max(std::abs(x), std::abs(y)) > kFreeRange) {
    refuse("too_far", "a free placement has x and y within " + std::to_string(kFreeRange));
  }
  return unlisted_move(end, pose);
}

Move checked_connection(const Scene& scene, Action action) {
  const Connection fields = unpack(scene.rules.actions, action);
  if (fields.end >= scene.progress.ends()) {
    refuse("duplicate_action", "a last card is listed once, as the top card");
  }
  const Design& own = scene.rules.design(scene.outer(fields.end));
  if (fields.target >= std::ssize(scene.cards)) {
    refuse("no_such_card", card_words(fields.target) + " has not been laid");
  }
  const Design& target = scene.design_of(fields.target);
  if (fields.shape >= own.shape_count || fields.target_shape >= target.shape_count) {
    refuse("no_such_shape", "this action names a shape that its card does not have");
  }
  const Move move = connection_by_name(scene, fields.end, own.place[fields.shape], fields.target,
                                       target.place[fields.target_shape], fields.flipped);
  if (move.action == action) return move;
  refuse("duplicate_action",
         "a symmetric card's placement is listed once, as action " + std::to_string(move.action));
}

}  // namespace

void require_placing(const Scene& scene) {
  if (scene.progress.to_move == kNobody) refuse("game_over", "the game is over");
  if (scene.progress.choosing) refuse("wrong_phase", "each seat first chooses a suit to keep");
}

Move connection_by_name(const Scene& scene, int end, int place, int target, int target_place,
                        bool flipped) {
  const Design& own = scene.rules.design(scene.outer(end));
  if (target >= std::ssize(scene.cards)) {
    refuse("no_such_card", card_words(target) + " has not been laid");
  }
  if (own.shape_at(place) < 0) {
    refuse("no_such_shape", own.name + " has no " + std::string(kPlaces[place].name));
  }
  if (scene.design_of(target).shape_at(target_place) < 0) {
    refuse("no_such_shape",
           card_words(target) + " has no " + std::string(kPlaces[target_place].name));
  }
  for (uint64_t ports = scene.rules.cards.joints.ports_of(target_place); ports;) {
    const int port = pop_lowest(ports);
    const Joint& joint = scene.rules.cards.joints.at(scene.cards[target].turn, port);
    for (Turn to_model : kRectangleTurns) {
      const Place& moved = kPlaces[place_after(place, to_model)];
      const Turn turn = joint.turn ^ to_model;
      if (moved.family == joint.family && moved.turn == 0 && is_flipped(turn) == flipped) {
        return connection_at(scene, end, target, port, turn).value();
      }
    }
  }
  if (form_of(kPlaces[place].family) == form_of(kPlaces[target_place].family)) {
    refuse_outline(target);
  }
  refuse("shape_mismatch",
         std::string(kPlaces[place].name) + " does not match " + shape_words(target, target_place));
}

Move placement_by_pose(const Scene& scene, int end, const LoosePose& loose) {
  constexpr double kBeyondEveryCard = 4'000'000;
  if (!(std::abs(loose.x) < kBeyondEveryCard && std::abs(loose.y) < kBeyondEveryCard)) {
    refuse("too_far", "a free placement has x and y within " + std::to_string(kFreeRange));
  }
  const Pose pose{{std::llround(loose.x * kUnit), std::llround(loose.y * kUnit)}, loose.turn};
  const OverlapTest frames(scene.rules.cards.sizes, 0, 0);
  std::vector<int> overlapped;
  for (int number = 0; number < std::ssize(scene.cards); ++number) {
    if (to_units(frames.depth(pose, scene.cards[number].pose())) > 2 * kTolerance) {
      overlapped.push_back(number);
    }
  }
  if (overlapped.empty()) return free_placement(scene, end, pose);
  for (int target : overlapped) {
    for (uint64_t ports = scene.design_of(target).ports; ports;) {
      const int port = pop_lowest(ports);
      if (!is_near(footprint(scene.rules, scene.cards[target].pose(), port).centre, pose.centre)) {
        continue;
      }
      if (const auto move = connection_at(scene, end, target, port, pose.turn)) return *move;
    }
  }
  if (overlapped.size() > 1) refuse_second_card(overlapped[1]);
  refuse_overlap(scene, scene.rules.design(scene.outer(end)), pose, overlapped[0]);
}

Move checked_action(const Scene& scene, Action action) {
  const Numbering& actions = scene.rules.actions;
  if (action >= actions.first_keep) {
    if (scene.progress.choosing) return {action};
    refuse("wrong_phase", "a suit is kept only at the start of Sabotage");
  }
  require_placing(scene);
  if (action < actions.first_spot) return checked_connection(scene, action);
  if (scene.connects) refuse_unconnected(scene);
  const std::vector<Action> listed = stuck_actions(scene);
  if (std::ranges::count(listed, action) > 0) return {action};
  if (action < actions.first_discard) refuse("no_such_spot", "this free spot is not listed");
  if (listed[0] < actions.first_discard) {
    refuse("must_place", "a card is discarded only when the table has no free spot for it");
  }
  refuse("duplicate_action", "a last card is listed once, as the top card");
}

}  // namespace tacta::cardgame
