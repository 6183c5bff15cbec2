#include "tests/level_zero/driver/memory.hpp"

#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/lists.hpp"

#include <bit>
#include <sys/mman.h>
#include <unistd.h>

namespace urchin::ze_test {
namespace {

struct PhysicalMemory : Owned {
  int file = -1;
  size_t size = 0;
  ~PhysicalMemory() override { close(file); }
};

struct Reservation : Allocation {
  struct Page {
    std::shared_ptr<Resource> backing;
    ze_memory_access_attribute_t access = ZE_MEMORY_ACCESS_ATTRIBUTE_NONE;
  };
  std::vector<Page> pages;
};

std::map<const void *, std::shared_ptr<Allocation>> &allocations() {
  static auto &byStart = *new std::map<const void *, std::shared_ptr<Allocation>>;
  return byStart;
}

// Mapped rather than taken from the heap, so that use after free faults.
void mapStorage(Allocation &allocation, size_t size, size_t alignment, int protection) {
  const size_t length = size + alignment;
  void *mapped = mmap(nullptr, length, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  refuseIf(mapped == MAP_FAILED, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY);
  allocation.storage = {mapped, [length](void *start) { munmap(start, length); }};
  allocation.start =
      static_cast<std::byte *>(mapped) + alignment - reinterpret_cast<uintptr_t>(mapped) % alignment;
  allocation.size = size;
}

void *allocate(Context &context, Device *device, ze_memory_type_t type, size_t size, size_t alignment) {
  refuseIf(size == 0 || size > maxAllocation, ZE_RESULT_ERROR_UNSUPPORTED_SIZE);
  refuseIf(alignment != 0 && (!std::has_single_bit(alignment) || alignment > pageSize),
           ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
  const auto allocation = makeOwned<Allocation>(context, device);
  allocation->type = type;
  // Aligned no better than asked, where that is less than a page of the host.
  mapStorage(*allocation, size, std::max<size_t>(alignment, 64), PROT_READ | PROT_WRITE);
  // New memory is not zero. Touching all of a large block would only cost time.
  std::memset(allocation->start, 0xcd, std::min(size, pageSize));
  enrol(allocation, &context);
  addAllocation(allocation);
  return allocation->start;
}

void allocateDevice(Context &context, const ze_device_mem_alloc_desc_t &description, size_t size,
                    size_t alignment, Device &device, void *&start) {
  requireType(description, ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC);
  start = allocate(context, &device, ZE_MEMORY_TYPE_DEVICE, size, alignment);
}

void allocateHost(Context &context, const ze_host_mem_alloc_desc_t &description, size_t size,
                  size_t alignment, void *&start) {
  requireType(description, ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC);
  start = allocate(context, nullptr, ZE_MEMORY_TYPE_HOST, size, alignment);
}

void allocateShared(Context &context, const ze_device_mem_alloc_desc_t &onDevice,
                    const ze_host_mem_alloc_desc_t &onHost, size_t size, size_t alignment,
                    ze_device_handle_t device, void *&start) {
  requireType(onDevice, ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC);
  requireType(onHost, ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC);
  start = allocate(context, device ? &find<Device>(device) : nullptr, ZE_MEMORY_TYPE_SHARED, size, alignment);
}

Allocation *findInContext(const Context &context, const void *address) {
  Allocation *allocation = findAllocation(address);
  return allocation && allocation->context == &context ? allocation : nullptr;
}

void freeMemory(Context &context, void *start) {
  Allocation *allocation = findInContext(context, start);
  require(allocation && allocation->start == start && allocation->storage, start,
          " is not an allocation of this context");
  retire(*allocation);
  allocation->storage.reset(); // a kernel argument may still name the allocation
  removeAllocation(*allocation);
}

void getAllocationProperties(Context &context, const void *address, ze_memory_allocation_properties_t &out,
                             ze_device_handle_t *device) {
  requireType(out, ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES);
  const Allocation *allocation = findInContext(context, address);
  out.type = allocation ? allocation->type : ZE_MEMORY_TYPE_UNKNOWN;
  out.id = allocation ? allocation->id : 0;
  out.pageSize = pageSize;
  if (device)
    *device = allocation && allocation->device ? handleOf<ze_device_handle_t>(*allocation->device) : nullptr;
}

void getAddressRange(Context &context, const void *address, void **start, size_t *size) {
  const Allocation *allocation = findInContext(context, address);
  refuseIf(!allocation, ZE_RESULT_ERROR_INVALID_ARGUMENT);
  if (start)
    *start = allocation->start;
  if (size)
    *size = allocation->size;
}

void makeResident(Context &context, Device &, void *start, size_t) {
  refuseIf(!findInContext(context, start), ZE_RESULT_ERROR_INVALID_ARGUMENT);
}

void getPageSize(Context &, Device &, size_t, size_t &size) { size = pageSize; }

void requireWholePages(size_t size) {
  refuseIf(size == 0 || size % pageSize != 0, ZE_RESULT_ERROR_UNSUPPORTED_SIZE);
}

bool mapExactly(Allocation &allocation, const void *start, size_t size) {
  constexpr int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void *mapped = start ? mmap(const_cast<void *>(start), size, PROT_NONE, flags, -1, 0) : MAP_FAILED;
  if (mapped == MAP_FAILED)
    return false;
  allocation.storage = {mapped, [size](void *at) { munmap(at, size); }};
  allocation.start = static_cast<std::byte *>(mapped);
  allocation.size = size;
  return mapped == start && reinterpret_cast<uintptr_t>(start) % pageSize == 0;
}

void reserveAddresses(Context &context, const void *hint, size_t size, void *&start) {
  requireWholePages(size);
  const auto reservation = makeOwned<Reservation>(context, nullptr);
  if (!mapExactly(*reservation, hint, size))
    mapStorage(*reservation, size, pageSize, PROT_NONE);
  reservation->pages.resize(size / pageSize);
  enrol(reservation, &context);
  addAllocation(reservation);
  start = reservation->start;
}

std::span<Reservation::Page> findPages(const Context &context, const void *start, size_t size) {
  requireWholePages(size);
  auto *reservation = dynamic_cast<Reservation *>(findInContext(context, start));
  require(reservation, start, " is not reserved in this context");
  const size_t offset = static_cast<const std::byte *>(start) - reservation->start;
  refuseIf(offset % pageSize != 0, ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
  require(size <= reservation->size - offset, "the range ends after its reservation");
  return std::span(reservation->pages).subspan(offset / pageSize, size / pageSize);
}

void freeAddresses(Context &context, const void *start, size_t size) {
  for (const Reservation::Page &page : findPages(context, start, size))
    require(!page.backing, "the range is still mapped");
  freeMemory(context, const_cast<void *>(start));
}

void createPhysicalMemory(Context &context, Device &device, ze_physical_mem_desc_t &description,
                          ze_physical_mem_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC);
  requireWholePages(description.size);
  const auto memory = makeOwned<PhysicalMemory>(context, &device);
  memory->size = description.size;
  memory->file = memfd_create("physical memory", MFD_CLOEXEC);
  refuseIf(memory->size > maxAllocation || ftruncate(memory->file, static_cast<off_t>(memory->size)) != 0,
           ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
  publish(memory, context, handle);
}

void destroyPhysicalMemory(Context &, PhysicalMemory &memory) { retire(memory); }

void setAccess(Context &context, const void *start, size_t size, ze_memory_access_attribute_t access) {
  for (Reservation::Page &page : findPages(context, start, size))
    page.access = access;
  const int protection = access == ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE  ? PROT_READ | PROT_WRITE
                         : access == ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY ? PROT_READ
                                                                         : PROT_NONE;
  refuseIf(mprotect(const_cast<void *>(start), size, protection) != 0, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY);
}

void getAccess(Context &context, const void *start, size_t size, ze_memory_access_attribute_t &access,
               size_t &sameFor) {
  const auto pages = findPages(context, start, size);
  access = pages.front().access;
  const auto other =
      std::find_if(pages.begin(), pages.end(), [&](auto &page) { return page.access != access; });
  sameFor = (other - pages.begin()) * pageSize;
}

void replacePages(const void *start, size_t size, int flags, int file, size_t offset) {
  refuseIf(mmap(const_cast<void *>(start), size, PROT_NONE, flags | MAP_FIXED, file,
                static_cast<off_t>(offset)) == MAP_FAILED,
           ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY);
}

void mapPages(Context &context, const void *start, size_t size, PhysicalMemory &memory, size_t offset,
              ze_memory_access_attribute_t access) {
  const auto pages = findPages(context, start, size);
  refuseIf(offset % pageSize != 0, ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
  require(offset <= memory.size && size <= memory.size - offset, "the range ends after the physical memory");
  for (const Reservation::Page &page : pages)
    require(!page.backing, "the range is mapped already");
  replacePages(start, size, MAP_SHARED, memory.file, offset);
  for (Reservation::Page &page : pages)
    page.backing = memory.shared_from_this();
  memory.children += pages.size();
  setAccess(context, start, size, access);
}

void unmapPages(Context &context, const void *start, size_t size) {
  const auto pages = findPages(context, start, size);
  require(findAllocation(start)->uses == 0, "unfinished commands use the reservation");
  replacePages(start, size, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  for (Reservation::Page &page : pages) {
    if (page.backing)
      --page.backing->children;
    page = {};
  }
}

} // namespace

Allocation *findAllocation(const void *address) {
  const auto next = allocations().upper_bound(address);
  if (next == allocations().begin())
    return nullptr;
  Allocation &allocation = *std::prev(next)->second;
  return address < allocation.start + allocation.size ? &allocation : nullptr;
}

void addAllocation(const std::shared_ptr<Allocation> &allocation) {
  static uint64_t lastId = 0;
  allocation->id = ++lastId;
  allocations()[allocation->start] = allocation;
}

void removeAllocation(Allocation &allocation) { allocations().erase(allocation.start); }

bool useMemory(const List &list, Command &command, const void *start, size_t size) {
  Allocation *allocation = findAllocation(start);
  if (!allocation)
    return false;
  const size_t offset = static_cast<const std::byte *>(start) - allocation->start;
  require(size <= allocation->size - offset, size, " bytes at ", start, " end after their allocation");
  // Host memory of another context is as good as plain host memory.
  if (allocation->context != list.context && allocation->type != ZE_MEMORY_TYPE_DEVICE)
    return false;
  require(allocation->context == list.context, start, " is device memory of another context");
  require(!state().basic || !allocation->device || allocation->device->root == list.device->root, start,
          " is memory of another device, and there is no peer access");
  command.uses.push_back(allocation->shared_from_this());
  return true;
}

void bindMemory(ze_dditable_t &tables) {
  ZE_BIND(Mem, AllocDevice, allocateDevice);
  ZE_BIND(Mem, AllocHost, allocateHost);
  ZE_BIND(Mem, AllocShared, allocateShared);
  ZE_BIND(Mem, Free, freeMemory);
  ZE_BIND(Mem, GetAllocProperties, getAllocationProperties);
  ZE_BIND(Mem, GetAddressRange, getAddressRange);
  ZE_BIND(Context, MakeMemoryResident, makeResident);
  ZE_BIND(VirtualMem, QueryPageSize, getPageSize);
  ZE_BIND(VirtualMem, Reserve, reserveAddresses);
  ZE_BIND(VirtualMem, Free, freeAddresses);
  ZE_BIND(VirtualMem, Map, mapPages);
  ZE_BIND(VirtualMem, Unmap, unmapPages);
  ZE_BIND(VirtualMem, SetAccessAttribute, setAccess);
  ZE_BIND(VirtualMem, GetAccessAttribute, getAccess);
  ZE_BIND(PhysicalMem, Create, createPhysicalMemory);
  ZE_BIND(PhysicalMem, Destroy, destroyPhysicalMemory);
}

} // namespace urchin::ze_test
