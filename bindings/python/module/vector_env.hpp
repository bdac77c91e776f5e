// What other bindings may ask of a tacta.VectorEnv.
#pragma once

#include <memory>
#include <vector>

#include "game/position.hpp"
#include "support.hpp"

namespace tacta::bindings {

// A copy of each row's position; they share one engine. It needs the GIL, and throws if the
// VectorEnv is closed, has had no reset, or is in use.
std::vector<std::unique_ptr<Position>> positions_of(py::handle env);

}  // namespace tacta::bindings
