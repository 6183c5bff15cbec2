// Generated from spec/ by `make generate`. Do not edit.
// What backends/opencl must define, according to its manifest.
#pragma once

#include "backends/opencl/objects.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::opencl {

// Adapters
ur_backend_t query(Adapter &adapter, info::Backend);

// Buffers
void memBufferCreate(Context &context, ur_mem_flags_t flags, size_t size,
                     const ur_buffer_properties_t *properties, ur_mem_handle_t &buffer);
void memBufferPartition(Mem &buffer, ur_mem_flags_t flags, ur_buffer_create_type_t bufferCreateType,
                        const ur_buffer_region_t &region, ur_mem_handle_t &mem);
void memGetNativeHandle(Mem &mem, Device *device, ur_native_handle_t &nativeMem);
void memBufferCreateWithNativeHandle(ur_native_handle_t nativeMem, Context &context,
                                     const ur_mem_native_properties_t *properties, ur_mem_handle_t &mem);
size_t query(Mem &memory, info::Size);
ur_context_handle_t query(Mem &memory, info::Context);

// Buffer commands
void enqueueMemBufferRead(Queue &queue, Mem &buffer, bool blockingRead, size_t offset, size_t size, void *dst,
                          const Sync &sync);
void enqueueMemBufferWrite(Queue &queue, Mem &buffer, bool blockingWrite, size_t offset, size_t size,
                           const void *src, const Sync &sync);
void enqueueMemBufferReadRect(Queue &queue, Mem &buffer, bool blockingRead, ur_rect_offset_t bufferOrigin,
                              ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch,
                              size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *dst,
                              const Sync &sync);
void enqueueMemBufferWriteRect(Queue &queue, Mem &buffer, bool blockingWrite, ur_rect_offset_t bufferOrigin,
                               ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch,
                               size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *src,
                               const Sync &sync);
void enqueueMemBufferCopy(Queue &queue, Mem &bufferSrc, Mem &bufferDst, size_t srcOffset, size_t dstOffset,
                          size_t size, const Sync &sync);
void enqueueMemBufferCopyRect(Queue &queue, Mem &bufferSrc, Mem &bufferDst, ur_rect_offset_t srcOrigin,
                              ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch,
                              size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch,
                              const Sync &sync);
void enqueueMemBufferFill(Queue &queue, Mem &buffer, const void *pattern, size_t patternSize, size_t offset,
                          size_t size, const Sync &sync);
void enqueueMemBufferMap(Queue &queue, Mem &buffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset,
                         size_t size, const Sync &sync, void *&retMap);
void enqueueMemUnmap(Queue &queue, Mem &mem, void *mappedPtr, const Sync &sync);

// Contexts
void contextCreate(std::span<const ur_device_handle_t> devices, const ur_context_properties_t *properties,
                   ur_context_handle_t &context);
