// One GPU, and what all contexts share on it. It lives until the process ends.
#pragma once

#include "backends/common/object.hpp"
#include "backends/common/work_group.hpp"
#include "backends/cuda/clock.hpp"
#include "backends/cuda/driver.hpp"
#include "backends/cuda/event_pool.hpp"
#include "backends/cuda/staging.hpp"

#include <mutex>

namespace urchin::cuda {

constexpr uint32_t warpSize = 32;

class Device : public Object<Device, ur_device_handle_t> {
public:
  // What the hot paths need, read once.
  struct Limits {
    WorkGroupLimits workGroup;
    Size3 grid;
    size_t memory, localMemory, pitch, residentThreads, argumentBytes;
  };

  explicit Device(int ordinal);

  CUdevice native() const { return native_; }
  int attribute(CUdevice_attribute attribute) const;
  // The compute capability as in "sm_90".
  int capability() const { return capability_; }
  const Limits &limits() const { return limits_; }
  std::string pciAddress() const;

  // Whether shared USM is managed memory, rather than pinned host memory.
  bool sharesByManagedMemory() const { return managed_; }
  // Whether such memory takes prefetches and advice.
  bool migratesOnDemand() const { return migrates_; }

  // The primary context. The first call creates it, which takes a good part of a second.
  CUcontext context() {
    const CUcontext context = context_.load(std::memory_order_acquire);
    return context ? context : start();
  }
  bool isStarted() const { return context_.load(std::memory_order_acquire) != nullptr; }

  // The rest needs the context to be current.

  // Copies without regard to any queue, and returns when the bytes have arrived.
  void copyNow(void *to, const void *from, size_t size);
  // A stream that waits for no queue.
  CUstream sideStream() const { return sideStream_.get(); }
  CUfunction fillKernel();

  EventPool plainEvents{CU_EVENT_DISABLE_TIMING}, timedEvents{CU_EVENT_DEFAULT};
  Clock clock;
  Staging staging;

private:
  CUcontext start();

  CUdevice native_ = 0;
  int capability_;
  Limits limits_;
  bool managed_, migrates_;

  std::mutex mutex_;
  CUcontext retained_ = nullptr;
  std::atomic<CUcontext> context_{nullptr};
  Owned<CUstream> sideStream_;
  std::atomic<CUfunction> fillKernel_{nullptr};
};

// Makes a context current for a scope. If the thread had none, this one stays, which spares later calls the
// switch. One of the application's own is put back.
class Current {
public:
  explicit Current(Device &device) : Current(device.context()) {}
  explicit Current(CUcontext context) {
    driver().cuCtxGetCurrent(&displaced_);
    if (displaced_ == context)
      displaced_ = nullptr;
    else
      driver().cuCtxSetCurrent(context);
  }
  Current(const Current &) = delete;
  ~Current() {
    if (displaced_)
      driver().cuCtxSetCurrent.attempt(displaced_);
  }

private:
  CUcontext displaced_ = nullptr;
};

// Runs `release` in the device's context, if the driver still has one.
template <typename Release>
void releaseOn(Device &device, Release &&release) noexcept {
  try {
    const Current current(device);
    release();
  } catch (const std::exception &) {
    // At exit the driver may be gone, and all that it held with it.
  }
}

} // namespace urchin::cuda
