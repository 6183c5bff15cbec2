#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Fails in the adapter and in no layer, on any backend.
ur_result_t provokeFailure() {
  const char *option = nullptr;
  return urPlatformGetBackendOption(platform, "-no-such-option", &option);
}

// An adapter cannot forget its callback, so what it writes to must last.
std::atomic<unsigned> messagesHeard;

void listen(ur_logger_level_t level) {
  beforeDraining([] { urAdapterSetLoggerCallbackLevel(adapter, UR_LOGGER_LEVEL_QUIET); });
  const auto hear = [](ur_logger_level_t, const char *message, void *count) {
    if (message && *message)
      ++*static_cast<std::atomic<unsigned> *>(count);
  };
  OK(urAdapterSetLoggerCallback(adapter, hear, &messagesHeard, level));
}

unsigned messagesOfAFailure() {
  const unsigned before = messagesHeard;
  GIVES(provokeFailure(), UR_RESULT_ERROR_INVALID_VALUE);
  return messagesHeard - before;
}

} // namespace

ENSURES(urAdapterGet, handles_are_references) {
  const uint32_t before = info<UR_ADAPTER_INFO_REFERENCE_COUNT>(adapter);
  uint32_t count = 0;
  OK(urAdapterGet(0, nullptr, &count));
  EQUAL(info<UR_ADAPTER_INFO_REFERENCE_COUNT>(adapter), before);
  std::vector<ur_adapter_handle_t> listed(count);
  OK(urAdapterGet(count, listed.data(), nullptr));
  for (ur_adapter_handle_t one : listed)
    owned<ur_adapter_handle_t>() = one;
  EQUAL(info<UR_ADAPTER_INFO_REFERENCE_COUNT>(adapter), before + 1);
}

ENSURES(urAdapterRelease, count_falls) { checkReleaseCounts<UR_ADAPTER_INFO_REFERENCE_COUNT>(adapter); }

ENSURES(urAdapterRetain, count_rises) { checkRetainCounts<UR_ADAPTER_INFO_REFERENCE_COUNT>(adapter); }

ENSURES(urAdapterGetLastError, explains_failure) {
  // A new thread has no message left from earlier tests.
  inThreads(1, [](unsigned) {
    const char *message = nullptr;
    int32_t code = 0;
    provokeFailure();
    const ur_result_t result = urAdapterGetLastError(adapter, &message, &code);
    return message && *message ? result : UR_RESULT_ERROR_UNKNOWN;
  });
}

ENSURES(urAdapterGetLastError, is_per_thread) {
  GIVES(provokeFailure(), UR_RESULT_ERROR_INVALID_VALUE);
  const std::string mine = lastError();
  inThreads(1, [](unsigned) {
    char tooSmall = 0;
    const bool failed = urDeviceGetInfo(device, UR_DEVICE_INFO_NAME, 1, &tooSmall, nullptr);
    return failed ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_UNKNOWN;
  });
  EQUAL(lastError(), mine);
}

ENSURES(urAdapterSetLoggerCallback, hears_failures) {
  listen(UR_LOGGER_LEVEL_DEBUG);
  CHECK(messagesOfAFailure() >= 1);
}

ENSURES(urAdapterSetLoggerCallbackLevel, quiet_silences) {
  listen(UR_LOGGER_LEVEL_DEBUG);
  OK(urAdapterSetLoggerCallbackLevel(adapter, UR_LOGGER_LEVEL_QUIET));
  EQUAL(messagesOfAFailure(), 0);
}
