# yaml-language-server: $schema=schema.json
title: Shared parameters
doc: Groups of parameters and fields that many functions and records repeat, with their rules.

mixins:
  chain:
    members:
      - &stype {name: stype, type: ur_structure_type_t, doc: Names the type of this record.}
      - {name: pNext, type: void *, optional: true, doc: The first record that extends this one.}

  const_chain:
    members:
      - *stype
      - {name: pNext, type: const void *, optional: true, doc: The first record that extends this one.}

  info_output:
    members:
      - {name: propSize, type: size_t, unit: bytes, doc: How much room `pPropValue` has.}
      - name: pPropValue
        type: void *
        direction: out
        optional: true
        bytes: propSize
        doc: Receives the answer, in the type that the query names. Pass null to ask for the size alone.
      - name: pPropSizeRet
        type: size_t *
        direction: out
        optional: true
        unit: bytes
        doc: Receives the size of the answer. Every string is null-terminated, and its size counts the terminator.
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION]
    requires:
      - id: memory-has-room
        holds: implies(pPropValue != NULL, propSize != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{propSize: 0}]

  # Most getters also refuse a null pointer where the call would then do less than it seems to.
  info_result:
    members:
      - {mixin: info_output}
    requires:
      - id: room-has-memory
        holds: implies(propSize != 0, pPropValue != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{propSize: 8, pPropValue: NULL}]
      - id: some-output
        holds: pPropValue != NULL or pPropSizeRet != NULL
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{propSize: 0, pPropValue: NULL, pPropSizeRet: NULL}]

  wait_list:
    members:
      - {name: numEventsInWaitList, type: uint32_t, doc: How many events the command waits for.}
      - name: phEventWaitList
        type: const ur_event_handle_t *
        optional: true
        count: numEventsInWaitList
        doc: Events that must complete before the command starts. The list is copied during the call.
    requires:
      - id: wait-list-matches-count
        holds: (phEventWaitList == NULL) == (numEventsInWaitList == 0)
        else: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST
        violate: [{phEventWaitList: NULL, numEventsInWaitList: 1}, {numEventsInWaitList: 0}]
      - id: wait-list-has-events
        holds: implies(numEventsInWaitList != 0, phEventWaitList != NULL and all(e != NULL for e in phEventWaitList))
        else: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST
        stage: late
        always: true
        violate: [{"phEventWaitList[0]": NULL}]

  wait_list_and_event:
    bundle: Sync
    members:
      - {mixin: wait_list}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: Receives an event that completes with the command. The caller releases it.

  sync_point_wait_list:
    members:
      - {name: numSyncPointsInWaitList, type: uint32_t, doc: How many earlier commands this one waits for.}
      - name: pSyncPointWaitList
        type: const ur_exp_command_buffer_sync_point_t *
        optional: true
        count: numSyncPointsInWaitList
        doc: Sync points of earlier commands of the same command buffer. An in-order command buffer ignores them.
    requires:
      - id: sync-points-match-count
        holds: (pSyncPointWaitList == NULL) == (numSyncPointsInWaitList == 0)
        else: UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP
        violate: [{pSyncPointWaitList: NULL, numSyncPointsInWaitList: 1}, {numSyncPointsInWaitList: 0}]

  command_sync:
    bundle: CommandSync
    members:
      - {mixin: sync_point_wait_list}
      - {mixin: wait_list}
      - name: pSyncPoint
        type: ur_exp_command_buffer_sync_point_t *
        direction: out
        optional: true
        doc: Receives the number by which later commands of the command buffer wait for this one.
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: Receives an event that each replay of the command signals. The caller releases it.
      - name: phCommand
        type: ur_exp_command_buffer_command_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: Receives a handle for updating the command. It lives as long as the command buffer.

  host_box:
    members:
      - &box {name: region, type: ur_rect_region_t, doc: "The box's extent, in bytes, rows and slices."}
      - {name: bufferRowPitch, type: size_t, unit: bytes, doc: "The distance between rows in the buffer, or 0 if they are packed."}
      - {name: bufferSlicePitch, type: size_t, unit: bytes, doc: "The distance between slices in the buffer, or 0 if they are packed."}
      - {name: hostRowPitch, type: size_t, unit: bytes, doc: "The distance between rows in host memory, or 0 if they are packed."}
      - {name: hostSlicePitch, type: size_t, unit: bytes, doc: "The distance between slices in host memory, or 0 if they are packed."}
    requires:
      - &box-not-empty
        id: box-not-empty
        holds: region.width != 0 and region.height != 0 and region.depth != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{region.width: 0}, {region.height: 0}, {region.depth: 0}]
      - id: buffer-pitch-holds-row
        holds: bufferRowPitch == 0 or bufferRowPitch >= region.width
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{bufferRowPitch: 1, region.width: 2}]
      - id: buffer-pitch-holds-slice
        holds: bufferSlicePitch == 0 or bufferSlicePitch >= region.height * max(bufferRowPitch, region.width)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{bufferRowPitch: 16, bufferSlicePitch: 16, region.height: 2}]
      - id: buffer-slice-is-whole-rows
        holds: bufferSlicePitch % max(bufferRowPitch, region.width) == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{bufferRowPitch: 16, bufferSlicePitch: 24}]
      - id: host-pitch-holds-row
        holds: hostRowPitch == 0 or hostRowPitch >= region.width
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{hostRowPitch: 1, region.width: 2}]
      - id: host-pitch-holds-slice
        holds: hostSlicePitch == 0 or hostSlicePitch >= region.height * max(hostRowPitch, region.width)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{hostRowPitch: 16, hostSlicePitch: 16, bufferSlicePitch: 0, region.height: 2}]
      - id: host-slice-is-whole-rows
        holds: hostSlicePitch % max(hostRowPitch, region.width) == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{hostRowPitch: 16, hostSlicePitch: 24}]

  copy_box:
    members:
      - {name: srcOrigin, type: ur_rect_offset_t, doc: The box's first byte in the source.}
      - {name: dstOrigin, type: ur_rect_offset_t, doc: Where that byte goes in the destination.}
      - *box
      - {name: srcRowPitch, type: size_t, unit: bytes, doc: "The distance between rows in the source, or 0 if they are packed."}
      - {name: srcSlicePitch, type: size_t, unit: bytes, doc: "The distance between slices in the source, or 0 if they are packed."}
      - {name: dstRowPitch, type: size_t, unit: bytes, doc: "The distance between rows in the destination, or 0 if they are packed."}
      - {name: dstSlicePitch, type: size_t, unit: bytes, doc: "The distance between slices in the destination, or 0 if they are packed."}
    requires:
      - *box-not-empty
      - id: source-pitch-holds-row
        holds: srcRowPitch == 0 or srcRowPitch >= region.width
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{srcRowPitch: 1, region.width: 2}]
      - id: source-pitch-holds-slice
        holds: srcSlicePitch == 0 or srcSlicePitch >= region.height * max(srcRowPitch, region.width)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{srcRowPitch: 16, srcSlicePitch: 16, region.height: 2}]
      - id: source-slice-is-whole-rows
        holds: srcSlicePitch % max(srcRowPitch, region.width) == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{srcRowPitch: 16, srcSlicePitch: 24}]
      - id: destination-pitch-holds-row
        holds: dstRowPitch == 0 or dstRowPitch >= region.width
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{dstRowPitch: 1, region.width: 2}]
      - id: destination-pitch-holds-slice
        holds: dstSlicePitch == 0 or dstSlicePitch >= region.height * max(dstRowPitch, region.width)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{dstRowPitch: 16, dstSlicePitch: 16, srcSlicePitch: 0, region.height: 2}]
      - id: destination-slice-is-whole-rows
        holds: dstSlicePitch % max(dstRowPitch, region.width) == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: shapes
        violate: [{dstRowPitch: 16, dstSlicePitch: 24}]

  usm_options:
    members:
      - {name: pUSMDesc, type: const ur_usm_desc_t *, optional: true, doc: Alignment and hints.}
      - name: pool
        type: ur_usm_pool_handle_t
        optional: true
        doc: The pool to take the memory from, or null to let the adapter decide.
    requires:
      - id: alignment-power-of-two
        holds: pUSMDesc.align == 0 or is_power_of_two(pUSMDesc.align)
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{pUSMDesc.align: 3}]

  queued_allocation:
    members:
      - name: pPool
        type: ur_usm_pool_handle_t
        optional: true
        doc: The pool to take the memory from, or null for the device's current pool.
      - {name: size, type: const size_t, unit: bytes, doc: How much to allocate.}
      - {name: pProperties, type: const ur_exp_async_usm_alloc_properties_t *, optional: true, doc: Reserved options.}
      - {mixin: wait_list}
      - name: ppMem
        type: void **
        direction: out
        bytes: size
        memory: usm
        lifetime: creates
        doc: Receives the address at once, although only commands that follow this one may use it.
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: Receives an event that completes once the memory may be used. The caller releases it.
