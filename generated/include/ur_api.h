// Generated from spec/ by `make generate`. Do not edit.
/// @file
/// The Unified Runtime API, version 0.12, as C11 and C++17.
/// A pointer or handle may be null only where it is marked optional.
#ifndef UR_API_H_INCLUDED
#define UR_API_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef UR_MAKE_VERSION
#define UR_MAKE_VERSION(major, minor) (((major) << 16) | ((minor) & 0xffff))
#endif
#ifndef UR_MAJOR_VERSION
#define UR_MAJOR_VERSION(version) ((version) >> 16)
#endif
#ifndef UR_MINOR_VERSION
#define UR_MINOR_VERSION(version) ((version) & 0xffff)
#endif
#ifndef UR_BIT
#define UR_BIT(index) (1 << (index))
#endif
#ifndef UR_APICALL
#define UR_APICALL
#endif
#ifndef UR_APIEXPORT
#define UR_APIEXPORT __attribute__((visibility("default")))
#endif
#ifndef UR_DLLEXPORT
#define UR_DLLEXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Marks device code whose target the compiler did not record.
#define UR_DEVICE_BINARY_TARGET_UNKNOWN "<unknown>"
/// Marks portable SPIR-V with 32-bit pointers.
#define UR_DEVICE_BINARY_TARGET_SPIRV32 "spir"
/// Marks portable SPIR-V with 64-bit pointers, which is what SYCL emits by default.
#define UR_DEVICE_BINARY_TARGET_SPIRV64 "spir64"
/// Marks code compiled ahead of time for Intel's CPU OpenCL driver.
#define UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64 "spir64_x86_64"
/// Marks code compiled ahead of time for Intel GPUs.
#define UR_DEVICE_BINARY_TARGET_SPIRV64_GEN "spir64_gen"
/// Marks a bitstream for Intel FPGAs.
#define UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA "spir64_fpga"
/// Marks PTX, a cubin or a fatbin for NVIDIA GPUs.
#define UR_DEVICE_BINARY_TARGET_NVPTX64 "nvptx64"
/// Marks a code object for AMD GPUs.
#define UR_DEVICE_BINARY_TARGET_AMDGCN "amdgcn"
/// Marks a table of functions in the calling process.
#define UR_DEVICE_BINARY_TARGET_NATIVE_CPU "native_cpu"

/// A truth value of one byte, 0 or 1, as queries return it.
typedef uint8_t ur_bool_t;
/// A native handle, widened to an integer so that one type fits every driver.
typedef uintptr_t ur_native_handle_t;
/// The number by which a kernel reads or writes a bindless image.
typedef uintptr_t ur_exp_image_native_handle_t;
/// Storage for pixels, which is either in the driver's own layout or the address of device USM.
typedef uintptr_t ur_exp_image_mem_native_handle_t;
/// Names a recorded command, so that later ones in the same command buffer can wait for it.
typedef uint32_t ur_exp_command_buffer_sync_point_t;

/// One loaded adapter library, which is the root of all objects made through it.
typedef struct ur_adapter_handle_t_ *ur_adapter_handle_t;
/// A buffer, a part of one, or an image.
typedef struct ur_mem_handle_t_ *ur_mem_handle_t;
/// A set of devices that share objects. Whatever is made in a context keeps it alive, so the order of
/// releases is free.
typedef struct ur_context_handle_t_ *ur_context_handle_t;
/// Something that runs kernels. A root device lives as long as its adapter, and a sub-device until its last
/// release.
typedef struct ur_device_handle_t_ *ur_device_handle_t;
/// The progress of one command. It stays usable after its queue is released.
typedef struct ur_event_handle_t_ *ur_event_handle_t;
/// One entry point and its current arguments. Two handles for the same entry point have separate arguments.
typedef struct ur_kernel_handle_t_ *ur_kernel_handle_t;
/// Settings collected for `urLoaderInit`, such as the layers to turn on.
typedef struct ur_loader_config_handle_t_ *ur_loader_config_handle_t;
/// One driver and the devices it runs. It lives as long as its adapter and is not counted.
typedef struct ur_platform_handle_t_ *ur_platform_handle_t;
/// Device code for some or all devices of a context. Its kernels keep it alive.
typedef struct ur_program_handle_t_ *ur_program_handle_t;
/// A line of commands for one device of a context. Many threads may submit to it at once.
typedef struct ur_queue_handle_t_ *ur_queue_handle_t;
/// A fixed choice of coordinate scale, edge handling and filtering.
typedef struct ur_sampler_handle_t_ *ur_sampler_handle_t;
/// A store of freed USM that serves later requests without a call to the driver.
typedef struct ur_usm_pool_handle_t_ *ur_usm_pool_handle_t;
/// Memory on a device that has no address until it is mapped.
typedef struct ur_physical_mem_handle_t_ *ur_physical_mem_handle_t;
/// A recorded graph of commands for one device.
typedef struct ur_exp_command_buffer_handle_t_ *ur_exp_command_buffer_handle_t;
/// One recorded command, through which it can be changed between replays. Its command buffer owns it.
typedef struct ur_exp_command_buffer_command_handle_t_ *ur_exp_command_buffer_command_handle_t;
/// Memory that another API allocated, ready to be mapped.
typedef struct ur_exp_external_mem_handle_t_ *ur_exp_external_mem_handle_t;
/// Another API's semaphore, which queues can wait for and signal.
typedef struct ur_exp_external_semaphore_handle_t_ *ur_exp_external_semaphore_handle_t;

/// How serious a log message is. As a threshold, it lets through that level and all more serious ones.
typedef enum ur_logger_level_t {
  /// Step-by-step detail for those who work on the adapter.
  UR_LOGGER_LEVEL_DEBUG = 0,
  /// Normal happenings, such as which driver was opened.
  UR_LOGGER_LEVEL_INFO = 1,
  /// Something is odd, but the call goes on.
  UR_LOGGER_LEVEL_WARN = 2,
  /// A call failed.
  UR_LOGGER_LEVEL_ERROR = 3,
  /// As a threshold, lets nothing through.
  UR_LOGGER_LEVEL_QUIET = 4,
  UR_LOGGER_LEVEL_FORCE_UINT32 = 0x7fffffff
} ur_logger_level_t;

