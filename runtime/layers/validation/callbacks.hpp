// An event's callback may use the event that it gets, even if the application has released it by then.
#pragma once

#include "runtime/layers/validation/handles.hpp"

#include <ur_ddi.h>

namespace urchin::validation {

void watchCallbacks(ur_dditable_t &table);

// Whether this thread is inside a callback that was given `handle`.
bool isLentToCallback(Handle handle);

} // namespace urchin::validation
