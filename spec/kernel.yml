# yaml-language-server: $schema=schema.json
title: Kernels
doc: >-
  A kernel is an entry point of an executable program, together with the arguments for its next launch.
  Arguments stay set until they are replaced, and each launch takes a copy of them.

  A required or maximum work-group size and a required sub-group size reach a kernel from its code, as
  attributes or SPIR-V execution modes, or from `ur_program_metadata_t` where the binary cannot carry them.
  `urKernelGetGroupInfo` and `urKernelGetSubGroupInfo` report them, and `urEnqueueKernelLaunch` refuses a
  local size that breaks them. A required sub-group size that the device does not list fails the build or the
  launch. A hinted work-group size comes from the code alone, shows only in `UR_KERNEL_INFO_ATTRIBUTES`, and
  never refuses a launch.

handles:
  ur_kernel_handle_t:
    object: Kernel
    parent: ur_program_handle_t
    invalid: UR_RESULT_ERROR_INVALID_KERNEL
    doc: >-
      One entry point and its current arguments. Two handles for the same entry point have separate arguments.

enums:
  ur_kernel_cache_config_t:
    doc: How to divide on-chip storage that serves as both local memory and cache.
    values:
      UR_KERNEL_CACHE_CONFIG_DEFAULT: {value: 0, doc: As the driver sees fit.}
      UR_KERNEL_CACHE_CONFIG_LARGE_SLM: {value: 1, doc: In favour of local memory.}
      UR_KERNEL_CACHE_CONFIG_LARGE_DATA: {value: 2, doc: In favour of the cache.}

queries:
  ur_kernel_info_t:
    doc: What `urKernelGetInfo` can tell.
    getter: urKernelGetInfo
    values:
      UR_KERNEL_INFO_FUNCTION_NAME:
        value: 0
        type: char[]
        equals: urKernelCreate.pKernelName
        doc: The entry point, as the module spells it.
      UR_KERNEL_INFO_NUM_ARGS:
        value: 1
        type: uint32_t
        doc: >-
          How many parameters the entry point has. Where the binary does not tell, it is how many have been
          set.
      UR_KERNEL_INFO_REFERENCE_COUNT:
        value: 2
        type: uint32_t
        holds: value >= 1
        doc: How many owners the kernel has. Other threads may change it at any moment.
      UR_KERNEL_INFO_CONTEXT:
        value: 3
        type: ur_context_handle_t
        holds: value == info(info(hKernel, UR_KERNEL_INFO_PROGRAM), UR_PROGRAM_INFO_CONTEXT)
        doc: The context of its program. It is not retained.
      UR_KERNEL_INFO_PROGRAM:
        value: 4
        type: ur_program_handle_t
        equals: urKernelCreate.hProgram
        doc: Where the entry point was found. The handle is not retained.
      UR_KERNEL_INFO_ATTRIBUTES:
        value: 5
        type: char[]
        doc: >-
          What the source declared about it, such as `work_group_size_hint(8,1,1)`, separated by spaces. It is
          empty if the driver does not keep them.
      UR_KERNEL_INFO_NUM_REGS:
        value: 6
        type: uint32_t
        optional: true
        doc: How many registers each work-item occupies.
      UR_KERNEL_INFO_SPILL_MEM_SIZE:
        value: 7
        type: uint32_t[]
        optional: true
        unit: bytes
        doc: >-
          The memory that each work-item needs for values that fit in no register, for each of the program's
          devices.

  ur_kernel_group_info_t:
    doc: What `urKernelGetGroupInfo` can tell. Triples are in the order x, y, z.
    getter: urKernelGetGroupInfo
    values:
      UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE:
        value: 0
        type: size_t[3]
        optional: true
        doc: The largest range of a launch. OpenCL drivers know it only for built-in kernels.
      UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE:
        value: 1
        type: size_t
        holds: 1 <= value <= info(hDevice, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)
        doc: The most work-items in a work-group, given what this kernel needs.
      UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE:
        value: 2
        type: size_t[3]
        doc: >-
          The local size that every launch must have, with 1 for unused dimensions, or three zeros if it is
          free.
      UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE:
        value: 3
        type: size_t
        unit: bytes
        holds: value <= info(hDevice, UR_DEVICE_INFO_LOCAL_MEM_SIZE)
        doc: The local memory that each work-group needs.
      UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
        value: 4
        type: size_t
        holds: 1 <= value <= info(hDevice, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)
        doc: Work-groups whose size this divides leave no lane of the hardware idle.
      UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE:
        value: 5
        type: size_t
        unit: bytes
        doc: The memory that each work-item needs besides registers.
      UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE:
        value: 6
        type: size_t[3]
        optional: true
        doc: The bound that the kernel puts on each extent of the local size, or three zeros if it has none.
      UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE:
        value: 7
        type: size_t
        optional: true
        doc: The bound that the kernel puts on the product of the local size, or 0 if it has none.

  ur_kernel_sub_group_info_t:
    doc: What `urKernelGetSubGroupInfo` can tell. A device without sub-groups answers 0.
    getter: urKernelGetSubGroupInfo
    values:
      UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE:
        value: 0
        type: uint32_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)
        doc: The most work-items in one of this kernel's sub-groups.
      UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS:
        value: 1
        type: uint32_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)
        doc: The most sub-groups in one of this kernel's work-groups.
      UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS:
        value: 2
        type: uint32_t
        doc: How many sub-groups the kernel requires in each work-group, or 0 if that is free.
      UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL:
        value: 3
        type: uint32_t
        holds: value == 0 or is_power_of_two(value)
        doc: The sub-group size that the kernel requires, or 0 if that is free.

  ur_kernel_exec_info_t:
    doc: What `urKernelSetExecInfo` can set. An adapter that has no need of a setting accepts and ignores it.
    setter: urKernelSetExecInfo
    values:
      UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS:
        value: 0
        type: ur_bool_t
        doc: Whether the kernel may follow pointers to any USM of the context, not only to its arguments.
      UR_KERNEL_EXEC_INFO_USM_PTRS:
        value: 1
        type: void *[]
        doc: The USM that the kernel reaches by following pointers, if indirect access is off.
      UR_KERNEL_EXEC_INFO_CACHE_CONFIG:
        value: 2
        type: ur_kernel_cache_config_t
        doc: How to divide on-chip storage while the kernel runs.

