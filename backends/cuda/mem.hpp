// Buffers, and the physical memory behind virtual ranges.
#pragma once

#include "backends/common/memory/buffer.hpp"
#include "backends/cuda/context.hpp"

namespace urchin::cuda {

class Mem : public Object<Mem, ur_mem_handle_t> {
public:
  template <typename... Arguments>
  explicit Mem(Context &context, Arguments &&...arguments)
      : context_(context), buffer_(std::forward<Arguments>(arguments)...) {}

  Context &context() const { return *context_; }
  Buffer &buffer() { return buffer_; }
  bool isBuffer() const { return true; }

private:
  const Ref<Context> context_;
  Buffer buffer_;
};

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
