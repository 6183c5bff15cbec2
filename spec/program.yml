# yaml-language-server: $schema=schema.json
title: Programs
doc: >-
  A program holds device code. It starts from SPIR-V, a native binary or source text, and becomes executable
  by building, or by compiling and then linking.

handles:
  ur_program_handle_t:
    object: Program
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_PROGRAM
    doc: Device code for some or all devices of a context. Its kernels keep it alive.

enums:
  ur_program_metadata_type_t:
    doc: Which member of `ur_program_metadata_value_t` holds an entry's value.
    values:
      UR_PROGRAM_METADATA_TYPE_UINT32: {value: 0, doc: "A four-byte number, in `data32`."}
      UR_PROGRAM_METADATA_TYPE_UINT64: {value: 1, doc: "An eight-byte number, in `data64`."}
      UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY:
        value: 2
        doc: Bytes behind `pData`. The first eight give the length of the rest in bits, lowest byte first.
      UR_PROGRAM_METADATA_TYPE_STRING: {value: 3, doc: Null-terminated text behind `pString`.}

  ur_program_build_status_t:
    doc: How the latest build, compilation or link went for one device.
    values:
      UR_PROGRAM_BUILD_STATUS_NONE: {value: 0, doc: None has been tried.}
      UR_PROGRAM_BUILD_STATUS_ERROR: {value: 1, doc: "It failed, and the log says why."}
      UR_PROGRAM_BUILD_STATUS_SUCCESS: {value: 2, doc: It went through.}
      UR_PROGRAM_BUILD_STATUS_IN_PROGRESS: {value: 3, doc: Another thread is still at it.}

  ur_program_binary_type_t:
    doc: How far a program's code for one device has come.
    values:
      UR_PROGRAM_BINARY_TYPE_NONE: {value: 0, doc: There is no machine code yet.}
      UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: {value: 1, doc: It is ready to be linked.}
      UR_PROGRAM_BINARY_TYPE_LIBRARY:
        value: 2
        doc: Several objects were joined into an input for further links.
      UR_PROGRAM_BINARY_TYPE_EXECUTABLE: {value: 3, doc: Kernels can be made from it.}

queries:
  ur_program_info_t:
    doc: What `urProgramGetInfo` can tell.
    getter: urProgramGetInfo
    values:
      UR_PROGRAM_INFO_REFERENCE_COUNT:
        value: 0
        type: uint32_t
        holds: value >= 1
        doc: How many owners the program has. Other threads may change it at any moment.
      UR_PROGRAM_INFO_CONTEXT:
        value: 1
        type: ur_context_handle_t
        equals: urProgramCreateWithIL.hContext
        doc: The context given at creation. It is not retained.
      UR_PROGRAM_INFO_NUM_DEVICES:
        value: 2
        type: uint32_t
        holds: 1 <= value <= info(info(hProgram, UR_PROGRAM_INFO_CONTEXT), UR_CONTEXT_INFO_NUM_DEVICES)
        doc: The length of `UR_PROGRAM_INFO_DEVICES`.
      UR_PROGRAM_INFO_DEVICES:
        value: 3
        type: ur_device_handle_t[]
        holds: all(x != NULL for x in value)
        doc: >-
          The devices that the program belongs to. They are not retained.

          For a program made by `urProgramCreateWithBinary`, they are exactly the devices passed, in that
          order. For any other, they are the context's devices in the context's order, whether it came from
          IL, from source text, from a native handle or from linking. Building or linking for only some
          devices does not shorten the list.
      UR_PROGRAM_INFO_IL:
        value: 4
        type: uint8_t[]
        doc: >-
          The module given to `urProgramCreateWithIL`, with no terminator. It is empty for any other program.
      UR_PROGRAM_INFO_BINARY_SIZES:
        value: 5
        type: size_t[]
        unit: bytes
        doc: >-
          The length of the native binary for each of `UR_PROGRAM_INFO_DEVICES`, in that order. It is 0 where
          there is none yet.
      UR_PROGRAM_INFO_BINARIES:
        value: 6
        type: unsigned char *[]
        caller_allocated: true
        doc: >-
          The native binary for each of `UR_PROGRAM_INFO_DEVICES`, in that order. The caller fills the array
          with pointers to memory of the lengths in `UR_PROGRAM_INFO_BINARY_SIZES`. A null pointer skips its
          device.
      UR_PROGRAM_INFO_NUM_KERNELS:
        value: 7
        type: size_t
        optional: true
        doc: How many kernels an executable program has.
      UR_PROGRAM_INFO_KERNEL_NAMES:
        value: 8
        type: char[]
        optional: true
        doc: What `urKernelCreate` can find in an executable program, separated by semicolons.

  ur_program_build_info_t:
    doc: What `urProgramGetBuildInfo` can tell.
    getter: urProgramGetBuildInfo
    values:
      UR_PROGRAM_BUILD_INFO_STATUS:
        value: 0
        type: ur_program_build_status_t
        doc: How the latest build, compilation or link went.
      UR_PROGRAM_BUILD_INFO_OPTIONS:
        value: 1
        type: char[]
        doc: The text that was passed to it, or empty text.
      UR_PROGRAM_BUILD_INFO_LOG:
        value: 2
        type: char[]
        doc: What the compiler or linker had to say, which may be nothing.
      UR_PROGRAM_BUILD_INFO_BINARY_TYPE:
        value: 3
        type: ur_program_binary_type_t
        doc: Whether the code is an object, a library or an executable by now.

