# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_platform_handle_t:
    object: Platform
    parent: ur_adapter_handle_t
    invalid: UR_RESULT_ERROR_INVALID_PLATFORM
    doc: TODO

enums:
  ur_api_version_t:
    doc: TODO
    values:
      UR_API_VERSION_0_6: {value: 6, doc: TODO}
      UR_API_VERSION_0_7: {value: 7, doc: TODO}
      UR_API_VERSION_0_8: {value: 8, doc: TODO}
      UR_API_VERSION_0_9: {value: 9, doc: TODO}
      UR_API_VERSION_0_10: {value: 10, doc: TODO}
      UR_API_VERSION_0_11: {value: 11, doc: TODO}
      UR_API_VERSION_0_12: {value: 12, doc: TODO}
      UR_API_VERSION_CURRENT: {same_as: UR_API_VERSION_0_12, doc: TODO}

queries:
  ur_platform_info_t:
    doc: TODO
    getter: urPlatformGetInfo
    values:
      UR_PLATFORM_INFO_NAME: {value: 1, type: "char[]", doc: TODO}
      UR_PLATFORM_INFO_VENDOR_NAME: {value: 2, type: "char[]", doc: TODO}
      UR_PLATFORM_INFO_VERSION: {value: 3, type: "char[]", doc: TODO}
      UR_PLATFORM_INFO_EXTENSIONS: {value: 4, type: "char[]", doc: TODO}
      UR_PLATFORM_INFO_PROFILE: {value: 5, type: "char[]", doc: TODO}
      UR_PLATFORM_INFO_BACKEND: {value: 6, type: ur_backend_t, doc: TODO}
      UR_PLATFORM_INFO_ADAPTER: {value: 7, type: ur_adapter_handle_t, doc: TODO}

records:
  ur_platform_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES, value: 21}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urPlatformGet:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: NumEntries, type: uint32_t, doc: TODO}
      - name: phPlatforms
        type: ur_platform_handle_t *
        direction: out
        optional: true
        count: NumEntries
        doc: TODO
      - {name: pNumPlatforms, type: uint32_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_VALUE]

  urPlatformGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: propName, type: ur_platform_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_PLATFORM

  urPlatformGetApiVersion:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: pVersion, type: ur_api_version_t *, direction: out, doc: TODO}

  urPlatformGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: phNativePlatform, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urPlatformCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativePlatform, type: ur_native_handle_t, doc: TODO}
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_platform_native_properties_t *, optional: true, doc: TODO}
      - {name: phPlatform, type: ur_platform_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urPlatformGetBackendOption:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: pFrontendOption, type: const char *, doc: TODO}
      - {name: ppPlatformOption, type: const char **, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE]
