// Generated from spec/ by `make generate`. Do not edit.
// Each function passes its call to the adapter that made its first required handle.
#include "generated/adapters/checks.hpp"
#include "runtime/loader/dispatch.hpp"

// clang-format off
namespace urchin::loader {
namespace dispatch {

static ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnRelease, hAdapter);
  return withoutHandle(precondition::urAdapterRelease(hAdapter).result);
}

static ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnRetain, hAdapter);
  return withoutHandle(precondition::urAdapterRetain(hAdapter).result);
}

static ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnGetLastError, hAdapter, ppMessage, pError);
  return withoutHandle(precondition::urAdapterGetLastError(hAdapter, ppMessage, pError).result);
}

static ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnGetInfo, hAdapter, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urAdapterGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnSetLoggerCallback, hAdapter, pfnLoggerCallback, pUserData, level);
  return withoutHandle(precondition::urAdapterSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level).result);
}

static ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Adapter.pfnSetLoggerCallbackLevel, hAdapter, level);
  return withoutHandle(precondition::urAdapterSetLoggerCallbackLevel(hAdapter, level).result);
}

static ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Mem.pfnBufferCreate, hContext, flags, size, pProperties, phBuffer);
  return withoutHandle(precondition::urMemBufferCreate(hContext, flags, size, pProperties, phBuffer).result);
}

static ur_result_t urMemRetain(ur_mem_handle_t hMem) {
  if (hMem) [[likely]]
    return callSlot(tableOf(hMem).Mem.pfnRetain, hMem);
  return withoutHandle(precondition::urMemRetain(hMem).result);
}

static ur_result_t urMemRelease(ur_mem_handle_t hMem) {
  if (hMem) [[likely]]
    return callSlot(tableOf(hMem).Mem.pfnRelease, hMem);
  return withoutHandle(precondition::urMemRelease(hMem).result);
}

static ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) {
  if (hBuffer) [[likely]]
    return callSlot(tableOf(hBuffer).Mem.pfnBufferPartition, hBuffer, flags, bufferCreateType, pRegion, phMem);
  return withoutHandle(precondition::urMemBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem).result);
}

static ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) {
  if (hMem) [[likely]]
    return callSlot(tableOf(hMem).Mem.pfnGetNativeHandle, hMem, hDevice, phNativeMem);
  return withoutHandle(precondition::urMemGetNativeHandle(hMem, hDevice, phNativeMem).result);
}

static ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Mem.pfnBufferCreateWithNativeHandle, hNativeMem, hContext, pProperties, phMem);
  return withoutHandle(precondition::urMemBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem).result);
}

static ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hMemory) [[likely]]
    return callSlot(tableOf(hMemory).Mem.pfnGetInfo, hMemory, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urMemGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferRead, hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferWrite, hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferReadRect, hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferWriteRect, hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferCopy, hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferCopyRect, hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferFill, hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemBufferMap, hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap);
  return withoutHandle(precondition::urEnqueueMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap).result);
}

static ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemUnmap, hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) {
  if (phDevices && DeviceCount != 0 && phDevices[0]) [[likely]]
    return callSlot(tableOf(phDevices[0]).Context.pfnCreate, DeviceCount, phDevices, pProperties, phContext);
  return withoutHandle(precondition::urContextCreate(DeviceCount, phDevices, pProperties, phContext).result);
}

static ur_result_t urContextRetain(ur_context_handle_t hContext) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Context.pfnRetain, hContext);
  return withoutHandle(precondition::urContextRetain(hContext).result);
}

static ur_result_t urContextRelease(ur_context_handle_t hContext) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Context.pfnRelease, hContext);
  return withoutHandle(precondition::urContextRelease(hContext).result);
}

static ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Context.pfnGetInfo, hContext, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urContextGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Context.pfnGetNativeHandle, hContext, phNativeContext);
  return withoutHandle(precondition::urContextGetNativeHandle(hContext, phNativeContext).result);
}

static ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Context.pfnCreateWithNativeHandle, hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext);
  return withoutHandle(precondition::urContextCreateWithNativeHandle(hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext).result);
}

static ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Context.pfnSetExtendedDeleter, hContext, pfnDeleter, pUserData);
  return withoutHandle(precondition::urContextSetExtendedDeleter(hContext, pfnDeleter, pUserData).result);
}

static ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) {
  if (hPlatform) [[likely]]
    return callSlot(tableOf(hPlatform).Device.pfnGet, hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
  return withoutHandle(precondition::urDeviceGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices).result);
}

static ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnGetInfo, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urDeviceGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urDeviceRetain(ur_device_handle_t hDevice) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnRetain, hDevice);
  return withoutHandle(precondition::urDeviceRetain(hDevice).result);
}

static ur_result_t urDeviceRelease(ur_device_handle_t hDevice) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnRelease, hDevice);
  return withoutHandle(precondition::urDeviceRelease(hDevice).result);
}

static ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnPartition, hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet);
  return withoutHandle(precondition::urDevicePartition(hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet).result);
}

static ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnSelectBinary, hDevice, pBinaries, NumBinaries, pSelectedBinary);
  return withoutHandle(precondition::urDeviceSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary).result);
}

static ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnGetNativeHandle, hDevice, phNativeDevice);
  return withoutHandle(precondition::urDeviceGetNativeHandle(hDevice, phNativeDevice).result);
}

static ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Device.pfnCreateWithNativeHandle, hNativeDevice, hAdapter, pProperties, phDevice);
  return withoutHandle(precondition::urDeviceCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice).result);
}

static ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Device.pfnGetGlobalTimestamps, hDevice, pDeviceTimestamp, pHostTimestamp);
  return withoutHandle(precondition::urDeviceGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp).result);
}

static ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Program.pfnGetGlobalVariablePointer, hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet);
  return withoutHandle(precondition::urProgramGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet).result);
}

static ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnDeviceGlobalVariableWrite, hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnDeviceGlobalVariableRead, hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnReadHostPipe, hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnWriteHostPipe, hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnGetInfo, hEvent, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urEventGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnGetProfilingInfo, hEvent, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urEventGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) {
  if (phEventWaitList && numEvents != 0 && phEventWaitList[0]) [[likely]]
    return callSlot(tableOf(phEventWaitList[0]).Event.pfnWait, numEvents, phEventWaitList);
  return withoutHandle(precondition::urEventWait(numEvents, phEventWaitList).result);
}

