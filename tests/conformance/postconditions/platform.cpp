#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urPlatformGet, list_is_stable) {
  uint32_t count = 0;
  OK(urPlatformGet(adapter, 0, nullptr, &count));
  std::vector<ur_platform_handle_t> first(count), second(count);
  OK(urPlatformGet(adapter, count, first.data(), nullptr));
  OK(urPlatformGet(adapter, count, second.data(), nullptr));
  CHECK(first == second);
  EQUAL(std::count(first.begin(), first.end(), platform), 1);
}

ENSURES(urPlatformGetApiVersion, is_current) {
  ur_api_version_t version{};
  OK(urPlatformGetApiVersion(platform, &version));
  EQUAL(version, UR_API_VERSION_CURRENT);
}

ENSURES(urPlatformGetNativeHandle, is_stable) {
  EQUAL(NATIVE(urPlatformGetNativeHandle, platform), NATIVE(urPlatformGetNativeHandle, platform));
}

ENSURES(urPlatformCreateWithNativeHandle, round_trip) {
  const ur_native_handle_t native = NATIVE(urPlatformGetNativeHandle, platform);
  const ur_platform_native_properties_t borrowed{UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES, nullptr,
                                                 false};
  for (const auto *properties : {&borrowed, decltype(&borrowed){}}) {
    ur_platform_handle_t found = nullptr;
    OK(urPlatformCreateWithNativeHandle(native, adapter, properties, &found));
    EQUAL(found, platform);
  }
}

ENSURES(urPlatformGetBackendOption, translates_levels) {
  const char *translation = nullptr;
  for (const char *level : {"", "-O0", "-O1", "-O2", "-O3"}) {
    note("'%s'", level);
    translation = nullptr;
    OK(urPlatformGetBackendOption(platform, level, &translation));
    CHECK(translation);
  }
  GIVES(urPlatformGetBackendOption(platform, "-no-such-option", &translation), UR_RESULT_ERROR_INVALID_VALUE);
}
