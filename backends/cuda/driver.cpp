#include "backends/cuda/driver.hpp"

namespace urchin::cuda {
namespace {

// SYCL shows an adapter's message only for ADAPTER_SPECIFIC, so that stands for all that it cannot act on.
ur_result_t resultFor(CUresult code) {
  switch (code) {
  case CUDA_ERROR_INVALID_VALUE: return UR_RESULT_ERROR_INVALID_VALUE;
  case CUDA_ERROR_OUT_OF_MEMORY: return UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
  case CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: return UR_RESULT_ERROR_OUT_OF_RESOURCES;
  default: return UR_RESULT_ERROR_ADAPTER_SPECIFIC;
  }
}

} // namespace

const Driver *openedDriver = nullptr;

void openDriver() { openedDriver = new Driver; }

void failCall(const char *call, CUresult code, const std::string &detail) {
  const char *name = nullptr, *meaning = nullptr;
  driver().cuGetErrorName.attempt(code, &name);
  driver().cuGetErrorString.attempt(code, &meaning);
  throw Error(resultFor(code),
              concat(call, " returned ", name ? name : "an unknown error", " (", code, ")",
                     meaning ? ": " : "", meaning ? meaning : "", detail.empty() ? "" : "; ", detail),
              static_cast<int32_t>(code));
}

Owned<CUevent> createEvent(unsigned flags) {
  CUevent event = nullptr;
  driver().cuEventCreate(&event, flags);
  return Owned<CUevent>(event);
}

Owned<CUstream> createStream(unsigned flags, int priority) {
  CUstream stream = nullptr;
  driver().cuStreamCreateWithPriority(&stream, flags, priority);
  return Owned<CUstream>(stream);
}

} // namespace urchin::cuda
