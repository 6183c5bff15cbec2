// Makes each call of the driver fail in turn, on a tour that reaches all of its functions.
#include "tests/cuda/fixture.hpp"

#include <set>

namespace cuda_test {
namespace {

void expectWord(uint32_t actual, uint32_t expected) {
  if (actual != expected)
    ADD_FAILURE() << "every call succeeded, but the result is " << actual << " and not " << expected;
}

void tourQueries() {
  for (const ur_device_info_t query :
       {UR_DEVICE_INFO_NAME, UR_DEVICE_INFO_UUID, UR_DEVICE_INFO_PCI_ADDRESS, UR_DEVICE_INFO_GLOBAL_MEM_FREE})
    askText(urDeviceGetInfo, installation().devices[0], query);
  const auto &devices = installation().devices;
  uint64_t time = 0;
  ok(urDeviceGetGlobalTimestamps(devices[0], &time, nullptr));
  ask<int>(urUsmP2PPeerAccessGetInfoExp, devices[0], devices[1], UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT);
  ok(urUsmP2PEnablePeerAccessExp(devices[1], devices[0]));
  if (const ur_result_t result = urUsmP2PDisablePeerAccessExp(devices[1], devices[0])) {
    const std::string message = lastMessage();
    urUsmP2PDisablePeerAccessExp(devices[1], devices[0]);
    throw std::runtime_error(message);
  }
}

void tourLaunches() {
  Rig rig(2);
  const ur_queue_handle_t loose = rig.queue(outOfOrder | UR_QUEUE_FLAG_PRIORITY_HIGH),
                          timed = rig.queue(UR_QUEUE_FLAG_PROFILING_ENABLE, 1);
  uint32_t *word = rig.allocate(UR_USM_TYPE_SHARED, 2);
  ok(urEnqueueUSMAdvise(loose, word, 4, UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, nullptr));
  ok(urEnqueueUSMPrefetch(loose, word, 4, 0, 0, nullptr, nullptr));
  rig.append(loose, word, 1);
  ok(urEnqueueEventsWaitWithBarrier(loose, 0, nullptr, nullptr));
  const ur_event_handle_t last = rig.append(timed, word, 3, {rig.append(loose, word, 2)});
  statusOf(last);
  wait(last);
  expectWord(*word, 123);
  ask<uint64_t>(urEventGetProfilingInfo, last, UR_PROFILING_INFO_COMMAND_END);

  ur_kernel_launch_property_t properties[] = {{UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION, {{1}}}};
  const size_t size = 1;
  uint32_t groups = 0;
  ok(urKernelSuggestMaxCooperativeGroupCount(rig.mixer(word, 1, 1), rig.devices[0], 1, &size, 0, &groups));
  ok(urEnqueueKernelLaunch(loose, rig.mixer(word, 1, 1), 1, nullptr, &size, nullptr, 1, properties, 0,
                           nullptr, nullptr));
  ur_native_handle_t stream = 0;
  ur_queue_handle_t twin = nullptr;
  ok(urQueueGetNativeHandle(loose, nullptr, &stream));
  ok(urQueueCreateWithNativeHandle(stream, rig.context, nullptr, nullptr, &twin));
  rig.keep(twin, urQueueRelease);
  ok(urQueueFinish(loose));
  expectWord(*word, 124);
}

void tourPrograms() {
  Rig rig;
  const ur_program_handle_t part = rig.keep(rig.load(kernelsPtx), urProgramRelease);
  ur_program_handle_t linked = nullptr;
  const ur_result_t result = urProgramLink(rig.context, 1, &part, nullptr, &linked);
  if (linked)
    rig.keep(linked, urProgramRelease);
  ok(result);
  if (driverReflects())
    askText(urProgramGetInfo, linked, UR_PROGRAM_INFO_KERNEL_NAMES);
  void *address = nullptr;
  ok(urProgramGetGlobalVariablePointer(rig.devices[0], linked, "table", nullptr, &address));
}

void tourTransfers() {
  static Words large(1 << 20, 5), imported(64);
  Rig rig;
  const ur_queue_handle_t queue = rig.queue();
  uint32_t *memory = rig.allocate(UR_USM_TYPE_DEVICE, large.size());
  copy(queue, memory, large.data(), 4 * large.size());
  const Bytes pattern = noise(300, 1);
  for (const size_t size : {1, 2, 4, 300})
    ok(urEnqueueUSMFill(queue, memory + 1, size, pattern.data(), size, 0, nullptr, nullptr));
  ok(urUSMImportExp(rig.context, imported.data(), 4 * imported.size()));
  imported[0] = 0;
  ok(urEnqueueUSMMemcpy2D(queue, true, imported.data(), 8, memory, 16, 4, 2, 0, nullptr, nullptr));
  expectWord(imported[0], 5);
  ok(urUSMReleaseExp(rig.context, imported.data()));
}

void tourVirtualMemory() {
  constexpr size_t size = 2 << 20;
  Rig rig;
  ur_physical_mem_handle_t physical = nullptr;
  ok(urPhysicalMemCreate(rig.context, rig.devices[0], size, nullptr, &physical));
  rig.keep(physical, urPhysicalMemRelease);
  // The second attempts stand for an application that cleans up after an error.
  struct Range {
    ur_context_handle_t context;
    void *start = nullptr;
    ~Range() {
      if (start) {
        urVirtualMemUnmap(context, start, size);
        urVirtualMemFree(context, start, size);
      }
    }
  } range{rig.context};
  ok(urVirtualMemReserve(rig.context, nullptr, size, &range.start));
  ok(urVirtualMemMap(rig.context, range.start, size, physical, 0, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE));
  ask<ur_virtual_mem_access_flags_t>(urVirtualMemGetInfo, rig.context, range.start, size,
                                     UR_VIRTUAL_MEM_INFO_ACCESS_MODE);
  ok(urVirtualMemUnmap(rig.context, range.start, size));
  ok(urVirtualMemFree(rig.context, range.start, size));
  range.start = nullptr;
}

void tourGraphs() {
  Rig rig;
  const ur_queue_handle_t queue = rig.queue();
  uint32_t *words = rig.hostWords(2);
  const ur_exp_command_buffer_handle_t commands = rig.commandBuffer(true, true);
  ur_event_handle_t first = rig.append(queue, words, 1), signal = nullptr;
  ur_exp_command_buffer_update_kernel_launch_desc_t update{.newWorkDim = 1};
  size_t offset = 0, size = 0;
  ok(urCommandBufferAppendKernelLaunchExp(commands, rig.mixer(words, 10, 2), 1, &offset, &size, nullptr, 0,
                                          nullptr, 0, nullptr, 1, &first, nullptr, &signal,
                                          &update.hCommand));
  rig.keep(signal);
  ok(urCommandBufferAppendUSMPrefetchExp(commands, words, 4, 0, 0, nullptr, 0, nullptr, nullptr, nullptr,
                                         nullptr));
  ok(urCommandBufferAppendUSMMemcpyExp(commands, words + 1, words, 4, 0, nullptr, 0, nullptr, nullptr,
                                       nullptr, nullptr));
  ok(urCommandBufferAppendNativeCommandExp(
      commands, [](void *) {}, nullptr, rig.commandBuffer(), 0, nullptr, nullptr));
  ok(urCommandBufferFinalizeExp(commands));
  size = 1;
  update.pNewGlobalWorkSize = &size;
  ok(urCommandBufferUpdateKernelLaunchExp(commands, 1, &update));
  ok(urCommandBufferUpdateWaitEventsExp(update.hCommand, 1, &first));
  ok(urCommandBufferUpdateSignalEventExp(update.hCommand, &signal));
  rig.keep(signal);
  ok(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  ok(urQueueFinish(queue));
  expectWord(words[1], 12);
}

// Events are left out, because the backend keeps spare ones.
std::map<std::string, int> objectsInUse() {
  std::map<std::string, int> objects = control()->liveObjects();
  objects.erase("event");
  return objects;
}

// False if the tour has fewer calls of that name.
bool failOnTour(void (*tour)(), const std::string &name, size_t index) {
  SCOPED_TRACE(name + ", call " + std::to_string(index));
  const auto before = objectsInUse();
  control()->failCall(index, 999, name);
  std::string message;
  try {
    tour();
  } catch (const std::runtime_error &error) {
    message = error.what();
  }
  const bool hit = !control()->takeFailedCall().empty();
  control()->takeCalls();
  // When the application's context cannot be put back, it is the next call that fails.
  if (!message.empty() && name != "cuCtxSetCurrent") {
    EXPECT_MENTIONS(message, name + " returned an unknown error (999)");
  }
  // Without a current context, there is no way to free anything.
  if (name != "cuCtxGetCurrent" && name != "cuCtxSetCurrent") {
    EXPECT_EQ(objectsInUse(), before);
  }
  return hit;
}

TEST(OnDoubleFailing, EachCallIsReportedByNameOrWorkedAroundAndNothingLeaks) {
  {
    Rig rig;
    startStaging(rig, rig.queue());
  }
  std::set<std::string> failed;
  for (const auto tour :
       {tourLaunches, tourQueries, tourPrograms, tourTransfers, tourVirtualMemory, tourGraphs}) {
    // The first round starts what the devices keep for good.
    tour();
    control()->takeCalls();
    tour();
    const std::vector<std::string> calls = control()->takeCalls();
    for (const std::string &name : std::set(calls.begin(), calls.end()))
      for (size_t index = 0; failOnTour(tour, name, index); ++index)
        failed.insert(name);
  }

  std::set<std::string> spared{
#define URCHIN_CUDA(how, function, ...) #function,
#include "backends/cuda/driver_functions.inc"
#undef URCHIN_CUDA
  };
  std::erase_if(spared, [&](const std::string &name) { return failed.contains(name); });
  // OnDoubleDeathTest fails the first six. The others run only when something has failed already.
  EXPECT_EQ(spared, (std::set<std::string>{"cuInit", "cuDriverGetVersion", "cuDeviceGetCount", "cuDeviceGet",
                                           "cuDeviceTotalMem", "cuDevicePrimaryCtxRetain", "cuGetErrorName",
                                           "cuGetErrorString", "cuGraphDestroyNode"}));
}

} // namespace
} // namespace cuda_test
