// Generated from spec/ by `make generate`. Do not edit.
// What backends/native_cpu must define, according to its manifest.
#pragma once

#include "backends/native_cpu/objects.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::native_cpu {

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

// Devices
void deviceGet(Platform &platform, ur_device_type_t deviceType, std::span<ur_device_handle_t> devices,
               uint32_t *numDevices);
ur_device_type_t query(Device &device, info::Type);
uint32_t query(Device &device, info::VendorId);
uint32_t query(Device &device, info::MaxComputeUnits);
uint32_t query(Device &device, info::MaxWorkItemDimensions);
std::vector<size_t> query(Device &device, info::MaxWorkItemSizes);
size_t query(Device &device, info::MaxWorkGroupSize);
ur_device_fp_capability_flags_t query(Device &device, info::SingleFpConfig);
ur_device_fp_capability_flags_t query(Device &device, info::DoubleFpConfig);
ur_queue_flags_t query(Device &device, info::QueueProperties);
uint32_t query(Device &device, info::PreferredVectorWidthChar);
uint32_t query(Device &device, info::PreferredVectorWidthShort);
uint32_t query(Device &device, info::PreferredVectorWidthInt);
uint32_t query(Device &device, info::PreferredVectorWidthLong);
uint32_t query(Device &device, info::PreferredVectorWidthFloat);
uint32_t query(Device &device, info::PreferredVectorWidthDouble);
uint32_t query(Device &device, info::NativeVectorWidthChar);
uint32_t query(Device &device, info::NativeVectorWidthShort);
uint32_t query(Device &device, info::NativeVectorWidthInt);
uint32_t query(Device &device, info::NativeVectorWidthLong);
uint32_t query(Device &device, info::NativeVectorWidthFloat);
uint32_t query(Device &device, info::NativeVectorWidthDouble);
uint32_t query(Device &device, info::MaxClockFrequency);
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
bool query(Device &device, info::HostUnifiedMemory);
size_t query(Device &device, info::ProfilingTimerResolution);
bool query(Device &device, info::EndianLittle);
bool query(Device &device, info::Available);
bool query(Device &device, info::LinkerAvailable);
ur_device_exec_capability_flags_t query(Device &device, info::ExecutionCapabilities);
ur_queue_flags_t query(Device &device, info::QueueOnHostProperties);
ur_platform_handle_t query(Device &device, info::Platform);
uint32_t query(Device &device, info::ReferenceCount);
std::string query(Device &device, info::Name);
std::string query(Device &device, info::Vendor);
std::string query(Device &device, info::DriverVersion);
std::string query(Device &device, info::Profile);
std::string query(Device &device, info::Version);
std::string query(Device &device, info::BackendRuntimeVersion);
std::string query(Device &device, info::Extensions);
uint32_t query(Device &device, info::MaxNumSubGroups);
std::vector<uint32_t> query(Device &device, info::SubGroupSizesIntel);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmHostSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmDeviceSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSingleSharedSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmCrossSharedSupport);
ur_device_usm_access_capability_flags_t query(Device &device, info::UsmSystemSharedSupport);
bool query(Device &device, info::Atomic64);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicMemoryOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicMemoryScopeCapabilities);
ur_memory_order_capability_flags_t query(Device &device, info::AtomicFenceOrderCapabilities);
ur_memory_scope_capability_flags_t query(Device &device, info::AtomicFenceScopeCapabilities);
uint32_t query(Device &device, info::MaxComputeQueueIndices);
std::array<size_t, 3> query(Device &device, info::MaxWorkGroups3d);
bool query(Device &device, info::UsmPoolSupport);
uint32_t query(Device &device, info::NumComputeUnits);
bool query(Device &device, info::UseNativeAssert);
bool query(Device &device, info::CommandBufferSupportExp);
ur_device_command_buffer_update_capability_flags_t query(Device &device,
                                                         info::CommandBufferUpdateCapabilitiesExp);
bool query(Device &device, info::TimestampRecordingSupportExp);
bool query(Device &device, info::AsyncUsmAllocationsSupportExp);
bool query(Device &device, info::UsmP2pSupportExp);
bool query(Device &device, info::MultiDeviceCompileSupportExp);
bool query(Device &device, info::UsmContextMemcpySupportExp);
void deviceRetain(Device &device);
void deviceRelease(Device &device);
void deviceSelectBinary(Device &device, std::span<const ur_device_binary_t> binaries,
                        uint32_t &selectedBinary);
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
void eventSetCallback(Event &event, ur_execution_info_t execStatus, ur_event_callback_t notify,
                      void *userData);

// Kernels
void kernelCreate(Program &program, const char *kernelName, ur_kernel_handle_t &kernel);
std::string query(Kernel &kernel, info::FunctionName);
uint32_t query(Kernel &kernel, info::NumArgs);
ur_context_handle_t query(Kernel &kernel, info::Context);
ur_program_handle_t query(Kernel &kernel, info::Program);
size_t query(Kernel &kernel, Device &device, info::WorkGroupSize);
std::array<size_t, 3> query(Kernel &kernel, Device &device, info::CompileWorkGroupSize);
size_t query(Kernel &kernel, Device &device, info::LocalMemSize);
size_t query(Kernel &kernel, Device &device, info::PreferredWorkGroupSizeMultiple);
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
std::vector<size_t> query(Program &program, info::BinarySizes);
std::vector<std::vector<uint8_t>> query(Program &program, info::Binaries);
std::optional<size_t> query(Program &program, info::NumKernels);
std::optional<std::string> query(Program &program, info::KernelNames);
ur_program_build_status_t query(Program &program, Device &device, info::Status);
std::string query(Program &program, Device &device, info::Options);
std::string query(Program &program, Device &device, info::Log);
ur_program_binary_type_t query(Program &program, Device &device, info::BinaryType);

// Queues
ur_context_handle_t query(Queue &queue, info::Context);
ur_device_handle_t query(Queue &queue, info::Device);
ur_queue_flags_t query(Queue &queue, info::Flags);
uint32_t query(Queue &queue, info::Size);
std::optional<bool> query(Queue &queue, info::Empty);
void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue);
void queueFinish(Queue &queue);
void queueFlush(Queue &queue);
void enqueueEventsWait(Queue &queue, const Sync &sync);
void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync);

// Command buffers
void commandBufferCreateExp(Context &context, Device &device,
                            const ur_exp_command_buffer_desc_t &commandBufferDesc,
                            ur_exp_command_buffer_handle_t &commandBuffer);
void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commandBuffer, const Sync &sync);

// Timestamps, barriers and native commands
void enqueueTimestampRecordingExp(Queue &queue, bool blocking,
                                  std::span<const ur_event_handle_t> eventWaitList, ur_event_handle_t &event);
void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *properties,
                                     const Sync &sync);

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

} // namespace urchin::native_cpu
