#include "backends/common/memory/usm.hpp"

#include "backends/common/chain.hpp"
#include "backends/common/region.hpp"

#include <algorithm>
#include <bit>

namespace urchin {
namespace {

// Without a bound, a loop that allocates, submits and frees would run ahead and take new memory each round.
// The last two frees are not waited for, so that the device stays busy however large they are.
constexpr size_t maxRetiredBytes = size_t{1} << 30, alwaysRetirable = 2;

// Contexts share their devices' memory, so one's cache can be what another lacks. Locked before any of them.
struct LiveContexts {
  std::mutex mutex;
  std::vector<Usm *> all;
};

LiveContexts &liveContexts() {
  static auto *const contexts = new LiveContexts;
  return *contexts;
}

Placement placementFor(ur_usm_type_t type, ur_device_handle_t device, const ur_usm_desc_t *descriptor) {
  Placement placement{type, device};
  if (const auto *host = findInChain<ur_usm_host_desc_t>(descriptor, UR_STRUCTURE_TYPE_USM_HOST_DESC))
    placement.hostFlags = host->flags;
  if (const auto *onDevice = findInChain<ur_usm_device_desc_t>(descriptor, UR_STRUCTURE_TYPE_USM_DEVICE_DESC))
    placement.deviceFlags = onDevice->flags;
  return placement;
}

void uploadZeros(MemoryDriver &driver, const Allocation &allocation) {
  const std::vector<std::byte> zeros(std::min(allocation.size, size_t{4} << 20));
  for (size_t done = 0; done < allocation.size; done += zeros.size())
    driver.upload(allocation.placement, static_cast<std::byte *>(allocation.base) + done, zeros.data(),
                  std::min(zeros.size(), allocation.size - done));
}

[[noreturn]] void failNotABase(const void *memory) {
  fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "no live USM allocation of this context starts at ", memory);
}

} // namespace

Usm::Usm(MemoryDriver &driver, ur_context_handle_t context, std::vector<ur_device_handle_t> devices)
    : driver_(driver), context_(context), devices_(std::move(devices)),
      general_(&addPool(std::make_unique<UsmPool>(*this, nullptr))), devicePools_(devices_.size()) {
  const std::lock_guard lock(liveContexts().mutex);
  liveContexts().all.push_back(this);
}

Usm::~Usm() {
  {
    const std::lock_guard lock(liveContexts().mutex);
    std::erase(liveContexts().all, this);
  }
  for (const Retired &retired : retired_)
    retired.fence->wait();
}

size_t Usm::indexOf(ur_device_handle_t device) const {
  for (ur_device_handle_t ancestor = device; ancestor;) {
    if (const auto found = std::find(devices_.begin(), devices_.end(), ancestor); found != devices_.end())
      return static_cast<size_t>(found - devices_.begin());
    ancestor =
        self::ask<ur_device_handle_t>(self::api().Device.pfnGetInfo, ancestor, UR_DEVICE_INFO_PARENT_DEVICE);
  }
  fail(UR_RESULT_ERROR_INVALID_DEVICE, "the device ", device, " is not in the context");
}

void *Usm::allocate(ur_usm_type_t type, ur_device_handle_t device, const ur_usm_desc_t *descriptor,
                    UsmPool *pool, size_t size) {
  const size_t alignment = descriptor ? descriptor->align : 0;
  if (alignment != 0 && !std::has_single_bit(alignment))
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the alignment ", alignment, " is not a power of two");
  if (device)
    indexOf(device);
  if (pool && &pool->usm_ != this)
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the pool belongs to another context");
  Allocation allocation{nullptr, size, placementFor(type, device, descriptor),
                        pool ? pool->handle() : nullptr, pool && pool->isAdopted_};
  if (const size_t limit = driver_.maxAllocation(allocation.placement); size == 0 || size > limit)
    fail(UR_RESULT_ERROR_INVALID_USM_SIZE, "an allocation has 1 to ", limit, " bytes, not ", size);

  UsmPool &source = pool ? *pool : *general_;
  {
    Lock lock(mutex_);
    allocation.base = take(lock, source, allocation.placement, size, alignment);
    addEntry({allocation, &source});
  }
  if (source.zeroes_)
    uploadZeros(driver_, allocation);
  return allocation.base;
}

void Usm::addEntry(const Entry &entry) {
  const auto key = reinterpret_cast<uintptr_t>(entry.allocation.base);
  if (!spareEntry_) {
    entries_.emplace(key, entry);
    return;
  }
  spareEntry_.key() = key;
  spareEntry_.mapped() = entry;
  entries_.insert(std::move(spareEntry_));
}

void *Usm::allocateInternal(const Placement &placement, size_t size) {
  Lock lock(mutex_);
  return take(lock, *general_, placement, size, 0);
}

// Each step frees more than the one before, and costs more.
void *Usm::take(Lock &lock, UsmPool &pool, const Placement &placement, size_t size, size_t alignment) {
  reclaim();
  while (retiredBytes_ > maxRetiredBytes && retired_.size() > alwaysRetirable)
    awaitOldestRetired(lock);
  const auto allocateOrTrim = [&] {
    if (void *memory = pool.memory_.allocate(placement, size, alignment))
      return memory;
    trimAll();
    return pool.memory_.allocate(placement, size, alignment);
  };
  void *memory = allocateOrTrim();
  while (!memory && !retired_.empty()) {
    awaitOldestRetired(lock);
    memory = allocateOrTrim();
  }
  if (!memory) {
    lock.unlock();
    trim();
    lock.lock();
    memory = pool.memory_.allocate(placement, size, alignment);
  }
  if (!memory)
    fail(placement.type == UR_USM_TYPE_HOST ? UR_RESULT_ERROR_OUT_OF_HOST_MEMORY
                                            : UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
         "there is no room for ", size, " bytes, with ", pool.memory_.statistics.used,
         " in use from this pool");
  ++pool.allocations_;
  return memory;
}

