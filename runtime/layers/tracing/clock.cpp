#include "runtime/layers/tracing/clock.hpp"

#include <chrono>

namespace urchin::tracing {
namespace {

// About a tenth of a millisecond.
constexpr uint64_t anchorInterval = 1 << 18;

// A reading that took longer was interrupted, and cannot be matched with a tick.
constexpr uint64_t slowestReading = 1000;

// In nanoseconds. Outside of these, the counter has jumped or the machine has slept.
constexpr double fastestTick = 0.1, slowestTick = 2;

} // namespace

int64_t Clock::anchor() {
  const uint64_t before = ticks();
  const int64_t time = std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  const uint64_t reading = ticks() - before, tick = before + reading / 2;
  trustedTicks_ = 0;
  // A shorter interval would give a poor rate.
  if (reading > slowestReading || tick - anchorTicks_ < anchorInterval)
    return time;
  const double rate = static_cast<double>(time - anchorTime_) / static_cast<double>(tick - anchorTicks_);
  if (anchorTicks_ != 0 && rate > fastestTick && rate < slowestTick) {
    rate_ = static_cast<uint64_t>(rate * 0x1p32);
    trustedTicks_ = anchorInterval;
  }
  anchorTicks_ = tick;
  anchorTime_ = time;
  return time;
}

} // namespace urchin::tracing
