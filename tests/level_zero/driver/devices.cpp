// The driver, its devices and contexts. The devices are shaped like Intel GPUs, which SYCL insists on.
#include "tests/level_zero/driver/entry.hpp"

#include <chrono>
#include <cstdio>

namespace urchin::ze_test {
namespace {

Device *addDevice(uint32_t index) {
  auto device = std::make_shared<Device>();
  device->index = index;
  enrol(device, nullptr);
  return device.get();
}

void init(ze_init_flags_t flags) {
  refuseIf(flags != 0 && !(flags & ZE_INIT_FLAG_GPU_ONLY), ZE_RESULT_ERROR_UNINITIALIZED);
  if (state().driver)
    return;
  auto driver = std::make_shared<Driver>();
  driver->devices = {addDevice(0), addDevice(1)};
  // The first device has two tiles and the second has none.
  Device &tiled = *driver->devices[0];
  tiled.subDevices = {addDevice(0), addDevice(1)};
  for (Device *tile : tiled.subDevices)
    tile->root = &tiled;
  enrol(driver, nullptr);
  state().driver = driver.get();
}

void getDrivers(uint32_t &count, ze_driver_handle_t *drivers) {
  refuseIf(!state().driver, ZE_RESULT_ERROR_UNINITIALIZED);
  listOut(std::array{handleOf<ze_driver_handle_t>(*state().driver)}, count, drivers);
}

void getApiVersion(Driver &, ze_api_version_t &version) {
  version = static_cast<ze_api_version_t>(state().basic ? ZE_MAKE_VERSION(1, 4) : ZE_MAKE_VERSION(1, 7));
}

void getDriverProperties(Driver &, ze_driver_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES);
  properties.uuid = {{'u', 'r', 'c', 'h', 'i', 'n'}};
  properties.driverVersion = 1 << 24 | 3 << 16 | 30000;
}

void getExtensions(Driver &, uint32_t &count, ze_driver_extension_properties_t *out) {
  constexpr uint32_t version = ZE_MAKE_VERSION(1, 0);
  std::vector<ze_driver_extension_properties_t> extensions{{ZE_MODULE_PROGRAM_EXP_NAME, version},
                                                           {ZE_GLOBAL_OFFSET_EXP_NAME, version}};
  if (!state().basic)
    extensions.insert(extensions.end(), {{ZE_PCI_PROPERTIES_EXT_NAME, version},
                                         {ZE_IMAGE_COPY_EXT_NAME, version},
                                         {"ZE_extension_device_ip_version", version},
                                         {ZE_FLOAT_ATOMICS_EXT_NAME, version}});
  listOut(extensions, count, out);
}

void getExtensionFunction(Driver &, const char *, void *&) {
  throw Refusal{ZE_RESULT_ERROR_INVALID_ARGUMENT};
}

void listDevices(const std::vector<Device *> &devices, uint32_t &count, ze_device_handle_t *out) {
  std::vector<ze_device_handle_t> handles;
  for (Device *device : devices)
    handles.push_back(handleOf<ze_device_handle_t>(*device));
  listOut(handles, count, out);
}

void getDevices(Driver &driver, uint32_t &count, ze_device_handle_t *out) {
  listDevices(driver.devices, count, out);
}

void getSubDevices(Device &device, uint32_t &count, ze_device_handle_t *out) {
  listDevices(device.subDevices, count, out);
}

void getDeviceProperties(Device &device, ze_device_properties_t &properties) {
  const bool asFrequency = properties.stype == ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2;
  if (!asFrequency)
    requireType(properties, ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
  const bool isTile = device.root != &device;
  properties = {
      .stype = properties.stype,
      .pNext = properties.pNext,
      .type = ZE_DEVICE_TYPE_GPU,
      .vendorId = 0x8086,
      .deviceId = 0xfff0,
      .flags = isTile ? uint32_t{ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE} : 0,
      .subdeviceId = isTile ? device.index : 0,
      .coreClockRate = 1000,
      .maxMemAllocSize = maxAllocation,
      .maxHardwareContexts = 1024,
      .numThreadsPerEU = 7,
      .physicalEUSimdWidth = 8,
      .numEUsPerSubslice = 4,
      .numSubslicesPerSlice = 2,
      .numSlices = device.subDevices.empty() ? 1u : 2u,
      .timerResolution = asFrequency ? ticksPerSecond : 1'000'000'000 / ticksPerSecond,
      .timestampValidBits = timestampBits,
      .kernelTimestampValidBits = kernelTimestampBits,
      .uuid = {{0x86, 0x80, uint8_t(device.root->index), uint8_t(isTile ? device.index + 1 : 0)}},
      .name = "Urchin software Level Zero device",
  };
  // ze_device_ip_version_ext_t of API 1.5. No real device has this version.
  struct IpVersion {
    ze_base_desc_t base;
    uint32_t version;
  };
  if (auto *ip = findExtension<IpVersion>(properties.pNext, static_cast<ze_structure_type_t>(0x1000f))) {
    require(!state().basic, "the driver does not offer ZE_extension_device_ip_version");
    ip->version = 1 << 22 | 2 << 14 | 3;
  }
}

void getComputeProperties(Device &, ze_device_compute_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES);
  properties.maxTotalGroupSize = maxGroupSize;
  properties.maxGroupSizeX = properties.maxGroupSizeY = properties.maxGroupSizeZ = maxGroupSize;
  properties.maxGroupCountX = properties.maxGroupCountY = properties.maxGroupCountZ = UINT32_MAX;
  properties.maxSharedLocalMemory = maxLocalMemory;
  properties.numSubGroupSizes = ZE_SUBGROUPSIZE_COUNT;
  listOut(std::array{8u, 16u, 32u}, properties.numSubGroupSizes, properties.subGroupSizes);
}

void getModuleProperties(Device &, ze_device_module_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES);
  properties.spirvVersionSupported = ZE_MAKE_VERSION(1, 4);
  properties.flags =
      ZE_DEVICE_MODULE_FLAG_FP16 | ZE_DEVICE_MODULE_FLAG_FP64 | ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS;
  properties.fp16flags = ZE_DEVICE_FP_FLAG_INF_NAN | ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST;
  properties.fp32flags = properties.fp16flags | ZE_DEVICE_FP_FLAG_DENORM;
  properties.fp64flags = properties.fp32flags | ZE_DEVICE_FP_FLAG_ROUND_TO_ZERO |
                         ZE_DEVICE_FP_FLAG_ROUND_TO_INF | ZE_DEVICE_FP_FLAG_FMA;
  properties.maxArgumentsSize = 2048;
  properties.printfBufferSize = 1 << 20;
  if (auto *atomics = findExtension<ze_float_atomic_ext_properties_t>(
          properties.pNext, ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES)) {
    require(!state().basic, "the driver does not offer " ZE_FLOAT_ATOMICS_EXT_NAME);
    atomics->fp32Flags = atomics->fp64Flags =
        ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_LOAD_STORE | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_ADD;
  }
}

