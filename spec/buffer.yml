# yaml-language-server: $schema=schema.json
title: Buffers
doc: >-
  A buffer is linear memory that belongs to a context and has no fixed address. The adapter moves its contents
  to whichever device uses it, so programs reach it only through commands and kernel arguments.

handles:
  ur_mem_handle_t:
    object: Mem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: A buffer, a part of one, or an image.

enums:
  ur_mem_type_t:
    doc: The shape of an image.
    values:
      UR_MEM_TYPE_IMAGE2D: {value: 0, doc: Rows of pixels.}
      UR_MEM_TYPE_IMAGE3D:
        value: 1
        doc: Slices of rows, which a sampler can blend in all three directions.
      UR_MEM_TYPE_IMAGE2D_ARRAY:
        value: 2
        doc: Separate two-dimensional layers of one size, chosen by index.
      UR_MEM_TYPE_IMAGE1D: {value: 3, doc: A single row of pixels.}
      UR_MEM_TYPE_IMAGE1D_ARRAY: {value: 4, doc: "Separate rows of one length, chosen by index."}
      UR_MEM_TYPE_IMAGE_CUBEMAP_EXP:
        value: 0x2000
        doc: Six square faces, sampled by direction. For bindless images only.
      UR_MEM_TYPE_IMAGE_GATHER_EXP:
        value: 0x2001
        doc: Rows of pixels from which a kernel fetches four neighbours at once. For bindless images only.

  ur_buffer_create_type_t:
    doc: How `urMemBufferPartition` chooses the part.
    values:
      UR_BUFFER_CREATE_TYPE_REGION: {value: 0, doc: By one unbroken range of bytes.}

flags:
  ur_mem_flag_t:
    doc: What kernels may do with a buffer or an image, and where its first contents come from.
    values:
      UR_MEM_FLAG_READ_WRITE:
        value: 0x1
        doc: Kernels may load and store. This is assumed when no access flag is given.
      UR_MEM_FLAG_WRITE_ONLY: {value: 0x2, doc: Kernels store and never load.}
      UR_MEM_FLAG_READ_ONLY:
        value: 0x4
        doc: Kernels load and never store. Commands may still change the contents.
      UR_MEM_FLAG_USE_HOST_POINTER:
        value: 0x8
        doc: >-
          The caller's memory backs the object and must outlive it. A device may work on a copy, but a mapping
          always lies in the caller's memory.
      UR_MEM_FLAG_ALLOC_HOST_POINTER:
        value: 0x10
        doc: The adapter backs the object with pinned host memory.
      UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER:
        value: 0x20
        doc: The first contents are copied from the caller's memory before the call returns.

queries:
  ur_mem_info_t:
    doc: What `urMemGetInfo` can tell about a buffer or an image.
    getter: urMemGetInfo
    values:
      UR_MEM_INFO_SIZE:
        value: 0
        type: size_t
        unit: bytes
        equals: urMemBufferCreate.size
        doc: How much data the object holds.
      UR_MEM_INFO_CONTEXT:
        value: 1
        type: ur_context_handle_t
        equals: urMemBufferCreate.hContext
        doc: The context given at creation.
      UR_MEM_INFO_REFERENCE_COUNT:
        value: 2
        type: uint32_t
        holds: value >= 1
        doc: How many references exist. Another thread can change it at once, so it serves only for debugging.

records:
  ur_buffer_properties_t:
    doc: Options for `urMemBufferCreate`.
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, value: 2}
    fields:
      - {mixin: chain}
      - name: pHost
        type: void *
        optional: true
        doc: The caller's memory that the flags ask to use or to copy, at least as large as the buffer.

  ur_buffer_channel_properties_t:
    doc: Asks to place a buffer on one memory channel. Devices without channels ignore it.
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES, value: 4}
    fields:
      - {mixin: chain}
      - {name: channel, type: uint32_t, doc: The device's number for the channel.}
    extends: [ur_buffer_properties_t]

  ur_buffer_alloc_location_properties_t:
    doc: Asks to place a buffer in one of a device's several global memories. Other devices ignore it.
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES, value: 5}
    fields:
      - {mixin: chain}
      - {name: location, type: uint32_t, doc: The device's number for that memory.}
    extends: [ur_buffer_properties_t]

  ur_buffer_region_t:
    doc: A range within a buffer.
    stype: {name: UR_STRUCTURE_TYPE_BUFFER_REGION, value: 3}
    fields:
      - {mixin: const_chain}
      - name: origin
        type: size_t
        unit: bytes
        doc: Where the range starts. Drivers may require a multiple of `UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN`.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}

  ur_mem_native_properties_t:
    doc: Options for wrapping a driver's buffer or image.
    stype: {name: UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, value: 19}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the last release also destroys the driver's object.

