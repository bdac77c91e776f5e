#include "python_writer.hpp"

#include <cstring>
#include <vector>

#include "core/bits.hpp"
#include "core/hash.hpp"

namespace tacta::bindings {
namespace {

// The size and both ends of a text, which are all of a short one.
struct Ends {
  static constexpr size_t kWhole = 16;

  size_t size;
  uint64_t head, tail;

  bool operator==(const Ends&) const = default;
};

template <class Word>
Ends ends_as(std::string_view text) {
  Word head, tail;
  std::memcpy(&head, text.data(), sizeof head);
  std::memcpy(&tail, text.data() + text.size() - sizeof tail, sizeof tail);
  return {text.size(), head, tail};
}

TACTA_INLINE Ends ends_of(std::string_view text) {
  if (text.size() >= 8) return ends_as<uint64_t>(text);
  if (text.size() >= 4) return ends_as<uint32_t>(text);
  return text.size() >= 2 ? ends_as<uint16_t>(text) : ends_as<uint8_t>(text);
}

// Keys and words recur, and a string that Python has already hashed is quicker still.
TACTA_INLINE py::object recent_text(std::string_view text) {
  struct Entry {
    Ends ends;
    PyObject* object;  // It holds ASCII, and so these very bytes.
  };
  constexpr size_t kLongest = 400;
  static Entry recent[4096];
  if (text.empty() || text.size() > kLongest) return text_of(text);
  const Ends ends = ends_of(text);
  Entry& known = recent[((ends.head + ends.size) * kGoldenGamma + ends.tail) * kGoldenGamma >> 52];
  if (known.ends == ends &&
      (ends.size <= Ends::kWhole ||
       std::memcmp(PyUnicode_DATA(known.object), text.data(), ends.size) == 0)) {
    return py::reinterpret_borrow<py::object>(known.object);
  }
  py::object made = text_of(text);
  if (PyUnicode_IS_ASCII(made.ptr())) {
    known.ends = ends;
    Py_XSETREF(known.object, Py_NewRef(made.ptr()));
  }
  return made;
}

class PythonWriter final : public Writer {
 public:
  explicit PythonWriter(Interrupt& interrupt) : interrupt_(interrupt) {
    items_.reserve(64);
    outer_.reserve(8);
  }

  py::object take() { return std::move(items_.back()); }

 private:
  // A list's items wait in `items_`, so that it is made whole and at its size.
  struct Container {
    py::object table;
    size_t first_item = 0;
  };

  Writer& put(Key key, std::nullptr_t) override { return add(key, py::none()); }
  Writer& put(Key key, bool flag) override { return add(key, py::bool_(flag)); }
  Writer& put(Key key, int64_t integer) override {
    return add(key, owned(PyLong_FromLongLong(integer)));
  }
  Writer& put(Key key, double number) override {
    return add(key, owned(PyFloat_FromDouble(number)));
  }
  Writer& put(Key key, std::string_view text) override { return add(key, recent_text(text)); }

  Writer& point(Key key, double x, double y) override {
    py::object pair[] = {owned(PyFloat_FromDouble(x)), owned(PyFloat_FromDouble(y))};
    return add(key, list_taking(pair));
  }

  void open(Key, bool is_table) override {
    if (++containers_ % 256 == 0) interrupt_.poll();
    outer_.push_back(std::move(inner_));
    inner_ = {is_table ? owned(PyDict_New()) : py::object(), items_.size()};
  }

  Writer& close(Key key) override {
    py::object made = std::move(inner_.table);
    if (!made) {
      made = list_taking(std::span(items_).subspan(inner_.first_item));
      items_.resize(inner_.first_item);
    }
    inner_ = std::move(outer_.back());
    outer_.pop_back();
    return add(key, std::move(made));
  }

  static py::object list_taking(std::span<py::object> items) {
    py::object list = owned(PyList_New(std::ssize(items)));
    for (size_t index = 0; index < items.size(); ++index) {
      PyList_SET_ITEM(list.ptr(), index, items[index].release().ptr());
    }
    return list;
  }

  Writer& add(Key key, py::object value) {
    if (!inner_.table) {
      items_.push_back(std::move(value));
    } else if (PyDict_SetItem(inner_.table.ptr(), recent_text(key).ptr(), value.ptr()) != 0) {
      throw py::error_already_set();
    }
    return *this;
  }

  Interrupt& interrupt_;
  size_t containers_ = 0;
  std::vector<py::object> items_;
  std::vector<Container> outer_;
  Container inner_;
};

}  // namespace

py::object to_python(const Value& value) {
  Interrupt interrupt(yield_to_python);
  PythonWriter writer(interrupt);
  static_cast<Writer&>(writer).put(kItem, value);
  return writer.take();
}

py::object written_in_python(const std::function<void(Writer&)>& write) {
  const CollectorPause pause;
  PythonWriter writer(uninterrupted);
  write(writer);
  return writer.take();
}

}  // namespace tacta::bindings
