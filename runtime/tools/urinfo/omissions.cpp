#include "runtime/tools/urinfo/omissions.hpp"

#include "backends/common/error.hpp"
#include "generated/common/options.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/report.hpp"
#include "runtime/tools/urinfo/allowlist.hpp"

#include <cstdio>

namespace urchin::tools {
namespace {

constexpr uint32_t intelVendorId = 0x8086;

std::string subjectOf(const Platform &platform, const Device &device) {
  return concat("device ", platform.backend, ':', device.index, " (", device.name, ')');
}

uint32_t vendorOf(const Device &device) {
  return askValue<uint32_t>(urDeviceGetInfo, device.handle, UR_DEVICE_INFO_VENDOR_ID).value_or(0);
}

Allowlist::Traits traitsOf(const Platform &platform, const Device &device) {
  char vendor[16];
  std::snprintf(vendor, sizeof vendor, "0x%x", vendorOf(device));
  return {{"BackendName", platform.backend},
          {"DeviceType", device.type == UR_DEVICE_TYPE_CPU   ? "cpu"
                         : device.type == UR_DEVICE_TYPE_GPU ? "gpu"
                                                             : "acc"},
          {"DeviceVendorId", vendor},
          {"DeviceName", device.name},
          {"DriverVersion", askText(urDeviceGetInfo, device.handle, UR_DEVICE_INFO_DRIVER_VERSION)},
          {"PlatformName", platform.name},
          {"PlatformVersion", askText(urPlatformGetInfo, platform.handle, UR_PLATFORM_INFO_VERSION)}};
}

std::optional<Omission> hiddenFromSycl(const Platform &platform, const Device &device) try {
  const std::string subject = subjectOf(platform, device);
  const bool isOpenCl = platform.backend == "opencl";
  for (const char *banned : {"NVIDIA CUDA", "AMD Accelerated Parallel Processing"})
    if (isOpenCl && platform.name.find(banned) != std::string::npos)
      return Omission{subject, concat("SYCL never lists an OpenCL platform whose name holds '", banned, "'"),
                      "reach this GPU through its vendor's own backend, or through the C API"};

  const std::optional<Allowlist> list = Allowlist::find();
  const char *const useUrrun = "start the program with urrun, which lifts that list";
  if (!list && isOpenCl && vendorOf(device) != intelVendorId)
    return Omission{subject,
                    "the allowlist in Intel's sycl.conf hides other vendors' OpenCL devices from SYCL",
                    useUrrun};
  if (!list || list->allows(traitsOf(platform, device)))
    return std::nullopt;
  if (list->file().empty())
    return Omission{subject, "SYCL_DEVICE_ALLOWLIST hides it from SYCL",
                    "unset the variable, and start the program with urrun"};
  return Omission{subject, concat("the allowlist in ", list->file(), " hides it from SYCL"), useUrrun};
} catch (const std::runtime_error &error) {
  return Omission{subjectOf(platform, device), concat("SYCL_DEVICE_ALLOWLIST is malformed: ", error.what()),
                  "correct the list, or set it to an empty value"};
}

void addPlatform(const Platform &platform, std::vector<Omission> &omissions) {
  if (platform.devices.empty() && platform.unselected.empty())
    omissions.push_back({concat("platform ", platform.name), "its driver finds no device",
                         "check that the hardware is present and that this user may open it"});
  for (const Device &device : platform.unselected)
    omissions.push_back(
        {subjectOf(platform, device),
         concat("ONEAPI_DEVICE_SELECTOR='", option::oneapiDeviceSelector.text(), "' does not select it"),
         concat("unset the variable, or let it accept ", platform.backend, ':', device.index)});
  for (const Device &device : platform.devices)
    if (std::optional<Omission> hidden = hiddenFromSycl(platform, device))
      omissions.push_back(std::move(*hidden));
}

} // namespace

std::vector<Omission> omissionsOf(const Inventory &inventory) {
  std::vector<Omission> omissions;
  const char *candidate = nullptr;
  const char *cause = nullptr;
  const char *remedy = nullptr;
  while (urchinLeftOut(omissions.size(), &candidate, &cause, &remedy))
    omissions.push_back({concat("adapter ", candidate), cause, remedy});

  for (const Adapter &adapter : inventory.adapters) {
    const std::string subject = concat(adapter.backend, " driver");
    for (const std::string &note : adapter.notes)
      omissions.push_back({subject, note, ""});
    if (adapter.platforms.empty() && adapter.notes.empty())
      omissions.push_back({subject, "the adapter finds no platform, and gives no reason",
                           "install a driver for this backend"});
    for (const Platform &platform : adapter.platforms)
      addPlatform(platform, omissions);
  }
  return omissions;
}

} // namespace urchin::tools
