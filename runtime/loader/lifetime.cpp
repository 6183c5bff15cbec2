// Counted init and teardown, and the adapters that live between them.
#include "backends/common/log.hpp"
#include "generated/loader/functions.hpp"
#include "runtime/loader/config.hpp"
#include "runtime/loader/discovery.hpp"
#include "runtime/loader/dispatch.hpp"
#include "runtime/loader/layers.hpp"
#include "runtime/loader/report.hpp"

#include <memory>
#include <mutex>
#include <unistd.h>
#include <utility>

namespace urchin::loader {
namespace {

// None of these has a destructor: SYCL tears the loader down after the exit handlers have run.
std::mutex lifetimeMutex;
size_t loaderUsers = 0;
Discovery *discovered = nullptr;
pid_t startedProcess = 0;

// Completes traces and leak reports for a program that never calls urLoaderTearDown. A forked child has
// nothing to complete, and may have inherited the layers' locks from threads that it lacks.
[[gnu::destructor]] void stopLayersAtExit() {
  if (const std::unique_lock lock(lifetimeMutex, std::try_to_lock); lock && startedProcess == getpid())
    stopLayers();
}

} // namespace

ur_result_t loaderInit(ur_device_init_flags_t flags, ur_loader_config_handle_t config) {
  if (flags & UR_DEVICE_INIT_FLAGS_MASK)
    return UR_RESULT_ERROR_INVALID_ENUMERATION;
  const std::lock_guard lock(lifetimeMutex);
  if (loaderUsers == 0) {
    configureLog();
    Choices choices = choicesOf(config);
    auto discovery = std::make_unique<Discovery>(discoverAdapters(choices.mocking));
    try {
      startLayers(std::move(choices.layers));
    } catch (...) {
      stopLayers();
      throw;
    }
    discovered = discovery.release();
    startedProcess = getpid();
  }
  ++loaderUsers;
  return UR_RESULT_SUCCESS;
}

// The adapters stay in memory, so a handle that outlives the teardown can still be released.
ur_result_t loaderTearDown() {
  const std::lock_guard lock(lifetimeMutex);
  if (loaderUsers == 0)
    return UR_RESULT_ERROR_UNINITIALIZED;
  if (--loaderUsers == 0) {
    stopLayers();
    for (const ur_adapter_handle_t adapter : discovered->held)
      tableOf(adapter).Adapter.pfnRelease(adapter);
    delete std::exchange(discovered, nullptr);
    libraryLog().flush();
  }
  return UR_RESULT_SUCCESS;
}

ur_result_t adapterGet(uint32_t capacity, ur_adapter_handle_t *adapters, uint32_t *count) noexcept try {
  if (adapters && capacity == 0)
    return UR_RESULT_ERROR_INVALID_SIZE;
  const std::lock_guard lock(lifetimeMutex);
  if (!discovered)
    return UR_RESULT_ERROR_UNINITIALIZED;
  uint32_t total = 0;
  for (const AdapterLibrary &library : discovered->adapters) {
    if (!adapters || total >= capacity) {
      uint32_t offered = 0;
      if (library.table.base.Adapter.pfnGet(0, nullptr, &offered) == UR_RESULT_SUCCESS && offered != 0)
        ++total;
      else
        discovered->noteIdle(library);
    } else if (const ur_adapter_handle_t adapter = library.acquire()) {
      if (library.extended)
        rememberExtended(adapter);
      adapters[total++] = adapter;
    }
  }
  if (count)
    *count = total;
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException("urAdapterGet");
}

} // namespace urchin::loader

bool urchinLeftOut(size_t index, const char **candidate, const char **cause, const char **remedy) {
  using namespace urchin::loader;
  const std::lock_guard lock(lifetimeMutex);
  if (!discovered || index >= discovered->leftOut.size())
    return false;
  const LeftOut &note = discovered->leftOut[index];
  *candidate = note.candidate.c_str();
  *cause = note.cause.c_str();
  *remedy = note.remedy.c_str();
  return true;
}
