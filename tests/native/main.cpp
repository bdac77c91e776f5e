// `tacta_tests SUITE` runs that suite's tests.
#include <cstdio>

#include "support.hpp"

namespace tacta::test {
namespace {

struct Test {
  std::string_view suite;
  const char* name;
  void (*run)();
};

std::vector<Test>& tests() {
  static std::vector<Test> all;
  return all;
}

}  // namespace

bool add_test(const char* suite, const char* name, void (*run)()) {
  tests().push_back({suite, name, run});
  return true;
}

}  // namespace tacta::test

int main(int count, char** arguments) {
  int ran = 0;
  for (const auto& test : tacta::test::tests()) {
    if (count > 1 && test.suite != arguments[1]) continue;
    std::fprintf(stderr, "%s\n", test.name);
    test.run();
    ++ran;
  }
  std::fprintf(stderr, "%d passed\n", ran);
  return ran == 0;
}
