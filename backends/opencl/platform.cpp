#include "backends/common/enumerate.hpp"
#include "generated/adapters/opencl/api.hpp"

#include <cstdio>

namespace urchin::opencl {
namespace {

struct Discovery {
  std::vector<Platform *> platforms;
  std::string leftOut;

  Discovery() {
    try {
      loadedDriver = new Driver;
      listPlatforms();
    } catch (const Error &error) {
      leftOut += concat(error.what(), "; install an OpenCL ICD loader, such as ocl-icd-libopencl1\n");
    }
    watchForExit(std::ranges::any_of(platforms, &Platform::isIntelCpuDriver));
    if (!leftOut.empty())
      leftOut.pop_back();
  }

  void listPlatforms() {
    cl_uint count = 0;
    if (const cl_int status = cl().clGetPlatformIDs.status(0, nullptr, &count);
        status != CL_PLATFORM_NOT_FOUND_KHR)
      cl().clGetPlatformIDs.check(status);
    std::vector<cl_platform_id> natives(count);
    if (count != 0)
      cl().clGetPlatformIDs(count, natives.data(), nullptr);

    leftOut = brokenDrivers();
    if (count == 0 && leftOut.empty())
      leftOut = concat("no OpenCL driver in ", driverRegistry(),
                       " offers a platform; install one, such as pocl-opencl-icd, or set OCL_ICD_VENDORS\n");
    for (const cl_platform_id native : natives)
      add(native);
  }

  // One faulty driver must not hide the others.
  void add(cl_platform_id native) {
    std::string name = "without a name";
    try {
      name = cl().clGetPlatformInfo.text(native, CL_PLATFORM_NAME);
      const std::string version = cl().clGetPlatformInfo.text(native, CL_PLATFORM_VERSION);
      if (parseVersion(version) < CL_MAKE_VERSION(1, 2, 0))
        fail(UR_RESULT_ERROR_UNSUPPORTED_VERSION, "its version is \"", version,
             "\", and OpenCL 1.2 is needed");
      platforms.push_back(new Platform(native));
    } catch (const Error &error) {
      leftOut += concat("the platform ", name, " is left out: ", error.what(), "\n");
    }
  }
};

const Discovery &discovery() {
  static const Discovery &result = *new Discovery;
  return result;
}

} // namespace

ur_backend_t query(Adapter &, info::Backend) { return UR_BACKEND_OPENCL; }

cl_version parseVersion(const std::string &text) {
  unsigned major = 0;
  unsigned minor = 0;
  return std::sscanf(text.c_str(), "OpenCL %3u.%3u", &major, &minor) == 2 ? CL_MAKE_VERSION(major, minor, 0)
                                                                          : 0;
}

Platform::Platform(cl_platform_id native)
    : extensions_{native}, name_(text(CL_PLATFORM_NAME)), version_(parseVersion(text(CL_PLATFORM_VERSION))) {
  cl_uint count = 0;
  cl().clGetDeviceIDs(native, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
  std::vector<cl_device_id> natives(count);
  cl().clGetDeviceIDs(native, CL_DEVICE_TYPE_ALL, count, natives.data(), nullptr);
  for (const cl_device_id device : natives)
    devices_.push_back(new Device(*this, Native(device), nullptr));
}

const std::vector<Platform *> &Platform::all() { return discovery().platforms; }

void Platform::requireAny() {
  if (all().empty())
    fail(UR_RESULT_ERROR_INVALID_PLATFORM, discovery().leftOut);
}

Platform &Platform::of(cl_platform_id native) {
  for (Platform *platform : all())
    if (platform->native() == native)
      return *platform;
  fail(UR_RESULT_ERROR_INVALID_PLATFORM, native, " is not among the OpenCL platforms");
}

void platformGet(Adapter &, std::span<ur_platform_handle_t> platforms, uint32_t *count) {
  listHandles(handlesOf(Platform::all()), platforms, count);
  explainLeftOut(discovery().leftOut);
}

void platformGetNativeHandle(Platform &platform, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(platform.native());
}

void platformCreateWithNativeHandle(ur_native_handle_t native, Adapter &,
                                    const ur_platform_native_properties_t *, ur_platform_handle_t &platform) {
  platform = Platform::of(reinterpret_cast<cl_platform_id>(native)).handle();
}

void platformGetBackendOption(Platform &, const char *frontendOption, const char *&backendOption) {
  constexpr BackendOptions options{.noOptimization = "-cl-opt-disable",
                                   .preciseDivideSqrt = "-cl-fp32-correctly-rounded-divide-sqrt",
                                   .compileFast = "-igc_opts 'PartitionUnit=1,SubroutineThreshold=50000'"};
  backendOption = options.translate(frontendOption);
}

std::string query(Platform &platform, info::Name) { return platform.name(); }
std::string query(Platform &platform, info::VendorName) { return platform.text(CL_PLATFORM_VENDOR); }
std::string query(Platform &platform, info::Version) { return platform.text(CL_PLATFORM_VERSION); }
std::string query(Platform &platform, info::Extensions) { return platform.text(CL_PLATFORM_EXTENSIONS); }
std::string query(Platform &platform, info::Profile) { return platform.text(CL_PLATFORM_PROFILE); }
ur_backend_t query(Platform &, info::Backend) { return UR_BACKEND_OPENCL; }

} // namespace urchin::opencl
