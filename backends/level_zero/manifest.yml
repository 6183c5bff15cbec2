backend: UR_BACKEND_LEVEL_ZERO
title: Level Zero
doc: Intel GPUs, through `libze_loader.so.1`.
tested: Tested on a software driver, never run on an Intel GPU.

implemented:
  - ur*
  - UR_*
  - UR_DEVICE_INFO_DEVICE_ID
  - UR_DEVICE_INFO_MEMORY_CLOCK_RATE
  - UR_DEVICE_INFO_MEMORY_BUS_WIDTH
  - UR_DEVICE_INFO_UUID
  - UR_DEVICE_INFO_PCI_ADDRESS
  - UR_DEVICE_INFO_IP_VERSION
  - UR_DEVICE_INFO_GPU_EU_COUNT
  - UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH
  - UR_DEVICE_INFO_GPU_EU_SLICES
  - UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE
  - UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE
  - UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU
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
  - urDeviceRetain
  - urDeviceRelease
  - urEnqueueUSMPrefetch
  - urEnqueueUSMAdvise

shared:
  - ur*Retain
  - ur*Release
  - urCommandBufferRetainExp
  - urCommandBufferReleaseExp
  - UR_*_REFERENCE_COUNT
  - urAdapterGet
  - UR_ADAPTER_INFO_VERSION
  - UR_PLATFORM_INFO_ADAPTER
  - urPlatformGetApiVersion
  - urAdapterGetLastError
  - urAdapterSetLoggerCallback*
  - urContextSetExtendedDeleter
  - urEventSetCallback
  - urUSM*Alloc
  - urUSMFree
  - urUSMPool*
  - UR_USM_ALLOC_INFO_*
  - UR_USM_POOL_INFO_*
  - urEnqueueMemBuffer*
  - urEnqueueMemUnmap
  - urEnqueueUSM*
  - UR_PHYSICAL_MEM_INFO_*
  - urProgramGetGlobalVariablePointer
  - urEnqueueDeviceGlobalVariable*
  - urCommandBufferAppend*
  - UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR

zero:
  - reason: Level Zero does not have this feature.
    items:
      - UR_PLATFORM_INFO_EXTENSIONS
      - UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES
      - UR_DEVICE_INFO_BUILT_IN_KERNELS
      - UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS
      - UR_DEVICE_INFO_ASYNC_BARRIER
      - UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT
      - UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT
      - UR_IMAGE_INFO_NUM_*
  - reason: Level Zero's core API does not promise this, so the backend does not claim it.
    items:
      - UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS
      - UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
      - UR_DEVICE_INFO_IMAGE_SRGB
      - UR_DEVICE_INFO_BFLOAT16
      - UR_DEVICE_INFO_USE_NATIVE_ASSERT
      - UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP
      - UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP
  - reason: A module for a device also serves its tiles.
    items: [UR_DEVICE_INFO_BUILD_ON_SUBDEVICE]
  - reason: Recorded commands take sync points, not events, and none is the application's own.
    items:
      - UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP
      - UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP
  - reason: Bindless images and external memory are not implemented yet.
    items:
      - UR_DEVICE_INFO_BINDLESS_*
      - UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP
      - UR_DEVICE_INFO_MAX_IMAGE_LINEAR_*
      - UR_DEVICE_INFO_MIPMAP_*
      - UR_DEVICE_INFO_CUBEMAP_*
      - UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP
      - UR_DEVICE_INFO_EXTERNAL_*
      - UR_DEVICE_INFO_MEMORY_EXPORT_*

unsupported:
  - reason: Level Zero's core API does not report this.
    items: [UR_*_INFO_*]
  - reason: Level Zero takes specialization constants when a module is made, not for each kernel.
    items: [urKernelSetSpecializationConstants]
  - reason: Host pipes exist only on FPGAs.
    items: [urEnqueue*HostPipe]
  - reason: Level Zero cannot tell how a sampler addresses and filters.
    items: [urSamplerCreateWithNativeHandle]
  - reason: Level Zero compiles SPIR-V, not source text.
    items: [urProgramCreateWithSourceExt]
  - reason: Recorded commands take sync points, not events.
    items: [urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp]
  - reason: >-
      No single command list stands for a command buffer. It is recorded again after an update, and when it is
      submitted while it still runs.
    items: [urCommandBufferGetNativeHandleExp, urCommandBufferAppendNativeCommandExp]

todo:
  - urBindlessImages*
  - urUSMPitchedAllocExp
  - urMemoryExport*
