// What the adapter adds to the driver's queues.
#include "tests/common/deleter_check.hpp"
#include "tests/opencl/fixture.hpp"

#include <future>
#include <thread>

TEST_F(OpenCL, AQueueIsEmptyExactlyWhenItsWorkHasEnded) {
  for (const ur_queue_handle_t tested : {queue, makeQueue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)}) {
    const auto isEmpty = [&] { return ask<bool>(urQueueGetInfo, tested, UR_QUEUE_INFO_EMPTY); };
    const Gate gate = makeGate();
    ur_event_handle_t first = nullptr;
    EXPECT_TRUE(isEmpty());
    OK(urEnqueueEventsWait(tested, 0, nullptr, &first));
    OK(urEnqueueEventsWait(tested, 1, &gate.event, nullptr));
    OK(urEventWait(1, &first));
    OK(urEventRelease(first));
    OK(urQueueFlush(tested));
    EXPECT_FALSE(isEmpty());
    gate.open();
    while (!isEmpty()) {
    }
  }
}

TEST_F(OpenCL, FreedUsmIsNotReusedWhileWorkMayUseIt) {
  if (!hasUsm())
    GTEST_SKIP() << "the device has no USM";
  const auto allocate = [&] {
    void *memory = nullptr;
    OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, 4096, &memory));
    return memory;
  };
  const Gate gate = makeGate();
  void *const first = allocate();
  ur_queue_handle_t brief = nullptr;
  ur_event_handle_t filled = nullptr;
  OK(urQueueCreate(context, device, nullptr, &brief));
  OK(urEnqueueUSMFill(brief, first, 1, "x", 4096, 1, &gate.event, &filled));
  OK(urQueueRelease(brief));
  OK(urUSMFree(context, first));
  void *const second = allocate();
  EXPECT_NE(second, first);
  gate.open();
  OK(urEventWait(1, &filled));
  OK(urEventRelease(filled));
  OK(urUSMFree(context, second));
}

// Few rows are copied one by one, and many by a host function.
TEST_F(OpenCL, RowsOfUsmAreFilledAndCopiedAfterTheirWaitList) {
  if (!hasUsm())
    GTEST_SKIP() << "the device has no USM";
  const ur_queue_handle_t loose = makeQueue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  constexpr size_t width = 6, pitch = 16, hostPitch = 9;
  for (const size_t height : {2, 100}) {
    const Gate gate = makeGate();
    void *memory = nullptr;
    std::string rows(hostPitch * height, '.'), expected = rows;
    for (size_t at = 0; at < width * height; ++at)
      expected[at / width * hostPitch + at % width] = "abcd"[at % 4];
    ur_event_handle_t filled = nullptr, copied = nullptr;
    OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, pitch * height, &memory));
    OK(urEnqueueUSMFill2D(loose, memory, pitch, 4, std::string("abcd").data(), width, height, 1, &gate.event,
                          &filled));
    OK(urEnqueueUSMMemcpy2D(loose, false, rows.data(), hostPitch, memory, pitch, width, height, 1, &filled,
                            &copied));
    own(filled, urEventRelease);
    EXPECT_NE(statusOf(own(copied, urEventRelease)), UR_EVENT_STATUS_COMPLETE);
    gate.open();
    OK(urEventWait(1, &copied));
    EXPECT_EQ(rows, expected);
    OK(urUSMFree(context, memory));
  }
}

TEST_F(OpenCL, ATimestampNeedsNoQueueThatProfiles) {
  const Gate gate = makeGate();
  ur_event_handle_t stamp = nullptr;
  OK(urEnqueueTimestampRecordingExp(queue, false, 1, &gate.event, &stamp));
  EXPECT_NE(statusOf(own(stamp, urEventRelease)), UR_EVENT_STATUS_COMPLETE);
  uint64_t before = 0;
  OK(urDeviceGetGlobalTimestamps(device, &before, nullptr));
  gate.open();
  OK(urQueueFinish(queue));
  EXPECT_EQ(statusOf(stamp), UR_EVENT_STATUS_COMPLETE);
  EXPECT_GE(ask<uint64_t>(urEventGetProfilingInfo, stamp, UR_PROFILING_INFO_COMMAND_END), before);
  EXPECT_LE(ask<uint64_t>(urEventGetProfilingInfo, stamp, UR_PROFILING_INFO_COMMAND_SUBMIT), before);
}