uint32_t query(Context &context, info::NumDevices);
std::vector<ur_device_handle_t> query(Context &context, info::Devices);
bool query(Context &context, info::UsmMemcpy2dSupport);
bool query(Context &context, info::UsmFill2dSupport);
void contextGetNativeHandle(Context &context, ur_native_handle_t &nativeContext);
void contextCreateWithNativeHandle(ur_native_handle_t nativeContext, Adapter &adapter,
                                   std::span<const ur_device_handle_t> devices,
                                   const ur_context_native_properties_t *properties,
                                   ur_context_handle_t &context);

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
uint32_t query(Device &device, info::AddressBits);
uint64_t query(Device &device, info::MaxMemAllocSize);
bool query(Device &device, info::ImageSupport);
uint32_t query(Device &device, info::MaxReadImageArgs);
uint32_t query(Device &device, info::MaxWriteImageArgs);
uint32_t query(Device &device, info::MaxReadWriteImageArgs);
size_t query(Device &device, info::Image2dMaxWidth);
size_t query(Device &device, info::Image2dMaxHeight);
size_t query(Device &device, info::Image3dMaxWidth);
size_t query(Device &device, info::Image3dMaxHeight);
size_t query(Device &device, info::Image3dMaxDepth);
size_t query(Device &device, info::ImageMaxBufferSize);
size_t query(Device &device, info::ImageMaxArraySize);
uint32_t query(Device &device, info::MaxSamplers);
size_t query(Device &device, info::MaxParameterSize);
uint32_t query(Device &device, info::MemBaseAddrAlign);
ur_device_mem_cache_type_t query(Device &device, info::GlobalMemCacheType);
uint32_t query(Device &device, info::GlobalMemCachelineSize);
uint64_t query(Device &device, info::GlobalMemCacheSize);
uint64_t query(Device &device, info::GlobalMemSize);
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
ur_queue_flags_t query(Device &device, info::QueueOnDeviceProperties);
ur_queue_flags_t query(Device &device, info::QueueOnHostProperties);
std::string query(Device &device, info::BuiltInKernels);
ur_platform_handle_t query(Device &device, info::Platform);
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
ur_device_handle_t query(Device &device, info::ParentDevice);
std::vector<ur_device_partition_t> query(Device &device, info::SupportedPartitions);
uint32_t query(Device &device, info::PartitionMaxSubDevices);
ur_device_affinity_domain_flags_t query(Device &device, info::PartitionAffinityDomain);
std::vector<ur_device_partition_property_t> query(Device &device, info::PartitionType);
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
std::optional<uint32_t> query(Device &device, info::GpuEuCount);
std::optional<uint32_t> query(Device &device, info::GpuEuSlices);
std::optional<uint32_t> query(Device &device, info::GpuEuCountPerSubslice);
std::optional<uint32_t> query(Device &device, info::GpuSubslicesPerSlice);
std::optional<uint32_t> query(Device &device, info::GpuHwThreadsPerEu);
bool query(Device &device, info::ImageSrgb);
bool query(Device &device, info::BuildOnSubdevice);
bool query(Device &device, info::Atomic64);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicMemoryOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicMemoryScopeCapabilities);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicFenceOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicFenceScopeCapabilities);
bool query(Device &device, info::Bfloat16);
uint32_t query(Device &device, info::MaxComputeQueueIndices);
std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d);
std::optional<uint32_t> query(Device &device, info::MaxRegistersPerWorkGroup);
std::optional<uint32_t> query(Device &device, info::IpVersion);
bool query(Device &device, info::EsimdSupport);
bool query(Device &device, info::GlobalVariableSupport);
bool query(Device &device, info::UsmPoolSupport);
uint32_t query(Device &device, info::NumComputeUnits);
bool query(Device &device, info::ProgramSetSpecializationConstants);
bool query(Device &device, info::UseNativeAssert);
bool query(Device &device, info::Bfloat16ConversionsNative);
std::optional<std::vector<uint8_t>> query(Device &device, info::Luid);
std::optional<uint32_t> query(Device &device, info::NodeMask);
bool query(Device &device, info::CommandBufferSupportExp);
ur_device_command_buffer_update_capability_flags_t query(Device &device,
                                                         info::CommandBufferUpdateCapabilitiesExp);
bool query(Device &device, info::TimestampRecordingSupportExp);
bool query(Device &device, info::EnqueueNativeCommandSupportExp);
ur_exp_device_2d_block_array_capability_flags_t query(Device &device, info::Info2dBlockArrayCapabilitiesExp);
bool query(Device &device, info::AsyncUsmAllocationsSupportExp);
bool query(Device &device, info::MultiDeviceCompileSupportExp);
bool query(Device &device, info::UsmContextMemcpySupportExp);
std::optional<std::vector<ur_source_language_ext_t>> query(Device &device, info::SourceLanguagesExt);
void devicePartition(Device &device, const ur_device_partition_properties_t &properties,
                     std::span<ur_device_handle_t> subDevices, uint32_t *numDevicesRet);
void deviceSelectBinary(Device &device, std::span<const ur_device_binary_t> binaries,
                        uint32_t &selectedBinary);
void deviceGetNativeHandle(Device &device, ur_native_handle_t &nativeDevice);
void deviceCreateWithNativeHandle(ur_native_handle_t nativeDevice, Adapter &adapter,
                                  const ur_device_native_properties_t *properties,
                                  ur_device_handle_t &device);
void deviceGetGlobalTimestamps(Device &device, uint64_t *deviceTimestamp, uint64_t *hostTimestamp);

// Device globals and pipes
void programGetGlobalVariablePointer(Device &device, Program &program, const char *globalVariableName,
                                     size_t *globalVariableSizeRet, void *&globalVariablePointerRet);
void enqueueDeviceGlobalVariableWrite(Queue &queue, Program &program, const char *name, bool blockingWrite,
                                      size_t count, size_t offset, const void *src, const Sync &sync);
void enqueueDeviceGlobalVariableRead(Queue &queue, Program &program, const char *name, bool blockingRead,
                                     size_t count, size_t offset, void *dst, const Sync &sync);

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
void eventSetCallback(Event &event, ur_execution_info_t execStatus, ur_event_callback_t notify,
                      void *userData);

// Images
void memImageCreate(Context &context, ur_mem_flags_t flags, const ur_image_format_t &imageFormat,
                    const ur_image_desc_t &imageDesc, void *host, ur_mem_handle_t &mem);
void memImageCreateWithNativeHandle(ur_native_handle_t nativeMem, Context &context,
                                    const ur_image_format_t &imageFormat, const ur_image_desc_t &imageDesc,
                                    const ur_mem_native_properties_t *properties, ur_mem_handle_t &mem);
