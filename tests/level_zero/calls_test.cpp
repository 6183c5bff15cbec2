// Which driver calls the backend makes, and which it saves.
#include "tests/level_zero/fixture.hpp"

namespace urchin::ze_test {
namespace {

using DriverCalls = LevelZero;

TEST_F(DriverCalls, SteadyLaunchSetsChangedArgumentsAndAppends) {
  Session session;
  const auto queue = session.queue();
  uint32_t *value = session.words();
  session.advanceWithoutEvent(queue, value, 1);

  Calls expected{{"zeCommandListAppendLaunchKernel", 1}};
  if (!isAllNew())
    expected["zeCommandListAppendBarrier"] = 1;
  EXPECT_EQ(callsOf([&] { session.advanceWithoutEvent(queue, value, 1); }), expected);
  expected["zeKernelSetArgumentValue"] = 1;
  EXPECT_EQ(callsOf([&] { session.advanceWithoutEvent(queue, value, 2); }), expected);
  must(urQueueFinish(queue));
  EXPECT_EQ(*value, advanced({1, 1, 2}));
}

TEST_F(DriverCalls, FinishWaitsForTheListItselfWhereItCan) {
  Session session;
  const auto queue = session.queue();
  session.advanceWithoutEvent(queue, session.words(), 1);
  EXPECT_EQ(callsOf([&] { must(urQueueFinish(queue)); })["zeCommandListHostSynchronize"], isAllNew());
}

TEST_F(DriverCalls, EventsAreReused) {
  Session session;
  for (const ur_queue_flags_t flags : {ur_queue_flags_t{0}, outOfOrder}) {
    const auto queue = session.queue(flags);
    uint32_t *values = session.words(2);
    const auto copyMany = [&] {
      for (int round = 0; round < 600; ++round) {
        ur_event_handle_t event = nullptr;
        must(urEnqueueUSMMemcpy(queue, true, values, values + 1, sizeof *values, 0, nullptr, &event));
        must(urEventRelease(event));
      }
    };
    driver().holdWork(true);
    copyMany();
    driver().holdWork(false);
    must(urQueueFinish(queue));
    // A few hundred may be held at once, but not one for each command.
    EXPECT_LT(callsOf([&] { copyMany(), copyMany(); })["zeEventCreate"], 600);
  }
}

TEST_F(DriverCalls, ReleasedQueueLeavesItsListToTheNext) {
  Session session;
  const auto cycle = [&] {
    ur_queue_handle_t queue = nullptr;
    must(urQueueCreate(session.context, session.devices[0], nullptr, &queue));
    must(urQueueRelease(queue));
  };
  cycle();
  EXPECT_EQ(callsOf(cycle), Calls());
}

TEST_F(DriverCalls, ReplayExecutesOneListAndAppendsNoLaunch) {
  Session session;
  const auto queue = session.queue();
  uint32_t *value = session.words();
  const auto commands = session.record(value, {1, 2, 4});
  for (int replay = 0; replay < 2; ++replay) {
    Calls calls =
        callsOf([&] { session.wait(session.enqueue({}, urEnqueueCommandBufferExp, queue, commands)); });
    EXPECT_EQ(calls["zeCommandQueueExecuteCommandLists"], 1);
    EXPECT_EQ(calls["zeCommandListAppendLaunchKernel"], 0);
  }
  EXPECT_EQ(*value, advanced({1, 2, 4, 1, 2, 4}));
}

TEST_F(DriverCalls, ReplayFetchesABufferFromAnotherDevice) {
  Session session(Session::bothDevices());
  const auto first = session.queue(0, 0), second = session.queue(0, 1);
  const auto buffer = session.buffer();
  const auto commands = session.record(buffer, {2});
  ur_event_handle_t last = nullptr;
  for (int round = 0; round < 2; ++round)
    last = session.enqueue({session.advance(second, buffer, 1)}, urEnqueueCommandBufferExp, first, commands);
  uint32_t value = 0;
  must(urEnqueueMemBufferRead(second, buffer, true, 0, sizeof value, &value, 1, &last, nullptr));
  EXPECT_EQ(value, advanced({1, 2, 1, 2}));
}

TEST_F(DriverCalls, PointerIsSetAgainAfterItsAllocationIsReplaced) {
  Session session;
  const auto queue = session.queue();
  const size_t page = ask<size_t>(urVirtualMemGranularityGetInfo, session.context, nullptr, 1,
                                  UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM);
  const auto memory = session.make(urPhysicalMemRelease, urPhysicalMemCreate, session.context,
                                   session.devices[0], page, nullptr);
  session.advance(queue, session.words(), 0);
  void *addresses[2]{};
  for (void *&address : addresses) {
    must(urVirtualMemReserve(session.context, addresses[0], page, &address));
    must(urVirtualMemMap(session.context, address, page, memory, 0, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE));
    EXPECT_EQ(callsOf([&] { session.wait(session.advance(queue, address, 0)); })["zeKernelSetArgumentValue"],
              1);
    must(urVirtualMemUnmap(session.context, address, page));
    must(urVirtualMemFree(session.context, address, page));
  }
  EXPECT_EQ(addresses[0], addresses[1]);
}

TEST_F(DriverCalls, IndirectAccessReachesTheKernelOfEachDevice) {
  Session session(Session::bothDevices());
  const auto kernel = session.kernel(session.words(), 1);
  const ur_bool_t on = true;
  must(urKernelSetExecInfo(kernel, UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS, sizeof on, nullptr, &on));
  EXPECT_EQ(
      callsOf([&] { session.advance(session.queue(0, 1), session.words(), 1); })["zeKernelSetIndirectAccess"],
      1);
  ze_kernel_indirect_access_flags_t flags = 0;
  must(zeKernelGetIndirectAccess(native<ze_kernel_handle_t>(urKernelGetNativeHandle, kernel), &flags));
  EXPECT_EQ(flags, ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST | ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE |
                       ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED);
}

TEST_F(DriverCalls, ReadingNamesMakesNoContext) {
  char name[256];
  EXPECT_EQ(callsOf([&] {
              must(urDeviceGetInfo(machine().devices[1], UR_DEVICE_INFO_NAME, sizeof name, name, nullptr));
            }),
            Calls());
  EXPECT_EQ(driver().liveObjects(), 0);
}

} // namespace
} // namespace urchin::ze_test
