#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

DeviceClock &clockOf(const Event &event) {
  if (!event.timing.clock)
    fail(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, "the event is not from a queue that profiles");
  return *event.timing.clock;
}

// The global timestamps count from the origin of zeDeviceGetGlobalTimestamps, which the context's do not.
ze_kernel_timestamp_data_t timestampsOf(Signal &signal) {
  signal.wait();
  ze_kernel_timestamp_result_t result{};
  ZE_CALL(zeEventQueryKernelTimestamp, signal.native(), &result);
  return result.global;
}

DeviceClock::Interval intervalOf(const Event &event) {
  const DeviceClock &clock = clockOf(event);
  const ze_kernel_timestamp_data_t last = timestampsOf(*event.signals.last);
  const uint64_t start =
      event.signals.first ? timestampsOf(*event.signals.first).kernelStart : last.kernelStart;
  const DeviceClock::Interval ticks = clock.place(event.timing.submitted, start, last.kernelEnd);
  return {clock.nanoseconds(ticks.start), clock.nanoseconds(ticks.end)};
}

} // namespace

Ref<Event> spanning(const Event &first, const Event &last, ur_command_t type) {
  return make<Event>(*first.context, first.queue, type, Signals{first.signals.last, last.signals.last},
                     first.timing);
}

Event &listedEvent(ur_event_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "the wait list holds a null event");
  return as<Event>(handle);
}

void eventWait(std::span<const ur_event_handle_t> events) {
  for (const ur_event_handle_t event : events)
    listedEvent(event).signals.last->wait();
}

void eventGetNativeHandle(Event &event, ur_native_handle_t &native) {
  native = toNative(event.signals.last->native());
}

void eventCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                 const ur_event_native_properties_t *properties, ur_event_handle_t &event) {
  const Signals signals{nullptr, std::make_shared<Signal>(imported(native, ze().zeEventDestroy, properties))};
  event = make<Event>(context, nullptr, UR_COMMAND_EVENTS_WAIT, signals, Event::Timing{}).handOut();
}

ur_queue_handle_t query(Event &event, info::CommandQueue) { return event.queue; }
ur_context_handle_t query(Event &event, info::Context) { return event.context->handle(); }
ur_command_t query(Event &event, info::CommandType) { return event.type; }

// Level Zero does not tell whether a command has started.
ur_event_status_t query(Event &event, info::CommandExecutionStatus) {
  switch (event.signals.last->poll()) {
  case ZE_RESULT_SUCCESS: return UR_EVENT_STATUS_COMPLETE;
  case ZE_RESULT_NOT_READY: return UR_EVENT_STATUS_SUBMITTED;
  default: return UR_EVENT_STATUS_ERROR;
  }
}

std::optional<uint64_t> query(Event &event, info::CommandQueued) {
  return clockOf(event).nanoseconds(event.timing.submitted);
}
std::optional<uint64_t> query(Event &event, info::CommandSubmit) {
  return query(event, info::CommandQueued{});
}
std::optional<uint64_t> query(Event &event, info::CommandStart) {
  const DeviceClock::Interval interval = intervalOf(event);
  // A timestamp is one instant.
  return event.type == UR_COMMAND_TIMESTAMP_RECORDING_EXP ? interval.end : interval.start;
}
std::optional<uint64_t> query(Event &event, info::CommandEnd) { return intervalOf(event).end; }
std::optional<uint64_t> query(Event &event, info::CommandComplete) { return intervalOf(event).end; }

} // namespace urchin::level_zero
