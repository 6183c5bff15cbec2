// The answers to urDeviceGetInfo.
#include "generated/adapters/level_zero/api.hpp"

#include <cstdio>

namespace urchin::level_zero {
namespace {

constexpr uint32_t intelVendorId = 0x8086;

constexpr ur_queue_flags_t effectiveQueueFlags = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE |
                                                 UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_LOW |
                                                 UR_QUEUE_FLAG_PRIORITY_HIGH;

// Level Zero has no query for these. Its SPIR-V environment takes every ordering and scope.
constexpr ur_memory_order_capability_flags_t allOrders =
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE |
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL |
    UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST;
constexpr ur_memory_scope_capability_flags_t allScopes =
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP |
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP | UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE |
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM;

uint32_t translateFlags(uint32_t flags, std::initializer_list<std::pair<uint32_t, uint32_t>> pairs) {
  uint32_t result = 0;
  for (const auto &[from, to] : pairs)
    result |= flags & from ? to : 0;
  return result;
}

ur_device_fp_capability_flags_t fpCapabilities(ze_device_fp_flags_t flags) {
  return translateFlags(
      flags,
      {{ZE_DEVICE_FP_FLAG_DENORM, UR_DEVICE_FP_CAPABILITY_FLAG_DENORM},
       {ZE_DEVICE_FP_FLAG_INF_NAN, UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN},
       {ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST},
       {ZE_DEVICE_FP_FLAG_ROUND_TO_ZERO, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO},
       {ZE_DEVICE_FP_FLAG_ROUND_TO_INF, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF},
       {ZE_DEVICE_FP_FLAG_FMA, UR_DEVICE_FP_CAPABILITY_FLAG_FMA},
       {ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT, UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT},
       {ZE_DEVICE_FP_FLAG_SOFT_FLOAT, UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT}});
}

using UsmCapabilities = ur_device_usm_access_capability_flags_t;

UsmCapabilities usmCapabilities(ze_memory_access_cap_flags_t flags) {
  return translateFlags(
      flags, {{ZE_MEMORY_ACCESS_CAP_FLAG_RW, UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS},
              {ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC, UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS},
              {ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT, UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS},
              {ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC,
               UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS}});
}

const ze_device_properties_t &general(const Device &device) { return device.facts().general; }
const ze_device_image_properties_t &images(const Device &device) { return device.facts().images; }

bool hasFp16(const Device &device) { return device.facts().module.flags & ZE_DEVICE_MODULE_FLAG_FP16; }
bool hasFp64(const Device &device) { return device.facts().module.flags & ZE_DEVICE_MODULE_FLAG_FP64; }

// The lowest value among the device's kinds of memory. The driver gives 0 where it does not know.
std::optional<uint32_t> lowestKnown(const Device &device, uint32_t ze_device_memory_properties_t::*field) {
  std::optional<uint32_t> lowest;
  for (const ze_device_memory_properties_t &memory : device.facts().memories)
    if (memory.*field != 0)
      lowest = std::min(lowest.value_or(UINT32_MAX), memory.*field);
  return lowest;
}

// The first number of an Intel GPU's IP version, then the second: 12.55 is Arc A, and 12.60 Data Center Max.
std::pair<uint32_t, uint32_t> generation(uint32_t ipVersion) {
  return {ipVersion >> 22, (ipVersion >> 14) & 0xff};
}

} // namespace

// Identity
ur_device_type_t query(Device &device, info::Type) {
  switch (general(device).type) {
  case ZE_DEVICE_TYPE_CPU: return UR_DEVICE_TYPE_CPU;
  case ZE_DEVICE_TYPE_FPGA: return UR_DEVICE_TYPE_FPGA;
  case ZE_DEVICE_TYPE_MCA: return UR_DEVICE_TYPE_MCA;
  case ZE_DEVICE_TYPE_VPU: return UR_DEVICE_TYPE_VPU;
  default: return UR_DEVICE_TYPE_GPU;
  }
}

std::string query(Device &device, info::Vendor) {
  return general(device).vendorId == intelVendorId ? "Intel(R) Corporation"
                                                   : concat("PCI vendor ", general(device).vendorId);
}

std::string query(Device &device, info::Version) {
  const std::optional<uint32_t> ip = device.facts().ipVersion;
  return ip ? concat(generation(*ip).first, '.', generation(*ip).second, '.', *ip & 0x3f)
            : device.platform().apiVersionText();
}

std::optional<std::vector<uint8_t>> query(Device &device, info::Uuid) {
  return std::vector<uint8_t>(std::begin(general(device).uuid.id), std::end(general(device).uuid.id));
}

std::optional<std::string> query(Device &device, info::PciAddress) {
  if (!ze().zeDevicePciGetPropertiesExt || !device.platform().has(ZE_PCI_PROPERTIES_EXT_NAME))
    return std::nullopt;
  ze_pci_ext_properties_t pci{ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES};
  ZE_CALL(zeDevicePciGetPropertiesExt, device.native(), &pci);
  char text[40];
  std::snprintf(text, sizeof text, "%04x:%02x:%02x.%x", pci.address.domain, pci.address.bus,
                pci.address.device, pci.address.function);
  return text;
}

std::string query(Device &device, info::Name) { return general(device).name; }
uint32_t query(Device &device, info::VendorId) { return general(device).vendorId; }
std::optional<uint32_t> query(Device &device, info::DeviceId) { return general(device).deviceId; }
std::optional<uint32_t> query(Device &device, info::IpVersion) { return device.facts().ipVersion; }
std::string query(Device &device, info::DriverVersion) { return device.platform().driverVersionText(); }
std::string query(Device &device, info::BackendRuntimeVersion) { return device.platform().apiVersionText(); }
std::string query(Device &device, info::Profile) { return query(device.platform(), info::Profile{}); }
ur_platform_handle_t query(Device &device, info::Platform) { return device.platform().handle(); }
bool query(Device &device, info::Available) {
  return ze().zeDeviceGetStatus(device.native()) == ZE_RESULT_SUCCESS;
}

// Tiles
ur_device_handle_t query(Device &device, info::ParentDevice) {
  return device.parent() ? device.parent()->handle() : nullptr;
}
uint32_t query(Device &device, info::PartitionMaxSubDevices) { return device.tiles().size(); }

std::vector<ur_device_partition_t> query(Device &device, info::SupportedPartitions) {
  if (device.tiles().empty())
    return {};
  return {UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN};
}

ur_device_affinity_domain_flags_t query(Device &device, info::PartitionAffinityDomain) {
  return device.tiles().empty()
             ? 0
             : UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA | UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE;
}

std::vector<ur_device_partition_property_t> query(Device &device, info::PartitionType) {
  if (!device.parent())
    return {};
  return {{UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, {.affinity_domain = UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA}}};
}

// Execution
uint32_t query(Device &device, info::NumComputeUnits) {
  return general(device).numSlices * general(device).numSubslicesPerSlice;
}
uint32_t query(Device &device, info::MaxComputeUnits) {
  return query(device, info::NumComputeUnits{}) * general(device).numEUsPerSubslice;
}
std::optional<uint32_t> query(Device &device, info::GpuEuCount) {
  return query(device, info::MaxComputeUnits{});
}
std::optional<uint32_t> query(Device &device, info::GpuEuSimdWidth) {
  return general(device).physicalEUSimdWidth;
}
std::optional<uint32_t> query(Device &device, info::GpuEuSlices) { return general(device).numSlices; }
std::optional<uint32_t> query(Device &device, info::GpuEuCountPerSubslice) {
  return general(device).numEUsPerSubslice;
}
std::optional<uint32_t> query(Device &device, info::GpuSubslicesPerSlice) {
  return general(device).numSubslicesPerSlice;
}
std::optional<uint32_t> query(Device &device, info::GpuHwThreadsPerEu) {
  return general(device).numThreadsPerEU;
}
uint32_t query(Device &device, info::MaxClockFrequency) { return general(device).coreClockRate; }
uint32_t query(Device &, info::MaxWorkItemDimensions) { return 3; }
size_t query(Device &device, info::MaxWorkGroupSize) { return device.facts().compute.maxTotalGroupSize; }
std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d) { return device.maxGroupCount(); }
size_t query(Device &device, info::MaxParameterSize) { return device.facts().module.maxArgumentsSize; }
size_t query(Device &device, info::PrintfBufferSize) { return device.facts().module.printfBufferSize; }
ur_device_exec_capability_flags_t query(Device &, info::ExecutionCapabilities) {
  return UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL;
}

