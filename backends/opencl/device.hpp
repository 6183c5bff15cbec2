// A root device or a sub-device. Each cl_device_id has one of these, so handles compare as the driver's do.
#pragma once

#include "backends/common/work_group.hpp"
#include "backends/opencl/platform.hpp"

#include <span>

namespace urchin::opencl {

class Device : public Object<Device, ur_device_handle_t> {
public:
  Device(Platform &platform, Native<cl_device_id> native, Device *parent);

  static Ref<Device> of(Native<cl_device_id> native);

  // Only sub-devices are counted.
  void retain();
  void release();

  Platform &platform() const { return platform_; }
  cl_device_id native() const { return native_.get(); }
  Device *parent() const { return parent_.get(); }
  const Device &root() const { return parent_ ? parent_->root() : *this; }

  template <typename T>
  T get(cl_device_info name) const {
    return cl().clGetDeviceInfo.get<T>(native(), name);
  }
  // For a query that a driver may not know.
  template <typename T>
  std::optional<T> tryGet(cl_device_info name) const {
    return cl().clGetDeviceInfo.tryGet<T>(native(), name);
  }
  std::string text(cl_device_info name) const { return cl().clGetDeviceInfo.text(native(), name); }

  bool has(std::string_view extension) const;
  bool isAtLeast(cl_uint major, cl_uint minor) const { return version_ >= CL_MAKE_VERSION(major, minor, 0); }
  cl_version version() const { return version_; }
  ur_device_type_t type() const { return type_; }
  // SYCL asks for it at every launch.
  uint32_t addressBits() const { return addressBits_; }
  size_t maxAllocation() const { return maxAllocation_; }
  size_t localMemory() const { return localMemory_; }
  const WorkGroupLimits &workGroupLimits() const { return workGroupLimits_; }

  bool hasIntelUsm() const { return has("cl_intel_unified_shared_memory"); }
  bool isNvidia() const { return has("cl_nv_device_attribute_query"); }
  cl_device_svm_capabilities svm() const;
  bool hasSubGroups() const;
  const std::vector<uint32_t> &subGroupSizes() const { return subGroupSizes_; }
  // Also true if the driver does not list its sizes.
  bool offersSubGroupSize(uint32_t size) const;
  bool hasNativeCommandBuffers() const;
  std::string ilVersions() const;

  // What to add to the host's clock to get the one that profiles commands. The first call measures it.
  uint64_t clockOffset();

private:
  Platform &platform_;
  const Ref<Device> parent_;
  const Native<cl_device_id> native_;
  const std::string extensions_;
  const cl_version version_;
  const ur_device_type_t type_;
  const uint32_t addressBits_;
  const size_t maxAllocation_, localMemory_;
  WorkGroupLimits workGroupLimits_;
  std::vector<uint32_t> subGroupSizes_{1};
  bool listsSubGroupSizes_ = false;
  std::atomic<uint64_t> clockOffset_{0};
};

using Devices = std::vector<Ref<Device>>;

// Fails with INVALID_NULL_HANDLE.
Devices devicesOf(std::span<const ur_device_handle_t> handles);
Devices devicesOf(const std::vector<cl_device_id> &natives);
std::vector<cl_device_id> nativesOf(const Devices &devices);

} // namespace urchin::opencl
