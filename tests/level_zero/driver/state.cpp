#include "tests/level_zero/driver/state.hpp"

#include "backends/common/options.hpp"
#include "tests/level_zero/driver/control.hpp"
#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/scheduler.hpp"

#include <chrono>
#include <cstdio>
#include <set>
#include <utility>

// The common code names its log after this.
namespace urchin {
extern const char *const adapterName;
const char *const adapterName = "ze_test_driver";
} // namespace urchin

namespace urchin::ze_test {
namespace {

thread_local const char *currentCall = "a polled command";

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool addsWork(std::string_view function) {
  return contains(function, "Create") || contains(function, "Append") || contains(function, "MemAlloc") ||
         contains(function, "Execute");
}

void injectFault(std::string_view function) {
  refuseIf(state().lost && addsWork(function), ZE_RESULT_ERROR_DEVICE_LOST);
  std::optional<State::Fault> &fault = state().fault;
  if (fault && (fault->function.empty() ? addsWork(function) : fault->function == function) &&
      fault->skip-- == 0)
    throw Refusal{std::exchange(fault, std::nullopt)->result};
}

// Notices two threads in calls that need a handle to themselves. It is entered before the driver's
// lock, which would hide the overlap.
class Exclusive {
public:
  explicit Exclusive(const void *handle) : handle_(handle) {
    const std::lock_guard lock(mutex_);
    overlaps = handle_ && !busy().insert(handle_).second;
  }
  ~Exclusive() {
    const std::lock_guard lock(mutex_);
    if (!overlaps)
      busy().erase(handle_);
  }

  bool overlaps;

private:
  static std::set<const void *> &busy() {
    static auto &handles = *new std::set<const void *>;
    return handles;
  }

  static inline std::mutex mutex_;
  const void *handle_;
};

bool needsHandleAlone(std::string_view function) {
  return function.starts_with("zeCommandListAppend") || function.starts_with("zeKernelSet") ||
         function == "zeEventCreate";
}

class DriverControl final : public Control {
  using Lock = std::lock_guard<std::mutex>;

  std::map<std::string, uint64_t> takeCalls() override {
    const Lock lock(state().mutex);
    std::map<std::string, uint64_t> calls;
    for (const auto &[function, count] : std::exchange(state().calls, {}))
      calls.emplace(function, count);
    return calls;
  }

  void expectViolations(bool on) override {
    const Lock lock(state().mutex);
    state().violationsExpected = on;
  }

  std::vector<std::string> takeViolations() override {
    const Lock lock(state().mutex);
    return std::exchange(state().violations, {});
  }

  void failCall(const std::string &function, uint64_t skip, ze_result_t result) override {
    const Lock lock(state().mutex);
    state().fault = {function, skip, result};
  }

  void dropOrdering(uint64_t skip) override {
    const Lock lock(state().mutex);
    state().orderingsBeforeDrop = skip;
  }

  bool disarm() override {
    const Lock lock(state().mutex);
    const bool spent = !state().fault && !state().orderingsBeforeDrop;
    state().fault.reset();
    state().orderingsBeforeDrop.reset();
    return spent;
  }

  void holdWork(bool on) override {
    const Lock lock(state().mutex);
    state().holdsWork = on;
  }

  void setDevicesLost(bool lost) override {
    const Lock lock(state().mutex);
    state().lost = lost;
    if (lost)
      discardAllWork();
  }

  void approachClockWrap(uint64_t margin) override {
    const Lock lock(state().mutex);
    state().clockOffset += static_cast<uint32_t>(-ticks() - margin);
  }

  size_t liveObjects() override {
    const Lock lock(state().mutex);
    return std::count_if(state().resources.begin(), state().resources.end(),
                         [](const auto &entry) { return entry.second->parent != nullptr; });
  }
};

} // namespace

State &state() {
  static State &instance = *new State{.basic = Option{"ZE_TEST_DRIVER_BASIC"}.flag()};
  return instance;
}

uint64_t ticks() {
  static const auto start = std::chrono::steady_clock::now();
  using Ticks = std::chrono::duration<uint64_t, std::ratio<1, ticksPerSecond>>;
  return state().clockOffset +
         std::chrono::duration_cast<Ticks>(std::chrono::steady_clock::now() - start).count();
}

void reportViolation(const std::string &what) {
  if (state().violationsExpected)
    state().violations.push_back(concat(currentCall, ": ", what));
  else
    std::fprintf(stderr, "%s%s: %s\n", violationPrefix, currentCall, what.c_str());
}

void enrol(const std::shared_ptr<Resource> &resource, Resource *parent) {
  if (parent) {
    resource->parent = parent->shared_from_this();
    ++parent->children;
  }
  state().resources[resource.get()] = resource;
}

void retire(Resource &resource) {
  require(resource.uses == 0, "the object is in use by ", resource.uses, " unfinished commands");
  require(resource.children == 0, resource.children, " objects that were made from it still exist");
  resource.destroyed = true;
  --resource.parent->children;
  state().resources.erase(&resource);
}

ze_result_t enter(const char *function, const void *firstHandle, const std::function<void()> &body) noexcept {
  const Exclusive exclusive(needsHandleAlone(function) ? firstHandle : nullptr);
  const std::lock_guard lock(state().mutex);
  currentCall = function;
  try {
    ++state().calls[function];
    require(!exclusive.overlaps, "another thread is in a call with the same handle");
    injectFault(function);
    body();
    return ZE_RESULT_SUCCESS;
  } catch (const Refusal &refusal) {
    return refusal.result;
  } catch (const std::exception &error) {
    reportViolation(concat("the driver itself failed: ", error.what()));
    return ZE_RESULT_ERROR_UNKNOWN;
  }
}

} // namespace urchin::ze_test

extern "C" [[gnu::visibility("default")]] urchin::ze_test::Control *zeTestDriverControl() {
  static urchin::ze_test::DriverControl control;
  return &control;
}
