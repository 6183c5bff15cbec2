#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {

void memGetNativeHandle(Mem &mem, Device *chosen, ur_native_handle_t &nativeMem) {
  Context &context = mem.context();
  Device &device = chosen ? *chosen : as<Device>(context.usm().devices().front());
  nativeMem = reinterpret_cast<ur_native_handle_t>(mem.buffer().address(device.handle()));
  if (context.usm().devices().size() > 1)
    lowering::bring(*make<Queue>(context, device, 0), mem);
}

} // namespace urchin::native_cpu
