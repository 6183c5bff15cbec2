// The ICD loader's functions, and ownership of the objects that they make.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "backends/opencl/call.hpp"

#include <utility>

namespace urchin::opencl {

// The ICD loader passes on a call without asking whether the driver has it, so check the platform's version
// before calling anything newer than OpenCL 1.2.
struct Driver : DynamicLibrary {
  Driver() : DynamicLibrary({"libOpenCL.so.1"}) {}

#define CORE(name)                                                                                           \
  const Call<decltype(&::name)> name { find<decltype(&::name)>(#name), #name }
  CORE(clGetPlatformIDs);
  CORE(clGetPlatformInfo);
  CORE(clGetExtensionFunctionAddressForPlatform);
  CORE(clGetDeviceIDs);
  CORE(clGetDeviceInfo);
  CORE(clCreateSubDevices);
  CORE(clRetainDevice);
  CORE(clReleaseDevice);
  CORE(clGetDeviceAndHostTimer);
  CORE(clGetHostTimer);

  CORE(clCreateContext);
  CORE(clGetContextInfo);
  CORE(clRetainContext);
  CORE(clReleaseContext);
  CORE(clCreateCommandQueue);
  CORE(clCreateCommandQueueWithProperties);
  CORE(clGetCommandQueueInfo);
  CORE(clRetainCommandQueue);
  CORE(clReleaseCommandQueue);
  CORE(clFlush);
  CORE(clFinish);

  CORE(clGetEventInfo);
  CORE(clGetEventProfilingInfo);
  CORE(clWaitForEvents);
  CORE(clSetEventCallback);
  CORE(clRetainEvent);
  CORE(clReleaseEvent);

  CORE(clCreateBuffer);
  CORE(clCreateSubBuffer);
  CORE(clCreateImage);
  CORE(clGetMemObjectInfo);
  CORE(clGetImageInfo);
  CORE(clGetSupportedImageFormats);
  CORE(clRetainMemObject);
  CORE(clReleaseMemObject);
  CORE(clCreateSampler);
  CORE(clGetSamplerInfo);
  CORE(clRetainSampler);
  CORE(clReleaseSampler);
  CORE(clSVMAlloc);
  CORE(clSVMFree);

  CORE(clCreateProgramWithSource);
  CORE(clCreateProgramWithIL);
  CORE(clCreateProgramWithBinary);
  CORE(clSetProgramSpecializationConstant);
  CORE(clBuildProgram);
  CORE(clCompileProgram);
  CORE(clLinkProgram);
  CORE(clGetProgramInfo);
  CORE(clGetProgramBuildInfo);
  CORE(clRetainProgram);
  CORE(clReleaseProgram);

  CORE(clCreateKernel);
  CORE(clCloneKernel);
  CORE(clSetKernelArg);
  CORE(clSetKernelArgSVMPointer);
  CORE(clSetKernelExecInfo);
  CORE(clGetKernelInfo);
  CORE(clGetKernelWorkGroupInfo);
  CORE(clGetKernelSubGroupInfo);
  CORE(clRetainKernel);
  CORE(clReleaseKernel);

  CORE(clEnqueueNDRangeKernel);
  CORE(clEnqueueNativeKernel);
  CORE(clEnqueueMarkerWithWaitList);
  CORE(clEnqueueBarrierWithWaitList);
  CORE(clEnqueueReadBuffer);
  CORE(clEnqueueWriteBuffer);
  CORE(clEnqueueCopyBuffer);
  CORE(clEnqueueReadBufferRect);
  CORE(clEnqueueWriteBufferRect);
  CORE(clEnqueueCopyBufferRect);
  CORE(clEnqueueFillBuffer);
  CORE(clEnqueueMapBuffer);
  CORE(clEnqueueUnmapMemObject);
  CORE(clEnqueueReadImage);
  CORE(clEnqueueWriteImage);
  CORE(clEnqueueCopyImage);
  CORE(clEnqueueSVMMemcpy);
  CORE(clEnqueueSVMMemFill);
#undef CORE
};

// Set once, before the first platform is handed out.
inline const Driver *loadedDriver = nullptr;

inline const Driver &cl() { return *loadedDriver; }

inline auto countersOf(cl_device_id) { return std::pair(cl().clRetainDevice, cl().clReleaseDevice); }
inline auto countersOf(cl_context) { return std::pair(cl().clRetainContext, cl().clReleaseContext); }
inline auto countersOf(cl_command_queue) {
  return std::pair(cl().clRetainCommandQueue, cl().clReleaseCommandQueue);
}
inline auto countersOf(cl_event) { return std::pair(cl().clRetainEvent, cl().clReleaseEvent); }
inline auto countersOf(cl_mem) { return std::pair(cl().clRetainMemObject, cl().clReleaseMemObject); }
inline auto countersOf(cl_sampler) { return std::pair(cl().clRetainSampler, cl().clReleaseSampler); }
inline auto countersOf(cl_program) { return std::pair(cl().clRetainProgram, cl().clReleaseProgram); }
inline auto countersOf(cl_kernel) { return std::pair(cl().clRetainKernel, cl().clReleaseKernel); }

// Owns one of the driver's references to an object, or none.
template <typename T>
class Native {
public:
  Native() = default;
  explicit Native(T object) : object_(object) {}
  Native(const Native &other) : Native(share(other.object_)) {}
  Native(Native &&other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Native &operator=(Native other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Native() {
    if (object_ && !isExiting())
      countersOf(object_).second.function(object_);
  }

  // Takes a reference of its own.
  static Native share(T object) {
    if (object && !isExiting())
      countersOf(object).first(object);
    return Native(object);
  }

  // The object behind a native handle. The application's reference is taken over if it says so.
  template <typename Properties>
  static Native import(ur_native_handle_t handle, const Properties *properties) {
    const auto object = reinterpret_cast<T>(handle);
    if (!object)
      fail(UR_RESULT_ERROR_INVALID_VALUE, "the native handle is null");
    return properties && properties->isNativeHandleOwned ? Native(object) : share(object);
  }

  // Passes on no reference.
  ur_native_handle_t exported() const { return reinterpret_cast<ur_native_handle_t>(object_); }

  // The output parameter of a call that creates the object.
  T *out() {
    *this = {};
    return &object_;
  }

  T get() const { return object_; }
  const T *address() const { return &object_; }
  explicit operator bool() const { return object_ != nullptr; }

private:
  T object_ = nullptr;
};

} // namespace urchin::opencl
