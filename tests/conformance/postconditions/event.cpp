#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

struct Notified {
  std::atomic<unsigned> times;
  std::atomic<ur_event_handle_t> event;
  std::atomic<ur_execution_info_t> step;
};

// It outlives the test, in case a faulty adapter calls late.
Notified &notifyOn(ur_event_handle_t event, ur_execution_info_t step) {
  static Notified all[8];
  static unsigned used = 0;
  Notified &notified = all[used++ % 8];
  notified.times = 0;
  const auto record = [](ur_event_handle_t given, ur_execution_info_t reached, void *data) {
    auto &into = *static_cast<Notified *>(data);
    into.event = given;
    into.step = reached;
    ++into.times;
  };
  OK(urEventSetCallback(event, step, record, &notified));
  return notified;
}

void checkCommand(ur_command_t type, const std::function<ur_result_t(ur_event_handle_t *)> &submit) {
  note("command %d", type);
  auto &event = newEvent();
  OK(submit(&event));
  EQUAL(info<UR_EVENT_INFO_COMMAND_TYPE>(event), type);
  wait(event);
}

} // namespace

ENSURES(urEventGetInfo, status_moves_forward) {
  Counters counters;
  ur_queue_handle_t worker = makeQueue();
  counters.slowStep(worker);
  ur_event_handle_t behind = counters.step(worker);
  ur_event_status_t latest = UR_EVENT_STATUS_QUEUED;
  eventually("polling completes the command", [&] {
    const ur_event_status_t status = info<UR_EVENT_INFO_COMMAND_EXECUTION_STATUS>(behind);
    // The later the step, the lower its number.
    CHECK(status <= latest);
    return (latest = status) == UR_EVENT_STATUS_COMPLETE;
  });
  counters.check();
}

