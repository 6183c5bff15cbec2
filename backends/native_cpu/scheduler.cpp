#include "backends/native_cpu/scheduler.hpp"

#include "backends/common/adapter.hpp"
#include "backends/common/commands/callbacks.hpp"
#include "backends/common/log.hpp"
#include "backends/native_cpu/host.hpp"

#include <pthread.h>

#include <chrono>
#include <thread>
#include <utility>

namespace urchin::native_cpu {
namespace {

constexpr uint64_t spinNanoseconds = 200'000, headStartNanoseconds = 400;
constexpr size_t depthLimit = 4096;
constexpr std::chrono::milliseconds stallTime{100};

void relax() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  asm volatile("yield");
#endif
}

// The mutex is held only briefly, so trying again beats sleeping on it.
void relock(std::unique_lock<std::mutex> &lock) {
  for (int attempt = 0; attempt < 64; ++attempt) {
    if (lock.try_lock())
      return;
    for (int pause = 0; pause < 4; ++pause)
      relax();
  }
  lock.lock();
}

} // namespace

Scheduler::Scheduler() : threads_(host::threadCount()) {}

Scheduler &Scheduler::instance() {
  static auto *const scheduler = new Scheduler;
  return *scheduler;
}

Scheduler::Lock Scheduler::acquire() {
  Lock lock(mutex_, std::defer_lock);
  relock(lock);
  return lock;
}

void Scheduler::startWorkers() {
  try {
    for (; workers_ < threads_; ++workers_)
      std::thread([this, number = workers_ + 1] { serve(number); }).detach();
  } catch (const std::system_error &error) {
    if (workers_ == 0)
      fail(UR_RESULT_ERROR_OUT_OF_RESOURCES, "no worker thread could be started: ", error.what());
    logWarning("only ", workers_, " of ", threads_, " worker threads could be started: ", error.what());
  }
}

void Scheduler::serve(size_t thread) {
  pthread_setname_np(pthread_self(), "ur-native-cpu");
  Lock lock = acquire();
  for (;;) {
    while (Task *task = ready_.front())
      join(lock, *task, thread);
    // One core is left to the application.
    if (spinning_ + 1 < threads_ && spinning_ + running_ < threads_) {
      ++spinning_;
      const bool offered = spin(lock, nullptr);
      --spinning_;
      if (offered)
        continue;
    }
    ++sleeping_;
    workOffered_.wait(lock, [this] { return waking_ != 0; });
    --waking_;
  }
}

// Whether work was offered, or `awaited` ended, in time.
bool Scheduler::spin(Lock &lock, const Task *awaited) {
  const auto happened = [&, seen = offers_.load(std::memory_order_relaxed)] {
    return offers_.load(std::memory_order_relaxed) != seen || (awaited && awaited->hasEnded());
  };
  lock.unlock();
  const uint64_t deadline = hostNanoseconds() + spinNanoseconds;
  for (unsigned round = 1; !happened(); ++round) {
    relax();
    if (round % 128 != 0)
      continue;
    if (hostNanoseconds() > deadline)
      break;
    std::this_thread::yield();
  }
  // A submitter that waits at once then joins first, and no worker is woken for the seat that it takes.
  if (!awaited)
    for (const uint64_t start = hostNanoseconds(); hostNanoseconds() - start < headStartNanoseconds;)
      relax();
  relock(lock);
  return happened();
}

void Scheduler::submit(const std::shared_ptr<Stream> &stream, const std::shared_ptr<Task> &task) {
  if (task->timed)
    task->times_.submitted = hostNanoseconds();
  task->stream_ = stream;
  Lock lock = acquire();
  if (workers_ == 0)
    startWorkers();
  limitDepth(lock, *stream);
  link(*stream, *task);
  task->self_ = task;
  if (task->blockers_ != 0)
    return;
  unblock(*task);
  if (task->runsInCaller && task->openSeats_ != 0)
    join(lock, *task);
  retireEnded();
  // The first worker wakes the others, so that the caller need not.
  offer(1);
}

// Holds back a caller that submits faster than the work runs, so that memory stays flat. A stream that
// stands still may be waiting for that very caller, so its limit grows.
void Scheduler::limitDepth(Lock &lock, Stream &stream) {
  const size_t depth = stream.tasks_.size();
  if (depth < depthLimit << stream.depthDoublings_)
    return;
  Task *middle = stream.tasks_.back();
  for (size_t step = 0; step < depthLimit / 2; ++step)
    middle = stream.tasks_.before(*middle);
  const std::shared_ptr<Task> awaited = middle->self_;
  awaited->awaited_ = true;
  awaitedEnded_.wait_for(lock, stallTime, [&] { return awaited->hasEnded(); });
  if (stream.tasks_.size() >= depthLimit << stream.depthDoublings_)
    ++stream.depthDoublings_;
}

void Scheduler::link(Stream &stream, Task &task) {
  if (task.awaitsAllEarlier && !stream.inOrder_)
    for (Task *earlier = stream.tasks_.back(); earlier; earlier = stream.tasks_.before(*earlier)) {
      task.dependOn(*earlier);
      if (earlier->awaitsAllEarlier)
        break;
    }

  // Nothing can fail from here on.
  const auto attach = [&task](Task::Edge &edge) {
    Task *earlier = edge.earlier;
    if (!earlier || earlier->hasEnded())
      return;
    edge.later = &task;
    (earlier->lastLater_ ? earlier->lastLater_->next : earlier->firstLater_) = &edge;
    earlier->lastLater_ = &edge;
    ++task.blockers_;
  };
  task.barrierEdge_.earlier = stream.barrier_;
  attach(task.barrierEdge_);
  for (Task::Edge &edge : task.edges_)
    attach(edge);
  if (task.holdsBackLater || stream.inOrder_)
    stream.barrier_ = &task;
  task.number_ = ++submitted_;
  stream.tasks_.pushBack(task);
  stream.timeline_.tasks_.pushBack(task);
}

