#include "training.hpp"

#include <cmath>
#include <deque>

#include "core/errors.hpp"
#include "game/bots/root.hpp"
#include "game/checks.hpp"
#include "game/engines.hpp"
#include "search/batch/gumbel_tree.hpp"
#include "tactica/ai/futility.hpp"
#include "tactica/ai/guide.hpp"
#include "tactica/ai/network/layers.hpp"

namespace tacta::training {
namespace {

using namespace tactica;

// A decision whose best move has this prior is searched less often.
constexpr float kSure = 0.95f, kSureSearched = 0.2f;
constexpr float kKept = 0.2f;     // Of the decisions that teach only a value.
constexpr float kLambda = 0.94f;  // Of TD(λ), for the part of a target that is not hindsight.
constexpr int kIterationsForMove = 4;
// A creature takes several moves that each look like a loss, so detours there are more frequent.
constexpr float kCombiningDetours = 50;
// A thinning that loses nothing is as good as a pass. This share of its prior tips the balance.
constexpr float kThinning = 0.7f;
constexpr float kBarred = -1000;  // The score of a card that could have no effect.

// Returns `use(engine, state)`.
template <class Result, class Use>
Result visit_war(const Position& position, Use use) {
  require_live(position);
  return visit(position, [&]<class E>(const E& engine, const typename E::State& state) -> Result {
    if constexpr (E::kName == "tactica") {
      return use(engine, state);
    } else {
      throw OptionError("game: only TACTICA has a network");
    }
  });
}

// kUnlisted leaves the decision to the network.
Action scripted(Script script, const WarView& war, Rng& rng) {
  const bool is_early = war.is_early();
  const bool sets_out =
      is_early && war.now.turn <= 1 &&
      (war.now.decision == Decision::kDraw || war.now.decision == Decision::kMuster);
  if (script == Script::kGreedy || (script == Script::kMuster && sets_out) ||
      (script == Script::kRush && war.now.phase == Phase::kMovement))
    return greedy_action(war, rng);
  const bool sits_out = script == Script::kPass ||
                        script == (war.now.battle == 0 ? Script::kPassFirst : Script::kPassSecond);
  const bool passes = (sits_out && is_early) ||
                      (script == Script::kTurtle && war.now.decision == Decision::kMovement);
  if (passes && is_legal(war, kPass)) return kPass;
  return script == Script::kForfeit && is_early && is_legal(war, kForfeit) ? kForfeit : kUnlisted;
}

template <class T>
T* room_in(std::vector<T>& items, size_t count) {
  items.resize(items.size() + count);
  return &items[items.size() - count];
}

// A Gumbel search reads only the returns, so the cost for time goes into those. It counts from
// `usual`, which keeps them near their range.
class HastyGuide : public Guide {
 public:
  template <class E>
  HastyGuide(const E& engine, search::Goal goal, const Network& network, const float* usual)
      : Guide(engine, goal, network), usual_(usual) {}

  Outlook judge(auto& state, Rng& rng) {
    Outlook outlook = Guide::judge(state, rng);
    for (Seat seat = 0; seat < kMaxSeats; ++seat)
      outlook.returns[seat] = static_cast<float>(outlook.worth(seat)) + kIdleTurnCost * *usual_;
    return outlook;
  }

 private:
  const float* usual_;
};

template <class E>
class Recorder {
 public:
  Recorder(const E& engine, const typename E::State& start, const Lesson& lesson)
      : engine_(engine),
        lesson_(lesson),
        state_(start),
        war_(engine.rules(), state_),
        yardsticks_(engine.rules(), lesson.goal),
        learner_(lesson.learner),
        rng_(lesson.seed),
        scratch_(engine.num_actions()) {
    if (lesson.teams.size() != teams_in(engine.rules()))
      throw OptionError("teams: expected a player for each");
    for (const Player& player : lesson.teams) {
      networks_.push_back(player.weights.empty() ? learner_ : Network(player.weights));
      worlds_.emplace_back(engine, state_, std::vector<search::Study>(), lesson.goal,
                           networks_.back(), &expected_idle_turns_);
    }
  }

  Samples play() {
    while (engine_.to_move(state_) != kNobody) {
      samples_.actions.push_back(decide());
      moments_.back().idle_turns = static_cast<float>(
          apply_counting_idle_turns(engine_.war(state_), samples_.actions.back()));
    }
    write_returns();
    return std::move(samples_);
  }

 private:
  struct Moment {
    Prospect estimate;
    Settled settled;
    float idle_turns;  // That its move ends.
    bool is_kept;
    bool strays;  // Its move is not the learner's kind of play, so what follows says nothing of it.
  };

