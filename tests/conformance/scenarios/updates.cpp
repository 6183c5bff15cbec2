// Changing the launches of a command buffer.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

constexpr auto ofArguments = UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS;

struct RecordedLaunch {
  Recording recording = makeCommandBuffer(true);
  Command command = nullptr;

  RecordedLaunch(ur_kernel_handle_t kernel, const Sizes &global, const Sizes &local = {},
                 ur_kernel_handle_t alternative = nullptr) {
    const Sizes offset(global.size());
    OK(urCommandBufferAppendKernelLaunchExp(recording, kernel, global.size(), offset.data(), global.data(),
                                            local.empty() ? nullptr : local.data(), alternative ? 1 : 0,
                                            alternative ? &alternative : nullptr, 0, nullptr, 0, nullptr,
                                            nullptr, nullptr, &command));
    CHECK(command);
    finalized(recording);
  }

  void replayWith(const Update &update) const {
    OK(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update));
    replay(recording);
  }
};

} // namespace

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_a_buffer) {
  needUpdates(ofArguments);
  Words first = wordsOf(noise(256)), second = wordsOf(noise(256));
  ur_mem_handle_t old = makeBuffer(bytesOf(first)), fresh = makeBuffer(bytesOf(second));
  ur_kernel_handle_t kernel = with(makeKernel("advance"), old, 4u);
  const RecordedLaunch recorded(kernel, {64});
  replay(recorded.recording);
  const ur_exp_command_buffer_update_memobj_arg_desc_t argument{
      UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC, nullptr, 0, nullptr, fresh};
  Update update = changeOf(recorded.command);
  // Naming the kernel that the command already has changes nothing.
  update.hNewKernel = kernel;
  update.numNewMemObjArgs = 1;
  update.pNewMemObjArgList = &argument;
  recorded.replayWith(update);
  advanceOnHost(first, 4);
  advanceOnHost(second, 4);
  EQUAL(wordsOf(load(old)), first);
  EQUAL(wordsOf(load(fresh)), second);
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_the_range) {
  needUpdates(UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE |
              UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE |
              UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET);
  constexpr size_t room = 512 * 10;
  uint8_t *out = allocate(UR_USM_TYPE_DEVICE, room * 4);
  const RecordedLaunch recorded(with(makeKernel("record_ids"), out), {8, 8, 8}, {1, 2, 2});
  struct Range {
    Sizes global, local, offset;
  };
  for (Range range : {Range{{8, 8, 8}, {4, 2, 1}, {3, 2, 1}},
                      {{6, 4, 1}, {3, 4, 1}, {0, 0, 0}},
                      {{20, 1, 1}, {5, 1, 1}, {7, 0, 0}}}) {
    note("x of %zu", range.global[0]);
    store(out, Bytes(room * 4));
    Update update = changeOf(recorded.command);
    update.newWorkDim = 3;
    update.pNewGlobalWorkSize = range.global.data();
    update.pNewLocalWorkSize = range.local.data();
    update.pNewGlobalWorkOffset = range.offset.data();
    recorded.replayWith(update);
    Words expected = recordedIds(range.global, range.local, range.offset);
    expected.resize(room);
    EQUAL(loadWords(out, room), expected);
  }
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_local_memory) {
  needUpdates(ofArguments);
  uint8_t *out = makeUsm(Bytes(256));
  ur_kernel_handle_t kernel = makeKernel("use_local");
  OK(urKernelSetArgLocal(kernel, 0, 8 * 4, nullptr));
  OK(urKernelSetArgLocal(kernel, 2, 8 * 4, nullptr));
  setArgument(kernel, 1, out);
  setArgument(kernel, 3, 1u);
  const RecordedLaunch recorded(kernel, {64}, {8});
  replay(recorded.recording);
  EQUAL(loadWords(out, 64), localSums(64, 1));

  const uint32_t words = 50;
  NewValue values[] = {newValue(3, words), newValue(2, words), newValue(0, words)};
  for (NewValue *area : {&values[1], &values[2]}) {
    area->argSize = size_t{words} * 8 * 4;
    area->pNewValueArg = nullptr;
  }
  Update update = changeOf(recorded.command);
  update.numNewValueArgs = 3;
  update.pNewValueArgList = values;
  recorded.replayWith(update);
  EQUAL(loadWords(out, 64), localSums(64, words));
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_the_kernel) {
  needUpdates(ofArguments | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE);
  Counters counters;
  ur_kernel_handle_t toggle = makeKernel("toggle");
  const RecordedLaunch recorded(counters.stepKernel(), {Counters::count}, {}, toggle);
  replay(recorded.recording);

  const uint32_t mask = 0x55aa;
  const NewValue value = newValue(1, mask);
  const ur_exp_command_buffer_update_pointer_arg_desc_t pointer{
      UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC, nullptr, 0, nullptr, &counters.data};
  Update update = changeOf(recorded.command);
  update.numNewPointerArgs = update.numNewValueArgs = 1;
  update.pNewPointerArgList = &pointer;
  update.pNewValueArgList = &value;
  update.hNewKernel = makeKernel("advance");
  GIVES(urCommandBufferUpdateKernelLaunchExp(recorded.recording, 1, &update), UR_RESULT_ERROR_INVALID_VALUE);
  update.hNewKernel = toggle;
  recorded.replayWith(update);
  for (uint32_t &word : counters.expected)
    word ^= mask;
  counters.check();
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_several_commands) {
  needUpdates(ofArguments);
  Recording recording = makeCommandBuffer(true, true);
  Counters counters;
  // One kernel stands behind all three, and each keeps arguments of its own.
  ur_kernel_handle_t kernel = makeKernel("advance");
  Command commands[3] = {};
  for (uint32_t index = 0; index < 3; ++index)
    appendLaunch(recording, with(kernel, counters.data, index), Counters::count, {}, &commands[index]);
  const uint32_t amounts[] = {30, 10};
  const NewValue values[] = {newValue(1, amounts[0]), newValue(1, amounts[1])};
  Update updates[] = {changeOf(commands[2]), changeOf(commands[0])};
  for (const int index : {0, 1}) {
    updates[index].numNewValueArgs = 1;
    updates[index].pNewValueArgList = &values[index];
  }
  OK(urCommandBufferUpdateKernelLaunchExp(finalized(recording), 2, updates));
  replay(recording);
  for (const uint32_t amount : {10, 1, 30})
    advanceOnHost(counters.expected, amount);
  counters.check();
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, refuses_bad_requests) {
  needValidation();
  Recording recording = makeCommandBuffer(true);
  Counters counters;
  Command command = nullptr;
  appendLaunch(recording, counters.stepKernel(), Counters::count, {}, &command);
  Update update = changeOf(command);
  GIVES(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update), UR_RESULT_ERROR_INVALID_OPERATION);
  finalized(recording);
  GIVES(urCommandBufferUpdateKernelLaunchExp(finalized(makeCommandBuffer(true)), 1, &update),
        UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP);
  // Another number of dimensions needs a new range.
  update.newWorkDim = 2;
  GIVES(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update), UR_RESULT_ERROR_INVALID_VALUE);
  update = changeOf(nullptr);
  GIVES(urCommandBufferUpdateKernelLaunchExp(recording, 1, &update), UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  replay(recording);
  counters.check();
}

