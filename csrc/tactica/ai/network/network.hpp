// The network that judges wars and moves. tools/training has its twin, which learns the weights.
//
// Each unit's row passes through one layer. A side's units are added up, and join its own row in
// the next. A team's score comes from the mean of its sides, the mean of the others and the war's
// row. A move's score comes from its row, in the context of the mover's team and side. The
// teams together give the idle turns to come.
#pragma once

#include <memory>
#include <span>

#include "search/guide.hpp"
#include "tactica/ai/network/inputs.hpp"
#include "tactica/ai/network/memo.hpp"

namespace tacta::tactica {

// The part of a judgement that the battles before this one have settled. The network itself judges
// only the rest.
struct Settled {
  Settled(const WarView& war, search::Goal goal);

  Returns returns{};
  float open_share = 1;
};

struct Prospect {
  // By seat. For Goal::kBattles, the mean of all the battles' returns.
  Returns returns{};
  float idle_turns = 0;  // In the rest of the war: see ai/haste.hpp.
};

class Network {
 public:
  Network();  // The built-in one.
  // Throws OptionError unless they are of the right count and range.
  explicit Network(std::span<const int16_t> weights);

  const int16_t* weights() const { return weights_; }

  // Also of a finished war.
  Prospect judge(const WarView& war, const Yardsticks& yardsticks, Memo* memo = nullptr) const;
  // Gives each legal move its score.
  void score(const WarView& war, const Yardsticks& yardsticks, std::span<Candidate> moves,
             Memo* memo = nullptr) const;

 private:
  std::shared_ptr<const void> owner_;  // Of weights that are not built in.
  const int16_t* weights_;
};

}  // namespace tacta::tactica
