// The list of engines, and the way from a Position back to its engine's own type. Code that goes
// through `visit` is compiled once for each engine, and makes no virtual call in its loops.
#pragma once

#include <memory>
#include <tuple>
#include <utility>

#include "core/engine.hpp"
#include "game/position.hpp"
#include "tacta/engine.hpp"
#include "tactica/engine.hpp"

namespace tacta {

template <Engine E>
class TypedPosition : public Position {
 public:
  TypedPosition(std::shared_ptr<const E> engine, uint64_t seed)
      : engine_(std::move(engine)), state_(engine_->initial(seed)) {}

  const E& engine() const { return *engine_; }
  const std::shared_ptr<const E>& shared_engine() const { return engine_; }
  const typename E::State& state() const { return state_; }
  void set_state(const typename E::State& state) { state_ = state; }

 protected:
  std::shared_ptr<const E> engine_;
  typename E::State state_;
};

namespace detail {

template <class... E>
std::tuple<E*...> engines_of(const std::variant<std::shared_ptr<const E>...>*);

template <class... Variants>
using EnginesOf = decltype(std::tuple_cat(engines_of(static_cast<Variants*>(nullptr))...));

using Engines = EnginesOf<cardgame::AnyEngine, tactica::AnyEngine>;

}  // namespace detail

inline constexpr int kEngineKinds = std::tuple_size_v<detail::Engines>;

template <int Kind>
using EngineOfKind = std::remove_pointer_t<std::tuple_element_t<Kind, detail::Engines>>;

// Returns `use(engine, state)`, which must have one type for every engine.
template <int Kind = 0, class Use>
auto visit(const Position& position, Use&& use) {
  if constexpr (Kind + 1 < kEngineKinds) {
    if (position.kind() != Kind) return visit<Kind + 1>(position, use);
  }
  const auto& typed = static_cast<const TypedPosition<EngineOfKind<Kind>>&>(position);
  return use(typed.engine(), typed.state());
}

}  // namespace tacta
