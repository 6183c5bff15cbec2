// Generated from spec/ by `make generate`. Do not edit.
// The adapter's dispatch table, its getters, and stubs for what the backend lacks.
#include "backends/common/error.hpp"
#include "backends/common/object.hpp"
#include "backends/common/table.hpp"

// clang-format off
namespace urchin::native_cpu::thunk {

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
ur_result_t urContextSetExtendedDeleter(ur_context_handle_t, ur_context_extended_deleter_t, void *) noexcept;
ur_result_t urDeviceGet(ur_platform_handle_t, ur_device_type_t, uint32_t, ur_device_handle_t *, uint32_t *) noexcept;
ur_result_t urDeviceGetInfo(ur_device_handle_t, ur_device_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urDeviceRetain(ur_device_handle_t) noexcept;
ur_result_t urDeviceRelease(ur_device_handle_t) noexcept;
ur_result_t urDeviceSelectBinary(ur_device_handle_t, const ur_device_binary_t *, uint32_t, uint32_t *) noexcept;
ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t, uint64_t *, uint64_t *) noexcept;
ur_result_t urEventGetInfo(ur_event_handle_t, ur_event_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEventGetProfilingInfo(ur_event_handle_t, ur_profiling_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEventWait(uint32_t, const ur_event_handle_t *) noexcept;
ur_result_t urEventRetain(ur_event_handle_t) noexcept;
ur_result_t urEventRelease(ur_event_handle_t) noexcept;
ur_result_t urEventSetCallback(ur_event_handle_t, ur_execution_info_t, ur_event_callback_t, void *) noexcept;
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
ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t, uint32_t, const ur_kernel_arg_mem_obj_properties_t *, ur_mem_handle_t) noexcept;
ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t, ur_queue_handle_t, uint32_t, const size_t *, const size_t *, size_t *) noexcept;
ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t, ur_kernel_handle_t, uint32_t, const size_t *, const size_t *, const size_t *, uint32_t, const ur_kernel_launch_property_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urPlatformGet(ur_adapter_handle_t, uint32_t, ur_platform_handle_t *, uint32_t *) noexcept;
ur_result_t urPlatformGetInfo(ur_platform_handle_t, ur_platform_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urPlatformGetApiVersion(ur_platform_handle_t, ur_api_version_t *) noexcept;
ur_result_t urPlatformGetBackendOption(ur_platform_handle_t, const char *, const char **) noexcept;
ur_result_t urProgramCreateWithBinary(ur_context_handle_t, uint32_t, ur_device_handle_t *, size_t *, const uint8_t **, const ur_program_properties_t *, ur_program_handle_t *) noexcept;
ur_result_t urProgramBuild(ur_context_handle_t, ur_program_handle_t, const char *) noexcept;
ur_result_t urProgramCompile(ur_context_handle_t, ur_program_handle_t, const char *) noexcept;
ur_result_t urProgramLink(ur_context_handle_t, uint32_t, const ur_program_handle_t *, const char *, ur_program_handle_t *) noexcept;
ur_result_t urProgramRetain(ur_program_handle_t) noexcept;
ur_result_t urProgramRelease(ur_program_handle_t) noexcept;
ur_result_t urProgramGetFunctionPointer(ur_device_handle_t, ur_program_handle_t, const char *, void **) noexcept;
ur_result_t urProgramGetInfo(ur_program_handle_t, ur_program_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urProgramGetBuildInfo(ur_program_handle_t, ur_device_handle_t, ur_program_build_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urQueueGetInfo(ur_queue_handle_t, ur_queue_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urQueueCreate(ur_context_handle_t, ur_device_handle_t, const ur_queue_properties_t *, ur_queue_handle_t *) noexcept;
ur_result_t urQueueRetain(ur_queue_handle_t) noexcept;
ur_result_t urQueueRelease(ur_queue_handle_t) noexcept;
ur_result_t urQueueFinish(ur_queue_handle_t) noexcept;
ur_result_t urQueueFlush(ur_queue_handle_t) noexcept;
ur_result_t urEnqueueEventsWait(ur_queue_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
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
ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t, ur_exp_command_buffer_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_update_kernel_launch_desc_t *) noexcept;
ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t, bool, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t, const ur_exp_enqueue_ext_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept;
ur_result_t urProgramBuildExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramCompileExp(ur_program_handle_t, uint32_t, ur_device_handle_t *, const char *) noexcept;
ur_result_t urProgramLinkExp(ur_context_handle_t, uint32_t, ur_device_handle_t *, uint32_t, const ur_program_handle_t *, const char *, ur_program_handle_t *) noexcept;
ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept;
ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t, ur_device_handle_t) noexcept;
ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t, ur_device_handle_t, ur_exp_peer_info_t, size_t, void *, size_t *) noexcept;
ur_result_t urUSMContextMemcpyExp(ur_context_handle_t, void *, const void *, size_t) noexcept;
ur_result_t urUSMImportExp(ur_context_handle_t, void *, size_t) noexcept;
ur_result_t urUSMReleaseExp(ur_context_handle_t, void *) noexcept;

static ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_mem_native_properties_t *, ur_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urContextGetNativeHandle(ur_context_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, uint32_t, const ur_device_handle_t *, const ur_context_native_properties_t *, ur_context_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urDevicePartition(ur_device_handle_t, const ur_device_partition_properties_t *, uint32_t, ur_device_handle_t *, uint32_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "All launches share one pool of threads, which the operating system places.");
}

static ur_result_t urDeviceGetNativeHandle(ur_device_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, const ur_device_native_properties_t *, ur_device_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t, ur_program_handle_t, const char *, size_t *, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A program holds only functions. Kernels use the application's own variables as globals.");
}

static ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t, ur_program_handle_t, const char *, bool, size_t, size_t, const void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A program holds only functions. Kernels use the application's own variables as globals.");
}

static ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t, ur_program_handle_t, const char *, bool, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A program holds only functions. Kernels use the application's own variables as globals.");
}

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes belong to FPGAs.");
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t, ur_program_handle_t, const char *, bool, void *, size_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Host pipes belong to FPGAs.");
}

