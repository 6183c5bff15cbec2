#include "backends/common/enumerate.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

struct Discovery {
  std::vector<Platform *> platforms;
  std::string leftOut;

  Discovery() {
    try {
      loadedApi = new Api;
    } catch (const Error &error) {
      leaveOut(concat(error.what(), "; install the Level Zero loader, such as libze1"));
      return;
    }
    try {
      ZE_CALL(zeInit, ZE_INIT_FLAG_GPU_ONLY);
      for (const ze_driver_handle_t driver :
           listOf<ze_driver_handle_t>([](auto... list) { ZE_CALL(zeDriverGet, list...); }))
        add(driver);
    } catch (const Error &error) {
      leaveOut(
          concat(error.what(), "; no Level Zero driver found a GPU. Install one, such as libze-intel-gpu1"));
    }
  }

  // One faulty driver must not hide the others.
  void add(ze_driver_handle_t driver) {
    try {
      auto platform = std::make_unique<Platform>(driver);
      if (platform->devices().empty())
        leaveOut(concat("the Level Zero driver ", platform->driverVersionText(), " has no GPU"));
      else
        platforms.push_back(platform.release());
    } catch (const Error &error) {
      leaveOut(concat("a Level Zero driver is left out: ", error.what()));
    }
  }

  void leaveOut(const std::string &reason) { leftOut += (leftOut.empty() ? "" : "\n") + reason; }
};

const Discovery &discovery() {
  static const Discovery &result = *new Discovery;
  return result;
}

} // namespace

ur_backend_t query(Adapter &, info::Backend) { return UR_BACKEND_LEVEL_ZERO; }

Platform::Platform(ze_driver_handle_t native) : native_(native) {
  ZE_CALL(zeDriverGetApiVersion, native, &apiVersion_);
  ZE_CALL(zeDriverGetProperties, native, &properties_);
  offersInOrderLists = apiVersion() >= newer::inOrderVersion;
  extensions_ = listOf<ze_driver_extension_properties_t>(
      [&](auto... list) { ZE_CALL(zeDriverGetExtensionProperties, native, list...); });
  std::vector<std::unique_ptr<Device>> devices;
  for (const auto device :
       listOf<ze_device_handle_t>([&](auto... list) { ZE_CALL(zeDeviceGet, native, list...); }))
    devices.push_back(std::make_unique<Device>(*this, device, nullptr));
  for (auto &device : devices)
    devices_.push_back(device.release());
}

const std::vector<Platform *> &Platform::all() { return discovery().platforms; }

std::string Platform::apiVersionText() const {
  return concat(ZE_MAJOR_VERSION(apiVersion()), '.', ZE_MINOR_VERSION(apiVersion()));
}

// Intel's drivers pack the three parts of their release into the number.
std::string Platform::driverVersionText() const {
  const uint32_t version = properties_.driverVersion;
  return concat(version >> 24, '.', (version >> 16) & 0xff, '.', version & 0xffff);
}

bool Platform::has(std::string_view extension) const {
  return std::any_of(extensions_.begin(), extensions_.end(),
                     [&](const auto &offered) { return extension == offered.name; });
}

void platformGet(Adapter &, std::span<ur_platform_handle_t> platforms, uint32_t *count) {
  listHandles(handlesOf(Platform::all()), platforms, count);
  explainLeftOut(discovery().leftOut);
}

void platformGetNativeHandle(Platform &platform, ur_native_handle_t &native) {
  native = toNative(platform.native());
}

void platformCreateWithNativeHandle(ur_native_handle_t native, Adapter &,
                                    const ur_platform_native_properties_t *, ur_platform_handle_t &handle) {
  for (Platform *platform : Platform::all())
    if (toNative(platform->native()) == native) {
      handle = platform->handle();
      return;
    }
  fail(UR_RESULT_ERROR_INVALID_PLATFORM, "the native handle is not one of the Level Zero drivers");
}

void platformGetBackendOption(Platform &, const char *frontendOption, const char *&backendOption) {
  constexpr BackendOptions options{"-ze-opt-disable", "-ze-opt-level=2",
                                   "-ze-fp32-correctly-rounded-divide-sqrt",
                                   "-igc_opts 'PartitionUnit=1,SubroutineThreshold=50000'"};
  backendOption = options.translate(frontendOption);
}

std::string query(Platform &, info::Name) { return "Urchin over Level Zero"; }
std::string query(Platform &platform, info::VendorName) {
  return query(*platform.devices().front(), info::Vendor{});
}
std::string query(Platform &platform, info::Version) { return platform.apiVersionText(); }
std::string query(Platform &, info::Profile) { return "FULL_PROFILE"; }
ur_backend_t query(Platform &, info::Backend) { return UR_BACKEND_LEVEL_ZERO; }

} // namespace urchin::level_zero
