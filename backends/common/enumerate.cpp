#include "backends/common/enumerate.hpp"

namespace urchin {

uint32_t selectBinary(std::span<const ur_device_binary_t> binaries,
                      std::initializer_list<std::string_view> targets) {
  std::string wanted;
  for (const std::string_view target : targets) {
    for (uint32_t index = 0; index < binaries.size(); ++index)
      if (binaries[index].pDeviceTargetSpec && binaries[index].pDeviceTargetSpec == target)
        return index;
    wanted += concat(wanted.empty() ? "" : " or ", target);
  }
  fail(UR_RESULT_ERROR_INVALID_BINARY, "none of the ", binaries.size(), " binaries has the target ", wanted);
}

} // namespace urchin
