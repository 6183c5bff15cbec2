// Finds a record in a pNext chain.
#pragma once

#include <ur_api.h>

namespace urchin {

// The first record of `type` that follows `head`, or null. `head` may be null. Its own stype is not read,
// because the SYCL runtime leaves that 0 in some records.
template <typename Record>
const Record *findInChain(const void *head, ur_structure_type_t type) {
  const auto next = [](const void *record) { return static_cast<const ur_base_desc_t *>(record)->pNext; };
  for (const void *record = head ? next(head) : nullptr; record; record = next(record))
    if (static_cast<const ur_base_desc_t *>(record)->stype == type)
      return static_cast<const Record *>(record);
  return nullptr;
}

} // namespace urchin
