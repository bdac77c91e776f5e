#include "tacta/engine.hpp"

#include "tacta/ai/survey.hpp"
#include "tacta/rules/play.hpp"

namespace tacta::cardgame {
namespace {

// The same cards in each deck, in an order that says nothing; null if they already are.
std::optional<Options> with_decks_sorted(const CardSet& cards, const Options& options) {
  if (!options.decks) return std::nullopt;
  Options sorted = options;
  for (std::vector<Card>& deck : *sorted.decks) std::ranges::sort(deck);
  if (sorted.variant != Variant::kSabotage && sorted.variant != Variant::kTeamUp &&
      sorted.decks == whole_decks(cards, options)) {
    sorted.decks.reset();
  }
  if (sorted.decks == options.decks) return std::nullopt;
  return sorted;
}

uint64_t card_key(const Laid& laid) {
  const uint64_t marks = uint64_t{laid.covered} << 16 | laid.card << 8 | laid.turn;
  return Hasher().add(laid.centre.x, laid.centre.y, marks).value();
}

// A symmetric card on a free spot looks the same under several turns, and counts as under the
// least.
uint64_t look_key(const Rules& rules, const Laid& laid) {
  if (laid.target != kUnconnected) return card_key(laid);
  const Design& design = rules.design(laid.card);
  const Turn symmetry =
      std::ranges::min(design.symmetries, {}, [&](Turn turn) { return laid.turn ^ turn; });
  Laid least{laid.centre, static_cast<Turn>(laid.turn ^ symmetry), laid.card};
  for (uint64_t left = laid.covered; left;) {
    least.covered = least.covered |
                    1u << design.shape_at(place_after(design.place[pop_lowest(left)], symmetry));
  }
  return card_key(least);
}

template <class C>
TACTA_NOINLINE Action random_other_action(const Rules& rules, const State<C>& state, Rng& rng,
                                          bool& has_choice) {
  Action actions[2 * kSpots];
  const int count = list_other_actions(rules, state, actions);
  has_choice = count > 1;
  return actions[rng.below(count)];
}

// Or -1.
template <class C>
TACTA_INLINE int open_port(const Rules& rules, const State<C>& state, const Connection& fields) {
  if (state.choosing || fields.end >= state.ends()) return -1;
  const int port =
      find_port(rules, state.table.laid(), state.outer(state.to_move, fields.end), fields);
  return port >= 0 && state.table.is_open(fields.target, port) ? port : -1;
}

template <class C>
bool fits(const Rules& rules) {
  return rules.max_laid <= C::kCards && rules.max_footprints <= C::kSlots;
}

}  // namespace

template <class C>
Engine<C>::Engine(CardSet cards, Options options)
    : rules_(std::move(cards), std::move(options)), profiles_(std::make_shared<Profiles>(rules_)) {
  for (const Design& design : rules_.cards.designs) dotted_ports_.emplace_back(rules_, design);
  if (const auto sorted = with_decks_sorted(rules_.cards, rules_.options)) {
    without_secrets_ = std::make_shared<Engine>(rules_.cards, *sorted);
  }
}

template <class C>
auto Engine<C>::initial(uint64_t seed) const -> State {
  State state{};
  state.rng = Rng(seed);
  deal(rules_, state);
  state.table.reset(rules_);
  return state;
}

template <class C>
int Engine<C>::legal_actions(const State& state, Action* actions) const {
  if (state.to_move == kNobody) return 0;
  const auto list = [&](auto) { return list_connections(rules_, state, actions); };
  const int count = state.choosing ? 0 : with_vectors(rules_.path, list);
  return count > 0 ? count : list_other_actions(rules_, state, actions);
}

template <class C>
bool Engine<C>::is_legal(const State& state, Action action) const {
  if (action >= rules_.actions.first_spot) {
    if (!state.choosing && Connections(rules_, state).count() > 0) return false;
    Action others[2 * kSpots];
    return std::count(others, others + list_other_actions(rules_, state, others), action) > 0;
  }
  return open_port(rules_, state, unpack(rules_.actions, action)) >= 0;
}

template <class C>
void Engine<C>::apply(State& state, Action action) const {
  if (action >= rules_.actions.first_spot) return play_move(rules_, state, {action});
  with_wide_vectors(rules_.path, [&]<class Simd>(Simd) {
    const Connection fields = unpack(rules_.actions, action);
    const Card card = state.outer(state.to_move, fields.end);
    const int port = meant_port(rules_, state.table.laid(), card, fields);
    play_card<Simd>(rules_, state, connected(rules_, state.table.laid(), card, fields, port),
                    fields.end);
  });
}

template <class C>
bool Engine<C>::try_apply(State& state, Action action) const {
  if (action >= rules_.actions.first_spot) {
    const bool legal = is_legal(state, action);
    if (legal) play_move(rules_, state, {action});
    return legal;
  }
  return with_wide_vectors(rules_.path, [&]<class Simd>(Simd) {
    const Connection fields = unpack(rules_.actions, action);
    const int port = open_port(rules_, state, fields);
    if (port < 0) return false;
    const Card card = state.outer(state.to_move, fields.end);
    play_card<Simd>(rules_, state, connected(rules_, state.table.laid(), card, fields, port),
                    fields.end);
    return true;
  });
}

template <class C>
void Engine<C>::apply_move(State& state, Move move) const {
  move.action == kUnlisted ? play_move(rules_, state, move) : apply(state, move.action);
}

template <class C>
Action Engine<C>::random_action(const State& state, Policy, Rng& rng) const {
  bool has_choice;
  if (state.choosing) return random_other_action(rules_, state, rng, has_choice);
  return with_vectors(rules_.path, [&]<class Simd>(Simd) {
    const Connections connections(rules_, state);
    if (connections.count() == 0) return random_other_action(rules_, state, rng, has_choice);
    int end;
    const Laid laid = connections.template at<Simd>(rng.below(connections.count()), end);
    return action_of(rules_, state.table.cards, laid, end);
  });
}

template <class C>
Tally Engine<C>::play_out(State& state, Policy, Rng& rng) const {
  return with_wide_vectors(rules_.path, [&]<class Simd>(Simd) {
    Tally tally;
    const auto play_other = [&] {
      bool has_choice;
      play_move(rules_, state, {random_other_action(rules_, state, rng, has_choice)});
      tally += {1, has_choice};
    };
    while (state.choosing) play_other();
    while (state.to_move != kNobody) {
      const Connections connections(rules_, state);
      if (connections.count() == 0) [[unlikely]] {
        play_other();
        continue;
      }
      tally += {1, connections.count() > 1};
      int end;
      const Laid laid = connections.template at<Simd>(rng.below(connections.count()), end);
      play_card<Simd>(rules_, state, laid, end);
    }
    return tally;
  });
}

// A sum, so that the order in which the cards were laid does not matter.
template <class C>
uint64_t Engine<C>::key(const State& state) const {
  uint64_t sum = whole_key(rules_, state);
  for (const Laid& laid : state.table.laid()) sum += look_key(rules_, laid);
  return sum;
}

template <class C>
uint64_t Engine<C>::information_key(const State& state, Seat seat) const {
  Hasher hasher;
  for (const Laid& laid : state.table.laid()) hasher.add(card_key(laid));
  return hasher.add(known_key(rules_, state, seat)).value();
}

template <class C>
TACTA_NOINLINE Scene Engine<C>::scene(const State& state) const {
  const bool placing = state.to_move != kNobody && state.deck_size(state.to_move) > 0;
  Scene scene{rules_,
              state,
              state.table.laid(),
              state.table.places,
              placing && Connections(rules_, state).count(),
              {}};
  state.table.open_ports(scene.open.data());
  return scene;
}

template <class C>
CodePath Engine<C>::code_path(const State&) const {
  return with_wide_vectors(rules_.path, []<class Simd>(Simd) { return Simd::kPath; });
}

template <class C>
auto Engine<C>::read_position(const Reader& position, uint64_t seed) const -> State {
  State state = initial(seed);
  cardgame::read_position(
      position, rules_, state, [&] { return scene(state); },
      [&](const Laid& laid) { lay_any_card(rules_, state, laid); });
  state.rng = Rng(seed);
  return state;
}

template <class C>
void Engine<C>::narrate(State& state, Move move, Seat seat, List& events) const {
  const auto earlier = std::make_unique<const State>(state);
  const Scene before = scene(*earlier);
  if (state.choosing) {
    apply_move(state, move);
    return tell_choice(before, scene(state), move, seat, events);
  }
  take_and_lay(rules_, state, move);
  tell_card(before, scene(state), move, events);
  if (state.left_in_round == 0 && state.round + 1 < rules_.rounds())
    tell_round_end(scene(state), events);
  end_turn(rules_, state);
  tell_turn_end(before, scene(state), events);
}

template <class C>
Value Engine<C>::query(const State& state, std::string_view question,
                       const Reader& arguments) const {
  std::vector<Action> legal(num_actions());
  legal.resize(legal_actions(state, legal.data()));
  return answer(scene(state), legal, question, arguments);
}

template class Engine<Small>;
template class Engine<Medium>;
template class Engine<Large>;

AnyEngine make_engine(const Reader& options, const Reader& card_set) {
  const CardSet cards(card_set);
  const Options chosen(options, cards);
  auto small = std::make_shared<const Engine<Small>>(cards, chosen);
  if (fits<Small>(small->rules())) return small;
  if (fits<Medium>(small->rules())) return std::make_shared<const Engine<Medium>>(cards, chosen);
  return std::make_shared<const Engine<Large>>(cards, chosen);
}

Value check_card_set(const Reader& card_set) { return CardSet(card_set).canonical; }

}  // namespace tacta::cardgame
