# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

flags:
  ur_map_flag_t:
    doc: TODO
    values:
      UR_MAP_FLAG_READ: {value: 0x1, doc: TODO}
      UR_MAP_FLAG_WRITE: {value: 0x2, doc: TODO}
      UR_MAP_FLAG_WRITE_INVALIDATE_REGION: {value: 0x4, doc: TODO}

functions:
  urEnqueueMemBufferRead:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingRead, type: bool, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferWrite:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingWrite, type: bool, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferReadRect:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingRead, type: bool, doc: TODO}
      - {name: bufferOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: hostOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: bufferRowPitch, type: size_t, doc: TODO}
      - {name: bufferSlicePitch, type: size_t, doc: TODO}
      - {name: hostRowPitch, type: size_t, doc: TODO}
      - {name: hostSlicePitch, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferWriteRect:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingWrite, type: bool, doc: TODO}
      - {name: bufferOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: hostOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: bufferRowPitch, type: size_t, doc: TODO}
      - {name: bufferSlicePitch, type: size_t, doc: TODO}
      - {name: hostRowPitch, type: size_t, doc: TODO}
      - {name: hostSlicePitch, type: size_t, doc: TODO}
      - {name: pSrc, type: void *, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferCopy:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBufferSrc, type: ur_mem_handle_t, doc: TODO}
      - {name: hBufferDst, type: ur_mem_handle_t, doc: TODO}
      - {name: srcOffset, type: size_t, doc: TODO}
      - {name: dstOffset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferCopyRect:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBufferSrc, type: ur_mem_handle_t, doc: TODO}
      - {name: hBufferDst, type: ur_mem_handle_t, doc: TODO}
      - {name: srcOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: dstOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: srcRowPitch, type: size_t, doc: TODO}
      - {name: srcSlicePitch, type: size_t, doc: TODO}
      - {name: dstRowPitch, type: size_t, doc: TODO}
      - {name: dstSlicePitch, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferFill:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: pPattern, type: const void *, doc: TODO}
      - {name: patternSize, type: size_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemBufferMap:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hBuffer, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingMap, type: bool, doc: TODO}
      - {name: mapFlags, type: ur_map_flags_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
      - {name: ppRetMap, type: void **, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemUnmap:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hMem, type: ur_mem_handle_t, doc: TODO}
      - {name: pMappedPtr, type: void *, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
