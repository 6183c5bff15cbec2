// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter, uint32_t NumEntries,
                          ur_platform_handle_t *phPlatforms, uint32_t *pNumPlatforms) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urPlatformGet(hAdapter, NumEntries, phPlatforms, pNumPlatforms))
    return recordError(__func__, breach.result, breach.text);
  opencl::platformGet(as<Adapter>(hAdapter),
                      std::span<ur_platform_handle_t>(phPlatforms, phPlatforms ? NumEntries : 0),
                      pNumPlatforms);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform, ur_platform_info_t propName, size_t propSize,
                              void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urPlatformGetInfo(hPlatform, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_PLATFORM_INFO_NAME:
    return out.write(query(as<Platform>(hPlatform), info::Name{}));
  case UR_PLATFORM_INFO_VENDOR_NAME:
    return out.write(query(as<Platform>(hPlatform), info::VendorName{}));
  case UR_PLATFORM_INFO_VERSION:
    return out.write(query(as<Platform>(hPlatform), info::Version{}));
  case UR_PLATFORM_INFO_EXTENSIONS:
    return out.write(query(as<Platform>(hPlatform), info::Extensions{}));
  case UR_PLATFORM_INFO_PROFILE:
    return out.write(query(as<Platform>(hPlatform), info::Profile{}));
  case UR_PLATFORM_INFO_BACKEND:
    return out.write(query(as<Platform>(hPlatform), info::Backend{}));
  case UR_PLATFORM_INFO_ADAPTER:
    return out.write(static_cast<ur_adapter_handle_t>(shared::query(as<Platform>(hPlatform), info::Adapter{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform, ur_api_version_t *pVersion) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urPlatformGetApiVersion(hPlatform, pVersion))
    return recordError(__func__, breach.result, breach.text);
  shared::platformGetApiVersion(as<Platform>(hPlatform), *pVersion);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform,
                                      ur_native_handle_t *phNativePlatform) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urPlatformGetNativeHandle(hPlatform, phNativePlatform))
    return recordError(__func__, breach.result, breach.text);
  opencl::platformGetNativeHandle(as<Platform>(hPlatform), *phNativePlatform);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform, ur_adapter_handle_t hAdapter,
                                             const ur_platform_native_properties_t *pProperties,
                                             ur_platform_handle_t *phPlatform) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urPlatformCreateWithNativeHandle(
          hNativePlatform, hAdapter, pProperties, phPlatform))
    return recordError(__func__, breach.result, breach.text);
  opencl::platformCreateWithNativeHandle(hNativePlatform, as<Adapter>(hAdapter), pProperties, *phPlatform);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform, const char *pFrontendOption,
                                       const char **ppPlatformOption) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urPlatformGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption))
    return recordError(__func__, breach.result, breach.text);
  opencl::platformGetBackendOption(as<Platform>(hPlatform), pFrontendOption, *ppPlatformOption);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