// The copy engines come first, to catch a client that takes ordinal 0 for compute.
void getQueueGroups(Device &, uint32_t &count, ze_command_queue_group_properties_t *groups) {
  count = groups ? std::min(count, 2u) : 2;
  for (uint32_t ordinal = 0; groups && ordinal < count; ++ordinal) {
    ze_command_queue_group_properties_t &group = groups[ordinal];
    requireType(group, ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES);
    group.flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY;
    group.maxMemoryFillPatternSize = maxFillPattern;
    group.numQueues = computeEngines;
    if (ordinal == computeOrdinal)
      group.flags |= ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE |
                     ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;
  }
}

void getMemoryProperties(Device &, uint32_t &count, ze_device_memory_properties_t *memory) {
  count = 1;
  if (!memory)
    return;
  requireType(*memory, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES);
  *memory = {memory->stype, memory->pNext, 0, 1600, 128, 2 * maxAllocation, "DDR"};
}

void getMemoryAccess(Device &, ze_device_memory_access_properties_t &access) {
  requireType(access, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES);
  access.hostAllocCapabilities = access.deviceAllocCapabilities = access.sharedSingleDeviceAllocCapabilities =
      ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
  access.sharedCrossDeviceAllocCapabilities = state().basic ? 0 : ZE_MEMORY_ACCESS_CAP_FLAG_RW;
  access.sharedSystemAllocCapabilities = 0;
}

