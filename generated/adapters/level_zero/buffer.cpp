// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urMemBufferCreate(ur_context_handle_t hContext, ur_mem_flags_t flags, size_t size,
                              const ur_buffer_properties_t *pProperties, ur_mem_handle_t *phBuffer) noexcept
    try {
  if (const rule::Breach breach =
          urchin::precondition::urMemBufferCreate(hContext, flags, size, pProperties, phBuffer))
    return recordError(__func__, breach.result, breach.text);
  level_zero::memBufferCreate(as<Context>(hContext), flags, size, pProperties, *phBuffer);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemRetain(ur_mem_handle_t hMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urMemRetain(hMem))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Mem>(hMem));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemRelease(ur_mem_handle_t hMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urMemRelease(hMem))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Mem>(hMem));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer, ur_mem_flags_t flags,
                                 ur_buffer_create_type_t bufferCreateType, const ur_buffer_region_t *pRegion,
                                 ur_mem_handle_t *phMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urMemBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem))
    return recordError(__func__, breach.result, breach.text);
  level_zero::memBufferPartition(as<Mem>(hBuffer), flags, bufferCreateType, *pRegion, *phMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem, ur_device_handle_t hDevice,
                                 ur_native_handle_t *phNativeMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urMemGetNativeHandle(hMem, hDevice, phNativeMem))
    return recordError(__func__, breach.result, breach.text);
  level_zero::memGetNativeHandle(as<Mem>(hMem), asOptional<Device>(hDevice), *phNativeMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext,
                                              const ur_mem_native_properties_t *pProperties,
                                              ur_mem_handle_t *phMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urMemBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem))
    return recordError(__func__, breach.result, breach.text);
  level_zero::memBufferCreateWithNativeHandle(hNativeMem, as<Context>(hContext), pProperties, *phMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemGetInfo(ur_mem_handle_t hMemory, ur_mem_info_t propName, size_t propSize, void *pPropValue,
                         size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urMemGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_MEM_INFO_SIZE:
    return out.write(query(as<Mem>(hMemory), info::Size{}));
  case UR_MEM_INFO_CONTEXT:
    return out.write(query(as<Mem>(hMemory), info::Context{}));
  case UR_MEM_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Mem>(hMemory), info::ReferenceCount{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
