// Generated from spec/ by `make generate`. Do not edit.
// The functions that the library exports.
#include "backends/common/error.hpp"
#include "backends/common/rule.hpp"
#include "backends/common/table.hpp"
#include "generated/loader/functions.hpp"
#include "runtime/loader/dispatch.hpp"

namespace rule = urchin::rule;

// clang-format off

ur_result_t urDeviceGetSelected(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) try {
  if (!(hPlatform != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::deviceGetSelected(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigCreate(ur_loader_config_handle_t *phLoaderConfig) try {
  if (!(phLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  return urchin::loader::loaderConfigCreate(phLoaderConfig);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigRetain(ur_loader_config_handle_t hLoaderConfig) try {
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::loaderConfigRetain(hLoaderConfig);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigRelease(ur_loader_config_handle_t hLoaderConfig) try {
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::loaderConfigRelease(hLoaderConfig);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigGetInfo(ur_loader_config_handle_t hLoaderConfig, ur_loader_config_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) try {
  if (!(!(propSize != 0) || (pPropValue != nullptr)))
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr)))
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  if (!(!(pPropValue != nullptr) || (propSize != 0)))
    return UR_RESULT_ERROR_INVALID_SIZE;
  return urchin::loader::loaderConfigGetInfo(hLoaderConfig, propName, propSize, pPropValue, pPropSizeRet);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigEnableLayer(ur_loader_config_handle_t hLoaderConfig, const char *pLayerName) try {
  if (!(pLayerName != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::loaderConfigEnableLayer(hLoaderConfig, pLayerName);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigSetCodeLocationCallback(ur_loader_config_handle_t hLoaderConfig, ur_code_location_callback_t pfnCodeloc, void *pUserData) try {
  if (!(pfnCodeloc != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::loaderConfigSetCodeLocationCallback(hLoaderConfig, pfnCodeloc, pUserData);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderConfigSetMockingEnabled(ur_loader_config_handle_t hLoaderConfig, ur_bool_t enable) try {
  if (!(hLoaderConfig != nullptr))
    return UR_RESULT_ERROR_INVALID_NULL_HANDLE;
  return urchin::loader::loaderConfigSetMockingEnabled(hLoaderConfig, enable);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderInit(ur_device_init_flags_t device_flags, ur_loader_config_handle_t hLoaderConfig) try {
  return urchin::loader::loaderInit(device_flags, hLoaderConfig);
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urLoaderTearDown(void) try {
  return urchin::loader::loaderTearDown();
} catch (...) {
  return urchin::recordException(__func__);
}

ur_result_t urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters, uint32_t *pNumAdapters) {
  return urchin::loader::entryTable.base.Adapter.pfnGet(NumEntries, phAdapters, pNumAdapters);
}

ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) {
  return urchin::loader::entryTable.base.Adapter.pfnRelease(hAdapter);
}

ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) {
  return urchin::loader::entryTable.base.Adapter.pfnRetain(hAdapter);
}

ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) {
  return urchin::loader::entryTable.base.Adapter.pfnGetLastError(hAdapter, ppMessage, pError);
}

ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Adapter.pfnGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) {
  return urchin::loader::entryTable.base.Adapter.pfnSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level);
}

ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) {
  return urchin::loader::entryTable.base.Adapter.pfnSetLoggerCallbackLevel(hAdapter, level);
}

ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) {
  return urchin::loader::entryTable.base.Mem.pfnBufferCreate(hContext, flags, size, pProperties, phBuffer);
}

ur_result_t urMemRetain(ur_mem_handle_t hMem) {
  return urchin::loader::entryTable.base.Mem.pfnRetain(hMem);
}

ur_result_t urMemRelease(ur_mem_handle_t hMem) {
  return urchin::loader::entryTable.base.Mem.pfnRelease(hMem);
}

ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) {
  return urchin::loader::entryTable.base.Mem.pfnBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem);
}

ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) {
  return urchin::loader::entryTable.base.Mem.pfnGetNativeHandle(hMem, hDevice, phNativeMem);
}

ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  return urchin::loader::entryTable.base.Mem.pfnBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem);
}

ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Mem.pfnGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap);
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) {
  return urchin::loader::entryTable.base.Context.pfnCreate(DeviceCount, phDevices, pProperties, phContext);
}

