// Runs one function on several threads, and stops them all if one fails or is interrupted.
#pragma once

#include <atomic>
#include <functional>

#include "core/interrupt.hpp"

namespace tacta {

inline constexpr int kMaxThreads = 256;

class Worker {
 public:
  Worker(int index, const std::atomic<bool>& failed, Interrupt* interrupt)
      : index_(index), failed_(failed), interrupt_(interrupt) {}

  // 0 is the calling thread.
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

// Returns when every thread has; then rethrows the first exception, if there was one.
void run_on_threads(int threads, Interrupt& interrupt, const std::function<void(Worker&)>& work);

}  // namespace tacta