std::vector<size_t> query(Device &device, info::MaxWorkItemSizes) {
  const Size3 sizes = device.maxGroupSize();
  return {sizes.begin(), sizes.end()};
}

std::vector<uint32_t> query(Device &device, info::SubGroupSizesIntel) {
  const ze_device_compute_properties_t &compute = device.facts().compute;
  return {compute.subGroupSizes, compute.subGroupSizes + compute.numSubGroupSizes};
}

uint32_t query(Device &device, info::MaxNumSubGroups) {
  const std::vector<uint32_t> sizes = query(device, info::SubGroupSizesIntel{});
  return sizes.empty()
             ? 0
             : device.facts().compute.maxTotalGroupSize / *std::min_element(sizes.begin(), sizes.end());
}

ur_kernel_launch_properties_flags_t query(Device &device, info::KernelLaunchCapabilities) {
  return translateFlags(device.facts().engines.flags,
                        {{ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS,
                          UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE}});
}

// Queues
ur_queue_flags_t query(Device &, info::QueueProperties) { return effectiveQueueFlags; }
ur_queue_flags_t query(Device &, info::QueueOnHostProperties) { return effectiveQueueFlags; }
uint32_t query(Device &device, info::MaxComputeQueueIndices) { return device.facts().engines.numQueues; }
size_t query(Device &device, info::ProfilingTimerResolution) {
  return std::max<uint64_t>(device.clock().nanoseconds(1), 1);
}

