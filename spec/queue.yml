# yaml-language-server: $schema=schema.json
title: Queues
doc: >-
  A queue feeds commands to one device. In order, each command waits for the one before it. Out of order, only
  wait lists and barriers hold a command back.

handles:
  ur_queue_handle_t:
    object: Queue
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_QUEUE
    doc: A line of commands for one device of a context. Many threads may submit to it at once.

flags:
  ur_queue_flag_t:
    doc: How a queue orders, times and submits its commands.
    values:
      UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE:
        value: 0x1
        doc: Commands may overlap or swap places unless events or barriers forbid it.
      UR_QUEUE_FLAG_PROFILING_ENABLE:
        value: 0x2
        doc: Events record the times that `urEventGetProfilingInfo` reads.
      UR_QUEUE_FLAG_ON_DEVICE:
        value: 0x4
        doc: Kernels, not the host, submit to this queue. It must also be out of order.
      UR_QUEUE_FLAG_ON_DEVICE_DEFAULT:
        value: 0x8
        doc: Kernels submit here when they name no queue. It goes with `UR_QUEUE_FLAG_ON_DEVICE`.
      UR_QUEUE_FLAG_DISCARD_EVENTS: {value: 0x10, doc: A hint that the application will ask for no events.}
      UR_QUEUE_FLAG_PRIORITY_LOW: {value: 0x20, doc: A hint to let other queues' work go first.}
      UR_QUEUE_FLAG_PRIORITY_HIGH: {value: 0x40, doc: A hint to run this work ahead of other queues'.}
      UR_QUEUE_FLAG_SUBMISSION_BATCHED:
        value: 0x80
        doc: A hint to gather commands before the device sees them, which favours throughput.
      UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE:
        value: 0x100
        doc: A hint to hand over each command at once, which favours latency.
      UR_QUEUE_FLAG_USE_DEFAULT_STREAM:
        value: 0x200
        doc: On CUDA, commands go to the legacy null stream. Other backends ignore it.
      UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM:
        value: 0x400
        doc: On CUDA, commands are ordered against the legacy null stream. Other backends ignore it.
      UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP:
        value: 0x800
        doc: A hint that waiting threads should sleep, not spin, even if they wake later.

queries:
  ur_queue_info_t:
    doc: What `urQueueGetInfo` can tell.
    getter: urQueueGetInfo
    values:
      UR_QUEUE_INFO_CONTEXT:
        value: 0
        type: ur_context_handle_t
        equals: urQueueCreate.hContext
        doc: The context given at creation. It is not retained.
      UR_QUEUE_INFO_DEVICE:
        value: 1
        type: ur_device_handle_t
        equals: urQueueCreate.hDevice
        doc: Where the commands run. The handle is not retained.
      UR_QUEUE_INFO_DEVICE_DEFAULT:
        value: 2
        type: ur_queue_handle_t
        doc: >-
          The queue to which this device's kernels submit when they name none, or null. A device without such
          queues may refuse the query.
      UR_QUEUE_INFO_FLAGS:
        value: 3
        type: ur_queue_flags_t
        equals: urQueueCreate.pProperties.flags
        doc: The options given at creation.
      UR_QUEUE_INFO_REFERENCE_COUNT:
        value: 4
        type: uint32_t
        holds: value >= 1
        doc: How many owners the queue has. Other threads may change it at any moment.
      UR_QUEUE_INFO_SIZE:
        value: 5
        type: uint32_t
        unit: bytes
        doc: >-
          The room for commands in a queue made with `UR_QUEUE_FLAG_ON_DEVICE`. Any other queue may refuse the
          query with `UR_RESULT_ERROR_INVALID_QUEUE`.
      UR_QUEUE_INFO_EMPTY:
        value: 6
        type: ur_bool_t
        optional: true
        doc: Whether all submitted work has finished. Asking never blocks.

records:
  ur_queue_properties_t:
    doc: Options for `urQueueCreate`.
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, value: 14}
    extends: [ur_queue_native_properties_t]
    fields:
      - {mixin: chain}
      - name: flags
        type: ur_queue_flags_t
        doc: How the queue behaves. With 0 it is in order and does not profile.

  ur_queue_index_properties_t:
    doc: Ties a new queue to one of the device's hardware engines.
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES, value: 15}
    fields:
      - {mixin: chain}
      - name: computeIndex
        type: uint32_t
        doc: Which engine, below `UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES`.
    extends: [ur_queue_properties_t]

  ur_queue_native_desc_t:
    doc: What a driver needs to know about a native queue besides its handle.
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, value: 25}
    fields:
      - {mixin: const_chain}
      - name: pNativeData
        type: void *
        optional: true
        doc: >-
          On Level Zero, points to an `int32_t` that is 1 for an immediate command list and 0 for a command
          queue.
    extends: [ur_queue_native_properties_t]

  ur_queue_native_properties_t:
    doc: Options for `urQueueCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, value: 18}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the caller hands over its reference, so that the last release destroys the native queue.

functions:
  urQueueGetInfo:
    doc: Answers one query about a queue.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue in question.}
      - {name: propName, type: ur_queue_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_QUEUE

  urQueueCreate:
    doc: >-
      Makes a queue for one device. An adapter may run an out-of-order queue in order, so asking for one never
      fails.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose objects the commands will use.}
      - {name: hDevice, type: ur_device_handle_t, doc: The device that runs the commands.}
      - name: pProperties
        type: const ur_queue_properties_t *
        optional: true
        doc: How the queue behaves. Null gives an in-order queue.
      - name: phQueue
        type: ur_queue_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the queue, which the caller releases.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES
    requires:
      - id: one-priority
        holds: >-
          not (pProperties.flags & UR_QUEUE_FLAG_PRIORITY_LOW != 0 and pProperties.flags &
          UR_QUEUE_FLAG_PRIORITY_HIGH != 0)
        else: UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES
        violate: [{pProperties.flags: UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH}]
      - id: one-submission-mode
        holds: >-
          not (pProperties.flags & UR_QUEUE_FLAG_SUBMISSION_BATCHED != 0 and pProperties.flags &
          UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE != 0)
        else: UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES
        violate: [{pProperties.flags: UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE}]
      - id: device-in-context
        hook: deviceIsInContext(hContext, hDevice)
        else: UR_RESULT_ERROR_INVALID_DEVICE
        violate: [{hDevice: fixture(deviceOfAnotherPlatform)}]
        doc: The device is one of the context's, or a sub-device of one.
    ensures:
      - id: in-order-by-default
        doc: Without flags, each command sees the results of all earlier ones, even if none has an event.
      - id: takes-hints
        doc: A queue with any one of the hints, or out of order, can be made and runs commands.

  urQueueRetain:
    doc: Adds an owner to a queue.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, lifetime: retains, doc: The queue to keep.}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urQueueRelease:
    doc: Gives up one reference to a queue. The last one flushes it.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, lifetime: releases, doc: The queue to let go.}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}
      - {id: work-goes-on, doc: "Commands that were submitted still finish, and their events stay usable."}

  urQueueGetNativeHandle:
    doc: >-
      Exposes a `cl_command_queue`, `CUstream` or Level Zero queue or list that carries this queue's commands,
      without retaining it.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue to look behind.}
      - name: pDesc
        type: ur_queue_native_desc_t *
        direction: inout
        optional: true
        doc: Receives, through its `pNativeData`, which kind of handle this is.
      - {name: phNativeQueue, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: An in-order queue gives the same native handle each time.}

  urQueueCreateWithNativeHandle:
    doc: Wraps a queue that the application made with the driver.
    threads: concurrent
    params:
      - name: hNativeQueue
        type: ur_native_handle_t
        doc: A native queue of the driver's context behind `hContext`.
      - {name: hContext, type: ur_context_handle_t, doc: The context that the wrapper joins.}
      - name: hDevice
        type: ur_device_handle_t
        optional: true
        doc: The device that the native queue feeds. It may be null if the driver can tell.
      - name: pProperties
        type: const ur_queue_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phQueue
        type: ur_queue_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the queue, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: borrows
        doc: >-
          A wrapper that does not own the native queue runs commands, and its release leaves the original
          working.

  urQueueFinish:
    doc: Blocks until every command submitted to a queue so far has finished.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue to drain.}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]
    ensures:
      - id: all-work-is-done
        doc: >-
          The results of all earlier commands are visible and their events are complete, in order or out of
          order.

  urQueueFlush:
    doc: Makes sure that a queue's commands reach the device without any further call.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue to push along.}
    results: [UR_RESULT_ERROR_INVALID_QUEUE]
    ensures:
      - {id: does-not-wait, doc: The call returns while a long kernel is still running.}

  urEnqueueEventsWait:
    doc: >-
      Submits a command that does nothing but wait for events. With an empty list, it waits for all earlier
      commands of the queue.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that gets the command.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
    ensures:
      - id: follows-list
        doc: The event completes only after those in the list, which may come from other queues.
      - id: empty-list-means-all
        doc: With an empty list, the event completes only after all earlier commands.

  urEnqueueEventsWaitWithBarrier:
    doc: Like `urEnqueueEventsWait`, but every later command of the queue waits too, even out of order.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that gets the barrier.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
    ensures:
      - id: holds-later-commands
        doc: On an out-of-order queue, a later command sees the results of those that the barrier waits for.
