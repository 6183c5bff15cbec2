// Generated from spec/ by `make generate`. Do not edit.
#include "generated/print/print.hpp"

#include <ur_print.h>

using namespace urchin::print;

// clang-format off
ur_result_t urPrintFunctionParams(ur_function_t function, const void *params, char *buffer, const size_t size, size_t *needed) {
  const Type *type = paramsOf(function);
  return type ? copyOut(*type, params, buffer, size, needed) : UR_RESULT_ERROR_INVALID_ENUMERATION;
}

ur_result_t urPrintLoggerLevel(ur_logger_level_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::logger_level, &value, buffer, size, needed);
}

ur_result_t urPrintMemType(ur_mem_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_type, &value, buffer, size, needed);
}

ur_result_t urPrintBufferCreateType(ur_buffer_create_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::buffer_create_type, &value, buffer, size, needed);
}

ur_result_t urPrintFunction(ur_function_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::function, &value, buffer, size, needed);
}

ur_result_t urPrintStructureType(ur_structure_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::structure_type, &value, buffer, size, needed);
}

ur_result_t urPrintResult(ur_result_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::result, &value, buffer, size, needed);
}

ur_result_t urPrintBackend(ur_backend_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::backend, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceType(ur_device_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_type, &value, buffer, size, needed);
}

ur_result_t urPrintDevicePartition(ur_device_partition_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_partition, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceMemCacheType(ur_device_mem_cache_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_mem_cache_type, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceLocalMemType(ur_device_local_mem_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_local_mem_type, &value, buffer, size, needed);
}

ur_result_t urPrintCommand(ur_command_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command, &value, buffer, size, needed);
}

ur_result_t urPrintEventStatus(ur_event_status_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_status, &value, buffer, size, needed);
}

ur_result_t urPrintExecutionInfo(ur_execution_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::execution_info, &value, buffer, size, needed);
}

ur_result_t urPrintImageChannelOrder(ur_image_channel_order_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::image_channel_order, &value, buffer, size, needed);
}

ur_result_t urPrintImageChannelType(ur_image_channel_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::image_channel_type, &value, buffer, size, needed);
}

ur_result_t urPrintKernelCacheConfig(ur_kernel_cache_config_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_cache_config, &value, buffer, size, needed);
}

ur_result_t urPrintKernelLaunchPropertyId(ur_kernel_launch_property_id_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_launch_property_id, &value, buffer, size, needed);
}

ur_result_t urPrintApiVersion(ur_api_version_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::api_version, &value, buffer, size, needed);
}

ur_result_t urPrintProgramMetadataType(ur_program_metadata_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_metadata_type, &value, buffer, size, needed);
}

ur_result_t urPrintProgramBuildStatus(ur_program_build_status_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_build_status, &value, buffer, size, needed);
}

ur_result_t urPrintProgramBinaryType(ur_program_binary_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_binary_type, &value, buffer, size, needed);
}

ur_result_t urPrintSamplerFilterMode(ur_sampler_filter_mode_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_filter_mode, &value, buffer, size, needed);
}

ur_result_t urPrintSamplerAddressingMode(ur_sampler_addressing_mode_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_addressing_mode, &value, buffer, size, needed);
}

ur_result_t urPrintUsmType(ur_usm_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_type, &value, buffer, size, needed);
}

ur_result_t urPrintExpSamplerCubemapFilterMode(ur_exp_sampler_cubemap_filter_mode_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_sampler_cubemap_filter_mode, &value, buffer, size, needed);
}

ur_result_t urPrintExpImageMemType(ur_exp_image_mem_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_image_mem_type, &value, buffer, size, needed);
}

ur_result_t urPrintExpExternalMemType(ur_exp_external_mem_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_external_mem_type, &value, buffer, size, needed);
}

ur_result_t urPrintExpExternalSemaphoreType(ur_exp_external_semaphore_type_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_external_semaphore_type, &value, buffer, size, needed);
}

ur_result_t urPrintSourceLanguageExt(ur_source_language_ext_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::source_language_ext, &value, buffer, size, needed);
}

ur_result_t urPrintMemFlags(ur_mem_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_flag, &value, buffer, size, needed);
}

ur_result_t urPrintMapFlags(ur_map_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::map_flag, &value, buffer, size, needed);
}

