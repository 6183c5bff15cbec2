// The two benchmarks of SPIR-V on CUDA.
#pragma once

#include <ur_api.h>

namespace urchin::bench {

void compareKernelSpeed();
void compareWarmBuild(ur_device_handle_t device);

} // namespace urchin::bench
