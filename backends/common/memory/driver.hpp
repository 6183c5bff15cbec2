// What a backend supplies for USM, pools and buffers.
#pragma once

#include <ur_api.h>

#include <cstddef>
#include <memory>

namespace urchin {

// Where memory lives. Only memory of one placement is ever reused for another allocation.
struct Placement {
  ur_usm_type_t type = UR_USM_TYPE_UNKNOWN;
  ur_device_handle_t device = nullptr; // null for host USM
  ur_usm_host_mem_flags_t hostFlags = 0;
  ur_usm_device_mem_flags_t deviceFlags = 0;

  bool operator==(const Placement &) const = default;
};

// Stands for some work that was submitted earlier. The context owns it, so it must hold no reference to the
// context, nor to a queue or an event that does.
class Fence {
public:
  virtual ~Fence() = default;
  virtual bool passed() noexcept = 0;
  virtual void wait() noexcept = 0;
};

// One per context; usually the context itself. Called from any thread.
class MemoryDriver {
public:
  // Null when memory is exhausted; the pool then gives back its cache and asks again. `alignment` is at most
  // naturalAlignment(): the pool meets larger ones itself.
  virtual void *allocate(const Placement &placement, size_t size, size_t alignment) = 0;
  // No submitted work uses the memory any more.
  virtual void free(const Placement &placement, void *memory, size_t size) noexcept = 0;
  virtual size_t naturalAlignment() const { return 256; }
  // False where the driver treats an allocation as a unit, such as by migrating all of it. No two live
  // allocations then share one of the driver's.
  virtual bool subdivides(const Placement &) const { return true; }
  // UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE. Asked on every allocation.
  virtual size_t maxAllocation(const Placement &placement) = 0;

  // All work that is in flight on the context's queues, or null if there is none. Asked on every free, and
  // the memory is not reused before the fence has passed. Waiting here and returning null is right too.
  virtual std::unique_ptr<Fence> workInFlight() = 0;

  // Copies host bytes into new memory, and returns when they have arrived. Waits for no queue.
  virtual void upload(const Placement &placement, void *to, const void *from, size_t size) = 0;

  // Whether devices work on any host address, so that USE_HOST_POINTER and maps need no second copy.
  virtual bool sharesHostMemory() const { return false; }

protected:
  ~MemoryDriver() = default;
};

} // namespace urchin
