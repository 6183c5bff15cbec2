// Every buffer and USM command as a `shared` item, lowered onto three members of the backend's Queue:
//
//   void copy(const Copy &, const Submission &);   // any two addresses; never empty
//   void fill(const Fill &, const Submission &);   // never empty
//   void mark(const Submission &);                 // no work, only the dependencies and the event
//
// They also need `Queue::context().usm()`, `Queue::device()`, `bool Mem::isBuffer()`, and
// `Buffer &Mem::buffer()`, which fails with INVALID_MEM_OBJECT for an image. All arguments are checked here.
#pragma once

#include "backends/common/fill.hpp"
#include "backends/common/memory/residency.hpp"

#include <initializer_list>

namespace urchin {
namespace lowering {

// Where `region` of a buffer is based on the queue's device, after checking that it fits.
template <typename Queue, typename Mem>
std::byte *baseOf(Queue &queue, Mem &mem, const Region &region) {
  if (&mem.buffer().usm() != &queue.context().usm())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the buffer and the queue belong to different contexts");
  region.requireWithin(mem.buffer().size());
  return mem.buffer().address(queue.device().handle());
}

template <typename Queue>
void send(Queue &queue, const Copy &copy, const Submission &submission) {
  if (copy.extent.width == 0 || (copy.to == copy.from && copy.isLinear()))
    queue.mark(submission);
  else
    queue.copy(copy, submission);
}

template <typename Queue>
void send(Queue &queue, const Fill &fill, const Submission &submission) {
  queue.fill(fill, submission);
}

template <typename Mem, typename Queue, typename Work>
void send(Queue &queue, const Work &work, std::initializer_list<BufferAccess> buffers,
          const Submission &submission) {
  if (queue.context().usm().devices().size() == 1)
    return send(queue, work, submission);
  // Other threads could not use the buffers while this one blocked inside withBuffers.
  self::EventRef done;
  withBuffers<Mem>(queue, {buffers.begin(), buffers.size()}, Sync{submission.sync.eventWaitList, done.out()},
                   [&](const Sync &sync) { send(queue, work, Submission{submission.type, sync}); });
  if (const ur_event_handle_t event = done.get(); submission.blocking)
    self::check(self::api().Event.pfnWait(1, &event));
  if (submission.sync.event)
    *submission.sync.event = std::move(done).handOut();
}

template <typename Queue, typename Mem>
void read(Queue &queue, Mem &mem, const Region &from, void *host, const Region &to,
          const Submission &submission) {
  send<Mem>(queue, Copy::between(host, to, baseOf(queue, mem, from), from), {{mem.handle(), Access::Read}},
            submission);
}

template <typename Queue, typename Mem>
void write(Queue &queue, Mem &mem, const Region &to, const void *host, const Region &from,
           const Submission &submission) {
  send<Mem>(queue, Copy::between(baseOf(queue, mem, to), to, host, from), {{mem.handle(), Access::Write}},
            submission);
}

template <typename Queue, typename Mem>
void copy(Queue &queue, Mem &source, const Region &from, Mem &target, const Region &to,
          const Submission &submission) {
  send<Mem>(queue, Copy::between(baseOf(queue, target, to), to, baseOf(queue, source, from), from),
            {{source.handle(), Access::Read}, {target.handle(), Access::Write}}, submission);
}

// Returns once the queue's device has the only current copy of a buffer, for an application that is about to
// use the native handle.
template <typename Queue, typename Mem>
void bring(Queue &queue, Mem &mem) {
  send<Mem>(queue, Copy{}, {{mem.handle(), Access::Write}}, {UR_COMMAND_EVENTS_WAIT, {}, true});
}

template <typename Queue>
void hint(Queue &queue, const void *memory, size_t size, const Submission &submission) {
  queue.context().usm().requireWithin(memory, size);
  queue.mark(submission);
}

// The address is known at once. Only memory that no work uses is handed out, so the command has nothing to
// do.
template <typename Queue>
void *allocate(Queue &queue, ur_usm_type_t type, UsmPool *pool, size_t size, const Submission &submission) {
  Usm &usm = queue.context().usm();
  const ur_device_handle_t device = type == UR_USM_TYPE_HOST ? nullptr : queue.device().handle();
  if (!pool && type == UR_USM_TYPE_DEVICE)
    pool = &usm.currentPool(device);
  void *memory = usm.allocate(type, device, nullptr, pool, size);
  try {
    queue.mark(submission);
  } catch (...) {
    usm.free(memory);
    throw;
  }
  return memory;
}

} // namespace lowering

namespace shared {

template <typename Queue, typename Mem>
void enqueueMemBufferRead(Queue &queue, Mem &mem, bool blocking, size_t offset, size_t size, void *host,
                          const Sync &sync) {
  lowering::read(queue, mem, Region::linear(offset, size), host, Region::linear(0, size),
                 {UR_COMMAND_MEM_BUFFER_READ, sync, blocking});
}

template <typename Queue, typename Mem>
void enqueueMemBufferWrite(Queue &queue, Mem &mem, bool blocking, size_t offset, size_t size,
                           const void *host, const Sync &sync) {
  lowering::write(queue, mem, Region::linear(offset, size), host, Region::linear(0, size),
                  {UR_COMMAND_MEM_BUFFER_WRITE, sync, blocking});
}

template <typename Queue, typename Mem>
void enqueueMemBufferReadRect(Queue &queue, Mem &mem, bool blocking, ur_rect_offset_t bufferOrigin,
                              ur_rect_offset_t hostOrigin, ur_rect_region_t extent, size_t bufferRowPitch,
                              size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *host,
                              const Sync &sync) {
  lowering::read(queue, mem, Region::box(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch), host,
                 Region::box(hostOrigin, extent, hostRowPitch, hostSlicePitch),
                 {UR_COMMAND_MEM_BUFFER_READ_RECT, sync, blocking});
}

template <typename Queue, typename Mem>
void enqueueMemBufferWriteRect(Queue &queue, Mem &mem, bool blocking, ur_rect_offset_t bufferOrigin,
                               ur_rect_offset_t hostOrigin, ur_rect_region_t extent, size_t bufferRowPitch,
                               size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                               const void *host, const Sync &sync) {
  lowering::write(queue, mem, Region::box(bufferOrigin, extent, bufferRowPitch, bufferSlicePitch), host,
                  Region::box(hostOrigin, extent, hostRowPitch, hostSlicePitch),
                  {UR_COMMAND_MEM_BUFFER_WRITE_RECT, sync, blocking});
}

template <typename Queue, typename Mem>
void enqueueMemBufferCopy(Queue &queue, Mem &source, Mem &target, size_t sourceOffset, size_t targetOffset,
                          size_t size, const Sync &sync) {
  lowering::copy(queue, source, Region::linear(sourceOffset, size), target,
                 Region::linear(targetOffset, size), {UR_COMMAND_MEM_BUFFER_COPY, sync});
}

template <typename Queue, typename Mem>
void enqueueMemBufferCopyRect(Queue &queue, Mem &source, Mem &target, ur_rect_offset_t sourceOrigin,
                              ur_rect_offset_t targetOrigin, ur_rect_region_t extent, size_t sourceRowPitch,
                              size_t sourceSlicePitch, size_t targetRowPitch, size_t targetSlicePitch,
                              const Sync &sync) {
  lowering::copy(queue, source, Region::box(sourceOrigin, extent, sourceRowPitch, sourceSlicePitch), target,
                 Region::box(targetOrigin, extent, targetRowPitch, targetSlicePitch),
                 {UR_COMMAND_MEM_BUFFER_COPY_RECT, sync});
}

template <typename Queue, typename Mem>
void enqueueMemBufferFill(Queue &queue, Mem &mem, const void *pattern, size_t patternSize, size_t offset,
                          size_t size, const Sync &sync) {
  std::byte *base = lowering::baseOf(queue, mem, Region::linear(offset, size));
  lowering::send<Mem>(queue, Fill::linear(base + offset, pattern, patternSize, size),
                      {{mem.handle(), Access::Write}}, {UR_COMMAND_MEM_BUFFER_FILL, sync});
}

template <typename Queue, typename Mem>
void enqueueMemBufferMap(Queue &queue, Mem &mem, bool blocking, ur_map_flags_t flags, size_t offset,
                         size_t size, const Sync &sync, void *&mapped) {
  std::byte *base = lowering::baseOf(queue, mem, Region::linear(offset, size));
  std::byte *host = mem.buffer().map(queue.device().handle(), flags, offset, size);
  const bool fetches = flags != UR_MAP_FLAG_WRITE_INVALIDATE_REGION;
  try {
    lowering::send<Mem>(queue, Copy::linear(host, base + offset, fetches ? size : 0),
                        {{mem.handle(), Access::Read}}, {UR_COMMAND_MEM_BUFFER_MAP, sync, blocking});
  } catch (...) {
    mem.buffer().unmap(host);
    throw;
  }
  mapped = host;
}

template <typename Queue, typename Mem>
void enqueueMemUnmap(Queue &queue, Mem &mem, void *mapped, const Sync &sync) {
  std::byte *base = lowering::baseOf(queue, mem, Region{});
  const Buffer::Mapping mapping = mem.buffer().unmap(mapped);
  const Submission submission{UR_COMMAND_MEM_UNMAP, sync};
  if (mapping.flags == UR_MAP_FLAG_READ)
    return queue.mark(submission);
  lowering::send<Mem>(queue, Copy::linear(base + mapping.offset, mapping.host, mapping.size),
                      {{mem.handle(), Access::Write}}, submission);
}

template <typename Queue>
void enqueueUSMMemcpy(Queue &queue, bool blocking, void *to, const void *from, size_t size,
                      const Sync &sync) {
  lowering::send(queue, Copy::linear(to, from, size), {UR_COMMAND_USM_MEMCPY, sync, blocking});
}

template <typename Queue>
void enqueueUSMMemcpy2D(Queue &queue, bool blocking, void *to, size_t toPitch, const void *from,
                        size_t fromPitch, size_t width, size_t height, const Sync &sync) {
  lowering::send(
      queue,
      Copy::between(to, Region::rows(toPitch, width, height), from, Region::rows(fromPitch, width, height)),
      {UR_COMMAND_USM_MEMCPY_2D, sync, blocking});
}

template <typename Queue>
void enqueueUSMFill(Queue &queue, void *to, size_t patternSize, const void *pattern, size_t size,
                    const Sync &sync) {
  queue.fill(Fill::linear(to, pattern, patternSize, size), {UR_COMMAND_USM_FILL, sync});
}

template <typename Queue>
void enqueueUSMFill2D(Queue &queue, void *to, size_t pitch, size_t patternSize, const void *pattern,
                      size_t width, size_t height, const Sync &sync) {
  queue.fill(Fill::rows(to, pitch, pattern, patternSize, width, height), {UR_COMMAND_USM_FILL_2D, sync});
}

// These two are for memory that never migrates.
template <typename Queue>
void enqueueUSMPrefetch(Queue &queue, const void *memory, size_t size, ur_usm_migration_flags_t,
                        const Sync &sync) {
  lowering::hint(queue, memory, size, {UR_COMMAND_USM_PREFETCH, sync});
}

template <typename Queue>
void enqueueUSMAdvise(Queue &queue, const void *memory, size_t size, ur_usm_advice_flags_t,
                      ur_event_handle_t *event) {
  lowering::hint(queue, memory, size, {UR_COMMAND_USM_ADVISE, {{}, event}});
}

template <typename Queue>
void enqueueUSMDeviceAllocExp(Queue &queue, UsmPool *pool, size_t size,
                              const ur_exp_async_usm_alloc_properties_t *,
                              std::span<const ur_event_handle_t> waitList, void *&memory,
                              ur_event_handle_t *event) {
  memory = lowering::allocate(queue, UR_USM_TYPE_DEVICE, pool, size,
                              {UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP, {waitList, event}});
}

template <typename Queue>
void enqueueUSMSharedAllocExp(Queue &queue, UsmPool *pool, size_t size,
                              const ur_exp_async_usm_alloc_properties_t *,
                              std::span<const ur_event_handle_t> waitList, void *&memory,
                              ur_event_handle_t *event) {
  memory = lowering::allocate(queue, UR_USM_TYPE_SHARED, pool, size,
                              {UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP, {waitList, event}});
}

template <typename Queue>
void enqueueUSMHostAllocExp(Queue &queue, UsmPool *pool, size_t size,
                            const ur_exp_async_usm_alloc_properties_t *,
                            std::span<const ur_event_handle_t> waitList, void *&memory,
                            ur_event_handle_t *event) {
  memory = lowering::allocate(queue, UR_USM_TYPE_HOST, pool, size,
                              {UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP, {waitList, event}});
}

// Freeing waits for no one, and the memory is not reused before the command is behind us.
template <typename Queue>
void enqueueUSMFreeExp(Queue &queue, UsmPool *, void *memory, const Sync &sync) {
  Usm &usm = queue.context().usm();
  usm.requireBase(memory);
  queue.mark({UR_COMMAND_ENQUEUE_USM_FREE_EXP, sync});
  usm.free(memory);
}

} // namespace shared
} // namespace urchin
