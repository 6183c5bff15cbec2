#include "backends/common/enumerate.hpp"
#include "generated/adapters/opencl/api.hpp"

#include <bit>
#include <map>

namespace urchin::opencl {
namespace {

// The lock also covers each release, so that a lookup never revives a device that is being destroyed.
struct SubDevices {
  std::recursive_mutex mutex;
  std::map<cl_device_id, Device *> byNative;
};

SubDevices &subDevices() {
  static SubDevices &all = *new SubDevices;
  return all;
}

ur_device_type_t typeOf(cl_device_type type) {
  if (type & CL_DEVICE_TYPE_CPU)
    return UR_DEVICE_TYPE_CPU;
  return type & CL_DEVICE_TYPE_GPU ? UR_DEVICE_TYPE_GPU : UR_DEVICE_TYPE_FPGA;
}

// The schemes and the affinity domains have OpenCL's values.
std::vector<cl_device_partition_property> partitionList(const ur_device_partition_properties_t &properties) {
  const std::span entries(properties.pProperties, properties.pProperties ? properties.PropCount : 0);
  if (entries.empty())
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the list of partition properties is empty");
  std::vector<cl_device_partition_property> list{entries[0].type};
  for (const ur_device_partition_property_t &entry : entries) {
    if (entry.type != entries[0].type)
      fail(UR_RESULT_ERROR_INVALID_VALUE, "the partition properties name more than one scheme");
    list.push_back(entry.value.count);
  }
  if (entries[0].type == UR_DEVICE_PARTITION_BY_COUNTS)
    list.push_back(CL_DEVICE_PARTITION_BY_COUNTS_LIST_END);
  list.push_back(0);
  return list;
}

} // namespace

Device::Device(Platform &platform, Native<cl_device_id> native, Device *parent)
    : platform_(platform), parent_(parent), native_(std::move(native)),
      extensions_(concat(' ', text(CL_DEVICE_EXTENSIONS), ' ')),
      version_(parseVersion(text(CL_DEVICE_VERSION))), type_(typeOf(get<cl_device_type>(CL_DEVICE_TYPE))),
      addressBits_(get<cl_uint>(CL_DEVICE_ADDRESS_BITS)),
      maxAllocation_(get<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE)),
      localMemory_(get<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE)) {
  std::vector<size_t> sizes =
      cl().clGetDeviceInfo.array<size_t>(native_.get(), CL_DEVICE_MAX_WORK_ITEM_SIZES);
  sizes.resize(3, 1);
  workGroupLimits_ = {{sizes[0], sizes[1], sizes[2]}, get<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE)};

  listsSubGroupSizes_ = has("cl_intel_required_subgroup_size");
  if (listsSubGroupSizes_) {
    sizes = cl().clGetDeviceInfo.array<size_t>(native_.get(), CL_DEVICE_SUB_GROUP_SIZES_INTEL);
    std::erase_if(sizes, [](size_t size) { return !std::has_single_bit(size); }); // PoCL lists every number
    subGroupSizes_.assign(sizes.begin(), sizes.end());
  }
}

Ref<Device> Device::of(Native<cl_device_id> native) {
  Platform &platform =
      Platform::of(cl().clGetDeviceInfo.get<cl_platform_id>(native.get(), CL_DEVICE_PLATFORM));
  for (Device *root : platform.devices())
    if (root->native() == native.get())
      return *root;

  const std::lock_guard lock(subDevices().mutex);
  if (const auto known = subDevices().byNative.find(native.get()); known != subDevices().byNative.end())
    return *known->second;
  const auto parent = cl().clGetDeviceInfo.get<cl_device_id>(native.get(), CL_DEVICE_PARENT_DEVICE);
  if (!parent)
    fail(UR_RESULT_ERROR_INVALID_DEVICE, native.get(), " is neither a listed OpenCL device nor a sub-device");
  Ref<Device> device =
      make<Device>(platform, std::move(native), of(Native<cl_device_id>::share(parent)).get());
  subDevices().byNative[device->native()] = device.get();
  return device;
}

void Device::retain() {
  if (parent_)
    Object::retain();
}

void Device::release() {
  if (!parent_)
    return;
  const std::lock_guard lock(subDevices().mutex);
  if (referenceCount() == 1)
    subDevices().byNative.erase(native());
  Object::release();
}

bool Device::has(std::string_view extension) const {
  return extensions_.find(concat(' ', extension, ' ')) != std::string::npos;
}

cl_device_svm_capabilities Device::svm() const {
  return isAtLeast(2, 0) ? get<cl_device_svm_capabilities>(CL_DEVICE_SVM_CAPABILITIES) : 0;
}

bool Device::hasSubGroups() const {
  if (isAtLeast(2, 1))
    return get<cl_uint>(CL_DEVICE_MAX_NUM_SUB_GROUPS) != 0;
  return has("cl_khr_subgroups") || has("cl_intel_subgroups");
}

bool Device::offersSubGroupSize(uint32_t size) const {
  return !listsSubGroupSizes_ ||
         std::find(subGroupSizes_.begin(), subGroupSizes_.end(), size) != subGroupSizes_.end();
}

bool Device::hasNativeCommandBuffers() const {
  if (!isAtLeast(3, 0))
    return false;
  const auto all = cl().clGetDeviceInfo.array<cl_name_version>(native(), CL_DEVICE_EXTENSIONS_WITH_VERSION);
  return std::any_of(all.begin(), all.end(), [](const cl_name_version &extension) {
    return extension.name == std::string_view("cl_khr_command_buffer") &&
           extension.version == khr::commandBufferVersion;
  });
}

