#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Puts a command that does nothing to the counters between two steps, which depend on each other only through
// it.
void checkPassesOrderOn(
    const char *function,
    const std::function<ur_result_t(Recording, uint8_t *, SyncPoint *, SyncPoint *)> &append) {
  Recording recording = makeCommandBuffer();
  Counters counters;
  uint8_t *memory = allocate(usmKinds().back(), 4096);
  SyncPoint before = appendLaunch(recording, counters.slowKernel(), 1), after = 0;
  checkSuccess(CONFORMANCE_SITE(function), append(recording, memory, &before, &after));
  appendLaunch(recording, counters.stepKernel(), Counters::count, {after});
  replay(finalized(recording));
  counters.check();
}

} // namespace

ENSURES(urCommandBufferCreateExp, keeps_options) {
  NEED(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP);
  const bool canUpdate = info<UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP>(device);
  for (unsigned choice = 0; choice < (canUpdate ? 8 : 4); ++choice) {
    const bool inOrder = choice & 1, profiling = choice & 2, updatable = choice & 4;
    const auto kept =
        info<UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR>(makeCommandBuffer(updatable, inOrder, profiling));
    EQUAL(kept.stype, UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC);
    EQUAL(kept.isUpdatable, updatable);
    EQUAL(kept.isInOrder, inOrder);
    EQUAL(kept.enableProfiling, profiling);
  }
}

ENSURES(urCommandBufferRetainExp, count_rises) {
  Recording recording = makeCommandBuffer();
  checkRetainCounts<UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT>(recording);
  checkReleaseCounts<UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT>(recording);
}

ENSURES(urCommandBufferReleaseExp, submitted_work_finishes) {
  Recording recording = makeCommandBuffer();
  Counters counters;
  const SyncPoint slow = appendLaunch(recording, counters.slowKernel(), 1);
  appendLaunch(recording, counters.stepKernel(), Counters::count, {slow});
  OK(urEnqueueCommandBufferExp(queue, finalized(recording), NO_EVENTS));
  release(recording);
  counters.check();
}

ENSURES(urCommandBufferFinalizeExp, only_once) {
  GIVES(urCommandBufferFinalizeExp(finalized(makeCommandBuffer())), UR_RESULT_ERROR_INVALID_OPERATION);
}

ENSURES(urCommandBufferAppendKernelLaunchExp, captures_arguments) {
  Recording recording = makeCommandBuffer();
  Counters counters, other;
  ur_kernel_handle_t kernel = counters.stepKernel();
  appendLaunch(recording, kernel, Counters::count);
  with(kernel, other.data, 99u);
  finalized(recording);
  release(kernel);
  replay(recording);
  counters.check();
  other.check();
}

ENSURES(urCommandBufferAppendUSMMemcpyExp, reads_at_replay) {
  Recording recording = makeCommandBuffer();
  Bytes expected = noise(500);
  uint8_t *source = makeUsm(noise(300)), *destination = makeUsm(expected);
  OK(urCommandBufferAppendUSMMemcpyExp(recording, destination + 9, source, 300, NO_DEPENDENCIES));
  finalized(recording);
  EQUAL(load(destination, 500), expected);
  for (int times = 0; times < 2; ++times) {
    const Bytes bytes = noise(300);
    store(source, bytes);
    replay(recording);
    overwrite(expected, 9, bytes);
    EQUAL(load(destination, 500), expected);
  }
}

ENSURES(urCommandBufferAppendUSMFillExp, captures_pattern) {
  for (const size_t width : {1, 2, 4, 16, 3, 256}) {
    note("a pattern of %zu bytes", width);
    Recording recording = makeCommandBuffer();
    Bytes expected = noise(2048), pattern = noise(width);
    uint8_t *memory = makeUsm(expected);
    OK(urCommandBufferAppendUSMFillExp(recording, memory + 256, pattern.data(), width, 5 * width,
                                       NO_DEPENDENCIES));
    overwrite(expected, 256, repeated(pattern, 5 * width));
    std::memset(pattern.data(), 0, width);
    replay(finalized(recording));
    EQUAL(load(memory, expected.size()), expected);
  }
}

ENSURES(urCommandBufferAppendMemBufferCopyExp, copies_at_replay) {
  Recording recording = makeCommandBuffer();
  const Bytes bytes = noise(500);
  Bytes expected = noise(500);
  ur_mem_handle_t source = makeBuffer(noise(500)), destination = makeBuffer(expected);
  OK(urCommandBufferAppendMemBufferCopyExp(recording, source, destination, 11, 70, 301, NO_DEPENDENCIES));
  finalized(recording);
  OK(urEnqueueMemBufferWrite(queue, source, true, 0, 500, bytes.data(), NO_EVENTS));
  replay(recording);
  overwrite(expected, 70, slice(bytes, 11, 301));
  EQUAL(load(destination), expected);
}