ur_result_t urContextRetain(ur_context_handle_t hContext) {
  return urchin::loader::entryTable.base.Context.pfnRetain(hContext);
}

ur_result_t urContextRelease(ur_context_handle_t hContext) {
  return urchin::loader::entryTable.base.Context.pfnRelease(hContext);
}

ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Context.pfnGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) {
  return urchin::loader::entryTable.base.Context.pfnGetNativeHandle(hContext, phNativeContext);
}

ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) {
  return urchin::loader::entryTable.base.Context.pfnCreateWithNativeHandle(hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext);
}

ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) {
  return urchin::loader::entryTable.base.Context.pfnSetExtendedDeleter(hContext, pfnDeleter, pUserData);
}

ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) {
  return urchin::loader::entryTable.base.Device.pfnGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
}

ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Device.pfnGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urDeviceRetain(ur_device_handle_t hDevice) {
  return urchin::loader::entryTable.base.Device.pfnRetain(hDevice);
}

ur_result_t urDeviceRelease(ur_device_handle_t hDevice) {
  return urchin::loader::entryTable.base.Device.pfnRelease(hDevice);
}

ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) {
  return urchin::loader::entryTable.base.Device.pfnPartition(hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet);
}

ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) {
  return urchin::loader::entryTable.base.Device.pfnSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary);
}

ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) {
  return urchin::loader::entryTable.base.Device.pfnGetNativeHandle(hDevice, phNativeDevice);
}

ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) {
  return urchin::loader::entryTable.base.Device.pfnCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice);
}

ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) {
  return urchin::loader::entryTable.base.Device.pfnGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp);
}

ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) {
  return urchin::loader::entryTable.base.Program.pfnGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet);
}

ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Event.pfnGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Event.pfnGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) {
  return urchin::loader::entryTable.base.Event.pfnWait(numEvents, phEventWaitList);
}

ur_result_t urEventRetain(ur_event_handle_t hEvent) {
  return urchin::loader::entryTable.base.Event.pfnRetain(hEvent);
}

ur_result_t urEventRelease(ur_event_handle_t hEvent) {
  return urchin::loader::entryTable.base.Event.pfnRelease(hEvent);
}

ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) {
  return urchin::loader::entryTable.base.Event.pfnGetNativeHandle(hEvent, phNativeEvent);
}

ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Event.pfnCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent);
}

ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) {
  return urchin::loader::entryTable.base.Event.pfnSetCallback(hEvent, execStatus, pfnNotify, pUserData);
}

ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) {
  return urchin::loader::entryTable.base.Mem.pfnImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem);
}

ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  return urchin::loader::entryTable.base.Mem.pfnImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem);
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Mem.pfnImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) {
  return urchin::loader::entryTable.base.Kernel.pfnCreate(hProgram, pKernelName, phKernel);
}

ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) {
  return urchin::loader::entryTable.base.Kernel.pfnSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue);
}

ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) {
  return urchin::loader::entryTable.base.Kernel.pfnSetArgLocal(hKernel, argIndex, argSize, pProperties);
}

ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Kernel.pfnGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Kernel.pfnGetGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Kernel.pfnGetSubGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) {
  return urchin::loader::entryTable.base.Kernel.pfnRetain(hKernel);
}

ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) {
  return urchin::loader::entryTable.base.Kernel.pfnRelease(hKernel);
}

ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) {
  return urchin::loader::entryTable.base.Kernel.pfnSetArgPointer(hKernel, argIndex, pProperties, pArgValue);
}

ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) {
  return urchin::loader::entryTable.base.Kernel.pfnSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue);
}

