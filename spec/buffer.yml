# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_mem_handle_t:
    object: Mem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: TODO

enums:
  ur_mem_type_t:
    doc: TODO
    values:
      UR_MEM_TYPE_IMAGE2D: {value: 0, doc: TODO}
      UR_MEM_TYPE_IMAGE3D: {value: 1, doc: TODO}
      UR_MEM_TYPE_IMAGE2D_ARRAY: {value: 2, doc: TODO}
      UR_MEM_TYPE_IMAGE1D: {value: 3, doc: TODO}
      UR_MEM_TYPE_IMAGE1D_ARRAY: {value: 4, doc: TODO}
      UR_MEM_TYPE_IMAGE_CUBEMAP_EXP: {value: 0x2000, doc: TODO}
      UR_MEM_TYPE_IMAGE_GATHER_EXP: {value: 0x2001, doc: TODO}

  ur_buffer_create_type_t:
    doc: TODO
    values:
      UR_BUFFER_CREATE_TYPE_REGION: {value: 0, doc: TODO}

flags:
  ur_mem_flag_t:
    doc: TODO
    values:
      UR_MEM_FLAG_READ_WRITE: {value: 0x1, doc: TODO}
      UR_MEM_FLAG_WRITE_ONLY: {value: 0x2, doc: TODO}
      UR_MEM_FLAG_READ_ONLY: {value: 0x4, doc: TODO}
      UR_MEM_FLAG_USE_HOST_POINTER: {value: 0x8, doc: TODO}
      UR_MEM_FLAG_ALLOC_HOST_POINTER: {value: 0x10, doc: TODO}
      UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER: {value: 0x20, doc: TODO}

queries:
  ur_mem_info_t:
    doc: TODO
    getter: urMemGetInfo
    values:
      UR_MEM_INFO_SIZE: {value: 0, type: size_t, doc: TODO}
      UR_MEM_INFO_CONTEXT: {value: 1, type: ur_context_handle_t, doc: TODO}
      UR_MEM_INFO_REFERENCE_COUNT: {value: 2, type: uint32_t, doc: TODO}

records:
  ur_buffer_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, value: 2}
    fields:
      - {mixin: chain}
      - {name: pHost, type: void *, optional: true, doc: TODO}

  ur_buffer_channel_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES, value: 4}
    fields:
      - {mixin: chain}
      - {name: channel, type: uint32_t, doc: TODO}

  ur_buffer_alloc_location_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES, value: 5}
    fields:
      - {mixin: chain}
      - {name: location, type: uint32_t, doc: TODO}

  ur_buffer_region_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_REGION, value: 3}
    fields:
      - {mixin: const_chain}
      - {name: origin, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}

  ur_mem_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, value: 19}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urMemBufferCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: flags, type: ur_mem_flags_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_buffer_properties_t *, optional: true, doc: TODO}
      - {name: phBuffer, type: ur_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_BUFFER_SIZE
      - UR_RESULT_ERROR_INVALID_HOST_PTR

  urMemRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]

  urMemRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]

  urMemBufferPartition:
    doc: TODO
    threads: concurrent
    params:
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: flags, type: ur_mem_flags_t, doc: TODO}
      - {name: bufferCreateType, type: ur_buffer_create_type_t, doc: TODO}
      - {name: pRegion, type: const ur_buffer_region_t *, doc: TODO}
      - {name: phMem, type: ur_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_BUFFER_SIZE
      - UR_RESULT_ERROR_INVALID_HOST_PTR

  urMemGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, optional: true, doc: TODO}
      - {name: phNativeMem, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urMemBufferCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeMem, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_mem_native_properties_t *, optional: true, doc: TODO}
      - {name: phMem, type: ur_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urMemGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hMemory, type: ur_mem_handle_t, doc: TODO}
      - {name: propName, type: ur_mem_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
