#include "buffers.hpp"

#include "core/spare_blocks.hpp"

namespace tacta::bindings {
namespace {

Memory memory_of(size_t words) {
  using Words = BlockAllocator<uint64_t>;
  return {Words::allocate(words), [words](uint64_t* own) { Words::deallocate(own, words); }};
}

}  // namespace

py::array array_over(const Memory& memory, const py::dtype& type, const Shape& shape) {
  const py::capsule share(new Memory(memory), [](void* own) { delete static_cast<Memory*>(own); });
  return {type, shape, memory.get(), share};
}

py::array Buffer::take(const py::dtype& type, const Shape& shape) {
  size_t bytes = type.itemsize();
  for (py::ssize_t side : shape) bytes *= side;
  const size_t words = bytes / sizeof(uint64_t) + 1;
  Block& block = blocks_[0];
  if (block.memory.use_count() > 1) std::swap(block, blocks_[1]);
  if (block.memory.use_count() > 1 || block.words < words) {
    // One that has been outgrown is likely to be outgrown again.
    const size_t room = block.memory.use_count() == 1 ? words + words / 2 : words;
    block = {memory_of(room), room};
  }
  return array_over(block.memory, type, shape);
}

std::pair<py::tuple, ChoiceArrays> ChoiceBuffers::take(py::ssize_t rows, py::ssize_t moves,
                                                       int features) {
  py::array arrays[] = {actions_.take(py::dtype::of<Action>(), {moves}),
                        features_.take(py::dtype::of<float>(), {moves, features}),
                        offsets_.take(py::dtype::of<int64_t>(), {rows + 1}),
                        rows_.take(py::dtype::of<int64_t>(), {moves})};
  return {py::make_tuple(arrays[0], arrays[1], arrays[2], arrays[3]),
          {static_cast<Action*>(arrays[0].mutable_data()),
           static_cast<float*>(arrays[1].mutable_data()),
           static_cast<int64_t*>(arrays[2].mutable_data()),
           static_cast<int64_t*>(arrays[3].mutable_data())}};
}

}  // namespace tacta::bindings
