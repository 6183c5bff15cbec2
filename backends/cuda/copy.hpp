// Copies as the driver describes them, for streams and for graphs.
#pragma once

#include "backends/cuda/device.hpp"

#include <functional>

namespace urchin::cuda {

// Calls `submit` once, or for each slice or row where the driver cannot take the pitches.
void describeCopy(const Copy &copy, const Device &device,
                  const std::function<void(const CUDA_MEMCPY3D &)> &submit);

void copyOnStream(const Copy &copy, const Device &device, CUstream stream);

} // namespace urchin::cuda
