#include "backends/common/chain.hpp"
#include "backends/common/memory/usm_api.hpp"
#include "generated/common/options.hpp"

#include <algorithm>
#include <cstring>

namespace urchin {
namespace {

MemoryPool::Limits limitsFor(const ur_usm_pool_desc_t *descriptor) {
  MemoryPool::Limits limits;
  limits.maxPoolable = limits.maxCached = option::usmCacheSize.number(limits.maxCached);
  const auto *given =
      findInChain<ur_usm_pool_limits_desc_t>(descriptor, UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC);
  if (!given)
    return limits;
  if (descriptor->flags & UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP) {
    // SYCL passes a memory_pool's maximum size and release threshold in these fields.
    limits.maxUsed = given->maxPoolableSize;
    limits.maxCached = given->minDriverAllocSize;
  } else {
    limits.maxPoolable = given->maxPoolableSize;
    limits.minChunk = given->minDriverAllocSize;
  }
  return limits;
}

} // namespace

UsmPool::UsmPool(Usm &usm, const ur_usm_pool_desc_t *descriptor)
    : usm_(usm), context_(descriptor ? usm.context() : nullptr), memory_(usm.driver(), limitsFor(descriptor)),
      zeroes_(descriptor && (descriptor->flags & UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK)) {
  const auto *buffer =
      findInChain<ur_usm_pool_buffer_desc_t>(descriptor, UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC);
  if (!buffer)
    return;
  if (!buffer->pMem || buffer->size == 0)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the pool's buffer is null or empty");
  memory_.adopt({buffer->memType, buffer->memType == UR_USM_TYPE_HOST ? nullptr : buffer->device},
                buffer->pMem, buffer->size);
  isAdopted_ = true;
}

// The memory of a released pool lives until its last allocation is freed.
void UsmPool::destroy() {
  // Declared before the lock, since the context may end with it.
  const auto context = std::move(context_);
  if (!context)
    return;
  const Usm::Lock lock(usm_.mutex_);
  for (Usm::DevicePools &pools : usm_.devicePools_)
    if (pools.current == this)
      pools.current = nullptr;
  released_ = true;
  usm_.dropIfUnused(*this);
}

MemoryPool::Statistics UsmPool::statistics() {
  const Usm::Lock lock(usm_.mutex_);
  usm_.reclaim();
  return memory_.statistics;
}

MemoryPool::Limits UsmPool::limits() {
  const Usm::Lock lock(usm_.mutex_);
  return memory_.limits;
}

void UsmPool::set(ur_usm_pool_info_t property, size_t value) {
  const Usm::Lock lock(usm_.mutex_);
  usm_.reclaim();
  MemoryPool::Statistics &statistics = memory_.statistics;
  switch (property) {
  case UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP: memory_.limits.maxCached = value; break;
  case UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP: memory_.limits.maxUsed = value; break;
  case UR_USM_POOL_INFO_RESERVED_HIGH_EXP:
    statistics.reservedHigh = std::max(value, statistics.reserved);
    break;
  case UR_USM_POOL_INFO_USED_HIGH_EXP: statistics.usedHigh = std::max(value, statistics.used); break;
  default: fail(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "the pool property ", property, " cannot be set");
  }
}

void UsmPool::trim(size_t bytesToKeep) {
  const Usm::Lock lock(usm_.mutex_);
  usm_.reclaim();
  memory_.trim(bytesToKeep);
}

void shared::usmPoolSetInfoExp(UsmPool &pool, ur_usm_pool_info_t property, const void *value, size_t size) {
  size_t number = 0;
  if (size != sizeof number)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "a pool property has ", sizeof number, " bytes, not ", size);
  std::memcpy(&number, value, size);
  pool.set(property, number);
}

} // namespace urchin
