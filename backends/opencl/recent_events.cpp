#include "backends/opencl/event.hpp"

namespace urchin::opencl {
namespace {

// The newest ones have hardly ever ended. The upper bound limits the memory behind a long command.
constexpr size_t fewestKept = 2, mostKept = 1024;

// While the worker keeps up, this many events are released without asking the driver.
constexpr unsigned releasesOnTrust = 3;

} // namespace

// Two may go for each that comes, so a backlog shrinks. They are released outside the lock.
void RecentEvents::keep(Native<cl_event> event) noexcept try {
  std::array<Native<cl_event>, 2> released;
  const std::lock_guard lock(mutex_);
  events_.push_back(std::move(event));
  for (Native<cl_event> &slot : released) {
    if (!mayReleaseOldest())
      break;
    slot = std::move(events_.front());
    events_.pop_front();
  }
} catch (...) {
  recordException("keeping an event");
}

bool RecentEvents::mayReleaseOldest() {
  if (events_.size() <= fewestKept)
    return false;
  if (unchecked_ > 0) {
    --unchecked_;
    return true;
  }
  if (events_.size() <= mostKept && !hasEnded(events_.front().get()))
    return false;
  unchecked_ = events_.size() == fewestKept + 1 ? releasesOnTrust : 0;
  return true;
}

} // namespace urchin::opencl
