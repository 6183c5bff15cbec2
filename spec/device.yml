# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

constants:
  UR_DEVICE_BINARY_TARGET_UNKNOWN: {value: <unknown>, doc: TODO}
  UR_DEVICE_BINARY_TARGET_SPIRV32: {value: spir, doc: TODO}
  UR_DEVICE_BINARY_TARGET_SPIRV64: {value: spir64, doc: TODO}
  UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64: {value: spir64_x86_64, doc: TODO}
  UR_DEVICE_BINARY_TARGET_SPIRV64_GEN: {value: spir64_gen, doc: TODO}
  UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA: {value: spir64_fpga, doc: TODO}
  UR_DEVICE_BINARY_TARGET_NVPTX64: {value: nvptx64, doc: TODO}
  UR_DEVICE_BINARY_TARGET_AMDGCN: {value: amdgcn, doc: TODO}
  UR_DEVICE_BINARY_TARGET_NATIVE_CPU: {value: native_cpu, doc: TODO}

handles:
  ur_device_handle_t:
    object: Device
    parent: ur_platform_handle_t
    invalid: UR_RESULT_ERROR_INVALID_DEVICE
    doc: TODO

enums:
  ur_device_type_t:
    doc: TODO
    values:
      UR_DEVICE_TYPE_DEFAULT: {value: 1, doc: TODO}
      UR_DEVICE_TYPE_ALL: {value: 2, doc: TODO}
      UR_DEVICE_TYPE_GPU: {value: 3, doc: TODO}
      UR_DEVICE_TYPE_CPU: {value: 4, doc: TODO}
      UR_DEVICE_TYPE_FPGA: {value: 5, doc: TODO}
      UR_DEVICE_TYPE_MCA: {value: 6, doc: TODO}
      UR_DEVICE_TYPE_VPU: {value: 7, doc: TODO}

  ur_device_partition_t:
    doc: TODO
    values:
      UR_DEVICE_PARTITION_EQUALLY: {value: 0x1086, doc: TODO}
      UR_DEVICE_PARTITION_BY_COUNTS: {value: 0x1087, doc: TODO}
      UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: {value: 0x1088, doc: TODO}
      UR_DEVICE_PARTITION_BY_CSLICE: {value: 0x1089, doc: TODO}

  ur_device_mem_cache_type_t:
    doc: TODO
    values:
      UR_DEVICE_MEM_CACHE_TYPE_NONE: {value: 0, doc: TODO}
      UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE: {value: 1, doc: TODO}
      UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE: {value: 2, doc: TODO}

  ur_device_local_mem_type_t:
    doc: TODO
    values:
      UR_DEVICE_LOCAL_MEM_TYPE_NONE: {value: 0, doc: TODO}
      UR_DEVICE_LOCAL_MEM_TYPE_LOCAL: {value: 1, doc: TODO}
      UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL: {value: 2, doc: TODO}

