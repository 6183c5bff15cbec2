// The inner half of the tracing layer. It turns profiling on in every queue and takes an event from
// every command, out of the sight of the application and of the other layers.
#pragma once

#include "runtime/layers/tracing/tracer.hpp"

namespace urchin::tracing {

// The adapters' functions.
extern ur_extended_dditable_t belowTiming;

// One command, from before the adapter gets it to `finish`.
class Submission {
public:
  // `wanted` is where the application asked for the event, or null.
  Submission(ur_queue_handle_t queue, ur_event_handle_t *wanted) noexcept;

  // What to pass to the adapter in place of `wanted`.
  ur_event_handle_t *event() { return wanted_ || !recording_ ? wanted_ : &own_; }

  // For a command that the adapter accepted.
  void finish(Work work, ur_kernel_handle_t kernel) noexcept;

private:
  ur_queue_handle_t queue_;
  ur_event_handle_t *wanted_;
  ur_event_handle_t own_ = nullptr;
  bool recording_;
  // Just inside the slice of the call, which the same filter lets through. That saves reading the clock.
  int64_t submitted_ = latestCallStart + 1;
};

inline uint64_t volume(const ur_rect_region_t &region) { return region.width * region.height * region.depth; }

// Zero if the adapter cannot tell.
uint64_t pixelSize(ur_mem_handle_t image) noexcept;

// Generated: puts a timed function into the slot of each command that the filter lets through.
void timeCommands(ur_extended_dditable_t &table, const Filter &wanted);

} // namespace urchin::tracing
