#include "tests/conformance/harness/recording.hpp"

namespace conformance {

ur_exp_command_buffer_handle_t makeCommandBuffer(bool updatable, bool inOrder, bool profiling) {
  NEED(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP);
  if (updatable)
    NEED(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP);
  const ur_exp_command_buffer_desc_t description{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr,
                                                 updatable, inOrder, profiling};
  auto &buffer = owned<ur_exp_command_buffer_handle_t>();
  OK(urCommandBufferCreateExp(context, device, &description, &buffer));
  return buffer;
}

void needUpdates(ur_device_command_buffer_update_capability_flags_t kinds) {
  NEED(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP);
  if (~info<UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP>(device) & kinds)
    unsupported("UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP");
}

SyncPoint appendLaunch(Recording recording, ur_kernel_handle_t kernel, size_t items,
                       const std::vector<SyncPoint> &after, Command *command) {
  const size_t offset = 0;
  SyncPoint point = 0;
  OK(urCommandBufferAppendKernelLaunchExp(recording, kernel, 1, &offset, &items, nullptr, 0, nullptr,
                                          after.size(), after.empty() ? nullptr : after.data(), 0, nullptr,
                                          &point, nullptr, command));
  return point;
}

Recording finalized(Recording recording) {
  OK(urCommandBufferFinalizeExp(recording));
  return recording;
}

void replay(Recording recording) {
  OK(urEnqueueCommandBufferExp(queue, recording, NO_EVENTS));
  OK(urQueueFinish(queue));
}

Update changeOf(Command command) {
  return {.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC,
          .hCommand = command,
          .newWorkDim = 1};
}

NewValue newValue(uint32_t index, const uint32_t &value) {
  return {UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC,
          nullptr,
          index,
          sizeof value,
          nullptr,
          &value};
}

} // namespace conformance