ur_result_t urPrintContextFlags(ur_context_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceAffinityDomainFlags(ur_device_affinity_domain_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_affinity_domain_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceFpCapabilityFlags(ur_device_fp_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_fp_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceExecCapabilityFlags(ur_device_exec_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_exec_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintMemoryOrderCapabilityFlags(ur_memory_order_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::memory_order_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintMemoryScopeCapabilityFlags(ur_memory_scope_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::memory_scope_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceUsmAccessCapabilityFlags(ur_device_usm_access_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_usm_access_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceThrottleReasonsFlags(ur_device_throttle_reasons_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_throttle_reasons_flag, &value, buffer, size, needed);
}

ur_result_t urPrintKernelLaunchPropertiesFlags(ur_kernel_launch_properties_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_launch_properties_flag, &value, buffer, size, needed);
}

ur_result_t urPrintExpDevice_2dBlockArrayCapabilityFlags(ur_exp_device_2d_block_array_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_device_2d_block_array_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceInitFlags(ur_device_init_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_init_flag, &value, buffer, size, needed);
}

ur_result_t urPrintQueueFlags(ur_queue_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_flag, &value, buffer, size, needed);
}

ur_result_t urPrintUsmHostMemFlags(ur_usm_host_mem_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_host_mem_flag, &value, buffer, size, needed);
}

ur_result_t urPrintUsmDeviceMemFlags(ur_usm_device_mem_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_device_mem_flag, &value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolFlags(ur_usm_pool_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_flag, &value, buffer, size, needed);
}

ur_result_t urPrintUsmAdviceFlags(ur_usm_advice_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_advice_flag, &value, buffer, size, needed);
}

ur_result_t urPrintUsmMigrationFlags(ur_usm_migration_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_migration_flag, &value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemAccessFlags(ur_virtual_mem_access_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_access_flag, &value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemFlags(ur_physical_mem_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_flag, &value, buffer, size, needed);
}

ur_result_t urPrintExpAsyncUsmAllocFlags(ur_exp_async_usm_alloc_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_async_usm_alloc_flag, &value, buffer, size, needed);
}

ur_result_t urPrintExpImageCopyFlags(ur_exp_image_copy_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_image_copy_flag, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceCommandBufferUpdateCapabilityFlags(ur_device_command_buffer_update_capability_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_command_buffer_update_capability_flag, &value, buffer, size, needed);
}

ur_result_t urPrintExpEnqueueExtFlags(ur_exp_enqueue_ext_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_enqueue_ext_flag, &value, buffer, size, needed);
}

ur_result_t urPrintExpEnqueueNativeCommandFlags(ur_exp_enqueue_native_command_flag_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_enqueue_native_command_flag, &value, buffer, size, needed);
}

ur_result_t urPrintAdapterInfo(ur_adapter_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_info, &value, buffer, size, needed);
}

ur_result_t urPrintMemInfo(ur_mem_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_info, &value, buffer, size, needed);
}

ur_result_t urPrintContextInfo(ur_context_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_info, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceInfo(ur_device_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_info, &value, buffer, size, needed);
}

ur_result_t urPrintEventInfo(ur_event_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_info, &value, buffer, size, needed);
}

ur_result_t urPrintProfilingInfo(ur_profiling_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::profiling_info, &value, buffer, size, needed);
}

ur_result_t urPrintImageInfo(ur_image_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::image_info, &value, buffer, size, needed);
}

ur_result_t urPrintKernelInfo(ur_kernel_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_info, &value, buffer, size, needed);
}

ur_result_t urPrintKernelGroupInfo(ur_kernel_group_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_group_info, &value, buffer, size, needed);
}

ur_result_t urPrintKernelSubGroupInfo(ur_kernel_sub_group_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_sub_group_info, &value, buffer, size, needed);
}

ur_result_t urPrintKernelExecInfo(ur_kernel_exec_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_exec_info, &value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigInfo(ur_loader_config_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_info, &value, buffer, size, needed);
}

ur_result_t urPrintPlatformInfo(ur_platform_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_info, &value, buffer, size, needed);
}

ur_result_t urPrintProgramInfo(ur_program_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_info, &value, buffer, size, needed);
}

ur_result_t urPrintProgramBuildInfo(ur_program_build_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_build_info, &value, buffer, size, needed);
}

ur_result_t urPrintQueueInfo(ur_queue_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_info, &value, buffer, size, needed);
}

ur_result_t urPrintSamplerInfo(ur_sampler_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_info, &value, buffer, size, needed);
}

