// Totals for each function, kernel and kind of command, printed at teardown.
#pragma once

#include "runtime/layers/tracing/events.hpp"
#include "runtime/layers/tracing/trace_file.hpp"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace urchin::tracing {

class Summary {
public:
  struct Tally {
    std::string_view name;
    uint64_t count = 0;
    uint64_t bytes = 0;
    int64_t total = 0;
    int64_t shortest = INT64_MAX;
    int64_t longest = 0;

    void add(std::string_view what, int64_t duration, uint64_t size);
  };
  // By the address of a name that lasts.
  using Tallies = std::unordered_map<const void *, Tally>;

  void open(std::string_view destination);
  bool enabled() const { return enabled_.load(std::memory_order_relaxed); }

  void add(const HostCall &call);
  void add(const DeviceCommand &command);

  // For a command whose device times are unknown.
  void addUntimed(const Work &work);

  // Writes the tables and starts afresh.
  void print();

  void beforeFork() { mutex_.lock(); }
  void afterFork(bool inChild);

private:
  struct Totals {
    Tallies calls;
    Tallies kernels;
    Tallies commands;
    uint64_t bytesCopied = 0;
    uint64_t untimed = 0;
  };

  std::atomic<bool> enabled_ = false;
  std::mutex mutex_;
  TraceFile file_;
  Totals totals_;
};

} // namespace urchin::tracing
