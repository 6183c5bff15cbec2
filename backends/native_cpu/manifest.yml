backend: UR_BACKEND_NATIVE_CPU
title: Native CPU
doc: Runs plain C functions on all cores of the host, one call for each work-group. It needs no driver.
tested: The conformance suite and its own tests, also under AddressSanitizer and ThreadSanitizer.

implemented:
  - urAdapterGetInfo
  - UR_ADAPTER_INFO_BACKEND
  - urPlatform*
  - UR_PLATFORM_INFO_*
  - urDevice*
  - UR_DEVICE_INFO_*
  - UR_DEVICE_INFO_GLOBAL_MEM_FREE
  - urContext*
  - UR_CONTEXT_INFO_*
  - urQueue*
  - UR_QUEUE_INFO_*
  - UR_QUEUE_INFO_EMPTY
  - urEnqueueEventsWait*
  - urEnqueueTimestampRecordingExp
  - urEvent*
  - UR_EVENT_INFO_*
  - UR_PROFILING_INFO_COMMAND_QUEUED
  - UR_PROFILING_INFO_COMMAND_SUBMIT
  - UR_PROFILING_INFO_COMMAND_START
  - UR_PROFILING_INFO_COMMAND_END
  - UR_PROFILING_INFO_COMMAND_COMPLETE
  - urMemGet*
  - urUSMContextMemcpyExp
  - urUSMImportExp
  - urUSMReleaseExp
  - urUsmP2P*
  - UR_EXP_PEER_INFO_*
  - urProgram*
  - UR_PROGRAM_INFO_*
  - UR_PROGRAM_INFO_NUM_KERNELS
  - UR_PROGRAM_INFO_KERNEL_NAMES
  - UR_PROGRAM_BUILD_INFO_*
  - urKernel*
  - UR_KERNEL_INFO_*
  - UR_KERNEL_GROUP_INFO_*
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE
  - UR_KERNEL_SUB_GROUP_INFO_*
  - urEnqueueKernelLaunch
  - urCommandBufferCreateExp
  - urEnqueueCommandBufferExp

shared:
  - urAdapterGet
  - urAdapterRetain
  - urAdapterRelease
  - urAdapterGetLastError
  - urAdapterSetLogger*
  - UR_ADAPTER_INFO_*
  - urPlatformGetApiVersion
  - UR_PLATFORM_INFO_ADAPTER
  - urContextRetain
  - urContextRelease
  - urContextSetExtendedDeleter
  - UR_CONTEXT_INFO_REFERENCE_COUNT
  - urQueueRetain
  - urQueueRelease
  - UR_QUEUE_INFO_REFERENCE_COUNT
  - urEventRetain
  - urEventRelease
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
  - urProgramRetain
  - urProgramRelease
  - UR_PROGRAM_INFO_REFERENCE_COUNT
  - urKernelRetain
  - urKernelRelease
  - urKernelSetArgValue
  - urKernelSetArgPointer
  - urKernelSetArgLocal
  - UR_KERNEL_INFO_REFERENCE_COUNT
  - urCommandBuffer*
  - UR_EXP_COMMAND_BUFFER_INFO_*

