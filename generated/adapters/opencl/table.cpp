// Generated from spec/ by `make generate`. Do not edit.
// The adapter's dispatch table, its getters, and stubs for what the backend lacks.
#include "backends/common/error.hpp"
#include "backends/common/object.hpp"
#include "backends/common/table.hpp"

// clang-format off
namespace urchin::opencl::thunk {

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
ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_sampler_native_properties_t *, ur_sampler_handle_t *) noexcept;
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
ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_native_command_function_t, void *, ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, ur_exp_command_buffer_sync_point_t *) noexcept;
ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t, ur_exp_command_buffer_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_update_kernel_launch_desc_t *) noexcept;
ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t, ur_native_handle_t *) noexcept;
ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t, bool, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t, const ur_exp_enqueue_ext_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t, ur_exp_enqueue_native_command_function_t, void *, uint32_t, const ur_mem_handle_t *, const ur_exp_enqueue_native_command_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urProgramBuildExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramCompileExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramLinkExp(ur_context_handle_t, uint32_t, ur_device_handle_t *, uint32_t, const ur_program_handle_t *, const char *, ur_program_handle_t *) noexcept;
ur_result_t urUSMContextMemcpyExp(ur_context_handle_t, void *, const void *, size_t) noexcept;
ur_result_t urUSMImportExp(ur_context_handle_t, void *, size_t) noexcept;
ur_result_t urUSMReleaseExp(ur_context_handle_t, void *) noexcept;
ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t, ur_source_language_ext_t, const char *, const ur_program_properties_t *, ur_program_handle_t *) noexcept;

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes exist only on FPGAs, which oneAPI no longer compiles for.");
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes exist only on FPGAs, which oneAPI no longer compiles for.");
}

static ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t, uint32_t, const ur_specialization_constant_info_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL takes specialization constants before a program is built, not for each kernel.");
}

static ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t, ur_device_handle_t, uint32_t, const size_t *, size_t, uint32_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL does not promise that work-groups run at the same time.");
}

static ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t, ur_device_handle_t, size_t, ur_virtual_mem_granularity_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemReserve(ur_context_handle_t, const void *, size_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemFree(ur_context_handle_t, const void *, size_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemMap(ur_context_handle_t, const void *, size_t, ur_physical_mem_handle_t, size_t, ur_virtual_mem_access_flags_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemUnmap(ur_context_handle_t, const void *, size_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemSetAccess(ur_context_handle_t, const void *, size_t, ur_virtual_mem_access_flags_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urVirtualMemGetInfo(ur_context_handle_t, const void *, size_t, ur_virtual_mem_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urPhysicalMemCreate(ur_context_handle_t, ur_device_handle_t, size_t, const ur_physical_mem_properties_t *, ur_physical_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t, ur_physical_mem_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL gives no control over address ranges and the pages behind them.");
}

static ur_result_t urUSMPitchedAllocExp(ur_context_handle_t, ur_device_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, size_t, size_t, void **, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, const ur_sampler_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t, const void *, void *, const ur_image_desc_t *, const ur_image_desc_t *, const ur_image_format_t *, const ur_image_format_t *, ur_exp_image_copy_region_t *, ur_exp_image_copy_flags_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t, ur_exp_image_mem_native_handle_t, ur_image_info_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, uint32_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands are ordered by sync points and have no events of their own.");
}

static ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t, uint32_t, const ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands are ordered by sync points and have no events of their own.");
}

static ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, ur_exp_external_mem_type_t, ur_exp_external_mem_desc_t *, ur_exp_external_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_external_mem_handle_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, uint64_t, uint64_t, ur_exp_external_mem_handle_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t, ur_exp_external_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_type_t, ur_exp_external_semaphore_desc_t *, ur_exp_external_semaphore_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, size_t, ur_exp_external_mem_type_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_type_t, void *, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.");
}

static ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no switch for access between devices.");
}

static ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no switch for access between devices.");
}

static ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t, ur_device_handle_t, ur_exp_peer_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has no switch for access between devices.");
}

} // namespace urchin::opencl::thunk

