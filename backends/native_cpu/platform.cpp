// The adapter, its one platform, and the devices' functions other than their queries.
#include "backends/common/enumerate.hpp"
#include "backends/native_cpu/host.hpp"
#include "generated/adapters/native_cpu/api.hpp"
#include "generated/common/options.hpp"

namespace urchin::native_cpu {

ur_backend_t query(Adapter &, info::Backend) { return UR_BACKEND_NATIVE_CPU; }

Platform::Platform() {
  const uint64_t count = host::countFrom(option::nativeCpuDevices, 1, 16);
  for (uint32_t index = 0; index < count; ++index)
    devices_.push_back(std::make_unique<Device>(index));
}

Platform &Platform::instance() {
  static auto *const platform = new Platform;
  return *platform;
}

void platformGet(Adapter &, std::span<ur_platform_handle_t> platforms, uint32_t *numPlatforms) {
  listHandles({Platform::instance().handle()}, platforms, numPlatforms);
}

std::string query(Platform &, info::Name) { return "Urchin native CPU"; }
std::string query(Platform &, info::VendorName) { return "Urchin"; }
std::string query(Platform &, info::Version) { return URCHIN_VERSION; }
std::string query(Platform &, info::Profile) { return "FULL_PROFILE"; }
ur_backend_t query(Platform &, info::Backend) { return UR_BACKEND_NATIVE_CPU; }

// There is no compiler, so every option that SYCL passes translates to nothing.
void platformGetBackendOption(Platform &, const char *frontendOption, const char *&platformOption) {
  platformOption = BackendOptions{}.translate(frontendOption);
}

void deviceGet(Platform &platform, ur_device_type_t type, std::span<ur_device_handle_t> devices,
               uint32_t *numDevices) {
  listHandles(selects(type, UR_DEVICE_TYPE_CPU) ? handlesOf(platform.devices())
                                                : std::vector<ur_device_handle_t>(),
              devices, numDevices);
}

// Root devices are not counted.
void deviceRetain(Device &) {}
void deviceRelease(Device &) {}

void deviceSelectBinary(Device &, std::span<const ur_device_binary_t> binaries, uint32_t &selectedBinary) {
  selectedBinary = selectBinary(binaries, {"native_cpu"});
}

void deviceGetGlobalTimestamps(Device &, uint64_t *deviceTimestamp, uint64_t *hostTimestamp) {
  const uint64_t now = hostNanoseconds();
  for (uint64_t *timestamp : {deviceTimestamp, hostTimestamp})
    if (timestamp)
      *timestamp = now;
}

// All devices reach all memory anyway, so this only keeps the calls in pairs, as a GPU's driver does.
bool Device::setPeerAccess(const Device &peer, bool enabled) {
  const uint32_t bit = 1U << peer.index_;
  return (enabled ? peers_.fetch_or(bit) : peers_.fetch_and(~bit)) & bit;
}

void usmP2PEnablePeerAccessExp(Device &device, Device &peer) {
  if (device.setPeerAccess(peer, true))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "access to this peer is already enabled");
}

void usmP2PDisablePeerAccessExp(Device &device, Device &peer) {
  if (!device.setPeerAccess(peer, false))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "access to this peer is not enabled");
}

int query(Device &, Device &, info::PeerAccessSupport) { return 1; }
int query(Device &, Device &, info::PeerAtomicsSupport) { return 1; }

} // namespace urchin::native_cpu