ENSURES(urCommandBufferAppendMemBufferWriteExp, reads_at_replay) {
  Recording recording = makeCommandBuffer();
  Bytes expected = noise(500), host(300);
  ur_mem_handle_t buffer = makeBuffer(expected);
  OK(urCommandBufferAppendMemBufferWriteExp(recording, buffer, 21, 300, host.data(), NO_DEPENDENCIES));
  finalized(recording);
  for (int times = 0; times < 2; ++times) {
    overwrite(host, 0, noise(300));
    replay(recording);
    overwrite(expected, 21, host);
    EQUAL(load(buffer), expected);
  }
}

ENSURES(urCommandBufferAppendMemBufferReadExp, copies_at_replay) {
  Recording recording = makeCommandBuffer();
  const Bytes bytes = noise(500);
  Bytes host(300);
  ur_mem_handle_t buffer = makeBuffer(noise(500));
  OK(urCommandBufferAppendMemBufferReadExp(recording, buffer, 21, 300, host.data(), NO_DEPENDENCIES));
  finalized(recording);
  OK(urEnqueueMemBufferWrite(queue, buffer, true, 0, 500, bytes.data(), NO_EVENTS));
  replay(recording);
  EQUAL(host, slice(bytes, 21, 300));
}

ENSURES(urCommandBufferAppendMemBufferCopyRectExp, only_box_changes) {
  const Bytes bytes = noise(boxRoom);
  Bytes expected = noise(boxRoom);
  ur_mem_handle_t source = makeBuffer(bytes), destination = makeBuffer(expected);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    Recording recording = makeCommandBuffer();
    OK(urCommandBufferAppendMemBufferCopyRectExp(
        recording, source, destination, box.from.origin, box.to.origin, box.region, box.from.rowPitch,
        box.from.slicePitch, box.to.rowPitch, box.to.slicePitch, NO_DEPENDENCIES));
    replay(finalized(recording));
    box.apply(bytes, expected);
    EQUAL(load(destination), expected);
  }
}

ENSURES(urCommandBufferAppendMemBufferWriteRectExp, only_box_changes) {
  Bytes expected = noise(boxRoom), host = noise(boxRoom);
  ur_mem_handle_t buffer = makeBuffer(expected);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    Recording recording = makeCommandBuffer();
    OK(urCommandBufferAppendMemBufferWriteRectExp(
        recording, buffer, box.to.origin, box.from.origin, box.region, box.to.rowPitch, box.to.slicePitch,
        box.from.rowPitch, box.from.slicePitch, host.data(), NO_DEPENDENCIES));
    replay(finalized(recording));
    box.apply(host, expected);
    EQUAL(load(buffer), expected);
  }
}

ENSURES(urCommandBufferAppendMemBufferReadRectExp, only_box_changes) {
  const Bytes bytes = noise(boxRoom);
  Bytes host = noise(boxRoom), expected = host;
  ur_mem_handle_t buffer = makeBuffer(bytes);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    Recording recording = makeCommandBuffer();
    OK(urCommandBufferAppendMemBufferReadRectExp(
        recording, buffer, box.from.origin, box.to.origin, box.region, box.from.rowPitch, box.from.slicePitch,
        box.to.rowPitch, box.to.slicePitch, host.data(), NO_DEPENDENCIES));
    replay(finalized(recording));
    box.apply(bytes, expected);
    EQUAL(host, expected);
  }
}

ENSURES(urCommandBufferAppendMemBufferFillExp, only_range_changes) {
  Bytes expected = noise(2048);
  ur_mem_handle_t buffer = makeBuffer(expected);
  for (const size_t width : {1, 2, 4, 16, 256}) {
    note("a pattern of %zu bytes", width);
    Recording recording = makeCommandBuffer();
    Bytes pattern = noise(width);
    OK(urCommandBufferAppendMemBufferFillExp(recording, buffer, pattern.data(), width, width, 5 * width,
                                             NO_DEPENDENCIES));
    overwrite(expected, width, repeated(pattern, 5 * width));
    std::memset(pattern.data(), 0, width);
    replay(finalized(recording));
    EQUAL(load(buffer), expected);
  }
}

ENSURES(urCommandBufferAppendUSMPrefetchExp, keeps_order) {
  checkPassesOrderOn("urCommandBufferAppendUSMPrefetchExp",
                     [](Recording recording, uint8_t *memory, SyncPoint *before, SyncPoint *after) {
                       return urCommandBufferAppendUSMPrefetchExp(recording, memory, 4096, 0, 1, before, 0,
                                                                  nullptr, after, nullptr, nullptr);
                     });
}

ENSURES(urCommandBufferAppendUSMAdviseExp, keeps_order) {
  checkPassesOrderOn("urCommandBufferAppendUSMAdviseExp", [](Recording recording, uint8_t *memory,
                                                             SyncPoint *before, SyncPoint *after) {
    return urCommandBufferAppendUSMAdviseExp(recording, memory, 4096, UR_USM_ADVICE_FLAG_DEFAULT, 1, before,
                                             0, nullptr, after, nullptr, nullptr);
  });
}

