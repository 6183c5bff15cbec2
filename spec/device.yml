# yaml-language-server: $schema=schema.json
title: Devices
doc: >-
  Finding devices, splitting them into sub-devices, and choosing code for them. Their properties are under
  `ur_device_info_t`.

constants:
  UR_DEVICE_BINARY_TARGET_UNKNOWN:
    value: <unknown>
    doc: Marks device code whose target the compiler did not record.
  UR_DEVICE_BINARY_TARGET_SPIRV32: {value: spir, doc: Marks portable SPIR-V with 32-bit pointers.}
  UR_DEVICE_BINARY_TARGET_SPIRV64:
    value: spir64
    doc: Marks portable SPIR-V with 64-bit pointers, which is what SYCL emits by default.
  UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64:
    value: spir64_x86_64
    doc: Marks code compiled ahead of time for Intel's CPU OpenCL driver.
  UR_DEVICE_BINARY_TARGET_SPIRV64_GEN:
    value: spir64_gen
    doc: Marks code compiled ahead of time for Intel GPUs.
  UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA: {value: spir64_fpga, doc: Marks a bitstream for Intel FPGAs.}
  UR_DEVICE_BINARY_TARGET_NVPTX64: {value: nvptx64, doc: "Marks PTX, a cubin or a fatbin for NVIDIA GPUs."}
  UR_DEVICE_BINARY_TARGET_AMDGCN: {value: amdgcn, doc: Marks a code object for AMD GPUs.}
  UR_DEVICE_BINARY_TARGET_NATIVE_CPU:
    value: native_cpu
    doc: Marks a table of functions in the calling process.

handles:
  ur_device_handle_t:
    object: Device
    parent: ur_platform_handle_t
    invalid: UR_RESULT_ERROR_INVALID_DEVICE
    doc: >-
      Something that runs kernels. A root device lives as long as its adapter, and a sub-device until its last
      release.

