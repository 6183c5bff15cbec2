// Addressing and filter modes come in OpenCL's order, from another first value.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {

void samplerCreate(Context &context, const ur_sampler_desc_t &desc, ur_sampler_handle_t &sampler) {
  Native native(cl().clCreateSampler.create(context.native(), desc.normalizedCoords,
                                            CL_ADDRESS_NONE + desc.addressingMode,
                                            CL_FILTER_NEAREST + desc.filterMode));
  sampler = make<Sampler>(context, std::move(native)).handOut();
}

void samplerGetNativeHandle(Sampler &sampler, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(sampler.native());
}

void samplerCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                   const ur_sampler_native_properties_t *properties,
                                   ur_sampler_handle_t &sampler) {
  sampler = make<Sampler>(context, Native<cl_sampler>::import(native, properties)).handOut();
}

ur_context_handle_t query(Sampler &sampler, info::Context) { return sampler.context().handle(); }

bool query(Sampler &sampler, info::NormalizedCoords) {
  return cl().clGetSamplerInfo.get<cl_bool>(sampler.native(), CL_SAMPLER_NORMALIZED_COORDS);
}

ur_sampler_addressing_mode_t query(Sampler &sampler, info::AddressingMode) {
  const auto mode =
      cl().clGetSamplerInfo.get<cl_addressing_mode>(sampler.native(), CL_SAMPLER_ADDRESSING_MODE);
  return static_cast<ur_sampler_addressing_mode_t>(mode - CL_ADDRESS_NONE);
}

ur_sampler_filter_mode_t query(Sampler &sampler, info::FilterMode) {
  const auto mode = cl().clGetSamplerInfo.get<cl_filter_mode>(sampler.native(), CL_SAMPLER_FILTER_MODE);
  return static_cast<ur_sampler_filter_mode_t>(mode - CL_FILTER_NEAREST);
}

} // namespace urchin::opencl
