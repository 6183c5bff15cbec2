// Generated from spec/ by `make generate`. Do not edit.
// The API as lists, from which the loader's tests make one case for each entry.
#pragma once

// clang-format off
// Every function that the loader dispatches through a handle.
#define URCHIN_ROUTED_FUNCTIONS(X) \
  X(urAdapterRelease) \
  X(urAdapterRetain) \
  X(urAdapterGetLastError) \
  X(urAdapterGetInfo) \
  X(urAdapterSetLoggerCallback) \
  X(urAdapterSetLoggerCallbackLevel) \
  X(urMemBufferCreate) \
  X(urMemRetain) \
  X(urMemRelease) \
  X(urMemBufferPartition) \
  X(urMemGetNativeHandle) \
  X(urMemBufferCreateWithNativeHandle) \
  X(urMemGetInfo) \
  X(urEnqueueMemBufferRead) \
  X(urEnqueueMemBufferWrite) \
  X(urEnqueueMemBufferReadRect) \
  X(urEnqueueMemBufferWriteRect) \
  X(urEnqueueMemBufferCopy) \
  X(urEnqueueMemBufferCopyRect) \
  X(urEnqueueMemBufferFill) \
  X(urEnqueueMemBufferMap) \
  X(urEnqueueMemUnmap) \
  X(urContextCreate) \
  X(urContextRetain) \
  X(urContextRelease) \
  X(urContextGetInfo) \
  X(urContextGetNativeHandle) \
  X(urContextCreateWithNativeHandle) \
  X(urContextSetExtendedDeleter) \
  X(urDeviceGet) \
  X(urDeviceGetInfo) \
  X(urDeviceRetain) \
  X(urDeviceRelease) \
  X(urDevicePartition) \
  X(urDeviceSelectBinary) \
  X(urDeviceGetNativeHandle) \
  X(urDeviceCreateWithNativeHandle) \
  X(urDeviceGetGlobalTimestamps) \
  X(urProgramGetGlobalVariablePointer) \
  X(urEnqueueDeviceGlobalVariableWrite) \
  X(urEnqueueDeviceGlobalVariableRead) \
  X(urEnqueueReadHostPipe) \
  X(urEnqueueWriteHostPipe) \
  X(urEventGetInfo) \
  X(urEventGetProfilingInfo) \
  X(urEventWait) \
  X(urEventRetain) \
  X(urEventRelease) \
  X(urEventGetNativeHandle) \
  X(urEventCreateWithNativeHandle) \
  X(urEventSetCallback) \
  X(urMemImageCreate) \
  X(urMemImageCreateWithNativeHandle) \
  X(urMemImageGetInfo) \
  X(urEnqueueMemImageRead) \
  X(urEnqueueMemImageWrite) \
  X(urEnqueueMemImageCopy) \
  X(urKernelCreate) \
  X(urKernelSetArgValue) \
  X(urKernelSetArgLocal) \
  X(urKernelGetInfo) \
  X(urKernelGetGroupInfo) \
  X(urKernelGetSubGroupInfo) \
  X(urKernelRetain) \
  X(urKernelRelease) \
  X(urKernelSetArgPointer) \
  X(urKernelSetExecInfo) \
  X(urKernelSetArgSampler) \
  X(urKernelSetArgMemObj) \
  X(urKernelSetSpecializationConstants) \
  X(urKernelGetNativeHandle) \
  X(urKernelCreateWithNativeHandle) \
  X(urKernelGetSuggestedLocalWorkSize) \
  X(urKernelSuggestMaxCooperativeGroupCount) \
  X(urEnqueueKernelLaunch) \
  X(urPlatformGet) \
  X(urPlatformGetInfo) \
  X(urPlatformGetApiVersion) \
  X(urPlatformGetNativeHandle) \
  X(urPlatformCreateWithNativeHandle) \
  X(urPlatformGetBackendOption) \
  X(urProgramCreateWithIL) \
  X(urProgramCreateWithBinary) \
  X(urProgramBuild) \
  X(urProgramCompile) \
  X(urProgramLink) \
  X(urProgramRetain) \
  X(urProgramRelease) \
  X(urProgramGetFunctionPointer) \
  X(urProgramGetInfo) \
  X(urProgramGetBuildInfo) \
  X(urProgramSetSpecializationConstants) \
  X(urProgramGetNativeHandle) \
  X(urProgramCreateWithNativeHandle) \
  X(urQueueGetInfo) \
  X(urQueueCreate) \
  X(urQueueRetain) \
  X(urQueueRelease) \
  X(urQueueGetNativeHandle) \
  X(urQueueCreateWithNativeHandle) \
  X(urQueueFinish) \
  X(urQueueFlush) \
  X(urEnqueueEventsWait) \
  X(urEnqueueEventsWaitWithBarrier) \
  X(urSamplerCreate) \
  X(urSamplerRetain) \
  X(urSamplerRelease) \
  X(urSamplerGetInfo) \
  X(urSamplerGetNativeHandle) \
  X(urSamplerCreateWithNativeHandle) \
  X(urUSMHostAlloc) \
  X(urUSMDeviceAlloc) \
  X(urUSMSharedAlloc) \
  X(urUSMFree) \
  X(urUSMGetMemAllocInfo) \
  X(urUSMPoolCreate) \
  X(urUSMPoolRetain) \
  X(urUSMPoolRelease) \
  X(urUSMPoolGetInfo) \
  X(urEnqueueUSMFill) \
  X(urEnqueueUSMMemcpy) \
  X(urEnqueueUSMPrefetch) \
  X(urEnqueueUSMAdvise) \
  X(urEnqueueUSMFill2D) \
  X(urEnqueueUSMMemcpy2D) \
  X(urVirtualMemGranularityGetInfo) \
  X(urVirtualMemReserve) \
  X(urVirtualMemFree) \
  X(urVirtualMemMap) \
  X(urVirtualMemUnmap) \
  X(urVirtualMemSetAccess) \
  X(urVirtualMemGetInfo) \
  X(urPhysicalMemCreate) \
  X(urPhysicalMemRetain) \
  X(urPhysicalMemRelease) \
  X(urPhysicalMemGetInfo) \
  X(urEnqueueUSMDeviceAllocExp) \
  X(urEnqueueUSMSharedAllocExp) \
  X(urEnqueueUSMHostAllocExp) \
  X(urEnqueueUSMFreeExp) \
  X(urUSMPoolCreateExp) \
  X(urUSMPoolDestroyExp) \
  X(urUSMPoolGetDefaultDevicePoolExp) \
  X(urUSMPoolGetInfoExp) \
  X(urUSMPoolSetInfoExp) \
  X(urUSMPoolSetDevicePoolExp) \
  X(urUSMPoolGetDevicePoolExp) \
  X(urUSMPoolTrimToExp) \
  X(urUSMPitchedAllocExp) \
  X(urBindlessImagesUnsampledImageHandleDestroyExp) \
  X(urBindlessImagesSampledImageHandleDestroyExp) \
  X(urBindlessImagesImageAllocateExp) \
  X(urBindlessImagesImageFreeExp) \
  X(urBindlessImagesUnsampledImageCreateExp) \
  X(urBindlessImagesSampledImageCreateExp) \
  X(urBindlessImagesImageCopyExp) \
  X(urBindlessImagesImageGetInfoExp) \
  X(urBindlessImagesGetImageMemoryHandleTypeSupportExp) \
  X(urBindlessImagesGetImageUnsampledHandleSupportExp) \
  X(urBindlessImagesGetImageSampledHandleSupportExp) \
  X(urBindlessImagesMipmapGetLevelExp) \
  X(urBindlessImagesMipmapFreeExp) \
  X(urCommandBufferCreateExp) \
  X(urCommandBufferRetainExp) \
  X(urCommandBufferReleaseExp) \
  X(urCommandBufferFinalizeExp) \
  X(urCommandBufferAppendKernelLaunchExp) \
  X(urCommandBufferAppendUSMMemcpyExp) \
  X(urCommandBufferAppendUSMFillExp) \
  X(urCommandBufferAppendMemBufferCopyExp) \
  X(urCommandBufferAppendMemBufferWriteExp) \
  X(urCommandBufferAppendMemBufferReadExp) \
  X(urCommandBufferAppendMemBufferCopyRectExp) \
  X(urCommandBufferAppendMemBufferWriteRectExp) \
  X(urCommandBufferAppendMemBufferReadRectExp) \
  X(urCommandBufferAppendMemBufferFillExp) \
  X(urCommandBufferAppendUSMPrefetchExp) \
  X(urCommandBufferAppendUSMAdviseExp) \
  X(urCommandBufferAppendNativeCommandExp) \
  X(urEnqueueCommandBufferExp) \
  X(urCommandBufferUpdateKernelLaunchExp) \
  X(urCommandBufferUpdateSignalEventExp) \
  X(urCommandBufferUpdateWaitEventsExp) \
  X(urCommandBufferGetInfoExp) \
  X(urCommandBufferGetNativeHandleExp) \
  X(urEnqueueTimestampRecordingExp) \
  X(urEnqueueEventsWaitWithBarrierExt) \
  X(urEnqueueNativeCommandExp) \
  X(urBindlessImagesImportExternalMemoryExp) \
  X(urBindlessImagesMapExternalArrayExp) \
  X(urBindlessImagesMapExternalLinearMemoryExp) \
  X(urBindlessImagesReleaseExternalMemoryExp) \
  X(urBindlessImagesFreeMappedLinearMemoryExp) \
  X(urBindlessImagesSupportsImportingHandleTypeExp) \
  X(urBindlessImagesImportExternalSemaphoreExp) \
  X(urBindlessImagesReleaseExternalSemaphoreExp) \
  X(urBindlessImagesWaitExternalSemaphoreExp) \
  X(urBindlessImagesSignalExternalSemaphoreExp) \
  X(urMemoryExportAllocExportableMemoryExp) \
  X(urMemoryExportFreeExportableMemoryExp) \
  X(urMemoryExportExportMemoryHandleExp) \
  X(urProgramBuildExp) \
  X(urProgramCompileExp) \
  X(urProgramLinkExp) \
  X(urUsmP2PEnablePeerAccessExp) \
  X(urUsmP2PDisablePeerAccessExp) \
  X(urUsmP2PPeerAccessGetInfoExp) \
  X(urUSMContextMemcpyExp) \
  X(urUSMImportExp) \
  X(urUSMReleaseExp) \
  X(urProgramCreateWithSourceExt) \

