#include "backends/common/memory/pool.hpp"

#include "backends/common/region.hpp"

#include <algorithm>

namespace urchin {

MemoryPool::~MemoryPool() {
  if (adopted_)
    return;
  for (const auto &[address, chunk] : chunks_)
    driver_.free(bins_[chunk.bin].placement, reinterpret_cast<void *>(address), chunk.size);
}

void MemoryPool::adopt(const Placement &placement, void *memory, size_t size) {
  adopted_ = true;
  gaps_.insert(gapOf(addChunk(memory, {size, binFor(placement, size), true})));
}

MemoryPool::Gap MemoryPool::gapOf(Blocks::const_iterator block) {
  return {block->second.bin, block->second.size, block->first};
}

uint32_t MemoryPool::binFor(const Placement &placement, size_t size) {
  const bool subdivided = driver_.subdivides(placement);
  const Bin bin = adopted_ ? Bin{{placement.type, placement.device}, false}
                           : Bin{placement, !subdivided || size > limits.minChunk / 2, subdivided};
  const auto index = static_cast<uint32_t>(std::find(bins_.begin(), bins_.end(), bin) - bins_.begin());
  if (index == bins_.size())
    bins_.push_back(bin);
  return index;
}

void *MemoryPool::allocate(const Placement &placement, size_t size, size_t alignment) {
  const size_t granule = driver_.naturalAlignment();
  alignment = std::max(alignment, granule);
  if (size > SIZE_MAX / 2)
    return nullptr;
  // With the cache off the driver gets the exact size, so that a memory checker sees the smallest overrun.
  if (limits.maxPoolable != 0 || alignment != granule || adopted_)
    size = roundUp(size, granule);
  if (limits.maxUsed != 0 && !fits(statistics.used, size, limits.maxUsed))
    return nullptr;

  const uint32_t bin = binFor(placement, size);
  const bool repeats = parked_ != blocks_.end() && parked_->second.bin == bin &&
                       parked_->second.size == size && (parked_->first & (alignment - 1)) == 0;
  const auto block = repeats ? std::exchange(parked_, blocks_.end()) : carve(bin, size, alignment);
  if (block == blocks_.end())
    return nullptr;
  statistics.used += size;
  statistics.usedHigh = std::max(statistics.usedHigh, statistics.used);
  return reinterpret_cast<void *>(block->first);
}

MemoryPool::Blocks::iterator MemoryPool::carve(uint32_t bin, size_t size, size_t alignment) {
  mergeParked();
  auto block = takeGap(bin, size, alignment);
  if (block == blocks_.end() && !adopted_)
    block = grow(bin, size, alignment);
  if (block == blocks_.end())
    return block;

  if (const size_t padding = roundUp(block->first, alignment) - block->first; padding != 0) {
    const auto front = std::exchange(block, split(block, padding));
    addGap(front);
  }
  if (block->second.size > size)
    addGap(split(block, size));
  block->second.used = true;
  return block;
}

MemoryPool::Blocks::iterator MemoryPool::takeGap(uint32_t bin, size_t size, size_t alignment) {
  // A large allocation leaves a much larger chunk alone, since it would keep all of that from the driver.
  const size_t largest = bins_[bin].large ? size + size / 2 + alignment : SIZE_MAX;
  for (auto gap = gaps_.lower_bound({bin, size, 0}); gap != gaps_.end(); ++gap) {
    const auto [gapBin, gapSize, address] = *gap;
    if (gapBin != bin || gapSize > largest)
      break;
    if (!fits(roundUp(address, alignment) - address, size, gapSize))
      continue;
    if (const auto block = blocks_.find(address); bins_[bin].subdivided || isWholeChunk(block)) {
      spareGap_ = gaps_.extract(gap);
      return block;
    }
  }
  return blocks_.end();
}

MemoryPool::Blocks::iterator MemoryPool::grow(uint32_t bin, size_t size, size_t alignment) {
  const size_t granule = driver_.naturalAlignment();
  const size_t needed = size + alignment - granule;
  const bool cacheable = size <= limits.maxPoolable;
  const Placement &placement = bins_[bin].placement;
  size_t chunkSize = cacheable && !bins_[bin].large ? std::max(needed, limits.minChunk) : needed;
  void *memory = driver_.allocate(placement, chunkSize, granule);
  if (!memory && chunkSize > needed)
    memory = driver_.allocate(placement, chunkSize = needed, granule);
  return memory ? addChunk(memory, {chunkSize, bin, cacheable}) : blocks_.end();
}

MemoryPool::Blocks::iterator MemoryPool::addChunk(void *memory, const Chunk &chunk) {
  const auto address = reinterpret_cast<uintptr_t>(memory);
  chunks_.emplace(address, chunk);
  statistics.reserved += chunk.size;
  statistics.reservedHigh = std::max(statistics.reservedHigh, statistics.reserved);
  return blocks_.emplace(address, Block{chunk.size, address, chunk.bin, false}).first;
}

// Returns the back part.
MemoryPool::Blocks::iterator MemoryPool::split(Blocks::iterator block, size_t frontSize) {
  Block back = block->second;
  back.size -= frontSize;
  block->second.size = frontSize;
  if (!spareBlock_)
    return blocks_.emplace_hint(std::next(block), block->first + frontSize, back);
  spareBlock_.key() = block->first + frontSize;
  spareBlock_.mapped() = back;
  return blocks_.insert(std::next(block), std::move(spareBlock_));
}

void MemoryPool::addGap(Blocks::const_iterator block) {
  if (!spareGap_) {
    gaps_.insert(gapOf(block));
    return;
  }
  spareGap_.value() = gapOf(block);
  gaps_.insert(std::move(spareGap_));
}

void MemoryPool::free(void *memory) noexcept {
  mergeParked();
  const auto block = blocks_.find(reinterpret_cast<uintptr_t>(memory));
  statistics.used -= block->second.size;
  if (block->second.size <= limits.maxPoolable && statistics.reserved - statistics.used <= limits.maxCached)
    parked_ = block;
  else
    merge(block);
}

void MemoryPool::mergeParked() noexcept {
  if (parked_ != blocks_.end())
    merge(std::exchange(parked_, blocks_.end()));
}

void MemoryPool::merge(Blocks::iterator block) noexcept {
  block->second.used = false;

  const auto takeIfFree = [&](Blocks::iterator neighbour) {
    const bool isFree = !neighbour->second.used && neighbour->second.chunk == block->second.chunk;
    if (isFree)
      spareGap_ = gaps_.extract(gapOf(neighbour));
    return isFree;
  };
  const auto absorbNext = [&] {
    spareBlock_ = blocks_.extract(std::next(block));
    block->second.size += spareBlock_.mapped().size;
  };
  if (std::next(block) != blocks_.end() && takeIfFree(std::next(block)))
    absorbNext();
  if (block != blocks_.begin() && takeIfFree(std::prev(block))) {
    --block;
    absorbNext();
  }

  if (isWholeChunk(block)) {
    if (!chunks_.find(block->first)->second.cacheable || block->second.size > limits.maxCached)
      return releaseChunk(block);
    // This chunk is not yet among the gaps, so older ones go first.
    if (statistics.reserved - statistics.used > limits.maxCached)
      trim(statistics.used + limits.maxCached);
  }
  try {
    addGap(block);
  } catch (const std::bad_alloc &) {
    // The block stays out of use until the pool ends, which beats failing a free.
    block->second.used = true;
  }
}

bool MemoryPool::isWholeChunk(Blocks::const_iterator block) const {
  const auto next = std::next(block);
  return !adopted_ && block->first == block->second.chunk &&
         (next == blocks_.end() || next->second.chunk != block->first);
}

void MemoryPool::releaseChunk(Blocks::iterator block) noexcept {
  driver_.free(bins_[block->second.bin].placement, reinterpret_cast<void *>(block->first),
               block->second.size);
  statistics.reserved -= block->second.size;
  chunks_.erase(block->first);
  blocks_.erase(block);
}

void MemoryPool::trim(size_t bytesToKeep) noexcept {
  mergeParked();
  for (auto gap = gaps_.begin(); gap != gaps_.end() && statistics.reserved > bytesToKeep;) {
    const auto block = blocks_.find(std::get<2>(*gap));
    if (isWholeChunk(block)) {
      releaseChunk(block);
      gap = gaps_.erase(gap);
    } else {
      ++gap;
    }
  }
}

} // namespace urchin
