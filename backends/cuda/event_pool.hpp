// Reuses the driver's events, because creating and destroying one costs as much as recording it.
#pragma once

#include "backends/cuda/driver.hpp"

#include <array>
#include <mutex>

namespace urchin::cuda {

class EventPool {
public:
  struct GiveBack {
    EventPool *pool;
    void operator()(CUevent event) const { pool->giveBack(event); }
  };
  // May be dropped while it is recorded or waited for: a wait is for the record that preceded it.
  using Lease = std::unique_ptr<CUevent_st, GiveBack>;

  explicit EventPool(unsigned flags) : flags_(flags) {}

  // The device's context must be current.
  Lease record(CUstream stream) {
    Lease event(take(), {this});
    driver().cuEventRecord(event.get(), stream);
    return event;
  }

private:
  CUevent take() {
    if (const std::lock_guard lock(mutex_); count_ != 0)
      return spare_[--count_];
    return createEvent(flags_).release();
  }

  void giveBack(CUevent event) {
    if (const std::lock_guard lock(mutex_); count_ != spare_.size()) {
      spare_[count_++] = event;
      return;
    }
    DriverDeleter()(event);
  }

  const unsigned flags_;
  std::mutex mutex_;
  size_t count_ = 0;
  std::array<CUevent, 1024> spare_;
};

} // namespace urchin::cuda
