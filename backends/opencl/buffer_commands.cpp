#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

void requireRange(const Mem &buffer, size_t offset, size_t size) {
  Region::linear(offset, size).requireWithin(buffer.size());
}

// One side of a rectangular copy, with no pitch left at 0.
struct Box {
  Box(ur_rect_offset_t start, ur_rect_region_t extent, size_t rowPitch, size_t slicePitch,
      size_t capacity = SIZE_MAX)
      : origin(triple(start)) {
    const Region region = Region::box(start, extent, rowPitch, slicePitch);
    region.requireWithin(capacity);
    pitch = region.pitch;
  }

  Size3 origin;
  Pitch pitch;
};

// OpenCL refuses a transfer of no bytes.
template <typename Enqueue>
void transfer(Queue &queue, ur_command_t type, const Sync &sync, bool blocking, size_t size,
              const Enqueue &enqueue) {
  if (size == 0)
    submitMarker(queue, type, sync, blocking);
  else
    submit(queue, type, sync, blocking, enqueue);
}

} // namespace

void enqueueMemBufferRead(Queue &queue, Mem &buffer, bool blocking, size_t offset, size_t size, void *host,
                          const Sync &sync) {
  requireRange(buffer, offset, size);
  transfer(queue, UR_COMMAND_MEM_BUFFER_READ, sync, blocking, size, [&](const Link &link) {
    cl().clEnqueueReadBuffer.enqueue(link, buffer.native(), link.blocks, offset, size, host);
  });
}

void enqueueMemBufferWrite(Queue &queue, Mem &buffer, bool blocking, size_t offset, size_t size,
                           const void *host, const Sync &sync) {
  requireRange(buffer, offset, size);
  transfer(queue, UR_COMMAND_MEM_BUFFER_WRITE, sync, blocking, size, [&](const Link &link) {
    cl().clEnqueueWriteBuffer.enqueue(link, buffer.native(), link.blocks, offset, size, host);
  });
}

void enqueueMemBufferCopy(Queue &queue, Mem &source, Mem &target, size_t sourceOffset, size_t targetOffset,
                          size_t size, const Sync &sync) {
  requireRange(source, sourceOffset, size);
  requireRange(target, targetOffset, size);
  transfer(queue, UR_COMMAND_MEM_BUFFER_COPY, sync, false, size, [&](const Link &link) {
    cl().clEnqueueCopyBuffer.enqueue(link, source.native(), target.native(), sourceOffset, targetOffset,
                                     size);
  });
}

void enqueueMemBufferReadRect(Queue &queue, Mem &buffer, bool blocking, ur_rect_offset_t bufferOrigin,
                              ur_rect_offset_t hostOrigin, ur_rect_region_t extent, size_t bufferRowPitch,
                              size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *host,
                              const Sync &sync) {
  const Box from(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch, buffer.size());
  const Box to(hostOrigin, extent, hostRowPitch, hostSlicePitch);
  submit(queue, UR_COMMAND_MEM_BUFFER_READ_RECT, sync, blocking, [&](const Link &link) {
    cl().clEnqueueReadBufferRect.enqueue(link, buffer.native(), link.blocks, from.origin.data(),
                                         to.origin.data(), triple(extent).data(), from.pitch.row,
                                         from.pitch.slice, to.pitch.row, to.pitch.slice, host);
  });
}

void enqueueMemBufferWriteRect(Queue &queue, Mem &buffer, bool blocking, ur_rect_offset_t bufferOrigin,
                               ur_rect_offset_t hostOrigin, ur_rect_region_t extent, size_t bufferRowPitch,
                               size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                               void *host, const Sync &sync) {
  const Box to(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch, buffer.size());
  const Box from(hostOrigin, extent, hostRowPitch, hostSlicePitch);
  submit(queue, UR_COMMAND_MEM_BUFFER_WRITE_RECT, sync, blocking, [&](const Link &link) {
    cl().clEnqueueWriteBufferRect.enqueue(link, buffer.native(), link.blocks, to.origin.data(),
                                          from.origin.data(), triple(extent).data(), to.pitch.row,
                                          to.pitch.slice, from.pitch.row, from.pitch.slice, host);
  });
}

