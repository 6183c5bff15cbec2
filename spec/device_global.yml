# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

functions:
  urProgramGetGlobalVariablePointer:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pGlobalVariableName, type: const char *, doc: TODO}
      - {name: pGlobalVariableSizeRet, type: size_t *, direction: out, optional: true, doc: TODO}
      - {name: ppGlobalVariablePointerRet, type: void **, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE]

  urEnqueueDeviceGlobalVariableWrite:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: name, type: const char *, doc: TODO}
      - {name: blockingWrite, type: bool, doc: TODO}
      - {name: count, type: size_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS]

  urEnqueueDeviceGlobalVariableRead:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: name, type: const char *, doc: TODO}
      - {name: blockingRead, type: bool, doc: TODO}
      - {name: count, type: size_t, doc: TODO}
      - {name: offset, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS]

  urEnqueueReadHostPipe:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pipe_symbol, type: const char *, doc: TODO}
      - {name: blocking, type: bool, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS]

  urEnqueueWriteHostPipe:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pipe_symbol, type: const char *, doc: TODO}
      - {name: blocking, type: bool, doc: TODO}
      - {name: pSrc, type: void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS]
