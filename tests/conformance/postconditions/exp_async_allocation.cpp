#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

uint8_t *allocateInOrder(decltype(&urEnqueueUSMDeviceAllocExp) function, size_t size,
                         ur_usm_pool_handle_t pool = nullptr) {
  NEED(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP);
  void *&memory = *track([on = queue, pool](void *allocated) {
    const ur_result_t result = urEnqueueUSMFreeExp(on, pool, allocated, NO_EVENTS);
    return result ? result : urQueueFinish(on);
  });
  auto &event = newEvent();
  OK(function(queue, pool, size, nullptr, 0, nullptr, &memory, &event));
  CHECK(memory && event);
  return static_cast<uint8_t *>(memory);
}

Bytes fillWithNoise(uint8_t *memory, size_t size) {
  const Bytes pattern = noise(4);
  OK(urEnqueueUSMFill(queue, memory, pattern.size(), pattern.data(), size, NO_EVENTS));
  return repeated(pattern, size);
}

void checkHostSeesFill(uint8_t *memory, Kind kind) {
  const Bytes expected = fillWithNoise(memory, 1000);
  OK(urQueueFinish(queue));
  EQUAL(bytesAt(memory, 1000), expected);
  EQUAL(info<UR_USM_ALLOC_INFO_TYPE>(context, memory), kind);
}

} // namespace

ENSURES(urEnqueueUSMDeviceAllocExp, usable_in_order) {
  uint8_t *memory = allocateInOrder(urEnqueueUSMDeviceAllocExp, 1000);
  const Bytes expected = fillWithNoise(memory, 1000);
  EQUAL(load(memory, 1000), expected);
}

ENSURES(urEnqueueUSMSharedAllocExp, usable_in_order) {
  NEED(UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT);
  checkHostSeesFill(allocateInOrder(urEnqueueUSMSharedAllocExp, 1000), UR_USM_TYPE_SHARED);
}

ENSURES(urEnqueueUSMHostAllocExp, usable_in_order) {
  NEED(UR_DEVICE_INFO_USM_HOST_SUPPORT);
  checkHostSeesFill(allocateInOrder(urEnqueueUSMHostAllocExp, 1000), UR_USM_TYPE_HOST);
}

ENSURES(urEnqueueUSMFreeExp, earlier_work_unharmed) {
  uint8_t *memory = allocateInOrder(urEnqueueUSMDeviceAllocExp, 1000),
          *saved = allocate(UR_USM_TYPE_DEVICE, 1000);
  const Bytes expected = fillWithNoise(memory, 1000);
  OK(urQueueFinish(queue));
  ur_queue_handle_t worker = makeQueue(), freeing = makeQueue();
  Counters().slowStep(worker);
  auto &copied = newEvent();
  OK(urEnqueueUSMMemcpy(worker, false, saved, memory, 1000, 0, nullptr, &copied));
  untrack(memory);
  OK(urEnqueueUSMFreeExp(freeing, nullptr, memory, 1, &copied, &newEvent()));
  // A pool that reused the block too early would let this spoil the copy.
  fillWithNoise(allocateInOrder(urEnqueueUSMDeviceAllocExp, 1000), 1000);
  wait(copied);
  EQUAL(load(saved, 1000), expected);
}

ENSURES(urUSMPoolCreateExp, counts_use) {
  ur_usm_pool_handle_t pool = makeAsyncPool();
  const size_t before = info<UR_USM_POOL_INFO_USED_CURRENT_EXP>(pool);
  allocateInOrder(urEnqueueUSMDeviceAllocExp, 5000, pool);
  OK(urQueueFinish(queue));
  const size_t used = info<UR_USM_POOL_INFO_USED_CURRENT_EXP>(pool);
  CHECK(used >= before + 5000);
  CHECK(info<UR_USM_POOL_INFO_USED_HIGH_EXP>(pool) >= used);
  CHECK(info<UR_USM_POOL_INFO_RESERVED_CURRENT_EXP>(pool) >= used);
}

ENSURES(urUSMPoolGetDefaultDevicePoolExp, stable) {
  NEED(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP);
  ur_usm_pool_handle_t first = nullptr, second = nullptr;
  OK(urUSMPoolGetDefaultDevicePoolExp(context, device, &first));
  OK(urUSMPoolGetDefaultDevicePoolExp(context, device, &second));
  CHECK(first && first == second);
}

ENSURES(urUSMPoolSetInfoExp, threshold_reported) {
  ur_usm_pool_handle_t pool = makeAsyncPool();
  size_t threshold = 3 << 20;
  OK(urUSMPoolSetInfoExp(pool, UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, &threshold, sizeof threshold));
  EQUAL(info<UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP>(pool), 3 << 20);
}

ENSURES(urUSMPoolSetDevicePoolExp, becomes_current) {
  ur_usm_pool_handle_t pool = makeAsyncPool(), initial = nullptr, current = nullptr;
  OK(urUSMPoolGetDevicePoolExp(context, device, &initial));
  OK(urUSMPoolSetDevicePoolExp(context, device, pool));
  OK(urUSMPoolGetDevicePoolExp(context, device, &current));
  OK(urUSMPoolSetDevicePoolExp(context, device, initial));
  EQUAL(current, pool);
}

ENSURES(urUSMPoolTrimToExp, live_memory_kept) {
  ur_usm_pool_handle_t pool = makeAsyncPool();
  uint8_t *kept = allocateInOrder(urEnqueueUSMDeviceAllocExp, 1000, pool);
  uint8_t *freed = allocateInOrder(urEnqueueUSMDeviceAllocExp, 4 << 20, pool);
  const Bytes expected = fillWithNoise(kept, 1000);
  untrack(freed);
  OK(urEnqueueUSMFreeExp(queue, pool, freed, NO_EVENTS));
  OK(urQueueFinish(queue));
  OK(urUSMPoolTrimToExp(context, device, pool, 0));
  EQUAL(load(kept, 1000), expected);
}
