// Generated from spec/ by `make generate`. Do not edit.
// Every environment variable; spec/options.yml says what each means.
#pragma once

#include "backends/common/options.hpp"

namespace urchin::option {

inline constexpr Option adaptersSearchPath{"UR_ADAPTERS_SEARCH_PATH"};
inline constexpr Option adaptersForceLoad{"UR_ADAPTERS_FORCE_LOAD"};
inline constexpr Option loaderPreloadFilter{"UR_LOADER_PRELOAD_FILTER"};
inline constexpr Option oneapiDeviceSelector{"ONEAPI_DEVICE_SELECTOR"};
inline constexpr Option enableLayers{"UR_ENABLE_LAYERS"};
inline constexpr Option loaderSearchSystem{"UR_LOADER_SEARCH_SYSTEM"};
inline constexpr Option traceText{"UR_TRACE_TEXT"};
inline constexpr Option traceTimeline{"UR_TRACE_TIMELINE"};
inline constexpr Option traceSummary{"UR_TRACE_SUMMARY"};
inline constexpr Option traceFilter{"UR_TRACE_FILTER"};
inline constexpr Option traceEntries{"UR_TRACE_ENTRIES"};
inline constexpr Option traceArguments{"UR_TRACE_ARGUMENTS"};
inline constexpr Option traceTimeUnit{"UR_TRACE_TIME_UNIT"};
inline constexpr Option traceSince{"UR_TRACE_SINCE"};
inline constexpr Option validationStacks{"UR_VALIDATION_STACKS"};
inline constexpr Option validationQuarantine{"UR_VALIDATION_QUARANTINE"};
inline constexpr Option validationFindings{"UR_VALIDATION_FINDINGS"};
inline constexpr Option usmCacheSize{"UR_USM_CACHE_SIZE"};
inline constexpr Option nativeCpuThreads{"UR_NATIVE_CPU_THREADS"};
inline constexpr Option nativeCpuDevices{"UR_NATIVE_CPU_DEVICES"};
inline constexpr Option oclIcdVendors{"OCL_ICD_VENDORS"};
inline constexpr Option cudaSharedUsm{"UR_CUDA_SHARED_USM"};
inline constexpr Option cudaSpirv{"UR_CUDA_SPIRV"};
inline constexpr Option cudaNvrtc{"UR_CUDA_NVRTC"};
inline constexpr Option cudaCacheDir{"UR_CUDA_CACHE_DIR"};
inline constexpr Option cudaCacheSize{"UR_CUDA_CACHE_SIZE"};

} // namespace urchin::option
