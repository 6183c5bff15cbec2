// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram,
                                              const char *pGlobalVariableName, size_t *pGlobalVariableSizeRet,
                                              void **ppGlobalVariablePointerRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramGetGlobalVariablePointer(
          hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet))
    return recordError(__func__, breach.result, breach.text);
  shared::programGetGlobalVariablePointer(as<Device>(hDevice), as<Program>(hProgram), pGlobalVariableName,
                                          pGlobalVariableSizeRet, *ppGlobalVariablePointerRet);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram,
                                               const char *name, bool blockingWrite, size_t count,
                                               size_t offset, const void *pSrc, uint32_t numEventsInWaitList,
                                               const ur_event_handle_t *phEventWaitList,
                                               ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueDeviceGlobalVariableWrite(
          hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList,
          phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueDeviceGlobalVariableWrite(
      as<Queue>(hQueue), as<Program>(hProgram), name, blockingWrite, count, offset, pSrc,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram,
                                              const char *name, bool blockingRead, size_t count,
                                              size_t offset, void *pDst, uint32_t numEventsInWaitList,
                                              const ur_event_handle_t *phEventWaitList,
                                              ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueDeviceGlobalVariableRead(
          hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList,
          phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueDeviceGlobalVariableRead(
      as<Queue>(hQueue), as<Program>(hProgram), name, blockingRead, count, offset, pDst,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
