# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_physical_mem_handle_t:
    object: PhysicalMem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: TODO

flags:
  ur_virtual_mem_access_flag_t:
    doc: TODO
    values:
      UR_VIRTUAL_MEM_ACCESS_FLAG_NONE: {value: 0x1, doc: TODO}
      UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE: {value: 0x2, doc: TODO}
      UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY: {value: 0x4, doc: TODO}

  ur_physical_mem_flag_t:
    doc: TODO
    values:
      UR_PHYSICAL_MEM_FLAG_TBD: {value: 0x1, doc: TODO}

queries:
  ur_virtual_mem_granularity_info_t:
    doc: TODO
    getter: urVirtualMemGranularityGetInfo
    values:
      UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM: {value: 0x30100, type: size_t, doc: TODO}
      UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED: {value: 0x30101, type: size_t, doc: TODO}

  ur_virtual_mem_info_t:
    doc: TODO
    getter: urVirtualMemGetInfo
    values:
      UR_VIRTUAL_MEM_INFO_ACCESS_MODE: {value: 0, type: ur_virtual_mem_access_flags_t, doc: TODO}

  ur_physical_mem_info_t:
    doc: TODO
    getter: urPhysicalMemGetInfo
    values:
      UR_PHYSICAL_MEM_INFO_CONTEXT: {value: 0, type: ur_context_handle_t, doc: TODO}
      UR_PHYSICAL_MEM_INFO_DEVICE: {value: 1, type: ur_device_handle_t, doc: TODO}
      UR_PHYSICAL_MEM_INFO_SIZE: {value: 2, type: size_t, doc: TODO}
      UR_PHYSICAL_MEM_INFO_PROPERTIES: {value: 3, type: ur_physical_mem_properties_t, doc: TODO}
      UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT: {value: 4, type: uint32_t, doc: TODO}

records:
  ur_physical_mem_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, value: 37}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_physical_mem_flags_t, doc: TODO}

functions:
  urVirtualMemGranularityGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, optional: true, doc: TODO}
      - {name: allocationSize, type: size_t, doc: TODO}
      - {name: propName, type: ur_virtual_mem_granularity_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_CONTEXT

  urVirtualMemReserve:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, optional: true, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: ppStart, type: void **, direction: out, doc: TODO}

  urVirtualMemFree:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}

  urVirtualMemMap:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: flags, type: ur_virtual_mem_access_flags_t, doc: TODO}

  urVirtualMemUnmap:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}

  urVirtualMemSetAccess:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: flags, type: ur_virtual_mem_access_flags_t, doc: TODO}

  urVirtualMemGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pStart, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: propName, type: ur_virtual_mem_info_t, doc: TODO}
      - {mixin: info_result}

  urPhysicalMemCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_physical_mem_properties_t *, optional: true, doc: TODO}
      - {name: phPhysicalMem, type: ur_physical_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE]

  urPhysicalMemRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, lifetime: retains, doc: TODO}

  urPhysicalMemRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, lifetime: releases, doc: TODO}

  urPhysicalMemGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, doc: TODO}
      - {name: propName, type: ur_physical_mem_info_t, doc: TODO}
      - {mixin: info_result}
