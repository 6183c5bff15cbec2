// The answers of urDeviceGetInfo. Only the one about free memory may create a context, and only without NVML.
#include "backends/cuda/compiled.hpp"
#include "backends/cuda/nvml.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

constexpr ur_queue_flags_t effectiveQueueFlags =
    UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE |
    UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH | UR_QUEUE_FLAG_USE_DEFAULT_STREAM |
    UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM;

constexpr ur_device_fp_capability_flags_t ieeeArithmetic =
    UR_DEVICE_FP_CAPABILITY_FLAG_DENORM | UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN |
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST | UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO |
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF | UR_DEVICE_FP_CAPABILITY_FLAG_FMA;

bool hasHalf(const Device &device) { return device.capability() >= 53; }
bool hasMemoryModel(const Device &device) { return device.capability() >= 70; }

std::string capabilityText(const Device &device) {
  return concat(device.capability() / 10, '.', device.capability() % 10);
}

ur_device_usm_access_capability_flags_t usmAccess(bool atomic, bool concurrent, bool atomicWithHost) {
  return UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS |
         (atomic ? UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS : 0) |
         (concurrent ? UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS : 0) |
         (atomicWithHost ? UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS : 0);
}

} // namespace

// Identity
ur_device_type_t query(Device &, info::Type) { return UR_DEVICE_TYPE_GPU; }
uint32_t query(Device &, info::VendorId) { return 0x10de; }
std::optional<uint32_t> query(Device &device, info::DeviceId) { return nvml::modelId(device); }
ur_platform_handle_t query(Device &, info::Platform) { return thePlatform().handle(); }
uint32_t query(Device &, info::ReferenceCount) { return 1; }
std::string query(Device &, info::Vendor) { return "NVIDIA Corporation"; }
std::string query(Device &, info::Profile) { return "FULL_PROFILE"; }
std::string query(Device &, info::DriverVersion) { return "CUDA " + thePlatform().cudaVersion(); }
// SYCL reads an OpenCL device's version from its place after "OpenCL ".
std::string query(Device &device, info::Version) {
  return presentsSpirv() ? "OpenCL 3.0 compute capability " + capabilityText(device) : capabilityText(device);
}
std::string query(Device &device, info::BackendRuntimeVersion) { return capabilityText(device); }
std::optional<std::string> query(Device &device, info::PciAddress) { return device.pciAddress(); }

std::string query(Device &device, info::Name) {
  char name[256] = {};
  driver().cuDeviceGetName(name, sizeof name - 1, device.native());
  return name;
}

std::optional<std::vector<uint8_t>> query(Device &device, info::Uuid) {
  CUuuid uuid{};
  driver().cuDeviceGetUuid(&uuid, device.native());
  return std::vector<uint8_t>(std::begin(uuid.bytes), std::end(uuid.bytes));
}

bool query(Device &device, info::Available) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_MODE) != CU_COMPUTEMODE_PROHIBITED;
}

std::string query(Device &device, info::Extensions) {
  return concat("cl_khr_fp64 cl_khr_int64_base_atomics cl_khr_int64_extended_atomics",
                hasHalf(device) ? " cl_khr_fp16" : "",
                presentsSpirv() ? " cl_khr_il_program cl_intel_devicelib_assert cl_intel_bfloat16_conversions"
                                : "");
}

// Execution

uint32_t query(Device &device, info::MaxComputeUnits) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
}

uint32_t query(Device &device, info::NumComputeUnits) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
}

uint32_t query(Device &device, info::MaxClockFrequency) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / 1000;
}

uint32_t query(Device &, info::MaxWorkItemDimensions) { return 3; }
size_t query(Device &device, info::MaxWorkGroupSize) { return device.limits().workGroup.maxLinearSize; }

std::vector<size_t> query(Device &device, info::MaxWorkItemSizes) {
  const Size3 &sizes = device.limits().workGroup.maxSize;
  return {sizes.begin(), sizes.end()};
}

std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d) { return device.limits().grid; }

uint32_t query(Device &device, info::MaxNumSubGroups) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK) / warpSize;
}

std::vector<uint32_t> query(Device &, info::SubGroupSizesIntel) { return {warpSize}; }
bool query(Device &device, info::SubGroupIndependentForwardProgress) { return device.capability() >= 70; }

std::optional<uint32_t> query(Device &device, info::MaxRegistersPerWorkGroup) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK);
}

size_t query(Device &device, info::MaxParameterSize) { return device.limits().argumentBytes; }

