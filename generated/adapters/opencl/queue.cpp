// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue, ur_queue_info_t propName, size_t propSize,
                           void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urQueueGetInfo(hQueue, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_QUEUE_INFO_CONTEXT:
    return out.write(query(as<Queue>(hQueue), info::Context{}));
  case UR_QUEUE_INFO_DEVICE:
    return out.write(query(as<Queue>(hQueue), info::Device{}));
  case UR_QUEUE_INFO_DEVICE_DEFAULT:
    return out.write(query(as<Queue>(hQueue), info::DeviceDefault{}));
  case UR_QUEUE_INFO_FLAGS:
    return out.write(query(as<Queue>(hQueue), info::Flags{}));
  case UR_QUEUE_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Queue>(hQueue), info::ReferenceCount{})));
  case UR_QUEUE_INFO_SIZE:
    return out.write(query(as<Queue>(hQueue), info::Size{}));
  case UR_QUEUE_INFO_EMPTY:
    return out.writeIfKnown(query(as<Queue>(hQueue), info::Empty{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueCreate(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                          const ur_queue_properties_t *pProperties, ur_queue_handle_t *phQueue) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urQueueCreate(hContext, hDevice, pProperties, phQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueCreate(as<Context>(hContext), as<Device>(hDevice), pProperties, *phQueue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueRetain(ur_queue_handle_t hQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueRetain(hQueue))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Queue>(hQueue));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueRelease(ur_queue_handle_t hQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueRelease(hQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueRelease(as<Queue>(hQueue));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue, ur_queue_native_desc_t *pDesc,
                                   ur_native_handle_t *phNativeQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueGetNativeHandle(hQueue, pDesc, phNativeQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueGetNativeHandle(as<Queue>(hQueue), pDesc, *phNativeQueue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue, ur_context_handle_t hContext,
                                          ur_device_handle_t hDevice,
                                          const ur_queue_native_properties_t *pProperties,
                                          ur_queue_handle_t *phQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueCreateWithNativeHandle(
          hNativeQueue, hContext, hDevice, pProperties, phQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueCreateWithNativeHandle(hNativeQueue, as<Context>(hContext), asOptional<Device>(hDevice),
                                      pProperties, *phQueue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueFinish(ur_queue_handle_t hQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueFinish(hQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueFinish(as<Queue>(hQueue));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urQueueFlush(ur_queue_handle_t hQueue) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urQueueFlush(hQueue))
    return recordError(__func__, breach.result, breach.text);
  opencl::queueFlush(as<Queue>(hQueue));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList,
                                const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) noexcept
    try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueEventsWait(hQueue, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueEventsWait(
      as<Queue>(hQueue),
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList,
                                           const ur_event_handle_t *phEventWaitList,
                                           ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueEventsWaitWithBarrier(
          hQueue, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueEventsWaitWithBarrier(
      as<Queue>(hQueue),
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
