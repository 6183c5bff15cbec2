// Buffers, and the physical memory behind virtual ranges.
#pragma once

#include "backends/common/memory/buffer_api.hpp"
#include "backends/cuda/context.hpp"

namespace urchin::cuda {

using Mem = BufferMem<Context>;

class PhysicalMem : public Object<PhysicalMem, ur_physical_mem_handle_t> {
public:
  PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags);
  ~PhysicalMem() { driver().cuMemRelease.attempt(native); }

  const Ref<Context> context;
  Device &device;
  const size_t size;
  const ur_physical_mem_flags_t flags;
  CUmemGenericAllocationHandle native = 0;
};

} // namespace urchin::cuda
