// The Mem of a backend whose only memory objects are buffers, and its functions as `shared` items.
#pragma once

#include "backends/common/memory/buffer.hpp"
#include "backends/common/shared.hpp"

namespace urchin {

// Needs `Usm &Context::usm()`.
template <typename Context>
class BufferMem : public Object<BufferMem<Context>, ur_mem_handle_t> {
public:
  // The arguments are those of a Buffer.
  template <typename... Arguments>
  explicit BufferMem(Context &context, Arguments &&...arguments)
      : context_(context), buffer_(std::forward<Arguments>(arguments)...) {}

  Context &context() const { return *context_; }
  Buffer &buffer() { return buffer_; }
  bool isBuffer() const { return true; }

private:
  const Ref<Context> context_;
  Buffer buffer_;
};

namespace shared {

template <typename Context>
void memBufferCreate(Context &context, ur_mem_flags_t flags, size_t size,
                     const ur_buffer_properties_t *properties, ur_mem_handle_t &buffer) {
  buffer = make<BufferMem<Context>>(context, context.usm(), flags, size, properties).handOut();
}

template <typename Context>
void memBufferPartition(BufferMem<Context> &parent, ur_mem_flags_t flags, ur_buffer_create_type_t,
                        const ur_buffer_region_t &region, ur_mem_handle_t &part) {
  part = make<BufferMem<Context>>(parent.context(), parent.buffer(), flags, region).handOut();
}

template <typename Context>
size_t query(BufferMem<Context> &mem, info::Size) {
  return mem.buffer().size();
}

template <typename Context>
ur_context_handle_t query(BufferMem<Context> &mem, info::Context) {
  return mem.context().handle();
}

} // namespace shared
} // namespace urchin
