// Generated from spec/ by `make generate`. Do not edit.
// The description of every type of the API, for the functions of runtime/print/print.hpp.
#pragma once

#include "runtime/print/print.hpp"

namespace urchin::print {

namespace types {
extern const Type logger_level;
extern const Type mem_type;
extern const Type buffer_create_type;
extern const Type function;
extern const Type structure_type;
extern const Type result;
extern const Type backend;
extern const Type device_type;
extern const Type device_partition;
extern const Type device_mem_cache_type;
extern const Type device_local_mem_type;
extern const Type command;
extern const Type event_status;
extern const Type execution_info;
extern const Type image_channel_order;
extern const Type image_channel_type;
extern const Type kernel_cache_config;
extern const Type kernel_launch_property_id;
extern const Type api_version;
extern const Type program_metadata_type;
extern const Type program_build_status;
extern const Type program_binary_type;
extern const Type sampler_filter_mode;
extern const Type sampler_addressing_mode;
extern const Type usm_type;
extern const Type exp_sampler_cubemap_filter_mode;
extern const Type exp_image_mem_type;
extern const Type exp_external_mem_type;
extern const Type exp_external_semaphore_type;
extern const Type source_language_ext;
extern const Type mem_flag;
extern const Type map_flag;
extern const Type context_flag;
extern const Type device_affinity_domain_flag;
extern const Type device_fp_capability_flag;
extern const Type device_exec_capability_flag;
extern const Type memory_order_capability_flag;
extern const Type memory_scope_capability_flag;
extern const Type device_usm_access_capability_flag;
extern const Type device_throttle_reasons_flag;
extern const Type kernel_launch_properties_flag;
extern const Type exp_device_2d_block_array_capability_flag;
extern const Type device_init_flag;
extern const Type queue_flag;
extern const Type usm_host_mem_flag;
extern const Type usm_device_mem_flag;
extern const Type usm_pool_flag;
extern const Type usm_advice_flag;
extern const Type usm_migration_flag;
extern const Type virtual_mem_access_flag;
extern const Type physical_mem_flag;
extern const Type exp_async_usm_alloc_flag;
extern const Type exp_image_copy_flag;
extern const Type device_command_buffer_update_capability_flag;
extern const Type exp_enqueue_ext_flag;
extern const Type exp_enqueue_native_command_flag;
extern const Type adapter_info;
extern const Type mem_info;
extern const Type context_info;
extern const Type device_info;
extern const Type event_info;
extern const Type profiling_info;
extern const Type image_info;
extern const Type kernel_info;
extern const Type kernel_group_info;
extern const Type kernel_sub_group_info;
extern const Type kernel_exec_info;
extern const Type loader_config_info;
extern const Type platform_info;
extern const Type program_info;
extern const Type program_build_info;
extern const Type queue_info;
extern const Type sampler_info;
extern const Type usm_alloc_info;
extern const Type usm_pool_info;
extern const Type virtual_mem_granularity_info;
extern const Type virtual_mem_info;
extern const Type physical_mem_info;
extern const Type exp_command_buffer_info;
extern const Type exp_command_buffer_command_info;
extern const Type exp_peer_info;
extern const Type buffer_properties;
extern const Type buffer_channel_properties;
extern const Type buffer_alloc_location_properties;
extern const Type buffer_region;
extern const Type mem_native_properties;
extern const Type base_properties;
extern const Type base_desc;
extern const Type rect_offset;
extern const Type rect_region;
extern const Type context_properties;
extern const Type context_native_properties;
extern const Type device_binary;
extern const Type device_partition_value;
extern const Type device_partition_property;
extern const Type device_partition_properties;
extern const Type device_native_properties;
extern const Type event_native_properties;
extern const Type image_format;
extern const Type image_desc;
extern const Type kernel_arg_value_properties;
extern const Type kernel_arg_local_properties;
extern const Type kernel_arg_pointer_properties;
extern const Type kernel_exec_info_properties;
extern const Type kernel_arg_sampler_properties;
extern const Type kernel_arg_mem_obj_properties;
extern const Type kernel_native_properties;
extern const Type kernel_launch_property_value;
extern const Type kernel_launch_property;
extern const Type code_location;
extern const Type platform_native_properties;
extern const Type program_metadata_value;
extern const Type program_metadata;
extern const Type program_properties;
extern const Type specialization_constant_info;
extern const Type program_native_properties;
extern const Type queue_properties;
extern const Type queue_index_properties;
extern const Type queue_native_desc;
extern const Type queue_native_properties;
extern const Type sampler_desc;
extern const Type sampler_native_properties;
extern const Type usm_desc;
extern const Type usm_host_desc;
extern const Type usm_device_desc;
extern const Type usm_alloc_location_desc;
extern const Type usm_pool_desc;
extern const Type usm_pool_limits_desc;
extern const Type physical_mem_properties;
extern const Type exp_async_usm_alloc_properties;
extern const Type usm_pool_buffer_desc;
extern const Type exp_sampler_mip_properties;
extern const Type exp_sampler_addr_modes;
extern const Type exp_sampler_cubemap_properties;
extern const Type exp_image_copy_region;
extern const Type exp_command_buffer_desc;
extern const Type exp_command_buffer_update_memobj_arg_desc;
extern const Type exp_command_buffer_update_pointer_arg_desc;
extern const Type exp_command_buffer_update_value_arg_desc;
extern const Type exp_command_buffer_update_kernel_launch_desc;
extern const Type exp_enqueue_ext_properties;
extern const Type exp_enqueue_native_command_properties;
extern const Type exp_file_descriptor;
extern const Type exp_win32_handle;
extern const Type exp_external_mem_desc;
extern const Type exp_external_semaphore_desc;
extern const Type adapter_get_params;
extern const Type adapter_release_params;
extern const Type adapter_retain_params;
extern const Type adapter_get_last_error_params;
extern const Type adapter_get_info_params;
extern const Type adapter_set_logger_callback_params;
extern const Type adapter_set_logger_callback_level_params;
extern const Type mem_buffer_create_params;
extern const Type mem_retain_params;
extern const Type mem_release_params;
extern const Type mem_buffer_partition_params;
extern const Type mem_get_native_handle_params;
extern const Type mem_buffer_create_with_native_handle_params;
extern const Type mem_get_info_params;
extern const Type enqueue_mem_buffer_read_params;
extern const Type enqueue_mem_buffer_write_params;
extern const Type enqueue_mem_buffer_read_rect_params;
extern const Type enqueue_mem_buffer_write_rect_params;
extern const Type enqueue_mem_buffer_copy_params;
extern const Type enqueue_mem_buffer_copy_rect_params;
extern const Type enqueue_mem_buffer_fill_params;
extern const Type enqueue_mem_buffer_map_params;
extern const Type enqueue_mem_unmap_params;
extern const Type context_create_params;
extern const Type context_retain_params;
extern const Type context_release_params;
extern const Type context_get_info_params;
extern const Type context_get_native_handle_params;
extern const Type context_create_with_native_handle_params;
extern const Type context_set_extended_deleter_params;
extern const Type device_get_params;
extern const Type device_get_selected_params;
extern const Type device_get_info_params;
extern const Type device_retain_params;
extern const Type device_release_params;
extern const Type device_partition_params;
extern const Type device_select_binary_params;
extern const Type device_get_native_handle_params;
extern const Type device_create_with_native_handle_params;
extern const Type device_get_global_timestamps_params;
extern const Type program_get_global_variable_pointer_params;
extern const Type enqueue_device_global_variable_write_params;
extern const Type enqueue_device_global_variable_read_params;
extern const Type enqueue_read_host_pipe_params;
extern const Type enqueue_write_host_pipe_params;
extern const Type event_get_info_params;
extern const Type event_get_profiling_info_params;
extern const Type event_wait_params;
extern const Type event_retain_params;
extern const Type event_release_params;
extern const Type event_get_native_handle_params;
extern const Type event_create_with_native_handle_params;
extern const Type event_set_callback_params;
extern const Type mem_image_create_params;
extern const Type mem_image_create_with_native_handle_params;
extern const Type mem_image_get_info_params;
extern const Type enqueue_mem_image_read_params;
extern const Type enqueue_mem_image_write_params;
extern const Type enqueue_mem_image_copy_params;
extern const Type kernel_create_params;
extern const Type kernel_set_arg_value_params;
extern const Type kernel_set_arg_local_params;
extern const Type kernel_get_info_params;
extern const Type kernel_get_group_info_params;
extern const Type kernel_get_sub_group_info_params;
extern const Type kernel_retain_params;
extern const Type kernel_release_params;
extern const Type kernel_set_arg_pointer_params;
extern const Type kernel_set_exec_info_params;
extern const Type kernel_set_arg_sampler_params;
extern const Type kernel_set_arg_mem_obj_params;
extern const Type kernel_set_specialization_constants_params;
extern const Type kernel_get_native_handle_params;
extern const Type kernel_create_with_native_handle_params;
extern const Type kernel_get_suggested_local_work_size_params;
extern const Type kernel_suggest_max_cooperative_group_count_params;
extern const Type enqueue_kernel_launch_params;
extern const Type loader_config_create_params;
extern const Type loader_config_retain_params;
extern const Type loader_config_release_params;
extern const Type loader_config_get_info_params;
extern const Type loader_config_enable_layer_params;
extern const Type loader_config_set_code_location_callback_params;
extern const Type loader_config_set_mocking_enabled_params;
extern const Type loader_init_params;
extern const Type loader_tear_down_params;
extern const Type platform_get_params;
extern const Type platform_get_info_params;
extern const Type platform_get_api_version_params;
extern const Type platform_get_native_handle_params;
extern const Type platform_create_with_native_handle_params;
extern const Type platform_get_backend_option_params;
extern const Type program_create_with_il_params;
extern const Type program_create_with_binary_params;
extern const Type program_build_params;
extern const Type program_compile_params;
extern const Type program_link_params;
extern const Type program_retain_params;
extern const Type program_release_params;
extern const Type program_get_function_pointer_params;
extern const Type program_get_info_params;
extern const Type program_get_build_info_params;
extern const Type program_set_specialization_constants_params;
extern const Type program_get_native_handle_params;
extern const Type program_create_with_native_handle_params;
extern const Type queue_get_info_params;
extern const Type queue_create_params;
extern const Type queue_retain_params;
extern const Type queue_release_params;
extern const Type queue_get_native_handle_params;
extern const Type queue_create_with_native_handle_params;
extern const Type queue_finish_params;
extern const Type queue_flush_params;
extern const Type enqueue_events_wait_params;
extern const Type enqueue_events_wait_with_barrier_params;
extern const Type sampler_create_params;
extern const Type sampler_retain_params;
extern const Type sampler_release_params;
extern const Type sampler_get_info_params;
extern const Type sampler_get_native_handle_params;
extern const Type sampler_create_with_native_handle_params;
extern const Type usm_host_alloc_params;
extern const Type usm_device_alloc_params;
extern const Type usm_shared_alloc_params;
extern const Type usm_free_params;
extern const Type usm_get_mem_alloc_info_params;
extern const Type usm_pool_create_params;
extern const Type usm_pool_retain_params;
extern const Type usm_pool_release_params;
extern const Type usm_pool_get_info_params;
extern const Type enqueue_usm_fill_params;
extern const Type enqueue_usm_memcpy_params;
extern const Type enqueue_usm_prefetch_params;
extern const Type enqueue_usm_advise_params;
extern const Type enqueue_usm_fill_2d_params;
extern const Type enqueue_usm_memcpy_2d_params;
extern const Type virtual_mem_granularity_get_info_params;
extern const Type virtual_mem_reserve_params;
extern const Type virtual_mem_free_params;
extern const Type virtual_mem_map_params;
extern const Type virtual_mem_unmap_params;
extern const Type virtual_mem_set_access_params;
extern const Type virtual_mem_get_info_params;
extern const Type physical_mem_create_params;
extern const Type physical_mem_retain_params;
extern const Type physical_mem_release_params;
extern const Type physical_mem_get_info_params;
extern const Type enqueue_usm_device_alloc_exp_params;
extern const Type enqueue_usm_shared_alloc_exp_params;
extern const Type enqueue_usm_host_alloc_exp_params;
extern const Type enqueue_usm_free_exp_params;
extern const Type usm_pool_create_exp_params;
extern const Type usm_pool_destroy_exp_params;
extern const Type usm_pool_get_default_device_pool_exp_params;
extern const Type usm_pool_get_info_exp_params;
extern const Type usm_pool_set_info_exp_params;
extern const Type usm_pool_set_device_pool_exp_params;
extern const Type usm_pool_get_device_pool_exp_params;
extern const Type usm_pool_trim_to_exp_params;
extern const Type usm_pitched_alloc_exp_params;
extern const Type bindless_images_unsampled_image_handle_destroy_exp_params;
extern const Type bindless_images_sampled_image_handle_destroy_exp_params;
extern const Type bindless_images_image_allocate_exp_params;
extern const Type bindless_images_image_free_exp_params;
extern const Type bindless_images_unsampled_image_create_exp_params;
extern const Type bindless_images_sampled_image_create_exp_params;
extern const Type bindless_images_image_copy_exp_params;
extern const Type bindless_images_image_get_info_exp_params;
extern const Type bindless_images_get_image_memory_handle_type_support_exp_params;
extern const Type bindless_images_get_image_unsampled_handle_support_exp_params;
extern const Type bindless_images_get_image_sampled_handle_support_exp_params;
extern const Type bindless_images_mipmap_get_level_exp_params;
extern const Type bindless_images_mipmap_free_exp_params;
extern const Type command_buffer_create_exp_params;
extern const Type command_buffer_retain_exp_params;
extern const Type command_buffer_release_exp_params;
extern const Type command_buffer_finalize_exp_params;
extern const Type command_buffer_append_kernel_launch_exp_params;
extern const Type command_buffer_append_usm_memcpy_exp_params;
extern const Type command_buffer_append_usm_fill_exp_params;
extern const Type command_buffer_append_mem_buffer_copy_exp_params;
extern const Type command_buffer_append_mem_buffer_write_exp_params;
extern const Type command_buffer_append_mem_buffer_read_exp_params;
extern const Type command_buffer_append_mem_buffer_copy_rect_exp_params;
extern const Type command_buffer_append_mem_buffer_write_rect_exp_params;
extern const Type command_buffer_append_mem_buffer_read_rect_exp_params;
extern const Type command_buffer_append_mem_buffer_fill_exp_params;
extern const Type command_buffer_append_usm_prefetch_exp_params;
extern const Type command_buffer_append_usm_advise_exp_params;
extern const Type command_buffer_append_native_command_exp_params;
extern const Type enqueue_command_buffer_exp_params;
extern const Type command_buffer_update_kernel_launch_exp_params;
extern const Type command_buffer_update_signal_event_exp_params;
extern const Type command_buffer_update_wait_events_exp_params;
extern const Type command_buffer_get_info_exp_params;
extern const Type command_buffer_get_native_handle_exp_params;
extern const Type enqueue_timestamp_recording_exp_params;
extern const Type enqueue_events_wait_with_barrier_ext_params;
extern const Type enqueue_native_command_exp_params;
extern const Type bindless_images_import_external_memory_exp_params;
extern const Type bindless_images_map_external_array_exp_params;
extern const Type bindless_images_map_external_linear_memory_exp_params;
extern const Type bindless_images_release_external_memory_exp_params;
extern const Type bindless_images_free_mapped_linear_memory_exp_params;
extern const Type bindless_images_supports_importing_handle_type_exp_params;
extern const Type bindless_images_import_external_semaphore_exp_params;
extern const Type bindless_images_release_external_semaphore_exp_params;
extern const Type bindless_images_wait_external_semaphore_exp_params;
extern const Type bindless_images_signal_external_semaphore_exp_params;
extern const Type memory_export_alloc_exportable_memory_exp_params;
extern const Type memory_export_free_exportable_memory_exp_params;
extern const Type memory_export_export_memory_handle_exp_params;
extern const Type program_build_exp_params;
extern const Type program_compile_exp_params;
extern const Type program_link_exp_params;
extern const Type usm_p2p_enable_peer_access_exp_params;
extern const Type usm_p2p_disable_peer_access_exp_params;
extern const Type usm_p2p_peer_access_get_info_exp_params;
extern const Type usm_context_memcpy_exp_params;
extern const Type usm_import_exp_params;
extern const Type usm_release_exp_params;
extern const Type program_create_with_source_ext_params;
} // namespace types

inline const Type &typeOf(const ur_logger_level_t &) { return types::logger_level; }
inline const Type &typeOf(const ur_mem_type_t &) { return types::mem_type; }
inline const Type &typeOf(const ur_buffer_create_type_t &) { return types::buffer_create_type; }
inline const Type &typeOf(const ur_function_t &) { return types::function; }
inline const Type &typeOf(const ur_structure_type_t &) { return types::structure_type; }
inline const Type &typeOf(const ur_result_t &) { return types::result; }
inline const Type &typeOf(const ur_backend_t &) { return types::backend; }
inline const Type &typeOf(const ur_device_type_t &) { return types::device_type; }
inline const Type &typeOf(const ur_device_partition_t &) { return types::device_partition; }
inline const Type &typeOf(const ur_device_mem_cache_type_t &) { return types::device_mem_cache_type; }
inline const Type &typeOf(const ur_device_local_mem_type_t &) { return types::device_local_mem_type; }
inline const Type &typeOf(const ur_command_t &) { return types::command; }
inline const Type &typeOf(const ur_event_status_t &) { return types::event_status; }
inline const Type &typeOf(const ur_execution_info_t &) { return types::execution_info; }
inline const Type &typeOf(const ur_image_channel_order_t &) { return types::image_channel_order; }
inline const Type &typeOf(const ur_image_channel_type_t &) { return types::image_channel_type; }
inline const Type &typeOf(const ur_kernel_cache_config_t &) { return types::kernel_cache_config; }
inline const Type &typeOf(const ur_kernel_launch_property_id_t &) { return types::kernel_launch_property_id; }
inline const Type &typeOf(const ur_api_version_t &) { return types::api_version; }
inline const Type &typeOf(const ur_program_metadata_type_t &) { return types::program_metadata_type; }
inline const Type &typeOf(const ur_program_build_status_t &) { return types::program_build_status; }
inline const Type &typeOf(const ur_program_binary_type_t &) { return types::program_binary_type; }
inline const Type &typeOf(const ur_sampler_filter_mode_t &) { return types::sampler_filter_mode; }
inline const Type &typeOf(const ur_sampler_addressing_mode_t &) { return types::sampler_addressing_mode; }
inline const Type &typeOf(const ur_usm_type_t &) { return types::usm_type; }
inline const Type &typeOf(const ur_exp_sampler_cubemap_filter_mode_t &) {
  return types::exp_sampler_cubemap_filter_mode;
}
inline const Type &typeOf(const ur_exp_image_mem_type_t &) { return types::exp_image_mem_type; }
inline const Type &typeOf(const ur_exp_external_mem_type_t &) { return types::exp_external_mem_type; }
inline const Type &typeOf(const ur_exp_external_semaphore_type_t &) {
  return types::exp_external_semaphore_type;
}
inline const Type &typeOf(const ur_source_language_ext_t &) { return types::source_language_ext; }
inline const Type &typeOf(const ur_mem_flag_t &) { return types::mem_flag; }
inline const Type &typeOf(const ur_map_flag_t &) { return types::map_flag; }
inline const Type &typeOf(const ur_context_flag_t &) { return types::context_flag; }
inline const Type &typeOf(const ur_device_affinity_domain_flag_t &) {
  return types::device_affinity_domain_flag;
}
inline const Type &typeOf(const ur_device_fp_capability_flag_t &) { return types::device_fp_capability_flag; }
inline const Type &typeOf(const ur_device_exec_capability_flag_t &) {
  return types::device_exec_capability_flag;
}
inline const Type &typeOf(const ur_memory_order_capability_flag_t &) {
  return types::memory_order_capability_flag;
}
inline const Type &typeOf(const ur_memory_scope_capability_flag_t &) {
  return types::memory_scope_capability_flag;
}
inline const Type &typeOf(const ur_device_usm_access_capability_flag_t &) {
  return types::device_usm_access_capability_flag;
}
inline const Type &typeOf(const ur_device_throttle_reasons_flag_t &) {
  return types::device_throttle_reasons_flag;
}
inline const Type &typeOf(const ur_kernel_launch_properties_flag_t &) {
  return types::kernel_launch_properties_flag;
}
inline const Type &typeOf(const ur_exp_device_2d_block_array_capability_flag_t &) {
  return types::exp_device_2d_block_array_capability_flag;
}
inline const Type &typeOf(const ur_device_init_flag_t &) { return types::device_init_flag; }
inline const Type &typeOf(const ur_queue_flag_t &) { return types::queue_flag; }
inline const Type &typeOf(const ur_usm_host_mem_flag_t &) { return types::usm_host_mem_flag; }
inline const Type &typeOf(const ur_usm_device_mem_flag_t &) { return types::usm_device_mem_flag; }
inline const Type &typeOf(const ur_usm_pool_flag_t &) { return types::usm_pool_flag; }
inline const Type &typeOf(const ur_usm_advice_flag_t &) { return types::usm_advice_flag; }
inline const Type &typeOf(const ur_usm_migration_flag_t &) { return types::usm_migration_flag; }
inline const Type &typeOf(const ur_virtual_mem_access_flag_t &) { return types::virtual_mem_access_flag; }
inline const Type &typeOf(const ur_physical_mem_flag_t &) { return types::physical_mem_flag; }
inline const Type &typeOf(const ur_exp_async_usm_alloc_flag_t &) { return types::exp_async_usm_alloc_flag; }
inline const Type &typeOf(const ur_exp_image_copy_flag_t &) { return types::exp_image_copy_flag; }
inline const Type &typeOf(const ur_device_command_buffer_update_capability_flag_t &) {
  return types::device_command_buffer_update_capability_flag;
}
inline const Type &typeOf(const ur_exp_enqueue_ext_flag_t &) { return types::exp_enqueue_ext_flag; }
inline const Type &typeOf(const ur_exp_enqueue_native_command_flag_t &) {
  return types::exp_enqueue_native_command_flag;
}
inline const Type &typeOf(const ur_adapter_info_t &) { return types::adapter_info; }
inline const Type &typeOf(const ur_mem_info_t &) { return types::mem_info; }
inline const Type &typeOf(const ur_context_info_t &) { return types::context_info; }
inline const Type &typeOf(const ur_device_info_t &) { return types::device_info; }
inline const Type &typeOf(const ur_event_info_t &) { return types::event_info; }
inline const Type &typeOf(const ur_profiling_info_t &) { return types::profiling_info; }
inline const Type &typeOf(const ur_image_info_t &) { return types::image_info; }
inline const Type &typeOf(const ur_kernel_info_t &) { return types::kernel_info; }
inline const Type &typeOf(const ur_kernel_group_info_t &) { return types::kernel_group_info; }
inline const Type &typeOf(const ur_kernel_sub_group_info_t &) { return types::kernel_sub_group_info; }
inline const Type &typeOf(const ur_kernel_exec_info_t &) { return types::kernel_exec_info; }
inline const Type &typeOf(const ur_loader_config_info_t &) { return types::loader_config_info; }
inline const Type &typeOf(const ur_platform_info_t &) { return types::platform_info; }
inline const Type &typeOf(const ur_program_info_t &) { return types::program_info; }
inline const Type &typeOf(const ur_program_build_info_t &) { return types::program_build_info; }
inline const Type &typeOf(const ur_queue_info_t &) { return types::queue_info; }
inline const Type &typeOf(const ur_sampler_info_t &) { return types::sampler_info; }
inline const Type &typeOf(const ur_usm_alloc_info_t &) { return types::usm_alloc_info; }
inline const Type &typeOf(const ur_usm_pool_info_t &) { return types::usm_pool_info; }
inline const Type &typeOf(const ur_virtual_mem_granularity_info_t &) {
  return types::virtual_mem_granularity_info;
}
inline const Type &typeOf(const ur_virtual_mem_info_t &) { return types::virtual_mem_info; }
inline const Type &typeOf(const ur_physical_mem_info_t &) { return types::physical_mem_info; }
inline const Type &typeOf(const ur_exp_command_buffer_info_t &) { return types::exp_command_buffer_info; }
inline const Type &typeOf(const ur_exp_command_buffer_command_info_t &) {
  return types::exp_command_buffer_command_info;
}
inline const Type &typeOf(const ur_exp_peer_info_t &) { return types::exp_peer_info; }
inline const Type &typeOf(const ur_buffer_properties_t &) { return types::buffer_properties; }
inline const Type &typeOf(const ur_buffer_channel_properties_t &) { return types::buffer_channel_properties; }
inline const Type &typeOf(const ur_buffer_alloc_location_properties_t &) {
  return types::buffer_alloc_location_properties;
}
inline const Type &typeOf(const ur_buffer_region_t &) { return types::buffer_region; }
inline const Type &typeOf(const ur_mem_native_properties_t &) { return types::mem_native_properties; }
inline const Type &typeOf(const ur_base_properties_t &) { return types::base_properties; }
inline const Type &typeOf(const ur_base_desc_t &) { return types::base_desc; }
inline const Type &typeOf(const ur_rect_offset_t &) { return types::rect_offset; }
inline const Type &typeOf(const ur_rect_region_t &) { return types::rect_region; }
inline const Type &typeOf(const ur_context_properties_t &) { return types::context_properties; }
inline const Type &typeOf(const ur_context_native_properties_t &) { return types::context_native_properties; }
inline const Type &typeOf(const ur_device_binary_t &) { return types::device_binary; }
inline const Type &typeOf(const ur_device_partition_value_t &) { return types::device_partition_value; }
inline const Type &typeOf(const ur_device_partition_property_t &) { return types::device_partition_property; }
inline const Type &typeOf(const ur_device_partition_properties_t &) {
  return types::device_partition_properties;
}
inline const Type &typeOf(const ur_device_native_properties_t &) { return types::device_native_properties; }
inline const Type &typeOf(const ur_event_native_properties_t &) { return types::event_native_properties; }
inline const Type &typeOf(const ur_image_format_t &) { return types::image_format; }
inline const Type &typeOf(const ur_image_desc_t &) { return types::image_desc; }
inline const Type &typeOf(const ur_kernel_arg_value_properties_t &) {
  return types::kernel_arg_value_properties;
}
inline const Type &typeOf(const ur_kernel_arg_local_properties_t &) {
  return types::kernel_arg_local_properties;
}
inline const Type &typeOf(const ur_kernel_arg_pointer_properties_t &) {
  return types::kernel_arg_pointer_properties;
}
inline const Type &typeOf(const ur_kernel_exec_info_properties_t &) {
  return types::kernel_exec_info_properties;
}
inline const Type &typeOf(const ur_kernel_arg_sampler_properties_t &) {
  return types::kernel_arg_sampler_properties;
}
inline const Type &typeOf(const ur_kernel_arg_mem_obj_properties_t &) {
  return types::kernel_arg_mem_obj_properties;
}
inline const Type &typeOf(const ur_kernel_native_properties_t &) { return types::kernel_native_properties; }
inline const Type &typeOf(const ur_kernel_launch_property_value_t &) {
  return types::kernel_launch_property_value;
}
inline const Type &typeOf(const ur_kernel_launch_property_t &) { return types::kernel_launch_property; }
inline const Type &typeOf(const ur_code_location_t &) { return types::code_location; }
inline const Type &typeOf(const ur_platform_native_properties_t &) {
  return types::platform_native_properties;
}
inline const Type &typeOf(const ur_program_metadata_value_t &) { return types::program_metadata_value; }
inline const Type &typeOf(const ur_program_metadata_t &) { return types::program_metadata; }
inline const Type &typeOf(const ur_program_properties_t &) { return types::program_properties; }
inline const Type &typeOf(const ur_specialization_constant_info_t &) {
  return types::specialization_constant_info;
}
inline const Type &typeOf(const ur_program_native_properties_t &) { return types::program_native_properties; }
inline const Type &typeOf(const ur_queue_properties_t &) { return types::queue_properties; }
inline const Type &typeOf(const ur_queue_index_properties_t &) { return types::queue_index_properties; }
inline const Type &typeOf(const ur_queue_native_desc_t &) { return types::queue_native_desc; }
inline const Type &typeOf(const ur_queue_native_properties_t &) { return types::queue_native_properties; }
inline const Type &typeOf(const ur_sampler_desc_t &) { return types::sampler_desc; }
inline const Type &typeOf(const ur_sampler_native_properties_t &) { return types::sampler_native_properties; }
inline const Type &typeOf(const ur_usm_desc_t &) { return types::usm_desc; }
inline const Type &typeOf(const ur_usm_host_desc_t &) { return types::usm_host_desc; }
inline const Type &typeOf(const ur_usm_device_desc_t &) { return types::usm_device_desc; }
inline const Type &typeOf(const ur_usm_alloc_location_desc_t &) { return types::usm_alloc_location_desc; }
inline const Type &typeOf(const ur_usm_pool_desc_t &) { return types::usm_pool_desc; }
inline const Type &typeOf(const ur_usm_pool_limits_desc_t &) { return types::usm_pool_limits_desc; }
inline const Type &typeOf(const ur_physical_mem_properties_t &) { return types::physical_mem_properties; }
inline const Type &typeOf(const ur_exp_async_usm_alloc_properties_t &) {
  return types::exp_async_usm_alloc_properties;
}
inline const Type &typeOf(const ur_usm_pool_buffer_desc_t &) { return types::usm_pool_buffer_desc; }
inline const Type &typeOf(const ur_exp_sampler_mip_properties_t &) {
  return types::exp_sampler_mip_properties;
}
inline const Type &typeOf(const ur_exp_sampler_addr_modes_t &) { return types::exp_sampler_addr_modes; }
inline const Type &typeOf(const ur_exp_sampler_cubemap_properties_t &) {
  return types::exp_sampler_cubemap_properties;
}
inline const Type &typeOf(const ur_exp_image_copy_region_t &) { return types::exp_image_copy_region; }
inline const Type &typeOf(const ur_exp_command_buffer_desc_t &) { return types::exp_command_buffer_desc; }
inline const Type &typeOf(const ur_exp_command_buffer_update_memobj_arg_desc_t &) {
  return types::exp_command_buffer_update_memobj_arg_desc;
}
inline const Type &typeOf(const ur_exp_command_buffer_update_pointer_arg_desc_t &) {
  return types::exp_command_buffer_update_pointer_arg_desc;
}
inline const Type &typeOf(const ur_exp_command_buffer_update_value_arg_desc_t &) {
  return types::exp_command_buffer_update_value_arg_desc;
}
inline const Type &typeOf(const ur_exp_command_buffer_update_kernel_launch_desc_t &) {
  return types::exp_command_buffer_update_kernel_launch_desc;
}
inline const Type &typeOf(const ur_exp_enqueue_ext_properties_t &) {
  return types::exp_enqueue_ext_properties;
}
inline const Type &typeOf(const ur_exp_enqueue_native_command_properties_t &) {
  return types::exp_enqueue_native_command_properties;
}
inline const Type &typeOf(const ur_exp_file_descriptor_t &) { return types::exp_file_descriptor; }
inline const Type &typeOf(const ur_exp_win32_handle_t &) { return types::exp_win32_handle; }
inline const Type &typeOf(const ur_exp_external_mem_desc_t &) { return types::exp_external_mem_desc; }
inline const Type &typeOf(const ur_exp_external_semaphore_desc_t &) {
  return types::exp_external_semaphore_desc;
}

// The name of an enumerator, or nothing for a value that has none.
template <typename Enum>
std::string_view nameOf(Enum value) {
  const Enumerator *enumerator = find(typeOf(value), value);
  return enumerator ? enumerator->name : "";
}

template <typename T>
std::string textOf(const T &value) {
  std::string text;
  append(text, typeOf(value), &value);
  return text;
}

} // namespace urchin::print
