# yaml-language-server: $schema=schema.json
title: Device properties
doc: >-
  Everything that `urDeviceGetInfo` can tell. A limit of a feature that the device lacks is 0. SYCL takes a
  failed optional query to mean that the matching aspect is absent.

queries:
  ur_device_info_t:
    doc: The properties, limits and abilities of a device.
    getter: urDeviceGetInfo
    values:
      UR_DEVICE_INFO_TYPE:
        value: 0
        type: ur_device_type_t
        holds: value != UR_DEVICE_TYPE_DEFAULT and value != UR_DEVICE_TYPE_ALL
        doc: The class of hardware, which is never one of the two filters.
      UR_DEVICE_INFO_VENDOR_ID:
        value: 1
        type: uint32_t
        doc: The maker's PCI or Khronos number, such as 0x10de for NVIDIA.
      UR_DEVICE_INFO_DEVICE_ID:
        value: 2
        type: uint32_t
        optional: true
        doc: The maker's number for this model.
      UR_DEVICE_INFO_MAX_COMPUTE_UNITS:
        value: 3
        type: uint32_t
        holds: value >= 1
        doc: >-
          How many units run work-groups side by side, such as hardware threads on a CPU or multiprocessors on
          an NVIDIA GPU.
      UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS:
        value: 4
        type: uint32_t
        holds: value >= 3
        doc: How many dimensions a launch may have.
      UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES:
        value: 5
        type: size_t[]
        holds: all(x >= 1 for x in value)
        doc: The greatest extent of a work-group along each dimension, starting with x.
      UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE:
        value: 6
        type: size_t
        holds: value >= 1
        doc: The most work-items in one work-group. A given kernel may allow fewer.
      UR_DEVICE_INFO_SINGLE_FP_CONFIG:
        value: 7
        type: ur_device_fp_capability_flags_t
        holds: value & UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST != 0
        doc: What `float` arithmetic provides.
      UR_DEVICE_INFO_HALF_FP_CONFIG:
        value: 8
        type: ur_device_fp_capability_flags_t
        doc: What 16-bit floating-point arithmetic provides, or 0 if there is none.
      UR_DEVICE_INFO_DOUBLE_FP_CONFIG:
        value: 9
        type: ur_device_fp_capability_flags_t
        doc: What `double` arithmetic provides, or 0 if there is none.
      UR_DEVICE_INFO_QUEUE_PROPERTIES:
        value: 10
        type: ur_queue_flags_t
        holds: value == info(hDevice, UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES)
        doc: The flags that have an effect on this device's queues.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR:
        value: 11
        type: uint32_t
        holds: value >= 1
        doc: How many 8-bit integers a kernel does best to handle at a time.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT:
        value: 12
        type: uint32_t
        holds: value >= 1
        doc: How many 16-bit integers a kernel does best to handle at a time.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT:
        value: 13
        type: uint32_t
        holds: value >= 1
        doc: How many 32-bit integers a kernel does best to handle at a time.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG:
        value: 14
        type: uint32_t
        holds: value >= 1
        doc: How many 64-bit integers a kernel does best to handle at a time.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT:
        value: 15
        type: uint32_t
        holds: value >= 1
        doc: How many 32-bit reals a kernel does best to handle at a time.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE:
        value: 16
        type: uint32_t
        holds: (value != 0) == (info(hDevice, UR_DEVICE_INFO_DOUBLE_FP_CONFIG) != 0)
        doc: How many 64-bit reals a kernel does best to handle at a time, or 0 without that type.
      UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF:
        value: 17
        type: uint32_t
        doc: How many 16-bit reals a kernel does best to handle at a time, or 0 without that type.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR:
        value: 18
        type: uint32_t
        holds: value >= 1
        doc: How many 8-bit integers one instruction of a work-item takes.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT:
        value: 19
        type: uint32_t
        holds: value >= 1
        doc: How many 16-bit integers one instruction of a work-item takes.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT:
        value: 20
        type: uint32_t
        holds: value >= 1
        doc: How many 32-bit integers one instruction of a work-item takes.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG:
        value: 21
        type: uint32_t
        holds: value >= 1
        doc: How many 64-bit integers one instruction of a work-item takes.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT:
        value: 22
        type: uint32_t
        holds: value >= 1
        doc: How many 32-bit reals one instruction of a work-item takes.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE:
        value: 23
        type: uint32_t
        holds: (value != 0) == (info(hDevice, UR_DEVICE_INFO_DOUBLE_FP_CONFIG) != 0)
        doc: How many 64-bit reals one instruction of a work-item takes, or 0 without that type.
      UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF:
        value: 24
        type: uint32_t
        doc: How many 16-bit reals one instruction of a work-item takes, or 0 without that type.
      UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY:
        value: 25
        type: uint32_t
        unit: MHz
        holds: value <= 20000
        doc: The top speed of the compute units, or 0 if the system does not tell.
      UR_DEVICE_INFO_MEMORY_CLOCK_RATE:
        value: 26
        type: uint32_t
        optional: true
        unit: MHz
        holds: 50 <= value <= 50000
        doc: The top speed of global memory. With several kinds of memory, it is that of the slowest.
      UR_DEVICE_INFO_ADDRESS_BITS:
        value: 27
        type: uint32_t
        unit: bits
        holds: value in (32, 64)
        doc: How wide a pointer is in a kernel.
      UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE:
        value: 28
        type: uint64_t
        unit: bytes
        holds: 0 < value <= info(hDevice, UR_DEVICE_INFO_GLOBAL_MEM_SIZE)
        doc: The largest single buffer or piece of device USM.
      UR_DEVICE_INFO_IMAGE_SUPPORT:
        value: 29
        type: ur_bool_t
        doc: Whether `urMemImageCreate` and samplers work for this device.
      UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS:
        value: 30
        type: uint32_t
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: How many read-only images one kernel may take.
      UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS:
        value: 31
        type: uint32_t
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: How many write-only images one kernel may take.
      UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS:
        value: 32
        type: uint32_t
        doc: How many images one kernel may both load from and store to.
      UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH:
        value: 33
        type: size_t
        unit: pixels
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: The longest row of a 1-D or 2-D image.
      UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT:
        value: 34
        type: size_t
        unit: pixels
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: The most rows in a 2-D image.
      UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH:
        value: 35
        type: size_t
        unit: pixels
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: The longest row of a 3-D image.
      UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT:
        value: 36
        type: size_t
        unit: pixels
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: The most rows in a slice of a 3-D image.
      UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH:
        value: 37
        type: size_t
        unit: pixels
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: The most slices in a 3-D image.
      UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE:
        value: 38
        type: size_t
        unit: pixels
        doc: The longest 1-D image that can be laid over a buffer.
      UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE:
        value: 39
        type: size_t
        doc: The most layers in an array of images.
      UR_DEVICE_INFO_MAX_SAMPLERS:
        value: 40
        type: uint32_t
        holds: implies(info(hDevice, UR_DEVICE_INFO_IMAGE_SUPPORT) != 0, value >= 1)
        doc: How many samplers one kernel may use.
      UR_DEVICE_INFO_MAX_PARAMETER_SIZE:
        value: 41
        type: size_t
        unit: bytes
        holds: value >= 256
        doc: The room for all arguments of one kernel together.
      UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN:
        value: 42
        type: uint32_t
        unit: bits
        holds: value >= 8 and is_power_of_two(value)
        doc: The boundary on which buffers start, and on which sub-buffers must.
      UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE:
        value: 43
        type: ur_device_mem_cache_type_t
        doc: Which accesses to global memory are cached.
      UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE:
        value: 44
        type: uint32_t
        unit: bytes
        holds: value == 0 or is_power_of_two(value)
        doc: The unit in which global memory is cached.
      UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE:
        value: 45
        type: uint64_t
        unit: bytes
        doc: The capacity of the last cache before global memory.
      UR_DEVICE_INFO_GLOBAL_MEM_SIZE:
        value: 46
        type: uint64_t
        unit: bytes
        holds: value > 0
        doc: All the memory there is for buffers, images and device USM.
      UR_DEVICE_INFO_GLOBAL_MEM_FREE:
        value: 47
        type: uint64_t
        optional: true
        unit: bytes
        holds: value <= info(hDevice, UR_DEVICE_INFO_GLOBAL_MEM_SIZE)
        doc: How much global memory no process uses at this moment.
      UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE:
        value: 48
        type: uint64_t
        unit: bytes
        doc: The largest argument in the constant address space.
      UR_DEVICE_INFO_MAX_CONSTANT_ARGS:
        value: 49
        type: uint32_t
        doc: How many arguments of one kernel may be in the constant address space.
      UR_DEVICE_INFO_LOCAL_MEM_TYPE:
        value: 50
        type: ur_device_local_mem_type_t
        doc: Whether local memory is storage of its own or a part of global memory.
      UR_DEVICE_INFO_LOCAL_MEM_SIZE:
        value: 51
        type: uint64_t
        unit: bytes
        holds: (value != 0) == (info(hDevice, UR_DEVICE_INFO_LOCAL_MEM_TYPE) != UR_DEVICE_LOCAL_MEM_TYPE_NONE)
        doc: The most local memory that one work-group can have.
      UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT:
        value: 52
        type: ur_bool_t
        doc: Whether the device's memory repairs flipped bits.
      UR_DEVICE_INFO_HOST_UNIFIED_MEMORY:
        value: 53
        type: ur_bool_t
        doc: >-
          Whether the device works in the host's own memory. SYCL then lays buffers over the application's
          data and does not copy it.
      UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION:
        value: 54
        type: size_t
        unit: ns
        doc: The smallest step between two timestamps.
      UR_DEVICE_INFO_ENDIAN_LITTLE:
        value: 55
        type: ur_bool_t
        doc: Whether the lowest byte of a number comes first in memory.
      UR_DEVICE_INFO_AVAILABLE: {value: 56, type: ur_bool_t, doc: Whether the device takes work at present.}
      UR_DEVICE_INFO_COMPILER_AVAILABLE:
        value: 57
        type: ur_bool_t
        doc: Whether programs can be compiled for it at run time.
      UR_DEVICE_INFO_LINKER_AVAILABLE:
        value: 58
        type: ur_bool_t
        doc: Whether `urProgramLink` works for it.
      UR_DEVICE_INFO_EXECUTION_CAPABILITIES:
        value: 59
        type: ur_device_exec_capability_flags_t
        holds: value & UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL != 0
        doc: The kinds of code it runs.
      UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES:
        value: 60
        type: ur_queue_flags_t
        doc: The flags for queues that kernels submit to, or 0 if kernels cannot submit work.
      UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES:
        value: 61
        type: ur_queue_flags_t
        holds: value & UR_QUEUE_FLAG_PROFILING_ENABLE != 0
        doc: The flags that have an effect on queues that the host submits to.
      UR_DEVICE_INFO_BUILT_IN_KERNELS:
        value: 62
        type: char[]
        doc: >-
          The fixed functions that the driver offers as kernels, separated by semicolons. It is often empty.
      UR_DEVICE_INFO_PLATFORM:
        value: 63
        type: ur_platform_handle_t
        equals: urDeviceGet.hPlatform
        doc: The platform that lists it, or that lists its root device.
      UR_DEVICE_INFO_REFERENCE_COUNT:
        value: 64
        type: uint32_t
        holds: value >= 1
        doc: How many owners a sub-device has. For a root device it never changes.
      UR_DEVICE_INFO_IL_VERSION:
        value: 65
        type: char[]
        doc: >-
          What `urProgramCreateWithIL` takes, as words such as `SPIR-V_1.2`. It is empty if that is nothing.
      UR_DEVICE_INFO_NAME: {value: 66, type: "char[]", holds: "value[0] != 0", doc: "The model, for display."}
      UR_DEVICE_INFO_VENDOR:
        value: 67
        type: char[]
        holds: value[0] != 0
        doc: Who makes the hardware, for display.
      UR_DEVICE_INFO_DRIVER_VERSION:
        value: 68
        type: char[]
        holds: value[0] != 0
        doc: The release of the installed driver, in its maker's wording.
      UR_DEVICE_INFO_PROFILE:
        value: 69
        type: char[]
        doc: "`FULL_PROFILE`, or `EMBEDDED_PROFILE` for hardware with OpenCL's reduced feature set."
      UR_DEVICE_INFO_VERSION:
        value: 70
        type: char[]
        holds: value[0] != 0
        doc: >-
          The generation of the device in its backend's terms. On CUDA it is the compute capability, such as
          `9.0`, which SYCL parses.
      UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION:
        value: 71
        type: char[]
        holds: value[0] != 0
        doc: The level of the driver's API that the device offers, as `major.minor`.
      UR_DEVICE_INFO_EXTENSIONS:
        value: 72
        type: char[]
        doc: >-
          Optional features by their OpenCL names, separated by spaces. SYCL derives aspects from names such
          as `cl_khr_fp64`.
      UR_DEVICE_INFO_PRINTF_BUFFER_SIZE:
        value: 73
        type: size_t
        unit: bytes
        doc: How much output one launch can print before some is lost.
      UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC:
        value: 74
        type: ur_bool_t
        doc: Whether the application had better order the use of memory shared with a graphics API itself.
      UR_DEVICE_INFO_PARENT_DEVICE:
        value: 75
        type: ur_device_handle_t
        holds: value != hDevice
        doc: The device from which this one was split, or null for a root device. It is not retained.
      UR_DEVICE_INFO_SUPPORTED_PARTITIONS:
        value: 76
        type: ur_device_partition_t[]
        doc: The ways in which `urDevicePartition` can split it. The list is empty if there is none.
      UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES:
        value: 77
        type: uint32_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MAX_COMPUTE_UNITS)
        doc: The most parts that one split can yield.
      UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN:
        value: 78
        type: ur_device_affinity_domain_flags_t
        doc: The domains along which it can be split, or 0.
      UR_DEVICE_INFO_PARTITION_TYPE:
        value: 79
        type: ur_device_partition_property_t[]
        doc: The terms of the request that made this sub-device. The list is empty for a root device.
      UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS:
        value: 80
        type: uint32_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)
        doc: The most sub-groups in one work-group, or 0 without sub-groups.
      UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS:
        value: 81
        type: ur_bool_t
        doc: Whether one sub-group may spin on another of its work-group without starving it.
      UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL:
        value: 82
        type: uint32_t[]
        holds: all(is_power_of_two(x) for x in value)
        doc: The sub-group sizes that a kernel may require.
      UR_DEVICE_INFO_USM_HOST_SUPPORT:
        value: 83
        type: ur_device_usm_access_capability_flags_t
        doc: What its kernels may do with host USM.
      UR_DEVICE_INFO_USM_DEVICE_SUPPORT:
        value: 84
        type: ur_device_usm_access_capability_flags_t
        doc: What its kernels may do with device USM.
      UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT:
        value: 85
        type: ur_device_usm_access_capability_flags_t
        doc: What its kernels may do with shared USM that was allocated for this device.
      UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT:
        value: 86
        type: ur_device_usm_access_capability_flags_t
        doc: What its kernels may do with shared USM that was allocated for another device.
      UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT:
        value: 87
        type: ur_device_usm_access_capability_flags_t
        doc: What its kernels may do with ordinary memory, such as that from `malloc`.
      UR_DEVICE_INFO_UUID:
        value: 88
        type: uint8_t[]
        optional: true
        doc: Sixteen bytes that identify this piece of hardware across processes and APIs.
      UR_DEVICE_INFO_PCI_ADDRESS:
        value: 89
        type: char[]
        optional: true
        holds: value[0] != 0
        doc: Where the card sits, as `domain:bus:device.function`.
      UR_DEVICE_INFO_GPU_EU_COUNT:
        value: 90
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many execution units an Intel GPU has in all.
      UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH:
        value: 91
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many lanes one execution unit has.
      UR_DEVICE_INFO_GPU_EU_SLICES:
        value: 92
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many slices, the largest building blocks, an Intel GPU has.
      UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE:
        value: 93
        type: uint32_t
        optional: true
        holds: 1 <= value <= info(hDevice, UR_DEVICE_INFO_GPU_EU_COUNT)
        doc: How many execution units share one block of local memory.
      UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE:
        value: 94
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many blocks of execution units make up a slice.
      UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU:
        value: 95
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many sub-groups one execution unit keeps resident.
      UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH:
        value: 96
        type: uint64_t
        optional: true
        unit: bytes/s
        holds: value >= 100000000
        doc: The rate that global memory could reach in theory.
      UR_DEVICE_INFO_IMAGE_SRGB:
        value: 97
        type: ur_bool_t
        doc: Whether images may have gamma-encoded channels.
      UR_DEVICE_INFO_BUILD_ON_SUBDEVICE:
        value: 98
        type: ur_bool_t
        doc: >-
          Whether a program must be built for each sub-device, because a build for the root does not serve
          them.
      UR_DEVICE_INFO_ATOMIC_64:
        value: 99
        type: ur_bool_t
        doc: Whether kernels have atomic operations on eight-byte values.
      UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES:
        value: 100
        type: ur_memory_order_capability_flags_t
        holds: value & UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED != 0
        doc: The orderings that an atomic operation may ask for.
      UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES:
        value: 101
        type: ur_memory_scope_capability_flags_t
        holds: value & UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP != 0
        doc: How far an atomic operation may reach.
      UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES:
        value: 102
        type: ur_memory_order_capability_flags_t
        holds: value & UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED != 0
        doc: The orderings that a fence may ask for.
      UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES:
        value: 103
        type: ur_memory_scope_capability_flags_t
        holds: value & UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP != 0
        doc: How far a fence may reach.
      UR_DEVICE_INFO_BFLOAT16:
        value: 104
        type: ur_bool_t
        deprecated: Ask `UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE`.
        doc: Whether the hardware knows the 16-bit brain floating-point format.
      UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES:
        value: 105
        type: uint32_t
        holds: value >= 1
        doc: How many hardware engines `ur_queue_index_properties_t` can choose from.
      UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS:
        value: 106
        type: ur_bool_t
        doc: Whether `urKernelSetSpecializationConstants` works.
      UR_DEVICE_INFO_MEMORY_BUS_WIDTH:
        value: 107
        type: uint32_t
        optional: true
        unit: bits
        holds: 8 <= value <= 32768 and value % 8 == 0
        doc: >-
          How much global memory transfers at a time. With several kinds of memory, it is that of the
          narrowest.
      UR_DEVICE_INFO_MAX_WORK_GROUPS_3D:
        value: 108
        type: size_t[3]
        holds: all(x >= 1 for x in value)
        doc: The most work-groups of one launch along x, y and z.
      UR_DEVICE_INFO_ASYNC_BARRIER:
        value: 109
        type: ur_bool_t
        doc: Whether kernels can arrive at a barrier and wait for it in two separate steps.
      UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT:
        value: 110
        type: ur_bool_t
        doc: Whether a buffer can be placed in a chosen memory bank, as on FPGAs.
      UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT:
        value: 111
        type: ur_bool_t
        doc: Whether `urEnqueueReadHostPipe` and `urEnqueueWriteHostPipe` work.
      UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP:
        value: 112
        type: uint32_t
        optional: true
        holds: value >= 1
        doc: How many 32-bit registers the work-items of one work-group have between them.
      UR_DEVICE_INFO_IP_VERSION:
        value: 113
        type: uint32_t
        optional: true
        doc: The maker's code for the architecture, from which SYCL names Intel hardware.
      UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT:
        value: 114
        type: ur_bool_t
        doc: Whether address ranges can be reserved and backed with physical memory separately.
      UR_DEVICE_INFO_ESIMD_SUPPORT:
        value: 115
        type: ur_bool_t
        doc: Whether it runs kernels written in Intel's explicit SIMD dialect.
      UR_DEVICE_INFO_COMPONENT_DEVICES:
        value: 116
        type: ur_device_handle_t[]
        optional: true
        holds: all(x != hDevice for x in value)
        doc: The root devices that are tiles of this card. The list is empty unless it is a composite device.
      UR_DEVICE_INFO_COMPOSITE_DEVICE:
        value: 117
        type: ur_device_handle_t
        optional: true
        holds: value != hDevice
        doc: The card of which this root device is one tile, or null.
      UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT:
        value: 118
        type: ur_bool_t
        doc: Whether the host can read and write a program's variables by name.
      UR_DEVICE_INFO_USM_POOL_SUPPORT: {value: 119, type: ur_bool_t, doc: Whether `urUSMPoolCreate` works.}
      UR_DEVICE_INFO_NUM_COMPUTE_UNITS:
        value: 120
        type: uint32_t
        holds: 1 <= value <= info(hDevice, UR_DEVICE_INFO_MAX_COMPUTE_UNITS)
        doc: >-
          How many of the maker's own core-like blocks there are, which may be coarser than
          `UR_DEVICE_INFO_MAX_COMPUTE_UNITS`.
      UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS:
        value: 121
        type: ur_bool_t
        doc: Whether `urProgramSetSpecializationConstants` works.
      UR_DEVICE_INFO_USE_NATIVE_ASSERT:
        value: 122
        type: ur_bool_t
        doc: Whether the driver reports a failed `assert` in a kernel, so that SYCL need not emulate it.
      UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS:
        value: 123
        type: ur_device_throttle_reasons_flags_t
        optional: true
        doc: What holds its frequency down at this moment, or 0 if nothing does.
      UR_DEVICE_INFO_FAN_SPEED:
        value: 124
        type: int32_t
        optional: true
        unit: percent
        holds: value <= 200
        doc: How fast its fastest fan turns, as a share of the top speed, or -1 if that cannot be measured.
      UR_DEVICE_INFO_MIN_POWER_LIMIT:
        value: 125
        type: int32_t
        optional: true
        unit: mW
        doc: The lowest cap that can be put on its consumption, or -1 if that is not known.
      UR_DEVICE_INFO_MAX_POWER_LIMIT:
        value: 126
        type: int32_t
        optional: true
        unit: mW
        doc: The highest cap that can be put on its consumption, or -1 if that is not known.
      UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE:
        value: 127
        type: ur_bool_t
        doc: Whether the hardware converts between `float` and the 16-bit brain format itself.
      UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES:
        value: 128
        type: ur_kernel_launch_properties_flags_t
        doc: The launch properties that `urEnqueueKernelLaunch` honours.
      UR_DEVICE_INFO_LUID:
        value: 129
        type: uint8_t[]
        optional: true
        doc: Eight bytes by which Windows identifies the card until the next restart.
      UR_DEVICE_INFO_NODE_MASK:
        value: 130
        type: uint32_t
        optional: true
        doc: The one bit that stands for this device among linked cards with the same `UR_DEVICE_INFO_LUID`.
      UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP:
        value: 0x1000
        type: ur_bool_t
        doc: Whether commands can be recorded and replayed.
      UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:
        value: 0x1001
        type: ur_device_command_buffer_update_capability_flags_t
        holds: implies(value != 0, info(hDevice, UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP) != 0)
        doc: Which parts of a recorded launch can be changed afterwards.
      UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP:
        value: 0x1002
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP)
        doc: Whether recorded commands can wait for events and signal them.
      UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP:
        value: 0x1003
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP)
        doc: Whether `urCommandBufferAppendNativeCommandExp` records into a child command buffer.
      UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP:
        value: 0x2000
        type: ur_bool_t
        doc: Whether kernels can reach images through handles that are plain values.
      UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP:
        value: 0x2001
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)
        doc: Whether a bindless image can lie in shared USM.
      UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP:
        value: 0x2002
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)
        doc: Whether a one-dimensional bindless image can lie in USM.
      UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP:
        value: 0x2003
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)
        doc: Whether a two-dimensional bindless image can lie in pitched USM.
      UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP:
        value: 0x2004
        type: uint32_t
        unit: bytes
        holds: value == 0 or is_power_of_two(value)
        doc: The number that must divide the row pitch of an image in USM.
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP:
        value: 0x2005
        type: size_t
        unit: pixels
        doc: The longest row of an image in USM.
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP:
        value: 0x2006
        type: size_t
        unit: pixels
        doc: The most rows of an image in USM.
      UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP:
        value: 0x2007
        type: size_t
        unit: bytes
        doc: The greatest distance between rows of an image in USM.
      UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP:
        value: 0x2008
        type: ur_bool_t
        doc: Whether an image can have several levels of detail.
      UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP:
        value: 0x2009
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP)
        doc: Whether filtering can take more samples along one axis than the other.
      UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP:
        value: 0x200a
        type: uint32_t
        doc: The greatest ratio between the two axes of such filtering.
      UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP:
        value: 0x200b
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP)
        doc: Whether one level of detail can serve as an image of its own.
      UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP:
        value: 0x200c
        type: ur_bool_t
        doc: Whether it can use memory that another API, such as Vulkan, has exported.
      UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP:
        value: 0x200e
        type: ur_bool_t
        doc: Whether its queues can wait for and signal another API's semaphores.
      UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP:
        value: 0x2010
        type: ur_bool_t
        doc: Whether six square faces can form an image that is sampled by direction.
      UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP:
        value: 0x2011
        type: ur_bool_t
        holds: value <= info(hDevice, UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP)
        doc: Whether filtering can blend across the edges of such faces.
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP:
        value: 0x2012
        type: ur_bool_t
        doc: Whether kernels can read exact pixels of a one-dimensional sampled image in USM.
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP:
        value: 0x2013
        type: ur_bool_t
        doc: Whether kernels can read exact pixels of a one-dimensional sampled image in image memory.
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP:
        value: 0x2014
        type: ur_bool_t
        doc: Whether kernels can read exact pixels of a two-dimensional sampled image in USM.
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP:
        value: 0x2015
        type: ur_bool_t
        doc: Whether kernels can read exact pixels of a two-dimensional sampled image in image memory.
      UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP:
        value: 0x2017
        type: ur_bool_t
        doc: Whether kernels can read exact pixels of a three-dimensional sampled image.
      UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP:
        value: 0x2018
        type: ur_bool_t
        doc: Whether `urEnqueueTimestampRecordingExp` works.
      UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP:
        value: 0x2019
        type: ur_bool_t
        doc: Whether a bindless image can have layers.
      UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP:
        value: 0x201a
        type: ur_bool_t
        doc: Whether a sampler can treat out-of-range coordinates differently along each axis.
      UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP:
        value: 0x201b
        type: ur_bool_t
        doc: Whether kernels can filter a one-dimensional image in USM.
      UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP:
        value: 0x201c
        type: ur_bool_t
        doc: Whether kernels can filter a two-dimensional image in USM.
      UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP:
        value: 0x201d
        type: ur_bool_t
        doc: Whether kernels can read one channel of the four pixels around a point at once.
      UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP:
        value: 0x2020
        type: ur_bool_t
        doc: Whether `urEnqueueNativeCommandExp` works.
      UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP:
        value: 0x2021
        type: ur_bool_t
        doc: Whether the hint to sleep while waiting has any effect.
      UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP:
        value: 0x2022
        type: ur_exp_device_2d_block_array_capability_flags_t
        doc: The instructions it has for moving tiles of a matrix.
      UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP:
        value: 0x2050
        type: ur_bool_t
        doc: Whether USM can be allocated and freed by commands on a queue.
      UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP:
        value: 0x4000
        type: ur_bool_t
        doc: Whether the functions for access to another device's USM work.
      UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP:
        value: 0x6000
        type: ur_bool_t
        doc: Whether `urProgramBuildExp`, `urProgramCompileExp` and `urProgramLinkExp` work.
      UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP:
        value: 0x7000
        type: ur_bool_t
        doc: Whether `urUSMContextMemcpyExp` can copy without a queue.
      UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP:
        value: 0x8000
        type: ur_bool_t
        doc: Whether it can allocate memory for other processes and APIs to import.
