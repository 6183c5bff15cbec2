#include "generated/adapters/opencl/api.hpp"

#include <bit>

namespace urchin::opencl {
namespace {

constexpr cl_mem_flags accessFlags = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY;

} // namespace

cl_mem_flags Mem::nativeFlags(ur_mem_flags_t flags) {
  const cl_mem_flags access =
      std::popcount(flags & accessFlags) > 1 ? CL_MEM_READ_WRITE : flags & accessFlags;
  return access |
         (flags & UR_MEM_FLAG_USE_HOST_POINTER ? CL_MEM_USE_HOST_PTR
                                               : flags & (CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR));
}

void memBufferCreate(Context &context, ur_mem_flags_t flags, size_t size,
                     const ur_buffer_properties_t *properties, ur_mem_handle_t &buffer) {
  void *host = properties ? properties->pHost : nullptr;
  buffer =
      make<Mem>(context,
                Native(cl().clCreateBuffer.create(context.native(), Mem::nativeFlags(flags), size, host)))
          .handOut();
}

// OpenCL has no parts of parts, so each is cut from the whole.
void memBufferPartition(Mem &buffer, ur_mem_flags_t flags, ur_buffer_create_type_t,
                        const ur_buffer_region_t &region, ur_mem_handle_t &part) {
  if (!fits(region.origin, region.size, buffer.size()))
    fail(UR_RESULT_ERROR_INVALID_BUFFER_SIZE, region.size, " bytes at offset ", region.origin,
         " do not fit in a buffer of ", buffer.size());
  Mem &whole = buffer.whole();
  const cl_buffer_region range{buffer.origin() + region.origin, region.size};
  Native native(cl().clCreateSubBuffer.create(whole.native(), Mem::nativeFlags(flags) & accessFlags,
                                              CL_BUFFER_CREATE_TYPE_REGION, &range));
  part = make<Mem>(buffer.context(), std::move(native), &whole, range.origin).handOut();
}

void memGetNativeHandle(Mem &mem, Device *, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(mem.native());
}

void memBufferCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                     const ur_mem_native_properties_t *properties, ur_mem_handle_t &buffer) {
  buffer = make<Mem>(context, Native<cl_mem>::import(native, properties)).handOut();
}

size_t query(Mem &mem, info::Size) { return mem.size(); }
ur_context_handle_t query(Mem &mem, info::Context) { return mem.context().handle(); }

} // namespace urchin::opencl
