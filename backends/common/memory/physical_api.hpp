// The base of a backend's PhysicalMem, and its queries as `shared` items.
#pragma once

#include "backends/common/shared.hpp"

namespace urchin {

template <typename Derived, typename Context, typename Device>
class PhysicalMemBase : public Object<Derived, ur_physical_mem_handle_t> {
public:
  PhysicalMemBase(Context &context, Device &device, size_t size, ur_physical_mem_flags_t flags)
      : context(context), device(device), size(size), flags(flags) {}

  const Ref<Context> context;
  Device &device;
  const size_t size;
  const ur_physical_mem_flags_t flags;
};

namespace shared {

template <typename... Types>
ur_context_handle_t query(PhysicalMemBase<Types...> &memory, info::Context) {
  return memory.context->handle();
}

template <typename... Types>
ur_device_handle_t query(PhysicalMemBase<Types...> &memory, info::Device) {
  return memory.device.handle();
}

template <typename... Types>
size_t query(PhysicalMemBase<Types...> &memory, info::Size) {
  return memory.size;
}

template <typename... Types>
ur_physical_mem_properties_t query(PhysicalMemBase<Types...> &memory, info::Properties) {
  return {UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, nullptr, memory.flags};
}

} // namespace shared
} // namespace urchin
