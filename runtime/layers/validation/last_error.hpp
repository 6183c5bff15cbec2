// A refused call never reaches the adapter, so the layer answers urAdapterGetLastError for it.
#pragma once

#include <ur_ddi.h>

#include <string_view>

namespace urchin::validation {

void watchLastError(ur_dditable_t &table);

void noteRefusal(std::string_view text);

// The adapter has failed, and has the latest explanation again.
[[gnu::cold]] void forgetRefusal();

inline ur_result_t passedOn(ur_result_t result) {
  if (result != UR_RESULT_SUCCESS)
    forgetRefusal();
  return result;
}

} // namespace urchin::validation