ur_result_t urPrintUsmAllocInfo(ur_usm_alloc_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_alloc_info, &value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolInfo(ur_usm_pool_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_info, &value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemGranularityInfo(ur_virtual_mem_granularity_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_granularity_info, &value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemInfo(ur_virtual_mem_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_info, &value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemInfo(ur_physical_mem_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_info, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferInfo(ur_exp_command_buffer_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_info, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferCommandInfo(ur_exp_command_buffer_command_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_command_info, &value, buffer, size, needed);
}

ur_result_t urPrintExpPeerInfo(ur_exp_peer_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_peer_info, &value, buffer, size, needed);
}

ur_result_t urPrintBufferProperties(ur_buffer_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::buffer_properties, &value, buffer, size, needed);
}

ur_result_t urPrintBufferChannelProperties(ur_buffer_channel_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::buffer_channel_properties, &value, buffer, size, needed);
}

ur_result_t urPrintBufferAllocLocationProperties(ur_buffer_alloc_location_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::buffer_alloc_location_properties, &value, buffer, size, needed);
}

ur_result_t urPrintBufferRegion(ur_buffer_region_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::buffer_region, &value, buffer, size, needed);
}

ur_result_t urPrintMemNativeProperties(ur_mem_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintBaseProperties(ur_base_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::base_properties, &value, buffer, size, needed);
}

ur_result_t urPrintBaseDesc(ur_base_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::base_desc, &value, buffer, size, needed);
}

ur_result_t urPrintRectOffset(ur_rect_offset_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::rect_offset, &value, buffer, size, needed);
}

ur_result_t urPrintRectRegion(ur_rect_region_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::rect_region, &value, buffer, size, needed);
}

ur_result_t urPrintContextProperties(ur_context_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_properties, &value, buffer, size, needed);
}

ur_result_t urPrintContextNativeProperties(ur_context_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceBinary(ur_device_binary_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_binary, &value, buffer, size, needed);
}

ur_result_t urPrintDevicePartitionProperty(ur_device_partition_property_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_partition_property, &value, buffer, size, needed);
}

ur_result_t urPrintDevicePartitionProperties(ur_device_partition_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_partition_properties, &value, buffer, size, needed);
}

ur_result_t urPrintDeviceNativeProperties(ur_device_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintEventNativeProperties(ur_event_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintImageFormat(ur_image_format_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::image_format, &value, buffer, size, needed);
}

ur_result_t urPrintImageDesc(ur_image_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::image_desc, &value, buffer, size, needed);
}

ur_result_t urPrintKernelArgValueProperties(ur_kernel_arg_value_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_arg_value_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelArgLocalProperties(ur_kernel_arg_local_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_arg_local_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelArgPointerProperties(ur_kernel_arg_pointer_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_arg_pointer_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelExecInfoProperties(ur_kernel_exec_info_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_exec_info_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelArgSamplerProperties(ur_kernel_arg_sampler_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_arg_sampler_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelArgMemObjProperties(ur_kernel_arg_mem_obj_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_arg_mem_obj_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelNativeProperties(ur_kernel_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintKernelLaunchProperty(ur_kernel_launch_property_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_launch_property, &value, buffer, size, needed);
}

ur_result_t urPrintCodeLocation(ur_code_location_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::code_location, &value, buffer, size, needed);
}

ur_result_t urPrintPlatformNativeProperties(ur_platform_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintProgramMetadata(ur_program_metadata_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_metadata, &value, buffer, size, needed);
}

ur_result_t urPrintProgramProperties(ur_program_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_properties, &value, buffer, size, needed);
}

ur_result_t urPrintSpecializationConstantInfo(ur_specialization_constant_info_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::specialization_constant_info, &value, buffer, size, needed);
}

ur_result_t urPrintProgramNativeProperties(ur_program_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintQueueProperties(ur_queue_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_properties, &value, buffer, size, needed);
}

ur_result_t urPrintQueueIndexProperties(ur_queue_index_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_index_properties, &value, buffer, size, needed);
}

ur_result_t urPrintQueueNativeDesc(ur_queue_native_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_native_desc, &value, buffer, size, needed);
}

ur_result_t urPrintQueueNativeProperties(ur_queue_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintSamplerDesc(ur_sampler_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_desc, &value, buffer, size, needed);
}

ur_result_t urPrintSamplerNativeProperties(ur_sampler_native_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_native_properties, &value, buffer, size, needed);
}

ur_result_t urPrintUsmDesc(ur_usm_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_desc, &value, buffer, size, needed);
}

ur_result_t urPrintUsmHostDesc(ur_usm_host_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_host_desc, &value, buffer, size, needed);
}

ur_result_t urPrintUsmDeviceDesc(ur_usm_device_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_device_desc, &value, buffer, size, needed);
}

