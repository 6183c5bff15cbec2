#include "generated/adapters/cuda/api.hpp"

#include <algorithm>
#include <set>
#include <unistd.h>

namespace urchin::cuda {
namespace {

class StreamFence final : public Fence {
public:
  void add(std::shared_ptr<Stream> stream, Ticket ticket) { points_.push_back({std::move(stream), ticket}); }

  bool passed() noexcept override {
    return std::all_of(points_.begin(), points_.end(),
                       [](const Point &point) { return point.stream->hasReached(point.ticket); });
  }

  void wait() noexcept override {
    for (const Point &point : points_)
      point.stream->awaitQuietly(point.ticket);
  }

private:
  struct Point {
    std::shared_ptr<Stream> stream;
    Ticket ticket;
  };
  std::vector<Point> points_;
};

struct PoolChunks {
  std::mutex mutex;
  std::set<const void *> bases;
};

PoolChunks &poolChunks() {
  static auto *const chunks = new PoolChunks;
  return *chunks;
}

} // namespace

bool isPoolChunk(const void *base) {
  const std::lock_guard lock(poolChunks().mutex);
  return poolChunks().bases.contains(base);
}

Context::Context(std::span<const ur_device_handle_t> devices)
    : first_(as<Device>(devices.front())), usm_(*this, handle(), {devices.begin(), devices.end()}) {}

Context::~Context() {
  // A deleter may make and release objects that hold the context.
  retain();
  deleters_.run();
  for (const Watched &watched : streams_)
    watched.stream->awaitQuietly(watched.stream->submitted());
  retired_.clear();
  if (!pinned_.empty())
    releaseOn(first_, [this] { pinned_.clear(); });
}

void Context::watch(std::shared_ptr<Stream> stream) {
  const std::lock_guard lock(mutex_);
  streams_.push_back({std::move(stream)});
}

void Context::forget(const Stream &stream) noexcept {
  const std::lock_guard lock(mutex_);
  for (Watched &watched : streams_)
    watched.orphaned |= watched.stream.get() == &stream;
  dropEndedOrphans();
}

void Context::dropEndedOrphans() noexcept {
  std::erase_if(streams_, [](const Watched &watched) {
    return watched.orphaned && watched.stream->hasReached(watched.stream->submitted());
  });
}

std::unique_ptr<Fence> Context::workInFlight() {
  std::unique_ptr<StreamFence> fence;
  const std::lock_guard lock(mutex_);
  for (const Watched &watched : streams_) {
    if (watched.stream->isKnownIdle())
      continue;
    if (!fence)
      fence = std::make_unique<StreamFence>();
    fence->add(watched.stream, watched.stream->ticketForAll());
  }
  return fence;
}

void Context::retire(std::shared_ptr<void> resource) noexcept {
  try {
    if (std::unique_ptr<Fence> fence = workInFlight(); fence && !fence->passed()) {
      const std::lock_guard lock(mutex_);
      retired_.push_back({std::move(fence), std::move(resource)});
      hasRetired_ = true;
    }
  } catch (const std::bad_alloc &) {
    const std::lock_guard lock(mutex_);
    for (const Watched &watched : streams_)
      watched.stream->awaitQuietly(watched.stream->ticketForAll());
  }
  collectRetired();
}

void Context::collectRetired() noexcept {
  while (hasRetired_.load(std::memory_order_relaxed)) {
    // Unloading a module can block, so it happens outside the lock.
    Retired ended;
    const std::lock_guard lock(mutex_);
    if (retired_.empty() || !retired_.front().fence->passed())
      return;
    ended = std::move(retired_.front());
    retired_.pop_front();
    hasRetired_ = !retired_.empty();
  }
}

bool Context::isPinnedHost(const Placement &placement) const {
  return placement.type == UR_USM_TYPE_HOST ||
         (placement.type == UR_USM_TYPE_SHARED && !deviceOf(placement).sharesByManagedMemory());
}

void *Context::allocate(const Placement &placement, size_t size, size_t) {
  void *const base = allocateChunk(placement, size);
  if (base) {
    const std::lock_guard lock(poolChunks().mutex);
    poolChunks().bases.insert(base);
  }
  return base;
}

void *Context::allocateChunk(const Placement &placement, size_t size) {
  const Current current(deviceOf(placement));
  void *host = nullptr;
  CUdeviceptr address = 0;
  const auto unlessExhausted = [](const auto &call, auto... arguments) {
    const CUresult code = call.attempt(arguments...);
    if (code != CUDA_ERROR_OUT_OF_MEMORY)
      call.check(code);
    return code == CUDA_SUCCESS;
  };
  if (isPinnedHost(placement))
    return unlessExhausted(driver().cuMemHostAlloc, &host, size,
                           CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP)
               ? host
               : nullptr;
  // The pool adds room for alignment, and oversubscribed managed memory can hang a device.
  if (size > maxAllocation(placement))
    return nullptr;
  const bool allocated =
      placement.type == UR_USM_TYPE_SHARED
          ? unlessExhausted(driver().cuMemAllocManaged, &address, size, CU_MEM_ATTACH_GLOBAL)
          : unlessExhausted(driver().cuMemAlloc, &address, size);
  return allocated ? hostAddress(address) : nullptr;
}

void Context::free(const Placement &placement, void *memory, size_t) noexcept {
  {
    const std::lock_guard lock(poolChunks().mutex);
    poolChunks().bases.erase(memory);
  }
  releaseOn(deviceOf(placement), [&] {
    if (isPinnedHost(placement))
      driver().cuMemFreeHost(memory);
    else
      driver().cuMemFree(deviceAddress(memory));
  });
}

size_t Context::maxAllocation(const Placement &placement) {
  static const auto hostMemory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return placement.device ? deviceOf(placement).limits().memory : hostMemory;
}

void Context::upload(const Placement &placement, void *to, const void *from, size_t size) {
  Device &device = deviceOf(placement);
  const Current current(device);
  pinned_.split(Copy::linear(to, from, size),
                [&](const Copy &piece) { device.copyNow(piece.to, piece.from, piece.extent.width); });
}

void contextCreate(std::span<const ur_device_handle_t> devices, const ur_context_properties_t *,
                   ur_context_handle_t &context) {
  if (std::find(devices.begin(), devices.end(), nullptr) != devices.end())
    fail(UR_RESULT_ERROR_INVALID_DEVICE, "one of the devices is null");
  context = make<Context>(devices).handOut();
}

uint32_t query(Context &context, info::NumDevices) {
  return static_cast<uint32_t>(context.usm().devices().size());
}
std::vector<ur_device_handle_t> query(Context &context, info::Devices) { return context.usm().devices(); }
bool query(Context &, info::UsmMemcpy2dSupport) { return true; }

// urEnqueueUSMFill2D works, but SYCL 2025.3 would call it with elements where bytes are due.
bool query(Context &, info::UsmFill2dSupport) { return false; }

void contextGetNativeHandle(Context &context, ur_native_handle_t &native) {
  requireNativeHandles();
  native = reinterpret_cast<ur_native_handle_t>(context.firstDevice().context());
}

} // namespace urchin::cuda
