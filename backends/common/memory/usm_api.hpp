// The USM and pool functions and queries, as `shared` items. They need `Usm &Context::usm()`. With
// `Context::findForeign`, the queries also know memory that the application got from the driver.
#pragma once

#include "backends/common/memory/usm.hpp"
#include "backends/common/shared.hpp"

namespace urchin::shared {

template <typename Context>
void usmHostAlloc(Context &context, const ur_usm_desc_t *descriptor, UsmPool *pool, size_t size,
                  void *&memory) {
  memory = context.usm().allocate(UR_USM_TYPE_HOST, nullptr, descriptor, pool, size);
}

template <typename Context, typename Device>
void usmDeviceAlloc(Context &context, Device &device, const ur_usm_desc_t *descriptor, UsmPool *pool,
                    size_t size, void *&memory) {
  memory = context.usm().allocate(UR_USM_TYPE_DEVICE, device.handle(), descriptor, pool, size);
}

template <typename Context, typename Device>
void usmSharedAlloc(Context &context, Device &device, const ur_usm_desc_t *descriptor, UsmPool *pool,
                    size_t size, void *&memory) {
  memory = context.usm().allocate(UR_USM_TYPE_SHARED, device.handle(), descriptor, pool, size);
}

template <typename Context>
void usmFree(Context &context, void *memory) {
  context.usm().free(memory);
}

template <typename Context>
std::optional<Allocation> findAllocation(Context &context, const void *address) {
  const std::optional<Allocation> own = context.usm().find(address);
  if constexpr (requires { context.findForeign(address); })
    return own ? own : context.findForeign(address);
  else
    return own;
}

template <typename Context>
Allocation allocationAt(Context &context, const void *address) {
  const std::optional<Allocation> allocation = findAllocation(context, address);
  if (!allocation)
    fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, address, " is in no USM allocation of this context");
  return *allocation;
}

template <typename Context>
ur_usm_type_t query(Context &context, const void *address, info::Type) {
  return findAllocation(context, address).value_or(Allocation{}).placement.type;
}

template <typename Context>
void *query(Context &context, const void *address, info::BasePtr) {
  return allocationAt(context, address).base;
}

template <typename Context>
size_t query(Context &context, const void *address, info::Size) {
  return allocationAt(context, address).size;
}

template <typename Context>
ur_device_handle_t query(Context &context, const void *address, info::Device) {
  return allocationAt(context, address).placement.device;
}

template <typename Context>
std::optional<ur_usm_pool_handle_t> query(Context &context, const void *address, info::Pool) {
  return allocationAt(context, address).pool;
}

template <typename Context>
void usmPoolCreate(Context &context, const ur_usm_pool_desc_t &descriptor, ur_usm_pool_handle_t &pool) {
  pool = context.usm().createPool(descriptor).handle();
}

template <typename Context, typename Device>
void usmPoolCreateExp(Context &context, Device &device, const ur_usm_pool_desc_t &descriptor,
                      ur_usm_pool_handle_t &pool) {
  context.usm().indexOf(device.handle());
  usmPoolCreate(context, descriptor, pool);
}

template <typename Context, typename Device>
void usmPoolDestroyExp(Context &, Device &, UsmPool &pool) {
  pool.release();
}

template <typename Context, typename Device>
void usmPoolGetDefaultDevicePoolExp(Context &context, Device &device, ur_usm_pool_handle_t &pool) {
  pool = context.usm().defaultPool(device.handle()).handle();
}

template <typename Context, typename Device>
void usmPoolGetDevicePoolExp(Context &context, Device &device, ur_usm_pool_handle_t &pool) {
  pool = context.usm().currentPool(device.handle()).handle();
}

template <typename Context, typename Device>
void usmPoolSetDevicePoolExp(Context &context, Device &device, UsmPool &pool) {
  context.usm().setCurrentPool(device.handle(), pool);
}

template <typename Context, typename Device>
void usmPoolTrimToExp(Context &, Device &, UsmPool &pool, size_t bytesToKeep) {
  pool.trim(bytesToKeep);
}

void usmPoolSetInfoExp(UsmPool &pool, ur_usm_pool_info_t property, const void *value, size_t size);

inline ur_context_handle_t query(UsmPool &pool, info::Context) { return pool.usm().context(); }
inline size_t query(UsmPool &pool, info::ReleaseThresholdExp) { return pool.limits().maxCached; }
inline size_t query(UsmPool &pool, info::MaximumSizeExp) { return pool.limits().maxUsed; }
inline size_t query(UsmPool &pool, info::ReservedCurrentExp) { return pool.statistics().reserved; }
inline size_t query(UsmPool &pool, info::ReservedHighExp) { return pool.statistics().reservedHigh; }
inline size_t query(UsmPool &pool, info::UsedCurrentExp) { return pool.statistics().used; }
inline size_t query(UsmPool &pool, info::UsedHighExp) { return pool.statistics().usedHigh; }

} // namespace urchin::shared
