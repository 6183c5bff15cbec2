#include "backends/common/commands/replay.hpp"

#include <algorithm>
#include <map>

namespace urchin {
namespace {

template <typename T>
const T *dataOrNull(const std::vector<T> &items) {
  return items.empty() ? nullptr : items.data();
}

self::EventRef enqueueMarker(ur_queue_handle_t queue, const std::vector<ur_event_handle_t> &waitList) {
  self::EventRef event;
  self::check(self::api().Enqueue.pfnEventsWait(queue, waitList.size(), dataOrNull(waitList), event.out()));
  return event;
}

template <typename T>
std::span<const T> updatesIn(const T *list, uint32_t count) {
  if (!list && count != 0)
    fail(UR_RESULT_ERROR_INVALID_NULL_POINTER, "a list of ", count, " new arguments is null");
  return {list, count};
}

void updateArguments(KernelSnapshot &snapshot,
                     const ur_exp_command_buffer_update_kernel_launch_desc_t &update) {
  const auto &api = self::api().Kernel;
  const ur_kernel_handle_t kernel = snapshot.kernel.get();
  for (const auto &argument : updatesIn(update.pNewMemObjArgList, update.numNewMemObjArgs)) {
    self::check(api.pfnSetArgMemObj(kernel, argument.argIndex, argument.pProperties, argument.hNewMemObjArg));
    snapshot.buffers.emplace_back(argument.hNewMemObjArg);
  }
  for (const auto &argument : updatesIn(update.pNewPointerArgList, update.numNewPointerArgs)) {
    // Unlike in urKernelSetArgPointer, this is the address of the pointer.
    const auto *pointer = static_cast<const void *const *>(argument.pNewPointerArg);
    self::check(
        api.pfnSetArgPointer(kernel, argument.argIndex, argument.pProperties, pointer ? *pointer : nullptr));
  }
  for (const auto &argument : updatesIn(update.pNewValueArgList, update.numNewValueArgs))
    self::check(argument.pNewValueArg
                    ? api.pfnSetArgValue(kernel, argument.argIndex, argument.argSize, argument.pProperties,
                                         argument.pNewValueArg)
                    : api.pfnSetArgLocal(kernel, argument.argIndex, argument.argSize, nullptr));
}

} // namespace

ur_result_t ReplayedCommand::enqueue(ur_queue_handle_t queue, const std::vector<ur_event_handle_t> &waitList,
                                     ur_event_handle_t *event) const {
  if (enqueue_)
    return enqueue_(queue, waitList.size(), dataOrNull(waitList), event);
  return self::api().Enqueue.pfnKernelLaunch(queue, launch_.snapshot.kernel.get(), launch_.global.size(),
                                             dataOrNull(launch_.offset), launch_.global.data(),
                                             dataOrNull(launch_.local), 0, nullptr, waitList.size(),
                                             dataOrNull(waitList), event);
}

ReplayedCommandBuffer::ReplayedCommandBuffer(ur_context_handle_t context, ur_device_handle_t device,
                                             const ur_exp_command_buffer_desc_t &descriptor,
                                             TakeSnapshot takeSnapshot)
    : context_(context), device_(device), descriptor_(descriptor), takeSnapshot_(takeSnapshot) {
  descriptor_.stype = UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC;
  descriptor_.pNext = nullptr;
}

ReplayedCommandBuffer::~ReplayedCommandBuffer() = default;

void ReplayedCommandBuffer::append(ReplayedCommand::Enqueue enqueue, const CommandSync &sync) {
  auto command = std::make_unique<ReplayedCommand>();
  command->enqueue_ = std::move(enqueue);
  add(std::move(command), sync);
}

void ReplayedCommandBuffer::appendLaunch(ur_kernel_handle_t kernel, std::span<const size_t> offset,
                                         std::span<const size_t> global, std::span<const size_t> local,
                                         std::span<const ur_kernel_handle_t> alternatives,
                                         const CommandSync &sync) {
  if (std::find(alternatives.begin(), alternatives.end(), kernel) != alternatives.end())
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the kernel is among its own alternatives");
  check(kernel, offset, global, local);
  auto command = std::make_unique<ReplayedCommand>();
  command->launch_ = {takeSnapshot_(kernel),
                      kernel,
                      {offset.begin(), offset.end()},
                      {global.begin(), global.end()},
                      {local.begin(), local.end()}};
  command->kernels_.emplace_back(kernel);
  for (const ur_kernel_handle_t alternative : alternatives)
    command->kernels_.emplace_back(alternative);
  add(std::move(command), sync);
}

void ReplayedCommandBuffer::check(ur_kernel_handle_t kernel, std::span<const size_t> offset,
                                  std::span<const size_t> global, std::span<const size_t> local) const {
  const auto groupInfo = self::api().Kernel.pfnGetGroupInfo;
  resolveRange(offset, global, local,
               {self::ask<Size3>(groupInfo, kernel, device_, UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE)},
               {self::ask<Size3>(self::api().Device.pfnGetInfo, device_, UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES),
                self::ask<size_t>(groupInfo, kernel, device_, UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE)});
}

void ReplayedCommandBuffer::add(std::unique_ptr<ReplayedCommand> command, const CommandSync &sync) {
  if (sync.event || !sync.eventWaitList.empty())
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "commands take sync points, not events, on this device");
  if (sync.command && !descriptor_.isUpdatable)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "only an updatable command buffer gives out command handles");
  const std::lock_guard lock(mutex_);
  if (finalized_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is already finalized");

  // A sync point is the index of its command.
  const auto index = static_cast<ur_exp_command_buffer_sync_point_t>(commands_.size());
  if (!descriptor_.isInOrder)
    command->dependencies_.assign(sync.syncPointWaitList.begin(), sync.syncPointWaitList.end());
  else if (index != 0)
    command->dependencies_ = {index - 1};
  for (const auto dependency : command->dependencies_)
    if (dependency >= index)
      fail(UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP, "the command buffer has no sync point ",
           dependency);

  command->owner_ = this;
  commands_.push_back(std::move(command));
  for (const auto dependency : commands_.back()->dependencies_)
    commands_[dependency]->isLeaf_ = false;
  if (sync.syncPoint)
    *sync.syncPoint = index;
  if (sync.command)
    *sync.command = commands_.back()->handle();
}

