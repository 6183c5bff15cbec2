backend: UR_BACKEND_CUDA
title: CUDA
doc: Runs on NVIDIA GPUs through the driver API of CUDA 12 and 13. It needs no toolkit, to build or to run.
tested: >-
  The conformance suite and SYCL programs on an NVIDIA H100 and an H200. Several devices, managed memory and driver
  failures only on a test double of the driver.

implemented:
  - urAdapterGetInfo
  - UR_ADAPTER_INFO_*
  - urPlatform*
  - UR_PLATFORM_INFO_*
  - urDevice*
  - UR_DEVICE_INFO_*
  - UR_DEVICE_INFO_DEVICE_ID
  - UR_DEVICE_INFO_UUID
  - UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT
  - UR_DEVICE_INFO_PCI_ADDRESS
  - UR_DEVICE_INFO_GLOBAL_MEM_FREE
  - UR_DEVICE_INFO_MEMORY_CLOCK_RATE
  - UR_DEVICE_INFO_MEMORY_BUS_WIDTH
  - UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH
  - UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP
  - UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS
  - UR_DEVICE_INFO_FAN_SPEED
  - UR_DEVICE_INFO_MIN_POWER_LIMIT
  - UR_DEVICE_INFO_MAX_POWER_LIMIT
  - urContext*
  - UR_CONTEXT_INFO_*
  - urQueue*
  - UR_QUEUE_INFO_*
  - UR_QUEUE_INFO_EMPTY
  - urEnqueueEventsWait*
  - urEnqueueTimestampRecordingExp
  - urEnqueueNativeCommandExp
  - urEvent*
  - UR_EVENT_INFO_*
  - UR_PROFILING_INFO_COMMAND_QUEUED
  - UR_PROFILING_INFO_COMMAND_SUBMIT
  - UR_PROFILING_INFO_COMMAND_START
  - UR_PROFILING_INFO_COMMAND_END
  - UR_PROFILING_INFO_COMMAND_COMPLETE
  - urMemGet*
  - urEnqueueUSMPrefetch
  - urEnqueueUSMAdvise
  - urUSMContextMemcpyExp
  - urUSMImportExp
  - urUSMReleaseExp
  - urUsmP2P*
  - UR_EXP_PEER_INFO_*
  - urVirtualMem*
  - UR_VIRTUAL_MEM_*
  - urPhysicalMem*
  - urProgram*
  - UR_PROGRAM_INFO_*
  - UR_PROGRAM_INFO_NUM_KERNELS
  - UR_PROGRAM_INFO_KERNEL_NAMES
  - UR_PROGRAM_BUILD_INFO_*
  - urKernel*
  - UR_KERNEL_INFO_*
  - UR_KERNEL_INFO_NUM_REGS
  - UR_KERNEL_GROUP_INFO_*
  - UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE
  - UR_KERNEL_SUB_GROUP_INFO_*
  - urEnqueueKernelLaunch
  - urCommandBuffer*
  - UR_EXP_COMMAND_BUFFER_INFO_*
  - urEnqueueCommandBufferExp

shared:
  - urAdapterGet
  - urAdapterRetain
  - urAdapterRelease
  - urAdapterGetLastError
  - urAdapterSetLogger*
  - UR_ADAPTER_INFO_REFERENCE_COUNT
  - UR_ADAPTER_INFO_VERSION
  - urPlatformGetApiVersion
  - UR_PLATFORM_INFO_ADAPTER
  - urContextRetain
  - urContextRelease
  - urContextSetExtendedDeleter
  - UR_CONTEXT_INFO_REFERENCE_COUNT
  - UR_QUEUE_INFO_REFERENCE_COUNT
  - urEventRetain
  - urEventRelease
  - urEventSetCallback
  - UR_EVENT_INFO_REFERENCE_COUNT
  - urMemRetain
  - urMemRelease
  - urMemBuffer*
  - UR_MEM_INFO_*
  - urEnqueueMemBuffer*
  - urEnqueueMemUnmap
  - urUSM*
  - UR_USM_*
  - urEnqueueUSM*
  - urPhysicalMemRetain
  - urPhysicalMemRelease
  - UR_PHYSICAL_MEM_INFO_*
  - urProgramRetain
  - urProgramRelease
  - urProgramGetGlobalVariablePointer
  - urEnqueueDeviceGlobalVariable*
  - UR_PROGRAM_INFO_REFERENCE_COUNT
  - urKernelRetain
  - urKernelRelease
  - urKernelSetArgValue
  - urKernelSetArgPointer
  - urKernelSetArgLocal
  - UR_KERNEL_INFO_REFERENCE_COUNT
  - urCommandBufferRetainExp
  - urCommandBufferReleaseExp
  - UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT

zero:
  - reason: Images, samplers and external memory are not implemented yet.
    items:
      - UR_DEVICE_INFO_*IMAGE*
      - UR_DEVICE_INFO_MAX_SAMPLERS
      - UR_DEVICE_INFO_BINDLESS_*
      - UR_DEVICE_INFO_MIPMAP_*
      - UR_DEVICE_INFO_CUBEMAP_*
      - UR_DEVICE_INFO_EXTERNAL_*
      - UR_DEVICE_INFO_MEMORY_EXPORT_*
  - reason: The driver cannot split a device.
    items:
      - UR_DEVICE_INFO_PARENT_DEVICE
      - UR_DEVICE_INFO_*PARTITION*
      - UR_DEVICE_INFO_BUILD_ON_SUBDEVICE
  - reason: Only the host submits commands.
    items:
      - UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES
      - UR_QUEUE_INFO_DEVICE_DEFAULT
  - reason: CUDA code does not carry this.
    items:
      - UR_KERNEL_INFO_ATTRIBUTES
      - UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS
  - reason: CUDA does not have this feature.
    items:
      - UR_DEVICE_INFO_BUILT_IN_KERNELS
      - UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS
      - UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT
      - UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT
      - UR_DEVICE_INFO_ESIMD_SUPPORT
      - UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP
      - UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP
      - UR_PLATFORM_INFO_EXTENSIONS

unsupported:
  - reason: CUDA has no such object.
    items:
      - urPlatformGetNativeHandle
      - urPlatformCreateWithNativeHandle
      - urKernelGetNativeHandle
  - reason: Of the driver's objects, only devices, streams and events can be imported.
    items:
      - urContextCreateWithNativeHandle
      - urMemBufferCreateWithNativeHandle
      - urProgramCreateWithNativeHandle
      - urKernelCreateWithNativeHandle
  - reason: The driver cannot split a device.
    items: [urDevicePartition]
  - reason: A loaded kernel is machine code, whose constants are fixed.
    items: [urKernelSetSpecializationConstants]
  - reason: Host pipes belong to FPGAs.
    items: [urEnqueue*HostPipe]
  - reason: This does not apply to NVIDIA GPUs, or neither the driver nor NVML reports it.
    items: [UR_*]

todo:
  - urMemImage*
  - urEnqueueMemImage*
  - urSampler*
  - urKernelSetArgSampler
  - urBindlessImages*
  - urUSMPitchedAllocExp
  - urMemoryExport*
