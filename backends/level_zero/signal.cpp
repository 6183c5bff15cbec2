#include "backends/level_zero/signal.hpp"

namespace urchin::level_zero {
namespace {

constexpr uint32_t eventsPerPool = 256;

} // namespace

Signal::~Signal() {
  if (pool_)
    pool_->giveBack(native_, timed_);
}

ze_result_t Signal::note(ze_result_t status) noexcept {
  // The application may reset an event of its own and use it again.
  if (status == ZE_RESULT_SUCCESS && pool_)
    done_.store(true, std::memory_order_release);
  return status;
}

ze_result_t Signal::poll() noexcept {
  return knownDone() ? ZE_RESULT_SUCCESS : note(ze().zeEventQueryStatus(native_));
}

ze_result_t Signal::await() noexcept {
  return knownDone() ? ZE_RESULT_SUCCESS : note(ze().zeEventHostSynchronize(native_, UINT64_MAX));
}

void Signal::reset() {
  ZE_CALL(zeEventHostReset, native_);
  done_ = false;
}

SignalPool::SignalPool(ze_context_handle_t context, const std::vector<Device *> &devices)
    : context_(context) {
  for (const Device *device : devices)
    devices_.push_back(device->native());
}

SignalRef SignalPool::take(bool timed) {
  const std::lock_guard lock(mutex_);
  Shelf &shelf = shelves_[timed];
  if (shelf.unused.empty())
    addEvent(shelf, timed);
  auto signal = std::make_shared<Signal>(*this, shelf.unused.back(), timed);
  shelf.unused.pop_back();
  return signal;
}

void SignalPool::addEvent(Shelf &shelf, bool timed) {
  if (shelf.placesLeft == 0) {
    ze_event_pool_desc_t description{ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, nullptr,
                                     ZE_EVENT_POOL_FLAG_HOST_VISIBLE, eventsPerPool};
    if (timed)
      description.flags |= ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP;
    ze_event_pool_handle_t pool = nullptr;
    ZE_CALL(zeEventPoolCreate, context_, &description, devices_.size(), devices_.data(), &pool);
    shelf.newestPool = own(pool, ze().zeEventPoolDestroy);
    shelf.placesLeft = eventsPerPool;
    // So that giveBack cannot fail.
    shelf.unused.reserve(shelf.all.size() + eventsPerPool);
  }
  // The host and other devices read a command's results once its event is set, so both scopes are the widest.
  const ze_event_desc_t description{ZE_STRUCTURE_TYPE_EVENT_DESC, nullptr, eventsPerPool - shelf.placesLeft,
                                    ZE_EVENT_SCOPE_FLAG_HOST, ZE_EVENT_SCOPE_FLAG_HOST};
  ze_event_handle_t event = nullptr;
  ZE_CALL(zeEventCreate, shelf.newestPool.get(), &description, &event);
  --shelf.placesLeft;
  shelf.all.push_back(own(event, ze().zeEventDestroy, shelf.newestPool));
  shelf.unused.push_back(event);
}

void SignalPool::giveBack(ze_event_handle_t event, bool timed) noexcept {
  if (ze().zeEventHostReset(event) != ZE_RESULT_SUCCESS)
    return;
  const std::lock_guard lock(mutex_);
  shelves_[timed].unused.push_back(event);
}

} // namespace urchin::level_zero
