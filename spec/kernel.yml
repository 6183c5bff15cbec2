# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_kernel_handle_t:
    object: Kernel
    parent: ur_program_handle_t
    invalid: UR_RESULT_ERROR_INVALID_KERNEL
    doc: TODO

enums:
  ur_kernel_cache_config_t:
    doc: TODO
    values:
      UR_KERNEL_CACHE_CONFIG_DEFAULT: {value: 0, doc: TODO}
      UR_KERNEL_CACHE_CONFIG_LARGE_SLM: {value: 1, doc: TODO}
      UR_KERNEL_CACHE_CONFIG_LARGE_DATA: {value: 2, doc: TODO}

queries:
  ur_kernel_info_t:
    doc: TODO
    getter: urKernelGetInfo
    values:
      UR_KERNEL_INFO_FUNCTION_NAME: {value: 0, type: "char[]", doc: TODO}
      UR_KERNEL_INFO_NUM_ARGS: {value: 1, type: uint32_t, doc: TODO}
      UR_KERNEL_INFO_REFERENCE_COUNT: {value: 2, type: uint32_t, doc: TODO}
      UR_KERNEL_INFO_CONTEXT: {value: 3, type: ur_context_handle_t, doc: TODO}
      UR_KERNEL_INFO_PROGRAM: {value: 4, type: ur_program_handle_t, doc: TODO}
      UR_KERNEL_INFO_ATTRIBUTES: {value: 5, type: "char[]", doc: TODO}
      UR_KERNEL_INFO_NUM_REGS: {value: 6, type: uint32_t, optional: true, doc: TODO}
      UR_KERNEL_INFO_SPILL_MEM_SIZE: {value: 7, type: "uint32_t[]", optional: true, doc: TODO}

  ur_kernel_group_info_t:
    doc: TODO
    getter: urKernelGetGroupInfo
    values:
      UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE: {value: 0, type: "size_t[3]", optional: true, doc: TODO}
      UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE: {value: 1, type: size_t, doc: TODO}
      UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE: {value: 2, type: "size_t[3]", doc: TODO}
      UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE: {value: 3, type: size_t, doc: TODO}
      UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: {value: 4, type: size_t, doc: TODO}
      UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE: {value: 5, type: size_t, doc: TODO}
      UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE:
        value: 6
        type: size_t[3]
        optional: true
        doc: TODO
      UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE:
        value: 7
        type: size_t
        optional: true
        doc: TODO

  ur_kernel_sub_group_info_t:
    doc: TODO
    getter: urKernelGetSubGroupInfo
    values:
      UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE: {value: 0, type: uint32_t, doc: TODO}
      UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS: {value: 1, type: uint32_t, doc: TODO}
      UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS: {value: 2, type: uint32_t, doc: TODO}
      UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL: {value: 3, type: uint32_t, doc: TODO}

  ur_kernel_exec_info_t:
    doc: TODO
    setter: urKernelSetExecInfo
    values:
      UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS: {value: 0, type: ur_bool_t, doc: TODO}
      UR_KERNEL_EXEC_INFO_USM_PTRS: {value: 1, type: "void *[]", doc: TODO}
      UR_KERNEL_EXEC_INFO_CACHE_CONFIG: {value: 2, type: ur_kernel_cache_config_t, doc: TODO}

records:
  ur_kernel_arg_value_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES, value: 32}
    fields:
      - {mixin: chain}

  ur_kernel_arg_local_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES, value: 33}
    fields:
      - {mixin: chain}

  ur_kernel_arg_pointer_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES, value: 29}
    fields:
      - {mixin: chain}

  ur_kernel_exec_info_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES, value: 31}
    fields:
      - {mixin: chain}

  ur_kernel_arg_sampler_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES, value: 30}
    fields:
      - {mixin: chain}

  ur_kernel_arg_mem_obj_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES, value: 27}
    fields:
      - {mixin: chain}
      - {name: memoryAccess, type: ur_mem_flags_t, doc: TODO}

  ur_kernel_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES, value: 17}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urKernelCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hProgram, type: ur_program_handle_t, doc: TODO}
      - {name: pKernelName, type: const char *, doc: TODO}
      - {name: phKernel, type: ur_kernel_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_NAME]

  urKernelSetArgValue:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: argSize, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_value_properties_t *, optional: true, doc: TODO}
      - {name: pArgValue, type: const void *, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE]

  urKernelSetArgLocal:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: argSize, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_local_properties_t *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE]

  urKernelGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: propName, type: ur_kernel_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_KERNEL

  urKernelGetGroupInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: propName, type: ur_kernel_group_info_t, doc: TODO}
      - {mixin: info_result}

  urKernelGetSubGroupInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: propName, type: ur_kernel_sub_group_info_t, doc: TODO}
      - {mixin: info_result}

  urKernelRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, lifetime: retains, doc: TODO}

  urKernelRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, lifetime: releases, doc: TODO}

  urKernelSetArgPointer:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_pointer_properties_t *, optional: true, doc: TODO}
      - {name: pArgValue, type: const void *, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]

  urKernelSetExecInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: propName, type: ur_kernel_exec_info_t, doc: TODO}
      - {name: propSize, type: size_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_exec_info_properties_t *, optional: true, doc: TODO}
      - {name: pPropValue, type: const void *, bytes: propSize, doc: TODO}

  urKernelSetArgSampler:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_sampler_properties_t *, optional: true, doc: TODO}
      - {name: hArgValue, type: ur_sampler_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]

  urKernelSetArgMemObj:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: argIndex, type: uint32_t, doc: TODO}
      - {name: pProperties, type: const ur_kernel_arg_mem_obj_properties_t *, optional: true, doc: TODO}
      - {name: hArgValue, type: ur_mem_handle_t, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]

  urKernelSetSpecializationConstants:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: count, type: uint32_t, doc: TODO}
      - {name: pSpecConstants, type: const ur_specialization_constant_info_t *, count: count, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_SPEC_ID

  urKernelGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: phNativeKernel, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urKernelCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeKernel, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hProgram, type: ur_program_handle_t, optional: true, doc: TODO}
      - {name: pProperties, type: const ur_kernel_native_properties_t *, optional: true, doc: TODO}
      - {name: phKernel, type: ur_kernel_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
