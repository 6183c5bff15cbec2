// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext, void *pDst, const void *pSrc,
                                  size_t size) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMContextMemcpyExp(hContext, pDst, pSrc, size))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::usmContextMemcpyExp(as<Context>(hContext), pDst, pSrc, size);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMImportExp(hContext, pMem, size))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::usmImportExp(as<Context>(hContext), pMem, size);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUSMReleaseExp(hContext, pMem))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::usmReleaseExp(as<Context>(hContext), pMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
