#include "tactica/ai/network/network.hpp"

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "tactica/ai/network/layers.hpp"
#include "tactica/rules/fast_path.hpp"

namespace tacta::tactica {

// CMake writes it from weights.bin.
extern const uint16_t kBuiltInWeights[kWeightCount];

namespace {

constexpr int kUnitsInPool = 8;  // A side's units are added up, and divided by this.
constexpr float kIdleScale = 8;  // The turns that an output of 1 stands for.
constexpr float kOutOfTheWar = -1000;

Returns team_returns(const Rules& rules, int winner) {
  return returns_of(winner == kNone ? 0 : rules.members[winner], rules.players);
}

// One way through the layers.
template <class Sums>
class Pass {
 public:
  Pass(const int16_t* weights, const WarView& war, const Yardsticks& yardsticks, Memo* memo)
      : weights_(weights),
        inputs_(war, yardsticks),
        rules_(war.rules),
        memo_(memo),
        field_key_(field_key(war)) {
    inputs_.write_war(team_inputs_ + 2 * kSideSize);
    for (Seat seat = 0; seat < rules_.players; ++seat) weigh_side(seat);
  }

  Prospect prospect() {
    Returns scores{};
    float idle = 0;
    int teams = 0;
    for (; teams < kMaxSeats && rules_.members[teams]; ++teams) {
      int16_t team[kTeamSize], outlook[kOutlookLayer.outputs];
      weigh_team(teams, team);
      activate<kOutlookLayer>(team, outlook);
      scores[teams] = rules_.members[teams] & inputs_.war().now.in_war
                          ? output<kScoreLayer>(outlook)
                          : kOutOfTheWar;
      if (rules_.quiet_turns) idle += output<kIdleLayer>(outlook);
    }
    const Returns by_team = expected_returns(scores, teams);
    Returns by_seat{};
    for (Seat seat = 0; seat < rules_.players; ++seat) by_seat[seat] = by_team[rules_.teams[seat]];
    return {by_seat, kIdleScale * idle / static_cast<float>(teams)};
  }

  void score(std::span<Candidate> moves) {
    const Seat mover = inputs_.war().now.to_move;
    int16_t situation[kContextLayer.inputs];
    weigh_team(rules_.teams[mover], situation);
    std::copy_n(sides_[mover], kSideSize, situation + kTeamSize);
    int32_t context[kMoveSize]{};
    add<kContextLayer>(situation, context);
    for (Candidate& move : moves) {
      int16_t row[kMoveInputs], hidden[kMoveSize];
      const Named named = name_move(inputs_.war(), move.action);
      write_subject(inputs_.subject_of(named), row);
      inputs_.write_deed(move.action, named, row + kUnitInputs);
      int32_t sums[kMoveSize];
      std::copy_n(context, kMoveSize, sums);
      add<kMoveLayer>(row, sums);
      rectify<kMoveSize>(sums, hidden);
      move.score = output<kLogitLayer>(hidden);
    }
  }

 private:
  static_assert(kContextLayer.inputs + kMoveLayer.inputs <= 250 && kTeamLayer.inputs <= 250);

  template <Layer L>
  void add(const int16_t* inputs, int32_t* sums) const {
    const int16_t* const biases = weights_ + L.offset;
    for (int out = 0; out < L.outputs; ++out) sums[out] += biases[out] * (1 << kSignalBits);
    Sums::template add<L>(biases + L.outputs, inputs, sums);
  }

  template <int Size>
  static void rectify(const int32_t* sums, int16_t* outputs) {
    for (int out = 0; out < Size; ++out) {
      const int32_t rounded = (sums[out] + (1 << (kWeightBits - 1))) >> kWeightBits;
      outputs[out] = static_cast<int16_t>(std::clamp(rounded, 0, kMaxSignal));
    }
  }

  template <Layer L>
  void activate(const int16_t* inputs, int16_t* outputs) const {
    int32_t sums[L.outputs]{};
    add<L>(inputs, sums);
    rectify<L.outputs>(sums, outputs);
  }

  template <Layer L>
  float output(const int16_t* inputs) const {
    int32_t sum = weights_[L.offset] * (1 << kSignalBits);
    for (int in = 0; in < L.inputs; ++in) sum += inputs[in] * weights_[L.offset + 1 + in];
    return static_cast<float>(sum) / (1 << (kSignalBits + kWeightBits));
  }

  template <int Count, class Work>
  void recall(uint64_t part, int16_t* cells, Work work) {
    if (!memo_) return work(cells);
    memo_->recall<Count>(mix(field_key_ + part), cells, work);
  }

  void write_subject(const Subject& subject, int16_t* row) {
    const auto write = [&](int16_t* cells) { inputs_.write_subject(subject, cells); };
    if (!subject.unit.exists()) return write(row);
    recall<kUnitInputs>(kMaxSeats + subject.number(), row, write);
  }

