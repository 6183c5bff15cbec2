// The timeline. The application's threads only note events; a thread of its own turns them into text.
#pragma once

#include "runtime/layers/tracing/call_ring.hpp"
#include "runtime/layers/tracing/chrome_trace.hpp"

#include <atomic>
#include <mutex>
#include <vector>

namespace urchin::tracing {

// The rows of one queue. Slices in a row may not overlap, so commands that run together take several.
struct QueueRows {
  struct Row {
    struct Span {
      int64_t start;
      int64_t end;
    };
    uint32_t id;
    // In order of time, which need not be that of submission.
    std::vector<Span> busy;

    // Takes the span unless it overlaps another.
    bool take(Span span);
  };
  uint64_t number;
  std::string title;
  std::vector<Row> rows;
};

// Its thread runs until the process ends, so it is never destroyed.
class Timeline {
public:
  void open(std::string_view destination);
  bool enabled() const { return enabled_.load(std::memory_order_relaxed); }

  void add(const HostCall &call) {
    if (!ring_.push(call))
      addLocked(call);
  }
  void add(const DeviceCommand &command, QueueRows &queue);

  // Writes all that was added so far.
  void flush();
  void close();

  // The child records nothing.
  void beforeFork();
  void afterFork(bool inChild);

private:
  struct Events {
    std::vector<std::pair<uint32_t, std::string>> rowNames;
    std::vector<HostCall> calls;
    std::vector<std::pair<DeviceCommand, uint32_t>> commands;

    void clear();
  };

  void addLocked(const HostCall &call);
  uint32_t rowFor(const DeviceCommand &command, QueueRows &queue);
  void flushIfBehind(std::unique_lock<std::mutex> &lock);
  void startWriter();

  std::atomic<bool> enabled_ = false;

  // Taken before `notedMutex_`.
  std::mutex writeMutex_;
  ChromeTrace trace_;
  Events writing_;
  bool hasWriter_ = false;

  CallRing ring_;
  std::mutex notedMutex_;
  Events noted_;
  uint32_t extraRows_ = 0;
};

} // namespace urchin::tracing
