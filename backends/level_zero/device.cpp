#include "backends/common/enumerate.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

Device *findBelow(Device &device, ze_device_handle_t native) {
  if (device.native() == native)
    return &device;
  for (const auto &tile : device.tiles())
    if (Device *found = findBelow(*tile, native))
      return found;
  return nullptr;
}

} // namespace

DeviceFacts::DeviceFacts(const Platform &platform, ze_device_handle_t device) {
  newer::IpVersion ip;
  general.stype = platform.apiVersion() >= ZE_API_VERSION_1_2 ? ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2
                                                              : ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES;
  general.pNext = platform.has(ip.extension) ? &ip : nullptr;
  ZE_CALL(zeDeviceGetProperties, device, &general);
  if (std::exchange(general.pNext, nullptr))
    ipVersion = ip.ipVersion;

  module.pNext = platform.has(ZE_FLOAT_ATOMICS_EXT_NAME) ? &floatAtomics : nullptr;
  ZE_CALL(zeDeviceGetModuleProperties, device, &module);
  ZE_CALL(zeDeviceGetComputeProperties, device, &compute);
  ZE_CALL(zeDeviceGetMemoryAccessProperties, device, &access);
  ZE_CALL(zeDeviceGetImageProperties, device, &images);
  memories = listOf<ze_device_memory_properties_t>(
      [&](auto... list) { ZE_CALL(zeDeviceGetMemoryProperties, device, list...); },
      {ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES});
  caches = listOf<ze_device_cache_properties_t>(
      [&](auto... list) { ZE_CALL(zeDeviceGetCacheProperties, device, list...); },
      {ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES});

  const auto groups = listOf<ze_command_queue_group_properties_t>(
      [&](auto... list) { ZE_CALL(zeDeviceGetCommandQueueGroupProperties, device, list...); },
      {ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES});
  while (ordinal < groups.size() && !(groups[ordinal].flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE))
    ++ordinal;
  if (ordinal == groups.size())
    fail(UR_RESULT_ERROR_INVALID_DEVICE, general.name, " has no engine that runs kernels");
  engines = groups[ordinal];
}

Device::Device(Platform &platform, ze_device_handle_t native, Device *parent)
    : platform_(platform), native_(native), parent_(parent), facts_(platform, native),
      clock_(native, facts_.general) {
  for (const auto tile :
       listOf<ze_device_handle_t>([&](auto... list) { ZE_CALL(zeDeviceGetSubDevices, native, list...); }))
    tiles_.push_back(std::make_unique<Device>(platform, tile, this));
  // Nobody holds a reference to a tile before urDevicePartition.
  if (parent)
    release();
}

Device *Device::find(ze_device_handle_t native) {
  for (Platform *platform : Platform::all())
    for (Device *root : platform->devices())
      if (Device *found = findBelow(*root, native))
        return found;
  return nullptr;
}

Size3 Device::maxGroupSize() const {
  return {facts_.compute.maxGroupSizeX, facts_.compute.maxGroupSizeY, facts_.compute.maxGroupSizeZ};
}

Size3 Device::maxGroupCount() const {
  return {facts_.compute.maxGroupCountX, facts_.compute.maxGroupCountY, facts_.compute.maxGroupCountZ};
}

bool Device::reaches(const Device &other) const {
  if (&root() == &other.root())
    return true;
  ze_bool_t can = false;
  return &platform_ == &other.platform_ &&
         ze().zeDeviceCanAccessPeer(native_, other.native_, &can) == ZE_RESULT_SUCCESS && can;
}

size_t Device::indexIn(const std::vector<Device *> &devices, const char *owner) const {
  for (const Device *candidate = this; candidate; candidate = candidate->parent_)
    if (const auto found = std::find(devices.begin(), devices.end(), candidate); found != devices.end())
      return static_cast<size_t>(found - devices.begin());
  fail(UR_RESULT_ERROR_INVALID_DEVICE, "the device ", handle(), " does not belong to the ", owner);
}

