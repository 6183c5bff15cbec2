#include "backends/native_cpu/host.hpp"
#include "generated/adapters/native_cpu/api.hpp"

#include <bit>

namespace urchin::native_cpu {
namespace {

using UsmAccess = ur_device_usm_access_capability_flags_t;

constexpr UsmAccess fullUsmAccess = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS |
                                    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS |
                                    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS |
                                    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS;
constexpr ur_queue_flags_t queueFeatures =
    UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE;
constexpr ur_device_fp_capability_flags_t ieeeArithmetic =
    UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT |
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST | UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO |
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF | UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN |
    UR_DEVICE_FP_CAPABILITY_FLAG_DENORM | UR_DEVICE_FP_CAPABILITY_FLAG_FMA;
constexpr ur_memory_order_capability_flags_t allMemoryOrders =
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE |
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL |
    UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST;
constexpr ur_memory_scope_capability_flags_t allMemoryScopes =
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP |
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP | UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE |
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM;

template <typename Element>
uint32_t lanes() {
  return host::vectorBytes() / sizeof(Element);
}

} // namespace

// Identity
ur_device_type_t query(Device &, info::Type) { return UR_DEVICE_TYPE_CPU; }
ur_platform_handle_t query(Device &, info::Platform) { return Platform::instance().handle(); }
uint32_t query(Device &device, info::ReferenceCount) { return device.referenceCount(); }
std::string query(Device &, info::Name) { return host::processorName(); }
std::string query(Device &, info::Vendor) { return host::vendorName(); }
uint32_t query(Device &, info::VendorId) { return host::vendorId(); }
std::string query(Device &, info::DriverVersion) { return URCHIN_VERSION; }
std::string query(Device &, info::Version) { return URCHIN_VERSION; }
std::string query(Device &, info::BackendRuntimeVersion) { return URCHIN_VERSION; }
std::string query(Device &, info::Profile) { return "FULL_PROFILE"; }
std::string query(Device &, info::Extensions) {
  return "cl_khr_fp64 cl_khr_int64_base_atomics cl_khr_int64_extended_atomics";
}
bool query(Device &, info::Available) { return true; }

// Execution
uint32_t query(Device &, info::MaxComputeUnits) { return host::threadCount(); }
uint32_t query(Device &, info::NumComputeUnits) { return host::threadCount(); }
uint32_t query(Device &, info::MaxClockFrequency) { return host::clockMegahertz(); }
uint32_t query(Device &, info::MaxWorkItemDimensions) { return 3; }
std::vector<size_t> query(Device &, info::MaxWorkItemSizes) {
  return {maxWorkGroupSize, maxWorkGroupSize, maxWorkGroupSize};
}
size_t query(Device &, info::MaxWorkGroupSize) { return maxWorkGroupSize; }
Size3 query(Device &, info::MaxWorkGroups3d) { return {SIZE_MAX, SIZE_MAX, SIZE_MAX}; }
uint32_t query(Device &, info::MaxNumSubGroups) { return maxWorkGroupSize; }
std::vector<uint32_t> query(Device &, info::SubGroupSizesIntel) { return {1}; }
size_t query(Device &, info::MaxParameterSize) { return maxArgumentBytes; }
ur_device_exec_capability_flags_t query(Device &, info::ExecutionCapabilities) {
  return UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL;
}
bool query(Device &, info::LinkerAvailable) { return true; }
bool query(Device &, info::MultiDeviceCompileSupportExp) { return true; }
bool query(Device &, info::UseNativeAssert) { return true; }

// Queues
ur_queue_flags_t query(Device &, info::QueueProperties) { return queueFeatures; }
ur_queue_flags_t query(Device &, info::QueueOnHostProperties) { return queueFeatures; }
uint32_t query(Device &, info::MaxComputeQueueIndices) { return 1; }
size_t query(Device &, info::ProfilingTimerResolution) { return 1; }
bool query(Device &, info::TimestampRecordingSupportExp) { return true; }
bool query(Device &, info::CommandBufferSupportExp) { return true; }
ur_device_command_buffer_update_capability_flags_t query(Device &, info::CommandBufferUpdateCapabilitiesExp) {
  return CommandBuffer::updateCapabilities;
}

// Arithmetic
ur_device_fp_capability_flags_t query(Device &, info::SingleFpConfig) { return ieeeArithmetic; }
ur_device_fp_capability_flags_t query(Device &, info::DoubleFpConfig) { return ieeeArithmetic; }
uint32_t query(Device &, info::PreferredVectorWidthChar) { return lanes<int8_t>(); }
uint32_t query(Device &, info::PreferredVectorWidthShort) { return lanes<int16_t>(); }
uint32_t query(Device &, info::PreferredVectorWidthInt) { return lanes<int32_t>(); }
uint32_t query(Device &, info::PreferredVectorWidthLong) { return lanes<int64_t>(); }
uint32_t query(Device &, info::PreferredVectorWidthFloat) { return lanes<float>(); }
uint32_t query(Device &, info::PreferredVectorWidthDouble) { return lanes<double>(); }
uint32_t query(Device &, info::NativeVectorWidthChar) { return lanes<int8_t>(); }
uint32_t query(Device &, info::NativeVectorWidthShort) { return lanes<int16_t>(); }
uint32_t query(Device &, info::NativeVectorWidthInt) { return lanes<int32_t>(); }
uint32_t query(Device &, info::NativeVectorWidthLong) { return lanes<int64_t>(); }
uint32_t query(Device &, info::NativeVectorWidthFloat) { return lanes<float>(); }
uint32_t query(Device &, info::NativeVectorWidthDouble) { return lanes<double>(); }
uint32_t query(Device &, info::AddressBits) { return 8 * sizeof(void *); }
bool query(Device &, info::EndianLittle) { return std::endian::native == std::endian::little; }
bool query(Device &, info::Atomic64) { return std::atomic<uint64_t>::is_always_lock_free; }
ur_memory_order_capability_flags_t query(Device &, info::AtomicMemoryOrderCapabilities) {
  return allMemoryOrders;
}
ur_memory_scope_capability_flags_t query(Device &, info::AtomicMemoryScopeCapabilities) {
  return allMemoryScopes;
}
ur_memory_order_capability_flags_t query(Device &, info::AtomicFenceOrderCapabilities) {
  return allMemoryOrders;
}
ur_memory_scope_capability_flags_t query(Device &, info::AtomicFenceScopeCapabilities) {
  return allMemoryScopes;
}

// Memory
uint64_t query(Device &, info::GlobalMemSize) { return host::memoryBytes(); }
uint64_t query(Device &, info::MaxMemAllocSize) { return host::memoryBytes(); }
uint64_t query(Device &, info::MaxConstantBufferSize) { return host::memoryBytes(); }
std::optional<uint64_t> query(Device &, info::GlobalMemFree) { return host::freeMemoryBytes(); }
uint32_t query(Device &, info::MaxConstantArgs) { return maxArgumentBytes / sizeof(void *); }
uint32_t query(Device &, info::MemBaseAddrAlign) { return 8 * memoryAlignment; }
ur_device_mem_cache_type_t query(Device &, info::GlobalMemCacheType) {
  return UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE;
}
uint32_t query(Device &, info::GlobalMemCachelineSize) { return host::cacheLineBytes(); }
uint64_t query(Device &, info::GlobalMemCacheSize) { return host::cacheBytes(); }
ur_device_local_mem_type_t query(Device &, info::LocalMemType) { return UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL; }
uint64_t query(Device &, info::LocalMemSize) { return maxLocalMemory; }
bool query(Device &, info::HostUnifiedMemory) { return Platform::instance().sharesHostMemory(); }
UsmAccess query(Device &, info::UsmHostSupport) { return fullUsmAccess; }
UsmAccess query(Device &, info::UsmDeviceSupport) { return fullUsmAccess; }
UsmAccess query(Device &, info::UsmSingleSharedSupport) { return fullUsmAccess; }
UsmAccess query(Device &, info::UsmCrossSharedSupport) { return fullUsmAccess; }
UsmAccess query(Device &, info::UsmSystemSharedSupport) { return fullUsmAccess; }
bool query(Device &, info::UsmPoolSupport) { return true; }
bool query(Device &, info::AsyncUsmAllocationsSupportExp) { return true; }
bool query(Device &, info::UsmP2pSupportExp) { return true; }
bool query(Device &, info::UsmContextMemcpySupportExp) { return true; }

} // namespace urchin::native_cpu
