#include "runtime/layers/tracing/device_timing.hpp"

#include "runtime/layers/layer.hpp"
#include "runtime/layers/tracing/queue_track.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/json.hpp"

#include <cstdlib>
#include <cxxabi.h>
#include <map>
#include <memory>
#include <pthread.h>
#include <unistd.h>
#include <utility>

namespace urchin {
namespace tracing {

ur_extended_dditable_t belowTiming;

namespace {

constexpr const ur_dditable_t &adapters = belowTiming.base;

using Track = std::shared_ptr<QueueTrack>;

struct KnownQueue {
  Track track;
  // The bits in which its flags differ from those that the application chose.
  ur_queue_flags_t changedFlags = 0;
  uint32_t references = 1;
};

struct Registry {
  std::mutex mutex;
  std::unordered_map<ur_queue_handle_t, KnownQueue> queues;
  // Of released queues whose commands were still running.
  std::vector<Track> orphans;
  std::unordered_map<ur_kernel_handle_t, const KernelName *> kernels;
  std::unordered_map<std::string, KernelName> names;
  std::map<std::string, std::map<uint32_t, std::string>, std::less<>> sources;
  uint64_t queueCount = 0;
};

Registry &registry() {
  static Registry &all = *new Registry;
  return all;
}

// What a thread looked up for its latest command. It holds until the registry forgets something.
struct Lookup {
  uint64_t generation = 0;
  ur_queue_handle_t queue = nullptr;
  ur_kernel_handle_t kernel = nullptr;
  // The application's reference to the queue keeps it.
  QueueTrack *track = nullptr;
  const KernelName *name = nullptr;
};

constinit thread_local Lookup latestLookup;
std::atomic<uint64_t> registryGeneration = 1;

std::atomic<bool> driversAreUsable = true;
pid_t timedProcess = 0;
CodeLocator codeLocator;

// SYCL names a kernel after the type information of its class.
std::string readableName(const std::string &symbol) {
  const std::unique_ptr<char, decltype(&std::free)> demangled(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr) : nullptr,
      std::free);
  if (!demangled)
    return symbol.empty() ? "unnamed kernel" : symbol;
  const std::string_view name = demangled.get();
  const std::string_view prefix = "typeinfo name for ";
  return std::string(name.substr(name.starts_with(prefix) ? prefix.size() : 0));
}

// The caller holds the registry's lock.
const KernelName *nameOf(ur_kernel_handle_t kernel) {
  const KernelName *&known = registry().kernels[kernel];
  if (!known) {
    const std::string symbol = askText(adapters.Kernel.pfnGetInfo, kernel, UR_KERNEL_INFO_FUNCTION_NAME);
    const auto [entry, isNew] = registry().names.try_emplace(symbol);
    if (isNew) {
      entry->second.readable = readableName(symbol);
      entry->second.json = jsonString(entry->second.readable);
    }
    known = &entry->second;
  }
  return known;
}

Lookup lookUp(ur_queue_handle_t queue, ur_kernel_handle_t kernel) {
  Lookup &latest = latestLookup;
  if (latest.generation == registryGeneration && latest.queue == queue && latest.kernel == kernel)
    return latest;
  const std::lock_guard lock(registry().mutex);
  const auto known = registry().queues.find(queue);
  if (known == registry().queues.end())
    return {};
  return latest = {registryGeneration, queue, kernel, known->second.track.get(),
                   kernel ? nameOf(kernel) : nullptr};
}

const std::string *sourceOf(const ur_code_location_t &location) {
  if (!location.sourceFile || !*location.sourceFile)
    return nullptr;
  const std::lock_guard lock(registry().mutex);
  auto file = registry().sources.find(location.sourceFile);
  if (file == registry().sources.end())
    file = registry().sources.try_emplace(location.sourceFile).first;
  std::string &json = file->second[location.lineNumber];
  if (json.empty())
    json = jsonString(concat(location.sourceFile, ':', location.lineNumber));
  return &json;
}

Track trackOf(ur_queue_handle_t queue) {
  const std::lock_guard lock(registry().mutex);
  const auto known = registry().queues.find(queue);
  return known == registry().queues.end() ? nullptr : known->second.track;
}

std::vector<Track> allTracks() {
  const std::lock_guard lock(registry().mutex);
  std::vector<Track> tracks = registry().orphans;
  for (const auto &entry : registry().queues)
    tracks.push_back(entry.second.track);
  return tracks;
}

void collectOrphans() {
  std::unique_lock lock(registry().mutex);
  std::vector<Track> orphans = std::exchange(registry().orphans, {});
  lock.unlock();
  std::erase_if(
      orphans, [](const Track &track) { return driversAreUsable && track->collect(QueueTrack::Reach::all); });
  lock.lock();
  registry().orphans.insert(registry().orphans.end(), orphans.begin(), orphans.end());
}

void collectAll() noexcept {
  if (!driversAreUsable || timedProcess != getpid())
    return;
  guarded([] {
    for (const Track &track : allTracks())
      track->collect(QueueTrack::Reach::all);
    collectOrphans();
  });
}

// An event that is kept would keep its queue alive, and Intel's CPU driver can crash at exit on a busy queue.
void collectLast() noexcept {
  if (timedProcess != getpid())
    return;
  collectAll();
  guarded([] {
    for (const Track &track : allTracks())
      track->abandon(driversAreUsable);
  });
}

// Registered after a driver has loaded, so it runs before that driver's own exit handlers.
void collectAtExit() {
  collectLast();
  driversAreUsable = false;
}

void remember(ur_queue_handle_t queue, ur_queue_flags_t changedFlags) noexcept {
  guarded([&] {
    std::unique_lock lock(registry().mutex);
    const uint64_t number = ++registry().queueCount;
    lock.unlock();
    KnownQueue known{std::make_shared<QueueTrack>(adapters, queue, number), changedFlags};
    lock.lock();
    if (const auto [entry, isNew] = registry().queues.try_emplace(queue, known); !isNew)
      ++entry->second.references;

    // Once for each adapter and device, since each may bring a driver of its own.
    static auto &covered = *new std::vector<ur_device_handle_t>;
    const auto device = askValue<ur_device_handle_t>(adapters.Queue.pfnGetInfo, queue, UR_QUEUE_INFO_DEVICE);
    if (device && std::ranges::find(covered, *device) == covered.end()) {
      covered.push_back(*device);
      std::atexit(collectAtExit);
    }
  });
}

ur_result_t createQueue(ur_context_handle_t context, ur_device_handle_t device,
                        const ur_queue_properties_t *chosen, ur_queue_handle_t *queue) {
  ur_queue_properties_t profiled =
      chosen ? *chosen : ur_queue_properties_t{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES};
  const ur_queue_flags_t chosenFlags = profiled.flags;
  profiled.flags = (chosenFlags | UR_QUEUE_FLAG_PROFILING_ENABLE) & ~UR_QUEUE_FLAG_DISCARD_EVENTS;
  ur_queue_flags_t changedFlags = profiled.flags ^ chosenFlags;
  ur_result_t result = adapters.Queue.pfnCreate(context, device, &profiled, queue);
  if (result != UR_RESULT_SUCCESS && std::exchange(changedFlags, 0) != 0)
    result = adapters.Queue.pfnCreate(context, device, chosen, queue);
  if (result == UR_RESULT_SUCCESS)
    remember(*queue, changedFlags);
  return result;
}

ur_result_t importQueue(ur_native_handle_t native, ur_context_handle_t context, ur_device_handle_t device,
                        const ur_queue_native_properties_t *properties, ur_queue_handle_t *queue) {
  const ur_result_t result =
      adapters.Queue.pfnCreateWithNativeHandle(native, context, device, properties, queue);
  if (result == UR_RESULT_SUCCESS)
    remember(*queue, 0);
  return result;
}

ur_result_t queryQueue(ur_queue_handle_t queue, ur_queue_info_t query, size_t capacity, void *value,
                       size_t *size) {
  const ur_result_t result = adapters.Queue.pfnGetInfo(queue, query, capacity, value, size);
  if (result == UR_RESULT_SUCCESS && query == UR_QUEUE_INFO_FLAGS && value) {
    const std::lock_guard lock(registry().mutex);
    if (const auto known = registry().queues.find(queue); known != registry().queues.end())
      *static_cast<ur_queue_flags_t *>(value) ^= known->second.changedFlags;
  }
  return result;
}

ur_result_t retainQueue(ur_queue_handle_t queue) {
  std::unique_lock lock(registry().mutex);
  if (const auto known = registry().queues.find(queue); known != registry().queues.end())
    ++known->second.references;
  lock.unlock();
  return adapters.Queue.pfnRetain(queue);
}

ur_result_t releaseQueue(ur_queue_handle_t queue) {
  guarded([&] {
    std::unique_lock lock(registry().mutex);
    const auto known = registry().queues.find(queue);
    if (known == registry().queues.end() || --known->second.references != 0)
      return;
    registry().orphans.push_back(known->second.track);
    registry().queues.erase(known);
    ++registryGeneration;
    lock.unlock();
    collectOrphans();
  });
  return adapters.Queue.pfnRelease(queue);
}

ur_result_t finishQueue(ur_queue_handle_t queue) {
  const ur_result_t result = adapters.Queue.pfnFinish(queue);
  guarded([&] {
    if (const Track track = trackOf(queue); track && driversAreUsable)
      track->collect(QueueTrack::Reach::front);
  });
  return result;
}

// The address may come back as another kernel.
ur_result_t releaseKernel(ur_kernel_handle_t kernel) {
  std::unique_lock lock(registry().mutex);
  registry().kernels.erase(kernel);
  ++registryGeneration;
  lock.unlock();
  return adapters.Kernel.pfnRelease(kernel);
}

// Events that wait to be collected would keep a context alive past its release.
ur_result_t releaseContext(ur_context_handle_t context) {
  collectAll();
  return adapters.Context.pfnRelease(context);
}

ur_result_t releaseAdapter(ur_adapter_handle_t adapter) {
  collectAll();
  return adapters.Adapter.pfnRelease(adapter);
}

// The parent's queues are not the child's to time, and any of their locks may have been held at the fork.
void forgetParent() {
  std::construct_at(&registry());
  ++registryGeneration;
}

void startTiming(ur_extended_dditable_t &table, const LayerSettings &settings) {
  openOutputs();
  if (!outputs().timeline.enabled() && !outputs().summary.enabled())
    return;
  if (timedProcess == 0)
    pthread_atfork(nullptr, nullptr, forgetParent);
  timedProcess = getpid();
  codeLocator = settings.codeLocator;
  belowTiming = table;
  timeCommands(table, functionFilter());
  table.base.Queue.pfnCreate = createQueue;
  table.base.Queue.pfnCreateWithNativeHandle = importQueue;
  table.base.Queue.pfnGetInfo = queryQueue;
  table.base.Queue.pfnRetain = retainQueue;
  table.base.Queue.pfnRelease = releaseQueue;
  table.base.Queue.pfnFinish = finishQueue;
  table.base.Kernel.pfnRelease = releaseKernel;
  table.base.Context.pfnRelease = releaseContext;
  table.base.Adapter.pfnRelease = releaseAdapter;
}

void stopTiming() noexcept {
  if (timedProcess != getpid())
    return;
  collectLast();
  guarded([] {
    const std::lock_guard lock(registry().mutex);
    registry().queues.clear();
    registry().orphans.clear();
    registry().kernels.clear();
    ++registryGeneration;
  });
}

} // namespace

Submission::Submission(ur_queue_handle_t queue, ur_event_handle_t *wanted) noexcept
    : queue_(queue), wanted_(wanted), recording_(driversAreUsable.load(std::memory_order_relaxed)) {}

void Submission::finish(Work work, ur_kernel_handle_t kernel) noexcept {
  const ur_event_handle_t event = wanted_ ? *wanted_ : own_;
  const bool isOwned =
      recording_ && event && (!wanted_ || adapters.Event.pfnRetain(event) == UR_RESULT_SUCCESS);
  bool kept = false;
  guarded([&] {
    const Lookup found = isOwned ? lookUp(queue_, kernel) : Lookup{};
    if (!found.track)
      return outputs().summary.addUntimed(work);
    work.kernel = found.name;
    work.source = sourceOf(codeLocator.locate());
    kept = true;
    found.track->add({event, {work, currentThread(), submitted_, 0, 0}});
  });
  if (isOwned && !kept)
    adapters.Event.pfnRelease(event);
}

uint64_t pixelSize(ur_mem_handle_t image) noexcept {
  return askValue<size_t>(adapters.Mem.pfnImageGetInfo, image, UR_IMAGE_INFO_ELEMENT_SIZE).value_or(0);
}

} // namespace tracing

extern constinit const Layer deviceTimingLayer{tracing::layerNames, tracing::startTiming,
                                               tracing::stopTiming};

} // namespace urchin
