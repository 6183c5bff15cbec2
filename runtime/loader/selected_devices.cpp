// urDeviceGetSelected: the devices and sub-devices of a platform that the selector accepts.
#include "backends/common/error.hpp"
#include "generated/common/options.hpp"
#include "generated/loader/functions.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/dispatch.hpp"
#include "runtime/loader/selection.hpp"

#include <algorithm>

namespace urchin::loader {
namespace {

using Devices = std::vector<ur_device_handle_t>;

// Indices run across all the platforms of an adapter.
uint32_t firstRootIndex(ur_platform_handle_t platform) {
  const ur_dditable_t &direct = dispatchTable.base;
  const auto adapter =
      askValue<ur_adapter_handle_t>(direct.Platform.pfnGetInfo, platform, UR_PLATFORM_INFO_ADAPTER);
  uint32_t index = 0;
  for (const auto earlier :
       askHandles<ur_platform_handle_t>(direct.Platform.pfnGet, adapter.value_or(nullptr))) {
    if (earlier == platform)
      return index;
    uint32_t count = 0;
    direct.Device.pfnGet(earlier, UR_DEVICE_TYPE_ALL, 0, nullptr, &count);
    index += count;
  }
  return 0;
}

} // namespace

ur_result_t deviceGetSelected(ur_platform_handle_t platform, ur_device_type_t type, uint32_t capacity,
                              ur_device_handle_t *devices, uint32_t *count) {
  if (type < UR_DEVICE_TYPE_DEFAULT || type > UR_DEVICE_TYPE_VPU)
    return UR_RESULT_ERROR_INVALID_ENUMERATION;
  if (devices && capacity == 0)
    return UR_RESULT_ERROR_INVALID_SIZE;
  if (!devices && capacity != 0)
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  const Selector selector(option::oneapiDeviceSelector.text());

  // Through the layers, so that validation vets the platform and learns of the devices.
  ur_backend_t backend{};
  if (const ur_result_t result =
          urPlatformGetInfo(platform, UR_PLATFORM_INFO_BACKEND, sizeof backend, &backend, nullptr))
    return result;
  const Devices ofType = askHandles<ur_device_handle_t>(urDeviceGet, platform, type);

  Selection selection(selector);
  uint32_t index = firstRootIndex(platform);
  for (const auto root :
       askHandles<ur_device_handle_t>(dispatchTable.base.Device.pfnGet, platform, UR_DEVICE_TYPE_ALL)) {
    if (std::ranges::find(ofType, root) != ofType.end()) {
      const auto rootType = askValue<ur_device_type_t>(urDeviceGetInfo, root, UR_DEVICE_INFO_TYPE);
      selection.visit(root, {backend, rootType.value_or(UR_DEVICE_TYPE_ALL), {index}});
    }
    ++index;
  }
  for (const SelectedDevice &selected : selection.handOut(capacity))
    *devices++ = selected.handle;
  if (count)
    *count = selection.count();
  return UR_RESULT_SUCCESS;
}

} // namespace urchin::loader
