// Mistakes that crash or corrupt without validation, on a real adapter. Each test ends by using the runtime.
#include "tests/validation/support.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <thread>

namespace urchin::test {
namespace {

class Mistakes : public Validated {
protected:
  Mistakes() : Validated({.mock = false}) {}

  void TearDown() override {
    char bytes[8] = {};
    EXPECT_ACCEPTED(fill(world.usm(), sizeof bytes));
    EXPECT_ACCEPTED(copy(bytes, world.usm(), sizeof bytes));
    EXPECT_EQ(std::string(bytes, sizeof bytes), std::string(sizeof bytes, 7));
    Validated::TearDown();
  }

  template <typename Handle>
  Handle released() {
    return static_cast<Handle>(world.released(handleTypeOf(Handle{})));
  }

  char host[128] = {};
};

// These run a kernel of the native_cpu backend.
using KernelMistakes = Mistakes;

template <typename Work>
void onThreads(int count, Work work) {
  std::vector<std::jthread> threads;
  for (int index = 0; index < count; ++index)
    threads.emplace_back(work, index);
}

TEST_F(Mistakes, ReleasedHandles) {
  auto *oldQueue = released<ur_queue_handle_t>();
  EXPECT_REFUSED(urQueueFinish(oldQueue), INVALID_QUEUE, "urQueueFinish.hQueue-alive");
  EXPECT_REPORTED("ur_queue_handle_t " + addressOf(oldQueue) +
                  "\n    made by urQueueCreate\n    released by urQueueRelease");
  EXPECT_REPORTED("urQueueFinish(.hQueue = " + addressOf(oldQueue) + ") -> UR_RESULT_ERROR_INVALID_QUEUE");
  EXPECT_REFUSED(
      urEnqueueMemBufferRead(queue, released<ur_mem_handle_t>(), true, 0, 8, host, 0, nullptr, nullptr),
      INVALID_MEM_OBJECT, "urEnqueueMemBufferRead.hBuffer-alive");
  auto *event = released<ur_event_handle_t>();
  EXPECT_REFUSED(urEventWait(1, &event), INVALID_EVENT, "urEventWait.phEventWaitList-alive");
  EXPECT_REFUSED(urEnqueueEventsWait(queue, 1, &event, nullptr), INVALID_EVENT,
                 "urEnqueueEventsWait.phEventWaitList-alive");
}

TEST_F(Mistakes, AHandleThatAnotherThreadReleased) {
  auto *shared = world.create<ur_queue_handle_t>();
  EXPECT_ACCEPTED(urQueueFinish(shared));
  onThreads(1, [&](int) { must(urQueueRelease(shared)); });
  EXPECT_REFUSED(urQueueFinish(shared), INVALID_QUEUE, "urQueueFinish.hQueue-alive");
}

TEST_F(Mistakes, AReleasedParentLastsAsLongAsTheChildrenThatNamedIt) {
  auto *parent = world.create<ur_queue_handle_t>();
  ur_event_handle_t events[2] = {};
  for (ur_event_handle_t &event : events)
    EXPECT_ACCEPTED(urEnqueueEventsWait(parent, 0, nullptr, &event));
  EXPECT_ACCEPTED(urQueueFinish(parent));
  EXPECT_ACCEPTED(urQueueRelease(parent));
  ur_queue_handle_t answer = nullptr;
  for (ur_event_handle_t event : {events[0], events[0], events[1]})
    EXPECT_ACCEPTED(urEventGetInfo(event, UR_EVENT_INFO_COMMAND_QUEUE, sizeof(void *), &answer, nullptr));
  EXPECT_ACCEPTED(urEventRelease(events[0]));
  EXPECT_ACCEPTED(urQueueFinish(answer));
  EXPECT_ACCEPTED(urEventRelease(events[1]));
  EXPECT_REFUSED(urQueueFinish(answer), INVALID_QUEUE, "urQueueFinish.hQueue-alive");
}

TEST_F(Mistakes, DoubleRelease) {
  auto *buffer = world.create<ur_mem_handle_t>();
  EXPECT_ACCEPTED(urMemRetain(buffer));
  EXPECT_ACCEPTED(urMemRelease(buffer));
  EXPECT_ACCEPTED(urMemRelease(buffer));
  EXPECT_REFUSED(urMemRelease(buffer), INVALID_MEM_OBJECT, "urMemRelease.hMem-alive");
  EXPECT_REFUSED(urMemRetain(buffer), INVALID_MEM_OBJECT, "urMemRetain.hMem-alive");
}

TEST_F(Mistakes, WrongTypeAndGarbage) {
  EXPECT_REFUSED(urQueueFinish(reinterpret_cast<ur_queue_handle_t>(world.context)), INVALID_QUEUE,
                 "urQueueFinish.hQueue-alive");
  EXPECT_REPORTED("it has another type: ur_context_handle_t " + addressOf(world.context));
  EXPECT_REFUSED(urQueueFinish(reinterpret_cast<ur_queue_handle_t>(8)), INVALID_QUEUE,
                 "urQueueFinish.hQueue-alive");
  EXPECT_REPORTED("0x8 was never handed out");
}

TEST_F(Mistakes, FreedMemory) {
  char *memory = world.freedUsm();
  const std::string allocation = "the allocation of 4096 bytes at " + addressOf(memory) +
                                 "\n    made by urUSMDeviceAlloc\n    freed by urUSMFree";
  EXPECT_REFUSED(copy(host, memory, 8), INVALID_MEM_OBJECT, "urEnqueueUSMMemcpy.pSrc-not-freed");
  EXPECT_REPORTED(allocation);
  EXPECT_REFUSED(copy(memory + 100, host, 8), INVALID_MEM_OBJECT, "urEnqueueUSMMemcpy.pDst-not-freed");
  EXPECT_REPORTED("is 100 bytes into " + allocation);
  EXPECT_REFUSED(fill(memory, 8), INVALID_MEM_OBJECT, "urEnqueueUSMFill.pMem-not-freed");
  EXPECT_REPORTED(allocation);
  EXPECT_REFUSED(urUSMFree(world.context, memory), INVALID_MEM_OBJECT, "urUSMFree.pMem-not-freed");
  EXPECT_REPORTED(allocation);

  ur_usm_type_t type = UR_USM_TYPE_DEVICE;
  EXPECT_ACCEPTED(
      urUSMGetMemAllocInfo(world.context, memory, UR_USM_ALLOC_INFO_TYPE, sizeof type, &type, nullptr));
  EXPECT_EQ(type, UR_USM_TYPE_UNKNOWN);
}

TEST_F(Mistakes, DoubleFreeOfMoreThanTheQuarantineHolds) {
  char *memory = world.newUsm(size_t{64} << 20);
  EXPECT_ACCEPTED(urUSMFree(world.context, memory));
  EXPECT_REFUSED(urUSMFree(world.context, memory), INVALID_MEM_OBJECT, "urUSMFree.pMem-not-freed");
}

TEST_F(Mistakes, BadFrees) {
  EXPECT_REFUSED(urUSMFree(world.context, world.usm() + 16), INVALID_MEM_OBJECT,
                 "urUSMFree.pMem-is-allocation");
  EXPECT_REPORTED("is 16 bytes into the allocation of 4096 bytes at " + addressOf(world.usm()));
  EXPECT_REFUSED(urUSMFree(world.context, host), INVALID_MEM_OBJECT, "urUSMFree.pMem-is-allocation");
  EXPECT_REFUSED(urUSMFree(world.context, world.foreignUsm()), INVALID_CONTEXT,
                 "urUSMFree.pMem-same-context");
}

TEST_F(Mistakes, RangesThatOverflow) {
  EXPECT_REFUSED(urEnqueueMemBufferRead(queue, world.get<ur_mem_handle_t>(), true, SIZE_MAX - 63, 128, host,
                                        0, nullptr, nullptr),
                 INVALID_SIZE, "urEnqueueMemBufferRead.range-in-buffer");
  EXPECT_REPORTED("UR_MEM_INFO_SIZE is 4096");
  EXPECT_REPORTED(".offset = 18446744073709551552, .size = 128");
  EXPECT_REFUSED(fill(world.usm() + 8, SIZE_MAX - 4), INVALID_SIZE, "urEnqueueUSMFill.pMem-in-allocation");
  EXPECT_REFUSED(fill(world.usm() + 8, roomSize - 7), INVALID_SIZE, "urEnqueueUSMFill.pMem-in-allocation");
  EXPECT_ACCEPTED(fill(world.usm() + 8, roomSize - 8));
}

TEST_F(Mistakes, ABoxThatLeavesItsUsm) {
  const auto readInto = [&](char *memory) {
    return urEnqueueMemBufferReadRect(queue, world.get<ur_mem_handle_t>(), true, {}, {4, 1, 0}, {8, 3, 1}, 0,
                                      0, 32, 0, memory, 0, nullptr, nullptr);
  };
  char *const last = world.usm() + roomSize - (3 * 32 + 4 + 8);
  EXPECT_REFUSED(readInto(last + 1), INVALID_SIZE, "urEnqueueMemBufferReadRect.pDst-in-allocation");
  EXPECT_ACCEPTED(readInto(last));
}

TEST_F(Mistakes, ObjectsOfAnotherContext) {
  auto *buffer = static_cast<ur_mem_handle_t>(world.foreign(HandleType::Mem));
  EXPECT_REFUSED(urEnqueueMemBufferRead(queue, buffer, true, 0, 8, host, 0, nullptr, nullptr),
                 INVALID_CONTEXT, "urEnqueueMemBufferRead.hBuffer-same-context");
  EXPECT_REFUSED(fill(world.foreignUsm(), 8), INVALID_CONTEXT, "urEnqueueUSMFill.pMem-same-context");
}

TEST_F(Mistakes, TheLastErrorExplainsARefusal) {
  EXPECT_REFUSED(fill(world.usm(), 0), INVALID_SIZE, "urEnqueueUSMFill.whole-patterns");
  const char *message = nullptr;
  int32_t code = 1;
  EXPECT_ACCEPTED(urAdapterGetLastError(world.adapter, &message, &code));
  EXPECT_TRUE(std::string(message).starts_with("urEnqueueUSMFill.whole-patterns: ")) << message;
  EXPECT_EQ(code, 0);

  EXPECT_NE(urDeviceGetInfo(world.device, UR_DEVICE_INFO_NAME, 1, host, nullptr), UR_RESULT_SUCCESS);
  urAdapterGetLastError(world.adapter, &message, &code);
  EXPECT_EQ(std::string(message).find("urEnqueueUSMFill"), std::string::npos);
}

TEST_F(Mistakes, HostMemoryFromMallocIsNeverTakenForFreedUsm) {
  for (const size_t size : {size_t{64}, roomSize, size_t{1} << 20, size_t{40} << 20}) {
    for (int round = 0; round < 40; ++round) {
      EXPECT_ACCEPTED(urUSMFree(world.context, world.newUsm(size)));
      const auto memory = std::make_unique_for_overwrite<char[]>(size);
      EXPECT_ACCEPTED(copy(memory.get() + size / 2, world.usm(), 8));
    }
  }
}

TEST_F(Mistakes, OnlyOneOfRacingReleasesAndFreesSucceeds) {
  for (int round = 0; round < 50; ++round) {
    auto *buffer = world.create<ur_mem_handle_t>();
    char *memory = world.newUsm();
    std::atomic<int> releases = 0, frees = 0;
    onThreads(4, [&](int) {
      releases += urMemRelease(buffer) == UR_RESULT_SUCCESS;
      frees += urUSMFree(world.context, memory) == UR_RESULT_SUCCESS;
    });
    EXPECT_EQ(releases, 1);
    EXPECT_EQ(frees, 1);
    const std::string ids = idsIn(world.takeReports());
    EXPECT_EQ(std::ranges::count(ids, ' ') + 1, 6) << ids;
  }
}

TEST_F(KernelMistakes, ThreadsThatShareAQueueCauseNoReport) {
  auto *program = world.get<ur_program_handle_t>();
  onThreads(8, [&](int) {
    ur_kernel_handle_t kernel = nullptr;
    must(urKernelCreate(program, "mark", &kernel));
    for (int round = 0; round < 1000; ++round) {
      int marks[4] = {};
      ur_event_handle_t event = nullptr;
      char *memory = world.newUsm(sizeof marks);
      must(urKernelSetArgPointer(kernel, 0, nullptr, memory));
      must(launch(kernel, {4}, {2}));
      must(urEnqueueUSMMemcpy(queue, false, marks, memory, sizeof marks, 0, nullptr, &event));
      must(urEventWait(1, &event));
      must(urEventRelease(event));
      must(urUSMFree(world.context, memory));
      ASSERT_EQ(marks[3], 1);
    }
    must(urKernelRelease(kernel));
  });
}

TEST_F(KernelMistakes, LaunchWithFreedMemory) {
  auto *kernel = world.get<ur_kernel_handle_t>();
  char *memory = world.newUsm();
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 0, nullptr, memory));
  EXPECT_ACCEPTED(urUSMFree(world.context, memory));
  EXPECT_REFUSED(launch(kernel), INVALID_MEM_OBJECT, "urEnqueueKernelLaunch.arguments-are-alive");
  EXPECT_REPORTED("argument 0 was freed: " + addressOf(memory) +
                  " is the start of the allocation of 4096 bytes");
  EXPECT_REPORTED("freed by urUSMFree\n  the kernel is 'mark'");
  EXPECT_REFUSED(urKernelSetArgPointer(kernel, 0, nullptr, memory), INVALID_MEM_OBJECT,
                 "urKernelSetArgPointer.pArgValue-not-freed");
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 0, nullptr, world.usm()));
  EXPECT_ACCEPTED(launch(kernel));
}

// AddressSanitizer guards the heap arrays.
TEST_F(KernelMistakes, NeitherChecksNorReportsReadPastTheDimensions) {
  auto *kernel = world.get<ur_kernel_handle_t>();
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 0, nullptr, world.usm()));
  const auto offset = std::make_unique<size_t>(0), global = std::make_unique<size_t>(8),
             local = std::make_unique<size_t>(4);
  const auto launchIn = [&](uint32_t dimensions) {
    return urEnqueueKernelLaunch(queue, kernel, dimensions, offset.get(), global.get(), local.get(), 0,
                                 nullptr, 0, nullptr, nullptr);
  };
  EXPECT_ACCEPTED(launchIn(1));
  EXPECT_REFUSED(launchIn(4), INVALID_WORK_DIMENSION, "urEnqueueKernelLaunch.one-to-three-dimensions");
  *local = 3;
  EXPECT_REFUSED(launchIn(1), INVALID_WORK_GROUP_SIZE, "urEnqueueKernelLaunch.groups-divide-range");
  EXPECT_REPORTED(".pLocalWorkSize = " + addressOf(local.get()) + " {3}");
}

} // namespace
} // namespace urchin::test
