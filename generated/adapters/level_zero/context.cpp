// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urContextCreate(uint32_t DeviceCount, const ur_device_handle_t *phDevices,
                            const ur_context_properties_t *pProperties,
                            ur_context_handle_t *phContext) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urContextCreate(DeviceCount, phDevices, pProperties, phContext))
    return recordError(__func__, breach.result, breach.text);
  level_zero::contextCreate(std::span<const ur_device_handle_t>(phDevices, DeviceCount), pProperties,
                            *phContext);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextRetain(ur_context_handle_t hContext) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urContextRetain(hContext))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Context>(hContext));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextRelease(ur_context_handle_t hContext) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urContextRelease(hContext))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Context>(hContext));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextGetInfo(ur_context_handle_t hContext, ur_context_info_t propName, size_t propSize,
                             void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urContextGetInfo(hContext, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_CONTEXT_INFO_NUM_DEVICES:
    return out.write(query(as<Context>(hContext), info::NumDevices{}));
  case UR_CONTEXT_INFO_DEVICES:
    return out.write(query(as<Context>(hContext), info::Devices{}));
  case UR_CONTEXT_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Context>(hContext), info::ReferenceCount{})));
  case UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT:
    return out.write(query(as<Context>(hContext), info::UsmMemcpy2dSupport{}));
  case UR_CONTEXT_INFO_USM_FILL2D_SUPPORT:
    return out.write(query(as<Context>(hContext), info::UsmFill2dSupport{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext,
                                     ur_native_handle_t *phNativeContext) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urContextGetNativeHandle(hContext, phNativeContext))
    return recordError(__func__, breach.result, breach.text);
  level_zero::contextGetNativeHandle(as<Context>(hContext), *phNativeContext);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext, ur_adapter_handle_t hAdapter,
                                            uint32_t numDevices, const ur_device_handle_t *phDevices,
                                            const ur_context_native_properties_t *pProperties,
                                            ur_context_handle_t *phContext) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urContextCreateWithNativeHandle(
          hNativeContext, hAdapter, numDevices, phDevices, pProperties, phContext))
    return recordError(__func__, breach.result, breach.text);
  level_zero::contextCreateWithNativeHandle(
      hNativeContext, as<Adapter>(hAdapter),
      std::span<const ur_device_handle_t>(phDevices, phDevices ? numDevices : 0), pProperties, *phContext);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext,
                                        ur_context_extended_deleter_t pfnDeleter, void *pUserData) noexcept
    try {
  if (const rule::Breach breach =
          urchin::precondition::urContextSetExtendedDeleter(hContext, pfnDeleter, pUserData))
    return recordError(__func__, breach.result, breach.text);
  shared::contextSetExtendedDeleter(as<Context>(hContext), pfnDeleter, pUserData);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
