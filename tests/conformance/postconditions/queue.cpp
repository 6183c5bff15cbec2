#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urQueueCreate, in_order_by_default) {
  Counters counters;
  ur_queue_handle_t inOrder = makeQueue();
  const size_t one = 1, all = Counters::count;
  uint8_t *saved = allocate(UR_USM_TYPE_DEVICE, Counters::size);
  OK(urEnqueueKernelLaunch(inOrder, counters.slowKernel(), 1, nullptr, &one, nullptr, 0, nullptr, NO_EVENTS));
  OK(urEnqueueUSMMemcpy(inOrder, false, saved, counters.data, Counters::size, NO_EVENTS));
  const Words afterFirst = counters.expected;
  OK(urEnqueueKernelLaunch(inOrder, counters.stepKernel(), 1, nullptr, &all, nullptr, 0, nullptr, NO_EVENTS));
  OK(urQueueFinish(inOrder));
  EQUAL(loadWords(saved, Counters::count), afterFirst);
  counters.check();
}

ENSURES(urQueueCreate, takes_hints) {
  for (const ur_queue_flags_t flag :
       {UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE, UR_QUEUE_FLAG_PROFILING_ENABLE,
        UR_QUEUE_FLAG_DISCARD_EVENTS, UR_QUEUE_FLAG_PRIORITY_LOW, UR_QUEUE_FLAG_PRIORITY_HIGH,
        UR_QUEUE_FLAG_SUBMISSION_BATCHED, UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE,
        UR_QUEUE_FLAG_USE_DEFAULT_STREAM, UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM,
        UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP}) {
    note("flag %#x", flag);
    ur_queue_handle_t hinted = makeQueue(flag);
    const Bytes bytes = noise(64);
    uint8_t *memory = allocate(UR_USM_TYPE_DEVICE, bytes.size());
    OK(urEnqueueUSMMemcpy(hinted, false, memory, bytes.data(), bytes.size(), NO_EVENTS));
    OK(urQueueFinish(hinted));
    EQUAL(load(memory, bytes.size()), bytes);
  }
}

ENSURES(urQueueRetain, count_rises) { checkRetainCounts<UR_QUEUE_INFO_REFERENCE_COUNT>(queue); }

ENSURES(urQueueRelease, count_falls) { checkReleaseCounts<UR_QUEUE_INFO_REFERENCE_COUNT>(queue); }

ENSURES(urQueueRelease, work_goes_on) {
  Counters counters;
  ur_queue_handle_t doomed = makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  counters.slowStep(doomed);
  ur_event_handle_t last = counters.step(doomed);
  release(doomed);
  wait(counters.step(queue, {last}));
  CHECK(isComplete(last));
  CHECK(info<UR_PROFILING_INFO_COMMAND_END>(last) > 0);
  counters.check();
}

ENSURES(urQueueGetNativeHandle, is_stable) {
  const ur_native_handle_t first = NATIVE(urQueueGetNativeHandle, queue, nullptr);
  checkWorks(queue);
  EQUAL(NATIVE(urQueueGetNativeHandle, queue, nullptr), first);
}

ENSURES(urQueueCreateWithNativeHandle, borrows) {
  // Level Zero says here which kind of object the handle is.
  int32_t kind = 0;
  ur_queue_native_desc_t description{UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, nullptr, &kind};
  const ur_native_handle_t native = NATIVE(urQueueGetNativeHandle, queue, &description);
  const ur_queue_native_properties_t borrowed{UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, &description, false};
  auto &wrapper = owned<ur_queue_handle_t>();
  OK(urQueueCreateWithNativeHandle(native, context, device, &borrowed, &wrapper));
  EQUAL(info<UR_QUEUE_INFO_CONTEXT>(wrapper), context);
  EQUAL(info<UR_QUEUE_INFO_DEVICE>(wrapper), device);
  checkWorks(wrapper);
  release(wrapper);
  checkWorks(queue);
}

ENSURES(urQueueFinish, all_work_is_done) {
  for (const ur_queue_flags_t flags : {0u, outOfOrder}) {
    note("flags %#x", flags);
    Counters slow, quick;
    ur_queue_handle_t worker = makeQueue(flags);
    const Events events = {slow.slowStep(worker), quick.step(worker)};
    OK(urQueueFinish(worker));
    CHECK(isComplete(events[0]) && isComplete(events[1]));
    if (answers<UR_QUEUE_INFO_EMPTY>(worker))
      CHECK(info<UR_QUEUE_INFO_EMPTY>(worker));
    slow.check();
    quick.check();
  }
}

ENSURES(urQueueFlush, does_not_wait) {
  const Gate gate(queue);
  OK(urQueueFlush(queue));
  CHECK(!isComplete(gate.event));
  if (answers<UR_QUEUE_INFO_EMPTY>(queue))
    CHECK(!info<UR_QUEUE_INFO_EMPTY>(queue));
  gate.open();
}

ENSURES(urEnqueueEventsWait, follows_list) {
  for (const ur_queue_flags_t flags : {0u, outOfOrder}) {
    note("flags %#x", flags);
    Counters first, second;
    ur_queue_handle_t waiter = makeQueue(flags);
    const Events events = {first.slowStep(makeQueue()), second.slowStep(makeQueue(outOfOrder))};
    auto &joined = newEvent();
    OK(urEnqueueEventsWait(waiter, 2, events.data(), &joined));
    wait(joined);
    first.check();
    second.check();
  }
}

ENSURES(urEnqueueEventsWait, empty_list_means_all) {
  Counters slow, quick;
  ur_queue_handle_t worker = makeQueue(outOfOrder);
  slow.slowStep(worker);
  quick.step(worker);
  auto &joined = newEvent();
  OK(urEnqueueEventsWait(worker, 0, nullptr, &joined));
  wait(joined);
  slow.check();
  quick.check();
}

ENSURES(urEnqueueEventsWaitWithBarrier, holds_later_commands) {
  Counters counters;
  ur_queue_handle_t worker = makeQueue(outOfOrder), other = makeQueue();
  counters.slowStep(worker);
  OK(urEnqueueEventsWaitWithBarrier(worker, NO_EVENTS));
  wait(counters.step(worker));
  counters.check();

  note("with a wait list");
  ur_event_handle_t elsewhere = counters.slowStep(other);
  OK(urEnqueueEventsWaitWithBarrier(worker, 1, &elsewhere, &newEvent()));
  wait(counters.step(worker));
  counters.check();
}
