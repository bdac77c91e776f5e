// libFuzzer's entry points. TACTA_FUZZ names the target, and the first argument is its corpus.
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "fuzz/mutator.hpp"
#include "fuzz/targets.hpp"

using namespace tacta::test;

namespace {

const FuzzTarget* target;
const Mutator* mutator;
size_t accepted_inputs = 0;

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const char* name = std::getenv("TACTA_FUZZ");
  CHECK(name != nullptr && *count > 1);
  target = &fuzz_target(name);
  const std::filesystem::path corpus = (*arguments)[1];
  if (!std::filesystem::is_directory(corpus)) return 0;  // One input, to run again.
  const std::vector<std::string> seeds = target->seeds();
  for (size_t index = 0; index < seeds.size(); ++index) {
    std::ofstream(corpus / ("seed-" + std::to_string(index)), std::ios::binary) << seeds[index];
  }
  if (target->name != "calls") mutator = new Mutator(seeds);
  std::atexit([] { std::fprintf(stderr, "stat::accepted_inputs: %zu\n", accepted_inputs); });
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  accepted_inputs += target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  tacta::Rng rng(seed);
  const bool is_json = size > 0 && data[0] == '{';
  if (!mutator || rng.below(is_json ? 20 : 2) == 0) return LLVMFuzzerMutate(data, size, room);
  const std::string result = mutator->mutated({data, data + size}, rng);
  if (result.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(result, data);
  return result.size();
}

}  // extern "C"