static ur_result_t urEventRetain(ur_event_handle_t hEvent) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnRetain, hEvent);
  return withoutHandle(precondition::urEventRetain(hEvent).result);
}

static ur_result_t urEventRelease(ur_event_handle_t hEvent) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnRelease, hEvent);
  return withoutHandle(precondition::urEventRelease(hEvent).result);
}

static ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnGetNativeHandle, hEvent, phNativeEvent);
  return withoutHandle(precondition::urEventGetNativeHandle(hEvent, phNativeEvent).result);
}

static ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Event.pfnCreateWithNativeHandle, hNativeEvent, hContext, pProperties, phEvent);
  return withoutHandle(precondition::urEventCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent).result);
}

static ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) {
  if (hEvent) [[likely]]
    return callSlot(tableOf(hEvent).Event.pfnSetCallback, hEvent, execStatus, pfnNotify, pUserData);
  return withoutHandle(precondition::urEventSetCallback(hEvent, execStatus, pfnNotify, pUserData).result);
}

static ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Mem.pfnImageCreate, hContext, flags, pImageFormat, pImageDesc, pHost, phMem);
  return withoutHandle(precondition::urMemImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem).result);
}

static ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Mem.pfnImageCreateWithNativeHandle, hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem);
  return withoutHandle(precondition::urMemImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem).result);
}

static ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hMemory) [[likely]]
    return callSlot(tableOf(hMemory).Mem.pfnImageGetInfo, hMemory, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urMemImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemImageRead, hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemImageWrite, hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnMemImageCopy, hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Kernel.pfnCreate, hProgram, pKernelName, phKernel);
  return withoutHandle(precondition::urKernelCreate(hProgram, pKernelName, phKernel).result);
}

static ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetArgValue, hKernel, argIndex, argSize, pProperties, pArgValue);
  return withoutHandle(precondition::urKernelSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue).result);
}

static ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetArgLocal, hKernel, argIndex, argSize, pProperties);
  return withoutHandle(precondition::urKernelSetArgLocal(hKernel, argIndex, argSize, pProperties).result);
}

static ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnGetInfo, hKernel, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urKernelGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnGetGroupInfo, hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urKernelGetGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnGetSubGroupInfo, hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urKernelGetSubGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnRetain, hKernel);
  return withoutHandle(precondition::urKernelRetain(hKernel).result);
}

static ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnRelease, hKernel);
  return withoutHandle(precondition::urKernelRelease(hKernel).result);
}

static ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetArgPointer, hKernel, argIndex, pProperties, pArgValue);
  return withoutHandle(precondition::urKernelSetArgPointer(hKernel, argIndex, pProperties, pArgValue).result);
}

static ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetExecInfo, hKernel, propName, propSize, pProperties, pPropValue);
  return withoutHandle(precondition::urKernelSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue).result);
}

static ur_result_t urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetArgSampler, hKernel, argIndex, pProperties, hArgValue);
  return withoutHandle(precondition::urKernelSetArgSampler(hKernel, argIndex, pProperties, hArgValue).result);
}

static ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetArgMemObj, hKernel, argIndex, pProperties, hArgValue);
  return withoutHandle(precondition::urKernelSetArgMemObj(hKernel, argIndex, pProperties, hArgValue).result);
}

static ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSetSpecializationConstants, hKernel, count, pSpecConstants);
  return withoutHandle(precondition::urKernelSetSpecializationConstants(hKernel, count, pSpecConstants).result);
}

static ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnGetNativeHandle, hKernel, phNativeKernel);
  return withoutHandle(precondition::urKernelGetNativeHandle(hKernel, phNativeKernel).result);
}

static ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Kernel.pfnCreateWithNativeHandle, hNativeKernel, hContext, hProgram, pProperties, phKernel);
  return withoutHandle(precondition::urKernelCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel).result);
}

static ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnGetSuggestedLocalWorkSize, hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize);
  return withoutHandle(precondition::urKernelGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize).result);
}

static ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) {
  if (hKernel) [[likely]]
    return callSlot(tableOf(hKernel).Kernel.pfnSuggestMaxCooperativeGroupCount, hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet);
  return withoutHandle(precondition::urKernelSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet).result);
}

static ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnKernelLaunch, hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Platform.pfnGet, hAdapter, NumEntries, phPlatforms, pNumPlatforms);
  return withoutHandle(precondition::urPlatformGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms).result);
}

static ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hPlatform) [[likely]]
    return callSlot(tableOf(hPlatform).Platform.pfnGetInfo, hPlatform, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urPlatformGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) {
  if (hPlatform) [[likely]]
    return callSlot(tableOf(hPlatform).Platform.pfnGetApiVersion, hPlatform, pVersion);
  return withoutHandle(precondition::urPlatformGetApiVersion(hPlatform, pVersion).result);
}

static ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) {
  if (hPlatform) [[likely]]
    return callSlot(tableOf(hPlatform).Platform.pfnGetNativeHandle, hPlatform, phNativePlatform);
  return withoutHandle(precondition::urPlatformGetNativeHandle(hPlatform, phNativePlatform).result);
}

static ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) {
  if (hAdapter) [[likely]]
    return callSlot(tableOf(hAdapter).Platform.pfnCreateWithNativeHandle, hNativePlatform, hAdapter, pProperties, phPlatform);
  return withoutHandle(precondition::urPlatformCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform).result);
}

static ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) {
  if (hPlatform) [[likely]]
    return callSlot(tableOf(hPlatform).Platform.pfnGetBackendOption, hPlatform, pFrontendOption, ppPlatformOption);
  return withoutHandle(precondition::urPlatformGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption).result);
}

static ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnCreateWithIL, hContext, pIL, length, pProperties, phProgram);
  return withoutHandle(precondition::urProgramCreateWithIL(hContext, pIL, length, pProperties, phProgram).result);
}

static ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnCreateWithBinary, hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram);
  return withoutHandle(precondition::urProgramCreateWithBinary(hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram).result);
}

static ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnBuild, hContext, hProgram, pOptions);
  return withoutHandle(precondition::urProgramBuild(hContext, hProgram, pOptions).result);
}

static ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnCompile, hContext, hProgram, pOptions);
  return withoutHandle(precondition::urProgramCompile(hContext, hProgram, pOptions).result);
}

static ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnLink, hContext, count, phPrograms, pOptions, phProgram);
  return withoutHandle(precondition::urProgramLink(hContext, count, phPrograms, pOptions, phProgram).result);
}

