// Generated from spec/ by `make generate`. Do not edit.
/// @file
/// Writes values of the API as null-terminated text, in the form that traces use.
///
/// Each function stores the size of the text, with its terminator, in `needed` unless that is null. It copies
/// the text to `buffer` unless that is null, and returns UR_RESULT_ERROR_INVALID_SIZE if `size` is too small.
#ifndef UR_PRINT_H_INCLUDED
#define UR_PRINT_H_INCLUDED

#include "ur_api.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Prints the `ur_*_params_t` record of any function.
UR_APIEXPORT ur_result_t UR_APICALL urPrintFunctionParams(ur_function_t function, const void *params,
                                                          char *buffer, const size_t size, size_t *needed);

UR_APIEXPORT ur_result_t UR_APICALL urPrintLoggerLevel(ur_logger_level_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemType(ur_mem_type_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBufferCreateType(ur_buffer_create_type_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintFunction(ur_function_t value, char *buffer, const size_t size,
                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintStructureType(ur_structure_type_t value, char *buffer,
                                                         const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintResult(ur_result_t value, char *buffer, const size_t size,
                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBackend(ur_backend_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceType(ur_device_type_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDevicePartition(ur_device_partition_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceMemCacheType(ur_device_mem_cache_type_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceLocalMemType(ur_device_local_mem_type_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommand(ur_command_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventStatus(ur_event_status_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExecutionInfo(ur_execution_info_t value, char *buffer,
                                                         const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintImageChannelOrder(ur_image_channel_order_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintImageChannelType(ur_image_channel_type_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelCacheConfig(ur_kernel_cache_config_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelLaunchPropertyId(ur_kernel_launch_property_id_t value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintApiVersion(ur_api_version_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramMetadataType(ur_program_metadata_type_t value, char *buffer,
                                                               const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramBuildStatus(ur_program_build_status_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramBinaryType(ur_program_binary_type_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerFilterMode(ur_sampler_filter_mode_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerAddressingMode(ur_sampler_addressing_mode_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmType(ur_usm_type_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpSamplerCubemapFilterMode(
    ur_exp_sampler_cubemap_filter_mode_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpImageMemType(ur_exp_image_mem_type_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpExternalMemType(ur_exp_external_mem_type_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpExternalSemaphoreType(ur_exp_external_semaphore_type_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSourceLanguageExt(ur_source_language_ext_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemFlags(ur_mem_flag_t value, char *buffer, const size_t size,
                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMapFlags(ur_map_flag_t value, char *buffer, const size_t size,
                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextFlags(ur_context_flag_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceAffinityDomainFlags(ur_device_affinity_domain_flag_t value,
                                                                     char *buffer, const size_t size,
                                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceFpCapabilityFlags(ur_device_fp_capability_flag_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceExecCapabilityFlags(ur_device_exec_capability_flag_t value,
                                                                     char *buffer, const size_t size,
                                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemoryOrderCapabilityFlags(ur_memory_order_capability_flag_t value,
                                                                      char *buffer, const size_t size,
                                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemoryScopeCapabilityFlags(ur_memory_scope_capability_flag_t value,
                                                                      char *buffer, const size_t size,
                                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceUsmAccessCapabilityFlags(
    ur_device_usm_access_capability_flag_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceThrottleReasonsFlags(ur_device_throttle_reasons_flag_t value,
                                                                      char *buffer, const size_t size,
                                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelLaunchPropertiesFlags(
    ur_kernel_launch_properties_flag_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpDevice_2dBlockArrayCapabilityFlags(
    ur_exp_device_2d_block_array_capability_flag_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceInitFlags(ur_device_init_flag_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueFlags(ur_queue_flag_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmHostMemFlags(ur_usm_host_mem_flag_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmDeviceMemFlags(ur_usm_device_mem_flag_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolFlags(ur_usm_pool_flag_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmAdviceFlags(ur_usm_advice_flag_t value, char *buffer,
                                                          const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmMigrationFlags(ur_usm_migration_flag_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemAccessFlags(ur_virtual_mem_access_flag_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemFlags(ur_physical_mem_flag_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpAsyncUsmAllocFlags(ur_exp_async_usm_alloc_flag_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpImageCopyFlags(ur_exp_image_copy_flag_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceCommandBufferUpdateCapabilityFlags(
    ur_device_command_buffer_update_capability_flag_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpEnqueueExtFlags(ur_exp_enqueue_ext_flag_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpEnqueueNativeCommandFlags(
    ur_exp_enqueue_native_command_flag_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterInfo(ur_adapter_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemInfo(ur_mem_info_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextInfo(ur_context_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceInfo(ur_device_info_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventInfo(ur_event_info_t value, char *buffer, const size_t size,
                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProfilingInfo(ur_profiling_info_t value, char *buffer,
                                                         const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintImageInfo(ur_image_info_t value, char *buffer, const size_t size,
                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelInfo(ur_kernel_info_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelGroupInfo(ur_kernel_group_info_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSubGroupInfo(ur_kernel_sub_group_info_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelExecInfo(ur_kernel_exec_info_t value, char *buffer,
                                                          const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigInfo(ur_loader_config_info_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformInfo(ur_platform_info_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramInfo(ur_program_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramBuildInfo(ur_program_build_info_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueInfo(ur_queue_info_t value, char *buffer, const size_t size,
                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerInfo(ur_sampler_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmAllocInfo(ur_usm_alloc_info_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolInfo(ur_usm_pool_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemGranularityInfo(ur_virtual_mem_granularity_info_t value,
                                                                     char *buffer, const size_t size,
                                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemInfo(ur_virtual_mem_info_t value, char *buffer,
                                                          const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemInfo(ur_physical_mem_info_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferInfo(ur_exp_command_buffer_info_t value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferCommandInfo(
    ur_exp_command_buffer_command_info_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpPeerInfo(ur_exp_peer_info_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBufferProperties(ur_buffer_properties_t value, char *buffer,
                                                            const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBufferChannelProperties(ur_buffer_channel_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBufferAllocLocationProperties(
    ur_buffer_alloc_location_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBufferRegion(ur_buffer_region_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemNativeProperties(ur_mem_native_properties_t value, char *buffer,
                                                               const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBaseProperties(ur_base_properties_t value, char *buffer,
                                                          const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBaseDesc(ur_base_desc_t value, char *buffer, const size_t size,
                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintRectOffset(ur_rect_offset_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintRectRegion(ur_rect_region_t value, char *buffer, const size_t size,
                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextProperties(ur_context_properties_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextNativeProperties(ur_context_native_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceBinary(ur_device_binary_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDevicePartitionProperty(ur_device_partition_property_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDevicePartitionProperties(ur_device_partition_properties_t value,
                                                                     char *buffer, const size_t size,
                                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceNativeProperties(ur_device_native_properties_t value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventNativeProperties(ur_event_native_properties_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintImageFormat(ur_image_format_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintImageDesc(ur_image_desc_t value, char *buffer, const size_t size,
                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelArgValueProperties(ur_kernel_arg_value_properties_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelArgLocalProperties(ur_kernel_arg_local_properties_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelArgPointerProperties(
    ur_kernel_arg_pointer_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelExecInfoProperties(ur_kernel_exec_info_properties_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelArgSamplerProperties(
    ur_kernel_arg_sampler_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelArgMemObjProperties(ur_kernel_arg_mem_obj_properties_t value,
                                                                     char *buffer, const size_t size,
                                                                     size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelNativeProperties(ur_kernel_native_properties_t value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelLaunchProperty(ur_kernel_launch_property_t value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCodeLocation(ur_code_location_t value, char *buffer,
                                                        const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformNativeProperties(ur_platform_native_properties_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramMetadata(ur_program_metadata_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramProperties(ur_program_properties_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSpecializationConstantInfo(ur_specialization_constant_info_t value,
                                                                      char *buffer, const size_t size,
                                                                      size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramNativeProperties(ur_program_native_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueProperties(ur_queue_properties_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueIndexProperties(ur_queue_index_properties_t value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueNativeDesc(ur_queue_native_desc_t value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueNativeProperties(ur_queue_native_properties_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerDesc(ur_sampler_desc_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerNativeProperties(ur_sampler_native_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmDesc(ur_usm_desc_t value, char *buffer, const size_t size,
                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmHostDesc(ur_usm_host_desc_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmDeviceDesc(ur_usm_device_desc_t value, char *buffer,
                                                         const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmAllocLocationDesc(ur_usm_alloc_location_desc_t value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolDesc(ur_usm_pool_desc_t value, char *buffer,
                                                       const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolLimitsDesc(ur_usm_pool_limits_desc_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemProperties(ur_physical_mem_properties_t value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpAsyncUsmAllocProperties(
    ur_exp_async_usm_alloc_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolBufferDesc(ur_usm_pool_buffer_desc_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpSamplerMipProperties(ur_exp_sampler_mip_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpSamplerAddrModes(ur_exp_sampler_addr_modes_t value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpSamplerCubemapProperties(
    ur_exp_sampler_cubemap_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpImageCopyRegion(ur_exp_image_copy_region_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferDesc(ur_exp_command_buffer_desc_t value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferUpdateMemobjArgDesc(
    ur_exp_command_buffer_update_memobj_arg_desc_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferUpdatePointerArgDesc(
    ur_exp_command_buffer_update_pointer_arg_desc_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferUpdateValueArgDesc(
    ur_exp_command_buffer_update_value_arg_desc_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpCommandBufferUpdateKernelLaunchDesc(
    ur_exp_command_buffer_update_kernel_launch_desc_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpEnqueueExtProperties(ur_exp_enqueue_ext_properties_t value,
                                                                   char *buffer, const size_t size,
                                                                   size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpEnqueueNativeCommandProperties(
    ur_exp_enqueue_native_command_properties_t value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpFileDescriptor(ur_exp_file_descriptor_t value, char *buffer,
                                                             const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpWin32Handle(ur_exp_win32_handle_t value, char *buffer,
                                                          const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpExternalMemDesc(ur_exp_external_mem_desc_t value, char *buffer,
                                                              const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintExpExternalSemaphoreDesc(ur_exp_external_semaphore_desc_t value,
                                                                    char *buffer, const size_t size,
                                                                    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterGetParams(const ur_adapter_get_params_t *value,
                                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterReleaseParams(const ur_adapter_release_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterRetainParams(const ur_adapter_retain_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterGetLastErrorParams(
    const ur_adapter_get_last_error_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterGetInfoParams(const ur_adapter_get_info_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintAdapterSetLoggerCallbackParams(
    const ur_adapter_set_logger_callback_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintAdapterSetLoggerCallbackLevelParams(const ur_adapter_set_logger_callback_level_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemBufferCreateParams(const ur_mem_buffer_create_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemRetainParams(const ur_mem_retain_params_t *value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemReleaseParams(const ur_mem_release_params_t *value,
                                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemBufferPartitionParams(
    const ur_mem_buffer_partition_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemGetNativeHandleParams(
    const ur_mem_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintMemBufferCreateWithNativeHandleParams(const ur_mem_buffer_create_with_native_handle_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemGetInfoParams(const ur_mem_get_info_params_t *value,
                                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferReadParams(
    const ur_enqueue_mem_buffer_read_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferWriteParams(
    const ur_enqueue_mem_buffer_write_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferReadRectParams(
    const ur_enqueue_mem_buffer_read_rect_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferWriteRectParams(
    const ur_enqueue_mem_buffer_write_rect_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferCopyParams(
    const ur_enqueue_mem_buffer_copy_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferCopyRectParams(
    const ur_enqueue_mem_buffer_copy_rect_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferFillParams(
    const ur_enqueue_mem_buffer_fill_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemBufferMapParams(
    const ur_enqueue_mem_buffer_map_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemUnmapParams(const ur_enqueue_mem_unmap_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextCreateParams(const ur_context_create_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextRetainParams(const ur_context_retain_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextReleaseParams(const ur_context_release_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextGetInfoParams(const ur_context_get_info_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextGetNativeHandleParams(
    const ur_context_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintContextCreateWithNativeHandleParams(const ur_context_create_with_native_handle_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintContextSetExtendedDeleterParams(
    const ur_context_set_extended_deleter_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceGetParams(const ur_device_get_params_t *value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceGetSelectedParams(
    const ur_device_get_selected_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceGetInfoParams(const ur_device_get_info_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceRetainParams(const ur_device_retain_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceReleaseParams(const ur_device_release_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDevicePartitionParams(const ur_device_partition_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceSelectBinaryParams(
    const ur_device_select_binary_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceGetNativeHandleParams(
    const ur_device_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintDeviceCreateWithNativeHandleParams(const ur_device_create_with_native_handle_params_t *value,
                                          char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintDeviceGetGlobalTimestampsParams(
    const ur_device_get_global_timestamps_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintProgramGetGlobalVariablePointerParams(const ur_program_get_global_variable_pointer_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEnqueueDeviceGlobalVariableWriteParams(const ur_enqueue_device_global_variable_write_params_t *value,
                                              char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEnqueueDeviceGlobalVariableReadParams(const ur_enqueue_device_global_variable_read_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueReadHostPipeParams(
    const ur_enqueue_read_host_pipe_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueWriteHostPipeParams(
    const ur_enqueue_write_host_pipe_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventGetInfoParams(const ur_event_get_info_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventGetProfilingInfoParams(
    const ur_event_get_profiling_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventWaitParams(const ur_event_wait_params_t *value, char *buffer,
                                                           const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventRetainParams(const ur_event_retain_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventReleaseParams(const ur_event_release_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventGetNativeHandleParams(
    const ur_event_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEventCreateWithNativeHandleParams(const ur_event_create_with_native_handle_params_t *value,
                                         char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEventSetCallbackParams(const ur_event_set_callback_params_t *value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemImageCreateParams(const ur_mem_image_create_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintMemImageCreateWithNativeHandleParams(const ur_mem_image_create_with_native_handle_params_t *value,
                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemImageGetInfoParams(const ur_mem_image_get_info_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemImageReadParams(
    const ur_enqueue_mem_image_read_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemImageWriteParams(
    const ur_enqueue_mem_image_write_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueMemImageCopyParams(
    const ur_enqueue_mem_image_copy_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelCreateParams(const ur_kernel_create_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetArgValueParams(
    const ur_kernel_set_arg_value_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetArgLocalParams(
    const ur_kernel_set_arg_local_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelGetInfoParams(const ur_kernel_get_info_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelGetGroupInfoParams(
    const ur_kernel_get_group_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelGetSubGroupInfoParams(
    const ur_kernel_get_sub_group_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelRetainParams(const ur_kernel_retain_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelReleaseParams(const ur_kernel_release_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetArgPointerParams(
    const ur_kernel_set_arg_pointer_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetExecInfoParams(
    const ur_kernel_set_exec_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetArgSamplerParams(
    const ur_kernel_set_arg_sampler_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSetArgMemObjParams(
    const ur_kernel_set_arg_mem_obj_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintKernelSetSpecializationConstantsParams(const ur_kernel_set_specialization_constants_params_t *value,
                                              char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelGetNativeHandleParams(
    const ur_kernel_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintKernelCreateWithNativeHandleParams(const ur_kernel_create_with_native_handle_params_t *value,
                                          char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintKernelGetSuggestedLocalWorkSizeParams(const ur_kernel_get_suggested_local_work_size_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintKernelSuggestMaxCooperativeGroupCountParams(
    const ur_kernel_suggest_max_cooperative_group_count_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueKernelLaunchParams(
    const ur_enqueue_kernel_launch_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigCreateParams(
    const ur_loader_config_create_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigRetainParams(
    const ur_loader_config_retain_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigReleaseParams(
    const ur_loader_config_release_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigGetInfoParams(
    const ur_loader_config_get_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigEnableLayerParams(
    const ur_loader_config_enable_layer_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderConfigSetCodeLocationCallbackParams(
    const ur_loader_config_set_code_location_callback_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintLoaderConfigSetMockingEnabledParams(const ur_loader_config_set_mocking_enabled_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderInitParams(const ur_loader_init_params_t *value,
                                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintLoaderTearDownParams(const ur_loader_tear_down_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformGetParams(const ur_platform_get_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformGetInfoParams(const ur_platform_get_info_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformGetApiVersionParams(
    const ur_platform_get_api_version_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformGetNativeHandleParams(
    const ur_platform_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintPlatformCreateWithNativeHandleParams(const ur_platform_create_with_native_handle_params_t *value,
                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPlatformGetBackendOptionParams(
    const ur_platform_get_backend_option_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramCreateWithIlParams(
    const ur_program_create_with_il_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramCreateWithBinaryParams(
    const ur_program_create_with_binary_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramBuildParams(const ur_program_build_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramCompileParams(const ur_program_compile_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramLinkParams(const ur_program_link_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramRetainParams(const ur_program_retain_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramReleaseParams(const ur_program_release_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramGetFunctionPointerParams(
    const ur_program_get_function_pointer_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramGetInfoParams(const ur_program_get_info_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramGetBuildInfoParams(
    const ur_program_get_build_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintProgramSetSpecializationConstantsParams(const ur_program_set_specialization_constants_params_t *value,
                                               char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramGetNativeHandleParams(
    const ur_program_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintProgramCreateWithNativeHandleParams(const ur_program_create_with_native_handle_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueGetInfoParams(const ur_queue_get_info_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueCreateParams(const ur_queue_create_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueRetainParams(const ur_queue_retain_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueReleaseParams(const ur_queue_release_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueGetNativeHandleParams(
    const ur_queue_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintQueueCreateWithNativeHandleParams(const ur_queue_create_with_native_handle_params_t *value,
                                         char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueFinishParams(const ur_queue_finish_params_t *value,
                                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintQueueFlushParams(const ur_queue_flush_params_t *value,
                                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueEventsWaitParams(
    const ur_enqueue_events_wait_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEnqueueEventsWaitWithBarrierParams(const ur_enqueue_events_wait_with_barrier_params_t *value,
                                          char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerCreateParams(const ur_sampler_create_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerRetainParams(const ur_sampler_retain_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerReleaseParams(const ur_sampler_release_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerGetInfoParams(const ur_sampler_get_info_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintSamplerGetNativeHandleParams(
    const ur_sampler_get_native_handle_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintSamplerCreateWithNativeHandleParams(const ur_sampler_create_with_native_handle_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmHostAllocParams(const ur_usm_host_alloc_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmDeviceAllocParams(const ur_usm_device_alloc_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmSharedAllocParams(const ur_usm_shared_alloc_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmFreeParams(const ur_usm_free_params_t *value, char *buffer,
                                                         const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmGetMemAllocInfoParams(
    const ur_usm_get_mem_alloc_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolCreateParams(const ur_usm_pool_create_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolRetainParams(const ur_usm_pool_retain_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolReleaseParams(const ur_usm_pool_release_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolGetInfoParams(const ur_usm_pool_get_info_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmFillParams(const ur_enqueue_usm_fill_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmMemcpyParams(const ur_enqueue_usm_memcpy_params_t *value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmPrefetchParams(
    const ur_enqueue_usm_prefetch_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmAdviseParams(const ur_enqueue_usm_advise_params_t *value,
                                                                  char *buffer, const size_t size,
                                                                  size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmFill_2dParams(
    const ur_enqueue_usm_fill_2d_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmMemcpy_2dParams(
    const ur_enqueue_usm_memcpy_2d_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintVirtualMemGranularityGetInfoParams(const ur_virtual_mem_granularity_get_info_params_t *value,
                                          char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemReserveParams(
    const ur_virtual_mem_reserve_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemFreeParams(const ur_virtual_mem_free_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemMapParams(const ur_virtual_mem_map_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemUnmapParams(const ur_virtual_mem_unmap_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemSetAccessParams(
    const ur_virtual_mem_set_access_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintVirtualMemGetInfoParams(
    const ur_virtual_mem_get_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemCreateParams(
    const ur_physical_mem_create_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemRetainParams(
    const ur_physical_mem_retain_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemReleaseParams(
    const ur_physical_mem_release_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintPhysicalMemGetInfoParams(
    const ur_physical_mem_get_info_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmDeviceAllocExpParams(
    const ur_enqueue_usm_device_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmSharedAllocExpParams(
    const ur_enqueue_usm_shared_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmHostAllocExpParams(
    const ur_enqueue_usm_host_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueUsmFreeExpParams(
    const ur_enqueue_usm_free_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolCreateExpParams(
    const ur_usm_pool_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolDestroyExpParams(
    const ur_usm_pool_destroy_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintUsmPoolGetDefaultDevicePoolExpParams(const ur_usm_pool_get_default_device_pool_exp_params_t *value,
                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolGetInfoExpParams(
    const ur_usm_pool_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolSetInfoExpParams(
    const ur_usm_pool_set_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolSetDevicePoolExpParams(
    const ur_usm_pool_set_device_pool_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolGetDevicePoolExpParams(
    const ur_usm_pool_get_device_pool_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPoolTrimToExpParams(
    const ur_usm_pool_trim_to_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmPitchedAllocExpParams(
    const ur_usm_pitched_alloc_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesUnsampledImageHandleDestroyExpParams(
    const ur_bindless_images_unsampled_image_handle_destroy_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesSampledImageHandleDestroyExpParams(
    const ur_bindless_images_sampled_image_handle_destroy_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintBindlessImagesImageAllocateExpParams(const ur_bindless_images_image_allocate_exp_params_t *value,
                                            char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesImageFreeExpParams(
    const ur_bindless_images_image_free_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesUnsampledImageCreateExpParams(
    const ur_bindless_images_unsampled_image_create_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesSampledImageCreateExpParams(
    const ur_bindless_images_sampled_image_create_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesImageCopyExpParams(
    const ur_bindless_images_image_copy_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintBindlessImagesImageGetInfoExpParams(const ur_bindless_images_image_get_info_exp_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesGetImageMemoryHandleTypeSupportExpParams(
    const ur_bindless_images_get_image_memory_handle_type_support_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesGetImageUnsampledHandleSupportExpParams(
    const ur_bindless_images_get_image_unsampled_handle_support_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesGetImageSampledHandleSupportExpParams(
    const ur_bindless_images_get_image_sampled_handle_support_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintBindlessImagesMipmapGetLevelExpParams(const ur_bindless_images_mipmap_get_level_exp_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintBindlessImagesMipmapFreeExpParams(const ur_bindless_images_mipmap_free_exp_params_t *value,
                                         char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferCreateExpParams(
    const ur_command_buffer_create_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferRetainExpParams(
    const ur_command_buffer_retain_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferReleaseExpParams(
    const ur_command_buffer_release_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferFinalizeExpParams(
    const ur_command_buffer_finalize_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendKernelLaunchExpParams(
    const ur_command_buffer_append_kernel_launch_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintCommandBufferAppendUsmMemcpyExpParams(const ur_command_buffer_append_usm_memcpy_exp_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintCommandBufferAppendUsmFillExpParams(const ur_command_buffer_append_usm_fill_exp_params_t *value,
                                           char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferCopyExpParams(
    const ur_command_buffer_append_mem_buffer_copy_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferWriteExpParams(
    const ur_command_buffer_append_mem_buffer_write_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferReadExpParams(
    const ur_command_buffer_append_mem_buffer_read_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferCopyRectExpParams(
    const ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferWriteRectExpParams(
    const ur_command_buffer_append_mem_buffer_write_rect_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferReadRectExpParams(
    const ur_command_buffer_append_mem_buffer_read_rect_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendMemBufferFillExpParams(
    const ur_command_buffer_append_mem_buffer_fill_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendUsmPrefetchExpParams(
    const ur_command_buffer_append_usm_prefetch_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintCommandBufferAppendUsmAdviseExpParams(const ur_command_buffer_append_usm_advise_exp_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferAppendNativeCommandExpParams(
    const ur_command_buffer_append_native_command_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueCommandBufferExpParams(
    const ur_enqueue_command_buffer_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferUpdateKernelLaunchExpParams(
    const ur_command_buffer_update_kernel_launch_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferUpdateSignalEventExpParams(
    const ur_command_buffer_update_signal_event_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintCommandBufferUpdateWaitEventsExpParams(const ur_command_buffer_update_wait_events_exp_params_t *value,
                                              char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintCommandBufferGetInfoExpParams(
    const ur_command_buffer_get_info_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintCommandBufferGetNativeHandleExpParams(const ur_command_buffer_get_native_handle_exp_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEnqueueTimestampRecordingExpParams(const ur_enqueue_timestamp_recording_exp_params_t *value,
                                          char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintEnqueueEventsWaitWithBarrierExtParams(const ur_enqueue_events_wait_with_barrier_ext_params_t *value,
                                             char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintEnqueueNativeCommandExpParams(
    const ur_enqueue_native_command_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesImportExternalMemoryExpParams(
    const ur_bindless_images_import_external_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesMapExternalArrayExpParams(
    const ur_bindless_images_map_external_array_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesMapExternalLinearMemoryExpParams(
    const ur_bindless_images_map_external_linear_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesReleaseExternalMemoryExpParams(
    const ur_bindless_images_release_external_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesFreeMappedLinearMemoryExpParams(
    const ur_bindless_images_free_mapped_linear_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesSupportsImportingHandleTypeExpParams(
    const ur_bindless_images_supports_importing_handle_type_exp_params_t *value, char *buffer,
    const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesImportExternalSemaphoreExpParams(
    const ur_bindless_images_import_external_semaphore_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesReleaseExternalSemaphoreExpParams(
    const ur_bindless_images_release_external_semaphore_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesWaitExternalSemaphoreExpParams(
    const ur_bindless_images_wait_external_semaphore_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintBindlessImagesSignalExternalSemaphoreExpParams(
    const ur_bindless_images_signal_external_semaphore_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemoryExportAllocExportableMemoryExpParams(
    const ur_memory_export_alloc_exportable_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemoryExportFreeExportableMemoryExpParams(
    const ur_memory_export_free_exportable_memory_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintMemoryExportExportMemoryHandleExpParams(
    const ur_memory_export_export_memory_handle_exp_params_t *value, char *buffer, const size_t size,
    size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramBuildExpParams(const ur_program_build_exp_params_t *value,
                                                                 char *buffer, const size_t size,
                                                                 size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramCompileExpParams(
    const ur_program_compile_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramLinkExpParams(const ur_program_link_exp_params_t *value,
                                                                char *buffer, const size_t size,
                                                                size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmP2pEnablePeerAccessExpParams(
    const ur_usm_p2p_enable_peer_access_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintUsmP2pDisablePeerAccessExpParams(const ur_usm_p2p_disable_peer_access_exp_params_t *value,
                                        char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL
urPrintUsmP2pPeerAccessGetInfoExpParams(const ur_usm_p2p_peer_access_get_info_exp_params_t *value,
                                        char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmContextMemcpyExpParams(
    const ur_usm_context_memcpy_exp_params_t *value, char *buffer, const size_t size, size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmImportExpParams(const ur_usm_import_exp_params_t *value,
                                                              char *buffer, const size_t size,
                                                              size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintUsmReleaseExpParams(const ur_usm_release_exp_params_t *value,
                                                               char *buffer, const size_t size,
                                                               size_t *needed);
UR_APIEXPORT ur_result_t UR_APICALL urPrintProgramCreateWithSourceExtParams(
    const ur_program_create_with_source_ext_params_t *value, char *buffer, const size_t size, size_t *needed);

#ifdef __cplusplus
}
#endif

#endif
