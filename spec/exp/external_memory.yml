# yaml-language-server: $schema=../schema.json
title: External memory and semaphores
doc: >-
  Memory and semaphores can be shared with another API or process, such as Vulkan, through handles of the
  operating system. No bytes are copied.
experimental: true

handles:
  ur_exp_external_mem_handle_t:
    object: ExternalMem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: Memory that another API allocated, ready to be mapped.
  ur_exp_external_semaphore_handle_t:
    object: ExternalSemaphore
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: Another API's semaphore, which queues can wait for and signal.

enums:
  ur_exp_external_mem_type_t:
    doc: The kind of system handle that stands for shared memory.
    values:
      UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD:
        value: 0
        doc: A POSIX file descriptor that only the same driver understands.
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT:
        value: 1
        doc: A Windows handle that only the same driver understands.
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE:
        value: 2
        doc: A Windows handle to a committed resource of Direct3D 12.
      UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF:
        value: 3
        doc: A Linux dma-buf descriptor, which works across drivers.
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE:
        value: 4
        doc: A Windows handle to a texture or buffer of Direct3D 11.

  ur_exp_external_semaphore_type_t:
    doc: The kind of system handle that stands for a semaphore, and whether the semaphore counts.
    values:
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD:
        value: 0
        doc: A POSIX file descriptor for a semaphore that is either set or clear.
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT:
        value: 1
        doc: A Windows handle for a semaphore that is either set or clear.
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE:
        value: 2
        doc: A Windows handle for the rising counter of a Direct3D 12 fence.
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD:
        value: 3
        doc: A POSIX file descriptor for a rising 64-bit counter.
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT:
        value: 4
        doc: A Windows handle for a rising 64-bit counter.

records:
  ur_exp_file_descriptor_t:
    doc: Names the object to import on a POSIX system.
    stype: {name: UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR, value: 0x2003}
    fields:
      - {mixin: const_chain}
      - name: fd
        type: int
        doc: The descriptor that the other API exported. After a successful import it belongs to the driver.
    extends: [ur_exp_external_mem_desc_t, ur_exp_external_semaphore_desc_t]

  ur_exp_win32_handle_t:
    doc: Names the object to import on Windows.
    stype: {name: UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE, value: 0x2004}
    fields:
      - {mixin: const_chain}
      - {name: handle, type: void *, doc: The value that the other API exported. The caller still closes it.}
    extends: [ur_exp_external_mem_desc_t, ur_exp_external_semaphore_desc_t]

  ur_exp_external_mem_desc_t:
    doc: The head of a chain that holds the system's handle for some memory.
    stype: {name: UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC, value: 0x2001}
    fields:
      - {mixin: const_chain}

  ur_exp_external_semaphore_desc_t:
    doc: The head of a chain that holds the system's handle for a semaphore.
    stype: {name: UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC, value: 0x2002}
    fields:
      - {mixin: const_chain}

