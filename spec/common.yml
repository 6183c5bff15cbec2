# yaml-language-server: $schema=schema.json
title: Common types
doc: >-
  Result codes and the small types that every other page uses.

  A call that fails changes nothing and hands out no handle, unless its description says otherwise. An object
  lives while its reference count is above zero or while a command or another object still needs it.

aliases:
  ur_bool_t: {type: uint8_t, doc: "A truth value of one byte, 0 or 1, as queries return it."}
  ur_native_handle_t:
    type: uintptr_t
    doc: A native handle, widened to an integer so that one type fits every driver.

enums:
  ur_function_t:
    doc: A stable number for each entry point, by which tracing and the printers tell calls apart.
    derived: functions

  ur_structure_type_t:
    doc: The tag in the first field of an extensible record, which lets a reader walk a `pNext` chain.
    derived: structure_types

  ur_result_t:
    doc: What every function returns. Zero is success, and each other value names one cause of failure.
    values:
      UR_RESULT_SUCCESS: {value: 0, doc: The call did what was asked.}
      UR_RESULT_ERROR_INVALID_OPERATION:
        value: 1
        doc: The object is in a state that does not allow this call.
      UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES:
        value: 2
        doc: The queue flags contradict each other, or the device cannot honour them.
      UR_RESULT_ERROR_INVALID_QUEUE:
        value: 3
        doc: The handle is not a live queue, or the queue does not fit this call.
      UR_RESULT_ERROR_INVALID_VALUE:
        value: 4
        doc: An argument is wrong in a way that no more specific code covers.
      UR_RESULT_ERROR_INVALID_CONTEXT:
        value: 5
        doc: The handle is not a live context, or the objects passed belong to different contexts.
      UR_RESULT_ERROR_INVALID_PLATFORM:
        value: 6
        doc: The handle does not name a platform of a loaded adapter.
      UR_RESULT_ERROR_INVALID_BINARY:
        value: 7
        doc: The module is malformed, or was made for no target that the device runs.
      UR_RESULT_ERROR_INVALID_PROGRAM:
        value: 8
        doc: The handle is not a live program, or the program does not fit this call.
      UR_RESULT_ERROR_INVALID_SAMPLER: {value: 9, doc: The handle is not a live sampler.}
      UR_RESULT_ERROR_INVALID_BUFFER_SIZE:
        value: 10
        doc: A buffer would be empty or too large, or a sub-buffer would reach outside its parent.
      UR_RESULT_ERROR_INVALID_MEM_OBJECT:
        value: 11
        doc: The handle is not a live buffer or image, or is of the wrong one of the two kinds.
      UR_RESULT_ERROR_INVALID_EVENT: {value: 12, doc: The handle is not a live event.}
      UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST:
        value: 13
        doc: A wait list disagrees with its count, or holds something other than an event.
      UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET:
        value: 14
        doc: A sub-buffer starts off the boundary that `UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN` sets.
      UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE:
        value: 15
        doc: The local size does not divide the global size, or breaks a limit of the kernel or the device.
      UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE:
        value: 16
        doc: The driver has no means to compile this kind of module at run time.
      UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE:
        value: 17
        doc: The event has no such timestamp, because its queue does not profile or its command is unfinished.
      UR_RESULT_ERROR_DEVICE_NOT_FOUND:
        value: 18
        doc: Nothing on this machine matches the device asked for.
      UR_RESULT_ERROR_INVALID_DEVICE:
        value: 19
        doc: The handle is not a live device, or the device is outside the context or program in question.
      UR_RESULT_ERROR_DEVICE_LOST:
        value: 20
        doc: The device stopped working. Objects made for it can only be released.
      UR_RESULT_ERROR_DEVICE_REQUIRES_RESET:
        value: 21
        doc: The device will not run work again until an administrator resets it.
      UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE:
        value: 22
        doc: The device is asleep, so the driver cannot serve the request now.
      UR_RESULT_ERROR_DEVICE_PARTITION_FAILED:
        value: 23
        doc: The driver knows this way of splitting a device but could not carry it out.
      UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT:
        value: 24
        doc: The split asks for more sub-devices or compute units than there are.
      UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE:
        value: 25
        doc: One dimension of the local size exceeds `UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES`.
      UR_RESULT_ERROR_INVALID_WORK_DIMENSION:
        value: 26
        doc: A launch has fewer than one dimension or more than three.
      UR_RESULT_ERROR_INVALID_KERNEL_ARGS:
        value: 27
        deprecated: Not every driver can detect the mistake, so portable code cannot rely on this result.
        doc: A kernel was launched before all of its arguments were set.
      UR_RESULT_ERROR_INVALID_KERNEL:
        value: 28
        doc: The handle is not a live kernel, or the kernel was not built for this device.
      UR_RESULT_ERROR_INVALID_KERNEL_NAME:
        value: 29
        doc: The program defines no kernel or function of that name.
      UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX:
        value: 30
        doc: The kernel has no parameter at that position.
      UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE:
        value: 31
        doc: The byte count does not suit the kernel's parameter, or exceeds the room for arguments.
      UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE:
        value: 32
        doc: A setting of the kernel lies outside what the device accepts.
      UR_RESULT_ERROR_INVALID_IMAGE_SIZE:
        value: 33
        doc: An extent of the image is zero or beyond the device's limit.
      UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR:
        value: 34
        doc: The fields that describe an image contradict each other.
      UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE:
        value: 35
        doc: The driver found no storage for a buffer or an image.
      UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE:
        value: 36
        doc: The program has not been built or linked for the device.
      UR_RESULT_ERROR_UNINITIALIZED:
        value: 37
        doc: The call came before `urLoaderInit` or after the last `urLoaderTearDown`.
      UR_RESULT_ERROR_OUT_OF_HOST_MEMORY:
        value: 38
        doc: The process could not get the memory that the call needs.
      UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY:
        value: 39
        doc: The device has too little free memory for the request.
      UR_RESULT_ERROR_OUT_OF_RESOURCES:
        value: 40
        doc: Something other than global memory ran out, such as registers or driver objects.
      UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE:
        value: 41
        doc: The compiler rejected the program. `UR_PROGRAM_BUILD_INFO_LOG` says why.
      UR_RESULT_ERROR_PROGRAM_LINK_FAILURE:
        value: 42
        doc: The inputs could not be joined, for instance because a function is defined in none of them.
      UR_RESULT_ERROR_UNSUPPORTED_VERSION:
        value: 43
        doc: The loader and an adapter were built for different releases of the API.
      UR_RESULT_ERROR_UNSUPPORTED_FEATURE:
        value: 44
        doc: The request is well formed, but this adapter or device cannot serve it.
      UR_RESULT_ERROR_INVALID_ARGUMENT:
        value: 45
        doc: An argument is unusable, such as a stale handle of a type that has no code of its own.
      UR_RESULT_ERROR_INVALID_NULL_HANDLE: {value: 46, doc: A handle that the function needs was null.}
      UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE:
        value: 47
        doc: The object cannot change or go while the device works with it.
      UR_RESULT_ERROR_INVALID_NULL_POINTER: {value: 48, doc: A pointer that the function needs was null.}
      UR_RESULT_ERROR_INVALID_SIZE:
        value: 49
        doc: A size or count is zero where it may not be, too small for an answer, or reaches out of bounds.
      UR_RESULT_ERROR_UNSUPPORTED_SIZE:
        value: 50
        doc: The size is legal, but more or less than this device handles.
      UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT:
        value: 51
        doc: The alignment is legal, but this device cannot provide it.
      UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT:
        value: 52
        doc: An event or semaphore is in the wrong state for the operation.
      UR_RESULT_ERROR_INVALID_ENUMERATION:
        value: 53
        doc: A value is not a member of its enum, or sets a bit that its flags do not define.
      UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION:
        value: 54
        doc: The enumerator exists, but the adapter has no answer to it or cannot act on it.
      UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT:
        value: 55
        doc: The device has no images with this pair of channel order and channel type.
      UR_RESULT_ERROR_INVALID_NATIVE_BINARY:
        value: 56
        doc: The bytes are not machine code that the device's driver can load.
      UR_RESULT_ERROR_INVALID_GLOBAL_NAME: {value: 57, doc: The module exports no variable of that name.}
      UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE:
        value: 58
        doc: The function exists, but the driver cannot tell where it lies.
      UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION:
        value: 59
        doc: The driver refused one extent of the work-group.
      UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION:
        value: 60
        doc: The driver refused one extent of the global range.
      UR_RESULT_ERROR_PROGRAM_UNLINKED:
        value: 61
        doc: The module still imports symbols, so its kernels cannot be used yet.
      UR_RESULT_ERROR_OVERLAPPING_REGIONS: {value: 62, doc: A copy's source and destination share bytes.}
      UR_RESULT_ERROR_INVALID_HOST_PTR:
        value: 63
        doc: The flags call for host memory and none was given, or the reverse.
      UR_RESULT_ERROR_INVALID_USM_SIZE:
        value: 64
        doc: A USM request is for zero bytes or for more than the device allows at once.
      UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE:
        value: 65
        doc: The driver could not make the object behind a handle.
      UR_RESULT_ERROR_ADAPTER_SPECIFIC:
        value: 66
        doc: The driver failed in a way that has no code here. `urAdapterGetLastError` has the details.
      UR_RESULT_ERROR_LAYER_NOT_PRESENT: {value: 67, doc: This loader has no layer of that name.}
      UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS:
        value: 68
        doc: A command that the call waits for ended in failure.
      UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE:
        value: 69
        doc: The device exists but takes no work now, for instance because another process holds it.
      UR_RESULT_ERROR_INVALID_SPEC_ID:
        value: 70
        doc: The module declares no specialization constant with that number.
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP:
        value: 0x1000
        doc: The handle is not a live command buffer.
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP:
        value: 0x1001
        doc: The number was not handed out by this command buffer.
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP:
        value: 0x1002
        doc: A list of sync points disagrees with its count, or holds an unknown one.
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP:
        value: 0x1003
        doc: The handle does not name an updatable command of this command buffer.
      UR_RESULT_ERROR_UNKNOWN: {value: 0x7ffffffe, doc: "The call failed, and the adapter cannot say why."}

  ur_backend_t:
    doc: >-
      The kind of driver beneath an adapter. SYCL chooses its device code and its interop types by this value.
    values:
      UR_BACKEND_UNKNOWN: {value: 0, doc: "None of the others, as with the mock adapter."}
      UR_BACKEND_LEVEL_ZERO:
        value: 1
        doc: Intel's low-level GPU interface, reached through `libze_loader`.
      UR_BACKEND_OPENCL: {value: 2, doc: Any vendor's driver behind the OpenCL ICD loader.}
      UR_BACKEND_CUDA: {value: 3, doc: NVIDIA's driver API.}
      UR_BACKEND_HIP: {value: 4, doc: AMD's ROCm runtime.}
      UR_BACKEND_NATIVE_CPU: {value: 5, doc: No driver at all. Kernels are functions of the calling process.}
      UR_BACKEND_OFFLOAD: {value: 256, doc: LLVM's `liboffload`.}

records:
  ur_base_properties_t:
    doc: The first two fields of every properties record, for walking a chain whose types are not known yet.
    fields:
      - {mixin: chain}

  ur_base_desc_t:
    doc: The first two fields of every descriptor, for walking a read-only chain.
    fields:
      - {mixin: const_chain}

  ur_rect_offset_t:
    doc: The corner at which a box begins inside pitched memory or an image.
    fields:
      - name: x
        type: uint64_t
        doc: The distance along a row, in bytes for memory and in pixels for an image.
      - {name: y, type: uint64_t, doc: How many rows to skip.}
      - {name: z, type: uint64_t, doc: How many slices to skip.}

  ur_rect_region_t:
    doc: The extent of a box. Dimensions that are not used are 1.
    fields:
      - name: width
        type: uint64_t
        doc: The length of one row, in bytes for memory and in pixels for an image.
      - {name: height, type: uint64_t, doc: How many rows each slice has.}
      - {name: depth, type: uint64_t, doc: How many slices there are.}
