// Commands that move no data: waits, barriers, timestamps and the application's own driver calls.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

// The stamp is taken on a second queue, which this one then waits for.
void submitToStopwatch(Queue &queue, const Sync &sync, bool blocking) {
  Steps steps(queue, UR_COMMAND_TIMESTAMP_RECORDING_EXP, sync);
  cl().clEnqueueMarkerWithWaitList.enqueue(steps.next());
  cl().clFlush(queue.native());
  Link link = steps.next();
  link.queue = queue.stopwatch();
  queue.stamp(link);
  cl().clFlush(link.queue);
  const Native<cl_event> stamp = steps.latest();
  cl().clEnqueueMarkerWithWaitList.enqueue(steps.next());
  steps.finish(blocking)->timeBy(stamp, stamp);
}

} // namespace

void enqueueEventsWait(Queue &queue, const Sync &sync) { submitMarker(queue, UR_COMMAND_EVENTS_WAIT, sync); }

void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync) {
  submitMarker(queue, UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, sync);
}

void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *,
                                     const Sync &sync) {
  enqueueEventsWaitWithBarrier(queue, sync);
}

void enqueueTimestampRecordingExp(Queue &queue, bool blocking, std::span<const ur_event_handle_t> waitList,
                                  ur_event_handle_t &event) {
  uint64_t now = 0;
  deviceGetGlobalTimestamps(queue.device(), &now, nullptr);
  if (queue.flags() & UR_QUEUE_FLAG_PROFILING_ENABLE)
    submitMarker(queue, UR_COMMAND_TIMESTAMP_RECORDING_EXP, {waitList, &event}, blocking);
  else
    submitToStopwatch(queue, {waitList, &event}, blocking);
  as<Event>(event).noteCall(now);
}

// The driver moves buffers by itself. A marker without a wait list ends with all that the function submits.
void enqueueNativeCommandExp(Queue &queue, ur_exp_enqueue_native_command_function_t function, void *data,
                             std::span<const ur_mem_handle_t>,
                             const ur_exp_enqueue_native_command_properties_t *, const Sync &sync) {
  Steps steps(queue, UR_COMMAND_ENQUEUE_NATIVE_EXP, sync);
  cl().clEnqueueBarrierWithWaitList.enqueue(steps.next());
  steps.stampIfNeeded();
  function(queue.handle(), data);
  cl().clEnqueueMarkerWithWaitList.enqueue(queue.link(steps.next().event));
  steps.stampIfNeeded();
  steps.finish();
}

} // namespace urchin::opencl