ur_result_t urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) {
  return urchin::loader::entryTable.base.Kernel.pfnSetArgSampler(hKernel, argIndex, pProperties, hArgValue);
}

ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) {
  return urchin::loader::entryTable.base.Kernel.pfnSetArgMemObj(hKernel, argIndex, pProperties, hArgValue);
}

ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  return urchin::loader::entryTable.base.Kernel.pfnSetSpecializationConstants(hKernel, count, pSpecConstants);
}

ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) {
  return urchin::loader::entryTable.base.Kernel.pfnGetNativeHandle(hKernel, phNativeKernel);
}

ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) {
  return urchin::loader::entryTable.base.Kernel.pfnCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel);
}

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) {
  return urchin::loader::entryTable.base.Kernel.pfnGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize);
}

ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) {
  return urchin::loader::entryTable.base.Kernel.pfnSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet);
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) {
  return urchin::loader::entryTable.base.Platform.pfnGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms);
}

ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Platform.pfnGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) {
  return urchin::loader::entryTable.base.Platform.pfnGetApiVersion(hPlatform, pVersion);
}

ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) {
  return urchin::loader::entryTable.base.Platform.pfnGetNativeHandle(hPlatform, phNativePlatform);
}

ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) {
  return urchin::loader::entryTable.base.Platform.pfnCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform);
}

ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) {
  return urchin::loader::entryTable.base.Platform.pfnGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption);
}

ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.base.Program.pfnCreateWithIL(hContext, pIL, length, pProperties, phProgram);
}

ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.base.Program.pfnCreateWithBinary(hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram);
}

ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  return urchin::loader::entryTable.base.Program.pfnBuild(hContext, hProgram, pOptions);
}

ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  return urchin::loader::entryTable.base.Program.pfnCompile(hContext, hProgram, pOptions);
}

ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.base.Program.pfnLink(hContext, count, phPrograms, pOptions, phProgram);
}

ur_result_t urProgramRetain(ur_program_handle_t hProgram) {
  return urchin::loader::entryTable.base.Program.pfnRetain(hProgram);
}

ur_result_t urProgramRelease(ur_program_handle_t hProgram) {
  return urchin::loader::entryTable.base.Program.pfnRelease(hProgram);
}

ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) {
  return urchin::loader::entryTable.base.Program.pfnGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer);
}

ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Program.pfnGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Program.pfnGetBuildInfo(hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  return urchin::loader::entryTable.base.Program.pfnSetSpecializationConstants(hProgram, count, pSpecConstants);
}

ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) {
  return urchin::loader::entryTable.base.Program.pfnGetNativeHandle(hProgram, phNativeProgram);
}

ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.base.Program.pfnCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram);
}

ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Queue.pfnGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  return urchin::loader::entryTable.base.Queue.pfnCreate(hContext, hDevice, pProperties, phQueue);
}

ur_result_t urQueueRetain(ur_queue_handle_t hQueue) {
  return urchin::loader::entryTable.base.Queue.pfnRetain(hQueue);
}

ur_result_t urQueueRelease(ur_queue_handle_t hQueue) {
  return urchin::loader::entryTable.base.Queue.pfnRelease(hQueue);
}

ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) {
  return urchin::loader::entryTable.base.Queue.pfnGetNativeHandle(hQueue, pDesc, phNativeQueue);
}

ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  return urchin::loader::entryTable.base.Queue.pfnCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue);
}

ur_result_t urQueueFinish(ur_queue_handle_t hQueue) {
  return urchin::loader::entryTable.base.Queue.pfnFinish(hQueue);
}

