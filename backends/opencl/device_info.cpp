// Device queries that depend on the driver's version or extensions, or whose values differ from OpenCL's.
#include "generated/adapters/opencl/api.hpp"

#include <cstdio>

namespace urchin::opencl {
namespace {

template <typename T>
std::optional<T> fromExtension(const Device &device, std::string_view extension, cl_device_info name) {
  return device.has(extension) ? device.tryGet<T>(name) : std::nullopt;
}

std::optional<uint32_t> intelAttribute(const Device &device, cl_device_info name) {
  return fromExtension<cl_uint>(device, "cl_intel_device_attribute_query", name);
}

ur_device_fp_capability_flags_t floatCapabilities(const Device &device, cl_device_info name) {
  constexpr std::pair<cl_device_fp_config, ur_device_fp_capability_flag_t> flags[] = {
      {CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT},
      {CL_FP_ROUND_TO_NEAREST, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST},
      {CL_FP_ROUND_TO_ZERO, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO},
      {CL_FP_ROUND_TO_INF, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF},
      {CL_FP_INF_NAN, UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN},
      {CL_FP_DENORM, UR_DEVICE_FP_CAPABILITY_FLAG_DENORM},
      {CL_FP_FMA, UR_DEVICE_FP_CAPABILITY_FLAG_FMA},
      {CL_FP_SOFT_FLOAT, UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT}};
  const cl_device_fp_config config = device.tryGet<cl_device_fp_config>(name).value_or(0);
  ur_device_fp_capability_flags_t result = 0;
  for (const auto &[native, flag] : flags)
    if (config & native)
      result |= flag;
  return result;
}

// Before OpenCL 3.0 the version itself says what atomics and fences can do.
cl_device_atomic_capabilities atomicCapabilities(const Device &device, cl_device_info name) {
  if (device.isAtLeast(3, 0))
    return device.get<cl_device_atomic_capabilities>(name);
  cl_device_atomic_capabilities result = CL_DEVICE_ATOMIC_ORDER_RELAXED;
  if (device.isAtLeast(2, 0) || name == CL_DEVICE_ATOMIC_FENCE_CAPABILITIES)
    result |= CL_DEVICE_ATOMIC_ORDER_ACQ_REL;
  if (device.isAtLeast(2, 0))
    result |=
        CL_DEVICE_ATOMIC_ORDER_SEQ_CST | CL_DEVICE_ATOMIC_SCOPE_DEVICE | CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES;
  return result;
}

ur_memory_order_capability_flags_t memoryOrders(const Device &device, cl_device_info name) {
  const cl_device_atomic_capabilities native = atomicCapabilities(device, name);
  ur_memory_order_capability_flags_t result = UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED;
  if (native & CL_DEVICE_ATOMIC_ORDER_ACQ_REL)
    result |= UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE | UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE |
              UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL;
  if (native & CL_DEVICE_ATOMIC_ORDER_SEQ_CST)
    result |= UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST;
  return result;
}

// Every device has work-group scope, which serves for the narrower ones too.
ur_memory_scope_capability_flags_t memoryScopes(const Device &device, cl_device_info name) {
  const cl_device_atomic_capabilities native = atomicCapabilities(device, name);
  ur_memory_scope_capability_flags_t result = UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM |
                                              UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP |
                                              UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP;
  if (native & CL_DEVICE_ATOMIC_SCOPE_DEVICE)
    result |= UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE;
  if (native & CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES)
    result |= UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM;
  return result;
}

} // namespace

// Identity

ur_device_type_t query(Device &device, info::Type) { return device.type(); }
ur_platform_handle_t query(Device &device, info::Platform) { return device.platform().handle(); }
std::string query(Device &device, info::IlVersion) { return device.ilVersions(); }
std::optional<uint32_t> query(Device &device, info::DeviceId) {
  return intelAttribute(device, CL_DEVICE_ID_INTEL);
}
std::optional<uint32_t> query(Device &device, info::IpVersion) {
  return intelAttribute(device, CL_DEVICE_IP_VERSION_INTEL);
}

std::string query(Device &device, info::BackendRuntimeVersion) {
  return concat(CL_VERSION_MAJOR(device.version()), '.', CL_VERSION_MINOR(device.version()));
}

std::optional<std::vector<uint8_t>> query(Device &device, info::Uuid) {
  if (!device.has("cl_khr_device_uuid"))
    return std::nullopt;
  return cl().clGetDeviceInfo.array<uint8_t>(device.native(), CL_DEVICE_UUID_KHR);
}

std::optional<std::vector<uint8_t>> query(Device &device, info::Luid) {
  if (!fromExtension<cl_bool>(device, "cl_khr_device_uuid", CL_DEVICE_LUID_VALID_KHR).value_or(false))
    return std::nullopt;
  return cl().clGetDeviceInfo.array<uint8_t>(device.native(), CL_DEVICE_LUID_KHR);
}

std::optional<uint32_t> query(Device &device, info::NodeMask) {
  return fromExtension<cl_uint>(device, "cl_khr_device_uuid", CL_DEVICE_NODE_MASK_KHR);
}

std::optional<std::string> query(Device &device, info::PciAddress) {
  const auto bus =
      fromExtension<cl_device_pci_bus_info_khr>(device, "cl_khr_pci_bus_info", CL_DEVICE_PCI_BUS_INFO_KHR);
  if (!bus)
    return std::nullopt;
  char address[40];
  std::snprintf(address, sizeof address, "%04x:%02x:%02x.%x", bus->pci_domain, bus->pci_bus, bus->pci_device,
                bus->pci_function);
  return address;
}

// Compute resources

uint32_t query(Device &device, info::NumComputeUnits) {
  const uint32_t subSlices = query(device, info::GpuEuSlices{}).value_or(0) *
                             query(device, info::GpuSubslicesPerSlice{}).value_or(0);
  return device.type() == UR_DEVICE_TYPE_GPU && subSlices != 0 ? subSlices
                                                               : query(device, info::MaxComputeUnits{});
}

std::optional<uint32_t> query(Device &device, info::GpuEuCount) {
  if (device.type() != UR_DEVICE_TYPE_GPU || !device.has("cl_intel_device_attribute_query"))
    return std::nullopt;
  return query(device, info::MaxComputeUnits{});
}

std::optional<uint32_t> query(Device &device, info::GpuEuSlices) {
  return intelAttribute(device, CL_DEVICE_NUM_SLICES_INTEL);
}
std::optional<uint32_t> query(Device &device, info::GpuSubslicesPerSlice) {
  return intelAttribute(device, CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL);
}
std::optional<uint32_t> query(Device &device, info::GpuEuCountPerSubslice) {
  return intelAttribute(device, CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
}
std::optional<uint32_t> query(Device &device, info::GpuHwThreadsPerEu) {
  return intelAttribute(device, CL_DEVICE_NUM_THREADS_PER_EU_INTEL);
}

std::optional<uint32_t> query(Device &device, info::MaxRegistersPerWorkGroup) {
  return fromExtension<cl_uint>(device, "cl_nv_device_attribute_query", CL_DEVICE_REGISTERS_PER_BLOCK_NV);
}

std::vector<size_t> query(Device &device, info::MaxWorkItemSizes) {
  return cl().clGetDeviceInfo.array<size_t>(device.native(), CL_DEVICE_MAX_WORK_ITEM_SIZES);
}

// OpenCL limits only the global size.
std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d) {
  const size_t most = query(device, info::AddressBits{}) == 32 ? UINT32_MAX : SIZE_MAX;
  return {most, most, most};
}

uint32_t query(Device &device, info::MaxNumSubGroups) {
  return device.isAtLeast(2, 1) ? device.get<cl_uint>(CL_DEVICE_MAX_NUM_SUB_GROUPS) : 0;
}

bool query(Device &device, info::SubGroupIndependentForwardProgress) {
  return device.isAtLeast(2, 1) && device.get<cl_bool>(CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS);
}

std::vector<uint32_t> query(Device &device, info::SubGroupSizesIntel) { return device.subGroupSizes(); }

// Kernels

ur_device_fp_capability_flags_t query(Device &device, info::SingleFpConfig) {
  return floatCapabilities(device, CL_DEVICE_SINGLE_FP_CONFIG);
}
ur_device_fp_capability_flags_t query(Device &device, info::DoubleFpConfig) {
  return floatCapabilities(device, CL_DEVICE_DOUBLE_FP_CONFIG);
}
ur_device_fp_capability_flags_t query(Device &device, info::HalfFpConfig) {
  return device.has("cl_khr_fp16") ? floatCapabilities(device, CL_DEVICE_HALF_FP_CONFIG) : 0;
}

ur_memory_order_capability_flags_t query(Device &device, info::AtomicMemoryOrderCapabilities) {
  return memoryOrders(device, CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES);
}
ur_memory_order_capability_flags_t query(Device &device, info::AtomicFenceOrderCapabilities) {
  return memoryOrders(device, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES);
}
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicMemoryScopeCapabilities) {
  return memoryScopes(device, CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES);
}
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicFenceScopeCapabilities) {
  return memoryScopes(device, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES);
}

