# yaml-language-server: $schema=../schema.json
title: Command buffers
doc: >-
  A command buffer records commands once and submits them many times, at a lower cost than submitting each
  anew. Append commands, finalise, then enqueue. Sync points order the commands within it. Arguments and
  patterns are captured when a command is appended, while memory is read at each replay. Devices report this
  ability in `UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP`.
experimental: true

aliases:
  ur_exp_command_buffer_sync_point_t:
    type: uint32_t
    doc: Names a recorded command, so that later ones in the same command buffer can wait for it.

handles:
  ur_exp_command_buffer_handle_t:
    object: CommandBuffer
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
    doc: A recorded graph of commands for one device.
  ur_exp_command_buffer_command_handle_t:
    object: Command
    parent: ur_exp_command_buffer_handle_t
    invalid: UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
    doc: One recorded command, through which it can be changed between replays. Its command buffer owns it.

flags:
  ur_device_command_buffer_update_capability_flag_t:
    doc: What a device can change in a finalised command buffer.
    values:
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS:
        value: 0x1
        doc: The values, pointers and buffers that a launch passes.
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE:
        value: 0x2
        doc: The shape of a launch's work-groups.
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE:
        value: 0x4
        doc: How many work-items a launch has.
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET:
        value: 0x8
        doc: The index of a launch's first work-item.
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE:
        value: 0x10
        doc: Which of its alternatives a launch runs.
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS:
        value: 0x20
        doc: The events that a command waits for and signals.

queries:
  ur_exp_command_buffer_info_t:
    doc: What `urCommandBufferGetInfoExp` can tell.
    getter: urCommandBufferGetInfoExp
    values:
      UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT:
        value: 0
        type: uint32_t
        holds: value >= 1
        doc: How many references exist. Another thread can change it at once, so it serves only for debugging.
      UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR:
        value: 1
        type: ur_exp_command_buffer_desc_t
        doc: The options given at creation, without their chain.

  ur_exp_command_buffer_command_info_t:
    doc: Questions about a recorded command. No function of this release takes them.
    values:
      UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT:
        value: 0
        type: uint32_t
        doc: How many owners the command has.

records:
  ur_exp_command_buffer_desc_t:
    doc: Options for a new command buffer.
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, value: 0x1000}
    fields:
      - {mixin: const_chain}
      - {name: isUpdatable, type: ur_bool_t, doc: Whether commands may be changed after finalising.}
      - name: isInOrder
        type: ur_bool_t
        doc: Whether each command waits for the one before it, so that no sync points are needed.
      - {name: enableProfiling, type: ur_bool_t, doc: Whether the event of a replay should carry times.}

  ur_exp_command_buffer_update_memobj_arg_desc_t:
    doc: A new buffer or image for one argument of a recorded launch.
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC, value: 0x1002}
    fields:
      - {mixin: const_chain}
      - name: argIndex
        type: uint32_t
        doc: The argument's position in the kernel's parameter list, from 0.
      - name: pProperties
        type: const ur_kernel_arg_mem_obj_properties_t *
        optional: true
        doc: How the kernel accesses it.
      - name: hNewMemObjArg
        type: ur_mem_handle_t
        optional: true
        doc: The object to pass, or null for a null pointer.

  ur_exp_command_buffer_update_pointer_arg_desc_t:
    doc: A new address for one argument of a recorded launch.
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC, value: 0x1003}
    fields:
      - {mixin: const_chain}
      - name: argIndex
        type: uint32_t
        doc: The argument's position in the kernel's parameter list, from 0.
      - name: pProperties
        type: const ur_kernel_arg_pointer_properties_t *
        optional: true
        doc: Reserved options.
      - name: pNewPointerArg
        type: const void *
        optional: true
        doc: >-
          Points to a variable that holds the address. Unlike in `urKernelSetArgPointer`, it is not the
          address itself.

  ur_exp_command_buffer_update_value_arg_desc_t:
    doc: New bytes, or a new amount of local memory, for one argument of a recorded launch.
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC, value: 0x1004}
    fields:
      - {mixin: const_chain}
      - name: argIndex
        type: uint32_t
        doc: The argument's position in the kernel's parameter list, from 0.
      - {name: argSize, type: size_t, unit: bytes, doc: How large the value or the local memory is.}
      - name: pProperties
        type: const ur_kernel_arg_value_properties_t *
        optional: true
        doc: Reserved options.
      - name: pNewValueArg
        type: const void *
        optional: true
        doc: The bytes, which are copied during the call, or null for local memory.

  ur_exp_command_buffer_update_kernel_launch_desc_t:
    doc: >-
      The changes to one recorded launch. What is null or empty stays as it was, except that a new global size
      without a local size lets the adapter choose the work-groups.
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC, value: 0x1001}
    fields:
      - {mixin: const_chain}
      - {name: hCommand, type: ur_exp_command_buffer_command_handle_t, doc: The launch to change.}
      - name: hNewKernel
        type: ur_kernel_handle_t
        optional: true
        doc: >-
          One of the kernels named when the launch was appended. With another kernel, every argument must be
          given anew.
      - {name: numNewMemObjArgs, type: uint32_t, doc: How many buffer and image arguments change.}
      - {name: numNewPointerArgs, type: uint32_t, doc: How many pointer arguments change.}
      - {name: numNewValueArgs, type: uint32_t, doc: How many value and local memory arguments change.}
      - name: newWorkDim
        type: uint32_t
        doc: >-
          How many dimensions the launch has, from 1 to 3. To change it, give the offset and the global size
          too.
      - name: pNewMemObjArgList
        type: const ur_exp_command_buffer_update_memobj_arg_desc_t *
        optional: true
        count: numNewMemObjArgs
        doc: The buffers and images to pass from now on.
      - name: pNewPointerArgList
        type: const ur_exp_command_buffer_update_pointer_arg_desc_t *
        optional: true
        count: numNewPointerArgs
        doc: The addresses to pass from now on.
      - name: pNewValueArgList
        type: const ur_exp_command_buffer_update_value_arg_desc_t *
        optional: true
        count: numNewValueArgs
        doc: The values and amounts of local memory to pass from now on.
      - name: pNewGlobalWorkOffset
        type: size_t *
        optional: true
        count: newWorkDim
        doc: The index of the first work-item in each dimension.
      - name: pNewGlobalWorkSize
        type: size_t *
        optional: true
        count: newWorkDim
        doc: How many work-items each dimension has.
      - name: pNewLocalWorkSize
        type: size_t *
        optional: true
        count: newWorkDim
        doc: How many work-items a work-group has in each dimension.