SCENARIO(urCommandBufferAppendKernelLaunchExp, names_commands_only_if_updatable) {
  Recording recording = makeCommandBuffer();
  const size_t offset = 0, items = Counters::count;
  Command command = nullptr;
  GIVES(urCommandBufferAppendKernelLaunchExp(recording, Counters().stepKernel(), 1, &offset, &items, nullptr,
                                             0, nullptr, 0, nullptr, 0, nullptr, nullptr, nullptr, &command),
        UR_RESULT_ERROR_INVALID_OPERATION);
  EQUAL(command, nullptr);
}

SCENARIO(urEnqueueCommandBufferExp, waits_even_if_empty) {
  Recording recording = finalized(makeCommandBuffer());
  Counters counters;
  ur_event_handle_t slow = counters.slowStep(makeQueue());
  auto &event = newEvent();
  OK(urEnqueueCommandBufferExp(makeQueue(), recording, 1, &slow, &event));
  wait(event);
  counters.check();
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, changes_the_dimensions) {
  needUpdates(UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE |
              UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE |
              UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET);
  uint8_t *out = makeUsm(Bytes(64 * 40));
  const RecordedLaunch recorded(with(makeKernel("record_ids"), out), {4, 4, 4}, {1, 2, 2});
  Sizes global = {16, 4}, local = {8, 2}, offset = {5, 6};
  Update update = changeOf(recorded.command);
  update.newWorkDim = 2;
  update.pNewGlobalWorkSize = global.data();
  update.pNewLocalWorkSize = local.data();
  update.pNewGlobalWorkOffset = offset.data();
  recorded.replayWith(update);
  EQUAL(loadWords(out, 640), recordedIds(global, local, offset));

  note("with the work-groups left to the adapter");
  store(out, Bytes(64 * 40));
  global = {7, 3};
  update.pNewGlobalWorkSize = global.data();
  update.pNewLocalWorkSize = nullptr;
  recorded.replayWith(update);
  const Words words = loadWords(out, 210);
  CHECK(words[7] != 0 && words[8] != 0);
  EQUAL(words, recordedIds(global, {words[7], words[8]}, offset));
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, keeps_the_last_of_several_values) {
  needUpdates(ofArguments);
  Counters counters;
  const RecordedLaunch recorded(with(makeKernel("advance"), counters.data, 1u), {Counters::count});
  const uint32_t amounts[] = {20, 30, 40};
  const NewValue values[] = {newValue(1, amounts[0]), newValue(1, amounts[1]), newValue(1, amounts[2])};
  Update update = changeOf(recorded.command);
  update.numNewValueArgs = 1;
  update.pNewValueArgList = values;
  OK(urCommandBufferUpdateKernelLaunchExp(recorded.recording, 1, &update));
  update.numNewValueArgs = 2;
  update.pNewValueArgList = values + 1;
  recorded.replayWith(update);
  advanceOnHost(counters.expected, 40);
  counters.check();
}

SCENARIO(urCommandBufferUpdateKernelLaunchExp, takes_a_null_pointer) {
  needUpdates(ofArguments);
  uint8_t *out = makeUsm(Bytes(4));
  const RecordedLaunch recorded(with(makeKernel("is_null"), out, out), {1});
  const void *const null = nullptr;
  const ur_exp_command_buffer_update_pointer_arg_desc_t pointer{
      UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC, nullptr, 1, nullptr, &null};
  Update update = changeOf(recorded.command);
  update.numNewPointerArgs = 1;
  update.pNewPointerArgList = &pointer;
  recorded.replayWith(update);
  EQUAL(loadWords(out, 1)[0], 2);
}
