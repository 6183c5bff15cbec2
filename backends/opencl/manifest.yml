backend: UR_BACKEND_OPENCL
title: OpenCL
doc: >
  Runs on any driver of OpenCL 1.2 or later. What a device offers follows from its driver: USM needs Intel's
  extension or shared virtual memory, and SPIR-V needs OpenCL 2.1 or `cl_khr_il_program`.
tested: In CI on Intel's CPU driver 2025.3, PoCL 7.1 and PoCL 3.1, and outside it on NVIDIA's driver 580 with an H100.

implemented:
  - ur*
  - UR_*
  - UR_DEVICE_INFO_DEVICE_ID
  - UR_DEVICE_INFO_UUID
  - UR_DEVICE_INFO_LUID
  - UR_DEVICE_INFO_NODE_MASK
  - UR_DEVICE_INFO_PCI_ADDRESS
  - UR_DEVICE_INFO_IP_VERSION
  - UR_DEVICE_INFO_GPU_EU_COUNT
  - UR_DEVICE_INFO_GPU_EU_SLICES
  - UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE
  - UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE
  - UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU
  - UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP
  - UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT
  - UR_QUEUE_INFO_EMPTY
  - UR_PROFILING_INFO_COMMAND_QUEUED
  - UR_PROFILING_INFO_COMMAND_SUBMIT
  - UR_PROFILING_INFO_COMMAND_START
  - UR_PROFILING_INFO_COMMAND_END
  - UR_PROFILING_INFO_COMMAND_COMPLETE
  - UR_PROGRAM_INFO_NUM_KERNELS
  - UR_PROGRAM_INFO_KERNEL_NAMES
  - UR_KERNEL_INFO_SPILL_MEM_SIZE
  - UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE
  - UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE
  - urQueueRelease
  - urCommandBufferAppendNativeCommandExp
  - urCommandBufferAppendKernelLaunchExp
  - urCommandBufferAppendMemBufferCopyExp
  - urCommandBufferAppendMemBufferFillExp

shared:
  - ur*Retain
  - ur*Release
  - UR_*_REFERENCE_COUNT
  - urAdapterGet
  - urAdapterGetLastError
  - UR_ADAPTER_INFO_VERSION
  - urPlatformGetApiVersion
  - UR_PLATFORM_INFO_ADAPTER
  - urAdapterSetLoggerCallback*
  - urContextSetExtendedDeleter
  - urUSM*Alloc
  - urUSMPool*
  - UR_USM_ALLOC_INFO_*
  - UR_USM_POOL_INFO_*
  - urCommandBufferRetainExp
  - urCommandBufferReleaseExp
  - urCommandBufferAppend*
  - urCommandBufferUpdateKernelLaunchExp
  - UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR

zero:
  - reason: OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.
    items:
      - UR_DEVICE_INFO_BINDLESS_*
      - UR_DEVICE_INFO_MIPMAP_*
      - UR_DEVICE_INFO_CUBEMAP_*
      - UR_DEVICE_INFO_EXTERNAL_*
      - UR_DEVICE_INFO_MAX_IMAGE_LINEAR_*
      - UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP
      - UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP
      - UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP
  - reason: OpenCL has no such feature.
    items:
      - UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT
      - UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP
      - UR_DEVICE_INFO_ASYNC_BARRIER
      - UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS
      - UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES
      - UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP
  - reason: Only FPGAs have this, and oneAPI no longer compiles for them.
    items: [UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT]
  - reason: Recorded commands are ordered by sync points, and a command buffer cannot hold another.
    items: [UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP]

unsupported:
  - reason: OpenCL does not report this.
    items: [UR_*]
  - reason: OpenCL has no bindless images, and this backend shares no memory or semaphores with other APIs.
    items: [urBindlessImages*, urUSMPitchedAllocExp, urMemoryExport*]
  - reason: OpenCL gives no control over address ranges and the pages behind them.
    items: [urVirtualMem*, urPhysicalMem*, urPhysicalMemRetain, urPhysicalMemRelease]
  - reason: OpenCL has no switch for access between devices.
    items: [urUsmP2P*]
  - reason: Host pipes exist only on FPGAs, which oneAPI no longer compiles for.
    items: [urEnqueueReadHostPipe, urEnqueueWriteHostPipe]
  - reason: OpenCL takes specialization constants before a program is built, not for each kernel.
    items: [urKernelSetSpecializationConstants]
  - reason: OpenCL does not promise that work-groups run at the same time.
    items: [urKernelSuggestMaxCooperativeGroupCount]
  - reason: Recorded commands are ordered by sync points and have no events of their own.
    items: [urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp]