/// The shape of an image.
typedef enum ur_mem_type_t {
  /// Rows of pixels.
  UR_MEM_TYPE_IMAGE2D = 0,
  /// Slices of rows, which a sampler can blend in all three directions.
  UR_MEM_TYPE_IMAGE3D = 1,
  /// Separate two-dimensional layers of one size, chosen by index.
  UR_MEM_TYPE_IMAGE2D_ARRAY = 2,
  /// A single row of pixels.
  UR_MEM_TYPE_IMAGE1D = 3,
  /// Separate rows of one length, chosen by index.
  UR_MEM_TYPE_IMAGE1D_ARRAY = 4,
  /// Six square faces, sampled by direction. For bindless images only.
  UR_MEM_TYPE_IMAGE_CUBEMAP_EXP = 0x2000,
  /// Rows of pixels from which a kernel fetches four neighbours at once. For bindless images only.
  UR_MEM_TYPE_IMAGE_GATHER_EXP = 0x2001,
  UR_MEM_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_mem_type_t;

/// How `urMemBufferPartition` chooses the part.
typedef enum ur_buffer_create_type_t {
  /// By one unbroken range of bytes.
  UR_BUFFER_CREATE_TYPE_REGION = 0,
  UR_BUFFER_CREATE_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_buffer_create_type_t;

/// A stable number for each entry point, by which tracing and the printers tell calls apart.
typedef enum ur_function_t {
  /// Stands for `urContextCreate`.
  UR_FUNCTION_CONTEXT_CREATE = 1,
  /// Stands for `urContextRetain`.
  UR_FUNCTION_CONTEXT_RETAIN = 2,
  /// Stands for `urContextRelease`.
  UR_FUNCTION_CONTEXT_RELEASE = 3,
  /// Stands for `urContextGetInfo`.
  UR_FUNCTION_CONTEXT_GET_INFO = 4,
  /// Stands for `urContextGetNativeHandle`.
  UR_FUNCTION_CONTEXT_GET_NATIVE_HANDLE = 5,
  /// Stands for `urContextCreateWithNativeHandle`.
  UR_FUNCTION_CONTEXT_CREATE_WITH_NATIVE_HANDLE = 6,
  /// Stands for `urContextSetExtendedDeleter`.
  UR_FUNCTION_CONTEXT_SET_EXTENDED_DELETER = 7,
  /// Stands for `urDeviceGet`.
  UR_FUNCTION_DEVICE_GET = 8,
  /// Stands for `urDeviceGetInfo`.
  UR_FUNCTION_DEVICE_GET_INFO = 9,
  /// Stands for `urDeviceRetain`.
  UR_FUNCTION_DEVICE_RETAIN = 10,
  /// Stands for `urDeviceRelease`.
  UR_FUNCTION_DEVICE_RELEASE = 11,
  /// Stands for `urDevicePartition`.
  UR_FUNCTION_DEVICE_PARTITION = 12,
  /// Stands for `urDeviceSelectBinary`.
  UR_FUNCTION_DEVICE_SELECT_BINARY = 13,
  /// Stands for `urDeviceGetNativeHandle`.
  UR_FUNCTION_DEVICE_GET_NATIVE_HANDLE = 14,
  /// Stands for `urDeviceCreateWithNativeHandle`.
  UR_FUNCTION_DEVICE_CREATE_WITH_NATIVE_HANDLE = 15,
  /// Stands for `urDeviceGetGlobalTimestamps`.
  UR_FUNCTION_DEVICE_GET_GLOBAL_TIMESTAMPS = 16,
  /// Stands for `urEnqueueKernelLaunch`.
  UR_FUNCTION_ENQUEUE_KERNEL_LAUNCH = 17,
  /// Stands for `urEnqueueEventsWait`.
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT = 18,
  /// Stands for `urEnqueueEventsWaitWithBarrier`.
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER = 19,
  /// Stands for `urEnqueueMemBufferRead`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ = 20,
  /// Stands for `urEnqueueMemBufferWrite`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE = 21,
  /// Stands for `urEnqueueMemBufferReadRect`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ_RECT = 22,
  /// Stands for `urEnqueueMemBufferWriteRect`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE_RECT = 23,
  /// Stands for `urEnqueueMemBufferCopy`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY = 24,
  /// Stands for `urEnqueueMemBufferCopyRect`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY_RECT = 25,
  /// Stands for `urEnqueueMemBufferFill`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_FILL = 26,
  /// Stands for `urEnqueueMemImageRead`.
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_READ = 27,
  /// Stands for `urEnqueueMemImageWrite`.
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_WRITE = 28,
  /// Stands for `urEnqueueMemImageCopy`.
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_COPY = 29,
  /// Stands for `urEnqueueMemBufferMap`.
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_MAP = 30,
  /// Stands for `urEnqueueMemUnmap`.
  UR_FUNCTION_ENQUEUE_MEM_UNMAP = 31,
  /// Stands for `urEnqueueUSMFill`.
  UR_FUNCTION_ENQUEUE_USM_FILL = 32,
  /// Stands for `urEnqueueUSMMemcpy`.
  UR_FUNCTION_ENQUEUE_USM_MEMCPY = 33,
  /// Stands for `urEnqueueUSMPrefetch`.
  UR_FUNCTION_ENQUEUE_USM_PREFETCH = 34,
  /// Stands for `urEnqueueUSMAdvise`.
  UR_FUNCTION_ENQUEUE_USM_ADVISE = 35,
  /// Stands for `urEnqueueDeviceGlobalVariableWrite`.
  UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_WRITE = 38,
  /// Stands for `urEnqueueDeviceGlobalVariableRead`.
  UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_READ = 39,
  /// Stands for `urEventGetInfo`.
  UR_FUNCTION_EVENT_GET_INFO = 40,
  /// Stands for `urEventGetProfilingInfo`.
  UR_FUNCTION_EVENT_GET_PROFILING_INFO = 41,
  /// Stands for `urEventWait`.
  UR_FUNCTION_EVENT_WAIT = 42,
  /// Stands for `urEventRetain`.
  UR_FUNCTION_EVENT_RETAIN = 43,
  /// Stands for `urEventRelease`.
  UR_FUNCTION_EVENT_RELEASE = 44,
  /// Stands for `urEventGetNativeHandle`.
  UR_FUNCTION_EVENT_GET_NATIVE_HANDLE = 45,
  /// Stands for `urEventCreateWithNativeHandle`.
  UR_FUNCTION_EVENT_CREATE_WITH_NATIVE_HANDLE = 46,
  /// Stands for `urEventSetCallback`.
  UR_FUNCTION_EVENT_SET_CALLBACK = 47,
  /// Stands for `urKernelCreate`.
  UR_FUNCTION_KERNEL_CREATE = 48,
  /// Stands for `urKernelSetArgValue`.
  UR_FUNCTION_KERNEL_SET_ARG_VALUE = 49,
  /// Stands for `urKernelSetArgLocal`.
  UR_FUNCTION_KERNEL_SET_ARG_LOCAL = 50,
  /// Stands for `urKernelGetInfo`.
  UR_FUNCTION_KERNEL_GET_INFO = 51,
  /// Stands for `urKernelGetGroupInfo`.
  UR_FUNCTION_KERNEL_GET_GROUP_INFO = 52,
  /// Stands for `urKernelGetSubGroupInfo`.
  UR_FUNCTION_KERNEL_GET_SUB_GROUP_INFO = 53,
  /// Stands for `urKernelRetain`.
  UR_FUNCTION_KERNEL_RETAIN = 54,
  /// Stands for `urKernelRelease`.
  UR_FUNCTION_KERNEL_RELEASE = 55,
  /// Stands for `urKernelSetArgPointer`.
  UR_FUNCTION_KERNEL_SET_ARG_POINTER = 56,
  /// Stands for `urKernelSetExecInfo`.
  UR_FUNCTION_KERNEL_SET_EXEC_INFO = 57,
  /// Stands for `urKernelSetArgSampler`.
  UR_FUNCTION_KERNEL_SET_ARG_SAMPLER = 58,
  /// Stands for `urKernelSetArgMemObj`.
  UR_FUNCTION_KERNEL_SET_ARG_MEM_OBJ = 59,
  /// Stands for `urKernelSetSpecializationConstants`.
  UR_FUNCTION_KERNEL_SET_SPECIALIZATION_CONSTANTS = 60,
  /// Stands for `urKernelGetNativeHandle`.
  UR_FUNCTION_KERNEL_GET_NATIVE_HANDLE = 61,
  /// Stands for `urKernelCreateWithNativeHandle`.
  UR_FUNCTION_KERNEL_CREATE_WITH_NATIVE_HANDLE = 62,
  /// Stands for `urMemImageCreate`.
  UR_FUNCTION_MEM_IMAGE_CREATE = 63,
  /// Stands for `urMemBufferCreate`.
  UR_FUNCTION_MEM_BUFFER_CREATE = 64,
  /// Stands for `urMemRetain`.
  UR_FUNCTION_MEM_RETAIN = 65,
  /// Stands for `urMemRelease`.
  UR_FUNCTION_MEM_RELEASE = 66,
  /// Stands for `urMemBufferPartition`.
  UR_FUNCTION_MEM_BUFFER_PARTITION = 67,
  /// Stands for `urMemGetNativeHandle`.
  UR_FUNCTION_MEM_GET_NATIVE_HANDLE = 68,
  /// Stands for `urEnqueueReadHostPipe`.
  UR_FUNCTION_ENQUEUE_READ_HOST_PIPE = 69,
  /// Stands for `urMemGetInfo`.
  UR_FUNCTION_MEM_GET_INFO = 70,
  /// Stands for `urMemImageGetInfo`.
  UR_FUNCTION_MEM_IMAGE_GET_INFO = 71,
  /// Stands for `urPlatformGet`.
  UR_FUNCTION_PLATFORM_GET = 72,
  /// Stands for `urPlatformGetInfo`.
  UR_FUNCTION_PLATFORM_GET_INFO = 73,
  /// Stands for `urPlatformGetApiVersion`.
  UR_FUNCTION_PLATFORM_GET_API_VERSION = 74,
  /// Stands for `urPlatformGetNativeHandle`.
  UR_FUNCTION_PLATFORM_GET_NATIVE_HANDLE = 75,
  /// Stands for `urPlatformCreateWithNativeHandle`.
  UR_FUNCTION_PLATFORM_CREATE_WITH_NATIVE_HANDLE = 76,
  /// Stands for `urProgramCreateWithIL`.
  UR_FUNCTION_PROGRAM_CREATE_WITH_IL = 78,
  /// Stands for `urProgramCreateWithBinary`.
  UR_FUNCTION_PROGRAM_CREATE_WITH_BINARY = 79,
  /// Stands for `urProgramBuild`.
  UR_FUNCTION_PROGRAM_BUILD = 80,
  /// Stands for `urProgramCompile`.
  UR_FUNCTION_PROGRAM_COMPILE = 81,
  /// Stands for `urProgramLink`.
  UR_FUNCTION_PROGRAM_LINK = 82,
  /// Stands for `urProgramRetain`.
  UR_FUNCTION_PROGRAM_RETAIN = 83,
  /// Stands for `urProgramRelease`.
  UR_FUNCTION_PROGRAM_RELEASE = 84,
  /// Stands for `urProgramGetFunctionPointer`.
  UR_FUNCTION_PROGRAM_GET_FUNCTION_POINTER = 85,
  /// Stands for `urProgramGetInfo`.
  UR_FUNCTION_PROGRAM_GET_INFO = 86,
  /// Stands for `urProgramGetBuildInfo`.
  UR_FUNCTION_PROGRAM_GET_BUILD_INFO = 87,
  /// Stands for `urProgramSetSpecializationConstants`.
  UR_FUNCTION_PROGRAM_SET_SPECIALIZATION_CONSTANTS = 88,
  /// Stands for `urProgramGetNativeHandle`.
  UR_FUNCTION_PROGRAM_GET_NATIVE_HANDLE = 89,
  /// Stands for `urProgramCreateWithNativeHandle`.
  UR_FUNCTION_PROGRAM_CREATE_WITH_NATIVE_HANDLE = 90,
  /// Stands for `urQueueGetInfo`.
  UR_FUNCTION_QUEUE_GET_INFO = 91,
  /// Stands for `urQueueCreate`.
  UR_FUNCTION_QUEUE_CREATE = 92,
  /// Stands for `urQueueRetain`.
  UR_FUNCTION_QUEUE_RETAIN = 93,
  /// Stands for `urQueueRelease`.
  UR_FUNCTION_QUEUE_RELEASE = 94,
  /// Stands for `urQueueGetNativeHandle`.
  UR_FUNCTION_QUEUE_GET_NATIVE_HANDLE = 95,
  /// Stands for `urQueueCreateWithNativeHandle`.
  UR_FUNCTION_QUEUE_CREATE_WITH_NATIVE_HANDLE = 96,
  /// Stands for `urQueueFinish`.
  UR_FUNCTION_QUEUE_FINISH = 97,
  /// Stands for `urQueueFlush`.
  UR_FUNCTION_QUEUE_FLUSH = 98,
  /// Stands for `urSamplerCreate`.
  UR_FUNCTION_SAMPLER_CREATE = 101,
  /// Stands for `urSamplerRetain`.
  UR_FUNCTION_SAMPLER_RETAIN = 102,
  /// Stands for `urSamplerRelease`.
  UR_FUNCTION_SAMPLER_RELEASE = 103,
  /// Stands for `urSamplerGetInfo`.
  UR_FUNCTION_SAMPLER_GET_INFO = 104,
  /// Stands for `urSamplerGetNativeHandle`.
  UR_FUNCTION_SAMPLER_GET_NATIVE_HANDLE = 105,
  /// Stands for `urSamplerCreateWithNativeHandle`.
  UR_FUNCTION_SAMPLER_CREATE_WITH_NATIVE_HANDLE = 106,
  /// Stands for `urUSMHostAlloc`.
  UR_FUNCTION_USM_HOST_ALLOC = 107,
  /// Stands for `urUSMDeviceAlloc`.
  UR_FUNCTION_USM_DEVICE_ALLOC = 108,
  /// Stands for `urUSMSharedAlloc`.
  UR_FUNCTION_USM_SHARED_ALLOC = 109,
  /// Stands for `urUSMFree`.
  UR_FUNCTION_USM_FREE = 110,
  /// Stands for `urUSMGetMemAllocInfo`.
  UR_FUNCTION_USM_GET_MEM_ALLOC_INFO = 111,
  /// Stands for `urUSMPoolCreate`.
  UR_FUNCTION_USM_POOL_CREATE = 112,
  /// Stands for `urCommandBufferCreateExp`.
  UR_FUNCTION_COMMAND_BUFFER_CREATE_EXP = 113,
  /// Stands for `urPlatformGetBackendOption`.
  UR_FUNCTION_PLATFORM_GET_BACKEND_OPTION = 114,
  /// Stands for `urMemBufferCreateWithNativeHandle`.
  UR_FUNCTION_MEM_BUFFER_CREATE_WITH_NATIVE_HANDLE = 115,
  /// Stands for `urMemImageCreateWithNativeHandle`.
  UR_FUNCTION_MEM_IMAGE_CREATE_WITH_NATIVE_HANDLE = 116,
  /// Stands for `urEnqueueWriteHostPipe`.
  UR_FUNCTION_ENQUEUE_WRITE_HOST_PIPE = 117,
  /// Stands for `urUSMPoolRetain`.
  UR_FUNCTION_USM_POOL_RETAIN = 118,
  /// Stands for `urUSMPoolRelease`.
  UR_FUNCTION_USM_POOL_RELEASE = 119,
  /// Stands for `urUSMPoolGetInfo`.
  UR_FUNCTION_USM_POOL_GET_INFO = 120,
  /// Stands for `urCommandBufferRetainExp`.
  UR_FUNCTION_COMMAND_BUFFER_RETAIN_EXP = 121,
  /// Stands for `urCommandBufferReleaseExp`.
  UR_FUNCTION_COMMAND_BUFFER_RELEASE_EXP = 122,
  /// Stands for `urCommandBufferFinalizeExp`.
  UR_FUNCTION_COMMAND_BUFFER_FINALIZE_EXP = 123,
  /// Stands for `urCommandBufferAppendKernelLaunchExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_EXP = 125,
  /// Stands for `urUSMPitchedAllocExp`.
  UR_FUNCTION_USM_PITCHED_ALLOC_EXP = 132,
  /// Stands for `urBindlessImagesUnsampledImageHandleDestroyExp`.
  UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_HANDLE_DESTROY_EXP = 133,
  /// Stands for `urBindlessImagesSampledImageHandleDestroyExp`.
  UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_HANDLE_DESTROY_EXP = 134,
  /// Stands for `urBindlessImagesImageAllocateExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_ALLOCATE_EXP = 135,
  /// Stands for `urBindlessImagesImageFreeExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_FREE_EXP = 136,
  /// Stands for `urBindlessImagesUnsampledImageCreateExp`.
  UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_CREATE_EXP = 137,
  /// Stands for `urBindlessImagesSampledImageCreateExp`.
  UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_CREATE_EXP = 138,
  /// Stands for `urBindlessImagesImageCopyExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_COPY_EXP = 139,
  /// Stands for `urBindlessImagesImageGetInfoExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_GET_INFO_EXP = 140,
  /// Stands for `urBindlessImagesMipmapGetLevelExp`.
  UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_GET_LEVEL_EXP = 141,
  /// Stands for `urBindlessImagesMipmapFreeExp`.
  UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_FREE_EXP = 142,
  /// Stands for `urBindlessImagesMapExternalArrayExp`.
  UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_ARRAY_EXP = 144,
  /// Stands for `urBindlessImagesReleaseExternalSemaphoreExp`.
  UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_SEMAPHORE_EXP = 147,
  /// Stands for `urBindlessImagesWaitExternalSemaphoreExp`.
  UR_FUNCTION_BINDLESS_IMAGES_WAIT_EXTERNAL_SEMAPHORE_EXP = 148,
  /// Stands for `urBindlessImagesSignalExternalSemaphoreExp`.
  UR_FUNCTION_BINDLESS_IMAGES_SIGNAL_EXTERNAL_SEMAPHORE_EXP = 149,
  /// Stands for `urEnqueueUSMFill2D`.
  UR_FUNCTION_ENQUEUE_USM_FILL_2D = 151,
  /// Stands for `urEnqueueUSMMemcpy2D`.
  UR_FUNCTION_ENQUEUE_USM_MEMCPY_2D = 152,
  /// Stands for `urVirtualMemGranularityGetInfo`.
  UR_FUNCTION_VIRTUAL_MEM_GRANULARITY_GET_INFO = 153,
  /// Stands for `urVirtualMemReserve`.
  UR_FUNCTION_VIRTUAL_MEM_RESERVE = 154,
  /// Stands for `urVirtualMemFree`.
  UR_FUNCTION_VIRTUAL_MEM_FREE = 155,
  /// Stands for `urVirtualMemMap`.
  UR_FUNCTION_VIRTUAL_MEM_MAP = 156,
  /// Stands for `urVirtualMemUnmap`.
  UR_FUNCTION_VIRTUAL_MEM_UNMAP = 157,
  /// Stands for `urVirtualMemSetAccess`.
  UR_FUNCTION_VIRTUAL_MEM_SET_ACCESS = 158,
  /// Stands for `urVirtualMemGetInfo`.
  UR_FUNCTION_VIRTUAL_MEM_GET_INFO = 159,
  /// Stands for `urPhysicalMemCreate`.
  UR_FUNCTION_PHYSICAL_MEM_CREATE = 160,
  /// Stands for `urPhysicalMemRetain`.
  UR_FUNCTION_PHYSICAL_MEM_RETAIN = 161,
  /// Stands for `urPhysicalMemRelease`.
  UR_FUNCTION_PHYSICAL_MEM_RELEASE = 162,
  /// Stands for `urUSMImportExp`.
  UR_FUNCTION_USM_IMPORT_EXP = 163,
  /// Stands for `urUSMReleaseExp`.
  UR_FUNCTION_USM_RELEASE_EXP = 164,
  /// Stands for `urUsmP2PEnablePeerAccessExp`.
  UR_FUNCTION_USM_P2P_ENABLE_PEER_ACCESS_EXP = 165,
  /// Stands for `urUsmP2PDisablePeerAccessExp`.
  UR_FUNCTION_USM_P2P_DISABLE_PEER_ACCESS_EXP = 166,
  /// Stands for `urUsmP2PPeerAccessGetInfoExp`.
  UR_FUNCTION_USM_P2P_PEER_ACCESS_GET_INFO_EXP = 167,
  /// Stands for `urLoaderConfigCreate`.
  UR_FUNCTION_LOADER_CONFIG_CREATE = 172,
  /// Stands for `urLoaderConfigRelease`.
  UR_FUNCTION_LOADER_CONFIG_RELEASE = 173,
  /// Stands for `urLoaderConfigRetain`.
  UR_FUNCTION_LOADER_CONFIG_RETAIN = 174,
  /// Stands for `urLoaderConfigGetInfo`.
  UR_FUNCTION_LOADER_CONFIG_GET_INFO = 175,
  /// Stands for `urLoaderConfigEnableLayer`.
  UR_FUNCTION_LOADER_CONFIG_ENABLE_LAYER = 176,
  /// Stands for `urAdapterRelease`.
  UR_FUNCTION_ADAPTER_RELEASE = 177,
  /// Stands for `urAdapterGet`.
  UR_FUNCTION_ADAPTER_GET = 178,
  /// Stands for `urAdapterRetain`.
  UR_FUNCTION_ADAPTER_RETAIN = 179,
  /// Stands for `urAdapterGetLastError`.
  UR_FUNCTION_ADAPTER_GET_LAST_ERROR = 180,
  /// Stands for `urAdapterGetInfo`.
  UR_FUNCTION_ADAPTER_GET_INFO = 181,
  /// Stands for `urProgramBuildExp`.
  UR_FUNCTION_PROGRAM_BUILD_EXP = 197,
  /// Stands for `urProgramCompileExp`.
  UR_FUNCTION_PROGRAM_COMPILE_EXP = 198,
  /// Stands for `urProgramLinkExp`.
  UR_FUNCTION_PROGRAM_LINK_EXP = 199,
  /// Stands for `urLoaderConfigSetCodeLocationCallback`.
  UR_FUNCTION_LOADER_CONFIG_SET_CODE_LOCATION_CALLBACK = 200,
  /// Stands for `urLoaderInit`.
  UR_FUNCTION_LOADER_INIT = 201,
  /// Stands for `urLoaderTearDown`.
  UR_FUNCTION_LOADER_TEAR_DOWN = 202,
  /// Stands for `urProgramGetGlobalVariablePointer`.
  UR_FUNCTION_PROGRAM_GET_GLOBAL_VARIABLE_POINTER = 216,
  /// Stands for `urDeviceGetSelected`.
  UR_FUNCTION_DEVICE_GET_SELECTED = 217,
  /// Stands for `urCommandBufferUpdateKernelLaunchExp`.
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_EXP = 220,
  /// Stands for `urCommandBufferGetInfoExp`.
  UR_FUNCTION_COMMAND_BUFFER_GET_INFO_EXP = 221,
  /// Stands for `urEnqueueTimestampRecordingExp`.
  UR_FUNCTION_ENQUEUE_TIMESTAMP_RECORDING_EXP = 223,
  /// Stands for `urKernelGetSuggestedLocalWorkSize`.
  UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE = 225,
  /// Stands for `urBindlessImagesImportExternalMemoryExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_MEMORY_EXP = 226,
  /// Stands for `urBindlessImagesImportExternalSemaphoreExp`.
  UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_SEMAPHORE_EXP = 227,
  /// Stands for `urEnqueueNativeCommandExp`.
  UR_FUNCTION_ENQUEUE_NATIVE_COMMAND_EXP = 228,
  /// Stands for `urLoaderConfigSetMockingEnabled`.
  UR_FUNCTION_LOADER_CONFIG_SET_MOCKING_ENABLED = 229,
  /// Stands for `urBindlessImagesReleaseExternalMemoryExp`.
  UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_MEMORY_EXP = 230,
  /// Stands for `urCommandBufferAppendUSMMemcpyExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_MEMCPY_EXP = 231,
  /// Stands for `urCommandBufferAppendUSMFillExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_FILL_EXP = 232,
  /// Stands for `urCommandBufferAppendMemBufferCopyExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_EXP = 233,
  /// Stands for `urCommandBufferAppendMemBufferWriteExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_EXP = 234,
  /// Stands for `urCommandBufferAppendMemBufferReadExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_EXP = 235,
  /// Stands for `urCommandBufferAppendMemBufferCopyRectExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_RECT_EXP = 236,
  /// Stands for `urCommandBufferAppendMemBufferWriteRectExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_RECT_EXP = 237,
  /// Stands for `urCommandBufferAppendMemBufferReadRectExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_RECT_EXP = 238,
  /// Stands for `urCommandBufferAppendMemBufferFillExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_FILL_EXP = 239,
  /// Stands for `urCommandBufferAppendUSMPrefetchExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_PREFETCH_EXP = 240,
  /// Stands for `urCommandBufferAppendUSMAdviseExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_ADVISE_EXP = 241,
  /// Stands for `urEnqueueCommandBufferExp`.
  UR_FUNCTION_ENQUEUE_COMMAND_BUFFER_EXP = 242,
  /// Stands for `urCommandBufferUpdateSignalEventExp`.
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_SIGNAL_EVENT_EXP = 243,
  /// Stands for `urCommandBufferUpdateWaitEventsExp`.
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_WAIT_EVENTS_EXP = 244,
  /// Stands for `urBindlessImagesMapExternalLinearMemoryExp`.
  UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_LINEAR_MEMORY_EXP = 245,
  /// Stands for `urEnqueueEventsWaitWithBarrierExt`.
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER_EXT = 246,
  /// Stands for `urPhysicalMemGetInfo`.
  UR_FUNCTION_PHYSICAL_MEM_GET_INFO = 249,
  /// Stands for `urEnqueueUSMDeviceAllocExp`.
  UR_FUNCTION_ENQUEUE_USM_DEVICE_ALLOC_EXP = 250,
  /// Stands for `urEnqueueUSMSharedAllocExp`.
  UR_FUNCTION_ENQUEUE_USM_SHARED_ALLOC_EXP = 251,
  /// Stands for `urEnqueueUSMHostAllocExp`.
  UR_FUNCTION_ENQUEUE_USM_HOST_ALLOC_EXP = 252,
  /// Stands for `urEnqueueUSMFreeExp`.
  UR_FUNCTION_ENQUEUE_USM_FREE_EXP = 253,
  /// Stands for `urUSMPoolCreateExp`.
  UR_FUNCTION_USM_POOL_CREATE_EXP = 254,
  /// Stands for `urUSMPoolDestroyExp`.
  UR_FUNCTION_USM_POOL_DESTROY_EXP = 255,
  /// Stands for `urUSMPoolGetDefaultDevicePoolExp`.
  UR_FUNCTION_USM_POOL_GET_DEFAULT_DEVICE_POOL_EXP = 257,
  /// Stands for `urUSMPoolSetDevicePoolExp`.
  UR_FUNCTION_USM_POOL_SET_DEVICE_POOL_EXP = 259,
  /// Stands for `urUSMPoolGetDevicePoolExp`.
  UR_FUNCTION_USM_POOL_GET_DEVICE_POOL_EXP = 260,
  /// Stands for `urUSMPoolTrimToExp`.
  UR_FUNCTION_USM_POOL_TRIM_TO_EXP = 261,
  /// Stands for `urUSMPoolGetInfoExp`.
  UR_FUNCTION_USM_POOL_GET_INFO_EXP = 262,
  /// Stands for `urCommandBufferAppendNativeCommandExp`.
  UR_FUNCTION_COMMAND_BUFFER_APPEND_NATIVE_COMMAND_EXP = 263,
  /// Stands for `urCommandBufferGetNativeHandleExp`.
  UR_FUNCTION_COMMAND_BUFFER_GET_NATIVE_HANDLE_EXP = 264,
  /// Stands for `urUSMPoolSetInfoExp`.
  UR_FUNCTION_USM_POOL_SET_INFO_EXP = 265,
  /// Stands for `urAdapterSetLoggerCallback`.
  UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK = 266,
  /// Stands for `urAdapterSetLoggerCallbackLevel`.
  UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK_LEVEL = 267,
  /// Stands for `urBindlessImagesGetImageUnsampledHandleSupportExp`.
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_UNSAMPLED_HANDLE_SUPPORT_EXP = 268,
  /// Stands for `urBindlessImagesGetImageSampledHandleSupportExp`.
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_SAMPLED_HANDLE_SUPPORT_EXP = 269,
  /// Stands for `urBindlessImagesGetImageMemoryHandleTypeSupportExp`.
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_MEMORY_HANDLE_TYPE_SUPPORT_EXP = 270,
  /// Stands for `urBindlessImagesFreeMappedLinearMemoryExp`.
  UR_FUNCTION_BINDLESS_IMAGES_FREE_MAPPED_LINEAR_MEMORY_EXP = 271,
  /// Stands for `urKernelSuggestMaxCooperativeGroupCount`.
  UR_FUNCTION_KERNEL_SUGGEST_MAX_COOPERATIVE_GROUP_COUNT = 272,
  /// Stands for `urUSMContextMemcpyExp`.
  UR_FUNCTION_USM_CONTEXT_MEMCPY_EXP = 273,
  /// Stands for `urMemoryExportAllocExportableMemoryExp`.
  UR_FUNCTION_MEMORY_EXPORT_ALLOC_EXPORTABLE_MEMORY_EXP = 285,
  /// Stands for `urMemoryExportFreeExportableMemoryExp`.
  UR_FUNCTION_MEMORY_EXPORT_FREE_EXPORTABLE_MEMORY_EXP = 286,
  /// Stands for `urMemoryExportExportMemoryHandleExp`.
  UR_FUNCTION_MEMORY_EXPORT_EXPORT_MEMORY_HANDLE_EXP = 287,
  /// Stands for `urBindlessImagesSupportsImportingHandleTypeExp`.
  UR_FUNCTION_BINDLESS_IMAGES_SUPPORTS_IMPORTING_HANDLE_TYPE_EXP = 288,
  /// Stands for `urProgramCreateWithSourceExt`.
  UR_FUNCTION_PROGRAM_CREATE_WITH_SOURCE_EXT = 0x10000,
  UR_FUNCTION_FORCE_UINT32 = 0x7fffffff
} ur_function_t;

/// The tag in the first field of an extensible record, which lets a reader walk a `pNext` chain.
typedef enum ur_structure_type_t {
  /// Stands for `ur_context_properties_t`.
  UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES = 0,
  /// Stands for `ur_image_desc_t`.
  UR_STRUCTURE_TYPE_IMAGE_DESC = 1,
  /// Stands for `ur_buffer_properties_t`.
  UR_STRUCTURE_TYPE_BUFFER_PROPERTIES = 2,
  /// Stands for `ur_buffer_region_t`.
  UR_STRUCTURE_TYPE_BUFFER_REGION = 3,
  /// Stands for `ur_buffer_channel_properties_t`.
  UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES = 4,
  /// Stands for `ur_buffer_alloc_location_properties_t`.
  UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES = 5,
  /// Stands for `ur_program_properties_t`.
  UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES = 6,
  /// Stands for `ur_usm_desc_t`.
  UR_STRUCTURE_TYPE_USM_DESC = 7,
  /// Stands for `ur_usm_host_desc_t`.
  UR_STRUCTURE_TYPE_USM_HOST_DESC = 8,
  /// Stands for `ur_usm_device_desc_t`.
  UR_STRUCTURE_TYPE_USM_DEVICE_DESC = 9,
  /// Stands for `ur_usm_pool_desc_t`.
  UR_STRUCTURE_TYPE_USM_POOL_DESC = 10,
  /// Stands for `ur_usm_pool_limits_desc_t`.
  UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC = 11,
  /// Stands for `ur_device_binary_t`.
  UR_STRUCTURE_TYPE_DEVICE_BINARY = 12,
  /// Stands for `ur_sampler_desc_t`.
  UR_STRUCTURE_TYPE_SAMPLER_DESC = 13,
  /// Stands for `ur_queue_properties_t`.
  UR_STRUCTURE_TYPE_QUEUE_PROPERTIES = 14,
  /// Stands for `ur_queue_index_properties_t`.
  UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES = 15,
  /// Stands for `ur_context_native_properties_t`.
  UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES = 16,
  /// Stands for `ur_kernel_native_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES = 17,
  /// Stands for `ur_queue_native_properties_t`.
  UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES = 18,
  /// Stands for `ur_mem_native_properties_t`.
  UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES = 19,
  /// Stands for `ur_event_native_properties_t`.
  UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES = 20,
  /// Stands for `ur_platform_native_properties_t`.
  UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES = 21,
  /// Stands for `ur_device_native_properties_t`.
  UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES = 22,
  /// Stands for `ur_program_native_properties_t`.
  UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES = 23,
  /// Stands for `ur_sampler_native_properties_t`.
  UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES = 24,
  /// Stands for `ur_queue_native_desc_t`.
  UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC = 25,
  /// Stands for `ur_device_partition_properties_t`.
  UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES = 26,
  /// Stands for `ur_kernel_arg_mem_obj_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES = 27,
  /// Stands for `ur_kernel_arg_pointer_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES = 29,
  /// Stands for `ur_kernel_arg_sampler_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES = 30,
  /// Stands for `ur_kernel_exec_info_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES = 31,
  /// Stands for `ur_kernel_arg_value_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES = 32,
  /// Stands for `ur_kernel_arg_local_properties_t`.
  UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES = 33,
  /// Stands for `ur_usm_alloc_location_desc_t`.
  UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC = 35,
  /// Stands for `ur_usm_pool_buffer_desc_t`.
  UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC = 36,
  /// Stands for `ur_physical_mem_properties_t`.
  UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES = 37,
  /// Stands for `ur_exp_command_buffer_desc_t`.
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC = 0x1000,
  /// Stands for `ur_exp_command_buffer_update_kernel_launch_desc_t`.
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC = 0x1001,
  /// Stands for `ur_exp_command_buffer_update_memobj_arg_desc_t`.
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC = 0x1002,
  /// Stands for `ur_exp_command_buffer_update_pointer_arg_desc_t`.
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC = 0x1003,
  /// Stands for `ur_exp_command_buffer_update_value_arg_desc_t`.
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC = 0x1004,
  /// Stands for `ur_exp_sampler_mip_properties_t`.
  UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES = 0x2000,
  /// Stands for `ur_exp_external_mem_desc_t`.
  UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC = 0x2001,
  /// Stands for `ur_exp_external_semaphore_desc_t`.
  UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC = 0x2002,
  /// Stands for `ur_exp_file_descriptor_t`.
  UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR = 0x2003,
  /// Stands for `ur_exp_win32_handle_t`.
  UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE = 0x2004,
  /// Stands for `ur_exp_sampler_addr_modes_t`.
  UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES = 0x2005,
  /// Stands for `ur_exp_sampler_cubemap_properties_t`.
  UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES = 0x2006,
  /// Stands for `ur_exp_image_copy_region_t`.
  UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION = 0x2007,
  /// Stands for `ur_exp_async_usm_alloc_properties_t`.
  UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES = 0x2050,
  /// Stands for `ur_exp_enqueue_native_command_properties_t`.
  UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES = 0x3000,
  /// Stands for `ur_exp_enqueue_ext_properties_t`.
  UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES = 0x4000,
  UR_STRUCTURE_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_structure_type_t;

/// What every function returns. Zero is success, and each other value names one cause of failure.
typedef enum ur_result_t {
  /// The call did what was asked.
  UR_RESULT_SUCCESS = 0,
  /// The object is in a state that does not allow this call.
  UR_RESULT_ERROR_INVALID_OPERATION = 1,
  /// The queue flags contradict each other, or the device cannot honour them.
  UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES = 2,
  /// The handle is not a live queue, or the queue does not fit this call.
  UR_RESULT_ERROR_INVALID_QUEUE = 3,
  /// An argument is wrong in a way that no more specific code covers.
  UR_RESULT_ERROR_INVALID_VALUE = 4,
  /// The handle is not a live context, or the objects passed belong to different contexts.
  UR_RESULT_ERROR_INVALID_CONTEXT = 5,
  /// The handle does not name a platform of a loaded adapter.
  UR_RESULT_ERROR_INVALID_PLATFORM = 6,
  /// The module is malformed, or was made for no target that the device runs.
  UR_RESULT_ERROR_INVALID_BINARY = 7,
  /// The handle is not a live program, or the program does not fit this call.
  UR_RESULT_ERROR_INVALID_PROGRAM = 8,
  /// The handle is not a live sampler.
  UR_RESULT_ERROR_INVALID_SAMPLER = 9,
  /// A buffer would be empty or too large, or a sub-buffer would reach outside its parent.
  UR_RESULT_ERROR_INVALID_BUFFER_SIZE = 10,
  /// The handle is not a live buffer or image, or is of the wrong one of the two kinds.
  UR_RESULT_ERROR_INVALID_MEM_OBJECT = 11,
  /// The handle is not a live event.
  UR_RESULT_ERROR_INVALID_EVENT = 12,
  /// A wait list disagrees with its count, or holds something other than an event.
  UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST = 13,
  /// A sub-buffer starts off the boundary that `UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN` sets.
  UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET = 14,
  /// The local size does not divide the global size, or breaks a limit of the kernel or the device.
  UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE = 15,
  /// The driver has no means to compile this kind of module at run time.
  UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE = 16,
  /// The event has no such timestamp, because its queue does not profile or its command is unfinished.
  UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE = 17,
  /// Nothing on this machine matches the device asked for.
  UR_RESULT_ERROR_DEVICE_NOT_FOUND = 18,
  /// The handle is not a live device, or the device is outside the context or program in question.
  UR_RESULT_ERROR_INVALID_DEVICE = 19,
  /// The device stopped working. Objects made for it can only be released.
  UR_RESULT_ERROR_DEVICE_LOST = 20,
  /// The device will not run work again until an administrator resets it.
  UR_RESULT_ERROR_DEVICE_REQUIRES_RESET = 21,
  /// The device is asleep, so the driver cannot serve the request now.
  UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE = 22,
  /// The driver knows this way of splitting a device but could not carry it out.
  UR_RESULT_ERROR_DEVICE_PARTITION_FAILED = 23,
  /// The split asks for more sub-devices or compute units than there are.
  UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT = 24,
  /// One dimension of the local size exceeds `UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES`.
  UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE = 25,
  /// A launch has fewer than one dimension or more than three.
  UR_RESULT_ERROR_INVALID_WORK_DIMENSION = 26,
  /// A kernel was launched before all of its arguments were set. Deprecated: Not every driver can detect the
  /// mistake, so portable code cannot rely on this result.
  UR_RESULT_ERROR_INVALID_KERNEL_ARGS = 27,
  /// The handle is not a live kernel, or the kernel was not built for this device.
  UR_RESULT_ERROR_INVALID_KERNEL = 28,
  /// The program defines no kernel or function of that name.
  UR_RESULT_ERROR_INVALID_KERNEL_NAME = 29,
  /// The kernel has no parameter at that position.
  UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX = 30,
  /// The byte count does not suit the kernel's parameter, or exceeds the room for arguments.
  UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE = 31,
  /// A setting of the kernel lies outside what the device accepts.
  UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE = 32,
  /// An extent of the image is zero or beyond the device's limit.
  UR_RESULT_ERROR_INVALID_IMAGE_SIZE = 33,
  /// The fields that describe an image contradict each other.
  UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR = 34,
  /// The driver found no storage for a buffer or an image.
  UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE = 35,
  /// The program has not been built or linked for the device.
  UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE = 36,
  /// The call came before `urLoaderInit` or after the last `urLoaderTearDown`.
  UR_RESULT_ERROR_UNINITIALIZED = 37,
  /// The process could not get the memory that the call needs.
  UR_RESULT_ERROR_OUT_OF_HOST_MEMORY = 38,
  /// The device has too little free memory for the request.
  UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY = 39,
  /// Something other than global memory ran out, such as registers or driver objects.
  UR_RESULT_ERROR_OUT_OF_RESOURCES = 40,
  /// The compiler rejected the program. `UR_PROGRAM_BUILD_INFO_LOG` says why.
  UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE = 41,
  /// The inputs could not be joined, for instance because a function is defined in none of them.
  UR_RESULT_ERROR_PROGRAM_LINK_FAILURE = 42,
  /// The loader and an adapter were built for different releases of the API.
  UR_RESULT_ERROR_UNSUPPORTED_VERSION = 43,
  /// The request is well formed, but this adapter or device cannot serve it.
  UR_RESULT_ERROR_UNSUPPORTED_FEATURE = 44,
  /// An argument is unusable, such as a stale handle of a type that has no code of its own.
  UR_RESULT_ERROR_INVALID_ARGUMENT = 45,
  /// A handle that the function needs was null.
  UR_RESULT_ERROR_INVALID_NULL_HANDLE = 46,
  /// The object cannot change or go while the device works with it.
  UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE = 47,
  /// A pointer that the function needs was null.
  UR_RESULT_ERROR_INVALID_NULL_POINTER = 48,
  /// A size or count is zero where it may not be, too small for an answer, or reaches out of bounds.
  UR_RESULT_ERROR_INVALID_SIZE = 49,
  /// The size is legal, but more or less than this device handles.
  UR_RESULT_ERROR_UNSUPPORTED_SIZE = 50,
  /// The alignment is legal, but this device cannot provide it.
  UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT = 51,
  /// An event or semaphore is in the wrong state for the operation.
  UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT = 52,
  /// A value is not a member of its enum, or sets a bit that its flags do not define.
  UR_RESULT_ERROR_INVALID_ENUMERATION = 53,
  /// The enumerator exists, but the adapter has no answer to it or cannot act on it.
  UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION = 54,
  /// The device has no images with this pair of channel order and channel type.
  UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT = 55,
  /// The bytes are not machine code that the device's driver can load.
  UR_RESULT_ERROR_INVALID_NATIVE_BINARY = 56,
  /// The module exports no variable of that name.
  UR_RESULT_ERROR_INVALID_GLOBAL_NAME = 57,
  /// The function exists, but the driver cannot tell where it lies.
  UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE = 58,
  /// The driver refused one extent of the work-group.
  UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION = 59,
  /// The driver refused one extent of the global range.
  UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION = 60,
  /// The module still imports symbols, so its kernels cannot be used yet.
  UR_RESULT_ERROR_PROGRAM_UNLINKED = 61,
  /// A copy's source and destination share bytes.
  UR_RESULT_ERROR_OVERLAPPING_REGIONS = 62,
  /// The flags call for host memory and none was given, or the reverse.
  UR_RESULT_ERROR_INVALID_HOST_PTR = 63,
  /// A USM request is for zero bytes or for more than the device allows at once.
  UR_RESULT_ERROR_INVALID_USM_SIZE = 64,
  /// The driver could not make the object behind a handle.
  UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE = 65,
  /// The driver failed in a way that has no code here. `urAdapterGetLastError` has the details.
  UR_RESULT_ERROR_ADAPTER_SPECIFIC = 66,
  /// This loader has no layer of that name.
  UR_RESULT_ERROR_LAYER_NOT_PRESENT = 67,
  /// A command that the call waits for ended in failure.
  UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS = 68,
  /// The device exists but takes no work now, for instance because another process holds it.
  UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE = 69,
  /// The module declares no specialization constant with that number.
  UR_RESULT_ERROR_INVALID_SPEC_ID = 70,
  /// The handle is not a live command buffer.
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP = 0x1000,
  /// The number was not handed out by this command buffer.
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP = 0x1001,
  /// A list of sync points disagrees with its count, or holds an unknown one.
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP = 0x1002,
  /// The handle does not name an updatable command of this command buffer.
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP = 0x1003,
  /// The call failed, and the adapter cannot say why.
  UR_RESULT_ERROR_UNKNOWN = 0x7ffffffe,
  UR_RESULT_FORCE_UINT32 = 0x7fffffff
} ur_result_t;

/// The kind of driver beneath an adapter. SYCL chooses its device code and its interop types by this value.
typedef enum ur_backend_t {
  /// None of the others, as with the mock adapter.
  UR_BACKEND_UNKNOWN = 0,
  /// Intel's low-level GPU interface, reached through `libze_loader`.
  UR_BACKEND_LEVEL_ZERO = 1,
  /// Any vendor's driver behind the OpenCL ICD loader.
  UR_BACKEND_OPENCL = 2,
  /// NVIDIA's driver API.
  UR_BACKEND_CUDA = 3,
  /// AMD's ROCm runtime.
  UR_BACKEND_HIP = 4,
  /// No driver at all. Kernels are functions of the calling process.
  UR_BACKEND_NATIVE_CPU = 5,
  /// LLVM's `liboffload`.
  UR_BACKEND_OFFLOAD = 256,
  UR_BACKEND_FORCE_UINT32 = 0x7fffffff
} ur_backend_t;

/// A class of hardware, or a filter for `urDeviceGet`.
typedef enum ur_device_type_t {
  /// As a filter, the device that the platform would pick by itself.
  UR_DEVICE_TYPE_DEFAULT = 1,
  /// As a filter, every device.
  UR_DEVICE_TYPE_ALL = 2,
  /// A graphics processor.
  UR_DEVICE_TYPE_GPU = 3,
  /// The host's own processors.
  UR_DEVICE_TYPE_CPU = 4,
  /// Reconfigurable logic, or its emulator.
  UR_DEVICE_TYPE_FPGA = 5,
  /// An accelerator that computes inside memory.
  UR_DEVICE_TYPE_MCA = 6,
  /// A vision processor.
  UR_DEVICE_TYPE_VPU = 7,
  UR_DEVICE_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_device_type_t;

/// A way of splitting a device into sub-devices.
typedef enum ur_device_partition_t {
  /// Into as many parts of one given size as fit.
  UR_DEVICE_PARTITION_EQUALLY = 0x1086,
  /// Into parts whose sizes are listed one by one.
  UR_DEVICE_PARTITION_BY_COUNTS = 0x1087,
  /// Along the borders of NUMA nodes or caches.
  UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 0x1088,
  /// Into the compute engines of an Intel GPU.
  UR_DEVICE_PARTITION_BY_CSLICE = 0x1089,
  UR_DEVICE_PARTITION_FORCE_UINT32 = 0x7fffffff
} ur_device_partition_t;

/// What the cache in front of global memory holds.
typedef enum ur_device_mem_cache_type_t {
  /// Global memory is not cached.
  UR_DEVICE_MEM_CACHE_TYPE_NONE = 0,
  /// Loads are cached, and stores go past it.
  UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE = 1,
  /// Both loads and stores are cached.
  UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE = 2,
  UR_DEVICE_MEM_CACHE_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_device_mem_cache_type_t;

/// Where a device keeps local memory.
typedef enum ur_device_local_mem_type_t {
  /// Kernels cannot use local memory.
  UR_DEVICE_LOCAL_MEM_TYPE_NONE = 0,
  /// In storage of its own, which is faster than global memory.
  UR_DEVICE_LOCAL_MEM_TYPE_LOCAL = 1,
  /// In ordinary memory, so staging data there gains nothing.
  UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL = 2,
  UR_DEVICE_LOCAL_MEM_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_device_local_mem_type_t;

/// Which function submitted the command behind an event.
typedef enum ur_command_t {
  /// Made by `urEnqueueKernelLaunch`.
  UR_COMMAND_KERNEL_LAUNCH = 0,
  /// Made by `urEnqueueEventsWait`.
  UR_COMMAND_EVENTS_WAIT = 1,
  /// Made by `urEnqueueEventsWaitWithBarrier` or `urEnqueueEventsWaitWithBarrierExt`.
  UR_COMMAND_EVENTS_WAIT_WITH_BARRIER = 2,
  /// Made by `urEnqueueMemBufferRead`.
  UR_COMMAND_MEM_BUFFER_READ = 3,
  /// Made by `urEnqueueMemBufferWrite`.
  UR_COMMAND_MEM_BUFFER_WRITE = 4,
  /// Made by `urEnqueueMemBufferReadRect`.
  UR_COMMAND_MEM_BUFFER_READ_RECT = 5,
  /// Made by `urEnqueueMemBufferWriteRect`.
  UR_COMMAND_MEM_BUFFER_WRITE_RECT = 6,
  /// Made by `urEnqueueMemBufferCopy`.
  UR_COMMAND_MEM_BUFFER_COPY = 7,
  /// Made by `urEnqueueMemBufferCopyRect`.
  UR_COMMAND_MEM_BUFFER_COPY_RECT = 8,
  /// Made by `urEnqueueMemBufferFill`.
  UR_COMMAND_MEM_BUFFER_FILL = 9,
  /// Made by `urEnqueueMemImageRead`.
  UR_COMMAND_MEM_IMAGE_READ = 10,
  /// Made by `urEnqueueMemImageWrite`.
  UR_COMMAND_MEM_IMAGE_WRITE = 11,
  /// Made by `urEnqueueMemImageCopy`.
  UR_COMMAND_MEM_IMAGE_COPY = 12,
  /// Made by `urEnqueueMemBufferMap`.
  UR_COMMAND_MEM_BUFFER_MAP = 14,
  /// Made by `urEnqueueMemUnmap`.
  UR_COMMAND_MEM_UNMAP = 16,
  /// Made by `urEnqueueUSMFill`.
  UR_COMMAND_USM_FILL = 17,
  /// Made by `urEnqueueUSMMemcpy`.
  UR_COMMAND_USM_MEMCPY = 18,
  /// Made by `urEnqueueUSMPrefetch`.
  UR_COMMAND_USM_PREFETCH = 19,
  /// Made by `urEnqueueUSMAdvise`.
  UR_COMMAND_USM_ADVISE = 20,
  /// Made by `urEnqueueUSMFill2D`.
  UR_COMMAND_USM_FILL_2D = 21,
  /// Made by `urEnqueueUSMMemcpy2D`.
  UR_COMMAND_USM_MEMCPY_2D = 22,
  /// Made by `urEnqueueDeviceGlobalVariableWrite`.
  UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE = 23,
  /// Made by `urEnqueueDeviceGlobalVariableRead`.
  UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ = 24,
  /// Made by `urEnqueueReadHostPipe`.
  UR_COMMAND_READ_HOST_PIPE = 25,
  /// Made by `urEnqueueWriteHostPipe`.
  UR_COMMAND_WRITE_HOST_PIPE = 26,
  /// Made by `urEnqueueCommandBufferExp`.
  UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP = 0x1000,
  /// Made by `urBindlessImagesWaitExternalSemaphoreExp`.
  UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP = 0x2000,
  /// Made by `urBindlessImagesSignalExternalSemaphoreExp`.
  UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP = 0x2001,
  /// Made by `urEnqueueTimestampRecordingExp`.
  UR_COMMAND_TIMESTAMP_RECORDING_EXP = 0x2002,
  /// Made by `urEnqueueNativeCommandExp`.
  UR_COMMAND_ENQUEUE_NATIVE_EXP = 0x2004,
  /// Made by `urEnqueueUSMDeviceAllocExp`.
  UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP = 0x2050,
  /// Made by `urEnqueueUSMSharedAllocExp`.
  UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP = 0x2051,
  /// Made by `urEnqueueUSMHostAllocExp`.
  UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP = 0x2052,
  /// Made by `urEnqueueUSMFreeExp`.
  UR_COMMAND_ENQUEUE_USM_FREE_EXP = 0x2053,
  UR_COMMAND_FORCE_UINT32 = 0x7fffffff
} ur_command_t;

/// How far a command has come. It moves from queued towards complete, may skip steps, and never goes back.
typedef enum ur_event_status_t {
  /// It has finished, and its results are visible.
  UR_EVENT_STATUS_COMPLETE = 0,
  /// The device is working on it.
  UR_EVENT_STATUS_RUNNING = 1,
  /// The driver has it, but it has not begun.
  UR_EVENT_STATUS_SUBMITTED = 2,
  /// The host still holds it. `urQueueFlush` sends it on.
  UR_EVENT_STATUS_QUEUED = 3,
  /// It ended in failure, or one that it waited for did.
  UR_EVENT_STATUS_ERROR = 4,
  UR_EVENT_STATUS_FORCE_UINT32 = 0x7fffffff
} ur_event_status_t;

/// The step of a command's progress at which a callback runs.
typedef enum ur_execution_info_t {
  /// Once it has finished, for better or worse.
  UR_EXECUTION_INFO_COMPLETE = 0,
  /// Once the device has begun it.
  UR_EXECUTION_INFO_RUNNING = 1,
  /// Once the driver has it.
  UR_EXECUTION_INFO_SUBMITTED = 2,
  /// The first step, which has always passed already. No callback can be set for it.
  UR_EXECUTION_INFO_QUEUED = 3,
  UR_EXECUTION_INFO_FORCE_UINT32 = 0x7fffffff
} ur_execution_info_t;

/// Which channels a pixel has, in the order that they are stored.
typedef enum ur_image_channel_order_t {
  /// Alpha alone.
  UR_IMAGE_CHANNEL_ORDER_A = 0,
  /// Red alone.
  UR_IMAGE_CHANNEL_ORDER_R = 1,
  /// Red, then green.
  UR_IMAGE_CHANNEL_ORDER_RG = 2,
  /// Red, then alpha.
  UR_IMAGE_CHANNEL_ORDER_RA = 3,
  /// Red, green and blue, in one of the packed channel types.
  UR_IMAGE_CHANNEL_ORDER_RGB = 4,
  /// Red, green, blue, alpha.
  UR_IMAGE_CHANNEL_ORDER_RGBA = 5,
  /// Blue, green, red, alpha.
  UR_IMAGE_CHANNEL_ORDER_BGRA = 6,
  /// Alpha, red, green, blue.
  UR_IMAGE_CHANNEL_ORDER_ARGB = 7,
  /// Alpha, blue, green, red.
  UR_IMAGE_CHANNEL_ORDER_ABGR = 8,
  /// One value, which reads back in all four channels.
  UR_IMAGE_CHANNEL_ORDER_INTENSITY = 9,
  /// One value, which reads back as red, green and blue, with an alpha of 1.
  UR_IMAGE_CHANNEL_ORDER_LUMINANCE = 10,
  /// Red alone, with a transparent border.
  UR_IMAGE_CHANNEL_ORDER_RX = 11,
  /// Red and green, with a transparent border.
  UR_IMAGE_CHANNEL_ORDER_RGX = 12,
  /// Packed red, green and blue, with a transparent border.
  UR_IMAGE_CHANNEL_ORDER_RGBX = 13,
  /// Red, green and blue on the sRGB curve, then a linear alpha.
  UR_IMAGE_CHANNEL_ORDER_SRGBA = 14,
  UR_IMAGE_CHANNEL_ORDER_FORCE_UINT32 = 0x7fffffff
} ur_image_channel_order_t;

/// How each channel is stored, and what a kernel sees when it reads one.
typedef enum ur_image_channel_type_t {
  /// 8 bits, read as a real number from -1 to 1.
  UR_IMAGE_CHANNEL_TYPE_SNORM_INT8 = 0,
  /// 16 bits, read as a real number from -1 to 1.
  UR_IMAGE_CHANNEL_TYPE_SNORM_INT16 = 1,
  /// 8 bits, read as a real number from 0 to 1.
  UR_IMAGE_CHANNEL_TYPE_UNORM_INT8 = 2,
  /// 16 bits, read as a real number from 0 to 1.
  UR_IMAGE_CHANNEL_TYPE_UNORM_INT16 = 3,
  /// Three channels of 5, 6 and 5 bits packed into 16, each read from 0 to 1.
  UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 = 4,
  /// Three channels of 5 bits packed into 16, each read from 0 to 1.
  UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555 = 5,
  /// Three channels of 10 bits packed into 32, each read from 0 to 1.
  UR_IMAGE_CHANNEL_TYPE_INT_101010 = 6,
  /// An `int8_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8 = 7,
  /// An `int16_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16 = 8,
  /// An `int32_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32 = 9,
  /// A `uint8_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 = 10,
  /// A `uint16_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16 = 11,
  /// A `uint32_t`, read without scaling.
  UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32 = 12,
  /// An IEEE 754 number of 16 bits.
  UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT = 13,
  /// An IEEE 754 number of 32 bits.
  UR_IMAGE_CHANNEL_TYPE_FLOAT = 14,
  UR_IMAGE_CHANNEL_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_image_channel_type_t;

/// How to divide on-chip storage that serves as both local memory and cache.
typedef enum ur_kernel_cache_config_t {
  /// As the driver sees fit.
  UR_KERNEL_CACHE_CONFIG_DEFAULT = 0,
  /// In favour of local memory.
  UR_KERNEL_CACHE_CONFIG_LARGE_SLM = 1,
  /// In favour of the cache.
  UR_KERNEL_CACHE_CONFIG_LARGE_DATA = 2,
  UR_KERNEL_CACHE_CONFIG_FORCE_UINT32 = 0x7fffffff
} ur_kernel_cache_config_t;

/// A special way to run one launch. `UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES` says which a device has.
typedef enum ur_kernel_launch_property_id_t {
  /// An empty entry, which every device skips.
  UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE = 0,
  /// All work-groups are resident at once, so they may wait for each other.
  UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE = 1,
  /// Neighbouring work-groups run together and can reach each other's local memory.
  UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION = 2,
  /// Each work-group gets local memory that no parameter names.
  UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY = 3,
  /// The launch may begin before the previous kernel of its queue has ended.
  UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE = 4,
  UR_KERNEL_LAUNCH_PROPERTY_ID_FORCE_UINT32 = 0x7fffffff
} ur_kernel_launch_property_id_t;

/// A release of the API, with the major number in the upper 16 bits and the minor number in the lower.
typedef enum ur_api_version_t {
  /// Release 0.6, which this loader does not serve.
  UR_API_VERSION_0_6 = 6,
  /// Release 0.7, which this loader does not serve.
  UR_API_VERSION_0_7 = 7,
  /// Release 0.8, which this loader does not serve.
  UR_API_VERSION_0_8 = 8,
  /// Release 0.9, which this loader does not serve.
  UR_API_VERSION_0_9 = 9,
  /// Release 0.10, which this loader does not serve.
  UR_API_VERSION_0_10 = 10,
  /// Release 0.11, which this loader does not serve.
  UR_API_VERSION_0_11 = 11,
  /// The release that oneAPI 2025.3 uses.
  UR_API_VERSION_0_12 = 12,
  /// The release that this header describes.
  UR_API_VERSION_CURRENT = 12,
  UR_API_VERSION_FORCE_UINT32 = 0x7fffffff
} ur_api_version_t;

/// Which member of `ur_program_metadata_value_t` holds an entry's value.
typedef enum ur_program_metadata_type_t {
  /// A four-byte number, in `data32`.
  UR_PROGRAM_METADATA_TYPE_UINT32 = 0,
  /// An eight-byte number, in `data64`.
  UR_PROGRAM_METADATA_TYPE_UINT64 = 1,
  /// Bytes behind `pData`. The first eight give the length of the rest in bits, lowest byte first.
  UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY = 2,
  /// Null-terminated text behind `pString`.
  UR_PROGRAM_METADATA_TYPE_STRING = 3,
  UR_PROGRAM_METADATA_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_program_metadata_type_t;

/// How the latest build, compilation or link went for one device.
typedef enum ur_program_build_status_t {
  /// None has been tried.
  UR_PROGRAM_BUILD_STATUS_NONE = 0,
  /// It failed, and the log says why.
  UR_PROGRAM_BUILD_STATUS_ERROR = 1,
  /// It went through.
  UR_PROGRAM_BUILD_STATUS_SUCCESS = 2,
  /// Another thread is still at it.
  UR_PROGRAM_BUILD_STATUS_IN_PROGRESS = 3,
  UR_PROGRAM_BUILD_STATUS_FORCE_UINT32 = 0x7fffffff
} ur_program_build_status_t;

/// How far a program's code for one device has come.
typedef enum ur_program_binary_type_t {
  /// There is no machine code yet.
  UR_PROGRAM_BINARY_TYPE_NONE = 0,
  /// It is ready to be linked.
  UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1,
  /// Several objects were joined into an input for further links.
  UR_PROGRAM_BINARY_TYPE_LIBRARY = 2,
  /// Kernels can be made from it.
  UR_PROGRAM_BINARY_TYPE_EXECUTABLE = 3,
  UR_PROGRAM_BINARY_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_program_binary_type_t;

/// What a read gives at a point between pixel centres.
typedef enum ur_sampler_filter_mode_t {
  /// The closest pixel.
  UR_SAMPLER_FILTER_MODE_NEAREST = 0,
  /// A blend of the surrounding pixels, weighted by distance.
  UR_SAMPLER_FILTER_MODE_LINEAR = 1,
  UR_SAMPLER_FILTER_MODE_FORCE_UINT32 = 0x7fffffff
} ur_sampler_filter_mode_t;

/// What a read gives outside the image.
typedef enum ur_sampler_addressing_mode_t {
  /// Anything, since the kernel promises to stay inside.
  UR_SAMPLER_ADDRESSING_MODE_NONE = 0,
  /// The closest pixel on the rim.
  UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE = 1,
  /// The border colour, which is black.
  UR_SAMPLER_ADDRESSING_MODE_CLAMP = 2,
  /// The image again, like tiles. It needs normalised coordinates.
  UR_SAMPLER_ADDRESSING_MODE_REPEAT = 3,
  /// The image again, with every other tile flipped. It needs normalised coordinates.
  UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT = 4,
  UR_SAMPLER_ADDRESSING_MODE_FORCE_UINT32 = 0x7fffffff
} ur_sampler_addressing_mode_t;

/// The kind of memory that a pointer leads to.
typedef enum ur_usm_type_t {
  /// Not USM of this context.
  UR_USM_TYPE_UNKNOWN = 0,
  /// Host USM, which stays in pinned host memory.
  UR_USM_TYPE_HOST = 1,
  /// Device USM, which the host cannot dereference.
  UR_USM_TYPE_DEVICE = 2,
  /// Shared USM, which moves to where it is used.
  UR_USM_TYPE_SHARED = 3,
  UR_USM_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_usm_type_t;

/// What filtering does where two faces of a cubemap meet.
typedef enum ur_exp_sampler_cubemap_filter_mode_t {
  /// It stays within one face, so the edges may show.
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED = 0,
  /// It blends pixels of both faces.
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS = 1,
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_FORCE_UINT32 = 0x7fffffff
} ur_exp_sampler_cubemap_filter_mode_t;

/// The two kinds of storage for a bindless image.
typedef enum ur_exp_image_mem_type_t {
  /// Rows in device USM, which kernels can also address directly.
  UR_EXP_IMAGE_MEM_TYPE_USM_POINTER = 0,
  /// Memory from `urBindlessImagesImageAllocateExp`, in a layout that only the driver knows.
  UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE = 1,
  UR_EXP_IMAGE_MEM_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_exp_image_mem_type_t;

/// The kind of system handle that stands for shared memory.
typedef enum ur_exp_external_mem_type_t {
  /// A POSIX file descriptor that only the same driver understands.
  UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD = 0,
  /// A Windows handle that only the same driver understands.
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT = 1,
  /// A Windows handle to a committed resource of Direct3D 12.
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE = 2,
  /// A Linux dma-buf descriptor, which works across drivers.
  UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF = 3,
  /// A Windows handle to a texture or buffer of Direct3D 11.
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE = 4,
  UR_EXP_EXTERNAL_MEM_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_exp_external_mem_type_t;

/// The kind of system handle that stands for a semaphore, and whether the semaphore counts.
typedef enum ur_exp_external_semaphore_type_t {
  /// A POSIX file descriptor for a semaphore that is either set or clear.
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD = 0,
  /// A Windows handle for a semaphore that is either set or clear.
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT = 1,
  /// A Windows handle for the rising counter of a Direct3D 12 fence.
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE = 2,
  /// A POSIX file descriptor for a rising 64-bit counter.
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD = 3,
  /// A Windows handle for a rising 64-bit counter.
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT = 4,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_FORCE_UINT32 = 0x7fffffff
} ur_exp_external_semaphore_type_t;

/// The language in which a program's text is written.
typedef enum ur_source_language_ext_t {
  /// OpenCL C, in any version that the driver compiles.
  UR_SOURCE_LANGUAGE_EXT_OPENCL_C = 0,
  /// CUDA C++ as NVRTC takes it. Declare kernels `extern "C"` to find them by their plain names.
  UR_SOURCE_LANGUAGE_EXT_CUDA_CPP = 1,
  UR_SOURCE_LANGUAGE_EXT_FORCE_UINT32 = 0x7fffffff
} ur_source_language_ext_t;

/// What kernels may do with a buffer or an image, and where its first contents come from.
typedef enum ur_mem_flag_t {
  /// Kernels may load and store. This is assumed when no access flag is given.
  UR_MEM_FLAG_READ_WRITE = 0x1,
  /// Kernels store and never load.
  UR_MEM_FLAG_WRITE_ONLY = 0x2,
  /// Kernels load and never store. Commands may still change the contents.
  UR_MEM_FLAG_READ_ONLY = 0x4,
  /// The caller's memory backs the object and must outlive it. A device may work on a copy, but a mapping
  /// always lies in the caller's memory.
  UR_MEM_FLAG_USE_HOST_POINTER = 0x8,
  /// The adapter backs the object with pinned host memory.
  UR_MEM_FLAG_ALLOC_HOST_POINTER = 0x10,
  /// The first contents are copied from the caller's memory before the call returns.
  UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER = 0x20,
  UR_MEM_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_mem_flag_t;
/// A combination of `ur_mem_flag_t` values.
typedef uint32_t ur_mem_flags_t;
/// The bits that no flag uses.
#define UR_MEM_FLAGS_MASK 0xffffffc0

/// What the host will do with a mapping.
typedef enum ur_map_flag_t {
  /// Look at the contents, so they are fetched.
  UR_MAP_FLAG_READ = 0x1,
  /// Change some of the contents, so they are fetched, and stored again by the unmap.
  UR_MAP_FLAG_WRITE = 0x2,
  /// Replace the whole range, so nothing needs fetching. The unmap stores it.
  UR_MAP_FLAG_WRITE_INVALIDATE_REGION = 0x4,
  UR_MAP_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_map_flag_t;
/// A combination of `ur_map_flag_t` values.
typedef uint32_t ur_map_flags_t;
/// The bits that no flag uses.
#define UR_MAP_FLAGS_MASK 0xfffffff8

/// Options for a new context. None has a meaning yet.
typedef enum ur_context_flag_t {
  /// Holds the place of future options, and is ignored.
  UR_CONTEXT_FLAG_TBD = 0x1,
  UR_CONTEXT_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_context_flag_t;
/// A combination of `ur_context_flag_t` values.
typedef uint32_t ur_context_flags_t;
/// The bits that no flag uses.
#define UR_CONTEXT_FLAGS_MASK 0xfffffffe

/// What the compute units of one sub-device have in common after a split by affinity.
typedef enum ur_device_affinity_domain_flag_t {
  /// They sit on the same memory node.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA = 0x1,
  /// They share a fourth-level cache.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE = 0x2,
  /// They share a third-level cache.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE = 0x4,
  /// They share a second-level cache.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE = 0x8,
  /// They share a first-level cache.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE = 0x10,
  /// Whichever of the other domains is the widest that still splits the device.
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE = 0x20,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_affinity_domain_flag_t;
/// A combination of `ur_device_affinity_domain_flag_t` values.
typedef uint32_t ur_device_affinity_domain_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_AFFINITY_DOMAIN_FLAGS_MASK 0xffffffc0

/// The parts of IEEE 754 that a device provides for one floating-point type.
typedef enum ur_device_fp_capability_flag_t {
  /// Division and square root can be exact to the last place.
  UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT = 0x1,
  /// Results can round to the closest value, with ties going to even.
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST = 0x2,
  /// Results can be truncated.
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO = 0x4,
  /// Results can round up or down on request.
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF = 0x8,
  /// Infinities and quiet NaNs are represented and propagate.
  UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN = 0x10,
  /// Subnormal numbers are kept, not flushed.
  UR_DEVICE_FP_CAPABILITY_FLAG_DENORM = 0x20,
  /// A product and a sum can be formed with a single rounding.
  UR_DEVICE_FP_CAPABILITY_FLAG_FMA = 0x40,
  /// The basic arithmetic is emulated, so it is slow.
  UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT = 0x80,
  UR_DEVICE_FP_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_fp_capability_flag_t;
/// A combination of `ur_device_fp_capability_flag_t` values.
typedef uint32_t ur_device_fp_capability_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_FP_CAPABILITY_FLAGS_MASK 0xffffff00

/// The kinds of code that a device runs.
typedef enum ur_device_exec_capability_flag_t {
  /// Kernels that come from a program.
  UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL = 0x1,
  /// Host functions, in the manner of OpenCL's `clEnqueueNativeKernel`.
  UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL = 0x2,
  UR_DEVICE_EXEC_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_exec_capability_flag_t;
/// A combination of `ur_device_exec_capability_flag_t` values.
typedef uint32_t ur_device_exec_capability_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_EXEC_CAPABILITY_FLAGS_MASK 0xfffffffc

/// The orderings of the C++ memory model that atomics or fences may ask for.
typedef enum ur_memory_order_capability_flag_t {
  /// Atomicity alone, with no effect on other accesses.
  UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED = 0x1,
  /// Later accesses cannot move ahead of the operation.
  UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE = 0x2,
  /// Earlier accesses cannot move behind the operation.
  UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE = 0x4,
  /// No access can move across the operation.
  UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL = 0x8,
  /// All such operations also fall into one order that everyone observes.
  UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST = 0x10,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_memory_order_capability_flag_t;
/// A combination of `ur_memory_order_capability_flag_t` values.
typedef uint32_t ur_memory_order_capability_flags_t;
/// The bits that no flag uses.
#define UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK 0xffffffe0

/// How far the ordering of an atomic or a fence may reach.
typedef enum ur_memory_scope_capability_flag_t {
  /// No further than the work-item that issues it.
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM = 0x1,
  /// To the work-items that run in step with it.
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP = 0x2,
  /// To all who share its local memory.
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP = 0x4,
  /// To every work-item on the same hardware.
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE = 0x8,
  /// To the host and other devices too.
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM = 0x10,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_memory_scope_capability_flag_t;
/// A combination of `ur_memory_scope_capability_flag_t` values.
typedef uint32_t ur_memory_scope_capability_flags_t;
/// The bits that no flag uses.
#define UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK 0xffffffe0

/// What kernels may do with one kind of USM. No flag at all means that the kind cannot be allocated.
typedef enum ur_device_usm_access_capability_flag_t {
  /// Load and store.
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS = 0x1,
  /// Use atomic operations.
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS = 0x2,
  /// Load and store while the host or another device does too.
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS = 0x4,
  /// Use atomics that also hold against the host and other devices.
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS = 0x8,
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_usm_access_capability_flag_t;
/// A combination of `ur_device_usm_access_capability_flag_t` values.
typedef uint32_t ur_device_usm_access_capability_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK 0xfffffff0

/// Why a device runs below its top frequency.
typedef enum ur_device_throttle_reasons_flag_t {
  /// It draws as much power as it is allowed to.
  UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP = 0x1,
  /// Its supply cannot deliver more amperes.
  UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT = 0x2,
  /// It is too hot.
  UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT = 0x4,
  /// The power supply has signalled trouble.
  UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT = 0x8,
  /// Software has set a lower ceiling.
  UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE = 0x10,
  /// The hardware has lowered the ceiling by itself.
  UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE = 0x20,
  /// A cause that has no flag here.
  UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER = 0x40,
  UR_DEVICE_THROTTLE_REASONS_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_throttle_reasons_flag_t;
/// A combination of `ur_device_throttle_reasons_flag_t` values.
typedef uint32_t ur_device_throttle_reasons_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_THROTTLE_REASONS_FLAGS_MASK 0xffffff80

/// The members of `ur_kernel_launch_property_id_t` that a device honours.
typedef enum ur_kernel_launch_properties_flag_t {
  /// All work-groups of a launch can be resident at once.
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE = 0x1,
  /// Work-groups can be scheduled in clusters.
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION = 0x2,
  /// A launch can ask for extra local memory.
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY = 0x4,
  /// A launch can overlap the tail of the one before it.
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE = 0x8,
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_kernel_launch_properties_flag_t;
/// A combination of `ur_kernel_launch_properties_flag_t` values.
typedef uint32_t ur_kernel_launch_properties_flags_t;
/// The bits that no flag uses.
#define UR_KERNEL_LAUNCH_PROPERTIES_FLAGS_MASK 0xfffffff0

/// The instructions for moving a whole tile of a matrix that an Intel GPU has.
typedef enum ur_exp_device_2d_block_array_capability_flag_t {
  /// A tile can be read into registers at once.
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD = 0x1,
  /// A tile can be written from registers at once.
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE = 0x2,
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_exp_device_2d_block_array_capability_flag_t;
/// A combination of `ur_exp_device_2d_block_array_capability_flag_t` values.
typedef uint32_t ur_exp_device_2d_block_array_capability_flags_t;
/// The bits that no flag uses.
#define UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAGS_MASK 0xfffffffc

/// The kinds of device that an application means to use. They are hints, and the loader lists all devices
/// whatever they say.
typedef enum ur_device_init_flag_t {
  /// Graphics processors will be used.
  UR_DEVICE_INIT_FLAG_GPU = 0x1,
  /// The host's processors will be used.
  UR_DEVICE_INIT_FLAG_CPU = 0x2,
  /// Reconfigurable logic will be used.
  UR_DEVICE_INIT_FLAG_FPGA = 0x4,
  /// Accelerators that compute inside memory will be used.
  UR_DEVICE_INIT_FLAG_MCA = 0x8,
  /// Vision processors will be used.
  UR_DEVICE_INIT_FLAG_VPU = 0x10,
  UR_DEVICE_INIT_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_init_flag_t;
/// A combination of `ur_device_init_flag_t` values.
typedef uint32_t ur_device_init_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_INIT_FLAGS_MASK 0xffffffe0

/// How a queue orders, times and submits its commands.
typedef enum ur_queue_flag_t {
  /// Commands may overlap or swap places unless events or barriers forbid it.
  UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE = 0x1,
  /// Events record the times that `urEventGetProfilingInfo` reads.
  UR_QUEUE_FLAG_PROFILING_ENABLE = 0x2,
  /// Kernels, not the host, submit to this queue. It must also be out of order.
  UR_QUEUE_FLAG_ON_DEVICE = 0x4,
  /// Kernels submit here when they name no queue. It goes with `UR_QUEUE_FLAG_ON_DEVICE`.
  UR_QUEUE_FLAG_ON_DEVICE_DEFAULT = 0x8,
  /// A hint that the application will ask for no events.
  UR_QUEUE_FLAG_DISCARD_EVENTS = 0x10,
  /// A hint to let other queues' work go first.
  UR_QUEUE_FLAG_PRIORITY_LOW = 0x20,
  /// A hint to run this work ahead of other queues'.
  UR_QUEUE_FLAG_PRIORITY_HIGH = 0x40,
  /// A hint to gather commands before the device sees them, which favours throughput.
  UR_QUEUE_FLAG_SUBMISSION_BATCHED = 0x80,
  /// A hint to hand over each command at once, which favours latency.
  UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE = 0x100,
  /// On CUDA, commands go to the legacy null stream. Other backends ignore it.
  UR_QUEUE_FLAG_USE_DEFAULT_STREAM = 0x200,
  /// On CUDA, commands are ordered against the legacy null stream. Other backends ignore it.
  UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM = 0x400,
  /// A hint that waiting threads should sleep, not spin, even if they wake later.
  UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP = 0x800,
  UR_QUEUE_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_queue_flag_t;
/// A combination of `ur_queue_flag_t` values.
typedef uint32_t ur_queue_flags_t;
/// The bits that no flag uses.
#define UR_QUEUE_FLAGS_MASK 0xfffff000

/// Hints about the host's side of an allocation.
typedef enum ur_usm_host_mem_flag_t {
  /// The host will touch the memory first, so its pages should start there.
  UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT = 0x1,
  UR_USM_HOST_MEM_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_usm_host_mem_flag_t;
/// A combination of `ur_usm_host_mem_flag_t` values.
typedef uint32_t ur_usm_host_mem_flags_t;
/// The bits that no flag uses.
#define UR_USM_HOST_MEM_FLAGS_MASK 0xfffffffe

/// Hints about the device's side of an allocation.
typedef enum ur_usm_device_mem_flag_t {
  /// Stores may be gathered and bypass the cache, which makes them fast and loads slow.
  UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED = 0x1,
  /// The device will touch the memory first, so its pages should start there.
  UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT = 0x2,
  /// Kernels will never store to the memory.
  UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY = 0x4,
  UR_USM_DEVICE_MEM_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_usm_device_mem_flag_t;
/// A combination of `ur_usm_device_mem_flag_t` values.
typedef uint32_t ur_usm_device_mem_flags_t;
/// The bits that no flag uses.
#define UR_USM_DEVICE_MEM_FLAGS_MASK 0xfffffff8

/// How a pool treats its memory.
typedef enum ur_usm_pool_flag_t {
  /// Memory is cleared when the pool gets it from the driver. It need not be cleared again on reuse.
  UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK = 0x1,
  /// The driver's own pool does the work, where it has one.
  UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP = 0x2,
  /// Kernels will never store to the pool's memory.
  UR_USM_POOL_FLAG_READ_ONLY_EXP = 0x4,
  UR_USM_POOL_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_usm_pool_flag_t;
/// A combination of `ur_usm_pool_flag_t` values.
typedef uint32_t ur_usm_pool_flags_t;
/// The bits that no flag uses.
#define UR_USM_POOL_FLAGS_MASK 0xfffffff8

/// How a range of USM will be used. Advice can change speed but never results, and an adapter may ignore it.
typedef enum ur_usm_advice_flag_t {
  /// Nothing special is known.
  UR_USM_ADVICE_FLAG_DEFAULT = 0x1,
  /// Stores are rare, so each reader may keep a copy.
  UR_USM_ADVICE_FLAG_SET_READ_MOSTLY = 0x2,
  /// Withdraws the advice that stores are rare.
  UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY = 0x4,
  /// The pages should stay on the queue's device.
  UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION = 0x8,
  /// Withdraws the advice to stay on the device.
  UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION = 0x10,
  /// Atomic operations on the range are rare.
  UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY = 0x20,
  /// Withdraws the advice that atomic operations are rare.
  UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY = 0x40,
  /// The data is reused soon, so it is worth room in the cache.
  UR_USM_ADVICE_FLAG_BIAS_CACHED = 0x80,
  /// The data is streamed once, so it should not displace other data from the cache.
  UR_USM_ADVICE_FLAG_BIAS_UNCACHED = 0x100,
  /// The queue's device should reach the pages without a fault, wherever they are.
  UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE = 0x200,
  /// Withdraws the advice to keep the pages within the device's reach.
  UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE = 0x400,
  /// The host should reach the pages without a fault, wherever they are.
  UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST = 0x800,
  /// Withdraws the advice to keep the pages within the host's reach.
  UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST = 0x1000,
  /// The pages should stay in host memory.
  UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST = 0x2000,
  /// Withdraws the advice to stay in host memory.
  UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST = 0x4000,
  /// The host and the device need to see each other's stores only between commands.
  UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY = 0x8000,
  /// Withdraws the advice that stores may stay unseen during a command.
  UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY = 0x10000,
  UR_USM_ADVICE_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_usm_advice_flag_t;
/// A combination of `ur_usm_advice_flag_t` values.
typedef uint32_t ur_usm_advice_flags_t;
/// The bits that no flag uses.
#define UR_USM_ADVICE_FLAGS_MASK 0xfffe0000

/// Where a prefetch moves memory. No flag at all means the default.
typedef enum ur_usm_migration_flag_t {
  /// To the queue's device.
  UR_USM_MIGRATION_FLAG_DEFAULT = 0x1,
  UR_USM_MIGRATION_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_usm_migration_flag_t;
/// A combination of `ur_usm_migration_flag_t` values.
typedef uint32_t ur_usm_migration_flags_t;
/// The bits that no flag uses.
#define UR_USM_MIGRATION_FLAGS_MASK 0xfffffffe

/// What devices may do with a mapped range.
typedef enum ur_virtual_mem_access_flag_t {
  /// Any touch is a fault.
  UR_VIRTUAL_MEM_ACCESS_FLAG_NONE = 0x1,
  /// Loads and stores both work.
  UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE = 0x2,
  /// Loads work, and a store is a fault.
  UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY = 0x4,
  UR_VIRTUAL_MEM_ACCESS_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_virtual_mem_access_flag_t;
/// A combination of `ur_virtual_mem_access_flag_t` values.
typedef uint32_t ur_virtual_mem_access_flags_t;
/// The bits that no flag uses.
#define UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK 0xfffffff8

/// Options for physical memory. None has a meaning yet.
typedef enum ur_physical_mem_flag_t {
  /// Reserved, and without effect.
  UR_PHYSICAL_MEM_FLAG_TBD = 0x1,
  UR_PHYSICAL_MEM_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_physical_mem_flag_t;
/// A combination of `ur_physical_mem_flag_t` values.
typedef uint32_t ur_physical_mem_flags_t;
/// The bits that no flag uses.
#define UR_PHYSICAL_MEM_FLAGS_MASK 0xfffffffe

/// Options for an allocation in queue order. None has a meaning yet.
typedef enum ur_exp_async_usm_alloc_flag_t {
  /// Reserved, and without effect.
  UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD = 0x1,
  UR_EXP_ASYNC_USM_ALLOC_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_exp_async_usm_alloc_flag_t;
/// A combination of `ur_exp_async_usm_alloc_flag_t` values.
typedef uint32_t ur_exp_async_usm_alloc_flags_t;
/// The bits that no flag uses.
#define UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK 0xfffffffe

/// Where the two sides of an image copy live. Exactly one is given.
typedef enum ur_exp_image_copy_flag_t {
  /// An upload from host memory.
  UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE = 0x1,
  /// A download into host memory.
  UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST = 0x2,
  /// Both sides are image memory or device USM.
  UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE = 0x4,
  /// Both sides are ordinary memory or host USM.
  UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST = 0x8,
  UR_EXP_IMAGE_COPY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_exp_image_copy_flag_t;
/// A combination of `ur_exp_image_copy_flag_t` values.
typedef uint32_t ur_exp_image_copy_flags_t;
/// The bits that no flag uses.
#define UR_EXP_IMAGE_COPY_FLAGS_MASK 0xfffffff0

/// What a device can change in a finalised command buffer.
typedef enum ur_device_command_buffer_update_capability_flag_t {
  /// The values, pointers and buffers that a launch passes.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS = 0x1,
  /// The shape of a launch's work-groups.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE = 0x2,
  /// How many work-items a launch has.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE = 0x4,
  /// The index of a launch's first work-item.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET = 0x8,
  /// Which of its alternatives a launch runs.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE = 0x10,
  /// The events that a command waits for and signals.
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS = 0x20,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_device_command_buffer_update_capability_flag_t;
/// A combination of `ur_device_command_buffer_update_capability_flag_t` values.
typedef uint32_t ur_device_command_buffer_update_capability_flags_t;
/// The bits that no flag uses.
#define UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAGS_MASK 0xffffffc0

/// Hints for `urEnqueueEventsWaitWithBarrierExt`.
typedef enum ur_exp_enqueue_ext_flag_t {
  /// A thread that waits for the event should sleep and not spin, even though it then wakes later.
  UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT = 0x800,
  UR_EXP_ENQUEUE_EXT_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_exp_enqueue_ext_flag_t;
/// A combination of `ur_exp_enqueue_ext_flag_t` values.
typedef uint32_t ur_exp_enqueue_ext_flags_t;
/// The bits that no flag uses.
#define UR_EXP_ENQUEUE_EXT_FLAGS_MASK 0xfffff7ff

/// Options for a native command. None has a meaning yet.
typedef enum ur_exp_enqueue_native_command_flag_t {
  /// Reserved, and without effect.
  UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD = 0x1,
  UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_FORCE_UINT32 = 0x7fffffff
} ur_exp_enqueue_native_command_flag_t;
/// A combination of `ur_exp_enqueue_native_command_flag_t` values.
typedef uint32_t ur_exp_enqueue_native_command_flags_t;
/// The bits that no flag uses.
#define UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK 0xfffffffe

/// What `urAdapterGetInfo` can tell.
typedef enum ur_adapter_info_t {
  /// [ur_backend_t] The kind of driver that the adapter speaks to.
  UR_ADAPTER_INFO_BACKEND = 0,
  /// [uint32_t] How many owners the adapter has. Other threads may change it at any moment.
  UR_ADAPTER_INFO_REFERENCE_COUNT = 1,
  /// [uint32_t] Tells apart several adapters for the same kind of driver, counting from 1.
  UR_ADAPTER_INFO_VERSION = 2,
  UR_ADAPTER_INFO_FORCE_UINT32 = 0x7fffffff
} ur_adapter_info_t;

/// What `urMemGetInfo` can tell about a buffer or an image.
typedef enum ur_mem_info_t {
  /// [size_t, in bytes] How much data the object holds.
  UR_MEM_INFO_SIZE = 0,
  /// [ur_context_handle_t] The context given at creation.
  UR_MEM_INFO_CONTEXT = 1,
  /// [uint32_t] How many references exist. Another thread can change it at once, so it serves only for
  /// debugging.
  UR_MEM_INFO_REFERENCE_COUNT = 2,
  UR_MEM_INFO_FORCE_UINT32 = 0x7fffffff
} ur_mem_info_t;

/// What `urContextGetInfo` can tell.
typedef enum ur_context_info_t {
  /// [uint32_t] The length of `UR_CONTEXT_INFO_DEVICES`.
  UR_CONTEXT_INFO_NUM_DEVICES = 0,
  /// [ur_device_handle_t[]] The devices given at creation, in that order. They are not retained.
  UR_CONTEXT_INFO_DEVICES = 1,
  /// [uint32_t] How many owners the context has. Other threads may change it at any moment.
  UR_CONTEXT_INFO_REFERENCE_COUNT = 2,
  /// [ur_bool_t] Whether `urEnqueueUSMMemcpy2D` works here. If not, SYCL copies with a kernel.
  UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT = 3,
  /// [ur_bool_t] Whether `urEnqueueUSMFill2D` works here. If not, SYCL fills with a kernel.
  UR_CONTEXT_INFO_USM_FILL2D_SUPPORT = 4,
  UR_CONTEXT_INFO_FORCE_UINT32 = 0x7fffffff
} ur_context_info_t;

/// The properties, limits and abilities of a device.
typedef enum ur_device_info_t {
  /// [ur_device_type_t] The class of hardware, which is never one of the two filters.
  UR_DEVICE_INFO_TYPE = 0,
  /// [uint32_t] The maker's PCI or Khronos number, such as 0x10de for NVIDIA.
  UR_DEVICE_INFO_VENDOR_ID = 1,
  /// [uint32_t, optional] The maker's number for this model.
  UR_DEVICE_INFO_DEVICE_ID = 2,
  /// [uint32_t] How many units run work-groups side by side, such as hardware threads on a CPU or
  /// multiprocessors on an NVIDIA GPU.
  UR_DEVICE_INFO_MAX_COMPUTE_UNITS = 3,
  /// [uint32_t] How many dimensions a launch may have.
  UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS = 4,
  /// [size_t[]] The greatest extent of a work-group along each dimension, starting with x.
  UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES = 5,
  /// [size_t] The most work-items in one work-group. A given kernel may allow fewer.
  UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE = 6,
  /// [ur_device_fp_capability_flags_t] What `float` arithmetic provides.
  UR_DEVICE_INFO_SINGLE_FP_CONFIG = 7,
  /// [ur_device_fp_capability_flags_t] What 16-bit floating-point arithmetic provides, or 0 if there is none.
  UR_DEVICE_INFO_HALF_FP_CONFIG = 8,
  /// [ur_device_fp_capability_flags_t] What `double` arithmetic provides, or 0 if there is none.
  UR_DEVICE_INFO_DOUBLE_FP_CONFIG = 9,
  /// [ur_queue_flags_t] The flags that have an effect on this device's queues.
  UR_DEVICE_INFO_QUEUE_PROPERTIES = 10,
  /// [uint32_t] How many 8-bit integers a kernel does best to handle at a time.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR = 11,
  /// [uint32_t] How many 16-bit integers a kernel does best to handle at a time.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT = 12,
  /// [uint32_t] How many 32-bit integers a kernel does best to handle at a time.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT = 13,
  /// [uint32_t] How many 64-bit integers a kernel does best to handle at a time.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG = 14,
  /// [uint32_t] How many 32-bit reals a kernel does best to handle at a time.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT = 15,
  /// [uint32_t] How many 64-bit reals a kernel does best to handle at a time, or 0 without that type.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE = 16,
  /// [uint32_t] How many 16-bit reals a kernel does best to handle at a time, or 0 without that type.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF = 17,
  /// [uint32_t] How many 8-bit integers one instruction of a work-item takes.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR = 18,
  /// [uint32_t] How many 16-bit integers one instruction of a work-item takes.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT = 19,
  /// [uint32_t] How many 32-bit integers one instruction of a work-item takes.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT = 20,
  /// [uint32_t] How many 64-bit integers one instruction of a work-item takes.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG = 21,
  /// [uint32_t] How many 32-bit reals one instruction of a work-item takes.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT = 22,
  /// [uint32_t] How many 64-bit reals one instruction of a work-item takes, or 0 without that type.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE = 23,
  /// [uint32_t] How many 16-bit reals one instruction of a work-item takes, or 0 without that type.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF = 24,
  /// [uint32_t, in MHz] The top speed of the compute units, or 0 if the system does not tell.
  UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY = 25,
  /// [uint32_t, in MHz, optional] The top speed of global memory. With several kinds of memory, it is that of
  /// the slowest.
  UR_DEVICE_INFO_MEMORY_CLOCK_RATE = 26,
  /// [uint32_t, in bits] How wide a pointer is in a kernel.
  UR_DEVICE_INFO_ADDRESS_BITS = 27,
  /// [uint64_t, in bytes] The largest single buffer or piece of device USM.
  UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE = 28,
  /// [ur_bool_t] Whether `urMemImageCreate` and samplers work for this device.
  UR_DEVICE_INFO_IMAGE_SUPPORT = 29,
  /// [uint32_t] How many read-only images one kernel may take.
  UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS = 30,
  /// [uint32_t] How many write-only images one kernel may take.
  UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS = 31,
  /// [uint32_t] How many images one kernel may both load from and store to.
  UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS = 32,
  /// [size_t, in pixels] The longest row of a 1-D or 2-D image.
  UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH = 33,
  /// [size_t, in pixels] The most rows in a 2-D image.
  UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT = 34,
  /// [size_t, in pixels] The longest row of a 3-D image.
  UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH = 35,
  /// [size_t, in pixels] The most rows in a slice of a 3-D image.
  UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT = 36,
  /// [size_t, in pixels] The most slices in a 3-D image.
  UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH = 37,
  /// [size_t, in pixels] The longest 1-D image that can be laid over a buffer.
  UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE = 38,
  /// [size_t] The most layers in an array of images.
  UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE = 39,
  /// [uint32_t] How many samplers one kernel may use.
  UR_DEVICE_INFO_MAX_SAMPLERS = 40,
  /// [size_t, in bytes] The room for all arguments of one kernel together.
  UR_DEVICE_INFO_MAX_PARAMETER_SIZE = 41,
  /// [uint32_t, in bits] The boundary on which buffers start, and on which sub-buffers must.
  UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN = 42,
  /// [ur_device_mem_cache_type_t] Which accesses to global memory are cached.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE = 43,
  /// [uint32_t, in bytes] The unit in which global memory is cached.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE = 44,
  /// [uint64_t, in bytes] The capacity of the last cache before global memory.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE = 45,
  /// [uint64_t, in bytes] All the memory there is for buffers, images and device USM.
  UR_DEVICE_INFO_GLOBAL_MEM_SIZE = 46,
  /// [uint64_t, in bytes, optional] How much global memory no process uses at this moment.
  UR_DEVICE_INFO_GLOBAL_MEM_FREE = 47,
  /// [uint64_t, in bytes] The largest argument in the constant address space.
  UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE = 48,
  /// [uint32_t] How many arguments of one kernel may be in the constant address space.
  UR_DEVICE_INFO_MAX_CONSTANT_ARGS = 49,
  /// [ur_device_local_mem_type_t] Whether local memory is storage of its own or a part of global memory.
  UR_DEVICE_INFO_LOCAL_MEM_TYPE = 50,
  /// [uint64_t, in bytes] The most local memory that one work-group can have.
  UR_DEVICE_INFO_LOCAL_MEM_SIZE = 51,
  /// [ur_bool_t] Whether the device's memory repairs flipped bits.
  UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT = 52,
  /// [ur_bool_t] Whether the device works in the host's own memory. SYCL then lays buffers over the
  /// application's data and does not copy it.
  UR_DEVICE_INFO_HOST_UNIFIED_MEMORY = 53,
  /// [size_t, in ns] The smallest step between two timestamps.
  UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION = 54,
  /// [ur_bool_t] Whether the lowest byte of a number comes first in memory.
  UR_DEVICE_INFO_ENDIAN_LITTLE = 55,
  /// [ur_bool_t] Whether the device takes work at present.
  UR_DEVICE_INFO_AVAILABLE = 56,
  /// [ur_bool_t] Whether programs can be compiled for it at run time.
  UR_DEVICE_INFO_COMPILER_AVAILABLE = 57,
  /// [ur_bool_t] Whether `urProgramLink` works for it.
  UR_DEVICE_INFO_LINKER_AVAILABLE = 58,
  /// [ur_device_exec_capability_flags_t] The kinds of code it runs.
  UR_DEVICE_INFO_EXECUTION_CAPABILITIES = 59,
  /// [ur_queue_flags_t] The flags for queues that kernels submit to, or 0 if kernels cannot submit work.
  UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES = 60,
  /// [ur_queue_flags_t] The flags that have an effect on queues that the host submits to.
  UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES = 61,
  /// [char[]] The fixed functions that the driver offers as kernels, separated by semicolons. It is often
  /// empty.
  UR_DEVICE_INFO_BUILT_IN_KERNELS = 62,
  /// [ur_platform_handle_t] The platform that lists it, or that lists its root device.
  UR_DEVICE_INFO_PLATFORM = 63,
  /// [uint32_t] How many owners a sub-device has. For a root device it never changes.
  UR_DEVICE_INFO_REFERENCE_COUNT = 64,
  /// [char[]] What `urProgramCreateWithIL` takes, as words such as `SPIR-V_1.2`. It is empty if that is
  /// nothing.
  UR_DEVICE_INFO_IL_VERSION = 65,
  /// [char[]] The model, for display.
  UR_DEVICE_INFO_NAME = 66,
  /// [char[]] Who makes the hardware, for display.
  UR_DEVICE_INFO_VENDOR = 67,
  /// [char[]] The release of the installed driver, in its maker's wording.
  UR_DEVICE_INFO_DRIVER_VERSION = 68,
  /// [char[]] `FULL_PROFILE`, or `EMBEDDED_PROFILE` for hardware with OpenCL's reduced feature set.
  UR_DEVICE_INFO_PROFILE = 69,
  /// [char[]] The generation of the device in its backend's terms. On CUDA it is the compute capability, such
  /// as `9.0`, which SYCL parses.
  UR_DEVICE_INFO_VERSION = 70,
  /// [char[]] The level of the driver's API that the device offers, as `major.minor`.
  UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION = 71,
  /// [char[]] Optional features by their OpenCL names, separated by spaces. SYCL derives aspects from names
  /// such as `cl_khr_fp64`.
  UR_DEVICE_INFO_EXTENSIONS = 72,
  /// [size_t, in bytes] How much output one launch can print before some is lost.
  UR_DEVICE_INFO_PRINTF_BUFFER_SIZE = 73,
  /// [ur_bool_t] Whether the application had better order the use of memory shared with a graphics API
  /// itself.
  UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC = 74,
  /// [ur_device_handle_t] The device from which this one was split, or null for a root device. It is not
  /// retained.
  UR_DEVICE_INFO_PARENT_DEVICE = 75,
  /// [ur_device_partition_t[]] The ways in which `urDevicePartition` can split it. The list is empty if there
  /// is none.
  UR_DEVICE_INFO_SUPPORTED_PARTITIONS = 76,
  /// [uint32_t] The most parts that one split can yield.
  UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES = 77,
  /// [ur_device_affinity_domain_flags_t] The domains along which it can be split, or 0.
  UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN = 78,
  /// [ur_device_partition_property_t[]] The terms of the request that made this sub-device. The list is empty
  /// for a root device.
  UR_DEVICE_INFO_PARTITION_TYPE = 79,
  /// [uint32_t] The most sub-groups in one work-group, or 0 without sub-groups.
  UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS = 80,
  /// [ur_bool_t] Whether one sub-group may spin on another of its work-group without starving it.
  UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 81,
  /// [uint32_t[]] The sub-group sizes that a kernel may require.
  UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL = 82,
  /// [ur_device_usm_access_capability_flags_t] What its kernels may do with host USM.
  UR_DEVICE_INFO_USM_HOST_SUPPORT = 83,
  /// [ur_device_usm_access_capability_flags_t] What its kernels may do with device USM.
  UR_DEVICE_INFO_USM_DEVICE_SUPPORT = 84,
  /// [ur_device_usm_access_capability_flags_t] What its kernels may do with shared USM that was allocated for
  /// this device.
  UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT = 85,
  /// [ur_device_usm_access_capability_flags_t] What its kernels may do with shared USM that was allocated for
  /// another device.
  UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT = 86,
  /// [ur_device_usm_access_capability_flags_t] What its kernels may do with ordinary memory, such as that
  /// from `malloc`.
  UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT = 87,
  /// [uint8_t[], optional] Sixteen bytes that identify this piece of hardware across processes and APIs.
  UR_DEVICE_INFO_UUID = 88,
  /// [char[], optional] Where the card sits, as `domain:bus:device.function`.
  UR_DEVICE_INFO_PCI_ADDRESS = 89,
  /// [uint32_t, optional] How many execution units an Intel GPU has in all.
  UR_DEVICE_INFO_GPU_EU_COUNT = 90,
  /// [uint32_t, optional] How many lanes one execution unit has.
  UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH = 91,
  /// [uint32_t, optional] How many slices, the largest building blocks, an Intel GPU has.
  UR_DEVICE_INFO_GPU_EU_SLICES = 92,
  /// [uint32_t, optional] How many execution units share one block of local memory.
  UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE = 93,
  /// [uint32_t, optional] How many blocks of execution units make up a slice.
  UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE = 94,
  /// [uint32_t, optional] How many sub-groups one execution unit keeps resident.
  UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU = 95,
  /// [uint64_t, in bytes/s, optional] The rate that global memory could reach in theory.
  UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH = 96,
  /// [ur_bool_t] Whether images may have gamma-encoded channels.
  UR_DEVICE_INFO_IMAGE_SRGB = 97,
  /// [ur_bool_t] Whether a program must be built for each sub-device, because a build for the root does not
  /// serve them.
  UR_DEVICE_INFO_BUILD_ON_SUBDEVICE = 98,
  /// [ur_bool_t] Whether kernels have atomic operations on eight-byte values.
  UR_DEVICE_INFO_ATOMIC_64 = 99,
  /// [ur_memory_order_capability_flags_t] The orderings that an atomic operation may ask for.
  UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES = 100,
  /// [ur_memory_scope_capability_flags_t] How far an atomic operation may reach.
  UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES = 101,
  /// [ur_memory_order_capability_flags_t] The orderings that a fence may ask for.
  UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES = 102,
  /// [ur_memory_scope_capability_flags_t] How far a fence may reach.
  UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES = 103,
  /// [ur_bool_t] Whether the hardware knows the 16-bit brain floating-point format. Deprecated: Ask
  /// `UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE`.
  UR_DEVICE_INFO_BFLOAT16 = 104,
  /// [uint32_t] How many hardware engines `ur_queue_index_properties_t` can choose from.
  UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES = 105,
  /// [ur_bool_t] Whether `urKernelSetSpecializationConstants` works.
  UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS = 106,
  /// [uint32_t, in bits, optional] How much global memory transfers at a time. With several kinds of memory,
  /// it is that of the narrowest.
  UR_DEVICE_INFO_MEMORY_BUS_WIDTH = 107,
  /// [size_t[3]] The most work-groups of one launch along x, y and z.
  UR_DEVICE_INFO_MAX_WORK_GROUPS_3D = 108,
  /// [ur_bool_t] Whether kernels can arrive at a barrier and wait for it in two separate steps.
  UR_DEVICE_INFO_ASYNC_BARRIER = 109,
  /// [ur_bool_t] Whether a buffer can be placed in a chosen memory bank, as on FPGAs.
  UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT = 110,
  /// [ur_bool_t] Whether `urEnqueueReadHostPipe` and `urEnqueueWriteHostPipe` work.
  UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT = 111,
  /// [uint32_t, optional] How many 32-bit registers the work-items of one work-group have between them.
  UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP = 112,
  /// [uint32_t, optional] The maker's code for the architecture, from which SYCL names Intel hardware.
  UR_DEVICE_INFO_IP_VERSION = 113,
  /// [ur_bool_t] Whether address ranges can be reserved and backed with physical memory separately.
  UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT = 114,
  /// [ur_bool_t] Whether it runs kernels written in Intel's explicit SIMD dialect.
  UR_DEVICE_INFO_ESIMD_SUPPORT = 115,
  /// [ur_device_handle_t[], optional] The root devices that are tiles of this card. The list is empty unless
  /// it is a composite device.
  UR_DEVICE_INFO_COMPONENT_DEVICES = 116,
  /// [ur_device_handle_t, optional] The card of which this root device is one tile, or null.
  UR_DEVICE_INFO_COMPOSITE_DEVICE = 117,
  /// [ur_bool_t] Whether the host can read and write a program's variables by name.
  UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT = 118,
  /// [ur_bool_t] Whether `urUSMPoolCreate` works.
  UR_DEVICE_INFO_USM_POOL_SUPPORT = 119,
  /// [uint32_t] How many of the maker's own core-like blocks there are, which may be coarser than
  /// `UR_DEVICE_INFO_MAX_COMPUTE_UNITS`.
  UR_DEVICE_INFO_NUM_COMPUTE_UNITS = 120,
  /// [ur_bool_t] Whether `urProgramSetSpecializationConstants` works.
  UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS = 121,
  /// [ur_bool_t] Whether the driver reports a failed `assert` in a kernel, so that SYCL need not emulate it.
  UR_DEVICE_INFO_USE_NATIVE_ASSERT = 122,
  /// [ur_device_throttle_reasons_flags_t, optional] What holds its frequency down at this moment, or 0 if
  /// nothing does.
  UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS = 123,
  /// [int32_t, in percent, optional] How fast its fastest fan turns, as a share of the top speed, or -1 if
  /// that cannot be measured.
  UR_DEVICE_INFO_FAN_SPEED = 124,
  /// [int32_t, in mW, optional] The lowest cap that can be put on its consumption, or -1 if that is not
  /// known.
  UR_DEVICE_INFO_MIN_POWER_LIMIT = 125,
  /// [int32_t, in mW, optional] The highest cap that can be put on its consumption, or -1 if that is not
  /// known.
  UR_DEVICE_INFO_MAX_POWER_LIMIT = 126,
  /// [ur_bool_t] Whether the hardware converts between `float` and the 16-bit brain format itself.
  UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE = 127,
  /// [ur_kernel_launch_properties_flags_t] The launch properties that `urEnqueueKernelLaunch` honours.
  UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES = 128,
  /// [uint8_t[], optional] Eight bytes by which Windows identifies the card until the next restart.
  UR_DEVICE_INFO_LUID = 129,
  /// [uint32_t, optional] The one bit that stands for this device among linked cards with the same
  /// `UR_DEVICE_INFO_LUID`.
  UR_DEVICE_INFO_NODE_MASK = 130,
  /// [ur_bool_t] Whether commands can be recorded and replayed.
  UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP = 0x1000,
  /// [ur_device_command_buffer_update_capability_flags_t] Which parts of a recorded launch can be changed
  /// afterwards.
  UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP = 0x1001,
  /// [ur_bool_t] Whether recorded commands can wait for events and signal them.
  UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP = 0x1002,
  /// [ur_bool_t] Whether `urCommandBufferAppendNativeCommandExp` records into a child command buffer.
  UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP = 0x1003,
  /// [ur_bool_t] Whether kernels can reach images through handles that are plain values.
  UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP = 0x2000,
  /// [ur_bool_t] Whether a bindless image can lie in shared USM.
  UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP = 0x2001,
  /// [ur_bool_t] Whether a one-dimensional bindless image can lie in USM.
  UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP = 0x2002,
  /// [ur_bool_t] Whether a two-dimensional bindless image can lie in pitched USM.
  UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP = 0x2003,
  /// [uint32_t, in bytes] The number that must divide the row pitch of an image in USM.
  UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP = 0x2004,
  /// [size_t, in pixels] The longest row of an image in USM.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP = 0x2005,
  /// [size_t, in pixels] The most rows of an image in USM.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP = 0x2006,
  /// [size_t, in bytes] The greatest distance between rows of an image in USM.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP = 0x2007,
  /// [ur_bool_t] Whether an image can have several levels of detail.
  UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP = 0x2008,
  /// [ur_bool_t] Whether filtering can take more samples along one axis than the other.
  UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP = 0x2009,
  /// [uint32_t] The greatest ratio between the two axes of such filtering.
  UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP = 0x200a,
  /// [ur_bool_t] Whether one level of detail can serve as an image of its own.
  UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP = 0x200b,
  /// [ur_bool_t] Whether it can use memory that another API, such as Vulkan, has exported.
  UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP = 0x200c,
  /// [ur_bool_t] Whether its queues can wait for and signal another API's semaphores.
  UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP = 0x200e,
  /// [ur_bool_t] Whether six square faces can form an image that is sampled by direction.
  UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP = 0x2010,
  /// [ur_bool_t] Whether filtering can blend across the edges of such faces.
  UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP = 0x2011,
  /// [ur_bool_t] Whether kernels can read exact pixels of a one-dimensional sampled image in USM.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP = 0x2012,
  /// [ur_bool_t] Whether kernels can read exact pixels of a one-dimensional sampled image in image memory.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP = 0x2013,
  /// [ur_bool_t] Whether kernels can read exact pixels of a two-dimensional sampled image in USM.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP = 0x2014,
  /// [ur_bool_t] Whether kernels can read exact pixels of a two-dimensional sampled image in image memory.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP = 0x2015,
  /// [ur_bool_t] Whether kernels can read exact pixels of a three-dimensional sampled image.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP = 0x2017,
  /// [ur_bool_t] Whether `urEnqueueTimestampRecordingExp` works.
  UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP = 0x2018,
  /// [ur_bool_t] Whether a bindless image can have layers.
  UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP = 0x2019,
  /// [ur_bool_t] Whether a sampler can treat out-of-range coordinates differently along each axis.
  UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP = 0x201a,
  /// [ur_bool_t] Whether kernels can filter a one-dimensional image in USM.
  UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP = 0x201b,
  /// [ur_bool_t] Whether kernels can filter a two-dimensional image in USM.
  UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP = 0x201c,
  /// [ur_bool_t] Whether kernels can read one channel of the four pixels around a point at once.
  UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP = 0x201d,
  /// [ur_bool_t] Whether `urEnqueueNativeCommandExp` works.
  UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP = 0x2020,
  /// [ur_bool_t] Whether the hint to sleep while waiting has any effect.
  UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP = 0x2021,
  /// [ur_exp_device_2d_block_array_capability_flags_t] The instructions it has for moving tiles of a matrix.
  UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP = 0x2022,
  /// [ur_bool_t] Whether USM can be allocated and freed by commands on a queue.
  UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP = 0x2050,
  /// [ur_bool_t] Whether the functions for access to another device's USM work.
  UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP = 0x4000,
  /// [ur_bool_t] Whether `urProgramBuildExp`, `urProgramCompileExp` and `urProgramLinkExp` work.
  UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP = 0x6000,
  /// [ur_bool_t] Whether `urUSMContextMemcpyExp` can copy without a queue.
  UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP = 0x7000,
  /// [ur_bool_t] Whether it can allocate memory for other processes and APIs to import.
  UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP = 0x8000,
  /// [ur_source_language_ext_t[], optional] The languages that `urProgramCreateWithSourceExt` takes for this
  /// device.
  UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT = 0x10000,
  UR_DEVICE_INFO_FORCE_UINT32 = 0x7fffffff
} ur_device_info_t;

/// What `urEventGetInfo` can tell.
typedef enum ur_event_info_t {
  /// [ur_queue_handle_t] Where the command was submitted. It is not retained, and may be null for an imported
  /// event.
  UR_EVENT_INFO_COMMAND_QUEUE = 0,
  /// [ur_context_handle_t] The context in which commands may wait for this event. It is not retained.
  UR_EVENT_INFO_CONTEXT = 1,
  /// [ur_command_t] Which function submitted the command.
  UR_EVENT_INFO_COMMAND_TYPE = 2,
  /// [ur_event_status_t] How far the command has come. Asking never blocks, and asking alone is enough for
  /// the command to finish.
  UR_EVENT_INFO_COMMAND_EXECUTION_STATUS = 3,
  /// [uint32_t] How many owners the event has. Other threads may change it at any moment.
  UR_EVENT_INFO_REFERENCE_COUNT = 4,
  UR_EVENT_INFO_FORCE_UINT32 = 0x7fffffff
} ur_event_info_t;

/// The moments in a command's life, on the device's clock of `urDeviceGetGlobalTimestamps`.
typedef enum ur_profiling_info_t {
  /// [uint64_t, in ns, optional] When the application made the call.
  UR_PROFILING_INFO_COMMAND_QUEUED = 0,
  /// [uint64_t, in ns, optional] When the driver passed the command to the device.
  UR_PROFILING_INFO_COMMAND_SUBMIT = 1,
  /// [uint64_t, in ns, optional] When the device began it.
  UR_PROFILING_INFO_COMMAND_START = 2,
  /// [uint64_t, in ns, optional] When the device finished it.
  UR_PROFILING_INFO_COMMAND_END = 3,
  /// [uint64_t, in ns, optional] When any work that it spawned on the device had finished too.
  UR_PROFILING_INFO_COMMAND_COMPLETE = 4,
  UR_PROFILING_INFO_FORCE_UINT32 = 0x7fffffff
} ur_profiling_info_t;

/// What can be asked about an image's format and shape.
typedef enum ur_image_info_t {
  /// [ur_image_format_t] The channel order and type given at creation.
  UR_IMAGE_INFO_FORMAT = 0,
  /// [size_t, in bytes] How much memory one pixel takes.
  UR_IMAGE_INFO_ELEMENT_SIZE = 1,
  /// [size_t, in bytes] The distance from the start of one row to the start of the next.
  UR_IMAGE_INFO_ROW_PITCH = 2,
  /// [size_t, in bytes] The distance from one slice or layer to the next, or 0 if the image has none.
  UR_IMAGE_INFO_SLICE_PITCH = 3,
  /// [size_t, in pixels] How long each row is.
  UR_IMAGE_INFO_WIDTH = 4,
  /// [size_t, in pixels] How many rows a slice has. It may be 0 for a one-dimensional image.
  UR_IMAGE_INFO_HEIGHT = 5,
  /// [size_t, in pixels] How many slices there are. It may be 0 unless the image is three-dimensional.
  UR_IMAGE_INFO_DEPTH = 6,
  /// [size_t] How many layers there are, or 0 if the image is not an array.
  UR_IMAGE_INFO_ARRAY_SIZE = 7,
  /// [uint32_t] How many ever smaller copies make up a mipmap, or 0 for a plain image.
  UR_IMAGE_INFO_NUM_MIP_LEVELS = 8,
  /// [uint32_t] How many values each pixel keeps for anti-aliasing, or 0 for a plain image.
  UR_IMAGE_INFO_NUM_SAMPLES = 9,
  UR_IMAGE_INFO_FORCE_UINT32 = 0x7fffffff
} ur_image_info_t;

/// What `urKernelGetInfo` can tell.
typedef enum ur_kernel_info_t {
  /// [char[]] The entry point, as the module spells it.
  UR_KERNEL_INFO_FUNCTION_NAME = 0,
  /// [uint32_t] How many parameters the entry point has. Where the binary does not tell, it is how many have
  /// been set.
  UR_KERNEL_INFO_NUM_ARGS = 1,
  /// [uint32_t] How many owners the kernel has. Other threads may change it at any moment.
  UR_KERNEL_INFO_REFERENCE_COUNT = 2,
  /// [ur_context_handle_t] The context of its program. It is not retained.
  UR_KERNEL_INFO_CONTEXT = 3,
  /// [ur_program_handle_t] Where the entry point was found. The handle is not retained.
  UR_KERNEL_INFO_PROGRAM = 4,
  /// [char[]] What the source declared about it, such as `work_group_size_hint(8,1,1)`, separated by spaces.
  /// It is empty if the driver does not keep them.
  UR_KERNEL_INFO_ATTRIBUTES = 5,
  /// [uint32_t, optional] How many registers each work-item occupies.
  UR_KERNEL_INFO_NUM_REGS = 6,
  /// [uint32_t[], in bytes, optional] The memory that each work-item needs for values that fit in no
  /// register, for each of the program's devices.
  UR_KERNEL_INFO_SPILL_MEM_SIZE = 7,
  UR_KERNEL_INFO_FORCE_UINT32 = 0x7fffffff
} ur_kernel_info_t;

/// What `urKernelGetGroupInfo` can tell. Triples are in the order x, y, z.
typedef enum ur_kernel_group_info_t {
  /// [size_t[3], optional] The largest range of a launch. OpenCL drivers know it only for built-in kernels.
  UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE = 0,
  /// [size_t] The most work-items in a work-group, given what this kernel needs.
  UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE = 1,
  /// [size_t[3]] The local size that every launch must have, with 1 for unused dimensions, or three zeros if
  /// it is free.
  UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE = 2,
  /// [size_t, in bytes] The local memory that each work-group needs.
  UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE = 3,
  /// [size_t] Work-groups whose size this divides leave no lane of the hardware idle.
  UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 4,
  /// [size_t, in bytes] The memory that each work-item needs besides registers.
  UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE = 5,
  /// [size_t[3], optional] The bound that the kernel puts on each extent of the local size, or three zeros if
  /// it has none.
  UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE = 6,
  /// [size_t, optional] The bound that the kernel puts on the product of the local size, or 0 if it has none.
  UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE = 7,
  UR_KERNEL_GROUP_INFO_FORCE_UINT32 = 0x7fffffff
} ur_kernel_group_info_t;

/// What `urKernelGetSubGroupInfo` can tell. A device without sub-groups answers 0.
typedef enum ur_kernel_sub_group_info_t {
  /// [uint32_t] The most work-items in one of this kernel's sub-groups.
  UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE = 0,
  /// [uint32_t] The most sub-groups in one of this kernel's work-groups.
  UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS = 1,
  /// [uint32_t] How many sub-groups the kernel requires in each work-group, or 0 if that is free.
  UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS = 2,
  /// [uint32_t] The sub-group size that the kernel requires, or 0 if that is free.
  UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL = 3,
  UR_KERNEL_SUB_GROUP_INFO_FORCE_UINT32 = 0x7fffffff
} ur_kernel_sub_group_info_t;

/// What `urKernelSetExecInfo` can set. An adapter that has no need of a setting accepts and ignores it.
typedef enum ur_kernel_exec_info_t {
  /// [ur_bool_t] Whether the kernel may follow pointers to any USM of the context, not only to its arguments.
  UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS = 0,
  /// [void *[]] The USM that the kernel reaches by following pointers, if indirect access is off.
  UR_KERNEL_EXEC_INFO_USM_PTRS = 1,
  /// [ur_kernel_cache_config_t] How to divide on-chip storage while the kernel runs.
  UR_KERNEL_EXEC_INFO_CACHE_CONFIG = 2,
  UR_KERNEL_EXEC_INFO_FORCE_UINT32 = 0x7fffffff
} ur_kernel_exec_info_t;

/// What `urLoaderConfigGetInfo` can tell.
typedef enum ur_loader_config_info_t {
  /// [char[]] The names that `urLoaderConfigEnableLayer` takes, separated by semicolons.
  UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS = 0,
  /// [uint32_t] How many owners the configuration has. Other threads may change it at any moment.
  UR_LOADER_CONFIG_INFO_REFERENCE_COUNT = 1,
  UR_LOADER_CONFIG_INFO_FORCE_UINT32 = 0x7fffffff
} ur_loader_config_info_t;

/// What `urPlatformGetInfo` can tell.
typedef enum ur_platform_info_t {
  /// [char[]] What the driver calls itself, for display.
  UR_PLATFORM_INFO_NAME = 1,
  /// [char[]] Who makes the driver.
  UR_PLATFORM_INFO_VENDOR_NAME = 2,
  /// [char[]] The driver's release, in its own wording, such as `OpenCL 3.0` or `CUDA 12.4`.
  UR_PLATFORM_INFO_VERSION = 3,
  /// [char[]] Optional features that all of its devices have, as names separated by spaces.
  UR_PLATFORM_INFO_EXTENSIONS = 4,
  /// [char[]] `FULL_PROFILE`, or `EMBEDDED_PROFILE` for a driver with OpenCL's reduced feature set.
  UR_PLATFORM_INFO_PROFILE = 5,
  /// [ur_backend_t] The kind of driver, which is the same as its adapter's.
  UR_PLATFORM_INFO_BACKEND = 6,
  /// [ur_adapter_handle_t] The adapter that listed it. The handle is not retained.
  UR_PLATFORM_INFO_ADAPTER = 7,
  UR_PLATFORM_INFO_FORCE_UINT32 = 0x7fffffff
} ur_platform_info_t;

/// What `urProgramGetInfo` can tell.
typedef enum ur_program_info_t {
  /// [uint32_t] How many owners the program has. Other threads may change it at any moment.
  UR_PROGRAM_INFO_REFERENCE_COUNT = 0,
  /// [ur_context_handle_t] The context given at creation. It is not retained.
  UR_PROGRAM_INFO_CONTEXT = 1,
  /// [uint32_t] The length of `UR_PROGRAM_INFO_DEVICES`.
  UR_PROGRAM_INFO_NUM_DEVICES = 2,
  /// [ur_device_handle_t[]] The devices that the program belongs to. They are not retained.
  /// For a program made by `urProgramCreateWithBinary`, they are exactly the devices passed, in that order.
  /// For any other, they are the context's devices in the context's order, whether it came from IL, from
  /// source text, from a native handle or from linking. Building or linking for only some devices does not
  /// shorten the list.
  UR_PROGRAM_INFO_DEVICES = 3,
  /// [uint8_t[]] The module given to `urProgramCreateWithIL`, with no terminator. It is empty for any other
  /// program.
  UR_PROGRAM_INFO_IL = 4,
  /// [size_t[], in bytes] The length of the native binary for each of `UR_PROGRAM_INFO_DEVICES`, in that
  /// order. It is 0 where there is none yet.
  UR_PROGRAM_INFO_BINARY_SIZES = 5,
  /// [unsigned char *[]] The native binary for each of `UR_PROGRAM_INFO_DEVICES`, in that order. The caller
  /// fills the array with pointers to memory of the lengths in `UR_PROGRAM_INFO_BINARY_SIZES`. A null pointer
  /// skips its device.
  UR_PROGRAM_INFO_BINARIES = 6,
  /// [size_t, optional] How many kernels an executable program has.
  UR_PROGRAM_INFO_NUM_KERNELS = 7,
  /// [char[], optional] What `urKernelCreate` can find in an executable program, separated by semicolons.
  UR_PROGRAM_INFO_KERNEL_NAMES = 8,
  UR_PROGRAM_INFO_FORCE_UINT32 = 0x7fffffff
} ur_program_info_t;

/// What `urProgramGetBuildInfo` can tell.
typedef enum ur_program_build_info_t {
  /// [ur_program_build_status_t] How the latest build, compilation or link went.
  UR_PROGRAM_BUILD_INFO_STATUS = 0,
  /// [char[]] The text that was passed to it, or empty text.
  UR_PROGRAM_BUILD_INFO_OPTIONS = 1,
  /// [char[]] What the compiler or linker had to say, which may be nothing.
  UR_PROGRAM_BUILD_INFO_LOG = 2,
  /// [ur_program_binary_type_t] Whether the code is an object, a library or an executable by now.
  UR_PROGRAM_BUILD_INFO_BINARY_TYPE = 3,
  UR_PROGRAM_BUILD_INFO_FORCE_UINT32 = 0x7fffffff
} ur_program_build_info_t;

/// What `urQueueGetInfo` can tell.
typedef enum ur_queue_info_t {
  /// [ur_context_handle_t] The context given at creation. It is not retained.
  UR_QUEUE_INFO_CONTEXT = 0,
  /// [ur_device_handle_t] Where the commands run. The handle is not retained.
  UR_QUEUE_INFO_DEVICE = 1,
  /// [ur_queue_handle_t] The queue to which this device's kernels submit when they name none, or null. A
  /// device without such queues may refuse the query.
  UR_QUEUE_INFO_DEVICE_DEFAULT = 2,
  /// [ur_queue_flags_t] The options given at creation.
  UR_QUEUE_INFO_FLAGS = 3,
  /// [uint32_t] How many owners the queue has. Other threads may change it at any moment.
  UR_QUEUE_INFO_REFERENCE_COUNT = 4,
  /// [uint32_t, in bytes] The room for commands in a queue made with `UR_QUEUE_FLAG_ON_DEVICE`. Any other
  /// queue may refuse the query with `UR_RESULT_ERROR_INVALID_QUEUE`.
  UR_QUEUE_INFO_SIZE = 5,
  /// [ur_bool_t, optional] Whether all submitted work has finished. Asking never blocks.
  UR_QUEUE_INFO_EMPTY = 6,
  UR_QUEUE_INFO_FORCE_UINT32 = 0x7fffffff
} ur_queue_info_t;

/// What `urSamplerGetInfo` can tell.
typedef enum ur_sampler_info_t {
  /// [uint32_t] How many references exist. Another thread can change it at once, so it serves only for
  /// debugging.
  UR_SAMPLER_INFO_REFERENCE_COUNT = 0,
  /// [ur_context_handle_t] The context given at creation.
  UR_SAMPLER_INFO_CONTEXT = 1,
  /// [ur_bool_t] Whether coordinates run from 0 to 1 across the image.
  UR_SAMPLER_INFO_NORMALIZED_COORDS = 2,
  /// [ur_sampler_addressing_mode_t] What a read gives outside the image.
  UR_SAMPLER_INFO_ADDRESSING_MODE = 3,
  /// [ur_sampler_filter_mode_t] What a read gives between pixel centres.
  UR_SAMPLER_INFO_FILTER_MODE = 4,
  UR_SAMPLER_INFO_FORCE_UINT32 = 0x7fffffff
} ur_sampler_info_t;

/// What `urUSMGetMemAllocInfo` can tell about the allocation around a pointer.
typedef enum ur_usm_alloc_info_t {
  /// [ur_usm_type_t] Its kind, or `UR_USM_TYPE_UNKNOWN` for memory that is no USM. An adapter may count
  /// memory from its driver's own calls as USM.
  UR_USM_ALLOC_INFO_TYPE = 0,
  /// [void *] The address of its first byte.
  UR_USM_ALLOC_INFO_BASE_PTR = 1,
  /// [size_t, in bytes] Its whole length, which is at least what was asked for.
  UR_USM_ALLOC_INFO_SIZE = 2,
  /// [ur_device_handle_t] The device that it was made for, or null for host USM.
  UR_USM_ALLOC_INFO_DEVICE = 3,
  /// [ur_usm_pool_handle_t, optional] The pool that was named when it was made.
  UR_USM_ALLOC_INFO_POOL = 4,
  UR_USM_ALLOC_INFO_FORCE_UINT32 = 0x7fffffff
} ur_usm_alloc_info_t;

/// What can be asked about a pool. The experimental entries go through `urUSMPoolGetInfoExp`.
typedef enum ur_usm_pool_info_t {
  /// [uint32_t] How many references exist. Another thread can change it at once, so it serves only for
  /// debugging.
  UR_USM_POOL_INFO_REFERENCE_COUNT = 0,
  /// [ur_context_handle_t] The context given at creation.
  UR_USM_POOL_INFO_CONTEXT = 1,
  /// [size_t, in bytes] How much the pool may keep before it hands unused memory back to the driver. It can
  /// be set.
  UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP = 0x2050,
  /// [size_t, in bytes] The limit on the pool's growth, or 0 for none.
  UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP = 0x2051,
  /// [size_t, in bytes] How much the pool has from the driver now, in use or not.
  UR_USM_POOL_INFO_RESERVED_CURRENT_EXP = 0x2052,
  /// [size_t, in bytes] The most that the pool has had from the driver at once. Setting it to 0 starts
  /// afresh.
  UR_USM_POOL_INFO_RESERVED_HIGH_EXP = 0x2053,
  /// [size_t, in bytes] How much of the pool the program holds now.
  UR_USM_POOL_INFO_USED_CURRENT_EXP = 0x2054,
  /// [size_t, in bytes] The most that the program has held at once. Setting it to 0 starts afresh.
  UR_USM_POOL_INFO_USED_HIGH_EXP = 0x2055,
  UR_USM_POOL_INFO_FORCE_UINT32 = 0x7fffffff
} ur_usm_pool_info_t;

/// The steps in which memory can be reserved and mapped.
typedef enum ur_virtual_mem_granularity_info_t {
  /// [size_t, in bytes] The smallest step that works.
  UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM = 0x30100,
  /// [size_t, in bytes] The step that gives the best speed, a multiple of the smallest.
  UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED = 0x30101,
  UR_VIRTUAL_MEM_GRANULARITY_INFO_FORCE_UINT32 = 0x7fffffff
} ur_virtual_mem_granularity_info_t;

/// What `urVirtualMemGetInfo` can tell about a mapped range.
typedef enum ur_virtual_mem_info_t {
  /// [ur_virtual_mem_access_flags_t] What devices may do with it now.
  UR_VIRTUAL_MEM_INFO_ACCESS_MODE = 0,
  UR_VIRTUAL_MEM_INFO_FORCE_UINT32 = 0x7fffffff
} ur_virtual_mem_info_t;

/// What `urPhysicalMemGetInfo` can tell.
typedef enum ur_physical_mem_info_t {
  /// [ur_context_handle_t] The context given at creation.
  UR_PHYSICAL_MEM_INFO_CONTEXT = 0,
  /// [ur_device_handle_t] The device that holds the memory.
  UR_PHYSICAL_MEM_INFO_DEVICE = 1,
  /// [size_t, in bytes] How much memory there is.
  UR_PHYSICAL_MEM_INFO_SIZE = 2,
  /// [ur_physical_mem_properties_t] The options given at creation, without their chain.
  UR_PHYSICAL_MEM_INFO_PROPERTIES = 3,
  /// [uint32_t] How many references exist. Another thread can change it at once, so it serves only for
  /// debugging.
  UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT = 4,
  UR_PHYSICAL_MEM_INFO_FORCE_UINT32 = 0x7fffffff
} ur_physical_mem_info_t;

/// What `urCommandBufferGetInfoExp` can tell.
typedef enum ur_exp_command_buffer_info_t {
  /// [uint32_t] How many references exist. Another thread can change it at once, so it serves only for
  /// debugging.
  UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT = 0,
  /// [ur_exp_command_buffer_desc_t] The options given at creation, without their chain.
  UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR = 1,
  UR_EXP_COMMAND_BUFFER_INFO_FORCE_UINT32 = 0x7fffffff
} ur_exp_command_buffer_info_t;

/// Questions about a recorded command. No function of this release takes them.
typedef enum ur_exp_command_buffer_command_info_t {
  /// [uint32_t] How many owners the command has.
  UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT = 0,
  UR_EXP_COMMAND_BUFFER_COMMAND_INFO_FORCE_UINT32 = 0x7fffffff
} ur_exp_command_buffer_command_info_t;

/// What one device can do with another's device USM.
typedef enum ur_exp_peer_info_t {
  /// [int] 1 if loads and stores can be enabled, otherwise 0.
  UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT = 0,
  /// [int] 1 if atomic operations also work across the link, otherwise 0.
  UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT = 1,
  UR_EXP_PEER_INFO_FORCE_UINT32 = 0x7fffffff
} ur_exp_peer_info_t;

/// Options for `urMemBufferCreate`.
/// Its `stype` is `UR_STRUCTURE_TYPE_BUFFER_PROPERTIES`.
typedef struct ur_buffer_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// [optional] The caller's memory that the flags ask to use or to copy, at least as large as the buffer.
  void *pHost;
} ur_buffer_properties_t;

/// The first two fields of every properties record, for walking a chain whose types are not known yet.
typedef struct ur_base_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_base_properties_t;

/// The first two fields of every descriptor, for walking a read-only chain.
typedef struct ur_base_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
} ur_base_desc_t;

/// Leaves room for extensions of `urKernelSetArgValue`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES`.
typedef struct ur_kernel_arg_value_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_kernel_arg_value_properties_t;

/// Leaves room for extensions of `urKernelSetArgLocal`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES`.
typedef struct ur_kernel_arg_local_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_kernel_arg_local_properties_t;

/// Leaves room for extensions of `urKernelSetArgPointer`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES`.
typedef struct ur_kernel_arg_pointer_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_kernel_arg_pointer_properties_t;

/// Leaves room for extensions of `urKernelSetExecInfo`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES`.
typedef struct ur_kernel_exec_info_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_kernel_exec_info_properties_t;

/// Leaves room for extensions of `urKernelSetArgSampler`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES`.
typedef struct ur_kernel_arg_sampler_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
} ur_kernel_arg_sampler_properties_t;

/// What a driver needs to know about a native queue besides its handle.
/// Its `stype` is `UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC`.
typedef struct ur_queue_native_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// [optional] On Level Zero, points to an `int32_t` that is 1 for an immediate command list and 0 for a
  /// command queue.
  void *pNativeData;
} ur_queue_native_desc_t;

/// Names the object to import on Windows.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE`.
typedef struct ur_exp_win32_handle_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The value that the other API exported. The caller still closes it.
  void *handle;
} ur_exp_win32_handle_t;

/// The head of a chain that holds the system's handle for some memory.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC`.
typedef struct ur_exp_external_mem_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
} ur_exp_external_mem_desc_t;

/// The head of a chain that holds the system's handle for a semaphore.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC`.
typedef struct ur_exp_external_semaphore_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
} ur_exp_external_semaphore_desc_t;

/// Cleans up something of the application's that must not outlive a context.
/// @param pUserData The pointer given when the deleter was registered.
typedef void (*ur_context_extended_deleter_t)(void *pUserData);

/// Records work through the driver's own API, into the native handle of a command buffer.
/// @param pUserData The pointer that was passed along with the function.
typedef void (*ur_exp_command_buffer_native_command_function_t)(void *pUserData);

/// Asks to place a buffer on one memory channel. Devices without channels ignore it.
/// Its `stype` is `UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES`.
typedef struct ur_buffer_channel_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// The device's number for the channel.
  uint32_t channel;
} ur_buffer_channel_properties_t;

/// Asks to place a buffer in one of a device's several global memories. Other devices ignore it.
/// Its `stype` is `UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES`.
typedef struct ur_buffer_alloc_location_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// The device's number for that memory.
  uint32_t location;
} ur_buffer_alloc_location_properties_t;

/// Ties a new queue to one of the device's hardware engines.
/// Its `stype` is `UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES`.
typedef struct ur_queue_index_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Which engine, below `UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES`.
  uint32_t computeIndex;
} ur_queue_index_properties_t;

/// Asks to place USM in one of a device's several global memories. Other devices ignore it.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC`.
typedef struct ur_usm_alloc_location_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The device's number for that memory.
  uint32_t location;
} ur_usm_alloc_location_desc_t;

/// A range within a buffer.
/// Its `stype` is `UR_STRUCTURE_TYPE_BUFFER_REGION`.
typedef struct ur_buffer_region_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// [in bytes] Where the range starts. Drivers may require a multiple of
  /// `UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN`.
  size_t origin;
  /// [in bytes] How long the range is.
  size_t size;
} ur_buffer_region_t;

/// A value for one constant that a SPIR-V module leaves open until it is built.
typedef struct ur_specialization_constant_info_t {
  /// The number in the constant's `SpecId` decoration.
  uint32_t id;
  /// [in bytes] The width of the constant's type, which is 1 for a truth value.
  size_t size;
  /// [`size` bytes] The value, which is copied during the call.
  const void *pValue;
} ur_specialization_constant_info_t;

/// Tunes which requests a pool serves, and how it grows.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC`.
typedef struct ur_usm_pool_limits_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// [in bytes] Larger requests go straight to the driver, and return to it when freed.
  size_t maxPoolableSize;
  /// [in bytes] The least that the pool takes from the driver at a time.
  size_t minDriverAllocSize;
} ur_usm_pool_limits_desc_t;

/// Options for wrapping a driver's buffer or image.
/// Its `stype` is `UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES`.
typedef struct ur_mem_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the last release also destroys the driver's object.
  bool isNativeHandleOwned;
} ur_mem_native_properties_t;

/// Options for `urContextCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES`.
typedef struct ur_context_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference, so that the last release destroys the native context.
  bool isNativeHandleOwned;
} ur_context_native_properties_t;

/// Options for `urDeviceCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES`.
typedef struct ur_device_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference to a native sub-device.
  bool isNativeHandleOwned;
} ur_device_native_properties_t;

/// Options for `urEventCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES`.
typedef struct ur_event_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference, so that the last release destroys the native event.
  bool isNativeHandleOwned;
} ur_event_native_properties_t;

/// Options for `urKernelCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES`.
typedef struct ur_kernel_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference, so that the last release destroys the native kernel.
  bool isNativeHandleOwned;
} ur_kernel_native_properties_t;

/// Options for `urPlatformCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES`.
typedef struct ur_platform_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference. No driver counts platforms, so it has no effect.
  bool isNativeHandleOwned;
} ur_platform_native_properties_t;

/// Options for `urProgramCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES`.
typedef struct ur_program_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference, so that the last release destroys the native program.
  bool isNativeHandleOwned;
} ur_program_native_properties_t;

/// Options for `urQueueCreateWithNativeHandle`.
/// Its `stype` is `UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES`.
typedef struct ur_queue_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the caller hands over its reference, so that the last release destroys the native queue.
  bool isNativeHandleOwned;
} ur_queue_native_properties_t;

/// Options for wrapping a driver's sampler.
/// Its `stype` is `UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES`.
typedef struct ur_sampler_native_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the last release also destroys the driver's object.
  bool isNativeHandleOwned;
} ur_sampler_native_properties_t;

/// The corner at which a box begins inside pitched memory or an image.
typedef struct ur_rect_offset_t {
  /// The distance along a row, in bytes for memory and in pixels for an image.
  uint64_t x;
  /// How many rows to skip.
  uint64_t y;
  /// How many slices to skip.
  uint64_t z;
} ur_rect_offset_t;

/// The extent of a box. Dimensions that are not used are 1.
typedef struct ur_rect_region_t {
  /// The length of one row, in bytes for memory and in pixels for an image.
  uint64_t width;
  /// How many rows each slice has.
  uint64_t height;
  /// How many slices there are.
  uint64_t depth;
} ur_rect_region_t;

/// Options for `urContextCreate`.
/// Its `stype` is `UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES`.
typedef struct ur_context_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Leave this 0.
  ur_context_flags_t flags;
} ur_context_properties_t;

/// One candidate for `urDeviceSelectBinary`. SYCL leaves its `stype` zero, which is accepted.
/// Its `stype` is `UR_STRUCTURE_TYPE_DEVICE_BINARY`.
typedef struct ur_device_binary_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// What the code was compiled for, such as `UR_DEVICE_BINARY_TARGET_SPIRV64`.
  const char *pDeviceTargetSpec;
} ur_device_binary_t;

/// A place in the application's source, to which a trace attributes a call.
typedef struct ur_code_location_t {
  /// [optional] The function that made the call.
  const char *functionName;
  /// [optional] The path of the file that holds that function.
  const char *sourceFile;
  /// The line in that file, counted from 1.
  uint32_t lineNumber;
  /// The position in that line, counted from 1.
  uint32_t columnNumber;
} ur_code_location_t;

/// The payload of one entry of metadata.
typedef union ur_program_metadata_value_t {
  /// [for `UR_PROGRAM_METADATA_TYPE_UINT32`] A small number, such as a required sub-group size.
  uint32_t data32;
  /// [for `UR_PROGRAM_METADATA_TYPE_UINT64`] A large number.
  uint64_t data64;
  /// [for `UR_PROGRAM_METADATA_TYPE_STRING`] Null-terminated text.
  char *pString;
  /// [for `UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY`] An eight-byte length in bits, and then the bytes.
  void *pData;
} ur_program_metadata_value_t;

/// The amount or domain that goes with a way of splitting.
typedef union ur_device_partition_value_t {
  /// [for `UR_DEVICE_PARTITION_EQUALLY`] How many compute units each sub-device gets.
  uint32_t equally;
  /// [for `UR_DEVICE_PARTITION_BY_COUNTS`] How many compute units this one sub-device gets.
  uint32_t count;
  /// [for `UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`] The one domain along which to split.
  ur_device_affinity_domain_flags_t affinity_domain;
} ur_device_partition_value_t;

/// What one pixel looks like in memory.
typedef struct ur_image_format_t {
  /// Which channels it has.
  ur_image_channel_order_t channelOrder;
  /// How each of them is stored.
  ur_image_channel_type_t channelType;
} ur_image_format_t;

/// The shape of an image, and the layout of the host memory that it starts from.
/// Its `stype` is `UR_STRUCTURE_TYPE_IMAGE_DESC`.
typedef struct ur_image_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// How many dimensions it has, and whether it has layers.
  ur_mem_type_t type;
  /// [in pixels] How long each row is.
  size_t width;
  /// [in pixels] How many rows a slice has, with two or three dimensions.
  size_t height;
  /// [in pixels] How many slices there are, with three dimensions.
  size_t depth;
  /// How many layers an array has.
  size_t arraySize;
  /// [in bytes] The distance between rows in the memory given, or 0 if they are packed.
  size_t rowPitch;
  /// [in bytes] The distance between slices or layers in the memory given, or 0 if they are packed.
  size_t slicePitch;
  /// How many levels a bindless mipmap has. Otherwise 0.
  uint32_t numMipLevel;
  /// Reserved for multisampling, and always 0.
  uint32_t numSamples;
} ur_image_desc_t;

/// Options for `urKernelSetArgMemObj`.
/// Its `stype` is `UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES`.
typedef struct ur_kernel_arg_mem_obj_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Whether the kernel reads, writes or does both. Copies on other devices stay valid if it only reads.
  ur_mem_flags_t memoryAccess;
} ur_kernel_arg_mem_obj_properties_t;

/// The setting that goes with a launch property.
typedef union ur_kernel_launch_property_value_t {
  /// [for `UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION`] How many work-groups a cluster spans. Unlike the
  /// launch's sizes, its first `workDim` entries end with x.
  uint32_t clusterDim[3];
  /// [for `UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE`] Any value but 0 turns the property on.
  int cooperative;
  /// [in bytes, for `UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY`] How much to set aside, ahead of the
  /// memory for local arguments.
  size_t workgroup_mem_size;
  /// [for `UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE`] Any value but 0 allows the overlap.
  int opportunistic_queue_serialize;
} ur_kernel_launch_property_value_t;

/// Names the object to import on a POSIX system.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR`.
typedef struct ur_exp_file_descriptor_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The descriptor that the other API exported. After a successful import it belongs to the driver.
  int fd;
} ur_exp_file_descriptor_t;

/// Options for `urQueueCreate`.
/// Its `stype` is `UR_STRUCTURE_TYPE_QUEUE_PROPERTIES`.
typedef struct ur_queue_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// How the queue behaves. With 0 it is in order and does not profile.
  ur_queue_flags_t flags;
} ur_queue_properties_t;

/// Gives each dimension its own edge handling, in place of the sampler's single mode.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES`.
typedef struct ur_exp_sampler_addr_modes_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// What a read gives outside the image along x, y and z.
  ur_sampler_addressing_mode_t addrModes[3];
} ur_exp_sampler_addr_modes_t;

/// The choices that make up a sampler.
/// Its `stype` is `UR_STRUCTURE_TYPE_SAMPLER_DESC`.
typedef struct ur_sampler_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// Whether coordinates run from 0 to 1 across the image. Otherwise they count pixels.
  bool normalizedCoords;
  /// What a read gives outside the image.
  ur_sampler_addressing_mode_t addressingMode;
  /// What a read gives between pixel centres.
  ur_sampler_filter_mode_t filterMode;
} ur_sampler_desc_t;

/// Options for one allocation of USM.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_DESC`.
typedef struct ur_usm_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// How the memory will be used.
  ur_usm_advice_flags_t hints;
  /// [in bytes] A power of two that divides the address, or 0 for one that suits every type of the device.
  uint32_t align;
} ur_usm_desc_t;

/// Further options for host USM and shared USM.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_HOST_DESC`.
typedef struct ur_usm_host_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// Hints about the host's use of the memory.
  ur_usm_host_mem_flags_t flags;
} ur_usm_host_desc_t;

/// Further options for device USM and shared USM.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_DEVICE_DESC`.
typedef struct ur_usm_device_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// Hints about the device's use of the memory.
  ur_usm_device_mem_flags_t flags;
} ur_usm_device_desc_t;

/// Options for a new pool.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_POOL_DESC`.
typedef struct ur_usm_pool_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// How the pool treats its memory.
  ur_usm_pool_flags_t flags;
} ur_usm_pool_desc_t;

/// Options for `urPhysicalMemCreate`.
/// Its `stype` is `UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES`.
typedef struct ur_physical_mem_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Reserved, so pass 0.
  ur_physical_mem_flags_t flags;
} ur_physical_mem_properties_t;

/// Options for one allocation in queue order.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES`.
typedef struct ur_exp_async_usm_alloc_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Reserved, so pass 0.
  ur_exp_async_usm_alloc_flags_t flags;
} ur_exp_async_usm_alloc_properties_t;

/// Makes a pool carve its allocations out of USM that the caller already has.
/// Its `stype` is `UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC`.
typedef struct ur_usm_pool_buffer_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The start of that memory, which must outlive the pool.
  void *pMem;
  /// [in bytes] How much of it the pool may use.
  size_t size;
  /// Which kind of USM it is.
  ur_usm_type_t memType;
  /// [optional] The device that it was allocated for, unless it is host USM.
  ur_device_handle_t device;
} ur_usm_pool_buffer_desc_t;

