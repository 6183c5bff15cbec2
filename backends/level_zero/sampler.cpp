#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

// The two APIs mean different things by "clamp".
ze_sampler_address_mode_t addressMode(ur_sampler_addressing_mode_t mode) {
  switch (mode) {
  case UR_SAMPLER_ADDRESSING_MODE_NONE: return ZE_SAMPLER_ADDRESS_MODE_NONE;
  case UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE: return ZE_SAMPLER_ADDRESS_MODE_CLAMP;
  case UR_SAMPLER_ADDRESSING_MODE_CLAMP: return ZE_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
  case UR_SAMPLER_ADDRESSING_MODE_REPEAT: return ZE_SAMPLER_ADDRESS_MODE_REPEAT;
  case UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT: return ZE_SAMPLER_ADDRESS_MODE_MIRROR;
  default: fail(UR_RESULT_ERROR_INVALID_ENUMERATION, "there is no addressing mode ", mode);
  }
}

} // namespace

Sampler::Sampler(Context &context, const ur_sampler_desc_t &description)
    : context(context), description(description), natives_(context.devices().size()) {
  const bool linear = description.filterMode == UR_SAMPLER_FILTER_MODE_LINEAR;
  const ze_sampler_desc_t choices{
      ZE_STRUCTURE_TYPE_SAMPLER_DESC, nullptr, addressMode(description.addressingMode),
      linear ? ZE_SAMPLER_FILTER_MODE_LINEAR : ZE_SAMPLER_FILTER_MODE_NEAREST, description.normalizedCoords};
  for (size_t index = firstWithImages(context); index < natives_.size(); ++index) {
    const Device &device = *context.devices()[index];
    ze_sampler_handle_t native = nullptr;
    if (device.hasImages())
      ZE_CALL(zeSamplerCreate, context.native(), device.native(), &choices, &native);
    natives_[index] = own(native, ze().zeSamplerDestroy);
  }
}

Sampler::~Sampler() {
  for (Owned<ze_sampler_handle_t> &native : natives_)
    context->retire(std::move(native));
}

ze_sampler_handle_t Sampler::native(const Device *device) const {
  const ze_sampler_handle_t native =
      natives_[device ? context->indexOf(*device) : firstWithImages(*context)].get();
  if (!native)
    fail(UR_RESULT_ERROR_INVALID_SAMPLER, "the device has no samplers");
  return native;
}

void samplerCreate(Context &context, const ur_sampler_desc_t &description, ur_sampler_handle_t &sampler) {
  sampler = make<Sampler>(context, description).handOut();
}

void samplerGetNativeHandle(Sampler &sampler, ur_native_handle_t &native) {
  native = toNative(sampler.native(nullptr));
}

ur_context_handle_t query(Sampler &sampler, info::Context) { return sampler.context->handle(); }
bool query(Sampler &sampler, info::NormalizedCoords) { return sampler.description.normalizedCoords; }
ur_sampler_addressing_mode_t query(Sampler &sampler, info::AddressingMode) {
  return sampler.description.addressingMode;
}
ur_sampler_filter_mode_t query(Sampler &sampler, info::FilterMode) { return sampler.description.filterMode; }

} // namespace urchin::level_zero
