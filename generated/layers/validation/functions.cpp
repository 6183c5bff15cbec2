// Generated from spec/ by `make generate`. Do not edit.
// Each function checks its rules in order, passes the call on, and tracks what came of it.
#include "backends/common/rule.hpp"
#include "generated/layers/validation/hooks.hpp"
#include "generated/print/print.hpp"
#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/last_error.hpp"
#include "runtime/layers/validation/state.hpp"

#include <array>

// clang-format off
namespace urchin::validation {
namespace {

constexpr Rule rules[] = {
  /* 0 */ {"list-has-room", "If phAdapters is not null, NumEntries must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 1 */ {"hAdapter-not-null", "hAdapter must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 2 */ {"hAdapter-alive", "hAdapter must be a ur_adapter_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 3 */ {"ppMessage-not-null", "ppMessage must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 4 */ {"pError-not-null", "pError must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 5 */ {"room-has-memory", "If propSize is not 0, pPropValue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 6 */ {"some-output", "Either pPropValue is not null, or pPropSizeRet is not null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 7 */ {"propName-known", "propName must be a value of ur_adapter_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 8 */ {"memory-has-room", "If pPropValue is not null, propSize must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 9 */ {"pfnLoggerCallback-not-null", "pfnLoggerCallback must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 10 */ {"level-known", "level must be a value of ur_logger_level_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 11 */ {"phBuffer-not-null", "phBuffer must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 12 */ {"hContext-not-null", "hContext must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 13 */ {"flags-known", "flags must be a combination of ur_mem_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 14 */ {"size-not-zero", "size must not be 0.", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 0x0},
  /* 15 */ {"host-flags-have-properties", "If flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, pProperties must not be null.", UR_RESULT_ERROR_INVALID_HOST_PTR, 0x0},
  /* 16 */ {"host-flags-have-memory", "When pProperties is given, if flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, pProperties->pHost must not be null.", UR_RESULT_ERROR_INVALID_HOST_PTR, 0x8},
  /* 17 */ {"host-memory-has-flag", "When pProperties is given, if pProperties->pHost is not null, flags must include UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER.", UR_RESULT_ERROR_INVALID_HOST_PTR, 0x8},
  /* 18 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 19 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_buffer_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 20 */ {"hContext-alive", "hContext must be a ur_context_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 21 */ {"hMem-not-null", "hMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 22 */ {"hMem-alive", "hMem must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 23 */ {"pRegion-not-null", "pRegion must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 24 */ {"phMem-not-null", "phMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 25 */ {"hBuffer-not-null", "hBuffer must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 26 */ {"bufferCreateType-known", "bufferCreateType must be a value of ur_buffer_create_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 27 */ {"size-not-zero", "pRegion->size must not be 0.", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 0x8},
  /* 28 */ {"range-in-buffer", "A range of pRegion->size from pRegion->origin must fit within the UR_MEM_INFO_SIZE of hBuffer.", UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 0x8},
  /* 29 */ {"pRegion-stype", "The stype of pRegion must be UR_STRUCTURE_TYPE_BUFFER_REGION, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 30 */ {"pRegion-chain", "The pNext chain of pRegion must end, and hold only records that extend ur_buffer_region_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 31 */ {"hBuffer-alive", "hBuffer must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 32 */ {"phNativeMem-not-null", "phNativeMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 33 */ {"hDevice-alive", "hDevice must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x0},
  /* 34 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 35 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_mem_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 36 */ {"hMemory-not-null", "hMemory must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 37 */ {"propName-known", "propName must be a value of ur_mem_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 38 */ {"hMemory-alive", "hMemory must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 39 */ {"pDst-not-null", "pDst must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 40 */ {"hQueue-not-null", "hQueue must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 41 */ {"wait-list-matches-count", "phEventWaitList must be null exactly when numEventsInWaitList is 0.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x0},
  /* 42 */ {"range-in-buffer", "A range of size from offset must fit within the UR_MEM_INFO_SIZE of hBuffer.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 43 */ {"pDst-in-allocation", "If pDst points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x20},
  /* 44 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x80},
  /* 45 */ {"hQueue-alive", "hQueue must be a ur_queue_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_QUEUE, 0x0},
  /* 46 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x80},
  /* 47 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x20},
  /* 48 */ {"hBuffer-same-context", "hBuffer must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 49 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x20},
  /* 50 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x80},
  /* 51 */ {"pSrc-not-null", "pSrc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 52 */ {"pSrc-in-allocation", "If pSrc points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x20},
  /* 53 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x20},
  /* 54 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x20},
  /* 55 */ {"box-not-empty", "region.width must not be 0, region.height must not be 0 and region.depth must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 56 */ {"buffer-pitch-holds-row", "Either bufferRowPitch is 0, or bufferRowPitch is at least region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 57 */ {"buffer-pitch-holds-slice", "Either bufferSlicePitch is 0, or bufferSlicePitch is at least region.height \303\227 (the larger of bufferRowPitch and region.width).", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 58 */ {"buffer-slice-is-whole-rows", "bufferSlicePitch must be a multiple of the larger of bufferRowPitch and region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 59 */ {"host-pitch-holds-row", "Either hostRowPitch is 0, or hostRowPitch is at least region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 60 */ {"host-pitch-holds-slice", "Either hostSlicePitch is 0, or hostSlicePitch is at least region.height \303\227 (the larger of hostRowPitch and region.width).", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 61 */ {"host-slice-is-whole-rows", "hostSlicePitch must be a multiple of the larger of hostRowPitch and region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 62 */ {"box-in-buffer", "The end of the box at bufferOrigin of size region with pitches bufferRowPitch and bufferSlicePitch must be at most the UR_MEM_INFO_SIZE of hBuffer.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 63 */ {"pDst-in-allocation", "If pDst points into USM, box_end(hostOrigin, region, hostRowPitch, hostSlicePitch) bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x400},
  /* 64 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x1000},
  /* 65 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x1000},
  /* 66 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x400},
  /* 67 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x400},
  /* 68 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x1000},
  /* 69 */ {"pSrc-in-allocation", "If pSrc points into USM, box_end(hostOrigin, region, hostRowPitch, hostSlicePitch) bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x400},
  /* 70 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x400},
  /* 71 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x400},
  /* 72 */ {"hBufferSrc-not-null", "hBufferSrc must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 73 */ {"hBufferDst-not-null", "hBufferDst must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 74 */ {"source-in-buffer", "A range of size from srcOffset must fit within the UR_MEM_INFO_SIZE of hBufferSrc.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 75 */ {"destination-in-buffer", "A range of size from dstOffset must fit within the UR_MEM_INFO_SIZE of hBufferDst.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 76 */ {"hBufferSrc-alive", "hBufferSrc must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 77 */ {"hBufferDst-alive", "hBufferDst must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 78 */ {"hBufferSrc-same-context", "hBufferSrc must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 79 */ {"hBufferDst-same-context", "hBufferDst must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 80 */ {"source-pitch-holds-row", "Either srcRowPitch is 0, or srcRowPitch is at least region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 81 */ {"source-pitch-holds-slice", "Either srcSlicePitch is 0, or srcSlicePitch is at least region.height \303\227 (the larger of srcRowPitch and region.width).", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 82 */ {"source-slice-is-whole-rows", "srcSlicePitch must be a multiple of the larger of srcRowPitch and region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 83 */ {"destination-pitch-holds-row", "Either dstRowPitch is 0, or dstRowPitch is at least region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 84 */ {"destination-pitch-holds-slice", "Either dstSlicePitch is 0, or dstSlicePitch is at least region.height \303\227 (the larger of dstRowPitch and region.width).", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 85 */ {"destination-slice-is-whole-rows", "dstSlicePitch must be a multiple of the larger of dstRowPitch and region.width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 86 */ {"source-in-buffer", "The end of the box at srcOrigin of size region with pitches srcRowPitch and srcSlicePitch must be at most the UR_MEM_INFO_SIZE of hBufferSrc.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 87 */ {"destination-in-buffer", "The end of the box at dstOrigin of size region with pitches dstRowPitch and dstSlicePitch must be at most the UR_MEM_INFO_SIZE of hBufferDst.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 88 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x800},
  /* 89 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x800},
  /* 90 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x800},
  /* 91 */ {"pPattern-not-null", "pPattern must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 92 */ {"pattern-not-empty", "patternSize must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 93 */ {"whole-patterns", "size must not be 0 and size must be a multiple of patternSize.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 94 */ {"pattern-power-of-two", "patternSize must be a power of two.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 95 */ {"offset-on-pattern", "offset must be a multiple of patternSize.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 96 */ {"ppRetMap-not-null", "ppRetMap must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 97 */ {"mapFlags-known", "mapFlags must be a combination of ur_map_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 98 */ {"pMappedPtr-not-null", "pMappedPtr must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 99 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x10},
  /* 100 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x10},
  /* 101 */ {"hMem-same-context", "hMem must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 102 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 103 */ {"phDevices-not-null", "phDevices must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 104 */ {"phContext-not-null", "phContext must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 105 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_context_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x4},
  /* 106 */ {"has-devices", "DeviceCount must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 107 */ {"phDevices-has-no-null", "For each h in phDevices, h must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x2},
  /* 108 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 109 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_context_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 110 */ {"phDevices-alive", "Each handle in phDevices must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x2},
  /* 111 */ {"one-platform", "All of the devices belong to the same platform.", UR_RESULT_ERROR_INVALID_DEVICE, 0x2},
  /* 112 */ {"propName-known", "propName must be a value of ur_context_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 113 */ {"phNativeContext-not-null", "phNativeContext must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 114 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 115 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_context_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 116 */ {"phDevices-alive", "Each handle in phDevices must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x8},
  /* 117 */ {"pfnDeleter-not-null", "pfnDeleter must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 118 */ {"room-has-memory", "If NumEntries is not 0, phDevices must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 119 */ {"hPlatform-not-null", "hPlatform must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 120 */ {"DeviceType-known", "DeviceType must be a value of ur_device_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 121 */ {"list-has-room", "If phDevices is not null, NumEntries must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 122 */ {"hPlatform-alive", "hPlatform must be a ur_platform_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_PLATFORM, 0x0},
  /* 123 */ {"hDevice-not-null", "hDevice must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 124 */ {"propName-known", "propName must be a value of ur_device_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 125 */ {"pProperties-not-null", "pProperties must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 126 */ {"pProperties-pProperties-not-null", "pProperties->pProperties must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x2},
  /* 127 */ {"has-terms", "pProperties->PropCount must not be 0.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 128 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 129 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_device_partition_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 130 */ {"pBinaries-not-null", "pBinaries must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 131 */ {"pSelectedBinary-not-null", "pSelectedBinary must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 132 */ {"has-candidates", "NumBinaries must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 133 */ {"pBinaries-pDeviceTargetSpec-not-null", "For each item in pBinaries, item.pDeviceTargetSpec must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x2},
  /* 134 */ {"pBinaries-stype", "The stype of pBinaries must be UR_STRUCTURE_TYPE_DEVICE_BINARY, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 135 */ {"pBinaries-chain", "The pNext chain of pBinaries must end, and hold only records that extend ur_device_binary_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 136 */ {"phNativeDevice-not-null", "phNativeDevice must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 137 */ {"phDevice-not-null", "phDevice must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 138 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 139 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_device_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 140 */ {"pGlobalVariableName-not-null", "pGlobalVariableName must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 141 */ {"ppGlobalVariablePointerRet-not-null", "ppGlobalVariablePointerRet must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 142 */ {"hProgram-not-null", "hProgram must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 143 */ {"hProgram-alive", "hProgram must be a ur_program_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_PROGRAM, 0x0},
  /* 144 */ {"name-not-null", "name must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 145 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x100},
  /* 146 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x100},
  /* 147 */ {"hProgram-same-context", "hProgram must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 148 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x100},
  /* 149 */ {"pipe_symbol-not-null", "pipe_symbol must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 150 */ {"hEvent-not-null", "hEvent must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 151 */ {"propName-known", "propName must be a value of ur_event_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 152 */ {"hEvent-alive", "hEvent must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x0},
  /* 153 */ {"propName-known", "propName must be a value of ur_profiling_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 154 */ {"memory-has-room", "If pPropValue is not null, propSize must not be 0.", UR_RESULT_ERROR_INVALID_VALUE, 0x0},
  /* 155 */ {"phEventWaitList-not-null", "phEventWaitList must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 156 */ {"has-events", "numEvents must not be 0.", UR_RESULT_ERROR_INVALID_VALUE, 0x0},
  /* 157 */ {"phEventWaitList-has-no-null", "For each h in phEventWaitList, h must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x2},
  /* 158 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x2},
  /* 159 */ {"phNativeEvent-not-null", "phNativeEvent must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 160 */ {"phEvent-not-null", "phEvent must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 161 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 162 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_event_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 163 */ {"pfnNotify-not-null", "pfnNotify must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 164 */ {"execStatus-known", "execStatus must be a value of ur_execution_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 165 */ {"step-is-ahead", "execStatus must not be UR_EXECUTION_INFO_QUEUED.", UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, 0x0},
  /* 166 */ {"pImageFormat-not-null", "pImageFormat must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 167 */ {"pImageDesc-not-null", "pImageDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 168 */ {"pImageDesc-type-known", "pImageDesc->type must be a value of ur_mem_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 169 */ {"pImageDesc-stype", "The stype of pImageDesc must be UR_STRUCTURE_TYPE_IMAGE_DESC, or zero.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 170 */ {"has-stype", "pImageDesc->stype must not be 0.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 171 */ {"plain-shape", "pImageDesc->type must be at most UR_MEM_TYPE_IMAGE1D_ARRAY.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 172 */ {"no-levels-or-samples", "pImageDesc->numMipLevel must be 0 and pImageDesc->numSamples must be 0.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 173 */ {"pitches-have-memory", "If pHost is null, pImageDesc->rowPitch must be 0 and pImageDesc->slicePitch must be 0.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 174 */ {"host-memory-matches-flags", "pHost must not be null exactly when flags includes UR_MEM_FLAG_USE_HOST_POINTER or UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER.", UR_RESULT_ERROR_INVALID_HOST_PTR, 0x0},
  /* 175 */ {"pImageFormat-channelOrder-known", "pImageFormat->channelOrder must be a value of ur_image_channel_order_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x4},
  /* 176 */ {"pImageFormat-channelType-known", "pImageFormat->channelType must be a value of ur_image_channel_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x4},
  /* 177 */ {"pImageDesc-chain", "The pNext chain of pImageDesc must end, and hold only records that extend ur_image_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 178 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 179 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_mem_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 180 */ {"propName-known", "propName must be a value of ur_image_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 181 */ {"hImage-not-null", "hImage must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 182 */ {"box-in-image", "The box at origin ends within hImage in every dimension.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 183 */ {"box-in-allocation", "If pDst points into USM, the box's pixels fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 184 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x200},
  /* 185 */ {"hImage-alive", "hImage must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 186 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x200},
  /* 187 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x80},
  /* 188 */ {"hImage-same-context", "hImage must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 189 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x80},
  /* 190 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x200},
  /* 191 */ {"box-in-allocation", "If pSrc points into USM, the box's pixels fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 192 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x80},
  /* 193 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x80},
  /* 194 */ {"hImageSrc-not-null", "hImageSrc must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 195 */ {"hImageDst-not-null", "hImageDst must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 196 */ {"source-in-image", "The box at srcOrigin ends within hImageSrc in every dimension.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 197 */ {"destination-in-image", "The box at dstOrigin ends within hImageDst in every dimension.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 198 */ {"hImageSrc-alive", "hImageSrc must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 199 */ {"hImageDst-alive", "hImageDst must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 200 */ {"hImageSrc-same-context", "hImageSrc must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 201 */ {"hImageDst-same-context", "hImageDst must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 202 */ {"pKernelName-not-null", "pKernelName must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 203 */ {"phKernel-not-null", "phKernel must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 204 */ {"pArgValue-not-null", "pArgValue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 205 */ {"hKernel-not-null", "hKernel must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 206 */ {"value-not-empty", "argSize must not be 0.", UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, 0x0},
  /* 207 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 208 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_arg_value_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 209 */ {"hKernel-alive", "hKernel must be a ur_kernel_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_KERNEL, 0x0},
  /* 210 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 211 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_arg_local_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 212 */ {"propName-known", "propName must be a value of ur_kernel_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 213 */ {"propName-known", "propName must be a value of ur_kernel_group_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 214 */ {"propName-known", "propName must be a value of ur_kernel_sub_group_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 215 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 216 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_arg_pointer_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 217 */ {"pArgValue-not-freed", "pArgValue must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x8},
  /* 218 */ {"pArgValue-same-context", "If pArgValue points into device USM, that must belong to the context of hKernel.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x8},
  /* 219 */ {"pPropValue-not-null", "pPropValue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 220 */ {"propName-known", "propName must be a value of ur_kernel_exec_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 221 */ {"value-not-empty", "propSize must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 222 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 223 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_exec_info_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 224 */ {"hArgValue-not-null", "hArgValue must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 225 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 226 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_arg_sampler_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 227 */ {"hArgValue-alive", "hArgValue must be a ur_sampler_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_SAMPLER, 0x0},
  /* 228 */ {"hArgValue-same-context", "hArgValue must belong to the context of hKernel.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 229 */ {"pProperties-memoryAccess-known", "When pProperties is given, pProperties->memoryAccess must be a combination of ur_mem_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x4},
  /* 230 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 231 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_arg_mem_obj_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 232 */ {"hArgValue-alive", "hArgValue must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 233 */ {"pSpecConstants-not-null", "pSpecConstants must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 234 */ {"has-constants", "count must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 235 */ {"values-have-memory", "For each c in pSpecConstants, c.pValue must not be null.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 236 */ {"phNativeKernel-not-null", "phNativeKernel must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 237 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 238 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_kernel_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 239 */ {"hProgram-same-context", "hProgram must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 240 */ {"pGlobalWorkOffset-not-null", "pGlobalWorkOffset must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 241 */ {"pGlobalWorkSize-not-null", "pGlobalWorkSize must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 242 */ {"pSuggestedLocalWorkSize-not-null", "pSuggestedLocalWorkSize must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 243 */ {"one-to-three-dimensions", "1 must be at most numWorkDim and numWorkDim must be at most 3.", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 0x0},
  /* 244 */ {"hQueue-same-context", "hQueue must belong to the context of hKernel.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 245 */ {"pLocalWorkSize-not-null", "pLocalWorkSize must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 246 */ {"pGroupCountRet-not-null", "pGroupCountRet must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 247 */ {"one-to-three-dimensions", "1 must be at most workDim and workDim must be at most 3.", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 0x0},
  /* 248 */ {"properties-have-memory", "If numPropsInLaunchPropList is not 0, launchPropList must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 249 */ {"groups-not-empty", "When pLocalWorkSize is given, for each i below workDim, either pLocalWorkSize[i] is not 0, or pGlobalWorkSize[i] is 0.", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 0x30},
  /* 250 */ {"groups-divide-range", "When pLocalWorkSize is given, for each i below workDim, pGlobalWorkSize[i] must be a multiple of pLocalWorkSize[i].", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 0x30},
  /* 251 */ {"launchPropList-id-known", "When launchPropList is given, for each item in launchPropList, item.id must be a value of ur_kernel_launch_property_id_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x80},
  /* 252 */ {"arguments-are-alive", "No buffer, image or USM among the arguments has been released or freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 253 */ {"hKernel-same-context", "hKernel must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 254 */ {"groups-suit-kernel", "The local size equals the kernel's required size, if it has one, and is within the limits of the kernel and the device.", UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 0x30},
  /* 255 */ {"arguments-are-set", "Every parameter of the kernel has been given an argument.", UR_RESULT_ERROR_INVALID_KERNEL_ARGS, 0x0},
  /* 256 */ {"list-has-room", "If phPlatforms is not null, NumEntries must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 257 */ {"some-output", "Either phPlatforms is not null, or pNumPlatforms is not null.", UR_RESULT_ERROR_INVALID_VALUE, 0x0},
  /* 258 */ {"propName-known", "propName must be a value of ur_platform_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 259 */ {"pVersion-not-null", "pVersion must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 260 */ {"phNativePlatform-not-null", "phNativePlatform must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 261 */ {"phPlatform-not-null", "phPlatform must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 262 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 263 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_platform_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 264 */ {"pFrontendOption-not-null", "pFrontendOption must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 265 */ {"ppPlatformOption-not-null", "ppPlatformOption must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 266 */ {"pIL-not-null", "pIL must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 267 */ {"phProgram-not-null", "phProgram must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 268 */ {"metadata-has-memory", "When pProperties is given, if pProperties->count is not 0, pProperties->pMetadatas must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x8},
  /* 269 */ {"metadata-has-count", "When pProperties is given, if pProperties->pMetadatas is not null, pProperties->count must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x8},
  /* 270 */ {"module-not-empty", "length must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 271 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 272 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_program_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 273 */ {"pLengths-not-null", "pLengths must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 274 */ {"ppBinaries-not-null", "ppBinaries must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 275 */ {"metadata-has-memory", "When pProperties is given, if pProperties->count is not 0, pProperties->pMetadatas must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x20},
  /* 276 */ {"metadata-has-count", "When pProperties is given, if pProperties->pMetadatas is not null, pProperties->count must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x20},
  /* 277 */ {"has-devices", "numDevices must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 278 */ {"binaries-have-memory", "For each b in ppBinaries, b must not be null.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 279 */ {"phDevices-has-no-null", "For each h in phDevices, h must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x4},
  /* 280 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 281 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_program_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 282 */ {"phDevices-alive", "Each handle in phDevices must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x4},
  /* 283 */ {"devices-in-context", "Each device is one of the context's, or a sub-device of one.", UR_RESULT_ERROR_INVALID_DEVICE, 0x4},
  /* 284 */ {"phPrograms-not-null", "phPrograms must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 285 */ {"has-inputs", "count must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 286 */ {"phPrograms-has-no-null", "For each h in phPrograms, h must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x4},
  /* 287 */ {"phPrograms-alive", "Each handle in phPrograms must be a ur_program_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_PROGRAM, 0x4},
  /* 288 */ {"phPrograms-same-context", "Each handle in phPrograms must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 289 */ {"pFunctionName-not-null", "pFunctionName must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 290 */ {"ppFunctionPointer-not-null", "ppFunctionPointer must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 291 */ {"propName-known", "propName must be a value of ur_program_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 292 */ {"propName-known", "propName must be a value of ur_program_build_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 293 */ {"phNativeProgram-not-null", "phNativeProgram must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 294 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 295 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_program_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 296 */ {"propName-known", "propName must be a value of ur_queue_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 297 */ {"phQueue-not-null", "phQueue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 298 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_queue_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x4},
  /* 299 */ {"one-priority", "When pProperties is given, it must be false that pProperties->flags includes UR_QUEUE_FLAG_PRIORITY_LOW and pProperties->flags includes UR_QUEUE_FLAG_PRIORITY_HIGH.", UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, 0x4},
  /* 300 */ {"one-submission-mode", "When pProperties is given, it must be false that pProperties->flags includes UR_QUEUE_FLAG_SUBMISSION_BATCHED and pProperties->flags includes UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE.", UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, 0x4},
  /* 301 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 302 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_queue_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 303 */ {"device-in-context", "The device is one of the context's, or a sub-device of one.", UR_RESULT_ERROR_INVALID_DEVICE, 0x0},
  /* 304 */ {"phNativeQueue-not-null", "phNativeQueue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 305 */ {"pDesc-stype", "The stype of pDesc must be UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 306 */ {"pDesc-chain", "The pNext chain of pDesc must end, and hold only records that extend ur_queue_native_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 307 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 308 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_queue_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 309 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x4},
  /* 310 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x4},
  /* 311 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 312 */ {"pDesc-not-null", "pDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 313 */ {"phSampler-not-null", "phSampler must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 314 */ {"pDesc-addressingMode-known", "pDesc->addressingMode must be a value of ur_sampler_addressing_mode_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x2},
  /* 315 */ {"pDesc-filterMode-known", "pDesc->filterMode must be a value of ur_sampler_filter_mode_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x2},
  /* 316 */ {"pDesc-stype", "The stype of pDesc must be UR_STRUCTURE_TYPE_SAMPLER_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 317 */ {"pDesc-chain", "The pNext chain of pDesc must end, and hold only records that extend ur_sampler_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 318 */ {"hSampler-not-null", "hSampler must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 319 */ {"hSampler-alive", "hSampler must be a ur_sampler_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_SAMPLER, 0x0},
  /* 320 */ {"propName-known", "propName must be a value of ur_sampler_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 321 */ {"phNativeSampler-not-null", "phNativeSampler must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 322 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 323 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_sampler_native_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 324 */ {"ppMem-not-null", "ppMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 325 */ {"pUSMDesc-hints-known", "When pUSMDesc is given, pUSMDesc->hints must be a combination of ur_usm_advice_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x2},
  /* 326 */ {"alignment-power-of-two", "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 327 */ {"size-not-zero", "size must not be 0.", UR_RESULT_ERROR_INVALID_USM_SIZE, 0x0},
  /* 328 */ {"pUSMDesc-stype", "The stype of pUSMDesc must be UR_STRUCTURE_TYPE_USM_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 329 */ {"pUSMDesc-chain", "The pNext chain of pUSMDesc must end, and hold only records that extend ur_usm_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 330 */ {"pool-alive", "pool must be a ur_usm_pool_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 331 */ {"pool-same-context", "pool must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 332 */ {"pUSMDesc-hints-known", "When pUSMDesc is given, pUSMDesc->hints must be a combination of ur_usm_advice_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x4},
  /* 333 */ {"alignment-power-of-two", "When pUSMDesc is given, either pUSMDesc->align is 0, or pUSMDesc->align is a power of two.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 334 */ {"pUSMDesc-stype", "The stype of pUSMDesc must be UR_STRUCTURE_TYPE_USM_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 335 */ {"pUSMDesc-chain", "The pNext chain of pUSMDesc must end, and hold only records that extend ur_usm_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 336 */ {"pMem-not-null", "pMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 337 */ {"pMem-is-allocation", "pMem must be the address that an allocation of USM gave.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x2},
  /* 338 */ {"pMem-same-context", "If pMem points into USM, that must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2},
  /* 339 */ {"pMem-not-freed", "pMem must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x2},
  /* 340 */ {"propName-known", "propName must be a value of ur_usm_alloc_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 341 */ {"pPoolDesc-not-null", "pPoolDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 342 */ {"ppPool-not-null", "ppPool must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 343 */ {"pPoolDesc-flags-known", "pPoolDesc->flags must be a combination of ur_usm_pool_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x2},
  /* 344 */ {"pPoolDesc-stype", "The stype of pPoolDesc must be UR_STRUCTURE_TYPE_USM_POOL_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 345 */ {"pPoolDesc-chain", "The pNext chain of pPoolDesc must end, and hold only records that extend ur_usm_pool_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 346 */ {"pPool-not-null", "pPool must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 347 */ {"pPool-alive", "pPool must be a ur_usm_pool_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 348 */ {"hPool-not-null", "hPool must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 349 */ {"propName-known", "propName must be a value of ur_usm_pool_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 350 */ {"hPool-alive", "hPool must be a ur_usm_pool_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 351 */ {"pMem-in-allocation", "If pMem points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x2},
  /* 352 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x40},
  /* 353 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x40},
  /* 354 */ {"pMem-same-context", "If pMem points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2},
  /* 355 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x40},
  /* 356 */ {"size-not-zero", "size must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 357 */ {"pDst-in-allocation", "If pDst points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x4},
  /* 358 */ {"pSrc-in-allocation", "If pSrc points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x8},
  /* 359 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x4},
  /* 360 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x8},
  /* 361 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 362 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x8},
  /* 363 */ {"flags-known", "flags must be a combination of ur_usm_migration_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 364 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x20},
  /* 365 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x20},
  /* 366 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x20},
  /* 367 */ {"advice-known", "advice must be a combination of ur_usm_advice_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 368 */ {"rows-not-empty", "width must not be 0 and height must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 369 */ {"pitch-holds-row", "pitch must be at least width.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 370 */ {"whole-patterns", "width \303\227 height must be a multiple of patternSize.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 371 */ {"rows-in-allocation", "If pMem is USM, its whole allocation has at least pitch times height bytes.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 372 */ {"pMem-in-allocation", "If pMem points into USM, pitch * (height - 1) + width bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x2},
  /* 373 */ {"pitches-hold-row", "The smaller of srcPitch and dstPitch must be at least the larger of width and 1.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 374 */ {"height-not-zero", "height must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 375 */ {"source-rows-in-allocation", "If pSrc is USM, its whole allocation has at least srcPitch times height bytes.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 376 */ {"destination-rows-in-allocation", "If pDst is USM, its whole allocation has at least dstPitch times height bytes.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 377 */ {"pDst-in-allocation", "If pDst points into USM, dstPitch * (height - 1) + width bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x4},
  /* 378 */ {"pSrc-in-allocation", "If pSrc points into USM, srcPitch * (height - 1) + width bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x10},
  /* 379 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x10},
  /* 380 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 381 */ {"propName-known", "propName must be a value of ur_virtual_mem_granularity_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 382 */ {"ppStart-not-null", "ppStart must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 383 */ {"pStart-not-null", "pStart must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 384 */ {"hPhysicalMem-not-null", "hPhysicalMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 385 */ {"flags-known", "flags must be a combination of ur_virtual_mem_access_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 386 */ {"range-in-memory", "A range of size from offset must fit within the UR_PHYSICAL_MEM_INFO_SIZE of hPhysicalMem.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 387 */ {"hPhysicalMem-alive", "hPhysicalMem must be a ur_physical_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 388 */ {"hPhysicalMem-same-context", "hPhysicalMem must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 389 */ {"propName-known", "propName must be a value of ur_virtual_mem_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 390 */ {"phPhysicalMem-not-null", "phPhysicalMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 391 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_physical_mem_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x8},
  /* 392 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 393 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_physical_mem_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 394 */ {"propName-known", "propName must be a value of ur_physical_mem_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 395 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_exp_async_usm_alloc_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x8},
  /* 396 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 397 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_exp_async_usm_alloc_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 398 */ {"pPool-same-context", "pPool must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 399 */ {"pMem-is-allocation", "pMem must be the address that an allocation of USM gave.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x4},
  /* 400 */ {"pMem-same-context", "If pMem points into USM, that must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 401 */ {"pMem-not-freed", "pMem must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x4},
  /* 402 */ {"pPool-not-null", "pPool must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 403 */ {"pPoolDesc-flags-known", "pPoolDesc->flags must be a combination of ur_usm_pool_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x4},
  /* 404 */ {"pPoolDesc-stype", "The stype of pPoolDesc must be UR_STRUCTURE_TYPE_USM_POOL_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 405 */ {"pPoolDesc-chain", "The pNext chain of pPoolDesc must end, and hold only records that extend ur_usm_pool_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 406 */ {"hPool-same-context", "hPool must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 407 */ {"pResultPitch-not-null", "pResultPitch must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 408 */ {"size-not-zero", "widthInBytes must not be 0.", UR_RESULT_ERROR_INVALID_USM_SIZE, 0x0},
  /* 409 */ {"phImageMem-not-null", "phImageMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 410 */ {"phImage-not-null", "phImage must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 411 */ {"pImageDesc-type-known", "pImageDesc->type must be a value of ur_mem_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x10},
  /* 412 */ {"pImageDesc-stype", "The stype of pImageDesc must be UR_STRUCTURE_TYPE_IMAGE_DESC, or zero.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x10},
  /* 413 */ {"pImageFormat-channelOrder-known", "pImageFormat->channelOrder must be a value of ur_image_channel_order_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 414 */ {"pImageFormat-channelType-known", "pImageFormat->channelType must be a value of ur_image_channel_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 415 */ {"pImageDesc-chain", "The pNext chain of pImageDesc must end, and hold only records that extend ur_image_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 416 */ {"pSamplerDesc-not-null", "pSamplerDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 417 */ {"pSamplerDesc-addressingMode-known", "pSamplerDesc->addressingMode must be a value of ur_sampler_addressing_mode_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x20},
  /* 418 */ {"pSamplerDesc-filterMode-known", "pSamplerDesc->filterMode must be a value of ur_sampler_filter_mode_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x20},
  /* 419 */ {"pSamplerDesc-stype", "The stype of pSamplerDesc must be UR_STRUCTURE_TYPE_SAMPLER_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 420 */ {"pSamplerDesc-chain", "The pNext chain of pSamplerDesc must end, and hold only records that extend ur_sampler_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 421 */ {"pSrcImageDesc-not-null", "pSrcImageDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 422 */ {"pDstImageDesc-not-null", "pDstImageDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 423 */ {"pSrcImageFormat-not-null", "pSrcImageFormat must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 424 */ {"pDstImageFormat-not-null", "pDstImageFormat must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 425 */ {"pCopyRegion-not-null", "pCopyRegion must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 426 */ {"imageCopyFlags-known", "imageCopyFlags must be a combination of ur_exp_image_copy_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 427 */ {"pSrcImageDesc-type-known", "pSrcImageDesc->type must be a value of ur_mem_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 428 */ {"pDstImageDesc-type-known", "pDstImageDesc->type must be a value of ur_mem_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x10},
  /* 429 */ {"pSrcImageDesc-stype", "The stype of pSrcImageDesc must be UR_STRUCTURE_TYPE_IMAGE_DESC, or zero.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x8},
  /* 430 */ {"pDstImageDesc-stype", "The stype of pDstImageDesc must be UR_STRUCTURE_TYPE_IMAGE_DESC, or zero.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x10},
  /* 431 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x400},
  /* 432 */ {"pSrcImageFormat-channelOrder-known", "pSrcImageFormat->channelOrder must be a value of ur_image_channel_order_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x20},
  /* 433 */ {"pSrcImageFormat-channelType-known", "pSrcImageFormat->channelType must be a value of ur_image_channel_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x20},
  /* 434 */ {"pDstImageFormat-channelOrder-known", "pDstImageFormat->channelOrder must be a value of ur_image_channel_order_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x40},
  /* 435 */ {"pDstImageFormat-channelType-known", "pDstImageFormat->channelType must be a value of ur_image_channel_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x40},
  /* 436 */ {"pCopyRegion-stype", "The stype of pCopyRegion must be UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x80},
  /* 437 */ {"pSrcImageDesc-chain", "The pNext chain of pSrcImageDesc must end, and hold only records that extend ur_image_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 438 */ {"pDstImageDesc-chain", "The pNext chain of pDstImageDesc must end, and hold only records that extend ur_image_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 439 */ {"pCopyRegion-chain", "The pNext chain of pCopyRegion must end, and hold only records that extend ur_exp_image_copy_region_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x80},
  /* 440 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x400},
  /* 441 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x400},
  /* 442 */ {"pSupportedRet-not-null", "pSupportedRet must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 443 */ {"imageMemHandleType-known", "imageMemHandleType must be a value of ur_exp_image_mem_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 444 */ {"pImageDesc-type-known", "pImageDesc->type must be a value of ur_mem_type_t.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x4},
  /* 445 */ {"pImageDesc-stype", "The stype of pImageDesc must be UR_STRUCTURE_TYPE_IMAGE_DESC, or zero.", UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 0x4},
  /* 446 */ {"pImageDesc-chain", "The pNext chain of pImageDesc must end, and hold only records that extend ur_image_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 447 */ {"pCommandBufferDesc-not-null", "pCommandBufferDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 448 */ {"phCommandBuffer-not-null", "phCommandBuffer must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 449 */ {"pCommandBufferDesc-stype", "The stype of pCommandBufferDesc must be UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 450 */ {"pCommandBufferDesc-chain", "The pNext chain of pCommandBufferDesc must end, and hold only records that extend ur_exp_command_buffer_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 451 */ {"hCommandBuffer-not-null", "hCommandBuffer must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 452 */ {"hCommandBuffer-alive", "hCommandBuffer must be a ur_exp_command_buffer_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 0x0},
  /* 453 */ {"alternatives-match-count", "phKernelAlternatives must be null exactly when numKernelAlternatives is 0.", UR_RESULT_ERROR_INVALID_VALUE, 0x0},
  /* 454 */ {"sync-points-match-count", "pSyncPointWaitList must be null exactly when numSyncPointsInWaitList is 0.", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 0x0},
  /* 455 */ {"dimensions-in-range", "workDim must be at least 1 and workDim must be at most 3.", UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 0x0},
  /* 456 */ {"alternatives-are-others", "When phKernelAlternatives is given, for each k in phKernelAlternatives, k must not be hKernel.", UR_RESULT_ERROR_INVALID_VALUE, 0x80},
  /* 457 */ {"phKernelAlternatives-alive", "Each handle in phKernelAlternatives must be a ur_kernel_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_KERNEL, 0x80},
  /* 458 */ {"hKernel-same-context", "hKernel must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 459 */ {"phKernelAlternatives-same-context", "Each handle in phKernelAlternatives must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x80},
  /* 460 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x800},
  /* 461 */ {"pDst-in-allocation", "If pDst points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x2},
  /* 462 */ {"pSrc-in-allocation", "If pSrc points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x4},
  /* 463 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x2},
  /* 464 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x4},
  /* 465 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2},
  /* 466 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 467 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x80},
  /* 468 */ {"pMemory-not-null", "pMemory must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 469 */ {"pMemory-in-allocation", "If pMemory points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x2},
  /* 470 */ {"pMemory-not-freed", "pMemory must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x2},
  /* 471 */ {"pMemory-same-context", "If pMemory points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2},
  /* 472 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x100},
  /* 473 */ {"hSrcMem-not-null", "hSrcMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 474 */ {"hDstMem-not-null", "hDstMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 475 */ {"source-in-buffer", "A range of size from srcOffset must fit within the UR_MEM_INFO_SIZE of hSrcMem.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 476 */ {"destination-in-buffer", "A range of size from dstOffset must fit within the UR_MEM_INFO_SIZE of hDstMem.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 477 */ {"hSrcMem-alive", "hSrcMem must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 478 */ {"hDstMem-alive", "hDstMem must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 479 */ {"hSrcMem-same-context", "hSrcMem must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 480 */ {"hDstMem-same-context", "hDstMem must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 481 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x200},
  /* 482 */ {"pSrc-in-allocation", "If pSrc points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x10},
  /* 483 */ {"hBuffer-same-context", "hBuffer must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 484 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 485 */ {"pDst-in-allocation", "If pDst points into USM, size bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x10},
  /* 486 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x10},
  /* 487 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 488 */ {"source-in-buffer", "The end of the box at srcOrigin of size region with pitches srcRowPitch and srcSlicePitch must be at most the UR_MEM_INFO_SIZE of hSrcMem.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 489 */ {"destination-in-buffer", "The end of the box at dstOrigin of size region with pitches dstRowPitch and dstSlicePitch must be at most the UR_MEM_INFO_SIZE of hDstMem.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 490 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x2000},
  /* 491 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x2000},
  /* 492 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2000},
  /* 493 */ {"box-in-buffer", "The end of the box at bufferOffset of size region with pitches bufferRowPitch and bufferSlicePitch must be at most the UR_MEM_INFO_SIZE of hBuffer.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 494 */ {"pSrc-in-allocation", "If pSrc points into USM, box_end(hostOffset, region, hostRowPitch, hostSlicePitch) bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x200},
  /* 495 */ {"pSrc-not-freed", "pSrc must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x200},
  /* 496 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x200},
  /* 497 */ {"pDst-in-allocation", "If pDst points into USM, box_end(hostOffset, region, hostRowPitch, hostSlicePitch) bytes from there must fit within it.", UR_RESULT_ERROR_INVALID_SIZE, 0x200},
  /* 498 */ {"pDst-not-freed", "pDst must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x200},
  /* 499 */ {"pDst-same-context", "If pDst points into device USM, that must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x200},
  /* 500 */ {"pfnNativeCommand-not-null", "pfnNativeCommand must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 501 */ {"hChildCommandBuffer-alive", "hChildCommandBuffer must be a ur_exp_command_buffer_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 0x0},
  /* 502 */ {"hChildCommandBuffer-same-context", "hChildCommandBuffer must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 503 */ {"wait-list-has-events", "If numEventsInWaitList is not 0, phEventWaitList must not be null and for each e in phEventWaitList, e must not be null.", UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 0x8},
  /* 504 */ {"phEventWaitList-alive", "Each handle in phEventWaitList must be a ur_event_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_EVENT, 0x8},
  /* 505 */ {"hCommandBuffer-same-context", "hCommandBuffer must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 506 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x8},
  /* 507 */ {"pUpdateKernelLaunch-not-null", "pUpdateKernelLaunch must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 508 */ {"pUpdateKernelLaunch-hCommand-not-null", "For each item in pUpdateKernelLaunch, item.hCommand must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x4},
  /* 509 */ {"some-update", "numKernelUpdates must not be 0.", UR_RESULT_ERROR_INVALID_SIZE, 0x0},
  /* 510 */ {"pUpdateKernelLaunch-stype", "The stype of pUpdateKernelLaunch must be UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 511 */ {"pUpdateKernelLaunch-chain", "The pNext chain of pUpdateKernelLaunch must end, and hold only records that extend ur_exp_command_buffer_update_kernel_launch_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
  /* 512 */ {"pUpdateKernelLaunch-hCommand-alive", "pUpdateKernelLaunch[].hCommand must be a ur_exp_command_buffer_command_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 0x4},
  /* 513 */ {"pUpdateKernelLaunch-hNewKernel-alive", "pUpdateKernelLaunch[].hNewKernel must be a ur_kernel_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_KERNEL, 0x4},
  /* 514 */ {"pUpdateKernelLaunch-hCommand-same-context", "pUpdateKernelLaunch[].hCommand must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 515 */ {"pUpdateKernelLaunch-hNewKernel-same-context", "pUpdateKernelLaunch[].hNewKernel must belong to the context of hCommandBuffer.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 516 */ {"phSignalEvent-not-null", "phSignalEvent must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 517 */ {"hCommand-not-null", "hCommand must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 518 */ {"hCommand-alive", "hCommand must be a ur_exp_command_buffer_command_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 0x0},
  /* 519 */ {"phEventWaitList-same-context", "Each handle in phEventWaitList must belong to the context of hCommand.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 520 */ {"propName-known", "propName must be a value of ur_exp_command_buffer_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 521 */ {"phNativeCommandBuffer-not-null", "phNativeCommandBuffer must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 522 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_exp_enqueue_ext_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x2},
  /* 523 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 524 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_exp_enqueue_ext_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x2},
  /* 525 */ {"pfnNativeEnqueue-not-null", "pfnNativeEnqueue must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 526 */ {"pProperties-flags-known", "When pProperties is given, pProperties->flags must be a combination of ur_exp_enqueue_native_command_flags_t bits.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x20},
  /* 527 */ {"pProperties-stype", "The stype of pProperties must be UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 528 */ {"pProperties-chain", "The pNext chain of pProperties must end, and hold only records that extend ur_exp_enqueue_native_command_properties_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x20},
  /* 529 */ {"phMemList-alive", "Each handle in phMemList must be a ur_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x10},
  /* 530 */ {"phMemList-same-context", "Each handle in phMemList must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 531 */ {"pExternalMemDesc-not-null", "pExternalMemDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 532 */ {"phExternalMem-not-null", "phExternalMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 533 */ {"memHandleType-known", "memHandleType must be a value of ur_exp_external_mem_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 534 */ {"pExternalMemDesc-stype", "The stype of pExternalMemDesc must be UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 535 */ {"pExternalMemDesc-chain", "The pNext chain of pExternalMemDesc must end, and hold only records that extend ur_exp_external_mem_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x10},
  /* 536 */ {"hExternalMem-not-null", "hExternalMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 537 */ {"hExternalMem-alive", "hExternalMem must be a ur_exp_external_mem_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x0},
  /* 538 */ {"hExternalMem-same-context", "hExternalMem must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 539 */ {"ppRetMem-not-null", "ppRetMem must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 540 */ {"pExternalSemaphoreDesc-not-null", "pExternalSemaphoreDesc must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 541 */ {"phExternalSemaphore-not-null", "phExternalSemaphore must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 542 */ {"semHandleType-known", "semHandleType must be a value of ur_exp_external_semaphore_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 543 */ {"pExternalSemaphoreDesc-stype", "The stype of pExternalSemaphoreDesc must be UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC, or zero.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 544 */ {"pExternalSemaphoreDesc-chain", "The pNext chain of pExternalSemaphoreDesc must end, and hold only records that extend ur_exp_external_semaphore_desc_t.", UR_RESULT_ERROR_INVALID_VALUE, 0x8},
  /* 545 */ {"hExternalSemaphore-not-null", "hExternalSemaphore must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 546 */ {"hExternalSemaphore-same-context", "hExternalSemaphore must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 547 */ {"hExternalSemaphore-alive", "hExternalSemaphore must be a ur_exp_external_semaphore_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 548 */ {"hSemaphore-not-null", "hSemaphore must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 549 */ {"hSemaphore-alive", "hSemaphore must be a ur_exp_external_semaphore_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_ARGUMENT, 0x0},
  /* 550 */ {"hSemaphore-same-context", "hSemaphore must belong to the context of hQueue.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x0},
  /* 551 */ {"handleTypeToExport-known", "handleTypeToExport must be a value of ur_exp_external_mem_type_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 552 */ {"alignment-power-of-two", "Either alignment is 0, or alignment is a power of two.", UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, 0x0},
  /* 553 */ {"pMem-same-context", "If pMem points into USM, that must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 554 */ {"pMemHandleRet-not-null", "pMemHandleRet must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 555 */ {"pMem-not-freed", "pMem must not point into USM that has been freed.", UR_RESULT_ERROR_INVALID_MEM_OBJECT, 0x8},
  /* 556 */ {"pMem-same-context", "If pMem points into device USM, that must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x8},
  /* 557 */ {"phPrograms-has-no-null", "For each h in phPrograms, h must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x10},
  /* 558 */ {"phPrograms-alive", "Each handle in phPrograms must be a ur_program_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_PROGRAM, 0x10},
  /* 559 */ {"phPrograms-same-context", "Each handle in phPrograms must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x10},
  /* 560 */ {"commandDevice-not-null", "commandDevice must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 561 */ {"peerDevice-not-null", "peerDevice must not be null.", UR_RESULT_ERROR_INVALID_NULL_HANDLE, 0x0},
  /* 562 */ {"commandDevice-alive", "commandDevice must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x0},
  /* 563 */ {"peerDevice-alive", "peerDevice must be a ur_device_handle_t that has not been released.", UR_RESULT_ERROR_INVALID_DEVICE, 0x0},
  /* 564 */ {"propName-known", "propName must be a value of ur_exp_peer_info_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 565 */ {"pDst-same-context", "If pDst points into device USM, that must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x2},
  /* 566 */ {"pSrc-same-context", "If pSrc points into device USM, that must belong to hContext.", UR_RESULT_ERROR_INVALID_CONTEXT, 0x4},
  /* 567 */ {"pSource-not-null", "pSource must not be null.", UR_RESULT_ERROR_INVALID_NULL_POINTER, 0x0},
  /* 568 */ {"language-known", "language must be a value of ur_source_language_ext_t.", UR_RESULT_ERROR_INVALID_ENUMERATION, 0x0},
  /* 569 */ {"text-not-empty", "pSource[0] must not be 0.", UR_RESULT_ERROR_INVALID_VALUE, 0x4},
};

ur_result_t urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters, uint32_t *pNumAdapters) noexcept try {
  const ur_adapter_get_params_t params{&NumEntries, &phAdapters, &pNumAdapters};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_GET, &params};
  if (settings.parameters) {
    if (!(!(phAdapters != nullptr) || (NumEntries != 0))) return Check{call, rules[0]}.refuse();
  }
  uint32_t ownTotal = 0;
  if (!pNumAdapters) pNumAdapters = &ownTotal;
  const ur_result_t result = next.base.Adapter.pfnGet(NumEntries, phAdapters, pNumAdapters);
  if (result == UR_RESULT_SUCCESS) for (const auto handle : listOf(phAdapters, std::min(NumEntries, *pNumAdapters))) trackHandle(call, handle, Origin::made, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) noexcept try {
  const ur_adapter_release_params_t params{&hAdapter};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_RELEASE, &params};
  if (settings.parameters) {
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[2]}, hAdapter);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  const ur_result_t result = next.base.Adapter.pfnRelease(hAdapter);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hAdapter);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) noexcept try {
  const ur_adapter_retain_params_t params{&hAdapter};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_RETAIN, &params};
  if (settings.parameters) {
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Adapter.pfnRetain(hAdapter);
  if (result == UR_RESULT_SUCCESS) trackRetain(hAdapter);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage, int32_t *pError) noexcept try {
  const ur_adapter_get_last_error_params_t params{&hAdapter, &ppMessage, &pError};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_GET_LAST_ERROR, &params};
  if (settings.parameters) {
    if (!(ppMessage != nullptr)) return Check{call, rules[3]}.refuse();
    if (!(pError != nullptr)) return Check{call, rules[4]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Adapter.pfnGetLastError(hAdapter, ppMessage, pError);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_adapter_get_info_params_t params{&hAdapter, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[7]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Adapter.pfnGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback, void *pUserData, ur_logger_level_t level) noexcept try {
  const ur_adapter_set_logger_callback_params_t params{&hAdapter, &pfnLoggerCallback, &pUserData, &level};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK, &params};
  if (settings.parameters) {
    if (!(pfnLoggerCallback != nullptr)) return Check{call, rules[9]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (!(!print::nameOf(level).empty())) return Check{call, rules[10]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Adapter.pfnSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) noexcept try {
  const ur_adapter_set_logger_callback_level_params_t params{&hAdapter, &level};
  [[maybe_unused]] const Call call{UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK_LEVEL, &params};
  if (settings.parameters) {
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (!(!print::nameOf(level).empty())) return Check{call, rules[10]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Adapter.pfnSetLoggerCallbackLevel(hAdapter, level);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size, const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) noexcept try {
  const ur_mem_buffer_create_params_t params{&hContext, &flags, &size, &pProperties, &phBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_BUFFER_CREATE, &params};
  if (settings.parameters) {
    if (!(phBuffer != nullptr)) return Check{call, rules[11]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!((flags & UR_MEM_FLAGS_MASK) == 0)) return Check{call, rules[13]}.refuse();
    if (!(size != 0)) return Check{call, rules[14]}.refuse();
    if (!(!((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0) || (pProperties != nullptr))) return Check{call, rules[15]}.refuse();
    if (!(pProperties == nullptr || (!((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0) || (pProperties->pHost != nullptr)))) return Check{call, rules[16]}.refuse();
    if (!(pProperties == nullptr || (!(pProperties->pHost != nullptr) || ((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0)))) return Check{call, rules[17]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[18]}, pProperties, UR_STRUCTURE_TYPE_BUFFER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[19]}, pProperties, UR_STRUCTURE_TYPE_BUFFER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Mem.pfnBufferCreate(hContext, flags, size, pProperties, phBuffer);
  if (result == UR_RESULT_SUCCESS && phBuffer) trackHandle(call, *phBuffer, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemRetain(ur_mem_handle_t hMem) noexcept try {
  const ur_mem_retain_params_t params{&hMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_RETAIN, &params};
  if (settings.parameters) {
    if (!(hMem != nullptr)) return Check{call, rules[21]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[22]}, hMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  const ur_result_t result = next.base.Mem.pfnRetain(hMem);
  if (result == UR_RESULT_SUCCESS) trackRetain(hMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemRelease(ur_mem_handle_t hMem) noexcept try {
  const ur_mem_release_params_t params{&hMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_RELEASE, &params};
  if (settings.parameters) {
    if (!(hMem != nullptr)) return Check{call, rules[21]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[22]}, hMem);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.Mem.pfnRelease(hMem);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion, ur_mem_handle_t *phMem) noexcept try {
  const ur_mem_buffer_partition_params_t params{&hBuffer, &flags, &bufferCreateType, &pRegion, &phMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_BUFFER_PARTITION, &params};
  if (settings.parameters) {
    if (!(pRegion != nullptr)) return Check{call, rules[23]}.refuse();
    if (!(phMem != nullptr)) return Check{call, rules[24]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((flags & UR_MEM_FLAGS_MASK) == 0)) return Check{call, rules[13]}.refuse();
    if (!(!print::nameOf(bufferCreateType).empty())) return Check{call, rules[26]}.refuse();
    if (!(pRegion->size != 0)) return Check{call, rules[27]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(pRegion->origin, pRegion->size, (*answer0)))) return Check{call, rules[28]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (pRegion) if (!hasStype(Check{call, rules[29]}, pRegion, UR_STRUCTURE_TYPE_BUFFER_REGION)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pRegion) if (!hasValidChain(Check{call, rules[30]}, pRegion, UR_STRUCTURE_TYPE_BUFFER_REGION)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  const ur_result_t result = next.base.Mem.pfnBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem);
  if (result == UR_RESULT_SUCCESS && phMem) trackHandle(call, *phMem, Origin::made, hBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice, ur_native_handle_t *phNativeMem) noexcept try {
  const ur_mem_get_native_handle_params_t params{&hMem, &hDevice, &phNativeMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeMem != nullptr)) return Check{call, rules[32]}.refuse();
    if (!(hMem != nullptr)) return Check{call, rules[21]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[22]}, hMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Mem.pfnGetNativeHandle(hMem, hDevice, phNativeMem);
  if (result == UR_RESULT_SUCCESS) trackExport(hMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) noexcept try {
  const ur_mem_buffer_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pProperties, &phMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_BUFFER_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phMem != nullptr)) return Check{call, rules[24]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[34]}, pProperties, UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[35]}, pProperties, UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Mem.pfnBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem);
  if (result == UR_RESULT_SUCCESS && phMem) trackHandle(call, *phMem, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_mem_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hMemory != nullptr)) return Check{call, rules[36]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[37]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[38]}, hMemory)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Mem.pfnGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_MEM_INFO_CONTEXT: trackAnswer(call, hMemory, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_read_params_t params{&hQueue, &hBuffer, &blockingRead, &offset, &size, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[43]}, pDst, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[47]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[49]}, pDst, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_write_params_t params{&hQueue, &hBuffer, &blockingWrite, &offset, &size, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[52]}, pSrc, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[53]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[54]}, pSrc, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_read_rect_params_t params{&hQueue, &hBuffer, &blockingRead, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ_RECT, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((bufferRowPitch == 0) || (bufferRowPitch >= region.width))) return Check{call, rules[56]}.refuse();
    if (!((bufferSlicePitch == 0) || (bufferSlicePitch >= rule::multiply(region.height, rule::max(bufferRowPitch, region.width))))) return Check{call, rules[57]}.refuse();
    if (!(rule::remainder(bufferSlicePitch, rule::max(bufferRowPitch, region.width)) == 0)) return Check{call, rules[58]}.refuse();
    if (!((hostRowPitch == 0) || (hostRowPitch >= region.width))) return Check{call, rules[59]}.refuse();
    if (!((hostSlicePitch == 0) || (hostSlicePitch >= rule::multiply(region.height, rule::max(hostRowPitch, region.width))))) return Check{call, rules[60]}.refuse();
    if (!(rule::remainder(hostSlicePitch, rule::max(hostRowPitch, region.width)) == 0)) return Check{call, rules[61]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(bufferOrigin, region, bufferRowPitch, bufferSlicePitch) <= (*answer0))) return Check{call, rules[62]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[63]}, pDst, rule::boxEnd(hostOrigin, region, hostRowPitch, hostSlicePitch))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[64]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[65]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[66]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[67]}, pDst, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[68]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_write_rect_params_t params{&hQueue, &hBuffer, &blockingWrite, &bufferOrigin, &hostOrigin, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE_RECT, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((bufferRowPitch == 0) || (bufferRowPitch >= region.width))) return Check{call, rules[56]}.refuse();
    if (!((bufferSlicePitch == 0) || (bufferSlicePitch >= rule::multiply(region.height, rule::max(bufferRowPitch, region.width))))) return Check{call, rules[57]}.refuse();
    if (!(rule::remainder(bufferSlicePitch, rule::max(bufferRowPitch, region.width)) == 0)) return Check{call, rules[58]}.refuse();
    if (!((hostRowPitch == 0) || (hostRowPitch >= region.width))) return Check{call, rules[59]}.refuse();
    if (!((hostSlicePitch == 0) || (hostSlicePitch >= rule::multiply(region.height, rule::max(hostRowPitch, region.width))))) return Check{call, rules[60]}.refuse();
    if (!(rule::remainder(hostSlicePitch, rule::max(hostRowPitch, region.width)) == 0)) return Check{call, rules[61]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(bufferOrigin, region, bufferRowPitch, bufferSlicePitch) <= (*answer0))) return Check{call, rules[62]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[69]}, pSrc, rule::boxEnd(hostOrigin, region, hostRowPitch, hostSlicePitch))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[64]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[65]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[70]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[71]}, pSrc, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[68]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_copy_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOffset, &dstOffset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBufferSrc != nullptr)) return Check{call, rules[72]}.refuse();
    if (!(hBufferDst != nullptr)) return Check{call, rules[73]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBufferSrc, UR_MEM_INFO_SIZE)) if (!(rule::fits(srcOffset, size, (*answer0)))) return Check{call, rules[74]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBufferDst, UR_MEM_INFO_SIZE)) if (!(rule::fits(dstOffset, size, (*answer0)))) return Check{call, rules[75]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[76]}, hBufferSrc)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[77]}, hBufferDst)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[78]}, hBufferSrc, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isInContextOf(Check{call, rules[79]}, hBufferDst, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_copy_rect_params_t params{&hQueue, &hBufferSrc, &hBufferDst, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY_RECT, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBufferSrc != nullptr)) return Check{call, rules[72]}.refuse();
    if (!(hBufferDst != nullptr)) return Check{call, rules[73]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((srcRowPitch == 0) || (srcRowPitch >= region.width))) return Check{call, rules[80]}.refuse();
    if (!((srcSlicePitch == 0) || (srcSlicePitch >= rule::multiply(region.height, rule::max(srcRowPitch, region.width))))) return Check{call, rules[81]}.refuse();
    if (!(rule::remainder(srcSlicePitch, rule::max(srcRowPitch, region.width)) == 0)) return Check{call, rules[82]}.refuse();
    if (!((dstRowPitch == 0) || (dstRowPitch >= region.width))) return Check{call, rules[83]}.refuse();
    if (!((dstSlicePitch == 0) || (dstSlicePitch >= rule::multiply(region.height, rule::max(dstRowPitch, region.width))))) return Check{call, rules[84]}.refuse();
    if (!(rule::remainder(dstSlicePitch, rule::max(dstRowPitch, region.width)) == 0)) return Check{call, rules[85]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBufferSrc, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(srcOrigin, region, srcRowPitch, srcSlicePitch) <= (*answer0))) return Check{call, rules[86]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBufferDst, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(dstOrigin, region, dstRowPitch, dstSlicePitch) <= (*answer0))) return Check{call, rules[87]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[88]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[76]}, hBufferSrc)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[77]}, hBufferDst)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[89]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[78]}, hBufferSrc, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isInContextOf(Check{call, rules[79]}, hBufferDst, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[90]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_buffer_fill_params_t params{&hQueue, &hBuffer, &pPattern, &patternSize, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_FILL, &params};
  if (settings.parameters) {
    if (!(pPattern != nullptr)) return Check{call, rules[91]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(patternSize != 0)) return Check{call, rules[92]}.refuse();
    if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) return Check{call, rules[93]}.refuse();
    if (!(rule::isPowerOfTwo(patternSize))) return Check{call, rules[94]}.refuse();
    if (!(rule::remainder(offset, patternSize) == 0)) return Check{call, rules[95]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) noexcept try {
  const ur_enqueue_mem_buffer_map_params_t params{&hQueue, &hBuffer, &blockingMap, &mapFlags, &offset, &size, &numEventsInWaitList, &phEventWaitList, &phEvent, &ppRetMap};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_BUFFER_MAP, &params};
  if (settings.parameters) {
    if (!(ppRetMap != nullptr)) return Check{call, rules[96]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((mapFlags & UR_MAP_FLAGS_MASK) == 0)) return Check{call, rules[97]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[48]}, hBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent, ppRetMap);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_unmap_params_t params{&hQueue, &hMem, &pMappedPtr, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_UNMAP, &params};
  if (settings.parameters) {
    if (!(pMappedPtr != nullptr)) return Check{call, rules[98]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hMem != nullptr)) return Check{call, rules[21]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[99]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[22]}, hMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[100]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[101]}, hMem, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[102]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices, const ur_context_properties_t *pProperties, ur_context_handle_t *phContext) noexcept try {
  const ur_context_create_params_t params{&DeviceCount, &phDevices, &pProperties, &phContext};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_CREATE, &params};
  if (settings.parameters) {
    if (!(phDevices != nullptr)) return Check{call, rules[103]}.refuse();
    if (!(phContext != nullptr)) return Check{call, rules[104]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_CONTEXT_FLAGS_MASK) == 0))) return Check{call, rules[105]}.refuse();
    if (!(DeviceCount != 0)) return Check{call, rules[106]}.refuse();
    if (!(rule::all(std::span(phDevices, DeviceCount), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[107]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[108]}, pProperties, UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[109]}, pProperties, UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    for (const auto &item : listOf(phDevices, DeviceCount)) if (!isAlive(Check{call, rules[110]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!devicesShareAPlatform(Check{call, rules[111]}, listOf(phDevices, DeviceCount))) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Context.pfnCreate(DeviceCount, phDevices, pProperties, phContext);
  if (result == UR_RESULT_SUCCESS && phContext) trackHandle(call, *phContext, Origin::made, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextRetain(ur_context_handle_t hContext) noexcept try {
  const ur_context_retain_params_t params{&hContext};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_RETAIN, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Context.pfnRetain(hContext);
  if (result == UR_RESULT_SUCCESS) trackRetain(hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextRelease(ur_context_handle_t hContext) noexcept try {
  const ur_context_release_params_t params{&hContext};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_RELEASE, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[20]}, hContext);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_CONTEXT;
  const ur_result_t result = next.base.Context.pfnRelease(hContext);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_context_get_info_params_t params{&hContext, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[112]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Context.pfnGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_CONTEXT_INFO_DEVICES: trackAnswer(call, hContext, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext, ur_native_handle_t *phNativeContext) noexcept try {
  const ur_context_get_native_handle_params_t params{&hContext, &phNativeContext};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeContext != nullptr)) return Check{call, rules[113]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Context.pfnGetNativeHandle(hContext, phNativeContext);
  if (result == UR_RESULT_SUCCESS) trackExport(hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices, const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties, ur_context_handle_t *phContext) noexcept try {
  const ur_context_create_with_native_handle_params_t params{&hNativeContext, &hAdapter, &numDevices, &phDevices, &pProperties, &phContext};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phContext != nullptr)) return Check{call, rules[104]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[114]}, pProperties, UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[115]}, pProperties, UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phDevices, numDevices)) if (!isAlive(Check{call, rules[116]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Context.pfnCreateWithNativeHandle(hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext);
  if (result == UR_RESULT_SUCCESS && phContext) trackHandle(call, *phContext, Origin::imported, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext, ur_context_extended_deleter_t pfnDeleter, void *pUserData) noexcept try {
  const ur_context_set_extended_deleter_params_t params{&hContext, &pfnDeleter, &pUserData};
  [[maybe_unused]] const Call call{UR_FUNCTION_CONTEXT_SET_EXTENDED_DELETER, &params};
  if (settings.parameters) {
    if (!(pfnDeleter != nullptr)) return Check{call, rules[117]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Context.pfnSetExtendedDeleter(hContext, pfnDeleter, pUserData);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType, uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices) noexcept try {
  const ur_device_get_params_t params{&hPlatform, &DeviceType, &NumEntries, &phDevices, &pNumDevices};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_GET, &params};
  if (settings.parameters) {
    if (!(!(NumEntries != 0) || (phDevices != nullptr))) return Check{call, rules[118]}.refuse();
    if (!(hPlatform != nullptr)) return Check{call, rules[119]}.refuse();
    if (!(!print::nameOf(DeviceType).empty())) return Check{call, rules[120]}.refuse();
    if (!(!(phDevices != nullptr) || (NumEntries != 0))) return Check{call, rules[121]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[122]}, hPlatform)) return UR_RESULT_ERROR_INVALID_PLATFORM;
  }
  uint32_t ownTotal = 0;
  if (!pNumDevices) pNumDevices = &ownTotal;
  const ur_result_t result = next.base.Device.pfnGet(hPlatform, DeviceType, NumEntries, phDevices, pNumDevices);
  if (result == UR_RESULT_SUCCESS) for (const auto handle : listOf(phDevices, std::min(NumEntries, *pNumDevices))) trackHandle(call, handle, Origin::discovered, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_device_get_info_params_t params{&hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[124]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Device.pfnGetInfo(hDevice, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_DEVICE_INFO_PLATFORM: trackAnswer(call, hDevice, HandleType::Platform, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_DEVICE_INFO_PARENT_DEVICE: trackAnswer(call, hDevice, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_DEVICE_INFO_COMPONENT_DEVICES: trackAnswer(call, hDevice, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_DEVICE_INFO_COMPOSITE_DEVICE: trackAnswer(call, hDevice, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceRetain(ur_device_handle_t hDevice) noexcept try {
  const ur_device_retain_params_t params{&hDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_RETAIN, &params};
  if (settings.parameters) {
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Device.pfnRetain(hDevice);
  if (result == UR_RESULT_SUCCESS) trackRetain(hDevice);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceRelease(ur_device_handle_t hDevice) noexcept try {
  const ur_device_release_params_t params{&hDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_RELEASE, &params};
  if (settings.parameters) {
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[33]}, hDevice);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_DEVICE;
  const ur_result_t result = next.base.Device.pfnRelease(hDevice);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hDevice);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDevicePartition(ur_device_handle_t hDevice, const ur_device_partition_properties_t *pProperties, uint32_t NumDevices, ur_device_handle_t *phSubDevices, uint32_t *pNumDevicesRet) noexcept try {
  const ur_device_partition_params_t params{&hDevice, &pProperties, &NumDevices, &phSubDevices, &pNumDevicesRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_PARTITION, &params};
  if (settings.parameters) {
    if (!(pProperties != nullptr)) return Check{call, rules[125]}.refuse();
    if (!(pProperties->pProperties != nullptr)) return Check{call, rules[126]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pProperties->PropCount != 0)) return Check{call, rules[127]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[128]}, pProperties, UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[129]}, pProperties, UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  uint32_t ownTotal = 0;
  if (!pNumDevicesRet) pNumDevicesRet = &ownTotal;
  const ur_result_t result = next.base.Device.pfnPartition(hDevice, pProperties, NumDevices, phSubDevices, pNumDevicesRet);
  if (result == UR_RESULT_SUCCESS) for (const auto handle : listOf(phSubDevices, std::min(NumDevices, *pNumDevicesRet))) trackHandle(call, handle, Origin::made, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice, const ur_device_binary_t *pBinaries, uint32_t NumBinaries, uint32_t *pSelectedBinary) noexcept try {
  const ur_device_select_binary_params_t params{&hDevice, &pBinaries, &NumBinaries, &pSelectedBinary};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_SELECT_BINARY, &params};
  if (settings.parameters) {
    if (!(pBinaries != nullptr)) return Check{call, rules[130]}.refuse();
    if (!(pSelectedBinary != nullptr)) return Check{call, rules[131]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(NumBinaries != 0)) return Check{call, rules[132]}.refuse();
    if (!(rule::all(std::span(pBinaries, NumBinaries), [&](const auto &item) { return item.pDeviceTargetSpec != nullptr; }))) return Check{call, rules[133]}.refuse();
    for (const auto &item : listOf(pBinaries, NumBinaries)) if (!hasStype(Check{call, rules[134]}, &item, UR_STRUCTURE_TYPE_DEVICE_BINARY)) return UR_RESULT_ERROR_INVALID_VALUE;
    for (const auto &item : listOf(pBinaries, NumBinaries)) if (!hasValidChain(Check{call, rules[135]}, &item, UR_STRUCTURE_TYPE_DEVICE_BINARY)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Device.pfnSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice, ur_native_handle_t *phNativeDevice) noexcept try {
  const ur_device_get_native_handle_params_t params{&hDevice, &phNativeDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeDevice != nullptr)) return Check{call, rules[136]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Device.pfnGetNativeHandle(hDevice, phNativeDevice);
  if (result == UR_RESULT_SUCCESS) trackExport(hDevice);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter, const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice) noexcept try {
  const ur_device_create_with_native_handle_params_t params{&hNativeDevice, &hAdapter, &pProperties, &phDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phDevice != nullptr)) return Check{call, rules[137]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[138]}, pProperties, UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[139]}, pProperties, UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Device.pfnCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice);
  if (result == UR_RESULT_SUCCESS && phDevice) trackHandle(call, *phDevice, Origin::discovered, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice, uint64_t *pDeviceTimestamp, uint64_t *pHostTimestamp) noexcept try {
  const ur_device_get_global_timestamps_params_t params{&hDevice, &pDeviceTimestamp, &pHostTimestamp};
  [[maybe_unused]] const Call call{UR_FUNCTION_DEVICE_GET_GLOBAL_TIMESTAMPS, &params};
  if (settings.parameters) {
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Device.pfnGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet, void **ppGlobalVariablePointerRet) noexcept try {
  const ur_program_get_global_variable_pointer_params_t params{&hDevice, &hProgram, &pGlobalVariableName, &pGlobalVariableSizeRet, &ppGlobalVariablePointerRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_GET_GLOBAL_VARIABLE_POINTER, &params};
  if (settings.parameters) {
    if (!(pGlobalVariableName != nullptr)) return Check{call, rules[140]}.refuse();
    if (!(ppGlobalVariablePointerRet != nullptr)) return Check{call, rules[141]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Program.pfnGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_device_global_variable_write_params_t params{&hQueue, &hProgram, &name, &blockingWrite, &count, &offset, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_WRITE, &params};
  if (settings.parameters) {
    if (!(name != nullptr)) return Check{call, rules[144]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[147]}, hProgram, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[148]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_device_global_variable_read_params_t params{&hQueue, &hProgram, &name, &blockingRead, &count, &offset, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_READ, &params};
  if (settings.parameters) {
    if (!(name != nullptr)) return Check{call, rules[144]}.refuse();
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[147]}, hProgram, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[148]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_read_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pDst, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_READ_HOST_PIPE, &params};
  if (settings.parameters) {
    if (!(pipe_symbol != nullptr)) return Check{call, rules[149]}.refuse();
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[147]}, hProgram, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_write_host_pipe_params_t params{&hQueue, &hProgram, &pipe_symbol, &blocking, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_WRITE_HOST_PIPE, &params};
  if (settings.parameters) {
    if (!(pipe_symbol != nullptr)) return Check{call, rules[149]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[147]}, hProgram, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_event_get_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[151]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[152]}, hEvent)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Event.pfnGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_EVENT_INFO_COMMAND_QUEUE: trackAnswer(call, hEvent, HandleType::Queue, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_EVENT_INFO_CONTEXT: trackAnswer(call, hEvent, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_event_get_profiling_info_params_t params{&hEvent, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_GET_PROFILING_INFO, &params};
  if (settings.parameters) {
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[153]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[154]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[152]}, hEvent)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  const ur_result_t result = next.base.Event.pfnGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) noexcept try {
  const ur_event_wait_params_t params{&numEvents, &phEventWaitList};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_WAIT, &params};
  if (settings.parameters) {
    if (!(phEventWaitList != nullptr)) return Check{call, rules[155]}.refuse();
    if (!(numEvents != 0)) return Check{call, rules[156]}.refuse();
    if (!(rule::all(std::span(phEventWaitList, numEvents), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[157]}.refuse();
  }
  if (settings.lifetime) {
    for (const auto &item : listOf(phEventWaitList, numEvents)) if (!isAlive(Check{call, rules[158]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  const ur_result_t result = next.base.Event.pfnWait(numEvents, phEventWaitList);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventRetain(ur_event_handle_t hEvent) noexcept try {
  const ur_event_retain_params_t params{&hEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_RETAIN, &params};
  if (settings.parameters) {
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[152]}, hEvent)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  const ur_result_t result = next.base.Event.pfnRetain(hEvent);
  if (result == UR_RESULT_SUCCESS) trackRetain(hEvent);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventRelease(ur_event_handle_t hEvent) noexcept try {
  const ur_event_release_params_t params{&hEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_RELEASE, &params};
  if (settings.parameters) {
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[152]}, hEvent);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_EVENT;
  const ur_result_t result = next.base.Event.pfnRelease(hEvent);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hEvent);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) noexcept try {
  const ur_event_get_native_handle_params_t params{&hEvent, &phNativeEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeEvent != nullptr)) return Check{call, rules[159]}.refuse();
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[152]}, hEvent)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  const ur_result_t result = next.base.Event.pfnGetNativeHandle(hEvent, phNativeEvent);
  if (result == UR_RESULT_SUCCESS) trackExport(hEvent);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext, const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent) noexcept try {
  const ur_event_create_with_native_handle_params_t params{&hNativeEvent, &hContext, &pProperties, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phEvent != nullptr)) return Check{call, rules[160]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[161]}, pProperties, UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[162]}, pProperties, UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Event.pfnCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus, ur_event_callback_t pfnNotify, void *pUserData) noexcept try {
  const ur_event_set_callback_params_t params{&hEvent, &execStatus, &pfnNotify, &pUserData};
  [[maybe_unused]] const Call call{UR_FUNCTION_EVENT_SET_CALLBACK, &params};
  if (settings.parameters) {
    if (!(pfnNotify != nullptr)) return Check{call, rules[163]}.refuse();
    if (!(hEvent != nullptr)) return Check{call, rules[150]}.refuse();
    if (!(!print::nameOf(execStatus).empty())) return Check{call, rules[164]}.refuse();
    if (!(execStatus != UR_EXECUTION_INFO_QUEUED)) return Check{call, rules[165]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[152]}, hEvent)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  const ur_result_t result = next.base.Event.pfnSetCallback(hEvent, execStatus, pfnNotify, pUserData);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, void *pHost, ur_mem_handle_t *phMem) noexcept try {
  const ur_mem_image_create_params_t params{&hContext, &flags, &pImageFormat, &pImageDesc, &pHost, &phMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_IMAGE_CREATE, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(phMem != nullptr)) return Check{call, rules[24]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!((flags & UR_MEM_FLAGS_MASK) == 0)) return Check{call, rules[13]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[168]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[169]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(pImageDesc->stype != 0)) return Check{call, rules[170]}.refuse();
    if (!(pImageDesc->type <= UR_MEM_TYPE_IMAGE1D_ARRAY)) return Check{call, rules[171]}.refuse();
    if (!((pImageDesc->numMipLevel == 0) && (pImageDesc->numSamples == 0))) return Check{call, rules[172]}.refuse();
    if (!(!(pHost == nullptr) || ((pImageDesc->rowPitch == 0) && (pImageDesc->slicePitch == 0)))) return Check{call, rules[173]}.refuse();
    if (!((pHost != nullptr) == ((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0))) return Check{call, rules[174]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[175]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[176]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[177]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Mem.pfnImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem);
  if (result == UR_RESULT_SUCCESS && phMem) trackHandle(call, *phMem, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem) noexcept try {
  const ur_mem_image_create_with_native_handle_params_t params{&hNativeMem, &hContext, &pImageFormat, &pImageDesc, &pProperties, &phMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_IMAGE_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(phMem != nullptr)) return Check{call, rules[24]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[168]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[169]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[175]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[176]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[178]}, pProperties, UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pImageDesc) if (!hasValidChain(Check{call, rules[177]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[179]}, pProperties, UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Mem.pfnImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem);
  if (result == UR_RESULT_SUCCESS && phMem) trackHandle(call, *phMem, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_mem_image_get_info_params_t params{&hMemory, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEM_IMAGE_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hMemory != nullptr)) return Check{call, rules[36]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[180]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[38]}, hMemory)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  const ur_result_t result = next.base.Mem.pfnImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_image_read_params_t params{&hQueue, &hImage, &blockingRead, &origin, &region, &rowPitch, &slicePitch, &pDst, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_IMAGE_READ, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hImage != nullptr)) return Check{call, rules[181]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
  }
  if (settings.bounds) {
    if (!boxInImage(Check{call, rules[182]}, hImage, origin, region)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!pixelsInAllocation(Check{call, rules[183]}, pDst, hImage, region, rowPitch, slicePitch)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[185]}, hImage)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[187]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[188]}, hImage, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[189]}, pDst, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[190]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_image_write_params_t params{&hQueue, &hImage, &blockingWrite, &origin, &region, &rowPitch, &slicePitch, &pSrc, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_IMAGE_WRITE, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hImage != nullptr)) return Check{call, rules[181]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
  }
  if (settings.bounds) {
    if (!boxInImage(Check{call, rules[182]}, hImage, origin, region)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!pixelsInAllocation(Check{call, rules[191]}, pSrc, hImage, region, rowPitch, slicePitch)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[185]}, hImage)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[192]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[188]}, hImage, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[193]}, pSrc, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[190]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_mem_image_copy_params_t params{&hQueue, &hImageSrc, &hImageDst, &srcOrigin, &dstOrigin, &region, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_MEM_IMAGE_COPY, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hImageSrc != nullptr)) return Check{call, rules[194]}.refuse();
    if (!(hImageDst != nullptr)) return Check{call, rules[195]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
  }
  if (settings.bounds) {
    if (!boxInImage(Check{call, rules[196]}, hImageSrc, srcOrigin, region)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!boxInImage(Check{call, rules[197]}, hImageDst, dstOrigin, region)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[198]}, hImageSrc)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[199]}, hImageDst)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[200]}, hImageSrc, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isInContextOf(Check{call, rules[201]}, hImageDst, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName, ur_kernel_handle_t *phKernel) noexcept try {
  const ur_kernel_create_params_t params{&hProgram, &pKernelName, &phKernel};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_CREATE, &params};
  if (settings.parameters) {
    if (!(pKernelName != nullptr)) return Check{call, rules[202]}.refuse();
    if (!(phKernel != nullptr)) return Check{call, rules[203]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Kernel.pfnCreate(hProgram, pKernelName, phKernel);
  if (result == UR_RESULT_SUCCESS && phKernel) trackHandle(call, *phKernel, Origin::made, hProgram);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_value_properties_t *pProperties, const void *pArgValue) noexcept try {
  const ur_kernel_set_arg_value_params_t params{&hKernel, &argIndex, &argSize, &pProperties, &pArgValue};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_ARG_VALUE, &params};
  if (settings.parameters) {
    if (!(pArgValue != nullptr)) return Check{call, rules[204]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(argSize != 0)) return Check{call, rules[206]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[207]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[208]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize, const ur_kernel_arg_local_properties_t *pProperties) noexcept try {
  const ur_kernel_set_arg_local_params_t params{&hKernel, &argIndex, &argSize, &pProperties};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_ARG_LOCAL, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[210]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[211]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnSetArgLocal(hKernel, argIndex, argSize, pProperties);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_kernel_get_info_params_t params{&hKernel, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[212]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Kernel.pfnGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_KERNEL_INFO_CONTEXT: trackAnswer(call, hKernel, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_KERNEL_INFO_PROGRAM: trackAnswer(call, hKernel, HandleType::Program, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_kernel_get_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_GET_GROUP_INFO, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[213]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Kernel.pfnGetGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_kernel_get_sub_group_info_params_t params{&hKernel, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_GET_SUB_GROUP_INFO, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[214]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Kernel.pfnGetSubGroupInfo(hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) noexcept try {
  const ur_kernel_retain_params_t params{&hKernel};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_RETAIN, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnRetain(hKernel);
  if (result == UR_RESULT_SUCCESS) trackRetain(hKernel);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) noexcept try {
  const ur_kernel_release_params_t params{&hKernel};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_RELEASE, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[209]}, hKernel);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_KERNEL;
  const ur_result_t result = next.base.Kernel.pfnRelease(hKernel);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hKernel);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue) noexcept try {
  const ur_kernel_set_arg_pointer_params_t params{&hKernel, &argIndex, &pProperties, &pArgValue};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_ARG_POINTER, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[215]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[216]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isNotFreed(Check{call, rules[217]}, pArgValue, true)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[218]}, pArgValue, hKernel, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Kernel.pfnSetArgPointer(hKernel, argIndex, pProperties, pArgValue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize, const ur_kernel_exec_info_properties_t *pProperties, const void *pPropValue) noexcept try {
  const ur_kernel_set_exec_info_params_t params{&hKernel, &propName, &propSize, &pProperties, &pPropValue};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_EXEC_INFO, &params};
  if (settings.parameters) {
    if (!(pPropValue != nullptr)) return Check{call, rules[219]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[220]}.refuse();
    if (!(propSize != 0)) return Check{call, rules[221]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[222]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[223]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue) noexcept try {
  const ur_kernel_set_arg_sampler_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_ARG_SAMPLER, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(hArgValue != nullptr)) return Check{call, rules[224]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[225]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[226]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[227]}, hArgValue)) return UR_RESULT_ERROR_INVALID_SAMPLER;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[228]}, hArgValue, hKernel)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Kernel.pfnSetArgSampler(hKernel, argIndex, pProperties, hArgValue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex, const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue) noexcept try {
  const ur_kernel_set_arg_mem_obj_params_t params{&hKernel, &argIndex, &pProperties, &hArgValue};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_ARG_MEM_OBJ, &params};
  if (settings.parameters) {
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->memoryAccess & UR_MEM_FLAGS_MASK) == 0))) return Check{call, rules[229]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[230]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[231]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[232]}, hArgValue)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[228]}, hArgValue, hKernel)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Kernel.pfnSetArgMemObj(hKernel, argIndex, pProperties, hArgValue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) noexcept try {
  const ur_kernel_set_specialization_constants_params_t params{&hKernel, &count, &pSpecConstants};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SET_SPECIALIZATION_CONSTANTS, &params};
  if (settings.parameters) {
    if (!(pSpecConstants != nullptr)) return Check{call, rules[233]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(count != 0)) return Check{call, rules[234]}.refuse();
    if (!(rule::all(std::span(pSpecConstants, count), [&](const auto &c) { return c.pValue != nullptr; }))) return Check{call, rules[235]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnSetSpecializationConstants(hKernel, count, pSpecConstants);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel, ur_native_handle_t *phNativeKernel) noexcept try {
  const ur_kernel_get_native_handle_params_t params{&hKernel, &phNativeKernel};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeKernel != nullptr)) return Check{call, rules[236]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  const ur_result_t result = next.base.Kernel.pfnGetNativeHandle(hKernel, phNativeKernel);
  if (result == UR_RESULT_SUCCESS) trackExport(hKernel);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram, const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel) noexcept try {
  const ur_kernel_create_with_native_handle_params_t params{&hNativeKernel, &hContext, &hProgram, &pProperties, &phKernel};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phKernel != nullptr)) return Check{call, rules[203]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[237]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[238]}, pProperties, UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[239]}, hProgram, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Kernel.pfnCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel);
  if (result == UR_RESULT_SUCCESS && phKernel) trackHandle(call, *phKernel, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize) noexcept try {
  const ur_kernel_get_suggested_local_work_size_params_t params{&hKernel, &hQueue, &numWorkDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pSuggestedLocalWorkSize};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE, &params};
  if (settings.parameters) {
    if (!(pGlobalWorkOffset != nullptr)) return Check{call, rules[240]}.refuse();
    if (!(pGlobalWorkSize != nullptr)) return Check{call, rules[241]}.refuse();
    if (!(pSuggestedLocalWorkSize != nullptr)) return Check{call, rules[242]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((1 <= numWorkDim) && (numWorkDim <= 3))) return Check{call, rules[243]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[244]}, hQueue, hKernel)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Kernel.pfnGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize, size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet) noexcept try {
  const ur_kernel_suggest_max_cooperative_group_count_params_t params{&hKernel, &hDevice, &workDim, &pLocalWorkSize, &dynamicSharedMemorySize, &pGroupCountRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_KERNEL_SUGGEST_MAX_COOPERATIVE_GROUP_COUNT, &params};
  if (settings.parameters) {
    if (!(pLocalWorkSize != nullptr)) return Check{call, rules[245]}.refuse();
    if (!(pGroupCountRet != nullptr)) return Check{call, rules[246]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!((1 <= workDim) && (workDim <= 3))) return Check{call, rules[247]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Kernel.pfnSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_kernel_launch_params_t params{&hQueue, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numPropsInLaunchPropList, &launchPropList, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_KERNEL_LAUNCH, &params};
  if (settings.parameters) {
    if (!(pGlobalWorkSize != nullptr)) return Check{call, rules[241]}.refuse();
    if (!(!(numPropsInLaunchPropList != 0) || (launchPropList != nullptr))) return Check{call, rules[248]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
    if (!((1 <= workDim) && (workDim <= 3))) return Check{call, rules[247]}.refuse();
    if (!(pLocalWorkSize == nullptr || rule::allIndex(workDim, [&](const auto &i) { return (pLocalWorkSize[i] != 0) || (pGlobalWorkSize[i] == 0); }))) return Check{call, rules[249]}.refuse();
    if (!(pLocalWorkSize == nullptr || rule::allIndex(workDim, [&](const auto &i) { return rule::remainder(pGlobalWorkSize[i], pLocalWorkSize[i]) == 0; }))) return Check{call, rules[250]}.refuse();
    if (!(launchPropList == nullptr || rule::all(std::span(launchPropList, numPropsInLaunchPropList), [&](const auto &item) { return !print::nameOf(item.id).empty(); }))) return Check{call, rules[251]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!kernelArgumentsAreAlive(Check{call, rules[252]}, hKernel)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[253]}, hKernel, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[190]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!localSizeSuitsKernel(Check{call, rules[254]}, hQueue, hKernel, listOf(pGlobalWorkSize, workDim), listOf(pLocalWorkSize, workDim))) return UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE;
    if (!kernelArgumentsAreSet(Check{call, rules[255]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL_ARGS;
  }
  const ur_result_t result = next.base.Enqueue.pfnKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries, ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) noexcept try {
  const ur_platform_get_params_t params{&hAdapter, &NumEntries, &phPlatforms, &pNumPlatforms};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_GET, &params};
  if (settings.parameters) {
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (!(!(phPlatforms != nullptr) || (NumEntries != 0))) return Check{call, rules[256]}.refuse();
    if (!((phPlatforms != nullptr) || (pNumPlatforms != nullptr))) return Check{call, rules[257]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  uint32_t ownTotal = 0;
  if (!pNumPlatforms) pNumPlatforms = &ownTotal;
  const ur_result_t result = next.base.Platform.pfnGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms);
  if (result == UR_RESULT_SUCCESS) for (const auto handle : listOf(phPlatforms, std::min(NumEntries, *pNumPlatforms))) trackHandle(call, handle, Origin::lent, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_platform_get_info_params_t params{&hPlatform, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hPlatform != nullptr)) return Check{call, rules[119]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[258]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[122]}, hPlatform)) return UR_RESULT_ERROR_INVALID_PLATFORM;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Platform.pfnGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_PLATFORM_INFO_ADAPTER: trackAnswer(call, hPlatform, HandleType::Adapter, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) noexcept try {
  const ur_platform_get_api_version_params_t params{&hPlatform, &pVersion};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_GET_API_VERSION, &params};
  if (settings.parameters) {
    if (!(pVersion != nullptr)) return Check{call, rules[259]}.refuse();
    if (!(hPlatform != nullptr)) return Check{call, rules[119]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[122]}, hPlatform)) return UR_RESULT_ERROR_INVALID_PLATFORM;
  }
  const ur_result_t result = next.base.Platform.pfnGetApiVersion(hPlatform, pVersion);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform, ur_native_handle_t *phNativePlatform) noexcept try {
  const ur_platform_get_native_handle_params_t params{&hPlatform, &phNativePlatform};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativePlatform != nullptr)) return Check{call, rules[260]}.refuse();
    if (!(hPlatform != nullptr)) return Check{call, rules[119]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[122]}, hPlatform)) return UR_RESULT_ERROR_INVALID_PLATFORM;
  }
  const ur_result_t result = next.base.Platform.pfnGetNativeHandle(hPlatform, phNativePlatform);
  if (result == UR_RESULT_SUCCESS) trackExport(hPlatform);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter, const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform) noexcept try {
  const ur_platform_create_with_native_handle_params_t params{&hNativePlatform, &hAdapter, &pProperties, &phPlatform};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phPlatform != nullptr)) return Check{call, rules[261]}.refuse();
    if (!(hAdapter != nullptr)) return Check{call, rules[1]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[262]}, pProperties, UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[263]}, pProperties, UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[2]}, hAdapter)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.Platform.pfnCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform);
  if (result == UR_RESULT_SUCCESS && phPlatform) trackHandle(call, *phPlatform, Origin::lent, {});
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption, const char **ppPlatformOption) noexcept try {
  const ur_platform_get_backend_option_params_t params{&hPlatform, &pFrontendOption, &ppPlatformOption};
  [[maybe_unused]] const Call call{UR_FUNCTION_PLATFORM_GET_BACKEND_OPTION, &params};
  if (settings.parameters) {
    if (!(pFrontendOption != nullptr)) return Check{call, rules[264]}.refuse();
    if (!(ppPlatformOption != nullptr)) return Check{call, rules[265]}.refuse();
    if (!(hPlatform != nullptr)) return Check{call, rules[119]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[122]}, hPlatform)) return UR_RESULT_ERROR_INVALID_PLATFORM;
  }
  const ur_result_t result = next.base.Platform.pfnGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_create_with_il_params_t params{&hContext, &pIL, &length, &pProperties, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_CREATE_WITH_IL, &params};
  if (settings.parameters) {
    if (!(pIL != nullptr)) return Check{call, rules[266]}.refuse();
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(pProperties == nullptr || (!(pProperties->count != 0) || (pProperties->pMetadatas != nullptr)))) return Check{call, rules[268]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(pProperties == nullptr || (!(pProperties->pMetadatas != nullptr) || (pProperties->count != 0)))) return Check{call, rules[269]}.refuse();
    if (!(length != 0)) return Check{call, rules[270]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[271]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[272]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Program.pfnCreateWithIL(hContext, pIL, length, pProperties, phProgram);
  if (result == UR_RESULT_SUCCESS && phProgram) trackHandle(call, *phProgram, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths, const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_create_with_binary_params_t params{&hContext, &numDevices, &phDevices, &pLengths, &ppBinaries, &pProperties, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_CREATE_WITH_BINARY, &params};
  if (settings.parameters) {
    if (!(phDevices != nullptr)) return Check{call, rules[103]}.refuse();
    if (!(pLengths != nullptr)) return Check{call, rules[273]}.refuse();
    if (!(ppBinaries != nullptr)) return Check{call, rules[274]}.refuse();
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(pProperties == nullptr || (!(pProperties->count != 0) || (pProperties->pMetadatas != nullptr)))) return Check{call, rules[275]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(pProperties == nullptr || (!(pProperties->pMetadatas != nullptr) || (pProperties->count != 0)))) return Check{call, rules[276]}.refuse();
    if (!(numDevices != 0)) return Check{call, rules[277]}.refuse();
    if (!(rule::all(std::span(ppBinaries, numDevices), [&](const auto &b) { return b != nullptr; }))) return Check{call, rules[278]}.refuse();
    if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[279]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[280]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[281]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phDevices, numDevices)) if (!isAlive(Check{call, rules[282]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!devicesAreInContext(Check{call, rules[283]}, hContext, listOf(phDevices, numDevices))) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Program.pfnCreateWithBinary(hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram);
  if (result == UR_RESULT_SUCCESS && phProgram) trackHandle(call, *phProgram, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) noexcept try {
  const ur_program_build_params_t params{&hContext, &hProgram, &pOptions};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_BUILD, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[239]}, hProgram, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Program.pfnBuild(hContext, hProgram, pOptions);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram, const char *pOptions) noexcept try {
  const ur_program_compile_params_t params{&hContext, &hProgram, &pOptions};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_COMPILE, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[239]}, hProgram, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Program.pfnCompile(hContext, hProgram, pOptions);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_link_params_t params{&hContext, &count, &phPrograms, &pOptions, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_LINK, &params};
  if (phProgram) *phProgram = nullptr;
  if (settings.parameters) {
    if (!(phPrograms != nullptr)) return Check{call, rules[284]}.refuse();
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(count != 0)) return Check{call, rules[285]}.refuse();
    if (!(rule::all(std::span(phPrograms, count), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[286]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phPrograms, count)) if (!isAlive(Check{call, rules[287]}, item)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phPrograms, count)) if (!isInContextOf(Check{call, rules[288]}, item, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Program.pfnLink(hContext, count, phPrograms, pOptions, phProgram);
  if (phProgram) trackHandle(call, *phProgram, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramRetain(ur_program_handle_t hProgram) noexcept try {
  const ur_program_retain_params_t params{&hProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_RETAIN, &params};
  if (settings.parameters) {
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Program.pfnRetain(hProgram);
  if (result == UR_RESULT_SUCCESS) trackRetain(hProgram);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramRelease(ur_program_handle_t hProgram) noexcept try {
  const ur_program_release_params_t params{&hProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_RELEASE, &params};
  if (settings.parameters) {
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[143]}, hProgram);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_PROGRAM;
  const ur_result_t result = next.base.Program.pfnRelease(hProgram);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hProgram);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram, const char *pFunctionName, void **ppFunctionPointer) noexcept try {
  const ur_program_get_function_pointer_params_t params{&hDevice, &hProgram, &pFunctionName, &ppFunctionPointer};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_GET_FUNCTION_POINTER, &params};
  if (settings.parameters) {
    if (!(pFunctionName != nullptr)) return Check{call, rules[289]}.refuse();
    if (!(ppFunctionPointer != nullptr)) return Check{call, rules[290]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Program.pfnGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_program_get_info_params_t params{&hProgram, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[291]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Program.pfnGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_PROGRAM_INFO_CONTEXT: trackAnswer(call, hProgram, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_PROGRAM_INFO_DEVICES: trackAnswer(call, hProgram, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice, ur_program_build_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_program_get_build_info_params_t params{&hProgram, &hDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_GET_BUILD_INFO, &params};
  if (settings.parameters) {
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[292]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Program.pfnGetBuildInfo(hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants) noexcept try {
  const ur_program_set_specialization_constants_params_t params{&hProgram, &count, &pSpecConstants};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_SET_SPECIALIZATION_CONSTANTS, &params};
  if (settings.parameters) {
    if (!(pSpecConstants != nullptr)) return Check{call, rules[233]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!(count != 0)) return Check{call, rules[234]}.refuse();
    if (!(rule::all(std::span(pSpecConstants, count), [&](const auto &c) { return c.pValue != nullptr; }))) return Check{call, rules[235]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Program.pfnSetSpecializationConstants(hProgram, count, pSpecConstants);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram, ur_native_handle_t *phNativeProgram) noexcept try {
  const ur_program_get_native_handle_params_t params{&hProgram, &phNativeProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeProgram != nullptr)) return Check{call, rules[293]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  const ur_result_t result = next.base.Program.pfnGetNativeHandle(hProgram, phNativeProgram);
  if (result == UR_RESULT_SUCCESS) trackExport(hProgram);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext, const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_create_with_native_handle_params_t params{&hNativeProgram, &hContext, &pProperties, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[294]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[295]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Program.pfnCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram);
  if (result == UR_RESULT_SUCCESS && phProgram) trackHandle(call, *phProgram, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_queue_get_info_params_t params{&hQueue, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[296]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Queue.pfnGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_QUEUE_INFO_CONTEXT: trackAnswer(call, hQueue, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_QUEUE_INFO_DEVICE: trackAnswer(call, hQueue, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_QUEUE_INFO_DEVICE_DEFAULT: trackAnswer(call, hQueue, HandleType::Queue, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) noexcept try {
  const ur_queue_create_params_t params{&hContext, &hDevice, &pProperties, &phQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_CREATE, &params};
  if (settings.parameters) {
    if (!(phQueue != nullptr)) return Check{call, rules[297]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_QUEUE_FLAGS_MASK) == 0))) return Check{call, rules[298]}.refuse();
    if (!(pProperties == nullptr || (!(((pProperties->flags & UR_QUEUE_FLAG_PRIORITY_LOW) != 0) && ((pProperties->flags & UR_QUEUE_FLAG_PRIORITY_HIGH) != 0))))) return Check{call, rules[299]}.refuse();
    if (!(pProperties == nullptr || (!(((pProperties->flags & UR_QUEUE_FLAG_SUBMISSION_BATCHED) != 0) && ((pProperties->flags & UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE) != 0))))) return Check{call, rules[300]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[301]}, pProperties, UR_STRUCTURE_TYPE_QUEUE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[302]}, pProperties, UR_STRUCTURE_TYPE_QUEUE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!deviceIsInContext(Check{call, rules[303]}, hContext, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Queue.pfnCreate(hContext, hDevice, pProperties, phQueue);
  if (result == UR_RESULT_SUCCESS && phQueue) trackHandle(call, *phQueue, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueRetain(ur_queue_handle_t hQueue) noexcept try {
  const ur_queue_retain_params_t params{&hQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_RETAIN, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  const ur_result_t result = next.base.Queue.pfnRetain(hQueue);
  if (result == UR_RESULT_SUCCESS) trackRetain(hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueRelease(ur_queue_handle_t hQueue) noexcept try {
  const ur_queue_release_params_t params{&hQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_RELEASE, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[45]}, hQueue);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_QUEUE;
  const ur_result_t result = next.base.Queue.pfnRelease(hQueue);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc, ur_native_handle_t *phNativeQueue) noexcept try {
  const ur_queue_get_native_handle_params_t params{&hQueue, &pDesc, &phNativeQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeQueue != nullptr)) return Check{call, rules[304]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (pDesc) if (!hasStype(Check{call, rules[305]}, pDesc, UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pDesc) if (!hasValidChain(Check{call, rules[306]}, pDesc, UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  const ur_result_t result = next.base.Queue.pfnGetNativeHandle(hQueue, pDesc, phNativeQueue);
  if (result == UR_RESULT_SUCCESS) trackExport(hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue) noexcept try {
  const ur_queue_create_with_native_handle_params_t params{&hNativeQueue, &hContext, &hDevice, &pProperties, &phQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phQueue != nullptr)) return Check{call, rules[297]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[307]}, pProperties, UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[308]}, pProperties, UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.Queue.pfnCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue);
  if (result == UR_RESULT_SUCCESS && phQueue) trackHandle(call, *phQueue, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueFinish(ur_queue_handle_t hQueue) noexcept try {
  const ur_queue_finish_params_t params{&hQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_FINISH, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  const ur_result_t result = next.base.Queue.pfnFinish(hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueFlush(ur_queue_handle_t hQueue) noexcept try {
  const ur_queue_flush_params_t params{&hQueue};
  [[maybe_unused]] const Call call{UR_FUNCTION_QUEUE_FLUSH, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
  }
  const ur_result_t result = next.base.Queue.pfnFlush(hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_events_wait_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_EVENTS_WAIT, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[309]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[310]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[311]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_events_wait_with_barrier_params_t params{&hQueue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[309]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[310]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[311]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc, ur_sampler_handle_t *phSampler) noexcept try {
  const ur_sampler_create_params_t params{&hContext, &pDesc, &phSampler};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_CREATE, &params};
  if (settings.parameters) {
    if (!(pDesc != nullptr)) return Check{call, rules[312]}.refuse();
    if (!(phSampler != nullptr)) return Check{call, rules[313]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(pDesc->addressingMode).empty())) return Check{call, rules[314]}.refuse();
    if (!(!print::nameOf(pDesc->filterMode).empty())) return Check{call, rules[315]}.refuse();
    if (pDesc) if (!hasStype(Check{call, rules[316]}, pDesc, UR_STRUCTURE_TYPE_SAMPLER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pDesc) if (!hasValidChain(Check{call, rules[317]}, pDesc, UR_STRUCTURE_TYPE_SAMPLER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Sampler.pfnCreate(hContext, pDesc, phSampler);
  if (result == UR_RESULT_SUCCESS && phSampler) trackHandle(call, *phSampler, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) noexcept try {
  const ur_sampler_retain_params_t params{&hSampler};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_RETAIN, &params};
  if (settings.parameters) {
    if (!(hSampler != nullptr)) return Check{call, rules[318]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[319]}, hSampler)) return UR_RESULT_ERROR_INVALID_SAMPLER;
  }
  const ur_result_t result = next.base.Sampler.pfnRetain(hSampler);
  if (result == UR_RESULT_SUCCESS) trackRetain(hSampler);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) noexcept try {
  const ur_sampler_release_params_t params{&hSampler};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_RELEASE, &params};
  if (settings.parameters) {
    if (!(hSampler != nullptr)) return Check{call, rules[318]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[319]}, hSampler);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_SAMPLER;
  const ur_result_t result = next.base.Sampler.pfnRelease(hSampler);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hSampler);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_sampler_get_info_params_t params{&hSampler, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hSampler != nullptr)) return Check{call, rules[318]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[320]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[319]}, hSampler)) return UR_RESULT_ERROR_INVALID_SAMPLER;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.Sampler.pfnGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_SAMPLER_INFO_CONTEXT: trackAnswer(call, hSampler, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler, ur_native_handle_t *phNativeSampler) noexcept try {
  const ur_sampler_get_native_handle_params_t params{&hSampler, &phNativeSampler};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_GET_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phNativeSampler != nullptr)) return Check{call, rules[321]}.refuse();
    if (!(hSampler != nullptr)) return Check{call, rules[318]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[319]}, hSampler)) return UR_RESULT_ERROR_INVALID_SAMPLER;
  }
  const ur_result_t result = next.base.Sampler.pfnGetNativeHandle(hSampler, phNativeSampler);
  if (result == UR_RESULT_SUCCESS) trackExport(hSampler);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler, ur_context_handle_t hContext, const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler) noexcept try {
  const ur_sampler_create_with_native_handle_params_t params{&hNativeSampler, &hContext, &pProperties, &phSampler};
  [[maybe_unused]] const Call call{UR_FUNCTION_SAMPLER_CREATE_WITH_NATIVE_HANDLE, &params};
  if (settings.parameters) {
    if (!(phSampler != nullptr)) return Check{call, rules[313]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[322]}, pProperties, UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[323]}, pProperties, UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Sampler.pfnCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler);
  if (result == UR_RESULT_SUCCESS && phSampler) trackHandle(call, *phSampler, Origin::imported, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept try {
  const ur_usm_host_alloc_params_t params{&hContext, &pUSMDesc, &pool, &size, &ppMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_HOST_ALLOC, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->hints & UR_USM_ADVICE_FLAGS_MASK) == 0))) return Check{call, rules[325]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) return Check{call, rules[326]}.refuse();
    if (!(size != 0)) return Check{call, rules[327]}.refuse();
    if (pUSMDesc) if (!hasStype(Check{call, rules[328]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pUSMDesc) if (!hasValidChain(Check{call, rules[329]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[330]}, pool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[331]}, pool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USM.pfnHostAlloc(hContext, pUSMDesc, pool, size, ppMem);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hContext, !pool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept try {
  const ur_usm_device_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_DEVICE_ALLOC, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->hints & UR_USM_ADVICE_FLAGS_MASK) == 0))) return Check{call, rules[332]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) return Check{call, rules[333]}.refuse();
    if (!(size != 0)) return Check{call, rules[327]}.refuse();
    if (pUSMDesc) if (!hasStype(Check{call, rules[334]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pUSMDesc) if (!hasValidChain(Check{call, rules[335]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[330]}, pool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[331]}, pool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USM.pfnDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hContext, !pool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept try {
  const ur_usm_shared_alloc_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &size, &ppMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_SHARED_ALLOC, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->hints & UR_USM_ADVICE_FLAGS_MASK) == 0))) return Check{call, rules[332]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) return Check{call, rules[333]}.refuse();
    if (!(size != 0)) return Check{call, rules[327]}.refuse();
    if (pUSMDesc) if (!hasStype(Check{call, rules[334]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pUSMDesc) if (!hasValidChain(Check{call, rules[335]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[330]}, pool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[331]}, pool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USM.pfnSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hContext, !pool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) noexcept try {
  const ur_usm_free_params_t params{&hContext, &pMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_FREE, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAllocationStart(Check{call, rules[337]}, pMem, hContext)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[338]}, pMem, hContext, true)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  if (!trackFree(Check{call, rules[339]}, pMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.USM.pfnFree(hContext, pMem);
  finishFree(pMem, result);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_usm_get_mem_alloc_info_params_t params{&hContext, &pMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_GET_MEM_ALLOC_INFO, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[340]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.USM.pfnGetMemAllocInfo(hContext, pMem, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_USM_ALLOC_INFO_DEVICE: trackAnswer(call, hContext, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_USM_ALLOC_INFO_POOL: trackAnswer(call, hContext, HandleType::UsmPool, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *ppPool) noexcept try {
  const ur_usm_pool_create_params_t params{&hContext, &pPoolDesc, &ppPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_CREATE, &params};
  if (settings.parameters) {
    if (!(pPoolDesc != nullptr)) return Check{call, rules[341]}.refuse();
    if (!(ppPool != nullptr)) return Check{call, rules[342]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!((pPoolDesc->flags & UR_USM_POOL_FLAGS_MASK) == 0)) return Check{call, rules[343]}.refuse();
    if (pPoolDesc) if (!hasStype(Check{call, rules[344]}, pPoolDesc, UR_STRUCTURE_TYPE_USM_POOL_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pPoolDesc) if (!hasValidChain(Check{call, rules[345]}, pPoolDesc, UR_STRUCTURE_TYPE_USM_POOL_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USM.pfnPoolCreate(hContext, pPoolDesc, ppPool);
  if (result == UR_RESULT_SUCCESS && ppPool) trackHandle(call, *ppPool, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) noexcept try {
  const ur_usm_pool_retain_params_t params{&pPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_RETAIN, &params};
  if (settings.parameters) {
    if (!(pPool != nullptr)) return Check{call, rules[346]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[347]}, pPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.USM.pfnPoolRetain(pPool);
  if (result == UR_RESULT_SUCCESS) trackRetain(pPool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) noexcept try {
  const ur_usm_pool_release_params_t params{&pPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_RELEASE, &params};
  if (settings.parameters) {
    if (!(pPool != nullptr)) return Check{call, rules[346]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[347]}, pPool);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  const ur_result_t result = next.base.USM.pfnPoolRelease(pPool);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(pPool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_usm_pool_get_info_params_t params{&hPool, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[349]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[350]}, hPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.USM.pfnPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_USM_POOL_INFO_CONTEXT: trackAnswer(call, hPool, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_fill_params_t params{&hQueue, &pMem, &patternSize, &pPattern, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_FILL, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(pPattern != nullptr)) return Check{call, rules[91]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(patternSize != 0)) return Check{call, rules[92]}.refuse();
    if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) return Check{call, rules[93]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[351]}, pMem, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[352]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[353]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[339]}, pMem, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[354]}, pMem, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[355]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_memcpy_params_t params{&hQueue, &blocking, &pDst, &pSrc, &size, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_MEMCPY, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(size != 0)) return Check{call, rules[356]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[357]}, pDst, size)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[358]}, pSrc, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[352]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[353]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[359]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isNotFreed(Check{call, rules[360]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[361]}, pDst, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[362]}, pSrc, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[355]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_prefetch_params_t params{&hQueue, &pMem, &size, &flags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_PREFETCH, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((flags & UR_USM_MIGRATION_FLAGS_MASK) == 0)) return Check{call, rules[363]}.refuse();
    if (!settings.servesSycl) if (!(size != 0)) return Check{call, rules[356]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[351]}, pMem, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[339]}, pMem, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[354]}, pMem, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_advise_params_t params{&hQueue, &pMem, &size, &advice, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_ADVISE, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((advice & UR_USM_ADVICE_FLAGS_MASK) == 0)) return Check{call, rules[367]}.refuse();
    if (!settings.servesSycl) if (!(size != 0)) return Check{call, rules[356]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[351]}, pMem, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isNotFreed(Check{call, rules[339]}, pMem, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[354]}, pMem, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMAdvise(hQueue, pMem, size, advice, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_fill_2d_params_t params{&hQueue, &pMem, &pitch, &patternSize, &pPattern, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_FILL_2D, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(pPattern != nullptr)) return Check{call, rules[91]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((width != 0) && (height != 0))) return Check{call, rules[368]}.refuse();
    if (!(pitch >= width)) return Check{call, rules[369]}.refuse();
    if (!(rule::isPowerOfTwo(patternSize))) return Check{call, rules[94]}.refuse();
    if (!(rule::remainder(rule::multiply(width, height), patternSize) == 0)) return Check{call, rules[370]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!settings.servesSycl) if (!rowsInAllocation(Check{call, rules[371]}, pMem, pitch, height)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[372]}, pMem, rule::add(rule::multiply(pitch, rule::subtract(height, 1)), width))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[339]}, pMem, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[354]}, pMem, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[148]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_memcpy_2d_params_t params{&hQueue, &blocking, &pDst, &dstPitch, &pSrc, &srcPitch, &width, &height, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_MEMCPY_2D, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(rule::min(srcPitch, dstPitch) >= rule::max(width, 1))) return Check{call, rules[373]}.refuse();
    if (!(height != 0)) return Check{call, rules[374]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!settings.servesSycl) if (!rowsInAllocation(Check{call, rules[375]}, pSrc, srcPitch, height)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!settings.servesSycl) if (!rowsInAllocation(Check{call, rules[376]}, pDst, dstPitch, height)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[377]}, pDst, rule::add(rule::multiply(dstPitch, rule::subtract(height, 1)), width))) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[378]}, pSrc, rule::add(rule::multiply(srcPitch, rule::subtract(height, 1)), width))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[359]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isNotFreed(Check{call, rules[379]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[361]}, pDst, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[380]}, pSrc, hQueue, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[190]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize, ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_virtual_mem_granularity_get_info_params_t params{&hContext, &hDevice, &allocationSize, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_GRANULARITY_GET_INFO, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[381]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.VirtualMem.pfnGranularityGetInfo(hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size, void **ppStart) noexcept try {
  const ur_virtual_mem_reserve_params_t params{&hContext, &pStart, &size, &ppStart};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_RESERVE, &params};
  if (settings.parameters) {
    if (!(ppStart != nullptr)) return Check{call, rules[382]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnReserve(hContext, pStart, size, ppStart);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept try {
  const ur_virtual_mem_free_params_t params{&hContext, &pStart, &size};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_FREE, &params};
  if (settings.parameters) {
    if (!(pStart != nullptr)) return Check{call, rules[383]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnFree(hContext, pStart, size);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size, ur_physical_mem_handle_t hPhysicalMem, size_t offset, ur_virtual_mem_access_flags_t flags) noexcept try {
  const ur_virtual_mem_map_params_t params{&hContext, &pStart, &size, &hPhysicalMem, &offset, &flags};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_MAP, &params};
  if (settings.parameters) {
    if (!(pStart != nullptr)) return Check{call, rules[383]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hPhysicalMem != nullptr)) return Check{call, rules[384]}.refuse();
    if (!((flags & UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK) == 0)) return Check{call, rules[385]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.PhysicalMem.pfnGetInfo, hPhysicalMem, UR_PHYSICAL_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[386]}.refuse(concat("UR_PHYSICAL_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[387]}, hPhysicalMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[388]}, hPhysicalMem, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnMap(hContext, pStart, size, hPhysicalMem, offset, flags);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept try {
  const ur_virtual_mem_unmap_params_t params{&hContext, &pStart, &size};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_UNMAP, &params};
  if (settings.parameters) {
    if (!(pStart != nullptr)) return Check{call, rules[383]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnUnmap(hContext, pStart, size);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_access_flags_t flags) noexcept try {
  const ur_virtual_mem_set_access_params_t params{&hContext, &pStart, &size, &flags};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_SET_ACCESS, &params};
  if (settings.parameters) {
    if (!(pStart != nullptr)) return Check{call, rules[383]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!((flags & UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK) == 0)) return Check{call, rules[385]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnSetAccess(hContext, pStart, size, flags);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size, ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_virtual_mem_get_info_params_t params{&hContext, &pStart, &size, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_VIRTUAL_MEM_GET_INFO, &params};
  if (settings.parameters) {
    if (!(pStart != nullptr)) return Check{call, rules[383]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[389]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.VirtualMem.pfnGetInfo(hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, const ur_physical_mem_properties_t *pProperties, ur_physical_mem_handle_t *phPhysicalMem) noexcept try {
  const ur_physical_mem_create_params_t params{&hContext, &hDevice, &size, &pProperties, &phPhysicalMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_PHYSICAL_MEM_CREATE, &params};
  if (settings.parameters) {
    if (!(phPhysicalMem != nullptr)) return Check{call, rules[390]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_PHYSICAL_MEM_FLAGS_MASK) == 0))) return Check{call, rules[391]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[392]}, pProperties, UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[393]}, pProperties, UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.PhysicalMem.pfnCreate(hContext, hDevice, size, pProperties, phPhysicalMem);
  if (result == UR_RESULT_SUCCESS && phPhysicalMem) trackHandle(call, *phPhysicalMem, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) noexcept try {
  const ur_physical_mem_retain_params_t params{&hPhysicalMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_PHYSICAL_MEM_RETAIN, &params};
  if (settings.parameters) {
    if (!(hPhysicalMem != nullptr)) return Check{call, rules[384]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[387]}, hPhysicalMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  const ur_result_t result = next.base.PhysicalMem.pfnRetain(hPhysicalMem);
  if (result == UR_RESULT_SUCCESS) trackRetain(hPhysicalMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) noexcept try {
  const ur_physical_mem_release_params_t params{&hPhysicalMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_PHYSICAL_MEM_RELEASE, &params};
  if (settings.parameters) {
    if (!(hPhysicalMem != nullptr)) return Check{call, rules[384]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[387]}, hPhysicalMem);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.PhysicalMem.pfnRelease(hPhysicalMem);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hPhysicalMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_physical_mem_get_info_params_t params{&hPhysicalMem, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_PHYSICAL_MEM_GET_INFO, &params};
  if (settings.parameters) {
    if (!(hPhysicalMem != nullptr)) return Check{call, rules[384]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[394]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[387]}, hPhysicalMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.PhysicalMem.pfnGetInfo(hPhysicalMem, propName, propSize, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_PHYSICAL_MEM_INFO_CONTEXT: trackAnswer(call, hPhysicalMem, HandleType::Context, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    case UR_PHYSICAL_MEM_INFO_DEVICE: trackAnswer(call, hPhysicalMem, HandleType::Device, pPropValue, std::min<size_t>(propSize, *pPropSizeRet)); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_device_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_DEVICE_ALLOC_EXP, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK) == 0))) return Check{call, rules[395]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[396]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[397]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[347]}, pPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[398]}, pPool, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hQueue, !hQueue && !pPool && !phEventWaitList);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_shared_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_SHARED_ALLOC_EXP, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK) == 0))) return Check{call, rules[395]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[396]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[397]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[347]}, pPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[398]}, pPool, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hQueue, !hQueue && !pPool && !phEventWaitList);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_host_alloc_exp_params_t params{&hQueue, &pPool, &size, &pProperties, &numEventsInWaitList, &phEventWaitList, &ppMem, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_HOST_ALLOC_EXP, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK) == 0))) return Check{call, rules[395]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[396]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[397]}, pProperties, UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[347]}, pPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[398]}, pPool, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hQueue, !hQueue && !pPool && !phEventWaitList);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_usm_free_exp_params_t params{&hQueue, &pPool, &pMem, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_USM_FREE_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[99]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[347]}, pPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[100]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isAllocationStart(Check{call, rules[399]}, pMem, hQueue)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[398]}, pPool, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[400]}, pMem, hQueue, true)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[102]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  if (!trackFree(Check{call, rules[401]}, pMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.EnqueueExp.pfnUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent);
  finishFree(pMem, result);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) noexcept try {
  const ur_usm_pool_create_exp_params_t params{&hContext, &hDevice, &pPoolDesc, &pPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_CREATE_EXP, &params};
  if (settings.parameters) {
    if (!(pPoolDesc != nullptr)) return Check{call, rules[341]}.refuse();
    if (!(pPool != nullptr)) return Check{call, rules[402]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!((pPoolDesc->flags & UR_USM_POOL_FLAGS_MASK) == 0)) return Check{call, rules[403]}.refuse();
    if (pPoolDesc) if (!hasStype(Check{call, rules[404]}, pPoolDesc, UR_STRUCTURE_TYPE_USM_POOL_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pPoolDesc) if (!hasValidChain(Check{call, rules[405]}, pPoolDesc, UR_STRUCTURE_TYPE_USM_POOL_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolCreateExp(hContext, hDevice, pPoolDesc, pPool);
  if (result == UR_RESULT_SUCCESS && pPool) trackHandle(call, *pPool, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) noexcept try {
  const ur_usm_pool_destroy_exp_params_t params{&hContext, &hDevice, &hPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_DESTROY_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[406]}, hPool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const bool wasOwned = trackRelease(Check{call, rules[350]}, hPool);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  const ur_result_t result = next.base.USMExp.pfnPoolDestroyExp(hContext, hDevice, hPool);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hPool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) noexcept try {
  const ur_usm_pool_get_default_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_GET_DEFAULT_DEVICE_POOL_EXP, &params};
  if (settings.parameters) {
    if (!(pPool != nullptr)) return Check{call, rules[402]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool);
  if (result == UR_RESULT_SUCCESS && pPool) trackHandle(call, *pPool, Origin::lent, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_usm_pool_get_info_exp_params_t params{&hPool, &propName, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_GET_INFO_EXP, &params};
  if (settings.parameters) {
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[349]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[350]}, hPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  size_t ownTotal = 0;
  if (!pPropSizeRet) pPropSizeRet = &ownTotal;
  const ur_result_t result = next.base.USMExp.pfnPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet);
  if (result == UR_RESULT_SUCCESS && pPropValue) switch (propName) {
    case UR_USM_POOL_INFO_CONTEXT: trackAnswer(call, hPool, HandleType::Context, pPropValue, *pPropSizeRet); break;
    default: break;
  }
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue, size_t propSize) noexcept try {
  const ur_usm_pool_set_info_exp_params_t params{&hPool, &propName, &pPropValue, &propSize};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_SET_INFO_EXP, &params};
  if (settings.parameters) {
    if (!(pPropValue != nullptr)) return Check{call, rules[219]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[349]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[350]}, hPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolSetInfoExp(hPool, propName, pPropValue, propSize);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool) noexcept try {
  const ur_usm_pool_set_device_pool_exp_params_t params{&hContext, &hDevice, &hPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_SET_DEVICE_POOL_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[350]}, hPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[406]}, hPool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolSetDevicePoolExp(hContext, hDevice, hPool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t *pPool) noexcept try {
  const ur_usm_pool_get_device_pool_exp_params_t params{&hContext, &hDevice, &pPool};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_GET_DEVICE_POOL_EXP, &params};
  if (settings.parameters) {
    if (!(pPool != nullptr)) return Check{call, rules[402]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolGetDevicePoolExp(hContext, hDevice, pPool);
  if (result == UR_RESULT_SUCCESS && pPool) trackHandle(call, *pPool, Origin::lent, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool, size_t minBytesToKeep) noexcept try {
  const ur_usm_pool_trim_to_exp_params_t params{&hContext, &hDevice, &hPool, &minBytesToKeep};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_POOL_TRIM_TO_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hPool != nullptr)) return Check{call, rules[348]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[350]}, hPool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[406]}, hPool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t widthInBytes, size_t height, size_t elementSizeBytes, void **ppMem, size_t *pResultPitch) noexcept try {
  const ur_usm_pitched_alloc_exp_params_t params{&hContext, &hDevice, &pUSMDesc, &pool, &widthInBytes, &height, &elementSizeBytes, &ppMem, &pResultPitch};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_PITCHED_ALLOC_EXP, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(pResultPitch != nullptr)) return Check{call, rules[407]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->hints & UR_USM_ADVICE_FLAGS_MASK) == 0))) return Check{call, rules[332]}.refuse();
    if (!(pUSMDesc == nullptr || ((pUSMDesc->align == 0) || rule::isPowerOfTwo(pUSMDesc->align)))) return Check{call, rules[333]}.refuse();
    if (!(widthInBytes != 0)) return Check{call, rules[408]}.refuse();
    if (pUSMDesc) if (!hasStype(Check{call, rules[334]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pUSMDesc) if (!hasValidChain(Check{call, rules[335]}, pUSMDesc, UR_STRUCTURE_TYPE_USM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[330]}, pool)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[331]}, pool, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, rule::multiply(pResultPitch[0], height), hContext, !pool);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) noexcept try {
  const ur_bindless_images_unsampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_HANDLE_DESTROY_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnUnsampledImageHandleDestroyExp(hContext, hDevice, hImage);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage) noexcept try {
  const ur_bindless_images_sampled_image_handle_destroy_exp_params_t params{&hContext, &hDevice, &hImage};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_HANDLE_DESTROY_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnSampledImageHandleDestroyExp(hContext, hDevice, hImage);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem) noexcept try {
  const ur_bindless_images_image_allocate_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &phImageMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMAGE_ALLOCATE_EXP, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(phImageMem != nullptr)) return Check{call, rules[409]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[168]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[169]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[175]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[176]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[177]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem) noexcept try {
  const ur_bindless_images_image_free_exp_params_t params{&hContext, &hDevice, &hImageMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMAGE_FREE_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImageFreeExp(hContext, hDevice, hImageMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_image_native_handle_t *phImage) noexcept try {
  const ur_bindless_images_unsampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &phImage};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_CREATE_EXP, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(phImage != nullptr)) return Check{call, rules[410]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[411]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[412]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[413]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[414]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[415]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage) noexcept try {
  const ur_bindless_images_sampled_image_create_exp_params_t params{&hContext, &hDevice, &hImageMem, &pImageFormat, &pImageDesc, &pSamplerDesc, &phImage};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_CREATE_EXP, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(pSamplerDesc != nullptr)) return Check{call, rules[416]}.refuse();
    if (!(phImage != nullptr)) return Check{call, rules[410]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(pSamplerDesc->addressingMode).empty())) return Check{call, rules[417]}.refuse();
    if (!(!print::nameOf(pSamplerDesc->filterMode).empty())) return Check{call, rules[418]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[411]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[412]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[413]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[414]}.refuse();
    if (pSamplerDesc) if (!hasStype(Check{call, rules[419]}, pSamplerDesc, UR_STRUCTURE_TYPE_SAMPLER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pImageDesc) if (!hasValidChain(Check{call, rules[415]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pSamplerDesc) if (!hasValidChain(Check{call, rules[420]}, pSamplerDesc, UR_STRUCTURE_TYPE_SAMPLER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_bindless_images_image_copy_exp_params_t params{&hQueue, &pSrc, &pDst, &pSrcImageDesc, &pDstImageDesc, &pSrcImageFormat, &pDstImageFormat, &pCopyRegion, &imageCopyFlags, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMAGE_COPY_EXP, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(pSrcImageDesc != nullptr)) return Check{call, rules[421]}.refuse();
    if (!(pDstImageDesc != nullptr)) return Check{call, rules[422]}.refuse();
    if (!(pSrcImageFormat != nullptr)) return Check{call, rules[423]}.refuse();
    if (!(pDstImageFormat != nullptr)) return Check{call, rules[424]}.refuse();
    if (!(pCopyRegion != nullptr)) return Check{call, rules[425]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((imageCopyFlags & UR_EXP_IMAGE_COPY_FLAGS_MASK) == 0)) return Check{call, rules[426]}.refuse();
    if (!(!print::nameOf(pSrcImageDesc->type).empty())) return Check{call, rules[427]}.refuse();
    if (!(!print::nameOf(pDstImageDesc->type).empty())) return Check{call, rules[428]}.refuse();
    if (pSrcImageDesc) if (!hasStype(Check{call, rules[429]}, pSrcImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (pDstImageDesc) if (!hasStype(Check{call, rules[430]}, pDstImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[431]}.refuse();
    if (!(!print::nameOf(pSrcImageFormat->channelOrder).empty())) return Check{call, rules[432]}.refuse();
    if (!(!print::nameOf(pSrcImageFormat->channelType).empty())) return Check{call, rules[433]}.refuse();
    if (!(!print::nameOf(pDstImageFormat->channelOrder).empty())) return Check{call, rules[434]}.refuse();
    if (!(!print::nameOf(pDstImageFormat->channelType).empty())) return Check{call, rules[435]}.refuse();
    if (pCopyRegion) if (!hasStype(Check{call, rules[436]}, pCopyRegion, UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pSrcImageDesc) if (!hasValidChain(Check{call, rules[437]}, pSrcImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pDstImageDesc) if (!hasValidChain(Check{call, rules[438]}, pDstImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pCopyRegion) if (!hasValidChain(Check{call, rules[439]}, pCopyRegion, UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[440]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[441]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem, ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_bindless_images_image_get_info_exp_params_t params{&hContext, &hImageMem, &propName, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMAGE_GET_INFO_EXP, &params};
  if (settings.parameters) {
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[180]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept try {
  const ur_bindless_images_get_image_memory_handle_type_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_MEMORY_HANDLE_TYPE_SUPPORT_EXP, &params};
  if (settings.parameters) {
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pSupportedRet != nullptr)) return Check{call, rules[442]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(imageMemHandleType).empty())) return Check{call, rules[443]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[444]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[445]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[413]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[414]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[446]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept try {
  const ur_bindless_images_get_image_unsampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_UNSAMPLED_HANDLE_SUPPORT_EXP, &params};
  if (settings.parameters) {
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pSupportedRet != nullptr)) return Check{call, rules[442]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(imageMemHandleType).empty())) return Check{call, rules[443]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[444]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[445]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[413]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[414]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[446]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc, const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType, ur_bool_t *pSupportedRet) noexcept try {
  const ur_bindless_images_get_image_sampled_handle_support_exp_params_t params{&hContext, &hDevice, &pImageDesc, &pImageFormat, &imageMemHandleType, &pSupportedRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_SAMPLED_HANDLE_SUPPORT_EXP, &params};
  if (settings.parameters) {
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pSupportedRet != nullptr)) return Check{call, rules[442]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(imageMemHandleType).empty())) return Check{call, rules[443]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[444]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[445]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[413]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[414]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[446]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem, uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem) noexcept try {
  const ur_bindless_images_mipmap_get_level_exp_params_t params{&hContext, &hDevice, &hImageMem, &mipmapLevel, &phImageMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_GET_LEVEL_EXP, &params};
  if (settings.parameters) {
    if (!(phImageMem != nullptr)) return Check{call, rules[409]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hMem) noexcept try {
  const ur_bindless_images_mipmap_free_exp_params_t params{&hContext, &hDevice, &hMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_FREE_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnMipmapFreeExp(hContext, hDevice, hMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer) noexcept try {
  const ur_command_buffer_create_exp_params_t params{&hContext, &hDevice, &pCommandBufferDesc, &phCommandBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_CREATE_EXP, &params};
  if (settings.parameters) {
    if (!(pCommandBufferDesc != nullptr)) return Check{call, rules[447]}.refuse();
    if (!(phCommandBuffer != nullptr)) return Check{call, rules[448]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (pCommandBufferDesc) if (!hasStype(Check{call, rules[449]}, pCommandBufferDesc, UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pCommandBufferDesc) if (!hasValidChain(Check{call, rules[450]}, pCommandBufferDesc, UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommandBuffer) trackHandle(call, *phCommandBuffer, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  const ur_command_buffer_retain_exp_params_t params{&hCommandBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_RETAIN_EXP, &params};
  if (settings.parameters) {
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnRetainExp(hCommandBuffer);
  if (result == UR_RESULT_SUCCESS) trackRetain(hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  const ur_command_buffer_release_exp_params_t params{&hCommandBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_RELEASE_EXP, &params};
  if (settings.parameters) {
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
  }
  const bool wasOwned = trackRelease(Check{call, rules[452]}, hCommandBuffer);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  const ur_result_t result = next.base.CommandBufferExp.pfnReleaseExp(hCommandBuffer);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  const ur_command_buffer_finalize_exp_params_t params{&hCommandBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_FINALIZE_EXP, &params};
  if (settings.parameters) {
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnFinalizeExp(hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_kernel_launch_exp_params_t params{&hCommandBuffer, &hKernel, &workDim, &pGlobalWorkOffset, &pGlobalWorkSize, &pLocalWorkSize, &numKernelAlternatives, &phKernelAlternatives, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_EXP, &params};
  if (settings.parameters) {
    if (!(pGlobalWorkOffset != nullptr)) return Check{call, rules[240]}.refuse();
    if (!(pGlobalWorkSize != nullptr)) return Check{call, rules[241]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hKernel != nullptr)) return Check{call, rules[205]}.refuse();
    if (!((phKernelAlternatives == nullptr) == (numKernelAlternatives == 0))) return Check{call, rules[453]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[88]}.refuse();
    if (!((workDim >= 1) && (workDim <= 3))) return Check{call, rules[455]}.refuse();
    if (!(phKernelAlternatives == nullptr || rule::all(std::span(phKernelAlternatives, numKernelAlternatives), [&](const auto &k) { return k != hKernel; }))) return Check{call, rules[456]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[209]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
    for (const auto &item : listOf(phKernelAlternatives, numKernelAlternatives)) if (!isAlive(Check{call, rules[457]}, item)) return UR_RESULT_ERROR_INVALID_KERNEL;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[89]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!kernelArgumentsAreAlive(Check{call, rules[252]}, hKernel)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[458]}, hKernel, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phKernelAlternatives, numKernelAlternatives)) if (!isInContextOf(Check{call, rules[459]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[460]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!kernelArgumentsAreSet(Check{call, rules[255]}, hKernel)) return UR_RESULT_ERROR_INVALID_KERNEL_ARGS;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_usm_memcpy_exp_params_t params{&hCommandBuffer, &pDst, &pSrc, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_MEMCPY_EXP, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(size != 0)) return Check{call, rules[356]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[461]}, pDst, size)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[462]}, pSrc, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[463]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isNotFreed(Check{call, rules[464]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[465]}, pDst, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[466]}, pSrc, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[467]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_usm_fill_exp_params_t params{&hCommandBuffer, &pMemory, &pPattern, &patternSize, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_FILL_EXP, &params};
  if (settings.parameters) {
    if (!(pMemory != nullptr)) return Check{call, rules[468]}.refuse();
    if (!(pPattern != nullptr)) return Check{call, rules[91]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(patternSize != 0)) return Check{call, rules[92]}.refuse();
    if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) return Check{call, rules[93]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[469]}, pMemory, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[470]}, pMemory, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[471]}, pMemory, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[472]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_copy_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOffset, &dstOffset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_EXP, &params};
  if (settings.parameters) {
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hSrcMem != nullptr)) return Check{call, rules[473]}.refuse();
    if (!(hDstMem != nullptr)) return Check{call, rules[474]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hSrcMem, UR_MEM_INFO_SIZE)) if (!(rule::fits(srcOffset, size, (*answer0)))) return Check{call, rules[475]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hDstMem, UR_MEM_INFO_SIZE)) if (!(rule::fits(dstOffset, size, (*answer0)))) return Check{call, rules[476]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[477]}, hSrcMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[478]}, hDstMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[479]}, hSrcMem, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isInContextOf(Check{call, rules[480]}, hDstMem, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[481]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, const void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_write_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_EXP, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[482]}, pSrc, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[379]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[483]}, hBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[484]}, pSrc, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[472]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_read_exp_params_t params{&hCommandBuffer, &hBuffer, &offset, &size, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_EXP, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[485]}, pDst, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[145]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[146]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[486]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[483]}, hBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[487]}, pDst, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[472]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t params{&hCommandBuffer, &hSrcMem, &hDstMem, &srcOrigin, &dstOrigin, &region, &srcRowPitch, &srcSlicePitch, &dstRowPitch, &dstSlicePitch, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_RECT_EXP, &params};
  if (settings.parameters) {
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hSrcMem != nullptr)) return Check{call, rules[473]}.refuse();
    if (!(hDstMem != nullptr)) return Check{call, rules[474]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((srcRowPitch == 0) || (srcRowPitch >= region.width))) return Check{call, rules[80]}.refuse();
    if (!((srcSlicePitch == 0) || (srcSlicePitch >= rule::multiply(region.height, rule::max(srcRowPitch, region.width))))) return Check{call, rules[81]}.refuse();
    if (!(rule::remainder(srcSlicePitch, rule::max(srcRowPitch, region.width)) == 0)) return Check{call, rules[82]}.refuse();
    if (!((dstRowPitch == 0) || (dstRowPitch >= region.width))) return Check{call, rules[83]}.refuse();
    if (!((dstSlicePitch == 0) || (dstSlicePitch >= rule::multiply(region.height, rule::max(dstRowPitch, region.width))))) return Check{call, rules[84]}.refuse();
    if (!(rule::remainder(dstSlicePitch, rule::max(dstRowPitch, region.width)) == 0)) return Check{call, rules[85]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hSrcMem, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(srcOrigin, region, srcRowPitch, srcSlicePitch) <= (*answer0))) return Check{call, rules[488]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hDstMem, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(dstOrigin, region, dstRowPitch, dstSlicePitch) <= (*answer0))) return Check{call, rules[489]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[490]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[477]}, hSrcMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isAlive(Check{call, rules[478]}, hDstMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[491]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[479]}, hSrcMem, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isInContextOf(Check{call, rules[480]}, hDstMem, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[492]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_write_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pSrc, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_RECT_EXP, &params};
  if (settings.parameters) {
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((bufferRowPitch == 0) || (bufferRowPitch >= region.width))) return Check{call, rules[56]}.refuse();
    if (!((bufferSlicePitch == 0) || (bufferSlicePitch >= rule::multiply(region.height, rule::max(bufferRowPitch, region.width))))) return Check{call, rules[57]}.refuse();
    if (!(rule::remainder(bufferSlicePitch, rule::max(bufferRowPitch, region.width)) == 0)) return Check{call, rules[58]}.refuse();
    if (!((hostRowPitch == 0) || (hostRowPitch >= region.width))) return Check{call, rules[59]}.refuse();
    if (!((hostSlicePitch == 0) || (hostSlicePitch >= rule::multiply(region.height, rule::max(hostRowPitch, region.width))))) return Check{call, rules[60]}.refuse();
    if (!(rule::remainder(hostSlicePitch, rule::max(hostRowPitch, region.width)) == 0)) return Check{call, rules[61]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(bufferOffset, region, bufferRowPitch, bufferSlicePitch) <= (*answer0))) return Check{call, rules[493]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[494]}, pSrc, rule::boxEnd(hostOffset, region, hostRowPitch, hostSlicePitch))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[490]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[491]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[495]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[483]}, hBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[496]}, pSrc, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[492]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_read_rect_exp_params_t params{&hCommandBuffer, &hBuffer, &bufferOffset, &hostOffset, &region, &bufferRowPitch, &bufferSlicePitch, &hostRowPitch, &hostSlicePitch, &pDst, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_RECT_EXP, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!((region.width != 0) && (region.height != 0) && (region.depth != 0))) return Check{call, rules[55]}.refuse();
    if (!((bufferRowPitch == 0) || (bufferRowPitch >= region.width))) return Check{call, rules[56]}.refuse();
    if (!((bufferSlicePitch == 0) || (bufferSlicePitch >= rule::multiply(region.height, rule::max(bufferRowPitch, region.width))))) return Check{call, rules[57]}.refuse();
    if (!(rule::remainder(bufferSlicePitch, rule::max(bufferRowPitch, region.width)) == 0)) return Check{call, rules[58]}.refuse();
    if (!((hostRowPitch == 0) || (hostRowPitch >= region.width))) return Check{call, rules[59]}.refuse();
    if (!((hostSlicePitch == 0) || (hostSlicePitch >= rule::multiply(region.height, rule::max(hostRowPitch, region.width))))) return Check{call, rules[60]}.refuse();
    if (!(rule::remainder(hostSlicePitch, rule::max(hostRowPitch, region.width)) == 0)) return Check{call, rules[61]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::boxEnd(bufferOffset, region, bufferRowPitch, bufferSlicePitch) <= (*answer0))) return Check{call, rules[493]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
    if (!isInAllocation(Check{call, rules[497]}, pDst, rule::boxEnd(hostOffset, region, hostRowPitch, hostSlicePitch))) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[490]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[491]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[498]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[483]}, hBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[499]}, pDst, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[492]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_mem_buffer_fill_exp_params_t params{&hCommandBuffer, &hBuffer, &pPattern, &patternSize, &offset, &size, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_FILL_EXP, &params};
  if (settings.parameters) {
    if (!(pPattern != nullptr)) return Check{call, rules[91]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(hBuffer != nullptr)) return Check{call, rules[25]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (const auto answer0 = ask<size_t>(below.base.Mem.pfnGetInfo, hBuffer, UR_MEM_INFO_SIZE)) if (!(rule::fits(offset, size, (*answer0)))) return Check{call, rules[42]}.refuse(concat("UR_MEM_INFO_SIZE is ", *answer0));
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[184]}.refuse();
    if (!(patternSize != 0)) return Check{call, rules[92]}.refuse();
    if (!((size != 0) && (rule::remainder(size, patternSize) == 0))) return Check{call, rules[93]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[31]}, hBuffer)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[186]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[483]}, hBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[481]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_usm_prefetch_exp_params_t params{&hCommandBuffer, &pMemory, &size, &flags, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_PREFETCH_EXP, &params};
  if (settings.parameters) {
    if (!(pMemory != nullptr)) return Check{call, rules[468]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!((flags & UR_USM_MIGRATION_FLAGS_MASK) == 0)) return Check{call, rules[363]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!settings.servesSycl) if (!(size != 0)) return Check{call, rules[356]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[469]}, pMemory, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[470]}, pMemory, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[471]}, pMemory, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[467]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  const ur_command_buffer_append_usm_advise_exp_params_t params{&hCommandBuffer, &pMemory, &size, &advice, &numSyncPointsInWaitList, &pSyncPointWaitList, &numEventsInWaitList, &phEventWaitList, &pSyncPoint, &phEvent, &phCommand};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_ADVISE_EXP, &params};
  if (settings.parameters) {
    if (!(pMemory != nullptr)) return Check{call, rules[468]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!((advice & UR_USM_ADVICE_FLAGS_MASK) == 0)) return Check{call, rules[367]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
    if (!settings.servesSycl) if (!(size != 0)) return Check{call, rules[356]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[469]}, pMemory, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.parameters) {
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
    if (!isNotFreed(Check{call, rules[470]}, pMemory, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[471]}, pMemory, hCommandBuffer, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[467]}, item, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hCommandBuffer);
  if (result == UR_RESULT_SUCCESS && phCommand) trackHandle(call, *phCommand, Origin::part, hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint) noexcept try {
  const ur_command_buffer_append_native_command_exp_params_t params{&hCommandBuffer, &pfnNativeCommand, &pData, &hChildCommandBuffer, &numSyncPointsInWaitList, &pSyncPointWaitList, &pSyncPoint};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_APPEND_NATIVE_COMMAND_EXP, &params};
  if (settings.parameters) {
    if (!(pfnNativeCommand != nullptr)) return Check{call, rules[500]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!((pSyncPointWaitList == nullptr) == (numSyncPointsInWaitList == 0))) return Check{call, rules[454]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    if (!isAlive(Check{call, rules[501]}, hChildCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[502]}, hChildCommandBuffer, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_command_buffer_exp_params_t params{&hQueue, &hCommandBuffer, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_COMMAND_BUFFER_EXP, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[503]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[504]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[505]}, hCommandBuffer, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[506]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates, const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) noexcept try {
  const ur_command_buffer_update_kernel_launch_exp_params_t params{&hCommandBuffer, &numKernelUpdates, &pUpdateKernelLaunch};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_EXP, &params};
  if (settings.parameters) {
    if (!(pUpdateKernelLaunch != nullptr)) return Check{call, rules[507]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(rule::all(std::span(pUpdateKernelLaunch, numKernelUpdates), [&](const auto &item) { return item.hCommand != nullptr; }))) return Check{call, rules[508]}.refuse();
    if (!(numKernelUpdates != 0)) return Check{call, rules[509]}.refuse();
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!hasStype(Check{call, rules[510]}, &item, UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!hasValidChain(Check{call, rules[511]}, &item, UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!isAlive(Check{call, rules[512]}, item.hCommand)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP;
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!isAlive(Check{call, rules[513]}, item.hNewKernel)) return UR_RESULT_ERROR_INVALID_KERNEL;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!isInContextOf(Check{call, rules[514]}, item.hCommand, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(pUpdateKernelLaunch, numKernelUpdates)) if (!isInContextOf(Check{call, rules[515]}, item.hNewKernel, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent) noexcept try {
  const ur_command_buffer_update_signal_event_exp_params_t params{&hCommand, &phSignalEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_UPDATE_SIGNAL_EVENT_EXP, &params};
  if (settings.parameters) {
    if (!(phSignalEvent != nullptr)) return Check{call, rules[516]}.refuse();
    if (!(hCommand != nullptr)) return Check{call, rules[517]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[518]}, hCommand)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnUpdateSignalEventExp(hCommand, phSignalEvent);
  if (result == UR_RESULT_SUCCESS && phSignalEvent) trackHandle(call, *phSignalEvent, Origin::made, hCommand);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList) noexcept try {
  const ur_command_buffer_update_wait_events_exp_params_t params{&hCommand, &numEventsInWaitList, &phEventWaitList};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_UPDATE_WAIT_EVENTS_EXP, &params};
  if (settings.parameters) {
    if (!(hCommand != nullptr)) return Check{call, rules[517]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[309]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[518]}, hCommand)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[310]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[519]}, item, hCommand)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnUpdateWaitEventsExp(hCommand, numEventsInWaitList, phEventWaitList);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_exp_command_buffer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_command_buffer_get_info_exp_params_t params{&hCommandBuffer, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_GET_INFO_EXP, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[520]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnGetInfoExp(hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer) noexcept try {
  const ur_command_buffer_get_native_handle_exp_params_t params{&hCommandBuffer, &phNativeCommandBuffer};
  [[maybe_unused]] const Call call{UR_FUNCTION_COMMAND_BUFFER_GET_NATIVE_HANDLE_EXP, &params};
  if (settings.parameters) {
    if (!(phNativeCommandBuffer != nullptr)) return Check{call, rules[521]}.refuse();
    if (!(hCommandBuffer != nullptr)) return Check{call, rules[451]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[452]}, hCommandBuffer)) return UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP;
  }
  const ur_result_t result = next.base.CommandBufferExp.pfnGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer);
  if (result == UR_RESULT_SUCCESS) trackExport(hCommandBuffer);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_timestamp_recording_exp_params_t params{&hQueue, &blocking, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_TIMESTAMP_RECORDING_EXP, &params};
  if (settings.parameters) {
    if (!(phEvent != nullptr)) return Check{call, rules[160]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[503]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[504]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[506]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_events_wait_with_barrier_ext_params_t params{&hQueue, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER_EXT, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_EXP_ENQUEUE_EXT_FLAGS_MASK) == 0))) return Check{call, rules[522]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[503]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[523]}, pProperties, UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[524]}, pProperties, UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[504]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[506]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.Enqueue.pfnEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_enqueue_native_command_exp_params_t params{&hQueue, &pfnNativeEnqueue, &data, &numMemsInMemList, &phMemList, &pProperties, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_ENQUEUE_NATIVE_COMMAND_EXP, &params};
  if (settings.parameters) {
    if (!(pfnNativeEnqueue != nullptr)) return Check{call, rules[525]}.refuse();
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(pProperties == nullptr || ((pProperties->flags & UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK) == 0))) return Check{call, rules[526]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[44]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[527]}, pProperties, UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[528]}, pProperties, UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    for (const auto &item : listOf(phMemList, numMemsInMemList)) if (!isAlive(Check{call, rules[529]}, item)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[46]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phMemList, numMemsInMemList)) if (!isInContextOf(Check{call, rules[530]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[50]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.EnqueueExp.pfnNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size, ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc, ur_exp_external_mem_handle_t *phExternalMem) noexcept try {
  const ur_bindless_images_import_external_memory_exp_params_t params{&hContext, &hDevice, &size, &memHandleType, &pExternalMemDesc, &phExternalMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(pExternalMemDesc != nullptr)) return Check{call, rules[531]}.refuse();
    if (!(phExternalMem != nullptr)) return Check{call, rules[532]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(memHandleType).empty())) return Check{call, rules[533]}.refuse();
    if (pExternalMemDesc) if (!hasStype(Check{call, rules[534]}, pExternalMemDesc, UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pExternalMemDesc) if (!hasValidChain(Check{call, rules[535]}, pExternalMemDesc, UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem);
  if (result == UR_RESULT_SUCCESS && phExternalMem) trackHandle(call, *phExternalMem, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem, ur_exp_image_mem_native_handle_t *phImageMem) noexcept try {
  const ur_bindless_images_map_external_array_exp_params_t params{&hContext, &hDevice, &pImageFormat, &pImageDesc, &hExternalMem, &phImageMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_ARRAY_EXP, &params};
  if (settings.parameters) {
    if (!(pImageFormat != nullptr)) return Check{call, rules[166]}.refuse();
    if (!(pImageDesc != nullptr)) return Check{call, rules[167]}.refuse();
    if (!(phImageMem != nullptr)) return Check{call, rules[409]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hExternalMem != nullptr)) return Check{call, rules[536]}.refuse();
    if (!(!print::nameOf(pImageDesc->type).empty())) return Check{call, rules[168]}.refuse();
    if (pImageDesc) if (!hasStype(Check{call, rules[169]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR;
    if (!(!print::nameOf(pImageFormat->channelOrder).empty())) return Check{call, rules[175]}.refuse();
    if (!(!print::nameOf(pImageFormat->channelType).empty())) return Check{call, rules[176]}.refuse();
    if (pImageDesc) if (!hasValidChain(Check{call, rules[177]}, pImageDesc, UR_STRUCTURE_TYPE_IMAGE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[537]}, hExternalMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[538]}, hExternalMem, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size, ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem) noexcept try {
  const ur_bindless_images_map_external_linear_memory_exp_params_t params{&hContext, &hDevice, &offset, &size, &hExternalMem, &ppRetMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_LINEAR_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(ppRetMem != nullptr)) return Check{call, rules[539]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hExternalMem != nullptr)) return Check{call, rules[536]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[537]}, hExternalMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[538]}, hExternalMem, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem) noexcept try {
  const ur_bindless_images_release_external_memory_exp_params_t params{&hContext, &hDevice, &hExternalMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hExternalMem != nullptr)) return Check{call, rules[536]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[538]}, hExternalMem, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const bool wasOwned = trackRelease(Check{call, rules[537]}, hExternalMem);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.BindlessImagesExp.pfnReleaseExternalMemoryExp(hContext, hDevice, hExternalMem);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hExternalMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) noexcept try {
  const ur_bindless_images_free_mapped_linear_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_FREE_MAPPED_LINEAR_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnFreeMappedLinearMemoryExp(hContext, hDevice, pMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet) noexcept try {
  const ur_bindless_images_supports_importing_handle_type_exp_params_t params{&hDevice, &memHandleType, &pSupportedRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_SUPPORTS_IMPORTING_HANDLE_TYPE_EXP, &params};
  if (settings.parameters) {
    if (!(pSupportedRet != nullptr)) return Check{call, rules[442]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(memHandleType).empty())) return Check{call, rules[533]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType, ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc, ur_exp_external_semaphore_handle_t *phExternalSemaphore) noexcept try {
  const ur_bindless_images_import_external_semaphore_exp_params_t params{&hContext, &hDevice, &semHandleType, &pExternalSemaphoreDesc, &phExternalSemaphore};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_SEMAPHORE_EXP, &params};
  if (settings.parameters) {
    if (!(pExternalSemaphoreDesc != nullptr)) return Check{call, rules[540]}.refuse();
    if (!(phExternalSemaphore != nullptr)) return Check{call, rules[541]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(semHandleType).empty())) return Check{call, rules[542]}.refuse();
    if (pExternalSemaphoreDesc) if (!hasStype(Check{call, rules[543]}, pExternalSemaphoreDesc, UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pExternalSemaphoreDesc) if (!hasValidChain(Check{call, rules[544]}, pExternalSemaphoreDesc, UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore);
  if (result == UR_RESULT_SUCCESS && phExternalSemaphore) trackHandle(call, *phExternalSemaphore, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_handle_t hExternalSemaphore) noexcept try {
  const ur_bindless_images_release_external_semaphore_exp_params_t params{&hContext, &hDevice, &hExternalSemaphore};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_SEMAPHORE_EXP, &params};
  if (settings.parameters) {
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(hExternalSemaphore != nullptr)) return Check{call, rules[545]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[546]}, hExternalSemaphore, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const bool wasOwned = trackRelease(Check{call, rules[547]}, hExternalSemaphore);
  if (!wasOwned && settings.lifetime) return UR_RESULT_ERROR_INVALID_ARGUMENT;
  const ur_result_t result = next.base.BindlessImagesExp.pfnReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore);
  if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain(hExternalSemaphore);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_bindless_images_wait_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasWaitValue, &waitValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_WAIT_EXTERNAL_SEMAPHORE_EXP, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hSemaphore != nullptr)) return Check{call, rules[548]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[549]}, hSemaphore)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[550]}, hSemaphore, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept try {
  const ur_bindless_images_signal_external_semaphore_exp_params_t params{&hQueue, &hSemaphore, &hasSignalValue, &signalValue, &numEventsInWaitList, &phEventWaitList, &phEvent};
  [[maybe_unused]] const Call call{UR_FUNCTION_BINDLESS_IMAGES_SIGNAL_EXTERNAL_SEMAPHORE_EXP, &params};
  if (settings.parameters) {
    if (!(hQueue != nullptr)) return Check{call, rules[40]}.refuse();
    if (!(hSemaphore != nullptr)) return Check{call, rules[548]}.refuse();
    if (!((phEventWaitList == nullptr) == (numEventsInWaitList == 0))) return Check{call, rules[41]}.refuse();
    if (!(!(numEventsInWaitList != 0) || ((phEventWaitList != nullptr) && rule::all(std::span(phEventWaitList, numEventsInWaitList), [&](const auto &e) { return e != nullptr; })))) return Check{call, rules[364]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[45]}, hQueue)) return UR_RESULT_ERROR_INVALID_QUEUE;
    if (!isAlive(Check{call, rules[549]}, hSemaphore)) return UR_RESULT_ERROR_INVALID_ARGUMENT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isAlive(Check{call, rules[365]}, item)) return UR_RESULT_ERROR_INVALID_EVENT;
  }
  if (settings.parameters) {
    if (!isInContextOf(Check{call, rules[550]}, hSemaphore, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phEventWaitList, numEventsInWaitList)) if (!isInContextOf(Check{call, rules[366]}, item, hQueue)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, phEvent);
  if (result == UR_RESULT_SUCCESS && phEvent) trackHandle(call, *phEvent, Origin::made, hQueue);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size, ur_exp_external_mem_type_t handleTypeToExport, void **ppMem) noexcept try {
  const ur_memory_export_alloc_exportable_memory_exp_params_t params{&hContext, &hDevice, &alignment, &size, &handleTypeToExport, &ppMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEMORY_EXPORT_ALLOC_EXPORTABLE_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(ppMem != nullptr)) return Check{call, rules[324]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(handleTypeToExport).empty())) return Check{call, rules[551]}.refuse();
    if (!((alignment == 0) || rule::isPowerOfTwo(alignment))) return Check{call, rules[552]}.refuse();
    if (!(size != 0)) return Check{call, rules[327]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.MemoryExportExp.pfnAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem);
  if (result == UR_RESULT_SUCCESS && ppMem) trackAllocation(call, *ppMem, size, hContext, true);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, void *pMem) noexcept try {
  const ur_memory_export_free_exportable_memory_exp_params_t params{&hContext, &hDevice, &pMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEMORY_EXPORT_FREE_EXPORTABLE_MEMORY_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAllocationStart(Check{call, rules[399]}, pMem, hContext)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[553]}, pMem, hContext, true)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  if (!trackFree(Check{call, rules[401]}, pMem)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  const ur_result_t result = next.base.MemoryExportExp.pfnFreeExportableMemoryExp(hContext, hDevice, pMem);
  finishFree(pMem, result);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport, void *pMem, void *pMemHandleRet) noexcept try {
  const ur_memory_export_export_memory_handle_exp_params_t params{&hContext, &hDevice, &handleTypeToExport, &pMem, &pMemHandleRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_MEMORY_EXPORT_EXPORT_MEMORY_HANDLE_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(pMemHandleRet != nullptr)) return Check{call, rules[554]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(hDevice != nullptr)) return Check{call, rules[123]}.refuse();
    if (!(!print::nameOf(handleTypeToExport).empty())) return Check{call, rules[551]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isAlive(Check{call, rules[33]}, hDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isNotFreed(Check{call, rules[555]}, pMem, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[556]}, pMem, hContext, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.MemoryExportExp.pfnExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) noexcept try {
  const ur_program_build_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_BUILD_EXP, &params};
  if (settings.parameters) {
    if (!(phDevices != nullptr)) return Check{call, rules[103]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!(numDevices != 0)) return Check{call, rules[277]}.refuse();
    if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[279]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phDevices, numDevices)) if (!isAlive(Check{call, rules[282]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.ProgramExp.pfnBuildExp(hProgram, numDevices, phDevices, pOptions);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices, ur_device_handle_t *phDevices, const char *pOptions) noexcept try {
  const ur_program_compile_exp_params_t params{&hProgram, &numDevices, &phDevices, &pOptions};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_COMPILE_EXP, &params};
  if (settings.parameters) {
    if (!(phDevices != nullptr)) return Check{call, rules[103]}.refuse();
    if (!(hProgram != nullptr)) return Check{call, rules[142]}.refuse();
    if (!(numDevices != 0)) return Check{call, rules[277]}.refuse();
    if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[279]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[143]}, hProgram)) return UR_RESULT_ERROR_INVALID_PROGRAM;
    for (const auto &item : listOf(phDevices, numDevices)) if (!isAlive(Check{call, rules[282]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.ProgramExp.pfnCompileExp(hProgram, numDevices, phDevices, pOptions);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_link_exp_params_t params{&hContext, &numDevices, &phDevices, &count, &phPrograms, &pOptions, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_LINK_EXP, &params};
  if (phProgram) *phProgram = nullptr;
  if (settings.parameters) {
    if (!(phDevices != nullptr)) return Check{call, rules[103]}.refuse();
    if (!(phPrograms != nullptr)) return Check{call, rules[284]}.refuse();
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(count != 0)) return Check{call, rules[285]}.refuse();
    if (!(numDevices != 0)) return Check{call, rules[277]}.refuse();
    if (!(rule::all(std::span(phDevices, numDevices), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[279]}.refuse();
    if (!(rule::all(std::span(phPrograms, count), [&](const auto &h) { return h != nullptr; }))) return Check{call, rules[557]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    for (const auto &item : listOf(phDevices, numDevices)) if (!isAlive(Check{call, rules[282]}, item)) return UR_RESULT_ERROR_INVALID_DEVICE;
    for (const auto &item : listOf(phPrograms, count)) if (!isAlive(Check{call, rules[558]}, item)) return UR_RESULT_ERROR_INVALID_PROGRAM;
  }
  if (settings.parameters) {
    for (const auto &item : listOf(phPrograms, count)) if (!isInContextOf(Check{call, rules[559]}, item, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.ProgramExp.pfnLinkExp(hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram);
  if (phProgram) trackHandle(call, *phProgram, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) noexcept try {
  const ur_usm_p2p_enable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_P2P_ENABLE_PEER_ACCESS_EXP, &params};
  if (settings.parameters) {
    if (!(commandDevice != nullptr)) return Check{call, rules[560]}.refuse();
    if (!(peerDevice != nullptr)) return Check{call, rules[561]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[562]}, commandDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[563]}, peerDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.UsmP2PExp.pfnEnablePeerAccessExp(commandDevice, peerDevice);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice) noexcept try {
  const ur_usm_p2p_disable_peer_access_exp_params_t params{&commandDevice, &peerDevice};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_P2P_DISABLE_PEER_ACCESS_EXP, &params};
  if (settings.parameters) {
    if (!(commandDevice != nullptr)) return Check{call, rules[560]}.refuse();
    if (!(peerDevice != nullptr)) return Check{call, rules[561]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[562]}, commandDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[563]}, peerDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.UsmP2PExp.pfnDisablePeerAccessExp(commandDevice, peerDevice);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice, ur_exp_peer_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  const ur_usm_p2p_peer_access_get_info_exp_params_t params{&commandDevice, &peerDevice, &propName, &propSize, &pPropValue, &pPropSizeRet};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_P2P_PEER_ACCESS_GET_INFO_EXP, &params};
  if (settings.parameters) {
    if (!(!(propSize != 0) || (pPropValue != nullptr))) return Check{call, rules[5]}.refuse();
    if (!((pPropValue != nullptr) || (pPropSizeRet != nullptr))) return Check{call, rules[6]}.refuse();
    if (!(commandDevice != nullptr)) return Check{call, rules[560]}.refuse();
    if (!(peerDevice != nullptr)) return Check{call, rules[561]}.refuse();
    if (!(!print::nameOf(propName).empty())) return Check{call, rules[564]}.refuse();
    if (!(!(pPropValue != nullptr) || (propSize != 0))) return Check{call, rules[8]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[562]}, commandDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
    if (!isAlive(Check{call, rules[563]}, peerDevice)) return UR_RESULT_ERROR_INVALID_DEVICE;
  }
  const ur_result_t result = next.base.UsmP2PExp.pfnPeerAccessGetInfoExp(commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc, size_t size) noexcept try {
  const ur_usm_context_memcpy_exp_params_t params{&hContext, &pDst, &pSrc, &size};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_CONTEXT_MEMCPY_EXP, &params};
  if (settings.parameters) {
    if (!(pDst != nullptr)) return Check{call, rules[39]}.refuse();
    if (!(pSrc != nullptr)) return Check{call, rules[51]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(size != 0)) return Check{call, rules[356]}.refuse();
  }
  if (settings.bounds) {
    if (!isInAllocation(Check{call, rules[461]}, pDst, size)) return UR_RESULT_ERROR_INVALID_SIZE;
    if (!isInAllocation(Check{call, rules[462]}, pSrc, size)) return UR_RESULT_ERROR_INVALID_SIZE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isNotFreed(Check{call, rules[463]}, pDst, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
    if (!isNotFreed(Check{call, rules[464]}, pSrc, false)) return UR_RESULT_ERROR_INVALID_MEM_OBJECT;
  }
  if (settings.parameters) {
    if (!isMemoryInContextOf(Check{call, rules[565]}, pDst, hContext, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
    if (!isMemoryInContextOf(Check{call, rules[566]}, pSrc, hContext, false)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnContextMemcpyExp(hContext, pDst, pSrc, size);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) noexcept try {
  const ur_usm_import_exp_params_t params{&hContext, &pMem, &size};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_IMPORT_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnImportExp(hContext, pMem, size);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) noexcept try {
  const ur_usm_release_exp_params_t params{&hContext, &pMem};
  [[maybe_unused]] const Call call{UR_FUNCTION_USM_RELEASE_EXP, &params};
  if (settings.parameters) {
    if (!(pMem != nullptr)) return Check{call, rules[336]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.base.USMExp.pfnReleaseExp(hContext, pMem);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language, const char *pSource, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram) noexcept try {
  const ur_program_create_with_source_ext_params_t params{&hContext, &language, &pSource, &pProperties, &phProgram};
  [[maybe_unused]] const Call call{UR_FUNCTION_PROGRAM_CREATE_WITH_SOURCE_EXT, &params};
  if (settings.parameters) {
    if (!(pSource != nullptr)) return Check{call, rules[567]}.refuse();
    if (!(phProgram != nullptr)) return Check{call, rules[267]}.refuse();
    if (!(hContext != nullptr)) return Check{call, rules[12]}.refuse();
    if (!(!print::nameOf(language).empty())) return Check{call, rules[568]}.refuse();
    if (!(pSource[0] != 0)) return Check{call, rules[569]}.refuse();
    if (pProperties) if (!hasStype(Check{call, rules[271]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
    if (pProperties) if (!hasValidChain(Check{call, rules[272]}, pProperties, UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)) return UR_RESULT_ERROR_INVALID_VALUE;
  }
  if (settings.lifetime) {
    if (!isAlive(Check{call, rules[20]}, hContext)) return UR_RESULT_ERROR_INVALID_CONTEXT;
  }
  const ur_result_t result = next.Urchin.pfnProgramCreateWithSourceExt(hContext, language, pSource, pProperties, phProgram);
  if (result == UR_RESULT_SUCCESS && phProgram) trackHandle(call, *phProgram, Origin::made, hContext);
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}

} // namespace

bool extends(ur_structure_type_t link, ur_structure_type_t head) {
  switch (link) {
  case UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES: return head == UR_STRUCTURE_TYPE_BUFFER_PROPERTIES;
  case UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES: return head == UR_STRUCTURE_TYPE_BUFFER_PROPERTIES;
  case UR_STRUCTURE_TYPE_QUEUE_PROPERTIES: return head == UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES;
  case UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES: return head == UR_STRUCTURE_TYPE_QUEUE_PROPERTIES || head == UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES;
  case UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC: return head == UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES;
  case UR_STRUCTURE_TYPE_USM_HOST_DESC: return head == UR_STRUCTURE_TYPE_USM_DESC;
  case UR_STRUCTURE_TYPE_USM_DEVICE_DESC: return head == UR_STRUCTURE_TYPE_USM_DESC;
  case UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC: return head == UR_STRUCTURE_TYPE_USM_DESC;
  case UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC: return head == UR_STRUCTURE_TYPE_USM_POOL_DESC;
  case UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC: return head == UR_STRUCTURE_TYPE_USM_POOL_DESC;
  case UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES: return head == UR_STRUCTURE_TYPE_SAMPLER_DESC;
  case UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES: return head == UR_STRUCTURE_TYPE_SAMPLER_DESC;
  case UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES: return head == UR_STRUCTURE_TYPE_SAMPLER_DESC;
  case UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR: return head == UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC || head == UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC;
  case UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE: return head == UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC || head == UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC;
  default: return false;
  }
}

void installChecks(ur_extended_dditable_t &table) {
  table.base.Adapter.pfnGet = urAdapterGet;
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
}

} // namespace urchin::validation