/// How a sampler chooses among the levels of a mipmap.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES`.
typedef struct ur_exp_sampler_mip_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// The most detailed level that may be read.
  float minMipmapLevelClamp;
  /// The coarsest level that may be read.
  float maxMipmapLevelClamp;
  /// How much longer than wide the filtered area may be.
  float maxAnisotropy;
  /// Whether a read takes the closest level or blends two.
  ur_sampler_filter_mode_t mipFilterMode;
} ur_exp_sampler_mip_properties_t;

/// How a sampler reads a cubemap.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES`.
typedef struct ur_exp_sampler_cubemap_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// What happens where two faces meet.
  ur_exp_sampler_cubemap_filter_mode_t cubemapFilterMode;
} ur_exp_sampler_cubemap_properties_t;

/// Options for a new command buffer.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC`.
typedef struct ur_exp_command_buffer_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// Whether commands may be changed after finalising.
  ur_bool_t isUpdatable;
  /// Whether each command waits for the one before it, so that no sync points are needed.
  ur_bool_t isInOrder;
  /// Whether the event of a replay should carry times.
  ur_bool_t enableProfiling;
} ur_exp_command_buffer_desc_t;

/// Options for `urEnqueueEventsWaitWithBarrierExt`.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES`.
typedef struct ur_exp_enqueue_ext_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Hints, which an adapter may ignore.
  ur_exp_enqueue_ext_flags_t flags;
} ur_exp_enqueue_ext_properties_t;

