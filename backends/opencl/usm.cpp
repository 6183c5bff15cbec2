// What a device's USM can do, and the calls that must also know USM that the application got from the driver.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

using UsmAccess = ur_device_usm_access_capability_flags_t;

// The flags have the values of Intel's extension. `svmNeeded` is the kind of SVM that stands in for it.
UsmAccess usmAccess(const Device &device, cl_device_info name, cl_device_svm_capabilities svmNeeded) {
  if (device.hasIntelUsm())
    return device.get<cl_bitfield>(name) & ~UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK;
  if (!(device.svm() & svmNeeded))
    return 0;
  UsmAccess access =
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS | UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS;
  if (svmNeeded != CL_DEVICE_SVM_COARSE_GRAIN_BUFFER) {
    access |= UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS;
    if (device.svm() & CL_DEVICE_SVM_ATOMICS)
      access |= UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS;
  }
  return access;
}

bool hasUsm(Device &device) { return query(device, info::UsmDeviceSupport{}) != 0; }

// The memory exists at once, so the command only keeps its place.
void allocateInOrder(Queue &queue, ur_command_t command, ur_usm_type_t type, UsmPool *pool, size_t size,
                     const Sync &sync, void *&memory) {
  Usm &usm = queue.context().usm();
  const ur_device_handle_t device = type == UR_USM_TYPE_HOST ? nullptr : queue.device().handle();
  void *allocated =
      usm.allocate(type, device, nullptr, pool || !device ? pool : &usm.currentPool(device), size);
  try {
    submitMarker(queue, command, sync);
  } catch (...) {
    usm.free(allocated);
    throw;
  }
  memory = allocated;
}

} // namespace

UsmAccess query(Device &device, info::UsmDeviceSupport) {
  return usmAccess(device, CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
}

UsmAccess query(Device &device, info::UsmHostSupport) {
  return usmAccess(device, CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
}

UsmAccess query(Device &device, info::UsmSingleSharedSupport) {
  return usmAccess(device, CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                   CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
}

UsmAccess query(Device &device, info::UsmCrossSharedSupport) {
  return usmAccess(device, CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                   CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
}

UsmAccess query(Device &device, info::UsmSystemSharedSupport) {
  return usmAccess(device, CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
}

bool query(Device &device, info::UsmPoolSupport) { return hasUsm(device); }
bool query(Device &device, info::AsyncUsmAllocationsSupportExp) { return hasUsm(device); }
bool query(Device &device, info::UsmContextMemcpySupportExp) { return hasUsm(device); }

std::optional<Allocation> Context::findForeign(const void *address) {
  if (!usmDriver().isIntel())
    return std::nullopt;
  const auto &getInfo = platform().extensions().clGetMemAllocInfoINTEL;
  const auto type = getInfo.tryGet<cl_uint>(native(), address, CL_MEM_ALLOC_TYPE_INTEL);
  if (type.value_or(CL_MEM_TYPE_UNKNOWN_INTEL) == CL_MEM_TYPE_UNKNOWN_INTEL)
    return std::nullopt;
  void *base = getInfo.get<void *>(native(), address, CL_MEM_ALLOC_BASE_PTR_INTEL);
  if (const std::vector<void *> own = usmDriver().chunks(); std::count(own.begin(), own.end(), base) != 0)
    return std::nullopt;

  // The kinds come in the same order in both APIs.
  Allocation allocation{base,
                        getInfo.get<size_t>(native(), address, CL_MEM_ALLOC_SIZE_INTEL),
                        {static_cast<ur_usm_type_t>(*type - CL_MEM_TYPE_UNKNOWN_INTEL)}};
  const auto owner = getInfo.get<cl_device_id>(native(), address, CL_MEM_ALLOC_DEVICE_INTEL);
  for (const Ref<Device> &device : devices())
    if (device->native() == owner)
      allocation.placement.device = device->handle();
  return allocation;
}

void usmFree(Context &context, void *memory) {
  if (!context.usm().find(memory) && context.findForeign(memory).value_or(Allocation{}).base == memory)
    context.platform().extensions().clMemBlockingFreeINTEL(context.native(), memory);
  else
    context.usm().free(memory);
}

void enqueueUSMDeviceAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                              const ur_exp_async_usm_alloc_properties_t *,
                              std::span<const ur_event_handle_t> waitList, void *&memory,
                              ur_event_handle_t *event) {
  allocateInOrder(queue, UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP, UR_USM_TYPE_DEVICE, pool, size,
                  {waitList, event}, memory);
}

void enqueueUSMSharedAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                              const ur_exp_async_usm_alloc_properties_t *,
                              std::span<const ur_event_handle_t> waitList, void *&memory,
                              ur_event_handle_t *event) {
  allocateInOrder(queue, UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP, UR_USM_TYPE_SHARED, pool, size,
                  {waitList, event}, memory);
}

void enqueueUSMHostAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                            const ur_exp_async_usm_alloc_properties_t *,
                            std::span<const ur_event_handle_t> waitList, void *&memory,
                            ur_event_handle_t *event) {
  allocateInOrder(queue, UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP, UR_USM_TYPE_HOST, pool, size,
                  {waitList, event}, memory);
}

// Freed memory is reused only after all submitted work, which now includes the wait list.
void enqueueUSMFreeExp(Queue &queue, UsmPool *, void *memory, const Sync &sync) {
  queue.context().usm().requireBase(memory);
  submitMarker(queue, UR_COMMAND_ENQUEUE_USM_FREE_EXP, sync);
  queue.context().usm().free(memory);
}

// OpenCL drivers pin what they copy by themselves.
void usmImportExp(Context &, void *, size_t) {}
void usmReleaseExp(Context &, void *) {}

} // namespace urchin::opencl