bool query(Device &device, info::Atomic64) {
  return device.has("cl_khr_int64_base_atomics") && device.has("cl_khr_int64_extended_atomics");
}

bool query(Device &device, info::Bfloat16) { return query(device, info::Bfloat16ConversionsNative{}); }
bool query(Device &device, info::Bfloat16ConversionsNative) {
  return device.has("cl_intel_bfloat16_conversions");
}
bool query(Device &device, info::UseNativeAssert) { return device.has("cl_intel_devicelib_assert"); }

bool query(Device &device, info::EsimdSupport) {
  return device.type() == UR_DEVICE_TYPE_GPU && device.has("cl_intel_device_attribute_query");
}

ur_exp_device_2d_block_array_capability_flags_t query(Device &device, info::Info2dBlockArrayCapabilitiesExp) {
  return device.has("cl_intel_subgroup_2d_block_io") ? UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD |
                                                           UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE
                                                     : 0;
}

ur_device_exec_capability_flags_t query(Device &device, info::ExecutionCapabilities) {
  return device.get<cl_device_exec_capabilities>(CL_DEVICE_EXECUTION_CAPABILITIES) &
         (CL_EXEC_KERNEL | CL_EXEC_NATIVE_KERNEL);
}

// Programs

bool query(Device &, info::MultiDeviceCompileSupportExp) { return true; }

