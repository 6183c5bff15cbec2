#include "tests/native_cpu/fixture.hpp"

#include <random>

namespace urchin::test {
namespace {

void onThreads(size_t count, const std::function<void(size_t)> &work) {
  std::vector<std::thread> threads;
  for (size_t index = 0; index < count; ++index)
    threads.emplace_back(work, index);
  for (std::thread &thread : threads)
    thread.join();
}

TEST_F(NativeCpu, FlushReturnsWhileAKernelRuns) {
  Gate &gate = block(queue);
  UR(urQueueFlush(queue));
  EXPECT_EQ(statusOf(gate.event), UR_EVENT_STATUS_RUNNING);
  EXPECT_FALSE(ask<bool>(urQueueGetInfo, queue, UR_QUEUE_INFO_EMPTY));
  gate.open = true;
  UR(urQueueFinish(queue));
  EXPECT_TRUE(ask<bool>(urQueueGetInfo, queue, UR_QUEUE_INFO_EMPTY));
}

TEST_F(NativeCpu, AStatusOnlyMovesForwardAndPollingIsEnough) {
  Gate &gate = block(queue);
  const ur_event_handle_t event =
      run(queue, [] { std::this_thread::sleep_for(std::chrono::milliseconds(2)); });
  ur_event_status_t last = statusOf(event);
  EXPECT_EQ(last, UR_EVENT_STATUS_SUBMITTED);
  gate.open = true;
  EXPECT_TRUE(eventually([&] {
    const ur_event_status_t before = std::exchange(last, statusOf(event));
    EXPECT_LE(last, before);
    return last == UR_EVENT_STATUS_COMPLETE;
  }));
}

TEST_F(NativeCpu, OutOfOrderCommandsOvertakeUntilABarrier) {
  const ur_queue_handle_t unordered = newQueue(outOfOrder);
  Gate &gate = block(unordered);
  ur_event_handle_t *marker = newEvent();
  UR(urEnqueueEventsWait(unordered, 0, nullptr, marker));
  const ur_event_handle_t early = run(unordered, [] {});
  UR(urEventWait(1, &early));
  UR(urEnqueueEventsWaitWithBarrier(unordered, 0, nullptr, nullptr));
  bool sawOpenGate = false;
  const ur_event_handle_t late = run(unordered, [&] { sawOpenGate = gate.open; });
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_EQ(statusOf(*marker), UR_EVENT_STATUS_SUBMITTED);
  gate.open = true;
  UR(urEventWait(1, &late));
  EXPECT_TRUE(sawOpenGate);
}

TEST_F(NativeCpu, AWaitingThreadRunsItsOwnWorkWhenAllWorkersAreBusy) {
  for (auto left = ask<uint32_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_MAX_COMPUTE_UNITS); left != 0;
       --left)
    block(newQueue());
  std::thread::id runner;
  run(queue, [] {});
  run(queue, [&] { runner = std::this_thread::get_id(); });
  UR(urQueueFinish(queue));
  EXPECT_EQ(runner, std::this_thread::get_id());
}

TEST_F(NativeCpu, ARandomGraphRunsEachCommandAfterAllThatItDependsOn) {
  constexpr size_t count = 2000;
  std::mt19937 random(7);
  const ur_queue_handle_t queues[] = {queue, newQueue(inOrder, 1), newQueue(outOfOrder),
                                      newQueue(outOfOrder, 2)};
  // Not atomic, so that ThreadSanitizer checks the order too.
  std::vector<int> done(count);
  std::vector<size_t> submitted[4], implied[4];
  Events events;
  for (size_t index = 0; index < count; ++index) {
    const size_t on = random() % 4;
    if (on < 2 || random() % 50 == 0) {
      implied[on] = std::exchange(submitted[on], {});
      if (on >= 2)
        UR(urEnqueueEventsWaitWithBarrier(queues[on], 0, nullptr, nullptr));
    }
    std::vector<size_t> earlier = implied[on];
    Events after;
    for (size_t left = index == 0 ? 0 : random() % 3; left != 0; --left)
      after.push_back(events[earlier.emplace_back(index - 1 - random() % std::min<size_t>(index, 10))]);
    const auto work = [&done, earlier, index] {
      for (const size_t other : earlier)
        EXPECT_EQ(done[other], 1) << index << " ran before " << other;
      ++done[index];
    };
    events.push_back(run(queues[on], work, after));
    submitted[on].push_back(index);
    if (random() % 200 == 0)
      UR(urEventWait(1, &events.back()));
  }
  for (const ur_queue_handle_t each : queues)
    UR(urQueueFinish(each));
  EXPECT_EQ(done, std::vector(count, 1));
}

TEST_F(NativeCpu, AStalledQueueTakesMoreThanItsUsualDepth) {
  Gate &gate = block(queue);
  for (int marker = 0; marker < 20000; ++marker)
    UR(urEnqueueEventsWait(queue, 0, nullptr, nullptr));
  const ur_event_handle_t last = run(queue, [] {});
  EXPECT_EQ(statusOf(gate.event), UR_EVENT_STATUS_RUNNING);
  gate.open = true;
  UR(urEventWait(1, &last));
}

TEST_F(NativeCpu, AFastSubmitterIsHeldBack) {
  std::atomic<int> ran{0};
  const ur_kernel_handle_t kernel = newKernel([](void *const *args, auto) {
    std::this_thread::sleep_for(std::chrono::microseconds(1));
    ++*static_cast<std::atomic<int> *>(args[0]);
  });
  UR(urKernelSetArgPointer(kernel, 0, nullptr, &ran));
  for (int launches = 0; launches < 12000; ++launches)
    UR(launch(queue, kernel, {1}));
  // The limit is 4096, and one stall of a busy machine may double it.
  EXPECT_GE(ran, 12000 - 2 * 4096);
  UR(urQueueFinish(queue));
}

TEST_F(NativeCpu, HintsGiveAnEventThatFollowsItsDependencies) {
  void *memory = nullptr;
  UR(urUSMSharedAlloc(context, devices[0], nullptr, nullptr, 64, &memory));
  Gate &gate = block(newQueue());
  ur_event_handle_t *prefetch = newEvent(), *advice = newEvent();
  UR(urEnqueueUSMPrefetch(queue, memory, 64, 0, 1, &gate.event, prefetch));
  UR(urEnqueueUSMAdvise(queue, memory, 64, UR_USM_ADVICE_FLAG_DEFAULT, advice));
  EXPECT_EQ(statusOf(*prefetch), UR_EVENT_STATUS_SUBMITTED);
  EXPECT_EQ(statusOf(*advice), UR_EVENT_STATUS_SUBMITTED);
  gate.open = true;
  UR(urEventWait(1, advice));
  EXPECT_EQ(statusOf(*prefetch), UR_EVENT_STATUS_COMPLETE);
  UR(urUSMFree(context, memory));
}

TEST_F(NativeCpu, ACallbackMayBlockOnTheRuntime) {
  struct Call {
    ur_queue_handle_t queue;
    std::atomic<int> count{0};
  } call{queue};
  Gate &gate = block(queue);
  const auto notify = [](ur_event_handle_t event, ur_execution_info_t, void *data) {
    EXPECT_EQ(statusOf(event), UR_EVENT_STATUS_COMPLETE);
    EXPECT_EQ(urQueueFinish(static_cast<Call *>(data)->queue), UR_RESULT_SUCCESS);
    ++static_cast<Call *>(data)->count;
  };
  UR(urEventSetCallback(gate.event, UR_EXECUTION_INFO_COMPLETE, notify, &call));
  run(queue, [] {});
  EXPECT_EQ(call.count, 0);
  gate.open = true;
  EXPECT_TRUE(eventually([&] { return call.count == 1; }));
}

TEST_F(NativeCpu, ProfilingSharesTheDevicesClock) {
  uint64_t before = 0, inside = 0, after = 0;
  UR(urDeviceGetGlobalTimestamps(devices[0], &before, nullptr));
  const ur_event_handle_t event = run(newQueue(UR_QUEUE_FLAG_PROFILING_ENABLE),
                                      [&] { urDeviceGetGlobalTimestamps(devices[0], &inside, nullptr); });
  UR(urEventWait(1, &event));
  UR(urDeviceGetGlobalTimestamps(devices[0], &after, nullptr));
  const auto at = [&](ur_profiling_info_t step) {
    return ask<uint64_t>(urEventGetProfilingInfo, event, step);
  };
  const std::vector times{before, at(UR_PROFILING_INFO_COMMAND_SUBMIT), at(UR_PROFILING_INFO_COMMAND_START),
                          inside, at(UR_PROFILING_INFO_COMMAND_END),    after};
  EXPECT_TRUE(std::is_sorted(times.begin(), times.end())) << testing::PrintToString(times);
}

TEST_F(NativeCpu, AKernelThatThrowsFailsItsEventAndOneFinish) {
  const ur_event_handle_t event = run(queue, [] { throw std::runtime_error("no such luck"); });
  EXPECT_ERROR(IN_EVENT_LIST_EXEC_STATUS, urEventWait(1, &event));
  EXPECT_TEXT_HAS(lastError(), "no such luck");
  EXPECT_EQ(statusOf(event), UR_EVENT_STATUS_ERROR);
  EXPECT_ERROR(ADAPTER_SPECIFIC, urQueueFinish(queue));
  EXPECT_TEXT_HAS(lastError(), "no such luck");
  run(queue, [] {});
  UR(urQueueFinish(queue));
}

TEST_F(NativeCpu, ManyThreadsEachCopyOnceOnAFreshQueue) {
  constexpr size_t threads = 128, share = 32 << 10;
  const ur_queue_handle_t unordered = newQueue(outOfOrder);
  const Bytes source = countingBytes(threads * share);
  Bytes target(source.size());
  onThreads(threads, [&](size_t index) {
    UR(urEnqueueUSMMemcpy(unordered, false, &target[index * share], &source[index * share], share, 0, nullptr,
                          nullptr));
  });
  UR(urQueueFinish(unordered));
  EXPECT_TRUE(target == source);
}

TEST_F(NativeCpu, EightThreadsShareAQueueForAThousandRounds) {
  onThreads(8, [&](size_t index) {
    for (size_t round = 0; round < 1000; ++round) {
      const size_t value = 1000 * index + round;
      size_t back = SIZE_MAX;
      void *memory = nullptr;
      ur_event_handle_t event = nullptr;
      UR(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, sizeof value, &memory));
      UR(urEnqueueUSMMemcpy(queue, false, memory, &value, sizeof value, 0, nullptr, nullptr));
      UR(urEnqueueUSMMemcpy(queue, false, &back, memory, sizeof value, 0, nullptr, &event));
      UR(urUSMFree(context, memory));
      UR(urEventWait(1, &event));
      UR(urEventRelease(event));
      ASSERT_EQ(back, value);
    }
  });
}

} // namespace
} // namespace urchin::test