ENSURES(urEventGetInfo, names_its_command) {
  Counters counters;
  EQUAL(info<UR_EVENT_INFO_COMMAND_TYPE>(counters.step(queue)), UR_COMMAND_KERNEL_LAUNCH);
  ur_mem_handle_t buffer = makeBuffer(noise(64)), other = makeBuffer(noise(64));
  uint8_t *usm = counters.data, *host = allocate(UR_USM_TYPE_UNKNOWN, 64);
  const ur_rect_region_t box{8, 2, 1};
  void *mapped = nullptr;
#define COMMAND(type, function, ...)                                                                         \
  checkCommand(UR_COMMAND_##type, [&](ur_event_handle_t *event) { return function(queue, __VA_ARGS__); })
  COMMAND(MEM_BUFFER_READ, urEnqueueMemBufferRead, buffer, false, 0, 64, host, 0, nullptr, event);
  COMMAND(MEM_BUFFER_WRITE, urEnqueueMemBufferWrite, buffer, false, 0, 64, host, 0, nullptr, event);
  COMMAND(MEM_BUFFER_COPY, urEnqueueMemBufferCopy, buffer, other, 0, 0, 64, 0, nullptr, event);
  COMMAND(MEM_BUFFER_FILL, urEnqueueMemBufferFill, buffer, host, 4, 0, 64, 0, nullptr, event);
  COMMAND(MEM_BUFFER_READ_RECT, urEnqueueMemBufferReadRect, buffer, false, {}, {}, box, 8, 16, 8, 16, host, 0,
          nullptr, event);
  COMMAND(MEM_BUFFER_WRITE_RECT, urEnqueueMemBufferWriteRect, buffer, false, {}, {}, box, 8, 16, 8, 16, host,
          0, nullptr, event);
  COMMAND(MEM_BUFFER_COPY_RECT, urEnqueueMemBufferCopyRect, buffer, other, {}, {}, box, 8, 16, 8, 16, 0,
          nullptr, event);
  COMMAND(MEM_BUFFER_MAP, urEnqueueMemBufferMap, buffer, false, UR_MAP_FLAG_READ, 0, 64, 0, nullptr, event,
          &mapped);
  COMMAND(MEM_UNMAP, urEnqueueMemUnmap, buffer, mapped, 0, nullptr, event);
  COMMAND(EVENTS_WAIT, urEnqueueEventsWait, 0, nullptr, event);
  COMMAND(EVENTS_WAIT_WITH_BARRIER, urEnqueueEventsWaitWithBarrier, 0, nullptr, event);
  COMMAND(USM_MEMCPY, urEnqueueUSMMemcpy, false, usm, host, 64, 0, nullptr, event);
  COMMAND(USM_FILL, urEnqueueUSMFill, usm, 3, host, 63, 0, nullptr, event);
  COMMAND(USM_PREFETCH, urEnqueueUSMPrefetch, usm, 64, 0, 0, nullptr, event);
  COMMAND(USM_ADVISE, urEnqueueUSMAdvise, usm, 64, UR_USM_ADVICE_FLAG_DEFAULT, event);
  if (info<UR_CONTEXT_INFO_USM_FILL2D_SUPPORT>(context))
    COMMAND(USM_FILL_2D, urEnqueueUSMFill2D, usm, 16, 4, host, 8, 2, 0, nullptr, event);
  if (info<UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT>(context))
    COMMAND(USM_MEMCPY_2D, urEnqueueUSMMemcpy2D, false, usm, 16, host, 8, 8, 2, 0, nullptr, event);
#undef COMMAND
}

ENSURES(urEventGetProfilingInfo, needs_profiling_queue) {
  ur_event_handle_t event = Counters().step(queue);
  wait(event);
  uint64_t time = 0;
  GIVES(urEventGetProfilingInfo(event, UR_PROFILING_INFO_COMMAND_START, sizeof time, &time, nullptr),
        UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE);
}

ENSURES(urEventGetProfilingInfo, follows_queue_order) {
  Counters counters;
  ur_queue_handle_t profiled = makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  const Events events = {counters.slowStep(profiled), counters.step(profiled)};
  OK(urQueueFinish(profiled));
  const uint64_t firstEnd = info<UR_PROFILING_INFO_COMMAND_END>(events[0]);
  CHECK(info<UR_PROFILING_INFO_COMMAND_START>(events[1]) >= firstEnd);
  // No device runs millions of dependent multiplications in a tenth of a millisecond.
  CHECK(firstEnd > info<UR_PROFILING_INFO_COMMAND_START>(events[0]) + 100'000);
}

ENSURES(urEventWait, all_are_complete) {
  Counters slow, quick;
  Words copy(Counters::count);
  ur_queue_handle_t first = makeQueue(), second = makeQueue(outOfOrder);
  slow.slowStep(first);
  auto &copied = newEvent();
  OK(urEnqueueUSMMemcpy(first, false, copy.data(), slow.data, Counters::size, 0, nullptr, &copied));
  const Events events = {quick.step(second), copied};
  OK(urEventWait(2, events.data()));
  EQUAL(copy, slow.expected);
  CHECK(isComplete(events[0]) && isComplete(events[1]));
  quick.check();
}

ENSURES(urEventRetain, count_rises) {
  ur_event_handle_t event = Counters().step(queue);
  OK(urQueueFinish(queue));
  checkRetainCounts<UR_EVENT_INFO_REFERENCE_COUNT>(event);
}

ENSURES(urEventRelease, count_falls) {
  ur_event_handle_t event = Counters().step(queue);
  OK(urQueueFinish(queue));
  checkReleaseCounts<UR_EVENT_INFO_REFERENCE_COUNT>(event);
}

ENSURES(urEventRelease, waiters_keep_order) {
  Counters counters, unrelated;
  ur_queue_handle_t producer = makeQueue(), consumer = makeQueue(outOfOrder);
  ur_event_handle_t first = counters.slowStep(producer), second = counters.step(consumer, {first});
  release(first);
  // This may reuse what stood behind the released event.
  unrelated.step(queue);
  wait(second);
  counters.check();
}

ENSURES(urEventGetNativeHandle, is_stable) {
  ur_event_handle_t event = Counters().step(queue);
  const ur_native_handle_t first = NATIVE(urEventGetNativeHandle, event);
  wait(event);
  EQUAL(NATIVE(urEventGetNativeHandle, event), first);
}

ENSURES(urEventCreateWithNativeHandle, follows_the_original) {
  Counters counters;
  ur_queue_handle_t worker = makeQueue();
  const ur_native_handle_t native = NATIVE(urEventGetNativeHandle, counters.slowStep(worker));
  OK(urQueueFlush(worker));
  const ur_event_native_properties_t borrowed{UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, nullptr, false};
  auto &wrapper = newEvent();
  OK(urEventCreateWithNativeHandle(native, context, &borrowed, &wrapper));
  EQUAL(info<UR_EVENT_INFO_CONTEXT>(wrapper), context);
  eventually("polling completes the wrapper", [&] { return isComplete(wrapper); });
  counters.check();
  wait(counters.step(queue, {wrapper}));
  counters.check();
}

ENSURES(urEventSetCallback, runs_once_when_done) {
  Counters counters;
  ur_queue_handle_t worker = makeQueue();
  ur_event_handle_t event = counters.slowStep(worker);
  const Notified &notified = notifyOn(event, UR_EXECUTION_INFO_COMPLETE);
  OK(urQueueFlush(worker));
  eventually("the callback runs", [&] { return notified.times != 0; });
  counters.check();
  OK(urQueueFinish(worker));
  EQUAL(notified.times, 1);
  EQUAL(notified.event, event);
  EQUAL(notified.step, UR_EXECUTION_INFO_COMPLETE);
}

ENSURES(urEventSetCallback, runs_for_past_steps) {
  ur_event_handle_t event = Counters().step(queue);
  wait(event);
  for (ur_execution_info_t step :
       {UR_EXECUTION_INFO_SUBMITTED, UR_EXECUTION_INFO_RUNNING, UR_EXECUTION_INFO_COMPLETE}) {
    note("step %d", step);
    const Notified &notified = notifyOn(event, step);
    eventually("the callback runs", [&] { return notified.times != 0; });
    EQUAL(notified.step, step);
  }
}
