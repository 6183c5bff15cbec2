// Command buffers.
#pragma once

#include "tests/conformance/harness/launches.hpp"

namespace conformance {

using Recording = ur_exp_command_buffer_handle_t;
using Command = ur_exp_command_buffer_command_handle_t;
using SyncPoint = ur_exp_command_buffer_sync_point_t;
using Update = ur_exp_command_buffer_update_kernel_launch_desc_t;
using NewValue = ur_exp_command_buffer_update_value_arg_desc_t;

Recording makeCommandBuffer(bool updatable = false, bool inOrder = false, bool profiling = false);
void needUpdates(ur_device_command_buffer_update_capability_flags_t kinds);
SyncPoint appendLaunch(Recording recording, ur_kernel_handle_t kernel, size_t items,
                       const std::vector<SyncPoint> &after = {}, Command *command = nullptr);
Recording finalized(Recording recording);
// Replays on `queue` and waits.
void replay(Recording recording);

// An update of a one-dimensional launch that changes nothing yet.
Update changeOf(Command command);
NewValue newValue(uint32_t index, const uint32_t &value);

} // namespace conformance

// The last arguments of a recorded command that depends on nothing and gives nothing back.
#define NO_DEPENDENCIES 0, nullptr, 0, nullptr, nullptr, nullptr, nullptr
