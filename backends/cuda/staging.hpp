// Large copies between pageable host memory and a device. The driver runs those through one pinned buffer
// on one core, which is several times slower than the bus.
#pragma once

#include "backends/common/region.hpp"

#include <memory>
#include <mutex>

namespace urchin::cuda {

class Device;

// Threads and pinned memory are taken once enough has been copied, and kept: 4 MiB for each of at most 12.
class Staging {
public:
  Staging();
  ~Staging();

  // Small copies are told apart without a driver call.
  static bool suits(const Copy &copy, const Device &device) {
    return copy.extent.width >= minimumSize && copy.isLinear() && crossesTheBus(copy, device);
  }

  // Returns when all bytes have arrived; the device's context must be current. False, with nothing copied,
  // if the threads are not worth starting yet, cannot be started, or are busy with another copy.
  bool tryCopy(const Copy &copy, Device &device);

private:
  class Crew;

  static constexpr size_t minimumSize = size_t{4} << 20;
  static bool crossesTheBus(const Copy &copy, const Device &device);

  std::mutex mutex_;
  size_t offered_ = 0;
  std::unique_ptr<Crew> crew_;
};

} // namespace urchin::cuda
