// Generated from spec/ by `make generate`. Do not edit.
// What the loader expects of an adapter's file: its name, its getters and the size of their tables.
#pragma once

#include <ur_api.h>

#include <string_view>

namespace urchin::loader {

inline constexpr std::string_view abiRelease = "oneAPI 2025.3";

struct TableLayout {
  const char *getter;
  // Counted in pointers from the start of ur_extended_dditable_t.
  size_t firstSlot;
  size_t slotCount;
  bool extension;
};

inline constexpr TableLayout tableLayouts[] = {
    {"urGetAdapterProcAddrTable", 0, 7, false},
    {"urGetPlatformProcAddrTable", 7, 6, false},
    {"urGetContextProcAddrTable", 13, 7, false},
    {"urGetEventProcAddrTable", 20, 8, false},
    {"urGetProgramProcAddrTable", 28, 14, false},
    {"urGetProgramExpProcAddrTable", 42, 3, false},
    {"urGetKernelProcAddrTable", 45, 17, false},
    {"urGetQueueProcAddrTable", 62, 8, false},
    {"urGetSamplerProcAddrTable", 70, 6, false},
    {"urGetMemProcAddrTable", 76, 10, false},
    {"urGetPhysicalMemProcAddrTable", 86, 4, false},
    {"urGetEnqueueProcAddrTable", 90, 26, false},
    {"urGetEnqueueExpProcAddrTable", 116, 8, false},
    {"urGetUSMProcAddrTable", 124, 9, false},
    {"urGetUSMExpProcAddrTable", 133, 12, false},
    {"urGetBindlessImagesExpProcAddrTable", 145, 23, false},
    {"urGetCommandBufferExpProcAddrTable", 168, 22, false},
    {"urGetMemoryExportExpProcAddrTable", 190, 3, false},
    {"urGetUsmP2PExpProcAddrTable", 193, 3, false},
    {"urGetVirtualMemProcAddrTable", 196, 7, false},
    {"urGetDeviceProcAddrTable", 203, 9, false},
    {"urGetUrchinProcAddrTable", 212, 1, true},
};

struct NamedBackend {
  std::string_view name;
  ur_backend_t value;
};

inline constexpr NamedBackend namedBackends[] = {
    {"level_zero", UR_BACKEND_LEVEL_ZERO},
    {"opencl", UR_BACKEND_OPENCL},
    {"cuda", UR_BACKEND_CUDA},
    {"hip", UR_BACKEND_HIP},
    {"native_cpu", UR_BACKEND_NATIVE_CPU},
    {"offload", UR_BACKEND_OFFLOAD},
};

// The adapters that this project builds.
inline constexpr std::string_view ownAdapterFiles[] = {
    "libur_adapter_mock.so.0",       "libur_adapter_cuda.so.0",   "libur_adapter_level_zero.so.0",
    "libur_adapter_native_cpu.so.0", "libur_adapter_opencl.so.0",
};

} // namespace urchin::loader
