// Addressing and filter modes come in OpenCL's order, from another first value.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {

// What repeating means without normalized coordinates is undefined, and PoCL refuses such a sampler.
void samplerCreate(Context &context, const ur_sampler_desc_t &desc, ur_sampler_handle_t &sampler) {
  const bool repeats = desc.addressingMode == UR_SAMPLER_ADDRESSING_MODE_REPEAT ||
                       desc.addressingMode == UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT;
  const auto create = [&](cl_addressing_mode addressing, cl_int *status) {
    return Native(cl().clCreateSampler.status(context.native(), desc.normalizedCoords, addressing,
                                              CL_FILTER_NEAREST + desc.filterMode, status));
  };
  cl_int status = CL_SUCCESS;
  Native<cl_sampler> native = create(CL_ADDRESS_NONE + desc.addressingMode, &status);
  if (status == CL_INVALID_VALUE && repeats && !desc.normalizedCoords)
    native = create(CL_ADDRESS_CLAMP_TO_EDGE, &status);
  cl().clCreateSampler.check(status);
  sampler = make<Sampler>(context, std::move(native), desc.addressingMode).handOut();
}

void samplerGetNativeHandle(Sampler &sampler, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(sampler.native());
}

void samplerCreateWithNativeHandle(ur_native_handle_t handle, Context &context,
                                   const ur_sampler_native_properties_t *properties,
                                   ur_sampler_handle_t &sampler) {
  auto native = Native<cl_sampler>::import(handle, properties);
  const auto mode = cl().clGetSamplerInfo.get<cl_addressing_mode>(native.get(), CL_SAMPLER_ADDRESSING_MODE);
  sampler = make<Sampler>(context, std::move(native),
                          static_cast<ur_sampler_addressing_mode_t>(mode - CL_ADDRESS_NONE))
                .handOut();
}

ur_context_handle_t query(Sampler &sampler, info::Context) { return sampler.context().handle(); }

bool query(Sampler &sampler, info::NormalizedCoords) {
  return cl().clGetSamplerInfo.get<cl_bool>(sampler.native(), CL_SAMPLER_NORMALIZED_COORDS);
}

ur_sampler_addressing_mode_t query(Sampler &sampler, info::AddressingMode) { return sampler.addressing(); }

ur_sampler_filter_mode_t query(Sampler &sampler, info::FilterMode) {
  const auto mode = cl().clGetSamplerInfo.get<cl_filter_mode>(sampler.native(), CL_SAMPLER_FILTER_MODE);
  return static_cast<ur_sampler_filter_mode_t>(mode - CL_FILTER_NEAREST);
}

} // namespace urchin::opencl
