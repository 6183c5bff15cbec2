# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

aliases:
  ur_bool_t: {type: uint8_t, doc: TODO}
  ur_native_handle_t: {type: uintptr_t, doc: TODO}

enums:
  ur_function_t: {doc: TODO, derived: functions}

  ur_structure_type_t: {doc: TODO, derived: structure_types}

  ur_result_t:
    doc: TODO
    values:
      UR_RESULT_SUCCESS: {value: 0, doc: TODO}
      UR_RESULT_ERROR_INVALID_OPERATION: {value: 1, doc: TODO}
      UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES: {value: 2, doc: TODO}
      UR_RESULT_ERROR_INVALID_QUEUE: {value: 3, doc: TODO}
      UR_RESULT_ERROR_INVALID_VALUE: {value: 4, doc: TODO}
      UR_RESULT_ERROR_INVALID_CONTEXT: {value: 5, doc: TODO}
      UR_RESULT_ERROR_INVALID_PLATFORM: {value: 6, doc: TODO}
      UR_RESULT_ERROR_INVALID_BINARY: {value: 7, doc: TODO}
      UR_RESULT_ERROR_INVALID_PROGRAM: {value: 8, doc: TODO}
      UR_RESULT_ERROR_INVALID_SAMPLER: {value: 9, doc: TODO}
      UR_RESULT_ERROR_INVALID_BUFFER_SIZE: {value: 10, doc: TODO}
      UR_RESULT_ERROR_INVALID_MEM_OBJECT: {value: 11, doc: TODO}
      UR_RESULT_ERROR_INVALID_EVENT: {value: 12, doc: TODO}
      UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST: {value: 13, doc: TODO}
      UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET: {value: 14, doc: TODO}
      UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE: {value: 15, doc: TODO}
      UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE: {value: 16, doc: TODO}
      UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE: {value: 17, doc: TODO}
      UR_RESULT_ERROR_DEVICE_NOT_FOUND: {value: 18, doc: TODO}
      UR_RESULT_ERROR_INVALID_DEVICE: {value: 19, doc: TODO}
      UR_RESULT_ERROR_DEVICE_LOST: {value: 20, doc: TODO}
      UR_RESULT_ERROR_DEVICE_REQUIRES_RESET: {value: 21, doc: TODO}
      UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE: {value: 22, doc: TODO}
      UR_RESULT_ERROR_DEVICE_PARTITION_FAILED: {value: 23, doc: TODO}
      UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT: {value: 24, doc: TODO}
      UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE: {value: 25, doc: TODO}
      UR_RESULT_ERROR_INVALID_WORK_DIMENSION: {value: 26, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL_ARGS: {value: 27, deprecated: TODO, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL: {value: 28, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL_NAME: {value: 29, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX: {value: 30, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE: {value: 31, doc: TODO}
      UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE: {value: 32, doc: TODO}
      UR_RESULT_ERROR_INVALID_IMAGE_SIZE: {value: 33, doc: TODO}
      UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR: {value: 34, doc: TODO}
      UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE: {value: 35, doc: TODO}
      UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE: {value: 36, doc: TODO}
      UR_RESULT_ERROR_UNINITIALIZED: {value: 37, doc: TODO}
      UR_RESULT_ERROR_OUT_OF_HOST_MEMORY: {value: 38, doc: TODO}
      UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY: {value: 39, doc: TODO}
      UR_RESULT_ERROR_OUT_OF_RESOURCES: {value: 40, doc: TODO}
      UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE: {value: 41, doc: TODO}
      UR_RESULT_ERROR_PROGRAM_LINK_FAILURE: {value: 42, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_VERSION: {value: 43, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_FEATURE: {value: 44, doc: TODO}
      UR_RESULT_ERROR_INVALID_ARGUMENT: {value: 45, doc: TODO}
      UR_RESULT_ERROR_INVALID_NULL_HANDLE: {value: 46, doc: TODO}
      UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE: {value: 47, doc: TODO}
      UR_RESULT_ERROR_INVALID_NULL_POINTER: {value: 48, doc: TODO}
      UR_RESULT_ERROR_INVALID_SIZE: {value: 49, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_SIZE: {value: 50, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT: {value: 51, doc: TODO}
      UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT: {value: 52, doc: TODO}
      UR_RESULT_ERROR_INVALID_ENUMERATION: {value: 53, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION: {value: 54, doc: TODO}
      UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT: {value: 55, doc: TODO}
      UR_RESULT_ERROR_INVALID_NATIVE_BINARY: {value: 56, doc: TODO}
      UR_RESULT_ERROR_INVALID_GLOBAL_NAME: {value: 57, doc: TODO}
      UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE: {value: 58, doc: TODO}
      UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: {value: 59, doc: TODO}
      UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION: {value: 60, doc: TODO}
      UR_RESULT_ERROR_PROGRAM_UNLINKED: {value: 61, doc: TODO}
      UR_RESULT_ERROR_OVERLAPPING_REGIONS: {value: 62, doc: TODO}
      UR_RESULT_ERROR_INVALID_HOST_PTR: {value: 63, doc: TODO}
      UR_RESULT_ERROR_INVALID_USM_SIZE: {value: 64, doc: TODO}
      UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE: {value: 65, doc: TODO}
      UR_RESULT_ERROR_ADAPTER_SPECIFIC: {value: 66, doc: TODO}
      UR_RESULT_ERROR_LAYER_NOT_PRESENT: {value: 67, doc: TODO}
      UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS: {value: 68, doc: TODO}
      UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE: {value: 69, doc: TODO}
      UR_RESULT_ERROR_INVALID_SPEC_ID: {value: 70, doc: TODO}
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP: {value: 0x1000, doc: TODO}
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP: {value: 0x1001, doc: TODO}
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP: {value: 0x1002, doc: TODO}
      UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP: {value: 0x1003, doc: TODO}
      UR_RESULT_ERROR_UNKNOWN: {value: 0x7ffffffe, doc: TODO}

  ur_backend_t:
    doc: TODO
    values:
      UR_BACKEND_UNKNOWN: {value: 0, doc: TODO}
      UR_BACKEND_LEVEL_ZERO: {value: 1, doc: TODO}
      UR_BACKEND_OPENCL: {value: 2, doc: TODO}
      UR_BACKEND_CUDA: {value: 3, doc: TODO}
      UR_BACKEND_HIP: {value: 4, doc: TODO}
      UR_BACKEND_NATIVE_CPU: {value: 5, doc: TODO}
      UR_BACKEND_OFFLOAD: {value: 256, doc: TODO}

records:
  ur_base_properties_t:
    doc: TODO
    fields:
      - {mixin: chain}

  ur_base_desc_t:
    doc: TODO
    fields:
      - {mixin: const_chain}

  ur_rect_offset_t:
    doc: TODO
    fields:
      - {name: x, type: uint64_t, doc: TODO}
      - {name: y, type: uint64_t, doc: TODO}
      - {name: z, type: uint64_t, doc: TODO}

  ur_rect_region_t:
    doc: TODO
    fields:
      - {name: width, type: uint64_t, doc: TODO}
      - {name: height, type: uint64_t, doc: TODO}
      - {name: depth, type: uint64_t, doc: TODO}
