// This processor's vectors against the plain arrays that define them.
#include "core/vectors/vectors.hpp"

#include <cstring>

#include "core/vectors/plain.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

// Often zero, equal to another, or at the end of a byte's range or its own.
plain::Shorts awkward(Rng& rng) {
  constexpr int kEdges[] = {0, 0, 0, 1, -1, -3, 127, 128, -128, -129, 32'767, -32'768};
  return plain::by_lane<plain::Shorts>([&](int) {
    return rng.below(4) ? kEdges[rng.below(std::size(kEdges))] : int(rng.below(65'536));
  });
}

template <class Vector, class Array>
bool same(const Vector& vector, const Array& array) {
  return std::memcmp(&vector, array.data(), sizeof vector) == 0;
}

}  // namespace

TEST(vectors, each_operation_is_the_plain_one) {
  Rng rng(1);
  for (int i = 0; i < repeats(5000); ++i) {
    const plain::Shorts a = awkward(rng), b = awkward(rng), c = awkward(rng);
    const vectors::Shorts x = vectors::load(&a), y = vectors::load(&b), z = vectors::load(&c);
    CHECK(same(vectors::spread(a[0]), plain::spread(a[0])));
    CHECK(same(vectors::spread_pair(&a[1]), plain::spread_pair(&a[1])));
    CHECK(same(vectors::add(x, y), plain::add(a, b)));
    CHECK(same(vectors::subtract(x, y), plain::subtract(a, b)));
    CHECK(same(vectors::least(x, y), plain::least(a, b)));
    CHECK(same(vectors::most(x, y), plain::most(a, b)));
    CHECK(same(vectors::magnitude(x), plain::magnitude(a)));
    CHECK(same(vectors::if_equal(x, y, z), plain::if_equal(a, b, c)));
    CHECK(vectors::pairs_in_use(x) == plain::pairs_in_use(a));
    for (const int8_t bound : {-3, 0, 1, 127}) {
      CHECK(vectors::bits_above(x, y, bound) == plain::bits_above(a, b, bound));
    }
    const plain::Ints sums{-7, 0, 1'000'000, i};
    vectors::Ints held;
    std::memcpy(&held, &sums, sizeof held);
    const plain::Shorts weights =
        plain::by_lane<plain::Shorts>([&](int lane) { return b[lane] / 8; });
    CHECK(same(vectors::add_products(held, x, vectors::load(&weights)),
               plain::add_products(sums, a, weights)));
  }
}

}  // namespace tacta::test
