// Generated from spec/ by `make generate`. Do not edit.
// Typed access to the queries and the reference counts, for conformance tests.
#pragma once

#include "tests/conformance/harness/question.hpp"

namespace conformance {

namespace ask {
Question urAdapterGetInfo(ur_adapter_info_t query, ur_adapter_handle_t hAdapter);
Question urMemGetInfo(ur_mem_info_t query, ur_mem_handle_t hMemory);
Question urContextGetInfo(ur_context_info_t query, ur_context_handle_t hContext);
Question urDeviceGetInfo(ur_device_info_t query, ur_device_handle_t hDevice);
Question urEventGetInfo(ur_event_info_t query, ur_event_handle_t hEvent);
Question urEventGetProfilingInfo(ur_profiling_info_t query, ur_event_handle_t hEvent);
Question urMemImageGetInfo(ur_image_info_t query, ur_mem_handle_t hMemory);
Question urKernelGetInfo(ur_kernel_info_t query, ur_kernel_handle_t hKernel);
Question urKernelGetGroupInfo(ur_kernel_group_info_t query, ur_kernel_handle_t hKernel,
                              ur_device_handle_t hDevice);
Question urKernelGetSubGroupInfo(ur_kernel_sub_group_info_t query, ur_kernel_handle_t hKernel,
                                 ur_device_handle_t hDevice);
Question urLoaderConfigGetInfo(ur_loader_config_info_t query, ur_loader_config_handle_t hLoaderConfig);
Question urPlatformGetInfo(ur_platform_info_t query, ur_platform_handle_t hPlatform);
Question urProgramGetInfo(ur_program_info_t query, ur_program_handle_t hProgram);
Question urProgramGetBuildInfo(ur_program_build_info_t query, ur_program_handle_t hProgram,
                               ur_device_handle_t hDevice);
Question urQueueGetInfo(ur_queue_info_t query, ur_queue_handle_t hQueue);
Question urSamplerGetInfo(ur_sampler_info_t query, ur_sampler_handle_t hSampler);
Question urUSMGetMemAllocInfo(ur_usm_alloc_info_t query, ur_context_handle_t hContext, const void *pMem);
Question urUSMPoolGetInfo(ur_usm_pool_info_t query, ur_usm_pool_handle_t hPool);
Question urVirtualMemGranularityGetInfo(ur_virtual_mem_granularity_info_t query, ur_context_handle_t hContext,
                                        ur_device_handle_t hDevice, size_t allocationSize);
Question urVirtualMemGetInfo(ur_virtual_mem_info_t query, ur_context_handle_t hContext, const void *pStart,
                             size_t size);
Question urPhysicalMemGetInfo(ur_physical_mem_info_t query, ur_physical_mem_handle_t hPhysicalMem);
Question urUSMPoolGetInfoExp(ur_usm_pool_info_t query, ur_usm_pool_handle_t hPool);
Question urBindlessImagesImageGetInfoExp(ur_image_info_t query, ur_context_handle_t hContext,
                                         ur_exp_image_mem_native_handle_t hImageMem);
Question urCommandBufferGetInfoExp(ur_exp_command_buffer_info_t query,
                                   ur_exp_command_buffer_handle_t hCommandBuffer);
Question urUsmP2PPeerAccessGetInfoExp(ur_exp_peer_info_t query, ur_device_handle_t commandDevice,
                                      ur_device_handle_t peerDevice);
} // namespace ask

// Hand-written: each makes the object that the generated tests of a getter ask about.
namespace subject {
void urAdapterGetInfo(ur_adapter_info_t query, ur_adapter_handle_t &hAdapter);
void urMemGetInfo(ur_mem_info_t query, ur_mem_handle_t &hMemory);
void urContextGetInfo(ur_context_info_t query, ur_context_handle_t &hContext);
void urDeviceGetInfo(ur_device_info_t query, ur_device_handle_t &hDevice);
void urEventGetInfo(ur_event_info_t query, ur_event_handle_t &hEvent);
void urEventGetProfilingInfo(ur_profiling_info_t query, ur_event_handle_t &hEvent);
void urMemImageGetInfo(ur_image_info_t query, ur_mem_handle_t &hMemory);
void urKernelGetInfo(ur_kernel_info_t query, ur_kernel_handle_t &hKernel);
void urKernelGetGroupInfo(ur_kernel_group_info_t query, ur_kernel_handle_t &hKernel,
                          ur_device_handle_t &hDevice);
void urKernelGetSubGroupInfo(ur_kernel_sub_group_info_t query, ur_kernel_handle_t &hKernel,
                             ur_device_handle_t &hDevice);
void urLoaderConfigGetInfo(ur_loader_config_info_t query, ur_loader_config_handle_t &hLoaderConfig);
void urPlatformGetInfo(ur_platform_info_t query, ur_platform_handle_t &hPlatform);
void urProgramGetInfo(ur_program_info_t query, ur_program_handle_t &hProgram);
void urProgramGetBuildInfo(ur_program_build_info_t query, ur_program_handle_t &hProgram,
                           ur_device_handle_t &hDevice);
void urQueueGetInfo(ur_queue_info_t query, ur_queue_handle_t &hQueue);
void urSamplerGetInfo(ur_sampler_info_t query, ur_sampler_handle_t &hSampler);
void urUSMGetMemAllocInfo(ur_usm_alloc_info_t query, ur_context_handle_t &hContext, const void *&pMem);
void urUSMPoolGetInfo(ur_usm_pool_info_t query, ur_usm_pool_handle_t &hPool);
void urUSMPoolGetInfoExp(ur_usm_pool_info_t query, ur_usm_pool_handle_t &hPool);
void urVirtualMemGranularityGetInfo(ur_virtual_mem_granularity_info_t query, ur_context_handle_t &hContext,
                                    ur_device_handle_t &hDevice, size_t &allocationSize);
void urVirtualMemGetInfo(ur_virtual_mem_info_t query, ur_context_handle_t &hContext, const void *&pStart,
                         size_t &size);
void urPhysicalMemGetInfo(ur_physical_mem_info_t query, ur_physical_mem_handle_t &hPhysicalMem);
void urCommandBufferGetInfoExp(ur_exp_command_buffer_info_t query,
                               ur_exp_command_buffer_handle_t &hCommandBuffer);
void urUsmP2PPeerAccessGetInfoExp(ur_exp_peer_info_t query, ur_device_handle_t &commandDevice,
                                  ur_device_handle_t &peerDevice);
} // namespace subject

// clang-format off
template <> struct Answer<UR_ADAPTER_INFO_BACKEND> : AnswerFrom<ask::urAdapterGetInfo> { using Type = ur_backend_t; };
template <> struct Answer<UR_ADAPTER_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urAdapterGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_ADAPTER_INFO_VERSION> : AnswerFrom<ask::urAdapterGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_MEM_INFO_SIZE> : AnswerFrom<ask::urMemGetInfo> { using Type = size_t; };
template <> struct Answer<UR_MEM_INFO_CONTEXT> : AnswerFrom<ask::urMemGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_MEM_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urMemGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_CONTEXT_INFO_NUM_DEVICES> : AnswerFrom<ask::urContextGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_CONTEXT_INFO_DEVICES> : AnswerFrom<ask::urContextGetInfo> { using Type = std::vector<ur_device_handle_t>; };
template <> struct Answer<UR_CONTEXT_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urContextGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT> : AnswerFrom<ask::urContextGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_CONTEXT_INFO_USM_FILL2D_SUPPORT> : AnswerFrom<ask::urContextGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_TYPE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_type_t; };
template <> struct Answer<UR_DEVICE_INFO_VENDOR_ID> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_DEVICE_ID> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_COMPUTE_UNITS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<size_t>; };
template <> struct Answer<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_SINGLE_FP_CONFIG> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_fp_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_HALF_FP_CONFIG> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_fp_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_DOUBLE_FP_CONFIG> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_fp_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_QUEUE_PROPERTIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_queue_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MEMORY_CLOCK_RATE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_ADDRESS_BITS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_SAMPLERS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_PARAMETER_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_mem_cache_type_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_MEM_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_MEM_FREE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_CONSTANT_ARGS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_LOCAL_MEM_TYPE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_local_mem_type_t; };
template <> struct Answer<UR_DEVICE_INFO_LOCAL_MEM_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_HOST_UNIFIED_MEMORY> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_ENDIAN_LITTLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_AVAILABLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_COMPILER_AVAILABLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_LINKER_AVAILABLE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_EXECUTION_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_exec_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_queue_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_queue_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_BUILT_IN_KERNELS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_PLATFORM> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_platform_handle_t; };
template <> struct Answer<UR_DEVICE_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_IL_VERSION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_NAME> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_VENDOR> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_DRIVER_VERSION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_PROFILE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_VERSION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_EXTENSIONS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_PRINTF_BUFFER_SIZE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_PARENT_DEVICE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_handle_t; };
template <> struct Answer<UR_DEVICE_INFO_SUPPORTED_PARTITIONS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<ur_device_partition_t>; };
template <> struct Answer<UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_affinity_domain_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_PARTITION_TYPE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<ur_device_partition_property_t>; };
template <> struct Answer<UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<uint32_t>; };
template <> struct Answer<UR_DEVICE_INFO_USM_HOST_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_usm_access_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_DEVICE_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_usm_access_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_usm_access_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_usm_access_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_usm_access_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_UUID> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<uint8_t>; };
template <> struct Answer<UR_DEVICE_INFO_PCI_ADDRESS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::string; };
template <> struct Answer<UR_DEVICE_INFO_GPU_EU_COUNT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GPU_EU_SLICES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint64_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_SRGB> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BUILD_ON_SUBDEVICE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_ATOMIC_64> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_memory_order_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_memory_scope_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_memory_order_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_memory_scope_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_BFLOAT16> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MEMORY_BUS_WIDTH> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_WORK_GROUPS_3D> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::array<size_t, 3>; };
template <> struct Answer<UR_DEVICE_INFO_ASYNC_BARRIER> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_IP_VERSION> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_ESIMD_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_COMPONENT_DEVICES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<ur_device_handle_t>; };
template <> struct Answer<UR_DEVICE_INFO_COMPOSITE_DEVICE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_handle_t; };
template <> struct Answer<UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_POOL_SUPPORT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_NUM_COMPUTE_UNITS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_USE_NATIVE_ASSERT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_throttle_reasons_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_FAN_SPEED> : AnswerFrom<ask::urDeviceGetInfo> { using Type = int32_t; };
template <> struct Answer<UR_DEVICE_INFO_MIN_POWER_LIMIT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = int32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_POWER_LIMIT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = int32_t; };
template <> struct Answer<UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_kernel_launch_properties_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_LUID> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<uint8_t>; };
template <> struct Answer<UR_DEVICE_INFO_NODE_MASK> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_device_command_buffer_update_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = size_t; };
template <> struct Answer<UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_exp_device_2d_block_array_capability_flags_t; };
template <> struct Answer<UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP> : AnswerFrom<ask::urDeviceGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT> : AnswerFrom<ask::urDeviceGetInfo> { using Type = std::vector<ur_source_language_ext_t>; };
template <> struct Answer<UR_EVENT_INFO_COMMAND_QUEUE> : AnswerFrom<ask::urEventGetInfo> { using Type = ur_queue_handle_t; };
template <> struct Answer<UR_EVENT_INFO_CONTEXT> : AnswerFrom<ask::urEventGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_EVENT_INFO_COMMAND_TYPE> : AnswerFrom<ask::urEventGetInfo> { using Type = ur_command_t; };
template <> struct Answer<UR_EVENT_INFO_COMMAND_EXECUTION_STATUS> : AnswerFrom<ask::urEventGetInfo> { using Type = ur_event_status_t; };
template <> struct Answer<UR_EVENT_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urEventGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_PROFILING_INFO_COMMAND_QUEUED> : AnswerFrom<ask::urEventGetProfilingInfo> { using Type = uint64_t; };
template <> struct Answer<UR_PROFILING_INFO_COMMAND_SUBMIT> : AnswerFrom<ask::urEventGetProfilingInfo> { using Type = uint64_t; };
template <> struct Answer<UR_PROFILING_INFO_COMMAND_START> : AnswerFrom<ask::urEventGetProfilingInfo> { using Type = uint64_t; };
template <> struct Answer<UR_PROFILING_INFO_COMMAND_END> : AnswerFrom<ask::urEventGetProfilingInfo> { using Type = uint64_t; };
template <> struct Answer<UR_PROFILING_INFO_COMMAND_COMPLETE> : AnswerFrom<ask::urEventGetProfilingInfo> { using Type = uint64_t; };
template <> struct Answer<UR_IMAGE_INFO_FORMAT> : AnswerFrom<ask::urMemImageGetInfo> { using Type = ur_image_format_t; };
template <> struct Answer<UR_IMAGE_INFO_ELEMENT_SIZE> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_ROW_PITCH> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_SLICE_PITCH> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_WIDTH> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_HEIGHT> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_DEPTH> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_ARRAY_SIZE> : AnswerFrom<ask::urMemImageGetInfo> { using Type = size_t; };
template <> struct Answer<UR_IMAGE_INFO_NUM_MIP_LEVELS> : AnswerFrom<ask::urMemImageGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_IMAGE_INFO_NUM_SAMPLES> : AnswerFrom<ask::urMemImageGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_INFO_FUNCTION_NAME> : AnswerFrom<ask::urKernelGetInfo> { using Type = std::string; };
template <> struct Answer<UR_KERNEL_INFO_NUM_ARGS> : AnswerFrom<ask::urKernelGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urKernelGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_INFO_CONTEXT> : AnswerFrom<ask::urKernelGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_KERNEL_INFO_PROGRAM> : AnswerFrom<ask::urKernelGetInfo> { using Type = ur_program_handle_t; };
template <> struct Answer<UR_KERNEL_INFO_ATTRIBUTES> : AnswerFrom<ask::urKernelGetInfo> { using Type = std::string; };
template <> struct Answer<UR_KERNEL_INFO_NUM_REGS> : AnswerFrom<ask::urKernelGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_INFO_SPILL_MEM_SIZE> : AnswerFrom<ask::urKernelGetInfo> { using Type = std::vector<uint32_t>; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = std::array<size_t, 3>; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = size_t; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = std::array<size_t, 3>; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = size_t; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = size_t; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = size_t; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = std::array<size_t, 3>; };
template <> struct Answer<UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE> : AnswerFrom<ask::urKernelGetGroupInfo> { using Type = size_t; };
template <> struct Answer<UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE> : AnswerFrom<ask::urKernelGetSubGroupInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS> : AnswerFrom<ask::urKernelGetSubGroupInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS> : AnswerFrom<ask::urKernelGetSubGroupInfo> { using Type = uint32_t; };
template <> struct Answer<UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL> : AnswerFrom<ask::urKernelGetSubGroupInfo> { using Type = uint32_t; };
template <> struct Answer<UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS> : AnswerFrom<ask::urLoaderConfigGetInfo> { using Type = std::string; };
template <> struct Answer<UR_LOADER_CONFIG_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urLoaderConfigGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_PLATFORM_INFO_NAME> : AnswerFrom<ask::urPlatformGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PLATFORM_INFO_VENDOR_NAME> : AnswerFrom<ask::urPlatformGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PLATFORM_INFO_VERSION> : AnswerFrom<ask::urPlatformGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PLATFORM_INFO_EXTENSIONS> : AnswerFrom<ask::urPlatformGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PLATFORM_INFO_PROFILE> : AnswerFrom<ask::urPlatformGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PLATFORM_INFO_BACKEND> : AnswerFrom<ask::urPlatformGetInfo> { using Type = ur_backend_t; };
template <> struct Answer<UR_PLATFORM_INFO_ADAPTER> : AnswerFrom<ask::urPlatformGetInfo> { using Type = ur_adapter_handle_t; };
template <> struct Answer<UR_PROGRAM_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urProgramGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_PROGRAM_INFO_CONTEXT> : AnswerFrom<ask::urProgramGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_PROGRAM_INFO_NUM_DEVICES> : AnswerFrom<ask::urProgramGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_PROGRAM_INFO_DEVICES> : AnswerFrom<ask::urProgramGetInfo> { using Type = std::vector<ur_device_handle_t>; };
template <> struct Answer<UR_PROGRAM_INFO_IL> : AnswerFrom<ask::urProgramGetInfo> { using Type = std::vector<uint8_t>; };
template <> struct Answer<UR_PROGRAM_INFO_BINARY_SIZES> : AnswerFrom<ask::urProgramGetInfo> { using Type = std::vector<size_t>; };
template <> struct Answer<UR_PROGRAM_INFO_BINARIES> : AnswerFrom<ask::urProgramGetInfo> { using Type = std::vector<unsigned char *>; };
template <> struct Answer<UR_PROGRAM_INFO_NUM_KERNELS> : AnswerFrom<ask::urProgramGetInfo> { using Type = size_t; };
template <> struct Answer<UR_PROGRAM_INFO_KERNEL_NAMES> : AnswerFrom<ask::urProgramGetInfo> { using Type = std::string; };
template <> struct Answer<UR_PROGRAM_BUILD_INFO_STATUS> : AnswerFrom<ask::urProgramGetBuildInfo> { using Type = ur_program_build_status_t; };
template <> struct Answer<UR_PROGRAM_BUILD_INFO_OPTIONS> : AnswerFrom<ask::urProgramGetBuildInfo> { using Type = std::string; };
template <> struct Answer<UR_PROGRAM_BUILD_INFO_LOG> : AnswerFrom<ask::urProgramGetBuildInfo> { using Type = std::string; };
template <> struct Answer<UR_PROGRAM_BUILD_INFO_BINARY_TYPE> : AnswerFrom<ask::urProgramGetBuildInfo> { using Type = ur_program_binary_type_t; };
template <> struct Answer<UR_QUEUE_INFO_CONTEXT> : AnswerFrom<ask::urQueueGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_QUEUE_INFO_DEVICE> : AnswerFrom<ask::urQueueGetInfo> { using Type = ur_device_handle_t; };
template <> struct Answer<UR_QUEUE_INFO_DEVICE_DEFAULT> : AnswerFrom<ask::urQueueGetInfo> { using Type = ur_queue_handle_t; };
template <> struct Answer<UR_QUEUE_INFO_FLAGS> : AnswerFrom<ask::urQueueGetInfo> { using Type = ur_queue_flags_t; };
template <> struct Answer<UR_QUEUE_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urQueueGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_QUEUE_INFO_SIZE> : AnswerFrom<ask::urQueueGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_QUEUE_INFO_EMPTY> : AnswerFrom<ask::urQueueGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_SAMPLER_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urSamplerGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_SAMPLER_INFO_CONTEXT> : AnswerFrom<ask::urSamplerGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_SAMPLER_INFO_NORMALIZED_COORDS> : AnswerFrom<ask::urSamplerGetInfo> { using Type = ur_bool_t; };
template <> struct Answer<UR_SAMPLER_INFO_ADDRESSING_MODE> : AnswerFrom<ask::urSamplerGetInfo> { using Type = ur_sampler_addressing_mode_t; };
template <> struct Answer<UR_SAMPLER_INFO_FILTER_MODE> : AnswerFrom<ask::urSamplerGetInfo> { using Type = ur_sampler_filter_mode_t; };
template <> struct Answer<UR_USM_ALLOC_INFO_TYPE> : AnswerFrom<ask::urUSMGetMemAllocInfo> { using Type = ur_usm_type_t; };
template <> struct Answer<UR_USM_ALLOC_INFO_BASE_PTR> : AnswerFrom<ask::urUSMGetMemAllocInfo> { using Type = void *; };
template <> struct Answer<UR_USM_ALLOC_INFO_SIZE> : AnswerFrom<ask::urUSMGetMemAllocInfo> { using Type = size_t; };
template <> struct Answer<UR_USM_ALLOC_INFO_DEVICE> : AnswerFrom<ask::urUSMGetMemAllocInfo> { using Type = ur_device_handle_t; };
template <> struct Answer<UR_USM_ALLOC_INFO_POOL> : AnswerFrom<ask::urUSMGetMemAllocInfo> { using Type = ur_usm_pool_handle_t; };
template <> struct Answer<UR_USM_POOL_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urUSMPoolGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_USM_POOL_INFO_CONTEXT> : AnswerFrom<ask::urUSMPoolGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_USM_POOL_INFO_RESERVED_CURRENT_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_USM_POOL_INFO_RESERVED_HIGH_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_USM_POOL_INFO_USED_CURRENT_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_USM_POOL_INFO_USED_HIGH_EXP> : AnswerFrom<ask::urUSMPoolGetInfoExp> { using Type = size_t; };
template <> struct Answer<UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM> : AnswerFrom<ask::urVirtualMemGranularityGetInfo> { using Type = size_t; };
template <> struct Answer<UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED> : AnswerFrom<ask::urVirtualMemGranularityGetInfo> { using Type = size_t; };
template <> struct Answer<UR_VIRTUAL_MEM_INFO_ACCESS_MODE> : AnswerFrom<ask::urVirtualMemGetInfo> { using Type = ur_virtual_mem_access_flags_t; };
template <> struct Answer<UR_PHYSICAL_MEM_INFO_CONTEXT> : AnswerFrom<ask::urPhysicalMemGetInfo> { using Type = ur_context_handle_t; };
template <> struct Answer<UR_PHYSICAL_MEM_INFO_DEVICE> : AnswerFrom<ask::urPhysicalMemGetInfo> { using Type = ur_device_handle_t; };
template <> struct Answer<UR_PHYSICAL_MEM_INFO_SIZE> : AnswerFrom<ask::urPhysicalMemGetInfo> { using Type = size_t; };
template <> struct Answer<UR_PHYSICAL_MEM_INFO_PROPERTIES> : AnswerFrom<ask::urPhysicalMemGetInfo> { using Type = ur_physical_mem_properties_t; };
template <> struct Answer<UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urPhysicalMemGetInfo> { using Type = uint32_t; };
template <> struct Answer<UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT> : AnswerFrom<ask::urCommandBufferGetInfoExp> { using Type = uint32_t; };
template <> struct Answer<UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR> : AnswerFrom<ask::urCommandBufferGetInfoExp> { using Type = ur_exp_command_buffer_desc_t; };
template <> struct Answer<UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT> : AnswerFrom<ask::urUsmP2PPeerAccessGetInfoExp> { using Type = int; };
template <> struct Answer<UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT> : AnswerFrom<ask::urUsmP2PPeerAccessGetInfoExp> { using Type = int; };

