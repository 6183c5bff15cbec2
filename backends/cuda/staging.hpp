// Large copies between pageable host memory and a device. The driver runs those through one pinned buffer
// on one core, which is several times slower than the bus.
#pragma once

#include "backends/common/region.hpp"

#include <memory>
#include <mutex>

namespace urchin::cuda {

class Device;

// Threads and pinned memory are taken on first use and kept: 2 MiB for each of at most 8 threads.
class Staging {
public:
  Staging();
  ~Staging();

  // Small copies are told apart without a driver call.
  static bool suits(const Copy &copy, const Device &device) {
    return copy.extent.width >= minimumSize && copy.isLinear() && crossesTheBus(copy, device);
  }

  // Returns when all bytes have arrived; the device's context must be current. False, with nothing copied,
  // if another copy is using the threads or there is no memory or thread to be had.
  bool tryCopy(const Copy &copy, Device &device);

private:
  class Crew;

  static constexpr size_t minimumSize = size_t{4} << 20;
  static bool crossesTheBus(const Copy &copy, const Device &device);

  std::mutex mutex_;
  std::unique_ptr<Crew> crew_;
};

} // namespace urchin::cuda
