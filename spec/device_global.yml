# yaml-language-server: $schema=schema.json
title: Device globals and pipes
doc: >-
  Reaching a program's variables and FPGA pipes from the host, by name. Each device has its own copy of a
  variable. Where the program has `@global_id_mapping` metadata, names are translated through it.

functions:
  urProgramGetGlobalVariablePointer:
    doc: Looks up where a variable of an executable program lies on a device.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device whose copy is meant.}
      - {name: hProgram, type: ur_program_handle_t, doc: The program that defines the variable.}
      - name: pGlobalVariableName
        type: const char *
        doc: Which variable. An unknown one gives `UR_RESULT_ERROR_INVALID_VALUE`.
      - name: pGlobalVariableSizeRet
        type: size_t *
        direction: out
        optional: true
        unit: bytes
        doc: Receives how large the variable is.
      - name: ppGlobalVariablePointerRet
        type: void **
        direction: out
        doc: Receives an address that works like device USM while the program lives.
    results: [UR_RESULT_ERROR_INVALID_VALUE, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: points-at-the-variable
        doc: The size is the variable's, and a copy from the address gives what a kernel stored there.

  urEnqueueDeviceGlobalVariableWrite:
    doc: Copies host memory into a variable of a program, on the queue's device.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the copy.}
      - {name: hProgram, type: ur_program_handle_t, doc: The executable program that defines the variable.}
      - {name: name, type: const char *, doc: Which variable.}
      - {name: blockingWrite, type: bool, doc: Whether to return only once `pSrc` may be reused.}
      - {name: count, type: size_t, unit: bytes, doc: How much to copy.}
      - {name: offset, type: size_t, unit: bytes, doc: Where in the variable to begin.}
      - {name: pSrc, type: const void *, bytes: count, doc: The new contents.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: range-in-variable
        unchecked: >-
          Only the adapter knows how large the variable is, and it gives `UR_RESULT_ERROR_INVALID_VALUE`
          itself.
        doc: The variable exists and the range ends within it.
    ensures:
      - id: kernels-see-it
        doc: A later kernel sees the new bytes, and the rest of the variable is unchanged.

  urEnqueueDeviceGlobalVariableRead:
    doc: Copies from a variable of a program, on the queue's device, into host memory.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the copy.}
      - {name: hProgram, type: ur_program_handle_t, doc: The executable program that defines the variable.}
      - {name: name, type: const char *, doc: Which variable.}
      - {name: blockingRead, type: bool, doc: Whether to return only once the bytes have arrived.}
      - {name: count, type: size_t, unit: bytes, doc: How much to copy.}
      - {name: offset, type: size_t, unit: bytes, doc: Where in the variable to begin.}
      - {name: pDst, type: void *, direction: out, bytes: count, doc: Where the bytes go.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: range-in-variable
        unchecked: >-
          Only the adapter knows how large the variable is, and it gives `UR_RESULT_ERROR_INVALID_VALUE`
          itself.
        doc: The variable exists and the range ends within it.
    ensures:
      - {id: sees-kernel-writes, doc: The bytes are those that an earlier kernel stored at that offset.}

  urEnqueueReadHostPipe:
    doc: >-
      Takes data out of a pipe that a kernel on an FPGA feeds. It needs
      `UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT`.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the transfer.}
      - {name: hProgram, type: ur_program_handle_t, doc: The executable program that declares the pipe.}
      - {name: pipe_symbol, type: const char *, doc: "Which pipe, as the module spells it."}
      - {name: blocking, type: bool, doc: Whether to return only once the data has arrived.}
      - {name: pDst, type: void *, direction: out, bytes: size, doc: Where the data goes.}
      - {name: size, type: size_t, unit: bytes, doc: How much to take.}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urEnqueueWriteHostPipe:
    doc: >-
      Puts data into a pipe that a kernel on an FPGA drains. It needs
      `UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT`.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the transfer.}
      - {name: hProgram, type: ur_program_handle_t, doc: The executable program that declares the pipe.}
      - {name: pipe_symbol, type: const char *, doc: "Which pipe, as the module spells it."}
      - {name: blocking, type: bool, doc: Whether to return only once the pipe has taken the data.}
      - {name: pSrc, type: void *, bytes: size, doc: "The data, which is only read."}
      - {name: size, type: size_t, unit: bytes, doc: How much to put in.}
      - {mixin: wait_list_and_event}
    results: [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS, UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
