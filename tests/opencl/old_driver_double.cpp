// A test double, as a layer of the ICD loader. It makes a real driver pass for one of OpenCL 1.2, and ends
// the process if anything newer is called. Like NVIDIA's driver, whose extension it claims, it gives markers
// no times. A buffer of 8191 bytes fails with a vendor's code.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

cl_icd_dispatch real, layer;

cl_int answer(const char *text, size_t room, void *value, size_t *size) {
  const size_t needed = std::strlen(text) + 1;
  if (size)
    *size = needed;
  if (value && room < needed)
    return CL_INVALID_VALUE;
  if (value)
    std::memcpy(value, text, needed);
  return CL_SUCCESS;
}

cl_int platformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void *value, size_t *size) {
  if (name == CL_PLATFORM_VERSION)
    return answer("OpenCL 1.2 test double", room, value, size);
  if (name > CL_PLATFORM_EXTENSIONS && name != CL_PLATFORM_ICD_SUFFIX_KHR)
    return CL_INVALID_VALUE;
  return real.clGetPlatformInfo(platform, name, room, value, size);
}

cl_int deviceInfo(cl_device_id device, cl_device_info name, size_t room, void *value, size_t *size) {
  if (name == CL_DEVICE_VERSION)
    return answer("OpenCL 1.2 test double", room, value, size);
  if (name == CL_DEVICE_EXTENSIONS)
    return answer("cl_khr_fp64 cl_nv_device_attribute_query", room, value, size);
  if (name > CL_DEVICE_PRINTF_BUFFER_SIZE)
    return CL_INVALID_VALUE;
  return real.clGetDeviceInfo(device, name, room, value, size);
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *status) {
  if (size != 8191)
    return real.clCreateBuffer(context, flags, size, host, status);
  *status = -9999;
  return nullptr;
}

cl_int profilingInfo(cl_event event, cl_profiling_info name, size_t room, void *value, size_t *size) {
  const cl_int status = real.clGetEventProfilingInfo(event, name, room, value, size);
  cl_command_type type = 0;
  real.clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, nullptr);
  if (status == CL_SUCCESS && value && (type == CL_COMMAND_MARKER || type == CL_COMMAND_BARRIER))
    std::memset(value, 0, room);
  return status;
}

[[noreturn]] void tooNew() {
  std::fputs("a function that OpenCL 1.2 lacks was called\n", stderr);
  std::abort();
}

} // namespace

extern "C" [[gnu::visibility("default")]] cl_int clGetLayerInfo(cl_layer_info name, size_t, void *value,
                                                                size_t *size) {
  if (name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  if (value)
    *static_cast<cl_layer_api_version *>(value) = CL_LAYER_API_VERSION_100;
  if (size)
    *size = sizeof(cl_layer_api_version);
  return CL_SUCCESS;
}

extern "C" [[gnu::visibility("default")]] cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *below,
                                                             cl_uint *ownCount, const cl_icd_dispatch **own) {
  *ownCount = sizeof layer / sizeof(void *);
  if (count < *ownCount)
    return CL_INVALID_VALUE;
  layer = real = *below;
  layer.clGetPlatformInfo = platformInfo;
  layer.clGetDeviceInfo = deviceInfo;
  layer.clGetEventProfilingInfo = profilingInfo;
  layer.clCreateBuffer = createBuffer;
  layer.clGetExtensionFunctionAddressForPlatform = [](cl_platform_id, const char *) -> void * {
    return nullptr;
  };
  // The table lists functions by age.
  const auto refusal = &tooNew;
  for (size_t at = offsetof(cl_icd_dispatch, clCreateCommandQueueWithProperties); at < sizeof layer;
       at += sizeof refusal)
    std::memcpy(reinterpret_cast<char *>(&layer) + at, &refusal, sizeof refusal);
  *own = &layer;
  return CL_SUCCESS;
}
