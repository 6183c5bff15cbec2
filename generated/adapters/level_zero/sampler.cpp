// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urSamplerCreate(ur_context_handle_t hContext, const ur_sampler_desc_t *pDesc,
                            ur_sampler_handle_t *phSampler) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urSamplerCreate(hContext, pDesc, phSampler))
    return recordError(__func__, breach.result, breach.text);
  level_zero::samplerCreate(as<Context>(hContext), *pDesc, *phSampler);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urSamplerRetain(hSampler))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Sampler>(hSampler));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urSamplerRelease(hSampler))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Sampler>(hSampler));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler, ur_sampler_info_t propName, size_t propSize,
                             void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urSamplerGetInfo(hSampler, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_SAMPLER_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Sampler>(hSampler), info::ReferenceCount{})));
  case UR_SAMPLER_INFO_CONTEXT:
    return out.write(query(as<Sampler>(hSampler), info::Context{}));
  case UR_SAMPLER_INFO_NORMALIZED_COORDS:
    return out.write(query(as<Sampler>(hSampler), info::NormalizedCoords{}));
  case UR_SAMPLER_INFO_ADDRESSING_MODE:
    return out.write(query(as<Sampler>(hSampler), info::AddressingMode{}));
  case UR_SAMPLER_INFO_FILTER_MODE:
    return out.write(query(as<Sampler>(hSampler), info::FilterMode{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler,
                                     ur_native_handle_t *phNativeSampler) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urSamplerGetNativeHandle(hSampler, phNativeSampler))
    return recordError(__func__, breach.result, breach.text);
  level_zero::samplerGetNativeHandle(as<Sampler>(hSampler), *phNativeSampler);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
