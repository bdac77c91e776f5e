// Each engine's guide: see search/guide.hpp.
#pragma once

#include "tacta/ai/guide.hpp"
#include "tactica/ai/guide.hpp"

namespace tacta {

template <class E>
struct Guided;
template <class Size>
struct Guided<tactica::Engine<Size>> {
  using Guide = tactica::Guide;
};
template <class C>
struct Guided<cardgame::Engine<C>> {
  using Guide = cardgame::Guide<C>;
};

template <class E>
using GuideOf = typename Guided<E>::Guide;

}  // namespace tacta
