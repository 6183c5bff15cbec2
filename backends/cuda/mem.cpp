#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {

void memGetNativeHandle(Mem &mem, Device *named, ur_native_handle_t &native) {
  requireNativeHandles();
  Context &context = mem.context();
  Device &device = named ? *named : context.firstDevice();
  if (context.usm().devices().size() > 1) {
    if (!named)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE,
           "a buffer has an address on each device, so hDevice is needed");
    // A native command has brought its buffers already, and holds them until its function returns.
    if (!isInNativeCommand())
      lowering::bring(*make<Queue>(context, device, 0), mem);
  }
  native = deviceAddress(mem.buffer().address(device.handle()));
}

} // namespace urchin::cuda
