// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool,
                                       const size_t size,
                                       const ur_exp_async_usm_alloc_properties_t *pProperties,
                                       uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                       void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMDeviceAllocExp(
          hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueUSMDeviceAllocExp(
      as<Queue>(hQueue), asOptional<UsmPool>(pPool), size, pProperties,
      std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0), *ppMem,
      phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool,
                                       const size_t size,
                                       const ur_exp_async_usm_alloc_properties_t *pProperties,
                                       uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                       void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMSharedAllocExp(
          hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueUSMSharedAllocExp(
      as<Queue>(hQueue), asOptional<UsmPool>(pPool), size, pProperties,
      std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0), *ppMem,
      phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size,
                                     const ur_exp_async_usm_alloc_properties_t *pProperties,
                                     uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                     void **ppMem, ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMHostAllocExp(
          hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueUSMHostAllocExp(
      as<Queue>(hQueue), asOptional<UsmPool>(pPool), size, pProperties,
      std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0), *ppMem,
      phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem,
                                uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMFreeExp(
          hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueUSMFreeExp(
      as<Queue>(hQueue), asOptional<UsmPool>(pPool), pMem,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                               ur_usm_pool_desc_t *pPoolDesc, ur_usm_pool_handle_t *pPool) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolCreateExp(hContext, hDevice, pPoolDesc, pPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolCreateExp(as<Context>(hContext), as<Device>(hDevice), *pPoolDesc, *pPool);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                ur_usm_pool_handle_t hPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolDestroyExp(hContext, hDevice, hPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolDestroyExp(as<Context>(hContext), as<Device>(hDevice), as<UsmPool>(hPool));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                             ur_usm_pool_handle_t *pPool) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolGetDefaultDevicePoolExp(as<Context>(hContext), as<Device>(hDevice), *pPool);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue,
                                size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, SIZE_MAX, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_USM_POOL_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<UsmPool>(hPool), info::ReferenceCount{})));
  case UR_USM_POOL_INFO_CONTEXT:
    return out.write(static_cast<ur_context_handle_t>(shared::query(as<UsmPool>(hPool), info::Context{})));
  case UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::ReleaseThresholdExp{})));
  case UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::MaximumSizeExp{})));
  case UR_USM_POOL_INFO_RESERVED_CURRENT_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::ReservedCurrentExp{})));
  case UR_USM_POOL_INFO_RESERVED_HIGH_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::ReservedHighExp{})));
  case UR_USM_POOL_INFO_USED_CURRENT_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::UsedCurrentExp{})));
  case UR_USM_POOL_INFO_USED_HIGH_EXP:
    return out.write(static_cast<size_t>(shared::query(as<UsmPool>(hPool), info::UsedHighExp{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, void *pPropValue,
                                size_t propSize) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolSetInfoExp(hPool, propName, pPropValue, propSize))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolSetInfoExp(as<UsmPool>(hPool), propName, pPropValue, propSize);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                      ur_usm_pool_handle_t hPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolSetDevicePoolExp(hContext, hDevice, hPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolSetDevicePoolExp(as<Context>(hContext), as<Device>(hDevice), as<UsmPool>(hPool));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                      ur_usm_pool_handle_t *pPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolGetDevicePoolExp(hContext, hDevice, pPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolGetDevicePoolExp(as<Context>(hContext), as<Device>(hDevice), *pPool);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                               ur_usm_pool_handle_t hPool, size_t minBytesToKeep) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolTrimToExp(as<Context>(hContext), as<Device>(hDevice), as<UsmPool>(hPool), minBytesToKeep);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
