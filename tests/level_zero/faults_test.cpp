// Failures that the driver is told to have, and work that is still in flight when its objects go.
#include "tests/level_zero/fixture.hpp"

#include <thread>

namespace urchin::ze_test {
namespace {

using Faults = LevelZero;

// One of each kind of object and command. Returns the result.
uint32_t useEverything(Session &session) {
  const auto first = session.queue(UR_QUEUE_FLAG_PROFILING_ENABLE, 0), second = session.queue(outOfOrder, 1);
  uint32_t *values = session.words(4096);
  const auto buffer = session.buffer(), image = session.image(1, 1);
  const ur_sampler_desc_t sampler{UR_STRUCTURE_TYPE_SAMPLER_DESC};
  session.make(urSamplerRelease, urSamplerCreate, session.context, &sampler);
  const ur_rect_region_t pixel{1, 1, 1};
  const uint8_t pattern[] = {1, 2, 3};
  session.enqueue({}, urEnqueueUSMFill, first, values + 4, sizeof pattern, pattern, 9000);
  auto last = session.advance(second, buffer, 2, {session.advance(first, buffer, 1)});
  last = session.enqueue({last}, urEnqueueMemBufferRead, first, buffer, false, 0, sizeof *values, values);
  last = session.enqueue({last}, urEnqueueCommandBufferExp, first, session.record(values, {4, 8}));
  last = session.enqueue({last}, urEnqueueMemImageWrite, first, image, false, ur_rect_offset_t{}, pixel, 0, 0,
                         values);
  must(urEnqueueMemImageRead(second, image, true, {}, pixel, 0, 0, values + 1, 1, &last, nullptr));
  return values[1];
}

// The fixture checks that no run leaks, or destroys what a command still uses.
TEST_F(Faults, AnyOneCallMayRunOutOfMemory) {
  driver().holdWork(true);
  uint64_t skip = 0;
  for (bool struck = true; struck; ++skip) {
    driver().failCall("", skip, ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
    const Failure failure = failureOf([] {
      Session session(Session::bothDevices());
      EXPECT_EQ(useEverything(session), advanced({1, 2, 4, 8}));
    });
    struck = driver().disarm();
    if (failure.result != UR_RESULT_SUCCESS) {
      EXPECT_TRUE(struck);
      EXPECT_EQ(failure.result, UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY) << failure.what();
    }
    ASSERT_EQ(driver().takeViolations(), std::vector<std::string>())
        << "after call " << skip << ": " << failure.what();
  }
  EXPECT_GT(skip, 50);
}

TEST_F(Faults, LostDeviceEndsWaitsAndAllCanBeReleased) {
  driver().holdWork(true);
  Session session;
  const auto queue = session.queue();
  uint32_t *value = session.words();
  const auto event = session.enqueue({}, urEnqueueCommandBufferExp, queue, session.record(value, {1}));
  driver().setDevicesLost(true);
  EXPECT_EQ(urEventWait(1, &event), UR_RESULT_ERROR_DEVICE_LOST);
  EXPECT_EQ(urQueueFinish(queue), UR_RESULT_ERROR_DEVICE_LOST);
  EXPECT_EQ(failureOf([&] { session.advance(queue, value, 1); }).result, UR_RESULT_ERROR_DEVICE_LOST);
  EXPECT_EQ(ask<ur_event_status_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS),
            UR_EVENT_STATUS_ERROR);
  EXPECT_FALSE(ask<ur_bool_t>(urDeviceGetInfo, session.devices[0], UR_DEVICE_INFO_AVAILABLE));
}

TEST_F(Faults, ErrorWithoutACounterpartNamesTheCallAndItsCode) {
  Session session;
  driver().failCall("zeCommandListCreateImmediate", 0, ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS);
  const Failure failure = failureOf([&] { session.queue(outOfOrder); });
  EXPECT_EQ(failure.result, UR_RESULT_ERROR_ADAPTER_SPECIFIC);
  EXPECT_STREQ(failure.what(), "urQueueCreate: zeCommandListCreateImmediate gave error (0x70010000)");
}

TEST_F(Faults, WorkOutlivesEveryObjectThatItUses) {
  driver().holdWork(true);
  uint32_t result = 0;
  {
    Session session;
    const auto queue = session.queue();
    const auto buffer = session.buffer();
    session.advanceWithoutEvent(queue, buffer, 1);
    must(urEnqueueCommandBufferExp(queue, session.record(buffer, {2}), 0, nullptr, nullptr));
    must(urEnqueueMemBufferRead(queue, buffer, false, 0, sizeof result, &result, 0, nullptr, nullptr));
    EXPECT_EQ(result, 0);
  }
  EXPECT_EQ(result, advanced({1, 2}));
}

TEST_F(Faults, ListOutlivesItsWorkWhenTheContextsWaitFails) {
  driver().holdWork(true);
  const uint32_t five = 5;
  uint32_t value = 0;
  {
    Session session;
    must(urEnqueueUSMMemcpy(session.queue(), false, &value, &five, sizeof five, 0, nullptr, nullptr));
    driver().failCall("zeEventHostSynchronize", 0, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY);
  }
  EXPECT_TRUE(driver().disarm());
  EXPECT_EQ(value, five);
}

TEST_F(Faults, ThreadsShareAQueueAndAKernel) {
  Session session;
  constexpr size_t threadCount = 8, rounds = 100;
  for (const ur_queue_flags_t flags : {ur_queue_flags_t{0}, outOfOrder}) {
    const auto queue = session.queue(flags);
    uint32_t *values = session.words(2 * threadCount);
    const auto kernel = session.kernel(session.words(), 0);
    const auto launches = session.queue();
    std::vector<std::thread> threads;
    for (size_t thread = 0; thread < threadCount; ++thread)
      threads.emplace_back([&, pair = values + 2 * thread] {
        for (uint32_t round = 1; round <= rounds; ++round) {
          pair[0] = round;
          void *scratch = nullptr;
          ur_event_handle_t event = nullptr;
          must(urUSMDeviceAlloc(session.context, session.devices[0], nullptr, nullptr, 4, &scratch));
          must(urEnqueueUSMMemcpy(queue, false, scratch, pair, 4, 0, nullptr, &event));
          must(urEnqueueUSMMemcpy(queue, true, pair + 1, scratch, 4, 1, &event, nullptr));
          must(urEventRelease(event));
          must(urUSMFree(session.context, scratch));
          EXPECT_EQ(pair[1], round);
        }
        must(urEnqueueKernelLaunch(launches, kernel, 1, nullptr, &one, nullptr, 0, nullptr, 0, nullptr,
                                   nullptr));
      });
    for (std::thread &thread : threads)
      thread.join();
  }
}

} // namespace
} // namespace urchin::ze_test
