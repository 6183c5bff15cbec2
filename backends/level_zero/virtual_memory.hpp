#pragma once

#include "backends/common/memory/physical_api.hpp"
#include "backends/level_zero/context.hpp"

namespace urchin::level_zero {

class PhysicalMem : public PhysicalMemBase<PhysicalMem, Context, Device> {
public:
  PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags);

  const Owned<ze_physical_mem_handle_t> native;
};

} // namespace urchin::level_zero
