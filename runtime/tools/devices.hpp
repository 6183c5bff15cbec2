// The adapters, platforms and devices that the loader offers, as a tree.
#pragma once

#include <ur_api.h>

#include <string>
#include <vector>

namespace urchin::tools {

struct Device {
  ur_device_handle_t handle;
  // As a selector spells it: `1` for the adapter's second device, and `1.0` for its first partition.
  std::string index;
  // Among the devices listed for the platform.
  size_t position;
  ur_device_type_t type;
  std::string name;
};

struct Platform {
  ur_platform_handle_t handle;
  std::string backend;
  std::string name;
  std::vector<Device> devices;
  // The root devices that the selector does not accept.
  std::vector<Device> unselected;
};

struct Adapter {
  ur_adapter_handle_t handle;
  std::string backend;
  std::vector<Platform> platforms;
  // Why drivers or devices are missing, one line each.
  std::vector<std::string> notes;
};

// Keeps the loader started. Throws an Error if it cannot start, or if the selector is malformed.
class Inventory {
public:
  Inventory();
  Inventory(const Inventory &) = delete;
  Inventory &operator=(const Inventory &) = delete;
  ~Inventory();

  std::vector<Adapter> adapters;
};

} // namespace urchin::tools
