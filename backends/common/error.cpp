#include "backends/common/error.hpp"

#include "backends/common/log.hpp"

#include <cstdio>
#include <new>

namespace urchin {
namespace {

thread_local LastError threadError;

ur_logger_level_t logLevelOf(ur_result_t result) {
  // Clients probe for optional features all the time.
  if (result == UR_RESULT_ERROR_UNSUPPORTED_FEATURE || result == UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION)
    return UR_LOGGER_LEVEL_DEBUG;
  return result == UR_RESULT_SUCCESS ? UR_LOGGER_LEVEL_INFO : UR_LOGGER_LEVEL_ERROR;
}

} // namespace

std::string addressText(const void *address) {
  char text[24];
  std::snprintf(text, sizeof text, "%p", address);
  return text;
}

const LastError &lastError() noexcept { return threadError; }

ur_result_t recordError(const char *function, ur_result_t result, const char *reason,
                        int32_t driverCode) noexcept {
  // First, because a logger callback may make calls that record errors of their own.
  libraryLog().log(logLevelOf(result), function, ": ", reason);
  std::snprintf(threadError.message, sizeof threadError.message, "%s: %s", function, reason);
  threadError.driverCode = driverCode;
  return result;
}

ur_result_t recordException(const char *function) noexcept {
  try {
    throw;
  } catch (const Error &error) {
    return recordError(function, error.result(), error.what(), error.driverCode());
  } catch (const std::bad_alloc &) {
    return recordError(function, UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, "the host is out of memory");
  } catch (const std::length_error &error) {
    return recordError(function, UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, error.what());
  } catch (const std::exception &error) {
    return recordError(function, UR_RESULT_ERROR_UNKNOWN, error.what());
  } catch (...) {
    return recordError(function, UR_RESULT_ERROR_UNKNOWN, "an exception of unknown type");
  }
}

} // namespace urchin
