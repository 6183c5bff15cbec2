#include "backends/common/adapter.hpp"

#include <chrono>

namespace urchin {

const char *BackendOptions::translate(std::string_view frontendOption) const {
  if (frontendOption.empty())
    return "";
  if (frontendOption == "-O0")
    return noOptimization;
  if (frontendOption == "-O1" || frontendOption == "-O2" || frontendOption == "-O3")
    return optimization;
  if (frontendOption == "-foffload-fp32-prec-div" || frontendOption == "-foffload-fp32-prec-sqrt")
    return preciseDivideSqrt;
  if (frontendOption == "-ftarget-compile-fast" && compileFast)
    return compileFast;
  fail(UR_RESULT_ERROR_INVALID_VALUE, "the compiler option '", frontendOption,
       "' has no counterpart on this platform");
}

uint64_t hostNanoseconds() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

} // namespace urchin
