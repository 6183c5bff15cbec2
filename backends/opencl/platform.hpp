// One platform for each installed driver. None of them is ever destroyed.
#pragma once

#include "backends/common/adapter.hpp"
#include "backends/opencl/extensions.hpp"

namespace urchin::opencl {

class Device;

// The version in a text such as "OpenCL 1.2 anything", as CL_MAKE_VERSION gives it; 0 for another text.
cl_version parseVersion(const std::string &text);

class Platform : public Object<Platform, ur_platform_handle_t> {
public:
  explicit Platform(cl_platform_id native);

  // The first call opens the drivers.
  static const std::vector<Platform *> &all();
  // For calls that may come before urPlatformGet. Fails with INVALID_PLATFORM, as does `of`.
  static void requireAny();
  static Platform &of(cl_platform_id native);

  cl_platform_id native() const { return extensions_.platform; }
  const Extensions &extensions() const { return extensions_; }
  const std::string &name() const { return name_; }
  const std::vector<Device *> &devices() const { return devices_; }
  bool isIntelCpuDriver() const { return name_ == "Intel(R) OpenCL"; }
  bool isAtLeast(cl_uint major, cl_uint minor) const { return version_ >= CL_MAKE_VERSION(major, minor, 0); }
  // Whether the driver has calls for the variables of a program.
  bool reachesGlobals() const { return static_cast<bool>(extensions_.clGetDeviceGlobalVariablePointerINTEL); }
  std::string text(cl_platform_info name) const { return cl().clGetPlatformInfo.text(native(), name); }

private:
  const Extensions extensions_;
  const std::string name_;
  const cl_version version_;
  std::vector<Device *> devices_;
};

// One line for each driver that is registered with the ICD loader and cannot be loaded.
std::string brokenDrivers();

// Where the ICD loader looks for drivers.
std::string driverRegistry();

} // namespace urchin::opencl