ur_result_t urQueueFlush(ur_queue_handle_t hQueue) {
  return urchin::loader::entryTable.base.Queue.pfnFlush(hQueue);
}

ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) {
  return urchin::loader::entryTable.base.Sampler.pfnCreate(hContext, pDesc, phSampler);
}

ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) {
  return urchin::loader::entryTable.base.Sampler.pfnRetain(hSampler);
}

ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) {
  return urchin::loader::entryTable.base.Sampler.pfnRelease(hSampler);
}

ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.Sampler.pfnGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) {
  return urchin::loader::entryTable.base.Sampler.pfnGetNativeHandle(hSampler, phNativeSampler);
}

ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) {
  return urchin::loader::entryTable.base.Sampler.pfnCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler);
}

ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  return urchin::loader::entryTable.base.USM.pfnHostAlloc(hContext, pUSMDesc, pool, size, ppMem);
}

ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  return urchin::loader::entryTable.base.USM.pfnDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
}

ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  return urchin::loader::entryTable.base.USM.pfnSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
}

ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) {
  return urchin::loader::entryTable.base.USM.pfnFree(hContext, pMem);
}

ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.USM.pfnGetMemAllocInfo(hContext, pMem, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) {
  return urchin::loader::entryTable.base.USM.pfnPoolCreate(hContext, pPoolDesc, ppPool);
}

ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) {
  return urchin::loader::entryTable.base.USM.pfnPoolRetain(pPool);
}

ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) {
  return urchin::loader::entryTable.base.USM.pfnPoolRelease(pPool);
}

ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.USM.pfnPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMAdvise(hQueue, pMem, size, advice, phEvent);
}

ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.VirtualMem.pfnGranularityGetInfo(hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) {
  return urchin::loader::entryTable.base.VirtualMem.pfnReserve(hContext, pStart, size, ppStart);
}

ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) {
  return urchin::loader::entryTable.base.VirtualMem.pfnFree(hContext, pStart, size);
}

ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) {
  return urchin::loader::entryTable.base.VirtualMem.pfnMap(hContext, pStart, size, hPhysicalMem, offset, flags);
}

ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) {
  return urchin::loader::entryTable.base.VirtualMem.pfnUnmap(hContext, pStart, size);
}

ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) {
  return urchin::loader::entryTable.base.VirtualMem.pfnSetAccess(hContext, pStart, size, flags);
}

ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.VirtualMem.pfnGetInfo(hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) {
  return urchin::loader::entryTable.base.PhysicalMem.pfnCreate(hContext, hDevice, size, pProperties, phPhysicalMem);
}

ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) {
  return urchin::loader::entryTable.base.PhysicalMem.pfnRetain(hPhysicalMem);
}

ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) {
  return urchin::loader::entryTable.base.PhysicalMem.pfnRelease(hPhysicalMem);
}

ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.PhysicalMem.pfnGetInfo(hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
}

ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolCreateExp(hContext, hDevice, pPoolDesc, pPool);
}

ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolDestroyExp(hContext, hDevice, hPool);
}

ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool);
}

ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet);
}

ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolSetInfoExp(hPool, propName, pPropValue, propSize);
}

ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolSetDevicePoolExp(hContext, hDevice, hPool);
}

ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolGetDevicePoolExp(hContext, hDevice, pPool);
}

ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) {
  return urchin::loader::entryTable.base.USMExp.pfnPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep);
}

ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) {
  return urchin::loader::entryTable.base.USMExp.pfnPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch);
}

ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp(hContext, hDevice, hImage);
}

ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp(hContext, hDevice, hImage);
}

ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem);
}

ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImageFreeExp(hContext, hDevice, hImageMem);
}

ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage);
}

ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage);
}

ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet);
}

ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
}

ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem);
}

ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnMipmapFreeExp(hContext, hDevice, hMem);
}

ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer);
}

ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnRetainExp(hCommandBuffer);
}

ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnReleaseExp(hCommandBuffer);
}

ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnFinalizeExp(hCommandBuffer);
}

ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
}

ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint);
}

ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch);
}

ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnUpdateSignalEventExp(hCommand, phSignalEvent);
}

ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnUpdateWaitEventsExp(hCommand, numEventsInWaitList, phEventWaitList);
}

ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnGetInfoExp(hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) {
  return urchin::loader::entryTable.base.CommandBufferExp.pfnGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer);
}

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.Enqueue.pfnEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.EnqueueExp.pfnNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem);
}

ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem);
}

ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem);
}

ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnReleaseExternalMemoryExp(hContext, hDevice, hExternalMem);
}

ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp(hContext, hDevice, pMem);
}

ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet);
}

ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore);
}

ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore);
}

ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  return urchin::loader::entryTable.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent);
}

ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) {
  return urchin::loader::entryTable.base.MemoryExportExp.pfnAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem);
}

ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  return urchin::loader::entryTable.base.MemoryExportExp.pfnFreeExportableMemoryExp(hContext, hDevice, pMem);
}

ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) {
  return urchin::loader::entryTable.base.MemoryExportExp.pfnExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet);
}

ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  return urchin::loader::entryTable.base.ProgramExp.pfnBuildExp(hProgram, numDevices, phDevices, pOptions);
}

ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  return urchin::loader::entryTable.base.ProgramExp.pfnCompileExp(hProgram, numDevices, phDevices, pOptions);
}

ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.base.ProgramExp.pfnLinkExp(hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram);
}

ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  return urchin::loader::entryTable.base.UsmP2PExp.pfnEnablePeerAccessExp(commandDevice, peerDevice);
}

ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  return urchin::loader::entryTable.base.UsmP2PExp.pfnDisablePeerAccessExp(commandDevice, peerDevice);
}

ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  return urchin::loader::entryTable.base.UsmP2PExp.pfnPeerAccessGetInfoExp(commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet);
}

ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) {
  return urchin::loader::entryTable.base.USMExp.pfnContextMemcpyExp(hContext, pDst, pSrc, size);
}

ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) {
  return urchin::loader::entryTable.base.USMExp.pfnImportExp(hContext, pMem, size);
}

ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) {
  return urchin::loader::entryTable.base.USMExp.pfnReleaseExp(hContext, pMem);
}

ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  return urchin::loader::entryTable.Urchin.pfnProgramCreateWithSourceExt(hContext, language, pSource, pProperties, phProgram);
}

