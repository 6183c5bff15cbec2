// The spec's hooks for devices, images and rows of USM. Each holds when the adapter has no answer.
#include "generated/layers/validation/hooks.hpp"

#include "backends/common/rule.hpp"
#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/state.hpp"

namespace urchin::validation {
namespace {

ur_device_handle_t enclosingDevice(ur_device_handle_t device) {
  for (const ur_device_info_t query : {UR_DEVICE_INFO_PARENT_DEVICE, UR_DEVICE_INFO_COMPOSITE_DEVICE}) {
    ur_device_handle_t outer = nullptr;
    const ur_result_t result = below.base.Device.pfnGetInfo(device, query, sizeof(void *), &outer, nullptr);
    if (result == UR_RESULT_SUCCESS && outer && outer != device)
      return outer;
  }
  return nullptr;
}

} // namespace

bool devicesShareAPlatform(Check check, std::span<const ur_device_handle_t> devices) {
  const auto platformOf = [](ur_device_handle_t device) {
    return ask<ur_platform_handle_t>(below.base.Device.pfnGetInfo, device, UR_DEVICE_INFO_PLATFORM);
  };
  for (size_t index = 1; index < devices.size(); ++index) {
    const auto first = platformOf(devices[0]), other = platformOf(devices[index]);
    if (first && other && first != other)
      return check.fail("device 0 is on the platform ", *first, ", and device ", index, " on ", *other);
  }
  return true;
}

// A part of one of the context's devices counts as well.
bool deviceIsInContext(Check check, ur_context_handle_t context, ur_device_handle_t device) {
  const std::optional<Identity> identity = identify(context);
  if (!identity || identity->context == 0 || !identify(device))
    return true;
  const auto getInfo = below.base.Context.pfnGetInfo;
  std::vector<ur_device_handle_t> devices(
      ask<uint32_t>(getInfo, context, UR_CONTEXT_INFO_NUM_DEVICES).value_or(0));
  if (devices.empty() || getInfo(context, UR_CONTEXT_INFO_DEVICES, devices.size() * sizeof(void *),
                                 devices.data(), nullptr) != UR_RESULT_SUCCESS)
    return true;
  for (ur_device_handle_t outer = device; outer; outer = enclosingDevice(outer))
    if (std::ranges::count(devices, outer) != 0)
      return true;
  return check.fail("the device ", device, " is not in ", describeHandle(context));
}

bool devicesAreInContext(Check check, ur_context_handle_t context,
                         std::span<const ur_device_handle_t> devices) {
  return rule::all(devices,
                   [&](ur_device_handle_t device) { return deviceIsInContext(check, context, device); });
}

bool boxInImage(Check check, ur_mem_handle_t image, ur_rect_offset_t origin, ur_rect_region_t box) {
  const auto sizeOf = [image](ur_image_info_t query) {
    return ask<size_t>(below.base.Mem.pfnImageGetInfo, image, query);
  };
  const auto width = sizeOf(UR_IMAGE_INFO_WIDTH), height = sizeOf(UR_IMAGE_INFO_HEIGHT),
             depth = sizeOf(UR_IMAGE_INFO_DEPTH);
  if (!width || !height || !depth)
    return true;
  // Adapters give 0 or 1 for a dimension that the image lacks. The first such one counts an array's layers.
  const size_t layers = std::max<size_t>(sizeOf(UR_IMAGE_INFO_ARRAY_SIZE).value_or(1), 1);
  const size_t columns = std::max<size_t>(*width, 1);
  const size_t rows = *height > 1 ? *height : layers;
  const size_t slices = *depth > 1 ? *depth : layers;
  return (rule::fits(origin.x, box.width, columns) && rule::fits(origin.y, box.height, rows) &&
          rule::fits(origin.z, box.depth, slices)) ||
         check.fail("the size is ", columns, " x ", rows, " x ", slices, " for ", describeHandle(image));
}

bool pixelsInAllocation(Check check, const void *pointer, ur_mem_handle_t image, ur_rect_region_t box,
                        size_t rowPitch, size_t slicePitch) {
  const auto pixelSize = ask<size_t>(below.base.Mem.pfnImageGetInfo, image, UR_IMAGE_INFO_ELEMENT_SIZE);
  box.width = rule::multiply(box.width, std::max<size_t>(pixelSize.value_or(1), 1));
  return isInAllocation(check, pointer, rule::boxEnd({}, box, rowPitch, slicePitch));
}

// Against the whole allocation, because a box that starts inside a row may end before the last row does.
bool rowsInAllocation(Check check, const void *pointer, size_t pitch, size_t height) {
  const std::optional<size_t> size = allocationSizeAt(pointer);
  return !size || rule::multiply(pitch, height) <= *size ||
         check.fail("the allocation has ", *size, " bytes");
}

} // namespace urchin::validation
