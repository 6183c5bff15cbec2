// The device under test, and objects that last until the end of a test.
#pragma once

#include "generated/tests/conformance/api.hpp"
#include "tests/conformance/harness/options.hpp"

#include <optional>

namespace conformance {

using Devices = std::vector<ur_device_handle_t>;
using Events = std::vector<ur_event_handle_t>;

inline ur_adapter_handle_t adapter;
inline ur_backend_t backend;
inline ur_platform_handle_t platform;

// What helpers work with. A test starts with a shared context of one device, and a new in-order queue.
inline ur_context_handle_t context;
inline Devices devices;
inline ur_device_handle_t device;
inline ur_queue_handle_t queue;

// Starts the loader, finds the device and makes the shared context; `stop` undoes all of it.
void start();
void stop();
void beginTest();
void endTest();
std::string describeDevice();
// Leaves word for the supervisor, in case the process dies next.
void announce(const std::string &text);
// Opens every gate and waits for every queue of the test.
void drainQueues() noexcept;

Devices devicesOf(ur_platform_handle_t owner, ur_device_type_t type = UR_DEVICE_TYPE_ALL);
bool canSplit(ur_device_partition_t way);
// Into single compute units, or else along the next affinity domain.
std::optional<ur_device_partition_property_t> finestSplit();
// The parts of that split, which the test owns.
Devices makeSubDevices();

// Makes helpers work in a context that the test owns.
void useNewContext(const Devices &members);
// Moves to a shared context of two root devices, or else of two sub-devices, if there are such.
bool tryTwoDevices();
void useTwoDevices();
// Keeps an object for as long as the current context, if that is a shared one.
void *&cached(const std::string &key, ur_result_t (*release)(void *));

// A null slot for a handle or a pointer, which `release` gets at the end of the test unless it is null.
void **track(std::function<ur_result_t(void *)> release, bool isQueue = false);
void untrack(const void *handle);
void beforeDraining(std::function<void()> step);

template <typename Handle>
ur_result_t releaseAs(void *handle) {
  return releaseHandle(static_cast<Handle>(handle));
}

// Where a call puts a handle that the test then owns.
template <typename Handle>
Handle &owned() {
  return *reinterpret_cast<Handle *>(track(releaseAs<Handle>, std::is_same_v<Handle, ur_queue_handle_t>));
}

// Releases an owned handle now.
template <typename Handle>
void release(Handle handle) {
  untrack(handle);
  OK(releaseHandle(handle));
}

inline ur_event_handle_t &newEvent() { return owned<ur_event_handle_t>(); }
ur_queue_handle_t makeQueue(ur_queue_flags_t flags = 0, ur_device_handle_t on = device);
constexpr ur_queue_flags_t outOfOrder = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

void wait(ur_event_handle_t event);
bool isComplete(ur_event_handle_t event);
// Polls until a condition holds, and fails if that takes too long.
void eventually(const char *what, const std::function<bool()> &holds);
void pause(unsigned milliseconds);
// Runs `body` on that many threads at once; it gets the thread's index and returns its first failure.
void inThreads(unsigned count, const std::function<ur_result_t(unsigned)> &body);

std::string lastError();
bool contains(const std::string &text, const std::string &part);
std::vector<std::string> split(const std::string &text, char separator);
void needValidation();

template <auto Count, typename Handle>
void checkRetainCounts(Handle handle) {
  const uint32_t before = info<Count>(handle);
  OK(retainHandle(handle));
  owned<Handle>() = handle;
  EQUAL(info<Count>(handle), before + 1);
}

template <auto Count, typename Handle>
void checkReleaseCounts(Handle handle) {
  OK(retainHandle(handle));
  const uint32_t before = info<Count>(handle);
  OK(releaseHandle(handle));
  EQUAL(info<Count>(handle), before - 1);
}

} // namespace conformance

// Ends the test as unsupported unless the device's answer is true, or not 0.
#define NEED(query) (info<query>(device) ? void() : unsupported(#query))
// The native handle that `getter` gives for the other arguments.
#define NATIVE(getter, ...)                                                                                  \
  [&] {                                                                                                      \
    ur_native_handle_t exported = ~ur_native_handle_t{};                                                     \
    OK(getter(__VA_ARGS__, &exported));                                                                      \
    CHECK(exported != ~ur_native_handle_t{});                                                                \
    return exported;                                                                                         \
  }()
// The last three arguments of a command with no wait list and no event.
#define NO_EVENTS 0, nullptr, nullptr
