#include "values.hpp"

#include <algorithm>
#include <limits>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta::bindings {
namespace {

// Shared references let a small Python object stand for a huge tree, so size is counted as it is
// converted: a value weighs about what it takes in memory, and text its length.
constexpr int64_t kValueWeight = 40;
constexpr int64_t kMaxWeight = 80'000'000;

class Converter {
 public:
  Converter(Reader::Source source, const std::string& name) : source_(source), path_(name) {}

  Value convert(py::handle data, int depth) {
    PyObject* const raw = data.ptr();
    interrupt_.poll();
    weigh(kValueWeight);
    if (data.is_none()) return {};
    if (PyBool_Check(raw)) return raw == Py_True;
    if (PyUnicode_Check(raw)) return text(data);
    if (PyFloat_Check(raw)) return PyFloat_AS_DOUBLE(raw);
    if (PyLong_Check(raw)) return integer(data);
    if (depth >= kMaxNesting) fail("nested more than " + std::to_string(kMaxNesting) + " deep");
    if (PyList_Check(raw) || PyTuple_Check(raw)) return items(data, depth);
    if (PyDict_Check(raw) || py::hasattr(data, "items")) return members(data, depth);
    if (py::hasattr(data, "tolist")) return array(data, depth);
    wrong_type("expected text, a number, a list or a table, got", data);
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const {
    Reader(Value(), source_, path_).fail(problem);
  }

  [[noreturn]] void wrong_type(const std::string& problem, py::handle data) const {
    const std::string message = problem + " " + Py_TYPE(data.ptr())->tp_name;
    if (source_ == Reader::Source::kDocument) fail(message);
    throw WrongTypeError(path_.empty() ? message : path_ + ": " + message);
  }

  void weigh(int64_t weight) {
    if ((weight_ += weight) > kMaxWeight) fail("too large: over 80 MB of values");
  }

  std::string text(py::handle data) {
    weigh(PyUnicode_GetLength(data.ptr()));
    return utf8_of(data);
  }

  // One beyond 64 bits is beyond every range, like infinity.
  static Value integer(py::handle data) {
    int overflow = 0;
    const int64_t number = PyLong_AsLongLongAndOverflow(data.ptr(), &overflow);
    return overflow ? Value(overflow * std::numeric_limits<double>::infinity()) : Value(number);
  }

  // NumPy's arrays and scalars. A view can stand for any size, so it is weighed before it is
  // listed.
  Value array(py::handle data, int depth) {
    int64_t items = 1;
    for (py::handle side : py::getattr(data, "shape", py::tuple())) {
      items *= std::clamp<int64_t>(side.cast<int64_t>(), 1, kMaxWeight);
      weigh(items * kValueWeight);
    }
    return convert(data.attr("tolist")(), depth + 1);
  }

  Value items(py::handle data, int depth) {
    List result;
    for (py::handle item : data) result.push_back(convert(item, depth + 1));
    return result;
  }

  Value members(py::handle data, int depth) {
    Object result;
    const size_t own_path = path_.size();
    for (py::handle item : data.attr("items")()) {
      const py::object key = item[py::int_(0)];
      if (!PyUnicode_Check(key.ptr())) wrong_type("a key must be text, not", key);
      std::string name = text(key);
      weigh(kValueWeight);
      path_ += (path_.empty() ? "" : ".") + name.substr(0, 40);
      result.push_back({std::move(name), convert(py::object(item[py::int_(1)]), depth + 1)});
      path_.resize(own_path);
    }
    return result;
  }

  Reader::Source source_;
  std::string path_;
  int64_t weight_ = 0;
  Interrupt interrupt_{yield_to_python};
};

}  // namespace

Value from_python(py::handle data, Reader::Source source, const std::string& name) {
  return Converter(source, name).convert(data, 0);
}

}  // namespace tacta::bindings
