#include "tacta/rules/free_spots.hpp"

#include <algorithm>
#include <limits>

namespace tacta::cardgame {
namespace {

static_assert(kSpots == kCorners + 1);

// Two card heights, with borders, beyond every card's centre in x and in y.
Pose beyond_corner(const Rules& rules, LaidCards cards, int corner) {
  int x = 0;
  int y = 0;
  for (const Laid& laid : cards) {
    x = std::max(x, nearest_units(sign_x(corner) * laid.centre.x));
    y = std::max(y, nearest_units(sign_y(corner) * laid.centre.y));
  }
  const int gap = 2 * (rules.cards.sizes.height + 2 * rules.cards.sizes.border);
  return whole_pose(sign_x(corner) * (x + gap), sign_y(corner) * (y + gap), 0);
}

// Calls `visit(outline)` for each free outline beside a card, until that returns true.
template <class Visit>
bool any_outline(const Rules& rules, LaidCards cards, const FreePlaces& places, Visit visit) {
  for (size_t number = 0; number < cards.size(); ++number) {
    for (uint64_t left = places.beside[number]; left;) {
      if (visit(outline_beside(rules, cards[number], pop_lowest(left)))) return true;
    }
  }
  return false;
}

// Finds the pose, just clear of a side of some card, that is hardest to cover.
class ShelterSearch {
 public:
  ShelterSearch(const Rules& rules, LaidCards cards, Card card)
      : rules_(rules), cards_(cards), design_(rules.design(card)) {}

  std::optional<Pose> run(const FreePlaces& places) {
    any_outline(rules_, cards_, places, [this](const Pose& outline) {
      consider(outline);
      return least_ == 0;
    });
    return best_;
  }

 private:
  void consider(const Pose& outline) {
    // A footprint's centre is within a frame's diagonal of its card's, and so is all it can meet.
    const Sizes& sizes = rules_.cards.sizes;
    const Exact reach = 2 * (sizes.width + sizes.height + sizes.clearance) * kUnit;
    near_count_ = 0;
    for (const Laid& laid : cards_) {
      const auto [x, y] = laid.centre - outline.centre;
      near_[near_count_] = &laid;
      near_count_ += std::max(std::abs(x), std::abs(y)) < reach;
    }
    for (Turn turn : kRectangleTurns) {
      const Pose pose{outline.centre, static_cast<Turn>(outline.turn ^ turn)};
      if (const int exposure = exposure_at(pose); exposure < least_) {
        least_ = exposure;
        best_ = pose;
      }
    }
  }

  // Exposed dots count first, then open shapes. It gives up on reaching the least so far.
  int exposure_at(const Pose& pose) const {
    int exposure = 0;
    for (int shape = 0; shape < design_.shape_count && exposure < least_; ++shape) {
      uint64_t ports = rules_.cards.joints.ports_of(design_.place[shape]);
      bool open = false;
      while (ports && !open) open = is_clear(footprint(rules_, pose, pop_lowest(ports)));
      if (open) exposure += design_.dots[shape] * (kMaxShapes + 1) + 1;
    }
    return exposure;
  }

  bool is_clear(const Pose& pose) const {
    return rules_.on_table(pose) && std::none_of(near_, near_ + near_count_, [&](const Laid* laid) {
             return rules_.footprint_on_cards.depth(pose, laid->pose()) > 0;
           });
  }

