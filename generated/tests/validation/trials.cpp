// Generated from spec/ by `make generate`. Do not edit.
// Each function builds a valid call, applies the attempt's violations, and makes the call.
#include "backends/common/rule.hpp"
#include "tests/validation/fixtures.hpp"
#include "tests/validation/trial.hpp"

#include <dlfcn.h>

// clang-format off
namespace urchin::test {

void fill(Attempt &, ur_logger_level_t &value) { value = UR_LOGGER_LEVEL_DEBUG; }
void fill(Attempt &, ur_mem_type_t &value) { value = UR_MEM_TYPE_IMAGE2D; }
void fill(Attempt &, ur_buffer_create_type_t &value) { value = UR_BUFFER_CREATE_TYPE_REGION; }
void fill(Attempt &, ur_function_t &value) { value = UR_FUNCTION_CONTEXT_CREATE; }
void fill(Attempt &, ur_structure_type_t &value) { value = UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES; }
void fill(Attempt &, ur_result_t &value) { value = UR_RESULT_SUCCESS; }
void fill(Attempt &, ur_backend_t &value) { value = UR_BACKEND_UNKNOWN; }
void fill(Attempt &, ur_device_type_t &value) { value = UR_DEVICE_TYPE_DEFAULT; }
void fill(Attempt &, ur_device_partition_t &value) { value = UR_DEVICE_PARTITION_EQUALLY; }
void fill(Attempt &, ur_device_mem_cache_type_t &value) { value = UR_DEVICE_MEM_CACHE_TYPE_NONE; }
void fill(Attempt &, ur_device_local_mem_type_t &value) { value = UR_DEVICE_LOCAL_MEM_TYPE_NONE; }
void fill(Attempt &, ur_command_t &value) { value = UR_COMMAND_KERNEL_LAUNCH; }
void fill(Attempt &, ur_event_status_t &value) { value = UR_EVENT_STATUS_COMPLETE; }
void fill(Attempt &, ur_execution_info_t &value) { value = UR_EXECUTION_INFO_COMPLETE; }
void fill(Attempt &, ur_image_channel_order_t &value) { value = UR_IMAGE_CHANNEL_ORDER_A; }
void fill(Attempt &, ur_image_channel_type_t &value) { value = UR_IMAGE_CHANNEL_TYPE_SNORM_INT8; }
void fill(Attempt &, ur_kernel_cache_config_t &value) { value = UR_KERNEL_CACHE_CONFIG_DEFAULT; }
void fill(Attempt &, ur_kernel_launch_property_id_t &value) { value = UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE; }
void fill(Attempt &, ur_api_version_t &value) { value = UR_API_VERSION_0_6; }
void fill(Attempt &, ur_program_metadata_type_t &value) { value = UR_PROGRAM_METADATA_TYPE_UINT32; }
void fill(Attempt &, ur_program_build_status_t &value) { value = UR_PROGRAM_BUILD_STATUS_NONE; }
void fill(Attempt &, ur_program_binary_type_t &value) { value = UR_PROGRAM_BINARY_TYPE_NONE; }
void fill(Attempt &, ur_sampler_filter_mode_t &value) { value = UR_SAMPLER_FILTER_MODE_NEAREST; }
void fill(Attempt &, ur_sampler_addressing_mode_t &value) { value = UR_SAMPLER_ADDRESSING_MODE_NONE; }
void fill(Attempt &, ur_usm_type_t &value) { value = UR_USM_TYPE_UNKNOWN; }
void fill(Attempt &, ur_exp_sampler_cubemap_filter_mode_t &value) { value = UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED; }
void fill(Attempt &, ur_exp_image_mem_type_t &value) { value = UR_EXP_IMAGE_MEM_TYPE_USM_POINTER; }
void fill(Attempt &, ur_exp_external_mem_type_t &value) { value = UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD; }
void fill(Attempt &, ur_exp_external_semaphore_type_t &value) { value = UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD; }
void fill(Attempt &, ur_source_language_ext_t &value) { value = UR_SOURCE_LANGUAGE_EXT_OPENCL_C; }
void fill(Attempt &, ur_adapter_info_t &value) { value = UR_ADAPTER_INFO_BACKEND; }
void fill(Attempt &, ur_mem_info_t &value) { value = UR_MEM_INFO_SIZE; }
void fill(Attempt &, ur_context_info_t &value) { value = UR_CONTEXT_INFO_NUM_DEVICES; }
void fill(Attempt &, ur_device_info_t &value) { value = UR_DEVICE_INFO_TYPE; }
void fill(Attempt &, ur_event_info_t &value) { value = UR_EVENT_INFO_COMMAND_QUEUE; }
void fill(Attempt &, ur_profiling_info_t &value) { value = UR_PROFILING_INFO_COMMAND_QUEUED; }
void fill(Attempt &, ur_image_info_t &value) { value = UR_IMAGE_INFO_FORMAT; }
void fill(Attempt &, ur_kernel_info_t &value) { value = UR_KERNEL_INFO_FUNCTION_NAME; }
void fill(Attempt &, ur_kernel_group_info_t &value) { value = UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE; }
void fill(Attempt &, ur_kernel_sub_group_info_t &value) { value = UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE; }
void fill(Attempt &, ur_kernel_exec_info_t &value) { value = UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS; }
void fill(Attempt &, ur_loader_config_info_t &value) { value = UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS; }
void fill(Attempt &, ur_platform_info_t &value) { value = UR_PLATFORM_INFO_NAME; }
void fill(Attempt &, ur_program_info_t &value) { value = UR_PROGRAM_INFO_REFERENCE_COUNT; }
void fill(Attempt &, ur_program_build_info_t &value) { value = UR_PROGRAM_BUILD_INFO_STATUS; }
void fill(Attempt &, ur_queue_info_t &value) { value = UR_QUEUE_INFO_CONTEXT; }
void fill(Attempt &, ur_sampler_info_t &value) { value = UR_SAMPLER_INFO_REFERENCE_COUNT; }
void fill(Attempt &, ur_usm_alloc_info_t &value) { value = UR_USM_ALLOC_INFO_TYPE; }
void fill(Attempt &, ur_usm_pool_info_t &value) { value = UR_USM_POOL_INFO_REFERENCE_COUNT; }
void fill(Attempt &, ur_virtual_mem_granularity_info_t &value) { value = UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM; }
void fill(Attempt &, ur_virtual_mem_info_t &value) { value = UR_VIRTUAL_MEM_INFO_ACCESS_MODE; }
void fill(Attempt &, ur_physical_mem_info_t &value) { value = UR_PHYSICAL_MEM_INFO_CONTEXT; }
void fill(Attempt &, ur_exp_command_buffer_info_t &value) { value = UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT; }
void fill(Attempt &, ur_exp_command_buffer_command_info_t &value) { value = UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT; }
void fill(Attempt &, ur_exp_peer_info_t &value) { value = UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT; }

void fill(Attempt &attempt, ur_buffer_properties_t &record);
void fill(Attempt &attempt, ur_buffer_channel_properties_t &record);
void fill(Attempt &attempt, ur_buffer_alloc_location_properties_t &record);
void fill(Attempt &attempt, ur_buffer_region_t &record);
void fill(Attempt &attempt, ur_mem_native_properties_t &record);
void fill(Attempt &attempt, ur_base_properties_t &record);
void fill(Attempt &attempt, ur_base_desc_t &record);
void fill(Attempt &attempt, ur_rect_offset_t &record);
void fill(Attempt &attempt, ur_rect_region_t &record);
void fill(Attempt &attempt, ur_context_properties_t &record);
void fill(Attempt &attempt, ur_context_native_properties_t &record);
void fill(Attempt &attempt, ur_device_binary_t &record);
void fill(Attempt &attempt, ur_device_partition_property_t &record);
void fill(Attempt &attempt, ur_device_partition_properties_t &record);
void fill(Attempt &attempt, ur_device_native_properties_t &record);
void fill(Attempt &attempt, ur_event_native_properties_t &record);
void fill(Attempt &attempt, ur_image_format_t &record);
void fill(Attempt &attempt, ur_image_desc_t &record);
void fill(Attempt &attempt, ur_kernel_arg_value_properties_t &record);
void fill(Attempt &attempt, ur_kernel_arg_local_properties_t &record);
void fill(Attempt &attempt, ur_kernel_arg_pointer_properties_t &record);
void fill(Attempt &attempt, ur_kernel_exec_info_properties_t &record);
void fill(Attempt &attempt, ur_kernel_arg_sampler_properties_t &record);
void fill(Attempt &attempt, ur_kernel_arg_mem_obj_properties_t &record);
void fill(Attempt &attempt, ur_kernel_native_properties_t &record);
void fill(Attempt &attempt, ur_kernel_launch_property_t &record);
void fill(Attempt &attempt, ur_code_location_t &record);
void fill(Attempt &attempt, ur_platform_native_properties_t &record);
void fill(Attempt &attempt, ur_program_metadata_t &record);
void fill(Attempt &attempt, ur_program_properties_t &record);
void fill(Attempt &attempt, ur_specialization_constant_info_t &record);
void fill(Attempt &attempt, ur_program_native_properties_t &record);
void fill(Attempt &attempt, ur_queue_properties_t &record);
void fill(Attempt &attempt, ur_queue_index_properties_t &record);
void fill(Attempt &attempt, ur_queue_native_desc_t &record);
void fill(Attempt &attempt, ur_queue_native_properties_t &record);
void fill(Attempt &attempt, ur_sampler_desc_t &record);
void fill(Attempt &attempt, ur_sampler_native_properties_t &record);
void fill(Attempt &attempt, ur_usm_desc_t &record);
void fill(Attempt &attempt, ur_usm_host_desc_t &record);
void fill(Attempt &attempt, ur_usm_device_desc_t &record);
void fill(Attempt &attempt, ur_usm_alloc_location_desc_t &record);
void fill(Attempt &attempt, ur_usm_pool_desc_t &record);
void fill(Attempt &attempt, ur_usm_pool_limits_desc_t &record);
void fill(Attempt &attempt, ur_physical_mem_properties_t &record);
void fill(Attempt &attempt, ur_exp_async_usm_alloc_properties_t &record);
void fill(Attempt &attempt, ur_usm_pool_buffer_desc_t &record);
void fill(Attempt &attempt, ur_exp_sampler_mip_properties_t &record);
void fill(Attempt &attempt, ur_exp_sampler_addr_modes_t &record);
void fill(Attempt &attempt, ur_exp_sampler_cubemap_properties_t &record);
void fill(Attempt &attempt, ur_exp_image_copy_region_t &record);
void fill(Attempt &attempt, ur_exp_command_buffer_desc_t &record);
void fill(Attempt &attempt, ur_exp_command_buffer_update_memobj_arg_desc_t &record);
void fill(Attempt &attempt, ur_exp_command_buffer_update_pointer_arg_desc_t &record);
void fill(Attempt &attempt, ur_exp_command_buffer_update_value_arg_desc_t &record);
void fill(Attempt &attempt, ur_exp_command_buffer_update_kernel_launch_desc_t &record);
void fill(Attempt &attempt, ur_exp_enqueue_ext_properties_t &record);
void fill(Attempt &attempt, ur_exp_enqueue_native_command_properties_t &record);
void fill(Attempt &attempt, ur_exp_file_descriptor_t &record);
void fill(Attempt &attempt, ur_exp_win32_handle_t &record);
void fill(Attempt &attempt, ur_exp_external_mem_desc_t &record);
void fill(Attempt &attempt, ur_exp_external_semaphore_desc_t &record);

void fill([[maybe_unused]] Attempt &attempt, ur_buffer_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_BUFFER_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_buffer_channel_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_buffer_alloc_location_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_buffer_region_t &record) {
  record.stype = UR_STRUCTURE_TYPE_BUFFER_REGION;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_mem_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_base_properties_t &record) {
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_base_desc_t &record) {
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_rect_offset_t &record) {
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_rect_region_t &record) {
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_context_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_context_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_device_binary_t &record) {
  record.stype = UR_STRUCTURE_TYPE_DEVICE_BINARY;
  fill(attempt, record.pDeviceTargetSpec);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_device_partition_property_t &record) {
  fill(attempt, record.type);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_device_partition_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES;
  fill(attempt, record.pProperties);
  record.PropCount = 1;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_device_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_event_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_image_format_t &record) {
  fill(attempt, record.channelOrder);
  fill(attempt, record.channelType);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_image_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_IMAGE_DESC;
  fill(attempt, record.type);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_arg_value_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_arg_local_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_arg_pointer_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_exec_info_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_arg_sampler_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_arg_mem_obj_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_kernel_launch_property_t &record) {
  fill(attempt, record.id);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_code_location_t &record) {
  fill(attempt, record.functionName);
  fill(attempt, record.sourceFile);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_platform_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_program_metadata_t &record) {
  fill(attempt, record.pName);
  fill(attempt, record.type);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_program_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES;
  record.count = 1;
  fill(attempt, record.pMetadatas);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_specialization_constant_info_t &record) {
  fill(attempt, record.pValue);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_program_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_queue_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_QUEUE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_queue_index_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_queue_native_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_queue_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_sampler_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_SAMPLER_DESC;
  fill(attempt, record.addressingMode);
  fill(attempt, record.filterMode);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_sampler_native_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_host_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_HOST_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_device_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_DEVICE_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_alloc_location_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_pool_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_POOL_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_pool_limits_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_physical_mem_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_async_usm_alloc_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_usm_pool_buffer_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC;
  fill(attempt, record.pMem);
  fill(attempt, record.memType);
  fill(attempt, record.device);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_sampler_mip_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES;
  fill(attempt, record.mipFilterMode);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_sampler_addr_modes_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_sampler_cubemap_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES;
  fill(attempt, record.cubemapFilterMode);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_image_copy_region_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION;
  fill(attempt, record.srcOffset);
  fill(attempt, record.dstOffset);
  fill(attempt, record.copyExtent);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_command_buffer_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_command_buffer_update_memobj_arg_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC;
  fill(attempt, record.pProperties);
  fill(attempt, record.hNewMemObjArg);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_command_buffer_update_pointer_arg_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC;
  fill(attempt, record.pProperties);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_command_buffer_update_value_arg_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC;
  fill(attempt, record.pProperties);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_command_buffer_update_kernel_launch_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC;
  fill(attempt, record.hCommand);
  fill(attempt, record.hNewKernel);
  record.numNewMemObjArgs = 1;
  record.numNewPointerArgs = 1;
  record.numNewValueArgs = 1;
  record.newWorkDim = 1;
  fill(attempt, record.pNewMemObjArgList);
  fill(attempt, record.pNewPointerArgList);
  fill(attempt, record.pNewValueArgList);
  fill(attempt, record.pNewGlobalWorkOffset);
  fill(attempt, record.pNewGlobalWorkSize);
  fill(attempt, record.pNewLocalWorkSize);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_enqueue_ext_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_enqueue_native_command_properties_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_file_descriptor_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_win32_handle_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE;
  fill(attempt, record.handle);
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_external_mem_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC;
  completeRecord(&record);
}

void fill([[maybe_unused]] Attempt &attempt, ur_exp_external_semaphore_desc_t &record) {
  record.stype = UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC;
  completeRecord(&record);
}

namespace {

ur_result_t try_urAdapterGet(Attempt &attempt) {
  std::remove_const_t<uint32_t> NumEntries{};
  std::remove_const_t<ur_adapter_handle_t *> phAdapters{};
  std::remove_const_t<uint32_t *> pNumAdapters{};
  NumEntries = 1;
  attempt.provideRoom(phAdapters);
  attempt.provideRoom(pNumAdapters);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(NumEntries, 0); break;
  }
  ur_adapter_get_params_t params{&NumEntries, &phAdapters, &pNumAdapters};
  attempt.beforeCall(&params);
  return urAdapterGet(NumEntries, phAdapters, pNumAdapters);
}

constexpr TrialRule rules_urAdapterGet[] = {
  {"urAdapterGet.list-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
};

ur_result_t try_urAdapterRelease(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  attempt.renew(hAdapter);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hAdapter, nullptr); break;
    case 1: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_release_params_t params{&hAdapter};
  attempt.beforeCall(&params);
  return urAdapterRelease(hAdapter);
}

constexpr TrialRule rules_urAdapterRelease[] = {
  {"urAdapterRelease.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterRelease.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urAdapterRetain(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  fill(attempt, hAdapter);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hAdapter, nullptr); break;
    case 1: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_retain_params_t params{&hAdapter};
  attempt.beforeCall(&params);
  return urAdapterRetain(hAdapter);
}

constexpr TrialRule rules_urAdapterRetain[] = {
  {"urAdapterRetain.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterRetain.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urAdapterGetLastError(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<const char **> ppMessage{};
  std::remove_const_t<int32_t *> pError{};
  fill(attempt, hAdapter);
  attempt.provideRoom(ppMessage);
  attempt.provideRoom(pError);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMessage, nullptr); break;
    case 1: assign(pError, nullptr); break;
    case 2: assign(hAdapter, nullptr); break;
    case 3: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_get_last_error_params_t params{&hAdapter, &ppMessage, &pError};
  attempt.beforeCall(&params);
  return urAdapterGetLastError(hAdapter, ppMessage, pError);
}

constexpr TrialRule rules_urAdapterGetLastError[] = {
  {"urAdapterGetLastError.ppMessage-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urAdapterGetLastError.pError-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urAdapterGetLastError.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterGetLastError.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urAdapterGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<ur_adapter_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hAdapter);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hAdapter, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_get_info_params_t params{&hAdapter, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urAdapterGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urAdapterGetInfo[] = {
  {"urAdapterGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urAdapterGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urAdapterGetInfo.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urAdapterGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urAdapterGetInfo.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urAdapterSetLoggerCallback(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<ur_logger_callback_t> pfnLoggerCallback{};
  std::remove_const_t<void *> pUserData{};
  std::remove_const_t<ur_logger_level_t> level{};
  fill(attempt, hAdapter);
  fill(attempt, pfnLoggerCallback);
  fill(attempt, level);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnLoggerCallback, nullptr); break;
    case 1: assign(hAdapter, nullptr); break;
    case 2: assign(level, unknownEnumerator); break;
    case 3: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_set_logger_callback_params_t params{&hAdapter, &pfnLoggerCallback, &pUserData, &level};
  attempt.beforeCall(&params);
  return urAdapterSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level);
}

constexpr TrialRule rules_urAdapterSetLoggerCallback[] = {
  {"urAdapterSetLoggerCallback.pfnLoggerCallback-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urAdapterSetLoggerCallback.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterSetLoggerCallback.level-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urAdapterSetLoggerCallback.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urAdapterSetLoggerCallbackLevel(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<ur_logger_level_t> level{};
  fill(attempt, hAdapter);
  fill(attempt, level);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hAdapter, nullptr); break;
    case 1: assign(level, unknownEnumerator); break;
    case 2: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_adapter_set_logger_callback_level_params_t params{&hAdapter, &level};
  attempt.beforeCall(&params);
  return urAdapterSetLoggerCallbackLevel(hAdapter, level);
}

constexpr TrialRule rules_urAdapterSetLoggerCallbackLevel[] = {
  {"urAdapterSetLoggerCallbackLevel.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urAdapterSetLoggerCallbackLevel.level-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urAdapterSetLoggerCallbackLevel.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urMemBufferCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_mem_flags_t> flags{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<const ur_buffer_properties_t *> pProperties{};
  std::remove_const_t<ur_mem_handle_t *> phBuffer{};
  fill(attempt, hContext);
  size = usualSize;
  fill(attempt, pProperties);
  attempt.provideRoom(phBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phBuffer, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(flags, UR_MEM_FLAGS_MASK); break;
    case 3: assign(size, 0); break;
    case 4: assign(flags, UR_MEM_FLAG_USE_HOST_POINTER); assign(pProperties, nullptr); break;
    case 5: assign(flags, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER); if (pProperties) assign(pProperties->pHost, nullptr); break;
    case 6: assign(flags, 0); if (pProperties) assign(pProperties->pHost, 4096); break;
    case 7: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 8: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 9: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 10: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 11: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_mem_buffer_create_params_t params{&hContext, &flags, &size, &pProperties, &phBuffer};
  attempt.beforeCall(&params);
  return urMemBufferCreate(hContext, flags, size, pProperties, phBuffer);
}

constexpr TrialRule rules_urMemBufferCreate[] = {
  {"urMemBufferCreate.phBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemBufferCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemBufferCreate.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemBufferCreate.size-not-zero", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 1, false},
  {"urMemBufferCreate.host-flags-have-properties", UR_RESULT_ERROR_INVALID_HOST_PTR, 1, false},
  {"urMemBufferCreate.host-flags-have-memory", UR_RESULT_ERROR_INVALID_HOST_PTR, 1, false},
  {"urMemBufferCreate.host-memory-has-flag", UR_RESULT_ERROR_INVALID_HOST_PTR, 1, false},
  {"urMemBufferCreate.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urMemBufferCreate.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemBufferCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urMemRetain(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hMem{};
  fill(attempt, hMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hMem, nullptr); break;
    case 1: assign(hMem, attempt.world.unlike(HandleType::Mem)); break;
    case 2: assign(hMem, attempt.world.released(HandleType::Mem)); break;
  }
  ur_mem_retain_params_t params{&hMem};
  attempt.beforeCall(&params);
  return urMemRetain(hMem);
}

constexpr TrialRule rules_urMemRetain[] = {
  {"urMemRetain.hMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemRetain.hMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urMemRelease(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hMem{};
  attempt.renew(hMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hMem, nullptr); break;
    case 1: assign(hMem, attempt.world.unlike(HandleType::Mem)); break;
    case 2: assign(hMem, attempt.world.released(HandleType::Mem)); break;
  }
  ur_mem_release_params_t params{&hMem};
  attempt.beforeCall(&params);
  return urMemRelease(hMem);
}

constexpr TrialRule rules_urMemRelease[] = {
  {"urMemRelease.hMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemRelease.hMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urMemBufferPartition(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<ur_mem_flags_t> flags{};
  std::remove_const_t<ur_buffer_create_type_t> bufferCreateType{};
  std::remove_const_t<const ur_buffer_region_t *> pRegion{};
  std::remove_const_t<ur_mem_handle_t *> phMem{};
  fill(attempt, hBuffer);
  fill(attempt, bufferCreateType);
  fill(attempt, pRegion);
  attempt.provideRoom(phMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pRegion, nullptr); break;
    case 1: assign(phMem, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(flags, UR_MEM_FLAGS_MASK); break;
    case 4: assign(bufferCreateType, unknownEnumerator); break;
    case 5: if (pRegion) assign(pRegion->size, 0); break;
    case 6: if (pRegion) assign(pRegion->origin, SIZE_MAX); break;
    case 7: if (pRegion) assign(pRegion->size, 65536); break;
    case 8: if (pRegion) assign(pRegion->stype, unknownEnumerator); break;
    case 9: if (pRegion) assign(pRegion->pNext, &endlessChain); break;
    case 10: if (pRegion) assign(pRegion->pNext, &strangerInChain); break;
    case 11: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 12: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
  }
  ur_mem_buffer_partition_params_t params{&hBuffer, &flags, &bufferCreateType, &pRegion, &phMem};
  attempt.beforeCall(&params);
  return urMemBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem);
}

constexpr TrialRule rules_urMemBufferPartition[] = {
  {"urMemBufferPartition.pRegion-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemBufferPartition.phMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemBufferPartition.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemBufferPartition.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemBufferPartition.bufferCreateType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemBufferPartition.size-not-zero", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 1, false},
  {"urMemBufferPartition.range-in-buffer", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 2, false},
  {"urMemBufferPartition.pRegion-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urMemBufferPartition.pRegion-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemBufferPartition.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urMemGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hMem{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_native_handle_t *> phNativeMem{};
  fill(attempt, hMem);
  fill(attempt, hDevice);
  attempt.provideRoom(phNativeMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeMem, nullptr); break;
    case 1: assign(hMem, nullptr); break;
    case 2: assign(hMem, attempt.world.unlike(HandleType::Mem)); break;
    case 3: assign(hMem, attempt.world.released(HandleType::Mem)); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_mem_get_native_handle_params_t params{&hMem, &hDevice, &phNativeMem};
  attempt.beforeCall(&params);
  return urMemGetNativeHandle(hMem, hDevice, phNativeMem);
}

constexpr TrialRule rules_urMemGetNativeHandle[] = {
  {"urMemGetNativeHandle.phNativeMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemGetNativeHandle.hMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemGetNativeHandle.hMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urMemGetNativeHandle.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urMemBufferCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeMem{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_mem_native_properties_t *> pProperties{};
  std::remove_const_t<ur_mem_handle_t *> phMem{};
  fill(attempt, hContext);
  fill(attempt, pProperties);
  attempt.provideRoom(phMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_mem_buffer_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pProperties, &phMem};
  attempt.beforeCall(&params);
  return urMemBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem);
}

constexpr TrialRule rules_urMemBufferCreateWithNativeHandle[] = {
  {"urMemBufferCreateWithNativeHandle.phMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemBufferCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemBufferCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urMemBufferCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemBufferCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urMemGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hMemory{};
  std::remove_const_t<ur_mem_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hMemory);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hMemory, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hMemory, attempt.world.unlike(HandleType::Mem)); break;
    case 6: assign(hMemory, attempt.world.released(HandleType::Mem)); break;
  }
  ur_mem_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urMemGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urMemGetInfo[] = {
  {"urMemGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemGetInfo.hMemory-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urMemGetInfo.hMemory-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urEnqueueMemBufferRead(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<bool> blockingRead{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  offset = usualSize;
  size = usualSize;
  pDst = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 6: assign(offset, 4096); break;
    case 7: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 12: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pDst, attempt.world.freedUsm()); break;
    case 16: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 17: assign(pDst, attempt.world.foreignUsm()); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_read_params_t params{&hQueue, &hBuffer, &blockingRead, &offset, &size, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferRead[] = {
  {"urEnqueueMemBufferRead.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferRead.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferRead.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferRead.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferRead.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferRead.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferRead.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferRead.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferRead.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferRead.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferRead.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemBufferRead.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferRead.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferRead.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferRead.destination-outlives-command", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urEnqueueMemBufferWrite(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<bool> blockingWrite{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  offset = usualSize;
  size = usualSize;
  pSrc = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 6: assign(offset, 4096); break;
    case 7: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 12: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pSrc, attempt.world.freedUsm()); break;
    case 16: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 17: assign(pSrc, attempt.world.foreignUsm()); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_write_params_t params{&hQueue, &hBuffer, &blockingWrite, &offset, &size, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferWrite[] = {
  {"urEnqueueMemBufferWrite.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferWrite.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferWrite.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferWrite.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferWrite.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferWrite.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWrite.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferWrite.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferWrite.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferWrite.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferWrite.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemBufferWrite.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferWrite.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferWrite.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferWrite.source-outlives-command", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urEnqueueMemBufferReadRect(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<bool> blockingRead{};
  std::remove_const_t<ur_rect_offset_t> bufferOrigin{};
  std::remove_const_t<ur_rect_offset_t> hostOrigin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> bufferRowPitch{};
  std::remove_const_t<size_t> bufferSlicePitch{};
  std::remove_const_t<size_t> hostRowPitch{};
  std::remove_const_t<size_t> hostSlicePitch{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  fill(attempt, bufferOrigin);
  fill(attempt, hostOrigin);
  fill(attempt, region);
  bufferRowPitch = usualSize;
  bufferSlicePitch = usualSize;
  hostRowPitch = usualSize;
  hostSlicePitch = usualSize;
  pDst = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(bufferRowPitch, 1); assign(region.width, 2); break;
    case 9: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 16); assign(region.height, 2); break;
    case 10: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 24); break;
    case 11: assign(hostRowPitch, 1); assign(region.width, 2); break;
    case 12: assign(hostRowPitch, 16); assign(hostSlicePitch, 16); assign(bufferSlicePitch, 0); assign(region.height, 2); break;
    case 13: assign(hostRowPitch, 16); assign(hostSlicePitch, 24); break;
    case 14: assign(bufferOrigin.x, 4096); break;
    case 15: assign(bufferOrigin.z, SIZE_MAX); break;
    case 16: region.width = 2; assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 18: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 19: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 20: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 21: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 23: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 24: assign(pDst, attempt.world.freedUsm()); break;
    case 25: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 26: assign(pDst, attempt.world.foreignUsm()); break;
    case 27: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_read_rect_params_t params{&hQueue, &hBuffer, &blockingRead, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferReadRect[] = {
  {"urEnqueueMemBufferReadRect.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferReadRect.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferReadRect.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferReadRect.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferReadRect.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemBufferReadRect.buffer-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.buffer-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.buffer-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.host-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.host-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.host-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.box-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferReadRect.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferReadRect.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferReadRect.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferReadRect.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferReadRect.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferReadRect.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemBufferReadRect.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferReadRect.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferReadRect.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemBufferWriteRect(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<bool> blockingWrite{};
  std::remove_const_t<ur_rect_offset_t> bufferOrigin{};
  std::remove_const_t<ur_rect_offset_t> hostOrigin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> bufferRowPitch{};
  std::remove_const_t<size_t> bufferSlicePitch{};
  std::remove_const_t<size_t> hostRowPitch{};
  std::remove_const_t<size_t> hostSlicePitch{};
  std::remove_const_t<void *> pSrc{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  fill(attempt, bufferOrigin);
  fill(attempt, hostOrigin);
  fill(attempt, region);
  bufferRowPitch = usualSize;
  bufferSlicePitch = usualSize;
  hostRowPitch = usualSize;
  hostSlicePitch = usualSize;
  pSrc = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(bufferRowPitch, 1); assign(region.width, 2); break;
    case 9: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 16); assign(region.height, 2); break;
    case 10: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 24); break;
    case 11: assign(hostRowPitch, 1); assign(region.width, 2); break;
    case 12: assign(hostRowPitch, 16); assign(hostSlicePitch, 16); assign(bufferSlicePitch, 0); assign(region.height, 2); break;
    case 13: assign(hostRowPitch, 16); assign(hostSlicePitch, 24); break;
    case 14: assign(bufferOrigin.x, 4096); break;
    case 15: assign(bufferOrigin.z, SIZE_MAX); break;
    case 16: region.width = 2; assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 18: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 19: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 20: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 21: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 23: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 24: assign(pSrc, attempt.world.freedUsm()); break;
    case 25: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 26: assign(pSrc, attempt.world.foreignUsm()); break;
    case 27: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_write_rect_params_t params{&hQueue, &hBuffer, &blockingWrite, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferWriteRect[] = {
  {"urEnqueueMemBufferWriteRect.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferWriteRect.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferWriteRect.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferWriteRect.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferWriteRect.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemBufferWriteRect.buffer-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.buffer-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.buffer-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.host-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.host-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.host-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.box-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferWriteRect.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferWriteRect.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferWriteRect.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferWriteRect.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferWriteRect.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferWriteRect.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemBufferWriteRect.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferWriteRect.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferWriteRect.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemBufferCopy(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBufferSrc{};
  std::remove_const_t<ur_mem_handle_t> hBufferDst{};
  std::remove_const_t<size_t> srcOffset{};
  std::remove_const_t<size_t> dstOffset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBufferSrc);
  fill(attempt, hBufferDst);
  srcOffset = usualSize;
  dstOffset = usualSize;
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hBufferSrc, nullptr); break;
    case 2: assign(hBufferDst, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(srcOffset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 6: assign(srcOffset, 4096); break;
    case 7: assign(dstOffset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 8: assign(dstOffset, 4096); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 10: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 11: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 12: assign(hBufferSrc, attempt.world.unlike(HandleType::Mem)); break;
    case 13: assign(hBufferSrc, attempt.world.released(HandleType::Mem)); break;
    case 14: assign(hBufferDst, attempt.world.unlike(HandleType::Mem)); break;
    case 15: assign(hBufferDst, attempt.world.released(HandleType::Mem)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 18: assign(hBufferSrc, attempt.world.foreign(HandleType::Mem)); break;
    case 19: assign(hBufferDst, attempt.world.foreign(HandleType::Mem)); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_copy_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOffset, &dstOffset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferCopy[] = {
  {"urEnqueueMemBufferCopy.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopy.hBufferSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopy.hBufferDst-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopy.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferCopy.source-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferCopy.destination-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferCopy.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferCopy.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferCopy.hBufferSrc-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferCopy.hBufferDst-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferCopy.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferCopy.hBufferSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferCopy.hBufferDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferCopy.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemBufferCopyRect(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBufferSrc{};
  std::remove_const_t<ur_mem_handle_t> hBufferDst{};
  std::remove_const_t<ur_rect_offset_t> srcOrigin{};
  std::remove_const_t<ur_rect_offset_t> dstOrigin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> srcRowPitch{};
  std::remove_const_t<size_t> srcSlicePitch{};
  std::remove_const_t<size_t> dstRowPitch{};
  std::remove_const_t<size_t> dstSlicePitch{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBufferSrc);
  fill(attempt, hBufferDst);
  fill(attempt, srcOrigin);
  fill(attempt, dstOrigin);
  fill(attempt, region);
  srcRowPitch = usualSize;
  srcSlicePitch = usualSize;
  dstRowPitch = usualSize;
  dstSlicePitch = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hBufferSrc, nullptr); break;
    case 2: assign(hBufferDst, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(srcRowPitch, 1); assign(region.width, 2); break;
    case 9: assign(srcRowPitch, 16); assign(srcSlicePitch, 16); assign(region.height, 2); break;
    case 10: assign(srcRowPitch, 16); assign(srcSlicePitch, 24); break;
    case 11: assign(dstRowPitch, 1); assign(region.width, 2); break;
    case 12: assign(dstRowPitch, 16); assign(dstSlicePitch, 16); assign(srcSlicePitch, 0); assign(region.height, 2); break;
    case 13: assign(dstRowPitch, 16); assign(dstSlicePitch, 24); break;
    case 14: assign(srcOrigin.x, 4096); break;
    case 15: assign(srcOrigin.z, SIZE_MAX); break;
    case 16: assign(dstOrigin.x, 4096); break;
    case 17: assign(dstOrigin.z, SIZE_MAX); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 19: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 20: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 21: assign(hBufferSrc, attempt.world.unlike(HandleType::Mem)); break;
    case 22: assign(hBufferSrc, attempt.world.released(HandleType::Mem)); break;
    case 23: assign(hBufferDst, attempt.world.unlike(HandleType::Mem)); break;
    case 24: assign(hBufferDst, attempt.world.released(HandleType::Mem)); break;
    case 25: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 26: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 27: assign(hBufferSrc, attempt.world.foreign(HandleType::Mem)); break;
    case 28: assign(hBufferDst, attempt.world.foreign(HandleType::Mem)); break;
    case 29: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_copy_rect_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferCopyRect[] = {
  {"urEnqueueMemBufferCopyRect.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopyRect.hBufferSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopyRect.hBufferDst-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferCopyRect.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferCopyRect.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemBufferCopyRect.source-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.source-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.source-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.destination-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.destination-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.destination-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferCopyRect.source-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferCopyRect.destination-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferCopyRect.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferCopyRect.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferCopyRect.hBufferSrc-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferCopyRect.hBufferDst-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferCopyRect.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferCopyRect.hBufferSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferCopyRect.hBufferDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferCopyRect.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemBufferFill(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<const void *> pPattern{};
  std::remove_const_t<size_t> patternSize{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  fill(attempt, pPattern);
  patternSize = usualSize;
  offset = usualSize;
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPattern, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(patternSize, 0); break;
    case 6: assign(size, 0); break;
    case 7: assign(patternSize, 4); assign(size, 6); break;
    case 8: assign(patternSize, 3); assign(offset, 0); assign(size, 12); break;
    case 9: assign(patternSize, 4); assign(offset, 2); break;
    case 10: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 11: assign(offset, 4096); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 13: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 14: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 15: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 16: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 19: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_fill_params_t params{&hQueue, &hBuffer, &pPattern, &patternSize, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemBufferFill[] = {
  {"urEnqueueMemBufferFill.pPattern-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferFill.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferFill.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferFill.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferFill.pattern-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferFill.whole-patterns", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferFill.pattern-power-of-two", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferFill.offset-on-pattern", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemBufferFill.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferFill.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferFill.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferFill.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferFill.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferFill.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferFill.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemBufferMap(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<bool> blockingMap{};
  std::remove_const_t<ur_map_flags_t> mapFlags{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<void **> ppRetMap{};
  fill(attempt, hQueue);
  fill(attempt, hBuffer);
  offset = usualSize;
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(ppRetMap);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppRetMap, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(mapFlags, UR_MAP_FLAGS_MASK); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 7: assign(offset, 4096); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 12: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_buffer_map_params_t params{&hQueue, &hBuffer, &blockingMap, &mapFlags, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent, &ppRetMap};
  attempt.beforeCall(&params);
  return urEnqueueMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap);
}

constexpr TrialRule rules_urEnqueueMemBufferMap[] = {
  {"urEnqueueMemBufferMap.ppRetMap-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemBufferMap.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferMap.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemBufferMap.mapFlags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueMemBufferMap.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemBufferMap.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueMemBufferMap.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemBufferMap.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemBufferMap.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemBufferMap.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemBufferMap.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemBufferMap.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemUnmap(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hMem{};
  std::remove_const_t<void *> pMappedPtr{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hMem);
  fill(attempt, pMappedPtr);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMappedPtr, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hMem, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 6: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 7: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 8: assign(hMem, attempt.world.unlike(HandleType::Mem)); break;
    case 9: assign(hMem, attempt.world.released(HandleType::Mem)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 12: assign(hMem, attempt.world.foreign(HandleType::Mem)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_unmap_params_t params{&hQueue, &hMem, &pMappedPtr, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemUnmap[] = {
  {"urEnqueueMemUnmap.pMappedPtr-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemUnmap.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemUnmap.hMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemUnmap.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemUnmap.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemUnmap.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemUnmap.hMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemUnmap.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemUnmap.hMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemUnmap.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urContextCreate(Attempt &attempt) {
  std::remove_const_t<uint32_t> DeviceCount{};
  std::remove_const_t<const ur_device_handle_t *> phDevices{};
  std::remove_const_t<const ur_context_properties_t *> pProperties{};
  std::remove_const_t<ur_context_handle_t *> phContext{};
  DeviceCount = 1;
  fill(attempt, phDevices);
  fill(attempt, pProperties);
  attempt.provideRoom(phContext);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevices, nullptr); break;
    case 1: assign(phContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->flags, UR_CONTEXT_FLAGS_MASK); break;
    case 3: assign(DeviceCount, 0); break;
    case 4: if (phDevices) assign(phDevices[0], nullptr); break;
    case 5: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 6: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 7: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 8: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
    case 9: assign(DeviceCount, 2); if (phDevices) assign(phDevices[1], deviceOfAnotherPlatform(attempt.world)); break;
  }
  ur_context_create_params_t params{&DeviceCount, &phDevices, &pProperties, &phContext};
  attempt.beforeCall(&params);
  return urContextCreate(DeviceCount, phDevices, pProperties, phContext);
}

constexpr TrialRule rules_urContextCreate[] = {
  {"urContextCreate.phDevices-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextCreate.phContext-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextCreate.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urContextCreate.has-devices", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urContextCreate.phDevices-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextCreate.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urContextCreate.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urContextCreate.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urContextCreate.one-platform", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urContextRetain(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  fill(attempt, hContext);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 2: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_context_retain_params_t params{&hContext};
  attempt.beforeCall(&params);
  return urContextRetain(hContext);
}

constexpr TrialRule rules_urContextRetain[] = {
  {"urContextRetain.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextRetain.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urContextRelease(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  attempt.renew(hContext);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 2: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_context_release_params_t params{&hContext};
  attempt.beforeCall(&params);
  return urContextRelease(hContext);
}

constexpr TrialRule rules_urContextRelease[] = {
  {"urContextRelease.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextRelease.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urContextGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_context_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hContext);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_context_get_info_params_t params{&hContext, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urContextGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urContextGetInfo[] = {
  {"urContextGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextGetInfo.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urContextGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urContextGetInfo.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urContextGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_native_handle_t *> phNativeContext{};
  fill(attempt, hContext);
  attempt.provideRoom(phNativeContext);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeContext, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_context_get_native_handle_params_t params{&hContext, &phNativeContext};
  attempt.beforeCall(&params);
  return urContextGetNativeHandle(hContext, phNativeContext);
}

constexpr TrialRule rules_urContextGetNativeHandle[] = {
  {"urContextGetNativeHandle.phNativeContext-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextGetNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextGetNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urContextCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeContext{};
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<uint32_t> numDevices{};
  std::remove_const_t<const ur_device_handle_t *> phDevices{};
  std::remove_const_t<const ur_context_native_properties_t *> pProperties{};
  std::remove_const_t<ur_context_handle_t *> phContext{};
  fill(attempt, hAdapter);
  numDevices = 1;
  fill(attempt, phDevices);
  fill(attempt, pProperties);
  attempt.provideRoom(phContext);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phContext, nullptr); break;
    case 1: assign(hAdapter, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
    case 6: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
  }
  ur_context_create_with_native_handle_params_t params{&hNativeContext, &hAdapter, &numDevices, &phDevices, &pProperties, &phContext};
  attempt.beforeCall(&params);
  return urContextCreateWithNativeHandle(hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext);
}

constexpr TrialRule rules_urContextCreateWithNativeHandle[] = {
  {"urContextCreateWithNativeHandle.phContext-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextCreateWithNativeHandle.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urContextCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urContextCreateWithNativeHandle.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
  {"urContextCreateWithNativeHandle.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urContextSetExtendedDeleter(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_context_extended_deleter_t> pfnDeleter{};
  std::remove_const_t<void *> pUserData{};
  fill(attempt, hContext);
  fill(attempt, pfnDeleter);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnDeleter, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_context_set_extended_deleter_params_t params{&hContext, &pfnDeleter, &pUserData};
  attempt.beforeCall(&params);
  return urContextSetExtendedDeleter(hContext, pfnDeleter, pUserData);
}

constexpr TrialRule rules_urContextSetExtendedDeleter[] = {
  {"urContextSetExtendedDeleter.pfnDeleter-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urContextSetExtendedDeleter.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urContextSetExtendedDeleter.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urDeviceGet(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<ur_device_type_t> DeviceType{};
  std::remove_const_t<uint32_t> NumEntries{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<uint32_t *> pNumDevices{};
  fill(attempt, hPlatform);
  fill(attempt, DeviceType);
  NumEntries = 1;
  attempt.provideRoom(phDevices);
  attempt.provideRoom(pNumDevices);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(NumEntries, 1); assign(phDevices, nullptr); break;
    case 1: assign(hPlatform, nullptr); break;
    case 2: assign(DeviceType, unknownEnumerator); break;
    case 3: assign(NumEntries, 0); break;
    case 4: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_device_get_params_t params{&hPlatform, &DeviceType, &NumEntries, &phDevices, &pNumDevices};
  attempt.beforeCall(&params);
  return urDeviceGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
}

constexpr TrialRule rules_urDeviceGet[] = {
  {"urDeviceGet.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceGet.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceGet.DeviceType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urDeviceGet.list-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urDeviceGet.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urDeviceGetSelected(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<ur_device_type_t> DeviceType{};
  std::remove_const_t<uint32_t> NumEntries{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<uint32_t *> pNumDevices{};
  fill(attempt, hPlatform);
  fill(attempt, DeviceType);
  NumEntries = 1;
  attempt.provideRoom(phDevices);
  attempt.provideRoom(pNumDevices);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(NumEntries, 1); assign(phDevices, nullptr); break;
    case 1: assign(hPlatform, nullptr); break;
    case 2: assign(DeviceType, unknownEnumerator); break;
    case 3: assign(NumEntries, 0); break;
    case 4: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_device_get_selected_params_t params{&hPlatform, &DeviceType, &NumEntries, &phDevices, &pNumDevices};
  attempt.beforeCall(&params);
  return urDeviceGetSelected(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
}

constexpr TrialRule rules_urDeviceGetSelected[] = {
  {"urDeviceGetSelected.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceGetSelected.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceGetSelected.DeviceType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urDeviceGetSelected.list-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urDeviceGetSelected.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urDeviceGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_device_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hDevice);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_get_info_params_t params{&hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urDeviceGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urDeviceGetInfo[] = {
  {"urDeviceGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceGetInfo.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urDeviceGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urDeviceGetInfo.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDeviceRetain(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  fill(attempt, hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hDevice, nullptr); break;
    case 1: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_retain_params_t params{&hDevice};
  attempt.beforeCall(&params);
  return urDeviceRetain(hDevice);
}

constexpr TrialRule rules_urDeviceRetain[] = {
  {"urDeviceRetain.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceRetain.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDeviceRelease(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  attempt.renew(hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hDevice, nullptr); break;
    case 1: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_release_params_t params{&hDevice};
  attempt.beforeCall(&params);
  return urDeviceRelease(hDevice);
}

constexpr TrialRule rules_urDeviceRelease[] = {
  {"urDeviceRelease.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceRelease.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDevicePartition(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_device_partition_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> NumDevices{};
  std::remove_const_t<ur_device_handle_t *> phSubDevices{};
  std::remove_const_t<uint32_t *> pNumDevicesRet{};
  fill(attempt, hDevice);
  fill(attempt, pProperties);
  NumDevices = 1;
  attempt.provideRoom(phSubDevices);
  attempt.provideRoom(pNumDevicesRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pProperties, nullptr); break;
    case 1: if (pProperties) assign(pProperties->pProperties, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: if (pProperties) assign(pProperties->PropCount, 0); break;
    case 4: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 5: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 6: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 7: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_partition_params_t params{&hDevice, &pProperties, &NumDevices, &phSubDevices, &pNumDevicesRet};
  attempt.beforeCall(&params);
  return urDevicePartition(hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet);
}

constexpr TrialRule rules_urDevicePartition[] = {
  {"urDevicePartition.pProperties-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDevicePartition.pProperties-pProperties-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDevicePartition.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDevicePartition.has-terms", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urDevicePartition.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urDevicePartition.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urDevicePartition.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDeviceSelectBinary(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_device_binary_t *> pBinaries{};
  std::remove_const_t<uint32_t> NumBinaries{};
  std::remove_const_t<uint32_t *> pSelectedBinary{};
  fill(attempt, hDevice);
  fill(attempt, pBinaries);
  NumBinaries = 1;
  attempt.provideRoom(pSelectedBinary);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pBinaries, nullptr); break;
    case 1: assign(pSelectedBinary, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(NumBinaries, 0); break;
    case 4: if (pBinaries) assign(pBinaries->pDeviceTargetSpec, nullptr); break;
    case 5: if (pBinaries) assign(pBinaries->stype, unknownEnumerator); break;
    case 6: if (pBinaries) assign(pBinaries->pNext, &endlessChain); break;
    case 7: if (pBinaries) assign(pBinaries->pNext, &strangerInChain); break;
    case 8: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_select_binary_params_t params{&hDevice, &pBinaries, &NumBinaries, &pSelectedBinary};
  attempt.beforeCall(&params);
  return urDeviceSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary);
}

constexpr TrialRule rules_urDeviceSelectBinary[] = {
  {"urDeviceSelectBinary.pBinaries-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceSelectBinary.pSelectedBinary-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceSelectBinary.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceSelectBinary.has-candidates", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urDeviceSelectBinary.pBinaries-pDeviceTargetSpec-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceSelectBinary.pBinaries-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urDeviceSelectBinary.pBinaries-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urDeviceSelectBinary.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDeviceGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_native_handle_t *> phNativeDevice{};
  fill(attempt, hDevice);
  attempt.provideRoom(phNativeDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeDevice, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_get_native_handle_params_t params{&hDevice, &phNativeDevice};
  attempt.beforeCall(&params);
  return urDeviceGetNativeHandle(hDevice, phNativeDevice);
}

constexpr TrialRule rules_urDeviceGetNativeHandle[] = {
  {"urDeviceGetNativeHandle.phNativeDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceGetNativeHandle.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceGetNativeHandle.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urDeviceCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeDevice{};
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<const ur_device_native_properties_t *> pProperties{};
  std::remove_const_t<ur_device_handle_t *> phDevice{};
  fill(attempt, hAdapter);
  fill(attempt, pProperties);
  attempt.provideRoom(phDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevice, nullptr); break;
    case 1: assign(hAdapter, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_device_create_with_native_handle_params_t params{&hNativeDevice, &hAdapter, &pProperties, &phDevice};
  attempt.beforeCall(&params);
  return urDeviceCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice);
}

constexpr TrialRule rules_urDeviceCreateWithNativeHandle[] = {
  {"urDeviceCreateWithNativeHandle.phDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urDeviceCreateWithNativeHandle.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urDeviceCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urDeviceCreateWithNativeHandle.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urDeviceGetGlobalTimestamps(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<uint64_t *> pDeviceTimestamp{};
  std::remove_const_t<uint64_t *> pHostTimestamp{};
  fill(attempt, hDevice);
  attempt.provideRoom(pDeviceTimestamp);
  attempt.provideRoom(pHostTimestamp);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hDevice, nullptr); break;
    case 1: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_device_get_global_timestamps_params_t params{&hDevice, &pDeviceTimestamp, &pHostTimestamp};
  attempt.beforeCall(&params);
  return urDeviceGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp);
}

constexpr TrialRule rules_urDeviceGetGlobalTimestamps[] = {
  {"urDeviceGetGlobalTimestamps.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urDeviceGetGlobalTimestamps.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urProgramGetGlobalVariablePointer(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pGlobalVariableName{};
  std::remove_const_t<size_t *> pGlobalVariableSizeRet{};
  std::remove_const_t<void **> ppGlobalVariablePointerRet{};
  fill(attempt, hDevice);
  fill(attempt, hProgram);
  fill(attempt, pGlobalVariableName);
  attempt.provideRoom(pGlobalVariableSizeRet);
  attempt.provideRoom(ppGlobalVariablePointerRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pGlobalVariableName, nullptr); break;
    case 1: assign(ppGlobalVariablePointerRet, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 5: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 6: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_get_global_variable_pointer_params_t params{&hDevice, &hProgram, &pGlobalVariableName, &pGlobalVariableSizeRet, &ppGlobalVariablePointerRet};
  attempt.beforeCall(&params);
  return urProgramGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet);
}

constexpr TrialRule rules_urProgramGetGlobalVariablePointer[] = {
  {"urProgramGetGlobalVariablePointer.pGlobalVariableName-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetGlobalVariablePointer.ppGlobalVariablePointerRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetGlobalVariablePointer.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetGlobalVariablePointer.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetGlobalVariablePointer.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urProgramGetGlobalVariablePointer.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urEnqueueDeviceGlobalVariableWrite(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> name{};
  std::remove_const_t<bool> blockingWrite{};
  std::remove_const_t<size_t> count{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hProgram);
  fill(attempt, name);
  count = usualSize;
  offset = usualSize;
  fill(attempt, pSrc);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(name, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 7: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 8: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 9: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 10: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 13: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_device_global_variable_write_params_t params{&hQueue, &hProgram, &name, &blockingWrite, &count, &offset, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueDeviceGlobalVariableWrite[] = {
  {"urEnqueueDeviceGlobalVariableWrite.name-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueDeviceGlobalVariableWrite.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueDeviceGlobalVariableWrite.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueDeviceGlobalVariableWrite.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueDeviceGlobalVariableWrite.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueDeviceGlobalVariableWrite.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueDeviceGlobalVariableWrite.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueDeviceGlobalVariableWrite.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urEnqueueDeviceGlobalVariableWrite.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueDeviceGlobalVariableWrite.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueDeviceGlobalVariableWrite.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueDeviceGlobalVariableWrite.range-in-variable", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urEnqueueDeviceGlobalVariableRead(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> name{};
  std::remove_const_t<bool> blockingRead{};
  std::remove_const_t<size_t> count{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hProgram);
  fill(attempt, name);
  count = usualSize;
  offset = usualSize;
  attempt.provideRoom(pDst);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(name, nullptr); break;
    case 1: assign(pDst, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 7: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 8: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 9: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 10: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 13: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_device_global_variable_read_params_t params{&hQueue, &hProgram, &name, &blockingRead, &count, &offset, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueDeviceGlobalVariableRead[] = {
  {"urEnqueueDeviceGlobalVariableRead.name-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueDeviceGlobalVariableRead.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueDeviceGlobalVariableRead.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueDeviceGlobalVariableRead.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueDeviceGlobalVariableRead.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueDeviceGlobalVariableRead.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueDeviceGlobalVariableRead.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueDeviceGlobalVariableRead.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urEnqueueDeviceGlobalVariableRead.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueDeviceGlobalVariableRead.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueDeviceGlobalVariableRead.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueDeviceGlobalVariableRead.range-in-variable", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urEnqueueReadHostPipe(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pipe_symbol{};
  std::remove_const_t<bool> blocking{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hProgram);
  fill(attempt, pipe_symbol);
  attempt.provideRoom(pDst);
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pipe_symbol, nullptr); break;
    case 1: assign(pDst, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 7: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 8: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 9: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 10: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 13: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_read_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pDst, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueReadHostPipe[] = {
  {"urEnqueueReadHostPipe.pipe_symbol-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueReadHostPipe.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueReadHostPipe.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueReadHostPipe.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueReadHostPipe.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueReadHostPipe.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueReadHostPipe.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueReadHostPipe.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urEnqueueReadHostPipe.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueReadHostPipe.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueReadHostPipe.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueWriteHostPipe(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pipe_symbol{};
  std::remove_const_t<bool> blocking{};
  std::remove_const_t<void *> pSrc{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hProgram);
  fill(attempt, pipe_symbol);
  fill(attempt, pSrc);
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pipe_symbol, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 7: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 8: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 9: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 10: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 13: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_write_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueWriteHostPipe[] = {
  {"urEnqueueWriteHostPipe.pipe_symbol-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueWriteHostPipe.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueWriteHostPipe.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueWriteHostPipe.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueWriteHostPipe.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueWriteHostPipe.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueWriteHostPipe.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueWriteHostPipe.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urEnqueueWriteHostPipe.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueWriteHostPipe.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueWriteHostPipe.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEventGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  std::remove_const_t<ur_event_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hEvent);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hEvent, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 6: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_get_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urEventGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urEventGetInfo[] = {
  {"urEventGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventGetInfo.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEventGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEventGetInfo.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventGetProfilingInfo(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  std::remove_const_t<ur_profiling_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hEvent);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hEvent, nullptr); break;
    case 1: assign(propName, unknownEnumerator); break;
    case 2: assign(propSize, 0); break;
    case 3: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 4: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_get_profiling_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urEventGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urEventGetProfilingInfo[] = {
  {"urEventGetProfilingInfo.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventGetProfilingInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEventGetProfilingInfo.memory-has-room", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEventGetProfilingInfo.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventWait(Attempt &attempt) {
  std::remove_const_t<uint32_t> numEvents{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  numEvents = 1;
  fill(attempt, phEventWaitList);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phEventWaitList, nullptr); break;
    case 1: assign(numEvents, 0); break;
    case 2: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 3: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
  }
  ur_event_wait_params_t params{&numEvents, &phEventWaitList};
  attempt.beforeCall(&params);
  return urEventWait(numEvents, phEventWaitList);
}

constexpr TrialRule rules_urEventWait[] = {
  {"urEventWait.phEventWaitList-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventWait.has-events", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEventWait.phEventWaitList-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventWait.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventRetain(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  fill(attempt, hEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hEvent, nullptr); break;
    case 1: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 2: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_retain_params_t params{&hEvent};
  attempt.beforeCall(&params);
  return urEventRetain(hEvent);
}

constexpr TrialRule rules_urEventRetain[] = {
  {"urEventRetain.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventRetain.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventRelease(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  attempt.renew(hEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hEvent, nullptr); break;
    case 1: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 2: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_release_params_t params{&hEvent};
  attempt.beforeCall(&params);
  return urEventRelease(hEvent);
}

constexpr TrialRule rules_urEventRelease[] = {
  {"urEventRelease.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventRelease.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  std::remove_const_t<ur_native_handle_t *> phNativeEvent{};
  fill(attempt, hEvent);
  attempt.provideRoom(phNativeEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeEvent, nullptr); break;
    case 1: assign(hEvent, nullptr); break;
    case 2: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 3: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_get_native_handle_params_t params{&hEvent, &phNativeEvent};
  attempt.beforeCall(&params);
  return urEventGetNativeHandle(hEvent, phNativeEvent);
}

constexpr TrialRule rules_urEventGetNativeHandle[] = {
  {"urEventGetNativeHandle.phNativeEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventGetNativeHandle.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventGetNativeHandle.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urEventCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeEvent{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_event_native_properties_t *> pProperties{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hContext);
  fill(attempt, pProperties);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phEvent, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_event_create_with_native_handle_params_t params{&hNativeEvent, &hContext, &pProperties, &phEvent};
  attempt.beforeCall(&params);
  return urEventCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent);
}

constexpr TrialRule rules_urEventCreateWithNativeHandle[] = {
  {"urEventCreateWithNativeHandle.phEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEventCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEventCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urEventSetCallback(Attempt &attempt) {
  std::remove_const_t<ur_event_handle_t> hEvent{};
  std::remove_const_t<ur_execution_info_t> execStatus{};
  std::remove_const_t<ur_event_callback_t> pfnNotify{};
  std::remove_const_t<void *> pUserData{};
  fill(attempt, hEvent);
  fill(attempt, execStatus);
  fill(attempt, pfnNotify);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnNotify, nullptr); break;
    case 1: assign(hEvent, nullptr); break;
    case 2: assign(execStatus, unknownEnumerator); break;
    case 3: assign(execStatus, UR_EXECUTION_INFO_QUEUED); break;
    case 4: assign(hEvent, attempt.world.unlike(HandleType::Event)); break;
    case 5: assign(hEvent, attempt.world.released(HandleType::Event)); break;
  }
  ur_event_set_callback_params_t params{&hEvent, &execStatus, &pfnNotify, &pUserData};
  attempt.beforeCall(&params);
  return urEventSetCallback(hEvent, execStatus, pfnNotify, pUserData);
}

constexpr TrialRule rules_urEventSetCallback[] = {
  {"urEventSetCallback.pfnNotify-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEventSetCallback.hEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEventSetCallback.execStatus-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEventSetCallback.step-is-ahead", UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, 1, false},
  {"urEventSetCallback.hEvent-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
};

ur_result_t try_urMemImageCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_mem_flags_t> flags{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<void *> pHost{};
  std::remove_const_t<ur_mem_handle_t *> phMem{};
  fill(attempt, hContext);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  attempt.provideRoom(phMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(phMem, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(flags, UR_MEM_FLAGS_MASK); break;
    case 5: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 7: if (pImageDesc) assign(pImageDesc->stype, 0); break;
    case 8: if (pImageDesc) assign(pImageDesc->type, UR_MEM_TYPE_IMAGE_CUBEMAP_EXP); break;
    case 9: if (pImageDesc) assign(pImageDesc->numMipLevel, 1); break;
    case 10: if (pImageDesc) assign(pImageDesc->numSamples, 1); break;
    case 11: if (pImageDesc) assign(pImageDesc->rowPitch, 64); break;
    case 12: if (pImageDesc) assign(pImageDesc->slicePitch, 64); break;
    case 13: assign(flags, UR_MEM_FLAG_USE_HOST_POINTER); assign(pHost, nullptr); break;
    case 14: assign(flags, 0); assign(pHost, 4096); break;
    case 15: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 16: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 17: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 18: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 19: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 20: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_mem_image_create_params_t params{&hContext, &flags, &pImageFormat, &pImageDesc, &pHost, &phMem};
  attempt.beforeCall(&params);
  return urMemImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem);
}

constexpr TrialRule rules_urMemImageCreate[] = {
  {"urMemImageCreate.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreate.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreate.phMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemImageCreate.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemImageCreate.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.has-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.plain-shape", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.no-levels-or-samples", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 2, false},
  {"urMemImageCreate.pitches-have-memory", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 2, false},
  {"urMemImageCreate.host-memory-matches-flags", UR_RESULT_ERROR_INVALID_HOST_PTR, 2, false},
  {"urMemImageCreate.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreate.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemImageCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urMemImageCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeMem{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<const ur_mem_native_properties_t *> pProperties{};
  std::remove_const_t<ur_mem_handle_t *> phMem{};
  fill(attempt, hContext);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  fill(attempt, pProperties);
  attempt.provideRoom(phMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(phMem, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 5: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 6: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 7: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 8: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 9: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 11: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 12: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 13: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 14: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_mem_image_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pImageFormat, &pImageDesc, &pProperties, &phMem};
  attempt.beforeCall(&params);
  return urMemImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem);
}

constexpr TrialRule rules_urMemImageCreateWithNativeHandle[] = {
  {"urMemImageCreateWithNativeHandle.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreateWithNativeHandle.phMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urMemImageCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urMemImageCreateWithNativeHandle.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemImageCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urMemImageCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urMemImageGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_mem_handle_t> hMemory{};
  std::remove_const_t<ur_image_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hMemory);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hMemory, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hMemory, attempt.world.unlike(HandleType::Mem)); break;
    case 6: assign(hMemory, attempt.world.released(HandleType::Mem)); break;
  }
  ur_mem_image_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urMemImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urMemImageGetInfo[] = {
  {"urMemImageGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemImageGetInfo.hMemory-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemImageGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemImageGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urMemImageGetInfo.hMemory-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urEnqueueMemImageRead(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hImage{};
  std::remove_const_t<bool> blockingRead{};
  std::remove_const_t<ur_rect_offset_t> origin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> rowPitch{};
  std::remove_const_t<size_t> slicePitch{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hImage);
  fill(attempt, origin);
  fill(attempt, region);
  rowPitch = usualSize;
  slicePitch = usualSize;
  pDst = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hImage, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(origin.x, 4096); break;
    case 9: assign(origin.y, 4096); break;
    case 10: assign(origin.z, SIZE_MAX); break;
    case 11: assign(pDst, usmTooShortForAPixel(attempt.world)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 13: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 14: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 15: assign(hImage, attempt.world.unlike(HandleType::Mem)); break;
    case 16: assign(hImage, attempt.world.released(HandleType::Mem)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 19: assign(pDst, attempt.world.freedUsm()); break;
    case 20: assign(hImage, attempt.world.foreign(HandleType::Mem)); break;
    case 21: assign(pDst, attempt.world.foreignUsm()); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_image_read_params_t params{&hQueue, &hImage, &blockingRead, &origin, &region, &rowPitch, &slicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemImageRead[] = {
  {"urEnqueueMemImageRead.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemImageRead.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageRead.hImage-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageRead.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemImageRead.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageRead.box-in-image", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageRead.box-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemImageRead.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemImageRead.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemImageRead.hImage-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemImageRead.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemImageRead.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemImageRead.hImage-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageRead.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageRead.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemImageWrite(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hImage{};
  std::remove_const_t<bool> blockingWrite{};
  std::remove_const_t<ur_rect_offset_t> origin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> rowPitch{};
  std::remove_const_t<size_t> slicePitch{};
  std::remove_const_t<void *> pSrc{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hImage);
  fill(attempt, origin);
  fill(attempt, region);
  rowPitch = usualSize;
  slicePitch = usualSize;
  pSrc = attempt.world.usm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(hImage, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(origin.x, 4096); break;
    case 9: assign(origin.y, 4096); break;
    case 10: assign(origin.z, SIZE_MAX); break;
    case 11: assign(pSrc, usmTooShortForAPixel(attempt.world)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 13: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 14: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 15: assign(hImage, attempt.world.unlike(HandleType::Mem)); break;
    case 16: assign(hImage, attempt.world.released(HandleType::Mem)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 19: assign(pSrc, attempt.world.freedUsm()); break;
    case 20: assign(hImage, attempt.world.foreign(HandleType::Mem)); break;
    case 21: assign(pSrc, attempt.world.foreignUsm()); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_image_write_params_t params{&hQueue, &hImage, &blockingWrite, &origin, &region, &rowPitch, &slicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemImageWrite[] = {
  {"urEnqueueMemImageWrite.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueMemImageWrite.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageWrite.hImage-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageWrite.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemImageWrite.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageWrite.box-in-image", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageWrite.box-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueMemImageWrite.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemImageWrite.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemImageWrite.hImage-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemImageWrite.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemImageWrite.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueMemImageWrite.hImage-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageWrite.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageWrite.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueMemImageCopy(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_mem_handle_t> hImageSrc{};
  std::remove_const_t<ur_mem_handle_t> hImageDst{};
  std::remove_const_t<ur_rect_offset_t> srcOrigin{};
  std::remove_const_t<ur_rect_offset_t> dstOrigin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hImageSrc);
  fill(attempt, hImageDst);
  fill(attempt, srcOrigin);
  fill(attempt, dstOrigin);
  fill(attempt, region);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hImageSrc, nullptr); break;
    case 2: assign(hImageDst, nullptr); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: assign(region.width, 0); break;
    case 6: assign(region.height, 0); break;
    case 7: assign(region.depth, 0); break;
    case 8: assign(srcOrigin.x, 4096); break;
    case 9: assign(srcOrigin.y, 4096); break;
    case 10: assign(srcOrigin.z, SIZE_MAX); break;
    case 11: assign(dstOrigin.x, 4096); break;
    case 12: assign(dstOrigin.y, 4096); break;
    case 13: assign(dstOrigin.z, SIZE_MAX); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 15: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 16: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 17: assign(hImageSrc, attempt.world.unlike(HandleType::Mem)); break;
    case 18: assign(hImageSrc, attempt.world.released(HandleType::Mem)); break;
    case 19: assign(hImageDst, attempt.world.unlike(HandleType::Mem)); break;
    case 20: assign(hImageDst, attempt.world.released(HandleType::Mem)); break;
    case 21: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 23: assign(hImageSrc, attempt.world.foreign(HandleType::Mem)); break;
    case 24: assign(hImageDst, attempt.world.foreign(HandleType::Mem)); break;
    case 25: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_mem_image_copy_params_t params{&hQueue, &hImageSrc, &hImageDst, &srcOrigin, &dstOrigin, &region, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueMemImageCopy[] = {
  {"urEnqueueMemImageCopy.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageCopy.hImageSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageCopy.hImageDst-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueMemImageCopy.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueMemImageCopy.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageCopy.source-in-image", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageCopy.destination-in-image", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urEnqueueMemImageCopy.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueMemImageCopy.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueMemImageCopy.hImageSrc-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemImageCopy.hImageDst-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueMemImageCopy.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueMemImageCopy.hImageSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageCopy.hImageDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueMemImageCopy.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelCreate(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pKernelName{};
  std::remove_const_t<ur_kernel_handle_t *> phKernel{};
  fill(attempt, hProgram);
  fill(attempt, pKernelName);
  attempt.provideRoom(phKernel);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pKernelName, nullptr); break;
    case 1: assign(phKernel, nullptr); break;
    case 2: assign(hProgram, nullptr); break;
    case 3: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 4: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_kernel_create_params_t params{&hProgram, &pKernelName, &phKernel};
  attempt.beforeCall(&params);
  return urKernelCreate(hProgram, pKernelName, phKernel);
}

constexpr TrialRule rules_urKernelCreate[] = {
  {"urKernelCreate.pKernelName-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelCreate.phKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelCreate.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelCreate.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urKernelSetArgValue(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> argIndex{};
  std::remove_const_t<size_t> argSize{};
  std::remove_const_t<const ur_kernel_arg_value_properties_t *> pProperties{};
  std::remove_const_t<const void *> pArgValue{};
  fill(attempt, hKernel);
  argSize = usualSize;
  fill(attempt, pProperties);
  fill(attempt, pArgValue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pArgValue, nullptr); break;
    case 1: assign(hKernel, nullptr); break;
    case 2: assign(argSize, 0); break;
    case 3: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 4: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 5: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 6: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 7: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_set_arg_value_params_t params{&hKernel, &argIndex, &argSize, &pProperties, &pArgValue};
  attempt.beforeCall(&params);
  return urKernelSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue);
}

constexpr TrialRule rules_urKernelSetArgValue[] = {
  {"urKernelSetArgValue.pArgValue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelSetArgValue.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgValue.value-not-empty", UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, 1, false},
  {"urKernelSetArgValue.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetArgValue.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetArgValue.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelSetArgLocal(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> argIndex{};
  std::remove_const_t<size_t> argSize{};
  std::remove_const_t<const ur_kernel_arg_local_properties_t *> pProperties{};
  fill(attempt, hKernel);
  argSize = usualSize;
  fill(attempt, pProperties);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 2: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 3: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 4: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 5: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_set_arg_local_params_t params{&hKernel, &argIndex, &argSize, &pProperties};
  attempt.beforeCall(&params);
  return urKernelSetArgLocal(hKernel, argIndex, argSize, pProperties);
}

constexpr TrialRule rules_urKernelSetArgLocal[] = {
  {"urKernelSetArgLocal.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgLocal.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetArgLocal.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetArgLocal.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_kernel_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hKernel);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hKernel, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 6: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_get_info_params_t params{&hKernel, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urKernelGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urKernelGetInfo[] = {
  {"urKernelGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetInfo.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urKernelGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urKernelGetInfo.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelGetGroupInfo(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_kernel_group_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hKernel);
  fill(attempt, hDevice);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 5: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 6: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_kernel_get_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urKernelGetGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urKernelGetGroupInfo[] = {
  {"urKernelGetGroupInfo.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetGroupInfo.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetGroupInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urKernelGetGroupInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urKernelGetGroupInfo.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelGetGroupInfo.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urKernelGetSubGroupInfo(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_kernel_sub_group_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hKernel);
  fill(attempt, hDevice);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 5: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 6: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_kernel_get_sub_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urKernelGetSubGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urKernelGetSubGroupInfo[] = {
  {"urKernelGetSubGroupInfo.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetSubGroupInfo.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetSubGroupInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urKernelGetSubGroupInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urKernelGetSubGroupInfo.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelGetSubGroupInfo.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urKernelRetain(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  fill(attempt, hKernel);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 2: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_retain_params_t params{&hKernel};
  attempt.beforeCall(&params);
  return urKernelRetain(hKernel);
}

constexpr TrialRule rules_urKernelRetain[] = {
  {"urKernelRetain.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelRetain.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelRelease(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  attempt.renew(hKernel);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 2: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_release_params_t params{&hKernel};
  attempt.beforeCall(&params);
  return urKernelRelease(hKernel);
}

constexpr TrialRule rules_urKernelRelease[] = {
  {"urKernelRelease.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelRelease.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelSetArgPointer(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> argIndex{};
  std::remove_const_t<const ur_kernel_arg_pointer_properties_t *> pProperties{};
  std::remove_const_t<const void *> pArgValue{};
  fill(attempt, hKernel);
  fill(attempt, pProperties);
  pArgValue = attempt.world.usm();
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 2: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 3: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 4: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 5: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 6: assign(pArgValue, attempt.world.freedUsm()); break;
    case 7: assign(pArgValue, attempt.world.foreignUsm()); break;
  }
  ur_kernel_set_arg_pointer_params_t params{&hKernel, &argIndex, &pProperties, &pArgValue};
  attempt.beforeCall(&params);
  return urKernelSetArgPointer(hKernel, argIndex, pProperties, pArgValue);
}

constexpr TrialRule rules_urKernelSetArgPointer[] = {
  {"urKernelSetArgPointer.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgPointer.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetArgPointer.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetArgPointer.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelSetArgPointer.pArgValue-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urKernelSetArgPointer.pArgValue-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelSetExecInfo(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_kernel_exec_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<const ur_kernel_exec_info_properties_t *> pProperties{};
  std::remove_const_t<const void *> pPropValue{};
  fill(attempt, hKernel);
  fill(attempt, propName);
  propSize = usualSize;
  fill(attempt, pProperties);
  fill(attempt, pPropValue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPropValue, nullptr); break;
    case 1: assign(hKernel, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 5: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 6: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 7: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 8: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_set_exec_info_params_t params{&hKernel, &propName, &propSize, &pProperties, &pPropValue};
  attempt.beforeCall(&params);
  return urKernelSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue);
}

constexpr TrialRule rules_urKernelSetExecInfo[] = {
  {"urKernelSetExecInfo.pPropValue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelSetExecInfo.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetExecInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urKernelSetExecInfo.value-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urKernelSetExecInfo.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetExecInfo.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetExecInfo.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelSetArgSampler(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> argIndex{};
  std::remove_const_t<const ur_kernel_arg_sampler_properties_t *> pProperties{};
  std::remove_const_t<ur_sampler_handle_t> hArgValue{};
  fill(attempt, hKernel);
  fill(attempt, pProperties);
  fill(attempt, hArgValue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: assign(hArgValue, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 6: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 7: assign(hArgValue, attempt.world.unlike(HandleType::Sampler)); break;
    case 8: assign(hArgValue, attempt.world.released(HandleType::Sampler)); break;
    case 9: assign(hArgValue, attempt.world.foreign(HandleType::Sampler)); break;
  }
  ur_kernel_set_arg_sampler_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  attempt.beforeCall(&params);
  return urKernelSetArgSampler(hKernel, argIndex, pProperties, hArgValue);
}

constexpr TrialRule rules_urKernelSetArgSampler[] = {
  {"urKernelSetArgSampler.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgSampler.hArgValue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgSampler.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetArgSampler.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetArgSampler.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelSetArgSampler.hArgValue-alive", UR_RESULT_ERROR_INVALID_SAMPLER, 2, true},
  {"urKernelSetArgSampler.hArgValue-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelSetArgMemObj(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> argIndex{};
  std::remove_const_t<const ur_kernel_arg_mem_obj_properties_t *> pProperties{};
  std::remove_const_t<ur_mem_handle_t> hArgValue{};
  fill(attempt, hKernel);
  fill(attempt, pProperties);
  fill(attempt, hArgValue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hKernel, nullptr); break;
    case 1: if (pProperties) assign(pProperties->memoryAccess, UR_MEM_FLAGS_MASK); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 6: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 7: assign(hArgValue, attempt.world.unlike(HandleType::Mem)); break;
    case 8: assign(hArgValue, attempt.world.released(HandleType::Mem)); break;
    case 9: assign(hArgValue, attempt.world.foreign(HandleType::Mem)); break;
  }
  ur_kernel_set_arg_mem_obj_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  attempt.beforeCall(&params);
  return urKernelSetArgMemObj(hKernel, argIndex, pProperties, hArgValue);
}

constexpr TrialRule rules_urKernelSetArgMemObj[] = {
  {"urKernelSetArgMemObj.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetArgMemObj.pProperties-memoryAccess-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urKernelSetArgMemObj.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetArgMemObj.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelSetArgMemObj.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelSetArgMemObj.hArgValue-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urKernelSetArgMemObj.hArgValue-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelSetSpecializationConstants(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> count{};
  std::remove_const_t<const ur_specialization_constant_info_t *> pSpecConstants{};
  fill(attempt, hKernel);
  count = 1;
  fill(attempt, pSpecConstants);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSpecConstants, nullptr); break;
    case 1: assign(hKernel, nullptr); break;
    case 2: assign(count, 0); break;
    case 3: if (pSpecConstants) assign(pSpecConstants[0].pValue, nullptr); break;
    case 4: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 5: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_set_specialization_constants_params_t params{&hKernel, &count, &pSpecConstants};
  attempt.beforeCall(&params);
  return urKernelSetSpecializationConstants(hKernel, count, pSpecConstants);
}

constexpr TrialRule rules_urKernelSetSpecializationConstants[] = {
  {"urKernelSetSpecializationConstants.pSpecConstants-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelSetSpecializationConstants.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSetSpecializationConstants.has-constants", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urKernelSetSpecializationConstants.values-have-memory", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelSetSpecializationConstants.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_native_handle_t *> phNativeKernel{};
  fill(attempt, hKernel);
  attempt.provideRoom(phNativeKernel);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeKernel, nullptr); break;
    case 1: assign(hKernel, nullptr); break;
    case 2: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 3: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
  }
  ur_kernel_get_native_handle_params_t params{&hKernel, &phNativeKernel};
  attempt.beforeCall(&params);
  return urKernelGetNativeHandle(hKernel, phNativeKernel);
}

constexpr TrialRule rules_urKernelGetNativeHandle[] = {
  {"urKernelGetNativeHandle.phNativeKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetNativeHandle.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetNativeHandle.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
};

ur_result_t try_urKernelCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeKernel{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const ur_kernel_native_properties_t *> pProperties{};
  std::remove_const_t<ur_kernel_handle_t *> phKernel{};
  fill(attempt, hContext);
  fill(attempt, hProgram);
  fill(attempt, pProperties);
  attempt.provideRoom(phKernel);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phKernel, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 8: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 9: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
  }
  ur_kernel_create_with_native_handle_params_t params{&hNativeKernel, &hContext, &hProgram, &pProperties, &phKernel};
  attempt.beforeCall(&params);
  return urKernelCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel);
}

constexpr TrialRule rules_urKernelCreateWithNativeHandle[] = {
  {"urKernelCreateWithNativeHandle.phKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urKernelCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urKernelCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urKernelCreateWithNativeHandle.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urKernelCreateWithNativeHandle.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelGetSuggestedLocalWorkSize(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<uint32_t> numWorkDim{};
  std::remove_const_t<const size_t *> pGlobalWorkOffset{};
  std::remove_const_t<const size_t *> pGlobalWorkSize{};
  std::remove_const_t<size_t *> pSuggestedLocalWorkSize{};
  fill(attempt, hKernel);
  fill(attempt, hQueue);
  numWorkDim = 1;
  fill(attempt, pGlobalWorkOffset);
  fill(attempt, pGlobalWorkSize);
  attempt.provideRoom(pSuggestedLocalWorkSize);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pGlobalWorkOffset, nullptr); break;
    case 1: assign(pGlobalWorkSize, nullptr); break;
    case 2: assign(pSuggestedLocalWorkSize, nullptr); break;
    case 3: assign(hKernel, nullptr); break;
    case 4: assign(hQueue, nullptr); break;
    case 5: assign(numWorkDim, 0); break;
    case 6: assign(numWorkDim, 4); break;
    case 7: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 8: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(hQueue, attempt.world.foreign(HandleType::Queue)); break;
  }
  ur_kernel_get_suggested_local_work_size_params_t params{&hKernel, &hQueue, &numWorkDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pSuggestedLocalWorkSize};
  attempt.beforeCall(&params);
  return urKernelGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize);
}

constexpr TrialRule rules_urKernelGetSuggestedLocalWorkSize[] = {
  {"urKernelGetSuggestedLocalWorkSize.pGlobalWorkOffset-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetSuggestedLocalWorkSize.pGlobalWorkSize-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetSuggestedLocalWorkSize.pSuggestedLocalWorkSize-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelGetSuggestedLocalWorkSize.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetSuggestedLocalWorkSize.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelGetSuggestedLocalWorkSize.one-to-three-dimensions", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 2, false},
  {"urKernelGetSuggestedLocalWorkSize.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelGetSuggestedLocalWorkSize.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urKernelGetSuggestedLocalWorkSize.hQueue-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urKernelSuggestMaxCooperativeGroupCount(Attempt &attempt) {
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<uint32_t> workDim{};
  std::remove_const_t<const size_t *> pLocalWorkSize{};
  std::remove_const_t<size_t> dynamicSharedMemorySize{};
  std::remove_const_t<uint32_t *> pGroupCountRet{};
  fill(attempt, hKernel);
  fill(attempt, hDevice);
  workDim = 1;
  fill(attempt, pLocalWorkSize);
  dynamicSharedMemorySize = usualSize;
  attempt.provideRoom(pGroupCountRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pLocalWorkSize, nullptr); break;
    case 1: assign(pGroupCountRet, nullptr); break;
    case 2: assign(hKernel, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: assign(workDim, 0); break;
    case 5: assign(workDim, 4); break;
    case 6: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 7: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 8: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_kernel_suggest_max_cooperative_group_count_params_t params{&hKernel, &hDevice, &workDim, &pLocalWorkSize, &dynamicSharedMemorySize, &pGroupCountRet};
  attempt.beforeCall(&params);
  return urKernelSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet);
}

constexpr TrialRule rules_urKernelSuggestMaxCooperativeGroupCount[] = {
  {"urKernelSuggestMaxCooperativeGroupCount.pLocalWorkSize-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelSuggestMaxCooperativeGroupCount.pGroupCountRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urKernelSuggestMaxCooperativeGroupCount.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSuggestMaxCooperativeGroupCount.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urKernelSuggestMaxCooperativeGroupCount.one-to-three-dimensions", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 2, false},
  {"urKernelSuggestMaxCooperativeGroupCount.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urKernelSuggestMaxCooperativeGroupCount.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urEnqueueKernelLaunch(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> workDim{};
  std::remove_const_t<const size_t *> pGlobalWorkOffset{};
  std::remove_const_t<const size_t *> pGlobalWorkSize{};
  std::remove_const_t<const size_t *> pLocalWorkSize{};
  std::remove_const_t<uint32_t> numPropsInLaunchPropList{};
  std::remove_const_t<const ur_kernel_launch_property_t *> launchPropList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hKernel);
  workDim = 1;
  fill(attempt, pGlobalWorkOffset);
  fill(attempt, pGlobalWorkSize);
  fill(attempt, pLocalWorkSize);
  numPropsInLaunchPropList = 1;
  fill(attempt, launchPropList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pGlobalWorkSize, nullptr); break;
    case 1: assign(numPropsInLaunchPropList, 1); assign(launchPropList, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(hKernel, nullptr); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 7: assign(workDim, 0); break;
    case 8: assign(workDim, 4); break;
    case 9: if (pGlobalWorkSize) assign(pGlobalWorkSize[0], 8); if (pLocalWorkSize) assign(pLocalWorkSize[0], 0); break;
    case 10: if (pGlobalWorkSize) assign(pGlobalWorkSize[0], 8); if (pLocalWorkSize) assign(pLocalWorkSize[0], 3); break;
    case 11: if (launchPropList) assign(launchPropList->id, unknownEnumerator); break;
    case 12: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 13: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 14: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 15: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 18: assign(hKernel, kernelWithReleasedBuffer(attempt.world)); break;
    case 19: assign(hKernel, kernelWithFreedMemory(attempt.world)); break;
    case 20: assign(hKernel, attempt.world.foreign(HandleType::Kernel)); break;
    case 21: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
    case 22: assign(hKernel, kernelWithGroupsOfThree(attempt.world)); break;
    case 23: assign(hKernel, kernelWithUnsetArgument(attempt.world)); break;
  }
  ur_enqueue_kernel_launch_params_t params{&hQueue, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numPropsInLaunchPropList, &launchPropList, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueKernelLaunch[] = {
  {"urEnqueueKernelLaunch.pGlobalWorkSize-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueKernelLaunch.properties-have-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueKernelLaunch.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueKernelLaunch.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueKernelLaunch.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueKernelLaunch.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueKernelLaunch.one-to-three-dimensions", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 2, false},
  {"urEnqueueKernelLaunch.groups-not-empty", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 1, false},
  {"urEnqueueKernelLaunch.groups-divide-range", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 1, false},
  {"urEnqueueKernelLaunch.launchPropList-id-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueKernelLaunch.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueKernelLaunch.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urEnqueueKernelLaunch.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueKernelLaunch.arguments-are-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueKernelLaunch.hKernel-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueKernelLaunch.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueKernelLaunch.groups-suit-kernel", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 1, true},
  {"urEnqueueKernelLaunch.arguments-are-set", UR_RESULT_ERROR_INVALID_KERNEL_ARGS, 1, true},
};

ur_result_t try_urLoaderConfigCreate(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t *> phLoaderConfig{};
  attempt.provideRoom(phLoaderConfig);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phLoaderConfig, nullptr); break;
  }
  ur_loader_config_create_params_t params{&phLoaderConfig};
  attempt.beforeCall(&params);
  return urLoaderConfigCreate(phLoaderConfig);
}

constexpr TrialRule rules_urLoaderConfigCreate[] = {
  {"urLoaderConfigCreate.phLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
};

ur_result_t try_urLoaderConfigRetain(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  fill(attempt, hLoaderConfig);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hLoaderConfig, nullptr); break;
  }
  ur_loader_config_retain_params_t params{&hLoaderConfig};
  attempt.beforeCall(&params);
  return urLoaderConfigRetain(hLoaderConfig);
}

constexpr TrialRule rules_urLoaderConfigRetain[] = {
  {"urLoaderConfigRetain.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigRetain.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderConfigRelease(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  attempt.renew(hLoaderConfig);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hLoaderConfig, nullptr); break;
  }
  ur_loader_config_release_params_t params{&hLoaderConfig};
  attempt.beforeCall(&params);
  return urLoaderConfigRelease(hLoaderConfig);
}

constexpr TrialRule rules_urLoaderConfigRelease[] = {
  {"urLoaderConfigRelease.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigRelease.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderConfigGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  std::remove_const_t<ur_loader_config_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hLoaderConfig);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hLoaderConfig, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
  }
  ur_loader_config_get_info_params_t params{&hLoaderConfig, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urLoaderConfigGetInfo(hLoaderConfig, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urLoaderConfigGetInfo[] = {
  {"urLoaderConfigGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urLoaderConfigGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urLoaderConfigGetInfo.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urLoaderConfigGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urLoaderConfigGetInfo.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderConfigEnableLayer(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  std::remove_const_t<const char *> pLayerName{};
  fill(attempt, hLoaderConfig);
  fill(attempt, pLayerName);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pLayerName, nullptr); break;
    case 1: assign(hLoaderConfig, nullptr); break;
  }
  ur_loader_config_enable_layer_params_t params{&hLoaderConfig, &pLayerName};
  attempt.beforeCall(&params);
  return urLoaderConfigEnableLayer(hLoaderConfig, pLayerName);
}

constexpr TrialRule rules_urLoaderConfigEnableLayer[] = {
  {"urLoaderConfigEnableLayer.pLayerName-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urLoaderConfigEnableLayer.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigEnableLayer.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderConfigSetCodeLocationCallback(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  std::remove_const_t<ur_code_location_callback_t> pfnCodeloc{};
  std::remove_const_t<void *> pUserData{};
  fill(attempt, hLoaderConfig);
  fill(attempt, pfnCodeloc);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnCodeloc, nullptr); break;
    case 1: assign(hLoaderConfig, nullptr); break;
  }
  ur_loader_config_set_code_location_callback_params_t params{&hLoaderConfig, &pfnCodeloc, &pUserData};
  attempt.beforeCall(&params);
  return urLoaderConfigSetCodeLocationCallback(hLoaderConfig, pfnCodeloc, pUserData);
}

constexpr TrialRule rules_urLoaderConfigSetCodeLocationCallback[] = {
  {"urLoaderConfigSetCodeLocationCallback.pfnCodeloc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urLoaderConfigSetCodeLocationCallback.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigSetCodeLocationCallback.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderConfigSetMockingEnabled(Attempt &attempt) {
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  std::remove_const_t<ur_bool_t> enable{};
  fill(attempt, hLoaderConfig);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hLoaderConfig, nullptr); break;
  }
  ur_loader_config_set_mocking_enabled_params_t params{&hLoaderConfig, &enable};
  attempt.beforeCall(&params);
  return urLoaderConfigSetMockingEnabled(hLoaderConfig, enable);
}

constexpr TrialRule rules_urLoaderConfigSetMockingEnabled[] = {
  {"urLoaderConfigSetMockingEnabled.hLoaderConfig-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urLoaderConfigSetMockingEnabled.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urLoaderInit(Attempt &attempt) {
  std::remove_const_t<ur_device_init_flags_t> device_flags{};
  std::remove_const_t<ur_loader_config_handle_t> hLoaderConfig{};
  fill(attempt, hLoaderConfig);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(device_flags, UR_DEVICE_INIT_FLAGS_MASK); break;
  }
  ur_loader_init_params_t params{&device_flags, &hLoaderConfig};
  attempt.beforeCall(&params);
  return urLoaderInit(device_flags, hLoaderConfig);
}

constexpr TrialRule rules_urLoaderInit[] = {
  {"urLoaderInit.device_flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urLoaderInit.hLoaderConfig-alive", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urPlatformGet(Attempt &attempt) {
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<uint32_t> NumEntries{};
  std::remove_const_t<ur_platform_handle_t *> phPlatforms{};
  std::remove_const_t<uint32_t *> pNumPlatforms{};
  fill(attempt, hAdapter);
  NumEntries = 1;
  attempt.provideRoom(phPlatforms);
  attempt.provideRoom(pNumPlatforms);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hAdapter, nullptr); break;
    case 1: assign(NumEntries, 0); break;
    case 2: assign(phPlatforms, nullptr); assign(pNumPlatforms, nullptr); break;
    case 3: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_platform_get_params_t params{&hAdapter, &NumEntries, &phPlatforms, &pNumPlatforms};
  attempt.beforeCall(&params);
  return urPlatformGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms);
}

constexpr TrialRule rules_urPlatformGet[] = {
  {"urPlatformGet.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformGet.list-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urPlatformGet.some-output", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urPlatformGet.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urPlatformGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<ur_platform_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hPlatform);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hPlatform, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_platform_get_info_params_t params{&hPlatform, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urPlatformGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urPlatformGetInfo[] = {
  {"urPlatformGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetInfo.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urPlatformGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urPlatformGetInfo.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urPlatformGetApiVersion(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<ur_api_version_t *> pVersion{};
  fill(attempt, hPlatform);
  attempt.provideRoom(pVersion);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pVersion, nullptr); break;
    case 1: assign(hPlatform, nullptr); break;
    case 2: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_platform_get_api_version_params_t params{&hPlatform, &pVersion};
  attempt.beforeCall(&params);
  return urPlatformGetApiVersion(hPlatform, pVersion);
}

constexpr TrialRule rules_urPlatformGetApiVersion[] = {
  {"urPlatformGetApiVersion.pVersion-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetApiVersion.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformGetApiVersion.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urPlatformGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<ur_native_handle_t *> phNativePlatform{};
  fill(attempt, hPlatform);
  attempt.provideRoom(phNativePlatform);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativePlatform, nullptr); break;
    case 1: assign(hPlatform, nullptr); break;
    case 2: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_platform_get_native_handle_params_t params{&hPlatform, &phNativePlatform};
  attempt.beforeCall(&params);
  return urPlatformGetNativeHandle(hPlatform, phNativePlatform);
}

constexpr TrialRule rules_urPlatformGetNativeHandle[] = {
  {"urPlatformGetNativeHandle.phNativePlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetNativeHandle.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformGetNativeHandle.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urPlatformCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativePlatform{};
  std::remove_const_t<ur_adapter_handle_t> hAdapter{};
  std::remove_const_t<const ur_platform_native_properties_t *> pProperties{};
  std::remove_const_t<ur_platform_handle_t *> phPlatform{};
  fill(attempt, hAdapter);
  fill(attempt, pProperties);
  attempt.provideRoom(phPlatform);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phPlatform, nullptr); break;
    case 1: assign(hAdapter, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hAdapter, attempt.world.unlike(HandleType::Adapter)); break;
  }
  ur_platform_create_with_native_handle_params_t params{&hNativePlatform, &hAdapter, &pProperties, &phPlatform};
  attempt.beforeCall(&params);
  return urPlatformCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform);
}

constexpr TrialRule rules_urPlatformCreateWithNativeHandle[] = {
  {"urPlatformCreateWithNativeHandle.phPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformCreateWithNativeHandle.hAdapter-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urPlatformCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urPlatformCreateWithNativeHandle.hAdapter-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 1, true},
};

ur_result_t try_urPlatformGetBackendOption(Attempt &attempt) {
  std::remove_const_t<ur_platform_handle_t> hPlatform{};
  std::remove_const_t<const char *> pFrontendOption{};
  std::remove_const_t<const char **> ppPlatformOption{};
  fill(attempt, hPlatform);
  fill(attempt, pFrontendOption);
  attempt.provideRoom(ppPlatformOption);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pFrontendOption, nullptr); break;
    case 1: assign(ppPlatformOption, nullptr); break;
    case 2: assign(hPlatform, nullptr); break;
    case 3: assign(hPlatform, attempt.world.unlike(HandleType::Platform)); break;
  }
  ur_platform_get_backend_option_params_t params{&hPlatform, &pFrontendOption, &ppPlatformOption};
  attempt.beforeCall(&params);
  return urPlatformGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption);
}

constexpr TrialRule rules_urPlatformGetBackendOption[] = {
  {"urPlatformGetBackendOption.pFrontendOption-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetBackendOption.ppPlatformOption-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPlatformGetBackendOption.hPlatform-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPlatformGetBackendOption.hPlatform-alive", UR_RESULT_ERROR_INVALID_PLATFORM, 1, true},
};

ur_result_t try_urProgramCreateWithIL(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pIL{};
  std::remove_const_t<size_t> length{};
  std::remove_const_t<const ur_program_properties_t *> pProperties{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  fill(attempt, pIL);
  length = usualSize;
  fill(attempt, pProperties);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pIL, nullptr); break;
    case 1: assign(phProgram, nullptr); break;
    case 2: if (pProperties) assign(pProperties->count, 1); if (pProperties) assign(pProperties->pMetadatas, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: if (pProperties) assign(pProperties->count, 0); break;
    case 5: assign(length, 0); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 10: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_program_create_with_il_params_t params{&hContext, &pIL, &length, &pProperties, &phProgram};
  attempt.beforeCall(&params);
  return urProgramCreateWithIL(hContext, pIL, length, pProperties, phProgram);
}

constexpr TrialRule rules_urProgramCreateWithIL[] = {
  {"urProgramCreateWithIL.pIL-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithIL.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithIL.metadata-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithIL.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCreateWithIL.metadata-has-count", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramCreateWithIL.module-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramCreateWithIL.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithIL.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urProgramCreateWithIL.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urProgramCreateWithBinary(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<uint32_t> numDevices{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<size_t *> pLengths{};
  std::remove_const_t<const uint8_t **> ppBinaries{};
  std::remove_const_t<const ur_program_properties_t *> pProperties{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  numDevices = 1;
  fill(attempt, phDevices);
  fill(attempt, pLengths);
  fill(attempt, ppBinaries);
  fill(attempt, pProperties);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevices, nullptr); break;
    case 1: assign(pLengths, nullptr); break;
    case 2: assign(ppBinaries, nullptr); break;
    case 3: assign(phProgram, nullptr); break;
    case 4: if (pProperties) assign(pProperties->count, 1); if (pProperties) assign(pProperties->pMetadatas, nullptr); break;
    case 5: assign(hContext, nullptr); break;
    case 6: if (pProperties) assign(pProperties->count, 0); break;
    case 7: assign(numDevices, 0); break;
    case 8: if (ppBinaries) assign(ppBinaries[0], nullptr); break;
    case 9: if (phDevices) assign(phDevices[0], nullptr); break;
    case 10: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 11: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 12: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 13: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 14: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 15: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
    case 16: if (phDevices) assign(phDevices[0], deviceOfAnotherPlatform(attempt.world)); break;
  }
  ur_program_create_with_binary_params_t params{&hContext, &numDevices, &phDevices, &pLengths, &ppBinaries, &pProperties, &phProgram};
  attempt.beforeCall(&params);
  return urProgramCreateWithBinary(hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram);
}

constexpr TrialRule rules_urProgramCreateWithBinary[] = {
  {"urProgramCreateWithBinary.phDevices-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithBinary.pLengths-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithBinary.ppBinaries-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithBinary.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithBinary.metadata-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithBinary.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCreateWithBinary.metadata-has-count", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramCreateWithBinary.has-devices", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramCreateWithBinary.binaries-have-memory", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithBinary.phDevices-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCreateWithBinary.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithBinary.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urProgramCreateWithBinary.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urProgramCreateWithBinary.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urProgramCreateWithBinary.devices-in-context", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urProgramBuild(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pOptions{};
  fill(attempt, hContext);
  fill(attempt, hProgram);
  fill(attempt, pOptions);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 6: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
  }
  ur_program_build_params_t params{&hContext, &hProgram, &pOptions};
  attempt.beforeCall(&params);
  return urProgramBuild(hContext, hProgram, pOptions);
}

constexpr TrialRule rules_urProgramBuild[] = {
  {"urProgramBuild.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramBuild.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramBuild.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urProgramBuild.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramBuild.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urProgramCompile(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pOptions{};
  fill(attempt, hContext);
  fill(attempt, hProgram);
  fill(attempt, pOptions);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 6: assign(hProgram, attempt.world.foreign(HandleType::Program)); break;
  }
  ur_program_compile_params_t params{&hContext, &hProgram, &pOptions};
  attempt.beforeCall(&params);
  return urProgramCompile(hContext, hProgram, pOptions);
}

constexpr TrialRule rules_urProgramCompile[] = {
  {"urProgramCompile.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCompile.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCompile.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urProgramCompile.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramCompile.hProgram-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urProgramLink(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<uint32_t> count{};
  std::remove_const_t<const ur_program_handle_t *> phPrograms{};
  std::remove_const_t<const char *> pOptions{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  count = 1;
  fill(attempt, phPrograms);
  fill(attempt, pOptions);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phPrograms, nullptr); break;
    case 1: assign(phProgram, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(count, 0); break;
    case 4: if (phPrograms) assign(phPrograms[0], nullptr); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: if (phPrograms) assign(phPrograms[0], attempt.world.unlike(HandleType::Program)); break;
    case 8: if (phPrograms) assign(phPrograms[0], attempt.world.released(HandleType::Program)); break;
    case 9: if (phPrograms) assign(phPrograms[0], attempt.world.foreign(HandleType::Program)); break;
  }
  ur_program_link_params_t params{&hContext, &count, &phPrograms, &pOptions, &phProgram};
  attempt.beforeCall(&params);
  return urProgramLink(hContext, count, phPrograms, pOptions, phProgram);
}

constexpr TrialRule rules_urProgramLink[] = {
  {"urProgramLink.phPrograms-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramLink.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramLink.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramLink.has-inputs", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramLink.phPrograms-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramLink.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urProgramLink.phPrograms-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramLink.phPrograms-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urProgramRetain(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  fill(attempt, hProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hProgram, nullptr); break;
    case 1: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 2: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_retain_params_t params{&hProgram};
  attempt.beforeCall(&params);
  return urProgramRetain(hProgram);
}

constexpr TrialRule rules_urProgramRetain[] = {
  {"urProgramRetain.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramRetain.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramRelease(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  attempt.renew(hProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hProgram, nullptr); break;
    case 1: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 2: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_release_params_t params{&hProgram};
  attempt.beforeCall(&params);
  return urProgramRelease(hProgram);
}

constexpr TrialRule rules_urProgramRelease[] = {
  {"urProgramRelease.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramRelease.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramGetFunctionPointer(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<const char *> pFunctionName{};
  std::remove_const_t<void **> ppFunctionPointer{};
  fill(attempt, hDevice);
  fill(attempt, hProgram);
  fill(attempt, pFunctionName);
  attempt.provideRoom(ppFunctionPointer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pFunctionName, nullptr); break;
    case 1: assign(ppFunctionPointer, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hProgram, nullptr); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 5: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 6: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_get_function_pointer_params_t params{&hDevice, &hProgram, &pFunctionName, &ppFunctionPointer};
  attempt.beforeCall(&params);
  return urProgramGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer);
}

constexpr TrialRule rules_urProgramGetFunctionPointer[] = {
  {"urProgramGetFunctionPointer.pFunctionName-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetFunctionPointer.ppFunctionPointer-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetFunctionPointer.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetFunctionPointer.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetFunctionPointer.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urProgramGetFunctionPointer.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<ur_program_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hProgram);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hProgram, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 6: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_get_info_params_t params{&hProgram, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urProgramGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urProgramGetInfo[] = {
  {"urProgramGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetInfo.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urProgramGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramGetInfo.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramGetBuildInfo(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_program_build_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hProgram);
  fill(attempt, hDevice);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hProgram, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 6: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_program_get_build_info_params_t params{&hProgram, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urProgramGetBuildInfo(hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urProgramGetBuildInfo[] = {
  {"urProgramGetBuildInfo.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetBuildInfo.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetBuildInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urProgramGetBuildInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramGetBuildInfo.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramGetBuildInfo.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urProgramSetSpecializationConstants(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<uint32_t> count{};
  std::remove_const_t<const ur_specialization_constant_info_t *> pSpecConstants{};
  fill(attempt, hProgram);
  count = 1;
  fill(attempt, pSpecConstants);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSpecConstants, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(count, 0); break;
    case 3: if (pSpecConstants) assign(pSpecConstants[0].pValue, nullptr); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_set_specialization_constants_params_t params{&hProgram, &count, &pSpecConstants};
  attempt.beforeCall(&params);
  return urProgramSetSpecializationConstants(hProgram, count, pSpecConstants);
}

constexpr TrialRule rules_urProgramSetSpecializationConstants[] = {
  {"urProgramSetSpecializationConstants.pSpecConstants-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramSetSpecializationConstants.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramSetSpecializationConstants.has-constants", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramSetSpecializationConstants.values-have-memory", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramSetSpecializationConstants.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<ur_native_handle_t *> phNativeProgram{};
  fill(attempt, hProgram);
  attempt.provideRoom(phNativeProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeProgram, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 3: assign(hProgram, attempt.world.released(HandleType::Program)); break;
  }
  ur_program_get_native_handle_params_t params{&hProgram, &phNativeProgram};
  attempt.beforeCall(&params);
  return urProgramGetNativeHandle(hProgram, phNativeProgram);
}

constexpr TrialRule rules_urProgramGetNativeHandle[] = {
  {"urProgramGetNativeHandle.phNativeProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramGetNativeHandle.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramGetNativeHandle.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
};

ur_result_t try_urProgramCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeProgram{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_program_native_properties_t *> pProperties{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  fill(attempt, pProperties);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phProgram, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_program_create_with_native_handle_params_t params{&hNativeProgram, &hContext, &pProperties, &phProgram};
  attempt.beforeCall(&params);
  return urProgramCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram);
}

constexpr TrialRule rules_urProgramCreateWithNativeHandle[] = {
  {"urProgramCreateWithNativeHandle.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urProgramCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urQueueGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_queue_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hQueue);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_get_info_params_t params{&hQueue, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urQueueGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urQueueGetInfo[] = {
  {"urQueueGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urQueueGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urQueueGetInfo.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urQueueGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urQueueGetInfo.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urQueueCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_queue_properties_t *> pProperties{};
  std::remove_const_t<ur_queue_handle_t *> phQueue{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pProperties);
  attempt.provideRoom(phQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phQueue, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: if (pProperties) assign(pProperties->flags, UR_QUEUE_FLAGS_MASK); break;
    case 4: if (pProperties) assign(pProperties->flags, UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH); break;
    case 5: if (pProperties) assign(pProperties->flags, UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 10: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 11: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 12: assign(hDevice, deviceOfAnotherPlatform(attempt.world)); break;
  }
  ur_queue_create_params_t params{&hContext, &hDevice, &pProperties, &phQueue};
  attempt.beforeCall(&params);
  return urQueueCreate(hContext, hDevice, pProperties, phQueue);
}

constexpr TrialRule rules_urQueueCreate[] = {
  {"urQueueCreate.phQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urQueueCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueCreate.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueCreate.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urQueueCreate.one-priority", UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, 1, false},
  {"urQueueCreate.one-submission-mode", UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, 1, false},
  {"urQueueCreate.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urQueueCreate.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urQueueCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urQueueCreate.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urQueueCreate.device-in-context", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urQueueRetain(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  fill(attempt, hQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 2: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_retain_params_t params{&hQueue};
  attempt.beforeCall(&params);
  return urQueueRetain(hQueue);
}

constexpr TrialRule rules_urQueueRetain[] = {
  {"urQueueRetain.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueRetain.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urQueueRelease(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  attempt.renew(hQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 2: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_release_params_t params{&hQueue};
  attempt.beforeCall(&params);
  return urQueueRelease(hQueue);
}

constexpr TrialRule rules_urQueueRelease[] = {
  {"urQueueRelease.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueRelease.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urQueueGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_queue_native_desc_t *> pDesc{};
  std::remove_const_t<ur_native_handle_t *> phNativeQueue{};
  fill(attempt, hQueue);
  fill(attempt, pDesc);
  attempt.provideRoom(phNativeQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeQueue, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: if (pDesc) assign(pDesc->stype, unknownEnumerator); break;
    case 3: if (pDesc) assign(pDesc->pNext, &endlessChain); break;
    case 4: if (pDesc) assign(pDesc->pNext, &strangerInChain); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_get_native_handle_params_t params{&hQueue, &pDesc, &phNativeQueue};
  attempt.beforeCall(&params);
  return urQueueGetNativeHandle(hQueue, pDesc, phNativeQueue);
}

constexpr TrialRule rules_urQueueGetNativeHandle[] = {
  {"urQueueGetNativeHandle.phNativeQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urQueueGetNativeHandle.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueGetNativeHandle.pDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urQueueGetNativeHandle.pDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urQueueGetNativeHandle.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urQueueCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeQueue{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_queue_native_properties_t *> pProperties{};
  std::remove_const_t<ur_queue_handle_t *> phQueue{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pProperties);
  attempt.provideRoom(phQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phQueue, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_queue_create_with_native_handle_params_t params{&hNativeQueue, &hContext, &hDevice, &pProperties, &phQueue};
  attempt.beforeCall(&params);
  return urQueueCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue);
}

constexpr TrialRule rules_urQueueCreateWithNativeHandle[] = {
  {"urQueueCreateWithNativeHandle.phQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urQueueCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urQueueCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urQueueCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urQueueCreateWithNativeHandle.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urQueueFinish(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  fill(attempt, hQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 2: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_finish_params_t params{&hQueue};
  attempt.beforeCall(&params);
  return urQueueFinish(hQueue);
}

constexpr TrialRule rules_urQueueFinish[] = {
  {"urQueueFinish.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueFinish.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urQueueFlush(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  fill(attempt, hQueue);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 2: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
  }
  ur_queue_flush_params_t params{&hQueue};
  attempt.beforeCall(&params);
  return urQueueFlush(hQueue);
}

constexpr TrialRule rules_urQueueFlush[] = {
  {"urQueueFlush.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urQueueFlush.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
};

ur_result_t try_urEnqueueEventsWait(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 2: assign(numEventsInWaitList, 0); break;
    case 3: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 4: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 5: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 7: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_events_wait_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueEventsWait[] = {
  {"urEnqueueEventsWait.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueEventsWait.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueEventsWait.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueEventsWait.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueEventsWait.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueEventsWait.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueEventsWaitWithBarrier(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 2: assign(numEventsInWaitList, 0); break;
    case 3: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 4: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 5: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 7: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_events_wait_with_barrier_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueEventsWaitWithBarrier[] = {
  {"urEnqueueEventsWaitWithBarrier.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueEventsWaitWithBarrier.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueEventsWaitWithBarrier.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueEventsWaitWithBarrier.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueEventsWaitWithBarrier.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueEventsWaitWithBarrier.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urSamplerCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_sampler_desc_t *> pDesc{};
  std::remove_const_t<ur_sampler_handle_t *> phSampler{};
  fill(attempt, hContext);
  fill(attempt, pDesc);
  attempt.provideRoom(phSampler);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDesc, nullptr); break;
    case 1: assign(phSampler, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: if (pDesc) assign(pDesc->addressingMode, unknownEnumerator); break;
    case 4: if (pDesc) assign(pDesc->filterMode, unknownEnumerator); break;
    case 5: if (pDesc) assign(pDesc->stype, unknownEnumerator); break;
    case 6: if (pDesc) assign(pDesc->pNext, &endlessChain); break;
    case 7: if (pDesc) assign(pDesc->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_sampler_create_params_t params{&hContext, &pDesc, &phSampler};
  attempt.beforeCall(&params);
  return urSamplerCreate(hContext, pDesc, phSampler);
}

constexpr TrialRule rules_urSamplerCreate[] = {
  {"urSamplerCreate.pDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerCreate.phSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerCreate.pDesc-addressingMode-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urSamplerCreate.pDesc-filterMode-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urSamplerCreate.pDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urSamplerCreate.pDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urSamplerCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urSamplerRetain(Attempt &attempt) {
  std::remove_const_t<ur_sampler_handle_t> hSampler{};
  fill(attempt, hSampler);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hSampler, nullptr); break;
    case 1: assign(hSampler, attempt.world.unlike(HandleType::Sampler)); break;
    case 2: assign(hSampler, attempt.world.released(HandleType::Sampler)); break;
  }
  ur_sampler_retain_params_t params{&hSampler};
  attempt.beforeCall(&params);
  return urSamplerRetain(hSampler);
}

constexpr TrialRule rules_urSamplerRetain[] = {
  {"urSamplerRetain.hSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerRetain.hSampler-alive", UR_RESULT_ERROR_INVALID_SAMPLER, 2, true},
};

ur_result_t try_urSamplerRelease(Attempt &attempt) {
  std::remove_const_t<ur_sampler_handle_t> hSampler{};
  attempt.renew(hSampler);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hSampler, nullptr); break;
    case 1: assign(hSampler, attempt.world.unlike(HandleType::Sampler)); break;
    case 2: assign(hSampler, attempt.world.released(HandleType::Sampler)); break;
  }
  ur_sampler_release_params_t params{&hSampler};
  attempt.beforeCall(&params);
  return urSamplerRelease(hSampler);
}

constexpr TrialRule rules_urSamplerRelease[] = {
  {"urSamplerRelease.hSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerRelease.hSampler-alive", UR_RESULT_ERROR_INVALID_SAMPLER, 2, true},
};

ur_result_t try_urSamplerGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_sampler_handle_t> hSampler{};
  std::remove_const_t<ur_sampler_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hSampler);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hSampler, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hSampler, attempt.world.unlike(HandleType::Sampler)); break;
    case 6: assign(hSampler, attempt.world.released(HandleType::Sampler)); break;
  }
  ur_sampler_get_info_params_t params{&hSampler, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urSamplerGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urSamplerGetInfo[] = {
  {"urSamplerGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerGetInfo.hSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urSamplerGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urSamplerGetInfo.hSampler-alive", UR_RESULT_ERROR_INVALID_SAMPLER, 2, true},
};

ur_result_t try_urSamplerGetNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_sampler_handle_t> hSampler{};
  std::remove_const_t<ur_native_handle_t *> phNativeSampler{};
  fill(attempt, hSampler);
  attempt.provideRoom(phNativeSampler);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeSampler, nullptr); break;
    case 1: assign(hSampler, nullptr); break;
    case 2: assign(hSampler, attempt.world.unlike(HandleType::Sampler)); break;
    case 3: assign(hSampler, attempt.world.released(HandleType::Sampler)); break;
  }
  ur_sampler_get_native_handle_params_t params{&hSampler, &phNativeSampler};
  attempt.beforeCall(&params);
  return urSamplerGetNativeHandle(hSampler, phNativeSampler);
}

constexpr TrialRule rules_urSamplerGetNativeHandle[] = {
  {"urSamplerGetNativeHandle.phNativeSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerGetNativeHandle.hSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerGetNativeHandle.hSampler-alive", UR_RESULT_ERROR_INVALID_SAMPLER, 2, true},
};

ur_result_t try_urSamplerCreateWithNativeHandle(Attempt &attempt) {
  std::remove_const_t<ur_native_handle_t> hNativeSampler{};
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_sampler_native_properties_t *> pProperties{};
  std::remove_const_t<ur_sampler_handle_t *> phSampler{};
  fill(attempt, hContext);
  fill(attempt, pProperties);
  attempt.provideRoom(phSampler);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phSampler, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 3: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 4: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_sampler_create_with_native_handle_params_t params{&hNativeSampler, &hContext, &pProperties, &phSampler};
  attempt.beforeCall(&params);
  return urSamplerCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler);
}

constexpr TrialRule rules_urSamplerCreateWithNativeHandle[] = {
  {"urSamplerCreateWithNativeHandle.phSampler-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urSamplerCreateWithNativeHandle.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urSamplerCreateWithNativeHandle.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urSamplerCreateWithNativeHandle.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urSamplerCreateWithNativeHandle.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urUSMHostAlloc(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const ur_usm_desc_t *> pUSMDesc{};
  std::remove_const_t<ur_usm_pool_handle_t> pool{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void **> ppMem{};
  fill(attempt, hContext);
  fill(attempt, pUSMDesc);
  fill(attempt, pool);
  size = usualSize;
  attempt.provideRoom(ppMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: if (pUSMDesc) assign(pUSMDesc->hints, UR_USM_ADVICE_FLAGS_MASK); break;
    case 3: if (pUSMDesc) assign(pUSMDesc->align, 3); break;
    case 4: assign(size, 0); break;
    case 5: if (pUSMDesc) assign(pUSMDesc->stype, unknownEnumerator); break;
    case 6: if (pUSMDesc) assign(pUSMDesc->pNext, &endlessChain); break;
    case 7: if (pUSMDesc) assign(pUSMDesc->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 10: assign(pool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 11: assign(pool, attempt.world.released(HandleType::UsmPool)); break;
    case 12: assign(pool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_host_alloc_params_t params{&hContext, &pUSMDesc, &pool, &size, &ppMem};
  attempt.beforeCall(&params);
  return urUSMHostAlloc(hContext, pUSMDesc, pool, size, ppMem);
}

constexpr TrialRule rules_urUSMHostAlloc[] = {
  {"urUSMHostAlloc.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMHostAlloc.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMHostAlloc.pUSMDesc-hints-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMHostAlloc.alignment-power-of-two", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMHostAlloc.size-not-zero", UR_RESULT_ERROR_INVALID_USM_SIZE, 1, false},
  {"urUSMHostAlloc.pUSMDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMHostAlloc.pUSMDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMHostAlloc.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMHostAlloc.pool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMHostAlloc.pool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMDeviceAlloc(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_usm_desc_t *> pUSMDesc{};
  std::remove_const_t<ur_usm_pool_handle_t> pool{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void **> ppMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pUSMDesc);
  fill(attempt, pool);
  size = usualSize;
  attempt.provideRoom(ppMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: if (pUSMDesc) assign(pUSMDesc->hints, UR_USM_ADVICE_FLAGS_MASK); break;
    case 4: if (pUSMDesc) assign(pUSMDesc->align, 3); break;
    case 5: assign(size, 0); break;
    case 6: if (pUSMDesc) assign(pUSMDesc->stype, unknownEnumerator); break;
    case 7: if (pUSMDesc) assign(pUSMDesc->pNext, &endlessChain); break;
    case 8: if (pUSMDesc) assign(pUSMDesc->pNext, &strangerInChain); break;
    case 9: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 10: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 11: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 12: assign(pool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 13: assign(pool, attempt.world.released(HandleType::UsmPool)); break;
    case 14: assign(pool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_device_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  attempt.beforeCall(&params);
  return urUSMDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
}

constexpr TrialRule rules_urUSMDeviceAlloc[] = {
  {"urUSMDeviceAlloc.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMDeviceAlloc.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMDeviceAlloc.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMDeviceAlloc.pUSMDesc-hints-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMDeviceAlloc.alignment-power-of-two", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMDeviceAlloc.size-not-zero", UR_RESULT_ERROR_INVALID_USM_SIZE, 1, false},
  {"urUSMDeviceAlloc.pUSMDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMDeviceAlloc.pUSMDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMDeviceAlloc.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMDeviceAlloc.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMDeviceAlloc.pool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMDeviceAlloc.pool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMSharedAlloc(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_usm_desc_t *> pUSMDesc{};
  std::remove_const_t<ur_usm_pool_handle_t> pool{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void **> ppMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pUSMDesc);
  fill(attempt, pool);
  size = usualSize;
  attempt.provideRoom(ppMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: if (pUSMDesc) assign(pUSMDesc->hints, UR_USM_ADVICE_FLAGS_MASK); break;
    case 4: if (pUSMDesc) assign(pUSMDesc->align, 3); break;
    case 5: assign(size, 0); break;
    case 6: if (pUSMDesc) assign(pUSMDesc->stype, unknownEnumerator); break;
    case 7: if (pUSMDesc) assign(pUSMDesc->pNext, &endlessChain); break;
    case 8: if (pUSMDesc) assign(pUSMDesc->pNext, &strangerInChain); break;
    case 9: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 10: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 11: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 12: assign(pool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 13: assign(pool, attempt.world.released(HandleType::UsmPool)); break;
    case 14: assign(pool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_shared_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  attempt.beforeCall(&params);
  return urUSMSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
}

constexpr TrialRule rules_urUSMSharedAlloc[] = {
  {"urUSMSharedAlloc.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMSharedAlloc.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMSharedAlloc.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMSharedAlloc.pUSMDesc-hints-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMSharedAlloc.alignment-power-of-two", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMSharedAlloc.size-not-zero", UR_RESULT_ERROR_INVALID_USM_SIZE, 1, false},
  {"urUSMSharedAlloc.pUSMDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMSharedAlloc.pUSMDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMSharedAlloc.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMSharedAlloc.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMSharedAlloc.pool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMSharedAlloc.pool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMFree(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<void *> pMem{};
  fill(attempt, hContext);
  pMem = attempt.world.newUsm();
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(pMem, attempt.world.freedUsm()); break;
    case 5: assign(pMem, attempt.world.usm() + 1); break;
    case 6: assign(pMem, attempt.room()); break;
    case 7: assign(pMem, attempt.world.foreignUsm()); break;
  }
  ur_usm_free_params_t params{&hContext, &pMem};
  attempt.beforeCall(&params);
  return urUSMFree(hContext, pMem);
}

constexpr TrialRule rules_urUSMFree[] = {
  {"urUSMFree.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMFree.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMFree.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMFree.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urUSMFree.pMem-is-allocation", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urUSMFree.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urUSMFree.no-command-pending", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urUSMGetMemAllocInfo(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pMem{};
  std::remove_const_t<ur_usm_alloc_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hContext);
  fill(attempt, pMem);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 5: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_usm_get_mem_alloc_info_params_t params{&hContext, &pMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urUSMGetMemAllocInfo(hContext, pMem, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urUSMGetMemAllocInfo[] = {
  {"urUSMGetMemAllocInfo.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMGetMemAllocInfo.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMGetMemAllocInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMGetMemAllocInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUSMGetMemAllocInfo.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urUSMPoolCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_usm_pool_desc_t *> pPoolDesc{};
  std::remove_const_t<ur_usm_pool_handle_t *> ppPool{};
  fill(attempt, hContext);
  fill(attempt, pPoolDesc);
  attempt.provideRoom(ppPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPoolDesc, nullptr); break;
    case 1: assign(ppPool, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: if (pPoolDesc) assign(pPoolDesc->flags, UR_USM_POOL_FLAGS_MASK); break;
    case 4: if (pPoolDesc) assign(pPoolDesc->stype, unknownEnumerator); break;
    case 5: if (pPoolDesc) assign(pPoolDesc->pNext, &endlessChain); break;
    case 6: if (pPoolDesc) assign(pPoolDesc->pNext, &strangerInChain); break;
    case 7: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 8: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_usm_pool_create_params_t params{&hContext, &pPoolDesc, &ppPool};
  attempt.beforeCall(&params);
  return urUSMPoolCreate(hContext, pPoolDesc, ppPool);
}

constexpr TrialRule rules_urUSMPoolCreate[] = {
  {"urUSMPoolCreate.pPoolDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolCreate.ppPool-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolCreate.pPoolDesc-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPoolCreate.pPoolDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMPoolCreate.pPoolDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMPoolCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urUSMPoolRetain(Attempt &attempt) {
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  fill(attempt, pPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPool, nullptr); break;
    case 1: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 2: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
  }
  ur_usm_pool_retain_params_t params{&pPool};
  attempt.beforeCall(&params);
  return urUSMPoolRetain(pPool);
}

constexpr TrialRule rules_urUSMPoolRetain[] = {
  {"urUSMPoolRetain.pPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolRetain.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
};

ur_result_t try_urUSMPoolRelease(Attempt &attempt) {
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  attempt.renew(pPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPool, nullptr); break;
    case 1: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 2: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
  }
  ur_usm_pool_release_params_t params{&pPool};
  attempt.beforeCall(&params);
  return urUSMPoolRelease(pPool);
}

constexpr TrialRule rules_urUSMPoolRelease[] = {
  {"urUSMPoolRelease.pPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolRelease.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
};

ur_result_t try_urUSMPoolGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  std::remove_const_t<ur_usm_pool_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hPool);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hPool, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 6: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
  }
  ur_usm_pool_get_info_params_t params{&hPool, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urUSMPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urUSMPoolGetInfo[] = {
  {"urUSMPoolGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolGetInfo.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPoolGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUSMPoolGetInfo.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
};

ur_result_t try_urEnqueueUSMFill(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<void *> pMem{};
  std::remove_const_t<size_t> patternSize{};
  std::remove_const_t<const void *> pPattern{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pMem = attempt.world.usm();
  patternSize = usualSize;
  fill(attempt, pPattern);
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(pPattern, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(patternSize, 0); break;
    case 4: assign(size, 0); break;
    case 5: assign(patternSize, 4); assign(size, 6); break;
    case 6: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 7: assign(numEventsInWaitList, 0); break;
    case 8: assign(pMem, attempt.world.usm() + roomSize - 1); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 10: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 11: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 14: assign(pMem, attempt.world.freedUsm()); break;
    case 15: assign(pMem, attempt.world.foreignUsm()); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_fill_params_t params{&hQueue, &pMem, &patternSize, &pPattern, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMFill[] = {
  {"urEnqueueUSMFill.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMFill.pPattern-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMFill.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMFill.pattern-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMFill.whole-patterns", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMFill.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMFill.pMem-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMFill.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMFill.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMFill.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMFill.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMFill.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMFill.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMMemcpy(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<bool> blocking{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pDst = attempt.world.usm();
  pSrc = attempt.world.usm();
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(size, 0); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 7: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 13: assign(pDst, attempt.world.freedUsm()); break;
    case 14: assign(pSrc, attempt.world.freedUsm()); break;
    case 15: assign(pDst, attempt.world.foreignUsm()); break;
    case 16: assign(pSrc, attempt.world.foreignUsm()); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_memcpy_params_t params{&hQueue, &blocking, &pDst, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMMemcpy[] = {
  {"urEnqueueUSMMemcpy.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMMemcpy.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMMemcpy.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMMemcpy.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMMemcpy.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMMemcpy.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMMemcpy.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMMemcpy.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMMemcpy.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMMemcpy.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMMemcpy.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMMemcpy.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMMemcpy.memory-outlives-command", UR_RESULT_SUCCESS, 0, true},
};

ur_result_t try_urEnqueueUSMPrefetch(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<const void *> pMem{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_usm_migration_flags_t> flags{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pMem = attempt.world.usm();
  size = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(flags, UR_USM_MIGRATION_FLAGS_MASK); break;
    case 3: assign(size, 0); break;
    case 4: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 5: assign(numEventsInWaitList, 0); break;
    case 6: assign(pMem, attempt.world.usm() + roomSize - 1); break;
    case 7: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 8: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 9: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 12: assign(pMem, attempt.world.freedUsm()); break;
    case 13: assign(pMem, attempt.world.foreignUsm()); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_prefetch_params_t params{&hQueue, &pMem, &size, &flags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMPrefetch[] = {
  {"urEnqueueUSMPrefetch.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMPrefetch.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMPrefetch.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueUSMPrefetch.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMPrefetch.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMPrefetch.pMem-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMPrefetch.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMPrefetch.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMPrefetch.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMPrefetch.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMPrefetch.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMPrefetch.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMAdvise(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<const void *> pMem{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_usm_advice_flags_t> advice{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pMem = attempt.world.usm();
  size = usualSize;
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(advice, UR_USM_ADVICE_FLAGS_MASK); break;
    case 3: assign(size, 0); break;
    case 4: assign(pMem, attempt.world.usm() + roomSize - 1); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: assign(pMem, attempt.world.freedUsm()); break;
    case 8: assign(pMem, attempt.world.foreignUsm()); break;
  }
  ur_enqueue_usm_advise_params_t params{&hQueue, &pMem, &size, &advice, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMAdvise(hQueue, pMem, size, advice, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMAdvise[] = {
  {"urEnqueueUSMAdvise.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMAdvise.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMAdvise.advice-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueUSMAdvise.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMAdvise.pMem-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMAdvise.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMAdvise.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMAdvise.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMFill2D(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<void *> pMem{};
  std::remove_const_t<size_t> pitch{};
  std::remove_const_t<size_t> patternSize{};
  std::remove_const_t<const void *> pPattern{};
  std::remove_const_t<size_t> width{};
  std::remove_const_t<size_t> height{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pMem = attempt.world.usm();
  pitch = usualSize;
  patternSize = usualSize;
  fill(attempt, pPattern);
  width = usualSize;
  height = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(pPattern, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(width, 0); break;
    case 4: assign(height, 0); break;
    case 5: assign(pitch, 0); break;
    case 6: assign(pitch, 8); assign(width, 16); break;
    case 7: assign(patternSize, 0); break;
    case 8: assign(patternSize, 3); break;
    case 9: assign(width, 3); assign(height, 1); assign(patternSize, 2); break;
    case 10: assign(width, 1); assign(height, 1); assign(patternSize, 2); break;
    case 11: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 12: assign(numEventsInWaitList, 0); break;
    case 13: assign(pitch, 65536); assign(height, 1); break;
    case 14: assign(pMem, attempt.world.usm() + roomSize - 1); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 16: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 17: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 19: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 20: assign(pMem, attempt.world.freedUsm()); break;
    case 21: assign(pMem, attempt.world.foreignUsm()); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_fill_2d_params_t params{&hQueue, &pMem, &pitch, &patternSize, &pPattern, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMFill2D[] = {
  {"urEnqueueUSMFill2D.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMFill2D.pPattern-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMFill2D.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMFill2D.rows-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMFill2D.pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMFill2D.pattern-power-of-two", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMFill2D.whole-patterns", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMFill2D.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMFill2D.rows-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMFill2D.pMem-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMFill2D.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMFill2D.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMFill2D.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMFill2D.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMFill2D.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMFill2D.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMMemcpy2D(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<bool> blocking{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<size_t> dstPitch{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<size_t> srcPitch{};
  std::remove_const_t<size_t> width{};
  std::remove_const_t<size_t> height{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  pDst = attempt.world.usm();
  dstPitch = usualSize;
  pSrc = attempt.world.usm();
  srcPitch = usualSize;
  width = usualSize;
  height = usualSize;
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hQueue, nullptr); break;
    case 3: assign(srcPitch, 0); break;
    case 4: assign(dstPitch, 8); assign(width, 16); break;
    case 5: assign(height, 0); break;
    case 6: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 7: assign(numEventsInWaitList, 0); break;
    case 8: assign(srcPitch, 65536); assign(height, 1); break;
    case 9: assign(dstPitch, 65536); assign(height, 1); break;
    case 10: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 11: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 13: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 14: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 17: assign(pDst, attempt.world.freedUsm()); break;
    case 18: assign(pSrc, attempt.world.freedUsm()); break;
    case 19: assign(pDst, attempt.world.foreignUsm()); break;
    case 20: assign(pSrc, attempt.world.foreignUsm()); break;
    case 21: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_memcpy_2d_params_t params{&hQueue, &blocking, &pDst, &dstPitch, &pSrc, &srcPitch, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMMemcpy2D[] = {
  {"urEnqueueUSMMemcpy2D.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMMemcpy2D.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMMemcpy2D.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMMemcpy2D.pitches-hold-row", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urEnqueueUSMMemcpy2D.height-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy2D.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMMemcpy2D.source-rows-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy2D.destination-rows-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy2D.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy2D.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urEnqueueUSMMemcpy2D.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMMemcpy2D.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMMemcpy2D.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMMemcpy2D.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMMemcpy2D.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMMemcpy2D.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMMemcpy2D.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMMemcpy2D.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urVirtualMemGranularityGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<size_t> allocationSize{};
  std::remove_const_t<ur_virtual_mem_granularity_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  allocationSize = roomSize;
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_virtual_mem_granularity_get_info_params_t params{&hContext, &hDevice, &allocationSize, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urVirtualMemGranularityGetInfo(hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urVirtualMemGranularityGetInfo[] = {
  {"urVirtualMemGranularityGetInfo.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemGranularityGetInfo.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemGranularityGetInfo.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemGranularityGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urVirtualMemGranularityGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urVirtualMemGranularityGetInfo.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urVirtualMemGranularityGetInfo.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urVirtualMemReserve(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void **> ppStart{};
  fill(attempt, hContext);
  size = usualSize;
  attempt.provideRoom(ppStart);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_virtual_mem_reserve_params_t params{&hContext, &pStart, &size, &ppStart};
  attempt.beforeCall(&params);
  return urVirtualMemReserve(hContext, pStart, size, ppStart);
}

constexpr TrialRule rules_urVirtualMemReserve[] = {
  {"urVirtualMemReserve.ppStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemReserve.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemReserve.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urVirtualMemFree(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  fill(attempt, hContext);
  fill(attempt, pStart);
  size = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_virtual_mem_free_params_t params{&hContext, &pStart, &size};
  attempt.beforeCall(&params);
  return urVirtualMemFree(hContext, pStart, size);
}

constexpr TrialRule rules_urVirtualMemFree[] = {
  {"urVirtualMemFree.pStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemFree.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemFree.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urVirtualMemMap(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_physical_mem_handle_t> hPhysicalMem{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<ur_virtual_mem_access_flags_t> flags{};
  fill(attempt, hContext);
  fill(attempt, pStart);
  size = usualSize;
  fill(attempt, hPhysicalMem);
  offset = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hPhysicalMem, nullptr); break;
    case 3: assign(flags, UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK); break;
    case 4: assign(offset, SIZE_MAX); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: assign(hPhysicalMem, attempt.world.unlike(HandleType::PhysicalMem)); break;
    case 8: assign(hPhysicalMem, attempt.world.released(HandleType::PhysicalMem)); break;
    case 9: assign(hPhysicalMem, attempt.world.foreign(HandleType::PhysicalMem)); break;
  }
  ur_virtual_mem_map_params_t params{&hContext, &pStart, &size, &hPhysicalMem, &offset, &flags};
  attempt.beforeCall(&params);
  return urVirtualMemMap(hContext, pStart, size, hPhysicalMem, offset, flags);
}

constexpr TrialRule rules_urVirtualMemMap[] = {
  {"urVirtualMemMap.pStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemMap.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemMap.hPhysicalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemMap.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urVirtualMemMap.range-in-memory", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urVirtualMemMap.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urVirtualMemMap.hPhysicalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urVirtualMemMap.hPhysicalMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urVirtualMemUnmap(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  fill(attempt, hContext);
  fill(attempt, pStart);
  size = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_virtual_mem_unmap_params_t params{&hContext, &pStart, &size};
  attempt.beforeCall(&params);
  return urVirtualMemUnmap(hContext, pStart, size);
}

constexpr TrialRule rules_urVirtualMemUnmap[] = {
  {"urVirtualMemUnmap.pStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemUnmap.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemUnmap.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urVirtualMemSetAccess(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_virtual_mem_access_flags_t> flags{};
  fill(attempt, hContext);
  fill(attempt, pStart);
  size = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(flags, UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_virtual_mem_set_access_params_t params{&hContext, &pStart, &size, &flags};
  attempt.beforeCall(&params);
  return urVirtualMemSetAccess(hContext, pStart, size, flags);
}

constexpr TrialRule rules_urVirtualMemSetAccess[] = {
  {"urVirtualMemSetAccess.pStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemSetAccess.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemSetAccess.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urVirtualMemSetAccess.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urVirtualMemGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<const void *> pStart{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_virtual_mem_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hContext);
  fill(attempt, pStart);
  size = roomSize;
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pStart, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(propSize, 0); break;
    case 4: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 5: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_virtual_mem_get_info_params_t params{&hContext, &pStart, &size, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urVirtualMemGetInfo(hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urVirtualMemGetInfo[] = {
  {"urVirtualMemGetInfo.pStart-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urVirtualMemGetInfo.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urVirtualMemGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urVirtualMemGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urVirtualMemGetInfo.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urPhysicalMemCreate(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<const ur_physical_mem_properties_t *> pProperties{};
  std::remove_const_t<ur_physical_mem_handle_t *> phPhysicalMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  size = usualSize;
  fill(attempt, pProperties);
  attempt.provideRoom(phPhysicalMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phPhysicalMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: if (pProperties) assign(pProperties->flags, UR_PHYSICAL_MEM_FLAGS_MASK); break;
    case 4: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 5: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 6: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 7: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 8: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 9: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_physical_mem_create_params_t params{&hContext, &hDevice, &size, &pProperties, &phPhysicalMem};
  attempt.beforeCall(&params);
  return urPhysicalMemCreate(hContext, hDevice, size, pProperties, phPhysicalMem);
}

constexpr TrialRule rules_urPhysicalMemCreate[] = {
  {"urPhysicalMemCreate.phPhysicalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urPhysicalMemCreate.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPhysicalMemCreate.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPhysicalMemCreate.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urPhysicalMemCreate.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urPhysicalMemCreate.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urPhysicalMemCreate.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urPhysicalMemCreate.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urPhysicalMemRetain(Attempt &attempt) {
  std::remove_const_t<ur_physical_mem_handle_t> hPhysicalMem{};
  fill(attempt, hPhysicalMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hPhysicalMem, nullptr); break;
    case 1: assign(hPhysicalMem, attempt.world.unlike(HandleType::PhysicalMem)); break;
    case 2: assign(hPhysicalMem, attempt.world.released(HandleType::PhysicalMem)); break;
  }
  ur_physical_mem_retain_params_t params{&hPhysicalMem};
  attempt.beforeCall(&params);
  return urPhysicalMemRetain(hPhysicalMem);
}

constexpr TrialRule rules_urPhysicalMemRetain[] = {
  {"urPhysicalMemRetain.hPhysicalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPhysicalMemRetain.hPhysicalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urPhysicalMemRelease(Attempt &attempt) {
  std::remove_const_t<ur_physical_mem_handle_t> hPhysicalMem{};
  attempt.renew(hPhysicalMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hPhysicalMem, nullptr); break;
    case 1: assign(hPhysicalMem, attempt.world.unlike(HandleType::PhysicalMem)); break;
    case 2: assign(hPhysicalMem, attempt.world.released(HandleType::PhysicalMem)); break;
  }
  ur_physical_mem_release_params_t params{&hPhysicalMem};
  attempt.beforeCall(&params);
  return urPhysicalMemRelease(hPhysicalMem);
}

constexpr TrialRule rules_urPhysicalMemRelease[] = {
  {"urPhysicalMemRelease.hPhysicalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPhysicalMemRelease.hPhysicalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urPhysicalMemGetInfo(Attempt &attempt) {
  std::remove_const_t<ur_physical_mem_handle_t> hPhysicalMem{};
  std::remove_const_t<ur_physical_mem_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hPhysicalMem);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hPhysicalMem, nullptr); break;
    case 1: assign(propName, unknownEnumerator); break;
    case 2: assign(propSize, 0); break;
    case 3: assign(hPhysicalMem, attempt.world.unlike(HandleType::PhysicalMem)); break;
    case 4: assign(hPhysicalMem, attempt.world.released(HandleType::PhysicalMem)); break;
  }
  ur_physical_mem_get_info_params_t params{&hPhysicalMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urPhysicalMemGetInfo(hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urPhysicalMemGetInfo[] = {
  {"urPhysicalMemGetInfo.hPhysicalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urPhysicalMemGetInfo.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urPhysicalMemGetInfo.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urPhysicalMemGetInfo.hPhysicalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
};

ur_result_t try_urEnqueueUSMDeviceAllocExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  std::remove_const_t<const size_t> size{};
  std::remove_const_t<const ur_exp_async_usm_alloc_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<void **> ppMem{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pPool);
  size = usualSize;
  fill(attempt, pProperties);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(ppMem);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: if (pProperties) assign(pProperties->flags, UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 12: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pPool, attempt.world.foreign(HandleType::UsmPool)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_device_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMDeviceAllocExp[] = {
  {"urEnqueueUSMDeviceAllocExp.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMDeviceAllocExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMDeviceAllocExp.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueUSMDeviceAllocExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMDeviceAllocExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMDeviceAllocExp.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEnqueueUSMDeviceAllocExp.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEnqueueUSMDeviceAllocExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMDeviceAllocExp.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urEnqueueUSMDeviceAllocExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMDeviceAllocExp.pPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMDeviceAllocExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMSharedAllocExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  std::remove_const_t<const size_t> size{};
  std::remove_const_t<const ur_exp_async_usm_alloc_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<void **> ppMem{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pPool);
  size = usualSize;
  fill(attempt, pProperties);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(ppMem);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: if (pProperties) assign(pProperties->flags, UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 12: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pPool, attempt.world.foreign(HandleType::UsmPool)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_shared_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMSharedAllocExp[] = {
  {"urEnqueueUSMSharedAllocExp.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMSharedAllocExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMSharedAllocExp.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueUSMSharedAllocExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMSharedAllocExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMSharedAllocExp.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEnqueueUSMSharedAllocExp.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEnqueueUSMSharedAllocExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMSharedAllocExp.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urEnqueueUSMSharedAllocExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMSharedAllocExp.pPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMSharedAllocExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMHostAllocExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  std::remove_const_t<const size_t> size{};
  std::remove_const_t<const ur_exp_async_usm_alloc_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<void **> ppMem{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pPool);
  size = usualSize;
  fill(attempt, pProperties);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(ppMem);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: if (pProperties) assign(pProperties->flags, UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 12: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pPool, attempt.world.foreign(HandleType::UsmPool)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_host_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMHostAllocExp[] = {
  {"urEnqueueUSMHostAllocExp.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMHostAllocExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMHostAllocExp.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueUSMHostAllocExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMHostAllocExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMHostAllocExp.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEnqueueUSMHostAllocExp.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEnqueueUSMHostAllocExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMHostAllocExp.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urEnqueueUSMHostAllocExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMHostAllocExp.pPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMHostAllocExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueUSMFreeExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_usm_pool_handle_t> pPool{};
  std::remove_const_t<void *> pMem{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pPool);
  pMem = attempt.world.newUsm();
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: assign(pPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 8: assign(pPool, attempt.world.released(HandleType::UsmPool)); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 11: assign(pMem, attempt.world.freedUsm()); break;
    case 12: assign(pMem, attempt.world.usm() + 1); break;
    case 13: assign(pMem, attempt.room()); break;
    case 14: assign(pPool, attempt.world.foreign(HandleType::UsmPool)); break;
    case 15: assign(pMem, attempt.world.foreignUsm()); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_usm_free_exp_params_t params{&hQueue, &pPool, &pMem, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueUSMFreeExp[] = {
  {"urEnqueueUSMFreeExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueUSMFreeExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueUSMFreeExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueUSMFreeExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueUSMFreeExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueUSMFreeExp.pPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urEnqueueUSMFreeExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueUSMFreeExp.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urEnqueueUSMFreeExp.pMem-is-allocation", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueUSMFreeExp.pPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMFreeExp.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueUSMFreeExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMPoolCreateExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_desc_t *> pPoolDesc{};
  std::remove_const_t<ur_usm_pool_handle_t *> pPool{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pPoolDesc);
  attempt.provideRoom(pPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPoolDesc, nullptr); break;
    case 1: assign(pPool, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: if (pPoolDesc) assign(pPoolDesc->flags, UR_USM_POOL_FLAGS_MASK); break;
    case 5: if (pPoolDesc) assign(pPoolDesc->stype, unknownEnumerator); break;
    case 6: if (pPoolDesc) assign(pPoolDesc->pNext, &endlessChain); break;
    case 7: if (pPoolDesc) assign(pPoolDesc->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 10: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_pool_create_exp_params_t params{&hContext, &hDevice, &pPoolDesc, &pPool};
  attempt.beforeCall(&params);
  return urUSMPoolCreateExp(hContext, hDevice, pPoolDesc, pPool);
}

constexpr TrialRule rules_urUSMPoolCreateExp[] = {
  {"urUSMPoolCreateExp.pPoolDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolCreateExp.pPool-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolCreateExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolCreateExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolCreateExp.pPoolDesc-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPoolCreateExp.pPoolDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMPoolCreateExp.pPoolDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMPoolCreateExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolCreateExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUSMPoolDestroyExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.renew(hPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hPool, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 7: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
    case 8: assign(hPool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_pool_destroy_exp_params_t params{&hContext, &hDevice, &hPool};
  attempt.beforeCall(&params);
  return urUSMPoolDestroyExp(hContext, hDevice, hPool);
}

constexpr TrialRule rules_urUSMPoolDestroyExp[] = {
  {"urUSMPoolDestroyExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolDestroyExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolDestroyExp.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolDestroyExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolDestroyExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMPoolDestroyExp.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMPoolDestroyExp.hPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMPoolGetDefaultDevicePoolExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_handle_t *> pPool{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.provideRoom(pPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPool, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_pool_get_default_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  attempt.beforeCall(&params);
  return urUSMPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool);
}

constexpr TrialRule rules_urUSMPoolGetDefaultDevicePoolExp[] = {
  {"urUSMPoolGetDefaultDevicePoolExp.pPool-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolGetDefaultDevicePoolExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetDefaultDevicePoolExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetDefaultDevicePoolExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolGetDefaultDevicePoolExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUSMPoolGetInfoExp(Attempt &attempt) {
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  std::remove_const_t<ur_usm_pool_info_t> propName{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hPool);
  fill(attempt, propName);
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 1: assign(hPool, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 4: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
  }
  ur_usm_pool_get_info_exp_params_t params{&hPool, &propName, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urUSMPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urUSMPoolGetInfoExp[] = {
  {"urUSMPoolGetInfoExp.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolGetInfoExp.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetInfoExp.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPoolGetInfoExp.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
};

ur_result_t try_urUSMPoolSetInfoExp(Attempt &attempt) {
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  std::remove_const_t<ur_usm_pool_info_t> propName{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t> propSize{};
  fill(attempt, hPool);
  fill(attempt, propName);
  fill(attempt, pPropValue);
  propSize = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPropValue, nullptr); break;
    case 1: assign(hPool, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 4: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
  }
  ur_usm_pool_set_info_exp_params_t params{&hPool, &propName, &pPropValue, &propSize};
  attempt.beforeCall(&params);
  return urUSMPoolSetInfoExp(hPool, propName, pPropValue, propSize);
}

constexpr TrialRule rules_urUSMPoolSetInfoExp[] = {
  {"urUSMPoolSetInfoExp.pPropValue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolSetInfoExp.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolSetInfoExp.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPoolSetInfoExp.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
};

ur_result_t try_urUSMPoolSetDevicePoolExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, hPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hPool, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 7: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
    case 8: assign(hPool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_pool_set_device_pool_exp_params_t params{&hContext, &hDevice, &hPool};
  attempt.beforeCall(&params);
  return urUSMPoolSetDevicePoolExp(hContext, hDevice, hPool);
}

constexpr TrialRule rules_urUSMPoolSetDevicePoolExp[] = {
  {"urUSMPoolSetDevicePoolExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolSetDevicePoolExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolSetDevicePoolExp.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolSetDevicePoolExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolSetDevicePoolExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMPoolSetDevicePoolExp.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMPoolSetDevicePoolExp.hPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMPoolGetDevicePoolExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_handle_t *> pPool{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.provideRoom(pPool);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPool, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_pool_get_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  attempt.beforeCall(&params);
  return urUSMPoolGetDevicePoolExp(hContext, hDevice, pPool);
}

constexpr TrialRule rules_urUSMPoolGetDevicePoolExp[] = {
  {"urUSMPoolGetDevicePoolExp.pPool-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPoolGetDevicePoolExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetDevicePoolExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolGetDevicePoolExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolGetDevicePoolExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUSMPoolTrimToExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_usm_pool_handle_t> hPool{};
  std::remove_const_t<size_t> minBytesToKeep{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, hPool);
  minBytesToKeep = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hPool, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(hPool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 7: assign(hPool, attempt.world.released(HandleType::UsmPool)); break;
    case 8: assign(hPool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_pool_trim_to_exp_params_t params{&hContext, &hDevice, &hPool, &minBytesToKeep};
  attempt.beforeCall(&params);
  return urUSMPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep);
}

constexpr TrialRule rules_urUSMPoolTrimToExp[] = {
  {"urUSMPoolTrimToExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolTrimToExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolTrimToExp.hPool-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPoolTrimToExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPoolTrimToExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMPoolTrimToExp.hPool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMPoolTrimToExp.hPool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMPitchedAllocExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_usm_desc_t *> pUSMDesc{};
  std::remove_const_t<ur_usm_pool_handle_t> pool{};
  std::remove_const_t<size_t> widthInBytes{};
  std::remove_const_t<size_t> height{};
  std::remove_const_t<size_t> elementSizeBytes{};
  std::remove_const_t<void **> ppMem{};
  std::remove_const_t<size_t *> pResultPitch{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pUSMDesc);
  fill(attempt, pool);
  widthInBytes = usualSize;
  height = usualSize;
  elementSizeBytes = usualSize;
  attempt.provideRoom(ppMem);
  attempt.provideRoom(pResultPitch);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(pResultPitch, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: if (pUSMDesc) assign(pUSMDesc->hints, UR_USM_ADVICE_FLAGS_MASK); break;
    case 5: if (pUSMDesc) assign(pUSMDesc->align, 3); break;
    case 6: assign(widthInBytes, 0); break;
    case 7: if (pUSMDesc) assign(pUSMDesc->stype, unknownEnumerator); break;
    case 8: if (pUSMDesc) assign(pUSMDesc->pNext, &endlessChain); break;
    case 9: if (pUSMDesc) assign(pUSMDesc->pNext, &strangerInChain); break;
    case 10: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 11: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 12: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 13: assign(pool, attempt.world.unlike(HandleType::UsmPool)); break;
    case 14: assign(pool, attempt.world.released(HandleType::UsmPool)); break;
    case 15: assign(pool, attempt.world.foreign(HandleType::UsmPool)); break;
  }
  ur_usm_pitched_alloc_exp_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &widthInBytes, &height, &elementSizeBytes, &ppMem, &pResultPitch};
  attempt.beforeCall(&params);
  return urUSMPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch);
}

constexpr TrialRule rules_urUSMPitchedAllocExp[] = {
  {"urUSMPitchedAllocExp.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPitchedAllocExp.pResultPitch-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMPitchedAllocExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPitchedAllocExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMPitchedAllocExp.pUSMDesc-hints-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUSMPitchedAllocExp.alignment-power-of-two", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMPitchedAllocExp.size-not-zero", UR_RESULT_ERROR_INVALID_USM_SIZE, 1, false},
  {"urUSMPitchedAllocExp.pUSMDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urUSMPitchedAllocExp.pUSMDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urUSMPitchedAllocExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMPitchedAllocExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUSMPitchedAllocExp.pool-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urUSMPitchedAllocExp.pool-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesUnsampledImageHandleDestroyExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_native_handle_t> hImage{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_unsampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  attempt.beforeCall(&params);
  return urBindlessImagesUnsampledImageHandleDestroyExp(hContext, hDevice, hImage);
}

constexpr TrialRule rules_urBindlessImagesUnsampledImageHandleDestroyExp[] = {
  {"urBindlessImagesUnsampledImageHandleDestroyExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesUnsampledImageHandleDestroyExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesUnsampledImageHandleDestroyExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesUnsampledImageHandleDestroyExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesSampledImageHandleDestroyExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_native_handle_t> hImage{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_sampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  attempt.beforeCall(&params);
  return urBindlessImagesSampledImageHandleDestroyExp(hContext, hDevice, hImage);
}

constexpr TrialRule rules_urBindlessImagesSampledImageHandleDestroyExp[] = {
  {"urBindlessImagesSampledImageHandleDestroyExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSampledImageHandleDestroyExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSampledImageHandleDestroyExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesSampledImageHandleDestroyExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesImageAllocateExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t *> phImageMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  attempt.provideRoom(phImageMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(phImageMem, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 7: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 9: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 11: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 12: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 13: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_image_allocate_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &phImageMem};
  attempt.beforeCall(&params);
  return urBindlessImagesImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem);
}

constexpr TrialRule rules_urBindlessImagesImageAllocateExp[] = {
  {"urBindlessImagesImageAllocateExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageAllocateExp.phImageMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageAllocateExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageAllocateExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageAllocateExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImageAllocateExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesImageAllocateExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesImageFreeExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hImageMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_image_free_exp_params_t params{&hContext, &hDevice, &hImageMem};
  attempt.beforeCall(&params);
  return urBindlessImagesImageFreeExp(hContext, hDevice, hImageMem);
}

constexpr TrialRule rules_urBindlessImagesImageFreeExp[] = {
  {"urBindlessImagesImageFreeExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageFreeExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageFreeExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesImageFreeExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesUnsampledImageCreateExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hImageMem{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<ur_exp_image_native_handle_t *> phImage{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  attempt.provideRoom(phImage);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(phImage, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 7: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 9: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 11: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 12: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 13: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_unsampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &phImage};
  attempt.beforeCall(&params);
  return urBindlessImagesUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage);
}

constexpr TrialRule rules_urBindlessImagesUnsampledImageCreateExp[] = {
  {"urBindlessImagesUnsampledImageCreateExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.phImage-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesUnsampledImageCreateExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesUnsampledImageCreateExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesUnsampledImageCreateExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesSampledImageCreateExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hImageMem{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<const ur_sampler_desc_t *> pSamplerDesc{};
  std::remove_const_t<ur_exp_image_native_handle_t *> phImage{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  fill(attempt, pSamplerDesc);
  attempt.provideRoom(phImage);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(pSamplerDesc, nullptr); break;
    case 3: assign(phImage, nullptr); break;
    case 4: assign(hContext, nullptr); break;
    case 5: assign(hDevice, nullptr); break;
    case 6: if (pSamplerDesc) assign(pSamplerDesc->addressingMode, unknownEnumerator); break;
    case 7: if (pSamplerDesc) assign(pSamplerDesc->filterMode, unknownEnumerator); break;
    case 8: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 9: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 10: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 11: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 12: if (pSamplerDesc) assign(pSamplerDesc->stype, unknownEnumerator); break;
    case 13: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 14: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 15: if (pSamplerDesc) assign(pSamplerDesc->pNext, &endlessChain); break;
    case 16: if (pSamplerDesc) assign(pSamplerDesc->pNext, &strangerInChain); break;
    case 17: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 18: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 19: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_sampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &pSamplerDesc, &phImage};
  attempt.beforeCall(&params);
  return urBindlessImagesSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage);
}

constexpr TrialRule rules_urBindlessImagesSampledImageCreateExp[] = {
  {"urBindlessImagesSampledImageCreateExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pSamplerDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesSampledImageCreateExp.phImage-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesSampledImageCreateExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSampledImageCreateExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pSamplerDesc-addressingMode-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pSamplerDesc-filterMode-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pSamplerDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urBindlessImagesSampledImageCreateExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesSampledImageCreateExp.pSamplerDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesSampledImageCreateExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesSampledImageCreateExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesImageCopyExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<const ur_image_desc_t *> pSrcImageDesc{};
  std::remove_const_t<const ur_image_desc_t *> pDstImageDesc{};
  std::remove_const_t<const ur_image_format_t *> pSrcImageFormat{};
  std::remove_const_t<const ur_image_format_t *> pDstImageFormat{};
  std::remove_const_t<ur_exp_image_copy_region_t *> pCopyRegion{};
  std::remove_const_t<ur_exp_image_copy_flags_t> imageCopyFlags{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pSrc);
  attempt.provideRoom(pDst);
  fill(attempt, pSrcImageDesc);
  fill(attempt, pDstImageDesc);
  fill(attempt, pSrcImageFormat);
  fill(attempt, pDstImageFormat);
  fill(attempt, pCopyRegion);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(pDst, nullptr); break;
    case 2: assign(pSrcImageDesc, nullptr); break;
    case 3: assign(pDstImageDesc, nullptr); break;
    case 4: assign(pSrcImageFormat, nullptr); break;
    case 5: assign(pDstImageFormat, nullptr); break;
    case 6: assign(pCopyRegion, nullptr); break;
    case 7: assign(hQueue, nullptr); break;
    case 8: assign(imageCopyFlags, UR_EXP_IMAGE_COPY_FLAGS_MASK); break;
    case 9: if (pSrcImageDesc) assign(pSrcImageDesc->type, unknownEnumerator); break;
    case 10: if (pDstImageDesc) assign(pDstImageDesc->type, unknownEnumerator); break;
    case 11: if (pSrcImageDesc) assign(pSrcImageDesc->stype, unknownEnumerator); break;
    case 12: if (pDstImageDesc) assign(pDstImageDesc->stype, unknownEnumerator); break;
    case 13: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 14: assign(numEventsInWaitList, 0); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 16: if (pSrcImageFormat) assign(pSrcImageFormat->channelOrder, unknownEnumerator); break;
    case 17: if (pSrcImageFormat) assign(pSrcImageFormat->channelType, unknownEnumerator); break;
    case 18: if (pDstImageFormat) assign(pDstImageFormat->channelOrder, unknownEnumerator); break;
    case 19: if (pDstImageFormat) assign(pDstImageFormat->channelType, unknownEnumerator); break;
    case 20: if (pCopyRegion) assign(pCopyRegion->stype, unknownEnumerator); break;
    case 21: if (pSrcImageDesc) assign(pSrcImageDesc->pNext, &endlessChain); break;
    case 22: if (pSrcImageDesc) assign(pSrcImageDesc->pNext, &strangerInChain); break;
    case 23: if (pDstImageDesc) assign(pDstImageDesc->pNext, &endlessChain); break;
    case 24: if (pDstImageDesc) assign(pDstImageDesc->pNext, &strangerInChain); break;
    case 25: if (pCopyRegion) assign(pCopyRegion->pNext, &endlessChain); break;
    case 26: if (pCopyRegion) assign(pCopyRegion->pNext, &strangerInChain); break;
    case 27: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 28: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 29: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 30: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 31: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_bindless_images_image_copy_exp_params_t params{&hQueue, &pSrc, &pDst, &pSrcImageDesc, &pDstImageDesc, &pSrcImageFormat, &pDstImageFormat, &pCopyRegion, &imageCopyFlags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urBindlessImagesImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urBindlessImagesImageCopyExp[] = {
  {"urBindlessImagesImageCopyExp.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.pCopyRegion-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageCopyExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageCopyExp.imageCopyFlags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urBindlessImagesImageCopyExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pDstImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesImageCopyExp.pCopyRegion-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urBindlessImagesImageCopyExp.pSrcImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImageCopyExp.pDstImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImageCopyExp.pCopyRegion-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImageCopyExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urBindlessImagesImageCopyExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urBindlessImagesImageCopyExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesImageGetInfoExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hImageMem{};
  std::remove_const_t<ur_image_info_t> propName{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hContext);
  fill(attempt, propName);
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(propName, unknownEnumerator); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_bindless_images_image_get_info_exp_params_t params{&hContext, &hImageMem, &propName, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urBindlessImagesImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urBindlessImagesImageGetInfoExp[] = {
  {"urBindlessImagesImageGetInfoExp.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImageGetInfoExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImageGetInfoExp.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesImageGetInfoExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urBindlessImagesGetImageMemoryHandleTypeSupportExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<ur_exp_image_mem_type_t> imageMemHandleType{};
  std::remove_const_t<ur_bool_t *> pSupportedRet{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageDesc);
  fill(attempt, pImageFormat);
  fill(attempt, imageMemHandleType);
  attempt.provideRoom(pSupportedRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageDesc, nullptr); break;
    case 1: assign(pImageFormat, nullptr); break;
    case 2: assign(pSupportedRet, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: assign(imageMemHandleType, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 7: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 9: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 11: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 12: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 13: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 14: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_get_image_memory_handle_type_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  attempt.beforeCall(&params);
  return urBindlessImagesGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

constexpr TrialRule rules_urBindlessImagesGetImageMemoryHandleTypeSupportExp[] = {
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pSupportedRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.imageMemHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesGetImageUnsampledHandleSupportExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<ur_exp_image_mem_type_t> imageMemHandleType{};
  std::remove_const_t<ur_bool_t *> pSupportedRet{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageDesc);
  fill(attempt, pImageFormat);
  fill(attempt, imageMemHandleType);
  attempt.provideRoom(pSupportedRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageDesc, nullptr); break;
    case 1: assign(pImageFormat, nullptr); break;
    case 2: assign(pSupportedRet, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: assign(imageMemHandleType, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 7: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 9: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 11: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 12: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 13: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 14: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_get_image_unsampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  attempt.beforeCall(&params);
  return urBindlessImagesGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

constexpr TrialRule rules_urBindlessImagesGetImageUnsampledHandleSupportExp[] = {
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pSupportedRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.imageMemHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesGetImageSampledHandleSupportExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<ur_exp_image_mem_type_t> imageMemHandleType{};
  std::remove_const_t<ur_bool_t *> pSupportedRet{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageDesc);
  fill(attempt, pImageFormat);
  fill(attempt, imageMemHandleType);
  attempt.provideRoom(pSupportedRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageDesc, nullptr); break;
    case 1: assign(pImageFormat, nullptr); break;
    case 2: assign(pSupportedRet, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: assign(imageMemHandleType, unknownEnumerator); break;
    case 6: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 7: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 9: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 11: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 12: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 13: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 14: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_get_image_sampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  attempt.beforeCall(&params);
  return urBindlessImagesGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

constexpr TrialRule rules_urBindlessImagesGetImageSampledHandleSupportExp[] = {
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pSupportedRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.imageMemHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesGetImageSampledHandleSupportExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesGetImageSampledHandleSupportExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesMipmapGetLevelExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hImageMem{};
  std::remove_const_t<uint32_t> mipmapLevel{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t *> phImageMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.provideRoom(phImageMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phImageMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_mipmap_get_level_exp_params_t params{&hContext, &hDevice, &hImageMem, &mipmapLevel, &phImageMem};
  attempt.beforeCall(&params);
  return urBindlessImagesMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem);
}

constexpr TrialRule rules_urBindlessImagesMipmapGetLevelExp[] = {
  {"urBindlessImagesMipmapGetLevelExp.phImageMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesMipmapGetLevelExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMipmapGetLevelExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMipmapGetLevelExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesMipmapGetLevelExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesMipmapFreeExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t> hMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 4: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_mipmap_free_exp_params_t params{&hContext, &hDevice, &hMem};
  attempt.beforeCall(&params);
  return urBindlessImagesMipmapFreeExp(hContext, hDevice, hMem);
}

constexpr TrialRule rules_urBindlessImagesMipmapFreeExp[] = {
  {"urBindlessImagesMipmapFreeExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMipmapFreeExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMipmapFreeExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesMipmapFreeExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urCommandBufferCreateExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_exp_command_buffer_desc_t *> pCommandBufferDesc{};
  std::remove_const_t<ur_exp_command_buffer_handle_t *> phCommandBuffer{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pCommandBufferDesc);
  attempt.provideRoom(phCommandBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pCommandBufferDesc, nullptr); break;
    case 1: assign(phCommandBuffer, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: if (pCommandBufferDesc) assign(pCommandBufferDesc->stype, unknownEnumerator); break;
    case 5: if (pCommandBufferDesc) assign(pCommandBufferDesc->pNext, &endlessChain); break;
    case 6: if (pCommandBufferDesc) assign(pCommandBufferDesc->pNext, &strangerInChain); break;
    case 7: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 8: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 9: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_command_buffer_create_exp_params_t params{&hContext, &hDevice, &pCommandBufferDesc, &phCommandBuffer};
  attempt.beforeCall(&params);
  return urCommandBufferCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer);
}

constexpr TrialRule rules_urCommandBufferCreateExp[] = {
  {"urCommandBufferCreateExp.pCommandBufferDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferCreateExp.phCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferCreateExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferCreateExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferCreateExp.pCommandBufferDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urCommandBufferCreateExp.pCommandBufferDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urCommandBufferCreateExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urCommandBufferCreateExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urCommandBufferRetainExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  fill(attempt, hCommandBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommandBuffer, nullptr); break;
    case 1: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 2: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_retain_exp_params_t params{&hCommandBuffer};
  attempt.beforeCall(&params);
  return urCommandBufferRetainExp(hCommandBuffer);
}

constexpr TrialRule rules_urCommandBufferRetainExp[] = {
  {"urCommandBufferRetainExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferRetainExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
};

ur_result_t try_urCommandBufferReleaseExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  attempt.renew(hCommandBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommandBuffer, nullptr); break;
    case 1: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 2: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_release_exp_params_t params{&hCommandBuffer};
  attempt.beforeCall(&params);
  return urCommandBufferReleaseExp(hCommandBuffer);
}

constexpr TrialRule rules_urCommandBufferReleaseExp[] = {
  {"urCommandBufferReleaseExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferReleaseExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
};

ur_result_t try_urCommandBufferFinalizeExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  fill(attempt, hCommandBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommandBuffer, nullptr); break;
    case 1: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 2: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_finalize_exp_params_t params{&hCommandBuffer};
  attempt.beforeCall(&params);
  return urCommandBufferFinalizeExp(hCommandBuffer);
}

constexpr TrialRule rules_urCommandBufferFinalizeExp[] = {
  {"urCommandBufferFinalizeExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferFinalizeExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
};

ur_result_t try_urCommandBufferAppendKernelLaunchExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_kernel_handle_t> hKernel{};
  std::remove_const_t<uint32_t> workDim{};
  std::remove_const_t<const size_t *> pGlobalWorkOffset{};
  std::remove_const_t<const size_t *> pGlobalWorkSize{};
  std::remove_const_t<const size_t *> pLocalWorkSize{};
  std::remove_const_t<uint32_t> numKernelAlternatives{};
  std::remove_const_t<ur_kernel_handle_t *> phKernelAlternatives{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hKernel);
  workDim = 1;
  fill(attempt, pGlobalWorkOffset);
  fill(attempt, pGlobalWorkSize);
  fill(attempt, pLocalWorkSize);
  numKernelAlternatives = 1;
  fill(attempt, phKernelAlternatives);
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pGlobalWorkOffset, nullptr); break;
    case 1: assign(pGlobalWorkSize, nullptr); break;
    case 2: assign(hCommandBuffer, nullptr); break;
    case 3: assign(hKernel, nullptr); break;
    case 4: assign(phKernelAlternatives, nullptr); break;
    case 5: assign(numKernelAlternatives, 0); break;
    case 6: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 7: assign(numSyncPointsInWaitList, 0); break;
    case 8: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 9: assign(numEventsInWaitList, 0); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 11: assign(workDim, 0); break;
    case 12: assign(workDim, 4); break;
    case 13: if (phKernelAlternatives) assign(phKernelAlternatives[0], hKernel); break;
    case 14: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 15: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 16: assign(hKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 17: assign(hKernel, attempt.world.released(HandleType::Kernel)); break;
    case 18: if (phKernelAlternatives) assign(phKernelAlternatives[0], attempt.world.unlike(HandleType::Kernel)); break;
    case 19: if (phKernelAlternatives) assign(phKernelAlternatives[0], attempt.world.released(HandleType::Kernel)); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 21: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 22: assign(hKernel, kernelWithReleasedBuffer(attempt.world)); break;
    case 23: assign(hKernel, kernelWithFreedMemory(attempt.world)); break;
    case 24: assign(hKernel, attempt.world.foreign(HandleType::Kernel)); break;
    case 25: if (phKernelAlternatives) assign(phKernelAlternatives[0], attempt.world.foreign(HandleType::Kernel)); break;
    case 26: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
    case 27: assign(hKernel, kernelWithUnsetArgument(attempt.world)); break;
  }
  ur_command_buffer_append_kernel_launch_exp_params_t params{&hCommandBuffer, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numKernelAlternatives, &phKernelAlternatives, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendKernelLaunchExp[] = {
  {"urCommandBufferAppendKernelLaunchExp.pGlobalWorkOffset-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.pGlobalWorkSize-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.hKernel-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.alternatives-match-count", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urCommandBufferAppendKernelLaunchExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendKernelLaunchExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendKernelLaunchExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.dimensions-in-range", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 2, false},
  {"urCommandBufferAppendKernelLaunchExp.alternatives-are-others", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urCommandBufferAppendKernelLaunchExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendKernelLaunchExp.hKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urCommandBufferAppendKernelLaunchExp.phKernelAlternatives-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urCommandBufferAppendKernelLaunchExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendKernelLaunchExp.arguments-are-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendKernelLaunchExp.hKernel-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendKernelLaunchExp.phKernelAlternatives-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendKernelLaunchExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendKernelLaunchExp.arguments-are-set", UR_RESULT_ERROR_INVALID_KERNEL_ARGS, 1, true},
};

ur_result_t try_urCommandBufferAppendUSMMemcpyExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  pDst = attempt.world.usm();
  pSrc = attempt.world.usm();
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hCommandBuffer, nullptr); break;
    case 3: assign(size, 0); break;
    case 4: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 5: assign(numSyncPointsInWaitList, 0); break;
    case 6: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 7: assign(numEventsInWaitList, 0); break;
    case 8: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 9: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 11: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 12: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: assign(pDst, attempt.world.freedUsm()); break;
    case 16: assign(pSrc, attempt.world.freedUsm()); break;
    case 17: assign(pDst, attempt.world.foreignUsm()); break;
    case 18: assign(pSrc, attempt.world.foreignUsm()); break;
    case 19: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_usm_memcpy_exp_params_t params{&hCommandBuffer, &pDst, &pSrc, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendUSMMemcpyExp[] = {
  {"urCommandBufferAppendUSMMemcpyExp.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendUSMMemcpyExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendUSMMemcpyExp.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendUSMMemcpyExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendUSMMemcpyExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendUSMMemcpyExp.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendUSMMemcpyExp.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendUSMMemcpyExp.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendUSMMemcpyExp.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendUSMMemcpyExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendUSMFillExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<void *> pMemory{};
  std::remove_const_t<const void *> pPattern{};
  std::remove_const_t<size_t> patternSize{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  pMemory = attempt.world.usm();
  fill(attempt, pPattern);
  patternSize = usualSize;
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMemory, nullptr); break;
    case 1: assign(pPattern, nullptr); break;
    case 2: assign(hCommandBuffer, nullptr); break;
    case 3: assign(patternSize, 0); break;
    case 4: assign(size, 0); break;
    case 5: assign(patternSize, 4); assign(size, 6); break;
    case 6: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 7: assign(numSyncPointsInWaitList, 0); break;
    case 8: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 9: assign(numEventsInWaitList, 0); break;
    case 10: assign(pMemory, attempt.world.usm() + roomSize - 1); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 12: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 13: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 16: assign(pMemory, attempt.world.freedUsm()); break;
    case 17: assign(pMemory, attempt.world.foreignUsm()); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_usm_fill_exp_params_t params{&hCommandBuffer, &pMemory, &pPattern, &patternSize, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendUSMFillExp[] = {
  {"urCommandBufferAppendUSMFillExp.pMemory-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMFillExp.pPattern-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMFillExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendUSMFillExp.pattern-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMFillExp.whole-patterns", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendUSMFillExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendUSMFillExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendUSMFillExp.pMemory-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMFillExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendUSMFillExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendUSMFillExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendUSMFillExp.pMemory-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendUSMFillExp.pMemory-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendUSMFillExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferCopyExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hSrcMem{};
  std::remove_const_t<ur_mem_handle_t> hDstMem{};
  std::remove_const_t<size_t> srcOffset{};
  std::remove_const_t<size_t> dstOffset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hSrcMem);
  fill(attempt, hDstMem);
  srcOffset = usualSize;
  dstOffset = usualSize;
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommandBuffer, nullptr); break;
    case 1: assign(hSrcMem, nullptr); break;
    case 2: assign(hDstMem, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(srcOffset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 8: assign(srcOffset, 4096); break;
    case 9: assign(dstOffset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 10: assign(dstOffset, 4096); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 12: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 13: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 14: assign(hSrcMem, attempt.world.unlike(HandleType::Mem)); break;
    case 15: assign(hSrcMem, attempt.world.released(HandleType::Mem)); break;
    case 16: assign(hDstMem, attempt.world.unlike(HandleType::Mem)); break;
    case 17: assign(hDstMem, attempt.world.released(HandleType::Mem)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 19: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 20: assign(hSrcMem, attempt.world.foreign(HandleType::Mem)); break;
    case 21: assign(hDstMem, attempt.world.foreign(HandleType::Mem)); break;
    case 22: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_copy_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOffset, &dstOffset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferCopyExp[] = {
  {"urCommandBufferAppendMemBufferCopyExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyExp.hSrcMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyExp.hDstMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferCopyExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferCopyExp.source-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferCopyExp.destination-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferCopyExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferCopyExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferCopyExp.hSrcMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferCopyExp.hDstMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferCopyExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferCopyExp.hSrcMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferCopyExp.hDstMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferCopyExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferWriteExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hBuffer);
  offset = usualSize;
  size = usualSize;
  pSrc = attempt.world.usm();
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 8: assign(offset, 4096); break;
    case 9: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 11: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 12: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 13: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 14: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 17: assign(pSrc, attempt.world.freedUsm()); break;
    case 18: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 19: assign(pSrc, attempt.world.foreignUsm()); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_write_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferWriteExp[] = {
  {"urCommandBufferAppendMemBufferWriteExp.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendMemBufferWriteExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferWriteExp.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferWriteExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferWriteExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferWriteExp.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferWriteExp.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferWriteExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferWriteExp.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferWriteExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferWriteExp.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendMemBufferWriteExp.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferWriteExp.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferWriteExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferReadExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hBuffer);
  offset = usualSize;
  size = usualSize;
  pDst = attempt.world.usm();
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 8: assign(offset, 4096); break;
    case 9: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 11: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 12: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 13: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 14: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 15: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 17: assign(pDst, attempt.world.freedUsm()); break;
    case 18: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 19: assign(pDst, attempt.world.foreignUsm()); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_read_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferReadExp[] = {
  {"urCommandBufferAppendMemBufferReadExp.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendMemBufferReadExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferReadExp.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferReadExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferReadExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferReadExp.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferReadExp.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferReadExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferReadExp.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferReadExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferReadExp.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendMemBufferReadExp.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferReadExp.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferReadExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferCopyRectExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hSrcMem{};
  std::remove_const_t<ur_mem_handle_t> hDstMem{};
  std::remove_const_t<ur_rect_offset_t> srcOrigin{};
  std::remove_const_t<ur_rect_offset_t> dstOrigin{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> srcRowPitch{};
  std::remove_const_t<size_t> srcSlicePitch{};
  std::remove_const_t<size_t> dstRowPitch{};
  std::remove_const_t<size_t> dstSlicePitch{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hSrcMem);
  fill(attempt, hDstMem);
  fill(attempt, srcOrigin);
  fill(attempt, dstOrigin);
  fill(attempt, region);
  srcRowPitch = usualSize;
  srcSlicePitch = usualSize;
  dstRowPitch = usualSize;
  dstSlicePitch = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommandBuffer, nullptr); break;
    case 1: assign(hSrcMem, nullptr); break;
    case 2: assign(hDstMem, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(region.width, 0); break;
    case 8: assign(region.height, 0); break;
    case 9: assign(region.depth, 0); break;
    case 10: assign(srcRowPitch, 1); assign(region.width, 2); break;
    case 11: assign(srcRowPitch, 16); assign(srcSlicePitch, 16); assign(region.height, 2); break;
    case 12: assign(srcRowPitch, 16); assign(srcSlicePitch, 24); break;
    case 13: assign(dstRowPitch, 1); assign(region.width, 2); break;
    case 14: assign(dstRowPitch, 16); assign(dstSlicePitch, 16); assign(srcSlicePitch, 0); assign(region.height, 2); break;
    case 15: assign(dstRowPitch, 16); assign(dstSlicePitch, 24); break;
    case 16: assign(srcOrigin.x, 4096); break;
    case 17: assign(srcOrigin.z, SIZE_MAX); break;
    case 18: assign(dstOrigin.x, 4096); break;
    case 19: assign(dstOrigin.z, SIZE_MAX); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 21: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 22: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 23: assign(hSrcMem, attempt.world.unlike(HandleType::Mem)); break;
    case 24: assign(hSrcMem, attempt.world.released(HandleType::Mem)); break;
    case 25: assign(hDstMem, attempt.world.unlike(HandleType::Mem)); break;
    case 26: assign(hDstMem, attempt.world.released(HandleType::Mem)); break;
    case 27: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 28: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 29: assign(hSrcMem, attempt.world.foreign(HandleType::Mem)); break;
    case 30: assign(hDstMem, attempt.world.foreign(HandleType::Mem)); break;
    case 31: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferCopyRectExp[] = {
  {"urCommandBufferAppendMemBufferCopyRectExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.hSrcMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.hDstMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.source-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.source-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.source-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.destination-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.destination-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.destination-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.source-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.destination-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferCopyRectExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.hSrcMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.hDstMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.hSrcMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.hDstMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferCopyRectExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferWriteRectExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<ur_rect_offset_t> bufferOffset{};
  std::remove_const_t<ur_rect_offset_t> hostOffset{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> bufferRowPitch{};
  std::remove_const_t<size_t> bufferSlicePitch{};
  std::remove_const_t<size_t> hostRowPitch{};
  std::remove_const_t<size_t> hostSlicePitch{};
  std::remove_const_t<void *> pSrc{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hBuffer);
  fill(attempt, bufferOffset);
  fill(attempt, hostOffset);
  fill(attempt, region);
  bufferRowPitch = usualSize;
  bufferSlicePitch = usualSize;
  hostRowPitch = usualSize;
  hostSlicePitch = usualSize;
  pSrc = attempt.world.usm();
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSrc, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(region.width, 0); break;
    case 8: assign(region.height, 0); break;
    case 9: assign(region.depth, 0); break;
    case 10: assign(bufferRowPitch, 1); assign(region.width, 2); break;
    case 11: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 16); assign(region.height, 2); break;
    case 12: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 24); break;
    case 13: assign(hostRowPitch, 1); assign(region.width, 2); break;
    case 14: assign(hostRowPitch, 16); assign(hostSlicePitch, 16); assign(bufferSlicePitch, 0); assign(region.height, 2); break;
    case 15: assign(hostRowPitch, 16); assign(hostSlicePitch, 24); break;
    case 16: assign(bufferOffset.x, 4096); break;
    case 17: assign(bufferOffset.z, SIZE_MAX); break;
    case 18: region.width = 2; assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 19: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 20: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 21: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 22: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 23: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 24: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 25: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 26: assign(pSrc, attempt.world.freedUsm()); break;
    case 27: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 28: assign(pSrc, attempt.world.foreignUsm()); break;
    case 29: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_write_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferWriteRectExp[] = {
  {"urCommandBufferAppendMemBufferWriteRectExp.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.buffer-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.buffer-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.buffer-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.host-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.host-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.host-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.box-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferWriteRectExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferWriteRectExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferReadRectExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<ur_rect_offset_t> bufferOffset{};
  std::remove_const_t<ur_rect_offset_t> hostOffset{};
  std::remove_const_t<ur_rect_region_t> region{};
  std::remove_const_t<size_t> bufferRowPitch{};
  std::remove_const_t<size_t> bufferSlicePitch{};
  std::remove_const_t<size_t> hostRowPitch{};
  std::remove_const_t<size_t> hostSlicePitch{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hBuffer);
  fill(attempt, bufferOffset);
  fill(attempt, hostOffset);
  fill(attempt, region);
  bufferRowPitch = usualSize;
  bufferSlicePitch = usualSize;
  hostRowPitch = usualSize;
  hostSlicePitch = usualSize;
  pDst = attempt.world.usm();
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(region.width, 0); break;
    case 8: assign(region.height, 0); break;
    case 9: assign(region.depth, 0); break;
    case 10: assign(bufferRowPitch, 1); assign(region.width, 2); break;
    case 11: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 16); assign(region.height, 2); break;
    case 12: assign(bufferRowPitch, 16); assign(bufferSlicePitch, 24); break;
    case 13: assign(hostRowPitch, 1); assign(region.width, 2); break;
    case 14: assign(hostRowPitch, 16); assign(hostSlicePitch, 16); assign(bufferSlicePitch, 0); assign(region.height, 2); break;
    case 15: assign(hostRowPitch, 16); assign(hostSlicePitch, 24); break;
    case 16: assign(bufferOffset.x, 4096); break;
    case 17: assign(bufferOffset.z, SIZE_MAX); break;
    case 18: region.width = 2; assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 19: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 20: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 21: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 22: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 23: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 24: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 25: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 26: assign(pDst, attempt.world.freedUsm()); break;
    case 27: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 28: assign(pDst, attempt.world.foreignUsm()); break;
    case 29: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_read_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferReadRectExp[] = {
  {"urCommandBufferAppendMemBufferReadRectExp.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferReadRectExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferReadRectExp.box-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 3, false},
  {"urCommandBufferAppendMemBufferReadRectExp.buffer-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.buffer-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.buffer-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.host-pitch-holds-row", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.host-pitch-holds-slice", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.host-slice-is-whole-rows", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.box-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferReadRectExp.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferReadRectExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferReadRectExp.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferReadRectExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferReadRectExp.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendMemBufferReadRectExp.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferReadRectExp.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferReadRectExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendMemBufferFillExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_mem_handle_t> hBuffer{};
  std::remove_const_t<const void *> pPattern{};
  std::remove_const_t<size_t> patternSize{};
  std::remove_const_t<size_t> offset{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  fill(attempt, hBuffer);
  fill(attempt, pPattern);
  patternSize = usualSize;
  offset = usualSize;
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pPattern, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hBuffer, nullptr); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 6: assign(numEventsInWaitList, 0); break;
    case 7: assign(offset, rule::subtract(SIZE_MAX, 63)); assign(size, 128); break;
    case 8: assign(offset, 4096); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 10: assign(patternSize, 0); break;
    case 11: assign(size, 0); break;
    case 12: assign(patternSize, 4); assign(size, 6); break;
    case 13: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 14: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 15: assign(hBuffer, attempt.world.unlike(HandleType::Mem)); break;
    case 16: assign(hBuffer, attempt.world.released(HandleType::Mem)); break;
    case 17: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 18: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 19: assign(hBuffer, attempt.world.foreign(HandleType::Mem)); break;
    case 20: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_mem_buffer_fill_exp_params_t params{&hCommandBuffer, &hBuffer, &pPattern, &patternSize, &offset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendMemBufferFillExp[] = {
  {"urCommandBufferAppendMemBufferFillExp.pPattern-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendMemBufferFillExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferFillExp.hBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendMemBufferFillExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendMemBufferFillExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendMemBufferFillExp.range-in-buffer", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferFillExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendMemBufferFillExp.pattern-not-empty", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendMemBufferFillExp.whole-patterns", UR_RESULT_ERROR_INVALID_SIZE, 2, false},
  {"urCommandBufferAppendMemBufferFillExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendMemBufferFillExp.hBuffer-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urCommandBufferAppendMemBufferFillExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendMemBufferFillExp.hBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendMemBufferFillExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendUSMPrefetchExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<const void *> pMemory{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_usm_migration_flags_t> flags{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  pMemory = attempt.world.usm();
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMemory, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(flags, UR_USM_MIGRATION_FLAGS_MASK); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(size, 0); break;
    case 6: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 7: assign(numEventsInWaitList, 0); break;
    case 8: assign(pMemory, attempt.world.usm() + roomSize - 1); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 10: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 11: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 14: assign(pMemory, attempt.world.freedUsm()); break;
    case 15: assign(pMemory, attempt.world.foreignUsm()); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_usm_prefetch_exp_params_t params{&hCommandBuffer, &pMemory, &size, &flags, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendUSMPrefetchExp[] = {
  {"urCommandBufferAppendUSMPrefetchExp.pMemory-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendUSMPrefetchExp.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendUSMPrefetchExp.pMemory-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendUSMPrefetchExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendUSMPrefetchExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendUSMPrefetchExp.pMemory-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendUSMPrefetchExp.pMemory-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendUSMPrefetchExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendUSMAdviseExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<const void *> pMemory{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_usm_advice_flags_t> advice{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  std::remove_const_t<ur_exp_command_buffer_command_handle_t *> phCommand{};
  fill(attempt, hCommandBuffer);
  pMemory = attempt.world.usm();
  size = usualSize;
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(pSyncPoint);
  attempt.provideRoom(phEvent);
  attempt.provideRoom(phCommand);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMemory, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(advice, UR_USM_ADVICE_FLAGS_MASK); break;
    case 3: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 4: assign(numSyncPointsInWaitList, 0); break;
    case 5: assign(size, 0); break;
    case 6: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 7: assign(numEventsInWaitList, 0); break;
    case 8: assign(pMemory, attempt.world.usm() + roomSize - 1); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 10: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 11: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 14: assign(pMemory, attempt.world.freedUsm()); break;
    case 15: assign(pMemory, attempt.world.foreignUsm()); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_append_usm_advise_exp_params_t params{&hCommandBuffer, &pMemory, &size, &advice, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  attempt.beforeCall(&params);
  return urCommandBufferAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

constexpr TrialRule rules_urCommandBufferAppendUSMAdviseExp[] = {
  {"urCommandBufferAppendUSMAdviseExp.pMemory-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.advice-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendUSMAdviseExp.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferAppendUSMAdviseExp.pMemory-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferAppendUSMAdviseExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendUSMAdviseExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferAppendUSMAdviseExp.pMemory-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urCommandBufferAppendUSMAdviseExp.pMemory-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferAppendUSMAdviseExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferAppendNativeCommandExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_exp_command_buffer_native_command_function_t> pfnNativeCommand{};
  std::remove_const_t<void *> pData{};
  std::remove_const_t<ur_exp_command_buffer_handle_t> hChildCommandBuffer{};
  std::remove_const_t<uint32_t> numSyncPointsInWaitList{};
  std::remove_const_t<const ur_exp_command_buffer_sync_point_t *> pSyncPointWaitList{};
  std::remove_const_t<ur_exp_command_buffer_sync_point_t *> pSyncPoint{};
  fill(attempt, hCommandBuffer);
  fill(attempt, pfnNativeCommand);
  fill(attempt, hChildCommandBuffer);
  numSyncPointsInWaitList = 1;
  fill(attempt, pSyncPointWaitList);
  attempt.provideRoom(pSyncPoint);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnNativeCommand, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(pSyncPointWaitList, nullptr); assign(numSyncPointsInWaitList, 1); break;
    case 3: assign(numSyncPointsInWaitList, 0); break;
    case 4: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 5: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 6: assign(hChildCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 7: assign(hChildCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 8: assign(hChildCommandBuffer, attempt.world.foreign(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_append_native_command_exp_params_t params{&hCommandBuffer, &pfnNativeCommand, &pData, &hChildCommandBuffer, &numSyncPointsInWaitList, &pSyncPointWaitList, &pSyncPoint};
  attempt.beforeCall(&params);
  return urCommandBufferAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint);
}

constexpr TrialRule rules_urCommandBufferAppendNativeCommandExp[] = {
  {"urCommandBufferAppendNativeCommandExp.pfnNativeCommand-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferAppendNativeCommandExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferAppendNativeCommandExp.sync-points-match-count", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 2, false},
  {"urCommandBufferAppendNativeCommandExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendNativeCommandExp.hChildCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferAppendNativeCommandExp.hChildCommandBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueCommandBufferExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hCommandBuffer);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 8: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 11: assign(hCommandBuffer, attempt.world.foreign(HandleType::CommandBuffer)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_command_buffer_exp_params_t params{&hQueue, &hCommandBuffer, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueCommandBufferExp[] = {
  {"urEnqueueCommandBufferExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueCommandBufferExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueCommandBufferExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueCommandBufferExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueCommandBufferExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueCommandBufferExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urEnqueueCommandBufferExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueCommandBufferExp.hCommandBuffer-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueCommandBufferExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferUpdateKernelLaunchExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<uint32_t> numKernelUpdates{};
  std::remove_const_t<const ur_exp_command_buffer_update_kernel_launch_desc_t *> pUpdateKernelLaunch{};
  fill(attempt, hCommandBuffer);
  numKernelUpdates = 1;
  fill(attempt, pUpdateKernelLaunch);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pUpdateKernelLaunch, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hCommand, nullptr); break;
    case 3: assign(numKernelUpdates, 0); break;
    case 4: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->stype, unknownEnumerator); break;
    case 5: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->pNext, &endlessChain); break;
    case 6: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->pNext, &strangerInChain); break;
    case 7: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 8: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
    case 9: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hCommand, attempt.world.unlike(HandleType::Command)); break;
    case 10: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hCommand, attempt.world.released(HandleType::Command)); break;
    case 11: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hNewKernel, attempt.world.unlike(HandleType::Kernel)); break;
    case 12: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hNewKernel, attempt.world.released(HandleType::Kernel)); break;
    case 13: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hCommand, attempt.world.foreign(HandleType::Command)); break;
    case 14: if (pUpdateKernelLaunch) assign(pUpdateKernelLaunch->hNewKernel, attempt.world.foreign(HandleType::Kernel)); break;
  }
  ur_command_buffer_update_kernel_launch_exp_params_t params{&hCommandBuffer, &numKernelUpdates, &pUpdateKernelLaunch};
  attempt.beforeCall(&params);
  return urCommandBufferUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch);
}

constexpr TrialRule rules_urCommandBufferUpdateKernelLaunchExp[] = {
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferUpdateKernelLaunchExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-hCommand-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferUpdateKernelLaunchExp.some-update", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urCommandBufferUpdateKernelLaunchExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-hCommand-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 2, true},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-hNewKernel-alive", UR_RESULT_ERROR_INVALID_KERNEL, 2, true},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-hCommand-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urCommandBufferUpdateKernelLaunchExp.pUpdateKernelLaunch-hNewKernel-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferUpdateSignalEventExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_command_handle_t> hCommand{};
  std::remove_const_t<ur_event_handle_t *> phSignalEvent{};
  fill(attempt, hCommand);
  attempt.provideRoom(phSignalEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phSignalEvent, nullptr); break;
    case 1: assign(hCommand, nullptr); break;
    case 2: assign(hCommand, attempt.world.unlike(HandleType::Command)); break;
    case 3: assign(hCommand, attempt.world.released(HandleType::Command)); break;
  }
  ur_command_buffer_update_signal_event_exp_params_t params{&hCommand, &phSignalEvent};
  attempt.beforeCall(&params);
  return urCommandBufferUpdateSignalEventExp(hCommand, phSignalEvent);
}

constexpr TrialRule rules_urCommandBufferUpdateSignalEventExp[] = {
  {"urCommandBufferUpdateSignalEventExp.phSignalEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferUpdateSignalEventExp.hCommand-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferUpdateSignalEventExp.hCommand-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 2, true},
};

ur_result_t try_urCommandBufferUpdateWaitEventsExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_command_handle_t> hCommand{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  fill(attempt, hCommand);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hCommand, nullptr); break;
    case 1: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 2: assign(numEventsInWaitList, 0); break;
    case 3: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 4: assign(hCommand, attempt.world.unlike(HandleType::Command)); break;
    case 5: assign(hCommand, attempt.world.released(HandleType::Command)); break;
    case 6: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 7: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_command_buffer_update_wait_events_exp_params_t params{&hCommand, &numEventsInWaitList, &phEventWaitList};
  attempt.beforeCall(&params);
  return urCommandBufferUpdateWaitEventsExp(hCommand, numEventsInWaitList, phEventWaitList);
}

constexpr TrialRule rules_urCommandBufferUpdateWaitEventsExp[] = {
  {"urCommandBufferUpdateWaitEventsExp.hCommand-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferUpdateWaitEventsExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urCommandBufferUpdateWaitEventsExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urCommandBufferUpdateWaitEventsExp.hCommand-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 2, true},
  {"urCommandBufferUpdateWaitEventsExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urCommandBufferUpdateWaitEventsExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urCommandBufferGetInfoExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_exp_command_buffer_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, hCommandBuffer);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(hCommandBuffer, nullptr); break;
    case 3: assign(propName, unknownEnumerator); break;
    case 4: assign(propSize, 0); break;
    case 5: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 6: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_get_info_exp_params_t params{&hCommandBuffer, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urCommandBufferGetInfoExp(hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urCommandBufferGetInfoExp[] = {
  {"urCommandBufferGetInfoExp.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferGetInfoExp.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferGetInfoExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferGetInfoExp.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urCommandBufferGetInfoExp.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urCommandBufferGetInfoExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
};

ur_result_t try_urCommandBufferGetNativeHandleExp(Attempt &attempt) {
  std::remove_const_t<ur_exp_command_buffer_handle_t> hCommandBuffer{};
  std::remove_const_t<ur_native_handle_t *> phNativeCommandBuffer{};
  fill(attempt, hCommandBuffer);
  attempt.provideRoom(phNativeCommandBuffer);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phNativeCommandBuffer, nullptr); break;
    case 1: assign(hCommandBuffer, nullptr); break;
    case 2: assign(hCommandBuffer, attempt.world.unlike(HandleType::CommandBuffer)); break;
    case 3: assign(hCommandBuffer, attempt.world.released(HandleType::CommandBuffer)); break;
  }
  ur_command_buffer_get_native_handle_exp_params_t params{&hCommandBuffer, &phNativeCommandBuffer};
  attempt.beforeCall(&params);
  return urCommandBufferGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer);
}

constexpr TrialRule rules_urCommandBufferGetNativeHandleExp[] = {
  {"urCommandBufferGetNativeHandleExp.phNativeCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urCommandBufferGetNativeHandleExp.hCommandBuffer-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urCommandBufferGetNativeHandleExp.hCommandBuffer-alive", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 2, true},
};

ur_result_t try_urEnqueueTimestampRecordingExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<bool> blocking{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phEvent, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 8: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_timestamp_recording_exp_params_t params{&hQueue, &blocking, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueTimestampRecordingExp[] = {
  {"urEnqueueTimestampRecordingExp.phEvent-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueTimestampRecordingExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueTimestampRecordingExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueTimestampRecordingExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueTimestampRecordingExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueTimestampRecordingExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueTimestampRecordingExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueEventsWaitWithBarrierExt(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<const ur_exp_enqueue_ext_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pProperties);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: if (pProperties) assign(pProperties->flags, UR_EXP_ENQUEUE_EXT_FLAGS_MASK); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 6: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 7: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 8: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 9: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 11: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_events_wait_with_barrier_ext_params_t params{&hQueue, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueEventsWaitWithBarrierExt[] = {
  {"urEnqueueEventsWaitWithBarrierExt.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueEventsWaitWithBarrierExt.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueEventsWaitWithBarrierExt.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueEventsWaitWithBarrierExt.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueEventsWaitWithBarrierExt.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEnqueueEventsWaitWithBarrierExt.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEnqueueEventsWaitWithBarrierExt.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueEventsWaitWithBarrierExt.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueEventsWaitWithBarrierExt.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urEnqueueNativeCommandExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_exp_enqueue_native_command_function_t> pfnNativeEnqueue{};
  std::remove_const_t<void *> data{};
  std::remove_const_t<uint32_t> numMemsInMemList{};
  std::remove_const_t<const ur_mem_handle_t *> phMemList{};
  std::remove_const_t<const ur_exp_enqueue_native_command_properties_t *> pProperties{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, pfnNativeEnqueue);
  numMemsInMemList = 1;
  fill(attempt, phMemList);
  fill(attempt, pProperties);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pfnNativeEnqueue, nullptr); break;
    case 1: assign(hQueue, nullptr); break;
    case 2: if (pProperties) assign(pProperties->flags, UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK); break;
    case 3: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 4: assign(numEventsInWaitList, 0); break;
    case 5: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 6: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 7: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 8: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 9: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 10: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 11: if (phMemList) assign(phMemList[0], attempt.world.unlike(HandleType::Mem)); break;
    case 12: if (phMemList) assign(phMemList[0], attempt.world.released(HandleType::Mem)); break;
    case 13: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 14: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 15: if (phMemList) assign(phMemList[0], attempt.world.foreign(HandleType::Mem)); break;
    case 16: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_enqueue_native_command_exp_params_t params{&hQueue, &pfnNativeEnqueue, &data, &numMemsInMemList, &phMemList, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urEnqueueNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urEnqueueNativeCommandExp[] = {
  {"urEnqueueNativeCommandExp.pfnNativeEnqueue-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urEnqueueNativeCommandExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urEnqueueNativeCommandExp.pProperties-flags-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urEnqueueNativeCommandExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urEnqueueNativeCommandExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urEnqueueNativeCommandExp.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urEnqueueNativeCommandExp.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urEnqueueNativeCommandExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urEnqueueNativeCommandExp.phMemList-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urEnqueueNativeCommandExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urEnqueueNativeCommandExp.phMemList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urEnqueueNativeCommandExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesImportExternalMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_exp_external_mem_type_t> memHandleType{};
  std::remove_const_t<ur_exp_external_mem_desc_t *> pExternalMemDesc{};
  std::remove_const_t<ur_exp_external_mem_handle_t *> phExternalMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  size = usualSize;
  fill(attempt, memHandleType);
  fill(attempt, pExternalMemDesc);
  attempt.provideRoom(phExternalMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pExternalMemDesc, nullptr); break;
    case 1: assign(phExternalMem, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: assign(memHandleType, unknownEnumerator); break;
    case 5: if (pExternalMemDesc) assign(pExternalMemDesc->stype, unknownEnumerator); break;
    case 6: if (pExternalMemDesc) assign(pExternalMemDesc->pNext, &endlessChain); break;
    case 7: if (pExternalMemDesc) assign(pExternalMemDesc->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 10: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_import_external_memory_exp_params_t params{&hContext, &hDevice, &size, &memHandleType, &pExternalMemDesc, &phExternalMem};
  attempt.beforeCall(&params);
  return urBindlessImagesImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem);
}

constexpr TrialRule rules_urBindlessImagesImportExternalMemoryExp[] = {
  {"urBindlessImagesImportExternalMemoryExp.pExternalMemDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.phExternalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.memHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.pExternalMemDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urBindlessImagesImportExternalMemoryExp.pExternalMemDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImportExternalMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesImportExternalMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesMapExternalArrayExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<const ur_image_format_t *> pImageFormat{};
  std::remove_const_t<const ur_image_desc_t *> pImageDesc{};
  std::remove_const_t<ur_exp_external_mem_handle_t> hExternalMem{};
  std::remove_const_t<ur_exp_image_mem_native_handle_t *> phImageMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pImageFormat);
  fill(attempt, pImageDesc);
  fill(attempt, hExternalMem);
  attempt.provideRoom(phImageMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pImageFormat, nullptr); break;
    case 1: assign(pImageDesc, nullptr); break;
    case 2: assign(phImageMem, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(hDevice, nullptr); break;
    case 5: assign(hExternalMem, nullptr); break;
    case 6: if (pImageDesc) assign(pImageDesc->type, unknownEnumerator); break;
    case 7: if (pImageDesc) assign(pImageDesc->stype, unknownEnumerator); break;
    case 8: if (pImageFormat) assign(pImageFormat->channelOrder, unknownEnumerator); break;
    case 9: if (pImageFormat) assign(pImageFormat->channelType, unknownEnumerator); break;
    case 10: if (pImageDesc) assign(pImageDesc->pNext, &endlessChain); break;
    case 11: if (pImageDesc) assign(pImageDesc->pNext, &strangerInChain); break;
    case 12: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 13: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 14: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 15: assign(hExternalMem, attempt.world.unlike(HandleType::ExternalMem)); break;
    case 16: assign(hExternalMem, attempt.world.released(HandleType::ExternalMem)); break;
    case 17: assign(hExternalMem, attempt.world.foreign(HandleType::ExternalMem)); break;
  }
  ur_bindless_images_map_external_array_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &hExternalMem, &phImageMem};
  attempt.beforeCall(&params);
  return urBindlessImagesMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem);
}

constexpr TrialRule rules_urBindlessImagesMapExternalArrayExp[] = {
  {"urBindlessImagesMapExternalArrayExp.pImageFormat-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesMapExternalArrayExp.phImageMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesMapExternalArrayExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalArrayExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalArrayExp.hExternalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageDesc-type-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageDesc-stype", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageFormat-channelOrder-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageFormat-channelType-known", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 1, false},
  {"urBindlessImagesMapExternalArrayExp.pImageDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesMapExternalArrayExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesMapExternalArrayExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urBindlessImagesMapExternalArrayExp.hExternalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urBindlessImagesMapExternalArrayExp.hExternalMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesMapExternalLinearMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<uint64_t> offset{};
  std::remove_const_t<uint64_t> size{};
  std::remove_const_t<ur_exp_external_mem_handle_t> hExternalMem{};
  std::remove_const_t<void **> ppRetMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, hExternalMem);
  attempt.provideRoom(ppRetMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppRetMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hExternalMem, nullptr); break;
    case 4: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 5: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 6: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 7: assign(hExternalMem, attempt.world.unlike(HandleType::ExternalMem)); break;
    case 8: assign(hExternalMem, attempt.world.released(HandleType::ExternalMem)); break;
    case 9: assign(hExternalMem, attempt.world.foreign(HandleType::ExternalMem)); break;
  }
  ur_bindless_images_map_external_linear_memory_exp_params_t params{&hContext, &hDevice, &offset, &size, &hExternalMem, &ppRetMem};
  attempt.beforeCall(&params);
  return urBindlessImagesMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem);
}

constexpr TrialRule rules_urBindlessImagesMapExternalLinearMemoryExp[] = {
  {"urBindlessImagesMapExternalLinearMemoryExp.ppRetMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesMapExternalLinearMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalLinearMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalLinearMemoryExp.hExternalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesMapExternalLinearMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesMapExternalLinearMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urBindlessImagesMapExternalLinearMemoryExp.hExternalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urBindlessImagesMapExternalLinearMemoryExp.hExternalMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesReleaseExternalMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_external_mem_handle_t> hExternalMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.renew(hExternalMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hExternalMem, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(hExternalMem, attempt.world.unlike(HandleType::ExternalMem)); break;
    case 7: assign(hExternalMem, attempt.world.released(HandleType::ExternalMem)); break;
    case 8: assign(hExternalMem, attempt.world.foreign(HandleType::ExternalMem)); break;
  }
  ur_bindless_images_release_external_memory_exp_params_t params{&hContext, &hDevice, &hExternalMem};
  attempt.beforeCall(&params);
  return urBindlessImagesReleaseExternalMemoryExp(hContext, hDevice, hExternalMem);
}

constexpr TrialRule rules_urBindlessImagesReleaseExternalMemoryExp[] = {
  {"urBindlessImagesReleaseExternalMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalMemoryExp.hExternalMem-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesReleaseExternalMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urBindlessImagesReleaseExternalMemoryExp.hExternalMem-alive", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urBindlessImagesReleaseExternalMemoryExp.hExternalMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesFreeMappedLinearMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<void *> pMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, pMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_free_mapped_linear_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  attempt.beforeCall(&params);
  return urBindlessImagesFreeMappedLinearMemoryExp(hContext, hDevice, pMem);
}

constexpr TrialRule rules_urBindlessImagesFreeMappedLinearMemoryExp[] = {
  {"urBindlessImagesFreeMappedLinearMemoryExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesFreeMappedLinearMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesFreeMappedLinearMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesFreeMappedLinearMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesFreeMappedLinearMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesSupportsImportingHandleTypeExp(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_external_mem_type_t> memHandleType{};
  std::remove_const_t<ur_bool_t *> pSupportedRet{};
  fill(attempt, hDevice);
  fill(attempt, memHandleType);
  attempt.provideRoom(pSupportedRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSupportedRet, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(memHandleType, unknownEnumerator); break;
    case 3: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_supports_importing_handle_type_exp_params_t params{&hDevice, &memHandleType, &pSupportedRet};
  attempt.beforeCall(&params);
  return urBindlessImagesSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet);
}

constexpr TrialRule rules_urBindlessImagesSupportsImportingHandleTypeExp[] = {
  {"urBindlessImagesSupportsImportingHandleTypeExp.pSupportedRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesSupportsImportingHandleTypeExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSupportsImportingHandleTypeExp.memHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesSupportsImportingHandleTypeExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesImportExternalSemaphoreExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_external_semaphore_type_t> semHandleType{};
  std::remove_const_t<ur_exp_external_semaphore_desc_t *> pExternalSemaphoreDesc{};
  std::remove_const_t<ur_exp_external_semaphore_handle_t *> phExternalSemaphore{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, semHandleType);
  fill(attempt, pExternalSemaphoreDesc);
  attempt.provideRoom(phExternalSemaphore);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pExternalSemaphoreDesc, nullptr); break;
    case 1: assign(phExternalSemaphore, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: assign(semHandleType, unknownEnumerator); break;
    case 5: if (pExternalSemaphoreDesc) assign(pExternalSemaphoreDesc->stype, unknownEnumerator); break;
    case 6: if (pExternalSemaphoreDesc) assign(pExternalSemaphoreDesc->pNext, &endlessChain); break;
    case 7: if (pExternalSemaphoreDesc) assign(pExternalSemaphoreDesc->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 10: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_bindless_images_import_external_semaphore_exp_params_t params{&hContext, &hDevice, &semHandleType, &pExternalSemaphoreDesc, &phExternalSemaphore};
  attempt.beforeCall(&params);
  return urBindlessImagesImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore);
}

constexpr TrialRule rules_urBindlessImagesImportExternalSemaphoreExp[] = {
  {"urBindlessImagesImportExternalSemaphoreExp.pExternalSemaphoreDesc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.phExternalSemaphore-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.semHandleType-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.pExternalSemaphoreDesc-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urBindlessImagesImportExternalSemaphoreExp.pExternalSemaphoreDesc-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urBindlessImagesImportExternalSemaphoreExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesImportExternalSemaphoreExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urBindlessImagesReleaseExternalSemaphoreExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_external_semaphore_handle_t> hExternalSemaphore{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  attempt.renew(hExternalSemaphore);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hContext, nullptr); break;
    case 1: assign(hDevice, nullptr); break;
    case 2: assign(hExternalSemaphore, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(hExternalSemaphore, attempt.world.unlike(HandleType::ExternalSemaphore)); break;
    case 7: assign(hExternalSemaphore, attempt.world.released(HandleType::ExternalSemaphore)); break;
    case 8: assign(hExternalSemaphore, attempt.world.foreign(HandleType::ExternalSemaphore)); break;
  }
  ur_bindless_images_release_external_semaphore_exp_params_t params{&hContext, &hDevice, &hExternalSemaphore};
  attempt.beforeCall(&params);
  return urBindlessImagesReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore);
}

constexpr TrialRule rules_urBindlessImagesReleaseExternalSemaphoreExp[] = {
  {"urBindlessImagesReleaseExternalSemaphoreExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hExternalSemaphore-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hExternalSemaphore-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urBindlessImagesReleaseExternalSemaphoreExp.hExternalSemaphore-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesWaitExternalSemaphoreExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_exp_external_semaphore_handle_t> hSemaphore{};
  std::remove_const_t<bool> hasWaitValue{};
  std::remove_const_t<uint64_t> waitValue{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hSemaphore);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hSemaphore, nullptr); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: assign(hSemaphore, attempt.world.unlike(HandleType::ExternalSemaphore)); break;
    case 8: assign(hSemaphore, attempt.world.released(HandleType::ExternalSemaphore)); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 11: assign(hSemaphore, attempt.world.foreign(HandleType::ExternalSemaphore)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_bindless_images_wait_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasWaitValue, &waitValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urBindlessImagesWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urBindlessImagesWaitExternalSemaphoreExp[] = {
  {"urBindlessImagesWaitExternalSemaphoreExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesWaitExternalSemaphoreExp.hSemaphore-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesWaitExternalSemaphoreExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urBindlessImagesWaitExternalSemaphoreExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urBindlessImagesWaitExternalSemaphoreExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urBindlessImagesWaitExternalSemaphoreExp.hSemaphore-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urBindlessImagesWaitExternalSemaphoreExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urBindlessImagesWaitExternalSemaphoreExp.hSemaphore-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urBindlessImagesWaitExternalSemaphoreExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urBindlessImagesSignalExternalSemaphoreExp(Attempt &attempt) {
  std::remove_const_t<ur_queue_handle_t> hQueue{};
  std::remove_const_t<ur_exp_external_semaphore_handle_t> hSemaphore{};
  std::remove_const_t<bool> hasSignalValue{};
  std::remove_const_t<uint64_t> signalValue{};
  std::remove_const_t<uint32_t> numEventsInWaitList{};
  std::remove_const_t<const ur_event_handle_t *> phEventWaitList{};
  std::remove_const_t<ur_event_handle_t *> phEvent{};
  fill(attempt, hQueue);
  fill(attempt, hSemaphore);
  numEventsInWaitList = 1;
  fill(attempt, phEventWaitList);
  attempt.provideRoom(phEvent);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(hQueue, nullptr); break;
    case 1: assign(hSemaphore, nullptr); break;
    case 2: assign(phEventWaitList, nullptr); assign(numEventsInWaitList, 1); break;
    case 3: assign(numEventsInWaitList, 0); break;
    case 4: if (phEventWaitList) assign(phEventWaitList[0], nullptr); break;
    case 5: assign(hQueue, attempt.world.unlike(HandleType::Queue)); break;
    case 6: assign(hQueue, attempt.world.released(HandleType::Queue)); break;
    case 7: assign(hSemaphore, attempt.world.unlike(HandleType::ExternalSemaphore)); break;
    case 8: assign(hSemaphore, attempt.world.released(HandleType::ExternalSemaphore)); break;
    case 9: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.unlike(HandleType::Event)); break;
    case 10: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.released(HandleType::Event)); break;
    case 11: assign(hSemaphore, attempt.world.foreign(HandleType::ExternalSemaphore)); break;
    case 12: if (phEventWaitList) assign(phEventWaitList[0], attempt.world.foreign(HandleType::Event)); break;
  }
  ur_bindless_images_signal_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasSignalValue, &signalValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  attempt.beforeCall(&params);
  return urBindlessImagesSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent);
}

constexpr TrialRule rules_urBindlessImagesSignalExternalSemaphoreExp[] = {
  {"urBindlessImagesSignalExternalSemaphoreExp.hQueue-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSignalExternalSemaphoreExp.hSemaphore-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urBindlessImagesSignalExternalSemaphoreExp.wait-list-matches-count", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 2, false},
  {"urBindlessImagesSignalExternalSemaphoreExp.wait-list-has-events", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 1, false},
  {"urBindlessImagesSignalExternalSemaphoreExp.hQueue-alive", UR_RESULT_ERROR_INVALID_QUEUE, 2, true},
  {"urBindlessImagesSignalExternalSemaphoreExp.hSemaphore-alive", UR_RESULT_ERROR_INVALID_ARGUMENT, 2, true},
  {"urBindlessImagesSignalExternalSemaphoreExp.phEventWaitList-alive", UR_RESULT_ERROR_INVALID_EVENT, 2, true},
  {"urBindlessImagesSignalExternalSemaphoreExp.hSemaphore-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urBindlessImagesSignalExternalSemaphoreExp.phEventWaitList-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urMemoryExportAllocExportableMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<size_t> alignment{};
  std::remove_const_t<size_t> size{};
  std::remove_const_t<ur_exp_external_mem_type_t> handleTypeToExport{};
  std::remove_const_t<void **> ppMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  alignment = usualSize;
  size = usualSize;
  fill(attempt, handleTypeToExport);
  attempt.provideRoom(ppMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(ppMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(handleTypeToExport, unknownEnumerator); break;
    case 4: assign(alignment, 3); break;
    case 5: assign(size, 0); break;
    case 6: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 7: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 8: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_memory_export_alloc_exportable_memory_exp_params_t params{&hContext, &hDevice, &alignment, &size, &handleTypeToExport, &ppMem};
  attempt.beforeCall(&params);
  return urMemoryExportAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem);
}

constexpr TrialRule rules_urMemoryExportAllocExportableMemoryExp[] = {
  {"urMemoryExportAllocExportableMemoryExp.ppMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.handleTypeToExport-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.alignment-power-of-two", UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.size-not-zero", UR_RESULT_ERROR_INVALID_USM_SIZE, 1, false},
  {"urMemoryExportAllocExportableMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urMemoryExportAllocExportableMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urMemoryExportFreeExportableMemoryExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<void *> pMem{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  pMem = attempt.world.newUsm();
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hDevice, nullptr); break;
    case 3: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 4: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 5: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 6: assign(pMem, attempt.world.freedUsm()); break;
    case 7: assign(pMem, attempt.world.usm() + 1); break;
    case 8: assign(pMem, attempt.room()); break;
    case 9: assign(pMem, attempt.world.foreignUsm()); break;
  }
  ur_memory_export_free_exportable_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  attempt.beforeCall(&params);
  return urMemoryExportFreeExportableMemoryExp(hContext, hDevice, pMem);
}

constexpr TrialRule rules_urMemoryExportFreeExportableMemoryExp[] = {
  {"urMemoryExportFreeExportableMemoryExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemoryExportFreeExportableMemoryExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportFreeExportableMemoryExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportFreeExportableMemoryExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urMemoryExportFreeExportableMemoryExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urMemoryExportFreeExportableMemoryExp.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urMemoryExportFreeExportableMemoryExp.pMem-is-allocation", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 2, true},
  {"urMemoryExportFreeExportableMemoryExp.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urMemoryExportExportMemoryHandleExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_device_handle_t> hDevice{};
  std::remove_const_t<ur_exp_external_mem_type_t> handleTypeToExport{};
  std::remove_const_t<void *> pMem{};
  std::remove_const_t<void *> pMemHandleRet{};
  fill(attempt, hContext);
  fill(attempt, hDevice);
  fill(attempt, handleTypeToExport);
  pMem = attempt.world.usm();
  attempt.provideRoom(pMemHandleRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(pMemHandleRet, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(hDevice, nullptr); break;
    case 4: assign(handleTypeToExport, unknownEnumerator); break;
    case 5: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 6: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 7: assign(hDevice, attempt.world.unlike(HandleType::Device)); break;
    case 8: assign(pMem, attempt.world.freedUsm()); break;
    case 9: assign(pMem, attempt.world.foreignUsm()); break;
  }
  ur_memory_export_export_memory_handle_exp_params_t params{&hContext, &hDevice, &handleTypeToExport, &pMem, &pMemHandleRet};
  attempt.beforeCall(&params);
  return urMemoryExportExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet);
}

constexpr TrialRule rules_urMemoryExportExportMemoryHandleExp[] = {
  {"urMemoryExportExportMemoryHandleExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemoryExportExportMemoryHandleExp.pMemHandleRet-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urMemoryExportExportMemoryHandleExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportExportMemoryHandleExp.hDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urMemoryExportExportMemoryHandleExp.handleTypeToExport-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urMemoryExportExportMemoryHandleExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urMemoryExportExportMemoryHandleExp.hDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urMemoryExportExportMemoryHandleExp.pMem-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urMemoryExportExportMemoryHandleExp.pMem-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urProgramBuildExp(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<uint32_t> numDevices{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<const char *> pOptions{};
  fill(attempt, hProgram);
  numDevices = 1;
  fill(attempt, phDevices);
  fill(attempt, pOptions);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevices, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(numDevices, 0); break;
    case 3: if (phDevices) assign(phDevices[0], nullptr); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 6: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
  }
  ur_program_build_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  attempt.beforeCall(&params);
  return urProgramBuildExp(hProgram, numDevices, phDevices, pOptions);
}

constexpr TrialRule rules_urProgramBuildExp[] = {
  {"urProgramBuildExp.phDevices-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramBuildExp.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramBuildExp.has-devices", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramBuildExp.phDevices-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramBuildExp.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramBuildExp.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urProgramCompileExp(Attempt &attempt) {
  std::remove_const_t<ur_program_handle_t> hProgram{};
  std::remove_const_t<uint32_t> numDevices{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<const char *> pOptions{};
  fill(attempt, hProgram);
  numDevices = 1;
  fill(attempt, phDevices);
  fill(attempt, pOptions);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevices, nullptr); break;
    case 1: assign(hProgram, nullptr); break;
    case 2: assign(numDevices, 0); break;
    case 3: if (phDevices) assign(phDevices[0], nullptr); break;
    case 4: assign(hProgram, attempt.world.unlike(HandleType::Program)); break;
    case 5: assign(hProgram, attempt.world.released(HandleType::Program)); break;
    case 6: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
  }
  ur_program_compile_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  attempt.beforeCall(&params);
  return urProgramCompileExp(hProgram, numDevices, phDevices, pOptions);
}

constexpr TrialRule rules_urProgramCompileExp[] = {
  {"urProgramCompileExp.phDevices-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCompileExp.hProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCompileExp.has-devices", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramCompileExp.phDevices-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCompileExp.hProgram-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramCompileExp.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urProgramLinkExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<uint32_t> numDevices{};
  std::remove_const_t<ur_device_handle_t *> phDevices{};
  std::remove_const_t<uint32_t> count{};
  std::remove_const_t<const ur_program_handle_t *> phPrograms{};
  std::remove_const_t<const char *> pOptions{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  numDevices = 1;
  fill(attempt, phDevices);
  count = 1;
  fill(attempt, phPrograms);
  fill(attempt, pOptions);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(phDevices, nullptr); break;
    case 1: assign(phPrograms, nullptr); break;
    case 2: assign(phProgram, nullptr); break;
    case 3: assign(hContext, nullptr); break;
    case 4: assign(count, 0); break;
    case 5: assign(numDevices, 0); break;
    case 6: if (phDevices) assign(phDevices[0], nullptr); break;
    case 7: if (phPrograms) assign(phPrograms[0], nullptr); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 10: if (phDevices) assign(phDevices[0], attempt.world.unlike(HandleType::Device)); break;
    case 11: if (phPrograms) assign(phPrograms[0], attempt.world.unlike(HandleType::Program)); break;
    case 12: if (phPrograms) assign(phPrograms[0], attempt.world.released(HandleType::Program)); break;
    case 13: if (phPrograms) assign(phPrograms[0], attempt.world.foreign(HandleType::Program)); break;
  }
  ur_program_link_exp_params_t params{&hContext, &numDevices, &phDevices, &count, &phPrograms, &pOptions, &phProgram};
  attempt.beforeCall(&params);
  return urProgramLinkExp(hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram);
}

constexpr TrialRule rules_urProgramLinkExp[] = {
  {"urProgramLinkExp.phDevices-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramLinkExp.phPrograms-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramLinkExp.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramLinkExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramLinkExp.has-inputs", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramLinkExp.has-devices", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urProgramLinkExp.phDevices-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramLinkExp.phPrograms-has-no-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramLinkExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urProgramLinkExp.phDevices-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urProgramLinkExp.phPrograms-alive", UR_RESULT_ERROR_INVALID_PROGRAM, 2, true},
  {"urProgramLinkExp.phPrograms-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUsmP2PEnablePeerAccessExp(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> commandDevice{};
  std::remove_const_t<ur_device_handle_t> peerDevice{};
  fill(attempt, commandDevice);
  fill(attempt, peerDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(commandDevice, nullptr); break;
    case 1: assign(peerDevice, nullptr); break;
    case 2: assign(commandDevice, attempt.world.unlike(HandleType::Device)); break;
    case 3: assign(peerDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_p2p_enable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  attempt.beforeCall(&params);
  return urUsmP2PEnablePeerAccessExp(commandDevice, peerDevice);
}

constexpr TrialRule rules_urUsmP2PEnablePeerAccessExp[] = {
  {"urUsmP2PEnablePeerAccessExp.commandDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PEnablePeerAccessExp.peerDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PEnablePeerAccessExp.commandDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUsmP2PEnablePeerAccessExp.peerDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUsmP2PDisablePeerAccessExp(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> commandDevice{};
  std::remove_const_t<ur_device_handle_t> peerDevice{};
  fill(attempt, commandDevice);
  fill(attempt, peerDevice);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(commandDevice, nullptr); break;
    case 1: assign(peerDevice, nullptr); break;
    case 2: assign(commandDevice, attempt.world.unlike(HandleType::Device)); break;
    case 3: assign(peerDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_p2p_disable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  attempt.beforeCall(&params);
  return urUsmP2PDisablePeerAccessExp(commandDevice, peerDevice);
}

constexpr TrialRule rules_urUsmP2PDisablePeerAccessExp[] = {
  {"urUsmP2PDisablePeerAccessExp.commandDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PDisablePeerAccessExp.peerDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PDisablePeerAccessExp.commandDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUsmP2PDisablePeerAccessExp.peerDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUsmP2PPeerAccessGetInfoExp(Attempt &attempt) {
  std::remove_const_t<ur_device_handle_t> commandDevice{};
  std::remove_const_t<ur_device_handle_t> peerDevice{};
  std::remove_const_t<ur_exp_peer_info_t> propName{};
  std::remove_const_t<size_t> propSize{};
  std::remove_const_t<void *> pPropValue{};
  std::remove_const_t<size_t *> pPropSizeRet{};
  fill(attempt, commandDevice);
  fill(attempt, peerDevice);
  fill(attempt, propName);
  propSize = roomSize;
  attempt.provideRoom(pPropValue);
  attempt.provideRoom(pPropSizeRet);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(propSize, 8); assign(pPropValue, nullptr); break;
    case 1: assign(propSize, 0); assign(pPropValue, nullptr); assign(pPropSizeRet, nullptr); break;
    case 2: assign(commandDevice, nullptr); break;
    case 3: assign(peerDevice, nullptr); break;
    case 4: assign(propName, unknownEnumerator); break;
    case 5: assign(propSize, 0); break;
    case 6: assign(commandDevice, attempt.world.unlike(HandleType::Device)); break;
    case 7: assign(peerDevice, attempt.world.unlike(HandleType::Device)); break;
  }
  ur_usm_p2p_peer_access_get_info_exp_params_t params{&commandDevice, &peerDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  attempt.beforeCall(&params);
  return urUsmP2PPeerAccessGetInfoExp(commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet);
}

constexpr TrialRule rules_urUsmP2PPeerAccessGetInfoExp[] = {
  {"urUsmP2PPeerAccessGetInfoExp.room-has-memory", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.some-output", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.commandDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.peerDevice-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.propName-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.memory-has-room", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUsmP2PPeerAccessGetInfoExp.commandDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
  {"urUsmP2PPeerAccessGetInfoExp.peerDevice-alive", UR_RESULT_ERROR_INVALID_DEVICE, 1, true},
};

ur_result_t try_urUSMContextMemcpyExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<void *> pDst{};
  std::remove_const_t<const void *> pSrc{};
  std::remove_const_t<size_t> size{};
  fill(attempt, hContext);
  pDst = attempt.world.usm();
  pSrc = attempt.world.usm();
  size = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pDst, nullptr); break;
    case 1: assign(pSrc, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(size, 0); break;
    case 4: assign(pDst, attempt.world.usm() + roomSize - 1); break;
    case 5: assign(pSrc, attempt.world.usm() + roomSize - 1); break;
    case 6: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 7: assign(hContext, attempt.world.released(HandleType::Context)); break;
    case 8: assign(pDst, attempt.world.freedUsm()); break;
    case 9: assign(pSrc, attempt.world.freedUsm()); break;
    case 10: assign(pDst, attempt.world.foreignUsm()); break;
    case 11: assign(pSrc, attempt.world.foreignUsm()); break;
  }
  ur_usm_context_memcpy_exp_params_t params{&hContext, &pDst, &pSrc, &size};
  attempt.beforeCall(&params);
  return urUSMContextMemcpyExp(hContext, pDst, pSrc, size);
}

constexpr TrialRule rules_urUSMContextMemcpyExp[] = {
  {"urUSMContextMemcpyExp.pDst-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMContextMemcpyExp.pSrc-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMContextMemcpyExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMContextMemcpyExp.size-not-zero", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUSMContextMemcpyExp.pDst-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUSMContextMemcpyExp.pSrc-in-allocation", UR_RESULT_ERROR_INVALID_SIZE, 1, false},
  {"urUSMContextMemcpyExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
  {"urUSMContextMemcpyExp.pDst-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urUSMContextMemcpyExp.pSrc-not-freed", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1, true},
  {"urUSMContextMemcpyExp.pDst-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
  {"urUSMContextMemcpyExp.pSrc-same-context", UR_RESULT_ERROR_INVALID_CONTEXT, 1, true},
};

ur_result_t try_urUSMImportExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<void *> pMem{};
  std::remove_const_t<size_t> size{};
  fill(attempt, hContext);
  fill(attempt, pMem);
  size = usualSize;
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_usm_import_exp_params_t params{&hContext, &pMem, &size};
  attempt.beforeCall(&params);
  return urUSMImportExp(hContext, pMem, size);
}

constexpr TrialRule rules_urUSMImportExp[] = {
  {"urUSMImportExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMImportExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMImportExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urUSMReleaseExp(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<void *> pMem{};
  fill(attempt, hContext);
  fill(attempt, pMem);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pMem, nullptr); break;
    case 1: assign(hContext, nullptr); break;
    case 2: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 3: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_usm_release_exp_params_t params{&hContext, &pMem};
  attempt.beforeCall(&params);
  return urUSMReleaseExp(hContext, pMem);
}

constexpr TrialRule rules_urUSMReleaseExp[] = {
  {"urUSMReleaseExp.pMem-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urUSMReleaseExp.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urUSMReleaseExp.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

ur_result_t try_urProgramCreateWithSourceExt(Attempt &attempt) {
  std::remove_const_t<ur_context_handle_t> hContext{};
  std::remove_const_t<ur_source_language_ext_t> language{};
  std::remove_const_t<const char *> pSource{};
  std::remove_const_t<const ur_program_properties_t *> pProperties{};
  std::remove_const_t<ur_program_handle_t *> phProgram{};
  fill(attempt, hContext);
  fill(attempt, language);
  fill(attempt, pSource);
  fill(attempt, pProperties);
  attempt.provideRoom(phProgram);
  for (const int violation : attempt.violations) switch (violation) {
    case 0: assign(pSource, nullptr); break;
    case 1: assign(phProgram, nullptr); break;
    case 2: assign(hContext, nullptr); break;
    case 3: assign(language, unknownEnumerator); break;
    case 4: if (pSource) assign(pSource[0], 0); break;
    case 5: if (pProperties) assign(pProperties->stype, unknownEnumerator); break;
    case 6: if (pProperties) assign(pProperties->pNext, &endlessChain); break;
    case 7: if (pProperties) assign(pProperties->pNext, &strangerInChain); break;
    case 8: assign(hContext, attempt.world.unlike(HandleType::Context)); break;
    case 9: assign(hContext, attempt.world.released(HandleType::Context)); break;
  }
  ur_program_create_with_source_ext_params_t params{&hContext, &language, &pSource, &pProperties, &phProgram};
  attempt.beforeCall(&params);
  // Other loaders lack it, and would refuse to start a program that links it.
  return reinterpret_cast<decltype(&urProgramCreateWithSourceExt)>(dlsym(RTLD_DEFAULT, "urProgramCreateWithSourceExt"))(hContext, language, pSource, pProperties, phProgram);
}

constexpr TrialRule rules_urProgramCreateWithSourceExt[] = {
  {"urProgramCreateWithSourceExt.pSource-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithSourceExt.phProgram-not-null", UR_RESULT_ERROR_INVALID_NULL_POINTER, 1, false},
  {"urProgramCreateWithSourceExt.hContext-not-null", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 1, false},
  {"urProgramCreateWithSourceExt.language-known", UR_RESULT_ERROR_INVALID_ENUMERATION, 1, false},
  {"urProgramCreateWithSourceExt.text-not-empty", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithSourceExt.pProperties-stype", UR_RESULT_ERROR_INVALID_VALUE, 1, false},
  {"urProgramCreateWithSourceExt.pProperties-chain", UR_RESULT_ERROR_INVALID_VALUE, 2, false},
  {"urProgramCreateWithSourceExt.hContext-alive", UR_RESULT_ERROR_INVALID_CONTEXT, 2, true},
};

constexpr Trial trials[] = {
  {"urAdapterGet", UR_FUNCTION_ADAPTER_GET, Owner::adapter, try_urAdapterGet, rules_urAdapterGet},
  {"urAdapterRelease", UR_FUNCTION_ADAPTER_RELEASE, Owner::adapter, try_urAdapterRelease, rules_urAdapterRelease},
  {"urAdapterRetain", UR_FUNCTION_ADAPTER_RETAIN, Owner::adapter, try_urAdapterRetain, rules_urAdapterRetain},
  {"urAdapterGetLastError", UR_FUNCTION_ADAPTER_GET_LAST_ERROR, Owner::adapter, try_urAdapterGetLastError, rules_urAdapterGetLastError},
  {"urAdapterGetInfo", UR_FUNCTION_ADAPTER_GET_INFO, Owner::adapter, try_urAdapterGetInfo, rules_urAdapterGetInfo},
  {"urAdapterSetLoggerCallback", UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK, Owner::adapter, try_urAdapterSetLoggerCallback, rules_urAdapterSetLoggerCallback},
  {"urAdapterSetLoggerCallbackLevel", UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK_LEVEL, Owner::adapter, try_urAdapterSetLoggerCallbackLevel, rules_urAdapterSetLoggerCallbackLevel},
  {"urMemBufferCreate", UR_FUNCTION_MEM_BUFFER_CREATE, Owner::adapter, try_urMemBufferCreate, rules_urMemBufferCreate},
  {"urMemRetain", UR_FUNCTION_MEM_RETAIN, Owner::adapter, try_urMemRetain, rules_urMemRetain},
  {"urMemRelease", UR_FUNCTION_MEM_RELEASE, Owner::adapter, try_urMemRelease, rules_urMemRelease},
  {"urMemBufferPartition", UR_FUNCTION_MEM_BUFFER_PARTITION, Owner::adapter, try_urMemBufferPartition, rules_urMemBufferPartition},
  {"urMemGetNativeHandle", UR_FUNCTION_MEM_GET_NATIVE_HANDLE, Owner::adapter, try_urMemGetNativeHandle, rules_urMemGetNativeHandle},
  {"urMemBufferCreateWithNativeHandle", UR_FUNCTION_MEM_BUFFER_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urMemBufferCreateWithNativeHandle, rules_urMemBufferCreateWithNativeHandle},
  {"urMemGetInfo", UR_FUNCTION_MEM_GET_INFO, Owner::adapter, try_urMemGetInfo, rules_urMemGetInfo},
  {"urEnqueueMemBufferRead", UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ, Owner::adapter, try_urEnqueueMemBufferRead, rules_urEnqueueMemBufferRead},
  {"urEnqueueMemBufferWrite", UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE, Owner::adapter, try_urEnqueueMemBufferWrite, rules_urEnqueueMemBufferWrite},
  {"urEnqueueMemBufferReadRect", UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ_RECT, Owner::adapter, try_urEnqueueMemBufferReadRect, rules_urEnqueueMemBufferReadRect},
  {"urEnqueueMemBufferWriteRect", UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE_RECT, Owner::adapter, try_urEnqueueMemBufferWriteRect, rules_urEnqueueMemBufferWriteRect},
  {"urEnqueueMemBufferCopy", UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY, Owner::adapter, try_urEnqueueMemBufferCopy, rules_urEnqueueMemBufferCopy},
  {"urEnqueueMemBufferCopyRect", UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY_RECT, Owner::adapter, try_urEnqueueMemBufferCopyRect, rules_urEnqueueMemBufferCopyRect},
  {"urEnqueueMemBufferFill", UR_FUNCTION_ENQUEUE_MEM_BUFFER_FILL, Owner::adapter, try_urEnqueueMemBufferFill, rules_urEnqueueMemBufferFill},
  {"urEnqueueMemBufferMap", UR_FUNCTION_ENQUEUE_MEM_BUFFER_MAP, Owner::adapter, try_urEnqueueMemBufferMap, rules_urEnqueueMemBufferMap},
  {"urEnqueueMemUnmap", UR_FUNCTION_ENQUEUE_MEM_UNMAP, Owner::adapter, try_urEnqueueMemUnmap, rules_urEnqueueMemUnmap},
  {"urContextCreate", UR_FUNCTION_CONTEXT_CREATE, Owner::adapter, try_urContextCreate, rules_urContextCreate},
  {"urContextRetain", UR_FUNCTION_CONTEXT_RETAIN, Owner::adapter, try_urContextRetain, rules_urContextRetain},
  {"urContextRelease", UR_FUNCTION_CONTEXT_RELEASE, Owner::adapter, try_urContextRelease, rules_urContextRelease},
  {"urContextGetInfo", UR_FUNCTION_CONTEXT_GET_INFO, Owner::adapter, try_urContextGetInfo, rules_urContextGetInfo},
  {"urContextGetNativeHandle", UR_FUNCTION_CONTEXT_GET_NATIVE_HANDLE, Owner::adapter, try_urContextGetNativeHandle, rules_urContextGetNativeHandle},
  {"urContextCreateWithNativeHandle", UR_FUNCTION_CONTEXT_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urContextCreateWithNativeHandle, rules_urContextCreateWithNativeHandle},
  {"urContextSetExtendedDeleter", UR_FUNCTION_CONTEXT_SET_EXTENDED_DELETER, Owner::adapter, try_urContextSetExtendedDeleter, rules_urContextSetExtendedDeleter},
  {"urDeviceGet", UR_FUNCTION_DEVICE_GET, Owner::adapter, try_urDeviceGet, rules_urDeviceGet},
  {"urDeviceGetSelected", UR_FUNCTION_DEVICE_GET_SELECTED, Owner::loader, try_urDeviceGetSelected, rules_urDeviceGetSelected},
  {"urDeviceGetInfo", UR_FUNCTION_DEVICE_GET_INFO, Owner::adapter, try_urDeviceGetInfo, rules_urDeviceGetInfo},
  {"urDeviceRetain", UR_FUNCTION_DEVICE_RETAIN, Owner::adapter, try_urDeviceRetain, rules_urDeviceRetain},
  {"urDeviceRelease", UR_FUNCTION_DEVICE_RELEASE, Owner::adapter, try_urDeviceRelease, rules_urDeviceRelease},
  {"urDevicePartition", UR_FUNCTION_DEVICE_PARTITION, Owner::adapter, try_urDevicePartition, rules_urDevicePartition},
  {"urDeviceSelectBinary", UR_FUNCTION_DEVICE_SELECT_BINARY, Owner::adapter, try_urDeviceSelectBinary, rules_urDeviceSelectBinary},
  {"urDeviceGetNativeHandle", UR_FUNCTION_DEVICE_GET_NATIVE_HANDLE, Owner::adapter, try_urDeviceGetNativeHandle, rules_urDeviceGetNativeHandle},
  {"urDeviceCreateWithNativeHandle", UR_FUNCTION_DEVICE_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urDeviceCreateWithNativeHandle, rules_urDeviceCreateWithNativeHandle},
  {"urDeviceGetGlobalTimestamps", UR_FUNCTION_DEVICE_GET_GLOBAL_TIMESTAMPS, Owner::adapter, try_urDeviceGetGlobalTimestamps, rules_urDeviceGetGlobalTimestamps},
  {"urProgramGetGlobalVariablePointer", UR_FUNCTION_PROGRAM_GET_GLOBAL_VARIABLE_POINTER, Owner::adapter, try_urProgramGetGlobalVariablePointer, rules_urProgramGetGlobalVariablePointer},
  {"urEnqueueDeviceGlobalVariableWrite", UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_WRITE, Owner::adapter, try_urEnqueueDeviceGlobalVariableWrite, rules_urEnqueueDeviceGlobalVariableWrite},
  {"urEnqueueDeviceGlobalVariableRead", UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_READ, Owner::adapter, try_urEnqueueDeviceGlobalVariableRead, rules_urEnqueueDeviceGlobalVariableRead},
  {"urEnqueueReadHostPipe", UR_FUNCTION_ENQUEUE_READ_HOST_PIPE, Owner::adapter, try_urEnqueueReadHostPipe, rules_urEnqueueReadHostPipe},
  {"urEnqueueWriteHostPipe", UR_FUNCTION_ENQUEUE_WRITE_HOST_PIPE, Owner::adapter, try_urEnqueueWriteHostPipe, rules_urEnqueueWriteHostPipe},
  {"urEventGetInfo", UR_FUNCTION_EVENT_GET_INFO, Owner::adapter, try_urEventGetInfo, rules_urEventGetInfo},
  {"urEventGetProfilingInfo", UR_FUNCTION_EVENT_GET_PROFILING_INFO, Owner::adapter, try_urEventGetProfilingInfo, rules_urEventGetProfilingInfo},
  {"urEventWait", UR_FUNCTION_EVENT_WAIT, Owner::adapter, try_urEventWait, rules_urEventWait},
  {"urEventRetain", UR_FUNCTION_EVENT_RETAIN, Owner::adapter, try_urEventRetain, rules_urEventRetain},
  {"urEventRelease", UR_FUNCTION_EVENT_RELEASE, Owner::adapter, try_urEventRelease, rules_urEventRelease},
  {"urEventGetNativeHandle", UR_FUNCTION_EVENT_GET_NATIVE_HANDLE, Owner::adapter, try_urEventGetNativeHandle, rules_urEventGetNativeHandle},
  {"urEventCreateWithNativeHandle", UR_FUNCTION_EVENT_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urEventCreateWithNativeHandle, rules_urEventCreateWithNativeHandle},
  {"urEventSetCallback", UR_FUNCTION_EVENT_SET_CALLBACK, Owner::adapter, try_urEventSetCallback, rules_urEventSetCallback},
  {"urMemImageCreate", UR_FUNCTION_MEM_IMAGE_CREATE, Owner::adapter, try_urMemImageCreate, rules_urMemImageCreate},
  {"urMemImageCreateWithNativeHandle", UR_FUNCTION_MEM_IMAGE_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urMemImageCreateWithNativeHandle, rules_urMemImageCreateWithNativeHandle},
  {"urMemImageGetInfo", UR_FUNCTION_MEM_IMAGE_GET_INFO, Owner::adapter, try_urMemImageGetInfo, rules_urMemImageGetInfo},
  {"urEnqueueMemImageRead", UR_FUNCTION_ENQUEUE_MEM_IMAGE_READ, Owner::adapter, try_urEnqueueMemImageRead, rules_urEnqueueMemImageRead},
  {"urEnqueueMemImageWrite", UR_FUNCTION_ENQUEUE_MEM_IMAGE_WRITE, Owner::adapter, try_urEnqueueMemImageWrite, rules_urEnqueueMemImageWrite},
  {"urEnqueueMemImageCopy", UR_FUNCTION_ENQUEUE_MEM_IMAGE_COPY, Owner::adapter, try_urEnqueueMemImageCopy, rules_urEnqueueMemImageCopy},
  {"urKernelCreate", UR_FUNCTION_KERNEL_CREATE, Owner::adapter, try_urKernelCreate, rules_urKernelCreate},
  {"urKernelSetArgValue", UR_FUNCTION_KERNEL_SET_ARG_VALUE, Owner::adapter, try_urKernelSetArgValue, rules_urKernelSetArgValue},
  {"urKernelSetArgLocal", UR_FUNCTION_KERNEL_SET_ARG_LOCAL, Owner::adapter, try_urKernelSetArgLocal, rules_urKernelSetArgLocal},
  {"urKernelGetInfo", UR_FUNCTION_KERNEL_GET_INFO, Owner::adapter, try_urKernelGetInfo, rules_urKernelGetInfo},
  {"urKernelGetGroupInfo", UR_FUNCTION_KERNEL_GET_GROUP_INFO, Owner::adapter, try_urKernelGetGroupInfo, rules_urKernelGetGroupInfo},
  {"urKernelGetSubGroupInfo", UR_FUNCTION_KERNEL_GET_SUB_GROUP_INFO, Owner::adapter, try_urKernelGetSubGroupInfo, rules_urKernelGetSubGroupInfo},
  {"urKernelRetain", UR_FUNCTION_KERNEL_RETAIN, Owner::adapter, try_urKernelRetain, rules_urKernelRetain},
  {"urKernelRelease", UR_FUNCTION_KERNEL_RELEASE, Owner::adapter, try_urKernelRelease, rules_urKernelRelease},
  {"urKernelSetArgPointer", UR_FUNCTION_KERNEL_SET_ARG_POINTER, Owner::adapter, try_urKernelSetArgPointer, rules_urKernelSetArgPointer},
  {"urKernelSetExecInfo", UR_FUNCTION_KERNEL_SET_EXEC_INFO, Owner::adapter, try_urKernelSetExecInfo, rules_urKernelSetExecInfo},
  {"urKernelSetArgSampler", UR_FUNCTION_KERNEL_SET_ARG_SAMPLER, Owner::adapter, try_urKernelSetArgSampler, rules_urKernelSetArgSampler},
  {"urKernelSetArgMemObj", UR_FUNCTION_KERNEL_SET_ARG_MEM_OBJ, Owner::adapter, try_urKernelSetArgMemObj, rules_urKernelSetArgMemObj},
  {"urKernelSetSpecializationConstants", UR_FUNCTION_KERNEL_SET_SPECIALIZATION_CONSTANTS, Owner::adapter, try_urKernelSetSpecializationConstants, rules_urKernelSetSpecializationConstants},
  {"urKernelGetNativeHandle", UR_FUNCTION_KERNEL_GET_NATIVE_HANDLE, Owner::adapter, try_urKernelGetNativeHandle, rules_urKernelGetNativeHandle},
  {"urKernelCreateWithNativeHandle", UR_FUNCTION_KERNEL_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urKernelCreateWithNativeHandle, rules_urKernelCreateWithNativeHandle},
  {"urKernelGetSuggestedLocalWorkSize", UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE, Owner::adapter, try_urKernelGetSuggestedLocalWorkSize, rules_urKernelGetSuggestedLocalWorkSize},
  {"urKernelSuggestMaxCooperativeGroupCount", UR_FUNCTION_KERNEL_SUGGEST_MAX_COOPERATIVE_GROUP_COUNT, Owner::adapter, try_urKernelSuggestMaxCooperativeGroupCount, rules_urKernelSuggestMaxCooperativeGroupCount},
  {"urEnqueueKernelLaunch", UR_FUNCTION_ENQUEUE_KERNEL_LAUNCH, Owner::adapter, try_urEnqueueKernelLaunch, rules_urEnqueueKernelLaunch},
  {"urLoaderConfigCreate", UR_FUNCTION_LOADER_CONFIG_CREATE, Owner::loader, try_urLoaderConfigCreate, rules_urLoaderConfigCreate},
  {"urLoaderConfigRetain", UR_FUNCTION_LOADER_CONFIG_RETAIN, Owner::loader, try_urLoaderConfigRetain, rules_urLoaderConfigRetain},
  {"urLoaderConfigRelease", UR_FUNCTION_LOADER_CONFIG_RELEASE, Owner::loader, try_urLoaderConfigRelease, rules_urLoaderConfigRelease},
  {"urLoaderConfigGetInfo", UR_FUNCTION_LOADER_CONFIG_GET_INFO, Owner::loader, try_urLoaderConfigGetInfo, rules_urLoaderConfigGetInfo},
  {"urLoaderConfigEnableLayer", UR_FUNCTION_LOADER_CONFIG_ENABLE_LAYER, Owner::loader, try_urLoaderConfigEnableLayer, rules_urLoaderConfigEnableLayer},
  {"urLoaderConfigSetCodeLocationCallback", UR_FUNCTION_LOADER_CONFIG_SET_CODE_LOCATION_CALLBACK, Owner::loader, try_urLoaderConfigSetCodeLocationCallback, rules_urLoaderConfigSetCodeLocationCallback},
  {"urLoaderConfigSetMockingEnabled", UR_FUNCTION_LOADER_CONFIG_SET_MOCKING_ENABLED, Owner::loader, try_urLoaderConfigSetMockingEnabled, rules_urLoaderConfigSetMockingEnabled},
  {"urLoaderInit", UR_FUNCTION_LOADER_INIT, Owner::loader, try_urLoaderInit, rules_urLoaderInit},
  {"urPlatformGet", UR_FUNCTION_PLATFORM_GET, Owner::adapter, try_urPlatformGet, rules_urPlatformGet},
  {"urPlatformGetInfo", UR_FUNCTION_PLATFORM_GET_INFO, Owner::adapter, try_urPlatformGetInfo, rules_urPlatformGetInfo},
  {"urPlatformGetApiVersion", UR_FUNCTION_PLATFORM_GET_API_VERSION, Owner::adapter, try_urPlatformGetApiVersion, rules_urPlatformGetApiVersion},
  {"urPlatformGetNativeHandle", UR_FUNCTION_PLATFORM_GET_NATIVE_HANDLE, Owner::adapter, try_urPlatformGetNativeHandle, rules_urPlatformGetNativeHandle},
  {"urPlatformCreateWithNativeHandle", UR_FUNCTION_PLATFORM_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urPlatformCreateWithNativeHandle, rules_urPlatformCreateWithNativeHandle},
  {"urPlatformGetBackendOption", UR_FUNCTION_PLATFORM_GET_BACKEND_OPTION, Owner::adapter, try_urPlatformGetBackendOption, rules_urPlatformGetBackendOption},
  {"urProgramCreateWithIL", UR_FUNCTION_PROGRAM_CREATE_WITH_IL, Owner::adapter, try_urProgramCreateWithIL, rules_urProgramCreateWithIL},
  {"urProgramCreateWithBinary", UR_FUNCTION_PROGRAM_CREATE_WITH_BINARY, Owner::adapter, try_urProgramCreateWithBinary, rules_urProgramCreateWithBinary},
  {"urProgramBuild", UR_FUNCTION_PROGRAM_BUILD, Owner::adapter, try_urProgramBuild, rules_urProgramBuild},
  {"urProgramCompile", UR_FUNCTION_PROGRAM_COMPILE, Owner::adapter, try_urProgramCompile, rules_urProgramCompile},
  {"urProgramLink", UR_FUNCTION_PROGRAM_LINK, Owner::adapter, try_urProgramLink, rules_urProgramLink},
  {"urProgramRetain", UR_FUNCTION_PROGRAM_RETAIN, Owner::adapter, try_urProgramRetain, rules_urProgramRetain},
  {"urProgramRelease", UR_FUNCTION_PROGRAM_RELEASE, Owner::adapter, try_urProgramRelease, rules_urProgramRelease},
  {"urProgramGetFunctionPointer", UR_FUNCTION_PROGRAM_GET_FUNCTION_POINTER, Owner::adapter, try_urProgramGetFunctionPointer, rules_urProgramGetFunctionPointer},
  {"urProgramGetInfo", UR_FUNCTION_PROGRAM_GET_INFO, Owner::adapter, try_urProgramGetInfo, rules_urProgramGetInfo},
  {"urProgramGetBuildInfo", UR_FUNCTION_PROGRAM_GET_BUILD_INFO, Owner::adapter, try_urProgramGetBuildInfo, rules_urProgramGetBuildInfo},
  {"urProgramSetSpecializationConstants", UR_FUNCTION_PROGRAM_SET_SPECIALIZATION_CONSTANTS, Owner::adapter, try_urProgramSetSpecializationConstants, rules_urProgramSetSpecializationConstants},
  {"urProgramGetNativeHandle", UR_FUNCTION_PROGRAM_GET_NATIVE_HANDLE, Owner::adapter, try_urProgramGetNativeHandle, rules_urProgramGetNativeHandle},
  {"urProgramCreateWithNativeHandle", UR_FUNCTION_PROGRAM_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urProgramCreateWithNativeHandle, rules_urProgramCreateWithNativeHandle},
  {"urQueueGetInfo", UR_FUNCTION_QUEUE_GET_INFO, Owner::adapter, try_urQueueGetInfo, rules_urQueueGetInfo},
  {"urQueueCreate", UR_FUNCTION_QUEUE_CREATE, Owner::adapter, try_urQueueCreate, rules_urQueueCreate},
  {"urQueueRetain", UR_FUNCTION_QUEUE_RETAIN, Owner::adapter, try_urQueueRetain, rules_urQueueRetain},
  {"urQueueRelease", UR_FUNCTION_QUEUE_RELEASE, Owner::adapter, try_urQueueRelease, rules_urQueueRelease},
  {"urQueueGetNativeHandle", UR_FUNCTION_QUEUE_GET_NATIVE_HANDLE, Owner::adapter, try_urQueueGetNativeHandle, rules_urQueueGetNativeHandle},
  {"urQueueCreateWithNativeHandle", UR_FUNCTION_QUEUE_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urQueueCreateWithNativeHandle, rules_urQueueCreateWithNativeHandle},
  {"urQueueFinish", UR_FUNCTION_QUEUE_FINISH, Owner::adapter, try_urQueueFinish, rules_urQueueFinish},
  {"urQueueFlush", UR_FUNCTION_QUEUE_FLUSH, Owner::adapter, try_urQueueFlush, rules_urQueueFlush},
  {"urEnqueueEventsWait", UR_FUNCTION_ENQUEUE_EVENTS_WAIT, Owner::adapter, try_urEnqueueEventsWait, rules_urEnqueueEventsWait},
  {"urEnqueueEventsWaitWithBarrier", UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER, Owner::adapter, try_urEnqueueEventsWaitWithBarrier, rules_urEnqueueEventsWaitWithBarrier},
  {"urSamplerCreate", UR_FUNCTION_SAMPLER_CREATE, Owner::adapter, try_urSamplerCreate, rules_urSamplerCreate},
  {"urSamplerRetain", UR_FUNCTION_SAMPLER_RETAIN, Owner::adapter, try_urSamplerRetain, rules_urSamplerRetain},
  {"urSamplerRelease", UR_FUNCTION_SAMPLER_RELEASE, Owner::adapter, try_urSamplerRelease, rules_urSamplerRelease},
  {"urSamplerGetInfo", UR_FUNCTION_SAMPLER_GET_INFO, Owner::adapter, try_urSamplerGetInfo, rules_urSamplerGetInfo},
  {"urSamplerGetNativeHandle", UR_FUNCTION_SAMPLER_GET_NATIVE_HANDLE, Owner::adapter, try_urSamplerGetNativeHandle, rules_urSamplerGetNativeHandle},
  {"urSamplerCreateWithNativeHandle", UR_FUNCTION_SAMPLER_CREATE_WITH_NATIVE_HANDLE, Owner::adapter, try_urSamplerCreateWithNativeHandle, rules_urSamplerCreateWithNativeHandle},
  {"urUSMHostAlloc", UR_FUNCTION_USM_HOST_ALLOC, Owner::adapter, try_urUSMHostAlloc, rules_urUSMHostAlloc},
  {"urUSMDeviceAlloc", UR_FUNCTION_USM_DEVICE_ALLOC, Owner::adapter, try_urUSMDeviceAlloc, rules_urUSMDeviceAlloc},
  {"urUSMSharedAlloc", UR_FUNCTION_USM_SHARED_ALLOC, Owner::adapter, try_urUSMSharedAlloc, rules_urUSMSharedAlloc},
  {"urUSMFree", UR_FUNCTION_USM_FREE, Owner::adapter, try_urUSMFree, rules_urUSMFree},
  {"urUSMGetMemAllocInfo", UR_FUNCTION_USM_GET_MEM_ALLOC_INFO, Owner::adapter, try_urUSMGetMemAllocInfo, rules_urUSMGetMemAllocInfo},
  {"urUSMPoolCreate", UR_FUNCTION_USM_POOL_CREATE, Owner::adapter, try_urUSMPoolCreate, rules_urUSMPoolCreate},
  {"urUSMPoolRetain", UR_FUNCTION_USM_POOL_RETAIN, Owner::adapter, try_urUSMPoolRetain, rules_urUSMPoolRetain},
  {"urUSMPoolRelease", UR_FUNCTION_USM_POOL_RELEASE, Owner::adapter, try_urUSMPoolRelease, rules_urUSMPoolRelease},
  {"urUSMPoolGetInfo", UR_FUNCTION_USM_POOL_GET_INFO, Owner::adapter, try_urUSMPoolGetInfo, rules_urUSMPoolGetInfo},
  {"urEnqueueUSMFill", UR_FUNCTION_ENQUEUE_USM_FILL, Owner::adapter, try_urEnqueueUSMFill, rules_urEnqueueUSMFill},
  {"urEnqueueUSMMemcpy", UR_FUNCTION_ENQUEUE_USM_MEMCPY, Owner::adapter, try_urEnqueueUSMMemcpy, rules_urEnqueueUSMMemcpy},
  {"urEnqueueUSMPrefetch", UR_FUNCTION_ENQUEUE_USM_PREFETCH, Owner::adapter, try_urEnqueueUSMPrefetch, rules_urEnqueueUSMPrefetch},
  {"urEnqueueUSMAdvise", UR_FUNCTION_ENQUEUE_USM_ADVISE, Owner::adapter, try_urEnqueueUSMAdvise, rules_urEnqueueUSMAdvise},
  {"urEnqueueUSMFill2D", UR_FUNCTION_ENQUEUE_USM_FILL_2D, Owner::adapter, try_urEnqueueUSMFill2D, rules_urEnqueueUSMFill2D},
  {"urEnqueueUSMMemcpy2D", UR_FUNCTION_ENQUEUE_USM_MEMCPY_2D, Owner::adapter, try_urEnqueueUSMMemcpy2D, rules_urEnqueueUSMMemcpy2D},
  {"urVirtualMemGranularityGetInfo", UR_FUNCTION_VIRTUAL_MEM_GRANULARITY_GET_INFO, Owner::adapter, try_urVirtualMemGranularityGetInfo, rules_urVirtualMemGranularityGetInfo},
  {"urVirtualMemReserve", UR_FUNCTION_VIRTUAL_MEM_RESERVE, Owner::adapter, try_urVirtualMemReserve, rules_urVirtualMemReserve},
  {"urVirtualMemFree", UR_FUNCTION_VIRTUAL_MEM_FREE, Owner::adapter, try_urVirtualMemFree, rules_urVirtualMemFree},
  {"urVirtualMemMap", UR_FUNCTION_VIRTUAL_MEM_MAP, Owner::adapter, try_urVirtualMemMap, rules_urVirtualMemMap},
  {"urVirtualMemUnmap", UR_FUNCTION_VIRTUAL_MEM_UNMAP, Owner::adapter, try_urVirtualMemUnmap, rules_urVirtualMemUnmap},
  {"urVirtualMemSetAccess", UR_FUNCTION_VIRTUAL_MEM_SET_ACCESS, Owner::adapter, try_urVirtualMemSetAccess, rules_urVirtualMemSetAccess},
  {"urVirtualMemGetInfo", UR_FUNCTION_VIRTUAL_MEM_GET_INFO, Owner::adapter, try_urVirtualMemGetInfo, rules_urVirtualMemGetInfo},
  {"urPhysicalMemCreate", UR_FUNCTION_PHYSICAL_MEM_CREATE, Owner::adapter, try_urPhysicalMemCreate, rules_urPhysicalMemCreate},
  {"urPhysicalMemRetain", UR_FUNCTION_PHYSICAL_MEM_RETAIN, Owner::adapter, try_urPhysicalMemRetain, rules_urPhysicalMemRetain},
  {"urPhysicalMemRelease", UR_FUNCTION_PHYSICAL_MEM_RELEASE, Owner::adapter, try_urPhysicalMemRelease, rules_urPhysicalMemRelease},
  {"urPhysicalMemGetInfo", UR_FUNCTION_PHYSICAL_MEM_GET_INFO, Owner::adapter, try_urPhysicalMemGetInfo, rules_urPhysicalMemGetInfo},
  {"urEnqueueUSMDeviceAllocExp", UR_FUNCTION_ENQUEUE_USM_DEVICE_ALLOC_EXP, Owner::adapter, try_urEnqueueUSMDeviceAllocExp, rules_urEnqueueUSMDeviceAllocExp},
  {"urEnqueueUSMSharedAllocExp", UR_FUNCTION_ENQUEUE_USM_SHARED_ALLOC_EXP, Owner::adapter, try_urEnqueueUSMSharedAllocExp, rules_urEnqueueUSMSharedAllocExp},
  {"urEnqueueUSMHostAllocExp", UR_FUNCTION_ENQUEUE_USM_HOST_ALLOC_EXP, Owner::adapter, try_urEnqueueUSMHostAllocExp, rules_urEnqueueUSMHostAllocExp},
  {"urEnqueueUSMFreeExp", UR_FUNCTION_ENQUEUE_USM_FREE_EXP, Owner::adapter, try_urEnqueueUSMFreeExp, rules_urEnqueueUSMFreeExp},
  {"urUSMPoolCreateExp", UR_FUNCTION_USM_POOL_CREATE_EXP, Owner::adapter, try_urUSMPoolCreateExp, rules_urUSMPoolCreateExp},
  {"urUSMPoolDestroyExp", UR_FUNCTION_USM_POOL_DESTROY_EXP, Owner::adapter, try_urUSMPoolDestroyExp, rules_urUSMPoolDestroyExp},
  {"urUSMPoolGetDefaultDevicePoolExp", UR_FUNCTION_USM_POOL_GET_DEFAULT_DEVICE_POOL_EXP, Owner::adapter, try_urUSMPoolGetDefaultDevicePoolExp, rules_urUSMPoolGetDefaultDevicePoolExp},
  {"urUSMPoolGetInfoExp", UR_FUNCTION_USM_POOL_GET_INFO_EXP, Owner::adapter, try_urUSMPoolGetInfoExp, rules_urUSMPoolGetInfoExp},
  {"urUSMPoolSetInfoExp", UR_FUNCTION_USM_POOL_SET_INFO_EXP, Owner::adapter, try_urUSMPoolSetInfoExp, rules_urUSMPoolSetInfoExp},
  {"urUSMPoolSetDevicePoolExp", UR_FUNCTION_USM_POOL_SET_DEVICE_POOL_EXP, Owner::adapter, try_urUSMPoolSetDevicePoolExp, rules_urUSMPoolSetDevicePoolExp},
  {"urUSMPoolGetDevicePoolExp", UR_FUNCTION_USM_POOL_GET_DEVICE_POOL_EXP, Owner::adapter, try_urUSMPoolGetDevicePoolExp, rules_urUSMPoolGetDevicePoolExp},
  {"urUSMPoolTrimToExp", UR_FUNCTION_USM_POOL_TRIM_TO_EXP, Owner::adapter, try_urUSMPoolTrimToExp, rules_urUSMPoolTrimToExp},
  {"urUSMPitchedAllocExp", UR_FUNCTION_USM_PITCHED_ALLOC_EXP, Owner::adapter, try_urUSMPitchedAllocExp, rules_urUSMPitchedAllocExp},
  {"urBindlessImagesUnsampledImageHandleDestroyExp", UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_HANDLE_DESTROY_EXP, Owner::adapter, try_urBindlessImagesUnsampledImageHandleDestroyExp, rules_urBindlessImagesUnsampledImageHandleDestroyExp},
  {"urBindlessImagesSampledImageHandleDestroyExp", UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_HANDLE_DESTROY_EXP, Owner::adapter, try_urBindlessImagesSampledImageHandleDestroyExp, rules_urBindlessImagesSampledImageHandleDestroyExp},
  {"urBindlessImagesImageAllocateExp", UR_FUNCTION_BINDLESS_IMAGES_IMAGE_ALLOCATE_EXP, Owner::adapter, try_urBindlessImagesImageAllocateExp, rules_urBindlessImagesImageAllocateExp},
  {"urBindlessImagesImageFreeExp", UR_FUNCTION_BINDLESS_IMAGES_IMAGE_FREE_EXP, Owner::adapter, try_urBindlessImagesImageFreeExp, rules_urBindlessImagesImageFreeExp},
  {"urBindlessImagesUnsampledImageCreateExp", UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_CREATE_EXP, Owner::adapter, try_urBindlessImagesUnsampledImageCreateExp, rules_urBindlessImagesUnsampledImageCreateExp},
  {"urBindlessImagesSampledImageCreateExp", UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_CREATE_EXP, Owner::adapter, try_urBindlessImagesSampledImageCreateExp, rules_urBindlessImagesSampledImageCreateExp},
  {"urBindlessImagesImageCopyExp", UR_FUNCTION_BINDLESS_IMAGES_IMAGE_COPY_EXP, Owner::adapter, try_urBindlessImagesImageCopyExp, rules_urBindlessImagesImageCopyExp},
  {"urBindlessImagesImageGetInfoExp", UR_FUNCTION_BINDLESS_IMAGES_IMAGE_GET_INFO_EXP, Owner::adapter, try_urBindlessImagesImageGetInfoExp, rules_urBindlessImagesImageGetInfoExp},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp", UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_MEMORY_HANDLE_TYPE_SUPPORT_EXP, Owner::adapter, try_urBindlessImagesGetImageMemoryHandleTypeSupportExp, rules_urBindlessImagesGetImageMemoryHandleTypeSupportExp},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp", UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_UNSAMPLED_HANDLE_SUPPORT_EXP, Owner::adapter, try_urBindlessImagesGetImageUnsampledHandleSupportExp, rules_urBindlessImagesGetImageUnsampledHandleSupportExp},
  {"urBindlessImagesGetImageSampledHandleSupportExp", UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_SAMPLED_HANDLE_SUPPORT_EXP, Owner::adapter, try_urBindlessImagesGetImageSampledHandleSupportExp, rules_urBindlessImagesGetImageSampledHandleSupportExp},
  {"urBindlessImagesMipmapGetLevelExp", UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_GET_LEVEL_EXP, Owner::adapter, try_urBindlessImagesMipmapGetLevelExp, rules_urBindlessImagesMipmapGetLevelExp},
  {"urBindlessImagesMipmapFreeExp", UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_FREE_EXP, Owner::adapter, try_urBindlessImagesMipmapFreeExp, rules_urBindlessImagesMipmapFreeExp},
  {"urCommandBufferCreateExp", UR_FUNCTION_COMMAND_BUFFER_CREATE_EXP, Owner::adapter, try_urCommandBufferCreateExp, rules_urCommandBufferCreateExp},
  {"urCommandBufferRetainExp", UR_FUNCTION_COMMAND_BUFFER_RETAIN_EXP, Owner::adapter, try_urCommandBufferRetainExp, rules_urCommandBufferRetainExp},
  {"urCommandBufferReleaseExp", UR_FUNCTION_COMMAND_BUFFER_RELEASE_EXP, Owner::adapter, try_urCommandBufferReleaseExp, rules_urCommandBufferReleaseExp},
  {"urCommandBufferFinalizeExp", UR_FUNCTION_COMMAND_BUFFER_FINALIZE_EXP, Owner::adapter, try_urCommandBufferFinalizeExp, rules_urCommandBufferFinalizeExp},
  {"urCommandBufferAppendKernelLaunchExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_EXP, Owner::adapter, try_urCommandBufferAppendKernelLaunchExp, rules_urCommandBufferAppendKernelLaunchExp},
  {"urCommandBufferAppendUSMMemcpyExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_MEMCPY_EXP, Owner::adapter, try_urCommandBufferAppendUSMMemcpyExp, rules_urCommandBufferAppendUSMMemcpyExp},
  {"urCommandBufferAppendUSMFillExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_FILL_EXP, Owner::adapter, try_urCommandBufferAppendUSMFillExp, rules_urCommandBufferAppendUSMFillExp},
  {"urCommandBufferAppendMemBufferCopyExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferCopyExp, rules_urCommandBufferAppendMemBufferCopyExp},
  {"urCommandBufferAppendMemBufferWriteExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferWriteExp, rules_urCommandBufferAppendMemBufferWriteExp},
  {"urCommandBufferAppendMemBufferReadExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferReadExp, rules_urCommandBufferAppendMemBufferReadExp},
  {"urCommandBufferAppendMemBufferCopyRectExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_RECT_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferCopyRectExp, rules_urCommandBufferAppendMemBufferCopyRectExp},
  {"urCommandBufferAppendMemBufferWriteRectExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_RECT_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferWriteRectExp, rules_urCommandBufferAppendMemBufferWriteRectExp},
  {"urCommandBufferAppendMemBufferReadRectExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_RECT_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferReadRectExp, rules_urCommandBufferAppendMemBufferReadRectExp},
  {"urCommandBufferAppendMemBufferFillExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_FILL_EXP, Owner::adapter, try_urCommandBufferAppendMemBufferFillExp, rules_urCommandBufferAppendMemBufferFillExp},
  {"urCommandBufferAppendUSMPrefetchExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_PREFETCH_EXP, Owner::adapter, try_urCommandBufferAppendUSMPrefetchExp, rules_urCommandBufferAppendUSMPrefetchExp},
  {"urCommandBufferAppendUSMAdviseExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_ADVISE_EXP, Owner::adapter, try_urCommandBufferAppendUSMAdviseExp, rules_urCommandBufferAppendUSMAdviseExp},
  {"urCommandBufferAppendNativeCommandExp", UR_FUNCTION_COMMAND_BUFFER_APPEND_NATIVE_COMMAND_EXP, Owner::adapter, try_urCommandBufferAppendNativeCommandExp, rules_urCommandBufferAppendNativeCommandExp},
  {"urEnqueueCommandBufferExp", UR_FUNCTION_ENQUEUE_COMMAND_BUFFER_EXP, Owner::adapter, try_urEnqueueCommandBufferExp, rules_urEnqueueCommandBufferExp},
  {"urCommandBufferUpdateKernelLaunchExp", UR_FUNCTION_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_EXP, Owner::adapter, try_urCommandBufferUpdateKernelLaunchExp, rules_urCommandBufferUpdateKernelLaunchExp},
  {"urCommandBufferUpdateSignalEventExp", UR_FUNCTION_COMMAND_BUFFER_UPDATE_SIGNAL_EVENT_EXP, Owner::adapter, try_urCommandBufferUpdateSignalEventExp, rules_urCommandBufferUpdateSignalEventExp},
  {"urCommandBufferUpdateWaitEventsExp", UR_FUNCTION_COMMAND_BUFFER_UPDATE_WAIT_EVENTS_EXP, Owner::adapter, try_urCommandBufferUpdateWaitEventsExp, rules_urCommandBufferUpdateWaitEventsExp},
  {"urCommandBufferGetInfoExp", UR_FUNCTION_COMMAND_BUFFER_GET_INFO_EXP, Owner::adapter, try_urCommandBufferGetInfoExp, rules_urCommandBufferGetInfoExp},
  {"urCommandBufferGetNativeHandleExp", UR_FUNCTION_COMMAND_BUFFER_GET_NATIVE_HANDLE_EXP, Owner::adapter, try_urCommandBufferGetNativeHandleExp, rules_urCommandBufferGetNativeHandleExp},
  {"urEnqueueTimestampRecordingExp", UR_FUNCTION_ENQUEUE_TIMESTAMP_RECORDING_EXP, Owner::adapter, try_urEnqueueTimestampRecordingExp, rules_urEnqueueTimestampRecordingExp},
  {"urEnqueueEventsWaitWithBarrierExt", UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER_EXT, Owner::adapter, try_urEnqueueEventsWaitWithBarrierExt, rules_urEnqueueEventsWaitWithBarrierExt},
  {"urEnqueueNativeCommandExp", UR_FUNCTION_ENQUEUE_NATIVE_COMMAND_EXP, Owner::adapter, try_urEnqueueNativeCommandExp, rules_urEnqueueNativeCommandExp},
  {"urBindlessImagesImportExternalMemoryExp", UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_MEMORY_EXP, Owner::adapter, try_urBindlessImagesImportExternalMemoryExp, rules_urBindlessImagesImportExternalMemoryExp},
  {"urBindlessImagesMapExternalArrayExp", UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_ARRAY_EXP, Owner::adapter, try_urBindlessImagesMapExternalArrayExp, rules_urBindlessImagesMapExternalArrayExp},
  {"urBindlessImagesMapExternalLinearMemoryExp", UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_LINEAR_MEMORY_EXP, Owner::adapter, try_urBindlessImagesMapExternalLinearMemoryExp, rules_urBindlessImagesMapExternalLinearMemoryExp},
  {"urBindlessImagesReleaseExternalMemoryExp", UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_MEMORY_EXP, Owner::adapter, try_urBindlessImagesReleaseExternalMemoryExp, rules_urBindlessImagesReleaseExternalMemoryExp},
  {"urBindlessImagesFreeMappedLinearMemoryExp", UR_FUNCTION_BINDLESS_IMAGES_FREE_MAPPED_LINEAR_MEMORY_EXP, Owner::adapter, try_urBindlessImagesFreeMappedLinearMemoryExp, rules_urBindlessImagesFreeMappedLinearMemoryExp},
  {"urBindlessImagesSupportsImportingHandleTypeExp", UR_FUNCTION_BINDLESS_IMAGES_SUPPORTS_IMPORTING_HANDLE_TYPE_EXP, Owner::adapter, try_urBindlessImagesSupportsImportingHandleTypeExp, rules_urBindlessImagesSupportsImportingHandleTypeExp},
  {"urBindlessImagesImportExternalSemaphoreExp", UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_SEMAPHORE_EXP, Owner::adapter, try_urBindlessImagesImportExternalSemaphoreExp, rules_urBindlessImagesImportExternalSemaphoreExp},
  {"urBindlessImagesReleaseExternalSemaphoreExp", UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_SEMAPHORE_EXP, Owner::adapter, try_urBindlessImagesReleaseExternalSemaphoreExp, rules_urBindlessImagesReleaseExternalSemaphoreExp},
  {"urBindlessImagesWaitExternalSemaphoreExp", UR_FUNCTION_BINDLESS_IMAGES_WAIT_EXTERNAL_SEMAPHORE_EXP, Owner::adapter, try_urBindlessImagesWaitExternalSemaphoreExp, rules_urBindlessImagesWaitExternalSemaphoreExp},
  {"urBindlessImagesSignalExternalSemaphoreExp", UR_FUNCTION_BINDLESS_IMAGES_SIGNAL_EXTERNAL_SEMAPHORE_EXP, Owner::adapter, try_urBindlessImagesSignalExternalSemaphoreExp, rules_urBindlessImagesSignalExternalSemaphoreExp},
  {"urMemoryExportAllocExportableMemoryExp", UR_FUNCTION_MEMORY_EXPORT_ALLOC_EXPORTABLE_MEMORY_EXP, Owner::adapter, try_urMemoryExportAllocExportableMemoryExp, rules_urMemoryExportAllocExportableMemoryExp},
  {"urMemoryExportFreeExportableMemoryExp", UR_FUNCTION_MEMORY_EXPORT_FREE_EXPORTABLE_MEMORY_EXP, Owner::adapter, try_urMemoryExportFreeExportableMemoryExp, rules_urMemoryExportFreeExportableMemoryExp},
  {"urMemoryExportExportMemoryHandleExp", UR_FUNCTION_MEMORY_EXPORT_EXPORT_MEMORY_HANDLE_EXP, Owner::adapter, try_urMemoryExportExportMemoryHandleExp, rules_urMemoryExportExportMemoryHandleExp},
  {"urProgramBuildExp", UR_FUNCTION_PROGRAM_BUILD_EXP, Owner::adapter, try_urProgramBuildExp, rules_urProgramBuildExp},
  {"urProgramCompileExp", UR_FUNCTION_PROGRAM_COMPILE_EXP, Owner::adapter, try_urProgramCompileExp, rules_urProgramCompileExp},
  {"urProgramLinkExp", UR_FUNCTION_PROGRAM_LINK_EXP, Owner::adapter, try_urProgramLinkExp, rules_urProgramLinkExp},
  {"urUsmP2PEnablePeerAccessExp", UR_FUNCTION_USM_P2P_ENABLE_PEER_ACCESS_EXP, Owner::adapter, try_urUsmP2PEnablePeerAccessExp, rules_urUsmP2PEnablePeerAccessExp},
  {"urUsmP2PDisablePeerAccessExp", UR_FUNCTION_USM_P2P_DISABLE_PEER_ACCESS_EXP, Owner::adapter, try_urUsmP2PDisablePeerAccessExp, rules_urUsmP2PDisablePeerAccessExp},
  {"urUsmP2PPeerAccessGetInfoExp", UR_FUNCTION_USM_P2P_PEER_ACCESS_GET_INFO_EXP, Owner::adapter, try_urUsmP2PPeerAccessGetInfoExp, rules_urUsmP2PPeerAccessGetInfoExp},
  {"urUSMContextMemcpyExp", UR_FUNCTION_USM_CONTEXT_MEMCPY_EXP, Owner::adapter, try_urUSMContextMemcpyExp, rules_urUSMContextMemcpyExp},
  {"urUSMImportExp", UR_FUNCTION_USM_IMPORT_EXP, Owner::adapter, try_urUSMImportExp, rules_urUSMImportExp},
  {"urUSMReleaseExp", UR_FUNCTION_USM_RELEASE_EXP, Owner::adapter, try_urUSMReleaseExp, rules_urUSMReleaseExp},
  {"urProgramCreateWithSourceExt", UR_FUNCTION_PROGRAM_CREATE_WITH_SOURCE_EXT, Owner::extension, try_urProgramCreateWithSourceExt, rules_urProgramCreateWithSourceExt},
};

} // namespace

std::span<const Trial> allTrials() { return trials; }

} // namespace urchin::test
