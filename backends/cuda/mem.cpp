#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {

void memBufferCreate(Context &context, ur_mem_flags_t flags, size_t size,
                     const ur_buffer_properties_t *properties, ur_mem_handle_t &buffer) {
  buffer = make<Mem>(context, context.usm(), flags, size, properties).handOut();
}

void memBufferPartition(Mem &parent, ur_mem_flags_t flags, ur_buffer_create_type_t,
                        const ur_buffer_region_t &region, ur_mem_handle_t &part) {
  part = make<Mem>(parent.context(), parent.buffer(), flags, region).handOut();
}

void memGetNativeHandle(Mem &mem, Device *device, ur_native_handle_t &native) {
  requireNativeHandles();
  if (!device && mem.context().usm().devices().size() > 1)
    fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "a buffer has an address on each device, so hDevice is needed");
  native = deviceAddress(mem.buffer().address((device ? *device : mem.context().firstDevice()).handle()));
}

size_t query(Mem &mem, info::Size) { return mem.buffer().size(); }
ur_context_handle_t query(Mem &mem, info::Context) { return mem.context().handle(); }

} // namespace urchin::cuda
