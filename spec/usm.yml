# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_usm_pool_handle_t:
    object: UsmPool
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: TODO

enums:
  ur_usm_type_t:
    doc: TODO
    values:
      UR_USM_TYPE_UNKNOWN: {value: 0, doc: TODO}
      UR_USM_TYPE_HOST: {value: 1, doc: TODO}
      UR_USM_TYPE_DEVICE: {value: 2, doc: TODO}
      UR_USM_TYPE_SHARED: {value: 3, doc: TODO}

flags:
  ur_usm_host_mem_flag_t:
    doc: TODO
    values:
      UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT: {value: 0x1, doc: TODO}

  ur_usm_device_mem_flag_t:
    doc: TODO
    values:
      UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED: {value: 0x1, doc: TODO}
      UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT: {value: 0x2, doc: TODO}
      UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY: {value: 0x4, doc: TODO}

  ur_usm_pool_flag_t:
    doc: TODO
    values:
      UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK: {value: 0x1, doc: TODO}
      UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP: {value: 0x2, doc: TODO}
      UR_USM_POOL_FLAG_READ_ONLY_EXP: {value: 0x4, doc: TODO}

  ur_usm_advice_flag_t:
    doc: TODO
    values:
      UR_USM_ADVICE_FLAG_DEFAULT: {value: 0x1, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_READ_MOSTLY: {value: 0x2, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY: {value: 0x4, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION: {value: 0x8, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION: {value: 0x10, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY: {value: 0x20, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY: {value: 0x40, doc: TODO}
      UR_USM_ADVICE_FLAG_BIAS_CACHED: {value: 0x80, doc: TODO}
      UR_USM_ADVICE_FLAG_BIAS_UNCACHED: {value: 0x100, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE: {value: 0x200, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE: {value: 0x400, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST: {value: 0x800, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST: {value: 0x1000, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST: {value: 0x2000, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST: {value: 0x4000, doc: TODO}
      UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY: {value: 0x8000, doc: TODO}
      UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY: {value: 0x10000, doc: TODO}

queries:
  ur_usm_alloc_info_t:
    doc: TODO
    getter: urUSMGetMemAllocInfo
    values:
      UR_USM_ALLOC_INFO_TYPE: {value: 0, type: ur_usm_type_t, doc: TODO}
      UR_USM_ALLOC_INFO_BASE_PTR: {value: 1, type: void *, doc: TODO}
      UR_USM_ALLOC_INFO_SIZE: {value: 2, type: size_t, doc: TODO}
      UR_USM_ALLOC_INFO_DEVICE: {value: 3, type: ur_device_handle_t, doc: TODO}
      UR_USM_ALLOC_INFO_POOL: {value: 4, type: ur_usm_pool_handle_t, optional: true, doc: TODO}

  ur_usm_pool_info_t:
    doc: TODO
    getter: [urUSMPoolGetInfo, urUSMPoolGetInfoExp]
    setter: urUSMPoolSetInfoExp
    values:
      UR_USM_POOL_INFO_REFERENCE_COUNT: {value: 0, type: uint32_t, doc: TODO}
      UR_USM_POOL_INFO_CONTEXT: {value: 1, type: ur_context_handle_t, doc: TODO}
      UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP: {value: 0x2050, type: size_t, doc: TODO}
      UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP: {value: 0x2051, type: size_t, doc: TODO}
      UR_USM_POOL_INFO_RESERVED_CURRENT_EXP: {value: 0x2052, type: size_t, doc: TODO}
      UR_USM_POOL_INFO_RESERVED_HIGH_EXP: {value: 0x2053, type: size_t, doc: TODO}
      UR_USM_POOL_INFO_USED_CURRENT_EXP: {value: 0x2054, type: size_t, doc: TODO}
      UR_USM_POOL_INFO_USED_HIGH_EXP: {value: 0x2055, type: size_t, doc: TODO}

records:
  ur_usm_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_DESC, value: 7}
    fields:
      - {mixin: const_chain}
      - {name: hints, type: ur_usm_advice_flags_t, doc: TODO}
      - {name: align, type: uint32_t, doc: TODO}

  ur_usm_host_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_HOST_DESC, value: 8}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_host_mem_flags_t, doc: TODO}

  ur_usm_device_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_DEVICE_DESC, value: 9}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_device_mem_flags_t, doc: TODO}

  ur_usm_alloc_location_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC, value: 35}
    fields:
      - {mixin: const_chain}
      - {name: location, type: uint32_t, doc: TODO}

  ur_usm_pool_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_DESC, value: 10}
    fields:
      - {mixin: const_chain}
      - {name: flags, type: ur_usm_pool_flags_t, doc: TODO}

  ur_usm_pool_limits_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC, value: 11}
    fields:
      - {mixin: const_chain}
      - {name: maxPoolableSize, type: size_t, doc: TODO}
      - {name: minDriverAllocSize, type: size_t, doc: TODO}

functions:
  urUSMHostAlloc:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pUSMDesc, type: const ur_usm_desc_t *, optional: true, doc: TODO}
      - {name: pool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_USM_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urUSMDeviceAlloc:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pUSMDesc, type: const ur_usm_desc_t *, optional: true, doc: TODO}
      - {name: pool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_USM_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urUSMSharedAlloc:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pUSMDesc, type: const ur_usm_desc_t *, optional: true, doc: TODO}
      - {name: pool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_USM_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urUSMFree:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]

  urUSMGetMemAllocInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pMem, type: const void *, doc: TODO}
      - {name: propName, type: ur_usm_alloc_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urUSMPoolCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pPoolDesc, type: ur_usm_pool_desc_t *, doc: TODO}
      - {name: ppPool, type: ur_usm_pool_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: pPool, type: ur_usm_pool_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: pPool, type: ur_usm_pool_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urUSMPoolGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPool, type: ur_usm_pool_handle_t, doc: TODO}
      - {name: propName, type: ur_usm_pool_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