functions:
  urMemBufferCreate:
    doc: >-
      Makes a buffer that all devices of a context can use. Its contents are undefined unless the flags name
      host memory. Device memory may be claimed only at first use.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the buffer.}
      - {name: flags, type: ur_mem_flags_t, doc: "Access by kernels, and the role of `pHost`."}
      - {name: size, type: size_t, unit: bytes, doc: How much the buffer holds.}
      - name: pProperties
        type: const ur_buffer_properties_t *
        optional: true
        doc: Host memory and placement hints.
      - name: phBuffer
        type: ur_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the buffer, with one reference.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_BUFFER_SIZE
        always: true
        violate: [{size: 0}]
      - id: host-flags-have-properties
        holds: >-
          implies((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0,
          pProperties != NULL)
        else: UR_RESULT_ERROR_INVALID_HOST_PTR
        always: true
        violate: [{flags: UR_MEM_FLAG_USE_HOST_POINTER, pProperties: NULL}]
      - id: host-flags-have-memory
        holds: >-
          implies((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0,
          pProperties.pHost != NULL)
        else: UR_RESULT_ERROR_INVALID_HOST_PTR
        always: true
        violate: [{flags: UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, pProperties.pHost: NULL}]
      - id: host-memory-has-flag
        holds: >-
          implies(pProperties.pHost != NULL, (flags & (UR_MEM_FLAG_USE_HOST_POINTER |
          UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)) != 0)
        else: UR_RESULT_ERROR_INVALID_HOST_PTR
        violate: [{flags: 0, pProperties.pHost: 4096}]
    ensures:
      - id: starts-with-host-data
        doc: With either flag that names host memory, a read of the new buffer gives that memory's bytes.

  urMemRetain:
    doc: Adds a reference to a buffer or an image.
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, lifetime: retains, doc: The object to keep alive.}
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]
    ensures:
      - {id: count-rises, doc: "`UR_MEM_INFO_REFERENCE_COUNT` is one higher."}

  urMemRelease:
    doc: >-
      Drops a reference to a buffer or an image. After the last one, its memory is freed as soon as no
      submitted command needs it.
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, lifetime: releases, doc: The object that the caller is done with.}
    results: [UR_RESULT_ERROR_INVALID_MEM_OBJECT]
    ensures:
      - id: submitted-work-finishes
        doc: A read that was submitted before the last release still delivers its bytes.

  urMemBufferPartition:
    doc: >-
      Makes a buffer that is a window on part of another. The two share their bytes, and the part keeps the
      whole alive.
    threads: concurrent
    params:
      - {name: hBuffer, type: ur_mem_handle_t, doc: "The whole, which must not be a part itself."}
      - name: flags
        type: ur_mem_flags_t
        doc: >-
          Access by kernels, which cannot exceed that of the whole. Host memory is inherited, so its flags are
          not given here.
      - {name: bufferCreateType, type: ur_buffer_create_type_t, doc: How to read `pRegion`.}
      - {name: pRegion, type: const ur_buffer_region_t *, doc: The bytes that the part covers.}
      - name: phMem
        type: ur_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the part, with one reference.
    results:
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_HOST_PTR
    requires:
      - id: size-not-zero
        holds: pRegion.size != 0
        else: UR_RESULT_ERROR_INVALID_BUFFER_SIZE
        always: true
        violate: [{pRegion.size: 0}]
      - id: range-in-buffer
        holds: fits(pRegion.origin, pRegion.size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_BUFFER_SIZE
        violate: [{pRegion.origin: SIZE_MAX}, {pRegion.size: 65536}]
    ensures:
      - id: shares-bytes
        doc: What is written through the part can be read through the whole at the part's origin.

  urMemGetNativeHandle:
    doc: Gives the driver's object behind a buffer or an image, without adding a reference to it.
    threads: concurrent
    params:
      - {name: hMem, type: ur_mem_handle_t, doc: The object to look behind.}
      - name: hDevice
        type: ur_device_handle_t
        optional: true
        doc: The device whose copy is wanted. Adapters that keep one copy for each device need it.
      - name: phNativeMem
        type: ur_native_handle_t *
        direction: out
        doc: Receives a value such as a `cl_mem` or a `CUdeviceptr`.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: stable, doc: Asking twice for the same device gives the same value.}

  urMemBufferCreateWithNativeHandle:
    doc: Wraps a buffer that was made with the driver's own API.
    threads: concurrent
    params:
      - {name: hNativeMem, type: ur_native_handle_t, doc: The driver's name for the buffer.}
      - name: hContext
        type: ur_context_handle_t
        doc: A context that wraps the driver's context of that buffer.
      - name: pProperties
        type: const ur_mem_native_properties_t *
        optional: true
        doc: Who owns the driver's buffer. Without it, the caller does.
      - name: phMem
        type: ur_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the wrapper, with one reference.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: same-contents
        doc: Wrapping a buffer's native handle gives a buffer with the same size and bytes.

  urMemGetInfo:
    doc: Answers a question that applies to buffers and images alike.
    threads: concurrent
    params:
      - {name: hMemory, type: ur_mem_handle_t, doc: The object to ask about.}
      - {name: propName, type: ur_mem_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