// Every table of ur_dditable_t: its getter, its type and its member.
#define URCHIN_TABLES(X) \
  X(urGetAdapterProcAddrTable, ur_adapter_dditable_t, Adapter) \
  X(urGetPlatformProcAddrTable, ur_platform_dditable_t, Platform) \
  X(urGetContextProcAddrTable, ur_context_dditable_t, Context) \
  X(urGetEventProcAddrTable, ur_event_dditable_t, Event) \
  X(urGetProgramProcAddrTable, ur_program_dditable_t, Program) \
  X(urGetProgramExpProcAddrTable, ur_program_exp_dditable_t, ProgramExp) \
  X(urGetKernelProcAddrTable, ur_kernel_dditable_t, Kernel) \
  X(urGetQueueProcAddrTable, ur_queue_dditable_t, Queue) \
  X(urGetSamplerProcAddrTable, ur_sampler_dditable_t, Sampler) \
  X(urGetMemProcAddrTable, ur_mem_dditable_t, Mem) \
  X(urGetPhysicalMemProcAddrTable, ur_physical_mem_dditable_t, PhysicalMem) \
  X(urGetEnqueueProcAddrTable, ur_enqueue_dditable_t, Enqueue) \
  X(urGetEnqueueExpProcAddrTable, ur_enqueue_exp_dditable_t, EnqueueExp) \
  X(urGetUSMProcAddrTable, ur_usm_dditable_t, USM) \
  X(urGetUSMExpProcAddrTable, ur_usm_exp_dditable_t, USMExp) \
  X(urGetBindlessImagesExpProcAddrTable, ur_bindless_images_exp_dditable_t, BindlessImagesExp) \
  X(urGetCommandBufferExpProcAddrTable, ur_command_buffer_exp_dditable_t, CommandBufferExp) \
  X(urGetMemoryExportExpProcAddrTable, ur_memory_export_exp_dditable_t, MemoryExportExp) \
  X(urGetUsmP2PExpProcAddrTable, ur_usm_p2p_exp_dditable_t, UsmP2PExp) \
  X(urGetVirtualMemProcAddrTable, ur_virtual_mem_dditable_t, VirtualMem) \
  X(urGetDeviceProcAddrTable, ur_device_dditable_t, Device)

// clang-format on
