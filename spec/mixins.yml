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

  info_result:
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
      - id: memory-has-room
        holds: implies(pPropValue != NULL, propSize != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{propSize: 0}]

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
