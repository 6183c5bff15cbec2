#include "backends/common/commands/callbacks.hpp"
#include "backends/native_cpu/scheduler.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

const Task::Times &timesOf(const Task &task) {
  if (!task.timed)
    fail(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE,
         "the queue was made without UR_QUEUE_FLAG_PROFILING_ENABLE");
  return task.times();
}

const Task::Times &finalTimesOf(const Task &task) {
  if (task.timed && !task.hasEnded())
    fail(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, "the command has not finished yet");
  return timesOf(task);
}

} // namespace

Event &eventInList(ur_event_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "the wait list holds a null event");
  return as<Event>(handle);
}

ur_queue_handle_t query(Event &event, info::CommandQueue) { return event.queue->handle(); }
ur_context_handle_t query(Event &event, info::Context) { return event.queue->context().handle(); }
ur_command_t query(Event &event, info::CommandType) { return event.type; }

ur_event_status_t query(Event &event, info::CommandExecutionStatus) {
  const bool begun = event.first->hasEnded();
  const ur_event_status_t status = event.last->status();
  return begun && status == UR_EVENT_STATUS_SUBMITTED ? UR_EVENT_STATUS_RUNNING : status;
}

std::optional<uint64_t> query(Event &event, info::CommandQueued) { return timesOf(*event.first).submitted; }
std::optional<uint64_t> query(Event &event, info::CommandSubmit) { return timesOf(*event.first).submitted; }
std::optional<uint64_t> query(Event &event, info::CommandStart) { return finalTimesOf(*event.first).started; }
std::optional<uint64_t> query(Event &event, info::CommandEnd) { return finalTimesOf(*event.last).ended; }
std::optional<uint64_t> query(Event &event, info::CommandComplete) { return finalTimesOf(*event.last).ended; }

void eventWait(std::span<const ur_event_handle_t> events) {
  for (const ur_event_handle_t event : events)
    Scheduler::instance().wait(*eventInList(event).last);
  for (const ur_event_handle_t event : events)
    if (const std::exception_ptr &failure = as<Event>(event).last->failure())
      failWith(UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS, failure);
}

void eventSetCallback(Event &event, ur_execution_info_t status, ur_event_callback_t notify, void *userData) {
  event.last->watched = true;
  notifyWhen(event.handle(), status, notify, userData);
}

} // namespace urchin::native_cpu
