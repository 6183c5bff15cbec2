// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urProgramCreateWithSourceExt(ur_context_handle_t hContext, ur_source_language_ext_t language,
                                         const char *pSource, const ur_program_properties_t *pProperties,
                                         ur_program_handle_t *phProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramCreateWithSourceExt(
          hContext, language, pSource, pProperties, phProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programCreateWithSourceExt(as<Context>(hContext), language, pSource, pProperties, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
