#include "runtime/layers/tracing/timeline.hpp"

#include "runtime/layers/tracing/tracer.hpp"

#include <algorithm>
#include <csignal>
#include <pthread.h>

namespace urchin::tracing {
namespace {

// Limits what a crash can lose.
constexpr useconds_t writeInterval = 10'000;

// Bounds the memory when the output is slower than the application.
constexpr size_t mostNoted = 1 << 16;

// Beyond this, the older half of a row counts as one busy span.
constexpr size_t mostSpans = 1024;

// Above every thread id that Linux gives out. Viewers sort rows by id.
constexpr uint32_t firstQueueRow = 10'000'000;
constexpr uint32_t firstExtraRow = 1'000'000'000;

void *writeForEver(void *timeline) {
  for (;;) {
    usleep(writeInterval);
    guarded([&] { static_cast<Timeline *>(timeline)->flush(); });
  }
}

} // namespace

bool QueueRows::Row::take(Span span) {
  const auto next = busy.empty() || busy.back().end <= span.start
                        ? busy.end()
                        : std::ranges::upper_bound(busy, span.start, {}, &Span::end);
  if (next != busy.end() && next->start < span.end)
    return false;
  busy.insert(next, span);
  if (busy.size() > mostSpans) {
    const auto recent = busy.begin() + mostSpans / 2;
    recent->start = busy.front().start;
    busy.erase(busy.begin(), recent);
  }
  return true;
}

void Timeline::Events::clear() {
  rowNames.clear();
  calls.clear();
  commands.clear();
}

void Timeline::open(std::string_view destination) {
  const std::lock_guard lock(writeMutex_);
  trace_.open(destination);
  enabled_ = trace_.isOpen();
  if (enabled() && !hasWriter_)
    startWriter();
}

// If the thread cannot start, the application's threads write whenever enough has gathered.
void Timeline::startWriter() {
  // It inherits this mask, and so takes none of the application's signals.
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  pthread_t writer{};
  hasWriter_ = pthread_create(&writer, nullptr, writeForEver, this) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  if (hasWriter_)
    pthread_detach(writer);
}

void Timeline::addLocked(const HostCall &call) {
  std::unique_lock lock(notedMutex_);
  prefetchAfter(noted_.calls.emplace_back(call));
  flushIfBehind(lock);
}

void Timeline::add(const DeviceCommand &command, QueueRows &queue) {
  std::unique_lock lock(notedMutex_);
  prefetchAfter(noted_.commands.emplace_back(command, rowFor(command, queue)));
  flushIfBehind(lock);
}

uint32_t Timeline::rowFor(const DeviceCommand &command, QueueRows &queue) {
  for (QueueRows::Row &row : queue.rows)
    if (row.take({command.start, command.end}))
      return row.id;
  const auto id =
      static_cast<uint32_t>(queue.rows.empty() ? firstQueueRow + queue.number : firstExtraRow + extraRows_++);
  queue.rows.push_back({id, {{command.start, command.end}}});
  noted_.rowNames.emplace_back(id, queue.rows.size() == 1 ? queue.title
                                                          : concat(queue.title, ", row ", queue.rows.size()));
  return id;
}

void Timeline::flushIfBehind(std::unique_lock<std::mutex> &lock) {
  if (noted_.calls.size() + noted_.commands.size() < mostNoted)
    return;
  lock.unlock();
  flush();
}

void Timeline::flush() {
  const std::lock_guard lock(writeMutex_);
  writing_.clear();
  {
    const std::lock_guard swapping(notedMutex_);
    std::swap(writing_, noted_);
  }
  for (const auto &[row, title] : writing_.rowNames)
    trace_.nameRow(row, title);
  ring_.drain([this](const HostCall &call) { trace_.add(call); });
  for (const HostCall &call : writing_.calls)
    trace_.add(call);
  for (const auto &[command, row] : writing_.commands)
    trace_.add(command, row);
  trace_.flush();
  if (!trace_.isOpen())
    enabled_ = false;
}

void Timeline::close() {
  flush();
  const std::lock_guard lock(writeMutex_);
  trace_.close();
  enabled_ = false;
}

void Timeline::beforeFork() {
  writeMutex_.lock();
  notedMutex_.lock();
}

void Timeline::afterFork(bool inChild) {
  if (inChild) {
    noted_.clear();
    ring_.reset();
    // The descriptor would keep the file locked after the parent has ended.
    trace_.close();
    hasWriter_ = false;
    enabled_ = false;
  }
  notedMutex_.unlock();
  writeMutex_.unlock();
}

} // namespace urchin::tracing