ur_image_format_t query(Mem &memory, info::Format);
size_t query(Mem &memory, info::ElementSize);
size_t query(Mem &memory, info::RowPitch);
size_t query(Mem &memory, info::SlicePitch);
size_t query(Mem &memory, info::Width);
size_t query(Mem &memory, info::Height);
size_t query(Mem &memory, info::Depth);
size_t query(Mem &memory, info::ArraySize);
uint32_t query(Mem &memory, info::NumMipLevels);
uint32_t query(Mem &memory, info::NumSamples);
void enqueueMemImageRead(Queue &queue, Mem &image, bool blockingRead, ur_rect_offset_t origin,
                         ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *dst,
                         const Sync &sync);
void enqueueMemImageWrite(Queue &queue, Mem &image, bool blockingWrite, ur_rect_offset_t origin,
                          ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *src,
                          const Sync &sync);
void enqueueMemImageCopy(Queue &queue, Mem &imageSrc, Mem &imageDst, ur_rect_offset_t srcOrigin,
                         ur_rect_offset_t dstOrigin, ur_rect_region_t region, const Sync &sync);

// Kernels
void kernelCreate(Program &program, const char *kernelName, ur_kernel_handle_t &kernel);
void kernelSetArgValue(Kernel &kernel, uint32_t argIndex, size_t argSize,
                       const ur_kernel_arg_value_properties_t *properties, const void *argValue);
void kernelSetArgLocal(Kernel &kernel, uint32_t argIndex, size_t argSize,
                       const ur_kernel_arg_local_properties_t *properties);
std::string query(Kernel &kernel, info::FunctionName);
uint32_t query(Kernel &kernel, info::NumArgs);
ur_context_handle_t query(Kernel &kernel, info::Context);
ur_program_handle_t query(Kernel &kernel, info::Program);
std::string query(Kernel &kernel, info::Attributes);
std::optional<std::vector<uint32_t>> query(Kernel &kernel, info::SpillMemSize);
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
uint32_t query(Kernel &kernel, Device &device, info::CompileNumSubGroups);
uint32_t query(Kernel &kernel, Device &device, info::SubGroupSizeIntel);
void kernelSetArgPointer(Kernel &kernel, uint32_t argIndex,
                         const ur_kernel_arg_pointer_properties_t *properties, const void *argValue);
void kernelSetExecInfo(Kernel &kernel, ur_kernel_exec_info_t propName, size_t propSize,
                       const ur_kernel_exec_info_properties_t *properties, const void *propValue);
void kernelSetArgSampler(Kernel &kernel, uint32_t argIndex,
                         const ur_kernel_arg_sampler_properties_t *properties, Sampler &argValue);
void kernelSetArgMemObj(Kernel &kernel, uint32_t argIndex,
                        const ur_kernel_arg_mem_obj_properties_t *properties, Mem *argValue);
void kernelGetNativeHandle(Kernel &kernel, ur_native_handle_t &nativeKernel);
void kernelCreateWithNativeHandle(ur_native_handle_t nativeKernel, Context &context, Program *program,
                                  const ur_kernel_native_properties_t *properties,
                                  ur_kernel_handle_t &kernel);

// Launching kernels
void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &queue, std::span<const size_t> globalWorkOffset,
                                     std::span<const size_t> globalWorkSize,
                                     std::span<size_t> suggestedLocalWorkSize);
void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> globalWorkOffset,
                         std::span<const size_t> globalWorkSize, std::span<const size_t> localWorkSize,
                         std::span<const ur_kernel_launch_property_t> launchPropList, const Sync &sync);

// Platforms
void platformGet(Adapter &adapter, std::span<ur_platform_handle_t> platforms, uint32_t *numPlatforms);
std::string query(Platform &platform, info::Name);
std::string query(Platform &platform, info::VendorName);
std::string query(Platform &platform, info::Version);
std::string query(Platform &platform, info::Extensions);
std::string query(Platform &platform, info::Profile);
ur_backend_t query(Platform &platform, info::Backend);
void platformGetNativeHandle(Platform &platform, ur_native_handle_t &nativePlatform);
void platformCreateWithNativeHandle(ur_native_handle_t nativePlatform, Adapter &adapter,
                                    const ur_platform_native_properties_t *properties,
                                    ur_platform_handle_t &platform);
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
void programCreateWithNativeHandle(ur_native_handle_t nativeProgram, Context &context,
                                   const ur_program_native_properties_t *properties,
                                   ur_program_handle_t &program);

