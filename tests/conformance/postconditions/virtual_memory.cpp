#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urVirtualMemReserve, ranges_disjoint) {
  const size_t size = 3 * pageSize();
  const uint8_t *first = reserveAddresses(size), *second = reserveAddresses(size);
  CHECK(first + size <= second || second + size <= first);
}

ENSURES(urVirtualMemMap, holds_data) {
  const size_t page = pageSize();
  uint8_t *range = reserveAddresses(2 * page);
  ur_physical_mem_handle_t first = makePhysicalMemory(page), second = makePhysicalMemory(page);
  mapPhysicalMemory(range, page, first);
  mapPhysicalMemory(range + page, page, second);
  // The bytes straddle the two pieces of physical memory.
  Words words = wordsOf(noise(512));
  uint8_t *seam = range + page - 256;
  store(seam, bytesOf(words));
  run(with(makeKernel("advance"), seam, 2u), {words.size()});
  advanceOnHost(words, 2);
  EQUAL(loadWords(seam, words.size()), words);
}

ENSURES(urVirtualMemUnmap, contents_survive) {
  const size_t page = pageSize();
  uint8_t *range = reserveAddresses(2 * page);
  ur_physical_mem_handle_t memory = makePhysicalMemory(page);
  const Bytes bytes = noise(1000);
  mapPhysicalMemory(range, page, memory);
  store(range, bytes);
  unmapPhysicalMemory(range, page);
  mapPhysicalMemory(range + page, page, memory);
  EQUAL(load(range + page, bytes.size()), bytes);
}

ENSURES(urVirtualMemSetAccess, mode_reported) {
  const size_t page = pageSize();
  uint8_t *range = reserveAddresses(page);
  mapPhysicalMemory(range, page, makePhysicalMemory(page));
  for (const ur_virtual_mem_access_flags_t mode :
       {UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE}) {
    OK(urVirtualMemSetAccess(context, range, page, mode));
    EQUAL(info<UR_VIRTUAL_MEM_INFO_ACCESS_MODE>(context, range, page), mode);
  }
}

ENSURES(urPhysicalMemCreate, refuses_partial_page) {
  GIVES(urPhysicalMemCreate(context, device, pageSize() + 1, nullptr, &owned<ur_physical_mem_handle_t>()),
        UR_RESULT_ERROR_INVALID_SIZE);
}

ENSURES(urPhysicalMemRetain, count_rises) {
  checkRetainCounts<UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT>(makePhysicalMemory(pageSize()));
}

ENSURES(urPhysicalMemRelease, count_falls) {
  checkReleaseCounts<UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT>(makePhysicalMemory(pageSize()));
}
