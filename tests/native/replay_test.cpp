// The fuzz targets, on their seeds and on every input that once showed a fault.
#include "fuzz/targets.hpp"
#include "support.hpp"

namespace tacta::test {

TEST(replay, seeds_are_accepted) {
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<std::string> seeds = target.seeds();
    CHECK(!seeds.empty());
    for (size_t index = 0; index < seeds.size(); index += 1 + seeds.size() / repeats(20)) {
      now_trying(target.name + " seed " + std::to_string(index));
      CHECK(target.run(seeds[index]));
    }
  }
}

TEST(replay, faults_stay_fixed) {
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/native/found"))) {
    const std::string name = file.path().filename().string();
    fuzz_target(name.substr(0, name.find('-'))).run(read_file(file.path()));
    ++replayed;
  }
  CHECK(replayed > 0);
}

}  // namespace tacta::test
