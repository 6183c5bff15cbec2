#include "backends/common/enumerate.hpp"
#include "generated/adapters/cuda/api.hpp"
#include "generated/common/options.hpp"

namespace urchin::cuda {
namespace {

ur_backend_t presentedBackend() { return presentsSpirv() ? UR_BACKEND_OPENCL : UR_BACKEND_CUDA; }

} // namespace

Platform::Platform() {
  try {
    discover();
  } catch (const Error &error) {
    leftOut_ += concat("No NVIDIA GPU is listed: ", error.what(),
                       ". This backend needs a GPU and an NVIDIA driver for CUDA 12 or later.");
  }
}

void Platform::discover() {
  openDriver();
  driver().cuInit(0);
  driver().cuDriverGetVersion(&driverVersion_);
  int count = 0;
  driver().cuDeviceGetCount(&count);
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    try {
      devices_.push_back(new Device(ordinal));
    } catch (const Error &error) {
      leftOut_ += concat("GPU ", ordinal, " is not listed: ", error.what(), ".\n");
    }
  }
}

std::string Platform::cudaVersion() const {
  return concat(driverVersion_ / 1000, '.', driverVersion_ % 1000 / 10);
}

Platform &thePlatform() {
  static Platform *const platform = new Platform;
  return *platform;
}

bool presentsSpirv() {
  static const bool presents = option::cudaSpirv.flag();
  return presents;
}

void requireNativeHandles() {
  if (presentsSpirv())
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "there are no native handles while UR_CUDA_SPIRV is on");
}

ur_backend_t query(Adapter &, info::Backend) { return presentedBackend(); }

void platformGet(Adapter &, std::span<ur_platform_handle_t> platforms, uint32_t *count) {
  const Platform &platform = thePlatform();
  explainLeftOut(platform.leftOut());
  std::vector<ur_platform_handle_t> all;
  if (!platform.devices().empty())
    all.push_back(platform.handle());
  listHandles(all, platforms, count);
}

std::string query(Platform &, info::Name) {
  return presentsSpirv() ? "Urchin SPIR-V for NVIDIA GPUs" : "NVIDIA CUDA BACKEND";
}

std::string query(Platform &platform, info::Version) {
  const std::string version = "CUDA " + platform.cudaVersion();
  return presentsSpirv() ? "OpenCL 3.0 (SPIR-V on " + version + ")" : version;
}

std::string query(Platform &, info::VendorName) { return "NVIDIA Corporation"; }
std::string query(Platform &, info::Profile) { return "FULL_PROFILE"; }
ur_backend_t query(Platform &, info::Backend) { return presentedBackend(); }

void platformGetBackendOption(Platform &, const char *frontendOption, const char *&platformOption) {
  const BackendOptions options{.preciseDivideSqrt =
                                   presentsSpirv() ? "-cl-fp32-correctly-rounded-divide-sqrt" : ""};
  platformOption = options.translate(frontendOption);
}

} // namespace urchin::cuda
