// The command-buffer functions over ReplayedCommandBuffer, as `shared` items. A backend writes
// commandBufferCreateExp and enqueueCommandBufferExp itself.
#pragma once

#include "backends/common/commands/replay.hpp"

namespace urchin {

// The recorders check their arguments at once, so that a mistake is reported where it is made.
namespace record {

using Enqueue = ReplayedCommand::Enqueue;

// Where a rectangular copy finds its bytes on one side.
struct Side {
  ur_rect_offset_t origin;
  size_t rowPitch, slicePitch;
};

Enqueue read(ur_mem_handle_t buffer, size_t offset, size_t size, void *host);
Enqueue write(ur_mem_handle_t buffer, size_t offset, size_t size, const void *host);
Enqueue copy(ur_mem_handle_t source, ur_mem_handle_t target, size_t sourceOffset, size_t targetOffset,
             size_t size);
Enqueue fill(ur_mem_handle_t buffer, const void *pattern, size_t patternSize, size_t offset, size_t size);
Enqueue readRect(ur_mem_handle_t buffer, Side from, void *host, Side to, ur_rect_region_t extent);
Enqueue writeRect(ur_mem_handle_t buffer, Side to, void *host, Side from, ur_rect_region_t extent);
Enqueue copyRect(ur_mem_handle_t source, Side from, ur_mem_handle_t target, Side to, ur_rect_region_t extent);

} // namespace record

namespace shared {

inline void commandBufferFinalizeExp(ReplayedCommandBuffer &commands) { commands.finalize(); }

inline ur_exp_command_buffer_desc_t query(ReplayedCommandBuffer &commands, info::Descriptor) {
  return commands.descriptor();
}

inline void commandBufferUpdateKernelLaunchExp(
    ReplayedCommandBuffer &commands,
    std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates) {
  commands.update(updates);
}

template <typename Kernel>
void commandBufferAppendKernelLaunchExp(ReplayedCommandBuffer &commands, Kernel &kernel,
                                        std::span<const size_t> offset, std::span<const size_t> global,
                                        std::span<const size_t> local,
                                        std::span<const ur_kernel_handle_t> alternatives,
                                        const CommandSync &sync) {
  commands.appendLaunch(kernel.handle(), offset, global, local, alternatives, sync);
}

void commandBufferAppendUSMMemcpyExp(ReplayedCommandBuffer &commands, void *to, const void *from, size_t size,
                                     const CommandSync &sync);
void commandBufferAppendUSMFillExp(ReplayedCommandBuffer &commands, void *to, const void *pattern,
                                   size_t patternSize, size_t size, const CommandSync &sync);
void commandBufferAppendUSMPrefetchExp(ReplayedCommandBuffer &commands, const void *memory, size_t size,
                                       ur_usm_migration_flags_t flags, const CommandSync &sync);
void commandBufferAppendUSMAdviseExp(ReplayedCommandBuffer &commands, const void *memory, size_t size,
                                     ur_usm_advice_flags_t advice, const CommandSync &sync);

template <typename Mem>
void commandBufferAppendMemBufferReadExp(ReplayedCommandBuffer &commands, Mem &mem, size_t offset,
                                         size_t size, void *host, const CommandSync &sync) {
  commands.append(record::read(mem.handle(), offset, size, host), sync);
}

template <typename Mem>
void commandBufferAppendMemBufferWriteExp(ReplayedCommandBuffer &commands, Mem &mem, size_t offset,
                                          size_t size, const void *host, const CommandSync &sync) {
  commands.append(record::write(mem.handle(), offset, size, host), sync);
}

template <typename Mem>
void commandBufferAppendMemBufferCopyExp(ReplayedCommandBuffer &commands, Mem &source, Mem &target,
                                         size_t sourceOffset, size_t targetOffset, size_t size,
                                         const CommandSync &sync) {
  commands.append(record::copy(source.handle(), target.handle(), sourceOffset, targetOffset, size), sync);
}

template <typename Mem>
void commandBufferAppendMemBufferFillExp(ReplayedCommandBuffer &commands, Mem &mem, const void *pattern,
                                         size_t patternSize, size_t offset, size_t size,
                                         const CommandSync &sync) {
  commands.append(record::fill(mem.handle(), pattern, patternSize, offset, size), sync);
}

template <typename Mem>
void commandBufferAppendMemBufferReadRectExp(ReplayedCommandBuffer &commands, Mem &mem,
                                             ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin,
                                             ur_rect_region_t extent, size_t bufferRowPitch,
                                             size_t bufferSlicePitch, size_t hostRowPitch,
                                             size_t hostSlicePitch, void *host, const CommandSync &sync) {
  commands.append(record::readRect(mem.handle(), {bufferOrigin, bufferRowPitch, bufferSlicePitch}, host,
                                   {hostOrigin, hostRowPitch, hostSlicePitch}, extent),
                  sync);
}

template <typename Mem>
void commandBufferAppendMemBufferWriteRectExp(ReplayedCommandBuffer &commands, Mem &mem,
                                              ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin,
                                              ur_rect_region_t extent, size_t bufferRowPitch,
                                              size_t bufferSlicePitch, size_t hostRowPitch,
                                              size_t hostSlicePitch, void *host, const CommandSync &sync) {
  commands.append(record::writeRect(mem.handle(), {bufferOrigin, bufferRowPitch, bufferSlicePitch}, host,
                                    {hostOrigin, hostRowPitch, hostSlicePitch}, extent),
                  sync);
}

template <typename Mem>
void commandBufferAppendMemBufferCopyRectExp(ReplayedCommandBuffer &commands, Mem &source, Mem &target,
                                             ur_rect_offset_t sourceOrigin, ur_rect_offset_t targetOrigin,
                                             ur_rect_region_t extent, size_t sourceRowPitch,
                                             size_t sourceSlicePitch, size_t targetRowPitch,
                                             size_t targetSlicePitch, const CommandSync &sync) {
  commands.append(record::copyRect(source.handle(), {sourceOrigin, sourceRowPitch, sourceSlicePitch},
                                   target.handle(), {targetOrigin, targetRowPitch, targetSlicePitch}, extent),
                  sync);
}

} // namespace shared
} // namespace urchin
