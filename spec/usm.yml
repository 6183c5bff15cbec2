# yaml-language-server: $schema=schema.json
title: USM
doc: >-
  USM is memory with an address, so kernels take it as a plain pointer and data structures may point into it.
  It comes as device USM, host USM and shared USM, and belongs to the context that allocated it.

handles:
  ur_usm_pool_handle_t:
    object: UsmPool
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: A store of freed USM that serves later requests without a call to the driver.

enums:
  ur_usm_type_t:
    doc: The kind of memory that a pointer leads to.
    values:
      UR_USM_TYPE_UNKNOWN: {value: 0, doc: Not USM of this context.}
      UR_USM_TYPE_HOST: {value: 1, doc: "Host USM, which stays in pinned host memory."}
      UR_USM_TYPE_DEVICE: {value: 2, doc: "Device USM, which the host cannot dereference."}
      UR_USM_TYPE_SHARED: {value: 3, doc: "Shared USM, which moves to where it is used."}

flags:
  ur_usm_host_mem_flag_t:
    doc: Hints about the host's side of an allocation.
    values:
      UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT:
        value: 0x1
        doc: The host will touch the memory first, so its pages should start there.

  ur_usm_device_mem_flag_t:
    doc: Hints about the device's side of an allocation.
    values:
      UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED:
        value: 0x1
        doc: Stores may be gathered and bypass the cache, which makes them fast and loads slow.
      UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT:
        value: 0x2
        doc: The device will touch the memory first, so its pages should start there.
      UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY: {value: 0x4, doc: Kernels will never store to the memory.}

  ur_usm_pool_flag_t:
    doc: How a pool treats its memory.
    values:
      UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK:
        value: 0x1
        doc: Memory is cleared when the pool gets it from the driver. It need not be cleared again on reuse.
      UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP:
        value: 0x2
        doc: The driver's own pool does the work, where it has one.
      UR_USM_POOL_FLAG_READ_ONLY_EXP: {value: 0x4, doc: Kernels will never store to the pool's memory.}

  ur_usm_advice_flag_t:
    doc: >-
      How a range of USM will be used. Advice can change speed but never results, and an adapter may ignore
      it.
    values:
      UR_USM_ADVICE_FLAG_DEFAULT: {value: 0x1, doc: Nothing special is known.}
      UR_USM_ADVICE_FLAG_SET_READ_MOSTLY:
        value: 0x2
        doc: Stores are rare, so each reader may keep a copy.
      UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY: {value: 0x4, doc: Withdraws the advice that stores are rare.}
      UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION:
        value: 0x8
        doc: The pages should stay on the queue's device.
      UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION:
        value: 0x10
        doc: Withdraws the advice to stay on the device.
      UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY: {value: 0x20, doc: Atomic operations on the range are rare.}
      UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY:
        value: 0x40
        doc: Withdraws the advice that atomic operations are rare.
      UR_USM_ADVICE_FLAG_BIAS_CACHED:
        value: 0x80
        doc: The data is reused soon, so it is worth room in the cache.
      UR_USM_ADVICE_FLAG_BIAS_UNCACHED:
        value: 0x100
        doc: The data is streamed once, so it should not displace other data from the cache.
      UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE:
        value: 0x200
        doc: The queue's device should reach the pages without a fault, wherever they are.
      UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE:
        value: 0x400
        doc: Withdraws the advice to keep the pages within the device's reach.
      UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST:
        value: 0x800
        doc: The host should reach the pages without a fault, wherever they are.
      UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST:
        value: 0x1000
        doc: Withdraws the advice to keep the pages within the host's reach.
      UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST:
        value: 0x2000
        doc: The pages should stay in host memory.
      UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST:
        value: 0x4000
        doc: Withdraws the advice to stay in host memory.
      UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY:
        value: 0x8000
        doc: The host and the device need to see each other's stores only between commands.
      UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY:
        value: 0x10000
        doc: Withdraws the advice that stores may stay unseen during a command.

queries:
  ur_usm_alloc_info_t:
    doc: What `urUSMGetMemAllocInfo` can tell about the allocation around a pointer.
    getter: urUSMGetMemAllocInfo
    values:
      UR_USM_ALLOC_INFO_TYPE:
        value: 0
        type: ur_usm_type_t
        doc: >-
          Its kind, or `UR_USM_TYPE_UNKNOWN` for memory that is no USM. An adapter may count memory from its
          driver's own calls as USM.
      UR_USM_ALLOC_INFO_BASE_PTR:
        value: 1
        type: void *
        holds: value != NULL
        doc: The address of its first byte.
      UR_USM_ALLOC_INFO_SIZE:
        value: 2
        type: size_t
        unit: bytes
        holds: value >= 1
        doc: Its whole length, which is at least what was asked for.
      UR_USM_ALLOC_INFO_DEVICE:
        value: 3
        type: ur_device_handle_t
        equals: urUSMDeviceAlloc.hDevice
        doc: The device that it was made for, or null for host USM.
      UR_USM_ALLOC_INFO_POOL:
        value: 4
        type: ur_usm_pool_handle_t
        optional: true
        doc: The pool that was named when it was made.

  ur_usm_pool_info_t:
    doc: What can be asked about a pool. The experimental entries go through `urUSMPoolGetInfoExp`.
    getter: [urUSMPoolGetInfo, urUSMPoolGetInfoExp]
    setter: urUSMPoolSetInfoExp
    values:
      UR_USM_POOL_INFO_REFERENCE_COUNT:
        value: 0
        type: uint32_t
        holds: value >= 1
        doc: How many references exist. Another thread can change it at once, so it serves only for debugging.
      UR_USM_POOL_INFO_CONTEXT:
        value: 1
        type: ur_context_handle_t
        equals: urUSMPoolCreate.hContext
        doc: The context given at creation.
      UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP:
        value: 0x2050
        type: size_t
        unit: bytes
        doc: How much the pool may keep before it hands unused memory back to the driver. It can be set.
      UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP:
        value: 0x2051
        type: size_t
        unit: bytes
        doc: The limit on the pool's growth, or 0 for none.
      UR_USM_POOL_INFO_RESERVED_CURRENT_EXP:
        value: 0x2052
        type: size_t
        unit: bytes
        doc: How much the pool has from the driver now, in use or not.
      UR_USM_POOL_INFO_RESERVED_HIGH_EXP:
        value: 0x2053
        type: size_t
        unit: bytes
        doc: The most that the pool has had from the driver at once. Setting it to 0 starts afresh.
      UR_USM_POOL_INFO_USED_CURRENT_EXP:
        value: 0x2054
        type: size_t
        unit: bytes
        doc: How much of the pool the program holds now.
      UR_USM_POOL_INFO_USED_HIGH_EXP:
        value: 0x2055
        type: size_t
        unit: bytes
        doc: The most that the program has held at once. Setting it to 0 starts afresh.

records:
  ur_usm_desc_t:
    doc: Options for one allocation of USM.
    stype: {name: UR_STRUCTURE_TYPE_USM_DESC, value: 7}
    fields:
      - {mixin: const_chain}
      - {name: hints, type: ur_usm_advice_flags_t, doc: How the memory will be used.}
      - name: align
        type: uint32_t
        unit: bytes
        doc: A power of two that divides the address, or 0 for one that suits every type of the device.

  ur_usm_host_desc_t:
    doc: Further options for host USM and shared USM.
    stype: {name: UR_STRUCTURE_TYPE_USM_HOST_DESC, value: 8}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_host_mem_flags_t, doc: Hints about the host's use of the memory.}
    extends: [ur_usm_desc_t]

  ur_usm_device_desc_t:
    doc: Further options for device USM and shared USM.
    stype: {name: UR_STRUCTURE_TYPE_USM_DEVICE_DESC, value: 9}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_device_mem_flags_t, doc: Hints about the device's use of the memory.}
    extends: [ur_usm_desc_t]

  ur_usm_alloc_location_desc_t:
    doc: Asks to place USM in one of a device's several global memories. Other devices ignore it.
    stype: {name: UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC, value: 35}
    fields:
      - {mixin: const_chain}
      - {name: location, type: uint32_t, doc: The device's number for that memory.}
    extends: [ur_usm_desc_t]

  ur_usm_pool_desc_t:
    doc: Options for a new pool.
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_DESC, value: 10}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_pool_flags_t, doc: How the pool treats its memory.}

  ur_usm_pool_limits_desc_t:
    doc: Tunes which requests a pool serves, and how it grows.
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC, value: 11}
    fields:
      - {mixin: const_chain}
      - name: maxPoolableSize
        type: size_t
        unit: bytes
        doc: Larger requests go straight to the driver, and return to it when freed.
      - name: minDriverAllocSize
        type: size_t
        unit: bytes
        doc: The least that the pool takes from the driver at a time.
    extends: [ur_usm_pool_desc_t]

