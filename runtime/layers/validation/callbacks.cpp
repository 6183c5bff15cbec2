#include "runtime/layers/validation/callbacks.hpp"

#include "runtime/layers/validation/state.hpp"

#include <memory>
#include <utility>

namespace urchin::validation {
namespace {

struct Callback {
  ur_event_callback_t function;
  void *userData;
};

thread_local ur_event_handle_t eventInCallback = nullptr;

void runCallback(ur_event_handle_t event, ur_execution_info_t status, void *wrapped) {
  const Callback callback = *std::unique_ptr<Callback>(static_cast<Callback *>(wrapped));
  const ur_event_handle_t outer = std::exchange(eventInCallback, event);
  callback.function(event, status, callback.userData);
  eventInCallback = outer;
}

ur_result_t setCallback(ur_event_handle_t event, ur_execution_info_t status, ur_event_callback_t function,
                        void *userData) {
  if (!function || !settings.lifetime)
    return below.base.Event.pfnSetCallback(event, status, function, userData);
  auto *callback = new Callback{function, userData};
  const ur_result_t result = below.base.Event.pfnSetCallback(event, status, runCallback, callback);
  if (result != UR_RESULT_SUCCESS)
    delete callback;
  return result;
}

} // namespace

void watchCallbacks(ur_dditable_t &table) { table.Event.pfnSetCallback = setCallback; }

bool isLentToCallback(Handle handle) {
  return handle.type == HandleType::Event && handle.address == eventInCallback;
}

} // namespace urchin::validation
