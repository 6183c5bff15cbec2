// The parts of Level Zero 1.5 to 1.7 that the backend uses, which the 1.4 headers lack.
#pragma once

#include <level_zero/ze_api.h>

namespace urchin::level_zero::newer {

// ZE_COMMAND_QUEUE_FLAG_IN_ORDER
inline constexpr ze_command_queue_flags_t inOrderFlag = ZE_BIT(1);
inline constexpr uint32_t inOrderVersion = ZE_MAKE_VERSION(1, 7);

// zeCommandListHostSynchronize
using SynchronizeList = ze_result_t (*)(ze_command_list_handle_t, uint64_t timeout);
inline constexpr uint32_t synchronizeListVersion = ZE_MAKE_VERSION(1, 6);

// ze_device_ip_version_ext_t
struct IpVersion {
  static constexpr const char *extension = "ZE_extension_device_ip_version";
  static constexpr auto type = static_cast<ze_structure_type_t>(0x1000f);

  ze_structure_type_t stype = type;
  const void *pNext = nullptr;
  uint32_t ipVersion = 0;
};

} // namespace urchin::level_zero::newer
