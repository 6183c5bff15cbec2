// The calls of one thread, on their way to the timeline's writer.
//
// Taking a lock would be much of a traced call's cost, and most programs make their calls from one thread.
// So the first that asks gets this ring, which needs none.
#pragma once

#include "runtime/layers/tracing/events.hpp"

#include <atomic>
#include <memory>

namespace urchin::tracing {

// The writer's core has read this memory last, and a store would wait for it to come back.
void prefetchAfter(const auto &noted) { __builtin_prefetch(reinterpret_cast<const char *>(&noted) + 256, 1); }

class CallRing {
public:
  // False if the ring is full, or another thread's.
  bool push(const HostCall &call) {
    uint32_t owner = owner_.load(std::memory_order_relaxed);
    if (owner != call.thread && (owner != 0 || !owner_.compare_exchange_strong(owner, call.thread)))
      return false;
    const size_t pushed = pushed_.load(std::memory_order_acquire);
    if (pushed - taken_.load(std::memory_order_acquire) == capacity)
      return false;
    prefetchAfter(calls_[pushed % capacity] = call);
    pushed_.store(pushed + 1, std::memory_order_release);
    return true;
  }

  // For one thread at a time.
  void drain(const auto &take) {
    const size_t pushed = pushed_.load(std::memory_order_acquire);
    for (size_t next = taken_; next != pushed; ++next)
      take(calls_[next % capacity]);
    taken_.store(pushed, std::memory_order_release);
  }

  // For a forked child.
  void reset() {
    owner_ = 0;
    taken_ = pushed_.load();
  }

private:
  // Holds the calls of a busy thread between two turns of the writer.
  static constexpr size_t capacity = 1 << 15;

  std::atomic<uint32_t> owner_ = 0;
  std::atomic<size_t> pushed_ = 0, taken_ = 0;
  const std::unique_ptr<HostCall[]> calls_ = std::make_unique_for_overwrite<HostCall[]>(capacity);
};

} // namespace urchin::tracing
