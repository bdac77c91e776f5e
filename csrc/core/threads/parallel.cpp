#include "core/threads/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include "core/errors.hpp"

namespace tacta {

int usable_threads(int wanted) {
  static const int processors = static_cast<int>(std::thread::hardware_concurrency());
  return processors > 0 ? std::min(wanted, processors) : wanted;
}

void run_on_threads(int jobs, Interrupt& interrupt, const std::function<void(Worker&)>& work) {
  const int threads = usable_threads(jobs);
  std::atomic<bool> failed = false;
  std::exception_ptr first_failure;
  // It catches std::exception alone, so that a thread being cancelled can still unwind.
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (const std::exception&) {
      if (!failed.exchange(true)) first_failure = std::current_exception();
    }
  };
  const auto run = [&](int thread) {
    for (int job = thread; job < jobs && !failed; job += threads) {
      Worker worker(job, failed, thread == 0 ? &interrupt : nullptr);
      guarded([&] { work(worker); });
    }
  };

  std::mutex mutex;
  std::condition_variable changed;
  size_t finished = 0;
  const auto help = [&](int thread) {
    run(thread);
    const std::scoped_lock lock(mutex);
    ++finished;
    changed.notify_all();
  };

  std::vector<std::thread> others;
  guarded([&] {
    try {
      for (int index = 1; index < threads; ++index) others.emplace_back(help, index);
    } catch (const std::system_error&) {
      throw OptionError("threads: the system could not start " + std::to_string(threads));
    }
  });
  run(0);
  std::unique_lock lock(mutex);
  const auto all_finished = [&] { return finished == others.size(); };
  while (!changed.wait_for(lock, std::chrono::milliseconds(10), all_finished)) {
    lock.unlock();
    if (!failed) guarded([&] { interrupt.poll(); });
    lock.lock();
  }
  lock.unlock();
  for (std::thread& other : others) other.join();
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace tacta
