#include "game/position.hpp"

#include "game/engines.hpp"
#include "game/recent_rules.hpp"

namespace tacta {
namespace {

constexpr uint64_t kResampleStream = 0x7265'7361'6d70'6c65;

template <class E, int Kind = 0>
constexpr int kind_of() {
  if constexpr (std::is_same_v<E, EngineOfKind<Kind>>) {
    return Kind;
  } else {
    return kind_of<E, Kind + 1>();
  }
}

template <Engine E>
class PositionOf final : public TypedPosition<E> {
  using TypedPosition<E>::engine_;
  using TypedPosition<E>::state_;

 public:
  using TypedPosition<E>::TypedPosition;

  std::unique_ptr<Position> clone() const override { return std::make_unique<PositionOf>(*this); }
  int kind() const override { return kind_of<E>(); }
  void assign(const Position& same_kind) override {
    *this = static_cast<const PositionOf&>(same_kind);
  }

  std::string_view name() const override { return E::kName; }
  int players() const override { return engine_->players(); }
  int team(Seat seat) const override { return engine_->team(seat); }
  int num_actions() const override { return engine_->num_actions(); }
  int max_plies() const override { return engine_->max_plies(); }
  const Value& options() const override { return engine_->options(); }
  const Value& card_set() const override { return engine_->card_set(); }
  size_t state_bytes() const override { return sizeof state_; }
  void restart(uint64_t seed) override { state_ = engine_->initial(seed); }
  void reseed(uint64_t seed) override { state_.rng = Rng(seed); }

  Seat to_move() const override { return engine_->to_move(state_); }
  SeatSet winners() const override { return engine_->winners(state_); }
  int legal_actions(Action* actions) const override {
    return engine_->legal_actions(state_, actions);
  }
  bool is_legal(int64_t action) const override {
    return may_be_legal(action) && engine_->is_legal(state_, static_cast<Action>(action));
  }
  bool try_apply(int64_t action) override {
    return may_be_legal(action) && engine_->try_apply(state_, static_cast<Action>(action));
  }
  void apply(Move move) override { engine_->apply_move(state_, move); }
  Action random_action(Policy policy, Rng& rng) const override {
    return engine_->random_action(state_, policy, rng);
  }
  Action greedy_action(Rng& rng) const override { return engine_->greedy_action(state_, rng); }
  uint64_t resample(Seat seat, uint64_t seed) override {
    Rng rng(seed, kResampleStream);
    const uint64_t chance = rng.next();
    engine_->resample(state_, seat, rng);
    state_.rng = Rng(chance);
    if (auto discreet = engine_->without_secrets()) engine_ = std::move(discreet);
    return chance;
  }
  uint64_t key() const override { return engine_->key(state_); }
  uint64_t information_key(Seat seat) const override {
    return engine_->information_key(state_, seat);
  }

  std::string_view broken_invariant() const override { return engine_->broken_invariant(state_); }
  CodePath code_path() const override { return engine_->code_path(state_); }

  int observation_version() const override { return E::kObservationVersion; }
  std::vector<int> observation_shape() const override { return engine_->observation_shape(); }
  int cell_bytes() const override { return sizeof(typename E::Cell); }
  void observe(Seat seat, void* cells) const override {
    engine_->observe(state_, seat, static_cast<typename E::Cell*>(cells));
  }
  int action_feature_count() const override { return E::kActionFeatures; }
  void action_features(std::span<const Action> actions, float* rows) const override {
    engine_->action_features(state_, actions.data(), static_cast<int>(actions.size()), rows);
  }

  int score(Seat seat) const override { return engine_->score(state_, seat); }
  int piece_columns() const override { return E::kPieceColumns; }
  int max_pieces() const override { return engine_->max_pieces(); }
  int pieces(int32_t* rows) const override { return engine_->pieces(state_, rows); }

  std::string_view reason() const override { return engine_->reason(state_); }
  void write_view(Seat seat, Writer& out) const override { engine_->write_view(state_, seat, out); }
  std::string notation(Move move) const override { return engine_->notation(state_, move); }
  Value describe(Move move) const override { return engine_->describe(state_, move); }
  Move parse(std::string_view text) const override { return engine_->parse(state_, text); }
  void refuse(Action action) const override { engine_->refuse(state_, action); }
  void narrate_start(Seat seat, List& events) const override {
    engine_->narrate_start(state_, seat, events);
  }
  void narrate(Move move, Seat seat, List& events) override {
    engine_->narrate(state_, move, seat, events);
  }
  Value write(std::optional<Seat> viewer) const override {
    return engine_->write_position(state_, viewer);
  }
  void read(const Reader& position, uint64_t seed) override {
    state_ = engine_->read_position(position, seed);
  }
  Value query(std::string_view question, const Reader& arguments) const override {
    return engine_->query(state_, question, arguments);
  }

 private:
  bool may_be_legal(int64_t action) const {
    return action >= 0 && action < num_actions() && to_move() != kNobody;
  }
};

template <auto MakeEngine>
std::unique_ptr<Position> start_with(const Reader& options, const Reader& card_set, uint64_t seed) {
  return std::visit(
      [seed]<class E>(const std::shared_ptr<const E>& engine) -> std::unique_ptr<Position> {
        return std::make_unique<PositionOf<E>>(engine, seed);
      },
      MakeEngine(options, card_set));
}

struct GameType {
  std::string_view name;
  decltype(&Position::start) start;
  Value (*check_card_set)(const Reader&);
};

constexpr GameType kGameTypes[] = {
    {"tacta", start_with<cardgame::make_engine>, cardgame::check_card_set},
    {"tactica", start_with<tactica::make_engine>, tactica::check_card_set},
};

const GameType& type_of(const Reader& name) {
  Reader::Names names;
  for (const GameType& type : kGameTypes) names.push_back(type.name);
  return kGameTypes[name.choice(names)];
}

}  // namespace

std::unique_ptr<Position> Position::start(const Reader& options, const Reader& card_set,
                                          uint64_t seed) {
  std::unique_ptr<Position> position = recent_position(options.value(), card_set.value());
  if (position) {
    position->restart(seed);
  } else {
    position = type_of(card_set["game"]).start(options, card_set, seed);
    remember_rules(options.value(), *position);
  }
  return position;
}

std::span<const Action> Position::listed_actions() const {
  thread_local std::vector<Action> buffer;
  const size_t room = num_actions();
  if (buffer.size() < room) buffer.resize(room);
  return {buffer.data(), static_cast<size_t>(legal_actions(buffer.data()))};
}

std::string_view game_named(const Reader& name) { return type_of(name).name; }

Value check_card_set(const Reader& card_set) {
  return type_of(card_set["game"]).check_card_set(card_set);
}

}  // namespace tacta