void enqueueMemBufferCopyRect(Queue &queue, Mem &source, Mem &target, ur_rect_offset_t sourceOrigin,
                              ur_rect_offset_t targetOrigin, ur_rect_region_t extent, size_t sourceRowPitch,
                              size_t sourceSlicePitch, size_t targetRowPitch, size_t targetSlicePitch,
                              const Sync &sync) {
  const Box from(sourceOrigin, extent, sourceRowPitch, sourceSlicePitch, source.size());
  const Box to(targetOrigin, extent, targetRowPitch, targetSlicePitch, target.size());
  submit(queue, UR_COMMAND_MEM_BUFFER_COPY_RECT, sync, false, [&](const Link &link) {
    cl().clEnqueueCopyBufferRect.enqueue(link, source.native(), target.native(), from.origin.data(),
                                         to.origin.data(), triple(extent).data(), from.pitch.row,
                                         from.pitch.slice, to.pitch.row, to.pitch.slice);
  });
}

void enqueueMemBufferFill(Queue &queue, Mem &buffer, const void *pattern, size_t patternSize, size_t offset,
                          size_t size, const Sync &sync) {
  requireRange(buffer, offset, size);
  // Fills are planned on addresses, so the buffer gets an aligned one that is never read.
  auto *const base = reinterpret_cast<std::byte *>(UsmDriver::largestType);
  const Fill fill = Fill::linear(base + offset, pattern, patternSize, size);
  if (fill.isNative(UsmDriver::largestType))
    return submit(queue, UR_COMMAND_MEM_BUFFER_FILL, sync, false, [&](const Link &link) {
      cl().clEnqueueFillBuffer.enqueue(link, buffer.native(), fill.pattern.data(), fill.pattern.size(),
                                       offset, size);
    });

  FillPlan plan(fill);
  Steps steps(queue, UR_COMMAND_MEM_BUFFER_FILL, sync);
  const Copy &seeding = plan.copies.front();
  cl().clEnqueueWriteBuffer.enqueue(steps.next(), buffer.native(), CL_FALSE, offset, seeding.extent.width,
                                    seeding.from);
  steps.keep(std::move(plan.seed));
  for (const Copy &copy : std::span(plan.copies).subspan(1))
    cl().clEnqueueCopyBuffer.enqueue(steps.next(), buffer.native(), buffer.native(), copy.from - base,
                                     copy.to - base, copy.extent.width);
  steps.finish();
}

void enqueueMemBufferMap(Queue &queue, Mem &buffer, bool blocking, ur_map_flags_t flags, size_t offset,
                         size_t size, const Sync &sync, void *&mapped) {
  requireRange(buffer, offset, size);
  // The flags have OpenCL's values, but there invalidation must stand alone.
  const bool isMixed = flags == 0 || flags > UR_MAP_FLAG_WRITE_INVALIDATE_REGION;
  const cl_map_flags access = isMixed ? CL_MAP_READ | CL_MAP_WRITE : flags;
  submit(queue, UR_COMMAND_MEM_BUFFER_MAP, sync, blocking, [&](const Link &link) {
    const auto turn = link.takeTurn();
    mapped = cl().clEnqueueMapBuffer.create(link.queue, buffer.native(), link.blocks, access, offset, size,
                                            link.count, link.waitList, link.event);
  });
}

void enqueueMemUnmap(Queue &queue, Mem &mem, void *mapped, const Sync &sync) {
  submit(queue, UR_COMMAND_MEM_UNMAP, sync, false,
         [&](const Link &link) { cl().clEnqueueUnmapMemObject.enqueue(link, mem.native(), mapped); });
}

} // namespace urchin::opencl
