// Command lists, command queues, fences, and the commands that only order others.
#include "tests/level_zero/driver/lists.hpp"

#include "tests/level_zero/driver/entry.hpp"

namespace urchin::ze_test {
namespace {

// ZE_COMMAND_QUEUE_FLAG_IN_ORDER of API 1.7, which older headers lack.
constexpr uint32_t inOrderQueueFlag = ZE_BIT(1);

struct CommandQueue : Owned {
  uint32_t ordinal = 0;
  bool synchronous = false;
  Engine engine;
};

struct Fence : Signal {};

// Whether the test wants this barrier or wait ignored.
bool orderingDropped() {
  std::optional<uint64_t> &before = state().orderingsBeforeDrop;
  if (!before || (*before)-- != 0)
    return false;
  before.reset();
  return true;
}

void checkQueueDescription(const ze_command_queue_desc_t &description) {
  requireType(description, ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC);
  require(description.ordinal <= computeOrdinal && description.index < computeEngines, "there is no engine ",
          description.index, " in group ", description.ordinal);
  require(!state().basic || !(description.flags & inOrderQueueFlag), "in-order lists need API 1.7");
}

void createList(Context &context, Device &device, const ze_command_list_desc_t &description,
                ze_command_list_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC);
  const auto list = makeOwned<List>(context, &device);
  list->ordinal = description.commandQueueGroupOrdinal;
  publish(list, context, handle);
}

void createImmediateList(Context &context, Device &device, const ze_command_queue_desc_t &description,
                         ze_command_list_handle_t &handle) {
  checkQueueDescription(description);
  const auto list = makeOwned<List>(context, &device);
  list->ordinal = description.ordinal;
  list->immediate = true;
  list->synchronous = description.mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
  list->engine.inOrder = description.flags & inOrderQueueFlag;
  publish(list, context, handle);
}

void awaitList(List &list, uint64_t timeout) {
  require(list.immediate && !state().basic, "only an immediate list can be waited for, from API 1.6 on");
  await(list.engine.marker(), timeout);
}

void closeList(List &list) { list.closed = !list.immediate; }

void resetList(List &list) {
  require(list.uses == 0, "the list is still being executed");
  list.recorded.clear();
  list.closed = false;
}

void appendBarrier(List &list, ze_event_handle_t signal, uint32_t waitCount, ze_event_handle_t *waits) {
  // A barrier with a wait list does not wait for earlier commands.
  // One that orders nothing new is there only to set its event, and is never dropped.
  const bool orders = waitCount != 0 || (list.endsInWork && !list.engine.inOrder);
  const bool kept = !orders || !orderingDropped();
  append(list, {.afterEarlier = kept && waitCount == 0, .blocksLater = kept}, signal, kept ? waitCount : 0,
         waits);
  list.endsInWork = false;
}

void appendWait(List &list, uint32_t count, ze_event_handle_t *events) {
  append(list, {.blocksLater = true}, nullptr, count, events);
}

void appendSignal(List &list, ze_event_handle_t event) { append(list, {}, event, 0, nullptr); }

void appendReset(List &list, Event &event) {
  Command command{.reset = &event};
  use(list, command, event);
  append(list, std::move(command), nullptr, 0, nullptr);
}

void createQueue(Context &context, Device &device, const ze_command_queue_desc_t &description,
                 ze_command_queue_handle_t &handle) {
  checkQueueDescription(description);
  const auto queue = makeOwned<CommandQueue>(context, &device);
  queue->ordinal = description.ordinal;
  queue->synchronous = description.mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
  publish(queue, context, handle);
}

void awaitQueue(CommandQueue &queue, uint64_t timeout) { await(queue.engine.marker(), timeout); }

void executeLists(CommandQueue &queue, uint32_t count, ze_command_list_handle_t *lists,
                  ze_fence_handle_t fenceHandle) {
  Command end{.uses = {queue.shared_from_this()}, .afterEarlier = true};
  if (fenceHandle) {
    end.signal = &find<Fence>(fenceHandle);
    require(end.signal->parent.get() == &queue, "the fence belongs to another queue");
    end.uses.push_back(end.signal->shared_from_this());
  }
  for (const ze_command_list_handle_t handle : std::span(lists, count)) {
    List &list = find<List>(handle);
    require(list.closed, "the list is immediate, or was not closed");
    require(list.uses == 0, "the list is still being executed");
    require(list.context == queue.context && queue.device->isPartOf(list.device) &&
                list.ordinal == queue.ordinal,
            "the list is for another context, device or group of engines");
    for (const Command &command : list.recorded)
      queue.engine.submit(command);
    // The last event of a list does not show that the queue is done with it. Only this does.
    end.uses.push_back(list.shared_from_this());
  }
  queue.engine.submit(std::move(end));
  if (queue.synchronous)
    awaitQueue(queue, UINT64_MAX);
}

void createFence(CommandQueue &queue, const ze_fence_desc_t &description, ze_fence_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_FENCE_DESC);
  const auto fence = makeOwned<Fence>(*queue.context, queue.device);
  fence->signalled = description.flags & ZE_FENCE_FLAG_SIGNALED;
  publish(fence, queue, handle);
}

