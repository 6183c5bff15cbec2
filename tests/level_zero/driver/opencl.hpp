// Intel's CPU OpenCL driver, which compiles and runs kernels and stores images. It is loaded on first use.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "tests/level_zero/driver/state.hpp"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>

#include <atomic>
#include <functional>

namespace urchin::ze_test {

struct OpenCl : DynamicLibrary {
  OpenCl();

  URCHIN_REQUIRED(clGetPlatformIDs);
  URCHIN_REQUIRED(clGetDeviceIDs);
  URCHIN_REQUIRED(clCreateContext);
  URCHIN_REQUIRED(clCreateCommandQueueWithProperties);
  URCHIN_REQUIRED(clFinish);
  URCHIN_REQUIRED(clCreateProgramWithIL);
  URCHIN_REQUIRED(clSetProgramSpecializationConstant);
  URCHIN_REQUIRED(clBuildProgram);
  URCHIN_REQUIRED(clCompileProgram);
  URCHIN_REQUIRED(clLinkProgram);
  URCHIN_REQUIRED(clGetProgramBuildInfo);
  URCHIN_REQUIRED(clReleaseProgram);
  URCHIN_REQUIRED(clCreateKernel);
  URCHIN_REQUIRED(clGetKernelWorkGroupInfo);
  URCHIN_REQUIRED(clGetKernelSubGroupInfo);
  URCHIN_REQUIRED(clSetKernelArg);
  URCHIN_REQUIRED(clSetKernelArgMemPointerINTEL);
  URCHIN_REQUIRED(clEnqueueNDRangeKernel);
  URCHIN_REQUIRED(clReleaseKernel);
  URCHIN_REQUIRED(clCreateImage);
  URCHIN_REQUIRED(clEnqueueReadImage);
  URCHIN_REQUIRED(clEnqueueWriteImage);
  URCHIN_REQUIRED(clEnqueueCopyImage);
  URCHIN_REQUIRED(clReleaseMemObject);
  URCHIN_REQUIRED(clCreateSamplerWithProperties);
  URCHIN_REQUIRED(clReleaseSampler);

  using GetVariable = cl_int (*)(cl_device_id, cl_program, const char *, size_t *, void **);
  GetVariable getVariable = require<GetVariable>("clGetDeviceGlobalVariablePointerINTEL");
  using GetFunction = cl_int (*)(cl_device_id, cl_program, const char *, cl_ulong *);
  GetFunction getFunction = require<GetFunction>("clGetDeviceFunctionPointerINTEL");

  cl_device_id device = nullptr;
  cl_context context = nullptr;
  std::atomic<bool> exiting = false;

  // Calls `enqueue`, one thread at a time, with a queue that has no other work, and waits for that queue.
  void run(const std::function<cl_int(cl_command_queue)> &enqueue);

  // OpenCL crashes when it is called after its own exit handlers, so ours must be registered later than
  // those. Ours runs all deferred work and stops further calls.
  void registerExitHandler();

private:
  std::mutex mutex_;
  std::vector<cl_command_queue> idleQueues_;
};

OpenCl &cl();

inline void checkCl(cl_int status, const char *what) {
  if (status != CL_SUCCESS)
    throw std::runtime_error(concat(what, " gave OpenCL error ", status));
}

template <typename Handle>
using ClRef = std::shared_ptr<std::remove_pointer_t<Handle>>;

template <typename Handle>
ClRef<Handle> ownCl(Handle handle, cl_int (*release)(Handle)) {
  return {handle, [release](Handle owned) {
            if (owned && !cl().exiting)
              release(owned);
          }};
}

} // namespace urchin::ze_test
