#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

void checkAlignments(Kind kind) {
  for (const uint32_t alignment : {0, 1, 8, 64, 128}) {
    note("alignment %u", alignment);
    const ur_usm_desc_t description{UR_STRUCTURE_TYPE_USM_DESC, nullptr, 0, alignment};
    for (const size_t size : {1, 24, 5000}) {
      uint8_t *memory = allocate(kind, size, &description);
      EQUAL(reinterpret_cast<uintptr_t>(memory) % std::max(alignment, 1u), 0);
      EQUAL(info<UR_USM_ALLOC_INFO_TYPE>(context, memory), kind);
      const Bytes bytes = noise(size);
      store(memory, bytes);
      EQUAL(load(memory, size), bytes);
    }
  }
}

void checkHostAndDeviceAgree(Kind kind) {
  Counters counters(kind);
  wait(counters.step(queue));
  EQUAL(wordsOf(bytesAt(counters.data, Counters::size)), counters.expected);
  checkAlignments(kind);
}

} // namespace

ENSURES(urUSMHostAlloc, host_and_device_agree) { checkHostAndDeviceAgree(UR_USM_TYPE_HOST); }

ENSURES(urUSMDeviceAlloc, holds_data) { checkAlignments(UR_USM_TYPE_DEVICE); }

ENSURES(urUSMSharedAlloc, host_and_device_agree) { checkHostAndDeviceAgree(UR_USM_TYPE_SHARED); }

ENSURES(urUSMFree, others_untouched) {
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    std::vector<Bytes> contents;
    std::vector<uint8_t *> blocks;
    for (size_t index = 0; index < 12; ++index)
      blocks.push_back(makeUsm(contents.emplace_back(noise(1 + index * 97)), kind));
    for (size_t index = 0; index < blocks.size(); index += 2) {
      freeUsm(blocks[index]);
      blocks[index] = makeUsm(contents[index] = noise(1 + index * 61), kind);
    }
    for (size_t index = 0; index < blocks.size(); ++index)
      EQUAL(load(blocks[index], contents[index].size()), contents[index]);
  }
}

ENSURES(urUSMGetMemAllocInfo, finds_interior) {
  for (const Kind kind : usmKinds()) {
    allocate(kind, 1000);
    uint8_t *memory = allocate(kind, 1000);
    for (const size_t offset : {0, 1, 999}) {
      note("kind %d, offset %zu", kind, offset);
      EQUAL(info<UR_USM_ALLOC_INFO_TYPE>(context, memory + offset), kind);
      EQUAL(info<UR_USM_ALLOC_INFO_BASE_PTR>(context, memory + offset), memory);
      CHECK(info<UR_USM_ALLOC_INFO_SIZE>(context, memory + offset) >= 1000);
      EQUAL(info<UR_USM_ALLOC_INFO_DEVICE>(context, memory + offset),
            kind == UR_USM_TYPE_HOST ? nullptr : device);
    }
  }
}

ENSURES(urUSMGetMemAllocInfo, plain_memory_unknown) {
  allocate(UR_USM_TYPE_DEVICE, 64);
  const int onStack = 0;
  EQUAL(info<UR_USM_ALLOC_INFO_TYPE>(context, &onStack), UR_USM_TYPE_UNKNOWN);
  EQUAL(info<UR_USM_ALLOC_INFO_TYPE>(context, allocate(UR_USM_TYPE_UNKNOWN, 64)), UR_USM_TYPE_UNKNOWN);
}

ENSURES(urUSMPoolCreate, serves_allocations) {
  ur_usm_pool_handle_t pool = makePool(UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK);
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    uint8_t *memory = allocate(kind, 300, nullptr, pool);
    EQUAL(info<UR_USM_ALLOC_INFO_POOL>(context, memory), pool);
    const Bytes bytes = noise(300);
    store(memory, bytes);
    EQUAL(load(memory, 300), bytes);
  }
}

ENSURES(urUSMPoolRetain, count_rises) { checkRetainCounts<UR_USM_POOL_INFO_REFERENCE_COUNT>(makePool()); }

ENSURES(urUSMPoolRelease, count_falls) { checkReleaseCounts<UR_USM_POOL_INFO_REFERENCE_COUNT>(makePool()); }