namespace urchin {

const char *const adapterName = "opencl";

constinit const ur_extended_dditable_t adapterTable = [] {
  ur_extended_dditable_t table{};
  table.base.Adapter.pfnGet = opencl::thunk::urAdapterGet;
  table.base.Adapter.pfnRelease = opencl::thunk::urAdapterRelease;
  table.base.Adapter.pfnRetain = opencl::thunk::urAdapterRetain;
  table.base.Adapter.pfnGetLastError = opencl::thunk::urAdapterGetLastError;
  table.base.Adapter.pfnGetInfo = opencl::thunk::urAdapterGetInfo;
  table.base.Adapter.pfnSetLoggerCallback = opencl::thunk::urAdapterSetLoggerCallback;
  table.base.Adapter.pfnSetLoggerCallbackLevel = opencl::thunk::urAdapterSetLoggerCallbackLevel;
  table.base.Mem.pfnBufferCreate = opencl::thunk::urMemBufferCreate;
  table.base.Mem.pfnRetain = opencl::thunk::urMemRetain;
  table.base.Mem.pfnRelease = opencl::thunk::urMemRelease;
  table.base.Mem.pfnBufferPartition = opencl::thunk::urMemBufferPartition;
  table.base.Mem.pfnGetNativeHandle = opencl::thunk::urMemGetNativeHandle;
  table.base.Mem.pfnBufferCreateWithNativeHandle = opencl::thunk::urMemBufferCreateWithNativeHandle;
  table.base.Mem.pfnGetInfo = opencl::thunk::urMemGetInfo;
  table.base.Enqueue.pfnMemBufferRead = opencl::thunk::urEnqueueMemBufferRead;
  table.base.Enqueue.pfnMemBufferWrite = opencl::thunk::urEnqueueMemBufferWrite;
  table.base.Enqueue.pfnMemBufferReadRect = opencl::thunk::urEnqueueMemBufferReadRect;
  table.base.Enqueue.pfnMemBufferWriteRect = opencl::thunk::urEnqueueMemBufferWriteRect;
  table.base.Enqueue.pfnMemBufferCopy = opencl::thunk::urEnqueueMemBufferCopy;
  table.base.Enqueue.pfnMemBufferCopyRect = opencl::thunk::urEnqueueMemBufferCopyRect;
  table.base.Enqueue.pfnMemBufferFill = opencl::thunk::urEnqueueMemBufferFill;
  table.base.Enqueue.pfnMemBufferMap = opencl::thunk::urEnqueueMemBufferMap;
  table.base.Enqueue.pfnMemUnmap = opencl::thunk::urEnqueueMemUnmap;
  table.base.Context.pfnCreate = opencl::thunk::urContextCreate;
  table.base.Context.pfnRetain = opencl::thunk::urContextRetain;
  table.base.Context.pfnRelease = opencl::thunk::urContextRelease;
  table.base.Context.pfnGetInfo = opencl::thunk::urContextGetInfo;
  table.base.Context.pfnGetNativeHandle = opencl::thunk::urContextGetNativeHandle;
  table.base.Context.pfnCreateWithNativeHandle = opencl::thunk::urContextCreateWithNativeHandle;
  table.base.Context.pfnSetExtendedDeleter = opencl::thunk::urContextSetExtendedDeleter;
  table.base.Device.pfnGet = opencl::thunk::urDeviceGet;
  table.base.Device.pfnGetInfo = opencl::thunk::urDeviceGetInfo;
  table.base.Device.pfnRetain = opencl::thunk::urDeviceRetain;
  table.base.Device.pfnRelease = opencl::thunk::urDeviceRelease;
  table.base.Device.pfnPartition = opencl::thunk::urDevicePartition;
  table.base.Device.pfnSelectBinary = opencl::thunk::urDeviceSelectBinary;
  table.base.Device.pfnGetNativeHandle = opencl::thunk::urDeviceGetNativeHandle;
  table.base.Device.pfnCreateWithNativeHandle = opencl::thunk::urDeviceCreateWithNativeHandle;
  table.base.Device.pfnGetGlobalTimestamps = opencl::thunk::urDeviceGetGlobalTimestamps;
  table.base.Program.pfnGetGlobalVariablePointer = opencl::thunk::urProgramGetGlobalVariablePointer;
  table.base.Enqueue.pfnDeviceGlobalVariableWrite = opencl::thunk::urEnqueueDeviceGlobalVariableWrite;
  table.base.Enqueue.pfnDeviceGlobalVariableRead = opencl::thunk::urEnqueueDeviceGlobalVariableRead;
  table.base.Enqueue.pfnReadHostPipe = opencl::thunk::urEnqueueReadHostPipe;
  table.base.Enqueue.pfnWriteHostPipe = opencl::thunk::urEnqueueWriteHostPipe;
  table.base.Event.pfnGetInfo = opencl::thunk::urEventGetInfo;
  table.base.Event.pfnGetProfilingInfo = opencl::thunk::urEventGetProfilingInfo;
  table.base.Event.pfnWait = opencl::thunk::urEventWait;
  table.base.Event.pfnRetain = opencl::thunk::urEventRetain;
  table.base.Event.pfnRelease = opencl::thunk::urEventRelease;
  table.base.Event.pfnGetNativeHandle = opencl::thunk::urEventGetNativeHandle;
  table.base.Event.pfnCreateWithNativeHandle = opencl::thunk::urEventCreateWithNativeHandle;
  table.base.Event.pfnSetCallback = opencl::thunk::urEventSetCallback;
  table.base.Mem.pfnImageCreate = opencl::thunk::urMemImageCreate;
  table.base.Mem.pfnImageCreateWithNativeHandle = opencl::thunk::urMemImageCreateWithNativeHandle;
  table.base.Mem.pfnImageGetInfo = opencl::thunk::urMemImageGetInfo;
  table.base.Enqueue.pfnMemImageRead = opencl::thunk::urEnqueueMemImageRead;
  table.base.Enqueue.pfnMemImageWrite = opencl::thunk::urEnqueueMemImageWrite;
  table.base.Enqueue.pfnMemImageCopy = opencl::thunk::urEnqueueMemImageCopy;
  table.base.Kernel.pfnCreate = opencl::thunk::urKernelCreate;
  table.base.Kernel.pfnSetArgValue = opencl::thunk::urKernelSetArgValue;
  table.base.Kernel.pfnSetArgLocal = opencl::thunk::urKernelSetArgLocal;
  table.base.Kernel.pfnGetInfo = opencl::thunk::urKernelGetInfo;
  table.base.Kernel.pfnGetGroupInfo = opencl::thunk::urKernelGetGroupInfo;
  table.base.Kernel.pfnGetSubGroupInfo = opencl::thunk::urKernelGetSubGroupInfo;
  table.base.Kernel.pfnRetain = opencl::thunk::urKernelRetain;
  table.base.Kernel.pfnRelease = opencl::thunk::urKernelRelease;
  table.base.Kernel.pfnSetArgPointer = opencl::thunk::urKernelSetArgPointer;
  table.base.Kernel.pfnSetExecInfo = opencl::thunk::urKernelSetExecInfo;
  table.base.Kernel.pfnSetArgSampler = opencl::thunk::urKernelSetArgSampler;
  table.base.Kernel.pfnSetArgMemObj = opencl::thunk::urKernelSetArgMemObj;
  table.base.Kernel.pfnSetSpecializationConstants = opencl::thunk::urKernelSetSpecializationConstants;
  table.base.Kernel.pfnGetNativeHandle = opencl::thunk::urKernelGetNativeHandle;
  table.base.Kernel.pfnCreateWithNativeHandle = opencl::thunk::urKernelCreateWithNativeHandle;
  table.base.Kernel.pfnGetSuggestedLocalWorkSize = opencl::thunk::urKernelGetSuggestedLocalWorkSize;
  table.base.Kernel.pfnSuggestMaxCooperativeGroupCount = opencl::thunk::urKernelSuggestMaxCooperativeGroupCount;
  table.base.Enqueue.pfnKernelLaunch = opencl::thunk::urEnqueueKernelLaunch;
  table.base.Platform.pfnGet = opencl::thunk::urPlatformGet;
  table.base.Platform.pfnGetInfo = opencl::thunk::urPlatformGetInfo;
  table.base.Platform.pfnGetApiVersion = opencl::thunk::urPlatformGetApiVersion;
  table.base.Platform.pfnGetNativeHandle = opencl::thunk::urPlatformGetNativeHandle;
  table.base.Platform.pfnCreateWithNativeHandle = opencl::thunk::urPlatformCreateWithNativeHandle;
  table.base.Platform.pfnGetBackendOption = opencl::thunk::urPlatformGetBackendOption;
  table.base.Program.pfnCreateWithIL = opencl::thunk::urProgramCreateWithIL;
  table.base.Program.pfnCreateWithBinary = opencl::thunk::urProgramCreateWithBinary;
  table.base.Program.pfnBuild = opencl::thunk::urProgramBuild;
  table.base.Program.pfnCompile = opencl::thunk::urProgramCompile;
  table.base.Program.pfnLink = opencl::thunk::urProgramLink;
  table.base.Program.pfnRetain = opencl::thunk::urProgramRetain;
  table.base.Program.pfnRelease = opencl::thunk::urProgramRelease;
  table.base.Program.pfnGetFunctionPointer = opencl::thunk::urProgramGetFunctionPointer;
  table.base.Program.pfnGetInfo = opencl::thunk::urProgramGetInfo;
  table.base.Program.pfnGetBuildInfo = opencl::thunk::urProgramGetBuildInfo;
  table.base.Program.pfnSetSpecializationConstants = opencl::thunk::urProgramSetSpecializationConstants;
  table.base.Program.pfnGetNativeHandle = opencl::thunk::urProgramGetNativeHandle;
  table.base.Program.pfnCreateWithNativeHandle = opencl::thunk::urProgramCreateWithNativeHandle;
  table.base.Queue.pfnGetInfo = opencl::thunk::urQueueGetInfo;
  table.base.Queue.pfnCreate = opencl::thunk::urQueueCreate;
  table.base.Queue.pfnRetain = opencl::thunk::urQueueRetain;
  table.base.Queue.pfnRelease = opencl::thunk::urQueueRelease;
  table.base.Queue.pfnGetNativeHandle = opencl::thunk::urQueueGetNativeHandle;
  table.base.Queue.pfnCreateWithNativeHandle = opencl::thunk::urQueueCreateWithNativeHandle;
  table.base.Queue.pfnFinish = opencl::thunk::urQueueFinish;
  table.base.Queue.pfnFlush = opencl::thunk::urQueueFlush;
  table.base.Enqueue.pfnEventsWait = opencl::thunk::urEnqueueEventsWait;
  table.base.Enqueue.pfnEventsWaitWithBarrier = opencl::thunk::urEnqueueEventsWaitWithBarrier;
  table.base.Sampler.pfnCreate = opencl::thunk::urSamplerCreate;
  table.base.Sampler.pfnRetain = opencl::thunk::urSamplerRetain;
  table.base.Sampler.pfnRelease = opencl::thunk::urSamplerRelease;
  table.base.Sampler.pfnGetInfo = opencl::thunk::urSamplerGetInfo;
  table.base.Sampler.pfnGetNativeHandle = opencl::thunk::urSamplerGetNativeHandle;
  table.base.Sampler.pfnCreateWithNativeHandle = opencl::thunk::urSamplerCreateWithNativeHandle;
  table.base.USM.pfnHostAlloc = opencl::thunk::urUSMHostAlloc;
  table.base.USM.pfnDeviceAlloc = opencl::thunk::urUSMDeviceAlloc;
  table.base.USM.pfnSharedAlloc = opencl::thunk::urUSMSharedAlloc;
  table.base.USM.pfnFree = opencl::thunk::urUSMFree;
  table.base.USM.pfnGetMemAllocInfo = opencl::thunk::urUSMGetMemAllocInfo;
  table.base.USM.pfnPoolCreate = opencl::thunk::urUSMPoolCreate;
  table.base.USM.pfnPoolRetain = opencl::thunk::urUSMPoolRetain;
  table.base.USM.pfnPoolRelease = opencl::thunk::urUSMPoolRelease;
  table.base.USM.pfnPoolGetInfo = opencl::thunk::urUSMPoolGetInfo;
  table.base.Enqueue.pfnUSMFill = opencl::thunk::urEnqueueUSMFill;
  table.base.Enqueue.pfnUSMMemcpy = opencl::thunk::urEnqueueUSMMemcpy;
  table.base.Enqueue.pfnUSMPrefetch = opencl::thunk::urEnqueueUSMPrefetch;
  table.base.Enqueue.pfnUSMAdvise = opencl::thunk::urEnqueueUSMAdvise;
  table.base.Enqueue.pfnUSMFill2D = opencl::thunk::urEnqueueUSMFill2D;
  table.base.Enqueue.pfnUSMMemcpy2D = opencl::thunk::urEnqueueUSMMemcpy2D;
  table.base.VirtualMem.pfnGranularityGetInfo = opencl::thunk::urVirtualMemGranularityGetInfo;
  table.base.VirtualMem.pfnReserve = opencl::thunk::urVirtualMemReserve;
  table.base.VirtualMem.pfnFree = opencl::thunk::urVirtualMemFree;
  table.base.VirtualMem.pfnMap = opencl::thunk::urVirtualMemMap;
  table.base.VirtualMem.pfnUnmap = opencl::thunk::urVirtualMemUnmap;
  table.base.VirtualMem.pfnSetAccess = opencl::thunk::urVirtualMemSetAccess;
  table.base.VirtualMem.pfnGetInfo = opencl::thunk::urVirtualMemGetInfo;
  table.base.PhysicalMem.pfnCreate = opencl::thunk::urPhysicalMemCreate;
  table.base.PhysicalMem.pfnRetain = opencl::thunk::urPhysicalMemRetain;
  table.base.PhysicalMem.pfnRelease = opencl::thunk::urPhysicalMemRelease;
  table.base.PhysicalMem.pfnGetInfo = opencl::thunk::urPhysicalMemGetInfo;
  table.base.EnqueueExp.pfnUSMDeviceAllocExp = opencl::thunk::urEnqueueUSMDeviceAllocExp;
  table.base.EnqueueExp.pfnUSMSharedAllocExp = opencl::thunk::urEnqueueUSMSharedAllocExp;
  table.base.EnqueueExp.pfnUSMHostAllocExp = opencl::thunk::urEnqueueUSMHostAllocExp;
  table.base.EnqueueExp.pfnUSMFreeExp = opencl::thunk::urEnqueueUSMFreeExp;
  table.base.USMExp.pfnPoolCreateExp = opencl::thunk::urUSMPoolCreateExp;
  table.base.USMExp.pfnPoolDestroyExp = opencl::thunk::urUSMPoolDestroyExp;
  table.base.USMExp.pfnPoolGetDefaultDevicePoolExp = opencl::thunk::urUSMPoolGetDefaultDevicePoolExp;
  table.base.USMExp.pfnPoolGetInfoExp = opencl::thunk::urUSMPoolGetInfoExp;
  table.base.USMExp.pfnPoolSetInfoExp = opencl::thunk::urUSMPoolSetInfoExp;
  table.base.USMExp.pfnPoolSetDevicePoolExp = opencl::thunk::urUSMPoolSetDevicePoolExp;
  table.base.USMExp.pfnPoolGetDevicePoolExp = opencl::thunk::urUSMPoolGetDevicePoolExp;
  table.base.USMExp.pfnPoolTrimToExp = opencl::thunk::urUSMPoolTrimToExp;
  table.base.USMExp.pfnPitchedAllocExp = opencl::thunk::urUSMPitchedAllocExp;
  table.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = opencl::thunk::urBindlessImagesUnsampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = opencl::thunk::urBindlessImagesSampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnImageAllocateExp = opencl::thunk::urBindlessImagesImageAllocateExp;
  table.base.BindlessImagesExp.pfnImageFreeExp = opencl::thunk::urBindlessImagesImageFreeExp;
  table.base.BindlessImagesExp.pfnUnsampledImageCreateExp = opencl::thunk::urBindlessImagesUnsampledImageCreateExp;
  table.base.BindlessImagesExp.pfnSampledImageCreateExp = opencl::thunk::urBindlessImagesSampledImageCreateExp;
  table.base.BindlessImagesExp.pfnImageCopyExp = opencl::thunk::urBindlessImagesImageCopyExp;
  table.base.BindlessImagesExp.pfnImageGetInfoExp = opencl::thunk::urBindlessImagesImageGetInfoExp;
  table.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = opencl::thunk::urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  table.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = opencl::thunk::urBindlessImagesGetImageUnsampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = opencl::thunk::urBindlessImagesGetImageSampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnMipmapGetLevelExp = opencl::thunk::urBindlessImagesMipmapGetLevelExp;
  table.base.BindlessImagesExp.pfnMipmapFreeExp = opencl::thunk::urBindlessImagesMipmapFreeExp;
  table.base.CommandBufferExp.pfnCreateExp = opencl::thunk::urCommandBufferCreateExp;
  table.base.CommandBufferExp.pfnRetainExp = opencl::thunk::urCommandBufferRetainExp;
  table.base.CommandBufferExp.pfnReleaseExp = opencl::thunk::urCommandBufferReleaseExp;
  table.base.CommandBufferExp.pfnFinalizeExp = opencl::thunk::urCommandBufferFinalizeExp;
  table.base.CommandBufferExp.pfnAppendKernelLaunchExp = opencl::thunk::urCommandBufferAppendKernelLaunchExp;
  table.base.CommandBufferExp.pfnAppendUSMMemcpyExp = opencl::thunk::urCommandBufferAppendUSMMemcpyExp;
  table.base.CommandBufferExp.pfnAppendUSMFillExp = opencl::thunk::urCommandBufferAppendUSMFillExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyExp = opencl::thunk::urCommandBufferAppendMemBufferCopyExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteExp = opencl::thunk::urCommandBufferAppendMemBufferWriteExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadExp = opencl::thunk::urCommandBufferAppendMemBufferReadExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = opencl::thunk::urCommandBufferAppendMemBufferCopyRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = opencl::thunk::urCommandBufferAppendMemBufferWriteRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = opencl::thunk::urCommandBufferAppendMemBufferReadRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferFillExp = opencl::thunk::urCommandBufferAppendMemBufferFillExp;
  table.base.CommandBufferExp.pfnAppendUSMPrefetchExp = opencl::thunk::urCommandBufferAppendUSMPrefetchExp;
  table.base.CommandBufferExp.pfnAppendUSMAdviseExp = opencl::thunk::urCommandBufferAppendUSMAdviseExp;
  table.base.CommandBufferExp.pfnAppendNativeCommandExp = opencl::thunk::urCommandBufferAppendNativeCommandExp;
  table.base.EnqueueExp.pfnCommandBufferExp = opencl::thunk::urEnqueueCommandBufferExp;
  table.base.CommandBufferExp.pfnUpdateKernelLaunchExp = opencl::thunk::urCommandBufferUpdateKernelLaunchExp;
  table.base.CommandBufferExp.pfnUpdateSignalEventExp = opencl::thunk::urCommandBufferUpdateSignalEventExp;
  table.base.CommandBufferExp.pfnUpdateWaitEventsExp = opencl::thunk::urCommandBufferUpdateWaitEventsExp;
  table.base.CommandBufferExp.pfnGetInfoExp = opencl::thunk::urCommandBufferGetInfoExp;
  table.base.CommandBufferExp.pfnGetNativeHandleExp = opencl::thunk::urCommandBufferGetNativeHandleExp;
  table.base.EnqueueExp.pfnTimestampRecordingExp = opencl::thunk::urEnqueueTimestampRecordingExp;
  table.base.Enqueue.pfnEventsWaitWithBarrierExt = opencl::thunk::urEnqueueEventsWaitWithBarrierExt;
  table.base.EnqueueExp.pfnNativeCommandExp = opencl::thunk::urEnqueueNativeCommandExp;
  table.base.BindlessImagesExp.pfnImportExternalMemoryExp = opencl::thunk::urBindlessImagesImportExternalMemoryExp;
  table.base.BindlessImagesExp.pfnMapExternalArrayExp = opencl::thunk::urBindlessImagesMapExternalArrayExp;
  table.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = opencl::thunk::urBindlessImagesMapExternalLinearMemoryExp;
  table.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = opencl::thunk::urBindlessImagesReleaseExternalMemoryExp;
  table.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = opencl::thunk::urBindlessImagesFreeMappedLinearMemoryExp;
  table.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = opencl::thunk::urBindlessImagesSupportsImportingHandleTypeExp;
  table.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = opencl::thunk::urBindlessImagesImportExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = opencl::thunk::urBindlessImagesReleaseExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = opencl::thunk::urBindlessImagesWaitExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = opencl::thunk::urBindlessImagesSignalExternalSemaphoreExp;
  table.base.MemoryExportExp.pfnAllocExportableMemoryExp = opencl::thunk::urMemoryExportAllocExportableMemoryExp;
  table.base.MemoryExportExp.pfnFreeExportableMemoryExp = opencl::thunk::urMemoryExportFreeExportableMemoryExp;
  table.base.MemoryExportExp.pfnExportMemoryHandleExp = opencl::thunk::urMemoryExportExportMemoryHandleExp;
  table.base.ProgramExp.pfnBuildExp = opencl::thunk::urProgramBuildExp;
  table.base.ProgramExp.pfnCompileExp = opencl::thunk::urProgramCompileExp;
  table.base.ProgramExp.pfnLinkExp = opencl::thunk::urProgramLinkExp;
  table.base.UsmP2PExp.pfnEnablePeerAccessExp = opencl::thunk::urUsmP2PEnablePeerAccessExp;
  table.base.UsmP2PExp.pfnDisablePeerAccessExp = opencl::thunk::urUsmP2PDisablePeerAccessExp;
  table.base.UsmP2PExp.pfnPeerAccessGetInfoExp = opencl::thunk::urUsmP2PPeerAccessGetInfoExp;
  table.base.USMExp.pfnContextMemcpyExp = opencl::thunk::urUSMContextMemcpyExp;
  table.base.USMExp.pfnImportExp = opencl::thunk::urUSMImportExp;
  table.base.USMExp.pfnReleaseExp = opencl::thunk::urUSMReleaseExp;
  table.Urchin.pfnProgramCreateWithSourceExt = opencl::thunk::urProgramCreateWithSourceExt;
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
