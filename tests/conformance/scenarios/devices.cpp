// Listing and splitting devices, and working with two at once.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Takes at most `room` of the parts.
Devices splitBy(const std::vector<ur_device_partition_property_t> &terms, uint32_t room = UINT32_MAX) {
  if (!canSplit(terms[0].type))
    unsupported("urDevicePartition");
  const ur_device_partition_properties_t request{UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, nullptr,
                                                 terms.data(), terms.size()};
  uint32_t count = 0;
  OK(urDevicePartition(device, &request, 0, nullptr, &count));
  Devices parts(std::min(count, room));
  OK(urDevicePartition(device, &request, parts.size(), parts.data(), nullptr));
  for (ur_device_handle_t part : parts)
    owned<ur_device_handle_t>() = part;
  return parts;
}

} // namespace

SCENARIO(urDeviceGet, fills_a_short_list) {
  const Devices all = devicesOf(platform);
  ur_device_handle_t list[2] = {};
  OK(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, list, nullptr));
  CHECK(list[0] == all[0] && list[1] == nullptr);
  for (ur_device_handle_t byDefault : devicesOf(platform, UR_DEVICE_TYPE_DEFAULT))
    EQUAL(std::count(all.begin(), all.end(), byDefault), 1);
}

SCENARIO(urDeviceGetInfo, answers_agree) {
  EQUAL(info<UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES>(device).size(),
        info<UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS>(device));
  for (const std::string &profile :
       {info<UR_DEVICE_INFO_PROFILE>(device), info<UR_PLATFORM_INFO_PROFILE>(platform)})
    CHECK(profile == "FULL_PROFILE" || profile == "EMBEDDED_PROFILE");
  if (answers<UR_DEVICE_INFO_UUID>(device))
    EQUAL(info<UR_DEVICE_INFO_UUID>(device).size(), 16);
  // SYCL takes the aspect from the text.
  EQUAL(contains(info<UR_DEVICE_INFO_EXTENSIONS>(device), "cl_khr_fp64"),
        info<UR_DEVICE_INFO_DOUBLE_FP_CONFIG>(device) != 0);
  EQUAL(canSplit(UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN),
        info<UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN>(device) != 0);
  EQUAL(info<UR_DEVICE_INFO_PARTITION_TYPE>(device).size(), 0);
}

// SYCL reports an aspect exactly when asking for the size succeeds, and then reads the value.
SCENARIO(urDeviceGetInfo, memory_figures_are_present_or_absent) {
  for (const ur_device_info_t query : {UR_DEVICE_INFO_MEMORY_CLOCK_RATE, UR_DEVICE_INFO_MEMORY_BUS_WIDTH}) {
    size_t size = 0;
    uint32_t value = 0;
    const ur_result_t aspect = urDeviceGetInfo(device, query, 0, nullptr, &size);
    GIVES(aspect, UR_RESULT_SUCCESS, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
    GIVES(urDeviceGetInfo(device, query, sizeof value, &value, nullptr), aspect);
    EQUAL(value != 0, aspect == UR_RESULT_SUCCESS);
  }
}

SCENARIO(urDevicePartition, splits_by_counts) {
  const uint32_t units = info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(device);
  for (const Words &counts : {Words{1}, {units}, {1, units - 1}}) {
    if (counts.back() == 0)
      continue;
    std::vector<ur_device_partition_property_t> terms;
    for (const uint32_t count : counts)
      terms.push_back({UR_DEVICE_PARTITION_BY_COUNTS, {.count = count}});
    Words made;
    for (ur_device_handle_t part : splitBy(terms))
      made.push_back(info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(part));
    std::sort(made.begin(), made.end());
    EQUAL(made, counts);
  }
}

SCENARIO(urDevicePartition, fills_a_short_list) {
  if (!finestSplit())
    unsupported("urDevicePartition");
  const Devices parts = splitBy({*finestSplit()}, 1);
  EQUAL(info<UR_DEVICE_INFO_PARENT_DEVICE>(parts.at(0)), device);
  checkReleaseCounts<UR_DEVICE_INFO_REFERENCE_COUNT>(parts[0]);
}

SCENARIO(two_devices, copy_each_others_usm) {
  useTwoDevices();
  const Bytes bytes = noise(5000);
  uint8_t *source = makeUsm(bytes);
  ur_queue_handle_t first = queue;
  queue = makeQueue(0, device = devices[1]);
  for (ur_queue_handle_t on : {first, queue}) {
    uint8_t *destination = makeUsm(noise(bytes.size()));
    EQUAL(info<UR_USM_ALLOC_INFO_DEVICE>(context, destination), devices[1]);
    OK(urEnqueueUSMMemcpy(on, true, destination, source, bytes.size(), NO_EVENTS));
    EQUAL(load(destination, bytes.size()), bytes);
  }
}

SCENARIO(two_devices, wait_for_each_other) {
  useTwoDevices();
  Counters counters(UR_USM_TYPE_HOST);
  const ur_queue_handle_t queues[] = {makeQueue(0, devices[0]), makeQueue(outOfOrder, devices[1])};
  Events before;
  for (int turn = 0; turn < 4; ++turn) {
    before = {counters.step(queues[turn % 2], {counters.slowStep(queues[turn % 2], before)})};
    OK(urQueueFlush(queues[turn % 2]));
  }
  wait(before[0]);
  counters.check();
}

SCENARIO(two_devices, share_an_image) {
  useTwoDevices();
  const ur_rect_region_t extent{8, 4, 1};
  ur_mem_handle_t image = makeImage(extent, noise(128));
  Bytes pixels = noise(128);
  ur_queue_handle_t other = makeQueue(0, devices[1]);
  OK(urEnqueueMemImageWrite(other, image, true, {}, extent, 0, 0, pixels.data(), NO_EVENTS));
  OK(urQueueFinish(other));
  EQUAL(loadImage(image, extent), pixels);
}
