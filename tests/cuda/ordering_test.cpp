// Queues and events: what waits for what, and what does not.
#include "tests/cuda/fixture.hpp"

#include <thread>

namespace cuda_test {
namespace {

uint64_t timeOf(ur_event_handle_t event, ur_profiling_info_t moment) {
  return ask<uint64_t>(urEventGetProfilingInfo, event, moment);
}

TEST_F(Cuda, WaitingForAnEventDoesNotWaitForLaterCommands) {
  uint32_t *word = hostWords();
  const ur_event_handle_t early = append(inOrder, word, 1);
  const Gate later = gate(inOrder);
  wait(early);
  EXPECT_EQ(*word, 1u);
  EXPECT_EQ(statusOf(early), UR_EVENT_STATUS_COMPLETE);
  EXPECT_EQ(statusOf(later.event), UR_EVENT_STATUS_SUBMITTED);
}

TEST_F(Cuda, AWaitIsNotHeldUpByCommandsThatArriveDuringIt) {
  const Gate first = gate(inOrder);
  std::thread waiter([&] { wait(first.event); });
  const Gate second = gate(inOrder);
  open(first.flag);
  waiter.join();
  EXPECT_EQ(statusOf(second.event), UR_EVENT_STATUS_SUBMITTED);
}

TEST_F(Cuda, PollingAloneBringsAnEventAndItsQueueToTheEnd) {
  const Gate closed = gate(inOrder);
  const ur_event_handle_t behind = append(inOrder, hostWords(), 1);
  ok(urQueueFlush(inOrder));
  EXPECT_EQ(statusOf(behind), UR_EVENT_STATUS_SUBMITTED);
  EXPECT_FALSE(ask<ur_bool_t>(urQueueGetInfo, inOrder, UR_QUEUE_INFO_EMPTY));
  open(closed.flag);
  while (statusOf(behind) != UR_EVENT_STATUS_COMPLETE)
    std::this_thread::yield();
  EXPECT_TRUE(ask<ur_bool_t>(urQueueGetInfo, inOrder, UR_QUEUE_INFO_EMPTY));
}

TEST_F(Cuda, WaitListsOrderCommandsAcrossQueues) {
  const ur_queue_handle_t queues[] = {inOrder, queue(outOfOrder), queue(UR_QUEUE_FLAG_USE_DEFAULT_STREAM)};
  uint32_t *word = hostWords();
  const Gate start = gate(inOrder);
  ur_event_handle_t last = start.event;
  for (uint32_t digit = 1; digit <= 7; ++digit)
    last = append(queues[digit % 3], word, digit, {last});
  open(start.flag);
  wait(last);
  EXPECT_EQ(*word, 1234567u);
}

TEST_F(Cuda, IndependentWorkOverlapsOnAnOutOfOrderQueue) {
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *word = hostWords();
  const Gate closed = gate(loose);
  for (uint32_t digit = 1; digit <= 3; ++digit)
    wait(append(loose, word, digit));
  EXPECT_EQ(*word, 123u);
  EXPECT_EQ(statusOf(closed.event), UR_EVENT_STATUS_SUBMITTED);
}

TEST_F(Cuda, ABarrierHoldsBackEveryLaterCommand) {
  constexpr size_t count = 40;
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *words = hostWords(count);
  Events last;
  for (uint32_t digit = 1; digit <= 3; ++digit) {
    ok(urEnqueueEventsWaitWithBarrier(loose, 0, nullptr, nullptr));
    last.clear();
    for (size_t index = 0; index < count; ++index)
      last.push_back(append(loose, words + (index + digit * 7) % count, digit));
  }
  ok(urEventWait(count, last.data()));
  EXPECT_EQ(Words(words, words + count), Words(count, 123));
}

TEST_F(Cuda, AnEmptyWaitGathersAllEarlierCommands) {
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *words = hostWords(5);
  for (size_t index = 0; index < 5; ++index)
    append(loose, words + index, 9);
  ur_event_handle_t all = nullptr;
  ok(urEnqueueEventsWait(loose, 0, nullptr, &all));
  wait(keep(all));
  EXPECT_EQ(Words(words, words + 5), Words(5, 9));
}

TEST_F(Cuda, ReleasingAQueueAProgramAndAKernelLeavesTheirWorkRunning) {
  uint32_t *word = hostWords(), one = 1;
  ur_queue_handle_t brief = nullptr;
  ur_kernel_handle_t briefKernel = nullptr;
  const ur_program_handle_t briefProgram = load(kernelsPtx);
  ok(urProgramBuild(context, briefProgram, nullptr));
  ok(urKernelCreate(briefProgram, "mix", &briefKernel));
  ok(urQueueCreate(context, devices[0], nullptr, &brief));
  ok(urKernelSetArgPointer(briefKernel, 0, nullptr, word));
  for (const uint32_t index : {1, 2})
    ok(urKernelSetArgValue(briefKernel, index, sizeof one, nullptr, &one));
  const Gate closed = gate(inOrder);
  const ur_event_handle_t done = launch(brief, briefKernel, {closed.event});
  ok(urProgramRelease(briefProgram));
  ok(urKernelRelease(briefKernel));
  ok(urQueueRelease(brief));
  open(closed.flag);
  wait(done);
  EXPECT_EQ(*word, 1u);
}

TEST_F(Cuda, ManyThreadsShareOneQueue) {
  constexpr size_t threads = 8, rounds = 300;
  for (const ur_queue_handle_t shared :
       {inOrder, queue(outOfOrder), queue(outOfOrder | UR_QUEUE_FLAG_PROFILING_ENABLE)}) {
    uint32_t *from = hostWords(threads), *to = hostWords(threads),
             *middle = allocate(UR_USM_TYPE_DEVICE, threads);
    std::vector<std::jthread> workers;
    for (size_t index = 0; index < threads; ++index)
      workers.emplace_back([=] {
        for (from[index] = 1; from[index] <= rounds; ++from[index]) {
          ur_event_handle_t up = nullptr, down = nullptr;
          ok(urEnqueueUSMMemcpy(shared, false, middle + index, from + index, 4, 0, nullptr, &up));
          if (from[index] % 50 == index)
            ok(urEnqueueEventsWaitWithBarrier(shared, 0, nullptr, nullptr));
          ok(urEnqueueUSMMemcpy(shared, false, to + index, middle + index, 4, 1, &up, &down));
          ok(urEventRelease(up));
          wait(down);
          ok(urEventRelease(down));
          ASSERT_EQ(to[index], from[index]);
        }
      });
  }
}

TEST_F(Cuda, ProfilingAndGlobalTimestampsShareAClock) {
  const ur_queue_handle_t timed = queue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  uint32_t *word = hostWords();
  std::vector<uint64_t> times(1);
  ok(urDeviceGetGlobalTimestamps(devices[0], &times[0], nullptr));
  const ur_event_handle_t first = append(timed, word, 1), second = append(timed, word, 2);
  ur_event_handle_t stamp = nullptr;
  ok(urEnqueueTimestampRecordingExp(inOrder, true, 1, &second, &stamp));
  for (const ur_profiling_info_t moment :
       {UR_PROFILING_INFO_COMMAND_QUEUED, UR_PROFILING_INFO_COMMAND_START, UR_PROFILING_INFO_COMMAND_END})
    times.push_back(timeOf(first, moment));
  times.insert(times.end(), {timeOf(second, UR_PROFILING_INFO_COMMAND_START),
                             timeOf(second, UR_PROFILING_INFO_COMMAND_END),
                             timeOf(keep(stamp), UR_PROFILING_INFO_COMMAND_END), 0});
  ok(urDeviceGetGlobalTimestamps(devices[0], &times.back(), nullptr));
  EXPECT_TRUE(std::is_sorted(times.begin(), times.end())) << testing::PrintToString(times);
  EXPECT_LT(times[2], times[3]);
  EXPECT_EQ(timeOf(stamp, UR_PROFILING_INFO_COMMAND_START), timeOf(stamp, UR_PROFILING_INFO_COMMAND_END));
  uint64_t time = 0;
  EXPECT_EQ(urEventGetProfilingInfo(append(inOrder, word, 3), UR_PROFILING_INFO_COMMAND_END, sizeof time,
                                    &time, nullptr),
            UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE);
}

TEST_F(Cuda, NativeCommandsAndHandlesKeepTheirPlace) {
  using Memset = int(void *, unsigned, size_t, ur_native_handle_t);
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *word = hostWords();
  gate(loose);
  const ur_event_handle_t before = append(inOrder, word, 9);
  ur_event_handle_t native = nullptr, imported = nullptr;
  const auto setToSeven = [](ur_queue_handle_t queue, void *data) {
    ur_native_handle_t stream = 0;
    ok(urQueueGetNativeHandle(queue, nullptr, &stream));
    EXPECT_EQ(driverFunction<Memset>("cuMemsetD32Async")(data, 7, 1, stream), 0);
  };
  ok(urEnqueueNativeCommandExp(loose, setToSeven, word, 0, nullptr, nullptr, 1, &before, &native));
  ur_native_handle_t handle = 0;
  ok(urEventGetNativeHandle(keep(native), &handle));
  ok(urEventCreateWithNativeHandle(handle, context, nullptr, &imported));
  ok(urQueueGetNativeHandle(inOrder, nullptr, &handle));
  ur_queue_handle_t twin = nullptr;
  ok(urQueueCreateWithNativeHandle(handle, context, nullptr, nullptr, &twin));
  append(keep(twin, urQueueRelease), word, 1, {keep(imported)});
  ok(urQueueFinish(inOrder));
  EXPECT_EQ(*word, 71u);
}

TEST_F(Cuda, PrioritiesReachTheStream) {
  const auto priorityOf = [this](ur_queue_flags_t flags) {
    ur_native_handle_t stream = 0;
    int priority = 1;
    ok(urQueueGetNativeHandle(queue(flags), nullptr, &stream));
    EXPECT_EQ(driverFunction<int(ur_native_handle_t, int *)>("cuStreamGetPriority")(stream, &priority), 0);
    return priority;
  };
  EXPECT_LT(priorityOf(UR_QUEUE_FLAG_PRIORITY_HIGH), priorityOf(UR_QUEUE_FLAG_PRIORITY_LOW));
}

} // namespace
} // namespace cuda_test
