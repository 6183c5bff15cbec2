# yaml-language-server: $schema=../schema.json
title: Programs from source text
doc: >-
  Urchin's own extension. A C program can build kernels from text at run time, so it needs no offline compiler,
  and drivers that take no SPIR-V become usable.
extension: true

enums:
  ur_source_language_ext_t:
    doc: The language in which a program's text is written.
    values:
      UR_SOURCE_LANGUAGE_EXT_OPENCL_C: {value: 0, doc: "OpenCL C, in any version that the driver compiles."}
      UR_SOURCE_LANGUAGE_EXT_CUDA_CPP:
        value: 1
        doc: CUDA C++ as NVRTC takes it. Declare kernels `extern "C"` to find them by their plain names.

queries:
  ur_device_info_t:
    values:
      UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT:
        value: 0x10000
        type: ur_source_language_ext_t[]
        optional: true
        doc: The languages that `urProgramCreateWithSourceExt` takes for this device.

functions:
  urProgramCreateWithSourceExt:
    doc: >-
      Makes a program from source text, for all devices of a context. Nothing is compiled until the program is
      built, so mistakes in the text show in the build log.

      An adapter without a compiler for the language returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`, and so does
      the loader for an adapter that is not Urchin's.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose devices will run the kernels.}
      - {name: language, type: ur_source_language_ext_t, doc: How to read `pSource`.}
      - {name: pSource, type: const char *, doc: The null-terminated text. It is copied during the call.}
      - name: pProperties
        type: const ur_program_properties_t *
        optional: true
        doc: Metadata about the kernels, such as required work-group sizes.
      - name: phProgram
        type: ur_program_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the unbuilt program.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE, UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE]
    requires:
      - id: text-not-empty
        holds: pSource[0] != 0
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{"pSource[0]": 0}]
    ensures:
      - {id: kernels-run-after-build, doc: "Once the program is built, its kernels can be created and launched."}