functions:
  urUSMHostAlloc:
    doc: >-
      Allocates host USM, which the host and all devices of the context can read and write. Copies to and from
      it are faster than with ordinary memory. Its contents are undefined.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose devices may use the memory.}
      - {mixin: usm_options}
      - {name: size, type: size_t, unit: bytes, doc: How much to allocate.}
      - name: ppMem
        type: void **
        direction: out
        bytes: size
        memory: usm
        lifetime: creates
        doc: Receives the address, which `urUSMFree` frees.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_USM_SIZE
        always: true
        violate: [{size: 0}]
    ensures:
      - id: host-and-device-agree
        doc: >-
          The host reads through the pointer what a command wrote there, and the address has the alignment
          asked for.

  urUSMDeviceAlloc:
    doc: >-
      Allocates device USM, the fastest memory for kernels. The host reaches it only through commands. Its
      contents are undefined.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the memory.}
      - {name: hDevice, type: ur_device_handle_t, doc: The device that holds it.}
      - {mixin: usm_options}
      - {name: size, type: size_t, unit: bytes, doc: How much to allocate.}
      - name: ppMem
        type: void **
        direction: out
        bytes: size
        memory: usm
        lifetime: creates
        doc: Receives the address, which `urUSMFree` frees.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_USM_SIZE
        always: true
        violate: [{size: 0}]
    ensures:
      - id: holds-data
        doc: Bytes that are copied in can be copied out again, and the address has the alignment asked for.

  urUSMSharedAlloc:
    doc: Allocates shared USM, which the host and the device can both dereference. Its contents are undefined.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the memory.}
      - {name: hDevice, type: ur_device_handle_t, doc: The device that will mostly use it.}
      - {mixin: usm_options}
      - {name: size, type: size_t, unit: bytes, doc: How much to allocate.}
      - name: ppMem
        type: void **
        direction: out
        bytes: size
        memory: usm
        lifetime: creates
        doc: Receives the address, which `urUSMFree` frees.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_USM_SIZE
        always: true
        violate: [{size: 0}]
    ensures:
      - id: host-and-device-agree
        doc: A command sees what the host stored, and the host sees what a command stored.

  urUSMFree:
    doc: >-
      Gives USM back. Some adapters wait for commands that still use it, but a program must not count on that.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that allocated the memory.}
      - name: pMem
        type: void *
        memory: usm
        lifetime: releases
        doc: The address that the allocation gave.
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]
    requires:
      - id: no-command-pending
        unchecked: A kernel can reach memory through pointers that the runtime never sees.
        doc: No unfinished command uses the memory.
    ensures:
      - {id: others-untouched, doc: Other allocations keep their addresses and their contents.}

  urUSMGetMemAllocInfo:
    doc: >-
      Answers a question about the allocation that contains an address. For memory that is not USM, only the
      type has an answer.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose allocations are searched.}
      - {name: pMem, type: const void *, doc: "Any address, also one in the middle of an allocation."}
      - {name: propName, type: ur_usm_alloc_info_t, doc: Which question to answer.}
      - {mixin: info_output}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    ensures:
      - {id: finds-interior, doc: An address inside an allocation gives that allocation's type and base.}
      - {id: plain-memory-unknown, doc: Ordinary host memory has the type `UR_USM_TYPE_UNKNOWN`.}

  urUSMPoolCreate:
    doc: >-
      Makes a pool that serves all three kinds of USM for a context's devices. They must report
      `UR_DEVICE_INFO_USM_POOL_SUPPORT`.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the pool.}
      - {name: pPoolDesc, type: ur_usm_pool_desc_t *, doc: How the pool behaves. It is only read.}
      - name: ppPool
        type: ur_usm_pool_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the pool, with one reference.
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: serves-allocations
        doc: USM that was allocated from the pool names it in `UR_USM_ALLOC_INFO_POOL`.

  urUSMPoolRetain:
    doc: Adds a reference to a pool.
    threads: concurrent
    params:
      - {name: pPool, type: ur_usm_pool_handle_t, lifetime: retains, doc: The pool to keep alive.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: count-rises, doc: "`UR_USM_POOL_INFO_REFERENCE_COUNT` is one higher."}

  urUSMPoolRelease:
    doc: >-
      Drops a reference to a pool. The last one hands its memory back to the driver, so free its allocations
      first.
    threads: concurrent
    params:
      - name: pPool
        type: ur_usm_pool_handle_t
        lifetime: releases
        doc: The pool that the caller is done with.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: count-falls, doc: "If references remain, `UR_USM_POOL_INFO_REFERENCE_COUNT` is one lower."}

  urUSMPoolGetInfo:
    doc: Answers a question about a pool.
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: The pool to ask about.}
      - {name: propName, type: ur_usm_pool_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
