// A submitted command as the scheduler sees it. A task holds no API object, so no worker thread ever
// destroys one, and reference counts change only in the application's own calls.
#pragma once

#include "backends/native_cpu/host.hpp"
#include "backends/native_cpu/list.hpp"
#include "backends/native_cpu/pieces.hpp"

#include <ur_api.h>

#include <atomic>
#include <exception>
#include <memory>
#include <vector>

namespace urchin::native_cpu {

class Stream;

// By itself a marker, which ends as soon as it may start. Work overrides `run`.
class Task {
public:
  struct Times {
    uint64_t submitted = 0, started = 0, ended = 0;
  };

  // Several threads may each run some of the pieces.
  explicit Task(size_t pieces = 0) : pieces_(pieces, host::threadCount()) {}
  virtual ~Task() = default;

  // `earlier` must live until this task has been submitted.
  void dependOn(Task &earlier) {
    if (!earlier.hasEnded())
      edges_.push_back({&earlier});
  }

  ur_event_status_t status() const { return status_.load(std::memory_order_acquire); }
  bool hasEnded() const {
    const ur_event_status_t now = status();
    return now == UR_EVENT_STATUS_COMPLETE || now == UR_EVENT_STATUS_ERROR;
  }

  // Only for a timed task, and only `submitted` before it has ended.
  const Times &times() const { return times_; }

  // Why the task ended in an error.
  const std::exception_ptr &failure() const { return failure_; }

  // These are set before the task is submitted.
  bool timed = false;
  bool awaitsAllEarlier = false; // of its stream
  bool holdsBackLater = false;
  bool runsInCaller = false; // if it can start at once, since that costs less than waking a worker

  // Whether a callback waits for the task.
  std::atomic<bool> watched{false};

protected:
  // Each thread that joins calls this once, and runs what it can claim. Waiting threads are number 0.
  virtual void run(Pieces &, size_t /*thread*/) {}

private:
  friend class Scheduler;
  friend class Stream;
  friend class Timeline;

  // The later task owns it, and the earlier one chains it.
  struct Edge {
    Task *earlier = nullptr, *later = nullptr;
    Edge *next = nullptr;
  };

  Pieces pieces_;
  std::atomic<ur_event_status_t> status_{UR_EVENT_STATUS_SUBMITTED};
  Times times_;

  // The scheduler's mutex guards the rest.
  std::shared_ptr<Task> self_; // while in flight
  std::shared_ptr<Stream> stream_;
  uint64_t number_ = 0;
  Link<Task> inStream_, inTimeline_, inScheduler_;
  Edge barrierEdge_;
  std::vector<Edge> edges_;
  Edge *firstLater_ = nullptr, *lastLater_ = nullptr;
  size_t blockers_ = 0, openSeats_ = 0, runners_ = 0;
  bool awaited_ = false;
  std::exception_ptr failure_;
};

// A context's tasks in flight, oldest first.
class Timeline {
  friend class Scheduler;

  List<Task, &Task::inTimeline_> tasks_;
};

// A queue's tasks in flight, oldest first. They keep it alive after the queue's release.
class Stream {
public:
  // The timeline must live while the stream has tasks in flight.
  Stream(Timeline &timeline, bool inOrder) : timeline_(timeline), inOrder_(inOrder) {}

private:
  friend class Scheduler;

  Timeline &timeline_;
  const bool inOrder_;
  List<Task, &Task::inStream_> tasks_;
  Task *barrier_ = nullptr;
  // How often the depth limit was doubled since the stream was last empty.
  unsigned depthDoublings_ = 0;
  // The first since the last finish.
  std::exception_ptr failure_;
};

} // namespace urchin::native_cpu