// Arithmetic
ur_device_fp_capability_flags_t query(Device &device, info::SingleFpConfig) {
  return fpCapabilities(device.facts().module.fp32flags);
}
ur_device_fp_capability_flags_t query(Device &device, info::HalfFpConfig) {
  return hasFp16(device) ? fpCapabilities(device.facts().module.fp16flags) : 0;
}
ur_device_fp_capability_flags_t query(Device &device, info::DoubleFpConfig) {
  return hasFp64(device) ? fpCapabilities(device.facts().module.fp64flags) : 0;
}
bool query(Device &device, info::Atomic64) {
  return device.facts().module.flags & ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS;
}
ur_memory_order_capability_flags_t query(Device &, info::AtomicMemoryOrderCapabilities) { return allOrders; }
ur_memory_order_capability_flags_t query(Device &, info::AtomicFenceOrderCapabilities) { return allOrders; }
ur_memory_scope_capability_flags_t query(Device &, info::AtomicMemoryScopeCapabilities) { return allScopes; }
ur_memory_scope_capability_flags_t query(Device &, info::AtomicFenceScopeCapabilities) { return allScopes; }
bool query(Device &device, info::Bfloat16ConversionsNative) {
  return device.platform().has("ZE_extension_bfloat16_conversions");
}
bool query(Device &device, info::EsimdSupport) {
  return general(device).type == ZE_DEVICE_TYPE_GPU && general(device).vendorId == intelVendorId;
}

