# yaml-language-server: $schema=schema.json
title: Contexts
doc: A context joins devices of one platform, so that they can share memory, programs and events.

handles:
  ur_context_handle_t:
    object: Context
    parent: ur_platform_handle_t
    invalid: UR_RESULT_ERROR_INVALID_CONTEXT
    doc: >-
      A set of devices that share objects. Whatever is made in a context keeps it alive, so the order of
      releases is free.

flags:
  ur_context_flag_t:
    doc: Options for a new context. None has a meaning yet.
    values:
      UR_CONTEXT_FLAG_TBD: {value: 0x1, doc: "Holds the place of future options, and is ignored."}

queries:
  ur_context_info_t:
    doc: What `urContextGetInfo` can tell.
    getter: urContextGetInfo
    values:
      UR_CONTEXT_INFO_NUM_DEVICES:
        value: 0
        type: uint32_t
        equals: urContextCreate.DeviceCount
        doc: The length of `UR_CONTEXT_INFO_DEVICES`.
      UR_CONTEXT_INFO_DEVICES:
        value: 1
        type: ur_device_handle_t[]
        equals: urContextCreate.phDevices
        doc: The devices given at creation, in that order. They are not retained.
      UR_CONTEXT_INFO_REFERENCE_COUNT:
        value: 2
        type: uint32_t
        holds: value >= 1
        doc: How many owners the context has. Other threads may change it at any moment.
      UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT:
        value: 3
        type: ur_bool_t
        doc: Whether `urEnqueueUSMMemcpy2D` works here. If not, SYCL copies with a kernel.
      UR_CONTEXT_INFO_USM_FILL2D_SUPPORT:
        value: 4
        type: ur_bool_t
        doc: Whether `urEnqueueUSMFill2D` works here. If not, SYCL fills with a kernel.

records:
  ur_context_properties_t:
    doc: Options for `urContextCreate`.
    stype: {name: UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES, value: 0}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_context_flags_t, doc: Leave this 0.}

  ur_context_native_properties_t:
    doc: Options for `urContextCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES, value: 16}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: >-
          Whether the caller hands over its reference, so that the last release destroys the native context.

callbacks:
  ur_context_extended_deleter_t:
    doc: Cleans up something of the application's that must not outlive a context.
    returns: void
    params:
      - {name: pUserData, type: void *, doc: The pointer given when the deleter was registered.}

functions:
  urContextCreate:
    doc: Joins one or more devices of a platform into a new context.
    threads: concurrent
    params:
      - {name: DeviceCount, type: uint32_t, doc: How many devices there are.}
      - name: phDevices
        type: const ur_device_handle_t *
        count: DeviceCount
        doc: The devices, which the context keeps alive.
      - {name: pProperties, type: const ur_context_properties_t *, optional: true, doc: Further options.}
      - name: phContext
        type: ur_context_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the context, which the caller releases.
    results: [UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, UR_RESULT_ERROR_INVALID_DEVICE]
    requires:
      - id: has-devices
        holds: DeviceCount != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{DeviceCount: 0}]
      - id: one-platform
        hook: devicesShareAPlatform(phDevices)
        else: UR_RESULT_ERROR_INVALID_DEVICE
        violate: [{DeviceCount: 2, "phDevices[1]": fixture(deviceOfAnotherPlatform)}]
        doc: All of the devices belong to the same platform.
    ensures:
      - id: keeps-device-order
        doc: >-
          A context of all of a platform's devices lists them in the order given, and each can have a queue.

  urContextRetain:
    doc: Adds an owner to a context.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, lifetime: retains, doc: The context to keep.}
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urContextRelease:
    doc: >-
      Gives up one reference to a context. It is destroyed once it has no owner and none of its objects is
      left.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, lifetime: releases, doc: The context to let go.}
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}
      - id: children-outlive-it
        doc: >-
          Queues, buffers, programs and kernels still work, and can be released, after their context's last
          release.

  urContextGetInfo:
    doc: Answers one query about a context.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context in question.}
      - {name: propName, type: ur_context_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_CONTEXT

  urContextGetNativeHandle:
    doc: >-
      Exposes the `cl_context` or `ze_context_handle_t` behind a context, or its first device's primary
      `CUcontext`, without retaining it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context to look behind.}
      - {name: phNativeContext, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urContextCreateWithNativeHandle:
    doc: Wraps a context that the application made with the driver.
    threads: concurrent
    params:
      - name: hNativeContext
        type: ur_native_handle_t
        doc: A handle from the driver that `hAdapter` speaks to.
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter that will serve the context.}
      - name: numDevices
        type: uint32_t
        doc: How many devices are listed, which may be 0 if the driver can tell them.
      - name: phDevices
        type: const ur_device_handle_t *
        optional: true
        count: numDevices
        doc: The devices of the native context.
      - name: pProperties
        type: const ur_context_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phContext
        type: ur_context_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the context, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: borrows
        doc: >-
          A wrapper that does not own the native context runs commands, and its release leaves the original
          working.

  urContextSetExtendedDeleter:
    doc: >-
      Registers a function to run just before a context is destroyed. Several run in the order of their
      registration.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context to watch.}
      - name: pfnDeleter
        type: ur_context_extended_deleter_t
        doc: Runs once, on the thread that drops the last reference.
      - {name: pUserData, type: void *, optional: true, doc: Handed to the deleter unchanged.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: runs-at-last-release
        doc: Each deleter runs exactly once, in order, and not before the last release.