/// Options for `urEnqueueNativeCommandExp`.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES`.
typedef struct ur_exp_enqueue_native_command_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// Reserved, so pass 0.
  ur_exp_enqueue_native_command_flags_t flags;
} ur_exp_enqueue_native_command_properties_t;

/// Takes one log message from an adapter. It may run on any thread, and must not call the API.
/// @param level How serious the message is.
/// @param pLoggerMsg The null-terminated text, which lasts until the callback returns.
/// @param pUserData The pointer given when the callback was set.
typedef void (*ur_logger_callback_t)(ur_logger_level_t level, const char *pLoggerMsg, void *pUserData);

/// Hears of a command's progress. It may run on any thread, and must not block on other commands.
/// @param hEvent The event on which the callback was set.
/// @param execStatus The step for which it was set.
/// @param pUserData The pointer given when it was set.
typedef void (*ur_event_callback_t)(ur_event_handle_t hEvent, ur_execution_info_t execStatus,
                                    void *pUserData);

/// Submits work through the driver's own API, to the native handle that the queue gives during the call. It
/// must not wait for that work.
/// @param hQueue The queue that the command was submitted to.
/// @param pUserData The pointer that was passed along with the function.
typedef void (*ur_exp_enqueue_native_command_function_t)(ur_queue_handle_t hQueue, void *pUserData);

/// New bytes, or a new amount of local memory, for one argument of a recorded launch.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_value_arg_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The argument's position in the kernel's parameter list, from 0.
  uint32_t argIndex;
  /// [in bytes] How large the value or the local memory is.
  size_t argSize;
  /// [optional] Reserved options.
  const ur_kernel_arg_value_properties_t *pProperties;
  /// [optional] The bytes, which are copied during the call, or null for local memory.
  const void *pNewValueArg;
} ur_exp_command_buffer_update_value_arg_desc_t;

/// A new address for one argument of a recorded launch.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_pointer_arg_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The argument's position in the kernel's parameter list, from 0.
  uint32_t argIndex;
  /// [optional] Reserved options.
  const ur_kernel_arg_pointer_properties_t *pProperties;
  /// [optional] Points to a variable that holds the address. Unlike in `urKernelSetArgPointer`, it is not the
  /// address itself.
  const void *pNewPointerArg;
} ur_exp_command_buffer_update_pointer_arg_desc_t;

/// The box that an image copy moves, counted in pixels.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION`.
typedef struct ur_exp_image_copy_region_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// Its first pixel in the source.
  ur_rect_offset_t srcOffset;
  /// Where that pixel goes in the destination.
  ur_rect_offset_t dstOffset;
  /// Its width, height and depth, each at least 1.
  ur_rect_region_t copyExtent;
} ur_exp_image_copy_region_t;

/// Tells the tracing layer where the call now in progress on this thread came from.
/// @param pUserData The pointer given when the callback was set.
typedef ur_code_location_t (*ur_code_location_callback_t)(void *pUserData);

/// A fact about a kernel or a variable that the binary itself cannot carry. Entries with unknown names are
/// ignored.
/// After a kernel's name, `@reqd_work_group_size` and `@max_work_group_size` take one to three `uint32_t` in
/// a byte array, x first. `@max_linear_work_group_size` and `@reqd_sub_group_size` take a number. After a
/// device global's name, `@global_id_mapping` takes its symbol in a byte array.
typedef struct ur_program_metadata_t {
  /// The subject, then `@`, then the kind of fact.
  const char *pName;
  /// How `value` is to be read.
  ur_program_metadata_type_t type;
  /// [in bytes] The length of a byte array, with its first eight bytes, or of a string. It is not read for
  /// numbers.
  size_t size;
  /// [selected by `type`] The fact itself.
  ur_program_metadata_value_t value;
} ur_program_metadata_t;

/// One term of a request to split a device.
typedef struct ur_device_partition_property_t {
  /// The way of splitting.
  ur_device_partition_t type;
  /// [selected by `type`] Its amount or domain.
  ur_device_partition_value_t value;
} ur_device_partition_property_t;

/// A new buffer or image for one argument of a recorded launch.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_memobj_arg_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The argument's position in the kernel's parameter list, from 0.
  uint32_t argIndex;
  /// [optional] How the kernel accesses it.
  const ur_kernel_arg_mem_obj_properties_t *pProperties;
  /// [optional] The object to pass, or null for a null pointer.
  ur_mem_handle_t hNewMemObjArg;
} ur_exp_command_buffer_update_memobj_arg_desc_t;

/// One special request for a launch.
typedef struct ur_kernel_launch_property_t {
  /// What is asked for.
  ur_kernel_launch_property_id_t id;
  /// [selected by `id`] Its setting.
  ur_kernel_launch_property_value_t value;
} ur_kernel_launch_property_t;

/// Facts that accompany a new program's code. They are copied during the call.
/// Its `stype` is `UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES`.
typedef struct ur_program_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// How many entries there are.
  uint32_t count;
  /// [optional, `count` elements] The entries, in any order.
  const ur_program_metadata_t *pMetadatas;
} ur_program_properties_t;

/// A whole request to split a device.
/// Its `stype` is `UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES`.
typedef struct ur_device_partition_properties_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  void *pNext;
  /// [`PropCount` elements] One term, or one for each sub-device when splitting by counts. All have the same
  /// type.
  const ur_device_partition_property_t *pProperties;
  /// How many terms there are.
  size_t PropCount;
} ur_device_partition_properties_t;

/// The changes to one recorded launch. What is null or empty stays as it was, except that a new global size
/// without a local size lets the adapter choose the work-groups.
/// Its `stype` is `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC`.
typedef struct ur_exp_command_buffer_update_kernel_launch_desc_t {
  /// Names the type of this record.
  ur_structure_type_t stype;
  /// [optional] The first record that extends this one.
  const void *pNext;
  /// The launch to change.
  ur_exp_command_buffer_command_handle_t hCommand;
  /// [optional] One of the kernels named when the launch was appended. With another kernel, every argument
  /// must be given anew.
  ur_kernel_handle_t hNewKernel;
  /// How many buffer and image arguments change.
  uint32_t numNewMemObjArgs;
  /// How many pointer arguments change.
  uint32_t numNewPointerArgs;
  /// How many value and local memory arguments change.
  uint32_t numNewValueArgs;
  /// How many dimensions the launch has, from 1 to 3. To change it, give the offset and the global size too.
  uint32_t newWorkDim;
  /// [optional, `numNewMemObjArgs` elements] The buffers and images to pass from now on.
  const ur_exp_command_buffer_update_memobj_arg_desc_t *pNewMemObjArgList;
  /// [optional, `numNewPointerArgs` elements] The addresses to pass from now on.
  const ur_exp_command_buffer_update_pointer_arg_desc_t *pNewPointerArgList;
  /// [optional, `numNewValueArgs` elements] The values and amounts of local memory to pass from now on.
  const ur_exp_command_buffer_update_value_arg_desc_t *pNewValueArgList;
  /// [optional, `newWorkDim` elements] The index of the first work-item in each dimension.
  size_t *pNewGlobalWorkOffset;
  /// [optional, `newWorkDim` elements] How many work-items each dimension has.
  size_t *pNewGlobalWorkSize;
  /// [optional, `newWorkDim` elements] How many work-items a work-group has in each dimension.
  size_t *pNewLocalWorkSize;
} ur_exp_command_buffer_update_kernel_launch_desc_t;

// ---- Adapters ----

