#include "backends/opencl/event.hpp"

#include <algorithm>

namespace urchin::opencl {
namespace {

class Markers final : public Fence {
public:
  explicit Markers(std::vector<Native<cl_event>> events) : events_(std::move(events)) {}

  bool passed() noexcept override {
    return std::all_of(events_.begin(), events_.end(),
                       [](const auto &event) { return hasEnded(event.get()); });
  }

  void wait() noexcept override {
    for (const Native<cl_event> &event : events_)
      if (!hasEnded(event.get()))
        cl().clWaitForEvents.function(1, event.address());
  }

private:
  const std::vector<Native<cl_event>> events_;
};

} // namespace

UsmDriver::UsmDriver(Context &context) : context_(context), extensions_(context.platform().extensions()) {
  for (const Ref<Device> &device : context.devices()) {
    isIntel_ = isIntel_ && device->hasIntelUsm();
    svm_ &= device->svm();
    maxAllocation_ = std::min(maxAllocation_, device->maxAllocation());
  }
  takesHostAddresses_ = context.platform().isIntelCpuDriver() && (svm_ & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
}

void *UsmDriver::allocateIntel(const Placement &placement, size_t size, cl_uint alignment) const {
  cl_mem_alloc_flags_intel flags = 0;
  if (placement.deviceFlags & UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED)
    flags |= CL_MEM_ALLOC_WRITE_COMBINED_INTEL;
  if (placement.type == UR_USM_TYPE_SHARED &&
      (placement.deviceFlags & UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT))
    flags |= CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL;
  else if (placement.type == UR_USM_TYPE_SHARED &&
           (placement.hostFlags & UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT))
    flags |= CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL;
  const cl_mem_properties_intel list[] = {CL_MEM_ALLOC_FLAGS_INTEL, flags, 0};
  const cl_mem_properties_intel *properties = flags != 0 ? list : nullptr;

  cl_int status = CL_SUCCESS;
  const auto ask = [&](const auto &call, auto... device) -> void * {
    void *memory = call.status(context_.native(), device..., properties, size, alignment, &status);
    // The flags are hints, which Intel's CPU driver does not all know.
    if (status == CL_INVALID_PROPERTY)
      memory = call.status(context_.native(), device..., nullptr, size, alignment, &status);
    if (status == CL_OUT_OF_RESOURCES || status == CL_OUT_OF_HOST_MEMORY ||
        status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_INVALID_BUFFER_SIZE)
      return nullptr;
    call.check(status);
    return memory;
  };
  if (placement.type == UR_USM_TYPE_HOST)
    return ask(extensions_.clHostMemAllocINTEL);
  const cl_device_id device = as<Device>(placement.device).native();
  return placement.type == UR_USM_TYPE_DEVICE ? ask(extensions_.clDeviceMemAllocINTEL, device)
                                              : ask(extensions_.clSharedMemAllocINTEL, device);
}

// The host may touch only fine-grained SVM without mapping it.
void *UsmDriver::allocateSvm(const Placement &placement, size_t size, cl_uint alignment) const {
  cl_svm_mem_flags flags = CL_MEM_READ_WRITE;
  if (placement.type != UR_USM_TYPE_DEVICE) {
    if (!(svm_ & CL_DEVICE_SVM_FINE_GRAIN_BUFFER))
      fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
           "host USM and shared USM need fine-grained shared virtual memory, which the driver lacks");
    flags |= CL_MEM_SVM_FINE_GRAIN_BUFFER | (svm_ & CL_DEVICE_SVM_ATOMICS ? CL_MEM_SVM_ATOMICS : 0);
  }
  return cl().clSVMAlloc.status(context_.native(), flags, size, alignment);
}

void *UsmDriver::allocate(const Placement &placement, size_t size, size_t alignment) {
  requireAvailable();
  const std::lock_guard lock(mutex_);
  chunks_.reserve(chunks_.size() + 1);
  const auto bytes = static_cast<cl_uint>(alignment);
  void *memory = isIntel_ ? allocateIntel(placement, size, bytes) : allocateSvm(placement, size, bytes);
  if (memory) {
    chunks_.push_back(memory);
    ++generation_;
  }
  return memory;
}

void UsmDriver::free(const Placement &, void *memory, size_t) noexcept {
  const std::lock_guard lock(mutex_);
  std::erase(chunks_, memory);
  ++generation_;
  if (isExiting())
    return;
  if (isIntel_)
    extensions_.clMemFreeINTEL.function(context_.native(), memory);
  else
    cl().clSVMFree.function(context_.native(), memory);
}

// A GPU's driver moves shared USM one whole allocation at a time.
bool UsmDriver::subdivides(const Placement &placement) const {
  return placement.type != UR_USM_TYPE_SHARED || as<Device>(placement.device).type() == UR_DEVICE_TYPE_CPU;
}

size_t UsmDriver::maxAllocation(const Placement &placement) {
  return isIntel_ && placement.device ? as<Device>(placement.device).maxAllocation() : maxAllocation_;
}

std::unique_ptr<Fence> UsmDriver::workInFlight() {
  std::vector<Native<cl_event>> events = context_.unfinishedWork();
  return events.empty() ? nullptr : std::make_unique<Markers>(std::move(events));
}

void UsmDriver::upload(const Placement &placement, void *to, const void *from, size_t size) {
  copy({.queue = context_.ownQueue(asOptional<Device>(placement.device)), .blocks = true}, to, from, size);
}

void UsmDriver::copy(const Link &link, void *to, const void *from, size_t size) const {
  requireAvailable();
  if (isIntel_)
    extensions_.clEnqueueMemcpyINTEL.enqueue(link, link.blocks, to, from, size);
  else
    cl().clEnqueueSVMMemcpy.enqueue(link, link.blocks, to, from, size);
}

void UsmDriver::fill(const Link &link, void *to, std::span<const std::byte> pattern, size_t size) const {
  requireAvailable();
  if (isIntel_)
    extensions_.clEnqueueMemFillINTEL.enqueue(link, to, pattern.data(), pattern.size(), size);
  else
    cl().clEnqueueSVMMemFill.enqueue(link, to, pattern.data(), pattern.size(), size);
}

std::vector<void *> UsmDriver::chunks() {
  const std::lock_guard lock(mutex_);
  return chunks_;
}

} // namespace urchin::opencl
