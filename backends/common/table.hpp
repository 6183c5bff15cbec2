// The body of every exported table getter.
#pragma once

#include <ur_api.h>

namespace urchin {

template <typename Table>
ur_result_t copyTable(const Table &table, ur_api_version_t version, Table *destination) {
  if (!destination)
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (version != UR_API_VERSION_CURRENT)
    return UR_RESULT_ERROR_UNSUPPORTED_VERSION;
  *destination = table;
  return UR_RESULT_SUCCESS;
}

} // namespace urchin