/// Lists the loaded adapters, including those that found no device. Each handle written is a reference that
/// the caller releases.
/// @param NumEntries How many handles `phAdapters` has room for.
/// @param phAdapters [out, optional, `NumEntries` elements] Receives as many adapters as fit. Pass null to
/// count them.
/// @param pNumAdapters [out, optional] Receives how many adapters there are in all.
/// @pre If `phAdapters` is not null, `NumEntries` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Counting retains nothing, and listing retains each adapter once.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters,
                                                 uint32_t *pNumAdapters);

/// Gives up one reference to an adapter. After the last, its platforms and devices may not be used until
/// `urAdapterGet` returns it again.
/// @param hAdapter The adapter to let go.
/// @post The reference count shrinks by one.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterRelease(ur_adapter_handle_t hAdapter);

/// Adds an owner to an adapter.
/// @param hAdapter The adapter to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterRetain(ur_adapter_handle_t hAdapter);

/// Explains the latest failure of this adapter on the calling thread. After
/// `UR_RESULT_ERROR_ADAPTER_SPECIFIC` the text names the driver call and its code. Urchin's adapters explain
/// every other failure too.
/// @param hAdapter The adapter whose call failed.
/// @param ppMessage [out] Receives null-terminated text that lasts until this thread next calls the adapter.
/// @param pError [out] Receives the driver's own error code, or 0 if the driver was not involved.
/// @post After a failed call, the message is not empty.
/// @post A failure on another thread leaves this thread's message as it was.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterGetLastError(ur_adapter_handle_t hAdapter,
                                                          const char **ppMessage, int32_t *pError);

/// Answers one query about an adapter.
/// @param hAdapter The adapter in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName,
                                                     size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Sends an adapter's log messages to a function as well, whatever the `UR_LOG_` variables say.
/// @param hAdapter The adapter to listen to.
/// @param pfnLoggerCallback Takes each message. It replaces any earlier callback.
/// @param pUserData [optional] Handed to the callback unchanged.
/// @param level The least serious level to pass on.
/// @post At the debug level, the callback gets a message and its user data when a call fails.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter,
                                                               ur_logger_callback_t pfnLoggerCallback,
                                                               void *pUserData, ur_logger_level_t level);

/// Changes which messages reach an adapter's log callback.
/// @param hAdapter The adapter whose callback is meant.
/// @param level The least serious level to pass on.
/// @post At the quiet level, the callback gets nothing.
UR_APIEXPORT ur_result_t UR_APICALL urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter,
                                                                    ur_logger_level_t level);

// ---- Buffers ----

/// Makes a buffer that all devices of a context can use. Its contents are undefined unless the flags name
/// host memory. Device memory may be claimed only at first use.
/// @param hContext The context that owns the buffer.
/// @param flags Access by kernels, and the role of `pHost`.
/// @param size [in bytes] How much the buffer holds.
/// @param pProperties [optional] Host memory and placement hints.
/// @param phBuffer [out] Receives the buffer, with one reference.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_BUFFER_SIZE.
/// @pre If `flags` includes `UR_MEM_FLAG_USE_HOST_POINTER` or `UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER`,
/// `pProperties` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_HOST_PTR.
/// @pre When `pProperties` is given, if `flags` includes `UR_MEM_FLAG_USE_HOST_POINTER` or
/// `UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER`, `pProperties->pHost` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_HOST_PTR.
/// @pre When `pProperties` is given, if `pProperties->pHost` is not null, `flags` must include
/// `UR_MEM_FLAG_USE_HOST_POINTER` or `UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER`. Otherwise:
/// UR_RESULT_ERROR_INVALID_HOST_PTR.
/// @post With either flag that names host memory, a read of the new buffer gives that memory's bytes.
UR_APIEXPORT ur_result_t UR_APICALL urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags,
                                                      size_t size, const ur_buffer_properties_t *pProperties,
                                                      ur_mem_handle_t *phBuffer);

/// Adds a reference to a buffer or an image.
/// @param hMem The object to keep alive.
/// @post `UR_MEM_INFO_REFERENCE_COUNT` is one higher.
UR_APIEXPORT ur_result_t UR_APICALL urMemRetain(ur_mem_handle_t hMem);

/// Drops a reference to a buffer or an image. After the last one, its memory is freed as soon as no submitted
/// command needs it.
/// @param hMem The object that the caller is done with.
/// @post A read that was submitted before the last release still delivers its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urMemRelease(ur_mem_handle_t hMem);

/// Makes a buffer that is a window on part of another. The two share their bytes, and the part keeps the
/// whole alive.
/// @param hBuffer The whole, which must not be a part itself.
/// @param flags Access by kernels, which cannot exceed that of the whole. Host memory is inherited, so its
/// flags are not given here.
/// @param bufferCreateType How to read `pRegion`.
/// @param pRegion The bytes that the part covers.
/// @param phMem [out] Receives the part, with one reference.
/// @pre `pRegion->size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_BUFFER_SIZE.
/// @pre A range of `pRegion->size` from `pRegion->origin` must fit within the `UR_MEM_INFO_SIZE` of
/// `hBuffer`. Otherwise: UR_RESULT_ERROR_INVALID_BUFFER_SIZE.
/// @post What is written through the part can be read through the whole at the part's origin.
UR_APIEXPORT ur_result_t UR_APICALL urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags,
                                                         ur_buffer_create_type_t bufferCreateType,
                                                         const ur_buffer_region_t *pRegion,
                                                         ur_mem_handle_t *phMem);

/// Gives the driver's object behind a buffer or an image, without adding a reference to it.
/// @param hMem The object to look behind.
/// @param hDevice [optional] The device whose copy is wanted. Adapters that keep one copy for each device
/// need it.
/// @param phNativeMem [out] Receives a value such as a `cl_mem` or a `CUdeviceptr`.
/// @post Asking twice for the same device gives the same value.
UR_APIEXPORT ur_result_t UR_APICALL urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice,
                                                         ur_native_handle_t *phNativeMem);

/// Wraps a buffer that was made with the driver's own API.
/// @param hNativeMem The driver's name for the buffer.
/// @param hContext A context that wraps the driver's context of that buffer.
/// @param pProperties [optional] Who owns the driver's buffer. Without it, the caller does.
/// @param phMem [out] Receives the wrapper, with one reference.
/// @post Wrapping a buffer's native handle gives a buffer with the same size and bytes.
UR_APIEXPORT ur_result_t UR_APICALL
urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext,
                                  const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem);

/// Answers a question that applies to buffers and images alike.
/// @param hMemory The object to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName,
                                                 size_t propSize, void *pPropValue, size_t *pPropSizeRet);

// ---- Buffer commands ----

/// Copies part of a buffer into host memory.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to read.
/// @param blockingRead Whether to return only once the bytes have arrived.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param pDst [out, `size` bytes] Where the bytes go.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `pDst` stays valid until the command completes.
/// @post A blocking call returns with the range's bytes in place, and nothing around them changed.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer,
                                                           bool blockingRead, size_t offset, size_t size,
                                                           void *pDst, uint32_t numEventsInWaitList,
                                                           const ur_event_handle_t *phEventWaitList,
                                                           ur_event_handle_t *phEvent);

/// Copies host memory into part of a buffer.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to change.
/// @param blockingWrite Whether to return only once the source may be reused.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param pSrc [`size` bytes] The bytes to store.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `pSrc` stays valid and unchanged until the command completes.
/// @post After a blocking call the source may be overwritten, and the buffer still gets the old bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer,
                                                            bool blockingWrite, size_t offset, size_t size,
                                                            const void *pSrc, uint32_t numEventsInWaitList,
                                                            const ur_event_handle_t *phEventWaitList,
                                                            ur_event_handle_t *phEvent);

/// Copies a box of bytes from a buffer into host memory. Each side has its own pitches.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to read.
/// @param blockingRead Whether to return only once the bytes have arrived.
/// @param bufferOrigin The box's first byte in the buffer.
/// @param hostOrigin The box's first byte in host memory.
/// @param region The box's extent, in bytes, rows and slices.
/// @param bufferRowPitch [in bytes] The distance between rows in the buffer, or 0 if they are packed.
/// @param bufferSlicePitch [in bytes] The distance between slices in the buffer, or 0 if they are packed.
/// @param hostRowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param hostSlicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pDst [out, `box_end(hostOrigin, region, hostRowPitch, hostSlicePitch)` bytes] The host memory from
/// which `hostOrigin` is counted.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferRowPitch` is 0, or `bufferRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferSlicePitch` is 0, or `bufferSlicePitch` is at least `region.height` × (the larger of
/// `bufferRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `bufferSlicePitch` must be a multiple of the larger of `bufferRowPitch` and `region.width`.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostRowPitch` is 0, or `hostRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostSlicePitch` is 0, or `hostSlicePitch` is at least `region.height` × (the larger of
/// `hostRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `hostSlicePitch` must be a multiple of the larger of `hostRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `bufferOrigin` of size `region` with pitches `bufferRowPitch` and
/// `bufferSlicePitch` must be at most the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The box arrives at the host origin, and the padding between its rows and slices keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferReadRect(
    ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin,
    ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies a box of bytes from host memory into a buffer. Each side has its own pitches.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to change.
/// @param blockingWrite Whether to return only once the source may be reused.
/// @param bufferOrigin The box's first byte in the buffer.
/// @param hostOrigin The box's first byte in host memory.
/// @param region The box's extent, in bytes, rows and slices.
/// @param bufferRowPitch [in bytes] The distance between rows in the buffer, or 0 if they are packed.
/// @param bufferSlicePitch [in bytes] The distance between slices in the buffer, or 0 if they are packed.
/// @param hostRowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param hostSlicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pSrc [`box_end(hostOrigin, region, hostRowPitch, hostSlicePitch)` bytes] The host memory from which
/// `hostOrigin` is counted. It is only read.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferRowPitch` is 0, or `bufferRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferSlicePitch` is 0, or `bufferSlicePitch` is at least `region.height` × (the larger of
/// `bufferRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `bufferSlicePitch` must be a multiple of the larger of `bufferRowPitch` and `region.width`.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostRowPitch` is 0, or `hostRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostSlicePitch` is 0, or `hostSlicePitch` is at least `region.height` × (the larger of
/// `hostRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `hostSlicePitch` must be a multiple of the larger of `hostRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `bufferOrigin` of size `region` with pitches `bufferRowPitch` and
/// `bufferSlicePitch` must be at most the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The box arrives at the buffer origin, and the rest of the buffer keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferWriteRect(
    ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin,
    ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies a range from one buffer to another, or between two ranges of one buffer that do not overlap.
/// @param hQueue The queue that runs the command.
/// @param hBufferSrc The buffer to read.
/// @param hBufferDst The buffer to change.
/// @param srcOffset [in bytes] Where the range starts in the source.
/// @param dstOffset [in bytes] Where it starts in the destination.
/// @param size [in bytes] How long the range is.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `srcOffset` must fit within the `UR_MEM_INFO_SIZE` of `hBufferSrc`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre A range of `size` from `dstOffset` must fit within the `UR_MEM_INFO_SIZE` of `hBufferDst`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The destination range equals the source range, and the rest of the destination keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL
urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst,
                       size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList,
                       const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies a box of bytes from one buffer to another. The two boxes must not overlap.
/// @param hQueue The queue that runs the command.
/// @param hBufferSrc The buffer to read.
/// @param hBufferDst The buffer to change.
/// @param srcOrigin The box's first byte in the source.
/// @param dstOrigin Where that byte goes in the destination.
/// @param region The box's extent, in bytes, rows and slices.
/// @param srcRowPitch [in bytes] The distance between rows in the source, or 0 if they are packed.
/// @param srcSlicePitch [in bytes] The distance between slices in the source, or 0 if they are packed.
/// @param dstRowPitch [in bytes] The distance between rows in the destination, or 0 if they are packed.
/// @param dstSlicePitch [in bytes] The distance between slices in the destination, or 0 if they are packed.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `srcRowPitch` is 0, or `srcRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `srcSlicePitch` is 0, or `srcSlicePitch` is at least `region.height` × (the larger of
/// `srcRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `srcSlicePitch` must be a multiple of the larger of `srcRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `dstRowPitch` is 0, or `dstRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `dstSlicePitch` is 0, or `dstSlicePitch` is at least `region.height` × (the larger of
/// `dstRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `dstSlicePitch` must be a multiple of the larger of `dstRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `srcOrigin` of size `region` with pitches `srcRowPitch` and `srcSlicePitch`
/// must be at most the `UR_MEM_INFO_SIZE` of `hBufferSrc`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `dstOrigin` of size `region` with pitches `dstRowPitch` and `dstSlicePitch`
/// must be at most the `UR_MEM_INFO_SIZE` of `hBufferDst`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The destination box equals the source box, and the rest of the destination keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferCopyRect(
    ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst,
    ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch,
    size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Repeats a pattern over part of a buffer.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to change.
/// @param pPattern [`patternSize` bytes] The bytes to repeat. They are copied during the call.
/// @param patternSize [in bytes] How long the pattern is.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `patternSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `size` must not be 0 and `size` must be a multiple of `patternSize`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `patternSize` must be a power of two. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `offset` must be a multiple of `patternSize`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The range holds the repeated pattern, and the rest of the buffer keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer,
                                                           const void *pPattern, size_t patternSize,
                                                           size_t offset, size_t size,
                                                           uint32_t numEventsInWaitList,
                                                           const ur_event_handle_t *phEventWaitList,
                                                           ur_event_handle_t *phEvent);

/// Makes part of a buffer reachable through a host pointer. The pointer is known when the call returns, but
/// the memory behind it is ready only when the command completes. Several ranges of one buffer may be mapped
/// at once.
/// @param hQueue The queue that runs the command.
/// @param hBuffer The buffer to reach.
/// @param blockingMap Whether to return only once the mapping is ready.
/// @param mapFlags What the host will do with the range.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @param ppRetMap [out] Receives the address of the range's first byte.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A mapping for reading shows the range's current bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer,
                                                          bool blockingMap, ur_map_flags_t mapFlags,
                                                          size_t offset, size_t size,
                                                          uint32_t numEventsInWaitList,
                                                          const ur_event_handle_t *phEventWaitList,
                                                          ur_event_handle_t *phEvent, void **ppRetMap);

/// Ends a mapping, and stores its bytes in the buffer if it was made for writing.
/// @param hQueue The queue that runs the command.
/// @param hMem The buffer that was mapped.
/// @param pMappedPtr The address that `urEnqueueMemBufferMap` gave.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Later commands see what the host stored through the mapping, with either flag for writing.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem,
                                                      void *pMappedPtr, uint32_t numEventsInWaitList,
                                                      const ur_event_handle_t *phEventWaitList,
                                                      ur_event_handle_t *phEvent);

// ---- Contexts ----

/// Joins one or more devices of a platform into a new context.
/// @param DeviceCount How many devices there are.
/// @param phDevices [`DeviceCount` elements] The devices, which the context keeps alive.
/// @param pProperties [optional] Further options.
/// @param phContext [out] Receives the context, which the caller releases.
/// @pre `DeviceCount` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre All of the devices belong to the same platform. Otherwise: UR_RESULT_ERROR_INVALID_DEVICE.
/// @post A context of all of a platform's devices lists them in the order given, and each can have a queue.
UR_APIEXPORT ur_result_t UR_APICALL urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices,
                                                    const ur_context_properties_t *pProperties,
                                                    ur_context_handle_t *phContext);

/// Adds an owner to a context.
/// @param hContext The context to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urContextRetain(ur_context_handle_t hContext);

/// Gives up one reference to a context. It is destroyed once it has no owner and none of its objects is left.
/// @param hContext The context to let go.
/// @post The reference count shrinks by one.
/// @post Queues, buffers, programs and kernels still work, and can be released, after their context's last
/// release.
UR_APIEXPORT ur_result_t UR_APICALL urContextRelease(ur_context_handle_t hContext);

/// Answers one query about a context.
/// @param hContext The context in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName,
                                                     size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Exposes the `cl_context` or `ze_context_handle_t` behind a context, or its first device's primary
/// `CUcontext`, without retaining it.
/// @param hContext The context to look behind.
/// @param phNativeContext [out] Receives the native handle.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urContextGetNativeHandle(ur_context_handle_t hContext,
                                                             ur_native_handle_t *phNativeContext);

/// Wraps a context that the application made with the driver.
/// @param hNativeContext A handle from the driver that `hAdapter` speaks to.
/// @param hAdapter The adapter that will serve the context.
/// @param numDevices How many devices are listed, which may be 0 if the driver can tell them.
/// @param phDevices [optional, `numDevices` elements] The devices of the native context.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phContext [out] Receives the context, which the caller releases.
/// @post A wrapper that does not own the native context runs commands, and its release leaves the original
/// working.
UR_APIEXPORT ur_result_t UR_APICALL urContextCreateWithNativeHandle(
    ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter, uint32_t numDevices,
    const ur_device_handle_t *phDevices, const ur_context_native_properties_t *pProperties,
    ur_context_handle_t *phContext);

/// Registers a function to run just before a context is destroyed. Several run in the order of their
/// registration.
/// @param hContext The context to watch.
/// @param pfnDeleter Runs once, on the thread that drops the last reference.
/// @param pUserData [optional] Handed to the deleter unchanged.
/// @post Each deleter runs exactly once, in order, and not before the last release.
UR_APIEXPORT ur_result_t UR_APICALL urContextSetExtendedDeleter(ur_context_handle_t hContext,
                                                                ur_context_extended_deleter_t pfnDeleter,
                                                                void *pUserData);

// ---- Devices ----

/// Lists a platform's root devices of one type, without regard to `ONEAPI_DEVICE_SELECTOR`. Finding none is
/// not an error.
/// @param hPlatform The platform to ask.
/// @param DeviceType Which devices to list.
/// @param NumEntries How many handles `phDevices` has room for.
/// @param phDevices [out, optional, `NumEntries` elements] Receives as many devices as fit. Pass null to
/// count them.
/// @param pNumDevices [out, optional] Receives how many devices match in all.
/// @pre If `NumEntries` is not 0, `phDevices` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `phDevices` is not null, `NumEntries` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The list for a type is exactly the devices of the full list that report that type.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceGet(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType,
                                                uint32_t NumEntries, ur_device_handle_t *phDevices,
                                                uint32_t *pNumDevices);

/// Lists those of a platform's devices and sub-devices that `ONEAPI_DEVICE_SELECTOR` accepts, each once. A
/// malformed selector gives `UR_RESULT_ERROR_INVALID_VALUE` and a message that names the bad term.
/// @param hPlatform The platform to ask.
/// @param DeviceType Narrows the selection to one class of hardware.
/// @param NumEntries How many handles `phDevices` has room for.
/// @param phDevices [out, optional, `NumEntries` elements] Receives as many devices as fit. Pass null to
/// count them.
/// @param pNumDevices [out, optional] Receives how many devices are selected in all.
/// @pre If `NumEntries` is not 0, `phDevices` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `phDevices` is not null, `NumEntries` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post When the variable is unset, the list is that of `urDeviceGet`.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceGetSelected(ur_platform_handle_t hPlatform,
                                                        ur_device_type_t DeviceType, uint32_t NumEntries,
                                                        ur_device_handle_t *phDevices, uint32_t *pNumDevices);

/// Answers one query about a device. Reading names and limits does not start the device up.
/// @param hDevice The device in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceGetInfo(ur_device_handle_t hDevice, ur_device_info_t propName,
                                                    size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Adds an owner to a sub-device. It does nothing to a root device.
/// @param hDevice The device to keep.
/// @post A sub-device's reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceRetain(ur_device_handle_t hDevice);

/// Gives up one reference to a sub-device, which goes with the last. It does nothing to a root device.
/// @param hDevice The device to let go.
/// @post A root device's reference count stays as it is, and the device goes on working.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceRelease(ur_device_handle_t hDevice);

/// Splits a device into sub-devices, in one of the ways that `UR_DEVICE_INFO_SUPPORTED_PARTITIONS` lists. The
/// parent stays usable.
/// @param hDevice The device to split, which may be a sub-device itself.
/// @param pProperties How to split it.
/// @param NumDevices How many handles `phSubDevices` has room for.
/// @param phSubDevices [out, optional, `NumDevices` elements] Receives as many sub-devices as fit, which the
/// caller releases. Pass null to count them.
/// @param pNumDevicesRet [out, optional] Receives how many sub-devices the split yields.
/// @pre `pProperties->PropCount` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @post Each sub-device has the compute units asked for, and reports its parent and the request that made
/// it.
/// @post A context and a queue can be made for a sub-device, and its kernels give right results.
UR_APIEXPORT ur_result_t UR_APICALL urDevicePartition(ur_device_handle_t hDevice,
                                                      const ur_device_partition_properties_t *pProperties,
                                                      uint32_t NumDevices, ur_device_handle_t *phSubDevices,
                                                      uint32_t *pNumDevicesRet);

/// Picks, from several builds of the same code, the one that suits a device best. Code compiled ahead of time
/// wins over portable SPIR-V. If nothing suits, the result is `UR_RESULT_ERROR_INVALID_BINARY`.
/// @param hDevice The device that will run the code.
/// @param pBinaries [`NumBinaries` elements] The candidates.
/// @param NumBinaries How many candidates there are.
/// @param pSelectedBinary [out] Receives the position of the winner.
/// @pre `NumBinaries` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The backend's own target is found behind foreign ones, and a list of foreign ones alone is refused.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceSelectBinary(ur_device_handle_t hDevice,
                                                         const ur_device_binary_t *pBinaries,
                                                         uint32_t NumBinaries, uint32_t *pSelectedBinary);

/// Exposes the `cl_device_id`, `ze_device_handle_t` or `CUdevice` behind a device, without retaining it.
/// @param hDevice The device to look behind.
/// @param phNativeDevice [out] Receives the native handle. A `CUdevice` may well be 0.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceGetNativeHandle(ur_device_handle_t hDevice,
                                                            ur_native_handle_t *phNativeDevice);

/// Finds the device that stands for a native handle, or wraps a sub-device that the application made itself.
/// @param hNativeDevice A handle from the driver that `hAdapter` speaks to.
/// @param hAdapter The adapter to search.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phDevice [out] Receives the device, which the caller releases.
/// @post A root device's own native handle leads back to that device.
/// @post Importing a sub-device's native handle twice gives the same handle.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceCreateWithNativeHandle(
    ur_native_handle_t hNativeDevice, ur_adapter_handle_t hAdapter,
    const ur_device_native_properties_t *pProperties, ur_device_handle_t *phDevice);

/// Reads the device's clock and the host's at nearly the same instant. Event profiling counts from the same
/// origin as the device's clock.
/// @param hDevice The device whose clock to read.
/// @param pDeviceTimestamp [out, optional, in ns] Receives the time on the device.
/// @param pHostTimestamp [out, optional, in ns] Receives the time on the host.
/// @post Both readings grow while time passes.
/// @post A command's start and end lie between readings taken before and after it.
UR_APIEXPORT ur_result_t UR_APICALL urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice,
                                                                uint64_t *pDeviceTimestamp,
                                                                uint64_t *pHostTimestamp);

// ---- Device globals and pipes ----

/// Looks up where a variable of an executable program lies on a device.
/// @param hDevice The device whose copy is meant.
/// @param hProgram The program that defines the variable.
/// @param pGlobalVariableName Which variable. An unknown one gives `UR_RESULT_ERROR_INVALID_VALUE`.
/// @param pGlobalVariableSizeRet [out, optional, in bytes] Receives how large the variable is.
/// @param ppGlobalVariablePointerRet [out] Receives an address that works like device USM while the program
/// lives.
/// @post The size is the variable's, and a copy from the address gives what a kernel stored there.
UR_APIEXPORT ur_result_t UR_APICALL urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice,
                                                                      ur_program_handle_t hProgram,
                                                                      const char *pGlobalVariableName,
                                                                      size_t *pGlobalVariableSizeRet,
                                                                      void **ppGlobalVariablePointerRet);

/// Copies host memory into a variable of a program, on the queue's device.
/// @param hQueue The queue that runs the copy.
/// @param hProgram The executable program that defines the variable.
/// @param name Which variable.
/// @param blockingWrite Whether to return only once `pSrc` may be reused.
/// @param count [in bytes] How much to copy.
/// @param offset [in bytes] Where in the variable to begin.
/// @param pSrc [`count` bytes] The new contents.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre The variable exists and the range ends within it.
/// @post A later kernel sees the new bytes, and the rest of the variable is unchanged.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueDeviceGlobalVariableWrite(
    ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite,
    size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies from a variable of a program, on the queue's device, into host memory.
/// @param hQueue The queue that runs the copy.
/// @param hProgram The executable program that defines the variable.
/// @param name Which variable.
/// @param blockingRead Whether to return only once the bytes have arrived.
/// @param count [in bytes] How much to copy.
/// @param offset [in bytes] Where in the variable to begin.
/// @param pDst [out, `count` bytes] Where the bytes go.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre The variable exists and the range ends within it.
/// @post The bytes are those that an earlier kernel stored at that offset.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueDeviceGlobalVariableRead(
    ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count,
    size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_event_handle_t *phEvent);

/// Takes data out of a pipe that a kernel on an FPGA feeds. It needs
/// `UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT`.
/// @param hQueue The queue that runs the transfer.
/// @param hProgram The executable program that declares the pipe.
/// @param pipe_symbol Which pipe, as the module spells it.
/// @param blocking Whether to return only once the data has arrived.
/// @param pDst [out, `size` bytes] Where the data goes.
/// @param size [in bytes] How much to take.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueReadHostPipe(ur_queue_handle_t hQueue,
                                                          ur_program_handle_t hProgram,
                                                          const char *pipe_symbol, bool blocking, void *pDst,
                                                          size_t size, uint32_t numEventsInWaitList,
                                                          const ur_event_handle_t *phEventWaitList,
                                                          ur_event_handle_t *phEvent);

/// Puts data into a pipe that a kernel on an FPGA drains. It needs
/// `UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT`.
/// @param hQueue The queue that runs the transfer.
/// @param hProgram The executable program that declares the pipe.
/// @param pipe_symbol Which pipe, as the module spells it.
/// @param blocking Whether to return only once the pipe has taken the data.
/// @param pSrc [`size` bytes] The data, which is only read.
/// @param size [in bytes] How much to put in.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueWriteHostPipe(ur_queue_handle_t hQueue,
                                                           ur_program_handle_t hProgram,
                                                           const char *pipe_symbol, bool blocking, void *pSrc,
                                                           size_t size, uint32_t numEventsInWaitList,
                                                           const ur_event_handle_t *phEventWaitList,
                                                           ur_event_handle_t *phEvent);

// ---- Events ----

/// Answers one query about an event.
/// @param hEvent The event in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Polling a command that waits behind another shows no step backwards, and ends at complete with no
/// other call.
/// @post `UR_EVENT_INFO_COMMAND_TYPE` is the member of `ur_command_t` for the function that made the event.
UR_APIEXPORT ur_result_t UR_APICALL urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName,
                                                   size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Reads one timestamp of a finished command from a queue made with `UR_QUEUE_FLAG_PROFILING_ENABLE`.
/// @param hEvent The command's event.
/// @param propName Which moment to read.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the timestamp. Pass null to ask for the size
/// alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @post An event from a queue that does not profile gives `UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE`.
/// @post On an in-order queue, a kernel starts no earlier than the one before it ends.
UR_APIEXPORT ur_result_t UR_APICALL urEventGetProfilingInfo(ur_event_handle_t hEvent,
                                                            ur_profiling_info_t propName, size_t propSize,
                                                            void *pPropValue, size_t *pPropSizeRet);

/// Blocks until all of the given events are complete, flushing their queues first.
/// @param numEvents How many events there are.
/// @param phEventWaitList [`numEvents` elements] The events, which may come from different queues of one
/// context.
/// @pre `numEvents` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @post Every event is complete, and the results of its command are visible to the host.
UR_APIEXPORT ur_result_t UR_APICALL urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList);

/// Adds an owner to an event.
/// @param hEvent The event to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urEventRetain(ur_event_handle_t hEvent);

/// Gives up one reference to an event. Its command is not affected.
/// @param hEvent The event to let go.
/// @post The reference count shrinks by one.
/// @post A command that waits for the event still does so after the event's last release.
UR_APIEXPORT ur_result_t UR_APICALL urEventRelease(ur_event_handle_t hEvent);

/// Exposes the `cl_event`, `CUevent` or `ze_event_handle_t` behind an event, without retaining it.
/// @param hEvent The event to look behind.
/// @param phNativeEvent [out] Receives the native handle.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urEventGetNativeHandle(ur_event_handle_t hEvent,
                                                           ur_native_handle_t *phNativeEvent);

/// Wraps a driver's event, so that commands can wait for work that was submitted behind the adapter's back.
/// @param hNativeEvent A native event of the driver's context behind `hContext`.
/// @param hContext The context that the wrapper joins.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phEvent [out] Receives the event, which the caller releases.
/// @post Polling the wrapper alone brings it to complete, and the command's results are then visible.
UR_APIEXPORT ur_result_t UR_APICALL
urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext,
                              const ur_event_native_properties_t *pProperties, ur_event_handle_t *phEvent);

/// Has a function called once a command has reached a step, or soon if it is past it already. An event may
/// have many callbacks, and they run in no set order.
/// @param hEvent The event to watch. It may be released before the callback runs.
/// @param execStatus The step to wait for.
/// @param pfnNotify The function to call.
/// @param pUserData [optional] Handed to the callback unchanged.
/// @pre `execStatus` must not be `UR_EXECUTION_INFO_QUEUED`. Otherwise:
/// UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.
/// @post A callback for completion runs once, with its arguments, when the command's results are visible.
/// @post Callbacks set on a finished command run too, for each step.
UR_APIEXPORT ur_result_t UR_APICALL urEventSetCallback(ur_event_handle_t hEvent,
                                                       ur_execution_info_t execStatus,
                                                       ur_event_callback_t pfnNotify, void *pUserData);

// ---- Images ----

/// Makes an image that the context's devices can use, if they report `UR_DEVICE_INFO_IMAGE_SUPPORT`.
/// @param hContext The context that owns the image.
/// @param flags Access by kernels, and the role of `pHost`.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param pHost [optional] The caller's pixels that the flags ask to use or to copy.
/// @param phMem [out] Receives the image, with one reference.
/// @pre `pImageDesc->stype` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR.
/// @pre `pImageDesc->type` must be at most `UR_MEM_TYPE_IMAGE1D_ARRAY`. Otherwise:
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR.
/// @pre `pImageDesc->numMipLevel` must be 0 and `pImageDesc->numSamples` must be 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR.
/// @pre If `pHost` is null, `pImageDesc->rowPitch` must be 0 and `pImageDesc->slicePitch` must be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR.
/// @pre `pHost` must not be null exactly when `flags` includes `UR_MEM_FLAG_USE_HOST_POINTER` or
/// `UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER`. Otherwise: UR_RESULT_ERROR_INVALID_HOST_PTR.
/// @post An image made from host memory reads back as that memory's pixels.
UR_APIEXPORT ur_result_t UR_APICALL urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags,
                                                     const ur_image_format_t *pImageFormat,
                                                     const ur_image_desc_t *pImageDesc, void *pHost,
                                                     ur_mem_handle_t *phMem);

/// Wraps an image that was made with the driver's own API. The format and shape must be the ones that it was
/// made with.
/// @param hNativeMem The driver's name for the image.
/// @param hContext A context that wraps the driver's context of that image.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param pProperties [optional] Who owns the driver's image. Without it, the caller does.
/// @param phMem [out] Receives the wrapper, with one reference.
/// @post Wrapping an image's native handle gives an image of the same width and height.
UR_APIEXPORT ur_result_t UR_APICALL urMemImageCreateWithNativeHandle(
    ur_native_handle_t hNativeMem, ur_context_handle_t hContext, const ur_image_format_t *pImageFormat,
    const ur_image_desc_t *pImageDesc, const ur_mem_native_properties_t *pProperties, ur_mem_handle_t *phMem);

/// Answers a question about an image's format or shape.
/// @param hMemory The image to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName,
                                                      size_t propSize, void *pPropValue,
                                                      size_t *pPropSizeRet);

/// Copies a box of pixels from an image into host memory, without converting them.
/// @param hQueue The queue that runs the command.
/// @param hImage The image to read.
/// @param blockingRead Whether to return only once the bytes have arrived.
/// @param origin The box's first pixel in the image.
/// @param region The box's extent, in pixels.
/// @param rowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param slicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pDst [out] Where the first pixel goes.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The box at `origin` ends within `hImage` in every dimension. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `pDst` points into USM, the box's pixels fit within it. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A blocking call returns with the box's pixels in place.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemImageRead(
    ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin,
    ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies a box of pixels from host memory into an image, without converting them.
/// @param hQueue The queue that runs the command.
/// @param hImage The image to change.
/// @param blockingWrite Whether to return only once the source may be reused.
/// @param origin The box's first pixel in the image.
/// @param region The box's extent, in pixels.
/// @param rowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param slicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pSrc The first pixel to store. The memory is only read.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The box at `origin` ends within `hImage` in every dimension. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `pSrc` points into USM, the box's pixels fit within it. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The box holds the new pixels, and the rest of the image keeps its own.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemImageWrite(
    ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin,
    ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Copies a box of pixels between two images of the same format.
/// @param hQueue The queue that runs the command.
/// @param hImageSrc The image to read.
/// @param hImageDst The image to change.
/// @param srcOrigin The box's first pixel in the source.
/// @param dstOrigin Where that pixel goes in the destination.
/// @param region The box's extent, in pixels.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The box at `srcOrigin` ends within `hImageSrc` in every dimension. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The box at `dstOrigin` ends within `hImageDst` in every dimension. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The destination box equals the source box, and the rest of the destination keeps its pixels.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueMemImageCopy(
    ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst,
    ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region,
    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

// ---- Kernels ----

/// Makes a kernel, with no argument set, for an entry point of an executable program.
/// @param hProgram A program that has been built or linked.
/// @param pKernelName The entry point, as the module spells it.
/// @param phKernel [out] Receives the kernel, which the caller releases.
/// @post Setting an argument of one kernel leaves another for the same entry point as it was.
/// @post A name that the program lacks gives `UR_RESULT_ERROR_INVALID_KERNEL_NAME`.
UR_APIEXPORT ur_result_t UR_APICALL urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName,
                                                   ur_kernel_handle_t *phKernel);

/// Sets a parameter that is passed by value, such as a number or a struct.
/// @param hKernel The kernel to change.
/// @param argIndex The parameter's position, counted from 0.
/// @param argSize [in bytes] The width of the parameter's type.
/// @param pProperties [optional] Further options.
/// @param pArgValue [`argSize` bytes] The bytes that the parameter gets. They are copied during the call.
/// @pre `argSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE.
/// @post The kernel gets the bytes as they were during the call, for scalars of each width and for structs.
/// @post A value that replaces a narrower one, or exceeds the room for arguments, arrives whole or gives an
/// error.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex,
                                                        size_t argSize,
                                                        const ur_kernel_arg_value_properties_t *pProperties,
                                                        const void *pArgValue);

/// Sets a parameter that points to local memory, by saying how much each work-group gets.
/// @param hKernel The kernel to change.
/// @param argIndex The parameter's position, counted from 0.
/// @param argSize [in bytes] How much local memory to set aside. It starts out undefined.
/// @param pProperties [optional] Further options.
/// @post Each work-group and each such parameter has memory of its own, also after the sizes change.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex,
                                                        size_t argSize,
                                                        const ur_kernel_arg_local_properties_t *pProperties);

/// Answers one query about a kernel that does not depend on the device.
/// @param hKernel The kernel in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Once all arguments are set, `UR_KERNEL_INFO_NUM_ARGS` is their number.
UR_APIEXPORT ur_result_t UR_APICALL urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName,
                                                    size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Tells what a kernel's work-groups need and allow on one device.
/// @param hKernel The kernel in question.
/// @param hDevice A device for which its program was built.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post A required work-group size of one, two or three unequal extents comes back in the order x, y, z.
/// @post A kernel with a hinted size, or with none, reports three zeros and runs with other local sizes.
UR_APIEXPORT ur_result_t UR_APICALL urKernelGetGroupInfo(ur_kernel_handle_t hKernel,
                                                         ur_device_handle_t hDevice,
                                                         ur_kernel_group_info_t propName, size_t propSize,
                                                         void *pPropValue, size_t *pPropSizeRet);

/// Tells how a kernel's work-groups divide into sub-groups on one device.
/// @param hKernel The kernel in question.
/// @param hDevice A device for which its program was built.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post For each size that the device lists, a kernel that requires it reports it and runs with it.
UR_APIEXPORT ur_result_t UR_APICALL urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel,
                                                            ur_device_handle_t hDevice,
                                                            ur_kernel_sub_group_info_t propName,
                                                            size_t propSize, void *pPropValue,
                                                            size_t *pPropSizeRet);

/// Adds an owner to a kernel.
/// @param hKernel The kernel to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urKernelRetain(ur_kernel_handle_t hKernel);

/// Gives up one reference to a kernel.
/// @param hKernel The kernel to let go.
/// @post The reference count shrinks by one.
/// @post A launch that is still waiting runs after the last release of its kernel and program.
UR_APIEXPORT ur_result_t UR_APICALL urKernelRelease(ur_kernel_handle_t hKernel);

/// Sets a parameter that points to USM.
/// @param hKernel The kernel to change.
/// @param argIndex The parameter's position, counted from 0.
/// @param pProperties [optional] Further options.
/// @param pArgValue [optional] The pointer itself, not its address. It may point into the middle of an
/// allocation, or be null.
/// @post The kernel reads and writes device USM, host USM and shared USM, from the address given.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL
urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex,
                      const ur_kernel_arg_pointer_properties_t *pProperties, const void *pArgValue);

/// Tells the driver something about a kernel's later launches that its arguments do not show.
/// @param hKernel The kernel to change.
/// @param propName What to set.
/// @param propSize [in bytes] How long the value is.
/// @param pProperties [optional] Further options.
/// @param pPropValue [`propSize` bytes] The value, in the type that `propName` names.
/// @pre `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post With indirect access on, the kernel can follow a pointer that is stored in USM.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urKernelSetExecInfo(ur_kernel_handle_t hKernel,
                                                        ur_kernel_exec_info_t propName, size_t propSize,
                                                        const ur_kernel_exec_info_properties_t *pProperties,
                                                        const void *pPropValue);

/// Sets a parameter that says how images are read.
/// @param hKernel The kernel to change.
/// @param argIndex The parameter's position, counted from 0.
/// @param pProperties [optional] Further options.
/// @param hArgValue A sampler of the kernel's context.
/// @post Reads outside an image follow the sampler's addressing mode.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL
urKernelSetArgSampler(ur_kernel_handle_t hKernel, uint32_t argIndex,
                      const ur_kernel_arg_sampler_properties_t *pProperties, ur_sampler_handle_t hArgValue);

/// Sets a parameter to a buffer or an image. Each launch brings its contents to the device first.
/// @param hKernel The kernel to change.
/// @param argIndex The parameter's position, counted from 0.
/// @param pProperties [optional] How the kernel uses the memory. Null means that it reads and writes.
/// @param hArgValue [optional] A buffer or image of the kernel's context. With null, the kernel gets a null
/// pointer.
/// @post Kernels on each device of the context see what the one before wrote to the buffer.
/// @post A null handle reaches the kernel as a null pointer.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL
urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex,
                     const ur_kernel_arg_mem_obj_properties_t *pProperties, ur_mem_handle_t hArgValue);

