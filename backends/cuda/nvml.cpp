#include "backends/cuda/nvml.hpp"

#include "backends/common/log.hpp"
#include "backends/cuda/device.hpp"

namespace urchin::cuda::nvml {
namespace {

struct PciInfo {
  char legacyBusId[16];
  unsigned domain, bus, device, deviceAndVendorId, subsystemId;
  char busId[32];
};

struct MemoryInfo {
  unsigned long long total, free, used;
};

// Each function returns 0 on success.
struct Library : DynamicLibrary {
  Library() : DynamicLibrary({"libnvidia-ml.so.1"}) {
    if (const int code = require<int (*)()>("nvmlInit_v2")())
      fail(UR_RESULT_ERROR_ADAPTER_SPECIFIC, "nvmlInit_v2 returned ", code);
  }

  template <typename... Parameters>
  using Function = int (*)(Parameters...);

  template <typename... Answers>
  Function<void *, Answers *...> getter(const char *name) const {
    return require<Function<void *, Answers *...>>(name);
  }

  Function<const char *, void **> byPciAddress =
      require<decltype(byPciAddress)>("nvmlDeviceGetHandleByPciBusId_v2");
  Function<void *, PciInfo *> pciInfo = getter<PciInfo>("nvmlDeviceGetPciInfo_v3");
  Function<void *, MemoryInfo *> memoryInfo = getter<MemoryInfo>("nvmlDeviceGetMemoryInfo");
  Function<void *, unsigned *> fanSpeed = getter<unsigned>("nvmlDeviceGetFanSpeed");
  Function<void *, unsigned *, unsigned *> powerLimits =
      getter<unsigned, unsigned>("nvmlDeviceGetPowerManagementLimitConstraints");
  Function<void *, unsigned long long *> throttleReasons =
      getter<unsigned long long>("nvmlDeviceGetCurrentClocksThrottleReasons");
};

const Library *library() {
  static const Library *const opened = []() -> const Library * {
    try {
      return new Library;
    } catch (const Error &error) {
      logInfo("the queries that need NVML are unsupported: ", error.what());
      return nullptr;
    }
  }();
  return opened;
}

// NVML numbers devices in another order than CUDA does.
void *cardOf(const Device &device) {
  void *card = nullptr;
  return library() && library()->byPciAddress(device.pciAddress().c_str(), &card) == 0 ? card : nullptr;
}

} // namespace

std::optional<uint32_t> modelId(const Device &device) {
  PciInfo info{};
  if (void *card = cardOf(device); card && library()->pciInfo(card, &info) == 0)
    return info.deviceAndVendorId >> 16;
  return std::nullopt;
}

std::optional<uint64_t> freeMemory(const Device &device) {
  MemoryInfo info{};
  if (void *card = cardOf(device); card && library()->memoryInfo(card, &info) == 0)
    return info.free;
  return std::nullopt;
}

std::optional<ur_device_throttle_reasons_flags_t> throttleReasons(const Device &device) {
  constexpr unsigned long long idle = 0x1;
  constexpr std::pair<unsigned long long, ur_device_throttle_reasons_flag_t> meanings[] = {
      {0x2, UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE},       // the application's clock setting
      {0x4, UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP},      // the driver's power cap
      {0x60, UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT}, // by the driver or by the hardware
      {0x80, UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT},     // the power brake
      {~(0xe6 | idle), UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER},
  };
  unsigned long long reasons = 0;
  if (void *card = cardOf(device); !card || library()->throttleReasons(card, &reasons) != 0)
    return std::nullopt;
  ur_device_throttle_reasons_flags_t flags = 0;
  for (const auto &[bits, flag] : meanings)
    if (reasons & bits)
      flags |= flag;
  return flags;
}

std::optional<int32_t> fanSpeed(const Device &device) {
  unsigned percent = 0;
  if (void *card = cardOf(device))
    return library()->fanSpeed(card, &percent) == 0 ? static_cast<int32_t>(percent) : -1;
  return std::nullopt;
}

std::optional<PowerLimits> powerLimits(const Device &device) {
  unsigned least = 0, most = 0;
  if (void *card = cardOf(device))
    return library()->powerLimits(card, &least, &most) == 0
               ? PowerLimits{static_cast<int32_t>(least), static_cast<int32_t>(most)}
               : PowerLimits{-1, -1};
  return std::nullopt;
}

} // namespace urchin::cuda::nvml
