# yaml-language-server: $schema=../schema.json#/$defs/abi
# The numbers and slots that binaries of this release rely on. Entries may be added, never changed.
release: oneAPI 2025.3
api_version: "0.12"
soname: libur_loader.so.0
symbol_version: LIBUR_LOADER_0.12

# Functions of the loader itself, which have no slot: name, then the id in ur_function_t.
loader:
  urLoaderConfigCreate: 172
  urLoaderConfigRetain: 174
  urLoaderConfigRelease: 173
  urLoaderConfigGetInfo: 175
  urLoaderConfigEnableLayer: 176
  urLoaderConfigSetCodeLocationCallback: 200
  urLoaderConfigSetMockingEnabled: 229
  urLoaderInit: 201
  urLoaderTearDown: 202
  urDeviceGetSelected: 217

# The tables of ur_dditable_t, and their slots, in order.
tables:
  Adapter:
    type: ur_adapter_dditable_t
    slots:
      pfnGet: {function: urAdapterGet, id: 178}
      pfnRelease: {function: urAdapterRelease, id: 177}
      pfnRetain: {function: urAdapterRetain, id: 179}
      pfnGetLastError: {function: urAdapterGetLastError, id: 180}
      pfnGetInfo: {function: urAdapterGetInfo, id: 181}
      pfnSetLoggerCallback: {function: urAdapterSetLoggerCallback, id: 266}
      pfnSetLoggerCallbackLevel: {function: urAdapterSetLoggerCallbackLevel, id: 267}
  Platform:
    type: ur_platform_dditable_t
    slots:
      pfnGet: {function: urPlatformGet, id: 72}
      pfnGetInfo: {function: urPlatformGetInfo, id: 73}
      pfnGetNativeHandle: {function: urPlatformGetNativeHandle, id: 75}
      pfnCreateWithNativeHandle: {function: urPlatformCreateWithNativeHandle, id: 76}
      pfnGetApiVersion: {function: urPlatformGetApiVersion, id: 74}
      pfnGetBackendOption: {function: urPlatformGetBackendOption, id: 114}
  Context:
    type: ur_context_dditable_t
    slots:
      pfnCreate: {function: urContextCreate, id: 1}
      pfnRetain: {function: urContextRetain, id: 2}
      pfnRelease: {function: urContextRelease, id: 3}
      pfnGetInfo: {function: urContextGetInfo, id: 4}
      pfnGetNativeHandle: {function: urContextGetNativeHandle, id: 5}
      pfnCreateWithNativeHandle: {function: urContextCreateWithNativeHandle, id: 6}
      pfnSetExtendedDeleter: {function: urContextSetExtendedDeleter, id: 7}
  Event:
    type: ur_event_dditable_t
    slots:
      pfnGetInfo: {function: urEventGetInfo, id: 40}
      pfnGetProfilingInfo: {function: urEventGetProfilingInfo, id: 41}
      pfnWait: {function: urEventWait, id: 42}
      pfnRetain: {function: urEventRetain, id: 43}
      pfnRelease: {function: urEventRelease, id: 44}
      pfnGetNativeHandle: {function: urEventGetNativeHandle, id: 45}
      pfnCreateWithNativeHandle: {function: urEventCreateWithNativeHandle, id: 46}
      pfnSetCallback: {function: urEventSetCallback, id: 47}
  Program:
    type: ur_program_dditable_t
    slots:
      pfnCreateWithIL: {function: urProgramCreateWithIL, id: 78}
      pfnCreateWithBinary: {function: urProgramCreateWithBinary, id: 79}
      pfnBuild: {function: urProgramBuild, id: 80}
      pfnCompile: {function: urProgramCompile, id: 81}
      pfnLink: {function: urProgramLink, id: 82}
      pfnRetain: {function: urProgramRetain, id: 83}
      pfnRelease: {function: urProgramRelease, id: 84}
      pfnGetFunctionPointer: {function: urProgramGetFunctionPointer, id: 85}
      pfnGetGlobalVariablePointer: {function: urProgramGetGlobalVariablePointer, id: 216}
      pfnGetInfo: {function: urProgramGetInfo, id: 86}
      pfnGetBuildInfo: {function: urProgramGetBuildInfo, id: 87}
      pfnSetSpecializationConstants: {function: urProgramSetSpecializationConstants, id: 88}
      pfnGetNativeHandle: {function: urProgramGetNativeHandle, id: 89}
      pfnCreateWithNativeHandle: {function: urProgramCreateWithNativeHandle, id: 90}
  ProgramExp:
    type: ur_program_exp_dditable_t
    slots:
      pfnBuildExp: {function: urProgramBuildExp, id: 197}
      pfnCompileExp: {function: urProgramCompileExp, id: 198}
      pfnLinkExp: {function: urProgramLinkExp, id: 199}
  Kernel:
    type: ur_kernel_dditable_t
    slots:
      pfnCreate: {function: urKernelCreate, id: 48}
      pfnGetInfo: {function: urKernelGetInfo, id: 51}
      pfnGetGroupInfo: {function: urKernelGetGroupInfo, id: 52}
      pfnGetSubGroupInfo: {function: urKernelGetSubGroupInfo, id: 53}
      pfnRetain: {function: urKernelRetain, id: 54}
      pfnRelease: {function: urKernelRelease, id: 55}
      pfnGetNativeHandle: {function: urKernelGetNativeHandle, id: 61}
      pfnCreateWithNativeHandle: {function: urKernelCreateWithNativeHandle, id: 62}
      pfnGetSuggestedLocalWorkSize: {function: urKernelGetSuggestedLocalWorkSize, id: 225}
      pfnSetArgValue: {function: urKernelSetArgValue, id: 49}
      pfnSetArgLocal: {function: urKernelSetArgLocal, id: 50}
      pfnSetArgPointer: {function: urKernelSetArgPointer, id: 56}
      pfnSetExecInfo: {function: urKernelSetExecInfo, id: 57}
      pfnSetArgSampler: {function: urKernelSetArgSampler, id: 58}
      pfnSetArgMemObj: {function: urKernelSetArgMemObj, id: 59}
      pfnSetSpecializationConstants: {function: urKernelSetSpecializationConstants, id: 60}
      pfnSuggestMaxCooperativeGroupCount: {function: urKernelSuggestMaxCooperativeGroupCount, id: 272}
  Queue:
    type: ur_queue_dditable_t
    slots:
      pfnGetInfo: {function: urQueueGetInfo, id: 91}
      pfnCreate: {function: urQueueCreate, id: 92}
      pfnRetain: {function: urQueueRetain, id: 93}
      pfnRelease: {function: urQueueRelease, id: 94}
      pfnGetNativeHandle: {function: urQueueGetNativeHandle, id: 95}
      pfnCreateWithNativeHandle: {function: urQueueCreateWithNativeHandle, id: 96}
      pfnFinish: {function: urQueueFinish, id: 97}
      pfnFlush: {function: urQueueFlush, id: 98}
  Sampler:
    type: ur_sampler_dditable_t
    slots:
      pfnCreate: {function: urSamplerCreate, id: 101}
      pfnRetain: {function: urSamplerRetain, id: 102}
      pfnRelease: {function: urSamplerRelease, id: 103}
      pfnGetInfo: {function: urSamplerGetInfo, id: 104}
      pfnGetNativeHandle: {function: urSamplerGetNativeHandle, id: 105}
      pfnCreateWithNativeHandle: {function: urSamplerCreateWithNativeHandle, id: 106}
  Mem:
    type: ur_mem_dditable_t
    slots:
      pfnImageCreate: {function: urMemImageCreate, id: 63}
      pfnBufferCreate: {function: urMemBufferCreate, id: 64}
      pfnRetain: {function: urMemRetain, id: 65}
      pfnRelease: {function: urMemRelease, id: 66}
      pfnBufferPartition: {function: urMemBufferPartition, id: 67}
      pfnGetNativeHandle: {function: urMemGetNativeHandle, id: 68}
      pfnBufferCreateWithNativeHandle: {function: urMemBufferCreateWithNativeHandle, id: 115}
      pfnImageCreateWithNativeHandle: {function: urMemImageCreateWithNativeHandle, id: 116}
      pfnGetInfo: {function: urMemGetInfo, id: 70}
      pfnImageGetInfo: {function: urMemImageGetInfo, id: 71}
  PhysicalMem:
    type: ur_physical_mem_dditable_t
    slots:
      pfnCreate: {function: urPhysicalMemCreate, id: 160}
      pfnRetain: {function: urPhysicalMemRetain, id: 161}
      pfnRelease: {function: urPhysicalMemRelease, id: 162}
      pfnGetInfo: {function: urPhysicalMemGetInfo, id: 249}
  Enqueue:
    type: ur_enqueue_dditable_t
    slots:
      pfnKernelLaunch: {function: urEnqueueKernelLaunch, id: 17}
      pfnEventsWait: {function: urEnqueueEventsWait, id: 18}
      pfnEventsWaitWithBarrier: {function: urEnqueueEventsWaitWithBarrier, id: 19}
      pfnMemBufferRead: {function: urEnqueueMemBufferRead, id: 20}
      pfnMemBufferWrite: {function: urEnqueueMemBufferWrite, id: 21}
      pfnMemBufferReadRect: {function: urEnqueueMemBufferReadRect, id: 22}
      pfnMemBufferWriteRect: {function: urEnqueueMemBufferWriteRect, id: 23}
      pfnMemBufferCopy: {function: urEnqueueMemBufferCopy, id: 24}
      pfnMemBufferCopyRect: {function: urEnqueueMemBufferCopyRect, id: 25}
      pfnMemBufferFill: {function: urEnqueueMemBufferFill, id: 26}
      pfnMemImageRead: {function: urEnqueueMemImageRead, id: 27}
      pfnMemImageWrite: {function: urEnqueueMemImageWrite, id: 28}
      pfnMemImageCopy: {function: urEnqueueMemImageCopy, id: 29}
      pfnMemBufferMap: {function: urEnqueueMemBufferMap, id: 30}
      pfnMemUnmap: {function: urEnqueueMemUnmap, id: 31}
      pfnUSMFill: {function: urEnqueueUSMFill, id: 32}
      pfnUSMMemcpy: {function: urEnqueueUSMMemcpy, id: 33}
      pfnUSMPrefetch: {function: urEnqueueUSMPrefetch, id: 34}
      pfnUSMAdvise: {function: urEnqueueUSMAdvise, id: 35}
      pfnUSMFill2D: {function: urEnqueueUSMFill2D, id: 151}
      pfnUSMMemcpy2D: {function: urEnqueueUSMMemcpy2D, id: 152}
      pfnDeviceGlobalVariableWrite: {function: urEnqueueDeviceGlobalVariableWrite, id: 38}
      pfnDeviceGlobalVariableRead: {function: urEnqueueDeviceGlobalVariableRead, id: 39}
      pfnReadHostPipe: {function: urEnqueueReadHostPipe, id: 69}
      pfnWriteHostPipe: {function: urEnqueueWriteHostPipe, id: 117}
      pfnEventsWaitWithBarrierExt: {function: urEnqueueEventsWaitWithBarrierExt, id: 246}
  EnqueueExp:
    type: ur_enqueue_exp_dditable_t
    slots:
      pfnUSMDeviceAllocExp: {function: urEnqueueUSMDeviceAllocExp, id: 250}
      pfnUSMSharedAllocExp: {function: urEnqueueUSMSharedAllocExp, id: 251}
      pfnUSMHostAllocExp: {function: urEnqueueUSMHostAllocExp, id: 252}
      pfnUSMFreeExp: {function: urEnqueueUSMFreeExp, id: 253}
      pfnCommandBufferExp: {function: urEnqueueCommandBufferExp, id: 242}
      pfnTimestampRecordingExp: {function: urEnqueueTimestampRecordingExp, id: 223}
      reserved6: reserved
      pfnNativeCommandExp: {function: urEnqueueNativeCommandExp, id: 228}
  USM:
    type: ur_usm_dditable_t
    slots:
      pfnHostAlloc: {function: urUSMHostAlloc, id: 107}
      pfnDeviceAlloc: {function: urUSMDeviceAlloc, id: 108}
      pfnSharedAlloc: {function: urUSMSharedAlloc, id: 109}
      pfnFree: {function: urUSMFree, id: 110}
      pfnGetMemAllocInfo: {function: urUSMGetMemAllocInfo, id: 111}
      pfnPoolCreate: {function: urUSMPoolCreate, id: 112}
      pfnPoolRetain: {function: urUSMPoolRetain, id: 118}
      pfnPoolRelease: {function: urUSMPoolRelease, id: 119}
      pfnPoolGetInfo: {function: urUSMPoolGetInfo, id: 120}
  USMExp:
    type: ur_usm_exp_dditable_t
    slots:
      pfnPoolCreateExp: {function: urUSMPoolCreateExp, id: 254}
      pfnPoolDestroyExp: {function: urUSMPoolDestroyExp, id: 255}
      pfnPoolGetDefaultDevicePoolExp: {function: urUSMPoolGetDefaultDevicePoolExp, id: 257}
      pfnPoolGetInfoExp: {function: urUSMPoolGetInfoExp, id: 262}
      pfnPoolSetInfoExp: {function: urUSMPoolSetInfoExp, id: 265}
      pfnPoolSetDevicePoolExp: {function: urUSMPoolSetDevicePoolExp, id: 259}
      pfnPoolGetDevicePoolExp: {function: urUSMPoolGetDevicePoolExp, id: 260}
      pfnPoolTrimToExp: {function: urUSMPoolTrimToExp, id: 261}
      pfnPitchedAllocExp: {function: urUSMPitchedAllocExp, id: 132}
      pfnContextMemcpyExp: {function: urUSMContextMemcpyExp, id: 273}
      pfnImportExp: {function: urUSMImportExp, id: 163}
      pfnReleaseExp: {function: urUSMReleaseExp, id: 164}
  BindlessImagesExp:
    type: ur_bindless_images_exp_dditable_t
    slots:
      pfnUnsampledImageHandleDestroyExp: {function: urBindlessImagesUnsampledImageHandleDestroyExp, id: 133}
      pfnSampledImageHandleDestroyExp: {function: urBindlessImagesSampledImageHandleDestroyExp, id: 134}
      pfnImageAllocateExp: {function: urBindlessImagesImageAllocateExp, id: 135}
      pfnImageFreeExp: {function: urBindlessImagesImageFreeExp, id: 136}
      pfnUnsampledImageCreateExp: {function: urBindlessImagesUnsampledImageCreateExp, id: 137}
      pfnSampledImageCreateExp: {function: urBindlessImagesSampledImageCreateExp, id: 138}
      pfnImageCopyExp: {function: urBindlessImagesImageCopyExp, id: 139}
      pfnImageGetInfoExp: {function: urBindlessImagesImageGetInfoExp, id: 140}
      pfnGetImageMemoryHandleTypeSupportExp: {function: urBindlessImagesGetImageMemoryHandleTypeSupportExp, id: 270}
      pfnGetImageUnsampledHandleSupportExp: {function: urBindlessImagesGetImageUnsampledHandleSupportExp, id: 268}
      pfnGetImageSampledHandleSupportExp: {function: urBindlessImagesGetImageSampledHandleSupportExp, id: 269}
      pfnMipmapGetLevelExp: {function: urBindlessImagesMipmapGetLevelExp, id: 141}
      pfnMipmapFreeExp: {function: urBindlessImagesMipmapFreeExp, id: 142}
      pfnImportExternalMemoryExp: {function: urBindlessImagesImportExternalMemoryExp, id: 226}
      pfnMapExternalArrayExp: {function: urBindlessImagesMapExternalArrayExp, id: 144}
      pfnMapExternalLinearMemoryExp: {function: urBindlessImagesMapExternalLinearMemoryExp, id: 245}
      pfnReleaseExternalMemoryExp: {function: urBindlessImagesReleaseExternalMemoryExp, id: 230}
      pfnFreeMappedLinearMemoryExp: {function: urBindlessImagesFreeMappedLinearMemoryExp, id: 271}
      pfnSupportsImportingHandleTypeExp: {function: urBindlessImagesSupportsImportingHandleTypeExp, id: 288}
      pfnImportExternalSemaphoreExp: {function: urBindlessImagesImportExternalSemaphoreExp, id: 227}
      pfnReleaseExternalSemaphoreExp: {function: urBindlessImagesReleaseExternalSemaphoreExp, id: 147}
      pfnWaitExternalSemaphoreExp: {function: urBindlessImagesWaitExternalSemaphoreExp, id: 148}
      pfnSignalExternalSemaphoreExp: {function: urBindlessImagesSignalExternalSemaphoreExp, id: 149}
  CommandBufferExp:
    type: ur_command_buffer_exp_dditable_t
    slots:
      pfnCreateExp: {function: urCommandBufferCreateExp, id: 113}
      pfnRetainExp: {function: urCommandBufferRetainExp, id: 121}
      pfnReleaseExp: {function: urCommandBufferReleaseExp, id: 122}
      pfnFinalizeExp: {function: urCommandBufferFinalizeExp, id: 123}
      pfnAppendKernelLaunchExp: {function: urCommandBufferAppendKernelLaunchExp, id: 125}
      pfnAppendUSMMemcpyExp: {function: urCommandBufferAppendUSMMemcpyExp, id: 231}
      pfnAppendUSMFillExp: {function: urCommandBufferAppendUSMFillExp, id: 232}
      pfnAppendMemBufferCopyExp: {function: urCommandBufferAppendMemBufferCopyExp, id: 233}
      pfnAppendMemBufferWriteExp: {function: urCommandBufferAppendMemBufferWriteExp, id: 234}
      pfnAppendMemBufferReadExp: {function: urCommandBufferAppendMemBufferReadExp, id: 235}
      pfnAppendMemBufferCopyRectExp: {function: urCommandBufferAppendMemBufferCopyRectExp, id: 236}
      pfnAppendMemBufferWriteRectExp: {function: urCommandBufferAppendMemBufferWriteRectExp, id: 237}
      pfnAppendMemBufferReadRectExp: {function: urCommandBufferAppendMemBufferReadRectExp, id: 238}
      pfnAppendMemBufferFillExp: {function: urCommandBufferAppendMemBufferFillExp, id: 239}
      pfnAppendUSMPrefetchExp: {function: urCommandBufferAppendUSMPrefetchExp, id: 240}
      pfnAppendUSMAdviseExp: {function: urCommandBufferAppendUSMAdviseExp, id: 241}
      pfnAppendNativeCommandExp: {function: urCommandBufferAppendNativeCommandExp, id: 263}
      pfnUpdateKernelLaunchExp: {function: urCommandBufferUpdateKernelLaunchExp, id: 220}
      pfnUpdateSignalEventExp: {function: urCommandBufferUpdateSignalEventExp, id: 243}
      pfnUpdateWaitEventsExp: {function: urCommandBufferUpdateWaitEventsExp, id: 244}
      pfnGetInfoExp: {function: urCommandBufferGetInfoExp, id: 221}
      pfnGetNativeHandleExp: {function: urCommandBufferGetNativeHandleExp, id: 264}
  MemoryExportExp:
    type: ur_memory_export_exp_dditable_t
    slots:
      pfnAllocExportableMemoryExp: {function: urMemoryExportAllocExportableMemoryExp, id: 285}
      pfnFreeExportableMemoryExp: {function: urMemoryExportFreeExportableMemoryExp, id: 286}
      pfnExportMemoryHandleExp: {function: urMemoryExportExportMemoryHandleExp, id: 287}
  UsmP2PExp:
    type: ur_usm_p2p_exp_dditable_t
    slots:
      pfnEnablePeerAccessExp: {function: urUsmP2PEnablePeerAccessExp, id: 165}
      pfnDisablePeerAccessExp: {function: urUsmP2PDisablePeerAccessExp, id: 166}
      pfnPeerAccessGetInfoExp: {function: urUsmP2PPeerAccessGetInfoExp, id: 167}
  VirtualMem:
    type: ur_virtual_mem_dditable_t
    slots:
      pfnGranularityGetInfo: {function: urVirtualMemGranularityGetInfo, id: 153}
      pfnReserve: {function: urVirtualMemReserve, id: 154}
      pfnFree: {function: urVirtualMemFree, id: 155}
      pfnMap: {function: urVirtualMemMap, id: 156}
      pfnUnmap: {function: urVirtualMemUnmap, id: 157}
      pfnSetAccess: {function: urVirtualMemSetAccess, id: 158}
      pfnGetInfo: {function: urVirtualMemGetInfo, id: 159}
  Device:
    type: ur_device_dditable_t
    slots:
      pfnGet: {function: urDeviceGet, id: 8}
      pfnGetInfo: {function: urDeviceGetInfo, id: 9}
      pfnRetain: {function: urDeviceRetain, id: 10}
      pfnRelease: {function: urDeviceRelease, id: 11}
      pfnPartition: {function: urDevicePartition, id: 12}
      pfnSelectBinary: {function: urDeviceSelectBinary, id: 13}
      pfnGetNativeHandle: {function: urDeviceGetNativeHandle, id: 14}
      pfnCreateWithNativeHandle: {function: urDeviceCreateWithNativeHandle, id: 15}
      pfnGetGlobalTimestamps: {function: urDeviceGetGlobalTimestamps, id: 16}

# Urchin's own functions, in a table after the last slot. Foreign adapters are never asked for it.
extensions:
  symbol_version: URCHIN_1
  member: Urchin
  type: ur_urchin_dditable_t
  slots:
    pfnProgramCreateWithSourceExt: {function: urProgramCreateWithSourceExt, id: 0x10000}
