#include "tests/conformance/harness/fixture.hpp"

#include <strings.h>
#include <ur_print.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <map>
#include <thread>
#include <utility>

namespace conformance {
namespace {

struct Tracked {
  void *handle = nullptr;
  std::function<ur_result_t(void *)> release;
  bool isQueue = false;
};

// A context that tests share, because building its programs takes most of the time.
struct SharedContext {
  ur_context_handle_t handle = nullptr;
  Devices members;
  std::map<std::string, Tracked> cache;
};

std::vector<ur_adapter_handle_t> heldAdapters;
Devices heldSubDevices;
SharedContext single, pair;
std::deque<Tracked> tracked;
std::vector<std::function<void()>> gateOpeners;

bool isChosenBackend(ur_adapter_handle_t candidate) {
  char name[64] = "";
  urPrintBackend(info<UR_ADAPTER_INFO_BACKEND>(candidate), name, sizeof name, nullptr);
  return options.backend.empty() || strcasecmp(name, ("UR_BACKEND_" + options.backend).c_str()) == 0;
}

std::string titleOf(ur_platform_handle_t owner) {
  return info<UR_PLATFORM_INFO_NAME>(owner) + ", " + info<UR_PLATFORM_INFO_VERSION>(owner);
}

void chooseDevice() {
  unsigned index = 0;
  for (ur_adapter_handle_t candidate : heldAdapters) {
    uint32_t count = 0;
    if (!isChosenBackend(candidate) || urPlatformGet(candidate, 0, nullptr, &count) || count == 0)
      continue;
    std::vector<ur_platform_handle_t> platforms(count);
    OK(urPlatformGet(candidate, count, platforms.data(), nullptr));
    for (ur_platform_handle_t owner : platforms)
      for (ur_device_handle_t member : devicesOf(owner))
        if (contains(titleOf(owner), options.platform) && index++ == options.device) {
          adapter = candidate;
          platform = owner;
          single.members = {member};
          return;
        }
  }
  notApplicable("No device matches --backend, --platform and --device.");
}

void enter(ur_context_handle_t handle, const Devices &members) {
  context = handle;
  devices = members;
  device = members[0];
  queue = makeQueue();
}

void enter(SharedContext &shared) {
  if (!shared.handle)
    OK(urContextCreate(shared.members.size(), shared.members.data(), nullptr, &shared.handle));
  enter(shared.handle, shared.members);
}

Devices splitFinely() {
  const std::optional<ur_device_partition_property_t> term = finestSplit();
  if (!term)
    return {};
  const ur_device_partition_properties_t request{UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, nullptr,
                                                 &*term, 1};
  uint32_t count = 0;
  OK(urDevicePartition(device, &request, 0, nullptr, &count));
  CHECK(count >= 2);
  Devices parts(count);
  OK(urDevicePartition(device, &request, count, parts.data(), nullptr));
  return parts;
}

} // namespace

void start() {
  ur_loader_config_handle_t config = nullptr;
  OK(urLoaderConfigCreate(&config));
  if (options.validation)
    OK(urLoaderConfigEnableLayer(config, "UR_LAYER_FULL_VALIDATION"));
  OK(urLoaderInit(0, config));
  OK(urLoaderConfigRelease(config));

  uint32_t count = 0;
  OK(urAdapterGet(0, nullptr, &count));
  heldAdapters.resize(count);
  if (count != 0)
    OK(urAdapterGet(count, heldAdapters.data(), nullptr));
  chooseDevice();
  CHECK(devicesOf(platform).size() >= options.minimumDevices);
  backend = info<UR_ADAPTER_INFO_BACKEND>(adapter);
  device = single.members[0];
}

void stop() {
  endTest();
  for (SharedContext *shared : {&pair, &single}) {
    const SharedContext ended = std::exchange(*shared, {});
    for (const auto &[key, object] : ended.cache)
      if (object.handle)
        OK(object.release(object.handle));
    if (ended.handle)
      OK(urContextRelease(ended.handle));
  }
  for (ur_device_handle_t part : std::exchange(heldSubDevices, {}))
    OK(urDeviceRelease(part));
  adapter = nullptr;
  for (ur_adapter_handle_t held : std::exchange(heldAdapters, {}))
    OK(urAdapterRelease(held));
  OK(urLoaderTearDown());
}

void beginTest() { enter(single); }

void endTest() {
  drainQueues();
  gateOpeners.clear();
  std::deque<Tracked> objects = std::exchange(tracked, {});
  ur_result_t firstFailure = UR_RESULT_SUCCESS;
  for (; !objects.empty(); objects.pop_back())
    if (const Tracked &object = objects.back(); object.handle)
      if (const ur_result_t result = object.release(object.handle); !firstFailure)
        firstFailure = result;
  OK(firstFailure);
}

std::string describeDevice() {
  return info<UR_DEVICE_INFO_NAME>(device) + " (" + titleOf(platform) + "), validation " +
         (options.validation ? "on" : "off");
}

void drainQueues() noexcept {
  for (const auto &open : gateOpeners)
    open();
  for (const Tracked &object : tracked)
    if (object.isQueue && object.handle)
      urQueueFinish(static_cast<ur_queue_handle_t>(object.handle));
}

Devices devicesOf(ur_platform_handle_t owner, ur_device_type_t type) {
  uint32_t count = 0;
  OK(urDeviceGet(owner, type, 0, nullptr, &count));
  Devices list(count);
  if (count != 0)
    OK(urDeviceGet(owner, type, count, list.data(), nullptr));
  return list;
}

std::optional<ur_device_partition_property_t> finestSplit() {
  if (info<UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES>(device) < 2)
    return {};
  if (canSplit(UR_DEVICE_PARTITION_EQUALLY))
    return {{UR_DEVICE_PARTITION_EQUALLY, {.equally = 1}}};
  if (canSplit(UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN))
    return {{UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
             {.affinity_domain = UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE}}};
  return {};
}

bool canSplit(ur_device_partition_t way) {
  const auto ways = info<UR_DEVICE_INFO_SUPPORTED_PARTITIONS>(device);
  return std::count(ways.begin(), ways.end(), way) != 0;
}

Devices makeSubDevices() {
  Devices parts = splitFinely();
  if (parts.empty())
    unsupported("urDevicePartition");
  for (ur_device_handle_t part : parts)
    owned<ur_device_handle_t>() = part;
  return parts;
}

void useNewContext(const Devices &members) {
  auto &made = owned<ur_context_handle_t>();
  OK(urContextCreate(members.size(), members.data(), nullptr, &made));
  enter(made, members);
}

bool tryTwoDevices() {
  if (pair.members.empty()) {
    Devices candidates = devicesOf(platform);
    if (candidates.size() < 2)
      candidates = heldSubDevices = splitFinely();
    if (candidates.size() < 2)
      return false;
    // Against the platform's order, so that an adapter that sorts them is noticed.
    pair.members = {candidates[1], candidates[0]};
  }
  enter(pair);
  return true;
}

void useTwoDevices() {
  if (!tryTwoDevices())
    notApplicable("needs two devices or sub-devices");
}

void *&cached(const std::string &key, ur_result_t (*release)(void *)) {
  for (SharedContext *shared : {&single, &pair})
    if (shared->handle == context)
      return shared->cache.try_emplace(key, Tracked{nullptr, release}).first->second.handle;
  return *track(release);
}

void **track(std::function<ur_result_t(void *)> release, bool isQueue) {
  tracked.push_back({nullptr, std::move(release), isQueue});
  return &tracked.back().handle;
}

void untrack(const void *handle) {
  for (size_t index = tracked.size(); index-- > 0;)
    if (tracked[index].handle == handle) {
      tracked[index].handle = nullptr;
      return;
    }
}

void beforeDraining(std::function<void()> step) { gateOpeners.push_back(std::move(step)); }

ur_queue_handle_t makeQueue(ur_queue_flags_t flags, ur_device_handle_t on) {
  const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
  auto &made = owned<ur_queue_handle_t>();
  OK(urQueueCreate(context, on, flags ? &properties : nullptr, &made));
  return made;
}

void wait(ur_event_handle_t event) {
  CHECK(event);
  OK(urEventWait(1, &event));
}

bool isComplete(ur_event_handle_t event) {
  CHECK(event);
  return info<UR_EVENT_INFO_COMMAND_EXECUTION_STATUS>(event) == UR_EVENT_STATUS_COMPLETE;
}

void eventually(const char *what, const std::function<bool()> &holds) {
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::seconds(options.timeoutSeconds / 3 + 1);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline)
      fail(std::string("waited in vain until ") + what);
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  ++checksMade;
}

void pause(unsigned milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds)); }

void inThreads(unsigned count, const std::function<ur_result_t(unsigned)> &body) {
  std::vector<ur_result_t> results(count);
  std::vector<std::thread> threads;
  std::atomic<bool> go = false;
  for (unsigned index = 0; index < count; ++index)
    threads.emplace_back([&, index] {
      go.wait(false);
      results[index] = body(index);
    });
  go = true;
  go.notify_all();
  for (std::thread &thread : threads)
    thread.join();
  for (const ur_result_t resultOfThread : results)
    OK(resultOfThread);
}

std::string lastError() {
  const char *message = nullptr;
  int32_t code = 0;
  OK(urAdapterGetLastError(adapter, &message, &code));
  return message ? message : "";
}

bool contains(const std::string &text, const std::string &part) {
  return text.find(part) != std::string::npos;
}

std::vector<std::string> split(const std::string &text, char separator) {
  std::vector<std::string> parts;
  for (size_t first = 0, end; first < text.size(); first = end + 1) {
    end = std::min(text.find(separator, first), text.size());
    parts.push_back(text.substr(first, end - first));
  }
  return parts;
}

void needValidation() {
  if (!options.validation)
    notApplicable("needs --validation");
}

} // namespace conformance
