# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

flags:
  ur_exp_enqueue_ext_flag_t:
    doc: TODO
    values:
      UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT: {value: 0x800, doc: TODO}

  ur_exp_enqueue_native_command_flag_t:
    doc: TODO
    values:
      UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD: {value: 0x1, doc: TODO}

records:
  ur_exp_enqueue_ext_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES, value: 0x4000}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_enqueue_ext_flags_t, doc: TODO}

  ur_exp_enqueue_native_command_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES, value: 0x3000}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_enqueue_native_command_flags_t, doc: TODO}

callbacks:
  ur_exp_enqueue_native_command_function_t:
    doc: TODO
    returns: void
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urEnqueueTimestampRecordingExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: blocking, type: bool, doc: TODO}
      - {mixin: wait_list}
      - {name: phEvent, type: ur_event_handle_t *, direction: inout, lifetime: creates, doc: TODO}

  urEnqueueEventsWaitWithBarrierExt:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_exp_enqueue_ext_properties_t *, optional: true, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE

  urEnqueueNativeCommandExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pfnNativeEnqueue, type: ur_exp_enqueue_native_command_function_t, doc: TODO}
      - {name: data, type: void *, optional: true, doc: TODO}
      - {name: numMemsInMemList, type: uint32_t, doc: TODO}
      - {name: phMemList, type: const ur_mem_handle_t *, optional: true, count: numMemsInMemList, doc: TODO}
      - name: pProperties
        type: const ur_exp_enqueue_native_command_properties_t *
        optional: true
        doc: TODO
      - {mixin: wait_list_and_event}
