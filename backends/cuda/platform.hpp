// The one platform, which holds every NVIDIA GPU. It lives until the process ends.
#pragma once

#include "backends/common/adapter.hpp"

#include <string>
#include <vector>

namespace urchin::cuda {

class Device;

class Platform : public Object<Platform, ur_platform_handle_t> {
public:
  // Opens the driver and lists its devices, which creates no context.
  Platform();

  const std::vector<Device *> &devices() const { return devices_; }
  // Why a driver or a device is not listed, or empty.
  const std::string &leftOut() const { return leftOut_; }
  // The newest CUDA release that the driver supports, such as "13.0".
  std::string cudaVersion() const;

private:
  void discover();

  std::vector<Device *> devices_;
  std::string leftOut_;
  int driverVersion_ = 0;
};

Platform &thePlatform();

// Whether the platform poses as OpenCL, because SYCL gives SPIR-V to no CUDA platform.
bool presentsSpirv();

// A client would take the native handles of such a platform for OpenCL's.
void requireNativeHandles();

} // namespace urchin::cuda
