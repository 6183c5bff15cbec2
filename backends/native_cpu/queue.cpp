#include "backends/native_cpu/scheduler.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

void submitMarker(Queue &queue, ur_command_t type, const Sync &sync, bool isBarrier) {
  const auto marker = std::make_shared<Task>();
  marker->awaitsAllEarlier = sync.eventWaitList.empty();
  marker->holdsBackLater = isBarrier;
  queue.submit(marker, {type, sync});
}

} // namespace

Queue::Queue(Context &context, Device &device, ur_queue_flags_t flags)
    : context_(context), device_(device), flags_(flags),
      stream_(std::make_shared<Stream>(context.timeline(),
                                       !(flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE))) {}

void Queue::submit(const std::shared_ptr<Task> &task, const Submission &submission) {
  for (const ur_event_handle_t earlier : submission.sync.eventWaitList)
    task->dependOn(*eventInList(earlier).last);
  Ref<Event> event;
  if (submission.sync.event) {
    event = make<Event>(*this, submission.type, task, task);
    task->timed |= (flags_ & UR_QUEUE_FLAG_PROFILING_ENABLE) != 0;
  }
  task->runsInCaller |= submission.blocking;
  Scheduler::instance().submit(stream_, task);
  if (submission.blocking) {
    Scheduler::instance().wait(*task);
    if (task->failure())
      failWith(UR_RESULT_ERROR_ADAPTER_SPECIFIC, task->failure());
  }
  if (event)
    *submission.sync.event = std::move(event).handOut();
}

void Queue::mark(const Submission &submission) { submit(std::make_shared<Task>(), submission); }

void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue) {
  context.usm().indexOf(device.handle());
  const ur_queue_flags_t flags = properties ? properties->flags : 0;
  if (flags & (UR_QUEUE_FLAG_ON_DEVICE | UR_QUEUE_FLAG_ON_DEVICE_DEFAULT))
    fail(UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES,
         "only the host submits commands, so no queue is on the device");
  queue = make<Queue>(context, device, flags).handOut();
}

void queueFinish(Queue &queue) {
  if (const std::exception_ptr failure = Scheduler::instance().finish(queue.stream()))
    failWith(UR_RESULT_ERROR_ADAPTER_SPECIFIC, failure);
}

// Commands start as soon as they may.
void queueFlush(Queue &) {}

ur_context_handle_t query(Queue &queue, info::Context) { return queue.context().handle(); }
ur_device_handle_t query(Queue &queue, info::Device) { return queue.device().handle(); }
ur_queue_flags_t query(Queue &queue, info::Flags) { return queue.flags(); }
std::optional<bool> query(Queue &queue, info::Empty) { return Scheduler::instance().isIdle(queue.stream()); }

uint32_t query(Queue &, info::Size) {
  fail(UR_RESULT_ERROR_INVALID_QUEUE, "only a queue on a device has a size");
}

void enqueueEventsWait(Queue &queue, const Sync &sync) {
  submitMarker(queue, UR_COMMAND_EVENTS_WAIT, sync, false);
}

void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync) {
  submitMarker(queue, UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, sync, true);
}

void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *,
                                     const Sync &sync) {
  enqueueEventsWaitWithBarrier(queue, sync);
}

void enqueueTimestampRecordingExp(Queue &queue, bool blocking, std::span<const ur_event_handle_t> waitList,
                                  ur_event_handle_t &event) {
  const auto marker = std::make_shared<Task>();
  marker->timed = true;
  queue.submit(marker, {UR_COMMAND_TIMESTAMP_RECORDING_EXP, {waitList, &event}, blocking});
}

} // namespace urchin::native_cpu
