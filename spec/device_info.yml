# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

queries:
  ur_device_info_t:
    doc: TODO
    getter: urDeviceGetInfo
    values:
      UR_DEVICE_INFO_TYPE: {value: 0, type: ur_device_type_t, doc: TODO}
      UR_DEVICE_INFO_VENDOR_ID: {value: 1, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_DEVICE_ID: {value: 2, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MAX_COMPUTE_UNITS: {value: 3, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS: {value: 4, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES: {value: 5, type: "size_t[]", doc: TODO}
      UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE: {value: 6, type: size_t, doc: TODO}
      UR_DEVICE_INFO_SINGLE_FP_CONFIG: {value: 7, type: ur_device_fp_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_HALF_FP_CONFIG: {value: 8, type: ur_device_fp_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_DOUBLE_FP_CONFIG: {value: 9, type: ur_device_fp_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_QUEUE_PROPERTIES: {value: 10, type: ur_queue_flags_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR: {value: 11, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT: {value: 12, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT: {value: 13, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG: {value: 14, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT: {value: 15, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE: {value: 16, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF: {value: 17, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR: {value: 18, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT: {value: 19, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT: {value: 20, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG: {value: 21, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT: {value: 22, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE: {value: 23, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF: {value: 24, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY: {value: 25, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MEMORY_CLOCK_RATE: {value: 26, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_ADDRESS_BITS: {value: 27, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE: {value: 28, type: uint64_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE_SUPPORT: {value: 29, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS: {value: 30, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS: {value: 31, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS: {value: 32, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH: {value: 33, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT: {value: 34, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH: {value: 35, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT: {value: 36, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH: {value: 37, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE: {value: 38, type: size_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE: {value: 39, type: size_t, doc: TODO}
      UR_DEVICE_INFO_MAX_SAMPLERS: {value: 40, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_PARAMETER_SIZE: {value: 41, type: size_t, doc: TODO}
      UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN: {value: 42, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE: {value: 43, type: ur_device_mem_cache_type_t, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE: {value: 44, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE: {value: 45, type: uint64_t, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_MEM_SIZE: {value: 46, type: uint64_t, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_MEM_FREE: {value: 47, type: uint64_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE: {value: 48, type: uint64_t, doc: TODO}
      UR_DEVICE_INFO_MAX_CONSTANT_ARGS: {value: 49, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_LOCAL_MEM_TYPE: {value: 50, type: ur_device_local_mem_type_t, doc: TODO}
      UR_DEVICE_INFO_LOCAL_MEM_SIZE: {value: 51, type: uint64_t, doc: TODO}
      UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT: {value: 52, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_HOST_UNIFIED_MEMORY: {value: 53, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION: {value: 54, type: size_t, doc: TODO}
      UR_DEVICE_INFO_ENDIAN_LITTLE: {value: 55, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_AVAILABLE: {value: 56, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_COMPILER_AVAILABLE: {value: 57, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_LINKER_AVAILABLE: {value: 58, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_EXECUTION_CAPABILITIES: {value: 59, type: ur_device_exec_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES: {value: 60, type: ur_queue_flags_t, doc: TODO}
      UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES: {value: 61, type: ur_queue_flags_t, doc: TODO}
      UR_DEVICE_INFO_BUILT_IN_KERNELS: {value: 62, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_PLATFORM: {value: 63, type: ur_platform_handle_t, doc: TODO}
      UR_DEVICE_INFO_REFERENCE_COUNT: {value: 64, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_IL_VERSION: {value: 65, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_NAME: {value: 66, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_VENDOR: {value: 67, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_DRIVER_VERSION: {value: 68, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_PROFILE: {value: 69, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_VERSION: {value: 70, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION: {value: 71, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_EXTENSIONS: {value: 72, type: "char[]", doc: TODO}
      UR_DEVICE_INFO_PRINTF_BUFFER_SIZE: {value: 73, type: size_t, doc: TODO}
      UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC: {value: 74, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_PARENT_DEVICE: {value: 75, type: ur_device_handle_t, doc: TODO}
      UR_DEVICE_INFO_SUPPORTED_PARTITIONS: {value: 76, type: "ur_device_partition_t[]", doc: TODO}
      UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES: {value: 77, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN:
        value: 78
        type: ur_device_affinity_domain_flags_t
        doc: TODO
      UR_DEVICE_INFO_PARTITION_TYPE: {value: 79, type: "ur_device_partition_property_t[]", doc: TODO}
      UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS: {value: 80, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: {value: 81, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL: {value: 82, type: "uint32_t[]", doc: TODO}
      UR_DEVICE_INFO_USM_HOST_SUPPORT: {value: 83, type: ur_device_usm_access_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_USM_DEVICE_SUPPORT: {value: 84, type: ur_device_usm_access_capability_flags_t, doc: TODO}
      UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT:
        value: 85
        type: ur_device_usm_access_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT:
        value: 86
        type: ur_device_usm_access_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT:
        value: 87
        type: ur_device_usm_access_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_UUID: {value: 88, type: "uint8_t[]", optional: true, doc: TODO}
      UR_DEVICE_INFO_PCI_ADDRESS: {value: 89, type: "char[]", optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_EU_COUNT: {value: 90, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH: {value: 91, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_EU_SLICES: {value: 92, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE: {value: 93, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE: {value: 94, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU: {value: 95, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH: {value: 96, type: uint64_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_IMAGE_SRGB: {value: 97, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BUILD_ON_SUBDEVICE: {value: 98, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_ATOMIC_64: {value: 99, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES:
        value: 100
        type: ur_memory_order_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES:
        value: 101
        type: ur_memory_scope_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES:
        value: 102
        type: ur_memory_order_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES:
        value: 103
        type: ur_memory_scope_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_BFLOAT16: {value: 104, type: ur_bool_t, deprecated: TODO, doc: TODO}
      UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES: {value: 105, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS: {value: 106, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MEMORY_BUS_WIDTH: {value: 107, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MAX_WORK_GROUPS_3D: {value: 108, type: "size_t[3]", doc: TODO}
      UR_DEVICE_INFO_ASYNC_BARRIER: {value: 109, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT: {value: 110, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT: {value: 111, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP: {value: 112, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_IP_VERSION: {value: 113, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT: {value: 114, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_ESIMD_SUPPORT: {value: 115, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_COMPONENT_DEVICES: {value: 116, type: "ur_device_handle_t[]", optional: true, doc: TODO}
      UR_DEVICE_INFO_COMPOSITE_DEVICE: {value: 117, type: ur_device_handle_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT: {value: 118, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_USM_POOL_SUPPORT: {value: 119, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_NUM_COMPUTE_UNITS: {value: 120, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS: {value: 121, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_USE_NATIVE_ASSERT: {value: 122, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS:
        value: 123
        type: ur_device_throttle_reasons_flags_t
        optional: true
        doc: TODO
      UR_DEVICE_INFO_FAN_SPEED: {value: 124, type: int32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MIN_POWER_LIMIT: {value: 125, type: int32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_MAX_POWER_LIMIT: {value: 126, type: int32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE: {value: 127, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES:
        value: 128
        type: ur_kernel_launch_properties_flags_t
        doc: TODO
      UR_DEVICE_INFO_LUID: {value: 129, type: "uint8_t[]", optional: true, doc: TODO}
      UR_DEVICE_INFO_NODE_MASK: {value: 130, type: uint32_t, optional: true, doc: TODO}
      UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP: {value: 0x1000, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:
        value: 0x1001
        type: ur_device_command_buffer_update_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP: {value: 0x1002, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP: {value: 0x1003, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP: {value: 0x2000, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP: {value: 0x2001, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP: {value: 0x2002, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP: {value: 0x2003, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP: {value: 0x2004, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP: {value: 0x2005, type: size_t, doc: TODO}
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP: {value: 0x2006, type: size_t, doc: TODO}
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP: {value: 0x2007, type: size_t, doc: TODO}
      UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP: {value: 0x2008, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP: {value: 0x2009, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP: {value: 0x200a, type: uint32_t, doc: TODO}
      UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP: {value: 0x200b, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP: {value: 0x200c, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP: {value: 0x200e, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP: {value: 0x2010, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP: {value: 0x2011, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP:
        value: 0x2012
        type: ur_bool_t
        doc: TODO
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP: {value: 0x2013, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP:
        value: 0x2014
        type: ur_bool_t
        doc: TODO
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP: {value: 0x2015, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP: {value: 0x2017, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP: {value: 0x2018, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP: {value: 0x2019, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP:
        value: 0x201a
        type: ur_bool_t
        doc: TODO
      UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP: {value: 0x201b, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP: {value: 0x201c, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP: {value: 0x201d, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP: {value: 0x2020, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP: {value: 0x2021, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP:
        value: 0x2022
        type: ur_exp_device_2d_block_array_capability_flags_t
        doc: TODO
      UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP: {value: 0x2050, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP: {value: 0x4000, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP: {value: 0x6000, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP: {value: 0x7000, type: ur_bool_t, doc: TODO}
      UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP: {value: 0x8000, type: ur_bool_t, doc: TODO}
