#include "backends/cuda/pinned_ranges.hpp"

#include "backends/common/log.hpp"
#include "backends/cuda/driver.hpp"

namespace urchin::cuda {

void PinnedRanges::pin(void *memory, size_t size) {
  const std::lock_guard lock(mutex_);
  const CUresult code = driver().cuMemHostRegister.attempt(memory, size, CU_MEMHOSTREGISTER_PORTABLE);
  if (code != CUDA_SUCCESS)
    return logInfo(size, " bytes at ", memory, " stay pageable, because cuMemHostRegister returned ", code);
  sizes_[static_cast<std::byte *>(memory)] = size;
  empty_ = false;
}

void PinnedRanges::unpin(void *memory) {
  const std::lock_guard lock(mutex_);
  if (!sizes_.contains(static_cast<std::byte *>(memory)))
    return;
  driver().cuMemHostUnregister(memory);
  sizes_.erase(static_cast<std::byte *>(memory));
  empty_ = sizes_.empty();
}

bool PinnedRanges::startsAt(const void *memory) {
  const std::lock_guard lock(mutex_);
  return sizes_.contains(static_cast<const std::byte *>(memory));
}

void PinnedRanges::clear() {
  while (!empty())
    unpin(const_cast<std::byte *>(sizes_.begin()->first));
}

bool PinnedRanges::straddles(const Copy &copy) {
  const size_t toSpan = Region{0, copy.extent, copy.toPitch}.end();
  const size_t fromSpan = Region{0, copy.extent, copy.fromPitch}.end();
  return untilEdge(copy.to, toSpan) != toSpan || untilEdge(copy.from, fromSpan) != fromSpan;
}

size_t PinnedRanges::untilEdge(const std::byte *address, size_t size) {
  const std::lock_guard lock(mutex_);
  const auto next = sizes_.upper_bound(address);
  if (next != sizes_.begin())
    if (const auto &[start, length] = *std::prev(next); address < start + length)
      return std::min(size, static_cast<size_t>(start + length - address));
  return next == sizes_.end() ? size : std::min(size, static_cast<size_t>(next->first - address));
}

} // namespace urchin::cuda
