// Generated from spec/ by `make generate`. Do not edit.
// The rules that every adapter checks even without validation, because breaking them would crash it.
#pragma once

#include "backends/common/rule.hpp"

#include <ur_api.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

// clang-format off
namespace urchin::precondition {

[[gnu::always_inline]] inline rule::Breach urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters, uint32_t *pNumAdapters) {
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterRelease(ur_adapter_handle_t hAdapter) {
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterRetain(ur_adapter_handle_t hAdapter) {
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) {
  if (!(ppMessage != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMessage must not be null."};
  if (!(pError != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pError must not be null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) {
  if (!(pfnLoggerCallback != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pfnLoggerCallback must not be null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) {
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) {
  if (!(phBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phBuffer must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_BUFFER_SIZE, "size must not be 0."};
  if (!(!((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0) || (pProperties != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_HOST_PTR, "If flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, pProperties must not be null."};
  if (!(pProperties == nullptr || (!((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0) || (pProperties->pHost != nullptr)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_HOST_PTR, "When pProperties is given, if flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, pProperties->pHost must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemRetain(ur_mem_handle_t hMem) {
  if (!(hMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemRelease(ur_mem_handle_t hMem) {
  if (!(hMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) {
  if (!(pRegion != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pRegion must not be null."};
  if (!(phMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phMem must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(pRegion->size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_BUFFER_SIZE, "pRegion->size must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) {
  if (!(phNativeMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeMem must not be null."};
  if (!(hMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  if (!(phMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hMemory != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMemory must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBufferSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBufferSrc must not be null."};
  if (!(hBufferDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBufferDst must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBufferSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBufferSrc must not be null."};
  if (!(hBufferDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBufferDst must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pPattern != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPattern must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(patternSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "patternSize must not be 0."};
  if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "size must not be 0 and size must be a multiple of patternSize."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) {
  if (!(ppRetMap != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppRetMap must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pMappedPtr != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMappedPtr must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMem must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) {
  if (!(phDevices != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevices must not be null."};
  if (!(phContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phContext must not be null."};
  if (!(DeviceCount != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "DeviceCount must not be 0."};
  if (!(rule::all(std::span(phDevices, DeviceCount), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phDevices, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextRetain(ur_context_handle_t hContext) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextRelease(ur_context_handle_t hContext) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) {
  if (!(phNativeContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeContext must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) {
  if (!(phContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phContext must not be null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) {
  if (!(pfnDeleter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pfnDeleter must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) {
  if (!(hPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPlatform must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceRetain(ur_device_handle_t hDevice) {
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceRelease(ur_device_handle_t hDevice) {
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) {
  if (!(pProperties != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pProperties must not be null."};
  if (!(pProperties->pProperties != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pProperties->pProperties must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(pProperties->PropCount != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "pProperties->PropCount must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) {
  if (!(pBinaries != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pBinaries must not be null."};
  if (!(pSelectedBinary != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSelectedBinary must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(rule::all(std::span(pBinaries, NumBinaries), [&](const auto &item) { return item.pDeviceTargetSpec != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "For each item in pBinaries, item.pDeviceTargetSpec must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) {
  if (!(phNativeDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeDevice must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) {
  if (!(phDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevice must not be null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) {
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) {
  if (!(pGlobalVariableName != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalVariableName must not be null."};
  if (!(ppGlobalVariablePointerRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppGlobalVariablePointerRet must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(name != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "name must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(name != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "name must not be null."};
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pipe_symbol != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pipe_symbol must not be null."};
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pipe_symbol != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pipe_symbol must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) {
  if (!(phEventWaitList != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phEventWaitList must not be null."};
  if (!(numEvents != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "numEvents must not be 0."};
  if (!(rule::all(std::span(phEventWaitList, numEvents), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phEventWaitList, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventRetain(ur_event_handle_t hEvent) {
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventRelease(ur_event_handle_t hEvent) {
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) {
  if (!(phNativeEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeEvent must not be null."};
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) {
  if (!(phEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phEvent must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) {
  if (!(pfnNotify != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pfnNotify must not be null."};
  if (!(hEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hEvent must not be null."};
  if (!(execStatus != UR_EXECUTION_INFO_QUEUED)) [[unlikely]]
    return {UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "execStatus must not be UR_EXECUTION_INFO_QUEUED."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(phMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(pImageDesc->type <= UR_MEM_TYPE_IMAGE1D_ARRAY)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "pImageDesc->type must be at most UR_MEM_TYPE_IMAGE1D_ARRAY."};
  if (!((pHost != nullptr) == ((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_HOST_PTR, "pHost must not be null exactly when flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(phMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hMemory != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hMemory must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hImage != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hImage must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hImage != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hImage must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hImageSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hImageSrc must not be null."};
  if (!(hImageDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hImageDst must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) {
  if (!(pKernelName != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pKernelName must not be null."};
  if (!(phKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phKernel must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) {
  if (!(pArgValue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pArgValue must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(argSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelRetain(ur_kernel_handle_t hKernel) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelRelease(ur_kernel_handle_t hKernel) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) {
  if (!(pPropValue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPropValue must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(propSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(hArgValue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hArgValue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) {
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  if (!(pSpecConstants != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSpecConstants must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(rule::all(std::span(pSpecConstants, count), [&](const auto &c) { return c.pValue != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "For each c in pSpecConstants, c.pValue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) {
  if (!(phNativeKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeKernel must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) {
  if (!(phKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phKernel must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) {
  if (!(pGlobalWorkOffset != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalWorkOffset must not be null."};
  if (!(pGlobalWorkSize != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalWorkSize must not be null."};
  if (!(pSuggestedLocalWorkSize != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSuggestedLocalWorkSize must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!((1 <= numWorkDim) && (numWorkDim <= 3))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "1 must be at most numWorkDim and numWorkDim must be at most 3."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) {
  if (!(pLocalWorkSize != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pLocalWorkSize must not be null."};
  if (!(pGroupCountRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGroupCountRet must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!((1 <= workDim) && (workDim <= 3))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "1 must be at most workDim and workDim must be at most 3."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pGlobalWorkSize != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalWorkSize must not be null."};
  if (!(!(numPropsInLaunchPropList != 0) || (launchPropList != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If numPropsInLaunchPropList is not 0, launchPropList must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  if (!((1 <= workDim) && (workDim <= 3))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "1 must be at most workDim and workDim must be at most 3."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) {
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPlatform must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) {
  if (!(pVersion != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pVersion must not be null."};
  if (!(hPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPlatform must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) {
  if (!(phNativePlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativePlatform must not be null."};
  if (!(hPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPlatform must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) {
  if (!(phPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phPlatform must not be null."};
  if (!(hAdapter != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hAdapter must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) {
  if (!(pFrontendOption != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pFrontendOption must not be null."};
  if (!(ppPlatformOption != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppPlatformOption must not be null."};
  if (!(hPlatform != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPlatform must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (!(pIL != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pIL must not be null."};
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(pProperties == nullptr || (!(pProperties->count != 0) || (pProperties->pMetadatas != nullptr)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "When pProperties is given, if pProperties->count is not 0, pProperties->pMetadatas must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(length != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "length must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (!(phDevices != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevices must not be null."};
  if (!(pLengths != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pLengths must not be null."};
  if (!(ppBinaries != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppBinaries must not be null."};
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(pProperties == nullptr || (!(pProperties->count != 0) || (pProperties->pMetadatas != nullptr)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "When pProperties is given, if pProperties->count is not 0, pProperties->pMetadatas must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(numDevices != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "numDevices must not be 0."};
  if (!(rule::all(std::span(ppBinaries, numDevices), [&](const auto &b) { return b != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "For each b in ppBinaries, b must not be null."};
  if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phDevices, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  if (!(phPrograms != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phPrograms must not be null."};
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(count != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "count must not be 0."};
  if (!(rule::all(std::span(phPrograms, count), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phPrograms, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramRetain(ur_program_handle_t hProgram) {
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramRelease(ur_program_handle_t hProgram) {
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) {
  if (!(pFunctionName != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pFunctionName must not be null."};
  if (!(ppFunctionPointer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppFunctionPointer must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) {
  if (!(pSpecConstants != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSpecConstants must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(rule::all(std::span(pSpecConstants, count), [&](const auto &c) { return c.pValue != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "For each c in pSpecConstants, c.pValue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) {
  if (!(phNativeProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeProgram must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  if (!(phQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phQueue must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueRetain(ur_queue_handle_t hQueue) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueRelease(ur_queue_handle_t hQueue) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) {
  if (!(phNativeQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeQueue must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) {
  if (!(phQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phQueue must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueFinish(ur_queue_handle_t hQueue) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urQueueFlush(ur_queue_handle_t hQueue) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) {
  if (!(pDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDesc must not be null."};
  if (!(phSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phSampler must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerRetain(ur_sampler_handle_t hSampler) {
  if (!(hSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSampler must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerRelease(ur_sampler_handle_t hSampler) {
  if (!(hSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSampler must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSampler must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) {
  if (!(phNativeSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeSampler must not be null."};
  if (!(hSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSampler must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) {
  if (!(phSampler != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phSampler must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two."};
  if (!(size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_USM_SIZE, "size must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two."};
  if (!(size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_USM_SIZE, "size must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two."};
  if (!(size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_USM_SIZE, "size must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMFree(ur_context_handle_t hContext, void *pMem) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) {
  if (!(pPoolDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPoolDesc must not be null."};
  if (!(ppPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppPool must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolRetain(ur_usm_pool_handle_t pPool) {
  if (!(pPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "pPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolRelease(ur_usm_pool_handle_t pPool) {
  if (!(pPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "pPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(pPattern != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPattern must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(patternSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "patternSize must not be 0."};
  if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "size must not be 0 and size must be a multiple of patternSize."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(pPattern != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPattern must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!((width != 0) && (height != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "width must not be 0 and height must not be 0."};
  if (!(pitch >= width)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "pitch must be at least width."};
  if (!(rule::isPowerOfTwo(patternSize))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "patternSize must be a power of two."};
  if (!(rule::remainder(rule::multiply(width, height), patternSize) == 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "width \303\227 height must be a multiple of patternSize."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(rule::min(srcPitch, dstPitch) >= rule::max(width, 1))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "The smaller of srcPitch and dstPitch must be at least the larger of width and 1."};
  if (!(height != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "height must not be 0."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) {
  if (!(ppStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) {
  if (!(pStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) {
  if (!(pStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hPhysicalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPhysicalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) {
  if (!(pStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) {
  if (!(pStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(pStart != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pStart must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) {
  if (!(phPhysicalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phPhysicalMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) {
  if (!(hPhysicalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPhysicalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) {
  if (!(hPhysicalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPhysicalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hPhysicalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPhysicalMem must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) {
  if (!(pPoolDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPoolDesc must not be null."};
  if (!(pPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPool must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  if (!(pPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPool must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) {
  if (!(pPropValue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPropValue must not be null."};
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) {
  if (!(pPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPool must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hPool != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hPool must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(pResultPitch != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pResultPitch must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two."};
  if (!(widthInBytes != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_USM_SIZE, "widthInBytes must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(phImageMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phImageMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(phImage != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phImage must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(pSamplerDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSamplerDesc must not be null."};
  if (!(phImage != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phImage must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(pSrcImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrcImageDesc must not be null."};
  if (!(pDstImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDstImageDesc must not be null."};
  if (!(pSrcImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrcImageFormat must not be null."};
  if (!(pDstImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDstImageFormat must not be null."};
  if (!(pCopyRegion != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pCopyRegion must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) {
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pSupportedRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSupportedRet must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pSupportedRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSupportedRet must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) {
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pSupportedRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSupportedRet must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (!(phImageMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phImageMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) {
  if (!(pCommandBufferDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pCommandBufferDesc must not be null."};
  if (!(phCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phCommandBuffer must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) {
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pGlobalWorkOffset != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalWorkOffset must not be null."};
  if (!(pGlobalWorkSize != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pGlobalWorkSize must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hKernel != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hKernel must not be null."};
  if (!((phKernelAlternatives == nullptr) == (numKernelAlternatives == 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "phKernelAlternatives must be null exactly when numKernelAlternatives is 0."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  if (!((workDim >= 1) && (workDim <= 3))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "workDim must be at least 1 and workDim must be at most 3."};
  if (!(phKernelAlternatives == nullptr || rule::all(std::span(phKernelAlternatives, numKernelAlternatives), [&](const auto &k) { return k != hKernel; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "When phKernelAlternatives is given, for each k in phKernelAlternatives, k must not be hKernel."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pMemory != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMemory must not be null."};
  if (!(pPattern != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPattern must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(patternSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "patternSize must not be 0."};
  if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "size must not be 0 and size must be a multiple of patternSize."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hSrcMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSrcMem must not be null."};
  if (!(hDstMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDstMem must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hSrcMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSrcMem must not be null."};
  if (!(hDstMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDstMem must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pPattern != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pPattern must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(hBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  if (!(patternSize != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "patternSize must not be 0."};
  if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "size must not be 0 and size must be a multiple of patternSize."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pMemory != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMemory must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) {
  if (!(pMemory != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMemory must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) {
  if (!(pfnNativeCommand != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pfnNativeCommand must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) {
  if (!(pUpdateKernelLaunch != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pUpdateKernelLaunch must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(rule::all(std::span(pUpdateKernelLaunch, numKernelUpdates), [&](const auto &item) { return item.hCommand != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each item in pUpdateKernelLaunch, item.hCommand must not be null."};
  if (!(numKernelUpdates != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "numKernelUpdates must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) {
  if (!(phSignalEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phSignalEvent must not be null."};
  if (!(hCommand != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommand must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) {
  if (!(hCommand != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommand must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) {
  if (!(phNativeCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phNativeCommandBuffer must not be null."};
  if (!(hCommandBuffer != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommandBuffer must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(phEvent != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phEvent must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(pfnNativeEnqueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pfnNativeEnqueue must not be null."};
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) {
  if (!(pExternalMemDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pExternalMemDesc must not be null."};
  if (!(phExternalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phExternalMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) {
  if (!(pImageFormat != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageFormat must not be null."};
  if (!(pImageDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pImageDesc must not be null."};
  if (!(phImageMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phImageMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hExternalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hExternalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) {
  if (!(ppRetMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppRetMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hExternalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hExternalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hExternalMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hExternalMem must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) {
  if (!(pSupportedRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSupportedRet must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) {
  if (!(pExternalSemaphoreDesc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pExternalSemaphoreDesc must not be null."};
  if (!(phExternalSemaphore != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phExternalSemaphore must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) {
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!(hExternalSemaphore != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hExternalSemaphore must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hSemaphore != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSemaphore must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  if (!(hQueue != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hQueue must not be null."};
  if (!(hSemaphore != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hSemaphore must not be null."};
  if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) {
  if (!(ppMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "ppMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  if (!((alignment == 0) || rule::isPowerOfTwo(alignment))) [[unlikely]]
    return {UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, "Either alignment is 0, or alignment is a power of two."};
  if (!(size != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_USM_SIZE, "size must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(pMemHandleRet != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMemHandleRet must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(hDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  if (!(phDevices != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevices must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(numDevices != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "numDevices must not be 0."};
  if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phDevices, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) {
  if (!(phDevices != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevices must not be null."};
  if (!(hProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hProgram must not be null."};
  if (!(numDevices != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "numDevices must not be 0."};
  if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phDevices, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) {
  if (!(phDevices != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phDevices must not be null."};
  if (!(phPrograms != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phPrograms must not be null."};
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(count != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "count must not be 0."};
  if (!(numDevices != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "numDevices must not be 0."};
  if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phDevices, h must not be null."};
  if (!(rule::all(std::span(phPrograms, count), [&](const auto &h) { return h != nullptr; }))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "For each h in phPrograms, h must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  if (!(commandDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "commandDevice must not be null."};
  if (!(peerDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "peerDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) {
  if (!(commandDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "commandDevice must not be null."};
  if (!(peerDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "peerDevice must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) {
  if (!(!(propSize != 0) || (pPropValue != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "If propSize is not 0, pPropValue must not be null."};
  if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "Either pPropValue is not null, or pPropSizeRet is not null."};
  if (!(commandDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "commandDevice must not be null."};
  if (!(peerDevice != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "peerDevice must not be null."};
  if (!(!(pPropValue != nullptr) || (propSize != 0))) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_SIZE, "If pPropValue is not null, propSize must not be 0."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) {
  if (!(pDst != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pDst must not be null."};
  if (!(pSrc != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSrc must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) {
  if (!(pMem != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMem must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  return {};
}

[[gnu::always_inline]] inline rule::Breach urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) {
  if (!(pSource != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "pSource must not be null."};
  if (!(phProgram != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_POINTER, "phProgram must not be null."};
  if (!(hContext != nullptr)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hContext must not be null."};
  if (!(pSource[0] != 0)) [[unlikely]]
    return {UR_RESULT_ERROR_INVALID_VALUE, "pSource[0] must not be 0."};
  return {};
}

} // namespace urchin::precondition

#pragma GCC diagnostic pop