ur_result_t urPrintUsmAllocLocationDesc(ur_usm_alloc_location_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_alloc_location_desc, &value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolDesc(ur_usm_pool_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_desc, &value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolLimitsDesc(ur_usm_pool_limits_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_limits_desc, &value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemProperties(ur_physical_mem_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_properties, &value, buffer, size, needed);
}

ur_result_t urPrintExpAsyncUsmAllocProperties(ur_exp_async_usm_alloc_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_async_usm_alloc_properties, &value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolBufferDesc(ur_usm_pool_buffer_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_buffer_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpSamplerMipProperties(ur_exp_sampler_mip_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_sampler_mip_properties, &value, buffer, size, needed);
}

ur_result_t urPrintExpSamplerAddrModes(ur_exp_sampler_addr_modes_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_sampler_addr_modes, &value, buffer, size, needed);
}

ur_result_t urPrintExpSamplerCubemapProperties(ur_exp_sampler_cubemap_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_sampler_cubemap_properties, &value, buffer, size, needed);
}

ur_result_t urPrintExpImageCopyRegion(ur_exp_image_copy_region_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_image_copy_region, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferDesc(ur_exp_command_buffer_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferUpdateMemobjArgDesc(ur_exp_command_buffer_update_memobj_arg_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_update_memobj_arg_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferUpdatePointerArgDesc(ur_exp_command_buffer_update_pointer_arg_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_update_pointer_arg_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferUpdateValueArgDesc(ur_exp_command_buffer_update_value_arg_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_update_value_arg_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpCommandBufferUpdateKernelLaunchDesc(ur_exp_command_buffer_update_kernel_launch_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_command_buffer_update_kernel_launch_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpEnqueueExtProperties(ur_exp_enqueue_ext_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_enqueue_ext_properties, &value, buffer, size, needed);
}

ur_result_t urPrintExpEnqueueNativeCommandProperties(ur_exp_enqueue_native_command_properties_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_enqueue_native_command_properties, &value, buffer, size, needed);
}

ur_result_t urPrintExpFileDescriptor(ur_exp_file_descriptor_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_file_descriptor, &value, buffer, size, needed);
}

ur_result_t urPrintExpWin32Handle(ur_exp_win32_handle_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_win32_handle, &value, buffer, size, needed);
}

ur_result_t urPrintExpExternalMemDesc(ur_exp_external_mem_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_external_mem_desc, &value, buffer, size, needed);
}

ur_result_t urPrintExpExternalSemaphoreDesc(ur_exp_external_semaphore_desc_t value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::exp_external_semaphore_desc, &value, buffer, size, needed);
}

ur_result_t urPrintAdapterGetParams(const ur_adapter_get_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_get_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterReleaseParams(const ur_adapter_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_release_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterRetainParams(const ur_adapter_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterGetLastErrorParams(const ur_adapter_get_last_error_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_get_last_error_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterGetInfoParams(const ur_adapter_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterSetLoggerCallbackParams(const ur_adapter_set_logger_callback_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_set_logger_callback_params, value, buffer, size, needed);
}

ur_result_t urPrintAdapterSetLoggerCallbackLevelParams(const ur_adapter_set_logger_callback_level_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::adapter_set_logger_callback_level_params, value, buffer, size, needed);
}

ur_result_t urPrintMemBufferCreateParams(const ur_mem_buffer_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_buffer_create_params, value, buffer, size, needed);
}

ur_result_t urPrintMemRetainParams(const ur_mem_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintMemReleaseParams(const ur_mem_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_release_params, value, buffer, size, needed);
}

ur_result_t urPrintMemBufferPartitionParams(const ur_mem_buffer_partition_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_buffer_partition_params, value, buffer, size, needed);
}

ur_result_t urPrintMemGetNativeHandleParams(const ur_mem_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintMemBufferCreateWithNativeHandleParams(const ur_mem_buffer_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_buffer_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintMemGetInfoParams(const ur_mem_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferReadParams(const ur_enqueue_mem_buffer_read_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_read_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferWriteParams(const ur_enqueue_mem_buffer_write_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_write_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferReadRectParams(const ur_enqueue_mem_buffer_read_rect_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_read_rect_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferWriteRectParams(const ur_enqueue_mem_buffer_write_rect_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_write_rect_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferCopyParams(const ur_enqueue_mem_buffer_copy_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_copy_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferCopyRectParams(const ur_enqueue_mem_buffer_copy_rect_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_copy_rect_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferFillParams(const ur_enqueue_mem_buffer_fill_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_fill_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemBufferMapParams(const ur_enqueue_mem_buffer_map_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_buffer_map_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemUnmapParams(const ur_enqueue_mem_unmap_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_unmap_params, value, buffer, size, needed);
}

ur_result_t urPrintContextCreateParams(const ur_context_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_create_params, value, buffer, size, needed);
}

ur_result_t urPrintContextRetainParams(const ur_context_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintContextReleaseParams(const ur_context_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_release_params, value, buffer, size, needed);
}

ur_result_t urPrintContextGetInfoParams(const ur_context_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintContextGetNativeHandleParams(const ur_context_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintContextCreateWithNativeHandleParams(const ur_context_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintContextSetExtendedDeleterParams(const ur_context_set_extended_deleter_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::context_set_extended_deleter_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceGetParams(const ur_device_get_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_get_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceGetSelectedParams(const ur_device_get_selected_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_get_selected_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceGetInfoParams(const ur_device_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceRetainParams(const ur_device_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceReleaseParams(const ur_device_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_release_params, value, buffer, size, needed);
}

ur_result_t urPrintDevicePartitionParams(const ur_device_partition_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_partition_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceSelectBinaryParams(const ur_device_select_binary_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_select_binary_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceGetNativeHandleParams(const ur_device_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceCreateWithNativeHandleParams(const ur_device_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintDeviceGetGlobalTimestampsParams(const ur_device_get_global_timestamps_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::device_get_global_timestamps_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramGetGlobalVariablePointerParams(const ur_program_get_global_variable_pointer_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_get_global_variable_pointer_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueDeviceGlobalVariableWriteParams(const ur_enqueue_device_global_variable_write_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_device_global_variable_write_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueDeviceGlobalVariableReadParams(const ur_enqueue_device_global_variable_read_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_device_global_variable_read_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueReadHostPipeParams(const ur_enqueue_read_host_pipe_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_read_host_pipe_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueWriteHostPipeParams(const ur_enqueue_write_host_pipe_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_write_host_pipe_params, value, buffer, size, needed);
}

ur_result_t urPrintEventGetInfoParams(const ur_event_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEventGetProfilingInfoParams(const ur_event_get_profiling_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_get_profiling_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEventWaitParams(const ur_event_wait_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_wait_params, value, buffer, size, needed);
}

ur_result_t urPrintEventRetainParams(const ur_event_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintEventReleaseParams(const ur_event_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_release_params, value, buffer, size, needed);
}

ur_result_t urPrintEventGetNativeHandleParams(const ur_event_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintEventCreateWithNativeHandleParams(const ur_event_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintEventSetCallbackParams(const ur_event_set_callback_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::event_set_callback_params, value, buffer, size, needed);
}

ur_result_t urPrintMemImageCreateParams(const ur_mem_image_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_image_create_params, value, buffer, size, needed);
}

ur_result_t urPrintMemImageCreateWithNativeHandleParams(const ur_mem_image_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_image_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintMemImageGetInfoParams(const ur_mem_image_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::mem_image_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemImageReadParams(const ur_enqueue_mem_image_read_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_image_read_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemImageWriteParams(const ur_enqueue_mem_image_write_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_image_write_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueMemImageCopyParams(const ur_enqueue_mem_image_copy_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_mem_image_copy_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelCreateParams(const ur_kernel_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_create_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetArgValueParams(const ur_kernel_set_arg_value_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_arg_value_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetArgLocalParams(const ur_kernel_set_arg_local_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_arg_local_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelGetInfoParams(const ur_kernel_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelGetGroupInfoParams(const ur_kernel_get_group_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_get_group_info_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelGetSubGroupInfoParams(const ur_kernel_get_sub_group_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_get_sub_group_info_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelRetainParams(const ur_kernel_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelReleaseParams(const ur_kernel_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_release_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetArgPointerParams(const ur_kernel_set_arg_pointer_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_arg_pointer_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetExecInfoParams(const ur_kernel_set_exec_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_exec_info_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetArgSamplerParams(const ur_kernel_set_arg_sampler_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_arg_sampler_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetArgMemObjParams(const ur_kernel_set_arg_mem_obj_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_arg_mem_obj_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSetSpecializationConstantsParams(const ur_kernel_set_specialization_constants_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_set_specialization_constants_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelGetNativeHandleParams(const ur_kernel_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelCreateWithNativeHandleParams(const ur_kernel_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelGetSuggestedLocalWorkSizeParams(const ur_kernel_get_suggested_local_work_size_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_get_suggested_local_work_size_params, value, buffer, size, needed);
}

ur_result_t urPrintKernelSuggestMaxCooperativeGroupCountParams(const ur_kernel_suggest_max_cooperative_group_count_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::kernel_suggest_max_cooperative_group_count_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueKernelLaunchParams(const ur_enqueue_kernel_launch_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_kernel_launch_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigCreateParams(const ur_loader_config_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_create_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigRetainParams(const ur_loader_config_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigReleaseParams(const ur_loader_config_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_release_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigGetInfoParams(const ur_loader_config_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigEnableLayerParams(const ur_loader_config_enable_layer_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_enable_layer_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigSetCodeLocationCallbackParams(const ur_loader_config_set_code_location_callback_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_set_code_location_callback_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderConfigSetMockingEnabledParams(const ur_loader_config_set_mocking_enabled_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_config_set_mocking_enabled_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderInitParams(const ur_loader_init_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_init_params, value, buffer, size, needed);
}

ur_result_t urPrintLoaderTearDownParams(const ur_loader_tear_down_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::loader_tear_down_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformGetParams(const ur_platform_get_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_get_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformGetInfoParams(const ur_platform_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformGetApiVersionParams(const ur_platform_get_api_version_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_get_api_version_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformGetNativeHandleParams(const ur_platform_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformCreateWithNativeHandleParams(const ur_platform_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintPlatformGetBackendOptionParams(const ur_platform_get_backend_option_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::platform_get_backend_option_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCreateWithIlParams(const ur_program_create_with_il_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_create_with_il_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCreateWithBinaryParams(const ur_program_create_with_binary_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_create_with_binary_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramBuildParams(const ur_program_build_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_build_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCompileParams(const ur_program_compile_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_compile_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramLinkParams(const ur_program_link_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_link_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramRetainParams(const ur_program_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramReleaseParams(const ur_program_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_release_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramGetFunctionPointerParams(const ur_program_get_function_pointer_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_get_function_pointer_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramGetInfoParams(const ur_program_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramGetBuildInfoParams(const ur_program_get_build_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_get_build_info_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramSetSpecializationConstantsParams(const ur_program_set_specialization_constants_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_set_specialization_constants_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramGetNativeHandleParams(const ur_program_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCreateWithNativeHandleParams(const ur_program_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueGetInfoParams(const ur_queue_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueCreateParams(const ur_queue_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_create_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueRetainParams(const ur_queue_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueReleaseParams(const ur_queue_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_release_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueGetNativeHandleParams(const ur_queue_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueCreateWithNativeHandleParams(const ur_queue_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueFinishParams(const ur_queue_finish_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_finish_params, value, buffer, size, needed);
}

ur_result_t urPrintQueueFlushParams(const ur_queue_flush_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::queue_flush_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueEventsWaitParams(const ur_enqueue_events_wait_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_events_wait_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueEventsWaitWithBarrierParams(const ur_enqueue_events_wait_with_barrier_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_events_wait_with_barrier_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerCreateParams(const ur_sampler_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_create_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerRetainParams(const ur_sampler_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerReleaseParams(const ur_sampler_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_release_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerGetInfoParams(const ur_sampler_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerGetNativeHandleParams(const ur_sampler_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_get_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintSamplerCreateWithNativeHandleParams(const ur_sampler_create_with_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::sampler_create_with_native_handle_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmHostAllocParams(const ur_usm_host_alloc_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_host_alloc_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmDeviceAllocParams(const ur_usm_device_alloc_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_device_alloc_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmSharedAllocParams(const ur_usm_shared_alloc_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_shared_alloc_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmFreeParams(const ur_usm_free_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_free_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmGetMemAllocInfoParams(const ur_usm_get_mem_alloc_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_get_mem_alloc_info_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolCreateParams(const ur_usm_pool_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_create_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolRetainParams(const ur_usm_pool_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolReleaseParams(const ur_usm_pool_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_release_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolGetInfoParams(const ur_usm_pool_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmFillParams(const ur_enqueue_usm_fill_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_fill_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmMemcpyParams(const ur_enqueue_usm_memcpy_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_memcpy_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmPrefetchParams(const ur_enqueue_usm_prefetch_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_prefetch_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmAdviseParams(const ur_enqueue_usm_advise_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_advise_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmFill_2dParams(const ur_enqueue_usm_fill_2d_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_fill_2d_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmMemcpy_2dParams(const ur_enqueue_usm_memcpy_2d_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_memcpy_2d_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemGranularityGetInfoParams(const ur_virtual_mem_granularity_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_granularity_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemReserveParams(const ur_virtual_mem_reserve_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_reserve_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemFreeParams(const ur_virtual_mem_free_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_free_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemMapParams(const ur_virtual_mem_map_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_map_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemUnmapParams(const ur_virtual_mem_unmap_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_unmap_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemSetAccessParams(const ur_virtual_mem_set_access_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_set_access_params, value, buffer, size, needed);
}

ur_result_t urPrintVirtualMemGetInfoParams(const ur_virtual_mem_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::virtual_mem_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemCreateParams(const ur_physical_mem_create_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_create_params, value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemRetainParams(const ur_physical_mem_retain_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_retain_params, value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemReleaseParams(const ur_physical_mem_release_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_release_params, value, buffer, size, needed);
}

ur_result_t urPrintPhysicalMemGetInfoParams(const ur_physical_mem_get_info_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::physical_mem_get_info_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmDeviceAllocExpParams(const ur_enqueue_usm_device_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_device_alloc_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmSharedAllocExpParams(const ur_enqueue_usm_shared_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_shared_alloc_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmHostAllocExpParams(const ur_enqueue_usm_host_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_host_alloc_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueUsmFreeExpParams(const ur_enqueue_usm_free_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_usm_free_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolCreateExpParams(const ur_usm_pool_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_create_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolDestroyExpParams(const ur_usm_pool_destroy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_destroy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolGetDefaultDevicePoolExpParams(const ur_usm_pool_get_default_device_pool_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_get_default_device_pool_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolGetInfoExpParams(const ur_usm_pool_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_get_info_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolSetInfoExpParams(const ur_usm_pool_set_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_set_info_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolSetDevicePoolExpParams(const ur_usm_pool_set_device_pool_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_set_device_pool_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolGetDevicePoolExpParams(const ur_usm_pool_get_device_pool_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_get_device_pool_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPoolTrimToExpParams(const ur_usm_pool_trim_to_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pool_trim_to_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmPitchedAllocExpParams(const ur_usm_pitched_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_pitched_alloc_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesUnsampledImageHandleDestroyExpParams(const ur_bindless_images_unsampled_image_handle_destroy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_unsampled_image_handle_destroy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesSampledImageHandleDestroyExpParams(const ur_bindless_images_sampled_image_handle_destroy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_sampled_image_handle_destroy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImageAllocateExpParams(const ur_bindless_images_image_allocate_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_image_allocate_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImageFreeExpParams(const ur_bindless_images_image_free_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_image_free_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesUnsampledImageCreateExpParams(const ur_bindless_images_unsampled_image_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_unsampled_image_create_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesSampledImageCreateExpParams(const ur_bindless_images_sampled_image_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_sampled_image_create_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImageCopyExpParams(const ur_bindless_images_image_copy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_image_copy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImageGetInfoExpParams(const ur_bindless_images_image_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_image_get_info_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesGetImageMemoryHandleTypeSupportExpParams(const ur_bindless_images_get_image_memory_handle_type_support_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_get_image_memory_handle_type_support_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesGetImageUnsampledHandleSupportExpParams(const ur_bindless_images_get_image_unsampled_handle_support_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_get_image_unsampled_handle_support_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesGetImageSampledHandleSupportExpParams(const ur_bindless_images_get_image_sampled_handle_support_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_get_image_sampled_handle_support_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesMipmapGetLevelExpParams(const ur_bindless_images_mipmap_get_level_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_mipmap_get_level_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesMipmapFreeExpParams(const ur_bindless_images_mipmap_free_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_mipmap_free_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferCreateExpParams(const ur_command_buffer_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_create_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferRetainExpParams(const ur_command_buffer_retain_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_retain_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferReleaseExpParams(const ur_command_buffer_release_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_release_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferFinalizeExpParams(const ur_command_buffer_finalize_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_finalize_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendKernelLaunchExpParams(const ur_command_buffer_append_kernel_launch_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_kernel_launch_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendUsmMemcpyExpParams(const ur_command_buffer_append_usm_memcpy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_usm_memcpy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendUsmFillExpParams(const ur_command_buffer_append_usm_fill_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_usm_fill_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferCopyExpParams(const ur_command_buffer_append_mem_buffer_copy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_copy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferWriteExpParams(const ur_command_buffer_append_mem_buffer_write_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_write_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferReadExpParams(const ur_command_buffer_append_mem_buffer_read_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_read_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferCopyRectExpParams(const ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_copy_rect_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferWriteRectExpParams(const ur_command_buffer_append_mem_buffer_write_rect_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_write_rect_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferReadRectExpParams(const ur_command_buffer_append_mem_buffer_read_rect_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_read_rect_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendMemBufferFillExpParams(const ur_command_buffer_append_mem_buffer_fill_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_mem_buffer_fill_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendUsmPrefetchExpParams(const ur_command_buffer_append_usm_prefetch_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_usm_prefetch_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendUsmAdviseExpParams(const ur_command_buffer_append_usm_advise_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_usm_advise_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferAppendNativeCommandExpParams(const ur_command_buffer_append_native_command_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_append_native_command_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueCommandBufferExpParams(const ur_enqueue_command_buffer_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_command_buffer_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferUpdateKernelLaunchExpParams(const ur_command_buffer_update_kernel_launch_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_update_kernel_launch_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferUpdateSignalEventExpParams(const ur_command_buffer_update_signal_event_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_update_signal_event_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferUpdateWaitEventsExpParams(const ur_command_buffer_update_wait_events_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_update_wait_events_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferGetInfoExpParams(const ur_command_buffer_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_get_info_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintCommandBufferGetNativeHandleExpParams(const ur_command_buffer_get_native_handle_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::command_buffer_get_native_handle_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueTimestampRecordingExpParams(const ur_enqueue_timestamp_recording_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_timestamp_recording_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueEventsWaitWithBarrierExtParams(const ur_enqueue_events_wait_with_barrier_ext_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_events_wait_with_barrier_ext_params, value, buffer, size, needed);
}

ur_result_t urPrintEnqueueNativeCommandExpParams(const ur_enqueue_native_command_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::enqueue_native_command_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImportExternalMemoryExpParams(const ur_bindless_images_import_external_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_import_external_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesMapExternalArrayExpParams(const ur_bindless_images_map_external_array_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_map_external_array_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesMapExternalLinearMemoryExpParams(const ur_bindless_images_map_external_linear_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_map_external_linear_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesReleaseExternalMemoryExpParams(const ur_bindless_images_release_external_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_release_external_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesFreeMappedLinearMemoryExpParams(const ur_bindless_images_free_mapped_linear_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_free_mapped_linear_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesSupportsImportingHandleTypeExpParams(const ur_bindless_images_supports_importing_handle_type_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_supports_importing_handle_type_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesImportExternalSemaphoreExpParams(const ur_bindless_images_import_external_semaphore_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_import_external_semaphore_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesReleaseExternalSemaphoreExpParams(const ur_bindless_images_release_external_semaphore_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_release_external_semaphore_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesWaitExternalSemaphoreExpParams(const ur_bindless_images_wait_external_semaphore_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_wait_external_semaphore_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintBindlessImagesSignalExternalSemaphoreExpParams(const ur_bindless_images_signal_external_semaphore_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::bindless_images_signal_external_semaphore_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintMemoryExportAllocExportableMemoryExpParams(const ur_memory_export_alloc_exportable_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::memory_export_alloc_exportable_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintMemoryExportFreeExportableMemoryExpParams(const ur_memory_export_free_exportable_memory_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::memory_export_free_exportable_memory_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintMemoryExportExportMemoryHandleExpParams(const ur_memory_export_export_memory_handle_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::memory_export_export_memory_handle_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramBuildExpParams(const ur_program_build_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_build_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCompileExpParams(const ur_program_compile_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_compile_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramLinkExpParams(const ur_program_link_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_link_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmP2pEnablePeerAccessExpParams(const ur_usm_p2p_enable_peer_access_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_p2p_enable_peer_access_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmP2pDisablePeerAccessExpParams(const ur_usm_p2p_disable_peer_access_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_p2p_disable_peer_access_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmP2pPeerAccessGetInfoExpParams(const ur_usm_p2p_peer_access_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_p2p_peer_access_get_info_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmContextMemcpyExpParams(const ur_usm_context_memcpy_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_context_memcpy_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmImportExpParams(const ur_usm_import_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_import_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintUsmReleaseExpParams(const ur_usm_release_exp_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::usm_release_exp_params, value, buffer, size, needed);
}

ur_result_t urPrintProgramCreateWithSourceExtParams(const ur_program_create_with_source_ext_params_t *value, char *buffer, const size_t size, size_t *needed) {
  return copyOut(types::program_create_with_source_ext_params, value, buffer, size, needed);
}
