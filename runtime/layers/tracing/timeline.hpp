// The timeline, in Chrome's trace format, written as the program runs.
#pragma once

#include "runtime/layers/tracing/events.hpp"
#include "runtime/layers/tracing/trace_file.hpp"

#include <atomic>
#include <mutex>
#include <vector>

namespace urchin::tracing {

// The rows of one queue. Slices in a row may not overlap, so commands that run together take several.
struct QueueRows {
  struct Row {
    uint32_t id;
    int64_t busyUntil;
  };
  std::string title;
  std::vector<Row> rows;
};

class Timeline {
public:
  void open(std::string_view destination);
  bool enabled() const { return enabled_.load(std::memory_order_relaxed); }

  void add(const HostCall &call);
  void add(const DeviceCommand &command, QueueRows &queue);

  void flush();
  void close();

private:
  template <typename... Parts>
  void put(const Parts &...parts);
  void nameRow(uint32_t row, const std::string &title);
  uint32_t rowFor(const DeviceCommand &command, QueueRows &queue);
  void flushIfDue(int64_t time);
  void writeOut();

  std::atomic<bool> enabled_ = false;
  std::mutex mutex_;
  TraceFile file_;
  std::vector<char> buffer_;
  size_t used_ = 0;
  // What each event starts with.
  std::string opening_;
  int64_t lastWrite_ = 0;
  uint64_t arrows_ = 0;
  uint32_t queueRows_ = 0;
};

} // namespace urchin::tracing
