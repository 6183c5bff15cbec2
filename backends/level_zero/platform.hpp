// One platform for each Level Zero driver. They last as long as the process.
#pragma once

#include "backends/common/adapter.hpp"
#include "backends/level_zero/driver.hpp"

#include <string_view>

namespace urchin::level_zero {

class Device;

class Platform : public Object<Platform, ur_platform_handle_t> {
public:
  explicit Platform(ze_driver_handle_t native);

  // The first call opens the Level Zero loader.
  static const std::vector<Platform *> &all();

  ze_driver_handle_t native() const { return native_; }
  const std::vector<Device *> &devices() const { return devices_; }
  uint32_t apiVersion() const { return apiVersion_; }
  std::string apiVersionText() const;
  std::string driverVersionText() const;
  bool has(std::string_view extension) const;

  // Whether to ask for in-order lists. A loader that is older than its driver may refuse them.
  std::atomic<bool> offersInOrderLists;

private:
  ze_driver_handle_t native_;
  ze_api_version_t apiVersion_{};
  ze_driver_properties_t properties_{ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES};
  std::vector<ze_driver_extension_properties_t> extensions_;
  std::vector<Device *> devices_;
};

} // namespace urchin::level_zero
