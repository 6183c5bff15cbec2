# yaml-language-server: $schema=schema.json
title: Platforms
doc: A platform is one installed driver with its devices. An adapter may have none, one or several.

handles:
  ur_platform_handle_t:
    object: Platform
    parent: ur_adapter_handle_t
    invalid: UR_RESULT_ERROR_INVALID_PLATFORM
    doc: One driver and the devices it runs. It lives as long as its adapter and is not counted.

enums:
  ur_api_version_t:
    doc: A release of the API, with the major number in the upper 16 bits and the minor number in the lower.
    values:
      UR_API_VERSION_0_6: {value: 6, doc: "Release 0.6, which this loader does not serve."}
      UR_API_VERSION_0_7: {value: 7, doc: "Release 0.7, which this loader does not serve."}
      UR_API_VERSION_0_8: {value: 8, doc: "Release 0.8, which this loader does not serve."}
      UR_API_VERSION_0_9: {value: 9, doc: "Release 0.9, which this loader does not serve."}
      UR_API_VERSION_0_10: {value: 10, doc: "Release 0.10, which this loader does not serve."}
      UR_API_VERSION_0_11: {value: 11, doc: "Release 0.11, which this loader does not serve."}
      UR_API_VERSION_0_12: {value: 12, doc: The release that oneAPI 2025.3 uses.}
      UR_API_VERSION_CURRENT: {same_as: UR_API_VERSION_0_12, doc: The release that this header describes.}

queries:
  ur_platform_info_t:
    doc: What `urPlatformGetInfo` can tell.
    getter: urPlatformGetInfo
    values:
      UR_PLATFORM_INFO_NAME:
        value: 1
        type: char[]
        holds: value[0] != 0
        doc: What the driver calls itself, for display.
      UR_PLATFORM_INFO_VENDOR_NAME:
        value: 2
        type: char[]
        holds: value[0] != 0
        doc: Who makes the driver.
      UR_PLATFORM_INFO_VERSION:
        value: 3
        type: char[]
        holds: value[0] != 0
        doc: The driver's release, in its own wording, such as `OpenCL 3.0` or `CUDA 12.4`.
      UR_PLATFORM_INFO_EXTENSIONS:
        value: 4
        type: char[]
        doc: Optional features that all of its devices have, as names separated by spaces.
      UR_PLATFORM_INFO_PROFILE:
        value: 5
        type: char[]
        doc: "`FULL_PROFILE`, or `EMBEDDED_PROFILE` for a driver with OpenCL's reduced feature set."
      UR_PLATFORM_INFO_BACKEND:
        value: 6
        type: ur_backend_t
        holds: value == info(info(hPlatform, UR_PLATFORM_INFO_ADAPTER), UR_ADAPTER_INFO_BACKEND)
        doc: The kind of driver, which is the same as its adapter's.
      UR_PLATFORM_INFO_ADAPTER:
        value: 7
        type: ur_adapter_handle_t
        equals: urPlatformGet.hAdapter
        doc: The adapter that listed it. The handle is not retained.

records:
  ur_platform_native_properties_t:
    doc: Options for `urPlatformCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES, value: 21}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the caller hands over its reference. No driver counts platforms, so it has no effect.

functions:
  urPlatformGet:
    doc: Lists an adapter's platforms. An adapter whose driver is missing succeeds with none.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter to ask.}
      - {name: NumEntries, type: uint32_t, doc: How many handles `phPlatforms` has room for.}
      - name: phPlatforms
        type: ur_platform_handle_t *
        direction: out
        optional: true
        count: NumEntries
        doc: Receives as many platforms as fit. Pass null to count them.
      - name: pNumPlatforms
        type: uint32_t *
        direction: out
        optional: true
        doc: Receives how many platforms there are in all.
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_VALUE]
    requires:
      - id: list-has-room
        holds: implies(phPlatforms != NULL, NumEntries != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{NumEntries: 0}]
      - id: some-output
        holds: phPlatforms != NULL or pNumPlatforms != NULL
        else: UR_RESULT_ERROR_INVALID_VALUE
        violate: [{phPlatforms: NULL, pNumPlatforms: NULL}]
    ensures:
      - {id: list-is-stable, doc: Every call gives the same handles in the same order.}

  urPlatformGetInfo:
    doc: Answers one query about a platform.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform in question.}
      - {name: propName, type: ur_platform_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_PLATFORM

  urPlatformGetApiVersion:
    doc: Tells which release of the API a platform's adapter implements.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform in question.}
      - {name: pVersion, type: ur_api_version_t *, direction: out, doc: Receives the release.}
    ensures:
      - id: is-current
        doc: The answer is `UR_API_VERSION_CURRENT`, since the loader accepts no other adapter.

  urPlatformGetNativeHandle:
    doc: Exposes the `cl_platform_id` or `ze_driver_handle_t` behind a platform. CUDA has nothing of the kind.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform to look behind.}
      - {name: phNativePlatform, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urPlatformCreateWithNativeHandle:
    doc: Finds the platform that stands for a native handle.
    threads: concurrent
    params:
      - name: hNativePlatform
        type: ur_native_handle_t
        doc: A handle from the driver that `hAdapter` speaks to.
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter to search.}
      - name: pProperties
        type: const ur_platform_native_properties_t *
        optional: true
        doc: Who owns the native handle.
      - {name: phPlatform, type: ur_platform_handle_t *, direction: out, doc: Receives the platform.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE, UR_RESULT_ERROR_INVALID_PLATFORM]
    ensures:
      - {id: round-trip, doc: A platform's own native handle leads back to that platform.}

  urPlatformGetBackendOption:
    doc: >-
      Translates an option of the SYCL compiler, such as `-O0`, into what this platform's compiler takes for
      it.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform whose compiler will get the option.}
      - name: pFrontendOption
        type: const char *
        doc: One of `-O0` to `-O3`, `-foffload-fp32-prec-div` and `-foffload-fp32-prec-sqrt`, or empty text.
      - name: ppPlatformOption
        type: const char **
        direction: out
        doc: Receives text that lasts as long as the adapter. It is empty if the compiler needs no option.
    results: [UR_RESULT_ERROR_INVALID_VALUE]
    ensures:
      - id: translates-levels
        doc: >-
          Every optimization level has a translation, and an unknown option gives
          `UR_RESULT_ERROR_INVALID_VALUE`.
