// The memory that the driver knows. All of it is host memory, which kernels on the CPU can reach.
#pragma once

#include "tests/level_zero/driver/state.hpp"

namespace urchin::ze_test {

struct Allocation : Owned {
  std::byte *start = nullptr;
  size_t size = 0;
  ze_memory_type_t type = ZE_MEMORY_TYPE_DEVICE;
  uint64_t id = 0;
  std::shared_ptr<void> storage; // null for a module's variable
};

// The allocation, reservation or variable that holds `address`, or null.
Allocation *findAllocation(const void *address);

void addAllocation(const std::shared_ptr<Allocation> &allocation);
void removeAllocation(Allocation &allocation);

} // namespace urchin::ze_test