  static float open_part(const Moment& moment, Seat seat, float whole) {
    return (whole - moment.settled.returns[seat]) / moment.settled.open_share;
  }

  static size_t teams_in(const Rules& rules) {
    return std::ranges::count_if(rules.members, [](SeatSet seats) { return seats != 0; });
  }

  Action decide() {
    const int team = engine_.team(engine_.to_move(state_));
    const Player& player = lesson_.teams[team];
    Moment& moment = moments_.emplace_back(
        Moment{learner_.judge(war_, yardsticks_, &memo_), {war_, lesson_.goal}, 0, false, false});
    moves_.clear();
    for (Action action : std::span(scratch_.actions)
                             .first(engine_.legal_actions(state_, scratch_.actions.data()))) {
      moves_.push_back({action, 0});
    }
    policy_.clear();
    Action action = scripted(player.script, war_, rng_);
    if (moves_.size() == 1) {
      action = moves_[0].action;
    } else if (player.script == Script::kGreedy) {
      learner_.score(war_, yardsticks_, moves_);
      for (const Candidate& move : moves_) policy_.push_back(move.action == action);
    } else if (action != kUnlisted) {
      moment.strays = true;
    } else {
      networks_[team].score(war_, yardsticks_, moves_, player.weights.empty() ? &memo_ : nullptr);
      bar_futile_cards();
      expected_idle_turns_ = moment.estimate.idle_turns;
      action = think(worlds_[team], moment.estimate.returns);
      if (!player.weights.empty()) policy_.clear();
    }
    moment.is_kept = !policy_.empty() || rng_.unit() < kKept;
    if (moment.is_kept) keep(moment);
    const float detours =
        lesson_.detours * (war_.now.decision == Decision::kCombine ? kCombiningDetours : 1);
    if (moves_.size() == 1 || rng_.unit() >= detours) return action;
    moment.strays = true;
    return moves_[rng_.below(static_cast<uint32_t>(moves_.size()))].action;
  }

  void bar_futile_cards() {
    const auto is_barred = [this](const Candidate& move) { return is_futile(war_, move.action); };
    if (std::ranges::all_of(moves_, is_barred)) return;
    for (Candidate& move : moves_) move.score = is_barred(move) ? kBarred : move.score;
  }

  // It leaves `policy_` empty if it does not search.
  Action think(search::World& world, const Returns& estimate) {
    const Candidate best = std::ranges::max(moves_, {}, &Candidate::score);
    std::vector<float> priors;
    float total = 0;
    for (const Candidate& move : moves_) {
      const bool thins = war_.now.decision == Decision::kThin && move.action != kPass;
      priors.push_back(std::exp(lesson_.doubt * (move.score - best.score)) *
                       (thins ? kThinning : 1));
      total += priors.back();
    }
    const bool is_sure = total * kSure < 1;
    if (rng_.unit() >= lesson_.searched * (is_sure ? kSureSearched : 1)) return favourite();
    search::Answer root{priors, {}, true, true, true};
    for (int place = 0; place < engine_.players(); ++place) {
      root.values[place] = estimate[(engine_.to_move(state_) + place) % engine_.players()];
    }
    const int iterations = static_cast<int>(
        std::min<int64_t>(lesson_.iterations, kIterationsForMove * std::ssize(moves_)));
    search::GumbelTree tree(world, rng_.next(),
                            {iterations, std::max(2, iterations / 2), true, SIZE_MAX}, scratch_);
    for (search::GumbelTree::Descent descent; tree.start(descent, world, 0, scratch_);) {
      tree.finish(descent, world, descent.parent ? left_to_guide(world) : &root, scratch_);
    }
    policy_.resize(moves_.size());
    tree.write_weights(policy_.data());
    return tree.choice();
  }

  // Drawn from sharpened priors, since a search would have ruled out most slips.
  Action favourite() {
    for (Candidate& move : moves_) move.score += static_cast<float>(search::gumbel_noise(rng_)) / 2;
    return std::ranges::max(moves_, {}, &Candidate::score).action;
  }

  const search::Answer* left_to_guide(const search::World& world) {
    const size_t count = world.legal_actions(scratch_.actions.data()).size();
    while (blanks_.size() <= count) {
      blanks_.push_back({std::span(no_priors_).first(blanks_.size()), {}, false, false, true});
    }
    return count > 0 ? &blanks_[count] : nullptr;
  }

