#include "tests/native_cpu/fixture.hpp"

#include <cstring>
#include <random>

namespace urchin::test {
namespace {

void addOneToBytes(void *const *args, const ur_native_cpu_state_t *group) {
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    ++static_cast<uint8_t *>(args[0])[i];
}

TEST_F(NativeCpu, FillsOfAnyPatternLeaveTheirNeighboursAlone) {
  Sizes patternSizes(33);
  std::iota(patternSizes.begin(), patternSizes.end(), 1);
  patternSizes.insert(patternSizes.end(), {128, 129, 256});
  for (const size_t patternSize : patternSizes)
    for (const size_t offset : {0, 1, 8})
      for (const size_t repeats : {1, 37}) {
        const Bytes pattern = countingBytes(patternSize);
        const size_t size = patternSize * repeats;
        Bytes memory(offset + size + 8, 0xff), expected = memory;
        for (size_t at = 0; at < size; ++at)
          expected[offset + at] = pattern[at % patternSize];
        const ur_mem_handle_t buffer = newBuffer(memory);
        UR(urEnqueueUSMFill(queue, &memory[offset], patternSize, pattern.data(), size, 0, nullptr, nullptr));
        UR(urEnqueueMemBufferFill(queue, buffer, pattern.data(), patternSize, offset, size, 0, nullptr,
                                  nullptr));
        ASSERT_EQ(read(queue, buffer), expected) << patternSize << " at " << offset;
        ASSERT_EQ(memory, expected) << patternSize << " at " << offset;
      }
}

TEST_F(NativeCpu, LongTransfersSurviveBeingCutIntoPieces) {
  constexpr size_t size = 251 * 5000;
  Bytes pattern = countingBytes(251), filled(size + 1), copied(size + 1);
  Gate &gate = block(queue);
  UR(urEnqueueUSMFill(queue, filled.data(), pattern.size(), pattern.data(), size, 0, nullptr, nullptr));
  pattern.assign(pattern.size(), 0);
  gate.open = true;
  UR(urEnqueueUSMMemcpy(queue, true, copied.data(), filled.data(), size, 0, nullptr, nullptr));
  Bytes expected = countingBytes(size);
  expected.push_back(0);
  EXPECT_TRUE(filled == expected && copied == expected);

  UR(urEnqueueUSMMemcpy(queue, true, &copied[1], copied.data(), size, 0, nullptr, nullptr));
  EXPECT_EQ(std::memcmp(&copied[1], expected.data(), size), 0);
}

TEST_F(NativeCpu, PitchedCopiesMatchAHostReference) {
  struct Case {
    ur_rect_region_t extent;
    size_t row, slice, hostRow, hostSlice;
  };
  const ur_rect_offset_t origin{2, 1, 1}, hostOrigin{1, 2, 0};
  for (const Case &c :
       {Case{{7, 1, 1}, 0, 0, 0, 0}, Case{{7, 3, 1}, 0, 0, 0, 0}, Case{{5, 3, 2}, 8, 40, 11, 66}}) {
    const auto index = [&](ur_rect_offset_t from, size_t row, size_t slice, size_t at) {
      row = row ? row : c.extent.width;
      slice = slice ? slice : row * c.extent.height;
      return from.x + at % c.extent.width + (from.y + at / c.extent.width % c.extent.height) * row +
             (from.z + at / c.extent.width / c.extent.height) * slice;
    };
    Bytes source = countingBytes(200), back(200), inBuffer(200), onHost(200);
    const ur_mem_handle_t buffer = newBuffer(back), second = newBuffer(back);
    for (size_t at = 0; at < c.extent.width * c.extent.height * c.extent.depth; ++at) {
      const size_t hostAt = index(hostOrigin, c.hostRow, c.hostSlice, at);
      inBuffer[index(origin, c.row, c.slice, at)] = onHost[hostAt] = source[hostAt];
    }
    UR(urEnqueueMemBufferWriteRect(queue, buffer, false, origin, hostOrigin, c.extent, c.row, c.slice,
                                   c.hostRow, c.hostSlice, source.data(), 0, nullptr, nullptr));
    UR(urEnqueueMemBufferCopyRect(queue, buffer, second, origin, hostOrigin, c.extent, c.row, c.slice,
                                  c.hostRow, c.hostSlice, 0, nullptr, nullptr));
    UR(urEnqueueMemBufferReadRect(queue, buffer, true, origin, hostOrigin, c.extent, c.row, c.slice,
                                  c.hostRow, c.hostSlice, back.data(), 0, nullptr, nullptr));
    EXPECT_EQ(read(queue, buffer), inBuffer);
    EXPECT_EQ(read(queue, second), onHost);
    EXPECT_EQ(back, onHost);
  }
}

TEST_F(NativeCpu, TwoLiveMapsBothReachTheDevice) {
  const ur_mem_handle_t buffer = newBuffer({1, 2, 3, 4, 5, 6});
  void *front = nullptr, *back = nullptr;
  UR(urEnqueueMemBufferMap(queue, buffer, true, UR_MAP_FLAG_WRITE_INVALIDATE_REGION, 0, 2, 0, nullptr,
                           nullptr, &front));
  UR(urEnqueueMemBufferMap(queue, buffer, true, UR_MAP_FLAG_WRITE, 4, 2, 0, nullptr, nullptr, &back));
  std::memset(front, 8, 2);
  std::memset(back, 9, 1);
  UR(urEnqueueMemUnmap(queue, buffer, front, 0, nullptr, nullptr));
  UR(urEnqueueMemUnmap(queue, buffer, back, 0, nullptr, nullptr));
  UR(urQueueFinish(queue));
  EXPECT_EQ(read(newQueue(inOrder, 1), buffer), (Bytes{8, 8, 3, 4, 9, 6}));
}

TEST_F(NativeCpu, ANativeHandleHasTheContentsWhereverTheyWere) {
  const ur_mem_handle_t buffer = newBuffer({1, 2});
  EXPECT_EQ(read(queue, buffer), (Bytes{1, 2}));
  ur_native_handle_t native = 0;
  UR(urMemGetNativeHandle(buffer, devices.back(), &native));
  auto *bytes = reinterpret_cast<uint8_t *>(native);
  bytes[0] = bytes[1] + 5;
  EXPECT_EQ(read(queue, buffer), (Bytes{7, 2}));
}

TEST_F(NativeCpu, AnOffsetThatOverflowsIsRefused) {
  Bytes bytes(128);
  EXPECT_ERROR(INVALID_SIZE, urEnqueueMemBufferRead(queue, newBuffer(bytes), true, SIZE_MAX - 63, 128,
                                                    bytes.data(), 0, nullptr, nullptr));
}

TEST_F(NativeCpu, UnorderedWritesToPartsOfABufferAreKeptOnEveryDevice) {
  constexpr size_t parts = 6, partSize = 128, rounds = 100;
  const ur_mem_handle_t whole = newBuffer(Bytes(parts * partSize));
  std::vector<std::function<void()>> jobs;
  for (size_t index = 0; index < parts; ++index) {
    const ur_buffer_region_t region{UR_STRUCTURE_TYPE_BUFFER_REGION, nullptr, index * partSize, partSize};
    ur_mem_handle_t *part = owned(urMemRelease);
    UR(urMemBufferPartition(whole, UR_MEM_FLAG_READ_WRITE, UR_BUFFER_CREATE_TYPE_REGION, &region, part));
    const ur_kernel_handle_t kernel = newKernel(addOneToBytes);
    UR(urKernelSetArgMemObj(kernel, 0, nullptr, *part));
    jobs.push_back([kernel, on = newQueue(inOrder, index)] {
      for (size_t round = 0; round < rounds; ++round)
        UR(launch(on, kernel, {partSize}));
      UR(urQueueFinish(on));
    });
  }
  for (std::thread &thread : std::vector<std::thread>(jobs.begin(), jobs.end()))
    thread.join();
  EXPECT_EQ(read(queue, whole), Bytes(parts * partSize, rounds));
}

TEST_F(NativeCpu, RandomCommandsAcrossDevicesMatchAHostModel) {
  constexpr size_t size = 256;
  std::mt19937 random(11);
  const ur_queue_handle_t queues[] = {queue, newQueue(outOfOrder, 1), newQueue(inOrder, 2)};
  Bytes models[] = {countingBytes(size), countingBytes(size, 9)};
  const ur_mem_handle_t buffers[] = {newBuffer(models[0]), newBuffer(models[1])};
  const ur_kernel_handle_t kernel = newKernel(addOneToBytes);
  ur_event_handle_t previous = run(queue, [] {});
  for (int step = 0; step < 1500; ++step) {
    const ur_queue_handle_t on = queues[random() % 3];
    const size_t which = random() % 2, offset = random() % size, length = 1 + random() % (size - offset);
    Bytes &model = models[which];
    ur_event_handle_t *event = newEvent();
    if (const auto kind = random() % 4; kind == 0) {
      const auto value = static_cast<uint8_t>(random());
      UR(urEnqueueMemBufferFill(on, buffers[which], &value, 1, offset, length, 1, &previous, event));
      std::memset(&model[offset], value, length);
    } else if (kind == 1) {
      UR(urEnqueueMemBufferCopy(on, buffers[1 - which], buffers[which], 0, offset, length, 1, &previous,
                                event));
      std::memcpy(&model[offset], models[1 - which].data(), length);
    } else if (kind == 2) {
      UR(urKernelSetArgMemObj(kernel, 0, nullptr, buffers[which]));
      UR(launch(on, kernel, {length}, {}, {previous}, event));
      std::for_each_n(model.begin(), length, [](uint8_t &value) { ++value; });
    } else {
      void *mapped = nullptr;
      UR(urEnqueueMemBufferMap(on, buffers[which], true, UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE, offset, length,
                               1, &previous, nullptr, &mapped));
      ASSERT_EQ(std::memcmp(mapped, &model[offset], length), 0) << "step " << step;
      *static_cast<uint8_t *>(mapped) = ++model[offset];
      UR(urEnqueueMemUnmap(on, buffers[which], mapped, 0, nullptr, event));
    }
    previous = *event;
  }
  UR(urEventWait(1, &previous));
  EXPECT_EQ(read(queue, buffers[0]), models[0]);
  EXPECT_EQ(read(queue, buffers[1]), models[1]);
}

} // namespace
} // namespace urchin::test
