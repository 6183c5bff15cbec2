// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking,
                                           uint32_t numEventsInWaitList,
                                           const ur_event_handle_t *phEventWaitList,
                                           ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueTimestampRecordingExp(
          hQueue, blocking, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::enqueueTimestampRecordingExp(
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
  native_cpu::enqueueEventsWaitWithBarrierExt(
      as<Queue>(hQueue), pProperties,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
