#include "core/threads/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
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

bool prepare_thread() noexcept {
  void* const volatile room = std::malloc(32 * 1024);
  if (!room) return false;
  std::free(room);
  [[maybe_unused]] thread_local volatile int used;
  used = std::uncaught_exceptions();
  return true;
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

  // Threads start and prepare one by one, before any work, so that none takes another's room.
  std::mutex mutex;
  std::condition_variable changed;
  int unprepared = 0;
  int running = 0;
  const auto all_prepared = [&] { return unprepared == 0; };
  const auto help = [&](int thread) {
    std::unique_lock lock(mutex);
    if (!prepare_thread()) failed = true;
    if (--unprepared == 0) changed.notify_all();
    changed.wait(lock, all_prepared);
    lock.unlock();
    run(thread);
    lock.lock();
    if (--running == 0) changed.notify_all();
  };

  std::vector<std::thread> others;
  std::unique_lock lock(mutex);
  guarded([&] {
    try {
      for (int index = 1; index < threads; ++index) others.emplace_back(help, index);
    } catch (const std::system_error&) {
      throw OptionError("threads: the system could not start " + std::to_string(threads));
    }
  });
  unprepared = running = static_cast<int>(others.size());
  changed.wait(lock, all_prepared);
  lock.unlock();
  run(0);
  lock.lock();
  while (!changed.wait_for(lock, std::chrono::milliseconds(10), [&] { return running == 0; })) {
    lock.unlock();
    if (!failed) guarded([&] { interrupt.poll(); });
    lock.lock();
  }
  lock.unlock();
  for (std::thread& other : others) other.join();
  if (first_failure) std::rethrow_exception(first_failure);
  if (failed) throw std::bad_alloc();  // For a thread that had no room to throw it.
}

}  // namespace tacta
