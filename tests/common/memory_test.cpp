// USM and buffers over a driver double. Migration needs queues, so tests/native_cpu covers that.
#include "backends/common/memory/buffer.hpp"
#include "tests/common/doubles.hpp"

namespace urchin::test {
namespace {

class Memory : public testing::Test {
protected:
  char *allocate(size_t size, UsmPool *pool = nullptr) {
    return static_cast<char *>(usm.allocate(UR_USM_TYPE_DEVICE, firstDevice, nullptr, pool, size));
  }

  DriverDouble driver;
  Usm usm{driver, theContext, {firstDevice, secondDevice}};
};

TEST_F(Memory, AnAllocationIsFoundFromEachOfItsBytesAndNoOther) {
  char *memory = allocate(100);
  EXPECT_EQ(usm.find(memory + 99).value().base, memory);
  EXPECT_FALSE(usm.find(memory + 100));
  EXPECT_FALSE(usm.find(memory - 1));
  EXPECT_FAILS(INVALID_SIZE, usm.requireWithin(memory + 1, 100));
  EXPECT_FAILS(INVALID_MEM_OBJECT, usm.free(memory + 1));
  usm.free(memory);
  EXPECT_FALSE(usm.find(memory));
  EXPECT_FAILS(INVALID_MEM_OBJECT, usm.free(memory));
}

TEST_F(Memory, FreedMemoryIsNotReusedWhileWorkIsInFlight) {
  char *memory = allocate(256);
  driver.busy = true;
  usm.free(memory);
  EXPECT_NE(allocate(256), memory);
  EXPECT_TRUE(driver.busy);
  driver.busy = false;
  EXPECT_EQ(allocate(256), memory);
}

TEST_F(Memory, RunsOutOnlyAfterWaitingAndEmptyingEveryCache) {
  driver.capacity = 8 << 20;
  char *memory = allocate(6 << 20, &usm.defaultPool(firstDevice));
  driver.busy = true;
  usm.free(memory);
  EXPECT_NE(allocate(7 << 20), nullptr);
  EXPECT_FALSE(driver.busy);
  EXPECT_FAILS(OUT_OF_DEVICE_MEMORY, allocate(2 << 20));
}

TEST_F(Memory, AnotherContextsCacheGivesWayToo) {
  driver.capacity = 8 << 20;
  Usm other{driver, theContext, {firstDevice}};
  other.free(other.allocate(UR_USM_TYPE_DEVICE, firstDevice, nullptr, nullptr, 6 << 20));
  ASSERT_EQ(driver.held(), size_t{6} << 20);
  EXPECT_NE(allocate(7 << 20), nullptr);
}

TEST_F(Memory, ALoopThatRunsAheadOfItsWorkHoldsBoundedMemory) {
  for (int round = 0; round < 100; ++round) {
    char *memory = allocate(256 << 20);
    ASSERT_LE(driver.held(), size_t{5} * (256 << 20));
    driver.busy = true;
    usm.free(memory);
  }
}

TEST_F(Memory, RefusesBadAllocations) {
  const ur_usm_desc_t misaligned{.align = 24};
  EXPECT_FAILS(INVALID_USM_SIZE, allocate(0));
  EXPECT_FAILS(INVALID_USM_SIZE, allocate(SIZE_MAX));
  EXPECT_FAILS(INVALID_VALUE, usm.allocate(UR_USM_TYPE_HOST, nullptr, &misaligned, nullptr, 8));
  EXPECT_FAILS(INVALID_DEVICE, usm.allocate(UR_USM_TYPE_DEVICE, foreignDevice, nullptr, nullptr, 8));
}

TEST_F(Memory, AReleasedPoolLivesUntilItsLastAllocationIsFreed) {
  const int before = contextReferences;
  UsmPool &pool = usm.createPool({.flags = UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK});
  EXPECT_EQ(contextReferences, before + 1);
  char *memory = allocate(40, &pool);
  ASSERT_EQ(driver.uploads.size(), 1U);
  EXPECT_EQ(driver.uploads[0].bytes, Bytes(40));
  pool.release();
  EXPECT_EQ(contextReferences, before);
  EXPECT_NE(driver.held(), 0U);
  usm.free(memory);
  EXPECT_EQ(driver.held(), 0U);
}

TEST_F(Memory, ABufferGetsItsContentsOnTheDeviceThatUsesItFirst) {
  const Bytes contents = Random().bytes(64);
  Bytes host = contents;
  const ur_buffer_properties_t properties{.pHost = host.data()};
  const Buffer buffer(usm, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, host.size(), &properties);
  host.assign(host.size(), std::byte{});
  EXPECT_EQ(driver.allocations, 0U);

  std::byte *address = buffer.address(subDevice);
  EXPECT_EQ(buffer.address(secondDevice), address);
  EXPECT_EQ(driver.chunks.begin()->second.placement.device, secondDevice);
  EXPECT_NE(buffer.address(firstDevice), address);
  ASSERT_EQ(driver.uploads.size(), 1U);
  EXPECT_EQ(driver.uploads[0].to, address);
  EXPECT_EQ(driver.uploads[0].bytes, contents);
}

TEST_F(Memory, ASubBufferMapsIntoTheApplicationsMemoryAndOutlivesItsParent) {
  Bytes host(64);
  const ur_buffer_properties_t properties{.pHost = host.data()};
  auto parent =
      std::make_unique<Buffer>(usm, UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_READ_ONLY, 64, &properties);
  EXPECT_FAILS(INVALID_BUFFER_SIZE, Buffer(*parent, 0, {.origin = SIZE_MAX, .size = 2}));
  EXPECT_FAILS(INVALID_VALUE, Buffer(*parent, UR_MEM_FLAG_READ_WRITE, {.size = 2}));
  Buffer part(*parent, 0, {.origin = 16, .size = 32});
  std::byte *whole = parent->address(firstDevice);
  parent.reset();

  EXPECT_EQ(part.address(firstDevice), whole + 16);
  EXPECT_EQ(part.map(firstDevice, UR_MAP_FLAG_READ, 4, 8), &host[20]);
  EXPECT_EQ(part.unmap(&host[20]).offset, 4U);
  EXPECT_FAILS(INVALID_VALUE, part.unmap(&host[20]));
}

TEST_F(Memory, AnImportIsReleasedAfterTheWorkInFlight) {
  std::optional<bool> busyAtRelease;
  {
    const Buffer imported(usm, secondDevice, fakeHandle<void *>(512), 64,
                          [&] { busyAtRelease = driver.busy; });
    EXPECT_EQ(imported.address(secondDevice), fakeHandle<void *>(512));
    driver.busy = true;
  }
  EXPECT_EQ(busyAtRelease, false);
}

} // namespace
} // namespace urchin::test