ur_device_exec_capability_flags_t query(Device &, info::ExecutionCapabilities) {
  return UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL;
}

bool query(Device &device, info::AsyncBarrier) { return device.capability() >= 80; }
bool query(Device &, info::UseNativeAssert) { return true; }
size_t query(Device &, info::PrintfBufferSize) { return size_t{1} << 20; }

ur_kernel_launch_properties_flags_t query(Device &device, info::KernelLaunchCapabilities) {
  return UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY |
         (device.attribute(CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH)
              ? UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE
              : 0) |
         (device.attribute(CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH)
              ? UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION
              : 0) |
         (device.capability() >= 90 ? UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE : 0);
}

// Arithmetic

ur_device_fp_capability_flags_t query(Device &, info::SingleFpConfig) {
  return ieeeArithmetic | UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT;
}

ur_device_fp_capability_flags_t query(Device &, info::DoubleFpConfig) { return ieeeArithmetic; }

ur_device_fp_capability_flags_t query(Device &device, info::HalfFpConfig) {
  return hasHalf(device) ? ieeeArithmetic & ~(UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO |
                                              UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF)
                         : 0;
}

uint32_t query(Device &, info::PreferredVectorWidthChar) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthShort) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthInt) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthLong) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthFloat) { return 1; }
uint32_t query(Device &, info::PreferredVectorWidthDouble) { return 1; }
uint32_t query(Device &device, info::PreferredVectorWidthHalf) { return hasHalf(device) ? 2 : 0; }
uint32_t query(Device &, info::NativeVectorWidthChar) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthShort) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthInt) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthLong) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthFloat) { return 1; }
uint32_t query(Device &, info::NativeVectorWidthDouble) { return 1; }
uint32_t query(Device &device, info::NativeVectorWidthHalf) { return hasHalf(device) ? 2 : 0; }
bool query(Device &device, info::Bfloat16) { return device.capability() >= 80; }
bool query(Device &device, info::Bfloat16ConversionsNative) { return device.capability() >= 80; }
uint32_t query(Device &, info::AddressBits) { return 64; }
bool query(Device &, info::EndianLittle) { return true; }
bool query(Device &, info::Atomic64) { return true; }

ur_memory_order_capability_flags_t query(Device &device, info::AtomicMemoryOrderCapabilities) {
  return UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE |
         UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL |
         (hasMemoryModel(device) ? UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST : 0);
}

ur_memory_scope_capability_flags_t query(Device &device, info::AtomicMemoryScopeCapabilities) {
  return UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP |
         UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP | UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE |
         (hasMemoryModel(device) ? UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM : 0);
}

ur_memory_order_capability_flags_t query(Device &device, info::AtomicFenceOrderCapabilities) {
  return query(device, info::AtomicMemoryOrderCapabilities{});
}

ur_memory_scope_capability_flags_t query(Device &device, info::AtomicFenceScopeCapabilities) {
  return query(device, info::AtomicMemoryScopeCapabilities{});
}

// Memory
uint64_t query(Device &device, info::GlobalMemSize) { return device.limits().memory; }
uint64_t query(Device &device, info::MaxMemAllocSize) { return device.limits().memory; }

std::optional<uint64_t> query(Device &device, info::GlobalMemFree) {
  if (const auto free = device.isStarted() ? std::nullopt : nvml::freeMemory(device))
    return std::min<uint64_t>(*free, device.limits().memory);
  const Current current(device);
  size_t free = 0, total = 0;
  driver().cuMemGetInfo(&free, &total);
  return free;
}

std::optional<uint32_t> query(Device &device, info::MemoryClockRate) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE) / 1000;
}

std::optional<uint32_t> query(Device &device, info::MemoryBusWidth) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH);
}

std::optional<uint64_t> query(Device &device, info::MaxMemoryBandwidth) {
  const uint64_t kilohertz = device.attribute(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE);
  // Data moves on both edges of the clock.
  return 2 * 1000 * kilohertz * device.attribute(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH) / 8;
}

uint32_t query(Device &, info::MemBaseAddrAlign) { return 256 * 8; }

ur_device_mem_cache_type_t query(Device &, info::GlobalMemCacheType) {
  return UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE;
}

uint32_t query(Device &, info::GlobalMemCachelineSize) { return 128; }

uint64_t query(Device &device, info::GlobalMemCacheSize) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE);
}

uint64_t query(Device &device, info::MaxConstantBufferSize) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY);
}

uint32_t query(Device &, info::MaxConstantArgs) { return 9; }

