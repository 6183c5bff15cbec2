// Buffers, images and samplers. The driver moves their contents between devices.
#pragma once

#include "backends/opencl/context.hpp"

namespace urchin::opencl {

class Mem : public Object<Mem, ur_mem_handle_t> {
public:
  Mem(Context &context, Native<cl_mem> native, Mem *whole = nullptr, size_t origin = 0)
      : context_(context), whole_(whole), origin_(origin), native_(std::move(native)),
        size_(cl().clGetMemObjectInfo.get<size_t>(native_.get(), CL_MEM_SIZE)) {}

  Context &context() const { return *context_; }
  cl_mem native() const { return native_.get(); }
  size_t size() const { return size_; }

  // The buffer that this one is a part of, or itself, and where in there it starts.
  Mem &whole() { return whole_ ? *whole_ : *this; }
  size_t origin() const { return origin_; }

  // The flags have OpenCL's values, but OpenCL refuses some pairs of them.
  static cl_mem_flags nativeFlags(ur_mem_flags_t flags);

private:
  const Ref<Context> context_;
  const Ref<Mem> whole_;
  const size_t origin_;
  const Native<cl_mem> native_;
  const size_t size_;
};

class Sampler : public Object<Sampler, ur_sampler_handle_t> {
public:
  Sampler(Context &context, Native<cl_sampler> native, ur_sampler_addressing_mode_t addressing)
      : context_(context), native_(std::move(native)), addressing_(addressing) {}

  Context &context() const { return *context_; }
  cl_sampler native() const { return native_.get(); }
  ur_sampler_addressing_mode_t addressing() const { return addressing_; }

private:
  const Ref<Context> context_;
  const Native<cl_sampler> native_;
  const ur_sampler_addressing_mode_t addressing_;
};

inline Size3 triple(ur_rect_offset_t origin) { return {origin.x, origin.y, origin.z}; }
inline Size3 triple(ur_rect_region_t extent) { return {extent.width, extent.height, extent.depth}; }

} // namespace urchin::opencl
