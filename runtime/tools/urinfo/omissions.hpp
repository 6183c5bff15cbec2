// Why an adapter, a driver or a device is missing from the list, or from a SYCL program's.
#pragma once

#include "runtime/tools/devices.hpp"

namespace urchin::tools {

struct Omission {
  std::string subject;
  std::string cause;
  // Empty where the cause includes it.
  std::string remedy;
};

std::vector<Omission> omissionsOf(const Inventory &inventory);

} // namespace urchin::tools
