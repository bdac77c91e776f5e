// `tactica_soak WARS OPTIONS [CARD_SET]` plays seeded wars, checks states on the way, and
// prints lines of tallies. The last two arguments are JSON.
#include <iostream>
#include <map>

#include "c/boundary.hpp"
#include "support.hpp"
#include "tactica/engine.hpp"
#include "tactica/text/words.hpp"

namespace {

using namespace tacta;
using namespace tacta::tactica;

void require(bool condition, const char* broken) {
  if (!condition) throw std::runtime_error(broken);
}

template <class E>
class Soak {
 public:
  using State = typename E::State;

  explicit Soak(const E& engine) : engine_(engine), actions_(engine.num_actions()) {}

  // One war in eight sometimes forfeits and thins, and one in sixteen strays from the policy.
  void play(int seed) {
    State state = engine_.initial(seed), unchecked = state;
    Rng rng(seed, 1), unchecked_rng = rng, extra(seed, 2);
    const bool wilful = seed % 8 == 7, stray = seed % 16 == 6;
    Tally tally;
    for (; engine_.to_move(state) != kNobody; ++tally.plies) {
      require(tally.plies < static_cast<uint64_t>(engine_.max_plies()),
              "the war outlasts max_plies");
      const int legal = engine_.legal_actions(state, actions_.data());
      require(legal > 0, "a live state has no move");
      tally.decisions += legal > 1;
      Action action = engine_.random_action(state, Policy::kEngaged, rng);
      const Decision decision = state.now.decision;
      if (wilful && decision == Decision::kThin) action = kThin;
      if (wilful && decision == Decision::kThinCount) action += legal > 1 && extra.below(4) == 0;
      if (wilful && decision == Decision::kForfeit && extra.below(16) == 0) action = kForfeit;
      if (stray && extra.below(4) == 0)
        action = engine_.random_action(state, Policy::kUniform, extra);
      if (stray && extra.below(4) == 0) action = engine_.greedy_action(state, extra);
      require(std::binary_search(actions_.begin(), actions_.begin() + legal, action),
              "a policy chose an illegal move");
      if (extra.below(64) == 0) check_resample(state, extra);
      if (extra.below(1024) == 0) check_words(state, legal);
      for (const Fact& fact : apply_and_record(engine_.war(state), action)) note(fact);
      // What breaks stays broken for a while, and the check costs more than the move.
      if ((tally.plies + seed) % 4 == 0) check(state);
    }
    ++tallies_["war " + std::string(engine_.reason(state))];
    if (seed % 16 == 0) check_words(state, 0);
    if (wilful || stray) return;
    const Tally fast = engine_.play_out(unchecked, Policy::kEngaged, unchecked_rng);
    require(fast.plies == tally.plies && fast.decisions == tally.decisions &&
                engine_.key(unchecked) == engine_.key(state),
            "play_out disagrees with single moves");
  }

  void report() const {
    for (const auto& [name, times] : tallies_) std::cout << times << ' ' << name << '\n';
  }

 private:
  void check(const State& state) const {
    const std::string_view broken = engine_.broken_invariant(state);
    if (!broken.empty()) throw std::runtime_error(std::string(broken));
  }

  void check_resample(const State& state, Rng& rng) {
    const Seat seat = static_cast<int>(rng.below(engine_.players() + 1)) - 1;
    State guess = state;
    engine_.resample(guess, seat, rng);
    require(engine_.information_key(guess, seat) == engine_.information_key(state, seat),
            "resample changed what the seat knows");
    check(guess);
    State from_guess = guess, from_truth = state;
    Rng same = rng;
    engine_.resample(from_guess, seat, same);
    engine_.resample(from_truth, seat, rng);
    require(engine_.key(from_guess) == engine_.key(from_truth), "resample depends on a secret");
  }

  // Reading a position works out afresh all that play keeps up to date.
  void check_words(const State& state, int legal) {
    const Value position = engine_.write_position(state, std::nullopt);
    const State read = engine_.read_position(Reader(position, Reader::Source::kDocument), 0);
    require(engine_.key(read) == engine_.key(state) &&
                std::ranges::equal(read.tiles, state.tiles) &&
                read.now.waiting == state.now.waiting && read.now.locked == state.now.locked &&
                read.now.attackers == state.now.attackers &&
                read.now.pending.responders == state.now.pending.responders,
            "a position does not round-trip");
    for (int index = 0; index < legal; ++index) {
      const std::string text = engine_.notation(state, {actions_[index]});
      require(engine_.parse(read, text).action == actions_[index], "notation does not round-trip");
    }
  }

  void note(const Fact& fact) {
    const auto& kinds = engine_.rules().kinds;
    std::string name(event_name(fact.event));
    if (fact.event == Event::kBattleEnded)
      name += " " + std::string(name_of(kReasonNames, fact.reason));
    if (fact.card != kNone && fact.event != Event::kPenalty) name += " " + kinds[fact.card].key;
    ++tallies_[name];
  }

  const E& engine_;
  std::vector<Action> actions_;
  std::map<std::string, int64_t> tallies_;
};

}  // namespace

int main(int count, char** arguments) {
  CHECK(count == 3 || count == 4);
  const int wars = std::stoi(arguments[1]);
  const Value options = test::json(arguments[2]);
  const Value cards = count == 4 ? test::json(arguments[3]) : capi::builtin_cards("tactica");
  int seed = 0;
  try {
    std::visit(
        [&](const auto& engine) {
          Soak soak(*engine);
          for (; seed < wars; ++seed) soak.play(seed);
          soak.report();
        },
        make_engine(Reader(options, Reader::Source::kArguments),
                    Reader(cards, Reader::Source::kDocument)));
  } catch (const std::exception& error) {
    std::cerr << "war " << seed << ": " << error.what() << '\n';
    return 1;
  }
}