void ReplayedCommandBuffer::finalize() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(finalized_, true))
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is already finalized");
}

ReplayedCommand &ReplayedCommandBuffer::launchCommand(ur_exp_command_buffer_command_handle_t handle) const {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "hCommand is null");
  auto &command = as<ReplayedCommand>(handle);
  if (command.owner_ != this || command.enqueue_)
    fail(UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP,
         "hCommand is not a kernel launch of this command buffer");
  return command;
}

ReplayedCommandBuffer::Launch
ReplayedCommandBuffer::updated(const ReplayedCommand &command, const Launch &current,
                               const ur_exp_command_buffer_update_kernel_launch_desc_t &update) const {
  const uint32_t dimensions = update.newWorkDim;
  if (dimensions < 1 || dimensions > 3)
    fail(UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "a range has 1 to 3 dimensions, not ", dimensions);
  if (dimensions != current.global.size() && (!update.pNewGlobalWorkSize || !update.pNewGlobalWorkOffset))
    fail(UR_RESULT_ERROR_INVALID_VALUE, "a new number of dimensions needs a new global size and offset");
  const ur_kernel_handle_t kernel = update.hNewKernel ? update.hNewKernel : current.original;
  if (std::none_of(command.kernels_.begin(), command.kernels_.end(),
                   [kernel](const auto &allowed) { return allowed.get() == kernel; }))
    fail(UR_RESULT_ERROR_INVALID_VALUE,
         "hNewKernel was not among the command's kernels when it was appended");

  Launch launch{takeSnapshot_(kernel == current.original ? current.snapshot.kernel.get() : kernel), kernel,
                current.offset, current.global, current.local};
  if (update.pNewGlobalWorkOffset)
    launch.offset.assign(update.pNewGlobalWorkOffset, update.pNewGlobalWorkOffset + dimensions);
  if (update.pNewGlobalWorkSize) {
    launch.global.assign(update.pNewGlobalWorkSize, update.pNewGlobalWorkSize + dimensions);
    launch.local.clear();
  }
  if (update.pNewLocalWorkSize)
    launch.local.assign(update.pNewLocalWorkSize, update.pNewLocalWorkSize + dimensions);
  check(kernel, launch.offset, launch.global, launch.local);
  updateArguments(launch.snapshot, update);
  return launch;
}

