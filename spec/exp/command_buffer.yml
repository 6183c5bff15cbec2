# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

aliases:
  ur_exp_command_buffer_sync_point_t: {type: uint32_t, doc: TODO}

handles:
  ur_exp_command_buffer_handle_t:
    object: CommandBuffer
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
    doc: TODO
  ur_exp_command_buffer_command_handle_t:
    object: Command
    parent: ur_exp_command_buffer_handle_t
    invalid: UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
    doc: TODO

flags:
  ur_device_command_buffer_update_capability_flag_t:
    doc: TODO
    values:
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS: {value: 0x1, doc: TODO}
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE: {value: 0x2, doc: TODO}
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE: {value: 0x4, doc: TODO}
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET: {value: 0x8, doc: TODO}
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE: {value: 0x10, doc: TODO}
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS: {value: 0x20, doc: TODO}

queries:
  ur_exp_command_buffer_info_t:
    doc: TODO
    getter: urCommandBufferGetInfoExp
    values:
      UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT: {value: 0, type: uint32_t, doc: TODO}
      UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR: {value: 1, type: ur_exp_command_buffer_desc_t, doc: TODO}

  ur_exp_command_buffer_command_info_t:
    doc: TODO
    values:
      UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT: {value: 0, type: uint32_t, doc: TODO}

records:
  ur_exp_command_buffer_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, value: 0x1000}
    fields:
      - {mixin: const_chain}
      - {name: isUpdatable, type: ur_bool_t, doc: TODO}
      - {name: isInOrder, type: ur_bool_t, doc: TODO}
      - {name: enableProfiling, type: ur_bool_t, doc: TODO}

  ur_exp_command_buffer_update_memobj_arg_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC, value: 0x1002}
    fields:
      - {mixin: const_chain}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_mem_obj_properties_t *, optional: true, doc: TODO}
      - {name: hNewMemObjArg, type: ur_mem_handle_t, optional: true, doc: TODO}

  ur_exp_command_buffer_update_pointer_arg_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC, value: 0x1003}
    fields:
      - {mixin: const_chain}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_pointer_properties_t *, optional: true, doc: TODO}
      - {name: pNewPointerArg, type: const void *, optional: true, doc: TODO}

  ur_exp_command_buffer_update_value_arg_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC, value: 0x1004}
    fields:
      - {mixin: const_chain}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: argSize, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_value_properties_t *, optional: true, doc: TODO}
      - {name: pNewValueArg, type: const void *, optional: true, doc: TODO}

  ur_exp_command_buffer_update_kernel_launch_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC, value: 0x1001}
    fields:
      - {mixin: const_chain}
      - {name: hCommand, type: ur_exp_command_buffer_command_handle_t, doc: TODO}
      - {name: hNewKernel, type: ur_kernel_handle_t, optional: true, doc: TODO}
      - {name: numNewMemObjArgs, type: uint32_t, doc: TODO}
      - {name: numNewPointerArgs, type: uint32_t, doc: TODO}
      - {name: numNewValueArgs, type: uint32_t, doc: TODO}
      - {name: newWorkDim, type: uint32_t, doc: TODO}
      - name: pNewMemObjArgList
        type: const ur_exp_command_buffer_update_memobj_arg_desc_t *
        optional: true
        count: numNewMemObjArgs
        doc: TODO
      - name: pNewPointerArgList
        type: const ur_exp_command_buffer_update_pointer_arg_desc_t *
        optional: true
        count: numNewPointerArgs
        doc: TODO
      - name: pNewValueArgList
        type: const ur_exp_command_buffer_update_value_arg_desc_t *
        optional: true
        count: numNewValueArgs
        doc: TODO
      - {name: pNewGlobalWorkOffset, type: size_t *, optional: true, count: newWorkDim, doc: TODO}
      - {name: pNewGlobalWorkSize, type: size_t *, optional: true, count: newWorkDim, doc: TODO}
      - {name: pNewLocalWorkSize, type: size_t *, optional: true, count: newWorkDim, doc: TODO}

