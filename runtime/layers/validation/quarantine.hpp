// Delays the freeing of USM. Where USM is host memory, malloc would otherwise reuse the address at once, and
// a stale pointer could not be told from a good one.
#pragma once

#include <ur_ddi.h>

namespace urchin::validation {

void installQuarantine(ur_dditable_t &table);

// Frees nothing: what is still held belongs to leaked contexts, and their drivers may be gone.
void abandonQuarantine() noexcept;

} // namespace urchin::validation
