# yaml-language-server: $schema=../schema.json
title: Allocation in queue order
doc: >-
  Allocating and freeing as commands lets a pool hand one block from a finished use to the next, without the
  host waiting in between. The address is known at once, but only commands that run after the allocation and
  before the free may use it. Devices report this ability in
  `UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP`.
experimental: true

flags:
  ur_exp_async_usm_alloc_flag_t:
    doc: Options for an allocation in queue order. None has a meaning yet.
    values:
      UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD: {value: 0x1, doc: "Reserved, and without effect."}

records:
  ur_exp_async_usm_alloc_properties_t:
    doc: Options for one allocation in queue order.
    stype: {name: UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES, value: 0x2050}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_async_usm_alloc_flags_t, doc: "Reserved, so pass 0."}

  ur_usm_pool_buffer_desc_t:
    doc: Makes a pool carve its allocations out of USM that the caller already has.
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC, value: 36}
    fields:
      - {mixin: const_chain}
      - {name: pMem, type: void *, doc: "The start of that memory, which must outlive the pool."}
      - {name: size, type: size_t, unit: bytes, doc: How much of it the pool may use.}
      - {name: memType, type: ur_usm_type_t, doc: Which kind of USM it is.}
      - name: device
        type: ur_device_handle_t
        optional: true
        doc: The device that it was allocated for, unless it is host USM.
    extends: [ur_usm_pool_desc_t]

functions:
  urEnqueueUSMDeviceAllocExp:
    doc: Allocates device USM on the queue's device, as a command.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {mixin: queued_allocation}
    ensures:
      - {id: usable-in-order, doc: Commands that follow the event can fill the memory and copy it out.}

  urEnqueueUSMSharedAllocExp:
    doc: Allocates shared USM for the queue's device, as a command.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {mixin: queued_allocation}
    ensures:
      - id: usable-in-order
        doc: Once the event completes, the host sees what a command stores in the memory.

  urEnqueueUSMHostAllocExp:
    doc: Allocates host USM in the queue's context, as a command.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {mixin: queued_allocation}
    ensures:
      - id: usable-in-order
        doc: Once the event completes, the host sees what a command stores in the memory.

  urEnqueueUSMFreeExp:
    doc: Returns USM to its pool, as a command. Work that comes before it may still use the memory.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - name: pPool
        type: ur_usm_pool_handle_t
        optional: true
        doc: The pool that the memory came from, or null to let the adapter find it.
      - name: pMem
        type: void *
        memory: usm
        lifetime: releases
        doc: The address that the allocation gave.
      - {mixin: wait_list_and_event}
    ensures:
      - id: earlier-work-unharmed
        doc: A copy out of the memory that the free waits for delivers the right bytes.

  urUSMPoolCreateExp:
    doc: Makes a pool for one device's allocations in queue order.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pPoolDesc, type: ur_usm_pool_desc_t *, doc: How the pool behaves. It is only read.}
      - name: pPool
        type: ur_usm_pool_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the pool, which `urUSMPoolDestroyExp` ends.
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: counts-use
        doc: >-
          An allocation from the pool raises its `UR_USM_POOL_INFO_USED_CURRENT_EXP` by at least the size
          asked for.

  urUSMPoolDestroyExp:
    doc: Ends a pool that `urUSMPoolCreateExp` made, and hands its memory back to the driver.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hPool
        type: ur_usm_pool_handle_t
        lifetime: releases
        doc: The pool to end. A device's default pool cannot be ended.
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolGetDefaultDevicePoolExp:
    doc: Gives the pool that a device starts with. The context owns it, so the caller gets no reference.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pPool, type: ur_usm_pool_handle_t *, direction: out, doc: Receives the default pool.}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: stable, doc: Asking twice gives the same pool.}

  urUSMPoolGetInfoExp:
    doc: Answers a question about a pool's limits or its use of memory.
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: The pool to ask about.}
      - {name: propName, type: ur_usm_pool_info_t, doc: Which question to answer.}
      - name: pPropValue
        type: void *
        direction: out
        optional: true
        doc: Receives the answer, and must have room for the type that the query names.
      - name: pPropSizeRet
        type: size_t *
        direction: out
        optional: true
        unit: bytes
        doc: Receives the size of the answer.
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION]
    requires:
      - id: some-output
        holds: pPropValue != NULL or pPropSizeRet != NULL
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        violate: [{pPropValue: NULL, pPropSizeRet: NULL}]

  urUSMPoolSetInfoExp:
    doc: Changes a pool's release threshold, or resets one of its high-water marks.
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: The pool to change.}
      - {name: propName, type: ur_usm_pool_info_t, doc: Which value to set.}
      - name: pPropValue
        type: void *
        bytes: propSize
        doc: The new value, in the type that the query names. It is only read.
      - {name: propSize, type: size_t, unit: bytes, doc: How large that value is.}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_DEVICE
    ensures:
      - {id: threshold-reported, doc: "`urUSMPoolGetInfoExp` gives the release threshold that was set."}

  urUSMPoolSetDevicePoolExp:
    doc: Chooses the pool that serves a device's allocations in queue order when they name none.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: hPool, type: ur_usm_pool_handle_t, doc: The pool to use from now on.}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: becomes-current, doc: "`urUSMPoolGetDevicePoolExp` gives this pool."}

  urUSMPoolGetDevicePoolExp:
    doc: >-
      Gives the pool that serves a device's allocations in queue order when they name none. The caller gets no
      reference.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: pPool
        type: ur_usm_pool_handle_t *
        direction: out
        doc: Receives the pool that was last chosen, or else the default one.
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolTrimToExp:
    doc: Hands a pool's unused memory back to the driver.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: hPool, type: ur_usm_pool_handle_t, doc: The pool to shrink.}
      - {name: minBytesToKeep, type: size_t, unit: bytes, doc: The size below which the pool stops shrinking.}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: live-memory-kept, doc: Allocations that are still in use keep their contents.}
