# yaml-language-server: $schema=schema.json
title: Events
doc: >-
  An event stands for one submitted command. It orders other commands, lets the host wait, and carries
  timestamps.

handles:
  ur_event_handle_t:
    object: Event
    parent: ur_queue_handle_t
    invalid: UR_RESULT_ERROR_INVALID_EVENT
    doc: The progress of one command. It stays usable after its queue is released.

enums:
  ur_command_t:
    doc: Which function submitted the command behind an event.
    values:
      UR_COMMAND_KERNEL_LAUNCH: {value: 0, doc: Made by `urEnqueueKernelLaunch`.}
      UR_COMMAND_EVENTS_WAIT: {value: 1, doc: Made by `urEnqueueEventsWait`.}
      UR_COMMAND_EVENTS_WAIT_WITH_BARRIER:
        value: 2
        doc: Made by `urEnqueueEventsWaitWithBarrier` or `urEnqueueEventsWaitWithBarrierExt`.
      UR_COMMAND_MEM_BUFFER_READ: {value: 3, doc: Made by `urEnqueueMemBufferRead`.}
      UR_COMMAND_MEM_BUFFER_WRITE: {value: 4, doc: Made by `urEnqueueMemBufferWrite`.}
      UR_COMMAND_MEM_BUFFER_READ_RECT: {value: 5, doc: Made by `urEnqueueMemBufferReadRect`.}
      UR_COMMAND_MEM_BUFFER_WRITE_RECT: {value: 6, doc: Made by `urEnqueueMemBufferWriteRect`.}
      UR_COMMAND_MEM_BUFFER_COPY: {value: 7, doc: Made by `urEnqueueMemBufferCopy`.}
      UR_COMMAND_MEM_BUFFER_COPY_RECT: {value: 8, doc: Made by `urEnqueueMemBufferCopyRect`.}
      UR_COMMAND_MEM_BUFFER_FILL: {value: 9, doc: Made by `urEnqueueMemBufferFill`.}
      UR_COMMAND_MEM_IMAGE_READ: {value: 10, doc: Made by `urEnqueueMemImageRead`.}
      UR_COMMAND_MEM_IMAGE_WRITE: {value: 11, doc: Made by `urEnqueueMemImageWrite`.}
      UR_COMMAND_MEM_IMAGE_COPY: {value: 12, doc: Made by `urEnqueueMemImageCopy`.}
      UR_COMMAND_MEM_BUFFER_MAP: {value: 14, doc: Made by `urEnqueueMemBufferMap`.}
      UR_COMMAND_MEM_UNMAP: {value: 16, doc: Made by `urEnqueueMemUnmap`.}
      UR_COMMAND_USM_FILL: {value: 17, doc: Made by `urEnqueueUSMFill`.}
      UR_COMMAND_USM_MEMCPY: {value: 18, doc: Made by `urEnqueueUSMMemcpy`.}
      UR_COMMAND_USM_PREFETCH: {value: 19, doc: Made by `urEnqueueUSMPrefetch`.}
      UR_COMMAND_USM_ADVISE: {value: 20, doc: Made by `urEnqueueUSMAdvise`.}
      UR_COMMAND_USM_FILL_2D: {value: 21, doc: Made by `urEnqueueUSMFill2D`.}
      UR_COMMAND_USM_MEMCPY_2D: {value: 22, doc: Made by `urEnqueueUSMMemcpy2D`.}
      UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE: {value: 23, doc: Made by `urEnqueueDeviceGlobalVariableWrite`.}
      UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ: {value: 24, doc: Made by `urEnqueueDeviceGlobalVariableRead`.}
      UR_COMMAND_READ_HOST_PIPE: {value: 25, doc: Made by `urEnqueueReadHostPipe`.}
      UR_COMMAND_WRITE_HOST_PIPE: {value: 26, doc: Made by `urEnqueueWriteHostPipe`.}
      UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP: {value: 0x1000, doc: Made by `urEnqueueCommandBufferExp`.}
      UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP:
        value: 0x2000
        doc: Made by `urBindlessImagesWaitExternalSemaphoreExp`.
      UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP:
        value: 0x2001
        doc: Made by `urBindlessImagesSignalExternalSemaphoreExp`.
      UR_COMMAND_TIMESTAMP_RECORDING_EXP: {value: 0x2002, doc: Made by `urEnqueueTimestampRecordingExp`.}
      UR_COMMAND_ENQUEUE_NATIVE_EXP: {value: 0x2004, doc: Made by `urEnqueueNativeCommandExp`.}
      UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP: {value: 0x2050, doc: Made by `urEnqueueUSMDeviceAllocExp`.}
      UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP: {value: 0x2051, doc: Made by `urEnqueueUSMSharedAllocExp`.}
      UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP: {value: 0x2052, doc: Made by `urEnqueueUSMHostAllocExp`.}
      UR_COMMAND_ENQUEUE_USM_FREE_EXP: {value: 0x2053, doc: Made by `urEnqueueUSMFreeExp`.}

  ur_event_status_t:
    doc: >-
      How far a command has come. It moves from queued towards complete, may skip steps, and never goes back.
    values:
      UR_EVENT_STATUS_COMPLETE: {value: 0, doc: "It has finished, and its results are visible."}
      UR_EVENT_STATUS_RUNNING: {value: 1, doc: The device is working on it.}
      UR_EVENT_STATUS_SUBMITTED: {value: 2, doc: "The driver has it, but it has not begun."}
      UR_EVENT_STATUS_QUEUED: {value: 3, doc: The host still holds it. `urQueueFlush` sends it on.}
      UR_EVENT_STATUS_ERROR: {value: 4, doc: "It ended in failure, or one that it waited for did."}

  ur_execution_info_t:
    doc: The step of a command's progress at which a callback runs.
    values:
      UR_EXECUTION_INFO_COMPLETE: {value: 0, doc: "Once it has finished, for better or worse."}
      UR_EXECUTION_INFO_RUNNING: {value: 1, doc: Once the device has begun it.}
      UR_EXECUTION_INFO_SUBMITTED: {value: 2, doc: Once the driver has it.}
      UR_EXECUTION_INFO_QUEUED:
        value: 3
        doc: The first step, which has always passed already. No callback can be set for it.