void Scheduler::unblock(Task &task) {
  task.openSeats_ = task.pieces_.shares();
  openSeats_ += task.openSeats_;
  (task.openSeats_ != 0 ? ready_ : ended_).pushBack(task);
}

// Every thread that has made work ready calls this before it turns to anything else.
void Scheduler::offer(size_t mostWorkers) {
  if (openSeats_ == 0)
    return;
  offers_.fetch_add(1, std::memory_order_relaxed);
  for (; spinning_ + waking_ < std::min(openSeats_, mostWorkers) && sleeping_ != 0; --sleeping_, ++waking_)
    workOffered_.notify_one();
}

void Scheduler::closeSeats(Task &task, size_t count) {
  openSeats_ -= count;
  task.openSeats_ -= count;
  if (count != 0 && task.openSeats_ == 0)
    ready_.remove(task);
}

void Scheduler::join(Lock &lock, Task &task, size_t thread) {
  closeSeats(task, 1);
  if (task.runners_++ == 0) {
    if (task.timed)
      task.times_.started = hostNanoseconds();
    task.status_.store(UR_EVENT_STATUS_RUNNING, std::memory_order_release);
    if (task.watched)
      pollCallbacksNow();
  }
  ++running_;
  offer(threads_);
  lock.unlock();
  std::exception_ptr failure;
  try {
    task.run(task.pieces_, thread);
  } catch (...) {
    recordException("running a command");
    failure = std::current_exception();
  }
  relock(lock);
  --running_;
  if (!task.failure_)
    task.failure_ = std::move(failure);
  // No piece is left to claim.
  closeSeats(task, task.openSeats_);
  if (--task.runners_ == 0) {
    ended_.pushBack(task);
    retireEnded();
  }
}

// A loop and no recursion, since a chain of markers may be of any length.
void Scheduler::retireEnded() {
  while (Task *task = ended_.front()) {
    ended_.remove(*task);
    const std::shared_ptr<Task> alive = std::move(task->self_);
    const std::shared_ptr<Stream> stream = std::move(task->stream_);
    stream->tasks_.remove(*task);
    stream->timeline_.tasks_.remove(*task);
    if (!stream->failure_)
      stream->failure_ = task->failure_;
    if (stream->barrier_ == task)
      stream->barrier_ = nullptr;
    if (stream->tasks_.size() == 0)
      stream->depthDoublings_ = 0;

    if (task->timed) {
      task->times_.ended = hostNanoseconds();
      if (task->pieces_.shares() == 0)
        task->times_.started = task->times_.ended;
    }
    task->status_.store(task->failure_ ? UR_EVENT_STATUS_ERROR : UR_EVENT_STATUS_COMPLETE,
                        std::memory_order_release);
    for (const Task::Edge *edge = task->firstLater_; edge; edge = edge->next)
      if (--edge->later->blockers_ == 0)
        unblock(*edge->later);
    if (task->awaited_)
      awaitedEnded_.notify_all();
    if (task->watched)
      pollCallbacksNow();
  }
}

void Scheduler::await(Lock &lock, Task &task) {
  const std::shared_ptr<Task> alive = task.self_;
  while (!task.hasEnded()) {
    Task &next = task.stream_->inOrder_ ? *task.stream_->tasks_.front() : task;
    if (next.openSeats_ != 0) {
      join(lock, next);
      continue;
    }
    offer(threads_);
    if (running_ < threads_ && spin(lock, &task))
      continue;
    task.awaited_ = true;
    awaitedEnded_.wait(lock, [&] { return task.hasEnded(); });
  }
  offer(1);
}

template <typename InFlight>
void Scheduler::awaitAll(Lock &lock, const InFlight &tasks, uint64_t lastNumber) {
  // The newest mostly ends last, which saves waking up for each of the others.
  if (tasks.back() && tasks.back()->number_ <= lastNumber)
    await(lock, *tasks.back());
  while (tasks.front() && tasks.front()->number_ <= lastNumber)
    await(lock, *tasks.front());
}

void Scheduler::wait(Task &task) {
  if (task.hasEnded())
    return;
  Lock lock = acquire();
  await(lock, task);
}

std::exception_ptr Scheduler::finish(Stream &stream) {
  Lock lock = acquire();
  awaitAll(lock, stream.tasks_, submitted_);
  return std::exchange(stream.failure_, nullptr);
}

bool Scheduler::isIdle(const Stream &stream) {
  const Lock lock = acquire();
  return stream.tasks_.size() == 0;
}

std::optional<uint64_t> Scheduler::now(const Timeline &timeline) {
  const Lock lock = acquire();
  return timeline.tasks_.size() != 0 ? std::optional(submitted_) : std::nullopt;
}

bool Scheduler::hasPassed(const Timeline &timeline, uint64_t point) {
  const Lock lock = acquire();
  return !timeline.tasks_.front() || timeline.tasks_.front()->number_ > point;
}

void Scheduler::waitUntil(Timeline &timeline, uint64_t point) {
  Lock lock = acquire();
  awaitAll(lock, timeline.tasks_, point);
}

void failWith(ur_result_t result, const std::exception_ptr &failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception &error) {
    fail(result, "a command failed while it ran: ", error.what());
  } catch (...) {
    fail(result, "a kernel threw an exception of unknown type");
  }
}

} // namespace urchin::native_cpu
