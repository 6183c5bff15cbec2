# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

flags:
  ur_usm_migration_flag_t:
    doc: TODO
    values:
      UR_USM_MIGRATION_FLAG_DEFAULT: {value: 0x1, doc: TODO}

functions:
  urEnqueueUSMFill:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
      - {name: patternSize, type: size_t, doc: TODO}
      - {name: pPattern, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueUSMMemcpy:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: blocking, type: bool, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueUSMPrefetch:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pMem, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: flags, type: ur_usm_migration_flags_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueUSMAdvise:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pMem, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: advice, type: ur_usm_advice_flags_t, doc: TODO}
      - name: phEvent
        type: ur_event_handle_t *
        direction: out
        optional: true
        lifetime: creates
        doc: TODO
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueUSMFill2D:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
      - {name: pitch, type: size_t, doc: TODO}
      - {name: patternSize, type: size_t, doc: TODO}
      - {name: pPattern, type: const void *, doc: TODO}
      - {name: width, type: size_t, doc: TODO}
      - {name: height, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE

  urEnqueueUSMMemcpy2D:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: blocking, type: bool, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: dstPitch, type: size_t, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {name: srcPitch, type: size_t, doc: TODO}
      - {name: width, type: size_t, doc: TODO}
      - {name: height, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