queries:
  ur_event_info_t:
    doc: What `urEventGetInfo` can tell.
    getter: urEventGetInfo
    values:
      UR_EVENT_INFO_COMMAND_QUEUE:
        value: 0
        type: ur_queue_handle_t
        equals: urEnqueueKernelLaunch.hQueue
        doc: Where the command was submitted. It is not retained, and may be null for an imported event.
      UR_EVENT_INFO_CONTEXT:
        value: 1
        type: ur_context_handle_t
        equals: urQueueCreate.hContext
        doc: The context in which commands may wait for this event. It is not retained.
      UR_EVENT_INFO_COMMAND_TYPE: {value: 2, type: ur_command_t, doc: Which function submitted the command.}
      UR_EVENT_INFO_COMMAND_EXECUTION_STATUS:
        value: 3
        type: ur_event_status_t
        doc: >-
          How far the command has come. Asking never blocks, and asking alone is enough for the command to
          finish.
      UR_EVENT_INFO_REFERENCE_COUNT:
        value: 4
        type: uint32_t
        holds: value >= 1
        doc: How many owners the event has. Other threads may change it at any moment.

  ur_profiling_info_t:
    doc: The moments in a command's life, on the device's clock of `urDeviceGetGlobalTimestamps`.
    getter: urEventGetProfilingInfo
    values:
      UR_PROFILING_INFO_COMMAND_QUEUED:
        value: 0
        type: uint64_t
        optional: true
        unit: ns
        holds: 0 < value <= info(hEvent, UR_PROFILING_INFO_COMMAND_SUBMIT)
        doc: When the application made the call.
      UR_PROFILING_INFO_COMMAND_SUBMIT:
        value: 1
        type: uint64_t
        optional: true
        unit: ns
        holds: 0 < value <= info(hEvent, UR_PROFILING_INFO_COMMAND_START)
        doc: When the driver passed the command to the device.
      UR_PROFILING_INFO_COMMAND_START:
        value: 2
        type: uint64_t
        optional: true
        unit: ns
        holds: 0 < value <= info(hEvent, UR_PROFILING_INFO_COMMAND_END)
        doc: When the device began it.
      UR_PROFILING_INFO_COMMAND_END:
        value: 3
        type: uint64_t
        optional: true
        unit: ns
        holds: value > 0
        doc: When the device finished it.
      UR_PROFILING_INFO_COMMAND_COMPLETE:
        value: 4
        type: uint64_t
        optional: true
        unit: ns
        holds: value >= info(hEvent, UR_PROFILING_INFO_COMMAND_END)
        doc: When any work that it spawned on the device had finished too.

