// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda::thunk {

ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                           size_t allocationSize, ur_virtual_mem_granularity_info_t propName,
                                           size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept
    try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemGranularityGetInfo(
          hContext, hDevice, allocationSize, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM:
    return out.write(query(as<Context>(hContext), asOptional<Device>(hDevice), allocationSize, info::Minimum{}));
  case UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED:
    return out.write(query(as<Context>(hContext), asOptional<Device>(hDevice), allocationSize, info::Recommended{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemReserve(ur_context_handle_t hContext, const void *pStart, size_t size,
                                void **ppStart) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemReserve(hContext, pStart, size, ppStart))
    return recordError(__func__, breach.result, breach.text);
  cuda::virtualMemReserve(as<Context>(hContext), pStart, size, *ppStart);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemFree(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemFree(hContext, pStart, size))
    return recordError(__func__, breach.result, breach.text);
  cuda::virtualMemFree(as<Context>(hContext), pStart, size);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemMap(ur_context_handle_t hContext, const void *pStart, size_t size,
                            ur_physical_mem_handle_t hPhysicalMem, size_t offset,
                            ur_virtual_mem_access_flags_t flags) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urVirtualMemMap(hContext, pStart, size, hPhysicalMem, offset, flags))
    return recordError(__func__, breach.result, breach.text);
  cuda::virtualMemMap(as<Context>(hContext), pStart, size, as<PhysicalMem>(hPhysicalMem), offset, flags);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext, const void *pStart, size_t size) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemUnmap(hContext, pStart, size))
    return recordError(__func__, breach.result, breach.text);
  cuda::virtualMemUnmap(as<Context>(hContext), pStart, size);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext, const void *pStart, size_t size,
                                  ur_virtual_mem_access_flags_t flags) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemSetAccess(hContext, pStart, size, flags))
    return recordError(__func__, breach.result, breach.text);
  cuda::virtualMemSetAccess(as<Context>(hContext), pStart, size, flags);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext, const void *pStart, size_t size,
                                ur_virtual_mem_info_t propName, size_t propSize, void *pPropValue,
                                size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urVirtualMemGetInfo(
          hContext, pStart, size, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_VIRTUAL_MEM_INFO_ACCESS_MODE:
    return out.write(query(as<Context>(hContext), pStart, size, info::AccessMode{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice, size_t size,
                                const ur_physical_mem_properties_t *pProperties,
                                ur_physical_mem_handle_t *phPhysicalMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urPhysicalMemCreate(hContext, hDevice, size, pProperties, phPhysicalMem))
    return recordError(__func__, breach.result, breach.text);
  cuda::physicalMemCreate(as<Context>(hContext), as<Device>(hDevice), size, pProperties, *phPhysicalMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urPhysicalMemRetain(hPhysicalMem))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<PhysicalMem>(hPhysicalMem));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urPhysicalMemRelease(hPhysicalMem))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<PhysicalMem>(hPhysicalMem));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem, ur_physical_mem_info_t propName,
                                 size_t propSize, void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urPhysicalMemGetInfo(hPhysicalMem, propName, propSize,
                                                                             pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_PHYSICAL_MEM_INFO_CONTEXT:
    return out.write(static_cast<ur_context_handle_t>(shared::query(as<PhysicalMem>(hPhysicalMem), info::Context{})));
  case UR_PHYSICAL_MEM_INFO_DEVICE:
    return out.write(static_cast<ur_device_handle_t>(shared::query(as<PhysicalMem>(hPhysicalMem), info::Device{})));
  case UR_PHYSICAL_MEM_INFO_SIZE:
    return out.write(static_cast<size_t>(shared::query(as<PhysicalMem>(hPhysicalMem), info::Size{})));
  case UR_PHYSICAL_MEM_INFO_PROPERTIES:
    return out.write(static_cast<ur_physical_mem_properties_t>(shared::query(as<PhysicalMem>(hPhysicalMem), info::Properties{})));
  case UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<PhysicalMem>(hPhysicalMem), info::ReferenceCount{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::cuda::thunk
