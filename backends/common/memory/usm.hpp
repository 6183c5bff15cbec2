// A context's USM: which allocations exist, and the pools behind them.
#pragma once

#include "backends/common/memory/pool.hpp"
#include "backends/common/self.hpp"

#include <deque>
#include <mutex>
#include <optional>

namespace urchin {

class Usm;

// Backends that use Usm take this as their UsmPool.
class UsmPool : public Object<UsmPool, ur_usm_pool_handle_t> {
public:
  // `descriptor` is null for the pools that the context makes for itself.
  UsmPool(Usm &usm, const ur_usm_pool_desc_t *descriptor);

  Usm &usm() const { return usm_; }

  MemoryPool::Statistics statistics();
  MemoryPool::Limits limits();
  void set(ur_usm_pool_info_t property, size_t value);
  void trim(size_t bytesToKeep);

  void destroy();

private:
  friend Usm;

  Usm &usm_;
  self::Retained<ur_context_handle_t> context_;
  MemoryPool memory_;
  bool zeroes_ = false, isAdopted_ = false;
  size_t allocations_ = 0;
  bool released_ = false;
};

struct Allocation {
  void *base = nullptr;
  size_t size = 0;
  Placement placement;
  ur_usm_pool_handle_t pool = nullptr; // the one that the application named
  bool isAdopted = false;              // its pool lies in memory that the application provided
};

// Thread-safe. Make it the context's last member; its destructor gives all memory back through the driver.
class Usm {
public:
  Usm(MemoryDriver &driver, ur_context_handle_t context, std::vector<ur_device_handle_t> devices);
  ~Usm();

  MemoryDriver &driver() const { return driver_; }
  ur_context_handle_t context() const { return context_; }
  const std::vector<ur_device_handle_t> &devices() const { return devices_; }

  // `device`, `descriptor` and `pool` may be null. Fails with the codes of urUSMDeviceAlloc. It waits for
  // work only if memory has run out, or if much freed memory still waits for that work.
  void *allocate(ur_usm_type_t type, ur_device_handle_t device, const ur_usm_desc_t *descriptor,
                 UsmPool *pool, size_t size);

  // Never waits: the memory is reused once the work in flight has ended.
  void free(void *memory);

  // Fails with INVALID_MEM_OBJECT unless an allocation starts at `memory`.
  void requireBase(const void *memory);

  // The allocation that holds `address`.
  std::optional<Allocation> find(const void *address);

  // Fails with INVALID_SIZE if `address` is in an allocation that ends less than `size` bytes after it.
  void requireWithin(const void *address, size_t size);

  // Pooled memory for buffers and staging, which is no USM to the application. Free it with freeInternal.
  void *allocateInternal(const Placement &placement, size_t size);
  void freeInternal(void *memory) noexcept;

  // Gives the unused memory of every context back to the driver, such as when a driver call ran out of it.
  static void trim();

  // The caller owns the first reference.
  UsmPool &createPool(const ur_usm_pool_desc_t &descriptor);

  // Where asynchronous allocations come from when they name no pool.
  UsmPool &defaultPool(ur_device_handle_t device);
  UsmPool &currentPool(ur_device_handle_t device);
  void setCurrentPool(ur_device_handle_t device, UsmPool &pool);

  // Fails with INVALID_DEVICE unless the context has `device`, or a device that it is a part of.
  size_t indexOf(ur_device_handle_t device) const;

private:
  friend UsmPool;
  struct Entry {
    Allocation allocation;
    UsmPool *pool;
  };
  struct Retired {
    void *memory;
    UsmPool *pool;
    std::unique_ptr<Fence> fence;
    size_t size = 0;
  };
  struct DevicePools {
    UsmPool *initial = nullptr, *current = nullptr;
  };
  using Lock = std::unique_lock<std::mutex>;

  void *take(Lock &lock, UsmPool &pool, const Placement &placement, size_t size, size_t alignment);
  void addEntry(const Entry &entry);
  void retire(Retired retired);
  void reclaim() noexcept;
  void awaitOldestRetired(Lock &lock);
  void giveBack(UsmPool &pool, void *memory) noexcept;
  void dropIfUnused(UsmPool &pool) noexcept;
  void trimAll() noexcept;
  UsmPool &addPool(std::unique_ptr<UsmPool> pool);

  MemoryDriver &driver_;
  const ur_context_handle_t context_;
  const std::vector<ur_device_handle_t> devices_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<UsmPool>> pools_;
  UsmPool *general_;
  std::vector<DevicePools> devicePools_;
  std::map<uintptr_t, Entry> entries_;
  // The node last taken out, so that a cycle of allocate and free needs no heap.
  std::map<uintptr_t, Entry>::node_type spareEntry_;
  std::deque<Retired> retired_;
  size_t retiredBytes_ = 0;
};

} // namespace urchin
