# yaml-language-server: $schema=../schema.json
title: Timestamps, barriers and native commands
doc: >-
  Commands that read the device's clock, wait with less power, or put the driver's own work in order with a
  queue's.
experimental: true

flags:
  ur_exp_enqueue_ext_flag_t:
    doc: Hints for `urEnqueueEventsWaitWithBarrierExt`.
    values:
      UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT:
        value: 0x800
        doc: A thread that waits for the event should sleep and not spin, even though it then wakes later.

  ur_exp_enqueue_native_command_flag_t:
    doc: Options for a native command. None has a meaning yet.
    values:
      UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD: {value: 0x1, doc: "Reserved, and without effect."}

records:
  ur_exp_enqueue_ext_properties_t:
    doc: Options for `urEnqueueEventsWaitWithBarrierExt`.
    stype: {name: UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES, value: 0x4000}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_enqueue_ext_flags_t, doc: "Hints, which an adapter may ignore."}

  ur_exp_enqueue_native_command_properties_t:
    doc: Options for `urEnqueueNativeCommandExp`.
    stype: {name: UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES, value: 0x3000}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_enqueue_native_command_flags_t, doc: "Reserved, so pass 0."}

callbacks:
  ur_exp_enqueue_native_command_function_t:
    doc: >-
      Submits work through the driver's own API, to the native handle that the queue gives during the call. It
      must not wait for that work.
    returns: void
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that the command was submitted to.}
      - {name: pUserData, type: void *, doc: The pointer that was passed along with the function.}

functions:
  urEnqueueTimestampRecordingExp:
    doc: >-
      Notes the device's clock when the queue reaches this point. It works without a profiling queue, on
      devices that report `UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP`.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: blocking, type: bool, doc: Whether to return only once the command has completed.}
      - {mixin: wait_list}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        lifetime: creates
        doc: Receives an event whose profiling queries give the time. The caller releases it.
    ensures:
      - id: times-ordered
        doc: >-
          The queued and submit times are equal and not zero, and the start and end times are equal and no
          earlier. A later recording on an in-order queue is not earlier.

  urEnqueueEventsWaitWithBarrierExt:
    doc: Does what `urEnqueueEventsWaitWithBarrier` does, with hints about how its event is waited for.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue whose later commands are held back.}
      - {name: pProperties, type: const ur_exp_enqueue_ext_properties_t *, optional: true, doc: The hints.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
    ensures:
      - id: orders-commands
        doc: On an out-of-order queue, a command after the barrier sees what one before it wrote.

  urEnqueueNativeCommandExp:
    doc: >-
      Lets the caller submit work through the driver's own API, such as a call into a vendor's library, as one
      command of a queue. The function runs on the calling thread before this call returns.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - name: pfnNativeEnqueue
        type: ur_exp_enqueue_native_command_function_t
        doc: The function that submits the work.
      - {name: data, type: void *, optional: true, doc: Passed on to that function.}
      - {name: numMemsInMemList, type: uint32_t, doc: How many buffers and images the work uses.}
      - name: phMemList
        type: const ur_mem_handle_t *
        optional: true
        count: numMemsInMemList
        doc: The buffers and images that must be up to date on the queue's device first.
      - name: pProperties
        type: const ur_exp_enqueue_native_command_properties_t *
        optional: true
        doc: Reserved options.
      - {mixin: wait_list_and_event}
    ensures:
      - id: function-runs-once
        doc: The function is called once, with the queue and `data`, and the event completes.
