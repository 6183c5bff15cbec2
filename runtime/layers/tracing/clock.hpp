// The host's monotonic clock, in nanoseconds.
//
// Asking the system for it would be the larger part of a traced call's cost. So each thread asks about every
// tenth of a millisecond, and in between counts the processor's ticks, at the rate that it has just seen. A
// counter that jumps, such as between two processors, causes an error of no more than that interval.
#pragma once

#include <algorithm>
#include <cstdint>

namespace urchin::tracing {

class Clock {
public:
  // Never runs backwards.
  int64_t now() {
    const uint64_t elapsed = ticks() - anchorTicks_;
    const int64_t time =
        elapsed < trustedTicks_ ? anchorTime_ + static_cast<int64_t>(elapsed * rate_ >> 32) : anchor();
    return latest_ = std::max(time, latest_);
  }

private:
  static uint64_t ticks() { return __builtin_ia32_rdtsc(); }
  int64_t anchor();

  uint64_t anchorTicks_ = 0, trustedTicks_ = 0;
  // Nanoseconds for 2^32 ticks.
  uint64_t rate_ = 0;
  int64_t anchorTime_ = 0, latest_ = 0;
};

inline constinit thread_local Clock threadClock;

inline int64_t now() { return threadClock.now(); }

} // namespace urchin::tracing