ur_result_t urGetAdapterProcAddrTable(ur_api_version_t version, ur_adapter_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Adapter, version, pDdiTable);
}

ur_result_t urGetPlatformProcAddrTable(ur_api_version_t version, ur_platform_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Platform, version, pDdiTable);
}

ur_result_t urGetContextProcAddrTable(ur_api_version_t version, ur_context_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Context, version, pDdiTable);
}

ur_result_t urGetEventProcAddrTable(ur_api_version_t version, ur_event_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Event, version, pDdiTable);
}

ur_result_t urGetProgramProcAddrTable(ur_api_version_t version, ur_program_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Program, version, pDdiTable);
}

ur_result_t urGetProgramExpProcAddrTable(ur_api_version_t version, ur_program_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.ProgramExp, version, pDdiTable);
}

ur_result_t urGetKernelProcAddrTable(ur_api_version_t version, ur_kernel_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Kernel, version, pDdiTable);
}

ur_result_t urGetQueueProcAddrTable(ur_api_version_t version, ur_queue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Queue, version, pDdiTable);
}

ur_result_t urGetSamplerProcAddrTable(ur_api_version_t version, ur_sampler_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Sampler, version, pDdiTable);
}

ur_result_t urGetMemProcAddrTable(ur_api_version_t version, ur_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Mem, version, pDdiTable);
}

ur_result_t urGetPhysicalMemProcAddrTable(ur_api_version_t version, ur_physical_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.PhysicalMem, version, pDdiTable);
}

ur_result_t urGetEnqueueProcAddrTable(ur_api_version_t version, ur_enqueue_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Enqueue, version, pDdiTable);
}

ur_result_t urGetEnqueueExpProcAddrTable(ur_api_version_t version, ur_enqueue_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.EnqueueExp, version, pDdiTable);
}

ur_result_t urGetUSMProcAddrTable(ur_api_version_t version, ur_usm_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.USM, version, pDdiTable);
}

ur_result_t urGetUSMExpProcAddrTable(ur_api_version_t version, ur_usm_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.USMExp, version, pDdiTable);
}

ur_result_t urGetBindlessImagesExpProcAddrTable(ur_api_version_t version, ur_bindless_images_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.BindlessImagesExp, version, pDdiTable);
}

ur_result_t urGetCommandBufferExpProcAddrTable(ur_api_version_t version, ur_command_buffer_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.CommandBufferExp, version, pDdiTable);
}

ur_result_t urGetMemoryExportExpProcAddrTable(ur_api_version_t version, ur_memory_export_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.MemoryExportExp, version, pDdiTable);
}

ur_result_t urGetUsmP2PExpProcAddrTable(ur_api_version_t version, ur_usm_p2p_exp_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.UsmP2PExp, version, pDdiTable);
}

ur_result_t urGetVirtualMemProcAddrTable(ur_api_version_t version, ur_virtual_mem_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.VirtualMem, version, pDdiTable);
}

ur_result_t urGetDeviceProcAddrTable(ur_api_version_t version, ur_device_dditable_t *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.Device, version, pDdiTable);
}