void getCacheProperties(Device &, uint32_t &count, ze_device_cache_properties_t *cache) {
  count = 1;
  if (!cache)
    return;
  requireType(*cache, ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES);
  cache->flags = 0;
  cache->cacheSize = 1 << 20;
}

void getImageLimits(Device &, ze_device_image_properties_t &limits) {
  requireType(limits, ZE_STRUCTURE_TYPE_DEVICE_IMAGE_PROPERTIES);
  limits.maxImageDims1D = limits.maxImageDims2D = limits.maxImageDims3D = maxImageExtent;
  limits.maxImageBufferSize = limits.maxImageArraySlices = maxImageExtent;
  limits.maxSamplers = 16;
  limits.maxReadImageArgs = limits.maxWriteImageArgs = 128;
}

void canAccessPeer(Device &device, Device &peer, ze_bool_t &can) {
  can = !state().basic || device.root == peer.root;
}

void getPeerProperties(Device &device, Device &peer, ze_device_p2p_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_DEVICE_P2P_PROPERTIES);
  ze_bool_t can = false;
  canAccessPeer(device, peer, can);
  properties.flags = can ? ZE_DEVICE_P2P_PROPERTY_FLAG_ACCESS : 0;
}

void getPciProperties(Device &device, ze_pci_ext_properties_t &properties) {
  require(!state().basic, "the driver does not offer " ZE_PCI_PROPERTIES_EXT_NAME);
  requireType(properties, ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES);
  properties.address = {0, 0x3a + device.root->index, 0, 0};
  properties.maxSpeed = {-1, -1, -1};
}

template <typename T>
void getStatus(T &) {
  refuseIf(state().lost, ZE_RESULT_ERROR_DEVICE_LOST);
}

void getGlobalTimestamps(Device &, uint64_t &host, uint64_t &device) {
  host = std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  device = ticks() % (uint64_t{1} << timestampBits);
}

void createContext(Driver &driver, const ze_context_desc_t &description, ze_context_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_CONTEXT_DESC);
  publish(std::make_shared<Context>(), driver, handle);
}

} // namespace

void bindDevices(ze_dditable_t &tables) {
  Entry<init>::bind(tables.Global.pfnInit, "zeInit");
  ZE_BIND(Driver, Get, getDrivers);
  ZE_BIND(Driver, GetApiVersion, getApiVersion);
  ZE_BIND(Driver, GetProperties, getDriverProperties);
  ZE_BIND(Driver, GetExtensionProperties, getExtensions);
  ZE_BIND(Driver, GetExtensionFunctionAddress, getExtensionFunction);
  ZE_BIND(Device, Get, getDevices);
  ZE_BIND(Device, GetSubDevices, getSubDevices);
  ZE_BIND(Device, GetProperties, getDeviceProperties);
  ZE_BIND(Device, GetComputeProperties, getComputeProperties);
  ZE_BIND(Device, GetModuleProperties, getModuleProperties);
  ZE_BIND(Device, GetCommandQueueGroupProperties, getQueueGroups);
  ZE_BIND(Device, GetMemoryProperties, getMemoryProperties);
  ZE_BIND(Device, GetMemoryAccessProperties, getMemoryAccess);
  ZE_BIND(Device, GetCacheProperties, getCacheProperties);
  ZE_BIND(Device, GetImageProperties, getImageLimits);
  ZE_BIND(Device, CanAccessPeer, canAccessPeer);
  ZE_BIND(Device, GetP2PProperties, getPeerProperties);
  ZE_BIND(Device, PciGetPropertiesExt, getPciProperties);
  ZE_BIND(Device, GetStatus, getStatus<Device>);
  ZE_BIND(Device, GetGlobalTimestamps, getGlobalTimestamps);
  ZE_BIND(Context, Create, createContext);
  ZE_BIND(Context, Destroy, destroy<Context>);
  ZE_BIND(Context, GetStatus, getStatus<Context>);
}

} // namespace urchin::ze_test
