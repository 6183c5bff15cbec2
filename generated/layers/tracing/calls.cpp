// Generated from spec/ by `make generate`. Do not edit.
// Reports each call, with its arguments and its result, to the tracer.
#include "runtime/layers/tracing/tracer.hpp"

// clang-format off
namespace urchin::tracing {
namespace traced {

static ur_extended_dditable_t below;

static ur_result_t urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters, uint32_t *pNumAdapters) {
  const ur_adapter_get_params_t traceParams{&NumEntries, &phAdapters, &pNumAdapters};
  const Call traceCall(UR_FUNCTION_ADAPTER_GET, "urAdapterGet", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnGet(NumEntries, phAdapters, pNumAdapters));
}

static ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) {
  const ur_adapter_release_params_t traceParams{&hAdapter};
  const Call traceCall(UR_FUNCTION_ADAPTER_RELEASE, "urAdapterRelease", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnRelease(hAdapter));
}

static ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) {
  const ur_adapter_retain_params_t traceParams{&hAdapter};
  const Call traceCall(UR_FUNCTION_ADAPTER_RETAIN, "urAdapterRetain", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnRetain(hAdapter));
}

static ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) {
  const ur_adapter_get_last_error_params_t traceParams{&hAdapter, &ppMessage, &pError};
  const Call traceCall(UR_FUNCTION_ADAPTER_GET_LAST_ERROR, "urAdapterGetLastError", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnGetLastError(hAdapter, ppMessage, pError));
}

static ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_adapter_get_info_params_t traceParams{&hAdapter, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_ADAPTER_GET_INFO, "urAdapterGetInfo", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) {
  const ur_adapter_set_logger_callback_params_t traceParams{&hAdapter, &pfnLoggerCallback, &pUserData, &level};
  const Call traceCall(UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK, "urAdapterSetLoggerCallback", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level));
}

static ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) {
  const ur_adapter_set_logger_callback_level_params_t traceParams{&hAdapter, &level};
  const Call traceCall(UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK_LEVEL, "urAdapterSetLoggerCallbackLevel", &traceParams);
  return traceCall.finish(below.base.Adapter.pfnSetLoggerCallbackLevel(hAdapter, level));
}

static ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) {
  const ur_mem_buffer_create_params_t traceParams{&hContext, &flags, &size, &pProperties, &phBuffer};
  const Call traceCall(UR_FUNCTION_MEM_BUFFER_CREATE, "urMemBufferCreate", &traceParams);
  return traceCall.finish(below.base.Mem.pfnBufferCreate(hContext, flags, size, pProperties, phBuffer));
}

static ur_result_t urMemRetain(ur_mem_handle_t hMem) {
  const ur_mem_retain_params_t traceParams{&hMem};
  const Call traceCall(UR_FUNCTION_MEM_RETAIN, "urMemRetain", &traceParams);
  return traceCall.finish(below.base.Mem.pfnRetain(hMem));
}

static ur_result_t urMemRelease(ur_mem_handle_t hMem) {
  const ur_mem_release_params_t traceParams{&hMem};
  const Call traceCall(UR_FUNCTION_MEM_RELEASE, "urMemRelease", &traceParams);
  return traceCall.finish(below.base.Mem.pfnRelease(hMem));
}

static ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) {
  const ur_mem_buffer_partition_params_t traceParams{&hBuffer, &flags, &bufferCreateType, &pRegion, &phMem};
  const Call traceCall(UR_FUNCTION_MEM_BUFFER_PARTITION, "urMemBufferPartition", &traceParams);
  return traceCall.finish(below.base.Mem.pfnBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem));
}

static ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) {
  const ur_mem_get_native_handle_params_t traceParams{&hMem, &hDevice, &phNativeMem};
  const Call traceCall(UR_FUNCTION_MEM_GET_NATIVE_HANDLE, "urMemGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Mem.pfnGetNativeHandle(hMem, hDevice, phNativeMem));
}

static ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  const ur_mem_buffer_create_with_native_handle_params_t traceParams{&hNativeMem, &hContext, &pProperties, &phMem};
  const Call traceCall(UR_FUNCTION_MEM_BUFFER_CREATE_WITH_NATIVE_HANDLE, "urMemBufferCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Mem.pfnBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem));
}

static ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_mem_get_info_params_t traceParams{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_MEM_GET_INFO, "urMemGetInfo", &traceParams);
  return traceCall.finish(below.base.Mem.pfnGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_read_params_t traceParams{&hQueue, &hBuffer, &blockingRead, &offset, &size, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ, "urEnqueueMemBufferRead", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_write_params_t traceParams{&hQueue, &hBuffer, &blockingWrite, &offset, &size, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE, "urEnqueueMemBufferWrite", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_read_rect_params_t traceParams{&hQueue, &hBuffer, &blockingRead, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ_RECT, "urEnqueueMemBufferReadRect", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_write_rect_params_t traceParams{&hQueue, &hBuffer, &blockingWrite, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE_RECT, "urEnqueueMemBufferWriteRect", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_copy_params_t traceParams{&hQueue, &hBufferSrc, &hBufferDst, &srcOffset, &dstOffset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY, "urEnqueueMemBufferCopy", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_copy_rect_params_t traceParams{&hQueue, &hBufferSrc, &hBufferDst, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY_RECT, "urEnqueueMemBufferCopyRect", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_buffer_fill_params_t traceParams{&hQueue, &hBuffer, &pPattern, &patternSize, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_FILL, "urEnqueueMemBufferFill", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) {
  const ur_enqueue_mem_buffer_map_params_t traceParams{&hQueue, &hBuffer, &blockingMap, &mapFlags, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent, &ppRetMap};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_BUFFER_MAP, "urEnqueueMemBufferMap", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap));
}

static ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_unmap_params_t traceParams{&hQueue, &hMem, &pMappedPtr, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_UNMAP, "urEnqueueMemUnmap", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) {
  const ur_context_create_params_t traceParams{&DeviceCount, &phDevices, &pProperties, &phContext};
  const Call traceCall(UR_FUNCTION_CONTEXT_CREATE, "urContextCreate", &traceParams);
  return traceCall.finish(below.base.Context.pfnCreate(DeviceCount, phDevices, pProperties, phContext));
}

static ur_result_t urContextRetain(ur_context_handle_t hContext) {
  const ur_context_retain_params_t traceParams{&hContext};
  const Call traceCall(UR_FUNCTION_CONTEXT_RETAIN, "urContextRetain", &traceParams);
  return traceCall.finish(below.base.Context.pfnRetain(hContext));
}

static ur_result_t urContextRelease(ur_context_handle_t hContext) {
  const ur_context_release_params_t traceParams{&hContext};
  const Call traceCall(UR_FUNCTION_CONTEXT_RELEASE, "urContextRelease", &traceParams);
  return traceCall.finish(below.base.Context.pfnRelease(hContext));
}

static ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_context_get_info_params_t traceParams{&hContext, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_CONTEXT_GET_INFO, "urContextGetInfo", &traceParams);
  return traceCall.finish(below.base.Context.pfnGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) {
  const ur_context_get_native_handle_params_t traceParams{&hContext, &phNativeContext};
  const Call traceCall(UR_FUNCTION_CONTEXT_GET_NATIVE_HANDLE, "urContextGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Context.pfnGetNativeHandle(hContext, phNativeContext));
}

static ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) {
  const ur_context_create_with_native_handle_params_t traceParams{&hNativeContext, &hAdapter, &numDevices, &phDevices, &pProperties, &phContext};
  const Call traceCall(UR_FUNCTION_CONTEXT_CREATE_WITH_NATIVE_HANDLE, "urContextCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Context.pfnCreateWithNativeHandle(hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext));
}

static ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) {
  const ur_context_set_extended_deleter_params_t traceParams{&hContext, &pfnDeleter, &pUserData};
  const Call traceCall(UR_FUNCTION_CONTEXT_SET_EXTENDED_DELETER, "urContextSetExtendedDeleter", &traceParams);
  return traceCall.finish(below.base.Context.pfnSetExtendedDeleter(hContext, pfnDeleter, pUserData));
}

static ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) {
  const ur_device_get_params_t traceParams{&hPlatform, &DeviceType, &NumEntries, &phDevices, &pNumDevices};
  const Call traceCall(UR_FUNCTION_DEVICE_GET, "urDeviceGet", &traceParams);
  return traceCall.finish(below.base.Device.pfnGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices));
}

static ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_device_get_info_params_t traceParams{&hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_DEVICE_GET_INFO, "urDeviceGetInfo", &traceParams);
  return traceCall.finish(below.base.Device.pfnGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urDeviceRetain(ur_device_handle_t hDevice) {
  const ur_device_retain_params_t traceParams{&hDevice};
  const Call traceCall(UR_FUNCTION_DEVICE_RETAIN, "urDeviceRetain", &traceParams);
  return traceCall.finish(below.base.Device.pfnRetain(hDevice));
}

static ur_result_t urDeviceRelease(ur_device_handle_t hDevice) {
  const ur_device_release_params_t traceParams{&hDevice};
  const Call traceCall(UR_FUNCTION_DEVICE_RELEASE, "urDeviceRelease", &traceParams);
  return traceCall.finish(below.base.Device.pfnRelease(hDevice));
}

static ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) {
  const ur_device_partition_params_t traceParams{&hDevice, &pProperties, &NumDevices, &phSubDevices, &pNumDevicesRet};
  const Call traceCall(UR_FUNCTION_DEVICE_PARTITION, "urDevicePartition", &traceParams);
  return traceCall.finish(below.base.Device.pfnPartition(hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet));
}

static ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) {
  const ur_device_select_binary_params_t traceParams{&hDevice, &pBinaries, &NumBinaries, &pSelectedBinary};
  const Call traceCall(UR_FUNCTION_DEVICE_SELECT_BINARY, "urDeviceSelectBinary", &traceParams);
  return traceCall.finish(below.base.Device.pfnSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary));
}

static ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) {
  const ur_device_get_native_handle_params_t traceParams{&hDevice, &phNativeDevice};
  const Call traceCall(UR_FUNCTION_DEVICE_GET_NATIVE_HANDLE, "urDeviceGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Device.pfnGetNativeHandle(hDevice, phNativeDevice));
}

static ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) {
  const ur_device_create_with_native_handle_params_t traceParams{&hNativeDevice, &hAdapter, &pProperties, &phDevice};
  const Call traceCall(UR_FUNCTION_DEVICE_CREATE_WITH_NATIVE_HANDLE, "urDeviceCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Device.pfnCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice));
}

static ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) {
  const ur_device_get_global_timestamps_params_t traceParams{&hDevice, &pDeviceTimestamp, &pHostTimestamp};
  const Call traceCall(UR_FUNCTION_DEVICE_GET_GLOBAL_TIMESTAMPS, "urDeviceGetGlobalTimestamps", &traceParams);
  return traceCall.finish(below.base.Device.pfnGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp));
}

static ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) {
  const ur_program_get_global_variable_pointer_params_t traceParams{&hDevice, &hProgram, &pGlobalVariableName, &pGlobalVariableSizeRet, &ppGlobalVariablePointerRet};
  const Call traceCall(UR_FUNCTION_PROGRAM_GET_GLOBAL_VARIABLE_POINTER, "urProgramGetGlobalVariablePointer", &traceParams);
  return traceCall.finish(below.base.Program.pfnGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet));
}

static ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_device_global_variable_write_params_t traceParams{&hQueue, &hProgram, &name, &blockingWrite, &count, &offset, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_WRITE, "urEnqueueDeviceGlobalVariableWrite", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_device_global_variable_read_params_t traceParams{&hQueue, &hProgram, &name, &blockingRead, &count, &offset, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_READ, "urEnqueueDeviceGlobalVariableRead", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_read_host_pipe_params_t traceParams{&hQueue, &hProgram, &pipe_symbol, &blocking, &pDst, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_READ_HOST_PIPE, "urEnqueueReadHostPipe", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_write_host_pipe_params_t traceParams{&hQueue, &hProgram, &pipe_symbol, &blocking, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_WRITE_HOST_PIPE, "urEnqueueWriteHostPipe", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_event_get_info_params_t traceParams{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_EVENT_GET_INFO, "urEventGetInfo", &traceParams);
  return traceCall.finish(below.base.Event.pfnGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_event_get_profiling_info_params_t traceParams{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_EVENT_GET_PROFILING_INFO, "urEventGetProfilingInfo", &traceParams);
  return traceCall.finish(below.base.Event.pfnGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) {
  const ur_event_wait_params_t traceParams{&numEvents, &phEventWaitList};
  const Call traceCall(UR_FUNCTION_EVENT_WAIT, "urEventWait", &traceParams);
  return traceCall.finish(below.base.Event.pfnWait(numEvents, phEventWaitList));
}

static ur_result_t urEventRetain(ur_event_handle_t hEvent) {
  const ur_event_retain_params_t traceParams{&hEvent};
  const Call traceCall(UR_FUNCTION_EVENT_RETAIN, "urEventRetain", &traceParams);
  return traceCall.finish(below.base.Event.pfnRetain(hEvent));
}

static ur_result_t urEventRelease(ur_event_handle_t hEvent) {
  const ur_event_release_params_t traceParams{&hEvent};
  const Call traceCall(UR_FUNCTION_EVENT_RELEASE, "urEventRelease", &traceParams);
  return traceCall.finish(below.base.Event.pfnRelease(hEvent));
}

static ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) {
  const ur_event_get_native_handle_params_t traceParams{&hEvent, &phNativeEvent};
  const Call traceCall(UR_FUNCTION_EVENT_GET_NATIVE_HANDLE, "urEventGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Event.pfnGetNativeHandle(hEvent, phNativeEvent));
}

static ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) {
  const ur_event_create_with_native_handle_params_t traceParams{&hNativeEvent, &hContext, &pProperties, &phEvent};
  const Call traceCall(UR_FUNCTION_EVENT_CREATE_WITH_NATIVE_HANDLE, "urEventCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Event.pfnCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent));
}

static ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) {
  const ur_event_set_callback_params_t traceParams{&hEvent, &execStatus, &pfnNotify, &pUserData};
  const Call traceCall(UR_FUNCTION_EVENT_SET_CALLBACK, "urEventSetCallback", &traceParams);
  return traceCall.finish(below.base.Event.pfnSetCallback(hEvent, execStatus, pfnNotify, pUserData));
}

static ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) {
  const ur_mem_image_create_params_t traceParams{&hContext, &flags, &pImageFormat, &pImageDesc, &pHost, &phMem};
  const Call traceCall(UR_FUNCTION_MEM_IMAGE_CREATE, "urMemImageCreate", &traceParams);
  return traceCall.finish(below.base.Mem.pfnImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem));
}

static ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  const ur_mem_image_create_with_native_handle_params_t traceParams{&hNativeMem, &hContext, &pImageFormat, &pImageDesc, &pProperties, &phMem};
  const Call traceCall(UR_FUNCTION_MEM_IMAGE_CREATE_WITH_NATIVE_HANDLE, "urMemImageCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Mem.pfnImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem));
}

static ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_mem_image_get_info_params_t traceParams{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_MEM_IMAGE_GET_INFO, "urMemImageGetInfo", &traceParams);
  return traceCall.finish(below.base.Mem.pfnImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_image_read_params_t traceParams{&hQueue, &hImage, &blockingRead, &origin, &region, &rowPitch, &slicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_IMAGE_READ, "urEnqueueMemImageRead", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_image_write_params_t traceParams{&hQueue, &hImage, &blockingWrite, &origin, &region, &rowPitch, &slicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_IMAGE_WRITE, "urEnqueueMemImageWrite", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_mem_image_copy_params_t traceParams{&hQueue, &hImageSrc, &hImageDst, &srcOrigin, &dstOrigin, &region, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_MEM_IMAGE_COPY, "urEnqueueMemImageCopy", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) {
  const ur_kernel_create_params_t traceParams{&hProgram, &pKernelName, &phKernel};
  const Call traceCall(UR_FUNCTION_KERNEL_CREATE, "urKernelCreate", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnCreate(hProgram, pKernelName, phKernel));
}

static ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) {
  const ur_kernel_set_arg_value_params_t traceParams{&hKernel, &argIndex, &argSize, &pProperties, &pArgValue};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_ARG_VALUE, "urKernelSetArgValue", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue));
}

static ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) {
  const ur_kernel_set_arg_local_params_t traceParams{&hKernel, &argIndex, &argSize, &pProperties};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_ARG_LOCAL, "urKernelSetArgLocal", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetArgLocal(hKernel, argIndex, argSize, pProperties));
}

static ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_kernel_get_info_params_t traceParams{&hKernel, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_KERNEL_GET_INFO, "urKernelGetInfo", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_kernel_get_group_info_params_t traceParams{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_KERNEL_GET_GROUP_INFO, "urKernelGetGroupInfo", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnGetGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_kernel_get_sub_group_info_params_t traceParams{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_KERNEL_GET_SUB_GROUP_INFO, "urKernelGetSubGroupInfo", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnGetSubGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) {
  const ur_kernel_retain_params_t traceParams{&hKernel};
  const Call traceCall(UR_FUNCTION_KERNEL_RETAIN, "urKernelRetain", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnRetain(hKernel));
}

static ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) {
  const ur_kernel_release_params_t traceParams{&hKernel};
  const Call traceCall(UR_FUNCTION_KERNEL_RELEASE, "urKernelRelease", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnRelease(hKernel));
}

static ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) {
  const ur_kernel_set_arg_pointer_params_t traceParams{&hKernel, &argIndex, &pProperties, &pArgValue};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_ARG_POINTER, "urKernelSetArgPointer", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetArgPointer(hKernel, argIndex, pProperties, pArgValue));
}

static ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) {
  const ur_kernel_set_exec_info_params_t traceParams{&hKernel, &propName, &propSize, &pProperties, &pPropValue};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_EXEC_INFO, "urKernelSetExecInfo", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue));
}

static ur_result_t urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) {
  const ur_kernel_set_arg_sampler_params_t traceParams{&hKernel, &argIndex, &pProperties, &hArgValue};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_ARG_SAMPLER, "urKernelSetArgSampler", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetArgSampler(hKernel, argIndex, pProperties, hArgValue));
}

static ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) {
  const ur_kernel_set_arg_mem_obj_params_t traceParams{&hKernel, &argIndex, &pProperties, &hArgValue};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_ARG_MEM_OBJ, "urKernelSetArgMemObj", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetArgMemObj(hKernel, argIndex, pProperties, hArgValue));
}

static ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  const ur_kernel_set_specialization_constants_params_t traceParams{&hKernel, &count, &pSpecConstants};
  const Call traceCall(UR_FUNCTION_KERNEL_SET_SPECIALIZATION_CONSTANTS, "urKernelSetSpecializationConstants", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSetSpecializationConstants(hKernel, count, pSpecConstants));
}

static ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) {
  const ur_kernel_get_native_handle_params_t traceParams{&hKernel, &phNativeKernel};
  const Call traceCall(UR_FUNCTION_KERNEL_GET_NATIVE_HANDLE, "urKernelGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnGetNativeHandle(hKernel, phNativeKernel));
}

static ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) {
  const ur_kernel_create_with_native_handle_params_t traceParams{&hNativeKernel, &hContext, &hProgram, &pProperties, &phKernel};
  const Call traceCall(UR_FUNCTION_KERNEL_CREATE_WITH_NATIVE_HANDLE, "urKernelCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel));
}

static ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) {
  const ur_kernel_get_suggested_local_work_size_params_t traceParams{&hKernel, &hQueue, &numWorkDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pSuggestedLocalWorkSize};
  const Call traceCall(UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE, "urKernelGetSuggestedLocalWorkSize", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize));
}

static ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) {
  const ur_kernel_suggest_max_cooperative_group_count_params_t traceParams{&hKernel, &hDevice, &workDim, &pLocalWorkSize, &dynamicSharedMemorySize, &pGroupCountRet};
  const Call traceCall(UR_FUNCTION_KERNEL_SUGGEST_MAX_COOPERATIVE_GROUP_COUNT, "urKernelSuggestMaxCooperativeGroupCount", &traceParams);
  return traceCall.finish(below.base.Kernel.pfnSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet));
}

static ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_kernel_launch_params_t traceParams{&hQueue, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numPropsInLaunchPropList, &launchPropList, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_KERNEL_LAUNCH, "urEnqueueKernelLaunch", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) {
  const ur_platform_get_params_t traceParams{&hAdapter, &NumEntries, &phPlatforms, &pNumPlatforms};
  const Call traceCall(UR_FUNCTION_PLATFORM_GET, "urPlatformGet", &traceParams);
  return traceCall.finish(below.base.Platform.pfnGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms));
}

static ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_platform_get_info_params_t traceParams{&hPlatform, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_PLATFORM_GET_INFO, "urPlatformGetInfo", &traceParams);
  return traceCall.finish(below.base.Platform.pfnGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) {
  const ur_platform_get_api_version_params_t traceParams{&hPlatform, &pVersion};
  const Call traceCall(UR_FUNCTION_PLATFORM_GET_API_VERSION, "urPlatformGetApiVersion", &traceParams);
  return traceCall.finish(below.base.Platform.pfnGetApiVersion(hPlatform, pVersion));
}

static ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) {
  const ur_platform_get_native_handle_params_t traceParams{&hPlatform, &phNativePlatform};
  const Call traceCall(UR_FUNCTION_PLATFORM_GET_NATIVE_HANDLE, "urPlatformGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Platform.pfnGetNativeHandle(hPlatform, phNativePlatform));
}

static ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) {
  const ur_platform_create_with_native_handle_params_t traceParams{&hNativePlatform, &hAdapter, &pProperties, &phPlatform};
  const Call traceCall(UR_FUNCTION_PLATFORM_CREATE_WITH_NATIVE_HANDLE, "urPlatformCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Platform.pfnCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform));
}

static ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) {
  const ur_platform_get_backend_option_params_t traceParams{&hPlatform, &pFrontendOption, &ppPlatformOption};
  const Call traceCall(UR_FUNCTION_PLATFORM_GET_BACKEND_OPTION, "urPlatformGetBackendOption", &traceParams);
  return traceCall.finish(below.base.Platform.pfnGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption));
}

static ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  const ur_program_create_with_il_params_t traceParams{&hContext, &pIL, &length, &pProperties, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_CREATE_WITH_IL, "urProgramCreateWithIL", &traceParams);
  return traceCall.finish(below.base.Program.pfnCreateWithIL(hContext, pIL, length, pProperties, phProgram));
}

static ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  const ur_program_create_with_binary_params_t traceParams{&hContext, &numDevices, &phDevices, &pLengths, &ppBinaries, &pProperties, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_CREATE_WITH_BINARY, "urProgramCreateWithBinary", &traceParams);
  return traceCall.finish(below.base.Program.pfnCreateWithBinary(hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram));
}

static ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  const ur_program_build_params_t traceParams{&hContext, &hProgram, &pOptions};
  const Call traceCall(UR_FUNCTION_PROGRAM_BUILD, "urProgramBuild", &traceParams);
  return traceCall.finish(below.base.Program.pfnBuild(hContext, hProgram, pOptions));
}

static ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  const ur_program_compile_params_t traceParams{&hContext, &hProgram, &pOptions};
  const Call traceCall(UR_FUNCTION_PROGRAM_COMPILE, "urProgramCompile", &traceParams);
  return traceCall.finish(below.base.Program.pfnCompile(hContext, hProgram, pOptions));
}

static ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  const ur_program_link_params_t traceParams{&hContext, &count, &phPrograms, &pOptions, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_LINK, "urProgramLink", &traceParams);
  return traceCall.finish(below.base.Program.pfnLink(hContext, count, phPrograms, pOptions, phProgram));
}

static ur_result_t urProgramRetain(ur_program_handle_t hProgram) {
  const ur_program_retain_params_t traceParams{&hProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_RETAIN, "urProgramRetain", &traceParams);
  return traceCall.finish(below.base.Program.pfnRetain(hProgram));
}

static ur_result_t urProgramRelease(ur_program_handle_t hProgram) {
  const ur_program_release_params_t traceParams{&hProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_RELEASE, "urProgramRelease", &traceParams);
  return traceCall.finish(below.base.Program.pfnRelease(hProgram));
}

static ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) {
  const ur_program_get_function_pointer_params_t traceParams{&hDevice, &hProgram, &pFunctionName, &ppFunctionPointer};
  const Call traceCall(UR_FUNCTION_PROGRAM_GET_FUNCTION_POINTER, "urProgramGetFunctionPointer", &traceParams);
  return traceCall.finish(below.base.Program.pfnGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer));
}

static ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_program_get_info_params_t traceParams{&hProgram, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_PROGRAM_GET_INFO, "urProgramGetInfo", &traceParams);
  return traceCall.finish(below.base.Program.pfnGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_program_get_build_info_params_t traceParams{&hProgram, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_PROGRAM_GET_BUILD_INFO, "urProgramGetBuildInfo", &traceParams);
  return traceCall.finish(below.base.Program.pfnGetBuildInfo(hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  const ur_program_set_specialization_constants_params_t traceParams{&hProgram, &count, &pSpecConstants};
  const Call traceCall(UR_FUNCTION_PROGRAM_SET_SPECIALIZATION_CONSTANTS, "urProgramSetSpecializationConstants", &traceParams);
  return traceCall.finish(below.base.Program.pfnSetSpecializationConstants(hProgram, count, pSpecConstants));
}

static ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) {
  const ur_program_get_native_handle_params_t traceParams{&hProgram, &phNativeProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_GET_NATIVE_HANDLE, "urProgramGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Program.pfnGetNativeHandle(hProgram, phNativeProgram));
}

static ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) {
  const ur_program_create_with_native_handle_params_t traceParams{&hNativeProgram, &hContext, &pProperties, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_CREATE_WITH_NATIVE_HANDLE, "urProgramCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Program.pfnCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram));
}

static ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_queue_get_info_params_t traceParams{&hQueue, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_QUEUE_GET_INFO, "urQueueGetInfo", &traceParams);
  return traceCall.finish(below.base.Queue.pfnGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  const ur_queue_create_params_t traceParams{&hContext, &hDevice, &pProperties, &phQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_CREATE, "urQueueCreate", &traceParams);
  return traceCall.finish(below.base.Queue.pfnCreate(hContext, hDevice, pProperties, phQueue));
}

static ur_result_t urQueueRetain(ur_queue_handle_t hQueue) {
  const ur_queue_retain_params_t traceParams{&hQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_RETAIN, "urQueueRetain", &traceParams);
  return traceCall.finish(below.base.Queue.pfnRetain(hQueue));
}

static ur_result_t urQueueRelease(ur_queue_handle_t hQueue) {
  const ur_queue_release_params_t traceParams{&hQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_RELEASE, "urQueueRelease", &traceParams);
  return traceCall.finish(below.base.Queue.pfnRelease(hQueue));
}

static ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) {
  const ur_queue_get_native_handle_params_t traceParams{&hQueue, &pDesc, &phNativeQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_GET_NATIVE_HANDLE, "urQueueGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Queue.pfnGetNativeHandle(hQueue, pDesc, phNativeQueue));
}

static ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  const ur_queue_create_with_native_handle_params_t traceParams{&hNativeQueue, &hContext, &hDevice, &pProperties, &phQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_CREATE_WITH_NATIVE_HANDLE, "urQueueCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Queue.pfnCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue));
}

static ur_result_t urQueueFinish(ur_queue_handle_t hQueue) {
  const ur_queue_finish_params_t traceParams{&hQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_FINISH, "urQueueFinish", &traceParams);
  return traceCall.finish(below.base.Queue.pfnFinish(hQueue));
}

static ur_result_t urQueueFlush(ur_queue_handle_t hQueue) {
  const ur_queue_flush_params_t traceParams{&hQueue};
  const Call traceCall(UR_FUNCTION_QUEUE_FLUSH, "urQueueFlush", &traceParams);
  return traceCall.finish(below.base.Queue.pfnFlush(hQueue));
}

static ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_events_wait_params_t traceParams{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_EVENTS_WAIT, "urEnqueueEventsWait", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_events_wait_with_barrier_params_t traceParams{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER, "urEnqueueEventsWaitWithBarrier", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) {
  const ur_sampler_create_params_t traceParams{&hContext, &pDesc, &phSampler};
  const Call traceCall(UR_FUNCTION_SAMPLER_CREATE, "urSamplerCreate", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnCreate(hContext, pDesc, phSampler));
}

static ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) {
  const ur_sampler_retain_params_t traceParams{&hSampler};
  const Call traceCall(UR_FUNCTION_SAMPLER_RETAIN, "urSamplerRetain", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnRetain(hSampler));
}

static ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) {
  const ur_sampler_release_params_t traceParams{&hSampler};
  const Call traceCall(UR_FUNCTION_SAMPLER_RELEASE, "urSamplerRelease", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnRelease(hSampler));
}

static ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_sampler_get_info_params_t traceParams{&hSampler, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_SAMPLER_GET_INFO, "urSamplerGetInfo", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) {
  const ur_sampler_get_native_handle_params_t traceParams{&hSampler, &phNativeSampler};
  const Call traceCall(UR_FUNCTION_SAMPLER_GET_NATIVE_HANDLE, "urSamplerGetNativeHandle", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnGetNativeHandle(hSampler, phNativeSampler));
}

static ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) {
  const ur_sampler_create_with_native_handle_params_t traceParams{&hNativeSampler, &hContext, &pProperties, &phSampler};
  const Call traceCall(UR_FUNCTION_SAMPLER_CREATE_WITH_NATIVE_HANDLE, "urSamplerCreateWithNativeHandle", &traceParams);
  return traceCall.finish(below.base.Sampler.pfnCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler));
}

static ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  const ur_usm_host_alloc_params_t traceParams{&hContext, &pUSMDesc, &pool, &size, &ppMem};
  const Call traceCall(UR_FUNCTION_USM_HOST_ALLOC, "urUSMHostAlloc", &traceParams);
  return traceCall.finish(below.base.USM.pfnHostAlloc(hContext, pUSMDesc, pool, size, ppMem));
}

static ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  const ur_usm_device_alloc_params_t traceParams{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  const Call traceCall(UR_FUNCTION_USM_DEVICE_ALLOC, "urUSMDeviceAlloc", &traceParams);
  return traceCall.finish(below.base.USM.pfnDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem));
}

static ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  const ur_usm_shared_alloc_params_t traceParams{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  const Call traceCall(UR_FUNCTION_USM_SHARED_ALLOC, "urUSMSharedAlloc", &traceParams);
  return traceCall.finish(below.base.USM.pfnSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem));
}

static ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) {
  const ur_usm_free_params_t traceParams{&hContext, &pMem};
  const Call traceCall(UR_FUNCTION_USM_FREE, "urUSMFree", &traceParams);
  return traceCall.finish(below.base.USM.pfnFree(hContext, pMem));
}

static ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_usm_get_mem_alloc_info_params_t traceParams{&hContext, &pMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_USM_GET_MEM_ALLOC_INFO, "urUSMGetMemAllocInfo", &traceParams);
  return traceCall.finish(below.base.USM.pfnGetMemAllocInfo(hContext, pMem, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) {
  const ur_usm_pool_create_params_t traceParams{&hContext, &pPoolDesc, &ppPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_CREATE, "urUSMPoolCreate", &traceParams);
  return traceCall.finish(below.base.USM.pfnPoolCreate(hContext, pPoolDesc, ppPool));
}

static ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) {
  const ur_usm_pool_retain_params_t traceParams{&pPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_RETAIN, "urUSMPoolRetain", &traceParams);
  return traceCall.finish(below.base.USM.pfnPoolRetain(pPool));
}

static ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) {
  const ur_usm_pool_release_params_t traceParams{&pPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_RELEASE, "urUSMPoolRelease", &traceParams);
  return traceCall.finish(below.base.USM.pfnPoolRelease(pPool));
}

static ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_usm_pool_get_info_params_t traceParams{&hPool, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_USM_POOL_GET_INFO, "urUSMPoolGetInfo", &traceParams);
  return traceCall.finish(below.base.USM.pfnPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_fill_params_t traceParams{&hQueue, &pMem, &patternSize, &pPattern, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_FILL, "urEnqueueUSMFill", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_memcpy_params_t traceParams{&hQueue, &blocking, &pDst, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_MEMCPY, "urEnqueueUSMMemcpy", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_prefetch_params_t traceParams{&hQueue, &pMem, &size, &flags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_PREFETCH, "urEnqueueUSMPrefetch", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_advise_params_t traceParams{&hQueue, &pMem, &size, &advice, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_ADVISE, "urEnqueueUSMAdvise", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMAdvise(hQueue, pMem, size, advice, phEvent));
}

static ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_fill_2d_params_t traceParams{&hQueue, &pMem, &pitch, &patternSize, &pPattern, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_FILL_2D, "urEnqueueUSMFill2D", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_memcpy_2d_params_t traceParams{&hQueue, &blocking, &pDst, &dstPitch, &pSrc, &srcPitch, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_MEMCPY_2D, "urEnqueueUSMMemcpy2D", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_virtual_mem_granularity_get_info_params_t traceParams{&hContext, &hDevice, &allocationSize, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_GRANULARITY_GET_INFO, "urVirtualMemGranularityGetInfo", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnGranularityGetInfo(hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) {
  const ur_virtual_mem_reserve_params_t traceParams{&hContext, &pStart, &size, &ppStart};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_RESERVE, "urVirtualMemReserve", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnReserve(hContext, pStart, size, ppStart));
}

static ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) {
  const ur_virtual_mem_free_params_t traceParams{&hContext, &pStart, &size};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_FREE, "urVirtualMemFree", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnFree(hContext, pStart, size));
}

static ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) {
  const ur_virtual_mem_map_params_t traceParams{&hContext, &pStart, &size, &hPhysicalMem, &offset, &flags};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_MAP, "urVirtualMemMap", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnMap(hContext, pStart, size, hPhysicalMem, offset, flags));
}

static ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) {
  const ur_virtual_mem_unmap_params_t traceParams{&hContext, &pStart, &size};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_UNMAP, "urVirtualMemUnmap", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnUnmap(hContext, pStart, size));
}

static ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) {
  const ur_virtual_mem_set_access_params_t traceParams{&hContext, &pStart, &size, &flags};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_SET_ACCESS, "urVirtualMemSetAccess", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnSetAccess(hContext, pStart, size, flags));
}

static ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_virtual_mem_get_info_params_t traceParams{&hContext, &pStart, &size, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_VIRTUAL_MEM_GET_INFO, "urVirtualMemGetInfo", &traceParams);
  return traceCall.finish(below.base.VirtualMem.pfnGetInfo(hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) {
  const ur_physical_mem_create_params_t traceParams{&hContext, &hDevice, &size, &pProperties, &phPhysicalMem};
  const Call traceCall(UR_FUNCTION_PHYSICAL_MEM_CREATE, "urPhysicalMemCreate", &traceParams);
  return traceCall.finish(below.base.PhysicalMem.pfnCreate(hContext, hDevice, size, pProperties, phPhysicalMem));
}

static ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) {
  const ur_physical_mem_retain_params_t traceParams{&hPhysicalMem};
  const Call traceCall(UR_FUNCTION_PHYSICAL_MEM_RETAIN, "urPhysicalMemRetain", &traceParams);
  return traceCall.finish(below.base.PhysicalMem.pfnRetain(hPhysicalMem));
}

static ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) {
  const ur_physical_mem_release_params_t traceParams{&hPhysicalMem};
  const Call traceCall(UR_FUNCTION_PHYSICAL_MEM_RELEASE, "urPhysicalMemRelease", &traceParams);
  return traceCall.finish(below.base.PhysicalMem.pfnRelease(hPhysicalMem));
}

static ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_physical_mem_get_info_params_t traceParams{&hPhysicalMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_PHYSICAL_MEM_GET_INFO, "urPhysicalMemGetInfo", &traceParams);
  return traceCall.finish(below.base.PhysicalMem.pfnGetInfo(hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_device_alloc_exp_params_t traceParams{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_DEVICE_ALLOC_EXP, "urEnqueueUSMDeviceAllocExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent));
}

static ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_shared_alloc_exp_params_t traceParams{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_SHARED_ALLOC_EXP, "urEnqueueUSMSharedAllocExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent));
}

static ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_host_alloc_exp_params_t traceParams{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_HOST_ALLOC_EXP, "urEnqueueUSMHostAllocExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent));
}

static ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_usm_free_exp_params_t traceParams{&hQueue, &pPool, &pMem, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_USM_FREE_EXP, "urEnqueueUSMFreeExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) {
  const ur_usm_pool_create_exp_params_t traceParams{&hContext, &hDevice, &pPoolDesc, &pPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_CREATE_EXP, "urUSMPoolCreateExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolCreateExp(hContext, hDevice, pPoolDesc, pPool));
}

static ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  const ur_usm_pool_destroy_exp_params_t traceParams{&hContext, &hDevice, &hPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_DESTROY_EXP, "urUSMPoolDestroyExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolDestroyExp(hContext, hDevice, hPool));
}

static ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  const ur_usm_pool_get_default_device_pool_exp_params_t traceParams{&hContext, &hDevice, &pPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_GET_DEFAULT_DEVICE_POOL_EXP, "urUSMPoolGetDefaultDevicePoolExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool));
}

static ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  const ur_usm_pool_get_info_exp_params_t traceParams{&hPool, &propName, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_USM_POOL_GET_INFO_EXP, "urUSMPoolGetInfoExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet));
}

static ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) {
  const ur_usm_pool_set_info_exp_params_t traceParams{&hPool, &propName, &pPropValue, &propSize};
  const Call traceCall(UR_FUNCTION_USM_POOL_SET_INFO_EXP, "urUSMPoolSetInfoExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolSetInfoExp(hPool, propName, pPropValue, propSize));
}

static ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  const ur_usm_pool_set_device_pool_exp_params_t traceParams{&hContext, &hDevice, &hPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_SET_DEVICE_POOL_EXP, "urUSMPoolSetDevicePoolExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolSetDevicePoolExp(hContext, hDevice, hPool));
}

static ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  const ur_usm_pool_get_device_pool_exp_params_t traceParams{&hContext, &hDevice, &pPool};
  const Call traceCall(UR_FUNCTION_USM_POOL_GET_DEVICE_POOL_EXP, "urUSMPoolGetDevicePoolExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolGetDevicePoolExp(hContext, hDevice, pPool));
}

static ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) {
  const ur_usm_pool_trim_to_exp_params_t traceParams{&hContext, &hDevice, &hPool, &minBytesToKeep};
  const Call traceCall(UR_FUNCTION_USM_POOL_TRIM_TO_EXP, "urUSMPoolTrimToExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep));
}

static ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) {
  const ur_usm_pitched_alloc_exp_params_t traceParams{&hContext, &hDevice, &pUSMDesc, &pool, &widthInBytes, &height, &elementSizeBytes, &ppMem, &pResultPitch};
  const Call traceCall(UR_FUNCTION_USM_PITCHED_ALLOC_EXP, "urUSMPitchedAllocExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch));
}

static ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  const ur_bindless_images_unsampled_image_handle_destroy_exp_params_t traceParams{&hContext, &hDevice, &hImage};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_HANDLE_DESTROY_EXP, "urBindlessImagesUnsampledImageHandleDestroyExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp(hContext, hDevice, hImage));
}

static ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  const ur_bindless_images_sampled_image_handle_destroy_exp_params_t traceParams{&hContext, &hDevice, &hImage};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_HANDLE_DESTROY_EXP, "urBindlessImagesSampledImageHandleDestroyExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp(hContext, hDevice, hImage));
}

static ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) {
  const ur_bindless_images_image_allocate_exp_params_t traceParams{&hContext, &hDevice, &pImageFormat, &pImageDesc, &phImageMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMAGE_ALLOCATE_EXP, "urBindlessImagesImageAllocateExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem));
}

static ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) {
  const ur_bindless_images_image_free_exp_params_t traceParams{&hContext, &hDevice, &hImageMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMAGE_FREE_EXP, "urBindlessImagesImageFreeExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImageFreeExp(hContext, hDevice, hImageMem));
}

static ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) {
  const ur_bindless_images_unsampled_image_create_exp_params_t traceParams{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &phImage};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_CREATE_EXP, "urBindlessImagesUnsampledImageCreateExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage));
}

static ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) {
  const ur_bindless_images_sampled_image_create_exp_params_t traceParams{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &pSamplerDesc, &phImage};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_CREATE_EXP, "urBindlessImagesSampledImageCreateExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage));
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_bindless_images_image_copy_exp_params_t traceParams{&hQueue, &pSrc, &pDst, &pSrcImageDesc, &pDstImageDesc, &pSrcImageFormat, &pDstImageFormat, &pCopyRegion, &imageCopyFlags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMAGE_COPY_EXP, "urBindlessImagesImageCopyExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  const ur_bindless_images_image_get_info_exp_params_t traceParams{&hContext, &hImageMem, &propName, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMAGE_GET_INFO_EXP, "urBindlessImagesImageGetInfoExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet));
}

static ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  const ur_bindless_images_get_image_memory_handle_type_support_exp_params_t traceParams{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_MEMORY_HANDLE_TYPE_SUPPORT_EXP, "urBindlessImagesGetImageMemoryHandleTypeSupportExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet));
}

static ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  const ur_bindless_images_get_image_unsampled_handle_support_exp_params_t traceParams{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_UNSAMPLED_HANDLE_SUPPORT_EXP, "urBindlessImagesGetImageUnsampledHandleSupportExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet));
}

static ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  const ur_bindless_images_get_image_sampled_handle_support_exp_params_t traceParams{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_SAMPLED_HANDLE_SUPPORT_EXP, "urBindlessImagesGetImageSampledHandleSupportExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet));
}

static ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) {
  const ur_bindless_images_mipmap_get_level_exp_params_t traceParams{&hContext, &hDevice, &hImageMem, &mipmapLevel, &phImageMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_GET_LEVEL_EXP, "urBindlessImagesMipmapGetLevelExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem));
}

static ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) {
  const ur_bindless_images_mipmap_free_exp_params_t traceParams{&hContext, &hDevice, &hMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_FREE_EXP, "urBindlessImagesMipmapFreeExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnMipmapFreeExp(hContext, hDevice, hMem));
}

static ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) {
  const ur_command_buffer_create_exp_params_t traceParams{&hContext, &hDevice, &pCommandBufferDesc, &phCommandBuffer};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_CREATE_EXP, "urCommandBufferCreateExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer));
}

static ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  const ur_command_buffer_retain_exp_params_t traceParams{&hCommandBuffer};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_RETAIN_EXP, "urCommandBufferRetainExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnRetainExp(hCommandBuffer));
}

static ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  const ur_command_buffer_release_exp_params_t traceParams{&hCommandBuffer};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_RELEASE_EXP, "urCommandBufferReleaseExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnReleaseExp(hCommandBuffer));
}

static ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  const ur_command_buffer_finalize_exp_params_t traceParams{&hCommandBuffer};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_FINALIZE_EXP, "urCommandBufferFinalizeExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnFinalizeExp(hCommandBuffer));
}

static ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_kernel_launch_exp_params_t traceParams{&hCommandBuffer, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numKernelAlternatives, &phKernelAlternatives, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_EXP, "urCommandBufferAppendKernelLaunchExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_usm_memcpy_exp_params_t traceParams{&hCommandBuffer, &pDst, &pSrc, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_MEMCPY_EXP, "urCommandBufferAppendUSMMemcpyExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_usm_fill_exp_params_t traceParams{&hCommandBuffer, &pMemory, &pPattern, &patternSize, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_FILL_EXP, "urCommandBufferAppendUSMFillExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_copy_exp_params_t traceParams{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOffset, &dstOffset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_EXP, "urCommandBufferAppendMemBufferCopyExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_write_exp_params_t traceParams{&hCommandBuffer, &hBuffer, &offset, &size, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_EXP, "urCommandBufferAppendMemBufferWriteExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_read_exp_params_t traceParams{&hCommandBuffer, &hBuffer, &offset, &size, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_EXP, "urCommandBufferAppendMemBufferReadExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t traceParams{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_RECT_EXP, "urCommandBufferAppendMemBufferCopyRectExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_write_rect_exp_params_t traceParams{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_RECT_EXP, "urCommandBufferAppendMemBufferWriteRectExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_read_rect_exp_params_t traceParams{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_RECT_EXP, "urCommandBufferAppendMemBufferReadRectExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_mem_buffer_fill_exp_params_t traceParams{&hCommandBuffer, &hBuffer, &pPattern, &patternSize, &offset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_FILL_EXP, "urCommandBufferAppendMemBufferFillExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_usm_prefetch_exp_params_t traceParams{&hCommandBuffer, &pMemory, &size, &flags, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_PREFETCH_EXP, "urCommandBufferAppendUSMPrefetchExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  const ur_command_buffer_append_usm_advise_exp_params_t traceParams{&hCommandBuffer, &pMemory, &size, &advice, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_ADVISE_EXP, "urCommandBufferAppendUSMAdviseExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand));
}

static ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) {
  const ur_command_buffer_append_native_command_exp_params_t traceParams{&hCommandBuffer, &pfnNativeCommand, &pData, &hChildCommandBuffer, &numSyncPointsInWaitList, &pSyncPointWaitList, &pSyncPoint};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_APPEND_NATIVE_COMMAND_EXP, "urCommandBufferAppendNativeCommandExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint));
}

static ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_command_buffer_exp_params_t traceParams{&hQueue, &hCommandBuffer, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_COMMAND_BUFFER_EXP, "urEnqueueCommandBufferExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) {
  const ur_command_buffer_update_kernel_launch_exp_params_t traceParams{&hCommandBuffer, &numKernelUpdates, &pUpdateKernelLaunch};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_EXP, "urCommandBufferUpdateKernelLaunchExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch));
}

static ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) {
  const ur_command_buffer_update_signal_event_exp_params_t traceParams{&hCommand, &phSignalEvent};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_UPDATE_SIGNAL_EVENT_EXP, "urCommandBufferUpdateSignalEventExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnUpdateSignalEventExp(hCommand, phSignalEvent));
}

static ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) {
  const ur_command_buffer_update_wait_events_exp_params_t traceParams{&hCommand, &numEventsInWaitList, &phEventWaitList};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_UPDATE_WAIT_EVENTS_EXP, "urCommandBufferUpdateWaitEventsExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnUpdateWaitEventsExp(hCommand, numEventsInWaitList, phEventWaitList));
}

static ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_command_buffer_get_info_exp_params_t traceParams{&hCommandBuffer, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_GET_INFO_EXP, "urCommandBufferGetInfoExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnGetInfoExp(hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) {
  const ur_command_buffer_get_native_handle_exp_params_t traceParams{&hCommandBuffer, &phNativeCommandBuffer};
  const Call traceCall(UR_FUNCTION_COMMAND_BUFFER_GET_NATIVE_HANDLE_EXP, "urCommandBufferGetNativeHandleExp", &traceParams);
  return traceCall.finish(below.base.CommandBufferExp.pfnGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer));
}

static ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_timestamp_recording_exp_params_t traceParams{&hQueue, &blocking, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_TIMESTAMP_RECORDING_EXP, "urEnqueueTimestampRecordingExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_events_wait_with_barrier_ext_params_t traceParams{&hQueue, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER_EXT, "urEnqueueEventsWaitWithBarrierExt", &traceParams);
  return traceCall.finish(below.base.Enqueue.pfnEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_enqueue_native_command_exp_params_t traceParams{&hQueue, &pfnNativeEnqueue, &data, &numMemsInMemList, &phMemList, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_ENQUEUE_NATIVE_COMMAND_EXP, "urEnqueueNativeCommandExp", &traceParams);
  return traceCall.finish(below.base.EnqueueExp.pfnNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) {
  const ur_bindless_images_import_external_memory_exp_params_t traceParams{&hContext, &hDevice, &size, &memHandleType, &pExternalMemDesc, &phExternalMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_MEMORY_EXP, "urBindlessImagesImportExternalMemoryExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem));
}

static ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) {
  const ur_bindless_images_map_external_array_exp_params_t traceParams{&hContext, &hDevice, &pImageFormat, &pImageDesc, &hExternalMem, &phImageMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_ARRAY_EXP, "urBindlessImagesMapExternalArrayExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem));
}

static ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) {
  const ur_bindless_images_map_external_linear_memory_exp_params_t traceParams{&hContext, &hDevice, &offset, &size, &hExternalMem, &ppRetMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_LINEAR_MEMORY_EXP, "urBindlessImagesMapExternalLinearMemoryExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem));
}

static ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) {
  const ur_bindless_images_release_external_memory_exp_params_t traceParams{&hContext, &hDevice, &hExternalMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_MEMORY_EXP, "urBindlessImagesReleaseExternalMemoryExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnReleaseExternalMemoryExp(hContext, hDevice, hExternalMem));
}

static ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  const ur_bindless_images_free_mapped_linear_memory_exp_params_t traceParams{&hContext, &hDevice, &pMem};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_FREE_MAPPED_LINEAR_MEMORY_EXP, "urBindlessImagesFreeMappedLinearMemoryExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp(hContext, hDevice, pMem));
}

static ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) {
  const ur_bindless_images_supports_importing_handle_type_exp_params_t traceParams{&hDevice, &memHandleType, &pSupportedRet};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_SUPPORTS_IMPORTING_HANDLE_TYPE_EXP, "urBindlessImagesSupportsImportingHandleTypeExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet));
}

static ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) {
  const ur_bindless_images_import_external_semaphore_exp_params_t traceParams{&hContext, &hDevice, &semHandleType, &pExternalSemaphoreDesc, &phExternalSemaphore};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_SEMAPHORE_EXP, "urBindlessImagesImportExternalSemaphoreExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore));
}

static ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) {
  const ur_bindless_images_release_external_semaphore_exp_params_t traceParams{&hContext, &hDevice, &hExternalSemaphore};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_SEMAPHORE_EXP, "urBindlessImagesReleaseExternalSemaphoreExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore));
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_bindless_images_wait_external_semaphore_exp_params_t traceParams{&hQueue, &hSemaphore, &hasWaitValue, &waitValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_WAIT_EXTERNAL_SEMAPHORE_EXP, "urBindlessImagesWaitExternalSemaphoreExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  const ur_bindless_images_signal_external_semaphore_exp_params_t traceParams{&hQueue, &hSemaphore, &hasSignalValue, &signalValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  const Call traceCall(UR_FUNCTION_BINDLESS_IMAGES_SIGNAL_EXTERNAL_SEMAPHORE_EXP, "urBindlessImagesSignalExternalSemaphoreExp", &traceParams);
  return traceCall.finish(below.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent));
}

static ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) {
  const ur_memory_export_alloc_exportable_memory_exp_params_t traceParams{&hContext, &hDevice, &alignment, &size, &handleTypeToExport, &ppMem};
  const Call traceCall(UR_FUNCTION_MEMORY_EXPORT_ALLOC_EXPORTABLE_MEMORY_EXP, "urMemoryExportAllocExportableMemoryExp", &traceParams);
  return traceCall.finish(below.base.MemoryExportExp.pfnAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem));
}

static ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  const ur_memory_export_free_exportable_memory_exp_params_t traceParams{&hContext, &hDevice, &pMem};
  const Call traceCall(UR_FUNCTION_MEMORY_EXPORT_FREE_EXPORTABLE_MEMORY_EXP, "urMemoryExportFreeExportableMemoryExp", &traceParams);
  return traceCall.finish(below.base.MemoryExportExp.pfnFreeExportableMemoryExp(hContext, hDevice, pMem));
}

static ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) {
  const ur_memory_export_export_memory_handle_exp_params_t traceParams{&hContext, &hDevice, &handleTypeToExport, &pMem, &pMemHandleRet};
  const Call traceCall(UR_FUNCTION_MEMORY_EXPORT_EXPORT_MEMORY_HANDLE_EXP, "urMemoryExportExportMemoryHandleExp", &traceParams);
  return traceCall.finish(below.base.MemoryExportExp.pfnExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet));
}

static ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  const ur_program_build_exp_params_t traceParams{&hProgram, &numDevices, &phDevices, &pOptions};
  const Call traceCall(UR_FUNCTION_PROGRAM_BUILD_EXP, "urProgramBuildExp", &traceParams);
  return traceCall.finish(below.base.ProgramExp.pfnBuildExp(hProgram, numDevices, phDevices, pOptions));
}

static ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  const ur_program_compile_exp_params_t traceParams{&hProgram, &numDevices, &phDevices, &pOptions};
  const Call traceCall(UR_FUNCTION_PROGRAM_COMPILE_EXP, "urProgramCompileExp", &traceParams);
  return traceCall.finish(below.base.ProgramExp.pfnCompileExp(hProgram, numDevices, phDevices, pOptions));
}

static ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  const ur_program_link_exp_params_t traceParams{&hContext, &numDevices, &phDevices, &count, &phPrograms, &pOptions, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_LINK_EXP, "urProgramLinkExp", &traceParams);
  return traceCall.finish(below.base.ProgramExp.pfnLinkExp(hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram));
}

static ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  const ur_usm_p2p_enable_peer_access_exp_params_t traceParams{&commandDevice, &peerDevice};
  const Call traceCall(UR_FUNCTION_USM_P2P_ENABLE_PEER_ACCESS_EXP, "urUsmP2PEnablePeerAccessExp", &traceParams);
  return traceCall.finish(below.base.UsmP2PExp.pfnEnablePeerAccessExp(commandDevice, peerDevice));
}

static ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  const ur_usm_p2p_disable_peer_access_exp_params_t traceParams{&commandDevice, &peerDevice};
  const Call traceCall(UR_FUNCTION_USM_P2P_DISABLE_PEER_ACCESS_EXP, "urUsmP2PDisablePeerAccessExp", &traceParams);
  return traceCall.finish(below.base.UsmP2PExp.pfnDisablePeerAccessExp(commandDevice, peerDevice));
}

static ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  const ur_usm_p2p_peer_access_get_info_exp_params_t traceParams{&commandDevice, &peerDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  const Call traceCall(UR_FUNCTION_USM_P2P_PEER_ACCESS_GET_INFO_EXP, "urUsmP2PPeerAccessGetInfoExp", &traceParams);
  return traceCall.finish(below.base.UsmP2PExp.pfnPeerAccessGetInfoExp(commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet));
}

static ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) {
  const ur_usm_context_memcpy_exp_params_t traceParams{&hContext, &pDst, &pSrc, &size};
  const Call traceCall(UR_FUNCTION_USM_CONTEXT_MEMCPY_EXP, "urUSMContextMemcpyExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnContextMemcpyExp(hContext, pDst, pSrc, size));
}

static ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) {
  const ur_usm_import_exp_params_t traceParams{&hContext, &pMem, &size};
  const Call traceCall(UR_FUNCTION_USM_IMPORT_EXP, "urUSMImportExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnImportExp(hContext, pMem, size));
}

static ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) {
  const ur_usm_release_exp_params_t traceParams{&hContext, &pMem};
  const Call traceCall(UR_FUNCTION_USM_RELEASE_EXP, "urUSMReleaseExp", &traceParams);
  return traceCall.finish(below.base.USMExp.pfnReleaseExp(hContext, pMem));
}

static ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  const ur_program_create_with_source_ext_params_t traceParams{&hContext, &language, &pSource, &pProperties, &phProgram};
  const Call traceCall(UR_FUNCTION_PROGRAM_CREATE_WITH_SOURCE_EXT, "urProgramCreateWithSourceExt", &traceParams);
  return traceCall.finish(below.Urchin.pfnProgramCreateWithSourceExt(hContext, language, pSource, pProperties, phProgram));
}

} // namespace traced

void traceCalls(ur_extended_dditable_t &table, const Filter &wanted) {
  traced::below = table;
  if (wanted("urAdapterGet"))
    table.base.Adapter.pfnGet = traced::urAdapterGet;
  if (wanted("urAdapterRelease"))
    table.base.Adapter.pfnRelease = traced::urAdapterRelease;
  if (wanted("urAdapterRetain"))
    table.base.Adapter.pfnRetain = traced::urAdapterRetain;
  if (wanted("urAdapterGetLastError"))
    table.base.Adapter.pfnGetLastError = traced::urAdapterGetLastError;
  if (wanted("urAdapterGetInfo"))
    table.base.Adapter.pfnGetInfo = traced::urAdapterGetInfo;
  if (wanted("urAdapterSetLoggerCallback"))
    table.base.Adapter.pfnSetLoggerCallback = traced::urAdapterSetLoggerCallback;
  if (wanted("urAdapterSetLoggerCallbackLevel"))
    table.base.Adapter.pfnSetLoggerCallbackLevel = traced::urAdapterSetLoggerCallbackLevel;
  if (wanted("urMemBufferCreate"))
    table.base.Mem.pfnBufferCreate = traced::urMemBufferCreate;
  if (wanted("urMemRetain"))
    table.base.Mem.pfnRetain = traced::urMemRetain;
  if (wanted("urMemRelease"))
    table.base.Mem.pfnRelease = traced::urMemRelease;
  if (wanted("urMemBufferPartition"))
    table.base.Mem.pfnBufferPartition = traced::urMemBufferPartition;
  if (wanted("urMemGetNativeHandle"))
    table.base.Mem.pfnGetNativeHandle = traced::urMemGetNativeHandle;
  if (wanted("urMemBufferCreateWithNativeHandle"))
    table.base.Mem.pfnBufferCreateWithNativeHandle = traced::urMemBufferCreateWithNativeHandle;
  if (wanted("urMemGetInfo"))
    table.base.Mem.pfnGetInfo = traced::urMemGetInfo;
  if (wanted("urEnqueueMemBufferRead"))
    table.base.Enqueue.pfnMemBufferRead = traced::urEnqueueMemBufferRead;
  if (wanted("urEnqueueMemBufferWrite"))
    table.base.Enqueue.pfnMemBufferWrite = traced::urEnqueueMemBufferWrite;
  if (wanted("urEnqueueMemBufferReadRect"))
    table.base.Enqueue.pfnMemBufferReadRect = traced::urEnqueueMemBufferReadRect;
  if (wanted("urEnqueueMemBufferWriteRect"))
    table.base.Enqueue.pfnMemBufferWriteRect = traced::urEnqueueMemBufferWriteRect;
  if (wanted("urEnqueueMemBufferCopy"))
    table.base.Enqueue.pfnMemBufferCopy = traced::urEnqueueMemBufferCopy;
  if (wanted("urEnqueueMemBufferCopyRect"))
    table.base.Enqueue.pfnMemBufferCopyRect = traced::urEnqueueMemBufferCopyRect;
  if (wanted("urEnqueueMemBufferFill"))
    table.base.Enqueue.pfnMemBufferFill = traced::urEnqueueMemBufferFill;
  if (wanted("urEnqueueMemBufferMap"))
    table.base.Enqueue.pfnMemBufferMap = traced::urEnqueueMemBufferMap;
  if (wanted("urEnqueueMemUnmap"))
    table.base.Enqueue.pfnMemUnmap = traced::urEnqueueMemUnmap;
  if (wanted("urContextCreate"))
    table.base.Context.pfnCreate = traced::urContextCreate;
  if (wanted("urContextRetain"))
    table.base.Context.pfnRetain = traced::urContextRetain;
  if (wanted("urContextRelease"))
    table.base.Context.pfnRelease = traced::urContextRelease;
  if (wanted("urContextGetInfo"))
    table.base.Context.pfnGetInfo = traced::urContextGetInfo;
  if (wanted("urContextGetNativeHandle"))
    table.base.Context.pfnGetNativeHandle = traced::urContextGetNativeHandle;
  if (wanted("urContextCreateWithNativeHandle"))
    table.base.Context.pfnCreateWithNativeHandle = traced::urContextCreateWithNativeHandle;
  if (wanted("urContextSetExtendedDeleter"))
    table.base.Context.pfnSetExtendedDeleter = traced::urContextSetExtendedDeleter;
  if (wanted("urDeviceGet"))
    table.base.Device.pfnGet = traced::urDeviceGet;
  if (wanted("urDeviceGetInfo"))
    table.base.Device.pfnGetInfo = traced::urDeviceGetInfo;
  if (wanted("urDeviceRetain"))
    table.base.Device.pfnRetain = traced::urDeviceRetain;
  if (wanted("urDeviceRelease"))
    table.base.Device.pfnRelease = traced::urDeviceRelease;
  if (wanted("urDevicePartition"))
    table.base.Device.pfnPartition = traced::urDevicePartition;
  if (wanted("urDeviceSelectBinary"))
    table.base.Device.pfnSelectBinary = traced::urDeviceSelectBinary;
  if (wanted("urDeviceGetNativeHandle"))
    table.base.Device.pfnGetNativeHandle = traced::urDeviceGetNativeHandle;
  if (wanted("urDeviceCreateWithNativeHandle"))
    table.base.Device.pfnCreateWithNativeHandle = traced::urDeviceCreateWithNativeHandle;
  if (wanted("urDeviceGetGlobalTimestamps"))
    table.base.Device.pfnGetGlobalTimestamps = traced::urDeviceGetGlobalTimestamps;
  if (wanted("urProgramGetGlobalVariablePointer"))
    table.base.Program.pfnGetGlobalVariablePointer = traced::urProgramGetGlobalVariablePointer;
  if (wanted("urEnqueueDeviceGlobalVariableWrite"))
    table.base.Enqueue.pfnDeviceGlobalVariableWrite = traced::urEnqueueDeviceGlobalVariableWrite;
  if (wanted("urEnqueueDeviceGlobalVariableRead"))
    table.base.Enqueue.pfnDeviceGlobalVariableRead = traced::urEnqueueDeviceGlobalVariableRead;
  if (wanted("urEnqueueReadHostPipe"))
    table.base.Enqueue.pfnReadHostPipe = traced::urEnqueueReadHostPipe;
  if (wanted("urEnqueueWriteHostPipe"))
    table.base.Enqueue.pfnWriteHostPipe = traced::urEnqueueWriteHostPipe;
  if (wanted("urEventGetInfo"))
    table.base.Event.pfnGetInfo = traced::urEventGetInfo;
  if (wanted("urEventGetProfilingInfo"))
    table.base.Event.pfnGetProfilingInfo = traced::urEventGetProfilingInfo;
  if (wanted("urEventWait"))
    table.base.Event.pfnWait = traced::urEventWait;
  if (wanted("urEventRetain"))
    table.base.Event.pfnRetain = traced::urEventRetain;
  if (wanted("urEventRelease"))
    table.base.Event.pfnRelease = traced::urEventRelease;
  if (wanted("urEventGetNativeHandle"))
    table.base.Event.pfnGetNativeHandle = traced::urEventGetNativeHandle;
  if (wanted("urEventCreateWithNativeHandle"))
    table.base.Event.pfnCreateWithNativeHandle = traced::urEventCreateWithNativeHandle;
  if (wanted("urEventSetCallback"))
    table.base.Event.pfnSetCallback = traced::urEventSetCallback;
  if (wanted("urMemImageCreate"))
    table.base.Mem.pfnImageCreate = traced::urMemImageCreate;
  if (wanted("urMemImageCreateWithNativeHandle"))
    table.base.Mem.pfnImageCreateWithNativeHandle = traced::urMemImageCreateWithNativeHandle;
  if (wanted("urMemImageGetInfo"))
    table.base.Mem.pfnImageGetInfo = traced::urMemImageGetInfo;
  if (wanted("urEnqueueMemImageRead"))
    table.base.Enqueue.pfnMemImageRead = traced::urEnqueueMemImageRead;
  if (wanted("urEnqueueMemImageWrite"))
    table.base.Enqueue.pfnMemImageWrite = traced::urEnqueueMemImageWrite;
  if (wanted("urEnqueueMemImageCopy"))
    table.base.Enqueue.pfnMemImageCopy = traced::urEnqueueMemImageCopy;
  if (wanted("urKernelCreate"))
    table.base.Kernel.pfnCreate = traced::urKernelCreate;
  if (wanted("urKernelSetArgValue"))
    table.base.Kernel.pfnSetArgValue = traced::urKernelSetArgValue;
  if (wanted("urKernelSetArgLocal"))
    table.base.Kernel.pfnSetArgLocal = traced::urKernelSetArgLocal;
  if (wanted("urKernelGetInfo"))
    table.base.Kernel.pfnGetInfo = traced::urKernelGetInfo;
  if (wanted("urKernelGetGroupInfo"))
    table.base.Kernel.pfnGetGroupInfo = traced::urKernelGetGroupInfo;
  if (wanted("urKernelGetSubGroupInfo"))
    table.base.Kernel.pfnGetSubGroupInfo = traced::urKernelGetSubGroupInfo;
  if (wanted("urKernelRetain"))
    table.base.Kernel.pfnRetain = traced::urKernelRetain;
  if (wanted("urKernelRelease"))
    table.base.Kernel.pfnRelease = traced::urKernelRelease;
  if (wanted("urKernelSetArgPointer"))
    table.base.Kernel.pfnSetArgPointer = traced::urKernelSetArgPointer;
  if (wanted("urKernelSetExecInfo"))
    table.base.Kernel.pfnSetExecInfo = traced::urKernelSetExecInfo;
  if (wanted("urKernelSetArgSampler"))
    table.base.Kernel.pfnSetArgSampler = traced::urKernelSetArgSampler;
  if (wanted("urKernelSetArgMemObj"))
    table.base.Kernel.pfnSetArgMemObj = traced::urKernelSetArgMemObj;
  if (wanted("urKernelSetSpecializationConstants"))
    table.base.Kernel.pfnSetSpecializationConstants = traced::urKernelSetSpecializationConstants;
  if (wanted("urKernelGetNativeHandle"))
    table.base.Kernel.pfnGetNativeHandle = traced::urKernelGetNativeHandle;
  if (wanted("urKernelCreateWithNativeHandle"))
    table.base.Kernel.pfnCreateWithNativeHandle = traced::urKernelCreateWithNativeHandle;
  if (wanted("urKernelGetSuggestedLocalWorkSize"))
    table.base.Kernel.pfnGetSuggestedLocalWorkSize = traced::urKernelGetSuggestedLocalWorkSize;
  if (wanted("urKernelSuggestMaxCooperativeGroupCount"))
    table.base.Kernel.pfnSuggestMaxCooperativeGroupCount = traced::urKernelSuggestMaxCooperativeGroupCount;
  if (wanted("urEnqueueKernelLaunch"))
    table.base.Enqueue.pfnKernelLaunch = traced::urEnqueueKernelLaunch;
  if (wanted("urPlatformGet"))
    table.base.Platform.pfnGet = traced::urPlatformGet;
  if (wanted("urPlatformGetInfo"))
    table.base.Platform.pfnGetInfo = traced::urPlatformGetInfo;
  if (wanted("urPlatformGetApiVersion"))
    table.base.Platform.pfnGetApiVersion = traced::urPlatformGetApiVersion;
  if (wanted("urPlatformGetNativeHandle"))
    table.base.Platform.pfnGetNativeHandle = traced::urPlatformGetNativeHandle;
  if (wanted("urPlatformCreateWithNativeHandle"))
    table.base.Platform.pfnCreateWithNativeHandle = traced::urPlatformCreateWithNativeHandle;
  if (wanted("urPlatformGetBackendOption"))
    table.base.Platform.pfnGetBackendOption = traced::urPlatformGetBackendOption;
  if (wanted("urProgramCreateWithIL"))
    table.base.Program.pfnCreateWithIL = traced::urProgramCreateWithIL;
  if (wanted("urProgramCreateWithBinary"))
    table.base.Program.pfnCreateWithBinary = traced::urProgramCreateWithBinary;
  if (wanted("urProgramBuild"))
    table.base.Program.pfnBuild = traced::urProgramBuild;
  if (wanted("urProgramCompile"))
    table.base.Program.pfnCompile = traced::urProgramCompile;
  if (wanted("urProgramLink"))
    table.base.Program.pfnLink = traced::urProgramLink;
  if (wanted("urProgramRetain"))
    table.base.Program.pfnRetain = traced::urProgramRetain;
  if (wanted("urProgramRelease"))
    table.base.Program.pfnRelease = traced::urProgramRelease;
  if (wanted("urProgramGetFunctionPointer"))
    table.base.Program.pfnGetFunctionPointer = traced::urProgramGetFunctionPointer;
  if (wanted("urProgramGetInfo"))
    table.base.Program.pfnGetInfo = traced::urProgramGetInfo;
  if (wanted("urProgramGetBuildInfo"))
    table.base.Program.pfnGetBuildInfo = traced::urProgramGetBuildInfo;
  if (wanted("urProgramSetSpecializationConstants"))
    table.base.Program.pfnSetSpecializationConstants = traced::urProgramSetSpecializationConstants;
  if (wanted("urProgramGetNativeHandle"))
    table.base.Program.pfnGetNativeHandle = traced::urProgramGetNativeHandle;
  if (wanted("urProgramCreateWithNativeHandle"))
    table.base.Program.pfnCreateWithNativeHandle = traced::urProgramCreateWithNativeHandle;
  if (wanted("urQueueGetInfo"))
    table.base.Queue.pfnGetInfo = traced::urQueueGetInfo;
  if (wanted("urQueueCreate"))
    table.base.Queue.pfnCreate = traced::urQueueCreate;
  if (wanted("urQueueRetain"))
    table.base.Queue.pfnRetain = traced::urQueueRetain;
  if (wanted("urQueueRelease"))
    table.base.Queue.pfnRelease = traced::urQueueRelease;
  if (wanted("urQueueGetNativeHandle"))
    table.base.Queue.pfnGetNativeHandle = traced::urQueueGetNativeHandle;
  if (wanted("urQueueCreateWithNativeHandle"))
    table.base.Queue.pfnCreateWithNativeHandle = traced::urQueueCreateWithNativeHandle;
  if (wanted("urQueueFinish"))
    table.base.Queue.pfnFinish = traced::urQueueFinish;
  if (wanted("urQueueFlush"))
    table.base.Queue.pfnFlush = traced::urQueueFlush;
  if (wanted("urEnqueueEventsWait"))
    table.base.Enqueue.pfnEventsWait = traced::urEnqueueEventsWait;
  if (wanted("urEnqueueEventsWaitWithBarrier"))
    table.base.Enqueue.pfnEventsWaitWithBarrier = traced::urEnqueueEventsWaitWithBarrier;
  if (wanted("urSamplerCreate"))
    table.base.Sampler.pfnCreate = traced::urSamplerCreate;
  if (wanted("urSamplerRetain"))
    table.base.Sampler.pfnRetain = traced::urSamplerRetain;
  if (wanted("urSamplerRelease"))
    table.base.Sampler.pfnRelease = traced::urSamplerRelease;
  if (wanted("urSamplerGetInfo"))
    table.base.Sampler.pfnGetInfo = traced::urSamplerGetInfo;
  if (wanted("urSamplerGetNativeHandle"))
    table.base.Sampler.pfnGetNativeHandle = traced::urSamplerGetNativeHandle;
  if (wanted("urSamplerCreateWithNativeHandle"))
    table.base.Sampler.pfnCreateWithNativeHandle = traced::urSamplerCreateWithNativeHandle;
  if (wanted("urUSMHostAlloc"))
    table.base.USM.pfnHostAlloc = traced::urUSMHostAlloc;
  if (wanted("urUSMDeviceAlloc"))
    table.base.USM.pfnDeviceAlloc = traced::urUSMDeviceAlloc;
  if (wanted("urUSMSharedAlloc"))
    table.base.USM.pfnSharedAlloc = traced::urUSMSharedAlloc;
  if (wanted("urUSMFree"))
    table.base.USM.pfnFree = traced::urUSMFree;
  if (wanted("urUSMGetMemAllocInfo"))
    table.base.USM.pfnGetMemAllocInfo = traced::urUSMGetMemAllocInfo;
  if (wanted("urUSMPoolCreate"))
    table.base.USM.pfnPoolCreate = traced::urUSMPoolCreate;
  if (wanted("urUSMPoolRetain"))
    table.base.USM.pfnPoolRetain = traced::urUSMPoolRetain;
  if (wanted("urUSMPoolRelease"))
    table.base.USM.pfnPoolRelease = traced::urUSMPoolRelease;
  if (wanted("urUSMPoolGetInfo"))
    table.base.USM.pfnPoolGetInfo = traced::urUSMPoolGetInfo;
  if (wanted("urEnqueueUSMFill"))
    table.base.Enqueue.pfnUSMFill = traced::urEnqueueUSMFill;
  if (wanted("urEnqueueUSMMemcpy"))
    table.base.Enqueue.pfnUSMMemcpy = traced::urEnqueueUSMMemcpy;
  if (wanted("urEnqueueUSMPrefetch"))
    table.base.Enqueue.pfnUSMPrefetch = traced::urEnqueueUSMPrefetch;
  if (wanted("urEnqueueUSMAdvise"))
    table.base.Enqueue.pfnUSMAdvise = traced::urEnqueueUSMAdvise;
  if (wanted("urEnqueueUSMFill2D"))
    table.base.Enqueue.pfnUSMFill2D = traced::urEnqueueUSMFill2D;
  if (wanted("urEnqueueUSMMemcpy2D"))
    table.base.Enqueue.pfnUSMMemcpy2D = traced::urEnqueueUSMMemcpy2D;
  if (wanted("urVirtualMemGranularityGetInfo"))
    table.base.VirtualMem.pfnGranularityGetInfo = traced::urVirtualMemGranularityGetInfo;
  if (wanted("urVirtualMemReserve"))
    table.base.VirtualMem.pfnReserve = traced::urVirtualMemReserve;
  if (wanted("urVirtualMemFree"))
    table.base.VirtualMem.pfnFree = traced::urVirtualMemFree;
  if (wanted("urVirtualMemMap"))
    table.base.VirtualMem.pfnMap = traced::urVirtualMemMap;
  if (wanted("urVirtualMemUnmap"))
    table.base.VirtualMem.pfnUnmap = traced::urVirtualMemUnmap;
  if (wanted("urVirtualMemSetAccess"))
    table.base.VirtualMem.pfnSetAccess = traced::urVirtualMemSetAccess;
  if (wanted("urVirtualMemGetInfo"))
    table.base.VirtualMem.pfnGetInfo = traced::urVirtualMemGetInfo;
  if (wanted("urPhysicalMemCreate"))
    table.base.PhysicalMem.pfnCreate = traced::urPhysicalMemCreate;
  if (wanted("urPhysicalMemRetain"))
    table.base.PhysicalMem.pfnRetain = traced::urPhysicalMemRetain;
  if (wanted("urPhysicalMemRelease"))
    table.base.PhysicalMem.pfnRelease = traced::urPhysicalMemRelease;
  if (wanted("urPhysicalMemGetInfo"))
    table.base.PhysicalMem.pfnGetInfo = traced::urPhysicalMemGetInfo;
  if (wanted("urEnqueueUSMDeviceAllocExp"))
    table.base.EnqueueExp.pfnUSMDeviceAllocExp = traced::urEnqueueUSMDeviceAllocExp;
  if (wanted("urEnqueueUSMSharedAllocExp"))
    table.base.EnqueueExp.pfnUSMSharedAllocExp = traced::urEnqueueUSMSharedAllocExp;
  if (wanted("urEnqueueUSMHostAllocExp"))
    table.base.EnqueueExp.pfnUSMHostAllocExp = traced::urEnqueueUSMHostAllocExp;
  if (wanted("urEnqueueUSMFreeExp"))
    table.base.EnqueueExp.pfnUSMFreeExp = traced::urEnqueueUSMFreeExp;
  if (wanted("urUSMPoolCreateExp"))
    table.base.USMExp.pfnPoolCreateExp = traced::urUSMPoolCreateExp;
  if (wanted("urUSMPoolDestroyExp"))
    table.base.USMExp.pfnPoolDestroyExp = traced::urUSMPoolDestroyExp;
  if (wanted("urUSMPoolGetDefaultDevicePoolExp"))
    table.base.USMExp.pfnPoolGetDefaultDevicePoolExp = traced::urUSMPoolGetDefaultDevicePoolExp;
  if (wanted("urUSMPoolGetInfoExp"))
    table.base.USMExp.pfnPoolGetInfoExp = traced::urUSMPoolGetInfoExp;
  if (wanted("urUSMPoolSetInfoExp"))
    table.base.USMExp.pfnPoolSetInfoExp = traced::urUSMPoolSetInfoExp;
  if (wanted("urUSMPoolSetDevicePoolExp"))
    table.base.USMExp.pfnPoolSetDevicePoolExp = traced::urUSMPoolSetDevicePoolExp;
  if (wanted("urUSMPoolGetDevicePoolExp"))
    table.base.USMExp.pfnPoolGetDevicePoolExp = traced::urUSMPoolGetDevicePoolExp;
  if (wanted("urUSMPoolTrimToExp"))
    table.base.USMExp.pfnPoolTrimToExp = traced::urUSMPoolTrimToExp;
  if (wanted("urUSMPitchedAllocExp"))
    table.base.USMExp.pfnPitchedAllocExp = traced::urUSMPitchedAllocExp;
  if (wanted("urBindlessImagesUnsampledImageHandleDestroyExp"))
    table.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = traced::urBindlessImagesUnsampledImageHandleDestroyExp;
  if (wanted("urBindlessImagesSampledImageHandleDestroyExp"))
    table.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp = traced::urBindlessImagesSampledImageHandleDestroyExp;
  if (wanted("urBindlessImagesImageAllocateExp"))
    table.base.BindlessImagesExp.pfnImageAllocateExp = traced::urBindlessImagesImageAllocateExp;
  if (wanted("urBindlessImagesImageFreeExp"))
    table.base.BindlessImagesExp.pfnImageFreeExp = traced::urBindlessImagesImageFreeExp;
  if (wanted("urBindlessImagesUnsampledImageCreateExp"))
    table.base.BindlessImagesExp.pfnUnsampledImageCreateExp = traced::urBindlessImagesUnsampledImageCreateExp;
  if (wanted("urBindlessImagesSampledImageCreateExp"))
    table.base.BindlessImagesExp.pfnSampledImageCreateExp = traced::urBindlessImagesSampledImageCreateExp;
  if (wanted("urBindlessImagesImageCopyExp"))
    table.base.BindlessImagesExp.pfnImageCopyExp = traced::urBindlessImagesImageCopyExp;
  if (wanted("urBindlessImagesImageGetInfoExp"))
    table.base.BindlessImagesExp.pfnImageGetInfoExp = traced::urBindlessImagesImageGetInfoExp;
  if (wanted("urBindlessImagesGetImageMemoryHandleTypeSupportExp"))
    table.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = traced::urBindlessImagesGetImageMemoryHandleTypeSupportExp;
  if (wanted("urBindlessImagesGetImageUnsampledHandleSupportExp"))
    table.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = traced::urBindlessImagesGetImageUnsampledHandleSupportExp;
  if (wanted("urBindlessImagesGetImageSampledHandleSupportExp"))
    table.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp = traced::urBindlessImagesGetImageSampledHandleSupportExp;
  if (wanted("urBindlessImagesMipmapGetLevelExp"))
    table.base.BindlessImagesExp.pfnMipmapGetLevelExp = traced::urBindlessImagesMipmapGetLevelExp;
  if (wanted("urBindlessImagesMipmapFreeExp"))
    table.base.BindlessImagesExp.pfnMipmapFreeExp = traced::urBindlessImagesMipmapFreeExp;
  if (wanted("urCommandBufferCreateExp"))
    table.base.CommandBufferExp.pfnCreateExp = traced::urCommandBufferCreateExp;
  if (wanted("urCommandBufferRetainExp"))
    table.base.CommandBufferExp.pfnRetainExp = traced::urCommandBufferRetainExp;
  if (wanted("urCommandBufferReleaseExp"))
    table.base.CommandBufferExp.pfnReleaseExp = traced::urCommandBufferReleaseExp;
  if (wanted("urCommandBufferFinalizeExp"))
    table.base.CommandBufferExp.pfnFinalizeExp = traced::urCommandBufferFinalizeExp;
  if (wanted("urCommandBufferAppendKernelLaunchExp"))
    table.base.CommandBufferExp.pfnAppendKernelLaunchExp = traced::urCommandBufferAppendKernelLaunchExp;
  if (wanted("urCommandBufferAppendUSMMemcpyExp"))
    table.base.CommandBufferExp.pfnAppendUSMMemcpyExp = traced::urCommandBufferAppendUSMMemcpyExp;
  if (wanted("urCommandBufferAppendUSMFillExp"))
    table.base.CommandBufferExp.pfnAppendUSMFillExp = traced::urCommandBufferAppendUSMFillExp;
  if (wanted("urCommandBufferAppendMemBufferCopyExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferCopyExp = traced::urCommandBufferAppendMemBufferCopyExp;
  if (wanted("urCommandBufferAppendMemBufferWriteExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferWriteExp = traced::urCommandBufferAppendMemBufferWriteExp;
  if (wanted("urCommandBufferAppendMemBufferReadExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferReadExp = traced::urCommandBufferAppendMemBufferReadExp;
  if (wanted("urCommandBufferAppendMemBufferCopyRectExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp = traced::urCommandBufferAppendMemBufferCopyRectExp;
  if (wanted("urCommandBufferAppendMemBufferWriteRectExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp = traced::urCommandBufferAppendMemBufferWriteRectExp;
  if (wanted("urCommandBufferAppendMemBufferReadRectExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferReadRectExp = traced::urCommandBufferAppendMemBufferReadRectExp;
  if (wanted("urCommandBufferAppendMemBufferFillExp"))
    table.base.CommandBufferExp.pfnAppendMemBufferFillExp = traced::urCommandBufferAppendMemBufferFillExp;
  if (wanted("urCommandBufferAppendUSMPrefetchExp"))
    table.base.CommandBufferExp.pfnAppendUSMPrefetchExp = traced::urCommandBufferAppendUSMPrefetchExp;
  if (wanted("urCommandBufferAppendUSMAdviseExp"))
    table.base.CommandBufferExp.pfnAppendUSMAdviseExp = traced::urCommandBufferAppendUSMAdviseExp;
  if (wanted("urCommandBufferAppendNativeCommandExp"))
    table.base.CommandBufferExp.pfnAppendNativeCommandExp = traced::urCommandBufferAppendNativeCommandExp;
  if (wanted("urEnqueueCommandBufferExp"))
    table.base.EnqueueExp.pfnCommandBufferExp = traced::urEnqueueCommandBufferExp;
  if (wanted("urCommandBufferUpdateKernelLaunchExp"))
    table.base.CommandBufferExp.pfnUpdateKernelLaunchExp = traced::urCommandBufferUpdateKernelLaunchExp;
  if (wanted("urCommandBufferUpdateSignalEventExp"))
    table.base.CommandBufferExp.pfnUpdateSignalEventExp = traced::urCommandBufferUpdateSignalEventExp;
  if (wanted("urCommandBufferUpdateWaitEventsExp"))
    table.base.CommandBufferExp.pfnUpdateWaitEventsExp = traced::urCommandBufferUpdateWaitEventsExp;
  if (wanted("urCommandBufferGetInfoExp"))
    table.base.CommandBufferExp.pfnGetInfoExp = traced::urCommandBufferGetInfoExp;
  if (wanted("urCommandBufferGetNativeHandleExp"))
    table.base.CommandBufferExp.pfnGetNativeHandleExp = traced::urCommandBufferGetNativeHandleExp;
  if (wanted("urEnqueueTimestampRecordingExp"))
    table.base.EnqueueExp.pfnTimestampRecordingExp = traced::urEnqueueTimestampRecordingExp;
  if (wanted("urEnqueueEventsWaitWithBarrierExt"))
    table.base.Enqueue.pfnEventsWaitWithBarrierExt = traced::urEnqueueEventsWaitWithBarrierExt;
  if (wanted("urEnqueueNativeCommandExp"))
    table.base.EnqueueExp.pfnNativeCommandExp = traced::urEnqueueNativeCommandExp;
  if (wanted("urBindlessImagesImportExternalMemoryExp"))
    table.base.BindlessImagesExp.pfnImportExternalMemoryExp = traced::urBindlessImagesImportExternalMemoryExp;
  if (wanted("urBindlessImagesMapExternalArrayExp"))
    table.base.BindlessImagesExp.pfnMapExternalArrayExp = traced::urBindlessImagesMapExternalArrayExp;
  if (wanted("urBindlessImagesMapExternalLinearMemoryExp"))
    table.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp = traced::urBindlessImagesMapExternalLinearMemoryExp;
  if (wanted("urBindlessImagesReleaseExternalMemoryExp"))
    table.base.BindlessImagesExp.pfnReleaseExternalMemoryExp = traced::urBindlessImagesReleaseExternalMemoryExp;
  if (wanted("urBindlessImagesFreeMappedLinearMemoryExp"))
    table.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp = traced::urBindlessImagesFreeMappedLinearMemoryExp;
  if (wanted("urBindlessImagesSupportsImportingHandleTypeExp"))
    table.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp = traced::urBindlessImagesSupportsImportingHandleTypeExp;
  if (wanted("urBindlessImagesImportExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnImportExternalSemaphoreExp = traced::urBindlessImagesImportExternalSemaphoreExp;
  if (wanted("urBindlessImagesReleaseExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp = traced::urBindlessImagesReleaseExternalSemaphoreExp;
  if (wanted("urBindlessImagesWaitExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = traced::urBindlessImagesWaitExternalSemaphoreExp;
  if (wanted("urBindlessImagesSignalExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = traced::urBindlessImagesSignalExternalSemaphoreExp;
  if (wanted("urMemoryExportAllocExportableMemoryExp"))
    table.base.MemoryExportExp.pfnAllocExportableMemoryExp = traced::urMemoryExportAllocExportableMemoryExp;
  if (wanted("urMemoryExportFreeExportableMemoryExp"))
    table.base.MemoryExportExp.pfnFreeExportableMemoryExp = traced::urMemoryExportFreeExportableMemoryExp;
  if (wanted("urMemoryExportExportMemoryHandleExp"))
    table.base.MemoryExportExp.pfnExportMemoryHandleExp = traced::urMemoryExportExportMemoryHandleExp;
  if (wanted("urProgramBuildExp"))
    table.base.ProgramExp.pfnBuildExp = traced::urProgramBuildExp;
  if (wanted("urProgramCompileExp"))
    table.base.ProgramExp.pfnCompileExp = traced::urProgramCompileExp;
  if (wanted("urProgramLinkExp"))
    table.base.ProgramExp.pfnLinkExp = traced::urProgramLinkExp;
  if (wanted("urUsmP2PEnablePeerAccessExp"))
    table.base.UsmP2PExp.pfnEnablePeerAccessExp = traced::urUsmP2PEnablePeerAccessExp;
  if (wanted("urUsmP2PDisablePeerAccessExp"))
    table.base.UsmP2PExp.pfnDisablePeerAccessExp = traced::urUsmP2PDisablePeerAccessExp;
  if (wanted("urUsmP2PPeerAccessGetInfoExp"))
    table.base.UsmP2PExp.pfnPeerAccessGetInfoExp = traced::urUsmP2PPeerAccessGetInfoExp;
  if (wanted("urUSMContextMemcpyExp"))
    table.base.USMExp.pfnContextMemcpyExp = traced::urUSMContextMemcpyExp;
  if (wanted("urUSMImportExp"))
    table.base.USMExp.pfnImportExp = traced::urUSMImportExp;
  if (wanted("urUSMReleaseExp"))
    table.base.USMExp.pfnReleaseExp = traced::urUSMReleaseExp;
  if (wanted("urProgramCreateWithSourceExt"))
    table.Urchin.pfnProgramCreateWithSourceExt = traced::urProgramCreateWithSourceExt;
}

} // namespace urchin::tracing