  void write_pool(Seat seat, int16_t* pooled) const {
    int32_t pool[kUnitSize]{};
    for (const Piece& piece : inputs_.field().pieces(seat)) {
      int16_t row[kUnitInputs], unit[kUnitSize];
      inputs_.field().write(piece, piece.point, row);
      activate<kUnitLayer>(row, unit);
      for (int out = 0; out < kUnitSize; ++out) pool[out] += unit[out];
    }
    for (int out = 0; out < kUnitSize; ++out) {
      const int32_t share = (pool[out] + kUnitsInPool / 2) / kUnitsInPool;
      pooled[out] = static_cast<int16_t>(std::min(share, kMaxSignal));
    }
  }

  void weigh_side(Seat seat) {
    int16_t row[kSideLayer.inputs];
    inputs_.write_side(seat, row);
    recall<kUnitSize>(seat, row + kSideInputs, [&](int16_t* cells) { write_pool(seat, cells); });
    activate<kSideLayer>(row, sides_[seat]);
  }

  void write_mean(SeatSet seats, int16_t* mean) const {
    int32_t total[kSideSize]{};
    for (Seat seat : each(seats)) {
      for (int out = 0; out < kSideSize; ++out) total[out] += sides_[seat][out];
    }
    const int32_t share = (1 << 16) / count(seats);
    for (int out = 0; out < kSideSize; ++out) {
      mean[out] = static_cast<int16_t>((total[out] * share + (1 << 15)) >> 16);
    }
  }

  void weigh_team(int team, int16_t* outputs) {
    write_mean(rules_.members[team], team_inputs_);
    write_mean(rules_.seats() & ~rules_.members[team], team_inputs_ + kSideSize);
    activate<kTeamLayer>(team_inputs_, outputs);
  }

  const int16_t* weights_;
  const Inputs inputs_;
  const Rules& rules_;
  Memo* const memo_;
  const uint64_t field_key_;
  int16_t sides_[kMaxSeats][kSideSize];
  int16_t team_inputs_[kTeamLayer.inputs];
};

template <class Work>
auto with_pass(const int16_t* weights, const WarView& shared, const Yardsticks& yardsticks,
               Memo* memo, Work work) {
  return dispatch_by_width(shared, [&]<CodePath Path>(const WarView& war, OnPath<Path>) {
    return work(Pass<SumsOn<Path>>(weights, war, yardsticks, memo));
  });
}

// Loads that straddle two cache lines take twice as long.
struct alignas(64) AlignedWeights {
  int16_t numbers[kWeightCount];
};

}  // namespace

// An early battle counts twice the last. Winning it is a handicap in the next one, which would
// otherwise cancel nearly all the gain.
Settled::Settled(const WarView& war, search::Goal goal) {
  const Rules& rules = war.rules;
  const float share = 2 / (2 * static_cast<float>(rules.battles) - 1);
  for (int battle = 0; goal == search::Goal::kBattles && battle < war.now.battle; ++battle) {
    const Returns result = team_returns(rules, war.now.results[battle]);
    for (Seat seat = 0; seat < rules.players; ++seat) returns[seat] += share * result[seat];
    open_share -= share;
  }
}

Network::Network() : weights_(reinterpret_cast<const int16_t*>(kBuiltInWeights)) {}

Network::Network(std::span<const int16_t> weights) {
  const auto fits = [](int weight) { return std::abs(weight) <= kMaxWeight; };
  if (weights.size() != kWeightCount || std::ranges::count_if(weights, fits) != kWeightCount) {
    throw OptionError("weights: expected " + std::to_string(kWeightCount) + " of at most " +
                      std::to_string(kMaxWeight));
  }
  const auto own = std::make_shared<AlignedWeights>();
  std::ranges::copy(weights, own->numbers);
  weights_ = own->numbers;
  owner_ = own;
}

Prospect Network::judge(const WarView& war, const Yardsticks& yardsticks, Memo* memo) const {
  const Prospect open =
      war.now.to_move == kNobody
          ? Prospect{team_returns(war.rules, war.now.winner)}
          : with_pass(weights_, war, yardsticks, memo, [](auto&& pass) { return pass.prospect(); });
  auto [returns, open_share] = Settled(war, yardsticks.goal);
  for (Seat seat = 0; seat < war.rules.players; ++seat)
    returns[seat] += open_share * open.returns[seat];
  return {returns, open.idle_turns};
}

void Network::score(const WarView& war, const Yardsticks& yardsticks, std::span<Candidate> moves,
                    Memo* memo) const {
  with_pass(weights_, war, yardsticks, memo, [moves](auto&& pass) { pass.score(moves); });
}

}  // namespace tacta::tactica
