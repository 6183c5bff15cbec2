// Generated from spec/ by `make generate`. Do not edit.
// Every function of the mock adapter. It checks no argument.
#include "backends/common/rule.hpp"
#include "backends/common/table.hpp"
#include "runtime/mock/hooks.hpp"
#include "runtime/mock/objects.hpp"
#include "runtime/mock/special.hpp"

#include <algorithm>
#include <cstring>

// clang-format off
namespace urchin::mock {
namespace {

constinit Hooks hooks[] = {
  {"urAdapterGet"},
  {"urAdapterRelease"},
  {"urAdapterRetain"},
  {"urAdapterGetLastError"},
  {"urAdapterGetInfo"},
  {"urAdapterSetLoggerCallback"},
  {"urAdapterSetLoggerCallbackLevel"},
  {"urMemBufferCreate"},
  {"urMemRetain"},
  {"urMemRelease"},
  {"urMemBufferPartition"},
  {"urMemGetNativeHandle"},
  {"urMemBufferCreateWithNativeHandle"},
  {"urMemGetInfo"},
  {"urEnqueueMemBufferRead"},
  {"urEnqueueMemBufferWrite"},
  {"urEnqueueMemBufferReadRect"},
  {"urEnqueueMemBufferWriteRect"},
  {"urEnqueueMemBufferCopy"},
  {"urEnqueueMemBufferCopyRect"},
  {"urEnqueueMemBufferFill"},
  {"urEnqueueMemBufferMap"},
  {"urEnqueueMemUnmap"},
  {"urContextCreate"},
  {"urContextRetain"},
  {"urContextRelease"},
  {"urContextGetInfo"},
  {"urContextGetNativeHandle"},
  {"urContextCreateWithNativeHandle"},
  {"urContextSetExtendedDeleter"},
  {"urDeviceGet"},
  {"urDeviceGetInfo"},
  {"urDeviceRetain"},
  {"urDeviceRelease"},
  {"urDevicePartition"},
  {"urDeviceSelectBinary"},
  {"urDeviceGetNativeHandle"},
  {"urDeviceCreateWithNativeHandle"},
  {"urDeviceGetGlobalTimestamps"},
  {"urProgramGetGlobalVariablePointer"},
  {"urEnqueueDeviceGlobalVariableWrite"},
  {"urEnqueueDeviceGlobalVariableRead"},
  {"urEnqueueReadHostPipe"},
  {"urEnqueueWriteHostPipe"},
  {"urEventGetInfo"},
  {"urEventGetProfilingInfo"},
  {"urEventWait"},
  {"urEventRetain"},
  {"urEventRelease"},
  {"urEventGetNativeHandle"},
  {"urEventCreateWithNativeHandle"},
  {"urEventSetCallback"},
  {"urMemImageCreate"},
  {"urMemImageCreateWithNativeHandle"},
  {"urMemImageGetInfo"},
  {"urEnqueueMemImageRead"},
  {"urEnqueueMemImageWrite"},
  {"urEnqueueMemImageCopy"},
  {"urKernelCreate"},
  {"urKernelSetArgValue"},
  {"urKernelSetArgLocal"},
  {"urKernelGetInfo"},
  {"urKernelGetGroupInfo"},
  {"urKernelGetSubGroupInfo"},
  {"urKernelRetain"},
  {"urKernelRelease"},
  {"urKernelSetArgPointer"},
  {"urKernelSetExecInfo"},
  {"urKernelSetArgSampler"},
  {"urKernelSetArgMemObj"},
  {"urKernelSetSpecializationConstants"},
  {"urKernelGetNativeHandle"},
  {"urKernelCreateWithNativeHandle"},
  {"urKernelGetSuggestedLocalWorkSize"},
  {"urKernelSuggestMaxCooperativeGroupCount"},
  {"urEnqueueKernelLaunch"},
  {"urPlatformGet"},
  {"urPlatformGetInfo"},
  {"urPlatformGetApiVersion"},
  {"urPlatformGetNativeHandle"},
  {"urPlatformCreateWithNativeHandle"},
  {"urPlatformGetBackendOption"},
  {"urProgramCreateWithIL"},
  {"urProgramCreateWithBinary"},
  {"urProgramBuild"},
  {"urProgramCompile"},
  {"urProgramLink"},
  {"urProgramRetain"},
  {"urProgramRelease"},
  {"urProgramGetFunctionPointer"},
  {"urProgramGetInfo"},
  {"urProgramGetBuildInfo"},
  {"urProgramSetSpecializationConstants"},
  {"urProgramGetNativeHandle"},
  {"urProgramCreateWithNativeHandle"},
  {"urQueueGetInfo"},
  {"urQueueCreate"},
  {"urQueueRetain"},
  {"urQueueRelease"},
  {"urQueueGetNativeHandle"},
  {"urQueueCreateWithNativeHandle"},
  {"urQueueFinish"},
  {"urQueueFlush"},
  {"urEnqueueEventsWait"},
  {"urEnqueueEventsWaitWithBarrier"},
  {"urSamplerCreate"},
  {"urSamplerRetain"},
  {"urSamplerRelease"},
  {"urSamplerGetInfo"},
  {"urSamplerGetNativeHandle"},
  {"urSamplerCreateWithNativeHandle"},
  {"urUSMHostAlloc"},
  {"urUSMDeviceAlloc"},
  {"urUSMSharedAlloc"},
  {"urUSMFree"},
  {"urUSMGetMemAllocInfo"},
  {"urUSMPoolCreate"},
  {"urUSMPoolRetain"},
  {"urUSMPoolRelease"},
  {"urUSMPoolGetInfo"},
  {"urEnqueueUSMFill"},
  {"urEnqueueUSMMemcpy"},
  {"urEnqueueUSMPrefetch"},
  {"urEnqueueUSMAdvise"},
  {"urEnqueueUSMFill2D"},
  {"urEnqueueUSMMemcpy2D"},
  {"urVirtualMemGranularityGetInfo"},
  {"urVirtualMemReserve"},
  {"urVirtualMemFree"},
  {"urVirtualMemMap"},
  {"urVirtualMemUnmap"},
  {"urVirtualMemSetAccess"},
  {"urVirtualMemGetInfo"},
  {"urPhysicalMemCreate"},
  {"urPhysicalMemRetain"},
  {"urPhysicalMemRelease"},
  {"urPhysicalMemGetInfo"},
  {"urEnqueueUSMDeviceAllocExp"},
  {"urEnqueueUSMSharedAllocExp"},
  {"urEnqueueUSMHostAllocExp"},
  {"urEnqueueUSMFreeExp"},
  {"urUSMPoolCreateExp"},
  {"urUSMPoolDestroyExp"},
  {"urUSMPoolGetDefaultDevicePoolExp"},
  {"urUSMPoolGetInfoExp"},
  {"urUSMPoolSetInfoExp"},
  {"urUSMPoolSetDevicePoolExp"},
  {"urUSMPoolGetDevicePoolExp"},
  {"urUSMPoolTrimToExp"},
  {"urUSMPitchedAllocExp"},
  {"urBindlessImagesUnsampledImageHandleDestroyExp"},
  {"urBindlessImagesSampledImageHandleDestroyExp"},
  {"urBindlessImagesImageAllocateExp"},
  {"urBindlessImagesImageFreeExp"},
  {"urBindlessImagesUnsampledImageCreateExp"},
  {"urBindlessImagesSampledImageCreateExp"},
  {"urBindlessImagesImageCopyExp"},
  {"urBindlessImagesImageGetInfoExp"},
  {"urBindlessImagesGetImageMemoryHandleTypeSupportExp"},
  {"urBindlessImagesGetImageUnsampledHandleSupportExp"},
  {"urBindlessImagesGetImageSampledHandleSupportExp"},
  {"urBindlessImagesMipmapGetLevelExp"},
  {"urBindlessImagesMipmapFreeExp"},
  {"urCommandBufferCreateExp"},
  {"urCommandBufferRetainExp"},
  {"urCommandBufferReleaseExp"},
  {"urCommandBufferFinalizeExp"},
  {"urCommandBufferAppendKernelLaunchExp"},
  {"urCommandBufferAppendUSMMemcpyExp"},
  {"urCommandBufferAppendUSMFillExp"},
  {"urCommandBufferAppendMemBufferCopyExp"},
  {"urCommandBufferAppendMemBufferWriteExp"},
  {"urCommandBufferAppendMemBufferReadExp"},
  {"urCommandBufferAppendMemBufferCopyRectExp"},
  {"urCommandBufferAppendMemBufferWriteRectExp"},
  {"urCommandBufferAppendMemBufferReadRectExp"},
  {"urCommandBufferAppendMemBufferFillExp"},
  {"urCommandBufferAppendUSMPrefetchExp"},
  {"urCommandBufferAppendUSMAdviseExp"},
  {"urCommandBufferAppendNativeCommandExp"},
  {"urEnqueueCommandBufferExp"},
  {"urCommandBufferUpdateKernelLaunchExp"},
  {"urCommandBufferUpdateSignalEventExp"},
  {"urCommandBufferUpdateWaitEventsExp"},
  {"urCommandBufferGetInfoExp"},
  {"urCommandBufferGetNativeHandleExp"},
  {"urEnqueueTimestampRecordingExp"},
  {"urEnqueueEventsWaitWithBarrierExt"},
  {"urEnqueueNativeCommandExp"},
  {"urBindlessImagesImportExternalMemoryExp"},
  {"urBindlessImagesMapExternalArrayExp"},
  {"urBindlessImagesMapExternalLinearMemoryExp"},
  {"urBindlessImagesReleaseExternalMemoryExp"},
  {"urBindlessImagesFreeMappedLinearMemoryExp"},
  {"urBindlessImagesSupportsImportingHandleTypeExp"},
  {"urBindlessImagesImportExternalSemaphoreExp"},
  {"urBindlessImagesReleaseExternalSemaphoreExp"},
  {"urBindlessImagesWaitExternalSemaphoreExp"},
  {"urBindlessImagesSignalExternalSemaphoreExp"},
  {"urMemoryExportAllocExportableMemoryExp"},
  {"urMemoryExportFreeExportableMemoryExp"},
  {"urMemoryExportExportMemoryHandleExp"},
  {"urProgramBuildExp"},
  {"urProgramCompileExp"},
  {"urProgramLinkExp"},
  {"urUsmP2PEnablePeerAccessExp"},
  {"urUsmP2PDisablePeerAccessExp"},
  {"urUsmP2PPeerAccessGetInfoExp"},
  {"urUSMContextMemcpyExp"},
  {"urUSMImportExp"},
  {"urUSMReleaseExp"},
  {"urProgramCreateWithSourceExt"},
};

Query queryOf(ur_adapter_info_t name) {
  switch (name) {
  case UR_ADAPTER_INFO_BACKEND: return {"UR_ADAPTER_INFO_BACKEND", sizeof(ur_backend_t)};
  case UR_ADAPTER_INFO_REFERENCE_COUNT: return {"UR_ADAPTER_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_ADAPTER_INFO_VERSION: return {"UR_ADAPTER_INFO_VERSION", sizeof(uint32_t)};
  default: return {};
  }
}

Query queryOf(ur_mem_info_t name) {
  switch (name) {
  case UR_MEM_INFO_SIZE: return {"UR_MEM_INFO_SIZE", sizeof(size_t)};
  case UR_MEM_INFO_CONTEXT: return {"UR_MEM_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_MEM_INFO_REFERENCE_COUNT: return {"UR_MEM_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  default: return {};
  }
}

Query queryOf(ur_context_info_t name) {
  switch (name) {
  case UR_CONTEXT_INFO_NUM_DEVICES: return {"UR_CONTEXT_INFO_NUM_DEVICES", sizeof(uint32_t)};
  case UR_CONTEXT_INFO_DEVICES: return {"UR_CONTEXT_INFO_DEVICES", 0};
  case UR_CONTEXT_INFO_REFERENCE_COUNT: return {"UR_CONTEXT_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT: return {"UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT", sizeof(ur_bool_t)};
  case UR_CONTEXT_INFO_USM_FILL2D_SUPPORT: return {"UR_CONTEXT_INFO_USM_FILL2D_SUPPORT", sizeof(ur_bool_t)};
  default: return {};
  }
}

Query queryOf(ur_device_info_t name) {
  switch (name) {
  case UR_DEVICE_INFO_TYPE: return {"UR_DEVICE_INFO_TYPE", sizeof(ur_device_type_t)};
  case UR_DEVICE_INFO_VENDOR_ID: return {"UR_DEVICE_INFO_VENDOR_ID", sizeof(uint32_t)};
  case UR_DEVICE_INFO_DEVICE_ID: return {"UR_DEVICE_INFO_DEVICE_ID", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_COMPUTE_UNITS: return {"UR_DEVICE_INFO_MAX_COMPUTE_UNITS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS: return {"UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES: return {"UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES", 0};
  case UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE: return {"UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE", sizeof(size_t)};
  case UR_DEVICE_INFO_SINGLE_FP_CONFIG: return {"UR_DEVICE_INFO_SINGLE_FP_CONFIG", sizeof(ur_device_fp_capability_flags_t)};
  case UR_DEVICE_INFO_HALF_FP_CONFIG: return {"UR_DEVICE_INFO_HALF_FP_CONFIG", sizeof(ur_device_fp_capability_flags_t)};
  case UR_DEVICE_INFO_DOUBLE_FP_CONFIG: return {"UR_DEVICE_INFO_DOUBLE_FP_CONFIG", sizeof(ur_device_fp_capability_flags_t)};
  case UR_DEVICE_INFO_QUEUE_PROPERTIES: return {"UR_DEVICE_INFO_QUEUE_PROPERTIES", sizeof(ur_queue_flags_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF: return {"UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF: return {"UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY: return {"UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MEMORY_CLOCK_RATE: return {"UR_DEVICE_INFO_MEMORY_CLOCK_RATE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_ADDRESS_BITS: return {"UR_DEVICE_INFO_ADDRESS_BITS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE: return {"UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_IMAGE_SUPPORT: return {"UR_DEVICE_INFO_IMAGE_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS: return {"UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS: return {"UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS: return {"UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH: return {"UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT: return {"UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH: return {"UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT: return {"UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH: return {"UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE: return {"UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE", sizeof(size_t)};
  case UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE: return {"UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE", sizeof(size_t)};
  case UR_DEVICE_INFO_MAX_SAMPLERS: return {"UR_DEVICE_INFO_MAX_SAMPLERS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_PARAMETER_SIZE: return {"UR_DEVICE_INFO_MAX_PARAMETER_SIZE", sizeof(size_t)};
  case UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN: return {"UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE: return {"UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE", sizeof(ur_device_mem_cache_type_t)};
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE: return {"UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE: return {"UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_GLOBAL_MEM_SIZE: return {"UR_DEVICE_INFO_GLOBAL_MEM_SIZE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_GLOBAL_MEM_FREE: return {"UR_DEVICE_INFO_GLOBAL_MEM_FREE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE: return {"UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_MAX_CONSTANT_ARGS: return {"UR_DEVICE_INFO_MAX_CONSTANT_ARGS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_LOCAL_MEM_TYPE: return {"UR_DEVICE_INFO_LOCAL_MEM_TYPE", sizeof(ur_device_local_mem_type_t)};
  case UR_DEVICE_INFO_LOCAL_MEM_SIZE: return {"UR_DEVICE_INFO_LOCAL_MEM_SIZE", sizeof(uint64_t)};
  case UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT: return {"UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_HOST_UNIFIED_MEMORY: return {"UR_DEVICE_INFO_HOST_UNIFIED_MEMORY", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION: return {"UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION", sizeof(size_t)};
  case UR_DEVICE_INFO_ENDIAN_LITTLE: return {"UR_DEVICE_INFO_ENDIAN_LITTLE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_AVAILABLE: return {"UR_DEVICE_INFO_AVAILABLE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_COMPILER_AVAILABLE: return {"UR_DEVICE_INFO_COMPILER_AVAILABLE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_LINKER_AVAILABLE: return {"UR_DEVICE_INFO_LINKER_AVAILABLE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_EXECUTION_CAPABILITIES: return {"UR_DEVICE_INFO_EXECUTION_CAPABILITIES", sizeof(ur_device_exec_capability_flags_t)};
  case UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES: return {"UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES", sizeof(ur_queue_flags_t)};
  case UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES: return {"UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES", sizeof(ur_queue_flags_t)};
  case UR_DEVICE_INFO_BUILT_IN_KERNELS: return {"UR_DEVICE_INFO_BUILT_IN_KERNELS", 0, Query::Form::text};
  case UR_DEVICE_INFO_PLATFORM: return {"UR_DEVICE_INFO_PLATFORM", 0, Query::Form::relative, HandleType::Platform};
  case UR_DEVICE_INFO_REFERENCE_COUNT: return {"UR_DEVICE_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_DEVICE_INFO_IL_VERSION: return {"UR_DEVICE_INFO_IL_VERSION", 0, Query::Form::text};
  case UR_DEVICE_INFO_NAME: return {"UR_DEVICE_INFO_NAME", 0, Query::Form::text};
  case UR_DEVICE_INFO_VENDOR: return {"UR_DEVICE_INFO_VENDOR", 0, Query::Form::text};
  case UR_DEVICE_INFO_DRIVER_VERSION: return {"UR_DEVICE_INFO_DRIVER_VERSION", 0, Query::Form::text};
  case UR_DEVICE_INFO_PROFILE: return {"UR_DEVICE_INFO_PROFILE", 0, Query::Form::text};
  case UR_DEVICE_INFO_VERSION: return {"UR_DEVICE_INFO_VERSION", 0, Query::Form::text};
  case UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION: return {"UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION", 0, Query::Form::text};
  case UR_DEVICE_INFO_EXTENSIONS: return {"UR_DEVICE_INFO_EXTENSIONS", 0, Query::Form::text};
  case UR_DEVICE_INFO_PRINTF_BUFFER_SIZE: return {"UR_DEVICE_INFO_PRINTF_BUFFER_SIZE", sizeof(size_t)};
  case UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC: return {"UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_PARENT_DEVICE: return {"UR_DEVICE_INFO_PARENT_DEVICE", 0, Query::Form::relative, HandleType::Device};
  case UR_DEVICE_INFO_SUPPORTED_PARTITIONS: return {"UR_DEVICE_INFO_SUPPORTED_PARTITIONS", 0};
  case UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES: return {"UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN: return {"UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN", sizeof(ur_device_affinity_domain_flags_t)};
  case UR_DEVICE_INFO_PARTITION_TYPE: return {"UR_DEVICE_INFO_PARTITION_TYPE", 0};
  case UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS: return {"UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: return {"UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL: return {"UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL", 0};
  case UR_DEVICE_INFO_USM_HOST_SUPPORT: return {"UR_DEVICE_INFO_USM_HOST_SUPPORT", sizeof(ur_device_usm_access_capability_flags_t)};
  case UR_DEVICE_INFO_USM_DEVICE_SUPPORT: return {"UR_DEVICE_INFO_USM_DEVICE_SUPPORT", sizeof(ur_device_usm_access_capability_flags_t)};
  case UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT: return {"UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT", sizeof(ur_device_usm_access_capability_flags_t)};
  case UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT: return {"UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT", sizeof(ur_device_usm_access_capability_flags_t)};
  case UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT: return {"UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT", sizeof(ur_device_usm_access_capability_flags_t)};
  case UR_DEVICE_INFO_UUID: return {"UR_DEVICE_INFO_UUID", 0};
  case UR_DEVICE_INFO_PCI_ADDRESS: return {"UR_DEVICE_INFO_PCI_ADDRESS", 0, Query::Form::text};
  case UR_DEVICE_INFO_GPU_EU_COUNT: return {"UR_DEVICE_INFO_GPU_EU_COUNT", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH: return {"UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GPU_EU_SLICES: return {"UR_DEVICE_INFO_GPU_EU_SLICES", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE: return {"UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE: return {"UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE", sizeof(uint32_t)};
  case UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU: return {"UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH: return {"UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH", sizeof(uint64_t)};
  case UR_DEVICE_INFO_IMAGE_SRGB: return {"UR_DEVICE_INFO_IMAGE_SRGB", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BUILD_ON_SUBDEVICE: return {"UR_DEVICE_INFO_BUILD_ON_SUBDEVICE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_ATOMIC_64: return {"UR_DEVICE_INFO_ATOMIC_64", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES: return {"UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES", sizeof(ur_memory_order_capability_flags_t)};
  case UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES: return {"UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES", sizeof(ur_memory_scope_capability_flags_t)};
  case UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES: return {"UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES", sizeof(ur_memory_order_capability_flags_t)};
  case UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES: return {"UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES", sizeof(ur_memory_scope_capability_flags_t)};
  case UR_DEVICE_INFO_BFLOAT16: return {"UR_DEVICE_INFO_BFLOAT16", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES: return {"UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES", sizeof(uint32_t)};
  case UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS: return {"UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MEMORY_BUS_WIDTH: return {"UR_DEVICE_INFO_MEMORY_BUS_WIDTH", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_WORK_GROUPS_3D: return {"UR_DEVICE_INFO_MAX_WORK_GROUPS_3D", sizeof(size_t[3])};
  case UR_DEVICE_INFO_ASYNC_BARRIER: return {"UR_DEVICE_INFO_ASYNC_BARRIER", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT: return {"UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT: return {"UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP: return {"UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP", sizeof(uint32_t)};
  case UR_DEVICE_INFO_IP_VERSION: return {"UR_DEVICE_INFO_IP_VERSION", sizeof(uint32_t)};
  case UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT: return {"UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_ESIMD_SUPPORT: return {"UR_DEVICE_INFO_ESIMD_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_COMPONENT_DEVICES: return {"UR_DEVICE_INFO_COMPONENT_DEVICES", 0};
  case UR_DEVICE_INFO_COMPOSITE_DEVICE: return {"UR_DEVICE_INFO_COMPOSITE_DEVICE", 0, Query::Form::relative, HandleType::Device};
  case UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT: return {"UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_USM_POOL_SUPPORT: return {"UR_DEVICE_INFO_USM_POOL_SUPPORT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_NUM_COMPUTE_UNITS: return {"UR_DEVICE_INFO_NUM_COMPUTE_UNITS", sizeof(uint32_t)};
  case UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS: return {"UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_USE_NATIVE_ASSERT: return {"UR_DEVICE_INFO_USE_NATIVE_ASSERT", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS: return {"UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS", sizeof(ur_device_throttle_reasons_flags_t)};
  case UR_DEVICE_INFO_FAN_SPEED: return {"UR_DEVICE_INFO_FAN_SPEED", sizeof(int32_t)};
  case UR_DEVICE_INFO_MIN_POWER_LIMIT: return {"UR_DEVICE_INFO_MIN_POWER_LIMIT", sizeof(int32_t)};
  case UR_DEVICE_INFO_MAX_POWER_LIMIT: return {"UR_DEVICE_INFO_MAX_POWER_LIMIT", sizeof(int32_t)};
  case UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE: return {"UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES: return {"UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES", sizeof(ur_kernel_launch_properties_flags_t)};
  case UR_DEVICE_INFO_LUID: return {"UR_DEVICE_INFO_LUID", 0};
  case UR_DEVICE_INFO_NODE_MASK: return {"UR_DEVICE_INFO_NODE_MASK", sizeof(uint32_t)};
  case UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP: return {"UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP: return {"UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP", sizeof(ur_device_command_buffer_update_capability_flags_t)};
  case UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP: return {"UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP: return {"UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP: return {"UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP: return {"UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP", sizeof(size_t)};
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP: return {"UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP", sizeof(size_t)};
  case UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP: return {"UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP", sizeof(size_t)};
  case UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP: return {"UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP: return {"UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP: return {"UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP", sizeof(uint32_t)};
  case UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP: return {"UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP: return {"UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP: return {"UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP: return {"UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP: return {"UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP: return {"UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP: return {"UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP: return {"UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP: return {"UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP: return {"UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP: return {"UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP", sizeof(ur_exp_device_2d_block_array_capability_flags_t)};
  case UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP: return {"UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP: return {"UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP: return {"UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP: return {"UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP: return {"UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP", sizeof(ur_bool_t)};
  case UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT: return {"UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT", 0};
  default: return {};
  }
}

Query queryOf(ur_event_info_t name) {
  switch (name) {
  case UR_EVENT_INFO_COMMAND_QUEUE: return {"UR_EVENT_INFO_COMMAND_QUEUE", 0, Query::Form::relative, HandleType::Queue};
  case UR_EVENT_INFO_CONTEXT: return {"UR_EVENT_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_EVENT_INFO_COMMAND_TYPE: return {"UR_EVENT_INFO_COMMAND_TYPE", sizeof(ur_command_t)};
  case UR_EVENT_INFO_COMMAND_EXECUTION_STATUS: return {"UR_EVENT_INFO_COMMAND_EXECUTION_STATUS", sizeof(ur_event_status_t)};
  case UR_EVENT_INFO_REFERENCE_COUNT: return {"UR_EVENT_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  default: return {};
  }
}

Query queryOf(ur_profiling_info_t name) {
  switch (name) {
  case UR_PROFILING_INFO_COMMAND_QUEUED: return {"UR_PROFILING_INFO_COMMAND_QUEUED", sizeof(uint64_t)};
  case UR_PROFILING_INFO_COMMAND_SUBMIT: return {"UR_PROFILING_INFO_COMMAND_SUBMIT", sizeof(uint64_t)};
  case UR_PROFILING_INFO_COMMAND_START: return {"UR_PROFILING_INFO_COMMAND_START", sizeof(uint64_t)};
  case UR_PROFILING_INFO_COMMAND_END: return {"UR_PROFILING_INFO_COMMAND_END", sizeof(uint64_t)};
  case UR_PROFILING_INFO_COMMAND_COMPLETE: return {"UR_PROFILING_INFO_COMMAND_COMPLETE", sizeof(uint64_t)};
  default: return {};
  }
}

Query queryOf(ur_image_info_t name) {
  switch (name) {
  case UR_IMAGE_INFO_FORMAT: return {"UR_IMAGE_INFO_FORMAT", sizeof(ur_image_format_t)};
  case UR_IMAGE_INFO_ELEMENT_SIZE: return {"UR_IMAGE_INFO_ELEMENT_SIZE", sizeof(size_t)};
  case UR_IMAGE_INFO_ROW_PITCH: return {"UR_IMAGE_INFO_ROW_PITCH", sizeof(size_t)};
  case UR_IMAGE_INFO_SLICE_PITCH: return {"UR_IMAGE_INFO_SLICE_PITCH", sizeof(size_t)};
  case UR_IMAGE_INFO_WIDTH: return {"UR_IMAGE_INFO_WIDTH", sizeof(size_t)};
  case UR_IMAGE_INFO_HEIGHT: return {"UR_IMAGE_INFO_HEIGHT", sizeof(size_t)};
  case UR_IMAGE_INFO_DEPTH: return {"UR_IMAGE_INFO_DEPTH", sizeof(size_t)};
  case UR_IMAGE_INFO_ARRAY_SIZE: return {"UR_IMAGE_INFO_ARRAY_SIZE", sizeof(size_t)};
  case UR_IMAGE_INFO_NUM_MIP_LEVELS: return {"UR_IMAGE_INFO_NUM_MIP_LEVELS", sizeof(uint32_t)};
  case UR_IMAGE_INFO_NUM_SAMPLES: return {"UR_IMAGE_INFO_NUM_SAMPLES", sizeof(uint32_t)};
  default: return {};
  }
}

Query queryOf(ur_kernel_info_t name) {
  switch (name) {
  case UR_KERNEL_INFO_FUNCTION_NAME: return {"UR_KERNEL_INFO_FUNCTION_NAME", 0, Query::Form::text};
  case UR_KERNEL_INFO_NUM_ARGS: return {"UR_KERNEL_INFO_NUM_ARGS", sizeof(uint32_t)};
  case UR_KERNEL_INFO_REFERENCE_COUNT: return {"UR_KERNEL_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_KERNEL_INFO_CONTEXT: return {"UR_KERNEL_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_KERNEL_INFO_PROGRAM: return {"UR_KERNEL_INFO_PROGRAM", 0, Query::Form::relative, HandleType::Program};
  case UR_KERNEL_INFO_ATTRIBUTES: return {"UR_KERNEL_INFO_ATTRIBUTES", 0, Query::Form::text};
  case UR_KERNEL_INFO_NUM_REGS: return {"UR_KERNEL_INFO_NUM_REGS", sizeof(uint32_t)};
  case UR_KERNEL_INFO_SPILL_MEM_SIZE: return {"UR_KERNEL_INFO_SPILL_MEM_SIZE", 0};
  default: return {};
  }
}

Query queryOf(ur_kernel_group_info_t name) {
  switch (name) {
  case UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE: return {"UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE", sizeof(size_t[3])};
  case UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE: return {"UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE", sizeof(size_t)};
  case UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE: return {"UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE", sizeof(size_t[3])};
  case UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE: return {"UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE", sizeof(size_t)};
  case UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: return {"UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", sizeof(size_t)};
  case UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE: return {"UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE", sizeof(size_t)};
  case UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE: return {"UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE", sizeof(size_t[3])};
  case UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE: return {"UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE", sizeof(size_t)};
  default: return {};
  }
}

Query queryOf(ur_kernel_sub_group_info_t name) {
  switch (name) {
  case UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE: return {"UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE", sizeof(uint32_t)};
  case UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS: return {"UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS", sizeof(uint32_t)};
  case UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS: return {"UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS", sizeof(uint32_t)};
  case UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL: return {"UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL", sizeof(uint32_t)};
  default: return {};
  }
}

Query queryOf(ur_platform_info_t name) {
  switch (name) {
  case UR_PLATFORM_INFO_NAME: return {"UR_PLATFORM_INFO_NAME", 0, Query::Form::text};
  case UR_PLATFORM_INFO_VENDOR_NAME: return {"UR_PLATFORM_INFO_VENDOR_NAME", 0, Query::Form::text};
  case UR_PLATFORM_INFO_VERSION: return {"UR_PLATFORM_INFO_VERSION", 0, Query::Form::text};
  case UR_PLATFORM_INFO_EXTENSIONS: return {"UR_PLATFORM_INFO_EXTENSIONS", 0, Query::Form::text};
  case UR_PLATFORM_INFO_PROFILE: return {"UR_PLATFORM_INFO_PROFILE", 0, Query::Form::text};
  case UR_PLATFORM_INFO_BACKEND: return {"UR_PLATFORM_INFO_BACKEND", sizeof(ur_backend_t)};
  case UR_PLATFORM_INFO_ADAPTER: return {"UR_PLATFORM_INFO_ADAPTER", 0, Query::Form::relative, HandleType::Adapter};
  default: return {};
  }
}

Query queryOf(ur_program_info_t name) {
  switch (name) {
  case UR_PROGRAM_INFO_REFERENCE_COUNT: return {"UR_PROGRAM_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_PROGRAM_INFO_CONTEXT: return {"UR_PROGRAM_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_PROGRAM_INFO_NUM_DEVICES: return {"UR_PROGRAM_INFO_NUM_DEVICES", sizeof(uint32_t)};
  case UR_PROGRAM_INFO_DEVICES: return {"UR_PROGRAM_INFO_DEVICES", 0};
  case UR_PROGRAM_INFO_IL: return {"UR_PROGRAM_INFO_IL", 0};
  case UR_PROGRAM_INFO_BINARY_SIZES: return {"UR_PROGRAM_INFO_BINARY_SIZES", 0};
  case UR_PROGRAM_INFO_BINARIES: return {"UR_PROGRAM_INFO_BINARIES", 0};
  case UR_PROGRAM_INFO_NUM_KERNELS: return {"UR_PROGRAM_INFO_NUM_KERNELS", sizeof(size_t)};
  case UR_PROGRAM_INFO_KERNEL_NAMES: return {"UR_PROGRAM_INFO_KERNEL_NAMES", 0, Query::Form::text};
  default: return {};
  }
}

Query queryOf(ur_program_build_info_t name) {
  switch (name) {
  case UR_PROGRAM_BUILD_INFO_STATUS: return {"UR_PROGRAM_BUILD_INFO_STATUS", sizeof(ur_program_build_status_t)};
  case UR_PROGRAM_BUILD_INFO_OPTIONS: return {"UR_PROGRAM_BUILD_INFO_OPTIONS", 0, Query::Form::text};
  case UR_PROGRAM_BUILD_INFO_LOG: return {"UR_PROGRAM_BUILD_INFO_LOG", 0, Query::Form::text};
  case UR_PROGRAM_BUILD_INFO_BINARY_TYPE: return {"UR_PROGRAM_BUILD_INFO_BINARY_TYPE", sizeof(ur_program_binary_type_t)};
  default: return {};
  }
}

Query queryOf(ur_queue_info_t name) {
  switch (name) {
  case UR_QUEUE_INFO_CONTEXT: return {"UR_QUEUE_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_QUEUE_INFO_DEVICE: return {"UR_QUEUE_INFO_DEVICE", 0, Query::Form::relative, HandleType::Device};
  case UR_QUEUE_INFO_DEVICE_DEFAULT: return {"UR_QUEUE_INFO_DEVICE_DEFAULT", 0, Query::Form::relative, HandleType::Queue};
  case UR_QUEUE_INFO_FLAGS: return {"UR_QUEUE_INFO_FLAGS", sizeof(ur_queue_flags_t)};
  case UR_QUEUE_INFO_REFERENCE_COUNT: return {"UR_QUEUE_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_QUEUE_INFO_SIZE: return {"UR_QUEUE_INFO_SIZE", sizeof(uint32_t)};
  case UR_QUEUE_INFO_EMPTY: return {"UR_QUEUE_INFO_EMPTY", sizeof(ur_bool_t)};
  default: return {};
  }
}

Query queryOf(ur_sampler_info_t name) {
  switch (name) {
  case UR_SAMPLER_INFO_REFERENCE_COUNT: return {"UR_SAMPLER_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_SAMPLER_INFO_CONTEXT: return {"UR_SAMPLER_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_SAMPLER_INFO_NORMALIZED_COORDS: return {"UR_SAMPLER_INFO_NORMALIZED_COORDS", sizeof(ur_bool_t)};
  case UR_SAMPLER_INFO_ADDRESSING_MODE: return {"UR_SAMPLER_INFO_ADDRESSING_MODE", sizeof(ur_sampler_addressing_mode_t)};
  case UR_SAMPLER_INFO_FILTER_MODE: return {"UR_SAMPLER_INFO_FILTER_MODE", sizeof(ur_sampler_filter_mode_t)};
  default: return {};
  }
}

Query queryOf(ur_usm_alloc_info_t name) {
  switch (name) {
  case UR_USM_ALLOC_INFO_TYPE: return {"UR_USM_ALLOC_INFO_TYPE", sizeof(ur_usm_type_t)};
  case UR_USM_ALLOC_INFO_BASE_PTR: return {"UR_USM_ALLOC_INFO_BASE_PTR", sizeof(void *)};
  case UR_USM_ALLOC_INFO_SIZE: return {"UR_USM_ALLOC_INFO_SIZE", sizeof(size_t)};
  case UR_USM_ALLOC_INFO_DEVICE: return {"UR_USM_ALLOC_INFO_DEVICE", 0, Query::Form::relative, HandleType::Device};
  case UR_USM_ALLOC_INFO_POOL: return {"UR_USM_ALLOC_INFO_POOL", 0, Query::Form::relative, HandleType::UsmPool};
  default: return {};
  }
}

Query queryOf(ur_usm_pool_info_t name) {
  switch (name) {
  case UR_USM_POOL_INFO_REFERENCE_COUNT: return {"UR_USM_POOL_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_USM_POOL_INFO_CONTEXT: return {"UR_USM_POOL_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP: return {"UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP", sizeof(size_t)};
  case UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP: return {"UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP", sizeof(size_t)};
  case UR_USM_POOL_INFO_RESERVED_CURRENT_EXP: return {"UR_USM_POOL_INFO_RESERVED_CURRENT_EXP", sizeof(size_t)};
  case UR_USM_POOL_INFO_RESERVED_HIGH_EXP: return {"UR_USM_POOL_INFO_RESERVED_HIGH_EXP", sizeof(size_t)};
  case UR_USM_POOL_INFO_USED_CURRENT_EXP: return {"UR_USM_POOL_INFO_USED_CURRENT_EXP", sizeof(size_t)};
  case UR_USM_POOL_INFO_USED_HIGH_EXP: return {"UR_USM_POOL_INFO_USED_HIGH_EXP", sizeof(size_t)};
  default: return {};
  }
}

Query queryOf(ur_virtual_mem_granularity_info_t name) {
  switch (name) {
  case UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM: return {"UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", sizeof(size_t)};
  case UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED: return {"UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED", sizeof(size_t)};
  default: return {};
  }
}

Query queryOf(ur_virtual_mem_info_t name) {
  switch (name) {
  case UR_VIRTUAL_MEM_INFO_ACCESS_MODE: return {"UR_VIRTUAL_MEM_INFO_ACCESS_MODE", sizeof(ur_virtual_mem_access_flags_t)};
  default: return {};
  }
}

Query queryOf(ur_physical_mem_info_t name) {
  switch (name) {
  case UR_PHYSICAL_MEM_INFO_CONTEXT: return {"UR_PHYSICAL_MEM_INFO_CONTEXT", 0, Query::Form::relative, HandleType::Context};
  case UR_PHYSICAL_MEM_INFO_DEVICE: return {"UR_PHYSICAL_MEM_INFO_DEVICE", 0, Query::Form::relative, HandleType::Device};
  case UR_PHYSICAL_MEM_INFO_SIZE: return {"UR_PHYSICAL_MEM_INFO_SIZE", sizeof(size_t)};
  case UR_PHYSICAL_MEM_INFO_PROPERTIES: return {"UR_PHYSICAL_MEM_INFO_PROPERTIES", sizeof(ur_physical_mem_properties_t)};
  case UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT: return {"UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  default: return {};
  }
}

Query queryOf(ur_exp_command_buffer_info_t name) {
  switch (name) {
  case UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT: return {"UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT", 0, Query::Form::references};
  case UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR: return {"UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR", sizeof(ur_exp_command_buffer_desc_t)};
  default: return {};
  }
}

Query queryOf(ur_exp_peer_info_t name) {
  switch (name) {
  case UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT: return {"UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT", sizeof(int)};
  case UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT: return {"UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT", sizeof(int)};
  default: return {};
  }
}

ur_result_t urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters, uint32_t *pNumAdapters) noexcept {
  ur_adapter_get_params_t params{&NumEntries, &phAdapters, &pNumAdapters};
  return perform(hooks[0], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_get_params_t *>(untyped);
    const auto NumEntries = *call->pNumEntries;
    const auto phAdapters = *call->pphAdapters;
    const auto pNumAdapters = *call->ppNumAdapters;
    if (pNumAdapters) *pNumAdapters = 1;
    prepare(call);
    if (phAdapters && NumEntries != 0) {
      Object &object = Object::only(HandleType::Adapter);
      object.retain();
      object.handOut(phAdapters);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) noexcept {
  ur_adapter_release_params_t params{&hAdapter};
  return perform(hooks[1], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_release_params_t *>(untyped);
    const auto hAdapter = *call->phAdapter;
    prepare(call);
    objectOf(hAdapter).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) noexcept {
  ur_adapter_retain_params_t params{&hAdapter};
  return perform(hooks[2], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_retain_params_t *>(untyped);
    const auto hAdapter = *call->phAdapter;
    prepare(call);
    objectOf(hAdapter).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) noexcept {
  ur_adapter_get_last_error_params_t params{&hAdapter, &ppMessage, &pError};
  return perform(hooks[3], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_get_last_error_params_t *>(untyped);
    const auto ppMessage = *call->pppMessage;
    const auto pError = *call->ppError;
    if (ppMessage) *ppMessage = "";
    if (pError) *pError = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_adapter_get_info_params_t params{&hAdapter, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[4], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_get_info_params_t *>(untyped);
    const auto hAdapter = *call->phAdapter;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hAdapter), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) noexcept {
  ur_adapter_set_logger_callback_params_t params{&hAdapter, &pfnLoggerCallback, &pUserData, &level};
  return perform(hooks[5], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_set_logger_callback_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) noexcept {
  ur_adapter_set_logger_callback_level_params_t params{&hAdapter, &level};
  return perform(hooks[6], &params, [](void *untyped) {
    const auto *call = static_cast<ur_adapter_set_logger_callback_level_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) noexcept {
  ur_mem_buffer_create_params_t params{&hContext, &flags, &size, &pProperties, &phBuffer};
  return perform(hooks[7], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_buffer_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto size = *call->psize;
    const auto phBuffer = *call->pphBuffer;
    prepare(call);
    if (phBuffer) {
      Object &object = *new Object(HandleType::Mem, {hContext});
      object.store<size_t>("UR_MEM_INFO_SIZE", size);
      object.handOut(phBuffer);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemRetain(ur_mem_handle_t hMem) noexcept {
  ur_mem_retain_params_t params{&hMem};
  return perform(hooks[8], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_retain_params_t *>(untyped);
    const auto hMem = *call->phMem;
    prepare(call);
    objectOf(hMem).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemRelease(ur_mem_handle_t hMem) noexcept {
  ur_mem_release_params_t params{&hMem};
  return perform(hooks[9], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_release_params_t *>(untyped);
    const auto hMem = *call->phMem;
    prepare(call);
    objectOf(hMem).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) noexcept {
  ur_mem_buffer_partition_params_t params{&hBuffer, &flags, &bufferCreateType, &pRegion, &phMem};
  return perform(hooks[10], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_buffer_partition_params_t *>(untyped);
    const auto hBuffer = *call->phBuffer;
    const auto phMem = *call->pphMem;
    prepare(call);
    if (phMem) {
      Object &object = *new Object(HandleType::Mem, {hBuffer});
      object.handOut(phMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) noexcept {
  ur_mem_get_native_handle_params_t params{&hMem, &hDevice, &phNativeMem};
  return perform(hooks[11], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_get_native_handle_params_t *>(untyped);
    const auto phNativeMem = *call->pphNativeMem;
    if (phNativeMem) *phNativeMem = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) noexcept {
  ur_mem_buffer_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pProperties, &phMem};
  return perform(hooks[12], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_buffer_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phMem = *call->pphMem;
    prepare(call);
    if (phMem) {
      Object &object = *new Object(HandleType::Mem, {hContext});
      object.handOut(phMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_mem_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[13], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_get_info_params_t *>(untyped);
    const auto hMemory = *call->phMemory;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hMemory), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_read_params_t params{&hQueue, &hBuffer, &blockingRead, &offset, &size, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[14], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_read_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_write_params_t params{&hQueue, &hBuffer, &blockingWrite, &offset, &size, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[15], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_write_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_read_rect_params_t params{&hQueue, &hBuffer, &blockingRead, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[16], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_read_rect_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_write_rect_params_t params{&hQueue, &hBuffer, &blockingWrite, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[17], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_write_rect_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_copy_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOffset, &dstOffset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[18], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_copy_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBufferSrc = *call->phBufferSrc;
    const auto hBufferDst = *call->phBufferDst;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBufferSrc, hBufferDst});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_copy_rect_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[19], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_copy_rect_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBufferSrc = *call->phBufferSrc;
    const auto hBufferDst = *call->phBufferDst;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBufferSrc, hBufferDst});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_buffer_fill_params_t params{&hQueue, &hBuffer, &pPattern, &patternSize, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[20], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_fill_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) noexcept {
  ur_enqueue_mem_buffer_map_params_t params{&hQueue, &hBuffer, &blockingMap, &mapFlags, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent, &ppRetMap};
  return perform(hooks[21], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_buffer_map_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hBuffer = *call->phBuffer;
    const auto phEvent = *call->pphEvent;
    const auto ppRetMap = *call->pppRetMap;
    if (ppRetMap) *ppRetMap = &Object::only(HandleType::none);
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_unmap_params_t params{&hQueue, &hMem, &pMappedPtr, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[22], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_unmap_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hMem = *call->phMem;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hMem});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) noexcept {
  ur_context_create_params_t params{&DeviceCount, &phDevices, &pProperties, &phContext};
  return perform(hooks[23], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_create_params_t *>(untyped);
    const auto DeviceCount = *call->pDeviceCount;
    const auto phDevices = *call->pphDevices;
    const auto phContext = *call->pphContext;
    prepare(call);
    if (phContext) {
      Object &object = *new Object(HandleType::Context, {DeviceCount ? phDevices[0] : nullptr});
      object.store<uint32_t>("UR_CONTEXT_INFO_NUM_DEVICES", DeviceCount);
      object.storeBytes("UR_CONTEXT_INFO_DEVICES", phDevices, DeviceCount * sizeof(ur_device_handle_t));
      object.handOut(phContext);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextRetain(ur_context_handle_t hContext) noexcept {
  ur_context_retain_params_t params{&hContext};
  return perform(hooks[24], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_retain_params_t *>(untyped);
    const auto hContext = *call->phContext;
    prepare(call);
    objectOf(hContext).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextRelease(ur_context_handle_t hContext) noexcept {
  ur_context_release_params_t params{&hContext};
  return perform(hooks[25], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_release_params_t *>(untyped);
    const auto hContext = *call->phContext;
    prepare(call);
    objectOf(hContext).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_context_get_info_params_t params{&hContext, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[26], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_get_info_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hContext), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) noexcept {
  ur_context_get_native_handle_params_t params{&hContext, &phNativeContext};
  return perform(hooks[27], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_get_native_handle_params_t *>(untyped);
    const auto phNativeContext = *call->pphNativeContext;
    if (phNativeContext) *phNativeContext = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) noexcept {
  ur_context_create_with_native_handle_params_t params{&hNativeContext, &hAdapter, &numDevices, &phDevices, &pProperties, &phContext};
  return perform(hooks[28], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_create_with_native_handle_params_t *>(untyped);
    const auto hAdapter = *call->phAdapter;
    const auto phContext = *call->pphContext;
    prepare(call);
    if (phContext) {
      Object &object = *new Object(HandleType::Context, {hAdapter});
      object.handOut(phContext);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) noexcept {
  ur_context_set_extended_deleter_params_t params{&hContext, &pfnDeleter, &pUserData};
  return perform(hooks[29], &params, [](void *untyped) {
    const auto *call = static_cast<ur_context_set_extended_deleter_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) noexcept {
  ur_device_get_params_t params{&hPlatform, &DeviceType, &NumEntries, &phDevices, &pNumDevices};
  return perform(hooks[30], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_get_params_t *>(untyped);
    const auto NumEntries = *call->pNumEntries;
    const auto phDevices = *call->pphDevices;
    const auto pNumDevices = *call->ppNumDevices;
    if (pNumDevices) *pNumDevices = 1;
    prepare(call);
    if (phDevices && NumEntries != 0) {
      Object &object = Object::only(HandleType::Device);
      object.retain();
      object.handOut(phDevices);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_device_get_info_params_t params{&hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[31], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_get_info_params_t *>(untyped);
    const auto hDevice = *call->phDevice;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hDevice), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urDeviceRetain(ur_device_handle_t hDevice) noexcept {
  ur_device_retain_params_t params{&hDevice};
  return perform(hooks[32], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_retain_params_t *>(untyped);
    const auto hDevice = *call->phDevice;
    prepare(call);
    objectOf(hDevice).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceRelease(ur_device_handle_t hDevice) noexcept {
  ur_device_release_params_t params{&hDevice};
  return perform(hooks[33], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_release_params_t *>(untyped);
    const auto hDevice = *call->phDevice;
    prepare(call);
    objectOf(hDevice).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) noexcept {
  ur_device_partition_params_t params{&hDevice, &pProperties, &NumDevices, &phSubDevices, &pNumDevicesRet};
  return perform(hooks[34], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_partition_params_t *>(untyped);
    const auto hDevice = *call->phDevice;
    const auto NumDevices = *call->pNumDevices;
    const auto phSubDevices = *call->pphSubDevices;
    const auto pNumDevicesRet = *call->ppNumDevicesRet;
    if (pNumDevicesRet) *pNumDevicesRet = 1;
    prepare(call);
    if (phSubDevices && NumDevices != 0) {
      Object &object = *new Object(HandleType::Device, {hDevice});
      object.handOut(phSubDevices);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) noexcept {
  ur_device_select_binary_params_t params{&hDevice, &pBinaries, &NumBinaries, &pSelectedBinary};
  return perform(hooks[35], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_select_binary_params_t *>(untyped);
    const auto pSelectedBinary = *call->ppSelectedBinary;
    if (pSelectedBinary) *pSelectedBinary = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) noexcept {
  ur_device_get_native_handle_params_t params{&hDevice, &phNativeDevice};
  return perform(hooks[36], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_get_native_handle_params_t *>(untyped);
    const auto phNativeDevice = *call->pphNativeDevice;
    if (phNativeDevice) *phNativeDevice = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) noexcept {
  ur_device_create_with_native_handle_params_t params{&hNativeDevice, &hAdapter, &pProperties, &phDevice};
  return perform(hooks[37], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_create_with_native_handle_params_t *>(untyped);
    const auto phDevice = *call->pphDevice;
    prepare(call);
    if (phDevice) {
      Object &object = Object::only(HandleType::Device);
      object.retain();
      object.handOut(phDevice);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) noexcept {
  ur_device_get_global_timestamps_params_t params{&hDevice, &pDeviceTimestamp, &pHostTimestamp};
  return perform(hooks[38], &params, [](void *untyped) {
    const auto *call = static_cast<ur_device_get_global_timestamps_params_t *>(untyped);
    const auto pDeviceTimestamp = *call->ppDeviceTimestamp;
    const auto pHostTimestamp = *call->ppHostTimestamp;
    if (pDeviceTimestamp) *pDeviceTimestamp = {};
    if (pHostTimestamp) *pHostTimestamp = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) noexcept {
  ur_program_get_global_variable_pointer_params_t params{&hDevice, &hProgram, &pGlobalVariableName, &pGlobalVariableSizeRet, &ppGlobalVariablePointerRet};
  return perform(hooks[39], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_get_global_variable_pointer_params_t *>(untyped);
    const auto pGlobalVariableSizeRet = *call->ppGlobalVariableSizeRet;
    const auto ppGlobalVariablePointerRet = *call->pppGlobalVariablePointerRet;
    if (pGlobalVariableSizeRet) *pGlobalVariableSizeRet = {};
    if (ppGlobalVariablePointerRet) *ppGlobalVariablePointerRet = &Object::only(HandleType::none);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_device_global_variable_write_params_t params{&hQueue, &hProgram, &name, &blockingWrite, &count, &offset, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[40], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_device_global_variable_write_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hProgram = *call->phProgram;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hProgram});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_device_global_variable_read_params_t params{&hQueue, &hProgram, &name, &blockingRead, &count, &offset, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[41], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_device_global_variable_read_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hProgram = *call->phProgram;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hProgram});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_read_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pDst, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[42], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_read_host_pipe_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hProgram = *call->phProgram;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hProgram});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_write_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[43], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_write_host_pipe_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hProgram = *call->phProgram;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hProgram});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_event_get_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[44], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_get_info_params_t *>(untyped);
    const auto hEvent = *call->phEvent;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hEvent), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_event_get_profiling_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[45], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_get_profiling_info_params_t *>(untyped);
    const auto hEvent = *call->phEvent;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hEvent), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) noexcept {
  ur_event_wait_params_t params{&numEvents, &phEventWaitList};
  return perform(hooks[46], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_wait_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventRetain(ur_event_handle_t hEvent) noexcept {
  ur_event_retain_params_t params{&hEvent};
  return perform(hooks[47], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_retain_params_t *>(untyped);
    const auto hEvent = *call->phEvent;
    prepare(call);
    objectOf(hEvent).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventRelease(ur_event_handle_t hEvent) noexcept {
  ur_event_release_params_t params{&hEvent};
  return perform(hooks[48], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_release_params_t *>(untyped);
    const auto hEvent = *call->phEvent;
    prepare(call);
    objectOf(hEvent).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) noexcept {
  ur_event_get_native_handle_params_t params{&hEvent, &phNativeEvent};
  return perform(hooks[49], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_get_native_handle_params_t *>(untyped);
    const auto phNativeEvent = *call->pphNativeEvent;
    if (phNativeEvent) *phNativeEvent = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) noexcept {
  ur_event_create_with_native_handle_params_t params{&hNativeEvent, &hContext, &pProperties, &phEvent};
  return perform(hooks[50], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hContext});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) noexcept {
  ur_event_set_callback_params_t params{&hEvent, &execStatus, &pfnNotify, &pUserData};
  return perform(hooks[51], &params, [](void *untyped) {
    const auto *call = static_cast<ur_event_set_callback_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) noexcept {
  ur_mem_image_create_params_t params{&hContext, &flags, &pImageFormat, &pImageDesc, &pHost, &phMem};
  return perform(hooks[52], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_image_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phMem = *call->pphMem;
    prepare(call);
    if (phMem) {
      Object &object = *new Object(HandleType::Mem, {hContext});
      object.handOut(phMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) noexcept {
  ur_mem_image_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pImageFormat, &pImageDesc, &pProperties, &phMem};
  return perform(hooks[53], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_image_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phMem = *call->pphMem;
    prepare(call);
    if (phMem) {
      Object &object = *new Object(HandleType::Mem, {hContext});
      object.handOut(phMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_mem_image_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[54], &params, [](void *untyped) {
    const auto *call = static_cast<ur_mem_image_get_info_params_t *>(untyped);
    const auto hMemory = *call->phMemory;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hMemory), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_image_read_params_t params{&hQueue, &hImage, &blockingRead, &origin, &region, &rowPitch, &slicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[55], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_image_read_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hImage = *call->phImage;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hImage});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_image_write_params_t params{&hQueue, &hImage, &blockingWrite, &origin, &region, &rowPitch, &slicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[56], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_image_write_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hImage = *call->phImage;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hImage});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_mem_image_copy_params_t params{&hQueue, &hImageSrc, &hImageDst, &srcOrigin, &dstOrigin, &region, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[57], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_mem_image_copy_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hImageSrc = *call->phImageSrc;
    const auto hImageDst = *call->phImageDst;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hImageSrc, hImageDst});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) noexcept {
  ur_kernel_create_params_t params{&hProgram, &pKernelName, &phKernel};
  return perform(hooks[58], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_create_params_t *>(untyped);
    const auto hProgram = *call->phProgram;
    const auto pKernelName = *call->ppKernelName;
    const auto phKernel = *call->pphKernel;
    prepare(call);
    if (phKernel) {
      Object &object = *new Object(HandleType::Kernel, {hProgram});
      object.storeBytes("UR_KERNEL_INFO_FUNCTION_NAME", pKernelName, std::strlen(pKernelName) + 1);
      object.handOut(phKernel);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) noexcept {
  ur_kernel_set_arg_value_params_t params{&hKernel, &argIndex, &argSize, &pProperties, &pArgValue};
  return perform(hooks[59], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_arg_value_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) noexcept {
  ur_kernel_set_arg_local_params_t params{&hKernel, &argIndex, &argSize, &pProperties};
  return perform(hooks[60], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_arg_local_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_kernel_get_info_params_t params{&hKernel, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[61], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_get_info_params_t *>(untyped);
    const auto hKernel = *call->phKernel;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hKernel), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_kernel_get_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[62], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_get_group_info_params_t *>(untyped);
    const auto hKernel = *call->phKernel;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hKernel), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_kernel_get_sub_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[63], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_get_sub_group_info_params_t *>(untyped);
    const auto hKernel = *call->phKernel;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hKernel), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) noexcept {
  ur_kernel_retain_params_t params{&hKernel};
  return perform(hooks[64], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_retain_params_t *>(untyped);
    const auto hKernel = *call->phKernel;
    prepare(call);
    objectOf(hKernel).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) noexcept {
  ur_kernel_release_params_t params{&hKernel};
  return perform(hooks[65], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_release_params_t *>(untyped);
    const auto hKernel = *call->phKernel;
    prepare(call);
    objectOf(hKernel).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) noexcept {
  ur_kernel_set_arg_pointer_params_t params{&hKernel, &argIndex, &pProperties, &pArgValue};
  return perform(hooks[66], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_arg_pointer_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) noexcept {
  ur_kernel_set_exec_info_params_t params{&hKernel, &propName, &propSize, &pProperties, &pPropValue};
  return perform(hooks[67], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_exec_info_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) noexcept {
  ur_kernel_set_arg_sampler_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  return perform(hooks[68], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_arg_sampler_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) noexcept {
  ur_kernel_set_arg_mem_obj_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  return perform(hooks[69], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_arg_mem_obj_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) noexcept {
  ur_kernel_set_specialization_constants_params_t params{&hKernel, &count, &pSpecConstants};
  return perform(hooks[70], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_set_specialization_constants_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) noexcept {
  ur_kernel_get_native_handle_params_t params{&hKernel, &phNativeKernel};
  return perform(hooks[71], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_get_native_handle_params_t *>(untyped);
    const auto phNativeKernel = *call->pphNativeKernel;
    if (phNativeKernel) *phNativeKernel = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) noexcept {
  ur_kernel_create_with_native_handle_params_t params{&hNativeKernel, &hContext, &hProgram, &pProperties, &phKernel};
  return perform(hooks[72], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hProgram = *call->phProgram;
    const auto phKernel = *call->pphKernel;
    prepare(call);
    if (phKernel) {
      Object &object = *new Object(HandleType::Kernel, {hContext, hProgram});
      object.handOut(phKernel);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) noexcept {
  ur_kernel_get_suggested_local_work_size_params_t params{&hKernel, &hQueue, &numWorkDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pSuggestedLocalWorkSize};
  return perform(hooks[73], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_get_suggested_local_work_size_params_t *>(untyped);
    const auto numWorkDim = *call->pnumWorkDim;
    const auto pSuggestedLocalWorkSize = *call->ppSuggestedLocalWorkSize;
    if (pSuggestedLocalWorkSize) std::fill_n(pSuggestedLocalWorkSize, numWorkDim, 1);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) noexcept {
  ur_kernel_suggest_max_cooperative_group_count_params_t params{&hKernel, &hDevice, &workDim, &pLocalWorkSize, &dynamicSharedMemorySize, &pGroupCountRet};
  return perform(hooks[74], &params, [](void *untyped) {
    const auto *call = static_cast<ur_kernel_suggest_max_cooperative_group_count_params_t *>(untyped);
    const auto pGroupCountRet = *call->ppGroupCountRet;
    if (pGroupCountRet) *pGroupCountRet = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_kernel_launch_params_t params{&hQueue, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numPropsInLaunchPropList, &launchPropList, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[75], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_kernel_launch_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hKernel = *call->phKernel;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hKernel});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) noexcept {
  ur_platform_get_params_t params{&hAdapter, &NumEntries, &phPlatforms, &pNumPlatforms};
  return perform(hooks[76], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_get_params_t *>(untyped);
    const auto NumEntries = *call->pNumEntries;
    const auto phPlatforms = *call->pphPlatforms;
    const auto pNumPlatforms = *call->ppNumPlatforms;
    if (pNumPlatforms) *pNumPlatforms = 1;
    prepare(call);
    if (phPlatforms && NumEntries != 0) {
      Object &object = Object::only(HandleType::Platform);
      object.handOut(phPlatforms);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_platform_get_info_params_t params{&hPlatform, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[77], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_get_info_params_t *>(untyped);
    const auto hPlatform = *call->phPlatform;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hPlatform), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) noexcept {
  ur_platform_get_api_version_params_t params{&hPlatform, &pVersion};
  return perform(hooks[78], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_get_api_version_params_t *>(untyped);
    const auto pVersion = *call->ppVersion;
    if (pVersion) *pVersion = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) noexcept {
  ur_platform_get_native_handle_params_t params{&hPlatform, &phNativePlatform};
  return perform(hooks[79], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_get_native_handle_params_t *>(untyped);
    const auto phNativePlatform = *call->pphNativePlatform;
    if (phNativePlatform) *phNativePlatform = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) noexcept {
  ur_platform_create_with_native_handle_params_t params{&hNativePlatform, &hAdapter, &pProperties, &phPlatform};
  return perform(hooks[80], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_create_with_native_handle_params_t *>(untyped);
    const auto phPlatform = *call->pphPlatform;
    prepare(call);
    if (phPlatform) {
      Object &object = Object::only(HandleType::Platform);
      object.handOut(phPlatform);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) noexcept {
  ur_platform_get_backend_option_params_t params{&hPlatform, &pFrontendOption, &ppPlatformOption};
  return perform(hooks[81], &params, [](void *untyped) {
    const auto *call = static_cast<ur_platform_get_backend_option_params_t *>(untyped);
    const auto ppPlatformOption = *call->pppPlatformOption;
    if (ppPlatformOption) *ppPlatformOption = "";
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept {
  ur_program_create_with_il_params_t params{&hContext, &pIL, &length, &pProperties, &phProgram};
  return perform(hooks[82], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_create_with_il_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept {
  ur_program_create_with_binary_params_t params{&hContext, &numDevices, &phDevices, &pLengths, &ppBinaries, &pProperties, &phProgram};
  return perform(hooks[83], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_create_with_binary_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto numDevices = *call->pnumDevices;
    const auto phDevices = *call->pphDevices;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext, numDevices ? phDevices[0] : nullptr});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) noexcept {
  ur_program_build_params_t params{&hContext, &hProgram, &pOptions};
  return perform(hooks[84], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_build_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) noexcept {
  ur_program_compile_params_t params{&hContext, &hProgram, &pOptions};
  return perform(hooks[85], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_compile_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) noexcept {
  ur_program_link_params_t params{&hContext, &count, &phPrograms, &pOptions, &phProgram};
  return perform(hooks[86], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_link_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto count = *call->pcount;
    const auto phPrograms = *call->pphPrograms;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext, count ? phPrograms[0] : nullptr});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramRetain(ur_program_handle_t hProgram) noexcept {
  ur_program_retain_params_t params{&hProgram};
  return perform(hooks[87], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_retain_params_t *>(untyped);
    const auto hProgram = *call->phProgram;
    prepare(call);
    objectOf(hProgram).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramRelease(ur_program_handle_t hProgram) noexcept {
  ur_program_release_params_t params{&hProgram};
  return perform(hooks[88], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_release_params_t *>(untyped);
    const auto hProgram = *call->phProgram;
    prepare(call);
    objectOf(hProgram).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) noexcept {
  ur_program_get_function_pointer_params_t params{&hDevice, &hProgram, &pFunctionName, &ppFunctionPointer};
  return perform(hooks[89], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_get_function_pointer_params_t *>(untyped);
    const auto ppFunctionPointer = *call->pppFunctionPointer;
    if (ppFunctionPointer) *ppFunctionPointer = &Object::only(HandleType::none);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_program_get_info_params_t params{&hProgram, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[90], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_get_info_params_t *>(untyped);
    const auto hProgram = *call->phProgram;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hProgram), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_program_get_build_info_params_t params{&hProgram, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[91], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_get_build_info_params_t *>(untyped);
    const auto hProgram = *call->phProgram;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hProgram), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) noexcept {
  ur_program_set_specialization_constants_params_t params{&hProgram, &count, &pSpecConstants};
  return perform(hooks[92], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_set_specialization_constants_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) noexcept {
  ur_program_get_native_handle_params_t params{&hProgram, &phNativeProgram};
  return perform(hooks[93], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_get_native_handle_params_t *>(untyped);
    const auto phNativeProgram = *call->pphNativeProgram;
    if (phNativeProgram) *phNativeProgram = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept {
  ur_program_create_with_native_handle_params_t params{&hNativeProgram, &hContext, &pProperties, &phProgram};
  return perform(hooks[94], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_queue_get_info_params_t params{&hQueue, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[95], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_get_info_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hQueue), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) noexcept {
  ur_queue_create_params_t params{&hContext, &hDevice, &pProperties, &phQueue};
  return perform(hooks[96], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto pProperties = *call->ppProperties;
    const auto phQueue = *call->pphQueue;
    prepare(call);
    if (phQueue) {
      Object &object = *new Object(HandleType::Queue, {hContext, hDevice});
      if (pProperties) object.store<ur_queue_flags_t>("UR_QUEUE_INFO_FLAGS", pProperties->flags);
      object.handOut(phQueue);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueRetain(ur_queue_handle_t hQueue) noexcept {
  ur_queue_retain_params_t params{&hQueue};
  return perform(hooks[97], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_retain_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    prepare(call);
    objectOf(hQueue).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueRelease(ur_queue_handle_t hQueue) noexcept {
  ur_queue_release_params_t params{&hQueue};
  return perform(hooks[98], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_release_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    prepare(call);
    objectOf(hQueue).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) noexcept {
  ur_queue_get_native_handle_params_t params{&hQueue, &pDesc, &phNativeQueue};
  return perform(hooks[99], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_get_native_handle_params_t *>(untyped);
    const auto phNativeQueue = *call->pphNativeQueue;
    if (phNativeQueue) *phNativeQueue = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) noexcept {
  ur_queue_create_with_native_handle_params_t params{&hNativeQueue, &hContext, &hDevice, &pProperties, &phQueue};
  return perform(hooks[100], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto phQueue = *call->pphQueue;
    prepare(call);
    if (phQueue) {
      Object &object = *new Object(HandleType::Queue, {hContext, hDevice});
      object.handOut(phQueue);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueFinish(ur_queue_handle_t hQueue) noexcept {
  ur_queue_finish_params_t params{&hQueue};
  return perform(hooks[101], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_finish_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urQueueFlush(ur_queue_handle_t hQueue) noexcept {
  ur_queue_flush_params_t params{&hQueue};
  return perform(hooks[102], &params, [](void *untyped) {
    const auto *call = static_cast<ur_queue_flush_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_events_wait_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[103], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_events_wait_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_events_wait_with_barrier_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[104], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_events_wait_with_barrier_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) noexcept {
  ur_sampler_create_params_t params{&hContext, &pDesc, &phSampler};
  return perform(hooks[105], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phSampler = *call->pphSampler;
    prepare(call);
    if (phSampler) {
      Object &object = *new Object(HandleType::Sampler, {hContext});
      object.handOut(phSampler);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) noexcept {
  ur_sampler_retain_params_t params{&hSampler};
  return perform(hooks[106], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_retain_params_t *>(untyped);
    const auto hSampler = *call->phSampler;
    prepare(call);
    objectOf(hSampler).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) noexcept {
  ur_sampler_release_params_t params{&hSampler};
  return perform(hooks[107], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_release_params_t *>(untyped);
    const auto hSampler = *call->phSampler;
    prepare(call);
    objectOf(hSampler).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_sampler_get_info_params_t params{&hSampler, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[108], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_get_info_params_t *>(untyped);
    const auto hSampler = *call->phSampler;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hSampler), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) noexcept {
  ur_sampler_get_native_handle_params_t params{&hSampler, &phNativeSampler};
  return perform(hooks[109], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_get_native_handle_params_t *>(untyped);
    const auto phNativeSampler = *call->pphNativeSampler;
    if (phNativeSampler) *phNativeSampler = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) noexcept {
  ur_sampler_create_with_native_handle_params_t params{&hNativeSampler, &hContext, &pProperties, &phSampler};
  return perform(hooks[110], &params, [](void *untyped) {
    const auto *call = static_cast<ur_sampler_create_with_native_handle_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phSampler = *call->pphSampler;
    prepare(call);
    if (phSampler) {
      Object &object = *new Object(HandleType::Sampler, {hContext});
      object.handOut(phSampler);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept {
  ur_usm_host_alloc_params_t params{&hContext, &pUSMDesc, &pool, &size, &ppMem};
  return perform(hooks[111], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_host_alloc_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto pool = *call->ppool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    prepare(call);
    allocate(ppMem, size, {hContext, pool});
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept {
  ur_usm_device_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  return perform(hooks[112], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_device_alloc_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto pool = *call->ppool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    prepare(call);
    allocate(ppMem, size, {hContext, hDevice, pool});
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept {
  ur_usm_shared_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  return perform(hooks[113], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_shared_alloc_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto pool = *call->ppool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    prepare(call);
    allocate(ppMem, size, {hContext, hDevice, pool});
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) noexcept {
  ur_usm_free_params_t params{&hContext, &pMem};
  return perform(hooks[114], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_free_params_t *>(untyped);
    const auto pMem = *call->ppMem;
    prepare(call);
    deallocate(pMem);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_usm_get_mem_alloc_info_params_t params{&hContext, &pMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[115], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_get_mem_alloc_info_params_t *>(untyped);
    const auto pMem = *call->ppMem;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(allocationAt(pMem), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) noexcept {
  ur_usm_pool_create_params_t params{&hContext, &pPoolDesc, &ppPool};
  return perform(hooks[116], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto ppPool = *call->pppPool;
    prepare(call);
    if (ppPool) {
      Object &object = *new Object(HandleType::UsmPool, {hContext});
      object.handOut(ppPool);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) noexcept {
  ur_usm_pool_retain_params_t params{&pPool};
  return perform(hooks[117], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_retain_params_t *>(untyped);
    const auto pPool = *call->ppPool;
    prepare(call);
    objectOf(pPool).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) noexcept {
  ur_usm_pool_release_params_t params{&pPool};
  return perform(hooks[118], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_release_params_t *>(untyped);
    const auto pPool = *call->ppPool;
    prepare(call);
    objectOf(pPool).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_usm_pool_get_info_params_t params{&hPool, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[119], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_get_info_params_t *>(untyped);
    const auto hPool = *call->phPool;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hPool), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_fill_params_t params{&hQueue, &pMem, &patternSize, &pPattern, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[120], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_fill_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_memcpy_params_t params{&hQueue, &blocking, &pDst, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[121], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_memcpy_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_prefetch_params_t params{&hQueue, &pMem, &size, &flags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[122], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_prefetch_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_advise_params_t params{&hQueue, &pMem, &size, &advice, &phEvent};
  return perform(hooks[123], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_advise_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_fill_2d_params_t params{&hQueue, &pMem, &pitch, &patternSize, &pPattern, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[124], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_fill_2d_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_memcpy_2d_params_t params{&hQueue, &blocking, &pDst, &dstPitch, &pSrc, &srcPitch, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[125], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_memcpy_2d_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_virtual_mem_granularity_get_info_params_t params{&hContext, &hDevice, &allocationSize, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[126], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_granularity_get_info_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hContext), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) noexcept {
  ur_virtual_mem_reserve_params_t params{&hContext, &pStart, &size, &ppStart};
  return perform(hooks[127], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_reserve_params_t *>(untyped);
    const auto ppStart = *call->pppStart;
    if (ppStart) *ppStart = &Object::only(HandleType::none);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept {
  ur_virtual_mem_free_params_t params{&hContext, &pStart, &size};
  return perform(hooks[128], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_free_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) noexcept {
  ur_virtual_mem_map_params_t params{&hContext, &pStart, &size, &hPhysicalMem, &offset, &flags};
  return perform(hooks[129], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_map_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept {
  ur_virtual_mem_unmap_params_t params{&hContext, &pStart, &size};
  return perform(hooks[130], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_unmap_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) noexcept {
  ur_virtual_mem_set_access_params_t params{&hContext, &pStart, &size, &flags};
  return perform(hooks[131], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_set_access_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_virtual_mem_get_info_params_t params{&hContext, &pStart, &size, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[132], &params, [](void *untyped) {
    const auto *call = static_cast<ur_virtual_mem_get_info_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hContext), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) noexcept {
  ur_physical_mem_create_params_t params{&hContext, &hDevice, &size, &pProperties, &phPhysicalMem};
  return perform(hooks[133], &params, [](void *untyped) {
    const auto *call = static_cast<ur_physical_mem_create_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto size = *call->psize;
    const auto phPhysicalMem = *call->pphPhysicalMem;
    prepare(call);
    if (phPhysicalMem) {
      Object &object = *new Object(HandleType::PhysicalMem, {hContext, hDevice});
      object.store<size_t>("UR_PHYSICAL_MEM_INFO_SIZE", size);
      object.handOut(phPhysicalMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) noexcept {
  ur_physical_mem_retain_params_t params{&hPhysicalMem};
  return perform(hooks[134], &params, [](void *untyped) {
    const auto *call = static_cast<ur_physical_mem_retain_params_t *>(untyped);
    const auto hPhysicalMem = *call->phPhysicalMem;
    prepare(call);
    objectOf(hPhysicalMem).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) noexcept {
  ur_physical_mem_release_params_t params{&hPhysicalMem};
  return perform(hooks[135], &params, [](void *untyped) {
    const auto *call = static_cast<ur_physical_mem_release_params_t *>(untyped);
    const auto hPhysicalMem = *call->phPhysicalMem;
    prepare(call);
    objectOf(hPhysicalMem).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_physical_mem_get_info_params_t params{&hPhysicalMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[136], &params, [](void *untyped) {
    const auto *call = static_cast<ur_physical_mem_get_info_params_t *>(untyped);
    const auto hPhysicalMem = *call->phPhysicalMem;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hPhysicalMem), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_device_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  return perform(hooks[137], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_device_alloc_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto pPool = *call->ppPool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    allocate(ppMem, size, {hQueue, pPool});
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, pPool});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_shared_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  return perform(hooks[138], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_shared_alloc_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto pPool = *call->ppPool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    allocate(ppMem, size, {hQueue, pPool});
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, pPool});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_host_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  return perform(hooks[139], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_host_alloc_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto pPool = *call->ppPool;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    allocate(ppMem, size, {hQueue, pPool});
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, pPool});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_usm_free_exp_params_t params{&hQueue, &pPool, &pMem, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[140], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_usm_free_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto pPool = *call->ppPool;
    const auto pMem = *call->ppMem;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    deallocate(pMem);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, pPool});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) noexcept {
  ur_usm_pool_create_exp_params_t params{&hContext, &hDevice, &pPoolDesc, &pPool};
  return perform(hooks[141], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_create_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto pPool = *call->ppPool;
    prepare(call);
    if (pPool) {
      Object &object = *new Object(HandleType::UsmPool, {hContext, hDevice});
      object.handOut(pPool);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) noexcept {
  ur_usm_pool_destroy_exp_params_t params{&hContext, &hDevice, &hPool};
  return perform(hooks[142], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_destroy_exp_params_t *>(untyped);
    const auto hPool = *call->phPool;
    prepare(call);
    objectOf(hPool).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) noexcept {
  ur_usm_pool_get_default_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  return perform(hooks[143], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_get_default_device_pool_exp_params_t *>(untyped);
    const auto pPool = *call->ppPool;
    prepare(call);
    if (pPool) {
      Object &object = Object::only(HandleType::UsmPool);
      object.handOut(pPool);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_usm_pool_get_info_exp_params_t params{&hPool, &propName, &pPropValue, &pPropSizeRet};
  return perform(hooks[144], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_get_info_exp_params_t *>(untyped);
    const auto hPool = *call->phPool;
    const auto propName = *call->ppropName;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hPool), queryOf(propName), SIZE_MAX, pPropValue, pPropSizeRet);
  });
}

ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) noexcept {
  ur_usm_pool_set_info_exp_params_t params{&hPool, &propName, &pPropValue, &propSize};
  return perform(hooks[145], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_set_info_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) noexcept {
  ur_usm_pool_set_device_pool_exp_params_t params{&hContext, &hDevice, &hPool};
  return perform(hooks[146], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_set_device_pool_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) noexcept {
  ur_usm_pool_get_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  return perform(hooks[147], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_get_device_pool_exp_params_t *>(untyped);
    const auto pPool = *call->ppPool;
    prepare(call);
    if (pPool) {
      Object &object = Object::only(HandleType::UsmPool);
      object.handOut(pPool);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) noexcept {
  ur_usm_pool_trim_to_exp_params_t params{&hContext, &hDevice, &hPool, &minBytesToKeep};
  return perform(hooks[148], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pool_trim_to_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) noexcept {
  ur_usm_pitched_alloc_exp_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &widthInBytes, &height, &elementSizeBytes, &ppMem, &pResultPitch};
  return perform(hooks[149], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_pitched_alloc_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto pool = *call->ppool;
    const auto height = *call->pheight;
    const auto ppMem = *call->pppMem;
    const auto pResultPitch = *call->ppResultPitch;
    if (pResultPitch) *pResultPitch = {};
    prepare(call);
    allocate(ppMem, rule::multiply(pResultPitch[0], height), {hContext, hDevice, pool});
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) noexcept {
  ur_bindless_images_unsampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  return perform(hooks[150], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_unsampled_image_handle_destroy_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) noexcept {
  ur_bindless_images_sampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  return perform(hooks[151], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_sampled_image_handle_destroy_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) noexcept {
  ur_bindless_images_image_allocate_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &phImageMem};
  return perform(hooks[152], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_image_allocate_exp_params_t *>(untyped);
    const auto phImageMem = *call->pphImageMem;
    if (phImageMem) *phImageMem = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) noexcept {
  ur_bindless_images_image_free_exp_params_t params{&hContext, &hDevice, &hImageMem};
  return perform(hooks[153], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_image_free_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) noexcept {
  ur_bindless_images_unsampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &phImage};
  return perform(hooks[154], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_unsampled_image_create_exp_params_t *>(untyped);
    const auto phImage = *call->pphImage;
    if (phImage) *phImage = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) noexcept {
  ur_bindless_images_sampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &pSamplerDesc, &phImage};
  return perform(hooks[155], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_sampled_image_create_exp_params_t *>(untyped);
    const auto phImage = *call->pphImage;
    if (phImage) *phImage = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_bindless_images_image_copy_exp_params_t params{&hQueue, &pSrc, &pDst, &pSrcImageDesc, &pDstImageDesc, &pSrcImageFormat, &pDstImageFormat, &pCopyRegion, &imageCopyFlags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[156], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_image_copy_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_bindless_images_image_get_info_exp_params_t params{&hContext, &hImageMem, &propName, &pPropValue, &pPropSizeRet};
  return perform(hooks[157], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_image_get_info_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto propName = *call->ppropName;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hContext), queryOf(propName), SIZE_MAX, pPropValue, pPropSizeRet);
  });
}

ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept {
  ur_bindless_images_get_image_memory_handle_type_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  return perform(hooks[158], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_get_image_memory_handle_type_support_exp_params_t *>(untyped);
    const auto pSupportedRet = *call->ppSupportedRet;
    if (pSupportedRet) *pSupportedRet = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept {
  ur_bindless_images_get_image_unsampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  return perform(hooks[159], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_get_image_unsampled_handle_support_exp_params_t *>(untyped);
    const auto pSupportedRet = *call->ppSupportedRet;
    if (pSupportedRet) *pSupportedRet = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept {
  ur_bindless_images_get_image_sampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  return perform(hooks[160], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_get_image_sampled_handle_support_exp_params_t *>(untyped);
    const auto pSupportedRet = *call->ppSupportedRet;
    if (pSupportedRet) *pSupportedRet = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) noexcept {
  ur_bindless_images_mipmap_get_level_exp_params_t params{&hContext, &hDevice, &hImageMem, &mipmapLevel, &phImageMem};
  return perform(hooks[161], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_mipmap_get_level_exp_params_t *>(untyped);
    const auto phImageMem = *call->pphImageMem;
    if (phImageMem) *phImageMem = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) noexcept {
  ur_bindless_images_mipmap_free_exp_params_t params{&hContext, &hDevice, &hMem};
  return perform(hooks[162], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_mipmap_free_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) noexcept {
  ur_command_buffer_create_exp_params_t params{&hContext, &hDevice, &pCommandBufferDesc, &phCommandBuffer};
  return perform(hooks[163], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_create_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto phCommandBuffer = *call->pphCommandBuffer;
    prepare(call);
    if (phCommandBuffer) {
      Object &object = *new Object(HandleType::CommandBuffer, {hContext, hDevice});
      object.handOut(phCommandBuffer);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept {
  ur_command_buffer_retain_exp_params_t params{&hCommandBuffer};
  return perform(hooks[164], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_retain_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    prepare(call);
    objectOf(hCommandBuffer).retain();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept {
  ur_command_buffer_release_exp_params_t params{&hCommandBuffer};
  return perform(hooks[165], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_release_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    prepare(call);
    objectOf(hCommandBuffer).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept {
  ur_command_buffer_finalize_exp_params_t params{&hCommandBuffer};
  return perform(hooks[166], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_finalize_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_kernel_launch_exp_params_t params{&hCommandBuffer, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numKernelAlternatives, &phKernelAlternatives, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[167], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_kernel_launch_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hKernel = *call->phKernel;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hKernel});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_usm_memcpy_exp_params_t params{&hCommandBuffer, &pDst, &pSrc, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[168], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_usm_memcpy_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_usm_fill_exp_params_t params{&hCommandBuffer, &pMemory, &pPattern, &patternSize, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[169], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_usm_fill_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_copy_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOffset, &dstOffset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[170], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_copy_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hSrcMem = *call->phSrcMem;
    const auto hDstMem = *call->phDstMem;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hSrcMem, hDstMem});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_write_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[171], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_write_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hBuffer = *call->phBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_read_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[172], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_read_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hBuffer = *call->phBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[173], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hSrcMem = *call->phSrcMem;
    const auto hDstMem = *call->phDstMem;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hSrcMem, hDstMem});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_write_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[174], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_write_rect_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hBuffer = *call->phBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_read_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[175], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_read_rect_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hBuffer = *call->phBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_mem_buffer_fill_exp_params_t params{&hCommandBuffer, &hBuffer, &pPattern, &patternSize, &offset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[176], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_mem_buffer_fill_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto hBuffer = *call->phBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer, hBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_usm_prefetch_exp_params_t params{&hCommandBuffer, &pMemory, &size, &flags, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[177], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_usm_prefetch_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept {
  ur_command_buffer_append_usm_advise_exp_params_t params{&hCommandBuffer, &pMemory, &size, &advice, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  return perform(hooks[178], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_usm_advise_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto pSyncPoint = *call->ppSyncPoint;
    const auto phEvent = *call->pphEvent;
    const auto phCommand = *call->pphCommand;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hCommandBuffer});
      object.handOut(phEvent);
    }
    if (phCommand) {
      Object &object = objectOf(hCommandBuffer).makePart(HandleType::Command);
      object.handOut(phCommand);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) noexcept {
  ur_command_buffer_append_native_command_exp_params_t params{&hCommandBuffer, &pfnNativeCommand, &pData, &hChildCommandBuffer, &numSyncPointsInWaitList, &pSyncPointWaitList, &pSyncPoint};
  return perform(hooks[179], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_append_native_command_exp_params_t *>(untyped);
    const auto pSyncPoint = *call->ppSyncPoint;
    if (pSyncPoint) *pSyncPoint = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_command_buffer_exp_params_t params{&hQueue, &hCommandBuffer, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[180], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_command_buffer_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hCommandBuffer});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) noexcept {
  ur_command_buffer_update_kernel_launch_exp_params_t params{&hCommandBuffer, &numKernelUpdates, &pUpdateKernelLaunch};
  return perform(hooks[181], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_update_kernel_launch_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) noexcept {
  ur_command_buffer_update_signal_event_exp_params_t params{&hCommand, &phSignalEvent};
  return perform(hooks[182], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_update_signal_event_exp_params_t *>(untyped);
    const auto hCommand = *call->phCommand;
    const auto phSignalEvent = *call->pphSignalEvent;
    prepare(call);
    if (phSignalEvent) {
      Object &object = *new Object(HandleType::Event, {hCommand});
      object.handOut(phSignalEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) noexcept {
  ur_command_buffer_update_wait_events_exp_params_t params{&hCommand, &numEventsInWaitList, &phEventWaitList};
  return perform(hooks[183], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_update_wait_events_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_command_buffer_get_info_exp_params_t params{&hCommandBuffer, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[184], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_get_info_exp_params_t *>(untyped);
    const auto hCommandBuffer = *call->phCommandBuffer;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(hCommandBuffer), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) noexcept {
  ur_command_buffer_get_native_handle_exp_params_t params{&hCommandBuffer, &phNativeCommandBuffer};
  return perform(hooks[185], &params, [](void *untyped) {
    const auto *call = static_cast<ur_command_buffer_get_native_handle_exp_params_t *>(untyped);
    const auto phNativeCommandBuffer = *call->pphNativeCommandBuffer;
    if (phNativeCommandBuffer) *phNativeCommandBuffer = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_timestamp_recording_exp_params_t params{&hQueue, &blocking, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[186], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_timestamp_recording_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_events_wait_with_barrier_ext_params_t params{&hQueue, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[187], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_events_wait_with_barrier_ext_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_enqueue_native_command_exp_params_t params{&hQueue, &pfnNativeEnqueue, &data, &numMemsInMemList, &phMemList, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[188], &params, [](void *untyped) {
    const auto *call = static_cast<ur_enqueue_native_command_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) noexcept {
  ur_bindless_images_import_external_memory_exp_params_t params{&hContext, &hDevice, &size, &memHandleType, &pExternalMemDesc, &phExternalMem};
  return perform(hooks[189], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_import_external_memory_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto phExternalMem = *call->pphExternalMem;
    prepare(call);
    if (phExternalMem) {
      Object &object = *new Object(HandleType::ExternalMem, {hContext, hDevice});
      object.handOut(phExternalMem);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) noexcept {
  ur_bindless_images_map_external_array_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &hExternalMem, &phImageMem};
  return perform(hooks[190], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_map_external_array_exp_params_t *>(untyped);
    const auto phImageMem = *call->pphImageMem;
    if (phImageMem) *phImageMem = 1;
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) noexcept {
  ur_bindless_images_map_external_linear_memory_exp_params_t params{&hContext, &hDevice, &offset, &size, &hExternalMem, &ppRetMem};
  return perform(hooks[191], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_map_external_linear_memory_exp_params_t *>(untyped);
    const auto ppRetMem = *call->pppRetMem;
    if (ppRetMem) *ppRetMem = &Object::only(HandleType::none);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) noexcept {
  ur_bindless_images_release_external_memory_exp_params_t params{&hContext, &hDevice, &hExternalMem};
  return perform(hooks[192], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_release_external_memory_exp_params_t *>(untyped);
    const auto hExternalMem = *call->phExternalMem;
    prepare(call);
    objectOf(hExternalMem).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) noexcept {
  ur_bindless_images_free_mapped_linear_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  return perform(hooks[193], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_free_mapped_linear_memory_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) noexcept {
  ur_bindless_images_supports_importing_handle_type_exp_params_t params{&hDevice, &memHandleType, &pSupportedRet};
  return perform(hooks[194], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_supports_importing_handle_type_exp_params_t *>(untyped);
    const auto pSupportedRet = *call->ppSupportedRet;
    if (pSupportedRet) *pSupportedRet = {};
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) noexcept {
  ur_bindless_images_import_external_semaphore_exp_params_t params{&hContext, &hDevice, &semHandleType, &pExternalSemaphoreDesc, &phExternalSemaphore};
  return perform(hooks[195], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_import_external_semaphore_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto phExternalSemaphore = *call->pphExternalSemaphore;
    prepare(call);
    if (phExternalSemaphore) {
      Object &object = *new Object(HandleType::ExternalSemaphore, {hContext, hDevice});
      object.handOut(phExternalSemaphore);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) noexcept {
  ur_bindless_images_release_external_semaphore_exp_params_t params{&hContext, &hDevice, &hExternalSemaphore};
  return perform(hooks[196], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_release_external_semaphore_exp_params_t *>(untyped);
    const auto hExternalSemaphore = *call->phExternalSemaphore;
    prepare(call);
    objectOf(hExternalSemaphore).release();
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_bindless_images_wait_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasWaitValue, &waitValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[197], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_wait_external_semaphore_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hSemaphore = *call->phSemaphore;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hSemaphore});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept {
  ur_bindless_images_signal_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasSignalValue, &signalValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  return perform(hooks[198], &params, [](void *untyped) {
    const auto *call = static_cast<ur_bindless_images_signal_external_semaphore_exp_params_t *>(untyped);
    const auto hQueue = *call->phQueue;
    const auto hSemaphore = *call->phSemaphore;
    const auto phEvent = *call->pphEvent;
    prepare(call);
    if (phEvent) {
      Object &object = *new Object(HandleType::Event, {hQueue, hSemaphore});
      object.handOut(phEvent);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) noexcept {
  ur_memory_export_alloc_exportable_memory_exp_params_t params{&hContext, &hDevice, &alignment, &size, &handleTypeToExport, &ppMem};
  return perform(hooks[199], &params, [](void *untyped) {
    const auto *call = static_cast<ur_memory_export_alloc_exportable_memory_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto hDevice = *call->phDevice;
    const auto size = *call->psize;
    const auto ppMem = *call->pppMem;
    prepare(call);
    allocate(ppMem, size, {hContext, hDevice});
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) noexcept {
  ur_memory_export_free_exportable_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  return perform(hooks[200], &params, [](void *untyped) {
    const auto *call = static_cast<ur_memory_export_free_exportable_memory_exp_params_t *>(untyped);
    const auto pMem = *call->ppMem;
    prepare(call);
    deallocate(pMem);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) noexcept {
  ur_memory_export_export_memory_handle_exp_params_t params{&hContext, &hDevice, &handleTypeToExport, &pMem, &pMemHandleRet};
  return perform(hooks[201], &params, [](void *untyped) {
    const auto *call = static_cast<ur_memory_export_export_memory_handle_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) noexcept {
  ur_program_build_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  return perform(hooks[202], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_build_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) noexcept {
  ur_program_compile_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  return perform(hooks[203], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_compile_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) noexcept {
  ur_program_link_exp_params_t params{&hContext, &numDevices, &phDevices, &count, &phPrograms, &pOptions, &phProgram};
  return perform(hooks[204], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_link_exp_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto numDevices = *call->pnumDevices;
    const auto phDevices = *call->pphDevices;
    const auto count = *call->pcount;
    const auto phPrograms = *call->pphPrograms;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext, numDevices ? phDevices[0] : nullptr, count ? phPrograms[0] : nullptr});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) noexcept {
  ur_usm_p2p_enable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  return perform(hooks[205], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_p2p_enable_peer_access_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) noexcept {
  ur_usm_p2p_disable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  return perform(hooks[206], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_p2p_disable_peer_access_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept {
  ur_usm_p2p_peer_access_get_info_exp_params_t params{&commandDevice, &peerDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  return perform(hooks[207], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_p2p_peer_access_get_info_exp_params_t *>(untyped);
    const auto commandDevice = *call->pcommandDevice;
    const auto propName = *call->ppropName;
    const auto propSize = *call->ppropSize;
    const auto pPropValue = *call->ppPropValue;
    const auto pPropSizeRet = *call->ppPropSizeRet;
    complete(call);
    return writeAnswer(objectOf(commandDevice), queryOf(propName), propSize, pPropValue, pPropSizeRet);
  });
}

ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) noexcept {
  ur_usm_context_memcpy_exp_params_t params{&hContext, &pDst, &pSrc, &size};
  return perform(hooks[208], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_context_memcpy_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) noexcept {
  ur_usm_import_exp_params_t params{&hContext, &pMem, &size};
  return perform(hooks[209], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_import_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) noexcept {
  ur_usm_release_exp_params_t params{&hContext, &pMem};
  return perform(hooks[210], &params, [](void *untyped) {
    const auto *call = static_cast<ur_usm_release_exp_params_t *>(untyped);
    prepare(call);
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept {
  ur_program_create_with_source_ext_params_t params{&hContext, &language, &pSource, &pProperties, &phProgram};
  return perform(hooks[211], &params, [](void *untyped) {
    const auto *call = static_cast<ur_program_create_with_source_ext_params_t *>(untyped);
    const auto hContext = *call->phContext;
    const auto phProgram = *call->pphProgram;
    prepare(call);
    if (phProgram) {
      Object &object = *new Object(HandleType::Program, {hContext});
      object.handOut(phProgram);
    }
    complete(call);
    return UR_RESULT_SUCCESS;
  });
}

} // namespace

std::span<Hooks> allHooks() { return hooks; }

constinit const ur_extended_dditable_t table = [] {
  ur_extended_dditable_t slots{};
  slots.base.Adapter.pfnGet = urAdapterGet;
  slots.base.Adapter.pfnRelease = urAdapterRelease;
  slots.base.Adapter.pfnRetain = urAdapterRetain;
  slots.base.Adapter.pfnGetLastError = urAdapterGetLastError;
  slots.base.Adapter.pfnGetInfo = urAdapterGetInfo;
  slots.base.Adapter.pfnSetLoggerCallback = urAdapterSetLoggerCallback;
  slots.base.Adapter.pfnSetLoggerCallbackLevel = urAdapterSetLoggerCallbackLevel;
  slots.base.Mem.pfnBufferCreate = urMemBufferCreate;
  slots.base.Mem.pfnRetain = urMemRetain;
  slots.base.Mem.pfnRelease = urMemRelease;
  slots.base.Mem.pfnBufferPartition = urMemBufferPartition;
  slots.base.Mem.pfnGetNativeHandle = urMemGetNativeHandle;
  slots.base.Mem.pfnBufferCreateWithNativeHandle = urMemBufferCreateWithNativeHandle;
  slots.base.Mem.pfnGetInfo = urMemGetInfo;
  slots.base.Enqueue.pfnMemBufferRead = urEnqueueMemBufferRead;
  slots.base.Enqueue.pfnMemBufferWrite = urEnqueueMemBufferWrite;
  slots.base.Enqueue.pfnMemBufferReadRect = urEnqueueMemBufferReadRect;
  slots.base.Enqueue.pfnMemBufferWriteRect = urEnqueueMemBufferWriteRect;
  slots.base.Enqueue.pfnMemBufferCopy = urEnqueueMemBufferCopy;
  slots.base.Enqueue.pfnMemBufferCopyRect = urEnqueueMemBufferCopyRect;
  slots.base.Enqueue.pfnMemBufferFill = urEnqueueMemBufferFill;
  slots.base.Enqueue.pfnMemBufferMap = urEnqueueMemBufferMap;
  slots.base.Enqueue.pfnMemUnmap = urEnqueueMemUnmap;
  slots.base.Context.pfnCreate = urContextCreate;
  slots.base.Context.pfnRetain = urContextRetain;
  slots.base.Context.pfnRelease = urContextRelease;
  slots.base.Context.pfnGetInfo = urContextGetInfo;
  slots.base.Context.pfnGetNativeHandle = urContextGetNativeHandle;
  slots.base.Context.pfnCreateWithNativeHandle = urContextCreateWithNativeHandle;
  slots.base.Context.pfnSetExtendedDeleter = urContextSetExtendedDeleter;
  slots.base.Device.pfnGet = urDeviceGet;
  slots.base.Device.pfnGetInfo = urDeviceGetInfo;
  slots.base.Device.pfnRetain = urDeviceRetain;
  slots.base.Device.pfnRelease = urDeviceRelease;
  slots.base.Device.pfnPartition = urDevicePartition;
  slots.base.Device.pfnSelectBinary = urDeviceSelectBinary;
  slots.base.Device.pfnGetNativeHandle = urDeviceGetNativeHandle;
  slots.base.Device.pfnCreateWithNativeHandle = urDeviceCreateWithNativeHandle;
  slots.base.Device.pfnGetGlobalTimestamps = urDeviceGetGlobalTimestamps;
  slots.base.Program.pfnGetGlobalVariablePointer = urProgramGetGlobalVariablePointer;
  slots.base.Enqueue.pfnDeviceGlobalVariableWrite = urEnqueueDeviceGlobalVariableWrite;
  slots.base.Enqueue.pfnDeviceGlobalVariableRead = urEnqueueDeviceGlobalVariableRead;
  slots.base.Enqueue.pfnReadHostPipe = urEnqueueReadHostPipe;
  slots.base.Enqueue.pfnWriteHostPipe = urEnqueueWriteHostPipe;
  slots.base.Event.pfnGetInfo = urEventGetInfo;
  slots.base.Event.pfnGetProfilingInfo = urEventGetProfilingInfo;
  slots.base.Event.pfnWait = urEventWait;
  slots.base.Event.pfnRetain = urEventRetain;
  slots.base.Event.pfnRelease = urEventRelease;
  slots.base.Event.pfnGetNativeHandle = urEventGetNativeHandle;
  slots.base.Event.pfnCreateWithNativeHandle = urEventCreateWithNativeHandle;
  slots.base.Event.pfnSetCallback = urEventSetCallback;
  slots.base.Mem.pfnImageCreate = urMemImageCreate;
  slots.base.Mem.pfnImageCreateWithNativeHandle = urMemImageCreateWithNativeHandle;
  slots.base.Mem.pfnImageGetInfo = urMemImageGetInfo;
  slots.base.Enqueue.pfnMemImageRead = urEnqueueMemImageRead;
  slots.base.Enqueue.pfnMemImageWrite = urEnqueueMemImageWrite;
  slots.base.Enqueue.pfnMemImageCopy = urEnqueueMemImageCopy;
  slots.base.Kernel.pfnCreate = urKernelCreate;
  slots.base.Kernel.pfnSetArgValue = urKernelSetArgValue;
  slots.base.Kernel.pfnSetArgLocal = urKernelSetArgLocal;
  slots.base.Kernel.pfnGetInfo = urKernelGetInfo;
  slots.base.Kernel.pfnGetGroupInfo = urKernelGetGroupInfo;
  slots.base.Kernel.pfnGetSubGroupInfo = urKernelGetSubGroupInfo;
  slots.base.Kernel.pfnRetain = urKernelRetain;
  slots.base.Kernel.pfnRelease = urKernelRelease;
  slots.base.Kernel.pfnSetArgPointer = urKernelSetArgPointer;
  slots.base.Kernel.pfnSetExecInfo = urKernelSetExecInfo;
  slots.base.Kernel.pfnSetArgSampler = urKernelSetArgSampler;
  slots.base.Kernel.pfnSetArgMemObj = urKernelSetArgMemObj;
  slots.base.Kernel.pfnSetSpecializationConstants = urKernelSetSpecializationConstants;
  slots.base.Kernel.pfnGetNativeHandle = urKernelGetNativeHandle;
  slots.base.Kernel.pfnCreateWithNativeHandle = urKernelCreateWithNativeHandle;
  slots.base.Kernel.pfnGetSuggestedLocalWorkSize = urKernelGetSuggestedLocalWorkSize;
  slots.base.Kernel.pfnSuggestMaxCooperativeGroupCount = urKernelSuggestMaxCooperativeGroupCount;
  slots.base.Enqueue.pfnKernelLaunch = urEnqueueKernelLaunch;
  slots.base.Platform.pfnGet = urPlatformGet;
  slots.base.Platform.pfnGetInfo = urPlatformGetInfo;
  slots.base.Platform.pfnGetApiVersion = urPlatformGetApiVersion;
  slots.base.Platform.pfnGetNativeHandle = urPlatformGetNativeHandle;
  slots.base.Platform.pfnCreateWithNativeHandle = urPlatformCreateWithNativeHandle;
  slots.base.Platform.pfnGetBackendOption = urPlatformGetBackendOption;
  slots.base.Program.pfnCreateWithIL = urProgramCreateWithIL;
  slots.base.Program.pfnCreateWithBinary = urProgramCreateWithBinary;
  slots.base.Program.pfnBuild = urProgramBuild;
  slots.base.Program.pfnCompile = urProgramCompile;
  slots.base.Program.pfnLink = urProgramLink;
  slots.base.Program.pfnRetain = urProgramRetain;
  slots.base.Program.pfnRelease = urProgramRelease;
  slots.base.Program.pfnGetFunctionPointer = urProgramGetFunctionPointer;
  slots.base.Program.pfnGetInfo = urProgramGetInfo;
  slots.base.Program.pfnGetBuildInfo = urProgramGetBuildInfo;
  slots.base.Program.pfnSetSpecializationConstants = urProgramSetSpecializationConstants;
  slots.base.Program.pfnGetNativeHandle = urProgramGetNativeHandle;
  slots.base.Program.pfnCreateWithNativeHandle = urProgramCreateWithNativeHandle;
  slots.base.Queue.pfnGetInfo = urQueueGetInfo;
  slots.base.Queue.pfnCreate = urQueueCreate;
  slots.base.Queue.pfnRetain = urQueueRetain;
  slots.base.Queue.pfnRelease = urQueueRelease;
  slots.base.Queue.pfnGetNativeHandle = urQueueGetNativeHandle;
  slots.base.Queue.pfnCreateWithNativeHandle = urQueueCreateWithNativeHandle;
  slots.base.Queue.pfnFinish = urQueueFinish;
  slots.base.Queue.pfnFlush = urQueueFlush;
  slots.base.Enqueue.pfnEventsWait = urEnqueueEventsWait;
  slots.base.Enqueue.pfnEventsWaitWithBarrier = urEnqueueEventsWaitWithBarrier;
  slots.base.Sampler.pfnCreate = urSamplerCreate;
  slots.base.Sampler.pfnRetain = urSamplerRetain;
  slots.base.Sampler.pfnRelease = urSamplerRelease;
  slots.base.Sampler.pfnGetInfo = urSamplerGetInfo;
  slots.base.Sampler.pfnGetNativeHandle = urSamplerGetNativeHandle;
  slots.base.Sampler.pfnCreateWithNativeHandle = urSamplerCreateWithNativeHandle;
  slots.base.USM.pfnHostAlloc = urUSMHostAlloc;
  slots.base.USM.pfnDeviceAlloc = urUSMDeviceAlloc;
  slots.base.USM.pfnSharedAlloc = urUSMSharedAlloc;
  slots.base.USM.pfnFree = urUSMFree;
  slots.base.USM.pfnGetMemAllocInfo = urUSMGetMemAllocInfo;
  slots.base.USM.pfnPoolCreate = urUSMPoolCreate;
  slots.base.USM.pfnPoolRetain = urUSMPoolRetain;
  slots.base.USM.pfnPoolRelease = urUSMPoolRelease;
  slots.base.USM.pfnPoolGetInfo = urUSMPoolGetInfo;
  slots.base.Enqueue.pfnUSMFill = urEnqueueUSMFill;
  slots.base.Enqueue.pfnUSMMemcpy = urEnqueueUSMMemcpy;
  slots.base.Enqueue.pfnUSMPrefetch = urEnqueueUSMPrefetch;
  slots.base.Enqueue.pfnUSMAdvise = urEnqueueUSMAdvise;
  slots.base.Enqueue.pfnUSMFill2D = urEnqueueUSMFill2D;
  slots.base.Enqueue.pfnUSMMemcpy2D = urEnqueueUSMMemcpy2D;
  slots.base.VirtualMem.pfnGranularityGetInfo = urVirtualMemGranularityGetInfo;
  slots.base.VirtualMem.pfnReserve = urVirtualMemReserve;
  slots.base.VirtualMem.pfnFree = urVirtualMemFree;
  slots.base.VirtualMem.pfnMap = urVirtualMemMap;
  slots.base.VirtualMem.pfnUnmap = urVirtualMemUnmap;
  slots.base.VirtualMem.pfnSetAccess = urVirtualMemSetAccess;
  slots.base.VirtualMem.pfnGetInfo = urVirtualMemGetInfo;
  slots.base.PhysicalMem.pfnCreate = urPhysicalMemCreate;
  slots.base.PhysicalMem.pfnRetain = urPhysicalMemRetain;
  slots.base.PhysicalMem.pfnRelease = urPhysicalMemRelease;
  slots.base.PhysicalMem.pfnGetInfo = urPhysicalMemGetInfo;
  slots.base.EnqueueExp.pfnUSMDeviceAllocExp = urEnqueueUSMDeviceAllocExp;
  slots.base.EnqueueExp.pfnUSMSharedAllocExp = urEnqueueUSMSharedAllocExp;
  slots.base.EnqueueExp.pfnUSMHostAllocExp = urEnqueueUSMHostAllocExp;
  slots.base.EnqueueExp.pfnUSMFreeExp = urEnqueueUSMFreeExp;
  slots.base.USMExp.pfnPoolCreateExp = urUSMPoolCreateExp;
  slots.base.USMExp.pfnPoolDestroyExp = urUSMPoolDestroyExp;
  slots.base.USMExp.pfnPoolGetDefaultDevicePoolExp = urUSMPoolGetDefaultDevicePoolExp;
  slots.base.USMExp.pfnPoolGetInfoExp = urUSMPoolGetInfoExp;
  slots.base.USMExp.pfnPoolSetInfoExp = urUSMPoolSetInfoExp;
  slots.base.USMExp.pfnPoolSetDevicePoolExp = urUSMPoolSetDevicePoolExp;
  slots.base.USMExp.pfnPoolGetDevicePoolExp = urUSMPoolGetDevicePoolExp;
  slots.base.USMExp.pfnPoolTrimToExp = urUSMPoolTrimToExp;
  slots.base.USMExp.pfnPitchedAllocExp = urUSMPitchedAllocExp;
  slots.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = urBindlessImagesUnsampledImageHandleDestroyExp;
  slots.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = urBindlessImagesSampledImageHandleDestroyExp;
  slots.base.BindlessImagesExp.pfnImageAllocateExp = urBindlessImagesImageAllocateExp;
  slots.base.BindlessImagesExp.pfnImageFreeExp = urBindlessImagesImageFreeExp;
  slots.base.BindlessImagesExp.pfnUnsampledImageCreateExp = urBindlessImagesUnsampledImageCreateExp;
  slots.base.BindlessImagesExp.pfnSampledImageCreateExp = urBindlessImagesSampledImageCreateExp;
  slots.base.BindlessImagesExp.pfnImageCopyExp = urBindlessImagesImageCopyExp;
  slots.base.BindlessImagesExp.pfnImageGetInfoExp = urBindlessImagesImageGetInfoExp;
  slots.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  slots.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = urBindlessImagesGetImageUnsampledHandleSupportExp;
  slots.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = urBindlessImagesGetImageSampledHandleSupportExp;
  slots.base.BindlessImagesExp.pfnMipmapGetLevelExp = urBindlessImagesMipmapGetLevelExp;
  slots.base.BindlessImagesExp.pfnMipmapFreeExp = urBindlessImagesMipmapFreeExp;
  slots.base.CommandBufferExp.pfnCreateExp = urCommandBufferCreateExp;
  slots.base.CommandBufferExp.pfnRetainExp = urCommandBufferRetainExp;
  slots.base.CommandBufferExp.pfnReleaseExp = urCommandBufferReleaseExp;
  slots.base.CommandBufferExp.pfnFinalizeExp = urCommandBufferFinalizeExp;
  slots.base.CommandBufferExp.pfnAppendKernelLaunchExp = urCommandBufferAppendKernelLaunchExp;
  slots.base.CommandBufferExp.pfnAppendUSMMemcpyExp = urCommandBufferAppendUSMMemcpyExp;
  slots.base.CommandBufferExp.pfnAppendUSMFillExp = urCommandBufferAppendUSMFillExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferCopyExp = urCommandBufferAppendMemBufferCopyExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferWriteExp = urCommandBufferAppendMemBufferWriteExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferReadExp = urCommandBufferAppendMemBufferReadExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = urCommandBufferAppendMemBufferCopyRectExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = urCommandBufferAppendMemBufferWriteRectExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = urCommandBufferAppendMemBufferReadRectExp;
  slots.base.CommandBufferExp.pfnAppendMemBufferFillExp = urCommandBufferAppendMemBufferFillExp;
  slots.base.CommandBufferExp.pfnAppendUSMPrefetchExp = urCommandBufferAppendUSMPrefetchExp;
  slots.base.CommandBufferExp.pfnAppendUSMAdviseExp = urCommandBufferAppendUSMAdviseExp;
  slots.base.CommandBufferExp.pfnAppendNativeCommandExp = urCommandBufferAppendNativeCommandExp;
  slots.base.EnqueueExp.pfnCommandBufferExp = urEnqueueCommandBufferExp;
  slots.base.CommandBufferExp.pfnUpdateKernelLaunchExp = urCommandBufferUpdateKernelLaunchExp;
  slots.base.CommandBufferExp.pfnUpdateSignalEventExp = urCommandBufferUpdateSignalEventExp;
  slots.base.CommandBufferExp.pfnUpdateWaitEventsExp = urCommandBufferUpdateWaitEventsExp;
  slots.base.CommandBufferExp.pfnGetInfoExp = urCommandBufferGetInfoExp;
  slots.base.CommandBufferExp.pfnGetNativeHandleExp = urCommandBufferGetNativeHandleExp;
  slots.base.EnqueueExp.pfnTimestampRecordingExp = urEnqueueTimestampRecordingExp;
  slots.base.Enqueue.pfnEventsWaitWithBarrierExt = urEnqueueEventsWaitWithBarrierExt;
  slots.base.EnqueueExp.pfnNativeCommandExp = urEnqueueNativeCommandExp;
  slots.base.BindlessImagesExp.pfnImportExternalMemoryExp = urBindlessImagesImportExternalMemoryExp;
  slots.base.BindlessImagesExp.pfnMapExternalArrayExp = urBindlessImagesMapExternalArrayExp;
  slots.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = urBindlessImagesMapExternalLinearMemoryExp;
  slots.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = urBindlessImagesReleaseExternalMemoryExp;
  slots.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = urBindlessImagesFreeMappedLinearMemoryExp;
  slots.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = urBindlessImagesSupportsImportingHandleTypeExp;
  slots.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = urBindlessImagesImportExternalSemaphoreExp;
  slots.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = urBindlessImagesReleaseExternalSemaphoreExp;
  slots.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = urBindlessImagesWaitExternalSemaphoreExp;
  slots.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = urBindlessImagesSignalExternalSemaphoreExp;
  slots.base.MemoryExportExp.pfnAllocExportableMemoryExp = urMemoryExportAllocExportableMemoryExp;
  slots.base.MemoryExportExp.pfnFreeExportableMemoryExp = urMemoryExportFreeExportableMemoryExp;
  slots.base.MemoryExportExp.pfnExportMemoryHandleExp = urMemoryExportExportMemoryHandleExp;
  slots.base.ProgramExp.pfnBuildExp = urProgramBuildExp;
  slots.base.ProgramExp.pfnCompileExp = urProgramCompileExp;
  slots.base.ProgramExp.pfnLinkExp = urProgramLinkExp;
  slots.base.UsmP2PExp.pfnEnablePeerAccessExp = urUsmP2PEnablePeerAccessExp;
  slots.base.UsmP2PExp.pfnDisablePeerAccessExp = urUsmP2PDisablePeerAccessExp;
  slots.base.UsmP2PExp.pfnPeerAccessGetInfoExp = urUsmP2PPeerAccessGetInfoExp;
  slots.base.USMExp.pfnContextMemcpyExp = urUSMContextMemcpyExp;
  slots.base.USMExp.pfnImportExp = urUSMImportExp;
  slots.base.USMExp.pfnReleaseExp = urUSMReleaseExp;
  slots.Urchin.pfnProgramCreateWithSourceExt = urProgramCreateWithSourceExt;
  return slots;
}();

} // namespace urchin::mock

ur_result_t urGetAdapterProcAddrTable(ur_api_version_t version, ur_adapter_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Adapter, version, pDdiTable);
}

ur_result_t urGetPlatformProcAddrTable(ur_api_version_t version, ur_platform_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Platform, version, pDdiTable);
}

ur_result_t urGetContextProcAddrTable(ur_api_version_t version, ur_context_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Context, version, pDdiTable);
}

ur_result_t urGetEventProcAddrTable(ur_api_version_t version, ur_event_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Event, version, pDdiTable);
}

ur_result_t urGetProgramProcAddrTable(ur_api_version_t version, ur_program_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Program, version, pDdiTable);
}

ur_result_t urGetProgramExpProcAddrTable(ur_api_version_t version, ur_program_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.ProgramExp, version, pDdiTable);
}

ur_result_t urGetKernelProcAddrTable(ur_api_version_t version, ur_kernel_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Kernel, version, pDdiTable);
}

ur_result_t urGetQueueProcAddrTable(ur_api_version_t version, ur_queue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Queue, version, pDdiTable);
}

ur_result_t urGetSamplerProcAddrTable(ur_api_version_t version, ur_sampler_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Sampler, version, pDdiTable);
}

ur_result_t urGetMemProcAddrTable(ur_api_version_t version, ur_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Mem, version, pDdiTable);
}

ur_result_t urGetPhysicalMemProcAddrTable(ur_api_version_t version, ur_physical_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.PhysicalMem, version, pDdiTable);
}

ur_result_t urGetEnqueueProcAddrTable(ur_api_version_t version, ur_enqueue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Enqueue, version, pDdiTable);
}

ur_result_t urGetEnqueueExpProcAddrTable(ur_api_version_t version, ur_enqueue_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.EnqueueExp, version, pDdiTable);
}

ur_result_t urGetUSMProcAddrTable(ur_api_version_t version, ur_usm_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.USM, version, pDdiTable);
}

ur_result_t urGetUSMExpProcAddrTable(ur_api_version_t version, ur_usm_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.USMExp, version, pDdiTable);
}

ur_result_t urGetBindlessImagesExpProcAddrTable(ur_api_version_t version, ur_bindless_images_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.BindlessImagesExp, version, pDdiTable);
}

ur_result_t urGetCommandBufferExpProcAddrTable(ur_api_version_t version, ur_command_buffer_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.CommandBufferExp, version, pDdiTable);
}

ur_result_t urGetMemoryExportExpProcAddrTable(ur_api_version_t version, ur_memory_export_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.MemoryExportExp, version, pDdiTable);
}

ur_result_t urGetUsmP2PExpProcAddrTable(ur_api_version_t version, ur_usm_p2p_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.UsmP2PExp, version, pDdiTable);
}

ur_result_t urGetVirtualMemProcAddrTable(ur_api_version_t version, ur_virtual_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.VirtualMem, version, pDdiTable);
}

ur_result_t urGetDeviceProcAddrTable(ur_api_version_t version, ur_device_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.base.Device, version, pDdiTable);
}

ur_result_t urGetUrchinProcAddrTable(ur_api_version_t version, ur_urchin_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.Urchin, version, pDdiTable);
}
