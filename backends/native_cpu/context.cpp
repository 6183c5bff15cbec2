// Contexts, and the memory that they give to the common USM and buffer code.
#include "backends/native_cpu/host.hpp"
#include "backends/native_cpu/scheduler.hpp"
#include "generated/adapters/native_cpu/api.hpp"

#include <cstdlib>

namespace urchin::native_cpu {
namespace {

class TimelineFence final : public Fence {
public:
  TimelineFence(Timeline &timeline, uint64_t point) : timeline_(timeline), point_(point) {}

  bool passed() noexcept override { return Scheduler::instance().hasPassed(timeline_, point_); }
  void wait() noexcept override { Scheduler::instance().waitUntil(timeline_, point_); }

private:
  Timeline &timeline_;
  uint64_t point_;
};

} // namespace

Context::Context(std::span<const ur_device_handle_t> devices)
    : usm_(*this, handle(), {devices.begin(), devices.end()}) {}

Context::~Context() {
  Scheduler::instance().waitUntil(timeline_, UINT64_MAX);
  // A deleter may make and release objects that hold the context.
  retain();
  deleters_.run();
  Scheduler::instance().waitUntil(timeline_, UINT64_MAX);
}

// aligned_alloc needs a rounded size, which would hide small overruns from a memory checker.
void *Context::allocate(const Placement &, size_t size, size_t alignment) {
  void *memory = nullptr;
  return posix_memalign(&memory, alignment, size) == 0 ? memory : nullptr;
}

void Context::free(const Placement &, void *memory, size_t) noexcept { std::free(memory); }

size_t Context::maxAllocation(const Placement &) { return host::memoryBytes(); }

std::unique_ptr<Fence> Context::workInFlight() {
  const std::optional<uint64_t> point = Scheduler::instance().now(timeline_);
  return point ? std::make_unique<TimelineFence>(timeline_, *point) : nullptr;
}

void Context::upload(const Placement &, void *to, const void *from, size_t size) {
  std::memcpy(to, from, size);
}

bool Context::sharesHostMemory() const { return Platform::instance().sharesHostMemory(); }

void contextCreate(std::span<const ur_device_handle_t> devices, const ur_context_properties_t *,
                   ur_context_handle_t &context) {
  const auto &own = Platform::instance().devices();
  for (const ur_device_handle_t device : devices)
    if (std::none_of(own.begin(), own.end(),
                     [device](const auto &known) { return known->handle() == device; }))
      fail(UR_RESULT_ERROR_INVALID_DEVICE, device, " is not a native_cpu device");
  context = make<Context>(devices).handOut();
}

uint32_t query(Context &context, info::NumDevices) { return context.usm().devices().size(); }
std::vector<ur_device_handle_t> query(Context &context, info::Devices) { return context.usm().devices(); }
bool query(Context &, info::UsmMemcpy2dSupport) { return true; }
bool query(Context &, info::UsmFill2dSupport) { return true; }

void usmContextMemcpyExp(Context &, void *to, const void *from, size_t size) { std::memmove(to, from, size); }

// Copies run at full speed from any memory, so there is nothing to pin.
void usmImportExp(Context &, void *, size_t) {}
void usmReleaseExp(Context &, void *) {}

} // namespace urchin::native_cpu
