// Turns each kind of command into nodes of a graph.
#include "backends/cuda/copy.hpp"
#include "backends/cuda/location.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

using BufferUses = std::initializer_list<BufferAccess>;

void holdBuffers(Command &command, BufferUses buffers) {
  command.buffers = buffers;
  for (const BufferAccess &use : buffers)
    command.resources.push_back(std::make_shared<Ref<Mem>>(as<Mem>(use.buffer)));
}

void addCopy(CommandBuffer &commands, NodeChain &chain, const Copy &copy) {
  if (copy.extent.width == 0)
    return;
  commands.context().pinned().split(copy, [&](const Copy &piece) {
    describeCopy(piece, commands.device(), [&](const CUDA_MEMCPY3D &part) {
      chain.add(driver().cuGraphAddMemcpyNode, &part, commands.device().context());
    });
  });
}

void recordCopy(CommandBuffer &commands, ur_command_t type, const Copy &copy, BufferUses buffers,
                const CommandSync &sync) {
  commands.append(type, sync, [&](Command &command, NodeChain &chain) {
    holdBuffers(command, buffers);
    addCopy(commands, chain, copy);
  });
}

void recordFill(CommandBuffer &commands, ur_command_t type, const Fill &fill, BufferUses buffers,
                const CommandSync &sync) {
  commands.append(type, sync, [&](Command &command, NodeChain &chain) {
    holdBuffers(command, buffers);
    if (locate(fill.to).isReachableFrom(commands.device())) {
      const auto launch = std::make_shared<FillLaunch>(fill, commands.context(), commands.device());
      chain.add(driver().cuGraphAddKernelNode, &launch->description());
      command.resources.push_back(launch);
      return;
    }
    // Replays may still read the seed when the command buffer is released.
    auto owned = std::make_shared<FillPlan>(fill);
    const FillPlan &plan = *owned;
    command.resources.emplace_back(nullptr, [owned, context = &commands.context()](void *) mutable {
      context->retire(std::move(owned));
    });
    for (const Copy &copy : plan.copies)
      addCopy(commands, chain, copy);
  });
}

void recordRead(CommandBuffer &commands, ur_command_t type, Mem &mem, const Region &from, void *host,
                const Region &to, const CommandSync &sync) {
  recordCopy(commands, type, Copy::between(host, to, lowering::baseOf(commands, mem, from), from),
             {{mem.handle(), Access::Read}}, sync);
}

void recordWrite(CommandBuffer &commands, ur_command_t type, Mem &mem, const Region &to, const void *host,
                 const Region &from, const CommandSync &sync) {
  recordCopy(commands, type, Copy::between(lowering::baseOf(commands, mem, to), to, host, from),
             {{mem.handle(), Access::Write}}, sync);
}

void recordBufferCopy(CommandBuffer &commands, ur_command_t type, Mem &source, const Region &from,
                      Mem &target, const Region &to, const CommandSync &sync) {
  recordCopy(commands, type,
             Copy::between(lowering::baseOf(commands, target, to), to,
                           lowering::baseOf(commands, source, from), from),
             {{source.handle(), Access::Read}, {target.handle(), Access::Write}}, sync);
}

// A graph has no node for a hint, so the command only keeps its place.
void recordHint(CommandBuffer &commands, ur_command_t type, const void *memory, size_t size,
                const CommandSync &sync) {
  commands.context().usm().requireWithin(memory, size);
  commands.append(type, sync, [](Command &, NodeChain &) {});
}

} // namespace

void RecordedLaunch::bindTo(const Device &device) {
  bindBuffers(arguments, device);
  std::vector<Ref<Mem>> used;
  for (const BufferAccess &use : arguments.buffers())
    used.emplace_back(as<Mem>(use.buffer));
  buffers = std::move(used);
}

void commandBufferAppendKernelLaunchExp(CommandBuffer &commands, Kernel &kernel,
                                        std::span<const size_t> offset, std::span<const size_t> global,
                                        std::span<const size_t> local,
                                        std::span<const ur_kernel_handle_t> alternatives,
                                        const CommandSync &sync) {
  DeviceKernel &instance = kernel.on(commands.device());
  const NdRange range = instance.resolve(offset, global, local);
  commands.append(UR_COMMAND_KERNEL_LAUNCH, sync, [&](Command &command, NodeChain &chain) {
    command.kernels.emplace_back(kernel);
    for (const ur_kernel_handle_t alternative : alternatives)
      command.kernels.emplace_back(asOptional<Kernel>(alternative));
    const std::lock_guard lock(kernel.launching);
    RecordedLaunch &launch =
        command.launch.emplace(RecordedLaunch{kernel, kernel.arguments(), range, !local.empty()});
    launch.bindTo(commands.device());
    chain.add(driver().cuGraphAddKernelNode,
              &PreparedLaunch(instance, launch.arguments, range).description());
  });
}

void commandBufferAppendUSMMemcpyExp(CommandBuffer &commands, void *to, const void *from, size_t size,
                                     const CommandSync &sync) {
  recordCopy(commands, UR_COMMAND_USM_MEMCPY, Copy::linear(to, from, size), {}, sync);
}

