# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

handles:
  ur_exp_external_mem_handle_t:
    object: ExternalMem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: TODO
  ur_exp_external_semaphore_handle_t:
    object: ExternalSemaphore
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: TODO

enums:
  ur_exp_external_mem_type_t:
    doc: TODO
    values:
      UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD: {value: 0, doc: TODO}
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT: {value: 1, doc: TODO}
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE: {value: 2, doc: TODO}
      UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF: {value: 3, doc: TODO}
      UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE: {value: 4, doc: TODO}

  ur_exp_external_semaphore_type_t:
    doc: TODO
    values:
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD: {value: 0, doc: TODO}
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT: {value: 1, doc: TODO}
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE: {value: 2, doc: TODO}
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD: {value: 3, doc: TODO}
      UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT: {value: 4, doc: TODO}

records:
  ur_exp_file_descriptor_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR, value: 0x2003}
    fields:
      - {mixin: const_chain}
      - {name: fd, type: int, doc: TODO}

  ur_exp_win32_handle_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE, value: 0x2004}
    fields:
      - {mixin: const_chain}
      - {name: handle, type: void *, doc: TODO}

  ur_exp_external_mem_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC, value: 0x2001}
    fields:
      - {mixin: const_chain}

  ur_exp_external_semaphore_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC, value: 0x2002}
    fields:
      - {mixin: const_chain}

functions:
  urBindlessImagesImportExternalMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: memHandleType, type: ur_exp_external_mem_type_t, doc: TODO}
      - {name: pExternalMemDesc, type: ur_exp_external_mem_desc_t *, doc: TODO}
      - name: phExternalMem
        type: ur_exp_external_mem_handle_t *
        direction: out
        lifetime: creates
        doc: TODO
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urBindlessImagesMapExternalArrayExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: hExternalMem, type: ur_exp_external_mem_handle_t, doc: TODO}
      - {name: phImageMem, type: ur_exp_image_mem_native_handle_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesMapExternalLinearMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: offset, type: uint64_t, doc: TODO}
      - {name: size, type: uint64_t, doc: TODO}
      - {name: hExternalMem, type: ur_exp_external_mem_handle_t, doc: TODO}
      - {name: ppRetMem, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesReleaseExternalMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hExternalMem, type: ur_exp_external_mem_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesFreeMappedLinearMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesSupportsImportingHandleTypeExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: memHandleType, type: ur_exp_external_mem_type_t, doc: TODO}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesImportExternalSemaphoreExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: semHandleType, type: ur_exp_external_semaphore_type_t, doc: TODO}
      - {name: pExternalSemaphoreDesc, type: ur_exp_external_semaphore_desc_t *, doc: TODO}
      - name: phExternalSemaphore
        type: ur_exp_external_semaphore_handle_t *
        direction: out
        lifetime: creates
        doc: TODO
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesReleaseExternalSemaphoreExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hExternalSemaphore, type: ur_exp_external_semaphore_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesWaitExternalSemaphoreExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hSemaphore, type: ur_exp_external_semaphore_handle_t, doc: TODO}
      - {name: hasWaitValue, type: bool, doc: TODO}
      - {name: waitValue, type: uint64_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_INVALID_QUEUE, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesSignalExternalSemaphoreExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hSemaphore, type: ur_exp_external_semaphore_handle_t, doc: TODO}
      - {name: hasSignalValue, type: bool, doc: TODO}
      - {name: signalValue, type: uint64_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_INVALID_QUEUE, UR_RESULT_ERROR_INVALID_VALUE]

  urMemoryExportAllocExportableMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: alignment, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: handleTypeToExport, type: ur_exp_external_mem_type_t, doc: TODO}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_USM_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_SIZE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY

  urMemoryExportFreeExportableMemoryExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY

  urMemoryExportExportMemoryHandleExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: handleTypeToExport, type: ur_exp_external_mem_type_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
      - {name: pMemHandleRet, type: void *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY
