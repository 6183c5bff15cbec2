# yaml-language-server: $schema=schema.json
title: Buffer commands
doc: >-
  Commands that read, write, copy, fill and map buffers. In the rectangular forms, `x` and `width` count
  bytes, `y` and `height` count rows, and `z` and `depth` count slices.

flags:
  ur_map_flag_t:
    doc: What the host will do with a mapping.
    values:
      UR_MAP_FLAG_READ: {value: 0x1, doc: "Look at the contents, so they are fetched."}
      UR_MAP_FLAG_WRITE:
        value: 0x2
        doc: Change some of the contents, so they are fetched, and stored again by the unmap.
      UR_MAP_FLAG_WRITE_INVALIDATE_REGION:
        value: 0x4
        doc: Replace the whole range, so nothing needs fetching. The unmap stores it.

functions:
  urEnqueueMemBufferRead:
    doc: Copies part of a buffer into host memory.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: blockingRead, type: bool, doc: Whether to return only once the bytes have arrived.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: pDst, type: void *, direction: out, bytes: size, memory: any, doc: Where the bytes go.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
      - id: destination-outlives-command
        unchecked: The runtime cannot see how long host memory lives.
        doc: "`pDst` stays valid until the command completes."
    ensures:
      - id: done-if-blocking
        doc: A blocking call returns with the range's bytes in place, and nothing around them changed.

  urEnqueueMemBufferWrite:
    doc: Copies host memory into part of a buffer.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: blockingWrite, type: bool, doc: Whether to return only once the source may be reused.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: pSrc, type: const void *, bytes: size, memory: any, doc: The bytes to store.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
      - id: source-outlives-command
        unchecked: The runtime cannot see what the program does to host memory.
        doc: "`pSrc` stays valid and unchanged until the command completes."
    ensures:
      - id: source-free-if-blocking
        doc: After a blocking call the source may be overwritten, and the buffer still gets the old bytes.

  urEnqueueMemBufferReadRect:
    doc: Copies a box of bytes from a buffer into host memory. Each side has its own pitches.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: blockingRead, type: bool, doc: Whether to return only once the bytes have arrived.}
      - {name: bufferOrigin, type: ur_rect_offset_t, doc: The box's first byte in the buffer.}
      - {name: hostOrigin, type: ur_rect_offset_t, doc: The box's first byte in host memory.}
      - {mixin: host_box}
      - name: pDst
        type: void *
        direction: out
        bytes: box_end(hostOrigin, region, hostRowPitch, hostSlicePitch)
        memory: any
        doc: The host memory from which `hostOrigin` is counted.
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: box-in-buffer
        holds: >-
          box_end(bufferOrigin, region, bufferRowPitch, bufferSlicePitch) <= info(hBuffer, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{bufferOrigin.x: 4096}, {bufferOrigin.z: SIZE_MAX}]
    ensures:
      - id: only-box-changes
        doc: The box arrives at the host origin, and the padding between its rows and slices keeps its bytes.

  urEnqueueMemBufferWriteRect:
    doc: Copies a box of bytes from host memory into a buffer. Each side has its own pitches.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: blockingWrite, type: bool, doc: Whether to return only once the source may be reused.}
      - {name: bufferOrigin, type: ur_rect_offset_t, doc: The box's first byte in the buffer.}
      - {name: hostOrigin, type: ur_rect_offset_t, doc: The box's first byte in host memory.}
      - {mixin: host_box}
      - name: pSrc
        type: void *
        bytes: box_end(hostOrigin, region, hostRowPitch, hostSlicePitch)
        memory: any
        doc: The host memory from which `hostOrigin` is counted. It is only read.
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: box-in-buffer
        holds: >-
          box_end(bufferOrigin, region, bufferRowPitch, bufferSlicePitch) <= info(hBuffer, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{bufferOrigin.x: 4096}, {bufferOrigin.z: SIZE_MAX}]
    ensures:
      - id: only-box-changes
        doc: The box arrives at the buffer origin, and the rest of the buffer keeps its bytes.

  urEnqueueMemBufferCopy:
    doc: Copies a range from one buffer to another, or between two ranges of one buffer that do not overlap.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBufferSrc, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: hBufferDst, type: ur_mem_handle_t, doc: The buffer to change.}
      - {name: srcOffset, type: size_t, unit: bytes, doc: Where the range starts in the source.}
      - {name: dstOffset, type: size_t, unit: bytes, doc: Where it starts in the destination.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: source-in-buffer
        holds: fits(srcOffset, size, info(hBufferSrc, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{srcOffset: SIZE_MAX - 63, size: 128}, {srcOffset: 4096}]
      - id: destination-in-buffer
        holds: fits(dstOffset, size, info(hBufferDst, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{dstOffset: SIZE_MAX - 63, size: 128}, {dstOffset: 4096}]
    ensures:
      - id: only-range-changes
        doc: The destination range equals the source range, and the rest of the destination keeps its bytes.

  urEnqueueMemBufferCopyRect:
    doc: Copies a box of bytes from one buffer to another. The two boxes must not overlap.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBufferSrc, type: ur_mem_handle_t, doc: The buffer to read.}
      - {name: hBufferDst, type: ur_mem_handle_t, doc: The buffer to change.}
      - {mixin: copy_box}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: source-in-buffer
        holds: box_end(srcOrigin, region, srcRowPitch, srcSlicePitch) <= info(hBufferSrc, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{srcOrigin.x: 4096}, {srcOrigin.z: SIZE_MAX}]
      - id: destination-in-buffer
        holds: box_end(dstOrigin, region, dstRowPitch, dstSlicePitch) <= info(hBufferDst, UR_MEM_INFO_SIZE)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{dstOrigin.x: 4096}, {dstOrigin.z: SIZE_MAX}]
    ensures:
      - id: only-box-changes
        doc: The destination box equals the source box, and the rest of the destination keeps its bytes.

  urEnqueueMemBufferFill:
    doc: Repeats a pattern over part of a buffer.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to change.}
      - name: pPattern
        type: const void *
        bytes: patternSize
        doc: The bytes to repeat. They are copied during the call.
      - {name: patternSize, type: size_t, unit: bytes, doc: How long the pattern is.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: pattern-not-empty
        holds: patternSize != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{patternSize: 0}]
      - id: whole-patterns
        holds: size != 0 and size % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{size: 0}, {patternSize: 4, size: 6}]
      - id: pattern-power-of-two
        holds: is_power_of_two(patternSize)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{patternSize: 3, offset: 0, size: 12}]
      - id: offset-on-pattern
        holds: offset % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{patternSize: 4, offset: 2}]
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
    ensures:
      - id: only-range-changes
        doc: The range holds the repeated pattern, and the rest of the buffer keeps its bytes.

  urEnqueueMemBufferMap:
    doc: >-
      Makes part of a buffer reachable through a host pointer. The pointer is known when the call returns, but
      the memory behind it is ready only when the command completes. Several ranges of one buffer may be
      mapped at once.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hBuffer, type: ur_mem_handle_t, doc: The buffer to reach.}
      - {name: blockingMap, type: bool, doc: Whether to return only once the mapping is ready.}
      - {name: mapFlags, type: ur_map_flags_t, doc: What the host will do with the range.}
      - {name: offset, type: size_t, unit: bytes, doc: Where the range starts.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {mixin: wait_list_and_event}
      - {name: ppRetMap, type: void **, direction: out, doc: Receives the address of the range's first byte.}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: range-in-buffer
        holds: fits(offset, size, info(hBuffer, UR_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX - 63, size: 128}, {offset: 4096}]
    ensures:
      - {id: shows-contents, doc: A mapping for reading shows the range's current bytes.}

  urEnqueueMemUnmap:
    doc: Ends a mapping, and stores its bytes in the buffer if it was made for writing.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hMem, type: ur_mem_handle_t, doc: The buffer that was mapped.}
      - {name: pMappedPtr, type: void *, doc: The address that `urEnqueueMemBufferMap` gave.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    ensures:
      - id: writes-arrive
        doc: Later commands see what the host stored through the mapping, with either flag for writing.