/// Gives values to specialization constants for one kernel's later launches, without a new build. It needs
/// `UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS`.
/// @param hKernel The kernel to change.
/// @param count How many values there are.
/// @param pSpecConstants [`count` elements] The values. Constants that are left out keep what they had.
/// @pre `count` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre For each `c` in `pSpecConstants`, `c.pValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_VALUE.
/// @post The next launch sees the value if the device claims the feature, and otherwise the call says that it
/// is unsupported.
/// @note No other thread may use `hKernel` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urKernelSetSpecializationConstants(
    ur_kernel_handle_t hKernel, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants);

/// Exposes the `cl_kernel` or `ze_kernel_handle_t` behind a kernel, without retaining it.
/// @param hKernel The kernel to look behind.
/// @param phNativeKernel [out] Receives the native handle.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urKernelGetNativeHandle(ur_kernel_handle_t hKernel,
                                                            ur_native_handle_t *phNativeKernel);

/// Wraps a kernel that the application made with the driver.
/// @param hNativeKernel A native kernel of the driver's context behind `hContext`.
/// @param hContext The context that the wrapper joins.
/// @param hProgram [optional] The program that holds the kernel. A backend that cannot find it by itself
/// refuses null.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phKernel [out] Receives the kernel, which the caller releases.
/// @post A wrapper that does not own the native kernel runs, and its release leaves the original working.
UR_APIEXPORT ur_result_t UR_APICALL urKernelCreateWithNativeHandle(
    ur_native_handle_t hNativeKernel, ur_context_handle_t hContext, ur_program_handle_t hProgram,
    const ur_kernel_native_properties_t *pProperties, ur_kernel_handle_t *phKernel);

// ---- Launching kernels ----

/// Tells which local size the adapter would choose for a launch that gives none.
/// @param hKernel The kernel that would run, with its arguments set.
/// @param hQueue The queue that it would run on.
/// @param numWorkDim How many dimensions the range has.
/// @param pGlobalWorkOffset [`numWorkDim` elements] The first index along each dimension.
/// @param pGlobalWorkSize [`numWorkDim` elements] How many work-items there are along each dimension.
/// @param pSuggestedLocalWorkSize [out, `numWorkDim` elements] Receives the extent of a work-group along each
/// dimension.
/// @pre 1 must be at most `numWorkDim` and `numWorkDim` must be at most 3. Otherwise:
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION.
/// @post The suggestion divides the range, and a launch with it succeeds.
UR_APIEXPORT ur_result_t UR_APICALL urKernelGetSuggestedLocalWorkSize(
    ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue, uint32_t numWorkDim,
    const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, size_t *pSuggestedLocalWorkSize);

/// Tells how many work-groups of a kernel fit on a device at once, which bounds a cooperative launch.
/// @param hKernel The kernel that would run.
/// @param hDevice The device that it would run on.
/// @param workDim How many dimensions a work-group has.
/// @param pLocalWorkSize [`workDim` elements] The extent of a work-group along each dimension.
/// @param dynamicSharedMemorySize [in bytes] The local memory that each work-group would get at launch.
/// @param pGroupCountRet [out] Receives the number, which is 0 if not even one fits.
/// @pre 1 must be at most `workDim` and `workDim` must be at most 3. Otherwise:
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION.
/// @post A cooperative launch of that many work-groups succeeds.
UR_APIEXPORT ur_result_t UR_APICALL urKernelSuggestMaxCooperativeGroupCount(
    ur_kernel_handle_t hKernel, ur_device_handle_t hDevice, uint32_t workDim, const size_t *pLocalWorkSize,
    size_t dynamicSharedMemorySize, uint32_t *pGroupCountRet);

/// Submits a kernel with the arguments that it has now, so the handle can be given new ones at once.
/// The local size must equal the kernel's required work-group size and stay within its maximum sizes.
/// Adapters refuse any other with `UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE`, with or without validation.
/// @param hQueue The queue that runs the kernel.
/// @param hKernel What to run. No other thread may set its arguments during the call.
/// @param workDim How many dimensions the range has.
/// @param pGlobalWorkOffset [optional, `workDim` elements] The first index along each dimension. Null means
/// zeros.
/// @param pGlobalWorkSize [`workDim` elements] How many work-items there are along each dimension.
/// @param pLocalWorkSize [optional, `workDim` elements] The extent of a work-group along each dimension. With
/// null, the adapter takes the kernel's required size or else picks divisors of the range.
/// @param numPropsInLaunchPropList How many special requests there are.
/// @param launchPropList [optional, `numPropsInLaunchPropList` elements] The special requests. One that the
/// device lacks gives `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre If `numPropsInLaunchPropList` is not 0, `launchPropList` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre 1 must be at most `workDim` and `workDim` must be at most 3. Otherwise:
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION.
/// @pre When `pLocalWorkSize` is given, for each `i` below `workDim`, either `pLocalWorkSize[i]` is not 0, or
/// `pGlobalWorkSize[i]` is 0. Otherwise: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE.
/// @pre When `pLocalWorkSize` is given, for each `i` below `workDim`, `pGlobalWorkSize[i]` must be a multiple
/// of `pLocalWorkSize[i]`. Otherwise: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE.
/// @pre No buffer, image or USM among the arguments has been released or freed. Otherwise:
/// UR_RESULT_ERROR_INVALID_MEM_OBJECT.
/// @pre The local size equals the kernel's required size, if it has one, and is within the limits of the
/// kernel and the device. Otherwise: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE.
/// @pre Every parameter of the kernel has been given an argument. Otherwise:
/// UR_RESULT_ERROR_INVALID_KERNEL_ARGS.
/// @post Each index of the range runs once, with the offset added and in the right work-group, in one, two
/// and three dimensions.
/// @post Launches of one handle that wait together each run with the arguments that they were submitted with.
/// @post If any extent is 0 nothing runs, and the event still completes after the wait list.
/// @post A local size other than the required one is refused, and the required one or none is accepted.
/// @post A local size beyond a maximum in the kernel's metadata or beyond the device's limit is refused.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueKernelLaunch(
    ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset,
    const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList,
    const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

// ---- Loader ----

/// Makes a configuration with no layer, no callback and no mocking.
/// @param phLoaderConfig [out] Receives the configuration, which the caller releases.
/// @post The new configuration's reference count is 1.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigCreate(ur_loader_config_handle_t *phLoaderConfig);

/// Adds an owner to a configuration.
/// @param hLoaderConfig The configuration to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigRetain(ur_loader_config_handle_t hLoaderConfig);

/// Gives up one reference to a configuration, and frees it with the last. A running loader keeps its own copy
/// of the settings.
/// @param hLoaderConfig The configuration to let go.
/// @post The reference count shrinks by one.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigRelease(ur_loader_config_handle_t hLoaderConfig);

/// Answers one query about a configuration.
/// @param hLoaderConfig The configuration in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigGetInfo(ur_loader_config_handle_t hLoaderConfig,
                                                          ur_loader_config_info_t propName, size_t propSize,
                                                          void *pPropValue, size_t *pPropSizeRet);

/// Turns a layer on for a loader that is started with this configuration. `UR_ENABLE_LAYERS` may add more.
/// @param hLoaderConfig The configuration to change.
/// @param pLayerName One of the names in `UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS`.
/// @post Every available layer is accepted, and any other name gives `UR_RESULT_ERROR_LAYER_NOT_PRESENT`.
/// @note No other thread may use `hLoaderConfig` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigEnableLayer(ur_loader_config_handle_t hLoaderConfig,
                                                              const char *pLayerName);

/// Registers the function that the tracing layer asks for the source position of each command.
/// @param hLoaderConfig The configuration to change.
/// @param pfnCodeloc Runs on the calling thread, during the traced call. It replaces any earlier callback.
/// @param pUserData [optional] Handed to the callback unchanged.
/// @note No other thread may use `hLoaderConfig` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigSetCodeLocationCallback(
    ur_loader_config_handle_t hLoaderConfig, ur_code_location_callback_t pfnCodeloc, void *pUserData);

/// Chooses whether the loader opens the mock adapter in place of all real ones.
/// @param hLoaderConfig The configuration to change.
/// @param enable True for the mock adapter alone, false for the usual search.
/// @note No other thread may use `hLoaderConfig` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderConfigSetMockingEnabled(ur_loader_config_handle_t hLoaderConfig,
                                                                    ur_bool_t enable);

/// Finds the adapters and starts the layers. Calls are counted, so independent parts of a process may each
/// start and stop the loader. Only the first call's configuration takes effect.
/// @param device_flags The kinds of device of interest, or 0 for all.
/// @param hLoaderConfig [optional] Layers and callbacks to start with. Null leaves the choice to the
/// environment.
/// @post A second call and its `urLoaderTearDown` leave the first user's objects working.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderInit(ur_device_init_flags_t device_flags,
                                                 ur_loader_config_handle_t hLoaderConfig);

/// Undoes one `urLoaderInit`. The last one stops the layers, after which handles may not be used and a new
/// `urLoaderInit` starts afresh. It is safe in exit handlers and library destructors.
/// @post After the last teardown, a new `urLoaderInit` finds the same devices, and they work.
UR_APIEXPORT ur_result_t UR_APICALL urLoaderTearDown(void);

// ---- Platforms ----

/// Lists an adapter's platforms. An adapter whose driver is missing succeeds with none.
/// @param hAdapter The adapter to ask.
/// @param NumEntries How many handles `phPlatforms` has room for.
/// @param phPlatforms [out, optional, `NumEntries` elements] Receives as many platforms as fit. Pass null to
/// count them.
/// @param pNumPlatforms [out, optional] Receives how many platforms there are in all.
/// @pre If `phPlatforms` is not null, `NumEntries` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `phPlatforms` is not null, or `pNumPlatforms` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_VALUE.
/// @post Every call gives the same handles in the same order.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries,
                                                  ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms);

/// Answers one query about a platform.
/// @param hPlatform The platform in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformGetInfo(ur_platform_handle_t hPlatform,
                                                      ur_platform_info_t propName, size_t propSize,
                                                      void *pPropValue, size_t *pPropSizeRet);

/// Tells which release of the API a platform's adapter implements.
/// @param hPlatform The platform in question.
/// @param pVersion [out] Receives the release.
/// @post The answer is `UR_API_VERSION_CURRENT`, since the loader accepts no other adapter.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformGetApiVersion(ur_platform_handle_t hPlatform,
                                                            ur_api_version_t *pVersion);

/// Exposes the `cl_platform_id` or `ze_driver_handle_t` behind a platform. CUDA has nothing of the kind.
/// @param hPlatform The platform to look behind.
/// @param phNativePlatform [out] Receives the native handle.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformGetNativeHandle(ur_platform_handle_t hPlatform,
                                                              ur_native_handle_t *phNativePlatform);

/// Finds the platform that stands for a native handle.
/// @param hNativePlatform A handle from the driver that `hAdapter` speaks to.
/// @param hAdapter The adapter to search.
/// @param pProperties [optional] Who owns the native handle.
/// @param phPlatform [out] Receives the platform.
/// @post A platform's own native handle leads back to that platform.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformCreateWithNativeHandle(
    ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter,
    const ur_platform_native_properties_t *pProperties, ur_platform_handle_t *phPlatform);

/// Translates an option of the SYCL compiler, such as `-O0`, into what this platform's compiler takes for it.
/// @param hPlatform The platform whose compiler will get the option.
/// @param pFrontendOption One of `-O0` to `-O3`, `-foffload-fp32-prec-div` and `-foffload-fp32-prec-sqrt`, or
/// empty text.
/// @param ppPlatformOption [out] Receives text that lasts as long as the adapter. It is empty if the compiler
/// needs no option.
/// @post Every optimization level has a translation, and an unknown option gives
/// `UR_RESULT_ERROR_INVALID_VALUE`.
UR_APIEXPORT ur_result_t UR_APICALL urPlatformGetBackendOption(ur_platform_handle_t hPlatform,
                                                               const char *pFrontendOption,
                                                               const char **ppPlatformOption);

// ---- Programs ----

/// Makes an unbuilt program from SPIR-V, for all devices of a context.
/// @param hContext The context whose devices will run the kernels.
/// @param pIL [`length` bytes] The module, which is copied during the call.
/// @param length [in bytes] How long the module is.
/// @param pProperties [optional] Metadata about the kernels.
/// @param phProgram [out] Receives the program, which the caller releases.
/// @pre When `pProperties` is given, if `pProperties->count` is not 0, `pProperties->pMetadatas` must not be
/// null. Otherwise: UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre When `pProperties` is given, if `pProperties->pMetadatas` is not null, `pProperties->count` must not
/// be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `length` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The program's devices are the context's, and `UR_PROGRAM_INFO_IL` gives the module back.
/// @post A truncated or garbled module fails here or in the build, and the process lives on.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL,
                                                          size_t length,
                                                          const ur_program_properties_t *pProperties,
                                                          ur_program_handle_t *phProgram);

/// Makes a program from native code for chosen devices. It must still be built, which is quick.
/// @param hContext The context that holds the devices.
/// @param numDevices How many devices, and so how many binaries, there are.
/// @param phDevices [`numDevices` elements] The devices that the program will belong to.
/// @param pLengths [`numDevices` elements, in bytes] How long each binary is.
/// @param ppBinaries [`numDevices` elements] The code for each device, from an offline compiler or from
/// `UR_PROGRAM_INFO_BINARIES`.
/// @param pProperties [optional] Metadata about the kernels.
/// @param phProgram [out] Receives the program, which the caller releases.
/// @pre When `pProperties` is given, if `pProperties->count` is not 0, `pProperties->pMetadatas` must not be
/// null. Otherwise: UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre When `pProperties` is given, if `pProperties->pMetadatas` is not null, `pProperties->count` must not
/// be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `numDevices` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre For each `b` in `ppBinaries`, `b` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre Each device is one of the context's, or a sub-device of one. Otherwise:
/// UR_RESULT_ERROR_INVALID_DEVICE.
/// @post The program's devices are exactly those passed, in that order, even if the context has more.
/// @post A binary read from a built program gives a program whose kernels compute the same.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCreateWithBinary(
    ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices, size_t *pLengths,
    const uint8_t **ppBinaries, const ur_program_properties_t *pProperties, ur_program_handle_t *phProgram);

/// Compiles and links a program for all of its devices, and returns when that is done.
/// @param hContext The context of the program.
/// @param hProgram The program to make executable.
/// @param pOptions [optional] Flags for the driver's compiler, separated by spaces.
/// @post Each device reports success and an executable, and the kernels are listed.
/// @post Code that does not compile gives a failed status and a log that says something.
/// @note No other thread may use `hProgram` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram,
                                                   const char *pOptions);

/// Turns a program into an object for `urProgramLink`, for all of its devices. It may call functions that it
/// does not define.
/// @param hContext The context of the program.
/// @param hProgram The program to turn into an object.
/// @param pOptions [optional] Flags for the driver's compiler, separated by spaces.
/// @post Each device reports success and a compiled object.
/// @note No other thread may use `hProgram` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCompile(ur_context_handle_t hContext,
                                                     ur_program_handle_t hProgram, const char *pOptions);

/// Joins compiled programs into a new executable one. The inputs stay as they are, and their metadata carries
/// over.
/// @param hContext The context of the inputs.
/// @param count How many inputs there are.
/// @param phPrograms [`count` elements] The inputs, each of which has been through `urProgramCompile`.
/// @param pOptions [optional] Flags for the driver's linker, separated by spaces.
/// @param phProgram [out] Receives the new program. After a failure it is null, or a program that holds the
/// log and that the caller releases.
/// @pre `count` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post A kernel of one input can call a function of another, and the result belongs to the context's
/// devices.
/// @post An undefined function gives a link failure and a program whose log names it.
UR_APIEXPORT ur_result_t UR_APICALL urProgramLink(ur_context_handle_t hContext, uint32_t count,
                                                  const ur_program_handle_t *phPrograms, const char *pOptions,
                                                  ur_program_handle_t *phProgram);

/// Adds an owner to a program.
/// @param hProgram The program to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urProgramRetain(ur_program_handle_t hProgram);

/// Gives up one reference to a program. It is destroyed once it has no owner and no kernel.
/// @param hProgram The program to let go.
/// @post The reference count shrinks by one.
/// @post A kernel still runs after its program's last release.
UR_APIEXPORT ur_result_t UR_APICALL urProgramRelease(ur_program_handle_t hProgram);

/// Looks up where a function of an executable program lies on a device, for indirect calls from kernels.
/// @param hDevice The device whose copy of the code is meant.
/// @param hProgram The program to search.
/// @param pFunctionName The symbol, as the module spells it.
/// @param ppFunctionPointer [out] Receives an address that only means something on that device.
/// @post An unknown name gives `UR_RESULT_ERROR_INVALID_KERNEL_NAME`, and a kernel's name does not.
UR_APIEXPORT ur_result_t UR_APICALL urProgramGetFunctionPointer(ur_device_handle_t hDevice,
                                                                ur_program_handle_t hProgram,
                                                                const char *pFunctionName,
                                                                void **ppFunctionPointer);

/// Answers one query about a program.
/// @param hProgram The program in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName,
                                                     size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Tells how a program's latest build, compilation or link went for one device.
/// @param hProgram The program in question.
/// @param hDevice One of the program's devices.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Before any build, the status is `UR_PROGRAM_BUILD_STATUS_NONE`.
UR_APIEXPORT ur_result_t UR_APICALL urProgramGetBuildInfo(ur_program_handle_t hProgram,
                                                          ur_device_handle_t hDevice,
                                                          ur_program_build_info_t propName, size_t propSize,
                                                          void *pPropValue, size_t *pPropSizeRet);

/// Gives values to constants of a program made from SPIR-V. They take effect at the next build or
/// compilation. It needs `UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS`.
/// @param hProgram The program, not yet built.
/// @param count How many values there are.
/// @param pSpecConstants [`count` elements] The values. Constants that are left out keep what they had.
/// @pre `count` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre For each `c` in `pSpecConstants`, `c.pValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_VALUE.
/// @post A kernel of the built program sees the value given, and without one it sees the module's default.
/// @post An unknown number gives `UR_RESULT_ERROR_INVALID_SPEC_ID`, and a wrong width
/// `UR_RESULT_ERROR_INVALID_VALUE`.
/// @note No other thread may use `hProgram` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urProgramSetSpecializationConstants(
    ur_program_handle_t hProgram, uint32_t count, const ur_specialization_constant_info_t *pSpecConstants);

/// Exposes the `cl_program`, `CUmodule` or `ze_module_handle_t` behind a built program, without retaining it.
/// @param hProgram The program to look behind.
/// @param phNativeProgram [out] Receives the native handle.
/// @post Asking twice gives the same native handle.
UR_APIEXPORT ur_result_t UR_APICALL urProgramGetNativeHandle(ur_program_handle_t hProgram,
                                                             ur_native_handle_t *phNativeProgram);

/// Wraps a program that the application made with the driver.
/// @param hNativeProgram A native program of the driver's context behind `hContext`.
/// @param hContext The context that the wrapper joins.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phProgram [out] Receives the program, which the caller releases.
/// @post The wrapper belongs to the context's devices and runs kernels, and its release leaves the original
/// working.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCreateWithNativeHandle(
    ur_native_handle_t hNativeProgram, ur_context_handle_t hContext,
    const ur_program_native_properties_t *pProperties, ur_program_handle_t *phProgram);

// ---- Queues ----

/// Answers one query about a queue.
/// @param hQueue The queue in question.
/// @param propName What to ask.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName,
                                                   size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Makes a queue for one device. An adapter may run an out-of-order queue in order, so asking for one never
/// fails.
/// @param hContext The context whose objects the commands will use.
/// @param hDevice The device that runs the commands.
/// @param pProperties [optional] How the queue behaves. Null gives an in-order queue.
/// @param phQueue [out] Receives the queue, which the caller releases.
/// @pre When `pProperties` is given, it must be false that `pProperties->flags` includes
/// `UR_QUEUE_FLAG_PRIORITY_LOW` and `pProperties->flags` includes `UR_QUEUE_FLAG_PRIORITY_HIGH`. Otherwise:
/// UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES.
/// @pre When `pProperties` is given, it must be false that `pProperties->flags` includes
/// `UR_QUEUE_FLAG_SUBMISSION_BATCHED` and `pProperties->flags` includes `UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE`.
/// Otherwise: UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES.
/// @pre The device is one of the context's, or a sub-device of one. Otherwise:
/// UR_RESULT_ERROR_INVALID_DEVICE.
/// @post Without flags, each command sees the results of all earlier ones, even if none has an event.
/// @post A queue with any one of the hints, or out of order, can be made and runs commands.
UR_APIEXPORT ur_result_t UR_APICALL urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                                  const ur_queue_properties_t *pProperties,
                                                  ur_queue_handle_t *phQueue);

/// Adds an owner to a queue.
/// @param hQueue The queue to keep.
/// @post The reference count grows by one.
UR_APIEXPORT ur_result_t UR_APICALL urQueueRetain(ur_queue_handle_t hQueue);

/// Gives up one reference to a queue. The last one flushes it.
/// @param hQueue The queue to let go.
/// @post The reference count shrinks by one.
/// @post Commands that were submitted still finish, and their events stay usable.
UR_APIEXPORT ur_result_t UR_APICALL urQueueRelease(ur_queue_handle_t hQueue);

/// Exposes a `cl_command_queue`, `CUstream` or Level Zero queue or list that carries this queue's commands,
/// without retaining it.
/// @param hQueue The queue to look behind.
/// @param pDesc [inout, optional] Receives, through its `pNativeData`, which kind of handle this is.
/// @param phNativeQueue [out] Receives the native handle.
/// @post An in-order queue gives the same native handle each time.
UR_APIEXPORT ur_result_t UR_APICALL urQueueGetNativeHandle(ur_queue_handle_t hQueue,
                                                           ur_queue_native_desc_t *pDesc,
                                                           ur_native_handle_t *phNativeQueue);

/// Wraps a queue that the application made with the driver.
/// @param hNativeQueue A native queue of the driver's context behind `hContext`.
/// @param hContext The context that the wrapper joins.
/// @param hDevice [optional] The device that the native queue feeds. It may be null if the driver can tell.
/// @param pProperties [optional] Who owns the native handle. Null means the caller.
/// @param phQueue [out] Receives the queue, which the caller releases.
/// @post A wrapper that does not own the native queue runs commands, and its release leaves the original
/// working.
UR_APIEXPORT ur_result_t UR_APICALL urQueueCreateWithNativeHandle(
    ur_native_handle_t hNativeQueue, ur_context_handle_t hContext, ur_device_handle_t hDevice,
    const ur_queue_native_properties_t *pProperties, ur_queue_handle_t *phQueue);

/// Blocks until every command submitted to a queue so far has finished.
/// @param hQueue The queue to drain.
/// @post The results of all earlier commands are visible and their events are complete, in order or out of
/// order.
UR_APIEXPORT ur_result_t UR_APICALL urQueueFinish(ur_queue_handle_t hQueue);

/// Makes sure that a queue's commands reach the device without any further call.
/// @param hQueue The queue to push along.
/// @post The call returns while a long kernel is still running.
UR_APIEXPORT ur_result_t UR_APICALL urQueueFlush(ur_queue_handle_t hQueue);

/// Submits a command that does nothing but wait for events. With an empty list, it waits for all earlier
/// commands of the queue.
/// @param hQueue The queue that gets the command.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The event completes only after those in the list, which may come from other queues.
/// @post With an empty list, the event completes only after all earlier commands.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueEventsWait(ur_queue_handle_t hQueue,
                                                        uint32_t numEventsInWaitList,
                                                        const ur_event_handle_t *phEventWaitList,
                                                        ur_event_handle_t *phEvent);

/// Like `urEnqueueEventsWait`, but every later command of the queue waits too, even out of order.
/// @param hQueue The queue that gets the barrier.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post On an out-of-order queue, a later command sees the results of those that the barrier waits for.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue,
                                                                   uint32_t numEventsInWaitList,
                                                                   const ur_event_handle_t *phEventWaitList,
                                                                   ur_event_handle_t *phEvent);

// ---- Samplers ----

/// Makes a sampler that kernels of a context can take as an argument.
/// @param hContext The context that owns the sampler.
/// @param pDesc How it reads images.
/// @param phSampler [out] Receives the sampler, with one reference.
/// @post The sampler's queries repeat the three choices of `pDesc`.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerCreate(ur_context_handle_t hContext,
                                                    const ur_sampler_desc_t *pDesc,
                                                    ur_sampler_handle_t *phSampler);

/// Adds a reference to a sampler.
/// @param hSampler The sampler to keep alive.
/// @post `UR_SAMPLER_INFO_REFERENCE_COUNT` is one higher.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerRetain(ur_sampler_handle_t hSampler);

/// Drops a reference to a sampler. After the last one, it is destroyed as soon as no submitted launch needs
/// it.
/// @param hSampler The sampler that the caller is done with.
/// @post If references remain, `UR_SAMPLER_INFO_REFERENCE_COUNT` is one lower.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerRelease(ur_sampler_handle_t hSampler);

/// Answers a question about a sampler.
/// @param hSampler The sampler to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName,
                                                     size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Gives the driver's object behind a sampler, without adding a reference to it.
/// @param hSampler The sampler to look behind.
/// @param phNativeSampler [out] Receives a value such as a `cl_sampler`.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerGetNativeHandle(ur_sampler_handle_t hSampler,
                                                             ur_native_handle_t *phNativeSampler);

/// Wraps a sampler that was made with the driver's own API.
/// @param hNativeSampler The driver's name for the sampler.
/// @param hContext A context that wraps the driver's context of that sampler.
/// @param pProperties [optional] Who owns the driver's sampler. Without it, the caller does.
/// @param phSampler [out] Receives the wrapper, with one reference.
/// @post Wrapping a sampler's native handle gives a sampler with the same addressing and filtering.
UR_APIEXPORT ur_result_t UR_APICALL urSamplerCreateWithNativeHandle(
    ur_native_handle_t hNativeSampler, ur_context_handle_t hContext,
    const ur_sampler_native_properties_t *pProperties, ur_sampler_handle_t *phSampler);

// ---- USM ----

/// Allocates host USM, which the host and all devices of the context can read and write. Copies to and from
/// it are faster than with ordinary memory. Its contents are undefined.
/// @param hContext The context whose devices may use the memory.
/// @param pUSMDesc [optional] Alignment and hints.
/// @param pool [optional] The pool to take the memory from, or null to let the adapter decide.
/// @param size [in bytes] How much to allocate.
/// @param ppMem [out, `size` bytes] Receives the address, which `urUSMFree` frees.
/// @pre When `pUSMDesc` is given, either `pUSMDesc->align` is 0, or `pUSMDesc->align` is a power of two.
/// Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_USM_SIZE.
/// @post The host reads through the pointer what a command wrote there, and the address has the alignment
/// asked for.
UR_APIEXPORT ur_result_t UR_APICALL urUSMHostAlloc(ur_context_handle_t hContext,
                                                   const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool,
                                                   size_t size, void **ppMem);

/// Allocates device USM, the fastest memory for kernels. The host reaches it only through commands. Its
/// contents are undefined.
/// @param hContext The context that owns the memory.
/// @param hDevice The device that holds it.
/// @param pUSMDesc [optional] Alignment and hints.
/// @param pool [optional] The pool to take the memory from, or null to let the adapter decide.
/// @param size [in bytes] How much to allocate.
/// @param ppMem [out, `size` bytes] Receives the address, which `urUSMFree` frees.
/// @pre When `pUSMDesc` is given, either `pUSMDesc->align` is 0, or `pUSMDesc->align` is a power of two.
/// Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_USM_SIZE.
/// @post Bytes that are copied in can be copied out again, and the address has the alignment asked for.
UR_APIEXPORT ur_result_t UR_APICALL urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                                     const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool,
                                                     size_t size, void **ppMem);

/// Allocates shared USM, which the host and the device can both dereference. Its contents are undefined.
/// @param hContext The context that owns the memory.
/// @param hDevice The device that will mostly use it.
/// @param pUSMDesc [optional] Alignment and hints.
/// @param pool [optional] The pool to take the memory from, or null to let the adapter decide.
/// @param size [in bytes] How much to allocate.
/// @param ppMem [out, `size` bytes] Receives the address, which `urUSMFree` frees.
/// @pre When `pUSMDesc` is given, either `pUSMDesc->align` is 0, or `pUSMDesc->align` is a power of two.
/// Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_USM_SIZE.
/// @post A command sees what the host stored, and the host sees what a command stored.
UR_APIEXPORT ur_result_t UR_APICALL urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                                     const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool,
                                                     size_t size, void **ppMem);

/// Gives USM back. Some adapters wait for commands that still use it, but a program must not count on that.
/// @param hContext The context that allocated the memory.
/// @param pMem The address that the allocation gave.
/// @pre No unfinished command uses the memory.
/// @post Other allocations keep their addresses and their contents.
UR_APIEXPORT ur_result_t UR_APICALL urUSMFree(ur_context_handle_t hContext, void *pMem);

/// Answers a question about the allocation that contains an address. For memory that is not USM, only the
/// type has an answer.
/// @param hContext The context whose allocations are searched.
/// @param pMem Any address, also one in the middle of an allocation.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post An address inside an allocation gives that allocation's type and base.
/// @post Ordinary host memory has the type `UR_USM_TYPE_UNKNOWN`.
UR_APIEXPORT ur_result_t UR_APICALL urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem,
                                                         ur_usm_alloc_info_t propName, size_t propSize,
                                                         void *pPropValue, size_t *pPropSizeRet);

/// Makes a pool that serves all three kinds of USM for a context's devices. They must report
/// `UR_DEVICE_INFO_USM_POOL_SUPPORT`.
/// @param hContext The context that owns the pool.
/// @param pPoolDesc How the pool behaves. It is only read.
/// @param ppPool [out] Receives the pool, with one reference.
/// @post USM that was allocated from the pool names it in `UR_USM_ALLOC_INFO_POOL`.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolCreate(ur_context_handle_t hContext,
                                                    ur_usm_pool_desc_t *pPoolDesc,
                                                    ur_usm_pool_handle_t *ppPool);

/// Adds a reference to a pool.
/// @param pPool The pool to keep alive.
/// @post `UR_USM_POOL_INFO_REFERENCE_COUNT` is one higher.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolRetain(ur_usm_pool_handle_t pPool);

/// Drops a reference to a pool. The last one hands its memory back to the driver, so free its allocations
/// first.
/// @param pPool The pool that the caller is done with.
/// @post If references remain, `UR_USM_POOL_INFO_REFERENCE_COUNT` is one lower.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolRelease(ur_usm_pool_handle_t pPool);

/// Answers a question about a pool.
/// @param hPool The pool to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName,
                                                     size_t propSize, void *pPropValue, size_t *pPropSizeRet);

// ---- USM commands ----

/// Repeats a pattern over a range of USM. The pattern may have any length, and the range any alignment.
/// @param hQueue The queue that runs the command.
/// @param pMem [out, `size` bytes] The first byte to change.
/// @param patternSize [in bytes] How long the pattern is.
/// @param pPattern [`patternSize` bytes] The bytes to repeat. They are copied during the call.
/// @param size [in bytes] How long the range is.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `patternSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `size` must not be 0 and `size` must be a multiple of `patternSize`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The range holds the repeated pattern, and its neighbours keep their bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize,
                                                     const void *pPattern, size_t size,
                                                     uint32_t numEventsInWaitList,
                                                     const ur_event_handle_t *phEventWaitList,
                                                     ur_event_handle_t *phEvent);

/// Copies bytes between two ranges that do not overlap. Each may be USM of any kind or ordinary host memory.
/// @param hQueue The queue that runs the command.
/// @param blocking Whether to return only once the command has completed.
/// @param pDst [out, `size` bytes] Where the bytes go.
/// @param pSrc [`size` bytes] The bytes to copy.
/// @param size [in bytes] How much to copy.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre Both ranges stay valid until the command completes.
/// @post A blocking call returns with the bytes in place, between any two kinds of memory.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst,
                                                       const void *pSrc, size_t size,
                                                       uint32_t numEventsInWaitList,
                                                       const ur_event_handle_t *phEventWaitList,
                                                       ur_event_handle_t *phEvent);

/// Starts moving shared USM to the queue's device, so that a later kernel need not fault it in. On other
/// memory it only keeps its place in the order of commands.
/// @param hQueue The queue that runs the command.
/// @param pMem [`size` bytes] The first byte to move.
/// @param size [in bytes] How long the range is.
/// @param flags Which way to move it.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Even if nothing moves, the event completes, and only after the wait list has.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem,
                                                         size_t size, ur_usm_migration_flags_t flags,
                                                         uint32_t numEventsInWaitList,
                                                         const ur_event_handle_t *phEventWaitList,
                                                         ur_event_handle_t *phEvent);

/// Tells the driver how a range of shared USM will be used. On other memory it does nothing.
/// @param hQueue The queue that runs the command.
/// @param pMem [`size` bytes] The first byte that the advice covers.
/// @param size [in bytes] How long the range is.
/// @param advice What to expect.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Even if the advice is ignored, the event completes and the contents are unchanged.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem,
                                                       size_t size, ur_usm_advice_flags_t advice,
                                                       ur_event_handle_t *phEvent);

/// Repeats a pattern over evenly spaced rows of USM. The context must report
/// `UR_CONTEXT_INFO_USM_FILL2D_SUPPORT`.
/// @param hQueue The queue that runs the command.
/// @param pMem [out, `pitch * (height - 1) + width` bytes] The start of the first row.
/// @param pitch [in bytes] The distance from the start of one row to the start of the next.
/// @param patternSize [in bytes] How long the pattern is.
/// @param pPattern [`patternSize` bytes] The bytes to repeat. They are copied during the call.
/// @param width [in bytes] How much of each row to fill.
/// @param height How many rows to fill.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `width` must not be 0 and `height` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `pitch` must be at least `width`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `patternSize` must be a power of two. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `width` × `height` must be a multiple of `patternSize`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `pMem` is USM, its whole allocation has at least `pitch` times `height` bytes. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Each row holds the repeated pattern, and the bytes between rows keep their values.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch,
                                                       size_t patternSize, const void *pPattern, size_t width,
                                                       size_t height, uint32_t numEventsInWaitList,
                                                       const ur_event_handle_t *phEventWaitList,
                                                       ur_event_handle_t *phEvent);

/// Copies evenly spaced rows, each side with its own pitch. Either side may be ordinary host memory. The
/// context must report `UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT`.
/// @param hQueue The queue that runs the command.
/// @param blocking Whether to return only once the command has completed.
/// @param pDst [out, `dstPitch * (height - 1) + width` bytes] Where the first row goes.
/// @param dstPitch [in bytes] The distance between rows in the destination.
/// @param pSrc [`srcPitch * (height - 1) + width` bytes] The first row to copy.
/// @param srcPitch [in bytes] The distance between rows in the source.
/// @param width [in bytes] How much of each row to copy.
/// @param height How many rows to copy.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre The smaller of `srcPitch` and `dstPitch` must be at least the larger of `width` and 1. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `height` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `pSrc` is USM, its whole allocation has at least `srcPitch` times `height` bytes. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `pDst` is USM, its whole allocation has at least `dstPitch` times `height` bytes. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Each destination row equals its source row, and the bytes between rows keep their values.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst,
                                                         size_t dstPitch, const void *pSrc, size_t srcPitch,
                                                         size_t width, size_t height,
                                                         uint32_t numEventsInWaitList,
                                                         const ur_event_handle_t *phEventWaitList,
                                                         ur_event_handle_t *phEvent);

// ---- Virtual memory ----

/// Tells in what steps a device can reserve and map memory.
/// @param hContext The context that will own the memory.
/// @param hDevice [optional] The device to ask about, or null for a step that suits all of the context's
/// devices.
/// @param allocationSize [in bytes] How much the caller means to map, since some drivers use larger pages for
/// larger ranges.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemGranularityGetInfo(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t allocationSize,
    ur_virtual_mem_granularity_info_t propName, size_t propSize, void *pPropValue, size_t *pPropSizeRet);

/// Sets a range of addresses aside, with no memory behind them.
/// @param hContext The context that owns the range.
/// @param pStart [optional] Where the caller would like the range to begin. The driver may choose another
/// place.
/// @param size [in bytes] How long the range is.
/// @param ppStart [out] Receives the range's first address.
/// @post Two live reservations share no address.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart,
                                                        size_t size, void **ppStart);

/// Gives up a whole reservation, once all of it is unmapped.
/// @param hContext The context that owns the range.
/// @param pStart The address that `urVirtualMemReserve` gave.
/// @param size [in bytes] The length that was reserved.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemFree(ur_context_handle_t hContext, const void *pStart,
                                                     size_t size);

/// Puts physical memory behind reserved addresses, which then work like device USM. The same memory may be
/// mapped at several addresses.
/// @param hContext The context that owns both.
/// @param pStart The first address to back, which must be reserved and not yet mapped.
/// @param size [in bytes] How long the range is.
/// @param hPhysicalMem The memory to put there.
/// @param offset [in bytes] Where in that memory the mapping starts.
/// @param flags What devices may do with the range.
/// @pre A range of `size` from `offset` must fit within the `UR_PHYSICAL_MEM_INFO_SIZE` of `hPhysicalMem`.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post Bytes that are copied into a writable mapping can be copied out again.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemMap(ur_context_handle_t hContext, const void *pStart,
                                                    size_t size, ur_physical_mem_handle_t hPhysicalMem,
                                                    size_t offset, ur_virtual_mem_access_flags_t flags);

/// Takes the memory away from a range. The addresses stay reserved, and the memory keeps its contents.
/// @param hContext The context that owns the range.
/// @param pStart The first address of an earlier mapping.
/// @param size [in bytes] How long the range is.
/// @post Mapping the same physical memory again shows the bytes that it had.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart,
                                                      size_t size);

/// Changes what devices may do with a mapped range.
/// @param hContext The context that owns the range.
/// @param pStart The first address to change.
/// @param size [in bytes] How long the range is.
/// @param flags What is allowed from now on.
/// @post `UR_VIRTUAL_MEM_INFO_ACCESS_MODE` gives the new mode.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart,
                                                          size_t size, ur_virtual_mem_access_flags_t flags);

/// Answers a question about a mapped range.
/// @param hContext The context that owns the range.
/// @param pStart The range's first address.
/// @param size [in bytes] How long the range is.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart,
                                                        size_t size, ur_virtual_mem_info_t propName,
                                                        size_t propSize, void *pPropValue,
                                                        size_t *pPropSizeRet);

/// Claims memory on a device without giving it an address. Its contents are undefined.
/// @param hContext The context that owns the memory.
/// @param hDevice The device that holds it.
/// @param size [in bytes] How much to claim.
/// @param pProperties [optional] Reserved options.
/// @param phPhysicalMem [out] Receives the memory, with one reference.
/// @post A size that is not a multiple of the smallest step gives `UR_RESULT_ERROR_INVALID_SIZE`.
UR_APIEXPORT ur_result_t UR_APICALL urPhysicalMemCreate(ur_context_handle_t hContext,
                                                        ur_device_handle_t hDevice, size_t size,
                                                        const ur_physical_mem_properties_t *pProperties,
                                                        ur_physical_mem_handle_t *phPhysicalMem);

/// Adds a reference to physical memory.
/// @param hPhysicalMem The memory to keep alive.
/// @post `UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT` is one higher.
UR_APIEXPORT ur_result_t UR_APICALL urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem);

/// Drops a reference to physical memory. It returns to the device once it has neither references nor
/// mappings.
/// @param hPhysicalMem The memory that the caller is done with.
/// @post If references remain, `UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT` is one lower.
UR_APIEXPORT ur_result_t UR_APICALL urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem);

