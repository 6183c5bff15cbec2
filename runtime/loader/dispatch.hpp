// The path of a call: an exported function jumps through `entryTable`, past any layers, to a dispatch
// function, which jumps through the table that the handle's first word points to.
#pragma once

#include <ur_ddi.h>

#include <cstring>

namespace urchin::loader {

// Both are generated. `entryTable` equals `dispatchTable` while no layer is on.
extern const ur_extended_dditable_t dispatchTable;
extern ur_extended_dditable_t entryTable;

inline const ur_dditable_t &tableOf(const void *handle) {
  const ur_dditable_t *table = nullptr;
  std::memcpy(&table, handle, sizeof(void *));
  return *table;
}

// Other implementations' tables end before the extension slots, so theirs are all null here.
const ur_urchin_dditable_t &extensionsOf(const void *handle);

// Notes that the table of this adapter handle has the extension slots.
void rememberExtended(ur_adapter_handle_t adapter);

// Other implementations leave the slots of functions that they lack null.
template <typename Function, typename... Arguments>
ur_result_t callSlot(Function *slot, Arguments... arguments) {
  return slot ? slot(arguments...) : UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
}

// The result of a call that has no handle to dispatch on, given that of the first rule that it breaks.
inline ur_result_t withoutHandle(ur_result_t breach) {
  return breach == UR_RESULT_SUCCESS ? UR_RESULT_ERROR_INVALID_NULL_HANDLE : breach;
}

// The one slot that has no handle to dispatch on: it asks every adapter.
ur_result_t adapterGet(uint32_t capacity, ur_adapter_handle_t *adapters, uint32_t *count) noexcept;

} // namespace urchin::loader
