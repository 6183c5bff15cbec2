#include "runtime/mock/hooks.hpp"

#include <cstring>
#include <new>

namespace urchin::mock {

ur_result_t perform(const Hooks &hooks, void *params, ur_mock_callback_t behaviour) noexcept try {
  for (const ur_mock_stage_t stage : {UR_MOCK_BEFORE, UR_MOCK_REPLACE, UR_MOCK_AFTER}) {
    ur_mock_callback_t step = hooks.byStage[stage];
    if (!step && stage == UR_MOCK_REPLACE)
      step = behaviour;
    if (const ur_result_t result = step ? step(params) : UR_RESULT_SUCCESS; result != UR_RESULT_SUCCESS)
      return result;
  }
  return UR_RESULT_SUCCESS;
} catch (const std::bad_alloc &) {
  return UR_RESULT_ERROR_OUT_OF_HOST_MEMORY;
} catch (...) {
  return UR_RESULT_ERROR_UNKNOWN;
}

} // namespace urchin::mock

ur_result_t urMockSetHook(const char *pFunctionName, ur_mock_stage_t stage, ur_mock_callback_t pfnHook) {
  if (!pFunctionName)
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  if (stage > UR_MOCK_AFTER)
    return UR_RESULT_ERROR_INVALID_ENUMERATION;
  for (urchin::mock::Hooks &hooks : urchin::mock::allHooks()) {
    if (std::strcmp(hooks.function, pFunctionName) == 0) {
      hooks.byStage[stage] = pfnHook;
      return UR_RESULT_SUCCESS;
    }
  }
  return UR_RESULT_ERROR_INVALID_VALUE;
}

void urMockReset() {
  for (urchin::mock::Hooks &hooks : urchin::mock::allHooks())
    for (std::atomic<ur_mock_callback_t> &hook : hooks.byStage)
      hook = nullptr;
}
