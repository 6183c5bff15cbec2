#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

template <typename... Arguments>
ur_mem_handle_t makeBuffer(Context &context, Arguments &&...arguments) {
  return make<Mem>(context, std::in_place_type<Buffer>, std::forward<Arguments>(arguments)...).handOut();
}

ur_mem_handle_t importUsm(Context &context, void *memory, const Allocation &allocation, bool owned) {
  Usm &usm = context.usm();
  const size_t offset = static_cast<std::byte *>(memory) - static_cast<std::byte *>(allocation.base);
  std::function<void()> release;
  if (owned)
    release = [&usm, base = allocation.base] { usm.free(base); };
  return makeBuffer(context, usm, allocation.placement.device, memory, allocation.size - offset, release);
}

ur_mem_handle_t importAllocation(Context &context, void *memory, bool owned) {
  void *base = nullptr;
  size_t size = 0;
  if (ze().zeMemGetAddressRange(context.native(), memory, &base, &size) != ZE_RESULT_SUCCESS)
    fail(UR_RESULT_ERROR_INVALID_VALUE, memory, " is not in a Level Zero allocation of the context");
  size -= static_cast<std::byte *>(memory) - static_cast<std::byte *>(base);
  std::function<void()> release;
  if (owned)
    release = [&context, base] { context.free({}, base, 0); };
  const Device *owner = context.ownerOf(memory);
  return makeBuffer(context, context.usm(), owner ? owner->handle() : nullptr, memory, size, release);
}

} // namespace

void memBufferCreate(Context &context, ur_mem_flags_t flags, size_t size,
                     const ur_buffer_properties_t *properties, ur_mem_handle_t &buffer) {
  buffer = makeBuffer(context, context.usm(), flags, size, properties);
}

void memBufferPartition(Mem &parent, ur_mem_flags_t flags, ur_buffer_create_type_t,
                        const ur_buffer_region_t &region, ur_mem_handle_t &part) {
  part = makeBuffer(parent.context(), parent.buffer(), flags, region);
}

void memGetNativeHandle(Mem &mem, Device *chosen, ur_native_handle_t &native) {
  Context &context = mem.context();
  Device &device = chosen ? *chosen : *context.devices().front();
  if (!mem.isBuffer()) {
    native = toNative(mem.image().bringNow(device));
    return;
  }
  const std::byte *address = mem.buffer().address(device.handle());
  if (context.devices().size() > 1)
    lowering::bring(*make<Queue>(context, context.openStream({&device}), 0), mem);
  context.noteExport(address, mem);
  native = toNative(address);
}

void memBufferCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                     const ur_mem_native_properties_t *properties, ur_mem_handle_t &mem) {
  void *memory = fromNative<void *>(native);
  if (Mem *original = context.findExport(memory))
    mem = makeBuffer(context, original->buffer(), 0, ur_buffer_region_t{.size = original->buffer().size()});
  else if (const std::optional<Allocation> allocation = context.usm().find(memory))
    mem = importUsm(context, memory, *allocation, transfersOwnership(properties));
  else
    mem = importAllocation(context, memory, transfersOwnership(properties));
}

size_t query(Mem &mem, info::Size) {
  return mem.isBuffer() ? mem.buffer().size() : mem.image().shape().bytes();
}
ur_context_handle_t query(Mem &mem, info::Context) { return mem.context().handle(); }

} // namespace urchin::level_zero