  const Rules& rules_;
  LaidCards cards_;
  const Design& design_;
  const Laid* near_[kMaxCards + 2];
  int near_count_ = 0;
  int least_ = std::numeric_limits<int>::max();
  std::optional<Pose> best_;
};

Pose free_spot(const Rules& rules, LaidCards cards, FreePlaces places, Card card, int spot) {
  if (spot < kCorners && !rules.options.table) return beyond_corner(rules, cards, spot);
  places.catch_up(rules, cards);
  if (spot < kCorners) return *places.from_corner(rules, spot);
  if (const auto shelter = ShelterSearch(rules, cards, card).run(places)) return *shelter;
  return {{0, beyond_corner(rules, cards, 0).centre.y}, 0};
}

// The listed spots of a table with edges, without those that look like an earlier one.
class SpotsWithinEdges {
 public:
  SpotsWithinEdges(const Rules& rules, LaidCards cards, const FreePlaces& places)
      : rules_(rules), cards_(cards), places_(places) {
    places_.catch_up(rules, cards);
    for (int corner = 0; corner < kCorners; ++corner) {
      corners_[corner] = places_.from_corner(rules, corner);
    }
    may_share_corner_ = any_outline(rules, cards, places_, [this](const Pose& outline) {
      has_shelter_ = true;
      return std::ranges::any_of(corners_, [&](const std::optional<Pose>& corner) {
        return corner && corner->centre == outline.centre;
      });
    });
  }

  // Where the shelter lies matters only if it might be one of the corners' spots.
  bool lists(Card card, int spot) const {
    if (spot == kCorners && !may_share_corner_) return has_shelter_;
    const std::optional<Pose> pose =
        spot < kCorners ? corners_[spot] : ShelterSearch(rules_, cards_, card).run(places_);
    return pose && std::none_of(corners_, corners_ + spot, [&](const auto& earlier) {
             return earlier && rules_.design(card).looks_alike(*earlier, *pose);
           });
  }

 private:
  const Rules& rules_;
  LaidCards cards_;
  FreePlaces places_;
  std::optional<Pose> corners_[kCorners];
  bool has_shelter_ = false;
  bool may_share_corner_;
};

constexpr int kCoordinateBits = 24;
constexpr int kCoordinateBias = 1 << (kCoordinateBits - 1);

}  // namespace

int actions_when_stuck(const Rules& rules, const Progress& progress, LaidCards cards,
                       const FreePlaces& places, Action* actions) {
  // Without edges every spot exists and they all differ, so none has to be found yet.
  std::optional<SpotsWithinEdges> spots;
  if (rules.options.table) spots.emplace(rules, cards, places);
  int count = 0;
  for (int end = 0; end < progress.ends(); ++end) {
    for (int spot = 0; spot < kSpots; ++spot) {
      if (spots && !spots->lists(progress.outer(progress.to_move, end), spot)) continue;
      actions[count++] = rules.actions.first_spot + end * kSpots + spot;
    }
  }
  if (count > 0) return count;
  for (; count < progress.ends(); ++count) actions[count] = rules.actions.first_discard + count;
  return count;
}

Move unlisted_move(int end, const Pose& pose) {
  const auto field = [](Exact length) -> uint64_t { return floor_units(length) + kCoordinateBias; };
  const uint64_t centre = field(pose.centre.x) << kCoordinateBits | field(pose.centre.y);
  return {kUnlisted, centre << 5 | pose.turn << 1 | end};
}

Play decode(const Rules& rules, const Progress& progress, LaidCards cards, const FreePlaces& places,
            Move move) {
  const auto outer = [&](int end) { return progress.outer(progress.to_move, end); };
  const auto free_at = [&](int end, const Pose& pose) {
    return Play{end, Laid{pose.centre, pose.turn, outer(end)}};
  };
  const Numbering& actions = rules.actions;
  if (move.action == kUnlisted) {
    const auto field = [&](int shift) {
      return static_cast<int>(move.detail >> shift & (2 * kCoordinateBias - 1)) - kCoordinateBias;
    };
    return free_at(move.detail & 1,
                   whole_pose(field(5 + kCoordinateBits), field(5), move.detail >> 1 & 15));
  }
  if (move.action >= actions.first_discard) return {move.action - actions.first_discard, {}};
  if (move.action >= actions.first_spot) {
    const int end = (move.action - actions.first_spot) / kSpots;
    const int spot = (move.action - actions.first_spot) % kSpots;
    return free_at(end, free_spot(rules, cards, places, outer(end), spot));
  }
  const Connection fields = unpack(actions, move.action);
  return {fields.end, find_connection(rules, cards, outer(fields.end), fields)};
}

}  // namespace tacta::cardgame
