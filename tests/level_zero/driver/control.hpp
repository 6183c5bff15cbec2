// What a test may ask of the software Level Zero driver, besides the API itself.
#pragma once

#include <level_zero/ze_api.h>

#include <cstdint>
#include <dlfcn.h>
#include <map>
#include <string>
#include <vector>

namespace urchin::ze_test {

// Where the driver says that a call broke a rule of the API. Test runs look for this text.
inline constexpr const char *violationPrefix = "ze_test_driver: violation: ";

class Control {
public:
  // Calls by function name since the last time this was asked.
  virtual std::map<std::string, uint64_t> takeCalls() = 0;

  // While on, violations are kept for takeViolations instead of being printed.
  virtual void expectViolations(bool on) = 0;
  virtual std::vector<std::string> takeViolations() = 0;

  // Lets `skip` calls pass, then fails one. An empty name stands for any call that creates or appends.
  virtual void failCall(const std::string &function, uint64_t skip, ze_result_t result) = 0;

  // Lets `skip` barriers and event waits stand, then acts as if the next one had not been asked for.
  virtual void dropOrdering(uint64_t skip) = 0;

  // Cancels what failCall and dropOrdering still have to do. False if there was any such thing.
  virtual bool disarm() = 0;

  // While on, polls start no work, so that only waits do and a test runs the same way every time.
  virtual void holdWork(bool on) = 0;

  // Discards all work. Until the devices are back, whatever creates, submits or waits fails.
  virtual void setDevicesLost(bool lost) = 0;

  // Moves the device clock forward to `ticks` before the next wrap of the 32-bit kernel timestamps.
  virtual void approachClockWrap(uint64_t ticks) = 0;

  // Objects and allocations that were created and not destroyed.
  virtual size_t liveObjects() = 0;

protected:
  ~Control() = default;
};

// Null unless the Level Zero loader has loaded the driver.
inline Control *findControl() {
  void *driver = dlopen("libze_test_driver.so", RTLD_LAZY | RTLD_NOLOAD);
  return driver ? reinterpret_cast<Control *(*)()>(dlsym(driver, "zeTestDriverControl"))() : nullptr;
}

} // namespace urchin::ze_test
