// Generated from spec/ by `make generate`. Do not edit.
// What backends/cuda must define, according to its manifest.
#pragma once

#include "backends/cuda/objects.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::cuda {

// Adapters
ur_backend_t query(Adapter &adapter, info::Backend);

// Buffers
void memGetNativeHandle(Mem &mem, Device *device, ur_native_handle_t &nativeMem);

// Contexts
void contextCreate(std::span<const ur_device_handle_t> devices, const ur_context_properties_t *properties,
                   ur_context_handle_t &context);
uint32_t query(Context &context, info::NumDevices);
std::vector<ur_device_handle_t> query(Context &context, info::Devices);
bool query(Context &context, info::UsmMemcpy2dSupport);
bool query(Context &context, info::UsmFill2dSupport);
void contextGetNativeHandle(Context &context, ur_native_handle_t &nativeContext);

// Devices
void deviceGet(Platform &platform, ur_device_type_t deviceType, std::span<ur_device_handle_t> devices,
               uint32_t *numDevices);
ur_device_type_t query(Device &device, info::Type);
uint32_t query(Device &device, info::VendorId);
std::optional<uint32_t> query(Device &device, info::DeviceId);
uint32_t query(Device &device, info::MaxComputeUnits);
uint32_t query(Device &device, info::MaxWorkItemDimensions);
std::vector<size_t> query(Device &device, info::MaxWorkItemSizes);
size_t query(Device &device, info::MaxWorkGroupSize);
ur_device_fp_capability_flags_t query(Device &device, info::SingleFpConfig);
ur_device_fp_capability_flags_t query(Device &device, info::HalfFpConfig);
ur_device_fp_capability_flags_t query(Device &device, info::DoubleFpConfig);
ur_queue_flags_t query(Device &device, info::QueueProperties);
uint32_t query(Device &device, info::PreferredVectorWidthChar);
uint32_t query(Device &device, info::PreferredVectorWidthShort);
uint32_t query(Device &device, info::PreferredVectorWidthInt);
uint32_t query(Device &device, info::PreferredVectorWidthLong);
uint32_t query(Device &device, info::PreferredVectorWidthFloat);
uint32_t query(Device &device, info::PreferredVectorWidthDouble);
uint32_t query(Device &device, info::PreferredVectorWidthHalf);
uint32_t query(Device &device, info::NativeVectorWidthChar);
uint32_t query(Device &device, info::NativeVectorWidthShort);
uint32_t query(Device &device, info::NativeVectorWidthInt);
uint32_t query(Device &device, info::NativeVectorWidthLong);
uint32_t query(Device &device, info::NativeVectorWidthFloat);
uint32_t query(Device &device, info::NativeVectorWidthDouble);
uint32_t query(Device &device, info::NativeVectorWidthHalf);
uint32_t query(Device &device, info::MaxClockFrequency);
std::optional<uint32_t> query(Device &device, info::MemoryClockRate);
uint32_t query(Device &device, info::AddressBits);
uint64_t query(Device &device, info::MaxMemAllocSize);
size_t query(Device &device, info::MaxParameterSize);
uint32_t query(Device &device, info::MemBaseAddrAlign);
ur_device_mem_cache_type_t query(Device &device, info::GlobalMemCacheType);
uint32_t query(Device &device, info::GlobalMemCachelineSize);
uint64_t query(Device &device, info::GlobalMemCacheSize);
uint64_t query(Device &device, info::GlobalMemSize);
std::optional<uint64_t> query(Device &device, info::GlobalMemFree);
uint64_t query(Device &device, info::MaxConstantBufferSize);
uint32_t query(Device &device, info::MaxConstantArgs);
ur_device_local_mem_type_t query(Device &device, info::LocalMemType);
uint64_t query(Device &device, info::LocalMemSize);
bool query(Device &device, info::ErrorCorrectionSupport);
bool query(Device &device, info::HostUnifiedMemory);
size_t query(Device &device, info::ProfilingTimerResolution);
bool query(Device &device, info::EndianLittle);
bool query(Device &device, info::Available);
bool query(Device &device, info::CompilerAvailable);
bool query(Device &device, info::LinkerAvailable);
ur_device_exec_capability_flags_t query(Device &device, info::ExecutionCapabilities);
ur_queue_flags_t query(Device &device, info::QueueOnHostProperties);
ur_platform_handle_t query(Device &device, info::Platform);
uint32_t query(Device &device, info::ReferenceCount);
std::string query(Device &device, info::IlVersion);
std::string query(Device &device, info::Name);
std::string query(Device &device, info::Vendor);
std::string query(Device &device, info::DriverVersion);
std::string query(Device &device, info::Profile);
std::string query(Device &device, info::Version);
std::string query(Device &device, info::BackendRuntimeVersion);
std::string query(Device &device, info::Extensions);
size_t query(Device &device, info::PrintfBufferSize);
bool query(Device &device, info::PreferredInteropUserSync);
uint32_t query(Device &device, info::MaxNumSubGroups);
bool query(Device &device, info::SubGroupIndependentForwardProgress);
std::vector<uint32_t> query(Device &device, info::SubGroupSizesIntel);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmHostSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmDeviceSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSingleSharedSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmCrossSharedSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSystemSharedSupport);
std::optional<std::vector<uint8_t>> query(Device &device, info::Uuid);
std::optional<std::string> query(Device &device, info::PciAddress);
std::optional<uint64_t> query(Device &device, info::MaxMemoryBandwidth);
bool query(Device &device, info::Atomic64);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicMemoryOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicMemoryScopeCapabilities);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicFenceOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicFenceScopeCapabilities);
bool query(Device &device, info::Bfloat16);
uint32_t query(Device &device, info::MaxComputeQueueIndices);
std::optional<uint32_t> query(Device &device, info::MemoryBusWidth);
std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d);
bool query(Device &device, info::AsyncBarrier);
std::optional<uint32_t> query(Device &device, info::MaxRegistersPerWorkGroup);
bool query(Device &device, info::VirtualMemorySupport);
bool query(Device &device, info::GlobalVariableSupport);
bool query(Device &device, info::UsmPoolSupport);
uint32_t query(Device &device, info::NumComputeUnits);
bool query(Device &device, info::ProgramSetSpecializationConstants);
bool query(Device &device, info::UseNativeAssert);
std::optional<ur_device_throttle_reasons_flags_t> query(Device &device, info::CurrentClockThrottleReasons);
std::optional<int32_t> query(Device &device, info::FanSpeed);
std::optional<int32_t> query(Device &device, info::MinPowerLimit);
std::optional<int32_t> query(Device &device, info::MaxPowerLimit);
bool query(Device &device, info::Bfloat16ConversionsNative);
ur_kernel_launch_properties_flags_t query(Device &device, info::KernelLaunchCapabilities);
bool query(Device &device, info::CommandBufferSupportExp);
ur_device_command_buffer_update_capability_flags_t query(Device &device,
                                                         info::CommandBufferUpdateCapabilitiesExp);
