// Command buffers.
#include "tests/cuda/fixture.hpp"

namespace cuda_test {
namespace {

using SyncPoints = std::vector<ur_exp_command_buffer_sync_point_t>;

struct Graphs : Cuda {
  ur_exp_command_buffer_handle_t commands = commandBuffer(true);
  ur_exp_command_buffer_command_handle_t command = nullptr;
  uint32_t *words = hostWords(8);

  ur_exp_command_buffer_sync_point_t record(ur_kernel_handle_t kernel, SyncPoints after = {},
                                            size_t items = 1, Events waits = {},
                                            ur_event_handle_t *signal = nullptr) {
    ur_exp_command_buffer_sync_point_t point = 0;
    const size_t offset = 0;
    ok(urCommandBufferAppendKernelLaunchExp(
        commands, kernel, 1, &offset, &items, nullptr, 0, nullptr, static_cast<uint32_t>(after.size()),
        after.data(), static_cast<uint32_t>(waits.size()), waits.data(), &point, signal, &command));
    return point;
  }

  void replay() { ok(urEnqueueCommandBufferExp(inOrder, commands, 0, nullptr, nullptr)); }

  Words result(size_t count) {
    ok(urQueueFinish(inOrder));
    return {words, words + count};
  }

  ur_exp_command_buffer_update_kernel_launch_desc_t change() const {
    return {.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC,
            .hCommand = command,
            .newWorkDim = 1};
  }
};

TEST_F(Graphs, ReplaysFollowSyncPointsAndEachOther) {
  const auto first = record(mixer(words, 10, 1));
  const auto nothing = record(mixer(words, 10, 9), {first, first}, 0);
  record(mixer(words, 10, 2), {nothing});
  ok(urCommandBufferFinalizeExp(commands));
  ok(urEnqueueCommandBufferExp(queue(), commands, 0, nullptr, nullptr));
  replay();
  EXPECT_EQ(result(1), Words{1212});
}

TEST_F(Graphs, TransfersReadMemoryAtEachReplay) {
  commands = commandBuffer(false, true);
  const ur_mem_handle_t memory = buffer(Words(300));
  const Bytes pattern = noise(300, 5);
  Bytes in = noise(24, 6), out(1200);
  const auto append = [this](auto function, auto... arguments) {
    ok(function(commands, arguments..., 0, nullptr, 0, nullptr, nullptr, nullptr, nullptr));
  };
  append(urCommandBufferAppendMemBufferFillExp, memory, pattern.data(), pattern.size(), 0, 1200);
  append(urCommandBufferAppendMemBufferWriteRectExp, memory, ur_rect_offset_t{1, 0, 0}, ur_rect_offset_t{},
         ur_rect_region_t{4, 3, 2}, 10, 35, 0, 0, in.data());
  append(urCommandBufferAppendMemBufferReadExp, memory, 0, out.size(), out.data());
  append(urCommandBufferAppendUSMFillExp, &out[1194], pattern.data(), 3, 6);
  ok(urCommandBufferFinalizeExp(commands));
  std::reverse(in.begin(), in.end());
  replay();
  ok(urQueueFinish(inOrder));
  Bytes expected;
  for (size_t at = 0; at < 1200; ++at)
    expected.push_back(pattern[at < 1194 ? at % 300 : at % 3]);
  for (size_t row = 0; row < 6; ++row)
    std::memcpy(&expected[1 + row / 3 * 35 + row % 3 * 10], &in[4 * row], 4);
  EXPECT_EQ(out, expected);
}

TEST_F(Graphs, AnUpdateLeavesSubmittedReplaysAlone) {
  record(mixer(words, 10, 1), {}, 0);
  ok(urCommandBufferFinalizeExp(commands));
  replay();
  size_t size = 2, offset = 1;
  auto update = change();
  update.pNewGlobalWorkSize = &size;
  ok(urCommandBufferUpdateKernelLaunchExp(commands, 1, &update));
  replay();
  const uint32_t digit = 2;
  const ur_exp_command_buffer_update_value_arg_desc_t term{
      .argIndex = 2, .argSize = sizeof digit, .pNewValueArg = &digit};
  update.numNewValueArgs = 1;
  update.pNewValueArgList = &term;
  update.pNewGlobalWorkOffset = &offset;
  ok(urCommandBufferUpdateKernelLaunchExp(commands, 1, &update));
  replay();
  EXPECT_EQ(result(4), (Words{1, 12, 2, 0}));
}

TEST_F(Graphs, AMistakenUpdateChangesNothing) {
  record(mixer(words, 10, 1));
  ok(urCommandBufferFinalizeExp(commands));
  size_t size = 4;
  ur_exp_command_buffer_update_kernel_launch_desc_t updates[] = {change(), change()};
  updates[0].pNewGlobalWorkSize = &size;
  updates[1].hNewKernel = kernel("shape");
  EXPECT_EQ(urCommandBufferUpdateKernelLaunchExp(commands, 2, updates), UR_RESULT_ERROR_INVALID_VALUE);
  replay();
  EXPECT_EQ(result(2), (Words{1, 0}));
}

TEST_F(Graphs, CommandsWaitForAndSignalEvents) {
  const ur_queue_handle_t other = queue();
  ur_event_handle_t signal = nullptr;
  const ur_event_handle_t first = append(other, words, 1);
  record(mixer(words, 10, 2), {}, 1, {first}, &signal);
  ok(urCommandBufferFinalizeExp(commands));
  replay();
  const ur_event_handle_t third = append(other, words, 3, {keep(signal)});
  ok(urCommandBufferUpdateWaitEventsExp(command, 1, &third));
  ok(urCommandBufferUpdateSignalEventExp(command, &signal));
  replay();
  wait(keep(signal));
  EXPECT_EQ(*words, 1232u);
}

TEST_F(Graphs, ANativeCommandIsAChildGraph) {
  const ur_exp_command_buffer_handle_t parent = commands, child = commandBuffer(true);
  ur_exp_command_buffer_sync_point_t point = record(mixer(words, 10, 1));
  std::function<void()> recordChild = [&] {
    commands = child;
    record(mixer(words, 10, 2));
    commands = parent;
  };
  const auto callBack = [](void *function) { (*static_cast<std::function<void()> *>(function))(); };
  ok(urCommandBufferAppendNativeCommandExp(parent, callBack, &recordChild, child, 1, &point, &point));
  record(mixer(words, 10, 3), {point});
  ok(urCommandBufferFinalizeExp(commands));
  replay();
  EXPECT_EQ(result(1), Words{123});
}

} // namespace
} // namespace cuda_test