void Usm::free(void *memory) {
  std::unique_ptr<Fence> fence = driver_.workInFlight();
  const Lock lock(mutex_);
  const auto entry = entries_.find(reinterpret_cast<uintptr_t>(memory));
  if (entry == entries_.end())
    failNotABase(memory);
  retire({memory, entry->second.pool, std::move(fence)});
  spareEntry_ = entries_.extract(entry);
}

void Usm::freeInternal(void *memory) noexcept {
  try {
    std::unique_ptr<Fence> fence = driver_.workInFlight();
    const Lock lock(mutex_);
    retire({memory, general_, std::move(fence)});
  } catch (...) {
    // Work may still use the memory, so it stays allocated until the context ends.
    recordException("freeing a buffer");
  }
}

void Usm::retire(Retired retired) {
  reclaim();
  if (!retired.fence)
    return giveBack(*retired.pool, retired.memory);
  retired.size = retired.pool->memory_.sizeOf(retired.memory);
  retiredBytes_ += retired_.emplace_back(std::move(retired)).size;
}

// A later fence covers the work of an earlier one, so the first that has not passed ends the search.
void Usm::reclaim() noexcept {
  for (; !retired_.empty() && retired_.front().fence->passed(); retired_.pop_front()) {
    retiredBytes_ -= retired_.front().size;
    giveBack(*retired_.front().pool, retired_.front().memory);
  }
}

void Usm::awaitOldestRetired(Lock &lock) {
  const Retired oldest = std::move(retired_.front());
  retired_.pop_front();
  retiredBytes_ -= oldest.size;
  lock.unlock();
  oldest.fence->wait();
  lock.lock();
  giveBack(*oldest.pool, oldest.memory);
  reclaim();
}

void Usm::giveBack(UsmPool &pool, void *memory) noexcept {
  pool.memory_.free(memory);
  --pool.allocations_;
  dropIfUnused(pool);
}

void Usm::dropIfUnused(UsmPool &pool) noexcept {
  if (pool.released_ && pool.allocations_ == 0)
    std::erase_if(pools_, [&pool](const auto &candidate) { return candidate.get() == &pool; });
}

void Usm::trim() {
  const std::lock_guard listed(liveContexts().mutex);
  for (Usm *usm : liveContexts().all) {
    const Lock lock(usm->mutex_);
    usm->reclaim();
    usm->trimAll();
  }
}

void Usm::trimAll() noexcept {
  for (const auto &pool : pools_)
    pool->memory_.trim(0);
}

std::optional<Allocation> Usm::find(const void *address) {
  const auto key = reinterpret_cast<uintptr_t>(address);
  const Lock lock(mutex_);
  auto entry = entries_.upper_bound(key);
  if (entry == entries_.begin())
    return std::nullopt;
  --entry;
  Allocation allocation = entry->second.allocation;
  if (key - entry->first >= allocation.size)
    return std::nullopt;
  if (entry->second.pool->released_)
    allocation.pool = nullptr;
  return allocation;
}

void Usm::requireBase(const void *memory) {
  if (const auto allocation = find(memory); !allocation || allocation->base != memory)
    failNotABase(memory);
}

void Usm::requireWithin(const void *address, size_t size) {
  const auto allocation = find(address);
  if (!allocation)
    return;
  const size_t offset =
      static_cast<const std::byte *>(address) - static_cast<const std::byte *>(allocation->base);
  if (!fits(offset, size, allocation->size))
    fail(UR_RESULT_ERROR_INVALID_SIZE, size, " bytes at offset ", offset, " do not fit in the allocation of ",
         allocation->size, " bytes at ", allocation->base);
}

UsmPool &Usm::addPool(std::unique_ptr<UsmPool> pool) { return *pools_.emplace_back(std::move(pool)); }

UsmPool &Usm::createPool(const ur_usm_pool_desc_t &descriptor) {
  auto pool = std::make_unique<UsmPool>(*this, &descriptor);
  const Lock lock(mutex_);
  return addPool(std::move(pool));
}

UsmPool &Usm::defaultPool(ur_device_handle_t device) {
  const Lock lock(mutex_);
  UsmPool *&pool = devicePools_[indexOf(device)].initial;
  if (!pool)
    pool = &addPool(std::make_unique<UsmPool>(*this, nullptr));
  return *pool;
}

UsmPool &Usm::currentPool(ur_device_handle_t device) {
  if (const Lock lock(mutex_); UsmPool *pool = devicePools_[indexOf(device)].current)
    return *pool;
  return defaultPool(device);
}

void Usm::setCurrentPool(ur_device_handle_t device, UsmPool &pool) {
  if (&pool.usm_ != this)
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the pool belongs to another context");
  const Lock lock(mutex_);
  devicePools_[indexOf(device)].current = &pool;
}

} // namespace urchin
