// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda::thunk {

ur_result_t urUSMHostAlloc(ur_context_handle_t hContext, const ur_usm_desc_t *pUSMDesc,
                           ur_usm_pool_handle_t pool, size_t size, void **ppMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMHostAlloc(hContext, pUSMDesc, pool, size, ppMem))
    return recordError(__func__, breach.result, breach.text);
  shared::usmHostAlloc(as<Context>(hContext), pUSMDesc, asOptional<UsmPool>(pool), size, *ppMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                             const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size,
                             void **ppMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem))
    return recordError(__func__, breach.result, breach.text);
  shared::usmDeviceAlloc(as<Context>(hContext), as<Device>(hDevice), pUSMDesc, asOptional<UsmPool>(pool),
                         size, *ppMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                             const ur_usm_desc_t *pUSMDesc, ur_usm_pool_handle_t pool, size_t size,
                             void **ppMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem))
    return recordError(__func__, breach.result, breach.text);
  shared::usmSharedAlloc(as<Context>(hContext), as<Device>(hDevice), pUSMDesc, asOptional<UsmPool>(pool),
                         size, *ppMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMFree(hContext, pMem))
    return recordError(__func__, breach.result, breach.text);
  shared::usmFree(as<Context>(hContext), pMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext, const void *pMem, ur_usm_alloc_info_t propName,
                                 size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMGetMemAllocInfo(
          hContext, pMem, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_USM_ALLOC_INFO_TYPE:
    return out.write(static_cast<ur_usm_type_t>(shared::query(as<Context>(hContext), pMem, info::Type{})));
  case UR_USM_ALLOC_INFO_BASE_PTR:
    return out.write(static_cast<void *>(shared::query(as<Context>(hContext), pMem, info::BasePtr{})));
  case UR_USM_ALLOC_INFO_SIZE:
    return out.write(static_cast<size_t>(shared::query(as<Context>(hContext), pMem, info::Size{})));
  case UR_USM_ALLOC_INFO_DEVICE:
    return out.write(static_cast<ur_device_handle_t>(shared::query(as<Context>(hContext), pMem, info::Device{})));
  case UR_USM_ALLOC_INFO_POOL:
    return out.writeIfKnown(static_cast<std::optional<ur_usm_pool_handle_t>>(shared::query(as<Context>(hContext), pMem, info::Pool{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolCreate(ur_context_handle_t hContext, ur_usm_pool_desc_t *pPoolDesc,
                            ur_usm_pool_handle_t *ppPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolCreate(hContext, pPoolDesc, ppPool))
    return recordError(__func__, breach.result, breach.text);
  shared::usmPoolCreate(as<Context>(hContext), *pPoolDesc, *ppPool);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolRetain(pPool))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<UsmPool>(pPool));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMPoolRelease(pPool))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<UsmPool>(pPool));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool, ur_usm_pool_info_t propName, size_t propSize,
                             void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUSMPoolGetInfo(hPool, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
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

} // namespace urchin::cuda::thunk
