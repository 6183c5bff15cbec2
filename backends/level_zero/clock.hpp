// Extends a device's wrapping timestamps to 64 bits.
#pragma once

#include "backends/level_zero/driver.hpp"

#include <mutex>

namespace urchin::level_zero {

class DeviceClock {
public:
  struct Reading {
    uint64_t ticks = 0, hostNanoseconds = 0;
  };
  struct Interval {
    uint64_t start, end;
  };

  DeviceClock(ze_device_handle_t device, const ze_device_properties_t &properties);

  Reading now();

  // The ticks of a command that was submitted at `submitted`, from the timestamps of its first and last part.
  // Right if it waited, and then ran, for less than one period of the kernel clock each.
  Interval place(uint64_t submitted, uint64_t rawStart, uint64_t rawEnd) const;

  uint64_t nanoseconds(uint64_t ticks) const;

private:
  ze_device_handle_t device_;
  uint64_t ticksPerSecond_, mask_, kernelMask_;
  std::mutex mutex_;
  Reading last_;
};

} // namespace urchin::level_zero
