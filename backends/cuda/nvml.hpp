// What only NVIDIA's management library knows. It is opened on first use, and every answer is empty without
// it.
#pragma once

#include <ur_api.h>

#include <optional>

namespace urchin::cuda {

class Device;

namespace nvml {

struct PowerLimits {
  int32_t least, most; // milliwatts
};

std::optional<uint32_t> modelId(const Device &device);
std::optional<uint64_t> freeMemory(const Device &device);
std::optional<ur_device_throttle_reasons_flags_t> throttleReasons(const Device &device);
// These two give -1 where NVML is present but the card does not tell.
std::optional<int32_t> fanSpeed(const Device &device);
std::optional<PowerLimits> powerLimits(const Device &device);

} // namespace nvml
} // namespace urchin::cuda
