// Runs the tasks of all queues on one pool of threads.
#pragma once

#include "backends/native_cpu/task.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>

namespace urchin::native_cpu {

// A thread that waits joins in the work that it waits for, and in no other. An idle thread spins for a moment
// before it sleeps, because a wake-up takes longer than many kernels do.
class Scheduler {
public:
  // Never destroyed, like its threads, which start with the first task.
  static Scheduler &instance();

  void submit(const std::shared_ptr<Stream> &stream, const std::shared_ptr<Task> &task);
  void wait(Task &task);

  // Waits for the tasks submitted so far. Returns the first failure since the last call, if any.
  std::exception_ptr finish(Stream &stream);
  bool isIdle(const Stream &stream);

  // A point after all tasks in flight, or nothing if there are none.
  std::optional<uint64_t> now(const Timeline &timeline);
  bool hasPassed(const Timeline &timeline, uint64_t point);
  void waitUntil(Timeline &timeline, uint64_t point);

private:
  using Lock = std::unique_lock<std::mutex>;
  using Tasks = List<Task, &Task::inScheduler_>;

  Scheduler();

  Lock acquire();
  void startWorkers();
  [[noreturn]] void serve(size_t thread);

  void limitDepth(Lock &lock, Stream &stream);
  void link(Stream &stream, Task &task);
  void unblock(Task &task);
  void offer(size_t mostWorkers);
  void join(Lock &lock, Task &task, size_t thread = 0);
  void closeSeats(Task &task, size_t count);
  void retireEnded();

  void await(Lock &lock, Task &task);
  template <typename InFlight>
  void awaitAll(Lock &lock, const InFlight &tasks, uint64_t lastNumber);
  bool spin(Lock &lock, const Task *awaited);

  const size_t threads_;
  std::mutex mutex_;
  std::condition_variable workOffered_, awaitedEnded_;
  Tasks ready_, ended_;
  uint64_t submitted_ = 0;
  size_t openSeats_ = 0;
  size_t workers_ = 0, running_ = 0, spinning_ = 0, sleeping_ = 0, waking_ = 0;
  // Spinning threads watch this, so it has a cache line to itself.
  alignas(64) std::atomic<uint64_t> offers_{0};
};

// Ends the API call with `result`, and with the text of what a task threw.
[[noreturn]] void failWith(ur_result_t result, const std::exception_ptr &failure);

} // namespace urchin::native_cpu
