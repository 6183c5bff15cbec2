// Fills, copies and the pool, each against a result computed on the host.
#include "tests/cuda/fixture.hpp"

namespace cuda_test {
namespace {

constexpr size_t mebibyte = size_t{1} << 20;

// Fills rows inside memory that holds noise, and compares all of it.
void expectFill(ur_queue_handle_t queue, uint8_t *memory, size_t offset, size_t patternSize, size_t width,
                size_t height = 1, size_t pitch = 0) {
  const Bytes pattern = noise(patternSize, static_cast<uint32_t>(offset));
  Bytes expected = noise(offset + height * std::max(width, pitch) + 160, 99);
  copy(queue, memory, expected.data(), expected.size());
  ok(pitch != 0
         ? urEnqueueUSMFill2D(queue, memory + offset, pitch, patternSize, pattern.data(), width, height, 0,
                              nullptr, nullptr)
         : urEnqueueUSMFill(queue, memory + offset, patternSize, pattern.data(), width, 0, nullptr, nullptr));
  for (size_t at = 0; at < width * height; ++at)
    expected[offset + at / width * pitch + at % width] = pattern[at % patternSize];
  EXPECT_TRUE(fetch(queue, memory, expected.size()) == expected)
      << patternSize << "-byte pattern at +" << offset << " over " << width << " x " << height;
}

TEST_F(Cuda, FillTakesAnyPatternAtAnyAlignment) {
  uint8_t *memory = allocate<uint8_t>(UR_USM_TYPE_DEVICE, mebibyte);
  std::vector<size_t> sizes{128, 129, 256, 260, 261, 4099};
  for (size_t size = 1; size <= 33; ++size)
    sizes.push_back(size);
  for (const size_t size : sizes)
    for (const size_t offset : {0, 1, 8, 127})
      for (const size_t repeats : {1, 37})
        expectFill(inOrder, memory, offset, size, size * repeats);
}

TEST_F(Cuda, FillRepeatsCellsOverALongRange) {
  const size_t size = control() ? mebibyte : 40 * mebibyte;
  uint8_t *memory = allocate<uint8_t>(UR_USM_TYPE_DEVICE, size + 4096);
  for (const size_t patternSize : {3, 12, 4099})
    expectFill(inOrder, memory, 5, patternSize, size / patternSize * patternSize);
}

TEST_F(Cuda, FillLeavesThePaddingOfRows) {
  Bytes pageable(mebibyte);
  for (uint8_t *memory :
       {allocate<uint8_t>(UR_USM_TYPE_DEVICE, mebibyte), allocate<uint8_t>(UR_USM_TYPE_HOST, mebibyte),
        allocate<uint8_t>(UR_USM_TYPE_SHARED, mebibyte), pageable.data()}) {
    expectFill(inOrder, memory, 3, 8, 12, 6, 31);
    expectFill(inOrder, memory, 0, 256, 32, 8, 1024);
    expectFill(inOrder, memory, 0, 1, 1, 70000, 3);
    expectFill(inOrder, memory, 1, 7, 7 * 999);
  }
}

TEST_F(Cuda, RectangularCopiesTakeAnyPitches) {
  for (const size_t slicePitch : {120, 131}) {
    const Bytes source = noise(1024, 1);
    Bytes expected(1024), actual(1024);
    const ur_mem_handle_t memory = buffer(Words(256));
    ok(urEnqueueMemBufferWriteRect(inOrder, memory, false, {1, 2, 1}, {3, 0, 2}, {5, 3, 4}, 20, slicePitch, 9,
                                   45, const_cast<uint8_t *>(source.data()), 0, nullptr, nullptr));
    ok(urEnqueueMemBufferRead(inOrder, memory, true, 0, actual.size(), actual.data(), 0, nullptr, nullptr));
    for (size_t z = 0; z < 4; ++z)
      for (size_t y = 0; y < 3; ++y)
        std::memcpy(&expected[(z + 1) * slicePitch + (y + 2) * 20 + 1], &source[(z + 2) * 45 + y * 9 + 3], 5);
    EXPECT_EQ(actual, expected);
  }
}

TEST_F(Cuda, LargePageableCopiesKeepTheirPlaceInTheQueue) {
  const size_t size = (control() ? 5 : 70) * mebibyte + 12345;
  const ur_queue_handle_t other = queue();
  startStaging(*this, inOrder);
  uint8_t *memory = allocate<uint8_t>(UR_USM_TYPE_DEVICE, size + 8);
  Bytes expected = noise(size, 2), actual(size);
  ur_event_handle_t cleared = nullptr;
  const uint8_t zero = 0;
  ok(urEnqueueUSMFill(other, memory, 1, &zero, size, 0, nullptr, &cleared));
  ok(urEnqueueUSMMemcpy(inOrder, false, memory, expected.data(), size, 1, &cleared, nullptr));
  wait(keep(cleared));
  launch(inOrder, mixer(memory + 4 * mebibyte, 0, 0x01010101));
  copy(inOrder, actual.data(), memory, size);
  std::memset(&expected[4 * mebibyte], 1, 4);
  EXPECT_TRUE(actual == expected);
}

TEST_F(Cuda, ACopyMayReachBeyondImportedMemory) {
  Bytes source = noise(64 << 10, 3);
  uint8_t *memory = allocate<uint8_t>(UR_USM_TYPE_DEVICE, source.size());
  ok(urUSMImportExp(context, &source[10000], 20000));
  copy(inOrder, memory, source.data(), source.size());
  EXPECT_TRUE(fetch(inOrder, memory, source.size()) == source);
  ok(urUSMContextMemcpyExp(context, memory, &source[20000], 30000));
  ok(urUSMReleaseExp(context, &source[10000]));
  EXPECT_TRUE(fetch(inOrder, memory, 30000) == Bytes(&source[20000], &source[50000]));
}

TEST_F(Cuda, FreedMemoryIsReusedOnlyAfterEarlierWork) {
  const auto take = [this] {
    void *memory = nullptr;
    ok(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, 4096, &memory));
    return static_cast<uint32_t *>(memory);
  };
  uint32_t *const first = take();
  const Gate closed = gate(inOrder);
  append(inOrder, first, 1);
  ok(urUSMFree(context, first));
  uint32_t *const second = take();
  EXPECT_NE(second, first);
  open(closed.flag);
  ok(urQueueFinish(inOrder));
  EXPECT_EQ(take(), first);
}

TEST_F(Cuda, SharedUsmIsSharedWhateverBacksIt) {
  uint32_t *word = allocate(UR_USM_TYPE_SHARED, 1);
  *word = 4;
  ur_event_handle_t advised = nullptr, moved = nullptr;
  ok(urEnqueueUSMAdvise(inOrder, word, 4, UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, &advised));
  ok(urEnqueueUSMPrefetch(inOrder, word, 4, 0, 1, &advised, &moved));
  wait(append(queue(), word, 2, {keep(advised), keep(moved)}));
  EXPECT_EQ(*word, 42u);
  EXPECT_EQ(ask<ur_usm_type_t>(urUSMGetMemAllocInfo, context, word, UR_USM_ALLOC_INFO_TYPE),
            UR_USM_TYPE_SHARED);
}

TEST_F(Cuda, MemoryFromTheDriverIsUsmButThePoolsOwnIsNot) {
  const auto typeOf = [this](const void *address) {
    return ask<ur_usm_type_t>(urUSMGetMemAllocInfo, context, address, UR_USM_ALLOC_INFO_TYPE);
  };
  ur_native_handle_t makesItsContextCurrent = 0;
  ok(urQueueGetNativeHandle(inOrder, nullptr, &makesItsContextCurrent));
  uint8_t *foreign = nullptr;
  ASSERT_EQ(driverFunction<int(uint8_t **, size_t)>("cuMemAlloc_v2")(&foreign, 1024), 0);
  EXPECT_EQ(typeOf(foreign + 7), UR_USM_TYPE_DEVICE);
  EXPECT_EQ(ask<void *>(urUSMGetMemAllocInfo, context, foreign + 7, UR_USM_ALLOC_INFO_BASE_PTR), foreign);
  EXPECT_EQ(ask<size_t>(urUSMGetMemAllocInfo, context, foreign + 7, UR_USM_ALLOC_INFO_SIZE), 1024u);
  EXPECT_EQ(ask<ur_device_handle_t>(urUSMGetMemAllocInfo, context, foreign, UR_USM_ALLOC_INFO_DEVICE),
            devices[0]);
  EXPECT_EQ(driverFunction<int(void *)>("cuMemFree_v2")(foreign), 0);

  Rig other;
  for (const ur_usm_type_t type : {UR_USM_TYPE_DEVICE, UR_USM_TYPE_HOST})
    EXPECT_EQ(typeOf(other.allocate(type, 4) + 1), UR_USM_TYPE_UNKNOWN);
  Bytes imported(20000);
  ok(urUSMImportExp(context, &imported[100], 10000));
  EXPECT_EQ(typeOf(&imported[200]), UR_USM_TYPE_UNKNOWN);
  ok(urUSMReleaseExp(context, &imported[100]));
}

TEST_F(Cuda, PhysicalMemoryKeepsItsBytesFromOneMappingToTheNext) {
  size_t size = 0;
  ok(urVirtualMemGranularityGetInfo(context, devices[0], 1, UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM,
                                    sizeof size, &size, nullptr));
  ur_physical_mem_handle_t physical = nullptr;
  EXPECT_EQ(urPhysicalMemCreate(context, devices[0], size + 1, nullptr, &physical),
            UR_RESULT_ERROR_INVALID_SIZE);
  ok(urPhysicalMemCreate(context, devices[0], size, nullptr, &physical));
  keep(physical, urPhysicalMemRelease);
  void *start = nullptr;
  ok(urVirtualMemReserve(context, nullptr, 2 * size, &start));
  uint32_t *const low = static_cast<uint32_t *>(start), *const high = low + size / 4;
  ok(urVirtualMemMap(context, low, size, physical, 0, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE));
  launch(inOrder, mixer(low, 0, 77));
  EXPECT_EQ(ask<ur_usm_type_t>(urUSMGetMemAllocInfo, context, low, UR_USM_ALLOC_INFO_TYPE),
            UR_USM_TYPE_DEVICE);
  ok(urVirtualMemUnmap(context, low, size));
  ok(urVirtualMemMap(context, high, size, physical, 0, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY));
  EXPECT_EQ(ask<ur_virtual_mem_access_flags_t>(urVirtualMemGetInfo, context, high, size,
                                               UR_VIRTUAL_MEM_INFO_ACCESS_MODE),
            UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY);
  EXPECT_EQ(fetch(inOrder, high, 1), Words{77});
  ok(urVirtualMemUnmap(context, high, size));
  ok(urVirtualMemFree(context, start, 2 * size));
}

} // namespace
} // namespace cuda_test
