// Generated from spec/ by `make generate`. Do not edit.
// The adapter's dispatch table, its getters, and stubs for what the backend lacks.
#include "backends/common/error.hpp"
#include "backends/common/object.hpp"
#include "backends/common/table.hpp"

// clang-format off
namespace urchin::level_zero::thunk {

ur_result_t urAdapterGet(uint32_t, ur_adapter_handle_t *, uint32_t *) noexcept;
ur_result_t urAdapterRelease(ur_adapter_handle_t) noexcept;
ur_result_t urAdapterRetain(ur_adapter_handle_t) noexcept;
ur_result_t urAdapterGetLastError(ur_adapter_handle_t, const char **, int32_t *) noexcept;
ur_result_t urAdapterGetInfo(ur_adapter_handle_t, ur_adapter_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t, ur_logger_callback_t, void *, ur_logger_level_t) noexcept;
ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t, ur_logger_level_t) noexcept;
ur_result_t urMemBufferCreate(ur_context_handle_t, ur_mem_flags_t, size_t, const ur_buffer_properties_t *, ur_mem_handle_t *) noexcept;
ur_result_t urMemRetain(ur_mem_handle_t) noexcept;
ur_result_t urMemRelease(ur_mem_handle_t) noexcept;
ur_result_t urMemBufferPartition(ur_mem_handle_t, ur_mem_flags_t, ur_buffer_create_type_t, const ur_buffer_region_t *, ur_mem_handle_t *) noexcept;
ur_result_t urMemGetNativeHandle(ur_mem_handle_t, ur_device_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_mem_native_properties_t *, ur_mem_handle_t *) noexcept;
ur_result_t urMemGetInfo(ur_mem_handle_t, ur_mem_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t, ur_mem_handle_t, bool, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t, ur_mem_handle_t, bool, size_t, size_t, const void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t, ur_mem_handle_t, ur_mem_handle_t, size_t, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t, ur_mem_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t, ur_mem_handle_t, const void *, size_t, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t, ur_mem_handle_t, bool, ur_map_flags_t, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *, void **) noexcept;
ur_result_t urEnqueueMemUnmap(ur_queue_handle_t, ur_mem_handle_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urContextCreate(uint32_t, const ur_device_handle_t *, const ur_context_properties_t *, ur_context_handle_t *) noexcept;
ur_result_t urContextRetain(ur_context_handle_t) noexcept;
ur_result_t urContextRelease(ur_context_handle_t) noexcept;
ur_result_t urContextGetInfo(ur_context_handle_t, ur_context_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urContextGetNativeHandle(ur_context_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, uint32_t, const ur_device_handle_t *, const ur_context_native_properties_t *, ur_context_handle_t *) noexcept;
ur_result_t urContextSetExtendedDeleter(ur_context_handle_t, ur_context_extended_deleter_t, void *) noexcept;
ur_result_t urDeviceGet(ur_platform_handle_t, ur_device_type_t, uint32_t, ur_device_handle_t *, uint32_t *) noexcept;
ur_result_t urDeviceGetInfo(ur_device_handle_t, ur_device_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urDeviceRetain(ur_device_handle_t) noexcept;
ur_result_t urDeviceRelease(ur_device_handle_t) noexcept;
ur_result_t urDevicePartition(ur_device_handle_t, const ur_device_partition_properties_t *, uint32_t, ur_device_handle_t *, uint32_t *) noexcept;
ur_result_t urDeviceSelectBinary(ur_device_handle_t, const ur_device_binary_t *, uint32_t, uint32_t *) noexcept;
ur_result_t urDeviceGetNativeHandle(ur_device_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, const ur_device_native_properties_t *, ur_device_handle_t *) noexcept;
ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t, uint64_t *, uint64_t *) noexcept;
ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t, ur_program_handle_t, const char *, size_t *, void **) noexcept;
ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t, ur_program_handle_t, const char *, bool, size_t, size_t, const void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t, ur_program_handle_t, const char *, bool, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEventGetInfo(ur_event_handle_t, ur_event_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEventGetProfilingInfo(ur_event_handle_t, ur_profiling_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEventWait(uint32_t, const ur_event_handle_t *) noexcept;
ur_result_t urEventRetain(ur_event_handle_t) noexcept;
ur_result_t urEventRelease(ur_event_handle_t) noexcept;
ur_result_t urEventGetNativeHandle(ur_event_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_event_native_properties_t *, ur_event_handle_t *) noexcept;
ur_result_t urEventSetCallback(ur_event_handle_t, ur_execution_info_t, ur_event_callback_t, void *) noexcept;
ur_result_t urMemImageCreate(ur_context_handle_t, ur_mem_flags_t, const ur_image_format_t *, const ur_image_desc_t *, void *, ur_mem_handle_t *) noexcept;
ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_image_format_t *, const ur_image_desc_t *, const ur_mem_native_properties_t *, ur_mem_handle_t *) noexcept;
ur_result_t urMemImageGetInfo(ur_mem_handle_t, ur_image_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueMemImageRead(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t, ur_mem_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urKernelCreate(ur_program_handle_t, const char *, ur_kernel_handle_t *) noexcept;
ur_result_t urKernelSetArgValue(ur_kernel_handle_t, uint32_t, size_t, const ur_kernel_arg_value_properties_t *, const void *) noexcept;
ur_result_t urKernelSetArgLocal(ur_kernel_handle_t, uint32_t, size_t, const ur_kernel_arg_local_properties_t *) noexcept;
ur_result_t urKernelGetInfo(ur_kernel_handle_t, ur_kernel_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t, ur_device_handle_t, ur_kernel_group_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t, ur_device_handle_t, ur_kernel_sub_group_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urKernelRetain(ur_kernel_handle_t) noexcept;
ur_result_t urKernelRelease(ur_kernel_handle_t) noexcept;
ur_result_t urKernelSetArgPointer(ur_kernel_handle_t, uint32_t, const ur_kernel_arg_pointer_properties_t *, const void *) noexcept;
ur_result_t urKernelSetExecInfo(ur_kernel_handle_t, ur_kernel_exec_info_t, size_t, const ur_kernel_exec_info_properties_t *, const void *) noexcept;
ur_result_t urKernelSetArgSampler(ur_kernel_handle_t, uint32_t, const ur_kernel_arg_sampler_properties_t *, ur_sampler_handle_t) noexcept;
ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t, uint32_t, const ur_kernel_arg_mem_obj_properties_t *, ur_mem_handle_t) noexcept;
ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, ur_program_handle_t, const ur_kernel_native_properties_t *, ur_kernel_handle_t *) noexcept;
ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t, ur_queue_handle_t, uint32_t, const size_t *, const size_t *, size_t *) noexcept;
ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t, ur_device_handle_t, uint32_t, const size_t *, size_t, uint32_t *) noexcept;
ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t, ur_kernel_handle_t, uint32_t, const size_t *, const size_t *, const size_t *, uint32_t, const ur_kernel_launch_property_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urPlatformGet(ur_adapter_handle_t, uint32_t, ur_platform_handle_t *, uint32_t *) noexcept;
ur_result_t urPlatformGetInfo(ur_platform_handle_t, ur_platform_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urPlatformGetApiVersion(ur_platform_handle_t, ur_api_version_t *) noexcept;
ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, const ur_platform_native_properties_t *, ur_platform_handle_t *) noexcept;
ur_result_t urPlatformGetBackendOption(ur_platform_handle_t, const char *, const char **) noexcept;
ur_result_t urProgramCreateWithIL(ur_context_handle_t, const void *, size_t, const ur_program_properties_t *, ur_program_handle_t *) noexcept;
ur_result_t urProgramCreateWithBinary(ur_context_handle_t, uint32_t, ur_device_handle_t *, size_t *, const uint8_t **, const ur_program_properties_t *, ur_program_handle_t *) noexcept;
ur_result_t urProgramBuild(ur_context_handle_t, ur_program_handle_t, const char *) noexcept;
ur_result_t urProgramCompile(ur_context_handle_t, ur_program_handle_t, const char *) noexcept;
ur_result_t urProgramLink(ur_context_handle_t, uint32_t, const ur_program_handle_t *, const char *, ur_program_handle_t *) noexcept;
ur_result_t urProgramRetain(ur_program_handle_t) noexcept;
ur_result_t urProgramRelease(ur_program_handle_t) noexcept;
ur_result_t urProgramGetFunctionPointer(ur_device_handle_t, ur_program_handle_t, const char *, void **) noexcept;
ur_result_t urProgramGetInfo(ur_program_handle_t, ur_program_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urProgramGetBuildInfo(ur_program_handle_t, ur_device_handle_t, ur_program_build_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t, uint32_t, const ur_specialization_constant_info_t *) noexcept;
ur_result_t urProgramGetNativeHandle(ur_program_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_program_native_properties_t *, ur_program_handle_t *) noexcept;
ur_result_t urQueueGetInfo(ur_queue_handle_t, ur_queue_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urQueueCreate(ur_context_handle_t, ur_device_handle_t, const ur_queue_properties_t *, ur_queue_handle_t *) noexcept;
ur_result_t urQueueRetain(ur_queue_handle_t) noexcept;
ur_result_t urQueueRelease(ur_queue_handle_t) noexcept;
ur_result_t urQueueGetNativeHandle(ur_queue_handle_t, ur_queue_native_desc_t *, ur_native_handle_t *) noexcept;
ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, ur_device_handle_t, const ur_queue_native_properties_t *, ur_queue_handle_t *) noexcept;
ur_result_t urQueueFinish(ur_queue_handle_t) noexcept;
ur_result_t urQueueFlush(ur_queue_handle_t) noexcept;
ur_result_t urEnqueueEventsWait(ur_queue_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urSamplerCreate(ur_context_handle_t, const ur_sampler_desc_t *, ur_sampler_handle_t *) noexcept;
ur_result_t urSamplerRetain(ur_sampler_handle_t) noexcept;
ur_result_t urSamplerRelease(ur_sampler_handle_t) noexcept;
ur_result_t urSamplerGetInfo(ur_sampler_handle_t, ur_sampler_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urUSMHostAlloc(ur_context_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, void **) noexcept;
ur_result_t urUSMDeviceAlloc(ur_context_handle_t, ur_device_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, void **) noexcept;
ur_result_t urUSMSharedAlloc(ur_context_handle_t, ur_device_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, void **) noexcept;
ur_result_t urUSMFree(ur_context_handle_t, void *) noexcept;
ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t, const void *, ur_usm_alloc_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urUSMPoolCreate(ur_context_handle_t, ur_usm_pool_desc_t *, ur_usm_pool_handle_t *) noexcept;
ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t) noexcept;
ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t) noexcept;
ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t, ur_usm_pool_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueUSMFill(ur_queue_handle_t, void *, size_t, const void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t, bool, void *, const void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t, const void *, size_t, ur_usm_migration_flags_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t, const void *, size_t, ur_usm_advice_flags_t, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t, void *, size_t, size_t, const void *, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t, bool, void *, size_t, const void *, size_t, size_t, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t, ur_device_handle_t, size_t, ur_virtual_mem_granularity_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urVirtualMemReserve(ur_context_handle_t, const void *, size_t, void **) noexcept;
ur_result_t urVirtualMemFree(ur_context_handle_t, const void *, size_t) noexcept;
ur_result_t urVirtualMemMap(ur_context_handle_t, const void *, size_t, ur_physical_mem_handle_t, size_t, ur_virtual_mem_access_flags_t) noexcept;
ur_result_t urVirtualMemUnmap(ur_context_handle_t, const void *, size_t) noexcept;
ur_result_t urVirtualMemSetAccess(ur_context_handle_t, const void *, size_t, ur_virtual_mem_access_flags_t) noexcept;
ur_result_t urVirtualMemGetInfo(ur_context_handle_t, const void *, size_t, ur_virtual_mem_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urPhysicalMemCreate(ur_context_handle_t, ur_device_handle_t, size_t, const ur_physical_mem_properties_t *, ur_physical_mem_handle_t *) noexcept;
ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t) noexcept;
ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t) noexcept;
ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t, ur_physical_mem_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t, ur_usm_pool_handle_t, const size_t, const ur_exp_async_usm_alloc_properties_t *, uint32_t, const ur_event_handle_t *, void **, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t, ur_usm_pool_handle_t, const size_t, const ur_exp_async_usm_alloc_properties_t *, uint32_t, const ur_event_handle_t *, void **, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t, ur_usm_pool_handle_t, const size_t, const ur_exp_async_usm_alloc_properties_t *, uint32_t, const ur_event_handle_t *, void **, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t, ur_usm_pool_handle_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urUSMPoolCreateExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_desc_t *, ur_usm_pool_handle_t *) noexcept;
ur_result_t urUSMPoolDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t) noexcept;
ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t *) noexcept;
ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t, ur_usm_pool_info_t, void *, size_t *) noexcept;
ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t, ur_usm_pool_info_t, void *, size_t) noexcept;
ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t) noexcept;
ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t *) noexcept;
ur_result_t urUSMPoolTrimToExp(ur_context_handle_t, ur_device_handle_t, ur_usm_pool_handle_t, size_t) noexcept;
ur_result_t urCommandBufferCreateExp(ur_context_handle_t, ur_device_handle_t, const ur_exp_command_buffer_desc_t *, ur_exp_command_buffer_handle_t *) noexcept;
ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t) noexcept;
ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t) noexcept;
ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t) noexcept;
ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t, ur_kernel_handle_t, uint32_t, const size_t *, const size_t *, const size_t *, uint32_t, ur_kernel_handle_t *, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t, void *, const void *, size_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t, void *, const void *, size_t, size_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, ur_mem_handle_t, size_t, size_t, size_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, size_t, size_t, const void *, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, size_t, size_t, void *, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, void *, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, size_t, size_t, void *, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t, ur_mem_handle_t, const void *, size_t, size_t, size_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t, const void *, size_t, ur_usm_migration_flags_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t, const void *, size_t, ur_usm_advice_flags_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, uint32_t, const ur_event_handle_t *, ur_exp_command_buffer_sync_point_t *, ur_event_handle_t *, ur_exp_command_buffer_command_handle_t *) noexcept;
ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t, ur_exp_command_buffer_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_update_kernel_launch_desc_t *) noexcept;
ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t, bool, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t, const ur_exp_enqueue_ext_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t, ur_exp_enqueue_native_command_function_t, void *, uint32_t, const ur_mem_handle_t *, const ur_exp_enqueue_native_command_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urProgramBuildExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramCompileExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramLinkExp(ur_context_handle_t, uint32_t, ur_device_handle_t *, uint32_t, const ur_program_handle_t *, const char *, ur_program_handle_t *) noexcept;
ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept;
ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept;
ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t, ur_device_handle_t, ur_exp_peer_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urUSMContextMemcpyExp(ur_context_handle_t, void *, const void *, size_t) noexcept;
ur_result_t urUSMImportExp(ur_context_handle_t, void *, size_t) noexcept;
ur_result_t urUSMReleaseExp(ur_context_handle_t, void *) noexcept;

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes exist only on FPGAs.");
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes exist only on FPGAs.");
}

static ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t, uint32_t, const ur_specialization_constant_info_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Level Zero takes specialization constants when a module is made, not for each kernel.");
}

static ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_sampler_native_properties_t *, ur_sampler_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Level Zero cannot tell how a sampler addresses and filters.");
}

static ur_result_t urUSMPitchedAllocExp(ur_context_handle_t, ur_device_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, size_t, size_t, void **, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, const ur_sampler_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t, const void *, void *, const ur_image_desc_t *, const ur_image_desc_t *, const ur_image_format_t *, const ur_image_format_t *, ur_exp_image_copy_region_t *, ur_exp_image_copy_flags_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t, ur_exp_image_mem_native_handle_t, ur_image_info_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, uint32_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_native_command_function_t, void *, ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, ur_exp_command_buffer_sync_point_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "No single command list stands for a command buffer. It is recorded again after an update, and when it is submitted while it still runs.");
}

static ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands take sync points, not events.");
}

static ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t, uint32_t, const ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands take sync points, not events.");
}

static ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "No single command list stands for a command buffer. It is recorded again after an update, and when it is submitted while it still runs.");
}

static ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, ur_exp_external_mem_type_t, ur_exp_external_mem_desc_t *, ur_exp_external_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_external_mem_handle_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, uint64_t, uint64_t, ur_exp_external_mem_handle_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t, ur_exp_external_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_type_t, ur_exp_external_semaphore_desc_t *, ur_exp_external_semaphore_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, size_t, ur_exp_external_mem_type_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_type_t, void *, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "This is not implemented yet.");
}

static ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t, ur_source_language_ext_t, const char *, const ur_program_properties_t *, ur_program_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Level Zero compiles SPIR-V, not source text.");
}

} // namespace urchin::level_zero::thunk

namespace urchin {

const char *const adapterName = "level_zero";

constinit const ur_extended_dditable_t adapterTable = [] {
  ur_extended_dditable_t table{};
  table.base.Adapter.pfnGet = level_zero::thunk::urAdapterGet;
  table.base.Adapter.pfnRelease = level_zero::thunk::urAdapterRelease;
  table.base.Adapter.pfnRetain = level_zero::thunk::urAdapterRetain;
  table.base.Adapter.pfnGetLastError = level_zero::thunk::urAdapterGetLastError;
  table.base.Adapter.pfnGetInfo = level_zero::thunk::urAdapterGetInfo;
  table.base.Adapter.pfnSetLoggerCallback = level_zero::thunk::urAdapterSetLoggerCallback;
  table.base.Adapter.pfnSetLoggerCallbackLevel = level_zero::thunk::urAdapterSetLoggerCallbackLevel;
  table.base.Mem.pfnBufferCreate = level_zero::thunk::urMemBufferCreate;
  table.base.Mem.pfnRetain = level_zero::thunk::urMemRetain;
  table.base.Mem.pfnRelease = level_zero::thunk::urMemRelease;
  table.base.Mem.pfnBufferPartition = level_zero::thunk::urMemBufferPartition;
  table.base.Mem.pfnGetNativeHandle = level_zero::thunk::urMemGetNativeHandle;
  table.base.Mem.pfnBufferCreateWithNativeHandle = level_zero::thunk::urMemBufferCreateWithNativeHandle;
  table.base.Mem.pfnGetInfo = level_zero::thunk::urMemGetInfo;
  table.base.Enqueue.pfnMemBufferRead = level_zero::thunk::urEnqueueMemBufferRead;
  table.base.Enqueue.pfnMemBufferWrite = level_zero::thunk::urEnqueueMemBufferWrite;
  table.base.Enqueue.pfnMemBufferReadRect = level_zero::thunk::urEnqueueMemBufferReadRect;
  table.base.Enqueue.pfnMemBufferWriteRect = level_zero::thunk::urEnqueueMemBufferWriteRect;
  table.base.Enqueue.pfnMemBufferCopy = level_zero::thunk::urEnqueueMemBufferCopy;
  table.base.Enqueue.pfnMemBufferCopyRect = level_zero::thunk::urEnqueueMemBufferCopyRect;
  table.base.Enqueue.pfnMemBufferFill = level_zero::thunk::urEnqueueMemBufferFill;
  table.base.Enqueue.pfnMemBufferMap = level_zero::thunk::urEnqueueMemBufferMap;
  table.base.Enqueue.pfnMemUnmap = level_zero::thunk::urEnqueueMemUnmap;
  table.base.Context.pfnCreate = level_zero::thunk::urContextCreate;
  table.base.Context.pfnRetain = level_zero::thunk::urContextRetain;
  table.base.Context.pfnRelease = level_zero::thunk::urContextRelease;
  table.base.Context.pfnGetInfo = level_zero::thunk::urContextGetInfo;
  table.base.Context.pfnGetNativeHandle = level_zero::thunk::urContextGetNativeHandle;
  table.base.Context.pfnCreateWithNativeHandle = level_zero::thunk::urContextCreateWithNativeHandle;
  table.base.Context.pfnSetExtendedDeleter = level_zero::thunk::urContextSetExtendedDeleter;
  table.base.Device.pfnGet = level_zero::thunk::urDeviceGet;
  table.base.Device.pfnGetInfo = level_zero::thunk::urDeviceGetInfo;
  table.base.Device.pfnRetain = level_zero::thunk::urDeviceRetain;
  table.base.Device.pfnRelease = level_zero::thunk::urDeviceRelease;
  table.base.Device.pfnPartition = level_zero::thunk::urDevicePartition;
  table.base.Device.pfnSelectBinary = level_zero::thunk::urDeviceSelectBinary;
  table.base.Device.pfnGetNativeHandle = level_zero::thunk::urDeviceGetNativeHandle;
  table.base.Device.pfnCreateWithNativeHandle = level_zero::thunk::urDeviceCreateWithNativeHandle;
  table.base.Device.pfnGetGlobalTimestamps = level_zero::thunk::urDeviceGetGlobalTimestamps;
  table.base.Program.pfnGetGlobalVariablePointer = level_zero::thunk::urProgramGetGlobalVariablePointer;
  table.base.Enqueue.pfnDeviceGlobalVariableWrite = level_zero::thunk::urEnqueueDeviceGlobalVariableWrite;
  table.base.Enqueue.pfnDeviceGlobalVariableRead = level_zero::thunk::urEnqueueDeviceGlobalVariableRead;
  table.base.Enqueue.pfnReadHostPipe = level_zero::thunk::urEnqueueReadHostPipe;
  table.base.Enqueue.pfnWriteHostPipe = level_zero::thunk::urEnqueueWriteHostPipe;
  table.base.Event.pfnGetInfo = level_zero::thunk::urEventGetInfo;
  table.base.Event.pfnGetProfilingInfo = level_zero::thunk::urEventGetProfilingInfo;
  table.base.Event.pfnWait = level_zero::thunk::urEventWait;
  table.base.Event.pfnRetain = level_zero::thunk::urEventRetain;
  table.base.Event.pfnRelease = level_zero::thunk::urEventRelease;
  table.base.Event.pfnGetNativeHandle = level_zero::thunk::urEventGetNativeHandle;
  table.base.Event.pfnCreateWithNativeHandle = level_zero::thunk::urEventCreateWithNativeHandle;
  table.base.Event.pfnSetCallback = level_zero::thunk::urEventSetCallback;
  table.base.Mem.pfnImageCreate = level_zero::thunk::urMemImageCreate;
  table.base.Mem.pfnImageCreateWithNativeHandle = level_zero::thunk::urMemImageCreateWithNativeHandle;
  table.base.Mem.pfnImageGetInfo = level_zero::thunk::urMemImageGetInfo;
  table.base.Enqueue.pfnMemImageRead = level_zero::thunk::urEnqueueMemImageRead;
  table.base.Enqueue.pfnMemImageWrite = level_zero::thunk::urEnqueueMemImageWrite;
  table.base.Enqueue.pfnMemImageCopy = level_zero::thunk::urEnqueueMemImageCopy;
  table.base.Kernel.pfnCreate = level_zero::thunk::urKernelCreate;
  table.base.Kernel.pfnSetArgValue = level_zero::thunk::urKernelSetArgValue;
  table.base.Kernel.pfnSetArgLocal = level_zero::thunk::urKernelSetArgLocal;
  table.base.Kernel.pfnGetInfo = level_zero::thunk::urKernelGetInfo;
  table.base.Kernel.pfnGetGroupInfo = level_zero::thunk::urKernelGetGroupInfo;
  table.base.Kernel.pfnGetSubGroupInfo = level_zero::thunk::urKernelGetSubGroupInfo;
  table.base.Kernel.pfnRetain = level_zero::thunk::urKernelRetain;
  table.base.Kernel.pfnRelease = level_zero::thunk::urKernelRelease;
  table.base.Kernel.pfnSetArgPointer = level_zero::thunk::urKernelSetArgPointer;
  table.base.Kernel.pfnSetExecInfo = level_zero::thunk::urKernelSetExecInfo;
  table.base.Kernel.pfnSetArgSampler = level_zero::thunk::urKernelSetArgSampler;
  table.base.Kernel.pfnSetArgMemObj = level_zero::thunk::urKernelSetArgMemObj;
  table.base.Kernel.pfnSetSpecializationConstants = level_zero::thunk::urKernelSetSpecializationConstants;
  table.base.Kernel.pfnGetNativeHandle = level_zero::thunk::urKernelGetNativeHandle;
  table.base.Kernel.pfnCreateWithNativeHandle = level_zero::thunk::urKernelCreateWithNativeHandle;
  table.base.Kernel.pfnGetSuggestedLocalWorkSize = level_zero::thunk::urKernelGetSuggestedLocalWorkSize;
  table.base.Kernel.pfnSuggestMaxCooperativeGroupCount = level_zero::thunk::urKernelSuggestMaxCooperativeGroupCount;
  table.base.Enqueue.pfnKernelLaunch = level_zero::thunk::urEnqueueKernelLaunch;
  table.base.Platform.pfnGet = level_zero::thunk::urPlatformGet;
  table.base.Platform.pfnGetInfo = level_zero::thunk::urPlatformGetInfo;
  table.base.Platform.pfnGetApiVersion = level_zero::thunk::urPlatformGetApiVersion;
  table.base.Platform.pfnGetNativeHandle = level_zero::thunk::urPlatformGetNativeHandle;
  table.base.Platform.pfnCreateWithNativeHandle = level_zero::thunk::urPlatformCreateWithNativeHandle;
  table.base.Platform.pfnGetBackendOption = level_zero::thunk::urPlatformGetBackendOption;
  table.base.Program.pfnCreateWithIL = level_zero::thunk::urProgramCreateWithIL;
  table.base.Program.pfnCreateWithBinary = level_zero::thunk::urProgramCreateWithBinary;
  table.base.Program.pfnBuild = level_zero::thunk::urProgramBuild;
  table.base.Program.pfnCompile = level_zero::thunk::urProgramCompile;
  table.base.Program.pfnLink = level_zero::thunk::urProgramLink;
  table.base.Program.pfnRetain = level_zero::thunk::urProgramRetain;
  table.base.Program.pfnRelease = level_zero::thunk::urProgramRelease;
  table.base.Program.pfnGetFunctionPointer = level_zero::thunk::urProgramGetFunctionPointer;
  table.base.Program.pfnGetInfo = level_zero::thunk::urProgramGetInfo;
  table.base.Program.pfnGetBuildInfo = level_zero::thunk::urProgramGetBuildInfo;
  table.base.Program.pfnSetSpecializationConstants = level_zero::thunk::urProgramSetSpecializationConstants;
  table.base.Program.pfnGetNativeHandle = level_zero::thunk::urProgramGetNativeHandle;
  table.base.Program.pfnCreateWithNativeHandle = level_zero::thunk::urProgramCreateWithNativeHandle;
  table.base.Queue.pfnGetInfo = level_zero::thunk::urQueueGetInfo;
  table.base.Queue.pfnCreate = level_zero::thunk::urQueueCreate;
  table.base.Queue.pfnRetain = level_zero::thunk::urQueueRetain;
  table.base.Queue.pfnRelease = level_zero::thunk::urQueueRelease;
  table.base.Queue.pfnGetNativeHandle = level_zero::thunk::urQueueGetNativeHandle;
  table.base.Queue.pfnCreateWithNativeHandle = level_zero::thunk::urQueueCreateWithNativeHandle;
  table.base.Queue.pfnFinish = level_zero::thunk::urQueueFinish;
  table.base.Queue.pfnFlush = level_zero::thunk::urQueueFlush;
  table.base.Enqueue.pfnEventsWait = level_zero::thunk::urEnqueueEventsWait;
  table.base.Enqueue.pfnEventsWaitWithBarrier = level_zero::thunk::urEnqueueEventsWaitWithBarrier;
  table.base.Sampler.pfnCreate = level_zero::thunk::urSamplerCreate;
  table.base.Sampler.pfnRetain = level_zero::thunk::urSamplerRetain;
  table.base.Sampler.pfnRelease = level_zero::thunk::urSamplerRelease;
  table.base.Sampler.pfnGetInfo = level_zero::thunk::urSamplerGetInfo;
  table.base.Sampler.pfnGetNativeHandle = level_zero::thunk::urSamplerGetNativeHandle;
  table.base.Sampler.pfnCreateWithNativeHandle = level_zero::thunk::urSamplerCreateWithNativeHandle;
  table.base.USM.pfnHostAlloc = level_zero::thunk::urUSMHostAlloc;
  table.base.USM.pfnDeviceAlloc = level_zero::thunk::urUSMDeviceAlloc;
  table.base.USM.pfnSharedAlloc = level_zero::thunk::urUSMSharedAlloc;
  table.base.USM.pfnFree = level_zero::thunk::urUSMFree;
  table.base.USM.pfnGetMemAllocInfo = level_zero::thunk::urUSMGetMemAllocInfo;
  table.base.USM.pfnPoolCreate = level_zero::thunk::urUSMPoolCreate;
  table.base.USM.pfnPoolRetain = level_zero::thunk::urUSMPoolRetain;
  table.base.USM.pfnPoolRelease = level_zero::thunk::urUSMPoolRelease;
  table.base.USM.pfnPoolGetInfo = level_zero::thunk::urUSMPoolGetInfo;
  table.base.Enqueue.pfnUSMFill = level_zero::thunk::urEnqueueUSMFill;
  table.base.Enqueue.pfnUSMMemcpy = level_zero::thunk::urEnqueueUSMMemcpy;
  table.base.Enqueue.pfnUSMPrefetch = level_zero::thunk::urEnqueueUSMPrefetch;
  table.base.Enqueue.pfnUSMAdvise = level_zero::thunk::urEnqueueUSMAdvise;
  table.base.Enqueue.pfnUSMFill2D = level_zero::thunk::urEnqueueUSMFill2D;
  table.base.Enqueue.pfnUSMMemcpy2D = level_zero::thunk::urEnqueueUSMMemcpy2D;
  table.base.VirtualMem.pfnGranularityGetInfo = level_zero::thunk::urVirtualMemGranularityGetInfo;
  table.base.VirtualMem.pfnReserve = level_zero::thunk::urVirtualMemReserve;
  table.base.VirtualMem.pfnFree = level_zero::thunk::urVirtualMemFree;
  table.base.VirtualMem.pfnMap = level_zero::thunk::urVirtualMemMap;
  table.base.VirtualMem.pfnUnmap = level_zero::thunk::urVirtualMemUnmap;
  table.base.VirtualMem.pfnSetAccess = level_zero::thunk::urVirtualMemSetAccess;
  table.base.VirtualMem.pfnGetInfo = level_zero::thunk::urVirtualMemGetInfo;
  table.base.PhysicalMem.pfnCreate = level_zero::thunk::urPhysicalMemCreate;
  table.base.PhysicalMem.pfnRetain = level_zero::thunk::urPhysicalMemRetain;
  table.base.PhysicalMem.pfnRelease = level_zero::thunk::urPhysicalMemRelease;
  table.base.PhysicalMem.pfnGetInfo = level_zero::thunk::urPhysicalMemGetInfo;
  table.base.EnqueueExp.pfnUSMDeviceAllocExp = level_zero::thunk::urEnqueueUSMDeviceAllocExp;
  table.base.EnqueueExp.pfnUSMSharedAllocExp = level_zero::thunk::urEnqueueUSMSharedAllocExp;
  table.base.EnqueueExp.pfnUSMHostAllocExp = level_zero::thunk::urEnqueueUSMHostAllocExp;
  table.base.EnqueueExp.pfnUSMFreeExp = level_zero::thunk::urEnqueueUSMFreeExp;
  table.base.USMExp.pfnPoolCreateExp = level_zero::thunk::urUSMPoolCreateExp;
  table.base.USMExp.pfnPoolDestroyExp = level_zero::thunk::urUSMPoolDestroyExp;
  table.base.USMExp.pfnPoolGetDefaultDevicePoolExp = level_zero::thunk::urUSMPoolGetDefaultDevicePoolExp;
  table.base.USMExp.pfnPoolGetInfoExp = level_zero::thunk::urUSMPoolGetInfoExp;
  table.base.USMExp.pfnPoolSetInfoExp = level_zero::thunk::urUSMPoolSetInfoExp;
  table.base.USMExp.pfnPoolSetDevicePoolExp = level_zero::thunk::urUSMPoolSetDevicePoolExp;
  table.base.USMExp.pfnPoolGetDevicePoolExp = level_zero::thunk::urUSMPoolGetDevicePoolExp;
  table.base.USMExp.pfnPoolTrimToExp = level_zero::thunk::urUSMPoolTrimToExp;
  table.base.USMExp.pfnPitchedAllocExp = level_zero::thunk::urUSMPitchedAllocExp;
  table.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = level_zero::thunk::urBindlessImagesUnsampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = level_zero::thunk::urBindlessImagesSampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnImageAllocateExp = level_zero::thunk::urBindlessImagesImageAllocateExp;
  table.base.BindlessImagesExp.pfnImageFreeExp = level_zero::thunk::urBindlessImagesImageFreeExp;
  table.base.BindlessImagesExp.pfnUnsampledImageCreateExp = level_zero::thunk::urBindlessImagesUnsampledImageCreateExp;
  table.base.BindlessImagesExp.pfnSampledImageCreateExp = level_zero::thunk::urBindlessImagesSampledImageCreateExp;
  table.base.BindlessImagesExp.pfnImageCopyExp = level_zero::thunk::urBindlessImagesImageCopyExp;
  table.base.BindlessImagesExp.pfnImageGetInfoExp = level_zero::thunk::urBindlessImagesImageGetInfoExp;
  table.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = level_zero::thunk::urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  table.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = level_zero::thunk::urBindlessImagesGetImageUnsampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = level_zero::thunk::urBindlessImagesGetImageSampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnMipmapGetLevelExp = level_zero::thunk::urBindlessImagesMipmapGetLevelExp;
  table.base.BindlessImagesExp.pfnMipmapFreeExp = level_zero::thunk::urBindlessImagesMipmapFreeExp;
  table.base.CommandBufferExp.pfnCreateExp = level_zero::thunk::urCommandBufferCreateExp;
  table.base.CommandBufferExp.pfnRetainExp = level_zero::thunk::urCommandBufferRetainExp;
  table.base.CommandBufferExp.pfnReleaseExp = level_zero::thunk::urCommandBufferReleaseExp;
  table.base.CommandBufferExp.pfnFinalizeExp = level_zero::thunk::urCommandBufferFinalizeExp;
  table.base.CommandBufferExp.pfnAppendKernelLaunchExp = level_zero::thunk::urCommandBufferAppendKernelLaunchExp;
  table.base.CommandBufferExp.pfnAppendUSMMemcpyExp = level_zero::thunk::urCommandBufferAppendUSMMemcpyExp;
  table.base.CommandBufferExp.pfnAppendUSMFillExp = level_zero::thunk::urCommandBufferAppendUSMFillExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyExp = level_zero::thunk::urCommandBufferAppendMemBufferCopyExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteExp = level_zero::thunk::urCommandBufferAppendMemBufferWriteExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadExp = level_zero::thunk::urCommandBufferAppendMemBufferReadExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = level_zero::thunk::urCommandBufferAppendMemBufferCopyRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = level_zero::thunk::urCommandBufferAppendMemBufferWriteRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = level_zero::thunk::urCommandBufferAppendMemBufferReadRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferFillExp = level_zero::thunk::urCommandBufferAppendMemBufferFillExp;
  table.base.CommandBufferExp.pfnAppendUSMPrefetchExp = level_zero::thunk::urCommandBufferAppendUSMPrefetchExp;
  table.base.CommandBufferExp.pfnAppendUSMAdviseExp = level_zero::thunk::urCommandBufferAppendUSMAdviseExp;
  table.base.CommandBufferExp.pfnAppendNativeCommandExp = level_zero::thunk::urCommandBufferAppendNativeCommandExp;
  table.base.EnqueueExp.pfnCommandBufferExp = level_zero::thunk::urEnqueueCommandBufferExp;
  table.base.CommandBufferExp.pfnUpdateKernelLaunchExp = level_zero::thunk::urCommandBufferUpdateKernelLaunchExp;
  table.base.CommandBufferExp.pfnUpdateSignalEventExp = level_zero::thunk::urCommandBufferUpdateSignalEventExp;
  table.base.CommandBufferExp.pfnUpdateWaitEventsExp = level_zero::thunk::urCommandBufferUpdateWaitEventsExp;
  table.base.CommandBufferExp.pfnGetInfoExp = level_zero::thunk::urCommandBufferGetInfoExp;
  table.base.CommandBufferExp.pfnGetNativeHandleExp = level_zero::thunk::urCommandBufferGetNativeHandleExp;
  table.base.EnqueueExp.pfnTimestampRecordingExp = level_zero::thunk::urEnqueueTimestampRecordingExp;
  table.base.Enqueue.pfnEventsWaitWithBarrierExt = level_zero::thunk::urEnqueueEventsWaitWithBarrierExt;
  table.base.EnqueueExp.pfnNativeCommandExp = level_zero::thunk::urEnqueueNativeCommandExp;
  table.base.BindlessImagesExp.pfnImportExternalMemoryExp = level_zero::thunk::urBindlessImagesImportExternalMemoryExp;
  table.base.BindlessImagesExp.pfnMapExternalArrayExp = level_zero::thunk::urBindlessImagesMapExternalArrayExp;
  table.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = level_zero::thunk::urBindlessImagesMapExternalLinearMemoryExp;
  table.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = level_zero::thunk::urBindlessImagesReleaseExternalMemoryExp;
  table.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = level_zero::thunk::urBindlessImagesFreeMappedLinearMemoryExp;
  table.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = level_zero::thunk::urBindlessImagesSupportsImportingHandleTypeExp;
  table.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = level_zero::thunk::urBindlessImagesImportExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = level_zero::thunk::urBindlessImagesReleaseExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = level_zero::thunk::urBindlessImagesWaitExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = level_zero::thunk::urBindlessImagesSignalExternalSemaphoreExp;
  table.base.MemoryExportExp.pfnAllocExportableMemoryExp = level_zero::thunk::urMemoryExportAllocExportableMemoryExp;
  table.base.MemoryExportExp.pfnFreeExportableMemoryExp = level_zero::thunk::urMemoryExportFreeExportableMemoryExp;
  table.base.MemoryExportExp.pfnExportMemoryHandleExp = level_zero::thunk::urMemoryExportExportMemoryHandleExp;
  table.base.ProgramExp.pfnBuildExp = level_zero::thunk::urProgramBuildExp;
  table.base.ProgramExp.pfnCompileExp = level_zero::thunk::urProgramCompileExp;
  table.base.ProgramExp.pfnLinkExp = level_zero::thunk::urProgramLinkExp;
  table.base.UsmP2PExp.pfnEnablePeerAccessExp = level_zero::thunk::urUsmP2PEnablePeerAccessExp;
  table.base.UsmP2PExp.pfnDisablePeerAccessExp = level_zero::thunk::urUsmP2PDisablePeerAccessExp;
  table.base.UsmP2PExp.pfnPeerAccessGetInfoExp = level_zero::thunk::urUsmP2PPeerAccessGetInfoExp;
  table.base.USMExp.pfnContextMemcpyExp = level_zero::thunk::urUSMContextMemcpyExp;
  table.base.USMExp.pfnImportExp = level_zero::thunk::urUSMImportExp;
  table.base.USMExp.pfnReleaseExp = level_zero::thunk::urUSMReleaseExp;
  table.Urchin.pfnProgramCreateWithSourceExt = level_zero::thunk::urProgramCreateWithSourceExt;
  return table;
}();

} // namespace urchin