void awaitFence(Fence &fence, uint64_t timeout) { await(fence, timeout); }

void pollFence(Fence &fence) { await(fence, 0); }

void resetFence(Fence &fence) {
  require(fence.uses == 0, "an unfinished execution signals the fence");
  fence.signalled = false;
}

} // namespace

void use(const List &list, Command &command, Owned &resource) {
  require(resource.context == list.context, "the command uses an object of another context");
  require(!resource.device || list.device->isPartOf(resource.device),
          "the command uses an object of another device");
  command.uses.push_back(resource.shared_from_this());
}

void append(List &list, Command command, ze_event_handle_t signal, uint32_t waitCount,
            const ze_event_handle_t *waits) {
  require(!list.closed, "the list is closed");
  for (const ze_event_handle_t handle : std::span(waits, waitCount)) {
    Event &event = find<Event>(handle);
    use(list, command, event);
    if (!orderingDropped())
      command.waits.push_back(&event);
  }
  if (signal) {
    command.signal = &find<Event>(signal);
    use(list, command, *command.signal);
  }
  list.endsInWork = true;
  if (!list.immediate)
    return list.recorded.push_back(std::move(command));
  command.uses.push_back(list.shared_from_this());
  list.engine.submit(std::move(command));
  if (list.synchronous)
    await(list.engine.marker(), UINT64_MAX);
}

void bindListSynchronize(ze_result_t (*&slot)(ze_command_list_handle_t, uint64_t)) {
  Entry<awaitList>::bind(slot, "zeCommandListHostSynchronize");
}

void bindLists(ze_dditable_t &tables) {
  ZE_BIND(CommandList, Create, createList);
  ZE_BIND(CommandList, CreateImmediate, createImmediateList);
  ZE_BIND(CommandList, Destroy, destroy<List>);
  ZE_BIND(CommandList, Close, closeList);
  ZE_BIND(CommandList, Reset, resetList);
  ZE_BIND(CommandList, AppendBarrier, appendBarrier);
  ZE_BIND(CommandList, AppendWaitOnEvents, appendWait);
  ZE_BIND(CommandList, AppendSignalEvent, appendSignal);
  ZE_BIND(CommandList, AppendEventReset, appendReset);
  ZE_BIND(CommandQueue, Create, createQueue);
  ZE_BIND(CommandQueue, Destroy, destroy<CommandQueue>);
  ZE_BIND(CommandQueue, ExecuteCommandLists, executeLists);
  ZE_BIND(CommandQueue, Synchronize, awaitQueue);
  ZE_BIND(Fence, Create, createFence);
  ZE_BIND(Fence, Destroy, destroy<Fence>);
  ZE_BIND(Fence, HostSynchronize, awaitFence);
  ZE_BIND(Fence, QueryStatus, pollFence);
  ZE_BIND(Fence, Reset, resetFence);
}

} // namespace urchin::ze_test
