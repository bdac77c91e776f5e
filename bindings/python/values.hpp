// Value trees to and from Python's lists, dicts and scalars.
#pragma once

#include "core/values/reader.hpp"
#include "support.hpp"

namespace tacta::bindings {

// Both let other Python code run during a long conversion.
py::object to_python(const Value& value);

// `name` starts each error message, and `source` picks the error's type.
Value from_python(py::handle data, Reader::Source source, const std::string& name);

}  // namespace tacta::bindings
