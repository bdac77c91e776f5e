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

// Each thread has a share of the parts, the same in every job, so that their data stays in its
// core's cache. One that is done takes from the others, so nobody waits for a helper that is slow
// to wake.
class ThreadPool::Helpers {
 public:
  explicit Helpers(int count) : shares_(count + 1) {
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
    const auto bound = [&](size_t thread) {
      return static_cast<int>(uint64_t{thread} * parts / shares_.size());
    };
    for (size_t thread = 0; thread < shares_.size(); ++thread) {
      shares_[thread].left = Range{bound(thread), bound(thread + 1)};
    }
    ++jobs_;
    announce(called_);
    int done = 0;
    const auto stop = [&] {
      unfinished_ -= done;
      await(finished_, [this] { return unfinished_ == 0; });
    };
    try {
      work(0, done, interrupt);
    } catch (const std::exception&) {
      for (Share& share : shares_) {
        const Range dropped = share.left.exchange({});
        done += dropped.end - dropped.first;
      }
      stop();
      throw;
    }
    stop();
  }

 private:
  struct alignas(8) Range {
    int first, end;
  };

  // In a cache line of its own: passing one between cores can cost as much as a part does.
  struct alignas(64) Share {
    std::atomic<Range> left = Range{};

    // Its owner takes the first part and others the last. -1 if there is none.
    int take(bool is_owner) {
      for (Range range = left; range.first < range.end;) {
        const Range rest{range.first + is_owner, range.end - !is_owner};
        if (left.compare_exchange_weak(range, rest)) return is_owner ? range.first : rest.end;
      }
      return -1;
    }
  };

  void serve(int thread) {
    while (!dismissed_) {
      const unsigned seen = jobs_;
      int done = 0;
      work(thread, done, uninterrupted);
      if (done > 0 && (unfinished_ -= done) == 0) announce(finished_);
      await(called_, [&] { return jobs_ != seen || dismissed_; });
    }
  }

  // `job_` is read only while holding a part, which keeps `run` from returning.
  void work(int thread, int& done, Interrupt& interrupt) {
    for (size_t step = 0; step < shares_.size(); ++step) {
      Share& share = shares_[(thread + step) % shares_.size()];
      for (int part; (part = share.take(step == 0)) >= 0; interrupt.poll()) {
        (*job_)(part, thread);
        ++done;
      }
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
  std::vector<Share> shares_;
  std::atomic<unsigned> jobs_ = 0;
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
    for (int part = 0; part < parts; interrupt.poll()) job(part++, 0);
    return;
  }
  forget_helpers_of_parent();
  if (!helpers_) helpers_ = std::make_unique<Helpers>(threads_ - 1);
  helpers_->run(parts, job, interrupt);
}

}  // namespace tacta