callbacks:
  ur_exp_command_buffer_native_command_function_t:
    doc: TODO
    returns: void
    params:
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urCommandBufferCreateExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pCommandBufferDesc, type: const ur_exp_command_buffer_desc_t *, doc: TODO}
      - name: phCommandBuffer
        type: ur_exp_command_buffer_handle_t *
        direction: out
        lifetime: creates
        doc: TODO
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferRetainExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP]

  urCommandBufferReleaseExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP]

  urCommandBufferFinalizeExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP]

  urCommandBufferAppendKernelLaunchExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: workDim, type: uint32_t, doc: TODO}
      - {name: pGlobalWorkOffset, type: const size_t *, count: workDim, doc: TODO}
      - {name: pGlobalWorkSize, type: const size_t *, count: workDim, doc: TODO}
      - {name: pLocalWorkSize, type: const size_t *, optional: true, count: workDim, doc: TODO}
      - {name: numKernelAlternatives, type: uint32_t, doc: TODO}
      - name: phKernelAlternatives
        type: ur_kernel_handle_t *
        optional: true
        count: numKernelAlternatives
        doc: TODO
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_KERNEL
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION
      - UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendUSMMemcpyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendUSMFillExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: pMemory, type: void *, doc: TODO}
      - {name: pPattern, type: const void *, doc: TODO}
      - {name: patternSize, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferCopyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hSrcMem, type: ur_mem_handle_t, doc: TODO}
      - {name: hDstMem, type: ur_mem_handle_t, doc: TODO}
      - {name: srcOffset, type: size_t, doc: TODO}
      - {name: dstOffset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferWriteExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferReadExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferCopyRectExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hSrcMem, type: ur_mem_handle_t, doc: TODO}
      - {name: hDstMem, type: ur_mem_handle_t, doc: TODO}
      - {name: srcOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: dstOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: srcRowPitch, type: size_t, doc: TODO}
      - {name: srcSlicePitch, type: size_t, doc: TODO}
      - {name: dstRowPitch, type: size_t, doc: TODO}
      - {name: dstSlicePitch, type: size_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferWriteRectExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: bufferOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: hostOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: bufferRowPitch, type: size_t, doc: TODO}
      - {name: bufferSlicePitch, type: size_t, doc: TODO}
      - {name: hostRowPitch, type: size_t, doc: TODO}
      - {name: hostSlicePitch, type: size_t, doc: TODO}
      - {name: pSrc, type: void *, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferReadRectExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: bufferOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: hostOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: bufferRowPitch, type: size_t, doc: TODO}
      - {name: bufferSlicePitch, type: size_t, doc: TODO}
      - {name: hostRowPitch, type: size_t, doc: TODO}
      - {name: hostSlicePitch, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendMemBufferFillExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: pPattern, type: const void *, doc: TODO}
      - {name: patternSize, type: size_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendUSMPrefetchExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: pMemory, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: flags, type: ur_usm_migration_flags_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendUSMAdviseExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: pMemory, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: advice, type: ur_usm_advice_flags_t, doc: TODO}
      - {mixin: command_sync}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urCommandBufferAppendNativeCommandExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: pfnNativeCommand, type: ur_exp_command_buffer_native_command_function_t, doc: TODO}
      - {name: pData, type: void *, optional: true, doc: TODO}
      - {name: hChildCommandBuffer, type: ur_exp_command_buffer_handle_t, optional: true, doc: TODO}
      - {mixin: sync_point_wait_list}
      - name: pSyncPoint
        type: ur_exp_command_buffer_sync_point_t *
        direction: out
        optional: true
        doc: TODO
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueCommandBufferExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT

  urCommandBufferUpdateKernelLaunchExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: numKernelUpdates, type: uint32_t, doc: TODO}
      - name: pUpdateKernelLaunch
        type: const ur_exp_command_buffer_update_kernel_launch_desc_t *
        count: numKernelUpdates
        doc: TODO
    results:
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX
      - UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION
      - UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
      - UR_RESULT_ERROR_INVALID_VALUE

  urCommandBufferUpdateSignalEventExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommand, type: ur_exp_command_buffer_command_handle_t, doc: TODO}
      - {name: phSignalEvent, type: ur_event_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
      - UR_RESULT_ERROR_INVALID_VALUE

  urCommandBufferUpdateWaitEventsExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommand, type: ur_exp_command_buffer_command_handle_t, doc: TODO}
      - {mixin: wait_list}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP

  urCommandBufferGetInfoExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: propName, type: ur_exp_command_buffer_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP

  urCommandBufferGetNativeHandleExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hCommandBuffer, type: ur_exp_command_buffer_handle_t, doc: TODO}
      - {name: phNativeCommandBuffer, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
