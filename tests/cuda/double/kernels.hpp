// Host stand-ins for the kernels of kernels.ptx and for the backend's fill kernel.
#pragma once

#include "tests/cuda/double/state.hpp"

namespace cuda_double {

struct Invocation {
  int device;
  std::vector<unsigned> grid, group;
  unsigned localMemory;
  std::vector<std::vector<std::byte>> arguments;
};

// False while the kernel cannot end. A kernel that has no stand-in does nothing.
bool runKernel(const std::string &name, const Invocation &invocation);

} // namespace cuda_double