flags:
  ur_device_affinity_domain_flag_t:
    doc: TODO
    values:
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA: {value: 0x1, doc: TODO}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE: {value: 0x2, doc: TODO}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE: {value: 0x4, doc: TODO}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE: {value: 0x8, doc: TODO}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE: {value: 0x10, doc: TODO}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE: {value: 0x20, doc: TODO}

  ur_device_fp_capability_flag_t:
    doc: TODO
    values:
      UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT: {value: 0x1, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST: {value: 0x2, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO: {value: 0x4, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF: {value: 0x8, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN: {value: 0x10, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_DENORM: {value: 0x20, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_FMA: {value: 0x40, doc: TODO}
      UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT: {value: 0x80, doc: TODO}

  ur_device_exec_capability_flag_t:
    doc: TODO
    values:
      UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL: {value: 0x1, doc: TODO}
      UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL: {value: 0x2, doc: TODO}

  ur_memory_order_capability_flag_t:
    doc: TODO
    values:
      UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED: {value: 0x1, doc: TODO}
      UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE: {value: 0x2, doc: TODO}
      UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE: {value: 0x4, doc: TODO}
      UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL: {value: 0x8, doc: TODO}
      UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST: {value: 0x10, doc: TODO}

  ur_memory_scope_capability_flag_t:
    doc: TODO
    values:
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM: {value: 0x1, doc: TODO}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP: {value: 0x2, doc: TODO}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP: {value: 0x4, doc: TODO}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE: {value: 0x8, doc: TODO}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM: {value: 0x10, doc: TODO}

  ur_device_usm_access_capability_flag_t:
    doc: TODO
    values:
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS: {value: 0x1, doc: TODO}
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS: {value: 0x2, doc: TODO}
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS: {value: 0x4, doc: TODO}
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS: {value: 0x8, doc: TODO}

  ur_device_throttle_reasons_flag_t:
    doc: TODO
    values:
      UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP: {value: 0x1, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT: {value: 0x2, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT: {value: 0x4, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT: {value: 0x8, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE: {value: 0x10, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE: {value: 0x20, doc: TODO}
      UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER: {value: 0x40, doc: TODO}

  ur_kernel_launch_properties_flag_t:
    doc: TODO
    values:
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE: {value: 0x1, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION: {value: 0x2, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY: {value: 0x4, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE: {value: 0x8, doc: TODO}

  ur_exp_device_2d_block_array_capability_flag_t:
    doc: TODO
    values:
      UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD: {value: 0x1, doc: TODO}
      UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE: {value: 0x2, doc: TODO}

records:
  ur_device_binary_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_BINARY, value: 12}
    fields:
      - {mixin: const_chain}
      - {name: pDeviceTargetSpec, type: const char *, doc: TODO}

  ur_device_partition_value_t:
    doc: TODO
    union: true
    fields:
      - {name: equally, type: uint32_t, when: UR_DEVICE_PARTITION_EQUALLY, doc: TODO}
      - {name: count, type: uint32_t, when: UR_DEVICE_PARTITION_BY_COUNTS, doc: TODO}
      - name: affinity_domain
        type: ur_device_affinity_domain_flags_t
        when: UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
        doc: TODO

  ur_device_partition_property_t:
    doc: TODO
    fields:
      - {name: type, type: ur_device_partition_t, doc: TODO}
      - {name: value, type: ur_device_partition_value_t, tagged_by: type, doc: TODO}

  ur_device_partition_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, value: 26}
    fields:
      - {mixin: chain}
      - {name: pProperties, type: const ur_device_partition_property_t *, count: PropCount, doc: TODO}
      - {name: PropCount, type: size_t, doc: TODO}

  ur_device_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES, value: 22}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urDeviceGet:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: DeviceType, type: ur_device_type_t, doc: TODO}
      - {name: NumEntries, type: uint32_t, doc: TODO}
      - name: phDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumEntries
        lifetime: creates
        doc: TODO
      - {name: pNumDevices, type: uint32_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_VALUE]

  urDeviceGetSelected:
    doc: TODO
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: TODO}
      - {name: DeviceType, type: ur_device_type_t, doc: TODO}
      - {name: NumEntries, type: uint32_t, doc: TODO}
      - name: phDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumEntries
        doc: TODO
      - {name: pNumDevices, type: uint32_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_VALUE]

  urDeviceGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: propName, type: ur_device_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urDeviceRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, lifetime: retains, doc: TODO}

  urDeviceRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, lifetime: releases, doc: TODO}

  urDevicePartition:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_device_partition_properties_t *, doc: TODO}
      - {name: NumDevices, type: uint32_t, doc: TODO}
      - name: phSubDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumDevices
        lifetime: creates
        doc: TODO
      - {name: pNumDevicesRet, type: uint32_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_DEVICE_PARTITION_FAILED, UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT]

  urDeviceSelectBinary:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pBinaries, type: const ur_device_binary_t *, count: NumBinaries, doc: TODO}
      - {name: NumBinaries, type: uint32_t, doc: TODO}
      - {name: pSelectedBinary, type: uint32_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE]

  urDeviceGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: phNativeDevice, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urDeviceCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeDevice, type: ur_native_handle_t, doc: TODO}
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_device_native_properties_t *, optional: true, doc: TODO}
      - {name: phDevice, type: ur_device_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urDeviceGetGlobalTimestamps:
    doc: TODO
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pDeviceTimestamp, type: uint64_t *, direction: out, optional: true, doc: TODO}
      - {name: pHostTimestamp, type: uint64_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
