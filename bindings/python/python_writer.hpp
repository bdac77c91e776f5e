// The core's trees as Python's dictionaries and lists.
#pragma once

#include <functional>

#include "core/values/writer.hpp"
#include "support.hpp"

namespace tacta::bindings {

// Other Python code may run during a long conversion.
py::object to_python(const Value& value);

// The one item that `write(writer)` puts. No Python code runs meanwhile, so it must be brief.
py::object written_in_python(const std::function<void(Writer&)>& write);

}  // namespace tacta::bindings
