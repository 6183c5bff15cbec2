# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_event_handle_t:
    object: Event
    parent: ur_queue_handle_t
    invalid: UR_RESULT_ERROR_INVALID_EVENT
    doc: TODO

enums:
  ur_command_t:
    doc: TODO
    values:
      UR_COMMAND_KERNEL_LAUNCH: {value: 0, doc: TODO}
      UR_COMMAND_EVENTS_WAIT: {value: 1, doc: TODO}
      UR_COMMAND_EVENTS_WAIT_WITH_BARRIER: {value: 2, doc: TODO}
      UR_COMMAND_MEM_BUFFER_READ: {value: 3, doc: TODO}
      UR_COMMAND_MEM_BUFFER_WRITE: {value: 4, doc: TODO}
      UR_COMMAND_MEM_BUFFER_READ_RECT: {value: 5, doc: TODO}
      UR_COMMAND_MEM_BUFFER_WRITE_RECT: {value: 6, doc: TODO}
      UR_COMMAND_MEM_BUFFER_COPY: {value: 7, doc: TODO}
      UR_COMMAND_MEM_BUFFER_COPY_RECT: {value: 8, doc: TODO}
      UR_COMMAND_MEM_BUFFER_FILL: {value: 9, doc: TODO}
      UR_COMMAND_MEM_IMAGE_READ: {value: 10, doc: TODO}
      UR_COMMAND_MEM_IMAGE_WRITE: {value: 11, doc: TODO}
      UR_COMMAND_MEM_IMAGE_COPY: {value: 12, doc: TODO}
      UR_COMMAND_MEM_BUFFER_MAP: {value: 14, doc: TODO}
      UR_COMMAND_MEM_UNMAP: {value: 16, doc: TODO}
      UR_COMMAND_USM_FILL: {value: 17, doc: TODO}
      UR_COMMAND_USM_MEMCPY: {value: 18, doc: TODO}
      UR_COMMAND_USM_PREFETCH: {value: 19, doc: TODO}
      UR_COMMAND_USM_ADVISE: {value: 20, doc: TODO}
      UR_COMMAND_USM_FILL_2D: {value: 21, doc: TODO}
      UR_COMMAND_USM_MEMCPY_2D: {value: 22, doc: TODO}
      UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE: {value: 23, doc: TODO}
      UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ: {value: 24, doc: TODO}
      UR_COMMAND_READ_HOST_PIPE: {value: 25, doc: TODO}
      UR_COMMAND_WRITE_HOST_PIPE: {value: 26, doc: TODO}
      UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP: {value: 0x1000, doc: TODO}
      UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP: {value: 0x2000, doc: TODO}
      UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP: {value: 0x2001, doc: TODO}
      UR_COMMAND_TIMESTAMP_RECORDING_EXP: {value: 0x2002, doc: TODO}
      UR_COMMAND_ENQUEUE_NATIVE_EXP: {value: 0x2004, doc: TODO}
      UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP: {value: 0x2050, doc: TODO}
      UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP: {value: 0x2051, doc: TODO}
      UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP: {value: 0x2052, doc: TODO}
      UR_COMMAND_ENQUEUE_USM_FREE_EXP: {value: 0x2053, doc: TODO}

  ur_event_status_t:
    doc: TODO
    values:
      UR_EVENT_STATUS_COMPLETE: {value: 0, doc: TODO}
      UR_EVENT_STATUS_RUNNING: {value: 1, doc: TODO}
      UR_EVENT_STATUS_SUBMITTED: {value: 2, doc: TODO}
      UR_EVENT_STATUS_QUEUED: {value: 3, doc: TODO}
      UR_EVENT_STATUS_ERROR: {value: 4, doc: TODO}

  ur_execution_info_t:
    doc: TODO
    values:
      UR_EXECUTION_INFO_COMPLETE: {value: 0, doc: TODO}
      UR_EXECUTION_INFO_RUNNING: {value: 1, doc: TODO}
      UR_EXECUTION_INFO_SUBMITTED: {value: 2, doc: TODO}
      UR_EXECUTION_INFO_QUEUED: {value: 3, doc: TODO}

queries:
  ur_event_info_t:
    doc: TODO
    getter: urEventGetInfo
    values:
      UR_EVENT_INFO_COMMAND_QUEUE: {value: 0, type: ur_queue_handle_t, doc: TODO}
      UR_EVENT_INFO_CONTEXT: {value: 1, type: ur_context_handle_t, doc: TODO}
      UR_EVENT_INFO_COMMAND_TYPE: {value: 2, type: ur_command_t, doc: TODO}
      UR_EVENT_INFO_COMMAND_EXECUTION_STATUS: {value: 3, type: ur_event_status_t, doc: TODO}
      UR_EVENT_INFO_REFERENCE_COUNT: {value: 4, type: uint32_t, doc: TODO}

  ur_profiling_info_t:
    doc: TODO
    getter: urEventGetProfilingInfo
    values:
      UR_PROFILING_INFO_COMMAND_QUEUED: {value: 0, type: uint64_t, optional: true, doc: TODO}
      UR_PROFILING_INFO_COMMAND_SUBMIT: {value: 1, type: uint64_t, optional: true, doc: TODO}
      UR_PROFILING_INFO_COMMAND_START: {value: 2, type: uint64_t, optional: true, doc: TODO}
      UR_PROFILING_INFO_COMMAND_END: {value: 3, type: uint64_t, optional: true, doc: TODO}
      UR_PROFILING_INFO_COMMAND_COMPLETE: {value: 4, type: uint64_t, optional: true, doc: TODO}

records:
  ur_event_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, value: 20}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

callbacks:
  ur_event_callback_t:
    doc: TODO
    returns: void
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: TODO}
      - {name: execStatus, type: ur_execution_info_t, doc: TODO}
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urEventGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: TODO}
      - {name: propName, type: ur_event_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT

  urEventGetProfilingInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: TODO}
      - {name: propName, type: ur_profiling_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION

  urEventWait:
    doc: TODO
    threads: concurrent
    params:
      - {name: numEvents, type: uint32_t, doc: TODO}
      - {name: phEventWaitList, type: const ur_event_handle_t *, count: numEvents, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_CONTEXT

  urEventRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_EVENT]

  urEventRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_EVENT]

  urEventGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: TODO}
      - {name: phNativeEvent, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urEventCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeEvent, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_event_native_properties_t *, optional: true, doc: TODO}
      - {name: phEvent, type: ur_event_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urEventSetCallback:
    doc: TODO
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: TODO}
      - {name: execStatus, type: ur_execution_info_t, doc: TODO}
      - {name: pfnNotify, type: ur_event_callback_t, doc: TODO}
      - {name: pUserData, type: void *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION]
