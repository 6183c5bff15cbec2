# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

flags:
  ur_exp_async_usm_alloc_flag_t:
    doc: TODO
    values:
      UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD: {value: 0x1, doc: TODO}

records:
  ur_exp_async_usm_alloc_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES, value: 0x2050}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_exp_async_usm_alloc_flags_t, doc: TODO}

  ur_usm_pool_buffer_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC, value: 36}
    fields:
      - {mixin: const_chain}
      - {name: pMem, type: void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: memType, type: ur_usm_type_t, doc: TODO}
      - {name: device, type: ur_device_handle_t, optional: true, doc: TODO}

functions:
  urEnqueueUSMDeviceAllocExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: const size_t, doc: TODO}
      - {name: pProperties, type: const ur_exp_async_usm_alloc_properties_t *, optional: true, doc: TODO}
      - {mixin: wait_list}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: TODO

  urEnqueueUSMSharedAllocExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: const size_t, doc: TODO}
      - {name: pProperties, type: const ur_exp_async_usm_alloc_properties_t *, optional: true, doc: TODO}
      - {mixin: wait_list}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: TODO

  urEnqueueUSMHostAllocExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: const size_t, doc: TODO}
      - {name: pProperties, type: const ur_exp_async_usm_alloc_properties_t *, optional: true, doc: TODO}
      - {mixin: wait_list}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: TODO

  urEnqueueUSMFreeExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
      - {mixin: wait_list_and_event}

  urUSMPoolCreateExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pPoolDesc, type: ur_usm_pool_desc_t *, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolDestroyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolGetDefaultDevicePoolExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolGetInfoExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
      - {name: propName, type: ur_usm_pool_info_t, doc: TODO}
      - {name: pPropValue, type: void *, direction: out, optional: true, doc: TODO}
      - {name: pPropSizeRet, type: size_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION]

  urUSMPoolSetInfoExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
      - {name: propName, type: ur_usm_pool_info_t, doc: TODO}
      - {name: pPropValue, type: void *, doc: TODO}
      - {name: propSize, type: size_t, doc: TODO}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urUSMPoolSetDevicePoolExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolGetDevicePoolExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pPool, type: ur_usm_pool_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolTrimToExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
      - {name: minBytesToKeep, type: size_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