enums:
  ur_device_type_t:
    doc: A class of hardware, or a filter for `urDeviceGet`.
    values:
      UR_DEVICE_TYPE_DEFAULT:
        value: 1
        doc: As a filter, the device that the platform would pick by itself.
      UR_DEVICE_TYPE_ALL: {value: 2, doc: "As a filter, every device."}
      UR_DEVICE_TYPE_GPU: {value: 3, doc: A graphics processor.}
      UR_DEVICE_TYPE_CPU: {value: 4, doc: The host's own processors.}
      UR_DEVICE_TYPE_FPGA: {value: 5, doc: "Reconfigurable logic, or its emulator."}
      UR_DEVICE_TYPE_MCA: {value: 6, doc: An accelerator that computes inside memory.}
      UR_DEVICE_TYPE_VPU: {value: 7, doc: A vision processor.}

  ur_device_partition_t:
    doc: A way of splitting a device into sub-devices.
    values:
      UR_DEVICE_PARTITION_EQUALLY: {value: 0x1086, doc: Into as many parts of one given size as fit.}
      UR_DEVICE_PARTITION_BY_COUNTS: {value: 0x1087, doc: Into parts whose sizes are listed one by one.}
      UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: {value: 0x1088, doc: Along the borders of NUMA nodes or caches.}
      UR_DEVICE_PARTITION_BY_CSLICE: {value: 0x1089, doc: Into the compute engines of an Intel GPU.}

  ur_device_mem_cache_type_t:
    doc: What the cache in front of global memory holds.
    values:
      UR_DEVICE_MEM_CACHE_TYPE_NONE: {value: 0, doc: Global memory is not cached.}
      UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE: {value: 1, doc: "Loads are cached, and stores go past it."}
      UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE: {value: 2, doc: Both loads and stores are cached.}

  ur_device_local_mem_type_t:
    doc: Where a device keeps local memory.
    values:
      UR_DEVICE_LOCAL_MEM_TYPE_NONE: {value: 0, doc: Kernels cannot use local memory.}
      UR_DEVICE_LOCAL_MEM_TYPE_LOCAL:
        value: 1
        doc: In storage of its own, which is faster than global memory.
      UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL:
        value: 2
        doc: In ordinary memory, so staging data there gains nothing.

flags:
  ur_device_affinity_domain_flag_t:
    doc: What the compute units of one sub-device have in common after a split by affinity.
    values:
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA: {value: 0x1, doc: They sit on the same memory node.}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE: {value: 0x2, doc: They share a fourth-level cache.}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE: {value: 0x4, doc: They share a third-level cache.}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE: {value: 0x8, doc: They share a second-level cache.}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE: {value: 0x10, doc: They share a first-level cache.}
      UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE:
        value: 0x20
        doc: Whichever of the other domains is the widest that still splits the device.

  ur_device_fp_capability_flag_t:
    doc: The parts of IEEE 754 that a device provides for one floating-point type.
    values:
      UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT:
        value: 0x1
        doc: Division and square root can be exact to the last place.
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST:
        value: 0x2
        doc: Results can round to the closest value, with ties going to even.
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO: {value: 0x4, doc: Results can be truncated.}
      UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF: {value: 0x8, doc: Results can round up or down on request.}
      UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN:
        value: 0x10
        doc: Infinities and quiet NaNs are represented and propagate.
      UR_DEVICE_FP_CAPABILITY_FLAG_DENORM: {value: 0x20, doc: "Subnormal numbers are kept, not flushed."}
      UR_DEVICE_FP_CAPABILITY_FLAG_FMA:
        value: 0x40
        doc: A product and a sum can be formed with a single rounding.
      UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT:
        value: 0x80
        doc: The basic arithmetic is emulated, so it is slow.

  ur_device_exec_capability_flag_t:
    doc: The kinds of code that a device runs.
    values:
      UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL: {value: 0x1, doc: Kernels that come from a program.}
      UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL:
        value: 0x2
        doc: Host functions, in the manner of OpenCL's `clEnqueueNativeKernel`.

  ur_memory_order_capability_flag_t:
    doc: The orderings of the C++ memory model that atomics or fences may ask for.
    values:
      UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED:
        value: 0x1
        doc: Atomicity alone, with no effect on other accesses.
      UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE:
        value: 0x2
        doc: Later accesses cannot move ahead of the operation.
      UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE:
        value: 0x4
        doc: Earlier accesses cannot move behind the operation.
      UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL: {value: 0x8, doc: No access can move across the operation.}
      UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST:
        value: 0x10
        doc: All such operations also fall into one order that everyone observes.

  ur_memory_scope_capability_flag_t:
    doc: How far the ordering of an atomic or a fence may reach.
    values:
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM:
        value: 0x1
        doc: No further than the work-item that issues it.
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP:
        value: 0x2
        doc: To the work-items that run in step with it.
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP: {value: 0x4, doc: To all who share its local memory.}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE: {value: 0x8, doc: To every work-item on the same hardware.}
      UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM: {value: 0x10, doc: To the host and other devices too.}

  ur_device_usm_access_capability_flag_t:
    doc: What kernels may do with one kind of USM. No flag at all means that the kind cannot be allocated.
    values:
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS: {value: 0x1, doc: Load and store.}
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS: {value: 0x2, doc: Use atomic operations.}
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS:
        value: 0x4
        doc: Load and store while the host or another device does too.
      UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS:
        value: 0x8
        doc: Use atomics that also hold against the host and other devices.

  ur_device_throttle_reasons_flag_t:
    doc: Why a device runs below its top frequency.
    values:
      UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP:
        value: 0x1
        doc: It draws as much power as it is allowed to.
      UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT:
        value: 0x2
        doc: Its supply cannot deliver more amperes.
      UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT: {value: 0x4, doc: It is too hot.}
      UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT: {value: 0x8, doc: The power supply has signalled trouble.}
      UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE: {value: 0x10, doc: Software has set a lower ceiling.}
      UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE:
        value: 0x20
        doc: The hardware has lowered the ceiling by itself.
      UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER: {value: 0x40, doc: A cause that has no flag here.}

  ur_kernel_launch_properties_flag_t:
    doc: The members of `ur_kernel_launch_property_id_t` that a device honours.
    values:
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE:
        value: 0x1
        doc: All work-groups of a launch can be resident at once.
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION:
        value: 0x2
        doc: Work-groups can be scheduled in clusters.
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY:
        value: 0x4
        doc: A launch can ask for extra local memory.
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE:
        value: 0x8
        doc: A launch can overlap the tail of the one before it.

  ur_exp_device_2d_block_array_capability_flag_t:
    doc: The instructions for moving a whole tile of a matrix that an Intel GPU has.
    values:
      UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD:
        value: 0x1
        doc: A tile can be read into registers at once.
      UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE:
        value: 0x2
        doc: A tile can be written from registers at once.

records:
  ur_device_binary_t:
    doc: One candidate for `urDeviceSelectBinary`. SYCL leaves its `stype` zero, which is accepted.
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_BINARY, value: 12}
    fields:
      - {mixin: const_chain}
      - name: pDeviceTargetSpec
        type: const char *
        doc: What the code was compiled for, such as `UR_DEVICE_BINARY_TARGET_SPIRV64`.

  ur_device_partition_value_t:
    doc: The amount or domain that goes with a way of splitting.
    union: true
    fields:
      - name: equally
        type: uint32_t
        when: UR_DEVICE_PARTITION_EQUALLY
        doc: How many compute units each sub-device gets.
      - name: count
        type: uint32_t
        when: UR_DEVICE_PARTITION_BY_COUNTS
        doc: How many compute units this one sub-device gets.
      - name: affinity_domain
        type: ur_device_affinity_domain_flags_t
        when: UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
        doc: The one domain along which to split.

  ur_device_partition_property_t:
    doc: One term of a request to split a device.
    fields:
      - {name: type, type: ur_device_partition_t, doc: The way of splitting.}
      - {name: value, type: ur_device_partition_value_t, tagged_by: type, doc: Its amount or domain.}

  ur_device_partition_properties_t:
    doc: A whole request to split a device.
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, value: 26}
    fields:
      - {mixin: chain}
      - name: pProperties
        type: const ur_device_partition_property_t *
        count: PropCount
        doc: One term, or one for each sub-device when splitting by counts. All have the same type.
      - {name: PropCount, type: size_t, doc: How many terms there are.}

  ur_device_native_properties_t:
    doc: Options for `urDeviceCreateWithNativeHandle`.
    stype: {name: UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES, value: 22}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the caller hands over its reference to a native sub-device.

