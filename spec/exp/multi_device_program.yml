# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

functions:
  urProgramBuildExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: numDevices, type: uint32_t, doc: TODO}
      - {name: phDevices, type: ur_device_handle_t *, count: numDevices, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_PROGRAM, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]

  urProgramCompileExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: numDevices, type: uint32_t, doc: TODO}
      - {name: phDevices, type: ur_device_handle_t *, count: numDevices, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_PROGRAM, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]

  urProgramLinkExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: numDevices, type: uint32_t, doc: TODO}
      - {name: phDevices, type: ur_device_handle_t *, count: numDevices, doc: TODO}
      - {name: count, type: uint32_t, doc: TODO}
      - {name: phPrograms, type: const ur_program_handle_t *, count: count, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
      - {name: phProgram, type: ur_program_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_PROGRAM_LINK_FAILURE