records:
  ur_program_metadata_value_t:
    doc: The payload of one entry of metadata.
    union: true
    fields:
      - name: data32
        type: uint32_t
        when: UR_PROGRAM_METADATA_TYPE_UINT32
        doc: A small number, such as a required sub-group size.
      - {name: data64, type: uint64_t, when: UR_PROGRAM_METADATA_TYPE_UINT64, doc: A large number.}
      - {name: pString, type: char *, when: UR_PROGRAM_METADATA_TYPE_STRING, doc: Null-terminated text.}
      - name: pData
        type: void *
        when: UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY
        doc: An eight-byte length in bits, and then the bytes.

  ur_program_metadata_t:
    doc: >-
      A fact about a kernel or a variable that the binary itself cannot carry. Entries with unknown names are
      ignored.

      After a kernel's name, `@reqd_work_group_size` and `@max_work_group_size` take one to three `uint32_t`
      in a byte array, x first. `@max_linear_work_group_size` and `@reqd_sub_group_size` take a number. After
      a device global's name, `@global_id_mapping` takes its symbol in a byte array.
    fields:
      - {name: pName, type: const char *, doc: "The subject, then `@`, then the kind of fact."}
      - {name: type, type: ur_program_metadata_type_t, doc: How `value` is to be read.}
      - name: size
        type: size_t
        unit: bytes
        doc: >-
          The length of a byte array, with its first eight bytes, or of a string. It is not read for numbers.
      - {name: value, type: ur_program_metadata_value_t, tagged_by: type, doc: The fact itself.}

  ur_program_properties_t:
    doc: Facts that accompany a new program's code. They are copied during the call.
    stype: {name: UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, value: 6}
    fields:
      - {mixin: chain}
      - {name: count, type: uint32_t, doc: How many entries there are.}
      - name: pMetadatas
        type: const ur_program_metadata_t *
        optional: true
        count: count
        doc: The entries, in any order.

  ur_specialization_constant_info_t:
    doc: A value for one constant that a SPIR-V module leaves open until it is built.
    fields:
      - {name: id, type: uint32_t, doc: The number in the constant's `SpecId` decoration.}
      - name: size
        type: size_t
        unit: bytes
        doc: The width of the constant's type, which is 1 for a truth value.
      - name: pValue
        type: const void *
        bytes: size
        unchecked: A null value has a rule of its own, with another result.
        doc: The value, which is copied during the call.

  ur_program_native_properties_t:
    doc: Options for `urProgramCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES, value: 23}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: >-
          Whether the caller hands over its reference, so that the last release destroys the native program.

functions:
  urProgramCreateWithIL:
    doc: Makes an unbuilt program from SPIR-V, for all devices of a context.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose devices will run the kernels.}
      - {name: pIL, type: const void *, bytes: length, doc: "The module, which is copied during the call."}
      - {name: length, type: size_t, unit: bytes, doc: How long the module is.}
      - name: pProperties
        type: const ur_program_properties_t *
        optional: true
        doc: Metadata about the kernels.
      - name: phProgram
        type: ur_program_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the program, which the caller releases.
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_BINARY
      - UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: metadata-has-memory
        holds: implies(pProperties.count != 0, pProperties.pMetadatas != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{pProperties.count: 1, pProperties.pMetadatas: NULL}]
      - id: metadata-has-count
        holds: implies(pProperties.pMetadatas != NULL, pProperties.count != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{pProperties.count: 0}]
      - id: module-not-empty
        holds: length != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{length: 0}]
    ensures:
      - id: belongs-to-all-devices
        doc: The program's devices are the context's, and `UR_PROGRAM_INFO_IL` gives the module back.
      - id: broken-module-is-refused
        doc: A truncated or garbled module fails here or in the build, and the process lives on.

  urProgramCreateWithBinary:
    doc: Makes a program from native code for chosen devices. It must still be built, which is quick.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that holds the devices.}
      - {name: numDevices, type: uint32_t, doc: "How many devices, and so how many binaries, there are."}
      - name: phDevices
        type: ur_device_handle_t *
        count: numDevices
        doc: The devices that the program will belong to.
      - {name: pLengths, type: size_t *, count: numDevices, unit: bytes, doc: How long each binary is.}
      - name: ppBinaries
        type: const uint8_t **
        count: numDevices
        doc: The code for each device, from an offline compiler or from `UR_PROGRAM_INFO_BINARIES`.
      - name: pProperties
        type: const ur_program_properties_t *
        optional: true
        doc: Metadata about the kernels.
      - name: phProgram
        type: ur_program_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the program, which the caller releases.
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_NATIVE_BINARY
      - UR_RESULT_ERROR_INVALID_BINARY
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: metadata-has-memory
        holds: implies(pProperties.count != 0, pProperties.pMetadatas != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{pProperties.count: 1, pProperties.pMetadatas: NULL}]
      - id: metadata-has-count
        holds: implies(pProperties.pMetadatas != NULL, pProperties.count != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{pProperties.count: 0}]
      - id: has-devices
        holds: numDevices != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{numDevices: 0}]
      - id: binaries-have-memory
        holds: all(b != NULL for b in ppBinaries)
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{"ppBinaries[0]": NULL}]
      - id: devices-in-context
        hook: devicesAreInContext(hContext, phDevices)
        else: UR_RESULT_ERROR_INVALID_DEVICE
        violate: [{"phDevices[0]": fixture(deviceOfAnotherPlatform)}]
        doc: Each device is one of the context's, or a sub-device of one.
    ensures:
      - id: belongs-to-devices-passed
        doc: The program's devices are exactly those passed, in that order, even if the context has more.
      - id: runs-saved-binary
        doc: A binary read from a built program gives a program whose kernels compute the same.

  urProgramBuild:
    doc: Compiles and links a program for all of its devices, and returns when that is done.
    threads: {exclusive: [hProgram]}
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context of the program.}
      - {name: hProgram, type: ur_program_handle_t, doc: The program to make executable.}
      - name: pOptions
        type: const char *
        optional: true
        doc: Flags for the driver's compiler, separated by spaces.
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE
      - UR_RESULT_ERROR_INVALID_BINARY
      - UR_RESULT_ERROR_INVALID_OPERATION
    ensures:
      - id: becomes-executable
        doc: Each device reports success and an executable, and the kernels are listed.
      - id: failure-leaves-a-log
        doc: Code that does not compile gives a failed status and a log that says something.

  urProgramCompile:
    doc: >-
      Turns a program into an object for `urProgramLink`, for all of its devices. It may call functions that
      it does not define.
    threads: {exclusive: [hProgram]}
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context of the program.}
      - {name: hProgram, type: ur_program_handle_t, doc: The program to turn into an object.}
      - name: pOptions
        type: const char *
        optional: true
        doc: Flags for the driver's compiler, separated by spaces.
    results:
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    ensures:
      - {id: becomes-an-object, doc: Each device reports success and a compiled object.}

  urProgramLink:
    doc: >-
      Joins compiled programs into a new executable one. The inputs stay as they are, and their metadata
      carries over.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context of the inputs.}
      - {name: count, type: uint32_t, doc: How many inputs there are.}
      - name: phPrograms
        type: const ur_program_handle_t *
        count: count
        doc: The inputs, each of which has been through `urProgramCompile`.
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
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: has-inputs
        holds: count != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        always: true
        violate: [{count: 0}]
    ensures:
      - id: resolves-calls
        doc: >-
          A kernel of one input can call a function of another, and the result belongs to the context's
          devices.
      - id: failure-names-the-symbol
        doc: An undefined function gives a link failure and a program whose log names it.

  urProgramRetain:
    doc: Adds an owner to a program.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, lifetime: retains, doc: The program to keep.}
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urProgramRelease:
    doc: Gives up one reference to a program. It is destroyed once it has no owner and no kernel.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, lifetime: releases, doc: The program to let go.}
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}
      - {id: kernels-outlive-it, doc: A kernel still runs after its program's last release.}

  urProgramGetFunctionPointer:
    doc: Looks up where a function of an executable program lies on a device, for indirect calls from kernels.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device whose copy of the code is meant.}
      - {name: hProgram, type: ur_program_handle_t, doc: The program to search.}
      - {name: pFunctionName, type: const char *, doc: "The symbol, as the module spells it."}
      - name: ppFunctionPointer
        type: void **
        direction: out
        doc: Receives an address that only means something on that device.
    results:
      - UR_RESULT_ERROR_INVALID_KERNEL_NAME
      - UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    ensures:
      - id: tells-known-from-unknown
        doc: An unknown name gives `UR_RESULT_ERROR_INVALID_KERNEL_NAME`, and a kernel's name does not.

  urProgramGetInfo:
    doc: Answers one query about a program.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: The program in question.}
      - {name: propName, type: ur_program_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_PROGRAM
      - UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE

  urProgramGetBuildInfo:
    doc: Tells how a program's latest build, compilation or link went for one device.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: The program in question.}
      - {name: hDevice, type: ur_device_handle_t, doc: One of the program's devices.}
      - {name: propName, type: ur_program_build_info_t, doc: What to ask.}
      - {mixin: info_output}
    results: [UR_RESULT_ERROR_INVALID_DEVICE]
    ensures:
      - {id: starts-unbuilt, doc: "Before any build, the status is `UR_PROGRAM_BUILD_STATUS_NONE`."}

  urProgramSetSpecializationConstants:
    doc: >-
      Gives values to constants of a program made from SPIR-V. They take effect at the next build or
      compilation. It needs `UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS`.
    threads: {exclusive: [hProgram]}
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: "The program, not yet built."}
      - {name: count, type: uint32_t, doc: How many values there are.}
      - name: pSpecConstants
        type: const ur_specialization_constant_info_t *
        count: count
        doc: The values. Constants that are left out keep what they had.
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_SPEC_ID
    requires:
      - {id: has-constants, holds: count != 0, else: UR_RESULT_ERROR_INVALID_SIZE, violate: [{count: 0}]}
      - id: values-have-memory
        holds: all(c.pValue != NULL for c in pSpecConstants)
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{"pSpecConstants[0].pValue": NULL}]
    ensures:
      - id: kernels-see-the-value
        doc: A kernel of the built program sees the value given, and without one it sees the module's default.
      - id: mistakes-are-refused
        doc: >-
          An unknown number gives `UR_RESULT_ERROR_INVALID_SPEC_ID`, and a wrong width
          `UR_RESULT_ERROR_INVALID_VALUE`.

  urProgramGetNativeHandle:
    doc: >-
      Exposes the `cl_program`, `CUmodule` or `ze_module_handle_t` behind a built program, without retaining
      it.
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: The program to look behind.}
      - {name: phNativeProgram, type: ur_native_handle_t *, direction: out, doc: Receives the native handle.}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urProgramCreateWithNativeHandle:
    doc: Wraps a program that the application made with the driver.
    threads: concurrent
    params:
      - name: hNativeProgram
        type: ur_native_handle_t
        doc: A native program of the driver's context behind `hContext`.
      - {name: hContext, type: ur_context_handle_t, doc: The context that the wrapper joins.}
      - name: pProperties
        type: const ur_program_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phProgram
        type: ur_program_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the program, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: borrows
        doc: >-
          The wrapper belongs to the context's devices and runs kernels, and its release leaves the original
          working.