records:
  ur_kernel_arg_value_properties_t:
    doc: Leaves room for extensions of `urKernelSetArgValue`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES, value: 32}
    fields:
      - {mixin: chain}

  ur_kernel_arg_local_properties_t:
    doc: Leaves room for extensions of `urKernelSetArgLocal`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES, value: 33}
    fields:
      - {mixin: chain}

  ur_kernel_arg_pointer_properties_t:
    doc: Leaves room for extensions of `urKernelSetArgPointer`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES, value: 29}
    fields:
      - {mixin: chain}

  ur_kernel_exec_info_properties_t:
    doc: Leaves room for extensions of `urKernelSetExecInfo`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES, value: 31}
    fields:
      - {mixin: chain}

  ur_kernel_arg_sampler_properties_t:
    doc: Leaves room for extensions of `urKernelSetArgSampler`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES, value: 30}
    fields:
      - {mixin: chain}

  ur_kernel_arg_mem_obj_properties_t:
    doc: Options for `urKernelSetArgMemObj`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES, value: 27}
    fields:
      - {mixin: chain}
      - name: memoryAccess
        type: ur_mem_flags_t
        doc: >-
          Whether the kernel reads, writes or does both. Copies on other devices stay valid if it only reads.

  ur_kernel_native_properties_t:
    doc: Options for `urKernelCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES, value: 17}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the caller hands over its reference, so that the last release destroys the native kernel.

functions:
  urKernelCreate:
    doc: Makes a kernel, with no argument set, for an entry point of an executable program.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: A program that has been built or linked.}
      - {name: pKernelName, type: const char *, doc: "The entry point, as the module spells it."}
      - name: phKernel
        type: ur_kernel_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the kernel, which the caller releases.
    results: [UR_RESULT_ERROR_INVALID_KERNEL_NAME, UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE]
    ensures:
      - id: has-its-own-arguments
        doc: Setting an argument of one kernel leaves another for the same entry point as it was.
      - id: unknown-name-is-refused
        doc: A name that the program lacks gives `UR_RESULT_ERROR_INVALID_KERNEL_NAME`.

  urKernelSetArgValue:
    doc: Sets a parameter that is passed by value, such as a number or a struct.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: argIndex, type: uint32_t, doc: "The parameter's position, counted from 0."}
      - {name: argSize, type: size_t, unit: bytes, doc: The width of the parameter's type.}
      - name: pProperties
        type: const ur_kernel_arg_value_properties_t *
        optional: true
        doc: Further options.
      - {name: pArgValue, type: const void *, bytes: argSize, doc: The bytes that the parameter gets. They are copied during the call.}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE]
    requires:
      - id: value-not-empty
        holds: argSize != 0
        else: UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
        always: true
        violate: [{argSize: 0}]
    ensures:
      - id: value-is-copied
        doc: >-
          The kernel gets the bytes as they were during the call, for scalars of each width and for structs.
      - id: never-overruns
        doc: >-
          A value that replaces a narrower one, or exceeds the room for arguments, arrives whole or gives an
          error.

  urKernelSetArgLocal:
    doc: Sets a parameter that points to local memory, by saying how much each work-group gets.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: argIndex, type: uint32_t, doc: "The parameter's position, counted from 0."}
      - name: argSize
        type: size_t
        unit: bytes
        doc: How much local memory to set aside. It starts out undefined.
      - name: pProperties
        type: const ur_kernel_arg_local_properties_t *
        optional: true
        doc: Further options.
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE]
    ensures:
      - id: areas-are-separate
        doc: Each work-group and each such parameter has memory of its own, also after the sizes change.

  urKernelGetInfo:
    doc: Answers one query about a kernel that does not depend on the device.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel in question.}
      - {name: propName, type: ur_kernel_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_KERNEL
    ensures:
      - {id: counts-parameters, doc: "Once all arguments are set, `UR_KERNEL_INFO_NUM_ARGS` is their number."}

  urKernelGetGroupInfo:
    doc: Tells what a kernel's work-groups need and allow on one device.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel in question.}
      - {name: hDevice, type: ur_device_handle_t, doc: A device for which its program was built.}
      - {name: propName, type: ur_kernel_group_info_t, doc: What to ask.}
      - {mixin: info_output}
    results: [UR_RESULT_ERROR_INVALID_DEVICE]
    ensures:
      - id: reports-required-size
        doc: A required work-group size of one, two or three unequal extents comes back in the order x, y, z.
      - id: hint-requires-nothing
        doc: A kernel with a hinted size, or with none, reports three zeros and runs with other local sizes.

  urKernelGetSubGroupInfo:
    doc: Tells how a kernel's work-groups divide into sub-groups on one device.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel in question.}
      - {name: hDevice, type: ur_device_handle_t, doc: A device for which its program was built.}
      - {name: propName, type: ur_kernel_sub_group_info_t, doc: What to ask.}
      - {mixin: info_output}
    results: [UR_RESULT_ERROR_INVALID_DEVICE]
    ensures:
      - id: reports-required-size
        doc: For each size that the device lists, a kernel that requires it reports it and runs with it.

  urKernelRetain:
    doc: Adds an owner to a kernel.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, lifetime: retains, doc: The kernel to keep.}
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urKernelRelease:
    doc: Gives up one reference to a kernel.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, lifetime: releases, doc: The kernel to let go.}
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}
      - id: launches-go-on
        doc: A launch that is still waiting runs after the last release of its kernel and program.

  urKernelSetArgPointer:
    doc: Sets a parameter that points to USM.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: argIndex, type: uint32_t, doc: "The parameter's position, counted from 0."}
      - name: pProperties
        type: const ur_kernel_arg_pointer_properties_t *
        optional: true
        doc: Further options.
      - name: pArgValue
        type: const void *
        optional: true
        memory: any
        doc: The pointer itself, not its address. It may point into the middle of an allocation, or be null.
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]
    ensures:
      - id: reaches-each-kind
        doc: The kernel reads and writes device USM, host USM and shared USM, from the address given.

  urKernelSetExecInfo:
    doc: Tells the driver something about a kernel's later launches that its arguments do not show.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: propName, type: ur_kernel_exec_info_t, doc: What to set.}
      - {name: propSize, type: size_t, unit: bytes, doc: How long the value is.}
      - name: pProperties
        type: const ur_kernel_exec_info_properties_t *
        optional: true
        doc: Further options.
      - name: pPropValue
        type: const void *
        bytes: propSize
        doc: The value, in the type that `propName` names.
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_VALUE]
    requires:
      - id: value-not-empty
        holds: propSize != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{propSize: 0}]
    ensures:
      - id: allows-indirect-access
        doc: With indirect access on, the kernel can follow a pointer that is stored in USM.

  urKernelSetArgSampler:
    doc: Sets a parameter that says how images are read.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: argIndex, type: uint32_t, doc: "The parameter's position, counted from 0."}
      - name: pProperties
        type: const ur_kernel_arg_sampler_properties_t *
        optional: true
        doc: Further options.
      - {name: hArgValue, type: ur_sampler_handle_t, doc: A sampler of the kernel's context.}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]
    ensures:
      - {id: governs-reads, doc: Reads outside an image follow the sampler's addressing mode.}

  urKernelSetArgMemObj:
    doc: Sets a parameter to a buffer or an image. Each launch brings its contents to the device first.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: argIndex, type: uint32_t, doc: "The parameter's position, counted from 0."}
      - name: pProperties
        type: const ur_kernel_arg_mem_obj_properties_t *
        optional: true
        doc: How the kernel uses the memory. Null means that it reads and writes.
      - name: hArgValue
        type: ur_mem_handle_t
        optional: true
        doc: A buffer or image of the kernel's context. With null, the kernel gets a null pointer.
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]
    ensures:
      - id: follows-the-launch
        doc: Kernels on each device of the context see what the one before wrote to the buffer.
      - {id: null-is-passed-on, doc: A null handle reaches the kernel as a null pointer.}

  urKernelSetSpecializationConstants:
    doc: >-
      Gives values to specialization constants for one kernel's later launches, without a new build. It needs
      `UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS`.
    threads: {exclusive: [hKernel]}
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to change.}
      - {name: count, type: uint32_t, doc: How many values there are.}
      - name: pSpecConstants
        type: const ur_specialization_constant_info_t *
        count: count
        doc: The values. Constants that are left out keep what they had.
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_SPEC_ID
    requires:
      - {id: has-constants, holds: count != 0, else: UR_RESULT_ERROR_INVALID_SIZE, violate: [{count: 0}]}
      - id: values-have-memory
        holds: all(c.pValue != NULL for c in pSpecConstants)
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{"pSpecConstants[0].pValue": NULL}]
    ensures:
      - id: agrees-with-the-query
        doc: >-
          The next launch sees the value if the device claims the feature, and otherwise the call says that it
          is unsupported.

  urKernelGetNativeHandle:
    doc: Exposes the `cl_kernel` or `ze_kernel_handle_t` behind a kernel, without retaining it.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to look behind.}
      - {name: phNativeKernel, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urKernelCreateWithNativeHandle:
    doc: Wraps a kernel that the application made with the driver.
    threads: concurrent
    params:
      - name: hNativeKernel
        type: ur_native_handle_t
        doc: A native kernel of the driver's context behind `hContext`.
      - {name: hContext, type: ur_context_handle_t, doc: The context that the wrapper joins.}
      - name: hProgram
        type: ur_program_handle_t
        optional: true
        doc: The program that holds the kernel. A backend that cannot find it by itself refuses null.
      - name: pProperties
        type: const ur_kernel_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phKernel
        type: ur_kernel_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the kernel, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE, UR_RESULT_ERROR_INVALID_NULL_HANDLE]
    ensures:
      - id: borrows
        doc: A wrapper that does not own the native kernel runs, and its release leaves the original working.
