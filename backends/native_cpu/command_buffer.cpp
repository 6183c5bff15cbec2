#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

KernelSnapshot snapshotOf(ur_kernel_handle_t handle) {
  auto &original = as<Kernel>(handle);
  auto copy = make<Kernel>(*original.program, original.name);
  copy->arguments() = original.arguments();
  KernelSnapshot snapshot{self::Retained(copy->handle())};
  for (const BufferAccess &use : copy->arguments().buffers())
    snapshot.buffers.emplace_back(use.buffer);
  return snapshot;
}

} // namespace

void commandBufferCreateExp(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor,
                            ur_exp_command_buffer_handle_t &commands) {
  context.usm().indexOf(device.handle());
  commands = make<CommandBuffer>(context.handle(), device.handle(), descriptor, snapshotOf).handOut();
}

void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commands, const Sync &sync) {
  const CommandBuffer::Replay replay = commands.replay(queue.handle(), sync.eventWaitList);
  if (sync.event)
    *sync.event = make<Event>(queue, UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP,
                              as<Event>(replay.begin.get()).first, as<Event>(replay.end.get()).last)
                      .handOut();
}

} // namespace urchin::native_cpu
