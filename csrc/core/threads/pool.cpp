#include "core/threads/pool.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "core/errors.hpp"
#include "core/threads/parallel.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace tacta {
namespace {

// Long enough to span the gap between two steps of a tight loop, and short enough to leave the
// cores to a neural network.
constexpr std::chrono::microseconds kStayAwake{100};

long process_id() {
#ifdef _WIN32
  return 0;  // It has no fork.
#else
  return getpid();
#endif
}

template <class Condition>
bool comes_true_soon(Condition condition) {
  const auto limit = std::chrono::steady_clock::now() + kStayAwake;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::yield();
  }
  return true;
}

}  // namespace

// Threads claim parts one by one, so the caller never waits for a helper that is slow to wake.
class ThreadPool::Helpers {
 public:
  explicit Helpers(int count) {
    threads_.reserve(count);
    try {
      for (int thread = 1; thread <= count; ++thread) {
        threads_.emplace_back([this, thread] { serve(thread); });
      }
    } catch (const std::exception&) {
      dismiss();
      throw OptionError("threads: the system could not start " + std::to_string(count + 1));
    }
  }
  ~Helpers() { dismiss(); }

  bool belong_to_parent() const { return process_ != process_id(); }

  void run(int parts, const Job& job, Interrupt& interrupt) {
    job_ = &job;
    unfinished_ = parts;
    unclaimed_ = parts;
    announce(called_);
    const auto stop = [&] {
      unfinished_ -= unclaimed_.exchange(0);
      await(finished_, [this] { return unfinished_ == 0; });
    };
    try {
      work(0, interrupt);
    } catch (const std::exception&) {
      stop();
      throw;
    }
    stop();
  }

 private:
  void serve(int thread) {
    while (!dismissed_) {
      work(thread, uninterrupted);
      await(called_, [this] { return unclaimed_ > 0 || dismissed_; });
    }
  }

  // `job_` is read only while holding a part, which keeps `run` from returning.
  void work(int thread, Interrupt& interrupt) {
    for (int left = unclaimed_; left > 0;) {
      if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
      (*job_)(left - 1, thread);
      if (--unfinished_ == 0) announce(finished_);
      interrupt.poll();
      left = unclaimed_;
    }
  }

  template <class Condition>
  void await(std::condition_variable& change, Condition condition) {
    if (comes_true_soon(condition)) return;
    std::unique_lock lock(mutex_);
    change.wait(lock, condition);
  }

  // With the lock, no thread is between testing its condition and falling asleep.
  void announce(std::condition_variable& change) {
    const std::scoped_lock lock(mutex_);
    change.notify_all();
  }

  void dismiss() {
    dismissed_ = true;
    announce(called_);
    for (std::thread& thread : threads_) thread.join();
  }

  const long process_ = process_id();
  const Job* job_ = nullptr;
  std::atomic<int> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> dismissed_ = false;
  std::mutex mutex_;
  std::condition_variable called_;
  std::condition_variable finished_;
  std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(int threads)
    : threads_(usable_threads(threads)),
      helpers_(threads_ > 1 ? std::make_unique<Helpers>(threads_ - 1) : nullptr) {}

ThreadPool::~ThreadPool() { forget_helpers_of_parent(); }

// A forked child has none of the threads, and one of them may have held the lock: whatever
// touched them could hang, their destructor included.
void ThreadPool::forget_helpers_of_parent() {
  if (helpers_ && helpers_->belong_to_parent()) static_cast<void>(helpers_.release());
}

void ThreadPool::run(int parts, const Job& job, Interrupt& interrupt) {
  if (threads_ == 1) {
    for (; parts > 0; interrupt.poll()) job(--parts, 0);
    return;
  }
  forget_helpers_of_parent();
  if (!helpers_) helpers_ = std::make_unique<Helpers>(threads_ - 1);
  helpers_->run(parts, job, interrupt);
}

}  // namespace tacta
