#include "tests/native_cpu/fixture.hpp"

namespace urchin::test {
namespace {

using SyncPoint = ur_exp_command_buffer_sync_point_t;

class CommandBuffers : public NativeCpu {
protected:
  CommandBuffers() {
    const ur_exp_command_buffer_desc_t descriptor{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr, true};
    ur_exp_command_buffer_handle_t *made = owned(urCommandBufferReleaseExp);
    UR(urCommandBufferCreateExp(context, devices[0], &descriptor, made));
    commands = *made;
  }

  // Appends a launch that adds a digit to the end of `number`.
  SyncPoint appendDigit(uint64_t digit, const std::vector<SyncPoint> &after) {
    const size_t zero = 0, one = 1;
    SyncPoint point = 0;
    UR(urKernelSetArgPointer(kernel, 0, nullptr, &number));
    UR(urKernelSetArgValue(kernel, 1, sizeof digit, nullptr, &digit));
    UR(urCommandBufferAppendKernelLaunchExp(commands, kernel, 1, &zero, &one, nullptr, 0, nullptr,
                                            after.size(), dataOrNull(after), 0, nullptr, &point, nullptr,
                                            &lastLaunch));
    return point;
  }

  ur_exp_command_buffer_update_kernel_launch_desc_t
  updateOf(const ur_exp_command_buffer_update_value_arg_desc_t &value) const {
    return {.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC,
            .hCommand = lastLaunch,
            .numNewValueArgs = 1,
            .newWorkDim = 1,
            .pNewValueArgList = &value};
  }

  uint64_t number = 0;
  ur_exp_command_buffer_handle_t commands = nullptr;
  ur_exp_command_buffer_command_handle_t lastLaunch = nullptr;
  const ur_kernel_handle_t kernel = newKernel([](void *const *args, auto) {
    auto &target = *static_cast<uint64_t *>(args[0]);
    target = 10 * target + UR_NATIVE_CPU_VALUE(uint64_t, args, 1);
  });
};

TEST_F(CommandBuffers, ReplaysKeepTheirOrderOnAnyQueue) {
  appendDigit(3, {appendDigit(2, {appendDigit(1, {})})});
  UR(urCommandBufferFinalizeExp(commands));
  Gate &gate = block(newQueue());
  const ur_queue_handle_t unordered = newQueue(outOfOrder | UR_QUEUE_FLAG_PROFILING_ENABLE);
  ur_event_handle_t *event = newEvent();
  UR(urEnqueueCommandBufferExp(unordered, commands, 1, &gate.event, nullptr));
  UR(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  UR(urEnqueueCommandBufferExp(unordered, commands, 0, nullptr, event));
  EXPECT_EQ(statusOf(*event), UR_EVENT_STATUS_SUBMITTED);
  gate.open = true;
  UR(urEventWait(1, event));
  EXPECT_EQ(number, 123123123U);
  EXPECT_EQ(ask<ur_command_t>(urEventGetInfo, *event, UR_EVENT_INFO_COMMAND_TYPE),
            UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP);
  EXPECT_LT(ask<uint64_t>(urEventGetProfilingInfo, *event, UR_PROFILING_INFO_COMMAND_START),
            ask<uint64_t>(urEventGetProfilingInfo, *event, UR_PROFILING_INFO_COMMAND_END));
}

TEST_F(CommandBuffers, AnUpdateChangesOnlyLaterReplaysAndAFailedOneNone) {
  appendDigit(1, {});
  UR(urCommandBufferFinalizeExp(commands));
  Gate &gate = block(queue);
  UR(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));

  uint64_t digit = 2;
  const ur_exp_command_buffer_update_value_arg_desc_t value{
      UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC, nullptr, 1, sizeof digit, nullptr, &digit};
  std::vector updates(2, updateOf(value));
  UR(urCommandBufferUpdateKernelLaunchExp(commands, 1, updates.data()));
  UR(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));

  digit = 3;
  updates[1].newWorkDim = 2;
  EXPECT_ERROR(INVALID_VALUE, urCommandBufferUpdateKernelLaunchExp(commands, 2, updates.data()));
  UR(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  gate.open = true;
  UR(urQueueFinish(queue));
  EXPECT_EQ(number, 122U);
}

} // namespace
} // namespace urchin::test
