// How other threads follow a search, and stop it.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "search/plan.hpp"

namespace tacta::search {

// Any thread may call it.
class Monitor {
 public:
  // From now on `latest` stays as it is, or as the first report will be.
  void stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
  }
  bool is_stopped() const { return stopped_.load(std::memory_order_relaxed); }

  void report(Analysis analysis) {
    const std::lock_guard lock(mutex_);
    if (!stopped_ || !latest_) latest_ = std::move(analysis);
  }
  std::optional<Analysis> latest() const {
    const std::lock_guard lock(mutex_);
    return latest_;
  }

 private:
  mutable std::mutex mutex_;
  std::atomic<bool> stopped_ = false;
  std::optional<Analysis> latest_;
};

}  // namespace tacta::search
