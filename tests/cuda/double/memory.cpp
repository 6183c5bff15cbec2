#include "tests/cuda/double/state.hpp"

#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

namespace cuda_double {
namespace {

constexpr size_t granule = size_t{2} << 20;

struct Physical {
  int file, device;
};

// By address and device.
auto &protections = *new std::map<std::pair<CUdeviceptr, int>, CUmemAccess_flags>;

std::byte *bytesAt(CUdeviceptr address) { return reinterpret_cast<std::byte *>(address); }
CUdeviceptr addressOf(const void *bytes) { return reinterpret_cast<CUdeviceptr>(bytes); }

size_t usedOn(int device) {
  size_t used = 0;
  for (const auto &entry : state().blocks)
    used += entry.second.kind == "device" && entry.second.device == device ? entry.second.size : 0;
  return used;
}

void addBlock(CUdeviceptr address, const Block &block) {
  state().blocks[address] = block;
  ++state().live[block.kind];
}

void removeBlock(CUdeviceptr address, const std::set<std::string> &kinds) {
  const auto block = state().blocks.find(address);
  require(block != state().blocks.end() && kinds.contains(block->second.kind));
  --state().live[block->second.kind];
  state().blocks.erase(block);
}

CUdeviceptr allocate(const char *kind, size_t size) {
  const int device = currentDevice();
  require(size != 0);
  require(size <= deviceMemory - (std::string(kind) == "device" ? usedOn(device) : 0),
          CUDA_ERROR_OUT_OF_MEMORY);
  void *memory = nullptr;
  require(posix_memalign(&memory, 256, size) == 0, CUDA_ERROR_OUT_OF_MEMORY);
  addBlock(addressOf(memory), {size, kind, device});
  return addressOf(memory);
}

// Like the driver, it waits for all work first.
void release(CUdeviceptr address, const std::set<std::string> &kinds) {
  awaitAll();
  removeBlock(address, kinds);
  std::free(bytesAt(address));
}

void requireOneKind(CUdeviceptr address, size_t size) {
  const Block *first = blockAt(address), *last = blockAt(address + size - 1);
  require(first == last || (first && last && first->kind == "mapping" && last->kind == "mapping"));
}

// The driver reads pageable memory during the call, and has written it when the call returns.
void submitCopy(CUDA_MEMCPY3D copy, CUstream stream) {
  const CUdeviceptr from =
      copy.srcMemoryType == CU_MEMORYTYPE_HOST ? addressOf(copy.srcHost) : copy.srcDevice;
  const CUdeviceptr to = copy.dstMemoryType == CU_MEMORYTYPE_HOST ? addressOf(copy.dstHost) : copy.dstDevice;
  Work work = copyWork(copy);
  if (!blockAt(from) && blockAt(to)) {
    const size_t span =
        ((copy.Depth - 1) * copy.srcHeight + copy.Height - 1) * copy.srcPitch + copy.WidthInBytes;
    const auto snapshot = std::make_shared<std::vector<std::byte>>(bytesAt(from), bytesAt(from) + span);
    copy.srcMemoryType = CU_MEMORYTYPE_HOST;
    copy.srcHost = snapshot->data();
    work = [snapshot, fromSnapshot = copyWork(copy)] { return fromSnapshot(); };
  }
  submit(stream, std::move(work));
  if (!blockAt(to))
    await(endOf(stream));
}

template <typename Value>
CUresult setMemory(const char *name, CUdeviceptr to, Value value, size_t count, CUstream stream) {
  return call(name, [&] {
    require(blockAt(to) && to % sizeof value == 0);
    submit(stream, [=, device = currentDevice()] {
      if (std::byte *bytes = touch(device, to, count * sizeof value))
        std::fill_n(reinterpret_cast<Value *>(bytes), count, value);
      return true;
    });
  });
}

void requireManaged(CUdeviceptr address) { require(blockAt(address) && blockAt(address)->kind == "managed"); }

} // namespace

const Block *blockAt(CUdeviceptr address) {
  auto block = state().blocks.upper_bound(address);
  if (block == state().blocks.begin())
    return nullptr;
  --block;
  return address - block->first < block->second.size ? &block->second : nullptr;
}

std::byte *touch(int device, CUdeviceptr address, size_t size) {
  const Block *block = blockAt(address);
  if (block && block == blockAt(address + size - 1) &&
      (block->kind != "device" || block->device == device || state().peers.contains({device, block->device})))
    return bytesAt(address);
  state().fault = CUDA_ERROR_ILLEGAL_ADDRESS;
  return nullptr;
}

Work copyWork(const CUDA_MEMCPY3D &copy) {
  const CUdeviceptr from =
      copy.srcMemoryType == CU_MEMORYTYPE_HOST ? addressOf(copy.srcHost) : copy.srcDevice;
  const CUdeviceptr to = copy.dstMemoryType == CU_MEMORYTYPE_HOST ? addressOf(copy.dstHost) : copy.dstDevice;
  require(copy.WidthInBytes != 0 && copy.Height != 0 && copy.Depth != 0);
  require(copy.Height * copy.Depth == 1 || std::min(copy.srcPitch, copy.dstPitch) >= copy.WidthInBytes);
  require(copy.Depth == 1 || std::min(copy.srcHeight, copy.dstHeight) >= copy.Height);
  requireOneKind(from, copy.WidthInBytes);
  requireOneKind(to, copy.WidthInBytes);
  return [=] {
    for (size_t z = 0; z < copy.Depth; ++z)
      for (size_t y = 0; y < copy.Height; ++y)
        std::memmove(bytesAt(to) + (z * copy.dstHeight + y) * copy.dstPitch,
                     bytesAt(from) + (z * copy.srcHeight + y) * copy.srcPitch, copy.WidthInBytes);
    return true;
  };
}

} // namespace cuda_double