bool query(Device &device, info::CommandBufferEventSupportExp);
bool query(Device &device, info::CommandBufferSubgraphSupportExp);
bool query(Device &device, info::TimestampRecordingSupportExp);
bool query(Device &device, info::EnqueueNativeCommandSupportExp);
bool query(Device &device, info::AsyncUsmAllocationsSupportExp);
bool query(Device &device, info::UsmP2pSupportExp);
bool query(Device &device, info::MultiDeviceCompileSupportExp);
bool query(Device &device, info::UsmContextMemcpySupportExp);
std::optional<std::vector<ur_source_language_ext_t>> query(Device &device, info::SourceLanguagesExt);
void deviceRetain(Device &device);
void deviceRelease(Device &device);
void deviceSelectBinary(Device &device, std::span<const ur_device_binary_t> binaries,
                        uint32_t &selectedBinary);
void deviceGetNativeHandle(Device &device, ur_native_handle_t &nativeDevice);
void deviceCreateWithNativeHandle(ur_native_handle_t nativeDevice, Adapter &adapter,
                                  const ur_device_native_properties_t *properties,
                                  ur_device_handle_t &device);
void deviceGetGlobalTimestamps(Device &device, uint64_t *deviceTimestamp, uint64_t *hostTimestamp);

// Events
ur_queue_handle_t query(Event &event, info::CommandQueue);
ur_context_handle_t query(Event &event, info::Context);
ur_command_t query(Event &event, info::CommandType);
ur_event_status_t query(Event &event, info::CommandExecutionStatus);
std::optional<uint64_t> query(Event &event, info::CommandQueued);
std::optional<uint64_t> query(Event &event, info::CommandSubmit);
std::optional<uint64_t> query(Event &event, info::CommandStart);
std::optional<uint64_t> query(Event &event, info::CommandEnd);
std::optional<uint64_t> query(Event &event, info::CommandComplete);
void eventWait(std::span<const ur_event_handle_t> eventWaitList);
void eventGetNativeHandle(Event &event, ur_native_handle_t &nativeEvent);
void eventCreateWithNativeHandle(ur_native_handle_t nativeEvent, Context &context,
                                 const ur_event_native_properties_t *properties, ur_event_handle_t &event);