  void keep(const Moment& moment) {
    const Inputs inputs(war_, yardsticks_);
    inputs.write_war(room_in(samples_.wars, kWarInputs));
    samples_.movers.push_back(engine_.to_move(state_));
    for (Seat seat = 0; seat < engine_.players(); ++seat) {
      inputs.write_side(seat, room_in(samples_.sides, kSideInputs));
      samples_.estimates.push_back(open_part(moment, seat, moment.estimate.returns[seat]));
      samples_.unit_counts.push_back(static_cast<int32_t>(inputs.field().pieces(seat).size()));
      for (const Piece& piece : inputs.field().pieces(seat)) {
        inputs.field().write(piece, piece.point, room_in(samples_.units, kUnitInputs));
      }
    }
    int32_t& learnt = samples_.move_counts.emplace_back();
    for (size_t index = 0; index < policy_.size(); ++index) {
      if (moves_[index].score == kBarred) continue;
      ++learnt;
      inputs.write_move(moves_[index].action, room_in(samples_.moves, kMoveInputs));
      samples_.policy.push_back(policy_[index]);
      samples_.logits.push_back(moves_[index].score);
    }
  }

  void write_returns() {
    const int players = engine_.players();
    samples_.returns.resize(samples_.estimates.size());
    float* next = samples_.returns.data() + samples_.returns.size();
    Returns result = learner_.judge(war_, yardsticks_).returns, soon = result;
    float idle_in_all = 0, idle_soon = 0;
    for (auto moment = moments_.rbegin(); moment != moments_.rend(); ++moment) {
      idle_in_all += moment->idle_turns;
      idle_soon += moment->idle_turns;
      if (moment->strays) {
        result = soon = moment->estimate.returns;
        idle_in_all = idle_soon = moment->estimate.idle_turns;
      }
      if (moment->is_kept)
        samples_.idle_turns.push_back(std::lerp(idle_soon, idle_in_all, lesson_.hindsight));
      idle_soon = std::lerp(moment->estimate.idle_turns, idle_soon, kLambda);
      next -= moment->is_kept * players;
      for (Seat seat = 0; seat < players; ++seat) {
        const float target = std::lerp(soon[seat], result[seat], lesson_.hindsight);
        if (moment->is_kept) next[seat] = open_part(*moment, seat, target);
        soon[seat] = std::lerp(moment->estimate.returns[seat], soon[seat], kLambda);
      }
    }
    std::ranges::reverse(samples_.idle_turns);
  }

  const E& engine_;
  const Lesson& lesson_;
  typename E::State state_;
  const WarView war_;
  const Yardsticks yardsticks_;
  const Network learner_;
  Memo memo_;  // The learner's.
  Rng rng_;
  search::Scratch scratch_;
  std::vector<Network> networks_;
  std::deque<search::GuidedWorld<E, HastyGuide>> worlds_;
  float expected_idle_turns_ = 0;
  std::vector<float> no_priors_ = std::vector<float>(kMaxActions);
  std::deque<search::Answer> blanks_;  // By the count of legal moves.
  std::vector<Candidate> moves_;
  std::vector<float> policy_;
  std::vector<Moment> moments_;
  Samples samples_;
};

}  // namespace

std::vector<std::array<int, 2>> layer_sizes() {
  std::vector<std::array<int, 2>> sizes;
  for (const Layer& layer : kLayers) sizes.push_back({layer.inputs, layer.outputs});
  return sizes;
}

Weights built_in_weights() {
  const int16_t* const first = Network().weights();
  return {first, first + kWeightCount};
}

Samples play_war(const Position& start, const Lesson& lesson) {
  if (lesson.iterations < 1) throw OptionError("iterations: expected at least 1");
  if (!(lesson.doubt >= 0 && lesson.doubt <= 1)) throw OptionError("doubt: expected 0 to 1");
  return visit_war<Samples>(start, [&](const auto& engine, const auto& state) {
    return Recorder(engine, state, lesson).play();
  });
}

Action trial_action(const Position& position, const Weights& weights, search::Plan plan) {
  const Root root(position.clone(), plan.seed);
  plan.seed = root.seed();
  return visit_war<Action>(root.guess(), [&]<class E>(const E& engine, const auto& state) {
    search::Problem problem = root.problem(plan);
    problem.make_world = [&, network = Network(weights)] {
      return std::make_unique<search::GuidedWorld<E, Guide>>(engine, state, plan.studied, plan.goal,
                                                             network);
    };
    if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
    return search::run(problem, plan, uninterrupted).moves.front().action;
  });
}

}  // namespace tacta::training
