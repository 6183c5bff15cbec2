// ${notice}
// A call of each function that reaches the adapter, to see that what a manifest declares unsupported says so.
#include "tests/conformance/harness/manifest.hpp"

#include <cstring>

namespace conformance {

ur_result_t probe(const char *function, void *entry, void *handle, void *memory) {
  // clang-format off
% for function in spec.dispatched:
  if (std::strcmp(function, "${function.name}") == 0) return reinterpret_cast<decltype(&${function.name})>(entry)(${", ".join(map(stand_in, function.params))});
% endfor
  // clang-format on
  return UR_RESULT_ERROR_UNKNOWN;
}

} // namespace conformance