// Kernels
void kernelCreate(Program &program, const char *kernelName, ur_kernel_handle_t &kernel);
std::string query(Kernel &kernel, info::FunctionName);
uint32_t query(Kernel &kernel, info::NumArgs);
ur_context_handle_t query(Kernel &kernel, info::Context);
ur_program_handle_t query(Kernel &kernel, info::Program);
std::optional<uint32_t> query(Kernel &kernel, info::NumRegs);
std::optional<std::array<size_t, 3>> query(Kernel &kernel, Device &device, info::GlobalWorkSize);
size_t query(Kernel &kernel, Device &device, info::WorkGroupSize);
std::array<size_t, 3> query(Kernel &kernel, Device &device, info::CompileWorkGroupSize);
size_t query(Kernel &kernel, Device &device, info::LocalMemSize);
size_t query(Kernel &kernel, Device &device, info::PreferredWorkGroupSizeMultiple);
size_t query(Kernel &kernel, Device &device, info::PrivateMemSize);
std::optional<std::array<size_t, 3>> query(Kernel &kernel, Device &device, info::CompileMaxWorkGroupSize);
std::optional<size_t> query(Kernel &kernel, Device &device, info::CompileMaxLinearWorkGroupSize);
uint32_t query(Kernel &kernel, Device &device, info::MaxSubGroupSize);
uint32_t query(Kernel &kernel, Device &device, info::MaxNumSubGroups);
uint32_t query(Kernel &kernel, Device &device, info::SubGroupSizeIntel);
void kernelSetExecInfo(Kernel &kernel, ur_kernel_exec_info_t propName, size_t propSize,
                       const ur_kernel_exec_info_properties_t *properties, const void *propValue);
void kernelSetArgMemObj(Kernel &kernel, uint32_t argIndex,
                        const ur_kernel_arg_mem_obj_properties_t *properties, Mem *argValue);

// Launching kernels
void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &queue, std::span<const size_t> globalWorkOffset,
                                     std::span<const size_t> globalWorkSize,
                                     std::span<size_t> suggestedLocalWorkSize);
void kernelSuggestMaxCooperativeGroupCount(Kernel &kernel, Device &device,
                                           std::span<const size_t> localWorkSize,
                                           size_t dynamicSharedMemorySize, uint32_t &groupCountRet);
void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> globalWorkOffset,
                         std::span<const size_t> globalWorkSize, std::span<const size_t> localWorkSize,
                         std::span<const ur_kernel_launch_property_t> launchPropList, const Sync &sync);

// Platforms
void platformGet(Adapter &adapter, std::span<ur_platform_handle_t> platforms, uint32_t *numPlatforms);
std::string query(Platform &platform, info::Name);
std::string query(Platform &platform, info::VendorName);
std::string query(Platform &platform, info::Version);
std::string query(Platform &platform, info::Profile);
ur_backend_t query(Platform &platform, info::Backend);
void platformGetBackendOption(Platform &platform, const char *frontendOption, const char *&platformOption);

// Programs
void programCreateWithIL(Context &context, const void *il, size_t length,
                         const ur_program_properties_t *properties, ur_program_handle_t &program);
void programCreateWithBinary(Context &context, std::span<const ur_device_handle_t> devices,
                             std::span<const size_t> lengths, std::span<const uint8_t *const> binaries,
                             const ur_program_properties_t *properties, ur_program_handle_t &program);
void programBuild(Context &context, Program &program, const char *options);
void programCompile(Context &context, Program &program, const char *options);
void programLink(Context &context, std::span<const ur_program_handle_t> programs, const char *options,
                 ur_program_handle_t &program);
void programGetFunctionPointer(Device &device, Program &program, const char *functionName,
                               void *&functionPointer);
