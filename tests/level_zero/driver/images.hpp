#pragma once

#include "tests/level_zero/driver/opencl.hpp"

#include <array>

namespace urchin::ze_test {

struct Image : Owned {
  ClRef<cl_mem> memory;
  std::array<size_t, 3> extent{}; // layers count as the dimension after the image's last
  size_t pixelSize = 0;
  ze_image_type_t type = ZE_IMAGE_TYPE_1D;
};

struct Sampler : Owned {
  ClRef<cl_sampler> sampler;
};

} // namespace urchin::ze_test
