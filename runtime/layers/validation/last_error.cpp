#include "runtime/layers/validation/last_error.hpp"

#include "runtime/layers/validation/state.hpp"

namespace urchin::validation {
namespace {

// Fixed in size, because a thread-local destructor would run before late calls from exit handlers.
thread_local char lastRefusal[1024];

ur_result_t getLastError(ur_adapter_handle_t adapter, const char **message, int32_t *driverCode) {
  if (lastRefusal[0] == '\0' || !message || !driverCode)
    return below.base.Adapter.pfnGetLastError(adapter, message, driverCode);
  *message = lastRefusal;
  *driverCode = 0;
  return UR_RESULT_SUCCESS;
}

} // namespace

void watchLastError(ur_dditable_t &table) { table.Adapter.pfnGetLastError = getLastError; }

void noteRefusal(std::string_view text) {
  lastRefusal[text.copy(lastRefusal, sizeof lastRefusal - 1)] = '\0';
}

void forgetRefusal() { lastRefusal[0] = '\0'; }

} // namespace urchin::validation
