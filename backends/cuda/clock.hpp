// A device's clock in nanoseconds, on which profiling and urDeviceGetGlobalTimestamps agree.
#pragma once

#include "backends/common/adapter.hpp"
#include "backends/cuda/driver.hpp"

#include <cstdint>
#include <mutex>

namespace urchin::cuda {

// The driver tells only the time between two events, as a float. That loses microseconds after a quarter of
// a minute, so the clock keeps a recent event whose time it knows, and measures from there.
// The device's context must be current.
class Clock {
public:
  struct Anchor {
    Owned<CUevent> event;
    uint64_t deviceTime = 0, hostTime = 0;

    // For a timed event that was recorded after this one, and has completed.
    uint64_t timeOf(CUevent later) const;
    // The host saw the anchor a little late, so this is a little early.
    uint64_t estimateNow() const { return deviceTime + (hostNanoseconds() - hostTime); }
  };

  std::shared_ptr<const Anchor> anchor();
  uint64_t read();

private:
  void advance(bool mustSucceed);

  std::mutex mutex_;
  Owned<CUstream> stream_;
  std::shared_ptr<const Anchor> anchor_;
  uint64_t lastAttempt_ = 0;
};

} // namespace urchin::cuda
