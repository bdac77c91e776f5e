// How a long computation lets its caller stop it, such as on Ctrl-C.
#pragma once

#include <atomic>
#include <chrono>
#include <ctime>
#include <functional>
#include <utility>

namespace tacta {

class Interrupt {
 public:
  Interrupt() = default;  // Never stops anything.
  // `check` stops the computation by throwing.
  explicit Interrupt(std::function<void()> check) : check_(std::move(check)) {}

  // Call it at least every few milliseconds, from the thread that started the computation.
  // It costs a reading of a coarse clock.
  void poll() {
    if (!check_ || now() < due_) return;
    check_();
    due_ = next_due();
  }

  // Between two checks. Tests lower it, so that a call of any length can be stopped.
  static inline std::atomic<int> interval_ms = 25;

 private:
  static std::chrono::nanoseconds next_due() {
    return now() + std::chrono::milliseconds(interval_ms.load(std::memory_order_relaxed));
  }

  static std::chrono::nanoseconds now() {
#ifdef CLOCK_MONOTONIC_COARSE  // Several times cheaper, and right to a few milliseconds.
    timespec time;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
  }

  std::function<void()> check_;
  std::chrono::nanoseconds due_ = next_due();
};

// Any thread may poll it, as that changes nothing.
inline Interrupt uninterrupted;

}  // namespace tacta