callbacks:
  ur_exp_command_buffer_native_command_function_t:
    doc: Records work through the driver's own API, into the native handle of a command buffer.
    returns: void
    params:
      - {name: pUserData, type: void *, doc: The pointer that was passed along with the function.}

functions:
  urCommandBufferCreateExp:
    doc: >-
      Makes an empty command buffer, open for recording. An updatable one needs a device with some
      `UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP`.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: pCommandBufferDesc
        type: const ur_exp_command_buffer_desc_t *
        doc: Whether it is ordered, updatable and timed.
      - name: phCommandBuffer
        type: ur_exp_command_buffer_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the command buffer, with one reference.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    ensures:
      - {id: keeps-options, doc: "`UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR` repeats the three options."}

  urCommandBufferRetainExp:
    doc: Adds a reference to a command buffer.
    threads: concurrent
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        lifetime: retains
        doc: The command buffer to keep alive.
    results: [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP]
    ensures:
      - {id: count-rises, doc: "`UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT` is one higher."}

  urCommandBufferReleaseExp:
    doc: Drops a reference to a command buffer. The last one also ends the handles of its commands.
    threads: concurrent
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        lifetime: releases
        doc: The command buffer that the caller is done with.
    results: [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP]
    ensures:
      - id: submitted-work-finishes
        doc: A replay that was submitted before the last release still runs to its end.

  urCommandBufferFinalizeExp:
    doc: Ends recording and prepares the commands for replay. Nothing can be appended afterwards.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: The command buffer to close.}
    results: [UR_RESULT_ERROR_INVALID_OPERATION]
    ensures:
      - {id: only-once, doc: A second call gives `UR_RESULT_ERROR_INVALID_OPERATION`.}

  urCommandBufferAppendKernelLaunchExp:
    doc: Records a launch, with the arguments that the kernel has now.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel to run.}
      - {name: workDim, type: uint32_t, doc: "How many dimensions the launch has, from 1 to 3."}
      - name: pGlobalWorkOffset
        type: const size_t *
        count: workDim
        doc: The index of the first work-item in each dimension.
      - name: pGlobalWorkSize
        type: const size_t *
        count: workDim
        doc: How many work-items each dimension has.
      - name: pLocalWorkSize
        type: const size_t *
        optional: true
        count: workDim
        doc: How many work-items a work-group has in each dimension, or null to let the adapter choose.
      - {name: numKernelAlternatives, type: uint32_t, doc: How many other kernels an update may switch to.}
      - name: phKernelAlternatives
        type: ur_kernel_handle_t *
        optional: true
        count: numKernelAlternatives
        doc: Those kernels, which do not include `hKernel`. The list is only read.
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_KERNEL
      - UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: dimensions-in-range
        holds: workDim >= 1 and workDim <= 3
        else: UR_RESULT_ERROR_INVALID_WORK_DIMENSION
        stage: late
        always: true
        violate: [{workDim: 0}, {workDim: 4}]
      - id: alternatives-match-count
        holds: (phKernelAlternatives == NULL) == (numKernelAlternatives == 0)
        else: UR_RESULT_ERROR_INVALID_VALUE
        before: sync-points-match-count
        always: true
        violate: [{phKernelAlternatives: NULL}, {numKernelAlternatives: 0}]
      - id: alternatives-are-others
        holds: all(k != hKernel for k in phKernelAlternatives)
        else: UR_RESULT_ERROR_INVALID_VALUE
        stage: late
        always: true
        violate: [{"phKernelAlternatives[0]": hKernel}]
      - id: arguments-are-set
        hook: kernelArgumentsAreSet(hKernel)
        else: UR_RESULT_ERROR_INVALID_KERNEL_ARGS
        violate: [{hKernel: fixture(kernelWithUnsetArgument)}]
        doc: Every parameter of the kernel has been given an argument.
      - id: arguments-are-alive
        hook: kernelArgumentsAreAlive(hKernel)
        else: UR_RESULT_ERROR_INVALID_MEM_OBJECT
        stage: lifetime
        violate: [{hKernel: fixture(kernelWithReleasedBuffer)}, {hKernel: fixture(kernelWithFreedMemory)}]
        doc: No buffer, image or USM among the arguments has been released or freed.
    ensures:
      - id: captures-arguments
        doc: A replay uses the arguments as they were when the launch was appended, whatever was set since.

  urCommandBufferAppendUSMMemcpyExp:
    doc: Records a copy like that of `urEnqueueUSMMemcpy`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: pDst, type: void *, direction: out, bytes: size, memory: any, doc: Where the bytes go.}
      - {name: pSrc, type: const void *, bytes: size, memory: any, doc: The bytes to copy.}
      - {name: size, type: size_t, unit: bytes, doc: How much to copy.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: sync-points-match-count
        violate: [{size: 0}]
    ensures:
      - {id: reads-at-replay, doc: Each replay copies what the source holds at that time.}

  urCommandBufferAppendUSMFillExp:
    doc: Records a fill like that of `urEnqueueUSMFill`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - name: pMemory
        type: void *
        direction: out
        bytes: size
        memory: usm
        doc: The first byte to change.
      - name: pPattern
        type: const void *
        bytes: patternSize
        doc: The bytes to repeat. They are copied during the call.
      - {name: patternSize, type: size_t, unit: bytes, doc: How long the pattern is.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: pattern-not-empty
        holds: patternSize != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: sync-points-match-count
        always: true
        violate: [{patternSize: 0}]
      - id: whole-patterns
        holds: size != 0 and size % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: sync-points-match-count
        always: true
        violate: [{size: 0}, {patternSize: 4, size: 6}]
    ensures:
      - {id: captures-pattern, doc: A replay writes the pattern as it was when the fill was appended.}

  urCommandBufferAppendMemBufferCopyExp:
    doc: Records a copy like that of `urEnqueueMemBufferCopy`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hSrcMem, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: hDstMem, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: srcOffset, type: size_t, unit: bytes, doc: Where the range starts in the source.}
      - {name: dstOffset, type: size_t, unit: bytes, doc: Where it starts in the destination.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: source-in-buffer
        holds: fits(srcOffset, size, info(hSrcMem, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{srcOffset: SIZE_MAX - 63, size: 128}, {srcOffset: 4096}]
      - id: destination-in-buffer
        holds: fits(dstOffset, size, info(hDstMem, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{dstOffset: SIZE_MAX - 63, size: 128}, {dstOffset: 4096}]
    ensures:
      - {id: copies-at-replay, doc: After a replay the destination range equals the source range.}

  urCommandBufferAppendMemBufferWriteExp:
    doc: Records a write like that of `urEnqueueMemBufferWrite`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - name: pSrc
        type: const void *
        bytes: size
        memory: any
        doc: The host memory that each replay reads.
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
    ensures:
      - {id: reads-at-replay, doc: Each replay stores what the host memory holds at that time.}

  urCommandBufferAppendMemBufferReadExp:
    doc: Records a read like that of `urEnqueueMemBufferRead`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - name: pDst
        type: void *
        direction: out
        bytes: size
        memory: any
        doc: The host memory that each replay overwrites.
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
    ensures:
      - {id: copies-at-replay, doc: After a replay the host memory equals the buffer's range.}

  urCommandBufferAppendMemBufferCopyRectExp:
    doc: Records a copy like that of `urEnqueueMemBufferCopyRect`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hSrcMem, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: hDstMem, type: ur_mem_handle_t, doc: The buffer to change.}
      - {mixin: copy_box}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: source-in-buffer
        holds: box_end(srcOrigin, region, srcRowPitch, srcSlicePitch) <= info(hSrcMem, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{srcOrigin.x: 4096}, {srcOrigin.z: SIZE_MAX}]
      - id: destination-in-buffer
        holds: box_end(dstOrigin, region, dstRowPitch, dstSlicePitch) <= info(hDstMem, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{dstOrigin.x: 4096}, {dstOrigin.z: SIZE_MAX}]
    ensures:
      - id: only-box-changes
        doc: A replay changes the destination box to equal the source box, and nothing else.

  urCommandBufferAppendMemBufferWriteRectExp:
    doc: Records a write like that of `urEnqueueMemBufferWriteRect`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: bufferOffset, type: ur_rect_offset_t, doc: The box's first byte in the buffer.}
      - {name: hostOffset, type: ur_rect_offset_t, doc: The box's first byte in host memory.}
      - {mixin: host_box}
      - name: pSrc
        type: void *
        bytes: box_end(hostOffset, region, hostRowPitch, hostSlicePitch)
        memory: any
        doc: The host memory that each replay reads.
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: box-in-buffer
        holds: >-
          box_end(bufferOffset, region, bufferRowPitch, bufferSlicePitch) <= info(hBuffer, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{bufferOffset.x: 4096}, {bufferOffset.z: SIZE_MAX}]
    ensures:
      - {id: only-box-changes, doc: "A replay stores the box in the buffer, and changes nothing else."}

  urCommandBufferAppendMemBufferReadRectExp:
    doc: Records a read like that of `urEnqueueMemBufferReadRect`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: bufferOffset, type: ur_rect_offset_t, doc: The box's first byte in the buffer.}
      - {name: hostOffset, type: ur_rect_offset_t, doc: The box's first byte in host memory.}
      - {mixin: host_box}
      - name: pDst
        type: void *
        direction: out
        bytes: box_end(hostOffset, region, hostRowPitch, hostSlicePitch)
        memory: any
        doc: The host memory that each replay writes to.
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: box-in-buffer
        holds: >-
          box_end(bufferOffset, region, bufferRowPitch, bufferSlicePitch) <= info(hBuffer, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{bufferOffset.x: 4096}, {bufferOffset.z: SIZE_MAX}]
    ensures:
      - {id: only-box-changes, doc: "A replay stores the box in host memory, and changes nothing else."}

  urCommandBufferAppendMemBufferFillExp:
    doc: Records a fill like that of `urEnqueueMemBufferFill`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - name: pPattern
        type: const void *
        bytes: patternSize
        doc: The bytes to repeat. They are copied during the call.
      - {name: patternSize, type: size_t, unit: bytes, doc: How long the pattern is.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: pattern-not-empty
        holds: patternSize != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: late
        always: true
        violate: [{patternSize: 0}]
      - id: whole-patterns
        holds: size != 0 and size % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: late
        always: true
        violate: [{size: 0}, {patternSize: 4, size: 6}]
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
    ensures:
      - {id: only-range-changes, doc: "A replay fills the range with the pattern, and changes nothing else."}

  urCommandBufferAppendUSMPrefetchExp:
    doc: Records a prefetch like that of `urEnqueueUSMPrefetch`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - {name: pMemory, type: const void *, bytes: size, memory: usm, doc: The first byte to move.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: flags, type: ur_usm_migration_flags_t, doc: Which way to move it.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        before: wait-list-matches-count
        violate: [{size: 0}]
    ensures:
      - id: keeps-order
        doc: Even if nothing moves, a command that waits for this one also follows what this one waits for.

  urCommandBufferAppendUSMAdviseExp:
    doc: Records advice like that of `urEnqueueUSMAdvise`.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - name: pMemory
        type: const void *
        bytes: size
        memory: usm
        doc: The first byte that the advice covers.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: advice, type: ur_usm_advice_flags_t, doc: What to expect.}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        before: wait-list-matches-count
        violate: [{size: 0}]
    ensures:
      - id: keeps-order
        doc: >-
          Even if the advice is ignored, a command that waits for this one also follows what this one waits
          for.

  urCommandBufferAppendNativeCommandExp:
    doc: >-
      Lets the caller record work through the driver's own API, as one command. The function runs once, during
      this call, and not at each replay.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer to record into, which is not yet finalised.
      - name: pfnNativeCommand
        type: ur_exp_command_buffer_native_command_function_t
        doc: The function that records the work.
      - {name: pData, type: void *, optional: true, doc: Passed on to that function.}
      - name: hChildCommandBuffer
        type: ur_exp_command_buffer_handle_t
        optional: true
        doc: >-
          The command buffer that the function records into, on devices that report
          `UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP`. On others it is null, and the function records
          into `hCommandBuffer`.
      - {mixin: sync_point_wait_list}
      - name: pSyncPoint
        type: ur_exp_command_buffer_sync_point_t *
        direction: out
        optional: true
        doc: Receives the number by which later commands of the command buffer wait for this one.
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    ensures:
      - id: function-runs-once
        doc: The function runs once, during the call, and its neighbours keep their order.

  urEnqueueCommandBufferExp:
    doc: >-
      Replays a finalised command buffer as one command of a queue. Replays of one command buffer never
      overlap: each waits for the one before it.
    threads: concurrent
    params:
      - name: hQueue
        type: ur_queue_handle_t
        doc: A queue of the context and device that the command buffer was made for.
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: The commands to run.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
    ensures:
      - id: replays-in-order
        doc: Submitting it several times runs every command that many times, in the order of the sync points.

  urCommandBufferUpdateKernelLaunchExp:
    doc: >-
      Changes recorded launches of a finalised, updatable command buffer. Replays that were already submitted
      keep the old values. A change outside the device's
      `UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP` is unsupported.
    threads: {exclusive: [hCommandBuffer]}
    params:
      - name: hCommandBuffer
        type: ur_exp_command_buffer_handle_t
        doc: The command buffer that holds all of the launches.
      - {name: numKernelUpdates, type: uint32_t, doc: How many launches change.}
      - name: pUpdateKernelLaunch
        type: const ur_exp_command_buffer_update_kernel_launch_desc_t *
        count: numKernelUpdates
        doc: The changes, one entry for each launch.
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX
      - UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION
      - UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
      - UR_RESULT_ERROR_INVALID_VALUE
    requires:
      - id: some-update
        holds: numKernelUpdates != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{numKernelUpdates: 0}]
    ensures:
      - id: next-replay-changes
        doc: The next replay runs with the new arguments, and keeps those that were not named.

  urCommandBufferUpdateSignalEventExp:
    doc: >-
      Gives a recorded command a fresh event for later replays, so that the old one keeps its state. The
      command must have been appended with an event, to an updatable command buffer that is now finalised.
    threads: {exclusive: [hCommand]}
    params:
      - name: hCommand
        type: ur_exp_command_buffer_command_handle_t
        doc: The command whose completion is watched.
      - name: phSignalEvent
        type: ur_event_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the new event. The caller releases it.
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
      - UR_RESULT_ERROR_INVALID_VALUE
    ensures:
      - {id: new-event-completes, doc: The new event completes with the next replay.}

  urCommandBufferUpdateWaitEventsExp:
    doc: >-
      Replaces the events that a recorded command waits for, in an updatable command buffer that is finalised.
      The new list must be as long as the one that the command was appended with.
    threads: {exclusive: [hCommand]}
    params:
      - {name: hCommand, type: ur_exp_command_buffer_command_handle_t, doc: The command that waits.}
      - {mixin: wait_list}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
    ensures:
      - id: next-replay-waits
        doc: In the next replay the command starts only after the new events have completed.

  urCommandBufferGetInfoExp:
    doc: Answers a question about a command buffer.
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: The command buffer to ask about.}
      - {name: propName, type: ur_exp_command_buffer_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP

  urCommandBufferGetNativeHandleExp:
    doc: Gives the driver's object behind a command buffer, without adding a reference to it.
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: The command buffer to look behind.}
      - name: phNativeCommandBuffer
        type: ur_native_handle_t *
        direction: out
        doc: Receives a value such as a `CUgraph`.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