static ur_result_t urEventGetNativeHandle(ur_event_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_event_native_properties_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urMemImageCreate(ur_context_handle_t, ur_mem_flags_t, const ur_image_format_t *, const ur_image_desc_t *, void *, ur_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_image_format_t *, const ur_image_desc_t *, const ur_mem_native_properties_t *, ur_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urMemImageGetInfo(ur_mem_handle_t, ur_image_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urEnqueueMemImageRead(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t, ur_mem_handle_t, bool, ur_rect_offset_t, ur_rect_region_t, size_t, size_t, void *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t, ur_mem_handle_t, ur_mem_handle_t, ur_rect_offset_t, ur_rect_offset_t, ur_rect_region_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urKernelSetArgSampler(ur_kernel_handle_t, uint32_t, const ur_kernel_arg_sampler_properties_t *, ur_sampler_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t, uint32_t, const ur_specialization_constant_info_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Kernels are functions that the application's own compiler has already built.");
}

static ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, ur_program_handle_t, const ur_kernel_native_properties_t *, ur_kernel_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t, ur_device_handle_t, uint32_t, const size_t *, size_t, uint32_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Work-groups share a pool of threads, so they cannot wait for each other.");
}

static ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t, ur_adapter_handle_t, const ur_platform_native_properties_t *, ur_platform_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urProgramCreateWithIL(ur_context_handle_t, const void *, size_t, const ur_program_properties_t *, ur_program_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Kernels are functions that the application's own compiler has already built.");
}

static ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t, uint32_t, const ur_specialization_constant_info_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Kernels are functions that the application's own compiler has already built.");
}

static ur_result_t urProgramGetNativeHandle(ur_program_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_program_native_properties_t *, ur_program_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urQueueGetNativeHandle(ur_queue_handle_t, ur_queue_native_desc_t *, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, ur_device_handle_t, const ur_queue_native_properties_t *, ur_queue_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urSamplerCreate(ur_context_handle_t, const ur_sampler_desc_t *, ur_sampler_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urSamplerRetain(ur_sampler_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urSamplerRelease(ur_sampler_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urSamplerGetInfo(ur_sampler_handle_t, ur_sampler_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t, ur_context_handle_t, const ur_sampler_native_properties_t *, ur_sampler_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t, ur_device_handle_t, size_t, ur_virtual_mem_granularity_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemReserve(ur_context_handle_t, const void *, size_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemFree(ur_context_handle_t, const void *, size_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemMap(ur_context_handle_t, const void *, size_t, ur_physical_mem_handle_t, size_t, ur_virtual_mem_access_flags_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemUnmap(ur_context_handle_t, const void *, size_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemSetAccess(ur_context_handle_t, const void *, size_t, ur_virtual_mem_access_flags_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urVirtualMemGetInfo(ur_context_handle_t, const void *, size_t, ur_virtual_mem_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urPhysicalMemCreate(ur_context_handle_t, ur_device_handle_t, size_t, const ur_physical_mem_properties_t *, ur_physical_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t, ur_physical_mem_info_t, size_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urUSMPitchedAllocExp(ur_context_handle_t, ur_device_handle_t, const ur_usm_desc_t *, ur_usm_pool_handle_t, size_t, size_t, size_t, void **, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, const ur_image_format_t *, const ur_image_desc_t *, const ur_sampler_desc_t *, ur_exp_image_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t, const void *, void *, const ur_image_desc_t *, const ur_image_desc_t *, const ur_image_format_t *, const ur_image_format_t *, ur_exp_image_copy_region_t *, ur_exp_image_copy_flags_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t, ur_exp_image_mem_native_handle_t, ur_image_info_t, void *, size_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t, const ur_image_desc_t *, const ur_image_format_t *, ur_exp_image_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t, uint32_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t, ur_device_handle_t, ur_exp_image_mem_native_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t, ur_exp_command_buffer_native_command_function_t, void *, ur_exp_command_buffer_handle_t, uint32_t, const ur_exp_command_buffer_sync_point_t *, ur_exp_command_buffer_sync_point_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands are ordered by sync points, and have no events of their own.");
}

static ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t, uint32_t, const ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Recorded commands are ordered by sync points, and have no events of their own.");
}

static ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t, ur_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t, ur_exp_enqueue_native_command_function_t, void *, uint32_t, const ur_mem_handle_t *, const ur_exp_enqueue_native_command_properties_t *, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "There is no driver below this backend, so no object has a native form, except that a buffer has an address.");
}

static ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, ur_exp_external_mem_type_t, ur_exp_external_mem_desc_t *, ur_exp_external_mem_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t, ur_device_handle_t, const ur_image_format_t *, const ur_image_desc_t *, ur_exp_external_mem_handle_t, ur_exp_image_mem_native_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, uint64_t, uint64_t, ur_exp_external_mem_handle_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t, ur_exp_external_mem_type_t, ur_bool_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_type_t, ur_exp_external_semaphore_desc_t *, ur_exp_external_semaphore_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_semaphore_handle_t) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t, ur_exp_external_semaphore_handle_t, bool, uint64_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "A CPU has no texture hardware, and a C kernel has no image type.");
}

static ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, size_t, size_t, ur_exp_external_mem_type_t, void **) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t, ur_device_handle_t, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t, ur_device_handle_t, ur_exp_external_mem_type_t, void *, void *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Device memory is the process's own, which mmap already reserves, maps and shares.");
}

static ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t, ur_source_language_ext_t, const char *, const ur_program_properties_t *, ur_program_handle_t *) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Kernels are functions that the application's own compiler has already built.");
}

} // namespace urchin::native_cpu::thunk

namespace urchin {

const char *const adapterName = "native_cpu";

constinit const ur_extended_dditable_t adapterTable = [] {
  ur_extended_dditable_t table{};
  table.base.Adapter.pfnGet = native_cpu::thunk::urAdapterGet;
  table.base.Adapter.pfnRelease = native_cpu::thunk::urAdapterRelease;
  table.base.Adapter.pfnRetain = native_cpu::thunk::urAdapterRetain;
  table.base.Adapter.pfnGetLastError = native_cpu::thunk::urAdapterGetLastError;
  table.base.Adapter.pfnGetInfo = native_cpu::thunk::urAdapterGetInfo;
  table.base.Adapter.pfnSetLoggerCallback = native_cpu::thunk::urAdapterSetLoggerCallback;
  table.base.Adapter.pfnSetLoggerCallbackLevel = native_cpu::thunk::urAdapterSetLoggerCallbackLevel;
  table.base.Mem.pfnBufferCreate = native_cpu::thunk::urMemBufferCreate;
  table.base.Mem.pfnRetain = native_cpu::thunk::urMemRetain;
  table.base.Mem.pfnRelease = native_cpu::thunk::urMemRelease;
  table.base.Mem.pfnBufferPartition = native_cpu::thunk::urMemBufferPartition;
  table.base.Mem.pfnGetNativeHandle = native_cpu::thunk::urMemGetNativeHandle;
  table.base.Mem.pfnBufferCreateWithNativeHandle = native_cpu::thunk::urMemBufferCreateWithNativeHandle;
  table.base.Mem.pfnGetInfo = native_cpu::thunk::urMemGetInfo;
  table.base.Enqueue.pfnMemBufferRead = native_cpu::thunk::urEnqueueMemBufferRead;
  table.base.Enqueue.pfnMemBufferWrite = native_cpu::thunk::urEnqueueMemBufferWrite;
  table.base.Enqueue.pfnMemBufferReadRect = native_cpu::thunk::urEnqueueMemBufferReadRect;
  table.base.Enqueue.pfnMemBufferWriteRect = native_cpu::thunk::urEnqueueMemBufferWriteRect;
  table.base.Enqueue.pfnMemBufferCopy = native_cpu::thunk::urEnqueueMemBufferCopy;
  table.base.Enqueue.pfnMemBufferCopyRect = native_cpu::thunk::urEnqueueMemBufferCopyRect;
  table.base.Enqueue.pfnMemBufferFill = native_cpu::thunk::urEnqueueMemBufferFill;
  table.base.Enqueue.pfnMemBufferMap = native_cpu::thunk::urEnqueueMemBufferMap;
  table.base.Enqueue.pfnMemUnmap = native_cpu::thunk::urEnqueueMemUnmap;
  table.base.Context.pfnCreate = native_cpu::thunk::urContextCreate;
  table.base.Context.pfnRetain = native_cpu::thunk::urContextRetain;
  table.base.Context.pfnRelease = native_cpu::thunk::urContextRelease;
  table.base.Context.pfnGetInfo = native_cpu::thunk::urContextGetInfo;
  table.base.Context.pfnGetNativeHandle = native_cpu::thunk::urContextGetNativeHandle;
  table.base.Context.pfnCreateWithNativeHandle = native_cpu::thunk::urContextCreateWithNativeHandle;
  table.base.Context.pfnSetExtendedDeleter = native_cpu::thunk::urContextSetExtendedDeleter;
  table.base.Device.pfnGet = native_cpu::thunk::urDeviceGet;
  table.base.Device.pfnGetInfo = native_cpu::thunk::urDeviceGetInfo;
  table.base.Device.pfnRetain = native_cpu::thunk::urDeviceRetain;
  table.base.Device.pfnRelease = native_cpu::thunk::urDeviceRelease;
  table.base.Device.pfnPartition = native_cpu::thunk::urDevicePartition;
  table.base.Device.pfnSelectBinary = native_cpu::thunk::urDeviceSelectBinary;
  table.base.Device.pfnGetNativeHandle = native_cpu::thunk::urDeviceGetNativeHandle;
  table.base.Device.pfnCreateWithNativeHandle = native_cpu::thunk::urDeviceCreateWithNativeHandle;
  table.base.Device.pfnGetGlobalTimestamps = native_cpu::thunk::urDeviceGetGlobalTimestamps;
  table.base.Program.pfnGetGlobalVariablePointer = native_cpu::thunk::urProgramGetGlobalVariablePointer;
  table.base.Enqueue.pfnDeviceGlobalVariableWrite = native_cpu::thunk::urEnqueueDeviceGlobalVariableWrite;
  table.base.Enqueue.pfnDeviceGlobalVariableRead = native_cpu::thunk::urEnqueueDeviceGlobalVariableRead;
  table.base.Enqueue.pfnReadHostPipe = native_cpu::thunk::urEnqueueReadHostPipe;
  table.base.Enqueue.pfnWriteHostPipe = native_cpu::thunk::urEnqueueWriteHostPipe;
  table.base.Event.pfnGetInfo = native_cpu::thunk::urEventGetInfo;
  table.base.Event.pfnGetProfilingInfo = native_cpu::thunk::urEventGetProfilingInfo;
  table.base.Event.pfnWait = native_cpu::thunk::urEventWait;
  table.base.Event.pfnRetain = native_cpu::thunk::urEventRetain;
  table.base.Event.pfnRelease = native_cpu::thunk::urEventRelease;
  table.base.Event.pfnGetNativeHandle = native_cpu::thunk::urEventGetNativeHandle;
  table.base.Event.pfnCreateWithNativeHandle = native_cpu::thunk::urEventCreateWithNativeHandle;
  table.base.Event.pfnSetCallback = native_cpu::thunk::urEventSetCallback;
  table.base.Mem.pfnImageCreate = native_cpu::thunk::urMemImageCreate;
  table.base.Mem.pfnImageCreateWithNativeHandle = native_cpu::thunk::urMemImageCreateWithNativeHandle;
  table.base.Mem.pfnImageGetInfo = native_cpu::thunk::urMemImageGetInfo;
  table.base.Enqueue.pfnMemImageRead = native_cpu::thunk::urEnqueueMemImageRead;
  table.base.Enqueue.pfnMemImageWrite = native_cpu::thunk::urEnqueueMemImageWrite;
  table.base.Enqueue.pfnMemImageCopy = native_cpu::thunk::urEnqueueMemImageCopy;
  table.base.Kernel.pfnCreate = native_cpu::thunk::urKernelCreate;
  table.base.Kernel.pfnSetArgValue = native_cpu::thunk::urKernelSetArgValue;
  table.base.Kernel.pfnSetArgLocal = native_cpu::thunk::urKernelSetArgLocal;
  table.base.Kernel.pfnGetInfo = native_cpu::thunk::urKernelGetInfo;
  table.base.Kernel.pfnGetGroupInfo = native_cpu::thunk::urKernelGetGroupInfo;
  table.base.Kernel.pfnGetSubGroupInfo = native_cpu::thunk::urKernelGetSubGroupInfo;
  table.base.Kernel.pfnRetain = native_cpu::thunk::urKernelRetain;
  table.base.Kernel.pfnRelease = native_cpu::thunk::urKernelRelease;
  table.base.Kernel.pfnSetArgPointer = native_cpu::thunk::urKernelSetArgPointer;
  table.base.Kernel.pfnSetExecInfo = native_cpu::thunk::urKernelSetExecInfo;
  table.base.Kernel.pfnSetArgSampler = native_cpu::thunk::urKernelSetArgSampler;
  table.base.Kernel.pfnSetArgMemObj = native_cpu::thunk::urKernelSetArgMemObj;
  table.base.Kernel.pfnSetSpecializationConstants = native_cpu::thunk::urKernelSetSpecializationConstants;
  table.base.Kernel.pfnGetNativeHandle = native_cpu::thunk::urKernelGetNativeHandle;
  table.base.Kernel.pfnCreateWithNativeHandle = native_cpu::thunk::urKernelCreateWithNativeHandle;
  table.base.Kernel.pfnGetSuggestedLocalWorkSize = native_cpu::thunk::urKernelGetSuggestedLocalWorkSize;
  table.base.Kernel.pfnSuggestMaxCooperativeGroupCount = native_cpu::thunk::urKernelSuggestMaxCooperativeGroupCount;
  table.base.Enqueue.pfnKernelLaunch = native_cpu::thunk::urEnqueueKernelLaunch;
  table.base.Platform.pfnGet = native_cpu::thunk::urPlatformGet;
  table.base.Platform.pfnGetInfo = native_cpu::thunk::urPlatformGetInfo;
  table.base.Platform.pfnGetApiVersion = native_cpu::thunk::urPlatformGetApiVersion;
  table.base.Platform.pfnGetNativeHandle = native_cpu::thunk::urPlatformGetNativeHandle;
  table.base.Platform.pfnCreateWithNativeHandle = native_cpu::thunk::urPlatformCreateWithNativeHandle;
  table.base.Platform.pfnGetBackendOption = native_cpu::thunk::urPlatformGetBackendOption;
  table.base.Program.pfnCreateWithIL = native_cpu::thunk::urProgramCreateWithIL;
  table.base.Program.pfnCreateWithBinary = native_cpu::thunk::urProgramCreateWithBinary;
  table.base.Program.pfnBuild = native_cpu::thunk::urProgramBuild;
  table.base.Program.pfnCompile = native_cpu::thunk::urProgramCompile;
  table.base.Program.pfnLink = native_cpu::thunk::urProgramLink;
  table.base.Program.pfnRetain = native_cpu::thunk::urProgramRetain;
  table.base.Program.pfnRelease = native_cpu::thunk::urProgramRelease;
  table.base.Program.pfnGetFunctionPointer = native_cpu::thunk::urProgramGetFunctionPointer;
  table.base.Program.pfnGetInfo = native_cpu::thunk::urProgramGetInfo;
  table.base.Program.pfnGetBuildInfo = native_cpu::thunk::urProgramGetBuildInfo;
  table.base.Program.pfnSetSpecializationConstants = native_cpu::thunk::urProgramSetSpecializationConstants;
  table.base.Program.pfnGetNativeHandle = native_cpu::thunk::urProgramGetNativeHandle;
  table.base.Program.pfnCreateWithNativeHandle = native_cpu::thunk::urProgramCreateWithNativeHandle;
  table.base.Queue.pfnGetInfo = native_cpu::thunk::urQueueGetInfo;
  table.base.Queue.pfnCreate = native_cpu::thunk::urQueueCreate;
  table.base.Queue.pfnRetain = native_cpu::thunk::urQueueRetain;
  table.base.Queue.pfnRelease = native_cpu::thunk::urQueueRelease;
  table.base.Queue.pfnGetNativeHandle = native_cpu::thunk::urQueueGetNativeHandle;
  table.base.Queue.pfnCreateWithNativeHandle = native_cpu::thunk::urQueueCreateWithNativeHandle;
  table.base.Queue.pfnFinish = native_cpu::thunk::urQueueFinish;
  table.base.Queue.pfnFlush = native_cpu::thunk::urQueueFlush;
  table.base.Enqueue.pfnEventsWait = native_cpu::thunk::urEnqueueEventsWait;
  table.base.Enqueue.pfnEventsWaitWithBarrier = native_cpu::thunk::urEnqueueEventsWaitWithBarrier;
  table.base.Sampler.pfnCreate = native_cpu::thunk::urSamplerCreate;
  table.base.Sampler.pfnRetain = native_cpu::thunk::urSamplerRetain;
  table.base.Sampler.pfnRelease = native_cpu::thunk::urSamplerRelease;
  table.base.Sampler.pfnGetInfo = native_cpu::thunk::urSamplerGetInfo;
  table.base.Sampler.pfnGetNativeHandle = native_cpu::thunk::urSamplerGetNativeHandle;
  table.base.Sampler.pfnCreateWithNativeHandle = native_cpu::thunk::urSamplerCreateWithNativeHandle;
  table.base.USM.pfnHostAlloc = native_cpu::thunk::urUSMHostAlloc;
  table.base.USM.pfnDeviceAlloc = native_cpu::thunk::urUSMDeviceAlloc;
  table.base.USM.pfnSharedAlloc = native_cpu::thunk::urUSMSharedAlloc;
  table.base.USM.pfnFree = native_cpu::thunk::urUSMFree;
  table.base.USM.pfnGetMemAllocInfo = native_cpu::thunk::urUSMGetMemAllocInfo;
  table.base.USM.pfnPoolCreate = native_cpu::thunk::urUSMPoolCreate;
  table.base.USM.pfnPoolRetain = native_cpu::thunk::urUSMPoolRetain;
  table.base.USM.pfnPoolRelease = native_cpu::thunk::urUSMPoolRelease;
  table.base.USM.pfnPoolGetInfo = native_cpu::thunk::urUSMPoolGetInfo;
  table.base.Enqueue.pfnUSMFill = native_cpu::thunk::urEnqueueUSMFill;
  table.base.Enqueue.pfnUSMMemcpy = native_cpu::thunk::urEnqueueUSMMemcpy;
  table.base.Enqueue.pfnUSMPrefetch = native_cpu::thunk::urEnqueueUSMPrefetch;
  table.base.Enqueue.pfnUSMAdvise = native_cpu::thunk::urEnqueueUSMAdvise;
  table.base.Enqueue.pfnUSMFill2D = native_cpu::thunk::urEnqueueUSMFill2D;
  table.base.Enqueue.pfnUSMMemcpy2D = native_cpu::thunk::urEnqueueUSMMemcpy2D;
  table.base.VirtualMem.pfnGranularityGetInfo = native_cpu::thunk::urVirtualMemGranularityGetInfo;
  table.base.VirtualMem.pfnReserve = native_cpu::thunk::urVirtualMemReserve;
  table.base.VirtualMem.pfnFree = native_cpu::thunk::urVirtualMemFree;
  table.base.VirtualMem.pfnMap = native_cpu::thunk::urVirtualMemMap;
  table.base.VirtualMem.pfnUnmap = native_cpu::thunk::urVirtualMemUnmap;
  table.base.VirtualMem.pfnSetAccess = native_cpu::thunk::urVirtualMemSetAccess;
  table.base.VirtualMem.pfnGetInfo = native_cpu::thunk::urVirtualMemGetInfo;
  table.base.PhysicalMem.pfnCreate = native_cpu::thunk::urPhysicalMemCreate;
  table.base.PhysicalMem.pfnRetain = native_cpu::thunk::urPhysicalMemRetain;
  table.base.PhysicalMem.pfnRelease = native_cpu::thunk::urPhysicalMemRelease;
  table.base.PhysicalMem.pfnGetInfo = native_cpu::thunk::urPhysicalMemGetInfo;
  table.base.EnqueueExp.pfnUSMDeviceAllocExp = native_cpu::thunk::urEnqueueUSMDeviceAllocExp;
  table.base.EnqueueExp.pfnUSMSharedAllocExp = native_cpu::thunk::urEnqueueUSMSharedAllocExp;
  table.base.EnqueueExp.pfnUSMHostAllocExp = native_cpu::thunk::urEnqueueUSMHostAllocExp;
  table.base.EnqueueExp.pfnUSMFreeExp = native_cpu::thunk::urEnqueueUSMFreeExp;
  table.base.USMExp.pfnPoolCreateExp = native_cpu::thunk::urUSMPoolCreateExp;
  table.base.USMExp.pfnPoolDestroyExp = native_cpu::thunk::urUSMPoolDestroyExp;
  table.base.USMExp.pfnPoolGetDefaultDevicePoolExp = native_cpu::thunk::urUSMPoolGetDefaultDevicePoolExp;
  table.base.USMExp.pfnPoolGetInfoExp = native_cpu::thunk::urUSMPoolGetInfoExp;
  table.base.USMExp.pfnPoolSetInfoExp = native_cpu::thunk::urUSMPoolSetInfoExp;
  table.base.USMExp.pfnPoolSetDevicePoolExp = native_cpu::thunk::urUSMPoolSetDevicePoolExp;
  table.base.USMExp.pfnPoolGetDevicePoolExp = native_cpu::thunk::urUSMPoolGetDevicePoolExp;
  table.base.USMExp.pfnPoolTrimToExp = native_cpu::thunk::urUSMPoolTrimToExp;
  table.base.USMExp.pfnPitchedAllocExp = native_cpu::thunk::urUSMPitchedAllocExp;
  table.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = native_cpu::thunk::urBindlessImagesUnsampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = native_cpu::thunk::urBindlessImagesSampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnImageAllocateExp = native_cpu::thunk::urBindlessImagesImageAllocateExp;
  table.base.BindlessImagesExp.pfnImageFreeExp = native_cpu::thunk::urBindlessImagesImageFreeExp;
  table.base.BindlessImagesExp.pfnUnsampledImageCreateExp = native_cpu::thunk::urBindlessImagesUnsampledImageCreateExp;
  table.base.BindlessImagesExp.pfnSampledImageCreateExp = native_cpu::thunk::urBindlessImagesSampledImageCreateExp;
  table.base.BindlessImagesExp.pfnImageCopyExp = native_cpu::thunk::urBindlessImagesImageCopyExp;
  table.base.BindlessImagesExp.pfnImageGetInfoExp = native_cpu::thunk::urBindlessImagesImageGetInfoExp;
  table.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = native_cpu::thunk::urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  table.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = native_cpu::thunk::urBindlessImagesGetImageUnsampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = native_cpu::thunk::urBindlessImagesGetImageSampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnMipmapGetLevelExp = native_cpu::thunk::urBindlessImagesMipmapGetLevelExp;
  table.base.BindlessImagesExp.pfnMipmapFreeExp = native_cpu::thunk::urBindlessImagesMipmapFreeExp;
  table.base.CommandBufferExp.pfnCreateExp = native_cpu::thunk::urCommandBufferCreateExp;
  table.base.CommandBufferExp.pfnRetainExp = native_cpu::thunk::urCommandBufferRetainExp;
  table.base.CommandBufferExp.pfnReleaseExp = native_cpu::thunk::urCommandBufferReleaseExp;
  table.base.CommandBufferExp.pfnFinalizeExp = native_cpu::thunk::urCommandBufferFinalizeExp;
  table.base.CommandBufferExp.pfnAppendKernelLaunchExp = native_cpu::thunk::urCommandBufferAppendKernelLaunchExp;
  table.base.CommandBufferExp.pfnAppendUSMMemcpyExp = native_cpu::thunk::urCommandBufferAppendUSMMemcpyExp;
  table.base.CommandBufferExp.pfnAppendUSMFillExp = native_cpu::thunk::urCommandBufferAppendUSMFillExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyExp = native_cpu::thunk::urCommandBufferAppendMemBufferCopyExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteExp = native_cpu::thunk::urCommandBufferAppendMemBufferWriteExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadExp = native_cpu::thunk::urCommandBufferAppendMemBufferReadExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = native_cpu::thunk::urCommandBufferAppendMemBufferCopyRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = native_cpu::thunk::urCommandBufferAppendMemBufferWriteRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = native_cpu::thunk::urCommandBufferAppendMemBufferReadRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferFillExp = native_cpu::thunk::urCommandBufferAppendMemBufferFillExp;
  table.base.CommandBufferExp.pfnAppendUSMPrefetchExp = native_cpu::thunk::urCommandBufferAppendUSMPrefetchExp;
  table.base.CommandBufferExp.pfnAppendUSMAdviseExp = native_cpu::thunk::urCommandBufferAppendUSMAdviseExp;
  table.base.CommandBufferExp.pfnAppendNativeCommandExp = native_cpu::thunk::urCommandBufferAppendNativeCommandExp;
  table.base.EnqueueExp.pfnCommandBufferExp = native_cpu::thunk::urEnqueueCommandBufferExp;
  table.base.CommandBufferExp.pfnUpdateKernelLaunchExp = native_cpu::thunk::urCommandBufferUpdateKernelLaunchExp;
  table.base.CommandBufferExp.pfnUpdateSignalEventExp = native_cpu::thunk::urCommandBufferUpdateSignalEventExp;
  table.base.CommandBufferExp.pfnUpdateWaitEventsExp = native_cpu::thunk::urCommandBufferUpdateWaitEventsExp;
  table.base.CommandBufferExp.pfnGetInfoExp = native_cpu::thunk::urCommandBufferGetInfoExp;
  table.base.CommandBufferExp.pfnGetNativeHandleExp = native_cpu::thunk::urCommandBufferGetNativeHandleExp;
  table.base.EnqueueExp.pfnTimestampRecordingExp = native_cpu::thunk::urEnqueueTimestampRecordingExp;
  table.base.Enqueue.pfnEventsWaitWithBarrierExt = native_cpu::thunk::urEnqueueEventsWaitWithBarrierExt;
  table.base.EnqueueExp.pfnNativeCommandExp = native_cpu::thunk::urEnqueueNativeCommandExp;
  table.base.BindlessImagesExp.pfnImportExternalMemoryExp = native_cpu::thunk::urBindlessImagesImportExternalMemoryExp;
  table.base.BindlessImagesExp.pfnMapExternalArrayExp = native_cpu::thunk::urBindlessImagesMapExternalArrayExp;
  table.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = native_cpu::thunk::urBindlessImagesMapExternalLinearMemoryExp;
  table.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = native_cpu::thunk::urBindlessImagesReleaseExternalMemoryExp;
  table.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = native_cpu::thunk::urBindlessImagesFreeMappedLinearMemoryExp;
  table.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = native_cpu::thunk::urBindlessImagesSupportsImportingHandleTypeExp;
  table.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = native_cpu::thunk::urBindlessImagesImportExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = native_cpu::thunk::urBindlessImagesReleaseExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = native_cpu::thunk::urBindlessImagesWaitExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = native_cpu::thunk::urBindlessImagesSignalExternalSemaphoreExp;
  table.base.MemoryExportExp.pfnAllocExportableMemoryExp = native_cpu::thunk::urMemoryExportAllocExportableMemoryExp;
  table.base.MemoryExportExp.pfnFreeExportableMemoryExp = native_cpu::thunk::urMemoryExportFreeExportableMemoryExp;
  table.base.MemoryExportExp.pfnExportMemoryHandleExp = native_cpu::thunk::urMemoryExportExportMemoryHandleExp;
  table.base.ProgramExp.pfnBuildExp = native_cpu::thunk::urProgramBuildExp;
  table.base.ProgramExp.pfnCompileExp = native_cpu::thunk::urProgramCompileExp;
  table.base.ProgramExp.pfnLinkExp = native_cpu::thunk::urProgramLinkExp;
  table.base.UsmP2PExp.pfnEnablePeerAccessExp = native_cpu::thunk::urUsmP2PEnablePeerAccessExp;
  table.base.UsmP2PExp.pfnDisablePeerAccessExp = native_cpu::thunk::urUsmP2PDisablePeerAccessExp;
  table.base.UsmP2PExp.pfnPeerAccessGetInfoExp = native_cpu::thunk::urUsmP2PPeerAccessGetInfoExp;
  table.base.USMExp.pfnContextMemcpyExp = native_cpu::thunk::urUSMContextMemcpyExp;
  table.base.USMExp.pfnImportExp = native_cpu::thunk::urUSMImportExp;
  table.base.USMExp.pfnReleaseExp = native_cpu::thunk::urUSMReleaseExp;
  table.Urchin.pfnProgramCreateWithSourceExt = native_cpu::thunk::urProgramCreateWithSourceExt;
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
