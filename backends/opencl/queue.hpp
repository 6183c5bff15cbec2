// A cl_command_queue. OpenCL cannot tell whether one is idle, so this counts its commands.
#pragma once

#include "backends/opencl/context.hpp"
#include "backends/opencl/recent_events.hpp"

namespace urchin::opencl {

class Queue : public Object<Queue, ur_queue_handle_t> {
public:
  // These have the values of OpenCL's.
  static constexpr ur_queue_flags_t nativeFlags = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE |
                                                  UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_ON_DEVICE |
                                                  UR_QUEUE_FLAG_ON_DEVICE_DEFAULT;

  Queue(Context &context, Ref<Device> device, Native<cl_command_queue> native, ur_queue_flags_t flags);
  ~Queue();

  // Wraps a queue that the application made.
  static Ref<Queue> import(Context &context, Native<cl_command_queue> native);

  Context &context() const { return *context_; }
  Device &device() const { return *device_; }
  cl_command_queue native() const { return native_.get(); }
  ur_queue_flags_t flags() const { return flags_; }
  bool isInOrder() const { return !(flags_ & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE); }

  // The start of a clEnqueue call on this queue.
  Link link(cl_event *event, cl_uint count = 0, const cl_event *waitList = nullptr) {
    return {native(), count, waitList, event, false, needsTurns_ ? &turn_ : nullptr};
  }

  // From now on the application may submit commands that are not counted.
  void expose() { exposed_ = true; }

  // A command is counted after the driver has taken it. `count` returns the number before it.
  uint64_t submitted() const { return submitted_.load(std::memory_order_acquire); }
  uint64_t count() { return submitted_.fetch_add(1, std::memory_order_acq_rel); }
  // Notes that the first `commands` have ended.
  void reached(uint64_t commands);
  bool hasReached(uint64_t commands) const { return ended_.load(std::memory_order_relaxed) >= commands; }

  // Null unless the driver gains from it.
  RecentEvents *recentEvents() { return recentEvents_ ? &*recentEvents_ : nullptr; }

  void flush();
  void finish();

  // An event that ends with all commands so far, or null if they are known to have ended.
  Native<cl_event> unfinishedWork();

  // A second queue that profiles, for timestamps on one that does not.
  cl_command_queue stopwatch();

  // NVIDIA's driver gives markers and barriers no times.
  bool needsStamps() const { return (flags_ & UR_QUEUE_FLAG_PROFILING_ENABLE) && device_->isNvidia(); }
  // Enqueues the cheapest command that gets times on a queue that profiles.
  void stamp(const Link &link);

private:
  const Ref<Context> context_;
  const Ref<Device> device_;
  const Native<cl_command_queue> native_;
  const ur_queue_flags_t flags_;
  // Intel's CPU driver crashes if two threads submit to an out-of-order queue at once, and any thread that
  // frees USM submits a marker.
  const bool needsTurns_ = !isInOrder() && device_->platform().isIntelCpuDriver();
  std::mutex turn_;
  std::atomic<bool> exposed_{false};
  std::atomic<uint64_t> submitted_{0}, flushed_{0}, ended_{0};

  std::optional<RecentEvents> recentEvents_;

  std::mutex mutex_;
  Native<cl_event> marker_;
  uint64_t marked_ = 0;
  Native<cl_command_queue> stopwatch_;
  Native<cl_mem> scratch_;
};

} // namespace urchin::opencl