using namespace cuda_double;

CUresult cuMemGetInfo(size_t *free, size_t *total) {
  return call(__func__, [&] { *free = (*total = deviceMemory) - usedOn(currentDevice()); });
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
  return call(__func__, [&] { *address = allocate("device", size); });
}

CUresult cuMemAllocManaged(CUdeviceptr *address, size_t size, unsigned) {
  return call(__func__, [&] { *address = allocate("managed", size); });
}

CUresult cuMemHostAlloc(void **memory, size_t size, unsigned) {
  return call(__func__, [&] { *memory = bytesAt(allocate("host", size)); });
}

CUresult cuMemFree(CUdeviceptr address) {
  return call(__func__, [&] { release(address, {"device", "managed"}); }, Effect::Destroys);
}

CUresult cuMemFreeHost(void *memory) {
  return call(__func__, [&] { release(addressOf(memory), {"host"}); }, Effect::Destroys);
}

CUresult cuMemHostRegister(void *memory, size_t size, unsigned) {
  return call(__func__, [&] {
    require(!blockAt(addressOf(memory)), CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED);
    addBlock(addressOf(memory), {size, "pinned", currentDevice()});
  });
}

CUresult cuMemHostUnregister(void *memory) {
  return call(__func__, [&] { removeBlock(addressOf(memory), {"pinned"}); });
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *attributes, void **values,
                                CUdeviceptr address) {
  return call(__func__, [&] {
    const Block *block = blockAt(address);
    for (unsigned index = 0; index < count; ++index) {
      int &value = *static_cast<int *>(values[index]);
      if (attributes[index] == CU_POINTER_ATTRIBUTE_RANGE_START_ADDR)
        *static_cast<CUdeviceptr *>(values[index]) =
            block ? std::prev(state().blocks.upper_bound(address))->first : 0;
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_RANGE_SIZE)
        *static_cast<size_t *>(values[index]) = block ? block->size : 0;
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL)
        value = block ? block->device : CU_DEVICE_INVALID;
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_IS_MANAGED)
        value = block && block->kind == "managed";
      else
        value = !block                                             ? 0
                : block->kind == "host" || block->kind == "pinned" ? CU_MEMORYTYPE_HOST
                                                                   : CU_MEMORYTYPE_DEVICE;
    }
  });
}

