#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urDeviceGet, filters_by_type) {
  for (ur_device_type_t type : {UR_DEVICE_TYPE_GPU, UR_DEVICE_TYPE_CPU, UR_DEVICE_TYPE_FPGA,
                                UR_DEVICE_TYPE_MCA, UR_DEVICE_TYPE_VPU}) {
    note("type %d", type);
    Devices expected;
    for (ur_device_handle_t one : devicesOf(platform))
      if (info<UR_DEVICE_INFO_TYPE>(one) == type)
        expected.push_back(one);
    CHECK(devicesOf(platform, type) == expected);
  }
}

ENSURES(urDeviceGetSelected, all_without_selector) {
  if (std::getenv("ONEAPI_DEVICE_SELECTOR"))
    notApplicable("ONEAPI_DEVICE_SELECTOR is set");
  uint32_t count = 0;
  OK(urDeviceGetSelected(platform, UR_DEVICE_TYPE_ALL, 0, nullptr, &count));
  Devices selected(count);
  OK(urDeviceGetSelected(platform, UR_DEVICE_TYPE_ALL, count, selected.data(), nullptr));
  CHECK(selected == devicesOf(platform));
}

ENSURES(urDeviceRetain, counts_sub_devices) {
  checkRetainCounts<UR_DEVICE_INFO_REFERENCE_COUNT>(makeSubDevices()[0]);
}

ENSURES(urDeviceRelease, root_survives) {
  const uint32_t before = info<UR_DEVICE_INFO_REFERENCE_COUNT>(device);
  OK(urDeviceRetain(device));
  EQUAL(info<UR_DEVICE_INFO_REFERENCE_COUNT>(device), before);
  for (int times = 0; times < 3; ++times)
    OK(urDeviceRelease(device));
  EQUAL(info<UR_DEVICE_INFO_REFERENCE_COUNT>(device), before);
  checkWorks(makeQueue());
}

ENSURES(urDevicePartition, parts_know_their_origin) {
  const Devices parts = makeSubDevices();
  const ur_device_partition_t way = finestSplit()->type;
  EQUAL(info<UR_DEVICE_INFO_PARENT_DEVICE>(device), nullptr);
  uint32_t units = 0;
  for (ur_device_handle_t part : parts) {
    units += info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(part);
    EQUAL(info<UR_DEVICE_INFO_PARENT_DEVICE>(part), device);
    EQUAL(info<UR_DEVICE_INFO_PLATFORM>(part), platform);
    const auto terms = info<UR_DEVICE_INFO_PARTITION_TYPE>(part);
    EQUAL(terms.size(), 1);
    EQUAL(terms[0].type, way);
    if (way == UR_DEVICE_PARTITION_EQUALLY)
      CHECK(terms[0].value.equally == 1 && info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(part) == 1);
    else
      CHECK(terms[0].value.affinity_domain & info<UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN>(device));
  }
  EQUAL(units, info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(device));
}

ENSURES(urDevicePartition, parts_run_commands) {
  useNewContext({makeSubDevices().back()});
  EQUAL(info<UR_QUEUE_INFO_DEVICE>(queue), device);
  checkRuns(build(makeProgram()));
}

ENSURES(urDeviceSelectBinary, skips_foreign_targets) {
  const char *own = backend == UR_BACKEND_CUDA         ? UR_DEVICE_BINARY_TARGET_NVPTX64
                    : backend == UR_BACKEND_NATIVE_CPU ? UR_DEVICE_BINARY_TARGET_NATIVE_CPU
                                                       : UR_DEVICE_BINARY_TARGET_SPIRV64;
  const ur_device_binary_t binaries[] = {
      {UR_STRUCTURE_TYPE_DEVICE_BINARY, nullptr, UR_DEVICE_BINARY_TARGET_AMDGCN},
      {UR_STRUCTURE_TYPE_DEVICE_BINARY, nullptr, "no-such-target"},
      {UR_STRUCTURE_TYPE_DEVICE_BINARY, nullptr, own}};
  uint32_t chosen = 99;
  OK(urDeviceSelectBinary(device, binaries, 3, &chosen));
  EQUAL(chosen, 2);
  GIVES(urDeviceSelectBinary(device, binaries, 2, &chosen), UR_RESULT_ERROR_INVALID_BINARY);
}

ENSURES(urDeviceGetNativeHandle, is_stable) {
  EQUAL(NATIVE(urDeviceGetNativeHandle, device), NATIVE(urDeviceGetNativeHandle, device));
}

ENSURES(urDeviceCreateWithNativeHandle, round_trip) {
  const ur_native_handle_t native = NATIVE(urDeviceGetNativeHandle, device);
  for (const bool owning : {false, true}) {
    const ur_device_native_properties_t properties{UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES, nullptr,
                                                   owning};
    auto &found = owned<ur_device_handle_t>();
    OK(urDeviceCreateWithNativeHandle(native, adapter, &properties, &found));
    EQUAL(found, device);
  }
}

ENSURES(urDeviceCreateWithNativeHandle, keeps_identity) {
  const ur_native_handle_t native = NATIVE(urDeviceGetNativeHandle, makeSubDevices()[0]);
  auto &first = owned<ur_device_handle_t>(), &second = owned<ur_device_handle_t>();
  OK(urDeviceCreateWithNativeHandle(native, adapter, nullptr, &first));
  OK(urDeviceCreateWithNativeHandle(native, adapter, nullptr, &second));
  EQUAL(first, second);
  EQUAL(info<UR_DEVICE_INFO_PARENT_DEVICE>(first), device);
}

ENSURES(urDeviceGetGlobalTimestamps, clocks_advance) {
  uint64_t onDevice[2] = {}, onHost[2] = {};
  OK(urDeviceGetGlobalTimestamps(device, &onDevice[0], &onHost[0]));
  pause(5);
  OK(urDeviceGetGlobalTimestamps(device, &onDevice[1], nullptr));
  OK(urDeviceGetGlobalTimestamps(device, nullptr, &onHost[1]));
  OK(urDeviceGetGlobalTimestamps(device, nullptr, nullptr));
  // At least most of the pause, which shows that the unit is no coarser than nanoseconds.
  CHECK(onDevice[1] >= onDevice[0] + 4'000'000);
  CHECK(onHost[1] >= onHost[0] + 4'000'000);
}

ENSURES(urDeviceGetGlobalTimestamps, brackets_profiling) {
  Counters counters;
  ur_queue_handle_t profiled = makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  uint64_t before = 0, after = 0;
  OK(urDeviceGetGlobalTimestamps(device, &before, nullptr));
  pause(1);
  ur_event_handle_t event = counters.slowStep(profiled);
  wait(event);
  pause(1);
  OK(urDeviceGetGlobalTimestamps(device, &after, nullptr));
  const uint64_t begun = info<UR_PROFILING_INFO_COMMAND_START>(event);
  const uint64_t ended = info<UR_PROFILING_INFO_COMMAND_END>(event);
  note("%lu %lu %lu %lu", before, begun, ended, after);
  CHECK(before <= begun && begun < ended && ended <= after);
}
