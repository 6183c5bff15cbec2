// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urProgramBuildExp(ur_program_handle_t hProgram, uint32_t numDevices,
                              ur_device_handle_t *phDevices, const char *pOptions) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urProgramBuildExp(hProgram, numDevices, phDevices, pOptions))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::programBuildExp(as<Program>(hProgram),
                              std::span<const ur_device_handle_t>(phDevices, numDevices), pOptions);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCompileExp(ur_program_handle_t hProgram, uint32_t numDevices,
                                ur_device_handle_t *phDevices, const char *pOptions) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urProgramCompileExp(hProgram, numDevices, phDevices, pOptions))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::programCompileExp(as<Program>(hProgram),
                                std::span<const ur_device_handle_t>(phDevices, numDevices), pOptions);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramLinkExp(ur_context_handle_t hContext, uint32_t numDevices, ur_device_handle_t *phDevices,
                             uint32_t count, const ur_program_handle_t *phPrograms, const char *pOptions,
                             ur_program_handle_t *phProgram) noexcept try {
  if (phProgram)
    *phProgram = nullptr;
  if (const rule::Breach breach = urchin::precondition::urProgramLinkExp(
          hContext, numDevices, phDevices, count, phPrograms, pOptions, phProgram))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::programLinkExp(as<Context>(hContext),
                             std::span<const ur_device_handle_t>(phDevices, numDevices),
                             std::span<const ur_program_handle_t>(phPrograms, count), pOptions, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
