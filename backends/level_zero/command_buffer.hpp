// Command buffers. The common code keeps the commands, and they are recorded into regular command lists.
#pragma once

#include "backends/common/commands/replay.hpp"
#include "backends/level_zero/queue.hpp"

namespace urchin::level_zero {

using Command = ReplayedCommand;

class CommandBuffer final : public ReplayedCommandBuffer {
public:
  CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor);
  ~CommandBuffer() override;

  void finalizeAndRecord();
  void updateAndForget(std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates);
  void enqueue(Queue &queue, const Sync &sync);

private:
  struct Recording;

  std::shared_ptr<Recording> record();
  std::shared_ptr<Recording> takeRecording();
  void forgetRecordings();
  Ref<Event> execute(Queue &queue, std::shared_ptr<Recording> recording, const Sync &sync);
  Ref<Event> enqueueOneByOne(Queue &queue, std::span<const ur_event_handle_t> waitList);

  Ref<Context> context_;
  Device &device_;
  std::mutex recordingsMutex_;
  Owned<ze_command_queue_handle_t> nativeQueue_;
  // False until it is finalized, and for commands that depend on where memory is at the time.
  bool recordable_ = false;
  std::deque<std::shared_ptr<Recording>> recordings_; // the one that ran longest ago first
  Ref<Event> previous_;
};

} // namespace urchin::level_zero
