#include "backends/common/memory/buffer_storage.hpp"

#include "backends/common/region.hpp"

#include <algorithm>

namespace urchin {
namespace {

constexpr ur_mem_flags_t accessFlags =
    UR_MEM_FLAG_READ_WRITE | UR_MEM_FLAG_READ_ONLY | UR_MEM_FLAG_WRITE_ONLY;

void *hostPointerOf(ur_mem_flags_t flags, const ur_buffer_properties_t *properties) {
  void *host = properties ? properties->pHost : nullptr;
  const bool needed = flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER);
  if (needed != (host != nullptr))
    fail(UR_RESULT_ERROR_INVALID_HOST_PTR, needed ? "the flags need a host pointer, but there is none"
                                                  : "there is a host pointer, but no flag uses it");
  return host;
}

} // namespace

Buffer::Storage::Storage(Usm &usm, size_t size, bool onHost)
    : usm(usm), size(size), onHost(onHost), replicas(onHost ? 1 : usm.devices().size()) {}

Buffer::Storage::~Storage() {
  for (const Replica &replica : replicas)
    if (replica.owned)
      usm.freeInternal(replica.address);
  if (ownsHost)
    usm.freeInternal(host);
  if (!releaseImport)
    return;
  try {
    if (const std::unique_ptr<Fence> fence = usm.driver().workInFlight())
      fence->wait();
    releaseImport();
  } catch (...) {
    recordException("releasing an imported buffer");
  }
}

std::byte *Buffer::Storage::allocateOn(ur_device_handle_t device) {
  Replica &replica = replicaFor(device);
  if (replica.address)
    return replica.address;
  const Placement placement{UR_USM_TYPE_DEVICE, usm.devices()[usm.indexOf(device)]};
  auto *memory = static_cast<std::byte *>(usm.allocateInternal(placement, size));
  if (initial) {
    try {
      usm.driver().upload(placement, memory, initial, size);
    } catch (...) {
      usm.freeInternal(memory);
      throw;
    }
    initial = nullptr;
    initialCopy = std::vector<std::byte>();
  }
  replica.current =
      std::none_of(replicas.begin(), replicas.end(), [](const Replica &other) { return other.current; });
  replica.owned = true;
  return replica.address = memory;
}

Buffer::Buffer(Usm &usm, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *properties)
    : size_(size), flags_(flags) {
  size_t limit = 0;
  for (const ur_device_handle_t device : usm.devices())
    limit = std::max(limit, usm.driver().maxAllocation({UR_USM_TYPE_DEVICE, device}));
  if (size == 0 || size > limit)
    fail(UR_RESULT_ERROR_INVALID_BUFFER_SIZE, "a buffer has 1 to ", limit, " bytes, not ", size);
  auto *host = static_cast<std::byte *>(hostPointerOf(flags, properties));

  storage_ = std::make_shared<Storage>(usm, size, usm.driver().sharesHostMemory());
  Storage &storage = *storage_;
  if (flags & UR_MEM_FLAG_USE_HOST_POINTER) {
    storage.host = host;
    if (storage.onHost)
      storage.replicas[0].address = host;
  }
  storage.initial = host;
  // With several devices, only the first use tells which of them needs the memory.
  if (storage.replicas.size() == 1) {
    storage.allocateOn(usm.devices().front());
  } else if (host && !storage.host) {
    storage.initialCopy.assign(host, host + size);
    storage.initial = storage.initialCopy.data();
  }
}

Buffer::Buffer(const Buffer &parent, ur_mem_flags_t flags, const ur_buffer_region_t &region)
    : storage_(parent.storage_), origin_(parent.origin_ + region.origin), size_(region.size),
      flags_(flags & accessFlags ? flags : flags | (parent.flags_ & accessFlags)) {
  if (region.size == 0 || !fits(region.origin, region.size, parent.size_))
    fail(UR_RESULT_ERROR_INVALID_BUFFER_SIZE, region.size, " bytes at offset ", region.origin,
         " are no part of a buffer of ", parent.size_, " bytes");
  if (flags & ~accessFlags)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "a sub-buffer takes no host-pointer flag");
  const ur_mem_flags_t restriction = parent.flags_ & (UR_MEM_FLAG_READ_ONLY | UR_MEM_FLAG_WRITE_ONLY);
  if (restriction != 0 && (flags_ & ~restriction) != 0)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "a sub-buffer cannot allow an access that its parent forbids");
}

Buffer::Buffer(Usm &usm, ur_device_handle_t device, void *memory, size_t size, std::function<void()> release)
    : storage_(std::make_shared<Storage>(usm, size, !device)), size_(size), flags_(UR_MEM_FLAG_READ_WRITE) {
  Storage::Replica &replica = storage_->replicaFor(device);
  replica.address = static_cast<std::byte *>(memory);
  replica.current = true;
  storage_->releaseImport = std::move(release);
}

Usm &Buffer::usm() const { return storage_->usm; }

std::byte *Buffer::address(ur_device_handle_t device) const {
  if (std::byte *known = storage_->replicaFor(device).address)
    return known + origin_;
  const std::lock_guard lock(storage_->mutex);
  return storage_->allocateOn(device) + origin_;
}

std::byte *Buffer::map(ur_device_handle_t device, ur_map_flags_t flags, size_t offset, size_t size) {
  Storage &storage = *storage_;
  const std::lock_guard lock(storage.mutex);
  if (!storage.host) {
    storage.host = storage.onHost
                       ? storage.allocateOn(device)
                       : static_cast<std::byte *>(usm().allocateInternal({UR_USM_TYPE_HOST}, storage.size));
    storage.ownsHost = !storage.onHost;
  }
  const Mapping mapping{storage.host + origin_ + offset, offset, size, flags};
  storage.mappings.push_back({this, mapping});
  return mapping.host;
}

Buffer::Mapping Buffer::unmap(void *host) {
  const std::lock_guard lock(storage_->mutex);
  auto &mappings = storage_->mappings;
  const auto live =
      std::find_if(mappings.rbegin(), mappings.rend(), [&](const Storage::LiveMapping &candidate) {
        return candidate.buffer == this && candidate.mapping.host == host;
      });
  if (live == mappings.rend())
    fail(UR_RESULT_ERROR_INVALID_VALUE, host, " is not a live mapping of this buffer");
  const Mapping mapping = live->mapping;
  mappings.erase(std::next(live).base());
  return mapping;
}

} // namespace urchin