// OpenCL wants a build for each sub-device of a context.
bool query(Device &, info::BuildOnSubdevice) { return true; }

bool query(Device &device, info::ProgramSetSpecializationConstants) {
  return device.platform().isAtLeast(2, 2) && !device.ilVersions().empty();
}

std::optional<std::vector<ur_source_language_ext_t>> query(Device &device, info::SourceLanguagesExt) {
  return std::vector<ur_source_language_ext_t>(query(device, info::CompilerAvailable{}) ? 1 : 0,
                                               UR_SOURCE_LANGUAGE_EXT_OPENCL_C);
}

// Memory and images

ur_device_mem_cache_type_t query(Device &device, info::GlobalMemCacheType) {
  return static_cast<ur_device_mem_cache_type_t>(device.get<cl_uint>(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE));
}

ur_device_local_mem_type_t query(Device &device, info::LocalMemType) {
  return static_cast<ur_device_local_mem_type_t>(device.get<cl_uint>(CL_DEVICE_LOCAL_MEM_TYPE));
}

uint32_t query(Device &device, info::MaxReadWriteImageArgs) {
  return device.isAtLeast(2, 0) ? device.get<cl_uint>(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS) : 0;
}

// OpenCL 2.x requires the format. Otherwise only a context can tell.
bool query(Device &device, info::ImageSrgb) {
  if (!query(device, info::ImageSupport{}) || !device.isAtLeast(2, 0))
    return false;
  const cl_device_id native = device.native();
  const Native context(cl().clCreateContext.create(nullptr, 1, &native, nullptr, nullptr));
  cl_uint count = 0;
  cl().clGetSupportedImageFormats(context.get(), CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 0, nullptr, &count);
  std::vector<cl_image_format> formats(count);
  if (count != 0)
    cl().clGetSupportedImageFormats(context.get(), CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, count,
                                    formats.data(), nullptr);
  return std::any_of(formats.begin(), formats.end(),
                     [](cl_image_format format) { return format.image_channel_order == CL_sRGBA; });
}

// Queues

// The flags for order, profiling and device-side queues have OpenCL's values.
ur_queue_flags_t query(Device &device, info::QueueOnHostProperties) {
  return device.get<cl_command_queue_properties>(CL_DEVICE_QUEUE_PROPERTIES) & Queue::nativeFlags;
}

ur_queue_flags_t query(Device &device, info::QueueOnDeviceProperties) {
  return device.isAtLeast(2, 0)
             ? device.get<cl_command_queue_properties>(CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES) &
                   Queue::nativeFlags
             : 0;
}

ur_queue_flags_t query(Device &device, info::QueueProperties) {
  return query(device, info::QueueOnHostProperties{});
}
uint32_t query(Device &, info::MaxComputeQueueIndices) { return 1; }
bool query(Device &, info::TimestampRecordingSupportExp) { return true; }
bool query(Device &, info::EnqueueNativeCommandSupportExp) { return true; }
bool query(Device &, info::CommandBufferSupportExp) { return true; }

ur_device_command_buffer_update_capability_flags_t query(Device &, info::CommandBufferUpdateCapabilitiesExp) {
  return CommandBuffer::updateCapabilities;
}

// Partitions

ur_device_handle_t query(Device &device, info::ParentDevice) {
  return device.parent() ? device.parent()->handle() : nullptr;
}

std::vector<ur_device_partition_t> query(Device &device, info::SupportedPartitions) {
  std::vector<ur_device_partition_t> schemes;
  for (const auto scheme : cl().clGetDeviceInfo.array<cl_device_partition_property>(
           device.native(), CL_DEVICE_PARTITION_PROPERTIES))
    if (scheme >= CL_DEVICE_PARTITION_EQUALLY && scheme <= CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)
      schemes.push_back(static_cast<ur_device_partition_t>(scheme));
  return schemes;
}

ur_device_affinity_domain_flags_t query(Device &device, info::PartitionAffinityDomain) {
  return device.get<cl_device_affinity_domain>(CL_DEVICE_PARTITION_AFFINITY_DOMAIN);
}

std::vector<ur_device_partition_property_t> query(Device &device, info::PartitionType) {
  const auto list =
      cl().clGetDeviceInfo.array<cl_device_partition_property>(device.native(), CL_DEVICE_PARTITION_TYPE);
  std::vector<ur_device_partition_property_t> properties;
  for (size_t i = 1; i < list.size() && list[i] != 0; ++i)
    properties.push_back({static_cast<ur_device_partition_t>(list[0]), {static_cast<uint32_t>(list[i])}});
  return properties;
}

} // namespace urchin::opencl
