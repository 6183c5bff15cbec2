#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

// A list cannot be executed while it still runs, and enqueueing must not wait. So there are several, and
// past these the commands go to the queue one by one.
constexpr size_t maxRecordings = 4;

} // namespace

// The list waits for `go` and sets `done`. Each execution ties those two into the queue's stream.
struct CommandBuffer::Recording {
  Recording(Context &context, Device &device, const Owned<ze_command_queue_handle_t> &queue)
      : go(context.signals().take(false)), done(context.signals().take(false)),
        list(context.native(), device, queue) {
    stream = std::make_shared<Stream>(context.native(), context.signals(), device, list);
  }

  SignalRef go, done;
  SignalRef lastUse;              // after which the stream has no more use for the two
  std::shared_ptr<Stream> stream; // keeps what the commands read
  RegularList list;               // last, since its destructor waits for the execution
};

CommandBuffer::CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor)
    : ReplayedCommandBuffer(context.handle(), device.handle(), descriptor, Kernel::snapshot),
      context_(context), device_(device) {
  context.indexOf(device);
  const ze_command_queue_desc_t description{.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                            .ordinal = device.facts().ordinal,
                                            .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
  ze_command_queue_handle_t queue = nullptr;
  ZE_CALL(zeCommandQueueCreate, context.native(), device.native(), &description, &queue);
  nativeQueue_ = own(queue, ze().zeCommandQueueDestroy);
}

CommandBuffer::~CommandBuffer() { forgetRecordings(); }

void CommandBuffer::forgetRecordings() {
  for (; !recordings_.empty(); recordings_.pop_front())
    context_->retire(std::move(recordings_.front()));
}

// Null if the commands cannot be recorded.
std::shared_ptr<CommandBuffer::Recording> CommandBuffer::record() {
  auto recording = std::make_shared<Recording>(*context_, device_, nativeQueue_);
  const ze_command_list_handle_t list = recording->list.native();
  ze_event_handle_t go = recording->go->native();
  appendBarrier({list, nullptr, 1, &go});
  try {
    flatten(make<Queue>(*context_, recording->stream, UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)->handle());
  } catch (const Error &error) {
    if (error.result() != UR_RESULT_ERROR_UNSUPPORTED_FEATURE)
      throw;
    logInfo("a command buffer will be enqueued command by command: ", error.what());
    recordable_ = false;
    return nullptr;
  }
  appendBarrier({list, recording->done->native()});
  recording->list.close();
  return recording;
}

// One that is ready to run, or null.
std::shared_ptr<CommandBuffer::Recording> CommandBuffer::takeRecording() {
  if (recordings_.empty() || (recordings_.front()->lastUse && !recordings_.front()->lastUse->hasEnded()))
    return recordable_ && recordings_.size() < maxRecordings ? record() : nullptr;
  std::shared_ptr<Recording> recording = std::move(recordings_.front());
  recordings_.pop_front();
  if (std::exchange(recording->lastUse, nullptr)) {
    recording->go->reset();
    recording->done->reset();
  }
  return recording;
}

void CommandBuffer::finalizeAndRecord() {
  const std::lock_guard lock(recordingsMutex_);
  finalize();
  recordable_ = true;
  // An updatable one may still lack arguments.
  if (!descriptor().isUpdatable)
    if (std::shared_ptr<Recording> recording = record())
      recordings_.push_back(std::move(recording));
}

void CommandBuffer::updateAndForget(
    std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates) {
  const std::lock_guard lock(recordingsMutex_);
  update(updates);
  forgetRecordings();
  recordable_ = true;
}

// The three steps reach the driver in the order in which they run, since both queues may share an engine.
Ref<Event> CommandBuffer::execute(Queue &queue, std::shared_ptr<Recording> recording, const Sync &sync) {
  bool started = false;
  const auto append = [&](const Parts &parts) {
    started = true;
    appendBarrier({parts.list, recording->go->native()});
    recording->list.execute();
    ze_event_handle_t done = recording->done->native();
    appendBarrier({parts.list, nullptr, 1, &done});
  };
  ur_event_handle_t handle = nullptr;
  try {
    queue.submit(
        {UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP, {sync.eventWaitList, &handle}},
        [&](Stream &stream, const Ordering &ordering) { return stream.submitParts(ordering, append); });
  } catch (...) {
    // The stream may not know of the execution, so it must end before anything that it uses can be freed.
    if (started)
      context_->drain();
    throw;
  }
  Ref<Event> event = Ref<Event>::adopt(&as<Event>(handle));
  recording->lastUse = event->signals.last;
  recordings_.push_back(std::move(recording));
  return event;
}

Ref<Event> CommandBuffer::enqueueOneByOne(Queue &queue, std::span<const ur_event_handle_t> waitList) {
  const Replay markers = replay(queue.handle(), waitList);
  return spanning(as<Event>(markers.begin.get()), as<Event>(markers.end.get()),
                  UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP);
}

void CommandBuffer::enqueue(Queue &queue, const Sync &sync) {
  if (&queue.context() != context_.get() || &queue.device() != &device_)
    fail(UR_RESULT_ERROR_INVALID_QUEUE, "the queue has another context or device than the command buffer");
  const std::lock_guard lock(recordingsMutex_);
  std::vector<ur_event_handle_t> waitList(sync.eventWaitList.begin(), sync.eventWaitList.end());
  if (previous_)
    waitList.push_back(previous_->handle());
  std::shared_ptr<Recording> recording = queue.stream().isImmediate() ? takeRecording() : nullptr;
  previous_ = recording ? execute(queue, std::move(recording), {waitList}) : enqueueOneByOne(queue, waitList);
  if (sync.event)
    *sync.event = Ref<Event>(previous_).handOut();
}

void commandBufferCreateExp(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor,
                            ur_exp_command_buffer_handle_t &handle) {
  handle = (new CommandBuffer(context, device, descriptor))->handle();
}

void commandBufferFinalizeExp(CommandBuffer &commands) { commands.finalizeAndRecord(); }

void commandBufferUpdateKernelLaunchExp(
    CommandBuffer &commands, std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates) {
  commands.updateAndForget(updates);
}

void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commands, const Sync &sync) {
  commands.enqueue(queue, sync);
}

} // namespace urchin::level_zero
