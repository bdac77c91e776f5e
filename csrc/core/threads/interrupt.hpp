// How a long computation lets its caller stop it, such as on Ctrl-C.
#pragma once

#include <chrono>
#include <functional>
#include <utility>

namespace tacta {

class Interrupt {
 public:
  Interrupt() = default;  // Never stops anything.
  // `check` stops the computation by throwing.
  explicit Interrupt(std::function<void()> check) : check_(std::move(check)) {}

  // Call it at least every few milliseconds, from the thread that started the computation.
  // It costs a reading of the clock.
  void poll() {
    if (!check_ || Clock::now() < due_) return;
    check_();
    due_ = Clock::now() + kInterval;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{25};

  std::function<void()> check_;
  Clock::time_point due_ = Clock::now() + kInterval;
};

}  // namespace tacta
