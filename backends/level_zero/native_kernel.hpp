// A Level Zero kernel with a copy of its state, so that a launch sets only what has changed.
#pragma once

#include "backends/level_zero/device.hpp"

namespace urchin::level_zero {

// The caller locks.
class NativeKernel {
public:
  NativeKernel(const Device &device, Owned<ze_kernel_handle_t> kernel);

  ze_kernel_handle_t get() const { return kernel_.get(); }
  Owned<ze_kernel_handle_t> take() { return std::move(kernel_); }
  const ze_kernel_properties_t &properties() const { return properties_; }
  const WorkGroupLimits &limits() const { return limits_; }

  // `value` is null for local memory and for a null pointer.
  void setArgument(uint32_t index, size_t size, const void *value);
  // The driver copies an image's or sampler's state when it is set, and a new one may get an old handle.
  void setObject(uint32_t index, const void *handle);
  void setGroupSize(const Size3 &size);
  void setOffset(const Size3 &offset);

  // Forgets the arguments that may be pointers, if `epoch` differs from the last one.
  void followMemory(uint64_t epoch);
  // For a kernel that the application may have changed.
  void forgetAll();

private:
  struct Argument {
    size_t size = 0; // 0 if the driver's value is not known
    std::vector<std::byte> value;
  };

  Owned<ze_kernel_handle_t> kernel_;
  ze_kernel_properties_t properties_{ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES};
  WorkGroupLimits limits_;
  bool takesOffsets_;
  std::vector<Argument> arguments_;
  Size3 groupSize_{};
  std::optional<Size3> offset_ = Size3{};
  uint64_t epoch_ = 0;
};

} // namespace urchin::level_zero
