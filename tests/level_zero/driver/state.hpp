// The driver's objects, its one lock, and how it refuses a call.
#pragma once

#include "backends/common/error.hpp"

#include <level_zero/ze_ddi.h>

#include <algorithm>
#include <condition_variable>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace urchin::ze_test {

// Ends a call with a result that a correct program can meet.
struct Refusal {
  ze_result_t result;
};

void reportViolation(const std::string &what);

// Ends a call that breaks a rule of the API, where a real driver might do anything.
template <typename... Parts>
[[noreturn]] void violation(const Parts &...parts) {
  reportViolation(concat(parts...));
  throw Refusal{ZE_RESULT_ERROR_INVALID_ARGUMENT};
}

template <typename... Parts>
void require(bool rule, const Parts &...parts) {
  if (!rule)
    violation(parts...);
}

inline void refuseIf(bool condition, ze_result_t result) {
  if (condition)
    throw Refusal{result};
}

// A handle is the address of this base.
struct Resource : std::enable_shared_from_this<Resource> {
  virtual ~Resource() = default;

  std::shared_ptr<Resource> parent; // which must be destroyed after this
  size_t children = 0;
  size_t uses = 0; // by commands that are submitted and have not finished
  bool destroyed = false;
};

struct Device : Resource {
  uint32_t index = 0;
  Device *root = this;
  std::vector<Device *> subDevices;

  // What was made for a device also serves its sub-devices.
  bool isPartOf(const Device *other) const { return other == this || other == root; }
};

struct Driver : Resource {
  std::vector<Device *> devices;
};

struct Context : Resource {};

// Something that belongs to a context and, unless `device` is null, to a device.
struct Owned : Resource {
  Context *context = nullptr;
  Device *device = nullptr;
};

inline constexpr uint64_t ticksPerSecond = 19'200'000;

struct State {
  std::mutex mutex; // held in every call, except while it waits or runs work
  std::condition_variable_any progress;
  std::map<const void *, std::shared_ptr<Resource>> resources;
  Driver *driver = nullptr;

  // ZE_TEST_DRIVER_BASIC=1 leaves out in-order lists, peer access and the optional extensions.
  bool basic = false;
  bool lost = false;
  bool holdsWork = false;
  uint64_t clockOffset = ticksPerSecond; // the devices have been running for a while

  std::map<std::string_view, uint64_t> calls;
  bool violationsExpected = false;
  std::vector<std::string> violations;

  struct Fault {
    std::string function;
    uint64_t skip;
    ze_result_t result;
  };
  std::optional<Fault> fault;
  std::optional<uint64_t> orderingsBeforeDrop;
};

State &state();

// Lets other threads into the driver for a while.
struct Unlocked {
  Unlocked() { state().mutex.unlock(); }
  Unlocked(const Unlocked &) = delete;
  ~Unlocked() { state().mutex.lock(); }
};

inline constexpr uint32_t timestampBits = 36, kernelTimestampBits = 32;
inline constexpr uint32_t maxGroupSize = 1024, maxLocalMemory = 32 << 10, maxFillPattern = 16;
inline constexpr uint32_t maxImageExtent = 2048, computeOrdinal = 1, computeEngines = 2;
inline constexpr uint64_t maxAllocation = uint64_t{2} << 30;
inline constexpr size_t pageSize = 64 << 10;

// The device clock, not yet cut to its valid bits.
uint64_t ticks();

template <typename T>
T &find(const void *handle) {
  const auto found = state().resources.find(handle);
  T *resource = found == state().resources.end() ? nullptr : dynamic_cast<T *>(found->second.get());
  require(resource, "handle ", handle, " is destroyed, or of another kind");
  return *resource;
}

template <typename Handle>
Handle handleOf(Resource &resource) {
  return reinterpret_cast<Handle>(&resource);
}

void enrol(const std::shared_ptr<Resource> &resource, Resource *parent);

// Checks that nothing still needs the resource, and ends its handle.
void retire(Resource &resource);

template <typename T>
std::shared_ptr<T> makeOwned(Context &context, Device *device) {
  auto resource = std::make_shared<T>();
  resource->context = &context;
  resource->device = device;
  return resource;
}

template <typename T, typename Handle>
void publish(const std::shared_ptr<T> &resource, Resource &parent, Handle &handle) {
  enrol(resource, &parent);
  handle = handleOf<Handle>(*resource);
}

template <typename T>
void destroy(T &resource) {
  retire(resource);
}

template <typename Record>
void requireType(const Record &record, ze_structure_type_t type) {
  require(record.stype == type, "a record has stype ", record.stype, " instead of ", type);
}

template <typename Record>
Record *findExtension(const void *chain, ze_structure_type_t type) {
  auto *link = static_cast<const ze_base_desc_t *>(chain);
  while (link && link->stype != type)
    link = static_cast<const ze_base_desc_t *>(link->pNext);
  return reinterpret_cast<Record *>(const_cast<ze_base_desc_t *>(link));
}

// The count protocol of the API: zero asks for the number, and any other count is a capacity.
template <typename Items, typename Count, typename Out>
void listOut(const Items &items, Count &count, Out *out) {
  count = count == 0 || !out ? items.size() : std::min<size_t>(count, items.size());
  if (out)
    std::copy_n(items.begin(), count, out);
}

} // namespace urchin::ze_test
