// What each move would do, as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/ai/appraise.hpp"
#include "tacta/engine.hpp"

namespace tacta::cardgame {
namespace {

enum Feature {
  kIsFree,
  kIsDiscard,
  kIsKeep,
  kSecondChoice,
  kCardValue,
  kOwnDotsLost,
  kRivalDotsLost,
  kLeaderDotsLost,
  kOwnExposedChange,
  kRivalExposedChange,
  kReply,
  kFollowUp,
  kCentreX,
  kCentreY,
  kFeatures
};

// The rival with the most dots visible or unplayed; among equals, the first to come clockwise.
Seat leading_rival(const Standing& standing, Seat mover, int players) {
  Seat leader = (mover + 1) % players;
  for (int step = 2; step < players; ++step) {
    const Seat rival = (mover + step) % players;
    if (standing.dots[rival] > standing.dots[leader]) leader = rival;
  }
  return leader;
}

// The most dots that `card` could cover at once, of a colour that `counts`.
template <class C, class Counts>
TACTA_INLINE int best_cover(const Rules& rules, const Table<C>& table, Card card, Counts counts) {
  const Design& design = rules.design(card);
  int best = 0;
  for (int family = 0; family < kFamilies; ++family) {
    if (design.fit_count[family] == 0) continue;
    table.for_each_open(family, [&](int slot) {
      const auto [number, port] = table.slots[slot];
      const Card beneath = table.cards[number].card;
      const Design& covered = rules.design(beneath);
      const int dots = covered.dots[covered.shape_at_port[port]];
      best = std::max(best, counts(colour_of(beneath)) ? dots : 0);
    });
  }
  return best;
}

// The mover's card has left `after`'s deck. The one that it bares is still a secret.
template <class C>
TACTA_INLINE void write_threats(const Rules& rules, const State<C>& after, int end, float* row) {
  const Seat mover = after.to_move;
  if (after.deck_size(mover) > 0) {
    const Card kept = after.outer(mover, end == kTop ? kBottom : kTop);
    row[kFollowUp] = best_cover(rules, after.table, kept, [=](Seat of) { return of != mover; });
  }
  int reply = 0;
  for (Seat rival = 0; rival < rules.options.players; ++rival) {
    if (rival == mover || after.deck_size(rival) == 0) continue;
    for (int which : {kTop, kBottom}) {
      reply = std::max(reply, best_cover(rules, after.table, after.outer(rival, which),
                                         [=](Seat of) { return of == mover; }));
    }
  }
  row[kReply] = reply;
}

void write_effect(const Standing& before, const Standing& after, Seat mover, int players,
                  float* row) {
  for (Seat seat = 0; seat < players; ++seat) {
    row[seat == mover ? kOwnDotsLost : kRivalDotsLost] += before.dots[seat] - after.dots[seat];
    row[seat == mover ? kOwnExposedChange : kRivalExposedChange] +=
        after.exposed[seat] - before.exposed[seat];
  }
  const Seat leader = leading_rival(before, mover, players);
  row[kLeaderDotsLost] = before.dots[leader] - after.dots[leader];
}

void write_play(const Rules& rules, const Progress& progress, const Play& play, float* row) {
  const Card card = progress.outer(progress.to_move, play.end);
  row[kIsDiscard] = !play.laid;
  row[kSecondChoice] = play.end == kBottom;
  row[kCardValue] = rules.design(card).value * (colour_of(card) == progress.to_move ? 1 : -1);
  if (!play.laid) return;
  row[kIsFree] = play.laid->target == kUnconnected;
  row[kCentreX] = static_cast<float>(to_units(play.laid->centre.x) / rules.cards.sizes.width);
  row[kCentreY] = static_cast<float>(to_units(play.laid->centre.y) / rules.cards.sizes.width);
}

}  // namespace

template <class C>
void Engine<C>::action_features(const State& state, const Action* actions, int count,
                                float* rows) const {
  static_assert(kActionFeatures == kFeatures);
  std::fill_n(rows, count * kFeatures, 0.0f);
  if (state.choosing) {
    for (int index = 0; index < count; ++index) {
      rows[index * kFeatures + kIsKeep] = 1;
      rows[index * kFeatures + kSecondChoice] = actions[index] != rules_.actions.first_keep;
    }
    return;
  }
  with_lanes(rules_.fast, [&]<class Simd>(Simd) {
    const Standing before = Appraiser(rules_, state).now();
    for (int index = 0; index < count; ++index) {
      float* const row = rows + index * kFeatures;
      const Play play = decode(rules_, state, state.table.laid(), {actions[index]});
      write_play(rules_, state, play, row);
      State after = state;
      take_card(rules_, after, play.end);
      if (play.laid) lay_card<Simd>(rules_, after, *play.laid);
      Standing standing = Appraiser(rules_, after).now();
      if (after.left_in_round == 0) standing.exposed = {};
      write_effect(before, standing, state.to_move, players(), row);
      write_threats(rules_, after, play.end, row);
    }
  });
}

template void Engine<Small>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Medium>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Large>::action_features(const State&, const Action*, int, float*) const;

}  // namespace tacta::cardgame