ur_device_local_mem_type_t query(Device &, info::LocalMemType) { return UR_DEVICE_LOCAL_MEM_TYPE_LOCAL; }

uint64_t query(Device &device, info::LocalMemSize) { return device.limits().localMemory; }

bool query(Device &device, info::ErrorCorrectionSupport) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_ECC_ENABLED);
}

bool query(Device &device, info::HostUnifiedMemory) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_INTEGRATED);
}

bool query(Device &device, info::VirtualMemorySupport) {
  return device.attribute(CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED);
}

ur_device_usm_access_capability_flags_t query(Device &, info::UsmDeviceSupport) {
  return usmAccess(true, true, true);
}

ur_device_usm_access_capability_flags_t query(Device &device, info::UsmHostSupport) {
  const bool atomic = device.attribute(CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED);
  return usmAccess(atomic, true, atomic);
}

ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSingleSharedSupport) {
  if (!device.sharesByManagedMemory())
    return query(device, info::UsmHostSupport{});
  return usmAccess(true, device.migratesOnDemand(), device.migratesOnDemand());
}

ur_device_usm_access_capability_flags_t query(Device &device, info::UsmCrossSharedSupport) {
  return query(device, info::UsmSingleSharedSupport{});
}

ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSystemSharedSupport) {
  return device.migratesOnDemand() && device.attribute(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS)
             ? query(device, info::UsmHostSupport{})
             : 0;
}

bool query(Device &, info::UsmPoolSupport) { return true; }
bool query(Device &, info::AsyncUsmAllocationsSupportExp) { return true; }
bool query(Device &, info::UsmP2pSupportExp) { return true; }
bool query(Device &, info::UsmContextMemcpySupportExp) { return true; }

// Programs
bool query(Device &, info::CompilerAvailable) { return true; }
bool query(Device &, info::LinkerAvailable) { return true; }

// Clients give a CUDA platform binaries, and take this answer to be about those.
bool query(Device &, info::ProgramSetSpecializationConstants) {
  return presentsSpirv() && compilerAvailable();
}

std::string query(Device &, info::IlVersion) {
  return compilerAvailable() ? "SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 SPIR-V_1.3 SPIR-V_1.4 SPIR-V_1.5" : "";
}

std::optional<std::vector<ur_source_language_ext_t>> query(Device &, info::SourceLanguagesExt) {
  return std::vector<ur_source_language_ext_t>(compilerAvailable() ? 1 : 0, UR_SOURCE_LANGUAGE_EXT_CUDA_CPP);
}

bool query(Device &, info::GlobalVariableSupport) { return true; }
bool query(Device &, info::MultiDeviceCompileSupportExp) { return true; }

// Queues and command buffers
ur_queue_flags_t query(Device &, info::QueueProperties) { return effectiveQueueFlags; }
ur_queue_flags_t query(Device &, info::QueueOnHostProperties) { return effectiveQueueFlags; }
uint32_t query(Device &, info::MaxComputeQueueIndices) { return 1; }
size_t query(Device &, info::ProfilingTimerResolution) { return 1000; }
bool query(Device &, info::PreferredInteropUserSync) { return true; }
bool query(Device &, info::TimestampRecordingSupportExp) { return true; }
bool query(Device &, info::EnqueueNativeCommandSupportExp) { return true; }
bool query(Device &, info::CommandBufferSupportExp) { return true; }
bool query(Device &, info::CommandBufferEventSupportExp) { return true; }
bool query(Device &, info::CommandBufferSubgraphSupportExp) { return true; }

ur_device_command_buffer_update_capability_flags_t query(Device &, info::CommandBufferUpdateCapabilitiesExp) {
  return UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS |
         UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE |
         UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE |
         UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET |
         UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE |
         UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS;
}

// Power

std::optional<ur_device_throttle_reasons_flags_t> query(Device &device, info::CurrentClockThrottleReasons) {
  return nvml::throttleReasons(device);
}

std::optional<int32_t> query(Device &device, info::FanSpeed) { return nvml::fanSpeed(device); }

std::optional<int32_t> query(Device &device, info::MinPowerLimit) {
  const auto limits = nvml::powerLimits(device);
  return limits ? std::optional(limits->least) : std::nullopt;
}

std::optional<int32_t> query(Device &device, info::MaxPowerLimit) {
  const auto limits = nvml::powerLimits(device);
  return limits ? std::optional(limits->most) : std::nullopt;
}

} // namespace urchin::cuda
