// A key's own limits are not all: other values of a card set may rule some of its values out.
#pragma once

#include <functional>

#include "core/values/bad_value.hpp"

namespace tacta {

// `message`, offering only the values that `fit`. It is unchanged if all do, or none.
std::string narrowed(std::string message, const BadValue::Offer& offer,
                     const std::function<bool(const Value&)>& fit);

}  // namespace tacta