bool Device::setPeerEnabled(const Device &peer, bool enabled) {
  const std::lock_guard lock(mutex_);
  const bool was = std::erase(enabledPeers_, &peer) != 0;
  if (enabled)
    enabledPeers_.push_back(&peer);
  return was != enabled;
}

std::vector<Device *> devicesOf(std::span<const ur_device_handle_t> handles) {
  std::vector<Device *> devices;
  for (const ur_device_handle_t handle : handles) {
    if (!handle)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "device ", devices.size(), " of the list is null");
    devices.push_back(&as<Device>(handle));
  }
  return devices;
}

void deviceGet(Platform &platform, ur_device_type_t type, std::span<ur_device_handle_t> out,
               uint32_t *count) {
  std::vector<Device *> devices = platform.devices();
  std::erase_if(devices, [type](Device *device) { return !selects(type, query(*device, info::Type{})); });
  listHandles(handlesOf(devices), out, count);
}

void deviceRetain(Device &device) {
  if (device.parent())
    device.retain();
}

void deviceRelease(Device &device) {
  if (device.parent())
    device.release();
}

void devicePartition(Device &device, const ur_device_partition_properties_t &properties,
                     std::span<ur_device_handle_t> out, uint32_t *count) {
  const ur_device_partition_property_t &request = properties.pProperties[0];
  if (request.type != UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN ||
      !(request.value.affinity_domain & query(device, info::PartitionAffinityDomain{})))
    fail(UR_RESULT_ERROR_DEVICE_PARTITION_FAILED,
         device.tiles().empty() ? "the device has no tiles"
                                : "the device splits only into its tiles, which are NUMA domains");
  listHandles(handlesOf(device.tiles()), out, count);
  for (size_t index = 0; index < std::min(out.size(), device.tiles().size()); ++index)
    device.tiles()[index]->retain();
}

void deviceSelectBinary(Device &, std::span<const ur_device_binary_t> binaries, uint32_t &selected) {
  selected = selectBinary(binaries, {UR_DEVICE_BINARY_TARGET_SPIRV64_GEN, UR_DEVICE_BINARY_TARGET_SPIRV64});
}

void deviceGetNativeHandle(Device &device, ur_native_handle_t &native) { native = toNative(device.native()); }

void deviceCreateWithNativeHandle(ur_native_handle_t native, Adapter &, const ur_device_native_properties_t *,
                                  ur_device_handle_t &handle) {
  Device *device = Device::find(reinterpret_cast<ze_device_handle_t>(native));
  if (!device)
    fail(UR_RESULT_ERROR_INVALID_DEVICE, "the native handle is not a device of any Level Zero driver");
  deviceRetain(*device);
  handle = device->handle();
}

void deviceGetGlobalTimestamps(Device &device, uint64_t *deviceTime, uint64_t *hostTime) {
  const DeviceClock::Reading now = device.clock().now();
  if (deviceTime)
    *deviceTime = device.clock().nanoseconds(now.ticks);
  if (hostTime)
    *hostTime = now.hostNanoseconds;
}

// Device memory is made resident on its peers when it is allocated, so there is nothing to switch.
void usmP2PEnablePeerAccessExp(Device &device, Device &peer) {
  if (!device.reaches(peer))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the device cannot access the peer's memory");
  if (!device.setPeerEnabled(peer, true))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "access to the peer is already enabled");
}

void usmP2PDisablePeerAccessExp(Device &device, Device &peer) {
  if (!device.setPeerEnabled(peer, false))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "access to the peer is not enabled");
}

int query(Device &device, Device &peer, info::PeerAccessSupport) { return device.reaches(peer); }

int query(Device &device, Device &peer, info::PeerAtomicsSupport) {
  ze_device_p2p_properties_t properties{ZE_STRUCTURE_TYPE_DEVICE_P2P_PROPERTIES};
  if (device.reaches(peer))
    ZE_CALL(zeDeviceGetP2PProperties, device.native(), peer.native(), &properties);
  return (properties.flags & ZE_DEVICE_P2P_PROPERTY_FLAG_ATOMICS) != 0;
}

} // namespace urchin::level_zero
