// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero::thunk {

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking,
                                           uint32_t numEventsInWaitList,
                                           const ur_event_handle_t *phEventWaitList,
                                           ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueTimestampRecordingExp(
          hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  level_zero::enqueueTimestampRecordingExp(
      as<Queue>(hQueue), blocking,
      std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
      *phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue,
                                              const ur_exp_enqueue_ext_properties_t *pProperties,
                                              uint32_t numEventsInWaitList,
                                              const ur_event_handle_t *phEventWaitList,
                                              ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueEventsWaitWithBarrierExt(
          hQueue, pProperties, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  level_zero::enqueueEventsWaitWithBarrierExt(
      as<Queue>(hQueue), pProperties,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue,
                                      ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data,
                                      uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList,
                                      const ur_exp_enqueue_native_command_properties_t *pProperties,
                                      uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                      ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueNativeCommandExp(
          hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList,
          phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  level_zero::enqueueNativeCommandExp(
      as<Queue>(hQueue), pfnNativeEnqueue, data,
      std::span<const ur_mem_handle_t>(phMemList, phMemList ? numMemsInMemList : 0), pProperties,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::level_zero::thunk