ur_context_handle_t query(Program &program, info::Context);
uint32_t query(Program &program, info::NumDevices);
std::vector<ur_device_handle_t> query(Program &program, info::Devices);
std::vector<uint8_t> query(Program &program, info::Il);
std::vector<size_t> query(Program &program, info::BinarySizes);
std::vector<std::vector<uint8_t>> query(Program &program, info::Binaries);
std::optional<size_t> query(Program &program, info::NumKernels);
std::optional<std::string> query(Program &program, info::KernelNames);
ur_program_build_status_t query(Program &program, Device &device, info::Status);
std::string query(Program &program, Device &device, info::Options);
std::string query(Program &program, Device &device, info::Log);
ur_program_binary_type_t query(Program &program, Device &device, info::BinaryType);
void programSetSpecializationConstants(Program &program,
                                       std::span<const ur_specialization_constant_info_t> specConstants);
void programGetNativeHandle(Program &program, ur_native_handle_t &nativeProgram);

// Queues
ur_context_handle_t query(Queue &queue, info::Context);
ur_device_handle_t query(Queue &queue, info::Device);
ur_queue_flags_t query(Queue &queue, info::Flags);
uint32_t query(Queue &queue, info::Size);
std::optional<bool> query(Queue &queue, info::Empty);
void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue);
void queueRetain(Queue &queue);
void queueRelease(Queue &queue);
void queueGetNativeHandle(Queue &queue, ur_queue_native_desc_t *desc, ur_native_handle_t &nativeQueue);
void queueCreateWithNativeHandle(ur_native_handle_t nativeQueue, Context &context, Device *device,
                                 const ur_queue_native_properties_t *properties, ur_queue_handle_t &queue);
void queueFinish(Queue &queue);
void queueFlush(Queue &queue);
void enqueueEventsWait(Queue &queue, const Sync &sync);
void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync);

// USM commands
void enqueueUSMPrefetch(Queue &queue, const void *mem, size_t size, ur_usm_migration_flags_t flags,
                        const Sync &sync);
void enqueueUSMAdvise(Queue &queue, const void *mem, size_t size, ur_usm_advice_flags_t advice,
                      ur_event_handle_t *event);

// Virtual memory
size_t query(Context &context, Device *device, size_t allocationSize, info::Minimum);
size_t query(Context &context, Device *device, size_t allocationSize, info::Recommended);
void virtualMemReserve(Context &context, const void *pStart, size_t size, void *&ppStart);
void virtualMemFree(Context &context, const void *start, size_t size);
void virtualMemMap(Context &context, const void *start, size_t size, PhysicalMem &physicalMem, size_t offset,
                   ur_virtual_mem_access_flags_t flags);
void virtualMemUnmap(Context &context, const void *start, size_t size);
void virtualMemSetAccess(Context &context, const void *start, size_t size,
                         ur_virtual_mem_access_flags_t flags);
ur_virtual_mem_access_flags_t query(Context &context, const void *start, size_t size, info::AccessMode);
void physicalMemCreate(Context &context, Device &device, size_t size,
                       const ur_physical_mem_properties_t *properties, ur_physical_mem_handle_t &physicalMem);

// Command buffers
void commandBufferCreateExp(Context &context, Device &device,
                            const ur_exp_command_buffer_desc_t &commandBufferDesc,
                            ur_exp_command_buffer_handle_t &commandBuffer);
void commandBufferFinalizeExp(CommandBuffer &commandBuffer);
void commandBufferAppendKernelLaunchExp(CommandBuffer &commandBuffer, Kernel &kernel,
                                        std::span<const size_t> globalWorkOffset,
                                        std::span<const size_t> globalWorkSize,
                                        std::span<const size_t> localWorkSize,
                                        std::span<const ur_kernel_handle_t> kernelAlternatives,
                                        const CommandSync &sync);
void commandBufferAppendUSMMemcpyExp(CommandBuffer &commandBuffer, void *dst, const void *src, size_t size,
                                     const CommandSync &sync);
void commandBufferAppendUSMFillExp(CommandBuffer &commandBuffer, void *memory, const void *pattern,
                                   size_t patternSize, size_t size, const CommandSync &sync);
void commandBufferAppendMemBufferCopyExp(CommandBuffer &commandBuffer, Mem &srcMem, Mem &dstMem,
                                         size_t srcOffset, size_t dstOffset, size_t size,
                                         const CommandSync &sync);
void commandBufferAppendMemBufferWriteExp(CommandBuffer &commandBuffer, Mem &buffer, size_t offset,
                                          size_t size, const void *src, const CommandSync &sync);
