// Threads that stay alive between jobs, for jobs too short to be worth starting a thread.
#pragma once

#include <functional>
#include <memory>

#include "core/threads/interrupt.hpp"

namespace tacta {

class ThreadPool {
 public:
  // Does one part of a job, and must not throw. `thread` is 0 for the caller of `run`.
  using Job = std::function<void(int part, int thread)>;

  // `threads` includes the caller of `run`, and is cut to those usable. Throws OptionError if the
  // system refuses one.
  explicit ThreadPool(int threads);
  ~ThreadPool();

  int threads() const { return threads_; }

  // If `interrupt` throws, the parts that were begun are finished first. One call at a time. It
  // also works in a forked child.
  void run(int parts, const Job& job, Interrupt& interrupt = uninterrupted);

 private:
  class Helpers;

  void forget_helpers_of_parent();

  int threads_;
  std::unique_ptr<Helpers> helpers_;
};

}  // namespace tacta