functions:
  urDeviceGet:
    doc: >-
      Lists a platform's root devices of one type, without regard to `ONEAPI_DEVICE_SELECTOR`. Finding none is
      not an error.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform to ask.}
      - {name: DeviceType, type: ur_device_type_t, doc: Which devices to list.}
      - {name: NumEntries, type: uint32_t, doc: How many handles `phDevices` has room for.}
      - name: phDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumEntries
        lifetime: creates
        doc: Receives as many devices as fit. Pass null to count them.
      - name: pNumDevices
        type: uint32_t *
        direction: out
        optional: true
        doc: Receives how many devices match in all.
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_VALUE]
    requires:
      - id: list-has-room
        holds: implies(phDevices != NULL, NumEntries != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{NumEntries: 0}]
      - id: room-has-memory
        holds: implies(NumEntries != 0, phDevices != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        violate: [{NumEntries: 1, phDevices: NULL}]
    ensures:
      - id: filters-by-type
        doc: The list for a type is exactly the devices of the full list that report that type.

  urDeviceGetSelected:
    doc: >-
      Lists those of a platform's devices and sub-devices that `ONEAPI_DEVICE_SELECTOR` accepts, each once. A
      malformed selector gives `UR_RESULT_ERROR_INVALID_VALUE` and a message that names the bad term.
    threads: concurrent
    params:
      - {name: hPlatform, type: ur_platform_handle_t, doc: The platform to ask.}
      - {name: DeviceType, type: ur_device_type_t, doc: Narrows the selection to one class of hardware.}
      - {name: NumEntries, type: uint32_t, doc: How many handles `phDevices` has room for.}
      - name: phDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumEntries
        doc: Receives as many devices as fit. Pass null to count them.
      - name: pNumDevices
        type: uint32_t *
        direction: out
        optional: true
        doc: Receives how many devices are selected in all.
    results: [UR_RESULT_ERROR_INVALID_VALUE]
    requires:
      - id: list-has-room
        holds: implies(phDevices != NULL, NumEntries != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{NumEntries: 0}]
      - id: room-has-memory
        holds: implies(NumEntries != 0, phDevices != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        violate: [{NumEntries: 1, phDevices: NULL}]
    ensures:
      - {id: all-without-selector, doc: "When the variable is unset, the list is that of `urDeviceGet`."}

  urDeviceGetInfo:
    doc: Answers one query about a device. Reading names and limits does not start the device up.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device in question.}
      - {name: propName, type: ur_device_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urDeviceRetain:
    doc: Adds an owner to a sub-device. It does nothing to a root device.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, lifetime: retains, doc: The device to keep.}
    ensures:
      - {id: counts-sub-devices, doc: A sub-device's reference count grows by one.}

  urDeviceRelease:
    doc: Gives up one reference to a sub-device, which goes with the last. It does nothing to a root device.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, lifetime: releases, doc: The device to let go.}
    ensures:
      - id: root-survives
        doc: A root device's reference count stays as it is, and the device goes on working.

  urDevicePartition:
    doc: >-
      Splits a device into sub-devices, in one of the ways that `UR_DEVICE_INFO_SUPPORTED_PARTITIONS` lists.
      The parent stays usable.
    threads: concurrent
    params:
      - name: hDevice
        type: ur_device_handle_t
        doc: The device to split, which may be a sub-device itself.
      - {name: pProperties, type: const ur_device_partition_properties_t *, doc: How to split it.}
      - {name: NumDevices, type: uint32_t, doc: How many handles `phSubDevices` has room for.}
      - name: phSubDevices
        type: ur_device_handle_t *
        direction: out
        optional: true
        count: NumDevices
        lifetime: creates
        doc: Receives as many sub-devices as fit, which the caller releases. Pass null to count them.
      - name: pNumDevicesRet
        type: uint32_t *
        direction: out
        optional: true
        doc: Receives how many sub-devices the split yields.
    results:
      - UR_RESULT_ERROR_DEVICE_PARTITION_FAILED
      - UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
    requires:
      - id: has-terms
        holds: pProperties.PropCount != 0
        else: UR_RESULT_ERROR_INVALID_VALUE
        always: true
        violate: [{pProperties.PropCount: 0}]
    ensures:
      - id: parts-know-their-origin
        doc: >-
          Each sub-device has the compute units asked for, and reports its parent and the request that made
          it.
      - id: parts-run-commands
        doc: A context and a queue can be made for a sub-device, and its kernels give right results.

  urDeviceSelectBinary:
    doc: >-
      Picks, from several builds of the same code, the one that suits a device best. Code compiled ahead of
      time wins over portable SPIR-V. If nothing suits, the result is `UR_RESULT_ERROR_INVALID_BINARY`.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device that will run the code.}
      - {name: pBinaries, type: const ur_device_binary_t *, count: NumBinaries, doc: The candidates.}
      - {name: NumBinaries, type: uint32_t, doc: How many candidates there are.}
      - {name: pSelectedBinary, type: uint32_t *, direction: out, doc: Receives the position of the winner.}
    results: [UR_RESULT_ERROR_INVALID_SIZE, UR_RESULT_ERROR_INVALID_BINARY]
    requires:
      - id: has-candidates
        holds: NumBinaries != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{NumBinaries: 0}]
    ensures:
      - id: skips-foreign-targets
        doc: >-
          The backend's own target is found behind foreign ones, and a list of foreign ones alone is refused.

  urDeviceGetNativeHandle:
    doc: Exposes the `cl_device_id`, `ze_device_handle_t` or `CUdevice` behind a device, without retaining it.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device to look behind.}
      - name: phNativeDevice
        type: ur_native_handle_t *
        direction: out
        doc: Receives the native handle. A `CUdevice` may well be 0.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: is-stable, doc: Asking twice gives the same native handle.}

  urDeviceCreateWithNativeHandle:
    doc: >-
      Finds the device that stands for a native handle, or wraps a sub-device that the application made
      itself.
    threads: concurrent
    params:
      - name: hNativeDevice
        type: ur_native_handle_t
        doc: A handle from the driver that `hAdapter` speaks to.
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter to search.}
      - name: pProperties
        type: const ur_device_native_properties_t *
        optional: true
        doc: Who owns the native handle. Null means the caller.
      - name: phDevice
        type: ur_device_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the device, which the caller releases.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE, UR_RESULT_ERROR_INVALID_DEVICE]
    ensures:
      - {id: round-trip, doc: A root device's own native handle leads back to that device.}
      - {id: keeps-identity, doc: Importing a sub-device's native handle twice gives the same handle.}

  urDeviceGetGlobalTimestamps:
    doc: >-
      Reads the device's clock and the host's at nearly the same instant. Event profiling counts from the same
      origin as the device's clock.
    threads: concurrent
    params:
      - {name: hDevice, type: ur_device_handle_t, doc: The device whose clock to read.}
      - name: pDeviceTimestamp
        type: uint64_t *
        direction: out
        optional: true
        unit: ns
        doc: Receives the time on the device.
      - name: pHostTimestamp
        type: uint64_t *
        direction: out
        optional: true
        unit: ns
        doc: Receives the time on the host.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: clocks-advance, doc: Both readings grow while time passes.}
      - id: brackets-profiling
        doc: A command's start and end lie between readings taken before and after it.
