# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_queue_handle_t:
    object: Queue
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_QUEUE
    doc: TODO

flags:
  ur_queue_flag_t:
    doc: TODO
    values:
      UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE: {value: 0x1, doc: TODO}
      UR_QUEUE_FLAG_PROFILING_ENABLE: {value: 0x2, doc: TODO}
      UR_QUEUE_FLAG_ON_DEVICE: {value: 0x4, doc: TODO}
      UR_QUEUE_FLAG_ON_DEVICE_DEFAULT: {value: 0x8, doc: TODO}
      UR_QUEUE_FLAG_DISCARD_EVENTS: {value: 0x10, doc: TODO}
      UR_QUEUE_FLAG_PRIORITY_LOW: {value: 0x20, doc: TODO}
      UR_QUEUE_FLAG_PRIORITY_HIGH: {value: 0x40, doc: TODO}
      UR_QUEUE_FLAG_SUBMISSION_BATCHED: {value: 0x80, doc: TODO}
      UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE: {value: 0x100, doc: TODO}
      UR_QUEUE_FLAG_USE_DEFAULT_STREAM: {value: 0x200, doc: TODO}
      UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM: {value: 0x400, doc: TODO}
      UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP: {value: 0x800, doc: TODO}

queries:
  ur_queue_info_t:
    doc: TODO
    getter: urQueueGetInfo
    values:
      UR_QUEUE_INFO_CONTEXT: {value: 0, type: ur_context_handle_t, doc: TODO}
      UR_QUEUE_INFO_DEVICE: {value: 1, type: ur_device_handle_t, doc: TODO}
      UR_QUEUE_INFO_DEVICE_DEFAULT: {value: 2, type: ur_queue_handle_t, doc: TODO}
      UR_QUEUE_INFO_FLAGS: {value: 3, type: ur_queue_flags_t, doc: TODO}
      UR_QUEUE_INFO_REFERENCE_COUNT: {value: 4, type: uint32_t, doc: TODO}
      UR_QUEUE_INFO_SIZE: {value: 5, type: uint32_t, doc: TODO}
      UR_QUEUE_INFO_EMPTY: {value: 6, type: ur_bool_t, optional: true, doc: TODO}

records:
  ur_queue_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, value: 14}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_queue_flags_t, doc: TODO}

  ur_queue_index_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES, value: 15}
    fields:
      - {mixin: chain}
      - {name: computeIndex, type: uint32_t, doc: TODO}

  ur_queue_native_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, value: 25}
    fields:
      - {mixin: const_chain}
      - {name: pNativeData, type: void *, optional: true, doc: TODO}

  ur_queue_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, value: 18}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urQueueGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: propName, type: ur_queue_info_t, doc: TODO}
      - {mixin: info_result}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_SIZE]

  urQueueCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_queue_properties_t *, optional: true, doc: TODO}
      - {name: phQueue, type: ur_queue_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES

  urQueueRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]

  urQueueRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]

  urQueueGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pDesc, type: ur_queue_native_desc_t *, optional: true, doc: TODO}
      - {name: phNativeQueue, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urQueueCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeQueue, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, optional: true, doc: TODO}
      - {name: pProperties, type: const ur_queue_native_properties_t *, optional: true, doc: TODO}
      - {name: phQueue, type: ur_queue_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urQueueFinish:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]

  urQueueFlush:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]

  urEnqueueEventsWait:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE

  urEnqueueEventsWaitWithBarrier:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