void ReplayedCommandBuffer::update(
    std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates) {
  const std::lock_guard lock(mutex_);
  if (!descriptor_.isUpdatable || !finalized_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is not ",
         finalized_ ? "updatable" : "finalized");
  std::map<ReplayedCommand *, Launch> staged;
  for (const auto &update : updates) {
    ReplayedCommand &command = launchCommand(update.hCommand);
    const auto earlier = staged.find(&command);
    staged.insert_or_assign(
        &command, updated(command, earlier != staged.end() ? earlier->second : command.launch_, update));
  }
  for (auto &[command, launch] : staged)
    command->launch_ = std::move(launch);
}

ReplayedCommandBuffer::Replay ReplayedCommandBuffer::replay(ur_queue_handle_t queue,
                                                            std::span<const ur_event_handle_t> waitList) {
  const auto queueInfo = self::api().Queue.pfnGetInfo;
  if (self::ask<ur_context_handle_t>(queueInfo, queue, UR_QUEUE_INFO_CONTEXT) != context_.get() ||
      self::ask<ur_device_handle_t>(queueInfo, queue, UR_QUEUE_INFO_DEVICE) != device_)
    fail(UR_RESULT_ERROR_INVALID_QUEUE, "the queue has another context or device than the command buffer");
  const bool needsEvents = self::ask<ur_queue_flags_t>(queueInfo, queue, UR_QUEUE_INFO_FLAGS) &
                           UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  const std::lock_guard lock(mutex_);
  if (!finalized_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is not finalized");

  std::vector<ur_event_handle_t> before(waitList.begin(), waitList.end());
  if (previous_ && !self::hasEnded(previous_.get()))
    before.push_back(previous_.get());
  self::EventRef begin = enqueueMarker(queue, before);

  // The order of appending satisfies every dependency, so an in-order queue needs no more than that.
  std::vector<self::EventRef> events(needsEvents ? commands_.size() : 0);
  std::vector<ur_event_handle_t> leaves;
  for (size_t index = 0; index < commands_.size(); ++index) {
    const ReplayedCommand &command = *commands_[index];
    if (!needsEvents) {
      self::check(command.enqueue(queue, {}, nullptr));
      continue;
    }
    before.clear();
    for (const auto dependency : command.dependencies_)
      before.push_back(events[dependency].get());
    if (before.empty())
      before.push_back(begin.get());
    self::check(command.enqueue(queue, before, events[index].out()));
    if (command.isLeaf_)
      leaves.push_back(events[index].get());
  }
  previous_ = enqueueMarker(queue, leaves);
  return {std::move(begin), previous_};
}

void ReplayedCommandBuffer::flatten(ur_queue_handle_t queue) {
  const std::lock_guard lock(mutex_);
  if (!finalized_)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the command buffer is not finalized");
  size_t firstAfterBarrier = 0;
  for (size_t index = 0; index < commands_.size(); ++index) {
    const ReplayedCommand &command = *commands_[index];
    if (std::any_of(command.dependencies_.begin(), command.dependencies_.end(),
                    [firstAfterBarrier](size_t dependency) { return dependency >= firstAfterBarrier; })) {
      self::check(self::api().Enqueue.pfnEventsWaitWithBarrier(queue, 0, nullptr, nullptr));
      firstAfterBarrier = index;
    }
    self::check(command.enqueue(queue, {}, nullptr));
  }
}

} // namespace urchin
