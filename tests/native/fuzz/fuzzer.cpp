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
// The corpus fills up with ways to be refused, so most changes start from one of these instead.
// Over time they drift far from the seeds, and stay valid.
std::vector<std::string> accepted_pool;
constexpr size_t kPoolSize = 100;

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
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  if (!target->run(input)) return 0;
  if (accepted_pool.size() < kPoolSize) accepted_pool.emplace_back();
  accepted_pool[accepted_inputs++ % kPoolSize] = input;
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  tacta::Rng rng(seed);
  const bool is_json = size > 0 && data[0] == '{';
  if (!mutator || rng.below(is_json ? 20 : 2) == 0) return LLVMFuzzerMutate(data, size, room);
  const auto pooled = static_cast<uint32_t>(accepted_pool.size());
  const std::string start =
      pooled && rng.below(4) ? accepted_pool[rng.below(pooled)] : std::string(data, data + size);
  const std::string result = mutator->mutated(start, rng);
  if (result.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(result, data);
  return result.size();
}

}  // extern "C"
