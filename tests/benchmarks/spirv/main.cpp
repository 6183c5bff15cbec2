#include "tests/benchmarks/spirv/benchmarks.hpp"

#include <cstdio>
#include <exception>
#include <span>

namespace {

// Null unless there is an NVIDIA GPU that takes SPIR-V.
ur_device_handle_t findGpu() {
  ur_adapter_handle_t adapters[8];
  uint32_t count = 0;
  urLoaderInit(0, nullptr);
  urAdapterGet(8, adapters, &count);
  for (const ur_adapter_handle_t adapter : std::span(adapters, count)) {
    ur_backend_t backend = UR_BACKEND_UNKNOWN;
    ur_platform_handle_t platform = nullptr;
    ur_device_handle_t device = nullptr;
    char versions[256] = "";
    urAdapterGetInfo(adapter, UR_ADAPTER_INFO_BACKEND, sizeof backend, &backend, nullptr);
    if (backend == UR_BACKEND_CUDA)
      urPlatformGet(adapter, 1, &platform, nullptr);
    if (platform)
      urDeviceGet(platform, UR_DEVICE_TYPE_GPU, 1, &device, nullptr);
    if (device)
      urDeviceGetInfo(device, UR_DEVICE_INFO_IL_VERSION, sizeof versions, versions, nullptr);
    if (versions[0])
      return device;
  }
  return nullptr;
}

} // namespace

int main() try {
  if (const ur_device_handle_t device = findGpu()) {
    urchin::bench::compareKernelSpeed();
    urchin::bench::compareWarmBuild(device);
  } else {
    std::puts("SPIR-V on CUDA: skipped, because there is no NVIDIA GPU with NVRTC");
  }
} catch (const std::exception &error) {
  std::fprintf(stderr, "SPIR-V on CUDA: %s\n", error.what());
  return 1;
}
