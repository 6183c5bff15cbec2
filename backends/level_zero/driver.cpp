#include "backends/level_zero/driver.hpp"

#include <cstdio>

namespace urchin::level_zero {
namespace {

struct Translation {
  ze_result_t from;
  const char *name;
  ur_result_t to;
};

#define ZE_BECOMES(from, to) {ZE_RESULT_ERROR_##from, "ZE_RESULT_ERROR_" #from, UR_RESULT_ERROR_##to}
#define ZE_STAYS(name) ZE_BECOMES(name, name)

constexpr Translation translations[] = {
    ZE_STAYS(DEVICE_LOST),
    ZE_STAYS(DEVICE_REQUIRES_RESET),
    ZE_STAYS(DEVICE_IN_LOW_POWER_STATE),
    ZE_STAYS(OUT_OF_HOST_MEMORY),
    ZE_STAYS(OUT_OF_DEVICE_MEMORY),
    ZE_STAYS(UNINITIALIZED),
    ZE_STAYS(UNSUPPORTED_FEATURE),
    ZE_STAYS(UNSUPPORTED_IMAGE_FORMAT),
    ZE_STAYS(INVALID_NATIVE_BINARY),
    ZE_STAYS(INVALID_KERNEL_NAME),
    ZE_STAYS(INVALID_KERNEL_ARGUMENT_INDEX),
    ZE_STAYS(INVALID_KERNEL_ARGUMENT_SIZE),
    ZE_BECOMES(MODULE_BUILD_FAILURE, PROGRAM_BUILD_FAILURE),
    ZE_BECOMES(MODULE_LINK_FAILURE, PROGRAM_LINK_FAILURE),
    ZE_BECOMES(INVALID_MODULE_UNLINKED, INVALID_PROGRAM_EXECUTABLE),
    ZE_BECOMES(INVALID_GLOBAL_NAME, INVALID_VALUE),
    ZE_BECOMES(INVALID_GROUP_SIZE_DIMENSION, INVALID_WORK_GROUP_SIZE),
    ZE_BECOMES(INVALID_ARGUMENT, INVALID_VALUE),
    ZE_BECOMES(INVALID_SIZE, INVALID_SIZE),
    ZE_BECOMES(UNSUPPORTED_SIZE, INVALID_SIZE),
    ZE_BECOMES(UNSUPPORTED_ALIGNMENT, INVALID_VALUE),
    ZE_BECOMES(UNKNOWN, ADAPTER_SPECIFIC),
};

#undef ZE_STAYS
#undef ZE_BECOMES

Translation translate(ze_result_t result) {
  for (const Translation &translation : translations)
    if (translation.from == result)
      return translation;
  return {result, "error", UR_RESULT_ERROR_ADAPTER_SPECIFIC};
}

} // namespace

const Api *loadedApi = nullptr;

std::string describe(ze_result_t result) {
  char code[16];
  std::snprintf(code, sizeof code, "%#x", static_cast<unsigned>(result));
  return concat(translate(result).name, " (", code, ')');
}

void failCall(const char *function, ze_result_t result) {
  throw Error(translate(result).to, concat(function, " gave ", describe(result)),
              static_cast<int32_t>(result));
}

} // namespace urchin::level_zero
