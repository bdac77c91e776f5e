// The one JSON writer.
#pragma once

#include "core/values/value.hpp"

namespace tacta {

// Compact, in the order written. A double stays one when it is read back.
std::string write_json(const Value& value);

}  // namespace tacta