// A work-item is one lane of the hardware's vectors, so it gains nothing from vectors of its own.
uint32_t query(Device &, info::PreferredVectorWidthChar) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthShort) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthInt) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthLong) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthFloat) { return 1; }
uint32_t query(Device &device, info::PreferredVectorWidthDouble) { return hasFp64(device); }
uint32_t query(Device &device, info::PreferredVectorWidthHalf) { return hasFp16(device); }
uint32_t query(Device &, info::NativeVectorWidthChar) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthShort) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthInt) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthLong) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthFloat) { return 1; }
uint32_t query(Device &device, info::NativeVectorWidthDouble) { return hasFp64(device); }
uint32_t query(Device &device, info::NativeVectorWidthHalf) { return hasFp16(device); }

// Programs
bool query(Device &device, info::CompilerAvailable) {
  return device.facts().module.spirvVersionSupported != 0;
}
bool query(Device &device, info::LinkerAvailable) {
  return device.platform().has(ZE_MODULE_PROGRAM_EXP_NAME);
}

std::string query(Device &device, info::IlVersion) {
  const uint32_t version = device.facts().module.spirvVersionSupported;
  std::string names;
  for (uint32_t minor = 0; version != 0 && minor <= ZE_MINOR_VERSION(version); ++minor)
    names += concat(minor == 0 ? "" : " ", "SPIR-V_", ZE_MAJOR_VERSION(version), '.', minor);
  return names;
}

std::string query(Device &device, info::Extensions) {
  const ze_float_atomic_ext_properties_t &atomics = device.facts().floatAtomics;
  const std::pair<const char *, bool> optional[] = {
      {"cl_khr_il_program", query(device, info::CompilerAvailable{})},
      {"cl_khr_fp16", hasFp16(device)},
      {"cl_khr_fp64", hasFp64(device)},
      {"cl_khr_int64_base_atomics cl_khr_int64_extended_atomics", query(device, info::Atomic64{})},
      {"cl_ext_float_atomics", (atomics.fp16Flags | atomics.fp32Flags | atomics.fp64Flags) != 0},
      {"cl_khr_3d_image_writes", images(device).maxImageDims3D != 0},
      {"cl_intel_bfloat16_conversions", query(device, info::Bfloat16ConversionsNative{})}};
  std::string names =
      "cl_khr_subgroups cl_intel_subgroups cl_intel_subgroups_short cl_intel_required_subgroup_size";
  for (const auto &[name, present] : optional)
    if (present)
      names += concat(' ', name);
  return names;
}

// Memory
uint64_t query(Device &device, info::GlobalMemSize) {
  uint64_t total = 0;
  for (const ze_device_memory_properties_t &memory : device.facts().memories)
    total += memory.totalSize;
  return std::max(total, general(device).maxMemAllocSize);
}

uint64_t query(Device &device, info::GlobalMemCacheSize) {
  uint64_t largest = 0;
  for (const ze_device_cache_properties_t &cache : device.facts().caches)
    largest = std::max<uint64_t>(largest, cache.cacheSize);
  return largest;
}

ur_device_mem_cache_type_t query(Device &device, info::GlobalMemCacheType) {
  return device.facts().caches.empty() ? UR_DEVICE_MEM_CACHE_TYPE_NONE
                                       : UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE;
}

// Level Zero reports none of these three. Intel's GPUs have lines of 64 bytes and no separate constant
// memory.
uint32_t query(Device &, info::GlobalMemCachelineSize) { return 64; }
uint64_t query(Device &device, info::MaxConstantBufferSize) { return general(device).maxMemAllocSize; }
uint32_t query(Device &device, info::MaxConstantArgs) {
  return device.facts().module.maxArgumentsSize / sizeof(void *);
}

// A sub-buffer is only an address, so it may start at any byte.
uint32_t query(Device &, info::MemBaseAddrAlign) { return 8; }

