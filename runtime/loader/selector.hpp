// The language of ONEAPI_DEVICE_SELECTOR.
#pragma once

#include <ur_api.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace urchin::loader {

// Where a device sits: its root's index among the adapter's devices, then one index per partition.
struct DevicePlace {
  ur_backend_t backend;
  ur_device_type_t rootType;
  std::vector<uint32_t> indices;
};

class Selector {
public:
  // Throws INVALID_VALUE, naming the bad term. An empty text selects every root device.
  explicit Selector(std::string_view text);

  bool selects(const DevicePlace &place) const;

  // Whether partitioning the device could yield one that is selected.
  bool selectsBelow(const DevicePlace &place) const;

  // False only when no device of the backend can be selected.
  bool mayUse(ur_backend_t backend) const;

private:
  // An empty optional is a wildcard.
  struct Pattern {
    std::optional<ur_backend_t> backend;
    std::optional<ur_device_type_t> rootType;
    std::vector<std::optional<uint32_t>> indices;

    // Compares the levels that both have.
    bool agreesWith(const DevicePlace &place) const;
  };

  static Pattern parsePattern(std::optional<ur_backend_t> backend, std::string_view text);
  void parseTerm(std::string_view term);
  bool discards(const DevicePlace &place) const;

  std::vector<Pattern> accepted_;
  std::vector<Pattern> discarded_;
};

// A backend's name in selectors and in the file names of adapters.
std::string_view backendName(ur_backend_t backend);

} // namespace urchin::loader
