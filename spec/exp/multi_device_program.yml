# yaml-language-server: $schema=../schema.json
title: Building for chosen devices
doc: >-
  Building, compiling and linking for only some devices of a context. An adapter without
  `UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP` returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`, and SYCL
  then uses the plain functions.
experimental: true

functions:
  urProgramBuildExp:
    doc: Like `urProgramBuild`, for some of the program's devices.
    threads: {exclusive: [hProgram]}
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: The program to make executable.}
      - {name: numDevices, type: uint32_t, doc: How many devices are listed.}
      - {name: phDevices, type: ur_device_handle_t *, count: numDevices, doc: The devices that will run it.}
      - name: pOptions
        type: const char *
        optional: true
        doc: Flags for the driver's compiler, separated by spaces.
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_DEVICE
    requires:
      - id: has-devices
        holds: numDevices != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{numDevices: 0}]
    ensures:
      - id: builds-only-those
        doc: >-
          The kernels run on a listed device. The program keeps all of its devices, and the others have
          binaries of size 0.

  urProgramCompileExp:
    doc: Like `urProgramCompile`, for some of the program's devices.
    threads: {exclusive: [hProgram]}
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: The program to turn into an object.}
      - {name: numDevices, type: uint32_t, doc: How many devices are listed.}
      - name: phDevices
        type: ur_device_handle_t *
        count: numDevices
        doc: The devices for which it will be linked.
      - name: pOptions
        type: const char *
        optional: true
        doc: Flags for the driver's compiler, separated by spaces.
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_DEVICE
    requires:
      - id: has-devices
        holds: numDevices != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{numDevices: 0}]
    ensures:
      - {id: becomes-an-object, doc: A listed device reports a compiled object.}

  urProgramLinkExp:
    doc: Like `urProgramLink`, for some of the context's devices.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context of the inputs.}
      - {name: numDevices, type: uint32_t, doc: How many devices are listed.}
      - name: phDevices
        type: ur_device_handle_t *
        count: numDevices
        doc: The devices that will run the result. Every input has been compiled for them.
      - {name: count, type: uint32_t, doc: How many inputs there are.}
      - {name: phPrograms, type: const ur_program_handle_t *, count: count, doc: The compiled inputs.}
      - name: pOptions
        type: const char *
        optional: true
        doc: Flags for the driver's linker, separated by spaces.
      - name: phProgram
        type: ur_program_handle_t *
        direction: out
        lifetime: creates
        cleared: true
        doc: >-
          Receives the new program. After a failure it is null, or a program that holds the log and that the
          caller releases.
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_PROGRAM_LINK_FAILURE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_DEVICE
    requires:
      - id: has-inputs
        holds: count != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{count: 0}]
      - id: has-devices
        holds: numDevices != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{numDevices: 0}]
    ensures:
      - id: runs-on-those
        doc: The result runs on a listed device, and belongs to all of the context's devices.
