// The driver's side of the common USM pools, and the USM functions that Level Zero has its own way for.
#include "backends/level_zero/transfers.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

bool isExhaustion(ze_result_t result) {
  return result == ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY || result == ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY ||
         result == ZE_RESULT_ERROR_UNSUPPORTED_SIZE;
}

void copyNow(Context &context, Device &device, void *to, const void *from, size_t size) {
  const std::shared_ptr<Stream> stream = context.openStream({&device});
  submitCopy(*stream, {.signalled = true}, Copy::linear(to, from, size)).last->wait();
}

// The other hints have no counterpart.
constexpr std::pair<ur_usm_advice_flag_t, ze_memory_advice_t> adviceTable[] = {
    {UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, ZE_MEMORY_ADVICE_SET_READ_MOSTLY},
    {UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY, ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY},
    {UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION, ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION},
    {UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION, ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION},
    {UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY, ZE_MEMORY_ADVICE_SET_NON_ATOMIC_MOSTLY},
    {UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY, ZE_MEMORY_ADVICE_CLEAR_NON_ATOMIC_MOSTLY},
    {UR_USM_ADVICE_FLAG_BIAS_CACHED, ZE_MEMORY_ADVICE_BIAS_CACHED},
    {UR_USM_ADVICE_FLAG_BIAS_UNCACHED, ZE_MEMORY_ADVICE_BIAS_UNCACHED}};

// Hints apply to shared USM alone. On other memory the command only keeps its place in the order.
void submitHint(Queue &queue, const void *memory, size_t size, const Submission &submission,
                const std::function<void(const Parts &)> &append) {
  const std::optional<Allocation> allocation = queue.context().usm().find(memory);
  if (size == 0 || !allocation || allocation->placement.type != UR_USM_TYPE_SHARED ||
      !queue.device().reaches(as<Device>(allocation->placement.device)))
    return lowering::hint(queue, memory, size, submission);
  queue.context().usm().requireWithin(memory, size);
  queue.submit(submission, [&](Stream &stream, const Ordering &ordering) {
    return stream.submitParts(ordering, append);
  });
}

} // namespace

void *Context::allocate(const Placement &placement, size_t size, size_t alignment) {
  ze_host_mem_alloc_desc_t onHost{ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
  ze_device_mem_alloc_desc_t onDevice{ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
  const Device *device = asOptional<Device>(placement.device);
  void *memory = nullptr;
  const auto succeeded = [&](const char *function, ze_result_t result) {
    if (result != ZE_RESULT_SUCCESS && memory)
      ze().zeMemFree(native(), std::exchange(memory, nullptr));
    if (!isExhaustion(result))
      check(function, result);
    return result == ZE_RESULT_SUCCESS;
  };

  if (placement.type == UR_USM_TYPE_HOST) {
    succeeded("zeMemAllocHost", ze().zeMemAllocHost(native(), &onHost, size, alignment, &memory));
  } else if (placement.type == UR_USM_TYPE_SHARED) {
    if (placement.hostFlags & UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT)
      onHost.flags = ZE_HOST_MEM_ALLOC_FLAG_BIAS_INITIAL_PLACEMENT;
    if (placement.deviceFlags & UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT)
      onDevice.flags = ZE_DEVICE_MEM_ALLOC_FLAG_BIAS_INITIAL_PLACEMENT;
    succeeded("zeMemAllocShared", ze().zeMemAllocShared(native(), &onDevice, &onHost, size, alignment,
                                                        device->native(), &memory));
  } else if (succeeded("zeMemAllocDevice", ze().zeMemAllocDevice(native(), &onDevice, size, alignment,
                                                                 device->native(), &memory))) {
    succeeded("zeContextMakeMemoryResident", makeResident(*device, memory, size));
  }
  return memory;
}

ze_result_t Context::makeResident(const Device &owner, void *memory, size_t size) const {
  for (const Device *device : devices_)
    if (allPeers_ || device->reaches(owner))
      if (const ze_result_t result =
              ze().zeContextMakeMemoryResident(native(), device->native(), memory, size))
        return result;
  return ZE_RESULT_SUCCESS;
}

void Context::free(const Placement &, void *memory, size_t) noexcept {
  noteFreedMemory();
  ze().zeMemFree(native(), memory);
}

size_t Context::maxAllocation(const Placement &placement) {
  if (placement.device)
    return as<Device>(placement.device).facts().general.maxMemAllocSize;
  size_t limit = SIZE_MAX;
  for (const Device *device : devices_)
    limit = std::min<size_t>(limit, device->facts().general.maxMemAllocSize);
  return limit;
}

// The driver moves a shared allocation as a whole. If two shared a chunk, the host could not use one while a
// kernel used the other.
bool Context::subdivides(const Placement &placement) const { return placement.type != UR_USM_TYPE_SHARED; }

void Context::upload(const Placement &placement, void *to, const void *from, size_t size) {
  copyNow(*this, placement.device ? as<Device>(placement.device) : *devices_.front(), to, from, size);
}

Device *Context::ownerOf(const void *address) const {
  ze_memory_allocation_properties_t properties{ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES};
  ze_device_handle_t owner = nullptr;
  ZE_CALL(zeMemGetAllocProperties, native(), address, &properties, &owner);
  const bool onDevice = properties.type == ZE_MEMORY_TYPE_DEVICE || properties.type == ZE_MEMORY_TYPE_SHARED;
  return onDevice && owner ? Device::find(owner) : nullptr;
}

Device *Context::ownerOutOfReach(const Device &device, const void *address) const {
  Device *owner = allPeers_ ? nullptr : ownerOf(address);
  return owner && !device.reaches(*owner) ? owner : nullptr;
}

void usmContextMemcpyExp(Context &context, void *to, const void *from, size_t size) {
  Device *owner = context.ownerOf(to);
  if (!owner)
    owner = context.ownerOf(from);
  const Ref<Queue> queue =
      make<Queue>(context, context.openStream({owner ? owner : context.devices().front()}), 0);
  shared::enqueueUSMMemcpy(*queue, true, to, from, size, {});
}

// The driver pins ordinary host memory for each copy by itself.
void usmImportExp(Context &, void *, size_t) {}
void usmReleaseExp(Context &, void *) {}

void enqueueUSMPrefetch(Queue &queue, const void *memory, size_t size, ur_usm_migration_flags_t,
                        const Sync &sync) {
  submitHint(queue, memory, size, {UR_COMMAND_USM_PREFETCH, sync}, [&](const Parts &parts) {
    ZE_CALL(zeCommandListAppendMemoryPrefetch, parts.list, memory, size);
  });
}

void enqueueUSMAdvise(Queue &queue, const void *memory, size_t size, ur_usm_advice_flags_t advice,
                      ur_event_handle_t *event) {
  submitHint(queue, memory, size, {UR_COMMAND_USM_ADVISE, {{}, event}}, [&](const Parts &parts) {
    for (const auto &[flag, hint] : adviceTable)
      if (advice & flag)
        ZE_CALL(zeCommandListAppendMemAdvise, parts.list, queue.device().native(), memory, size, hint);
  });
}

} // namespace urchin::level_zero
