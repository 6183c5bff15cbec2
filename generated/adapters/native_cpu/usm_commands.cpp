// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern,
                             size_t size, uint32_t numEventsInWaitList,
                             const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept
    try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMFill(
          hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMFill(
      as<Queue>(hQueue), pMem, patternSize, pPattern, size,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc,
                               size_t size, uint32_t numEventsInWaitList,
                               const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept
    try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMMemcpy(
          hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMMemcpy(
      as<Queue>(hQueue), blocking, pDst, pSrc, size,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size,
                                 ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList,
                                 const ur_event_handle_t *phEventWaitList,
                                 ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueUSMPrefetch(
          hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMPrefetch(
      as<Queue>(hQueue), pMem, size, flags,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size,
                               ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueUSMAdvise(hQueue, pMem, size, advice, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMAdvise(as<Queue>(hQueue), pMem, size, advice, phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize,
                               const void *pPattern, size_t width, size_t height,
                               uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                               ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height,
                                                   numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMFill2D(
      as<Queue>(hQueue), pMem, pitch, patternSize, pPattern, width, height,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch,
                                 const void *pSrc, size_t srcPitch, size_t width, size_t height,
                                 uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                 ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width,
                                                     height, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueUSMMemcpy2D(
      as<Queue>(hQueue), blocking, pDst, dstPitch, pSrc, srcPitch, width, height,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
