// Command buffers for any backend: commands are recorded, and replayed through its own enqueue functions.
#pragma once

#include "backends/common/self.hpp"
#include "backends/common/shared.hpp"
#include "backends/common/work_group.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace urchin {

// A new kernel of the same program, with the arguments that the original has now.
struct KernelSnapshot {
  self::Retained<ur_kernel_handle_t> kernel;
  // What those arguments name and the kernel itself does not keep alive.
  std::vector<self::Retained<ur_mem_handle_t>> buffers;
};

using TakeSnapshot = KernelSnapshot (*)(ur_kernel_handle_t);

class ReplayedCommandBuffer;

// A backend's Command.
class ReplayedCommand : public Object<ReplayedCommand, ur_exp_command_buffer_command_handle_t> {
public:
  using Enqueue =
      std::function<ur_result_t(ur_queue_handle_t, uint32_t, const ur_event_handle_t *, ur_event_handle_t *)>;

private:
  friend ReplayedCommandBuffer;

  struct Launch {
    KernelSnapshot snapshot;
    ur_kernel_handle_t original = nullptr;
    std::vector<size_t> offset, global, local;
  };

  ur_result_t enqueue(ur_queue_handle_t queue, const std::vector<ur_event_handle_t> &waitList,
                      ur_event_handle_t *event) const;

  const ReplayedCommandBuffer *owner_ = nullptr;
  std::vector<ur_exp_command_buffer_sync_point_t> dependencies_;
  bool isLeaf_ = true; // no other command depends on it
  Enqueue enqueue_;    // empty for a launch
  Launch launch_;
  std::vector<self::Retained<ur_kernel_handle_t>> kernels_; // that an update may choose from
};

// A backend's CommandBuffer, or the base of it. Everything of a launch can be updated. Commands have no
// events of their own, so report UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP as false.
class ReplayedCommandBuffer : public Object<ReplayedCommandBuffer, ur_exp_command_buffer_handle_t> {
public:
  static constexpr ur_device_command_buffer_update_capability_flags_t updateCapabilities =
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS |
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE |
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE |
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET |
      UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE;

  // Two urEnqueueEventsWait events around the commands. The backend makes the application's event from them:
  // it ends with `end`, started with `begin`, and has the type UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP.
  struct Replay {
    self::EventRef begin, end;
  };

  ReplayedCommandBuffer(ur_context_handle_t context, ur_device_handle_t device,
                        const ur_exp_command_buffer_desc_t &descriptor, TakeSnapshot takeSnapshot);
  virtual ~ReplayedCommandBuffer();

  const ur_exp_command_buffer_desc_t &descriptor() const { return descriptor_; }
  size_t commandCount() const { return commands_.size(); }

  void append(ReplayedCommand::Enqueue enqueue, const CommandSync &sync);
  void appendLaunch(ur_kernel_handle_t kernel, std::span<const size_t> offset, std::span<const size_t> global,
                    std::span<const size_t> local, std::span<const ur_kernel_handle_t> alternatives,
                    const CommandSync &sync);
  void finalize();

  // Applies all of the updates or none. Replays that are already enqueued keep the old values.
  void update(std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates);

  // Enqueues the commands after `waitList` and after the previous replay.
  Replay replay(ur_queue_handle_t queue, std::span<const ur_event_handle_t> waitList);

  // Enqueues the commands without events, and with a barrier wherever one depends on an earlier one. It is
  // for a queue that records into a driver's own list. Nothing is added before or after them.
  void flatten(ur_queue_handle_t queue);

private:
  using Launch = ReplayedCommand::Launch;

  void add(std::unique_ptr<ReplayedCommand> command, const CommandSync &sync);
  void check(ur_kernel_handle_t kernel, std::span<const size_t> offset, std::span<const size_t> global,
             std::span<const size_t> local) const;
  ReplayedCommand &launchCommand(ur_exp_command_buffer_command_handle_t handle) const;
  Launch updated(const ReplayedCommand &command, const Launch &current,
                 const ur_exp_command_buffer_update_kernel_launch_desc_t &update) const;

  self::Retained<ur_context_handle_t> context_;
  ur_device_handle_t device_;
  ur_exp_command_buffer_desc_t descriptor_;
  TakeSnapshot takeSnapshot_;
  std::mutex mutex_;
  bool finalized_ = false;
  std::vector<std::unique_ptr<ReplayedCommand>> commands_;
  self::EventRef previous_;
};

} // namespace urchin
