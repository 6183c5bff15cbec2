// Devices and their tiles. The driver fixes both at start-up, so they last as long as the process.
#pragma once

#include "backends/common/work_group.hpp"
#include "backends/level_zero/clock.hpp"
#include "backends/level_zero/platform.hpp"

#include <optional>

namespace urchin::level_zero {

// What the driver says of a device.
struct DeviceFacts {
  DeviceFacts(const Platform &platform, ze_device_handle_t device);

  ze_device_properties_t general{};
  ze_device_compute_properties_t compute{ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES};
  ze_device_module_properties_t module{ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES};
  ze_float_atomic_ext_properties_t floatAtomics{ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES};
  ze_device_memory_access_properties_t access{ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES};
  ze_device_image_properties_t images{ZE_STRUCTURE_TYPE_DEVICE_IMAGE_PROPERTIES};
  std::vector<ze_device_memory_properties_t> memories;
  std::vector<ze_device_cache_properties_t> caches;
  std::optional<uint32_t> ipVersion;

  // The group of engines that runs all commands.
  ze_command_queue_group_properties_t engines{};
  uint32_t ordinal = 0;
};

class Device : public Object<Device, ur_device_handle_t> {
public:
  Device(Platform &platform, ze_device_handle_t native, Device *parent);

  // Null if no platform has it.
  static Device *find(ze_device_handle_t native);

  void destroy() {}

  Platform &platform() const { return platform_; }
  ze_device_handle_t native() const { return native_; }
  Device *parent() const { return parent_; }
  const std::vector<std::unique_ptr<Device>> &tiles() const { return tiles_; }
  const DeviceFacts &facts() const { return facts_; }
  DeviceClock &clock() { return clock_; }

  Size3 maxGroupSize() const;
  Size3 maxGroupCount() const;
  bool hasImages() const { return facts_.images.maxImageDims1D != 0; }

  // Whether its commands can use the device memory of `other`.
  bool reaches(const Device &other) const;

  // The position in `devices` of this device or else of its nearest ancestor. What is made for that one also
  // serves this one. Fails with INVALID_DEVICE, naming `owner`.
  size_t indexIn(const std::vector<Device *> &devices, const char *owner) const;

  // Records urUsmP2PEnablePeerAccessExp or its opposite. False if that changes nothing.
  bool setPeerEnabled(const Device &peer, bool enabled);

private:
  const Device &root() const { return parent_ ? parent_->root() : *this; }

  Platform &platform_;
  ze_device_handle_t native_;
  Device *parent_;
  DeviceFacts facts_;
  DeviceClock clock_;
  std::vector<std::unique_ptr<Device>> tiles_;
  std::mutex mutex_;
  std::vector<const Device *> enabledPeers_;
};

std::vector<Device *> devicesOf(std::span<const ur_device_handle_t> handles);

} // namespace urchin::level_zero
