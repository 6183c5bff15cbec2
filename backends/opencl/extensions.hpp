// The extension functions of one platform.
#pragma once

#include "backends/opencl/driver.hpp"

namespace urchin::opencl {

// Khronos' headers lack Intel's functions for device globals.
using GlobalVariableCopy = cl_int (*)(cl_command_queue, cl_program, const char *name, cl_bool blocking,
                                      size_t size, size_t offset, const void *host, cl_uint, const cl_event *,
                                      cl_event *);
using GlobalVariablePointer = cl_int (*)(cl_device_id, cl_program, const char *name, size_t *size, void **);
using FunctionPointer = cl_int (*)(cl_device_id, cl_program, const char *name, cl_ulong *);

// cl_khr_command_buffer is provisional and its functions change, so the installed headers cannot be trusted.
namespace khr {

constexpr cl_version commandBufferVersion = CL_MAKE_VERSION(0, 9, 7);
constexpr cl_properties commandBufferFlags = 0x1293;
constexpr cl_properties simultaneousUse = 1;

using CommandBuffer = struct OpaqueCommandBuffer *;
using Create = CommandBuffer (*)(cl_uint, const cl_command_queue *, const cl_properties *, cl_int *);
using Change = cl_int (*)(CommandBuffer);
using Enqueue = cl_int (*)(cl_uint, const cl_command_queue *, CommandBuffer, cl_uint, const cl_event *,
                           cl_event *);
template <typename... Parameters>
using Append = cl_int (*)(CommandBuffer, cl_command_queue, const cl_properties *, Parameters..., cl_uint,
                          const cl_uint *waitList, cl_uint *syncPoint, void **command);
using AppendLaunch = Append<cl_kernel, cl_uint, const size_t *, const size_t *, const size_t *>;
using AppendCopy = Append<cl_mem, cl_mem, size_t, size_t, size_t>;
using AppendFill = Append<cl_mem, const void *, size_t, size_t, size_t>;

} // namespace khr

struct Extensions {
  const cl_platform_id platform;

#define EXTENSION(name, Type)                                                                                \
  const Call<Type> name {                                                                                    \
    reinterpret_cast<Type>(cl().clGetExtensionFunctionAddressForPlatform.status(platform, #name)), #name     \
  }
#define DECLARED(name) EXTENSION(name, decltype(&::name))
  DECLARED(clCreateProgramWithILKHR);
  EXTENSION(clGetKernelSubGroupInfoKHR, decltype(&::clGetKernelSubGroupInfo));
  DECLARED(clGetKernelSuggestedLocalWorkSizeKHR);

  DECLARED(clHostMemAllocINTEL);
  DECLARED(clDeviceMemAllocINTEL);
  DECLARED(clSharedMemAllocINTEL);
  DECLARED(clMemFreeINTEL);
  DECLARED(clMemBlockingFreeINTEL);
  DECLARED(clGetMemAllocInfoINTEL);
  DECLARED(clSetKernelArgMemPointerINTEL);
  DECLARED(clEnqueueMemcpyINTEL);
  DECLARED(clEnqueueMemFillINTEL);

  EXTENSION(clEnqueueReadGlobalVariableINTEL, GlobalVariableCopy);
  EXTENSION(clEnqueueWriteGlobalVariableINTEL, GlobalVariableCopy);
  EXTENSION(clGetDeviceGlobalVariablePointerINTEL, GlobalVariablePointer);
  EXTENSION(clGetDeviceFunctionPointerINTEL, FunctionPointer);

  EXTENSION(clCreateCommandBufferKHR, khr::Create);
  EXTENSION(clFinalizeCommandBufferKHR, khr::Change);
  EXTENSION(clReleaseCommandBufferKHR, khr::Change);
  EXTENSION(clEnqueueCommandBufferKHR, khr::Enqueue);
  EXTENSION(clCommandNDRangeKernelKHR, khr::AppendLaunch);
  EXTENSION(clCommandCopyBufferKHR, khr::AppendCopy);
  EXTENSION(clCommandFillBufferKHR, khr::AppendFill);
#undef DECLARED
#undef EXTENSION
};

} // namespace urchin::opencl
