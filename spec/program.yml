# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_program_handle_t:
    object: Program
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_PROGRAM
    doc: TODO

enums:
  ur_program_metadata_type_t:
    doc: TODO
    values:
      UR_PROGRAM_METADATA_TYPE_UINT32: {value: 0, doc: TODO}
      UR_PROGRAM_METADATA_TYPE_UINT64: {value: 1, doc: TODO}
      UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY: {value: 2, doc: TODO}
      UR_PROGRAM_METADATA_TYPE_STRING: {value: 3, doc: TODO}

  ur_program_build_status_t:
    doc: TODO
    values:
      UR_PROGRAM_BUILD_STATUS_NONE: {value: 0, doc: TODO}
      UR_PROGRAM_BUILD_STATUS_ERROR: {value: 1, doc: TODO}
      UR_PROGRAM_BUILD_STATUS_SUCCESS: {value: 2, doc: TODO}
      UR_PROGRAM_BUILD_STATUS_IN_PROGRESS: {value: 3, doc: TODO}

  ur_program_binary_type_t:
    doc: TODO
    values:
      UR_PROGRAM_BINARY_TYPE_NONE: {value: 0, doc: TODO}
      UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: {value: 1, doc: TODO}
      UR_PROGRAM_BINARY_TYPE_LIBRARY: {value: 2, doc: TODO}
      UR_PROGRAM_BINARY_TYPE_EXECUTABLE: {value: 3, doc: TODO}

queries:
  ur_program_info_t:
    doc: TODO
    getter: urProgramGetInfo
    values:
      UR_PROGRAM_INFO_REFERENCE_COUNT: {value: 0, type: uint32_t, doc: TODO}
      UR_PROGRAM_INFO_CONTEXT: {value: 1, type: ur_context_handle_t, doc: TODO}
      UR_PROGRAM_INFO_NUM_DEVICES: {value: 2, type: uint32_t, doc: TODO}
      UR_PROGRAM_INFO_DEVICES: {value: 3, type: "ur_device_handle_t[]", doc: TODO}
      UR_PROGRAM_INFO_IL: {value: 4, type: "char[]", doc: TODO}
      UR_PROGRAM_INFO_BINARY_SIZES: {value: 5, type: "size_t[]", doc: TODO}
      UR_PROGRAM_INFO_BINARIES: {value: 6, type: "unsigned char *[]", caller_allocated: true, doc: TODO}
      UR_PROGRAM_INFO_NUM_KERNELS: {value: 7, type: size_t, optional: true, doc: TODO}
      UR_PROGRAM_INFO_KERNEL_NAMES: {value: 8, type: "char[]", optional: true, doc: TODO}

  ur_program_build_info_t:
    doc: TODO
    getter: urProgramGetBuildInfo
    values:
      UR_PROGRAM_BUILD_INFO_STATUS: {value: 0, type: ur_program_build_status_t, doc: TODO}
      UR_PROGRAM_BUILD_INFO_OPTIONS: {value: 1, type: "char[]", doc: TODO}
      UR_PROGRAM_BUILD_INFO_LOG: {value: 2, type: "char[]", doc: TODO}
      UR_PROGRAM_BUILD_INFO_BINARY_TYPE: {value: 3, type: ur_program_binary_type_t, doc: TODO}

records:
  ur_program_metadata_value_t:
    doc: TODO
    union: true
    fields:
      - {name: data32, type: uint32_t, when: UR_PROGRAM_METADATA_TYPE_UINT32, doc: TODO}
      - {name: data64, type: uint64_t, when: UR_PROGRAM_METADATA_TYPE_UINT64, doc: TODO}
      - {name: pString, type: char *, when: UR_PROGRAM_METADATA_TYPE_STRING, doc: TODO}
      - {name: pData, type: void *, when: UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY, doc: TODO}

  ur_program_metadata_t:
    doc: TODO
    fields:
      - {name: pName, type: const char *, doc: TODO}
      - {name: type, type: ur_program_metadata_type_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: value, type: ur_program_metadata_value_t, tagged_by: type, doc: TODO}

  ur_program_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, value: 6}
    fields:
      - {mixin: chain}
      - {name: count, type: uint32_t, doc: TODO}
      - {name: pMetadatas, type: const ur_program_metadata_t *, optional: true, count: count, doc: TODO}

  ur_specialization_constant_info_t:
    doc: TODO
    fields:
      - {name: id, type: uint32_t, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
      - {name: pValue, type: const void *, doc: TODO}

  ur_program_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES, value: 23}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urProgramCreateWithIL:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pIL, type: const void *, doc: TODO}
      - {name: length, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_program_properties_t *, optional: true, doc: TODO}
      - {name: phProgram, type: ur_program_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_BINARY
      - UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE

  urProgramCreateWithBinary:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: numDevices, type: uint32_t, doc: TODO}
      - {name: phDevices, type: ur_device_handle_t *, count: numDevices, doc: TODO}
      - {name: pLengths, type: size_t *, count: numDevices, doc: TODO}
      - {name: ppBinaries, type: const uint8_t **, count: numDevices, doc: TODO}
      - {name: pProperties, type: const ur_program_properties_t *, optional: true, doc: TODO}
      - {name: phProgram, type: ur_program_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_NATIVE_BINARY]

  urProgramBuild:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_PROGRAM, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]

  urProgramCompile:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_PROGRAM, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]

  urProgramLink:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: count, type: uint32_t, doc: TODO}
      - {name: phPrograms, type: const ur_program_handle_t *, count: count, doc: TODO}
      - {name: pOptions, type: const char *, optional: true, doc: TODO}
      - {name: phProgram, type: ur_program_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_PROGRAM_LINK_FAILURE

  urProgramRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, lifetime: retains, doc: TODO}

  urProgramRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, lifetime: releases, doc: TODO}

  urProgramGetFunctionPointer:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pFunctionName, type: const char *, doc: TODO}
      - {name: ppFunctionPointer, type: void **, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_NAME, UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE]

  urProgramGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: propName, type: ur_program_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_PROGRAM

  urProgramGetBuildInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: propName, type: ur_program_build_info_t, doc: TODO}
      - {mixin: info_result}

  urProgramSetSpecializationConstants:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: count, type: uint32_t, doc: TODO}
      - {name: pSpecConstants, type: const ur_specialization_constant_info_t *, count: count, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_SPEC_ID

  urProgramGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: phNativeProgram, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urProgramCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeProgram, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_program_native_properties_t *, optional: true, doc: TODO}
      - {name: phProgram, type: ur_program_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
