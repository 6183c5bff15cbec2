#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

CUmemLocation memoryOf(const Device &device) { return {CU_MEM_LOCATION_TYPE_DEVICE, device.native()}; }
CUmemAllocationProp allocationOn(const Device &device) {
  return {CU_MEM_ALLOCATION_TYPE_PINNED, 0, memoryOf(device)};
}

size_t granularity(Device &device, CUmemAllocationGranularity_flags which) {
  const CUmemAllocationProp properties = allocationOn(device);
  size_t size = 0;
  driver().cuMemGetAllocationGranularity(&size, &properties, which);
  return size;
}

// Without a device, the answer suits all of the context's. Granularities are powers of two.
size_t granularity(Context &context, Device *device, CUmemAllocationGranularity_flags which) {
  if (device)
    return granularity(*device, which);
  size_t size = 0;
  for (const ur_device_handle_t each : context.usm().devices())
    size = std::max(size, granularity(as<Device>(each), which));
  return size;
}

} // namespace

size_t query(Context &context, Device *device, size_t, info::Minimum) {
  return granularity(context, device, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
}

size_t query(Context &context, Device *device, size_t, info::Recommended) {
  return granularity(context, device, CU_MEM_ALLOC_GRANULARITY_RECOMMENDED);
}

void virtualMemReserve(Context &context, const void *wanted, size_t size, void *&start) {
  const Current current(context.firstDevice());
  CUdeviceptr address = 0;
  driver().cuMemAddressReserve(&address, size, 0, deviceAddress(wanted), 0);
  start = hostAddress(address);
}

void virtualMemFree(Context &context, const void *start, size_t size) {
  const Current current(context.firstDevice());
  driver().cuMemAddressFree(deviceAddress(start), size);
}

void virtualMemMap(Context &context, const void *start, size_t size, PhysicalMem &memory, size_t offset,
                   ur_virtual_mem_access_flags_t flags) {
  if (!fits(offset, size, memory.size))
    fail(UR_RESULT_ERROR_INVALID_SIZE, size, " bytes at offset ", offset,
         " do not fit in physical memory of ", memory.size, " bytes");
  const Current current(memory.device);
  driver().cuMemMap(deviceAddress(start), size, offset, memory.native, 0);
  try {
    if (flags & (UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE | UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY))
      virtualMemSetAccess(context, start, size, flags);
  } catch (...) {
    driver().cuMemUnmap.attempt(deviceAddress(start), size);
    throw;
  }
}

void virtualMemUnmap(Context &context, const void *start, size_t size) {
  // Unlike cuMemFree, the driver does not wait for kernels that use the range.
  if (const std::unique_ptr<Fence> fence = context.workInFlight())
    fence->wait();
  const Current current(context.firstDevice());
  driver().cuMemUnmap(deviceAddress(start), size);
}

void virtualMemSetAccess(Context &context, const void *start, size_t size,
                         ur_virtual_mem_access_flags_t flags) {
  const unsigned protection = flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE
                                  ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE
                              : flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY ? CU_MEM_ACCESS_FLAGS_PROT_READ
                                                                             : CU_MEM_ACCESS_FLAGS_PROT_NONE;
  const Current current(context.firstDevice());
  // The driver refuses a device that has no link to the one with the memory, and that is no reason to fail.
  CUresult best = CUDA_ERROR_INVALID_VALUE;
  for (const ur_device_handle_t device : context.usm().devices()) {
    const CUmemAccessDesc access{memoryOf(as<Device>(device)), protection};
    const CUresult code = driver().cuMemSetAccess.attempt(deviceAddress(start), size, &access, 1);
    if (best != CUDA_SUCCESS)
      best = code;
  }
  driver().cuMemSetAccess.check(best);
}

ur_virtual_mem_access_flags_t query(Context &context, const void *start, size_t, info::AccessMode) {
  const Current current(context.firstDevice());
  for (const ur_device_handle_t device : context.usm().devices()) {
    const CUmemLocation location = memoryOf(as<Device>(device));
    unsigned long long protection = 0;
    driver().cuMemGetAccess(&protection, &location, deviceAddress(start));
    if (protection != CU_MEM_ACCESS_FLAGS_PROT_NONE)
      return protection == CU_MEM_ACCESS_FLAGS_PROT_READ ? UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY
                                                         : UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE;
  }
  return UR_VIRTUAL_MEM_ACCESS_FLAG_NONE;
}

PhysicalMem::PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags)
    : PhysicalMemBase(context, device, size, flags) {
  const Current current(device);
  const CUmemAllocationProp properties = allocationOn(device);
  if (driver().cuMemCreate.attempt(&native, size, &properties, 0) == CUDA_SUCCESS)
    return;
  Usm::trim();
  driver().cuMemCreate(&native, size, &properties, 0);
}

void physicalMemCreate(Context &context, Device &device, size_t size,
                       const ur_physical_mem_properties_t *properties, ur_physical_mem_handle_t &memory) {
  context.usm().indexOf(device.handle());
  if (const size_t step = granularity(device, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
      size == 0 || size % step != 0)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "physical memory comes in multiples of ", step, " bytes, not ", size);
  memory = make<PhysicalMem>(context, device, size, properties ? properties->flags : 0).handOut();
}

} // namespace urchin::cuda
