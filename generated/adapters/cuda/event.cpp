// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda::thunk {

ur_result_t urEventGetInfo(ur_event_handle_t hEvent, ur_event_info_t propName, size_t propSize,
                           void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEventGetInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_EVENT_INFO_COMMAND_QUEUE:
    return out.write(query(as<Event>(hEvent), info::CommandQueue{}));
  case UR_EVENT_INFO_CONTEXT:
    return out.write(query(as<Event>(hEvent), info::Context{}));
  case UR_EVENT_INFO_COMMAND_TYPE:
    return out.write(query(as<Event>(hEvent), info::CommandType{}));
  case UR_EVENT_INFO_COMMAND_EXECUTION_STATUS:
    return out.write(query(as<Event>(hEvent), info::CommandExecutionStatus{}));
  case UR_EVENT_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Event>(hEvent), info::ReferenceCount{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent, ur_profiling_info_t propName, size_t propSize,
                                    void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEventGetProfilingInfo(hEvent, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_PROFILING_INFO_COMMAND_QUEUED:
    return out.writeIfKnown(query(as<Event>(hEvent), info::CommandQueued{}));
  case UR_PROFILING_INFO_COMMAND_SUBMIT:
    return out.writeIfKnown(query(as<Event>(hEvent), info::CommandSubmit{}));
  case UR_PROFILING_INFO_COMMAND_START:
    return out.writeIfKnown(query(as<Event>(hEvent), info::CommandStart{}));
  case UR_PROFILING_INFO_COMMAND_END:
    return out.writeIfKnown(query(as<Event>(hEvent), info::CommandEnd{}));
  case UR_PROFILING_INFO_COMMAND_COMPLETE:
    return out.writeIfKnown(query(as<Event>(hEvent), info::CommandComplete{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventWait(uint32_t numEvents, const ur_event_handle_t *phEventWaitList) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEventWait(numEvents, phEventWaitList))
    return recordError(__func__, breach.result, breach.text);
  cuda::eventWait(std::span<const ur_event_handle_t>(phEventWaitList, numEvents));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventRetain(ur_event_handle_t hEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEventRetain(hEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Event>(hEvent));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventRelease(ur_event_handle_t hEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEventRelease(hEvent))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Event>(hEvent));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent, ur_native_handle_t *phNativeEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEventGetNativeHandle(hEvent, phNativeEvent))
    return recordError(__func__, breach.result, breach.text);
  cuda::eventGetNativeHandle(as<Event>(hEvent), *phNativeEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent, ur_context_handle_t hContext,
                                          const ur_event_native_properties_t *pProperties,
                                          ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEventCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent))
    return recordError(__func__, breach.result, breach.text);
  cuda::eventCreateWithNativeHandle(hNativeEvent, as<Context>(hContext), pProperties, *phEvent);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEventSetCallback(ur_event_handle_t hEvent, ur_execution_info_t execStatus,
                               ur_event_callback_t pfnNotify, void *pUserData) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEventSetCallback(hEvent, execStatus, pfnNotify, pUserData))
    return recordError(__func__, breach.result, breach.text);
  shared::eventSetCallback(as<Event>(hEvent), execStatus, pfnNotify, pUserData);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::cuda::thunk
