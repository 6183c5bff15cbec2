#include "runtime/tools/devices.hpp"

#include "backends/common/error.hpp"
#include "generated/common/options.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/selection.hpp"

namespace urchin::tools {
namespace {

Device describeDevice(ur_device_handle_t handle, std::string index, size_t position) {
  const auto type = askValue<ur_device_type_t>(urDeviceGetInfo, handle, UR_DEVICE_INFO_TYPE);
  return {handle, std::move(index), position, type.value_or(UR_DEVICE_TYPE_ALL),
          askText(urDeviceGetInfo, handle, UR_DEVICE_INFO_NAME)};
}

Platform describePlatform(ur_platform_handle_t handle, const loader::Selector &selector,
                          uint32_t &nextIndex) {
  const ur_backend_t backend = askValue<ur_backend_t>(urPlatformGetInfo, handle, UR_PLATFORM_INFO_BACKEND)
                                   .value_or(UR_BACKEND_UNKNOWN);
  Platform platform{handle, std::string(loader::backendName(backend)),
                    askText(urPlatformGetInfo, handle, UR_PLATFORM_INFO_NAME)};
  for (const ur_device_handle_t root :
       askHandles<ur_device_handle_t>(urDeviceGet, handle, UR_DEVICE_TYPE_ALL)) {
    const uint32_t index = nextIndex++;
    const Device device = describeDevice(root, concat(index), 0);
    loader::Selection selection(selector);
    selection.visit(root, {backend, device.type, {index}});
    if (selection.count() == 0)
      platform.unselected.push_back(device);
    for (const loader::SelectedDevice &selected : selection.handOut(selection.count())) {
      std::string path;
      for (const uint32_t level : selected.indices)
        path += concat(path.empty() ? "" : ".", level);
      platform.devices.push_back(describeDevice(selected.handle, path, platform.devices.size()));
    }
  }
  return platform;
}

std::string lastMessage(ur_adapter_handle_t adapter) {
  const char *message = nullptr;
  int32_t code = 0;
  urAdapterGetLastError(adapter, &message, &code);
  return message ? message : "";
}

Adapter describeAdapter(ur_adapter_handle_t handle, const loader::Selector &selector) {
  const auto backend = askValue<ur_backend_t>(urAdapterGetInfo, handle, UR_ADAPTER_INFO_BACKEND);
  Adapter adapter{handle, std::string(loader::backendName(backend.value_or(UR_BACKEND_UNKNOWN)))};
  const std::vector platforms = askHandles<ur_platform_handle_t>(urPlatformGet, handle);

  constexpr std::string_view prefix = "urPlatformGet: ";
  if (const std::string message = lastMessage(handle); message.starts_with(prefix))
    for (const std::string_view line : splitText(std::string_view(message).substr(prefix.size()), '\n'))
      if (!line.empty())
        adapter.notes.emplace_back(line);

  uint32_t nextIndex = 0;
  for (const ur_platform_handle_t platform : platforms)
    adapter.platforms.push_back(describePlatform(platform, selector, nextIndex));
  return adapter;
}

} // namespace

Inventory::Inventory() {
  const loader::Selector selector(option::oneapiDeviceSelector.text());
  if (const ur_result_t result = urLoaderInit(0, nullptr))
    fail(result, "urLoaderInit failed with result ", result);
  for (const ur_adapter_handle_t handle : askHandles<ur_adapter_handle_t>(urAdapterGet))
    adapters.push_back(describeAdapter(handle, selector));
}

Inventory::~Inventory() {
  for (const Adapter &adapter : adapters) {
    for (const Platform &platform : adapter.platforms)
      for (const Device &device : platform.devices)
        if (device.index.find('.') != std::string::npos)
          urDeviceRelease(device.handle);
    urAdapterRelease(adapter.handle);
  }
  urLoaderTearDown();
}

} // namespace urchin::tools
