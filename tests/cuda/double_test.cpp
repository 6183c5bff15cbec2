// What only the driver double can show: the calls that the backend makes, and a second device.
#include "tests/common/deleter_check.hpp"
#include "tests/cuda/fixture.hpp"

#include <thread>

namespace cuda_test {
namespace {

using Calls = std::vector<std::string>;

// Without those that only ask which context is current.
Calls workCalls() {
  Calls calls = control()->takeCalls();
  std::erase(calls, "cuCtxGetCurrent");
  return calls;
}

TEST(OnDoubleDeathTest, ListingDevicesAndAskingAboutThemCreatesNoContext) {
  const auto countContexts = [] {
    for (uint32_t query = 0; query < 0x3000; ++query) {
      size_t size = 0;
      urDeviceGetInfo(installation().devices.at(0), static_cast<ur_device_info_t>(query), 0, nullptr, &size);
    }
    std::exit(control()->liveObjects()["context"]);
  };
  EXPECT_EXIT(countContexts(), testing::ExitedWithCode(std::getenv("CUDA_DOUBLE_WITHOUT_NVML") ? 1 : 0), "");
}

TEST(OnDoubleDeathTest, ADriverThatFailsAtTheStartIsExplained) {
  for (const std::string name :
       {"cuInit", "cuDriverGetVersion", "cuDeviceGetCount", "cuDeviceGet", "cuDeviceTotalMem"}) {
    const auto countDevices = [&] {
      control()->failCall(0, 999, name);
      uint32_t count = 0;
      urPlatformGet(installation().adapter, 0, nullptr, &count);
      std::fputs(lastMessage().c_str(), stderr);
      std::exit(static_cast<int>(installation().devices.size()));
    };
    const bool costsOneDevice = name == "cuDeviceGet" || name == "cuDeviceTotalMem";
    EXPECT_EXIT(countDevices(), testing::ExitedWithCode(costsOneDevice), name + " returned .*999");
  }
}

TEST(OnDoubleDeathTest, AContextThatFailsToStartCanStartLater) {
  const auto tryTwice = [] {
    uint64_t time = 0;
    const ur_device_handle_t device = installation().devices.at(0);
    control()->failCall(0, 999, "cuDevicePrimaryCtxRetain");
    const ur_result_t first = urDeviceGetGlobalTimestamps(device, &time, nullptr);
    std::exit(first == UR_RESULT_ERROR_ADAPTER_SPECIFIC ? urDeviceGetGlobalTimestamps(device, &time, nullptr)
                                                        : 1);
  };
  EXPECT_EXIT(tryTwice(), testing::ExitedWithCode(0), "");
}

TEST(OnDoubleDeathTest, FirstUsesSurviveADriverThatFails) {
  const auto fillAndFetch = [] {
    Rig rig;
    const ur_queue_handle_t queue = rig.queue();
    const Bytes pattern{1, 2, 3};
    const size_t size = 6 << 20;
    uint8_t *memory = rig.allocate<uint8_t>(UR_USM_TYPE_DEVICE, size);
    control()->failCall(0, 999, "cuModuleGetFunction");
    const bool refused = urEnqueueUSMFill(queue, memory, 3, pattern.data(), size, 0, nullptr, nullptr) ==
                         UR_RESULT_ERROR_ADAPTER_SPECIFIC;
    ok(urEnqueueUSMFill(queue, memory, 3, pattern.data(), size, 0, nullptr, nullptr));
    control()->failCall(0, 2, "cuMemHostAlloc");
    startStaging(rig, queue);
    const bool arrived = fetch(queue, memory, size).back() == 3;
    return refused && arrived && control()->takeFailedCall() == "cuMemHostAlloc" &&
           control()->liveObjects()["module"] == 1;
  };
  EXPECT_EXIT(std::exit(!fillAndFetch()), testing::ExitedWithCode(0), "");
}

TEST_F(OnDouble, DeviceQueriesHaveTheSpecsUnits) {
  const auto get = [this](ur_device_info_t query) {
    return ask<uint32_t>(urDeviceGetInfo, devices[0], query);
  };
  EXPECT_EQ(get(UR_DEVICE_INFO_MEMORY_CLOCK_RATE), 2000u);
  EXPECT_EQ(get(UR_DEVICE_INFO_MEMORY_BUS_WIDTH), 4096u);
  EXPECT_EQ(ask<uint64_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH),
            2'048'000'000'000u);
  EXPECT_EQ(askText(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_VERSION), "9.0");
  if (size_t size = 0; std::getenv("CUDA_DOUBLE_WITHOUT_NVML")) {
    EXPECT_EQ(urDeviceGetInfo(devices[0], UR_DEVICE_INFO_FAN_SPEED, 0, nullptr, &size),
              UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
    return;
  }
  EXPECT_EQ(get(UR_DEVICE_INFO_DEVICE_ID), 0x2330u);
  EXPECT_EQ(get(UR_DEVICE_INFO_MAX_POWER_LIMIT), 700'000u);
  EXPECT_EQ(
      get(UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS),
      uint32_t{UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP | UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT});
  EXPECT_EQ(get(UR_DEVICE_INFO_FAN_SPEED), 40u);
  EXPECT_EQ(ask<int32_t>(urDeviceGetInfo, devices[1], UR_DEVICE_INFO_FAN_SPEED), -1);
}

TEST_F(OnDouble, ALaunchWhoseEventIsReleasedIsOneDriverCall) {
  const ur_queue_handle_t inOrder = queue();
  const ur_kernel_handle_t mix = mixer(hostWords(), 1, 1);
  ur_native_handle_t makesItsContextCurrent = 0;
  ok(urQueueGetNativeHandle(queue(), nullptr, &makesItsContextCurrent));
  control()->takeCalls();
  for (size_t round = 0, size = 1; round < 3; ++round) {
    ur_event_handle_t event = nullptr;
    ok(urEnqueueKernelLaunch(inOrder, mix, 1, nullptr, &size, nullptr, 0, nullptr, 0, nullptr, &event));
    ok(urEventRelease(event));
  }
  EXPECT_EQ(workCalls(), Calls(3, "cuLaunchKernelEx"));
}

TEST_F(OnDouble, AChainStaysOnOneStreamAndReusesEvents) {
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *word = hostWords();
  const ur_kernel_handle_t mix = mixer(word, 1, 1);
  control()->takeCalls();
  ur_event_handle_t last = nullptr;
  for (size_t round = 0, size = 1; round < 50; ++round) {
    const ur_event_handle_t before = last;
    ok(urEnqueueKernelLaunch(loose, mix, 1, nullptr, &size, nullptr, 0, nullptr, before ? 1 : 0,
                             before ? &before : nullptr, &last));
    if (before)
      ok(urEventRelease(before));
  }
  const Calls calls = workCalls();
  EXPECT_EQ(count(calls, "cuStreamWaitEvent") + count(calls, "cuStreamCreateWithPriority"), 0u);
  EXPECT_LE(count(calls, "cuEventCreate"), 1u);
  wait(keep(last));
  EXPECT_EQ(*word, 50u);
}

TEST_F(OnDouble, ACopyThatBlocksItsThreadHoldsUpNoIndependentWork) {
  const ur_queue_handle_t loose = queue(outOfOrder);
  uint32_t *word = hostWords(), *source = allocate(UR_USM_TYPE_DEVICE, 1), pageable = 0;
  const Gate closed = gate(queue());
  control()->takeCalls();
  std::thread reader(
      [&] { ok(urEnqueueUSMMemcpy(loose, false, &pageable, source, 4, 1, &closed.event, nullptr)); });
  while (count(control()->takeCalls(), "cuMemcpyAsync") == 0)
    std::this_thread::yield();
  wait(append(loose, word, 1));
  EXPECT_EQ(*word, 1u);
  open(closed.flag);
  reader.join();
}

TEST_F(OnDouble, ABorrowedStreamMayBeDestroyedOnceItsQueueIsReleased) {
  ur_native_handle_t stream = 0;
  ok(urQueueGetNativeHandle(queue(), nullptr, &stream));
  ASSERT_EQ(
      driverFunction<int(ur_native_handle_t *, unsigned, int)>("cuStreamCreateWithPriority")(&stream, 1, 0),
      0);
  ur_queue_handle_t borrower = nullptr;
  ok(urQueueCreateWithNativeHandle(stream, context, nullptr, nullptr, &borrower));
  void *freed = nullptr;
  ok(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, 4, &freed));
  const Gate closed = gate(borrower);
  ok(urQueueRelease(borrower));
  ASSERT_EQ(driverFunction<int(ur_native_handle_t)>("cuStreamDestroy_v2")(stream), 0);
  ok(urUSMFree(context, freed));
  EXPECT_NE(allocate(UR_USM_TYPE_DEVICE, 1), freed);
  open(closed.flag);
  wait(closed.event);
  EXPECT_EQ(allocate(UR_USM_TYPE_DEVICE, 1), freed);
}

TEST_F(OnDouble, ADeleterMayUseItsContext) { urchin::test::checkThatADeleterMayUseItsContext(devices[0]); }

TEST_F(OnDouble, PooledAllocationsDoNotReachTheDriverAndGiveWayWhenMemoryIsShort) {
  const auto cycle = [this](size_t size) {
    void *memory = nullptr;
    ok(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, size, &memory));
    ok(urUSMFree(context, memory));
  };
  queue();
  cycle(cuda_double::deviceMemory / 2);
  control()->takeCalls();
  cycle(cuda_double::deviceMemory / 2);
  EXPECT_EQ(workCalls(), Calls());
  cycle(cuda_double::deviceMemory * 3 / 4);
  EXPECT_EQ(count(workCalls(), "cuMemFree"), 1u);
}

TEST_F(OnDouble, SharedUsmIsManagedUnlessTheOptionSaysHost) {
  const ur_queue_handle_t inOrder = queue();
  control()->takeCalls();
  void *tooLarge = nullptr;
  EXPECT_EQ(urUSMSharedAlloc(context, devices[0], nullptr, nullptr, cuda_double::deviceMemory + 1, &tooLarge),
            UR_RESULT_ERROR_INVALID_USM_SIZE);
  EXPECT_EQ(workCalls(), Calls());

  const uint32_t *shared = allocate(UR_USM_TYPE_SHARED, 1);
  ok(urEnqueueUSMPrefetch(inOrder, shared, 4, 0, 0, nullptr, nullptr));
  ok(urEnqueueUSMAdvise(inOrder, shared, 4, UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST, nullptr));
  const Calls calls = workCalls();
  for (const char *name : {"cuMemAllocManaged", "cuMemPrefetchAsync", "cuMemAdvise"})
    EXPECT_EQ(count(calls, name), sharedUsmIsManaged() ? 1u : 0u) << name;
}

TEST_F(OnDouble, OnlyLargePageableCopiesAreStaged) {
  const ur_queue_handle_t inOrder = queue();
  startStaging(*this, inOrder);
  const Bytes pageable(4 << 20);
  uint8_t *memory = allocate<uint8_t>(UR_USM_TYPE_DEVICE, pageable.size()),
          *pinned = allocate<uint8_t>(UR_USM_TYPE_HOST, pageable.size());
  const auto transfers = [&](const uint8_t *from, size_t size) {
    control()->takeCalls();
    copy(inOrder, memory, from, size);
    return count(workCalls(), "cuMemcpyAsync");
  };
  EXPECT_EQ(transfers(pageable.data(), pageable.size() - 1), 1u);
  EXPECT_EQ(transfers(pinned, pageable.size()), 1u);
  EXPECT_EQ(transfers(pageable.data(), pageable.size()), 8u);
}

TEST_F(OnDouble, ABufferFollowsItsKernelsFromDeviceToDevice) {
  const ur_queue_handle_t queues[] = {queue(0, 0), queue(outOfOrder, 1)};
  const ur_mem_handle_t memory = buffer({9});
  Events last;
  for (uint32_t digit = 1; digit <= 4; ++digit) {
    const ur_kernel_handle_t mix = mixer(nullptr, 10, digit);
    ok(urKernelSetArgMemObj(mix, 0, nullptr, memory));
    last = {launch(queues[digit % 2], mix, last)};
  }
  const ur_exp_command_buffer_handle_t commands = commandBuffer();
  const ur_kernel_handle_t mix = mixer(nullptr, 10, 5);
  const size_t offset = 0, size = 1;
  ok(urKernelSetArgMemObj(mix, 0, nullptr, memory));
  ok(urCommandBufferAppendKernelLaunchExp(commands, mix, 1, &offset, &size, nullptr, 0, nullptr, 0, nullptr,
                                          0, nullptr, nullptr, nullptr, nullptr));
  ok(urCommandBufferFinalizeExp(commands));
  last = {launch(queues[1], mix, last)};
  ur_event_handle_t replayed = nullptr;
  ok(urEnqueueCommandBufferExp(queues[0], commands, 1, last.data(), &replayed));
  uint32_t word = 0;
  ok(urEnqueueMemBufferRead(queues[1], memory, true, 0, 4, &word, 1, &replayed, nullptr));
  keep(replayed);
  EXPECT_EQ(word, 9123455u);
}

TEST_F(OnDouble, ABuffersNativeHandleHasTheLatestContents) {
  struct Peek {
    ur_mem_handle_t buffer;
    ur_device_handle_t device;
    uint32_t *address = nullptr;
  } peek{buffer({4}), devices[0]};
  const auto findAddress = [](ur_queue_handle_t, void *data) {
    Peek &peek = *static_cast<Peek *>(data);
    ok(urMemGetNativeHandle(peek.buffer, peek.device, reinterpret_cast<ur_native_handle_t *>(&peek.address)));
  };
  const ur_queue_handle_t here = queue(0, 0), there = queue(0, 1);
  const ur_kernel_handle_t mix = mixer(nullptr, 10, 2);
  ok(urKernelSetArgMemObj(mix, 0, nullptr, peek.buffer));
  launch(there, mix);
  findAddress(here, &peek);
  EXPECT_EQ(fetch(here, peek.address, 1), Words{42});
  launch(there, mix);
  ok(urEnqueueNativeCommandExp(here, findAddress, &peek, 1, &peek.buffer, nullptr, 0, nullptr, nullptr));
  EXPECT_EQ(fetch(here, peek.address, 1), Words{422});
}

TEST_F(OnDouble, AnotherDevicesMemoryIsFilledByCopiesAndReachedByPeerAccess) {
  const ur_queue_handle_t inOrder = queue();
  uint32_t *remote = allocate(UR_USM_TYPE_DEVICE, 3000, 1);
  const Words pattern{1, 2, 3};
  ok(urEnqueueUSMFill(inOrder, remote, 12, pattern.data(), 12000, 0, nullptr, nullptr));
  EXPECT_EQ(
      ask<int>(urUsmP2PPeerAccessGetInfoExp, devices[0], devices[1], UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT),
      1);
  ok(urUsmP2PEnablePeerAccessExp(devices[0], devices[1]));
  EXPECT_EQ(urUsmP2PEnablePeerAccessExp(devices[0], devices[1]), UR_RESULT_ERROR_ADAPTER_SPECIFIC);
  append(inOrder, remote + 2999, 4);
  EXPECT_EQ(fetch(inOrder, remote + 2996, 4), (Words{3, 1, 2, 34}));
  ok(urUsmP2PDisablePeerAccessExp(devices[0], devices[1]));
}

TEST_F(OnDouble, AProgramBuiltForOneDeviceRunsOnlyThere) {
  const ur_program_handle_t partial = keep(load(kernelsPtx), urProgramRelease);
  ok(urProgramBuildExp(partial, 1, &devices[1], nullptr));
  const ur_kernel_handle_t gateKernel = kernel("gate", partial);
  uint32_t *flag = hostWords();
  open(flag);
  ok(urKernelSetArgPointer(gateKernel, 0, nullptr, flag));
  wait(launch(queue(0, 1), gateKernel));
  EXPECT_THROW(launch(queue(0, 0), gateKernel), std::runtime_error);
  EXPECT_MENTIONS(lastMessage(), "not built for the device");
}

TEST_F(OnDouble, TooManyRegistersAreOutOfResources) {
  const ur_kernel_handle_t hungry = kernel("hungry", build(".version 7.0 .entry hungry() { }"));
  const size_t size = 512;
  EXPECT_EQ(urEnqueueKernelLaunch(queue(), hungry, 1, nullptr, &size, &size, 0, nullptr, 0, nullptr, nullptr),
            UR_RESULT_ERROR_OUT_OF_RESOURCES);
  EXPECT_MENTIONS(lastMessage(), "limit is 256");
}

} // namespace
} // namespace cuda_test
