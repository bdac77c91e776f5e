// Runs one function on several threads, and stops them all if one fails or is interrupted.
#pragma once

#include <atomic>
#include <functional>

#include "core/threads/interrupt.hpp"

namespace tacta {

// No more than the processors: others would gain nothing, and starve the one that polls.
int usable_threads(int wanted);

class Worker {
 public:
  Worker(int index, const std::atomic<bool>& failed, Interrupt* interrupt)
      : index_(index), failed_(failed), interrupt_(interrupt) {}

  // Of its job. Job 0 runs on the calling thread.
  int index() const { return index_; }

  // Ask at least every few milliseconds, and return once it says no.
  bool may_go_on() {
    if (interrupt_) interrupt_->poll();
    return !failed_.load(std::memory_order_relaxed);
  }

 private:
  int index_;
  const std::atomic<bool>& failed_;
  Interrupt* interrupt_;
};

// Calls `work` for each of `jobs`, on the threads that are usable. Returns when all have; then
// rethrows the first exception, if there was one.
void run_on_threads(int jobs, Interrupt& interrupt, const std::function<void(Worker&)>& work);

}  // namespace tacta