ENSURES(urEnqueueCommandBufferExp, replays_in_order) {
  for (const bool inOrder : {false, true}) {
    note("in order: %d", inOrder);
    Recording recording = makeCommandBuffer(false, inOrder);
    Counters counters;
    const SyncPoint slow = appendLaunch(recording, counters.slowKernel(), 1);
    appendLaunch(recording, counters.stepKernel(), Counters::count,
                 inOrder ? std::vector<SyncPoint>{} : std::vector{slow});
    finalized(recording);
    // Nothing but the command buffer itself orders these three.
    const ur_queue_handle_t unordered = makeQueue(outOfOrder), other = makeQueue();
    Events replays;
    for (ur_queue_handle_t on : {unordered, unordered, other}) {
      auto &event = newEvent();
      OK(urEnqueueCommandBufferExp(on, recording, 0, nullptr, &event));
      replays.push_back(event);
    }
    OK(urEventWait(replays.size(), replays.data()));
    for (const uint32_t amount : {1, 2, 1, 2})
      advanceOnHost(counters.expected, amount);
    counters.check();
    EQUAL(info<UR_EVENT_INFO_COMMAND_TYPE>(replays[0]), UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP);
  }
}

ENSURES(urCommandBufferUpdateKernelLaunchExp, next_replay_changes) {
  needUpdates(UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS);
  Recording recording = makeCommandBuffer(true);
  Counters first, second, blocker;
  Command command = nullptr;
  appendLaunch(recording, first.stepKernel(), Counters::count, {}, &command);
  finalized(recording);
  // This replay is still waiting when the update comes, and keeps the old values.
  blocker.slowStep(queue);
  OK(urEnqueueCommandBufferExp(queue, recording, NO_EVENTS));

  uint32_t amount = 50;
  const NewValue value = newValue(1, amount);
  Update update = changeOf(command);
  update.numNewValueArgs = 1;
  update.pNewValueArgList = &value;
  OK(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update));
  amount = 0;
  replay(recording);
  advanceOnHost(first.expected, 50);
  first.check();

  note("a new pointer, with the value kept");
  const ur_exp_command_buffer_update_pointer_arg_desc_t pointer{
      UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC, nullptr, 0, nullptr, &second.data};
  update = changeOf(command);
  update.numNewPointerArgs = 1;
  update.pNewPointerArgList = &pointer;
  OK(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update));
  replay(recording);
  advanceOnHost(second.expected, 50);
  first.check();
  second.check();
}

ENSURES(urCommandBufferUpdateSignalEventExp, new_event_completes) {
  needUpdates(UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS);
  Recording recording = makeCommandBuffer(true);
  Counters counters;
  const size_t offset = 0, one = 1;
  Command command = nullptr;
  auto &first = newEvent(), &second = newEvent();
  OK(urCommandBufferAppendKernelLaunchExp(recording, counters.slowKernel(), 1, &offset, &one, nullptr, 0,
                                          nullptr, 0, nullptr, 0, nullptr, nullptr, &first, &command));
  replay(finalized(recording));
  CHECK(isComplete(first));
  OK(urCommandBufferUpdateSignalEventExp(command, &second));
  CHECK(second != first);
  OK(urEnqueueCommandBufferExp(makeQueue(), recording, NO_EVENTS));
  CHECK(isComplete(first));
  wait(second);
  advanceOnHost(counters.expected, 1);
  counters.check();
}

ENSURES(urCommandBufferUpdateWaitEventsExp, next_replay_waits) {
  needUpdates(UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS);
  Recording recording = makeCommandBuffer(true);
  Counters counters;
  ur_queue_handle_t producer = makeQueue();
  const size_t offset = 0, all = Counters::count;
  Command command = nullptr;
  ur_event_handle_t slow = counters.slowStep(producer);
  OK(urCommandBufferAppendKernelLaunchExp(recording, counters.stepKernel(), 1, &offset, &all, nullptr, 0,
                                          nullptr, 0, nullptr, 1, &slow, nullptr, nullptr, &command));
  replay(finalized(recording));
  counters.check();

  slow = counters.slowStep(producer);
  OK(urCommandBufferUpdateWaitEventsExp(command, 1, &slow));
  replay(recording);
  advanceOnHost(counters.expected, 2);
  counters.check();
}

ENSURES(urCommandBufferAppendNativeCommandExp, function_runs_once) {
  // The function submits nothing, since this program knows no driver.
  unsigned calls = 0;
  checkPassesOrderOn("urCommandBufferAppendNativeCommandExp", [&](Recording recording, uint8_t *,
                                                                  SyncPoint *before, SyncPoint *after) {
    Recording child =
        info<UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP>(device) ? makeCommandBuffer() : nullptr;
    NATIVE(urCommandBufferGetNativeHandleExp, child ? child : recording);
    const ur_result_t result = urCommandBufferAppendNativeCommandExp(
        recording, [](void *count) { ++*static_cast<unsigned *>(count); }, &calls, child, 1, before, after);
    if (!result)
      EQUAL(calls, 1);
    return result;
  });
  EQUAL(calls, 1);
}