// Queues
ur_context_handle_t query(Queue &queue, info::Context);
ur_device_handle_t query(Queue &queue, info::Device);
ur_queue_handle_t query(Queue &queue, info::DeviceDefault);
ur_queue_flags_t query(Queue &queue, info::Flags);
uint32_t query(Queue &queue, info::Size);
std::optional<bool> query(Queue &queue, info::Empty);
void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue);
void queueRelease(Queue &queue);
void queueGetNativeHandle(Queue &queue, ur_queue_native_desc_t *desc, ur_native_handle_t &nativeQueue);
void queueCreateWithNativeHandle(ur_native_handle_t nativeQueue, Context &context, Device *device,
                                 const ur_queue_native_properties_t *properties, ur_queue_handle_t &queue);
void queueFinish(Queue &queue);
void queueFlush(Queue &queue);
void enqueueEventsWait(Queue &queue, const Sync &sync);
void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync);

// Samplers
void samplerCreate(Context &context, const ur_sampler_desc_t &desc, ur_sampler_handle_t &sampler);
ur_context_handle_t query(Sampler &sampler, info::Context);
bool query(Sampler &sampler, info::NormalizedCoords);
ur_sampler_addressing_mode_t query(Sampler &sampler, info::AddressingMode);
ur_sampler_filter_mode_t query(Sampler &sampler, info::FilterMode);
void samplerGetNativeHandle(Sampler &sampler, ur_native_handle_t &nativeSampler);
void samplerCreateWithNativeHandle(ur_native_handle_t nativeSampler, Context &context,
                                   const ur_sampler_native_properties_t *properties,
                                   ur_sampler_handle_t &sampler);

// USM
void usmFree(Context &context, void *mem);

// USM commands
void enqueueUSMFill(Queue &queue, void *mem, size_t patternSize, const void *pattern, size_t size,
                    const Sync &sync);
void enqueueUSMMemcpy(Queue &queue, bool blocking, void *dst, const void *src, size_t size, const Sync &sync);
void enqueueUSMPrefetch(Queue &queue, const void *mem, size_t size, ur_usm_migration_flags_t flags,
                        const Sync &sync);
void enqueueUSMAdvise(Queue &queue, const void *mem, size_t size, ur_usm_advice_flags_t advice,
                      ur_event_handle_t *event);
void enqueueUSMFill2D(Queue &queue, void *mem, size_t pitch, size_t patternSize, const void *pattern,
                      size_t width, size_t height, const Sync &sync);
void enqueueUSMMemcpy2D(Queue &queue, bool blocking, void *dst, size_t dstPitch, const void *src,
                        size_t srcPitch, size_t width, size_t height, const Sync &sync);

// Allocation in queue order
void enqueueUSMDeviceAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                              const ur_exp_async_usm_alloc_properties_t *properties,
                              std::span<const ur_event_handle_t> eventWaitList, void *&mem,
                              ur_event_handle_t *event);
void enqueueUSMSharedAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                              const ur_exp_async_usm_alloc_properties_t *properties,
                              std::span<const ur_event_handle_t> eventWaitList, void *&mem,
                              ur_event_handle_t *event);
void enqueueUSMHostAllocExp(Queue &queue, UsmPool *pool, const size_t size,
                            const ur_exp_async_usm_alloc_properties_t *properties,
                            std::span<const ur_event_handle_t> eventWaitList, void *&mem,
                            ur_event_handle_t *event);
void enqueueUSMFreeExp(Queue &queue, UsmPool *pool, void *mem, const Sync &sync);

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
void commandBufferAppendMemBufferCopyExp(CommandBuffer &commandBuffer, Mem &srcMem, Mem &dstMem,
                                         size_t srcOffset, size_t dstOffset, size_t size,
                                         const CommandSync &sync);
void commandBufferAppendMemBufferFillExp(CommandBuffer &commandBuffer, Mem &buffer, const void *pattern,
                                         size_t patternSize, size_t offset, size_t size,
                                         const CommandSync &sync);
void commandBufferAppendNativeCommandExp(
    CommandBuffer &commandBuffer, ur_exp_command_buffer_native_command_function_t nativeCommand, void *data,
    CommandBuffer *childCommandBuffer, std::span<const ur_exp_command_buffer_sync_point_t> syncPointWaitList,
    ur_exp_command_buffer_sync_point_t *syncPoint);
void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commandBuffer, const Sync &sync);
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

// Host access to USM
void usmContextMemcpyExp(Context &context, void *dst, const void *src, size_t size);
void usmImportExp(Context &context, void *mem, size_t size);
void usmReleaseExp(Context &context, void *mem);

// Programs from source text
void programCreateWithSourceExt(Context &context, ur_source_language_ext_t language, const char *source,
                                const ur_program_properties_t *properties, ur_program_handle_t &program);

} // namespace urchin::opencl
