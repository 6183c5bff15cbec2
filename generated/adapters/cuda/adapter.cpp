// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda::thunk {

ur_result_t urAdapterGet(uint32_t NumEntries, ur_adapter_handle_t *phAdapters,
                         uint32_t *pNumAdapters) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urAdapterGet(NumEntries, phAdapters, pNumAdapters))
    return recordError(__func__, breach.result, breach.text);
  shared::adapterGet(std::span<ur_adapter_handle_t>(phAdapters, phAdapters ? NumEntries : 0), pNumAdapters);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urAdapterRelease(hAdapter))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Adapter>(hAdapter));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urAdapterRetain(hAdapter))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Adapter>(hAdapter));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter, const char **ppMessage,
                                  int32_t *pError) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urAdapterGetLastError(hAdapter, ppMessage, pError))
    return recordError(__func__, breach.result, breach.text);
  shared::adapterGetLastError(as<Adapter>(hAdapter), *ppMessage, *pError);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter, ur_adapter_info_t propName, size_t propSize,
                             void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urAdapterGetInfo(hAdapter, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_ADAPTER_INFO_BACKEND:
    return out.write(query(as<Adapter>(hAdapter), info::Backend{}));
  case UR_ADAPTER_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Adapter>(hAdapter), info::ReferenceCount{})));
  case UR_ADAPTER_INFO_VERSION:
    return out.write(static_cast<uint32_t>(shared::query(as<Adapter>(hAdapter), info::Version{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter, ur_logger_callback_t pfnLoggerCallback,
                                       void *pUserData, ur_logger_level_t level) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urAdapterSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level))
    return recordError(__func__, breach.result, breach.text);
  shared::adapterSetLoggerCallback(as<Adapter>(hAdapter), pfnLoggerCallback, pUserData, level);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter, ur_logger_level_t level) noexcept
    try {
  if (const rule::Breach breach = urchin::precondition::urAdapterSetLoggerCallbackLevel(hAdapter, level))
    return recordError(__func__, breach.result, breach.text);
  shared::adapterSetLoggerCallbackLevel(as<Adapter>(hAdapter), level);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::cuda::thunk
