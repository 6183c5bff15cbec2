#include "backends/common/memory/pool.hpp"
#include "backends/common/region.hpp"
#include "tests/common/doubles.hpp"

namespace urchin::test {
namespace {

const Placement onFirstDevice{UR_USM_TYPE_DEVICE, firstDevice};

TEST(Pool, RandomUseNeverOverlapsAndGivesEverythingBack) {
  const Placement placements[] = {
      onFirstDevice, {UR_USM_TYPE_DEVICE, secondDevice}, {UR_USM_TYPE_SHARED, firstDevice}};
  Random random;
  DriverDouble driver;
  MemoryPool pool(driver, {.maxPoolable = 1 << 18, .minChunk = 1 << 16, .maxCached = 1 << 20});
  std::map<uintptr_t, size_t> live;
  for (int round = 0; round < 20000; ++round) {
    if (live.size() > random.between(0, 200)) {
      const auto victim = std::next(live.begin(), static_cast<long>(random.between(0, live.size() - 1)));
      pool.free(reinterpret_cast<void *>(victim->first));
      live.erase(victim);
      continue;
    }
    const Placement &placement = placements[random.between(0, 2)];
    // Equal sizes make the pool try the block that was freed last.
    const size_t size = random.oneIn(2) ? 1000 : random.between(1, size_t{1} << random.between(1, 19));
    const size_t alignment = size_t{1} << random.between(0, 13);
    const auto address = reinterpret_cast<uintptr_t>(pool.allocate(placement, size, alignment));
    ASSERT_NE(address, 0U);
    ASSERT_EQ(address % alignment, 0U);

    const auto chunk = std::prev(driver.chunks.upper_bound(address));
    ASSERT_TRUE(fits(address - chunk->first, size, chunk->second.size) &&
                chunk->second.placement == placement);
    // What no other live allocation may touch.
    const bool alone = !driver.subdivides(placement);
    const uintptr_t begin = alone ? chunk->first : address, end = begin + (alone ? chunk->second.size : size);
    const auto after = live.lower_bound(begin);
    ASSERT_TRUE(after == live.end() || after->first >= end) << "round " << round;
    ASSERT_TRUE(after == live.begin() || std::prev(after)->first + std::prev(after)->second <= begin);
    live[address] = size;
    ASSERT_EQ(pool.statistics.reserved, driver.held());
  }
  for (const auto &allocation : live)
    pool.free(reinterpret_cast<void *>(allocation.first));
  EXPECT_EQ(pool.statistics.used, 0U);
  EXPECT_LE(driver.held(), pool.limits.maxCached);
  pool.trim(0);
  EXPECT_EQ(driver.held(), 0U);
}

TEST(Pool, ACycleOfAllocateAndFreeAsksTheDriverOnce) {
  for (const Placement &placement : {onFirstDevice, Placement{UR_USM_TYPE_SHARED, firstDevice}})
    for (const size_t size : {size_t{8}, size_t{64} << 20}) {
      DriverDouble driver;
      MemoryPool pool(driver, {});
      for (int round = 0; round < 100; ++round)
        pool.free(pool.allocate(placement, size, 0));
      EXPECT_EQ(driver.allocations, 1U);
    }
}

TEST(Pool, WithoutACacheTheDriverSeesEachExactSize) {
  DriverDouble driver;
  MemoryPool pool(driver, {.maxPoolable = 0, .maxCached = 0});
  void *first = pool.allocate(onFirstDevice, 400, 0), *second = pool.allocate(onFirstDevice, 1, 16);
  EXPECT_EQ(driver.held(), 401U);
  pool.free(first);
  pool.free(second);
  EXPECT_EQ(driver.held(), 0U);
}

TEST(Pool, TakesLessThanAChunkWhenMemoryIsShort) {
  DriverDouble driver;
  driver.capacity = 1024;
  {
    MemoryPool pool(driver, {});
    EXPECT_NE(pool.allocate(onFirstDevice, 1000, 0), nullptr);
    EXPECT_EQ(pool.allocate(onFirstDevice, 1, 0), nullptr);
    EXPECT_EQ(pool.allocate(onFirstDevice, SIZE_MAX, 0), nullptr);
  }
  EXPECT_EQ(driver.held(), 0U);
}

TEST(Pool, AdoptedMemoryIsAllThatItHas) {
  DriverDouble driver;
  MemoryPool pool(driver, {});
  pool.adopt(onFirstDevice, fakeHandle<void *>(4096), 1024);
  void *all = pool.allocate(onFirstDevice, 1024, 0);
  EXPECT_EQ(all, fakeHandle<void *>(4096));
  EXPECT_EQ(pool.allocate(onFirstDevice, 1, 0), nullptr);
  pool.free(all);
  pool.trim(0);
  EXPECT_EQ(pool.allocate(onFirstDevice, 1, 0), all);
  EXPECT_EQ(driver.allocations, 0U);
}

} // namespace
} // namespace urchin::test
