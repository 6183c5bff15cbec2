#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

ur_sampler_handle_t makeAnySampler() {
  return makeSampler(true, UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT, UR_SAMPLER_FILTER_MODE_LINEAR);
}

} // namespace

ENSURES(urSamplerCreate, keeps_choices) {
  for (const bool normalized : {false, true})
    for (const auto filter : {UR_SAMPLER_FILTER_MODE_NEAREST, UR_SAMPLER_FILTER_MODE_LINEAR})
      for (const auto addressing : {UR_SAMPLER_ADDRESSING_MODE_NONE, UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
                                    UR_SAMPLER_ADDRESSING_MODE_CLAMP, UR_SAMPLER_ADDRESSING_MODE_REPEAT,
                                    UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT}) {
        note("normalized %d, filter %d, addressing %d", normalized, filter, addressing);
        ur_sampler_handle_t sampler = makeSampler(normalized, addressing, filter);
        EQUAL(info<UR_SAMPLER_INFO_NORMALIZED_COORDS>(sampler), normalized);
        EQUAL(info<UR_SAMPLER_INFO_ADDRESSING_MODE>(sampler), addressing);
        EQUAL(info<UR_SAMPLER_INFO_FILTER_MODE>(sampler), filter);
      }
}

ENSURES(urSamplerRetain, count_rises) {
  checkRetainCounts<UR_SAMPLER_INFO_REFERENCE_COUNT>(makeAnySampler());
}

ENSURES(urSamplerRelease, count_falls) {
  checkReleaseCounts<UR_SAMPLER_INFO_REFERENCE_COUNT>(makeAnySampler());
}

ENSURES(urSamplerCreateWithNativeHandle, same_choices) {
  ur_sampler_handle_t original = makeAnySampler();
  const ur_native_handle_t native = NATIVE(urSamplerGetNativeHandle, original);
  const ur_sampler_native_properties_t borrowed{UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES, nullptr, false};
  auto &wrapper = owned<ur_sampler_handle_t>();
  OK(urSamplerCreateWithNativeHandle(native, context, &borrowed, &wrapper));
  EQUAL(info<UR_SAMPLER_INFO_ADDRESSING_MODE>(wrapper), UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT);
  EQUAL(info<UR_SAMPLER_INFO_FILTER_MODE>(wrapper), UR_SAMPLER_FILTER_MODE_LINEAR);
  release(wrapper);
  EQUAL(info<UR_SAMPLER_INFO_FILTER_MODE>(original), UR_SAMPLER_FILTER_MODE_LINEAR);
}