void commandBufferAppendMemBufferReadExp(CommandBuffer &commandBuffer, Mem &buffer, size_t offset,
                                         size_t size, void *dst, const CommandSync &sync);
void commandBufferAppendMemBufferCopyRectExp(CommandBuffer &commandBuffer, Mem &srcMem, Mem &dstMem,
                                             ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin,
                                             ur_rect_region_t region, size_t srcRowPitch,
                                             size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch,
                                             const CommandSync &sync);
void commandBufferAppendMemBufferWriteRectExp(CommandBuffer &commandBuffer, Mem &buffer,
                                              ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset,
                                              ur_rect_region_t region, size_t bufferRowPitch,
                                              size_t bufferSlicePitch, size_t hostRowPitch,
                                              size_t hostSlicePitch, void *src, const CommandSync &sync);
void commandBufferAppendMemBufferReadRectExp(CommandBuffer &commandBuffer, Mem &buffer,
                                             ur_rect_offset_t bufferOffset, ur_rect_offset_t hostOffset,
                                             ur_rect_region_t region, size_t bufferRowPitch,
                                             size_t bufferSlicePitch, size_t hostRowPitch,
                                             size_t hostSlicePitch, void *dst, const CommandSync &sync);
void commandBufferAppendMemBufferFillExp(CommandBuffer &commandBuffer, Mem &buffer, const void *pattern,
                                         size_t patternSize, size_t offset, size_t size,
                                         const CommandSync &sync);
void commandBufferAppendUSMPrefetchExp(CommandBuffer &commandBuffer, const void *memory, size_t size,
                                       ur_usm_migration_flags_t flags, const CommandSync &sync);
void commandBufferAppendUSMAdviseExp(CommandBuffer &commandBuffer, const void *memory, size_t size,
                                     ur_usm_advice_flags_t advice, const CommandSync &sync);
void commandBufferAppendNativeCommandExp(
    CommandBuffer &commandBuffer, ur_exp_command_buffer_native_command_function_t nativeCommand, void *data,
    CommandBuffer *childCommandBuffer, std::span<const ur_exp_command_buffer_sync_point_t> syncPointWaitList,
    ur_exp_command_buffer_sync_point_t *syncPoint);
void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commandBuffer, const Sync &sync);
void commandBufferUpdateKernelLaunchExp(
    CommandBuffer &commandBuffer,
    std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updateKernelLaunch);
void commandBufferUpdateSignalEventExp(Command &command, ur_event_handle_t &signalEvent);
void commandBufferUpdateWaitEventsExp(Command &command, std::span<const ur_event_handle_t> eventWaitList);
ur_exp_command_buffer_desc_t query(CommandBuffer &commandBuffer, info::Descriptor);
void commandBufferGetNativeHandleExp(CommandBuffer &commandBuffer, ur_native_handle_t &nativeCommandBuffer);

// Timestamps, barriers and native commands
void enqueueTimestampRecordingExp(Queue &queue, bool blocking,
                                  std::span<const ur_event_handle_t> eventWaitList, ur_event_handle_t &event);
void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *properties,
                                     const Sync &sync);
void enqueueNativeCommandExp(Queue &queue, ur_exp_enqueue_native_command_function_t nativeEnqueue, void *data,
                             std::span<const ur_mem_handle_t> memList,
                             const ur_exp_enqueue_native_command_properties_t *properties, const Sync &sync);

// Building for chosen devices
void programBuildExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options);
void programCompileExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options);
void programLinkExp(Context &context, std::span<const ur_device_handle_t> devices,
                    std::span<const ur_program_handle_t> programs, const char *options,
                    ur_program_handle_t &program);

// Peer access
void usmP2PEnablePeerAccessExp(Device &commandDevice, Device &peerDevice);
void usmP2PDisablePeerAccessExp(Device &commandDevice, Device &peerDevice);
int query(Device &commandDevice, Device &peerDevice, info::PeerAccessSupport);
int query(Device &commandDevice, Device &peerDevice, info::PeerAtomicsSupport);

// Host access to USM
void usmContextMemcpyExp(Context &context, void *dst, const void *src, size_t size);
void usmImportExp(Context &context, void *mem, size_t size);
void usmReleaseExp(Context &context, void *mem);

// Programs from source text
void programCreateWithSourceExt(Context &context, ur_source_language_ext_t language, const char *source,
                                const ur_program_properties_t *properties, ur_program_handle_t &program);

} // namespace urchin::cuda
