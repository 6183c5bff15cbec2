// Level Zero events, called signals here to tell them from the API's events, and the pool that reuses them.
#pragma once

#include "backends/level_zero/device.hpp"

#include <array>

namespace urchin::level_zero {

class SignalPool;

// Whatever may still wait for a signal or set it holds a reference. After the last, it is reset and reused.
class Signal {
public:
  Signal(SignalPool &pool, ze_event_handle_t native, bool timed)
      : pool_(&pool), native_(native), timed_(timed) {}
  explicit Signal(Owned<ze_event_handle_t> imported)
      : imported_(std::move(imported)), native_(imported_.get()) {}
  Signal(const Signal &) = delete;
  ~Signal();

  ze_event_handle_t native() const { return native_; }
  bool knownDone() const { return done_.load(std::memory_order_acquire); }

  // ZE_RESULT_SUCCESS once it is set, ZE_RESULT_NOT_READY before, and an error if it never will be.
  ze_result_t poll() noexcept;
  ze_result_t await() noexcept;

  bool hasEnded() noexcept { return poll() != ZE_RESULT_NOT_READY; }
  void wait() { check("zeEventHostSynchronize", await()); }

  // For a signal that a recorded list sets in each execution.
  void reset();

  // The in-order stream that sets it, whose later commands need not wait for it; or 0.
  uint64_t orderedBy = 0;

private:
  ze_result_t note(ze_result_t status) noexcept;

  SignalPool *pool_ = nullptr;
  Owned<ze_event_handle_t> imported_;
  ze_event_handle_t native_;
  bool timed_ = false;
  std::atomic<bool> done_ = false;
};

using SignalRef = std::shared_ptr<Signal>;

// Thread-safe. It must outlive its signals.
class SignalPool {
public:
  SignalPool(ze_context_handle_t context, const std::vector<Device *> &devices);

  // A timed signal records when its command starts and ends, which costs time on the device.
  SignalRef take(bool timed);

private:
  friend Signal;

  struct Shelf {
    Owned<ze_event_pool_handle_t> newestPool;
    uint32_t placesLeft = 0;
    std::vector<Owned<ze_event_handle_t>> all;
    std::vector<ze_event_handle_t> unused;
  };

  void addEvent(Shelf &shelf, bool timed);
  void giveBack(ze_event_handle_t event, bool timed) noexcept;

  ze_context_handle_t context_;
  std::vector<ze_device_handle_t> devices_;
  std::mutex mutex_;
  std::array<Shelf, 2> shelves_;
};

} // namespace urchin::level_zero