/// Answers a question about physical memory.
/// @param hPhysicalMem The memory to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem,
                                                         ur_physical_mem_info_t propName, size_t propSize,
                                                         void *pPropValue, size_t *pPropSizeRet);

// ---- Allocation in queue order (experimental) ----

/// Allocates device USM on the queue's device, as a command.
/// @param hQueue The queue that runs the command.
/// @param pPool [optional] The pool to take the memory from, or null for the device's current pool.
/// @param size [in bytes] How much to allocate.
/// @param pProperties [optional] Reserved options.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param ppMem [out, `size` bytes] Receives the address at once, although only commands that follow this one
/// may use it.
/// @param phEvent [out, optional] Receives an event that completes once the memory may be used. The caller
/// releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Commands that follow the event can fill the memory and copy it out.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMDeviceAllocExp(
    ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size,
    const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent);

/// Allocates shared USM for the queue's device, as a command.
/// @param hQueue The queue that runs the command.
/// @param pPool [optional] The pool to take the memory from, or null for the device's current pool.
/// @param size [in bytes] How much to allocate.
/// @param pProperties [optional] Reserved options.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param ppMem [out, `size` bytes] Receives the address at once, although only commands that follow this one
/// may use it.
/// @param phEvent [out, optional] Receives an event that completes once the memory may be used. The caller
/// releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Once the event completes, the host sees what a command stores in the memory.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMSharedAllocExp(
    ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size,
    const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent);

/// Allocates host USM in the queue's context, as a command.
/// @param hQueue The queue that runs the command.
/// @param pPool [optional] The pool to take the memory from, or null for the device's current pool.
/// @param size [in bytes] How much to allocate.
/// @param pProperties [optional] Reserved options.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param ppMem [out, `size` bytes] Receives the address at once, although only commands that follow this one
/// may use it.
/// @param phEvent [out, optional] Receives an event that completes once the memory may be used. The caller
/// releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Once the event completes, the host sees what a command stores in the memory.
UR_APIEXPORT ur_result_t UR_APICALL
urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size,
                         const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList,
                         const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent);

/// Returns USM to its pool, as a command. Work that comes before it may still use the memory.
/// @param hQueue The queue that runs the command.
/// @param pPool [optional] The pool that the memory came from, or null to let the adapter find it.
/// @param pMem The address that the allocation gave.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A copy out of the memory that the free waits for delivers the right bytes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool,
                                                        void *pMem, uint32_t numEventsInWaitList,
                                                        const ur_event_handle_t *phEventWaitList,
                                                        ur_event_handle_t *phEvent);

/// Makes a pool for one device's allocations in queue order.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pPoolDesc How the pool behaves. It is only read.
/// @param pPool [out] Receives the pool, which `urUSMPoolDestroyExp` ends.
/// @post An allocation from the pool raises its `UR_USM_POOL_INFO_USED_CURRENT_EXP` by at least the size
/// asked for.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolCreateExp(ur_context_handle_t hContext,
                                                       ur_device_handle_t hDevice,
                                                       ur_usm_pool_desc_t *pPoolDesc,
                                                       ur_usm_pool_handle_t *pPool);

/// Ends a pool that `urUSMPoolCreateExp` made, and hands its memory back to the driver.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hPool The pool to end. A device's default pool cannot be ended.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolDestroyExp(ur_context_handle_t hContext,
                                                        ur_device_handle_t hDevice,
                                                        ur_usm_pool_handle_t hPool);

/// Gives the pool that a device starts with. The context owns it, so the caller gets no reference.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pPool [out] Receives the default pool.
/// @post Asking twice gives the same pool.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext,
                                                                     ur_device_handle_t hDevice,
                                                                     ur_usm_pool_handle_t *pPool);

/// Answers a question about a pool's limits or its use of memory.
/// @param hPool The pool to ask about.
/// @param propName Which question to answer.
/// @param pPropValue [out, optional] Receives the answer, and must have room for the type that the query
/// names.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool,
                                                        ur_usm_pool_info_t propName, void *pPropValue,
                                                        size_t *pPropSizeRet);

/// Changes a pool's release threshold, or resets one of its high-water marks.
/// @param hPool The pool to change.
/// @param propName Which value to set.
/// @param pPropValue [`propSize` bytes] The new value, in the type that the query names. It is only read.
/// @param propSize [in bytes] How large that value is.
/// @post `urUSMPoolGetInfoExp` gives the release threshold that was set.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool,
                                                        ur_usm_pool_info_t propName, void *pPropValue,
                                                        size_t propSize);

/// Chooses the pool that serves a device's allocations in queue order when they name none.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hPool The pool to use from now on.
/// @post `urUSMPoolGetDevicePoolExp` gives this pool.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext,
                                                              ur_device_handle_t hDevice,
                                                              ur_usm_pool_handle_t hPool);

/// Gives the pool that serves a device's allocations in queue order when they name none. The caller gets no
/// reference.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pPool [out] Receives the pool that was last chosen, or else the default one.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext,
                                                              ur_device_handle_t hDevice,
                                                              ur_usm_pool_handle_t *pPool);

/// Hands a pool's unused memory back to the driver.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hPool The pool to shrink.
/// @param minBytesToKeep [in bytes] The size below which the pool stops shrinking.
/// @post Allocations that are still in use keep their contents.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPoolTrimToExp(ur_context_handle_t hContext,
                                                       ur_device_handle_t hDevice, ur_usm_pool_handle_t hPool,
                                                       size_t minBytesToKeep);

// ---- Bindless images (experimental) ----

/// Allocates device USM as rows, each padded so that the memory can back a two-dimensional image. `urUSMFree`
/// frees it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pUSMDesc [optional] Alignment and hints.
/// @param pool [optional] The pool to take the memory from, or null to let the adapter decide.
/// @param widthInBytes [in bytes] How long a row is without padding.
/// @param height How many rows there are.
/// @param elementSizeBytes [in bytes] How large one pixel is.
/// @param ppMem [out, `pResultPitch[0] * height` bytes] Receives the address of the first row.
/// @param pResultPitch [out, in bytes] Receives the distance between rows, which is at least their length.
/// @pre When `pUSMDesc` is given, either `pUSMDesc->align` is 0, or `pUSMDesc->align` is a power of two.
/// Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre `widthInBytes` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_USM_SIZE.
/// @post The pitch holds a row and suits images, and the last row keeps its bytes.
UR_APIEXPORT ur_result_t UR_APICALL urUSMPitchedAllocExp(ur_context_handle_t hContext,
                                                         ur_device_handle_t hDevice,
                                                         const ur_usm_desc_t *pUSMDesc,
                                                         ur_usm_pool_handle_t pool, size_t widthInBytes,
                                                         size_t height, size_t elementSizeBytes, void **ppMem,
                                                         size_t *pResultPitch);

/// Ends a handle from `urBindlessImagesUnsampledImageCreateExp`. The pixels stay.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImage The handle, which no unfinished kernel may use.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesUnsampledImageHandleDestroyExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage);

/// Ends a handle from `urBindlessImagesSampledImageCreateExp`. The pixels stay.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImage The handle, which no unfinished kernel may use.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesSampledImageHandleDestroyExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_native_handle_t hImage);

/// Allocates storage for an image, an array, a cubemap or a mipmap, in the layout that the device reads
/// fastest. Its contents are undefined.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param phImageMem [out] Receives the storage.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesImageAllocateExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat,
    const ur_image_desc_t *pImageDesc, ur_exp_image_mem_native_handle_t *phImageMem);

/// Frees storage from `urBindlessImagesImageAllocateExp`, other than a mipmap.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImageMem The storage, whose handles must all be destroyed already.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesImageFreeExp(ur_context_handle_t hContext,
                                                                 ur_device_handle_t hDevice,
                                                                 ur_exp_image_mem_native_handle_t hImageMem);

/// Makes a handle through which kernels load and store single pixels at whole coordinates.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImageMem The storage to view, which must outlive the handle.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param phImage [out] Receives the number to pass to kernels.
/// @post A kernel that gets the handle loads the pixels that were copied in.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesUnsampledImageCreateExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem,
    const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc,
    ur_exp_image_native_handle_t *phImage);

/// Makes a handle through which kernels read an image with filtering and edge handling. They cannot write
/// through it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImageMem The storage to view, which must outlive the handle.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param pSamplerDesc How coordinates become pixels.
/// @param phImage [out] Receives the number to pass to kernels.
/// @post A kernel samples image memory or pitched USM with the addressing asked for.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesSampledImageCreateExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem,
    const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc,
    const ur_sampler_desc_t *pSamplerDesc, ur_exp_image_native_handle_t *phImage);

/// Copies a box of pixels between image memory, USM and host memory, without converting them. A side whose
/// description has a row pitch, or that is on the host, is linear memory.
/// @param hQueue The queue that runs the command.
/// @param pSrc The address or the image memory to read.
/// @param pDst [out] The address or the image memory to change.
/// @param pSrcImageDesc The shape of the whole source.
/// @param pDstImageDesc The shape of the whole destination.
/// @param pSrcImageFormat What a pixel of the source looks like.
/// @param pDstImageFormat What a pixel of the destination looks like. It must have the same size.
/// @param pCopyRegion The box to copy. It is only read.
/// @param imageCopyFlags Where the two sides live.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A box arrives in image memory, pitched USM or host memory, and nothing else changes.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesImageCopyExp(
    ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc,
    const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat,
    const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion,
    ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Answers a question about the format or shape of image memory.
/// @param hContext The context that owns the storage.
/// @param hImageMem The storage to ask about.
/// @param propName Which question to answer.
/// @param pPropValue [out, optional] Receives the answer, and must have room for the type that the query
/// names.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @post The width, height and format are those given at allocation.
UR_APIEXPORT ur_result_t UR_APICALL
urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext, ur_exp_image_mem_native_handle_t hImageMem,
                                ur_image_info_t propName, void *pPropValue, size_t *pPropSizeRet);

/// Tells whether a device can keep such an image in one kind of storage.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pImageDesc The shape of the image.
/// @param pImageFormat What one pixel looks like.
/// @param imageMemHandleType The kind of storage in question.
/// @param pSupportedRet [out] Receives the answer.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesGetImageMemoryHandleTypeSupportExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc,
    const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType,
    ur_bool_t *pSupportedRet);

/// Tells whether `urBindlessImagesUnsampledImageCreateExp` would take such an image.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pImageDesc The shape of the image.
/// @param pImageFormat What one pixel looks like.
/// @param imageMemHandleType The kind of storage in question.
/// @param pSupportedRet [out] Receives the answer.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesGetImageUnsampledHandleSupportExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc,
    const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType,
    ur_bool_t *pSupportedRet);

/// Tells whether `urBindlessImagesSampledImageCreateExp` would take such an image.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pImageDesc The shape of the image.
/// @param pImageFormat What one pixel looks like.
/// @param imageMemHandleType The kind of storage in question.
/// @param pSupportedRet [out] Receives the answer.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesGetImageSampledHandleSupportExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_desc_t *pImageDesc,
    const ur_image_format_t *pImageFormat, ur_exp_image_mem_type_t imageMemHandleType,
    ur_bool_t *pSupportedRet);

/// Gives one level of a mipmap as image memory, so that it can be copied to or viewed alone.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hImageMem The whole mipmap.
/// @param mipmapLevel Which level, where 0 is the most detailed.
/// @param phImageMem [out] Receives the level. It lives as long as the mipmap, and is not freed by itself.
/// @post Each level is half as wide as the one before, and holds pixels of its own.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesMipmapGetLevelExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_image_mem_native_handle_t hImageMem,
    uint32_t mipmapLevel, ur_exp_image_mem_native_handle_t *phImageMem);

/// Frees a mipmap with all of its levels.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hMem The mipmap, whose handles must all be destroyed already.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext,
                                                                  ur_device_handle_t hDevice,
                                                                  ur_exp_image_mem_native_handle_t hMem);

// ---- Command buffers (experimental) ----

/// Makes an empty command buffer, open for recording. An updatable one needs a device with some
/// `UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP`.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pCommandBufferDesc Whether it is ordered, updatable and timed.
/// @param phCommandBuffer [out] Receives the command buffer, with one reference.
/// @post `UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR` repeats the three options.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferCreateExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice,
    const ur_exp_command_buffer_desc_t *pCommandBufferDesc, ur_exp_command_buffer_handle_t *phCommandBuffer);

/// Adds a reference to a command buffer.
/// @param hCommandBuffer The command buffer to keep alive.
/// @post `UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT` is one higher.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer);

/// Drops a reference to a command buffer. The last one also ends the handles of its commands.
/// @param hCommandBuffer The command buffer that the caller is done with.
/// @post A replay that was submitted before the last release still runs to its end.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer);

/// Ends recording and prepares the commands for replay. Nothing can be appended afterwards.
/// @param hCommandBuffer The command buffer to close.
/// @post A second call gives `UR_RESULT_ERROR_INVALID_OPERATION`.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer);

/// Records a launch, with the arguments that the kernel has now.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hKernel The kernel to run.
/// @param workDim How many dimensions the launch has, from 1 to 3.
/// @param pGlobalWorkOffset [`workDim` elements] The index of the first work-item in each dimension.
/// @param pGlobalWorkSize [`workDim` elements] How many work-items each dimension has.
/// @param pLocalWorkSize [optional, `workDim` elements] How many work-items a work-group has in each
/// dimension, or null to let the adapter choose.
/// @param numKernelAlternatives How many other kernels an update may switch to.
/// @param phKernelAlternatives [optional, `numKernelAlternatives` elements] Those kernels, which do not
/// include `hKernel`. The list is only read.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `phKernelAlternatives` must be null exactly when `numKernelAlternatives` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_VALUE.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `workDim` must be at least 1 and `workDim` must be at most 3. Otherwise:
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION.
/// @pre When `phKernelAlternatives` is given, for each `k` in `phKernelAlternatives`, `k` must not be
/// `hKernel`. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @pre No buffer, image or USM among the arguments has been released or freed. Otherwise:
/// UR_RESULT_ERROR_INVALID_MEM_OBJECT.
/// @pre Every parameter of the kernel has been given an argument. Otherwise:
/// UR_RESULT_ERROR_INVALID_KERNEL_ARGS.
/// @post A replay uses the arguments as they were when the launch was appended, whatever was set since.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendKernelLaunchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim,
    const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize,
    uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives,
    uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent,
    ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a copy like that of `urEnqueueUSMMemcpy`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param pDst [out, `size` bytes] Where the bytes go.
/// @param pSrc [`size` bytes] The bytes to copy.
/// @param size [in bytes] How much to copy.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Each replay copies what the source holds at that time.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendUSMMemcpyExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc, size_t size,
    uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent,
    ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a fill like that of `urEnqueueUSMFill`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param pMemory [out, `size` bytes] The first byte to change.
/// @param pPattern [`patternSize` bytes] The bytes to repeat. They are copied during the call.
/// @param patternSize [in bytes] How long the pattern is.
/// @param size [in bytes] How long the range is.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `patternSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `size` must not be 0 and `size` must be a multiple of `patternSize`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A replay writes the pattern as it was when the fill was appended.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendUSMFillExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize,
    size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a copy like that of `urEnqueueMemBufferCopy`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hSrcMem The buffer to read.
/// @param hDstMem The buffer to change.
/// @param srcOffset [in bytes] Where the range starts in the source.
/// @param dstOffset [in bytes] Where it starts in the destination.
/// @param size [in bytes] How long the range is.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `srcOffset` must fit within the `UR_MEM_INFO_SIZE` of `hSrcMem`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre A range of `size` from `dstOffset` must fit within the `UR_MEM_INFO_SIZE` of `hDstMem`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post After a replay the destination range equals the source range.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferCopyExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem,
    size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a write like that of `urEnqueueMemBufferWrite`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hBuffer The buffer to change.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param pSrc [`size` bytes] The host memory that each replay reads.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Each replay stores what the host memory holds at that time.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferWriteExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size,
    const void *pSrc, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a read like that of `urEnqueueMemBufferRead`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hBuffer The buffer to read.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param pDst [out, `size` bytes] The host memory that each replay overwrites.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post After a replay the host memory equals the buffer's range.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferReadExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size,
    void *pDst, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a copy like that of `urEnqueueMemBufferCopyRect`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hSrcMem The buffer to read.
/// @param hDstMem The buffer to change.
/// @param srcOrigin The box's first byte in the source.
/// @param dstOrigin Where that byte goes in the destination.
/// @param region The box's extent, in bytes, rows and slices.
/// @param srcRowPitch [in bytes] The distance between rows in the source, or 0 if they are packed.
/// @param srcSlicePitch [in bytes] The distance between slices in the source, or 0 if they are packed.
/// @param dstRowPitch [in bytes] The distance between rows in the destination, or 0 if they are packed.
/// @param dstSlicePitch [in bytes] The distance between slices in the destination, or 0 if they are packed.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `srcRowPitch` is 0, or `srcRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `srcSlicePitch` is 0, or `srcSlicePitch` is at least `region.height` × (the larger of
/// `srcRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `srcSlicePitch` must be a multiple of the larger of `srcRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `dstRowPitch` is 0, or `dstRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `dstSlicePitch` is 0, or `dstSlicePitch` is at least `region.height` × (the larger of
/// `dstRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `dstSlicePitch` must be a multiple of the larger of `dstRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `srcOrigin` of size `region` with pitches `srcRowPitch` and `srcSlicePitch`
/// must be at most the `UR_MEM_INFO_SIZE` of `hSrcMem`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `dstOrigin` of size `region` with pitches `dstRowPitch` and `dstSlicePitch`
/// must be at most the `UR_MEM_INFO_SIZE` of `hDstMem`. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A replay changes the destination box to equal the source box, and nothing else.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferCopyRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem,
    ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch,
    size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a write like that of `urEnqueueMemBufferWriteRect`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hBuffer The buffer to change.
/// @param bufferOffset The box's first byte in the buffer.
/// @param hostOffset The box's first byte in host memory.
/// @param region The box's extent, in bytes, rows and slices.
/// @param bufferRowPitch [in bytes] The distance between rows in the buffer, or 0 if they are packed.
/// @param bufferSlicePitch [in bytes] The distance between slices in the buffer, or 0 if they are packed.
/// @param hostRowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param hostSlicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pSrc [`box_end(hostOffset, region, hostRowPitch, hostSlicePitch)` bytes] The host memory that each
/// replay reads.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferRowPitch` is 0, or `bufferRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferSlicePitch` is 0, or `bufferSlicePitch` is at least `region.height` × (the larger of
/// `bufferRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `bufferSlicePitch` must be a multiple of the larger of `bufferRowPitch` and `region.width`.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostRowPitch` is 0, or `hostRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostSlicePitch` is 0, or `hostSlicePitch` is at least `region.height` × (the larger of
/// `hostRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `hostSlicePitch` must be a multiple of the larger of `hostRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `bufferOffset` of size `region` with pitches `bufferRowPitch` and
/// `bufferSlicePitch` must be at most the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A replay stores the box in the buffer, and changes nothing else.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferWriteRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset,
    ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a read like that of `urEnqueueMemBufferReadRect`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hBuffer The buffer to read.
/// @param bufferOffset The box's first byte in the buffer.
/// @param hostOffset The box's first byte in host memory.
/// @param region The box's extent, in bytes, rows and slices.
/// @param bufferRowPitch [in bytes] The distance between rows in the buffer, or 0 if they are packed.
/// @param bufferSlicePitch [in bytes] The distance between slices in the buffer, or 0 if they are packed.
/// @param hostRowPitch [in bytes] The distance between rows in host memory, or 0 if they are packed.
/// @param hostSlicePitch [in bytes] The distance between slices in host memory, or 0 if they are packed.
/// @param pDst [out, `box_end(hostOffset, region, hostRowPitch, hostSlicePitch)` bytes] The host memory that
/// each replay writes to.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `region.width` must not be 0, `region.height` must not be 0 and `region.depth` must not be 0.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferRowPitch` is 0, or `bufferRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `bufferSlicePitch` is 0, or `bufferSlicePitch` is at least `region.height` × (the larger of
/// `bufferRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `bufferSlicePitch` must be a multiple of the larger of `bufferRowPitch` and `region.width`.
/// Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostRowPitch` is 0, or `hostRowPitch` is at least `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre Either `hostSlicePitch` is 0, or `hostSlicePitch` is at least `region.height` × (the larger of
/// `hostRowPitch` and `region.width`). Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `hostSlicePitch` must be a multiple of the larger of `hostRowPitch` and `region.width`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre The end of the box at `bufferOffset` of size `region` with pitches `bufferRowPitch` and
/// `bufferSlicePitch` must be at most the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post A replay stores the box in host memory, and changes nothing else.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferReadRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset,
    ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a fill like that of `urEnqueueMemBufferFill`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param hBuffer The buffer to change.
/// @param pPattern [`patternSize` bytes] The bytes to repeat. They are copied during the call.
/// @param patternSize [in bytes] How long the pattern is.
/// @param offset [in bytes] Where the range starts.
/// @param size [in bytes] How long the range is.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre A range of `size` from `offset` must fit within the `UR_MEM_INFO_SIZE` of `hBuffer`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre `patternSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `size` must not be 0 and `size` must be a multiple of `patternSize`. Otherwise:
/// UR_RESULT_ERROR_INVALID_SIZE.
/// @post A replay fills the range with the pattern, and changes nothing else.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendMemBufferFillExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern,
    size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records a prefetch like that of `urEnqueueUSMPrefetch`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param pMemory [`size` bytes] The first byte to move.
/// @param size [in bytes] How long the range is.
/// @param flags Which way to move it.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Even if nothing moves, a command that waits for this one also follows what this one waits for.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendUSMPrefetchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size,
    ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Records advice like that of `urEnqueueUSMAdvise`.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param pMemory [`size` bytes] The first byte that the advice covers.
/// @param size [in bytes] How long the range is.
/// @param advice What to expect.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @param phEvent [out, optional] Receives an event that each replay of the command signals. The caller
/// releases it.
/// @param phCommand [out, optional] Receives a handle for updating the command. It lives as long as the
/// command buffer.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Even if the advice is ignored, a command that waits for this one also follows what this one waits
/// for.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendUSMAdviseExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size,
    ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand);

/// Lets the caller record work through the driver's own API, as one command. The function runs once, during
/// this call, and not at each replay.
/// @param hCommandBuffer The command buffer to record into, which is not yet finalised.
/// @param pfnNativeCommand The function that records the work.
/// @param pData [optional] Passed on to that function.
/// @param hChildCommandBuffer [optional] The command buffer that the function records into, on devices that
/// report `UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP`. On others it is null, and the function
/// records into `hCommandBuffer`.
/// @param numSyncPointsInWaitList How many earlier commands this one waits for.
/// @param pSyncPointWaitList [optional, `numSyncPointsInWaitList` elements] Sync points of earlier commands
/// of the same command buffer. An in-order command buffer ignores them.
/// @param pSyncPoint [out, optional] Receives the number by which later commands of the command buffer wait
/// for this one.
/// @pre `pSyncPointWaitList` must be null exactly when `numSyncPointsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP.
/// @post The function runs once, during the call, and its neighbours keep their order.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferAppendNativeCommandExp(
    ur_exp_command_buffer_handle_t hCommandBuffer,
    ur_exp_command_buffer_native_command_function_t pfnNativeCommand, void *pData,
    ur_exp_command_buffer_handle_t hChildCommandBuffer, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
    ur_exp_command_buffer_sync_point_t *pSyncPoint);

/// Replays a finalised command buffer as one command of a queue. Replays of one command buffer never overlap:
/// each waits for the one before it.
/// @param hQueue A queue of the context and device that the command buffer was made for.
/// @param hCommandBuffer The commands to run.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post Submitting it several times runs every command that many times, in the order of the sync points.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueCommandBufferExp(ur_queue_handle_t hQueue,
                                                              ur_exp_command_buffer_handle_t hCommandBuffer,
                                                              uint32_t numEventsInWaitList,
                                                              const ur_event_handle_t *phEventWaitList,
                                                              ur_event_handle_t *phEvent);

/// Changes recorded launches of a finalised, updatable command buffer. Replays that were already submitted
/// keep the old values. A change outside the device's `UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP`
/// is unsupported.
/// @param hCommandBuffer The command buffer that holds all of the launches.
/// @param numKernelUpdates How many launches change.
/// @param pUpdateKernelLaunch [`numKernelUpdates` elements] The changes, one entry for each launch.
/// @pre `numKernelUpdates` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The next replay runs with the new arguments, and keeps those that were not named.
/// @note No other thread may use `hCommandBuffer` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferUpdateKernelLaunchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates,
    const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch);

/// Gives a recorded command a fresh event for later replays, so that the old one keeps its state. The command
/// must have been appended with an event, to an updatable command buffer that is now finalised.
/// @param hCommand The command whose completion is watched.
/// @param phSignalEvent [out] Receives the new event. The caller releases it.
/// @post The new event completes with the next replay.
/// @note No other thread may use `hCommand` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferUpdateSignalEventExp(
    ur_exp_command_buffer_command_handle_t hCommand, ur_event_handle_t *phSignalEvent);

/// Replaces the events that a recorded command waits for, in an updatable command buffer that is finalised.
/// The new list must be as long as the one that the command was appended with.
/// @param hCommand The command that waits.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post In the next replay the command starts only after the new events have completed.
/// @note No other thread may use `hCommand` during the call.
UR_APIEXPORT ur_result_t UR_APICALL
urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand,
                                   uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList);

/// Answers a question about a command buffer.
/// @param hCommandBuffer The command buffer to ask about.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                              ur_exp_command_buffer_info_t propName,
                                                              size_t propSize, void *pPropValue,
                                                              size_t *pPropSizeRet);

/// Gives the driver's object behind a command buffer, without adding a reference to it.
/// @param hCommandBuffer The command buffer to look behind.
/// @param phNativeCommandBuffer [out] Receives a value such as a `CUgraph`.
UR_APIEXPORT ur_result_t UR_APICALL urCommandBufferGetNativeHandleExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_native_handle_t *phNativeCommandBuffer);

// ---- Timestamps, barriers and native commands (experimental) ----

/// Notes the device's clock when the queue reaches this point. It works without a profiling queue, on devices
/// that report `UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP`.
/// @param hQueue The queue that runs the command.
/// @param blocking Whether to return only once the command has completed.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out] Receives an event whose profiling queries give the time. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The queued and submit times are equal and not zero, and the start and end times are equal and no
/// earlier. A later recording on an in-order queue is not earlier.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking,
                                                                   uint32_t numEventsInWaitList,
                                                                   const ur_event_handle_t *phEventWaitList,
                                                                   ur_event_handle_t *phEvent);

/// Does what `urEnqueueEventsWaitWithBarrier` does, with hints about how its event is waited for.
/// @param hQueue The queue whose later commands are held back.
/// @param pProperties [optional] The hints.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post On an out-of-order queue, a command after the barrier sees what one before it wrote.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueEventsWaitWithBarrierExt(
    ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties,
    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

/// Lets the caller submit work through the driver's own API, such as a call into a vendor's library, as one
/// command of a queue. The function runs on the calling thread before this call returns.
/// @param hQueue The queue that runs the command.
/// @param pfnNativeEnqueue The function that submits the work.
/// @param data [optional] Passed on to that function.
/// @param numMemsInMemList How many buffers and images the work uses.
/// @param phMemList [optional, `numMemsInMemList` elements] The buffers and images that must be up to date on
/// the queue's device first.
/// @param pProperties [optional] Reserved options.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @post The function is called once, with the queue and `data`, and the event completes.
UR_APIEXPORT ur_result_t UR_APICALL urEnqueueNativeCommandExp(
    ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data,
    uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList,
    const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent);

// ---- External memory and semaphores (experimental) ----

/// Opens memory that another API exported. It must be mapped before a device can use it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param size [in bytes] How large the exported memory is.
/// @param memHandleType The kind of handle in the chain.
/// @param pExternalMemDesc Leads to the system's handle. It is only read.
/// @param phExternalMem [out] Receives the imported memory.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesImportExternalMemoryExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size,
    ur_exp_external_mem_type_t memHandleType, ur_exp_external_mem_desc_t *pExternalMemDesc,
    ur_exp_external_mem_handle_t *phExternalMem);

/// Views imported memory as image memory. The format and shape must be those that the other API gave it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pImageFormat What one pixel looks like.
/// @param pImageDesc The shape of the image.
/// @param hExternalMem The memory to view.
/// @param phImageMem [out] Receives storage from which image handles can be made.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesMapExternalArrayExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, const ur_image_format_t *pImageFormat,
    const ur_image_desc_t *pImageDesc, ur_exp_external_mem_handle_t hExternalMem,
    ur_exp_image_mem_native_handle_t *phImageMem);

/// Gives part of imported memory an address, which then works like device USM.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param offset [in bytes] Where the part starts.
/// @param size [in bytes] How long the part is.
/// @param hExternalMem The memory to view.
/// @param ppRetMem [out] Receives the address, which `urBindlessImagesFreeMappedLinearMemoryExp` gives up.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesMapExternalLinearMemoryExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, uint64_t offset, uint64_t size,
    ur_exp_external_mem_handle_t hExternalMem, void **ppRetMem);

/// Closes imported memory. The other API keeps its own use of it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hExternalMem The import, whose mappings must all be freed already.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesReleaseExternalMemoryExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_handle_t hExternalMem);

/// Gives up an address from `urBindlessImagesMapExternalLinearMemoryExp`. The memory keeps its contents.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pMem The address that the mapping gave.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext,
                                                                              ur_device_handle_t hDevice,
                                                                              void *pMem);

/// Tells whether a device can open memory through one kind of system handle.
/// @param hDevice The device to ask about.
/// @param memHandleType The kind of handle in question.
/// @param pSupportedRet [out] Receives the answer.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesSupportsImportingHandleTypeExp(
    ur_device_handle_t hDevice, ur_exp_external_mem_type_t memHandleType, ur_bool_t *pSupportedRet);

/// Opens a semaphore that another API exported, so that the two can take turns on shared memory.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param semHandleType The kind of handle in the chain.
/// @param pExternalSemaphoreDesc Leads to the system's handle. It is only read.
/// @param phExternalSemaphore [out] Receives the imported semaphore.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesImportExternalSemaphoreExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_semaphore_type_t semHandleType,
    ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc,
    ur_exp_external_semaphore_handle_t *phExternalSemaphore);

/// Closes an imported semaphore. The other API keeps its own use of it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param hExternalSemaphore The import, which no unfinished command may use.
UR_APIEXPORT ur_result_t UR_APICALL
urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                            ur_exp_external_semaphore_handle_t hExternalSemaphore);

/// Submits a command that completes once the other API has signalled a semaphore.
/// @param hQueue The queue that runs the command.
/// @param hSemaphore The semaphore to watch.
/// @param hasWaitValue Whether the semaphore is a counter, so that `waitValue` applies.
/// @param waitValue The count to wait for. A higher one also ends the wait.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesWaitExternalSemaphoreExp(
    ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue,
    uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_event_handle_t *phEvent);

/// Submits a command that signals a semaphore, which lets the other API go on.
/// @param hQueue The queue that runs the command.
/// @param hSemaphore The semaphore to set.
/// @param hasSignalValue Whether the semaphore is a counter, so that `signalValue` applies.
/// @param signalValue The count to raise it to.
/// @param numEventsInWaitList How many events the command waits for.
/// @param phEventWaitList [optional, `numEventsInWaitList` elements] Events that must complete before the
/// command starts. The list is copied during the call.
/// @param phEvent [out, optional] Receives an event that completes with the command. The caller releases it.
/// @pre `phEventWaitList` must be null exactly when `numEventsInWaitList` is 0. Otherwise:
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
/// @pre If `numEventsInWaitList` is not 0, `phEventWaitList` must not be null and for each `e` in
/// `phEventWaitList`, `e` must not be null. Otherwise: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.
UR_APIEXPORT ur_result_t UR_APICALL urBindlessImagesSignalExternalSemaphoreExp(
    ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue,
    uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_event_handle_t *phEvent);

/// Allocates memory that works like device USM and that another API or process can open. Devices report this
/// ability in `UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP`.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param alignment [in bytes] A power of two that divides the address, or 0 to let the adapter choose.
/// @param size [in bytes] How much to allocate.
/// @param handleTypeToExport The kind of system handle that will be asked for.
/// @param ppMem [out, `size` bytes] Receives the address, which `urMemoryExportFreeExportableMemoryExp`
/// frees.
/// @pre Either `alignment` is 0, or `alignment` is a power of two. Otherwise:
/// UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_USM_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urMemoryExportAllocExportableMemoryExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t alignment, size_t size,
    ur_exp_external_mem_type_t handleTypeToExport, void **ppMem);

/// Frees memory from `urMemoryExportAllocExportableMemoryExp`. Whoever imported it must be done with it.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param pMem The address that the allocation gave.
UR_APIEXPORT ur_result_t UR_APICALL urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext,
                                                                          ur_device_handle_t hDevice,
                                                                          void *pMem);

/// Gives a system handle through which another API or process can open exportable memory.
/// @param hContext The context that the call works in.
/// @param hDevice The device, out of that context, that the call is for.
/// @param handleTypeToExport The kind of handle, as named at allocation.
/// @param pMem The address that the allocation gave.
/// @param pMemHandleRet [out] Receives an `int` for a file descriptor, or a `void *` for a Windows handle.
/// @post Importing and mapping the handle shows the bytes of the exported memory.
UR_APIEXPORT ur_result_t UR_APICALL urMemoryExportExportMemoryHandleExp(
    ur_context_handle_t hContext, ur_device_handle_t hDevice, ur_exp_external_mem_type_t handleTypeToExport,
    void *pMem, void *pMemHandleRet);

// ---- Building for chosen devices (experimental) ----

/// Like `urProgramBuild`, for some of the program's devices.
/// @param hProgram The program to make executable.
/// @param numDevices How many devices are listed.
/// @param phDevices [`numDevices` elements] The devices that will run it.
/// @param pOptions [optional] Flags for the driver's compiler, separated by spaces.
/// @pre `numDevices` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The kernels run on a listed device. The program keeps all of its devices, and the others have
/// binaries of size 0.
/// @note No other thread may use `hProgram` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices,
                                                      ur_device_handle_t *phDevices, const char *pOptions);

/// Like `urProgramCompile`, for some of the program's devices.
/// @param hProgram The program to turn into an object.
/// @param numDevices How many devices are listed.
/// @param phDevices [`numDevices` elements] The devices for which it will be linked.
/// @param pOptions [optional] Flags for the driver's compiler, separated by spaces.
/// @pre `numDevices` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post A listed device reports a compiled object.
/// @note No other thread may use `hProgram` during the call.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices,
                                                        ur_device_handle_t *phDevices, const char *pOptions);

/// Like `urProgramLink`, for some of the context's devices.
/// @param hContext The context of the inputs.
/// @param numDevices How many devices are listed.
/// @param phDevices [`numDevices` elements] The devices that will run the result. Every input has been
/// compiled for them.
/// @param count How many inputs there are.
/// @param phPrograms [`count` elements] The compiled inputs.
/// @param pOptions [optional] Flags for the driver's linker, separated by spaces.
/// @param phProgram [out] Receives the new program. After a failure it is null, or a program that holds the
/// log and that the caller releases.
/// @pre `count` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @pre `numDevices` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The result runs on a listed device, and belongs to all of the context's devices.
UR_APIEXPORT ur_result_t UR_APICALL urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices,
                                                     ur_device_handle_t *phDevices, uint32_t count,
                                                     const ur_program_handle_t *phPrograms,
                                                     const char *pOptions, ur_program_handle_t *phProgram);

// ---- Peer access (experimental) ----

/// Lets one device's kernels dereference another's device USM, both present and future. Enabling it twice is
/// an error.
/// @param commandDevice The device whose kernels do the accessing.
/// @param peerDevice The device that holds the memory.
/// @post A kernel on the one device can then change the other's device USM.
UR_APIEXPORT ur_result_t UR_APICALL urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice,
                                                                ur_device_handle_t peerDevice);

/// Takes back what `urUsmP2PEnablePeerAccessExp` granted. It is an error if nothing was granted.
/// @param commandDevice The device whose kernels do the accessing.
/// @param peerDevice The device that holds the memory.
UR_APIEXPORT ur_result_t UR_APICALL urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice,
                                                                 ur_device_handle_t peerDevice);

/// Tells what a pair of devices could do, whether or not access is enabled now.
/// @param commandDevice The device whose kernels do the accessing.
/// @param peerDevice The device that holds the memory.
/// @param propName Which question to answer.
/// @param propSize [in bytes] How much room `pPropValue` has.
/// @param pPropValue [out, optional, `propSize` bytes] Receives the answer, in the type that the query names.
/// Pass null to ask for the size alone.
/// @param pPropSizeRet [out, optional, in bytes] Receives the size of the answer. Every string is
/// null-terminated, and its size counts the terminator.
/// @pre If `propSize` is not 0, `pPropValue` must not be null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre Either `pPropValue` is not null, or `pPropSizeRet` is not null. Otherwise:
/// UR_RESULT_ERROR_INVALID_NULL_POINTER.
/// @pre If `pPropValue` is not null, `propSize` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
UR_APIEXPORT ur_result_t UR_APICALL urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice,
                                                                 ur_device_handle_t peerDevice,
                                                                 ur_exp_peer_info_t propName, size_t propSize,
                                                                 void *pPropValue, size_t *pPropSizeRet);

// ---- Host access to USM (experimental) ----

/// Copies bytes to or from USM and returns when they have arrived. It is not ordered with any queue. Devices
/// report this ability in `UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP`.
/// @param hContext The context that owns the USM.
/// @param pDst [out, `size` bytes] Where the bytes go.
/// @param pSrc [`size` bytes] The bytes to copy.
/// @param size [in bytes] How much to copy.
/// @pre `size` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_SIZE.
/// @post The destination equals the source when the call returns.
UR_APIEXPORT ur_result_t UR_APICALL urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst,
                                                          const void *pSrc, size_t size);

/// Pins ordinary host memory, so that copies to and from it run as fast as with host USM. An adapter that
/// gains nothing from it succeeds and does nothing.
/// @param hContext The context whose copies should benefit.
/// @param pMem The first byte to pin. The memory must stay allocated until `urUSMReleaseExp`.
/// @param size [in bytes] How long the range is.
/// @post Copies from and to the pinned range deliver the right bytes.
UR_APIEXPORT ur_result_t UR_APICALL urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size);

/// Unpins memory that `urUSMImportExp` pinned. It does not free it.
/// @param hContext The context that pinned the memory.
/// @param pMem The address that was passed then.
/// @post The memory keeps its bytes and can still be copied from.
UR_APIEXPORT ur_result_t UR_APICALL urUSMReleaseExp(ur_context_handle_t hContext, void *pMem);

// ---- Programs from source text ----

/// Makes a program from source text, for all devices of a context. Nothing is compiled until the program is
/// built, so mistakes in the text show in the build log.
/// An adapter without a compiler for the language returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`, and so does
/// the loader for an adapter that is not Urchin's.
/// @param hContext The context whose devices will run the kernels.
/// @param language How to read `pSource`.
/// @param pSource The null-terminated text. It is copied during the call.
/// @param pProperties [optional] Metadata about the kernels, such as required work-group sizes.
/// @param phProgram [out] Receives the unbuilt program.
/// @pre `pSource[0]` must not be 0. Otherwise: UR_RESULT_ERROR_INVALID_VALUE.
/// @post Once the program is built, its kernels can be created and launched.
UR_APIEXPORT ur_result_t UR_APICALL urProgramCreateWithSourceExt(ur_context_handle_t hContext,
                                                                 ur_source_language_ext_t language,
                                                                 const char *pSource,
                                                                 const ur_program_properties_t *pProperties,
                                                                 ur_program_handle_t *phProgram);