ur_result_t urGetAdapterProcAddrTable(ur_api_version_t version, ur_adapter_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Adapter, version, pDdiTable);
}

ur_result_t urGetPlatformProcAddrTable(ur_api_version_t version, ur_platform_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Platform, version, pDdiTable);
}

ur_result_t urGetContextProcAddrTable(ur_api_version_t version, ur_context_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Context, version, pDdiTable);
}

ur_result_t urGetEventProcAddrTable(ur_api_version_t version, ur_event_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Event, version, pDdiTable);
}

ur_result_t urGetProgramProcAddrTable(ur_api_version_t version, ur_program_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Program, version, pDdiTable);
}

ur_result_t urGetProgramExpProcAddrTable(ur_api_version_t version, ur_program_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.ProgramExp, version, pDdiTable);
}

ur_result_t urGetKernelProcAddrTable(ur_api_version_t version, ur_kernel_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Kernel, version, pDdiTable);
}

ur_result_t urGetQueueProcAddrTable(ur_api_version_t version, ur_queue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Queue, version, pDdiTable);
}

ur_result_t urGetSamplerProcAddrTable(ur_api_version_t version, ur_sampler_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Sampler, version, pDdiTable);
}

ur_result_t urGetMemProcAddrTable(ur_api_version_t version, ur_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Mem, version, pDdiTable);
}

