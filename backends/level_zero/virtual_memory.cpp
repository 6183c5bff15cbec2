#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

// Without a device, the size that suits all of the context's.
size_t pageSizeFor(const Context &context, const Device *device, size_t size) {
  size_t largest = 0;
  for (const Device *each :
       device ? std::vector{device}
              : std::vector<const Device *>(context.devices().begin(), context.devices().end())) {
    size_t pageSize = 0;
    ZE_CALL(zeVirtualMemQueryPageSize, context.native(), each->native(), std::max<size_t>(size, 1),
            &pageSize);
    largest = std::max(largest, pageSize);
  }
  return largest;
}

Owned<ze_physical_mem_handle_t> createPhysical(Context &context, const Device &device, size_t size) {
  context.indexOf(device);
  if (const size_t pageSize = pageSizeFor(context, &device, size); size == 0 || size % pageSize != 0)
    fail(UR_RESULT_ERROR_INVALID_SIZE, size, " bytes are not a whole number of pages of ", pageSize);
  ze_physical_mem_desc_t description{ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC, nullptr, 0, size};
  ze_physical_mem_handle_t native = nullptr;
  ZE_CALL(zePhysicalMemCreate, context.native(), device.native(), &description, &native);
  return {native, [context = context.native()](ze_physical_mem_handle_t owned) {
            ze().zePhysicalMemDestroy(context, owned);
          }};
}

ze_memory_access_attribute_t accessAttribute(ur_virtual_mem_access_flags_t flags) {
  if (flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE)
    return ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE;
  return flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY ? ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY
                                                      : ZE_MEMORY_ACCESS_ATTRIBUTE_NONE;
}

} // namespace

PhysicalMem::PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags)
    : PhysicalMemBase(context, device, size, flags), native(createPhysical(context, device, size)) {}

void physicalMemCreate(Context &context, Device &device, size_t size,
                       const ur_physical_mem_properties_t *properties, ur_physical_mem_handle_t &memory) {
  memory = make<PhysicalMem>(context, device, size, properties ? properties->flags : 0).handOut();
}

// The page size grows with the allocation, and no smaller step works for one of that size.
size_t query(Context &context, Device *device, size_t size, info::Minimum) {
  return pageSizeFor(context, device, size);
}
size_t query(Context &context, Device *device, size_t size, info::Recommended) {
  return pageSizeFor(context, device, size);
}

void virtualMemReserve(Context &context, const void *hint, size_t size, void *&start) {
  ze_result_t result = ze().zeVirtualMemReserve(context.native(), hint, size, &start);
  // Loader 1.8's validation wants a hint. The driver looks elsewhere if it cannot follow one.
  if (result == ZE_RESULT_ERROR_INVALID_NULL_POINTER && !hint)
    result = ze().zeVirtualMemReserve(context.native(), reinterpret_cast<void *>(uintptr_t{1} << 40), size,
                                      &start);
  check("zeVirtualMemReserve", result);
}

void virtualMemFree(Context &context, const void *start, size_t size) {
  context.noteFreedMemory();
  ZE_CALL(zeVirtualMemFree, context.native(), start, size);
}

void virtualMemMap(Context &context, const void *start, size_t size, PhysicalMem &memory, size_t offset,
                   ur_virtual_mem_access_flags_t flags) {
  if (!fits(offset, size, memory.size))
    fail(UR_RESULT_ERROR_INVALID_SIZE, size, " bytes at offset ", offset,
         " do not fit in physical memory of ", memory.size);
  context.noteFreedMemory();
  context.mappings().map(start, size, memory.native, offset, accessAttribute(flags));
}

void virtualMemUnmap(Context &context, const void *start, size_t size) {
  context.mappings().unmap(start, size);
}

void virtualMemSetAccess(Context &context, const void *start, size_t size,
                         ur_virtual_mem_access_flags_t flags) {
  ZE_CALL(zeVirtualMemSetAccessAttribute, context.native(), start, size, accessAttribute(flags));
}

ur_virtual_mem_access_flags_t query(Context &context, const void *start, size_t size, info::AccessMode) {
  ze_memory_access_attribute_t access{};
  size_t sameFor = 0;
  ZE_CALL(zeVirtualMemGetAccessAttribute, context.native(), start, size, &access, &sameFor);
  if (access == ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE)
    return UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE;
  return access == ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY ? UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY
                                                       : UR_VIRTUAL_MEM_ACCESS_FLAG_NONE;
}

} // namespace urchin::level_zero
