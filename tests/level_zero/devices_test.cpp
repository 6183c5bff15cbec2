// Queries, tiles, clocks and the memory of several devices.
#include "tests/level_zero/fixture.hpp"

#include <numeric>

namespace urchin::ze_test {
namespace {

using Devices = LevelZero;

std::vector<ur_device_handle_t> tilesOf(ur_device_handle_t device) {
  const ur_device_partition_property_t term{
      UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
      {.affinity_domain = UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE}};
  const ur_device_partition_properties_t request{UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, nullptr,
                                                 &term, 1};
  std::vector<ur_device_handle_t> tiles(2);
  must(urDevicePartition(device, &request, tiles.size(), tiles.data(), nullptr));
  return tiles;
}

TEST_F(Devices, MemoryClockAndBusComeFromTheDriver) {
  EXPECT_EQ(ask<uint32_t>(urDeviceGetInfo, machine().devices[0], UR_DEVICE_INFO_MEMORY_CLOCK_RATE), 1600);
  EXPECT_EQ(ask<uint32_t>(urDeviceGetInfo, machine().devices[0], UR_DEVICE_INFO_MEMORY_BUS_WIDTH), 128);
}

TEST_F(Devices, OptionalQueriesFollowTheExtensions) {
  char address[16] = "";
  const ur_result_t result =
      urDeviceGetInfo(machine().devices[1], UR_DEVICE_INFO_PCI_ADDRESS, sizeof address, address, nullptr);
  EXPECT_EQ(result, driverIsBasic() ? UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION : UR_RESULT_SUCCESS);
  EXPECT_STREQ(address, driverIsBasic() ? "" : "0000:3b:00.0");
}

TEST_F(Devices, TileKeepsItsHandleAndRunsInItsParentsContext) {
  const ur_device_handle_t tile = tilesOf(machine().devices[0])[1];
  EXPECT_EQ(ask<ur_device_handle_t>(urDeviceGetInfo, tile, UR_DEVICE_INFO_PARENT_DEVICE),
            machine().devices[0]);
  Session session;
  const auto handle = asNative(native<ze_device_handle_t>(urDeviceGetNativeHandle, tile));
  for (int import = 0; import < 2; ++import)
    EXPECT_EQ(
        session.make(urDeviceRelease, urDeviceCreateWithNativeHandle, handle, machine().adapter, nullptr),
        tile);

  const auto queue = session.make(urQueueRelease, urQueueCreate, session.context, tile, nullptr);
  const auto buffer = session.buffer();
  session.advance(queue, buffer, 2, {session.advance(session.queue(), buffer, 1)});
  uint32_t value = 0;
  must(urEnqueueMemBufferRead(queue, buffer, true, 0, sizeof value, &value, 0, nullptr, nullptr));
  EXPECT_EQ(value, advanced({1, 2}));
  EXPECT_EQ(failureOf([] { tilesOf(machine().devices[1]); }).result, UR_RESULT_ERROR_DEVICE_PARTITION_FAILED);
}

TEST_F(Devices, ProfilingTimesSurviveAWrapOfTheClock) {
  driver().holdWork(true);
  Session session;
  const auto queue = session.queue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  uint32_t *value = session.words();
  const auto now = [&] {
    uint64_t time = 0;
    must(urDeviceGetGlobalTimestamps(session.devices[0], &time, nullptr));
    return time;
  };
  // The device's own clock has 16 periods of the kernels' clock, so it wraps too.
  for (int period = 0; period < 20; ++period) {
    driver().approachClockWrap(1'000'000'000);
    const uint64_t before = now();
    const auto event = session.advance(queue, value, 0);
    driver().approachClockWrap(0);
    const uint64_t wrapped = now();
    session.wait(event);
    std::vector<uint64_t> times{before};
    const auto add = [&](ur_profiling_info_t moment) {
      times.push_back(ask<uint64_t>(urEventGetProfilingInfo, event, moment));
    };
    add(UR_PROFILING_INFO_COMMAND_SUBMIT);
    times.push_back(wrapped);
    add(UR_PROFILING_INFO_COMMAND_START);
    add(UR_PROFILING_INFO_COMMAND_END);
    times.push_back(now());
    EXPECT_TRUE(std::is_sorted(times.begin(), times.end())) << testing::PrintToString(times);
    // 10^9 ticks at 19.2 MHz.
    EXPECT_NEAR(static_cast<double>(wrapped - before), 52.083e9, 5e9);
  }
}

TEST_F(Devices, CopiesReachTheMemoryOfAnotherDevice) {
  Session session(Session::bothDevices());
  const auto queue = session.queue(0, 0);
  uint32_t *values = session.words(16);
  std::iota(values, values + 8, 1);
  void *far = session.deviceMemory(32, 1), *farther = session.deviceMemory(32, 1),
       *near = session.deviceMemory(32, 0);
  session.enqueue({}, urEnqueueUSMMemcpy, queue, false, far, values, 32);
  session.enqueue({}, urEnqueueUSMMemcpy2D, queue, false, farther, 8, far, 16, 8, 2);
  session.enqueue({}, urEnqueueUSMMemcpy, queue, true, near, farther, 16);
  must(urUSMContextMemcpyExp(session.context, values + 8, near, 16));
  EXPECT_EQ(std::vector(values + 8, values + 13), (std::vector<uint32_t>{1, 2, 5, 6, 0}));
  EXPECT_EQ(ask<int>(urUsmP2PPeerAccessGetInfoExp, session.devices[0], session.devices[1],
                     UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT),
            !driverIsBasic());
}

TEST_F(Devices, DeviceMemoryIsResidentOnItsPeers) {
  Session session(Session::bothDevices());
  EXPECT_EQ(callsOf([&] { session.deviceMemory(64); })["zeContextMakeMemoryResident"],
            driverIsBasic() ? 1 : 2);
}

TEST_F(Devices, SharedAllocationsHaveDriverAllocationsOfTheirOwn) {
  Session session;
  void *memory[2]{}, *bases[2]{};
  for (int index = 0; index < 2; ++index) {
    must(urUSMSharedAlloc(session.context, session.devices[0], nullptr, nullptr, 64, &memory[index]));
    must(zeMemGetAddressRange(native<ze_context_handle_t>(urContextGetNativeHandle, session.context),
                              memory[index], &bases[index], nullptr));
  }
  EXPECT_NE(bases[0], bases[1]);
  const auto queue = session.queue();
  Calls calls = callsOf([&] {
    session.enqueue({}, urEnqueueUSMPrefetch, queue, memory[0], 64, 0);
    must(urEnqueueUSMAdvise(queue, memory[0], 64, UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, nullptr));
  });
  EXPECT_EQ(calls["zeCommandListAppendMemoryPrefetch"], 1);
  EXPECT_EQ(calls["zeCommandListAppendMemAdvise"], 1);
}

TEST_F(Devices, FreedMemoryIsNotReusedUnderACommand) {
  driver().holdWork(true);
  Session session;
  const auto queue = session.queue();
  void *memory = nullptr;
  must(urUSMDeviceAlloc(session.context, session.devices[0], nullptr, nullptr, 4, &memory));
  session.advanceWithoutEvent(queue, memory, 1);
  must(urUSMFree(session.context, memory));
  EXPECT_NE(session.deviceMemory(4), memory);
  must(urQueueFinish(queue));
  EXPECT_EQ(session.deviceMemory(4), memory);
}

TEST_F(Devices, PitchesBeyond32BitsAreCopiedRowByRow) {
  Session session;
  constexpr size_t pitch = size_t{5} << 30;
  const size_t page = ask<size_t>(urVirtualMemGranularityGetInfo, session.context, nullptr, 1,
                                  UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM);
  void *start = nullptr;
  must(urVirtualMemReserve(session.context, nullptr, 2 * pitch, &start));
  ur_physical_mem_handle_t memory = nullptr;
  must(urPhysicalMemCreate(session.context, session.devices[0], 2 * page, nullptr, &memory));
  for (size_t row = 0; row < 2; ++row)
    must(urVirtualMemMap(session.context, static_cast<char *>(start) + row * pitch, page, memory, row * page,
                         UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE));
  // The mappings keep it.
  must(urPhysicalMemRelease(memory));

  uint32_t values[] = {1, 2, 0};
  const auto queue = session.queue();
  session.enqueue({}, urEnqueueUSMMemcpy2D, queue, false, start, pitch, values, 4, 4, 2);
  session.enqueue({}, urEnqueueUSMMemcpy, queue, true, values + 2, static_cast<char *>(start) + pitch, 4);
  EXPECT_EQ(values[2], 2);
  const size_t live = driver().liveObjects();
  must(urVirtualMemUnmap(session.context, start, 2 * pitch));
  EXPECT_EQ(driver().liveObjects(), live - 1);
  must(urVirtualMemFree(session.context, start, 2 * pitch));
}

TEST_F(Devices, LaunchBeyondTheLimitsOfLevelZeroIsRefused) {
  Session session;
  const auto queue = session.queue();
  const auto kernel = session.kernel(session.words(), 1);
  const size_t huge = size_t{1} << 32;
  EXPECT_EQ(urEnqueueKernelLaunch(queue, kernel, 1, &huge, &one, nullptr, 0, nullptr, 0, nullptr, nullptr),
            UR_RESULT_ERROR_INVALID_VALUE);
  EXPECT_EQ(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &huge, &one, 0, nullptr, 0, nullptr, nullptr),
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  EXPECT_EQ(urKernelSetArgValue(kernel, 1, sizeof huge, nullptr, &huge),
            UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
}

} // namespace
} // namespace urchin::ze_test