functions:
  urBindlessImagesImportExternalMemoryExp:
    doc: Opens memory that another API exported. It must be mapped before a device can use it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: size, type: size_t, unit: bytes, doc: How large the exported memory is.}
      - {name: memHandleType, type: ur_exp_external_mem_type_t, doc: The kind of handle in the chain.}
      - name: pExternalMemDesc
        type: ur_exp_external_mem_desc_t *
        doc: Leads to the system's handle. It is only read.
      - name: phExternalMem
        type: ur_exp_external_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the imported memory.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urBindlessImagesMapExternalArrayExp:
    doc: Views imported memory as image memory. The format and shape must be those that the other API gave it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - {name: hExternalMem, type: ur_exp_external_mem_handle_t, doc: The memory to view.}
      - name: phImageMem
        type: ur_exp_image_mem_native_handle_t *
        direction: out
        doc: Receives storage from which image handles can be made.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesMapExternalLinearMemoryExp:
    doc: Gives part of imported memory an address, which then works like device USM.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: offset, type: uint64_t, unit: bytes, doc: Where the part starts.}
      - {name: size, type: uint64_t, unit: bytes, doc: How long the part is.}
      - {name: hExternalMem, type: ur_exp_external_mem_handle_t, doc: The memory to view.}
      - name: ppRetMem
        type: void **
        direction: out
        doc: Receives the address, which `urBindlessImagesFreeMappedLinearMemoryExp` gives up.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesReleaseExternalMemoryExp:
    doc: Closes imported memory. The other API keeps its own use of it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hExternalMem
        type: ur_exp_external_mem_handle_t
        lifetime: releases
        doc: The import, whose mappings must all be freed already.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesFreeMappedLinearMemoryExp:
    doc: Gives up an address from `urBindlessImagesMapExternalLinearMemoryExp`. The memory keeps its contents.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pMem, type: void *, doc: The address that the mapping gave.}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesSupportsImportingHandleTypeExp:
    doc: Tells whether a device can open memory through one kind of system handle.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device to ask about.}
      - {name: memHandleType, type: ur_exp_external_mem_type_t, doc: The kind of handle in question.}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: Receives the answer.}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesImportExternalSemaphoreExp:
    doc: Opens a semaphore that another API exported, so that the two can take turns on shared memory.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: semHandleType, type: ur_exp_external_semaphore_type_t, doc: The kind of handle in the chain.}
      - name: pExternalSemaphoreDesc
        type: ur_exp_external_semaphore_desc_t *
        doc: Leads to the system's handle. It is only read.
      - name: phExternalSemaphore
        type: ur_exp_external_semaphore_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the imported semaphore.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesReleaseExternalSemaphoreExp:
    doc: Closes an imported semaphore. The other API keeps its own use of it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hExternalSemaphore
        type: ur_exp_external_semaphore_handle_t
        lifetime: releases
        doc: The import, which no unfinished command may use.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesWaitExternalSemaphoreExp:
    doc: Submits a command that completes once the other API has signalled a semaphore.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hSemaphore, type: ur_exp_external_semaphore_handle_t, doc: The semaphore to watch.}
      - name: hasWaitValue
        type: bool
        doc: Whether the semaphore is a counter, so that `waitValue` applies.
      - {name: waitValue, type: uint64_t, doc: The count to wait for. A higher one also ends the wait.}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_INVALID_QUEUE, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesSignalExternalSemaphoreExp:
    doc: Submits a command that signals a semaphore, which lets the other API go on.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hSemaphore, type: ur_exp_external_semaphore_handle_t, doc: The semaphore to set.}
      - name: hasSignalValue
        type: bool
        doc: Whether the semaphore is a counter, so that `signalValue` applies.
      - {name: signalValue, type: uint64_t, doc: The count to raise it to.}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_INVALID_QUEUE, UR_RESULT_ERROR_INVALID_VALUE]

  urMemoryExportAllocExportableMemoryExp:
    doc: >-
      Allocates memory that works like device USM and that another API or process can open. Devices report
      this ability in `UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP`.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: alignment
        type: size_t
        unit: bytes
        doc: A power of two that divides the address, or 0 to let the adapter choose.
      - {name: size, type: size_t, unit: bytes, doc: How much to allocate.}
      - name: handleTypeToExport
        type: ur_exp_external_mem_type_t
        doc: The kind of system handle that will be asked for.
      - name: ppMem
        type: void **
        direction: out
        bytes: size
        memory: usm
        lifetime: creates
        doc: Receives the address, which `urMemoryExportFreeExportableMemoryExp` frees.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_SIZE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY
    requires:
      - id: alignment-power-of-two
        holds: alignment == 0 or is_power_of_two(alignment)
        else: UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT
        always: true
        violate: [{alignment: 3}]
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_USM_SIZE
        always: true
        violate: [{size: 0}]

  urMemoryExportFreeExportableMemoryExp:
    doc: Frees memory from `urMemoryExportAllocExportableMemoryExp`. Whoever imported it must be done with it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: pMem
        type: void *
        memory: usm
        lifetime: releases
        doc: The address that the allocation gave.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY

  urMemoryExportExportMemoryHandleExp:
    doc: Gives a system handle through which another API or process can open exportable memory.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: handleTypeToExport
        type: ur_exp_external_mem_type_t
        doc: The kind of handle, as named at allocation.
      - {name: pMem, type: void *, memory: usm, doc: The address that the allocation gave.}
      - name: pMemHandleRet
        type: void *
        direction: out
        doc: Receives an `int` for a file descriptor, or a `void *` for a Windows handle.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY
    ensures:
      - id: import-shares-bytes
        doc: Importing and mapping the handle shows the bytes of the exported memory.
