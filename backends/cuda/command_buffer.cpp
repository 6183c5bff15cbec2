// The life of a command buffer. command_recording.cpp has the commands, and command_update.cpp their updates.
#include "backends/cuda/enqueuing.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {

NodeChain::~NodeChain() {
  for (const CUgraphNode node : added_)
    driver().cuGraphDestroyNode.attempt(node);
}

CommandBuffer::CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor)
    : context_(context), device_(device),
      descriptor_{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr, descriptor.isUpdatable,
                  descriptor.isInOrder, descriptor.enableProfiling} {
  const Current current(device);
  CUgraph graph = nullptr;
  driver().cuGraphCreate(&graph, 0);
  graph_.reset(graph);
}

std::vector<CUgraphNode> CommandBuffer::dependenciesOf(const CommandSync &sync) const {
  std::vector<CUgraphNode> nodes;
  if (descriptor_.isInOrder) {
    if (!commands_.empty())
      nodes.push_back(commands_.back()->lastNode());
    return nodes;
  }
  for (const ur_exp_command_buffer_sync_point_t point : sync.syncPointWaitList) {
    if (point >= commands_.size())
      fail(UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP, "the command buffer has no sync point ",
           point);
    // The driver refuses a dependency that is listed twice.
    if (const CUgraphNode node = commands_[point]->lastNode();
        std::find(nodes.begin(), nodes.end(), node) == nodes.end())
      nodes.push_back(node);
  }
  return nodes;
}

Ref<Event> CommandBuffer::makeSignalEvent(ur_command_t type) {
  Owned<CUevent> native = createEvent();
  Ref<Event> event = make<Event>(*context_, type, native.get(), true);
  static_cast<void>(native.release());
  return event;
}

void CommandBuffer::append(ur_command_t type, const CommandSync &sync,
                           const std::function<void(Command &, NodeChain &)> &addWork) {
  if (sync.command && !descriptor_.isUpdatable)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "only an updatable command buffer gives out command handles");
  const std::lock_guard lock(mutex_);
  if (executable_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is already finalized");
  const Current current(device_);
  auto command = std::make_unique<Command>(*this, type);
  NodeChain chain(graph_.get(), dependenciesOf(sync));
  for (const ur_event_handle_t handle : sync.eventWaitList) {
    Event &event = listedEvent(handle);
    command->waitEvents.emplace_back(event);
    command->waitNodes.push_back(chain.add(driver().cuGraphAddEventWaitNode, event.native()));
  }
  addWork(*command, chain);
  command->workNode = chain.last() ? chain.last() : chain.add(driver().cuGraphAddEmptyNode);
  if (sync.event) {
    command->signalEvent = makeSignalEvent(type);
    command->signalNode = chain.add(driver().cuGraphAddEventRecordNode, command->signalEvent->native());
  }
  const Command &added = *commands_.emplace_back(std::move(command));
  chain.keep();

  if (sync.syncPoint)
    *sync.syncPoint = static_cast<ur_exp_command_buffer_sync_point_t>(commands_.size() - 1);
  if (sync.event)
    *sync.event = Ref(added.signalEvent).handOut();
  if (sync.command)
    *sync.command = added.handle();
}

void CommandBuffer::adopt(CommandBuffer &child, Command &command) {
  const std::lock_guard lock(child.mutex_);
  child.listBuffers();
  command.buffers = child.buffers_;
  command.resources.push_back(std::make_shared<Ref<CommandBuffer>>(child));
}

void CommandBuffer::listBuffers() {
  buffers_.clear();
  for (const auto &command : commands_) {
    const std::span<const BufferAccess> uses =
        command->launch ? command->launch->arguments.buffers() : command->buffers;
    buffers_.insert(buffers_.end(), uses.begin(), uses.end());
  }
}

void CommandBuffer::finalize() {
  const std::lock_guard lock(mutex_);
  if (executable_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is already finalized");
  const Current current(device_);
  CUgraphExec instance = nullptr;
  driver().cuGraphInstantiateWithFlags(&instance, graph_.get(), 0);
  Owned<CUgraphExec> executable(instance);
  for (const auto &command : commands_)
    if (command->launch && command->launch->range.empty())
      driver().cuGraphNodeSetEnabled(instance, command->workNode, 0);
  listBuffers();
  executable_ = std::move(executable);
}

// The driver runs the launches of one graph one after the other, whatever their streams.
void CommandBuffer::replay(Queue &queue, const Sync &sync) {
  if (&queue.device() != &device_ || &queue.context() != context_.get())
    fail(UR_RESULT_ERROR_INVALID_QUEUE, "the queue has another context or device than the command buffer");
  const std::lock_guard lock(mutex_);
  if (!executable_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is not finalized");
  withBuffers<Mem>(queue, buffers_, sync, [&](const Sync &after) {
    Enqueuing command(queue, {UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP, after});
    driver().cuGraphLaunch(executable_.get(), command.native());
    command.finish();
  });
}

void commandBufferCreateExp(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor,
                            ur_exp_command_buffer_handle_t &commands) {
  context.usm().indexOf(device.handle());
  commands = make<CommandBuffer>(context, device, descriptor).handOut();
}

void commandBufferFinalizeExp(CommandBuffer &commands) { commands.finalize(); }
void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commands, const Sync &sync) {
  commands.replay(queue, sync);
}
ur_exp_command_buffer_desc_t query(CommandBuffer &commands, info::Descriptor) {
  return commands.descriptor();
}

void commandBufferGetNativeHandleExp(CommandBuffer &commands, ur_native_handle_t &native) {
  requireNativeHandles();
  native = reinterpret_cast<ur_native_handle_t>(commands.native());
}

} // namespace urchin::cuda