records:
  ur_event_native_properties_t:
    doc: Options for `urEventCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, value: 20}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the caller hands over its reference, so that the last release destroys the native event.

callbacks:
  ur_event_callback_t:
    doc: Hears of a command's progress. It may run on any thread, and must not block on other commands.
    returns: void
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: The event on which the callback was set.}
      - {name: execStatus, type: ur_execution_info_t, doc: The step for which it was set.}
      - {name: pUserData, type: void *, doc: The pointer given when it was set.}

functions:
  urEventGetInfo:
    doc: Answers one query about an event.
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: The event in question.}
      - {name: propName, type: ur_event_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT
    ensures:
      - id: status-moves-forward
        doc: >-
          Polling a command that waits behind another shows no step backwards, and ends at complete with no
          other call.
      - id: names-its-command
        doc: >-
          `UR_EVENT_INFO_COMMAND_TYPE` is the member of `ur_command_t` for the function that made the event.

  urEventGetProfilingInfo:
    doc: Reads one timestamp of a finished command from a queue made with `UR_QUEUE_FLAG_PROFILING_ENABLE`.
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: The command's event.}
      - {name: propName, type: ur_profiling_info_t, doc: Which moment to read.}
      # Not the info_result mixin: this getter alone reports a room of 0 as an invalid value.
      - {name: propSize, type: size_t, unit: bytes, doc: How much room `pPropValue` has.}
      - name: pPropValue
        type: void *
        direction: out
        optional: true
        bytes: propSize
        doc: Receives the timestamp. Pass null to ask for the size alone.
      - name: pPropSizeRet
        type: size_t *
        direction: out
        optional: true
        unit: bytes
        doc: Receives the size of the answer.
    results:
      - UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
    requires:
      - id: memory-has-room
        holds: implies(pPropValue != NULL, propSize != 0)
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{propSize: 0}]
    ensures:
      - id: needs-profiling-queue
        doc: An event from a queue that does not profile gives `UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE`.
      - id: follows-queue-order
        doc: On an in-order queue, a kernel starts no earlier than the one before it ends.

  urEventWait:
    doc: Blocks until all of the given events are complete, flushing their queues first.
    threads: concurrent
    params:
      - {name: numEvents, type: uint32_t, doc: How many events there are.}
      - name: phEventWaitList
        type: const ur_event_handle_t *
        count: numEvents
        doc: The events, which may come from different queues of one context.
    results:
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_CONTEXT
    requires:
      - id: has-events
        holds: numEvents != 0
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{numEvents: 0}]
    ensures:
      - id: all-are-complete
        doc: Every event is complete, and the results of its command are visible to the host.

  urEventRetain:
    doc: Adds an owner to an event.
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, lifetime: retains, doc: The event to keep.}
    results: [UR_RESULT_ERROR_INVALID_EVENT]
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urEventRelease:
    doc: Gives up one reference to an event. Its command is not affected.
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, lifetime: releases, doc: The event to let go.}
    results: [UR_RESULT_ERROR_INVALID_EVENT]
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}
      - id: waiters-keep-order
        doc: A command that waits for the event still does so after the event's last release.

  urEventGetNativeHandle:
    doc: Exposes the `cl_event`, `CUevent` or `ze_event_handle_t` behind an event, without retaining it.
    threads: concurrent
    params:
      - {name: hEvent, type: ur_event_handle_t, doc: The event to look behind.}
      - {name: phNativeEvent, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urEventCreateWithNativeHandle:
    doc: >-
      Wraps a driver's event, so that commands can wait for work that was submitted behind the adapter's back.
    threads: concurrent
    params:
      - name: hNativeEvent
        type: ur_native_handle_t
        doc: A native event of the driver's context behind `hContext`.
      - {name: hContext, type: ur_context_handle_t, doc: The context that the wrapper joins.}
      - name: pProperties
        type: const ur_event_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the event, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: follows-the-original
        doc: Polling the wrapper alone brings it to complete, and the command's results are then visible.

  urEventSetCallback:
    doc: >-
      Has a function called once a command has reached a step, or soon if it is past it already. An event may
      have many callbacks, and they run in no set order.
    threads: concurrent
    params:
      - name: hEvent
        type: ur_event_handle_t
        doc: The event to watch. It may be released before the callback runs.
      - {name: execStatus, type: ur_execution_info_t, doc: The step to wait for.}
      - {name: pfnNotify, type: ur_event_callback_t, doc: The function to call.}
      - {name: pUserData, type: void *, optional: true, doc: Handed to the callback unchanged.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    requires:
      - id: step-is-ahead
        holds: execStatus != UR_EXECUTION_INFO_QUEUED
        else: UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
        always: true
        violate: [{execStatus: UR_EXECUTION_INFO_QUEUED}]
    ensures:
      - id: runs-once-when-done
        doc: A callback for completion runs once, with its arguments, when the command's results are visible.
      - {id: runs-for-past-steps, doc: "Callbacks set on a finished command run too, for each step."}