std::string Device::ilVersions() const {
  return isAtLeast(2, 1) || has("cl_khr_il_program") ? text(CL_DEVICE_IL_VERSION) : "";
}

// A command is stamped as queued before its enqueue call returns, so the result errs on the early side: a
// time derived from it never lies after the start of a command that is submitted later.
uint64_t Device::clockOffset() {
  if (clockOffset_ != 0)
    return clockOffset_;
  const Native context(cl().clCreateContext.create(nullptr, 1, native_.address(), nullptr, nullptr));
  const Native queue(cl().clCreateCommandQueue.create(context.get(), native(), CL_QUEUE_PROFILING_ENABLE));
  const Native buffer(cl().clCreateBuffer.create(context.get(), CL_MEM_READ_WRITE, 1, nullptr));
  uint64_t offset = 0;
  // The first round pays for the driver's lazy set-up.
  for (int round = 0; round < 2; ++round) {
    Native<cl_event> event;
    cl().clEnqueueWriteBuffer.enqueue({queue.get(), 0, nullptr, event.out()}, buffer.get(), CL_FALSE, 0, 1,
                                      "");
    const uint64_t host = hostNanoseconds();
    cl().clFinish(queue.get());
    offset = cl().clGetEventProfilingInfo.get<cl_ulong>(event.get(), CL_PROFILING_COMMAND_QUEUED) - host;
  }
  uint64_t unmeasured = 0;
  clockOffset_.compare_exchange_strong(unmeasured, offset);
  return clockOffset_;
}

Devices devicesOf(std::span<const ur_device_handle_t> handles) {
  Devices devices;
  for (const ur_device_handle_t handle : handles) {
    if (!handle)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "device ", devices.size(), " of the list is null");
    devices.emplace_back(as<Device>(handle));
  }
  return devices;
}

Devices devicesOf(const std::vector<cl_device_id> &natives) {
  Devices devices;
  for (const cl_device_id native : natives)
    devices.push_back(Device::of(Native<cl_device_id>::share(native)));
  return devices;
}

std::vector<cl_device_id> nativesOf(const Devices &devices) {
  std::vector<cl_device_id> natives;
  for (const Ref<Device> &device : devices)
    natives.push_back(device->native());
  return natives;
}

void deviceGet(Platform &platform, ur_device_type_t type, std::span<ur_device_handle_t> devices,
               uint32_t *count) {
  std::vector<Device *> chosen = platform.devices();
  std::erase_if(chosen, [type](Device *device) { return !selects(type, device->type()); });
  listHandles(handlesOf(chosen), devices, count);
}

void devicePartition(Device &device, const ur_device_partition_properties_t &properties,
                     std::span<ur_device_handle_t> parts, uint32_t *count) {
  const std::vector<cl_device_partition_property> list = partitionList(properties);
  cl_uint total = 0;
  cl().clCreateSubDevices(device.native(), list.data(), 0, nullptr, &total);
  if (count)
    *count = total;
  if (parts.empty())
    return;

  // The driver makes all of them or none.
  std::vector<cl_device_id> natives(total);
  cl().clCreateSubDevices(device.native(), list.data(), total, natives.data(), nullptr);
  std::vector<Native<cl_device_id>> owned(natives.begin(), natives.end());
  for (size_t i = 0; i < std::min(owned.size(), parts.size()); ++i)
    parts[i] = Device::of(std::move(owned[i])).handOut();
}

void deviceSelectBinary(Device &device, std::span<const ur_device_binary_t> binaries, uint32_t &selected) {
  const char *compiled = device.type() == UR_DEVICE_TYPE_CPU   ? UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64
                         : device.type() == UR_DEVICE_TYPE_GPU ? UR_DEVICE_BINARY_TARGET_SPIRV64_GEN
                                                               : UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA;
  // Only Intel's drivers can read what Intel's ahead-of-time compilers write.
  const bool isIntel = device.text(CL_DEVICE_VENDOR).starts_with("Intel") &&
                       device.platform().text(CL_PLATFORM_VENDOR).starts_with("Intel");
  selected = isIntel ? selectBinary(binaries, {compiled, UR_DEVICE_BINARY_TARGET_SPIRV64})
                     : selectBinary(binaries, {UR_DEVICE_BINARY_TARGET_SPIRV64});
}

void deviceGetNativeHandle(Device &device, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(device.native());
}

void deviceCreateWithNativeHandle(ur_native_handle_t native, Adapter &,
                                  const ur_device_native_properties_t *properties,
                                  ur_device_handle_t &device) {
  Platform::requireAny();
  device = Device::of(Native<cl_device_id>::import(native, properties)).handOut();
}

void deviceGetGlobalTimestamps(Device &device, uint64_t *deviceTime, uint64_t *hostTime) {
  const Platform &platform = device.platform();
  cl_ulong onDevice = 0;
  cl_ulong onHost = 0;
  if (!platform.isAtLeast(2, 1) || !device.isAtLeast(2, 1) ||
      cl().clGetPlatformInfo.get<cl_ulong>(platform.native(), CL_PLATFORM_HOST_TIMER_RESOLUTION) == 0) {
    const uint64_t offset = deviceTime ? device.clockOffset() : 0;
    onHost = hostNanoseconds();
    onDevice = onHost + offset;
  } else if (deviceTime) {
    cl().clGetDeviceAndHostTimer(device.native(), &onDevice, &onHost);
  } else {
    cl().clGetHostTimer(device.native(), &onHost);
  }
  if (deviceTime)
    *deviceTime = onDevice;
  if (hostTime)
    *hostTime = onHost;
}

} // namespace urchin::opencl