void commandBufferAppendUSMFillExp(CommandBuffer &commands, void *to, const void *pattern, size_t patternSize,
                                   size_t size, const CommandSync &sync) {
  recordFill(commands, UR_COMMAND_USM_FILL, Fill::linear(to, pattern, patternSize, size), {}, sync);
}

void commandBufferAppendMemBufferFillExp(CommandBuffer &commands, Mem &mem, const void *pattern,
                                         size_t patternSize, size_t offset, size_t size,
                                         const CommandSync &sync) {
  std::byte *base = lowering::baseOf(commands, mem, Region::linear(offset, size));
  recordFill(commands, UR_COMMAND_MEM_BUFFER_FILL, Fill::linear(base + offset, pattern, patternSize, size),
             {{mem.handle(), Access::Write}}, sync);
}

void commandBufferAppendMemBufferReadExp(CommandBuffer &commands, Mem &mem, size_t offset, size_t size,
                                         void *host, const CommandSync &sync) {
  recordRead(commands, UR_COMMAND_MEM_BUFFER_READ, mem, Region::linear(offset, size), host,
             Region::linear(0, size), sync);
}

void commandBufferAppendMemBufferWriteExp(CommandBuffer &commands, Mem &mem, size_t offset, size_t size,
                                          const void *host, const CommandSync &sync) {
  recordWrite(commands, UR_COMMAND_MEM_BUFFER_WRITE, mem, Region::linear(offset, size), host,
              Region::linear(0, size), sync);
}

void commandBufferAppendMemBufferCopyExp(CommandBuffer &commands, Mem &source, Mem &target,
                                         size_t sourceOffset, size_t targetOffset, size_t size,
                                         const CommandSync &sync) {
  recordBufferCopy(commands, UR_COMMAND_MEM_BUFFER_COPY, source, Region::linear(sourceOffset, size), target,
                   Region::linear(targetOffset, size), sync);
}

void commandBufferAppendMemBufferReadRectExp(CommandBuffer &commands, Mem &mem, ur_rect_offset_t bufferOrigin,
                                             ur_rect_offset_t hostOrigin, ur_rect_region_t extent,
                                             size_t bufferRowPitch, size_t bufferSlicePitch,
                                             size_t hostRowPitch, size_t hostSlicePitch, void *host,
                                             const CommandSync &sync) {
  recordRead(commands, UR_COMMAND_MEM_BUFFER_READ_RECT, mem,
             Region::box(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch), host,
             Region::box(hostOrigin, extent, hostRowPitch, hostSlicePitch), sync);
}

void commandBufferAppendMemBufferWriteRectExp(CommandBuffer &commands, Mem &mem,
                                              ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin,
                                              ur_rect_region_t extent, size_t bufferRowPitch,
                                              size_t bufferSlicePitch, size_t hostRowPitch,
                                              size_t hostSlicePitch, void *host, const CommandSync &sync) {
  recordWrite(commands, UR_COMMAND_MEM_BUFFER_WRITE_RECT, mem,
              Region::box(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch), host,
              Region::box(hostOrigin, extent, hostRowPitch, hostSlicePitch), sync);
}

void commandBufferAppendMemBufferCopyRectExp(CommandBuffer &commands, Mem &source, Mem &target,
                                             ur_rect_offset_t sourceOrigin, ur_rect_offset_t targetOrigin,
                                             ur_rect_region_t extent, size_t sourceRowPitch,
                                             size_t sourceSlicePitch, size_t targetRowPitch,
                                             size_t targetSlicePitch, const CommandSync &sync) {
  recordBufferCopy(commands, UR_COMMAND_MEM_BUFFER_COPY_RECT, source,
                   Region::box(sourceOrigin, extent, sourceRowPitch, sourceSlicePitch), target,
                   Region::box(targetOrigin, extent, targetRowPitch, targetSlicePitch), sync);
}

void commandBufferAppendUSMPrefetchExp(CommandBuffer &commands, const void *memory, size_t size,
                                       ur_usm_migration_flags_t, const CommandSync &sync) {
  recordHint(commands, UR_COMMAND_USM_PREFETCH, memory, size, sync);
}

void commandBufferAppendUSMAdviseExp(CommandBuffer &commands, const void *memory, size_t size,
                                     ur_usm_advice_flags_t, const CommandSync &sync) {
  recordHint(commands, UR_COMMAND_USM_ADVISE, memory, size, sync);
}

void commandBufferAppendNativeCommandExp(CommandBuffer &commands,
                                         ur_exp_command_buffer_native_command_function_t record, void *data,
                                         CommandBuffer *child,
                                         std::span<const ur_exp_command_buffer_sync_point_t> waitList,
                                         ur_exp_command_buffer_sync_point_t *syncPoint) {
  if (!child || child == &commands)
    fail(UR_RESULT_ERROR_INVALID_VALUE,
         "a native command is recorded into a child command buffer of its own");
  const Current current(commands.device());
  record(data);
  commands.append(UR_COMMAND_ENQUEUE_NATIVE_EXP, {waitList, {}, syncPoint},
                  [&](Command &command, NodeChain &chain) {
                    commands.adopt(*child, command);
                    chain.add(driver().cuGraphAddChildGraphNode, child->native());
                  });
}

} // namespace urchin::cuda
