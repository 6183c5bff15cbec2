// The adapter object, and what else is the same in every backend's adapter and platforms.
#pragma once

#include "backends/common/enumerate.hpp"
#include "backends/common/shared.hpp"

namespace urchin {

// There is one in each adapter library. It is counted, and never destroyed.
class Adapter : public Object<Adapter, ur_adapter_handle_t> {
public:
  static Adapter &instance() {
    static Adapter adapter;
    return adapter;
  }
  void destroy() {}

private:
  // Nobody holds a reference before urAdapterGet.
  Adapter() { release(); }
};

// What a platform's compiler takes for each option that SYCL asks urPlatformGetBackendOption about.
struct BackendOptions {
  const char *noOptimization = "";    // -O0
  const char *optimization = "";      // -O1 to -O3
  const char *preciseDivideSqrt = ""; // -foffload-fp32-prec-div and -foffload-fp32-prec-sqrt
  const char *compileFast = nullptr;  // -ftarget-compile-fast; null refuses it

  // Fails with INVALID_VALUE for any other option.
  const char *translate(std::string_view frontendOption) const;
};

// The host's clock of urDeviceGetGlobalTimestamps.
uint64_t hostNanoseconds();

namespace shared {

inline void adapterGet(std::span<ur_adapter_handle_t> adapters, uint32_t *count) {
  listHandles({Adapter::instance().handle()}, adapters, count);
  if (!adapters.empty())
    Adapter::instance().retain();
}

inline uint32_t query(Adapter &, info::Version) { return 1; }

template <typename Platform>
ur_adapter_handle_t query(Platform &, info::Adapter) {
  return Adapter::instance().handle();
}

template <typename Platform>
void platformGetApiVersion(Platform &, ur_api_version_t &version) {
  version = UR_API_VERSION_CURRENT;
}

} // namespace shared
} // namespace urchin
