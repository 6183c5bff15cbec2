#pragma once

#include "backends/level_zero/context.hpp"

namespace urchin::level_zero {

class PhysicalMem : public Object<PhysicalMem, ur_physical_mem_handle_t> {
public:
  PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags);

  const Ref<Context> context;
  Device &device;
  const size_t size;
  const ur_physical_mem_flags_t flags;
  const Owned<ze_physical_mem_handle_t> native;
};

} // namespace urchin::level_zero