zero:
  - reason: A CPU has no texture hardware, and a C kernel has no image type.
    items:
      - UR_DEVICE_INFO_*IMAGE*
      - UR_DEVICE_INFO_MAX_SAMPLERS
      - UR_DEVICE_INFO_BINDLESS_*
      - UR_DEVICE_INFO_MIPMAP_*
      - UR_DEVICE_INFO_CUBEMAP_*
      - UR_DEVICE_INFO_EXTERNAL_*
  - reason: C has no portable 16-bit floating-point type.
    items:
      - UR_DEVICE_INFO_HALF_FP_CONFIG
      - UR_DEVICE_INFO_*_VECTOR_WIDTH_HALF
      - UR_DEVICE_INFO_*BFLOAT16*
  - reason: Kernels are functions that the application's own compiler has already built.
    items:
      - UR_DEVICE_INFO_COMPILER_AVAILABLE
      - UR_DEVICE_INFO_BUILT_IN_KERNELS
      - UR_DEVICE_INFO_IL_VERSION
      - UR_DEVICE_INFO_PRINTF_BUFFER_SIZE
      - UR_DEVICE_INFO_*_SET_SPECIALIZATION_CONSTANTS
      - UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT
      - UR_PROGRAM_INFO_IL
      - UR_KERNEL_INFO_ATTRIBUTES
      - UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE
      - UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS
  - reason: There are no sub-devices.
    items:
      - UR_DEVICE_INFO_PARENT_DEVICE
      - UR_DEVICE_INFO_*PARTITION*
      - UR_DEVICE_INFO_BUILD_ON_SUBDEVICE
  - reason: Only the host submits commands.
    items:
      - UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES
      - UR_QUEUE_INFO_DEVICE_DEFAULT
  - reason: The backend does not have this feature.
    items:
      - UR_DEVICE_INFO_MEMORY_EXPORT_*
      - UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT
      - UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC
      - UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
      - UR_DEVICE_INFO_ASYNC_BARRIER
      - UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT
      - UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT
      - UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT
      - UR_DEVICE_INFO_ESIMD_SUPPORT
      - UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES
      - UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP
      - UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP
      - UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP
      - UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP
      - UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP
      - UR_PLATFORM_INFO_EXTENSIONS

unsupported:
  - reason: A CPU has no texture hardware, and a C kernel has no image type.
    items:
      - urMemImage*
      - urEnqueueMemImage*
      - urSampler*
      - urKernelSetArgSampler
      - urBindlessImages*
      - urUSMPitchedAllocExp
  - reason: Kernels are functions that the application's own compiler has already built.
    items:
      - urProgramCreateWithIL
      - urProgramCreateWithSourceExt
      - urProgramSetSpecializationConstants
      - urKernelSetSpecializationConstants
  - reason: A program holds only functions. Kernels use the application's own variables as globals.
    items:
      - urProgramGetGlobalVariablePointer
      - urEnqueueDeviceGlobalVariable*
  - reason: There is no driver below this backend, so no object has a native form, except that a buffer has an address.
    items:
      - urPlatformGetNativeHandle
      - urPlatformCreateWithNativeHandle
      - urDeviceGetNativeHandle
      - urDeviceCreateWithNativeHandle
      - urContextGetNativeHandle
      - urContextCreateWithNativeHandle
      - urQueueGetNativeHandle
      - urQueueCreateWithNativeHandle
      - urEventGetNativeHandle
      - urEventCreateWithNativeHandle
      - urProgramGetNativeHandle
      - urProgramCreateWithNativeHandle
      - urKernelGetNativeHandle
      - urKernelCreateWithNativeHandle
      - urMemBufferCreateWithNativeHandle
      - urCommandBufferGetNativeHandleExp
      - urCommandBufferAppendNativeCommandExp
      - urEnqueueNativeCommandExp
  - reason: Recorded commands are ordered by sync points, and have no events of their own.
    items:
      - urCommandBufferUpdateSignalEventExp
      - urCommandBufferUpdateWaitEventsExp
  - reason: Work-groups share a pool of threads, so they cannot wait for each other.
    items:
      - urKernelSuggestMaxCooperativeGroupCount
  - reason: All launches share one pool of threads, which the operating system places.
    items:
      - urDevicePartition
  - reason: Device memory is the process's own, which mmap already reserves, maps and shares.
    items:
      - urVirtualMem*
      - urPhysicalMem*
      - urMemoryExport*
  - reason: Host pipes belong to FPGAs.
    items:
      - urEnqueue*HostPipe
  - reason: This does not apply to a CPU, or the operating system does not report it.
    items:
      - UR_*
