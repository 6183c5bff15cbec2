// Runs event callbacks on a thread of the adapter's own, where they may call any function.
#pragma once

#include <ur_api.h>

namespace urchin {

// Calls `callback` once the event has reached `status` or has failed, and keeps the event alive until then.
// The thread starts on demand and polls UR_EVENT_INFO_COMMAND_EXECUTION_STATUS, less often as time passes.
void notifyWhen(ur_event_handle_t event, ur_execution_info_t status, ur_event_callback_t callback,
                void *userData);

// Makes the thread look at once, for a backend that knows when an event has moved.
void pollCallbacksNow() noexcept;

namespace shared {

template <typename Event>
void eventSetCallback(Event &event, ur_execution_info_t status, ur_event_callback_t callback,
                      void *userData) {
  notifyWhen(event.handle(), status, callback, userData);
}

} // namespace shared
} // namespace urchin
