# yaml-language-server: $schema=schema.json
title: USM commands
doc: >-
  Commands that copy, fill and move USM. Their pointers may lead into the middle of an allocation, but each
  range must end inside it.

flags:
  ur_usm_migration_flag_t:
    doc: Where a prefetch moves memory. No flag at all means the default.
    values:
      UR_USM_MIGRATION_FLAG_DEFAULT: {value: 0x1, doc: To the queue's device.}

functions:
  urEnqueueUSMFill:
    doc: Repeats a pattern over a range of USM. The pattern may have any length, and the range any alignment.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: pMem, type: void *, direction: out, bytes: size, memory: usm, doc: The first byte to change.}
      - {name: patternSize, type: size_t, unit: bytes, doc: How long the pattern is.}
      - name: pPattern
        type: const void *
        bytes: patternSize
        doc: The bytes to repeat. They are copied during the call.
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
        before: wait-list-matches-count
        always: true
        violate: [{patternSize: 0}]
      - id: whole-patterns
        holds: size != 0 and size % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{size: 0}, {patternSize: 4, size: 6}]
    ensures:
      - id: only-range-changes
        doc: The range holds the repeated pattern, and its neighbours keep their bytes.

  urEnqueueUSMMemcpy:
    doc: >-
      Copies bytes between two ranges that do not overlap. Each may be USM of any kind or ordinary host
      memory.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: blocking, type: bool, doc: Whether to return only once the command has completed.}
      - {name: pDst, type: void *, direction: out, bytes: size, memory: any, doc: Where the bytes go.}
      - {name: pSrc, type: const void *, bytes: size, memory: any, doc: The bytes to copy.}
      - {name: size, type: size_t, unit: bytes, doc: How much to copy.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        violate: [{size: 0}]
      - id: memory-outlives-command
        unchecked: The runtime cannot see how long ordinary host memory lives.
        doc: Both ranges stay valid until the command completes.
    ensures:
      - id: done-if-blocking
        doc: A blocking call returns with the bytes in place, between any two kinds of memory.

  urEnqueueUSMPrefetch:
    doc: >-
      Starts moving shared USM to the queue's device, so that a later kernel need not fault it in. On other
      memory it only keeps its place in the order of commands.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: pMem, type: const void *, bytes: size, memory: usm, doc: The first byte to move.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: flags, type: ur_usm_migration_flags_t, doc: Which way to move it.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        before: wait-list-matches-count
        violate: [{size: 0}]
    ensures:
      - id: event-follows-wait-list
        doc: Even if nothing moves, the event completes, and only after the wait list has.

  urEnqueueUSMAdvise:
    doc: Tells the driver how a range of shared USM will be used. On other memory it does nothing.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - name: pMem
        type: const void *
        bytes: size
        memory: usm
        doc: The first byte that the advice covers.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: advice, type: ur_usm_advice_flags_t, doc: What to expect.}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: Receives an event that completes with the command. The caller releases it.
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: size-not-zero
        holds: size != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        violate: [{size: 0}]
    ensures:
      - id: gives-event
        doc: Even if the advice is ignored, the event completes and the contents are unchanged.

  urEnqueueUSMFill2D:
    doc: >-
      Repeats a pattern over evenly spaced rows of USM. The context must report
      `UR_CONTEXT_INFO_USM_FILL2D_SUPPORT`.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - name: pMem
        type: void *
        direction: out
        bytes: pitch * (height - 1) + width
        memory: usm
        doc: The start of the first row.
      - name: pitch
        type: size_t
        unit: bytes
        doc: The distance from the start of one row to the start of the next.
      - {name: patternSize, type: size_t, unit: bytes, doc: How long the pattern is.}
      - name: pPattern
        type: const void *
        bytes: patternSize
        doc: The bytes to repeat. They are copied during the call.
      - {name: width, type: size_t, unit: bytes, doc: How much of each row to fill.}
      - {name: height, type: size_t, doc: How many rows to fill.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: rows-not-empty
        holds: width != 0 and height != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{width: 0}, {height: 0}]
      - id: pitch-holds-row
        holds: pitch >= width
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{pitch: 0}, {pitch: 8, width: 16}]
      - id: pattern-power-of-two
        holds: is_power_of_two(patternSize)
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{patternSize: 0}, {patternSize: 3}]
      - id: whole-patterns
        holds: (width * height) % patternSize == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{width: 3, height: 1, patternSize: 2}, {width: 1, height: 1, patternSize: 2}]
      - id: rows-in-allocation
        hook: rowsInAllocation(pMem, pitch, height)
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        stage: bounds
        violate: [{pitch: 65536, height: 1}]
        doc: If `pMem` is USM, its whole allocation has at least `pitch` times `height` bytes.
    ensures:
      - id: padding-untouched
        doc: Each row holds the repeated pattern, and the bytes between rows keep their values.

  urEnqueueUSMMemcpy2D:
    doc: >-
      Copies evenly spaced rows, each side with its own pitch. Either side may be ordinary host memory. The
      context must report `UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT`.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: blocking, type: bool, doc: Whether to return only once the command has completed.}
      - name: pDst
        type: void *
        direction: out
        bytes: dstPitch * (height - 1) + width
        memory: any
        doc: Where the first row goes.
      - {name: dstPitch, type: size_t, unit: bytes, doc: The distance between rows in the destination.}
      - name: pSrc
        type: const void *
        bytes: srcPitch * (height - 1) + width
        memory: any
        doc: The first row to copy.
      - {name: srcPitch, type: size_t, unit: bytes, doc: The distance between rows in the source.}
      - {name: width, type: size_t, unit: bytes, doc: How much of each row to copy.}
      - {name: height, type: size_t, doc: How many rows to copy.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: pitches-hold-row
        holds: min(srcPitch, dstPitch) >= max(width, 1)
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{srcPitch: 0}, {dstPitch: 8, width: 16}]
      - id: height-not-zero
        holds: height != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        before: wait-list-matches-count
        always: true
        violate: [{height: 0}]
      - id: source-rows-in-allocation
        hook: rowsInAllocation(pSrc, srcPitch, height)
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        stage: bounds
        violate: [{srcPitch: 65536, height: 1}]
        doc: If `pSrc` is USM, its whole allocation has at least `srcPitch` times `height` bytes.
      - id: destination-rows-in-allocation
        hook: rowsInAllocation(pDst, dstPitch, height)
        else: UR_RESULT_ERROR_INVALID_SIZE
        except_for_sycl: true
        stage: bounds
        violate: [{dstPitch: 65536, height: 1}]
        doc: If `pDst` is USM, its whole allocation has at least `dstPitch` times `height` bytes.
    ensures:
      - id: padding-untouched
        doc: Each destination row equals its source row, and the bytes between rows keep their values.