TEST_F(OpenCL, ACallbackMayOutliveEveryHandle) {
  ur_context_handle_t brief = nullptr;
  ur_queue_handle_t itsQueue = nullptr;
  ur_event_handle_t gate = nullptr, event = nullptr;
  std::promise<void> called, destroyed;
  OK(urContextCreateWithNativeHandle(handleOf(clContext()), adapter, 1, &device, nullptr, &brief));
  OK(urContextSetExtendedDeleter(
      brief, [](void *promise) { static_cast<std::promise<void> *>(promise)->set_value(); }, &destroyed));
  OK(urQueueCreate(brief, device, nullptr, &itsQueue));
  const Gate held = makeGate();
  OK(urEventCreateWithNativeHandle(handleOf(held.native), brief, nullptr, &gate));
  OK(urEnqueueEventsWait(itsQueue, 1, &gate, &event));
  OK(urEventSetCallback(
      event, UR_EXECUTION_INFO_COMPLETE,
      [](ur_event_handle_t, ur_execution_info_t, void *promise) {
        static_cast<std::promise<void> *>(promise)->set_value();
      },
      &called));
  OK(urEventRelease(event));
  OK(urEventRelease(gate));
  OK(urQueueRelease(itsQueue));
  OK(urContextRelease(brief));
  held.open();
  EXPECT_EQ(called.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
  EXPECT_EQ(destroyed.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

TEST_F(OpenCL, ADeleterMayUseItsContext) { urchin::test::checkThatADeleterMayUseItsContext(device); }

TEST_F(OpenCL, AnUnknownDriverErrorNamesTheCallAndItsCode) {
  if (!std::getenv("OPENCL_LAYERS"))
    GTEST_SKIP() << "only the driver double injects the error";
  ur_mem_handle_t buffer = nullptr;
  EXPECT_EQ(urMemBufferCreate(context, 0, 8191, nullptr, &buffer), UR_RESULT_ERROR_ADAPTER_SPECIFIC);
  const char *message = nullptr;
  int32_t code = 0;
  urAdapterGetLastError(adapter, &message, &code);
  EXPECT_STREQ(message, "urMemBufferCreate: clCreateBuffer returned an error (-9999)");
  EXPECT_EQ(code, -9999);
}

TEST_F(OpenCL, OtherThreadsMayFreeUsmWhileOneSubmitsOrBlocks) {
  if (!hasUsm())
    GTEST_SKIP() << "the device has no USM";
  const ur_queue_handle_t loose = makeQueue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const auto allocateAndFree = [&] {
    void *memory = nullptr;
    OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, 64, &memory));
    OK(urUSMFree(context, memory));
  };
  const ur_kernel_handle_t kernel = makeKernel("idle", "kernel void idle() {}");
  {
    const auto keepFreeing = [&](const std::stop_token &stop) {
      while (!stop.stop_requested())
        allocateAndFree();
    };
    const std::jthread first(keepFreeing), second(keepFreeing);
    // Only Intel's driver has the fault, which shows about once in 100,000 launches.
    for (int round = isIntelsDriver() ? 300'000 : 1000; round > 0; --round) {
      ur_event_handle_t event = nullptr;
      OK(urEnqueueKernelLaunch(loose, kernel, 1, nullptr, &one, &one, 0, nullptr, 0, nullptr, &event));
      OK(urEventWait(1, &event));
      OK(urEventRelease(event));
    }
  }

  const ur_mem_handle_t buffer = makeBuffer({7});
  const Gate gate = makeGate();
  int value = 0;
  OK(urEnqueueEventsWait(loose, 1, &gate.event, nullptr));
  auto blocked = std::async(std::launch::async, urEnqueueMemBufferRead, loose, buffer, true, 0, sizeof value,
                            &value, 1, &gate.event, nullptr);
  EXPECT_EQ(blocked.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
  allocateAndFree();
  gate.open();
  OK(blocked.get());
  EXPECT_EQ(value, 7);
}