std::optional<uint32_t> query(Device &device, info::MemoryClockRate) {
  return lowestKnown(device, &ze_device_memory_properties_t::maxClockRate);
}
std::optional<uint32_t> query(Device &device, info::MemoryBusWidth) {
  return lowestKnown(device, &ze_device_memory_properties_t::maxBusWidth);
}
uint64_t query(Device &device, info::MaxMemAllocSize) { return general(device).maxMemAllocSize; }
uint32_t query(Device &, info::AddressBits) { return 8 * sizeof(void *); }
bool query(Device &, info::EndianLittle) { return true; }
ur_device_local_mem_type_t query(Device &, info::LocalMemType) { return UR_DEVICE_LOCAL_MEM_TYPE_LOCAL; }
uint64_t query(Device &device, info::LocalMemSize) { return device.facts().compute.maxSharedLocalMemory; }
bool query(Device &device, info::ErrorCorrectionSupport) {
  return general(device).flags & ZE_DEVICE_PROPERTY_FLAG_ECC;
}
bool query(Device &device, info::HostUnifiedMemory) {
  return general(device).flags & ZE_DEVICE_PROPERTY_FLAG_INTEGRATED;
}
bool query(Device &, info::PreferredInteropUserSync) { return true; }
UsmCapabilities query(Device &device, info::UsmHostSupport) {
  return usmCapabilities(device.facts().access.hostAllocCapabilities);
}
UsmCapabilities query(Device &device, info::UsmDeviceSupport) {
  return usmCapabilities(device.facts().access.deviceAllocCapabilities);
}
UsmCapabilities query(Device &device, info::UsmSingleSharedSupport) {
  return usmCapabilities(device.facts().access.sharedSingleDeviceAllocCapabilities);
}
UsmCapabilities query(Device &device, info::UsmCrossSharedSupport) {
  return usmCapabilities(device.facts().access.sharedCrossDeviceAllocCapabilities);
}
UsmCapabilities query(Device &device, info::UsmSystemSharedSupport) {
  return usmCapabilities(device.facts().access.sharedSystemAllocCapabilities);
}

// Images
bool query(Device &device, info::ImageSupport) { return device.hasImages(); }
uint32_t query(Device &device, info::MaxReadImageArgs) { return images(device).maxReadImageArgs; }
uint32_t query(Device &device, info::MaxWriteImageArgs) { return images(device).maxWriteImageArgs; }
size_t query(Device &device, info::Image2dMaxWidth) { return images(device).maxImageDims2D; }
size_t query(Device &device, info::Image2dMaxHeight) { return images(device).maxImageDims2D; }
size_t query(Device &device, info::Image3dMaxWidth) { return images(device).maxImageDims3D; }
size_t query(Device &device, info::Image3dMaxHeight) { return images(device).maxImageDims3D; }
size_t query(Device &device, info::Image3dMaxDepth) { return images(device).maxImageDims3D; }
size_t query(Device &device, info::ImageMaxBufferSize) { return images(device).maxImageBufferSize; }
size_t query(Device &device, info::ImageMaxArraySize) { return images(device).maxImageArraySlices; }
uint32_t query(Device &device, info::MaxSamplers) { return images(device).maxSamplers; }

// What the backend offers on every device
bool query(Device &, info::VirtualMemorySupport) { return true; }
bool query(Device &, info::GlobalVariableSupport) { return true; }
bool query(Device &, info::UsmPoolSupport) { return true; }
bool query(Device &, info::ProgramSetSpecializationConstants) { return true; }
bool query(Device &, info::CommandBufferSupportExp) { return true; }
bool query(Device &, info::TimestampRecordingSupportExp) { return true; }
bool query(Device &, info::EnqueueNativeCommandSupportExp) { return true; }
bool query(Device &, info::AsyncUsmAllocationsSupportExp) { return true; }
bool query(Device &, info::UsmP2pSupportExp) { return true; }
bool query(Device &, info::MultiDeviceCompileSupportExp) { return true; }
bool query(Device &, info::UsmContextMemcpySupportExp) { return true; }
ur_device_command_buffer_update_capability_flags_t query(Device &, info::CommandBufferUpdateCapabilitiesExp) {
  return CommandBuffer::updateCapabilities;
}

} // namespace urchin::level_zero
