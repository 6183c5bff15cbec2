#include "backends/level_zero/native_kernel.hpp"

#include <algorithm>
#include <cstring>

namespace urchin::level_zero {
namespace {

// Enough work-items to fill the threads of a subslice with a few groups.
constexpr size_t preferredGroupSize = 256;

} // namespace

NativeKernel::NativeKernel(const Device &device, Owned<ze_kernel_handle_t> kernel)
    : kernel_(std::move(kernel)),
      takesOffsets_(ze().zeKernelSetGlobalOffsetExp && device.platform().has(ZE_GLOBAL_OFFSET_EXP_NAME)) {
  ZE_CALL(zeKernelGetProperties, get(), &properties_);
  const ze_device_compute_properties_t &compute = device.facts().compute;
  // Explicit SIMD kernels have sub-groups of one, which no device lists.
  if (const uint32_t size = properties_.requiredSubgroupSize;
      size > 1 &&
      std::count(compute.subGroupSizes, compute.subGroupSizes + compute.numSubGroupSizes, size) == 0)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the kernel requires sub-groups of ", size,
         ", which the device lacks");
  arguments_.resize(properties_.numKernelArgs);
  limits_ = {device.maxGroupSize(), device.facts().compute.maxTotalGroupSize, preferredGroupSize};
  if (const size_t ownLimit = size_t{properties_.maxNumSubgroups} * properties_.maxSubgroupSize)
    limits_.maxLinearSize = std::min(limits_.maxLinearSize, ownLimit);
}

void NativeKernel::setArgument(uint32_t index, size_t size, const void *value) {
  Argument &known = arguments_.at(index);
  if (known.size == size &&
      (value ? known.value.size() == size && std::memcmp(known.value.data(), value, size) == 0
             : known.value.empty()))
    return;
  known.size = 0;
  const ze_result_t result = ze().zeKernelSetArgumentValue(get(), index, size, value);
  if (result == ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " cannot take ", size,
         value ? " bytes" : " bytes of local memory");
  check("zeKernelSetArgumentValue", result);
  const auto *bytes = static_cast<const std::byte *>(value);
  known.value.assign(bytes, bytes + (value ? size : 0));
  known.size = size;
}

void NativeKernel::setObject(uint32_t index, const void *handle) {
  arguments_.at(index).size = 0;
  ZE_CALL(zeKernelSetArgumentValue, get(), index, sizeof handle, &handle);
}

void NativeKernel::setGroupSize(const Size3 &size) {
  if (size == groupSize_)
    return;
  ZE_CALL(zeKernelSetGroupSize, get(), size[0], size[1], size[2]);
  groupSize_ = size;
}

void NativeKernel::setOffset(const Size3 &offset) {
  if (offset == offset_ || (!takesOffsets_ && offset == Size3{}))
    return;
  if (!takesOffsets_)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
         "a global offset needs " ZE_GLOBAL_OFFSET_EXP_NAME ", which the driver lacks");
  if (const size_t largest = *std::max_element(offset.begin(), offset.end()); largest > UINT32_MAX)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "Level Zero takes global offsets up to ", UINT32_MAX, ", not ",
         largest);
  ZE_CALL(zeKernelSetGlobalOffsetExp, get(), offset[0], offset[1], offset[2]);
  offset_ = offset;
}

void NativeKernel::followMemory(uint64_t epoch) {
  if (std::exchange(epoch_, epoch) == epoch)
    return;
  for (Argument &argument : arguments_)
    if (argument.size == sizeof(void *))
      argument.size = 0;
}

void NativeKernel::forgetAll() {
  for (Argument &argument : arguments_)
    argument.size = 0;
  groupSize_ = {};
  offset_.reset();
}

} // namespace urchin::level_zero