CUresult cuMemPrefetchAsync(CUdeviceptr address, size_t, CUdevice, CUstream stream) {
  return call(__func__, [&] {
    requireManaged(address);
    submit(stream, [] { return true; });
  });
}

CUresult cuMemAdvise(CUdeviceptr address, size_t, CUmem_advise, CUdevice) {
  return call(__func__, [&] { requireManaged(address); });
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream) {
  return call(__func__, [&] {
    submitCopy({.srcDevice = from, .dstDevice = to, .WidthInBytes = size, .Height = 1, .Depth = 1}, stream);
  });
}

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *copy, CUstream stream) {
  return call(__func__, [&] { submitCopy(*copy, stream); });
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream) {
  return setMemory(__func__, to, value, count, stream);
}

CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream) {
  return setMemory(__func__, to, value, count, stream);
}

CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, size_t count, CUstream stream) {
  return setMemory(__func__, to, value, count, stream);
}

CUresult cuMemGetAllocationGranularity(size_t *size, const CUmemAllocationProp *,
                                       CUmemAllocationGranularity_flags) {
  return call(__func__, [&] { *size = granule; });
}

CUresult cuMemAddressReserve(CUdeviceptr *address, size_t size, size_t, CUdeviceptr, unsigned long long) {
  return call(__func__, [&] {
    require(size != 0 && size % granule == 0);
    *address = addressOf(mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    ++state().live["reservation"];
  });
}

CUresult cuMemAddressFree(CUdeviceptr address, size_t size) {
  return call(__func__, [&] {
    require(!blockAt(address) && munmap(bytesAt(address), size) == 0);
    --state().live["reservation"];
  });
}

CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const CUmemAllocationProp *properties,
                     unsigned long long) {
  return call(__func__, [&] {
    require(size <= deviceMemory - usedOn(properties->location.id), CUDA_ERROR_OUT_OF_MEMORY);
    const auto *physical = new Physical{memfd_create("physical", 0), properties->location.id};
    *handle = addressOf(physical);
    require(ftruncate(physical->file, static_cast<off_t>(size)) == 0);
    ++state().live["physical"];
  });
}

CUresult cuMemRelease(CUmemGenericAllocationHandle handle) {
  return call(
      __func__,
      [&] {
        close(std::unique_ptr<Physical>(reinterpret_cast<Physical *>(handle))->file);
        --state().live["physical"];
      },
      Effect::Destroys);
}

CUresult cuMemMap(CUdeviceptr address, size_t size, size_t offset, CUmemGenericAllocationHandle handle,
                  unsigned long long) {
  return call(__func__, [&] {
    const Physical &physical = *reinterpret_cast<Physical *>(handle);
    require(!blockAt(address) && mmap(bytesAt(address), size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
                                      physical.file, static_cast<off_t>(offset)) != MAP_FAILED);
    addBlock(address, {size, "mapping", physical.device});
  });
}

CUresult cuMemUnmap(CUdeviceptr address, size_t size) {
  return call(__func__, [&] {
    removeBlock(address, {"mapping"});
    std::erase_if(protections, [&](const auto &entry) { return entry.first.first == address; });
    require(mmap(bytesAt(address), size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
            MAP_FAILED);
  });
}

CUresult cuMemSetAccess(CUdeviceptr address, size_t, const CUmemAccessDesc *access, size_t count) {
  return call(__func__, [&] {
    require(blockAt(address) && count == 1);
    protections[{address, access->location.id}] = access->flags;
  });
}

CUresult cuMemGetAccess(unsigned long long *flags, const CUmemLocation *location, CUdeviceptr address) {
  return call(__func__, [&] {
    require(blockAt(address));
    *flags = protections[{address, location->id}];
  });
}
