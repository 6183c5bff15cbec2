// A launch of the kernel in fill.ptx, which fills with any pattern at the speed of a memset.
#pragma once

#include "backends/common/fill.hpp"
#include "backends/cuda/context.hpp"
#include "backends/cuda/fill_parameters.hpp"

namespace urchin::cuda {

// Keep it until the launch is submitted, or for as long as a graph holds the launch.
class FillLaunch {
public:
  // The device's context must be current.
  FillLaunch(const Fill &fill, Context &context, Device &device);
  FillLaunch(const FillLaunch &) = delete;

  const CUDA_KERNEL_NODE_PARAMS &description() const { return description_; }

private:
  struct FreeInternal {
    Usm *usm;
    void operator()(void *memory) const { usm->freeInternal(memory); }
  };

  FillParameters parameters_;
  void *address_ = &parameters_;
  std::unique_ptr<void, FreeInternal> longPattern_;
  CUDA_KERNEL_NODE_PARAMS description_{};
};

} // namespace urchin::cuda