// ---- The arguments of each function, as layers and hooks see them: one pointer per parameter ----

typedef struct ur_adapter_get_params_t {
  uint32_t *pNumEntries;
  ur_adapter_handle_t **pphAdapters;
  uint32_t **ppNumAdapters;
} ur_adapter_get_params_t;

typedef struct ur_adapter_release_params_t {
  ur_adapter_handle_t *phAdapter;
} ur_adapter_release_params_t;

typedef struct ur_adapter_retain_params_t {
  ur_adapter_handle_t *phAdapter;
} ur_adapter_retain_params_t;

typedef struct ur_adapter_get_last_error_params_t {
  ur_adapter_handle_t *phAdapter;
  const char ***pppMessage;
  int32_t **ppError;
} ur_adapter_get_last_error_params_t;

typedef struct ur_adapter_get_info_params_t {
  ur_adapter_handle_t *phAdapter;
  ur_adapter_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_adapter_get_info_params_t;

typedef struct ur_adapter_set_logger_callback_params_t {
  ur_adapter_handle_t *phAdapter;
  ur_logger_callback_t *ppfnLoggerCallback;
  void **ppUserData;
  ur_logger_level_t *plevel;
} ur_adapter_set_logger_callback_params_t;

typedef struct ur_adapter_set_logger_callback_level_params_t {
  ur_adapter_handle_t *phAdapter;
  ur_logger_level_t *plevel;
} ur_adapter_set_logger_callback_level_params_t;

typedef struct ur_mem_buffer_create_params_t {
  ur_context_handle_t *phContext;
  ur_mem_flags_t *pflags;
  size_t *psize;
  const ur_buffer_properties_t **ppProperties;
  ur_mem_handle_t **pphBuffer;
} ur_mem_buffer_create_params_t;

typedef struct ur_mem_retain_params_t {
  ur_mem_handle_t *phMem;
} ur_mem_retain_params_t;

typedef struct ur_mem_release_params_t {
  ur_mem_handle_t *phMem;
} ur_mem_release_params_t;

typedef struct ur_mem_buffer_partition_params_t {
  ur_mem_handle_t *phBuffer;
  ur_mem_flags_t *pflags;
  ur_buffer_create_type_t *pbufferCreateType;
  const ur_buffer_region_t **ppRegion;
  ur_mem_handle_t **pphMem;
} ur_mem_buffer_partition_params_t;

typedef struct ur_mem_get_native_handle_params_t {
  ur_mem_handle_t *phMem;
  ur_device_handle_t *phDevice;
  ur_native_handle_t **pphNativeMem;
} ur_mem_get_native_handle_params_t;

typedef struct ur_mem_buffer_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeMem;
  ur_context_handle_t *phContext;
  const ur_mem_native_properties_t **ppProperties;
  ur_mem_handle_t **pphMem;
} ur_mem_buffer_create_with_native_handle_params_t;

typedef struct ur_mem_get_info_params_t {
  ur_mem_handle_t *phMemory;
  ur_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_mem_get_info_params_t;

typedef struct ur_enqueue_mem_buffer_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingRead;
  size_t *poffset;
  size_t *psize;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_read_params_t;

typedef struct ur_enqueue_mem_buffer_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingWrite;
  size_t *poffset;
  size_t *psize;
  const void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_write_params_t;

typedef struct ur_enqueue_mem_buffer_read_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingRead;
  ur_rect_offset_t *pbufferOrigin;
  ur_rect_offset_t *phostOrigin;
  ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_read_rect_params_t;

typedef struct ur_enqueue_mem_buffer_write_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingWrite;
  ur_rect_offset_t *pbufferOrigin;
  ur_rect_offset_t *phostOrigin;
  ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_write_rect_params_t;

typedef struct ur_enqueue_mem_buffer_copy_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBufferSrc;
  ur_mem_handle_t *phBufferDst;
  size_t *psrcOffset;
  size_t *pdstOffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_copy_params_t;

typedef struct ur_enqueue_mem_buffer_copy_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBufferSrc;
  ur_mem_handle_t *phBufferDst;
  ur_rect_offset_t *psrcOrigin;
  ur_rect_offset_t *pdstOrigin;
  ur_rect_region_t *pregion;
  size_t *psrcRowPitch;
  size_t *psrcSlicePitch;
  size_t *pdstRowPitch;
  size_t *pdstSlicePitch;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_copy_rect_params_t;

typedef struct ur_enqueue_mem_buffer_fill_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_fill_params_t;

typedef struct ur_enqueue_mem_buffer_map_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingMap;
  ur_map_flags_t *pmapFlags;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
  void ***pppRetMap;
} ur_enqueue_mem_buffer_map_params_t;

typedef struct ur_enqueue_mem_unmap_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phMem;
  void **ppMappedPtr;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_unmap_params_t;

typedef struct ur_context_create_params_t {
  uint32_t *pDeviceCount;
  const ur_device_handle_t **pphDevices;
  const ur_context_properties_t **ppProperties;
  ur_context_handle_t **pphContext;
} ur_context_create_params_t;

typedef struct ur_context_retain_params_t {
  ur_context_handle_t *phContext;
} ur_context_retain_params_t;

typedef struct ur_context_release_params_t {
  ur_context_handle_t *phContext;
} ur_context_release_params_t;

typedef struct ur_context_get_info_params_t {
  ur_context_handle_t *phContext;
  ur_context_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_context_get_info_params_t;

typedef struct ur_context_get_native_handle_params_t {
  ur_context_handle_t *phContext;
  ur_native_handle_t **pphNativeContext;
} ur_context_get_native_handle_params_t;

typedef struct ur_context_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeContext;
  ur_adapter_handle_t *phAdapter;
  uint32_t *pnumDevices;
  const ur_device_handle_t **pphDevices;
  const ur_context_native_properties_t **ppProperties;
  ur_context_handle_t **pphContext;
} ur_context_create_with_native_handle_params_t;

typedef struct ur_context_set_extended_deleter_params_t {
  ur_context_handle_t *phContext;
  ur_context_extended_deleter_t *ppfnDeleter;
  void **ppUserData;
} ur_context_set_extended_deleter_params_t;

typedef struct ur_device_get_params_t {
  ur_platform_handle_t *phPlatform;
  ur_device_type_t *pDeviceType;
  uint32_t *pNumEntries;
  ur_device_handle_t **pphDevices;
  uint32_t **ppNumDevices;
} ur_device_get_params_t;

typedef struct ur_device_get_selected_params_t {
  ur_platform_handle_t *phPlatform;
  ur_device_type_t *pDeviceType;
  uint32_t *pNumEntries;
  ur_device_handle_t **pphDevices;
  uint32_t **ppNumDevices;
} ur_device_get_selected_params_t;

typedef struct ur_device_get_info_params_t {
  ur_device_handle_t *phDevice;
  ur_device_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_device_get_info_params_t;

typedef struct ur_device_retain_params_t {
  ur_device_handle_t *phDevice;
} ur_device_retain_params_t;

typedef struct ur_device_release_params_t {
  ur_device_handle_t *phDevice;
} ur_device_release_params_t;

typedef struct ur_device_partition_params_t {
  ur_device_handle_t *phDevice;
  const ur_device_partition_properties_t **ppProperties;
  uint32_t *pNumDevices;
  ur_device_handle_t **pphSubDevices;
  uint32_t **ppNumDevicesRet;
} ur_device_partition_params_t;

typedef struct ur_device_select_binary_params_t {
  ur_device_handle_t *phDevice;
  const ur_device_binary_t **ppBinaries;
  uint32_t *pNumBinaries;
  uint32_t **ppSelectedBinary;
} ur_device_select_binary_params_t;

typedef struct ur_device_get_native_handle_params_t {
  ur_device_handle_t *phDevice;
  ur_native_handle_t **pphNativeDevice;
} ur_device_get_native_handle_params_t;

typedef struct ur_device_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeDevice;
  ur_adapter_handle_t *phAdapter;
  const ur_device_native_properties_t **ppProperties;
  ur_device_handle_t **pphDevice;
} ur_device_create_with_native_handle_params_t;

typedef struct ur_device_get_global_timestamps_params_t {
  ur_device_handle_t *phDevice;
  uint64_t **ppDeviceTimestamp;
  uint64_t **ppHostTimestamp;
} ur_device_get_global_timestamps_params_t;

typedef struct ur_program_get_global_variable_pointer_params_t {
  ur_device_handle_t *phDevice;
  ur_program_handle_t *phProgram;
  const char **ppGlobalVariableName;
  size_t **ppGlobalVariableSizeRet;
  void ***pppGlobalVariablePointerRet;
} ur_program_get_global_variable_pointer_params_t;

typedef struct ur_enqueue_device_global_variable_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **pname;
  bool *pblockingWrite;
  size_t *pcount;
  size_t *poffset;
  const void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_device_global_variable_write_params_t;

typedef struct ur_enqueue_device_global_variable_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **pname;
  bool *pblockingRead;
  size_t *pcount;
  size_t *poffset;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_device_global_variable_read_params_t;

typedef struct ur_enqueue_read_host_pipe_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **ppipe_symbol;
  bool *pblocking;
  void **ppDst;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_read_host_pipe_params_t;

typedef struct ur_enqueue_write_host_pipe_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **ppipe_symbol;
  bool *pblocking;
  void **ppSrc;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_write_host_pipe_params_t;

typedef struct ur_event_get_info_params_t {
  ur_event_handle_t *phEvent;
  ur_event_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_event_get_info_params_t;

typedef struct ur_event_get_profiling_info_params_t {
  ur_event_handle_t *phEvent;
  ur_profiling_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_event_get_profiling_info_params_t;

typedef struct ur_event_wait_params_t {
  uint32_t *pnumEvents;
  const ur_event_handle_t **pphEventWaitList;
} ur_event_wait_params_t;

typedef struct ur_event_retain_params_t {
  ur_event_handle_t *phEvent;
} ur_event_retain_params_t;

typedef struct ur_event_release_params_t {
  ur_event_handle_t *phEvent;
} ur_event_release_params_t;

typedef struct ur_event_get_native_handle_params_t {
  ur_event_handle_t *phEvent;
  ur_native_handle_t **pphNativeEvent;
} ur_event_get_native_handle_params_t;

typedef struct ur_event_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeEvent;
  ur_context_handle_t *phContext;
  const ur_event_native_properties_t **ppProperties;
  ur_event_handle_t **pphEvent;
} ur_event_create_with_native_handle_params_t;

typedef struct ur_event_set_callback_params_t {
  ur_event_handle_t *phEvent;
  ur_execution_info_t *pexecStatus;
  ur_event_callback_t *ppfnNotify;
  void **ppUserData;
} ur_event_set_callback_params_t;

typedef struct ur_mem_image_create_params_t {
  ur_context_handle_t *phContext;
  ur_mem_flags_t *pflags;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  void **ppHost;
  ur_mem_handle_t **pphMem;
} ur_mem_image_create_params_t;

typedef struct ur_mem_image_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeMem;
  ur_context_handle_t *phContext;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  const ur_mem_native_properties_t **ppProperties;
  ur_mem_handle_t **pphMem;
} ur_mem_image_create_with_native_handle_params_t;

typedef struct ur_mem_image_get_info_params_t {
  ur_mem_handle_t *phMemory;
  ur_image_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_mem_image_get_info_params_t;

typedef struct ur_enqueue_mem_image_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImage;
  bool *pblockingRead;
  ur_rect_offset_t *porigin;
  ur_rect_region_t *pregion;
  size_t *prowPitch;
  size_t *pslicePitch;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_read_params_t;

typedef struct ur_enqueue_mem_image_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImage;
  bool *pblockingWrite;
  ur_rect_offset_t *porigin;
  ur_rect_region_t *pregion;
  size_t *prowPitch;
  size_t *pslicePitch;
  void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_write_params_t;

typedef struct ur_enqueue_mem_image_copy_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImageSrc;
  ur_mem_handle_t *phImageDst;
  ur_rect_offset_t *psrcOrigin;
  ur_rect_offset_t *pdstOrigin;
  ur_rect_region_t *pregion;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_copy_params_t;

typedef struct ur_kernel_create_params_t {
  ur_program_handle_t *phProgram;
  const char **ppKernelName;
  ur_kernel_handle_t **pphKernel;
} ur_kernel_create_params_t;

typedef struct ur_kernel_set_arg_value_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pargIndex;
  size_t *pargSize;
  const ur_kernel_arg_value_properties_t **ppProperties;
  const void **ppArgValue;
} ur_kernel_set_arg_value_params_t;

typedef struct ur_kernel_set_arg_local_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pargIndex;
  size_t *pargSize;
  const ur_kernel_arg_local_properties_t **ppProperties;
} ur_kernel_set_arg_local_params_t;

typedef struct ur_kernel_get_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_kernel_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_info_params_t;

typedef struct ur_kernel_get_group_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  ur_kernel_group_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_group_info_params_t;

typedef struct ur_kernel_get_sub_group_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  ur_kernel_sub_group_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_sub_group_info_params_t;

typedef struct ur_kernel_retain_params_t {
  ur_kernel_handle_t *phKernel;
} ur_kernel_retain_params_t;

typedef struct ur_kernel_release_params_t {
  ur_kernel_handle_t *phKernel;
} ur_kernel_release_params_t;

typedef struct ur_kernel_set_arg_pointer_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pargIndex;
  const ur_kernel_arg_pointer_properties_t **ppProperties;
  const void **ppArgValue;
} ur_kernel_set_arg_pointer_params_t;

typedef struct ur_kernel_set_exec_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_kernel_exec_info_t *ppropName;
  size_t *ppropSize;
  const ur_kernel_exec_info_properties_t **ppProperties;
  const void **ppPropValue;
} ur_kernel_set_exec_info_params_t;

typedef struct ur_kernel_set_arg_sampler_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pargIndex;
  const ur_kernel_arg_sampler_properties_t **ppProperties;
  ur_sampler_handle_t *phArgValue;
} ur_kernel_set_arg_sampler_params_t;

typedef struct ur_kernel_set_arg_mem_obj_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pargIndex;
  const ur_kernel_arg_mem_obj_properties_t **ppProperties;
  ur_mem_handle_t *phArgValue;
} ur_kernel_set_arg_mem_obj_params_t;

typedef struct ur_kernel_set_specialization_constants_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pcount;
  const ur_specialization_constant_info_t **ppSpecConstants;
} ur_kernel_set_specialization_constants_params_t;

typedef struct ur_kernel_get_native_handle_params_t {
  ur_kernel_handle_t *phKernel;
  ur_native_handle_t **pphNativeKernel;
} ur_kernel_get_native_handle_params_t;

typedef struct ur_kernel_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeKernel;
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const ur_kernel_native_properties_t **ppProperties;
  ur_kernel_handle_t **pphKernel;
} ur_kernel_create_with_native_handle_params_t;

typedef struct ur_kernel_get_suggested_local_work_size_params_t {
  ur_kernel_handle_t *phKernel;
  ur_queue_handle_t *phQueue;
  uint32_t *pnumWorkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  size_t **ppSuggestedLocalWorkSize;
} ur_kernel_get_suggested_local_work_size_params_t;

typedef struct ur_kernel_suggest_max_cooperative_group_count_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  uint32_t *pworkDim;
  const size_t **ppLocalWorkSize;
  size_t *pdynamicSharedMemorySize;
  uint32_t **ppGroupCountRet;
} ur_kernel_suggest_max_cooperative_group_count_params_t;

typedef struct ur_enqueue_kernel_launch_params_t {
  ur_queue_handle_t *phQueue;
  ur_kernel_handle_t *phKernel;
  uint32_t *pworkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  const size_t **ppLocalWorkSize;
  uint32_t *pnumPropsInLaunchPropList;
  const ur_kernel_launch_property_t **plaunchPropList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_kernel_launch_params_t;

typedef struct ur_loader_config_create_params_t {
  ur_loader_config_handle_t **pphLoaderConfig;
} ur_loader_config_create_params_t;

typedef struct ur_loader_config_retain_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_config_retain_params_t;

typedef struct ur_loader_config_release_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_config_release_params_t;

typedef struct ur_loader_config_get_info_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  ur_loader_config_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_loader_config_get_info_params_t;

typedef struct ur_loader_config_enable_layer_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  const char **ppLayerName;
} ur_loader_config_enable_layer_params_t;

typedef struct ur_loader_config_set_code_location_callback_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  ur_code_location_callback_t *ppfnCodeloc;
  void **ppUserData;
} ur_loader_config_set_code_location_callback_params_t;

typedef struct ur_loader_config_set_mocking_enabled_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  ur_bool_t *penable;
} ur_loader_config_set_mocking_enabled_params_t;

typedef struct ur_loader_init_params_t {
  ur_device_init_flags_t *pdevice_flags;
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_init_params_t;

typedef struct ur_loader_tear_down_params_t {
  /// C has no empty records.
  char unused;
} ur_loader_tear_down_params_t;

typedef struct ur_platform_get_params_t {
  ur_adapter_handle_t *phAdapter;
  uint32_t *pNumEntries;
  ur_platform_handle_t **pphPlatforms;
  uint32_t **ppNumPlatforms;
} ur_platform_get_params_t;

typedef struct ur_platform_get_info_params_t {
  ur_platform_handle_t *phPlatform;
  ur_platform_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_platform_get_info_params_t;

typedef struct ur_platform_get_api_version_params_t {
  ur_platform_handle_t *phPlatform;
  ur_api_version_t **ppVersion;
} ur_platform_get_api_version_params_t;

typedef struct ur_platform_get_native_handle_params_t {
  ur_platform_handle_t *phPlatform;
  ur_native_handle_t **pphNativePlatform;
} ur_platform_get_native_handle_params_t;

typedef struct ur_platform_create_with_native_handle_params_t {
  ur_native_handle_t *phNativePlatform;
  ur_adapter_handle_t *phAdapter;
  const ur_platform_native_properties_t **ppProperties;
  ur_platform_handle_t **pphPlatform;
} ur_platform_create_with_native_handle_params_t;

typedef struct ur_platform_get_backend_option_params_t {
  ur_platform_handle_t *phPlatform;
  const char **ppFrontendOption;
  const char ***pppPlatformOption;
} ur_platform_get_backend_option_params_t;

typedef struct ur_program_create_with_il_params_t {
  ur_context_handle_t *phContext;
  const void **ppIL;
  size_t *plength;
  const ur_program_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_il_params_t;

typedef struct ur_program_create_with_binary_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  size_t **ppLengths;
  const uint8_t ***pppBinaries;
  const ur_program_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_binary_params_t;

typedef struct ur_program_build_params_t {
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const char **ppOptions;
} ur_program_build_params_t;

typedef struct ur_program_compile_params_t {
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const char **ppOptions;
} ur_program_compile_params_t;

typedef struct ur_program_link_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pcount;
  const ur_program_handle_t **pphPrograms;
  const char **ppOptions;
  ur_program_handle_t **pphProgram;
} ur_program_link_params_t;

typedef struct ur_program_retain_params_t {
  ur_program_handle_t *phProgram;
} ur_program_retain_params_t;

typedef struct ur_program_release_params_t {
  ur_program_handle_t *phProgram;
} ur_program_release_params_t;

typedef struct ur_program_get_function_pointer_params_t {
  ur_device_handle_t *phDevice;
  ur_program_handle_t *phProgram;
  const char **ppFunctionName;
  void ***pppFunctionPointer;
} ur_program_get_function_pointer_params_t;

typedef struct ur_program_get_info_params_t {
  ur_program_handle_t *phProgram;
  ur_program_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_program_get_info_params_t;

typedef struct ur_program_get_build_info_params_t {
  ur_program_handle_t *phProgram;
  ur_device_handle_t *phDevice;
  ur_program_build_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_program_get_build_info_params_t;

typedef struct ur_program_set_specialization_constants_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pcount;
  const ur_specialization_constant_info_t **ppSpecConstants;
} ur_program_set_specialization_constants_params_t;

typedef struct ur_program_get_native_handle_params_t {
  ur_program_handle_t *phProgram;
  ur_native_handle_t **pphNativeProgram;
} ur_program_get_native_handle_params_t;

typedef struct ur_program_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeProgram;
  ur_context_handle_t *phContext;
  const ur_program_native_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_native_handle_params_t;

typedef struct ur_queue_get_info_params_t {
  ur_queue_handle_t *phQueue;
  ur_queue_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_queue_get_info_params_t;

typedef struct ur_queue_create_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_queue_properties_t **ppProperties;
  ur_queue_handle_t **pphQueue;
} ur_queue_create_params_t;

typedef struct ur_queue_retain_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_retain_params_t;

typedef struct ur_queue_release_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_release_params_t;

typedef struct ur_queue_get_native_handle_params_t {
  ur_queue_handle_t *phQueue;
  ur_queue_native_desc_t **ppDesc;
  ur_native_handle_t **pphNativeQueue;
} ur_queue_get_native_handle_params_t;

typedef struct ur_queue_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeQueue;
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_queue_native_properties_t **ppProperties;
  ur_queue_handle_t **pphQueue;
} ur_queue_create_with_native_handle_params_t;

typedef struct ur_queue_finish_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_finish_params_t;

typedef struct ur_queue_flush_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_flush_params_t;

typedef struct ur_enqueue_events_wait_params_t {
  ur_queue_handle_t *phQueue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_params_t;

typedef struct ur_enqueue_events_wait_with_barrier_params_t {
  ur_queue_handle_t *phQueue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_with_barrier_params_t;

typedef struct ur_sampler_create_params_t {
  ur_context_handle_t *phContext;
  const ur_sampler_desc_t **ppDesc;
  ur_sampler_handle_t **pphSampler;
} ur_sampler_create_params_t;

typedef struct ur_sampler_retain_params_t {
  ur_sampler_handle_t *phSampler;
} ur_sampler_retain_params_t;

typedef struct ur_sampler_release_params_t {
  ur_sampler_handle_t *phSampler;
} ur_sampler_release_params_t;

typedef struct ur_sampler_get_info_params_t {
  ur_sampler_handle_t *phSampler;
  ur_sampler_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_sampler_get_info_params_t;

typedef struct ur_sampler_get_native_handle_params_t {
  ur_sampler_handle_t *phSampler;
  ur_native_handle_t **pphNativeSampler;
} ur_sampler_get_native_handle_params_t;

typedef struct ur_sampler_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeSampler;
  ur_context_handle_t *phContext;
  const ur_sampler_native_properties_t **ppProperties;
  ur_sampler_handle_t **pphSampler;
} ur_sampler_create_with_native_handle_params_t;

typedef struct ur_usm_host_alloc_params_t {
  ur_context_handle_t *phContext;
  const ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_host_alloc_params_t;

typedef struct ur_usm_device_alloc_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_device_alloc_params_t;

typedef struct ur_usm_shared_alloc_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_shared_alloc_params_t;

typedef struct ur_usm_free_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
} ur_usm_free_params_t;

typedef struct ur_usm_get_mem_alloc_info_params_t {
  ur_context_handle_t *phContext;
  const void **ppMem;
  ur_usm_alloc_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_get_mem_alloc_info_params_t;

typedef struct ur_usm_pool_create_params_t {
  ur_context_handle_t *phContext;
  ur_usm_pool_desc_t **ppPoolDesc;
  ur_usm_pool_handle_t **pppPool;
} ur_usm_pool_create_params_t;

typedef struct ur_usm_pool_retain_params_t {
  ur_usm_pool_handle_t *ppPool;
} ur_usm_pool_retain_params_t;

typedef struct ur_usm_pool_release_params_t {
  ur_usm_pool_handle_t *ppPool;
} ur_usm_pool_release_params_t;

typedef struct ur_usm_pool_get_info_params_t {
  ur_usm_pool_handle_t *phPool;
  ur_usm_pool_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_pool_get_info_params_t;

typedef struct ur_enqueue_usm_fill_params_t {
  ur_queue_handle_t *phQueue;
  void **ppMem;
  size_t *ppatternSize;
  const void **ppPattern;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_fill_params_t;

typedef struct ur_enqueue_usm_memcpy_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_memcpy_params_t;

typedef struct ur_enqueue_usm_prefetch_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppMem;
  size_t *psize;
  ur_usm_migration_flags_t *pflags;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_prefetch_params_t;

typedef struct ur_enqueue_usm_advise_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppMem;
  size_t *psize;
  ur_usm_advice_flags_t *padvice;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_advise_params_t;

typedef struct ur_enqueue_usm_fill_2d_params_t {
  ur_queue_handle_t *phQueue;
  void **ppMem;
  size_t *ppitch;
  size_t *ppatternSize;
  const void **ppPattern;
  size_t *pwidth;
  size_t *pheight;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_fill_2d_params_t;

typedef struct ur_enqueue_usm_memcpy_2d_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  void **ppDst;
  size_t *pdstPitch;
  const void **ppSrc;
  size_t *psrcPitch;
  size_t *pwidth;
  size_t *pheight;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_memcpy_2d_params_t;

typedef struct ur_virtual_mem_granularity_get_info_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *pallocationSize;
  ur_virtual_mem_granularity_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_virtual_mem_granularity_get_info_params_t;

typedef struct ur_virtual_mem_reserve_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  void ***pppStart;
} ur_virtual_mem_reserve_params_t;

typedef struct ur_virtual_mem_free_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
} ur_virtual_mem_free_params_t;

typedef struct ur_virtual_mem_map_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  ur_physical_mem_handle_t *phPhysicalMem;
  size_t *poffset;
  ur_virtual_mem_access_flags_t *pflags;
} ur_virtual_mem_map_params_t;

typedef struct ur_virtual_mem_unmap_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
} ur_virtual_mem_unmap_params_t;

typedef struct ur_virtual_mem_set_access_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  ur_virtual_mem_access_flags_t *pflags;
} ur_virtual_mem_set_access_params_t;

typedef struct ur_virtual_mem_get_info_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  ur_virtual_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_virtual_mem_get_info_params_t;

typedef struct ur_physical_mem_create_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *psize;
  const ur_physical_mem_properties_t **ppProperties;
  ur_physical_mem_handle_t **pphPhysicalMem;
} ur_physical_mem_create_params_t;

typedef struct ur_physical_mem_retain_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
} ur_physical_mem_retain_params_t;

typedef struct ur_physical_mem_release_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
} ur_physical_mem_release_params_t;

typedef struct ur_physical_mem_get_info_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
  ur_physical_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_physical_mem_get_info_params_t;

typedef struct ur_enqueue_usm_device_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  const size_t *psize;
  const ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_device_alloc_exp_params_t;

typedef struct ur_enqueue_usm_shared_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  const size_t *psize;
  const ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_shared_alloc_exp_params_t;

typedef struct ur_enqueue_usm_host_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  const size_t *psize;
  const ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_host_alloc_exp_params_t;

typedef struct ur_enqueue_usm_free_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  void **ppMem;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_free_exp_params_t;

typedef struct ur_usm_pool_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_desc_t **ppPoolDesc;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_create_exp_params_t;

typedef struct ur_usm_pool_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
} ur_usm_pool_destroy_exp_params_t;

typedef struct ur_usm_pool_get_default_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_get_default_device_pool_exp_params_t;

typedef struct ur_usm_pool_get_info_exp_params_t {
  ur_usm_pool_handle_t *phPool;
  ur_usm_pool_info_t *ppropName;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_pool_get_info_exp_params_t;

typedef struct ur_usm_pool_set_info_exp_params_t {
  ur_usm_pool_handle_t *phPool;
  ur_usm_pool_info_t *ppropName;
  void **ppPropValue;
  size_t *ppropSize;
} ur_usm_pool_set_info_exp_params_t;

typedef struct ur_usm_pool_set_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
} ur_usm_pool_set_device_pool_exp_params_t;

typedef struct ur_usm_pool_get_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_get_device_pool_exp_params_t;

typedef struct ur_usm_pool_trim_to_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
  size_t *pminBytesToKeep;
} ur_usm_pool_trim_to_exp_params_t;

typedef struct ur_usm_pitched_alloc_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *pwidthInBytes;
  size_t *pheight;
  size_t *pelementSizeBytes;
  void ***pppMem;
  size_t **ppResultPitch;
} ur_usm_pitched_alloc_exp_params_t;

typedef struct ur_bindless_images_unsampled_image_handle_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_native_handle_t *phImage;
} ur_bindless_images_unsampled_image_handle_destroy_exp_params_t;

typedef struct ur_bindless_images_sampled_image_handle_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_native_handle_t *phImage;
} ur_bindless_images_sampled_image_handle_destroy_exp_params_t;

typedef struct ur_bindless_images_image_allocate_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_image_allocate_exp_params_t;

typedef struct ur_bindless_images_image_free_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
} ur_bindless_images_image_free_exp_params_t;

typedef struct ur_bindless_images_unsampled_image_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  ur_exp_image_native_handle_t **pphImage;
} ur_bindless_images_unsampled_image_create_exp_params_t;

typedef struct ur_bindless_images_sampled_image_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  const ur_sampler_desc_t **ppSamplerDesc;
  ur_exp_image_native_handle_t **pphImage;
} ur_bindless_images_sampled_image_create_exp_params_t;

typedef struct ur_bindless_images_image_copy_exp_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppSrc;
  void **ppDst;
  const ur_image_desc_t **ppSrcImageDesc;
  const ur_image_desc_t **ppDstImageDesc;
  const ur_image_format_t **ppSrcImageFormat;
  const ur_image_format_t **ppDstImageFormat;
  ur_exp_image_copy_region_t **ppCopyRegion;
  ur_exp_image_copy_flags_t *pimageCopyFlags;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_image_copy_exp_params_t;

typedef struct ur_bindless_images_image_get_info_exp_params_t {
  ur_context_handle_t *phContext;
  ur_exp_image_mem_native_handle_t *phImageMem;
  ur_image_info_t *ppropName;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_bindless_images_image_get_info_exp_params_t;

typedef struct ur_bindless_images_get_image_memory_handle_type_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_image_desc_t **ppImageDesc;
  const ur_image_format_t **ppImageFormat;
  ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_memory_handle_type_support_exp_params_t;

typedef struct ur_bindless_images_get_image_unsampled_handle_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_image_desc_t **ppImageDesc;
  const ur_image_format_t **ppImageFormat;
  ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_unsampled_handle_support_exp_params_t;

typedef struct ur_bindless_images_get_image_sampled_handle_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_image_desc_t **ppImageDesc;
  const ur_image_format_t **ppImageFormat;
  ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_sampled_handle_support_exp_params_t;

typedef struct ur_bindless_images_mipmap_get_level_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  uint32_t *pmipmapLevel;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_mipmap_get_level_exp_params_t;

typedef struct ur_bindless_images_mipmap_free_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phMem;
} ur_bindless_images_mipmap_free_exp_params_t;

typedef struct ur_command_buffer_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_exp_command_buffer_desc_t **ppCommandBufferDesc;
  ur_exp_command_buffer_handle_t **pphCommandBuffer;
} ur_command_buffer_create_exp_params_t;

typedef struct ur_command_buffer_retain_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_retain_exp_params_t;

typedef struct ur_command_buffer_release_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_release_exp_params_t;

typedef struct ur_command_buffer_finalize_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_finalize_exp_params_t;

typedef struct ur_command_buffer_append_kernel_launch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_kernel_handle_t *phKernel;
  uint32_t *pworkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  const size_t **ppLocalWorkSize;
  uint32_t *pnumKernelAlternatives;
  ur_kernel_handle_t **pphKernelAlternatives;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_kernel_launch_exp_params_t;

typedef struct ur_command_buffer_append_usm_memcpy_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_memcpy_exp_params_t;

typedef struct ur_command_buffer_append_usm_fill_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  void **ppMemory;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_fill_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_copy_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phSrcMem;
  ur_mem_handle_t *phDstMem;
  size_t *psrcOffset;
  size_t *pdstOffset;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_copy_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_write_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  size_t *poffset;
  size_t *psize;
  const void **ppSrc;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_write_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_read_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  size_t *poffset;
  size_t *psize;
  void **ppDst;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_read_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phSrcMem;
  ur_mem_handle_t *phDstMem;
  ur_rect_offset_t *psrcOrigin;
  ur_rect_offset_t *pdstOrigin;
  ur_rect_region_t *pregion;
  size_t *psrcRowPitch;
  size_t *psrcSlicePitch;
  size_t *pdstRowPitch;
  size_t *pdstSlicePitch;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_write_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  ur_rect_offset_t *pbufferOffset;
  ur_rect_offset_t *phostOffset;
  ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppSrc;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_write_rect_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_read_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  ur_rect_offset_t *pbufferOffset;
  ur_rect_offset_t *phostOffset;
  ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppDst;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_read_rect_exp_params_t;

typedef struct ur_command_buffer_append_mem_buffer_fill_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_fill_exp_params_t;

typedef struct ur_command_buffer_append_usm_prefetch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  const void **ppMemory;
  size_t *psize;
  ur_usm_migration_flags_t *pflags;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_prefetch_exp_params_t;

typedef struct ur_command_buffer_append_usm_advise_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  const void **ppMemory;
  size_t *psize;
  ur_usm_advice_flags_t *padvice;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_advise_exp_params_t;

typedef struct ur_command_buffer_append_native_command_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_exp_command_buffer_native_command_function_t *ppfnNativeCommand;
  void **ppData;
  ur_exp_command_buffer_handle_t *phChildCommandBuffer;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
} ur_command_buffer_append_native_command_exp_params_t;

typedef struct ur_enqueue_command_buffer_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_command_buffer_exp_params_t;

typedef struct ur_command_buffer_update_kernel_launch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  uint32_t *pnumKernelUpdates;
  const ur_exp_command_buffer_update_kernel_launch_desc_t **ppUpdateKernelLaunch;
} ur_command_buffer_update_kernel_launch_exp_params_t;

typedef struct ur_command_buffer_update_signal_event_exp_params_t {
  ur_exp_command_buffer_command_handle_t *phCommand;
  ur_event_handle_t **pphSignalEvent;
} ur_command_buffer_update_signal_event_exp_params_t;

typedef struct ur_command_buffer_update_wait_events_exp_params_t {
  ur_exp_command_buffer_command_handle_t *phCommand;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
} ur_command_buffer_update_wait_events_exp_params_t;

typedef struct ur_command_buffer_get_info_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_exp_command_buffer_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_command_buffer_get_info_exp_params_t;

typedef struct ur_command_buffer_get_native_handle_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_native_handle_t **pphNativeCommandBuffer;
} ur_command_buffer_get_native_handle_exp_params_t;

typedef struct ur_enqueue_timestamp_recording_exp_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_timestamp_recording_exp_params_t;

typedef struct ur_enqueue_events_wait_with_barrier_ext_params_t {
  ur_queue_handle_t *phQueue;
  const ur_exp_enqueue_ext_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_with_barrier_ext_params_t;

typedef struct ur_enqueue_native_command_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_enqueue_native_command_function_t *ppfnNativeEnqueue;
  void **pdata;
  uint32_t *pnumMemsInMemList;
  const ur_mem_handle_t **pphMemList;
  const ur_exp_enqueue_native_command_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_native_command_exp_params_t;

typedef struct ur_bindless_images_import_external_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *psize;
  ur_exp_external_mem_type_t *pmemHandleType;
  ur_exp_external_mem_desc_t **ppExternalMemDesc;
  ur_exp_external_mem_handle_t **pphExternalMem;
} ur_bindless_images_import_external_memory_exp_params_t;

typedef struct ur_bindless_images_map_external_array_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const ur_image_format_t **ppImageFormat;
  const ur_image_desc_t **ppImageDesc;
  ur_exp_external_mem_handle_t *phExternalMem;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_map_external_array_exp_params_t;

typedef struct ur_bindless_images_map_external_linear_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  uint64_t *poffset;
  uint64_t *psize;
  ur_exp_external_mem_handle_t *phExternalMem;
  void ***pppRetMem;
} ur_bindless_images_map_external_linear_memory_exp_params_t;

typedef struct ur_bindless_images_release_external_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_mem_handle_t *phExternalMem;
} ur_bindless_images_release_external_memory_exp_params_t;

typedef struct ur_bindless_images_free_mapped_linear_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  void **ppMem;
} ur_bindless_images_free_mapped_linear_memory_exp_params_t;

typedef struct ur_bindless_images_supports_importing_handle_type_exp_params_t {
  ur_device_handle_t *phDevice;
  ur_exp_external_mem_type_t *pmemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_supports_importing_handle_type_exp_params_t;

typedef struct ur_bindless_images_import_external_semaphore_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_semaphore_type_t *psemHandleType;
  ur_exp_external_semaphore_desc_t **ppExternalSemaphoreDesc;
  ur_exp_external_semaphore_handle_t **pphExternalSemaphore;
} ur_bindless_images_import_external_semaphore_exp_params_t;

typedef struct ur_bindless_images_release_external_semaphore_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_semaphore_handle_t *phExternalSemaphore;
} ur_bindless_images_release_external_semaphore_exp_params_t;

typedef struct ur_bindless_images_wait_external_semaphore_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_external_semaphore_handle_t *phSemaphore;
  bool *phasWaitValue;
  uint64_t *pwaitValue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_wait_external_semaphore_exp_params_t;

typedef struct ur_bindless_images_signal_external_semaphore_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_external_semaphore_handle_t *phSemaphore;
  bool *phasSignalValue;
  uint64_t *psignalValue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_signal_external_semaphore_exp_params_t;

typedef struct ur_memory_export_alloc_exportable_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *palignment;
  size_t *psize;
  ur_exp_external_mem_type_t *phandleTypeToExport;
  void ***pppMem;
} ur_memory_export_alloc_exportable_memory_exp_params_t;

typedef struct ur_memory_export_free_exportable_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  void **ppMem;
} ur_memory_export_free_exportable_memory_exp_params_t;

typedef struct ur_memory_export_export_memory_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_mem_type_t *phandleTypeToExport;
  void **ppMem;
  void **ppMemHandleRet;
} ur_memory_export_export_memory_handle_exp_params_t;

typedef struct ur_program_build_exp_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  const char **ppOptions;
} ur_program_build_exp_params_t;

typedef struct ur_program_compile_exp_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  const char **ppOptions;
} ur_program_compile_exp_params_t;

typedef struct ur_program_link_exp_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  uint32_t *pcount;
  const ur_program_handle_t **pphPrograms;
  const char **ppOptions;
  ur_program_handle_t **pphProgram;
} ur_program_link_exp_params_t;

typedef struct ur_usm_p2p_enable_peer_access_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
} ur_usm_p2p_enable_peer_access_exp_params_t;

typedef struct ur_usm_p2p_disable_peer_access_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
} ur_usm_p2p_disable_peer_access_exp_params_t;

typedef struct ur_usm_p2p_peer_access_get_info_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
  ur_exp_peer_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_p2p_peer_access_get_info_exp_params_t;

typedef struct ur_usm_context_memcpy_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
} ur_usm_context_memcpy_exp_params_t;

typedef struct ur_usm_import_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
  size_t *psize;
} ur_usm_import_exp_params_t;

typedef struct ur_usm_release_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
} ur_usm_release_exp_params_t;

typedef struct ur_program_create_with_source_ext_params_t {
  ur_context_handle_t *phContext;
  ur_source_language_ext_t *planguage;
  const char **ppSource;
  const ur_program_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_source_ext_params_t;

#ifdef __cplusplus
}
#endif

#endif
