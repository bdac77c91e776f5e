// Value trees from Python's lists, dicts and scalars.
#pragma once

#include "core/values/reader.hpp"
#include "python_writer.hpp"

namespace tacta::bindings {

// Other Python code may run meanwhile. `name` starts each error message, and `source` picks the
// error's type.
Value from_python(py::handle data, Reader::Source source, const std::string& name);

}  // namespace tacta::bindings
