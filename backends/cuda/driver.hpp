// libcuda.so.1, opened at run time.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "backends/common/error.hpp"
#include "backends/cuda/driver_types.hpp"

#include <memory>

namespace urchin::cuda {

// Throws the Error for a driver call that failed. It names the call and its code, and then gives `detail`.
[[noreturn, gnu::cold, gnu::noinline]] void failCall(const char *call, CUresult code,
                                                     const std::string &detail = {});

template <typename... Parameters>
struct DriverCall {
  using Pointer = CUresult (*)(Parameters...);

  void operator()(Parameters... arguments) const { check(attempt(arguments...)); }

  void check(CUresult code) const {
    if (code != CUDA_SUCCESS) [[unlikely]]
      failCall(name, code);
  }

  // The bare function, for a caller that expects a failure or cannot act on one.
  Pointer attempt;
  const char *name;
};

struct Driver : DynamicLibrary {
  Driver() : DynamicLibrary({"libcuda.so.1"}) {}

#define URCHIN_CUDA(how, function, suffix, ...)                                                              \
  DriverCall<__VA_ARGS__> function{how<CUresult (*)(__VA_ARGS__)>(#function #suffix), #function};
#include "backends/cuda/driver_functions.inc"
#undef URCHIN_CUDA
};

// Called once, by the platform. Throws if the library is missing or too old.
void openDriver();

extern const Driver *openedDriver;
inline const Driver &driver() { return *openedDriver; }

inline CUdeviceptr deviceAddress(const void *address) { return reinterpret_cast<CUdeviceptr>(address); }
inline void *hostAddress(CUdeviceptr address) { return reinterpret_cast<void *>(address); }

// Destruction never reports a failure: at exit the driver may have shut down already.
struct DriverDeleter {
  void operator()(CUevent event) const { driver().cuEventDestroy.attempt(event); }
  void operator()(CUgraph graph) const { driver().cuGraphDestroy.attempt(graph); }
  void operator()(CUgraphExec graph) const { driver().cuGraphExecDestroy.attempt(graph); }
  void operator()(CUlinkState link) const { driver().cuLinkDestroy.attempt(link); }
  void operator()(CUstream stream) const { driver().cuStreamDestroy.attempt(stream); }
};

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, DriverDeleter>;

// These create in the current context.
Owned<CUevent> createEvent(unsigned flags = CU_EVENT_DISABLE_TIMING);
Owned<CUstream> createStream(unsigned flags = CU_STREAM_NON_BLOCKING, int priority = 0);

// For cuLaunchKernelEx, which takes about 50 ns less than cuLaunchKernel even without attributes.
inline CUlaunchConfig configOf(const CUDA_KERNEL_NODE_PARAMS &launch, CUstream stream) {
  return {launch.gridDimX,  launch.gridDimY,  launch.gridDimZ,       launch.blockDimX,
          launch.blockDimY, launch.blockDimZ, launch.sharedMemBytes, stream};
}

inline void launchOnStream(const CUDA_KERNEL_NODE_PARAMS &launch, CUstream stream) {
  const CUlaunchConfig config = configOf(launch, stream);
  driver().cuLaunchKernelEx(&config, launch.func, launch.kernelParams, nullptr);
}

} // namespace urchin::cuda
