#include "backends/opencl/driver.hpp"

#include <cstdlib>

namespace urchin::opencl {

// Exit handlers run in reverse, so this one runs before all that the driver has registered so far.
void watchForExit() {
  std::atexit([] { driverHasExited = true; });
}

} // namespace urchin::opencl
