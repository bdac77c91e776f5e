#include "tactica/ai/guide.hpp"

#include <span>

#include "core/hash.hpp"
#include "tactica/ai/evaluate.hpp"
#include "tactica/ai/move_terms.hpp"

namespace tacta::tactica {
namespace {

// Taken off the searching team's score for each step between its units and the enemy, on average
// and at the turn limit. Otherwise two searches would each wait for the other to come.
constexpr float kImpatience = 0.3f;
// A beaten team's score.
constexpr float kHopeless = -1000;
// Before the last battle, the part of a return that the battle decides. What each side will have
// left for the later ones decides the rest, by these weights.
constexpr float kBattleShare = 0.5f;
constexpr float kTroopsKept = 5.0f;
constexpr float kWallsKept = 1.5f;

float mean_gap(const WarView& war, Seat seat) {
  const Side& side = war.sides[seat];
  int steps = 0;
  for (int slot : each(side.field)) {
    steps += std::max(0, Exposure(war, seat, side.places[slot]).nearest - war.range_of(slot));
  }
  return static_cast<float>(steps) / std::max(1, count(side.field));
}

}  // namespace

Guide::Guide(const Rules& rules, const Progress& root)
    : rules_(rules),
      worth_(std::make_unique<Worth>(rules)),
      teams_(*std::max_element(rules.teams.begin(), rules.teams.begin() + rules.players) + 1),
      root_seat_(root.to_move),
      root_battle_(root.battle),
      legal_(rules.num_actions()) {}

Guide::~Guide() = default;

// Hands that offer the same moves share a node.
uint64_t Guide::situation(const WarView& war) {
  Hasher hasher;
  hasher.add(war.now.to_move, war.now.decision);
  for (Action action : std::span(legal_).first(legal_actions(war, legal_.data()))) {
    hasher.add(action);
  }
  return hasher.value();
}

// Calls `visit(action, sum)` for each move that is worth a look.
template <class Sum, class Visit>
void Guide::score_moves(const WarView& war, const Sum& empty, Visit visit) {
  Rng lots(Rng(war.rng).next());
  const MoveScorer scorer(war, *worth_, greedy_action(war, lots));
  for (Action action : std::span(legal_).first(legal_actions(war, legal_.data()))) {
    if (!scorer.is_worth_a_look(action)) continue;
    Sum sum = empty;
    scorer.add_terms(action, sum);
    visit(action, sum);
  }
}

int Guide::candidates(const WarView& war, Candidate* moves) {
  int found = 0;
  score_moves(war, WeightedSum{kMoveWeights[0]},
              [&](Action action, const WeightedSum& sum) { moves[found++] = {action, sum.total}; });
  return found;
}

// By team, for the root's battle.
Returns Guide::battle_returns(const WarView& war) const {
  if (war.now.battle > root_battle_) {
    const int victor = war.now.results[root_battle_];
    return returns_of(victor == kNone ? 0 : bit(victor), teams_);
  }
  WeightedSum sums[kMaxSeats];
  std::ranges::fill(sums, WeightedSum{kSeatWeights[0]});
  const float spread = add_team_terms(war, *worth_, sums);
  Returns scores{};
  for (int team = 0; team < teams_; ++team) {
    scores[team] = rules_.members[team] & war.now.standing ? sums[team].total / spread : kHopeless;
  }
  const float lateness = static_cast<float>(war.now.turn) / rules_.turn_limit;
  scores[rules_.teams[root_seat_]] -= kImpatience * lateness * mean_gap(war, root_seat_);
  return expected_returns(scores, teams_);
}

// By team. It counts hostages as lost and a ransom as paid, so it does not jump as a battle ends.
Returns Guide::campaign_returns(const WarView& war) const {
  const float whole_army = worth_->of_cards(rules_.deck) + 1;
  Returns scores{};
  for (Seat seat : each(war.now.in_war)) {
    const Side& side = war.sides[seat];
    const float troops = worth_->of_cards(rules_.minus(rules_.deck, side.lost)) -
                         worth_->of_cards(rules_.cards_of(side.captured & ~rules_.crown)) -
                         worth_->of_cards(rules_.cards_of(side.routed)) / 2;
    const int walls = count(side.walls) - (side.captured & rules_.crown ? rules_.ransom : 0);
    scores[rules_.teams[seat]] +=
        kTroopsKept * troops / whole_army + kWallsKept * walls / rules_.walls;
  }
  for (int team = 0; team < teams_; ++team) {
    if (!(rules_.members[team] & war.now.in_war)) scores[team] = kHopeless;
  }
  return expected_returns(scores, teams_);
}

// Greedy plays out the turn for every side, so that no damage is pending when they are weighed.
Returns Guide::judge(War war, Rng& rng) const {
  const Progress& now = war.now;
  const int turn = now.turn;
  while (now.to_move != kNobody && now.battle == root_battle_ && now.turn == turn) {
    apply(war, greedy_action(war, rng));
  }
  if (now.to_move == kNobody) {
    return returns_of(now.winner == kNone ? 0 : rules_.members[now.winner], rules_.players);
  }
  Returns by_team = battle_returns(war);
  if (root_battle_ + 1 < rules_.battles) {
    const Returns later = campaign_returns(war);
    for (int team = 0; team < teams_; ++team) {
      by_team[team] = kBattleShare * by_team[team] + (1 - kBattleShare) * later[team];
    }
  }
  Returns returns{};
  for (Seat seat = 0; seat < rules_.players; ++seat) returns[seat] = by_team[rules_.teams[seat]];
  return returns;
}

Terms Guide::terms(const WarView& war) {
  Terms terms;
  std::vector<TermList> teams(teams_, {std::vector<float>(seat_term::kCount)});
  terms.spread = add_team_terms(war, *worth_, teams.data());
  for (const TermList& team : teams) terms.teams.push_back(team.amounts);
  score_moves(war, TermList{std::vector<float>(move_term::kCount)},
              [&](Action action, const TermList& move) { terms.moves[action] = move.amounts; });
  return terms;
}

}  // namespace tacta::tactica
