// Buffers and sub-buffers: one copy for each device that uses them, kept up to date on demand.
#pragma once

#include "backends/common/kernel_arguments.hpp"
#include "backends/common/memory/usm.hpp"

#include <functional>

namespace urchin {

// A member of the backend's Mem, declared after its Ref<Context>. A sub-buffer shares its parent's storage
// and keeps that alive. Thread-safe.
class Buffer {
public:
  struct Mapping {
    std::byte *host;
    size_t offset, size;
    ur_map_flags_t flags;
  };

  // These fail with the codes of urMemBufferCreate and urMemBufferPartition.
  Buffer(Usm &usm, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *properties);
  Buffer(const Buffer &parent, ur_mem_flags_t flags, const ur_buffer_region_t &region);
  // Over imported memory of `device`, or of the host if that is null. `release` runs last, and may be empty.
  Buffer(Usm &usm, ur_device_handle_t device, void *memory, size_t size, std::function<void()> release);

  Usm &usm() const;
  size_t size() const { return size_; }
  ur_mem_flags_t flags() const { return flags_; }

  // Allocated on first use, and the same ever after. Commands that use it go through withBuffers.
  std::byte *address(ur_device_handle_t device) const;

  // Where the host will find the range. It is address(device) + offset when no copy is needed.
  std::byte *map(ur_device_handle_t device, ur_map_flags_t flags, size_t offset, size_t size);
  // Ends a mapping, or fails with INVALID_VALUE. Its host memory lives as long as the buffer.
  Mapping unmap(void *host);

private:
  friend class Residency;
  struct Storage;

  std::shared_ptr<Storage> storage_;
  size_t origin_ = 0, size_;
  ur_mem_flags_t flags_;
};

} // namespace urchin