inline ur_result_t releaseHandle(ur_adapter_handle_t hAdapter) { return urAdapterRelease(hAdapter); }
inline ur_result_t retainHandle(ur_adapter_handle_t hAdapter) { return urAdapterRetain(hAdapter); }
inline ur_result_t retainHandle(ur_mem_handle_t hMem) { return urMemRetain(hMem); }
inline ur_result_t releaseHandle(ur_mem_handle_t hMem) { return urMemRelease(hMem); }
inline ur_result_t retainHandle(ur_context_handle_t hContext) { return urContextRetain(hContext); }
inline ur_result_t releaseHandle(ur_context_handle_t hContext) { return urContextRelease(hContext); }
inline ur_result_t retainHandle(ur_device_handle_t hDevice) { return urDeviceRetain(hDevice); }
inline ur_result_t releaseHandle(ur_device_handle_t hDevice) { return urDeviceRelease(hDevice); }
inline ur_result_t retainHandle(ur_event_handle_t hEvent) { return urEventRetain(hEvent); }
inline ur_result_t releaseHandle(ur_event_handle_t hEvent) { return urEventRelease(hEvent); }
inline ur_result_t retainHandle(ur_kernel_handle_t hKernel) { return urKernelRetain(hKernel); }
inline ur_result_t releaseHandle(ur_kernel_handle_t hKernel) { return urKernelRelease(hKernel); }
inline ur_result_t retainHandle(ur_loader_config_handle_t hLoaderConfig) { return urLoaderConfigRetain(hLoaderConfig); }
inline ur_result_t releaseHandle(ur_loader_config_handle_t hLoaderConfig) { return urLoaderConfigRelease(hLoaderConfig); }
inline ur_result_t retainHandle(ur_program_handle_t hProgram) { return urProgramRetain(hProgram); }
inline ur_result_t releaseHandle(ur_program_handle_t hProgram) { return urProgramRelease(hProgram); }
inline ur_result_t retainHandle(ur_queue_handle_t hQueue) { return urQueueRetain(hQueue); }
inline ur_result_t releaseHandle(ur_queue_handle_t hQueue) { return urQueueRelease(hQueue); }
inline ur_result_t retainHandle(ur_sampler_handle_t hSampler) { return urSamplerRetain(hSampler); }
inline ur_result_t releaseHandle(ur_sampler_handle_t hSampler) { return urSamplerRelease(hSampler); }
inline ur_result_t retainHandle(ur_usm_pool_handle_t pPool) { return urUSMPoolRetain(pPool); }
inline ur_result_t releaseHandle(ur_usm_pool_handle_t pPool) { return urUSMPoolRelease(pPool); }
inline ur_result_t retainHandle(ur_physical_mem_handle_t hPhysicalMem) { return urPhysicalMemRetain(hPhysicalMem); }
inline ur_result_t releaseHandle(ur_physical_mem_handle_t hPhysicalMem) { return urPhysicalMemRelease(hPhysicalMem); }
inline ur_result_t retainHandle(ur_exp_command_buffer_handle_t hCommandBuffer) { return urCommandBufferRetainExp(hCommandBuffer); }
inline ur_result_t releaseHandle(ur_exp_command_buffer_handle_t hCommandBuffer) { return urCommandBufferReleaseExp(hCommandBuffer); }
// clang-format on

} // namespace conformance
