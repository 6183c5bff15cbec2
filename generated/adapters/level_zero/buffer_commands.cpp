// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead,
                                   size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList,
                                   const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferRead(
          hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferRead(
      as<Queue>(hQueue), as<Mem>(hBuffer), blockingRead, offset, size, pDst,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite,
                                    size_t offset, size_t size, const void *pSrc,
                                    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                    ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferWrite(
          hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferWrite(
      as<Queue>(hQueue), as<Mem>(hBuffer), blockingWrite, offset, size, pSrc,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead,
                                       ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin,
                                       ur_rect_region_t region, size_t bufferRowPitch,
                                       size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                                       void *pDst, uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferReadRect(
          hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch,
          hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferReadRect(
      as<Queue>(hQueue), as<Mem>(hBuffer), blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch,
      bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite,
                                        ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin,
                                        ur_rect_region_t region, size_t bufferRowPitch,
                                        size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                                        void *pSrc, uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferWriteRect(
          hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch,
          hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferWriteRect(
      as<Queue>(hQueue), as<Mem>(hBuffer), blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch,
      bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc,
                                   ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset,
                                   size_t size, uint32_t numEventsInWaitList,
                                   const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset,
                                                       size, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferCopy(
      as<Queue>(hQueue), as<Mem>(hBufferSrc), as<Mem>(hBufferDst), srcOffset, dstOffset, size,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc,
                                       ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin,
                                       ur_rect_offset_t dstOrigin, ur_rect_region_t region,
                                       size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch,
                                       size_t dstSlicePitch, uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferCopyRect(
          hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch,
          dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferCopyRect(
      as<Queue>(hQueue), as<Mem>(hBufferSrc), as<Mem>(hBufferDst), srcOrigin, dstOrigin, region, srcRowPitch,
      srcSlicePitch, dstRowPitch, dstSlicePitch,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern,
                                   size_t patternSize, size_t offset, size_t size,
                                   uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size,
                                                       numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferFill(
      as<Queue>(hQueue), as<Mem>(hBuffer), pPattern, patternSize, offset, size,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap,
                                  ur_map_flags_t mapFlags, size_t offset, size_t size,
                                  uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                  ur_event_handle_t *phEvent, void **ppRetMap) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemBufferMap(
          hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, phEvent,
          ppRetMap))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemBufferMap(
      as<Queue>(hQueue), as<Mem>(hBuffer), blockingMap, mapFlags, offset, size,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent},
      *ppRetMap);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr,
                              uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                              ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemUnmap(
          hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::enqueueMemUnmap(
      as<Queue>(hQueue), as<Mem>(hMem), pMappedPtr,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
