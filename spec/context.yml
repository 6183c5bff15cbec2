# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_context_handle_t:
    object: Context
    parent: ur_platform_handle_t
    invalid: UR_RESULT_ERROR_INVALID_CONTEXT
    doc: TODO

flags:
  ur_context_flag_t:
    doc: TODO
    values:
      UR_CONTEXT_FLAG_TBD: {value: 0x1, doc: TODO}

queries:
  ur_context_info_t:
    doc: TODO
    getter: urContextGetInfo
    values:
      UR_CONTEXT_INFO_NUM_DEVICES: {value: 0, type: uint32_t, doc: TODO}
      UR_CONTEXT_INFO_DEVICES: {value: 1, type: "ur_device_handle_t[]", doc: TODO}
      UR_CONTEXT_INFO_REFERENCE_COUNT: {value: 2, type: uint32_t, doc: TODO}
      UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT: {value: 3, type: ur_bool_t, doc: TODO}
      UR_CONTEXT_INFO_USM_FILL2D_SUPPORT: {value: 4, type: ur_bool_t, doc: TODO}

records:
  ur_context_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES, value: 0}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_context_flags_t, doc: TODO}

  ur_context_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES, value: 16}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

callbacks:
  ur_context_extended_deleter_t:
    doc: TODO
    returns: void
    params:
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urContextCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: DeviceCount, type: uint32_t, doc: TODO}
      - {name: phDevices, type: const ur_device_handle_t *, count: DeviceCount, doc: TODO}
      - {name: pProperties, type: const ur_context_properties_t *, optional: true, doc: TODO}
      - {name: phContext, type: ur_context_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY]

  urContextRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, lifetime: retains, doc: TODO}

  urContextRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, lifetime: releases, doc: TODO}

  urContextGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: propName, type: ur_context_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_CONTEXT

  urContextGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: phNativeContext, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urContextCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeContext, type: ur_native_handle_t, doc: TODO}
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: numDevices, type: uint32_t, doc: TODO}
      - {name: phDevices, type: const ur_device_handle_t *, optional: true, count: numDevices, doc: TODO}
      - {name: pProperties, type: const ur_context_native_properties_t *, optional: true, doc: TODO}
      - {name: phContext, type: ur_context_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urContextSetExtendedDeleter:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pfnDeleter, type: ur_context_extended_deleter_t, doc: TODO}
      - {name: pUserData, type: void *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
