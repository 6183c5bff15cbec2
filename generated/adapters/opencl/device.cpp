// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries,
                        ur_device_handle_t *phDevices, uint32_t *pNumDevices) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urDeviceGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices))
    return recordError(__func__, breach.result, breach.text);
  opencl::deviceGet(as<Platform>(hPlatform), DeviceType,
                    std::span<ur_device_handle_t>(phDevices, phDevices ? NumEntries : 0), pNumDevices);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize,
                            void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urDeviceGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_DEVICE_INFO_TYPE:
    return out.write(query(as<Device>(hDevice), info::Type{}));
  case UR_DEVICE_INFO_VENDOR_ID:
    return out.write(query(as<Device>(hDevice), info::VendorId{}));
  case UR_DEVICE_INFO_DEVICE_ID:
    return out.writeIfKnown(query(as<Device>(hDevice), info::DeviceId{}));
  case UR_DEVICE_INFO_MAX_COMPUTE_UNITS:
    return out.write(query(as<Device>(hDevice), info::MaxComputeUnits{}));
  case UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS:
    return out.write(query(as<Device>(hDevice), info::MaxWorkItemDimensions{}));
  case UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES:
    return out.write(query(as<Device>(hDevice), info::MaxWorkItemSizes{}));
  case UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE:
    return out.write(query(as<Device>(hDevice), info::MaxWorkGroupSize{}));
  case UR_DEVICE_INFO_SINGLE_FP_CONFIG:
    return out.write(query(as<Device>(hDevice), info::SingleFpConfig{}));
  case UR_DEVICE_INFO_HALF_FP_CONFIG:
    return out.write(query(as<Device>(hDevice), info::HalfFpConfig{}));
  case UR_DEVICE_INFO_DOUBLE_FP_CONFIG:
    return out.write(query(as<Device>(hDevice), info::DoubleFpConfig{}));
  case UR_DEVICE_INFO_QUEUE_PROPERTIES:
    return out.write(query(as<Device>(hDevice), info::QueueProperties{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthChar{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthShort{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthInt{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthLong{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthFloat{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthDouble{}));
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF:
    return out.write(query(as<Device>(hDevice), info::PreferredVectorWidthHalf{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthChar{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthShort{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthInt{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthLong{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthFloat{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthDouble{}));
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF:
    return out.write(query(as<Device>(hDevice), info::NativeVectorWidthHalf{}));
  case UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY:
    return out.write(query(as<Device>(hDevice), info::MaxClockFrequency{}));
  case UR_DEVICE_INFO_MEMORY_CLOCK_RATE:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_ADDRESS_BITS:
    return out.write(query(as<Device>(hDevice), info::AddressBits{}));
  case UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE:
    return out.write(query(as<Device>(hDevice), info::MaxMemAllocSize{}));
  case UR_DEVICE_INFO_IMAGE_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::ImageSupport{}));
  case UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS:
    return out.write(query(as<Device>(hDevice), info::MaxReadImageArgs{}));
  case UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS:
    return out.write(query(as<Device>(hDevice), info::MaxWriteImageArgs{}));
  case UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS:
    return out.write(query(as<Device>(hDevice), info::MaxReadWriteImageArgs{}));
  case UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH:
    return out.write(query(as<Device>(hDevice), info::Image2dMaxWidth{}));
  case UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT:
    return out.write(query(as<Device>(hDevice), info::Image2dMaxHeight{}));
  case UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH:
    return out.write(query(as<Device>(hDevice), info::Image3dMaxWidth{}));
  case UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT:
    return out.write(query(as<Device>(hDevice), info::Image3dMaxHeight{}));
  case UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH:
    return out.write(query(as<Device>(hDevice), info::Image3dMaxDepth{}));
  case UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE:
    return out.write(query(as<Device>(hDevice), info::ImageMaxBufferSize{}));
  case UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE:
    return out.write(query(as<Device>(hDevice), info::ImageMaxArraySize{}));
  case UR_DEVICE_INFO_MAX_SAMPLERS:
    return out.write(query(as<Device>(hDevice), info::MaxSamplers{}));
  case UR_DEVICE_INFO_MAX_PARAMETER_SIZE:
    return out.write(query(as<Device>(hDevice), info::MaxParameterSize{}));
  case UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN:
    return out.write(query(as<Device>(hDevice), info::MemBaseAddrAlign{}));
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE:
    return out.write(query(as<Device>(hDevice), info::GlobalMemCacheType{}));
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE:
    return out.write(query(as<Device>(hDevice), info::GlobalMemCachelineSize{}));
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE:
    return out.write(query(as<Device>(hDevice), info::GlobalMemCacheSize{}));
  case UR_DEVICE_INFO_GLOBAL_MEM_SIZE:
    return out.write(query(as<Device>(hDevice), info::GlobalMemSize{}));
  case UR_DEVICE_INFO_GLOBAL_MEM_FREE:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE:
    return out.write(query(as<Device>(hDevice), info::MaxConstantBufferSize{}));
  case UR_DEVICE_INFO_MAX_CONSTANT_ARGS:
    return out.write(query(as<Device>(hDevice), info::MaxConstantArgs{}));
  case UR_DEVICE_INFO_LOCAL_MEM_TYPE:
    return out.write(query(as<Device>(hDevice), info::LocalMemType{}));
  case UR_DEVICE_INFO_LOCAL_MEM_SIZE:
    return out.write(query(as<Device>(hDevice), info::LocalMemSize{}));
  case UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::ErrorCorrectionSupport{}));
  case UR_DEVICE_INFO_HOST_UNIFIED_MEMORY:
    return out.write(query(as<Device>(hDevice), info::HostUnifiedMemory{}));
  case UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION:
    return out.write(query(as<Device>(hDevice), info::ProfilingTimerResolution{}));
  case UR_DEVICE_INFO_ENDIAN_LITTLE:
    return out.write(query(as<Device>(hDevice), info::EndianLittle{}));
  case UR_DEVICE_INFO_AVAILABLE:
    return out.write(query(as<Device>(hDevice), info::Available{}));
  case UR_DEVICE_INFO_COMPILER_AVAILABLE:
    return out.write(query(as<Device>(hDevice), info::CompilerAvailable{}));
  case UR_DEVICE_INFO_LINKER_AVAILABLE:
    return out.write(query(as<Device>(hDevice), info::LinkerAvailable{}));
  case UR_DEVICE_INFO_EXECUTION_CAPABILITIES:
    return out.write(query(as<Device>(hDevice), info::ExecutionCapabilities{}));
  case UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES:
    return out.write(query(as<Device>(hDevice), info::QueueOnDeviceProperties{}));
  case UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES:
    return out.write(query(as<Device>(hDevice), info::QueueOnHostProperties{}));
  case UR_DEVICE_INFO_BUILT_IN_KERNELS:
    return out.write(query(as<Device>(hDevice), info::BuiltInKernels{}));
  case UR_DEVICE_INFO_PLATFORM:
    return out.write(query(as<Device>(hDevice), info::Platform{}));
  case UR_DEVICE_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Device>(hDevice), info::ReferenceCount{})));
  case UR_DEVICE_INFO_IL_VERSION:
    return out.write(query(as<Device>(hDevice), info::IlVersion{}));
  case UR_DEVICE_INFO_NAME:
    return out.write(query(as<Device>(hDevice), info::Name{}));
  case UR_DEVICE_INFO_VENDOR:
    return out.write(query(as<Device>(hDevice), info::Vendor{}));
  case UR_DEVICE_INFO_DRIVER_VERSION:
    return out.write(query(as<Device>(hDevice), info::DriverVersion{}));
  case UR_DEVICE_INFO_PROFILE:
    return out.write(query(as<Device>(hDevice), info::Profile{}));
  case UR_DEVICE_INFO_VERSION:
    return out.write(query(as<Device>(hDevice), info::Version{}));
  case UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION:
    return out.write(query(as<Device>(hDevice), info::BackendRuntimeVersion{}));
  case UR_DEVICE_INFO_EXTENSIONS:
    return out.write(query(as<Device>(hDevice), info::Extensions{}));
  case UR_DEVICE_INFO_PRINTF_BUFFER_SIZE:
    return out.write(query(as<Device>(hDevice), info::PrintfBufferSize{}));
  case UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC:
    return out.write(query(as<Device>(hDevice), info::PreferredInteropUserSync{}));
  case UR_DEVICE_INFO_PARENT_DEVICE:
    return out.write(query(as<Device>(hDevice), info::ParentDevice{}));
  case UR_DEVICE_INFO_SUPPORTED_PARTITIONS:
    return out.write(query(as<Device>(hDevice), info::SupportedPartitions{}));
  case UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES:
    return out.write(query(as<Device>(hDevice), info::PartitionMaxSubDevices{}));
  case UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN:
    return out.write(query(as<Device>(hDevice), info::PartitionAffinityDomain{}));
  case UR_DEVICE_INFO_PARTITION_TYPE:
    return out.write(query(as<Device>(hDevice), info::PartitionType{}));
  case UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS:
    return out.write(query(as<Device>(hDevice), info::MaxNumSubGroups{}));
  case UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS:
    return out.write(query(as<Device>(hDevice), info::SubGroupIndependentForwardProgress{}));
  case UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL:
    return out.write(query(as<Device>(hDevice), info::SubGroupSizesIntel{}));
  case UR_DEVICE_INFO_USM_HOST_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmHostSupport{}));
  case UR_DEVICE_INFO_USM_DEVICE_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmDeviceSupport{}));
  case UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmSingleSharedSupport{}));
  case UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmCrossSharedSupport{}));
  case UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmSystemSharedSupport{}));
  case UR_DEVICE_INFO_UUID:
    return out.writeIfKnown(query(as<Device>(hDevice), info::Uuid{}));
  case UR_DEVICE_INFO_PCI_ADDRESS:
    return out.writeIfKnown(query(as<Device>(hDevice), info::PciAddress{}));
  case UR_DEVICE_INFO_GPU_EU_COUNT:
    return out.writeIfKnown(query(as<Device>(hDevice), info::GpuEuCount{}));
  case UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_GPU_EU_SLICES:
    return out.writeIfKnown(query(as<Device>(hDevice), info::GpuEuSlices{}));
  case UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE:
    return out.writeIfKnown(query(as<Device>(hDevice), info::GpuEuCountPerSubslice{}));
  case UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE:
    return out.writeIfKnown(query(as<Device>(hDevice), info::GpuSubslicesPerSlice{}));
  case UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU:
    return out.writeIfKnown(query(as<Device>(hDevice), info::GpuHwThreadsPerEu{}));
  case UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_IMAGE_SRGB:
    return out.write(query(as<Device>(hDevice), info::ImageSrgb{}));
  case UR_DEVICE_INFO_BUILD_ON_SUBDEVICE:
    return out.write(query(as<Device>(hDevice), info::BuildOnSubdevice{}));
  case UR_DEVICE_INFO_ATOMIC_64:
    return out.write(query(as<Device>(hDevice), info::Atomic64{}));
  case UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES:
    return out.write(query(as<Device>(hDevice), info::AtomicMemoryOrderCapabilities{}));
  case UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES:
    return out.write(query(as<Device>(hDevice), info::AtomicMemoryScopeCapabilities{}));
  case UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES:
    return out.write(query(as<Device>(hDevice), info::AtomicFenceOrderCapabilities{}));
  case UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES:
    return out.write(query(as<Device>(hDevice), info::AtomicFenceScopeCapabilities{}));
  case UR_DEVICE_INFO_BFLOAT16:
    return out.write(query(as<Device>(hDevice), info::Bfloat16{}));
  case UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES:
    return out.write(query(as<Device>(hDevice), info::MaxComputeQueueIndices{}));
  case UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MEMORY_BUS_WIDTH:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_MAX_WORK_GROUPS_3D:
    return out.write(query(as<Device>(hDevice), info::MaxWorkGroups3d{}));
  case UR_DEVICE_INFO_ASYNC_BARRIER:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP:
    return out.writeIfKnown(query(as<Device>(hDevice), info::MaxRegistersPerWorkGroup{}));
  case UR_DEVICE_INFO_IP_VERSION:
    return out.writeIfKnown(query(as<Device>(hDevice), info::IpVersion{}));
  case UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_ESIMD_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::EsimdSupport{}));
  case UR_DEVICE_INFO_COMPONENT_DEVICES:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_COMPOSITE_DEVICE:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::GlobalVariableSupport{}));
  case UR_DEVICE_INFO_USM_POOL_SUPPORT:
    return out.write(query(as<Device>(hDevice), info::UsmPoolSupport{}));
  case UR_DEVICE_INFO_NUM_COMPUTE_UNITS:
    return out.write(query(as<Device>(hDevice), info::NumComputeUnits{}));
  case UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS:
    return out.write(query(as<Device>(hDevice), info::ProgramSetSpecializationConstants{}));
  case UR_DEVICE_INFO_USE_NATIVE_ASSERT:
    return out.write(query(as<Device>(hDevice), info::UseNativeAssert{}));
  case UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_FAN_SPEED:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_MIN_POWER_LIMIT:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_MAX_POWER_LIMIT:
    return out.unsupported("OpenCL does not report this.");
  case UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE:
    return out.write(query(as<Device>(hDevice), info::Bfloat16ConversionsNative{}));
  case UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES:
    return out.write(std::type_identity_t<ur_kernel_launch_properties_flags_t>{});
  case UR_DEVICE_INFO_LUID:
    return out.writeIfKnown(query(as<Device>(hDevice), info::Luid{}));
  case UR_DEVICE_INFO_NODE_MASK:
    return out.writeIfKnown(query(as<Device>(hDevice), info::NodeMask{}));
  case UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::CommandBufferSupportExp{}));
  case UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:
    return out.write(query(as<Device>(hDevice), info::CommandBufferUpdateCapabilitiesExp{}));
  case UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP:
    return out.write(std::type_identity_t<uint32_t>{});
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP:
    return out.write(std::type_identity_t<size_t>{});
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP:
    return out.write(std::type_identity_t<size_t>{});
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP:
    return out.write(std::type_identity_t<size_t>{});
  case UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP:
    return out.write(std::type_identity_t<uint32_t>{});
  case UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::TimestampRecordingSupportExp{}));
  case UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::EnqueueNativeCommandSupportExp{}));
  case UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP:
    return out.write(query(as<Device>(hDevice), info::Info2dBlockArrayCapabilitiesExp{}));
  case UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::AsyncUsmAllocationsSupportExp{}));
  case UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::MultiDeviceCompileSupportExp{}));
  case UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP:
    return out.write(query(as<Device>(hDevice), info::UsmContextMemcpySupportExp{}));
  case UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP:
    return out.write(std::type_identity_t<bool>{});
  case UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT:
    return out.writeIfKnown(query(as<Device>(hDevice), info::SourceLanguagesExt{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceRetain(ur_device_handle_t hDevice) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urDeviceRetain(hDevice))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Device>(hDevice));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceRelease(ur_device_handle_t hDevice) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urDeviceRelease(hDevice))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Device>(hDevice));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties,
                              uint32_t NumDevices, ur_device_handle_t *phSubDevices,
                              uint32_t *pNumDevicesRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urDevicePartition(hDevice, pProperties, NumDevices,
                                                                          phSubDevices, pNumDevicesRet))
    return recordError(__func__, breach.result, breach.text);
  opencl::devicePartition(as<Device>(hDevice), *pProperties,
                          std::span<ur_device_handle_t>(phSubDevices, phSubDevices ? NumDevices : 0),
                          pNumDevicesRet);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries,
                                 uint32_t NumBinaries, uint32_t *pSelectedBinary) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urDeviceSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary))
    return recordError(__func__, breach.result, breach.text);
  opencl::deviceSelectBinary(as<Device>(hDevice), std::span<const ur_device_binary_t>(pBinaries, NumBinaries),
                             *pSelectedBinary);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) noexcept
    try {
  if (const rule::Breach breach = urchin::precondition::urDeviceGetNativeHandle(hDevice, phNativeDevice))
    return recordError(__func__, breach.result, breach.text);
  opencl::deviceGetNativeHandle(as<Device>(hDevice), *phNativeDevice);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter,
                                           const ur_device_native_properties_t *pProperties,
                                           ur_device_handle_t *phDevice) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urDeviceCreateWithNativeHandle(
          hNativeDevice, hAdapter, pProperties, phDevice))
    return recordError(__func__, breach.result, breach.text);
  opencl::deviceCreateWithNativeHandle(hNativeDevice, as<Adapter>(hAdapter), pProperties, *phDevice);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp,
                                        uint64_t *pHostTimestamp) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urDeviceGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp))
    return recordError(__func__, breach.result, breach.text);
  opencl::deviceGetGlobalTimestamps(as<Device>(hDevice), pDeviceTimestamp, pHostTimestamp);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