ur_result_t urGetPhysicalMemProcAddrTable(ur_api_version_t version, ur_physical_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.PhysicalMem, version, pDdiTable);
}

ur_result_t urGetEnqueueProcAddrTable(ur_api_version_t version, ur_enqueue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Enqueue, version, pDdiTable);
}

ur_result_t urGetEnqueueExpProcAddrTable(ur_api_version_t version, ur_enqueue_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.EnqueueExp, version, pDdiTable);
}

ur_result_t urGetUSMProcAddrTable(ur_api_version_t version, ur_usm_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.USM, version, pDdiTable);
}

ur_result_t urGetUSMExpProcAddrTable(ur_api_version_t version, ur_usm_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.USMExp, version, pDdiTable);
}

ur_result_t urGetBindlessImagesExpProcAddrTable(ur_api_version_t version, ur_bindless_images_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.BindlessImagesExp, version, pDdiTable);
}

ur_result_t urGetCommandBufferExpProcAddrTable(ur_api_version_t version, ur_command_buffer_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.CommandBufferExp, version, pDdiTable);
}

ur_result_t urGetMemoryExportExpProcAddrTable(ur_api_version_t version, ur_memory_export_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.MemoryExportExp, version, pDdiTable);
}

ur_result_t urGetUsmP2PExpProcAddrTable(ur_api_version_t version, ur_usm_p2p_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.UsmP2PExp, version, pDdiTable);
}

ur_result_t urGetVirtualMemProcAddrTable(ur_api_version_t version, ur_virtual_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.VirtualMem, version, pDdiTable);
}

ur_result_t urGetDeviceProcAddrTable(ur_api_version_t version, ur_device_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.base.Device, version, pDdiTable);
}

ur_result_t urGetUrchinProcAddrTable(ur_api_version_t version, ur_urchin_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.Urchin, version, pDdiTable);
}
