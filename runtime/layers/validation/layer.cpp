#include "generated/common/options.hpp"
#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/callbacks.hpp"
#include "runtime/layers/validation/handles.hpp"
#include "runtime/layers/validation/kernels.hpp"
#include "runtime/layers/validation/last_error.hpp"
#include "runtime/layers/validation/quarantine.hpp"
#include "runtime/layers/validation/report.hpp"
#include "runtime/layers/validation/state.hpp"

#include <dlfcn.h>
#include <unistd.h>

namespace urchin {
namespace validation {
namespace {

constexpr std::string_view fullName = "UR_LAYER_FULL_VALIDATION";
constexpr std::string_view parametersName = "UR_LAYER_PARAMETER_VALIDATION";
constexpr std::string_view boundsName = "UR_LAYER_BOUNDS_CHECKING";
constexpr std::string_view leaksName = "UR_LAYER_LEAK_CHECKING";
constexpr std::string_view lifetimeName = "UR_LAYER_LIFETIME_VALIDATION";
constexpr std::string_view layerNames[] = {fullName, parametersName, boundsName, leaksName, lifetimeName};

pid_t watchedProcess = 0;

bool hasSyclRuntime() {
  void *const library = dlopen("libsycl.so.8", RTLD_LAZY | RTLD_NOLOAD);
  return library && dlclose(library) == 0;
}

void start(ur_extended_dditable_t &table, const LayerSettings &chosen) {
  const bool full = chosen.enabled(fullName);
  settings.bounds = full || chosen.enabled(boundsName);
  settings.parameters = settings.bounds || chosen.enabled(parametersName);
  settings.lifetime = full || chosen.enabled(lifetimeName);
  settings.leaks = settings.lifetime || chosen.enabled(leaksName);
  settings.stacks = option::validationStacks.flag();
  settings.servesSycl = hasSyclRuntime();
  settings.quarantineBytes = settings.lifetime ? option::validationQuarantine.number(size_t{32} << 20) : 0;
  settings.codeLocator = chosen.codeLocator;
  watchedProcess = getpid();
  startReports();

  next = below = table;
  watchCallbacks(next.base);
  watchKernelArguments(next.base);
  watchLastError(next.base);
  installQuarantine(next.base);
  installChecks(table);
}

void stop() noexcept {
  try {
    // A forked child holds copies of its parent's objects, and must not release them.
    if (settings.leaks && watchedProcess == getpid()) {
      reportLeakedHandles();
      reportLeakedAllocations();
    }
  } catch (const std::bad_alloc &) {
    report("leak", "the list of leaks is incomplete, because the host is out of memory");
  }
  abandonQuarantine();
  forgetAllocations();
  forgetHandles();
  finishReports();
}

} // namespace
} // namespace validation

extern const Layer validationLayer;
const Layer validationLayer{validation::layerNames, validation::start, validation::stop};

} // namespace urchin
