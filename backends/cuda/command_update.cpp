// Changes to a finalized command buffer. The driver applies them to later launches of the graph only.
#include "generated/adapters/cuda/api.hpp"

#include <map>

namespace urchin::cuda {
namespace {

using LaunchUpdate = ur_exp_command_buffer_update_kernel_launch_desc_t;

template <typename Entry>
std::span<const Entry> newArguments(const Entry *list, uint32_t count) {
  if (!list && count != 0)
    fail(UR_RESULT_ERROR_INVALID_NULL_POINTER, "a list of ", count, " new arguments is null");
  return {list, count};
}

void applyArguments(KernelArguments &arguments, const LaunchUpdate &update) {
  for (const auto &change : newArguments(update.pNewPointerArgList, update.numNewPointerArgs))
    arguments.setPointer(change.argIndex, change.pNewPointerArg
                                              ? *static_cast<void *const *>(change.pNewPointerArg)
                                              : nullptr);
  for (const auto &change : newArguments(update.pNewMemObjArgList, update.numNewMemObjArgs))
    setBufferArgument(arguments, change.argIndex, asOptional<Mem>(change.hNewMemObjArg), change.pProperties);
  for (const auto &change : newArguments(update.pNewValueArgList, update.numNewValueArgs)) {
    if (change.pNewValueArg)
      arguments.setValue(change.argIndex, change.argSize, change.pNewValueArg);
    else
      arguments.setLocal(change.argIndex, change.argSize);
  }
}

void applyRange(RecordedLaunch &launch, const LaunchUpdate &update, const Device &device) {
  const NdRange old = launch.range;
  const uint32_t dimensions = update.newWorkDim;
  if (dimensions < 1 || dimensions > 3)
    fail(UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "a range has 1 to 3 dimensions, not ", dimensions);
  if (dimensions != old.dimensions && (!update.pNewGlobalWorkSize || !update.pNewGlobalWorkOffset))
    fail(UR_RESULT_ERROR_INVALID_VALUE, "a new number of dimensions needs a new global size and offset");
  launch.localSizeWasGiven =
      update.pNewLocalWorkSize || (launch.localSizeWasGiven && !update.pNewGlobalWorkSize);
  const auto sizes = [dimensions](const size_t *changed, const Size3 &kept) {
    return std::span(changed ? changed : kept.data(), dimensions);
  };
  launch.range = launch.kernel->on(device).resolve(
      sizes(update.pNewGlobalWorkOffset, old.offset), sizes(update.pNewGlobalWorkSize, old.global),
      launch.localSizeWasGiven ? sizes(update.pNewLocalWorkSize, old.local) : std::span<const size_t>());
}

void applyUpdate(RecordedLaunch &launch, const Command &command, const LaunchUpdate &update,
                 const Device &device) {
  if (Kernel *const kernel = asOptional<Kernel>(update.hNewKernel); kernel && kernel != launch.kernel.get()) {
    if (std::find(command.kernels.begin(), command.kernels.end(), Ref(kernel)) == command.kernels.end())
      fail(UR_RESULT_ERROR_INVALID_VALUE,
           "hNewKernel was not among the command's kernels when it was appended");
    const std::lock_guard lock(kernel->launching);
    launch.kernel = *kernel;
    launch.arguments = kernel->arguments();
  }
  applyArguments(launch.arguments, update);
  applyRange(launch, update, device);
  launch.bindTo(device);
}

template <typename Use>
void withDescription(RecordedLaunch &launch, const Device &device, Use &&use) {
  const std::lock_guard lock(launch.kernel->launching);
  use(PreparedLaunch(launch.kernel->on(device), launch.arguments, launch.range).description());
}

} // namespace

void CommandBuffer::requireUpdatable() const {
  if (!executable_ || !descriptor_.isUpdatable)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is not ",
         executable_ ? "updatable" : "finalized");
}

void CommandBuffer::update(std::span<const LaunchUpdate> updates) {
  const std::lock_guard lock(mutex_);
  for (const LaunchUpdate &update : updates)
    if (!update.hCommand)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommand is null");
  requireUpdatable();
  std::map<Command *, RecordedLaunch> changed;
  for (const LaunchUpdate &update : updates) {
    Command *const command = asOptional<Command>(update.hCommand);
    if (&command->owner != this || !command->launch)
      fail(UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP,
           "hCommand is not a kernel launch of this command buffer");
    applyUpdate(changed.try_emplace(command, *command->launch).first->second, *command, update, device_);
  }
  for (auto &entry : changed)
    withDescription(entry.second, device_, [](const CUDA_KERNEL_NODE_PARAMS &) {});

  const Current current(device_);
  bool buffersChanged = false;
  try {
    for (auto &entry : changed) {
      Command &command = *entry.first;
      RecordedLaunch &launch = entry.second;
      withDescription(launch, device_, [&](const CUDA_KERNEL_NODE_PARAMS &description) {
        driver().cuGraphExecKernelNodeSetParams(executable_.get(), command.workNode, &description);
      });
      const bool wasEmpty = command.launch->range.empty();
      buffersChanged |= !launch.buffers.empty() || !command.launch->buffers.empty();
      command.launch = std::move(launch);
      if (wasEmpty || command.launch->range.empty())
        driver().cuGraphNodeSetEnabled(executable_.get(), command.workNode, !command.launch->range.empty());
    }
  } catch (...) {
    listBuffers();
    throw;
  }
  if (buffersChanged)
    listBuffers();
}

ur_event_handle_t CommandBuffer::renewSignalEvent(Command &command) {
  const std::lock_guard lock(mutex_);
  requireUpdatable();
  if (!command.signalNode)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command was appended without an event");
  const Current current(device_);
  Ref<Event> event = makeSignalEvent(command.type);
  driver().cuGraphExecEventRecordNodeSetEvent(executable_.get(), command.signalNode, event->native());
  command.signalEvent = event;
  return std::move(event).handOut();
}

void CommandBuffer::replaceWaitEvents(Command &command, std::span<const ur_event_handle_t> events) {
  const std::lock_guard lock(mutex_);
  requireUpdatable();
  if (events.size() != command.waitNodes.size())
    fail(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "the command waits for ", command.waitNodes.size(),
         " events, not ", events.size());
  std::vector<CUevent> natives;
  for (const ur_event_handle_t event : events)
    natives.push_back(listedEvent(event).native());
  const Current current(device_);
  for (size_t index = 0; index < events.size(); ++index) {
    driver().cuGraphExecEventWaitNodeSetEvent(executable_.get(), command.waitNodes[index], natives[index]);
    command.waitEvents[index] = as<Event>(events[index]);
  }
}

void commandBufferUpdateKernelLaunchExp(CommandBuffer &commands, std::span<const LaunchUpdate> updates) {
  commands.update(updates);
}

void commandBufferUpdateSignalEventExp(Command &command, ur_event_handle_t &event) {
  event = command.owner.renewSignalEvent(command);
}

void commandBufferUpdateWaitEventsExp(Command &command, std::span<const ur_event_handle_t> events) {
  command.owner.replaceWaitEvents(command, events);
}

} // namespace urchin::cuda
