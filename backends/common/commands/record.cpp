#include "backends/common/commands/replay_api.hpp"
#include "backends/common/fill.hpp"

namespace urchin {
namespace {

using MemRef = self::Retained<ur_mem_handle_t>;

const ur_enqueue_dditable_t &enqueueApi() { return self::api().Enqueue; }

MemRef holding(ur_mem_handle_t buffer, const Region &region) {
  region.requireWithin(self::ask<size_t>(self::api().Mem.pfnGetInfo, buffer, UR_MEM_INFO_SIZE));
  return MemRef(buffer);
}

Region regionOf(const record::Side &side, ur_rect_region_t extent) {
  return Region::box(side.origin, extent, side.rowPitch, side.slicePitch);
}

std::vector<std::byte> checkedPattern(const void *pattern, size_t patternSize, size_t size) {
  Fill::linear(nullptr, pattern, patternSize, size);
  const auto *bytes = static_cast<const std::byte *>(pattern);
  return {bytes, bytes + patternSize};
}

void requireBytes(size_t size) {
  if (size == 0)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "size is 0");
}

} // namespace

// Each closure ends its call with `sync`: the wait list's length, the wait list and the event.
namespace record {

Enqueue read(ur_mem_handle_t buffer, size_t offset, size_t size, void *host) {
  return [=, held = holding(buffer, Region::linear(offset, size))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferRead(queue, held.get(), false, offset, size, host, sync...);
  };
}

Enqueue write(ur_mem_handle_t buffer, size_t offset, size_t size, const void *host) {
  return [=, held = holding(buffer, Region::linear(offset, size))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferWrite(queue, held.get(), false, offset, size, host, sync...);
  };
}

Enqueue copy(ur_mem_handle_t source, ur_mem_handle_t target, size_t sourceOffset, size_t targetOffset,
             size_t size) {
  return [=, from = holding(source, Region::linear(sourceOffset, size)),
          to = holding(target, Region::linear(targetOffset, size))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferCopy(queue, from.get(), to.get(), sourceOffset, targetOffset, size,
                                         sync...);
  };
}

Enqueue fill(ur_mem_handle_t buffer, const void *pattern, size_t patternSize, size_t offset, size_t size) {
  return [=, held = holding(buffer, Region::linear(offset, size)),
          bytes = checkedPattern(pattern, patternSize, size)](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferFill(queue, held.get(), bytes.data(), bytes.size(), offset, size,
                                         sync...);
  };
}

Enqueue readRect(ur_mem_handle_t buffer, Side from, void *host, Side to, ur_rect_region_t extent) {
  regionOf(to, extent);
  return [=, held = holding(buffer, regionOf(from, extent))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferReadRect(queue, held.get(), false, from.origin, to.origin, extent,
                                             from.rowPitch, from.slicePitch, to.rowPitch, to.slicePitch, host,
                                             sync...);
  };
}

Enqueue writeRect(ur_mem_handle_t buffer, Side to, void *host, Side from, ur_rect_region_t extent) {
  regionOf(from, extent);
  return [=, held = holding(buffer, regionOf(to, extent))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferWriteRect(queue, held.get(), false, to.origin, from.origin, extent,
                                              to.rowPitch, to.slicePitch, from.rowPitch, from.slicePitch,
                                              host, sync...);
  };
}

Enqueue copyRect(ur_mem_handle_t source, Side from, ur_mem_handle_t target, Side to,
                 ur_rect_region_t extent) {
  return [=, heldSource = holding(source, regionOf(from, extent)),
          heldTarget = holding(target, regionOf(to, extent))](ur_queue_handle_t queue, auto... sync) {
    return enqueueApi().pfnMemBufferCopyRect(queue, heldSource.get(), heldTarget.get(), from.origin,
                                             to.origin, extent, from.rowPitch, from.slicePitch, to.rowPitch,
                                             to.slicePitch, sync...);
  };
}

} // namespace record

void shared::commandBufferAppendUSMMemcpyExp(ReplayedCommandBuffer &commands, void *to, const void *from,
                                             size_t size, const CommandSync &sync) {
  requireBytes(size);
  commands.append(
      [=](ur_queue_handle_t queue, auto... rest) {
        return enqueueApi().pfnUSMMemcpy(queue, false, to, from, size, rest...);
      },
      sync);
}

void shared::commandBufferAppendUSMFillExp(ReplayedCommandBuffer &commands, void *to, const void *pattern,
                                           size_t patternSize, size_t size, const CommandSync &sync) {
  commands.append(
      [=, bytes = checkedPattern(pattern, patternSize, size)](ur_queue_handle_t queue, auto... rest) {
        return enqueueApi().pfnUSMFill(queue, to, bytes.size(), bytes.data(), size, rest...);
      },
      sync);
}

void shared::commandBufferAppendUSMPrefetchExp(ReplayedCommandBuffer &commands, const void *memory,
                                               size_t size, ur_usm_migration_flags_t flags,
                                               const CommandSync &sync) {
  requireBytes(size);
  commands.append(
      [=](ur_queue_handle_t queue, auto... rest) {
        return enqueueApi().pfnUSMPrefetch(queue, memory, size, flags, rest...);
      },
      sync);
}

void shared::commandBufferAppendUSMAdviseExp(ReplayedCommandBuffer &commands, const void *memory, size_t size,
                                             ur_usm_advice_flags_t advice, const CommandSync &sync) {
  requireBytes(size);
  commands.append(
      [=](ur_queue_handle_t queue, auto... rest) {
        // Advice takes no wait list, so a marker stands in its place among the dependencies.
        const ur_result_t result = enqueueApi().pfnUSMAdvise(queue, memory, size, advice, nullptr);
        return result != UR_RESULT_SUCCESS ? result : enqueueApi().pfnEventsWait(queue, rest...);
      },
      sync);
}

} // namespace urchin
