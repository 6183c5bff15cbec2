// What translated kernels call. NVRTC compiles these headers for the GPU, where no standard library exists.
// The tests compile them for the CPU, after a header that stands in for CUDA's intrinsics and for ptx.hpp.
#pragma once

#include "backends/cuda/translator/builtins/atomics.hpp"
#include "backends/cuda/translator/builtins/conversions.hpp"
#include "backends/cuda/translator/builtins/groups.hpp"
#include "backends/cuda/translator/builtins/integers.hpp"
#include "backends/cuda/translator/builtins/math.hpp"
#include "backends/cuda/translator/builtins/non_uniform.hpp"
