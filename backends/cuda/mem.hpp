// Buffers, and the physical memory behind virtual ranges.
#pragma once

#include "backends/common/memory/buffer_api.hpp"
#include "backends/common/memory/physical_api.hpp"
#include "backends/cuda/context.hpp"

namespace urchin::cuda {

using Mem = BufferMem<Context>;

class PhysicalMem : public PhysicalMemBase<PhysicalMem, Context, Device> {
public:
  PhysicalMem(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags);
  ~PhysicalMem() { driver().cuMemRelease.attempt(native); }

  CUmemGenericAllocationHandle native = 0;
};

} // namespace urchin::cuda
