#include "backends/cuda/clock.hpp"

#include <algorithm>
#include <cmath>

namespace urchin::cuda {
namespace {

constexpr uint64_t anchorLifetime = 1'000'000'000, anchorPatience = 1'000'000;

} // namespace

uint64_t Clock::Anchor::timeOf(CUevent later) const {
  float milliseconds = 0;
  driver().cuEventElapsedTime(&milliseconds, event.get(), later);
  return deviceTime + static_cast<uint64_t>(std::llround(std::max(0.0, milliseconds * 1e6)));
}

std::shared_ptr<const Clock::Anchor> Clock::anchor() {
  const std::lock_guard lock(mutex_);
  if (!anchor_ || hostNanoseconds() - lastAttempt_ > anchorLifetime)
    advance(!anchor_);
  return anchor_;
}

uint64_t Clock::read() {
  const std::lock_guard lock(mutex_);
  advance(true);
  return anchor_->deviceTime;
}

void Clock::advance(bool mustSucceed) {
  if (!stream_)
    stream_ = createStream();
  Anchor next{createEvent(CU_EVENT_DEFAULT)};
  driver().cuEventRecord(next.event.get(), stream_.get());
  lastAttempt_ = hostNanoseconds();
  // Streams share hardware channels, so even this one can stand behind a kernel. A submission does not wait
  // for that: the old anchor is only less precise.
  while (!mustSucceed && driver().cuEventQuery.attempt(next.event.get()) == CUDA_ERROR_NOT_READY)
    if (hostNanoseconds() - lastAttempt_ > anchorPatience)
      return;
  driver().cuEventSynchronize(next.event.get());
  next.hostTime = hostNanoseconds();
  next.deviceTime = anchor_ ? anchor_->timeOf(next.event.get()) : next.hostTime;
  anchor_ = std::make_shared<const Anchor>(std::move(next));
}

} // namespace urchin::cuda
