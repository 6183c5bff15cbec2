// NVIDIA's compiler for CUDA C++, opened at run time.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "backends/cuda/translator/embedded.hpp"

#include <cstdint>

namespace urchin::translator {

class Nvrtc {
public:
  // Opens the newest release that a driver for CUDA `driverMajor` can run the cubins of, or else the file
  // that UR_CUDA_NVRTC names. Throws COMPILER_NOT_AVAILABLE, saying what to install.
  explicit Nvrtc(int driverMajor);

  // Tells releases apart, patch releases too.
  const std::string &version() const { return version_; }

  // Gives a cubin. The compiler's messages are appended to `log`; failure throws PROGRAM_BUILD_FAILURE.
  std::vector<uint8_t> compile(const std::string &source, std::span<const Header> headers,
                               const std::vector<std::string> &options, std::string &log) const;

private:
  // These few are declared here, so that building needs no toolkit.
  using Program = struct OpaqueProgram *;
  template <typename... Parameters>
  using Call = int (*)(Parameters...);

  void check(int result) const;

  DynamicLibrary library_;
#define URCHIN_NVRTC(name, ...) __VA_ARGS__ name = library_.require<__VA_ARGS__>(#name)
  URCHIN_NVRTC(nvrtcVersion, Call<int *, int *>);
  URCHIN_NVRTC(nvrtcGetErrorString, std::add_pointer_t<const char *(int)>);
  URCHIN_NVRTC(nvrtcCreateProgram,
               Call<Program *, const char *, const char *, int, const char **, const char **>);
  URCHIN_NVRTC(nvrtcDestroyProgram, Call<Program *>);
  URCHIN_NVRTC(nvrtcCompileProgram, Call<Program, int, const char **>);
  URCHIN_NVRTC(nvrtcGetProgramLogSize, Call<Program, size_t *>);
  URCHIN_NVRTC(nvrtcGetProgramLog, Call<Program, char *>);
  URCHIN_NVRTC(nvrtcGetCUBINSize, Call<Program, size_t *>);
  URCHIN_NVRTC(nvrtcGetCUBIN, Call<Program, uint8_t *>);
#undef URCHIN_NVRTC
  std::string version_;
  bool hasOwnCache_ = false;
};

} // namespace urchin::translator