static ur_result_t urProgramRetain(ur_program_handle_t hProgram) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnRetain, hProgram);
  return withoutHandle(precondition::urProgramRetain(hProgram).result);
}

static ur_result_t urProgramRelease(ur_program_handle_t hProgram) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnRelease, hProgram);
  return withoutHandle(precondition::urProgramRelease(hProgram).result);
}

static ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).Program.pfnGetFunctionPointer, hDevice, hProgram, pFunctionName, ppFunctionPointer);
  return withoutHandle(precondition::urProgramGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer).result);
}

static ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnGetInfo, hProgram, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urProgramGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnGetBuildInfo, hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urProgramGetBuildInfo(hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnSetSpecializationConstants, hProgram, count, pSpecConstants);
  return withoutHandle(precondition::urProgramSetSpecializationConstants(hProgram, count, pSpecConstants).result);
}

static ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).Program.pfnGetNativeHandle, hProgram, phNativeProgram);
  return withoutHandle(precondition::urProgramGetNativeHandle(hProgram, phNativeProgram).result);
}

static ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Program.pfnCreateWithNativeHandle, hNativeProgram, hContext, pProperties, phProgram);
  return withoutHandle(precondition::urProgramCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram).result);
}

static ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnGetInfo, hQueue, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urQueueGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Queue.pfnCreate, hContext, hDevice, pProperties, phQueue);
  return withoutHandle(precondition::urQueueCreate(hContext, hDevice, pProperties, phQueue).result);
}

static ur_result_t urQueueRetain(ur_queue_handle_t hQueue) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnRetain, hQueue);
  return withoutHandle(precondition::urQueueRetain(hQueue).result);
}

static ur_result_t urQueueRelease(ur_queue_handle_t hQueue) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnRelease, hQueue);
  return withoutHandle(precondition::urQueueRelease(hQueue).result);
}

static ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnGetNativeHandle, hQueue, pDesc, phNativeQueue);
  return withoutHandle(precondition::urQueueGetNativeHandle(hQueue, pDesc, phNativeQueue).result);
}

static ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Queue.pfnCreateWithNativeHandle, hNativeQueue, hContext, hDevice, pProperties, phQueue);
  return withoutHandle(precondition::urQueueCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue).result);
}

static ur_result_t urQueueFinish(ur_queue_handle_t hQueue) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnFinish, hQueue);
  return withoutHandle(precondition::urQueueFinish(hQueue).result);
}

static ur_result_t urQueueFlush(ur_queue_handle_t hQueue) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Queue.pfnFlush, hQueue);
  return withoutHandle(precondition::urQueueFlush(hQueue).result);
}

static ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnEventsWait, hQueue, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnEventsWaitWithBarrier, hQueue, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Sampler.pfnCreate, hContext, pDesc, phSampler);
  return withoutHandle(precondition::urSamplerCreate(hContext, pDesc, phSampler).result);
}

static ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) {
  if (hSampler) [[likely]]
    return callSlot(tableOf(hSampler).Sampler.pfnRetain, hSampler);
  return withoutHandle(precondition::urSamplerRetain(hSampler).result);
}

static ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) {
  if (hSampler) [[likely]]
    return callSlot(tableOf(hSampler).Sampler.pfnRelease, hSampler);
  return withoutHandle(precondition::urSamplerRelease(hSampler).result);
}

static ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hSampler) [[likely]]
    return callSlot(tableOf(hSampler).Sampler.pfnGetInfo, hSampler, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urSamplerGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) {
  if (hSampler) [[likely]]
    return callSlot(tableOf(hSampler).Sampler.pfnGetNativeHandle, hSampler, phNativeSampler);
  return withoutHandle(precondition::urSamplerGetNativeHandle(hSampler, phNativeSampler).result);
}

static ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).Sampler.pfnCreateWithNativeHandle, hNativeSampler, hContext, pProperties, phSampler);
  return withoutHandle(precondition::urSamplerCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler).result);
}

static ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnHostAlloc, hContext, pUSMDesc, pool, size, ppMem);
  return withoutHandle(precondition::urUSMHostAlloc(hContext, pUSMDesc, pool, size, ppMem).result);
}

static ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnDeviceAlloc, hContext, hDevice, pUSMDesc, pool, size, ppMem);
  return withoutHandle(precondition::urUSMDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem).result);
}

static ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnSharedAlloc, hContext, hDevice, pUSMDesc, pool, size, ppMem);
  return withoutHandle(precondition::urUSMSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem).result);
}

static ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnFree, hContext, pMem);
  return withoutHandle(precondition::urUSMFree(hContext, pMem).result);
}

static ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnGetMemAllocInfo, hContext, pMem, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urUSMGetMemAllocInfo(hContext, pMem, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USM.pfnPoolCreate, hContext, pPoolDesc, ppPool);
  return withoutHandle(precondition::urUSMPoolCreate(hContext, pPoolDesc, ppPool).result);
}

static ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) {
  if (pPool) [[likely]]
    return callSlot(tableOf(pPool).USM.pfnPoolRetain, pPool);
  return withoutHandle(precondition::urUSMPoolRetain(pPool).result);
}

static ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) {
  if (pPool) [[likely]]
    return callSlot(tableOf(pPool).USM.pfnPoolRelease, pPool);
  return withoutHandle(precondition::urUSMPoolRelease(pPool).result);
}

static ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hPool) [[likely]]
    return callSlot(tableOf(hPool).USM.pfnPoolGetInfo, hPool, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urUSMPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMFill, hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMMemcpy, hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMPrefetch, hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMAdvise, hQueue, pMem, size, advice, phEvent);
  return withoutHandle(precondition::urEnqueueUSMAdvise(hQueue, pMem, size, advice, phEvent).result);
}

static ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMFill2D, hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnUSMMemcpy2D, hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnGranularityGetInfo, hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urVirtualMemGranularityGetInfo(hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnReserve, hContext, pStart, size, ppStart);
  return withoutHandle(precondition::urVirtualMemReserve(hContext, pStart, size, ppStart).result);
}

static ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnFree, hContext, pStart, size);
  return withoutHandle(precondition::urVirtualMemFree(hContext, pStart, size).result);
}

static ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnMap, hContext, pStart, size, hPhysicalMem, offset, flags);
  return withoutHandle(precondition::urVirtualMemMap(hContext, pStart, size, hPhysicalMem, offset, flags).result);
}

static ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnUnmap, hContext, pStart, size);
  return withoutHandle(precondition::urVirtualMemUnmap(hContext, pStart, size).result);
}

static ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnSetAccess, hContext, pStart, size, flags);
  return withoutHandle(precondition::urVirtualMemSetAccess(hContext, pStart, size, flags).result);
}

static ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).VirtualMem.pfnGetInfo, hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urVirtualMemGetInfo(hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).PhysicalMem.pfnCreate, hContext, hDevice, size, pProperties, phPhysicalMem);
  return withoutHandle(precondition::urPhysicalMemCreate(hContext, hDevice, size, pProperties, phPhysicalMem).result);
}

static ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) {
  if (hPhysicalMem) [[likely]]
    return callSlot(tableOf(hPhysicalMem).PhysicalMem.pfnRetain, hPhysicalMem);
  return withoutHandle(precondition::urPhysicalMemRetain(hPhysicalMem).result);
}

static ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) {
  if (hPhysicalMem) [[likely]]
    return callSlot(tableOf(hPhysicalMem).PhysicalMem.pfnRelease, hPhysicalMem);
  return withoutHandle(precondition::urPhysicalMemRelease(hPhysicalMem).result);
}

static ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hPhysicalMem) [[likely]]
    return callSlot(tableOf(hPhysicalMem).PhysicalMem.pfnGetInfo, hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urPhysicalMemGetInfo(hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnUSMDeviceAllocExp, hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  return withoutHandle(precondition::urEnqueueUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent).result);
}

static ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnUSMSharedAllocExp, hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  return withoutHandle(precondition::urEnqueueUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent).result);
}

static ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnUSMHostAllocExp, hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  return withoutHandle(precondition::urEnqueueUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent).result);
}

static ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnUSMFreeExp, hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolCreateExp, hContext, hDevice, pPoolDesc, pPool);
  return withoutHandle(precondition::urUSMPoolCreateExp(hContext, hDevice, pPoolDesc, pPool).result);
}

static ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolDestroyExp, hContext, hDevice, hPool);
  return withoutHandle(precondition::urUSMPoolDestroyExp(hContext, hDevice, hPool).result);
}

static ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolGetDefaultDevicePoolExp, hContext, hDevice, pPool);
  return withoutHandle(precondition::urUSMPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool).result);
}

static ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  if (hPool) [[likely]]
    return callSlot(tableOf(hPool).USMExp.pfnPoolGetInfoExp, hPool, propName, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urUSMPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet).result);
}

static ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) {
  if (hPool) [[likely]]
    return callSlot(tableOf(hPool).USMExp.pfnPoolSetInfoExp, hPool, propName, pPropValue, propSize);
  return withoutHandle(precondition::urUSMPoolSetInfoExp(hPool, propName, pPropValue, propSize).result);
}

static ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolSetDevicePoolExp, hContext, hDevice, hPool);
  return withoutHandle(precondition::urUSMPoolSetDevicePoolExp(hContext, hDevice, hPool).result);
}

static ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolGetDevicePoolExp, hContext, hDevice, pPool);
  return withoutHandle(precondition::urUSMPoolGetDevicePoolExp(hContext, hDevice, pPool).result);
}

static ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPoolTrimToExp, hContext, hDevice, hPool, minBytesToKeep);
  return withoutHandle(precondition::urUSMPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep).result);
}

static ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnPitchedAllocExp, hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch);
  return withoutHandle(precondition::urUSMPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch).result);
}

static ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnUnsampledImageHandleDestroyExp, hContext, hDevice, hImage);
  return withoutHandle(precondition::urBindlessImagesUnsampledImageHandleDestroyExp(hContext, hDevice, hImage).result);
}

static ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnSampledImageHandleDestroyExp, hContext, hDevice, hImage);
  return withoutHandle(precondition::urBindlessImagesSampledImageHandleDestroyExp(hContext, hDevice, hImage).result);
}

static ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnImageAllocateExp, hContext, hDevice, pImageFormat, pImageDesc, phImageMem);
  return withoutHandle(precondition::urBindlessImagesImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem).result);
}

static ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnImageFreeExp, hContext, hDevice, hImageMem);
  return withoutHandle(precondition::urBindlessImagesImageFreeExp(hContext, hDevice, hImageMem).result);
}

static ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnUnsampledImageCreateExp, hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage);
  return withoutHandle(precondition::urBindlessImagesUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage).result);
}

static ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnSampledImageCreateExp, hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage);
  return withoutHandle(precondition::urBindlessImagesSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage).result);
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).BindlessImagesExp.pfnImageCopyExp, hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urBindlessImagesImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnImageGetInfoExp, hContext, hImageMem, propName, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urBindlessImagesImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet).result);
}

static ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp, hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return withoutHandle(precondition::urBindlessImagesGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet).result);
}

static ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp, hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return withoutHandle(precondition::urBindlessImagesGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet).result);
}

static ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnGetImageSampledHandleSupportExp, hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return withoutHandle(precondition::urBindlessImagesGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet).result);
}

static ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnMipmapGetLevelExp, hContext, hDevice, hImageMem, mipmapLevel, phImageMem);
  return withoutHandle(precondition::urBindlessImagesMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem).result);
}

static ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnMipmapFreeExp, hContext, hDevice, hMem);
  return withoutHandle(precondition::urBindlessImagesMipmapFreeExp(hContext, hDevice, hMem).result);
}

static ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).CommandBufferExp.pfnCreateExp, hContext, hDevice, pCommandBufferDesc, phCommandBuffer);
  return withoutHandle(precondition::urCommandBufferCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer).result);
}

static ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnRetainExp, hCommandBuffer);
  return withoutHandle(precondition::urCommandBufferRetainExp(hCommandBuffer).result);
}

static ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnReleaseExp, hCommandBuffer);
  return withoutHandle(precondition::urCommandBufferReleaseExp(hCommandBuffer).result);
}

static ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnFinalizeExp, hCommandBuffer);
  return withoutHandle(precondition::urCommandBufferFinalizeExp(hCommandBuffer).result);
}

static ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendKernelLaunchExp, hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendUSMMemcpyExp, hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendUSMFillExp, hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferCopyExp, hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferWriteExp, hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferReadExp, hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferCopyRectExp, hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferWriteRectExp, hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferReadRectExp, hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendMemBufferFillExp, hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendUSMPrefetchExp, hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendUSMAdviseExp, hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  return withoutHandle(precondition::urCommandBufferAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand).result);
}

static ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnAppendNativeCommandExp, hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint);
  return withoutHandle(precondition::urCommandBufferAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint).result);
}

static ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnCommandBufferExp, hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnUpdateKernelLaunchExp, hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch);
  return withoutHandle(precondition::urCommandBufferUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch).result);
}

static ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) {
  if (hCommand) [[likely]]
    return callSlot(tableOf(hCommand).CommandBufferExp.pfnUpdateSignalEventExp, hCommand, phSignalEvent);
  return withoutHandle(precondition::urCommandBufferUpdateSignalEventExp(hCommand, phSignalEvent).result);
}

static ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) {
  if (hCommand) [[likely]]
    return callSlot(tableOf(hCommand).CommandBufferExp.pfnUpdateWaitEventsExp, hCommand, numEventsInWaitList, phEventWaitList);
  return withoutHandle(precondition::urCommandBufferUpdateWaitEventsExp(hCommand, numEventsInWaitList, phEventWaitList).result);
}

static ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnGetInfoExp, hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urCommandBufferGetInfoExp(hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) {
  if (hCommandBuffer) [[likely]]
    return callSlot(tableOf(hCommandBuffer).CommandBufferExp.pfnGetNativeHandleExp, hCommandBuffer, phNativeCommandBuffer);
  return withoutHandle(precondition::urCommandBufferGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer).result);
}

static ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnTimestampRecordingExp, hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).Enqueue.pfnEventsWaitWithBarrierExt, hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).EnqueueExp.pfnNativeCommandExp, hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urEnqueueNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnImportExternalMemoryExp, hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem);
  return withoutHandle(precondition::urBindlessImagesImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem).result);
}

static ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnMapExternalArrayExp, hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem);
  return withoutHandle(precondition::urBindlessImagesMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem).result);
}

static ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnMapExternalLinearMemoryExp, hContext, hDevice, offset, size, hExternalMem, ppRetMem);
  return withoutHandle(precondition::urBindlessImagesMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem).result);
}

static ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnReleaseExternalMemoryExp, hContext, hDevice, hExternalMem);
  return withoutHandle(precondition::urBindlessImagesReleaseExternalMemoryExp(hContext, hDevice, hExternalMem).result);
}

static ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnFreeMappedLinearMemoryExp, hContext, hDevice, pMem);
  return withoutHandle(precondition::urBindlessImagesFreeMappedLinearMemoryExp(hContext, hDevice, pMem).result);
}

static ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) {
  if (hDevice) [[likely]]
    return callSlot(tableOf(hDevice).BindlessImagesExp.pfnSupportsImportingHandleTypeExp, hDevice, memHandleType, pSupportedRet);
  return withoutHandle(precondition::urBindlessImagesSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet).result);
}

static ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnImportExternalSemaphoreExp, hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore);
  return withoutHandle(precondition::urBindlessImagesImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore).result);
}

static ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).BindlessImagesExp.pfnReleaseExternalSemaphoreExp, hContext, hDevice, hExternalSemaphore);
  return withoutHandle(precondition::urBindlessImagesReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore).result);
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).BindlessImagesExp.pfnWaitExternalSemaphoreExp, hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urBindlessImagesWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (hQueue) [[likely]]
    return callSlot(tableOf(hQueue).BindlessImagesExp.pfnSignalExternalSemaphoreExp, hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent);
  return withoutHandle(precondition::urBindlessImagesSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent).result);
}

static ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).MemoryExportExp.pfnAllocExportableMemoryExp, hContext, hDevice, alignment, size, handleTypeToExport, ppMem);
  return withoutHandle(precondition::urMemoryExportAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem).result);
}

static ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).MemoryExportExp.pfnFreeExportableMemoryExp, hContext, hDevice, pMem);
  return withoutHandle(precondition::urMemoryExportFreeExportableMemoryExp(hContext, hDevice, pMem).result);
}

static ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).MemoryExportExp.pfnExportMemoryHandleExp, hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet);
  return withoutHandle(precondition::urMemoryExportExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet).result);
}

static ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).ProgramExp.pfnBuildExp, hProgram, numDevices, phDevices, pOptions);
  return withoutHandle(precondition::urProgramBuildExp(hProgram, numDevices, phDevices, pOptions).result);
}

static ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  if (hProgram) [[likely]]
    return callSlot(tableOf(hProgram).ProgramExp.pfnCompileExp, hProgram, numDevices, phDevices, pOptions);
  return withoutHandle(precondition::urProgramCompileExp(hProgram, numDevices, phDevices, pOptions).result);
}

static ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).ProgramExp.pfnLinkExp, hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram);
  return withoutHandle(precondition::urProgramLinkExp(hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram).result);
}

static ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  if (commandDevice) [[likely]]
    return callSlot(tableOf(commandDevice).UsmP2PExp.pfnEnablePeerAccessExp, commandDevice, peerDevice);
  return withoutHandle(precondition::urUsmP2PEnablePeerAccessExp(commandDevice, peerDevice).result);
}

static ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  if (commandDevice) [[likely]]
    return callSlot(tableOf(commandDevice).UsmP2PExp.pfnDisablePeerAccessExp, commandDevice, peerDevice);
  return withoutHandle(precondition::urUsmP2PDisablePeerAccessExp(commandDevice, peerDevice).result);
}

static ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (commandDevice) [[likely]]
    return callSlot(tableOf(commandDevice).UsmP2PExp.pfnPeerAccessGetInfoExp, commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet);
  return withoutHandle(precondition::urUsmP2PPeerAccessGetInfoExp(commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet).result);
}

static ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnContextMemcpyExp, hContext, pDst, pSrc, size);
  return withoutHandle(precondition::urUSMContextMemcpyExp(hContext, pDst, pSrc, size).result);
}

static ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnImportExp, hContext, pMem, size);
  return withoutHandle(precondition::urUSMImportExp(hContext, pMem, size).result);
}

static ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) {
  if (hContext) [[likely]]
    return callSlot(tableOf(hContext).USMExp.pfnReleaseExp, hContext, pMem);
  return withoutHandle(precondition::urUSMReleaseExp(hContext, pMem).result);
}

static ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (hContext) [[likely]]
    return callSlot(extensionsOf(hContext).pfnProgramCreateWithSourceExt, hContext, language, pSource, pProperties, phProgram);
  return withoutHandle(precondition::urProgramCreateWithSourceExt(hContext, language, pSource, pProperties, phProgram).result);
}

static constexpr ur_extended_dditable_t makeTable() {
  ur_extended_dditable_t table{};
  table.base.Adapter.pfnGet = adapterGet;
  table.base.Adapter.pfnRelease = urAdapterRelease;
  table.base.Adapter.pfnRetain = urAdapterRetain;
  table.base.Adapter.pfnGetLastError = urAdapterGetLastError;
  table.base.Adapter.pfnGetInfo = urAdapterGetInfo;
  table.base.Adapter.pfnSetLoggerCallback = urAdapterSetLoggerCallback;
  table.base.Adapter.pfnSetLoggerCallbackLevel = urAdapterSetLoggerCallbackLevel;
  table.base.Mem.pfnBufferCreate = urMemBufferCreate;
  table.base.Mem.pfnRetain = urMemRetain;
  table.base.Mem.pfnRelease = urMemRelease;
  table.base.Mem.pfnBufferPartition = urMemBufferPartition;
  table.base.Mem.pfnGetNativeHandle = urMemGetNativeHandle;
  table.base.Mem.pfnBufferCreateWithNativeHandle = urMemBufferCreateWithNativeHandle;
  table.base.Mem.pfnGetInfo = urMemGetInfo;
  table.base.Enqueue.pfnMemBufferRead = urEnqueueMemBufferRead;
  table.base.Enqueue.pfnMemBufferWrite = urEnqueueMemBufferWrite;
  table.base.Enqueue.pfnMemBufferReadRect = urEnqueueMemBufferReadRect;
  table.base.Enqueue.pfnMemBufferWriteRect = urEnqueueMemBufferWriteRect;
  table.base.Enqueue.pfnMemBufferCopy = urEnqueueMemBufferCopy;
  table.base.Enqueue.pfnMemBufferCopyRect = urEnqueueMemBufferCopyRect;
  table.base.Enqueue.pfnMemBufferFill = urEnqueueMemBufferFill;
  table.base.Enqueue.pfnMemBufferMap = urEnqueueMemBufferMap;
  table.base.Enqueue.pfnMemUnmap = urEnqueueMemUnmap;
  table.base.Context.pfnCreate = urContextCreate;
  table.base.Context.pfnRetain = urContextRetain;
  table.base.Context.pfnRelease = urContextRelease;
  table.base.Context.pfnGetInfo = urContextGetInfo;
  table.base.Context.pfnGetNativeHandle = urContextGetNativeHandle;
  table.base.Context.pfnCreateWithNativeHandle = urContextCreateWithNativeHandle;
  table.base.Context.pfnSetExtendedDeleter = urContextSetExtendedDeleter;
  table.base.Device.pfnGet = urDeviceGet;
  table.base.Device.pfnGetInfo = urDeviceGetInfo;
  table.base.Device.pfnRetain = urDeviceRetain;
  table.base.Device.pfnRelease = urDeviceRelease;
  table.base.Device.pfnPartition = urDevicePartition;
  table.base.Device.pfnSelectBinary = urDeviceSelectBinary;
  table.base.Device.pfnGetNativeHandle = urDeviceGetNativeHandle;
  table.base.Device.pfnCreateWithNativeHandle = urDeviceCreateWithNativeHandle;
  table.base.Device.pfnGetGlobalTimestamps = urDeviceGetGlobalTimestamps;
  table.base.Program.pfnGetGlobalVariablePointer = urProgramGetGlobalVariablePointer;
  table.base.Enqueue.pfnDeviceGlobalVariableWrite = urEnqueueDeviceGlobalVariableWrite;
  table.base.Enqueue.pfnDeviceGlobalVariableRead = urEnqueueDeviceGlobalVariableRead;
  table.base.Enqueue.pfnReadHostPipe = urEnqueueReadHostPipe;
  table.base.Enqueue.pfnWriteHostPipe = urEnqueueWriteHostPipe;
  table.base.Event.pfnGetInfo = urEventGetInfo;
  table.base.Event.pfnGetProfilingInfo = urEventGetProfilingInfo;
  table.base.Event.pfnWait = urEventWait;
  table.base.Event.pfnRetain = urEventRetain;
  table.base.Event.pfnRelease = urEventRelease;
  table.base.Event.pfnGetNativeHandle = urEventGetNativeHandle;
  table.base.Event.pfnCreateWithNativeHandle = urEventCreateWithNativeHandle;
  table.base.Event.pfnSetCallback = urEventSetCallback;
  table.base.Mem.pfnImageCreate = urMemImageCreate;
  table.base.Mem.pfnImageCreateWithNativeHandle = urMemImageCreateWithNativeHandle;
  table.base.Mem.pfnImageGetInfo = urMemImageGetInfo;
  table.base.Enqueue.pfnMemImageRead = urEnqueueMemImageRead;
  table.base.Enqueue.pfnMemImageWrite = urEnqueueMemImageWrite;
  table.base.Enqueue.pfnMemImageCopy = urEnqueueMemImageCopy;
  table.base.Kernel.pfnCreate = urKernelCreate;
  table.base.Kernel.pfnSetArgValue = urKernelSetArgValue;
  table.base.Kernel.pfnSetArgLocal = urKernelSetArgLocal;
  table.base.Kernel.pfnGetInfo = urKernelGetInfo;
  table.base.Kernel.pfnGetGroupInfo = urKernelGetGroupInfo;
  table.base.Kernel.pfnGetSubGroupInfo = urKernelGetSubGroupInfo;
  table.base.Kernel.pfnRetain = urKernelRetain;
  table.base.Kernel.pfnRelease = urKernelRelease;
  table.base.Kernel.pfnSetArgPointer = urKernelSetArgPointer;
  table.base.Kernel.pfnSetExecInfo = urKernelSetExecInfo;
  table.base.Kernel.pfnSetArgSampler = urKernelSetArgSampler;
  table.base.Kernel.pfnSetArgMemObj = urKernelSetArgMemObj;
  table.base.Kernel.pfnSetSpecializationConstants = urKernelSetSpecializationConstants;
  table.base.Kernel.pfnGetNativeHandle = urKernelGetNativeHandle;
  table.base.Kernel.pfnCreateWithNativeHandle = urKernelCreateWithNativeHandle;
  table.base.Kernel.pfnGetSuggestedLocalWorkSize = urKernelGetSuggestedLocalWorkSize;
  table.base.Kernel.pfnSuggestMaxCooperativeGroupCount = urKernelSuggestMaxCooperativeGroupCount;
  table.base.Enqueue.pfnKernelLaunch = urEnqueueKernelLaunch;
  table.base.Platform.pfnGet = urPlatformGet;
  table.base.Platform.pfnGetInfo = urPlatformGetInfo;
  table.base.Platform.pfnGetApiVersion = urPlatformGetApiVersion;
  table.base.Platform.pfnGetNativeHandle = urPlatformGetNativeHandle;
  table.base.Platform.pfnCreateWithNativeHandle = urPlatformCreateWithNativeHandle;
  table.base.Platform.pfnGetBackendOption = urPlatformGetBackendOption;
  table.base.Program.pfnCreateWithIL = urProgramCreateWithIL;
  table.base.Program.pfnCreateWithBinary = urProgramCreateWithBinary;
  table.base.Program.pfnBuild = urProgramBuild;
  table.base.Program.pfnCompile = urProgramCompile;
  table.base.Program.pfnLink = urProgramLink;
  table.base.Program.pfnRetain = urProgramRetain;
  table.base.Program.pfnRelease = urProgramRelease;
  table.base.Program.pfnGetFunctionPointer = urProgramGetFunctionPointer;
  table.base.Program.pfnGetInfo = urProgramGetInfo;
  table.base.Program.pfnGetBuildInfo = urProgramGetBuildInfo;
  table.base.Program.pfnSetSpecializationConstants = urProgramSetSpecializationConstants;
  table.base.Program.pfnGetNativeHandle = urProgramGetNativeHandle;
  table.base.Program.pfnCreateWithNativeHandle = urProgramCreateWithNativeHandle;
  table.base.Queue.pfnGetInfo = urQueueGetInfo;
  table.base.Queue.pfnCreate = urQueueCreate;
  table.base.Queue.pfnRetain = urQueueRetain;
  table.base.Queue.pfnRelease = urQueueRelease;
  table.base.Queue.pfnGetNativeHandle = urQueueGetNativeHandle;
  table.base.Queue.pfnCreateWithNativeHandle = urQueueCreateWithNativeHandle;
  table.base.Queue.pfnFinish = urQueueFinish;
  table.base.Queue.pfnFlush = urQueueFlush;
  table.base.Enqueue.pfnEventsWait = urEnqueueEventsWait;
  table.base.Enqueue.pfnEventsWaitWithBarrier = urEnqueueEventsWaitWithBarrier;
  table.base.Sampler.pfnCreate = urSamplerCreate;
  table.base.Sampler.pfnRetain = urSamplerRetain;
  table.base.Sampler.pfnRelease = urSamplerRelease;
  table.base.Sampler.pfnGetInfo = urSamplerGetInfo;
  table.base.Sampler.pfnGetNativeHandle = urSamplerGetNativeHandle;
  table.base.Sampler.pfnCreateWithNativeHandle = urSamplerCreateWithNativeHandle;
  table.base.USM.pfnHostAlloc = urUSMHostAlloc;
  table.base.USM.pfnDeviceAlloc = urUSMDeviceAlloc;
  table.base.USM.pfnSharedAlloc = urUSMSharedAlloc;
  table.base.USM.pfnFree = urUSMFree;
  table.base.USM.pfnGetMemAllocInfo = urUSMGetMemAllocInfo;
  table.base.USM.pfnPoolCreate = urUSMPoolCreate;
  table.base.USM.pfnPoolRetain = urUSMPoolRetain;
  table.base.USM.pfnPoolRelease = urUSMPoolRelease;
  table.base.USM.pfnPoolGetInfo = urUSMPoolGetInfo;
  table.base.Enqueue.pfnUSMFill = urEnqueueUSMFill;
  table.base.Enqueue.pfnUSMMemcpy = urEnqueueUSMMemcpy;
  table.base.Enqueue.pfnUSMPrefetch = urEnqueueUSMPrefetch;
  table.base.Enqueue.pfnUSMAdvise = urEnqueueUSMAdvise;
  table.base.Enqueue.pfnUSMFill2D = urEnqueueUSMFill2D;
  table.base.Enqueue.pfnUSMMemcpy2D = urEnqueueUSMMemcpy2D;
  table.base.VirtualMem.pfnGranularityGetInfo = urVirtualMemGranularityGetInfo;
  table.base.VirtualMem.pfnReserve = urVirtualMemReserve;
  table.base.VirtualMem.pfnFree = urVirtualMemFree;
  table.base.VirtualMem.pfnMap = urVirtualMemMap;
  table.base.VirtualMem.pfnUnmap = urVirtualMemUnmap;
  table.base.VirtualMem.pfnSetAccess = urVirtualMemSetAccess;
  table.base.VirtualMem.pfnGetInfo = urVirtualMemGetInfo;
  table.base.PhysicalMem.pfnCreate = urPhysicalMemCreate;
  table.base.PhysicalMem.pfnRetain = urPhysicalMemRetain;
  table.base.PhysicalMem.pfnRelease = urPhysicalMemRelease;
  table.base.PhysicalMem.pfnGetInfo = urPhysicalMemGetInfo;
  table.base.EnqueueExp.pfnUSMDeviceAllocExp = urEnqueueUSMDeviceAllocExp;
  table.base.EnqueueExp.pfnUSMSharedAllocExp = urEnqueueUSMSharedAllocExp;
  table.base.EnqueueExp.pfnUSMHostAllocExp = urEnqueueUSMHostAllocExp;
  table.base.EnqueueExp.pfnUSMFreeExp = urEnqueueUSMFreeExp;
  table.base.USMExp.pfnPoolCreateExp = urUSMPoolCreateExp;
  table.base.USMExp.pfnPoolDestroyExp = urUSMPoolDestroyExp;
  table.base.USMExp.pfnPoolGetDefaultDevicePoolExp = urUSMPoolGetDefaultDevicePoolExp;
  table.base.USMExp.pfnPoolGetInfoExp = urUSMPoolGetInfoExp;
  table.base.USMExp.pfnPoolSetInfoExp = urUSMPoolSetInfoExp;
  table.base.USMExp.pfnPoolSetDevicePoolExp = urUSMPoolSetDevicePoolExp;
  table.base.USMExp.pfnPoolGetDevicePoolExp = urUSMPoolGetDevicePoolExp;
  table.base.USMExp.pfnPoolTrimToExp = urUSMPoolTrimToExp;
  table.base.USMExp.pfnPitchedAllocExp = urUSMPitchedAllocExp;
  table.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = urBindlessImagesUnsampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = urBindlessImagesSampledImageHandleDestroyExp;
  table.base.BindlessImagesExp.pfnImageAllocateExp = urBindlessImagesImageAllocateExp;
  table.base.BindlessImagesExp.pfnImageFreeExp = urBindlessImagesImageFreeExp;
  table.base.BindlessImagesExp.pfnUnsampledImageCreateExp = urBindlessImagesUnsampledImageCreateExp;
  table.base.BindlessImagesExp.pfnSampledImageCreateExp = urBindlessImagesSampledImageCreateExp;
  table.base.BindlessImagesExp.pfnImageCopyExp = urBindlessImagesImageCopyExp;
  table.base.BindlessImagesExp.pfnImageGetInfoExp = urBindlessImagesImageGetInfoExp;
  table.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  table.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = urBindlessImagesGetImageUnsampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = urBindlessImagesGetImageSampledHandleSupportExp;
  table.base.BindlessImagesExp.pfnMipmapGetLevelExp = urBindlessImagesMipmapGetLevelExp;
  table.base.BindlessImagesExp.pfnMipmapFreeExp = urBindlessImagesMipmapFreeExp;
  table.base.CommandBufferExp.pfnCreateExp = urCommandBufferCreateExp;
  table.base.CommandBufferExp.pfnRetainExp = urCommandBufferRetainExp;
  table.base.CommandBufferExp.pfnReleaseExp = urCommandBufferReleaseExp;
  table.base.CommandBufferExp.pfnFinalizeExp = urCommandBufferFinalizeExp;
  table.base.CommandBufferExp.pfnAppendKernelLaunchExp = urCommandBufferAppendKernelLaunchExp;
  table.base.CommandBufferExp.pfnAppendUSMMemcpyExp = urCommandBufferAppendUSMMemcpyExp;
  table.base.CommandBufferExp.pfnAppendUSMFillExp = urCommandBufferAppendUSMFillExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyExp = urCommandBufferAppendMemBufferCopyExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteExp = urCommandBufferAppendMemBufferWriteExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadExp = urCommandBufferAppendMemBufferReadExp;
  table.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = urCommandBufferAppendMemBufferCopyRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = urCommandBufferAppendMemBufferWriteRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = urCommandBufferAppendMemBufferReadRectExp;
  table.base.CommandBufferExp.pfnAppendMemBufferFillExp = urCommandBufferAppendMemBufferFillExp;
  table.base.CommandBufferExp.pfnAppendUSMPrefetchExp = urCommandBufferAppendUSMPrefetchExp;
  table.base.CommandBufferExp.pfnAppendUSMAdviseExp = urCommandBufferAppendUSMAdviseExp;
  table.base.CommandBufferExp.pfnAppendNativeCommandExp = urCommandBufferAppendNativeCommandExp;
  table.base.EnqueueExp.pfnCommandBufferExp = urEnqueueCommandBufferExp;
  table.base.CommandBufferExp.pfnUpdateKernelLaunchExp = urCommandBufferUpdateKernelLaunchExp;
  table.base.CommandBufferExp.pfnUpdateSignalEventExp = urCommandBufferUpdateSignalEventExp;
  table.base.CommandBufferExp.pfnUpdateWaitEventsExp = urCommandBufferUpdateWaitEventsExp;
  table.base.CommandBufferExp.pfnGetInfoExp = urCommandBufferGetInfoExp;
  table.base.CommandBufferExp.pfnGetNativeHandleExp = urCommandBufferGetNativeHandleExp;
  table.base.EnqueueExp.pfnTimestampRecordingExp = urEnqueueTimestampRecordingExp;
  table.base.Enqueue.pfnEventsWaitWithBarrierExt = urEnqueueEventsWaitWithBarrierExt;
  table.base.EnqueueExp.pfnNativeCommandExp = urEnqueueNativeCommandExp;
  table.base.BindlessImagesExp.pfnImportExternalMemoryExp = urBindlessImagesImportExternalMemoryExp;
  table.base.BindlessImagesExp.pfnMapExternalArrayExp = urBindlessImagesMapExternalArrayExp;
  table.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = urBindlessImagesMapExternalLinearMemoryExp;
  table.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = urBindlessImagesReleaseExternalMemoryExp;
  table.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = urBindlessImagesFreeMappedLinearMemoryExp;
  table.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = urBindlessImagesSupportsImportingHandleTypeExp;
  table.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = urBindlessImagesImportExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = urBindlessImagesReleaseExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = urBindlessImagesWaitExternalSemaphoreExp;
  table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = urBindlessImagesSignalExternalSemaphoreExp;
  table.base.MemoryExportExp.pfnAllocExportableMemoryExp = urMemoryExportAllocExportableMemoryExp;
  table.base.MemoryExportExp.pfnFreeExportableMemoryExp = urMemoryExportFreeExportableMemoryExp;
  table.base.MemoryExportExp.pfnExportMemoryHandleExp = urMemoryExportExportMemoryHandleExp;
  table.base.ProgramExp.pfnBuildExp = urProgramBuildExp;
  table.base.ProgramExp.pfnCompileExp = urProgramCompileExp;
  table.base.ProgramExp.pfnLinkExp = urProgramLinkExp;
  table.base.UsmP2PExp.pfnEnablePeerAccessExp = urUsmP2PEnablePeerAccessExp;
  table.base.UsmP2PExp.pfnDisablePeerAccessExp = urUsmP2PDisablePeerAccessExp;
  table.base.UsmP2PExp.pfnPeerAccessGetInfoExp = urUsmP2PPeerAccessGetInfoExp;
  table.base.USMExp.pfnContextMemcpyExp = urUSMContextMemcpyExp;
  table.base.USMExp.pfnImportExp = urUSMImportExp;
  table.base.USMExp.pfnReleaseExp = urUSMReleaseExp;
  table.Urchin.pfnProgramCreateWithSourceExt = urProgramCreateWithSourceExt;
  return table;
}

} // namespace dispatch

constinit const ur_extended_dditable_t dispatchTable = dispatch::makeTable();
constinit ur_extended_dditable_t entryTable = dispatch::makeTable();

} // namespace urchin::loader
