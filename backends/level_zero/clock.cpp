#include "backends/level_zero/clock.hpp"

#include <algorithm>

namespace urchin::level_zero {
namespace {

constexpr uint64_t nanosecondsPerSecond = 1'000'000'000;

uint64_t maskOf(uint32_t bits) { return bits == 0 || bits >= 64 ? UINT64_MAX : (uint64_t{1} << bits) - 1; }

uint64_t scale(uint64_t value, uint64_t numerator, uint64_t denominator) {
  return static_cast<uint64_t>(static_cast<__uint128_t>(value) * numerator / denominator);
}

// The first count from `earliest` on that ends in the bits of `raw`.
uint64_t unwrap(uint64_t raw, uint64_t mask, uint64_t earliest) {
  return earliest + ((raw - earliest) & mask);
}

uint64_t lessOrZero(uint64_t value, uint64_t amount) { return value - std::min(value, amount); }

} // namespace

DeviceClock::DeviceClock(ze_device_handle_t device, const ze_device_properties_t &properties)
    : device_(device), ticksPerSecond_(std::max<uint64_t>(properties.timerResolution, 1)),
      mask_(maskOf(properties.timestampValidBits)),
      kernelMask_(mask_ & maskOf(properties.kernelTimestampValidBits)) {
  // Before version 1.2 the field is the length of a tick.
  if (properties.stype != ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2)
    ticksPerSecond_ = nanosecondsPerSecond / ticksPerSecond_;
}

DeviceClock::Reading DeviceClock::now() {
  const std::lock_guard lock(mutex_);
  uint64_t host = 0, raw = 0;
  ZE_CALL(zeDeviceGetGlobalTimestamps, device_, &host, &raw);
  // The host's clock tells how often the device's has wrapped since the last reading.
  const uint64_t elapsed = last_.hostNanoseconds == 0 ? 0 : lessOrZero(host, last_.hostNanoseconds);
  const uint64_t expected = last_.ticks + scale(elapsed, ticksPerSecond_, nanosecondsPerSecond);
  last_ = {std::max(last_.ticks, unwrap(raw, mask_, lessOrZero(expected, mask_ / 2))), host};
  return last_;
}

DeviceClock::Interval DeviceClock::place(uint64_t submitted, uint64_t rawStart, uint64_t rawEnd) const {
  // The driver's reading of the clock is not exact, so a start may seem to come just before the submission.
  const uint64_t start = unwrap(rawStart, kernelMask_, lessOrZero(submitted, kernelMask_ / 1024));
  return {std::max(start, submitted), std::max(unwrap(rawEnd, kernelMask_, start), submitted)};
}

uint64_t DeviceClock::nanoseconds(uint64_t ticks) const {
  return scale(ticks, nanosecondsPerSecond, ticksPerSecond_);
}

} // namespace urchin::level_zero
